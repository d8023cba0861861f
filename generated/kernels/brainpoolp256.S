// brainpoolp256: arithmetic modulo p = 0xa9fb57dba1eea9bc3e660a909d838d726e3bf623d52620282013481d1f6e5377, in the montgomery representation (4 limbs).
//
// Written by Fieldsmith 0.8.0. Do not edit: `fieldsmith verify` certifies it again with its manifest.
// Command: fieldsmith retune
// Tuned on: zen3, zen5
//
// Each function is certified against the contract that stands before it.

#if defined(__x86_64__) && !defined(__ILP32__) && (defined(__ELF__) || defined(__APPLE__))

// With -DFIELDSMITH_PREFIX=my_ each symbol starts with my_.
#if defined(FIELDSMITH_PREFIX)
#define FIELDSMITH_PREFIXED(name) FIELDSMITH_JOIN(FIELDSMITH_PREFIX, name)
#else
#define FIELDSMITH_PREFIXED(name) name
#endif
#define FIELDSMITH_PASTE(a, b) a##b
#define FIELDSMITH_JOIN(a, b) FIELDSMITH_PASTE(a, b)

#if defined(__APPLE__)
#define FIELDSMITH_SYMBOL(name) FIELDSMITH_JOIN(_, FIELDSMITH_PREFIXED(name))
#define FIELDSMITH_LOCAL(name) L##name
#define FIELDSMITH_HIDDEN .private_extern
#define FIELDSMITH_READ_ONLY .const
#else
#define FIELDSMITH_SYMBOL(name) FIELDSMITH_PREFIXED(name)
#define FIELDSMITH_LOCAL(name) .L##name
#define FIELDSMITH_HIDDEN .hidden
#define FIELDSMITH_READ_ONLY .section .rodata
#endif

// void brainpoolp256_mul_adx(uint64_t out[4], const uint64_t a[4], const uint64_t b[4]);
// Promises: out * 2^256 = a * b (mod p); out < p
// Requires: a < p; b < p
// p = 0xa9fb57dba1eea9bc3e660a909d838d726e3bf623d52620282013481d1f6e5377
// out: output uint64_t[4]
// a, b: input uint64_t[4]
// The value of x = out, a, b is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
        .text
        .globl FIELDSMITH_SYMBOL(brainpoolp256_mul_adx)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(brainpoolp256_mul_adx)
        .p2align 6
FIELDSMITH_SYMBOL(brainpoolp256_mul_adx):
        .cfi_startproc
        endbr64
        pushq   %rbx
        .cfi_def_cfa %rsp, 16
        .cfi_offset %rbx, -16
        pushq   %rbp
        .cfi_def_cfa %rsp, 24
        .cfi_offset %rbp, -24
        pushq   %r12
        .cfi_def_cfa %rsp, 32
        .cfi_offset %r12, -32
        pushq   %r13
        .cfi_def_cfa %rsp, 40
        .cfi_offset %r13, -40
        pushq   %r14
        .cfi_def_cfa %rsp, 48
        .cfi_offset %r14, -48
        pushq   %r15
        .cfi_def_cfa %rsp, 56
        .cfi_offset %r15, -56
        movq    %rdx, %rax
        movq    (%rax), %rdx
        mulxq   (%rsi), %rcx, %r8
        movq    8(%rsi), %r9
        mulxq   %r9, %r10, %r11
        mulxq   16(%rsi), %rbx, %rbp
        mulxq   24(%rsi), %r12, %r13
        movq    8(%rax), %rdx
        mulxq   (%rsi), %r14, %r15
        addq    %r10, %r8
        adcq    %rbx, %r11
        mulxq   %r9, %rbx, %r10
        movq    %rdi, -8(%rsp)
        mulxq   16(%rsi), %rdi, %r9
        adcq    %r12, %rbp
        adcxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)(%rip), %r13
        xorl    %r12d, %r12d
        adcxq   %r14, %r8
        adcxq   %r11, %rbx
        mulxq   24(%rsi), %r11, %r14
        adoxq   %r15, %rbx
        movq    %rcx, %rdx
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+8(%rip), %rcx, %r15
        adcxq   %rbp, %rdi
        adoxq   %r10, %rdi
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+16(%rip), %rbp, %r10
        adcxq   %r11, %r13
        adoxq   %r9, %r13
        adcxq   %r12, %r14
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+24(%rip), %r9, %r11
        adoxq   %r12, %r14
        xorl    %r12d, %r12d
        adcxq   %rcx, %rbx
        adcxq   %rdi, %rbp
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+32(%rip), %rcx, %rdi
        adoxq   %r15, %rbp
        adcxq   %r13, %r9
        adoxq   %r10, %r9
        adcxq   %r14, %rcx
        adoxq   %r11, %rcx
        movq    %r8, %rdx
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+40(%rip), %r8, %r10
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+48(%rip), %r11, %r13
        adcxq   %r12, %rdi
        adoxq   %r12, %rdi
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+56(%rip), %r14, %r15
        xorl    %r12d, %r12d
        adcxq   %r8, %rbx
        adcxq   %r11, %rbp
        adcxq   %r9, %r14
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+64(%rip), %r8, %r9
        adoxq   %rbp, %r10
        adcxq   %r8, %rcx
        adoxq   %r13, %r14
        adoxq   %rcx, %r15
        movq    16(%rax), %rdx
        mulxq   8(%rsi), %rcx, %rbp
        adcxq   %r12, %r9
        adoxq   %rdi, %r9
        mulxq   (%rsi), %rdi, %r8
        adoxq   %r12, %r12
        xorl    %r11d, %r11d
        adoxq   %rdi, %rbx
        adoxq   %rcx, %r10
        adcxq   %r10, %r8
        mulxq   24(%rsi), %rcx, %rdi
        mulxq   16(%rsi), %r10, %r13
        adoxq   %r14, %r10
        adcxq   %r10, %rbp
        adoxq   %rcx, %r15
        movq    24(%rax), %rdx
        mulxq   24(%rsi), %rcx, %r10
        adcxq   %r13, %r15
        adoxq   %r11, %rdi
        mulxq   16(%rsi), %r13, %r14
        adcxq   %r9, %rdi
        mulxq   (%rsi), %r9, %rax
        adcxq   %r11, %r12
        addq    %r9, %r8
        mulxq   8(%rsi), %r9, %rdx
        adcq    %r9, %rbp
        movq    %rdx, %rsi
        movq    %rbx, %rdx
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+72(%rip), %r9, %r11
        adcq    %r15, %r13
        adcxq   %rcx, %rdi
        adcq    $0, %r12
        movq    FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+72(%rip), %rcx
        imulq   %r8, %rcx
        addq    %rax, %rbp
        adcq    %r13, %rsi
        movq    FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+80(%rip), %rdx
        mulxq   %r9, %rax, %r13
        adcq    %rdi, %r14
        movq    %r9, %rdx
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+88(%rip), %rdi, %r9
        adcxq   %r12, %r10
        movq    $0xdab9e6a22773ca1f, %r12
        imulq   %rbx, %r12
        addq    %r11, %r12
        addq    %rcx, %r12
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+96(%rip), %rcx, %r11
        addq    %rax, %rbx
        adcxq   %rdi, %r8
        adcxq   %rbp, %rcx
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+104(%rip), %rax, %rbx
        movq    FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+80(%rip), %rdx
        mulxq   %r12, %rbp, %rdi
        movq    %r12, %rdx
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+88(%rip), %r12, %r15
        adcxq   %rsi, %rax
        adcq    $0, %rbx
        addq    %r8, %r13
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+96(%rip), %rsi, %r8
        adcxq   %rcx, %r9
        adcq    %rax, %r11
        adcxq   %rbx, %r14
        movq    $0xa9fb57dba1eea9bc, %rax
        mulxq   %rax, %rcx, %rdx
        adcq    $0, %r10
        addq    %rbp, %r13
        adcxq   %r9, %r12
        adcq    %rsi, %r11
        adcxq   %rcx, %r14
        adcq    $0, %r10
        addq    %rdi, %r12
        adcxq   %r15, %r11
        adcq    %r14, %r8
        adcxq   %r10, %rdx
        movl    $0, %ecx
        setc    %cl
        movq    FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+80(%rip), %rbx
        movq    %r12, %rbp
        subq    %rbx, %rbp
        movq    FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+88(%rip), %rbx
        movq    %r11, %rsi
        sbbq    %rbx, %rsi
        movq    %r8, %rbx
        sbbq    FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants)+96(%rip), %rbx
        movq    %rdx, %rdi
        sbbq    %rax, %rdi
        sbbq    $0, %rcx
        cmovncq %rdi, %rdx
        cmovcq  %r12, %rbp
        movq    -8(%rsp), %rax
        movq    %rbp, (%rax)
        cmovcq  %r8, %rbx
        movq    %rdx, 24(%rax)
        cmovcq  %r11, %rsi
        movq    %rbx, 16(%rax)
        movq    %rsi, 8(%rax)
        popq    %r15
        .cfi_def_cfa %rsp, 48
        .cfi_restore %r15
        popq    %r14
        .cfi_def_cfa %rsp, 40
        .cfi_restore %r14
        popq    %r13
        .cfi_def_cfa %rsp, 32
        .cfi_restore %r13
        popq    %r12
        .cfi_def_cfa %rsp, 24
        .cfi_restore %r12
        popq    %rbp
        .cfi_def_cfa %rsp, 16
        .cfi_restore %rbp
        popq    %rbx
        .cfi_def_cfa %rsp, 8
        .cfi_restore %rbx
        ret
        .cfi_endproc
#if defined(__ELF__)
        .type FIELDSMITH_SYMBOL(brainpoolp256_mul_adx), @function
        .size FIELDSMITH_SYMBOL(brainpoolp256_mul_adx), .-FIELDSMITH_SYMBOL(brainpoolp256_mul_adx)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(brainpoolp256_mul_adx_constants):
        .quad 0x0000000000000000
        .quad 0xce50093248f2e5f8
        .quad 0xf13af3008edb2b05
        .quad 0x35b21317981e4dd9
        .quad 0x913b789701cc5afc
        .quad 0x6817a1178452fe97
        .quad 0x91ef66174c3e88ae
        .quad 0x8faeb82bb0a0a3a3
        .quad 0x83e781baca832bd2
        .quad 0xc6a75590cefd89b9
        .quad 0x2013481d1f6e5377
        .quad 0x6e3bf623d5262028
        .quad 0x3e660a909d838d72
        .quad 0xa9fb57dba1eea9bc

// void brainpoolp256_mul_adx_zen3(uint64_t out[4], const uint64_t a[4], const uint64_t b[4]);
// Promises: out * 2^256 = a * b (mod p); out < p
// Requires: a < p; b < p
// p = 0xa9fb57dba1eea9bc3e660a909d838d726e3bf623d52620282013481d1f6e5377
// out: output uint64_t[4]
// a, b: input uint64_t[4]
// The value of x = out, a, b is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
// The best code for zen3.
        .text
        .globl FIELDSMITH_SYMBOL(brainpoolp256_mul_adx_zen3)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(brainpoolp256_mul_adx_zen3)
        .p2align 6
FIELDSMITH_SYMBOL(brainpoolp256_mul_adx_zen3):
        .cfi_startproc
        endbr64
        pushq   %rbx
        .cfi_def_cfa %rsp, 16
        .cfi_offset %rbx, -16
        pushq   %rbp
        .cfi_def_cfa %rsp, 24
        .cfi_offset %rbp, -24
        pushq   %r12
        .cfi_def_cfa %rsp, 32
        .cfi_offset %r12, -32
        pushq   %r13
        .cfi_def_cfa %rsp, 40
        .cfi_offset %r13, -40
        pushq   %r14
        .cfi_def_cfa %rsp, 48
        .cfi_offset %r14, -48
        pushq   %r15
        .cfi_def_cfa %rsp, 56
        .cfi_offset %r15, -56
        movq    %rdx, %rcx
        movq    8(%rsi), %rdx
        movq    (%rcx), %r8
        mulxq   %r8, %r9, %r10
        movq    (%rsi), %rax
        mulq    %r8
        xorl    %r11d, %r11d
        adcxq   %rdx, %r9
        movq    16(%rsi), %rdx
        mulxq   %r8, %rbx, %rbp
        adcxq   %rbx, %r10
        movq    24(%rsi), %rdx
        mulxq   %r8, %r8, %rbx
        adcxq   %r8, %rbp
        adcxq   %r11, %rbx
        movq    %rax, %rdx
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_zen3_constants)(%rip), %rax, %r8
        xorl    %r11d, %r11d
        adoxq   %rax, %r9
        movq    FIELDSMITH_LOCAL(brainpoolp256_mul_adx_zen3_constants)+8(%rip), %rax
        mulxq   %rax, %r12, %r13
        movq    $0x8faeb82bb0a0a3a3, %r14
        mulxq   %r14, %r15, %rax
        adoxq   %r10, %r12
        adoxq   %rbp, %r15
        adcxq   %r8, %r12
        adcxq   %r13, %r15
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_zen3_constants)+16(%rip), %rbp, %r8
        movq    8(%rcx), %rdx
        mulxq   16(%rsi), %r10, %r13
        adoxq   %rbp, %rbx
        adoxq   %r11, %r8
        adcxq   %rbx, %rax
        mulxq   (%rsi), %rbx, %rbp
        adcxq   %r11, %r8
        xorl    %r11d, %r11d
        adcxq   %r9, %rbx
        movq    %rdi, -8(%rsp)
        mulxq   8(%rsi), %r9, %rdi
        adcxq   %r9, %r12
        adcxq   %r10, %r15
        adoxq   %rbp, %r12
        mulxq   24(%rsi), %rbp, %r9
        movq    %rbx, %rdx
        movq    FIELDSMITH_LOCAL(brainpoolp256_mul_adx_zen3_constants)(%rip), %rbx
        mulxq   %rbx, %rbx, %r10
        adcxq   %rbp, %rax
        adoxq   %r15, %rdi
        adcxq   %r11, %r8
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_zen3_constants)+8(%rip), %rbp, %r15
        adoxq   %r13, %rax
        adoxq   %r8, %r9
        mulxq   %r14, %r14, %r8
        clc
        adcxq   %r12, %rbx
        adcxq   %rdi, %rbp
        adcxq   %r14, %rax
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_zen3_constants)+16(%rip), %rdi, %r12
        adoxq   %r11, %r11
        adcq    %rdi, %r9
        adcq    $0, %r11
        movq    (%rsi), %rdx
        movq    16(%rcx), %rdi
        xorl    %r14d, %r14d
        mulxq   %rdi, %r13, %r14
        adoxq   %rbp, %r10
        adoxq   %rax, %r15
        adoxq   %r8, %r9
        adcxq   %rbx, %r13
        movq    8(%rsi), %rdx
        mulxq   %rdi, %rax, %rbx
        movq    %rdi, %rdx
        mulxq   16(%rsi), %rbp, %rdi
        adcxq   %r10, %rax
        adcxq   %rbp, %r15
        movq    24(%rsi), %rbp
        mulxq   %rbp, %r8, %r10
        adcxq   %r8, %r9
        adoxq   %r12, %r11
        adcxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_zen3_constants)+24(%rip), %r11
        movq    FIELDSMITH_LOCAL(brainpoolp256_mul_adx_zen3_constants)+32(%rip), %rdx
        imulq   %r13, %rdx
        xorl    %r8d, %r8d
        adcxq   %r14, %rax
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_zen3_constants)+40(%rip), %r12, %r14
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_zen3_constants)+48(%rip), %r8, %rbp
        adoxq   %r13, %r12
        adoxq   %r8, %rax
        movq    FIELDSMITH_LOCAL(brainpoolp256_mul_adx_zen3_constants)+56(%rip), %r8
        mulxq   %r8, %r12, %r13
        adcxq   %rbx, %r15
        adoxq   %r15, %r12
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_zen3_constants)+64(%rip), %rbx, %r15
        adcxq   %rdi, %r9
        movq    24(%rcx), %rdx
        movq    16(%rsi), %rdi
        mulxq   %rdi, %rdi, %r8
        adoxq   %rbx, %r9
        adoxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_zen3_constants)+24(%rip), %r15
        adcxq   %r11, %r10
        movl    $0, %ebx
        setc    %bl
        xorl    %r11d, %r11d
        adcxq   %rax, %r14
        mulxq   (%rsi), %rax, %rcx
        adoxq   %r14, %rax
        adcxq   %rbp, %r12
        adcxq   %r9, %r13
        adcxq   %r10, %r15
        mulxq   8(%rsi), %rbp, %r9
        adoxq   %rbp, %r12
        mulxq   24(%rsi), %rbp, %r10
        adcxq   %r11, %rbx
        adoxq   %r13, %rdi
        adoxq   %r15, %rbp
        adoxq   %r11, %rbx
        movq    FIELDSMITH_LOCAL(brainpoolp256_mul_adx_zen3_constants)+32(%rip), %rdx
        imulq   %rax, %rdx
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_zen3_constants)+40(%rip), %rsi, %r13
        xorl    %r11d, %r11d
        adoxq   %r12, %rcx
        adoxq   %r9, %rdi
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_zen3_constants)+48(%rip), %r9, %r12
        adoxq   %r8, %rbp
        adcxq   %rsi, %rax
        adcxq   %rcx, %r9
        movq    $0x3e660a909d838d72, %rax
        mulxq   %rax, %rcx, %rsi
        adcxq   %rcx, %rdi
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_zen3_constants)+64(%rip), %rcx, %rdx
        adcxq   %rbp, %rcx
        adoxq   %rbx, %r10
        movl    $1, %ebx
        decl    %ebx
        adoxq   %r9, %r13
        adoxq   %r12, %rdi
        adoxq   %rcx, %rsi
        adcxq   %r11, %r10
        adoxq   %rdx, %r10
        seto    %r11b
        movq    FIELDSMITH_LOCAL(brainpoolp256_mul_adx_zen3_constants)+40(%rip), %rcx
        movq    %r13, %rdx
        subq    %rcx, %rdx
        movq    %rdi, %rcx
        sbbq    FIELDSMITH_LOCAL(brainpoolp256_mul_adx_zen3_constants)+48(%rip), %rcx
        movq    %rsi, %rbx
        sbbq    %rax, %rbx
        movq    %r10, %rax
        sbbq    FIELDSMITH_LOCAL(brainpoolp256_mul_adx_zen3_constants)+64(%rip), %rax
        sbbq    $0, %r11
        cmovcq  %rsi, %rbx
        cmovncq %rdx, %r13
        cmovcq  %r10, %rax
        cmovncq %rcx, %rdi
        movq    -8(%rsp), %rcx
        movq    %rbx, 16(%rcx)
        movq    %rdi, 8(%rcx)
        movq    %r13, (%rcx)
        movq    %rax, 24(%rcx)
        popq    %r15
        .cfi_def_cfa %rsp, 48
        .cfi_restore %r15
        popq    %r14
        .cfi_def_cfa %rsp, 40
        .cfi_restore %r14
        popq    %r13
        .cfi_def_cfa %rsp, 32
        .cfi_restore %r13
        popq    %r12
        .cfi_def_cfa %rsp, 24
        .cfi_restore %r12
        popq    %rbp
        .cfi_def_cfa %rsp, 16
        .cfi_restore %rbp
        popq    %rbx
        .cfi_def_cfa %rsp, 8
        .cfi_restore %rbx
        ret
        .cfi_endproc
#if defined(__ELF__)
        .type FIELDSMITH_SYMBOL(brainpoolp256_mul_adx_zen3), @function
        .size FIELDSMITH_SYMBOL(brainpoolp256_mul_adx_zen3), .-FIELDSMITH_SYMBOL(brainpoolp256_mul_adx_zen3)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(brainpoolp256_mul_adx_zen3_constants):
        .quad 0x6817a1178452fe97
        .quad 0x91ef66174c3e88ae
        .quad 0x83e781baca832bd2
        .quad 0x0000000000000000
        .quad 0xc6a75590cefd89b9
        .quad 0x2013481d1f6e5377
        .quad 0x6e3bf623d5262028
        .quad 0x3e660a909d838d72
        .quad 0xa9fb57dba1eea9bc

// void brainpoolp256_mul_adx_zen5(uint64_t out[4], const uint64_t a[4], const uint64_t b[4]);
// Promises: out * 2^256 = a * b (mod p); out < p
// Requires: a < p; b < p
// p = 0xa9fb57dba1eea9bc3e660a909d838d726e3bf623d52620282013481d1f6e5377
// out: output uint64_t[4]
// a, b: input uint64_t[4]
// The value of x = out, a, b is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
// The best code for zen5.
        .text
        .globl FIELDSMITH_SYMBOL(brainpoolp256_mul_adx_zen5)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(brainpoolp256_mul_adx_zen5)
        .p2align 6
FIELDSMITH_SYMBOL(brainpoolp256_mul_adx_zen5):
        .cfi_startproc
        endbr64
        pushq   %rbx
        .cfi_def_cfa %rsp, 16
        .cfi_offset %rbx, -16
        pushq   %rbp
        .cfi_def_cfa %rsp, 24
        .cfi_offset %rbp, -24
        pushq   %r12
        .cfi_def_cfa %rsp, 32
        .cfi_offset %r12, -32
        pushq   %r13
        .cfi_def_cfa %rsp, 40
        .cfi_offset %r13, -40
        pushq   %r14
        .cfi_def_cfa %rsp, 48
        .cfi_offset %r14, -48
        pushq   %r15
        .cfi_def_cfa %rsp, 56
        .cfi_offset %r15, -56
        movq    %rdx, %rax
        movq    (%rax), %rdx
        mulxq   (%rsi), %rcx, %r8
        mulxq   8(%rsi), %r9, %r10
        mulxq   24(%rsi), %r11, %rbx
        addq    %r9, %r8
        mulxq   16(%rsi), %r9, %rbp
        movq    8(%rax), %rdx
        mulxq   24(%rsi), %r12, %r13
        adcxq   %r9, %r10
        adcxq   %rbp, %r11
        mulxq   8(%rsi), %rbp, %r9
        adcq    $0, %rbx
        mulxq   (%rsi), %r14, %r15
        addq    %r14, %r8
        adcxq   %r10, %rbp
        mulxq   16(%rsi), %r10, %r14
        adcxq   %r11, %r10
        adcxq   %r12, %rbx
        adcxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_zen5_constants)(%rip), %r13
        xorl    %r11d, %r11d
        adcxq   %rbp, %r15
        movq    %rcx, %rdx
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_zen5_constants)+8(%rip), %rcx, %rbp
        adoxq   %rcx, %r15
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_zen5_constants)+16(%rip), %rcx, %r12
        adcxq   %r10, %r9
        adoxq   %r9, %rcx
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_zen5_constants)+24(%rip), %r9, %r10
        adcxq   %r14, %rbx
        adcxq   %r11, %r13
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_zen5_constants)+32(%rip), %r14, %rdx
        adoxq   %r14, %rbx
        adoxq   %r9, %r13
        adoxq   %r11, %r10
        addq    %rbp, %rcx
        adcq    %r12, %rbx
        adcq    %rdx, %r13
        adcq    $0, %r10
        movq    %r8, %rdx
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_zen5_constants)+40(%rip), %rbp, %r8
        xorl    %r11d, %r11d
        adcxq   %rbp, %r15
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_zen5_constants)+48(%rip), %rbp, %r9
        adcxq   %rbp, %rcx
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_zen5_constants)+56(%rip), %rbp, %r12
        adcxq   %rbx, %rbp
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_zen5_constants)+64(%rip), %rbx, %r14
        adoxq   %r8, %rcx
        adoxq   %r9, %rbp
        adcxq   %rbx, %r13
        adoxq   %r12, %r13
        movq    16(%rax), %rdx
        mulxq   (%rsi), %rbx, %r8
        adcxq   %r11, %r14
        mulxq   8(%rsi), %r9, %r12
        adoxq   %r10, %r14
        movq    %r11, %r10
        seto    %r10b
        xorl    %r11d, %r11d
        adoxq   %r15, %rbx
        adoxq   %rcx, %r9
        mulxq   16(%rsi), %rcx, %r15
        adoxq   %rcx, %rbp
        mulxq   24(%rsi), %rcx, %rdx
        adoxq   %rcx, %r13
        adcxq   %r9, %r8
        adcxq   %r12, %rbp
        adoxq   %r11, %rdx
        adcxq   %r13, %r15
        adcxq   %rdx, %r14
        movq    24(%rax), %rdx
        mulxq   (%rsi), %rcx, %r9
        mulxq   16(%rsi), %r12, %r13
        adcxq   %r11, %r10
        movq    %rdi, -8(%rsp)
        mulxq   8(%rsi), %rax, %rdi
        addq    %rcx, %r8
        adcxq   %rbp, %rax
        adcq    %r15, %r12
        mulxq   24(%rsi), %rcx, %rbp
        adcq    %rcx, %r14
        adcq    $0, %r10
        movq    FIELDSMITH_LOCAL(brainpoolp256_mul_adx_zen5_constants)+72(%rip), %rdx
        mulxq   %rbx, %rcx, %rsi
        movq    FIELDSMITH_LOCAL(brainpoolp256_mul_adx_zen5_constants)+80(%rip), %r15
        imulq   %rbx, %r15
        leaq    (%r15,%rsi,1), %r15
        imulq   %r8, %rdx
        addq    %rdx, %r15
        addq    %rax, %r9
        adcxq   %rdi, %r12
        adcxq   %r13, %r14
        adcxq   %rbp, %r10
        movq    %rcx, %rdx
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_zen5_constants)+88(%rip), %rax, %rcx
        xorl    %r11d, %r11d
        adcxq   %rbx, %rax
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_zen5_constants)+96(%rip), %rax, %rbx
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_zen5_constants)+104(%rip), %rbp, %rsi
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_zen5_constants)+112(%rip), %rdi, %r13
        adcxq   %rbp, %r8
        adoxq   %rcx, %r8
        movq    %r15, %rdx
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_zen5_constants)+88(%rip), %rcx, %rbp
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_zen5_constants)+96(%rip), %r15, %r11
        adcxq   %rax, %r9
        adcxq   %rdi, %r12
        adoxq   %r9, %rsi
        adoxq   %rbx, %r12
        adcxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_zen5_constants)(%rip), %r13
        adoxq   %r13, %r14
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_zen5_constants)+104(%rip), %rax, %rbx
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_zen5_constants)+112(%rip), %rdi, %rdx
        adoxq   FIELDSMITH_LOCAL(brainpoolp256_mul_adx_zen5_constants)(%rip), %r10
        xorl    %r9d, %r9d
        adcxq   %r8, %rcx
        adcxq   %rax, %rsi
        adoxq   %rsi, %rbp
        adcxq   %r12, %r15
        adoxq   %rbx, %r15
        adcxq   %rdi, %r14
        adcxq   %r9, %r10
        adoxq   %r14, %r11
        adoxq   %r10, %rdx
        movq    %r9, %rax
        seto    %al
        movq    %rbp, %rcx
        subq    FIELDSMITH_LOCAL(brainpoolp256_mul_adx_zen5_constants)+88(%rip), %rcx
        movq    %r15, %rbx
        sbbq    FIELDSMITH_LOCAL(brainpoolp256_mul_adx_zen5_constants)+104(%rip), %rbx
        movq    %r11, %rsi
        sbbq    FIELDSMITH_LOCAL(brainpoolp256_mul_adx_zen5_constants)+96(%rip), %rsi
        movq    %rdx, %rdi
        sbbq    FIELDSMITH_LOCAL(brainpoolp256_mul_adx_zen5_constants)+112(%rip), %rdi
        sbbq    $0, %rax
        cmovncq %rbx, %r15
        cmovncq %rdi, %rdx
        cmovcq  %r11, %rsi
        movq    -8(%rsp), %rax
        movq    %rdx, 24(%rax)
        movq    %r15, 8(%rax)
        movq    %rsi, 16(%rax)
        cmovncq %rcx, %rbp
        movq    %rbp, (%rax)
        popq    %r15
        .cfi_def_cfa %rsp, 48
        .cfi_restore %r15
        popq    %r14
        .cfi_def_cfa %rsp, 40
        .cfi_restore %r14
        popq    %r13
        .cfi_def_cfa %rsp, 32
        .cfi_restore %r13
        popq    %r12
        .cfi_def_cfa %rsp, 24
        .cfi_restore %r12
        popq    %rbp
        .cfi_def_cfa %rsp, 16
        .cfi_restore %rbp
        popq    %rbx
        .cfi_def_cfa %rsp, 8
        .cfi_restore %rbx
        ret
        .cfi_endproc
#if defined(__ELF__)
        .type FIELDSMITH_SYMBOL(brainpoolp256_mul_adx_zen5), @function
        .size FIELDSMITH_SYMBOL(brainpoolp256_mul_adx_zen5), .-FIELDSMITH_SYMBOL(brainpoolp256_mul_adx_zen5)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(brainpoolp256_mul_adx_zen5_constants):
        .quad 0x0000000000000000
        .quad 0xce50093248f2e5f8
        .quad 0xf13af3008edb2b05
        .quad 0x913b789701cc5afc
        .quad 0x35b21317981e4dd9
        .quad 0x6817a1178452fe97
        .quad 0x91ef66174c3e88ae
        .quad 0x8faeb82bb0a0a3a3
        .quad 0x83e781baca832bd2
        .quad 0xc6a75590cefd89b9
        .quad 0xdab9e6a22773ca1f
        .quad 0x2013481d1f6e5377
        .quad 0x3e660a909d838d72
        .quad 0x6e3bf623d5262028
        .quad 0xa9fb57dba1eea9bc

// void brainpoolp256_square_adx(uint64_t out[4], const uint64_t a[4]);
// Promises: out * 2^256 = a * a (mod p); out < p
// Requires: a < p
// p = 0xa9fb57dba1eea9bc3e660a909d838d726e3bf623d52620282013481d1f6e5377
// out: output uint64_t[4]
// a: input uint64_t[4]
// The value of x = out, a is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
        .text
        .globl FIELDSMITH_SYMBOL(brainpoolp256_square_adx)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(brainpoolp256_square_adx)
        .p2align 6
FIELDSMITH_SYMBOL(brainpoolp256_square_adx):
        .cfi_startproc
        endbr64
        pushq   %rbx
        .cfi_def_cfa %rsp, 16
        .cfi_offset %rbx, -16
        pushq   %rbp
        .cfi_def_cfa %rsp, 24
        .cfi_offset %rbp, -24
        pushq   %r12
        .cfi_def_cfa %rsp, 32
        .cfi_offset %r12, -32
        pushq   %r13
        .cfi_def_cfa %rsp, 40
        .cfi_offset %r13, -40
        pushq   %r14
        .cfi_def_cfa %rsp, 48
        .cfi_offset %r14, -48
        pushq   %r15
        .cfi_def_cfa %rsp, 56
        .cfi_offset %r15, -56
        movq    (%rsi), %rdx
        movq    8(%rsi), %rax
        mulxq   %rax, %rcx, %r8
        mulxq   16(%rsi), %r9, %r10
        xorl    %r11d, %r11d
        adcxq   %r9, %r8
        mulxq   %rdx, %r9, %rbx
        movq    %rax, %rdx
        mulxq   %rdx, %rbp, %r12
        mulxq   16(%rsi), %r13, %r14
        movq    24(%rsi), %rdx
        movq    %rdi, -24(%rsp)
        mulxq   (%rsi), %r15, %rdi
        adcxq   %r15, %r13
        mulxq   %rax, %rax, %r15
        adcxq   %r14, %rax
        mulxq   16(%rsi), %r14, %r11
        adoxq   %r10, %r13
        adoxq   %rdi, %rax
        movq    FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)(%rip), %rdi
        adcxq   %rdi, %r15
        adoxq   %r15, %r14
        adoxq   %rdi, %r11
        addq    %rcx, %rcx
        mulxq   %rdx, %r10, %r15
        adcxq   %r8, %r8
        adcxq   %r13, %r13
        movq    16(%rsi), %rdx
        mulxq   %rdx, %rdx, %rdi
        adcq    %rax, %rax
        adcq    %r14, %r14
        adcq    %r11, %r11
        adcq    $0, %r15
        addq    %rcx, %rbx
        adcq    %r8, %rbp
        adcq    %r13, %r12
        adcxq   %rdx, %rax
        movq    FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+8(%rip), %rdx
        mulxq   %r9, %rcx, %rsi
        adcq    %r14, %rdi
        movq    %rbx, %rdx
        movq    FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+16(%rip), %r8
        mulxq   %r8, %r8, %r13
        movq    %r9, %rdx
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+24(%rip), %r9, %r14
        adcxq   %r10, %r11
        movq    %r11, -16(%rsp)
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+32(%rip), %r10, %r11
        movq    %rdi, -8(%rsp)
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+40(%rip), %rdi, %rdx
        adcq    $0, %r15
        addq    %rbp, %rcx
        adcq    %r12, %rdi
        adcq    $0, %rdx
        addq    %rdi, %rsi
        adcxq   %rdx, %r9
        movq    %rbx, %rdx
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+48(%rip), %rbx, %rbp
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+56(%rip), %rdi, %r12
        adcxq   %r14, %r10
        adcq    $0, %r11
        addq    %r8, %rcx
        adcq    %rsi, %rbx
        adcq    %rdi, %r9
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+64(%rip), %rsi, %rdi
        movq    FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+72(%rip), %rdx
        mulxq   %rcx, %r8, %r14
        adcxq   %r10, %rsi
        adcq    $0, %rdi
        movq    FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+80(%rip), %r10
        imulq   %rcx, %r10
        addq    %r13, %rbx
        adcq    %rbp, %r9
        adcq    %rsi, %r12
        movq    $0x2013481d1f6e5377, %rdx
        mulxq   %r8, %rbp, %rsi
        adcq    %rdi, %r11
        movq    %r8, %rdx
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+88(%rip), %rdi, %r8
        movl    $0, %r13d
        adcq    $0, %r13
        addq    %r10, %r14
        addq    %rbp, %rcx
        adcq    %rbx, %rdi
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+96(%rip), %rcx, %rbp
        adcq    %rcx, %r9
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+104(%rip), %rcx, %rdx
        adcxq   %rcx, %r12
        adcq    $0, %rdx
        imulq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+72(%rip), %rbx
        addq    %r14, %rbx
        movq    %rdx, %rcx
        movq    %rbx, %rdx
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+112(%rip), %rbx, %r10
        addq    %rdi, %rsi
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+88(%rip), %rdi, %r14
        adcxq   %r9, %r8
        adcq    %rbp, %r12
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+96(%rip), %rbp, %r9
        adcq    %rcx, %r11
        movq    FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+104(%rip), %rcx
        mulxq   %rcx, %rcx, %rdx
        adcq    $0, %r13
        addq    %rbx, %rsi
        adcq    %rdi, %r8
        adcxq   %rbp, %r12
        adcq    %rcx, %r11
        adcq    $0, %r13
        addq    %r8, %r10
        adcxq   %r12, %r14
        adcxq   %r9, %r11
        adcxq   %r13, %rdx
        movq    FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+120(%rip), %rcx
        addq    %rax, %rcx
        movq    FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+128(%rip), %rbx
        adcxq   -8(%rsp), %rbx
        movq    FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+136(%rip), %rbp
        adcq    -16(%rsp), %rbp
        movq    FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants)+144(%rip), %rsi
        adcq    %r15, %rsi
        addq    %r10, %rax
        movq    -8(%rsp), %rdi
        adcxq   %r14, %rdi
        movq    -16(%rsp), %r8
        adcq    %r11, %r8
        adcq    %rdx, %r15
        addq    %r10, %rcx
        adcq    %rbx, %r14
        adcxq   %r11, %rbp
        adcxq   %rdx, %rsi
        cmovncq %r15, %rsi
        cmovcq  %rcx, %rax
        movq    -24(%rsp), %rcx
        movq    %rsi, 24(%rcx)
        cmovncq %r8, %rbp
        cmovncq %rdi, %r14
        movq    %r14, 8(%rcx)
        movq    %rbp, 16(%rcx)
        movq    %rax, (%rcx)
        popq    %r15
        .cfi_def_cfa %rsp, 48
        .cfi_restore %r15
        popq    %r14
        .cfi_def_cfa %rsp, 40
        .cfi_restore %r14
        popq    %r13
        .cfi_def_cfa %rsp, 32
        .cfi_restore %r13
        popq    %r12
        .cfi_def_cfa %rsp, 24
        .cfi_restore %r12
        popq    %rbp
        .cfi_def_cfa %rsp, 16
        .cfi_restore %rbp
        popq    %rbx
        .cfi_def_cfa %rsp, 8
        .cfi_restore %rbx
        ret
        .cfi_endproc
#if defined(__ELF__)
        .type FIELDSMITH_SYMBOL(brainpoolp256_square_adx), @function
        .size FIELDSMITH_SYMBOL(brainpoolp256_square_adx), .-FIELDSMITH_SYMBOL(brainpoolp256_square_adx)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(brainpoolp256_square_adx_constants):
        .quad 0x0000000000000000
        .quad 0xce50093248f2e5f8
        .quad 0x6817a1178452fe97
        .quad 0x35b21317981e4dd9
        .quad 0x913b789701cc5afc
        .quad 0xf13af3008edb2b05
        .quad 0x91ef66174c3e88ae
        .quad 0x8faeb82bb0a0a3a3
        .quad 0x83e781baca832bd2
        .quad 0xc6a75590cefd89b9
        .quad 0xdab9e6a22773ca1f
        .quad 0x6e3bf623d5262028
        .quad 0x3e660a909d838d72
        .quad 0xa9fb57dba1eea9bc
        .quad 0x2013481d1f6e5377
        .quad 0xdfecb7e2e091ac89
        .quad 0x91c409dc2ad9dfd7
        .quad 0xc199f56f627c728d
        .quad 0x5604a8245e115643

// void brainpoolp256_square_adx_zen3(uint64_t out[4], const uint64_t a[4]);
// Promises: out * 2^256 = a * a (mod p); out < p
// Requires: a < p
// p = 0xa9fb57dba1eea9bc3e660a909d838d726e3bf623d52620282013481d1f6e5377
// out: output uint64_t[4]
// a: input uint64_t[4]
// The value of x = out, a is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
// The best code for zen3.
        .text
        .globl FIELDSMITH_SYMBOL(brainpoolp256_square_adx_zen3)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(brainpoolp256_square_adx_zen3)
        .p2align 6
FIELDSMITH_SYMBOL(brainpoolp256_square_adx_zen3):
        .cfi_startproc
        endbr64
        pushq   %rbx
        .cfi_def_cfa %rsp, 16
        .cfi_offset %rbx, -16
        pushq   %rbp
        .cfi_def_cfa %rsp, 24
        .cfi_offset %rbp, -24
        pushq   %r12
        .cfi_def_cfa %rsp, 32
        .cfi_offset %r12, -32
        pushq   %r13
        .cfi_def_cfa %rsp, 40
        .cfi_offset %r13, -40
        pushq   %r14
        .cfi_def_cfa %rsp, 48
        .cfi_offset %r14, -48
        pushq   %r15
        .cfi_def_cfa %rsp, 56
        .cfi_offset %r15, -56
        movq    24(%rsi), %rdx
        mulxq   %rdx, %rax, %rcx
        movq    (%rsi), %r8
        mulxq   %r8, %r9, %r10
        movq    8(%rsi), %rdx
        mulxq   %r8, %r11, %rbx
        movq    16(%rsi), %rdx
        xorl    %r12d, %r12d
        mulxq   %r8, %rbp, %r12
        adcxq   %rbx, %rbp
        movq    8(%rsi), %rdx
        movq    24(%rsi), %rbx
        mulxq   %rbx, %r13, %r14
        adcxq   %r9, %r12
        movq    16(%rsi), %r9
        movq    %rdi, -16(%rsp)
        mulxq   %r9, %r15, %rdi
        adoxq   %r12, %r15
        adcxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_zen3_constants)(%rip), %r10
        adoxq   %r13, %r10
        adoxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_zen3_constants)(%rip), %r14
        addq    %r10, %rdi
        adcq    $0, %r14
        movq    %r9, %rdx
        mulxq   %rbx, %rbx, %r9
        xorl    %r10d, %r10d
        adoxq   %r14, %rbx
        adcxq   %r11, %r11
        adcxq   %rbp, %rbp
        adcxq   %r15, %r15
        mulxq   %rdx, %r12, %r13
        adcxq   %rdi, %rdi
        movq    %r8, %rdx
        mulxq   %rdx, %r8, %r14
        adoxq   %r10, %r9
        adcq    %rbx, %rbx
        adcxq   %r9, %r9
        adcxq   %r10, %rcx
        movq    8(%rsi), %rdx
        mulxq   %rdx, %rdx, %r10
        xorl    %esi, %esi
        adoxq   %r11, %r14
        adoxq   %rdx, %rbp
        movq    %r8, %rdx
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_zen3_constants)+8(%rip), %r8, %r11
        adcxq   %rbp, %r8
        adoxq   %r10, %r15
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_zen3_constants)+16(%rip), %rbp, %r10
        adcxq   %r15, %rbp
        adcxq   %rsi, %r10
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_zen3_constants)+24(%rip), %r15, %rsi
        clc
        adcxq   %r11, %rbp
        adcxq   %r15, %r10
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_zen3_constants)+32(%rip), %r11, %r15
        adoxq   %rdi, %r12
        adoxq   %rbx, %r13
        movq    %r14, %rdx
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_zen3_constants)+40(%rip), %rbx, %rdi
        movq    %r13, -8(%rsp)
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_zen3_constants)+48(%rip), %r14, %r13
        adcxq   %rsi, %r11
        adoxq   %rax, %r9
        adoxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_zen3_constants)(%rip), %rcx
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_zen3_constants)+56(%rip), %rax, %rsi
        adcq    $0, %r15
        testq   %r8, %r8
        adoxq   %r14, %r8
        adoxq   %rbp, %rbx
        adoxq   %r10, %rax
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_zen3_constants)+64(%rip), %rbp, %r10
        adoxq   %rbp, %r11
        adcxq   %r13, %rbx
        movq    FIELDSMITH_LOCAL(brainpoolp256_square_adx_zen3_constants)+72(%rip), %rdx
        mulxq   %r8, %rbp, %r13
        adoxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_zen3_constants)(%rip), %r10
        adcq    %rax, %rdi
        adcxq   %r11, %rsi
        adcxq   %r10, %r15
        movq    FIELDSMITH_LOCAL(brainpoolp256_square_adx_zen3_constants)(%rip), %rax
        adcxq   %rax, %rax
        movq    %rbp, %rdx
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_zen3_constants)+80(%rip), %rbp, %r10
        movq    FIELDSMITH_LOCAL(brainpoolp256_square_adx_zen3_constants)+88(%rip), %r11
        imulq   %r8, %r11
        movq    FIELDSMITH_LOCAL(brainpoolp256_square_adx_zen3_constants)+72(%rip), %r14
        imulq   %rbx, %r14
        addq    %r13, %r11
        xorl    %r13d, %r13d
        adcxq   %r11, %r14
        xorl    %r13d, %r13d
        adcxq   %rbp, %r8
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_zen3_constants)+96(%rip), %rbp, %r8
        adcxq   %rbp, %rbx
        adoxq   %rbx, %r10
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_zen3_constants)+104(%rip), %rbx, %rbp
        adcxq   %rdi, %rbx
        adoxq   %r8, %rbx
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_zen3_constants)+112(%rip), %rdi, %r8
        adcxq   %rsi, %rdi
        adoxq   %rdi, %rbp
        movq    %r14, %rdx
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_zen3_constants)+96(%rip), %rsi, %rdi
        adcxq   %r13, %r8
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_zen3_constants)+80(%rip), %r11, %r14
        clc
        adcxq   %r11, %r10
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_zen3_constants)+104(%rip), %r10, %r11
        adcxq   %rsi, %rbx
        adcxq   %rbp, %r10
        adoxq   %r8, %r15
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_zen3_constants)+112(%rip), %rbp, %rdx
        adoxq   %r13, %rax
        adcxq   %rbp, %r15
        adcq    $0, %rax
        xorl    %ebp, %ebp
        adcxq   %rbx, %r14
        adcxq   %rdi, %r10
        adcxq   %r11, %r15
        adcq    %rdx, %rax
        movq    FIELDSMITH_LOCAL(brainpoolp256_square_adx_zen3_constants)+120(%rip), %rdx
        addq    %r12, %rdx
        movq    -8(%rsp), %rbx
        adcxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_zen3_constants)+128(%rip), %rbx
        movq    FIELDSMITH_LOCAL(brainpoolp256_square_adx_zen3_constants)+136(%rip), %rbp
        adcq    %r9, %rbp
        movq    $0x5604a8245e115643, %rsi
        adcq    %rcx, %rsi
        clc
        adcxq   %r14, %r12
        movq    -8(%rsp), %rdi
        adcxq   %r10, %rdi
        adcxq   %r15, %r9
        adcq    %rax, %rcx
        addq    %r14, %rdx
        adcq    %r10, %rbx
        adcq    %r15, %rbp
        adcq    %rax, %rsi
        cmovncq %rcx, %rsi
        cmovcq  %rdx, %r12
        movq    -16(%rsp), %rax
        movq    %rsi, 24(%rax)
        cmovncq %r9, %rbp
        movq    %rbp, 16(%rax)
        cmovncq %rdi, %rbx
        movq    %rbx, 8(%rax)
        movq    %r12, (%rax)
        popq    %r15
        .cfi_def_cfa %rsp, 48
        .cfi_restore %r15
        popq    %r14
        .cfi_def_cfa %rsp, 40
        .cfi_restore %r14
        popq    %r13
        .cfi_def_cfa %rsp, 32
        .cfi_restore %r13
        popq    %r12
        .cfi_def_cfa %rsp, 24
        .cfi_restore %r12
        popq    %rbp
        .cfi_def_cfa %rsp, 16
        .cfi_restore %rbp
        popq    %rbx
        .cfi_def_cfa %rsp, 8
        .cfi_restore %rbx
        ret
        .cfi_endproc
#if defined(__ELF__)
        .type FIELDSMITH_SYMBOL(brainpoolp256_square_adx_zen3), @function
        .size FIELDSMITH_SYMBOL(brainpoolp256_square_adx_zen3), .-FIELDSMITH_SYMBOL(brainpoolp256_square_adx_zen3)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(brainpoolp256_square_adx_zen3_constants):
        .quad 0x0000000000000000
        .quad 0xce50093248f2e5f8
        .quad 0xf13af3008edb2b05
        .quad 0x35b21317981e4dd9
        .quad 0x913b789701cc5afc
        .quad 0x91ef66174c3e88ae
        .quad 0x6817a1178452fe97
        .quad 0x8faeb82bb0a0a3a3
        .quad 0x83e781baca832bd2
        .quad 0xc6a75590cefd89b9
        .quad 0x2013481d1f6e5377
        .quad 0xdab9e6a22773ca1f
        .quad 0x6e3bf623d5262028
        .quad 0x3e660a909d838d72
        .quad 0xa9fb57dba1eea9bc
        .quad 0xdfecb7e2e091ac89
        .quad 0x91c409dc2ad9dfd7
        .quad 0xc199f56f627c728d

// void brainpoolp256_square_adx_zen5(uint64_t out[4], const uint64_t a[4]);
// Promises: out * 2^256 = a * a (mod p); out < p
// Requires: a < p
// p = 0xa9fb57dba1eea9bc3e660a909d838d726e3bf623d52620282013481d1f6e5377
// out: output uint64_t[4]
// a: input uint64_t[4]
// The value of x = out, a is x[0] + x[1]*2^64 + x[2]*2^128 + x[3]*2^192
// An output may start at the address of an input; otherwise no output overlaps an argument
// ABI: System V AMD64; no frame pointer; may use the red zone.
// CPU: x86-64 with BMI1, BMI2 and ADX. The caller checks CPUID.
// The best code for zen5.
        .text
        .globl FIELDSMITH_SYMBOL(brainpoolp256_square_adx_zen5)
        FIELDSMITH_HIDDEN FIELDSMITH_SYMBOL(brainpoolp256_square_adx_zen5)
        .p2align 6
FIELDSMITH_SYMBOL(brainpoolp256_square_adx_zen5):
        .cfi_startproc
        endbr64
        pushq   %rbx
        .cfi_def_cfa %rsp, 16
        .cfi_offset %rbx, -16
        pushq   %rbp
        .cfi_def_cfa %rsp, 24
        .cfi_offset %rbp, -24
        pushq   %r12
        .cfi_def_cfa %rsp, 32
        .cfi_offset %r12, -32
        pushq   %r13
        .cfi_def_cfa %rsp, 40
        .cfi_offset %r13, -40
        pushq   %r14
        .cfi_def_cfa %rsp, 48
        .cfi_offset %r14, -48
        pushq   %r15
        .cfi_def_cfa %rsp, 56
        .cfi_offset %r15, -56
        movq    (%rsi), %rdx
        mulxq   16(%rsi), %rax, %rcx
        mulxq   8(%rsi), %r8, %r9
        mulxq   24(%rsi), %r10, %r11
        mulxq   %rdx, %rbx, %rbp
        addq    %rax, %r9
        movq    16(%rsi), %rdx
        mulxq   8(%rsi), %rax, %r12
        adcxq   %rax, %r10
        movq    24(%rsi), %rdx
        movq    8(%rsi), %rax
        mulxq   %rax, %r13, %r14
        adcxq   %r13, %r12
        mulxq   16(%rsi), %r13, %r15
        adcq    $0, %r14
        addq    %r10, %rcx
        adcq    %r11, %r12
        adcxq   %r14, %r13
        mulxq   %rdx, %r10, %r11
        adcxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_zen5_constants)(%rip), %r15
        mulq    %rax
        addq    %r8, %r8
        adcxq   %r9, %r9
        adcxq   %rcx, %rcx
        adcxq   %r12, %r12
        adcxq   %r13, %r13
        adcxq   %r15, %r15
        adcq    $0, %r11
        xorl    %r14d, %r14d
        adcxq   %r8, %rbp
        adcxq   %rax, %r9
        adcxq   %rdx, %rcx
        movq    16(%rsi), %rdx
        mulxq   %rdx, %rax, %r8
        movq    %rbx, %rdx
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_zen5_constants)+8(%rip), %rbx, %rsi
        adoxq   %r9, %rbx
        movq    %rdi, -8(%rsp)
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_zen5_constants)+16(%rip), %r9, %rdi
        adcxq   %rax, %r12
        adcxq   %r13, %r8
        adoxq   %r9, %rcx
        adcxq   %r15, %r10
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_zen5_constants)+24(%rip), %rax, %r9
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_zen5_constants)+32(%rip), %r13, %r15
        adcxq   %r14, %r11
        adoxq   %r14, %rdi
        movq    %rbp, %rdx
        xorl    %r14d, %r14d
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_zen5_constants)+40(%rip), %rbp, %r14
        adcxq   %rsi, %rcx
        adcxq   %rdi, %rax
        adoxq   %rbp, %rbx
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_zen5_constants)+48(%rip), %rbp, %rsi
        adoxq   %rcx, %rbp
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_zen5_constants)+56(%rip), %rcx, %rdi
        adoxq   %rcx, %rax
        movq    FIELDSMITH_LOCAL(brainpoolp256_square_adx_zen5_constants)+64(%rip), %rcx
        mulxq   %rcx, %rcx, %rdx
        adcxq   %r9, %r13
        adoxq   %r13, %rcx
        adcxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_zen5_constants)(%rip), %r15
        movq    FIELDSMITH_LOCAL(brainpoolp256_square_adx_zen5_constants)(%rip), %r9
        adoxq   %r9, %rdx
        movq    $0xdab9e6a22773ca1f, %r13
        imulq   %rbx, %r13
        addq    %rbp, %r14
        adcxq   %rax, %rsi
        adcq    %rdi, %rcx
        adcq    %rdx, %r15
        movq    %r9, %rbp
        setc    %bpl
        movq    $0xc6a75590cefd89b9, %rdi
        imulq   %r14, %rdi
        movq    %rbx, %rax
        mulq    FIELDSMITH_LOCAL(brainpoolp256_square_adx_zen5_constants)+72(%rip)
        leaq    (%rdx,%r13,1), %r13
        addq    %r13, %rdi
        movq    %rax, %rdx
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_zen5_constants)+80(%rip), %rax, %r13
        xorl    %r9d, %r9d
        adoxq   %rbx, %rax
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_zen5_constants)+88(%rip), %rax, %rbx
        adoxq   %r14, %rax
        adcxq   %rax, %r13
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_zen5_constants)+96(%rip), %rax, %r14
        adoxq   %rax, %rsi
        adcxq   %rsi, %rbx
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_zen5_constants)+104(%rip), %rax, %rsi
        adoxq   %rax, %rcx
        adcxq   %rcx, %r14
        movq    %rdi, %rdx
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_zen5_constants)+80(%rip), %rax, %rcx
        adoxq   %r9, %rsi
        adcq    %r15, %rsi
        adcq    $0, %rbp
        addq    %rax, %r13
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_zen5_constants)+96(%rip), %rax, %rdi
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_zen5_constants)+88(%rip), %r13, %r15
        adcxq   %rbx, %r13
        adcq    %rax, %r14
        mulxq   FIELDSMITH_LOCAL(brainpoolp256_square_adx_zen5_constants)+104(%rip), %rax, %rdx
        adcq    %rax, %rsi
        adcq    %rbp, %r9
        xorl    %eax, %eax
        adoxq   %rcx, %r13
        adoxq   %r14, %r15
        adoxq   %rdi, %rsi
        movq    FIELDSMITH_LOCAL(brainpoolp256_square_adx_zen5_constants)+112(%rip), %rax
        adcxq   %r12, %rax
        adoxq   %rdx, %r9
        movq    FIELDSMITH_LOCAL(brainpoolp256_square_adx_zen5_constants)+120(%rip), %rcx
        adcxq   %r8, %rcx
        movq    FIELDSMITH_LOCAL(brainpoolp256_square_adx_zen5_constants)+128(%rip), %rdx
        adcq    %r10, %rdx
        movq    $0x5604a8245e115643, %rbx
        adcxq   %r11, %rbx
        addq    %r13, %r12
        adcq    %r15, %r8
        adcxq   %rsi, %r10
        adcq    %r9, %r11
        addq    %r13, %rax
        adcq    %rcx, %r15
        adcq    %rsi, %rdx
        adcq    %r9, %rbx
        cmovncq %r11, %rbx
        movq    -8(%rsp), %rcx
        movq    %rbx, 24(%rcx)
        cmovncq %r8, %r15
        cmovncq %r10, %rdx
        cmovcq  %rax, %r12
        movq    %rdx, 16(%rcx)
        movq    %r15, 8(%rcx)
        movq    %r12, (%rcx)
        popq    %r15
        .cfi_def_cfa %rsp, 48
        .cfi_restore %r15
        popq    %r14
        .cfi_def_cfa %rsp, 40
        .cfi_restore %r14
        popq    %r13
        .cfi_def_cfa %rsp, 32
        .cfi_restore %r13
        popq    %r12
        .cfi_def_cfa %rsp, 24
        .cfi_restore %r12
        popq    %rbp
        .cfi_def_cfa %rsp, 16
        .cfi_restore %rbp
        popq    %rbx
        .cfi_def_cfa %rsp, 8
        .cfi_restore %rbx
        ret
        .cfi_endproc
#if defined(__ELF__)
        .type FIELDSMITH_SYMBOL(brainpoolp256_square_adx_zen5), @function
        .size FIELDSMITH_SYMBOL(brainpoolp256_square_adx_zen5), .-FIELDSMITH_SYMBOL(brainpoolp256_square_adx_zen5)
#endif

        FIELDSMITH_READ_ONLY
        .p2align 3
FIELDSMITH_LOCAL(brainpoolp256_square_adx_zen5_constants):
        .quad 0x0000000000000000
        .quad 0xce50093248f2e5f8
        .quad 0xf13af3008edb2b05
        .quad 0x35b21317981e4dd9
        .quad 0x913b789701cc5afc
        .quad 0x6817a1178452fe97
        .quad 0x91ef66174c3e88ae
        .quad 0x8faeb82bb0a0a3a3
        .quad 0x83e781baca832bd2
        .quad 0xc6a75590cefd89b9
        .quad 0x2013481d1f6e5377
        .quad 0x6e3bf623d5262028
        .quad 0x3e660a909d838d72
        .quad 0xa9fb57dba1eea9bc
        .quad 0xdfecb7e2e091ac89
        .quad 0x91c409dc2ad9dfd7
        .quad 0xc199f56f627c728d

#if defined(__ELF__)
// GNU_PROPERTY_X86_FEATURE_1_AND: fit for indirect branch tracking and shadow stacks.
        .section .note.gnu.property, "a", @note
        .p2align 3
        .long 4, 16, 5
        .asciz "GNU"
        .long 0xc0000002, 4, 3, 0
#endif

#endif

#if defined(__ELF__)
        .section .note.GNU-stack, "", %progbits
#endif
