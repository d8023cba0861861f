; The assembly of chacha20poly1305.h, for MSVC. That header has the contracts, and other compilers find the code in it.
; Assemble this with `nasm -f win64`, link the object, and compile the C with /DFIELDSMITH_EXTERNAL_ASSEMBLY.
;
; Written by Fieldsmith 0.7.0 from primitives/chacha20poly1305. Do not edit: `fieldsmith retune` makes it.

%ifnidn __?OUTPUT_FORMAT?__, win64
%fatal assemble this file with -f win64
%endif
%define FIELDSMITH_READ_ONLY .rdata
section .rdata rdata align=64
section .pdata rdata align=4
section .xdata rdata align=4

section FIELDSMITH_READ_ONLY
	align 64, db 0
fs_chacha20poly1305_zeros_glue_table_fecf4c310493:
	dd 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0
	dd 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0
	dd 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0
	dd 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0
	dd 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0
	dd 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0
	dd 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0
	dd 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0
	dd 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0
	dd 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0
	dd 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0
	dd 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0
	dd 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0
	dd 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0
	dd 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0
	dd 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0

section FIELDSMITH_READ_ONLY
	align 64, db 0
fs_chacha20poly1305_zeros_glue_table_507360b9e4a4:
	dd 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0
	dd 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0
	dd 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0
	dd 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0
	dd 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0
	dd 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0
	dd 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0
	dd 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0
	dd 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0
	dd 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0
	dd 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0
	dd 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0
	dd 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0
	dd 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0
	dd 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0
	dd 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0
	dd 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0
	dd 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0
	dd 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0
	dd 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0
	dd 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0
	dd 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0
	dd 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0
	dd 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0
	dd 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0
	dd 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0
	dd 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0
	dd 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0
	dd 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0
	dd 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0
	dd 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0
	dd 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0

section .text
global fs_chacha20poly1305_chacha_block_adx_f4be0a871093
	align 64, int3
fs_chacha20poly1305_chacha_block_adx_f4be0a871093:
	endbr64
	push rbx
.frame0 equ $ - fs_chacha20poly1305_chacha_block_adx_f4be0a871093
	push rbp
.frame1 equ $ - fs_chacha20poly1305_chacha_block_adx_f4be0a871093
	push r12
.frame2 equ $ - fs_chacha20poly1305_chacha_block_adx_f4be0a871093
	push r13
.frame3 equ $ - fs_chacha20poly1305_chacha_block_adx_f4be0a871093
	push r14
.frame4 equ $ - fs_chacha20poly1305_chacha_block_adx_f4be0a871093
	push r15
.frame5 equ $ - fs_chacha20poly1305_chacha_block_adx_f4be0a871093
	sub rsp, 32
.frame6 equ $ - fs_chacha20poly1305_chacha_block_adx_f4be0a871093
	mov eax, dword [rsi]
	add eax, 0x61707865
	mov ecx, dword [rsi+4]
	add ecx, 0x3320646e
	mov edx, dword [rsi+32]
	xor edx, eax
	mov r8d, dword [rsi+36]
	xor r8d, ecx
	mov r9d, dword [rsi+8]
	add r9d, 0x79622d32
	mov r10d, dword [rsi+40]
	xor r10d, r9d
	mov r11d, dword [rsi+12]
	add r11d, 0x6b206574
	mov ebx, dword [rsi+44]
	xor ebx, r11d
	rorx r8d, r8d, 16
	rorx edx, edx, 16
	mov ebp, dword [rsi+16]
	add ebp, edx
	rorx ebx, ebx, 16
	rorx r10d, r10d, 16
	mov r12d, dword [rsi+20]
	add r12d, r8d
	mov r13d, dword [rsi+24]
	add r13d, r10d
	mov r14d, dword [rsi+28]
	add r14d, ebx
	mov r15d, dword [rsi]
	xor r15d, ebp
	mov qword [rsp], rdi
	mov edi, dword [rsi+4]
	xor edi, r12d
	rorx edi, edi, 20
	mov qword [rsp+8], r12
	mov r12d, dword [rsi+8]
	xor r12d, r13d
	rorx r15d, r15d, 20
	mov qword [rsp+16], r13
	mov r13d, dword [rsi+12]
	xor r13d, r14d
	rorx r12d, r12d, 20
	rorx r13d, r13d, 20
	add eax, r15d
	add r9d, r12d
	add r11d, r13d
	add ecx, edi
	xor edx, eax
	xor r8d, ecx
	rorx r8d, r8d, 24
	xor ebx, r11d
	rorx edx, edx, 24
	add ebp, edx
	xor r10d, r9d
	rorx r10d, r10d, 24
	rorx ebx, ebx, 24
	mov qword [rsp+24], rsi
	mov rsi, qword [rsp+8]
	add esi, r8d
	add r14d, ebx
	mov qword [rsp+8], r8
	mov r8, qword [rsp+16]
	add r8d, r10d
	xor r12d, r8d
	xor edi, esi
	rorx edi, edi, 25
	xor r15d, ebp
	rorx r15d, r15d, 25
	xor r13d, r14d
	rorx r13d, r13d, 25
	rorx r12d, r12d, 25
	add ecx, r12d
	add eax, edi
	xor edx, ecx
	add r9d, r13d
	xor ebx, eax
	rorx ebx, ebx, 16
	add r11d, r15d
	mov qword [rsp+16], rcx
	mov rcx, qword [rsp+8]
	xor ecx, r9d
	xor r10d, r11d
	add r8d, ebx
	ror edx, 16
	rorx ecx, ecx, 16
	ror r10d, 16
	add r14d, edx
	xor r12d, r14d
	xor edi, r8d
	add esi, r10d
	add ebp, ecx
	rorx r12d, r12d, 20
	rorx edi, edi, 20
	xor r13d, ebp
	add eax, edi
	rorx r13d, r13d, 20
	xor r15d, esi
	mov qword [rsp+8], rsi
	mov rsi, qword [rsp+16]
	add esi, r12d
	rorx r15d, r15d, 20
	add r11d, r15d
	xor ebx, eax
	xor r10d, r11d
	xor edx, esi
	add r9d, r13d
	rorx edx, edx, 24
	rorx ebx, ebx, 24
	xor ecx, r9d
	rorx ecx, ecx, 24
	add r14d, edx
	rorx r10d, r10d, 24
	add r8d, ebx
	xor edi, r8d
	add ebp, ecx
	mov qword [rsp+16], r8
	mov r8, qword [rsp+8]
	add r8d, r10d
	xor r12d, r14d
	xor r15d, r8d
	rorx edi, edi, 25
	xor r13d, ebp
	rorx r12d, r12d, 25
	rorx r13d, r13d, 25
	rorx r15d, r15d, 25
	add esi, edi
	add eax, r15d
	xor edx, eax
	add r11d, r13d
	add r9d, r12d
	xor ecx, esi
	xor r10d, r9d
	xor ebx, r11d
	rorx ebx, ebx, 16
	rorx edx, edx, 16
	rorx r10d, r10d, 16
	add ebp, edx
	rorx ecx, ecx, 16
	add r8d, ecx
	mov qword [rsp+8], rcx
	mov rcx, qword [rsp+16]
	add ecx, r10d
	xor r15d, ebp
	add r14d, ebx
	xor edi, r8d
	xor r12d, ecx
	xor r13d, r14d
	rorx edi, edi, 20
	rorx r12d, r12d, 20
	rorx r13d, r13d, 20
	rorx r15d, r15d, 20
	add eax, r15d
	add esi, edi
	add r9d, r12d
	add r11d, r13d
	xor edx, eax
	mov qword [rsp+16], rax
	mov rax, qword [rsp+8]
	xor eax, esi
	xor ebx, r11d
	rorx edx, edx, 24
	rorx eax, eax, 24
	xor r10d, r9d
	add ebp, edx
	rorx r10d, r10d, 24
	rorx ebx, ebx, 24
	add ecx, r10d
	add r8d, eax
	add r14d, ebx
	xor r13d, r14d
	xor r15d, ebp
	xor edi, r8d
	xor r12d, ecx
	rorx edi, edi, 25
	rorx r12d, r12d, 25
	rorx r13d, r13d, 25
	mov qword [rsp+8], rbp
	mov rbp, qword [rsp+16]
	add ebp, edi
	add esi, r12d
	xor edx, esi
	ror r15d, 25
	add r11d, r15d
	add r9d, r13d
	xor ebx, ebp
	xor eax, r9d
	xor r10d, r11d
	rorx eax, eax, 16
	rorx r10d, r10d, 16
	rorx edx, edx, 16
	add r14d, edx
	rorx ebx, ebx, 16
	add r8d, r10d
	xor r12d, r14d
	add ecx, ebx
	xor edi, ecx
	mov qword [rsp+16], r14
	mov r14, qword [rsp+8]
	add r14d, eax
	rorx edi, edi, 20
	rorx r12d, r12d, 20
	xor r15d, r8d
	add ebp, edi
	xor r13d, r14d
	ror r13d, 20
	rorx r15d, r15d, 20
	add esi, r12d
	xor ebx, ebp
	add r9d, r13d
	xor edx, esi
	rorx edx, edx, 24
	rorx ebx, ebx, 24
	xor eax, r9d
	rorx eax, eax, 24
	add r11d, r15d
	xor r10d, r11d
	rorx r10d, r10d, 24
	add ecx, ebx
	mov qword [rsp+8], rbx
	mov rbx, qword [rsp+16]
	add ebx, edx
	xor r12d, ebx
	add r14d, eax
	xor edi, ecx
	xor r13d, r14d
	rorx edi, edi, 25
	rorx r12d, r12d, 25
	rorx r13d, r13d, 25
	add esi, edi
	xor eax, esi
	add r9d, r12d
	add r8d, r10d
	xor r15d, r8d
	rorx r15d, r15d, 25
	add r11d, r13d
	add ebp, r15d
	xor edx, ebp
	xor r10d, r9d
	rorx r10d, r10d, 16
	mov qword [rsp+16], r9
	mov r9, qword [rsp+8]
	xor r9d, r11d
	rorx edx, edx, 16
	add r14d, edx
	rorx r9d, r9d, 16
	xor r15d, r14d
	rorx eax, eax, 16
	add ecx, r10d
	xor r12d, ecx
	rorx r15d, r15d, 20
	ror r12d, 20
	add ebx, r9d
	add r8d, eax
	xor r13d, ebx
	xor edi, r8d
	add ebp, r15d
	rorx edi, edi, 20
	rorx r13d, r13d, 20
	add esi, edi
	mov qword [rsp+8], rdi
	mov rdi, qword [rsp+16]
	add edi, r12d
	xor r10d, edi
	xor eax, esi
	xor edx, ebp
	rorx r10d, r10d, 24
	rorx eax, eax, 24
	rorx edx, edx, 24
	add r11d, r13d
	xor r9d, r11d
	rorx r9d, r9d, 24
	add ebx, r9d
	xor r13d, ebx
	rorx r13d, r13d, 25
	add edi, r13d
	add ecx, r10d
	add r8d, eax
	add r14d, edx
	xor r15d, r14d
	rorx r15d, r15d, 25
	mov qword [rsp+16], r13
	mov r13, qword [rsp+8]
	xor r13d, r8d
	xor r12d, ecx
	xor eax, edi
	rorx r13d, r13d, 25
	rorx eax, eax, 16
	rorx r12d, r12d, 25
	add r11d, r15d
	add esi, r12d
	xor r10d, r11d
	xor edx, esi
	rorx edx, edx, 16
	add ebx, edx
	add ebp, r13d
	xor r9d, ebp
	rorx r9d, r9d, 16
	rorx r10d, r10d, 16
	add ecx, r9d
	xor r12d, ebx
	add r14d, eax
	mov qword [rsp+8], rbx
	mov rbx, qword [rsp+16]
	xor ebx, r14d
	xor r13d, ecx
	rorx r12d, r12d, 20
	rorx r13d, r13d, 20
	add r8d, r10d
	xor r15d, r8d
	add ebp, r13d
	rorx r15d, r15d, 20
	rorx ebx, ebx, 20
	xor r9d, ebp
	ror r9d, 24
	add r11d, r15d
	xor r10d, r11d
	add edi, ebx
	ror r10d, 24
	add ecx, r9d
	add esi, r12d
	xor eax, edi
	xor edx, esi
	rorx edx, edx, 24
	rorx eax, eax, 24
	mov qword [rsp+16], r9
	mov r9, qword [rsp+8]
	add r9d, edx
	xor r12d, r9d
	add r8d, r10d
	add r14d, eax
	xor r13d, ecx
	rorx r13d, r13d, 25
	xor r15d, r8d
	ror r15d, 25
	xor ebx, r14d
	rorx r12d, r12d, 25
	ror ebx, 25
	add edi, r12d
	add ebp, r15d
	xor edx, ebp
	ror edx, 16
	add esi, r13d
	xor eax, esi
	xor r10d, edi
	rorx r10d, r10d, 16
	add ecx, r10d
	add r11d, ebx
	rorx eax, eax, 16
	mov qword [rsp+8], r10
	mov r10, qword [rsp+16]
	xor r10d, r11d
	add r8d, eax
	xor r13d, r8d
	ror r10d, 16
	add r9d, r10d
	xor r12d, ecx
	ror r12d, 20
	add r14d, edx
	xor r15d, r14d
	ror r15d, 20
	xor ebx, r9d
	add ebp, r15d
	ror ebx, 20
	ror r13d, 20
	add edi, r12d
	add esi, r13d
	xor eax, esi
	rorx eax, eax, 24
	add r11d, ebx
	add r8d, eax
	mov qword [rsp+16], rax
	mov rax, qword [rsp+8]
	xor eax, edi
	rorx eax, eax, 24
	xor edx, ebp
	ror edx, 24
	add ecx, eax
	xor r10d, r11d
	rorx r10d, r10d, 24
	add r14d, edx
	xor r13d, r8d
	xor r15d, r14d
	rorx r15d, r15d, 25
	rorx r13d, r13d, 25
	add r11d, r15d
	xor r12d, ecx
	xor eax, r11d
	add ebp, r13d
	add r9d, r10d
	rorx eax, eax, 16
	xor ebx, r9d
	rorx ebx, ebx, 25
	rorx r12d, r12d, 25
	add esi, r12d
	add edi, ebx
	xor edx, esi
	xor r10d, ebp
	rorx r10d, r10d, 16
	mov qword [rsp+8], r11
	mov r11, qword [rsp+16]
	xor r11d, edi
	rorx r11d, r11d, 16
	rorx edx, edx, 16
	add r9d, edx
	add ecx, r10d
	xor r13d, ecx
	rorx r13d, r13d, 20
	xor r12d, r9d
	add r14d, r11d
	add r8d, eax
	xor r15d, r8d
	xor ebx, r14d
	rorx r12d, r12d, 20
	add esi, r12d
	rorx ebx, ebx, 20
	rorx r15d, r15d, 20
	add edi, ebx
	add ebp, r13d
	mov qword [rsp+16], rbx
	mov rbx, qword [rsp+8]
	add ebx, r15d
	xor eax, ebx
	xor r10d, ebp
	xor edx, esi
	rorx edx, edx, 24
	rorx r10d, r10d, 24
	xor r11d, edi
	rorx r11d, r11d, 24
	rorx eax, eax, 24
	add r8d, eax
	add ecx, r10d
	xor r13d, ecx
	add r9d, edx
	xor r15d, r8d
	xor r12d, r9d
	add r14d, r11d
	rorx r13d, r13d, 25
	mov qword [rsp+8], r9
	mov r9, qword [rsp+16]
	xor r9d, r14d
	rorx r9d, r9d, 25
	rorx r12d, r12d, 25
	rorx r15d, r15d, 25
	add ebp, r15d
	add esi, r13d
	add edi, r12d
	add ebx, r9d
	xor edx, ebp
	xor r11d, esi
	xor eax, edi
	xor r10d, ebx
	rorx edx, edx, 16
	rorx eax, eax, 16
	rorx r10d, r10d, 16
	add ecx, eax
	rorx r11d, r11d, 16
	add r8d, r11d
	mov qword [rsp+16], rax
	mov rax, qword [rsp+8]
	add eax, r10d
	xor r9d, eax
	xor r13d, r8d
	rorx r13d, r13d, 20
	xor r12d, ecx
	ror r12d, 20
	rorx r9d, r9d, 20
	add esi, r13d
	add r14d, edx
	xor r15d, r14d
	rorx r15d, r15d, 20
	add ebp, r15d
	xor edx, ebp
	rorx edx, edx, 24
	add ebx, r9d
	add edi, r12d
	xor r11d, esi
	mov qword [rsp+8], rsi
	mov rsi, qword [rsp+16]
	xor esi, edi
	xor r10d, ebx
	rorx esi, esi, 24
	add r14d, edx
	rorx r11d, r11d, 24
	add ecx, esi
	add r8d, r11d
	xor r13d, r8d
	rorx r10d, r10d, 24
	add eax, r10d
	xor r15d, r14d
	xor r12d, ecx
	rorx r12d, r12d, 25
	rorx r13d, r13d, 25
	add ebp, r13d
	rorx r15d, r15d, 25
	add ebx, r15d
	xor r9d, eax
	mov qword [rsp+16], r15
	mov r15, qword [rsp+8]
	add r15d, r12d
	xor edx, r15d
	rorx r9d, r9d, 25
	xor r10d, ebp
	rorx r10d, r10d, 16
	rorx edx, edx, 16
	add eax, edx
	add edi, r9d
	xor esi, ebx
	rorx esi, esi, 16
	xor r12d, eax
	xor r11d, edi
	rorx r11d, r11d, 16
	add r14d, r11d
	xor r9d, r14d
	ror r9d, 20
	add ecx, r10d
	add r8d, esi
	rorx r12d, r12d, 20
	xor r13d, ecx
	rorx r13d, r13d, 20
	add ebp, r13d
	mov qword [rsp+8], r13
	mov r13, qword [rsp+16]
	xor r13d, r8d
	rorx r13d, r13d, 20
	add r15d, r12d
	add ebx, r13d
	xor r10d, ebp
	xor edx, r15d
	add edi, r9d
	xor esi, ebx
	rorx r10d, r10d, 24
	xor r11d, edi
	rorx r11d, r11d, 24
	rorx edx, edx, 24
	add eax, edx
	xor r12d, eax
	rorx esi, esi, 24
	ror r12d, 25
	add r14d, r11d
	add r8d, esi
	xor r9d, r14d
	add ecx, r10d
	ror r9d, 25
	xor r13d, r8d
	rorx r13d, r13d, 25
	mov qword [rsp+16], rax
	mov rax, qword [rsp+8]
	xor eax, ecx
	ror eax, 25
	add r15d, eax
	add ebp, r13d
	add edi, r12d
	xor esi, edi
	xor edx, ebp
	rorx esi, esi, 16
	add ecx, esi
	xor r12d, ecx
	rorx r12d, r12d, 20
	add ebx, r9d
	xor r10d, ebx
	rorx edx, edx, 16
	xor r11d, r15d
	rorx r11d, r11d, 16
	ror r10d, 16
	add r14d, edx
	xor r13d, r14d
	add r8d, r11d
	ror r13d, 20
	mov qword [rsp+8], rcx
	mov rcx, qword [rsp+16]
	add ecx, r10d
	xor r9d, ecx
	rorx r9d, r9d, 20
	xor eax, r8d
	rorx eax, eax, 20
	add ebp, r13d
	add r15d, eax
	xor edx, ebp
	add edi, r12d
	add ebx, r9d
	xor r11d, r15d
	xor esi, edi
	rorx esi, esi, 24
	rorx r11d, r11d, 24
	rorx edx, edx, 24
	xor r10d, ebx
	rorx r10d, r10d, 24
	add r14d, edx
	add r8d, r11d
	mov qword [rsp+16], rbp
	mov rbp, qword [rsp+8]
	add ebp, esi
	add ecx, r10d
	xor r13d, r14d
	xor r12d, ebp
	xor eax, r8d
	rorx r13d, r13d, 25
	rorx eax, eax, 25
	rorx r12d, r12d, 25
	add r15d, r12d
	xor edx, r15d
	xor r9d, ecx
	rorx r9d, r9d, 25
	add ebx, r13d
	add edi, r9d
	xor esi, ebx
	rorx esi, esi, 16
	xor r11d, edi
	rorx edx, edx, 16
	mov qword [rsp+8], rbx
	mov rbx, qword [rsp+16]
	add ebx, eax
	xor r10d, ebx
	rorx r11d, r11d, 16
	rorx r10d, r10d, 16
	add ecx, edx
	xor r12d, ecx
	add r14d, r11d
	add r8d, esi
	add ebp, r10d
	xor r9d, r14d
	rorx r9d, r9d, 20
	xor eax, ebp
	rorx eax, eax, 20
	rorx r12d, r12d, 20
	xor r13d, r8d
	add edi, r9d
	rorx r13d, r13d, 20
	add r15d, r12d
	add ebx, eax
	mov qword [rsp+16], r9
	mov r9, qword [rsp+8]
	add r9d, r13d
	xor r10d, ebx
	xor esi, r9d
	rorx esi, esi, 24
	rorx r10d, r10d, 24
	xor r11d, edi
	add ebp, r10d
	rorx r11d, r11d, 24
	xor edx, r15d
	rorx edx, edx, 24
	add ecx, edx
	add r14d, r11d
	add r8d, esi
	xor eax, ebp
	xor r12d, ecx
	mov qword [rsp+8], rcx
	mov rcx, qword [rsp+16]
	xor ecx, r14d
	xor r13d, r8d
	rorx eax, eax, 25
	rorx ecx, ecx, 25
	rorx r13d, r13d, 25
	rorx r12d, r12d, 25
	add edi, r12d
	add r9d, ecx
	add ebx, r13d
	xor edx, ebx
	xor r10d, r9d
	add r15d, eax
	xor r11d, r15d
	xor esi, edi
	rorx r10d, r10d, 16
	rorx edx, edx, 16
	rorx r11d, r11d, 16
	rorx esi, esi, 16
	add r14d, edx
	add r8d, r11d
	add ebp, esi
	mov qword [rsp+16], rsi
	mov rsi, qword [rsp+8]
	add esi, r10d
	xor eax, r8d
	xor ecx, esi
	xor r13d, r14d
	rorx ecx, ecx, 20
	xor r12d, ebp
	rorx eax, eax, 20
	rorx r13d, r13d, 20
	rorx r12d, r12d, 20
	add ebx, r13d
	xor edx, ebx
	add r15d, eax
	add edi, r12d
	add r9d, ecx
	xor r11d, r15d
	mov qword [rsp+8], r15
	mov r15, qword [rsp+16]
	xor r15d, edi
	rorx edx, edx, 24
	rorx r11d, r11d, 24
	xor r10d, r9d
	rorx r15d, r15d, 24
	add r14d, edx
	rorx r10d, r10d, 24
	add r8d, r11d
	xor eax, r8d
	add ebp, r15d
	xor r13d, r14d
	rorx r13d, r13d, 25
	xor r12d, ebp
	rorx eax, eax, 25
	add esi, r10d
	rorx r12d, r12d, 25
	xor ecx, esi
	rorx ecx, ecx, 25
	add ebx, eax
	mov qword [rsp+16], rax
	mov rax, qword [rsp+8]
	add eax, r12d
	add r9d, r13d
	add edi, ecx
	xor edx, eax
	xor r15d, r9d
	xor r10d, ebx
	rorx r10d, r10d, 16
	rorx edx, edx, 16
	xor r11d, edi
	add ebp, r10d
	rorx r11d, r11d, 16
	add esi, edx
	add r14d, r11d
	rorx r15d, r15d, 16
	add r8d, r15d
	mov qword [rsp+8], r11
	mov r11, qword [rsp+16]
	xor r11d, ebp
	xor ecx, r14d
	xor r12d, esi
	xor r13d, r8d
	rorx r13d, r13d, 20
	rorx ecx, ecx, 20
	rorx r12d, r12d, 20
	rorx r11d, r11d, 20
	add ebx, r11d
	xor r10d, ebx
	add eax, r12d
	xor edx, eax
	add r9d, r13d
	rorx r10d, r10d, 24
	xor r15d, r9d
	add edi, ecx
	mov qword [rsp+16], rax
	mov rax, qword [rsp+8]
	xor eax, edi
	rorx eax, eax, 24
	rorx r15d, r15d, 24
	add r8d, r15d
	rorx edx, edx, 24
	xor r13d, r8d
	add r14d, eax
	xor ecx, r14d
	add esi, edx
	ror r13d, 25
	add ebx, r13d
	rorx ecx, ecx, 25
	add ebp, r10d
	xor r11d, ebp
	xor r12d, esi
	rorx r12d, r12d, 25
	rorx r11d, r11d, 25
	add r9d, ecx
	add edi, r12d
	xor edx, ebx
	mov qword [rsp+8], rbx
	mov rbx, qword [rsp+16]
	add ebx, r11d
	xor r15d, edi
	rorx r15d, r15d, 16
	rorx edx, edx, 16
	xor r10d, r9d
	ror r10d, 16
	xor eax, ebx
	rorx eax, eax, 16
	add r8d, eax
	add ebp, r15d
	xor r11d, r8d
	rorx r11d, r11d, 20
	xor r12d, ebp
	add r14d, edx
	rorx r12d, r12d, 20
	add esi, r10d
	xor r13d, r14d
	xor ecx, esi
	rorx r13d, r13d, 20
	mov qword [rsp+16], rbp
	mov rbp, qword [rsp+8]
	add ebp, r13d
	rorx ecx, ecx, 20
	add r9d, ecx
	xor edx, ebp
	xor r10d, r9d
	add ebx, r11d
	xor eax, ebx
	rorx edx, edx, 24
	add edi, r12d
	rorx eax, eax, 24
	rorx r10d, r10d, 24
	xor r15d, edi
	add esi, r10d
	rorx r15d, r15d, 24
	add r14d, edx
	add r8d, eax
	mov qword [rsp+8], rax
	mov rax, qword [rsp+16]
	add eax, r15d
	xor r11d, r8d
	xor ecx, esi
	rorx ecx, ecx, 25
	xor r13d, r14d
	rorx r13d, r13d, 25
	add edi, ecx
	rorx r11d, r11d, 25
	xor r12d, eax
	add ebp, r11d
	rorx r12d, r12d, 25
	xor r10d, ebp
	add ebx, r12d
	xor edx, ebx
	rorx edx, edx, 16
	add r9d, r13d
	mov qword [rsp+16], rbx
	mov rbx, qword [rsp+8]
	xor ebx, edi
	xor r15d, r9d
	rorx ebx, ebx, 16
	add esi, edx
	xor r12d, esi
	rorx r10d, r10d, 16
	ror r15d, 16
	add eax, r10d
	xor r11d, eax
	add r8d, r15d
	rorx r11d, r11d, 20
	add r14d, ebx
	xor ecx, r14d
	ror ecx, 20
	xor r13d, r8d
	rorx r13d, r13d, 20
	ror r12d, 20
	add ebp, r11d
	mov qword [rsp+8], r14
	mov r14, qword [rsp+16]
	add r14d, r12d
	add edi, ecx
	add r9d, r13d
	xor r10d, ebp
	xor edx, r14d
	xor ebx, edi
	rorx r10d, r10d, 24
	rorx edx, edx, 24
	rorx ebx, ebx, 24
	add esi, edx
	xor r15d, r9d
	ror r15d, 24
	add eax, r10d
	xor r12d, esi
	add r8d, r15d
	xor r11d, eax
	xor r13d, r8d
	ror r13d, 25
	mov qword [rsp+16], rsi
	mov rsi, qword [rsp+8]
	add esi, ebx
	ror r11d, 25
	rorx r12d, r12d, 25
	add ebp, r13d
	add r14d, r11d
	xor ecx, esi
	ror ecx, 25
	add r9d, ecx
	xor edx, ebp
	rorx edx, edx, 16
	xor r10d, r9d
	add esi, edx
	xor ebx, r14d
	rorx r10d, r10d, 16
	rorx ebx, ebx, 16
	add edi, r12d
	xor r15d, edi
	add r8d, ebx
	rorx r15d, r15d, 16
	add eax, r15d
	xor r11d, r8d
	ror r11d, 20
	xor r13d, esi
	mov qword [rsp+8], r8
	mov r8, qword [rsp+16]
	add r8d, r10d
	ror r13d, 20
	xor r12d, eax
	ror r12d, 20
	xor ecx, r8d
	add r14d, r11d
	ror ecx, 20
	add edi, r12d
	xor ebx, r14d
	xor r15d, edi
	add ebp, r13d
	ror ebx, 24
	xor edx, ebp
	add r9d, ecx
	xor r10d, r9d
	ror r10d, 24
	ror r15d, 24
	ror edx, 24
	add esi, edx
	mov qword [rsp+16], rdx
	mov rdx, qword [rsp+8]
	add edx, ebx
	add eax, r15d
	xor r13d, esi
	xor r11d, edx
	rorx r13d, r13d, 25
	add r8d, r10d
	rorx r11d, r11d, 25
	xor r12d, eax
	xor ecx, r8d
	rorx r12d, r12d, 25
	add r14d, r12d
	add r9d, r13d
	add ebp, r11d
	rorx ecx, ecx, 25
	xor r10d, ebp
	add edi, ecx
	mov qword [rsp+8], rbp
	mov rbp, qword [rsp+16]
	xor ebp, r14d
	xor ebx, edi
	xor r15d, r9d
	rorx ebx, ebx, 16
	rorx r10d, r10d, 16
	rorx ebp, ebp, 16
	add r8d, ebp
	add eax, r10d
	xor r11d, eax
	rorx r11d, r11d, 20
	rorx r15d, r15d, 16
	add edx, r15d
	add esi, ebx
	xor ecx, esi
	xor r12d, r8d
	xor r13d, edx
	rorx r13d, r13d, 20
	rorx r12d, r12d, 20
	rorx ecx, ecx, 20
	mov qword [rsp+16], rdx
	mov rdx, qword [rsp+8]
	add edx, r11d
	add r9d, r13d
	xor r10d, edx
	add edi, ecx
	add r14d, r12d
	xor ebp, r14d
	ror r10d, 24
	xor ebx, edi
	ror ebx, 24
	ror ebp, 24
	xor r15d, r9d
	add eax, r10d
	add esi, ebx
	add r8d, ebp
	xor r11d, eax
	ror r11d, 25
	ror r15d, 24
	mov qword [rsp+8], rax
	mov rax, qword [rsp+16]
	add eax, r15d
	xor r12d, r8d
	ror r12d, 25
	xor ecx, esi
	xor r13d, eax
	ror ecx, 25
	add r9d, ecx
	add r14d, r11d
	xor ebx, r14d
	add edi, r12d
	xor r10d, r9d
	ror ebx, 16
	xor r15d, edi
	ror r10d, 16
	ror r15d, 16
	ror r13d, 25
	add edx, r13d
	xor ebp, edx
	ror ebp, 16
	add esi, ebp
	add eax, ebx
	xor r13d, esi
	mov qword [rsp+16], rsi
	mov rsi, qword [rsp+8]
	add esi, r15d
	xor r12d, esi
	rorx r12d, r12d, 20
	xor r11d, eax
	rorx r13d, r13d, 20
	rorx r11d, r11d, 20
	add r14d, r11d
	add r8d, r10d
	xor ecx, r8d
	rorx ecx, ecx, 20
	add r9d, ecx
	add edi, r12d
	xor ebx, r14d
	add edx, r13d
	xor ebp, edx
	rorx ebx, ebx, 24
	xor r15d, edi
	rorx r15d, r15d, 24
	xor r10d, r9d
	rorx r10d, r10d, 24
	add eax, ebx
	rorx ebp, ebp, 24
	mov qword [rsp+8], rbx
	mov rbx, qword [rsp+16]
	add ebx, ebp
	add esi, r15d
	xor r11d, eax
	rorx r11d, r11d, 25
	xor r13d, ebx
	add r8d, r10d
	xor ecx, r8d
	rorx r13d, r13d, 25
	add edx, r11d
	add r9d, r13d
	rorx ecx, ecx, 25
	xor r10d, edx
	xor r12d, esi
	rorx r12d, r12d, 25
	add r14d, r12d
	xor ebp, r14d
	add edi, ecx
	rorx r10d, r10d, 16
	mov qword [rsp+16], r13
	mov r13, qword [rsp+8]
	xor r13d, edi
	xor r15d, r9d
	rorx r13d, r13d, 16
	rorx ebp, ebp, 16
	rorx r15d, r15d, 16
	add r8d, ebp
	add ebx, r13d
	add eax, r15d
	xor r12d, r8d
	add esi, r10d
	xor r11d, esi
	rorx r11d, r11d, 20
	add edx, r11d
	rorx r12d, r12d, 20
	xor ecx, ebx
	rorx ecx, ecx, 20
	add r14d, r12d
	xor ebp, r14d
	xor r10d, edx
	rorx r10d, r10d, 24
	add edi, ecx
	mov qword [rsp+8], rdx
	mov rdx, qword [rsp+16]
	xor edx, eax
	rorx ebp, ebp, 24
	xor r13d, edi
	rorx edx, edx, 20
	add r8d, ebp
	xor r12d, r8d
	rorx r13d, r13d, 24
	add esi, r10d
	add ebx, r13d
	xor r11d, esi
	add edi, 0x79622d32
	xor ecx, ebx
	rorx ecx, ecx, 25
	add r9d, edx
	rorx r11d, r11d, 25
	add r14d, 0x3320646e
	mov qword [rsp+16], r8
	mov r8, qword [rsp]
	mov dword [r8+8], edi
	rorx r12d, r12d, 25
	mov dword [r8+4], r14d
	xor r15d, r9d
	rorx r15d, r15d, 24
	add eax, r15d
	xor edx, eax
	rorx edx, edx, 25
	mov rdi, qword [rsp+8]
	add edi, 0x61707865
	mov dword [r8], edi
	add r9d, 0x6b206574
	mov dword [r8+12], r9d
	mov rdi, qword [rsp+24]
	add edx, dword [rdi]
	mov dword [r8+16], edx
	add ebp, dword [rdi+32]
	add r11d, dword [rdi+4]
	add eax, dword [rdi+20]
	mov dword [r8+20], r11d
	mov dword [r8+36], eax
	add esi, dword [rdi+24]
	mov dword [r8+40], esi
	add r12d, dword [rdi+8]
	add r10d, dword [rdi+44]
	add ecx, dword [rdi+12]
	add r13d, dword [rdi+36]
	mov dword [r8+52], r13d
	mov dword [r8+28], ecx
	add ebx, dword [rdi+16]
	mov rax, qword [rsp+16]
	mov ecx, dword [rdi+28]
	add ecx, eax
	mov dword [r8+44], ecx
	mov dword [r8+48], ebp
	mov dword [r8+32], ebx
	add r15d, dword [rdi+40]
	mov dword [r8+60], r10d
	mov dword [r8+24], r12d
	mov dword [r8+56], r15d
	add rsp, 32
.frame7 equ $ - fs_chacha20poly1305_chacha_block_adx_f4be0a871093
	pop r15
.frame8 equ $ - fs_chacha20poly1305_chacha_block_adx_f4be0a871093
	pop r14
.frame9 equ $ - fs_chacha20poly1305_chacha_block_adx_f4be0a871093
	pop r13
.frame10 equ $ - fs_chacha20poly1305_chacha_block_adx_f4be0a871093
	pop r12
.frame11 equ $ - fs_chacha20poly1305_chacha_block_adx_f4be0a871093
	pop rbp
.frame12 equ $ - fs_chacha20poly1305_chacha_block_adx_f4be0a871093
	pop rbx
.frame13 equ $ - fs_chacha20poly1305_chacha_block_adx_f4be0a871093
	ret
.size equ $ - fs_chacha20poly1305_chacha_block_adx_f4be0a871093
section .pdata
	dd fs_chacha20poly1305_chacha_block_adx_f4be0a871093 wrt ..imagebase
	dd fs_chacha20poly1305_chacha_block_adx_f4be0a871093 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame6, 7, 0
	db .frame6, 0x32
	db .frame5, 0xf0
	db .frame4, 0xe0
	db .frame3, 0xd0
	db .frame2, 0xc0
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha_block_baseline_52926b4025ee
	align 64, int3
fs_chacha20poly1305_chacha_block_baseline_52926b4025ee:
	endbr64
	push rbx
.frame0 equ $ - fs_chacha20poly1305_chacha_block_baseline_52926b4025ee
	push rbp
.frame1 equ $ - fs_chacha20poly1305_chacha_block_baseline_52926b4025ee
	push r12
.frame2 equ $ - fs_chacha20poly1305_chacha_block_baseline_52926b4025ee
	push r13
.frame3 equ $ - fs_chacha20poly1305_chacha_block_baseline_52926b4025ee
	push r14
.frame4 equ $ - fs_chacha20poly1305_chacha_block_baseline_52926b4025ee
	push r15
.frame5 equ $ - fs_chacha20poly1305_chacha_block_baseline_52926b4025ee
	sub rsp, 40
.frame6 equ $ - fs_chacha20poly1305_chacha_block_baseline_52926b4025ee
	mov eax, dword [rsi]
	add eax, 0x61707865
	mov ecx, dword [rsi+4]
	add ecx, 0x3320646e
	mov edx, dword [rsi+8]
	add edx, 0x79622d32
	mov r8d, dword [rsi+12]
	add r8d, 0x6b206574
	mov r9d, dword [rsi+32]
	xor r9d, eax
	mov r10d, dword [rsi+36]
	xor r10d, ecx
	mov r11d, dword [rsi+40]
	xor r11d, edx
	mov ebx, dword [rsi+44]
	xor ebx, r8d
	ror r9d, 16
	ror r10d, 16
	ror r11d, 16
	ror ebx, 16
	mov ebp, dword [rsi+16]
	add ebp, r9d
	mov r12d, dword [rsi+20]
	add r12d, r10d
	mov r13d, dword [rsi+24]
	add r13d, r11d
	mov r14d, dword [rsi+28]
	add r14d, ebx
	mov r15d, dword [rsi]
	xor r15d, ebp
	mov qword [rsp], rdi
	mov edi, dword [rsi+4]
	xor edi, r12d
	mov qword [rsp+8], r12
	mov r12d, dword [rsi+8]
	xor r12d, r13d
	mov qword [rsp+16], r13
	mov r13d, dword [rsi+12]
	xor r13d, r14d
	ror r15d, 20
	ror edi, 20
	ror r12d, 20
	ror r13d, 20
	add eax, r15d
	add ecx, edi
	add edx, r12d
	add r8d, r13d
	xor r9d, eax
	xor r10d, ecx
	xor r11d, edx
	xor ebx, r8d
	ror r9d, 24
	ror r10d, 24
	ror r11d, 24
	ror ebx, 24
	add ebp, r9d
	mov qword [rsp+24], rsi
	mov rsi, qword [rsp+8]
	add esi, r10d
	mov qword [rsp+8], r10
	mov r10, qword [rsp+16]
	add r10d, r11d
	add r14d, ebx
	xor r15d, ebp
	xor edi, esi
	xor r12d, r10d
	xor r13d, r14d
	ror r15d, 25
	ror edi, 25
	ror r12d, 25
	ror r13d, 25
	add eax, edi
	add ecx, r12d
	add edx, r13d
	add r8d, r15d
	xor ebx, eax
	xor r9d, ecx
	mov qword [rsp+16], rcx
	mov rcx, qword [rsp+8]
	xor ecx, edx
	xor r11d, r8d
	ror ebx, 16
	ror r9d, 16
	ror ecx, 16
	ror r11d, 16
	add r10d, ebx
	add r14d, r9d
	add ebp, ecx
	add esi, r11d
	xor edi, r10d
	xor r12d, r14d
	xor r13d, ebp
	xor r15d, esi
	ror edi, 20
	ror r12d, 20
	ror r13d, 20
	ror r15d, 20
	add eax, edi
	mov qword [rsp+8], rdi
	mov rdi, qword [rsp+16]
	add edi, r12d
	add edx, r13d
	add r8d, r15d
	xor ebx, eax
	xor r9d, edi
	xor ecx, edx
	xor r11d, r8d
	ror ebx, 24
	ror r9d, 24
	ror ecx, 24
	ror r11d, 24
	add r10d, ebx
	add r14d, r9d
	add ebp, ecx
	add esi, r11d
	mov qword [rsp+16], rbx
	mov rbx, qword [rsp+8]
	xor ebx, r10d
	xor r12d, r14d
	xor r13d, ebp
	xor r15d, esi
	ror ebx, 25
	ror r12d, 25
	ror r13d, 25
	ror r15d, 25
	add eax, r15d
	add edi, ebx
	add edx, r12d
	add r8d, r13d
	xor r9d, eax
	xor ecx, edi
	xor r11d, edx
	mov qword [rsp+8], rdx
	mov rdx, qword [rsp+16]
	xor edx, r8d
	ror r9d, 16
	ror ecx, 16
	ror r11d, 16
	ror edx, 16
	add ebp, r9d
	add esi, ecx
	add r10d, r11d
	add r14d, edx
	xor r15d, ebp
	xor ebx, esi
	xor r12d, r10d
	xor r13d, r14d
	ror r15d, 20
	ror ebx, 20
	ror r12d, 20
	ror r13d, 20
	add eax, r15d
	add edi, ebx
	mov qword [rsp+16], rbx
	mov rbx, qword [rsp+8]
	add ebx, r12d
	add r8d, r13d
	xor r9d, eax
	xor ecx, edi
	xor r11d, ebx
	xor edx, r8d
	ror r9d, 24
	ror ecx, 24
	ror r11d, 24
	ror edx, 24
	add ebp, r9d
	add esi, ecx
	add r10d, r11d
	add r14d, edx
	xor r15d, ebp
	mov qword [rsp+8], rbp
	mov rbp, qword [rsp+16]
	xor ebp, esi
	xor r12d, r10d
	xor r13d, r14d
	ror r15d, 25
	ror ebp, 25
	ror r12d, 25
	ror r13d, 25
	add eax, ebp
	add edi, r12d
	add ebx, r13d
	add r8d, r15d
	xor edx, eax
	xor r9d, edi
	xor ecx, ebx
	xor r11d, r8d
	ror edx, 16
	ror r9d, 16
	ror ecx, 16
	ror r11d, 16
	add r10d, edx
	add r14d, r9d
	mov qword [rsp+16], r9
	mov r9, qword [rsp+8]
	add r9d, ecx
	add esi, r11d
	xor ebp, r10d
	xor r12d, r14d
	xor r13d, r9d
	xor r15d, esi
	ror ebp, 20
	ror r12d, 20
	ror r13d, 20
	ror r15d, 20
	add eax, ebp
	add edi, r12d
	add ebx, r13d
	add r8d, r15d
	xor edx, eax
	mov qword [rsp+8], rax
	mov rax, qword [rsp+16]
	xor eax, edi
	xor ecx, ebx
	xor r11d, r8d
	ror edx, 24
	ror eax, 24
	ror ecx, 24
	ror r11d, 24
	add r10d, edx
	add r14d, eax
	add r9d, ecx
	add esi, r11d
	xor ebp, r10d
	xor r12d, r14d
	xor r13d, r9d
	xor r15d, esi
	ror ebp, 25
	ror r12d, 25
	ror r13d, 25
	ror r15d, 25
	mov qword [rsp+16], r14
	mov r14, qword [rsp+8]
	add r14d, r15d
	add edi, ebp
	add ebx, r12d
	add r8d, r13d
	xor eax, r14d
	xor ecx, edi
	xor r11d, ebx
	xor edx, r8d
	ror eax, 16
	ror ecx, 16
	ror r11d, 16
	ror edx, 16
	add r9d, eax
	add esi, ecx
	add r10d, r11d
	mov qword [rsp+8], r11
	mov r11, qword [rsp+16]
	add r11d, edx
	xor r15d, r9d
	xor ebp, esi
	xor r12d, r10d
	xor r13d, r11d
	ror r15d, 20
	ror ebp, 20
	ror r12d, 20
	ror r13d, 20
	add r14d, r15d
	add edi, ebp
	add ebx, r12d
	add r8d, r13d
	xor eax, r14d
	xor ecx, edi
	mov qword [rsp+16], rdi
	mov rdi, qword [rsp+8]
	xor edi, ebx
	xor edx, r8d
	ror eax, 24
	ror ecx, 24
	ror edi, 24
	ror edx, 24
	add r9d, eax
	add esi, ecx
	add r10d, edi
	add r11d, edx
	xor r15d, r9d
	xor ebp, esi
	xor r12d, r10d
	xor r13d, r11d
	ror r15d, 25
	ror ebp, 25
	ror r12d, 25
	ror r13d, 25
	add r14d, ebp
	mov qword [rsp+8], rbp
	mov rbp, qword [rsp+16]
	add ebp, r12d
	add ebx, r13d
	add r8d, r15d
	xor edx, r14d
	xor eax, ebp
	xor ecx, ebx
	xor edi, r8d
	ror edx, 16
	ror eax, 16
	ror ecx, 16
	ror edi, 16
	add r10d, edx
	add r11d, eax
	add r9d, ecx
	add esi, edi
	mov qword [rsp+16], rdi
	mov rdi, qword [rsp+8]
	xor edi, r10d
	xor r12d, r11d
	xor r13d, r9d
	xor r15d, esi
	ror edi, 20
	ror r12d, 20
	ror r13d, 20
	ror r15d, 20
	add r14d, edi
	add ebp, r12d
	add ebx, r13d
	add r8d, r15d
	xor edx, r14d
	xor eax, ebp
	xor ecx, ebx
	mov qword [rsp+8], rbx
	mov rbx, qword [rsp+16]
	xor ebx, r8d
	ror edx, 24
	ror eax, 24
	ror ecx, 24
	ror ebx, 24
	add r10d, edx
	add r11d, eax
	add r9d, ecx
	add esi, ebx
	xor edi, r10d
	xor r12d, r11d
	xor r13d, r9d
	xor r15d, esi
	ror edi, 25
	ror r12d, 25
	ror r13d, 25
	ror r15d, 25
	add r14d, r15d
	add ebp, edi
	mov qword [rsp+16], rdi
	mov rdi, qword [rsp+8]
	add edi, r12d
	add r8d, r13d
	xor eax, r14d
	xor ecx, ebp
	xor ebx, edi
	xor edx, r8d
	ror eax, 16
	ror ecx, 16
	ror ebx, 16
	ror edx, 16
	add r9d, eax
	add esi, ecx
	add r10d, ebx
	add r11d, edx
	xor r15d, r9d
	mov qword [rsp+8], r9
	mov r9, qword [rsp+16]
	xor r9d, esi
	xor r12d, r10d
	xor r13d, r11d
	ror r15d, 20
	ror r9d, 20
	ror r12d, 20
	ror r13d, 20
	add r14d, r15d
	add ebp, r9d
	add edi, r12d
	add r8d, r13d
	xor eax, r14d
	xor ecx, ebp
	xor ebx, edi
	xor edx, r8d
	ror eax, 24
	ror ecx, 24
	ror ebx, 24
	ror edx, 24
	mov qword [rsp+16], r8
	mov r8, qword [rsp+8]
	add r8d, eax
	add esi, ecx
	add r10d, ebx
	add r11d, edx
	xor r15d, r8d
	xor r9d, esi
	xor r12d, r10d
	xor r13d, r11d
	ror r15d, 25
	ror r9d, 25
	ror r12d, 25
	ror r13d, 25
	add r14d, r9d
	add ebp, r12d
	add edi, r13d
	mov qword [rsp+8], r13
	mov r13, qword [rsp+16]
	add r13d, r15d
	xor edx, r14d
	xor eax, ebp
	xor ecx, edi
	xor ebx, r13d
	ror edx, 16
	ror eax, 16
	ror ecx, 16
	ror ebx, 16
	add r10d, edx
	add r11d, eax
	add r8d, ecx
	add esi, ebx
	xor r9d, r10d
	xor r12d, r11d
	mov qword [rsp+16], r11
	mov r11, qword [rsp+8]
	xor r11d, r8d
	xor r15d, esi
	ror r9d, 20
	ror r12d, 20
	ror r11d, 20
	ror r15d, 20
	add r14d, r9d
	add ebp, r12d
	add edi, r11d
	add r13d, r15d
	xor edx, r14d
	xor eax, ebp
	xor ecx, edi
	xor ebx, r13d
	ror edx, 24
	ror eax, 24
	ror ecx, 24
	ror ebx, 24
	add r10d, edx
	mov qword [rsp+8], rdx
	mov rdx, qword [rsp+16]
	add edx, eax
	add r8d, ecx
	add esi, ebx
	xor r9d, r10d
	xor r12d, edx
	xor r11d, r8d
	xor r15d, esi
	ror r9d, 25
	ror r12d, 25
	ror r11d, 25
	ror r15d, 25
	add r14d, r15d
	add ebp, r9d
	add edi, r12d
	add r13d, r11d
	xor eax, r14d
	xor ecx, ebp
	xor ebx, edi
	mov qword [rsp+16], rdi
	mov rdi, qword [rsp+8]
	xor edi, r13d
	ror eax, 16
	ror ecx, 16
	ror ebx, 16
	ror edi, 16
	add r8d, eax
	add esi, ecx
	add r10d, ebx
	add edx, edi
	xor r15d, r8d
	xor r9d, esi
	xor r12d, r10d
	xor r11d, edx
	ror r15d, 20
	ror r9d, 20
	ror r12d, 20
	ror r11d, 20
	add r14d, r15d
	add ebp, r9d
	mov qword [rsp+8], r9
	mov r9, qword [rsp+16]
	add r9d, r12d
	add r13d, r11d
	xor eax, r14d
	xor ecx, ebp
	xor ebx, r9d
	xor edi, r13d
	ror eax, 24
	ror ecx, 24
	ror ebx, 24
	ror edi, 24
	add r8d, eax
	add esi, ecx
	add r10d, ebx
	add edx, edi
	xor r15d, r8d
	mov qword [rsp+16], r8
	mov r8, qword [rsp+8]
	xor r8d, esi
	xor r12d, r10d
	xor r11d, edx
	ror r15d, 25
	ror r8d, 25
	ror r12d, 25
	ror r11d, 25
	add r14d, r8d
	add ebp, r12d
	add r9d, r11d
	add r13d, r15d
	xor edi, r14d
	xor eax, ebp
	xor ecx, r9d
	xor ebx, r13d
	ror edi, 16
	ror eax, 16
	ror ecx, 16
	ror ebx, 16
	add r10d, edi
	add edx, eax
	mov qword [rsp+8], rax
	mov rax, qword [rsp+16]
	add eax, ecx
	add esi, ebx
	xor r8d, r10d
	xor r12d, edx
	xor r11d, eax
	xor r15d, esi
	ror r8d, 20
	ror r12d, 20
	ror r11d, 20
	ror r15d, 20
	add r14d, r8d
	add ebp, r12d
	add r9d, r11d
	add r13d, r15d
	xor edi, r14d
	mov qword [rsp+16], r14
	mov r14, qword [rsp+8]
	xor r14d, ebp
	xor ecx, r9d
	xor ebx, r13d
	ror edi, 24
	ror r14d, 24
	ror ecx, 24
	ror ebx, 24
	add r10d, edi
	add edx, r14d
	add eax, ecx
	add esi, ebx
	xor r8d, r10d
	xor r12d, edx
	xor r11d, eax
	xor r15d, esi
	ror r8d, 25
	ror r12d, 25
	ror r11d, 25
	ror r15d, 25
	mov qword [rsp+8], rdx
	mov rdx, qword [rsp+16]
	add edx, r15d
	add ebp, r8d
	add r9d, r12d
	add r13d, r11d
	xor r14d, edx
	xor ecx, ebp
	xor ebx, r9d
	xor edi, r13d
	ror r14d, 16
	ror ecx, 16
	ror ebx, 16
	ror edi, 16
	add eax, r14d
	add esi, ecx
	add r10d, ebx
	mov qword [rsp+16], rbx
	mov rbx, qword [rsp+8]
	add ebx, edi
	xor r15d, eax
	xor r8d, esi
	xor r12d, r10d
	xor r11d, ebx
	ror r15d, 20
	ror r8d, 20
	ror r12d, 20
	ror r11d, 20
	add edx, r15d
	add ebp, r8d
	add r9d, r12d
	add r13d, r11d
	xor r14d, edx
	xor ecx, ebp
	mov qword [rsp+8], rbp
	mov rbp, qword [rsp+16]
	xor ebp, r9d
	xor edi, r13d
	ror r14d, 24
	ror ecx, 24
	ror ebp, 24
	ror edi, 24
	add eax, r14d
	add esi, ecx
	add r10d, ebp
	add ebx, edi
	xor r15d, eax
	xor r8d, esi
	xor r12d, r10d
	xor r11d, ebx
	ror r15d, 25
	ror r8d, 25
	ror r12d, 25
	ror r11d, 25
	add edx, r8d
	mov qword [rsp+16], r8
	mov r8, qword [rsp+8]
	add r8d, r12d
	add r9d, r11d
	add r13d, r15d
	xor edi, edx
	xor r14d, r8d
	xor ecx, r9d
	xor ebp, r13d
	ror edi, 16
	ror r14d, 16
	ror ecx, 16
	ror ebp, 16
	add r10d, edi
	add ebx, r14d
	add eax, ecx
	add esi, ebp
	mov qword [rsp+8], rbp
	mov rbp, qword [rsp+16]
	xor ebp, r10d
	xor r12d, ebx
	xor r11d, eax
	xor r15d, esi
	ror ebp, 20
	ror r12d, 20
	ror r11d, 20
	ror r15d, 20
	add edx, ebp
	add r8d, r12d
	add r9d, r11d
	add r13d, r15d
	xor edi, edx
	xor r14d, r8d
	xor ecx, r9d
	mov qword [rsp+16], r9
	mov r9, qword [rsp+8]
	xor r9d, r13d
	ror edi, 24
	ror r14d, 24
	ror ecx, 24
	ror r9d, 24
	add r10d, edi
	add ebx, r14d
	add eax, ecx
	add esi, r9d
	xor ebp, r10d
	xor r12d, ebx
	xor r11d, eax
	xor r15d, esi
	ror ebp, 25
	ror r12d, 25
	ror r11d, 25
	ror r15d, 25
	add edx, r15d
	add r8d, ebp
	mov qword [rsp+8], rbp
	mov rbp, qword [rsp+16]
	add ebp, r12d
	add r13d, r11d
	xor r14d, edx
	xor ecx, r8d
	xor r9d, ebp
	xor edi, r13d
	ror r14d, 16
	ror ecx, 16
	ror r9d, 16
	ror edi, 16
	add eax, r14d
	add esi, ecx
	add r10d, r9d
	add ebx, edi
	xor r15d, eax
	mov qword [rsp+16], rax
	mov rax, qword [rsp+8]
	xor eax, esi
	xor r12d, r10d
	xor r11d, ebx
	ror r15d, 20
	ror eax, 20
	ror r12d, 20
	ror r11d, 20
	add edx, r15d
	add r8d, eax
	add ebp, r12d
	add r13d, r11d
	xor r14d, edx
	xor ecx, r8d
	xor r9d, ebp
	xor edi, r13d
	ror r14d, 24
	ror ecx, 24
	ror r9d, 24
	ror edi, 24
	mov qword [rsp+8], r13
	mov r13, qword [rsp+16]
	add r13d, r14d
	add esi, ecx
	add r10d, r9d
	add ebx, edi
	xor r15d, r13d
	xor eax, esi
	xor r12d, r10d
	xor r11d, ebx
	ror r15d, 25
	ror eax, 25
	ror r12d, 25
	ror r11d, 25
	add edx, eax
	add r8d, r12d
	add ebp, r11d
	mov qword [rsp+16], r11
	mov r11, qword [rsp+8]
	add r11d, r15d
	xor edi, edx
	xor r14d, r8d
	xor ecx, ebp
	xor r9d, r11d
	ror edi, 16
	ror r14d, 16
	ror ecx, 16
	ror r9d, 16
	add r10d, edi
	add ebx, r14d
	add r13d, ecx
	add esi, r9d
	xor eax, r10d
	xor r12d, ebx
	mov qword [rsp+8], rbx
	mov rbx, qword [rsp+16]
	xor ebx, r13d
	xor r15d, esi
	ror eax, 20
	ror r12d, 20
	ror ebx, 20
	ror r15d, 20
	add edx, eax
	add r8d, r12d
	add ebp, ebx
	add r11d, r15d
	xor edi, edx
	xor r14d, r8d
	xor ecx, ebp
	xor r9d, r11d
	ror edi, 24
	ror r14d, 24
	ror ecx, 24
	ror r9d, 24
	add r10d, edi
	mov qword [rsp+16], rdi
	mov rdi, qword [rsp+8]
	add edi, r14d
	add r13d, ecx
	add esi, r9d
	xor eax, r10d
	xor r12d, edi
	xor ebx, r13d
	xor r15d, esi
	ror eax, 25
	ror r12d, 25
	ror ebx, 25
	ror r15d, 25
	add edx, r15d
	add r8d, eax
	add ebp, r12d
	add r11d, ebx
	xor r14d, edx
	xor ecx, r8d
	xor r9d, ebp
	mov qword [rsp+8], rbp
	mov rbp, qword [rsp+16]
	xor ebp, r11d
	ror r14d, 16
	ror ecx, 16
	ror r9d, 16
	ror ebp, 16
	add r13d, r14d
	add esi, ecx
	add r10d, r9d
	add edi, ebp
	xor r15d, r13d
	xor eax, esi
	xor r12d, r10d
	xor ebx, edi
	ror r15d, 20
	ror eax, 20
	ror r12d, 20
	ror ebx, 20
	add edx, r15d
	add r8d, eax
	mov qword [rsp+16], rax
	mov rax, qword [rsp+8]
	add eax, r12d
	add r11d, ebx
	xor r14d, edx
	xor ecx, r8d
	xor r9d, eax
	xor ebp, r11d
	ror r14d, 24
	ror ecx, 24
	ror r9d, 24
	ror ebp, 24
	add r13d, r14d
	add esi, ecx
	add r10d, r9d
	add edi, ebp
	xor r15d, r13d
	mov qword [rsp+8], r13
	mov r13, qword [rsp+16]
	xor r13d, esi
	xor r12d, r10d
	xor ebx, edi
	ror r15d, 25
	ror r13d, 25
	ror r12d, 25
	ror ebx, 25
	add edx, r13d
	add r8d, r12d
	add eax, ebx
	add r11d, r15d
	xor ebp, edx
	xor r14d, r8d
	xor ecx, eax
	xor r9d, r11d
	ror ebp, 16
	ror r14d, 16
	ror ecx, 16
	ror r9d, 16
	add r10d, ebp
	add edi, r14d
	mov qword [rsp+16], r14
	mov r14, qword [rsp+8]
	add r14d, ecx
	add esi, r9d
	xor r13d, r10d
	xor r12d, edi
	xor ebx, r14d
	xor r15d, esi
	ror r13d, 20
	ror r12d, 20
	ror ebx, 20
	ror r15d, 20
	add edx, r13d
	add r8d, r12d
	add eax, ebx
	add r11d, r15d
	xor ebp, edx
	mov qword [rsp+8], rdx
	mov rdx, qword [rsp+16]
	xor edx, r8d
	xor ecx, eax
	xor r9d, r11d
	ror ebp, 24
	ror edx, 24
	ror ecx, 24
	ror r9d, 24
	add r10d, ebp
	add edi, edx
	add r14d, ecx
	add esi, r9d
	xor r13d, r10d
	xor r12d, edi
	xor ebx, r14d
	xor r15d, esi
	ror r13d, 25
	ror r12d, 25
	ror ebx, 25
	ror r15d, 25
	mov qword [rsp+16], rdi
	mov rdi, qword [rsp+8]
	add edi, r15d
	add r8d, r13d
	add eax, r12d
	add r11d, ebx
	xor edx, edi
	xor ecx, r8d
	xor r9d, eax
	xor ebp, r11d
	ror edx, 16
	ror ecx, 16
	ror r9d, 16
	ror ebp, 16
	add r14d, edx
	add esi, ecx
	add r10d, r9d
	mov qword [rsp+8], r9
	mov r9, qword [rsp+16]
	add r9d, ebp
	xor r15d, r14d
	xor r13d, esi
	xor r12d, r10d
	xor ebx, r9d
	ror r15d, 20
	ror r13d, 20
	ror r12d, 20
	ror ebx, 20
	add edi, r15d
	add r8d, r13d
	add eax, r12d
	add r11d, ebx
	xor edx, edi
	xor ecx, r8d
	mov qword [rsp+16], r8
	mov r8, qword [rsp+8]
	xor r8d, eax
	xor ebp, r11d
	ror edx, 24
	ror ecx, 24
	ror r8d, 24
	ror ebp, 24
	add r14d, edx
	add esi, ecx
	add r10d, r8d
	add r9d, ebp
	xor r15d, r14d
	xor r13d, esi
	xor r12d, r10d
	xor ebx, r9d
	ror r15d, 25
	ror r13d, 25
	ror r12d, 25
	ror ebx, 25
	add edi, r13d
	mov qword [rsp+8], r13
	mov r13, qword [rsp+16]
	add r13d, r12d
	add eax, ebx
	add r11d, r15d
	xor ebp, edi
	xor edx, r13d
	xor ecx, eax
	xor r8d, r11d
	ror ebp, 16
	ror edx, 16
	ror ecx, 16
	ror r8d, 16
	add r10d, ebp
	add r9d, edx
	add r14d, ecx
	add esi, r8d
	mov qword [rsp+16], r8
	mov r8, qword [rsp+8]
	xor r8d, r10d
	xor r12d, r9d
	xor ebx, r14d
	xor r15d, esi
	ror r8d, 20
	ror r12d, 20
	ror ebx, 20
	ror r15d, 20
	add edi, r8d
	add r13d, r12d
	add eax, ebx
	add r11d, r15d
	xor ebp, edi
	xor edx, r13d
	xor ecx, eax
	mov qword [rsp+8], rax
	mov rax, qword [rsp+16]
	xor eax, r11d
	ror ebp, 24
	ror edx, 24
	ror ecx, 24
	ror eax, 24
	add r10d, ebp
	add r9d, edx
	add r14d, ecx
	add esi, eax
	xor r8d, r10d
	xor r12d, r9d
	xor ebx, r14d
	xor r15d, esi
	ror r8d, 25
	ror r12d, 25
	ror ebx, 25
	ror r15d, 25
	add edi, r15d
	add r13d, r8d
	mov qword [rsp+16], r8
	mov r8, qword [rsp+8]
	add r8d, r12d
	add r11d, ebx
	xor edx, edi
	xor ecx, r13d
	xor eax, r8d
	xor ebp, r11d
	ror edx, 16
	ror ecx, 16
	ror eax, 16
	ror ebp, 16
	add r14d, edx
	add esi, ecx
	add r10d, eax
	add r9d, ebp
	xor r15d, r14d
	mov qword [rsp+8], r14
	mov r14, qword [rsp+16]
	xor r14d, esi
	xor r12d, r10d
	xor ebx, r9d
	ror r15d, 20
	ror r14d, 20
	ror r12d, 20
	ror ebx, 20
	add edi, r15d
	add r13d, r14d
	add r8d, r12d
	add r11d, ebx
	xor edx, edi
	xor ecx, r13d
	xor eax, r8d
	xor ebp, r11d
	ror edx, 24
	ror ecx, 24
	ror eax, 24
	ror ebp, 24
	mov qword [rsp+16], r11
	mov r11, qword [rsp+8]
	add r11d, edx
	add esi, ecx
	add r10d, eax
	add r9d, ebp
	xor r15d, r11d
	xor r14d, esi
	xor r12d, r10d
	xor ebx, r9d
	ror r15d, 25
	ror r14d, 25
	ror r12d, 25
	ror ebx, 25
	add edi, r14d
	add r13d, r12d
	add r8d, ebx
	mov qword [rsp+8], rbx
	mov rbx, qword [rsp+16]
	add ebx, r15d
	xor ebp, edi
	xor edx, r13d
	xor ecx, r8d
	xor eax, ebx
	ror ebp, 16
	ror edx, 16
	ror ecx, 16
	ror eax, 16
	add r10d, ebp
	add r9d, edx
	add r11d, ecx
	add esi, eax
	xor r14d, r10d
	xor r12d, r9d
	mov qword [rsp+16], r9
	mov r9, qword [rsp+8]
	xor r9d, r11d
	xor r15d, esi
	ror r14d, 20
	ror r12d, 20
	ror r9d, 20
	ror r15d, 20
	add edi, r14d
	add r13d, r12d
	add r8d, r9d
	add ebx, r15d
	xor ebp, edi
	xor edx, r13d
	xor ecx, r8d
	xor eax, ebx
	ror ebp, 24
	ror edx, 24
	ror ecx, 24
	ror eax, 24
	add r10d, ebp
	mov qword [rsp+8], rbp
	mov rbp, qword [rsp+16]
	add ebp, edx
	add r11d, ecx
	add esi, eax
	xor r14d, r10d
	xor r12d, ebp
	xor r9d, r11d
	xor r15d, esi
	ror r14d, 25
	ror r12d, 25
	ror r9d, 25
	ror r15d, 25
	add edi, 0x61707865
	add r13d, 0x3320646e
	add r8d, 0x79622d32
	add ebx, 0x6b206574
	mov qword [rsp+16], rax
	mov rax, qword [rsp+24]
	add r15d, dword [rax]
	add r14d, dword [rax+4]
	add r12d, dword [rax+8]
	add r9d, dword [rax+12]
	add r11d, dword [rax+16]
	add esi, dword [rax+20]
	add r10d, dword [rax+24]
	add ebp, dword [rax+28]
	mov qword [rsp+32], rcx
	mov rcx, qword [rsp]
	mov dword [rcx], edi
	mov dword [rcx+4], r13d
	mov dword [rcx+8], r8d
	mov dword [rcx+12], ebx
	mov dword [rcx+16], r15d
	mov dword [rcx+20], r14d
	mov dword [rcx+24], r12d
	mov dword [rcx+28], r9d
	mov dword [rcx+32], r11d
	mov dword [rcx+36], esi
	mov dword [rcx+40], r10d
	mov dword [rcx+44], ebp
	add edx, dword [rax+32]
	mov rbx, qword [rsp+32]
	mov ebp, dword [rax+36]
	add ebp, ebx
	mov rbx, qword [rsp+16]
	mov esi, dword [rax+40]
	add esi, ebx
	mov rbx, qword [rsp+8]
	mov edi, dword [rax+44]
	add edi, ebx
	mov dword [rcx+48], edx
	mov dword [rcx+52], ebp
	mov dword [rcx+56], esi
	mov dword [rcx+60], edi
	add rsp, 40
.frame7 equ $ - fs_chacha20poly1305_chacha_block_baseline_52926b4025ee
	pop r15
.frame8 equ $ - fs_chacha20poly1305_chacha_block_baseline_52926b4025ee
	pop r14
.frame9 equ $ - fs_chacha20poly1305_chacha_block_baseline_52926b4025ee
	pop r13
.frame10 equ $ - fs_chacha20poly1305_chacha_block_baseline_52926b4025ee
	pop r12
.frame11 equ $ - fs_chacha20poly1305_chacha_block_baseline_52926b4025ee
	pop rbp
.frame12 equ $ - fs_chacha20poly1305_chacha_block_baseline_52926b4025ee
	pop rbx
.frame13 equ $ - fs_chacha20poly1305_chacha_block_baseline_52926b4025ee
	ret
.size equ $ - fs_chacha20poly1305_chacha_block_baseline_52926b4025ee
section .pdata
	dd fs_chacha20poly1305_chacha_block_baseline_52926b4025ee wrt ..imagebase
	dd fs_chacha20poly1305_chacha_block_baseline_52926b4025ee + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame6, 7, 0
	db .frame6, 0x42
	db .frame5, 0xf0
	db .frame4, 0xe0
	db .frame3, 0xd0
	db .frame2, 0xc0
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha_block_adx_6e105ebede32
	align 64, int3
fs_chacha20poly1305_chacha_block_adx_6e105ebede32:
	endbr64
	push rbx
.frame0 equ $ - fs_chacha20poly1305_chacha_block_adx_6e105ebede32
	push rbp
.frame1 equ $ - fs_chacha20poly1305_chacha_block_adx_6e105ebede32
	push r12
.frame2 equ $ - fs_chacha20poly1305_chacha_block_adx_6e105ebede32
	push r13
.frame3 equ $ - fs_chacha20poly1305_chacha_block_adx_6e105ebede32
	push r14
.frame4 equ $ - fs_chacha20poly1305_chacha_block_adx_6e105ebede32
	push r15
.frame5 equ $ - fs_chacha20poly1305_chacha_block_adx_6e105ebede32
	sub rsp, 32
.frame6 equ $ - fs_chacha20poly1305_chacha_block_adx_6e105ebede32
	mov eax, dword [rsi]
	add eax, 0x61707865
	mov ecx, dword [rsi+32]
	xor ecx, eax
	mov edx, dword [rsi+4]
	add edx, 0x3320646e
	mov r8d, dword [rsi+36]
	xor r8d, edx
	mov r9d, dword [rsi+8]
	add r9d, 0x79622d32
	mov r10d, dword [rsi+40]
	xor r10d, r9d
	mov r11d, dword [rsi+12]
	add r11d, 0x6b206574
	mov ebx, dword [rsi+44]
	xor ebx, r11d
	rorx ecx, ecx, 16
	rorx r8d, r8d, 16
	rorx r10d, r10d, 16
	rorx ebx, ebx, 16
	mov ebp, dword [rsi+16]
	add ebp, ecx
	mov r12d, dword [rsi+20]
	add r12d, r8d
	mov r13d, dword [rsi+24]
	add r13d, r10d
	mov r14d, dword [rsi+28]
	add r14d, ebx
	mov r15d, dword [rsi]
	xor r15d, ebp
	mov qword [rsp], rdi
	mov edi, dword [rsi+4]
	xor edi, r12d
	mov qword [rsp+8], r12
	mov r12d, dword [rsi+8]
	xor r12d, r13d
	mov qword [rsp+16], r13
	mov r13d, dword [rsi+12]
	xor r13d, r14d
	rorx r15d, r15d, 20
	rorx edi, edi, 20
	rorx r12d, r12d, 20
	rorx r13d, r13d, 20
	add eax, r15d
	add edx, edi
	add r9d, r12d
	add r11d, r13d
	xor ecx, eax
	xor r8d, edx
	xor r10d, r9d
	xor ebx, r11d
	rorx ecx, ecx, 24
	rorx r8d, r8d, 24
	rorx r10d, r10d, 24
	rorx ebx, ebx, 24
	add ebp, ecx
	mov qword [rsp+24], rsi
	mov rsi, qword [rsp+8]
	add esi, r8d
	mov qword [rsp+8], r8
	mov r8, qword [rsp+16]
	add r8d, r10d
	add r14d, ebx
	xor r15d, ebp
	xor edi, esi
	xor r12d, r8d
	xor r13d, r14d
	rorx r15d, r15d, 25
	rorx edi, edi, 25
	rorx r12d, r12d, 25
	rorx r13d, r13d, 25
	add eax, edi
	add edx, r12d
	add r9d, r13d
	add r11d, r15d
	xor ebx, eax
	xor ecx, edx
	mov qword [rsp+16], rdx
	mov rdx, qword [rsp+8]
	xor edx, r9d
	xor r10d, r11d
	rorx ebx, ebx, 16
	rorx ecx, ecx, 16
	rorx edx, edx, 16
	rorx r10d, r10d, 16
	add r8d, ebx
	add r14d, ecx
	add ebp, edx
	add esi, r10d
	xor edi, r8d
	xor r12d, r14d
	xor r13d, ebp
	xor r15d, esi
	rorx edi, edi, 20
	rorx r12d, r12d, 20
	rorx r13d, r13d, 20
	rorx r15d, r15d, 20
	add eax, edi
	mov qword [rsp+8], rdi
	mov rdi, qword [rsp+16]
	add edi, r12d
	add r9d, r13d
	add r11d, r15d
	xor ebx, eax
	xor ecx, edi
	xor edx, r9d
	xor r10d, r11d
	rorx ebx, ebx, 24
	rorx ecx, ecx, 24
	rorx edx, edx, 24
	rorx r10d, r10d, 24
	add r8d, ebx
	add r14d, ecx
	add ebp, edx
	add esi, r10d
	mov qword [rsp+16], rbx
	mov rbx, qword [rsp+8]
	xor ebx, r8d
	xor r12d, r14d
	xor r13d, ebp
	xor r15d, esi
	rorx ebx, ebx, 25
	rorx r12d, r12d, 25
	rorx r13d, r13d, 25
	rorx r15d, r15d, 25
	add eax, r15d
	add edi, ebx
	add r9d, r12d
	add r11d, r13d
	xor ecx, eax
	xor edx, edi
	xor r10d, r9d
	mov qword [rsp+8], r9
	mov r9, qword [rsp+16]
	xor r9d, r11d
	rorx ecx, ecx, 16
	rorx edx, edx, 16
	rorx r10d, r10d, 16
	rorx r9d, r9d, 16
	add ebp, ecx
	add esi, edx
	add r8d, r10d
	add r14d, r9d
	xor r15d, ebp
	xor ebx, esi
	xor r12d, r8d
	xor r13d, r14d
	rorx r15d, r15d, 20
	rorx ebx, ebx, 20
	rorx r12d, r12d, 20
	rorx r13d, r13d, 20
	add eax, r15d
	add edi, ebx
	mov qword [rsp+16], rbx
	mov rbx, qword [rsp+8]
	add ebx, r12d
	add r11d, r13d
	xor ecx, eax
	xor edx, edi
	xor r10d, ebx
	xor r9d, r11d
	rorx ecx, ecx, 24
	rorx edx, edx, 24
	rorx r10d, r10d, 24
	rorx r9d, r9d, 24
	add ebp, ecx
	add esi, edx
	add r8d, r10d
	add r14d, r9d
	xor r15d, ebp
	mov qword [rsp+8], rbp
	mov rbp, qword [rsp+16]
	xor ebp, esi
	xor r12d, r8d
	xor r13d, r14d
	rorx r15d, r15d, 25
	rorx ebp, ebp, 25
	rorx r12d, r12d, 25
	rorx r13d, r13d, 25
	add eax, ebp
	add edi, r12d
	add ebx, r13d
	add r11d, r15d
	xor r9d, eax
	xor ecx, edi
	xor edx, ebx
	xor r10d, r11d
	rorx r9d, r9d, 16
	rorx ecx, ecx, 16
	rorx edx, edx, 16
	rorx r10d, r10d, 16
	add r8d, r9d
	add r14d, ecx
	xor r12d, r14d
	add esi, r10d
	mov qword [rsp+16], r14
	mov r14, qword [rsp+8]
	add r14d, edx
	xor ebp, r8d
	xor r13d, r14d
	rorx ebp, ebp, 20
	xor r15d, esi
	rorx r12d, r12d, 20
	rorx r13d, r13d, 20
	rorx r15d, r15d, 20
	add eax, ebp
	add edi, r12d
	xor r9d, eax
	add ebx, r13d
	add r11d, r15d
	xor ecx, edi
	xor edx, ebx
	xor r10d, r11d
	rorx r9d, r9d, 24
	rorx ecx, ecx, 24
	rorx edx, edx, 24
	rorx r10d, r10d, 24
	add r8d, r9d
	mov qword [rsp+8], r9
	mov r9, qword [rsp+16]
	add r9d, ecx
	add r14d, edx
	add esi, r10d
	xor r12d, r9d
	xor ebp, r8d
	xor r13d, r14d
	xor r15d, esi
	rorx r15d, r15d, 25
	add eax, r15d
	rorx ebp, ebp, 25
	rorx r12d, r12d, 25
	rorx r13d, r13d, 25
	add edi, ebp
	xor edx, edi
	add ebx, r12d
	add r11d, r13d
	xor ecx, eax
	xor r10d, ebx
	mov qword [rsp+16], rbx
	mov rbx, qword [rsp+8]
	xor ebx, r11d
	rorx ecx, ecx, 16
	rorx edx, edx, 16
	rorx r10d, r10d, 16
	rorx ebx, ebx, 16
	add r14d, ecx
	add esi, edx
	add r9d, ebx
	add r8d, r10d
	xor r15d, r14d
	xor ebp, esi
	rorx ebp, ebp, 20
	xor r12d, r8d
	xor r13d, r9d
	rorx r15d, r15d, 20
	ror r12d, 20
	rorx r13d, r13d, 20
	add eax, r15d
	add edi, ebp
	mov qword [rsp+8], rbp
	mov rbp, qword [rsp+16]
	add ebp, r12d
	add r11d, r13d
	xor edx, edi
	xor ecx, eax
	xor r10d, ebp
	xor ebx, r11d
	rorx ecx, ecx, 24
	rorx edx, edx, 24
	rorx r10d, r10d, 24
	rorx ebx, ebx, 24
	add r9d, ebx
	add esi, edx
	add r14d, ecx
	add r8d, r10d
	xor r15d, r14d
	mov qword [rsp+16], r14
	mov r14, qword [rsp+8]
	xor r14d, esi
	xor r12d, r8d
	xor r13d, r9d
	rorx r15d, r15d, 25
	rorx r14d, r14d, 25
	add eax, r14d
	rorx r12d, r12d, 25
	rorx r13d, r13d, 25
	add edi, r12d
	add ebp, r13d
	add r11d, r15d
	xor ebx, eax
	xor edx, ebp
	rorx ebx, ebx, 16
	xor ecx, edi
	rorx ecx, ecx, 16
	xor r10d, r11d
	rorx edx, edx, 16
	add r9d, ecx
	rorx r10d, r10d, 16
	add r8d, ebx
	xor r12d, r9d
	mov qword [rsp+8], r9
	mov r9, qword [rsp+16]
	add r9d, edx
	add esi, r10d
	xor r14d, r8d
	xor r13d, r9d
	rorx r12d, r12d, 20
	xor r15d, esi
	rorx r14d, r14d, 20
	add eax, r14d
	xor ebx, eax
	rorx r13d, r13d, 20
	add edi, r12d
	add ebp, r13d
	rorx r15d, r15d, 20
	add r11d, r15d
	xor r10d, r11d
	xor edx, ebp
	xor ecx, edi
	rorx ebx, ebx, 24
	rorx ecx, ecx, 24
	mov qword [rsp+16], rbp
	mov rbp, qword [rsp+8]
	add ebp, ecx
	ror r10d, 24
	rorx edx, edx, 24
	add esi, r10d
	add r8d, ebx
	xor r14d, r8d
	rorx r14d, r14d, 25
	add r9d, edx
	add edi, r14d
	xor r12d, ebp
	xor r13d, r9d
	ror r13d, 25
	xor r15d, esi
	ror r15d, 25
	rorx r12d, r12d, 25
	add eax, r15d
	xor edx, edi
	xor ecx, eax
	add r11d, r13d
	xor ebx, r11d
	mov qword [rsp+8], r11
	mov r11, qword [rsp+16]
	add r11d, r12d
	rorx edx, edx, 16
	xor r10d, r11d
	ror ecx, 16
	rorx r10d, r10d, 16
	add r8d, r10d
	ror ebx, 16
	add esi, edx
	add r9d, ecx
	add ebp, ebx
	xor r14d, esi
	xor r15d, r9d
	xor r12d, r8d
	ror r15d, 20
	xor r13d, ebp
	ror r14d, 20
	ror r12d, 20
	add eax, r15d
	ror r13d, 20
	add edi, r14d
	mov qword [rsp+16], r14
	mov r14, qword [rsp+8]
	add r14d, r13d
	add r11d, r12d
	xor ecx, eax
	xor edx, edi
	rorx edx, edx, 24
	xor r10d, r11d
	xor ebx, r14d
	ror ecx, 24
	add esi, edx
	rorx r10d, r10d, 24
	rorx ebx, ebx, 24
	add r9d, ecx
	add ebp, ebx
	add r8d, r10d
	xor r15d, r9d
	mov qword [rsp+8], r9
	mov r9, qword [rsp+16]
	xor r9d, esi
	rorx r15d, r15d, 25
	add r14d, r15d
	xor r10d, r14d
	rorx r10d, r10d, 16
	xor r13d, ebp
	xor r12d, r8d
	rorx r12d, r12d, 25
	rorx r9d, r9d, 25
	add eax, r9d
	rorx r13d, r13d, 25
	add edi, r12d
	add r11d, r13d
	xor ecx, edi
	xor ebx, eax
	xor edx, r11d
	rorx ebx, ebx, 16
	rorx ecx, ecx, 16
	rorx edx, edx, 16
	add r8d, ebx
	add ebp, ecx
	mov qword [rsp+16], rcx
	mov rcx, qword [rsp+8]
	add ecx, edx
	add esi, r10d
	xor r9d, r8d
	xor r12d, ebp
	xor r13d, ecx
	xor r15d, esi
	rorx r9d, r9d, 20
	rorx r12d, r12d, 20
	rorx r13d, r13d, 20
	rorx r15d, r15d, 20
	add eax, r9d
	add edi, r12d
	add r11d, r13d
	add r14d, r15d
	xor ebx, eax
	mov qword [rsp+8], rax
	mov rax, qword [rsp+16]
	xor eax, edi
	xor edx, r11d
	xor r10d, r14d
	rorx ebx, ebx, 24
	rorx eax, eax, 24
	rorx edx, edx, 24
	rorx r10d, r10d, 24
	add r8d, ebx
	add ebp, eax
	add ecx, edx
	add esi, r10d
	xor r9d, r8d
	xor r12d, ebp
	xor r13d, ecx
	xor r15d, esi
	rorx r9d, r9d, 25
	rorx r12d, r12d, 25
	rorx r13d, r13d, 25
	rorx r15d, r15d, 25
	mov qword [rsp+16], rbp
	mov rbp, qword [rsp+8]
	add ebp, r15d
	add edi, r9d
	add r11d, r12d
	add r14d, r13d
	xor eax, ebp
	xor edx, edi
	xor r10d, r11d
	xor ebx, r14d
	rorx eax, eax, 16
	rorx edx, edx, 16
	rorx r10d, r10d, 16
	rorx ebx, ebx, 16
	add ecx, eax
	add esi, edx
	add r8d, r10d
	mov qword [rsp+8], r10
	mov r10, qword [rsp+16]
	add r10d, ebx
	xor r15d, ecx
	xor r9d, esi
	rorx r15d, r15d, 20
	xor r12d, r8d
	xor r13d, r10d
	rorx r9d, r9d, 20
	ror r12d, 20
	add ebp, r15d
	rorx r13d, r13d, 20
	add edi, r9d
	add r11d, r12d
	add r14d, r13d
	xor edx, edi
	xor eax, ebp
	mov qword [rsp+16], rdi
	mov rdi, qword [rsp+8]
	xor edi, r11d
	rorx eax, eax, 24
	xor ebx, r14d
	rorx edi, edi, 24
	rorx ebx, ebx, 24
	rorx edx, edx, 24
	add ecx, eax
	add esi, edx
	add r10d, ebx
	add r8d, edi
	xor r15d, ecx
	xor r9d, esi
	xor r12d, r8d
	xor r13d, r10d
	rorx r9d, r9d, 25
	add ebp, r9d
	rorx r15d, r15d, 25
	rorx r12d, r12d, 25
	mov qword [rsp+8], r9
	mov r9, qword [rsp+16]
	add r9d, r12d
	add r14d, r15d
	xor ebx, ebp
	xor eax, r9d
	rorx r13d, r13d, 25
	add r11d, r13d
	xor edx, r11d
	xor edi, r14d
	rorx ebx, ebx, 16
	rorx eax, eax, 16
	rorx edx, edx, 16
	add r10d, eax
	rorx edi, edi, 16
	add r8d, ebx
	add esi, edi
	add ecx, edx
	mov qword [rsp+16], rax
	mov rax, qword [rsp+8]
	xor eax, r8d
	xor r12d, r10d
	xor r13d, ecx
	xor r15d, esi
	rorx r12d, r12d, 20
	rorx eax, eax, 20
	rorx r15d, r15d, 20
	ror r13d, 20
	add ebp, eax
	add r9d, r12d
	add r11d, r13d
	add r14d, r15d
	xor ebx, ebp
	xor edx, r11d
	xor edi, r14d
	mov qword [rsp+8], r14
	mov r14, qword [rsp+16]
	xor r14d, r9d
	rorx ebx, ebx, 24
	rorx r14d, r14d, 24
	rorx edx, edx, 24
	rorx edi, edi, 24
	add r8d, ebx
	add r10d, r14d
	xor r12d, r10d
	add esi, edi
	add ecx, edx
	xor eax, r8d
	xor r13d, ecx
	rorx r12d, r12d, 25
	xor r15d, esi
	ror eax, 25
	rorx r15d, r15d, 25
	ror r13d, 25
	add ebp, r15d
	add r11d, r12d
	add r9d, eax
	mov qword [rsp+16], rax
	mov rax, qword [rsp+8]
	add eax, r13d
	xor edi, r11d
	xor r14d, ebp
	rorx edi, edi, 16
	add r8d, edi
	xor r12d, r8d
	xor edx, r9d
	xor ebx, eax
	rorx r14d, r14d, 16
	rorx edx, edx, 16
	ror ebx, 16
	add ecx, r14d
	add esi, edx
	xor r15d, ecx
	add r10d, ebx
	mov qword [rsp+8], r8
	mov r8, qword [rsp+16]
	xor r8d, esi
	rorx r8d, r8d, 20
	xor r13d, r10d
	ror r15d, 20
	add ebp, r15d
	rorx r12d, r12d, 20
	rorx r13d, r13d, 20
	add r9d, r8d
	add r11d, r12d
	add eax, r13d
	xor r14d, ebp
	xor edx, r9d
	xor edi, r11d
	xor ebx, eax
	rorx r14d, r14d, 24
	rorx edx, edx, 24
	rorx ebx, ebx, 24
	rorx edi, edi, 24
	add ecx, r14d
	add esi, edx
	mov qword [rsp+16], rdx
	mov rdx, qword [rsp+8]
	add edx, edi
	add r10d, ebx
	xor r15d, ecx
	xor r8d, esi
	xor r12d, edx
	xor r13d, r10d
	rorx r15d, r15d, 25
	rorx r8d, r8d, 25
	rorx r12d, r12d, 25
	rorx r13d, r13d, 25
	add r9d, r12d
	add ebp, r8d
	add r11d, r13d
	add eax, r15d
	xor ebx, ebp
	xor r14d, r9d
	mov qword [rsp+8], r9
	mov r9, qword [rsp+16]
	xor r9d, r11d
	xor edi, eax
	rorx ebx, ebx, 16
	rorx r14d, r14d, 16
	rorx r9d, r9d, 16
	rorx edi, edi, 16
	add edx, ebx
	add r10d, r14d
	add ecx, r9d
	add esi, edi
	xor r8d, edx
	xor r12d, r10d
	xor r13d, ecx
	xor r15d, esi
	rorx r8d, r8d, 20
	rorx r12d, r12d, 20
	rorx r13d, r13d, 20
	rorx r15d, r15d, 20
	add ebp, r8d
	mov qword [rsp+16], r8
	mov r8, qword [rsp+8]
	add r8d, r12d
	add r11d, r13d
	add eax, r15d
	xor ebx, ebp
	xor r14d, r8d
	xor r9d, r11d
	xor edi, eax
	rorx ebx, ebx, 24
	rorx r14d, r14d, 24
	rorx r9d, r9d, 24
	rorx edi, edi, 24
	add edx, ebx
	add r10d, r14d
	add ecx, r9d
	add esi, edi
	mov qword [rsp+8], rbx
	mov rbx, qword [rsp+16]
	xor ebx, edx
	xor r12d, r10d
	xor r13d, ecx
	xor r15d, esi
	rorx ebx, ebx, 25
	rorx r12d, r12d, 25
	rorx r13d, r13d, 25
	rorx r15d, r15d, 25
	add ebp, r15d
	add r8d, ebx
	add r11d, r12d
	add eax, r13d
	xor r14d, ebp
	xor r9d, r8d
	xor edi, r11d
	mov qword [rsp+16], r11
	mov r11, qword [rsp+8]
	xor r11d, eax
	rorx r14d, r14d, 16
	rorx r9d, r9d, 16
	rorx edi, edi, 16
	rorx r11d, r11d, 16
	add ecx, r14d
	add esi, r9d
	add edx, edi
	add r10d, r11d
	xor r15d, ecx
	xor ebx, esi
	xor r12d, edx
	xor r13d, r10d
	rorx r15d, r15d, 20
	rorx ebx, ebx, 20
	rorx r12d, r12d, 20
	rorx r13d, r13d, 20
	add ebp, r15d
	add r8d, ebx
	mov qword [rsp+8], rbx
	mov rbx, qword [rsp+16]
	add ebx, r12d
	add eax, r13d
	xor r14d, ebp
	xor r9d, r8d
	xor edi, ebx
	xor r11d, eax
	rorx r14d, r14d, 24
	rorx r9d, r9d, 24
	rorx edi, edi, 24
	rorx r11d, r11d, 24
	add ecx, r14d
	add esi, r9d
	add edx, edi
	add r10d, r11d
	xor r15d, ecx
	mov qword [rsp+16], rcx
	mov rcx, qword [rsp+8]
	xor ecx, esi
	xor r12d, edx
	xor r13d, r10d
	rorx r15d, r15d, 25
	rorx ecx, ecx, 25
	rorx r12d, r12d, 25
	rorx r13d, r13d, 25
	add ebp, ecx
	add r8d, r12d
	add ebx, r13d
	add eax, r15d
	xor r11d, ebp
	xor r14d, r8d
	xor r9d, ebx
	xor edi, eax
	rorx r11d, r11d, 16
	rorx r14d, r14d, 16
	rorx r9d, r9d, 16
	rorx edi, edi, 16
	add edx, r11d
	add r10d, r14d
	mov qword [rsp+8], r14
	mov r14, qword [rsp+16]
	add r14d, r9d
	add esi, edi
	xor ecx, edx
	xor r12d, r10d
	xor r13d, r14d
	xor r15d, esi
	rorx ecx, ecx, 20
	rorx r12d, r12d, 20
	rorx r13d, r13d, 20
	rorx r15d, r15d, 20
	add ebp, ecx
	add r8d, r12d
	add ebx, r13d
	add eax, r15d
	xor r11d, ebp
	mov qword [rsp+16], rbp
	mov rbp, qword [rsp+8]
	xor ebp, r8d
	xor r9d, ebx
	xor edi, eax
	rorx r11d, r11d, 24
	rorx ebp, ebp, 24
	rorx r9d, r9d, 24
	rorx edi, edi, 24
	add edx, r11d
	add r10d, ebp
	add r14d, r9d
	add esi, edi
	xor ecx, edx
	xor r12d, r10d
	xor r13d, r14d
	xor r15d, esi
	rorx ecx, ecx, 25
	rorx r12d, r12d, 25
	rorx r13d, r13d, 25
	rorx r15d, r15d, 25
	mov qword [rsp+8], r10
	mov r10, qword [rsp+16]
	add r10d, r15d
	add r8d, ecx
	add ebx, r12d
	add eax, r13d
	xor ebp, r10d
	xor r9d, r8d
	xor edi, ebx
	xor r11d, eax
	rorx ebp, ebp, 16
	rorx r9d, r9d, 16
	rorx edi, edi, 16
	rorx r11d, r11d, 16
	add r14d, ebp
	add esi, r9d
	add edx, edi
	mov qword [rsp+16], rdi
	mov rdi, qword [rsp+8]
	add edi, r11d
	xor r15d, r14d
	xor ecx, esi
	xor r12d, edx
	xor r13d, edi
	rorx r15d, r15d, 20
	rorx ecx, ecx, 20
	rorx r12d, r12d, 20
	rorx r13d, r13d, 20
	add r10d, r15d
	add r8d, ecx
	add ebx, r12d
	add eax, r13d
	xor ebp, r10d
	xor r9d, r8d
	mov qword [rsp+8], r8
	mov r8, qword [rsp+16]
	xor r8d, ebx
	xor r11d, eax
	rorx ebp, ebp, 24
	rorx r9d, r9d, 24
	rorx r8d, r8d, 24
	rorx r11d, r11d, 24
	add r14d, ebp
	add esi, r9d
	add edx, r8d
	add edi, r11d
	xor r15d, r14d
	xor ecx, esi
	xor r12d, edx
	xor r13d, edi
	rorx r15d, r15d, 25
	rorx ecx, ecx, 25
	rorx r12d, r12d, 25
	rorx r13d, r13d, 25
	add r10d, ecx
	mov qword [rsp+16], rcx
	mov rcx, qword [rsp+8]
	add ecx, r12d
	add ebx, r13d
	add eax, r15d
	xor r11d, r10d
	xor ebp, ecx
	xor r9d, ebx
	xor r8d, eax
	rorx r11d, r11d, 16
	rorx r9d, r9d, 16
	rorx ebp, ebp, 16
	ror r8d, 16
	add edx, r11d
	add edi, ebp
	add esi, r8d
	add r14d, r9d
	mov qword [rsp+8], r8
	mov r8, qword [rsp+16]
	xor r8d, edx
	xor r12d, edi
	xor r15d, esi
	rorx r8d, r8d, 20
	xor r13d, r14d
	ror r12d, 20
	ror r13d, 20
	rorx r15d, r15d, 20
	add ecx, r12d
	add r10d, r8d
	add eax, r15d
	xor ebp, ecx
	xor r11d, r10d
	add ebx, r13d
	rorx r11d, r11d, 24
	rorx ebp, ebp, 24
	xor r9d, ebx
	mov qword [rsp+16], rbx
	mov rbx, qword [rsp+8]
	xor ebx, eax
	add edi, ebp
	xor r12d, edi
	ror ebx, 24
	add edx, r11d
	rorx r9d, r9d, 24
	add esi, ebx
	xor r8d, edx
	xor r15d, esi
	rorx r8d, r8d, 25
	rorx r12d, r12d, 25
	add r14d, r9d
	xor r13d, r14d
	ror r15d, 25
	add ecx, r8d
	add r10d, r15d
	xor ebp, r10d
	ror r13d, 25
	rorx ebp, ebp, 16
	add eax, r13d
	xor r9d, ecx
	xor r11d, eax
	rorx r9d, r9d, 16
	mov qword [rsp+8], rax
	mov rax, qword [rsp+16]
	add eax, r12d
	xor ebx, eax
	rorx ebx, ebx, 16
	add r14d, ebp
	rorx r11d, r11d, 16
	add esi, r9d
	add edx, ebx
	xor r8d, esi
	xor r15d, r14d
	add edi, r11d
	xor r12d, edx
	ror r15d, 20
	xor r13d, edi
	ror r8d, 20
	ror r12d, 20
	ror r13d, 20
	add r10d, r15d
	add ecx, r8d
	xor r9d, ecx
	add eax, r12d
	xor ebp, r10d
	mov qword [rsp+16], rcx
	mov rcx, qword [rsp+8]
	add ecx, r13d
	xor r11d, ecx
	xor ebx, eax
	ror r11d, 24
	ror ebp, 24
	ror r9d, 24
	add r14d, ebp
	ror ebx, 24
	add esi, r9d
	add edx, ebx
	add edi, r11d
	xor r15d, r14d
	xor r8d, esi
	xor r12d, edx
	xor r13d, edi
	rorx r15d, r15d, 25
	rorx r8d, r8d, 25
	rorx r12d, r12d, 25
	rorx r13d, r13d, 25
	add r10d, r8d
	mov qword [rsp+8], r8
	mov r8, qword [rsp+16]
	add r8d, r12d
	add eax, r13d
	add ecx, r15d
	xor r11d, r10d
	xor ebp, r8d
	xor r9d, eax
	xor ebx, ecx
	rorx r11d, r11d, 16
	rorx ebp, ebp, 16
	rorx r9d, r9d, 16
	rorx ebx, ebx, 16
	add edx, r11d
	add edi, ebp
	add r14d, r9d
	add esi, ebx
	mov qword [rsp+16], rbx
	mov rbx, qword [rsp+8]
	xor ebx, edx
	xor r12d, edi
	xor r13d, r14d
	xor r15d, esi
	rorx ebx, ebx, 20
	rorx r12d, r12d, 20
	rorx r13d, r13d, 20
	rorx r15d, r15d, 20
	add r10d, ebx
	add r8d, r12d
	add eax, r13d
	add ecx, r15d
	xor r11d, r10d
	xor ebp, r8d
	xor r9d, eax
	mov qword [rsp+8], rax
	mov rax, qword [rsp+16]
	xor eax, ecx
	rorx r11d, r11d, 24
	rorx ebp, ebp, 24
	rorx r9d, r9d, 24
	rorx eax, eax, 24
	add r14d, r9d
	add edx, r11d
	add edi, ebp
	xor ebx, edx
	xor r12d, edi
	add esi, eax
	xor r13d, r14d
	xor r15d, esi
	rorx ebx, ebx, 25
	rorx r12d, r12d, 25
	rorx r15d, r15d, 25
	add r10d, r15d
	rorx r13d, r13d, 25
	add r8d, ebx
	mov qword [rsp+16], rbx
	mov rbx, qword [rsp+8]
	add ebx, r12d
	xor ebp, r10d
	xor r9d, r8d
	add ecx, r13d
	xor eax, ebx
	xor r11d, ecx
	rorx ebp, ebp, 16
	ror r11d, 16
	rorx r9d, r9d, 16
	add r14d, ebp
	add esi, r9d
	rorx eax, eax, 16
	add edx, eax
	add edi, r11d
	xor r15d, r14d
	mov qword [rsp+8], r14
	mov r14, qword [rsp+16]
	xor r14d, esi
	xor r12d, edx
	xor r13d, edi
	rorx r14d, r14d, 20
	rorx r12d, r12d, 20
	rorx r15d, r15d, 20
	rorx r13d, r13d, 20
	add r10d, r15d
	add r8d, r14d
	xor ebp, r10d
	xor r9d, r8d
	add ecx, r13d
	add ebx, r12d
	xor r11d, ecx
	rorx ebp, ebp, 24
	rorx r9d, r9d, 24
	xor eax, ebx
	rorx eax, eax, 24
	rorx r11d, r11d, 24
	mov qword [rsp+16], rcx
	mov rcx, qword [rsp+8]
	add ecx, ebp
	add esi, r9d
	add edx, eax
	xor r15d, ecx
	add edi, r11d
	rorx r15d, r15d, 25
	xor r13d, edi
	xor r14d, esi
	xor r12d, edx
	rorx r12d, r12d, 25
	rorx r14d, r14d, 25
	rorx r13d, r13d, 25
	add r10d, r14d
	add r8d, r12d
	add ebx, r13d
	mov qword [rsp+8], r13
	mov r13, qword [rsp+16]
	add r13d, r15d
	xor r11d, r10d
	xor ebp, r8d
	xor r9d, ebx
	xor eax, r13d
	rorx r11d, r11d, 16
	rorx ebp, ebp, 16
	rorx r9d, r9d, 16
	rorx eax, eax, 16
	add edx, r11d
	add edi, ebp
	add ecx, r9d
	add esi, eax
	xor r14d, edx
	xor r12d, edi
	mov qword [rsp+16], rdi
	mov rdi, qword [rsp+8]
	xor edi, ecx
	xor r15d, esi
	rorx r14d, r14d, 20
	rorx r12d, r12d, 20
	rorx edi, edi, 20
	rorx r15d, r15d, 20
	add r10d, r14d
	add r8d, r12d
	add ebx, edi
	add r13d, r15d
	xor r11d, r10d
	xor ebp, r8d
	xor eax, r13d
	rorx r11d, r11d, 24
	xor r9d, ebx
	rorx ebp, ebp, 24
	rorx r9d, r9d, 24
	rorx eax, eax, 24
	add edx, r11d
	mov qword [rsp+8], r11
	mov r11, qword [rsp+16]
	add r11d, ebp
	add esi, eax
	add ecx, r9d
	xor r14d, edx
	xor r12d, r11d
	add ebx, 0x79622d32
	xor edi, ecx
	rorx edi, edi, 25
	xor r15d, esi
	rorx r14d, r14d, 25
	add r8d, 0x3320646e
	rorx r12d, r12d, 25
	mov qword [rsp+16], rax
	mov rax, qword [rsp]
	mov dword [rax+8], ebx
	mov dword [rax+4], r8d
	rorx r15d, r15d, 25
	add r10d, 0x61707865
	mov dword [rax], r10d
	add r13d, 0x6b206574
	mov dword [rax+12], r13d
	mov rbx, qword [rsp+24]
	add r15d, dword [rbx]
	mov dword [rax+16], r15d
	add r14d, dword [rbx+4]
	mov dword [rax+20], r14d
	add esi, dword [rbx+20]
	mov dword [rax+36], esi
	add edx, dword [rbx+24]
	mov dword [rax+40], edx
	add r12d, dword [rbx+8]
	mov rdx, qword [rsp+8]
	mov esi, dword [rbx+44]
	add esi, edx
	add edi, dword [rbx+12]
	mov dword [rax+28], edi
	add ecx, dword [rbx+16]
	add r11d, dword [rbx+28]
	mov dword [rax+44], r11d
	add ebp, dword [rbx+32]
	mov dword [rax+48], ebp
	mov dword [rax+32], ecx
	add r9d, dword [rbx+36]
	mov dword [rax+52], r9d
	mov rcx, qword [rsp+16]
	mov edx, dword [rbx+40]
	add edx, ecx
	mov dword [rax+56], edx
	mov dword [rax+60], esi
	mov dword [rax+24], r12d
	add rsp, 32
.frame7 equ $ - fs_chacha20poly1305_chacha_block_adx_6e105ebede32
	pop r15
.frame8 equ $ - fs_chacha20poly1305_chacha_block_adx_6e105ebede32
	pop r14
.frame9 equ $ - fs_chacha20poly1305_chacha_block_adx_6e105ebede32
	pop r13
.frame10 equ $ - fs_chacha20poly1305_chacha_block_adx_6e105ebede32
	pop r12
.frame11 equ $ - fs_chacha20poly1305_chacha_block_adx_6e105ebede32
	pop rbp
.frame12 equ $ - fs_chacha20poly1305_chacha_block_adx_6e105ebede32
	pop rbx
.frame13 equ $ - fs_chacha20poly1305_chacha_block_adx_6e105ebede32
	ret
.size equ $ - fs_chacha20poly1305_chacha_block_adx_6e105ebede32
section .pdata
	dd fs_chacha20poly1305_chacha_block_adx_6e105ebede32 wrt ..imagebase
	dd fs_chacha20poly1305_chacha_block_adx_6e105ebede32 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame6, 7, 0
	db .frame6, 0x32
	db .frame5, 0xf0
	db .frame4, 0xe0
	db .frame3, 0xd0
	db .frame2, 0xc0
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha_block_baseline_7aa62ce8511c
	align 64, int3
fs_chacha20poly1305_chacha_block_baseline_7aa62ce8511c:
	endbr64
	push rbx
.frame0 equ $ - fs_chacha20poly1305_chacha_block_baseline_7aa62ce8511c
	push rbp
.frame1 equ $ - fs_chacha20poly1305_chacha_block_baseline_7aa62ce8511c
	push r12
.frame2 equ $ - fs_chacha20poly1305_chacha_block_baseline_7aa62ce8511c
	push r13
.frame3 equ $ - fs_chacha20poly1305_chacha_block_baseline_7aa62ce8511c
	push r14
.frame4 equ $ - fs_chacha20poly1305_chacha_block_baseline_7aa62ce8511c
	push r15
.frame5 equ $ - fs_chacha20poly1305_chacha_block_baseline_7aa62ce8511c
	sub rsp, 32
.frame6 equ $ - fs_chacha20poly1305_chacha_block_baseline_7aa62ce8511c
	mov eax, dword [rsi+8]
	add eax, 0x79622d32
	mov ecx, dword [rsi+4]
	add ecx, 0x3320646e
	mov edx, dword [rsi]
	add edx, 0x61707865
	mov r8d, dword [rsi+12]
	add r8d, 0x6b206574
	mov r9d, dword [rsi+36]
	xor r9d, ecx
	mov r10d, dword [rsi+32]
	xor r10d, edx
	mov r11d, dword [rsi+40]
	xor r11d, eax
	ror r10d, 16
	mov ebx, dword [rsi+44]
	xor ebx, r8d
	ror r11d, 16
	ror r9d, 16
	mov ebp, dword [rsi+16]
	add ebp, r10d
	mov r12d, dword [rsi+24]
	add r12d, r11d
	ror ebx, 16
	mov r13d, dword [rsi]
	xor r13d, ebp
	mov r14d, dword [rsi+20]
	add r14d, r9d
	mov r15d, dword [rsi+28]
	add r15d, ebx
	mov qword [rsp], rdi
	mov edi, dword [rsi+4]
	xor edi, r14d
	ror r13d, 20
	ror edi, 20
	mov qword [rsp+8], rbp
	mov ebp, dword [rsi+8]
	xor ebp, r12d
	add edx, r13d
	ror ebp, 20
	add ecx, edi
	xor r9d, ecx
	mov qword [rsp+16], rcx
	mov ecx, dword [rsi+12]
	xor ecx, r15d
	ror r9d, 24
	add eax, ebp
	ror ecx, 20
	add r14d, r9d
	xor edi, r14d
	ror edi, 25
	mov qword [rsp+24], rsi
	lea esi, [rdi+rdx*1]
	xor r10d, edx
	add r8d, ecx
	xor ebx, r8d
	ror ebx, 24
	add r15d, ebx
	xor r11d, eax
	ror r11d, 24
	ror r10d, 24
	add r12d, r11d
	mov rdx, qword [rsp+8]
	add edx, r10d
	xor ebp, r12d
	xor r13d, edx
	ror r13d, 25
	add r8d, r13d
	xor r11d, r8d
	ror r11d, 16
	add r14d, r11d
	xor ecx, r15d
	xor r13d, r14d
	xor ebx, esi
	ror ecx, 25
	add eax, ecx
	xor r9d, eax
	ror ebp, 25
	mov qword [rsp+8], rax
	mov rax, qword [rsp+16]
	add eax, ebp
	ror ebx, 16
	xor r10d, eax
	ror r10d, 16
	ror r13d, 20
	add r12d, ebx
	xor edi, r12d
	ror edi, 20
	add esi, edi
	add r8d, r13d
	xor r11d, r8d
	xor ebx, esi
	add r15d, r10d
	xor ebp, r15d
	ror r11d, 24
	add r14d, r11d
	ror r9d, 16
	add edx, r9d
	xor ecx, edx
	xor r13d, r14d
	ror r13d, 25
	ror ebp, 20
	add eax, ebp
	xor r10d, eax
	ror r10d, 24
	ror ebx, 24
	add r15d, r10d
	add r12d, ebx
	xor ebp, r15d
	xor edi, r12d
	ror ecx, 20
	mov qword [rsp+16], r10
	mov r10, qword [rsp+8]
	add r10d, ecx
	xor r9d, r10d
	ror r9d, 24
	add edx, r9d
	xor ecx, edx
	ror edi, 25
	add eax, edi
	xor r9d, eax
	ror r9d, 16
	ror ecx, 25
	add r8d, ecx
	add r14d, r9d
	xor ebx, r8d
	ror ebp, 25
	add esi, r13d
	xor edi, r14d
	ror ebx, 16
	ror edi, 20
	add r10d, ebp
	xor r11d, r10d
	ror r11d, 16
	add r12d, r11d
	add eax, edi
	xor r9d, eax
	xor ebp, r12d
	ror ebp, 20
	add r15d, ebx
	ror r9d, 24
	add r14d, r9d
	xor ecx, r15d
	ror ecx, 20
	add r8d, ecx
	mov qword [rsp+8], r9
	mov r9, qword [rsp+16]
	xor r9d, esi
	ror r9d, 16
	add edx, r9d
	xor r13d, edx
	add r10d, ebp
	xor r11d, r10d
	ror r13d, 20
	ror r11d, 24
	add esi, r13d
	xor r9d, esi
	xor ebx, r8d
	ror ebx, 24
	ror r9d, 24
	add r12d, r11d
	xor edi, r14d
	ror edi, 25
	add esi, edi
	xor ebp, r12d
	ror ebp, 25
	add eax, ebp
	add edx, r9d
	xor r9d, eax
	add r15d, ebx
	xor r13d, edx
	ror r13d, 25
	add r8d, r13d
	xor ecx, r15d
	ror r9d, 16
	add r15d, r9d
	xor ebp, r15d
	ror ecx, 25
	xor ebx, esi
	ror ebx, 16
	add r12d, ebx
	xor edi, r12d
	ror edi, 20
	add esi, edi
	xor ebx, esi
	ror ebp, 20
	add eax, ebp
	xor r9d, eax
	ror r9d, 24
	add r15d, r9d
	xor r11d, r8d
	add r10d, ecx
	xor ebp, r15d
	ror ebp, 25
	mov qword [rsp+16], r15
	mov r15, qword [rsp+8]
	xor r15d, r10d
	ror r15d, 16
	add edx, r15d
	ror r11d, 16
	xor ecx, edx
	ror ecx, 20
	add r10d, ecx
	xor r15d, r10d
	ror r15d, 24
	add r14d, r11d
	add edx, r15d
	add r10d, ebp
	xor r13d, r14d
	ror r13d, 20
	ror ebx, 24
	add r12d, ebx
	xor edi, r12d
	ror edi, 25
	add eax, edi
	add r8d, r13d
	xor r11d, r8d
	ror r11d, 24
	add r14d, r11d
	xor r13d, r14d
	ror r13d, 25
	add esi, r13d
	xor r9d, esi
	xor ecx, edx
	ror ecx, 25
	ror r9d, 16
	xor r11d, r10d
	xor r15d, eax
	ror r15d, 16
	add r14d, r15d
	xor edi, r14d
	ror edi, 20
	add eax, edi
	xor r15d, eax
	ror r15d, 24
	add r14d, r15d
	add edx, r9d
	xor r13d, edx
	ror r13d, 20
	add r8d, ecx
	xor ebx, r8d
	ror ebx, 16
	add esi, r13d
	xor r9d, esi
	ror r11d, 16
	add r12d, r11d
	xor ebp, r12d
	ror ebp, 20
	mov qword [rsp+8], r15
	mov r15, qword [rsp+16]
	add r15d, ebx
	add r10d, ebp
	xor edi, r14d
	xor ecx, r15d
	xor r11d, r10d
	ror r11d, 24
	ror edi, 25
	add esi, edi
	add r12d, r11d
	xor ebp, r12d
	ror r9d, 24
	add edx, r9d
	xor r13d, edx
	ror ebp, 25
	add eax, ebp
	ror r13d, 25
	xor r9d, eax
	ror ecx, 20
	add r8d, ecx
	xor ebx, r8d
	ror ebx, 24
	add r15d, ebx
	xor ecx, r15d
	xor ebx, esi
	ror ebx, 16
	add r12d, ebx
	xor edi, r12d
	ror edi, 20
	ror ecx, 25
	add r10d, ecx
	add esi, edi
	ror r9d, 16
	add r8d, r13d
	xor r11d, r8d
	ror r11d, 16
	add r15d, r9d
	xor ebp, r15d
	ror ebp, 20
	add r14d, r11d
	add eax, ebp
	xor r13d, r14d
	xor r9d, eax
	ror r13d, 20
	ror r9d, 24
	xor ebx, esi
	mov qword [rsp+16], rsi
	mov rsi, qword [rsp+8]
	xor esi, r10d
	ror esi, 16
	ror ebx, 24
	add r12d, ebx
	add edx, esi
	add r8d, r13d
	xor ecx, edx
	ror ecx, 20
	add r15d, r9d
	add r10d, ecx
	xor esi, r10d
	xor ebp, r15d
	xor edi, r12d
	xor r11d, r8d
	ror ebp, 25
	ror r11d, 24
	ror edi, 25
	add r14d, r11d
	ror esi, 24
	xor r13d, r14d
	add r10d, ebp
	add edx, esi
	xor ecx, edx
	add eax, edi
	ror ecx, 25
	add r8d, ecx
	xor esi, eax
	xor r11d, r10d
	ror r11d, 16
	ror r13d, 25
	mov qword [rsp+8], rcx
	mov rcx, qword [rsp+16]
	add ecx, r13d
	xor r9d, ecx
	xor ebx, r8d
	add r12d, r11d
	ror esi, 16
	add r14d, esi
	xor edi, r14d
	ror edi, 20
	ror r9d, 16
	add eax, edi
	ror ebx, 16
	xor esi, eax
	add edx, r9d
	ror esi, 24
	add r15d, ebx
	xor r13d, edx
	ror r13d, 20
	add r14d, esi
	xor edi, r14d
	ror edi, 25
	xor ebp, r12d
	ror ebp, 20
	add r10d, ebp
	xor r11d, r10d
	add ecx, r13d
	ror r11d, 24
	xor r9d, ecx
	ror r9d, 24
	add edx, r9d
	mov qword [rsp+16], r14
	mov r14, qword [rsp+8]
	xor r14d, r15d
	add ecx, edi
	ror r14d, 20
	add r8d, r14d
	xor ebx, r8d
	ror ebx, 24
	add r15d, ebx
	xor r14d, r15d
	xor r13d, edx
	ror r13d, 25
	xor ebx, ecx
	ror ebx, 16
	add r12d, r11d
	xor ebp, r12d
	add r8d, r13d
	ror ebp, 25
	add eax, ebp
	add r12d, ebx
	xor edi, r12d
	xor r9d, eax
	ror r9d, 16
	add r15d, r9d
	xor ebp, r15d
	ror edi, 20
	ror r14d, 25
	add r10d, r14d
	xor esi, r10d
	ror esi, 16
	add edx, esi
	xor r14d, edx
	ror r14d, 20
	xor r11d, r8d
	add ecx, edi
	xor ebx, ecx
	ror ebx, 24
	ror ebp, 20
	add r12d, ebx
	add eax, ebp
	xor r9d, eax
	ror r9d, 24
	ror r11d, 16
	add r10d, r14d
	xor esi, r10d
	ror esi, 24
	xor edi, r12d
	mov qword [rsp+8], r12
	mov r12, qword [rsp+16]
	add r12d, r11d
	xor r13d, r12d
	ror r13d, 20
	add edx, esi
	xor r14d, edx
	ror r14d, 25
	ror edi, 25
	add r15d, r9d
	xor ebp, r15d
	add r8d, r13d
	ror ebp, 25
	xor r11d, r8d
	ror r11d, 24
	add r12d, r11d
	xor r13d, r12d
	add eax, edi
	xor esi, eax
	ror r13d, 25
	ror esi, 16
	add r12d, esi
	add ecx, r13d
	add r10d, ebp
	xor r11d, r10d
	xor edi, r12d
	ror edi, 20
	add r8d, r14d
	xor ebx, r8d
	xor r9d, ecx
	ror r9d, 16
	add eax, edi
	ror ebx, 16
	add r15d, ebx
	ror r11d, 16
	add edx, r9d
	xor esi, eax
	ror esi, 24
	xor r14d, r15d
	mov qword [rsp+16], rax
	mov rax, qword [rsp+8]
	add eax, r11d
	xor r13d, edx
	xor ebp, eax
	ror ebp, 20
	add r10d, ebp
	ror r13d, 20
	ror r14d, 20
	add r8d, r14d
	xor r11d, r10d
	ror r11d, 24
	xor ebx, r8d
	ror ebx, 24
	add r15d, ebx
	xor r14d, r15d
	add eax, r11d
	add r12d, esi
	xor edi, r12d
	ror edi, 25
	ror r14d, 25
	xor ebp, eax
	add ecx, r13d
	xor r9d, ecx
	ror r9d, 24
	add edx, r9d
	xor r13d, edx
	ror r13d, 25
	add r8d, r13d
	xor r11d, r8d
	ror r11d, 16
	add r12d, r11d
	xor r13d, r12d
	ror r13d, 20
	ror ebp, 25
	mov qword [rsp+8], r12
	mov r12, qword [rsp+16]
	add r12d, ebp
	add ecx, edi
	xor ebx, ecx
	ror ebx, 16
	add eax, ebx
	xor edi, eax
	add r8d, r13d
	xor r11d, r8d
	add r10d, r14d
	xor esi, r10d
	ror esi, 16
	add edx, esi
	xor r14d, edx
	ror r14d, 20
	add r10d, r14d
	xor esi, r10d
	xor r9d, r12d
	ror r9d, 16
	add r15d, r9d
	xor ebp, r15d
	ror ebp, 20
	add r12d, ebp
	ror edi, 20
	add ecx, edi
	xor ebx, ecx
	ror ebx, 24
	xor r9d, r12d
	ror r9d, 24
	add r15d, r9d
	add eax, ebx
	xor edi, eax
	ror edi, 25
	add r12d, edi
	xor ebp, r15d
	ror esi, 24
	mov qword [rsp+16], r15
	mov r15, r12
	xor r15d, esi
	add esi, edx
	ror r11d, 24
	mov rdx, qword [rsp+8]
	add edx, r11d
	xor r13d, edx
	ror r15d, 16
	add edx, r15d
	xor edi, edx
	ror r13d, 25
	ror edi, 20
	add ecx, r13d
	xor r14d, esi
	ror r14d, 25
	add r8d, r14d
	ror ebp, 25
	add r10d, ebp
	xor r9d, ecx
	xor r11d, r10d
	add r12d, edi
	ror r11d, 16
	add eax, r11d
	xor ebp, eax
	ror r9d, 16
	ror ebp, 20
	add r10d, ebp
	add esi, r9d
	xor r15d, r12d
	ror r15d, 24
	add edx, r15d
	xor edi, edx
	xor ebx, r8d
	xor r13d, esi
	ror edi, 25
	ror r13d, 20
	add ecx, r13d
	xor r9d, ecx
	xor r11d, r10d
	ror r11d, 24
	add eax, r11d
	xor ebp, eax
	ror r9d, 24
	ror ebx, 16
	mov qword [rsp+8], rdx
	mov rdx, qword [rsp+16]
	add edx, ebx
	xor r14d, edx
	ror r14d, 20
	add r8d, r14d
	xor ebx, r8d
	add esi, r9d
	add ecx, edi
	ror ebp, 25
	ror ebx, 24
	add edx, ebx
	xor ebx, ecx
	ror ebx, 16
	xor r14d, edx
	add eax, ebx
	add r12d, ebp
	xor r9d, r12d
	ror r9d, 16
	add edx, r9d
	xor ebp, edx
	ror ebp, 20
	add r12d, ebp
	xor edi, eax
	ror edi, 20
	xor r13d, esi
	ror r13d, 25
	add ecx, edi
	add r8d, r13d
	xor ebx, ecx
	ror r14d, 25
	add r10d, r14d
	ror ebx, 24
	xor r9d, r12d
	xor r15d, r10d
	ror r15d, 16
	ror r9d, 24
	add esi, r15d
	xor r14d, esi
	ror r14d, 20
	add r10d, r14d
	xor r15d, r10d
	xor r11d, r8d
	ror r15d, 24
	add eax, ebx
	add esi, r15d
	add edx, r9d
	xor edi, eax
	ror edi, 25
	xor ebp, edx
	ror r11d, 16
	mov qword [rsp+16], rdx
	mov rdx, qword [rsp+8]
	add edx, r11d
	xor r13d, edx
	add r12d, edi
	xor r14d, esi
	ror ebp, 25
	add r10d, ebp
	xor r15d, r12d
	ror r15d, 16
	ror r13d, 20
	ror r14d, 25
	add r8d, r13d
	xor r11d, r8d
	ror r11d, 24
	add edx, r11d
	xor r11d, r10d
	ror r11d, 16
	xor r13d, edx
	ror r13d, 25
	add eax, r11d
	xor ebp, eax
	ror ebp, 20
	add r10d, ebp
	add ecx, r13d
	add edx, r15d
	xor r9d, ecx
	ror r9d, 16
	add esi, r9d
	xor edi, edx
	xor r13d, esi
	ror r13d, 20
	ror edi, 20
	add r12d, edi
	add ecx, r13d
	xor r15d, r12d
	xor r11d, r10d
	ror r11d, 24
	ror r15d, 24
	add r8d, r14d
	xor r9d, ecx
	xor ebx, r8d
	ror ebx, 16
	mov qword [rsp+8], r10
	mov r10, qword [rsp+16]
	add r10d, ebx
	ror r9d, 24
	xor r14d, r10d
	ror r14d, 20
	add r8d, r14d
	add edx, r15d
	add esi, r9d
	xor edi, edx
	ror edi, 25
	add ecx, edi
	xor r13d, esi
	xor ebx, r8d
	ror ebx, 24
	add r10d, ebx
	add eax, r11d
	xor ebp, eax
	ror ebp, 25
	add r12d, ebp
	xor r14d, r10d
	xor ebx, ecx
	ror ebx, 16
	xor r9d, r12d
	add eax, ebx
	ror r14d, 25
	ror r13d, 25
	xor edi, eax
	ror edi, 20
	add ecx, edi
	ror r9d, 16
	add r10d, r9d
	xor ebp, r10d
	xor ebx, ecx
	mov qword [rsp+16], rcx
	mov rcx, qword [rsp+8]
	add ecx, r14d
	ror ebp, 20
	xor r15d, ecx
	ror r15d, 16
	add esi, r15d
	xor r14d, esi
	add r12d, ebp
	xor r9d, r12d
	ror r9d, 24
	ror ebx, 24
	add eax, ebx
	xor edi, eax
	add r10d, r9d
	add r8d, r13d
	xor ebp, r10d
	xor r11d, r8d
	ror ebp, 25
	ror r11d, 16
	add edx, r11d
	xor r13d, edx
	ror r13d, 20
	ror r14d, 20
	add ecx, r14d
	add r8d, r13d
	xor r11d, r8d
	ror r11d, 24
	add edx, r11d
	xor r15d, ecx
	ror r15d, 24
	add ecx, ebp
	xor r13d, edx
	add esi, r15d
	ror r13d, 25
	ror edi, 25
	add r12d, edi
	xor r15d, r12d
	mov qword [rsp+8], rbp
	mov rbp, qword [rsp+16]
	add ebp, r13d
	ror r15d, 16
	add edx, r15d
	xor r9d, ebp
	xor edi, edx
	ror edi, 20
	xor r14d, esi
	ror r14d, 25
	add r8d, r14d
	xor ebx, r8d
	add r12d, edi
	ror r9d, 16
	add esi, r9d
	ror ebx, 16
	xor r11d, ecx
	xor r13d, esi
	ror r11d, 16
	ror r13d, 20
	add ebp, r13d
	xor r9d, ebp
	ror r9d, 24
	add esi, r9d
	add r10d, ebx
	xor r14d, r10d
	xor r15d, r12d
	ror r14d, 20
	add r8d, r14d
	add eax, r11d
	ror r15d, 24
	add edx, r15d
	xor edi, edx
	xor r13d, esi
	xor ebx, r8d
	mov qword [rsp+16], rdx
	mov rdx, qword [rsp+8]
	xor edx, eax
	ror ebx, 24
	add r10d, ebx
	ror edx, 20
	ror edi, 25
	add ecx, edx
	xor r14d, r10d
	add ebp, edi
	xor ebx, ebp
	ror r13d, 25
	ror r14d, 25
	xor r11d, ecx
	add ecx, r14d
	ror r11d, 24
	add eax, r11d
	xor r15d, ecx
	xor edx, eax
	ror r15d, 16
	ror edx, 25
	add r12d, edx
	xor r9d, r12d
	add esi, r15d
	xor r14d, esi
	ror r14d, 20
	add r8d, r13d
	xor r11d, r8d
	ror r11d, 16
	ror r9d, 16
	mov qword [rsp+8], rsi
	mov rsi, qword [rsp+16]
	add esi, r11d
	xor r13d, esi
	ror r13d, 20
	add r10d, r9d
	add r8d, r13d
	xor r11d, r8d
	ror r11d, 24
	ror ebx, 16
	add esi, r11d
	add eax, ebx
	xor r13d, esi
	xor edx, r10d
	xor edi, eax
	ror edi, 20
	ror edx, 20
	add ebp, edi
	add r12d, edx
	xor r9d, r12d
	ror r13d, 25
	xor ebx, ebp
	add ecx, r14d
	ror r9d, 24
	xor r15d, ecx
	ror ebx, 24
	add r10d, r9d
	xor edx, r10d
	ror edx, 25
	ror r15d, 24
	mov qword [rsp+16], r10
	mov r10, qword [rsp+8]
	add r10d, r15d
	add eax, ebx
	add ecx, edx
	xor edi, eax
	ror edi, 25
	add r12d, edi
	xor r15d, r12d
	ror r15d, 16
	add esi, r15d
	xor edi, esi
	xor r11d, ecx
	ror r11d, 16
	xor r14d, r10d
	ror r14d, 25
	ror edi, 20
	add r8d, r14d
	add ebp, r13d
	add eax, r11d
	xor edx, eax
	ror edx, 20
	add r12d, edi
	xor r15d, r12d
	add ecx, edx
	xor r11d, ecx
	ror r11d, 24
	xor r9d, ebp
	ror r9d, 16
	add r10d, r9d
	xor r13d, r10d
	ror r13d, 20
	ror r15d, 24
	add eax, r11d
	add ebp, r13d
	xor r9d, ebp
	ror r9d, 24
	add r10d, r9d
	xor edx, eax
	ror edx, 25
	xor r13d, r10d
	add r12d, edx
	xor r9d, r12d
	xor ebx, r8d
	ror ebx, 16
	mov qword [rsp+8], r12
	mov r12, qword [rsp+16]
	add r12d, ebx
	xor r14d, r12d
	ror r14d, 20
	add r8d, r14d
	add esi, r15d
	xor edi, esi
	xor ebx, r8d
	ror ebx, 24
	ror edi, 25
	add ebp, edi
	add r12d, ebx
	xor r14d, r12d
	ror r14d, 25
	add ecx, r14d
	xor r15d, ecx
	ror r15d, 16
	add r10d, r15d
	xor r14d, r10d
	ror r13d, 25
	add r8d, r13d
	xor r11d, r8d
	ror r14d, 20
	add ecx, r14d
	xor ebx, ebp
	xor r15d, ecx
	ror ebx, 16
	add eax, ebx
	xor edi, eax
	ror edi, 20
	ror r9d, 16
	add ebp, edi
	ror r11d, 16
	xor ebx, ebp
	ror ebx, 24
	add r12d, r9d
	add eax, ebx
	xor edx, r12d
	ror r15d, 24
	add r10d, r15d
	xor edi, eax
	ror edx, 20
	mov qword [rsp+16], rax
	mov rax, qword [rsp+8]
	add eax, edx
	xor r9d, eax
	xor r14d, r10d
	add esi, r11d
	ror r9d, 24
	add r12d, r9d
	xor edx, r12d
	xor r13d, esi
	ror r13d, 20
	add r8d, r13d
	ror edi, 25
	xor r11d, r8d
	ror r11d, 24
	ror r14d, 25
	add r8d, r14d
	xor ebx, r8d
	ror ebx, 16
	add r12d, ebx
	xor r14d, r12d
	ror edx, 25
	add eax, edi
	add ecx, edx
	add esi, r11d
	xor r13d, esi
	xor r15d, eax
	ror r13d, 25
	add ebp, r13d
	xor r9d, ebp
	ror r9d, 16
	xor r11d, ecx
	add r10d, r9d
	xor r13d, r10d
	ror r11d, 16
	mov qword [rsp+8], r12
	mov r12, qword [rsp+16]
	add r12d, r11d
	ror r15d, 16
	add esi, r15d
	xor edi, esi
	ror r13d, 20
	ror edi, 20
	add eax, edi
	xor r15d, eax
	ror r15d, 24
	add esi, r15d
	xor edi, esi
	xor edx, r12d
	add ebp, r13d
	xor r9d, ebp
	ror r14d, 20
	add r8d, r14d
	ror edi, 25
	ror r9d, 24
	ror edx, 20
	add ecx, edx
	add ebp, edi
	xor r11d, ecx
	add r10d, r9d
	ror r11d, 24
	xor r13d, r10d
	add r12d, r11d
	xor edx, r12d
	xor ebx, r8d
	ror edx, 25
	ror ebx, 24
	mov qword [rsp+16], rsi
	mov rsi, qword [rsp+8]
	add esi, ebx
	xor r14d, esi
	xor ebx, ebp
	ror ebx, 16
	ror r14d, 25
	add eax, edx
	xor r9d, eax
	ror r9d, 16
	add esi, r9d
	xor edx, esi
	ror edx, 20
	ror r13d, 25
	add r12d, ebx
	add eax, edx
	mov qword [rsp+8], r11
	lea r11d, [rax+857760878]
	xor r9d, eax
	ror r9d, 24
	add ecx, r14d
	xor edi, r12d
	ror edi, 20
	add ebp, edi
	add esi, r9d
	xor edx, esi
	xor r15d, ecx
	mov rax, qword [rsp]
	mov dword [rax+4], r11d
	lea r11d, [rbp+1634760805]
	ror r15d, 16
	xor ebx, ebp
	ror ebx, 24
	mov dword [rax], r11d
	add r12d, ebx
	xor edi, r12d
	ror edi, 25
	add r8d, r13d
	add r10d, r15d
	xor r14d, r10d
	ror r14d, 20
	add ecx, r14d
	mov rbp, qword [rsp+8]
	xor ebp, r8d
	ror ebp, 16
	mov r11, qword [rsp+24]
	add edi, dword [r11+4]
	mov dword [rax+20], edi
	mov rdi, qword [rsp+16]
	add edi, ebp
	xor r15d, ecx
	xor r13d, edi
	ror r15d, 24
	add r10d, r15d
	add ecx, 0x79622d32
	ror r13d, 20
	add r8d, r13d
	xor ebp, r8d
	add r8d, 0x6b206574
	ror edx, 25
	add esi, dword [r11+28]
	xor r14d, r10d
	add edx, dword [r11+8]
	add r10d, dword [r11+16]
	ror r14d, 25
	mov dword [rax+8], ecx
	ror ebp, 24
	add edi, ebp
	mov dword [rax+24], edx
	xor r13d, edi
	mov dword [rax+12], r8d
	ror r13d, 25
	add r12d, dword [r11+24]
	add r13d, dword [r11]
	mov dword [rax+16], r13d
	add r15d, dword [r11+36]
	add r9d, dword [r11+32]
	mov dword [rax+32], r10d
	mov dword [rax+48], r9d
	mov dword [rax+52], r15d
	add edi, dword [r11+20]
	add r14d, dword [r11+12]
	mov dword [rax+28], r14d
	add ebp, dword [r11+40]
	mov dword [rax+56], ebp
	mov dword [rax+40], r12d
	mov dword [rax+36], edi
	add ebx, dword [r11+44]
	mov dword [rax+60], ebx
	mov dword [rax+44], esi
	add rsp, 32
.frame7 equ $ - fs_chacha20poly1305_chacha_block_baseline_7aa62ce8511c
	pop r15
.frame8 equ $ - fs_chacha20poly1305_chacha_block_baseline_7aa62ce8511c
	pop r14
.frame9 equ $ - fs_chacha20poly1305_chacha_block_baseline_7aa62ce8511c
	pop r13
.frame10 equ $ - fs_chacha20poly1305_chacha_block_baseline_7aa62ce8511c
	pop r12
.frame11 equ $ - fs_chacha20poly1305_chacha_block_baseline_7aa62ce8511c
	pop rbp
.frame12 equ $ - fs_chacha20poly1305_chacha_block_baseline_7aa62ce8511c
	pop rbx
.frame13 equ $ - fs_chacha20poly1305_chacha_block_baseline_7aa62ce8511c
	ret
.size equ $ - fs_chacha20poly1305_chacha_block_baseline_7aa62ce8511c
section .pdata
	dd fs_chacha20poly1305_chacha_block_baseline_7aa62ce8511c wrt ..imagebase
	dd fs_chacha20poly1305_chacha_block_baseline_7aa62ce8511c + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame6, 7, 0
	db .frame6, 0x32
	db .frame5, 0xf0
	db .frame4, 0xe0
	db .frame3, 0xd0
	db .frame2, 0xc0
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha_rows1_avx2_f0734e5d09f1
	align 64, int3
fs_chacha20poly1305_chacha_rows1_avx2_f0734e5d09f1:
	endbr64
	vbroadcasti128 ymm0, oword [rsi]
	vpshufd ymm1, ymm0, 160
	vmovdqu ymm2, yword [rel .constants]
	vpshufd ymm0, ymm0, 245
	vpbroadcastd ymm3, dword [rsi+40]
	vpbroadcastd ymm4, dword [rsi+36]
	vpblendd ymm3, ymm3, ymm4, 48
	vbroadcasti128 ymm4, oword [rsi+16]
	vpshufd ymm5, ymm4, 245
	vpblendd ymm0, ymm1, ymm0, 240
	vpbroadcastd ymm1, dword [rsi+44]
	vpblendd ymm1, ymm3, ymm1, 192
	vpbroadcastd ymm3, dword [rsi+32]
	vpblendd ymm1, ymm1, ymm3, 3
	vmovdqa ymm3, ymm1
	vmovdqa ymm6, ymm0
	vpshufd ymm4, ymm4, 160
	vpblendd ymm4, ymm4, ymm5, 240
	vmovdqa ymm5, ymm4
	vmovdqu ymm7, yword [rel .constants+32]
	mov eax, 10
.head21 equ $ - fs_chacha20poly1305_chacha_rows1_avx2_f0734e5d09f1
	vpaddd ymm2, ymm6, ymm2
	vpxor ymm3, ymm3, ymm2
	vpshufb ymm3, ymm3, ymm7
	vpaddd ymm5, ymm5, ymm3
	vpshufd ymm6, ymm6, 160
	vpxor ymm6, ymm6, ymm5
	vpsrlq ymm6, ymm6, 20
	vpaddd ymm2, ymm6, ymm2
	vpxor ymm3, ymm3, ymm2
	vpshufd ymm8, ymm2, 78
	vpshufb ymm3, ymm3, yword [rel .constants+64]
	vpaddd ymm5, ymm5, ymm3
	vperm2i128 ymm2, ymm8, ymm2, 33
	vpshufd ymm8, ymm5, 78
	vpshufd ymm6, ymm6, 160
	vpxor ymm6, ymm6, ymm5
	vpsrlq ymm6, ymm6, 25
	vperm2i128 ymm5, ymm5, ymm8, 33
	vpaddd ymm2, ymm6, ymm2
	vpshufd ymm3, ymm3, 78
	vpxor ymm3, ymm3, ymm2
	vpshufd ymm6, ymm6, 160
	vpshufb ymm3, ymm3, ymm7
	vpaddd ymm5, ymm5, ymm3
	vpxor ymm6, ymm6, ymm5
	vpsrlq ymm6, ymm6, 20
	vpaddd ymm2, ymm6, ymm2
	vpshufd ymm8, ymm2, 78
	vpxor ymm3, ymm3, ymm2
	vmovdqu ymm9, yword [rel .constants+64]
	vpshufb ymm3, ymm3, ymm9
	vpaddd ymm9, ymm5, ymm3
	vperm2i128 ymm2, ymm2, ymm8, 33
	vpshufd ymm6, ymm6, 160
	vpshufd ymm5, ymm9, 78
	vperm2i128 ymm5, ymm5, ymm9, 33
	vpxor ymm6, ymm9, ymm6
	vpsrlq ymm6, ymm6, 25
	vpshufd ymm3, ymm3, 78
	dec eax
	jnz fs_chacha20poly1305_chacha_rows1_avx2_f0734e5d09f1 + .head21
	vpaddd ymm1, ymm3, ymm1
	vpaddd ymm0, ymm6, ymm0
	vpaddd ymm2, ymm2, yword [rel .constants]
	vinserti128 ymm3, ymm2, xmm0, 1
	vperm2i128 ymm0, ymm2, ymm0, 49
	vpshufd ymm0, ymm0, 160
	vpaddd ymm2, ymm5, ymm4
	vperm2i128 ymm4, ymm2, ymm1, 49
	vpshufd ymm4, ymm4, 160
	vinserti128 ymm1, ymm2, xmm1, 1
	vpblendd ymm0, ymm3, ymm0, 170
	vmovdqu yword [rdi], ymm0
	vpblendd ymm0, ymm1, ymm4, 170
	vmovdqu yword [rdi+32], ymm0
	vzeroupper
	ret
.size equ $ - fs_chacha20poly1305_chacha_rows1_avx2_f0734e5d09f1

section FIELDSMITH_READ_ONLY
	align 32, db 0
.constants:
	dq 0x6170786561707865
	dq 0x79622d3279622d32
	dq 0x3320646e3320646e
	dq 0x6b2065746b206574
	dq 0x0100030201000302
	dq 0x09080b0a09080b0a
	dq 0x0100030201000302
	dq 0x09080b0a09080b0a
	dq 0x0201000302010003
	dq 0x0a09080b0a09080b
	dq 0x0201000302010003
	dq 0x0a09080b0a09080b
section .pdata
	dd fs_chacha20poly1305_chacha_rows1_avx2_f0734e5d09f1 wrt ..imagebase
	dd fs_chacha20poly1305_chacha_rows1_avx2_f0734e5d09f1 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha_rows1_avx2_3b9601b9678b
	align 64, int3
fs_chacha20poly1305_chacha_rows1_avx2_3b9601b9678b:
	endbr64
	vpbroadcastd ymm0, dword [rsi+40]
	vpbroadcastd ymm1, dword [rsi+36]
	vpblendd ymm0, ymm0, ymm1, 48
	vbroadcasti128 ymm1, oword [rsi]
	vpshufd ymm2, ymm1, 245
	vpshufd ymm1, ymm1, 160
	vbroadcasti128 ymm3, oword [rsi+16]
	vpshufd ymm4, ymm3, 160
	vmovdqu ymm5, yword [rel .constants]
	vpbroadcastd ymm6, dword [rsi+44]
	vpblendd ymm0, ymm0, ymm6, 192
	vpshufd ymm3, ymm3, 245
	vpblendd ymm1, ymm1, ymm2, 240
	vpbroadcastd ymm2, dword [rsi+32]
	vpblendd ymm0, ymm0, ymm2, 3
	vpblendd ymm2, ymm4, ymm3, 240
	vmovdqa ymm3, ymm2
	vmovdqa ymm4, ymm0
	vmovdqa ymm6, ymm1
	mov eax, 10
.head20 equ $ - fs_chacha20poly1305_chacha_rows1_avx2_3b9601b9678b
	vpaddd ymm5, ymm6, ymm5
	vpxor ymm4, ymm5, ymm4
	vpshufb ymm4, ymm4, yword [rel .constants+32]
	vpshufd ymm6, ymm6, 160
	vpaddd ymm3, ymm4, ymm3
	vpxor ymm6, ymm6, ymm3
	vpsrlq ymm6, ymm6, 20
	vpaddd ymm5, ymm6, ymm5
	vpxor ymm4, ymm5, ymm4
	vpshufb ymm4, ymm4, yword [rel .constants+64]
	vpshufd ymm6, ymm6, 160
	vpermq ymm5, ymm5, 75
	vpaddd ymm3, ymm4, ymm3
	vpxor ymm6, ymm6, ymm3
	vpsrlq ymm6, ymm6, 25
	vpermq ymm3, ymm3, 30
	vpshufd ymm4, ymm4, 78
	vpaddd ymm5, ymm6, ymm5
	vpxor ymm4, ymm5, ymm4
	vpshufb ymm4, ymm4, yword [rel .constants+32]
	vpshufd ymm6, ymm6, 160
	vpaddd ymm3, ymm4, ymm3
	vpxor ymm6, ymm6, ymm3
	vpsrlq ymm6, ymm6, 20
	vpaddd ymm5, ymm6, ymm5
	vpxor ymm4, ymm5, ymm4
	vpshufb ymm4, ymm4, yword [rel .constants+64]
	vpshufd ymm6, ymm6, 160
	vpermq ymm5, ymm5, 30
	vpaddd ymm3, ymm4, ymm3
	vpxor ymm6, ymm6, ymm3
	vpsrlq ymm6, ymm6, 25
	vpermq ymm3, ymm3, 75
	vpshufd ymm4, ymm4, 78
	dec eax
	jnz fs_chacha20poly1305_chacha_rows1_avx2_3b9601b9678b + .head20
	vpaddd ymm2, ymm3, ymm2
	vpaddd ymm0, ymm4, ymm0
	vpaddd ymm3, ymm5, yword [rel .constants]
	vpaddd ymm1, ymm6, ymm1
	vperm2i128 ymm4, ymm3, ymm1, 49
	vpshufd ymm4, ymm4, 160
	vinserti128 ymm1, ymm3, xmm1, 1
	vpblendd ymm1, ymm1, ymm4, 170
	vmovdqu yword [rdi], ymm1
	vperm2i128 ymm1, ymm2, ymm0, 49
	vpshufd ymm1, ymm1, 160
	vinserti128 ymm0, ymm2, xmm0, 1
	vpblendd ymm0, ymm0, ymm1, 170
	vmovdqu yword [rdi+32], ymm0
	vzeroupper
	ret
.size equ $ - fs_chacha20poly1305_chacha_rows1_avx2_3b9601b9678b

section FIELDSMITH_READ_ONLY
	align 32, db 0
.constants:
	dq 0x6170786561707865
	dq 0x79622d3279622d32
	dq 0x3320646e3320646e
	dq 0x6b2065746b206574
	dq 0x0100030201000302
	dq 0x09080b0a09080b0a
	dq 0x0100030201000302
	dq 0x09080b0a09080b0a
	dq 0x0201000302010003
	dq 0x0a09080b0a09080b
	dq 0x0201000302010003
	dq 0x0a09080b0a09080b
section .pdata
	dd fs_chacha20poly1305_chacha_rows1_avx2_3b9601b9678b wrt ..imagebase
	dd fs_chacha20poly1305_chacha_rows1_avx2_3b9601b9678b + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha_rows2_avx2_e5b61d4cddd2
	align 64, int3
fs_chacha20poly1305_chacha_rows2_avx2_e5b61d4cddd2:
	endbr64
	vbroadcasti128 ymm0, oword [rsi+16]
	vpbroadcastd ymm1, dword [rsi+36]
	vpbroadcastd ymm2, dword [rsi+40]
	vpblendd ymm1, ymm1, ymm2, 68
	vpbroadcastd ymm2, dword [rsi+44]
	vpblendd ymm1, ymm1, ymm2, 136
	vpbroadcastd ymm2, dword [rsi+32]
	vpaddd ymm2, ymm2, yword [rel .constants+32]
	vmovdqu ymm3, yword [rel .constants]
	vpblendd ymm1, ymm1, ymm2, 17
	vmovdqa ymm2, ymm1
	vbroadcasti128 ymm4, oword [rsi]
	mov eax, 10
.head13 equ $ - fs_chacha20poly1305_chacha_rows2_avx2_e5b61d4cddd2
	vpaddd ymm3, ymm4, ymm3
	vpxor ymm2, ymm3, ymm2
	vmovdqu ymm5, yword [rel .constants+64]
	vpshufb ymm2, ymm2, ymm5
	vpaddd ymm0, ymm2, ymm0
	vpxor ymm4, ymm4, ymm0
	vpslld ymm6, ymm4, 12
	vpsrld ymm4, ymm4, 20
	vpor ymm4, ymm6, ymm4
	vpaddd ymm3, ymm4, ymm3
	vpxor ymm2, ymm3, ymm2
	vpshufb ymm2, ymm2, yword [rel .constants+96]
	vpaddd ymm0, ymm2, ymm0
	vpxor ymm4, ymm4, ymm0
	vpsrld ymm6, ymm4, 25
	vpshufd ymm2, ymm2, 78
	vpshufd ymm3, ymm3, 147
	vpslld ymm4, ymm4, 7
	vpor ymm4, ymm6, ymm4
	vpaddd ymm3, ymm4, ymm3
	vpxor ymm2, ymm3, ymm2
	vpshufb ymm2, ymm2, ymm5
	vpshufd ymm0, ymm0, 57
	vpaddd ymm0, ymm2, ymm0
	vpxor ymm4, ymm4, ymm0
	vpslld ymm5, ymm4, 12
	vpsrld ymm4, ymm4, 20
	vpor ymm4, ymm5, ymm4
	vpaddd ymm3, ymm4, ymm3
	vpxor ymm2, ymm3, ymm2
	vmovdqu ymm5, yword [rel .constants+96]
	vpshufb ymm2, ymm2, ymm5
	vpaddd ymm0, ymm2, ymm0
	vpxor ymm4, ymm4, ymm0
	vpsrld ymm5, ymm4, 25
	vpshufd ymm2, ymm2, 78
	vpshufd ymm3, ymm3, 57
	vpslld ymm4, ymm4, 7
	vpor ymm4, ymm5, ymm4
	vpshufd ymm0, ymm0, 147
	dec eax
	jnz fs_chacha20poly1305_chacha_rows2_avx2_e5b61d4cddd2 + .head13
	vpaddd ymm1, ymm2, ymm1
	vbroadcasti128 ymm2, oword [rsi+16]
	vpaddd ymm0, ymm2, ymm0
	vmovdqu ymm2, yword [rel .constants]
	vpaddd ymm2, ymm3, ymm2
	vinserti128 ymm3, ymm0, xmm1, 1
	vbroadcasti128 ymm5, oword [rsi]
	vpaddd ymm4, ymm5, ymm4
	vinserti128 ymm5, ymm2, xmm4, 1
	vperm2i128 ymm0, ymm0, ymm1, 49
	vmovdqu yword [rdi+32], ymm3
	vmovdqu yword [rdi], ymm5
	vmovdqu yword [rdi+96], ymm0
	vperm2i128 ymm0, ymm2, ymm4, 49
	vmovdqu yword [rdi+64], ymm0
	vzeroupper
	ret
.size equ $ - fs_chacha20poly1305_chacha_rows2_avx2_e5b61d4cddd2

section FIELDSMITH_READ_ONLY
	align 32, db 0
.constants:
	dq 0x3320646e61707865
	dq 0x6b20657479622d32
	dq 0x3320646e61707865
	dq 0x6b20657479622d32
	dq 0x0000000000000000
	dq 0x0000000000000000
	dq 0x0000000000000001
	dq 0x0000000000000000
	dq 0x0504070601000302
	dq 0x0d0c0f0e09080b0a
	dq 0x0504070601000302
	dq 0x0d0c0f0e09080b0a
	dq 0x0605040702010003
	dq 0x0e0d0c0f0a09080b
	dq 0x0605040702010003
	dq 0x0e0d0c0f0a09080b
section .pdata
	dd fs_chacha20poly1305_chacha_rows2_avx2_e5b61d4cddd2 wrt ..imagebase
	dd fs_chacha20poly1305_chacha_rows2_avx2_e5b61d4cddd2 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha_rows2_avx2_a23e041baef5
	align 64, int3
fs_chacha20poly1305_chacha_rows2_avx2_a23e041baef5:
	endbr64
	sub rsp, 56
.frame0 equ $ - fs_chacha20poly1305_chacha_rows2_avx2_a23e041baef5
	vpbroadcastd ymm0, dword [rsi+36]
	vpbroadcastd ymm1, dword [rsi+40]
	vpblendd ymm0, ymm0, ymm1, 68
	vpbroadcastd ymm1, dword [rsi+44]
	vpblendd ymm0, ymm0, ymm1, 136
	vpbroadcastd ymm1, dword [rsi+32]
	vpaddd ymm1, ymm1, yword [rel .constants+32]
	vpblendd ymm0, ymm0, ymm1, 17
	vbroadcasti128 ymm1, oword [rsi+16]
	vmovdqa ymm2, ymm0
	vmovdqu ymm3, yword [rel .constants]
	vbroadcasti128 ymm4, oword [rsi]
	vmovdqu yword [rsp], ymm0
	vmovdqu ymm0, yword [rel .constants+96]
	mov eax, 10
.head16 equ $ - fs_chacha20poly1305_chacha_rows2_avx2_a23e041baef5
	vpaddd ymm3, ymm4, ymm3
	vpxor ymm2, ymm3, ymm2
	vpshufb ymm2, ymm2, yword [rel .constants+64]
	vpaddd ymm1, ymm2, ymm1
	vpxor ymm4, ymm4, ymm1
	vpsrld ymm5, ymm4, 20
	vpslld ymm4, ymm4, 12
	vpor ymm4, ymm5, ymm4
	vpaddd ymm3, ymm4, ymm3
	vpxor ymm2, ymm3, ymm2
	vpshufb ymm2, ymm2, ymm0
	vpaddd ymm1, ymm2, ymm1
	vpshufd ymm3, ymm3, 147
	vpxor ymm4, ymm4, ymm1
	vpslld ymm5, ymm4, 7
	vpshufd ymm2, ymm2, 78
	vpsrld ymm4, ymm4, 25
	vpshufd ymm1, ymm1, 57
	vpor ymm4, ymm5, ymm4
	vpaddd ymm3, ymm4, ymm3
	vpxor ymm2, ymm3, ymm2
	vpshufb ymm2, ymm2, yword [rel .constants+64]
	vpaddd ymm1, ymm2, ymm1
	vpxor ymm4, ymm4, ymm1
	vpslld ymm5, ymm4, 12
	vpsrld ymm4, ymm4, 20
	vpor ymm4, ymm5, ymm4
	vpaddd ymm3, ymm4, ymm3
	vpxor ymm2, ymm3, ymm2
	vpshufb ymm2, ymm2, ymm0
	vpaddd ymm1, ymm2, ymm1
	vpshufd ymm3, ymm3, 57
	vpxor ymm4, ymm4, ymm1
	vpsrld ymm5, ymm4, 25
	vpshufd ymm1, ymm1, 147
	vpslld ymm4, ymm4, 7
	vpshufd ymm2, ymm2, 78
	vpor ymm4, ymm5, ymm4
	dec eax
	jnz fs_chacha20poly1305_chacha_rows2_avx2_a23e041baef5 + .head16
	vpaddd ymm0, ymm2, yword [rsp]
	vbroadcasti128 ymm2, oword [rsi+16]
	vpaddd ymm1, ymm2, ymm1
	vpaddd ymm2, ymm3, yword [rel .constants]
	vinserti128 ymm3, ymm1, xmm0, 1
	vmovdqu yword [rdi+32], ymm3
	vperm2i128 ymm0, ymm1, ymm0, 49
	vmovdqu yword [rdi+96], ymm0
	vbroadcasti128 ymm0, oword [rsi]
	vpaddd ymm0, ymm4, ymm0
	vinserti128 ymm1, ymm2, xmm0, 1
	vperm2i128 ymm0, ymm2, ymm0, 49
	vmovdqu yword [rdi+64], ymm0
	vmovdqu yword [rdi], ymm1
	vzeroupper
	add rsp, 56
.frame1 equ $ - fs_chacha20poly1305_chacha_rows2_avx2_a23e041baef5
	ret
.size equ $ - fs_chacha20poly1305_chacha_rows2_avx2_a23e041baef5

section FIELDSMITH_READ_ONLY
	align 32, db 0
.constants:
	dq 0x3320646e61707865
	dq 0x6b20657479622d32
	dq 0x3320646e61707865
	dq 0x6b20657479622d32
	dq 0x0000000000000000
	dq 0x0000000000000000
	dq 0x0000000000000001
	dq 0x0000000000000000
	dq 0x0504070601000302
	dq 0x0d0c0f0e09080b0a
	dq 0x0504070601000302
	dq 0x0d0c0f0e09080b0a
	dq 0x0605040702010003
	dq 0x0e0d0c0f0a09080b
	dq 0x0605040702010003
	dq 0x0e0d0c0f0a09080b
section .pdata
	dd fs_chacha20poly1305_chacha_rows2_avx2_a23e041baef5 wrt ..imagebase
	dd fs_chacha20poly1305_chacha_rows2_avx2_a23e041baef5 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame0, 1, 0
	db .frame0, 0x62
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha_rows4_avx2_7391b0f58c6c
	align 64, int3
fs_chacha20poly1305_chacha_rows4_avx2_7391b0f58c6c:
	endbr64
	vpbroadcastd ymm0, dword [rsi+36]
	vpbroadcastd ymm1, dword [rsi+40]
	vpblendd ymm0, ymm0, ymm1, 68
	vpbroadcastd ymm1, dword [rsi+44]
	vpblendd ymm0, ymm0, ymm1, 136
	vmovdqu ymm1, yword [rel .constants]
	vbroadcasti128 ymm2, oword [rsi+16]
	vbroadcasti128 ymm3, oword [rsi]
	vpbroadcastd ymm4, dword [rsi+32]
	vpaddd ymm5, ymm4, yword [rel .constants+32]
	vmovdqu ymm6, yword [rel .constants]
	vbroadcasti128 ymm7, oword [rsi]
	vbroadcasti128 ymm8, oword [rsi+16]
	vpaddd ymm4, ymm4, yword [rel .constants+64]
	vpblendd ymm4, ymm0, ymm4, 17
	vmovdqa ymm9, ymm4
	vpblendd ymm0, ymm0, ymm5, 17
	vmovdqa ymm5, ymm0
	vmovdqu ymm10, yword [rel .constants+96]
	vmovdqu ymm11, yword [rel .constants+128]
	mov eax, 10
.head21 equ $ - fs_chacha20poly1305_chacha_rows4_avx2_7391b0f58c6c
	vpaddd ymm6, ymm7, ymm6
	vpxor ymm9, ymm9, ymm6
	vpaddd ymm1, ymm3, ymm1
	vpshufb ymm9, ymm9, ymm10
	vpaddd ymm8, ymm9, ymm8
	vpxor ymm5, ymm5, ymm1
	vpshufb ymm5, ymm5, ymm10
	vpaddd ymm2, ymm5, ymm2
	vpxor ymm3, ymm3, ymm2
	vpslld ymm12, ymm3, 12
	vpsrld ymm3, ymm3, 20
	vpor ymm3, ymm12, ymm3
	vpaddd ymm1, ymm3, ymm1
	vpxor ymm5, ymm5, ymm1
	vpshufb ymm5, ymm5, ymm11
	vpaddd ymm2, ymm5, ymm2
	vpxor ymm7, ymm8, ymm7
	vpsrld ymm12, ymm7, 20
	vpxor ymm3, ymm3, ymm2
	vpslld ymm13, ymm3, 7
	vpslld ymm7, ymm7, 12
	vpor ymm7, ymm12, ymm7
	vpaddd ymm6, ymm7, ymm6
	vpxor ymm9, ymm9, ymm6
	vpshufb ymm9, ymm9, ymm11
	vpaddd ymm8, ymm9, ymm8
	vpxor ymm7, ymm8, ymm7
	vpsrld ymm3, ymm3, 25
	vpshufd ymm1, ymm1, 147
	vpor ymm3, ymm13, ymm3
	vpsrld ymm12, ymm7, 25
	vpshufd ymm5, ymm5, 78
	vpaddd ymm1, ymm3, ymm1
	vpxor ymm5, ymm5, ymm1
	vpshufb ymm5, ymm5, ymm10
	vpshufd ymm2, ymm2, 57
	vpshufd ymm6, ymm6, 147
	vpaddd ymm2, ymm5, ymm2
	vpxor ymm3, ymm3, ymm2
	vpslld ymm7, ymm7, 7
	vpslld ymm13, ymm3, 12
	vpor ymm7, ymm12, ymm7
	vpaddd ymm6, ymm7, ymm6
	vpshufd ymm9, ymm9, 78
	vpshufd ymm8, ymm8, 57
	vpxor ymm9, ymm9, ymm6
	vpshufb ymm9, ymm9, ymm10
	vpaddd ymm8, ymm9, ymm8
	vpxor ymm7, ymm8, ymm7
	vpslld ymm12, ymm7, 12
	vpsrld ymm3, ymm3, 20
	vpor ymm3, ymm13, ymm3
	vpaddd ymm1, ymm3, ymm1
	vpxor ymm5, ymm5, ymm1
	vpshufb ymm5, ymm5, ymm11
	vpaddd ymm2, ymm5, ymm2
	vpxor ymm3, ymm3, ymm2
	vpslld ymm13, ymm3, 7
	vpsrld ymm7, ymm7, 20
	vpor ymm7, ymm12, ymm7
	vpaddd ymm6, ymm7, ymm6
	vpxor ymm9, ymm9, ymm6
	vpshufb ymm9, ymm9, ymm11
	vpaddd ymm8, ymm9, ymm8
	vpxor ymm7, ymm8, ymm7
	vpsrld ymm12, ymm7, 25
	vpshufd ymm1, ymm1, 57
	vpsrld ymm3, ymm3, 25
	vpshufd ymm5, ymm5, 78
	vpor ymm3, ymm13, ymm3
	vpshufd ymm2, ymm2, 147
	vpslld ymm7, ymm7, 7
	vpshufd ymm6, ymm6, 57
	vpshufd ymm8, ymm8, 147
	vpshufd ymm9, ymm9, 78
	vpor ymm7, ymm12, ymm7
	dec eax
	jnz fs_chacha20poly1305_chacha_rows4_avx2_7391b0f58c6c + .head21
	vbroadcasti128 ymm10, oword [rsi+16]
	vpaddd ymm2, ymm10, ymm2
	vpaddd ymm0, ymm5, ymm0
	vinserti128 ymm5, ymm2, xmm0, 1
	vmovdqu yword [rdi+32], ymm5
	vperm2i128 ymm0, ymm2, ymm0, 49
	vpaddd ymm1, ymm1, yword [rel .constants]
	vpaddd ymm2, ymm10, ymm8
	vbroadcasti128 ymm5, oword [rsi]
	vpaddd ymm3, ymm5, ymm3
	vinserti128 ymm8, ymm1, xmm3, 1
	vpaddd ymm5, ymm7, ymm5
	vperm2i128 ymm1, ymm1, ymm3, 49
	vpaddd ymm3, ymm9, ymm4
	vperm2i128 ymm4, ymm2, ymm3, 49
	vmovdqu yword [rdi+64], ymm1
	vmovdqu yword [rdi+224], ymm4
	vpaddd ymm1, ymm6, yword [rel .constants]
	vinserti128 ymm4, ymm1, xmm5, 1
	vmovdqu yword [rdi], ymm8
	vmovdqu yword [rdi+96], ymm0
	vinserti128 ymm0, ymm2, xmm3, 1
	vperm2i128 ymm1, ymm1, ymm5, 49
	vmovdqu yword [rdi+192], ymm1
	vmovdqu yword [rdi+160], ymm0
	vmovdqu yword [rdi+128], ymm4
	vzeroupper
	ret
.size equ $ - fs_chacha20poly1305_chacha_rows4_avx2_7391b0f58c6c

section FIELDSMITH_READ_ONLY
	align 32, db 0
.constants:
	dq 0x3320646e61707865
	dq 0x6b20657479622d32
	dq 0x3320646e61707865
	dq 0x6b20657479622d32
	dq 0x0000000000000000
	dq 0x0000000000000000
	dq 0x0000000000000001
	dq 0x0000000000000000
	dq 0x0000000000000002
	dq 0x0000000000000000
	dq 0x0000000000000003
	dq 0x0000000000000000
	dq 0x0504070601000302
	dq 0x0d0c0f0e09080b0a
	dq 0x0504070601000302
	dq 0x0d0c0f0e09080b0a
	dq 0x0605040702010003
	dq 0x0e0d0c0f0a09080b
	dq 0x0605040702010003
	dq 0x0e0d0c0f0a09080b
section .pdata
	dd fs_chacha20poly1305_chacha_rows4_avx2_7391b0f58c6c wrt ..imagebase
	dd fs_chacha20poly1305_chacha_rows4_avx2_7391b0f58c6c + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha_rows4_avx2_303ad30cebab
	align 64, int3
fs_chacha20poly1305_chacha_rows4_avx2_303ad30cebab:
	endbr64
	vpbroadcastd ymm0, dword [rsi+32]
	vpaddd ymm1, ymm0, yword [rel .constants+32]
	vpbroadcastd ymm2, dword [rsi+36]
	vpbroadcastd ymm3, dword [rsi+40]
	vpblendd ymm2, ymm2, ymm3, 68
	vpaddd ymm0, ymm0, yword [rel .constants+64]
	vpbroadcastd ymm3, dword [rsi+44]
	vpblendd ymm2, ymm2, ymm3, 136
	vpblendd ymm1, ymm2, ymm1, 17
	vpblendd ymm0, ymm2, ymm0, 17
	vmovdqa ymm2, ymm1
	vbroadcasti128 ymm3, oword [rsi]
	vbroadcasti128 ymm4, oword [rsi+16]
	vmovdqa ymm5, ymm0
	vmovdqu ymm6, yword [rel .constants]
	vmovdqu ymm7, yword [rel .constants]
	vbroadcasti128 ymm8, oword [rsi]
	vbroadcasti128 ymm9, oword [rsi+16]
	vmovdqu ymm10, yword [rel .constants+128]
	mov eax, 10
.head20 equ $ - fs_chacha20poly1305_chacha_rows4_avx2_303ad30cebab
	vpaddd ymm6, ymm6, ymm3
	vpxor ymm2, ymm6, ymm2
	vpshufb ymm2, ymm2, yword [rel .constants+96]
	vpaddd ymm4, ymm4, ymm2
	vpxor ymm3, ymm4, ymm3
	vpslld ymm11, ymm3, 12
	vpaddd ymm7, ymm8, ymm7
	vpxor ymm5, ymm7, ymm5
	vpshufb ymm5, ymm5, yword [rel .constants+96]
	vpaddd ymm9, ymm9, ymm5
	vpxor ymm8, ymm9, ymm8
	vpslld ymm12, ymm8, 12
	vpsrld ymm8, ymm8, 20
	vpsrld ymm3, ymm3, 20
	vpor ymm8, ymm12, ymm8
	vpaddd ymm7, ymm8, ymm7
	vpshufd ymm12, ymm7, 147
	vpxor ymm7, ymm7, ymm5
	vpshufb ymm7, ymm7, ymm10
	vpshufd ymm5, ymm7, 78
	vpaddd ymm7, ymm9, ymm7
	vpshufd ymm9, ymm7, 57
	vpxor ymm8, ymm8, ymm7
	vpslld ymm7, ymm8, 7
	vpsrld ymm8, ymm8, 25
	vpor ymm8, ymm8, ymm7
	vpaddd ymm7, ymm12, ymm8
	vpxor ymm5, ymm7, ymm5
	vpshufb ymm5, ymm5, yword [rel .constants+96]
	vpaddd ymm9, ymm9, ymm5
	vpxor ymm8, ymm9, ymm8
	vpsrld ymm12, ymm8, 20
	vpslld ymm8, ymm8, 12
	vpor ymm8, ymm12, ymm8
	vpaddd ymm7, ymm8, ymm7
	vpxor ymm5, ymm7, ymm5
	vpshufb ymm5, ymm5, ymm10
	vpaddd ymm9, ymm9, ymm5
	vpor ymm3, ymm11, ymm3
	vpaddd ymm6, ymm6, ymm3
	vpxor ymm2, ymm6, ymm2
	vpshufb ymm2, ymm2, ymm10
	vpaddd ymm4, ymm4, ymm2
	vpxor ymm3, ymm4, ymm3
	vpshufd ymm6, ymm6, 147
	vpslld ymm11, ymm3, 7
	vpshufd ymm2, ymm2, 78
	vpsrld ymm3, ymm3, 25
	vpor ymm3, ymm11, ymm3
	vpaddd ymm6, ymm6, ymm3
	vpxor ymm2, ymm6, ymm2
	vpshufb ymm2, ymm2, yword [rel .constants+96]
	vpshufd ymm4, ymm4, 57
	vpaddd ymm4, ymm4, ymm2
	vpxor ymm3, ymm4, ymm3
	vpsrld ymm11, ymm3, 20
	vpslld ymm3, ymm3, 12
	vpor ymm3, ymm11, ymm3
	vpaddd ymm6, ymm6, ymm3
	vpxor ymm2, ymm6, ymm2
	vpshufb ymm2, ymm2, ymm10
	vpxor ymm8, ymm9, ymm8
	vpaddd ymm4, ymm4, ymm2
	vpslld ymm11, ymm8, 7
	vpxor ymm3, ymm4, ymm3
	vpsrld ymm12, ymm3, 25
	vpsrld ymm8, ymm8, 25
	vpshufd ymm7, ymm7, 57
	vpshufd ymm6, ymm6, 57
	vpshufd ymm2, ymm2, 78
	vpshufd ymm4, ymm4, 147
	vpshufd ymm9, ymm9, 147
	vpshufd ymm5, ymm5, 78
	vpslld ymm3, ymm3, 7
	vpor ymm8, ymm11, ymm8
	vpor ymm3, ymm12, ymm3
	dec eax
	jnz fs_chacha20poly1305_chacha_rows4_avx2_303ad30cebab + .head20
	vbroadcasti128 ymm10, oword [rsi+16]
	vpaddd ymm4, ymm10, ymm4
	vpaddd ymm6, ymm6, yword [rel .constants]
	vbroadcasti128 ymm11, oword [rsi]
	vpaddd ymm3, ymm11, ymm3
	vinserti128 ymm12, ymm6, xmm3, 1
	vmovdqu yword [rdi], ymm12
	vpaddd ymm1, ymm2, ymm1
	vinserti128 ymm2, ymm4, xmm1, 1
	vpaddd ymm7, ymm7, yword [rel .constants]
	vmovdqu yword [rdi+32], ymm2
	vperm2i128 ymm2, ymm6, ymm3, 49
	vmovdqu yword [rdi+64], ymm2
	vpaddd ymm2, ymm11, ymm8
	vpaddd ymm0, ymm5, ymm0
	vinserti128 ymm3, ymm7, xmm2, 1
	vpaddd ymm5, ymm10, ymm9
	vperm2i128 ymm6, ymm5, ymm0, 49
	vmovdqu yword [rdi+224], ymm6
	vinserti128 ymm0, ymm5, xmm0, 1
	vmovdqu yword [rdi+128], ymm3
	vperm2i128 ymm1, ymm4, ymm1, 49
	vmovdqu yword [rdi+96], ymm1
	vperm2i128 ymm1, ymm7, ymm2, 49
	vmovdqu yword [rdi+192], ymm1
	vmovdqu yword [rdi+160], ymm0
	vzeroupper
	ret
.size equ $ - fs_chacha20poly1305_chacha_rows4_avx2_303ad30cebab

section FIELDSMITH_READ_ONLY
	align 32, db 0
.constants:
	dq 0x3320646e61707865
	dq 0x6b20657479622d32
	dq 0x3320646e61707865
	dq 0x6b20657479622d32
	dq 0x0000000000000000
	dq 0x0000000000000000
	dq 0x0000000000000001
	dq 0x0000000000000000
	dq 0x0000000000000002
	dq 0x0000000000000000
	dq 0x0000000000000003
	dq 0x0000000000000000
	dq 0x0504070601000302
	dq 0x0d0c0f0e09080b0a
	dq 0x0504070601000302
	dq 0x0d0c0f0e09080b0a
	dq 0x0605040702010003
	dq 0x0e0d0c0f0a09080b
	dq 0x0605040702010003
	dq 0x0e0d0c0f0a09080b
section .pdata
	dd fs_chacha20poly1305_chacha_rows4_avx2_303ad30cebab wrt ..imagebase
	dd fs_chacha20poly1305_chacha_rows4_avx2_303ad30cebab + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha_loop8_avx2_9863694a4539
	align 64, int3
fs_chacha20poly1305_chacha_loop8_avx2_9863694a4539:
	endbr64
	sub rsp, 184
.frame0 equ $ - fs_chacha20poly1305_chacha_loop8_avx2_9863694a4539
	vpbroadcastd ymm0, dword [rdi+32]
	vpaddd ymm0, ymm0, yword [rel .constants]
.head3 equ $ - fs_chacha20poly1305_chacha_loop8_avx2_9863694a4539
	vpbroadcastd ymm1, dword [rdi+40]
	vpbroadcastd ymm2, dword [rdi+8]
	vmovdqu ymm3, yword [rel .constants+96]
	vpbroadcastd ymm4, dword [rdi+44]
	vpbroadcastd ymm5, dword [rdi+20]
	vpbroadcastd ymm6, dword [rdi+4]
	vmovdqa ymm7, ymm0
	vpbroadcastd ymm8, dword [rdi+28]
	vmovdqu ymm9, yword [rel .constants+128]
	vpbroadcastd ymm10, dword [rdi]
	vmovdqu ymm11, yword [rel .constants+32]
	vmovdqu ymm12, yword [rel .constants+64]
	vpbroadcastd ymm13, dword [rdi+12]
	vpbroadcastd ymm14, dword [rdi+36]
	vpbroadcastd ymm15, dword [rdi+24]
	vmovdqu yword [rsp], ymm0
	vpbroadcastd ymm0, dword [rdi+16]
	mov eax, 10
.head21 equ $ - fs_chacha20poly1305_chacha_loop8_avx2_9863694a4539
	vpaddd ymm12, ymm12, ymm6
	vpaddd ymm3, ymm3, ymm2
	vpxor ymm1, ymm3, ymm1
	vpshufb ymm1, ymm1, yword [rel .constants+160]
	vpaddd ymm15, ymm15, ymm1
	vpxor ymm2, ymm15, ymm2
	vpxor ymm14, ymm14, ymm12
	vpaddd ymm11, ymm11, ymm10
	vpaddd ymm9, ymm13, ymm9
	vpxor ymm4, ymm9, ymm4
	vpshufb ymm14, ymm14, yword [rel .constants+160]
	vpxor ymm7, ymm11, ymm7
	vmovdqu yword [rsp+32], ymm9
	vpslld ymm9, ymm2, 12
	vpaddd ymm5, ymm14, ymm5
	vpsrld ymm2, ymm2, 20
	vpxor ymm6, ymm6, ymm5
	vpor ymm2, ymm9, ymm2
	vpshufb ymm7, ymm7, yword [rel .constants+160]
	vpaddd ymm0, ymm7, ymm0
	vpslld ymm9, ymm6, 12
	vpsrld ymm6, ymm6, 20
	vpaddd ymm3, ymm3, ymm2
	vpxor ymm10, ymm10, ymm0
	vpshufb ymm4, ymm4, yword [rel .constants+160]
	vpor ymm6, ymm9, ymm6
	vpxor ymm1, ymm3, ymm1
	vmovdqu ymm9, yword [rel .constants+192]
	vpshufb ymm1, ymm1, ymm9
	vpsrld ymm9, ymm10, 20
	vpslld ymm10, ymm10, 12
	vpaddd ymm8, ymm8, ymm4
	vpxor ymm13, ymm13, ymm8
	vpaddd ymm12, ymm12, ymm6
	vpxor ymm14, ymm14, ymm12
	vpor ymm10, ymm10, ymm9
	vpaddd ymm15, ymm15, ymm1
	vpaddd ymm11, ymm11, ymm10
	vpxor ymm2, ymm15, ymm2
	vpslld ymm9, ymm13, 12
	vpshufb ymm14, ymm14, yword [rel .constants+192]
	vpaddd ymm5, ymm14, ymm5
	vpxor ymm6, ymm6, ymm5
	vpsrld ymm13, ymm13, 20
	vpxor ymm7, ymm11, ymm7
	vmovdqu yword [rsp+64], ymm14
	vpsrld ymm14, ymm2, 25
	vpslld ymm2, ymm2, 7
	vpor ymm2, ymm14, ymm2
	vpor ymm13, ymm13, ymm9
	vmovdqu ymm14, yword [rel .constants+192]
	vpshufb ymm7, ymm7, ymm14
	vpaddd ymm9, ymm13, yword [rsp+32]
	vpxor ymm4, ymm9, ymm4
	vpshufb ymm4, ymm4, ymm14
	vpslld ymm14, ymm6, 7
	vpaddd ymm0, ymm7, ymm0
	vpxor ymm10, ymm10, ymm0
	vpsrld ymm6, ymm6, 25
	vmovdqu yword [rsp+32], ymm0
	vpslld ymm0, ymm10, 7
	vpsrld ymm10, ymm10, 25
	vpaddd ymm12, ymm12, ymm2
	vpaddd ymm8, ymm8, ymm4
	vpor ymm6, ymm14, ymm6
	vpxor ymm7, ymm12, ymm7
	vpxor ymm13, ymm13, ymm8
	vpor ymm10, ymm10, ymm0
	vpaddd ymm11, ymm11, ymm6
	vpshufb ymm7, ymm7, yword [rel .constants+160]
	vpxor ymm4, ymm11, ymm4
	vpaddd ymm9, ymm10, ymm9
	vmovdqu ymm14, yword [rel .constants+160]
	vpshufb ymm4, ymm4, ymm14
	vpaddd ymm8, ymm8, ymm7
	vpsrld ymm0, ymm13, 25
	vpslld ymm13, ymm13, 7
	vpxor ymm1, ymm9, ymm1
	vpxor ymm2, ymm8, ymm2
	vpshufb ymm1, ymm1, ymm14
	vpslld ymm14, ymm2, 12
	vpsrld ymm2, ymm2, 20
	vpaddd ymm15, ymm15, ymm4
	vpor ymm13, ymm13, ymm0
	vpxor ymm6, ymm15, ymm6
	vpaddd ymm3, ymm13, ymm3
	vpaddd ymm5, ymm5, ymm1
	vpor ymm2, ymm14, ymm2
	vpxor ymm10, ymm10, ymm5
	vpxor ymm14, ymm3, yword [rsp+64]
	vpaddd ymm12, ymm12, ymm2
	vpsrld ymm0, ymm6, 20
	vpslld ymm6, ymm6, 12
	vpor ymm6, ymm6, ymm0
	vpxor ymm7, ymm12, ymm7
	vmovdqu ymm0, yword [rel .constants+160]
	vpshufb ymm14, ymm14, ymm0
	vmovdqu ymm0, yword [rsp+32]
	vpaddd ymm0, ymm14, ymm0
	vpxor ymm13, ymm13, ymm0
	vpshufb ymm7, ymm7, yword [rel .constants+192]
	vpaddd ymm11, ymm11, ymm6
	vmovdqu yword [rsp+32], ymm12
	vpsrld ymm12, ymm10, 20
	vpslld ymm10, ymm10, 12
	vpor ymm10, ymm12, ymm10
	vpaddd ymm8, ymm8, ymm7
	vpslld ymm12, ymm13, 12
	vpsrld ymm13, ymm13, 20
	vpxor ymm4, ymm11, ymm4
	vpor ymm13, ymm13, ymm12
	vpshufb ymm4, ymm4, yword [rel .constants+192]
	vpaddd ymm15, ymm15, ymm4
	vpxor ymm2, ymm8, ymm2
	vpaddd ymm9, ymm10, ymm9
	vpslld ymm12, ymm2, 7
	vpsrld ymm2, ymm2, 25
	vpor ymm2, ymm12, ymm2
	vpxor ymm1, ymm9, ymm1
	vmovdqu ymm12, yword [rel .constants+192]
	vpshufb ymm1, ymm1, ymm12
	vpaddd ymm3, ymm13, ymm3
	vpxor ymm6, ymm15, ymm6
	vpsrld ymm12, ymm6, 25
	vpxor ymm14, ymm14, ymm3
	vpshufb ymm14, ymm14, yword [rel .constants+192]
	vpslld ymm6, ymm6, 7
	vpaddd ymm0, ymm14, ymm0
	vpor ymm6, ymm12, ymm6
	vpxor ymm13, ymm13, ymm0
	vpaddd ymm5, ymm5, ymm1
	vpxor ymm10, ymm10, ymm5
	vpslld ymm12, ymm10, 7
	vpsrld ymm10, ymm10, 25
	vpor ymm10, ymm12, ymm10
	vpsrld ymm12, ymm13, 25
	vpslld ymm13, ymm13, 7
	vpor ymm13, ymm13, ymm12
	vmovdqu ymm12, yword [rsp+32]
	dec eax
	jnz fs_chacha20poly1305_chacha_loop8_avx2_9863694a4539 + .head21
	vpaddd ymm11, ymm11, yword [rel .constants+32]
	vpaddd ymm3, ymm3, yword [rel .constants+96]
	vmovdqu yword [rsp+32], ymm1
	vmovdqu ymm1, yword [rel .constants+64]
	vpaddd ymm1, ymm12, ymm1
	vpaddd ymm9, ymm9, yword [rel .constants+128]
	vpunpckhdq ymm12, ymm3, ymm9
	vmovdqu yword [rsp+64], ymm4
	vpbroadcastd ymm4, dword [rdi+8]
	vpaddd ymm2, ymm4, ymm2
	vpunpckhdq ymm4, ymm11, ymm1
	vmovdqu yword [rsp+96], ymm0
	vpunpcklqdq ymm0, ymm4, ymm12
	vpunpckldq ymm3, ymm3, ymm9
	vpbroadcastd ymm9, dword [rdi]
	vpaddd ymm9, ymm10, ymm9
	vpbroadcastd ymm10, dword [rdi+24]
	vpaddd ymm10, ymm15, ymm10
	vpunpckhqdq ymm4, ymm4, ymm12
	vpunpckldq ymm1, ymm11, ymm1
	vpbroadcastd ymm11, dword [rdi+12]
	vpaddd ymm11, ymm13, ymm11
	vpbroadcastd ymm12, dword [rdi+4]
	vpaddd ymm6, ymm12, ymm6
	vpunpckhdq ymm12, ymm2, ymm11
	vpunpckhdq ymm13, ymm9, ymm6
	vpunpckhqdq ymm15, ymm13, ymm12
	vmovdqu yword [rsp+128], ymm4
	vpunpcklqdq ymm4, ymm1, ymm3
	vpunpckldq ymm2, ymm2, ymm11
	vpunpckldq ymm6, ymm9, ymm6
	vpunpcklqdq ymm9, ymm6, ymm2
	vpunpcklqdq ymm11, ymm13, ymm12
	vpbroadcastd ymm12, dword [rdi+20]
	vpaddd ymm5, ymm12, ymm5
	vpunpckhqdq ymm1, ymm1, ymm3
	vperm2i128 ymm3, ymm4, ymm9, 49
	vpxor ymm3, ymm3, yword [rsi+256]
	vpaddd ymm7, ymm7, yword [rsp]
	vpbroadcastd ymm12, dword [rdi+28]
	vpaddd ymm8, ymm12, ymm8
	vpbroadcastd ymm12, dword [rdi+36]
	vpaddd ymm12, ymm14, ymm12
	vpbroadcastd ymm13, dword [rdi+16]
	vmovdqu ymm14, yword [rsp+96]
	vpaddd ymm13, ymm14, ymm13
	vpunpckhqdq ymm2, ymm6, ymm2
	vpunpckldq ymm6, ymm10, ymm8
	vinserti128 ymm4, ymm4, xmm9, 1
	vpunpckldq ymm9, ymm7, ymm12
	vperm2i128 ymm14, ymm1, ymm2, 49
	vmovdqu yword [rsp+96], ymm7
	vpunpckhdq ymm7, ymm13, ymm5
	vpunpckldq ymm5, ymm13, ymm5
	vpunpckhdq ymm8, ymm10, ymm8
	vpunpcklqdq ymm10, ymm7, ymm8
	vpunpckhqdq ymm7, ymm7, ymm8
	vperm2i128 ymm8, ymm0, ymm11, 49
	vmovdqu ymm13, yword [rsi]
	vpxor ymm4, ymm13, ymm4
	vmovdqu yword [rdx], ymm4
	vpunpckhqdq ymm4, ymm5, ymm6
	vpbroadcastd ymm13, dword [rdi+44]
	vpaddd ymm13, ymm13, yword [rsp+64]
	vinserti128 ymm1, ymm1, xmm2, 1
	vmovdqu yword [rdx+256], ymm3
	vpxor ymm2, ymm8, yword [rsi+384]
	vmovdqu yword [rdx+384], ymm2
	vpxor ymm1, ymm1, yword [rsi+64]
	vpbroadcastd ymm2, dword [rdi+40]
	vpaddd ymm2, ymm2, yword [rsp+32]
	vpxor ymm3, ymm14, yword [rsi+320]
	vmovdqu ymm8, yword [rsp+128]
	vperm2i128 ymm14, ymm8, ymm15, 49
	vmovdqu yword [rdx+320], ymm3
	vmovdqu ymm3, yword [rsi+448]
	vpxor ymm3, ymm14, ymm3
	vmovdqu yword [rdx+448], ymm3
	vinserti128 ymm0, ymm0, xmm11, 1
	vpunpckldq ymm3, ymm2, ymm13
	vpunpcklqdq ymm11, ymm9, ymm3
	vpunpckhdq ymm2, ymm2, ymm13
	vmovdqu ymm13, yword [rsp+96]
	vpunpckhdq ymm12, ymm13, ymm12
	vpunpcklqdq ymm13, ymm12, ymm2
	vinserti128 ymm14, ymm10, xmm13, 1
	vpxor ymm14, ymm14, yword [rsi+160]
	vpunpcklqdq ymm5, ymm5, ymm6
	vinserti128 ymm6, ymm5, xmm11, 1
	vpxor ymm6, ymm6, yword [rsi+32]
	vpxor ymm0, ymm0, yword [rsi+128]
	vmovdqu yword [rdx+64], ymm1
	vperm2i128 ymm1, ymm10, ymm13, 49
	vpxor ymm1, ymm1, yword [rsi+416]
	vperm2i128 ymm5, ymm5, ymm11, 49
	vmovdqu yword [rdx+32], ymm6
	vmovdqu ymm6, yword [rsi+288]
	vpxor ymm5, ymm6, ymm5
	vmovdqu yword [rdx+160], ymm14
	vmovdqu ymm6, yword [rsp]
	vmovdqu ymm10, yword [rel .constants+224]
	vpaddd ymm6, ymm10, ymm6
	vpunpckhqdq ymm3, ymm9, ymm3
	vinserti128 ymm8, ymm8, xmm15, 1
	vmovdqu yword [rdx+288], ymm5
	vpxor ymm5, ymm8, yword [rsi+192]
	vperm2i128 ymm8, ymm4, ymm3, 49
	vmovdqu yword [rdx+416], ymm1
	vpunpckhqdq ymm1, ymm12, ymm2
	vmovdqu yword [rdx+192], ymm5
	vperm2i128 ymm2, ymm7, ymm1, 49
	vmovdqu ymm5, yword [rsi+480]
	vpxor ymm2, ymm5, ymm2
	vinserti128 ymm3, ymm4, xmm3, 1
	vmovdqu yword [rdx+480], ymm2
	vpxor ymm2, ymm3, yword [rsi+96]
	vmovdqu yword [rdx+128], ymm0
	vpxor ymm0, ymm8, yword [rsi+352]
	vinserti128 ymm1, ymm7, xmm1, 1
	vpxor ymm1, ymm1, yword [rsi+224]
	vmovdqu yword [rdx+224], ymm1
	vmovdqu yword [rdx+352], ymm0
	vmovdqu yword [rdx+96], ymm2
	vmovdqa ymm0, ymm6
	add rsi, 0x200
	add rdx, 0x200
	dec rcx
	jnz fs_chacha20poly1305_chacha_loop8_avx2_9863694a4539 + .head3
	vbroadcasti128 ymm0, oword [rdi]
	vmovdqu oword [rdi], xmm0
	vbroadcasti128 ymm0, oword [rdi+16]
	vmovdqu oword [rdi+16], xmm0
	vbroadcasti128 ymm0, oword [rdi+32]
	vmovdqu oword [rdi+32], xmm0
	vzeroupper
	add rsp, 184
.frame1 equ $ - fs_chacha20poly1305_chacha_loop8_avx2_9863694a4539
	ret
.size equ $ - fs_chacha20poly1305_chacha_loop8_avx2_9863694a4539

section FIELDSMITH_READ_ONLY
	align 32, db 0
.constants:
	dq 0x0000000100000000
	dq 0x0000000300000002
	dq 0x0000000500000004
	dq 0x0000000700000006
	dq 0x6170786561707865
	dq 0x6170786561707865
	dq 0x6170786561707865
	dq 0x6170786561707865
	dq 0x3320646e3320646e
	dq 0x3320646e3320646e
	dq 0x3320646e3320646e
	dq 0x3320646e3320646e
	dq 0x79622d3279622d32
	dq 0x79622d3279622d32
	dq 0x79622d3279622d32
	dq 0x79622d3279622d32
	dq 0x6b2065746b206574
	dq 0x6b2065746b206574
	dq 0x6b2065746b206574
	dq 0x6b2065746b206574
	dq 0x0504070601000302
	dq 0x0d0c0f0e09080b0a
	dq 0x0504070601000302
	dq 0x0d0c0f0e09080b0a
	dq 0x0605040702010003
	dq 0x0e0d0c0f0a09080b
	dq 0x0605040702010003
	dq 0x0e0d0c0f0a09080b
	dq 0x0000000800000008
	dq 0x0000000800000008
	dq 0x0000000800000008
	dq 0x0000000800000008
section .pdata
	dd fs_chacha20poly1305_chacha_loop8_avx2_9863694a4539 wrt ..imagebase
	dd fs_chacha20poly1305_chacha_loop8_avx2_9863694a4539 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame0, 2, 0
	db .frame0, 0x01, 0x17, 0x00
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha_loop8_avx2_626fa8fcdd05
	align 64, int3
fs_chacha20poly1305_chacha_loop8_avx2_626fa8fcdd05:
	endbr64
	sub rsp, 152
.frame0 equ $ - fs_chacha20poly1305_chacha_loop8_avx2_626fa8fcdd05
	vpbroadcastd ymm0, dword [rdi+32]
	vpaddd ymm0, ymm0, yword [rel .constants]
	vmovdqu yword [rsp], ymm0
.head4 equ $ - fs_chacha20poly1305_chacha_loop8_avx2_626fa8fcdd05
	vpbroadcastd ymm0, dword [rdi+12]
	vpbroadcastd ymm1, dword [rdi+8]
	vpbroadcastd ymm2, dword [rdi]
	vpbroadcastd ymm3, dword [rdi+20]
	vmovdqu ymm4, yword [rel .constants+128]
	vpbroadcastd ymm5, dword [rdi+4]
	vpbroadcastd ymm6, dword [rdi+44]
	vmovdqu ymm7, yword [rel .constants+32]
	vpbroadcastd ymm8, dword [rdi+24]
	vmovdqu ymm9, yword [rel .constants+64]
	vmovdqu ymm10, yword [rel .constants+96]
	vpbroadcastd ymm11, dword [rdi+36]
	vpbroadcastd ymm12, dword [rdi+16]
	vpbroadcastd ymm13, dword [rdi+40]
	vmovdqu ymm14, yword [rsp]
	vpbroadcastd ymm15, dword [rdi+28]
	vmovdqu yword [rsp+32], ymm8
	mov eax, 10
.head22 equ $ - fs_chacha20poly1305_chacha_loop8_avx2_626fa8fcdd05
	vpaddd ymm7, ymm7, ymm2
	vpxor ymm14, ymm14, ymm7
	vpshufb ymm14, ymm14, yword [rel .constants+160]
	vpaddd ymm12, ymm14, ymm12
	vpxor ymm2, ymm12, ymm2
	vpslld ymm8, ymm2, 12
	vpsrld ymm2, ymm2, 20
	vpor ymm2, ymm8, ymm2
	vpaddd ymm7, ymm7, ymm2
	vpxor ymm14, ymm14, ymm7
	vpshufb ymm14, ymm14, yword [rel .constants+192]
	vpaddd ymm12, ymm14, ymm12
	vpaddd ymm9, ymm9, ymm5
	vpxor ymm11, ymm11, ymm9
	vpshufb ymm11, ymm11, yword [rel .constants+160]
	vpaddd ymm3, ymm11, ymm3
	vpxor ymm5, ymm5, ymm3
	vpslld ymm8, ymm5, 12
	vpsrld ymm5, ymm5, 20
	vpor ymm5, ymm8, ymm5
	vpaddd ymm9, ymm9, ymm5
	vpxor ymm11, ymm11, ymm9
	vpxor ymm2, ymm12, ymm2
	vpshufb ymm11, ymm11, yword [rel .constants+192]
	vpaddd ymm3, ymm11, ymm3
	vpxor ymm5, ymm5, ymm3
	vpslld ymm8, ymm2, 7
	vmovdqu yword [rsp+64], ymm3
	vpslld ymm3, ymm5, 7
	vpaddd ymm4, ymm4, ymm0
	vpsrld ymm5, ymm5, 25
	vpxor ymm6, ymm6, ymm4
	vpaddd ymm10, ymm10, ymm1
	vpor ymm5, ymm5, ymm3
	vpsrld ymm2, ymm2, 25
	vpor ymm2, ymm8, ymm2
	vpxor ymm13, ymm13, ymm10
	vpshufb ymm6, ymm6, yword [rel .constants+160]
	vpaddd ymm7, ymm7, ymm5
	vpaddd ymm15, ymm15, ymm6
	vpshufb ymm13, ymm13, yword [rel .constants+160]
	vpaddd ymm3, ymm13, yword [rsp+32]
	vpxor ymm0, ymm15, ymm0
	vpsrld ymm8, ymm0, 20
	vpslld ymm0, ymm0, 12
	vpor ymm0, ymm8, ymm0
	vpaddd ymm4, ymm4, ymm0
	vpxor ymm1, ymm3, ymm1
	vpslld ymm8, ymm1, 12
	vpsrld ymm1, ymm1, 20
	vpor ymm1, ymm8, ymm1
	vpxor ymm6, ymm6, ymm4
	vpshufb ymm6, ymm6, yword [rel .constants+192]
	vpaddd ymm15, ymm15, ymm6
	vpaddd ymm10, ymm10, ymm1
	vpxor ymm13, ymm13, ymm10
	vmovdqu ymm8, yword [rel .constants+192]
	vpshufb ymm13, ymm13, ymm8
	vpaddd ymm3, ymm13, ymm3
	vpxor ymm0, ymm15, ymm0
	vpxor ymm6, ymm7, ymm6
	vpxor ymm1, ymm3, ymm1
	vpsrld ymm8, ymm1, 25
	vpshufb ymm6, ymm6, yword [rel .constants+160]
	vpslld ymm1, ymm1, 7
	vpor ymm1, ymm8, ymm1
	vpaddd ymm9, ymm9, ymm1
	vpaddd ymm3, ymm6, ymm3
	vpxor ymm14, ymm14, ymm9
	vpshufb ymm14, ymm14, yword [rel .constants+160]
	vpxor ymm5, ymm5, ymm3
	vpsrld ymm8, ymm5, 20
	vpaddd ymm15, ymm15, ymm14
	vpslld ymm5, ymm5, 12
	vpxor ymm1, ymm15, ymm1
	vpor ymm5, ymm8, ymm5
	vpaddd ymm7, ymm7, ymm5
	vpxor ymm6, ymm7, ymm6
	vpslld ymm8, ymm1, 12
	vpshufb ymm6, ymm6, yword [rel .constants+192]
	vpsrld ymm1, ymm1, 20
	vmovdqu yword [rsp+96], ymm7
	vpslld ymm7, ymm0, 7
	vpaddd ymm3, ymm6, ymm3
	vpor ymm1, ymm8, ymm1
	vpaddd ymm9, ymm9, ymm1
	vpxor ymm14, ymm14, ymm9
	vmovdqu ymm8, yword [rel .constants+192]
	vpshufb ymm14, ymm14, ymm8
	vpaddd ymm15, ymm15, ymm14
	vpxor ymm1, ymm15, ymm1
	vpsrld ymm0, ymm0, 25
	vpsrld ymm8, ymm1, 25
	vpor ymm0, ymm7, ymm0
	vpxor ymm5, ymm5, ymm3
	vpsrld ymm7, ymm5, 25
	vpaddd ymm4, ymm4, ymm2
	vpslld ymm5, ymm5, 7
	vpaddd ymm10, ymm10, ymm0
	vpxor ymm13, ymm13, ymm4
	vpslld ymm1, ymm1, 7
	vpxor ymm11, ymm11, ymm10
	vpshufb ymm11, ymm11, yword [rel .constants+160]
	vpaddd ymm12, ymm12, ymm11
	vpor ymm5, ymm7, ymm5
	vpxor ymm0, ymm12, ymm0
	vpsrld ymm7, ymm0, 20
	vpslld ymm0, ymm0, 12
	vpshufb ymm13, ymm13, yword [rel .constants+160]
	vmovdqu yword [rsp+32], ymm3
	vpaddd ymm3, ymm13, yword [rsp+64]
	vpor ymm1, ymm8, ymm1
	vpor ymm0, ymm7, ymm0
	vpxor ymm2, ymm3, ymm2
	vpslld ymm7, ymm2, 12
	vpaddd ymm10, ymm10, ymm0
	vpsrld ymm2, ymm2, 20
	vpxor ymm11, ymm11, ymm10
	vpor ymm2, ymm7, ymm2
	vpshufb ymm11, ymm11, yword [rel .constants+192]
	vpaddd ymm4, ymm4, ymm2
	vpaddd ymm12, ymm12, ymm11
	vpxor ymm13, ymm13, ymm4
	vmovdqu ymm7, yword [rel .constants+192]
	vpshufb ymm13, ymm13, ymm7
	vpaddd ymm3, ymm13, ymm3
	vpxor ymm0, ymm12, ymm0
	vpxor ymm2, ymm3, ymm2
	vpslld ymm7, ymm0, 7
	vpslld ymm8, ymm2, 7
	vpsrld ymm0, ymm0, 25
	vpsrld ymm2, ymm2, 25
	vpor ymm0, ymm7, ymm0
	vpor ymm2, ymm8, ymm2
	vmovdqu ymm7, yword [rsp+96]
	dec eax
	jnz fs_chacha20poly1305_chacha_loop8_avx2_626fa8fcdd05 + .head22
	vpaddd ymm8, ymm9, yword [rel .constants+64]
	vpbroadcastd ymm9, dword [rdi+8]
	vpaddd ymm1, ymm9, ymm1
	vpbroadcastd ymm9, dword [rdi+12]
	vpaddd ymm0, ymm9, ymm0
	vpbroadcastd ymm9, dword [rdi]
	vpaddd ymm2, ymm9, ymm2
	vpaddd ymm4, ymm4, yword [rel .constants+128]
	vpaddd ymm7, ymm7, yword [rel .constants+32]
	vpbroadcastd ymm9, dword [rdi+4]
	vpaddd ymm5, ymm9, ymm5
	vpunpckhdq ymm9, ymm7, ymm8
	vpunpckldq ymm7, ymm7, ymm8
	vpaddd ymm8, ymm10, yword [rel .constants+96]
	vpunpckhdq ymm10, ymm1, ymm0
	vpunpckldq ymm0, ymm1, ymm0
	vpunpckldq ymm1, ymm8, ymm4
	vpunpckhdq ymm4, ymm8, ymm4
	vpunpckhdq ymm8, ymm2, ymm5
	vpunpckldq ymm2, ymm2, ymm5
	vpunpckhqdq ymm5, ymm8, ymm10
	vpunpcklqdq ymm8, ymm8, ymm10
	vpaddd ymm10, ymm14, yword [rsp]
	vpbroadcastd ymm14, dword [rdi+40]
	vpaddd ymm13, ymm14, ymm13
	vmovdqu ymm14, yword [rel .constants+224]
	vpaddd ymm14, ymm14, yword [rsp]
	vmovdqu yword [rsp], ymm14
	vpunpckhqdq ymm14, ymm9, ymm4
	vpunpcklqdq ymm4, ymm9, ymm4
	vpunpckhqdq ymm9, ymm7, ymm1
	vpunpcklqdq ymm1, ymm7, ymm1
	vpunpcklqdq ymm7, ymm2, ymm0
	vpunpckhqdq ymm0, ymm2, ymm0
	vpbroadcastd ymm2, dword [rdi+16]
	vpaddd ymm2, ymm12, ymm2
	vinserti128 ymm12, ymm9, xmm0, 1
	vperm2i128 ymm0, ymm9, ymm0, 49
	vperm2i128 ymm9, ymm1, ymm7, 49
	vpxor ymm12, ymm12, yword [rsi+64]
	vpxor ymm0, ymm0, yword [rsi+320]
	vmovdqu yword [rdx+320], ymm0
	vmovdqu ymm0, yword [rsi+256]
	vpxor ymm0, ymm9, ymm0
	vpbroadcastd ymm9, dword [rdi+28]
	vpaddd ymm9, ymm15, ymm9
	vmovdqu yword [rdx+256], ymm0
	vinserti128 ymm0, ymm1, xmm7, 1
	vinserti128 ymm1, ymm4, xmm8, 1
	vpxor ymm1, ymm1, yword [rsi+128]
	vpbroadcastd ymm7, dword [rdi+20]
	vpaddd ymm3, ymm7, ymm3
	vpbroadcastd ymm7, dword [rdi+24]
	vpaddd ymm7, ymm7, yword [rsp+32]
	vpbroadcastd ymm15, dword [rdi+44]
	vpaddd ymm6, ymm15, ymm6
	vinserti128 ymm15, ymm14, xmm5, 1
	vpxor ymm15, ymm15, yword [rsi+192]
	vperm2i128 ymm5, ymm14, ymm5, 49
	vperm2i128 ymm4, ymm4, ymm8, 49
	vpunpckhdq ymm8, ymm13, ymm6
	vmovdqu yword [rdx+192], ymm15
	vmovdqu yword [rdx+128], ymm1
	vpxor ymm1, ymm4, yword [rsi+384]
	vpxor ymm0, ymm0, yword [rsi]
	vpunpckldq ymm4, ymm7, ymm9
	vpunpckldq ymm14, ymm2, ymm3
	vpunpckhdq ymm7, ymm7, ymm9
	vpunpckhqdq ymm9, ymm14, ymm4
	vpxor ymm5, ymm5, yword [rsi+448]
	vmovdqu yword [rdx+448], ymm5
	vpbroadcastd ymm5, dword [rdi+36]
	vpaddd ymm5, ymm11, ymm5
	vpunpckldq ymm11, ymm10, ymm5
	vpunpckldq ymm6, ymm13, ymm6
	vpunpcklqdq ymm13, ymm11, ymm6
	vpunpckhqdq ymm6, ymm11, ymm6
	vmovdqu yword [rdx+64], ymm12
	vpunpckhdq ymm5, ymm10, ymm5
	vpunpckhqdq ymm10, ymm5, ymm8
	vpunpcklqdq ymm5, ymm5, ymm8
	vmovdqu yword [rdx], ymm0
	vinserti128 ymm0, ymm9, xmm6, 1
	vpunpckhdq ymm2, ymm2, ymm3
	vpunpckhqdq ymm3, ymm2, ymm7
	vinserti128 ymm8, ymm3, xmm10, 1
	vpunpcklqdq ymm2, ymm2, ymm7
	vperm2i128 ymm7, ymm2, ymm5, 49
	vinserti128 ymm2, ymm2, xmm5, 1
	vpunpcklqdq ymm4, ymm14, ymm4
	vinserti128 ymm5, ymm4, xmm13, 1
	vpxor ymm5, ymm5, yword [rsi+32]
	vmovdqu yword [rdx+32], ymm5
	vperm2i128 ymm4, ymm4, ymm13, 49
	vpxor ymm4, ymm4, yword [rsi+288]
	vmovdqu yword [rdx+288], ymm4
	vpxor ymm4, ymm7, yword [rsi+416]
	vpxor ymm2, ymm2, yword [rsi+160]
	vmovdqu yword [rdx+160], ymm2
	vpxor ymm2, ymm8, yword [rsi+224]
	vmovdqu yword [rdx+416], ymm4
	vpxor ymm0, ymm0, yword [rsi+96]
	vperm2i128 ymm4, ymm9, ymm6, 49
	vmovdqu yword [rdx+384], ymm1
	vmovdqu yword [rdx+224], ymm2
	vmovdqu yword [rdx+96], ymm0
	vperm2i128 ymm0, ymm3, ymm10, 49
	vpxor ymm0, ymm0, yword [rsi+480]
	vpxor ymm1, ymm4, yword [rsi+352]
	vmovdqu yword [rdx+352], ymm1
	vmovdqu yword [rdx+480], ymm0
	add rsi, 0x200
	add rdx, 0x200
	dec rcx
	jnz fs_chacha20poly1305_chacha_loop8_avx2_626fa8fcdd05 + .head4
	vbroadcasti128 ymm0, oword [rdi]
	vmovdqu oword [rdi], xmm0
	vbroadcasti128 ymm0, oword [rdi+16]
	vbroadcasti128 ymm1, oword [rdi+32]
	vmovdqu oword [rdi+32], xmm1
	vmovdqu oword [rdi+16], xmm0
	vzeroupper
	add rsp, 152
.frame1 equ $ - fs_chacha20poly1305_chacha_loop8_avx2_626fa8fcdd05
	ret
.size equ $ - fs_chacha20poly1305_chacha_loop8_avx2_626fa8fcdd05

section FIELDSMITH_READ_ONLY
	align 32, db 0
.constants:
	dq 0x0000000100000000
	dq 0x0000000300000002
	dq 0x0000000500000004
	dq 0x0000000700000006
	dq 0x6170786561707865
	dq 0x6170786561707865
	dq 0x6170786561707865
	dq 0x6170786561707865
	dq 0x3320646e3320646e
	dq 0x3320646e3320646e
	dq 0x3320646e3320646e
	dq 0x3320646e3320646e
	dq 0x79622d3279622d32
	dq 0x79622d3279622d32
	dq 0x79622d3279622d32
	dq 0x79622d3279622d32
	dq 0x6b2065746b206574
	dq 0x6b2065746b206574
	dq 0x6b2065746b206574
	dq 0x6b2065746b206574
	dq 0x0504070601000302
	dq 0x0d0c0f0e09080b0a
	dq 0x0504070601000302
	dq 0x0d0c0f0e09080b0a
	dq 0x0605040702010003
	dq 0x0e0d0c0f0a09080b
	dq 0x0605040702010003
	dq 0x0e0d0c0f0a09080b
	dq 0x0000000800000008
	dq 0x0000000800000008
	dq 0x0000000800000008
	dq 0x0000000800000008
section .pdata
	dd fs_chacha20poly1305_chacha_loop8_avx2_626fa8fcdd05 wrt ..imagebase
	dd fs_chacha20poly1305_chacha_loop8_avx2_626fa8fcdd05 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame0, 2, 0
	db .frame0, 0x01, 0x13, 0x00
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha_loop16_avx2_12b8bae14bd9
	align 64, int3
fs_chacha20poly1305_chacha_loop16_avx2_12b8bae14bd9:
	endbr64
	sub rsp, 0x4b8
.frame0 equ $ - fs_chacha20poly1305_chacha_loop16_avx2_12b8bae14bd9
	vpbroadcastd ymm0, dword [rdi+32]
	vpaddd ymm1, ymm0, yword [rel .constants]
	vpaddd ymm0, ymm0, yword [rel .constants+32]
.head4 equ $ - fs_chacha20poly1305_chacha_loop16_avx2_12b8bae14bd9
	vpbroadcastd ymm2, dword [rdi+24]
	vpbroadcastd ymm3, dword [rdi+28]
	vmovdqu ymm4, yword [rel .constants+128]
	vmovdqu ymm5, yword [rel .constants+64]
	vpbroadcastd ymm6, dword [rdi+16]
	vpbroadcastd ymm7, dword [rdi]
	vpbroadcastd ymm8, dword [rdi+20]
	vmovdqu ymm9, yword [rel .constants+96]
	vmovdqu ymm10, yword [rel .constants+160]
	vmovdqa ymm11, ymm1
	vpbroadcastd ymm12, dword [rdi+36]
	vpbroadcastd ymm13, dword [rdi+4]
	vpbroadcastd ymm14, dword [rdi+12]
	vpbroadcastd ymm15, dword [rdi+8]
	vmovdqu yword [rsp], ymm1
	vpbroadcastd ymm1, dword [rdi+40]
	vmovdqu yword [rsp+32], ymm1
	vpbroadcastd ymm1, dword [rdi+44]
	vmovdqu yword [rsp+64], ymm1
	vmovdqu ymm1, yword [rel .constants+64]
	vmovdqu yword [rsp+96], ymm1
	vmovdqa ymm1, ymm0
	vmovdqu yword [rsp+128], ymm0
	vmovdqu ymm0, yword [rel .constants+96]
	vmovdqu yword [rsp+160], ymm0
	vmovdqu ymm0, yword [rel .constants+128]
	vmovdqu yword [rsp+192], ymm0
	vpbroadcastd ymm0, dword [rdi]
	vmovdqu yword [rsp+224], ymm0
	vmovdqu ymm0, yword [rel .constants+160]
	vmovdqu yword [rsp+256], ymm0
	vpbroadcastd ymm0, dword [rdi+4]
	vmovdqu yword [rsp+288], ymm0
	vpbroadcastd ymm0, dword [rdi+8]
	vmovdqu yword [rsp+320], ymm0
	vpbroadcastd ymm0, dword [rdi+12]
	vmovdqu yword [rsp+352], ymm0
	vpbroadcastd ymm0, dword [rdi+16]
	vmovdqu yword [rsp+384], ymm0
	vpbroadcastd ymm0, dword [rdi+36]
	vmovdqu yword [rsp+416], ymm0
	vpbroadcastd ymm0, dword [rdi+20]
	vmovdqu yword [rsp+448], ymm0
	vpbroadcastd ymm0, dword [rdi+40]
	vmovdqu yword [rsp+480], ymm0
	vpbroadcastd ymm0, dword [rdi+28]
	vmovdqu yword [rsp+512], ymm0
	vpbroadcastd ymm0, dword [rdi+24]
	vmovdqu yword [rsp+544], ymm0
	vpbroadcastd ymm0, dword [rdi+44]
	vmovdqu yword [rsp+576], ymm0
	vmovdqu yword [rsp+608], ymm1
	vmovdqu ymm1, yword [rsp+32]
	vmovdqu ymm0, yword [rsp+64]
	mov eax, 10
.head59 equ $ - fs_chacha20poly1305_chacha_loop16_avx2_12b8bae14bd9
	vpaddd ymm4, ymm15, ymm4
	vpaddd ymm9, ymm13, ymm9
	vpxor ymm12, ymm12, ymm9
	vpxor ymm1, ymm4, ymm1
	vpshufb ymm1, ymm1, yword [rel .constants+192]
	vpshufb ymm12, ymm12, yword [rel .constants+192]
	vpaddd ymm5, ymm7, ymm5
	vpaddd ymm8, ymm12, ymm8
	vpxor ymm13, ymm13, ymm8
	vpxor ymm11, ymm11, ymm5
	vpaddd ymm2, ymm2, ymm1
	vpxor ymm15, ymm15, ymm2
	vmovdqu yword [rsp+32], ymm2
	vpsrld ymm2, ymm13, 20
	vpshufb ymm11, ymm11, yword [rel .constants+192]
	vpslld ymm13, ymm13, 12
	vpor ymm13, ymm13, ymm2
	vpaddd ymm9, ymm13, ymm9
	vpaddd ymm10, ymm14, ymm10
	vpxor ymm12, ymm12, ymm9
	vpshufb ymm12, ymm12, yword [rel .constants+224]
	vpaddd ymm8, ymm12, ymm8
	vpaddd ymm6, ymm11, ymm6
	vpxor ymm7, ymm7, ymm6
	vpslld ymm2, ymm7, 12
	vpsrld ymm7, ymm7, 20
	vpor ymm7, ymm7, ymm2
	vpaddd ymm5, ymm7, ymm5
	vpxor ymm0, ymm10, ymm0
	vpslld ymm2, ymm15, 12
	vpshufb ymm0, ymm0, yword [rel .constants+192]
	vpsrld ymm15, ymm15, 20
	vpor ymm15, ymm15, ymm2
	vpaddd ymm3, ymm3, ymm0
	vpxor ymm13, ymm13, ymm8
	vpsrld ymm2, ymm13, 25
	vpslld ymm13, ymm13, 7
	vmovdqu yword [rsp+64], ymm8
	vmovdqu ymm8, yword [rsp+96]
	vpaddd ymm8, ymm8, yword [rsp+224]
	vpxor ymm11, ymm11, ymm5
	vmovdqu yword [rsp+640], ymm12
	vpxor ymm12, ymm8, yword [rsp+608]
	vpor ymm13, ymm13, ymm2
	vpshufb ymm2, ymm12, yword [rel .constants+192]
	vpshufb ymm11, ymm11, yword [rel .constants+224]
	vpaddd ymm6, ymm11, ymm6
	vpxor ymm7, ymm7, ymm6
	vpaddd ymm4, ymm15, ymm4
	vpxor ymm1, ymm4, ymm1
	vpxor ymm14, ymm14, ymm3
	vmovdqu ymm12, yword [rsp+160]
	vpaddd ymm12, ymm12, yword [rsp+288]
	vmovdqu yword [rsp+672], ymm6
	vpxor ymm6, ymm12, yword [rsp+416]
	vpshufb ymm6, ymm6, yword [rel .constants+192]
	vpshufb ymm1, ymm1, yword [rel .constants+224]
	vmovdqu yword [rsp+704], ymm11
	vpaddd ymm11, ymm6, yword [rsp+448]
	vmovdqu yword [rsp+736], ymm4
	vpsrld ymm4, ymm14, 20
	vpslld ymm14, ymm14, 12
	vpor ymm14, ymm14, ymm4
	vpxor ymm4, ymm11, yword [rsp+288]
	vmovdqu yword [rsp+768], ymm9
	vpaddd ymm9, ymm2, yword [rsp+384]
	vmovdqu yword [rsp+800], ymm5
	vpsrld ymm5, ymm4, 20
	vpslld ymm4, ymm4, 12
	vpor ymm5, ymm5, ymm4
	vpxor ymm4, ymm9, yword [rsp+224]
	vmovdqu yword [rsp+832], ymm1
	vpaddd ymm1, ymm1, yword [rsp+32]
	vpaddd ymm10, ymm14, ymm10
	vpxor ymm15, ymm15, ymm1
	vmovdqu yword [rsp+32], ymm1
	vpsrld ymm1, ymm7, 25
	vpslld ymm7, ymm7, 7
	vpor ymm7, ymm7, ymm1
	vpsrld ymm1, ymm15, 25
	vpslld ymm15, ymm15, 7
	vpaddd ymm12, ymm12, ymm5
	vmovdqu yword [rsp+864], ymm7
	vpslld ymm7, ymm4, 12
	vpor ymm15, ymm15, ymm1
	vpxor ymm0, ymm10, ymm0
	vmovdqu ymm1, yword [rsp+192]
	vpaddd ymm1, ymm1, yword [rsp+320]
	vpxor ymm6, ymm12, ymm6
	vpsrld ymm4, ymm4, 20
	vpor ymm4, ymm7, ymm4
	vpxor ymm7, ymm1, yword [rsp+480]
	vpshufb ymm7, ymm7, yword [rel .constants+192]
	vpshufb ymm0, ymm0, yword [rel .constants+224]
	vpaddd ymm8, ymm8, ymm4
	vpshufb ymm6, ymm6, yword [rel .constants+224]
	vmovdqu yword [rsp+896], ymm12
	vmovdqu ymm12, yword [rsp+256]
	vpaddd ymm12, ymm12, yword [rsp+352]
	vpxor ymm2, ymm8, ymm2
	vpshufb ymm2, ymm2, yword [rel .constants+224]
	vpaddd ymm9, ymm9, ymm2
	vpxor ymm4, ymm9, ymm4
	vmovdqu yword [rsp+928], ymm9
	vpxor ymm9, ymm12, yword [rsp+576]
	vpshufb ymm9, ymm9, yword [rel .constants+192]
	vmovdqu yword [rsp+960], ymm2
	vpaddd ymm2, ymm9, yword [rsp+512]
	vpaddd ymm3, ymm3, ymm0
	vpxor ymm14, ymm14, ymm3
	vmovdqu yword [rsp+992], ymm8
	vpaddd ymm8, ymm7, yword [rsp+544]
	vmovdqu yword [rsp+1024], ymm10
	vpxor ymm10, ymm8, yword [rsp+320]
	vmovdqu yword [rsp+1056], ymm3
	vpxor ymm3, ymm2, yword [rsp+352]
	vpaddd ymm11, ymm11, ymm6
	vpxor ymm5, ymm11, ymm5
	vmovdqu yword [rsp+1088], ymm11
	vpslld ymm11, ymm10, 12
	vpsrld ymm10, ymm10, 20
	vpor ymm11, ymm11, ymm10
	vpslld ymm10, ymm14, 7
	vpsrld ymm14, ymm14, 25
	vpor ymm14, ymm14, ymm10
	vpsrld ymm10, ymm3, 20
	vmovdqu yword [rsp+1120], ymm6
	vpsrld ymm6, ymm5, 25
	vpslld ymm5, ymm5, 7
	vpor ymm6, ymm6, ymm5
	vpaddd ymm1, ymm11, ymm1
	vpaddd ymm5, ymm13, yword [rsp+800]
	vpxor ymm0, ymm5, ymm0
	vpxor ymm7, ymm7, ymm1
	vpslld ymm3, ymm3, 12
	vpshufb ymm7, ymm7, yword [rel .constants+224]
	vpaddd ymm8, ymm8, ymm7
	vpxor ymm11, ymm11, ymm8
	vpshufb ymm0, ymm0, yword [rel .constants+192]
	vmovdqu yword [rsp+800], ymm7
	vpaddd ymm7, ymm0, yword [rsp+32]
	vpxor ymm13, ymm13, ymm7
	vmovdqu yword [rsp+32], ymm1
	vpaddd ymm1, ymm15, yword [rsp+768]
	vpor ymm3, ymm10, ymm3
	vpaddd ymm10, ymm12, ymm3
	vpxor ymm9, ymm10, ymm9
	vpshufb ymm12, ymm9, yword [rel .constants+224]
	vpaddd ymm9, ymm14, yword [rsp+736]
	vpaddd ymm2, ymm12, ymm2
	vpxor ymm3, ymm3, ymm2
	vmovdqu yword [rsp+736], ymm10
	vpslld ymm10, ymm11, 7
	vpsrld ymm11, ymm11, 25
	vpor ymm10, ymm11, ymm10
	vpslld ymm11, ymm3, 7
	vpsrld ymm3, ymm3, 25
	vmovdqu yword [rsp+768], ymm2
	vpslld ymm2, ymm4, 7
	vpsrld ymm4, ymm4, 25
	vmovdqu yword [rsp+1152], ymm8
	vpslld ymm8, ymm13, 12
	vpsrld ymm13, ymm13, 20
	vpor ymm13, ymm13, ymm8
	vpaddd ymm5, ymm13, ymm5
	vpxor ymm0, ymm5, ymm0
	vpshufb ymm0, ymm0, yword [rel .constants+224]
	vpor ymm8, ymm11, ymm3
	vpor ymm3, ymm4, ymm2
	vpxor ymm11, ymm9, yword [rsp+640]
	vpxor ymm2, ymm1, yword [rsp+704]
	vpshufb ymm4, ymm11, yword [rel .constants+192]
	vpshufb ymm11, ymm2, yword [rel .constants+192]
	vpaddd ymm2, ymm11, yword [rsp+1056]
	vmovdqu yword [rsp+640], ymm5
	vpaddd ymm5, ymm4, yword [rsp+672]
	vpxor ymm15, ymm15, ymm2
	vmovdqu yword [rsp+672], ymm3
	vpslld ymm3, ymm15, 12
	vpsrld ymm15, ymm15, 20
	vpor ymm15, ymm15, ymm3
	vpaddd ymm1, ymm15, ymm1
	vpxor ymm14, ymm14, ymm5
	vpslld ymm3, ymm14, 12
	vpsrld ymm14, ymm14, 20
	vpor ymm14, ymm14, ymm3
	vpxor ymm11, ymm11, ymm1
	vpshufb ymm11, ymm11, yword [rel .constants+224]
	vpaddd ymm7, ymm7, ymm0
	vpaddd ymm9, ymm14, ymm9
	vmovdqu ymm3, yword [rsp+1024]
	vpaddd ymm3, ymm3, yword [rsp+864]
	vpxor ymm4, ymm9, ymm4
	vpaddd ymm2, ymm11, ymm2
	vpxor ymm15, ymm15, ymm2
	vmovdqu yword [rsp+704], ymm0
	vpaddd ymm0, ymm6, yword [rsp+992]
	vmovdqu yword [rsp+992], ymm1
	vpxor ymm1, ymm3, yword [rsp+832]
	vpshufb ymm1, ymm1, yword [rel .constants+192]
	vmovdqu yword [rsp+832], ymm2
	vpaddd ymm2, ymm1, yword [rsp+64]
	vpxor ymm13, ymm13, ymm7
	vmovdqu yword [rsp+64], ymm7
	vpaddd ymm7, ymm10, yword [rsp+896]
	vpxor ymm12, ymm12, ymm0
	vpshufb ymm12, ymm12, yword [rel .constants+192]
	vmovdqu yword [rsp+896], ymm9
	vpxor ymm9, ymm7, yword [rsp+960]
	vmovdqu yword [rsp+960], ymm11
	vpxor ymm11, ymm2, yword [rsp+864]
	vpshufb ymm4, ymm4, yword [rel .constants+224]
	vpaddd ymm5, ymm5, ymm4
	vpxor ymm14, ymm14, ymm5
	vmovdqu yword [rsp+864], ymm4
	vpslld ymm4, ymm11, 12
	vpsrld ymm11, ymm11, 20
	vpshufb ymm9, ymm9, yword [rel .constants+192]
	vmovdqu yword [rsp+1024], ymm5
	vpaddd ymm5, ymm12, yword [rsp+1152]
	vpxor ymm6, ymm6, ymm5
	vpor ymm4, ymm11, ymm4
	vpaddd ymm3, ymm4, ymm3
	vpxor ymm1, ymm3, ymm1
	vpshufb ymm1, ymm1, yword [rel .constants+224]
	vpsrld ymm11, ymm6, 20
	vpslld ymm6, ymm6, 12
	vmovdqu yword [rsp+1056], ymm3
	vpaddd ymm3, ymm9, yword [rsp+768]
	vpxor ymm10, ymm10, ymm3
	vmovdqu yword [rsp+768], ymm4
	vpslld ymm4, ymm10, 12
	vpsrld ymm10, ymm10, 20
	vpor ymm4, ymm10, ymm4
	vpaddd ymm10, ymm7, ymm4
	vpxor ymm7, ymm10, ymm9
	vpshufb ymm9, ymm7, yword [rel .constants+224]
	vpor ymm7, ymm11, ymm6
	vpaddd ymm0, ymm7, ymm0
	vpaddd ymm6, ymm8, yword [rsp+32]
	vmovdqu ymm11, yword [rsp+736]
	vpaddd ymm11, ymm11, yword [rsp+672]
	vmovdqu yword [rsp+160], ymm10
	vpxor ymm10, ymm6, yword [rsp+1120]
	vmovdqu yword [rsp+32], ymm6
	vpxor ymm6, ymm11, yword [rsp+800]
	vpxor ymm12, ymm12, ymm0
	vpshufb ymm10, ymm10, yword [rel .constants+192]
	vpshufb ymm12, ymm12, yword [rel .constants+224]
	vpaddd ymm5, ymm12, ymm5
	vmovdqu yword [rsp+96], ymm0
	vpslld ymm0, ymm13, 7
	vpshufb ymm6, ymm6, yword [rel .constants+192]
	vpaddd ymm2, ymm2, ymm1
	vmovdqu yword [rsp+736], ymm1
	vpsrld ymm1, ymm15, 25
	vmovdqu yword [rsp+576], ymm12
	vpslld ymm12, ymm14, 7
	vpsrld ymm13, ymm13, 25
	vpor ymm13, ymm13, ymm0
	vpaddd ymm0, ymm10, yword [rsp+928]
	vpslld ymm15, ymm15, 7
	vpsrld ymm14, ymm14, 25
	vpor ymm15, ymm15, ymm1
	vpxor ymm1, ymm8, ymm0
	vpaddd ymm8, ymm6, yword [rsp+1088]
	vpxor ymm7, ymm7, ymm5
	vmovdqu yword [rsp+544], ymm5
	vpxor ymm5, ymm8, yword [rsp+672]
	vpaddd ymm3, ymm9, ymm3
	vmovdqu yword [rsp+608], ymm9
	vpslld ymm9, ymm1, 12
	vpxor ymm4, ymm4, ymm3
	vmovdqu yword [rsp+512], ymm3
	vpsrld ymm3, ymm7, 25
	vpsrld ymm1, ymm1, 20
	vpslld ymm7, ymm7, 7
	vpor ymm3, ymm7, ymm3
	vpsrld ymm7, ymm5, 20
	vpor ymm1, ymm9, ymm1
	vpslld ymm5, ymm5, 12
	vpor ymm7, ymm7, ymm5
	vpaddd ymm5, ymm11, ymm7
	vpaddd ymm9, ymm1, yword [rsp+32]
	vpxor ymm6, ymm6, ymm5
	vpsrld ymm11, ymm4, 25
	vpslld ymm4, ymm4, 7
	vpxor ymm10, ymm10, ymm9
	vpor ymm4, ymm11, ymm4
	vpshufb ymm10, ymm10, yword [rel .constants+224]
	vmovdqu ymm11, yword [rel .constants+224]
	vpshufb ymm6, ymm6, ymm11
	vpaddd ymm8, ymm8, ymm6
	vpxor ymm7, ymm8, ymm7
	vpslld ymm11, ymm7, 7
	vpsrld ymm7, ymm7, 25
	vpor ymm11, ymm11, ymm7
	vpaddd ymm0, ymm10, ymm0
	vpxor ymm7, ymm1, ymm0
	vpslld ymm1, ymm7, 7
	vpsrld ymm7, ymm7, 25
	vpor ymm14, ymm14, ymm12
	vpor ymm1, ymm7, ymm1
	vpxor ymm7, ymm2, yword [rsp+768]
	vpslld ymm12, ymm7, 7
	vpsrld ymm7, ymm7, 25
	vpor ymm7, ymm12, ymm7
	vmovdqu yword [rsp+224], ymm11
	vmovdqu yword [rsp+416], ymm10
	vmovdqu yword [rsp+192], ymm9
	vmovdqu yword [rsp+448], ymm8
	vmovdqu yword [rsp+480], ymm6
	vmovdqu yword [rsp+256], ymm5
	vmovdqu yword [rsp+320], ymm4
	vmovdqu yword [rsp+288], ymm3
	vmovdqu yword [rsp+352], ymm1
	vmovdqu yword [rsp+384], ymm0
	vmovdqu ymm5, yword [rsp+640]
	vmovdqu ymm9, yword [rsp+992]
	vmovdqu ymm4, yword [rsp+896]
	vmovdqu ymm10, yword [rsp+1056]
	vmovdqu ymm6, yword [rsp+1024]
	vmovdqa ymm8, ymm2
	vmovdqu ymm2, yword [rsp+64]
	vmovdqu ymm3, yword [rsp+832]
	vmovdqu ymm11, yword [rsp+960]
	vmovdqu ymm12, yword [rsp+864]
	vmovdqu ymm1, yword [rsp+736]
	vmovdqu ymm0, yword [rsp+704]
	dec eax
	jnz fs_chacha20poly1305_chacha_loop16_avx2_12b8bae14bd9 + .head59
	vpaddd ymm5, ymm5, yword [rel .constants+64]
	vpaddd ymm9, ymm9, yword [rel .constants+96]
	vpaddd ymm4, ymm4, yword [rel .constants+128]
	vpaddd ymm10, ymm10, yword [rel .constants+160]
	vmovdqu yword [rsp+32], ymm0
	vpbroadcastd ymm0, dword [rdi]
	vpaddd ymm7, ymm7, ymm0
	vpbroadcastd ymm0, dword [rdi+4]
	vpaddd ymm13, ymm13, ymm0
	vpbroadcastd ymm0, dword [rdi+8]
	vpaddd ymm15, ymm15, ymm0
	vpbroadcastd ymm0, dword [rdi+12]
	vpaddd ymm14, ymm14, ymm0
	vpunpckldq ymm0, ymm5, ymm9
	vpunpckhdq ymm5, ymm5, ymm9
	vpunpckldq ymm9, ymm4, ymm10
	vpunpckhdq ymm4, ymm4, ymm10
	vpunpcklqdq ymm10, ymm0, ymm9
	vpunpckhqdq ymm0, ymm0, ymm9
	vpunpcklqdq ymm9, ymm5, ymm4
	vpunpckhqdq ymm4, ymm5, ymm4
	vpunpckldq ymm5, ymm7, ymm13
	vpunpckhdq ymm7, ymm7, ymm13
	vpunpckldq ymm13, ymm15, ymm14
	vpunpckhdq ymm14, ymm15, ymm14
	vpunpcklqdq ymm15, ymm5, ymm13
	vpunpckhqdq ymm5, ymm5, ymm13
	vpunpcklqdq ymm13, ymm7, ymm14
	vpunpckhqdq ymm7, ymm7, ymm14
	vinserti128 ymm14, ymm10, xmm15, 1
	vperm2i128 ymm10, ymm10, ymm15, 49
	vpxor ymm14, ymm14, yword [rsi]
	vpxor ymm10, ymm10, yword [rsi+256]
	vmovdqu yword [rdx+256], ymm10
	vinserti128 ymm10, ymm0, xmm5, 1
	vperm2i128 ymm0, ymm0, ymm5, 49
	vpxor ymm5, ymm10, yword [rsi+64]
	vmovdqu yword [rdx+64], ymm5
	vpxor ymm0, ymm0, yword [rsi+320]
	vmovdqu yword [rdx+320], ymm0
	vinserti128 ymm0, ymm9, xmm13, 1
	vpbroadcastd ymm5, dword [rdi+16]
	vpaddd ymm6, ymm6, ymm5
	vpbroadcastd ymm10, dword [rdi+20]
	vpaddd ymm8, ymm10, ymm8
	vpbroadcastd ymm15, dword [rdi+24]
	vpaddd ymm2, ymm15, ymm2
	vpbroadcastd ymm15, dword [rdi+28]
	vpaddd ymm3, ymm15, ymm3
	vperm2i128 ymm9, ymm9, ymm13, 49
	vpxor ymm0, ymm0, yword [rsi+128]
	vmovdqu yword [rdx+128], ymm0
	vpxor ymm0, ymm9, yword [rsi+384]
	vmovdqu yword [rdx+384], ymm0
	vinserti128 ymm0, ymm4, xmm7, 1
	vperm2i128 ymm4, ymm4, ymm7, 49
	vpxor ymm0, ymm0, yword [rsi+192]
	vpaddd ymm7, ymm11, yword [rsp]
	vpbroadcastd ymm9, dword [rdi+36]
	vpaddd ymm11, ymm12, ymm9
	vpbroadcastd ymm12, dword [rdi+40]
	vpaddd ymm1, ymm12, ymm1
	vmovdqu yword [rdx+192], ymm0
	vpxor ymm0, ymm4, yword [rsi+448]
	vmovdqu yword [rdx+448], ymm0
	vpunpckldq ymm0, ymm6, ymm8
	vpunpckhdq ymm4, ymm6, ymm8
	vpunpckhdq ymm6, ymm2, ymm3
	vpunpckldq ymm2, ymm2, ymm3
	vpunpcklqdq ymm3, ymm0, ymm2
	vpunpckhqdq ymm0, ymm0, ymm2
	vpunpcklqdq ymm2, ymm4, ymm6
	vpbroadcastd ymm8, dword [rdi+44]
	vpaddd ymm13, ymm8, yword [rsp+32]
	vpunpckhqdq ymm4, ymm4, ymm6
	vpunpckldq ymm6, ymm7, ymm11
	vpunpckhdq ymm7, ymm7, ymm11
	vpunpckldq ymm11, ymm1, ymm13
	vpunpckhdq ymm1, ymm1, ymm13
	vpunpcklqdq ymm13, ymm6, ymm11
	vpunpckhqdq ymm6, ymm6, ymm11
	vpunpcklqdq ymm11, ymm7, ymm1
	vpunpckhqdq ymm1, ymm7, ymm1
	vinserti128 ymm7, ymm3, xmm13, 1
	vperm2i128 ymm3, ymm3, ymm13, 49
	vpxor ymm7, ymm7, yword [rsi+32]
	vpxor ymm3, ymm3, yword [rsi+288]
	vmovdqu yword [rdx+288], ymm3
	vinserti128 ymm3, ymm0, xmm6, 1
	vperm2i128 ymm0, ymm0, ymm6, 49
	vpxor ymm3, ymm3, yword [rsi+96]
	vmovdqu yword [rdx+96], ymm3
	vpxor ymm0, ymm0, yword [rsi+352]
	vmovdqu yword [rdx+352], ymm0
	vinserti128 ymm0, ymm2, xmm11, 1
	vmovdqu ymm3, yword [rsp+96]
	vpaddd ymm3, ymm3, yword [rel .constants+64]
	vmovdqu ymm6, yword [rsp+160]
	vpaddd ymm6, ymm6, yword [rel .constants+96]
	vmovdqu ymm13, yword [rsp+192]
	vpaddd ymm13, ymm13, yword [rel .constants+128]
	vmovdqu ymm8, yword [rel .constants+160]
	vpaddd ymm8, ymm8, yword [rsp+256]
	vperm2i128 ymm2, ymm2, ymm11, 49
	vpxor ymm0, ymm0, yword [rsi+160]
	vmovdqu yword [rdx+160], ymm0
	vpxor ymm0, ymm2, yword [rsi+416]
	vmovdqu yword [rdx+416], ymm0
	vinserti128 ymm0, ymm4, xmm1, 1
	vperm2i128 ymm1, ymm4, ymm1, 49
	vpxor ymm0, ymm0, yword [rsi+224]
	vpbroadcastd ymm2, dword [rdi]
	vpaddd ymm2, ymm2, yword [rsp+224]
	vpbroadcastd ymm4, dword [rdi+4]
	vpaddd ymm4, ymm4, yword [rsp+288]
	vpunpckhdq ymm11, ymm3, ymm6
	vpunpckldq ymm12, ymm13, ymm8
	vpunpckhdq ymm8, ymm13, ymm8
	vpbroadcastd ymm13, dword [rdi+8]
	vpaddd ymm13, ymm13, yword [rsp+320]
	vpbroadcastd ymm9, dword [rdi+12]
	vpaddd ymm9, ymm9, yword [rsp+352]
	vmovdqu yword [rdx+224], ymm0
	vpxor ymm1, ymm1, yword [rsi+480]
	vmovdqu yword [rdx+480], ymm1
	vpunpckldq ymm1, ymm3, ymm6
	vpunpcklqdq ymm0, ymm1, ymm12
	vpunpckhqdq ymm1, ymm1, ymm12
	vpunpcklqdq ymm3, ymm11, ymm8
	vpunpckhqdq ymm6, ymm11, ymm8
	vpunpckldq ymm8, ymm2, ymm4
	vpunpckhdq ymm2, ymm2, ymm4
	vpunpckldq ymm4, ymm13, ymm9
	vpunpckhdq ymm9, ymm13, ymm9
	vpunpcklqdq ymm11, ymm8, ymm4
	vpunpckhqdq ymm4, ymm8, ymm4
	vpunpcklqdq ymm8, ymm2, ymm9
	vpunpckhqdq ymm2, ymm2, ymm9
	vinserti128 ymm9, ymm0, xmm11, 1
	vperm2i128 ymm0, ymm0, ymm11, 49
	vpxor ymm9, ymm9, yword [rsi+512]
	vmovdqu yword [rdx+512], ymm9
	vpxor ymm0, ymm0, yword [rsi+768]
	vmovdqu yword [rdx+768], ymm0
	vinserti128 ymm0, ymm1, xmm4, 1
	vperm2i128 ymm1, ymm1, ymm4, 49
	vpxor ymm0, ymm0, yword [rsi+576]
	vmovdqu yword [rdx+576], ymm0
	vpxor ymm1, ymm1, yword [rsi+832]
	vmovdqu yword [rdx+832], ymm1
	vinserti128 ymm1, ymm3, xmm8, 1
	vpaddd ymm0, ymm5, yword [rsp+384]
	vpaddd ymm4, ymm10, yword [rsp+448]
	vpbroadcastd ymm5, dword [rdi+24]
	vpaddd ymm5, ymm5, yword [rsp+544]
	vpaddd ymm9, ymm15, yword [rsp+512]
	vmovdqu yword [rdx], ymm14
	vperm2i128 ymm3, ymm3, ymm8, 49
	vpxor ymm1, ymm1, yword [rsi+640]
	vmovdqu yword [rdx+640], ymm1
	vpunpckldq ymm1, ymm0, ymm4
	vpunpckhdq ymm0, ymm0, ymm4
	vpunpckldq ymm4, ymm5, ymm9
	vpunpckhdq ymm5, ymm5, ymm9
	vpunpcklqdq ymm8, ymm1, ymm4
	vmovdqu ymm9, yword [rsp+608]
	vpaddd ymm9, ymm9, yword [rsp+128]
	vpbroadcastd ymm10, dword [rdi+36]
	vpaddd ymm10, ymm10, yword [rsp+416]
	vpbroadcastd ymm11, dword [rdi+40]
	vpaddd ymm11, ymm11, yword [rsp+480]
	vpbroadcastd ymm12, dword [rdi+44]
	vpaddd ymm12, ymm12, yword [rsp+576]
	vpunpckldq ymm13, ymm9, ymm10
	vmovdqu yword [rdx+32], ymm7
	vpunpckhqdq ymm1, ymm1, ymm4
	vpunpckldq ymm4, ymm11, ymm12
	vpxor ymm3, ymm3, yword [rsi+896]
	vpunpckhdq ymm7, ymm9, ymm10
	vpunpckhdq ymm9, ymm11, ymm12
	vpunpcklqdq ymm10, ymm0, ymm5
	vpunpckhqdq ymm5, ymm0, ymm5
	vpunpcklqdq ymm0, ymm13, ymm4
	vpunpckhqdq ymm4, ymm13, ymm4
	vmovdqu yword [rdx+896], ymm3
	vpunpcklqdq ymm3, ymm7, ymm9
	vpunpckhqdq ymm7, ymm7, ymm9
	vperm2i128 ymm9, ymm8, ymm0, 49
	vperm2i128 ymm11, ymm6, ymm2, 49
	vinserti128 ymm2, ymm6, xmm2, 1
	vinserti128 ymm0, ymm8, xmm0, 1
	vpxor ymm2, ymm2, yword [rsi+704]
	vpxor ymm6, ymm11, yword [rsi+960]
	vperm2i128 ymm8, ymm1, ymm4, 49
	vpxor ymm0, ymm0, yword [rsi+544]
	vpxor ymm9, ymm9, yword [rsi+800]
	vmovdqu yword [rdx+704], ymm2
	vmovdqu yword [rdx+960], ymm6
	vperm2i128 ymm2, ymm10, ymm3, 49
	vmovdqu yword [rdx+544], ymm0
	vmovdqu yword [rdx+800], ymm9
	vinserti128 ymm1, ymm1, xmm4, 1
	vinserti128 ymm3, ymm10, xmm3, 1
	vpxor ymm4, ymm1, yword [rsi+608]
	vpxor ymm6, ymm8, yword [rsi+864]
	vperm2i128 ymm8, ymm5, ymm7, 49
	vmovdqu ymm1, yword [rsp]
	vmovdqu ymm0, yword [rel .constants+256]
	vpaddd ymm1, ymm1, ymm0
	vpaddd ymm0, ymm0, yword [rsp+128]
	vpxor ymm3, ymm3, yword [rsi+672]
	vpxor ymm2, ymm2, yword [rsi+928]
	vmovdqu yword [rdx+608], ymm4
	vmovdqu yword [rdx+864], ymm6
	vinserti128 ymm4, ymm5, xmm7, 1
	vmovdqu yword [rdx+672], ymm3
	vmovdqu yword [rdx+928], ymm2
	vpxor ymm2, ymm4, yword [rsi+736]
	vpxor ymm3, ymm8, yword [rsi+992]
	vmovdqu yword [rdx+736], ymm2
	vmovdqu yword [rdx+992], ymm3
	add rsi, 0x400
	add rdx, 0x400
	dec rcx
	jnz fs_chacha20poly1305_chacha_loop16_avx2_12b8bae14bd9 + .head4
	vbroadcasti128 ymm0, oword [rdi]
	vbroadcasti128 ymm1, oword [rdi+16]
	vmovdqu oword [rdi], xmm0
	vmovdqu oword [rdi+16], xmm1
	vbroadcasti128 ymm0, oword [rdi+32]
	vmovdqu oword [rdi+32], xmm0
	vzeroupper
	add rsp, 0x4b8
.frame1 equ $ - fs_chacha20poly1305_chacha_loop16_avx2_12b8bae14bd9
	ret
.size equ $ - fs_chacha20poly1305_chacha_loop16_avx2_12b8bae14bd9

section FIELDSMITH_READ_ONLY
	align 32, db 0
.constants:
	dq 0x0000000100000000
	dq 0x0000000300000002
	dq 0x0000000500000004
	dq 0x0000000700000006
	dq 0x0000000900000008
	dq 0x0000000b0000000a
	dq 0x0000000d0000000c
	dq 0x0000000f0000000e
	dq 0x6170786561707865
	dq 0x6170786561707865
	dq 0x6170786561707865
	dq 0x6170786561707865
	dq 0x3320646e3320646e
	dq 0x3320646e3320646e
	dq 0x3320646e3320646e
	dq 0x3320646e3320646e
	dq 0x79622d3279622d32
	dq 0x79622d3279622d32
	dq 0x79622d3279622d32
	dq 0x79622d3279622d32
	dq 0x6b2065746b206574
	dq 0x6b2065746b206574
	dq 0x6b2065746b206574
	dq 0x6b2065746b206574
	dq 0x0504070601000302
	dq 0x0d0c0f0e09080b0a
	dq 0x0504070601000302
	dq 0x0d0c0f0e09080b0a
	dq 0x0605040702010003
	dq 0x0e0d0c0f0a09080b
	dq 0x0605040702010003
	dq 0x0e0d0c0f0a09080b
	dq 0x0000001000000010
	dq 0x0000001000000010
	dq 0x0000001000000010
	dq 0x0000001000000010
section .pdata
	dd fs_chacha20poly1305_chacha_loop16_avx2_12b8bae14bd9 wrt ..imagebase
	dd fs_chacha20poly1305_chacha_loop16_avx2_12b8bae14bd9 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame0, 2, 0
	db .frame0, 0x01, 0x97, 0x00
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha_loop16_avx2_667701481a86
	align 64, int3
fs_chacha20poly1305_chacha_loop16_avx2_667701481a86:
	endbr64
	sub rsp, 0x4d8
.frame0 equ $ - fs_chacha20poly1305_chacha_loop16_avx2_667701481a86
	vpbroadcastd ymm0, dword [rdi+32]
	vpaddd ymm1, ymm0, yword [rel .constants+32]
	vpaddd ymm0, ymm0, yword [rel .constants]
.head4 equ $ - fs_chacha20poly1305_chacha_loop16_avx2_667701481a86
	vmovdqu ymm2, yword [rel .constants+64]
	vmovdqu ymm3, yword [rel .constants+96]
	vmovdqu ymm4, yword [rel .constants+128]
	vmovdqu ymm5, yword [rel .constants+160]
	vpbroadcastd ymm6, dword [rdi]
	vpbroadcastd ymm7, dword [rdi+4]
	vpbroadcastd ymm8, dword [rdi+8]
	vpbroadcastd ymm9, dword [rdi+12]
	vpbroadcastd ymm10, dword [rdi+16]
	vpbroadcastd ymm11, dword [rdi+20]
	vpbroadcastd ymm12, dword [rdi+24]
	vpbroadcastd ymm13, dword [rdi+28]
	vmovdqa ymm14, ymm0
	vpbroadcastd ymm15, dword [rdi+36]
	vmovdqu yword [rsp], ymm0
	vmovdqa ymm0, ymm1
	vmovdqu yword [rsp+32], ymm1
	vpbroadcastd ymm1, dword [rdi+40]
	vmovdqu yword [rsp+64], ymm0
	vpbroadcastd ymm0, dword [rdi+44]
	vmovdqu yword [rsp+96], ymm0
	vmovdqu ymm0, yword [rel .constants+64]
	vmovdqu yword [rsp+128], ymm0
	vmovdqu ymm0, yword [rel .constants+96]
	vmovdqu yword [rsp+160], ymm0
	vmovdqu ymm0, yword [rel .constants+128]
	vmovdqu yword [rsp+192], ymm0
	vmovdqu ymm0, yword [rel .constants+160]
	vmovdqu yword [rsp+224], ymm0
	vpbroadcastd ymm0, dword [rdi+36]
	vmovdqu yword [rsp+256], ymm0
	vpbroadcastd ymm0, dword [rdi+40]
	vmovdqu yword [rsp+288], ymm0
	vpbroadcastd ymm0, dword [rdi+44]
	vmovdqu yword [rsp+320], ymm0
	vpbroadcastd ymm0, dword [rdi]
	vmovdqu yword [rsp+352], ymm0
	vpbroadcastd ymm0, dword [rdi+4]
	vmovdqu yword [rsp+384], ymm0
	vpbroadcastd ymm0, dword [rdi+8]
	vmovdqu yword [rsp+416], ymm0
	vpbroadcastd ymm0, dword [rdi+12]
	vmovdqu yword [rsp+448], ymm0
	vpbroadcastd ymm0, dword [rdi+16]
	vmovdqu yword [rsp+480], ymm0
	vpbroadcastd ymm0, dword [rdi+20]
	vmovdqu yword [rsp+512], ymm0
	vpbroadcastd ymm0, dword [rdi+24]
	vmovdqu yword [rsp+544], ymm0
	vpbroadcastd ymm0, dword [rdi+28]
	vmovdqu yword [rsp+576], ymm0
	vmovdqu yword [rsp+608], ymm1
	vmovdqu yword [rsp+640], ymm5
	vmovdqu yword [rsp+672], ymm12
	vmovdqu yword [rsp+704], ymm13
	vmovdqu yword [rsp+736], ymm15
	vmovdqu ymm1, yword [rsp+192]
	vmovdqu ymm0, yword [rsp+224]
	vmovdqu ymm5, yword [rsp+352]
	vmovdqu ymm12, yword [rsp+384]
	vmovdqu ymm13, yword [rsp+416]
	vmovdqu ymm15, yword [rsp+448]
	mov eax, 10
.head67 equ $ - fs_chacha20poly1305_chacha_loop16_avx2_667701481a86
	vpaddd ymm2, ymm6, ymm2
	vpxor ymm14, ymm14, ymm2
	vpshufb ymm14, ymm14, yword [rel .constants+192]
	vpaddd ymm10, ymm14, ymm10
	vpaddd ymm3, ymm7, ymm3
	vpxor ymm6, ymm10, ymm6
	vmovdqu yword [rsp+192], ymm0
	vpsrld ymm0, ymm6, 20
	vpslld ymm6, ymm6, 12
	vpor ymm6, ymm6, ymm0
	vpaddd ymm2, ymm6, ymm2
	vpxor ymm0, ymm3, yword [rsp+736]
	vpshufb ymm0, ymm0, yword [rel .constants+192]
	vpxor ymm14, ymm14, ymm2
	vpshufb ymm14, ymm14, yword [rel .constants+224]
	vpaddd ymm10, ymm14, ymm10
	vpaddd ymm4, ymm8, ymm4
	vmovdqu yword [rsp+224], ymm14
	vmovdqu ymm14, yword [rsp+608]
	vpxor ymm14, ymm14, ymm4
	vpaddd ymm11, ymm11, ymm0
	vpxor ymm7, ymm11, ymm7
	vmovdqu yword [rsp+352], ymm2
	vpsrld ymm2, ymm7, 20
	vpslld ymm7, ymm7, 12
	vpor ymm7, ymm7, ymm2
	vpaddd ymm3, ymm7, ymm3
	vpxor ymm2, ymm3, ymm0
	vpshufb ymm0, ymm2, yword [rel .constants+224]
	vpshufb ymm2, ymm14, yword [rel .constants+192]
	vpaddd ymm11, ymm11, ymm0
	vpxor ymm6, ymm10, ymm6
	vpxor ymm7, ymm11, ymm7
	vpaddd ymm14, ymm2, yword [rsp+672]
	vpxor ymm8, ymm14, ymm8
	vmovdqu yword [rsp+384], ymm10
	vpslld ymm10, ymm8, 12
	vmovdqu yword [rsp+416], ymm0
	vpaddd ymm0, ymm5, yword [rsp+128]
	vpsrld ymm8, ymm8, 20
	vpor ymm8, ymm10, ymm8
	vpsrld ymm10, ymm6, 25
	vpslld ymm6, ymm6, 7
	vmovdqu yword [rsp+448], ymm11
	vpaddd ymm11, ymm9, yword [rsp+640]
	vmovdqu yword [rsp+768], ymm3
	vpxor ymm3, ymm11, yword [rsp+96]
	vpaddd ymm4, ymm8, ymm4
	vpshufb ymm3, ymm3, yword [rel .constants+192]
	vpor ymm6, ymm10, ymm6
	vpxor ymm10, ymm0, yword [rsp+64]
	vmovdqu yword [rsp+800], ymm6
	vmovdqu ymm6, yword [rsp+704]
	vpaddd ymm6, ymm6, ymm3
	vpaddd ymm1, ymm13, ymm1
	vpshufb ymm10, ymm10, yword [rel .constants+192]
	vpxor ymm9, ymm9, ymm6
	vmovdqu yword [rsp+832], ymm13
	vpsrld ymm13, ymm9, 20
	vpslld ymm9, ymm9, 12
	vpxor ymm2, ymm4, ymm2
	vpshufb ymm2, ymm2, yword [rel .constants+224]
	vpaddd ymm14, ymm14, ymm2
	vpor ymm9, ymm13, ymm9
	vpaddd ymm11, ymm11, ymm9
	vpslld ymm13, ymm7, 7
	vmovdqu yword [rsp+864], ymm4
	vpaddd ymm4, ymm12, yword [rsp+160]
	vmovdqu yword [rsp+896], ymm2
	vpxor ymm2, ymm4, yword [rsp+256]
	vpsrld ymm7, ymm7, 25
	vpxor ymm3, ymm11, ymm3
	vmovdqu yword [rsp+928], ymm11
	vpaddd ymm11, ymm10, yword [rsp+480]
	vpor ymm7, ymm13, ymm7
	vpshufb ymm3, ymm3, yword [rel .constants+224]
	vpaddd ymm6, ymm6, ymm3
	vpxor ymm9, ymm9, ymm6
	vpxor ymm5, ymm11, ymm5
	vpsrld ymm13, ymm9, 25
	vpslld ymm9, ymm9, 7
	vmovdqu yword [rsp+960], ymm6
	vpxor ymm6, ymm1, yword [rsp+288]
	vpxor ymm8, ymm14, ymm8
	vpor ymm9, ymm13, ymm9
	vpslld ymm13, ymm5, 12
	vpsrld ymm5, ymm5, 20
	vpshufb ymm2, ymm2, yword [rel .constants+192]
	vpor ymm5, ymm13, ymm5
	vpaddd ymm13, ymm2, yword [rsp+512]
	vpaddd ymm0, ymm5, ymm0
	vpxor ymm10, ymm10, ymm0
	vpshufb ymm10, ymm10, yword [rel .constants+224]
	vpxor ymm12, ymm13, ymm12
	vmovdqu yword [rsp+992], ymm0
	vpsrld ymm0, ymm12, 20
	vpaddd ymm11, ymm11, ymm10
	vpslld ymm12, ymm12, 12
	vpor ymm12, ymm12, ymm0
	vpaddd ymm0, ymm15, yword [rsp+192]
	vpaddd ymm4, ymm12, ymm4
	vpshufb ymm6, ymm6, yword [rel .constants+192]
	vpxor ymm2, ymm4, ymm2
	vpshufb ymm2, ymm2, yword [rel .constants+224]
	vmovdqu yword [rsp+192], ymm10
	vpxor ymm10, ymm0, yword [rsp+320]
	vmovdqu yword [rsp+1024], ymm4
	vpaddd ymm4, ymm6, yword [rsp+544]
	vpaddd ymm13, ymm13, ymm2
	vpxor ymm12, ymm13, ymm12
	vmovdqu yword [rsp+1056], ymm13
	vpxor ymm13, ymm4, yword [rsp+832]
	vmovdqu yword [rsp+832], ymm2
	vpslld ymm2, ymm13, 12
	vpsrld ymm13, ymm13, 20
	vpshufb ymm10, ymm10, yword [rel .constants+192]
	vpor ymm13, ymm13, ymm2
	vpaddd ymm2, ymm7, yword [rsp+352]
	vpaddd ymm1, ymm13, ymm1
	vpxor ymm6, ymm6, ymm1
	vpshufb ymm6, ymm6, yword [rel .constants+224]
	vmovdqu yword [rsp+352], ymm1
	vpaddd ymm1, ymm10, yword [rsp+576]
	vpaddd ymm4, ymm6, ymm4
	vpxor ymm15, ymm15, ymm1
	vpxor ymm3, ymm3, ymm2
	vpshufb ymm3, ymm3, yword [rel .constants+192]
	vpaddd ymm14, ymm14, ymm3
	vpxor ymm7, ymm14, ymm7
	vmovdqu yword [rsp+1088], ymm6
	vpslld ymm6, ymm7, 12
	vpxor ymm13, ymm13, ymm4
	vmovdqu yword [rsp+1120], ymm4
	vpslld ymm4, ymm8, 7
	vpsrld ymm8, ymm8, 25
	vmovdqu yword [rsp+1152], ymm14
	vpslld ymm14, ymm15, 12
	vpxor ymm5, ymm11, ymm5
	vpsrld ymm15, ymm15, 20
	vmovdqu yword [rsp+1184], ymm11
	vpslld ymm11, ymm5, 7
	vpor ymm15, ymm15, ymm14
	vpaddd ymm0, ymm15, ymm0
	vpsrld ymm7, ymm7, 20
	vpslld ymm14, ymm12, 7
	vpor ymm8, ymm8, ymm4
	vpxor ymm4, ymm10, ymm0
	vpshufb ymm10, ymm4, yword [rel .constants+224]
	vpor ymm7, ymm7, ymm6
	vpaddd ymm2, ymm7, ymm2
	vpaddd ymm6, ymm10, ymm1
	vpxor ymm4, ymm3, ymm2
	vpaddd ymm3, ymm8, yword [rsp+768]
	vmovdqu ymm1, yword [rsp+224]
	vpxor ymm1, ymm3, ymm1
	vpshufb ymm1, ymm1, yword [rel .constants+192]
	vmovdqu yword [rsp+224], ymm2
	vpaddd ymm2, ymm1, yword [rsp+960]
	vpxor ymm15, ymm15, ymm6
	vmovdqu yword [rsp+768], ymm6
	vpsrld ymm6, ymm15, 25
	vpsrld ymm5, ymm5, 25
	vpor ymm5, ymm11, ymm5
	vpxor ymm8, ymm8, ymm2
	vpslld ymm11, ymm8, 12
	vpsrld ymm8, ymm8, 20
	vpor ymm8, ymm11, ymm8
	vpaddd ymm3, ymm8, ymm3
	vpxor ymm11, ymm3, ymm1
	vpsrld ymm12, ymm12, 25
	vpshufb ymm1, ymm11, yword [rel .constants+224]
	vmovdqu ymm11, yword [rsp+800]
	vmovdqu yword [rsp+960], ymm3
	vpaddd ymm3, ymm11, yword [rsp+928]
	vpaddd ymm2, ymm2, ymm1
	vpxor ymm8, ymm8, ymm2
	vmovdqu yword [rsp+928], ymm1
	vmovdqu ymm1, yword [rsp+896]
	vpxor ymm1, ymm3, ymm1
	vmovdqu yword [rsp+704], ymm2
	vpsrld ymm2, ymm13, 25
	vpslld ymm11, ymm8, 7
	vpshufb ymm1, ymm1, yword [rel .constants+192]
	vpsrld ymm8, ymm8, 25
	vpor ymm8, ymm11, ymm8
	vpor ymm12, ymm14, ymm12
	vpslld ymm15, ymm15, 7
	vpor ymm15, ymm15, ymm6
	vpshufb ymm14, ymm4, yword [rel .constants+224]
	vpaddd ymm4, ymm9, yword [rsp+864]
	vpaddd ymm6, ymm14, yword [rsp+1152]
	vpaddd ymm11, ymm1, yword [rsp+448]
	vmovdqu yword [rsp+448], ymm8
	vpxor ymm8, ymm4, yword [rsp+416]
	vpaddd ymm0, ymm5, ymm0
	vpxor ymm7, ymm7, ymm6
	vmovdqu yword [rsp+672], ymm6
	vpslld ymm6, ymm7, 7
	vpsrld ymm7, ymm7, 25
	vpslld ymm13, ymm13, 7
	vmovdqu yword [rsp+96], ymm14
	vpxor ymm14, ymm11, yword [rsp+800]
	vpor ymm7, ymm7, ymm6
	vpor ymm13, ymm13, ymm2
	vpslld ymm6, ymm14, 12
	vpshufb ymm2, ymm8, yword [rel .constants+192]
	vpsrld ymm8, ymm14, 20
	vpaddd ymm14, ymm2, yword [rsp+384]
	vpxor ymm9, ymm14, ymm9
	vmovdqu yword [rsp+384], ymm7
	vpxor ymm7, ymm0, yword [rsp+1088]
	vpor ymm6, ymm8, ymm6
	vpaddd ymm8, ymm12, yword [rsp+992]
	vpaddd ymm3, ymm6, ymm3
	vmovdqu yword [rsp+416], ymm0
	vpsrld ymm0, ymm9, 20
	vpxor ymm1, ymm3, ymm1
	vpslld ymm9, ymm9, 12
	vpor ymm9, ymm9, ymm0
	vpaddd ymm4, ymm9, ymm4
	vpxor ymm0, ymm4, ymm2
	vmovdqu ymm2, yword [rel .constants+224]
	vpshufb ymm0, ymm0, ymm2
	vpaddd ymm14, ymm14, ymm0
	vpshufb ymm1, ymm1, ymm2
	vpxor ymm10, ymm10, ymm8
	vpshufb ymm10, ymm10, yword [rel .constants+192]
	vmovdqu yword [rsp+736], ymm0
	vpaddd ymm0, ymm10, yword [rsp+1120]
	vpxor ymm12, ymm12, ymm0
	vmovdqu yword [rsp+640], ymm3
	vpaddd ymm3, ymm13, yword [rsp+1024]
	vmovdqu yword [rsp+800], ymm4
	vpsrld ymm4, ymm12, 20
	vpslld ymm12, ymm12, 12
	vpor ymm12, ymm12, ymm4
	vpaddd ymm11, ymm11, ymm1
	vpxor ymm6, ymm11, ymm6
	vmovdqu ymm4, yword [rel .constants+192]
	vpshufb ymm7, ymm7, ymm4
	vpaddd ymm8, ymm12, ymm8
	vpxor ymm10, ymm10, ymm8
	vpshufb ymm10, ymm10, ymm2
	vpxor ymm2, ymm3, yword [rsp+192]
	vpshufb ymm2, ymm2, ymm4
	vpaddd ymm0, ymm10, ymm0
	vmovdqu yword [rsp+608], ymm1
	vpaddd ymm1, ymm2, yword [rsp+768]
	vmovdqu yword [rsp+128], ymm8
	vpaddd ymm8, ymm15, yword [rsp+352]
	vmovdqu yword [rsp+320], ymm10
	vmovdqu ymm10, yword [rsp+832]
	vpxor ymm10, ymm10, ymm8
	vpxor ymm12, ymm12, ymm0
	vmovdqu yword [rsp+544], ymm0
	vpsrld ymm0, ymm6, 25
	vpshufb ymm4, ymm10, ymm4
	vpslld ymm6, ymm6, 7
	vpxor ymm13, ymm13, ymm1
	vpsrld ymm10, ymm13, 20
	vpslld ymm13, ymm13, 12
	vpor ymm13, ymm13, ymm10
	vpaddd ymm3, ymm13, ymm3
	vpxor ymm2, ymm3, ymm2
	vpshufb ymm2, ymm2, yword [rel .constants+224]
	vpslld ymm10, ymm12, 7
	vmovdqu yword [rsp+160], ymm3
	vpaddd ymm3, ymm4, yword [rsp+1184]
	vpaddd ymm1, ymm2, ymm1
	vpxor ymm13, ymm13, ymm1
	vmovdqu yword [rsp+576], ymm1
	vpsrld ymm1, ymm13, 25
	vmovdqu yword [rsp+64], ymm2
	vpaddd ymm2, ymm7, yword [rsp+1056]
	vpxor ymm5, ymm5, ymm2
	vpor ymm6, ymm6, ymm0
	vpxor ymm15, ymm15, ymm3
	vpslld ymm13, ymm13, 7
	vpsrld ymm12, ymm12, 25
	vpor ymm13, ymm13, ymm1
	vpslld ymm1, ymm5, 12
	vpsrld ymm0, ymm15, 20
	vpslld ymm15, ymm15, 12
	vpor ymm15, ymm15, ymm0
	vpsrld ymm5, ymm5, 20
	vpor ymm5, ymm5, ymm1
	vpaddd ymm1, ymm15, ymm8
	vpxor ymm0, ymm4, ymm1
	vpshufb ymm4, ymm0, yword [rel .constants+224]
	vpaddd ymm3, ymm4, ymm3
	vpxor ymm15, ymm15, ymm3
	vpor ymm12, ymm12, ymm10
	vpsrld ymm8, ymm15, 25
	vpslld ymm15, ymm15, 7
	vpaddd ymm0, ymm5, yword [rsp+416]
	vpor ymm15, ymm15, ymm8
	vpxor ymm9, ymm14, ymm9
	vpxor ymm7, ymm7, ymm0
	vpshufb ymm7, ymm7, yword [rel .constants+224]
	vpsrld ymm8, ymm9, 25
	vpaddd ymm2, ymm7, ymm2
	vpslld ymm9, ymm9, 7
	vpor ymm9, ymm9, ymm8
	vpxor ymm5, ymm5, ymm2
	vpsrld ymm8, ymm5, 25
	vpslld ymm5, ymm5, 7
	vpor ymm5, ymm8, ymm5
	vmovdqu yword [rsp+288], ymm7
	vmovdqu yword [rsp+256], ymm4
	vmovdqu yword [rsp+480], ymm3
	vmovdqu yword [rsp+512], ymm2
	vmovdqu ymm2, yword [rsp+224]
	vmovdqu ymm3, yword [rsp+960]
	vmovdqu ymm4, yword [rsp+800]
	vmovdqu ymm7, yword [rsp+384]
	vmovdqu ymm8, yword [rsp+448]
	vmovdqa ymm10, ymm14
	vmovdqu ymm14, yword [rsp+928]
	dec eax
	jnz fs_chacha20poly1305_chacha_loop16_avx2_667701481a86 + .head67
	vpaddd ymm4, ymm4, yword [rel .constants+128]
	vmovdqu yword [rsp+192], ymm15
	vpbroadcastd ymm15, dword [rdi+4]
	vpaddd ymm7, ymm15, ymm7
	vmovdqu ymm15, yword [rel .constants+160]
	vpaddd ymm15, ymm15, yword [rsp+640]
	vmovdqu yword [rsp+224], ymm13
	vpbroadcastd ymm13, dword [rdi]
	vpaddd ymm6, ymm13, ymm6
	vpaddd ymm2, ymm2, yword [rel .constants+64]
	vpbroadcastd ymm13, dword [rdi+8]
	vpaddd ymm8, ymm13, ymm8
	vpaddd ymm3, ymm3, yword [rel .constants+96]
	vpbroadcastd ymm13, dword [rdi+12]
	vpaddd ymm9, ymm13, ymm9
	vpunpckldq ymm13, ymm2, ymm3
	vpunpckhdq ymm2, ymm2, ymm3
	vpunpckldq ymm3, ymm4, ymm15
	vpunpckhdq ymm4, ymm4, ymm15
	vpunpcklqdq ymm15, ymm13, ymm3
	vmovdqu yword [rsp+352], ymm12
	vpunpcklqdq ymm12, ymm2, ymm4
	vpunpckhqdq ymm2, ymm2, ymm4
	vpunpckldq ymm4, ymm6, ymm7
	vpunpckhdq ymm6, ymm6, ymm7
	vpunpckldq ymm7, ymm8, ymm9
	vpunpckhdq ymm8, ymm8, ymm9
	vpunpckhqdq ymm9, ymm4, ymm7
	vpunpcklqdq ymm4, ymm4, ymm7
	vpunpcklqdq ymm7, ymm6, ymm8
	vpunpckhqdq ymm6, ymm6, ymm8
	vinserti128 ymm8, ymm15, xmm4, 1
	vperm2i128 ymm4, ymm15, ymm4, 49
	vpxor ymm8, ymm8, yword [rsi]
	vpxor ymm4, ymm4, yword [rsi+256]
	vmovdqu yword [rdx+256], ymm4
	vpunpckhqdq ymm3, ymm13, ymm3
	vinserti128 ymm4, ymm3, xmm9, 1
	vperm2i128 ymm3, ymm3, ymm9, 49
	vperm2i128 ymm9, ymm12, ymm7, 49
	vpxor ymm3, ymm3, yword [rsi+320]
	vpxor ymm4, ymm4, yword [rsi+64]
	vmovdqu yword [rdx+64], ymm4
	vmovdqu yword [rdx+320], ymm3
	vinserti128 ymm3, ymm12, xmm7, 1
	vpbroadcastd ymm4, dword [rdi+16]
	vpaddd ymm7, ymm10, ymm4
	vpbroadcastd ymm10, dword [rdi+20]
	vpaddd ymm11, ymm11, ymm10
	vpbroadcastd ymm12, dword [rdi+24]
	vpaddd ymm13, ymm12, yword [rsp+672]
	vpbroadcastd ymm15, dword [rdi+28]
	vpaddd ymm15, ymm15, yword [rsp+704]
	vpxor ymm3, ymm3, yword [rsi+128]
	vmovdqu yword [rdx+128], ymm3
	vpxor ymm3, ymm9, yword [rsi+384]
	vmovdqu yword [rdx+384], ymm3
	vinserti128 ymm3, ymm2, xmm6, 1
	vpbroadcastd ymm9, dword [rdi+36]
	vpaddd ymm9, ymm9, yword [rsp+736]
	vperm2i128 ymm2, ymm2, ymm6, 49
	vpxor ymm3, ymm3, yword [rsi+192]
	vpxor ymm2, ymm2, yword [rsi+448]
	vmovdqu yword [rdx+192], ymm3
	vpaddd ymm3, ymm14, yword [rsp]
	vmovdqu yword [rdx+448], ymm2
	vpunpckldq ymm2, ymm7, ymm11
	vpunpckhdq ymm6, ymm7, ymm11
	vpunpckldq ymm7, ymm13, ymm15
	vpunpcklqdq ymm11, ymm2, ymm7
	vpbroadcastd ymm14, dword [rdi+44]
	vpaddd ymm14, ymm14, yword [rsp+96]
	vpunpckhqdq ymm2, ymm2, ymm7
	vpunpckhdq ymm7, ymm13, ymm15
	vpbroadcastd ymm13, dword [rdi+40]
	vpaddd ymm15, ymm13, yword [rsp+608]
	vpunpcklqdq ymm13, ymm6, ymm7
	vpunpckhqdq ymm6, ymm6, ymm7
	vpunpckldq ymm7, ymm3, ymm9
	vpunpckldq ymm12, ymm15, ymm14
	vpunpckhdq ymm14, ymm15, ymm14
	vpunpcklqdq ymm15, ymm7, ymm12
	vpunpckhqdq ymm7, ymm7, ymm12
	vinserti128 ymm12, ymm11, xmm15, 1
	vperm2i128 ymm11, ymm11, ymm15, 49
	vpunpckhdq ymm3, ymm3, ymm9
	vpunpcklqdq ymm9, ymm3, ymm14
	vpunpckhqdq ymm3, ymm3, ymm14
	vpxor ymm12, ymm12, yword [rsi+32]
	vpxor ymm11, ymm11, yword [rsi+288]
	vmovdqu yword [rdx+288], ymm11
	vinserti128 ymm11, ymm2, xmm7, 1
	vperm2i128 ymm2, ymm2, ymm7, 49
	vpxor ymm7, ymm11, yword [rsi+96]
	vpxor ymm2, ymm2, yword [rsi+352]
	vmovdqu yword [rdx+352], ymm2
	vmovdqu yword [rdx+96], ymm7
	vpbroadcastd ymm2, dword [rdi]
	vpaddd ymm2, ymm5, ymm2
	vinserti128 ymm5, ymm13, xmm9, 1
	vmovdqu ymm7, yword [rel .constants+64]
	vpaddd ymm7, ymm7, yword [rsp+128]
	vmovdqu ymm11, yword [rsp+160]
	vpaddd ymm11, ymm11, yword [rel .constants+96]
	vpaddd ymm1, ymm1, yword [rel .constants+128]
	vpaddd ymm0, ymm0, yword [rel .constants+160]
	vperm2i128 ymm9, ymm13, ymm9, 49
	vpxor ymm9, ymm9, yword [rsi+416]
	vpxor ymm5, ymm5, yword [rsi+160]
	vmovdqu yword [rdx+416], ymm9
	vmovdqu yword [rdx+160], ymm5
	vinserti128 ymm5, ymm6, xmm3, 1
	vperm2i128 ymm3, ymm6, ymm3, 49
	vpbroadcastd ymm6, dword [rdi+4]
	vpaddd ymm6, ymm6, yword [rsp+352]
	vpbroadcastd ymm9, dword [rdi+8]
	vpaddd ymm9, ymm9, yword [rsp+224]
	vpbroadcastd ymm13, dword [rdi+12]
	vpaddd ymm13, ymm13, yword [rsp+192]
	vpxor ymm3, ymm3, yword [rsi+480]
	vpxor ymm5, ymm5, yword [rsi+224]
	vmovdqu yword [rdx+224], ymm5
	vmovdqu yword [rdx+480], ymm3
	vpunpckldq ymm3, ymm7, ymm11
	vpunpckhdq ymm5, ymm1, ymm0
	vpunpckhdq ymm7, ymm7, ymm11
	vpunpckldq ymm1, ymm1, ymm0
	vpunpckhqdq ymm0, ymm3, ymm1
	vpunpcklqdq ymm11, ymm7, ymm5
	vpunpcklqdq ymm1, ymm3, ymm1
	vpunpckhqdq ymm3, ymm7, ymm5
	vpunpckldq ymm5, ymm2, ymm6
	vpunpckhdq ymm2, ymm2, ymm6
	vpunpckldq ymm6, ymm9, ymm13
	vpunpckhdq ymm7, ymm9, ymm13
	vpunpckhqdq ymm9, ymm5, ymm6
	vpunpcklqdq ymm13, ymm2, ymm7
	vpunpcklqdq ymm5, ymm5, ymm6
	vinserti128 ymm6, ymm1, xmm5, 1
	vperm2i128 ymm1, ymm1, ymm5, 49
	vpxor ymm5, ymm6, yword [rsi+512]
	vmovdqu yword [rdx+512], ymm5
	vpxor ymm1, ymm1, yword [rsi+768]
	vpunpckhqdq ymm2, ymm2, ymm7
	vmovdqu yword [rdx+768], ymm1
	vinserti128 ymm1, ymm0, xmm9, 1
	vpxor ymm1, ymm1, yword [rsi+576]
	vpaddd ymm5, ymm10, yword [rsp+512]
	vmovdqu yword [rdx+576], ymm1
	vpaddd ymm1, ymm4, yword [rsp+480]
	vpbroadcastd ymm4, dword [rdi+24]
	vpaddd ymm4, ymm4, yword [rsp+544]
	vpbroadcastd ymm6, dword [rdi+28]
	vpaddd ymm6, ymm6, yword [rsp+576]
	vmovdqu yword [rdx], ymm8
	vperm2i128 ymm7, ymm11, ymm13, 49
	vpxor ymm7, ymm7, yword [rsi+896]
	vpunpckldq ymm8, ymm1, ymm5
	vpunpckhdq ymm1, ymm1, ymm5
	vperm2i128 ymm0, ymm0, ymm9, 49
	vinserti128 ymm5, ymm11, xmm13, 1
	vpxor ymm0, ymm0, yword [rsi+832]
	vmovdqu yword [rdx+832], ymm0
	vpxor ymm0, ymm5, yword [rsi+640]
	vmovdqu yword [rdx+640], ymm0
	vpunpckldq ymm0, ymm4, ymm6
	vpunpckhdq ymm4, ymm4, ymm6
	vmovdqu ymm5, yword [rsp+32]
	vpaddd ymm6, ymm5, yword [rsp+64]
	vpbroadcastd ymm9, dword [rdi+36]
	vpaddd ymm9, ymm9, yword [rsp+256]
	vpbroadcastd ymm10, dword [rdi+40]
	vpaddd ymm10, ymm10, yword [rsp+288]
	vpbroadcastd ymm11, dword [rdi+44]
	vpaddd ymm11, ymm11, yword [rsp+320]
	vpunpckhqdq ymm13, ymm8, ymm0
	vpunpckldq ymm14, ymm6, ymm9
	vperm2i128 ymm15, ymm3, ymm2, 49
	vpxor ymm15, ymm15, yword [rsi+960]
	vmovdqu yword [rdx+960], ymm15
	vmovdqu yword [rdx+32], ymm12
	vpunpckhdq ymm12, ymm10, ymm11
	vpunpckhdq ymm6, ymm6, ymm9
	vpunpckldq ymm9, ymm10, ymm11
	vpunpcklqdq ymm10, ymm14, ymm9
	vpunpckhqdq ymm9, ymm14, ymm9
	vpunpckhqdq ymm11, ymm1, ymm4
	vpunpcklqdq ymm14, ymm6, ymm12
	vpunpcklqdq ymm0, ymm8, ymm0
	vpunpckhqdq ymm6, ymm6, ymm12
	vpunpcklqdq ymm1, ymm1, ymm4
	vmovdqu yword [rdx+896], ymm7
	vinserti128 ymm2, ymm3, xmm2, 1
	vperm2i128 ymm3, ymm0, ymm10, 49
	vinserti128 ymm0, ymm0, xmm10, 1
	vpxor ymm2, ymm2, yword [rsi+704]
	vinserti128 ymm4, ymm13, xmm9, 1
	vperm2i128 ymm7, ymm13, ymm9, 49
	vinserti128 ymm8, ymm1, xmm14, 1
	vperm2i128 ymm1, ymm1, ymm14, 49
	vpxor ymm3, ymm3, yword [rsi+800]
	vpxor ymm0, ymm0, yword [rsi+544]
	vpxor ymm7, ymm7, yword [rsi+864]
	vpxor ymm8, ymm8, yword [rsi+672]
	vpxor ymm9, ymm1, yword [rsi+928]
	vpaddd ymm1, ymm5, yword [rel .constants+256]
	vmovdqu yword [rdx+544], ymm0
	vmovdqu yword [rdx+864], ymm7
	vmovdqu yword [rdx+800], ymm3
	vmovdqu yword [rdx+928], ymm9
	vmovdqu yword [rdx+704], ymm2
	vinserti128 ymm0, ymm11, xmm6, 1
	vpxor ymm2, ymm4, yword [rsi+608]
	vperm2i128 ymm3, ymm11, ymm6, 49
	vpxor ymm0, ymm0, yword [rsi+736]
	vmovdqu yword [rdx+608], ymm2
	vpxor ymm2, ymm3, yword [rsi+992]
	vmovdqu yword [rdx+736], ymm0
	vmovdqu yword [rdx+992], ymm2
	vmovdqu ymm0, yword [rsp]
	vpaddd ymm0, ymm0, yword [rel .constants+256]
	vmovdqu yword [rdx+672], ymm8
	add rsi, 0x400
	add rdx, 0x400
	dec rcx
	jnz fs_chacha20poly1305_chacha_loop16_avx2_667701481a86 + .head4
	vbroadcasti128 ymm0, oword [rdi+16]
	vmovdqu oword [rdi+16], xmm0
	vbroadcasti128 ymm0, oword [rdi]
	vmovdqu oword [rdi], xmm0
	vbroadcasti128 ymm0, oword [rdi+32]
	vmovdqu oword [rdi+32], xmm0
	vzeroupper
	add rsp, 0x4d8
.frame1 equ $ - fs_chacha20poly1305_chacha_loop16_avx2_667701481a86
	ret
.size equ $ - fs_chacha20poly1305_chacha_loop16_avx2_667701481a86

section FIELDSMITH_READ_ONLY
	align 32, db 0
.constants:
	dq 0x0000000100000000
	dq 0x0000000300000002
	dq 0x0000000500000004
	dq 0x0000000700000006
	dq 0x0000000900000008
	dq 0x0000000b0000000a
	dq 0x0000000d0000000c
	dq 0x0000000f0000000e
	dq 0x6170786561707865
	dq 0x6170786561707865
	dq 0x6170786561707865
	dq 0x6170786561707865
	dq 0x3320646e3320646e
	dq 0x3320646e3320646e
	dq 0x3320646e3320646e
	dq 0x3320646e3320646e
	dq 0x79622d3279622d32
	dq 0x79622d3279622d32
	dq 0x79622d3279622d32
	dq 0x79622d3279622d32
	dq 0x6b2065746b206574
	dq 0x6b2065746b206574
	dq 0x6b2065746b206574
	dq 0x6b2065746b206574
	dq 0x0504070601000302
	dq 0x0d0c0f0e09080b0a
	dq 0x0504070601000302
	dq 0x0d0c0f0e09080b0a
	dq 0x0605040702010003
	dq 0x0e0d0c0f0a09080b
	dq 0x0605040702010003
	dq 0x0e0d0c0f0a09080b
	dq 0x0000001000000010
	dq 0x0000001000000010
	dq 0x0000001000000010
	dq 0x0000001000000010
section .pdata
	dd fs_chacha20poly1305_chacha_loop16_avx2_667701481a86 wrt ..imagebase
	dd fs_chacha20poly1305_chacha_loop16_avx2_667701481a86 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame0, 2, 0
	db .frame0, 0x01, 0x9b, 0x00
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha_xor16_adx_a919fe19f9c8
	align 64, int3
fs_chacha20poly1305_chacha_xor16_adx_a919fe19f9c8:
	endbr64
	mov rax, qword [rsi]
	xor rax, qword [rdx]
	mov qword [rdi], rax
	mov rax, qword [rsi+8]
	xor rax, qword [rdx+8]
	mov qword [rdi+8], rax
	ret
.size equ $ - fs_chacha20poly1305_chacha_xor16_adx_a919fe19f9c8
section .pdata
	dd fs_chacha20poly1305_chacha_xor16_adx_a919fe19f9c8 wrt ..imagebase
	dd fs_chacha20poly1305_chacha_xor16_adx_a919fe19f9c8 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha_xor16_baseline_d40b586f9be6
	align 64, int3
fs_chacha20poly1305_chacha_xor16_baseline_d40b586f9be6:
	endbr64
	mov rax, qword [rsi]
	xor rax, qword [rdx]
	mov rcx, qword [rsi+8]
	xor rcx, qword [rdx+8]
	mov qword [rdi], rax
	mov qword [rdi+8], rcx
	ret
.size equ $ - fs_chacha20poly1305_chacha_xor16_baseline_d40b586f9be6
section .pdata
	dd fs_chacha20poly1305_chacha_xor16_baseline_d40b586f9be6 wrt ..imagebase
	dd fs_chacha20poly1305_chacha_xor16_baseline_d40b586f9be6 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha_xor32_adx_e2773286875d
	align 64, int3
fs_chacha20poly1305_chacha_xor32_adx_e2773286875d:
	endbr64
	mov rax, qword [rsi]
	xor rax, qword [rdx]
	mov qword [rdi], rax
	mov rax, qword [rsi+8]
	xor rax, qword [rdx+8]
	mov qword [rdi+8], rax
	mov rax, qword [rsi+16]
	xor rax, qword [rdx+16]
	mov qword [rdi+16], rax
	mov rax, qword [rsi+24]
	xor rax, qword [rdx+24]
	mov qword [rdi+24], rax
	ret
.size equ $ - fs_chacha20poly1305_chacha_xor32_adx_e2773286875d
section .pdata
	dd fs_chacha20poly1305_chacha_xor32_adx_e2773286875d wrt ..imagebase
	dd fs_chacha20poly1305_chacha_xor32_adx_e2773286875d + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha_xor32_baseline_8d99b271b111
	align 64, int3
fs_chacha20poly1305_chacha_xor32_baseline_8d99b271b111:
	endbr64
	mov rax, qword [rsi]
	xor rax, qword [rdx]
	mov qword [rdi], rax
	mov rax, qword [rsi+8]
	xor rax, qword [rdx+8]
	mov qword [rdi+8], rax
	mov rax, qword [rsi+16]
	xor rax, qword [rdx+16]
	mov qword [rdi+16], rax
	mov rax, qword [rsi+24]
	xor rax, qword [rdx+24]
	mov qword [rdi+24], rax
	ret
.size equ $ - fs_chacha20poly1305_chacha_xor32_baseline_8d99b271b111
section .pdata
	dd fs_chacha20poly1305_chacha_xor32_baseline_8d99b271b111 wrt ..imagebase
	dd fs_chacha20poly1305_chacha_xor32_baseline_8d99b271b111 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha_xor64_adx_2d37832ab4e0
	align 64, int3
fs_chacha20poly1305_chacha_xor64_adx_2d37832ab4e0:
	endbr64
	mov rax, qword [rsi]
	xor rax, qword [rdx]
	mov qword [rdi], rax
	mov rax, qword [rsi+8]
	xor rax, qword [rdx+8]
	mov qword [rdi+8], rax
	mov rax, qword [rsi+16]
	xor rax, qword [rdx+16]
	mov qword [rdi+16], rax
	mov rax, qword [rsi+24]
	xor rax, qword [rdx+24]
	mov qword [rdi+24], rax
	mov rax, qword [rsi+32]
	xor rax, qword [rdx+32]
	mov qword [rdi+32], rax
	mov rax, qword [rsi+40]
	xor rax, qword [rdx+40]
	mov qword [rdi+40], rax
	mov rax, qword [rsi+48]
	xor rax, qword [rdx+48]
	mov qword [rdi+48], rax
	mov rax, qword [rsi+56]
	xor rax, qword [rdx+56]
	mov qword [rdi+56], rax
	ret
.size equ $ - fs_chacha20poly1305_chacha_xor64_adx_2d37832ab4e0
section .pdata
	dd fs_chacha20poly1305_chacha_xor64_adx_2d37832ab4e0 wrt ..imagebase
	dd fs_chacha20poly1305_chacha_xor64_adx_2d37832ab4e0 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha_xor64_baseline_006ae927d88a
	align 64, int3
fs_chacha20poly1305_chacha_xor64_baseline_006ae927d88a:
	endbr64
	mov rax, qword [rsi]
	xor rax, qword [rdx]
	mov qword [rdi], rax
	mov rax, qword [rsi+8]
	xor rax, qword [rdx+8]
	mov qword [rdi+8], rax
	mov rax, qword [rsi+16]
	xor rax, qword [rdx+16]
	mov qword [rdi+16], rax
	mov rax, qword [rsi+24]
	xor rax, qword [rdx+24]
	mov qword [rdi+24], rax
	mov rax, qword [rsi+32]
	xor rax, qword [rdx+32]
	mov qword [rdi+32], rax
	mov rax, qword [rsi+40]
	xor rax, qword [rdx+40]
	mov qword [rdi+40], rax
	mov rax, qword [rsi+48]
	xor rax, qword [rdx+48]
	mov qword [rdi+48], rax
	mov rax, qword [rsi+56]
	xor rax, qword [rdx+56]
	mov qword [rdi+56], rax
	ret
.size equ $ - fs_chacha20poly1305_chacha_xor64_baseline_006ae927d88a
section .pdata
	dd fs_chacha20poly1305_chacha_xor64_baseline_006ae927d88a wrt ..imagebase
	dd fs_chacha20poly1305_chacha_xor64_baseline_006ae927d88a + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha_wide_xor16_avx2_cf3afa820066
	align 64, int3
fs_chacha20poly1305_chacha_wide_xor16_avx2_cf3afa820066:
	endbr64
	vbroadcasti128 ymm0, oword [rsi]
	vbroadcasti128 ymm1, oword [rdx]
	vpxor ymm0, ymm1, ymm0
	vmovdqu oword [rdi], xmm0
	vzeroupper
	ret
.size equ $ - fs_chacha20poly1305_chacha_wide_xor16_avx2_cf3afa820066
section .pdata
	dd fs_chacha20poly1305_chacha_wide_xor16_avx2_cf3afa820066 wrt ..imagebase
	dd fs_chacha20poly1305_chacha_wide_xor16_avx2_cf3afa820066 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha_wide_xor32_avx2_672d218d58e8
	align 64, int3
fs_chacha20poly1305_chacha_wide_xor32_avx2_672d218d58e8:
	endbr64
	vmovdqu ymm0, yword [rsi]
	vpxor ymm0, ymm0, yword [rdx]
	vmovdqu yword [rdi], ymm0
	vzeroupper
	ret
.size equ $ - fs_chacha20poly1305_chacha_wide_xor32_avx2_672d218d58e8
section .pdata
	dd fs_chacha20poly1305_chacha_wide_xor32_avx2_672d218d58e8 wrt ..imagebase
	dd fs_chacha20poly1305_chacha_wide_xor32_avx2_672d218d58e8 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha_wide_xor64_avx2_773b7731ea98
	align 64, int3
fs_chacha20poly1305_chacha_wide_xor64_avx2_773b7731ea98:
	endbr64
	vmovdqu ymm0, yword [rsi+32]
	vpxor ymm0, ymm0, yword [rdx+32]
	vmovdqu yword [rdi+32], ymm0
	vmovdqu ymm0, yword [rsi]
	vpxor ymm0, ymm0, yword [rdx]
	vmovdqu yword [rdi], ymm0
	vzeroupper
	ret
.size equ $ - fs_chacha20poly1305_chacha_wide_xor64_avx2_773b7731ea98
section .pdata
	dd fs_chacha20poly1305_chacha_wide_xor64_avx2_773b7731ea98 wrt ..imagebase
	dd fs_chacha20poly1305_chacha_wide_xor64_avx2_773b7731ea98 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha_wide_xor128_avx2_262d996c0c6c
	align 64, int3
fs_chacha20poly1305_chacha_wide_xor128_avx2_262d996c0c6c:
	endbr64
	vmovdqu ymm0, yword [rsi]
	vpxor ymm0, ymm0, yword [rdx]
	vmovdqu yword [rdi], ymm0
	vmovdqu ymm0, yword [rsi+32]
	vpxor ymm0, ymm0, yword [rdx+32]
	vmovdqu yword [rdi+32], ymm0
	vmovdqu ymm0, yword [rsi+64]
	vpxor ymm0, ymm0, yword [rdx+64]
	vmovdqu yword [rdi+64], ymm0
	vmovdqu ymm0, yword [rsi+96]
	vpxor ymm0, ymm0, yword [rdx+96]
	vmovdqu yword [rdi+96], ymm0
	vzeroupper
	ret
.size equ $ - fs_chacha20poly1305_chacha_wide_xor128_avx2_262d996c0c6c
section .pdata
	dd fs_chacha20poly1305_chacha_wide_xor128_avx2_262d996c0c6c wrt ..imagebase
	dd fs_chacha20poly1305_chacha_wide_xor128_avx2_262d996c0c6c + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha_wide_xor256_avx2_52aa2c6af3a4
	align 64, int3
fs_chacha20poly1305_chacha_wide_xor256_avx2_52aa2c6af3a4:
	endbr64
	vmovdqu ymm0, yword [rsi]
	vpxor ymm0, ymm0, yword [rdx]
	vmovdqu yword [rdi], ymm0
	vmovdqu ymm0, yword [rsi+32]
	vpxor ymm0, ymm0, yword [rdx+32]
	vmovdqu yword [rdi+32], ymm0
	vmovdqu ymm0, yword [rsi+64]
	vpxor ymm0, ymm0, yword [rdx+64]
	vmovdqu yword [rdi+64], ymm0
	vmovdqu ymm0, yword [rsi+96]
	vpxor ymm0, ymm0, yword [rdx+96]
	vmovdqu yword [rdi+96], ymm0
	vmovdqu ymm0, yword [rsi+128]
	vpxor ymm0, ymm0, yword [rdx+128]
	vmovdqu yword [rdi+128], ymm0
	vmovdqu ymm0, yword [rsi+160]
	vpxor ymm0, ymm0, yword [rdx+160]
	vmovdqu yword [rdi+160], ymm0
	vmovdqu ymm0, yword [rsi+192]
	vpxor ymm0, ymm0, yword [rdx+192]
	vmovdqu yword [rdi+192], ymm0
	vmovdqu ymm0, yword [rsi+224]
	vpxor ymm0, ymm0, yword [rdx+224]
	vmovdqu yword [rdi+224], ymm0
	vzeroupper
	ret
.size equ $ - fs_chacha20poly1305_chacha_wide_xor256_avx2_52aa2c6af3a4
section .pdata
	dd fs_chacha20poly1305_chacha_wide_xor256_avx2_52aa2c6af3a4 wrt ..imagebase
	dd fs_chacha20poly1305_chacha_wide_xor256_avx2_52aa2c6af3a4 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha_wide_copy32_avx2_62f578599006
	align 64, int3
fs_chacha20poly1305_chacha_wide_copy32_avx2_62f578599006:
	endbr64
	vmovdqu ymm0, yword [rsi]
	vmovdqu yword [rdi], ymm0
	vzeroupper
	ret
.size equ $ - fs_chacha20poly1305_chacha_wide_copy32_avx2_62f578599006
section .pdata
	dd fs_chacha20poly1305_chacha_wide_copy32_avx2_62f578599006 wrt ..imagebase
	dd fs_chacha20poly1305_chacha_wide_copy32_avx2_62f578599006 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global fs_chacha20poly1305_poly_block_adx_738430a6391d
	align 64, int3
fs_chacha20poly1305_poly_block_adx_738430a6391d:
	endbr64
	push rbx
.frame0 equ $ - fs_chacha20poly1305_poly_block_adx_738430a6391d
	sub rsp, 24
.frame1 equ $ - fs_chacha20poly1305_poly_block_adx_738430a6391d
	mov rax, qword [rdx+8]
	lea r10, [rax*4]
	mov r11, rdx
	mov rdx, qword [rsi]
	mov rbx, qword [r11]
	mov qword [rsp], rdi
	mov qword [rsp+8], r9
	mulx r9, rdi, rbx
	lea rax, [rax+r10*1]
	mov rdx, qword [rsi+8]
	mov qword [rsp+16], r8
	mulx r8, r11, rax
	add r11, rdi
	adc r8, r9
	add rcx, r11
	mulx r9, rdi, rbx
	mov rdx, qword [rsi]
	mulx rdx, r10, r10
	mov r11, qword [rsp+16]
	adc r8, r11
	mov r11, qword [rsp+8]
	adc r11, 0
	add rdi, r10
	adc r9, rdx
	mov rdx, qword [rsi+16]
	imul rax, rdx
	imul rdx, rbx
	add rdi, rax
	adcx rdx, r9
	add r8, rdi
	adc r11, rdx
	mov rax, qword [rel .constants]
	shrx rdx, r11, rax
	lea rdx, [rdx+rdx*4]
	and r11, 3
	add rdx, rcx
	adc r8, 0
	mov rax, qword [rsp]
	mov qword [rax+8], r8
	mov qword [rax], rdx
	adcx r11, qword [rel .constants+8]
	mov qword [rax+16], r11
	add rsp, 24
.frame2 equ $ - fs_chacha20poly1305_poly_block_adx_738430a6391d
	pop rbx
.frame3 equ $ - fs_chacha20poly1305_poly_block_adx_738430a6391d
	ret
.size equ $ - fs_chacha20poly1305_poly_block_adx_738430a6391d

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000002
	dq 0x0000000000000000
section .pdata
	dd fs_chacha20poly1305_poly_block_adx_738430a6391d wrt ..imagebase
	dd fs_chacha20poly1305_poly_block_adx_738430a6391d + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 0
	db .frame1, 0x22
	db .frame0, 0x30
	align 4, db 0

section .text
global fs_chacha20poly1305_poly_block_baseline_54304b969829
	align 64, int3
fs_chacha20poly1305_poly_block_baseline_54304b969829:
	endbr64
	push rbx
.frame0 equ $ - fs_chacha20poly1305_poly_block_baseline_54304b969829
	push rbp
.frame1 equ $ - fs_chacha20poly1305_poly_block_baseline_54304b969829
	push r12
.frame2 equ $ - fs_chacha20poly1305_poly_block_baseline_54304b969829
	mov rax, qword [rsi]
	mov r10, rdx
	mov r11, qword [r10]
	mul r11
	mov rbx, qword [r10+8]
	lea rbp, [rbx*4]
	add rbx, rbp
	mov r10, rax
	mov rax, qword [rsi+8]
	mov r12, rdx
	mul rbx
	add r10, rax
	adc r12, rdx
	mov rax, qword [rsi]
	mul rbp
	add rcx, r10
	adc r12, r8
	adc r9, 0
	mov rbp, qword [rsi+16]
	imul rbx, rbp
	imul rbp, r11
	mov r8, rax
	mov rax, qword [rsi+8]
	mov r10, rdx
	mul r11
	add rax, r8
	adc rdx, r10
	add rbx, rax
	adc rdx, rbp
	add rbx, r12
	adc r9, rdx
	mov rax, r9
	shr rax, 2
	and r9, 3
	lea rax, [rax+rax*4]
	add rax, rcx
	mov qword [rdi], rax
	adc rbx, 0
	adc r9, 0
	mov qword [rdi+16], r9
	mov qword [rdi+8], rbx
	pop r12
.frame3 equ $ - fs_chacha20poly1305_poly_block_baseline_54304b969829
	pop rbp
.frame4 equ $ - fs_chacha20poly1305_poly_block_baseline_54304b969829
	pop rbx
.frame5 equ $ - fs_chacha20poly1305_poly_block_baseline_54304b969829
	ret
.size equ $ - fs_chacha20poly1305_poly_block_baseline_54304b969829
section .pdata
	dd fs_chacha20poly1305_poly_block_baseline_54304b969829 wrt ..imagebase
	dd fs_chacha20poly1305_poly_block_baseline_54304b969829 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0xc0
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global fs_chacha20poly1305_poly_block_adx_1698e8fbfcc6
	align 64, int3
fs_chacha20poly1305_poly_block_adx_1698e8fbfcc6:
	endbr64
	push rbx
.frame0 equ $ - fs_chacha20poly1305_poly_block_adx_1698e8fbfcc6
	mov r10, qword [rdx+8]
	lea rax, [r10*4]
	add r10, rax
	mov r11, rdx
	mul qword [rsi]
	add r8, rax
	adc r9, rdx
	mov rax, qword [rsi]
	mov rbx, qword [r11]
	mul rbx
	add rcx, rax
	adc rdx, 0
	mov rax, rbx
	mov r11, rdx
	mul qword [rsi+8]
	add r8, rax
	adcx r9, rdx
	mov rax, qword [rsi+16]
	imul rax, r10
	imul rbx, qword [rsi+16]
	add r8, rax
	adcx rbx, r9
	mov r9, rbx
	shr r9, 2
	mov rax, r10
	mul qword [rsi+8]
	add rcx, rax
	adcx r11, rdx
	and rbx, 3
	lea r9, [r9+r9*4]
	add r9, rcx
	adc r11, r8
	adc rbx, 0
	mov qword [rdi+16], rbx
	mov qword [rdi], r9
	mov qword [rdi+8], r11
	pop rbx
.frame1 equ $ - fs_chacha20poly1305_poly_block_adx_1698e8fbfcc6
	ret
.size equ $ - fs_chacha20poly1305_poly_block_adx_1698e8fbfcc6
section .pdata
	dd fs_chacha20poly1305_poly_block_adx_1698e8fbfcc6 wrt ..imagebase
	dd fs_chacha20poly1305_poly_block_adx_1698e8fbfcc6 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame0, 1, 0
	db .frame0, 0x30
	align 4, db 0

section .text
global fs_chacha20poly1305_poly_block_baseline_ccfc0627446b
	align 64, int3
fs_chacha20poly1305_poly_block_baseline_ccfc0627446b:
	endbr64
	mov r10, qword [rdx+8]
	lea rax, [r10*4]
	lea r10, [r10+rax*1]
	mov r11, rdx
	mul qword [rsi]
	add r8, rax
	adc r9, rdx
	mov rax, qword [r11]
	mul qword [rsi+8]
	add r8, rax
	adc r9, rdx
	mov rax, qword [rsi+16]
	imul rax, r10
	mov rdx, qword [r11]
	imul rdx, qword [rsi+16]
	add r8, rax
	adc r9, rdx
	mov rax, qword [rsi]
	mul qword [r11]
	add rcx, rax
	adc rdx, 0
	mov rax, r10
	mov r11, rdx
	mul qword [rsi+8]
	mov rsi, r9
	shr rsi, 2
	add rax, rcx
	adc r11, rdx
	and r9, 3
	lea rsi, [rsi+rsi*4]
	add rax, rsi
	adc r11, r8
	adc r9, 0
	mov qword [rdi], rax
	mov qword [rdi+16], r9
	mov qword [rdi+8], r11
	ret
.size equ $ - fs_chacha20poly1305_poly_block_baseline_ccfc0627446b
section .pdata
	dd fs_chacha20poly1305_poly_block_baseline_ccfc0627446b wrt ..imagebase
	dd fs_chacha20poly1305_poly_block_baseline_ccfc0627446b + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global fs_chacha20poly1305_poly_four_adx_482909cd689d
	align 64, int3
fs_chacha20poly1305_poly_four_adx_482909cd689d:
	endbr64
	push rbx
.frame0 equ $ - fs_chacha20poly1305_poly_four_adx_482909cd689d
	sub rsp, 56
.frame1 equ $ - fs_chacha20poly1305_poly_four_adx_482909cd689d
	mov rax, qword [rsi+8]
	lea r10, [rax*4]
	mov r11, rdx
	mov rdx, qword [rdi]
	mov qword [rsp], rcx
	mulx rcx, rbx, r10
	add rbx, qword [r11+8]
	adcx rcx, qword [rel .constants]
	mov rdx, qword [rsi]
	mov qword [rsp+8], r9
	mov qword [rsp+16], r8
	mulx r8, r9, qword [rdi+8]
	add r9, rbx
	lea rax, [rax+r10*1]
	adcx r8, rcx
	mov rcx, qword [rdi+16]
	imul rcx, rax
	mov rbx, qword [rdi+16]
	imul rbx, rdx
	mov qword [rsp+24], r10
	mulx r10, rsi, qword [rdi]
	add rcx, r9
	adc r8, rbx
	mov rbx, rdx
	mov rdx, qword [rdi+8]
	mulx rdx, r9, rax
	mov qword [rsp+32], rdi
	mov rdi, qword [rel .constants+8]
	mov qword [rsp+40], rbx
	shrx rbx, r8, rdi
	add rsi, qword [r11]
	mov rdi, qword [rel .constants+16]
	adcx r10, rdi
	add r9, rsi
	adcx r10, rdx
	lea rbx, [rbx+rbx*4]
	and r8, 3
	add rbx, r9
	mov rdx, qword [rsp+24]
	mulx r9, rsi, rbx
	adcx r10, rcx
	adc r8, 0
	mov rcx, rax
	imul rcx, r8
	add rsi, qword [r11+24]
	mov rdx, qword [rsp+40]
	mov qword [rsp+48], rax
	mulx rax, rdi, r10
	adc r9, 1
	add rdi, rsi
	mulx rsi, rbx, rbx
	adcx r9, rax
	imul r8, rdx
	add rdi, rcx
	adcx r8, r9
	mov rax, r8
	shr rax, 2
	add rbx, qword [r11+16]
	mov rdx, qword [rsp+48]
	mulx rcx, r10, r10
	adc rsi, 0
	add rbx, r10
	lea rax, [rax+rax*4]
	adc rcx, rsi
	and r8, 3
	add rbx, rax
	adc rdi, rcx
	mov rdx, rbx
	mulx rcx, rax, qword [rsp+24]
	adcx r8, qword [rel .constants+16]
	mov rdx, rdi
	mulx rdi, rsi, qword [rsp+48]
	add rax, qword [r11+40]
	mulx rdx, r9, qword [rsp+40]
	adc rcx, 1
	mov r10, qword [rsp+48]
	imul r10, r8
	imul r8, qword [rsp+40]
	clc
	adcx rax, r9
	adcx rcx, rdx
	add r10, rax
	adc rcx, r8
	mov rdx, qword [rsp+40]
	mulx rax, rbx, rbx
	mov r8, rcx
	shr r8, 2
	xor r9d, r9d
	adox rbx, qword [r11+32]
	adcx rbx, rsi
	adox rax, r9
	adcx rax, rdi
	and rcx, 3
	lea r8, [r8+r8*4]
	add rbx, r8
	adc rax, r10
	mov rdx, qword [rsp+24]
	mulx rdi, rsi, rbx
	mov rdx, qword [rsp+40]
	mulx r10, r8, rax
	adc rcx, 0
	mulx r11, rbx, rbx
	mov r9, qword [rsp+48]
	imul r9, rcx
	imul rcx, rdx
	add rsi, qword [rsp+16]
	adcx rdi, qword [rsp+8]
	mov rdx, qword [rsp+48]
	mulx rdx, rax, rax
	add rsi, r8
	adc rdi, r10
	add rbx, qword [rsp]
	adc r11, 0
	xor r8d, r8d
	adcx r9, rsi
	adc rdi, rcx
	mov rcx, rdi
	and rcx, 3
	add rbx, rax
	adcx rdx, r11
	shr rdi, 2
	lea rdi, [rdi+rdi*4]
	add rdi, rbx
	adcx rdx, r9
	adc rcx, 0
	mov rax, qword [rsp+32]
	mov qword [rax], rdi
	mov qword [rax+8], rdx
	mov qword [rax+16], rcx
	add rsp, 56
.frame2 equ $ - fs_chacha20poly1305_poly_four_adx_482909cd689d
	pop rbx
.frame3 equ $ - fs_chacha20poly1305_poly_four_adx_482909cd689d
	ret
.size equ $ - fs_chacha20poly1305_poly_four_adx_482909cd689d

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000001
	dq 0x0000000000000002
	dq 0x0000000000000000
section .pdata
	dd fs_chacha20poly1305_poly_four_adx_482909cd689d wrt ..imagebase
	dd fs_chacha20poly1305_poly_four_adx_482909cd689d + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 0
	db .frame1, 0x62
	db .frame0, 0x30
	align 4, db 0

section .text
global fs_chacha20poly1305_poly_four_baseline_f0a01f46162d
	align 64, int3
fs_chacha20poly1305_poly_four_baseline_f0a01f46162d:
	endbr64
	push rbx
.frame0 equ $ - fs_chacha20poly1305_poly_four_baseline_f0a01f46162d
	push rbp
.frame1 equ $ - fs_chacha20poly1305_poly_four_baseline_f0a01f46162d
	sub rsp, 40
.frame2 equ $ - fs_chacha20poly1305_poly_four_baseline_f0a01f46162d
	mov r10, qword [rsi+8]
	lea rax, [r10*4]
	add r10, rax
	mov r11, rax
	mov rbx, rdx
	mul qword [rdi]
	add rax, qword [rbx+8]
	adc rdx, 1
	mov rbp, rax
	mov rax, qword [rdi]
	mov qword [rsp], rcx
	mov rcx, rdx
	mul qword [rsi]
	add rax, qword [rbx]
	adc rdx, 0
	mov qword [rsp+8], r9
	mov r9, rax
	mov rax, qword [rdi+8]
	mov qword [rsp+16], r8
	mov r8, rdx
	mul qword [rsi]
	add rbp, rax
	adc rcx, rdx
	mov rax, qword [rdi+16]
	imul rax, r10
	mov rdx, qword [rdi+16]
	imul rdx, qword [rsi]
	add rbp, rax
	adc rcx, rdx
	mov rax, r10
	mul qword [rdi+8]
	add r9, rax
	adc r8, rdx
	mov rax, rcx
	shr rax, 2
	and rcx, 3
	lea rax, [rax+rax*4]
	add r9, rax
	adc r8, rbp
	adc rcx, 0
	mov rax, r9
	mul r11
	add rax, qword [rbx+24]
	adc rdx, 1
	mov rbp, rax
	mov rax, r9
	mov qword [rsp+24], rdi
	mov rdi, rdx
	mul qword [rsi]
	add rax, qword [rbx+16]
	adc rdx, 0
	mov r9, rax
	mov rax, r8
	mov qword [rsp+32], rbx
	mov rbx, rdx
	mul qword [rsi]
	add rbp, rax
	adc rdi, rdx
	mov rax, rcx
	imul rax, r10
	imul rcx, qword [rsi]
	add rbp, rax
	adc rdi, rcx
	mov rax, r8
	mul r10
	add r9, rax
	adc rbx, rdx
	mov rcx, rdi
	shr rcx, 2
	and rdi, 3
	lea rcx, [rcx+rcx*4]
	add r9, rcx
	adc rbx, rbp
	adc rdi, 0
	mov rax, r9
	mul r11
	mov rcx, qword [rsp+32]
	add rax, qword [rcx+40]
	adc rdx, 1
	mov rbp, rax
	mov rax, r9
	mov r8, rdx
	mul qword [rsi]
	add rax, qword [rcx+32]
	adc rdx, 0
	mov rcx, rax
	mov rax, rbx
	mov r9, rdx
	mul qword [rsi]
	add rbp, rax
	adc r8, rdx
	mov rax, rdi
	imul rax, r10
	imul rdi, qword [rsi]
	add rbp, rax
	adc r8, rdi
	mov rax, rbx
	mul r10
	add rcx, rax
	adc r9, rdx
	mov rbx, r8
	shr rbx, 2
	and r8, 3
	lea rbx, [rbx+rbx*4]
	add rcx, rbx
	adc r9, rbp
	adc r8, 0
	mov rax, rcx
	mul r11
	add rax, qword [rsp+16]
	adc rdx, qword [rsp+8]
	mov rbx, rax
	mov rax, rcx
	mov rbp, rdx
	mul qword [rsi]
	add rax, qword [rsp]
	adc rdx, 0
	mov rcx, rax
	mov rax, r9
	mov rdi, rdx
	mul qword [rsi]
	add rbx, rax
	adc rbp, rdx
	mov r11, r8
	imul r11, r10
	imul r8, qword [rsi]
	add rbx, r11
	adc rbp, r8
	mov rax, r9
	mul r10
	add rcx, rax
	adc rdi, rdx
	mov rax, rbp
	shr rax, 2
	and rbp, 3
	lea rax, [rax+rax*4]
	add rcx, rax
	mov rax, qword [rsp+24]
	mov qword [rax], rcx
	adc rdi, rbx
	mov qword [rax+8], rdi
	adc rbp, 0
	mov qword [rax+16], rbp
	add rsp, 40
.frame3 equ $ - fs_chacha20poly1305_poly_four_baseline_f0a01f46162d
	pop rbp
.frame4 equ $ - fs_chacha20poly1305_poly_four_baseline_f0a01f46162d
	pop rbx
.frame5 equ $ - fs_chacha20poly1305_poly_four_baseline_f0a01f46162d
	ret
.size equ $ - fs_chacha20poly1305_poly_four_baseline_f0a01f46162d
section .pdata
	dd fs_chacha20poly1305_poly_four_baseline_f0a01f46162d wrt ..imagebase
	dd fs_chacha20poly1305_poly_four_baseline_f0a01f46162d + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x42
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global fs_chacha20poly1305_poly_tag_adx_89801648fa07
	align 64, int3
fs_chacha20poly1305_poly_tag_adx_89801648fa07:
	endbr64
	mov rax, qword [rsi]
	mov rcx, qword [rdx]
	add rcx, rax
	mov r8, qword [rsi+8]
	mov r9, qword [rdx+8]
	adc r9, r8
	add rax, 5
	adc r8, 0
	mov rax, qword [rsi+16]
	adc rax, 0
	shr rax, 2
	lea rax, [rax+rax*4]
	add rax, rcx
	mov qword [rdi], rax
	adc r9, 0
	mov qword [rdi+8], r9
	ret
.size equ $ - fs_chacha20poly1305_poly_tag_adx_89801648fa07
section .pdata
	dd fs_chacha20poly1305_poly_tag_adx_89801648fa07 wrt ..imagebase
	dd fs_chacha20poly1305_poly_tag_adx_89801648fa07 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global fs_chacha20poly1305_poly_tag_baseline_c42391241f69
	align 64, int3
fs_chacha20poly1305_poly_tag_baseline_c42391241f69:
	endbr64
	mov rax, qword [rsi]
	mov rcx, qword [rdx]
	add rcx, rax
	mov r8, qword [rsi+8]
	mov r9, qword [rdx+8]
	adc r9, r8
	add rax, 5
	adc r8, 0
	mov rax, qword [rsi+16]
	adc rax, 0
	shr rax, 2
	lea rax, [rax+rax*4]
	add rax, rcx
	adc r9, 0
	mov qword [rdi+8], r9
	mov qword [rdi], rax
	ret
.size equ $ - fs_chacha20poly1305_poly_tag_baseline_c42391241f69
section .pdata
	dd fs_chacha20poly1305_poly_tag_baseline_c42391241f69 wrt ..imagebase
	dd fs_chacha20poly1305_poly_tag_baseline_c42391241f69 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global fs_chacha20poly1305_poly_table_avx2_ce0f23885605
	align 64, int3
fs_chacha20poly1305_poly_table_avx2_ce0f23885605:
	endbr64
	sub rsp, 88
.frame0 equ $ - fs_chacha20poly1305_poly_table_avx2_ce0f23885605
	vpbroadcastq ymm0, qword [rsi+96]
	vpsrlq ymm1, ymm0, 26
	vpand ymm2, ymm1, yword [rel .constants]
	vpand ymm0, ymm0, yword [rel .constants]
	vpbroadcastq ymm3, qword [rsi+104]
	vpand ymm4, ymm3, yword [rel .constants+32]
	vpsllq ymm4, ymm4, 12
	vpsrlq ymm1, ymm1, 26
	vpaddq ymm1, ymm4, ymm1
	vpmuludq ymm4, ymm1, ymm0
	vpmuludq ymm5, ymm2, ymm2
	vpbroadcastq ymm6, qword [rsi+72]
	vpbroadcastq ymm7, qword [rsi+24]
	vpblendd ymm6, ymm6, ymm7, 12
	vpbroadcastq ymm7, qword [rsi+48]
	vpblendd ymm6, ymm6, ymm7, 48
	vpsrlq ymm3, ymm3, 14
	vpbroadcastq ymm7, qword [rsi]
	vpblendd ymm6, ymm6, ymm7, 192
	vpand ymm7, ymm3, yword [rel .constants]
	vpsllq ymm8, ymm7, 2
	vpaddq ymm8, ymm8, ymm7
	vpmuludq ymm9, ymm2, ymm0
	vpmuludq ymm10, ymm2, ymm0
	vpbroadcastq ymm11, qword [rsi+112]
	vpsllq ymm11, ymm11, 24
	vpsrlq ymm3, ymm3, 26
	vpaddq ymm3, ymm11, ymm3
	vpsllq ymm11, ymm3, 2
	vpand ymm12, ymm6, yword [rel .constants]
	vpaddq ymm9, ymm10, ymm9
	vmovdqu yword [rdi+704], ymm12
	vmovdqu yword [rdi+352], ymm8
	vpsrlq ymm6, ymm6, 26
	vpmuludq ymm10, ymm1, ymm0
	vpbroadcastq ymm12, qword [rsi+88]
	vpbroadcastq ymm13, qword [rsi+40]
	vpblendd ymm12, ymm12, ymm13, 12
	vmovdqu yword [rdi+416], ymm0
	vpbroadcastq ymm13, qword [rsi+64]
	vpblendd ymm12, ymm12, ymm13, 48
	vpmuludq ymm13, ymm2, ymm1
	vpmuludq ymm14, ymm2, ymm1
	vpaddq ymm4, ymm5, ymm4
	vpmuludq ymm5, ymm7, ymm0
	vpaddq ymm5, ymm14, ymm5
	vpaddq ymm4, ymm10, ymm4
	vpbroadcastq ymm10, qword [rsi+80]
	vpbroadcastq ymm14, qword [rsi+32]
	vpblendd ymm10, ymm10, ymm14, 12
	vpaddq ymm11, ymm11, ymm3
	vpbroadcastq ymm14, qword [rsi+56]
	vpblendd ymm10, ymm10, ymm14, 48
	vpsllq ymm14, ymm1, 2
	vpaddq ymm5, ymm13, ymm5
	vpmuludq ymm13, ymm0, ymm0
	vpbroadcastq ymm15, qword [rsi+16]
	vpblendd ymm12, ymm12, ymm15, 192
	vpand ymm15, ymm6, yword [rel .constants]
	vpsllq ymm12, ymm12, 24
	vmovdqu yword [rsp], ymm4
	vpbroadcastq ymm4, qword [rsi+8]
	vpblendd ymm4, ymm10, ymm4, 192
	vpsrlq ymm10, ymm4, 14
	vmovdqu yword [rsp+32], ymm10
	vpsrlq ymm10, ymm10, 26
	vpaddq ymm10, ymm12, ymm10
	vpsllq ymm12, ymm15, 2
	vpaddq ymm12, ymm15, ymm12
	vmovdqu yword [rdi+576], ymm12
	vpmuludq ymm12, ymm7, ymm0
	vmovdqu yword [rdi+736], ymm15
	vmovdqu yword [rdi+544], ymm3
	vpmuludq ymm15, ymm11, ymm2
	vpaddq ymm13, ymm15, ymm13
	vpaddq ymm5, ymm12, ymm5
	vpaddq ymm12, ymm14, ymm1
	vpsllq ymm14, ymm10, 2
	vpand ymm4, ymm4, yword [rel .constants+32]
	vpaddq ymm14, ymm14, ymm10
	vmovdqu yword [rdi+672], ymm14
	vpmuludq ymm14, ymm8, ymm1
	vpmuludq ymm15, ymm12, ymm7
	vpaddq ymm13, ymm14, ymm13
	vmovdqu yword [rdi+320], ymm12
	vmovdqu yword [rdi+832], ymm10
	vpmuludq ymm10, ymm12, ymm3
	vpmuludq ymm12, ymm11, ymm1
	vpmuludq ymm14, ymm8, ymm7
	vpaddq ymm9, ymm12, ymm9
	vpaddq ymm9, ymm14, ymm9
	vpsllq ymm12, ymm2, 2
	vpaddq ymm12, ymm12, ymm2
	vpaddq ymm13, ymm15, ymm13
	vpmuludq ymm14, ymm12, ymm3
	vpaddq ymm9, ymm10, ymm9
	vpaddq ymm10, ymm14, ymm13
	vpsrlq ymm6, ymm6, 26
	vpmuludq ymm13, ymm11, ymm7
	vpmuludq ymm14, ymm3, ymm0
	vpmuludq ymm15, ymm7, ymm2
	vpaddq ymm14, ymm15, ymm14
	vpaddq ymm13, ymm13, yword [rsp]
	vpsrlq ymm15, ymm10, 26
	vmovdqu yword [rdi+448], ymm2
	vpaddq ymm9, ymm15, ymm9
	vpsrlq ymm15, ymm9, 26
	vpsllq ymm4, ymm4, 12
	vpaddq ymm4, ymm6, ymm4
	vpmuludq ymm6, ymm8, ymm3
	vmovdqu yword [rdi+480], ymm1
	vpmuludq ymm1, ymm1, ymm1
	vpaddq ymm6, ymm13, ymm6
	vpaddq ymm6, ymm15, ymm6
	vpsrlq ymm8, ymm6, 26
	vpmuludq ymm13, ymm11, ymm3
	vpaddq ymm5, ymm13, ymm5
	vmovdqu yword [rdi+288], ymm12
	vpaddq ymm1, ymm14, ymm1
	vpmuludq ymm2, ymm7, ymm2
	vpaddq ymm1, ymm2, ymm1
	vpsrlq ymm2, ymm5, 26
	vpmuludq ymm0, ymm3, ymm0
	vpaddq ymm0, ymm1, ymm0
	vpaddq ymm0, ymm2, ymm0
	vmovdqu ymm1, yword [rel .constants]
	vpand ymm2, ymm5, ymm1
	vpaddq ymm2, ymm8, ymm2
	vpand ymm3, ymm1, ymm0
	vpsrlq ymm5, ymm2, 26
	vpaddq ymm3, ymm5, ymm3
	vpsllq ymm5, ymm3, 2
	vpand ymm8, ymm1, yword [rsp+32]
	vpsllq ymm12, ymm8, 2
	vpand ymm6, ymm6, ymm1
	vpaddq ymm12, ymm12, ymm8
	vmovdqu yword [rdi+640], ymm12
	vpsrlq ymm0, ymm0, 26
	vmovdqu yword [rdi+256], ymm3
	vpaddq ymm3, ymm5, ymm3
	vmovdqu yword [rdi+384], ymm11
	vpsllq ymm5, ymm0, 2
	vpaddq ymm0, ymm5, ymm0
	vpand ymm5, ymm9, ymm1
	vmovdqu yword [rdi+96], ymm3
	vmovdqu yword [rdi+800], ymm8
	vpsllq ymm3, ymm4, 2
	vpand ymm2, ymm2, ymm1
	vpsllq ymm8, ymm2, 2
	vpsllq ymm9, ymm6, 2
	vpaddq ymm9, ymm9, ymm6
	vmovdqu yword [rdi+768], ymm4
	vpand ymm10, ymm10, ymm1
	vmovdqu yword [rdi+32], ymm9
	vmovdqu yword [rdi+224], ymm2
	vmovdqu yword [rdi+192], ymm6
	vpaddq ymm3, ymm4, ymm3
	vmovdqu yword [rdi+608], ymm3
	vpaddq ymm2, ymm8, ymm2
	vmovdqu yword [rdi+512], ymm7
	vmovdqu yword [rdi+64], ymm2
	vpaddq ymm0, ymm10, ymm0
	vpand ymm1, ymm1, ymm0
	vpsrlq ymm0, ymm0, 26
	vmovdqu yword [rdi+128], ymm1
	vpaddq ymm0, ymm5, ymm0
	vmovdqu yword [rdi+160], ymm0
	vpsllq ymm1, ymm0, 2
	vpaddq ymm0, ymm1, ymm0
	vmovdqu yword [rdi], ymm0
	vzeroupper
	add rsp, 88
.frame1 equ $ - fs_chacha20poly1305_poly_table_avx2_ce0f23885605
	ret
.size equ $ - fs_chacha20poly1305_poly_table_avx2_ce0f23885605

section FIELDSMITH_READ_ONLY
	align 32, db 0
.constants:
	dq 0x0000000003ffffff
	dq 0x0000000003ffffff
	dq 0x0000000003ffffff
	dq 0x0000000003ffffff
	dq 0x0000000000003fff
	dq 0x0000000000003fff
	dq 0x0000000000003fff
	dq 0x0000000000003fff
section .pdata
	dd fs_chacha20poly1305_poly_table_avx2_ce0f23885605 wrt ..imagebase
	dd fs_chacha20poly1305_poly_table_avx2_ce0f23885605 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame0, 1, 0
	db .frame0, 0xa2
	align 4, db 0

section .text
global fs_chacha20poly1305_poly_table_avx2_82c2d1908778
	align 64, int3
fs_chacha20poly1305_poly_table_avx2_82c2d1908778:
	endbr64
	vpbroadcastq ymm0, qword [rsi+104]
	vpsrlq ymm1, ymm0, 14
	vpsrlq ymm2, ymm1, 26
	vpbroadcastq ymm3, qword [rsi+112]
	vpsllq ymm3, ymm3, 24
	vpbroadcastq ymm4, qword [rsi+96]
	vpsrlq ymm5, ymm4, 26
	vpand ymm6, ymm5, yword [rel .constants]
	vpsrlq ymm5, ymm5, 26
	vpaddq ymm2, ymm3, ymm2
	vpsllq ymm3, ymm2, 2
	vpaddq ymm3, ymm3, ymm2
	vpmuludq ymm7, ymm6, ymm3
	vpand ymm0, ymm0, yword [rel .constants+32]
	vpsllq ymm0, ymm0, 12
	vpand ymm1, ymm1, yword [rel .constants]
	vpand ymm4, ymm4, yword [rel .constants]
	vpmuludq ymm8, ymm6, ymm4
	vpmuludq ymm9, ymm4, ymm1
	vmovdqu yword [rdi+416], ymm4
	vpaddq ymm0, ymm5, ymm0
	vpmuludq ymm5, ymm6, ymm1
	vpmuludq ymm10, ymm4, ymm0
	vpmuludq ymm11, ymm6, ymm0
	vpmuludq ymm12, ymm4, ymm0
	vpmuludq ymm13, ymm6, ymm6
	vpaddq ymm12, ymm13, ymm12
	vpmuludq ymm13, ymm3, ymm1
	vpaddq ymm9, ymm11, ymm9
	vpmuludq ymm11, ymm6, ymm4
	vpaddq ymm10, ymm12, ymm10
	vpaddq ymm10, ymm13, ymm10
	vpsllq ymm12, ymm1, 2
	vpbroadcastq ymm13, qword [rsi+80]
	vpbroadcastq ymm14, qword [rsi+32]
	vpblendd ymm13, ymm13, ymm14, 12
	vmovdqu yword [rdi+512], ymm1
	vpbroadcastq ymm14, qword [rsi+56]
	vpblendd ymm13, ymm13, ymm14, 48
	vpmuludq ymm14, ymm4, ymm4
	vpbroadcastq ymm15, qword [rsi+8]
	vpblendd ymm13, ymm13, ymm15, 192
	vpaddq ymm7, ymm14, ymm7
	vpaddq ymm12, ymm12, ymm1
	vmovdqu yword [rdi+480], ymm0
	vpaddq ymm8, ymm11, ymm8
	vpmuludq ymm11, ymm3, ymm0
	vpmuludq ymm14, ymm12, ymm0
	vpaddq ymm7, ymm14, ymm7
	vpmuludq ymm14, ymm6, ymm0
	vpaddq ymm8, ymm11, ymm8
	vpaddq ymm9, ymm14, ymm9
	vpsllq ymm11, ymm0, 2
	vpaddq ymm11, ymm11, ymm0
	vmovdqu yword [rdi+384], ymm3
	vmovdqu yword [rdi+320], ymm11
	vmovdqu yword [rdi+448], ymm6
	vpsllq ymm14, ymm6, 2
	vpmuludq ymm15, ymm11, ymm1
	vpaddq ymm7, ymm15, ymm7
	vpmuludq ymm15, ymm12, ymm1
	vpaddq ymm8, ymm15, ymm8
	vpmuludq ymm15, ymm4, ymm1
	vpmuludq ymm1, ymm6, ymm1
	vpaddq ymm6, ymm14, ymm6
	vpmuludq ymm14, ymm6, ymm2
	vpaddq ymm7, ymm14, ymm7
	vpmuludq ymm11, ymm11, ymm2
	vpaddq ymm9, ymm15, ymm9
	vpaddq ymm8, ymm11, ymm8
	vpmuludq ymm11, ymm4, ymm2
	vmovdqu yword [rdi+352], ymm12
	vpaddq ymm1, ymm11, ymm1
	vpmuludq ymm0, ymm0, ymm0
	vpbroadcastq ymm11, qword [rsi+72]
	vpbroadcastq ymm14, qword [rsi+24]
	vpblendd ymm11, ymm11, ymm14, 12
	vpbroadcastq ymm14, qword [rsi+48]
	vpblendd ymm11, ymm11, ymm14, 48
	vpbroadcastq ymm14, qword [rsi]
	vpblendd ymm11, ymm11, ymm14, 192
	vpmuludq ymm3, ymm3, ymm2
	vpsrlq ymm14, ymm7, 26
	vpaddq ymm8, ymm14, ymm8
	vmovdqu yword [rdi+544], ymm2
	vmovdqu ymm14, yword [rel .constants+32]
	vpand ymm14, ymm14, ymm13
	vpsrlq ymm15, ymm8, 26
	vpaddq ymm0, ymm1, ymm0
	vpmuludq ymm1, ymm12, ymm2
	vmovdqu yword [rdi+288], ymm6
	vpaddq ymm3, ymm9, ymm3
	vpsrlq ymm6, ymm13, 14
	vpsrlq ymm9, ymm6, 26
	vpand ymm12, ymm3, yword [rel .constants]
	vpaddq ymm1, ymm10, ymm1
	vpmuludq ymm2, ymm4, ymm2
	vpaddq ymm0, ymm5, ymm0
	vpsrlq ymm3, ymm3, 26
	vpaddq ymm0, ymm2, ymm0
	vpbroadcastq ymm2, qword [rsi+88]
	vpbroadcastq ymm4, qword [rsi+40]
	vpblendd ymm2, ymm2, ymm4, 12
	vpand ymm4, ymm6, yword [rel .constants]
	vpaddq ymm1, ymm15, ymm1
	vpsrlq ymm5, ymm1, 26
	vpaddq ymm5, ymm12, ymm5
	vpsrlq ymm6, ymm11, 26
	vpbroadcastq ymm10, qword [rsi+64]
	vpblendd ymm2, ymm2, ymm10, 48
	vpsrlq ymm10, ymm5, 26
	vpsrlq ymm12, ymm6, 26
	vpaddq ymm0, ymm3, ymm0
	vpbroadcastq ymm3, qword [rsi+16]
	vpblendd ymm2, ymm2, ymm3, 192
	vpsllq ymm2, ymm2, 24
	vmovdqu ymm3, yword [rel .constants]
	vpand ymm6, ymm6, ymm3
	vpsrlq ymm13, ymm0, 26
	vpsllq ymm15, ymm13, 2
	vpaddq ymm2, ymm9, ymm2
	vpand ymm0, ymm3, ymm0
	vpsllq ymm9, ymm4, 2
	vpaddq ymm0, ymm10, ymm0
	vpaddq ymm9, ymm9, ymm4
	vmovdqu yword [rdi+640], ymm9
	vpsllq ymm9, ymm14, 12
	vpsllq ymm10, ymm2, 2
	vpaddq ymm10, ymm10, ymm2
	vpand ymm1, ymm3, ymm1
	vmovdqu yword [rdi+672], ymm10
	vmovdqu yword [rdi+192], ymm1
	vpsllq ymm10, ymm1, 2
	vmovdqu yword [rdi+736], ymm6
	vmovdqu yword [rdi+256], ymm0
	vpand ymm11, ymm11, ymm3
	vpsllq ymm14, ymm6, 2
	vpaddq ymm6, ymm14, ymm6
	vpaddq ymm9, ymm12, ymm9
	vpsllq ymm12, ymm9, 2
	vmovdqu yword [rdi+768], ymm9
	vpaddq ymm9, ymm12, ymm9
	vmovdqu yword [rdi+608], ymm9
	vpand ymm7, ymm7, ymm3
	vpaddq ymm9, ymm15, ymm13
	vpaddq ymm7, ymm9, ymm7
	vpand ymm9, ymm7, ymm3
	vmovdqu yword [rdi+128], ymm9
	vmovdqu yword [rdi+576], ymm6
	vpand ymm6, ymm8, ymm3
	vmovdqu yword [rdi+704], ymm11
	vpand ymm3, ymm5, ymm3
	vpsllq ymm5, ymm3, 2
	vpaddq ymm5, ymm5, ymm3
	vpsllq ymm8, ymm0, 2
	vmovdqu yword [rdi+800], ymm4
	vpsrlq ymm4, ymm7, 26
	vpaddq ymm0, ymm8, ymm0
	vpaddq ymm1, ymm10, ymm1
	vmovdqu yword [rdi+32], ymm1
	vmovdqu yword [rdi+832], ymm2
	vmovdqu yword [rdi+64], ymm5
	vmovdqu yword [rdi+96], ymm0
	vmovdqu yword [rdi+224], ymm3
	vpaddq ymm0, ymm6, ymm4
	vpsllq ymm1, ymm0, 2
	vmovdqu yword [rdi+160], ymm0
	vpaddq ymm0, ymm1, ymm0
	vmovdqu yword [rdi], ymm0
	vzeroupper
	ret
.size equ $ - fs_chacha20poly1305_poly_table_avx2_82c2d1908778

section FIELDSMITH_READ_ONLY
	align 32, db 0
.constants:
	dq 0x0000000003ffffff
	dq 0x0000000003ffffff
	dq 0x0000000003ffffff
	dq 0x0000000003ffffff
	dq 0x0000000000003fff
	dq 0x0000000000003fff
	dq 0x0000000000003fff
	dq 0x0000000000003fff
section .pdata
	dd fs_chacha20poly1305_poly_table_avx2_82c2d1908778 wrt ..imagebase
	dd fs_chacha20poly1305_poly_table_avx2_82c2d1908778 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global fs_chacha20poly1305_poly_loop_avx2_431cd1317322
	align 64, int3
fs_chacha20poly1305_poly_loop_avx2_431cd1317322:
	endbr64
	sub rsp, 88
.frame0 equ $ - fs_chacha20poly1305_poly_loop_avx2_431cd1317322
	vmovdqu ymm0, yword [rel .constants]
	vpbroadcastq ymm1, qword [rdi]
	vpblendd ymm1, ymm0, ymm1, 192
	vpbroadcastq ymm2, qword [rdi+8]
	vpblendd ymm2, ymm0, ymm2, 192
	vpsrlq ymm3, ymm2, 14
	vpbroadcastq ymm4, qword [rdi+16]
	vpblendd ymm0, ymm0, ymm4, 192
	vpsrlq ymm4, ymm1, 26
	vpand ymm2, ymm2, yword [rel .constants+64]
	vpand ymm5, ymm4, yword [rel .constants+32]
	vpsllq ymm0, ymm0, 24
	vpand ymm6, ymm3, yword [rel .constants+32]
	vpsrlq ymm3, ymm3, 26
	vpsllq ymm2, ymm2, 12
	vpaddq ymm0, ymm3, ymm0
	vpsrlq ymm3, ymm4, 26
	vpand ymm1, ymm1, yword [rel .constants+32]
	vpaddq ymm2, ymm3, ymm2
.head20 equ $ - fs_chacha20poly1305_poly_loop_avx2_431cd1317322
	vmovdqu ymm3, yword [rdx]
	vpunpcklqdq ymm4, ymm3, yword [rdx+32]
	vpunpckhqdq ymm3, ymm3, yword [rdx+32]
	vpsrlq ymm7, ymm4, 26
	vpand ymm4, ymm4, yword [rel .constants+32]
	vmovdqu ymm8, yword [rel .constants+64]
	vpand ymm8, ymm8, ymm3
	vmovdqu ymm9, yword [rdx+64]
	vmovdqu ymm10, yword [rdx+96]
	vpunpcklqdq ymm11, ymm9, ymm10
	vpmuludq ymm12, ymm4, yword [rsi+416]
	vpmuludq ymm13, ymm1, yword [rsi+128]
	vpand ymm14, ymm7, yword [rel .constants+32]
	vpmuludq ymm15, ymm1, yword [rsi+160]
	vpsrlq ymm7, ymm7, 26
	vpsllq ymm8, ymm8, 12
	vpunpckhqdq ymm9, ymm9, ymm10
	vpmuludq ymm10, ymm4, yword [rsi+512]
	vmovdqu yword [rsp], ymm0
	vpmuludq ymm0, ymm4, yword [rsi+544]
	vpaddq ymm7, ymm8, ymm7
	vpmuludq ymm8, ymm14, yword [rsi+384]
	vmovdqu yword [rsp+32], ymm6
	vpmuludq ymm6, ymm14, yword [rsi+480]
	vpaddq ymm6, ymm10, ymm6
	vpand ymm10, ymm11, yword [rel .constants+160]
	vpaddq ymm10, ymm12, ymm10
	vpsrlq ymm12, ymm9, 40
	vpsrlq ymm11, ymm11, 52
	vpand ymm9, ymm9, yword [rel .constants+128]
	vpaddq ymm12, ymm12, yword [rel .constants+96]
	vpsllq ymm9, ymm9, 12
	vpsrlq ymm3, ymm3, 14
	vpaddq ymm0, ymm12, ymm0
	vpmuludq ymm12, ymm4, yword [rsi+448]
	vpaddq ymm8, ymm10, ymm8
	vpand ymm10, ymm3, yword [rel .constants+32]
	vpsrlq ymm3, ymm3, 26
	vpmuludq ymm4, ymm4, yword [rsi+480]
	vpaddq ymm3, ymm3, yword [rel .constants+96]
	vpaddq ymm9, ymm11, ymm9
	vpaddq ymm4, ymm9, ymm4
	vmovdqu ymm9, yword [rsi+416]
	vpmuludq ymm11, ymm14, ymm9
	vpmuludq ymm9, ymm14, yword [rsi+512]
	vpaddq ymm0, ymm9, ymm0
	vpmuludq ymm9, ymm14, yword [rsi+448]
	vpaddq ymm11, ymm12, ymm11
	vpmuludq ymm12, ymm7, yword [rsi+352]
	vpmuludq ymm14, ymm7, yword [rsi+448]
	vpaddq ymm8, ymm12, ymm8
	vpmuludq ymm12, ymm7, yword [rsi+384]
	vpaddq ymm4, ymm9, ymm4
	vpmuludq ymm9, ymm7, yword [rsi+480]
	vpmuludq ymm7, ymm7, yword [rsi+416]
	vpaddq ymm6, ymm14, ymm6
	vpmuludq ymm14, ymm10, yword [rsi+320]
	vpaddq ymm11, ymm12, ymm11
	vmovdqu ymm12, yword [rsi+416]
	vpmuludq ymm12, ymm12, ymm10
	vpaddq ymm0, ymm9, ymm0
	vpmuludq ymm9, ymm10, yword [rsi+352]
	vpaddq ymm4, ymm7, ymm4
	vpmuludq ymm7, ymm10, yword [rsi+448]
	vpaddq ymm8, ymm14, ymm8
	vpmuludq ymm14, ymm3, yword [rsi+288]
	vpaddq ymm6, ymm12, ymm6
	vpmuludq ymm12, ymm3, yword [rsi+384]
	vpaddq ymm9, ymm11, ymm9
	vpmuludq ymm11, ymm3, yword [rsi+320]
	vpmuludq ymm10, ymm10, yword [rsi+384]
	vpaddq ymm0, ymm7, ymm0
	vpmuludq ymm7, ymm3, yword [rsi+416]
	vpaddq ymm8, ymm14, ymm8
	vpmuludq ymm14, ymm1, yword [rsi+224]
	vpaddq ymm6, ymm12, ymm6
	vpmuludq ymm12, ymm1, yword [rsi+256]
	vpaddq ymm9, ymm11, ymm9
	vpaddq ymm8, ymm13, ymm8
	vmovdqu ymm11, yword [rsi+96]
	vpmuludq ymm13, ymm11, ymm5
	vpmuludq ymm11, ymm5, yword [rsi+192]
	vpaddq ymm0, ymm7, ymm0
	vpaddq ymm4, ymm10, ymm4
	vpmuludq ymm3, ymm3, yword [rsi+352]
	vpmuludq ymm7, ymm5, yword [rsi+128]
	vpmuludq ymm10, ymm5, yword [rsi+224]
	vpaddq ymm9, ymm15, ymm9
	vpaddq ymm6, ymm14, ymm6
	vpaddq ymm8, ymm13, ymm8
	vpmuludq ymm13, ymm2, yword [rsi+64]
	vpmuludq ymm14, ymm2, yword [rsi+160]
	vpaddq ymm0, ymm12, ymm0
	vpaddq ymm3, ymm4, ymm3
	vpmuludq ymm1, ymm1, yword [rsi+192]
	vpmuludq ymm4, ymm2, yword [rsi+96]
	vpaddq ymm6, ymm11, ymm6
	vpmuludq ymm11, ymm2, yword [rsi+192]
	vmovdqu ymm12, yword [rsp+32]
	vpmuludq ymm15, ymm12, yword [rsi+32]
	vpaddq ymm7, ymm9, ymm7
	vpaddq ymm0, ymm10, ymm0
	vpmuludq ymm9, ymm12, yword [rsi+128]
	vpaddq ymm6, ymm14, ymm6
	vpmuludq ymm5, ymm5, yword [rsi+160]
	vpaddq ymm8, ymm13, ymm8
	vpmuludq ymm10, ymm12, yword [rsi+64]
	vpmuludq ymm13, ymm12, yword [rsi+160]
	vpaddq ymm1, ymm3, ymm1
	vpaddq ymm3, ymm7, ymm4
	vmovdqu ymm4, yword [rsp]
	vpmuludq ymm7, ymm4, yword [rsi]
	vpmuludq ymm14, ymm4, yword [rsi+96]
	vpaddq ymm8, ymm15, ymm8
	vpmuludq ymm2, ymm2, yword [rsi+128]
	vpmuludq ymm15, ymm4, yword [rsi+32]
	vpaddq ymm3, ymm10, ymm3
	vpaddq ymm0, ymm11, ymm0
	vpaddq ymm0, ymm13, ymm0
	vpaddq ymm6, ymm9, ymm6
	vpaddq ymm1, ymm5, ymm1
	vpmuludq ymm5, ymm4, yword [rsi+128]
	vpmuludq ymm9, ymm12, yword [rsi+96]
	vpaddq ymm7, ymm8, ymm7
	vpaddq ymm6, ymm14, ymm6
	vpaddq ymm2, ymm2, ymm1
	vpsrlq ymm1, ymm6, 26
	vpaddq ymm0, ymm5, ymm0
	vpaddq ymm0, ymm1, ymm0
	vpsrlq ymm1, ymm0, 26
	vpmuludq ymm5, ymm4, yword [rsi+64]
	vmovdqu ymm4, yword [rel .constants+32]
	vpand ymm8, ymm7, ymm4
	vpsllq ymm10, ymm1, 2
	vpaddq ymm1, ymm10, ymm1
	vpaddq ymm1, ymm8, ymm1
	vpsrlq ymm8, ymm1, 26
	vpand ymm1, ymm4, ymm1
	vpaddq ymm3, ymm15, ymm3
	vpsrlq ymm7, ymm7, 26
	vpaddq ymm2, ymm9, ymm2
	vpaddq ymm3, ymm7, ymm3
	vpaddq ymm2, ymm5, ymm2
	vpsrlq ymm5, ymm3, 26
	vpaddq ymm2, ymm5, ymm2
	vpand ymm0, ymm4, ymm0
	vpand ymm5, ymm4, ymm3
	vpand ymm6, ymm6, ymm4
	vpsrlq ymm3, ymm2, 26
	vpand ymm2, ymm4, ymm2
	vpaddq ymm6, ymm6, ymm3
	vpsrlq ymm3, ymm6, 26
	vpand ymm6, ymm6, ymm4
	vpaddq ymm0, ymm3, ymm0
	vpaddq ymm5, ymm8, ymm5
	add rdx, 128
	dec rcx
	jnz fs_chacha20poly1305_poly_loop_avx2_431cd1317322 + .head20
	vpmuludq ymm3, ymm1, yword [rsi+800]
	vpmuludq ymm4, ymm5, yword [rsi+768]
	vpmuludq ymm7, ymm1, yword [rsi+832]
	vpmuludq ymm8, ymm5, yword [rsi+800]
	vpmuludq ymm9, ymm2, yword [rsi+736]
	vpmuludq ymm10, ymm2, yword [rsi+768]
	vpmuludq ymm11, ymm6, yword [rsi+704]
	vpaddq ymm3, ymm4, ymm3
	vpmuludq ymm4, ymm6, yword [rsi+736]
	vpmuludq ymm12, ymm0, yword [rsi+672]
	vpaddq ymm7, ymm8, ymm7
	vpaddq ymm3, ymm9, ymm3
	vpmuludq ymm8, ymm0, yword [rsi+704]
	vpaddq ymm7, ymm10, ymm7
	vpmuludq ymm9, ymm1, yword [rsi+704]
	vpmuludq ymm10, ymm5, yword [rsi+672]
	vpaddq ymm3, ymm11, ymm3
	vpmuludq ymm11, ymm2, yword [rsi+640]
	vpaddq ymm4, ymm7, ymm4
	vpaddq ymm3, ymm12, ymm3
	vpmuludq ymm7, ymm1, yword [rsi+736]
	vpmuludq ymm12, ymm5, yword [rsi+704]
	vpaddq ymm4, ymm8, ymm4
	vpermq ymm8, ymm3, 78
	vpmuludq ymm13, ymm6, yword [rsi+608]
	vpaddq ymm9, ymm10, ymm9
	vpermq ymm10, ymm4, 78
	vpmuludq ymm14, ymm2, yword [rsi+672]
	vpmuludq ymm1, ymm1, yword [rsi+768]
	vpaddq ymm9, ymm11, ymm9
	vpmuludq ymm11, ymm0, yword [rsi+576]
	vpmuludq ymm5, ymm5, yword [rsi+736]
	vpaddq ymm7, ymm12, ymm7
	vpmuludq ymm12, ymm6, yword [rsi+640]
	vpaddq ymm9, ymm13, ymm9
	vpmuludq ymm13, ymm0, yword [rsi+608]
	vpaddq ymm7, ymm14, ymm7
	vpmuludq ymm6, ymm6, yword [rsi+672]
	vpaddq ymm9, ymm11, ymm9
	vpaddq ymm1, ymm5, ymm1
	vpaddq ymm3, ymm8, ymm3
	vpaddq ymm5, ymm12, ymm7
	vpmuludq ymm2, ymm2, yword [rsi+704]
	vpmuludq ymm0, ymm0, yword [rsi+640]
	vpermq ymm7, ymm9, 78
	vpaddq ymm1, ymm2, ymm1
	vpaddq ymm2, ymm13, ymm5
	vpaddq ymm4, ymm10, ymm4
	vpshufd ymm5, ymm3, 78
	vpaddq ymm1, ymm6, ymm1
	vpermq ymm6, ymm2, 78
	vpaddq ymm3, ymm5, ymm3
	vpshufd ymm5, ymm4, 78
	vpaddq ymm0, ymm1, ymm0
	vpaddq ymm1, ymm5, ymm4
	vpsrlq ymm4, ymm3, 26
	vpermq ymm5, ymm0, 78
	vpaddq ymm1, ymm4, ymm1
	vpsrlq ymm4, ymm1, 26
	vpand ymm1, ymm1, yword [rel .constants+32]
	vpaddq ymm7, ymm9, ymm7
	vpsllq ymm8, ymm4, 2
	vpshufd ymm9, ymm7, 78
	vpaddq ymm4, ymm8, ymm4
	vpaddq ymm2, ymm6, ymm2
	vpaddq ymm6, ymm9, ymm7
	vpshufd ymm7, ymm2, 78
	vpaddq ymm4, ymm6, ymm4
	vpaddq ymm0, ymm5, ymm0
	vpaddq ymm2, ymm7, ymm2
	vpsrlq ymm5, ymm4, 26
	vpand ymm4, ymm4, yword [rel .constants+32]
	vpaddq ymm2, ymm5, ymm2
	vpshufd ymm5, ymm0, 78
	vpaddq ymm0, ymm5, ymm0
	vpsrlq ymm5, ymm2, 26
	vpand ymm2, ymm2, yword [rel .constants+32]
	vpaddq ymm0, ymm5, ymm0
	vpsllq ymm2, ymm2, 26
	vpsrlq ymm5, ymm0, 26
	vpand ymm3, ymm3, yword [rel .constants+32]
	vmovdqu ymm6, yword [rel .constants+32]
	vpand ymm0, ymm6, ymm0
	vpaddq ymm2, ymm4, ymm2
	vpaddq ymm3, ymm5, ymm3
	vpand ymm4, ymm0, yword [rel .constants+192]
	vpsrlq ymm0, ymm0, 12
	vpsrlq ymm5, ymm3, 26
	vpand ymm3, ymm6, ymm3
	vpsllq ymm4, ymm4, 52
	vpaddq ymm1, ymm5, ymm1
	vpsllq ymm3, ymm3, 14
	vpaddq ymm2, ymm4, ymm2
	vmovdqu ymm4, yword [rel .constants+224]
	vpand ymm4, ymm4, ymm1
	vpaddq ymm0, ymm3, ymm0
	vpsrlq ymm1, ymm1, 24
	vmovq qword [rdi], xmm2
	vpsllq ymm2, ymm4, 40
	vmovq qword [rdi+16], xmm1
	vpaddq ymm0, ymm2, ymm0
	vmovq qword [rdi+8], xmm0
	vzeroupper
	add rsp, 88
.frame1 equ $ - fs_chacha20poly1305_poly_loop_avx2_431cd1317322
	ret
.size equ $ - fs_chacha20poly1305_poly_loop_avx2_431cd1317322

section FIELDSMITH_READ_ONLY
	align 32, db 0
.constants:
	dq 0x0000000000000000
	dq 0x0000000000000000
	dq 0x0000000000000000
	dq 0x0000000000000000
	dq 0x0000000003ffffff
	dq 0x0000000003ffffff
	dq 0x0000000003ffffff
	dq 0x0000000003ffffff
	dq 0x0000000000003fff
	dq 0x0000000000003fff
	dq 0x0000000000003fff
	dq 0x0000000000003fff
	dq 0x0000000001000000
	dq 0x0000000001000000
	dq 0x0000000001000000
	dq 0x0000000001000000
	dq 0x000000ffffffffff
	dq 0x000000ffffffffff
	dq 0x000000ffffffffff
	dq 0x000000ffffffffff
	dq 0x000fffffffffffff
	dq 0x000fffffffffffff
	dq 0x000fffffffffffff
	dq 0x000fffffffffffff
	dq 0x0000000000000fff
	dq 0x0000000000000fff
	dq 0x0000000000000fff
	dq 0x0000000000000fff
	dq 0x0000000000ffffff
	dq 0x0000000000ffffff
	dq 0x0000000000ffffff
	dq 0x0000000000ffffff
section .pdata
	dd fs_chacha20poly1305_poly_loop_avx2_431cd1317322 wrt ..imagebase
	dd fs_chacha20poly1305_poly_loop_avx2_431cd1317322 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame0, 1, 0
	db .frame0, 0xa2
	align 4, db 0

section .text
global fs_chacha20poly1305_poly_loop_avx2_c88ac895a2c9
	align 64, int3
fs_chacha20poly1305_poly_loop_avx2_c88ac895a2c9:
	endbr64
	sub rsp, 56
.frame0 equ $ - fs_chacha20poly1305_poly_loop_avx2_c88ac895a2c9
	vmovdqu ymm0, yword [rel .constants]
	vpbroadcastq ymm1, qword [rdi]
	vpblendd ymm1, ymm0, ymm1, 192
	vpbroadcastq ymm2, qword [rdi+8]
	vpblendd ymm2, ymm0, ymm2, 192
	vpsrlq ymm3, ymm1, 26
	vpsrlq ymm4, ymm2, 14
	vpsrlq ymm5, ymm3, 26
	vpbroadcastq ymm6, qword [rdi+16]
	vpblendd ymm0, ymm0, ymm6, 192
	vpsrlq ymm6, ymm4, 26
	vpsllq ymm0, ymm0, 24
	vpand ymm2, ymm2, yword [rel .constants+64]
	vmovdqu ymm7, yword [rel .constants+32]
	vpand ymm1, ymm7, ymm1
	vpsllq ymm2, ymm2, 12
	vpaddq ymm2, ymm5, ymm2
	vpand ymm4, ymm7, ymm4
	vpand ymm3, ymm7, ymm3
	vpaddq ymm0, ymm6, ymm0
.head21 equ $ - fs_chacha20poly1305_poly_loop_avx2_c88ac895a2c9
	vmovdqu ymm5, yword [rdx]
	vpunpcklqdq ymm6, ymm5, yword [rdx+32]
	vpunpckhqdq ymm5, ymm5, yword [rdx+32]
	vpand ymm7, ymm6, yword [rel .constants+32]
	vpand ymm8, ymm5, yword [rel .constants+64]
	vpsrlq ymm6, ymm6, 26
	vmovdqu ymm9, yword [rdx+64]
	vmovdqu ymm10, yword [rdx+96]
	vpunpcklqdq ymm11, ymm9, ymm10
	vpunpckhqdq ymm9, ymm9, ymm10
	vpsrlq ymm10, ymm6, 26
	vpand ymm6, ymm6, yword [rel .constants+32]
	vpmuludq ymm12, ymm6, yword [rsi+448]
	vpmuludq ymm13, ymm7, yword [rsi+416]
	vpand ymm14, ymm9, yword [rel .constants+128]
	vpsrlq ymm9, ymm9, 40
	vpsrlq ymm5, ymm5, 14
	vpaddq ymm9, ymm9, yword [rel .constants+96]
	vpsllq ymm8, ymm8, 12
	vpaddq ymm8, ymm10, ymm8
	vpand ymm10, ymm11, yword [rel .constants+160]
	vpmuludq ymm15, ymm7, yword [rsi+480]
	vpsrlq ymm11, ymm11, 52
	vmovdqu yword [rsp], ymm0
	vmovdqu ymm0, yword [rsi+544]
	vpmuludq ymm0, ymm7, ymm0
	vpsllq ymm14, ymm14, 12
	vpaddq ymm11, ymm14, ymm11
	vpaddq ymm0, ymm9, ymm0
	vpaddq ymm9, ymm15, ymm11
	vmovdqu ymm11, yword [rsi+512]
	vpmuludq ymm14, ymm11, ymm6
	vpaddq ymm10, ymm13, ymm10
	vpaddq ymm9, ymm12, ymm9
	vpmuludq ymm11, ymm11, ymm7
	vpaddq ymm0, ymm14, ymm0
	vpmuludq ymm12, ymm8, yword [rsi+352]
	vpmuludq ymm13, ymm6, yword [rsi+480]
	vpmuludq ymm14, ymm6, yword [rsi+416]
	vmovdqu ymm15, yword [rsi+384]
	vpmuludq ymm6, ymm15, ymm6
	vpaddq ymm6, ymm10, ymm6
	vmovdqu ymm10, yword [rsi+448]
	vpmuludq ymm7, ymm10, ymm7
	vpaddq ymm11, ymm13, ymm11
	vpmuludq ymm13, ymm10, ymm8
	vpaddq ymm11, ymm13, ymm11
	vpmuludq ymm13, ymm8, yword [rsi+480]
	vpaddq ymm7, ymm14, ymm7
	vpmuludq ymm14, ymm15, ymm8
	vpmuludq ymm8, ymm8, yword [rsi+416]
	vpaddq ymm7, ymm14, ymm7
	vpand ymm14, ymm5, yword [rel .constants+32]
	vpaddq ymm6, ymm12, ymm6
	vpmuludq ymm12, ymm14, yword [rsi+416]
	vpaddq ymm8, ymm9, ymm8
	vpmuludq ymm9, ymm14, ymm10
	vpmuludq ymm10, ymm15, ymm14
	vpaddq ymm0, ymm13, ymm0
	vpaddq ymm11, ymm12, ymm11
	vpsrlq ymm5, ymm5, 26
	vmovdqu ymm12, yword [rel .constants+96]
	vpaddq ymm5, ymm12, ymm5
	vpmuludq ymm12, ymm15, ymm5
	vpaddq ymm11, ymm12, ymm11
	vpmuludq ymm12, ymm14, yword [rsi+352]
	vpmuludq ymm13, ymm5, yword [rsi+416]
	vmovdqu ymm15, yword [rsi+352]
	vpmuludq ymm15, ymm15, ymm5
	vpaddq ymm0, ymm9, ymm0
	vpaddq ymm0, ymm13, ymm0
	vmovdqu ymm9, yword [rsi+320]
	vpmuludq ymm13, ymm14, ymm9
	vpaddq ymm6, ymm13, ymm6
	vpmuludq ymm9, ymm9, ymm5
	vpmuludq ymm5, ymm5, yword [rsi+288]
	vmovdqu ymm13, yword [rsi+256]
	vpmuludq ymm13, ymm13, ymm1
	vpmuludq ymm14, ymm1, yword [rsi+224]
	vpaddq ymm11, ymm14, ymm11
	vpaddq ymm7, ymm12, ymm7
	vpaddq ymm5, ymm6, ymm5
	vpaddq ymm0, ymm13, ymm0
	vpmuludq ymm6, ymm1, yword [rsi+128]
	vpmuludq ymm12, ymm3, yword [rsi+160]
	vpaddq ymm8, ymm10, ymm8
	vpmuludq ymm10, ymm1, yword [rsi+192]
	vpmuludq ymm13, ymm3, yword [rsi+224]
	vpmuludq ymm14, ymm3, yword [rsi+192]
	vpaddq ymm0, ymm13, ymm0
	vpaddq ymm8, ymm15, ymm8
	vpaddq ymm8, ymm10, ymm8
	vpaddq ymm7, ymm9, ymm7
	vmovdqu ymm9, yword [rsi+160]
	vpmuludq ymm1, ymm9, ymm1
	vpaddq ymm10, ymm14, ymm11
	vpmuludq ymm11, ymm2, yword [rsi+192]
	vpmuludq ymm13, ymm9, ymm4
	vpmuludq ymm9, ymm9, ymm2
	vmovdqu ymm14, yword [rsi+96]
	vpmuludq ymm15, ymm14, ymm3
	vpaddq ymm9, ymm10, ymm9
	vpmuludq ymm10, ymm4, yword [rsi+32]
	vpmuludq ymm3, ymm3, yword [rsi+128]
	vpaddq ymm5, ymm6, ymm5
	vpaddq ymm1, ymm7, ymm1
	vpmuludq ymm6, ymm2, yword [rsi+64]
	vpaddq ymm5, ymm15, ymm5
	vpaddq ymm5, ymm6, ymm5
	vmovdqu ymm6, yword [rsp]
	vpmuludq ymm7, ymm14, ymm6
	vpmuludq ymm15, ymm4, yword [rsi+128]
	vpaddq ymm9, ymm15, ymm9
	vpaddq ymm7, ymm9, ymm7
	vpaddq ymm0, ymm11, ymm0
	vpmuludq ymm9, ymm4, yword [rsi+64]
	vpaddq ymm3, ymm3, ymm1
	vpmuludq ymm1, ymm14, ymm2
	vpaddq ymm0, ymm13, ymm0
	vpmuludq ymm11, ymm6, yword [rsi+128]
	vpaddq ymm0, ymm11, ymm0
	vpmuludq ymm11, ymm6, yword [rsi]
	vpsrlq ymm13, ymm7, 26
	vpaddq ymm0, ymm13, ymm0
	vpaddq ymm8, ymm12, ymm8
	vpaddq ymm3, ymm3, ymm1
	vpaddq ymm1, ymm10, ymm5
	vpsrlq ymm5, ymm0, 26
	vpaddq ymm1, ymm11, ymm1
	vpsrlq ymm10, ymm1, 26
	vpsllq ymm11, ymm5, 2
	vmovdqu ymm12, yword [rel .constants+32]
	vpand ymm1, ymm12, ymm1
	vpaddq ymm5, ymm11, ymm5
	vpaddq ymm1, ymm5, ymm1
	vmovdqu ymm5, yword [rsi+32]
	vpmuludq ymm5, ymm6, ymm5
	vpsrlq ymm11, ymm1, 26
	vpaddq ymm3, ymm9, ymm3
	vpaddq ymm3, ymm5, ymm3
	vpaddq ymm3, ymm10, ymm3
	vpand ymm5, ymm12, ymm7
	vpmuludq ymm2, ymm2, yword [rsi+128]
	vpmuludq ymm4, ymm14, ymm4
	vpsrlq ymm7, ymm3, 26
	vpaddq ymm2, ymm8, ymm2
	vpaddq ymm2, ymm4, ymm2
	vpmuludq ymm4, ymm6, yword [rsi+64]
	vpaddq ymm2, ymm4, ymm2
	vpaddq ymm4, ymm7, ymm2
	vpand ymm1, ymm12, ymm1
	vpand ymm3, ymm12, ymm3
	vpaddq ymm3, ymm11, ymm3
	vpand ymm2, ymm12, ymm4
	vpsrlq ymm4, ymm4, 26
	vpand ymm0, ymm12, ymm0
	vpaddq ymm5, ymm5, ymm4
	vpand ymm4, ymm12, ymm5
	vpsrlq ymm5, ymm5, 26
	vpaddq ymm0, ymm5, ymm0
	add rdx, 128
	dec rcx
	jnz fs_chacha20poly1305_poly_loop_avx2_c88ac895a2c9 + .head21
	vmovdqu ymm5, yword [rsi+736]
	vpmuludq ymm6, ymm5, ymm2
	vpmuludq ymm7, ymm1, yword [rsi+832]
	vpmuludq ymm8, ymm1, yword [rsi+800]
	vmovdqu ymm9, yword [rsi+768]
	vpmuludq ymm10, ymm9, ymm3
	vpmuludq ymm11, ymm3, yword [rsi+704]
	vpmuludq ymm12, ymm4, yword [rsi+704]
	vpmuludq ymm13, ymm9, ymm2
	vpaddq ymm8, ymm10, ymm8
	vpmuludq ymm10, ymm3, yword [rsi+800]
	vpaddq ymm7, ymm10, ymm7
	vpaddq ymm7, ymm13, ymm7
	vpaddq ymm6, ymm8, ymm6
	vpaddq ymm6, ymm12, ymm6
	vpmuludq ymm8, ymm0, yword [rsi+672]
	vpmuludq ymm10, ymm0, yword [rsi+704]
	vpmuludq ymm12, ymm5, ymm4
	vpmuludq ymm13, ymm5, ymm1
	vpaddq ymm7, ymm12, ymm7
	vpaddq ymm7, ymm10, ymm7
	vpermq ymm10, ymm7, 78
	vmovdqu ymm12, yword [rsi+672]
	vpmuludq ymm14, ymm12, ymm2
	vpmuludq ymm15, ymm12, ymm3
	vpaddq ymm7, ymm10, ymm7
	vpaddq ymm10, ymm13, ymm11
	vpshufd ymm11, ymm7, 78
	vpaddq ymm10, ymm14, ymm10
	vpmuludq ymm13, ymm0, yword [rsi+608]
	vpmuludq ymm14, ymm4, yword [rsi+640]
	vpaddq ymm6, ymm8, ymm6
	vpermq ymm8, ymm6, 78
	vpaddq ymm10, ymm14, ymm10
	vpaddq ymm6, ymm8, ymm6
	vpaddq ymm8, ymm13, ymm10
	vpshufd ymm10, ymm6, 78
	vpermq ymm13, ymm8, 78
	vpaddq ymm8, ymm13, ymm8
	vpaddq ymm6, ymm10, ymm6
	vpshufd ymm10, ymm8, 78
	vpmuludq ymm13, ymm4, yword [rsi+608]
	vpaddq ymm7, ymm11, ymm7
	vpsrlq ymm11, ymm6, 26
	vpaddq ymm7, ymm11, ymm7
	vpsrlq ymm11, ymm7, 26
	vpmuludq ymm14, ymm1, yword [rsi+704]
	vpmuludq ymm12, ymm2, yword [rsi+640]
	vpaddq ymm14, ymm15, ymm14
	vpaddq ymm12, ymm14, ymm12
	vpaddq ymm12, ymm13, ymm12
	vpmuludq ymm3, ymm5, ymm3
	vpmuludq ymm5, ymm0, yword [rsi+576]
	vpaddq ymm5, ymm12, ymm5
	vpermq ymm12, ymm5, 78
	vpaddq ymm5, ymm12, ymm5
	vpmuludq ymm0, ymm0, yword [rsi+640]
	vpshufd ymm12, ymm5, 78
	vpand ymm6, ymm6, yword [rel .constants+32]
	vpaddq ymm5, ymm12, ymm5
	vpmuludq ymm2, ymm2, yword [rsi+704]
	vpsllq ymm12, ymm11, 2
	vpaddq ymm11, ymm12, ymm11
	vpmuludq ymm1, ymm9, ymm1
	vpaddq ymm5, ymm11, ymm5
	vpsrlq ymm9, ymm5, 26
	vpaddq ymm8, ymm10, ymm8
	vpaddq ymm8, ymm9, ymm8
	vpaddq ymm1, ymm3, ymm1
	vpmuludq ymm3, ymm4, yword [rsi+672]
	vpaddq ymm1, ymm2, ymm1
	vmovdqu ymm2, yword [rel .constants+32]
	vpand ymm4, ymm5, ymm2
	vpsrlq ymm5, ymm8, 26
	vpand ymm8, ymm8, ymm2
	vpand ymm7, ymm7, ymm2
	vpsllq ymm8, ymm8, 26
	vpaddq ymm4, ymm8, ymm4
	vpaddq ymm1, ymm3, ymm1
	vpaddq ymm0, ymm1, ymm0
	vpermq ymm1, ymm0, 78
	vpaddq ymm0, ymm1, ymm0
	vpshufd ymm1, ymm0, 78
	vpaddq ymm0, ymm1, ymm0
	vpaddq ymm0, ymm5, ymm0
	vpsrlq ymm1, ymm0, 26
	vpaddq ymm1, ymm6, ymm1
	vpand ymm0, ymm2, ymm0
	vpand ymm3, ymm0, yword [rel .constants+192]
	vpsrlq ymm5, ymm1, 26
	vpaddq ymm5, ymm7, ymm5
	vmovdqu ymm6, yword [rel .constants+224]
	vpand ymm6, ymm6, ymm5
	vpsllq ymm3, ymm3, 52
	vpaddq ymm3, ymm4, ymm3
	vmovq qword [rdi], xmm3
	vpand ymm1, ymm2, ymm1
	vpsllq ymm1, ymm1, 14
	vpsrlq ymm2, ymm5, 24
	vmovq qword [rdi+16], xmm2
	vpsrlq ymm0, ymm0, 12
	vpaddq ymm0, ymm1, ymm0
	vpsllq ymm1, ymm6, 40
	vpaddq ymm0, ymm1, ymm0
	vmovq qword [rdi+8], xmm0
	vzeroupper
	add rsp, 56
.frame1 equ $ - fs_chacha20poly1305_poly_loop_avx2_c88ac895a2c9
	ret
.size equ $ - fs_chacha20poly1305_poly_loop_avx2_c88ac895a2c9

section FIELDSMITH_READ_ONLY
	align 32, db 0
.constants:
	dq 0x0000000000000000
	dq 0x0000000000000000
	dq 0x0000000000000000
	dq 0x0000000000000000
	dq 0x0000000003ffffff
	dq 0x0000000003ffffff
	dq 0x0000000003ffffff
	dq 0x0000000003ffffff
	dq 0x0000000000003fff
	dq 0x0000000000003fff
	dq 0x0000000000003fff
	dq 0x0000000000003fff
	dq 0x0000000001000000
	dq 0x0000000001000000
	dq 0x0000000001000000
	dq 0x0000000001000000
	dq 0x000000ffffffffff
	dq 0x000000ffffffffff
	dq 0x000000ffffffffff
	dq 0x000000ffffffffff
	dq 0x000fffffffffffff
	dq 0x000fffffffffffff
	dq 0x000fffffffffffff
	dq 0x000fffffffffffff
	dq 0x0000000000000fff
	dq 0x0000000000000fff
	dq 0x0000000000000fff
	dq 0x0000000000000fff
	dq 0x0000000000ffffff
	dq 0x0000000000ffffff
	dq 0x0000000000ffffff
	dq 0x0000000000ffffff
section .pdata
	dd fs_chacha20poly1305_poly_loop_avx2_c88ac895a2c9 wrt ..imagebase
	dd fs_chacha20poly1305_poly_loop_avx2_c88ac895a2c9 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame0, 1, 0
	db .frame0, 0x62
	align 4, db 0

section .text
global fs_chacha20poly1305_poly_aead_begin_glue_baseline_6ef383aeabf5
	align 64, int3
fs_chacha20poly1305_poly_aead_begin_glue_baseline_6ef383aeabf5:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_baseline_6ef383aeabf5
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_baseline_6ef383aeabf5
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov rax, qword [rsp+8]
	mov rax, qword [rax]
	mov rdx, 0xffffffc0fffffff
	and rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+24], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+8]
	mov rdx, 0xffffffc0ffffffc
	and rax, rdx
	shr rax, 2
	mov rdx, qword [rsp]
	mov qword [rdx+32], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+16]
	mov rdx, qword [rsp]
	mov qword [rdx+40], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+24]
	mov rdx, qword [rsp]
	mov qword [rdx+48], rax
	mov eax, 15
	cmp rax, qword [rsp+24]
	jae fs_chacha20poly1305_poly_aead_begin_glue_baseline_6ef383aeabf5 + .head1
	mov rax, qword [rsp+16]
	mov rax, qword [rax]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+16]
	mov rax, qword [rax+8]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rdx, qword [rsp]
	mov qword [rdx+16], 1
	mov rax, qword [rsp+24]
	add rax, -16
	mov qword [rsp+32], rax
	jmp fs_chacha20poly1305_poly_aead_begin_glue_baseline_6ef383aeabf5 + .head2
.head1 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_baseline_6ef383aeabf5
	mov rax, qword [rsp+24]
	cmp rax, 0
	je fs_chacha20poly1305_poly_aead_begin_glue_baseline_6ef383aeabf5 + .head3
	mov eax, 7
	cmp rax, qword [rsp+24]
	jae fs_chacha20poly1305_poly_aead_begin_glue_baseline_6ef383aeabf5 + .head5
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+24]
	add rax, qword [rsp+16]
	mov rax, qword [rax]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	mov rax, qword [rax-8]
	shr rax, 8
	add rax, 0
	mov edx, 120
	mov rsi, qword [rsp+24]
	shl rsi, 3
	sub rdx, rsi
	and rdx, 63
	mov rsi, rax
	mov ecx, 1
	cmp rdx, 0
	cmovne rcx, rdx
	shr rsi, cl
	cmp rdx, 0
	cmovne rax, rsi
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	jmp fs_chacha20poly1305_poly_aead_begin_glue_baseline_6ef383aeabf5 + .head6
.head5 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_baseline_6ef383aeabf5
	mov eax, 3
	cmp rax, qword [rsp+24]
	jae fs_chacha20poly1305_poly_aead_begin_glue_baseline_6ef383aeabf5 + .head7
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	mov eax, dword [rax-4]
	add rax, 0
	mov edx, 64
	mov rsi, qword [rsp+24]
	shl rsi, 3
	sub rdx, rsi
	and rdx, 63
	mov rsi, rax
	mov ecx, 1
	cmp rdx, 0
	cmovne rcx, rdx
	shr rsi, cl
	cmp rdx, 0
	cmovne rax, rsi
	shl rax, 32
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+24]
	add rdx, qword [rsp+16]
	mov edx, dword [rdx]
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rdx, qword [rsp]
	mov qword [rdx+8], 0
	jmp fs_chacha20poly1305_poly_aead_begin_glue_baseline_6ef383aeabf5 + .head8
.head7 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_baseline_6ef383aeabf5
	mov eax, 1
	cmp rax, qword [rsp+24]
	jae fs_chacha20poly1305_poly_aead_begin_glue_baseline_6ef383aeabf5 + .head9
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	movzx eax, word [rax-2]
	add rax, 0
	mov edx, 32
	mov rsi, qword [rsp+24]
	shl rsi, 3
	sub rdx, rsi
	and rdx, 63
	mov rsi, rax
	mov ecx, 1
	cmp rdx, 0
	cmovne rcx, rdx
	shr rsi, cl
	cmp rdx, 0
	cmovne rax, rsi
	shl rax, 16
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+24]
	add rdx, qword [rsp+16]
	movzx edx, word [rdx]
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rdx, qword [rsp]
	mov qword [rdx+8], 0
	jmp fs_chacha20poly1305_poly_aead_begin_glue_baseline_6ef383aeabf5 + .head10
.head9 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_baseline_6ef383aeabf5
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	movzx eax, byte [rax-1]
	add rax, 0
	mov edx, 16
	mov rsi, qword [rsp+24]
	shl rsi, 3
	sub rdx, rsi
	and rdx, 63
	mov rsi, rax
	mov ecx, 1
	cmp rdx, 0
	cmovne rcx, rdx
	shr rsi, cl
	cmp rdx, 0
	cmovne rax, rsi
	shl rax, 8
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+24]
	add rdx, qword [rsp+16]
	movzx edx, byte [rdx]
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rdx, qword [rsp]
	mov qword [rdx+8], 0
.head10 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_baseline_6ef383aeabf5
.head8 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_baseline_6ef383aeabf5
.head6 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_baseline_6ef383aeabf5
	mov rdx, qword [rsp]
	mov qword [rdx+16], 1
	mov qword [rsp+32], 0
	jmp fs_chacha20poly1305_poly_aead_begin_glue_baseline_6ef383aeabf5 + .head4
.head3 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_baseline_6ef383aeabf5
	mov rdx, qword [rsp]
	mov qword [rdx], 0
	mov rdx, qword [rsp]
	mov qword [rdx+8], 0
	mov rdx, qword [rsp]
	mov qword [rdx+16], 0
	mov rax, qword [rsp+24]
	mov qword [rsp+32], rax
.head4 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_baseline_6ef383aeabf5
.head2 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_baseline_6ef383aeabf5
	mov rax, qword [rsp+32]
	cmp rax, 0
	je fs_chacha20poly1305_poly_aead_begin_glue_baseline_6ef383aeabf5 + .head11
	mov eax, 63
	cmp rax, qword [rsp+32]
	jae fs_chacha20poly1305_poly_aead_begin_glue_baseline_6ef383aeabf5 + .head13
.head14 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_baseline_6ef383aeabf5
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	lea rsi, [rsi+24]
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	mov r8, qword [rsp+24]
	sub r8, qword [rsp+32]
	add r8, qword [rsp+16]
	mov r8, qword [r8+56]
	mov r9d, 1
	mov rcx, qword [rsp+24]
	sub rcx, qword [rsp+32]
	add rcx, qword [rsp+16]
	mov rcx, qword [rcx+48]
	call fs_chacha20poly1305_poly_four_baseline_f0a01f46162d
	mov rax, qword [rsp+32]
	add rax, -64
	mov qword [rsp+32], rax
	mov eax, 63
	cmp rax, qword [rsp+32]
	jb fs_chacha20poly1305_poly_aead_begin_glue_baseline_6ef383aeabf5 + .head14
.head13 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_baseline_6ef383aeabf5
	mov eax, 15
	cmp rax, qword [rsp+32]
	jae fs_chacha20poly1305_poly_aead_begin_glue_baseline_6ef383aeabf5 + .head15
.head16 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_baseline_6ef383aeabf5
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp]
	lea rdx, [rdx+24]
	mov r8, qword [rsp+24]
	sub r8, qword [rsp+32]
	add r8, qword [rsp+16]
	mov r8, qword [r8+8]
	mov r9d, 1
	mov rcx, qword [rsp+24]
	sub rcx, qword [rsp+32]
	add rcx, qword [rsp+16]
	mov rcx, qword [rcx]
	call fs_chacha20poly1305_poly_block_baseline_54304b969829
	mov rax, qword [rsp+32]
	add rax, -16
	mov qword [rsp+32], rax
	mov eax, 15
	cmp rax, qword [rsp+32]
	jb fs_chacha20poly1305_poly_aead_begin_glue_baseline_6ef383aeabf5 + .head16
.head15 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_baseline_6ef383aeabf5
	mov rax, qword [rsp+32]
	cmp rax, 0
	je fs_chacha20poly1305_poly_aead_begin_glue_baseline_6ef383aeabf5 + .head17
	mov eax, 7
	cmp rax, qword [rsp+32]
	jae fs_chacha20poly1305_poly_aead_begin_glue_baseline_6ef383aeabf5 + .head19
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+32]
	add rax, qword [rsp+16]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	mov rax, qword [rax-8]
	shr rax, 8
	add rax, 0
	mov edx, 120
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	and rdx, 63
	mov rsi, rax
	mov ecx, 1
	cmp rdx, 0
	cmovne rcx, rdx
	shr rsi, cl
	cmp rdx, 0
	cmovne rax, rsi
	mov qword [rsp+56], rax
	jmp fs_chacha20poly1305_poly_aead_begin_glue_baseline_6ef383aeabf5 + .head20
.head19 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_baseline_6ef383aeabf5
	mov eax, 3
	cmp rax, qword [rsp+32]
	jae fs_chacha20poly1305_poly_aead_begin_glue_baseline_6ef383aeabf5 + .head21
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	mov eax, dword [rax-4]
	add rax, 0
	mov edx, 64
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	and rdx, 63
	mov rsi, rax
	mov ecx, 1
	cmp rdx, 0
	cmovne rcx, rdx
	shr rsi, cl
	cmp rdx, 0
	cmovne rax, rsi
	shl rax, 32
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	mov edx, dword [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_chacha20poly1305_poly_aead_begin_glue_baseline_6ef383aeabf5 + .head22
.head21 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_baseline_6ef383aeabf5
	mov eax, 1
	cmp rax, qword [rsp+32]
	jae fs_chacha20poly1305_poly_aead_begin_glue_baseline_6ef383aeabf5 + .head23
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	movzx eax, word [rax-2]
	add rax, 0
	mov edx, 32
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	and rdx, 63
	mov rsi, rax
	mov ecx, 1
	cmp rdx, 0
	cmovne rcx, rdx
	shr rsi, cl
	cmp rdx, 0
	cmovne rax, rsi
	shl rax, 16
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	movzx edx, word [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_chacha20poly1305_poly_aead_begin_glue_baseline_6ef383aeabf5 + .head24
.head23 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_baseline_6ef383aeabf5
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	movzx eax, byte [rax-1]
	add rax, 0
	mov edx, 16
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	and rdx, 63
	mov rsi, rax
	mov ecx, 1
	cmp rdx, 0
	cmovne rcx, rdx
	shr rsi, cl
	cmp rdx, 0
	cmovne rax, rsi
	shl rax, 8
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	movzx edx, byte [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
.head24 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_baseline_6ef383aeabf5
.head22 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_baseline_6ef383aeabf5
.head20 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_baseline_6ef383aeabf5
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp]
	lea rdx, [rdx+24]
	mov r8, qword [rsp+56]
	mov r9d, 1
	mov rcx, qword [rsp+48]
	call fs_chacha20poly1305_poly_block_baseline_54304b969829
.head17 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_baseline_6ef383aeabf5
.head11 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_baseline_6ef383aeabf5
	leave
	ret
.size equ $ - fs_chacha20poly1305_poly_aead_begin_glue_baseline_6ef383aeabf5
section .pdata
	dd fs_chacha20poly1305_poly_aead_begin_glue_baseline_6ef383aeabf5 wrt ..imagebase
	dd fs_chacha20poly1305_poly_aead_begin_glue_baseline_6ef383aeabf5 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha_apply_glue_baseline_a1c8c890d0bf
	align 64, int3
fs_chacha20poly1305_chacha_apply_glue_baseline_a1c8c890d0bf:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha_apply_glue_baseline_a1c8c890d0bf
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_chacha_apply_glue_baseline_a1c8c890d0bf
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov rax, qword [rsp+16]
	and rax, 7
	cmp rax, 0
	je fs_chacha20poly1305_chacha_apply_glue_baseline_a1c8c890d0bf + .head1
	mov eax, 7
	cmp rax, qword [rsp+16]
	jae fs_chacha20poly1305_chacha_apply_glue_baseline_a1c8c890d0bf + .head3
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov rax, qword [rax-8]
	mov rdx, qword [rsp+16]
	add rdx, qword [rsp+24]
	xor rax, qword [rdx-8]
	mov qword [rsp+40], rax
	mov rax, qword [rsp+32]
	add rax, 63
	cmp rax, qword [rsp+16]
	jae fs_chacha20poly1305_chacha_apply_glue_baseline_a1c8c890d0bf + .head5
.head6 equ $ - fs_chacha20poly1305_chacha_apply_glue_baseline_a1c8c890d0bf
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+24]
	call fs_chacha20poly1305_chacha_xor64_baseline_006ae927d88a
	mov rax, qword [rsp+32]
	add rax, 64
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	add rax, 63
	cmp rax, qword [rsp+16]
	jb fs_chacha20poly1305_chacha_apply_glue_baseline_a1c8c890d0bf + .head6
.head5 equ $ - fs_chacha20poly1305_chacha_apply_glue_baseline_a1c8c890d0bf
	mov rax, qword [rsp+16]
	and rax, 56
	cmp rax, 0
	je fs_chacha20poly1305_chacha_apply_glue_baseline_a1c8c890d0bf + .head7
	mov rax, qword [rsp+16]
	and rax, 32
	cmp rax, 0
	je fs_chacha20poly1305_chacha_apply_glue_baseline_a1c8c890d0bf + .head9
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+24]
	call fs_chacha20poly1305_chacha_xor32_baseline_8d99b271b111
	mov rax, qword [rsp+32]
	add rax, 32
	mov qword [rsp+32], rax
.head9 equ $ - fs_chacha20poly1305_chacha_apply_glue_baseline_a1c8c890d0bf
	mov rax, qword [rsp+16]
	and rax, 16
	cmp rax, 0
	je fs_chacha20poly1305_chacha_apply_glue_baseline_a1c8c890d0bf + .head11
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+24]
	call fs_chacha20poly1305_chacha_xor16_baseline_d40b586f9be6
	mov rax, qword [rsp+32]
	add rax, 16
	mov qword [rsp+32], rax
.head11 equ $ - fs_chacha20poly1305_chacha_apply_glue_baseline_a1c8c890d0bf
	mov rax, qword [rsp+16]
	and rax, 8
	cmp rax, 0
	je fs_chacha20poly1305_chacha_apply_glue_baseline_a1c8c890d0bf + .head13
	mov rax, qword [rsp+32]
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+24]
	xor rax, qword [rdx]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+32]
	add rax, 8
	mov qword [rsp+32], rax
.head13 equ $ - fs_chacha20poly1305_chacha_apply_glue_baseline_a1c8c890d0bf
.head7 equ $ - fs_chacha20poly1305_chacha_apply_glue_baseline_a1c8c890d0bf
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+16]
	add rdx, qword [rsp]
	mov qword [rdx-8], rax
	jmp fs_chacha20poly1305_chacha_apply_glue_baseline_a1c8c890d0bf + .head4
.head3 equ $ - fs_chacha20poly1305_chacha_apply_glue_baseline_a1c8c890d0bf
	mov rax, qword [rsp+16]
	and rax, 4
	cmp rax, 0
	je fs_chacha20poly1305_chacha_apply_glue_baseline_a1c8c890d0bf + .head15
	mov rax, qword [rsp+32]
	add rax, qword [rsp+8]
	mov eax, dword [rax]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+24]
	mov edx, dword [rdx]
	xor rax, rdx
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp]
	mov dword [rdx], eax
	mov rax, qword [rsp+32]
	add rax, 4
	mov qword [rsp+32], rax
.head15 equ $ - fs_chacha20poly1305_chacha_apply_glue_baseline_a1c8c890d0bf
	mov rax, qword [rsp+16]
	and rax, 2
	cmp rax, 0
	je fs_chacha20poly1305_chacha_apply_glue_baseline_a1c8c890d0bf + .head17
	mov rax, qword [rsp+32]
	add rax, qword [rsp+8]
	movzx eax, word [rax]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+24]
	movzx edx, word [rdx]
	xor rax, rdx
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp]
	mov word [rdx], ax
	mov rax, qword [rsp+32]
	add rax, 2
	mov qword [rsp+32], rax
.head17 equ $ - fs_chacha20poly1305_chacha_apply_glue_baseline_a1c8c890d0bf
	mov rax, qword [rsp+16]
	and rax, 1
	cmp rax, 0
	je fs_chacha20poly1305_chacha_apply_glue_baseline_a1c8c890d0bf + .head19
	mov rax, qword [rsp+32]
	add rax, qword [rsp+8]
	movzx eax, byte [rax]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+24]
	movzx edx, byte [rdx]
	xor rax, rdx
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp]
	mov byte [rdx], al
	mov rax, qword [rsp+32]
	add rax, 1
	mov qword [rsp+32], rax
.head19 equ $ - fs_chacha20poly1305_chacha_apply_glue_baseline_a1c8c890d0bf
.head4 equ $ - fs_chacha20poly1305_chacha_apply_glue_baseline_a1c8c890d0bf
	jmp fs_chacha20poly1305_chacha_apply_glue_baseline_a1c8c890d0bf + .head2
.head1 equ $ - fs_chacha20poly1305_chacha_apply_glue_baseline_a1c8c890d0bf
	mov rax, qword [rsp+32]
	add rax, 63
	cmp rax, qword [rsp+16]
	jae fs_chacha20poly1305_chacha_apply_glue_baseline_a1c8c890d0bf + .head21
.head22 equ $ - fs_chacha20poly1305_chacha_apply_glue_baseline_a1c8c890d0bf
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+24]
	call fs_chacha20poly1305_chacha_xor64_baseline_006ae927d88a
	mov rax, qword [rsp+32]
	add rax, 64
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	add rax, 63
	cmp rax, qword [rsp+16]
	jb fs_chacha20poly1305_chacha_apply_glue_baseline_a1c8c890d0bf + .head22
.head21 equ $ - fs_chacha20poly1305_chacha_apply_glue_baseline_a1c8c890d0bf
	mov rax, qword [rsp+16]
	and rax, 56
	cmp rax, 0
	je fs_chacha20poly1305_chacha_apply_glue_baseline_a1c8c890d0bf + .head23
	mov rax, qword [rsp+16]
	and rax, 32
	cmp rax, 0
	je fs_chacha20poly1305_chacha_apply_glue_baseline_a1c8c890d0bf + .head25
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+24]
	call fs_chacha20poly1305_chacha_xor32_baseline_8d99b271b111
	mov rax, qword [rsp+32]
	add rax, 32
	mov qword [rsp+32], rax
.head25 equ $ - fs_chacha20poly1305_chacha_apply_glue_baseline_a1c8c890d0bf
	mov rax, qword [rsp+16]
	and rax, 16
	cmp rax, 0
	je fs_chacha20poly1305_chacha_apply_glue_baseline_a1c8c890d0bf + .head27
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+24]
	call fs_chacha20poly1305_chacha_xor16_baseline_d40b586f9be6
	mov rax, qword [rsp+32]
	add rax, 16
	mov qword [rsp+32], rax
.head27 equ $ - fs_chacha20poly1305_chacha_apply_glue_baseline_a1c8c890d0bf
	mov rax, qword [rsp+16]
	and rax, 8
	cmp rax, 0
	je fs_chacha20poly1305_chacha_apply_glue_baseline_a1c8c890d0bf + .head29
	mov rax, qword [rsp+32]
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+24]
	xor rax, qword [rdx]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+32]
	add rax, 8
	mov qword [rsp+32], rax
.head29 equ $ - fs_chacha20poly1305_chacha_apply_glue_baseline_a1c8c890d0bf
.head23 equ $ - fs_chacha20poly1305_chacha_apply_glue_baseline_a1c8c890d0bf
.head2 equ $ - fs_chacha20poly1305_chacha_apply_glue_baseline_a1c8c890d0bf
	leave
	ret
.size equ $ - fs_chacha20poly1305_chacha_apply_glue_baseline_a1c8c890d0bf
section .pdata
	dd fs_chacha20poly1305_chacha_apply_glue_baseline_a1c8c890d0bf wrt ..imagebase
	dd fs_chacha20poly1305_chacha_apply_glue_baseline_a1c8c890d0bf + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_poly_aead_end_glue_baseline_732ecbfa81f3
	align 64, int3
fs_chacha20poly1305_poly_aead_end_glue_baseline_732ecbfa81f3:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_poly_aead_end_glue_baseline_732ecbfa81f3
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_poly_aead_end_glue_baseline_732ecbfa81f3
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], 0
	mov rax, qword [rsp+24]
	mov qword [rsp+40], rax
	mov eax, 63
	cmp rax, qword [rsp+40]
	jae fs_chacha20poly1305_poly_aead_end_glue_baseline_732ecbfa81f3 + .head1
.head2 equ $ - fs_chacha20poly1305_poly_aead_end_glue_baseline_732ecbfa81f3
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	lea rsi, [rsi+24]
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+16]
	mov r8, qword [rsp+24]
	sub r8, qword [rsp+40]
	add r8, qword [rsp+16]
	mov r8, qword [r8+56]
	mov r9d, 1
	mov rcx, qword [rsp+24]
	sub rcx, qword [rsp+40]
	add rcx, qword [rsp+16]
	mov rcx, qword [rcx+48]
	call fs_chacha20poly1305_poly_four_baseline_f0a01f46162d
	mov rax, qword [rsp+40]
	add rax, -64
	mov qword [rsp+40], rax
	mov eax, 63
	cmp rax, qword [rsp+40]
	jb fs_chacha20poly1305_poly_aead_end_glue_baseline_732ecbfa81f3 + .head2
.head1 equ $ - fs_chacha20poly1305_poly_aead_end_glue_baseline_732ecbfa81f3
	mov rax, qword [rsp+40]
	cmp rax, 48
	jne fs_chacha20poly1305_poly_aead_end_glue_baseline_732ecbfa81f3 + .head3
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	lea rsi, [rsi+24]
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+16]
	mov r8, qword [rsp+24]
	mov r9d, 1
	mov rcx, qword [rsp+32]
	call fs_chacha20poly1305_poly_four_baseline_f0a01f46162d
	jmp fs_chacha20poly1305_poly_aead_end_glue_baseline_732ecbfa81f3 + .head4
.head3 equ $ - fs_chacha20poly1305_poly_aead_end_glue_baseline_732ecbfa81f3
	mov eax, 15
	cmp rax, qword [rsp+40]
	jae fs_chacha20poly1305_poly_aead_end_glue_baseline_732ecbfa81f3 + .head5
.head6 equ $ - fs_chacha20poly1305_poly_aead_end_glue_baseline_732ecbfa81f3
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+8]
	lea rdx, [rdx+24]
	mov r8, qword [rsp+24]
	sub r8, qword [rsp+40]
	add r8, qword [rsp+16]
	mov r8, qword [r8+8]
	mov r9d, 1
	mov rcx, qword [rsp+24]
	sub rcx, qword [rsp+40]
	add rcx, qword [rsp+16]
	mov rcx, qword [rcx]
	call fs_chacha20poly1305_poly_block_baseline_54304b969829
	mov rax, qword [rsp+40]
	add rax, -16
	mov qword [rsp+40], rax
	mov eax, 15
	cmp rax, qword [rsp+40]
	jb fs_chacha20poly1305_poly_aead_end_glue_baseline_732ecbfa81f3 + .head6
.head5 equ $ - fs_chacha20poly1305_poly_aead_end_glue_baseline_732ecbfa81f3
	mov rax, qword [rsp+40]
	cmp rax, 0
	je fs_chacha20poly1305_poly_aead_end_glue_baseline_732ecbfa81f3 + .head7
	mov eax, 7
	cmp rax, qword [rsp+40]
	jae fs_chacha20poly1305_poly_aead_end_glue_baseline_732ecbfa81f3 + .head9
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+40]
	add rax, qword [rsp+16]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	mov rax, qword [rax-8]
	shr rax, 8
	add rax, 0
	mov edx, 120
	mov rsi, qword [rsp+40]
	shl rsi, 3
	sub rdx, rsi
	and rdx, 63
	mov rsi, rax
	mov ecx, 1
	cmp rdx, 0
	cmovne rcx, rdx
	shr rsi, cl
	cmp rdx, 0
	cmovne rax, rsi
	mov qword [rsp+56], rax
	jmp fs_chacha20poly1305_poly_aead_end_glue_baseline_732ecbfa81f3 + .head10
.head9 equ $ - fs_chacha20poly1305_poly_aead_end_glue_baseline_732ecbfa81f3
	mov eax, 3
	cmp rax, qword [rsp+40]
	jae fs_chacha20poly1305_poly_aead_end_glue_baseline_732ecbfa81f3 + .head11
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	mov eax, dword [rax-4]
	add rax, 0
	mov edx, 64
	mov rsi, qword [rsp+40]
	shl rsi, 3
	sub rdx, rsi
	and rdx, 63
	mov rsi, rax
	mov ecx, 1
	cmp rdx, 0
	cmovne rcx, rdx
	shr rsi, cl
	cmp rdx, 0
	cmovne rax, rsi
	shl rax, 32
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+16]
	mov edx, dword [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_chacha20poly1305_poly_aead_end_glue_baseline_732ecbfa81f3 + .head12
.head11 equ $ - fs_chacha20poly1305_poly_aead_end_glue_baseline_732ecbfa81f3
	mov eax, 1
	cmp rax, qword [rsp+40]
	jae fs_chacha20poly1305_poly_aead_end_glue_baseline_732ecbfa81f3 + .head13
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	movzx eax, word [rax-2]
	add rax, 0
	mov edx, 32
	mov rsi, qword [rsp+40]
	shl rsi, 3
	sub rdx, rsi
	and rdx, 63
	mov rsi, rax
	mov ecx, 1
	cmp rdx, 0
	cmovne rcx, rdx
	shr rsi, cl
	cmp rdx, 0
	cmovne rax, rsi
	shl rax, 16
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+16]
	movzx edx, word [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_chacha20poly1305_poly_aead_end_glue_baseline_732ecbfa81f3 + .head14
.head13 equ $ - fs_chacha20poly1305_poly_aead_end_glue_baseline_732ecbfa81f3
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	movzx eax, byte [rax-1]
	add rax, 0
	mov edx, 16
	mov rsi, qword [rsp+40]
	shl rsi, 3
	sub rdx, rsi
	and rdx, 63
	mov rsi, rax
	mov ecx, 1
	cmp rdx, 0
	cmovne rcx, rdx
	shr rsi, cl
	cmp rdx, 0
	cmovne rax, rsi
	shl rax, 8
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+16]
	movzx edx, byte [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
.head14 equ $ - fs_chacha20poly1305_poly_aead_end_glue_baseline_732ecbfa81f3
.head12 equ $ - fs_chacha20poly1305_poly_aead_end_glue_baseline_732ecbfa81f3
.head10 equ $ - fs_chacha20poly1305_poly_aead_end_glue_baseline_732ecbfa81f3
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+8]
	lea rdx, [rdx+24]
	mov r8, qword [rsp+56]
	mov r9d, 1
	mov rcx, qword [rsp+48]
	call fs_chacha20poly1305_poly_block_baseline_54304b969829
.head7 equ $ - fs_chacha20poly1305_poly_aead_end_glue_baseline_732ecbfa81f3
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+8]
	lea rdx, [rdx+24]
	mov r8, qword [rsp+24]
	mov r9d, 1
	mov rcx, qword [rsp+32]
	call fs_chacha20poly1305_poly_block_baseline_54304b969829
.head4 equ $ - fs_chacha20poly1305_poly_aead_end_glue_baseline_732ecbfa81f3
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+8]
	lea rdx, [rdx+24]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_chacha20poly1305_poly_block_baseline_54304b969829
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+8]
	lea rdx, [rdx+40]
	call fs_chacha20poly1305_poly_tag_baseline_c42391241f69
	leave
	ret
.size equ $ - fs_chacha20poly1305_poly_aead_end_glue_baseline_732ecbfa81f3
section .pdata
	dd fs_chacha20poly1305_poly_aead_end_glue_baseline_732ecbfa81f3 wrt ..imagebase
	dd fs_chacha20poly1305_poly_aead_end_glue_baseline_732ecbfa81f3 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_aead_seal_1_glue_baseline_7c38937e1daa
	align 64, int3
fs_chacha20poly1305_aead_seal_1_glue_baseline_7c38937e1daa:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_aead_seal_1_glue_baseline_7c38937e1daa
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_aead_seal_1_glue_baseline_7c38937e1daa
	sub rsp, 0x130
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], r9
	mov rax, qword [rbp+16]
	mov qword [rsp+48], rax
	mov rax, qword [rbp+24]
	mov qword [rsp+56], rax
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	mov qword [rsp+96], 0
	mov rax, qword [rsp+48]
	mov rax, qword [rax]
	mov qword [rsp+176], rax
	mov rax, qword [rsp+48]
	mov rax, qword [rax+8]
	mov qword [rsp+184], rax
	mov rax, qword [rsp+48]
	mov rax, qword [rax+16]
	mov qword [rsp+192], rax
	mov rax, qword [rsp+48]
	mov rax, qword [rax+24]
	mov qword [rsp+200], rax
	mov rax, qword [rsp+56]
	mov rax, qword [rax]
	mov qword [rsp+212], rax
	mov rax, qword [rsp+56]
	mov eax, dword [rax+8]
	mov dword [rsp+220], eax
	mov dword [rsp+208], 0
	mov rax, qword [rsp+24]
	add rax, 63
	shr rax, 6
	and rax, 15
	mov qword [rsp+80], rax
	lea rdi, [rsp+112]
	lea rsi, [rsp+176]
	call fs_chacha20poly1305_chacha_block_baseline_52926b4025ee
	mov rax, qword [rsp+80]
	add rax, 0
	and rax, 0
	shl rax, 6
	mov qword [rsp+80], rax
	lea rdi, [rsp+224]
	lea rsi, [rsp+112]
	mov rdx, qword [rsp+32]
	mov rcx, qword [rsp+40]
	call fs_chacha20poly1305_poly_aead_begin_glue_baseline_6ef383aeabf5
	mov rax, qword [rsp+80]
	cmp rax, 0
	je fs_chacha20poly1305_aead_seal_1_glue_baseline_7c38937e1daa + .head1
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+80]
	jae fs_chacha20poly1305_aead_seal_1_glue_baseline_7c38937e1daa + .head3
	mov rax, qword [rsp+24]
	mov qword [rsp+80], rax
.head3 equ $ - fs_chacha20poly1305_aead_seal_1_glue_baseline_7c38937e1daa
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	mov rdx, qword [rsp+80]
	lea rcx, [rsp+176]
	call fs_chacha20poly1305_chacha_apply_glue_baseline_a1c8c890d0bf
.head1 equ $ - fs_chacha20poly1305_aead_seal_1_glue_baseline_7c38937e1daa
	mov rax, qword [rsp+80]
	cmp rax, qword [rsp+24]
	jae fs_chacha20poly1305_aead_seal_1_glue_baseline_7c38937e1daa + .head5
	mov qword [rsp+64], 64
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+80]
	mov qword [rsp+88], rax
	mov rax, qword [rsp+88]
	cmp rax, 0
	je fs_chacha20poly1305_aead_seal_1_glue_baseline_7c38937e1daa + .head7
.head8 equ $ - fs_chacha20poly1305_aead_seal_1_glue_baseline_7c38937e1daa
	mov rax, qword [rsp+64]
	add rax, qword [rsp+80]
	shr rax, 6
	mov dword [rsp+208], eax
	mov rax, qword [rsp+88]
	cmp rax, 64
	jae fs_chacha20poly1305_aead_seal_1_glue_baseline_7c38937e1daa + .head9
	lea rdi, [rsp+112]
	lea rsi, [rsp+176]
	call fs_chacha20poly1305_chacha_block_baseline_52926b4025ee
	mov rax, qword [rsp+88]
	mov qword [rsp+96], rax
	mov qword [rsp+88], 0
	jmp fs_chacha20poly1305_aead_seal_1_glue_baseline_7c38937e1daa + .head10
.head9 equ $ - fs_chacha20poly1305_aead_seal_1_glue_baseline_7c38937e1daa
	lea rdi, [rsp+112]
	lea rsi, [rsp+176]
	call fs_chacha20poly1305_chacha_block_baseline_52926b4025ee
	mov rdi, qword [rsp+80]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+80]
	add rsi, qword [rsp+16]
	lea rdx, [rsp+112]
	call fs_chacha20poly1305_chacha_xor64_baseline_006ae927d88a
	mov rax, qword [rsp+88]
	add rax, -64
	mov qword [rsp+88], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+88]
	mov qword [rsp+80], rax
.head10 equ $ - fs_chacha20poly1305_aead_seal_1_glue_baseline_7c38937e1daa
	mov rax, qword [rsp+88]
	cmp rax, 0
	jne fs_chacha20poly1305_aead_seal_1_glue_baseline_7c38937e1daa + .head8
.head7 equ $ - fs_chacha20poly1305_aead_seal_1_glue_baseline_7c38937e1daa
	mov rax, qword [rsp+96]
	cmp rax, 0
	je fs_chacha20poly1305_aead_seal_1_glue_baseline_7c38937e1daa + .head11
	mov rdi, qword [rsp+80]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+80]
	add rsi, qword [rsp+16]
	mov rdx, qword [rsp+96]
	lea rcx, [rsp+112]
	call fs_chacha20poly1305_chacha_apply_glue_baseline_a1c8c890d0bf
.head11 equ $ - fs_chacha20poly1305_aead_seal_1_glue_baseline_7c38937e1daa
.head5 equ $ - fs_chacha20poly1305_aead_seal_1_glue_baseline_7c38937e1daa
	mov rdi, qword [rsp+8]
	lea rsi, [rsp+224]
	mov rdx, qword [rsp]
	mov r8, qword [rsp+40]
	mov rcx, qword [rsp+24]
	call fs_chacha20poly1305_poly_aead_end_glue_baseline_732ecbfa81f3
	leave
	ret
.size equ $ - fs_chacha20poly1305_aead_seal_1_glue_baseline_7c38937e1daa
section .pdata
	dd fs_chacha20poly1305_aead_seal_1_glue_baseline_7c38937e1daa wrt ..imagebase
	dd fs_chacha20poly1305_aead_seal_1_glue_baseline_7c38937e1daa + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha20poly1305_encrypt_glue_baseline_c15a16544dc8
	align 64, int3
fs_chacha20poly1305_chacha20poly1305_encrypt_glue_baseline_c15a16544dc8:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_baseline_c15a16544dc8
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_baseline_c15a16544dc8
	sub rsp, 80
	mov qword [rsp+16], rdi
	mov qword [rsp+24], rsi
	mov qword [rsp+32], rdx
	mov qword [rsp+40], rcx
	mov qword [rsp+48], r8
	mov qword [rsp+56], r9
	mov rax, qword [rbp+16]
	mov qword [rsp+64], rax
	mov rax, qword [rbp+24]
	mov qword [rsp+72], rax
	mov rax, qword [rsp+40]
	mov rdx, 0x3fffffffc1
	cmp rax, rdx
	jae fs_chacha20poly1305_chacha20poly1305_encrypt_glue_baseline_c15a16544dc8 + .head1
	mov rax, qword [rsp+64]
	mov qword [rsp], rax
	mov rax, qword [rsp+72]
	mov qword [rsp+8], rax
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
	mov rdx, qword [rsp+32]
	mov r8, qword [rsp+48]
	mov r9, qword [rsp+56]
	mov rcx, qword [rsp+40]
	call fs_chacha20poly1305_aead_seal_1_glue_baseline_7c38937e1daa
.head1 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_baseline_c15a16544dc8
	mov rax, qword [rsp+40]
	mov rdx, 0x3fffffffc1
	cmp rax, rdx
	setb al
	movzx eax, al
	lea rsp, [rbp-544]
	xor edx, edx
	mov qword [rsp+536], rdx
	mov qword [rsp+528], rdx
	mov qword [rsp+520], rdx
	mov qword [rsp+512], rdx
	mov ecx, 0x200
.head0 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_baseline_c15a16544dc8
	sub rcx, 64
	mov qword [rsp+rcx*1+56], rdx
	mov qword [rsp+rcx*1+48], rdx
	mov qword [rsp+rcx*1+40], rdx
	mov qword [rsp+rcx*1+32], rdx
	mov qword [rsp+rcx*1+24], rdx
	mov qword [rsp+rcx*1+16], rdx
	mov qword [rsp+rcx*1+8], rdx
	mov qword [rsp+rcx*1], rdx
	cmp rcx, 0
	jne fs_chacha20poly1305_chacha20poly1305_encrypt_glue_baseline_c15a16544dc8 + .head0
	xor edx, edx
	xor esi, esi
	xor edi, edi
	xor r8d, r8d
	xor r9d, r9d
	xor r10d, r10d
	xor r11d, r11d
	xor ecx, ecx
	leave
	ret
.size equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_baseline_c15a16544dc8
section .pdata
	dd fs_chacha20poly1305_chacha20poly1305_encrypt_glue_baseline_c15a16544dc8 wrt ..imagebase
	dd fs_chacha20poly1305_chacha20poly1305_encrypt_glue_baseline_c15a16544dc8 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_aead_open_1_glue_baseline_216286619a0e
	align 64, int3
fs_chacha20poly1305_aead_open_1_glue_baseline_216286619a0e:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_aead_open_1_glue_baseline_216286619a0e
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_aead_open_1_glue_baseline_216286619a0e
	sub rsp, 0x130
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], r9
	mov rax, qword [rbp+16]
	mov qword [rsp+48], rax
	mov rax, qword [rbp+24]
	mov qword [rsp+56], rax
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	mov qword [rsp+96], 0
	mov rax, qword [rsp+48]
	mov rax, qword [rax]
	mov qword [rsp+176], rax
	mov rax, qword [rsp+48]
	mov rax, qword [rax+8]
	mov qword [rsp+184], rax
	mov rax, qword [rsp+48]
	mov rax, qword [rax+16]
	mov qword [rsp+192], rax
	mov rax, qword [rsp+48]
	mov rax, qword [rax+24]
	mov qword [rsp+200], rax
	mov rax, qword [rsp+56]
	mov rax, qword [rax]
	mov qword [rsp+212], rax
	mov rax, qword [rsp+56]
	mov eax, dword [rax+8]
	mov dword [rsp+220], eax
	mov dword [rsp+208], 0
	mov rax, qword [rsp+24]
	add rax, 63
	shr rax, 6
	and rax, 15
	mov qword [rsp+80], rax
	lea rdi, [rsp+112]
	lea rsi, [rsp+176]
	call fs_chacha20poly1305_chacha_block_baseline_52926b4025ee
	mov rax, qword [rsp+80]
	add rax, 0
	and rax, 0
	shl rax, 6
	mov qword [rsp+80], rax
	lea rdi, [rsp+224]
	lea rsi, [rsp+112]
	mov rdx, qword [rsp+32]
	mov rcx, qword [rsp+40]
	call fs_chacha20poly1305_poly_aead_begin_glue_baseline_6ef383aeabf5
	lea rdi, [rsp+288]
	lea rsi, [rsp+224]
	mov rdx, qword [rsp+16]
	mov r8, qword [rsp+40]
	mov rcx, qword [rsp+24]
	call fs_chacha20poly1305_poly_aead_end_glue_baseline_732ecbfa81f3
	mov rax, qword [rsp+288]
	mov rdx, qword [rsp+8]
	xor rax, qword [rdx]
	mov rdx, qword [rsp+296]
	mov rsi, qword [rsp+8]
	xor rdx, qword [rsi+8]
	or rax, rdx
	cmp rax, 0
	sete al
	movzx eax, al
	mov qword [rsp+72], rax
	mov rax, qword [rsp+72]
	cmp rax, 0
	je fs_chacha20poly1305_aead_open_1_glue_baseline_216286619a0e + .head1
	mov rax, qword [rsp+80]
	cmp rax, 0
	je fs_chacha20poly1305_aead_open_1_glue_baseline_216286619a0e + .head3
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+80]
	jae fs_chacha20poly1305_aead_open_1_glue_baseline_216286619a0e + .head5
	mov rax, qword [rsp+24]
	mov qword [rsp+80], rax
.head5 equ $ - fs_chacha20poly1305_aead_open_1_glue_baseline_216286619a0e
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	mov rdx, qword [rsp+80]
	lea rcx, [rsp+176]
	call fs_chacha20poly1305_chacha_apply_glue_baseline_a1c8c890d0bf
.head3 equ $ - fs_chacha20poly1305_aead_open_1_glue_baseline_216286619a0e
	mov rax, qword [rsp+80]
	cmp rax, qword [rsp+24]
	jae fs_chacha20poly1305_aead_open_1_glue_baseline_216286619a0e + .head7
	mov qword [rsp+64], 64
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+80]
	mov qword [rsp+88], rax
	mov rax, qword [rsp+88]
	cmp rax, 0
	je fs_chacha20poly1305_aead_open_1_glue_baseline_216286619a0e + .head9
.head10 equ $ - fs_chacha20poly1305_aead_open_1_glue_baseline_216286619a0e
	mov rax, qword [rsp+64]
	add rax, qword [rsp+80]
	shr rax, 6
	mov dword [rsp+208], eax
	mov rax, qword [rsp+88]
	cmp rax, 64
	jae fs_chacha20poly1305_aead_open_1_glue_baseline_216286619a0e + .head11
	lea rdi, [rsp+112]
	lea rsi, [rsp+176]
	call fs_chacha20poly1305_chacha_block_baseline_52926b4025ee
	mov rax, qword [rsp+88]
	mov qword [rsp+96], rax
	mov qword [rsp+88], 0
	jmp fs_chacha20poly1305_aead_open_1_glue_baseline_216286619a0e + .head12
.head11 equ $ - fs_chacha20poly1305_aead_open_1_glue_baseline_216286619a0e
	lea rdi, [rsp+112]
	lea rsi, [rsp+176]
	call fs_chacha20poly1305_chacha_block_baseline_52926b4025ee
	mov rdi, qword [rsp+80]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+80]
	add rsi, qword [rsp+16]
	lea rdx, [rsp+112]
	call fs_chacha20poly1305_chacha_xor64_baseline_006ae927d88a
	mov rax, qword [rsp+88]
	add rax, -64
	mov qword [rsp+88], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+88]
	mov qword [rsp+80], rax
.head12 equ $ - fs_chacha20poly1305_aead_open_1_glue_baseline_216286619a0e
	mov rax, qword [rsp+88]
	cmp rax, 0
	jne fs_chacha20poly1305_aead_open_1_glue_baseline_216286619a0e + .head10
.head9 equ $ - fs_chacha20poly1305_aead_open_1_glue_baseline_216286619a0e
	mov rax, qword [rsp+96]
	cmp rax, 0
	je fs_chacha20poly1305_aead_open_1_glue_baseline_216286619a0e + .head13
	mov rdi, qword [rsp+80]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+80]
	add rsi, qword [rsp+16]
	mov rdx, qword [rsp+96]
	lea rcx, [rsp+112]
	call fs_chacha20poly1305_chacha_apply_glue_baseline_a1c8c890d0bf
.head13 equ $ - fs_chacha20poly1305_aead_open_1_glue_baseline_216286619a0e
.head7 equ $ - fs_chacha20poly1305_aead_open_1_glue_baseline_216286619a0e
.head1 equ $ - fs_chacha20poly1305_aead_open_1_glue_baseline_216286619a0e
	mov rax, qword [rsp+72]
	mov rdx, qword [rsp+8]
	mov byte [rdx], al
	leave
	ret
.size equ $ - fs_chacha20poly1305_aead_open_1_glue_baseline_216286619a0e
section .pdata
	dd fs_chacha20poly1305_aead_open_1_glue_baseline_216286619a0e wrt ..imagebase
	dd fs_chacha20poly1305_aead_open_1_glue_baseline_216286619a0e + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha20poly1305_decrypt_glue_baseline_e3c56d699ffd
	align 64, int3
fs_chacha20poly1305_chacha20poly1305_decrypt_glue_baseline_e3c56d699ffd:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_baseline_e3c56d699ffd
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_baseline_e3c56d699ffd
	sub rsp, 96
	mov qword [rsp+16], rdi
	mov qword [rsp+24], rsi
	mov qword [rsp+32], rdx
	mov qword [rsp+40], rcx
	mov qword [rsp+48], r8
	mov qword [rsp+56], r9
	mov rax, qword [rbp+16]
	mov qword [rsp+64], rax
	mov rax, qword [rbp+24]
	mov qword [rsp+72], rax
	mov rax, qword [rsp+40]
	mov rdx, 0x3fffffffc1
	cmp rax, rdx
	jae fs_chacha20poly1305_chacha20poly1305_decrypt_glue_baseline_e3c56d699ffd + .head1
	mov rax, qword [rsp+24]
	mov rax, qword [rax]
	mov qword [rsp+80], rax
	mov rax, qword [rsp+24]
	mov rax, qword [rax+8]
	mov qword [rsp+88], rax
	mov rax, qword [rsp+64]
	mov qword [rsp], rax
	mov rax, qword [rsp+72]
	mov qword [rsp+8], rax
	mov rdi, qword [rsp+16]
	lea rsi, [rsp+80]
	mov rdx, qword [rsp+32]
	mov r8, qword [rsp+48]
	mov r9, qword [rsp+56]
	mov rcx, qword [rsp+40]
	call fs_chacha20poly1305_aead_open_1_glue_baseline_216286619a0e
	jmp fs_chacha20poly1305_chacha20poly1305_decrypt_glue_baseline_e3c56d699ffd + .head2
.head1 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_baseline_e3c56d699ffd
	mov byte [rsp+80], 0
.head2 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_baseline_e3c56d699ffd
	movzx eax, byte [rsp+80]
	lea rsp, [rbp-560]
	xor edx, edx
	mov qword [rsp+552], rdx
	mov qword [rsp+544], rdx
	mov qword [rsp+536], rdx
	mov qword [rsp+528], rdx
	mov qword [rsp+520], rdx
	mov qword [rsp+512], rdx
	mov ecx, 0x200
.head0 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_baseline_e3c56d699ffd
	sub rcx, 64
	mov qword [rsp+rcx*1+56], rdx
	mov qword [rsp+rcx*1+48], rdx
	mov qword [rsp+rcx*1+40], rdx
	mov qword [rsp+rcx*1+32], rdx
	mov qword [rsp+rcx*1+24], rdx
	mov qword [rsp+rcx*1+16], rdx
	mov qword [rsp+rcx*1+8], rdx
	mov qword [rsp+rcx*1], rdx
	cmp rcx, 0
	jne fs_chacha20poly1305_chacha20poly1305_decrypt_glue_baseline_e3c56d699ffd + .head0
	xor edx, edx
	xor esi, esi
	xor edi, edi
	xor r8d, r8d
	xor r9d, r9d
	xor r10d, r10d
	xor r11d, r11d
	xor ecx, ecx
	leave
	ret
.size equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_baseline_e3c56d699ffd
section .pdata
	dd fs_chacha20poly1305_chacha20poly1305_decrypt_glue_baseline_e3c56d699ffd wrt ..imagebase
	dd fs_chacha20poly1305_chacha20poly1305_decrypt_glue_baseline_e3c56d699ffd + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha20_glue_baseline_6a955d8c63a7
	align 64, int3
fs_chacha20poly1305_chacha20_glue_baseline_6a955d8c63a7:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha20_glue_baseline_6a955d8c63a7
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_chacha20_glue_baseline_6a955d8c63a7
	sub rsp, 208
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov eax, r9d
	mov qword [rsp+40], rax
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov rax, qword [rsp+16]
	cmp rax, 65
	jae fs_chacha20poly1305_chacha20_glue_baseline_6a955d8c63a7 + .head1
	mov rax, qword [rsp+24]
	mov rax, qword [rax]
	mov qword [rsp+160], rax
	mov rax, qword [rsp+24]
	mov rax, qword [rax+8]
	mov qword [rsp+168], rax
	mov rax, qword [rsp+24]
	mov rax, qword [rax+16]
	mov qword [rsp+176], rax
	mov rax, qword [rsp+24]
	mov rax, qword [rax+24]
	mov qword [rsp+184], rax
	mov rax, qword [rsp+32]
	mov rax, qword [rax]
	mov qword [rsp+196], rax
	mov rax, qword [rsp+32]
	mov eax, dword [rax+8]
	mov dword [rsp+204], eax
	mov rax, qword [rsp+40]
	mov dword [rsp+192], eax
	lea rdi, [rsp+96]
	lea rsi, [rsp+160]
	call fs_chacha20poly1305_chacha_block_baseline_52926b4025ee
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	lea rcx, [rsp+96]
	call fs_chacha20poly1305_chacha_apply_glue_baseline_a1c8c890d0bf
	jmp fs_chacha20poly1305_chacha20_glue_baseline_6a955d8c63a7 + .head2
.head1 equ $ - fs_chacha20poly1305_chacha20_glue_baseline_6a955d8c63a7
	mov rax, 0x100000000
	sub rax, qword [rsp+40]
	shl rax, 6
	cmp rax, qword [rsp+16]
	jae fs_chacha20poly1305_chacha20_glue_baseline_6a955d8c63a7 + .head3
	mov qword [rsp+48], 1
	jmp fs_chacha20poly1305_chacha20_glue_baseline_6a955d8c63a7 + .head4
.head3 equ $ - fs_chacha20poly1305_chacha20_glue_baseline_6a955d8c63a7
	mov rax, qword [rsp+24]
	mov rax, qword [rax]
	mov qword [rsp+160], rax
	mov rax, qword [rsp+24]
	mov rax, qword [rax+8]
	mov qword [rsp+168], rax
	mov rax, qword [rsp+24]
	mov rax, qword [rax+16]
	mov qword [rsp+176], rax
	mov rax, qword [rsp+24]
	mov rax, qword [rax+24]
	mov qword [rsp+184], rax
	mov rax, qword [rsp+32]
	mov rax, qword [rax]
	mov qword [rsp+196], rax
	mov rax, qword [rsp+32]
	mov eax, dword [rax+8]
	mov dword [rsp+204], eax
	mov rax, qword [rsp+40]
	shl rax, 6
	mov qword [rsp+56], rax
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+64]
	mov qword [rsp+72], rax
	mov rax, qword [rsp+72]
	cmp rax, 0
	je fs_chacha20poly1305_chacha20_glue_baseline_6a955d8c63a7 + .head5
.head6 equ $ - fs_chacha20poly1305_chacha20_glue_baseline_6a955d8c63a7
	mov rax, qword [rsp+56]
	add rax, qword [rsp+64]
	shr rax, 6
	mov dword [rsp+192], eax
	mov rax, qword [rsp+72]
	cmp rax, 64
	jae fs_chacha20poly1305_chacha20_glue_baseline_6a955d8c63a7 + .head7
	lea rdi, [rsp+96]
	lea rsi, [rsp+160]
	call fs_chacha20poly1305_chacha_block_baseline_52926b4025ee
	mov rax, qword [rsp+72]
	mov qword [rsp+80], rax
	mov qword [rsp+72], 0
	jmp fs_chacha20poly1305_chacha20_glue_baseline_6a955d8c63a7 + .head8
.head7 equ $ - fs_chacha20poly1305_chacha20_glue_baseline_6a955d8c63a7
	lea rdi, [rsp+96]
	lea rsi, [rsp+160]
	call fs_chacha20poly1305_chacha_block_baseline_52926b4025ee
	mov rdi, qword [rsp+64]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+64]
	add rsi, qword [rsp+8]
	lea rdx, [rsp+96]
	call fs_chacha20poly1305_chacha_xor64_baseline_006ae927d88a
	mov rax, qword [rsp+72]
	add rax, -64
	mov qword [rsp+72], rax
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+72]
	mov qword [rsp+64], rax
.head8 equ $ - fs_chacha20poly1305_chacha20_glue_baseline_6a955d8c63a7
	mov rax, qword [rsp+72]
	cmp rax, 0
	jne fs_chacha20poly1305_chacha20_glue_baseline_6a955d8c63a7 + .head6
.head5 equ $ - fs_chacha20poly1305_chacha20_glue_baseline_6a955d8c63a7
	mov rax, qword [rsp+80]
	cmp rax, 0
	je fs_chacha20poly1305_chacha20_glue_baseline_6a955d8c63a7 + .head9
	mov rdi, qword [rsp+64]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+64]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+80]
	lea rcx, [rsp+96]
	call fs_chacha20poly1305_chacha_apply_glue_baseline_a1c8c890d0bf
.head9 equ $ - fs_chacha20poly1305_chacha20_glue_baseline_6a955d8c63a7
.head4 equ $ - fs_chacha20poly1305_chacha20_glue_baseline_6a955d8c63a7
.head2 equ $ - fs_chacha20poly1305_chacha20_glue_baseline_6a955d8c63a7
	mov rax, qword [rsp+48]
	xor rax, 1
	lea rsp, [rbp-304]
	xor edx, edx
	mov qword [rsp+296], rdx
	mov qword [rsp+288], rdx
	mov qword [rsp+280], rdx
	mov qword [rsp+272], rdx
	mov qword [rsp+264], rdx
	mov qword [rsp+256], rdx
	mov ecx, 0x100
.head0 equ $ - fs_chacha20poly1305_chacha20_glue_baseline_6a955d8c63a7
	sub rcx, 64
	mov qword [rsp+rcx*1+56], rdx
	mov qword [rsp+rcx*1+48], rdx
	mov qword [rsp+rcx*1+40], rdx
	mov qword [rsp+rcx*1+32], rdx
	mov qword [rsp+rcx*1+24], rdx
	mov qword [rsp+rcx*1+16], rdx
	mov qword [rsp+rcx*1+8], rdx
	mov qword [rsp+rcx*1], rdx
	cmp rcx, 0
	jne fs_chacha20poly1305_chacha20_glue_baseline_6a955d8c63a7 + .head0
	xor edx, edx
	xor esi, esi
	xor edi, edi
	xor r8d, r8d
	xor r9d, r9d
	xor r10d, r10d
	xor r11d, r11d
	xor ecx, ecx
	leave
	ret
.size equ $ - fs_chacha20poly1305_chacha20_glue_baseline_6a955d8c63a7
section .pdata
	dd fs_chacha20poly1305_chacha20_glue_baseline_6a955d8c63a7 wrt ..imagebase
	dd fs_chacha20poly1305_chacha20_glue_baseline_6a955d8c63a7 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha20_init_glue_baseline_24cc1f3cf472
	align 64, int3
fs_chacha20poly1305_chacha20_init_glue_baseline_24cc1f3cf472:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha20_init_glue_baseline_24cc1f3cf472
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_chacha20_init_glue_baseline_24cc1f3cf472
	sub rsp, 32
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov eax, ecx
	mov qword [rsp+24], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+8]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+16]
	mov rdx, qword [rsp]
	mov qword [rdx+16], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+24]
	mov rdx, qword [rsp]
	mov qword [rdx+24], rax
	mov rax, qword [rsp+16]
	mov rax, qword [rax]
	mov rdx, qword [rsp]
	mov qword [rdx+36], rax
	mov rax, qword [rsp+16]
	mov eax, dword [rax+8]
	mov rdx, qword [rsp]
	mov dword [rdx+44], eax
	mov rax, 0x100000000
	sub rax, qword [rsp+24]
	shl rax, 6
	mov rdx, qword [rsp]
	mov qword [rdx+112], rax
	lea rsp, [rbp-32]
	xor edx, edx
	mov qword [rsp+24], rdx
	mov qword [rsp+16], rdx
	mov qword [rsp+8], rdx
	mov qword [rsp], rdx
	xor eax, eax
	xor edx, edx
	xor esi, esi
	xor edi, edi
	xor r8d, r8d
	xor r9d, r9d
	xor r10d, r10d
	xor r11d, r11d
	xor ecx, ecx
	leave
	ret
.size equ $ - fs_chacha20poly1305_chacha20_init_glue_baseline_24cc1f3cf472
section .pdata
	dd fs_chacha20poly1305_chacha20_init_glue_baseline_24cc1f3cf472 wrt ..imagebase
	dd fs_chacha20poly1305_chacha20_init_glue_baseline_24cc1f3cf472 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha20_update_glue_baseline_7a6e7d035583
	align 64, int3
fs_chacha20poly1305_chacha20_update_glue_baseline_7a6e7d035583:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha20_update_glue_baseline_7a6e7d035583
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_chacha20_update_glue_baseline_7a6e7d035583
	sub rsp, 176
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov eax, 0
	mov rdx, qword [rsp]
	sub rax, qword [rdx+112]
	mov qword [rsp+32], rax
	mov eax, 0
	sub rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jb fs_chacha20poly1305_chacha20_update_glue_baseline_7a6e7d035583 + .head1
	mov eax, 0
	sub rax, qword [rsp+32]
	and rax, 63
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	cmp rax, 0
	je fs_chacha20poly1305_chacha20_update_glue_baseline_7a6e7d035583 + .head3
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+40]
	jae fs_chacha20poly1305_chacha20_update_glue_baseline_7a6e7d035583 + .head5
	mov rax, qword [rsp+24]
	mov qword [rsp+40], rax
.head5 equ $ - fs_chacha20poly1305_chacha20_update_glue_baseline_7a6e7d035583
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+16]
	mov rdx, qword [rsp+40]
	mov rcx, qword [rsp+32]
	and rcx, 63
	add rcx, qword [rsp]
	lea rcx, [rcx+48]
	call fs_chacha20poly1305_chacha_apply_glue_baseline_a1c8c890d0bf
.head3 equ $ - fs_chacha20poly1305_chacha20_update_glue_baseline_7a6e7d035583
	mov rax, qword [rsp+40]
	cmp rax, qword [rsp+24]
	jae fs_chacha20poly1305_chacha20_update_glue_baseline_7a6e7d035583 + .head7
	mov rax, qword [rsp]
	mov rax, qword [rax]
	mov qword [rsp+128], rax
	mov rax, qword [rsp]
	mov rax, qword [rax+8]
	mov qword [rsp+136], rax
	mov rax, qword [rsp]
	mov rax, qword [rax+16]
	mov qword [rsp+144], rax
	mov rax, qword [rsp]
	mov rax, qword [rax+24]
	mov qword [rsp+152], rax
	mov rax, qword [rsp]
	mov rax, qword [rax+36]
	mov qword [rsp+164], rax
	mov rax, qword [rsp]
	mov eax, dword [rax+44]
	mov dword [rsp+172], eax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+40]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+48]
	cmp rax, 0
	je fs_chacha20poly1305_chacha20_update_glue_baseline_7a6e7d035583 + .head9
.head10 equ $ - fs_chacha20poly1305_chacha20_update_glue_baseline_7a6e7d035583
	mov rax, qword [rsp+32]
	add rax, qword [rsp+40]
	shr rax, 6
	mov dword [rsp+160], eax
	mov rax, qword [rsp+48]
	cmp rax, 64
	jae fs_chacha20poly1305_chacha20_update_glue_baseline_7a6e7d035583 + .head11
	lea rdi, [rsp+64]
	lea rsi, [rsp+128]
	call fs_chacha20poly1305_chacha_block_baseline_52926b4025ee
	mov rax, qword [rsp+48]
	mov qword [rsp+56], rax
	mov qword [rsp+48], 0
	jmp fs_chacha20poly1305_chacha20_update_glue_baseline_7a6e7d035583 + .head12
.head11 equ $ - fs_chacha20poly1305_chacha20_update_glue_baseline_7a6e7d035583
	lea rdi, [rsp+64]
	lea rsi, [rsp+128]
	call fs_chacha20poly1305_chacha_block_baseline_52926b4025ee
	mov rdi, qword [rsp+40]
	add rdi, qword [rsp+8]
	mov rsi, qword [rsp+40]
	add rsi, qword [rsp+16]
	lea rdx, [rsp+64]
	call fs_chacha20poly1305_chacha_xor64_baseline_006ae927d88a
	mov rax, qword [rsp+48]
	add rax, -64
	mov qword [rsp+48], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+48]
	mov qword [rsp+40], rax
.head12 equ $ - fs_chacha20poly1305_chacha20_update_glue_baseline_7a6e7d035583
	mov rax, qword [rsp+48]
	cmp rax, 0
	jne fs_chacha20poly1305_chacha20_update_glue_baseline_7a6e7d035583 + .head10
.head9 equ $ - fs_chacha20poly1305_chacha20_update_glue_baseline_7a6e7d035583
	mov rax, qword [rsp+56]
	cmp rax, 0
	je fs_chacha20poly1305_chacha20_update_glue_baseline_7a6e7d035583 + .head13
	mov rdi, qword [rsp+40]
	add rdi, qword [rsp+8]
	mov rsi, qword [rsp+40]
	add rsi, qword [rsp+16]
	mov rdx, qword [rsp+56]
	lea rcx, [rsp+64]
	call fs_chacha20poly1305_chacha_apply_glue_baseline_a1c8c890d0bf
.head13 equ $ - fs_chacha20poly1305_chacha20_update_glue_baseline_7a6e7d035583
	mov rax, qword [rsp+56]
	and rax, 63
	cmp rax, 0
	je fs_chacha20poly1305_chacha20_update_glue_baseline_7a6e7d035583 + .head15
	mov rax, qword [rsp+56]
	shr rax, 6
	shl rax, 6
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	mov rax, qword [rsp+rax*1+64]
	mov rdx, qword [rsp]
	mov qword [rdx+48], rax
	mov rax, qword [rsp+40]
	mov rax, qword [rsp+rax*1+72]
	mov rdx, qword [rsp]
	mov qword [rdx+56], rax
	mov rax, qword [rsp+40]
	mov rax, qword [rsp+rax*1+80]
	mov rdx, qword [rsp]
	mov qword [rdx+64], rax
	mov rax, qword [rsp+40]
	mov rax, qword [rsp+rax*1+88]
	mov rdx, qword [rsp]
	mov qword [rdx+72], rax
	mov rax, qword [rsp+40]
	mov rax, qword [rsp+rax*1+96]
	mov rdx, qword [rsp]
	mov qword [rdx+80], rax
	mov rax, qword [rsp+40]
	mov rax, qword [rsp+rax*1+104]
	mov rdx, qword [rsp]
	mov qword [rdx+88], rax
	mov rax, qword [rsp+40]
	mov rax, qword [rsp+rax*1+112]
	mov rdx, qword [rsp]
	mov qword [rdx+96], rax
	mov rax, qword [rsp+40]
	mov rax, qword [rsp+rax*1+120]
	mov rdx, qword [rsp]
	mov qword [rdx+104], rax
.head15 equ $ - fs_chacha20poly1305_chacha20_update_glue_baseline_7a6e7d035583
.head7 equ $ - fs_chacha20poly1305_chacha20_update_glue_baseline_7a6e7d035583
	mov rax, qword [rsp]
	mov rax, qword [rax+112]
	sub rax, qword [rsp+24]
	mov rdx, qword [rsp]
	mov qword [rdx+112], rax
.head1 equ $ - fs_chacha20poly1305_chacha20_update_glue_baseline_7a6e7d035583
	mov eax, 0
	sub rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	setb al
	movzx eax, al
	xor rax, 1
	lea rsp, [rbp-272]
	xor edx, edx
	mov qword [rsp+264], rdx
	mov qword [rsp+256], rdx
	mov ecx, 0x100
.head0 equ $ - fs_chacha20poly1305_chacha20_update_glue_baseline_7a6e7d035583
	sub rcx, 64
	mov qword [rsp+rcx*1+56], rdx
	mov qword [rsp+rcx*1+48], rdx
	mov qword [rsp+rcx*1+40], rdx
	mov qword [rsp+rcx*1+32], rdx
	mov qword [rsp+rcx*1+24], rdx
	mov qword [rsp+rcx*1+16], rdx
	mov qword [rsp+rcx*1+8], rdx
	mov qword [rsp+rcx*1], rdx
	cmp rcx, 0
	jne fs_chacha20poly1305_chacha20_update_glue_baseline_7a6e7d035583 + .head0
	xor edx, edx
	xor esi, esi
	xor edi, edi
	xor r8d, r8d
	xor r9d, r9d
	xor r10d, r10d
	xor r11d, r11d
	xor ecx, ecx
	leave
	ret
.size equ $ - fs_chacha20poly1305_chacha20_update_glue_baseline_7a6e7d035583
section .pdata
	dd fs_chacha20poly1305_chacha20_update_glue_baseline_7a6e7d035583 wrt ..imagebase
	dd fs_chacha20poly1305_chacha20_update_glue_baseline_7a6e7d035583 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha20_final_glue_baseline_7202c3272d85
	align 64, int3
fs_chacha20poly1305_chacha20_final_glue_baseline_7202c3272d85:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha20_final_glue_baseline_7202c3272d85
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_chacha20_final_glue_baseline_7202c3272d85
	sub rsp, 16
	mov qword [rsp], rdi
	mov rdx, qword [rsp]
	mov qword [rdx], 0
	mov rdx, qword [rsp]
	mov qword [rdx+8], 0
	mov rdx, qword [rsp]
	mov qword [rdx+16], 0
	mov rdx, qword [rsp]
	mov qword [rdx+24], 0
	mov rdx, qword [rsp]
	mov qword [rdx+32], 0
	mov rdx, qword [rsp]
	mov qword [rdx+40], 0
	mov rdx, qword [rsp]
	mov qword [rdx+48], 0
	mov rdx, qword [rsp]
	mov qword [rdx+56], 0
	mov rdx, qword [rsp]
	mov qword [rdx+64], 0
	mov rdx, qword [rsp]
	mov qword [rdx+72], 0
	mov rdx, qword [rsp]
	mov qword [rdx+80], 0
	mov rdx, qword [rsp]
	mov qword [rdx+88], 0
	mov rdx, qword [rsp]
	mov qword [rdx+96], 0
	mov rdx, qword [rsp]
	mov qword [rdx+104], 0
	mov rdx, qword [rsp]
	mov qword [rdx+112], 0
	leave
	ret
.size equ $ - fs_chacha20poly1305_chacha20_final_glue_baseline_7202c3272d85
section .pdata
	dd fs_chacha20poly1305_chacha20_final_glue_baseline_7202c3272d85 wrt ..imagebase
	dd fs_chacha20poly1305_chacha20_final_glue_baseline_7202c3272d85 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_poly_aead_begin_glue_baseline_cb5107554114
	align 64, int3
fs_chacha20poly1305_poly_aead_begin_glue_baseline_cb5107554114:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_baseline_cb5107554114
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_baseline_cb5107554114
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov rax, qword [rsp+8]
	mov rax, qword [rax]
	mov rdx, 0xffffffc0fffffff
	and rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+24], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+8]
	mov rdx, 0xffffffc0ffffffc
	and rax, rdx
	shr rax, 2
	mov rdx, qword [rsp]
	mov qword [rdx+32], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+16]
	mov rdx, qword [rsp]
	mov qword [rdx+40], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+24]
	mov rdx, qword [rsp]
	mov qword [rdx+48], rax
	mov eax, 15
	cmp rax, qword [rsp+24]
	jae fs_chacha20poly1305_poly_aead_begin_glue_baseline_cb5107554114 + .head1
	mov rax, qword [rsp+16]
	mov rax, qword [rax]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+16]
	mov rax, qword [rax+8]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rdx, qword [rsp]
	mov qword [rdx+16], 1
	mov rax, qword [rsp+24]
	add rax, -16
	mov qword [rsp+32], rax
	jmp fs_chacha20poly1305_poly_aead_begin_glue_baseline_cb5107554114 + .head2
.head1 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_baseline_cb5107554114
	mov rax, qword [rsp+24]
	cmp rax, 0
	je fs_chacha20poly1305_poly_aead_begin_glue_baseline_cb5107554114 + .head3
	mov eax, 7
	cmp rax, qword [rsp+24]
	jae fs_chacha20poly1305_poly_aead_begin_glue_baseline_cb5107554114 + .head5
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+24]
	add rax, qword [rsp+16]
	mov rax, qword [rax]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	mov rax, qword [rax-8]
	shr rax, 8
	add rax, 0
	mov edx, 120
	mov rsi, qword [rsp+24]
	shl rsi, 3
	sub rdx, rsi
	and rdx, 63
	mov rsi, rax
	mov ecx, 1
	cmp rdx, 0
	cmovne rcx, rdx
	shr rsi, cl
	cmp rdx, 0
	cmovne rax, rsi
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	jmp fs_chacha20poly1305_poly_aead_begin_glue_baseline_cb5107554114 + .head6
.head5 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_baseline_cb5107554114
	mov eax, 3
	cmp rax, qword [rsp+24]
	jae fs_chacha20poly1305_poly_aead_begin_glue_baseline_cb5107554114 + .head7
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	mov eax, dword [rax-4]
	add rax, 0
	mov edx, 64
	mov rsi, qword [rsp+24]
	shl rsi, 3
	sub rdx, rsi
	and rdx, 63
	mov rsi, rax
	mov ecx, 1
	cmp rdx, 0
	cmovne rcx, rdx
	shr rsi, cl
	cmp rdx, 0
	cmovne rax, rsi
	shl rax, 32
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+24]
	add rdx, qword [rsp+16]
	mov edx, dword [rdx]
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rdx, qword [rsp]
	mov qword [rdx+8], 0
	jmp fs_chacha20poly1305_poly_aead_begin_glue_baseline_cb5107554114 + .head8
.head7 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_baseline_cb5107554114
	mov eax, 1
	cmp rax, qword [rsp+24]
	jae fs_chacha20poly1305_poly_aead_begin_glue_baseline_cb5107554114 + .head9
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	movzx eax, word [rax-2]
	add rax, 0
	mov edx, 32
	mov rsi, qword [rsp+24]
	shl rsi, 3
	sub rdx, rsi
	and rdx, 63
	mov rsi, rax
	mov ecx, 1
	cmp rdx, 0
	cmovne rcx, rdx
	shr rsi, cl
	cmp rdx, 0
	cmovne rax, rsi
	shl rax, 16
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+24]
	add rdx, qword [rsp+16]
	movzx edx, word [rdx]
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rdx, qword [rsp]
	mov qword [rdx+8], 0
	jmp fs_chacha20poly1305_poly_aead_begin_glue_baseline_cb5107554114 + .head10
.head9 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_baseline_cb5107554114
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	movzx eax, byte [rax-1]
	add rax, 0
	mov edx, 16
	mov rsi, qword [rsp+24]
	shl rsi, 3
	sub rdx, rsi
	and rdx, 63
	mov rsi, rax
	mov ecx, 1
	cmp rdx, 0
	cmovne rcx, rdx
	shr rsi, cl
	cmp rdx, 0
	cmovne rax, rsi
	shl rax, 8
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+24]
	add rdx, qword [rsp+16]
	movzx edx, byte [rdx]
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rdx, qword [rsp]
	mov qword [rdx+8], 0
.head10 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_baseline_cb5107554114
.head8 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_baseline_cb5107554114
.head6 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_baseline_cb5107554114
	mov rdx, qword [rsp]
	mov qword [rdx+16], 1
	mov qword [rsp+32], 0
	jmp fs_chacha20poly1305_poly_aead_begin_glue_baseline_cb5107554114 + .head4
.head3 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_baseline_cb5107554114
	mov rdx, qword [rsp]
	mov qword [rdx], 0
	mov rdx, qword [rsp]
	mov qword [rdx+8], 0
	mov rdx, qword [rsp]
	mov qword [rdx+16], 0
	mov rax, qword [rsp+24]
	mov qword [rsp+32], rax
.head4 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_baseline_cb5107554114
.head2 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_baseline_cb5107554114
	mov rax, qword [rsp+32]
	cmp rax, 0
	je fs_chacha20poly1305_poly_aead_begin_glue_baseline_cb5107554114 + .head11
	mov eax, 63
	cmp rax, qword [rsp+32]
	jae fs_chacha20poly1305_poly_aead_begin_glue_baseline_cb5107554114 + .head13
.head14 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_baseline_cb5107554114
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	lea rsi, [rsi+24]
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	mov r8, qword [rsp+24]
	sub r8, qword [rsp+32]
	add r8, qword [rsp+16]
	mov r8, qword [r8+56]
	mov r9d, 1
	mov rcx, qword [rsp+24]
	sub rcx, qword [rsp+32]
	add rcx, qword [rsp+16]
	mov rcx, qword [rcx+48]
	call fs_chacha20poly1305_poly_four_baseline_f0a01f46162d
	mov rax, qword [rsp+32]
	add rax, -64
	mov qword [rsp+32], rax
	mov eax, 63
	cmp rax, qword [rsp+32]
	jb fs_chacha20poly1305_poly_aead_begin_glue_baseline_cb5107554114 + .head14
.head13 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_baseline_cb5107554114
	mov eax, 15
	cmp rax, qword [rsp+32]
	jae fs_chacha20poly1305_poly_aead_begin_glue_baseline_cb5107554114 + .head15
.head16 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_baseline_cb5107554114
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp]
	lea rdx, [rdx+24]
	mov r8, qword [rsp+24]
	sub r8, qword [rsp+32]
	add r8, qword [rsp+16]
	mov r8, qword [r8+8]
	mov r9d, 1
	mov rcx, qword [rsp+24]
	sub rcx, qword [rsp+32]
	add rcx, qword [rsp+16]
	mov rcx, qword [rcx]
	call fs_chacha20poly1305_poly_block_baseline_ccfc0627446b
	mov rax, qword [rsp+32]
	add rax, -16
	mov qword [rsp+32], rax
	mov eax, 15
	cmp rax, qword [rsp+32]
	jb fs_chacha20poly1305_poly_aead_begin_glue_baseline_cb5107554114 + .head16
.head15 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_baseline_cb5107554114
	mov rax, qword [rsp+32]
	cmp rax, 0
	je fs_chacha20poly1305_poly_aead_begin_glue_baseline_cb5107554114 + .head17
	mov eax, 7
	cmp rax, qword [rsp+32]
	jae fs_chacha20poly1305_poly_aead_begin_glue_baseline_cb5107554114 + .head19
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+32]
	add rax, qword [rsp+16]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	mov rax, qword [rax-8]
	shr rax, 8
	add rax, 0
	mov edx, 120
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	and rdx, 63
	mov rsi, rax
	mov ecx, 1
	cmp rdx, 0
	cmovne rcx, rdx
	shr rsi, cl
	cmp rdx, 0
	cmovne rax, rsi
	mov qword [rsp+56], rax
	jmp fs_chacha20poly1305_poly_aead_begin_glue_baseline_cb5107554114 + .head20
.head19 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_baseline_cb5107554114
	mov eax, 3
	cmp rax, qword [rsp+32]
	jae fs_chacha20poly1305_poly_aead_begin_glue_baseline_cb5107554114 + .head21
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	mov eax, dword [rax-4]
	add rax, 0
	mov edx, 64
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	and rdx, 63
	mov rsi, rax
	mov ecx, 1
	cmp rdx, 0
	cmovne rcx, rdx
	shr rsi, cl
	cmp rdx, 0
	cmovne rax, rsi
	shl rax, 32
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	mov edx, dword [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_chacha20poly1305_poly_aead_begin_glue_baseline_cb5107554114 + .head22
.head21 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_baseline_cb5107554114
	mov eax, 1
	cmp rax, qword [rsp+32]
	jae fs_chacha20poly1305_poly_aead_begin_glue_baseline_cb5107554114 + .head23
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	movzx eax, word [rax-2]
	add rax, 0
	mov edx, 32
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	and rdx, 63
	mov rsi, rax
	mov ecx, 1
	cmp rdx, 0
	cmovne rcx, rdx
	shr rsi, cl
	cmp rdx, 0
	cmovne rax, rsi
	shl rax, 16
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	movzx edx, word [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_chacha20poly1305_poly_aead_begin_glue_baseline_cb5107554114 + .head24
.head23 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_baseline_cb5107554114
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	movzx eax, byte [rax-1]
	add rax, 0
	mov edx, 16
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	and rdx, 63
	mov rsi, rax
	mov ecx, 1
	cmp rdx, 0
	cmovne rcx, rdx
	shr rsi, cl
	cmp rdx, 0
	cmovne rax, rsi
	shl rax, 8
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	movzx edx, byte [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
.head24 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_baseline_cb5107554114
.head22 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_baseline_cb5107554114
.head20 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_baseline_cb5107554114
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp]
	lea rdx, [rdx+24]
	mov r8, qword [rsp+56]
	mov r9d, 1
	mov rcx, qword [rsp+48]
	call fs_chacha20poly1305_poly_block_baseline_ccfc0627446b
.head17 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_baseline_cb5107554114
.head11 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_baseline_cb5107554114
	leave
	ret
.size equ $ - fs_chacha20poly1305_poly_aead_begin_glue_baseline_cb5107554114
section .pdata
	dd fs_chacha20poly1305_poly_aead_begin_glue_baseline_cb5107554114 wrt ..imagebase
	dd fs_chacha20poly1305_poly_aead_begin_glue_baseline_cb5107554114 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_poly_aead_end_glue_baseline_914461206862
	align 64, int3
fs_chacha20poly1305_poly_aead_end_glue_baseline_914461206862:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_poly_aead_end_glue_baseline_914461206862
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_poly_aead_end_glue_baseline_914461206862
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], 0
	mov rax, qword [rsp+24]
	mov qword [rsp+40], rax
	mov eax, 63
	cmp rax, qword [rsp+40]
	jae fs_chacha20poly1305_poly_aead_end_glue_baseline_914461206862 + .head1
.head2 equ $ - fs_chacha20poly1305_poly_aead_end_glue_baseline_914461206862
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	lea rsi, [rsi+24]
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+16]
	mov r8, qword [rsp+24]
	sub r8, qword [rsp+40]
	add r8, qword [rsp+16]
	mov r8, qword [r8+56]
	mov r9d, 1
	mov rcx, qword [rsp+24]
	sub rcx, qword [rsp+40]
	add rcx, qword [rsp+16]
	mov rcx, qword [rcx+48]
	call fs_chacha20poly1305_poly_four_baseline_f0a01f46162d
	mov rax, qword [rsp+40]
	add rax, -64
	mov qword [rsp+40], rax
	mov eax, 63
	cmp rax, qword [rsp+40]
	jb fs_chacha20poly1305_poly_aead_end_glue_baseline_914461206862 + .head2
.head1 equ $ - fs_chacha20poly1305_poly_aead_end_glue_baseline_914461206862
	mov rax, qword [rsp+40]
	cmp rax, 48
	jne fs_chacha20poly1305_poly_aead_end_glue_baseline_914461206862 + .head3
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	lea rsi, [rsi+24]
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+16]
	mov r8, qword [rsp+24]
	mov r9d, 1
	mov rcx, qword [rsp+32]
	call fs_chacha20poly1305_poly_four_baseline_f0a01f46162d
	jmp fs_chacha20poly1305_poly_aead_end_glue_baseline_914461206862 + .head4
.head3 equ $ - fs_chacha20poly1305_poly_aead_end_glue_baseline_914461206862
	mov eax, 15
	cmp rax, qword [rsp+40]
	jae fs_chacha20poly1305_poly_aead_end_glue_baseline_914461206862 + .head5
.head6 equ $ - fs_chacha20poly1305_poly_aead_end_glue_baseline_914461206862
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+8]
	lea rdx, [rdx+24]
	mov r8, qword [rsp+24]
	sub r8, qword [rsp+40]
	add r8, qword [rsp+16]
	mov r8, qword [r8+8]
	mov r9d, 1
	mov rcx, qword [rsp+24]
	sub rcx, qword [rsp+40]
	add rcx, qword [rsp+16]
	mov rcx, qword [rcx]
	call fs_chacha20poly1305_poly_block_baseline_ccfc0627446b
	mov rax, qword [rsp+40]
	add rax, -16
	mov qword [rsp+40], rax
	mov eax, 15
	cmp rax, qword [rsp+40]
	jb fs_chacha20poly1305_poly_aead_end_glue_baseline_914461206862 + .head6
.head5 equ $ - fs_chacha20poly1305_poly_aead_end_glue_baseline_914461206862
	mov rax, qword [rsp+40]
	cmp rax, 0
	je fs_chacha20poly1305_poly_aead_end_glue_baseline_914461206862 + .head7
	mov eax, 7
	cmp rax, qword [rsp+40]
	jae fs_chacha20poly1305_poly_aead_end_glue_baseline_914461206862 + .head9
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+40]
	add rax, qword [rsp+16]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	mov rax, qword [rax-8]
	shr rax, 8
	add rax, 0
	mov edx, 120
	mov rsi, qword [rsp+40]
	shl rsi, 3
	sub rdx, rsi
	and rdx, 63
	mov rsi, rax
	mov ecx, 1
	cmp rdx, 0
	cmovne rcx, rdx
	shr rsi, cl
	cmp rdx, 0
	cmovne rax, rsi
	mov qword [rsp+56], rax
	jmp fs_chacha20poly1305_poly_aead_end_glue_baseline_914461206862 + .head10
.head9 equ $ - fs_chacha20poly1305_poly_aead_end_glue_baseline_914461206862
	mov eax, 3
	cmp rax, qword [rsp+40]
	jae fs_chacha20poly1305_poly_aead_end_glue_baseline_914461206862 + .head11
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	mov eax, dword [rax-4]
	add rax, 0
	mov edx, 64
	mov rsi, qword [rsp+40]
	shl rsi, 3
	sub rdx, rsi
	and rdx, 63
	mov rsi, rax
	mov ecx, 1
	cmp rdx, 0
	cmovne rcx, rdx
	shr rsi, cl
	cmp rdx, 0
	cmovne rax, rsi
	shl rax, 32
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+16]
	mov edx, dword [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_chacha20poly1305_poly_aead_end_glue_baseline_914461206862 + .head12
.head11 equ $ - fs_chacha20poly1305_poly_aead_end_glue_baseline_914461206862
	mov eax, 1
	cmp rax, qword [rsp+40]
	jae fs_chacha20poly1305_poly_aead_end_glue_baseline_914461206862 + .head13
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	movzx eax, word [rax-2]
	add rax, 0
	mov edx, 32
	mov rsi, qword [rsp+40]
	shl rsi, 3
	sub rdx, rsi
	and rdx, 63
	mov rsi, rax
	mov ecx, 1
	cmp rdx, 0
	cmovne rcx, rdx
	shr rsi, cl
	cmp rdx, 0
	cmovne rax, rsi
	shl rax, 16
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+16]
	movzx edx, word [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_chacha20poly1305_poly_aead_end_glue_baseline_914461206862 + .head14
.head13 equ $ - fs_chacha20poly1305_poly_aead_end_glue_baseline_914461206862
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	movzx eax, byte [rax-1]
	add rax, 0
	mov edx, 16
	mov rsi, qword [rsp+40]
	shl rsi, 3
	sub rdx, rsi
	and rdx, 63
	mov rsi, rax
	mov ecx, 1
	cmp rdx, 0
	cmovne rcx, rdx
	shr rsi, cl
	cmp rdx, 0
	cmovne rax, rsi
	shl rax, 8
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+16]
	movzx edx, byte [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
.head14 equ $ - fs_chacha20poly1305_poly_aead_end_glue_baseline_914461206862
.head12 equ $ - fs_chacha20poly1305_poly_aead_end_glue_baseline_914461206862
.head10 equ $ - fs_chacha20poly1305_poly_aead_end_glue_baseline_914461206862
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+8]
	lea rdx, [rdx+24]
	mov r8, qword [rsp+56]
	mov r9d, 1
	mov rcx, qword [rsp+48]
	call fs_chacha20poly1305_poly_block_baseline_ccfc0627446b
.head7 equ $ - fs_chacha20poly1305_poly_aead_end_glue_baseline_914461206862
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+8]
	lea rdx, [rdx+24]
	mov r8, qword [rsp+24]
	mov r9d, 1
	mov rcx, qword [rsp+32]
	call fs_chacha20poly1305_poly_block_baseline_ccfc0627446b
.head4 equ $ - fs_chacha20poly1305_poly_aead_end_glue_baseline_914461206862
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+8]
	lea rdx, [rdx+24]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_chacha20poly1305_poly_block_baseline_ccfc0627446b
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+8]
	lea rdx, [rdx+40]
	call fs_chacha20poly1305_poly_tag_baseline_c42391241f69
	leave
	ret
.size equ $ - fs_chacha20poly1305_poly_aead_end_glue_baseline_914461206862
section .pdata
	dd fs_chacha20poly1305_poly_aead_end_glue_baseline_914461206862 wrt ..imagebase
	dd fs_chacha20poly1305_poly_aead_end_glue_baseline_914461206862 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_aead_seal_1_glue_baseline_257a64cac643
	align 64, int3
fs_chacha20poly1305_aead_seal_1_glue_baseline_257a64cac643:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_aead_seal_1_glue_baseline_257a64cac643
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_aead_seal_1_glue_baseline_257a64cac643
	sub rsp, 0x130
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], r9
	mov rax, qword [rbp+16]
	mov qword [rsp+48], rax
	mov rax, qword [rbp+24]
	mov qword [rsp+56], rax
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	mov qword [rsp+96], 0
	mov rax, qword [rsp+48]
	mov rax, qword [rax]
	mov qword [rsp+176], rax
	mov rax, qword [rsp+48]
	mov rax, qword [rax+8]
	mov qword [rsp+184], rax
	mov rax, qword [rsp+48]
	mov rax, qword [rax+16]
	mov qword [rsp+192], rax
	mov rax, qword [rsp+48]
	mov rax, qword [rax+24]
	mov qword [rsp+200], rax
	mov rax, qword [rsp+56]
	mov rax, qword [rax]
	mov qword [rsp+212], rax
	mov rax, qword [rsp+56]
	mov eax, dword [rax+8]
	mov dword [rsp+220], eax
	mov dword [rsp+208], 0
	mov rax, qword [rsp+24]
	add rax, 63
	shr rax, 6
	and rax, 15
	mov qword [rsp+80], rax
	lea rdi, [rsp+112]
	lea rsi, [rsp+176]
	call fs_chacha20poly1305_chacha_block_baseline_7aa62ce8511c
	mov rax, qword [rsp+80]
	add rax, 0
	and rax, 0
	shl rax, 6
	mov qword [rsp+80], rax
	lea rdi, [rsp+224]
	lea rsi, [rsp+112]
	mov rdx, qword [rsp+32]
	mov rcx, qword [rsp+40]
	call fs_chacha20poly1305_poly_aead_begin_glue_baseline_cb5107554114
	mov rax, qword [rsp+80]
	cmp rax, 0
	je fs_chacha20poly1305_aead_seal_1_glue_baseline_257a64cac643 + .head1
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+80]
	jae fs_chacha20poly1305_aead_seal_1_glue_baseline_257a64cac643 + .head3
	mov rax, qword [rsp+24]
	mov qword [rsp+80], rax
.head3 equ $ - fs_chacha20poly1305_aead_seal_1_glue_baseline_257a64cac643
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	mov rdx, qword [rsp+80]
	lea rcx, [rsp+176]
	call fs_chacha20poly1305_chacha_apply_glue_baseline_a1c8c890d0bf
.head1 equ $ - fs_chacha20poly1305_aead_seal_1_glue_baseline_257a64cac643
	mov rax, qword [rsp+80]
	cmp rax, qword [rsp+24]
	jae fs_chacha20poly1305_aead_seal_1_glue_baseline_257a64cac643 + .head5
	mov qword [rsp+64], 64
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+80]
	mov qword [rsp+88], rax
	mov rax, qword [rsp+88]
	cmp rax, 0
	je fs_chacha20poly1305_aead_seal_1_glue_baseline_257a64cac643 + .head7
.head8 equ $ - fs_chacha20poly1305_aead_seal_1_glue_baseline_257a64cac643
	mov rax, qword [rsp+64]
	add rax, qword [rsp+80]
	shr rax, 6
	mov dword [rsp+208], eax
	mov rax, qword [rsp+88]
	cmp rax, 64
	jae fs_chacha20poly1305_aead_seal_1_glue_baseline_257a64cac643 + .head9
	lea rdi, [rsp+112]
	lea rsi, [rsp+176]
	call fs_chacha20poly1305_chacha_block_baseline_7aa62ce8511c
	mov rax, qword [rsp+88]
	mov qword [rsp+96], rax
	mov qword [rsp+88], 0
	jmp fs_chacha20poly1305_aead_seal_1_glue_baseline_257a64cac643 + .head10
.head9 equ $ - fs_chacha20poly1305_aead_seal_1_glue_baseline_257a64cac643
	lea rdi, [rsp+112]
	lea rsi, [rsp+176]
	call fs_chacha20poly1305_chacha_block_baseline_7aa62ce8511c
	mov rdi, qword [rsp+80]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+80]
	add rsi, qword [rsp+16]
	lea rdx, [rsp+112]
	call fs_chacha20poly1305_chacha_xor64_baseline_006ae927d88a
	mov rax, qword [rsp+88]
	add rax, -64
	mov qword [rsp+88], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+88]
	mov qword [rsp+80], rax
.head10 equ $ - fs_chacha20poly1305_aead_seal_1_glue_baseline_257a64cac643
	mov rax, qword [rsp+88]
	cmp rax, 0
	jne fs_chacha20poly1305_aead_seal_1_glue_baseline_257a64cac643 + .head8
.head7 equ $ - fs_chacha20poly1305_aead_seal_1_glue_baseline_257a64cac643
	mov rax, qword [rsp+96]
	cmp rax, 0
	je fs_chacha20poly1305_aead_seal_1_glue_baseline_257a64cac643 + .head11
	mov rdi, qword [rsp+80]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+80]
	add rsi, qword [rsp+16]
	mov rdx, qword [rsp+96]
	lea rcx, [rsp+112]
	call fs_chacha20poly1305_chacha_apply_glue_baseline_a1c8c890d0bf
.head11 equ $ - fs_chacha20poly1305_aead_seal_1_glue_baseline_257a64cac643
.head5 equ $ - fs_chacha20poly1305_aead_seal_1_glue_baseline_257a64cac643
	mov rdi, qword [rsp+8]
	lea rsi, [rsp+224]
	mov rdx, qword [rsp]
	mov r8, qword [rsp+40]
	mov rcx, qword [rsp+24]
	call fs_chacha20poly1305_poly_aead_end_glue_baseline_914461206862
	leave
	ret
.size equ $ - fs_chacha20poly1305_aead_seal_1_glue_baseline_257a64cac643
section .pdata
	dd fs_chacha20poly1305_aead_seal_1_glue_baseline_257a64cac643 wrt ..imagebase
	dd fs_chacha20poly1305_aead_seal_1_glue_baseline_257a64cac643 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha20poly1305_encrypt_glue_baseline_e891a9e5fe56
	align 64, int3
fs_chacha20poly1305_chacha20poly1305_encrypt_glue_baseline_e891a9e5fe56:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_baseline_e891a9e5fe56
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_baseline_e891a9e5fe56
	sub rsp, 80
	mov qword [rsp+16], rdi
	mov qword [rsp+24], rsi
	mov qword [rsp+32], rdx
	mov qword [rsp+40], rcx
	mov qword [rsp+48], r8
	mov qword [rsp+56], r9
	mov rax, qword [rbp+16]
	mov qword [rsp+64], rax
	mov rax, qword [rbp+24]
	mov qword [rsp+72], rax
	mov rax, qword [rsp+40]
	mov rdx, 0x3fffffffc1
	cmp rax, rdx
	jae fs_chacha20poly1305_chacha20poly1305_encrypt_glue_baseline_e891a9e5fe56 + .head1
	mov rax, qword [rsp+64]
	mov qword [rsp], rax
	mov rax, qword [rsp+72]
	mov qword [rsp+8], rax
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
	mov rdx, qword [rsp+32]
	mov r8, qword [rsp+48]
	mov r9, qword [rsp+56]
	mov rcx, qword [rsp+40]
	call fs_chacha20poly1305_aead_seal_1_glue_baseline_257a64cac643
.head1 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_baseline_e891a9e5fe56
	mov rax, qword [rsp+40]
	mov rdx, 0x3fffffffc1
	cmp rax, rdx
	setb al
	movzx eax, al
	lea rsp, [rbp-544]
	xor edx, edx
	mov qword [rsp+536], rdx
	mov qword [rsp+528], rdx
	mov qword [rsp+520], rdx
	mov qword [rsp+512], rdx
	mov ecx, 0x200
.head0 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_baseline_e891a9e5fe56
	sub rcx, 64
	mov qword [rsp+rcx*1+56], rdx
	mov qword [rsp+rcx*1+48], rdx
	mov qword [rsp+rcx*1+40], rdx
	mov qword [rsp+rcx*1+32], rdx
	mov qword [rsp+rcx*1+24], rdx
	mov qword [rsp+rcx*1+16], rdx
	mov qword [rsp+rcx*1+8], rdx
	mov qword [rsp+rcx*1], rdx
	cmp rcx, 0
	jne fs_chacha20poly1305_chacha20poly1305_encrypt_glue_baseline_e891a9e5fe56 + .head0
	xor edx, edx
	xor esi, esi
	xor edi, edi
	xor r8d, r8d
	xor r9d, r9d
	xor r10d, r10d
	xor r11d, r11d
	xor ecx, ecx
	leave
	ret
.size equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_baseline_e891a9e5fe56
section .pdata
	dd fs_chacha20poly1305_chacha20poly1305_encrypt_glue_baseline_e891a9e5fe56 wrt ..imagebase
	dd fs_chacha20poly1305_chacha20poly1305_encrypt_glue_baseline_e891a9e5fe56 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_aead_open_1_glue_baseline_f47c84e8f19f
	align 64, int3
fs_chacha20poly1305_aead_open_1_glue_baseline_f47c84e8f19f:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_aead_open_1_glue_baseline_f47c84e8f19f
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_aead_open_1_glue_baseline_f47c84e8f19f
	sub rsp, 0x130
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], r9
	mov rax, qword [rbp+16]
	mov qword [rsp+48], rax
	mov rax, qword [rbp+24]
	mov qword [rsp+56], rax
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	mov qword [rsp+96], 0
	mov rax, qword [rsp+48]
	mov rax, qword [rax]
	mov qword [rsp+176], rax
	mov rax, qword [rsp+48]
	mov rax, qword [rax+8]
	mov qword [rsp+184], rax
	mov rax, qword [rsp+48]
	mov rax, qword [rax+16]
	mov qword [rsp+192], rax
	mov rax, qword [rsp+48]
	mov rax, qword [rax+24]
	mov qword [rsp+200], rax
	mov rax, qword [rsp+56]
	mov rax, qword [rax]
	mov qword [rsp+212], rax
	mov rax, qword [rsp+56]
	mov eax, dword [rax+8]
	mov dword [rsp+220], eax
	mov dword [rsp+208], 0
	mov rax, qword [rsp+24]
	add rax, 63
	shr rax, 6
	and rax, 15
	mov qword [rsp+80], rax
	lea rdi, [rsp+112]
	lea rsi, [rsp+176]
	call fs_chacha20poly1305_chacha_block_baseline_7aa62ce8511c
	mov rax, qword [rsp+80]
	add rax, 0
	and rax, 0
	shl rax, 6
	mov qword [rsp+80], rax
	lea rdi, [rsp+224]
	lea rsi, [rsp+112]
	mov rdx, qword [rsp+32]
	mov rcx, qword [rsp+40]
	call fs_chacha20poly1305_poly_aead_begin_glue_baseline_cb5107554114
	lea rdi, [rsp+288]
	lea rsi, [rsp+224]
	mov rdx, qword [rsp+16]
	mov r8, qword [rsp+40]
	mov rcx, qword [rsp+24]
	call fs_chacha20poly1305_poly_aead_end_glue_baseline_914461206862
	mov rax, qword [rsp+288]
	mov rdx, qword [rsp+8]
	xor rax, qword [rdx]
	mov rdx, qword [rsp+296]
	mov rsi, qword [rsp+8]
	xor rdx, qword [rsi+8]
	or rax, rdx
	cmp rax, 0
	sete al
	movzx eax, al
	mov qword [rsp+72], rax
	mov rax, qword [rsp+72]
	cmp rax, 0
	je fs_chacha20poly1305_aead_open_1_glue_baseline_f47c84e8f19f + .head1
	mov rax, qword [rsp+80]
	cmp rax, 0
	je fs_chacha20poly1305_aead_open_1_glue_baseline_f47c84e8f19f + .head3
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+80]
	jae fs_chacha20poly1305_aead_open_1_glue_baseline_f47c84e8f19f + .head5
	mov rax, qword [rsp+24]
	mov qword [rsp+80], rax
.head5 equ $ - fs_chacha20poly1305_aead_open_1_glue_baseline_f47c84e8f19f
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	mov rdx, qword [rsp+80]
	lea rcx, [rsp+176]
	call fs_chacha20poly1305_chacha_apply_glue_baseline_a1c8c890d0bf
.head3 equ $ - fs_chacha20poly1305_aead_open_1_glue_baseline_f47c84e8f19f
	mov rax, qword [rsp+80]
	cmp rax, qword [rsp+24]
	jae fs_chacha20poly1305_aead_open_1_glue_baseline_f47c84e8f19f + .head7
	mov qword [rsp+64], 64
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+80]
	mov qword [rsp+88], rax
	mov rax, qword [rsp+88]
	cmp rax, 0
	je fs_chacha20poly1305_aead_open_1_glue_baseline_f47c84e8f19f + .head9
.head10 equ $ - fs_chacha20poly1305_aead_open_1_glue_baseline_f47c84e8f19f
	mov rax, qword [rsp+64]
	add rax, qword [rsp+80]
	shr rax, 6
	mov dword [rsp+208], eax
	mov rax, qword [rsp+88]
	cmp rax, 64
	jae fs_chacha20poly1305_aead_open_1_glue_baseline_f47c84e8f19f + .head11
	lea rdi, [rsp+112]
	lea rsi, [rsp+176]
	call fs_chacha20poly1305_chacha_block_baseline_7aa62ce8511c
	mov rax, qword [rsp+88]
	mov qword [rsp+96], rax
	mov qword [rsp+88], 0
	jmp fs_chacha20poly1305_aead_open_1_glue_baseline_f47c84e8f19f + .head12
.head11 equ $ - fs_chacha20poly1305_aead_open_1_glue_baseline_f47c84e8f19f
	lea rdi, [rsp+112]
	lea rsi, [rsp+176]
	call fs_chacha20poly1305_chacha_block_baseline_7aa62ce8511c
	mov rdi, qword [rsp+80]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+80]
	add rsi, qword [rsp+16]
	lea rdx, [rsp+112]
	call fs_chacha20poly1305_chacha_xor64_baseline_006ae927d88a
	mov rax, qword [rsp+88]
	add rax, -64
	mov qword [rsp+88], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+88]
	mov qword [rsp+80], rax
.head12 equ $ - fs_chacha20poly1305_aead_open_1_glue_baseline_f47c84e8f19f
	mov rax, qword [rsp+88]
	cmp rax, 0
	jne fs_chacha20poly1305_aead_open_1_glue_baseline_f47c84e8f19f + .head10
.head9 equ $ - fs_chacha20poly1305_aead_open_1_glue_baseline_f47c84e8f19f
	mov rax, qword [rsp+96]
	cmp rax, 0
	je fs_chacha20poly1305_aead_open_1_glue_baseline_f47c84e8f19f + .head13
	mov rdi, qword [rsp+80]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+80]
	add rsi, qword [rsp+16]
	mov rdx, qword [rsp+96]
	lea rcx, [rsp+112]
	call fs_chacha20poly1305_chacha_apply_glue_baseline_a1c8c890d0bf
.head13 equ $ - fs_chacha20poly1305_aead_open_1_glue_baseline_f47c84e8f19f
.head7 equ $ - fs_chacha20poly1305_aead_open_1_glue_baseline_f47c84e8f19f
.head1 equ $ - fs_chacha20poly1305_aead_open_1_glue_baseline_f47c84e8f19f
	mov rax, qword [rsp+72]
	mov rdx, qword [rsp+8]
	mov byte [rdx], al
	leave
	ret
.size equ $ - fs_chacha20poly1305_aead_open_1_glue_baseline_f47c84e8f19f
section .pdata
	dd fs_chacha20poly1305_aead_open_1_glue_baseline_f47c84e8f19f wrt ..imagebase
	dd fs_chacha20poly1305_aead_open_1_glue_baseline_f47c84e8f19f + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha20poly1305_decrypt_glue_baseline_341a2ad8b731
	align 64, int3
fs_chacha20poly1305_chacha20poly1305_decrypt_glue_baseline_341a2ad8b731:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_baseline_341a2ad8b731
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_baseline_341a2ad8b731
	sub rsp, 96
	mov qword [rsp+16], rdi
	mov qword [rsp+24], rsi
	mov qword [rsp+32], rdx
	mov qword [rsp+40], rcx
	mov qword [rsp+48], r8
	mov qword [rsp+56], r9
	mov rax, qword [rbp+16]
	mov qword [rsp+64], rax
	mov rax, qword [rbp+24]
	mov qword [rsp+72], rax
	mov rax, qword [rsp+40]
	mov rdx, 0x3fffffffc1
	cmp rax, rdx
	jae fs_chacha20poly1305_chacha20poly1305_decrypt_glue_baseline_341a2ad8b731 + .head1
	mov rax, qword [rsp+24]
	mov rax, qword [rax]
	mov qword [rsp+80], rax
	mov rax, qword [rsp+24]
	mov rax, qword [rax+8]
	mov qword [rsp+88], rax
	mov rax, qword [rsp+64]
	mov qword [rsp], rax
	mov rax, qword [rsp+72]
	mov qword [rsp+8], rax
	mov rdi, qword [rsp+16]
	lea rsi, [rsp+80]
	mov rdx, qword [rsp+32]
	mov r8, qword [rsp+48]
	mov r9, qword [rsp+56]
	mov rcx, qword [rsp+40]
	call fs_chacha20poly1305_aead_open_1_glue_baseline_f47c84e8f19f
	jmp fs_chacha20poly1305_chacha20poly1305_decrypt_glue_baseline_341a2ad8b731 + .head2
.head1 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_baseline_341a2ad8b731
	mov byte [rsp+80], 0
.head2 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_baseline_341a2ad8b731
	movzx eax, byte [rsp+80]
	lea rsp, [rbp-560]
	xor edx, edx
	mov qword [rsp+552], rdx
	mov qword [rsp+544], rdx
	mov qword [rsp+536], rdx
	mov qword [rsp+528], rdx
	mov qword [rsp+520], rdx
	mov qword [rsp+512], rdx
	mov ecx, 0x200
.head0 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_baseline_341a2ad8b731
	sub rcx, 64
	mov qword [rsp+rcx*1+56], rdx
	mov qword [rsp+rcx*1+48], rdx
	mov qword [rsp+rcx*1+40], rdx
	mov qword [rsp+rcx*1+32], rdx
	mov qword [rsp+rcx*1+24], rdx
	mov qword [rsp+rcx*1+16], rdx
	mov qword [rsp+rcx*1+8], rdx
	mov qword [rsp+rcx*1], rdx
	cmp rcx, 0
	jne fs_chacha20poly1305_chacha20poly1305_decrypt_glue_baseline_341a2ad8b731 + .head0
	xor edx, edx
	xor esi, esi
	xor edi, edi
	xor r8d, r8d
	xor r9d, r9d
	xor r10d, r10d
	xor r11d, r11d
	xor ecx, ecx
	leave
	ret
.size equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_baseline_341a2ad8b731
section .pdata
	dd fs_chacha20poly1305_chacha20poly1305_decrypt_glue_baseline_341a2ad8b731 wrt ..imagebase
	dd fs_chacha20poly1305_chacha20poly1305_decrypt_glue_baseline_341a2ad8b731 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha20_glue_baseline_3278d6c2dba9
	align 64, int3
fs_chacha20poly1305_chacha20_glue_baseline_3278d6c2dba9:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha20_glue_baseline_3278d6c2dba9
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_chacha20_glue_baseline_3278d6c2dba9
	sub rsp, 208
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov eax, r9d
	mov qword [rsp+40], rax
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov rax, qword [rsp+16]
	cmp rax, 65
	jae fs_chacha20poly1305_chacha20_glue_baseline_3278d6c2dba9 + .head1
	mov rax, qword [rsp+24]
	mov rax, qword [rax]
	mov qword [rsp+160], rax
	mov rax, qword [rsp+24]
	mov rax, qword [rax+8]
	mov qword [rsp+168], rax
	mov rax, qword [rsp+24]
	mov rax, qword [rax+16]
	mov qword [rsp+176], rax
	mov rax, qword [rsp+24]
	mov rax, qword [rax+24]
	mov qword [rsp+184], rax
	mov rax, qword [rsp+32]
	mov rax, qword [rax]
	mov qword [rsp+196], rax
	mov rax, qword [rsp+32]
	mov eax, dword [rax+8]
	mov dword [rsp+204], eax
	mov rax, qword [rsp+40]
	mov dword [rsp+192], eax
	lea rdi, [rsp+96]
	lea rsi, [rsp+160]
	call fs_chacha20poly1305_chacha_block_baseline_7aa62ce8511c
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	lea rcx, [rsp+96]
	call fs_chacha20poly1305_chacha_apply_glue_baseline_a1c8c890d0bf
	jmp fs_chacha20poly1305_chacha20_glue_baseline_3278d6c2dba9 + .head2
.head1 equ $ - fs_chacha20poly1305_chacha20_glue_baseline_3278d6c2dba9
	mov rax, 0x100000000
	sub rax, qword [rsp+40]
	shl rax, 6
	cmp rax, qword [rsp+16]
	jae fs_chacha20poly1305_chacha20_glue_baseline_3278d6c2dba9 + .head3
	mov qword [rsp+48], 1
	jmp fs_chacha20poly1305_chacha20_glue_baseline_3278d6c2dba9 + .head4
.head3 equ $ - fs_chacha20poly1305_chacha20_glue_baseline_3278d6c2dba9
	mov rax, qword [rsp+24]
	mov rax, qword [rax]
	mov qword [rsp+160], rax
	mov rax, qword [rsp+24]
	mov rax, qword [rax+8]
	mov qword [rsp+168], rax
	mov rax, qword [rsp+24]
	mov rax, qword [rax+16]
	mov qword [rsp+176], rax
	mov rax, qword [rsp+24]
	mov rax, qword [rax+24]
	mov qword [rsp+184], rax
	mov rax, qword [rsp+32]
	mov rax, qword [rax]
	mov qword [rsp+196], rax
	mov rax, qword [rsp+32]
	mov eax, dword [rax+8]
	mov dword [rsp+204], eax
	mov rax, qword [rsp+40]
	shl rax, 6
	mov qword [rsp+56], rax
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+64]
	mov qword [rsp+72], rax
	mov rax, qword [rsp+72]
	cmp rax, 0
	je fs_chacha20poly1305_chacha20_glue_baseline_3278d6c2dba9 + .head5
.head6 equ $ - fs_chacha20poly1305_chacha20_glue_baseline_3278d6c2dba9
	mov rax, qword [rsp+56]
	add rax, qword [rsp+64]
	shr rax, 6
	mov dword [rsp+192], eax
	mov rax, qword [rsp+72]
	cmp rax, 64
	jae fs_chacha20poly1305_chacha20_glue_baseline_3278d6c2dba9 + .head7
	lea rdi, [rsp+96]
	lea rsi, [rsp+160]
	call fs_chacha20poly1305_chacha_block_baseline_7aa62ce8511c
	mov rax, qword [rsp+72]
	mov qword [rsp+80], rax
	mov qword [rsp+72], 0
	jmp fs_chacha20poly1305_chacha20_glue_baseline_3278d6c2dba9 + .head8
.head7 equ $ - fs_chacha20poly1305_chacha20_glue_baseline_3278d6c2dba9
	lea rdi, [rsp+96]
	lea rsi, [rsp+160]
	call fs_chacha20poly1305_chacha_block_baseline_7aa62ce8511c
	mov rdi, qword [rsp+64]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+64]
	add rsi, qword [rsp+8]
	lea rdx, [rsp+96]
	call fs_chacha20poly1305_chacha_xor64_baseline_006ae927d88a
	mov rax, qword [rsp+72]
	add rax, -64
	mov qword [rsp+72], rax
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+72]
	mov qword [rsp+64], rax
.head8 equ $ - fs_chacha20poly1305_chacha20_glue_baseline_3278d6c2dba9
	mov rax, qword [rsp+72]
	cmp rax, 0
	jne fs_chacha20poly1305_chacha20_glue_baseline_3278d6c2dba9 + .head6
.head5 equ $ - fs_chacha20poly1305_chacha20_glue_baseline_3278d6c2dba9
	mov rax, qword [rsp+80]
	cmp rax, 0
	je fs_chacha20poly1305_chacha20_glue_baseline_3278d6c2dba9 + .head9
	mov rdi, qword [rsp+64]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+64]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+80]
	lea rcx, [rsp+96]
	call fs_chacha20poly1305_chacha_apply_glue_baseline_a1c8c890d0bf
.head9 equ $ - fs_chacha20poly1305_chacha20_glue_baseline_3278d6c2dba9
.head4 equ $ - fs_chacha20poly1305_chacha20_glue_baseline_3278d6c2dba9
.head2 equ $ - fs_chacha20poly1305_chacha20_glue_baseline_3278d6c2dba9
	mov rax, qword [rsp+48]
	xor rax, 1
	lea rsp, [rbp-296]
	xor edx, edx
	mov qword [rsp+288], rdx
	mov qword [rsp+280], rdx
	mov qword [rsp+272], rdx
	mov qword [rsp+264], rdx
	mov qword [rsp+256], rdx
	mov ecx, 0x100
.head0 equ $ - fs_chacha20poly1305_chacha20_glue_baseline_3278d6c2dba9
	sub rcx, 64
	mov qword [rsp+rcx*1+56], rdx
	mov qword [rsp+rcx*1+48], rdx
	mov qword [rsp+rcx*1+40], rdx
	mov qword [rsp+rcx*1+32], rdx
	mov qword [rsp+rcx*1+24], rdx
	mov qword [rsp+rcx*1+16], rdx
	mov qword [rsp+rcx*1+8], rdx
	mov qword [rsp+rcx*1], rdx
	cmp rcx, 0
	jne fs_chacha20poly1305_chacha20_glue_baseline_3278d6c2dba9 + .head0
	xor edx, edx
	xor esi, esi
	xor edi, edi
	xor r8d, r8d
	xor r9d, r9d
	xor r10d, r10d
	xor r11d, r11d
	xor ecx, ecx
	leave
	ret
.size equ $ - fs_chacha20poly1305_chacha20_glue_baseline_3278d6c2dba9
section .pdata
	dd fs_chacha20poly1305_chacha20_glue_baseline_3278d6c2dba9 wrt ..imagebase
	dd fs_chacha20poly1305_chacha20_glue_baseline_3278d6c2dba9 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha20_update_glue_baseline_1d7f49d59ea0
	align 64, int3
fs_chacha20poly1305_chacha20_update_glue_baseline_1d7f49d59ea0:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha20_update_glue_baseline_1d7f49d59ea0
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_chacha20_update_glue_baseline_1d7f49d59ea0
	sub rsp, 176
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov eax, 0
	mov rdx, qword [rsp]
	sub rax, qword [rdx+112]
	mov qword [rsp+32], rax
	mov eax, 0
	sub rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jb fs_chacha20poly1305_chacha20_update_glue_baseline_1d7f49d59ea0 + .head1
	mov eax, 0
	sub rax, qword [rsp+32]
	and rax, 63
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	cmp rax, 0
	je fs_chacha20poly1305_chacha20_update_glue_baseline_1d7f49d59ea0 + .head3
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+40]
	jae fs_chacha20poly1305_chacha20_update_glue_baseline_1d7f49d59ea0 + .head5
	mov rax, qword [rsp+24]
	mov qword [rsp+40], rax
.head5 equ $ - fs_chacha20poly1305_chacha20_update_glue_baseline_1d7f49d59ea0
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+16]
	mov rdx, qword [rsp+40]
	mov rcx, qword [rsp+32]
	and rcx, 63
	add rcx, qword [rsp]
	lea rcx, [rcx+48]
	call fs_chacha20poly1305_chacha_apply_glue_baseline_a1c8c890d0bf
.head3 equ $ - fs_chacha20poly1305_chacha20_update_glue_baseline_1d7f49d59ea0
	mov rax, qword [rsp+40]
	cmp rax, qword [rsp+24]
	jae fs_chacha20poly1305_chacha20_update_glue_baseline_1d7f49d59ea0 + .head7
	mov rax, qword [rsp]
	mov rax, qword [rax]
	mov qword [rsp+128], rax
	mov rax, qword [rsp]
	mov rax, qword [rax+8]
	mov qword [rsp+136], rax
	mov rax, qword [rsp]
	mov rax, qword [rax+16]
	mov qword [rsp+144], rax
	mov rax, qword [rsp]
	mov rax, qword [rax+24]
	mov qword [rsp+152], rax
	mov rax, qword [rsp]
	mov rax, qword [rax+36]
	mov qword [rsp+164], rax
	mov rax, qword [rsp]
	mov eax, dword [rax+44]
	mov dword [rsp+172], eax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+40]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+48]
	cmp rax, 0
	je fs_chacha20poly1305_chacha20_update_glue_baseline_1d7f49d59ea0 + .head9
.head10 equ $ - fs_chacha20poly1305_chacha20_update_glue_baseline_1d7f49d59ea0
	mov rax, qword [rsp+32]
	add rax, qword [rsp+40]
	shr rax, 6
	mov dword [rsp+160], eax
	mov rax, qword [rsp+48]
	cmp rax, 64
	jae fs_chacha20poly1305_chacha20_update_glue_baseline_1d7f49d59ea0 + .head11
	lea rdi, [rsp+64]
	lea rsi, [rsp+128]
	call fs_chacha20poly1305_chacha_block_baseline_7aa62ce8511c
	mov rax, qword [rsp+48]
	mov qword [rsp+56], rax
	mov qword [rsp+48], 0
	jmp fs_chacha20poly1305_chacha20_update_glue_baseline_1d7f49d59ea0 + .head12
.head11 equ $ - fs_chacha20poly1305_chacha20_update_glue_baseline_1d7f49d59ea0
	lea rdi, [rsp+64]
	lea rsi, [rsp+128]
	call fs_chacha20poly1305_chacha_block_baseline_7aa62ce8511c
	mov rdi, qword [rsp+40]
	add rdi, qword [rsp+8]
	mov rsi, qword [rsp+40]
	add rsi, qword [rsp+16]
	lea rdx, [rsp+64]
	call fs_chacha20poly1305_chacha_xor64_baseline_006ae927d88a
	mov rax, qword [rsp+48]
	add rax, -64
	mov qword [rsp+48], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+48]
	mov qword [rsp+40], rax
.head12 equ $ - fs_chacha20poly1305_chacha20_update_glue_baseline_1d7f49d59ea0
	mov rax, qword [rsp+48]
	cmp rax, 0
	jne fs_chacha20poly1305_chacha20_update_glue_baseline_1d7f49d59ea0 + .head10
.head9 equ $ - fs_chacha20poly1305_chacha20_update_glue_baseline_1d7f49d59ea0
	mov rax, qword [rsp+56]
	cmp rax, 0
	je fs_chacha20poly1305_chacha20_update_glue_baseline_1d7f49d59ea0 + .head13
	mov rdi, qword [rsp+40]
	add rdi, qword [rsp+8]
	mov rsi, qword [rsp+40]
	add rsi, qword [rsp+16]
	mov rdx, qword [rsp+56]
	lea rcx, [rsp+64]
	call fs_chacha20poly1305_chacha_apply_glue_baseline_a1c8c890d0bf
.head13 equ $ - fs_chacha20poly1305_chacha20_update_glue_baseline_1d7f49d59ea0
	mov rax, qword [rsp+56]
	and rax, 63
	cmp rax, 0
	je fs_chacha20poly1305_chacha20_update_glue_baseline_1d7f49d59ea0 + .head15
	mov rax, qword [rsp+56]
	shr rax, 6
	shl rax, 6
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	mov rax, qword [rsp+rax*1+64]
	mov rdx, qword [rsp]
	mov qword [rdx+48], rax
	mov rax, qword [rsp+40]
	mov rax, qword [rsp+rax*1+72]
	mov rdx, qword [rsp]
	mov qword [rdx+56], rax
	mov rax, qword [rsp+40]
	mov rax, qword [rsp+rax*1+80]
	mov rdx, qword [rsp]
	mov qword [rdx+64], rax
	mov rax, qword [rsp+40]
	mov rax, qword [rsp+rax*1+88]
	mov rdx, qword [rsp]
	mov qword [rdx+72], rax
	mov rax, qword [rsp+40]
	mov rax, qword [rsp+rax*1+96]
	mov rdx, qword [rsp]
	mov qword [rdx+80], rax
	mov rax, qword [rsp+40]
	mov rax, qword [rsp+rax*1+104]
	mov rdx, qword [rsp]
	mov qword [rdx+88], rax
	mov rax, qword [rsp+40]
	mov rax, qword [rsp+rax*1+112]
	mov rdx, qword [rsp]
	mov qword [rdx+96], rax
	mov rax, qword [rsp+40]
	mov rax, qword [rsp+rax*1+120]
	mov rdx, qword [rsp]
	mov qword [rdx+104], rax
.head15 equ $ - fs_chacha20poly1305_chacha20_update_glue_baseline_1d7f49d59ea0
.head7 equ $ - fs_chacha20poly1305_chacha20_update_glue_baseline_1d7f49d59ea0
	mov rax, qword [rsp]
	mov rax, qword [rax+112]
	sub rax, qword [rsp+24]
	mov rdx, qword [rsp]
	mov qword [rdx+112], rax
.head1 equ $ - fs_chacha20poly1305_chacha20_update_glue_baseline_1d7f49d59ea0
	mov eax, 0
	sub rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	setb al
	movzx eax, al
	xor rax, 1
	lea rsp, [rbp-264]
	xor edx, edx
	mov qword [rsp+256], rdx
	mov ecx, 0x100
.head0 equ $ - fs_chacha20poly1305_chacha20_update_glue_baseline_1d7f49d59ea0
	sub rcx, 64
	mov qword [rsp+rcx*1+56], rdx
	mov qword [rsp+rcx*1+48], rdx
	mov qword [rsp+rcx*1+40], rdx
	mov qword [rsp+rcx*1+32], rdx
	mov qword [rsp+rcx*1+24], rdx
	mov qword [rsp+rcx*1+16], rdx
	mov qword [rsp+rcx*1+8], rdx
	mov qword [rsp+rcx*1], rdx
	cmp rcx, 0
	jne fs_chacha20poly1305_chacha20_update_glue_baseline_1d7f49d59ea0 + .head0
	xor edx, edx
	xor esi, esi
	xor edi, edi
	xor r8d, r8d
	xor r9d, r9d
	xor r10d, r10d
	xor r11d, r11d
	xor ecx, ecx
	leave
	ret
.size equ $ - fs_chacha20poly1305_chacha20_update_glue_baseline_1d7f49d59ea0
section .pdata
	dd fs_chacha20poly1305_chacha20_update_glue_baseline_1d7f49d59ea0 wrt ..imagebase
	dd fs_chacha20poly1305_chacha20_update_glue_baseline_1d7f49d59ea0 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_poly_aead_begin_glue_adx_ee084a3bb8ce
	align 64, int3
fs_chacha20poly1305_poly_aead_begin_glue_adx_ee084a3bb8ce:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_adx_ee084a3bb8ce
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_adx_ee084a3bb8ce
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov rax, qword [rsp+8]
	mov rax, qword [rax]
	mov rdx, 0xffffffc0fffffff
	and rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+24], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+8]
	mov rdx, 0xffffffc0ffffffc
	and rax, rdx
	shr rax, 2
	mov rdx, qword [rsp]
	mov qword [rdx+32], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+16]
	mov rdx, qword [rsp]
	mov qword [rdx+40], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+24]
	mov rdx, qword [rsp]
	mov qword [rdx+48], rax
	mov eax, 15
	cmp rax, qword [rsp+24]
	jae fs_chacha20poly1305_poly_aead_begin_glue_adx_ee084a3bb8ce + .head1
	mov rax, qword [rsp+16]
	mov rax, qword [rax]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+16]
	mov rax, qword [rax+8]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rdx, qword [rsp]
	mov qword [rdx+16], 1
	mov rax, qword [rsp+24]
	add rax, -16
	mov qword [rsp+32], rax
	jmp fs_chacha20poly1305_poly_aead_begin_glue_adx_ee084a3bb8ce + .head2
.head1 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_adx_ee084a3bb8ce
	mov rax, qword [rsp+24]
	cmp rax, 0
	je fs_chacha20poly1305_poly_aead_begin_glue_adx_ee084a3bb8ce + .head3
	mov eax, 7
	cmp rax, qword [rsp+24]
	jae fs_chacha20poly1305_poly_aead_begin_glue_adx_ee084a3bb8ce + .head5
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+24]
	add rax, qword [rsp+16]
	mov rax, qword [rax]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	mov rax, qword [rax-8]
	shr rax, 8
	add rax, 0
	mov edx, 120
	mov rsi, qword [rsp+24]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	jmp fs_chacha20poly1305_poly_aead_begin_glue_adx_ee084a3bb8ce + .head6
.head5 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_adx_ee084a3bb8ce
	mov eax, 3
	cmp rax, qword [rsp+24]
	jae fs_chacha20poly1305_poly_aead_begin_glue_adx_ee084a3bb8ce + .head7
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	mov eax, dword [rax-4]
	add rax, 0
	mov edx, 64
	mov rsi, qword [rsp+24]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 32
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+24]
	add rdx, qword [rsp+16]
	mov edx, dword [rdx]
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rdx, qword [rsp]
	mov qword [rdx+8], 0
	jmp fs_chacha20poly1305_poly_aead_begin_glue_adx_ee084a3bb8ce + .head8
.head7 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_adx_ee084a3bb8ce
	mov eax, 1
	cmp rax, qword [rsp+24]
	jae fs_chacha20poly1305_poly_aead_begin_glue_adx_ee084a3bb8ce + .head9
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	movzx eax, word [rax-2]
	add rax, 0
	mov edx, 32
	mov rsi, qword [rsp+24]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 16
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+24]
	add rdx, qword [rsp+16]
	movzx edx, word [rdx]
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rdx, qword [rsp]
	mov qword [rdx+8], 0
	jmp fs_chacha20poly1305_poly_aead_begin_glue_adx_ee084a3bb8ce + .head10
.head9 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_adx_ee084a3bb8ce
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	movzx eax, byte [rax-1]
	add rax, 0
	mov edx, 16
	mov rsi, qword [rsp+24]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 8
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+24]
	add rdx, qword [rsp+16]
	movzx edx, byte [rdx]
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rdx, qword [rsp]
	mov qword [rdx+8], 0
.head10 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_adx_ee084a3bb8ce
.head8 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_adx_ee084a3bb8ce
.head6 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_adx_ee084a3bb8ce
	mov rdx, qword [rsp]
	mov qword [rdx+16], 1
	mov qword [rsp+32], 0
	jmp fs_chacha20poly1305_poly_aead_begin_glue_adx_ee084a3bb8ce + .head4
.head3 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_adx_ee084a3bb8ce
	mov rdx, qword [rsp]
	mov qword [rdx], 0
	mov rdx, qword [rsp]
	mov qword [rdx+8], 0
	mov rdx, qword [rsp]
	mov qword [rdx+16], 0
	mov rax, qword [rsp+24]
	mov qword [rsp+32], rax
.head4 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_adx_ee084a3bb8ce
.head2 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_adx_ee084a3bb8ce
	mov rax, qword [rsp+32]
	cmp rax, 0
	je fs_chacha20poly1305_poly_aead_begin_glue_adx_ee084a3bb8ce + .head11
	mov eax, 63
	cmp rax, qword [rsp+32]
	jae fs_chacha20poly1305_poly_aead_begin_glue_adx_ee084a3bb8ce + .head13
.head14 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_adx_ee084a3bb8ce
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	lea rsi, [rsi+24]
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	mov r8, qword [rsp+24]
	sub r8, qword [rsp+32]
	add r8, qword [rsp+16]
	mov r8, qword [r8+56]
	mov r9d, 1
	mov rcx, qword [rsp+24]
	sub rcx, qword [rsp+32]
	add rcx, qword [rsp+16]
	mov rcx, qword [rcx+48]
	call fs_chacha20poly1305_poly_four_adx_482909cd689d
	mov rax, qword [rsp+32]
	add rax, -64
	mov qword [rsp+32], rax
	mov eax, 63
	cmp rax, qword [rsp+32]
	jb fs_chacha20poly1305_poly_aead_begin_glue_adx_ee084a3bb8ce + .head14
.head13 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_adx_ee084a3bb8ce
	mov eax, 15
	cmp rax, qword [rsp+32]
	jae fs_chacha20poly1305_poly_aead_begin_glue_adx_ee084a3bb8ce + .head15
.head16 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_adx_ee084a3bb8ce
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp]
	lea rdx, [rdx+24]
	mov r8, qword [rsp+24]
	sub r8, qword [rsp+32]
	add r8, qword [rsp+16]
	mov r8, qword [r8+8]
	mov r9d, 1
	mov rcx, qword [rsp+24]
	sub rcx, qword [rsp+32]
	add rcx, qword [rsp+16]
	mov rcx, qword [rcx]
	call fs_chacha20poly1305_poly_block_adx_738430a6391d
	mov rax, qword [rsp+32]
	add rax, -16
	mov qword [rsp+32], rax
	mov eax, 15
	cmp rax, qword [rsp+32]
	jb fs_chacha20poly1305_poly_aead_begin_glue_adx_ee084a3bb8ce + .head16
.head15 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_adx_ee084a3bb8ce
	mov rax, qword [rsp+32]
	cmp rax, 0
	je fs_chacha20poly1305_poly_aead_begin_glue_adx_ee084a3bb8ce + .head17
	mov eax, 7
	cmp rax, qword [rsp+32]
	jae fs_chacha20poly1305_poly_aead_begin_glue_adx_ee084a3bb8ce + .head19
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+32]
	add rax, qword [rsp+16]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	mov rax, qword [rax-8]
	shr rax, 8
	add rax, 0
	mov edx, 120
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	mov qword [rsp+56], rax
	jmp fs_chacha20poly1305_poly_aead_begin_glue_adx_ee084a3bb8ce + .head20
.head19 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_adx_ee084a3bb8ce
	mov eax, 3
	cmp rax, qword [rsp+32]
	jae fs_chacha20poly1305_poly_aead_begin_glue_adx_ee084a3bb8ce + .head21
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	mov eax, dword [rax-4]
	add rax, 0
	mov edx, 64
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 32
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	mov edx, dword [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_chacha20poly1305_poly_aead_begin_glue_adx_ee084a3bb8ce + .head22
.head21 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_adx_ee084a3bb8ce
	mov eax, 1
	cmp rax, qword [rsp+32]
	jae fs_chacha20poly1305_poly_aead_begin_glue_adx_ee084a3bb8ce + .head23
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	movzx eax, word [rax-2]
	add rax, 0
	mov edx, 32
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 16
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	movzx edx, word [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_chacha20poly1305_poly_aead_begin_glue_adx_ee084a3bb8ce + .head24
.head23 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_adx_ee084a3bb8ce
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	movzx eax, byte [rax-1]
	add rax, 0
	mov edx, 16
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 8
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	movzx edx, byte [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
.head24 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_adx_ee084a3bb8ce
.head22 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_adx_ee084a3bb8ce
.head20 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_adx_ee084a3bb8ce
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp]
	lea rdx, [rdx+24]
	mov r8, qword [rsp+56]
	mov r9d, 1
	mov rcx, qword [rsp+48]
	call fs_chacha20poly1305_poly_block_adx_738430a6391d
.head17 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_adx_ee084a3bb8ce
.head11 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_adx_ee084a3bb8ce
	leave
	ret
.size equ $ - fs_chacha20poly1305_poly_aead_begin_glue_adx_ee084a3bb8ce
section .pdata
	dd fs_chacha20poly1305_poly_aead_begin_glue_adx_ee084a3bb8ce wrt ..imagebase
	dd fs_chacha20poly1305_poly_aead_begin_glue_adx_ee084a3bb8ce + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e
	align 64, int3
fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov rax, qword [rsp+16]
	and rax, 7
	cmp rax, 0
	je fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e + .head1
	mov eax, 7
	cmp rax, qword [rsp+16]
	jae fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e + .head3
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov rax, qword [rax-8]
	mov rdx, qword [rsp+16]
	add rdx, qword [rsp+24]
	xor rax, qword [rdx-8]
	mov qword [rsp+40], rax
	mov rax, qword [rsp+32]
	add rax, 63
	cmp rax, qword [rsp+16]
	jae fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e + .head5
.head6 equ $ - fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+24]
	call fs_chacha20poly1305_chacha_xor64_adx_2d37832ab4e0
	mov rax, qword [rsp+32]
	add rax, 64
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	add rax, 63
	cmp rax, qword [rsp+16]
	jb fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e + .head6
.head5 equ $ - fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e
	mov rax, qword [rsp+16]
	and rax, 56
	cmp rax, 0
	je fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e + .head7
	mov rax, qword [rsp+16]
	and rax, 32
	cmp rax, 0
	je fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e + .head9
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+24]
	call fs_chacha20poly1305_chacha_xor32_adx_e2773286875d
	mov rax, qword [rsp+32]
	add rax, 32
	mov qword [rsp+32], rax
.head9 equ $ - fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e
	mov rax, qword [rsp+16]
	and rax, 16
	cmp rax, 0
	je fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e + .head11
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+24]
	call fs_chacha20poly1305_chacha_xor16_adx_a919fe19f9c8
	mov rax, qword [rsp+32]
	add rax, 16
	mov qword [rsp+32], rax
.head11 equ $ - fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e
	mov rax, qword [rsp+16]
	and rax, 8
	cmp rax, 0
	je fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e + .head13
	mov rax, qword [rsp+32]
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+24]
	xor rax, qword [rdx]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+32]
	add rax, 8
	mov qword [rsp+32], rax
.head13 equ $ - fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e
.head7 equ $ - fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+16]
	add rdx, qword [rsp]
	mov qword [rdx-8], rax
	jmp fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e + .head4
.head3 equ $ - fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e
	mov rax, qword [rsp+16]
	and rax, 4
	cmp rax, 0
	je fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e + .head15
	mov rax, qword [rsp+32]
	add rax, qword [rsp+8]
	mov eax, dword [rax]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+24]
	mov edx, dword [rdx]
	xor rax, rdx
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp]
	mov dword [rdx], eax
	mov rax, qword [rsp+32]
	add rax, 4
	mov qword [rsp+32], rax
.head15 equ $ - fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e
	mov rax, qword [rsp+16]
	and rax, 2
	cmp rax, 0
	je fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e + .head17
	mov rax, qword [rsp+32]
	add rax, qword [rsp+8]
	movzx eax, word [rax]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+24]
	movzx edx, word [rdx]
	xor rax, rdx
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp]
	mov word [rdx], ax
	mov rax, qword [rsp+32]
	add rax, 2
	mov qword [rsp+32], rax
.head17 equ $ - fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e
	mov rax, qword [rsp+16]
	and rax, 1
	cmp rax, 0
	je fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e + .head19
	mov rax, qword [rsp+32]
	add rax, qword [rsp+8]
	movzx eax, byte [rax]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+24]
	movzx edx, byte [rdx]
	xor rax, rdx
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp]
	mov byte [rdx], al
	mov rax, qword [rsp+32]
	add rax, 1
	mov qword [rsp+32], rax
.head19 equ $ - fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e
.head4 equ $ - fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e
	jmp fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e + .head2
.head1 equ $ - fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e
	mov rax, qword [rsp+32]
	add rax, 63
	cmp rax, qword [rsp+16]
	jae fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e + .head21
.head22 equ $ - fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+24]
	call fs_chacha20poly1305_chacha_xor64_adx_2d37832ab4e0
	mov rax, qword [rsp+32]
	add rax, 64
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	add rax, 63
	cmp rax, qword [rsp+16]
	jb fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e + .head22
.head21 equ $ - fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e
	mov rax, qword [rsp+16]
	and rax, 56
	cmp rax, 0
	je fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e + .head23
	mov rax, qword [rsp+16]
	and rax, 32
	cmp rax, 0
	je fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e + .head25
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+24]
	call fs_chacha20poly1305_chacha_xor32_adx_e2773286875d
	mov rax, qword [rsp+32]
	add rax, 32
	mov qword [rsp+32], rax
.head25 equ $ - fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e
	mov rax, qword [rsp+16]
	and rax, 16
	cmp rax, 0
	je fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e + .head27
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+24]
	call fs_chacha20poly1305_chacha_xor16_adx_a919fe19f9c8
	mov rax, qword [rsp+32]
	add rax, 16
	mov qword [rsp+32], rax
.head27 equ $ - fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e
	mov rax, qword [rsp+16]
	and rax, 8
	cmp rax, 0
	je fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e + .head29
	mov rax, qword [rsp+32]
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+24]
	xor rax, qword [rdx]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+32]
	add rax, 8
	mov qword [rsp+32], rax
.head29 equ $ - fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e
.head23 equ $ - fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e
.head2 equ $ - fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e
	leave
	ret
.size equ $ - fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e
section .pdata
	dd fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e wrt ..imagebase
	dd fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_poly_aead_end_glue_adx_c9a3352d75c9
	align 64, int3
fs_chacha20poly1305_poly_aead_end_glue_adx_c9a3352d75c9:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_poly_aead_end_glue_adx_c9a3352d75c9
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_poly_aead_end_glue_adx_c9a3352d75c9
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], 0
	mov rax, qword [rsp+24]
	mov qword [rsp+40], rax
	mov eax, 63
	cmp rax, qword [rsp+40]
	jae fs_chacha20poly1305_poly_aead_end_glue_adx_c9a3352d75c9 + .head1
.head2 equ $ - fs_chacha20poly1305_poly_aead_end_glue_adx_c9a3352d75c9
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	lea rsi, [rsi+24]
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+16]
	mov r8, qword [rsp+24]
	sub r8, qword [rsp+40]
	add r8, qword [rsp+16]
	mov r8, qword [r8+56]
	mov r9d, 1
	mov rcx, qword [rsp+24]
	sub rcx, qword [rsp+40]
	add rcx, qword [rsp+16]
	mov rcx, qword [rcx+48]
	call fs_chacha20poly1305_poly_four_adx_482909cd689d
	mov rax, qword [rsp+40]
	add rax, -64
	mov qword [rsp+40], rax
	mov eax, 63
	cmp rax, qword [rsp+40]
	jb fs_chacha20poly1305_poly_aead_end_glue_adx_c9a3352d75c9 + .head2
.head1 equ $ - fs_chacha20poly1305_poly_aead_end_glue_adx_c9a3352d75c9
	mov rax, qword [rsp+40]
	cmp rax, 48
	jne fs_chacha20poly1305_poly_aead_end_glue_adx_c9a3352d75c9 + .head3
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	lea rsi, [rsi+24]
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+16]
	mov r8, qword [rsp+24]
	mov r9d, 1
	mov rcx, qword [rsp+32]
	call fs_chacha20poly1305_poly_four_adx_482909cd689d
	jmp fs_chacha20poly1305_poly_aead_end_glue_adx_c9a3352d75c9 + .head4
.head3 equ $ - fs_chacha20poly1305_poly_aead_end_glue_adx_c9a3352d75c9
	mov eax, 15
	cmp rax, qword [rsp+40]
	jae fs_chacha20poly1305_poly_aead_end_glue_adx_c9a3352d75c9 + .head5
.head6 equ $ - fs_chacha20poly1305_poly_aead_end_glue_adx_c9a3352d75c9
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+8]
	lea rdx, [rdx+24]
	mov r8, qword [rsp+24]
	sub r8, qword [rsp+40]
	add r8, qword [rsp+16]
	mov r8, qword [r8+8]
	mov r9d, 1
	mov rcx, qword [rsp+24]
	sub rcx, qword [rsp+40]
	add rcx, qword [rsp+16]
	mov rcx, qword [rcx]
	call fs_chacha20poly1305_poly_block_adx_738430a6391d
	mov rax, qword [rsp+40]
	add rax, -16
	mov qword [rsp+40], rax
	mov eax, 15
	cmp rax, qword [rsp+40]
	jb fs_chacha20poly1305_poly_aead_end_glue_adx_c9a3352d75c9 + .head6
.head5 equ $ - fs_chacha20poly1305_poly_aead_end_glue_adx_c9a3352d75c9
	mov rax, qword [rsp+40]
	cmp rax, 0
	je fs_chacha20poly1305_poly_aead_end_glue_adx_c9a3352d75c9 + .head7
	mov eax, 7
	cmp rax, qword [rsp+40]
	jae fs_chacha20poly1305_poly_aead_end_glue_adx_c9a3352d75c9 + .head9
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+40]
	add rax, qword [rsp+16]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	mov rax, qword [rax-8]
	shr rax, 8
	add rax, 0
	mov edx, 120
	mov rsi, qword [rsp+40]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	mov qword [rsp+56], rax
	jmp fs_chacha20poly1305_poly_aead_end_glue_adx_c9a3352d75c9 + .head10
.head9 equ $ - fs_chacha20poly1305_poly_aead_end_glue_adx_c9a3352d75c9
	mov eax, 3
	cmp rax, qword [rsp+40]
	jae fs_chacha20poly1305_poly_aead_end_glue_adx_c9a3352d75c9 + .head11
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	mov eax, dword [rax-4]
	add rax, 0
	mov edx, 64
	mov rsi, qword [rsp+40]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 32
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+16]
	mov edx, dword [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_chacha20poly1305_poly_aead_end_glue_adx_c9a3352d75c9 + .head12
.head11 equ $ - fs_chacha20poly1305_poly_aead_end_glue_adx_c9a3352d75c9
	mov eax, 1
	cmp rax, qword [rsp+40]
	jae fs_chacha20poly1305_poly_aead_end_glue_adx_c9a3352d75c9 + .head13
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	movzx eax, word [rax-2]
	add rax, 0
	mov edx, 32
	mov rsi, qword [rsp+40]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 16
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+16]
	movzx edx, word [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_chacha20poly1305_poly_aead_end_glue_adx_c9a3352d75c9 + .head14
.head13 equ $ - fs_chacha20poly1305_poly_aead_end_glue_adx_c9a3352d75c9
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	movzx eax, byte [rax-1]
	add rax, 0
	mov edx, 16
	mov rsi, qword [rsp+40]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 8
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+16]
	movzx edx, byte [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
.head14 equ $ - fs_chacha20poly1305_poly_aead_end_glue_adx_c9a3352d75c9
.head12 equ $ - fs_chacha20poly1305_poly_aead_end_glue_adx_c9a3352d75c9
.head10 equ $ - fs_chacha20poly1305_poly_aead_end_glue_adx_c9a3352d75c9
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+8]
	lea rdx, [rdx+24]
	mov r8, qword [rsp+56]
	mov r9d, 1
	mov rcx, qword [rsp+48]
	call fs_chacha20poly1305_poly_block_adx_738430a6391d
.head7 equ $ - fs_chacha20poly1305_poly_aead_end_glue_adx_c9a3352d75c9
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+8]
	lea rdx, [rdx+24]
	mov r8, qword [rsp+24]
	mov r9d, 1
	mov rcx, qword [rsp+32]
	call fs_chacha20poly1305_poly_block_adx_738430a6391d
.head4 equ $ - fs_chacha20poly1305_poly_aead_end_glue_adx_c9a3352d75c9
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+8]
	lea rdx, [rdx+24]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_chacha20poly1305_poly_block_adx_738430a6391d
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+8]
	lea rdx, [rdx+40]
	call fs_chacha20poly1305_poly_tag_adx_89801648fa07
	leave
	ret
.size equ $ - fs_chacha20poly1305_poly_aead_end_glue_adx_c9a3352d75c9
section .pdata
	dd fs_chacha20poly1305_poly_aead_end_glue_adx_c9a3352d75c9 wrt ..imagebase
	dd fs_chacha20poly1305_poly_aead_end_glue_adx_c9a3352d75c9 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_aead_seal_1_glue_adx_337cd74e9f85
	align 64, int3
fs_chacha20poly1305_aead_seal_1_glue_adx_337cd74e9f85:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_aead_seal_1_glue_adx_337cd74e9f85
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_aead_seal_1_glue_adx_337cd74e9f85
	sub rsp, 0x130
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], r9
	mov rax, qword [rbp+16]
	mov qword [rsp+48], rax
	mov rax, qword [rbp+24]
	mov qword [rsp+56], rax
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	mov qword [rsp+96], 0
	mov rax, qword [rsp+48]
	mov rax, qword [rax]
	mov qword [rsp+176], rax
	mov rax, qword [rsp+48]
	mov rax, qword [rax+8]
	mov qword [rsp+184], rax
	mov rax, qword [rsp+48]
	mov rax, qword [rax+16]
	mov qword [rsp+192], rax
	mov rax, qword [rsp+48]
	mov rax, qword [rax+24]
	mov qword [rsp+200], rax
	mov rax, qword [rsp+56]
	mov rax, qword [rax]
	mov qword [rsp+212], rax
	mov rax, qword [rsp+56]
	mov eax, dword [rax+8]
	mov dword [rsp+220], eax
	mov dword [rsp+208], 0
	mov rax, qword [rsp+24]
	add rax, 63
	shr rax, 6
	and rax, 15
	mov qword [rsp+80], rax
	lea rdi, [rsp+112]
	lea rsi, [rsp+176]
	call fs_chacha20poly1305_chacha_block_adx_f4be0a871093
	mov rax, qword [rsp+80]
	add rax, 0
	and rax, 0
	shl rax, 6
	mov qword [rsp+80], rax
	lea rdi, [rsp+224]
	lea rsi, [rsp+112]
	mov rdx, qword [rsp+32]
	mov rcx, qword [rsp+40]
	call fs_chacha20poly1305_poly_aead_begin_glue_adx_ee084a3bb8ce
	mov rax, qword [rsp+80]
	cmp rax, 0
	je fs_chacha20poly1305_aead_seal_1_glue_adx_337cd74e9f85 + .head1
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+80]
	jae fs_chacha20poly1305_aead_seal_1_glue_adx_337cd74e9f85 + .head3
	mov rax, qword [rsp+24]
	mov qword [rsp+80], rax
.head3 equ $ - fs_chacha20poly1305_aead_seal_1_glue_adx_337cd74e9f85
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	mov rdx, qword [rsp+80]
	lea rcx, [rsp+176]
	call fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e
.head1 equ $ - fs_chacha20poly1305_aead_seal_1_glue_adx_337cd74e9f85
	mov rax, qword [rsp+80]
	cmp rax, qword [rsp+24]
	jae fs_chacha20poly1305_aead_seal_1_glue_adx_337cd74e9f85 + .head5
	mov qword [rsp+64], 64
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+80]
	mov qword [rsp+88], rax
	mov rax, qword [rsp+88]
	cmp rax, 0
	je fs_chacha20poly1305_aead_seal_1_glue_adx_337cd74e9f85 + .head7
.head8 equ $ - fs_chacha20poly1305_aead_seal_1_glue_adx_337cd74e9f85
	mov rax, qword [rsp+64]
	add rax, qword [rsp+80]
	shr rax, 6
	mov dword [rsp+208], eax
	mov rax, qword [rsp+88]
	cmp rax, 64
	jae fs_chacha20poly1305_aead_seal_1_glue_adx_337cd74e9f85 + .head9
	lea rdi, [rsp+112]
	lea rsi, [rsp+176]
	call fs_chacha20poly1305_chacha_block_adx_f4be0a871093
	mov rax, qword [rsp+88]
	mov qword [rsp+96], rax
	mov qword [rsp+88], 0
	jmp fs_chacha20poly1305_aead_seal_1_glue_adx_337cd74e9f85 + .head10
.head9 equ $ - fs_chacha20poly1305_aead_seal_1_glue_adx_337cd74e9f85
	lea rdi, [rsp+112]
	lea rsi, [rsp+176]
	call fs_chacha20poly1305_chacha_block_adx_f4be0a871093
	mov rdi, qword [rsp+80]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+80]
	add rsi, qword [rsp+16]
	lea rdx, [rsp+112]
	call fs_chacha20poly1305_chacha_xor64_adx_2d37832ab4e0
	mov rax, qword [rsp+88]
	add rax, -64
	mov qword [rsp+88], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+88]
	mov qword [rsp+80], rax
.head10 equ $ - fs_chacha20poly1305_aead_seal_1_glue_adx_337cd74e9f85
	mov rax, qword [rsp+88]
	cmp rax, 0
	jne fs_chacha20poly1305_aead_seal_1_glue_adx_337cd74e9f85 + .head8
.head7 equ $ - fs_chacha20poly1305_aead_seal_1_glue_adx_337cd74e9f85
	mov rax, qword [rsp+96]
	cmp rax, 0
	je fs_chacha20poly1305_aead_seal_1_glue_adx_337cd74e9f85 + .head11
	mov rdi, qword [rsp+80]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+80]
	add rsi, qword [rsp+16]
	mov rdx, qword [rsp+96]
	lea rcx, [rsp+112]
	call fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e
.head11 equ $ - fs_chacha20poly1305_aead_seal_1_glue_adx_337cd74e9f85
.head5 equ $ - fs_chacha20poly1305_aead_seal_1_glue_adx_337cd74e9f85
	mov rdi, qword [rsp+8]
	lea rsi, [rsp+224]
	mov rdx, qword [rsp]
	mov r8, qword [rsp+40]
	mov rcx, qword [rsp+24]
	call fs_chacha20poly1305_poly_aead_end_glue_adx_c9a3352d75c9
	leave
	ret
.size equ $ - fs_chacha20poly1305_aead_seal_1_glue_adx_337cd74e9f85
section .pdata
	dd fs_chacha20poly1305_aead_seal_1_glue_adx_337cd74e9f85 wrt ..imagebase
	dd fs_chacha20poly1305_aead_seal_1_glue_adx_337cd74e9f85 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_7b1429c277f6
	align 64, int3
fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_7b1429c277f6:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_7b1429c277f6
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_7b1429c277f6
	sub rsp, 80
	mov qword [rsp+16], rdi
	mov qword [rsp+24], rsi
	mov qword [rsp+32], rdx
	mov qword [rsp+40], rcx
	mov qword [rsp+48], r8
	mov qword [rsp+56], r9
	mov rax, qword [rbp+16]
	mov qword [rsp+64], rax
	mov rax, qword [rbp+24]
	mov qword [rsp+72], rax
	mov rax, qword [rsp+40]
	mov rdx, 0x3fffffffc1
	cmp rax, rdx
	jae fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_7b1429c277f6 + .head1
	mov rax, qword [rsp+64]
	mov qword [rsp], rax
	mov rax, qword [rsp+72]
	mov qword [rsp+8], rax
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
	mov rdx, qword [rsp+32]
	mov r8, qword [rsp+48]
	mov r9, qword [rsp+56]
	mov rcx, qword [rsp+40]
	call fs_chacha20poly1305_aead_seal_1_glue_adx_337cd74e9f85
.head1 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_7b1429c277f6
	mov rax, qword [rsp+40]
	mov rdx, 0x3fffffffc1
	cmp rax, rdx
	setb al
	movzx eax, al
	lea rsp, [rbp-552]
	xor edx, edx
	mov qword [rsp+544], rdx
	mov qword [rsp+536], rdx
	mov qword [rsp+528], rdx
	mov qword [rsp+520], rdx
	mov qword [rsp+512], rdx
	mov ecx, 0x200
.head0 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_7b1429c277f6
	sub rcx, 64
	mov qword [rsp+rcx*1+56], rdx
	mov qword [rsp+rcx*1+48], rdx
	mov qword [rsp+rcx*1+40], rdx
	mov qword [rsp+rcx*1+32], rdx
	mov qword [rsp+rcx*1+24], rdx
	mov qword [rsp+rcx*1+16], rdx
	mov qword [rsp+rcx*1+8], rdx
	mov qword [rsp+rcx*1], rdx
	cmp rcx, 0
	jne fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_7b1429c277f6 + .head0
	xor edx, edx
	xor esi, esi
	xor edi, edi
	xor r8d, r8d
	xor r9d, r9d
	xor r10d, r10d
	xor r11d, r11d
	xor ecx, ecx
	leave
	ret
.size equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_7b1429c277f6
section .pdata
	dd fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_7b1429c277f6 wrt ..imagebase
	dd fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_7b1429c277f6 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_aead_open_1_glue_adx_d018c91881ca
	align 64, int3
fs_chacha20poly1305_aead_open_1_glue_adx_d018c91881ca:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_aead_open_1_glue_adx_d018c91881ca
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_aead_open_1_glue_adx_d018c91881ca
	sub rsp, 0x130
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], r9
	mov rax, qword [rbp+16]
	mov qword [rsp+48], rax
	mov rax, qword [rbp+24]
	mov qword [rsp+56], rax
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	mov qword [rsp+96], 0
	mov rax, qword [rsp+48]
	mov rax, qword [rax]
	mov qword [rsp+176], rax
	mov rax, qword [rsp+48]
	mov rax, qword [rax+8]
	mov qword [rsp+184], rax
	mov rax, qword [rsp+48]
	mov rax, qword [rax+16]
	mov qword [rsp+192], rax
	mov rax, qword [rsp+48]
	mov rax, qword [rax+24]
	mov qword [rsp+200], rax
	mov rax, qword [rsp+56]
	mov rax, qword [rax]
	mov qword [rsp+212], rax
	mov rax, qword [rsp+56]
	mov eax, dword [rax+8]
	mov dword [rsp+220], eax
	mov dword [rsp+208], 0
	mov rax, qword [rsp+24]
	add rax, 63
	shr rax, 6
	and rax, 15
	mov qword [rsp+80], rax
	lea rdi, [rsp+112]
	lea rsi, [rsp+176]
	call fs_chacha20poly1305_chacha_block_adx_f4be0a871093
	mov rax, qword [rsp+80]
	add rax, 0
	and rax, 0
	shl rax, 6
	mov qword [rsp+80], rax
	lea rdi, [rsp+224]
	lea rsi, [rsp+112]
	mov rdx, qword [rsp+32]
	mov rcx, qword [rsp+40]
	call fs_chacha20poly1305_poly_aead_begin_glue_adx_ee084a3bb8ce
	lea rdi, [rsp+288]
	lea rsi, [rsp+224]
	mov rdx, qword [rsp+16]
	mov r8, qword [rsp+40]
	mov rcx, qword [rsp+24]
	call fs_chacha20poly1305_poly_aead_end_glue_adx_c9a3352d75c9
	mov rax, qword [rsp+288]
	mov rdx, qword [rsp+8]
	xor rax, qword [rdx]
	mov rdx, qword [rsp+296]
	mov rsi, qword [rsp+8]
	xor rdx, qword [rsi+8]
	or rax, rdx
	cmp rax, 0
	sete al
	movzx eax, al
	mov qword [rsp+72], rax
	mov rax, qword [rsp+72]
	cmp rax, 0
	je fs_chacha20poly1305_aead_open_1_glue_adx_d018c91881ca + .head1
	mov rax, qword [rsp+80]
	cmp rax, 0
	je fs_chacha20poly1305_aead_open_1_glue_adx_d018c91881ca + .head3
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+80]
	jae fs_chacha20poly1305_aead_open_1_glue_adx_d018c91881ca + .head5
	mov rax, qword [rsp+24]
	mov qword [rsp+80], rax
.head5 equ $ - fs_chacha20poly1305_aead_open_1_glue_adx_d018c91881ca
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	mov rdx, qword [rsp+80]
	lea rcx, [rsp+176]
	call fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e
.head3 equ $ - fs_chacha20poly1305_aead_open_1_glue_adx_d018c91881ca
	mov rax, qword [rsp+80]
	cmp rax, qword [rsp+24]
	jae fs_chacha20poly1305_aead_open_1_glue_adx_d018c91881ca + .head7
	mov qword [rsp+64], 64
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+80]
	mov qword [rsp+88], rax
	mov rax, qword [rsp+88]
	cmp rax, 0
	je fs_chacha20poly1305_aead_open_1_glue_adx_d018c91881ca + .head9
.head10 equ $ - fs_chacha20poly1305_aead_open_1_glue_adx_d018c91881ca
	mov rax, qword [rsp+64]
	add rax, qword [rsp+80]
	shr rax, 6
	mov dword [rsp+208], eax
	mov rax, qword [rsp+88]
	cmp rax, 64
	jae fs_chacha20poly1305_aead_open_1_glue_adx_d018c91881ca + .head11
	lea rdi, [rsp+112]
	lea rsi, [rsp+176]
	call fs_chacha20poly1305_chacha_block_adx_f4be0a871093
	mov rax, qword [rsp+88]
	mov qword [rsp+96], rax
	mov qword [rsp+88], 0
	jmp fs_chacha20poly1305_aead_open_1_glue_adx_d018c91881ca + .head12
.head11 equ $ - fs_chacha20poly1305_aead_open_1_glue_adx_d018c91881ca
	lea rdi, [rsp+112]
	lea rsi, [rsp+176]
	call fs_chacha20poly1305_chacha_block_adx_f4be0a871093
	mov rdi, qword [rsp+80]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+80]
	add rsi, qword [rsp+16]
	lea rdx, [rsp+112]
	call fs_chacha20poly1305_chacha_xor64_adx_2d37832ab4e0
	mov rax, qword [rsp+88]
	add rax, -64
	mov qword [rsp+88], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+88]
	mov qword [rsp+80], rax
.head12 equ $ - fs_chacha20poly1305_aead_open_1_glue_adx_d018c91881ca
	mov rax, qword [rsp+88]
	cmp rax, 0
	jne fs_chacha20poly1305_aead_open_1_glue_adx_d018c91881ca + .head10
.head9 equ $ - fs_chacha20poly1305_aead_open_1_glue_adx_d018c91881ca
	mov rax, qword [rsp+96]
	cmp rax, 0
	je fs_chacha20poly1305_aead_open_1_glue_adx_d018c91881ca + .head13
	mov rdi, qword [rsp+80]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+80]
	add rsi, qword [rsp+16]
	mov rdx, qword [rsp+96]
	lea rcx, [rsp+112]
	call fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e
.head13 equ $ - fs_chacha20poly1305_aead_open_1_glue_adx_d018c91881ca
.head7 equ $ - fs_chacha20poly1305_aead_open_1_glue_adx_d018c91881ca
.head1 equ $ - fs_chacha20poly1305_aead_open_1_glue_adx_d018c91881ca
	mov rax, qword [rsp+72]
	mov rdx, qword [rsp+8]
	mov byte [rdx], al
	leave
	ret
.size equ $ - fs_chacha20poly1305_aead_open_1_glue_adx_d018c91881ca
section .pdata
	dd fs_chacha20poly1305_aead_open_1_glue_adx_d018c91881ca wrt ..imagebase
	dd fs_chacha20poly1305_aead_open_1_glue_adx_d018c91881ca + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_373228b862a4
	align 64, int3
fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_373228b862a4:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_373228b862a4
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_373228b862a4
	sub rsp, 96
	mov qword [rsp+16], rdi
	mov qword [rsp+24], rsi
	mov qword [rsp+32], rdx
	mov qword [rsp+40], rcx
	mov qword [rsp+48], r8
	mov qword [rsp+56], r9
	mov rax, qword [rbp+16]
	mov qword [rsp+64], rax
	mov rax, qword [rbp+24]
	mov qword [rsp+72], rax
	mov rax, qword [rsp+40]
	mov rdx, 0x3fffffffc1
	cmp rax, rdx
	jae fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_373228b862a4 + .head1
	mov rax, qword [rsp+24]
	mov rax, qword [rax]
	mov qword [rsp+80], rax
	mov rax, qword [rsp+24]
	mov rax, qword [rax+8]
	mov qword [rsp+88], rax
	mov rax, qword [rsp+64]
	mov qword [rsp], rax
	mov rax, qword [rsp+72]
	mov qword [rsp+8], rax
	mov rdi, qword [rsp+16]
	lea rsi, [rsp+80]
	mov rdx, qword [rsp+32]
	mov r8, qword [rsp+48]
	mov r9, qword [rsp+56]
	mov rcx, qword [rsp+40]
	call fs_chacha20poly1305_aead_open_1_glue_adx_d018c91881ca
	jmp fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_373228b862a4 + .head2
.head1 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_373228b862a4
	mov byte [rsp+80], 0
.head2 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_373228b862a4
	movzx eax, byte [rsp+80]
	lea rsp, [rbp-568]
	xor edx, edx
	mov qword [rsp+560], rdx
	mov qword [rsp+552], rdx
	mov qword [rsp+544], rdx
	mov qword [rsp+536], rdx
	mov qword [rsp+528], rdx
	mov qword [rsp+520], rdx
	mov qword [rsp+512], rdx
	mov ecx, 0x200
.head0 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_373228b862a4
	sub rcx, 64
	mov qword [rsp+rcx*1+56], rdx
	mov qword [rsp+rcx*1+48], rdx
	mov qword [rsp+rcx*1+40], rdx
	mov qword [rsp+rcx*1+32], rdx
	mov qword [rsp+rcx*1+24], rdx
	mov qword [rsp+rcx*1+16], rdx
	mov qword [rsp+rcx*1+8], rdx
	mov qword [rsp+rcx*1], rdx
	cmp rcx, 0
	jne fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_373228b862a4 + .head0
	xor edx, edx
	xor esi, esi
	xor edi, edi
	xor r8d, r8d
	xor r9d, r9d
	xor r10d, r10d
	xor r11d, r11d
	xor ecx, ecx
	leave
	ret
.size equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_373228b862a4
section .pdata
	dd fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_373228b862a4 wrt ..imagebase
	dd fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_373228b862a4 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha20_glue_adx_ad4a32de947c
	align 64, int3
fs_chacha20poly1305_chacha20_glue_adx_ad4a32de947c:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha20_glue_adx_ad4a32de947c
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_chacha20_glue_adx_ad4a32de947c
	sub rsp, 208
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov eax, r9d
	mov qword [rsp+40], rax
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov rax, qword [rsp+16]
	cmp rax, 65
	jae fs_chacha20poly1305_chacha20_glue_adx_ad4a32de947c + .head1
	mov rax, qword [rsp+24]
	mov rax, qword [rax]
	mov qword [rsp+160], rax
	mov rax, qword [rsp+24]
	mov rax, qword [rax+8]
	mov qword [rsp+168], rax
	mov rax, qword [rsp+24]
	mov rax, qword [rax+16]
	mov qword [rsp+176], rax
	mov rax, qword [rsp+24]
	mov rax, qword [rax+24]
	mov qword [rsp+184], rax
	mov rax, qword [rsp+32]
	mov rax, qword [rax]
	mov qword [rsp+196], rax
	mov rax, qword [rsp+32]
	mov eax, dword [rax+8]
	mov dword [rsp+204], eax
	mov rax, qword [rsp+40]
	mov dword [rsp+192], eax
	lea rdi, [rsp+96]
	lea rsi, [rsp+160]
	call fs_chacha20poly1305_chacha_block_adx_f4be0a871093
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	lea rcx, [rsp+96]
	call fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e
	jmp fs_chacha20poly1305_chacha20_glue_adx_ad4a32de947c + .head2
.head1 equ $ - fs_chacha20poly1305_chacha20_glue_adx_ad4a32de947c
	mov rax, 0x100000000
	sub rax, qword [rsp+40]
	shl rax, 6
	cmp rax, qword [rsp+16]
	jae fs_chacha20poly1305_chacha20_glue_adx_ad4a32de947c + .head3
	mov qword [rsp+48], 1
	jmp fs_chacha20poly1305_chacha20_glue_adx_ad4a32de947c + .head4
.head3 equ $ - fs_chacha20poly1305_chacha20_glue_adx_ad4a32de947c
	mov rax, qword [rsp+24]
	mov rax, qword [rax]
	mov qword [rsp+160], rax
	mov rax, qword [rsp+24]
	mov rax, qword [rax+8]
	mov qword [rsp+168], rax
	mov rax, qword [rsp+24]
	mov rax, qword [rax+16]
	mov qword [rsp+176], rax
	mov rax, qword [rsp+24]
	mov rax, qword [rax+24]
	mov qword [rsp+184], rax
	mov rax, qword [rsp+32]
	mov rax, qword [rax]
	mov qword [rsp+196], rax
	mov rax, qword [rsp+32]
	mov eax, dword [rax+8]
	mov dword [rsp+204], eax
	mov rax, qword [rsp+40]
	shl rax, 6
	mov qword [rsp+56], rax
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+64]
	mov qword [rsp+72], rax
	mov rax, qword [rsp+72]
	cmp rax, 0
	je fs_chacha20poly1305_chacha20_glue_adx_ad4a32de947c + .head5
.head6 equ $ - fs_chacha20poly1305_chacha20_glue_adx_ad4a32de947c
	mov rax, qword [rsp+56]
	add rax, qword [rsp+64]
	shr rax, 6
	mov dword [rsp+192], eax
	mov rax, qword [rsp+72]
	cmp rax, 64
	jae fs_chacha20poly1305_chacha20_glue_adx_ad4a32de947c + .head7
	lea rdi, [rsp+96]
	lea rsi, [rsp+160]
	call fs_chacha20poly1305_chacha_block_adx_f4be0a871093
	mov rax, qword [rsp+72]
	mov qword [rsp+80], rax
	mov qword [rsp+72], 0
	jmp fs_chacha20poly1305_chacha20_glue_adx_ad4a32de947c + .head8
.head7 equ $ - fs_chacha20poly1305_chacha20_glue_adx_ad4a32de947c
	lea rdi, [rsp+96]
	lea rsi, [rsp+160]
	call fs_chacha20poly1305_chacha_block_adx_f4be0a871093
	mov rdi, qword [rsp+64]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+64]
	add rsi, qword [rsp+8]
	lea rdx, [rsp+96]
	call fs_chacha20poly1305_chacha_xor64_adx_2d37832ab4e0
	mov rax, qword [rsp+72]
	add rax, -64
	mov qword [rsp+72], rax
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+72]
	mov qword [rsp+64], rax
.head8 equ $ - fs_chacha20poly1305_chacha20_glue_adx_ad4a32de947c
	mov rax, qword [rsp+72]
	cmp rax, 0
	jne fs_chacha20poly1305_chacha20_glue_adx_ad4a32de947c + .head6
.head5 equ $ - fs_chacha20poly1305_chacha20_glue_adx_ad4a32de947c
	mov rax, qword [rsp+80]
	cmp rax, 0
	je fs_chacha20poly1305_chacha20_glue_adx_ad4a32de947c + .head9
	mov rdi, qword [rsp+64]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+64]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+80]
	lea rcx, [rsp+96]
	call fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e
.head9 equ $ - fs_chacha20poly1305_chacha20_glue_adx_ad4a32de947c
.head4 equ $ - fs_chacha20poly1305_chacha20_glue_adx_ad4a32de947c
.head2 equ $ - fs_chacha20poly1305_chacha20_glue_adx_ad4a32de947c
	mov rax, qword [rsp+48]
	xor rax, 1
	lea rsp, [rbp-296]
	xor edx, edx
	mov qword [rsp+288], rdx
	mov qword [rsp+280], rdx
	mov qword [rsp+272], rdx
	mov qword [rsp+264], rdx
	mov qword [rsp+256], rdx
	mov ecx, 0x100
.head0 equ $ - fs_chacha20poly1305_chacha20_glue_adx_ad4a32de947c
	sub rcx, 64
	mov qword [rsp+rcx*1+56], rdx
	mov qword [rsp+rcx*1+48], rdx
	mov qword [rsp+rcx*1+40], rdx
	mov qword [rsp+rcx*1+32], rdx
	mov qword [rsp+rcx*1+24], rdx
	mov qword [rsp+rcx*1+16], rdx
	mov qword [rsp+rcx*1+8], rdx
	mov qword [rsp+rcx*1], rdx
	cmp rcx, 0
	jne fs_chacha20poly1305_chacha20_glue_adx_ad4a32de947c + .head0
	xor edx, edx
	xor esi, esi
	xor edi, edi
	xor r8d, r8d
	xor r9d, r9d
	xor r10d, r10d
	xor r11d, r11d
	xor ecx, ecx
	leave
	ret
.size equ $ - fs_chacha20poly1305_chacha20_glue_adx_ad4a32de947c
section .pdata
	dd fs_chacha20poly1305_chacha20_glue_adx_ad4a32de947c wrt ..imagebase
	dd fs_chacha20poly1305_chacha20_glue_adx_ad4a32de947c + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha20_update_glue_adx_e9ba75d86cb8
	align 64, int3
fs_chacha20poly1305_chacha20_update_glue_adx_e9ba75d86cb8:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha20_update_glue_adx_e9ba75d86cb8
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_chacha20_update_glue_adx_e9ba75d86cb8
	sub rsp, 176
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov eax, 0
	mov rdx, qword [rsp]
	sub rax, qword [rdx+112]
	mov qword [rsp+32], rax
	mov eax, 0
	sub rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jb fs_chacha20poly1305_chacha20_update_glue_adx_e9ba75d86cb8 + .head1
	mov eax, 0
	sub rax, qword [rsp+32]
	and rax, 63
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	cmp rax, 0
	je fs_chacha20poly1305_chacha20_update_glue_adx_e9ba75d86cb8 + .head3
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+40]
	jae fs_chacha20poly1305_chacha20_update_glue_adx_e9ba75d86cb8 + .head5
	mov rax, qword [rsp+24]
	mov qword [rsp+40], rax
.head5 equ $ - fs_chacha20poly1305_chacha20_update_glue_adx_e9ba75d86cb8
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+16]
	mov rdx, qword [rsp+40]
	mov rcx, qword [rsp+32]
	and rcx, 63
	add rcx, qword [rsp]
	lea rcx, [rcx+48]
	call fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e
.head3 equ $ - fs_chacha20poly1305_chacha20_update_glue_adx_e9ba75d86cb8
	mov rax, qword [rsp+40]
	cmp rax, qword [rsp+24]
	jae fs_chacha20poly1305_chacha20_update_glue_adx_e9ba75d86cb8 + .head7
	mov rax, qword [rsp]
	mov rax, qword [rax]
	mov qword [rsp+128], rax
	mov rax, qword [rsp]
	mov rax, qword [rax+8]
	mov qword [rsp+136], rax
	mov rax, qword [rsp]
	mov rax, qword [rax+16]
	mov qword [rsp+144], rax
	mov rax, qword [rsp]
	mov rax, qword [rax+24]
	mov qword [rsp+152], rax
	mov rax, qword [rsp]
	mov rax, qword [rax+36]
	mov qword [rsp+164], rax
	mov rax, qword [rsp]
	mov eax, dword [rax+44]
	mov dword [rsp+172], eax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+40]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+48]
	cmp rax, 0
	je fs_chacha20poly1305_chacha20_update_glue_adx_e9ba75d86cb8 + .head9
.head10 equ $ - fs_chacha20poly1305_chacha20_update_glue_adx_e9ba75d86cb8
	mov rax, qword [rsp+32]
	add rax, qword [rsp+40]
	shr rax, 6
	mov dword [rsp+160], eax
	mov rax, qword [rsp+48]
	cmp rax, 64
	jae fs_chacha20poly1305_chacha20_update_glue_adx_e9ba75d86cb8 + .head11
	lea rdi, [rsp+64]
	lea rsi, [rsp+128]
	call fs_chacha20poly1305_chacha_block_adx_f4be0a871093
	mov rax, qword [rsp+48]
	mov qword [rsp+56], rax
	mov qword [rsp+48], 0
	jmp fs_chacha20poly1305_chacha20_update_glue_adx_e9ba75d86cb8 + .head12
.head11 equ $ - fs_chacha20poly1305_chacha20_update_glue_adx_e9ba75d86cb8
	lea rdi, [rsp+64]
	lea rsi, [rsp+128]
	call fs_chacha20poly1305_chacha_block_adx_f4be0a871093
	mov rdi, qword [rsp+40]
	add rdi, qword [rsp+8]
	mov rsi, qword [rsp+40]
	add rsi, qword [rsp+16]
	lea rdx, [rsp+64]
	call fs_chacha20poly1305_chacha_xor64_adx_2d37832ab4e0
	mov rax, qword [rsp+48]
	add rax, -64
	mov qword [rsp+48], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+48]
	mov qword [rsp+40], rax
.head12 equ $ - fs_chacha20poly1305_chacha20_update_glue_adx_e9ba75d86cb8
	mov rax, qword [rsp+48]
	cmp rax, 0
	jne fs_chacha20poly1305_chacha20_update_glue_adx_e9ba75d86cb8 + .head10
.head9 equ $ - fs_chacha20poly1305_chacha20_update_glue_adx_e9ba75d86cb8
	mov rax, qword [rsp+56]
	cmp rax, 0
	je fs_chacha20poly1305_chacha20_update_glue_adx_e9ba75d86cb8 + .head13
	mov rdi, qword [rsp+40]
	add rdi, qword [rsp+8]
	mov rsi, qword [rsp+40]
	add rsi, qword [rsp+16]
	mov rdx, qword [rsp+56]
	lea rcx, [rsp+64]
	call fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e
.head13 equ $ - fs_chacha20poly1305_chacha20_update_glue_adx_e9ba75d86cb8
	mov rax, qword [rsp+56]
	and rax, 63
	cmp rax, 0
	je fs_chacha20poly1305_chacha20_update_glue_adx_e9ba75d86cb8 + .head15
	mov rax, qword [rsp+56]
	shr rax, 6
	shl rax, 6
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	mov rax, qword [rsp+rax*1+64]
	mov rdx, qword [rsp]
	mov qword [rdx+48], rax
	mov rax, qword [rsp+40]
	mov rax, qword [rsp+rax*1+72]
	mov rdx, qword [rsp]
	mov qword [rdx+56], rax
	mov rax, qword [rsp+40]
	mov rax, qword [rsp+rax*1+80]
	mov rdx, qword [rsp]
	mov qword [rdx+64], rax
	mov rax, qword [rsp+40]
	mov rax, qword [rsp+rax*1+88]
	mov rdx, qword [rsp]
	mov qword [rdx+72], rax
	mov rax, qword [rsp+40]
	mov rax, qword [rsp+rax*1+96]
	mov rdx, qword [rsp]
	mov qword [rdx+80], rax
	mov rax, qword [rsp+40]
	mov rax, qword [rsp+rax*1+104]
	mov rdx, qword [rsp]
	mov qword [rdx+88], rax
	mov rax, qword [rsp+40]
	mov rax, qword [rsp+rax*1+112]
	mov rdx, qword [rsp]
	mov qword [rdx+96], rax
	mov rax, qword [rsp+40]
	mov rax, qword [rsp+rax*1+120]
	mov rdx, qword [rsp]
	mov qword [rdx+104], rax
.head15 equ $ - fs_chacha20poly1305_chacha20_update_glue_adx_e9ba75d86cb8
.head7 equ $ - fs_chacha20poly1305_chacha20_update_glue_adx_e9ba75d86cb8
	mov rax, qword [rsp]
	mov rax, qword [rax+112]
	sub rax, qword [rsp+24]
	mov rdx, qword [rsp]
	mov qword [rdx+112], rax
.head1 equ $ - fs_chacha20poly1305_chacha20_update_glue_adx_e9ba75d86cb8
	mov eax, 0
	sub rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	setb al
	movzx eax, al
	xor rax, 1
	lea rsp, [rbp-264]
	xor edx, edx
	mov qword [rsp+256], rdx
	mov ecx, 0x100
.head0 equ $ - fs_chacha20poly1305_chacha20_update_glue_adx_e9ba75d86cb8
	sub rcx, 64
	mov qword [rsp+rcx*1+56], rdx
	mov qword [rsp+rcx*1+48], rdx
	mov qword [rsp+rcx*1+40], rdx
	mov qword [rsp+rcx*1+32], rdx
	mov qword [rsp+rcx*1+24], rdx
	mov qword [rsp+rcx*1+16], rdx
	mov qword [rsp+rcx*1+8], rdx
	mov qword [rsp+rcx*1], rdx
	cmp rcx, 0
	jne fs_chacha20poly1305_chacha20_update_glue_adx_e9ba75d86cb8 + .head0
	xor edx, edx
	xor esi, esi
	xor edi, edi
	xor r8d, r8d
	xor r9d, r9d
	xor r10d, r10d
	xor r11d, r11d
	xor ecx, ecx
	leave
	ret
.size equ $ - fs_chacha20poly1305_chacha20_update_glue_adx_e9ba75d86cb8
section .pdata
	dd fs_chacha20poly1305_chacha20_update_glue_adx_e9ba75d86cb8 wrt ..imagebase
	dd fs_chacha20poly1305_chacha20_update_glue_adx_e9ba75d86cb8 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_aead_seal_1_glue_adx_ba90a81c32d1
	align 64, int3
fs_chacha20poly1305_aead_seal_1_glue_adx_ba90a81c32d1:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_aead_seal_1_glue_adx_ba90a81c32d1
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_aead_seal_1_glue_adx_ba90a81c32d1
	sub rsp, 0x130
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], r9
	mov rax, qword [rbp+16]
	mov qword [rsp+48], rax
	mov rax, qword [rbp+24]
	mov qword [rsp+56], rax
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	mov qword [rsp+96], 0
	mov rax, qword [rsp+48]
	mov rax, qword [rax]
	mov qword [rsp+176], rax
	mov rax, qword [rsp+48]
	mov rax, qword [rax+8]
	mov qword [rsp+184], rax
	mov rax, qword [rsp+48]
	mov rax, qword [rax+16]
	mov qword [rsp+192], rax
	mov rax, qword [rsp+48]
	mov rax, qword [rax+24]
	mov qword [rsp+200], rax
	mov rax, qword [rsp+56]
	mov rax, qword [rax]
	mov qword [rsp+212], rax
	mov rax, qword [rsp+56]
	mov eax, dword [rax+8]
	mov dword [rsp+220], eax
	mov dword [rsp+208], 0
	mov rax, qword [rsp+24]
	add rax, 63
	shr rax, 6
	and rax, 15
	mov qword [rsp+80], rax
	lea rdi, [rsp+112]
	lea rsi, [rsp+176]
	call fs_chacha20poly1305_chacha_block_adx_6e105ebede32
	mov rax, qword [rsp+80]
	add rax, 0
	and rax, 0
	shl rax, 6
	mov qword [rsp+80], rax
	lea rdi, [rsp+224]
	lea rsi, [rsp+112]
	mov rdx, qword [rsp+32]
	mov rcx, qword [rsp+40]
	call fs_chacha20poly1305_poly_aead_begin_glue_adx_ee084a3bb8ce
	mov rax, qword [rsp+80]
	cmp rax, 0
	je fs_chacha20poly1305_aead_seal_1_glue_adx_ba90a81c32d1 + .head1
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+80]
	jae fs_chacha20poly1305_aead_seal_1_glue_adx_ba90a81c32d1 + .head3
	mov rax, qword [rsp+24]
	mov qword [rsp+80], rax
.head3 equ $ - fs_chacha20poly1305_aead_seal_1_glue_adx_ba90a81c32d1
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	mov rdx, qword [rsp+80]
	lea rcx, [rsp+176]
	call fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e
.head1 equ $ - fs_chacha20poly1305_aead_seal_1_glue_adx_ba90a81c32d1
	mov rax, qword [rsp+80]
	cmp rax, qword [rsp+24]
	jae fs_chacha20poly1305_aead_seal_1_glue_adx_ba90a81c32d1 + .head5
	mov qword [rsp+64], 64
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+80]
	mov qword [rsp+88], rax
	mov rax, qword [rsp+88]
	cmp rax, 0
	je fs_chacha20poly1305_aead_seal_1_glue_adx_ba90a81c32d1 + .head7
.head8 equ $ - fs_chacha20poly1305_aead_seal_1_glue_adx_ba90a81c32d1
	mov rax, qword [rsp+64]
	add rax, qword [rsp+80]
	shr rax, 6
	mov dword [rsp+208], eax
	mov rax, qword [rsp+88]
	cmp rax, 64
	jae fs_chacha20poly1305_aead_seal_1_glue_adx_ba90a81c32d1 + .head9
	lea rdi, [rsp+112]
	lea rsi, [rsp+176]
	call fs_chacha20poly1305_chacha_block_adx_6e105ebede32
	mov rax, qword [rsp+88]
	mov qword [rsp+96], rax
	mov qword [rsp+88], 0
	jmp fs_chacha20poly1305_aead_seal_1_glue_adx_ba90a81c32d1 + .head10
.head9 equ $ - fs_chacha20poly1305_aead_seal_1_glue_adx_ba90a81c32d1
	lea rdi, [rsp+112]
	lea rsi, [rsp+176]
	call fs_chacha20poly1305_chacha_block_adx_6e105ebede32
	mov rdi, qword [rsp+80]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+80]
	add rsi, qword [rsp+16]
	lea rdx, [rsp+112]
	call fs_chacha20poly1305_chacha_xor64_adx_2d37832ab4e0
	mov rax, qword [rsp+88]
	add rax, -64
	mov qword [rsp+88], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+88]
	mov qword [rsp+80], rax
.head10 equ $ - fs_chacha20poly1305_aead_seal_1_glue_adx_ba90a81c32d1
	mov rax, qword [rsp+88]
	cmp rax, 0
	jne fs_chacha20poly1305_aead_seal_1_glue_adx_ba90a81c32d1 + .head8
.head7 equ $ - fs_chacha20poly1305_aead_seal_1_glue_adx_ba90a81c32d1
	mov rax, qword [rsp+96]
	cmp rax, 0
	je fs_chacha20poly1305_aead_seal_1_glue_adx_ba90a81c32d1 + .head11
	mov rdi, qword [rsp+80]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+80]
	add rsi, qword [rsp+16]
	mov rdx, qword [rsp+96]
	lea rcx, [rsp+112]
	call fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e
.head11 equ $ - fs_chacha20poly1305_aead_seal_1_glue_adx_ba90a81c32d1
.head5 equ $ - fs_chacha20poly1305_aead_seal_1_glue_adx_ba90a81c32d1
	mov rdi, qword [rsp+8]
	lea rsi, [rsp+224]
	mov rdx, qword [rsp]
	mov r8, qword [rsp+40]
	mov rcx, qword [rsp+24]
	call fs_chacha20poly1305_poly_aead_end_glue_adx_c9a3352d75c9
	leave
	ret
.size equ $ - fs_chacha20poly1305_aead_seal_1_glue_adx_ba90a81c32d1
section .pdata
	dd fs_chacha20poly1305_aead_seal_1_glue_adx_ba90a81c32d1 wrt ..imagebase
	dd fs_chacha20poly1305_aead_seal_1_glue_adx_ba90a81c32d1 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_677344a0bfaa
	align 64, int3
fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_677344a0bfaa:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_677344a0bfaa
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_677344a0bfaa
	sub rsp, 80
	mov qword [rsp+16], rdi
	mov qword [rsp+24], rsi
	mov qword [rsp+32], rdx
	mov qword [rsp+40], rcx
	mov qword [rsp+48], r8
	mov qword [rsp+56], r9
	mov rax, qword [rbp+16]
	mov qword [rsp+64], rax
	mov rax, qword [rbp+24]
	mov qword [rsp+72], rax
	mov rax, qword [rsp+40]
	mov rdx, 0x3fffffffc1
	cmp rax, rdx
	jae fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_677344a0bfaa + .head1
	mov rax, qword [rsp+64]
	mov qword [rsp], rax
	mov rax, qword [rsp+72]
	mov qword [rsp+8], rax
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
	mov rdx, qword [rsp+32]
	mov r8, qword [rsp+48]
	mov r9, qword [rsp+56]
	mov rcx, qword [rsp+40]
	call fs_chacha20poly1305_aead_seal_1_glue_adx_ba90a81c32d1
.head1 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_677344a0bfaa
	mov rax, qword [rsp+40]
	mov rdx, 0x3fffffffc1
	cmp rax, rdx
	setb al
	movzx eax, al
	lea rsp, [rbp-552]
	xor edx, edx
	mov qword [rsp+544], rdx
	mov qword [rsp+536], rdx
	mov qword [rsp+528], rdx
	mov qword [rsp+520], rdx
	mov qword [rsp+512], rdx
	mov ecx, 0x200
.head0 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_677344a0bfaa
	sub rcx, 64
	mov qword [rsp+rcx*1+56], rdx
	mov qword [rsp+rcx*1+48], rdx
	mov qword [rsp+rcx*1+40], rdx
	mov qword [rsp+rcx*1+32], rdx
	mov qword [rsp+rcx*1+24], rdx
	mov qword [rsp+rcx*1+16], rdx
	mov qword [rsp+rcx*1+8], rdx
	mov qword [rsp+rcx*1], rdx
	cmp rcx, 0
	jne fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_677344a0bfaa + .head0
	xor edx, edx
	xor esi, esi
	xor edi, edi
	xor r8d, r8d
	xor r9d, r9d
	xor r10d, r10d
	xor r11d, r11d
	xor ecx, ecx
	leave
	ret
.size equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_677344a0bfaa
section .pdata
	dd fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_677344a0bfaa wrt ..imagebase
	dd fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_677344a0bfaa + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_aead_open_1_glue_adx_4ec76d9e70fb
	align 64, int3
fs_chacha20poly1305_aead_open_1_glue_adx_4ec76d9e70fb:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_aead_open_1_glue_adx_4ec76d9e70fb
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_aead_open_1_glue_adx_4ec76d9e70fb
	sub rsp, 0x130
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], r9
	mov rax, qword [rbp+16]
	mov qword [rsp+48], rax
	mov rax, qword [rbp+24]
	mov qword [rsp+56], rax
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	mov qword [rsp+96], 0
	mov rax, qword [rsp+48]
	mov rax, qword [rax]
	mov qword [rsp+176], rax
	mov rax, qword [rsp+48]
	mov rax, qword [rax+8]
	mov qword [rsp+184], rax
	mov rax, qword [rsp+48]
	mov rax, qword [rax+16]
	mov qword [rsp+192], rax
	mov rax, qword [rsp+48]
	mov rax, qword [rax+24]
	mov qword [rsp+200], rax
	mov rax, qword [rsp+56]
	mov rax, qword [rax]
	mov qword [rsp+212], rax
	mov rax, qword [rsp+56]
	mov eax, dword [rax+8]
	mov dword [rsp+220], eax
	mov dword [rsp+208], 0
	mov rax, qword [rsp+24]
	add rax, 63
	shr rax, 6
	and rax, 15
	mov qword [rsp+80], rax
	lea rdi, [rsp+112]
	lea rsi, [rsp+176]
	call fs_chacha20poly1305_chacha_block_adx_6e105ebede32
	mov rax, qword [rsp+80]
	add rax, 0
	and rax, 0
	shl rax, 6
	mov qword [rsp+80], rax
	lea rdi, [rsp+224]
	lea rsi, [rsp+112]
	mov rdx, qword [rsp+32]
	mov rcx, qword [rsp+40]
	call fs_chacha20poly1305_poly_aead_begin_glue_adx_ee084a3bb8ce
	lea rdi, [rsp+288]
	lea rsi, [rsp+224]
	mov rdx, qword [rsp+16]
	mov r8, qword [rsp+40]
	mov rcx, qword [rsp+24]
	call fs_chacha20poly1305_poly_aead_end_glue_adx_c9a3352d75c9
	mov rax, qword [rsp+288]
	mov rdx, qword [rsp+8]
	xor rax, qword [rdx]
	mov rdx, qword [rsp+296]
	mov rsi, qword [rsp+8]
	xor rdx, qword [rsi+8]
	or rax, rdx
	cmp rax, 0
	sete al
	movzx eax, al
	mov qword [rsp+72], rax
	mov rax, qword [rsp+72]
	cmp rax, 0
	je fs_chacha20poly1305_aead_open_1_glue_adx_4ec76d9e70fb + .head1
	mov rax, qword [rsp+80]
	cmp rax, 0
	je fs_chacha20poly1305_aead_open_1_glue_adx_4ec76d9e70fb + .head3
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+80]
	jae fs_chacha20poly1305_aead_open_1_glue_adx_4ec76d9e70fb + .head5
	mov rax, qword [rsp+24]
	mov qword [rsp+80], rax
.head5 equ $ - fs_chacha20poly1305_aead_open_1_glue_adx_4ec76d9e70fb
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	mov rdx, qword [rsp+80]
	lea rcx, [rsp+176]
	call fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e
.head3 equ $ - fs_chacha20poly1305_aead_open_1_glue_adx_4ec76d9e70fb
	mov rax, qword [rsp+80]
	cmp rax, qword [rsp+24]
	jae fs_chacha20poly1305_aead_open_1_glue_adx_4ec76d9e70fb + .head7
	mov qword [rsp+64], 64
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+80]
	mov qword [rsp+88], rax
	mov rax, qword [rsp+88]
	cmp rax, 0
	je fs_chacha20poly1305_aead_open_1_glue_adx_4ec76d9e70fb + .head9
.head10 equ $ - fs_chacha20poly1305_aead_open_1_glue_adx_4ec76d9e70fb
	mov rax, qword [rsp+64]
	add rax, qword [rsp+80]
	shr rax, 6
	mov dword [rsp+208], eax
	mov rax, qword [rsp+88]
	cmp rax, 64
	jae fs_chacha20poly1305_aead_open_1_glue_adx_4ec76d9e70fb + .head11
	lea rdi, [rsp+112]
	lea rsi, [rsp+176]
	call fs_chacha20poly1305_chacha_block_adx_6e105ebede32
	mov rax, qword [rsp+88]
	mov qword [rsp+96], rax
	mov qword [rsp+88], 0
	jmp fs_chacha20poly1305_aead_open_1_glue_adx_4ec76d9e70fb + .head12
.head11 equ $ - fs_chacha20poly1305_aead_open_1_glue_adx_4ec76d9e70fb
	lea rdi, [rsp+112]
	lea rsi, [rsp+176]
	call fs_chacha20poly1305_chacha_block_adx_6e105ebede32
	mov rdi, qword [rsp+80]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+80]
	add rsi, qword [rsp+16]
	lea rdx, [rsp+112]
	call fs_chacha20poly1305_chacha_xor64_adx_2d37832ab4e0
	mov rax, qword [rsp+88]
	add rax, -64
	mov qword [rsp+88], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+88]
	mov qword [rsp+80], rax
.head12 equ $ - fs_chacha20poly1305_aead_open_1_glue_adx_4ec76d9e70fb
	mov rax, qword [rsp+88]
	cmp rax, 0
	jne fs_chacha20poly1305_aead_open_1_glue_adx_4ec76d9e70fb + .head10
.head9 equ $ - fs_chacha20poly1305_aead_open_1_glue_adx_4ec76d9e70fb
	mov rax, qword [rsp+96]
	cmp rax, 0
	je fs_chacha20poly1305_aead_open_1_glue_adx_4ec76d9e70fb + .head13
	mov rdi, qword [rsp+80]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+80]
	add rsi, qword [rsp+16]
	mov rdx, qword [rsp+96]
	lea rcx, [rsp+112]
	call fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e
.head13 equ $ - fs_chacha20poly1305_aead_open_1_glue_adx_4ec76d9e70fb
.head7 equ $ - fs_chacha20poly1305_aead_open_1_glue_adx_4ec76d9e70fb
.head1 equ $ - fs_chacha20poly1305_aead_open_1_glue_adx_4ec76d9e70fb
	mov rax, qword [rsp+72]
	mov rdx, qword [rsp+8]
	mov byte [rdx], al
	leave
	ret
.size equ $ - fs_chacha20poly1305_aead_open_1_glue_adx_4ec76d9e70fb
section .pdata
	dd fs_chacha20poly1305_aead_open_1_glue_adx_4ec76d9e70fb wrt ..imagebase
	dd fs_chacha20poly1305_aead_open_1_glue_adx_4ec76d9e70fb + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_1ebbefcb9d9b
	align 64, int3
fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_1ebbefcb9d9b:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_1ebbefcb9d9b
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_1ebbefcb9d9b
	sub rsp, 96
	mov qword [rsp+16], rdi
	mov qword [rsp+24], rsi
	mov qword [rsp+32], rdx
	mov qword [rsp+40], rcx
	mov qword [rsp+48], r8
	mov qword [rsp+56], r9
	mov rax, qword [rbp+16]
	mov qword [rsp+64], rax
	mov rax, qword [rbp+24]
	mov qword [rsp+72], rax
	mov rax, qword [rsp+40]
	mov rdx, 0x3fffffffc1
	cmp rax, rdx
	jae fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_1ebbefcb9d9b + .head1
	mov rax, qword [rsp+24]
	mov rax, qword [rax]
	mov qword [rsp+80], rax
	mov rax, qword [rsp+24]
	mov rax, qword [rax+8]
	mov qword [rsp+88], rax
	mov rax, qword [rsp+64]
	mov qword [rsp], rax
	mov rax, qword [rsp+72]
	mov qword [rsp+8], rax
	mov rdi, qword [rsp+16]
	lea rsi, [rsp+80]
	mov rdx, qword [rsp+32]
	mov r8, qword [rsp+48]
	mov r9, qword [rsp+56]
	mov rcx, qword [rsp+40]
	call fs_chacha20poly1305_aead_open_1_glue_adx_4ec76d9e70fb
	jmp fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_1ebbefcb9d9b + .head2
.head1 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_1ebbefcb9d9b
	mov byte [rsp+80], 0
.head2 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_1ebbefcb9d9b
	movzx eax, byte [rsp+80]
	lea rsp, [rbp-568]
	xor edx, edx
	mov qword [rsp+560], rdx
	mov qword [rsp+552], rdx
	mov qword [rsp+544], rdx
	mov qword [rsp+536], rdx
	mov qword [rsp+528], rdx
	mov qword [rsp+520], rdx
	mov qword [rsp+512], rdx
	mov ecx, 0x200
.head0 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_1ebbefcb9d9b
	sub rcx, 64
	mov qword [rsp+rcx*1+56], rdx
	mov qword [rsp+rcx*1+48], rdx
	mov qword [rsp+rcx*1+40], rdx
	mov qword [rsp+rcx*1+32], rdx
	mov qword [rsp+rcx*1+24], rdx
	mov qword [rsp+rcx*1+16], rdx
	mov qword [rsp+rcx*1+8], rdx
	mov qword [rsp+rcx*1], rdx
	cmp rcx, 0
	jne fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_1ebbefcb9d9b + .head0
	xor edx, edx
	xor esi, esi
	xor edi, edi
	xor r8d, r8d
	xor r9d, r9d
	xor r10d, r10d
	xor r11d, r11d
	xor ecx, ecx
	leave
	ret
.size equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_1ebbefcb9d9b
section .pdata
	dd fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_1ebbefcb9d9b wrt ..imagebase
	dd fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_1ebbefcb9d9b + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha20_glue_adx_b8e880ada08e
	align 64, int3
fs_chacha20poly1305_chacha20_glue_adx_b8e880ada08e:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha20_glue_adx_b8e880ada08e
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_chacha20_glue_adx_b8e880ada08e
	sub rsp, 208
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov eax, r9d
	mov qword [rsp+40], rax
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov rax, qword [rsp+16]
	cmp rax, 65
	jae fs_chacha20poly1305_chacha20_glue_adx_b8e880ada08e + .head1
	mov rax, qword [rsp+24]
	mov rax, qword [rax]
	mov qword [rsp+160], rax
	mov rax, qword [rsp+24]
	mov rax, qword [rax+8]
	mov qword [rsp+168], rax
	mov rax, qword [rsp+24]
	mov rax, qword [rax+16]
	mov qword [rsp+176], rax
	mov rax, qword [rsp+24]
	mov rax, qword [rax+24]
	mov qword [rsp+184], rax
	mov rax, qword [rsp+32]
	mov rax, qword [rax]
	mov qword [rsp+196], rax
	mov rax, qword [rsp+32]
	mov eax, dword [rax+8]
	mov dword [rsp+204], eax
	mov rax, qword [rsp+40]
	mov dword [rsp+192], eax
	lea rdi, [rsp+96]
	lea rsi, [rsp+160]
	call fs_chacha20poly1305_chacha_block_adx_6e105ebede32
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	lea rcx, [rsp+96]
	call fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e
	jmp fs_chacha20poly1305_chacha20_glue_adx_b8e880ada08e + .head2
.head1 equ $ - fs_chacha20poly1305_chacha20_glue_adx_b8e880ada08e
	mov rax, 0x100000000
	sub rax, qword [rsp+40]
	shl rax, 6
	cmp rax, qword [rsp+16]
	jae fs_chacha20poly1305_chacha20_glue_adx_b8e880ada08e + .head3
	mov qword [rsp+48], 1
	jmp fs_chacha20poly1305_chacha20_glue_adx_b8e880ada08e + .head4
.head3 equ $ - fs_chacha20poly1305_chacha20_glue_adx_b8e880ada08e
	mov rax, qword [rsp+24]
	mov rax, qword [rax]
	mov qword [rsp+160], rax
	mov rax, qword [rsp+24]
	mov rax, qword [rax+8]
	mov qword [rsp+168], rax
	mov rax, qword [rsp+24]
	mov rax, qword [rax+16]
	mov qword [rsp+176], rax
	mov rax, qword [rsp+24]
	mov rax, qword [rax+24]
	mov qword [rsp+184], rax
	mov rax, qword [rsp+32]
	mov rax, qword [rax]
	mov qword [rsp+196], rax
	mov rax, qword [rsp+32]
	mov eax, dword [rax+8]
	mov dword [rsp+204], eax
	mov rax, qword [rsp+40]
	shl rax, 6
	mov qword [rsp+56], rax
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+64]
	mov qword [rsp+72], rax
	mov rax, qword [rsp+72]
	cmp rax, 0
	je fs_chacha20poly1305_chacha20_glue_adx_b8e880ada08e + .head5
.head6 equ $ - fs_chacha20poly1305_chacha20_glue_adx_b8e880ada08e
	mov rax, qword [rsp+56]
	add rax, qword [rsp+64]
	shr rax, 6
	mov dword [rsp+192], eax
	mov rax, qword [rsp+72]
	cmp rax, 64
	jae fs_chacha20poly1305_chacha20_glue_adx_b8e880ada08e + .head7
	lea rdi, [rsp+96]
	lea rsi, [rsp+160]
	call fs_chacha20poly1305_chacha_block_adx_6e105ebede32
	mov rax, qword [rsp+72]
	mov qword [rsp+80], rax
	mov qword [rsp+72], 0
	jmp fs_chacha20poly1305_chacha20_glue_adx_b8e880ada08e + .head8
.head7 equ $ - fs_chacha20poly1305_chacha20_glue_adx_b8e880ada08e
	lea rdi, [rsp+96]
	lea rsi, [rsp+160]
	call fs_chacha20poly1305_chacha_block_adx_6e105ebede32
	mov rdi, qword [rsp+64]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+64]
	add rsi, qword [rsp+8]
	lea rdx, [rsp+96]
	call fs_chacha20poly1305_chacha_xor64_adx_2d37832ab4e0
	mov rax, qword [rsp+72]
	add rax, -64
	mov qword [rsp+72], rax
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+72]
	mov qword [rsp+64], rax
.head8 equ $ - fs_chacha20poly1305_chacha20_glue_adx_b8e880ada08e
	mov rax, qword [rsp+72]
	cmp rax, 0
	jne fs_chacha20poly1305_chacha20_glue_adx_b8e880ada08e + .head6
.head5 equ $ - fs_chacha20poly1305_chacha20_glue_adx_b8e880ada08e
	mov rax, qword [rsp+80]
	cmp rax, 0
	je fs_chacha20poly1305_chacha20_glue_adx_b8e880ada08e + .head9
	mov rdi, qword [rsp+64]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+64]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+80]
	lea rcx, [rsp+96]
	call fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e
.head9 equ $ - fs_chacha20poly1305_chacha20_glue_adx_b8e880ada08e
.head4 equ $ - fs_chacha20poly1305_chacha20_glue_adx_b8e880ada08e
.head2 equ $ - fs_chacha20poly1305_chacha20_glue_adx_b8e880ada08e
	mov rax, qword [rsp+48]
	xor rax, 1
	lea rsp, [rbp-296]
	xor edx, edx
	mov qword [rsp+288], rdx
	mov qword [rsp+280], rdx
	mov qword [rsp+272], rdx
	mov qword [rsp+264], rdx
	mov qword [rsp+256], rdx
	mov ecx, 0x100
.head0 equ $ - fs_chacha20poly1305_chacha20_glue_adx_b8e880ada08e
	sub rcx, 64
	mov qword [rsp+rcx*1+56], rdx
	mov qword [rsp+rcx*1+48], rdx
	mov qword [rsp+rcx*1+40], rdx
	mov qword [rsp+rcx*1+32], rdx
	mov qword [rsp+rcx*1+24], rdx
	mov qword [rsp+rcx*1+16], rdx
	mov qword [rsp+rcx*1+8], rdx
	mov qword [rsp+rcx*1], rdx
	cmp rcx, 0
	jne fs_chacha20poly1305_chacha20_glue_adx_b8e880ada08e + .head0
	xor edx, edx
	xor esi, esi
	xor edi, edi
	xor r8d, r8d
	xor r9d, r9d
	xor r10d, r10d
	xor r11d, r11d
	xor ecx, ecx
	leave
	ret
.size equ $ - fs_chacha20poly1305_chacha20_glue_adx_b8e880ada08e
section .pdata
	dd fs_chacha20poly1305_chacha20_glue_adx_b8e880ada08e wrt ..imagebase
	dd fs_chacha20poly1305_chacha20_glue_adx_b8e880ada08e + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha20_update_glue_adx_fdffad89f3d8
	align 64, int3
fs_chacha20poly1305_chacha20_update_glue_adx_fdffad89f3d8:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha20_update_glue_adx_fdffad89f3d8
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_chacha20_update_glue_adx_fdffad89f3d8
	sub rsp, 176
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov eax, 0
	mov rdx, qword [rsp]
	sub rax, qword [rdx+112]
	mov qword [rsp+32], rax
	mov eax, 0
	sub rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jb fs_chacha20poly1305_chacha20_update_glue_adx_fdffad89f3d8 + .head1
	mov eax, 0
	sub rax, qword [rsp+32]
	and rax, 63
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	cmp rax, 0
	je fs_chacha20poly1305_chacha20_update_glue_adx_fdffad89f3d8 + .head3
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+40]
	jae fs_chacha20poly1305_chacha20_update_glue_adx_fdffad89f3d8 + .head5
	mov rax, qword [rsp+24]
	mov qword [rsp+40], rax
.head5 equ $ - fs_chacha20poly1305_chacha20_update_glue_adx_fdffad89f3d8
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+16]
	mov rdx, qword [rsp+40]
	mov rcx, qword [rsp+32]
	and rcx, 63
	add rcx, qword [rsp]
	lea rcx, [rcx+48]
	call fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e
.head3 equ $ - fs_chacha20poly1305_chacha20_update_glue_adx_fdffad89f3d8
	mov rax, qword [rsp+40]
	cmp rax, qword [rsp+24]
	jae fs_chacha20poly1305_chacha20_update_glue_adx_fdffad89f3d8 + .head7
	mov rax, qword [rsp]
	mov rax, qword [rax]
	mov qword [rsp+128], rax
	mov rax, qword [rsp]
	mov rax, qword [rax+8]
	mov qword [rsp+136], rax
	mov rax, qword [rsp]
	mov rax, qword [rax+16]
	mov qword [rsp+144], rax
	mov rax, qword [rsp]
	mov rax, qword [rax+24]
	mov qword [rsp+152], rax
	mov rax, qword [rsp]
	mov rax, qword [rax+36]
	mov qword [rsp+164], rax
	mov rax, qword [rsp]
	mov eax, dword [rax+44]
	mov dword [rsp+172], eax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+40]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+48]
	cmp rax, 0
	je fs_chacha20poly1305_chacha20_update_glue_adx_fdffad89f3d8 + .head9
.head10 equ $ - fs_chacha20poly1305_chacha20_update_glue_adx_fdffad89f3d8
	mov rax, qword [rsp+32]
	add rax, qword [rsp+40]
	shr rax, 6
	mov dword [rsp+160], eax
	mov rax, qword [rsp+48]
	cmp rax, 64
	jae fs_chacha20poly1305_chacha20_update_glue_adx_fdffad89f3d8 + .head11
	lea rdi, [rsp+64]
	lea rsi, [rsp+128]
	call fs_chacha20poly1305_chacha_block_adx_6e105ebede32
	mov rax, qword [rsp+48]
	mov qword [rsp+56], rax
	mov qword [rsp+48], 0
	jmp fs_chacha20poly1305_chacha20_update_glue_adx_fdffad89f3d8 + .head12
.head11 equ $ - fs_chacha20poly1305_chacha20_update_glue_adx_fdffad89f3d8
	lea rdi, [rsp+64]
	lea rsi, [rsp+128]
	call fs_chacha20poly1305_chacha_block_adx_6e105ebede32
	mov rdi, qword [rsp+40]
	add rdi, qword [rsp+8]
	mov rsi, qword [rsp+40]
	add rsi, qword [rsp+16]
	lea rdx, [rsp+64]
	call fs_chacha20poly1305_chacha_xor64_adx_2d37832ab4e0
	mov rax, qword [rsp+48]
	add rax, -64
	mov qword [rsp+48], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+48]
	mov qword [rsp+40], rax
.head12 equ $ - fs_chacha20poly1305_chacha20_update_glue_adx_fdffad89f3d8
	mov rax, qword [rsp+48]
	cmp rax, 0
	jne fs_chacha20poly1305_chacha20_update_glue_adx_fdffad89f3d8 + .head10
.head9 equ $ - fs_chacha20poly1305_chacha20_update_glue_adx_fdffad89f3d8
	mov rax, qword [rsp+56]
	cmp rax, 0
	je fs_chacha20poly1305_chacha20_update_glue_adx_fdffad89f3d8 + .head13
	mov rdi, qword [rsp+40]
	add rdi, qword [rsp+8]
	mov rsi, qword [rsp+40]
	add rsi, qword [rsp+16]
	mov rdx, qword [rsp+56]
	lea rcx, [rsp+64]
	call fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e
.head13 equ $ - fs_chacha20poly1305_chacha20_update_glue_adx_fdffad89f3d8
	mov rax, qword [rsp+56]
	and rax, 63
	cmp rax, 0
	je fs_chacha20poly1305_chacha20_update_glue_adx_fdffad89f3d8 + .head15
	mov rax, qword [rsp+56]
	shr rax, 6
	shl rax, 6
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	mov rax, qword [rsp+rax*1+64]
	mov rdx, qword [rsp]
	mov qword [rdx+48], rax
	mov rax, qword [rsp+40]
	mov rax, qword [rsp+rax*1+72]
	mov rdx, qword [rsp]
	mov qword [rdx+56], rax
	mov rax, qword [rsp+40]
	mov rax, qword [rsp+rax*1+80]
	mov rdx, qword [rsp]
	mov qword [rdx+64], rax
	mov rax, qword [rsp+40]
	mov rax, qword [rsp+rax*1+88]
	mov rdx, qword [rsp]
	mov qword [rdx+72], rax
	mov rax, qword [rsp+40]
	mov rax, qword [rsp+rax*1+96]
	mov rdx, qword [rsp]
	mov qword [rdx+80], rax
	mov rax, qword [rsp+40]
	mov rax, qword [rsp+rax*1+104]
	mov rdx, qword [rsp]
	mov qword [rdx+88], rax
	mov rax, qword [rsp+40]
	mov rax, qword [rsp+rax*1+112]
	mov rdx, qword [rsp]
	mov qword [rdx+96], rax
	mov rax, qword [rsp+40]
	mov rax, qword [rsp+rax*1+120]
	mov rdx, qword [rsp]
	mov qword [rdx+104], rax
.head15 equ $ - fs_chacha20poly1305_chacha20_update_glue_adx_fdffad89f3d8
.head7 equ $ - fs_chacha20poly1305_chacha20_update_glue_adx_fdffad89f3d8
	mov rax, qword [rsp]
	mov rax, qword [rax+112]
	sub rax, qword [rsp+24]
	mov rdx, qword [rsp]
	mov qword [rdx+112], rax
.head1 equ $ - fs_chacha20poly1305_chacha20_update_glue_adx_fdffad89f3d8
	mov eax, 0
	sub rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	setb al
	movzx eax, al
	xor rax, 1
	lea rsp, [rbp-264]
	xor edx, edx
	mov qword [rsp+256], rdx
	mov ecx, 0x100
.head0 equ $ - fs_chacha20poly1305_chacha20_update_glue_adx_fdffad89f3d8
	sub rcx, 64
	mov qword [rsp+rcx*1+56], rdx
	mov qword [rsp+rcx*1+48], rdx
	mov qword [rsp+rcx*1+40], rdx
	mov qword [rsp+rcx*1+32], rdx
	mov qword [rsp+rcx*1+24], rdx
	mov qword [rsp+rcx*1+16], rdx
	mov qword [rsp+rcx*1+8], rdx
	mov qword [rsp+rcx*1], rdx
	cmp rcx, 0
	jne fs_chacha20poly1305_chacha20_update_glue_adx_fdffad89f3d8 + .head0
	xor edx, edx
	xor esi, esi
	xor edi, edi
	xor r8d, r8d
	xor r9d, r9d
	xor r10d, r10d
	xor r11d, r11d
	xor ecx, ecx
	leave
	ret
.size equ $ - fs_chacha20poly1305_chacha20_update_glue_adx_fdffad89f3d8
section .pdata
	dd fs_chacha20poly1305_chacha20_update_glue_adx_fdffad89f3d8 wrt ..imagebase
	dd fs_chacha20poly1305_chacha20_update_glue_adx_fdffad89f3d8 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_poly_aead_begin_glue_adx_c5fe63bb278e
	align 64, int3
fs_chacha20poly1305_poly_aead_begin_glue_adx_c5fe63bb278e:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_adx_c5fe63bb278e
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_adx_c5fe63bb278e
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov rax, qword [rsp+8]
	mov rax, qword [rax]
	mov rdx, 0xffffffc0fffffff
	and rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+24], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+8]
	mov rdx, 0xffffffc0ffffffc
	and rax, rdx
	shr rax, 2
	mov rdx, qword [rsp]
	mov qword [rdx+32], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+16]
	mov rdx, qword [rsp]
	mov qword [rdx+40], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+24]
	mov rdx, qword [rsp]
	mov qword [rdx+48], rax
	mov eax, 15
	cmp rax, qword [rsp+24]
	jae fs_chacha20poly1305_poly_aead_begin_glue_adx_c5fe63bb278e + .head1
	mov rax, qword [rsp+16]
	mov rax, qword [rax]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+16]
	mov rax, qword [rax+8]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rdx, qword [rsp]
	mov qword [rdx+16], 1
	mov rax, qword [rsp+24]
	add rax, -16
	mov qword [rsp+32], rax
	jmp fs_chacha20poly1305_poly_aead_begin_glue_adx_c5fe63bb278e + .head2
.head1 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_adx_c5fe63bb278e
	mov rax, qword [rsp+24]
	cmp rax, 0
	je fs_chacha20poly1305_poly_aead_begin_glue_adx_c5fe63bb278e + .head3
	mov eax, 7
	cmp rax, qword [rsp+24]
	jae fs_chacha20poly1305_poly_aead_begin_glue_adx_c5fe63bb278e + .head5
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+24]
	add rax, qword [rsp+16]
	mov rax, qword [rax]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	mov rax, qword [rax-8]
	shr rax, 8
	add rax, 0
	mov edx, 120
	mov rsi, qword [rsp+24]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	jmp fs_chacha20poly1305_poly_aead_begin_glue_adx_c5fe63bb278e + .head6
.head5 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_adx_c5fe63bb278e
	mov eax, 3
	cmp rax, qword [rsp+24]
	jae fs_chacha20poly1305_poly_aead_begin_glue_adx_c5fe63bb278e + .head7
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	mov eax, dword [rax-4]
	add rax, 0
	mov edx, 64
	mov rsi, qword [rsp+24]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 32
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+24]
	add rdx, qword [rsp+16]
	mov edx, dword [rdx]
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rdx, qword [rsp]
	mov qword [rdx+8], 0
	jmp fs_chacha20poly1305_poly_aead_begin_glue_adx_c5fe63bb278e + .head8
.head7 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_adx_c5fe63bb278e
	mov eax, 1
	cmp rax, qword [rsp+24]
	jae fs_chacha20poly1305_poly_aead_begin_glue_adx_c5fe63bb278e + .head9
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	movzx eax, word [rax-2]
	add rax, 0
	mov edx, 32
	mov rsi, qword [rsp+24]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 16
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+24]
	add rdx, qword [rsp+16]
	movzx edx, word [rdx]
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rdx, qword [rsp]
	mov qword [rdx+8], 0
	jmp fs_chacha20poly1305_poly_aead_begin_glue_adx_c5fe63bb278e + .head10
.head9 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_adx_c5fe63bb278e
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	movzx eax, byte [rax-1]
	add rax, 0
	mov edx, 16
	mov rsi, qword [rsp+24]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 8
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+24]
	add rdx, qword [rsp+16]
	movzx edx, byte [rdx]
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rdx, qword [rsp]
	mov qword [rdx+8], 0
.head10 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_adx_c5fe63bb278e
.head8 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_adx_c5fe63bb278e
.head6 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_adx_c5fe63bb278e
	mov rdx, qword [rsp]
	mov qword [rdx+16], 1
	mov qword [rsp+32], 0
	jmp fs_chacha20poly1305_poly_aead_begin_glue_adx_c5fe63bb278e + .head4
.head3 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_adx_c5fe63bb278e
	mov rdx, qword [rsp]
	mov qword [rdx], 0
	mov rdx, qword [rsp]
	mov qword [rdx+8], 0
	mov rdx, qword [rsp]
	mov qword [rdx+16], 0
	mov rax, qword [rsp+24]
	mov qword [rsp+32], rax
.head4 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_adx_c5fe63bb278e
.head2 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_adx_c5fe63bb278e
	mov rax, qword [rsp+32]
	cmp rax, 0
	je fs_chacha20poly1305_poly_aead_begin_glue_adx_c5fe63bb278e + .head11
	mov eax, 63
	cmp rax, qword [rsp+32]
	jae fs_chacha20poly1305_poly_aead_begin_glue_adx_c5fe63bb278e + .head13
.head14 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_adx_c5fe63bb278e
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	lea rsi, [rsi+24]
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	mov r8, qword [rsp+24]
	sub r8, qword [rsp+32]
	add r8, qword [rsp+16]
	mov r8, qword [r8+56]
	mov r9d, 1
	mov rcx, qword [rsp+24]
	sub rcx, qword [rsp+32]
	add rcx, qword [rsp+16]
	mov rcx, qword [rcx+48]
	call fs_chacha20poly1305_poly_four_adx_482909cd689d
	mov rax, qword [rsp+32]
	add rax, -64
	mov qword [rsp+32], rax
	mov eax, 63
	cmp rax, qword [rsp+32]
	jb fs_chacha20poly1305_poly_aead_begin_glue_adx_c5fe63bb278e + .head14
.head13 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_adx_c5fe63bb278e
	mov eax, 15
	cmp rax, qword [rsp+32]
	jae fs_chacha20poly1305_poly_aead_begin_glue_adx_c5fe63bb278e + .head15
.head16 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_adx_c5fe63bb278e
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp]
	lea rdx, [rdx+24]
	mov r8, qword [rsp+24]
	sub r8, qword [rsp+32]
	add r8, qword [rsp+16]
	mov r8, qword [r8+8]
	mov r9d, 1
	mov rcx, qword [rsp+24]
	sub rcx, qword [rsp+32]
	add rcx, qword [rsp+16]
	mov rcx, qword [rcx]
	call fs_chacha20poly1305_poly_block_adx_1698e8fbfcc6
	mov rax, qword [rsp+32]
	add rax, -16
	mov qword [rsp+32], rax
	mov eax, 15
	cmp rax, qword [rsp+32]
	jb fs_chacha20poly1305_poly_aead_begin_glue_adx_c5fe63bb278e + .head16
.head15 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_adx_c5fe63bb278e
	mov rax, qword [rsp+32]
	cmp rax, 0
	je fs_chacha20poly1305_poly_aead_begin_glue_adx_c5fe63bb278e + .head17
	mov eax, 7
	cmp rax, qword [rsp+32]
	jae fs_chacha20poly1305_poly_aead_begin_glue_adx_c5fe63bb278e + .head19
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+32]
	add rax, qword [rsp+16]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	mov rax, qword [rax-8]
	shr rax, 8
	add rax, 0
	mov edx, 120
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	mov qword [rsp+56], rax
	jmp fs_chacha20poly1305_poly_aead_begin_glue_adx_c5fe63bb278e + .head20
.head19 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_adx_c5fe63bb278e
	mov eax, 3
	cmp rax, qword [rsp+32]
	jae fs_chacha20poly1305_poly_aead_begin_glue_adx_c5fe63bb278e + .head21
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	mov eax, dword [rax-4]
	add rax, 0
	mov edx, 64
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 32
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	mov edx, dword [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_chacha20poly1305_poly_aead_begin_glue_adx_c5fe63bb278e + .head22
.head21 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_adx_c5fe63bb278e
	mov eax, 1
	cmp rax, qword [rsp+32]
	jae fs_chacha20poly1305_poly_aead_begin_glue_adx_c5fe63bb278e + .head23
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	movzx eax, word [rax-2]
	add rax, 0
	mov edx, 32
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 16
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	movzx edx, word [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_chacha20poly1305_poly_aead_begin_glue_adx_c5fe63bb278e + .head24
.head23 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_adx_c5fe63bb278e
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	movzx eax, byte [rax-1]
	add rax, 0
	mov edx, 16
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 8
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	movzx edx, byte [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
.head24 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_adx_c5fe63bb278e
.head22 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_adx_c5fe63bb278e
.head20 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_adx_c5fe63bb278e
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp]
	lea rdx, [rdx+24]
	mov r8, qword [rsp+56]
	mov r9d, 1
	mov rcx, qword [rsp+48]
	call fs_chacha20poly1305_poly_block_adx_1698e8fbfcc6
.head17 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_adx_c5fe63bb278e
.head11 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_adx_c5fe63bb278e
	leave
	ret
.size equ $ - fs_chacha20poly1305_poly_aead_begin_glue_adx_c5fe63bb278e
section .pdata
	dd fs_chacha20poly1305_poly_aead_begin_glue_adx_c5fe63bb278e wrt ..imagebase
	dd fs_chacha20poly1305_poly_aead_begin_glue_adx_c5fe63bb278e + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_poly_aead_end_glue_adx_845db264538e
	align 64, int3
fs_chacha20poly1305_poly_aead_end_glue_adx_845db264538e:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_poly_aead_end_glue_adx_845db264538e
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_poly_aead_end_glue_adx_845db264538e
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], 0
	mov rax, qword [rsp+24]
	mov qword [rsp+40], rax
	mov eax, 63
	cmp rax, qword [rsp+40]
	jae fs_chacha20poly1305_poly_aead_end_glue_adx_845db264538e + .head1
.head2 equ $ - fs_chacha20poly1305_poly_aead_end_glue_adx_845db264538e
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	lea rsi, [rsi+24]
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+16]
	mov r8, qword [rsp+24]
	sub r8, qword [rsp+40]
	add r8, qword [rsp+16]
	mov r8, qword [r8+56]
	mov r9d, 1
	mov rcx, qword [rsp+24]
	sub rcx, qword [rsp+40]
	add rcx, qword [rsp+16]
	mov rcx, qword [rcx+48]
	call fs_chacha20poly1305_poly_four_adx_482909cd689d
	mov rax, qword [rsp+40]
	add rax, -64
	mov qword [rsp+40], rax
	mov eax, 63
	cmp rax, qword [rsp+40]
	jb fs_chacha20poly1305_poly_aead_end_glue_adx_845db264538e + .head2
.head1 equ $ - fs_chacha20poly1305_poly_aead_end_glue_adx_845db264538e
	mov rax, qword [rsp+40]
	cmp rax, 48
	jne fs_chacha20poly1305_poly_aead_end_glue_adx_845db264538e + .head3
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	lea rsi, [rsi+24]
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+16]
	mov r8, qword [rsp+24]
	mov r9d, 1
	mov rcx, qword [rsp+32]
	call fs_chacha20poly1305_poly_four_adx_482909cd689d
	jmp fs_chacha20poly1305_poly_aead_end_glue_adx_845db264538e + .head4
.head3 equ $ - fs_chacha20poly1305_poly_aead_end_glue_adx_845db264538e
	mov eax, 15
	cmp rax, qword [rsp+40]
	jae fs_chacha20poly1305_poly_aead_end_glue_adx_845db264538e + .head5
.head6 equ $ - fs_chacha20poly1305_poly_aead_end_glue_adx_845db264538e
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+8]
	lea rdx, [rdx+24]
	mov r8, qword [rsp+24]
	sub r8, qword [rsp+40]
	add r8, qword [rsp+16]
	mov r8, qword [r8+8]
	mov r9d, 1
	mov rcx, qword [rsp+24]
	sub rcx, qword [rsp+40]
	add rcx, qword [rsp+16]
	mov rcx, qword [rcx]
	call fs_chacha20poly1305_poly_block_adx_1698e8fbfcc6
	mov rax, qword [rsp+40]
	add rax, -16
	mov qword [rsp+40], rax
	mov eax, 15
	cmp rax, qword [rsp+40]
	jb fs_chacha20poly1305_poly_aead_end_glue_adx_845db264538e + .head6
.head5 equ $ - fs_chacha20poly1305_poly_aead_end_glue_adx_845db264538e
	mov rax, qword [rsp+40]
	cmp rax, 0
	je fs_chacha20poly1305_poly_aead_end_glue_adx_845db264538e + .head7
	mov eax, 7
	cmp rax, qword [rsp+40]
	jae fs_chacha20poly1305_poly_aead_end_glue_adx_845db264538e + .head9
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+40]
	add rax, qword [rsp+16]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	mov rax, qword [rax-8]
	shr rax, 8
	add rax, 0
	mov edx, 120
	mov rsi, qword [rsp+40]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	mov qword [rsp+56], rax
	jmp fs_chacha20poly1305_poly_aead_end_glue_adx_845db264538e + .head10
.head9 equ $ - fs_chacha20poly1305_poly_aead_end_glue_adx_845db264538e
	mov eax, 3
	cmp rax, qword [rsp+40]
	jae fs_chacha20poly1305_poly_aead_end_glue_adx_845db264538e + .head11
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	mov eax, dword [rax-4]
	add rax, 0
	mov edx, 64
	mov rsi, qword [rsp+40]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 32
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+16]
	mov edx, dword [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_chacha20poly1305_poly_aead_end_glue_adx_845db264538e + .head12
.head11 equ $ - fs_chacha20poly1305_poly_aead_end_glue_adx_845db264538e
	mov eax, 1
	cmp rax, qword [rsp+40]
	jae fs_chacha20poly1305_poly_aead_end_glue_adx_845db264538e + .head13
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	movzx eax, word [rax-2]
	add rax, 0
	mov edx, 32
	mov rsi, qword [rsp+40]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 16
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+16]
	movzx edx, word [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_chacha20poly1305_poly_aead_end_glue_adx_845db264538e + .head14
.head13 equ $ - fs_chacha20poly1305_poly_aead_end_glue_adx_845db264538e
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	movzx eax, byte [rax-1]
	add rax, 0
	mov edx, 16
	mov rsi, qword [rsp+40]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 8
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+16]
	movzx edx, byte [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
.head14 equ $ - fs_chacha20poly1305_poly_aead_end_glue_adx_845db264538e
.head12 equ $ - fs_chacha20poly1305_poly_aead_end_glue_adx_845db264538e
.head10 equ $ - fs_chacha20poly1305_poly_aead_end_glue_adx_845db264538e
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+8]
	lea rdx, [rdx+24]
	mov r8, qword [rsp+56]
	mov r9d, 1
	mov rcx, qword [rsp+48]
	call fs_chacha20poly1305_poly_block_adx_1698e8fbfcc6
.head7 equ $ - fs_chacha20poly1305_poly_aead_end_glue_adx_845db264538e
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+8]
	lea rdx, [rdx+24]
	mov r8, qword [rsp+24]
	mov r9d, 1
	mov rcx, qword [rsp+32]
	call fs_chacha20poly1305_poly_block_adx_1698e8fbfcc6
.head4 equ $ - fs_chacha20poly1305_poly_aead_end_glue_adx_845db264538e
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+8]
	lea rdx, [rdx+24]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_chacha20poly1305_poly_block_adx_1698e8fbfcc6
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+8]
	lea rdx, [rdx+40]
	call fs_chacha20poly1305_poly_tag_adx_89801648fa07
	leave
	ret
.size equ $ - fs_chacha20poly1305_poly_aead_end_glue_adx_845db264538e
section .pdata
	dd fs_chacha20poly1305_poly_aead_end_glue_adx_845db264538e wrt ..imagebase
	dd fs_chacha20poly1305_poly_aead_end_glue_adx_845db264538e + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_aead_seal_1_glue_adx_8f0e7ee5a07b
	align 64, int3
fs_chacha20poly1305_aead_seal_1_glue_adx_8f0e7ee5a07b:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_aead_seal_1_glue_adx_8f0e7ee5a07b
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_aead_seal_1_glue_adx_8f0e7ee5a07b
	sub rsp, 0x130
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], r9
	mov rax, qword [rbp+16]
	mov qword [rsp+48], rax
	mov rax, qword [rbp+24]
	mov qword [rsp+56], rax
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	mov qword [rsp+96], 0
	mov rax, qword [rsp+48]
	mov rax, qword [rax]
	mov qword [rsp+176], rax
	mov rax, qword [rsp+48]
	mov rax, qword [rax+8]
	mov qword [rsp+184], rax
	mov rax, qword [rsp+48]
	mov rax, qword [rax+16]
	mov qword [rsp+192], rax
	mov rax, qword [rsp+48]
	mov rax, qword [rax+24]
	mov qword [rsp+200], rax
	mov rax, qword [rsp+56]
	mov rax, qword [rax]
	mov qword [rsp+212], rax
	mov rax, qword [rsp+56]
	mov eax, dword [rax+8]
	mov dword [rsp+220], eax
	mov dword [rsp+208], 0
	mov rax, qword [rsp+24]
	add rax, 63
	shr rax, 6
	and rax, 15
	mov qword [rsp+80], rax
	lea rdi, [rsp+112]
	lea rsi, [rsp+176]
	call fs_chacha20poly1305_chacha_block_adx_f4be0a871093
	mov rax, qword [rsp+80]
	add rax, 0
	and rax, 0
	shl rax, 6
	mov qword [rsp+80], rax
	lea rdi, [rsp+224]
	lea rsi, [rsp+112]
	mov rdx, qword [rsp+32]
	mov rcx, qword [rsp+40]
	call fs_chacha20poly1305_poly_aead_begin_glue_adx_c5fe63bb278e
	mov rax, qword [rsp+80]
	cmp rax, 0
	je fs_chacha20poly1305_aead_seal_1_glue_adx_8f0e7ee5a07b + .head1
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+80]
	jae fs_chacha20poly1305_aead_seal_1_glue_adx_8f0e7ee5a07b + .head3
	mov rax, qword [rsp+24]
	mov qword [rsp+80], rax
.head3 equ $ - fs_chacha20poly1305_aead_seal_1_glue_adx_8f0e7ee5a07b
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	mov rdx, qword [rsp+80]
	lea rcx, [rsp+176]
	call fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e
.head1 equ $ - fs_chacha20poly1305_aead_seal_1_glue_adx_8f0e7ee5a07b
	mov rax, qword [rsp+80]
	cmp rax, qword [rsp+24]
	jae fs_chacha20poly1305_aead_seal_1_glue_adx_8f0e7ee5a07b + .head5
	mov qword [rsp+64], 64
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+80]
	mov qword [rsp+88], rax
	mov rax, qword [rsp+88]
	cmp rax, 0
	je fs_chacha20poly1305_aead_seal_1_glue_adx_8f0e7ee5a07b + .head7
.head8 equ $ - fs_chacha20poly1305_aead_seal_1_glue_adx_8f0e7ee5a07b
	mov rax, qword [rsp+64]
	add rax, qword [rsp+80]
	shr rax, 6
	mov dword [rsp+208], eax
	mov rax, qword [rsp+88]
	cmp rax, 64
	jae fs_chacha20poly1305_aead_seal_1_glue_adx_8f0e7ee5a07b + .head9
	lea rdi, [rsp+112]
	lea rsi, [rsp+176]
	call fs_chacha20poly1305_chacha_block_adx_f4be0a871093
	mov rax, qword [rsp+88]
	mov qword [rsp+96], rax
	mov qword [rsp+88], 0
	jmp fs_chacha20poly1305_aead_seal_1_glue_adx_8f0e7ee5a07b + .head10
.head9 equ $ - fs_chacha20poly1305_aead_seal_1_glue_adx_8f0e7ee5a07b
	lea rdi, [rsp+112]
	lea rsi, [rsp+176]
	call fs_chacha20poly1305_chacha_block_adx_f4be0a871093
	mov rdi, qword [rsp+80]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+80]
	add rsi, qword [rsp+16]
	lea rdx, [rsp+112]
	call fs_chacha20poly1305_chacha_xor64_adx_2d37832ab4e0
	mov rax, qword [rsp+88]
	add rax, -64
	mov qword [rsp+88], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+88]
	mov qword [rsp+80], rax
.head10 equ $ - fs_chacha20poly1305_aead_seal_1_glue_adx_8f0e7ee5a07b
	mov rax, qword [rsp+88]
	cmp rax, 0
	jne fs_chacha20poly1305_aead_seal_1_glue_adx_8f0e7ee5a07b + .head8
.head7 equ $ - fs_chacha20poly1305_aead_seal_1_glue_adx_8f0e7ee5a07b
	mov rax, qword [rsp+96]
	cmp rax, 0
	je fs_chacha20poly1305_aead_seal_1_glue_adx_8f0e7ee5a07b + .head11
	mov rdi, qword [rsp+80]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+80]
	add rsi, qword [rsp+16]
	mov rdx, qword [rsp+96]
	lea rcx, [rsp+112]
	call fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e
.head11 equ $ - fs_chacha20poly1305_aead_seal_1_glue_adx_8f0e7ee5a07b
.head5 equ $ - fs_chacha20poly1305_aead_seal_1_glue_adx_8f0e7ee5a07b
	mov rdi, qword [rsp+8]
	lea rsi, [rsp+224]
	mov rdx, qword [rsp]
	mov r8, qword [rsp+40]
	mov rcx, qword [rsp+24]
	call fs_chacha20poly1305_poly_aead_end_glue_adx_845db264538e
	leave
	ret
.size equ $ - fs_chacha20poly1305_aead_seal_1_glue_adx_8f0e7ee5a07b
section .pdata
	dd fs_chacha20poly1305_aead_seal_1_glue_adx_8f0e7ee5a07b wrt ..imagebase
	dd fs_chacha20poly1305_aead_seal_1_glue_adx_8f0e7ee5a07b + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_4bffda15c00f
	align 64, int3
fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_4bffda15c00f:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_4bffda15c00f
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_4bffda15c00f
	sub rsp, 80
	mov qword [rsp+16], rdi
	mov qword [rsp+24], rsi
	mov qword [rsp+32], rdx
	mov qword [rsp+40], rcx
	mov qword [rsp+48], r8
	mov qword [rsp+56], r9
	mov rax, qword [rbp+16]
	mov qword [rsp+64], rax
	mov rax, qword [rbp+24]
	mov qword [rsp+72], rax
	mov rax, qword [rsp+40]
	mov rdx, 0x3fffffffc1
	cmp rax, rdx
	jae fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_4bffda15c00f + .head1
	mov rax, qword [rsp+64]
	mov qword [rsp], rax
	mov rax, qword [rsp+72]
	mov qword [rsp+8], rax
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
	mov rdx, qword [rsp+32]
	mov r8, qword [rsp+48]
	mov r9, qword [rsp+56]
	mov rcx, qword [rsp+40]
	call fs_chacha20poly1305_aead_seal_1_glue_adx_8f0e7ee5a07b
.head1 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_4bffda15c00f
	mov rax, qword [rsp+40]
	mov rdx, 0x3fffffffc1
	cmp rax, rdx
	setb al
	movzx eax, al
	lea rsp, [rbp-552]
	xor edx, edx
	mov qword [rsp+544], rdx
	mov qword [rsp+536], rdx
	mov qword [rsp+528], rdx
	mov qword [rsp+520], rdx
	mov qword [rsp+512], rdx
	mov ecx, 0x200
.head0 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_4bffda15c00f
	sub rcx, 64
	mov qword [rsp+rcx*1+56], rdx
	mov qword [rsp+rcx*1+48], rdx
	mov qword [rsp+rcx*1+40], rdx
	mov qword [rsp+rcx*1+32], rdx
	mov qword [rsp+rcx*1+24], rdx
	mov qword [rsp+rcx*1+16], rdx
	mov qword [rsp+rcx*1+8], rdx
	mov qword [rsp+rcx*1], rdx
	cmp rcx, 0
	jne fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_4bffda15c00f + .head0
	xor edx, edx
	xor esi, esi
	xor edi, edi
	xor r8d, r8d
	xor r9d, r9d
	xor r10d, r10d
	xor r11d, r11d
	xor ecx, ecx
	leave
	ret
.size equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_4bffda15c00f
section .pdata
	dd fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_4bffda15c00f wrt ..imagebase
	dd fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_4bffda15c00f + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_aead_open_1_glue_adx_6e50767a8401
	align 64, int3
fs_chacha20poly1305_aead_open_1_glue_adx_6e50767a8401:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_aead_open_1_glue_adx_6e50767a8401
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_aead_open_1_glue_adx_6e50767a8401
	sub rsp, 0x130
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], r9
	mov rax, qword [rbp+16]
	mov qword [rsp+48], rax
	mov rax, qword [rbp+24]
	mov qword [rsp+56], rax
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	mov qword [rsp+96], 0
	mov rax, qword [rsp+48]
	mov rax, qword [rax]
	mov qword [rsp+176], rax
	mov rax, qword [rsp+48]
	mov rax, qword [rax+8]
	mov qword [rsp+184], rax
	mov rax, qword [rsp+48]
	mov rax, qword [rax+16]
	mov qword [rsp+192], rax
	mov rax, qword [rsp+48]
	mov rax, qword [rax+24]
	mov qword [rsp+200], rax
	mov rax, qword [rsp+56]
	mov rax, qword [rax]
	mov qword [rsp+212], rax
	mov rax, qword [rsp+56]
	mov eax, dword [rax+8]
	mov dword [rsp+220], eax
	mov dword [rsp+208], 0
	mov rax, qword [rsp+24]
	add rax, 63
	shr rax, 6
	and rax, 15
	mov qword [rsp+80], rax
	lea rdi, [rsp+112]
	lea rsi, [rsp+176]
	call fs_chacha20poly1305_chacha_block_adx_f4be0a871093
	mov rax, qword [rsp+80]
	add rax, 0
	and rax, 0
	shl rax, 6
	mov qword [rsp+80], rax
	lea rdi, [rsp+224]
	lea rsi, [rsp+112]
	mov rdx, qword [rsp+32]
	mov rcx, qword [rsp+40]
	call fs_chacha20poly1305_poly_aead_begin_glue_adx_c5fe63bb278e
	lea rdi, [rsp+288]
	lea rsi, [rsp+224]
	mov rdx, qword [rsp+16]
	mov r8, qword [rsp+40]
	mov rcx, qword [rsp+24]
	call fs_chacha20poly1305_poly_aead_end_glue_adx_845db264538e
	mov rax, qword [rsp+288]
	mov rdx, qword [rsp+8]
	xor rax, qword [rdx]
	mov rdx, qword [rsp+296]
	mov rsi, qword [rsp+8]
	xor rdx, qword [rsi+8]
	or rax, rdx
	cmp rax, 0
	sete al
	movzx eax, al
	mov qword [rsp+72], rax
	mov rax, qword [rsp+72]
	cmp rax, 0
	je fs_chacha20poly1305_aead_open_1_glue_adx_6e50767a8401 + .head1
	mov rax, qword [rsp+80]
	cmp rax, 0
	je fs_chacha20poly1305_aead_open_1_glue_adx_6e50767a8401 + .head3
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+80]
	jae fs_chacha20poly1305_aead_open_1_glue_adx_6e50767a8401 + .head5
	mov rax, qword [rsp+24]
	mov qword [rsp+80], rax
.head5 equ $ - fs_chacha20poly1305_aead_open_1_glue_adx_6e50767a8401
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	mov rdx, qword [rsp+80]
	lea rcx, [rsp+176]
	call fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e
.head3 equ $ - fs_chacha20poly1305_aead_open_1_glue_adx_6e50767a8401
	mov rax, qword [rsp+80]
	cmp rax, qword [rsp+24]
	jae fs_chacha20poly1305_aead_open_1_glue_adx_6e50767a8401 + .head7
	mov qword [rsp+64], 64
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+80]
	mov qword [rsp+88], rax
	mov rax, qword [rsp+88]
	cmp rax, 0
	je fs_chacha20poly1305_aead_open_1_glue_adx_6e50767a8401 + .head9
.head10 equ $ - fs_chacha20poly1305_aead_open_1_glue_adx_6e50767a8401
	mov rax, qword [rsp+64]
	add rax, qword [rsp+80]
	shr rax, 6
	mov dword [rsp+208], eax
	mov rax, qword [rsp+88]
	cmp rax, 64
	jae fs_chacha20poly1305_aead_open_1_glue_adx_6e50767a8401 + .head11
	lea rdi, [rsp+112]
	lea rsi, [rsp+176]
	call fs_chacha20poly1305_chacha_block_adx_f4be0a871093
	mov rax, qword [rsp+88]
	mov qword [rsp+96], rax
	mov qword [rsp+88], 0
	jmp fs_chacha20poly1305_aead_open_1_glue_adx_6e50767a8401 + .head12
.head11 equ $ - fs_chacha20poly1305_aead_open_1_glue_adx_6e50767a8401
	lea rdi, [rsp+112]
	lea rsi, [rsp+176]
	call fs_chacha20poly1305_chacha_block_adx_f4be0a871093
	mov rdi, qword [rsp+80]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+80]
	add rsi, qword [rsp+16]
	lea rdx, [rsp+112]
	call fs_chacha20poly1305_chacha_xor64_adx_2d37832ab4e0
	mov rax, qword [rsp+88]
	add rax, -64
	mov qword [rsp+88], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+88]
	mov qword [rsp+80], rax
.head12 equ $ - fs_chacha20poly1305_aead_open_1_glue_adx_6e50767a8401
	mov rax, qword [rsp+88]
	cmp rax, 0
	jne fs_chacha20poly1305_aead_open_1_glue_adx_6e50767a8401 + .head10
.head9 equ $ - fs_chacha20poly1305_aead_open_1_glue_adx_6e50767a8401
	mov rax, qword [rsp+96]
	cmp rax, 0
	je fs_chacha20poly1305_aead_open_1_glue_adx_6e50767a8401 + .head13
	mov rdi, qword [rsp+80]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+80]
	add rsi, qword [rsp+16]
	mov rdx, qword [rsp+96]
	lea rcx, [rsp+112]
	call fs_chacha20poly1305_chacha_apply_glue_adx_45db69b8791e
.head13 equ $ - fs_chacha20poly1305_aead_open_1_glue_adx_6e50767a8401
.head7 equ $ - fs_chacha20poly1305_aead_open_1_glue_adx_6e50767a8401
.head1 equ $ - fs_chacha20poly1305_aead_open_1_glue_adx_6e50767a8401
	mov rax, qword [rsp+72]
	mov rdx, qword [rsp+8]
	mov byte [rdx], al
	leave
	ret
.size equ $ - fs_chacha20poly1305_aead_open_1_glue_adx_6e50767a8401
section .pdata
	dd fs_chacha20poly1305_aead_open_1_glue_adx_6e50767a8401 wrt ..imagebase
	dd fs_chacha20poly1305_aead_open_1_glue_adx_6e50767a8401 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_2a2c9d0d6490
	align 64, int3
fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_2a2c9d0d6490:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_2a2c9d0d6490
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_2a2c9d0d6490
	sub rsp, 96
	mov qword [rsp+16], rdi
	mov qword [rsp+24], rsi
	mov qword [rsp+32], rdx
	mov qword [rsp+40], rcx
	mov qword [rsp+48], r8
	mov qword [rsp+56], r9
	mov rax, qword [rbp+16]
	mov qword [rsp+64], rax
	mov rax, qword [rbp+24]
	mov qword [rsp+72], rax
	mov rax, qword [rsp+40]
	mov rdx, 0x3fffffffc1
	cmp rax, rdx
	jae fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_2a2c9d0d6490 + .head1
	mov rax, qword [rsp+24]
	mov rax, qword [rax]
	mov qword [rsp+80], rax
	mov rax, qword [rsp+24]
	mov rax, qword [rax+8]
	mov qword [rsp+88], rax
	mov rax, qword [rsp+64]
	mov qword [rsp], rax
	mov rax, qword [rsp+72]
	mov qword [rsp+8], rax
	mov rdi, qword [rsp+16]
	lea rsi, [rsp+80]
	mov rdx, qword [rsp+32]
	mov r8, qword [rsp+48]
	mov r9, qword [rsp+56]
	mov rcx, qword [rsp+40]
	call fs_chacha20poly1305_aead_open_1_glue_adx_6e50767a8401
	jmp fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_2a2c9d0d6490 + .head2
.head1 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_2a2c9d0d6490
	mov byte [rsp+80], 0
.head2 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_2a2c9d0d6490
	movzx eax, byte [rsp+80]
	lea rsp, [rbp-568]
	xor edx, edx
	mov qword [rsp+560], rdx
	mov qword [rsp+552], rdx
	mov qword [rsp+544], rdx
	mov qword [rsp+536], rdx
	mov qword [rsp+528], rdx
	mov qword [rsp+520], rdx
	mov qword [rsp+512], rdx
	mov ecx, 0x200
.head0 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_2a2c9d0d6490
	sub rcx, 64
	mov qword [rsp+rcx*1+56], rdx
	mov qword [rsp+rcx*1+48], rdx
	mov qword [rsp+rcx*1+40], rdx
	mov qword [rsp+rcx*1+32], rdx
	mov qword [rsp+rcx*1+24], rdx
	mov qword [rsp+rcx*1+16], rdx
	mov qword [rsp+rcx*1+8], rdx
	mov qword [rsp+rcx*1], rdx
	cmp rcx, 0
	jne fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_2a2c9d0d6490 + .head0
	xor edx, edx
	xor esi, esi
	xor edi, edi
	xor r8d, r8d
	xor r9d, r9d
	xor r10d, r10d
	xor r11d, r11d
	xor ecx, ecx
	leave
	ret
.size equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_2a2c9d0d6490
section .pdata
	dd fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_2a2c9d0d6490 wrt ..imagebase
	dd fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_2a2c9d0d6490 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_poly_turns_glue_avx2_cb13485d0f6a
	align 64, int3
fs_chacha20poly1305_poly_turns_glue_avx2_cb13485d0f6a:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_poly_turns_glue_avx2_cb13485d0f6a
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_poly_turns_glue_avx2_cb13485d0f6a
	sub rsp, 0x440
	and rsp, -64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+984], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+8]
	shl rax, 2
	mov qword [rsp+992], rax
	mov qword [rsp+1000], 0
	mov qword [rsp+960], 1
	mov qword [rsp+968], 0
	mov qword [rsp+976], 0
	lea rdi, [rsp+1008]
	lea rsi, [rsp+984]
	mov rdx, qword [rsp+8]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_chacha20poly1305_poly_block_adx_738430a6391d
	lea rdi, [rsp+1032]
	lea rsi, [rsp+1008]
	mov rdx, qword [rsp+8]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_chacha20poly1305_poly_block_adx_738430a6391d
	lea rdi, [rsp+1056]
	lea rsi, [rsp+1032]
	mov rdx, qword [rsp+8]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_chacha20poly1305_poly_block_adx_738430a6391d
	lea rdi, [rsp+64]
	lea rsi, [rsp+960]
	call fs_chacha20poly1305_poly_table_avx2_ce0f23885605
	mov rdi, qword [rsp]
	lea rsi, [rsp+64]
	mov rdx, qword [rsp+16]
	mov rcx, qword [rsp+24]
	call fs_chacha20poly1305_poly_loop_avx2_431cd1317322
	lea rsp, [rbp-1248]
	and rsp, -32
	vpxor xmm0, xmm0, xmm0
	vmovdqu oword [rbp-16], xmm0
	vmovdqu yword [rsp+1216], ymm0
	vmovdqu yword [rsp+1184], ymm0
	vmovdqu yword [rsp+1152], ymm0
	vmovdqu yword [rsp+1120], ymm0
	vmovdqu yword [rsp+1088], ymm0
	vmovdqu yword [rsp+1056], ymm0
	vmovdqu yword [rsp+1024], ymm0
	mov ecx, 0x400
.head0 equ $ - fs_chacha20poly1305_poly_turns_glue_avx2_cb13485d0f6a
	sub rcx, 0x100
	vmovdqu yword [rsp+rcx*1+224], ymm0
	vmovdqu yword [rsp+rcx*1+192], ymm0
	vmovdqu yword [rsp+rcx*1+160], ymm0
	vmovdqu yword [rsp+rcx*1+128], ymm0
	vmovdqu yword [rsp+rcx*1+96], ymm0
	vmovdqu yword [rsp+rcx*1+64], ymm0
	vmovdqu yword [rsp+rcx*1+32], ymm0
	vmovdqu yword [rsp+rcx*1], ymm0
	cmp rcx, 0
	jne fs_chacha20poly1305_poly_turns_glue_avx2_cb13485d0f6a + .head0
	leave
	ret
.size equ $ - fs_chacha20poly1305_poly_turns_glue_avx2_cb13485d0f6a
section .pdata
	dd fs_chacha20poly1305_poly_turns_glue_avx2_cb13485d0f6a wrt ..imagebase
	dd fs_chacha20poly1305_poly_turns_glue_avx2_cb13485d0f6a + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_poly_aead_begin_glue_avx2_ef5796aac97c
	align 64, int3
fs_chacha20poly1305_poly_aead_begin_glue_avx2_ef5796aac97c:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_avx2_ef5796aac97c
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_avx2_ef5796aac97c
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov rax, qword [rsp+8]
	mov rax, qword [rax]
	mov rdx, 0xffffffc0fffffff
	and rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+24], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+8]
	mov rdx, 0xffffffc0ffffffc
	and rax, rdx
	shr rax, 2
	mov rdx, qword [rsp]
	mov qword [rdx+32], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+16]
	mov rdx, qword [rsp]
	mov qword [rdx+40], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+24]
	mov rdx, qword [rsp]
	mov qword [rdx+48], rax
	mov eax, 15
	cmp rax, qword [rsp+24]
	jae fs_chacha20poly1305_poly_aead_begin_glue_avx2_ef5796aac97c + .head1
	mov eax, 0x1ff
	cmp rax, qword [rsp+24]
	jae fs_chacha20poly1305_poly_aead_begin_glue_avx2_ef5796aac97c + .head3
	mov rax, qword [rsp+24]
	and rax, 112
	cmp rax, 0
	je fs_chacha20poly1305_poly_aead_begin_glue_avx2_ef5796aac97c + .head5
	mov rax, qword [rsp+16]
	mov rax, qword [rax]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+16]
	mov rax, qword [rax+8]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rdx, qword [rsp]
	mov qword [rdx+16], 1
	mov rax, qword [rsp+24]
	add rax, -16
	mov qword [rsp+32], rax
	jmp fs_chacha20poly1305_poly_aead_begin_glue_avx2_ef5796aac97c + .head6
.head5 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_avx2_ef5796aac97c
	mov rdx, qword [rsp]
	mov qword [rdx], 0
	mov rdx, qword [rsp]
	mov qword [rdx+8], 0
	mov rdx, qword [rsp]
	mov qword [rdx+16], 0
	mov rax, qword [rsp+24]
	mov qword [rsp+32], rax
.head6 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_avx2_ef5796aac97c
	jmp fs_chacha20poly1305_poly_aead_begin_glue_avx2_ef5796aac97c + .head4
.head3 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_avx2_ef5796aac97c
	mov rax, qword [rsp+16]
	mov rax, qword [rax]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+16]
	mov rax, qword [rax+8]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rdx, qword [rsp]
	mov qword [rdx+16], 1
	mov rax, qword [rsp+24]
	add rax, -16
	mov qword [rsp+32], rax
.head4 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_avx2_ef5796aac97c
	jmp fs_chacha20poly1305_poly_aead_begin_glue_avx2_ef5796aac97c + .head2
.head1 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_avx2_ef5796aac97c
	mov rax, qword [rsp+24]
	cmp rax, 0
	je fs_chacha20poly1305_poly_aead_begin_glue_avx2_ef5796aac97c + .head7
	mov eax, 7
	cmp rax, qword [rsp+24]
	jae fs_chacha20poly1305_poly_aead_begin_glue_avx2_ef5796aac97c + .head9
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+24]
	add rax, qword [rsp+16]
	mov rax, qword [rax]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	mov rax, qword [rax-8]
	shr rax, 8
	add rax, 0
	mov edx, 120
	mov rsi, qword [rsp+24]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	jmp fs_chacha20poly1305_poly_aead_begin_glue_avx2_ef5796aac97c + .head10
.head9 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_avx2_ef5796aac97c
	mov eax, 3
	cmp rax, qword [rsp+24]
	jae fs_chacha20poly1305_poly_aead_begin_glue_avx2_ef5796aac97c + .head11
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	mov eax, dword [rax-4]
	add rax, 0
	mov edx, 64
	mov rsi, qword [rsp+24]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 32
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+24]
	add rdx, qword [rsp+16]
	mov edx, dword [rdx]
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rdx, qword [rsp]
	mov qword [rdx+8], 0
	jmp fs_chacha20poly1305_poly_aead_begin_glue_avx2_ef5796aac97c + .head12
.head11 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_avx2_ef5796aac97c
	mov eax, 1
	cmp rax, qword [rsp+24]
	jae fs_chacha20poly1305_poly_aead_begin_glue_avx2_ef5796aac97c + .head13
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	movzx eax, word [rax-2]
	add rax, 0
	mov edx, 32
	mov rsi, qword [rsp+24]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 16
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+24]
	add rdx, qword [rsp+16]
	movzx edx, word [rdx]
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rdx, qword [rsp]
	mov qword [rdx+8], 0
	jmp fs_chacha20poly1305_poly_aead_begin_glue_avx2_ef5796aac97c + .head14
.head13 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_avx2_ef5796aac97c
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	movzx eax, byte [rax-1]
	add rax, 0
	mov edx, 16
	mov rsi, qword [rsp+24]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 8
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+24]
	add rdx, qword [rsp+16]
	movzx edx, byte [rdx]
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rdx, qword [rsp]
	mov qword [rdx+8], 0
.head14 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_avx2_ef5796aac97c
.head12 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_avx2_ef5796aac97c
.head10 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_avx2_ef5796aac97c
	mov rdx, qword [rsp]
	mov qword [rdx+16], 1
	mov qword [rsp+32], 0
	jmp fs_chacha20poly1305_poly_aead_begin_glue_avx2_ef5796aac97c + .head8
.head7 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_avx2_ef5796aac97c
	mov rdx, qword [rsp]
	mov qword [rdx], 0
	mov rdx, qword [rsp]
	mov qword [rdx+8], 0
	mov rdx, qword [rsp]
	mov qword [rdx+16], 0
	mov rax, qword [rsp+24]
	mov qword [rsp+32], rax
.head8 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_avx2_ef5796aac97c
.head2 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_avx2_ef5796aac97c
	mov rax, qword [rsp+32]
	cmp rax, 0
	je fs_chacha20poly1305_poly_aead_begin_glue_avx2_ef5796aac97c + .head15
	mov eax, 0x1ff
	cmp rax, qword [rsp+32]
	jae fs_chacha20poly1305_poly_aead_begin_glue_avx2_ef5796aac97c + .head17
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	lea rsi, [rsi+24]
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	mov rcx, qword [rsp+32]
	shr rcx, 7
	call fs_chacha20poly1305_poly_turns_glue_avx2_cb13485d0f6a
	mov rax, qword [rsp+32]
	and rax, 127
	mov qword [rsp+32], rax
.head17 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_avx2_ef5796aac97c
	mov eax, 63
	cmp rax, qword [rsp+32]
	jae fs_chacha20poly1305_poly_aead_begin_glue_avx2_ef5796aac97c + .head19
.head20 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_avx2_ef5796aac97c
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	lea rsi, [rsi+24]
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	mov r8, qword [rsp+24]
	sub r8, qword [rsp+32]
	add r8, qword [rsp+16]
	mov r8, qword [r8+56]
	mov r9d, 1
	mov rcx, qword [rsp+24]
	sub rcx, qword [rsp+32]
	add rcx, qword [rsp+16]
	mov rcx, qword [rcx+48]
	call fs_chacha20poly1305_poly_four_adx_482909cd689d
	mov rax, qword [rsp+32]
	add rax, -64
	mov qword [rsp+32], rax
	mov eax, 63
	cmp rax, qword [rsp+32]
	jb fs_chacha20poly1305_poly_aead_begin_glue_avx2_ef5796aac97c + .head20
.head19 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_avx2_ef5796aac97c
	mov eax, 15
	cmp rax, qword [rsp+32]
	jae fs_chacha20poly1305_poly_aead_begin_glue_avx2_ef5796aac97c + .head21
.head22 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_avx2_ef5796aac97c
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp]
	lea rdx, [rdx+24]
	mov r8, qword [rsp+24]
	sub r8, qword [rsp+32]
	add r8, qword [rsp+16]
	mov r8, qword [r8+8]
	mov r9d, 1
	mov rcx, qword [rsp+24]
	sub rcx, qword [rsp+32]
	add rcx, qword [rsp+16]
	mov rcx, qword [rcx]
	call fs_chacha20poly1305_poly_block_adx_738430a6391d
	mov rax, qword [rsp+32]
	add rax, -16
	mov qword [rsp+32], rax
	mov eax, 15
	cmp rax, qword [rsp+32]
	jb fs_chacha20poly1305_poly_aead_begin_glue_avx2_ef5796aac97c + .head22
.head21 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_avx2_ef5796aac97c
	mov rax, qword [rsp+32]
	cmp rax, 0
	je fs_chacha20poly1305_poly_aead_begin_glue_avx2_ef5796aac97c + .head23
	mov eax, 7
	cmp rax, qword [rsp+32]
	jae fs_chacha20poly1305_poly_aead_begin_glue_avx2_ef5796aac97c + .head25
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+32]
	add rax, qword [rsp+16]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	mov rax, qword [rax-8]
	shr rax, 8
	add rax, 0
	mov edx, 120
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	mov qword [rsp+56], rax
	jmp fs_chacha20poly1305_poly_aead_begin_glue_avx2_ef5796aac97c + .head26
.head25 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_avx2_ef5796aac97c
	mov eax, 3
	cmp rax, qword [rsp+32]
	jae fs_chacha20poly1305_poly_aead_begin_glue_avx2_ef5796aac97c + .head27
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	mov eax, dword [rax-4]
	add rax, 0
	mov edx, 64
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 32
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	mov edx, dword [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_chacha20poly1305_poly_aead_begin_glue_avx2_ef5796aac97c + .head28
.head27 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_avx2_ef5796aac97c
	mov eax, 1
	cmp rax, qword [rsp+32]
	jae fs_chacha20poly1305_poly_aead_begin_glue_avx2_ef5796aac97c + .head29
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	movzx eax, word [rax-2]
	add rax, 0
	mov edx, 32
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 16
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	movzx edx, word [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_chacha20poly1305_poly_aead_begin_glue_avx2_ef5796aac97c + .head30
.head29 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_avx2_ef5796aac97c
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	movzx eax, byte [rax-1]
	add rax, 0
	mov edx, 16
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 8
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	movzx edx, byte [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
.head30 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_avx2_ef5796aac97c
.head28 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_avx2_ef5796aac97c
.head26 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_avx2_ef5796aac97c
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp]
	lea rdx, [rdx+24]
	mov r8, qword [rsp+56]
	mov r9d, 1
	mov rcx, qword [rsp+48]
	call fs_chacha20poly1305_poly_block_adx_738430a6391d
.head23 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_avx2_ef5796aac97c
.head15 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_avx2_ef5796aac97c
	leave
	ret
.size equ $ - fs_chacha20poly1305_poly_aead_begin_glue_avx2_ef5796aac97c
section .pdata
	dd fs_chacha20poly1305_poly_aead_begin_glue_avx2_ef5796aac97c wrt ..imagebase
	dd fs_chacha20poly1305_poly_aead_begin_glue_avx2_ef5796aac97c + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
	align 64, int3
fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov rax, qword [rsp+16]
	and rax, 7
	cmp rax, 0
	je fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad + .head1
	mov eax, 7
	cmp rax, qword [rsp+16]
	jae fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad + .head3
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov rax, qword [rax-8]
	mov rdx, qword [rsp+16]
	add rdx, qword [rsp+24]
	xor rax, qword [rdx-8]
	mov qword [rsp+40], rax
	mov eax, 63
	cmp rax, qword [rsp+16]
	jae fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad + .head5
	mov eax, 127
	cmp rax, qword [rsp+16]
	jae fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad + .head7
	mov rax, qword [rsp+32]
	add rax, 255
	cmp rax, qword [rsp+16]
	jae fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad + .head9
.head10 equ $ - fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+24]
	call fs_chacha20poly1305_chacha_wide_xor256_avx2_52aa2c6af3a4
	mov rax, qword [rsp+32]
	add rax, 0x100
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	add rax, 255
	cmp rax, qword [rsp+16]
	jb fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad + .head10
.head9 equ $ - fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
	mov rax, qword [rsp+16]
	and rax, 128
	cmp rax, 0
	je fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad + .head11
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+24]
	call fs_chacha20poly1305_chacha_wide_xor128_avx2_262d996c0c6c
	mov rax, qword [rsp+32]
	add rax, 128
	mov qword [rsp+32], rax
.head11 equ $ - fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
.head7 equ $ - fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
	mov rax, qword [rsp+16]
	and rax, 64
	cmp rax, 0
	je fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad + .head13
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+24]
	call fs_chacha20poly1305_chacha_wide_xor64_avx2_773b7731ea98
	mov rax, qword [rsp+32]
	add rax, 64
	mov qword [rsp+32], rax
.head13 equ $ - fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
.head5 equ $ - fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
	mov rax, qword [rsp+16]
	and rax, 56
	cmp rax, 0
	je fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad + .head15
	mov rax, qword [rsp+16]
	and rax, 32
	cmp rax, 0
	je fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad + .head17
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+24]
	call fs_chacha20poly1305_chacha_wide_xor32_avx2_672d218d58e8
	mov rax, qword [rsp+32]
	add rax, 32
	mov qword [rsp+32], rax
.head17 equ $ - fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
	mov rax, qword [rsp+16]
	and rax, 16
	cmp rax, 0
	je fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad + .head19
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+24]
	call fs_chacha20poly1305_chacha_wide_xor16_avx2_cf3afa820066
	mov rax, qword [rsp+32]
	add rax, 16
	mov qword [rsp+32], rax
.head19 equ $ - fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
	mov rax, qword [rsp+16]
	and rax, 8
	cmp rax, 0
	je fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad + .head21
	mov rax, qword [rsp+32]
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+24]
	xor rax, qword [rdx]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+32]
	add rax, 8
	mov qword [rsp+32], rax
.head21 equ $ - fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
.head15 equ $ - fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+16]
	add rdx, qword [rsp]
	mov qword [rdx-8], rax
	jmp fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad + .head4
.head3 equ $ - fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
	mov rax, qword [rsp+16]
	and rax, 4
	cmp rax, 0
	je fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad + .head23
	mov rax, qword [rsp+32]
	add rax, qword [rsp+8]
	mov eax, dword [rax]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+24]
	mov edx, dword [rdx]
	xor rax, rdx
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp]
	mov dword [rdx], eax
	mov rax, qword [rsp+32]
	add rax, 4
	mov qword [rsp+32], rax
.head23 equ $ - fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
	mov rax, qword [rsp+16]
	and rax, 2
	cmp rax, 0
	je fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad + .head25
	mov rax, qword [rsp+32]
	add rax, qword [rsp+8]
	movzx eax, word [rax]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+24]
	movzx edx, word [rdx]
	xor rax, rdx
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp]
	mov word [rdx], ax
	mov rax, qword [rsp+32]
	add rax, 2
	mov qword [rsp+32], rax
.head25 equ $ - fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
	mov rax, qword [rsp+16]
	and rax, 1
	cmp rax, 0
	je fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad + .head27
	mov rax, qword [rsp+32]
	add rax, qword [rsp+8]
	movzx eax, byte [rax]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+24]
	movzx edx, byte [rdx]
	xor rax, rdx
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp]
	mov byte [rdx], al
	mov rax, qword [rsp+32]
	add rax, 1
	mov qword [rsp+32], rax
.head27 equ $ - fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
.head4 equ $ - fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
	jmp fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad + .head2
.head1 equ $ - fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
	mov eax, 63
	cmp rax, qword [rsp+16]
	jae fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad + .head29
	mov eax, 127
	cmp rax, qword [rsp+16]
	jae fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad + .head31
	mov rax, qword [rsp+32]
	add rax, 255
	cmp rax, qword [rsp+16]
	jae fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad + .head33
.head34 equ $ - fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+24]
	call fs_chacha20poly1305_chacha_wide_xor256_avx2_52aa2c6af3a4
	mov rax, qword [rsp+32]
	add rax, 0x100
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	add rax, 255
	cmp rax, qword [rsp+16]
	jb fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad + .head34
.head33 equ $ - fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
	mov rax, qword [rsp+16]
	and rax, 128
	cmp rax, 0
	je fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad + .head35
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+24]
	call fs_chacha20poly1305_chacha_wide_xor128_avx2_262d996c0c6c
	mov rax, qword [rsp+32]
	add rax, 128
	mov qword [rsp+32], rax
.head35 equ $ - fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
.head31 equ $ - fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
	mov rax, qword [rsp+16]
	and rax, 64
	cmp rax, 0
	je fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad + .head37
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+24]
	call fs_chacha20poly1305_chacha_wide_xor64_avx2_773b7731ea98
	mov rax, qword [rsp+32]
	add rax, 64
	mov qword [rsp+32], rax
.head37 equ $ - fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
.head29 equ $ - fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
	mov rax, qword [rsp+16]
	and rax, 56
	cmp rax, 0
	je fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad + .head39
	mov rax, qword [rsp+16]
	and rax, 32
	cmp rax, 0
	je fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad + .head41
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+24]
	call fs_chacha20poly1305_chacha_wide_xor32_avx2_672d218d58e8
	mov rax, qword [rsp+32]
	add rax, 32
	mov qword [rsp+32], rax
.head41 equ $ - fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
	mov rax, qword [rsp+16]
	and rax, 16
	cmp rax, 0
	je fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad + .head43
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+24]
	call fs_chacha20poly1305_chacha_wide_xor16_avx2_cf3afa820066
	mov rax, qword [rsp+32]
	add rax, 16
	mov qword [rsp+32], rax
.head43 equ $ - fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
	mov rax, qword [rsp+16]
	and rax, 8
	cmp rax, 0
	je fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad + .head45
	mov rax, qword [rsp+32]
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+24]
	xor rax, qword [rdx]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+32]
	add rax, 8
	mov qword [rsp+32], rax
.head45 equ $ - fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
.head39 equ $ - fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
.head2 equ $ - fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
	leave
	ret
.size equ $ - fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
section .pdata
	dd fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad wrt ..imagebase
	dd fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_poly_aead_end_glue_avx2_5b34a5489436
	align 64, int3
fs_chacha20poly1305_poly_aead_end_glue_avx2_5b34a5489436:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_poly_aead_end_glue_avx2_5b34a5489436
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_poly_aead_end_glue_avx2_5b34a5489436
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], 0
	mov rax, qword [rsp+24]
	mov qword [rsp+40], rax
	mov eax, 0x1ff
	cmp rax, qword [rsp+40]
	jae fs_chacha20poly1305_poly_aead_end_glue_avx2_5b34a5489436 + .head1
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	lea rsi, [rsi+24]
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+16]
	mov rcx, qword [rsp+40]
	shr rcx, 7
	call fs_chacha20poly1305_poly_turns_glue_avx2_cb13485d0f6a
	mov rax, qword [rsp+40]
	and rax, 127
	mov qword [rsp+40], rax
.head1 equ $ - fs_chacha20poly1305_poly_aead_end_glue_avx2_5b34a5489436
	mov eax, 63
	cmp rax, qword [rsp+40]
	jae fs_chacha20poly1305_poly_aead_end_glue_avx2_5b34a5489436 + .head3
.head4 equ $ - fs_chacha20poly1305_poly_aead_end_glue_avx2_5b34a5489436
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	lea rsi, [rsi+24]
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+16]
	mov r8, qword [rsp+24]
	sub r8, qword [rsp+40]
	add r8, qword [rsp+16]
	mov r8, qword [r8+56]
	mov r9d, 1
	mov rcx, qword [rsp+24]
	sub rcx, qword [rsp+40]
	add rcx, qword [rsp+16]
	mov rcx, qword [rcx+48]
	call fs_chacha20poly1305_poly_four_adx_482909cd689d
	mov rax, qword [rsp+40]
	add rax, -64
	mov qword [rsp+40], rax
	mov eax, 63
	cmp rax, qword [rsp+40]
	jb fs_chacha20poly1305_poly_aead_end_glue_avx2_5b34a5489436 + .head4
.head3 equ $ - fs_chacha20poly1305_poly_aead_end_glue_avx2_5b34a5489436
	mov rax, qword [rsp+40]
	cmp rax, 48
	jne fs_chacha20poly1305_poly_aead_end_glue_avx2_5b34a5489436 + .head5
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	lea rsi, [rsi+24]
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+16]
	mov r8, qword [rsp+24]
	mov r9d, 1
	mov rcx, qword [rsp+32]
	call fs_chacha20poly1305_poly_four_adx_482909cd689d
	jmp fs_chacha20poly1305_poly_aead_end_glue_avx2_5b34a5489436 + .head6
.head5 equ $ - fs_chacha20poly1305_poly_aead_end_glue_avx2_5b34a5489436
	mov eax, 15
	cmp rax, qword [rsp+40]
	jae fs_chacha20poly1305_poly_aead_end_glue_avx2_5b34a5489436 + .head7
.head8 equ $ - fs_chacha20poly1305_poly_aead_end_glue_avx2_5b34a5489436
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+8]
	lea rdx, [rdx+24]
	mov r8, qword [rsp+24]
	sub r8, qword [rsp+40]
	add r8, qword [rsp+16]
	mov r8, qword [r8+8]
	mov r9d, 1
	mov rcx, qword [rsp+24]
	sub rcx, qword [rsp+40]
	add rcx, qword [rsp+16]
	mov rcx, qword [rcx]
	call fs_chacha20poly1305_poly_block_adx_738430a6391d
	mov rax, qword [rsp+40]
	add rax, -16
	mov qword [rsp+40], rax
	mov eax, 15
	cmp rax, qword [rsp+40]
	jb fs_chacha20poly1305_poly_aead_end_glue_avx2_5b34a5489436 + .head8
.head7 equ $ - fs_chacha20poly1305_poly_aead_end_glue_avx2_5b34a5489436
	mov rax, qword [rsp+40]
	cmp rax, 0
	je fs_chacha20poly1305_poly_aead_end_glue_avx2_5b34a5489436 + .head9
	mov eax, 7
	cmp rax, qword [rsp+40]
	jae fs_chacha20poly1305_poly_aead_end_glue_avx2_5b34a5489436 + .head11
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+40]
	add rax, qword [rsp+16]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	mov rax, qword [rax-8]
	shr rax, 8
	add rax, 0
	mov edx, 120
	mov rsi, qword [rsp+40]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	mov qword [rsp+56], rax
	jmp fs_chacha20poly1305_poly_aead_end_glue_avx2_5b34a5489436 + .head12
.head11 equ $ - fs_chacha20poly1305_poly_aead_end_glue_avx2_5b34a5489436
	mov eax, 3
	cmp rax, qword [rsp+40]
	jae fs_chacha20poly1305_poly_aead_end_glue_avx2_5b34a5489436 + .head13
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	mov eax, dword [rax-4]
	add rax, 0
	mov edx, 64
	mov rsi, qword [rsp+40]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 32
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+16]
	mov edx, dword [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_chacha20poly1305_poly_aead_end_glue_avx2_5b34a5489436 + .head14
.head13 equ $ - fs_chacha20poly1305_poly_aead_end_glue_avx2_5b34a5489436
	mov eax, 1
	cmp rax, qword [rsp+40]
	jae fs_chacha20poly1305_poly_aead_end_glue_avx2_5b34a5489436 + .head15
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	movzx eax, word [rax-2]
	add rax, 0
	mov edx, 32
	mov rsi, qword [rsp+40]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 16
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+16]
	movzx edx, word [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_chacha20poly1305_poly_aead_end_glue_avx2_5b34a5489436 + .head16
.head15 equ $ - fs_chacha20poly1305_poly_aead_end_glue_avx2_5b34a5489436
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	movzx eax, byte [rax-1]
	add rax, 0
	mov edx, 16
	mov rsi, qword [rsp+40]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 8
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+16]
	movzx edx, byte [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
.head16 equ $ - fs_chacha20poly1305_poly_aead_end_glue_avx2_5b34a5489436
.head14 equ $ - fs_chacha20poly1305_poly_aead_end_glue_avx2_5b34a5489436
.head12 equ $ - fs_chacha20poly1305_poly_aead_end_glue_avx2_5b34a5489436
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+8]
	lea rdx, [rdx+24]
	mov r8, qword [rsp+56]
	mov r9d, 1
	mov rcx, qword [rsp+48]
	call fs_chacha20poly1305_poly_block_adx_738430a6391d
.head9 equ $ - fs_chacha20poly1305_poly_aead_end_glue_avx2_5b34a5489436
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+8]
	lea rdx, [rdx+24]
	mov r8, qword [rsp+24]
	mov r9d, 1
	mov rcx, qword [rsp+32]
	call fs_chacha20poly1305_poly_block_adx_738430a6391d
.head6 equ $ - fs_chacha20poly1305_poly_aead_end_glue_avx2_5b34a5489436
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+8]
	lea rdx, [rdx+24]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_chacha20poly1305_poly_block_adx_738430a6391d
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+8]
	lea rdx, [rdx+40]
	call fs_chacha20poly1305_poly_tag_adx_89801648fa07
	leave
	ret
.size equ $ - fs_chacha20poly1305_poly_aead_end_glue_avx2_5b34a5489436
section .pdata
	dd fs_chacha20poly1305_poly_aead_end_glue_avx2_5b34a5489436 wrt ..imagebase
	dd fs_chacha20poly1305_poly_aead_end_glue_avx2_5b34a5489436 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_aead_seal_4_glue_avx2_1dab921463cd
	align 64, int3
fs_chacha20poly1305_aead_seal_4_glue_avx2_1dab921463cd:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_aead_seal_4_glue_avx2_1dab921463cd
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_aead_seal_4_glue_avx2_1dab921463cd
	sub rsp, 0x210
	and rsp, -64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], r9
	mov rax, qword [rbp+16]
	mov qword [rsp+48], rax
	mov rax, qword [rbp+24]
	mov qword [rsp+56], rax
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	mov qword [rsp+96], 0
	lea rdi, [rsp+384]
	mov rsi, qword [rsp+48]
	call fs_chacha20poly1305_chacha_wide_copy32_avx2_62f578599006
	mov rax, qword [rsp+56]
	mov rax, qword [rax]
	mov qword [rsp+420], rax
	mov rax, qword [rsp+56]
	mov eax, dword [rax+8]
	mov dword [rsp+428], eax
	mov dword [rsp+416], 0
	mov rax, qword [rsp+24]
	add rax, 63
	shr rax, 6
	and rax, 15
	mov qword [rsp+80], rax
	mov rax, qword [rsp+80]
	cmp rax, 1
	jae fs_chacha20poly1305_aead_seal_4_glue_avx2_1dab921463cd + .head1
	lea rdi, [rsp+128]
	lea rsi, [rsp+384]
	call fs_chacha20poly1305_chacha_rows1_avx2_f0734e5d09f1
	mov rax, qword [rsp+80]
	add rax, 0
	and rax, 0
	shl rax, 6
	mov qword [rsp+80], rax
	jmp fs_chacha20poly1305_aead_seal_4_glue_avx2_1dab921463cd + .head2
.head1 equ $ - fs_chacha20poly1305_aead_seal_4_glue_avx2_1dab921463cd
	mov rax, qword [rsp+80]
	cmp rax, 2
	jae fs_chacha20poly1305_aead_seal_4_glue_avx2_1dab921463cd + .head3
	lea rdi, [rsp+128]
	lea rsi, [rsp+384]
	call fs_chacha20poly1305_chacha_rows2_avx2_e5b61d4cddd2
	mov rax, qword [rsp+80]
	add rax, 0
	and rax, 1
	shl rax, 6
	mov qword [rsp+80], rax
	jmp fs_chacha20poly1305_aead_seal_4_glue_avx2_1dab921463cd + .head4
.head3 equ $ - fs_chacha20poly1305_aead_seal_4_glue_avx2_1dab921463cd
	lea rdi, [rsp+128]
	lea rsi, [rsp+384]
	call fs_chacha20poly1305_chacha_rows4_avx2_7391b0f58c6c
	mov rax, qword [rsp+80]
	add rax, 0
	and rax, 3
	shl rax, 6
	mov qword [rsp+80], rax
.head4 equ $ - fs_chacha20poly1305_aead_seal_4_glue_avx2_1dab921463cd
.head2 equ $ - fs_chacha20poly1305_aead_seal_4_glue_avx2_1dab921463cd
	lea rdi, [rsp+448]
	lea rsi, [rsp+128]
	mov rdx, qword [rsp+32]
	mov rcx, qword [rsp+40]
	call fs_chacha20poly1305_poly_aead_begin_glue_avx2_ef5796aac97c
	mov rax, qword [rsp+80]
	cmp rax, 0
	je fs_chacha20poly1305_aead_seal_4_glue_avx2_1dab921463cd + .head5
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+80]
	jae fs_chacha20poly1305_aead_seal_4_glue_avx2_1dab921463cd + .head7
	mov rax, qword [rsp+24]
	mov qword [rsp+80], rax
.head7 equ $ - fs_chacha20poly1305_aead_seal_4_glue_avx2_1dab921463cd
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	mov rdx, qword [rsp+80]
	lea rcx, [rsp+192]
	call fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
.head5 equ $ - fs_chacha20poly1305_aead_seal_4_glue_avx2_1dab921463cd
	mov rax, qword [rsp+80]
	cmp rax, qword [rsp+24]
	jae fs_chacha20poly1305_aead_seal_4_glue_avx2_1dab921463cd + .head9
	mov qword [rsp+64], 64
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+80]
	mov qword [rsp+88], rax
	mov rax, qword [rsp+88]
	cmp rax, 0
	je fs_chacha20poly1305_aead_seal_4_glue_avx2_1dab921463cd + .head11
.head12 equ $ - fs_chacha20poly1305_aead_seal_4_glue_avx2_1dab921463cd
	mov rax, qword [rsp+64]
	add rax, qword [rsp+80]
	shr rax, 6
	mov dword [rsp+416], eax
	mov rax, qword [rsp+88]
	cmp rax, 65
	jae fs_chacha20poly1305_aead_seal_4_glue_avx2_1dab921463cd + .head13
	mov rax, qword [rsp+88]
	cmp rax, 64
	jae fs_chacha20poly1305_aead_seal_4_glue_avx2_1dab921463cd + .head15
	lea rdi, [rsp+128]
	lea rsi, [rsp+384]
	call fs_chacha20poly1305_chacha_rows1_avx2_f0734e5d09f1
	mov rax, qword [rsp+88]
	mov qword [rsp+96], rax
	mov qword [rsp+88], 0
	jmp fs_chacha20poly1305_aead_seal_4_glue_avx2_1dab921463cd + .head16
.head15 equ $ - fs_chacha20poly1305_aead_seal_4_glue_avx2_1dab921463cd
	lea rdi, [rsp+128]
	lea rsi, [rsp+384]
	call fs_chacha20poly1305_chacha_rows1_avx2_f0734e5d09f1
	mov rdi, qword [rsp+80]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+80]
	add rsi, qword [rsp+16]
	lea rdx, [rsp+128]
	call fs_chacha20poly1305_chacha_wide_xor64_avx2_773b7731ea98
	mov rax, qword [rsp+88]
	add rax, -64
	mov qword [rsp+88], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+88]
	mov qword [rsp+80], rax
.head16 equ $ - fs_chacha20poly1305_aead_seal_4_glue_avx2_1dab921463cd
	jmp fs_chacha20poly1305_aead_seal_4_glue_avx2_1dab921463cd + .head14
.head13 equ $ - fs_chacha20poly1305_aead_seal_4_glue_avx2_1dab921463cd
	mov rax, qword [rsp+88]
	cmp rax, 129
	jae fs_chacha20poly1305_aead_seal_4_glue_avx2_1dab921463cd + .head17
	mov rax, qword [rsp+88]
	cmp rax, 128
	jae fs_chacha20poly1305_aead_seal_4_glue_avx2_1dab921463cd + .head19
	lea rdi, [rsp+128]
	lea rsi, [rsp+384]
	call fs_chacha20poly1305_chacha_rows2_avx2_e5b61d4cddd2
	mov rax, qword [rsp+88]
	mov qword [rsp+96], rax
	mov qword [rsp+88], 0
	jmp fs_chacha20poly1305_aead_seal_4_glue_avx2_1dab921463cd + .head20
.head19 equ $ - fs_chacha20poly1305_aead_seal_4_glue_avx2_1dab921463cd
	lea rdi, [rsp+128]
	lea rsi, [rsp+384]
	call fs_chacha20poly1305_chacha_rows2_avx2_e5b61d4cddd2
	mov rdi, qword [rsp+80]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+80]
	add rsi, qword [rsp+16]
	lea rdx, [rsp+128]
	call fs_chacha20poly1305_chacha_wide_xor128_avx2_262d996c0c6c
	mov rax, qword [rsp+88]
	add rax, -128
	mov qword [rsp+88], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+88]
	mov qword [rsp+80], rax
.head20 equ $ - fs_chacha20poly1305_aead_seal_4_glue_avx2_1dab921463cd
	jmp fs_chacha20poly1305_aead_seal_4_glue_avx2_1dab921463cd + .head18
.head17 equ $ - fs_chacha20poly1305_aead_seal_4_glue_avx2_1dab921463cd
	mov rax, qword [rsp+88]
	cmp rax, 0x100
	jae fs_chacha20poly1305_aead_seal_4_glue_avx2_1dab921463cd + .head21
	lea rdi, [rsp+128]
	lea rsi, [rsp+384]
	call fs_chacha20poly1305_chacha_rows4_avx2_7391b0f58c6c
	mov rax, qword [rsp+88]
	mov qword [rsp+96], rax
	mov qword [rsp+88], 0
	jmp fs_chacha20poly1305_aead_seal_4_glue_avx2_1dab921463cd + .head22
.head21 equ $ - fs_chacha20poly1305_aead_seal_4_glue_avx2_1dab921463cd
	lea rdi, [rsp+128]
	lea rsi, [rsp+384]
	call fs_chacha20poly1305_chacha_rows4_avx2_7391b0f58c6c
	mov rdi, qword [rsp+80]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+80]
	add rsi, qword [rsp+16]
	lea rdx, [rsp+128]
	call fs_chacha20poly1305_chacha_wide_xor256_avx2_52aa2c6af3a4
	mov rax, qword [rsp+88]
	add rax, -0x100
	mov qword [rsp+88], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+88]
	mov qword [rsp+80], rax
.head22 equ $ - fs_chacha20poly1305_aead_seal_4_glue_avx2_1dab921463cd
.head18 equ $ - fs_chacha20poly1305_aead_seal_4_glue_avx2_1dab921463cd
.head14 equ $ - fs_chacha20poly1305_aead_seal_4_glue_avx2_1dab921463cd
	mov rax, qword [rsp+88]
	cmp rax, 0
	jne fs_chacha20poly1305_aead_seal_4_glue_avx2_1dab921463cd + .head12
.head11 equ $ - fs_chacha20poly1305_aead_seal_4_glue_avx2_1dab921463cd
	mov rax, qword [rsp+96]
	cmp rax, 0
	je fs_chacha20poly1305_aead_seal_4_glue_avx2_1dab921463cd + .head23
	mov rdi, qword [rsp+80]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+80]
	add rsi, qword [rsp+16]
	mov rdx, qword [rsp+96]
	lea rcx, [rsp+128]
	call fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
.head23 equ $ - fs_chacha20poly1305_aead_seal_4_glue_avx2_1dab921463cd
.head9 equ $ - fs_chacha20poly1305_aead_seal_4_glue_avx2_1dab921463cd
	mov rdi, qword [rsp+8]
	lea rsi, [rsp+448]
	mov rdx, qword [rsp]
	mov r8, qword [rsp+40]
	mov rcx, qword [rsp+24]
	call fs_chacha20poly1305_poly_aead_end_glue_avx2_5b34a5489436
	lea rsp, [rbp-736]
	and rsp, -32
	vpxor xmm0, xmm0, xmm0
	vmovdqu oword [rbp-16], xmm0
	vmovdqu yword [rsp+704], ymm0
	vmovdqu yword [rsp+672], ymm0
	vmovdqu yword [rsp+640], ymm0
	vmovdqu yword [rsp+608], ymm0
	vmovdqu yword [rsp+576], ymm0
	vmovdqu yword [rsp+544], ymm0
	vmovdqu yword [rsp+512], ymm0
	vmovdqu yword [rsp+480], ymm0
	vmovdqu yword [rsp+448], ymm0
	vmovdqu yword [rsp+416], ymm0
	vmovdqu yword [rsp+384], ymm0
	vmovdqu yword [rsp+352], ymm0
	vmovdqu yword [rsp+320], ymm0
	vmovdqu yword [rsp+288], ymm0
	vmovdqu yword [rsp+256], ymm0
	vmovdqu yword [rsp+224], ymm0
	vmovdqu yword [rsp+192], ymm0
	vmovdqu yword [rsp+160], ymm0
	vmovdqu yword [rsp+128], ymm0
	vmovdqu yword [rsp+96], ymm0
	vmovdqu yword [rsp+64], ymm0
	vmovdqu yword [rsp+32], ymm0
	vmovdqu yword [rsp], ymm0
	leave
	ret
.size equ $ - fs_chacha20poly1305_aead_seal_4_glue_avx2_1dab921463cd
section .pdata
	dd fs_chacha20poly1305_aead_seal_4_glue_avx2_1dab921463cd wrt ..imagebase
	dd fs_chacha20poly1305_aead_seal_4_glue_avx2_1dab921463cd + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha_loop8_stream_glue_avx2_a56e39028a1b
	align 64, int3
fs_chacha20poly1305_chacha_loop8_stream_glue_avx2_a56e39028a1b:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha_loop8_stream_glue_avx2_a56e39028a1b
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_chacha_loop8_stream_glue_avx2_a56e39028a1b
	sub rsp, 96
	and rsp, -64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rax, [rel fs_chacha20poly1305_zeros_glue_table_fecf4c310493]
	mov qword [rsp+80], rax
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+8]
	call fs_chacha20poly1305_chacha_wide_copy32_avx2_62f578599006
	mov rax, qword [rsp+8]
	mov rax, qword [rax+36]
	mov qword [rsp+68], rax
	mov rax, qword [rsp+8]
	mov eax, dword [rax+44]
	mov dword [rsp+76], eax
	mov rax, qword [rsp+8]
	mov eax, dword [rax+32]
	mov dword [rsp+64], eax
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+80]
	mov rdx, qword [rsp]
	mov ecx, 1
	call fs_chacha20poly1305_chacha_loop8_avx2_9863694a4539
	leave
	ret
.size equ $ - fs_chacha20poly1305_chacha_loop8_stream_glue_avx2_a56e39028a1b
section .pdata
	dd fs_chacha20poly1305_chacha_loop8_stream_glue_avx2_a56e39028a1b wrt ..imagebase
	dd fs_chacha20poly1305_chacha_loop8_stream_glue_avx2_a56e39028a1b + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha_loop16_stream_glue_avx2_e58b19cc681a
	align 64, int3
fs_chacha20poly1305_chacha_loop16_stream_glue_avx2_e58b19cc681a:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha_loop16_stream_glue_avx2_e58b19cc681a
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_chacha_loop16_stream_glue_avx2_e58b19cc681a
	sub rsp, 96
	and rsp, -64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rax, [rel fs_chacha20poly1305_zeros_glue_table_507360b9e4a4]
	mov qword [rsp+80], rax
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+8]
	call fs_chacha20poly1305_chacha_wide_copy32_avx2_62f578599006
	mov rax, qword [rsp+8]
	mov rax, qword [rax+36]
	mov qword [rsp+68], rax
	mov rax, qword [rsp+8]
	mov eax, dword [rax+44]
	mov dword [rsp+76], eax
	mov rax, qword [rsp+8]
	mov eax, dword [rax+32]
	mov dword [rsp+64], eax
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+80]
	mov rdx, qword [rsp]
	mov ecx, 1
	call fs_chacha20poly1305_chacha_loop16_avx2_12b8bae14bd9
	leave
	ret
.size equ $ - fs_chacha20poly1305_chacha_loop16_stream_glue_avx2_e58b19cc681a
section .pdata
	dd fs_chacha20poly1305_chacha_loop16_stream_glue_avx2_e58b19cc681a wrt ..imagebase
	dd fs_chacha20poly1305_chacha_loop16_stream_glue_avx2_e58b19cc681a + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_poly_turns_unerased_glue_avx2_5d7cd2495a03
	align 64, int3
fs_chacha20poly1305_poly_turns_unerased_glue_avx2_5d7cd2495a03:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_poly_turns_unerased_glue_avx2_5d7cd2495a03
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_poly_turns_unerased_glue_avx2_5d7cd2495a03
	sub rsp, 0x440
	and rsp, -64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+984], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+8]
	shl rax, 2
	mov qword [rsp+992], rax
	mov qword [rsp+1000], 0
	mov qword [rsp+960], 1
	mov qword [rsp+968], 0
	mov qword [rsp+976], 0
	lea rdi, [rsp+1008]
	lea rsi, [rsp+984]
	mov rdx, qword [rsp+8]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_chacha20poly1305_poly_block_adx_738430a6391d
	lea rdi, [rsp+1032]
	lea rsi, [rsp+1008]
	mov rdx, qword [rsp+8]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_chacha20poly1305_poly_block_adx_738430a6391d
	lea rdi, [rsp+1056]
	lea rsi, [rsp+1032]
	mov rdx, qword [rsp+8]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_chacha20poly1305_poly_block_adx_738430a6391d
	lea rdi, [rsp+64]
	lea rsi, [rsp+960]
	call fs_chacha20poly1305_poly_table_avx2_ce0f23885605
	mov rdi, qword [rsp]
	lea rsi, [rsp+64]
	mov rdx, qword [rsp+16]
	mov rcx, qword [rsp+24]
	call fs_chacha20poly1305_poly_loop_avx2_431cd1317322
	leave
	ret
.size equ $ - fs_chacha20poly1305_poly_turns_unerased_glue_avx2_5d7cd2495a03
section .pdata
	dd fs_chacha20poly1305_poly_turns_unerased_glue_avx2_5d7cd2495a03 wrt ..imagebase
	dd fs_chacha20poly1305_poly_turns_unerased_glue_avx2_5d7cd2495a03 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_5cb3f1bcc5fc
	align 64, int3
fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_5cb3f1bcc5fc:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_5cb3f1bcc5fc
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_5cb3f1bcc5fc
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov rax, qword [rsp+8]
	mov rax, qword [rax]
	mov rdx, 0xffffffc0fffffff
	and rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+24], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+8]
	mov rdx, 0xffffffc0ffffffc
	and rax, rdx
	shr rax, 2
	mov rdx, qword [rsp]
	mov qword [rdx+32], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+16]
	mov rdx, qword [rsp]
	mov qword [rdx+40], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+24]
	mov rdx, qword [rsp]
	mov qword [rdx+48], rax
	mov eax, 15
	cmp rax, qword [rsp+24]
	jae fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_5cb3f1bcc5fc + .head1
	mov eax, 0x1ff
	cmp rax, qword [rsp+24]
	jae fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_5cb3f1bcc5fc + .head3
	mov rax, qword [rsp+24]
	and rax, 112
	cmp rax, 0
	je fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_5cb3f1bcc5fc + .head5
	mov rax, qword [rsp+16]
	mov rax, qword [rax]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+16]
	mov rax, qword [rax+8]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rdx, qword [rsp]
	mov qword [rdx+16], 1
	mov rax, qword [rsp+24]
	add rax, -16
	mov qword [rsp+32], rax
	jmp fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_5cb3f1bcc5fc + .head6
.head5 equ $ - fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_5cb3f1bcc5fc
	mov rdx, qword [rsp]
	mov qword [rdx], 0
	mov rdx, qword [rsp]
	mov qword [rdx+8], 0
	mov rdx, qword [rsp]
	mov qword [rdx+16], 0
	mov rax, qword [rsp+24]
	mov qword [rsp+32], rax
.head6 equ $ - fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_5cb3f1bcc5fc
	jmp fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_5cb3f1bcc5fc + .head4
.head3 equ $ - fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_5cb3f1bcc5fc
	mov rax, qword [rsp+16]
	mov rax, qword [rax]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+16]
	mov rax, qword [rax+8]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rdx, qword [rsp]
	mov qword [rdx+16], 1
	mov rax, qword [rsp+24]
	add rax, -16
	mov qword [rsp+32], rax
.head4 equ $ - fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_5cb3f1bcc5fc
	jmp fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_5cb3f1bcc5fc + .head2
.head1 equ $ - fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_5cb3f1bcc5fc
	mov rax, qword [rsp+24]
	cmp rax, 0
	je fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_5cb3f1bcc5fc + .head7
	mov eax, 7
	cmp rax, qword [rsp+24]
	jae fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_5cb3f1bcc5fc + .head9
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+24]
	add rax, qword [rsp+16]
	mov rax, qword [rax]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	mov rax, qword [rax-8]
	shr rax, 8
	add rax, 0
	mov edx, 120
	mov rsi, qword [rsp+24]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	jmp fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_5cb3f1bcc5fc + .head10
.head9 equ $ - fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_5cb3f1bcc5fc
	mov eax, 3
	cmp rax, qword [rsp+24]
	jae fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_5cb3f1bcc5fc + .head11
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	mov eax, dword [rax-4]
	add rax, 0
	mov edx, 64
	mov rsi, qword [rsp+24]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 32
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+24]
	add rdx, qword [rsp+16]
	mov edx, dword [rdx]
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rdx, qword [rsp]
	mov qword [rdx+8], 0
	jmp fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_5cb3f1bcc5fc + .head12
.head11 equ $ - fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_5cb3f1bcc5fc
	mov eax, 1
	cmp rax, qword [rsp+24]
	jae fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_5cb3f1bcc5fc + .head13
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	movzx eax, word [rax-2]
	add rax, 0
	mov edx, 32
	mov rsi, qword [rsp+24]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 16
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+24]
	add rdx, qword [rsp+16]
	movzx edx, word [rdx]
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rdx, qword [rsp]
	mov qword [rdx+8], 0
	jmp fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_5cb3f1bcc5fc + .head14
.head13 equ $ - fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_5cb3f1bcc5fc
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	movzx eax, byte [rax-1]
	add rax, 0
	mov edx, 16
	mov rsi, qword [rsp+24]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 8
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+24]
	add rdx, qword [rsp+16]
	movzx edx, byte [rdx]
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rdx, qword [rsp]
	mov qword [rdx+8], 0
.head14 equ $ - fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_5cb3f1bcc5fc
.head12 equ $ - fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_5cb3f1bcc5fc
.head10 equ $ - fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_5cb3f1bcc5fc
	mov rdx, qword [rsp]
	mov qword [rdx+16], 1
	mov qword [rsp+32], 0
	jmp fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_5cb3f1bcc5fc + .head8
.head7 equ $ - fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_5cb3f1bcc5fc
	mov rdx, qword [rsp]
	mov qword [rdx], 0
	mov rdx, qword [rsp]
	mov qword [rdx+8], 0
	mov rdx, qword [rsp]
	mov qword [rdx+16], 0
	mov rax, qword [rsp+24]
	mov qword [rsp+32], rax
.head8 equ $ - fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_5cb3f1bcc5fc
.head2 equ $ - fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_5cb3f1bcc5fc
	mov rax, qword [rsp+32]
	cmp rax, 0
	je fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_5cb3f1bcc5fc + .head15
	mov eax, 0x1ff
	cmp rax, qword [rsp+32]
	jae fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_5cb3f1bcc5fc + .head17
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	lea rsi, [rsi+24]
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	mov rcx, qword [rsp+32]
	shr rcx, 7
	call fs_chacha20poly1305_poly_turns_unerased_glue_avx2_5d7cd2495a03
	mov rax, qword [rsp+32]
	and rax, 127
	mov qword [rsp+32], rax
.head17 equ $ - fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_5cb3f1bcc5fc
	mov eax, 63
	cmp rax, qword [rsp+32]
	jae fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_5cb3f1bcc5fc + .head19
.head20 equ $ - fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_5cb3f1bcc5fc
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	lea rsi, [rsi+24]
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	mov r8, qword [rsp+24]
	sub r8, qword [rsp+32]
	add r8, qword [rsp+16]
	mov r8, qword [r8+56]
	mov r9d, 1
	mov rcx, qword [rsp+24]
	sub rcx, qword [rsp+32]
	add rcx, qword [rsp+16]
	mov rcx, qword [rcx+48]
	call fs_chacha20poly1305_poly_four_adx_482909cd689d
	mov rax, qword [rsp+32]
	add rax, -64
	mov qword [rsp+32], rax
	mov eax, 63
	cmp rax, qword [rsp+32]
	jb fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_5cb3f1bcc5fc + .head20
.head19 equ $ - fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_5cb3f1bcc5fc
	mov eax, 15
	cmp rax, qword [rsp+32]
	jae fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_5cb3f1bcc5fc + .head21
.head22 equ $ - fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_5cb3f1bcc5fc
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp]
	lea rdx, [rdx+24]
	mov r8, qword [rsp+24]
	sub r8, qword [rsp+32]
	add r8, qword [rsp+16]
	mov r8, qword [r8+8]
	mov r9d, 1
	mov rcx, qword [rsp+24]
	sub rcx, qword [rsp+32]
	add rcx, qword [rsp+16]
	mov rcx, qword [rcx]
	call fs_chacha20poly1305_poly_block_adx_738430a6391d
	mov rax, qword [rsp+32]
	add rax, -16
	mov qword [rsp+32], rax
	mov eax, 15
	cmp rax, qword [rsp+32]
	jb fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_5cb3f1bcc5fc + .head22
.head21 equ $ - fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_5cb3f1bcc5fc
	mov rax, qword [rsp+32]
	cmp rax, 0
	je fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_5cb3f1bcc5fc + .head23
	mov eax, 7
	cmp rax, qword [rsp+32]
	jae fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_5cb3f1bcc5fc + .head25
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+32]
	add rax, qword [rsp+16]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	mov rax, qword [rax-8]
	shr rax, 8
	add rax, 0
	mov edx, 120
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	mov qword [rsp+56], rax
	jmp fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_5cb3f1bcc5fc + .head26
.head25 equ $ - fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_5cb3f1bcc5fc
	mov eax, 3
	cmp rax, qword [rsp+32]
	jae fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_5cb3f1bcc5fc + .head27
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	mov eax, dword [rax-4]
	add rax, 0
	mov edx, 64
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 32
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	mov edx, dword [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_5cb3f1bcc5fc + .head28
.head27 equ $ - fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_5cb3f1bcc5fc
	mov eax, 1
	cmp rax, qword [rsp+32]
	jae fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_5cb3f1bcc5fc + .head29
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	movzx eax, word [rax-2]
	add rax, 0
	mov edx, 32
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 16
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	movzx edx, word [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_5cb3f1bcc5fc + .head30
.head29 equ $ - fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_5cb3f1bcc5fc
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	movzx eax, byte [rax-1]
	add rax, 0
	mov edx, 16
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 8
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	movzx edx, byte [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
.head30 equ $ - fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_5cb3f1bcc5fc
.head28 equ $ - fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_5cb3f1bcc5fc
.head26 equ $ - fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_5cb3f1bcc5fc
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp]
	lea rdx, [rdx+24]
	mov r8, qword [rsp+56]
	mov r9d, 1
	mov rcx, qword [rsp+48]
	call fs_chacha20poly1305_poly_block_adx_738430a6391d
.head23 equ $ - fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_5cb3f1bcc5fc
.head15 equ $ - fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_5cb3f1bcc5fc
	leave
	ret
.size equ $ - fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_5cb3f1bcc5fc
section .pdata
	dd fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_5cb3f1bcc5fc wrt ..imagebase
	dd fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_5cb3f1bcc5fc + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_3194fc41d4ff
	align 64, int3
fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_3194fc41d4ff:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_3194fc41d4ff
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_3194fc41d4ff
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], 0
	mov rax, qword [rsp+24]
	mov qword [rsp+40], rax
	mov eax, 0x1ff
	cmp rax, qword [rsp+40]
	jae fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_3194fc41d4ff + .head1
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	lea rsi, [rsi+24]
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+16]
	mov rcx, qword [rsp+40]
	shr rcx, 7
	call fs_chacha20poly1305_poly_turns_unerased_glue_avx2_5d7cd2495a03
	mov rax, qword [rsp+40]
	and rax, 127
	mov qword [rsp+40], rax
.head1 equ $ - fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_3194fc41d4ff
	mov eax, 63
	cmp rax, qword [rsp+40]
	jae fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_3194fc41d4ff + .head3
.head4 equ $ - fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_3194fc41d4ff
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	lea rsi, [rsi+24]
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+16]
	mov r8, qword [rsp+24]
	sub r8, qword [rsp+40]
	add r8, qword [rsp+16]
	mov r8, qword [r8+56]
	mov r9d, 1
	mov rcx, qword [rsp+24]
	sub rcx, qword [rsp+40]
	add rcx, qword [rsp+16]
	mov rcx, qword [rcx+48]
	call fs_chacha20poly1305_poly_four_adx_482909cd689d
	mov rax, qword [rsp+40]
	add rax, -64
	mov qword [rsp+40], rax
	mov eax, 63
	cmp rax, qword [rsp+40]
	jb fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_3194fc41d4ff + .head4
.head3 equ $ - fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_3194fc41d4ff
	mov rax, qword [rsp+40]
	cmp rax, 48
	jne fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_3194fc41d4ff + .head5
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	lea rsi, [rsi+24]
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+16]
	mov r8, qword [rsp+24]
	mov r9d, 1
	mov rcx, qword [rsp+32]
	call fs_chacha20poly1305_poly_four_adx_482909cd689d
	jmp fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_3194fc41d4ff + .head6
.head5 equ $ - fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_3194fc41d4ff
	mov eax, 15
	cmp rax, qword [rsp+40]
	jae fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_3194fc41d4ff + .head7
.head8 equ $ - fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_3194fc41d4ff
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+8]
	lea rdx, [rdx+24]
	mov r8, qword [rsp+24]
	sub r8, qword [rsp+40]
	add r8, qword [rsp+16]
	mov r8, qword [r8+8]
	mov r9d, 1
	mov rcx, qword [rsp+24]
	sub rcx, qword [rsp+40]
	add rcx, qword [rsp+16]
	mov rcx, qword [rcx]
	call fs_chacha20poly1305_poly_block_adx_738430a6391d
	mov rax, qword [rsp+40]
	add rax, -16
	mov qword [rsp+40], rax
	mov eax, 15
	cmp rax, qword [rsp+40]
	jb fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_3194fc41d4ff + .head8
.head7 equ $ - fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_3194fc41d4ff
	mov rax, qword [rsp+40]
	cmp rax, 0
	je fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_3194fc41d4ff + .head9
	mov eax, 7
	cmp rax, qword [rsp+40]
	jae fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_3194fc41d4ff + .head11
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+40]
	add rax, qword [rsp+16]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	mov rax, qword [rax-8]
	shr rax, 8
	add rax, 0
	mov edx, 120
	mov rsi, qword [rsp+40]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	mov qword [rsp+56], rax
	jmp fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_3194fc41d4ff + .head12
.head11 equ $ - fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_3194fc41d4ff
	mov eax, 3
	cmp rax, qword [rsp+40]
	jae fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_3194fc41d4ff + .head13
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	mov eax, dword [rax-4]
	add rax, 0
	mov edx, 64
	mov rsi, qword [rsp+40]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 32
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+16]
	mov edx, dword [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_3194fc41d4ff + .head14
.head13 equ $ - fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_3194fc41d4ff
	mov eax, 1
	cmp rax, qword [rsp+40]
	jae fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_3194fc41d4ff + .head15
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	movzx eax, word [rax-2]
	add rax, 0
	mov edx, 32
	mov rsi, qword [rsp+40]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 16
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+16]
	movzx edx, word [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_3194fc41d4ff + .head16
.head15 equ $ - fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_3194fc41d4ff
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	movzx eax, byte [rax-1]
	add rax, 0
	mov edx, 16
	mov rsi, qword [rsp+40]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 8
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+16]
	movzx edx, byte [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
.head16 equ $ - fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_3194fc41d4ff
.head14 equ $ - fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_3194fc41d4ff
.head12 equ $ - fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_3194fc41d4ff
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+8]
	lea rdx, [rdx+24]
	mov r8, qword [rsp+56]
	mov r9d, 1
	mov rcx, qword [rsp+48]
	call fs_chacha20poly1305_poly_block_adx_738430a6391d
.head9 equ $ - fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_3194fc41d4ff
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+8]
	lea rdx, [rdx+24]
	mov r8, qword [rsp+24]
	mov r9d, 1
	mov rcx, qword [rsp+32]
	call fs_chacha20poly1305_poly_block_adx_738430a6391d
.head6 equ $ - fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_3194fc41d4ff
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+8]
	lea rdx, [rdx+24]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_chacha20poly1305_poly_block_adx_738430a6391d
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+8]
	lea rdx, [rdx+40]
	call fs_chacha20poly1305_poly_tag_adx_89801648fa07
	leave
	ret
.size equ $ - fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_3194fc41d4ff
section .pdata
	dd fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_3194fc41d4ff wrt ..imagebase
	dd fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_3194fc41d4ff + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d
	align 64, int3
fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d
	sub rsp, 0x510
	and rsp, -64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], r9
	mov rax, qword [rbp+16]
	mov qword [rsp+48], rax
	mov rax, qword [rbp+24]
	mov qword [rsp+56], rax
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	mov qword [rsp+96], 0
	lea rdi, [rsp+1152]
	mov rsi, qword [rsp+48]
	call fs_chacha20poly1305_chacha_wide_copy32_avx2_62f578599006
	mov rax, qword [rsp+56]
	mov rax, qword [rax]
	mov qword [rsp+1188], rax
	mov rax, qword [rsp+56]
	mov eax, dword [rax+8]
	mov dword [rsp+1196], eax
	mov dword [rsp+1184], 0
	mov rax, qword [rsp+24]
	add rax, 63
	shr rax, 6
	and rax, 15
	mov qword [rsp+80], rax
	mov rax, qword [rsp+80]
	cmp rax, 1
	jae fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d + .head1
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_rows1_avx2_f0734e5d09f1
	mov rax, qword [rsp+80]
	add rax, 0
	and rax, 0
	shl rax, 6
	mov qword [rsp+80], rax
	jmp fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d + .head2
.head1 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d
	mov rax, qword [rsp+80]
	cmp rax, 2
	jae fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d + .head3
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_rows2_avx2_e5b61d4cddd2
	mov rax, qword [rsp+80]
	add rax, 0
	and rax, 1
	shl rax, 6
	mov qword [rsp+80], rax
	jmp fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d + .head4
.head3 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d
	mov rax, qword [rsp+80]
	cmp rax, 4
	jae fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d + .head5
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_rows4_avx2_7391b0f58c6c
	mov rax, qword [rsp+80]
	add rax, 0
	and rax, 3
	shl rax, 6
	mov qword [rsp+80], rax
	jmp fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d + .head6
.head5 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d
	mov rax, qword [rsp+80]
	cmp rax, 8
	jae fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d + .head7
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_loop8_stream_glue_avx2_a56e39028a1b
	mov rax, qword [rsp+80]
	add rax, 0
	and rax, 7
	shl rax, 6
	mov qword [rsp+80], rax
	jmp fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d + .head8
.head7 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d
	mov rax, qword [rsp+80]
	cmp rax, 9
	jae fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d + .head9
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_rows1_avx2_f0734e5d09f1
	mov rax, qword [rsp+80]
	add rax, -8
	and rax, 0
	shl rax, 6
	mov qword [rsp+80], rax
	jmp fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d + .head10
.head9 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d
	mov rax, qword [rsp+80]
	cmp rax, 10
	jae fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d + .head11
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_rows2_avx2_e5b61d4cddd2
	mov rax, qword [rsp+80]
	add rax, -8
	and rax, 1
	shl rax, 6
	mov qword [rsp+80], rax
	jmp fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d + .head12
.head11 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d
	mov rax, qword [rsp+80]
	cmp rax, 12
	jae fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d + .head13
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_rows4_avx2_7391b0f58c6c
	mov rax, qword [rsp+80]
	add rax, -8
	and rax, 3
	shl rax, 6
	mov qword [rsp+80], rax
	jmp fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d + .head14
.head13 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d
	mov rax, qword [rsp+80]
	cmp rax, 15
	jae fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d + .head15
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_loop8_stream_glue_avx2_a56e39028a1b
	mov rax, qword [rsp+80]
	add rax, -8
	and rax, 7
	shl rax, 6
	mov qword [rsp+80], rax
	jmp fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d + .head16
.head15 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_loop16_stream_glue_avx2_e58b19cc681a
	mov rax, qword [rsp+80]
	add rax, 0
	and rax, 15
	shl rax, 6
	mov qword [rsp+80], rax
.head16 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d
.head14 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d
.head12 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d
.head10 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d
.head8 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d
.head6 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d
.head4 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d
.head2 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d
	lea rdi, [rsp+1216]
	lea rsi, [rsp+128]
	mov rdx, qword [rsp+32]
	mov rcx, qword [rsp+40]
	call fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_5cb3f1bcc5fc
	mov rax, qword [rsp+80]
	cmp rax, 0
	je fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d + .head17
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+80]
	jae fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d + .head19
	mov rax, qword [rsp+24]
	mov qword [rsp+80], rax
.head19 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	mov rdx, qword [rsp+80]
	lea rcx, [rsp+192]
	call fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
.head17 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d
	mov rax, qword [rsp+80]
	cmp rax, qword [rsp+24]
	jae fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d + .head21
	mov qword [rsp+64], 64
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+80]
	mov qword [rsp+88], rax
	mov rax, qword [rsp+88]
	cmp rax, 0
	je fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d + .head23
.head24 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d
	mov rax, qword [rsp+64]
	add rax, qword [rsp+80]
	shr rax, 6
	mov dword [rsp+1184], eax
	mov rax, qword [rsp+88]
	cmp rax, 65
	jae fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d + .head25
	mov rax, qword [rsp+88]
	cmp rax, 64
	jae fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d + .head27
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_rows1_avx2_f0734e5d09f1
	mov rax, qword [rsp+88]
	mov qword [rsp+96], rax
	mov qword [rsp+88], 0
	jmp fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d + .head28
.head27 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_rows1_avx2_f0734e5d09f1
	mov rdi, qword [rsp+80]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+80]
	add rsi, qword [rsp+16]
	lea rdx, [rsp+128]
	call fs_chacha20poly1305_chacha_wide_xor64_avx2_773b7731ea98
	mov rax, qword [rsp+88]
	add rax, -64
	mov qword [rsp+88], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+88]
	mov qword [rsp+80], rax
.head28 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d
	jmp fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d + .head26
.head25 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d
	mov rax, qword [rsp+88]
	cmp rax, 129
	jae fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d + .head29
	mov rax, qword [rsp+88]
	cmp rax, 128
	jae fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d + .head31
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_rows2_avx2_e5b61d4cddd2
	mov rax, qword [rsp+88]
	mov qword [rsp+96], rax
	mov qword [rsp+88], 0
	jmp fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d + .head32
.head31 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_rows2_avx2_e5b61d4cddd2
	mov rdi, qword [rsp+80]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+80]
	add rsi, qword [rsp+16]
	lea rdx, [rsp+128]
	call fs_chacha20poly1305_chacha_wide_xor128_avx2_262d996c0c6c
	mov rax, qword [rsp+88]
	add rax, -128
	mov qword [rsp+88], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+88]
	mov qword [rsp+80], rax
.head32 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d
	jmp fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d + .head30
.head29 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d
	mov rax, qword [rsp+88]
	cmp rax, 0x101
	jae fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d + .head33
	mov rax, qword [rsp+88]
	cmp rax, 0x100
	jae fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d + .head35
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_rows4_avx2_7391b0f58c6c
	mov rax, qword [rsp+88]
	mov qword [rsp+96], rax
	mov qword [rsp+88], 0
	jmp fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d + .head36
.head35 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_rows4_avx2_7391b0f58c6c
	mov rdi, qword [rsp+80]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+80]
	add rsi, qword [rsp+16]
	lea rdx, [rsp+128]
	call fs_chacha20poly1305_chacha_wide_xor256_avx2_52aa2c6af3a4
	mov rax, qword [rsp+88]
	add rax, -0x100
	mov qword [rsp+88], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+88]
	mov qword [rsp+80], rax
.head36 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d
	jmp fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d + .head34
.head33 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d
	mov rax, qword [rsp+88]
	cmp rax, 0x3c1
	jae fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d + .head37
	mov rax, qword [rsp+88]
	cmp rax, 0x200
	jae fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d + .head39
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_loop8_stream_glue_avx2_a56e39028a1b
	mov rax, qword [rsp+88]
	mov qword [rsp+96], rax
	mov qword [rsp+88], 0
	jmp fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d + .head40
.head39 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d
	lea rdi, [rsp+1152]
	mov rsi, qword [rsp+80]
	add rsi, qword [rsp+16]
	mov rdx, qword [rsp+80]
	add rdx, qword [rsp]
	mov rcx, qword [rsp+88]
	shr rcx, 9
	call fs_chacha20poly1305_chacha_loop8_avx2_9863694a4539
	mov rax, qword [rsp+88]
	and rax, 0x1ff
	mov qword [rsp+88], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+88]
	mov qword [rsp+80], rax
.head40 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d
	jmp fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d + .head38
.head37 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d
	mov rax, qword [rsp+88]
	cmp rax, 0x400
	jae fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d + .head41
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_loop16_stream_glue_avx2_e58b19cc681a
	mov rax, qword [rsp+88]
	mov qword [rsp+96], rax
	mov qword [rsp+88], 0
	jmp fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d + .head42
.head41 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d
	lea rdi, [rsp+1152]
	mov rsi, qword [rsp+80]
	add rsi, qword [rsp+16]
	mov rdx, qword [rsp+80]
	add rdx, qword [rsp]
	mov rcx, qword [rsp+88]
	shr rcx, 10
	call fs_chacha20poly1305_chacha_loop16_avx2_12b8bae14bd9
	mov rax, qword [rsp+88]
	and rax, 0x3ff
	mov qword [rsp+88], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+88]
	mov qword [rsp+80], rax
.head42 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d
.head38 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d
.head34 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d
.head30 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d
.head26 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d
	mov rax, qword [rsp+88]
	cmp rax, 0
	jne fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d + .head24
.head23 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d
	mov rax, qword [rsp+96]
	cmp rax, 0
	je fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d + .head43
	mov rdi, qword [rsp+80]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+80]
	add rsi, qword [rsp+16]
	mov rdx, qword [rsp+96]
	lea rcx, [rsp+128]
	call fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
.head43 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d
.head21 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d
	mov rdi, qword [rsp+8]
	lea rsi, [rsp+1216]
	mov rdx, qword [rsp]
	mov r8, qword [rsp+40]
	mov rcx, qword [rsp+24]
	call fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_3194fc41d4ff
	lea rsp, [rbp-2720]
	and rsp, -32
	vpxor xmm0, xmm0, xmm0
	vmovdqu oword [rbp-16], xmm0
	vmovdqu yword [rsp+2688], ymm0
	vmovdqu yword [rsp+2656], ymm0
	vmovdqu yword [rsp+2624], ymm0
	vmovdqu yword [rsp+2592], ymm0
	vmovdqu yword [rsp+2560], ymm0
	mov ecx, 0xa00
.head0 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d
	sub rcx, 0x100
	vmovdqu yword [rsp+rcx*1+224], ymm0
	vmovdqu yword [rsp+rcx*1+192], ymm0
	vmovdqu yword [rsp+rcx*1+160], ymm0
	vmovdqu yword [rsp+rcx*1+128], ymm0
	vmovdqu yword [rsp+rcx*1+96], ymm0
	vmovdqu yword [rsp+rcx*1+64], ymm0
	vmovdqu yword [rsp+rcx*1+32], ymm0
	vmovdqu yword [rsp+rcx*1], ymm0
	cmp rcx, 0
	jne fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d + .head0
	leave
	ret
.size equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d
section .pdata
	dd fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d wrt ..imagebase
	dd fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_4c523980ebf5
	align 64, int3
fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_4c523980ebf5:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_4c523980ebf5
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_4c523980ebf5
	sub rsp, 80
	mov qword [rsp+16], rdi
	mov qword [rsp+24], rsi
	mov qword [rsp+32], rdx
	mov qword [rsp+40], rcx
	mov qword [rsp+48], r8
	mov qword [rsp+56], r9
	mov rax, qword [rbp+16]
	mov qword [rsp+64], rax
	mov rax, qword [rbp+24]
	mov qword [rsp+72], rax
	mov rax, qword [rsp+40]
	mov rdx, 0x3fffffffc1
	cmp rax, rdx
	jae fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_4c523980ebf5 + .head1
	mov rax, qword [rsp+40]
	cmp rax, 193
	jae fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_4c523980ebf5 + .head3
	mov rax, qword [rsp+64]
	mov qword [rsp], rax
	mov rax, qword [rsp+72]
	mov qword [rsp+8], rax
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
	mov rdx, qword [rsp+32]
	mov r8, qword [rsp+48]
	mov r9, qword [rsp+56]
	mov rcx, qword [rsp+40]
	call fs_chacha20poly1305_aead_seal_4_glue_avx2_1dab921463cd
	jmp fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_4c523980ebf5 + .head4
.head3 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_4c523980ebf5
	mov rax, qword [rsp+64]
	mov qword [rsp], rax
	mov rax, qword [rsp+72]
	mov qword [rsp+8], rax
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
	mov rdx, qword [rsp+32]
	mov r8, qword [rsp+48]
	mov r9, qword [rsp+56]
	mov rcx, qword [rsp+40]
	call fs_chacha20poly1305_aead_seal_16_glue_avx2_e0cc2eb8167d
.head4 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_4c523980ebf5
.head1 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_4c523980ebf5
	mov rax, qword [rsp+40]
	mov rdx, 0x3fffffffc1
	cmp rax, rdx
	setb al
	movzx eax, al
	lea rsp, [rbp-96]
	and rsp, -32
	vpxor xmm0, xmm0, xmm0
	vmovdqu oword [rbp-16], xmm0
	vmovdqu yword [rsp+64], ymm0
	vmovdqu yword [rsp+32], ymm0
	vmovdqu yword [rsp], ymm0
	vzeroupper
	vpxor xmm0, xmm0, xmm0
	vpxor xmm1, xmm1, xmm1
	vpxor xmm2, xmm2, xmm2
	vpxor xmm3, xmm3, xmm3
	vpxor xmm4, xmm4, xmm4
	vpxor xmm5, xmm5, xmm5
	vpxor xmm6, xmm6, xmm6
	vpxor xmm7, xmm7, xmm7
	vpxor xmm8, xmm8, xmm8
	vpxor xmm9, xmm9, xmm9
	vpxor xmm10, xmm10, xmm10
	vpxor xmm11, xmm11, xmm11
	vpxor xmm12, xmm12, xmm12
	vpxor xmm13, xmm13, xmm13
	vpxor xmm14, xmm14, xmm14
	vpxor xmm15, xmm15, xmm15
	xor edx, edx
	xor esi, esi
	xor edi, edi
	xor r8d, r8d
	xor r9d, r9d
	xor r10d, r10d
	xor r11d, r11d
	xor ecx, ecx
	leave
	ret
.size equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_4c523980ebf5
section .pdata
	dd fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_4c523980ebf5 wrt ..imagebase
	dd fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_4c523980ebf5 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_aead_open_4_glue_avx2_7931791a8780
	align 64, int3
fs_chacha20poly1305_aead_open_4_glue_avx2_7931791a8780:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_aead_open_4_glue_avx2_7931791a8780
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_aead_open_4_glue_avx2_7931791a8780
	sub rsp, 0x210
	and rsp, -64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], r9
	mov rax, qword [rbp+16]
	mov qword [rsp+48], rax
	mov rax, qword [rbp+24]
	mov qword [rsp+56], rax
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	mov qword [rsp+96], 0
	lea rdi, [rsp+384]
	mov rsi, qword [rsp+48]
	call fs_chacha20poly1305_chacha_wide_copy32_avx2_62f578599006
	mov rax, qword [rsp+56]
	mov rax, qword [rax]
	mov qword [rsp+420], rax
	mov rax, qword [rsp+56]
	mov eax, dword [rax+8]
	mov dword [rsp+428], eax
	mov dword [rsp+416], 0
	mov rax, qword [rsp+24]
	add rax, 63
	shr rax, 6
	and rax, 15
	mov qword [rsp+80], rax
	mov rax, qword [rsp+80]
	cmp rax, 1
	jae fs_chacha20poly1305_aead_open_4_glue_avx2_7931791a8780 + .head1
	lea rdi, [rsp+128]
	lea rsi, [rsp+384]
	call fs_chacha20poly1305_chacha_rows1_avx2_f0734e5d09f1
	mov rax, qword [rsp+80]
	add rax, 0
	and rax, 0
	shl rax, 6
	mov qword [rsp+80], rax
	jmp fs_chacha20poly1305_aead_open_4_glue_avx2_7931791a8780 + .head2
.head1 equ $ - fs_chacha20poly1305_aead_open_4_glue_avx2_7931791a8780
	mov rax, qword [rsp+80]
	cmp rax, 2
	jae fs_chacha20poly1305_aead_open_4_glue_avx2_7931791a8780 + .head3
	lea rdi, [rsp+128]
	lea rsi, [rsp+384]
	call fs_chacha20poly1305_chacha_rows2_avx2_e5b61d4cddd2
	mov rax, qword [rsp+80]
	add rax, 0
	and rax, 1
	shl rax, 6
	mov qword [rsp+80], rax
	jmp fs_chacha20poly1305_aead_open_4_glue_avx2_7931791a8780 + .head4
.head3 equ $ - fs_chacha20poly1305_aead_open_4_glue_avx2_7931791a8780
	lea rdi, [rsp+128]
	lea rsi, [rsp+384]
	call fs_chacha20poly1305_chacha_rows4_avx2_7391b0f58c6c
	mov rax, qword [rsp+80]
	add rax, 0
	and rax, 3
	shl rax, 6
	mov qword [rsp+80], rax
.head4 equ $ - fs_chacha20poly1305_aead_open_4_glue_avx2_7931791a8780
.head2 equ $ - fs_chacha20poly1305_aead_open_4_glue_avx2_7931791a8780
	lea rdi, [rsp+448]
	lea rsi, [rsp+128]
	mov rdx, qword [rsp+32]
	mov rcx, qword [rsp+40]
	call fs_chacha20poly1305_poly_aead_begin_glue_avx2_ef5796aac97c
	lea rdi, [rsp+512]
	lea rsi, [rsp+448]
	mov rdx, qword [rsp+16]
	mov r8, qword [rsp+40]
	mov rcx, qword [rsp+24]
	call fs_chacha20poly1305_poly_aead_end_glue_avx2_5b34a5489436
	mov rax, qword [rsp+512]
	mov rdx, qword [rsp+8]
	xor rax, qword [rdx]
	mov rdx, qword [rsp+520]
	mov rsi, qword [rsp+8]
	xor rdx, qword [rsi+8]
	or rax, rdx
	cmp rax, 0
	sete al
	movzx eax, al
	mov qword [rsp+72], rax
	mov rax, qword [rsp+72]
	cmp rax, 0
	je fs_chacha20poly1305_aead_open_4_glue_avx2_7931791a8780 + .head5
	mov rax, qword [rsp+80]
	cmp rax, 0
	je fs_chacha20poly1305_aead_open_4_glue_avx2_7931791a8780 + .head7
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+80]
	jae fs_chacha20poly1305_aead_open_4_glue_avx2_7931791a8780 + .head9
	mov rax, qword [rsp+24]
	mov qword [rsp+80], rax
.head9 equ $ - fs_chacha20poly1305_aead_open_4_glue_avx2_7931791a8780
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	mov rdx, qword [rsp+80]
	lea rcx, [rsp+192]
	call fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
.head7 equ $ - fs_chacha20poly1305_aead_open_4_glue_avx2_7931791a8780
	mov rax, qword [rsp+80]
	cmp rax, qword [rsp+24]
	jae fs_chacha20poly1305_aead_open_4_glue_avx2_7931791a8780 + .head11
	mov qword [rsp+64], 64
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+80]
	mov qword [rsp+88], rax
	mov rax, qword [rsp+88]
	cmp rax, 0
	je fs_chacha20poly1305_aead_open_4_glue_avx2_7931791a8780 + .head13
.head14 equ $ - fs_chacha20poly1305_aead_open_4_glue_avx2_7931791a8780
	mov rax, qword [rsp+64]
	add rax, qword [rsp+80]
	shr rax, 6
	mov dword [rsp+416], eax
	mov rax, qword [rsp+88]
	cmp rax, 65
	jae fs_chacha20poly1305_aead_open_4_glue_avx2_7931791a8780 + .head15
	mov rax, qword [rsp+88]
	cmp rax, 64
	jae fs_chacha20poly1305_aead_open_4_glue_avx2_7931791a8780 + .head17
	lea rdi, [rsp+128]
	lea rsi, [rsp+384]
	call fs_chacha20poly1305_chacha_rows1_avx2_f0734e5d09f1
	mov rax, qword [rsp+88]
	mov qword [rsp+96], rax
	mov qword [rsp+88], 0
	jmp fs_chacha20poly1305_aead_open_4_glue_avx2_7931791a8780 + .head18
.head17 equ $ - fs_chacha20poly1305_aead_open_4_glue_avx2_7931791a8780
	lea rdi, [rsp+128]
	lea rsi, [rsp+384]
	call fs_chacha20poly1305_chacha_rows1_avx2_f0734e5d09f1
	mov rdi, qword [rsp+80]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+80]
	add rsi, qword [rsp+16]
	lea rdx, [rsp+128]
	call fs_chacha20poly1305_chacha_wide_xor64_avx2_773b7731ea98
	mov rax, qword [rsp+88]
	add rax, -64
	mov qword [rsp+88], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+88]
	mov qword [rsp+80], rax
.head18 equ $ - fs_chacha20poly1305_aead_open_4_glue_avx2_7931791a8780
	jmp fs_chacha20poly1305_aead_open_4_glue_avx2_7931791a8780 + .head16
.head15 equ $ - fs_chacha20poly1305_aead_open_4_glue_avx2_7931791a8780
	mov rax, qword [rsp+88]
	cmp rax, 129
	jae fs_chacha20poly1305_aead_open_4_glue_avx2_7931791a8780 + .head19
	mov rax, qword [rsp+88]
	cmp rax, 128
	jae fs_chacha20poly1305_aead_open_4_glue_avx2_7931791a8780 + .head21
	lea rdi, [rsp+128]
	lea rsi, [rsp+384]
	call fs_chacha20poly1305_chacha_rows2_avx2_e5b61d4cddd2
	mov rax, qword [rsp+88]
	mov qword [rsp+96], rax
	mov qword [rsp+88], 0
	jmp fs_chacha20poly1305_aead_open_4_glue_avx2_7931791a8780 + .head22
.head21 equ $ - fs_chacha20poly1305_aead_open_4_glue_avx2_7931791a8780
	lea rdi, [rsp+128]
	lea rsi, [rsp+384]
	call fs_chacha20poly1305_chacha_rows2_avx2_e5b61d4cddd2
	mov rdi, qword [rsp+80]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+80]
	add rsi, qword [rsp+16]
	lea rdx, [rsp+128]
	call fs_chacha20poly1305_chacha_wide_xor128_avx2_262d996c0c6c
	mov rax, qword [rsp+88]
	add rax, -128
	mov qword [rsp+88], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+88]
	mov qword [rsp+80], rax
.head22 equ $ - fs_chacha20poly1305_aead_open_4_glue_avx2_7931791a8780
	jmp fs_chacha20poly1305_aead_open_4_glue_avx2_7931791a8780 + .head20
.head19 equ $ - fs_chacha20poly1305_aead_open_4_glue_avx2_7931791a8780
	mov rax, qword [rsp+88]
	cmp rax, 0x100
	jae fs_chacha20poly1305_aead_open_4_glue_avx2_7931791a8780 + .head23
	lea rdi, [rsp+128]
	lea rsi, [rsp+384]
	call fs_chacha20poly1305_chacha_rows4_avx2_7391b0f58c6c
	mov rax, qword [rsp+88]
	mov qword [rsp+96], rax
	mov qword [rsp+88], 0
	jmp fs_chacha20poly1305_aead_open_4_glue_avx2_7931791a8780 + .head24
.head23 equ $ - fs_chacha20poly1305_aead_open_4_glue_avx2_7931791a8780
	lea rdi, [rsp+128]
	lea rsi, [rsp+384]
	call fs_chacha20poly1305_chacha_rows4_avx2_7391b0f58c6c
	mov rdi, qword [rsp+80]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+80]
	add rsi, qword [rsp+16]
	lea rdx, [rsp+128]
	call fs_chacha20poly1305_chacha_wide_xor256_avx2_52aa2c6af3a4
	mov rax, qword [rsp+88]
	add rax, -0x100
	mov qword [rsp+88], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+88]
	mov qword [rsp+80], rax
.head24 equ $ - fs_chacha20poly1305_aead_open_4_glue_avx2_7931791a8780
.head20 equ $ - fs_chacha20poly1305_aead_open_4_glue_avx2_7931791a8780
.head16 equ $ - fs_chacha20poly1305_aead_open_4_glue_avx2_7931791a8780
	mov rax, qword [rsp+88]
	cmp rax, 0
	jne fs_chacha20poly1305_aead_open_4_glue_avx2_7931791a8780 + .head14
.head13 equ $ - fs_chacha20poly1305_aead_open_4_glue_avx2_7931791a8780
	mov rax, qword [rsp+96]
	cmp rax, 0
	je fs_chacha20poly1305_aead_open_4_glue_avx2_7931791a8780 + .head25
	mov rdi, qword [rsp+80]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+80]
	add rsi, qword [rsp+16]
	mov rdx, qword [rsp+96]
	lea rcx, [rsp+128]
	call fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
.head25 equ $ - fs_chacha20poly1305_aead_open_4_glue_avx2_7931791a8780
.head11 equ $ - fs_chacha20poly1305_aead_open_4_glue_avx2_7931791a8780
.head5 equ $ - fs_chacha20poly1305_aead_open_4_glue_avx2_7931791a8780
	mov rax, qword [rsp+72]
	mov rdx, qword [rsp+8]
	mov byte [rdx], al
	lea rsp, [rbp-736]
	and rsp, -32
	vpxor xmm0, xmm0, xmm0
	vmovdqu oword [rbp-16], xmm0
	vmovdqu yword [rsp+704], ymm0
	vmovdqu yword [rsp+672], ymm0
	vmovdqu yword [rsp+640], ymm0
	vmovdqu yword [rsp+608], ymm0
	vmovdqu yword [rsp+576], ymm0
	vmovdqu yword [rsp+544], ymm0
	vmovdqu yword [rsp+512], ymm0
	vmovdqu yword [rsp+480], ymm0
	vmovdqu yword [rsp+448], ymm0
	vmovdqu yword [rsp+416], ymm0
	vmovdqu yword [rsp+384], ymm0
	vmovdqu yword [rsp+352], ymm0
	vmovdqu yword [rsp+320], ymm0
	vmovdqu yword [rsp+288], ymm0
	vmovdqu yword [rsp+256], ymm0
	vmovdqu yword [rsp+224], ymm0
	vmovdqu yword [rsp+192], ymm0
	vmovdqu yword [rsp+160], ymm0
	vmovdqu yword [rsp+128], ymm0
	vmovdqu yword [rsp+96], ymm0
	vmovdqu yword [rsp+64], ymm0
	vmovdqu yword [rsp+32], ymm0
	vmovdqu yword [rsp], ymm0
	leave
	ret
.size equ $ - fs_chacha20poly1305_aead_open_4_glue_avx2_7931791a8780
section .pdata
	dd fs_chacha20poly1305_aead_open_4_glue_avx2_7931791a8780 wrt ..imagebase
	dd fs_chacha20poly1305_aead_open_4_glue_avx2_7931791a8780 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0
	align 64, int3
fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0
	sub rsp, 0x510
	and rsp, -64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], r9
	mov rax, qword [rbp+16]
	mov qword [rsp+48], rax
	mov rax, qword [rbp+24]
	mov qword [rsp+56], rax
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	mov qword [rsp+96], 0
	lea rdi, [rsp+1152]
	mov rsi, qword [rsp+48]
	call fs_chacha20poly1305_chacha_wide_copy32_avx2_62f578599006
	mov rax, qword [rsp+56]
	mov rax, qword [rax]
	mov qword [rsp+1188], rax
	mov rax, qword [rsp+56]
	mov eax, dword [rax+8]
	mov dword [rsp+1196], eax
	mov dword [rsp+1184], 0
	mov rax, qword [rsp+24]
	add rax, 63
	shr rax, 6
	and rax, 15
	mov qword [rsp+80], rax
	mov rax, qword [rsp+80]
	cmp rax, 1
	jae fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0 + .head1
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_rows1_avx2_f0734e5d09f1
	mov rax, qword [rsp+80]
	add rax, 0
	and rax, 0
	shl rax, 6
	mov qword [rsp+80], rax
	jmp fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0 + .head2
.head1 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0
	mov rax, qword [rsp+80]
	cmp rax, 2
	jae fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0 + .head3
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_rows2_avx2_e5b61d4cddd2
	mov rax, qword [rsp+80]
	add rax, 0
	and rax, 1
	shl rax, 6
	mov qword [rsp+80], rax
	jmp fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0 + .head4
.head3 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0
	mov rax, qword [rsp+80]
	cmp rax, 4
	jae fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0 + .head5
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_rows4_avx2_7391b0f58c6c
	mov rax, qword [rsp+80]
	add rax, 0
	and rax, 3
	shl rax, 6
	mov qword [rsp+80], rax
	jmp fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0 + .head6
.head5 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0
	mov rax, qword [rsp+80]
	cmp rax, 8
	jae fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0 + .head7
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_loop8_stream_glue_avx2_a56e39028a1b
	mov rax, qword [rsp+80]
	add rax, 0
	and rax, 7
	shl rax, 6
	mov qword [rsp+80], rax
	jmp fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0 + .head8
.head7 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0
	mov rax, qword [rsp+80]
	cmp rax, 9
	jae fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0 + .head9
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_rows1_avx2_f0734e5d09f1
	mov rax, qword [rsp+80]
	add rax, -8
	and rax, 0
	shl rax, 6
	mov qword [rsp+80], rax
	jmp fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0 + .head10
.head9 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0
	mov rax, qword [rsp+80]
	cmp rax, 10
	jae fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0 + .head11
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_rows2_avx2_e5b61d4cddd2
	mov rax, qword [rsp+80]
	add rax, -8
	and rax, 1
	shl rax, 6
	mov qword [rsp+80], rax
	jmp fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0 + .head12
.head11 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0
	mov rax, qword [rsp+80]
	cmp rax, 12
	jae fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0 + .head13
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_rows4_avx2_7391b0f58c6c
	mov rax, qword [rsp+80]
	add rax, -8
	and rax, 3
	shl rax, 6
	mov qword [rsp+80], rax
	jmp fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0 + .head14
.head13 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0
	mov rax, qword [rsp+80]
	cmp rax, 15
	jae fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0 + .head15
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_loop8_stream_glue_avx2_a56e39028a1b
	mov rax, qword [rsp+80]
	add rax, -8
	and rax, 7
	shl rax, 6
	mov qword [rsp+80], rax
	jmp fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0 + .head16
.head15 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_loop16_stream_glue_avx2_e58b19cc681a
	mov rax, qword [rsp+80]
	add rax, 0
	and rax, 15
	shl rax, 6
	mov qword [rsp+80], rax
.head16 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0
.head14 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0
.head12 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0
.head10 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0
.head8 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0
.head6 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0
.head4 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0
.head2 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0
	lea rdi, [rsp+1216]
	lea rsi, [rsp+128]
	mov rdx, qword [rsp+32]
	mov rcx, qword [rsp+40]
	call fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_5cb3f1bcc5fc
	lea rdi, [rsp+1280]
	lea rsi, [rsp+1216]
	mov rdx, qword [rsp+16]
	mov r8, qword [rsp+40]
	mov rcx, qword [rsp+24]
	call fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_3194fc41d4ff
	mov rax, qword [rsp+1280]
	mov rdx, qword [rsp+8]
	xor rax, qword [rdx]
	mov rdx, qword [rsp+1288]
	mov rsi, qword [rsp+8]
	xor rdx, qword [rsi+8]
	or rax, rdx
	cmp rax, 0
	sete al
	movzx eax, al
	mov qword [rsp+72], rax
	mov rax, qword [rsp+72]
	cmp rax, 0
	je fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0 + .head17
	mov rax, qword [rsp+80]
	cmp rax, 0
	je fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0 + .head19
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+80]
	jae fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0 + .head21
	mov rax, qword [rsp+24]
	mov qword [rsp+80], rax
.head21 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	mov rdx, qword [rsp+80]
	lea rcx, [rsp+192]
	call fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
.head19 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0
	mov rax, qword [rsp+80]
	cmp rax, qword [rsp+24]
	jae fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0 + .head23
	mov qword [rsp+64], 64
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+80]
	mov qword [rsp+88], rax
	mov rax, qword [rsp+88]
	cmp rax, 0
	je fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0 + .head25
.head26 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0
	mov rax, qword [rsp+64]
	add rax, qword [rsp+80]
	shr rax, 6
	mov dword [rsp+1184], eax
	mov rax, qword [rsp+88]
	cmp rax, 65
	jae fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0 + .head27
	mov rax, qword [rsp+88]
	cmp rax, 64
	jae fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0 + .head29
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_rows1_avx2_f0734e5d09f1
	mov rax, qword [rsp+88]
	mov qword [rsp+96], rax
	mov qword [rsp+88], 0
	jmp fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0 + .head30
.head29 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_rows1_avx2_f0734e5d09f1
	mov rdi, qword [rsp+80]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+80]
	add rsi, qword [rsp+16]
	lea rdx, [rsp+128]
	call fs_chacha20poly1305_chacha_wide_xor64_avx2_773b7731ea98
	mov rax, qword [rsp+88]
	add rax, -64
	mov qword [rsp+88], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+88]
	mov qword [rsp+80], rax
.head30 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0
	jmp fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0 + .head28
.head27 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0
	mov rax, qword [rsp+88]
	cmp rax, 129
	jae fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0 + .head31
	mov rax, qword [rsp+88]
	cmp rax, 128
	jae fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0 + .head33
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_rows2_avx2_e5b61d4cddd2
	mov rax, qword [rsp+88]
	mov qword [rsp+96], rax
	mov qword [rsp+88], 0
	jmp fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0 + .head34
.head33 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_rows2_avx2_e5b61d4cddd2
	mov rdi, qword [rsp+80]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+80]
	add rsi, qword [rsp+16]
	lea rdx, [rsp+128]
	call fs_chacha20poly1305_chacha_wide_xor128_avx2_262d996c0c6c
	mov rax, qword [rsp+88]
	add rax, -128
	mov qword [rsp+88], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+88]
	mov qword [rsp+80], rax
.head34 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0
	jmp fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0 + .head32
.head31 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0
	mov rax, qword [rsp+88]
	cmp rax, 0x101
	jae fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0 + .head35
	mov rax, qword [rsp+88]
	cmp rax, 0x100
	jae fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0 + .head37
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_rows4_avx2_7391b0f58c6c
	mov rax, qword [rsp+88]
	mov qword [rsp+96], rax
	mov qword [rsp+88], 0
	jmp fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0 + .head38
.head37 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_rows4_avx2_7391b0f58c6c
	mov rdi, qword [rsp+80]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+80]
	add rsi, qword [rsp+16]
	lea rdx, [rsp+128]
	call fs_chacha20poly1305_chacha_wide_xor256_avx2_52aa2c6af3a4
	mov rax, qword [rsp+88]
	add rax, -0x100
	mov qword [rsp+88], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+88]
	mov qword [rsp+80], rax
.head38 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0
	jmp fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0 + .head36
.head35 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0
	mov rax, qword [rsp+88]
	cmp rax, 0x3c1
	jae fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0 + .head39
	mov rax, qword [rsp+88]
	cmp rax, 0x200
	jae fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0 + .head41
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_loop8_stream_glue_avx2_a56e39028a1b
	mov rax, qword [rsp+88]
	mov qword [rsp+96], rax
	mov qword [rsp+88], 0
	jmp fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0 + .head42
.head41 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0
	lea rdi, [rsp+1152]
	mov rsi, qword [rsp+80]
	add rsi, qword [rsp+16]
	mov rdx, qword [rsp+80]
	add rdx, qword [rsp]
	mov rcx, qword [rsp+88]
	shr rcx, 9
	call fs_chacha20poly1305_chacha_loop8_avx2_9863694a4539
	mov rax, qword [rsp+88]
	and rax, 0x1ff
	mov qword [rsp+88], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+88]
	mov qword [rsp+80], rax
.head42 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0
	jmp fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0 + .head40
.head39 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0
	mov rax, qword [rsp+88]
	cmp rax, 0x400
	jae fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0 + .head43
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_loop16_stream_glue_avx2_e58b19cc681a
	mov rax, qword [rsp+88]
	mov qword [rsp+96], rax
	mov qword [rsp+88], 0
	jmp fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0 + .head44
.head43 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0
	lea rdi, [rsp+1152]
	mov rsi, qword [rsp+80]
	add rsi, qword [rsp+16]
	mov rdx, qword [rsp+80]
	add rdx, qword [rsp]
	mov rcx, qword [rsp+88]
	shr rcx, 10
	call fs_chacha20poly1305_chacha_loop16_avx2_12b8bae14bd9
	mov rax, qword [rsp+88]
	and rax, 0x3ff
	mov qword [rsp+88], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+88]
	mov qword [rsp+80], rax
.head44 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0
.head40 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0
.head36 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0
.head32 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0
.head28 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0
	mov rax, qword [rsp+88]
	cmp rax, 0
	jne fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0 + .head26
.head25 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0
	mov rax, qword [rsp+96]
	cmp rax, 0
	je fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0 + .head45
	mov rdi, qword [rsp+80]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+80]
	add rsi, qword [rsp+16]
	mov rdx, qword [rsp+96]
	lea rcx, [rsp+128]
	call fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
.head45 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0
.head23 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0
.head17 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0
	mov rax, qword [rsp+72]
	mov rdx, qword [rsp+8]
	mov byte [rdx], al
	lea rsp, [rbp-2720]
	and rsp, -32
	vpxor xmm0, xmm0, xmm0
	vmovdqu oword [rbp-16], xmm0
	vmovdqu yword [rsp+2688], ymm0
	vmovdqu yword [rsp+2656], ymm0
	vmovdqu yword [rsp+2624], ymm0
	vmovdqu yword [rsp+2592], ymm0
	vmovdqu yword [rsp+2560], ymm0
	mov ecx, 0xa00
.head0 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0
	sub rcx, 0x100
	vmovdqu yword [rsp+rcx*1+224], ymm0
	vmovdqu yword [rsp+rcx*1+192], ymm0
	vmovdqu yword [rsp+rcx*1+160], ymm0
	vmovdqu yword [rsp+rcx*1+128], ymm0
	vmovdqu yword [rsp+rcx*1+96], ymm0
	vmovdqu yword [rsp+rcx*1+64], ymm0
	vmovdqu yword [rsp+rcx*1+32], ymm0
	vmovdqu yword [rsp+rcx*1], ymm0
	cmp rcx, 0
	jne fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0 + .head0
	leave
	ret
.size equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0
section .pdata
	dd fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0 wrt ..imagebase
	dd fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_9fd417758201
	align 64, int3
fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_9fd417758201:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_9fd417758201
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_9fd417758201
	sub rsp, 96
	mov qword [rsp+16], rdi
	mov qword [rsp+24], rsi
	mov qword [rsp+32], rdx
	mov qword [rsp+40], rcx
	mov qword [rsp+48], r8
	mov qword [rsp+56], r9
	mov rax, qword [rbp+16]
	mov qword [rsp+64], rax
	mov rax, qword [rbp+24]
	mov qword [rsp+72], rax
	mov rax, qword [rsp+40]
	mov rdx, 0x3fffffffc1
	cmp rax, rdx
	jae fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_9fd417758201 + .head1
	mov rax, qword [rsp+24]
	mov rax, qword [rax]
	mov qword [rsp+80], rax
	mov rax, qword [rsp+24]
	mov rax, qword [rax+8]
	mov qword [rsp+88], rax
	mov rax, qword [rsp+40]
	cmp rax, 193
	jae fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_9fd417758201 + .head3
	mov rax, qword [rsp+64]
	mov qword [rsp], rax
	mov rax, qword [rsp+72]
	mov qword [rsp+8], rax
	mov rdi, qword [rsp+16]
	lea rsi, [rsp+80]
	mov rdx, qword [rsp+32]
	mov r8, qword [rsp+48]
	mov r9, qword [rsp+56]
	mov rcx, qword [rsp+40]
	call fs_chacha20poly1305_aead_open_4_glue_avx2_7931791a8780
	jmp fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_9fd417758201 + .head4
.head3 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_9fd417758201
	mov rax, qword [rsp+64]
	mov qword [rsp], rax
	mov rax, qword [rsp+72]
	mov qword [rsp+8], rax
	mov rdi, qword [rsp+16]
	lea rsi, [rsp+80]
	mov rdx, qword [rsp+32]
	mov r8, qword [rsp+48]
	mov r9, qword [rsp+56]
	mov rcx, qword [rsp+40]
	call fs_chacha20poly1305_aead_open_16_glue_avx2_adbacc5987e0
.head4 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_9fd417758201
	jmp fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_9fd417758201 + .head2
.head1 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_9fd417758201
	mov byte [rsp+80], 0
.head2 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_9fd417758201
	movzx eax, byte [rsp+80]
	lea rsp, [rbp-128]
	and rsp, -32
	vpxor xmm0, xmm0, xmm0
	vmovdqu oword [rbp-16], xmm0
	vmovdqu yword [rsp+96], ymm0
	vmovdqu yword [rsp+64], ymm0
	vmovdqu yword [rsp+32], ymm0
	vmovdqu yword [rsp], ymm0
	vzeroupper
	vpxor xmm0, xmm0, xmm0
	vpxor xmm1, xmm1, xmm1
	vpxor xmm2, xmm2, xmm2
	vpxor xmm3, xmm3, xmm3
	vpxor xmm4, xmm4, xmm4
	vpxor xmm5, xmm5, xmm5
	vpxor xmm6, xmm6, xmm6
	vpxor xmm7, xmm7, xmm7
	vpxor xmm8, xmm8, xmm8
	vpxor xmm9, xmm9, xmm9
	vpxor xmm10, xmm10, xmm10
	vpxor xmm11, xmm11, xmm11
	vpxor xmm12, xmm12, xmm12
	vpxor xmm13, xmm13, xmm13
	vpxor xmm14, xmm14, xmm14
	vpxor xmm15, xmm15, xmm15
	xor edx, edx
	xor esi, esi
	xor edi, edi
	xor r8d, r8d
	xor r9d, r9d
	xor r10d, r10d
	xor r11d, r11d
	xor ecx, ecx
	leave
	ret
.size equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_9fd417758201
section .pdata
	dd fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_9fd417758201 wrt ..imagebase
	dd fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_9fd417758201 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha_message_4_glue_avx2_748bf43df663
	align 64, int3
fs_chacha20poly1305_chacha_message_4_glue_avx2_748bf43df663:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha_message_4_glue_avx2_748bf43df663
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_chacha_message_4_glue_avx2_748bf43df663
	sub rsp, 0x1b0
	and rsp, -64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], r9
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	lea rdi, [rsp+384]
	mov rsi, qword [rsp+24]
	call fs_chacha20poly1305_chacha_wide_copy32_avx2_62f578599006
	mov rax, qword [rsp+32]
	mov rax, qword [rax]
	mov qword [rsp+420], rax
	mov rax, qword [rsp+32]
	mov eax, dword [rax+8]
	mov dword [rsp+428], eax
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+48]
	mov qword [rsp+56], rax
	mov rax, qword [rsp+56]
	cmp rax, 0
	je fs_chacha20poly1305_chacha_message_4_glue_avx2_748bf43df663 + .head1
.head2 equ $ - fs_chacha20poly1305_chacha_message_4_glue_avx2_748bf43df663
	mov rax, qword [rsp+40]
	add rax, qword [rsp+48]
	shr rax, 6
	mov dword [rsp+416], eax
	mov rax, qword [rsp+56]
	cmp rax, 65
	jae fs_chacha20poly1305_chacha_message_4_glue_avx2_748bf43df663 + .head3
	mov rax, qword [rsp+56]
	cmp rax, 64
	jae fs_chacha20poly1305_chacha_message_4_glue_avx2_748bf43df663 + .head5
	lea rdi, [rsp+128]
	lea rsi, [rsp+384]
	call fs_chacha20poly1305_chacha_rows1_avx2_f0734e5d09f1
	mov rax, qword [rsp+56]
	mov qword [rsp+64], rax
	mov qword [rsp+56], 0
	jmp fs_chacha20poly1305_chacha_message_4_glue_avx2_748bf43df663 + .head6
.head5 equ $ - fs_chacha20poly1305_chacha_message_4_glue_avx2_748bf43df663
	lea rdi, [rsp+128]
	lea rsi, [rsp+384]
	call fs_chacha20poly1305_chacha_rows1_avx2_f0734e5d09f1
	mov rdi, qword [rsp+48]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+48]
	add rsi, qword [rsp+8]
	lea rdx, [rsp+128]
	call fs_chacha20poly1305_chacha_wide_xor64_avx2_773b7731ea98
	mov rax, qword [rsp+56]
	add rax, -64
	mov qword [rsp+56], rax
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+56]
	mov qword [rsp+48], rax
.head6 equ $ - fs_chacha20poly1305_chacha_message_4_glue_avx2_748bf43df663
	jmp fs_chacha20poly1305_chacha_message_4_glue_avx2_748bf43df663 + .head4
.head3 equ $ - fs_chacha20poly1305_chacha_message_4_glue_avx2_748bf43df663
	mov rax, qword [rsp+56]
	cmp rax, 129
	jae fs_chacha20poly1305_chacha_message_4_glue_avx2_748bf43df663 + .head7
	mov rax, qword [rsp+56]
	cmp rax, 128
	jae fs_chacha20poly1305_chacha_message_4_glue_avx2_748bf43df663 + .head9
	lea rdi, [rsp+128]
	lea rsi, [rsp+384]
	call fs_chacha20poly1305_chacha_rows2_avx2_e5b61d4cddd2
	mov rax, qword [rsp+56]
	mov qword [rsp+64], rax
	mov qword [rsp+56], 0
	jmp fs_chacha20poly1305_chacha_message_4_glue_avx2_748bf43df663 + .head10
.head9 equ $ - fs_chacha20poly1305_chacha_message_4_glue_avx2_748bf43df663
	lea rdi, [rsp+128]
	lea rsi, [rsp+384]
	call fs_chacha20poly1305_chacha_rows2_avx2_e5b61d4cddd2
	mov rdi, qword [rsp+48]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+48]
	add rsi, qword [rsp+8]
	lea rdx, [rsp+128]
	call fs_chacha20poly1305_chacha_wide_xor128_avx2_262d996c0c6c
	mov rax, qword [rsp+56]
	add rax, -128
	mov qword [rsp+56], rax
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+56]
	mov qword [rsp+48], rax
.head10 equ $ - fs_chacha20poly1305_chacha_message_4_glue_avx2_748bf43df663
	jmp fs_chacha20poly1305_chacha_message_4_glue_avx2_748bf43df663 + .head8
.head7 equ $ - fs_chacha20poly1305_chacha_message_4_glue_avx2_748bf43df663
	mov rax, qword [rsp+56]
	cmp rax, 0x100
	jae fs_chacha20poly1305_chacha_message_4_glue_avx2_748bf43df663 + .head11
	lea rdi, [rsp+128]
	lea rsi, [rsp+384]
	call fs_chacha20poly1305_chacha_rows4_avx2_7391b0f58c6c
	mov rax, qword [rsp+56]
	mov qword [rsp+64], rax
	mov qword [rsp+56], 0
	jmp fs_chacha20poly1305_chacha_message_4_glue_avx2_748bf43df663 + .head12
.head11 equ $ - fs_chacha20poly1305_chacha_message_4_glue_avx2_748bf43df663
	lea rdi, [rsp+128]
	lea rsi, [rsp+384]
	call fs_chacha20poly1305_chacha_rows4_avx2_7391b0f58c6c
	mov rdi, qword [rsp+48]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+48]
	add rsi, qword [rsp+8]
	lea rdx, [rsp+128]
	call fs_chacha20poly1305_chacha_wide_xor256_avx2_52aa2c6af3a4
	mov rax, qword [rsp+56]
	add rax, -0x100
	mov qword [rsp+56], rax
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+56]
	mov qword [rsp+48], rax
.head12 equ $ - fs_chacha20poly1305_chacha_message_4_glue_avx2_748bf43df663
.head8 equ $ - fs_chacha20poly1305_chacha_message_4_glue_avx2_748bf43df663
.head4 equ $ - fs_chacha20poly1305_chacha_message_4_glue_avx2_748bf43df663
	mov rax, qword [rsp+56]
	cmp rax, 0
	jne fs_chacha20poly1305_chacha_message_4_glue_avx2_748bf43df663 + .head2
.head1 equ $ - fs_chacha20poly1305_chacha_message_4_glue_avx2_748bf43df663
	mov rax, qword [rsp+64]
	cmp rax, 0
	je fs_chacha20poly1305_chacha_message_4_glue_avx2_748bf43df663 + .head13
	mov rdi, qword [rsp+48]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+48]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+64]
	lea rcx, [rsp+128]
	call fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
.head13 equ $ - fs_chacha20poly1305_chacha_message_4_glue_avx2_748bf43df663
	lea rsp, [rbp-576]
	and rsp, -32
	vpxor xmm0, xmm0, xmm0
	vmovdqu oword [rbp-16], xmm0
	vmovdqu yword [rsp+544], ymm0
	vmovdqu yword [rsp+512], ymm0
	vmovdqu yword [rsp+480], ymm0
	vmovdqu yword [rsp+448], ymm0
	vmovdqu yword [rsp+416], ymm0
	vmovdqu yword [rsp+384], ymm0
	vmovdqu yword [rsp+352], ymm0
	vmovdqu yword [rsp+320], ymm0
	vmovdqu yword [rsp+288], ymm0
	vmovdqu yword [rsp+256], ymm0
	vmovdqu yword [rsp+224], ymm0
	vmovdqu yword [rsp+192], ymm0
	vmovdqu yword [rsp+160], ymm0
	vmovdqu yword [rsp+128], ymm0
	vmovdqu yword [rsp+96], ymm0
	vmovdqu yword [rsp+64], ymm0
	vmovdqu yword [rsp+32], ymm0
	vmovdqu yword [rsp], ymm0
	leave
	ret
.size equ $ - fs_chacha20poly1305_chacha_message_4_glue_avx2_748bf43df663
section .pdata
	dd fs_chacha20poly1305_chacha_message_4_glue_avx2_748bf43df663 wrt ..imagebase
	dd fs_chacha20poly1305_chacha_message_4_glue_avx2_748bf43df663 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha_message_8_glue_avx2_2ba9d4456228
	align 64, int3
fs_chacha20poly1305_chacha_message_8_glue_avx2_2ba9d4456228:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha_message_8_glue_avx2_2ba9d4456228
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_chacha_message_8_glue_avx2_2ba9d4456228
	sub rsp, 0x2b0
	and rsp, -64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], r9
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	lea rdi, [rsp+640]
	mov rsi, qword [rsp+24]
	call fs_chacha20poly1305_chacha_wide_copy32_avx2_62f578599006
	mov rax, qword [rsp+32]
	mov rax, qword [rax]
	mov qword [rsp+676], rax
	mov rax, qword [rsp+32]
	mov eax, dword [rax+8]
	mov dword [rsp+684], eax
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+48]
	mov qword [rsp+56], rax
	mov rax, qword [rsp+56]
	cmp rax, 0
	je fs_chacha20poly1305_chacha_message_8_glue_avx2_2ba9d4456228 + .head1
.head2 equ $ - fs_chacha20poly1305_chacha_message_8_glue_avx2_2ba9d4456228
	mov rax, qword [rsp+40]
	add rax, qword [rsp+48]
	shr rax, 6
	mov dword [rsp+672], eax
	mov rax, qword [rsp+56]
	cmp rax, 65
	jae fs_chacha20poly1305_chacha_message_8_glue_avx2_2ba9d4456228 + .head3
	mov rax, qword [rsp+56]
	cmp rax, 64
	jae fs_chacha20poly1305_chacha_message_8_glue_avx2_2ba9d4456228 + .head5
	lea rdi, [rsp+128]
	lea rsi, [rsp+640]
	call fs_chacha20poly1305_chacha_rows1_avx2_f0734e5d09f1
	mov rax, qword [rsp+56]
	mov qword [rsp+64], rax
	mov qword [rsp+56], 0
	jmp fs_chacha20poly1305_chacha_message_8_glue_avx2_2ba9d4456228 + .head6
.head5 equ $ - fs_chacha20poly1305_chacha_message_8_glue_avx2_2ba9d4456228
	lea rdi, [rsp+128]
	lea rsi, [rsp+640]
	call fs_chacha20poly1305_chacha_rows1_avx2_f0734e5d09f1
	mov rdi, qword [rsp+48]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+48]
	add rsi, qword [rsp+8]
	lea rdx, [rsp+128]
	call fs_chacha20poly1305_chacha_wide_xor64_avx2_773b7731ea98
	mov rax, qword [rsp+56]
	add rax, -64
	mov qword [rsp+56], rax
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+56]
	mov qword [rsp+48], rax
.head6 equ $ - fs_chacha20poly1305_chacha_message_8_glue_avx2_2ba9d4456228
	jmp fs_chacha20poly1305_chacha_message_8_glue_avx2_2ba9d4456228 + .head4
.head3 equ $ - fs_chacha20poly1305_chacha_message_8_glue_avx2_2ba9d4456228
	mov rax, qword [rsp+56]
	cmp rax, 129
	jae fs_chacha20poly1305_chacha_message_8_glue_avx2_2ba9d4456228 + .head7
	mov rax, qword [rsp+56]
	cmp rax, 128
	jae fs_chacha20poly1305_chacha_message_8_glue_avx2_2ba9d4456228 + .head9
	lea rdi, [rsp+128]
	lea rsi, [rsp+640]
	call fs_chacha20poly1305_chacha_rows2_avx2_e5b61d4cddd2
	mov rax, qword [rsp+56]
	mov qword [rsp+64], rax
	mov qword [rsp+56], 0
	jmp fs_chacha20poly1305_chacha_message_8_glue_avx2_2ba9d4456228 + .head10
.head9 equ $ - fs_chacha20poly1305_chacha_message_8_glue_avx2_2ba9d4456228
	lea rdi, [rsp+128]
	lea rsi, [rsp+640]
	call fs_chacha20poly1305_chacha_rows2_avx2_e5b61d4cddd2
	mov rdi, qword [rsp+48]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+48]
	add rsi, qword [rsp+8]
	lea rdx, [rsp+128]
	call fs_chacha20poly1305_chacha_wide_xor128_avx2_262d996c0c6c
	mov rax, qword [rsp+56]
	add rax, -128
	mov qword [rsp+56], rax
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+56]
	mov qword [rsp+48], rax
.head10 equ $ - fs_chacha20poly1305_chacha_message_8_glue_avx2_2ba9d4456228
	jmp fs_chacha20poly1305_chacha_message_8_glue_avx2_2ba9d4456228 + .head8
.head7 equ $ - fs_chacha20poly1305_chacha_message_8_glue_avx2_2ba9d4456228
	mov rax, qword [rsp+56]
	cmp rax, 0x101
	jae fs_chacha20poly1305_chacha_message_8_glue_avx2_2ba9d4456228 + .head11
	mov rax, qword [rsp+56]
	cmp rax, 0x100
	jae fs_chacha20poly1305_chacha_message_8_glue_avx2_2ba9d4456228 + .head13
	lea rdi, [rsp+128]
	lea rsi, [rsp+640]
	call fs_chacha20poly1305_chacha_rows4_avx2_7391b0f58c6c
	mov rax, qword [rsp+56]
	mov qword [rsp+64], rax
	mov qword [rsp+56], 0
	jmp fs_chacha20poly1305_chacha_message_8_glue_avx2_2ba9d4456228 + .head14
.head13 equ $ - fs_chacha20poly1305_chacha_message_8_glue_avx2_2ba9d4456228
	lea rdi, [rsp+128]
	lea rsi, [rsp+640]
	call fs_chacha20poly1305_chacha_rows4_avx2_7391b0f58c6c
	mov rdi, qword [rsp+48]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+48]
	add rsi, qword [rsp+8]
	lea rdx, [rsp+128]
	call fs_chacha20poly1305_chacha_wide_xor256_avx2_52aa2c6af3a4
	mov rax, qword [rsp+56]
	add rax, -0x100
	mov qword [rsp+56], rax
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+56]
	mov qword [rsp+48], rax
.head14 equ $ - fs_chacha20poly1305_chacha_message_8_glue_avx2_2ba9d4456228
	jmp fs_chacha20poly1305_chacha_message_8_glue_avx2_2ba9d4456228 + .head12
.head11 equ $ - fs_chacha20poly1305_chacha_message_8_glue_avx2_2ba9d4456228
	mov rax, qword [rsp+56]
	cmp rax, 0x200
	jae fs_chacha20poly1305_chacha_message_8_glue_avx2_2ba9d4456228 + .head15
	lea rdi, [rsp+128]
	lea rsi, [rsp+640]
	call fs_chacha20poly1305_chacha_loop8_stream_glue_avx2_a56e39028a1b
	mov rax, qword [rsp+56]
	mov qword [rsp+64], rax
	mov qword [rsp+56], 0
	jmp fs_chacha20poly1305_chacha_message_8_glue_avx2_2ba9d4456228 + .head16
.head15 equ $ - fs_chacha20poly1305_chacha_message_8_glue_avx2_2ba9d4456228
	lea rdi, [rsp+640]
	mov rsi, qword [rsp+48]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+48]
	add rdx, qword [rsp]
	mov rcx, qword [rsp+56]
	shr rcx, 9
	call fs_chacha20poly1305_chacha_loop8_avx2_9863694a4539
	mov rax, qword [rsp+56]
	and rax, 0x1ff
	mov qword [rsp+56], rax
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+56]
	mov qword [rsp+48], rax
.head16 equ $ - fs_chacha20poly1305_chacha_message_8_glue_avx2_2ba9d4456228
.head12 equ $ - fs_chacha20poly1305_chacha_message_8_glue_avx2_2ba9d4456228
.head8 equ $ - fs_chacha20poly1305_chacha_message_8_glue_avx2_2ba9d4456228
.head4 equ $ - fs_chacha20poly1305_chacha_message_8_glue_avx2_2ba9d4456228
	mov rax, qword [rsp+56]
	cmp rax, 0
	jne fs_chacha20poly1305_chacha_message_8_glue_avx2_2ba9d4456228 + .head2
.head1 equ $ - fs_chacha20poly1305_chacha_message_8_glue_avx2_2ba9d4456228
	mov rax, qword [rsp+64]
	cmp rax, 0
	je fs_chacha20poly1305_chacha_message_8_glue_avx2_2ba9d4456228 + .head17
	mov rdi, qword [rsp+48]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+48]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+64]
	lea rcx, [rsp+128]
	call fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
.head17 equ $ - fs_chacha20poly1305_chacha_message_8_glue_avx2_2ba9d4456228
	lea rsp, [rbp-1088]
	and rsp, -32
	vpxor xmm0, xmm0, xmm0
	vmovdqu oword [rbp-16], xmm0
	vmovdqu yword [rsp+1056], ymm0
	vmovdqu yword [rsp+1024], ymm0
	mov ecx, 0x400
.head0 equ $ - fs_chacha20poly1305_chacha_message_8_glue_avx2_2ba9d4456228
	sub rcx, 0x100
	vmovdqu yword [rsp+rcx*1+224], ymm0
	vmovdqu yword [rsp+rcx*1+192], ymm0
	vmovdqu yword [rsp+rcx*1+160], ymm0
	vmovdqu yword [rsp+rcx*1+128], ymm0
	vmovdqu yword [rsp+rcx*1+96], ymm0
	vmovdqu yword [rsp+rcx*1+64], ymm0
	vmovdqu yword [rsp+rcx*1+32], ymm0
	vmovdqu yword [rsp+rcx*1], ymm0
	cmp rcx, 0
	jne fs_chacha20poly1305_chacha_message_8_glue_avx2_2ba9d4456228 + .head0
	leave
	ret
.size equ $ - fs_chacha20poly1305_chacha_message_8_glue_avx2_2ba9d4456228
section .pdata
	dd fs_chacha20poly1305_chacha_message_8_glue_avx2_2ba9d4456228 wrt ..imagebase
	dd fs_chacha20poly1305_chacha_message_8_glue_avx2_2ba9d4456228 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha_message_16_glue_avx2_8e6e5ba61c5f
	align 64, int3
fs_chacha20poly1305_chacha_message_16_glue_avx2_8e6e5ba61c5f:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha_message_16_glue_avx2_8e6e5ba61c5f
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_chacha_message_16_glue_avx2_8e6e5ba61c5f
	sub rsp, 0x4b0
	and rsp, -64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], r9
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	lea rdi, [rsp+1152]
	mov rsi, qword [rsp+24]
	call fs_chacha20poly1305_chacha_wide_copy32_avx2_62f578599006
	mov rax, qword [rsp+32]
	mov rax, qword [rax]
	mov qword [rsp+1188], rax
	mov rax, qword [rsp+32]
	mov eax, dword [rax+8]
	mov dword [rsp+1196], eax
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+48]
	mov qword [rsp+56], rax
	mov rax, qword [rsp+56]
	cmp rax, 0
	je fs_chacha20poly1305_chacha_message_16_glue_avx2_8e6e5ba61c5f + .head1
.head2 equ $ - fs_chacha20poly1305_chacha_message_16_glue_avx2_8e6e5ba61c5f
	mov rax, qword [rsp+40]
	add rax, qword [rsp+48]
	shr rax, 6
	mov dword [rsp+1184], eax
	mov rax, qword [rsp+56]
	cmp rax, 65
	jae fs_chacha20poly1305_chacha_message_16_glue_avx2_8e6e5ba61c5f + .head3
	mov rax, qword [rsp+56]
	cmp rax, 64
	jae fs_chacha20poly1305_chacha_message_16_glue_avx2_8e6e5ba61c5f + .head5
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_rows1_avx2_f0734e5d09f1
	mov rax, qword [rsp+56]
	mov qword [rsp+64], rax
	mov qword [rsp+56], 0
	jmp fs_chacha20poly1305_chacha_message_16_glue_avx2_8e6e5ba61c5f + .head6
.head5 equ $ - fs_chacha20poly1305_chacha_message_16_glue_avx2_8e6e5ba61c5f
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_rows1_avx2_f0734e5d09f1
	mov rdi, qword [rsp+48]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+48]
	add rsi, qword [rsp+8]
	lea rdx, [rsp+128]
	call fs_chacha20poly1305_chacha_wide_xor64_avx2_773b7731ea98
	mov rax, qword [rsp+56]
	add rax, -64
	mov qword [rsp+56], rax
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+56]
	mov qword [rsp+48], rax
.head6 equ $ - fs_chacha20poly1305_chacha_message_16_glue_avx2_8e6e5ba61c5f
	jmp fs_chacha20poly1305_chacha_message_16_glue_avx2_8e6e5ba61c5f + .head4
.head3 equ $ - fs_chacha20poly1305_chacha_message_16_glue_avx2_8e6e5ba61c5f
	mov rax, qword [rsp+56]
	cmp rax, 129
	jae fs_chacha20poly1305_chacha_message_16_glue_avx2_8e6e5ba61c5f + .head7
	mov rax, qword [rsp+56]
	cmp rax, 128
	jae fs_chacha20poly1305_chacha_message_16_glue_avx2_8e6e5ba61c5f + .head9
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_rows2_avx2_e5b61d4cddd2
	mov rax, qword [rsp+56]
	mov qword [rsp+64], rax
	mov qword [rsp+56], 0
	jmp fs_chacha20poly1305_chacha_message_16_glue_avx2_8e6e5ba61c5f + .head10
.head9 equ $ - fs_chacha20poly1305_chacha_message_16_glue_avx2_8e6e5ba61c5f
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_rows2_avx2_e5b61d4cddd2
	mov rdi, qword [rsp+48]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+48]
	add rsi, qword [rsp+8]
	lea rdx, [rsp+128]
	call fs_chacha20poly1305_chacha_wide_xor128_avx2_262d996c0c6c
	mov rax, qword [rsp+56]
	add rax, -128
	mov qword [rsp+56], rax
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+56]
	mov qword [rsp+48], rax
.head10 equ $ - fs_chacha20poly1305_chacha_message_16_glue_avx2_8e6e5ba61c5f
	jmp fs_chacha20poly1305_chacha_message_16_glue_avx2_8e6e5ba61c5f + .head8
.head7 equ $ - fs_chacha20poly1305_chacha_message_16_glue_avx2_8e6e5ba61c5f
	mov rax, qword [rsp+56]
	cmp rax, 0x101
	jae fs_chacha20poly1305_chacha_message_16_glue_avx2_8e6e5ba61c5f + .head11
	mov rax, qword [rsp+56]
	cmp rax, 0x100
	jae fs_chacha20poly1305_chacha_message_16_glue_avx2_8e6e5ba61c5f + .head13
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_rows4_avx2_7391b0f58c6c
	mov rax, qword [rsp+56]
	mov qword [rsp+64], rax
	mov qword [rsp+56], 0
	jmp fs_chacha20poly1305_chacha_message_16_glue_avx2_8e6e5ba61c5f + .head14
.head13 equ $ - fs_chacha20poly1305_chacha_message_16_glue_avx2_8e6e5ba61c5f
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_rows4_avx2_7391b0f58c6c
	mov rdi, qword [rsp+48]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+48]
	add rsi, qword [rsp+8]
	lea rdx, [rsp+128]
	call fs_chacha20poly1305_chacha_wide_xor256_avx2_52aa2c6af3a4
	mov rax, qword [rsp+56]
	add rax, -0x100
	mov qword [rsp+56], rax
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+56]
	mov qword [rsp+48], rax
.head14 equ $ - fs_chacha20poly1305_chacha_message_16_glue_avx2_8e6e5ba61c5f
	jmp fs_chacha20poly1305_chacha_message_16_glue_avx2_8e6e5ba61c5f + .head12
.head11 equ $ - fs_chacha20poly1305_chacha_message_16_glue_avx2_8e6e5ba61c5f
	mov rax, qword [rsp+56]
	cmp rax, 0x3c1
	jae fs_chacha20poly1305_chacha_message_16_glue_avx2_8e6e5ba61c5f + .head15
	mov rax, qword [rsp+56]
	cmp rax, 0x200
	jae fs_chacha20poly1305_chacha_message_16_glue_avx2_8e6e5ba61c5f + .head17
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_loop8_stream_glue_avx2_a56e39028a1b
	mov rax, qword [rsp+56]
	mov qword [rsp+64], rax
	mov qword [rsp+56], 0
	jmp fs_chacha20poly1305_chacha_message_16_glue_avx2_8e6e5ba61c5f + .head18
.head17 equ $ - fs_chacha20poly1305_chacha_message_16_glue_avx2_8e6e5ba61c5f
	lea rdi, [rsp+1152]
	mov rsi, qword [rsp+48]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+48]
	add rdx, qword [rsp]
	mov rcx, qword [rsp+56]
	shr rcx, 9
	call fs_chacha20poly1305_chacha_loop8_avx2_9863694a4539
	mov rax, qword [rsp+56]
	and rax, 0x1ff
	mov qword [rsp+56], rax
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+56]
	mov qword [rsp+48], rax
.head18 equ $ - fs_chacha20poly1305_chacha_message_16_glue_avx2_8e6e5ba61c5f
	jmp fs_chacha20poly1305_chacha_message_16_glue_avx2_8e6e5ba61c5f + .head16
.head15 equ $ - fs_chacha20poly1305_chacha_message_16_glue_avx2_8e6e5ba61c5f
	mov rax, qword [rsp+56]
	cmp rax, 0x400
	jae fs_chacha20poly1305_chacha_message_16_glue_avx2_8e6e5ba61c5f + .head19
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_loop16_stream_glue_avx2_e58b19cc681a
	mov rax, qword [rsp+56]
	mov qword [rsp+64], rax
	mov qword [rsp+56], 0
	jmp fs_chacha20poly1305_chacha_message_16_glue_avx2_8e6e5ba61c5f + .head20
.head19 equ $ - fs_chacha20poly1305_chacha_message_16_glue_avx2_8e6e5ba61c5f
	lea rdi, [rsp+1152]
	mov rsi, qword [rsp+48]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+48]
	add rdx, qword [rsp]
	mov rcx, qword [rsp+56]
	shr rcx, 10
	call fs_chacha20poly1305_chacha_loop16_avx2_12b8bae14bd9
	mov rax, qword [rsp+56]
	and rax, 0x3ff
	mov qword [rsp+56], rax
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+56]
	mov qword [rsp+48], rax
.head20 equ $ - fs_chacha20poly1305_chacha_message_16_glue_avx2_8e6e5ba61c5f
.head16 equ $ - fs_chacha20poly1305_chacha_message_16_glue_avx2_8e6e5ba61c5f
.head12 equ $ - fs_chacha20poly1305_chacha_message_16_glue_avx2_8e6e5ba61c5f
.head8 equ $ - fs_chacha20poly1305_chacha_message_16_glue_avx2_8e6e5ba61c5f
.head4 equ $ - fs_chacha20poly1305_chacha_message_16_glue_avx2_8e6e5ba61c5f
	mov rax, qword [rsp+56]
	cmp rax, 0
	jne fs_chacha20poly1305_chacha_message_16_glue_avx2_8e6e5ba61c5f + .head2
.head1 equ $ - fs_chacha20poly1305_chacha_message_16_glue_avx2_8e6e5ba61c5f
	mov rax, qword [rsp+64]
	cmp rax, 0
	je fs_chacha20poly1305_chacha_message_16_glue_avx2_8e6e5ba61c5f + .head21
	mov rdi, qword [rsp+48]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+48]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+64]
	lea rcx, [rsp+128]
	call fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
.head21 equ $ - fs_chacha20poly1305_chacha_message_16_glue_avx2_8e6e5ba61c5f
	lea rsp, [rbp-2624]
	and rsp, -32
	vpxor xmm0, xmm0, xmm0
	vmovdqu oword [rbp-16], xmm0
	vmovdqu yword [rsp+2592], ymm0
	vmovdqu yword [rsp+2560], ymm0
	mov ecx, 0xa00
.head0 equ $ - fs_chacha20poly1305_chacha_message_16_glue_avx2_8e6e5ba61c5f
	sub rcx, 0x100
	vmovdqu yword [rsp+rcx*1+224], ymm0
	vmovdqu yword [rsp+rcx*1+192], ymm0
	vmovdqu yword [rsp+rcx*1+160], ymm0
	vmovdqu yword [rsp+rcx*1+128], ymm0
	vmovdqu yword [rsp+rcx*1+96], ymm0
	vmovdqu yword [rsp+rcx*1+64], ymm0
	vmovdqu yword [rsp+rcx*1+32], ymm0
	vmovdqu yword [rsp+rcx*1], ymm0
	cmp rcx, 0
	jne fs_chacha20poly1305_chacha_message_16_glue_avx2_8e6e5ba61c5f + .head0
	leave
	ret
.size equ $ - fs_chacha20poly1305_chacha_message_16_glue_avx2_8e6e5ba61c5f
section .pdata
	dd fs_chacha20poly1305_chacha_message_16_glue_avx2_8e6e5ba61c5f wrt ..imagebase
	dd fs_chacha20poly1305_chacha_message_16_glue_avx2_8e6e5ba61c5f + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha20_glue_avx2_db1a275e8f16
	align 64, int3
fs_chacha20poly1305_chacha20_glue_avx2_db1a275e8f16:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha20_glue_avx2_db1a275e8f16
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_chacha20_glue_avx2_db1a275e8f16
	sub rsp, 176
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov eax, r9d
	mov qword [rsp+40], rax
	mov qword [rsp+48], 0
	mov rax, qword [rsp+16]
	cmp rax, 65
	jae fs_chacha20poly1305_chacha20_glue_avx2_db1a275e8f16 + .head1
	lea rdi, [rsp+128]
	mov rsi, qword [rsp+24]
	call fs_chacha20poly1305_chacha_wide_copy32_avx2_62f578599006
	mov rax, qword [rsp+32]
	mov rax, qword [rax]
	mov qword [rsp+164], rax
	mov rax, qword [rsp+32]
	mov eax, dword [rax+8]
	mov dword [rsp+172], eax
	mov rax, qword [rsp+40]
	mov dword [rsp+160], eax
	lea rdi, [rsp+64]
	lea rsi, [rsp+128]
	call fs_chacha20poly1305_chacha_rows1_avx2_f0734e5d09f1
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	lea rcx, [rsp+64]
	call fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
	jmp fs_chacha20poly1305_chacha20_glue_avx2_db1a275e8f16 + .head2
.head1 equ $ - fs_chacha20poly1305_chacha20_glue_avx2_db1a275e8f16
	mov rax, 0x100000000
	sub rax, qword [rsp+40]
	shl rax, 6
	cmp rax, qword [rsp+16]
	jae fs_chacha20poly1305_chacha20_glue_avx2_db1a275e8f16 + .head3
	mov qword [rsp+48], 1
	jmp fs_chacha20poly1305_chacha20_glue_avx2_db1a275e8f16 + .head4
.head3 equ $ - fs_chacha20poly1305_chacha20_glue_avx2_db1a275e8f16
	mov rax, qword [rsp+16]
	cmp rax, 0x101
	jae fs_chacha20poly1305_chacha20_glue_avx2_db1a275e8f16 + .head5
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	mov r8, qword [rsp+32]
	mov r9, qword [rsp+40]
	shl r9, 6
	mov rcx, qword [rsp+24]
	call fs_chacha20poly1305_chacha_message_4_glue_avx2_748bf43df663
	jmp fs_chacha20poly1305_chacha20_glue_avx2_db1a275e8f16 + .head6
.head5 equ $ - fs_chacha20poly1305_chacha20_glue_avx2_db1a275e8f16
	mov rax, qword [rsp+16]
	cmp rax, 0x201
	jae fs_chacha20poly1305_chacha20_glue_avx2_db1a275e8f16 + .head7
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	mov r8, qword [rsp+32]
	mov r9, qword [rsp+40]
	shl r9, 6
	mov rcx, qword [rsp+24]
	call fs_chacha20poly1305_chacha_message_8_glue_avx2_2ba9d4456228
	jmp fs_chacha20poly1305_chacha20_glue_avx2_db1a275e8f16 + .head8
.head7 equ $ - fs_chacha20poly1305_chacha20_glue_avx2_db1a275e8f16
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	mov r8, qword [rsp+32]
	mov r9, qword [rsp+40]
	shl r9, 6
	mov rcx, qword [rsp+24]
	call fs_chacha20poly1305_chacha_message_16_glue_avx2_8e6e5ba61c5f
.head8 equ $ - fs_chacha20poly1305_chacha20_glue_avx2_db1a275e8f16
.head6 equ $ - fs_chacha20poly1305_chacha20_glue_avx2_db1a275e8f16
.head4 equ $ - fs_chacha20poly1305_chacha20_glue_avx2_db1a275e8f16
.head2 equ $ - fs_chacha20poly1305_chacha20_glue_avx2_db1a275e8f16
	mov rax, qword [rsp+48]
	xor rax, 1
	lea rsp, [rbp-256]
	and rsp, -32
	vpxor xmm0, xmm0, xmm0
	vmovdqu oword [rbp-16], xmm0
	vmovdqu yword [rsp+224], ymm0
	vmovdqu yword [rsp+192], ymm0
	vmovdqu yword [rsp+160], ymm0
	vmovdqu yword [rsp+128], ymm0
	vmovdqu yword [rsp+96], ymm0
	vmovdqu yword [rsp+64], ymm0
	vmovdqu yword [rsp+32], ymm0
	vmovdqu yword [rsp], ymm0
	vzeroupper
	vpxor xmm0, xmm0, xmm0
	vpxor xmm1, xmm1, xmm1
	vpxor xmm2, xmm2, xmm2
	vpxor xmm3, xmm3, xmm3
	vpxor xmm4, xmm4, xmm4
	vpxor xmm5, xmm5, xmm5
	vpxor xmm6, xmm6, xmm6
	vpxor xmm7, xmm7, xmm7
	vpxor xmm8, xmm8, xmm8
	vpxor xmm9, xmm9, xmm9
	vpxor xmm10, xmm10, xmm10
	vpxor xmm11, xmm11, xmm11
	vpxor xmm12, xmm12, xmm12
	vpxor xmm13, xmm13, xmm13
	vpxor xmm14, xmm14, xmm14
	vpxor xmm15, xmm15, xmm15
	xor edx, edx
	xor esi, esi
	xor edi, edi
	xor r8d, r8d
	xor r9d, r9d
	xor r10d, r10d
	xor r11d, r11d
	xor ecx, ecx
	leave
	ret
.size equ $ - fs_chacha20poly1305_chacha20_glue_avx2_db1a275e8f16
section .pdata
	dd fs_chacha20poly1305_chacha20_glue_avx2_db1a275e8f16 wrt ..imagebase
	dd fs_chacha20poly1305_chacha20_glue_avx2_db1a275e8f16 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha20_init_glue_avx2_185865eb2103
	align 64, int3
fs_chacha20poly1305_chacha20_init_glue_avx2_185865eb2103:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha20_init_glue_avx2_185865eb2103
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_chacha20_init_glue_avx2_185865eb2103
	sub rsp, 32
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov eax, ecx
	mov qword [rsp+24], rax
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call fs_chacha20poly1305_chacha_wide_copy32_avx2_62f578599006
	mov rax, qword [rsp+16]
	mov rax, qword [rax]
	mov rdx, qword [rsp]
	mov qword [rdx+36], rax
	mov rax, qword [rsp+16]
	mov eax, dword [rax+8]
	mov rdx, qword [rsp]
	mov dword [rdx+44], eax
	mov rax, 0x100000000
	sub rax, qword [rsp+24]
	shl rax, 6
	mov rdx, qword [rsp]
	mov qword [rdx+112], rax
	lea rsp, [rbp-64]
	and rsp, -32
	vpxor xmm0, xmm0, xmm0
	vmovdqu oword [rbp-16], xmm0
	vmovdqu yword [rsp+32], ymm0
	vmovdqu yword [rsp], ymm0
	vzeroupper
	vpxor xmm0, xmm0, xmm0
	vpxor xmm1, xmm1, xmm1
	vpxor xmm2, xmm2, xmm2
	vpxor xmm3, xmm3, xmm3
	vpxor xmm4, xmm4, xmm4
	vpxor xmm5, xmm5, xmm5
	vpxor xmm6, xmm6, xmm6
	vpxor xmm7, xmm7, xmm7
	vpxor xmm8, xmm8, xmm8
	vpxor xmm9, xmm9, xmm9
	vpxor xmm10, xmm10, xmm10
	vpxor xmm11, xmm11, xmm11
	vpxor xmm12, xmm12, xmm12
	vpxor xmm13, xmm13, xmm13
	vpxor xmm14, xmm14, xmm14
	vpxor xmm15, xmm15, xmm15
	xor eax, eax
	xor edx, edx
	xor esi, esi
	xor edi, edi
	xor r8d, r8d
	xor r9d, r9d
	xor r10d, r10d
	xor r11d, r11d
	xor ecx, ecx
	leave
	ret
.size equ $ - fs_chacha20poly1305_chacha20_init_glue_avx2_185865eb2103
section .pdata
	dd fs_chacha20poly1305_chacha20_init_glue_avx2_185865eb2103 wrt ..imagebase
	dd fs_chacha20poly1305_chacha20_init_glue_avx2_185865eb2103 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha_piece_8_glue_avx2_be58af7eeeca
	align 64, int3
fs_chacha20poly1305_chacha_piece_8_glue_avx2_be58af7eeeca:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha_piece_8_glue_avx2_be58af7eeeca
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_chacha_piece_8_glue_avx2_be58af7eeeca
	sub rsp, 0x270
	and rsp, -64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov eax, 0
	sub rax, qword [rsp+32]
	and rax, 63
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	cmp rax, 0
	je fs_chacha20poly1305_chacha_piece_8_glue_avx2_be58af7eeeca + .head1
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+40]
	jae fs_chacha20poly1305_chacha_piece_8_glue_avx2_be58af7eeeca + .head3
	mov rax, qword [rsp+24]
	mov qword [rsp+40], rax
.head3 equ $ - fs_chacha20poly1305_chacha_piece_8_glue_avx2_be58af7eeeca
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+16]
	mov rdx, qword [rsp+40]
	mov rcx, qword [rsp+32]
	and rcx, 63
	add rcx, qword [rsp]
	lea rcx, [rcx+48]
	call fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
.head1 equ $ - fs_chacha20poly1305_chacha_piece_8_glue_avx2_be58af7eeeca
	mov rax, qword [rsp+40]
	cmp rax, qword [rsp+24]
	jae fs_chacha20poly1305_chacha_piece_8_glue_avx2_be58af7eeeca + .head5
	lea rdi, [rsp+576]
	mov rsi, qword [rsp]
	call fs_chacha20poly1305_chacha_wide_copy32_avx2_62f578599006
	mov rax, qword [rsp]
	mov rax, qword [rax+36]
	mov qword [rsp+612], rax
	mov rax, qword [rsp]
	mov eax, dword [rax+44]
	mov dword [rsp+620], eax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+40]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+48]
	cmp rax, 0
	je fs_chacha20poly1305_chacha_piece_8_glue_avx2_be58af7eeeca + .head7
.head8 equ $ - fs_chacha20poly1305_chacha_piece_8_glue_avx2_be58af7eeeca
	mov rax, qword [rsp+32]
	add rax, qword [rsp+40]
	shr rax, 6
	mov dword [rsp+608], eax
	mov rax, qword [rsp+48]
	cmp rax, 65
	jae fs_chacha20poly1305_chacha_piece_8_glue_avx2_be58af7eeeca + .head9
	mov rax, qword [rsp+48]
	cmp rax, 64
	jae fs_chacha20poly1305_chacha_piece_8_glue_avx2_be58af7eeeca + .head11
	lea rdi, [rsp+64]
	lea rsi, [rsp+576]
	call fs_chacha20poly1305_chacha_rows1_avx2_f0734e5d09f1
	mov rax, qword [rsp+48]
	mov qword [rsp+56], rax
	mov qword [rsp+48], 0
	jmp fs_chacha20poly1305_chacha_piece_8_glue_avx2_be58af7eeeca + .head12
.head11 equ $ - fs_chacha20poly1305_chacha_piece_8_glue_avx2_be58af7eeeca
	lea rdi, [rsp+64]
	lea rsi, [rsp+576]
	call fs_chacha20poly1305_chacha_rows1_avx2_f0734e5d09f1
	mov rdi, qword [rsp+40]
	add rdi, qword [rsp+8]
	mov rsi, qword [rsp+40]
	add rsi, qword [rsp+16]
	lea rdx, [rsp+64]
	call fs_chacha20poly1305_chacha_wide_xor64_avx2_773b7731ea98
	mov rax, qword [rsp+48]
	add rax, -64
	mov qword [rsp+48], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+48]
	mov qword [rsp+40], rax
.head12 equ $ - fs_chacha20poly1305_chacha_piece_8_glue_avx2_be58af7eeeca
	jmp fs_chacha20poly1305_chacha_piece_8_glue_avx2_be58af7eeeca + .head10
.head9 equ $ - fs_chacha20poly1305_chacha_piece_8_glue_avx2_be58af7eeeca
	mov rax, qword [rsp+48]
	cmp rax, 129
	jae fs_chacha20poly1305_chacha_piece_8_glue_avx2_be58af7eeeca + .head13
	mov rax, qword [rsp+48]
	cmp rax, 128
	jae fs_chacha20poly1305_chacha_piece_8_glue_avx2_be58af7eeeca + .head15
	lea rdi, [rsp+64]
	lea rsi, [rsp+576]
	call fs_chacha20poly1305_chacha_rows2_avx2_e5b61d4cddd2
	mov rax, qword [rsp+48]
	mov qword [rsp+56], rax
	mov qword [rsp+48], 0
	jmp fs_chacha20poly1305_chacha_piece_8_glue_avx2_be58af7eeeca + .head16
.head15 equ $ - fs_chacha20poly1305_chacha_piece_8_glue_avx2_be58af7eeeca
	lea rdi, [rsp+64]
	lea rsi, [rsp+576]
	call fs_chacha20poly1305_chacha_rows2_avx2_e5b61d4cddd2
	mov rdi, qword [rsp+40]
	add rdi, qword [rsp+8]
	mov rsi, qword [rsp+40]
	add rsi, qword [rsp+16]
	lea rdx, [rsp+64]
	call fs_chacha20poly1305_chacha_wide_xor128_avx2_262d996c0c6c
	mov rax, qword [rsp+48]
	add rax, -128
	mov qword [rsp+48], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+48]
	mov qword [rsp+40], rax
.head16 equ $ - fs_chacha20poly1305_chacha_piece_8_glue_avx2_be58af7eeeca
	jmp fs_chacha20poly1305_chacha_piece_8_glue_avx2_be58af7eeeca + .head14
.head13 equ $ - fs_chacha20poly1305_chacha_piece_8_glue_avx2_be58af7eeeca
	mov rax, qword [rsp+48]
	cmp rax, 0x101
	jae fs_chacha20poly1305_chacha_piece_8_glue_avx2_be58af7eeeca + .head17
	mov rax, qword [rsp+48]
	cmp rax, 0x100
	jae fs_chacha20poly1305_chacha_piece_8_glue_avx2_be58af7eeeca + .head19
	lea rdi, [rsp+64]
	lea rsi, [rsp+576]
	call fs_chacha20poly1305_chacha_rows4_avx2_7391b0f58c6c
	mov rax, qword [rsp+48]
	mov qword [rsp+56], rax
	mov qword [rsp+48], 0
	jmp fs_chacha20poly1305_chacha_piece_8_glue_avx2_be58af7eeeca + .head20
.head19 equ $ - fs_chacha20poly1305_chacha_piece_8_glue_avx2_be58af7eeeca
	lea rdi, [rsp+64]
	lea rsi, [rsp+576]
	call fs_chacha20poly1305_chacha_rows4_avx2_7391b0f58c6c
	mov rdi, qword [rsp+40]
	add rdi, qword [rsp+8]
	mov rsi, qword [rsp+40]
	add rsi, qword [rsp+16]
	lea rdx, [rsp+64]
	call fs_chacha20poly1305_chacha_wide_xor256_avx2_52aa2c6af3a4
	mov rax, qword [rsp+48]
	add rax, -0x100
	mov qword [rsp+48], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+48]
	mov qword [rsp+40], rax
.head20 equ $ - fs_chacha20poly1305_chacha_piece_8_glue_avx2_be58af7eeeca
	jmp fs_chacha20poly1305_chacha_piece_8_glue_avx2_be58af7eeeca + .head18
.head17 equ $ - fs_chacha20poly1305_chacha_piece_8_glue_avx2_be58af7eeeca
	mov rax, qword [rsp+48]
	cmp rax, 0x200
	jae fs_chacha20poly1305_chacha_piece_8_glue_avx2_be58af7eeeca + .head21
	lea rdi, [rsp+64]
	lea rsi, [rsp+576]
	call fs_chacha20poly1305_chacha_loop8_stream_glue_avx2_a56e39028a1b
	mov rax, qword [rsp+48]
	mov qword [rsp+56], rax
	mov qword [rsp+48], 0
	jmp fs_chacha20poly1305_chacha_piece_8_glue_avx2_be58af7eeeca + .head22
.head21 equ $ - fs_chacha20poly1305_chacha_piece_8_glue_avx2_be58af7eeeca
	lea rdi, [rsp+576]
	mov rsi, qword [rsp+40]
	add rsi, qword [rsp+16]
	mov rdx, qword [rsp+40]
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+48]
	shr rcx, 9
	call fs_chacha20poly1305_chacha_loop8_avx2_9863694a4539
	mov rax, qword [rsp+48]
	and rax, 0x1ff
	mov qword [rsp+48], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+48]
	mov qword [rsp+40], rax
.head22 equ $ - fs_chacha20poly1305_chacha_piece_8_glue_avx2_be58af7eeeca
.head18 equ $ - fs_chacha20poly1305_chacha_piece_8_glue_avx2_be58af7eeeca
.head14 equ $ - fs_chacha20poly1305_chacha_piece_8_glue_avx2_be58af7eeeca
.head10 equ $ - fs_chacha20poly1305_chacha_piece_8_glue_avx2_be58af7eeeca
	mov rax, qword [rsp+48]
	cmp rax, 0
	jne fs_chacha20poly1305_chacha_piece_8_glue_avx2_be58af7eeeca + .head8
.head7 equ $ - fs_chacha20poly1305_chacha_piece_8_glue_avx2_be58af7eeeca
	mov rax, qword [rsp+56]
	cmp rax, 0
	je fs_chacha20poly1305_chacha_piece_8_glue_avx2_be58af7eeeca + .head23
	mov rdi, qword [rsp+40]
	add rdi, qword [rsp+8]
	mov rsi, qword [rsp+40]
	add rsi, qword [rsp+16]
	mov rdx, qword [rsp+56]
	lea rcx, [rsp+64]
	call fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
.head23 equ $ - fs_chacha20poly1305_chacha_piece_8_glue_avx2_be58af7eeeca
	mov rax, qword [rsp+56]
	and rax, 63
	cmp rax, 0
	je fs_chacha20poly1305_chacha_piece_8_glue_avx2_be58af7eeeca + .head25
	mov rax, qword [rsp+56]
	shr rax, 6
	shl rax, 6
	mov qword [rsp+40], rax
	mov rdi, qword [rsp]
	lea rdi, [rdi+48]
	mov rsi, qword [rsp+40]
	lea rsi, [rsp+rsi*1+64]
	call fs_chacha20poly1305_chacha_wide_copy32_avx2_62f578599006
	mov rdi, qword [rsp]
	lea rdi, [rdi+80]
	mov rsi, qword [rsp+40]
	lea rsi, [rsp+rsi*1+96]
	call fs_chacha20poly1305_chacha_wide_copy32_avx2_62f578599006
.head25 equ $ - fs_chacha20poly1305_chacha_piece_8_glue_avx2_be58af7eeeca
.head5 equ $ - fs_chacha20poly1305_chacha_piece_8_glue_avx2_be58af7eeeca
	mov rax, qword [rsp]
	mov rax, qword [rax+112]
	sub rax, qword [rsp+24]
	mov rdx, qword [rsp]
	mov qword [rdx+112], rax
	lea rsp, [rbp-1024]
	and rsp, -32
	vpxor xmm0, xmm0, xmm0
	vmovdqu oword [rbp-16], xmm0
	vmovdqu yword [rsp+992], ymm0
	vmovdqu yword [rsp+960], ymm0
	vmovdqu yword [rsp+928], ymm0
	vmovdqu yword [rsp+896], ymm0
	vmovdqu yword [rsp+864], ymm0
	vmovdqu yword [rsp+832], ymm0
	vmovdqu yword [rsp+800], ymm0
	vmovdqu yword [rsp+768], ymm0
	vmovdqu yword [rsp+736], ymm0
	vmovdqu yword [rsp+704], ymm0
	vmovdqu yword [rsp+672], ymm0
	vmovdqu yword [rsp+640], ymm0
	vmovdqu yword [rsp+608], ymm0
	vmovdqu yword [rsp+576], ymm0
	vmovdqu yword [rsp+544], ymm0
	vmovdqu yword [rsp+512], ymm0
	vmovdqu yword [rsp+480], ymm0
	vmovdqu yword [rsp+448], ymm0
	vmovdqu yword [rsp+416], ymm0
	vmovdqu yword [rsp+384], ymm0
	vmovdqu yword [rsp+352], ymm0
	vmovdqu yword [rsp+320], ymm0
	vmovdqu yword [rsp+288], ymm0
	vmovdqu yword [rsp+256], ymm0
	vmovdqu yword [rsp+224], ymm0
	vmovdqu yword [rsp+192], ymm0
	vmovdqu yword [rsp+160], ymm0
	vmovdqu yword [rsp+128], ymm0
	vmovdqu yword [rsp+96], ymm0
	vmovdqu yword [rsp+64], ymm0
	vmovdqu yword [rsp+32], ymm0
	vmovdqu yword [rsp], ymm0
	leave
	ret
.size equ $ - fs_chacha20poly1305_chacha_piece_8_glue_avx2_be58af7eeeca
section .pdata
	dd fs_chacha20poly1305_chacha_piece_8_glue_avx2_be58af7eeeca wrt ..imagebase
	dd fs_chacha20poly1305_chacha_piece_8_glue_avx2_be58af7eeeca + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha_piece_16_glue_avx2_bd28eb5a5ff0
	align 64, int3
fs_chacha20poly1305_chacha_piece_16_glue_avx2_bd28eb5a5ff0:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha_piece_16_glue_avx2_bd28eb5a5ff0
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_chacha_piece_16_glue_avx2_bd28eb5a5ff0
	sub rsp, 0x470
	and rsp, -64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov eax, 0
	sub rax, qword [rsp+32]
	and rax, 63
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	cmp rax, 0
	je fs_chacha20poly1305_chacha_piece_16_glue_avx2_bd28eb5a5ff0 + .head1
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+40]
	jae fs_chacha20poly1305_chacha_piece_16_glue_avx2_bd28eb5a5ff0 + .head3
	mov rax, qword [rsp+24]
	mov qword [rsp+40], rax
.head3 equ $ - fs_chacha20poly1305_chacha_piece_16_glue_avx2_bd28eb5a5ff0
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+16]
	mov rdx, qword [rsp+40]
	mov rcx, qword [rsp+32]
	and rcx, 63
	add rcx, qword [rsp]
	lea rcx, [rcx+48]
	call fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
.head1 equ $ - fs_chacha20poly1305_chacha_piece_16_glue_avx2_bd28eb5a5ff0
	mov rax, qword [rsp+40]
	cmp rax, qword [rsp+24]
	jae fs_chacha20poly1305_chacha_piece_16_glue_avx2_bd28eb5a5ff0 + .head5
	lea rdi, [rsp+1088]
	mov rsi, qword [rsp]
	call fs_chacha20poly1305_chacha_wide_copy32_avx2_62f578599006
	mov rax, qword [rsp]
	mov rax, qword [rax+36]
	mov qword [rsp+1124], rax
	mov rax, qword [rsp]
	mov eax, dword [rax+44]
	mov dword [rsp+1132], eax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+40]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+48]
	cmp rax, 0
	je fs_chacha20poly1305_chacha_piece_16_glue_avx2_bd28eb5a5ff0 + .head7
.head8 equ $ - fs_chacha20poly1305_chacha_piece_16_glue_avx2_bd28eb5a5ff0
	mov rax, qword [rsp+32]
	add rax, qword [rsp+40]
	shr rax, 6
	mov dword [rsp+1120], eax
	mov rax, qword [rsp+48]
	cmp rax, 65
	jae fs_chacha20poly1305_chacha_piece_16_glue_avx2_bd28eb5a5ff0 + .head9
	mov rax, qword [rsp+48]
	cmp rax, 64
	jae fs_chacha20poly1305_chacha_piece_16_glue_avx2_bd28eb5a5ff0 + .head11
	lea rdi, [rsp+64]
	lea rsi, [rsp+1088]
	call fs_chacha20poly1305_chacha_rows1_avx2_f0734e5d09f1
	mov rax, qword [rsp+48]
	mov qword [rsp+56], rax
	mov qword [rsp+48], 0
	jmp fs_chacha20poly1305_chacha_piece_16_glue_avx2_bd28eb5a5ff0 + .head12
.head11 equ $ - fs_chacha20poly1305_chacha_piece_16_glue_avx2_bd28eb5a5ff0
	lea rdi, [rsp+64]
	lea rsi, [rsp+1088]
	call fs_chacha20poly1305_chacha_rows1_avx2_f0734e5d09f1
	mov rdi, qword [rsp+40]
	add rdi, qword [rsp+8]
	mov rsi, qword [rsp+40]
	add rsi, qword [rsp+16]
	lea rdx, [rsp+64]
	call fs_chacha20poly1305_chacha_wide_xor64_avx2_773b7731ea98
	mov rax, qword [rsp+48]
	add rax, -64
	mov qword [rsp+48], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+48]
	mov qword [rsp+40], rax
.head12 equ $ - fs_chacha20poly1305_chacha_piece_16_glue_avx2_bd28eb5a5ff0
	jmp fs_chacha20poly1305_chacha_piece_16_glue_avx2_bd28eb5a5ff0 + .head10
.head9 equ $ - fs_chacha20poly1305_chacha_piece_16_glue_avx2_bd28eb5a5ff0
	mov rax, qword [rsp+48]
	cmp rax, 129
	jae fs_chacha20poly1305_chacha_piece_16_glue_avx2_bd28eb5a5ff0 + .head13
	mov rax, qword [rsp+48]
	cmp rax, 128
	jae fs_chacha20poly1305_chacha_piece_16_glue_avx2_bd28eb5a5ff0 + .head15
	lea rdi, [rsp+64]
	lea rsi, [rsp+1088]
	call fs_chacha20poly1305_chacha_rows2_avx2_e5b61d4cddd2
	mov rax, qword [rsp+48]
	mov qword [rsp+56], rax
	mov qword [rsp+48], 0
	jmp fs_chacha20poly1305_chacha_piece_16_glue_avx2_bd28eb5a5ff0 + .head16
.head15 equ $ - fs_chacha20poly1305_chacha_piece_16_glue_avx2_bd28eb5a5ff0
	lea rdi, [rsp+64]
	lea rsi, [rsp+1088]
	call fs_chacha20poly1305_chacha_rows2_avx2_e5b61d4cddd2
	mov rdi, qword [rsp+40]
	add rdi, qword [rsp+8]
	mov rsi, qword [rsp+40]
	add rsi, qword [rsp+16]
	lea rdx, [rsp+64]
	call fs_chacha20poly1305_chacha_wide_xor128_avx2_262d996c0c6c
	mov rax, qword [rsp+48]
	add rax, -128
	mov qword [rsp+48], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+48]
	mov qword [rsp+40], rax
.head16 equ $ - fs_chacha20poly1305_chacha_piece_16_glue_avx2_bd28eb5a5ff0
	jmp fs_chacha20poly1305_chacha_piece_16_glue_avx2_bd28eb5a5ff0 + .head14
.head13 equ $ - fs_chacha20poly1305_chacha_piece_16_glue_avx2_bd28eb5a5ff0
	mov rax, qword [rsp+48]
	cmp rax, 0x101
	jae fs_chacha20poly1305_chacha_piece_16_glue_avx2_bd28eb5a5ff0 + .head17
	mov rax, qword [rsp+48]
	cmp rax, 0x100
	jae fs_chacha20poly1305_chacha_piece_16_glue_avx2_bd28eb5a5ff0 + .head19
	lea rdi, [rsp+64]
	lea rsi, [rsp+1088]
	call fs_chacha20poly1305_chacha_rows4_avx2_7391b0f58c6c
	mov rax, qword [rsp+48]
	mov qword [rsp+56], rax
	mov qword [rsp+48], 0
	jmp fs_chacha20poly1305_chacha_piece_16_glue_avx2_bd28eb5a5ff0 + .head20
.head19 equ $ - fs_chacha20poly1305_chacha_piece_16_glue_avx2_bd28eb5a5ff0
	lea rdi, [rsp+64]
	lea rsi, [rsp+1088]
	call fs_chacha20poly1305_chacha_rows4_avx2_7391b0f58c6c
	mov rdi, qword [rsp+40]
	add rdi, qword [rsp+8]
	mov rsi, qword [rsp+40]
	add rsi, qword [rsp+16]
	lea rdx, [rsp+64]
	call fs_chacha20poly1305_chacha_wide_xor256_avx2_52aa2c6af3a4
	mov rax, qword [rsp+48]
	add rax, -0x100
	mov qword [rsp+48], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+48]
	mov qword [rsp+40], rax
.head20 equ $ - fs_chacha20poly1305_chacha_piece_16_glue_avx2_bd28eb5a5ff0
	jmp fs_chacha20poly1305_chacha_piece_16_glue_avx2_bd28eb5a5ff0 + .head18
.head17 equ $ - fs_chacha20poly1305_chacha_piece_16_glue_avx2_bd28eb5a5ff0
	mov rax, qword [rsp+48]
	cmp rax, 0x3c1
	jae fs_chacha20poly1305_chacha_piece_16_glue_avx2_bd28eb5a5ff0 + .head21
	mov rax, qword [rsp+48]
	cmp rax, 0x200
	jae fs_chacha20poly1305_chacha_piece_16_glue_avx2_bd28eb5a5ff0 + .head23
	lea rdi, [rsp+64]
	lea rsi, [rsp+1088]
	call fs_chacha20poly1305_chacha_loop8_stream_glue_avx2_a56e39028a1b
	mov rax, qword [rsp+48]
	mov qword [rsp+56], rax
	mov qword [rsp+48], 0
	jmp fs_chacha20poly1305_chacha_piece_16_glue_avx2_bd28eb5a5ff0 + .head24
.head23 equ $ - fs_chacha20poly1305_chacha_piece_16_glue_avx2_bd28eb5a5ff0
	lea rdi, [rsp+1088]
	mov rsi, qword [rsp+40]
	add rsi, qword [rsp+16]
	mov rdx, qword [rsp+40]
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+48]
	shr rcx, 9
	call fs_chacha20poly1305_chacha_loop8_avx2_9863694a4539
	mov rax, qword [rsp+48]
	and rax, 0x1ff
	mov qword [rsp+48], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+48]
	mov qword [rsp+40], rax
.head24 equ $ - fs_chacha20poly1305_chacha_piece_16_glue_avx2_bd28eb5a5ff0
	jmp fs_chacha20poly1305_chacha_piece_16_glue_avx2_bd28eb5a5ff0 + .head22
.head21 equ $ - fs_chacha20poly1305_chacha_piece_16_glue_avx2_bd28eb5a5ff0
	mov rax, qword [rsp+48]
	cmp rax, 0x400
	jae fs_chacha20poly1305_chacha_piece_16_glue_avx2_bd28eb5a5ff0 + .head25
	lea rdi, [rsp+64]
	lea rsi, [rsp+1088]
	call fs_chacha20poly1305_chacha_loop16_stream_glue_avx2_e58b19cc681a
	mov rax, qword [rsp+48]
	mov qword [rsp+56], rax
	mov qword [rsp+48], 0
	jmp fs_chacha20poly1305_chacha_piece_16_glue_avx2_bd28eb5a5ff0 + .head26
.head25 equ $ - fs_chacha20poly1305_chacha_piece_16_glue_avx2_bd28eb5a5ff0
	lea rdi, [rsp+1088]
	mov rsi, qword [rsp+40]
	add rsi, qword [rsp+16]
	mov rdx, qword [rsp+40]
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+48]
	shr rcx, 10
	call fs_chacha20poly1305_chacha_loop16_avx2_12b8bae14bd9
	mov rax, qword [rsp+48]
	and rax, 0x3ff
	mov qword [rsp+48], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+48]
	mov qword [rsp+40], rax
.head26 equ $ - fs_chacha20poly1305_chacha_piece_16_glue_avx2_bd28eb5a5ff0
.head22 equ $ - fs_chacha20poly1305_chacha_piece_16_glue_avx2_bd28eb5a5ff0
.head18 equ $ - fs_chacha20poly1305_chacha_piece_16_glue_avx2_bd28eb5a5ff0
.head14 equ $ - fs_chacha20poly1305_chacha_piece_16_glue_avx2_bd28eb5a5ff0
.head10 equ $ - fs_chacha20poly1305_chacha_piece_16_glue_avx2_bd28eb5a5ff0
	mov rax, qword [rsp+48]
	cmp rax, 0
	jne fs_chacha20poly1305_chacha_piece_16_glue_avx2_bd28eb5a5ff0 + .head8
.head7 equ $ - fs_chacha20poly1305_chacha_piece_16_glue_avx2_bd28eb5a5ff0
	mov rax, qword [rsp+56]
	cmp rax, 0
	je fs_chacha20poly1305_chacha_piece_16_glue_avx2_bd28eb5a5ff0 + .head27
	mov rdi, qword [rsp+40]
	add rdi, qword [rsp+8]
	mov rsi, qword [rsp+40]
	add rsi, qword [rsp+16]
	mov rdx, qword [rsp+56]
	lea rcx, [rsp+64]
	call fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
.head27 equ $ - fs_chacha20poly1305_chacha_piece_16_glue_avx2_bd28eb5a5ff0
	mov rax, qword [rsp+56]
	and rax, 63
	cmp rax, 0
	je fs_chacha20poly1305_chacha_piece_16_glue_avx2_bd28eb5a5ff0 + .head29
	mov rax, qword [rsp+56]
	shr rax, 6
	shl rax, 6
	mov qword [rsp+40], rax
	mov rdi, qword [rsp]
	lea rdi, [rdi+48]
	mov rsi, qword [rsp+40]
	lea rsi, [rsp+rsi*1+64]
	call fs_chacha20poly1305_chacha_wide_copy32_avx2_62f578599006
	mov rdi, qword [rsp]
	lea rdi, [rdi+80]
	mov rsi, qword [rsp+40]
	lea rsi, [rsp+rsi*1+96]
	call fs_chacha20poly1305_chacha_wide_copy32_avx2_62f578599006
.head29 equ $ - fs_chacha20poly1305_chacha_piece_16_glue_avx2_bd28eb5a5ff0
.head5 equ $ - fs_chacha20poly1305_chacha_piece_16_glue_avx2_bd28eb5a5ff0
	mov rax, qword [rsp]
	mov rax, qword [rax+112]
	sub rax, qword [rsp+24]
	mov rdx, qword [rsp]
	mov qword [rdx+112], rax
	lea rsp, [rbp-2560]
	and rsp, -32
	vpxor xmm0, xmm0, xmm0
	vmovdqu oword [rbp-16], xmm0
	mov ecx, 0xa00
.head0 equ $ - fs_chacha20poly1305_chacha_piece_16_glue_avx2_bd28eb5a5ff0
	sub rcx, 0x100
	vmovdqu yword [rsp+rcx*1+224], ymm0
	vmovdqu yword [rsp+rcx*1+192], ymm0
	vmovdqu yword [rsp+rcx*1+160], ymm0
	vmovdqu yword [rsp+rcx*1+128], ymm0
	vmovdqu yword [rsp+rcx*1+96], ymm0
	vmovdqu yword [rsp+rcx*1+64], ymm0
	vmovdqu yword [rsp+rcx*1+32], ymm0
	vmovdqu yword [rsp+rcx*1], ymm0
	cmp rcx, 0
	jne fs_chacha20poly1305_chacha_piece_16_glue_avx2_bd28eb5a5ff0 + .head0
	leave
	ret
.size equ $ - fs_chacha20poly1305_chacha_piece_16_glue_avx2_bd28eb5a5ff0
section .pdata
	dd fs_chacha20poly1305_chacha_piece_16_glue_avx2_bd28eb5a5ff0 wrt ..imagebase
	dd fs_chacha20poly1305_chacha_piece_16_glue_avx2_bd28eb5a5ff0 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3
	align 64, int3
fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3
	sub rsp, 0x170
	and rsp, -64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov eax, 0
	mov rdx, qword [rsp]
	sub rax, qword [rdx+112]
	mov qword [rsp+32], rax
	mov eax, 0
	sub rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jb fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3 + .head1
	mov rax, qword [rsp+24]
	cmp rax, 0x101
	jae fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3 + .head3
	mov eax, 0
	sub rax, qword [rsp+32]
	and rax, 63
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	cmp rax, 0
	je fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3 + .head5
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+40]
	jae fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3 + .head7
	mov rax, qword [rsp+24]
	mov qword [rsp+40], rax
.head7 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+16]
	mov rdx, qword [rsp+40]
	mov rcx, qword [rsp+32]
	and rcx, 63
	add rcx, qword [rsp]
	lea rcx, [rcx+48]
	call fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
.head5 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3
	mov rax, qword [rsp+40]
	cmp rax, qword [rsp+24]
	jae fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3 + .head9
	lea rdi, [rsp+320]
	mov rsi, qword [rsp]
	call fs_chacha20poly1305_chacha_wide_copy32_avx2_62f578599006
	mov rax, qword [rsp]
	mov rax, qword [rax+36]
	mov qword [rsp+356], rax
	mov rax, qword [rsp]
	mov eax, dword [rax+44]
	mov dword [rsp+364], eax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+40]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+48]
	cmp rax, 0
	je fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3 + .head11
.head12 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3
	mov rax, qword [rsp+32]
	add rax, qword [rsp+40]
	shr rax, 6
	mov dword [rsp+352], eax
	mov rax, qword [rsp+48]
	cmp rax, 65
	jae fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3 + .head13
	mov rax, qword [rsp+48]
	cmp rax, 64
	jae fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3 + .head15
	lea rdi, [rsp+64]
	lea rsi, [rsp+320]
	call fs_chacha20poly1305_chacha_rows1_avx2_f0734e5d09f1
	mov rax, qword [rsp+48]
	mov qword [rsp+56], rax
	mov qword [rsp+48], 0
	jmp fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3 + .head16
.head15 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3
	lea rdi, [rsp+64]
	lea rsi, [rsp+320]
	call fs_chacha20poly1305_chacha_rows1_avx2_f0734e5d09f1
	mov rdi, qword [rsp+40]
	add rdi, qword [rsp+8]
	mov rsi, qword [rsp+40]
	add rsi, qword [rsp+16]
	lea rdx, [rsp+64]
	call fs_chacha20poly1305_chacha_wide_xor64_avx2_773b7731ea98
	mov rax, qword [rsp+48]
	add rax, -64
	mov qword [rsp+48], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+48]
	mov qword [rsp+40], rax
.head16 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3
	jmp fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3 + .head14
.head13 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3
	mov rax, qword [rsp+48]
	cmp rax, 129
	jae fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3 + .head17
	mov rax, qword [rsp+48]
	cmp rax, 128
	jae fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3 + .head19
	lea rdi, [rsp+64]
	lea rsi, [rsp+320]
	call fs_chacha20poly1305_chacha_rows2_avx2_e5b61d4cddd2
	mov rax, qword [rsp+48]
	mov qword [rsp+56], rax
	mov qword [rsp+48], 0
	jmp fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3 + .head20
.head19 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3
	lea rdi, [rsp+64]
	lea rsi, [rsp+320]
	call fs_chacha20poly1305_chacha_rows2_avx2_e5b61d4cddd2
	mov rdi, qword [rsp+40]
	add rdi, qword [rsp+8]
	mov rsi, qword [rsp+40]
	add rsi, qword [rsp+16]
	lea rdx, [rsp+64]
	call fs_chacha20poly1305_chacha_wide_xor128_avx2_262d996c0c6c
	mov rax, qword [rsp+48]
	add rax, -128
	mov qword [rsp+48], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+48]
	mov qword [rsp+40], rax
.head20 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3
	jmp fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3 + .head18
.head17 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3
	mov rax, qword [rsp+48]
	cmp rax, 0x100
	jae fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3 + .head21
	lea rdi, [rsp+64]
	lea rsi, [rsp+320]
	call fs_chacha20poly1305_chacha_rows4_avx2_7391b0f58c6c
	mov rax, qword [rsp+48]
	mov qword [rsp+56], rax
	mov qword [rsp+48], 0
	jmp fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3 + .head22
.head21 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3
	lea rdi, [rsp+64]
	lea rsi, [rsp+320]
	call fs_chacha20poly1305_chacha_rows4_avx2_7391b0f58c6c
	mov rdi, qword [rsp+40]
	add rdi, qword [rsp+8]
	mov rsi, qword [rsp+40]
	add rsi, qword [rsp+16]
	lea rdx, [rsp+64]
	call fs_chacha20poly1305_chacha_wide_xor256_avx2_52aa2c6af3a4
	mov rax, qword [rsp+48]
	add rax, -0x100
	mov qword [rsp+48], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+48]
	mov qword [rsp+40], rax
.head22 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3
.head18 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3
.head14 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3
	mov rax, qword [rsp+48]
	cmp rax, 0
	jne fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3 + .head12
.head11 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3
	mov rax, qword [rsp+56]
	cmp rax, 0
	je fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3 + .head23
	mov rdi, qword [rsp+40]
	add rdi, qword [rsp+8]
	mov rsi, qword [rsp+40]
	add rsi, qword [rsp+16]
	mov rdx, qword [rsp+56]
	lea rcx, [rsp+64]
	call fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
.head23 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3
	mov rax, qword [rsp+56]
	and rax, 63
	cmp rax, 0
	je fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3 + .head25
	mov rax, qword [rsp+56]
	shr rax, 6
	shl rax, 6
	mov qword [rsp+40], rax
	mov rdi, qword [rsp]
	lea rdi, [rdi+48]
	mov rsi, qword [rsp+40]
	lea rsi, [rsp+rsi*1+64]
	call fs_chacha20poly1305_chacha_wide_copy32_avx2_62f578599006
	mov rdi, qword [rsp]
	lea rdi, [rdi+80]
	mov rsi, qword [rsp+40]
	lea rsi, [rsp+rsi*1+96]
	call fs_chacha20poly1305_chacha_wide_copy32_avx2_62f578599006
.head25 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3
.head9 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3
	mov rax, qword [rsp]
	mov rax, qword [rax+112]
	sub rax, qword [rsp+24]
	mov rdx, qword [rsp]
	mov qword [rdx+112], rax
	jmp fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3 + .head4
.head3 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3
	mov rax, qword [rsp+24]
	cmp rax, 0x201
	jae fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3 + .head27
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	mov r8, qword [rsp+32]
	mov rcx, qword [rsp+24]
	call fs_chacha20poly1305_chacha_piece_8_glue_avx2_be58af7eeeca
	jmp fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3 + .head28
.head27 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	mov r8, qword [rsp+32]
	mov rcx, qword [rsp+24]
	call fs_chacha20poly1305_chacha_piece_16_glue_avx2_bd28eb5a5ff0
.head28 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3
.head4 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3
.head1 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3
	mov eax, 0
	sub rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	setb al
	movzx eax, al
	xor rax, 1
	lea rsp, [rbp-512]
	and rsp, -32
	vpxor xmm0, xmm0, xmm0
	vmovdqu oword [rbp-16], xmm0
	vmovdqu yword [rsp+480], ymm0
	vmovdqu yword [rsp+448], ymm0
	vmovdqu yword [rsp+416], ymm0
	vmovdqu yword [rsp+384], ymm0
	vmovdqu yword [rsp+352], ymm0
	vmovdqu yword [rsp+320], ymm0
	vmovdqu yword [rsp+288], ymm0
	vmovdqu yword [rsp+256], ymm0
	vmovdqu yword [rsp+224], ymm0
	vmovdqu yword [rsp+192], ymm0
	vmovdqu yword [rsp+160], ymm0
	vmovdqu yword [rsp+128], ymm0
	vmovdqu yword [rsp+96], ymm0
	vmovdqu yword [rsp+64], ymm0
	vmovdqu yword [rsp+32], ymm0
	vmovdqu yword [rsp], ymm0
	vzeroupper
	vpxor xmm0, xmm0, xmm0
	vpxor xmm1, xmm1, xmm1
	vpxor xmm2, xmm2, xmm2
	vpxor xmm3, xmm3, xmm3
	vpxor xmm4, xmm4, xmm4
	vpxor xmm5, xmm5, xmm5
	vpxor xmm6, xmm6, xmm6
	vpxor xmm7, xmm7, xmm7
	vpxor xmm8, xmm8, xmm8
	vpxor xmm9, xmm9, xmm9
	vpxor xmm10, xmm10, xmm10
	vpxor xmm11, xmm11, xmm11
	vpxor xmm12, xmm12, xmm12
	vpxor xmm13, xmm13, xmm13
	vpxor xmm14, xmm14, xmm14
	vpxor xmm15, xmm15, xmm15
	xor edx, edx
	xor esi, esi
	xor edi, edi
	xor r8d, r8d
	xor r9d, r9d
	xor r10d, r10d
	xor r11d, r11d
	xor ecx, ecx
	leave
	ret
.size equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3
section .pdata
	dd fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3 wrt ..imagebase
	dd fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_poly_turns_glue_avx2_a79f62668a85
	align 64, int3
fs_chacha20poly1305_poly_turns_glue_avx2_a79f62668a85:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_poly_turns_glue_avx2_a79f62668a85
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_poly_turns_glue_avx2_a79f62668a85
	sub rsp, 0x440
	and rsp, -64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+984], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+8]
	shl rax, 2
	mov qword [rsp+992], rax
	mov qword [rsp+1000], 0
	mov qword [rsp+960], 1
	mov qword [rsp+968], 0
	mov qword [rsp+976], 0
	lea rdi, [rsp+1008]
	lea rsi, [rsp+984]
	mov rdx, qword [rsp+8]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_chacha20poly1305_poly_block_adx_1698e8fbfcc6
	lea rdi, [rsp+1032]
	lea rsi, [rsp+1008]
	mov rdx, qword [rsp+8]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_chacha20poly1305_poly_block_adx_1698e8fbfcc6
	lea rdi, [rsp+1056]
	lea rsi, [rsp+1032]
	mov rdx, qword [rsp+8]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_chacha20poly1305_poly_block_adx_1698e8fbfcc6
	lea rdi, [rsp+64]
	lea rsi, [rsp+960]
	call fs_chacha20poly1305_poly_table_avx2_82c2d1908778
	mov rdi, qword [rsp]
	lea rsi, [rsp+64]
	mov rdx, qword [rsp+16]
	mov rcx, qword [rsp+24]
	call fs_chacha20poly1305_poly_loop_avx2_c88ac895a2c9
	lea rsp, [rbp-1216]
	and rsp, -32
	vpxor xmm0, xmm0, xmm0
	vmovdqu oword [rbp-16], xmm0
	vmovdqu yword [rsp+1184], ymm0
	vmovdqu yword [rsp+1152], ymm0
	vmovdqu yword [rsp+1120], ymm0
	vmovdqu yword [rsp+1088], ymm0
	vmovdqu yword [rsp+1056], ymm0
	vmovdqu yword [rsp+1024], ymm0
	mov ecx, 0x400
.head0 equ $ - fs_chacha20poly1305_poly_turns_glue_avx2_a79f62668a85
	sub rcx, 0x100
	vmovdqu yword [rsp+rcx*1+224], ymm0
	vmovdqu yword [rsp+rcx*1+192], ymm0
	vmovdqu yword [rsp+rcx*1+160], ymm0
	vmovdqu yword [rsp+rcx*1+128], ymm0
	vmovdqu yword [rsp+rcx*1+96], ymm0
	vmovdqu yword [rsp+rcx*1+64], ymm0
	vmovdqu yword [rsp+rcx*1+32], ymm0
	vmovdqu yword [rsp+rcx*1], ymm0
	cmp rcx, 0
	jne fs_chacha20poly1305_poly_turns_glue_avx2_a79f62668a85 + .head0
	leave
	ret
.size equ $ - fs_chacha20poly1305_poly_turns_glue_avx2_a79f62668a85
section .pdata
	dd fs_chacha20poly1305_poly_turns_glue_avx2_a79f62668a85 wrt ..imagebase
	dd fs_chacha20poly1305_poly_turns_glue_avx2_a79f62668a85 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_poly_aead_begin_glue_avx2_4c2d53cdfa99
	align 64, int3
fs_chacha20poly1305_poly_aead_begin_glue_avx2_4c2d53cdfa99:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_avx2_4c2d53cdfa99
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_avx2_4c2d53cdfa99
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov rax, qword [rsp+8]
	mov rax, qword [rax]
	mov rdx, 0xffffffc0fffffff
	and rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+24], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+8]
	mov rdx, 0xffffffc0ffffffc
	and rax, rdx
	shr rax, 2
	mov rdx, qword [rsp]
	mov qword [rdx+32], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+16]
	mov rdx, qword [rsp]
	mov qword [rdx+40], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+24]
	mov rdx, qword [rsp]
	mov qword [rdx+48], rax
	mov eax, 15
	cmp rax, qword [rsp+24]
	jae fs_chacha20poly1305_poly_aead_begin_glue_avx2_4c2d53cdfa99 + .head1
	mov eax, 0x17f
	cmp rax, qword [rsp+24]
	jae fs_chacha20poly1305_poly_aead_begin_glue_avx2_4c2d53cdfa99 + .head3
	mov rax, qword [rsp+24]
	and rax, 112
	cmp rax, 0
	je fs_chacha20poly1305_poly_aead_begin_glue_avx2_4c2d53cdfa99 + .head5
	mov rax, qword [rsp+16]
	mov rax, qword [rax]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+16]
	mov rax, qword [rax+8]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rdx, qword [rsp]
	mov qword [rdx+16], 1
	mov rax, qword [rsp+24]
	add rax, -16
	mov qword [rsp+32], rax
	jmp fs_chacha20poly1305_poly_aead_begin_glue_avx2_4c2d53cdfa99 + .head6
.head5 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_avx2_4c2d53cdfa99
	mov rdx, qword [rsp]
	mov qword [rdx], 0
	mov rdx, qword [rsp]
	mov qword [rdx+8], 0
	mov rdx, qword [rsp]
	mov qword [rdx+16], 0
	mov rax, qword [rsp+24]
	mov qword [rsp+32], rax
.head6 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_avx2_4c2d53cdfa99
	jmp fs_chacha20poly1305_poly_aead_begin_glue_avx2_4c2d53cdfa99 + .head4
.head3 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_avx2_4c2d53cdfa99
	mov rax, qword [rsp+16]
	mov rax, qword [rax]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+16]
	mov rax, qword [rax+8]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rdx, qword [rsp]
	mov qword [rdx+16], 1
	mov rax, qword [rsp+24]
	add rax, -16
	mov qword [rsp+32], rax
.head4 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_avx2_4c2d53cdfa99
	jmp fs_chacha20poly1305_poly_aead_begin_glue_avx2_4c2d53cdfa99 + .head2
.head1 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_avx2_4c2d53cdfa99
	mov rax, qword [rsp+24]
	cmp rax, 0
	je fs_chacha20poly1305_poly_aead_begin_glue_avx2_4c2d53cdfa99 + .head7
	mov eax, 7
	cmp rax, qword [rsp+24]
	jae fs_chacha20poly1305_poly_aead_begin_glue_avx2_4c2d53cdfa99 + .head9
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+24]
	add rax, qword [rsp+16]
	mov rax, qword [rax]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	mov rax, qword [rax-8]
	shr rax, 8
	add rax, 0
	mov edx, 120
	mov rsi, qword [rsp+24]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	jmp fs_chacha20poly1305_poly_aead_begin_glue_avx2_4c2d53cdfa99 + .head10
.head9 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_avx2_4c2d53cdfa99
	mov eax, 3
	cmp rax, qword [rsp+24]
	jae fs_chacha20poly1305_poly_aead_begin_glue_avx2_4c2d53cdfa99 + .head11
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	mov eax, dword [rax-4]
	add rax, 0
	mov edx, 64
	mov rsi, qword [rsp+24]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 32
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+24]
	add rdx, qword [rsp+16]
	mov edx, dword [rdx]
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rdx, qword [rsp]
	mov qword [rdx+8], 0
	jmp fs_chacha20poly1305_poly_aead_begin_glue_avx2_4c2d53cdfa99 + .head12
.head11 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_avx2_4c2d53cdfa99
	mov eax, 1
	cmp rax, qword [rsp+24]
	jae fs_chacha20poly1305_poly_aead_begin_glue_avx2_4c2d53cdfa99 + .head13
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	movzx eax, word [rax-2]
	add rax, 0
	mov edx, 32
	mov rsi, qword [rsp+24]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 16
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+24]
	add rdx, qword [rsp+16]
	movzx edx, word [rdx]
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rdx, qword [rsp]
	mov qword [rdx+8], 0
	jmp fs_chacha20poly1305_poly_aead_begin_glue_avx2_4c2d53cdfa99 + .head14
.head13 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_avx2_4c2d53cdfa99
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	movzx eax, byte [rax-1]
	add rax, 0
	mov edx, 16
	mov rsi, qword [rsp+24]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 8
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+24]
	add rdx, qword [rsp+16]
	movzx edx, byte [rdx]
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rdx, qword [rsp]
	mov qword [rdx+8], 0
.head14 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_avx2_4c2d53cdfa99
.head12 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_avx2_4c2d53cdfa99
.head10 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_avx2_4c2d53cdfa99
	mov rdx, qword [rsp]
	mov qword [rdx+16], 1
	mov qword [rsp+32], 0
	jmp fs_chacha20poly1305_poly_aead_begin_glue_avx2_4c2d53cdfa99 + .head8
.head7 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_avx2_4c2d53cdfa99
	mov rdx, qword [rsp]
	mov qword [rdx], 0
	mov rdx, qword [rsp]
	mov qword [rdx+8], 0
	mov rdx, qword [rsp]
	mov qword [rdx+16], 0
	mov rax, qword [rsp+24]
	mov qword [rsp+32], rax
.head8 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_avx2_4c2d53cdfa99
.head2 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_avx2_4c2d53cdfa99
	mov rax, qword [rsp+32]
	cmp rax, 0
	je fs_chacha20poly1305_poly_aead_begin_glue_avx2_4c2d53cdfa99 + .head15
	mov eax, 0x17f
	cmp rax, qword [rsp+32]
	jae fs_chacha20poly1305_poly_aead_begin_glue_avx2_4c2d53cdfa99 + .head17
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	lea rsi, [rsi+24]
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	mov rcx, qword [rsp+32]
	shr rcx, 7
	call fs_chacha20poly1305_poly_turns_glue_avx2_a79f62668a85
	mov rax, qword [rsp+32]
	and rax, 127
	mov qword [rsp+32], rax
.head17 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_avx2_4c2d53cdfa99
	mov eax, 63
	cmp rax, qword [rsp+32]
	jae fs_chacha20poly1305_poly_aead_begin_glue_avx2_4c2d53cdfa99 + .head19
.head20 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_avx2_4c2d53cdfa99
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	lea rsi, [rsi+24]
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	mov r8, qword [rsp+24]
	sub r8, qword [rsp+32]
	add r8, qword [rsp+16]
	mov r8, qword [r8+56]
	mov r9d, 1
	mov rcx, qword [rsp+24]
	sub rcx, qword [rsp+32]
	add rcx, qword [rsp+16]
	mov rcx, qword [rcx+48]
	call fs_chacha20poly1305_poly_four_adx_482909cd689d
	mov rax, qword [rsp+32]
	add rax, -64
	mov qword [rsp+32], rax
	mov eax, 63
	cmp rax, qword [rsp+32]
	jb fs_chacha20poly1305_poly_aead_begin_glue_avx2_4c2d53cdfa99 + .head20
.head19 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_avx2_4c2d53cdfa99
	mov eax, 15
	cmp rax, qword [rsp+32]
	jae fs_chacha20poly1305_poly_aead_begin_glue_avx2_4c2d53cdfa99 + .head21
.head22 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_avx2_4c2d53cdfa99
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp]
	lea rdx, [rdx+24]
	mov r8, qword [rsp+24]
	sub r8, qword [rsp+32]
	add r8, qword [rsp+16]
	mov r8, qword [r8+8]
	mov r9d, 1
	mov rcx, qword [rsp+24]
	sub rcx, qword [rsp+32]
	add rcx, qword [rsp+16]
	mov rcx, qword [rcx]
	call fs_chacha20poly1305_poly_block_adx_1698e8fbfcc6
	mov rax, qword [rsp+32]
	add rax, -16
	mov qword [rsp+32], rax
	mov eax, 15
	cmp rax, qword [rsp+32]
	jb fs_chacha20poly1305_poly_aead_begin_glue_avx2_4c2d53cdfa99 + .head22
.head21 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_avx2_4c2d53cdfa99
	mov rax, qword [rsp+32]
	cmp rax, 0
	je fs_chacha20poly1305_poly_aead_begin_glue_avx2_4c2d53cdfa99 + .head23
	mov eax, 7
	cmp rax, qword [rsp+32]
	jae fs_chacha20poly1305_poly_aead_begin_glue_avx2_4c2d53cdfa99 + .head25
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+32]
	add rax, qword [rsp+16]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	mov rax, qword [rax-8]
	shr rax, 8
	add rax, 0
	mov edx, 120
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	mov qword [rsp+56], rax
	jmp fs_chacha20poly1305_poly_aead_begin_glue_avx2_4c2d53cdfa99 + .head26
.head25 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_avx2_4c2d53cdfa99
	mov eax, 3
	cmp rax, qword [rsp+32]
	jae fs_chacha20poly1305_poly_aead_begin_glue_avx2_4c2d53cdfa99 + .head27
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	mov eax, dword [rax-4]
	add rax, 0
	mov edx, 64
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 32
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	mov edx, dword [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_chacha20poly1305_poly_aead_begin_glue_avx2_4c2d53cdfa99 + .head28
.head27 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_avx2_4c2d53cdfa99
	mov eax, 1
	cmp rax, qword [rsp+32]
	jae fs_chacha20poly1305_poly_aead_begin_glue_avx2_4c2d53cdfa99 + .head29
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	movzx eax, word [rax-2]
	add rax, 0
	mov edx, 32
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 16
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	movzx edx, word [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_chacha20poly1305_poly_aead_begin_glue_avx2_4c2d53cdfa99 + .head30
.head29 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_avx2_4c2d53cdfa99
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	movzx eax, byte [rax-1]
	add rax, 0
	mov edx, 16
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 8
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	movzx edx, byte [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
.head30 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_avx2_4c2d53cdfa99
.head28 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_avx2_4c2d53cdfa99
.head26 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_avx2_4c2d53cdfa99
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp]
	lea rdx, [rdx+24]
	mov r8, qword [rsp+56]
	mov r9d, 1
	mov rcx, qword [rsp+48]
	call fs_chacha20poly1305_poly_block_adx_1698e8fbfcc6
.head23 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_avx2_4c2d53cdfa99
.head15 equ $ - fs_chacha20poly1305_poly_aead_begin_glue_avx2_4c2d53cdfa99
	leave
	ret
.size equ $ - fs_chacha20poly1305_poly_aead_begin_glue_avx2_4c2d53cdfa99
section .pdata
	dd fs_chacha20poly1305_poly_aead_begin_glue_avx2_4c2d53cdfa99 wrt ..imagebase
	dd fs_chacha20poly1305_poly_aead_begin_glue_avx2_4c2d53cdfa99 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_poly_aead_end_glue_avx2_e02e32edee3e
	align 64, int3
fs_chacha20poly1305_poly_aead_end_glue_avx2_e02e32edee3e:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_poly_aead_end_glue_avx2_e02e32edee3e
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_poly_aead_end_glue_avx2_e02e32edee3e
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], 0
	mov rax, qword [rsp+24]
	mov qword [rsp+40], rax
	mov eax, 0x17f
	cmp rax, qword [rsp+40]
	jae fs_chacha20poly1305_poly_aead_end_glue_avx2_e02e32edee3e + .head1
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	lea rsi, [rsi+24]
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+16]
	mov rcx, qword [rsp+40]
	shr rcx, 7
	call fs_chacha20poly1305_poly_turns_glue_avx2_a79f62668a85
	mov rax, qword [rsp+40]
	and rax, 127
	mov qword [rsp+40], rax
.head1 equ $ - fs_chacha20poly1305_poly_aead_end_glue_avx2_e02e32edee3e
	mov eax, 63
	cmp rax, qword [rsp+40]
	jae fs_chacha20poly1305_poly_aead_end_glue_avx2_e02e32edee3e + .head3
.head4 equ $ - fs_chacha20poly1305_poly_aead_end_glue_avx2_e02e32edee3e
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	lea rsi, [rsi+24]
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+16]
	mov r8, qword [rsp+24]
	sub r8, qword [rsp+40]
	add r8, qword [rsp+16]
	mov r8, qword [r8+56]
	mov r9d, 1
	mov rcx, qword [rsp+24]
	sub rcx, qword [rsp+40]
	add rcx, qword [rsp+16]
	mov rcx, qword [rcx+48]
	call fs_chacha20poly1305_poly_four_adx_482909cd689d
	mov rax, qword [rsp+40]
	add rax, -64
	mov qword [rsp+40], rax
	mov eax, 63
	cmp rax, qword [rsp+40]
	jb fs_chacha20poly1305_poly_aead_end_glue_avx2_e02e32edee3e + .head4
.head3 equ $ - fs_chacha20poly1305_poly_aead_end_glue_avx2_e02e32edee3e
	mov rax, qword [rsp+40]
	cmp rax, 48
	jne fs_chacha20poly1305_poly_aead_end_glue_avx2_e02e32edee3e + .head5
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	lea rsi, [rsi+24]
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+16]
	mov r8, qword [rsp+24]
	mov r9d, 1
	mov rcx, qword [rsp+32]
	call fs_chacha20poly1305_poly_four_adx_482909cd689d
	jmp fs_chacha20poly1305_poly_aead_end_glue_avx2_e02e32edee3e + .head6
.head5 equ $ - fs_chacha20poly1305_poly_aead_end_glue_avx2_e02e32edee3e
	mov eax, 15
	cmp rax, qword [rsp+40]
	jae fs_chacha20poly1305_poly_aead_end_glue_avx2_e02e32edee3e + .head7
.head8 equ $ - fs_chacha20poly1305_poly_aead_end_glue_avx2_e02e32edee3e
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+8]
	lea rdx, [rdx+24]
	mov r8, qword [rsp+24]
	sub r8, qword [rsp+40]
	add r8, qword [rsp+16]
	mov r8, qword [r8+8]
	mov r9d, 1
	mov rcx, qword [rsp+24]
	sub rcx, qword [rsp+40]
	add rcx, qword [rsp+16]
	mov rcx, qword [rcx]
	call fs_chacha20poly1305_poly_block_adx_1698e8fbfcc6
	mov rax, qword [rsp+40]
	add rax, -16
	mov qword [rsp+40], rax
	mov eax, 15
	cmp rax, qword [rsp+40]
	jb fs_chacha20poly1305_poly_aead_end_glue_avx2_e02e32edee3e + .head8
.head7 equ $ - fs_chacha20poly1305_poly_aead_end_glue_avx2_e02e32edee3e
	mov rax, qword [rsp+40]
	cmp rax, 0
	je fs_chacha20poly1305_poly_aead_end_glue_avx2_e02e32edee3e + .head9
	mov eax, 7
	cmp rax, qword [rsp+40]
	jae fs_chacha20poly1305_poly_aead_end_glue_avx2_e02e32edee3e + .head11
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+40]
	add rax, qword [rsp+16]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	mov rax, qword [rax-8]
	shr rax, 8
	add rax, 0
	mov edx, 120
	mov rsi, qword [rsp+40]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	mov qword [rsp+56], rax
	jmp fs_chacha20poly1305_poly_aead_end_glue_avx2_e02e32edee3e + .head12
.head11 equ $ - fs_chacha20poly1305_poly_aead_end_glue_avx2_e02e32edee3e
	mov eax, 3
	cmp rax, qword [rsp+40]
	jae fs_chacha20poly1305_poly_aead_end_glue_avx2_e02e32edee3e + .head13
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	mov eax, dword [rax-4]
	add rax, 0
	mov edx, 64
	mov rsi, qword [rsp+40]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 32
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+16]
	mov edx, dword [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_chacha20poly1305_poly_aead_end_glue_avx2_e02e32edee3e + .head14
.head13 equ $ - fs_chacha20poly1305_poly_aead_end_glue_avx2_e02e32edee3e
	mov eax, 1
	cmp rax, qword [rsp+40]
	jae fs_chacha20poly1305_poly_aead_end_glue_avx2_e02e32edee3e + .head15
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	movzx eax, word [rax-2]
	add rax, 0
	mov edx, 32
	mov rsi, qword [rsp+40]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 16
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+16]
	movzx edx, word [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_chacha20poly1305_poly_aead_end_glue_avx2_e02e32edee3e + .head16
.head15 equ $ - fs_chacha20poly1305_poly_aead_end_glue_avx2_e02e32edee3e
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	movzx eax, byte [rax-1]
	add rax, 0
	mov edx, 16
	mov rsi, qword [rsp+40]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 8
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+16]
	movzx edx, byte [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
.head16 equ $ - fs_chacha20poly1305_poly_aead_end_glue_avx2_e02e32edee3e
.head14 equ $ - fs_chacha20poly1305_poly_aead_end_glue_avx2_e02e32edee3e
.head12 equ $ - fs_chacha20poly1305_poly_aead_end_glue_avx2_e02e32edee3e
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+8]
	lea rdx, [rdx+24]
	mov r8, qword [rsp+56]
	mov r9d, 1
	mov rcx, qword [rsp+48]
	call fs_chacha20poly1305_poly_block_adx_1698e8fbfcc6
.head9 equ $ - fs_chacha20poly1305_poly_aead_end_glue_avx2_e02e32edee3e
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+8]
	lea rdx, [rdx+24]
	mov r8, qword [rsp+24]
	mov r9d, 1
	mov rcx, qword [rsp+32]
	call fs_chacha20poly1305_poly_block_adx_1698e8fbfcc6
.head6 equ $ - fs_chacha20poly1305_poly_aead_end_glue_avx2_e02e32edee3e
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+8]
	lea rdx, [rdx+24]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_chacha20poly1305_poly_block_adx_1698e8fbfcc6
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+8]
	lea rdx, [rdx+40]
	call fs_chacha20poly1305_poly_tag_adx_89801648fa07
	leave
	ret
.size equ $ - fs_chacha20poly1305_poly_aead_end_glue_avx2_e02e32edee3e
section .pdata
	dd fs_chacha20poly1305_poly_aead_end_glue_avx2_e02e32edee3e wrt ..imagebase
	dd fs_chacha20poly1305_poly_aead_end_glue_avx2_e02e32edee3e + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_aead_seal_4_glue_avx2_7d7008b02689
	align 64, int3
fs_chacha20poly1305_aead_seal_4_glue_avx2_7d7008b02689:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_aead_seal_4_glue_avx2_7d7008b02689
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_aead_seal_4_glue_avx2_7d7008b02689
	sub rsp, 0x210
	and rsp, -64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], r9
	mov rax, qword [rbp+16]
	mov qword [rsp+48], rax
	mov rax, qword [rbp+24]
	mov qword [rsp+56], rax
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	mov qword [rsp+96], 0
	lea rdi, [rsp+384]
	mov rsi, qword [rsp+48]
	call fs_chacha20poly1305_chacha_wide_copy32_avx2_62f578599006
	mov rax, qword [rsp+56]
	mov rax, qword [rax]
	mov qword [rsp+420], rax
	mov rax, qword [rsp+56]
	mov eax, dword [rax+8]
	mov dword [rsp+428], eax
	mov dword [rsp+416], 0
	mov rax, qword [rsp+24]
	add rax, 63
	shr rax, 6
	and rax, 15
	mov qword [rsp+80], rax
	mov rax, qword [rsp+80]
	cmp rax, 1
	jae fs_chacha20poly1305_aead_seal_4_glue_avx2_7d7008b02689 + .head1
	lea rdi, [rsp+128]
	lea rsi, [rsp+384]
	call fs_chacha20poly1305_chacha_block_adx_f4be0a871093
	mov rax, qword [rsp+80]
	add rax, 0
	and rax, 0
	shl rax, 6
	mov qword [rsp+80], rax
	jmp fs_chacha20poly1305_aead_seal_4_glue_avx2_7d7008b02689 + .head2
.head1 equ $ - fs_chacha20poly1305_aead_seal_4_glue_avx2_7d7008b02689
	mov rax, qword [rsp+80]
	cmp rax, 2
	jae fs_chacha20poly1305_aead_seal_4_glue_avx2_7d7008b02689 + .head3
	lea rdi, [rsp+128]
	lea rsi, [rsp+384]
	call fs_chacha20poly1305_chacha_block_adx_f4be0a871093
	mov rax, qword [rsp+80]
	add rax, -1
	and rax, 0
	shl rax, 6
	mov qword [rsp+80], rax
	jmp fs_chacha20poly1305_aead_seal_4_glue_avx2_7d7008b02689 + .head4
.head3 equ $ - fs_chacha20poly1305_aead_seal_4_glue_avx2_7d7008b02689
	lea rdi, [rsp+128]
	lea rsi, [rsp+384]
	call fs_chacha20poly1305_chacha_rows4_avx2_303ad30cebab
	mov rax, qword [rsp+80]
	add rax, 0
	and rax, 3
	shl rax, 6
	mov qword [rsp+80], rax
.head4 equ $ - fs_chacha20poly1305_aead_seal_4_glue_avx2_7d7008b02689
.head2 equ $ - fs_chacha20poly1305_aead_seal_4_glue_avx2_7d7008b02689
	lea rdi, [rsp+448]
	lea rsi, [rsp+128]
	mov rdx, qword [rsp+32]
	mov rcx, qword [rsp+40]
	call fs_chacha20poly1305_poly_aead_begin_glue_avx2_4c2d53cdfa99
	mov rax, qword [rsp+80]
	cmp rax, 0
	je fs_chacha20poly1305_aead_seal_4_glue_avx2_7d7008b02689 + .head5
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+80]
	jae fs_chacha20poly1305_aead_seal_4_glue_avx2_7d7008b02689 + .head7
	mov rax, qword [rsp+24]
	mov qword [rsp+80], rax
.head7 equ $ - fs_chacha20poly1305_aead_seal_4_glue_avx2_7d7008b02689
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	mov rdx, qword [rsp+80]
	lea rcx, [rsp+192]
	call fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
.head5 equ $ - fs_chacha20poly1305_aead_seal_4_glue_avx2_7d7008b02689
	mov rax, qword [rsp+80]
	cmp rax, qword [rsp+24]
	jae fs_chacha20poly1305_aead_seal_4_glue_avx2_7d7008b02689 + .head9
	mov qword [rsp+64], 64
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+80]
	mov qword [rsp+88], rax
	mov rax, qword [rsp+88]
	cmp rax, 0
	je fs_chacha20poly1305_aead_seal_4_glue_avx2_7d7008b02689 + .head11
.head12 equ $ - fs_chacha20poly1305_aead_seal_4_glue_avx2_7d7008b02689
	mov rax, qword [rsp+64]
	add rax, qword [rsp+80]
	shr rax, 6
	mov dword [rsp+416], eax
	mov rax, qword [rsp+88]
	cmp rax, 65
	jae fs_chacha20poly1305_aead_seal_4_glue_avx2_7d7008b02689 + .head13
	mov rax, qword [rsp+88]
	cmp rax, 64
	jae fs_chacha20poly1305_aead_seal_4_glue_avx2_7d7008b02689 + .head15
	lea rdi, [rsp+128]
	lea rsi, [rsp+384]
	call fs_chacha20poly1305_chacha_block_adx_f4be0a871093
	mov rax, qword [rsp+88]
	mov qword [rsp+96], rax
	mov qword [rsp+88], 0
	jmp fs_chacha20poly1305_aead_seal_4_glue_avx2_7d7008b02689 + .head16
.head15 equ $ - fs_chacha20poly1305_aead_seal_4_glue_avx2_7d7008b02689
	lea rdi, [rsp+128]
	lea rsi, [rsp+384]
	call fs_chacha20poly1305_chacha_block_adx_f4be0a871093
	mov rdi, qword [rsp+80]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+80]
	add rsi, qword [rsp+16]
	lea rdx, [rsp+128]
	call fs_chacha20poly1305_chacha_wide_xor64_avx2_773b7731ea98
	mov rax, qword [rsp+88]
	add rax, -64
	mov qword [rsp+88], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+88]
	mov qword [rsp+80], rax
.head16 equ $ - fs_chacha20poly1305_aead_seal_4_glue_avx2_7d7008b02689
	jmp fs_chacha20poly1305_aead_seal_4_glue_avx2_7d7008b02689 + .head14
.head13 equ $ - fs_chacha20poly1305_aead_seal_4_glue_avx2_7d7008b02689
	mov rax, qword [rsp+88]
	cmp rax, 129
	jae fs_chacha20poly1305_aead_seal_4_glue_avx2_7d7008b02689 + .head17
	mov rax, qword [rsp+88]
	cmp rax, 64
	jae fs_chacha20poly1305_aead_seal_4_glue_avx2_7d7008b02689 + .head19
	lea rdi, [rsp+128]
	lea rsi, [rsp+384]
	call fs_chacha20poly1305_chacha_rows1_avx2_3b9601b9678b
	mov rax, qword [rsp+88]
	mov qword [rsp+96], rax
	mov qword [rsp+88], 0
	jmp fs_chacha20poly1305_aead_seal_4_glue_avx2_7d7008b02689 + .head20
.head19 equ $ - fs_chacha20poly1305_aead_seal_4_glue_avx2_7d7008b02689
	lea rdi, [rsp+128]
	lea rsi, [rsp+384]
	call fs_chacha20poly1305_chacha_rows1_avx2_3b9601b9678b
	mov rdi, qword [rsp+80]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+80]
	add rsi, qword [rsp+16]
	lea rdx, [rsp+128]
	call fs_chacha20poly1305_chacha_wide_xor64_avx2_773b7731ea98
	mov rax, qword [rsp+88]
	add rax, -64
	mov qword [rsp+88], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+88]
	mov qword [rsp+80], rax
.head20 equ $ - fs_chacha20poly1305_aead_seal_4_glue_avx2_7d7008b02689
	jmp fs_chacha20poly1305_aead_seal_4_glue_avx2_7d7008b02689 + .head18
.head17 equ $ - fs_chacha20poly1305_aead_seal_4_glue_avx2_7d7008b02689
	mov rax, qword [rsp+88]
	cmp rax, 0x100
	jae fs_chacha20poly1305_aead_seal_4_glue_avx2_7d7008b02689 + .head21
	lea rdi, [rsp+128]
	lea rsi, [rsp+384]
	call fs_chacha20poly1305_chacha_rows4_avx2_303ad30cebab
	mov rax, qword [rsp+88]
	mov qword [rsp+96], rax
	mov qword [rsp+88], 0
	jmp fs_chacha20poly1305_aead_seal_4_glue_avx2_7d7008b02689 + .head22
.head21 equ $ - fs_chacha20poly1305_aead_seal_4_glue_avx2_7d7008b02689
	lea rdi, [rsp+128]
	lea rsi, [rsp+384]
	call fs_chacha20poly1305_chacha_rows4_avx2_303ad30cebab
	mov rdi, qword [rsp+80]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+80]
	add rsi, qword [rsp+16]
	lea rdx, [rsp+128]
	call fs_chacha20poly1305_chacha_wide_xor256_avx2_52aa2c6af3a4
	mov rax, qword [rsp+88]
	add rax, -0x100
	mov qword [rsp+88], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+88]
	mov qword [rsp+80], rax
.head22 equ $ - fs_chacha20poly1305_aead_seal_4_glue_avx2_7d7008b02689
.head18 equ $ - fs_chacha20poly1305_aead_seal_4_glue_avx2_7d7008b02689
.head14 equ $ - fs_chacha20poly1305_aead_seal_4_glue_avx2_7d7008b02689
	mov rax, qword [rsp+88]
	cmp rax, 0
	jne fs_chacha20poly1305_aead_seal_4_glue_avx2_7d7008b02689 + .head12
.head11 equ $ - fs_chacha20poly1305_aead_seal_4_glue_avx2_7d7008b02689
	mov rax, qword [rsp+96]
	cmp rax, 0
	je fs_chacha20poly1305_aead_seal_4_glue_avx2_7d7008b02689 + .head23
	mov rdi, qword [rsp+80]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+80]
	add rsi, qword [rsp+16]
	mov rdx, qword [rsp+96]
	lea rcx, [rsp+128]
	call fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
.head23 equ $ - fs_chacha20poly1305_aead_seal_4_glue_avx2_7d7008b02689
.head9 equ $ - fs_chacha20poly1305_aead_seal_4_glue_avx2_7d7008b02689
	mov rdi, qword [rsp+8]
	lea rsi, [rsp+448]
	mov rdx, qword [rsp]
	mov r8, qword [rsp+40]
	mov rcx, qword [rsp+24]
	call fs_chacha20poly1305_poly_aead_end_glue_avx2_e02e32edee3e
	lea rsp, [rbp-736]
	and rsp, -32
	vpxor xmm0, xmm0, xmm0
	vmovdqu oword [rbp-16], xmm0
	vmovdqu yword [rsp+704], ymm0
	vmovdqu yword [rsp+672], ymm0
	vmovdqu yword [rsp+640], ymm0
	vmovdqu yword [rsp+608], ymm0
	vmovdqu yword [rsp+576], ymm0
	vmovdqu yword [rsp+544], ymm0
	vmovdqu yword [rsp+512], ymm0
	vmovdqu yword [rsp+480], ymm0
	vmovdqu yword [rsp+448], ymm0
	vmovdqu yword [rsp+416], ymm0
	vmovdqu yword [rsp+384], ymm0
	vmovdqu yword [rsp+352], ymm0
	vmovdqu yword [rsp+320], ymm0
	vmovdqu yword [rsp+288], ymm0
	vmovdqu yword [rsp+256], ymm0
	vmovdqu yword [rsp+224], ymm0
	vmovdqu yword [rsp+192], ymm0
	vmovdqu yword [rsp+160], ymm0
	vmovdqu yword [rsp+128], ymm0
	vmovdqu yword [rsp+96], ymm0
	vmovdqu yword [rsp+64], ymm0
	vmovdqu yword [rsp+32], ymm0
	vmovdqu yword [rsp], ymm0
	leave
	ret
.size equ $ - fs_chacha20poly1305_aead_seal_4_glue_avx2_7d7008b02689
section .pdata
	dd fs_chacha20poly1305_aead_seal_4_glue_avx2_7d7008b02689 wrt ..imagebase
	dd fs_chacha20poly1305_aead_seal_4_glue_avx2_7d7008b02689 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha_loop8_stream_glue_avx2_e6cb806c2756
	align 64, int3
fs_chacha20poly1305_chacha_loop8_stream_glue_avx2_e6cb806c2756:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha_loop8_stream_glue_avx2_e6cb806c2756
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_chacha_loop8_stream_glue_avx2_e6cb806c2756
	sub rsp, 96
	and rsp, -64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rax, [rel fs_chacha20poly1305_zeros_glue_table_fecf4c310493]
	mov qword [rsp+80], rax
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+8]
	call fs_chacha20poly1305_chacha_wide_copy32_avx2_62f578599006
	mov rax, qword [rsp+8]
	mov rax, qword [rax+36]
	mov qword [rsp+68], rax
	mov rax, qword [rsp+8]
	mov eax, dword [rax+44]
	mov dword [rsp+76], eax
	mov rax, qword [rsp+8]
	mov eax, dword [rax+32]
	mov dword [rsp+64], eax
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+80]
	mov rdx, qword [rsp]
	mov ecx, 1
	call fs_chacha20poly1305_chacha_loop8_avx2_626fa8fcdd05
	leave
	ret
.size equ $ - fs_chacha20poly1305_chacha_loop8_stream_glue_avx2_e6cb806c2756
section .pdata
	dd fs_chacha20poly1305_chacha_loop8_stream_glue_avx2_e6cb806c2756 wrt ..imagebase
	dd fs_chacha20poly1305_chacha_loop8_stream_glue_avx2_e6cb806c2756 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha_loop16_stream_glue_avx2_aa8d0393f748
	align 64, int3
fs_chacha20poly1305_chacha_loop16_stream_glue_avx2_aa8d0393f748:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha_loop16_stream_glue_avx2_aa8d0393f748
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_chacha_loop16_stream_glue_avx2_aa8d0393f748
	sub rsp, 96
	and rsp, -64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rax, [rel fs_chacha20poly1305_zeros_glue_table_507360b9e4a4]
	mov qword [rsp+80], rax
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+8]
	call fs_chacha20poly1305_chacha_wide_copy32_avx2_62f578599006
	mov rax, qword [rsp+8]
	mov rax, qword [rax+36]
	mov qword [rsp+68], rax
	mov rax, qword [rsp+8]
	mov eax, dword [rax+44]
	mov dword [rsp+76], eax
	mov rax, qword [rsp+8]
	mov eax, dword [rax+32]
	mov dword [rsp+64], eax
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+80]
	mov rdx, qword [rsp]
	mov ecx, 1
	call fs_chacha20poly1305_chacha_loop16_avx2_667701481a86
	leave
	ret
.size equ $ - fs_chacha20poly1305_chacha_loop16_stream_glue_avx2_aa8d0393f748
section .pdata
	dd fs_chacha20poly1305_chacha_loop16_stream_glue_avx2_aa8d0393f748 wrt ..imagebase
	dd fs_chacha20poly1305_chacha_loop16_stream_glue_avx2_aa8d0393f748 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_poly_turns_unerased_glue_avx2_e5ac880fdfe0
	align 64, int3
fs_chacha20poly1305_poly_turns_unerased_glue_avx2_e5ac880fdfe0:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_poly_turns_unerased_glue_avx2_e5ac880fdfe0
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_poly_turns_unerased_glue_avx2_e5ac880fdfe0
	sub rsp, 0x440
	and rsp, -64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+984], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+8]
	shl rax, 2
	mov qword [rsp+992], rax
	mov qword [rsp+1000], 0
	mov qword [rsp+960], 1
	mov qword [rsp+968], 0
	mov qword [rsp+976], 0
	lea rdi, [rsp+1008]
	lea rsi, [rsp+984]
	mov rdx, qword [rsp+8]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_chacha20poly1305_poly_block_adx_1698e8fbfcc6
	lea rdi, [rsp+1032]
	lea rsi, [rsp+1008]
	mov rdx, qword [rsp+8]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_chacha20poly1305_poly_block_adx_1698e8fbfcc6
	lea rdi, [rsp+1056]
	lea rsi, [rsp+1032]
	mov rdx, qword [rsp+8]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_chacha20poly1305_poly_block_adx_1698e8fbfcc6
	lea rdi, [rsp+64]
	lea rsi, [rsp+960]
	call fs_chacha20poly1305_poly_table_avx2_82c2d1908778
	mov rdi, qword [rsp]
	lea rsi, [rsp+64]
	mov rdx, qword [rsp+16]
	mov rcx, qword [rsp+24]
	call fs_chacha20poly1305_poly_loop_avx2_c88ac895a2c9
	leave
	ret
.size equ $ - fs_chacha20poly1305_poly_turns_unerased_glue_avx2_e5ac880fdfe0
section .pdata
	dd fs_chacha20poly1305_poly_turns_unerased_glue_avx2_e5ac880fdfe0 wrt ..imagebase
	dd fs_chacha20poly1305_poly_turns_unerased_glue_avx2_e5ac880fdfe0 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_e481df44dc88
	align 64, int3
fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_e481df44dc88:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_e481df44dc88
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_e481df44dc88
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov rax, qword [rsp+8]
	mov rax, qword [rax]
	mov rdx, 0xffffffc0fffffff
	and rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+24], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+8]
	mov rdx, 0xffffffc0ffffffc
	and rax, rdx
	shr rax, 2
	mov rdx, qword [rsp]
	mov qword [rdx+32], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+16]
	mov rdx, qword [rsp]
	mov qword [rdx+40], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+24]
	mov rdx, qword [rsp]
	mov qword [rdx+48], rax
	mov eax, 15
	cmp rax, qword [rsp+24]
	jae fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_e481df44dc88 + .head1
	mov eax, 0x17f
	cmp rax, qword [rsp+24]
	jae fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_e481df44dc88 + .head3
	mov rax, qword [rsp+24]
	and rax, 112
	cmp rax, 0
	je fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_e481df44dc88 + .head5
	mov rax, qword [rsp+16]
	mov rax, qword [rax]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+16]
	mov rax, qword [rax+8]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rdx, qword [rsp]
	mov qword [rdx+16], 1
	mov rax, qword [rsp+24]
	add rax, -16
	mov qword [rsp+32], rax
	jmp fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_e481df44dc88 + .head6
.head5 equ $ - fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_e481df44dc88
	mov rdx, qword [rsp]
	mov qword [rdx], 0
	mov rdx, qword [rsp]
	mov qword [rdx+8], 0
	mov rdx, qword [rsp]
	mov qword [rdx+16], 0
	mov rax, qword [rsp+24]
	mov qword [rsp+32], rax
.head6 equ $ - fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_e481df44dc88
	jmp fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_e481df44dc88 + .head4
.head3 equ $ - fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_e481df44dc88
	mov rax, qword [rsp+16]
	mov rax, qword [rax]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+16]
	mov rax, qword [rax+8]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rdx, qword [rsp]
	mov qword [rdx+16], 1
	mov rax, qword [rsp+24]
	add rax, -16
	mov qword [rsp+32], rax
.head4 equ $ - fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_e481df44dc88
	jmp fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_e481df44dc88 + .head2
.head1 equ $ - fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_e481df44dc88
	mov rax, qword [rsp+24]
	cmp rax, 0
	je fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_e481df44dc88 + .head7
	mov eax, 7
	cmp rax, qword [rsp+24]
	jae fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_e481df44dc88 + .head9
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+24]
	add rax, qword [rsp+16]
	mov rax, qword [rax]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	mov rax, qword [rax-8]
	shr rax, 8
	add rax, 0
	mov edx, 120
	mov rsi, qword [rsp+24]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	jmp fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_e481df44dc88 + .head10
.head9 equ $ - fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_e481df44dc88
	mov eax, 3
	cmp rax, qword [rsp+24]
	jae fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_e481df44dc88 + .head11
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	mov eax, dword [rax-4]
	add rax, 0
	mov edx, 64
	mov rsi, qword [rsp+24]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 32
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+24]
	add rdx, qword [rsp+16]
	mov edx, dword [rdx]
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rdx, qword [rsp]
	mov qword [rdx+8], 0
	jmp fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_e481df44dc88 + .head12
.head11 equ $ - fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_e481df44dc88
	mov eax, 1
	cmp rax, qword [rsp+24]
	jae fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_e481df44dc88 + .head13
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	movzx eax, word [rax-2]
	add rax, 0
	mov edx, 32
	mov rsi, qword [rsp+24]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 16
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+24]
	add rdx, qword [rsp+16]
	movzx edx, word [rdx]
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rdx, qword [rsp]
	mov qword [rdx+8], 0
	jmp fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_e481df44dc88 + .head14
.head13 equ $ - fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_e481df44dc88
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	movzx eax, byte [rax-1]
	add rax, 0
	mov edx, 16
	mov rsi, qword [rsp+24]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 8
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+24]
	add rdx, qword [rsp+16]
	movzx edx, byte [rdx]
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rdx, qword [rsp]
	mov qword [rdx+8], 0
.head14 equ $ - fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_e481df44dc88
.head12 equ $ - fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_e481df44dc88
.head10 equ $ - fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_e481df44dc88
	mov rdx, qword [rsp]
	mov qword [rdx+16], 1
	mov qword [rsp+32], 0
	jmp fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_e481df44dc88 + .head8
.head7 equ $ - fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_e481df44dc88
	mov rdx, qword [rsp]
	mov qword [rdx], 0
	mov rdx, qword [rsp]
	mov qword [rdx+8], 0
	mov rdx, qword [rsp]
	mov qword [rdx+16], 0
	mov rax, qword [rsp+24]
	mov qword [rsp+32], rax
.head8 equ $ - fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_e481df44dc88
.head2 equ $ - fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_e481df44dc88
	mov rax, qword [rsp+32]
	cmp rax, 0
	je fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_e481df44dc88 + .head15
	mov eax, 0x17f
	cmp rax, qword [rsp+32]
	jae fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_e481df44dc88 + .head17
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	lea rsi, [rsi+24]
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	mov rcx, qword [rsp+32]
	shr rcx, 7
	call fs_chacha20poly1305_poly_turns_unerased_glue_avx2_e5ac880fdfe0
	mov rax, qword [rsp+32]
	and rax, 127
	mov qword [rsp+32], rax
.head17 equ $ - fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_e481df44dc88
	mov eax, 63
	cmp rax, qword [rsp+32]
	jae fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_e481df44dc88 + .head19
.head20 equ $ - fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_e481df44dc88
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	lea rsi, [rsi+24]
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	mov r8, qword [rsp+24]
	sub r8, qword [rsp+32]
	add r8, qword [rsp+16]
	mov r8, qword [r8+56]
	mov r9d, 1
	mov rcx, qword [rsp+24]
	sub rcx, qword [rsp+32]
	add rcx, qword [rsp+16]
	mov rcx, qword [rcx+48]
	call fs_chacha20poly1305_poly_four_adx_482909cd689d
	mov rax, qword [rsp+32]
	add rax, -64
	mov qword [rsp+32], rax
	mov eax, 63
	cmp rax, qword [rsp+32]
	jb fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_e481df44dc88 + .head20
.head19 equ $ - fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_e481df44dc88
	mov eax, 15
	cmp rax, qword [rsp+32]
	jae fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_e481df44dc88 + .head21
.head22 equ $ - fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_e481df44dc88
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp]
	lea rdx, [rdx+24]
	mov r8, qword [rsp+24]
	sub r8, qword [rsp+32]
	add r8, qword [rsp+16]
	mov r8, qword [r8+8]
	mov r9d, 1
	mov rcx, qword [rsp+24]
	sub rcx, qword [rsp+32]
	add rcx, qword [rsp+16]
	mov rcx, qword [rcx]
	call fs_chacha20poly1305_poly_block_adx_1698e8fbfcc6
	mov rax, qword [rsp+32]
	add rax, -16
	mov qword [rsp+32], rax
	mov eax, 15
	cmp rax, qword [rsp+32]
	jb fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_e481df44dc88 + .head22
.head21 equ $ - fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_e481df44dc88
	mov rax, qword [rsp+32]
	cmp rax, 0
	je fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_e481df44dc88 + .head23
	mov eax, 7
	cmp rax, qword [rsp+32]
	jae fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_e481df44dc88 + .head25
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+32]
	add rax, qword [rsp+16]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	mov rax, qword [rax-8]
	shr rax, 8
	add rax, 0
	mov edx, 120
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	mov qword [rsp+56], rax
	jmp fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_e481df44dc88 + .head26
.head25 equ $ - fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_e481df44dc88
	mov eax, 3
	cmp rax, qword [rsp+32]
	jae fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_e481df44dc88 + .head27
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	mov eax, dword [rax-4]
	add rax, 0
	mov edx, 64
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 32
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	mov edx, dword [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_e481df44dc88 + .head28
.head27 equ $ - fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_e481df44dc88
	mov eax, 1
	cmp rax, qword [rsp+32]
	jae fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_e481df44dc88 + .head29
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	movzx eax, word [rax-2]
	add rax, 0
	mov edx, 32
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 16
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	movzx edx, word [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_e481df44dc88 + .head30
.head29 equ $ - fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_e481df44dc88
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	movzx eax, byte [rax-1]
	add rax, 0
	mov edx, 16
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 8
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	movzx edx, byte [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
.head30 equ $ - fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_e481df44dc88
.head28 equ $ - fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_e481df44dc88
.head26 equ $ - fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_e481df44dc88
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp]
	lea rdx, [rdx+24]
	mov r8, qword [rsp+56]
	mov r9d, 1
	mov rcx, qword [rsp+48]
	call fs_chacha20poly1305_poly_block_adx_1698e8fbfcc6
.head23 equ $ - fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_e481df44dc88
.head15 equ $ - fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_e481df44dc88
	leave
	ret
.size equ $ - fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_e481df44dc88
section .pdata
	dd fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_e481df44dc88 wrt ..imagebase
	dd fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_e481df44dc88 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_a528f3bd03c3
	align 64, int3
fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_a528f3bd03c3:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_a528f3bd03c3
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_a528f3bd03c3
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], 0
	mov rax, qword [rsp+24]
	mov qword [rsp+40], rax
	mov eax, 0x17f
	cmp rax, qword [rsp+40]
	jae fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_a528f3bd03c3 + .head1
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	lea rsi, [rsi+24]
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+16]
	mov rcx, qword [rsp+40]
	shr rcx, 7
	call fs_chacha20poly1305_poly_turns_unerased_glue_avx2_e5ac880fdfe0
	mov rax, qword [rsp+40]
	and rax, 127
	mov qword [rsp+40], rax
.head1 equ $ - fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_a528f3bd03c3
	mov eax, 63
	cmp rax, qword [rsp+40]
	jae fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_a528f3bd03c3 + .head3
.head4 equ $ - fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_a528f3bd03c3
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	lea rsi, [rsi+24]
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+16]
	mov r8, qword [rsp+24]
	sub r8, qword [rsp+40]
	add r8, qword [rsp+16]
	mov r8, qword [r8+56]
	mov r9d, 1
	mov rcx, qword [rsp+24]
	sub rcx, qword [rsp+40]
	add rcx, qword [rsp+16]
	mov rcx, qword [rcx+48]
	call fs_chacha20poly1305_poly_four_adx_482909cd689d
	mov rax, qword [rsp+40]
	add rax, -64
	mov qword [rsp+40], rax
	mov eax, 63
	cmp rax, qword [rsp+40]
	jb fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_a528f3bd03c3 + .head4
.head3 equ $ - fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_a528f3bd03c3
	mov rax, qword [rsp+40]
	cmp rax, 48
	jne fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_a528f3bd03c3 + .head5
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	lea rsi, [rsi+24]
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+16]
	mov r8, qword [rsp+24]
	mov r9d, 1
	mov rcx, qword [rsp+32]
	call fs_chacha20poly1305_poly_four_adx_482909cd689d
	jmp fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_a528f3bd03c3 + .head6
.head5 equ $ - fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_a528f3bd03c3
	mov eax, 15
	cmp rax, qword [rsp+40]
	jae fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_a528f3bd03c3 + .head7
.head8 equ $ - fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_a528f3bd03c3
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+8]
	lea rdx, [rdx+24]
	mov r8, qword [rsp+24]
	sub r8, qword [rsp+40]
	add r8, qword [rsp+16]
	mov r8, qword [r8+8]
	mov r9d, 1
	mov rcx, qword [rsp+24]
	sub rcx, qword [rsp+40]
	add rcx, qword [rsp+16]
	mov rcx, qword [rcx]
	call fs_chacha20poly1305_poly_block_adx_1698e8fbfcc6
	mov rax, qword [rsp+40]
	add rax, -16
	mov qword [rsp+40], rax
	mov eax, 15
	cmp rax, qword [rsp+40]
	jb fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_a528f3bd03c3 + .head8
.head7 equ $ - fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_a528f3bd03c3
	mov rax, qword [rsp+40]
	cmp rax, 0
	je fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_a528f3bd03c3 + .head9
	mov eax, 7
	cmp rax, qword [rsp+40]
	jae fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_a528f3bd03c3 + .head11
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+40]
	add rax, qword [rsp+16]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	mov rax, qword [rax-8]
	shr rax, 8
	add rax, 0
	mov edx, 120
	mov rsi, qword [rsp+40]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	mov qword [rsp+56], rax
	jmp fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_a528f3bd03c3 + .head12
.head11 equ $ - fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_a528f3bd03c3
	mov eax, 3
	cmp rax, qword [rsp+40]
	jae fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_a528f3bd03c3 + .head13
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	mov eax, dword [rax-4]
	add rax, 0
	mov edx, 64
	mov rsi, qword [rsp+40]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 32
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+16]
	mov edx, dword [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_a528f3bd03c3 + .head14
.head13 equ $ - fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_a528f3bd03c3
	mov eax, 1
	cmp rax, qword [rsp+40]
	jae fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_a528f3bd03c3 + .head15
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	movzx eax, word [rax-2]
	add rax, 0
	mov edx, 32
	mov rsi, qword [rsp+40]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 16
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+16]
	movzx edx, word [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_a528f3bd03c3 + .head16
.head15 equ $ - fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_a528f3bd03c3
	mov rax, qword [rsp+24]
	add rax, qword [rsp+16]
	movzx eax, byte [rax-1]
	add rax, 0
	mov edx, 16
	mov rsi, qword [rsp+40]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 8
	mov rdx, qword [rsp+24]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+16]
	movzx edx, byte [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
.head16 equ $ - fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_a528f3bd03c3
.head14 equ $ - fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_a528f3bd03c3
.head12 equ $ - fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_a528f3bd03c3
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+8]
	lea rdx, [rdx+24]
	mov r8, qword [rsp+56]
	mov r9d, 1
	mov rcx, qword [rsp+48]
	call fs_chacha20poly1305_poly_block_adx_1698e8fbfcc6
.head9 equ $ - fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_a528f3bd03c3
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+8]
	lea rdx, [rdx+24]
	mov r8, qword [rsp+24]
	mov r9d, 1
	mov rcx, qword [rsp+32]
	call fs_chacha20poly1305_poly_block_adx_1698e8fbfcc6
.head6 equ $ - fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_a528f3bd03c3
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+8]
	lea rdx, [rdx+24]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_chacha20poly1305_poly_block_adx_1698e8fbfcc6
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+8]
	lea rdx, [rdx+40]
	call fs_chacha20poly1305_poly_tag_adx_89801648fa07
	leave
	ret
.size equ $ - fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_a528f3bd03c3
section .pdata
	dd fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_a528f3bd03c3 wrt ..imagebase
	dd fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_a528f3bd03c3 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5
	align 64, int3
fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5
	sub rsp, 0x510
	and rsp, -64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], r9
	mov rax, qword [rbp+16]
	mov qword [rsp+48], rax
	mov rax, qword [rbp+24]
	mov qword [rsp+56], rax
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	mov qword [rsp+96], 0
	lea rdi, [rsp+1152]
	mov rsi, qword [rsp+48]
	call fs_chacha20poly1305_chacha_wide_copy32_avx2_62f578599006
	mov rax, qword [rsp+56]
	mov rax, qword [rax]
	mov qword [rsp+1188], rax
	mov rax, qword [rsp+56]
	mov eax, dword [rax+8]
	mov dword [rsp+1196], eax
	mov dword [rsp+1184], 0
	mov rax, qword [rsp+24]
	add rax, 63
	shr rax, 6
	and rax, 15
	mov qword [rsp+80], rax
	mov rax, qword [rsp+80]
	cmp rax, 1
	jae fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5 + .head1
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_block_adx_f4be0a871093
	mov rax, qword [rsp+80]
	add rax, 0
	and rax, 0
	shl rax, 6
	mov qword [rsp+80], rax
	jmp fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5 + .head2
.head1 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5
	mov rax, qword [rsp+80]
	cmp rax, 2
	jae fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5 + .head3
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_block_adx_f4be0a871093
	mov rax, qword [rsp+80]
	add rax, -1
	and rax, 0
	shl rax, 6
	mov qword [rsp+80], rax
	jmp fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5 + .head4
.head3 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5
	mov rax, qword [rsp+80]
	cmp rax, 4
	jae fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5 + .head5
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_rows4_avx2_303ad30cebab
	mov rax, qword [rsp+80]
	add rax, 0
	and rax, 3
	shl rax, 6
	mov qword [rsp+80], rax
	jmp fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5 + .head6
.head5 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5
	mov rax, qword [rsp+80]
	cmp rax, 8
	jae fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5 + .head7
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_loop8_stream_glue_avx2_e6cb806c2756
	mov rax, qword [rsp+80]
	add rax, 0
	and rax, 7
	shl rax, 6
	mov qword [rsp+80], rax
	jmp fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5 + .head8
.head7 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5
	mov rax, qword [rsp+80]
	cmp rax, 9
	jae fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5 + .head9
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_block_adx_f4be0a871093
	mov rax, qword [rsp+80]
	add rax, -8
	and rax, 0
	shl rax, 6
	mov qword [rsp+80], rax
	jmp fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5 + .head10
.head9 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_loop16_stream_glue_avx2_aa8d0393f748
	mov rax, qword [rsp+80]
	add rax, 0
	and rax, 15
	shl rax, 6
	mov qword [rsp+80], rax
.head10 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5
.head8 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5
.head6 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5
.head4 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5
.head2 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5
	lea rdi, [rsp+1216]
	lea rsi, [rsp+128]
	mov rdx, qword [rsp+32]
	mov rcx, qword [rsp+40]
	call fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_e481df44dc88
	mov rax, qword [rsp+80]
	cmp rax, 0
	je fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5 + .head11
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+80]
	jae fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5 + .head13
	mov rax, qword [rsp+24]
	mov qword [rsp+80], rax
.head13 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	mov rdx, qword [rsp+80]
	lea rcx, [rsp+192]
	call fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
.head11 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5
	mov rax, qword [rsp+80]
	cmp rax, qword [rsp+24]
	jae fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5 + .head15
	mov qword [rsp+64], 64
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+80]
	mov qword [rsp+88], rax
	mov rax, qword [rsp+88]
	cmp rax, 0
	je fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5 + .head17
.head18 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5
	mov rax, qword [rsp+64]
	add rax, qword [rsp+80]
	shr rax, 6
	mov dword [rsp+1184], eax
	mov rax, qword [rsp+88]
	cmp rax, 65
	jae fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5 + .head19
	mov rax, qword [rsp+88]
	cmp rax, 64
	jae fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5 + .head21
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_block_adx_f4be0a871093
	mov rax, qword [rsp+88]
	mov qword [rsp+96], rax
	mov qword [rsp+88], 0
	jmp fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5 + .head22
.head21 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_block_adx_f4be0a871093
	mov rdi, qword [rsp+80]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+80]
	add rsi, qword [rsp+16]
	lea rdx, [rsp+128]
	call fs_chacha20poly1305_chacha_wide_xor64_avx2_773b7731ea98
	mov rax, qword [rsp+88]
	add rax, -64
	mov qword [rsp+88], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+88]
	mov qword [rsp+80], rax
.head22 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5
	jmp fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5 + .head20
.head19 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5
	mov rax, qword [rsp+88]
	cmp rax, 129
	jae fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5 + .head23
	mov rax, qword [rsp+88]
	cmp rax, 64
	jae fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5 + .head25
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_rows1_avx2_3b9601b9678b
	mov rax, qword [rsp+88]
	mov qword [rsp+96], rax
	mov qword [rsp+88], 0
	jmp fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5 + .head26
.head25 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_rows1_avx2_3b9601b9678b
	mov rdi, qword [rsp+80]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+80]
	add rsi, qword [rsp+16]
	lea rdx, [rsp+128]
	call fs_chacha20poly1305_chacha_wide_xor64_avx2_773b7731ea98
	mov rax, qword [rsp+88]
	add rax, -64
	mov qword [rsp+88], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+88]
	mov qword [rsp+80], rax
.head26 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5
	jmp fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5 + .head24
.head23 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5
	mov rax, qword [rsp+88]
	cmp rax, 0x101
	jae fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5 + .head27
	mov rax, qword [rsp+88]
	cmp rax, 0x100
	jae fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5 + .head29
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_rows4_avx2_303ad30cebab
	mov rax, qword [rsp+88]
	mov qword [rsp+96], rax
	mov qword [rsp+88], 0
	jmp fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5 + .head30
.head29 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_rows4_avx2_303ad30cebab
	mov rdi, qword [rsp+80]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+80]
	add rsi, qword [rsp+16]
	lea rdx, [rsp+128]
	call fs_chacha20poly1305_chacha_wide_xor256_avx2_52aa2c6af3a4
	mov rax, qword [rsp+88]
	add rax, -0x100
	mov qword [rsp+88], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+88]
	mov qword [rsp+80], rax
.head30 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5
	jmp fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5 + .head28
.head27 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5
	mov rax, qword [rsp+88]
	cmp rax, 0x241
	jae fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5 + .head31
	mov rax, qword [rsp+88]
	cmp rax, 0x200
	jae fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5 + .head33
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_loop8_stream_glue_avx2_e6cb806c2756
	mov rax, qword [rsp+88]
	mov qword [rsp+96], rax
	mov qword [rsp+88], 0
	jmp fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5 + .head34
.head33 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5
	lea rdi, [rsp+1152]
	mov rsi, qword [rsp+80]
	add rsi, qword [rsp+16]
	mov rdx, qword [rsp+80]
	add rdx, qword [rsp]
	mov rcx, qword [rsp+88]
	shr rcx, 9
	call fs_chacha20poly1305_chacha_loop8_avx2_626fa8fcdd05
	mov rax, qword [rsp+88]
	and rax, 0x1ff
	mov qword [rsp+88], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+88]
	mov qword [rsp+80], rax
.head34 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5
	jmp fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5 + .head32
.head31 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5
	mov rax, qword [rsp+88]
	cmp rax, 0x400
	jae fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5 + .head35
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_loop16_stream_glue_avx2_aa8d0393f748
	mov rax, qword [rsp+88]
	mov qword [rsp+96], rax
	mov qword [rsp+88], 0
	jmp fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5 + .head36
.head35 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5
	lea rdi, [rsp+1152]
	mov rsi, qword [rsp+80]
	add rsi, qword [rsp+16]
	mov rdx, qword [rsp+80]
	add rdx, qword [rsp]
	mov rcx, qword [rsp+88]
	shr rcx, 10
	call fs_chacha20poly1305_chacha_loop16_avx2_667701481a86
	mov rax, qword [rsp+88]
	and rax, 0x3ff
	mov qword [rsp+88], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+88]
	mov qword [rsp+80], rax
.head36 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5
.head32 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5
.head28 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5
.head24 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5
.head20 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5
	mov rax, qword [rsp+88]
	cmp rax, 0
	jne fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5 + .head18
.head17 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5
	mov rax, qword [rsp+96]
	cmp rax, 0
	je fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5 + .head37
	mov rdi, qword [rsp+80]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+80]
	add rsi, qword [rsp+16]
	mov rdx, qword [rsp+96]
	lea rcx, [rsp+128]
	call fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
.head37 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5
.head15 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5
	mov rdi, qword [rsp+8]
	lea rsi, [rsp+1216]
	mov rdx, qword [rsp]
	mov r8, qword [rsp+40]
	mov rcx, qword [rsp+24]
	call fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_a528f3bd03c3
	lea rsp, [rbp-2752]
	and rsp, -32
	vpxor xmm0, xmm0, xmm0
	vmovdqu oword [rbp-16], xmm0
	vmovdqu yword [rsp+2720], ymm0
	vmovdqu yword [rsp+2688], ymm0
	vmovdqu yword [rsp+2656], ymm0
	vmovdqu yword [rsp+2624], ymm0
	vmovdqu yword [rsp+2592], ymm0
	vmovdqu yword [rsp+2560], ymm0
	mov ecx, 0xa00
.head0 equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5
	sub rcx, 0x100
	vmovdqu yword [rsp+rcx*1+224], ymm0
	vmovdqu yword [rsp+rcx*1+192], ymm0
	vmovdqu yword [rsp+rcx*1+160], ymm0
	vmovdqu yword [rsp+rcx*1+128], ymm0
	vmovdqu yword [rsp+rcx*1+96], ymm0
	vmovdqu yword [rsp+rcx*1+64], ymm0
	vmovdqu yword [rsp+rcx*1+32], ymm0
	vmovdqu yword [rsp+rcx*1], ymm0
	cmp rcx, 0
	jne fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5 + .head0
	leave
	ret
.size equ $ - fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5
section .pdata
	dd fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5 wrt ..imagebase
	dd fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_9dfb51d2bb0a
	align 64, int3
fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_9dfb51d2bb0a:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_9dfb51d2bb0a
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_9dfb51d2bb0a
	sub rsp, 80
	mov qword [rsp+16], rdi
	mov qword [rsp+24], rsi
	mov qword [rsp+32], rdx
	mov qword [rsp+40], rcx
	mov qword [rsp+48], r8
	mov qword [rsp+56], r9
	mov rax, qword [rbp+16]
	mov qword [rsp+64], rax
	mov rax, qword [rbp+24]
	mov qword [rsp+72], rax
	mov rax, qword [rsp+40]
	mov rdx, 0x3fffffffc1
	cmp rax, rdx
	jae fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_9dfb51d2bb0a + .head1
	mov rax, qword [rsp+40]
	cmp rax, 193
	jae fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_9dfb51d2bb0a + .head3
	mov rax, qword [rsp+64]
	mov qword [rsp], rax
	mov rax, qword [rsp+72]
	mov qword [rsp+8], rax
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
	mov rdx, qword [rsp+32]
	mov r8, qword [rsp+48]
	mov r9, qword [rsp+56]
	mov rcx, qword [rsp+40]
	call fs_chacha20poly1305_aead_seal_4_glue_avx2_7d7008b02689
	jmp fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_9dfb51d2bb0a + .head4
.head3 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_9dfb51d2bb0a
	mov rax, qword [rsp+64]
	mov qword [rsp], rax
	mov rax, qword [rsp+72]
	mov qword [rsp+8], rax
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
	mov rdx, qword [rsp+32]
	mov r8, qword [rsp+48]
	mov r9, qword [rsp+56]
	mov rcx, qword [rsp+40]
	call fs_chacha20poly1305_aead_seal_16_glue_avx2_f19f9d8772e5
.head4 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_9dfb51d2bb0a
.head1 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_9dfb51d2bb0a
	mov rax, qword [rsp+40]
	mov rdx, 0x3fffffffc1
	cmp rax, rdx
	setb al
	movzx eax, al
	lea rsp, [rbp-96]
	and rsp, -32
	vpxor xmm0, xmm0, xmm0
	vmovdqu oword [rbp-16], xmm0
	vmovdqu yword [rsp+64], ymm0
	vmovdqu yword [rsp+32], ymm0
	vmovdqu yword [rsp], ymm0
	vzeroupper
	vpxor xmm0, xmm0, xmm0
	vpxor xmm1, xmm1, xmm1
	vpxor xmm2, xmm2, xmm2
	vpxor xmm3, xmm3, xmm3
	vpxor xmm4, xmm4, xmm4
	vpxor xmm5, xmm5, xmm5
	vpxor xmm6, xmm6, xmm6
	vpxor xmm7, xmm7, xmm7
	vpxor xmm8, xmm8, xmm8
	vpxor xmm9, xmm9, xmm9
	vpxor xmm10, xmm10, xmm10
	vpxor xmm11, xmm11, xmm11
	vpxor xmm12, xmm12, xmm12
	vpxor xmm13, xmm13, xmm13
	vpxor xmm14, xmm14, xmm14
	vpxor xmm15, xmm15, xmm15
	xor edx, edx
	xor esi, esi
	xor edi, edi
	xor r8d, r8d
	xor r9d, r9d
	xor r10d, r10d
	xor r11d, r11d
	xor ecx, ecx
	leave
	ret
.size equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_9dfb51d2bb0a
section .pdata
	dd fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_9dfb51d2bb0a wrt ..imagebase
	dd fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_9dfb51d2bb0a + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_aead_open_4_glue_avx2_b0bd7f7fdb6e
	align 64, int3
fs_chacha20poly1305_aead_open_4_glue_avx2_b0bd7f7fdb6e:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_aead_open_4_glue_avx2_b0bd7f7fdb6e
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_aead_open_4_glue_avx2_b0bd7f7fdb6e
	sub rsp, 0x210
	and rsp, -64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], r9
	mov rax, qword [rbp+16]
	mov qword [rsp+48], rax
	mov rax, qword [rbp+24]
	mov qword [rsp+56], rax
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	mov qword [rsp+96], 0
	lea rdi, [rsp+384]
	mov rsi, qword [rsp+48]
	call fs_chacha20poly1305_chacha_wide_copy32_avx2_62f578599006
	mov rax, qword [rsp+56]
	mov rax, qword [rax]
	mov qword [rsp+420], rax
	mov rax, qword [rsp+56]
	mov eax, dword [rax+8]
	mov dword [rsp+428], eax
	mov dword [rsp+416], 0
	mov rax, qword [rsp+24]
	add rax, 63
	shr rax, 6
	and rax, 15
	mov qword [rsp+80], rax
	mov rax, qword [rsp+80]
	cmp rax, 1
	jae fs_chacha20poly1305_aead_open_4_glue_avx2_b0bd7f7fdb6e + .head1
	lea rdi, [rsp+128]
	lea rsi, [rsp+384]
	call fs_chacha20poly1305_chacha_block_adx_f4be0a871093
	mov rax, qword [rsp+80]
	add rax, 0
	and rax, 0
	shl rax, 6
	mov qword [rsp+80], rax
	jmp fs_chacha20poly1305_aead_open_4_glue_avx2_b0bd7f7fdb6e + .head2
.head1 equ $ - fs_chacha20poly1305_aead_open_4_glue_avx2_b0bd7f7fdb6e
	mov rax, qword [rsp+80]
	cmp rax, 2
	jae fs_chacha20poly1305_aead_open_4_glue_avx2_b0bd7f7fdb6e + .head3
	lea rdi, [rsp+128]
	lea rsi, [rsp+384]
	call fs_chacha20poly1305_chacha_block_adx_f4be0a871093
	mov rax, qword [rsp+80]
	add rax, -1
	and rax, 0
	shl rax, 6
	mov qword [rsp+80], rax
	jmp fs_chacha20poly1305_aead_open_4_glue_avx2_b0bd7f7fdb6e + .head4
.head3 equ $ - fs_chacha20poly1305_aead_open_4_glue_avx2_b0bd7f7fdb6e
	lea rdi, [rsp+128]
	lea rsi, [rsp+384]
	call fs_chacha20poly1305_chacha_rows4_avx2_303ad30cebab
	mov rax, qword [rsp+80]
	add rax, 0
	and rax, 3
	shl rax, 6
	mov qword [rsp+80], rax
.head4 equ $ - fs_chacha20poly1305_aead_open_4_glue_avx2_b0bd7f7fdb6e
.head2 equ $ - fs_chacha20poly1305_aead_open_4_glue_avx2_b0bd7f7fdb6e
	lea rdi, [rsp+448]
	lea rsi, [rsp+128]
	mov rdx, qword [rsp+32]
	mov rcx, qword [rsp+40]
	call fs_chacha20poly1305_poly_aead_begin_glue_avx2_4c2d53cdfa99
	lea rdi, [rsp+512]
	lea rsi, [rsp+448]
	mov rdx, qword [rsp+16]
	mov r8, qword [rsp+40]
	mov rcx, qword [rsp+24]
	call fs_chacha20poly1305_poly_aead_end_glue_avx2_e02e32edee3e
	mov rax, qword [rsp+512]
	mov rdx, qword [rsp+8]
	xor rax, qword [rdx]
	mov rdx, qword [rsp+520]
	mov rsi, qword [rsp+8]
	xor rdx, qword [rsi+8]
	or rax, rdx
	cmp rax, 0
	sete al
	movzx eax, al
	mov qword [rsp+72], rax
	mov rax, qword [rsp+72]
	cmp rax, 0
	je fs_chacha20poly1305_aead_open_4_glue_avx2_b0bd7f7fdb6e + .head5
	mov rax, qword [rsp+80]
	cmp rax, 0
	je fs_chacha20poly1305_aead_open_4_glue_avx2_b0bd7f7fdb6e + .head7
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+80]
	jae fs_chacha20poly1305_aead_open_4_glue_avx2_b0bd7f7fdb6e + .head9
	mov rax, qword [rsp+24]
	mov qword [rsp+80], rax
.head9 equ $ - fs_chacha20poly1305_aead_open_4_glue_avx2_b0bd7f7fdb6e
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	mov rdx, qword [rsp+80]
	lea rcx, [rsp+192]
	call fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
.head7 equ $ - fs_chacha20poly1305_aead_open_4_glue_avx2_b0bd7f7fdb6e
	mov rax, qword [rsp+80]
	cmp rax, qword [rsp+24]
	jae fs_chacha20poly1305_aead_open_4_glue_avx2_b0bd7f7fdb6e + .head11
	mov qword [rsp+64], 64
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+80]
	mov qword [rsp+88], rax
	mov rax, qword [rsp+88]
	cmp rax, 0
	je fs_chacha20poly1305_aead_open_4_glue_avx2_b0bd7f7fdb6e + .head13
.head14 equ $ - fs_chacha20poly1305_aead_open_4_glue_avx2_b0bd7f7fdb6e
	mov rax, qword [rsp+64]
	add rax, qword [rsp+80]
	shr rax, 6
	mov dword [rsp+416], eax
	mov rax, qword [rsp+88]
	cmp rax, 65
	jae fs_chacha20poly1305_aead_open_4_glue_avx2_b0bd7f7fdb6e + .head15
	mov rax, qword [rsp+88]
	cmp rax, 64
	jae fs_chacha20poly1305_aead_open_4_glue_avx2_b0bd7f7fdb6e + .head17
	lea rdi, [rsp+128]
	lea rsi, [rsp+384]
	call fs_chacha20poly1305_chacha_block_adx_f4be0a871093
	mov rax, qword [rsp+88]
	mov qword [rsp+96], rax
	mov qword [rsp+88], 0
	jmp fs_chacha20poly1305_aead_open_4_glue_avx2_b0bd7f7fdb6e + .head18
.head17 equ $ - fs_chacha20poly1305_aead_open_4_glue_avx2_b0bd7f7fdb6e
	lea rdi, [rsp+128]
	lea rsi, [rsp+384]
	call fs_chacha20poly1305_chacha_block_adx_f4be0a871093
	mov rdi, qword [rsp+80]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+80]
	add rsi, qword [rsp+16]
	lea rdx, [rsp+128]
	call fs_chacha20poly1305_chacha_wide_xor64_avx2_773b7731ea98
	mov rax, qword [rsp+88]
	add rax, -64
	mov qword [rsp+88], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+88]
	mov qword [rsp+80], rax
.head18 equ $ - fs_chacha20poly1305_aead_open_4_glue_avx2_b0bd7f7fdb6e
	jmp fs_chacha20poly1305_aead_open_4_glue_avx2_b0bd7f7fdb6e + .head16
.head15 equ $ - fs_chacha20poly1305_aead_open_4_glue_avx2_b0bd7f7fdb6e
	mov rax, qword [rsp+88]
	cmp rax, 129
	jae fs_chacha20poly1305_aead_open_4_glue_avx2_b0bd7f7fdb6e + .head19
	mov rax, qword [rsp+88]
	cmp rax, 64
	jae fs_chacha20poly1305_aead_open_4_glue_avx2_b0bd7f7fdb6e + .head21
	lea rdi, [rsp+128]
	lea rsi, [rsp+384]
	call fs_chacha20poly1305_chacha_rows1_avx2_3b9601b9678b
	mov rax, qword [rsp+88]
	mov qword [rsp+96], rax
	mov qword [rsp+88], 0
	jmp fs_chacha20poly1305_aead_open_4_glue_avx2_b0bd7f7fdb6e + .head22
.head21 equ $ - fs_chacha20poly1305_aead_open_4_glue_avx2_b0bd7f7fdb6e
	lea rdi, [rsp+128]
	lea rsi, [rsp+384]
	call fs_chacha20poly1305_chacha_rows1_avx2_3b9601b9678b
	mov rdi, qword [rsp+80]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+80]
	add rsi, qword [rsp+16]
	lea rdx, [rsp+128]
	call fs_chacha20poly1305_chacha_wide_xor64_avx2_773b7731ea98
	mov rax, qword [rsp+88]
	add rax, -64
	mov qword [rsp+88], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+88]
	mov qword [rsp+80], rax
.head22 equ $ - fs_chacha20poly1305_aead_open_4_glue_avx2_b0bd7f7fdb6e
	jmp fs_chacha20poly1305_aead_open_4_glue_avx2_b0bd7f7fdb6e + .head20
.head19 equ $ - fs_chacha20poly1305_aead_open_4_glue_avx2_b0bd7f7fdb6e
	mov rax, qword [rsp+88]
	cmp rax, 0x100
	jae fs_chacha20poly1305_aead_open_4_glue_avx2_b0bd7f7fdb6e + .head23
	lea rdi, [rsp+128]
	lea rsi, [rsp+384]
	call fs_chacha20poly1305_chacha_rows4_avx2_303ad30cebab
	mov rax, qword [rsp+88]
	mov qword [rsp+96], rax
	mov qword [rsp+88], 0
	jmp fs_chacha20poly1305_aead_open_4_glue_avx2_b0bd7f7fdb6e + .head24
.head23 equ $ - fs_chacha20poly1305_aead_open_4_glue_avx2_b0bd7f7fdb6e
	lea rdi, [rsp+128]
	lea rsi, [rsp+384]
	call fs_chacha20poly1305_chacha_rows4_avx2_303ad30cebab
	mov rdi, qword [rsp+80]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+80]
	add rsi, qword [rsp+16]
	lea rdx, [rsp+128]
	call fs_chacha20poly1305_chacha_wide_xor256_avx2_52aa2c6af3a4
	mov rax, qword [rsp+88]
	add rax, -0x100
	mov qword [rsp+88], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+88]
	mov qword [rsp+80], rax
.head24 equ $ - fs_chacha20poly1305_aead_open_4_glue_avx2_b0bd7f7fdb6e
.head20 equ $ - fs_chacha20poly1305_aead_open_4_glue_avx2_b0bd7f7fdb6e
.head16 equ $ - fs_chacha20poly1305_aead_open_4_glue_avx2_b0bd7f7fdb6e
	mov rax, qword [rsp+88]
	cmp rax, 0
	jne fs_chacha20poly1305_aead_open_4_glue_avx2_b0bd7f7fdb6e + .head14
.head13 equ $ - fs_chacha20poly1305_aead_open_4_glue_avx2_b0bd7f7fdb6e
	mov rax, qword [rsp+96]
	cmp rax, 0
	je fs_chacha20poly1305_aead_open_4_glue_avx2_b0bd7f7fdb6e + .head25
	mov rdi, qword [rsp+80]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+80]
	add rsi, qword [rsp+16]
	mov rdx, qword [rsp+96]
	lea rcx, [rsp+128]
	call fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
.head25 equ $ - fs_chacha20poly1305_aead_open_4_glue_avx2_b0bd7f7fdb6e
.head11 equ $ - fs_chacha20poly1305_aead_open_4_glue_avx2_b0bd7f7fdb6e
.head5 equ $ - fs_chacha20poly1305_aead_open_4_glue_avx2_b0bd7f7fdb6e
	mov rax, qword [rsp+72]
	mov rdx, qword [rsp+8]
	mov byte [rdx], al
	lea rsp, [rbp-736]
	and rsp, -32
	vpxor xmm0, xmm0, xmm0
	vmovdqu oword [rbp-16], xmm0
	vmovdqu yword [rsp+704], ymm0
	vmovdqu yword [rsp+672], ymm0
	vmovdqu yword [rsp+640], ymm0
	vmovdqu yword [rsp+608], ymm0
	vmovdqu yword [rsp+576], ymm0
	vmovdqu yword [rsp+544], ymm0
	vmovdqu yword [rsp+512], ymm0
	vmovdqu yword [rsp+480], ymm0
	vmovdqu yword [rsp+448], ymm0
	vmovdqu yword [rsp+416], ymm0
	vmovdqu yword [rsp+384], ymm0
	vmovdqu yword [rsp+352], ymm0
	vmovdqu yword [rsp+320], ymm0
	vmovdqu yword [rsp+288], ymm0
	vmovdqu yword [rsp+256], ymm0
	vmovdqu yword [rsp+224], ymm0
	vmovdqu yword [rsp+192], ymm0
	vmovdqu yword [rsp+160], ymm0
	vmovdqu yword [rsp+128], ymm0
	vmovdqu yword [rsp+96], ymm0
	vmovdqu yword [rsp+64], ymm0
	vmovdqu yword [rsp+32], ymm0
	vmovdqu yword [rsp], ymm0
	leave
	ret
.size equ $ - fs_chacha20poly1305_aead_open_4_glue_avx2_b0bd7f7fdb6e
section .pdata
	dd fs_chacha20poly1305_aead_open_4_glue_avx2_b0bd7f7fdb6e wrt ..imagebase
	dd fs_chacha20poly1305_aead_open_4_glue_avx2_b0bd7f7fdb6e + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e
	align 64, int3
fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e
	sub rsp, 0x510
	and rsp, -64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], r9
	mov rax, qword [rbp+16]
	mov qword [rsp+48], rax
	mov rax, qword [rbp+24]
	mov qword [rsp+56], rax
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	mov qword [rsp+96], 0
	lea rdi, [rsp+1152]
	mov rsi, qword [rsp+48]
	call fs_chacha20poly1305_chacha_wide_copy32_avx2_62f578599006
	mov rax, qword [rsp+56]
	mov rax, qword [rax]
	mov qword [rsp+1188], rax
	mov rax, qword [rsp+56]
	mov eax, dword [rax+8]
	mov dword [rsp+1196], eax
	mov dword [rsp+1184], 0
	mov rax, qword [rsp+24]
	add rax, 63
	shr rax, 6
	and rax, 15
	mov qword [rsp+80], rax
	mov rax, qword [rsp+80]
	cmp rax, 1
	jae fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e + .head1
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_block_adx_f4be0a871093
	mov rax, qword [rsp+80]
	add rax, 0
	and rax, 0
	shl rax, 6
	mov qword [rsp+80], rax
	jmp fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e + .head2
.head1 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e
	mov rax, qword [rsp+80]
	cmp rax, 2
	jae fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e + .head3
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_block_adx_f4be0a871093
	mov rax, qword [rsp+80]
	add rax, -1
	and rax, 0
	shl rax, 6
	mov qword [rsp+80], rax
	jmp fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e + .head4
.head3 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e
	mov rax, qword [rsp+80]
	cmp rax, 4
	jae fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e + .head5
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_rows4_avx2_303ad30cebab
	mov rax, qword [rsp+80]
	add rax, 0
	and rax, 3
	shl rax, 6
	mov qword [rsp+80], rax
	jmp fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e + .head6
.head5 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e
	mov rax, qword [rsp+80]
	cmp rax, 8
	jae fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e + .head7
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_loop8_stream_glue_avx2_e6cb806c2756
	mov rax, qword [rsp+80]
	add rax, 0
	and rax, 7
	shl rax, 6
	mov qword [rsp+80], rax
	jmp fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e + .head8
.head7 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e
	mov rax, qword [rsp+80]
	cmp rax, 9
	jae fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e + .head9
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_block_adx_f4be0a871093
	mov rax, qword [rsp+80]
	add rax, -8
	and rax, 0
	shl rax, 6
	mov qword [rsp+80], rax
	jmp fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e + .head10
.head9 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_loop16_stream_glue_avx2_aa8d0393f748
	mov rax, qword [rsp+80]
	add rax, 0
	and rax, 15
	shl rax, 6
	mov qword [rsp+80], rax
.head10 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e
.head8 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e
.head6 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e
.head4 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e
.head2 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e
	lea rdi, [rsp+1216]
	lea rsi, [rsp+128]
	mov rdx, qword [rsp+32]
	mov rcx, qword [rsp+40]
	call fs_chacha20poly1305_poly_aead_begin_unerased_glue_avx2_e481df44dc88
	lea rdi, [rsp+1280]
	lea rsi, [rsp+1216]
	mov rdx, qword [rsp+16]
	mov r8, qword [rsp+40]
	mov rcx, qword [rsp+24]
	call fs_chacha20poly1305_poly_aead_end_unerased_glue_avx2_a528f3bd03c3
	mov rax, qword [rsp+1280]
	mov rdx, qword [rsp+8]
	xor rax, qword [rdx]
	mov rdx, qword [rsp+1288]
	mov rsi, qword [rsp+8]
	xor rdx, qword [rsi+8]
	or rax, rdx
	cmp rax, 0
	sete al
	movzx eax, al
	mov qword [rsp+72], rax
	mov rax, qword [rsp+72]
	cmp rax, 0
	je fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e + .head11
	mov rax, qword [rsp+80]
	cmp rax, 0
	je fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e + .head13
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+80]
	jae fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e + .head15
	mov rax, qword [rsp+24]
	mov qword [rsp+80], rax
.head15 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	mov rdx, qword [rsp+80]
	lea rcx, [rsp+192]
	call fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
.head13 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e
	mov rax, qword [rsp+80]
	cmp rax, qword [rsp+24]
	jae fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e + .head17
	mov qword [rsp+64], 64
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+80]
	mov qword [rsp+88], rax
	mov rax, qword [rsp+88]
	cmp rax, 0
	je fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e + .head19
.head20 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e
	mov rax, qword [rsp+64]
	add rax, qword [rsp+80]
	shr rax, 6
	mov dword [rsp+1184], eax
	mov rax, qword [rsp+88]
	cmp rax, 65
	jae fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e + .head21
	mov rax, qword [rsp+88]
	cmp rax, 64
	jae fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e + .head23
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_block_adx_f4be0a871093
	mov rax, qword [rsp+88]
	mov qword [rsp+96], rax
	mov qword [rsp+88], 0
	jmp fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e + .head24
.head23 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_block_adx_f4be0a871093
	mov rdi, qword [rsp+80]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+80]
	add rsi, qword [rsp+16]
	lea rdx, [rsp+128]
	call fs_chacha20poly1305_chacha_wide_xor64_avx2_773b7731ea98
	mov rax, qword [rsp+88]
	add rax, -64
	mov qword [rsp+88], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+88]
	mov qword [rsp+80], rax
.head24 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e
	jmp fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e + .head22
.head21 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e
	mov rax, qword [rsp+88]
	cmp rax, 129
	jae fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e + .head25
	mov rax, qword [rsp+88]
	cmp rax, 64
	jae fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e + .head27
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_rows1_avx2_3b9601b9678b
	mov rax, qword [rsp+88]
	mov qword [rsp+96], rax
	mov qword [rsp+88], 0
	jmp fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e + .head28
.head27 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_rows1_avx2_3b9601b9678b
	mov rdi, qword [rsp+80]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+80]
	add rsi, qword [rsp+16]
	lea rdx, [rsp+128]
	call fs_chacha20poly1305_chacha_wide_xor64_avx2_773b7731ea98
	mov rax, qword [rsp+88]
	add rax, -64
	mov qword [rsp+88], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+88]
	mov qword [rsp+80], rax
.head28 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e
	jmp fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e + .head26
.head25 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e
	mov rax, qword [rsp+88]
	cmp rax, 0x101
	jae fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e + .head29
	mov rax, qword [rsp+88]
	cmp rax, 0x100
	jae fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e + .head31
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_rows4_avx2_303ad30cebab
	mov rax, qword [rsp+88]
	mov qword [rsp+96], rax
	mov qword [rsp+88], 0
	jmp fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e + .head32
.head31 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_rows4_avx2_303ad30cebab
	mov rdi, qword [rsp+80]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+80]
	add rsi, qword [rsp+16]
	lea rdx, [rsp+128]
	call fs_chacha20poly1305_chacha_wide_xor256_avx2_52aa2c6af3a4
	mov rax, qword [rsp+88]
	add rax, -0x100
	mov qword [rsp+88], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+88]
	mov qword [rsp+80], rax
.head32 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e
	jmp fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e + .head30
.head29 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e
	mov rax, qword [rsp+88]
	cmp rax, 0x241
	jae fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e + .head33
	mov rax, qword [rsp+88]
	cmp rax, 0x200
	jae fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e + .head35
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_loop8_stream_glue_avx2_e6cb806c2756
	mov rax, qword [rsp+88]
	mov qword [rsp+96], rax
	mov qword [rsp+88], 0
	jmp fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e + .head36
.head35 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e
	lea rdi, [rsp+1152]
	mov rsi, qword [rsp+80]
	add rsi, qword [rsp+16]
	mov rdx, qword [rsp+80]
	add rdx, qword [rsp]
	mov rcx, qword [rsp+88]
	shr rcx, 9
	call fs_chacha20poly1305_chacha_loop8_avx2_626fa8fcdd05
	mov rax, qword [rsp+88]
	and rax, 0x1ff
	mov qword [rsp+88], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+88]
	mov qword [rsp+80], rax
.head36 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e
	jmp fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e + .head34
.head33 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e
	mov rax, qword [rsp+88]
	cmp rax, 0x400
	jae fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e + .head37
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_loop16_stream_glue_avx2_aa8d0393f748
	mov rax, qword [rsp+88]
	mov qword [rsp+96], rax
	mov qword [rsp+88], 0
	jmp fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e + .head38
.head37 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e
	lea rdi, [rsp+1152]
	mov rsi, qword [rsp+80]
	add rsi, qword [rsp+16]
	mov rdx, qword [rsp+80]
	add rdx, qword [rsp]
	mov rcx, qword [rsp+88]
	shr rcx, 10
	call fs_chacha20poly1305_chacha_loop16_avx2_667701481a86
	mov rax, qword [rsp+88]
	and rax, 0x3ff
	mov qword [rsp+88], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+88]
	mov qword [rsp+80], rax
.head38 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e
.head34 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e
.head30 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e
.head26 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e
.head22 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e
	mov rax, qword [rsp+88]
	cmp rax, 0
	jne fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e + .head20
.head19 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e
	mov rax, qword [rsp+96]
	cmp rax, 0
	je fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e + .head39
	mov rdi, qword [rsp+80]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+80]
	add rsi, qword [rsp+16]
	mov rdx, qword [rsp+96]
	lea rcx, [rsp+128]
	call fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
.head39 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e
.head17 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e
.head11 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e
	mov rax, qword [rsp+72]
	mov rdx, qword [rsp+8]
	mov byte [rdx], al
	lea rsp, [rbp-2752]
	and rsp, -32
	vpxor xmm0, xmm0, xmm0
	vmovdqu oword [rbp-16], xmm0
	vmovdqu yword [rsp+2720], ymm0
	vmovdqu yword [rsp+2688], ymm0
	vmovdqu yword [rsp+2656], ymm0
	vmovdqu yword [rsp+2624], ymm0
	vmovdqu yword [rsp+2592], ymm0
	vmovdqu yword [rsp+2560], ymm0
	mov ecx, 0xa00
.head0 equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e
	sub rcx, 0x100
	vmovdqu yword [rsp+rcx*1+224], ymm0
	vmovdqu yword [rsp+rcx*1+192], ymm0
	vmovdqu yword [rsp+rcx*1+160], ymm0
	vmovdqu yword [rsp+rcx*1+128], ymm0
	vmovdqu yword [rsp+rcx*1+96], ymm0
	vmovdqu yword [rsp+rcx*1+64], ymm0
	vmovdqu yword [rsp+rcx*1+32], ymm0
	vmovdqu yword [rsp+rcx*1], ymm0
	cmp rcx, 0
	jne fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e + .head0
	leave
	ret
.size equ $ - fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e
section .pdata
	dd fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e wrt ..imagebase
	dd fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_7eddfd0ef42d
	align 64, int3
fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_7eddfd0ef42d:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_7eddfd0ef42d
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_7eddfd0ef42d
	sub rsp, 96
	mov qword [rsp+16], rdi
	mov qword [rsp+24], rsi
	mov qword [rsp+32], rdx
	mov qword [rsp+40], rcx
	mov qword [rsp+48], r8
	mov qword [rsp+56], r9
	mov rax, qword [rbp+16]
	mov qword [rsp+64], rax
	mov rax, qword [rbp+24]
	mov qword [rsp+72], rax
	mov rax, qword [rsp+40]
	mov rdx, 0x3fffffffc1
	cmp rax, rdx
	jae fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_7eddfd0ef42d + .head1
	mov rax, qword [rsp+24]
	mov rax, qword [rax]
	mov qword [rsp+80], rax
	mov rax, qword [rsp+24]
	mov rax, qword [rax+8]
	mov qword [rsp+88], rax
	mov rax, qword [rsp+40]
	cmp rax, 193
	jae fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_7eddfd0ef42d + .head3
	mov rax, qword [rsp+64]
	mov qword [rsp], rax
	mov rax, qword [rsp+72]
	mov qword [rsp+8], rax
	mov rdi, qword [rsp+16]
	lea rsi, [rsp+80]
	mov rdx, qword [rsp+32]
	mov r8, qword [rsp+48]
	mov r9, qword [rsp+56]
	mov rcx, qword [rsp+40]
	call fs_chacha20poly1305_aead_open_4_glue_avx2_b0bd7f7fdb6e
	jmp fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_7eddfd0ef42d + .head4
.head3 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_7eddfd0ef42d
	mov rax, qword [rsp+64]
	mov qword [rsp], rax
	mov rax, qword [rsp+72]
	mov qword [rsp+8], rax
	mov rdi, qword [rsp+16]
	lea rsi, [rsp+80]
	mov rdx, qword [rsp+32]
	mov r8, qword [rsp+48]
	mov r9, qword [rsp+56]
	mov rcx, qword [rsp+40]
	call fs_chacha20poly1305_aead_open_16_glue_avx2_e8afd9d5794e
.head4 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_7eddfd0ef42d
	jmp fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_7eddfd0ef42d + .head2
.head1 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_7eddfd0ef42d
	mov byte [rsp+80], 0
.head2 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_7eddfd0ef42d
	movzx eax, byte [rsp+80]
	lea rsp, [rbp-128]
	and rsp, -32
	vpxor xmm0, xmm0, xmm0
	vmovdqu oword [rbp-16], xmm0
	vmovdqu yword [rsp+96], ymm0
	vmovdqu yword [rsp+64], ymm0
	vmovdqu yword [rsp+32], ymm0
	vmovdqu yword [rsp], ymm0
	vzeroupper
	vpxor xmm0, xmm0, xmm0
	vpxor xmm1, xmm1, xmm1
	vpxor xmm2, xmm2, xmm2
	vpxor xmm3, xmm3, xmm3
	vpxor xmm4, xmm4, xmm4
	vpxor xmm5, xmm5, xmm5
	vpxor xmm6, xmm6, xmm6
	vpxor xmm7, xmm7, xmm7
	vpxor xmm8, xmm8, xmm8
	vpxor xmm9, xmm9, xmm9
	vpxor xmm10, xmm10, xmm10
	vpxor xmm11, xmm11, xmm11
	vpxor xmm12, xmm12, xmm12
	vpxor xmm13, xmm13, xmm13
	vpxor xmm14, xmm14, xmm14
	vpxor xmm15, xmm15, xmm15
	xor edx, edx
	xor esi, esi
	xor edi, edi
	xor r8d, r8d
	xor r9d, r9d
	xor r10d, r10d
	xor r11d, r11d
	xor ecx, ecx
	leave
	ret
.size equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_7eddfd0ef42d
section .pdata
	dd fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_7eddfd0ef42d wrt ..imagebase
	dd fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_7eddfd0ef42d + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha_message_4_glue_avx2_12f5e14ea71a
	align 64, int3
fs_chacha20poly1305_chacha_message_4_glue_avx2_12f5e14ea71a:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha_message_4_glue_avx2_12f5e14ea71a
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_chacha_message_4_glue_avx2_12f5e14ea71a
	sub rsp, 0x1b0
	and rsp, -64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], r9
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	lea rdi, [rsp+384]
	mov rsi, qword [rsp+24]
	call fs_chacha20poly1305_chacha_wide_copy32_avx2_62f578599006
	mov rax, qword [rsp+32]
	mov rax, qword [rax]
	mov qword [rsp+420], rax
	mov rax, qword [rsp+32]
	mov eax, dword [rax+8]
	mov dword [rsp+428], eax
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+48]
	mov qword [rsp+56], rax
	mov rax, qword [rsp+56]
	cmp rax, 0
	je fs_chacha20poly1305_chacha_message_4_glue_avx2_12f5e14ea71a + .head1
.head2 equ $ - fs_chacha20poly1305_chacha_message_4_glue_avx2_12f5e14ea71a
	mov rax, qword [rsp+40]
	add rax, qword [rsp+48]
	shr rax, 6
	mov dword [rsp+416], eax
	mov rax, qword [rsp+56]
	cmp rax, 65
	jae fs_chacha20poly1305_chacha_message_4_glue_avx2_12f5e14ea71a + .head3
	mov rax, qword [rsp+56]
	cmp rax, 64
	jae fs_chacha20poly1305_chacha_message_4_glue_avx2_12f5e14ea71a + .head5
	lea rdi, [rsp+128]
	lea rsi, [rsp+384]
	call fs_chacha20poly1305_chacha_block_adx_f4be0a871093
	mov rax, qword [rsp+56]
	mov qword [rsp+64], rax
	mov qword [rsp+56], 0
	jmp fs_chacha20poly1305_chacha_message_4_glue_avx2_12f5e14ea71a + .head6
.head5 equ $ - fs_chacha20poly1305_chacha_message_4_glue_avx2_12f5e14ea71a
	lea rdi, [rsp+128]
	lea rsi, [rsp+384]
	call fs_chacha20poly1305_chacha_block_adx_f4be0a871093
	mov rdi, qword [rsp+48]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+48]
	add rsi, qword [rsp+8]
	lea rdx, [rsp+128]
	call fs_chacha20poly1305_chacha_wide_xor64_avx2_773b7731ea98
	mov rax, qword [rsp+56]
	add rax, -64
	mov qword [rsp+56], rax
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+56]
	mov qword [rsp+48], rax
.head6 equ $ - fs_chacha20poly1305_chacha_message_4_glue_avx2_12f5e14ea71a
	jmp fs_chacha20poly1305_chacha_message_4_glue_avx2_12f5e14ea71a + .head4
.head3 equ $ - fs_chacha20poly1305_chacha_message_4_glue_avx2_12f5e14ea71a
	mov rax, qword [rsp+56]
	cmp rax, 129
	jae fs_chacha20poly1305_chacha_message_4_glue_avx2_12f5e14ea71a + .head7
	mov rax, qword [rsp+56]
	cmp rax, 128
	jae fs_chacha20poly1305_chacha_message_4_glue_avx2_12f5e14ea71a + .head9
	lea rdi, [rsp+128]
	lea rsi, [rsp+384]
	call fs_chacha20poly1305_chacha_rows2_avx2_a23e041baef5
	mov rax, qword [rsp+56]
	mov qword [rsp+64], rax
	mov qword [rsp+56], 0
	jmp fs_chacha20poly1305_chacha_message_4_glue_avx2_12f5e14ea71a + .head10
.head9 equ $ - fs_chacha20poly1305_chacha_message_4_glue_avx2_12f5e14ea71a
	lea rdi, [rsp+128]
	lea rsi, [rsp+384]
	call fs_chacha20poly1305_chacha_rows2_avx2_a23e041baef5
	mov rdi, qword [rsp+48]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+48]
	add rsi, qword [rsp+8]
	lea rdx, [rsp+128]
	call fs_chacha20poly1305_chacha_wide_xor128_avx2_262d996c0c6c
	mov rax, qword [rsp+56]
	add rax, -128
	mov qword [rsp+56], rax
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+56]
	mov qword [rsp+48], rax
.head10 equ $ - fs_chacha20poly1305_chacha_message_4_glue_avx2_12f5e14ea71a
	jmp fs_chacha20poly1305_chacha_message_4_glue_avx2_12f5e14ea71a + .head8
.head7 equ $ - fs_chacha20poly1305_chacha_message_4_glue_avx2_12f5e14ea71a
	mov rax, qword [rsp+56]
	cmp rax, 0x100
	jae fs_chacha20poly1305_chacha_message_4_glue_avx2_12f5e14ea71a + .head11
	lea rdi, [rsp+128]
	lea rsi, [rsp+384]
	call fs_chacha20poly1305_chacha_rows4_avx2_303ad30cebab
	mov rax, qword [rsp+56]
	mov qword [rsp+64], rax
	mov qword [rsp+56], 0
	jmp fs_chacha20poly1305_chacha_message_4_glue_avx2_12f5e14ea71a + .head12
.head11 equ $ - fs_chacha20poly1305_chacha_message_4_glue_avx2_12f5e14ea71a
	lea rdi, [rsp+128]
	lea rsi, [rsp+384]
	call fs_chacha20poly1305_chacha_rows4_avx2_303ad30cebab
	mov rdi, qword [rsp+48]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+48]
	add rsi, qword [rsp+8]
	lea rdx, [rsp+128]
	call fs_chacha20poly1305_chacha_wide_xor256_avx2_52aa2c6af3a4
	mov rax, qword [rsp+56]
	add rax, -0x100
	mov qword [rsp+56], rax
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+56]
	mov qword [rsp+48], rax
.head12 equ $ - fs_chacha20poly1305_chacha_message_4_glue_avx2_12f5e14ea71a
.head8 equ $ - fs_chacha20poly1305_chacha_message_4_glue_avx2_12f5e14ea71a
.head4 equ $ - fs_chacha20poly1305_chacha_message_4_glue_avx2_12f5e14ea71a
	mov rax, qword [rsp+56]
	cmp rax, 0
	jne fs_chacha20poly1305_chacha_message_4_glue_avx2_12f5e14ea71a + .head2
.head1 equ $ - fs_chacha20poly1305_chacha_message_4_glue_avx2_12f5e14ea71a
	mov rax, qword [rsp+64]
	cmp rax, 0
	je fs_chacha20poly1305_chacha_message_4_glue_avx2_12f5e14ea71a + .head13
	mov rdi, qword [rsp+48]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+48]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+64]
	lea rcx, [rsp+128]
	call fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
.head13 equ $ - fs_chacha20poly1305_chacha_message_4_glue_avx2_12f5e14ea71a
	lea rsp, [rbp-576]
	and rsp, -32
	vpxor xmm0, xmm0, xmm0
	vmovdqu oword [rbp-16], xmm0
	vmovdqu yword [rsp+544], ymm0
	vmovdqu yword [rsp+512], ymm0
	vmovdqu yword [rsp+480], ymm0
	vmovdqu yword [rsp+448], ymm0
	vmovdqu yword [rsp+416], ymm0
	vmovdqu yword [rsp+384], ymm0
	vmovdqu yword [rsp+352], ymm0
	vmovdqu yword [rsp+320], ymm0
	vmovdqu yword [rsp+288], ymm0
	vmovdqu yword [rsp+256], ymm0
	vmovdqu yword [rsp+224], ymm0
	vmovdqu yword [rsp+192], ymm0
	vmovdqu yword [rsp+160], ymm0
	vmovdqu yword [rsp+128], ymm0
	vmovdqu yword [rsp+96], ymm0
	vmovdqu yword [rsp+64], ymm0
	vmovdqu yword [rsp+32], ymm0
	vmovdqu yword [rsp], ymm0
	leave
	ret
.size equ $ - fs_chacha20poly1305_chacha_message_4_glue_avx2_12f5e14ea71a
section .pdata
	dd fs_chacha20poly1305_chacha_message_4_glue_avx2_12f5e14ea71a wrt ..imagebase
	dd fs_chacha20poly1305_chacha_message_4_glue_avx2_12f5e14ea71a + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha_message_8_glue_avx2_c4c4f3812fd3
	align 64, int3
fs_chacha20poly1305_chacha_message_8_glue_avx2_c4c4f3812fd3:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha_message_8_glue_avx2_c4c4f3812fd3
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_chacha_message_8_glue_avx2_c4c4f3812fd3
	sub rsp, 0x2b0
	and rsp, -64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], r9
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	lea rdi, [rsp+640]
	mov rsi, qword [rsp+24]
	call fs_chacha20poly1305_chacha_wide_copy32_avx2_62f578599006
	mov rax, qword [rsp+32]
	mov rax, qword [rax]
	mov qword [rsp+676], rax
	mov rax, qword [rsp+32]
	mov eax, dword [rax+8]
	mov dword [rsp+684], eax
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+48]
	mov qword [rsp+56], rax
	mov rax, qword [rsp+56]
	cmp rax, 0
	je fs_chacha20poly1305_chacha_message_8_glue_avx2_c4c4f3812fd3 + .head1
.head2 equ $ - fs_chacha20poly1305_chacha_message_8_glue_avx2_c4c4f3812fd3
	mov rax, qword [rsp+40]
	add rax, qword [rsp+48]
	shr rax, 6
	mov dword [rsp+672], eax
	mov rax, qword [rsp+56]
	cmp rax, 65
	jae fs_chacha20poly1305_chacha_message_8_glue_avx2_c4c4f3812fd3 + .head3
	mov rax, qword [rsp+56]
	cmp rax, 64
	jae fs_chacha20poly1305_chacha_message_8_glue_avx2_c4c4f3812fd3 + .head5
	lea rdi, [rsp+128]
	lea rsi, [rsp+640]
	call fs_chacha20poly1305_chacha_block_adx_f4be0a871093
	mov rax, qword [rsp+56]
	mov qword [rsp+64], rax
	mov qword [rsp+56], 0
	jmp fs_chacha20poly1305_chacha_message_8_glue_avx2_c4c4f3812fd3 + .head6
.head5 equ $ - fs_chacha20poly1305_chacha_message_8_glue_avx2_c4c4f3812fd3
	lea rdi, [rsp+128]
	lea rsi, [rsp+640]
	call fs_chacha20poly1305_chacha_block_adx_f4be0a871093
	mov rdi, qword [rsp+48]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+48]
	add rsi, qword [rsp+8]
	lea rdx, [rsp+128]
	call fs_chacha20poly1305_chacha_wide_xor64_avx2_773b7731ea98
	mov rax, qword [rsp+56]
	add rax, -64
	mov qword [rsp+56], rax
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+56]
	mov qword [rsp+48], rax
.head6 equ $ - fs_chacha20poly1305_chacha_message_8_glue_avx2_c4c4f3812fd3
	jmp fs_chacha20poly1305_chacha_message_8_glue_avx2_c4c4f3812fd3 + .head4
.head3 equ $ - fs_chacha20poly1305_chacha_message_8_glue_avx2_c4c4f3812fd3
	mov rax, qword [rsp+56]
	cmp rax, 129
	jae fs_chacha20poly1305_chacha_message_8_glue_avx2_c4c4f3812fd3 + .head7
	mov rax, qword [rsp+56]
	cmp rax, 128
	jae fs_chacha20poly1305_chacha_message_8_glue_avx2_c4c4f3812fd3 + .head9
	lea rdi, [rsp+128]
	lea rsi, [rsp+640]
	call fs_chacha20poly1305_chacha_rows2_avx2_a23e041baef5
	mov rax, qword [rsp+56]
	mov qword [rsp+64], rax
	mov qword [rsp+56], 0
	jmp fs_chacha20poly1305_chacha_message_8_glue_avx2_c4c4f3812fd3 + .head10
.head9 equ $ - fs_chacha20poly1305_chacha_message_8_glue_avx2_c4c4f3812fd3
	lea rdi, [rsp+128]
	lea rsi, [rsp+640]
	call fs_chacha20poly1305_chacha_rows2_avx2_a23e041baef5
	mov rdi, qword [rsp+48]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+48]
	add rsi, qword [rsp+8]
	lea rdx, [rsp+128]
	call fs_chacha20poly1305_chacha_wide_xor128_avx2_262d996c0c6c
	mov rax, qword [rsp+56]
	add rax, -128
	mov qword [rsp+56], rax
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+56]
	mov qword [rsp+48], rax
.head10 equ $ - fs_chacha20poly1305_chacha_message_8_glue_avx2_c4c4f3812fd3
	jmp fs_chacha20poly1305_chacha_message_8_glue_avx2_c4c4f3812fd3 + .head8
.head7 equ $ - fs_chacha20poly1305_chacha_message_8_glue_avx2_c4c4f3812fd3
	mov rax, qword [rsp+56]
	cmp rax, 0x101
	jae fs_chacha20poly1305_chacha_message_8_glue_avx2_c4c4f3812fd3 + .head11
	mov rax, qword [rsp+56]
	cmp rax, 0x100
	jae fs_chacha20poly1305_chacha_message_8_glue_avx2_c4c4f3812fd3 + .head13
	lea rdi, [rsp+128]
	lea rsi, [rsp+640]
	call fs_chacha20poly1305_chacha_rows4_avx2_303ad30cebab
	mov rax, qword [rsp+56]
	mov qword [rsp+64], rax
	mov qword [rsp+56], 0
	jmp fs_chacha20poly1305_chacha_message_8_glue_avx2_c4c4f3812fd3 + .head14
.head13 equ $ - fs_chacha20poly1305_chacha_message_8_glue_avx2_c4c4f3812fd3
	lea rdi, [rsp+128]
	lea rsi, [rsp+640]
	call fs_chacha20poly1305_chacha_rows4_avx2_303ad30cebab
	mov rdi, qword [rsp+48]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+48]
	add rsi, qword [rsp+8]
	lea rdx, [rsp+128]
	call fs_chacha20poly1305_chacha_wide_xor256_avx2_52aa2c6af3a4
	mov rax, qword [rsp+56]
	add rax, -0x100
	mov qword [rsp+56], rax
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+56]
	mov qword [rsp+48], rax
.head14 equ $ - fs_chacha20poly1305_chacha_message_8_glue_avx2_c4c4f3812fd3
	jmp fs_chacha20poly1305_chacha_message_8_glue_avx2_c4c4f3812fd3 + .head12
.head11 equ $ - fs_chacha20poly1305_chacha_message_8_glue_avx2_c4c4f3812fd3
	mov rax, qword [rsp+56]
	cmp rax, 0x200
	jae fs_chacha20poly1305_chacha_message_8_glue_avx2_c4c4f3812fd3 + .head15
	lea rdi, [rsp+128]
	lea rsi, [rsp+640]
	call fs_chacha20poly1305_chacha_loop8_stream_glue_avx2_e6cb806c2756
	mov rax, qword [rsp+56]
	mov qword [rsp+64], rax
	mov qword [rsp+56], 0
	jmp fs_chacha20poly1305_chacha_message_8_glue_avx2_c4c4f3812fd3 + .head16
.head15 equ $ - fs_chacha20poly1305_chacha_message_8_glue_avx2_c4c4f3812fd3
	lea rdi, [rsp+640]
	mov rsi, qword [rsp+48]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+48]
	add rdx, qword [rsp]
	mov rcx, qword [rsp+56]
	shr rcx, 9
	call fs_chacha20poly1305_chacha_loop8_avx2_626fa8fcdd05
	mov rax, qword [rsp+56]
	and rax, 0x1ff
	mov qword [rsp+56], rax
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+56]
	mov qword [rsp+48], rax
.head16 equ $ - fs_chacha20poly1305_chacha_message_8_glue_avx2_c4c4f3812fd3
.head12 equ $ - fs_chacha20poly1305_chacha_message_8_glue_avx2_c4c4f3812fd3
.head8 equ $ - fs_chacha20poly1305_chacha_message_8_glue_avx2_c4c4f3812fd3
.head4 equ $ - fs_chacha20poly1305_chacha_message_8_glue_avx2_c4c4f3812fd3
	mov rax, qword [rsp+56]
	cmp rax, 0
	jne fs_chacha20poly1305_chacha_message_8_glue_avx2_c4c4f3812fd3 + .head2
.head1 equ $ - fs_chacha20poly1305_chacha_message_8_glue_avx2_c4c4f3812fd3
	mov rax, qword [rsp+64]
	cmp rax, 0
	je fs_chacha20poly1305_chacha_message_8_glue_avx2_c4c4f3812fd3 + .head17
	mov rdi, qword [rsp+48]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+48]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+64]
	lea rcx, [rsp+128]
	call fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
.head17 equ $ - fs_chacha20poly1305_chacha_message_8_glue_avx2_c4c4f3812fd3
	lea rsp, [rbp-1056]
	and rsp, -32
	vpxor xmm0, xmm0, xmm0
	vmovdqu oword [rbp-16], xmm0
	vmovdqu yword [rsp+1024], ymm0
	mov ecx, 0x400
.head0 equ $ - fs_chacha20poly1305_chacha_message_8_glue_avx2_c4c4f3812fd3
	sub rcx, 0x100
	vmovdqu yword [rsp+rcx*1+224], ymm0
	vmovdqu yword [rsp+rcx*1+192], ymm0
	vmovdqu yword [rsp+rcx*1+160], ymm0
	vmovdqu yword [rsp+rcx*1+128], ymm0
	vmovdqu yword [rsp+rcx*1+96], ymm0
	vmovdqu yword [rsp+rcx*1+64], ymm0
	vmovdqu yword [rsp+rcx*1+32], ymm0
	vmovdqu yword [rsp+rcx*1], ymm0
	cmp rcx, 0
	jne fs_chacha20poly1305_chacha_message_8_glue_avx2_c4c4f3812fd3 + .head0
	leave
	ret
.size equ $ - fs_chacha20poly1305_chacha_message_8_glue_avx2_c4c4f3812fd3
section .pdata
	dd fs_chacha20poly1305_chacha_message_8_glue_avx2_c4c4f3812fd3 wrt ..imagebase
	dd fs_chacha20poly1305_chacha_message_8_glue_avx2_c4c4f3812fd3 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha_message_16_glue_avx2_c52bbe31aae6
	align 64, int3
fs_chacha20poly1305_chacha_message_16_glue_avx2_c52bbe31aae6:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha_message_16_glue_avx2_c52bbe31aae6
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_chacha_message_16_glue_avx2_c52bbe31aae6
	sub rsp, 0x4b0
	and rsp, -64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], r9
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	lea rdi, [rsp+1152]
	mov rsi, qword [rsp+24]
	call fs_chacha20poly1305_chacha_wide_copy32_avx2_62f578599006
	mov rax, qword [rsp+32]
	mov rax, qword [rax]
	mov qword [rsp+1188], rax
	mov rax, qword [rsp+32]
	mov eax, dword [rax+8]
	mov dword [rsp+1196], eax
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+48]
	mov qword [rsp+56], rax
	mov rax, qword [rsp+56]
	cmp rax, 0
	je fs_chacha20poly1305_chacha_message_16_glue_avx2_c52bbe31aae6 + .head1
.head2 equ $ - fs_chacha20poly1305_chacha_message_16_glue_avx2_c52bbe31aae6
	mov rax, qword [rsp+40]
	add rax, qword [rsp+48]
	shr rax, 6
	mov dword [rsp+1184], eax
	mov rax, qword [rsp+56]
	cmp rax, 65
	jae fs_chacha20poly1305_chacha_message_16_glue_avx2_c52bbe31aae6 + .head3
	mov rax, qword [rsp+56]
	cmp rax, 64
	jae fs_chacha20poly1305_chacha_message_16_glue_avx2_c52bbe31aae6 + .head5
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_block_adx_f4be0a871093
	mov rax, qword [rsp+56]
	mov qword [rsp+64], rax
	mov qword [rsp+56], 0
	jmp fs_chacha20poly1305_chacha_message_16_glue_avx2_c52bbe31aae6 + .head6
.head5 equ $ - fs_chacha20poly1305_chacha_message_16_glue_avx2_c52bbe31aae6
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_block_adx_f4be0a871093
	mov rdi, qword [rsp+48]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+48]
	add rsi, qword [rsp+8]
	lea rdx, [rsp+128]
	call fs_chacha20poly1305_chacha_wide_xor64_avx2_773b7731ea98
	mov rax, qword [rsp+56]
	add rax, -64
	mov qword [rsp+56], rax
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+56]
	mov qword [rsp+48], rax
.head6 equ $ - fs_chacha20poly1305_chacha_message_16_glue_avx2_c52bbe31aae6
	jmp fs_chacha20poly1305_chacha_message_16_glue_avx2_c52bbe31aae6 + .head4
.head3 equ $ - fs_chacha20poly1305_chacha_message_16_glue_avx2_c52bbe31aae6
	mov rax, qword [rsp+56]
	cmp rax, 129
	jae fs_chacha20poly1305_chacha_message_16_glue_avx2_c52bbe31aae6 + .head7
	mov rax, qword [rsp+56]
	cmp rax, 128
	jae fs_chacha20poly1305_chacha_message_16_glue_avx2_c52bbe31aae6 + .head9
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_rows2_avx2_a23e041baef5
	mov rax, qword [rsp+56]
	mov qword [rsp+64], rax
	mov qword [rsp+56], 0
	jmp fs_chacha20poly1305_chacha_message_16_glue_avx2_c52bbe31aae6 + .head10
.head9 equ $ - fs_chacha20poly1305_chacha_message_16_glue_avx2_c52bbe31aae6
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_rows2_avx2_a23e041baef5
	mov rdi, qword [rsp+48]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+48]
	add rsi, qword [rsp+8]
	lea rdx, [rsp+128]
	call fs_chacha20poly1305_chacha_wide_xor128_avx2_262d996c0c6c
	mov rax, qword [rsp+56]
	add rax, -128
	mov qword [rsp+56], rax
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+56]
	mov qword [rsp+48], rax
.head10 equ $ - fs_chacha20poly1305_chacha_message_16_glue_avx2_c52bbe31aae6
	jmp fs_chacha20poly1305_chacha_message_16_glue_avx2_c52bbe31aae6 + .head8
.head7 equ $ - fs_chacha20poly1305_chacha_message_16_glue_avx2_c52bbe31aae6
	mov rax, qword [rsp+56]
	cmp rax, 0x101
	jae fs_chacha20poly1305_chacha_message_16_glue_avx2_c52bbe31aae6 + .head11
	mov rax, qword [rsp+56]
	cmp rax, 0x100
	jae fs_chacha20poly1305_chacha_message_16_glue_avx2_c52bbe31aae6 + .head13
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_rows4_avx2_303ad30cebab
	mov rax, qword [rsp+56]
	mov qword [rsp+64], rax
	mov qword [rsp+56], 0
	jmp fs_chacha20poly1305_chacha_message_16_glue_avx2_c52bbe31aae6 + .head14
.head13 equ $ - fs_chacha20poly1305_chacha_message_16_glue_avx2_c52bbe31aae6
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_rows4_avx2_303ad30cebab
	mov rdi, qword [rsp+48]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+48]
	add rsi, qword [rsp+8]
	lea rdx, [rsp+128]
	call fs_chacha20poly1305_chacha_wide_xor256_avx2_52aa2c6af3a4
	mov rax, qword [rsp+56]
	add rax, -0x100
	mov qword [rsp+56], rax
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+56]
	mov qword [rsp+48], rax
.head14 equ $ - fs_chacha20poly1305_chacha_message_16_glue_avx2_c52bbe31aae6
	jmp fs_chacha20poly1305_chacha_message_16_glue_avx2_c52bbe31aae6 + .head12
.head11 equ $ - fs_chacha20poly1305_chacha_message_16_glue_avx2_c52bbe31aae6
	mov rax, qword [rsp+56]
	cmp rax, 0x241
	jae fs_chacha20poly1305_chacha_message_16_glue_avx2_c52bbe31aae6 + .head15
	mov rax, qword [rsp+56]
	cmp rax, 0x200
	jae fs_chacha20poly1305_chacha_message_16_glue_avx2_c52bbe31aae6 + .head17
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_loop8_stream_glue_avx2_e6cb806c2756
	mov rax, qword [rsp+56]
	mov qword [rsp+64], rax
	mov qword [rsp+56], 0
	jmp fs_chacha20poly1305_chacha_message_16_glue_avx2_c52bbe31aae6 + .head18
.head17 equ $ - fs_chacha20poly1305_chacha_message_16_glue_avx2_c52bbe31aae6
	lea rdi, [rsp+1152]
	mov rsi, qword [rsp+48]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+48]
	add rdx, qword [rsp]
	mov rcx, qword [rsp+56]
	shr rcx, 9
	call fs_chacha20poly1305_chacha_loop8_avx2_626fa8fcdd05
	mov rax, qword [rsp+56]
	and rax, 0x1ff
	mov qword [rsp+56], rax
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+56]
	mov qword [rsp+48], rax
.head18 equ $ - fs_chacha20poly1305_chacha_message_16_glue_avx2_c52bbe31aae6
	jmp fs_chacha20poly1305_chacha_message_16_glue_avx2_c52bbe31aae6 + .head16
.head15 equ $ - fs_chacha20poly1305_chacha_message_16_glue_avx2_c52bbe31aae6
	mov rax, qword [rsp+56]
	cmp rax, 0x400
	jae fs_chacha20poly1305_chacha_message_16_glue_avx2_c52bbe31aae6 + .head19
	lea rdi, [rsp+128]
	lea rsi, [rsp+1152]
	call fs_chacha20poly1305_chacha_loop16_stream_glue_avx2_aa8d0393f748
	mov rax, qword [rsp+56]
	mov qword [rsp+64], rax
	mov qword [rsp+56], 0
	jmp fs_chacha20poly1305_chacha_message_16_glue_avx2_c52bbe31aae6 + .head20
.head19 equ $ - fs_chacha20poly1305_chacha_message_16_glue_avx2_c52bbe31aae6
	lea rdi, [rsp+1152]
	mov rsi, qword [rsp+48]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+48]
	add rdx, qword [rsp]
	mov rcx, qword [rsp+56]
	shr rcx, 10
	call fs_chacha20poly1305_chacha_loop16_avx2_667701481a86
	mov rax, qword [rsp+56]
	and rax, 0x3ff
	mov qword [rsp+56], rax
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+56]
	mov qword [rsp+48], rax
.head20 equ $ - fs_chacha20poly1305_chacha_message_16_glue_avx2_c52bbe31aae6
.head16 equ $ - fs_chacha20poly1305_chacha_message_16_glue_avx2_c52bbe31aae6
.head12 equ $ - fs_chacha20poly1305_chacha_message_16_glue_avx2_c52bbe31aae6
.head8 equ $ - fs_chacha20poly1305_chacha_message_16_glue_avx2_c52bbe31aae6
.head4 equ $ - fs_chacha20poly1305_chacha_message_16_glue_avx2_c52bbe31aae6
	mov rax, qword [rsp+56]
	cmp rax, 0
	jne fs_chacha20poly1305_chacha_message_16_glue_avx2_c52bbe31aae6 + .head2
.head1 equ $ - fs_chacha20poly1305_chacha_message_16_glue_avx2_c52bbe31aae6
	mov rax, qword [rsp+64]
	cmp rax, 0
	je fs_chacha20poly1305_chacha_message_16_glue_avx2_c52bbe31aae6 + .head21
	mov rdi, qword [rsp+48]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+48]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+64]
	lea rcx, [rsp+128]
	call fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
.head21 equ $ - fs_chacha20poly1305_chacha_message_16_glue_avx2_c52bbe31aae6
	lea rsp, [rbp-2656]
	and rsp, -32
	vpxor xmm0, xmm0, xmm0
	vmovdqu oword [rbp-16], xmm0
	vmovdqu yword [rsp+2624], ymm0
	vmovdqu yword [rsp+2592], ymm0
	vmovdqu yword [rsp+2560], ymm0
	mov ecx, 0xa00
.head0 equ $ - fs_chacha20poly1305_chacha_message_16_glue_avx2_c52bbe31aae6
	sub rcx, 0x100
	vmovdqu yword [rsp+rcx*1+224], ymm0
	vmovdqu yword [rsp+rcx*1+192], ymm0
	vmovdqu yword [rsp+rcx*1+160], ymm0
	vmovdqu yword [rsp+rcx*1+128], ymm0
	vmovdqu yword [rsp+rcx*1+96], ymm0
	vmovdqu yword [rsp+rcx*1+64], ymm0
	vmovdqu yword [rsp+rcx*1+32], ymm0
	vmovdqu yword [rsp+rcx*1], ymm0
	cmp rcx, 0
	jne fs_chacha20poly1305_chacha_message_16_glue_avx2_c52bbe31aae6 + .head0
	leave
	ret
.size equ $ - fs_chacha20poly1305_chacha_message_16_glue_avx2_c52bbe31aae6
section .pdata
	dd fs_chacha20poly1305_chacha_message_16_glue_avx2_c52bbe31aae6 wrt ..imagebase
	dd fs_chacha20poly1305_chacha_message_16_glue_avx2_c52bbe31aae6 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha20_glue_avx2_54101668dc36
	align 64, int3
fs_chacha20poly1305_chacha20_glue_avx2_54101668dc36:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha20_glue_avx2_54101668dc36
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_chacha20_glue_avx2_54101668dc36
	sub rsp, 176
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov eax, r9d
	mov qword [rsp+40], rax
	mov qword [rsp+48], 0
	mov rax, qword [rsp+16]
	cmp rax, 65
	jae fs_chacha20poly1305_chacha20_glue_avx2_54101668dc36 + .head1
	lea rdi, [rsp+128]
	mov rsi, qword [rsp+24]
	call fs_chacha20poly1305_chacha_wide_copy32_avx2_62f578599006
	mov rax, qword [rsp+32]
	mov rax, qword [rax]
	mov qword [rsp+164], rax
	mov rax, qword [rsp+32]
	mov eax, dword [rax+8]
	mov dword [rsp+172], eax
	mov rax, qword [rsp+40]
	mov dword [rsp+160], eax
	lea rdi, [rsp+64]
	lea rsi, [rsp+128]
	call fs_chacha20poly1305_chacha_block_adx_f4be0a871093
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	lea rcx, [rsp+64]
	call fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
	jmp fs_chacha20poly1305_chacha20_glue_avx2_54101668dc36 + .head2
.head1 equ $ - fs_chacha20poly1305_chacha20_glue_avx2_54101668dc36
	mov rax, 0x100000000
	sub rax, qword [rsp+40]
	shl rax, 6
	cmp rax, qword [rsp+16]
	jae fs_chacha20poly1305_chacha20_glue_avx2_54101668dc36 + .head3
	mov qword [rsp+48], 1
	jmp fs_chacha20poly1305_chacha20_glue_avx2_54101668dc36 + .head4
.head3 equ $ - fs_chacha20poly1305_chacha20_glue_avx2_54101668dc36
	mov rax, qword [rsp+16]
	cmp rax, 0x101
	jae fs_chacha20poly1305_chacha20_glue_avx2_54101668dc36 + .head5
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	mov r8, qword [rsp+32]
	mov r9, qword [rsp+40]
	shl r9, 6
	mov rcx, qword [rsp+24]
	call fs_chacha20poly1305_chacha_message_4_glue_avx2_12f5e14ea71a
	jmp fs_chacha20poly1305_chacha20_glue_avx2_54101668dc36 + .head6
.head5 equ $ - fs_chacha20poly1305_chacha20_glue_avx2_54101668dc36
	mov rax, qword [rsp+16]
	cmp rax, 0x201
	jae fs_chacha20poly1305_chacha20_glue_avx2_54101668dc36 + .head7
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	mov r8, qword [rsp+32]
	mov r9, qword [rsp+40]
	shl r9, 6
	mov rcx, qword [rsp+24]
	call fs_chacha20poly1305_chacha_message_8_glue_avx2_c4c4f3812fd3
	jmp fs_chacha20poly1305_chacha20_glue_avx2_54101668dc36 + .head8
.head7 equ $ - fs_chacha20poly1305_chacha20_glue_avx2_54101668dc36
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	mov r8, qword [rsp+32]
	mov r9, qword [rsp+40]
	shl r9, 6
	mov rcx, qword [rsp+24]
	call fs_chacha20poly1305_chacha_message_16_glue_avx2_c52bbe31aae6
.head8 equ $ - fs_chacha20poly1305_chacha20_glue_avx2_54101668dc36
.head6 equ $ - fs_chacha20poly1305_chacha20_glue_avx2_54101668dc36
.head4 equ $ - fs_chacha20poly1305_chacha20_glue_avx2_54101668dc36
.head2 equ $ - fs_chacha20poly1305_chacha20_glue_avx2_54101668dc36
	mov rax, qword [rsp+48]
	xor rax, 1
	lea rsp, [rbp-288]
	and rsp, -32
	vpxor xmm0, xmm0, xmm0
	vmovdqu oword [rbp-16], xmm0
	vmovdqu yword [rsp+256], ymm0
	vmovdqu yword [rsp+224], ymm0
	vmovdqu yword [rsp+192], ymm0
	vmovdqu yword [rsp+160], ymm0
	vmovdqu yword [rsp+128], ymm0
	vmovdqu yword [rsp+96], ymm0
	vmovdqu yword [rsp+64], ymm0
	vmovdqu yword [rsp+32], ymm0
	vmovdqu yword [rsp], ymm0
	vzeroupper
	vpxor xmm0, xmm0, xmm0
	vpxor xmm1, xmm1, xmm1
	vpxor xmm2, xmm2, xmm2
	vpxor xmm3, xmm3, xmm3
	vpxor xmm4, xmm4, xmm4
	vpxor xmm5, xmm5, xmm5
	vpxor xmm6, xmm6, xmm6
	vpxor xmm7, xmm7, xmm7
	vpxor xmm8, xmm8, xmm8
	vpxor xmm9, xmm9, xmm9
	vpxor xmm10, xmm10, xmm10
	vpxor xmm11, xmm11, xmm11
	vpxor xmm12, xmm12, xmm12
	vpxor xmm13, xmm13, xmm13
	vpxor xmm14, xmm14, xmm14
	vpxor xmm15, xmm15, xmm15
	xor edx, edx
	xor esi, esi
	xor edi, edi
	xor r8d, r8d
	xor r9d, r9d
	xor r10d, r10d
	xor r11d, r11d
	xor ecx, ecx
	leave
	ret
.size equ $ - fs_chacha20poly1305_chacha20_glue_avx2_54101668dc36
section .pdata
	dd fs_chacha20poly1305_chacha20_glue_avx2_54101668dc36 wrt ..imagebase
	dd fs_chacha20poly1305_chacha20_glue_avx2_54101668dc36 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha_piece_8_glue_avx2_df0d835d4b7c
	align 64, int3
fs_chacha20poly1305_chacha_piece_8_glue_avx2_df0d835d4b7c:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha_piece_8_glue_avx2_df0d835d4b7c
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_chacha_piece_8_glue_avx2_df0d835d4b7c
	sub rsp, 0x270
	and rsp, -64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov eax, 0
	sub rax, qword [rsp+32]
	and rax, 63
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	cmp rax, 0
	je fs_chacha20poly1305_chacha_piece_8_glue_avx2_df0d835d4b7c + .head1
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+40]
	jae fs_chacha20poly1305_chacha_piece_8_glue_avx2_df0d835d4b7c + .head3
	mov rax, qword [rsp+24]
	mov qword [rsp+40], rax
.head3 equ $ - fs_chacha20poly1305_chacha_piece_8_glue_avx2_df0d835d4b7c
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+16]
	mov rdx, qword [rsp+40]
	mov rcx, qword [rsp+32]
	and rcx, 63
	add rcx, qword [rsp]
	lea rcx, [rcx+48]
	call fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
.head1 equ $ - fs_chacha20poly1305_chacha_piece_8_glue_avx2_df0d835d4b7c
	mov rax, qword [rsp+40]
	cmp rax, qword [rsp+24]
	jae fs_chacha20poly1305_chacha_piece_8_glue_avx2_df0d835d4b7c + .head5
	lea rdi, [rsp+576]
	mov rsi, qword [rsp]
	call fs_chacha20poly1305_chacha_wide_copy32_avx2_62f578599006
	mov rax, qword [rsp]
	mov rax, qword [rax+36]
	mov qword [rsp+612], rax
	mov rax, qword [rsp]
	mov eax, dword [rax+44]
	mov dword [rsp+620], eax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+40]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+48]
	cmp rax, 0
	je fs_chacha20poly1305_chacha_piece_8_glue_avx2_df0d835d4b7c + .head7
.head8 equ $ - fs_chacha20poly1305_chacha_piece_8_glue_avx2_df0d835d4b7c
	mov rax, qword [rsp+32]
	add rax, qword [rsp+40]
	shr rax, 6
	mov dword [rsp+608], eax
	mov rax, qword [rsp+48]
	cmp rax, 65
	jae fs_chacha20poly1305_chacha_piece_8_glue_avx2_df0d835d4b7c + .head9
	mov rax, qword [rsp+48]
	cmp rax, 64
	jae fs_chacha20poly1305_chacha_piece_8_glue_avx2_df0d835d4b7c + .head11
	lea rdi, [rsp+64]
	lea rsi, [rsp+576]
	call fs_chacha20poly1305_chacha_block_adx_f4be0a871093
	mov rax, qword [rsp+48]
	mov qword [rsp+56], rax
	mov qword [rsp+48], 0
	jmp fs_chacha20poly1305_chacha_piece_8_glue_avx2_df0d835d4b7c + .head12
.head11 equ $ - fs_chacha20poly1305_chacha_piece_8_glue_avx2_df0d835d4b7c
	lea rdi, [rsp+64]
	lea rsi, [rsp+576]
	call fs_chacha20poly1305_chacha_block_adx_f4be0a871093
	mov rdi, qword [rsp+40]
	add rdi, qword [rsp+8]
	mov rsi, qword [rsp+40]
	add rsi, qword [rsp+16]
	lea rdx, [rsp+64]
	call fs_chacha20poly1305_chacha_wide_xor64_avx2_773b7731ea98
	mov rax, qword [rsp+48]
	add rax, -64
	mov qword [rsp+48], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+48]
	mov qword [rsp+40], rax
.head12 equ $ - fs_chacha20poly1305_chacha_piece_8_glue_avx2_df0d835d4b7c
	jmp fs_chacha20poly1305_chacha_piece_8_glue_avx2_df0d835d4b7c + .head10
.head9 equ $ - fs_chacha20poly1305_chacha_piece_8_glue_avx2_df0d835d4b7c
	mov rax, qword [rsp+48]
	cmp rax, 129
	jae fs_chacha20poly1305_chacha_piece_8_glue_avx2_df0d835d4b7c + .head13
	mov rax, qword [rsp+48]
	cmp rax, 128
	jae fs_chacha20poly1305_chacha_piece_8_glue_avx2_df0d835d4b7c + .head15
	lea rdi, [rsp+64]
	lea rsi, [rsp+576]
	call fs_chacha20poly1305_chacha_rows2_avx2_a23e041baef5
	mov rax, qword [rsp+48]
	mov qword [rsp+56], rax
	mov qword [rsp+48], 0
	jmp fs_chacha20poly1305_chacha_piece_8_glue_avx2_df0d835d4b7c + .head16
.head15 equ $ - fs_chacha20poly1305_chacha_piece_8_glue_avx2_df0d835d4b7c
	lea rdi, [rsp+64]
	lea rsi, [rsp+576]
	call fs_chacha20poly1305_chacha_rows2_avx2_a23e041baef5
	mov rdi, qword [rsp+40]
	add rdi, qword [rsp+8]
	mov rsi, qword [rsp+40]
	add rsi, qword [rsp+16]
	lea rdx, [rsp+64]
	call fs_chacha20poly1305_chacha_wide_xor128_avx2_262d996c0c6c
	mov rax, qword [rsp+48]
	add rax, -128
	mov qword [rsp+48], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+48]
	mov qword [rsp+40], rax
.head16 equ $ - fs_chacha20poly1305_chacha_piece_8_glue_avx2_df0d835d4b7c
	jmp fs_chacha20poly1305_chacha_piece_8_glue_avx2_df0d835d4b7c + .head14
.head13 equ $ - fs_chacha20poly1305_chacha_piece_8_glue_avx2_df0d835d4b7c
	mov rax, qword [rsp+48]
	cmp rax, 0x101
	jae fs_chacha20poly1305_chacha_piece_8_glue_avx2_df0d835d4b7c + .head17
	mov rax, qword [rsp+48]
	cmp rax, 0x100
	jae fs_chacha20poly1305_chacha_piece_8_glue_avx2_df0d835d4b7c + .head19
	lea rdi, [rsp+64]
	lea rsi, [rsp+576]
	call fs_chacha20poly1305_chacha_rows4_avx2_303ad30cebab
	mov rax, qword [rsp+48]
	mov qword [rsp+56], rax
	mov qword [rsp+48], 0
	jmp fs_chacha20poly1305_chacha_piece_8_glue_avx2_df0d835d4b7c + .head20
.head19 equ $ - fs_chacha20poly1305_chacha_piece_8_glue_avx2_df0d835d4b7c
	lea rdi, [rsp+64]
	lea rsi, [rsp+576]
	call fs_chacha20poly1305_chacha_rows4_avx2_303ad30cebab
	mov rdi, qword [rsp+40]
	add rdi, qword [rsp+8]
	mov rsi, qword [rsp+40]
	add rsi, qword [rsp+16]
	lea rdx, [rsp+64]
	call fs_chacha20poly1305_chacha_wide_xor256_avx2_52aa2c6af3a4
	mov rax, qword [rsp+48]
	add rax, -0x100
	mov qword [rsp+48], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+48]
	mov qword [rsp+40], rax
.head20 equ $ - fs_chacha20poly1305_chacha_piece_8_glue_avx2_df0d835d4b7c
	jmp fs_chacha20poly1305_chacha_piece_8_glue_avx2_df0d835d4b7c + .head18
.head17 equ $ - fs_chacha20poly1305_chacha_piece_8_glue_avx2_df0d835d4b7c
	mov rax, qword [rsp+48]
	cmp rax, 0x200
	jae fs_chacha20poly1305_chacha_piece_8_glue_avx2_df0d835d4b7c + .head21
	lea rdi, [rsp+64]
	lea rsi, [rsp+576]
	call fs_chacha20poly1305_chacha_loop8_stream_glue_avx2_e6cb806c2756
	mov rax, qword [rsp+48]
	mov qword [rsp+56], rax
	mov qword [rsp+48], 0
	jmp fs_chacha20poly1305_chacha_piece_8_glue_avx2_df0d835d4b7c + .head22
.head21 equ $ - fs_chacha20poly1305_chacha_piece_8_glue_avx2_df0d835d4b7c
	lea rdi, [rsp+576]
	mov rsi, qword [rsp+40]
	add rsi, qword [rsp+16]
	mov rdx, qword [rsp+40]
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+48]
	shr rcx, 9
	call fs_chacha20poly1305_chacha_loop8_avx2_626fa8fcdd05
	mov rax, qword [rsp+48]
	and rax, 0x1ff
	mov qword [rsp+48], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+48]
	mov qword [rsp+40], rax
.head22 equ $ - fs_chacha20poly1305_chacha_piece_8_glue_avx2_df0d835d4b7c
.head18 equ $ - fs_chacha20poly1305_chacha_piece_8_glue_avx2_df0d835d4b7c
.head14 equ $ - fs_chacha20poly1305_chacha_piece_8_glue_avx2_df0d835d4b7c
.head10 equ $ - fs_chacha20poly1305_chacha_piece_8_glue_avx2_df0d835d4b7c
	mov rax, qword [rsp+48]
	cmp rax, 0
	jne fs_chacha20poly1305_chacha_piece_8_glue_avx2_df0d835d4b7c + .head8
.head7 equ $ - fs_chacha20poly1305_chacha_piece_8_glue_avx2_df0d835d4b7c
	mov rax, qword [rsp+56]
	cmp rax, 0
	je fs_chacha20poly1305_chacha_piece_8_glue_avx2_df0d835d4b7c + .head23
	mov rdi, qword [rsp+40]
	add rdi, qword [rsp+8]
	mov rsi, qword [rsp+40]
	add rsi, qword [rsp+16]
	mov rdx, qword [rsp+56]
	lea rcx, [rsp+64]
	call fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
.head23 equ $ - fs_chacha20poly1305_chacha_piece_8_glue_avx2_df0d835d4b7c
	mov rax, qword [rsp+56]
	and rax, 63
	cmp rax, 0
	je fs_chacha20poly1305_chacha_piece_8_glue_avx2_df0d835d4b7c + .head25
	mov rax, qword [rsp+56]
	shr rax, 6
	shl rax, 6
	mov qword [rsp+40], rax
	mov rdi, qword [rsp]
	lea rdi, [rdi+48]
	mov rsi, qword [rsp+40]
	lea rsi, [rsp+rsi*1+64]
	call fs_chacha20poly1305_chacha_wide_copy32_avx2_62f578599006
	mov rdi, qword [rsp]
	lea rdi, [rdi+80]
	mov rsi, qword [rsp+40]
	lea rsi, [rsp+rsi*1+96]
	call fs_chacha20poly1305_chacha_wide_copy32_avx2_62f578599006
.head25 equ $ - fs_chacha20poly1305_chacha_piece_8_glue_avx2_df0d835d4b7c
.head5 equ $ - fs_chacha20poly1305_chacha_piece_8_glue_avx2_df0d835d4b7c
	mov rax, qword [rsp]
	mov rax, qword [rax+112]
	sub rax, qword [rsp+24]
	mov rdx, qword [rsp]
	mov qword [rdx+112], rax
	lea rsp, [rbp-992]
	and rsp, -32
	vpxor xmm0, xmm0, xmm0
	vmovdqu oword [rbp-16], xmm0
	vmovdqu yword [rsp+960], ymm0
	vmovdqu yword [rsp+928], ymm0
	vmovdqu yword [rsp+896], ymm0
	vmovdqu yword [rsp+864], ymm0
	vmovdqu yword [rsp+832], ymm0
	vmovdqu yword [rsp+800], ymm0
	vmovdqu yword [rsp+768], ymm0
	vmovdqu yword [rsp+736], ymm0
	vmovdqu yword [rsp+704], ymm0
	vmovdqu yword [rsp+672], ymm0
	vmovdqu yword [rsp+640], ymm0
	vmovdqu yword [rsp+608], ymm0
	vmovdqu yword [rsp+576], ymm0
	vmovdqu yword [rsp+544], ymm0
	vmovdqu yword [rsp+512], ymm0
	vmovdqu yword [rsp+480], ymm0
	vmovdqu yword [rsp+448], ymm0
	vmovdqu yword [rsp+416], ymm0
	vmovdqu yword [rsp+384], ymm0
	vmovdqu yword [rsp+352], ymm0
	vmovdqu yword [rsp+320], ymm0
	vmovdqu yword [rsp+288], ymm0
	vmovdqu yword [rsp+256], ymm0
	vmovdqu yword [rsp+224], ymm0
	vmovdqu yword [rsp+192], ymm0
	vmovdqu yword [rsp+160], ymm0
	vmovdqu yword [rsp+128], ymm0
	vmovdqu yword [rsp+96], ymm0
	vmovdqu yword [rsp+64], ymm0
	vmovdqu yword [rsp+32], ymm0
	vmovdqu yword [rsp], ymm0
	leave
	ret
.size equ $ - fs_chacha20poly1305_chacha_piece_8_glue_avx2_df0d835d4b7c
section .pdata
	dd fs_chacha20poly1305_chacha_piece_8_glue_avx2_df0d835d4b7c wrt ..imagebase
	dd fs_chacha20poly1305_chacha_piece_8_glue_avx2_df0d835d4b7c + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha_piece_16_glue_avx2_8d2919e184ce
	align 64, int3
fs_chacha20poly1305_chacha_piece_16_glue_avx2_8d2919e184ce:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha_piece_16_glue_avx2_8d2919e184ce
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_chacha_piece_16_glue_avx2_8d2919e184ce
	sub rsp, 0x470
	and rsp, -64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov eax, 0
	sub rax, qword [rsp+32]
	and rax, 63
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	cmp rax, 0
	je fs_chacha20poly1305_chacha_piece_16_glue_avx2_8d2919e184ce + .head1
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+40]
	jae fs_chacha20poly1305_chacha_piece_16_glue_avx2_8d2919e184ce + .head3
	mov rax, qword [rsp+24]
	mov qword [rsp+40], rax
.head3 equ $ - fs_chacha20poly1305_chacha_piece_16_glue_avx2_8d2919e184ce
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+16]
	mov rdx, qword [rsp+40]
	mov rcx, qword [rsp+32]
	and rcx, 63
	add rcx, qword [rsp]
	lea rcx, [rcx+48]
	call fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
.head1 equ $ - fs_chacha20poly1305_chacha_piece_16_glue_avx2_8d2919e184ce
	mov rax, qword [rsp+40]
	cmp rax, qword [rsp+24]
	jae fs_chacha20poly1305_chacha_piece_16_glue_avx2_8d2919e184ce + .head5
	lea rdi, [rsp+1088]
	mov rsi, qword [rsp]
	call fs_chacha20poly1305_chacha_wide_copy32_avx2_62f578599006
	mov rax, qword [rsp]
	mov rax, qword [rax+36]
	mov qword [rsp+1124], rax
	mov rax, qword [rsp]
	mov eax, dword [rax+44]
	mov dword [rsp+1132], eax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+40]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+48]
	cmp rax, 0
	je fs_chacha20poly1305_chacha_piece_16_glue_avx2_8d2919e184ce + .head7
.head8 equ $ - fs_chacha20poly1305_chacha_piece_16_glue_avx2_8d2919e184ce
	mov rax, qword [rsp+32]
	add rax, qword [rsp+40]
	shr rax, 6
	mov dword [rsp+1120], eax
	mov rax, qword [rsp+48]
	cmp rax, 65
	jae fs_chacha20poly1305_chacha_piece_16_glue_avx2_8d2919e184ce + .head9
	mov rax, qword [rsp+48]
	cmp rax, 64
	jae fs_chacha20poly1305_chacha_piece_16_glue_avx2_8d2919e184ce + .head11
	lea rdi, [rsp+64]
	lea rsi, [rsp+1088]
	call fs_chacha20poly1305_chacha_block_adx_f4be0a871093
	mov rax, qword [rsp+48]
	mov qword [rsp+56], rax
	mov qword [rsp+48], 0
	jmp fs_chacha20poly1305_chacha_piece_16_glue_avx2_8d2919e184ce + .head12
.head11 equ $ - fs_chacha20poly1305_chacha_piece_16_glue_avx2_8d2919e184ce
	lea rdi, [rsp+64]
	lea rsi, [rsp+1088]
	call fs_chacha20poly1305_chacha_block_adx_f4be0a871093
	mov rdi, qword [rsp+40]
	add rdi, qword [rsp+8]
	mov rsi, qword [rsp+40]
	add rsi, qword [rsp+16]
	lea rdx, [rsp+64]
	call fs_chacha20poly1305_chacha_wide_xor64_avx2_773b7731ea98
	mov rax, qword [rsp+48]
	add rax, -64
	mov qword [rsp+48], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+48]
	mov qword [rsp+40], rax
.head12 equ $ - fs_chacha20poly1305_chacha_piece_16_glue_avx2_8d2919e184ce
	jmp fs_chacha20poly1305_chacha_piece_16_glue_avx2_8d2919e184ce + .head10
.head9 equ $ - fs_chacha20poly1305_chacha_piece_16_glue_avx2_8d2919e184ce
	mov rax, qword [rsp+48]
	cmp rax, 129
	jae fs_chacha20poly1305_chacha_piece_16_glue_avx2_8d2919e184ce + .head13
	mov rax, qword [rsp+48]
	cmp rax, 128
	jae fs_chacha20poly1305_chacha_piece_16_glue_avx2_8d2919e184ce + .head15
	lea rdi, [rsp+64]
	lea rsi, [rsp+1088]
	call fs_chacha20poly1305_chacha_rows2_avx2_a23e041baef5
	mov rax, qword [rsp+48]
	mov qword [rsp+56], rax
	mov qword [rsp+48], 0
	jmp fs_chacha20poly1305_chacha_piece_16_glue_avx2_8d2919e184ce + .head16
.head15 equ $ - fs_chacha20poly1305_chacha_piece_16_glue_avx2_8d2919e184ce
	lea rdi, [rsp+64]
	lea rsi, [rsp+1088]
	call fs_chacha20poly1305_chacha_rows2_avx2_a23e041baef5
	mov rdi, qword [rsp+40]
	add rdi, qword [rsp+8]
	mov rsi, qword [rsp+40]
	add rsi, qword [rsp+16]
	lea rdx, [rsp+64]
	call fs_chacha20poly1305_chacha_wide_xor128_avx2_262d996c0c6c
	mov rax, qword [rsp+48]
	add rax, -128
	mov qword [rsp+48], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+48]
	mov qword [rsp+40], rax
.head16 equ $ - fs_chacha20poly1305_chacha_piece_16_glue_avx2_8d2919e184ce
	jmp fs_chacha20poly1305_chacha_piece_16_glue_avx2_8d2919e184ce + .head14
.head13 equ $ - fs_chacha20poly1305_chacha_piece_16_glue_avx2_8d2919e184ce
	mov rax, qword [rsp+48]
	cmp rax, 0x101
	jae fs_chacha20poly1305_chacha_piece_16_glue_avx2_8d2919e184ce + .head17
	mov rax, qword [rsp+48]
	cmp rax, 0x100
	jae fs_chacha20poly1305_chacha_piece_16_glue_avx2_8d2919e184ce + .head19
	lea rdi, [rsp+64]
	lea rsi, [rsp+1088]
	call fs_chacha20poly1305_chacha_rows4_avx2_303ad30cebab
	mov rax, qword [rsp+48]
	mov qword [rsp+56], rax
	mov qword [rsp+48], 0
	jmp fs_chacha20poly1305_chacha_piece_16_glue_avx2_8d2919e184ce + .head20
.head19 equ $ - fs_chacha20poly1305_chacha_piece_16_glue_avx2_8d2919e184ce
	lea rdi, [rsp+64]
	lea rsi, [rsp+1088]
	call fs_chacha20poly1305_chacha_rows4_avx2_303ad30cebab
	mov rdi, qword [rsp+40]
	add rdi, qword [rsp+8]
	mov rsi, qword [rsp+40]
	add rsi, qword [rsp+16]
	lea rdx, [rsp+64]
	call fs_chacha20poly1305_chacha_wide_xor256_avx2_52aa2c6af3a4
	mov rax, qword [rsp+48]
	add rax, -0x100
	mov qword [rsp+48], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+48]
	mov qword [rsp+40], rax
.head20 equ $ - fs_chacha20poly1305_chacha_piece_16_glue_avx2_8d2919e184ce
	jmp fs_chacha20poly1305_chacha_piece_16_glue_avx2_8d2919e184ce + .head18
.head17 equ $ - fs_chacha20poly1305_chacha_piece_16_glue_avx2_8d2919e184ce
	mov rax, qword [rsp+48]
	cmp rax, 0x241
	jae fs_chacha20poly1305_chacha_piece_16_glue_avx2_8d2919e184ce + .head21
	mov rax, qword [rsp+48]
	cmp rax, 0x200
	jae fs_chacha20poly1305_chacha_piece_16_glue_avx2_8d2919e184ce + .head23
	lea rdi, [rsp+64]
	lea rsi, [rsp+1088]
	call fs_chacha20poly1305_chacha_loop8_stream_glue_avx2_e6cb806c2756
	mov rax, qword [rsp+48]
	mov qword [rsp+56], rax
	mov qword [rsp+48], 0
	jmp fs_chacha20poly1305_chacha_piece_16_glue_avx2_8d2919e184ce + .head24
.head23 equ $ - fs_chacha20poly1305_chacha_piece_16_glue_avx2_8d2919e184ce
	lea rdi, [rsp+1088]
	mov rsi, qword [rsp+40]
	add rsi, qword [rsp+16]
	mov rdx, qword [rsp+40]
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+48]
	shr rcx, 9
	call fs_chacha20poly1305_chacha_loop8_avx2_626fa8fcdd05
	mov rax, qword [rsp+48]
	and rax, 0x1ff
	mov qword [rsp+48], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+48]
	mov qword [rsp+40], rax
.head24 equ $ - fs_chacha20poly1305_chacha_piece_16_glue_avx2_8d2919e184ce
	jmp fs_chacha20poly1305_chacha_piece_16_glue_avx2_8d2919e184ce + .head22
.head21 equ $ - fs_chacha20poly1305_chacha_piece_16_glue_avx2_8d2919e184ce
	mov rax, qword [rsp+48]
	cmp rax, 0x400
	jae fs_chacha20poly1305_chacha_piece_16_glue_avx2_8d2919e184ce + .head25
	lea rdi, [rsp+64]
	lea rsi, [rsp+1088]
	call fs_chacha20poly1305_chacha_loop16_stream_glue_avx2_aa8d0393f748
	mov rax, qword [rsp+48]
	mov qword [rsp+56], rax
	mov qword [rsp+48], 0
	jmp fs_chacha20poly1305_chacha_piece_16_glue_avx2_8d2919e184ce + .head26
.head25 equ $ - fs_chacha20poly1305_chacha_piece_16_glue_avx2_8d2919e184ce
	lea rdi, [rsp+1088]
	mov rsi, qword [rsp+40]
	add rsi, qword [rsp+16]
	mov rdx, qword [rsp+40]
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+48]
	shr rcx, 10
	call fs_chacha20poly1305_chacha_loop16_avx2_667701481a86
	mov rax, qword [rsp+48]
	and rax, 0x3ff
	mov qword [rsp+48], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+48]
	mov qword [rsp+40], rax
.head26 equ $ - fs_chacha20poly1305_chacha_piece_16_glue_avx2_8d2919e184ce
.head22 equ $ - fs_chacha20poly1305_chacha_piece_16_glue_avx2_8d2919e184ce
.head18 equ $ - fs_chacha20poly1305_chacha_piece_16_glue_avx2_8d2919e184ce
.head14 equ $ - fs_chacha20poly1305_chacha_piece_16_glue_avx2_8d2919e184ce
.head10 equ $ - fs_chacha20poly1305_chacha_piece_16_glue_avx2_8d2919e184ce
	mov rax, qword [rsp+48]
	cmp rax, 0
	jne fs_chacha20poly1305_chacha_piece_16_glue_avx2_8d2919e184ce + .head8
.head7 equ $ - fs_chacha20poly1305_chacha_piece_16_glue_avx2_8d2919e184ce
	mov rax, qword [rsp+56]
	cmp rax, 0
	je fs_chacha20poly1305_chacha_piece_16_glue_avx2_8d2919e184ce + .head27
	mov rdi, qword [rsp+40]
	add rdi, qword [rsp+8]
	mov rsi, qword [rsp+40]
	add rsi, qword [rsp+16]
	mov rdx, qword [rsp+56]
	lea rcx, [rsp+64]
	call fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
.head27 equ $ - fs_chacha20poly1305_chacha_piece_16_glue_avx2_8d2919e184ce
	mov rax, qword [rsp+56]
	and rax, 63
	cmp rax, 0
	je fs_chacha20poly1305_chacha_piece_16_glue_avx2_8d2919e184ce + .head29
	mov rax, qword [rsp+56]
	shr rax, 6
	shl rax, 6
	mov qword [rsp+40], rax
	mov rdi, qword [rsp]
	lea rdi, [rdi+48]
	mov rsi, qword [rsp+40]
	lea rsi, [rsp+rsi*1+64]
	call fs_chacha20poly1305_chacha_wide_copy32_avx2_62f578599006
	mov rdi, qword [rsp]
	lea rdi, [rdi+80]
	mov rsi, qword [rsp+40]
	lea rsi, [rsp+rsi*1+96]
	call fs_chacha20poly1305_chacha_wide_copy32_avx2_62f578599006
.head29 equ $ - fs_chacha20poly1305_chacha_piece_16_glue_avx2_8d2919e184ce
.head5 equ $ - fs_chacha20poly1305_chacha_piece_16_glue_avx2_8d2919e184ce
	mov rax, qword [rsp]
	mov rax, qword [rax+112]
	sub rax, qword [rsp+24]
	mov rdx, qword [rsp]
	mov qword [rdx+112], rax
	lea rsp, [rbp-2592]
	and rsp, -32
	vpxor xmm0, xmm0, xmm0
	vmovdqu oword [rbp-16], xmm0
	vmovdqu yword [rsp+2560], ymm0
	mov ecx, 0xa00
.head0 equ $ - fs_chacha20poly1305_chacha_piece_16_glue_avx2_8d2919e184ce
	sub rcx, 0x100
	vmovdqu yword [rsp+rcx*1+224], ymm0
	vmovdqu yword [rsp+rcx*1+192], ymm0
	vmovdqu yword [rsp+rcx*1+160], ymm0
	vmovdqu yword [rsp+rcx*1+128], ymm0
	vmovdqu yword [rsp+rcx*1+96], ymm0
	vmovdqu yword [rsp+rcx*1+64], ymm0
	vmovdqu yword [rsp+rcx*1+32], ymm0
	vmovdqu yword [rsp+rcx*1], ymm0
	cmp rcx, 0
	jne fs_chacha20poly1305_chacha_piece_16_glue_avx2_8d2919e184ce + .head0
	leave
	ret
.size equ $ - fs_chacha20poly1305_chacha_piece_16_glue_avx2_8d2919e184ce
section .pdata
	dd fs_chacha20poly1305_chacha_piece_16_glue_avx2_8d2919e184ce wrt ..imagebase
	dd fs_chacha20poly1305_chacha_piece_16_glue_avx2_8d2919e184ce + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44
	align 64, int3
fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44
	sub rsp, 0x170
	and rsp, -64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov eax, 0
	mov rdx, qword [rsp]
	sub rax, qword [rdx+112]
	mov qword [rsp+32], rax
	mov eax, 0
	sub rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jb fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44 + .head1
	mov rax, qword [rsp+24]
	cmp rax, 0x101
	jae fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44 + .head3
	mov eax, 0
	sub rax, qword [rsp+32]
	and rax, 63
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	cmp rax, 0
	je fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44 + .head5
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+40]
	jae fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44 + .head7
	mov rax, qword [rsp+24]
	mov qword [rsp+40], rax
.head7 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+16]
	mov rdx, qword [rsp+40]
	mov rcx, qword [rsp+32]
	and rcx, 63
	add rcx, qword [rsp]
	lea rcx, [rcx+48]
	call fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
.head5 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44
	mov rax, qword [rsp+40]
	cmp rax, qword [rsp+24]
	jae fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44 + .head9
	lea rdi, [rsp+320]
	mov rsi, qword [rsp]
	call fs_chacha20poly1305_chacha_wide_copy32_avx2_62f578599006
	mov rax, qword [rsp]
	mov rax, qword [rax+36]
	mov qword [rsp+356], rax
	mov rax, qword [rsp]
	mov eax, dword [rax+44]
	mov dword [rsp+364], eax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+40]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+48]
	cmp rax, 0
	je fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44 + .head11
.head12 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44
	mov rax, qword [rsp+32]
	add rax, qword [rsp+40]
	shr rax, 6
	mov dword [rsp+352], eax
	mov rax, qword [rsp+48]
	cmp rax, 65
	jae fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44 + .head13
	mov rax, qword [rsp+48]
	cmp rax, 64
	jae fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44 + .head15
	lea rdi, [rsp+64]
	lea rsi, [rsp+320]
	call fs_chacha20poly1305_chacha_block_adx_f4be0a871093
	mov rax, qword [rsp+48]
	mov qword [rsp+56], rax
	mov qword [rsp+48], 0
	jmp fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44 + .head16
.head15 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44
	lea rdi, [rsp+64]
	lea rsi, [rsp+320]
	call fs_chacha20poly1305_chacha_block_adx_f4be0a871093
	mov rdi, qword [rsp+40]
	add rdi, qword [rsp+8]
	mov rsi, qword [rsp+40]
	add rsi, qword [rsp+16]
	lea rdx, [rsp+64]
	call fs_chacha20poly1305_chacha_wide_xor64_avx2_773b7731ea98
	mov rax, qword [rsp+48]
	add rax, -64
	mov qword [rsp+48], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+48]
	mov qword [rsp+40], rax
.head16 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44
	jmp fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44 + .head14
.head13 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44
	mov rax, qword [rsp+48]
	cmp rax, 129
	jae fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44 + .head17
	mov rax, qword [rsp+48]
	cmp rax, 128
	jae fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44 + .head19
	lea rdi, [rsp+64]
	lea rsi, [rsp+320]
	call fs_chacha20poly1305_chacha_rows2_avx2_a23e041baef5
	mov rax, qword [rsp+48]
	mov qword [rsp+56], rax
	mov qword [rsp+48], 0
	jmp fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44 + .head20
.head19 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44
	lea rdi, [rsp+64]
	lea rsi, [rsp+320]
	call fs_chacha20poly1305_chacha_rows2_avx2_a23e041baef5
	mov rdi, qword [rsp+40]
	add rdi, qword [rsp+8]
	mov rsi, qword [rsp+40]
	add rsi, qword [rsp+16]
	lea rdx, [rsp+64]
	call fs_chacha20poly1305_chacha_wide_xor128_avx2_262d996c0c6c
	mov rax, qword [rsp+48]
	add rax, -128
	mov qword [rsp+48], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+48]
	mov qword [rsp+40], rax
.head20 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44
	jmp fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44 + .head18
.head17 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44
	mov rax, qword [rsp+48]
	cmp rax, 0x100
	jae fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44 + .head21
	lea rdi, [rsp+64]
	lea rsi, [rsp+320]
	call fs_chacha20poly1305_chacha_rows4_avx2_303ad30cebab
	mov rax, qword [rsp+48]
	mov qword [rsp+56], rax
	mov qword [rsp+48], 0
	jmp fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44 + .head22
.head21 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44
	lea rdi, [rsp+64]
	lea rsi, [rsp+320]
	call fs_chacha20poly1305_chacha_rows4_avx2_303ad30cebab
	mov rdi, qword [rsp+40]
	add rdi, qword [rsp+8]
	mov rsi, qword [rsp+40]
	add rsi, qword [rsp+16]
	lea rdx, [rsp+64]
	call fs_chacha20poly1305_chacha_wide_xor256_avx2_52aa2c6af3a4
	mov rax, qword [rsp+48]
	add rax, -0x100
	mov qword [rsp+48], rax
	mov rax, qword [rsp+24]
	sub rax, qword [rsp+48]
	mov qword [rsp+40], rax
.head22 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44
.head18 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44
.head14 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44
	mov rax, qword [rsp+48]
	cmp rax, 0
	jne fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44 + .head12
.head11 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44
	mov rax, qword [rsp+56]
	cmp rax, 0
	je fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44 + .head23
	mov rdi, qword [rsp+40]
	add rdi, qword [rsp+8]
	mov rsi, qword [rsp+40]
	add rsi, qword [rsp+16]
	mov rdx, qword [rsp+56]
	lea rcx, [rsp+64]
	call fs_chacha20poly1305_chacha_apply_glue_avx2_71e5e521e6ad
.head23 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44
	mov rax, qword [rsp+56]
	and rax, 63
	cmp rax, 0
	je fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44 + .head25
	mov rax, qword [rsp+56]
	shr rax, 6
	shl rax, 6
	mov qword [rsp+40], rax
	mov rdi, qword [rsp]
	lea rdi, [rdi+48]
	mov rsi, qword [rsp+40]
	lea rsi, [rsp+rsi*1+64]
	call fs_chacha20poly1305_chacha_wide_copy32_avx2_62f578599006
	mov rdi, qword [rsp]
	lea rdi, [rdi+80]
	mov rsi, qword [rsp+40]
	lea rsi, [rsp+rsi*1+96]
	call fs_chacha20poly1305_chacha_wide_copy32_avx2_62f578599006
.head25 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44
.head9 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44
	mov rax, qword [rsp]
	mov rax, qword [rax+112]
	sub rax, qword [rsp+24]
	mov rdx, qword [rsp]
	mov qword [rdx+112], rax
	jmp fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44 + .head4
.head3 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44
	mov rax, qword [rsp+24]
	cmp rax, 0x201
	jae fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44 + .head27
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	mov r8, qword [rsp+32]
	mov rcx, qword [rsp+24]
	call fs_chacha20poly1305_chacha_piece_8_glue_avx2_df0d835d4b7c
	jmp fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44 + .head28
.head27 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	mov r8, qword [rsp+32]
	mov rcx, qword [rsp+24]
	call fs_chacha20poly1305_chacha_piece_16_glue_avx2_8d2919e184ce
.head28 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44
.head4 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44
.head1 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44
	mov eax, 0
	sub rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	setb al
	movzx eax, al
	xor rax, 1
	lea rsp, [rbp-512]
	and rsp, -32
	vpxor xmm0, xmm0, xmm0
	vmovdqu oword [rbp-16], xmm0
	vmovdqu yword [rsp+480], ymm0
	vmovdqu yword [rsp+448], ymm0
	vmovdqu yword [rsp+416], ymm0
	vmovdqu yword [rsp+384], ymm0
	vmovdqu yword [rsp+352], ymm0
	vmovdqu yword [rsp+320], ymm0
	vmovdqu yword [rsp+288], ymm0
	vmovdqu yword [rsp+256], ymm0
	vmovdqu yword [rsp+224], ymm0
	vmovdqu yword [rsp+192], ymm0
	vmovdqu yword [rsp+160], ymm0
	vmovdqu yword [rsp+128], ymm0
	vmovdqu yword [rsp+96], ymm0
	vmovdqu yword [rsp+64], ymm0
	vmovdqu yword [rsp+32], ymm0
	vmovdqu yword [rsp], ymm0
	vzeroupper
	vpxor xmm0, xmm0, xmm0
	vpxor xmm1, xmm1, xmm1
	vpxor xmm2, xmm2, xmm2
	vpxor xmm3, xmm3, xmm3
	vpxor xmm4, xmm4, xmm4
	vpxor xmm5, xmm5, xmm5
	vpxor xmm6, xmm6, xmm6
	vpxor xmm7, xmm7, xmm7
	vpxor xmm8, xmm8, xmm8
	vpxor xmm9, xmm9, xmm9
	vpxor xmm10, xmm10, xmm10
	vpxor xmm11, xmm11, xmm11
	vpxor xmm12, xmm12, xmm12
	vpxor xmm13, xmm13, xmm13
	vpxor xmm14, xmm14, xmm14
	vpxor xmm15, xmm15, xmm15
	xor edx, edx
	xor esi, esi
	xor edi, edi
	xor r8d, r8d
	xor r9d, r9d
	xor r10d, r10d
	xor r11d, r11d
	xor ecx, ecx
	leave
	ret
.size equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44
section .pdata
	dd fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44 wrt ..imagebase
	dd fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha20poly1305_encrypt_glue_baseline_c15a16544dc8_win64
	align 32, int3
fs_chacha20poly1305_chacha20poly1305_encrypt_glue_baseline_c15a16544dc8_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_baseline_c15a16544dc8_win64
	sub rsp, 16
.frame1 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_baseline_c15a16544dc8_win64
	mov rbp, rsp
.frame2 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_baseline_c15a16544dc8_win64
	mov qword [rsp+32], rdi
.frame3 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_baseline_c15a16544dc8_win64
	mov qword [rsp+40], rsi
.frame4 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_baseline_c15a16544dc8_win64
	mov rax, qword [rsp+80]
	mov qword [rsp], rax
	mov rax, qword [rsp+88]
	mov qword [rsp+8], rax
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	mov r8, qword [rsp+64]
	mov r9, qword [rsp+72]
	call fs_chacha20poly1305_chacha20poly1305_encrypt_glue_baseline_c15a16544dc8
	mov rdi, qword [rsp+32]
	mov rsi, qword [rsp+40]
.rest equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_baseline_c15a16544dc8_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp], 0
	mov qword [rsp+8], 0
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	lea rsp, [rbp+16]
	pop rbp
	ret
.size equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_baseline_c15a16544dc8_win64
section .pdata
	dd fs_chacha20poly1305_chacha20poly1305_encrypt_glue_baseline_c15a16544dc8_win64 wrt ..imagebase
	dd fs_chacha20poly1305_chacha20poly1305_encrypt_glue_baseline_c15a16544dc8_win64 + .rest wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame4, 7, 5
	db .frame4, 0x64, 0x05, 0x00
	db .frame3, 0x74, 0x04, 0x00
	db .frame2, 0x03
	db .frame1, 0x12
	db .frame0, 0x50
	align 4, db 0
section .pdata
	dd fs_chacha20poly1305_chacha20poly1305_encrypt_glue_baseline_c15a16544dc8_win64 + .rest wrt ..imagebase
	dd fs_chacha20poly1305_chacha20poly1305_encrypt_glue_baseline_c15a16544dc8_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 3, 5
	db 0, 0x03
	db 0, 0x12
	db 0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha20poly1305_decrypt_glue_baseline_e3c56d699ffd_win64
	align 32, int3
fs_chacha20poly1305_chacha20poly1305_decrypt_glue_baseline_e3c56d699ffd_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_baseline_e3c56d699ffd_win64
	sub rsp, 16
.frame1 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_baseline_e3c56d699ffd_win64
	mov rbp, rsp
.frame2 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_baseline_e3c56d699ffd_win64
	mov qword [rsp+32], rdi
.frame3 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_baseline_e3c56d699ffd_win64
	mov qword [rsp+40], rsi
.frame4 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_baseline_e3c56d699ffd_win64
	mov rax, qword [rsp+80]
	mov qword [rsp], rax
	mov rax, qword [rsp+88]
	mov qword [rsp+8], rax
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	mov r8, qword [rsp+64]
	mov r9, qword [rsp+72]
	call fs_chacha20poly1305_chacha20poly1305_decrypt_glue_baseline_e3c56d699ffd
	mov rdi, qword [rsp+32]
	mov rsi, qword [rsp+40]
.rest equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_baseline_e3c56d699ffd_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp], 0
	mov qword [rsp+8], 0
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	lea rsp, [rbp+16]
	pop rbp
	ret
.size equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_baseline_e3c56d699ffd_win64
section .pdata
	dd fs_chacha20poly1305_chacha20poly1305_decrypt_glue_baseline_e3c56d699ffd_win64 wrt ..imagebase
	dd fs_chacha20poly1305_chacha20poly1305_decrypt_glue_baseline_e3c56d699ffd_win64 + .rest wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame4, 7, 5
	db .frame4, 0x64, 0x05, 0x00
	db .frame3, 0x74, 0x04, 0x00
	db .frame2, 0x03
	db .frame1, 0x12
	db .frame0, 0x50
	align 4, db 0
section .pdata
	dd fs_chacha20poly1305_chacha20poly1305_decrypt_glue_baseline_e3c56d699ffd_win64 + .rest wrt ..imagebase
	dd fs_chacha20poly1305_chacha20poly1305_decrypt_glue_baseline_e3c56d699ffd_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 3, 5
	db 0, 0x03
	db 0, 0x12
	db 0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha20_glue_baseline_6a955d8c63a7_win64
	align 32, int3
fs_chacha20poly1305_chacha20_glue_baseline_6a955d8c63a7_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha20_glue_baseline_6a955d8c63a7_win64
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_chacha20_glue_baseline_6a955d8c63a7_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - fs_chacha20poly1305_chacha20_glue_baseline_6a955d8c63a7_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - fs_chacha20poly1305_chacha20_glue_baseline_6a955d8c63a7_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	mov r8, qword [rsp+48]
	mov r9, qword [rsp+56]
	call fs_chacha20poly1305_chacha20_glue_baseline_6a955d8c63a7
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - fs_chacha20poly1305_chacha20_glue_baseline_6a955d8c63a7_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - fs_chacha20poly1305_chacha20_glue_baseline_6a955d8c63a7_win64
section .pdata
	dd fs_chacha20poly1305_chacha20_glue_baseline_6a955d8c63a7_win64 wrt ..imagebase
	dd fs_chacha20poly1305_chacha20_glue_baseline_6a955d8c63a7_win64 + .rest wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame3, 6, 5
	db .frame3, 0x64, 0x03, 0x00
	db .frame2, 0x74, 0x02, 0x00
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0
section .pdata
	dd fs_chacha20poly1305_chacha20_glue_baseline_6a955d8c63a7_win64 + .rest wrt ..imagebase
	dd fs_chacha20poly1305_chacha20_glue_baseline_6a955d8c63a7_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha20_init_glue_baseline_24cc1f3cf472_win64
	align 32, int3
fs_chacha20poly1305_chacha20_init_glue_baseline_24cc1f3cf472_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha20_init_glue_baseline_24cc1f3cf472_win64
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_chacha20_init_glue_baseline_24cc1f3cf472_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - fs_chacha20poly1305_chacha20_init_glue_baseline_24cc1f3cf472_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - fs_chacha20poly1305_chacha20_init_glue_baseline_24cc1f3cf472_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call fs_chacha20poly1305_chacha20_init_glue_baseline_24cc1f3cf472
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - fs_chacha20poly1305_chacha20_init_glue_baseline_24cc1f3cf472_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - fs_chacha20poly1305_chacha20_init_glue_baseline_24cc1f3cf472_win64
section .pdata
	dd fs_chacha20poly1305_chacha20_init_glue_baseline_24cc1f3cf472_win64 wrt ..imagebase
	dd fs_chacha20poly1305_chacha20_init_glue_baseline_24cc1f3cf472_win64 + .rest wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame3, 6, 5
	db .frame3, 0x64, 0x03, 0x00
	db .frame2, 0x74, 0x02, 0x00
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0
section .pdata
	dd fs_chacha20poly1305_chacha20_init_glue_baseline_24cc1f3cf472_win64 + .rest wrt ..imagebase
	dd fs_chacha20poly1305_chacha20_init_glue_baseline_24cc1f3cf472_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha20_update_glue_baseline_7a6e7d035583_win64
	align 32, int3
fs_chacha20poly1305_chacha20_update_glue_baseline_7a6e7d035583_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha20_update_glue_baseline_7a6e7d035583_win64
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_chacha20_update_glue_baseline_7a6e7d035583_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - fs_chacha20poly1305_chacha20_update_glue_baseline_7a6e7d035583_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - fs_chacha20poly1305_chacha20_update_glue_baseline_7a6e7d035583_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call fs_chacha20poly1305_chacha20_update_glue_baseline_7a6e7d035583
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - fs_chacha20poly1305_chacha20_update_glue_baseline_7a6e7d035583_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - fs_chacha20poly1305_chacha20_update_glue_baseline_7a6e7d035583_win64
section .pdata
	dd fs_chacha20poly1305_chacha20_update_glue_baseline_7a6e7d035583_win64 wrt ..imagebase
	dd fs_chacha20poly1305_chacha20_update_glue_baseline_7a6e7d035583_win64 + .rest wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame3, 6, 5
	db .frame3, 0x64, 0x03, 0x00
	db .frame2, 0x74, 0x02, 0x00
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0
section .pdata
	dd fs_chacha20poly1305_chacha20_update_glue_baseline_7a6e7d035583_win64 + .rest wrt ..imagebase
	dd fs_chacha20poly1305_chacha20_update_glue_baseline_7a6e7d035583_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha20_final_glue_baseline_7202c3272d85_win64
	align 32, int3
fs_chacha20poly1305_chacha20_final_glue_baseline_7202c3272d85_win64:
	endbr64
	push rdi
.frame0 equ $ - fs_chacha20poly1305_chacha20_final_glue_baseline_7202c3272d85_win64
	push rsi
.frame1 equ $ - fs_chacha20poly1305_chacha20_final_glue_baseline_7202c3272d85_win64
	sub rsp, 8
.frame2 equ $ - fs_chacha20poly1305_chacha20_final_glue_baseline_7202c3272d85_win64
	mov rdi, rcx
	call fs_chacha20poly1305_chacha20_final_glue_baseline_7202c3272d85
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - fs_chacha20poly1305_chacha20_final_glue_baseline_7202c3272d85_win64
section .pdata
	dd fs_chacha20poly1305_chacha20_final_glue_baseline_7202c3272d85_win64 wrt ..imagebase
	dd fs_chacha20poly1305_chacha20_final_glue_baseline_7202c3272d85_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha20poly1305_encrypt_glue_baseline_e891a9e5fe56_win64
	align 32, int3
fs_chacha20poly1305_chacha20poly1305_encrypt_glue_baseline_e891a9e5fe56_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_baseline_e891a9e5fe56_win64
	sub rsp, 16
.frame1 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_baseline_e891a9e5fe56_win64
	mov rbp, rsp
.frame2 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_baseline_e891a9e5fe56_win64
	mov qword [rsp+32], rdi
.frame3 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_baseline_e891a9e5fe56_win64
	mov qword [rsp+40], rsi
.frame4 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_baseline_e891a9e5fe56_win64
	mov rax, qword [rsp+80]
	mov qword [rsp], rax
	mov rax, qword [rsp+88]
	mov qword [rsp+8], rax
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	mov r8, qword [rsp+64]
	mov r9, qword [rsp+72]
	call fs_chacha20poly1305_chacha20poly1305_encrypt_glue_baseline_e891a9e5fe56
	mov rdi, qword [rsp+32]
	mov rsi, qword [rsp+40]
.rest equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_baseline_e891a9e5fe56_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp], 0
	mov qword [rsp+8], 0
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	lea rsp, [rbp+16]
	pop rbp
	ret
.size equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_baseline_e891a9e5fe56_win64
section .pdata
	dd fs_chacha20poly1305_chacha20poly1305_encrypt_glue_baseline_e891a9e5fe56_win64 wrt ..imagebase
	dd fs_chacha20poly1305_chacha20poly1305_encrypt_glue_baseline_e891a9e5fe56_win64 + .rest wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame4, 7, 5
	db .frame4, 0x64, 0x05, 0x00
	db .frame3, 0x74, 0x04, 0x00
	db .frame2, 0x03
	db .frame1, 0x12
	db .frame0, 0x50
	align 4, db 0
section .pdata
	dd fs_chacha20poly1305_chacha20poly1305_encrypt_glue_baseline_e891a9e5fe56_win64 + .rest wrt ..imagebase
	dd fs_chacha20poly1305_chacha20poly1305_encrypt_glue_baseline_e891a9e5fe56_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 3, 5
	db 0, 0x03
	db 0, 0x12
	db 0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha20poly1305_decrypt_glue_baseline_341a2ad8b731_win64
	align 32, int3
fs_chacha20poly1305_chacha20poly1305_decrypt_glue_baseline_341a2ad8b731_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_baseline_341a2ad8b731_win64
	sub rsp, 16
.frame1 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_baseline_341a2ad8b731_win64
	mov rbp, rsp
.frame2 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_baseline_341a2ad8b731_win64
	mov qword [rsp+32], rdi
.frame3 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_baseline_341a2ad8b731_win64
	mov qword [rsp+40], rsi
.frame4 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_baseline_341a2ad8b731_win64
	mov rax, qword [rsp+80]
	mov qword [rsp], rax
	mov rax, qword [rsp+88]
	mov qword [rsp+8], rax
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	mov r8, qword [rsp+64]
	mov r9, qword [rsp+72]
	call fs_chacha20poly1305_chacha20poly1305_decrypt_glue_baseline_341a2ad8b731
	mov rdi, qword [rsp+32]
	mov rsi, qword [rsp+40]
.rest equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_baseline_341a2ad8b731_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp], 0
	mov qword [rsp+8], 0
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	lea rsp, [rbp+16]
	pop rbp
	ret
.size equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_baseline_341a2ad8b731_win64
section .pdata
	dd fs_chacha20poly1305_chacha20poly1305_decrypt_glue_baseline_341a2ad8b731_win64 wrt ..imagebase
	dd fs_chacha20poly1305_chacha20poly1305_decrypt_glue_baseline_341a2ad8b731_win64 + .rest wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame4, 7, 5
	db .frame4, 0x64, 0x05, 0x00
	db .frame3, 0x74, 0x04, 0x00
	db .frame2, 0x03
	db .frame1, 0x12
	db .frame0, 0x50
	align 4, db 0
section .pdata
	dd fs_chacha20poly1305_chacha20poly1305_decrypt_glue_baseline_341a2ad8b731_win64 + .rest wrt ..imagebase
	dd fs_chacha20poly1305_chacha20poly1305_decrypt_glue_baseline_341a2ad8b731_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 3, 5
	db 0, 0x03
	db 0, 0x12
	db 0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha20_glue_baseline_3278d6c2dba9_win64
	align 32, int3
fs_chacha20poly1305_chacha20_glue_baseline_3278d6c2dba9_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha20_glue_baseline_3278d6c2dba9_win64
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_chacha20_glue_baseline_3278d6c2dba9_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - fs_chacha20poly1305_chacha20_glue_baseline_3278d6c2dba9_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - fs_chacha20poly1305_chacha20_glue_baseline_3278d6c2dba9_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	mov r8, qword [rsp+48]
	mov r9, qword [rsp+56]
	call fs_chacha20poly1305_chacha20_glue_baseline_3278d6c2dba9
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - fs_chacha20poly1305_chacha20_glue_baseline_3278d6c2dba9_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - fs_chacha20poly1305_chacha20_glue_baseline_3278d6c2dba9_win64
section .pdata
	dd fs_chacha20poly1305_chacha20_glue_baseline_3278d6c2dba9_win64 wrt ..imagebase
	dd fs_chacha20poly1305_chacha20_glue_baseline_3278d6c2dba9_win64 + .rest wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame3, 6, 5
	db .frame3, 0x64, 0x03, 0x00
	db .frame2, 0x74, 0x02, 0x00
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0
section .pdata
	dd fs_chacha20poly1305_chacha20_glue_baseline_3278d6c2dba9_win64 + .rest wrt ..imagebase
	dd fs_chacha20poly1305_chacha20_glue_baseline_3278d6c2dba9_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha20_update_glue_baseline_1d7f49d59ea0_win64
	align 32, int3
fs_chacha20poly1305_chacha20_update_glue_baseline_1d7f49d59ea0_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha20_update_glue_baseline_1d7f49d59ea0_win64
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_chacha20_update_glue_baseline_1d7f49d59ea0_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - fs_chacha20poly1305_chacha20_update_glue_baseline_1d7f49d59ea0_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - fs_chacha20poly1305_chacha20_update_glue_baseline_1d7f49d59ea0_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call fs_chacha20poly1305_chacha20_update_glue_baseline_1d7f49d59ea0
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - fs_chacha20poly1305_chacha20_update_glue_baseline_1d7f49d59ea0_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - fs_chacha20poly1305_chacha20_update_glue_baseline_1d7f49d59ea0_win64
section .pdata
	dd fs_chacha20poly1305_chacha20_update_glue_baseline_1d7f49d59ea0_win64 wrt ..imagebase
	dd fs_chacha20poly1305_chacha20_update_glue_baseline_1d7f49d59ea0_win64 + .rest wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame3, 6, 5
	db .frame3, 0x64, 0x03, 0x00
	db .frame2, 0x74, 0x02, 0x00
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0
section .pdata
	dd fs_chacha20poly1305_chacha20_update_glue_baseline_1d7f49d59ea0_win64 + .rest wrt ..imagebase
	dd fs_chacha20poly1305_chacha20_update_glue_baseline_1d7f49d59ea0_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_7b1429c277f6_win64
	align 32, int3
fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_7b1429c277f6_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_7b1429c277f6_win64
	sub rsp, 16
.frame1 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_7b1429c277f6_win64
	mov rbp, rsp
.frame2 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_7b1429c277f6_win64
	mov qword [rsp+32], rdi
.frame3 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_7b1429c277f6_win64
	mov qword [rsp+40], rsi
.frame4 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_7b1429c277f6_win64
	mov rax, qword [rsp+80]
	mov qword [rsp], rax
	mov rax, qword [rsp+88]
	mov qword [rsp+8], rax
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	mov r8, qword [rsp+64]
	mov r9, qword [rsp+72]
	call fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_7b1429c277f6
	mov rdi, qword [rsp+32]
	mov rsi, qword [rsp+40]
.rest equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_7b1429c277f6_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp], 0
	mov qword [rsp+8], 0
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	lea rsp, [rbp+16]
	pop rbp
	ret
.size equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_7b1429c277f6_win64
section .pdata
	dd fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_7b1429c277f6_win64 wrt ..imagebase
	dd fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_7b1429c277f6_win64 + .rest wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame4, 7, 5
	db .frame4, 0x64, 0x05, 0x00
	db .frame3, 0x74, 0x04, 0x00
	db .frame2, 0x03
	db .frame1, 0x12
	db .frame0, 0x50
	align 4, db 0
section .pdata
	dd fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_7b1429c277f6_win64 + .rest wrt ..imagebase
	dd fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_7b1429c277f6_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 3, 5
	db 0, 0x03
	db 0, 0x12
	db 0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_373228b862a4_win64
	align 32, int3
fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_373228b862a4_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_373228b862a4_win64
	sub rsp, 16
.frame1 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_373228b862a4_win64
	mov rbp, rsp
.frame2 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_373228b862a4_win64
	mov qword [rsp+32], rdi
.frame3 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_373228b862a4_win64
	mov qword [rsp+40], rsi
.frame4 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_373228b862a4_win64
	mov rax, qword [rsp+80]
	mov qword [rsp], rax
	mov rax, qword [rsp+88]
	mov qword [rsp+8], rax
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	mov r8, qword [rsp+64]
	mov r9, qword [rsp+72]
	call fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_373228b862a4
	mov rdi, qword [rsp+32]
	mov rsi, qword [rsp+40]
.rest equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_373228b862a4_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp], 0
	mov qword [rsp+8], 0
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	lea rsp, [rbp+16]
	pop rbp
	ret
.size equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_373228b862a4_win64
section .pdata
	dd fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_373228b862a4_win64 wrt ..imagebase
	dd fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_373228b862a4_win64 + .rest wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame4, 7, 5
	db .frame4, 0x64, 0x05, 0x00
	db .frame3, 0x74, 0x04, 0x00
	db .frame2, 0x03
	db .frame1, 0x12
	db .frame0, 0x50
	align 4, db 0
section .pdata
	dd fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_373228b862a4_win64 + .rest wrt ..imagebase
	dd fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_373228b862a4_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 3, 5
	db 0, 0x03
	db 0, 0x12
	db 0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha20_glue_adx_ad4a32de947c_win64
	align 32, int3
fs_chacha20poly1305_chacha20_glue_adx_ad4a32de947c_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha20_glue_adx_ad4a32de947c_win64
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_chacha20_glue_adx_ad4a32de947c_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - fs_chacha20poly1305_chacha20_glue_adx_ad4a32de947c_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - fs_chacha20poly1305_chacha20_glue_adx_ad4a32de947c_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	mov r8, qword [rsp+48]
	mov r9, qword [rsp+56]
	call fs_chacha20poly1305_chacha20_glue_adx_ad4a32de947c
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - fs_chacha20poly1305_chacha20_glue_adx_ad4a32de947c_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - fs_chacha20poly1305_chacha20_glue_adx_ad4a32de947c_win64
section .pdata
	dd fs_chacha20poly1305_chacha20_glue_adx_ad4a32de947c_win64 wrt ..imagebase
	dd fs_chacha20poly1305_chacha20_glue_adx_ad4a32de947c_win64 + .rest wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame3, 6, 5
	db .frame3, 0x64, 0x03, 0x00
	db .frame2, 0x74, 0x02, 0x00
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0
section .pdata
	dd fs_chacha20poly1305_chacha20_glue_adx_ad4a32de947c_win64 + .rest wrt ..imagebase
	dd fs_chacha20poly1305_chacha20_glue_adx_ad4a32de947c_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha20_update_glue_adx_e9ba75d86cb8_win64
	align 32, int3
fs_chacha20poly1305_chacha20_update_glue_adx_e9ba75d86cb8_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha20_update_glue_adx_e9ba75d86cb8_win64
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_chacha20_update_glue_adx_e9ba75d86cb8_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - fs_chacha20poly1305_chacha20_update_glue_adx_e9ba75d86cb8_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - fs_chacha20poly1305_chacha20_update_glue_adx_e9ba75d86cb8_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call fs_chacha20poly1305_chacha20_update_glue_adx_e9ba75d86cb8
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - fs_chacha20poly1305_chacha20_update_glue_adx_e9ba75d86cb8_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - fs_chacha20poly1305_chacha20_update_glue_adx_e9ba75d86cb8_win64
section .pdata
	dd fs_chacha20poly1305_chacha20_update_glue_adx_e9ba75d86cb8_win64 wrt ..imagebase
	dd fs_chacha20poly1305_chacha20_update_glue_adx_e9ba75d86cb8_win64 + .rest wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame3, 6, 5
	db .frame3, 0x64, 0x03, 0x00
	db .frame2, 0x74, 0x02, 0x00
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0
section .pdata
	dd fs_chacha20poly1305_chacha20_update_glue_adx_e9ba75d86cb8_win64 + .rest wrt ..imagebase
	dd fs_chacha20poly1305_chacha20_update_glue_adx_e9ba75d86cb8_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_677344a0bfaa_win64
	align 32, int3
fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_677344a0bfaa_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_677344a0bfaa_win64
	sub rsp, 16
.frame1 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_677344a0bfaa_win64
	mov rbp, rsp
.frame2 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_677344a0bfaa_win64
	mov qword [rsp+32], rdi
.frame3 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_677344a0bfaa_win64
	mov qword [rsp+40], rsi
.frame4 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_677344a0bfaa_win64
	mov rax, qword [rsp+80]
	mov qword [rsp], rax
	mov rax, qword [rsp+88]
	mov qword [rsp+8], rax
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	mov r8, qword [rsp+64]
	mov r9, qword [rsp+72]
	call fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_677344a0bfaa
	mov rdi, qword [rsp+32]
	mov rsi, qword [rsp+40]
.rest equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_677344a0bfaa_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp], 0
	mov qword [rsp+8], 0
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	lea rsp, [rbp+16]
	pop rbp
	ret
.size equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_677344a0bfaa_win64
section .pdata
	dd fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_677344a0bfaa_win64 wrt ..imagebase
	dd fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_677344a0bfaa_win64 + .rest wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame4, 7, 5
	db .frame4, 0x64, 0x05, 0x00
	db .frame3, 0x74, 0x04, 0x00
	db .frame2, 0x03
	db .frame1, 0x12
	db .frame0, 0x50
	align 4, db 0
section .pdata
	dd fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_677344a0bfaa_win64 + .rest wrt ..imagebase
	dd fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_677344a0bfaa_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 3, 5
	db 0, 0x03
	db 0, 0x12
	db 0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_1ebbefcb9d9b_win64
	align 32, int3
fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_1ebbefcb9d9b_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_1ebbefcb9d9b_win64
	sub rsp, 16
.frame1 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_1ebbefcb9d9b_win64
	mov rbp, rsp
.frame2 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_1ebbefcb9d9b_win64
	mov qword [rsp+32], rdi
.frame3 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_1ebbefcb9d9b_win64
	mov qword [rsp+40], rsi
.frame4 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_1ebbefcb9d9b_win64
	mov rax, qword [rsp+80]
	mov qword [rsp], rax
	mov rax, qword [rsp+88]
	mov qword [rsp+8], rax
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	mov r8, qword [rsp+64]
	mov r9, qword [rsp+72]
	call fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_1ebbefcb9d9b
	mov rdi, qword [rsp+32]
	mov rsi, qword [rsp+40]
.rest equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_1ebbefcb9d9b_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp], 0
	mov qword [rsp+8], 0
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	lea rsp, [rbp+16]
	pop rbp
	ret
.size equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_1ebbefcb9d9b_win64
section .pdata
	dd fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_1ebbefcb9d9b_win64 wrt ..imagebase
	dd fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_1ebbefcb9d9b_win64 + .rest wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame4, 7, 5
	db .frame4, 0x64, 0x05, 0x00
	db .frame3, 0x74, 0x04, 0x00
	db .frame2, 0x03
	db .frame1, 0x12
	db .frame0, 0x50
	align 4, db 0
section .pdata
	dd fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_1ebbefcb9d9b_win64 + .rest wrt ..imagebase
	dd fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_1ebbefcb9d9b_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 3, 5
	db 0, 0x03
	db 0, 0x12
	db 0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha20_glue_adx_b8e880ada08e_win64
	align 32, int3
fs_chacha20poly1305_chacha20_glue_adx_b8e880ada08e_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha20_glue_adx_b8e880ada08e_win64
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_chacha20_glue_adx_b8e880ada08e_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - fs_chacha20poly1305_chacha20_glue_adx_b8e880ada08e_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - fs_chacha20poly1305_chacha20_glue_adx_b8e880ada08e_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	mov r8, qword [rsp+48]
	mov r9, qword [rsp+56]
	call fs_chacha20poly1305_chacha20_glue_adx_b8e880ada08e
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - fs_chacha20poly1305_chacha20_glue_adx_b8e880ada08e_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - fs_chacha20poly1305_chacha20_glue_adx_b8e880ada08e_win64
section .pdata
	dd fs_chacha20poly1305_chacha20_glue_adx_b8e880ada08e_win64 wrt ..imagebase
	dd fs_chacha20poly1305_chacha20_glue_adx_b8e880ada08e_win64 + .rest wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame3, 6, 5
	db .frame3, 0x64, 0x03, 0x00
	db .frame2, 0x74, 0x02, 0x00
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0
section .pdata
	dd fs_chacha20poly1305_chacha20_glue_adx_b8e880ada08e_win64 + .rest wrt ..imagebase
	dd fs_chacha20poly1305_chacha20_glue_adx_b8e880ada08e_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha20_update_glue_adx_fdffad89f3d8_win64
	align 32, int3
fs_chacha20poly1305_chacha20_update_glue_adx_fdffad89f3d8_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha20_update_glue_adx_fdffad89f3d8_win64
	mov rbp, rsp
.frame1 equ $ - fs_chacha20poly1305_chacha20_update_glue_adx_fdffad89f3d8_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - fs_chacha20poly1305_chacha20_update_glue_adx_fdffad89f3d8_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - fs_chacha20poly1305_chacha20_update_glue_adx_fdffad89f3d8_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call fs_chacha20poly1305_chacha20_update_glue_adx_fdffad89f3d8
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - fs_chacha20poly1305_chacha20_update_glue_adx_fdffad89f3d8_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - fs_chacha20poly1305_chacha20_update_glue_adx_fdffad89f3d8_win64
section .pdata
	dd fs_chacha20poly1305_chacha20_update_glue_adx_fdffad89f3d8_win64 wrt ..imagebase
	dd fs_chacha20poly1305_chacha20_update_glue_adx_fdffad89f3d8_win64 + .rest wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame3, 6, 5
	db .frame3, 0x64, 0x03, 0x00
	db .frame2, 0x74, 0x02, 0x00
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0
section .pdata
	dd fs_chacha20poly1305_chacha20_update_glue_adx_fdffad89f3d8_win64 + .rest wrt ..imagebase
	dd fs_chacha20poly1305_chacha20_update_glue_adx_fdffad89f3d8_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_4bffda15c00f_win64
	align 32, int3
fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_4bffda15c00f_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_4bffda15c00f_win64
	sub rsp, 16
.frame1 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_4bffda15c00f_win64
	mov rbp, rsp
.frame2 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_4bffda15c00f_win64
	mov qword [rsp+32], rdi
.frame3 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_4bffda15c00f_win64
	mov qword [rsp+40], rsi
.frame4 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_4bffda15c00f_win64
	mov rax, qword [rsp+80]
	mov qword [rsp], rax
	mov rax, qword [rsp+88]
	mov qword [rsp+8], rax
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	mov r8, qword [rsp+64]
	mov r9, qword [rsp+72]
	call fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_4bffda15c00f
	mov rdi, qword [rsp+32]
	mov rsi, qword [rsp+40]
.rest equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_4bffda15c00f_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp], 0
	mov qword [rsp+8], 0
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	lea rsp, [rbp+16]
	pop rbp
	ret
.size equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_4bffda15c00f_win64
section .pdata
	dd fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_4bffda15c00f_win64 wrt ..imagebase
	dd fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_4bffda15c00f_win64 + .rest wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame4, 7, 5
	db .frame4, 0x64, 0x05, 0x00
	db .frame3, 0x74, 0x04, 0x00
	db .frame2, 0x03
	db .frame1, 0x12
	db .frame0, 0x50
	align 4, db 0
section .pdata
	dd fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_4bffda15c00f_win64 + .rest wrt ..imagebase
	dd fs_chacha20poly1305_chacha20poly1305_encrypt_glue_adx_4bffda15c00f_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 3, 5
	db 0, 0x03
	db 0, 0x12
	db 0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_2a2c9d0d6490_win64
	align 32, int3
fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_2a2c9d0d6490_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_2a2c9d0d6490_win64
	sub rsp, 16
.frame1 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_2a2c9d0d6490_win64
	mov rbp, rsp
.frame2 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_2a2c9d0d6490_win64
	mov qword [rsp+32], rdi
.frame3 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_2a2c9d0d6490_win64
	mov qword [rsp+40], rsi
.frame4 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_2a2c9d0d6490_win64
	mov rax, qword [rsp+80]
	mov qword [rsp], rax
	mov rax, qword [rsp+88]
	mov qword [rsp+8], rax
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	mov r8, qword [rsp+64]
	mov r9, qword [rsp+72]
	call fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_2a2c9d0d6490
	mov rdi, qword [rsp+32]
	mov rsi, qword [rsp+40]
.rest equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_2a2c9d0d6490_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp], 0
	mov qword [rsp+8], 0
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	lea rsp, [rbp+16]
	pop rbp
	ret
.size equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_2a2c9d0d6490_win64
section .pdata
	dd fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_2a2c9d0d6490_win64 wrt ..imagebase
	dd fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_2a2c9d0d6490_win64 + .rest wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame4, 7, 5
	db .frame4, 0x64, 0x05, 0x00
	db .frame3, 0x74, 0x04, 0x00
	db .frame2, 0x03
	db .frame1, 0x12
	db .frame0, 0x50
	align 4, db 0
section .pdata
	dd fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_2a2c9d0d6490_win64 + .rest wrt ..imagebase
	dd fs_chacha20poly1305_chacha20poly1305_decrypt_glue_adx_2a2c9d0d6490_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 3, 5
	db 0, 0x03
	db 0, 0x12
	db 0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_4c523980ebf5_win64
	align 32, int3
fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_4c523980ebf5_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_4c523980ebf5_win64
	sub rsp, 176
.frame1 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_4c523980ebf5_win64
	mov rbp, rsp
.frame2 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_4c523980ebf5_win64
	mov qword [rsp+192], rdi
.frame3 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_4c523980ebf5_win64
	mov qword [rsp+200], rsi
.frame4 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_4c523980ebf5_win64
	vmovdqu oword [rsp+16], xmm6
.frame5 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_4c523980ebf5_win64
	vmovdqu oword [rsp+32], xmm7
.frame6 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_4c523980ebf5_win64
	vmovdqu oword [rsp+48], xmm8
.frame7 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_4c523980ebf5_win64
	vmovdqu oword [rsp+64], xmm9
.frame8 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_4c523980ebf5_win64
	vmovdqu oword [rsp+80], xmm10
.frame9 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_4c523980ebf5_win64
	vmovdqu oword [rsp+96], xmm11
.frame10 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_4c523980ebf5_win64
	vmovdqu oword [rsp+112], xmm12
.frame11 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_4c523980ebf5_win64
	vmovdqu oword [rsp+128], xmm13
.frame12 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_4c523980ebf5_win64
	vmovdqu oword [rsp+144], xmm14
.frame13 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_4c523980ebf5_win64
	vmovdqu oword [rsp+160], xmm15
.frame14 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_4c523980ebf5_win64
	mov rax, qword [rsp+240]
	mov qword [rsp], rax
	mov rax, qword [rsp+248]
	mov qword [rsp+8], rax
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	mov r8, qword [rsp+224]
	mov r9, qword [rsp+232]
	call fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_4c523980ebf5
	vmovdqu xmm6, oword [rsp+16]
	vmovdqu xmm7, oword [rsp+32]
	vmovdqu xmm8, oword [rsp+48]
	vmovdqu xmm9, oword [rsp+64]
	vmovdqu xmm10, oword [rsp+80]
	vmovdqu xmm11, oword [rsp+96]
	vmovdqu xmm12, oword [rsp+112]
	vmovdqu xmm13, oword [rsp+128]
	vmovdqu xmm14, oword [rsp+144]
	vmovdqu xmm15, oword [rsp+160]
	mov rdi, qword [rsp+192]
	mov rsi, qword [rsp+200]
.rest equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_4c523980ebf5_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp], 0
	mov qword [rsp+8], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	mov qword [rsp+96], 0
	mov qword [rsp+104], 0
	mov qword [rsp+112], 0
	mov qword [rsp+120], 0
	mov qword [rsp+128], 0
	mov qword [rsp+136], 0
	mov qword [rsp+144], 0
	mov qword [rsp+152], 0
	mov qword [rsp+160], 0
	mov qword [rsp+168], 0
	mov qword [rsp+192], 0
	mov qword [rsp+200], 0
	lea rsp, [rbp+176]
	pop rbp
	ret
.size equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_4c523980ebf5_win64
section .pdata
	dd fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_4c523980ebf5_win64 wrt ..imagebase
	dd fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_4c523980ebf5_win64 + .rest wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame14, 28, 5
	db .frame14, 0xf8, 0x0a, 0x00
	db .frame13, 0xe8, 0x09, 0x00
	db .frame12, 0xd8, 0x08, 0x00
	db .frame11, 0xc8, 0x07, 0x00
	db .frame10, 0xb8, 0x06, 0x00
	db .frame9, 0xa8, 0x05, 0x00
	db .frame8, 0x98, 0x04, 0x00
	db .frame7, 0x88, 0x03, 0x00
	db .frame6, 0x78, 0x02, 0x00
	db .frame5, 0x68, 0x01, 0x00
	db .frame4, 0x64, 0x19, 0x00
	db .frame3, 0x74, 0x18, 0x00
	db .frame2, 0x03
	db .frame1, 0x01, 0x16, 0x00
	db .frame0, 0x50
	align 4, db 0
section .pdata
	dd fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_4c523980ebf5_win64 + .rest wrt ..imagebase
	dd fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_4c523980ebf5_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 4, 5
	db 0, 0x03
	db 0, 0x01, 0x16, 0x00
	db 0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_9fd417758201_win64
	align 32, int3
fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_9fd417758201_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_9fd417758201_win64
	sub rsp, 176
.frame1 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_9fd417758201_win64
	mov rbp, rsp
.frame2 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_9fd417758201_win64
	mov qword [rsp+192], rdi
.frame3 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_9fd417758201_win64
	mov qword [rsp+200], rsi
.frame4 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_9fd417758201_win64
	vmovdqu oword [rsp+16], xmm6
.frame5 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_9fd417758201_win64
	vmovdqu oword [rsp+32], xmm7
.frame6 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_9fd417758201_win64
	vmovdqu oword [rsp+48], xmm8
.frame7 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_9fd417758201_win64
	vmovdqu oword [rsp+64], xmm9
.frame8 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_9fd417758201_win64
	vmovdqu oword [rsp+80], xmm10
.frame9 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_9fd417758201_win64
	vmovdqu oword [rsp+96], xmm11
.frame10 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_9fd417758201_win64
	vmovdqu oword [rsp+112], xmm12
.frame11 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_9fd417758201_win64
	vmovdqu oword [rsp+128], xmm13
.frame12 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_9fd417758201_win64
	vmovdqu oword [rsp+144], xmm14
.frame13 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_9fd417758201_win64
	vmovdqu oword [rsp+160], xmm15
.frame14 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_9fd417758201_win64
	mov rax, qword [rsp+240]
	mov qword [rsp], rax
	mov rax, qword [rsp+248]
	mov qword [rsp+8], rax
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	mov r8, qword [rsp+224]
	mov r9, qword [rsp+232]
	call fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_9fd417758201
	vmovdqu xmm6, oword [rsp+16]
	vmovdqu xmm7, oword [rsp+32]
	vmovdqu xmm8, oword [rsp+48]
	vmovdqu xmm9, oword [rsp+64]
	vmovdqu xmm10, oword [rsp+80]
	vmovdqu xmm11, oword [rsp+96]
	vmovdqu xmm12, oword [rsp+112]
	vmovdqu xmm13, oword [rsp+128]
	vmovdqu xmm14, oword [rsp+144]
	vmovdqu xmm15, oword [rsp+160]
	mov rdi, qword [rsp+192]
	mov rsi, qword [rsp+200]
.rest equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_9fd417758201_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp], 0
	mov qword [rsp+8], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	mov qword [rsp+96], 0
	mov qword [rsp+104], 0
	mov qword [rsp+112], 0
	mov qword [rsp+120], 0
	mov qword [rsp+128], 0
	mov qword [rsp+136], 0
	mov qword [rsp+144], 0
	mov qword [rsp+152], 0
	mov qword [rsp+160], 0
	mov qword [rsp+168], 0
	mov qword [rsp+192], 0
	mov qword [rsp+200], 0
	lea rsp, [rbp+176]
	pop rbp
	ret
.size equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_9fd417758201_win64
section .pdata
	dd fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_9fd417758201_win64 wrt ..imagebase
	dd fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_9fd417758201_win64 + .rest wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame14, 28, 5
	db .frame14, 0xf8, 0x0a, 0x00
	db .frame13, 0xe8, 0x09, 0x00
	db .frame12, 0xd8, 0x08, 0x00
	db .frame11, 0xc8, 0x07, 0x00
	db .frame10, 0xb8, 0x06, 0x00
	db .frame9, 0xa8, 0x05, 0x00
	db .frame8, 0x98, 0x04, 0x00
	db .frame7, 0x88, 0x03, 0x00
	db .frame6, 0x78, 0x02, 0x00
	db .frame5, 0x68, 0x01, 0x00
	db .frame4, 0x64, 0x19, 0x00
	db .frame3, 0x74, 0x18, 0x00
	db .frame2, 0x03
	db .frame1, 0x01, 0x16, 0x00
	db .frame0, 0x50
	align 4, db 0
section .pdata
	dd fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_9fd417758201_win64 + .rest wrt ..imagebase
	dd fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_9fd417758201_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 4, 5
	db 0, 0x03
	db 0, 0x01, 0x16, 0x00
	db 0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha20_glue_avx2_db1a275e8f16_win64
	align 32, int3
fs_chacha20poly1305_chacha20_glue_avx2_db1a275e8f16_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha20_glue_avx2_db1a275e8f16_win64
	sub rsp, 160
.frame1 equ $ - fs_chacha20poly1305_chacha20_glue_avx2_db1a275e8f16_win64
	mov rbp, rsp
.frame2 equ $ - fs_chacha20poly1305_chacha20_glue_avx2_db1a275e8f16_win64
	mov qword [rsp+176], rdi
.frame3 equ $ - fs_chacha20poly1305_chacha20_glue_avx2_db1a275e8f16_win64
	mov qword [rsp+184], rsi
.frame4 equ $ - fs_chacha20poly1305_chacha20_glue_avx2_db1a275e8f16_win64
	vmovdqu oword [rsp], xmm6
.frame5 equ $ - fs_chacha20poly1305_chacha20_glue_avx2_db1a275e8f16_win64
	vmovdqu oword [rsp+16], xmm7
.frame6 equ $ - fs_chacha20poly1305_chacha20_glue_avx2_db1a275e8f16_win64
	vmovdqu oword [rsp+32], xmm8
.frame7 equ $ - fs_chacha20poly1305_chacha20_glue_avx2_db1a275e8f16_win64
	vmovdqu oword [rsp+48], xmm9
.frame8 equ $ - fs_chacha20poly1305_chacha20_glue_avx2_db1a275e8f16_win64
	vmovdqu oword [rsp+64], xmm10
.frame9 equ $ - fs_chacha20poly1305_chacha20_glue_avx2_db1a275e8f16_win64
	vmovdqu oword [rsp+80], xmm11
.frame10 equ $ - fs_chacha20poly1305_chacha20_glue_avx2_db1a275e8f16_win64
	vmovdqu oword [rsp+96], xmm12
.frame11 equ $ - fs_chacha20poly1305_chacha20_glue_avx2_db1a275e8f16_win64
	vmovdqu oword [rsp+112], xmm13
.frame12 equ $ - fs_chacha20poly1305_chacha20_glue_avx2_db1a275e8f16_win64
	vmovdqu oword [rsp+128], xmm14
.frame13 equ $ - fs_chacha20poly1305_chacha20_glue_avx2_db1a275e8f16_win64
	vmovdqu oword [rsp+144], xmm15
.frame14 equ $ - fs_chacha20poly1305_chacha20_glue_avx2_db1a275e8f16_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	mov r8, qword [rsp+208]
	mov r9, qword [rsp+216]
	call fs_chacha20poly1305_chacha20_glue_avx2_db1a275e8f16
	vmovdqu xmm6, oword [rsp]
	vmovdqu xmm7, oword [rsp+16]
	vmovdqu xmm8, oword [rsp+32]
	vmovdqu xmm9, oword [rsp+48]
	vmovdqu xmm10, oword [rsp+64]
	vmovdqu xmm11, oword [rsp+80]
	vmovdqu xmm12, oword [rsp+96]
	vmovdqu xmm13, oword [rsp+112]
	vmovdqu xmm14, oword [rsp+128]
	vmovdqu xmm15, oword [rsp+144]
	mov rdi, qword [rsp+176]
	mov rsi, qword [rsp+184]
.rest equ $ - fs_chacha20poly1305_chacha20_glue_avx2_db1a275e8f16_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp], 0
	mov qword [rsp+8], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	mov qword [rsp+96], 0
	mov qword [rsp+104], 0
	mov qword [rsp+112], 0
	mov qword [rsp+120], 0
	mov qword [rsp+128], 0
	mov qword [rsp+136], 0
	mov qword [rsp+144], 0
	mov qword [rsp+152], 0
	mov qword [rsp+176], 0
	mov qword [rsp+184], 0
	lea rsp, [rbp+160]
	pop rbp
	ret
.size equ $ - fs_chacha20poly1305_chacha20_glue_avx2_db1a275e8f16_win64
section .pdata
	dd fs_chacha20poly1305_chacha20_glue_avx2_db1a275e8f16_win64 wrt ..imagebase
	dd fs_chacha20poly1305_chacha20_glue_avx2_db1a275e8f16_win64 + .rest wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame14, 28, 5
	db .frame14, 0xf8, 0x09, 0x00
	db .frame13, 0xe8, 0x08, 0x00
	db .frame12, 0xd8, 0x07, 0x00
	db .frame11, 0xc8, 0x06, 0x00
	db .frame10, 0xb8, 0x05, 0x00
	db .frame9, 0xa8, 0x04, 0x00
	db .frame8, 0x98, 0x03, 0x00
	db .frame7, 0x88, 0x02, 0x00
	db .frame6, 0x78, 0x01, 0x00
	db .frame5, 0x68, 0x00, 0x00
	db .frame4, 0x64, 0x17, 0x00
	db .frame3, 0x74, 0x16, 0x00
	db .frame2, 0x03
	db .frame1, 0x01, 0x14, 0x00
	db .frame0, 0x50
	align 4, db 0
section .pdata
	dd fs_chacha20poly1305_chacha20_glue_avx2_db1a275e8f16_win64 + .rest wrt ..imagebase
	dd fs_chacha20poly1305_chacha20_glue_avx2_db1a275e8f16_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 4, 5
	db 0, 0x03
	db 0, 0x01, 0x14, 0x00
	db 0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha20_init_glue_avx2_185865eb2103_win64
	align 32, int3
fs_chacha20poly1305_chacha20_init_glue_avx2_185865eb2103_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha20_init_glue_avx2_185865eb2103_win64
	sub rsp, 160
.frame1 equ $ - fs_chacha20poly1305_chacha20_init_glue_avx2_185865eb2103_win64
	mov rbp, rsp
.frame2 equ $ - fs_chacha20poly1305_chacha20_init_glue_avx2_185865eb2103_win64
	mov qword [rsp+176], rdi
.frame3 equ $ - fs_chacha20poly1305_chacha20_init_glue_avx2_185865eb2103_win64
	mov qword [rsp+184], rsi
.frame4 equ $ - fs_chacha20poly1305_chacha20_init_glue_avx2_185865eb2103_win64
	vmovdqu oword [rsp], xmm6
.frame5 equ $ - fs_chacha20poly1305_chacha20_init_glue_avx2_185865eb2103_win64
	vmovdqu oword [rsp+16], xmm7
.frame6 equ $ - fs_chacha20poly1305_chacha20_init_glue_avx2_185865eb2103_win64
	vmovdqu oword [rsp+32], xmm8
.frame7 equ $ - fs_chacha20poly1305_chacha20_init_glue_avx2_185865eb2103_win64
	vmovdqu oword [rsp+48], xmm9
.frame8 equ $ - fs_chacha20poly1305_chacha20_init_glue_avx2_185865eb2103_win64
	vmovdqu oword [rsp+64], xmm10
.frame9 equ $ - fs_chacha20poly1305_chacha20_init_glue_avx2_185865eb2103_win64
	vmovdqu oword [rsp+80], xmm11
.frame10 equ $ - fs_chacha20poly1305_chacha20_init_glue_avx2_185865eb2103_win64
	vmovdqu oword [rsp+96], xmm12
.frame11 equ $ - fs_chacha20poly1305_chacha20_init_glue_avx2_185865eb2103_win64
	vmovdqu oword [rsp+112], xmm13
.frame12 equ $ - fs_chacha20poly1305_chacha20_init_glue_avx2_185865eb2103_win64
	vmovdqu oword [rsp+128], xmm14
.frame13 equ $ - fs_chacha20poly1305_chacha20_init_glue_avx2_185865eb2103_win64
	vmovdqu oword [rsp+144], xmm15
.frame14 equ $ - fs_chacha20poly1305_chacha20_init_glue_avx2_185865eb2103_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call fs_chacha20poly1305_chacha20_init_glue_avx2_185865eb2103
	vmovdqu xmm6, oword [rsp]
	vmovdqu xmm7, oword [rsp+16]
	vmovdqu xmm8, oword [rsp+32]
	vmovdqu xmm9, oword [rsp+48]
	vmovdqu xmm10, oword [rsp+64]
	vmovdqu xmm11, oword [rsp+80]
	vmovdqu xmm12, oword [rsp+96]
	vmovdqu xmm13, oword [rsp+112]
	vmovdqu xmm14, oword [rsp+128]
	vmovdqu xmm15, oword [rsp+144]
	mov rdi, qword [rsp+176]
	mov rsi, qword [rsp+184]
.rest equ $ - fs_chacha20poly1305_chacha20_init_glue_avx2_185865eb2103_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp], 0
	mov qword [rsp+8], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	mov qword [rsp+96], 0
	mov qword [rsp+104], 0
	mov qword [rsp+112], 0
	mov qword [rsp+120], 0
	mov qword [rsp+128], 0
	mov qword [rsp+136], 0
	mov qword [rsp+144], 0
	mov qword [rsp+152], 0
	mov qword [rsp+176], 0
	mov qword [rsp+184], 0
	lea rsp, [rbp+160]
	pop rbp
	ret
.size equ $ - fs_chacha20poly1305_chacha20_init_glue_avx2_185865eb2103_win64
section .pdata
	dd fs_chacha20poly1305_chacha20_init_glue_avx2_185865eb2103_win64 wrt ..imagebase
	dd fs_chacha20poly1305_chacha20_init_glue_avx2_185865eb2103_win64 + .rest wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame14, 28, 5
	db .frame14, 0xf8, 0x09, 0x00
	db .frame13, 0xe8, 0x08, 0x00
	db .frame12, 0xd8, 0x07, 0x00
	db .frame11, 0xc8, 0x06, 0x00
	db .frame10, 0xb8, 0x05, 0x00
	db .frame9, 0xa8, 0x04, 0x00
	db .frame8, 0x98, 0x03, 0x00
	db .frame7, 0x88, 0x02, 0x00
	db .frame6, 0x78, 0x01, 0x00
	db .frame5, 0x68, 0x00, 0x00
	db .frame4, 0x64, 0x17, 0x00
	db .frame3, 0x74, 0x16, 0x00
	db .frame2, 0x03
	db .frame1, 0x01, 0x14, 0x00
	db .frame0, 0x50
	align 4, db 0
section .pdata
	dd fs_chacha20poly1305_chacha20_init_glue_avx2_185865eb2103_win64 + .rest wrt ..imagebase
	dd fs_chacha20poly1305_chacha20_init_glue_avx2_185865eb2103_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 4, 5
	db 0, 0x03
	db 0, 0x01, 0x14, 0x00
	db 0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3_win64
	align 32, int3
fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3_win64
	sub rsp, 160
.frame1 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3_win64
	mov rbp, rsp
.frame2 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3_win64
	mov qword [rsp+176], rdi
.frame3 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3_win64
	mov qword [rsp+184], rsi
.frame4 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3_win64
	vmovdqu oword [rsp], xmm6
.frame5 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3_win64
	vmovdqu oword [rsp+16], xmm7
.frame6 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3_win64
	vmovdqu oword [rsp+32], xmm8
.frame7 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3_win64
	vmovdqu oword [rsp+48], xmm9
.frame8 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3_win64
	vmovdqu oword [rsp+64], xmm10
.frame9 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3_win64
	vmovdqu oword [rsp+80], xmm11
.frame10 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3_win64
	vmovdqu oword [rsp+96], xmm12
.frame11 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3_win64
	vmovdqu oword [rsp+112], xmm13
.frame12 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3_win64
	vmovdqu oword [rsp+128], xmm14
.frame13 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3_win64
	vmovdqu oword [rsp+144], xmm15
.frame14 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3
	vmovdqu xmm6, oword [rsp]
	vmovdqu xmm7, oword [rsp+16]
	vmovdqu xmm8, oword [rsp+32]
	vmovdqu xmm9, oword [rsp+48]
	vmovdqu xmm10, oword [rsp+64]
	vmovdqu xmm11, oword [rsp+80]
	vmovdqu xmm12, oword [rsp+96]
	vmovdqu xmm13, oword [rsp+112]
	vmovdqu xmm14, oword [rsp+128]
	vmovdqu xmm15, oword [rsp+144]
	mov rdi, qword [rsp+176]
	mov rsi, qword [rsp+184]
.rest equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp], 0
	mov qword [rsp+8], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	mov qword [rsp+96], 0
	mov qword [rsp+104], 0
	mov qword [rsp+112], 0
	mov qword [rsp+120], 0
	mov qword [rsp+128], 0
	mov qword [rsp+136], 0
	mov qword [rsp+144], 0
	mov qword [rsp+152], 0
	mov qword [rsp+176], 0
	mov qword [rsp+184], 0
	lea rsp, [rbp+160]
	pop rbp
	ret
.size equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3_win64
section .pdata
	dd fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3_win64 wrt ..imagebase
	dd fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3_win64 + .rest wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame14, 28, 5
	db .frame14, 0xf8, 0x09, 0x00
	db .frame13, 0xe8, 0x08, 0x00
	db .frame12, 0xd8, 0x07, 0x00
	db .frame11, 0xc8, 0x06, 0x00
	db .frame10, 0xb8, 0x05, 0x00
	db .frame9, 0xa8, 0x04, 0x00
	db .frame8, 0x98, 0x03, 0x00
	db .frame7, 0x88, 0x02, 0x00
	db .frame6, 0x78, 0x01, 0x00
	db .frame5, 0x68, 0x00, 0x00
	db .frame4, 0x64, 0x17, 0x00
	db .frame3, 0x74, 0x16, 0x00
	db .frame2, 0x03
	db .frame1, 0x01, 0x14, 0x00
	db .frame0, 0x50
	align 4, db 0
section .pdata
	dd fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3_win64 + .rest wrt ..imagebase
	dd fs_chacha20poly1305_chacha20_update_glue_avx2_3556dd5063a3_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 4, 5
	db 0, 0x03
	db 0, 0x01, 0x14, 0x00
	db 0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_9dfb51d2bb0a_win64
	align 32, int3
fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_9dfb51d2bb0a_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_9dfb51d2bb0a_win64
	sub rsp, 176
.frame1 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_9dfb51d2bb0a_win64
	mov rbp, rsp
.frame2 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_9dfb51d2bb0a_win64
	mov qword [rsp+192], rdi
.frame3 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_9dfb51d2bb0a_win64
	mov qword [rsp+200], rsi
.frame4 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_9dfb51d2bb0a_win64
	vmovdqu oword [rsp+16], xmm6
.frame5 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_9dfb51d2bb0a_win64
	vmovdqu oword [rsp+32], xmm7
.frame6 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_9dfb51d2bb0a_win64
	vmovdqu oword [rsp+48], xmm8
.frame7 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_9dfb51d2bb0a_win64
	vmovdqu oword [rsp+64], xmm9
.frame8 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_9dfb51d2bb0a_win64
	vmovdqu oword [rsp+80], xmm10
.frame9 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_9dfb51d2bb0a_win64
	vmovdqu oword [rsp+96], xmm11
.frame10 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_9dfb51d2bb0a_win64
	vmovdqu oword [rsp+112], xmm12
.frame11 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_9dfb51d2bb0a_win64
	vmovdqu oword [rsp+128], xmm13
.frame12 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_9dfb51d2bb0a_win64
	vmovdqu oword [rsp+144], xmm14
.frame13 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_9dfb51d2bb0a_win64
	vmovdqu oword [rsp+160], xmm15
.frame14 equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_9dfb51d2bb0a_win64
	mov rax, qword [rsp+240]
	mov qword [rsp], rax
	mov rax, qword [rsp+248]
	mov qword [rsp+8], rax
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	mov r8, qword [rsp+224]
	mov r9, qword [rsp+232]
	call fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_9dfb51d2bb0a
	vmovdqu xmm6, oword [rsp+16]
	vmovdqu xmm7, oword [rsp+32]
	vmovdqu xmm8, oword [rsp+48]
	vmovdqu xmm9, oword [rsp+64]
	vmovdqu xmm10, oword [rsp+80]
	vmovdqu xmm11, oword [rsp+96]
	vmovdqu xmm12, oword [rsp+112]
	vmovdqu xmm13, oword [rsp+128]
	vmovdqu xmm14, oword [rsp+144]
	vmovdqu xmm15, oword [rsp+160]
	mov rdi, qword [rsp+192]
	mov rsi, qword [rsp+200]
.rest equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_9dfb51d2bb0a_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp], 0
	mov qword [rsp+8], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	mov qword [rsp+96], 0
	mov qword [rsp+104], 0
	mov qword [rsp+112], 0
	mov qword [rsp+120], 0
	mov qword [rsp+128], 0
	mov qword [rsp+136], 0
	mov qword [rsp+144], 0
	mov qword [rsp+152], 0
	mov qword [rsp+160], 0
	mov qword [rsp+168], 0
	mov qword [rsp+192], 0
	mov qword [rsp+200], 0
	lea rsp, [rbp+176]
	pop rbp
	ret
.size equ $ - fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_9dfb51d2bb0a_win64
section .pdata
	dd fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_9dfb51d2bb0a_win64 wrt ..imagebase
	dd fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_9dfb51d2bb0a_win64 + .rest wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame14, 28, 5
	db .frame14, 0xf8, 0x0a, 0x00
	db .frame13, 0xe8, 0x09, 0x00
	db .frame12, 0xd8, 0x08, 0x00
	db .frame11, 0xc8, 0x07, 0x00
	db .frame10, 0xb8, 0x06, 0x00
	db .frame9, 0xa8, 0x05, 0x00
	db .frame8, 0x98, 0x04, 0x00
	db .frame7, 0x88, 0x03, 0x00
	db .frame6, 0x78, 0x02, 0x00
	db .frame5, 0x68, 0x01, 0x00
	db .frame4, 0x64, 0x19, 0x00
	db .frame3, 0x74, 0x18, 0x00
	db .frame2, 0x03
	db .frame1, 0x01, 0x16, 0x00
	db .frame0, 0x50
	align 4, db 0
section .pdata
	dd fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_9dfb51d2bb0a_win64 + .rest wrt ..imagebase
	dd fs_chacha20poly1305_chacha20poly1305_encrypt_glue_avx2_9dfb51d2bb0a_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 4, 5
	db 0, 0x03
	db 0, 0x01, 0x16, 0x00
	db 0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_7eddfd0ef42d_win64
	align 32, int3
fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_7eddfd0ef42d_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_7eddfd0ef42d_win64
	sub rsp, 176
.frame1 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_7eddfd0ef42d_win64
	mov rbp, rsp
.frame2 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_7eddfd0ef42d_win64
	mov qword [rsp+192], rdi
.frame3 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_7eddfd0ef42d_win64
	mov qword [rsp+200], rsi
.frame4 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_7eddfd0ef42d_win64
	vmovdqu oword [rsp+16], xmm6
.frame5 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_7eddfd0ef42d_win64
	vmovdqu oword [rsp+32], xmm7
.frame6 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_7eddfd0ef42d_win64
	vmovdqu oword [rsp+48], xmm8
.frame7 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_7eddfd0ef42d_win64
	vmovdqu oword [rsp+64], xmm9
.frame8 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_7eddfd0ef42d_win64
	vmovdqu oword [rsp+80], xmm10
.frame9 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_7eddfd0ef42d_win64
	vmovdqu oword [rsp+96], xmm11
.frame10 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_7eddfd0ef42d_win64
	vmovdqu oword [rsp+112], xmm12
.frame11 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_7eddfd0ef42d_win64
	vmovdqu oword [rsp+128], xmm13
.frame12 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_7eddfd0ef42d_win64
	vmovdqu oword [rsp+144], xmm14
.frame13 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_7eddfd0ef42d_win64
	vmovdqu oword [rsp+160], xmm15
.frame14 equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_7eddfd0ef42d_win64
	mov rax, qword [rsp+240]
	mov qword [rsp], rax
	mov rax, qword [rsp+248]
	mov qword [rsp+8], rax
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	mov r8, qword [rsp+224]
	mov r9, qword [rsp+232]
	call fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_7eddfd0ef42d
	vmovdqu xmm6, oword [rsp+16]
	vmovdqu xmm7, oword [rsp+32]
	vmovdqu xmm8, oword [rsp+48]
	vmovdqu xmm9, oword [rsp+64]
	vmovdqu xmm10, oword [rsp+80]
	vmovdqu xmm11, oword [rsp+96]
	vmovdqu xmm12, oword [rsp+112]
	vmovdqu xmm13, oword [rsp+128]
	vmovdqu xmm14, oword [rsp+144]
	vmovdqu xmm15, oword [rsp+160]
	mov rdi, qword [rsp+192]
	mov rsi, qword [rsp+200]
.rest equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_7eddfd0ef42d_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp], 0
	mov qword [rsp+8], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	mov qword [rsp+96], 0
	mov qword [rsp+104], 0
	mov qword [rsp+112], 0
	mov qword [rsp+120], 0
	mov qword [rsp+128], 0
	mov qword [rsp+136], 0
	mov qword [rsp+144], 0
	mov qword [rsp+152], 0
	mov qword [rsp+160], 0
	mov qword [rsp+168], 0
	mov qword [rsp+192], 0
	mov qword [rsp+200], 0
	lea rsp, [rbp+176]
	pop rbp
	ret
.size equ $ - fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_7eddfd0ef42d_win64
section .pdata
	dd fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_7eddfd0ef42d_win64 wrt ..imagebase
	dd fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_7eddfd0ef42d_win64 + .rest wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame14, 28, 5
	db .frame14, 0xf8, 0x0a, 0x00
	db .frame13, 0xe8, 0x09, 0x00
	db .frame12, 0xd8, 0x08, 0x00
	db .frame11, 0xc8, 0x07, 0x00
	db .frame10, 0xb8, 0x06, 0x00
	db .frame9, 0xa8, 0x05, 0x00
	db .frame8, 0x98, 0x04, 0x00
	db .frame7, 0x88, 0x03, 0x00
	db .frame6, 0x78, 0x02, 0x00
	db .frame5, 0x68, 0x01, 0x00
	db .frame4, 0x64, 0x19, 0x00
	db .frame3, 0x74, 0x18, 0x00
	db .frame2, 0x03
	db .frame1, 0x01, 0x16, 0x00
	db .frame0, 0x50
	align 4, db 0
section .pdata
	dd fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_7eddfd0ef42d_win64 + .rest wrt ..imagebase
	dd fs_chacha20poly1305_chacha20poly1305_decrypt_glue_avx2_7eddfd0ef42d_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 4, 5
	db 0, 0x03
	db 0, 0x01, 0x16, 0x00
	db 0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha20_glue_avx2_54101668dc36_win64
	align 32, int3
fs_chacha20poly1305_chacha20_glue_avx2_54101668dc36_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha20_glue_avx2_54101668dc36_win64
	sub rsp, 160
.frame1 equ $ - fs_chacha20poly1305_chacha20_glue_avx2_54101668dc36_win64
	mov rbp, rsp
.frame2 equ $ - fs_chacha20poly1305_chacha20_glue_avx2_54101668dc36_win64
	mov qword [rsp+176], rdi
.frame3 equ $ - fs_chacha20poly1305_chacha20_glue_avx2_54101668dc36_win64
	mov qword [rsp+184], rsi
.frame4 equ $ - fs_chacha20poly1305_chacha20_glue_avx2_54101668dc36_win64
	vmovdqu oword [rsp], xmm6
.frame5 equ $ - fs_chacha20poly1305_chacha20_glue_avx2_54101668dc36_win64
	vmovdqu oword [rsp+16], xmm7
.frame6 equ $ - fs_chacha20poly1305_chacha20_glue_avx2_54101668dc36_win64
	vmovdqu oword [rsp+32], xmm8
.frame7 equ $ - fs_chacha20poly1305_chacha20_glue_avx2_54101668dc36_win64
	vmovdqu oword [rsp+48], xmm9
.frame8 equ $ - fs_chacha20poly1305_chacha20_glue_avx2_54101668dc36_win64
	vmovdqu oword [rsp+64], xmm10
.frame9 equ $ - fs_chacha20poly1305_chacha20_glue_avx2_54101668dc36_win64
	vmovdqu oword [rsp+80], xmm11
.frame10 equ $ - fs_chacha20poly1305_chacha20_glue_avx2_54101668dc36_win64
	vmovdqu oword [rsp+96], xmm12
.frame11 equ $ - fs_chacha20poly1305_chacha20_glue_avx2_54101668dc36_win64
	vmovdqu oword [rsp+112], xmm13
.frame12 equ $ - fs_chacha20poly1305_chacha20_glue_avx2_54101668dc36_win64
	vmovdqu oword [rsp+128], xmm14
.frame13 equ $ - fs_chacha20poly1305_chacha20_glue_avx2_54101668dc36_win64
	vmovdqu oword [rsp+144], xmm15
.frame14 equ $ - fs_chacha20poly1305_chacha20_glue_avx2_54101668dc36_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	mov r8, qword [rsp+208]
	mov r9, qword [rsp+216]
	call fs_chacha20poly1305_chacha20_glue_avx2_54101668dc36
	vmovdqu xmm6, oword [rsp]
	vmovdqu xmm7, oword [rsp+16]
	vmovdqu xmm8, oword [rsp+32]
	vmovdqu xmm9, oword [rsp+48]
	vmovdqu xmm10, oword [rsp+64]
	vmovdqu xmm11, oword [rsp+80]
	vmovdqu xmm12, oword [rsp+96]
	vmovdqu xmm13, oword [rsp+112]
	vmovdqu xmm14, oword [rsp+128]
	vmovdqu xmm15, oword [rsp+144]
	mov rdi, qword [rsp+176]
	mov rsi, qword [rsp+184]
.rest equ $ - fs_chacha20poly1305_chacha20_glue_avx2_54101668dc36_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp], 0
	mov qword [rsp+8], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	mov qword [rsp+96], 0
	mov qword [rsp+104], 0
	mov qword [rsp+112], 0
	mov qword [rsp+120], 0
	mov qword [rsp+128], 0
	mov qword [rsp+136], 0
	mov qword [rsp+144], 0
	mov qword [rsp+152], 0
	mov qword [rsp+176], 0
	mov qword [rsp+184], 0
	lea rsp, [rbp+160]
	pop rbp
	ret
.size equ $ - fs_chacha20poly1305_chacha20_glue_avx2_54101668dc36_win64
section .pdata
	dd fs_chacha20poly1305_chacha20_glue_avx2_54101668dc36_win64 wrt ..imagebase
	dd fs_chacha20poly1305_chacha20_glue_avx2_54101668dc36_win64 + .rest wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame14, 28, 5
	db .frame14, 0xf8, 0x09, 0x00
	db .frame13, 0xe8, 0x08, 0x00
	db .frame12, 0xd8, 0x07, 0x00
	db .frame11, 0xc8, 0x06, 0x00
	db .frame10, 0xb8, 0x05, 0x00
	db .frame9, 0xa8, 0x04, 0x00
	db .frame8, 0x98, 0x03, 0x00
	db .frame7, 0x88, 0x02, 0x00
	db .frame6, 0x78, 0x01, 0x00
	db .frame5, 0x68, 0x00, 0x00
	db .frame4, 0x64, 0x17, 0x00
	db .frame3, 0x74, 0x16, 0x00
	db .frame2, 0x03
	db .frame1, 0x01, 0x14, 0x00
	db .frame0, 0x50
	align 4, db 0
section .pdata
	dd fs_chacha20poly1305_chacha20_glue_avx2_54101668dc36_win64 + .rest wrt ..imagebase
	dd fs_chacha20poly1305_chacha20_glue_avx2_54101668dc36_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 4, 5
	db 0, 0x03
	db 0, 0x01, 0x14, 0x00
	db 0, 0x50
	align 4, db 0

section .text
global fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44_win64
	align 32, int3
fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44_win64
	sub rsp, 160
.frame1 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44_win64
	mov rbp, rsp
.frame2 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44_win64
	mov qword [rsp+176], rdi
.frame3 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44_win64
	mov qword [rsp+184], rsi
.frame4 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44_win64
	vmovdqu oword [rsp], xmm6
.frame5 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44_win64
	vmovdqu oword [rsp+16], xmm7
.frame6 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44_win64
	vmovdqu oword [rsp+32], xmm8
.frame7 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44_win64
	vmovdqu oword [rsp+48], xmm9
.frame8 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44_win64
	vmovdqu oword [rsp+64], xmm10
.frame9 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44_win64
	vmovdqu oword [rsp+80], xmm11
.frame10 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44_win64
	vmovdqu oword [rsp+96], xmm12
.frame11 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44_win64
	vmovdqu oword [rsp+112], xmm13
.frame12 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44_win64
	vmovdqu oword [rsp+128], xmm14
.frame13 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44_win64
	vmovdqu oword [rsp+144], xmm15
.frame14 equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44
	vmovdqu xmm6, oword [rsp]
	vmovdqu xmm7, oword [rsp+16]
	vmovdqu xmm8, oword [rsp+32]
	vmovdqu xmm9, oword [rsp+48]
	vmovdqu xmm10, oword [rsp+64]
	vmovdqu xmm11, oword [rsp+80]
	vmovdqu xmm12, oword [rsp+96]
	vmovdqu xmm13, oword [rsp+112]
	vmovdqu xmm14, oword [rsp+128]
	vmovdqu xmm15, oword [rsp+144]
	mov rdi, qword [rsp+176]
	mov rsi, qword [rsp+184]
.rest equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp], 0
	mov qword [rsp+8], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	mov qword [rsp+96], 0
	mov qword [rsp+104], 0
	mov qword [rsp+112], 0
	mov qword [rsp+120], 0
	mov qword [rsp+128], 0
	mov qword [rsp+136], 0
	mov qword [rsp+144], 0
	mov qword [rsp+152], 0
	mov qword [rsp+176], 0
	mov qword [rsp+184], 0
	lea rsp, [rbp+160]
	pop rbp
	ret
.size equ $ - fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44_win64
section .pdata
	dd fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44_win64 wrt ..imagebase
	dd fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44_win64 + .rest wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame14, 28, 5
	db .frame14, 0xf8, 0x09, 0x00
	db .frame13, 0xe8, 0x08, 0x00
	db .frame12, 0xd8, 0x07, 0x00
	db .frame11, 0xc8, 0x06, 0x00
	db .frame10, 0xb8, 0x05, 0x00
	db .frame9, 0xa8, 0x04, 0x00
	db .frame8, 0x98, 0x03, 0x00
	db .frame7, 0x88, 0x02, 0x00
	db .frame6, 0x78, 0x01, 0x00
	db .frame5, 0x68, 0x00, 0x00
	db .frame4, 0x64, 0x17, 0x00
	db .frame3, 0x74, 0x16, 0x00
	db .frame2, 0x03
	db .frame1, 0x01, 0x14, 0x00
	db .frame0, 0x50
	align 4, db 0
section .pdata
	dd fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44_win64 + .rest wrt ..imagebase
	dd fs_chacha20poly1305_chacha20_update_glue_avx2_52dda4299b44_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 4, 5
	db 0, 0x03
	db 0, 0x01, 0x14, 0x00
	db 0, 0x50
	align 4, db 0
