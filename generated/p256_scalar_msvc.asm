; The assembly of p256_scalar.h, for MSVC. That header has the contracts, and other compilers find the code in it.
; Assemble this with `nasm -f win64`, link the object, and compile the C with /DFIELDSMITH_EXTERNAL_ASSEMBLY.
;
; Written by Fieldsmith 0.6.0. Do not edit: `fieldsmith verify` certifies it again with its manifest.

%ifnidn __?OUTPUT_FORMAT?__, win64
%fatal assemble this file with -f win64
%endif
%define FIELDSMITH_READ_ONLY .rdata
section .rdata rdata align=64
section .pdata rdata align=4
section .xdata rdata align=4

section .text
global p256_scalar_mul_adx_622f1ec01e15
	align 64, int3
p256_scalar_mul_adx_622f1ec01e15:
	endbr64
	push rbx
.frame0 equ $ - p256_scalar_mul_adx_622f1ec01e15
	push rbp
.frame1 equ $ - p256_scalar_mul_adx_622f1ec01e15
	push r12
.frame2 equ $ - p256_scalar_mul_adx_622f1ec01e15
	push r13
.frame3 equ $ - p256_scalar_mul_adx_622f1ec01e15
	push r14
.frame4 equ $ - p256_scalar_mul_adx_622f1ec01e15
	push r15
.frame5 equ $ - p256_scalar_mul_adx_622f1ec01e15
	mov rax, rdx
	mov rdx, qword [rax]
	mulx r8, rcx, qword [rsi]
	mulx r10, r9, qword [rsi+8]
	xor r11d, r11d
	adcx r8, r9
	mulx rbx, r9, qword [rsi+16]
	mov rdx, qword [rax+8]
	mulx r12, rbp, qword [rsi]
	adcx r9, r10
	mulx r13, r10, qword [rsi+8]
	adox rbp, r8
	mulx r14, r8, qword [rsi+16]
	adox r10, r9
	mov rdx, qword [rsi+24]
	mulx r15, r9, qword [rax]
	adcx r9, rbx
	adox r8, r9
	adcx r15, r11
	mulx r9, rbx, qword [rax+8]
	adox r15, rbx
	adox r9, r11
	mov rdx, rcx
	mulx rbx, rcx, qword [rel .constants]
	xor r11d, r11d
	adox r12, r10
	adox r13, r8
	adcx r12, rcx
	adox r14, r15
	mulx r8, rcx, qword [rel .constants+8]
	mulx r15, r10, qword [rel .constants+16]
	adox r9, r11
	adcx r13, rcx
	mulx rdx, rcx, qword [rel .constants+24]
	adcx r14, rcx
	adcx r9, r10
	adc r15, 0
	xor r11d, r11d
	adcx rbx, r13
	adcx r8, r14
	adcx r9, rdx
	adcx r15, r11
	mov rdx, qword [rel .constants+32]
	mulx r10, rcx, rbp
	mov rdx, rbp
	mulx r13, rbp, qword [rel .constants+40]
	xor r11d, r11d
	adox rbp, r12
	mulx r14, r12, qword [rel .constants+48]
	adox rbx, r12
	mulx rdx, r12, qword [rel .constants+56]
	adox r8, rcx
	adox r12, r9
	adcx r13, rbx
	adox r15, r11
	adcx r14, r8
	adcx r12, r10
	adc r15, rdx
	setc r11b
	mov rdx, qword [rax+16]
	mulx rbx, rcx, qword [rsi]
	mov r8, qword [rsi+8]
	xor r10d, r10d
	mulx r10, r9, r8
	adox rbp, rcx
	adox r9, r13
	adcx r9, rbx
	mulx rbx, rcx, qword [rsi+16]
	mulx rdx, r13, qword [rsi+24]
	adox rcx, r14
	adox r12, r13
	adox rdx, qword [rel .constants+64]
	adc r10, rcx
	adc rbx, r12
	adc r15, rdx
	adc r11, 0
	mov rdx, qword [rax+24]
	mulx r12, rcx, qword [rsi]
	mulx r14, r13, qword [rsi+16]
	add rcx, r9
	mulx r9, r8, r8
	adc r10, r8
	adcx r13, rbx
	mulx r8, rbx, qword [rsi+24]
	adcx r15, rbx
	adc r11, 0
	mov rdx, rbp
	mulx rbx, rax, qword [rel .constants+72]
	imul rcx, qword [rel .constants+72]
	add r12, r10
	mov rdx, qword [rel .constants+80]
	mulx r10, rsi, rax
	adc r9, r13
	adc r15, r14
	adcx r11, r8
	mov rdx, rax
	mov r8, qword [rel .constants+88]
	mulx r14, r13, r8
	imul rbp, qword [rel .constants+96]
	add rbp, rbx
	mov rbx, 0xc46353d039cdaaf
	mulx r8, r8, rbx
	lea rdx, [rcx+rbp*1]
	mulx rcx, rbx, rbx
	add rsi, r8
	mulx r8, rbp, qword [rel .constants+80]
	adc r10, 0
	add rax, r15
	adc r11, 0
	add rbx, rsi
	adc rbp, r10
	adc r8, 0
	mulx rsi, rbx, qword [rel .constants+88]
	add rbp, rcx
	adc r8, r13
	adcx rbx, r14
	adc rsi, 0
	add rdx, r11
	mov rcx, qword [rel .constants+64]
	setc cl
	sub r12, rbp
	sbb r9, r8
	sbb rax, rbx
	sbb rdx, rsi
	sbb rcx, 0
	mov rbx, r12
	sub rbx, qword [rel .constants+104]
	mov rbp, r9
	sbb rbp, qword [rel .constants+112]
	mov rsi, rax
	sbb rsi, -1
	mov r8, rdx
	sbb r8, qword [rel .constants+120]
	sbb rcx, 0
	cmovc rsi, rax
	cmovc rbp, r9
	mov qword [rdi+16], rsi
	cmovc r8, rdx
	cmovnc r12, rbx
	mov qword [rdi+8], rbp
	mov qword [rdi+24], r8
	mov qword [rdi], r12
	pop r15
.frame6 equ $ - p256_scalar_mul_adx_622f1ec01e15
	pop r14
.frame7 equ $ - p256_scalar_mul_adx_622f1ec01e15
	pop r13
.frame8 equ $ - p256_scalar_mul_adx_622f1ec01e15
	pop r12
.frame9 equ $ - p256_scalar_mul_adx_622f1ec01e15
	pop rbp
.frame10 equ $ - p256_scalar_mul_adx_622f1ec01e15
	pop rbx
.frame11 equ $ - p256_scalar_mul_adx_622f1ec01e15
	ret
.size equ $ - p256_scalar_mul_adx_622f1ec01e15

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x3cb8eb5da1d57e2a
	dq 0xcbbd4262b843b209
	dq 0x48c9440834ab8edc
	dq 0x982639ce9ea3c688
	dq 0xded10c5bee00bc4e
	dq 0x230102a06d6251dc
	dq 0xca5113bcafc4ea28
	dq 0xccd1c8aa212ef3a4
	dq 0x0000000000000000
	dq 0xccd1c8aaee00bc4f
	dq 0x4319055258e8617b
	dq 0x00000000ffffffff
	dq 0x48c944087d74d2e4
	dq 0xf3b9cac2fc632551
	dq 0xbce6faada7179e84
	dq 0xffffffff00000000
section .pdata
	dd p256_scalar_mul_adx_622f1ec01e15 wrt ..imagebase
	dd p256_scalar_mul_adx_622f1ec01e15 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame5, 6, 0
	db .frame5, 0xf0
	db .frame4, 0xe0
	db .frame3, 0xd0
	db .frame2, 0xc0
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global p256_scalar_mul_baseline_0cc282aafec6
	align 64, int3
p256_scalar_mul_baseline_0cc282aafec6:
	endbr64
	push rbx
.frame0 equ $ - p256_scalar_mul_baseline_0cc282aafec6
	push rbp
.frame1 equ $ - p256_scalar_mul_baseline_0cc282aafec6
	push r12
.frame2 equ $ - p256_scalar_mul_baseline_0cc282aafec6
	push r13
.frame3 equ $ - p256_scalar_mul_baseline_0cc282aafec6
	push r14
.frame4 equ $ - p256_scalar_mul_baseline_0cc282aafec6
	push r15
.frame5 equ $ - p256_scalar_mul_baseline_0cc282aafec6
	sub rsp, 40
.frame6 equ $ - p256_scalar_mul_baseline_0cc282aafec6
	mov rax, qword [rsi+24]
	mov rcx, rdx
	mov r8, qword [rcx]
	mul r8
	mov r9, rax
	mov rax, qword [rsi]
	mov r10, rdx
	mul r8
	mov r11, rax
	mov rax, qword [rsi+16]
	mov rbx, rdx
	mul r8
	mov rbp, rax
	mov rax, qword [rsi+8]
	mov r12, rdx
	mul r8
	add rbx, rax
	adc rdx, 0
	add rbp, rdx
	adc r12, 0
	add r12, r9
	adc r10, 0
	mov rax, 0xca5113bcafc4ea28
	mul r11
	mov r8, rax
	mov rax, 0x230102a06d6251dc
	mov r9, rdx
	mul r11
	add rbx, rax
	adc rdx, 0
	add r8, rbp
	adc r9, 0
	mov rax, qword [rsi+16]
	mov rbp, rdx
	mul qword [rcx+8]
	mov r13, rax
	mov rax, r11
	mov r14, rdx
	mul qword [rel .constants]
	mov r15, rax
	mov rax, qword [rsi]
	mov qword [rsp], rdi
	mov rdi, rdx
	mov qword [rsp+8], r10
	mov r10, qword [rcx+8]
	mul r10
	add rbx, rax
	adc rdx, 0
	add r12, r15
	adc rdi, 0
	add r8, rbp
	adc r9, 0
	add r12, r9
	adc rdi, 0
	mov rax, qword [rsi+8]
	mov rbp, rdx
	mul r10
	add r8, rax
	adc rdx, 0
	add r8, rbp
	adc rdx, 0
	mov rax, 0x230102a06d6251dc
	mov rbp, rdx
	mul rbx
	add r8, rax
	adc rdx, 0
	add r13, r12
	adc r14, 0
	mov rax, rbx
	mov r9, rdx
	mul qword [rel .constants+8]
	mov r12, rax
	mov rax, rbx
	mov r15, rdx
	mul qword [rel .constants+16]
	mov qword [rsp+16], r8
	mov r8, rax
	mov rax, qword [rel .constants]
	mov qword [rsp+24], rcx
	mov rcx, rdx
	mul rbx
	add r13, rbp
	adc r14, 0
	mov rbx, rax
	mov rax, r11
	mov rbp, rdx
	mov qword [rsp+32], r15
	mov r15, 0xccd1c8aa212ef3a4
	mul r15
	add rax, qword [rsp+8]
	adc rdx, 0
	add rdi, rax
	adc rdx, 0
	mov rax, r10
	mov r11, rdx
	mul qword [rsi+24]
	add rdi, rax
	adc rdx, 0
	add rdi, r14
	adc rdx, 0
	add r11, rdx
	mov r10d, 0
	adc r10, 0
	add r8, r13
	adc rcx, 0
	add rbx, rdi
	adc rbp, 0
	add r8, r9
	adc rcx, 0
	add rbx, rcx
	adc rbp, 0
	add r12, r11
	mov rcx, qword [rsp+32]
	adc rcx, 0
	add rbp, r12
	adc rcx, 0
	mov rax, qword [rsi]
	mov rdi, qword [rsp+24]
	mul qword [rdi+16]
	add rax, qword [rsp+16]
	lea rcx, [rcx+r10*1]
	adc rdx, 0
	mov r9, rax
	mov rax, qword [rsi+16]
	mov r10, rdx
	mov r11, qword [rdi+16]
	mul r11
	mov r12, rax
	mov rax, r11
	mov r13, rdx
	mov r14, qword [rsi+24]
	mul r14
	add r12, rbx
	adc r13, 0
	add rbp, rax
	adc rdx, 0
	mov rax, qword [rsi+8]
	mov rbx, rdx
	mul r11
	add r8, rax
	adc rdx, 0
	add r8, r10
	adc rdx, 0
	add r12, rdx
	adc r13, 0
	add r13, rbp
	adc rbx, 0
	add rbx, rcx
	mov ecx, 0
	adc rcx, 0
	imul r9, qword [rel .constants+24]
	mov rax, r9
	mul qword [rel .constants+32]
	mov rbp, rax
	mov rax, r9
	mov r10, rdx
	mul qword [rel .constants+40]
	mov rax, r9
	mov r11, rdx
	mul qword [rel .constants+48]
	add r11, rbp
	adc r10, 0
	add rbx, r9
	mov rbp, qword [rel .constants+56]
	adc rbp, 0
	sub r8, r11
	sbb r12, r10
	sbb r13, rax
	sbb rbx, rdx
	lea rbp, [rcx+rbp*1]
	sbb rbp, 0
	mov rax, qword [rsi]
	mov rcx, qword [rdi+24]
	mul rcx
	add r8, rax
	adc rdx, 0
	mov rax, qword [rsi+8]
	mov r9, rdx
	mul rcx
	mov r10, rax
	mov rax, r14
	mov r11, rdx
	mul rcx
	add rbx, rax
	adc rdx, 0
	mov rax, rcx
	mov r14, rdx
	mul qword [rsi+16]
	add r12, r10
	adc r11, 0
	add r13, rax
	adc rdx, 0
	add r9, r12
	adc r11, 0
	add r13, r11
	adc rdx, 0
	add rbx, rdx
	adc r14, 0
	imul r8, qword [rel .constants+24]
	add r14, rbp
	add r14, r8
	mov ecx, 0
	adc rcx, 0
	mov rax, qword [rel .constants+40]
	mul r8
	mov rax, qword [rel .constants+32]
	mov rbp, rdx
	mul r8
	mov rsi, rax
	mov eax, 0xffffffff
	mov rdi, rdx
	mul r8
	add rbp, rsi
	adc rdi, 0
	sub r9, rbp
	sbb r13, rdi
	sbb rbx, rax
	sbb r14, rdx
	sbb rcx, 0
	mov rax, r9
	sub rax, qword [rel .constants+64]
	mov rdx, r13
	sbb rdx, qword [rel .constants+72]
	mov rbp, rbx
	sbb rbp, -1
	mov rsi, r14
	sbb rsi, qword [rel .constants+80]
	sbb rcx, 0
	cmovnc r14, rsi
	cmovc rdx, r13
	mov rcx, qword [rsp]
	mov qword [rcx+24], r14
	cmovc rbp, rbx
	cmovc rax, r9
	mov qword [rcx], rax
	mov qword [rcx+16], rbp
	mov qword [rcx+8], rdx
	add rsp, 40
.frame7 equ $ - p256_scalar_mul_baseline_0cc282aafec6
	pop r15
.frame8 equ $ - p256_scalar_mul_baseline_0cc282aafec6
	pop r14
.frame9 equ $ - p256_scalar_mul_baseline_0cc282aafec6
	pop r13
.frame10 equ $ - p256_scalar_mul_baseline_0cc282aafec6
	pop r12
.frame11 equ $ - p256_scalar_mul_baseline_0cc282aafec6
	pop rbp
.frame12 equ $ - p256_scalar_mul_baseline_0cc282aafec6
	pop rbx
.frame13 equ $ - p256_scalar_mul_baseline_0cc282aafec6
	ret
.size equ $ - p256_scalar_mul_baseline_0cc282aafec6

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xded10c5bee00bc4e
	dq 0xccd1c8aa212ef3a4
	dq 0xca5113bcafc4ea28
	dq 0xccd1c8aaee00bc4f
	dq 0x4319055258e8617b
	dq 0x0c46353d039cdaaf
	dq 0x00000000ffffffff
	dq 0x0000000000000000
	dq 0xf3b9cac2fc632551
	dq 0xbce6faada7179e84
	dq 0xffffffff00000000
section .pdata
	dd p256_scalar_mul_baseline_0cc282aafec6 wrt ..imagebase
	dd p256_scalar_mul_baseline_0cc282aafec6 + .size wrt ..imagebase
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
global p256_scalar_mul_adx_4370239555b7
	align 64, int3
p256_scalar_mul_adx_4370239555b7:
	endbr64
	push rbx
.frame0 equ $ - p256_scalar_mul_adx_4370239555b7
	push rbp
.frame1 equ $ - p256_scalar_mul_adx_4370239555b7
	push r12
.frame2 equ $ - p256_scalar_mul_adx_4370239555b7
	push r13
.frame3 equ $ - p256_scalar_mul_adx_4370239555b7
	push r14
.frame4 equ $ - p256_scalar_mul_adx_4370239555b7
	push r15
.frame5 equ $ - p256_scalar_mul_adx_4370239555b7
	sub rsp, 32
.frame6 equ $ - p256_scalar_mul_adx_4370239555b7
	mov rax, rdx
	mov rdx, qword [rax]
	mov rcx, qword [rsi+24]
	mulx r9, r8, rcx
	mov r10, qword [rsi]
	mulx rbx, r11, r10
	mov rbp, qword [rsi+8]
	xor r13d, r13d
	mulx r13, r12, rbp
	adcx r12, rbx
	mov rbx, qword [rsi+16]
	mulx r15, r14, rbx
	adcx r13, r14
	mov rdx, qword [rax+8]
	mulx rsi, r14, r10
	adox r12, r14
	adcx r15, r8
	mulx r14, r8, rbp
	adox r8, r13
	mov qword [rsp], rdi
	mulx rdi, r13, rbx
	adcx r9, qword [rel .constants]
	clc
	adcx r8, rsi
	adox r13, r15
	mulx r15, rsi, rcx
	adcx r13, r14
	adox rsi, r9
	mov rdx, qword [rax+16]
	mulx r14, r9, rbp
	adcx rdi, rsi
	mov qword [rsp+8], r11
	mulx r11, rsi, r10
	mov qword [rsp+16], r12
	mov r12, qword [rel .constants]
	adox r15, r12
	adcx r15, r12
	xor r12d, r12d
	adcx rsi, r8
	adcx r9, r13
	mulx r13, r8, rbx
	adcx rdi, r8
	adox r9, r11
	mulx r11, r8, rcx
	adox r14, rdi
	mov rdx, qword [rax+24]
	mulx rdi, rbx, rbx
	adcx r8, r15
	adcx r11, r12
	mulx r15, r10, r10
	clc
	adcx r9, r10
	mulx r10, rbp, rbp
	adox r13, r8
	adox r11, r12
	adcx r14, rbp
	mulx rbp, rcx, rcx
	adcx rbx, r13
	adcx r11, rcx
	mov rdx, qword [rsp+16]
	mulx rcx, rax, qword [rel .constants+8]
	adcx rbp, r12
	xor r12d, r12d
	adcx r14, r15
	mov rdx, qword [rsp+8]
	mulx r13, r8, qword [rel .constants+16]
	mov qword [rsp+24], r14
	mulx r14, r15, qword [rel .constants+24]
	adox rsi, r15
	adox r8, r9
	adcx rbx, r10
	adcx r11, rdi
	mulx r9, rdi, qword [rel .constants+32]
	adcx rbp, r12
	mulx r15, r10, qword [rel .constants+40]
	adox r13, r12
	mov rdx, qword [rsp+16]
	mov qword [rsp+8], rbp
	xor ebp, ebp
	mulx rbp, r12, qword [rel .constants+48]
	adox rsi, rax
	adcx r14, r8
	adcx rdi, r13
	mulx r8, rax, qword [rel .constants+56]
	adcx r10, r9
	mulx r13, r9, qword [rel .constants+64]
	adox r14, r9
	adox r12, rdi
	mov rdx, rsi
	mulx r9, rdi, qword [rel .constants+72]
	adcx r15, qword [rel .constants]
	clc
	adcx r14, rcx
	adcx r13, r12
	adox r10, rax
	adox r15, qword [rel .constants]
	adcx r10, rbp
	adc r8, r15
	mov eax, 0
	adc rax, 0
	imul r14, qword [rel .constants+72]
	add r8, rdi
	adc rax, 0
	mov rdx, qword [rel .constants+80]
	mulx rcx, rcx, rdi
	imul rsi, qword [rel .constants+88]
	lea r9, [r9+rsi*1]
	mov rdx, rdi
	mov rbp, qword [rel .constants+96]
	mulx r12, rsi, rbp
	xor r15d, r15d
	adcx r14, r9
	mov rdx, r14
	xor r15d, r15d
	mulx r15, r9, qword [rel .constants+80]
	adox rsi, rcx
	adcx r9, rsi
	mulx rsi, rcx, rbp
	adox r12, qword [rel .constants]
	adcx rcx, r12
	mov rdx, qword [rel .constants+104]
	mulx r9, rdi, rdi
	adcx rsi, qword [rel .constants]
	xor r12d, r12d
	adcx rcx, r15
	adcx rdi, rsi
	adox rax, r14
	mulx rsi, r14, r14
	adcx r9, r14
	adcx rsi, r12
	sub r13, rcx
	sbb r10, rdi
	sbb r8, r9
	sbb rax, rsi
	mov rcx, qword [rsp+24]
	add rcx, qword [rel .constants+80]
	adcx rbp, rbx
	adc r12, r11
	mov rsi, qword [rsp+8]
	adcx rdx, rsi
	xor edi, edi
	adox rcx, r13
	adox rbp, r10
	adcx r13, qword [rsp+24]
	adcx r10, rbx
	adcx r11, r8
	adcx rsi, rax
	adox r12, r8
	adox rdx, rax
	cmovo r13, rcx
	cmovo rsi, rdx
	mov rax, qword [rsp]
	mov qword [rax], r13
	mov qword [rax+24], rsi
	cmovo r11, r12
	mov qword [rax+16], r11
	cmovo r10, rbp
	mov qword [rax+8], r10
	add rsp, 32
.frame7 equ $ - p256_scalar_mul_adx_4370239555b7
	pop r15
.frame8 equ $ - p256_scalar_mul_adx_4370239555b7
	pop r14
.frame9 equ $ - p256_scalar_mul_adx_4370239555b7
	pop r13
.frame10 equ $ - p256_scalar_mul_adx_4370239555b7
	pop r12
.frame11 equ $ - p256_scalar_mul_adx_4370239555b7
	pop rbp
.frame12 equ $ - p256_scalar_mul_adx_4370239555b7
	pop rbx
.frame13 equ $ - p256_scalar_mul_adx_4370239555b7
	ret
.size equ $ - p256_scalar_mul_adx_4370239555b7

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
	dq 0x230102a06d6251dc
	dq 0xcbbd4262b843b209
	dq 0x3cb8eb5da1d57e2a
	dq 0x982639ce9ea3c688
	dq 0x48c9440834ab8edc
	dq 0xded10c5bee00bc4e
	dq 0xccd1c8aa212ef3a4
	dq 0xca5113bcafc4ea28
	dq 0xccd1c8aaee00bc4f
	dq 0x0c46353d039cdaaf
	dq 0x48c944087d74d2e4
	dq 0x4319055258e8617b
	dq 0x00000000ffffffff
section .pdata
	dd p256_scalar_mul_adx_4370239555b7 wrt ..imagebase
	dd p256_scalar_mul_adx_4370239555b7 + .size wrt ..imagebase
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
global p256_scalar_mul_adx_5372533de371
	align 64, int3
p256_scalar_mul_adx_5372533de371:
	endbr64
	push rbx
.frame0 equ $ - p256_scalar_mul_adx_5372533de371
	push rbp
.frame1 equ $ - p256_scalar_mul_adx_5372533de371
	push r12
.frame2 equ $ - p256_scalar_mul_adx_5372533de371
	push r13
.frame3 equ $ - p256_scalar_mul_adx_5372533de371
	push r14
.frame4 equ $ - p256_scalar_mul_adx_5372533de371
	push r15
.frame5 equ $ - p256_scalar_mul_adx_5372533de371
	mov rax, rdx
	mov rdx, qword [rax]
	mulx r8, rcx, qword [rsi]
	mulx r10, r9, qword [rsi+8]
	mulx rbx, r11, qword [rsi+24]
	add r8, r9
	mulx rbp, r9, qword [rsi+16]
	mov rdx, qword [rax+8]
	mulx r13, r12, qword [rsi]
	mulx r15, r14, qword [rsi+8]
	adcx r9, r10
	adcx rbp, r11
	adcx rbx, qword [rel .constants]
	xor r11d, r11d
	mulx r11, r10, qword [rsi+24]
	adox r8, r12
	adox r9, r14
	adcx r9, r13
	mulx r13, r12, qword [rsi+16]
	adox rbp, r12
	mov rdx, rcx
	mulx r12, rcx, qword [rel .constants+8]
	adcx rbp, r15
	adox r10, rbx
	adcx r10, r13
	adox r11, qword [rel .constants]
	mulx r13, rbx, qword [rel .constants+16]
	adc r11, 0
	mulx r15, r14, qword [rel .constants+24]
	add r9, r14
	adc rbp, rcx
	mulx r14, rcx, qword [rel .constants+32]
	adc r10, rcx
	adc rbx, r11
	adc r13, 0
	xor ecx, ecx
	adcx rbp, r15
	mov rdx, r8
	mulx r11, r8, qword [rel .constants+40]
	adcx r10, r12
	adcx r14, rbx
	adox r8, r9
	mulx r9, rbx, qword [rel .constants+48]
	mulx r15, r12, qword [rel .constants+56]
	adox rbp, r12
	adox r10, rbx
	mulx rdx, rbx, qword [rel .constants+64]
	adox rbx, r14
	adcx r13, rcx
	adox r13, rcx
	add rbp, r11
	adc r15, r10
	adcx r9, rbx
	adc r13, rdx
	mov rdx, qword [rax+16]
	mulx r10, rbx, qword [rsi+16]
	adcx rcx, rcx
	mulx r12, r11, qword [rsi]
	add r11, r8
	mulx r14, r8, qword [rsi+8]
	adcx rbp, r8
	adcx rbx, r15
	mulx rdx, r8, qword [rsi+24]
	adc r8, r9
	adc rdx, 0
	add r12, rbp
	adcx r14, rbx
	adcx r8, r10
	adcx r13, rdx
	mov rdx, qword [rax+24]
	mulx rbp, rbx, qword [rsi]
	adc rcx, 0
	mulx r10, r9, qword [rsi+16]
	xor r15d, r15d
	adcx r12, rbx
	mulx rax, rbx, qword [rsi+8]
	adcx r14, rbx
	adox rbp, r14
	adcx r9, r8
	mulx r8, rbx, qword [rsi+24]
	adcx rbx, r13
	mov rdx, r11
	mulx r13, rsi, qword [rel .constants+72]
	adox rax, r9
	adcx rcx, r15
	adox r10, rbx
	adox rcx, r8
	imul r12, qword [rel .constants+72]
	imul r11, qword [rel .constants+80]
	add r10, rsi
	mov rdx, rsi
	mov ebx, 0xffffffff
	mulx r8, rsi, rbx
	adcx rcx, r15
	lea r13, [r11+r13*1]
	mulx r9, r9, qword [rel .constants+88]
	mulx r14, r11, qword [rel .constants+96]
	clc
	adcx r9, r11
	lea rdx, [r12+r13*1]
	mulx r12, r11, qword [rel .constants+88]
	adcx r14, r15
	xor r15d, r15d
	adcx r9, r11
	mulx r11, r9, qword [rel .constants+96]
	mulx r13, rbx, rbx
	adcx r14, r9
	adox r14, r12
	adcx r11, r15
	adox rsi, r11
	adox rbx, r8
	adox r13, r15
	add rcx, rdx
	adc r15, 0
	sub rbp, r14
	sbb rax, rsi
	sbb r10, rbx
	sbb rcx, r13
	sbb r15, 0
	mov rdx, rbp
	sub rdx, qword [rel .constants+104]
	mov rbx, rax
	sbb rbx, qword [rel .constants+112]
	mov rsi, r10
	sbb rsi, -1
	mov r8, rcx
	sbb r8, qword [rel .constants+120]
	sbb r15, 0
	cmovnc rbp, rdx
	cmovnc rax, rbx
	cmovnc r10, rsi
	cmovc r8, rcx
	mov qword [rdi+8], rax
	mov qword [rdi+16], r10
	mov qword [rdi], rbp
	mov qword [rdi+24], r8
	pop r15
.frame6 equ $ - p256_scalar_mul_adx_5372533de371
	pop r14
.frame7 equ $ - p256_scalar_mul_adx_5372533de371
	pop r13
.frame8 equ $ - p256_scalar_mul_adx_5372533de371
	pop r12
.frame9 equ $ - p256_scalar_mul_adx_5372533de371
	pop rbp
.frame10 equ $ - p256_scalar_mul_adx_5372533de371
	pop rbx
.frame11 equ $ - p256_scalar_mul_adx_5372533de371
	ret
.size equ $ - p256_scalar_mul_adx_5372533de371

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
	dq 0xcbbd4262b843b209
	dq 0x48c9440834ab8edc
	dq 0x3cb8eb5da1d57e2a
	dq 0x982639ce9ea3c688
	dq 0x230102a06d6251dc
	dq 0xded10c5bee00bc4e
	dq 0xca5113bcafc4ea28
	dq 0xccd1c8aa212ef3a4
	dq 0xccd1c8aaee00bc4f
	dq 0x48c944087d74d2e4
	dq 0x0c46353d039cdaaf
	dq 0x4319055258e8617b
	dq 0xf3b9cac2fc632551
	dq 0xbce6faada7179e84
	dq 0xffffffff00000000
section .pdata
	dd p256_scalar_mul_adx_5372533de371 wrt ..imagebase
	dd p256_scalar_mul_adx_5372533de371 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame5, 6, 0
	db .frame5, 0xf0
	db .frame4, 0xe0
	db .frame3, 0xd0
	db .frame2, 0xc0
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global p256_scalar_mul_baseline_9364633c226f
	align 64, int3
p256_scalar_mul_baseline_9364633c226f:
	endbr64
	push rbx
.frame0 equ $ - p256_scalar_mul_baseline_9364633c226f
	push rbp
.frame1 equ $ - p256_scalar_mul_baseline_9364633c226f
	push r12
.frame2 equ $ - p256_scalar_mul_baseline_9364633c226f
	push r13
.frame3 equ $ - p256_scalar_mul_baseline_9364633c226f
	push r14
.frame4 equ $ - p256_scalar_mul_baseline_9364633c226f
	push r15
.frame5 equ $ - p256_scalar_mul_baseline_9364633c226f
	mov rax, qword [rsi]
	mov rcx, rdx
	mul qword [rcx]
	mov r8, rax
	mov r9, rdx
	mul qword [rel .constants]
	mov r10, rax
	mov rax, qword [rcx]
	mov r11, rdx
	mul qword [rsi+24]
	mov rbx, rax
	mov rax, qword [rcx]
	mov rbp, rdx
	mul qword [rsi+8]
	add r9, rax
	adc rdx, 0
	mov rax, qword [rcx]
	mov r12, rdx
	mul qword [rsi+16]
	add r12, rax
	adc rdx, 0
	add rbx, rdx
	adc rbp, 0
	mov rax, qword [rcx+8]
	mul qword [rsi]
	add rbp, r10
	adc r11, 0
	mov r10, rax
	mov rax, 0x230102a06d6251dc
	mov r13, rdx
	mul r8
	add r9, rax
	adc rdx, 0
	mov rax, 0xca5113bcafc4ea28
	mov r14, rdx
	mul r8
	add r12, rax
	adc rdx, 0
	add r10, r9
	adc r13, 0
	mov rax, qword [rsi+8]
	mov r9, rdx
	mul qword [rcx+8]
	add r12, r14
	adc r9, 0
	add r12, rax
	adc rdx, 0
	mov rax, 0xded10c5bee00bc4e
	mov r14, rdx
	mul r8
	add r13, r12
	adc r14, 0
	add rbx, rax
	adc rdx, 0
	mov rax, qword [rsi+16]
	mov r8, rdx
	mul qword [rcx+8]
	add r9, rbx
	adc r8, 0
	add r9, rax
	adc rdx, 0
	mov rax, qword [rel .constants+8]
	mov rbx, rdx
	mul r10
	add r8, rbp
	adc r11, 0
	add r13, rax
	adc rdx, 0
	mov rax, qword [rsi+24]
	mov rbp, rdx
	mul qword [rcx+8]
	add r8, rax
	adc rdx, 0
	add r9, r14
	adc rbx, 0
	mov rax, r10
	mov r12, rdx
	mov r14, qword [rel .constants+16]
	mul r14
	mov r14, rax
	mov rax, qword [rcx+16]
	mov r15, rdx
	mul qword [rsi]
	add r13, rax
	adc rdx, 0
	add rbx, r8
	adc r12, 0
	mov rax, r10
	mov r8, rdx
	mul qword [rel .constants+24]
	add r9, rax
	adc rdx, 0
	add r12, r11
	mov r11, qword [rel .constants+32]
	adc r11, 0
	add r9, rbp
	adc rdx, 0
	imul r13, qword [rel .constants+40]
	add r14, rbx
	adc r15, 0
	mov rax, qword [rcx+16]
	mov rbx, rdx
	mul qword [rsi+8]
	add r9, rax
	adc rdx, 0
	mov rax, 0xccd1c8aa212ef3a4
	mov rbp, rdx
	mul r10
	add r12, rax
	adc rdx, 0
	add rbx, r14
	adc r15, 0
	mov rax, r13
	mov r10, rdx
	mul qword [rel .constants+48]
	add r12, r15
	adc r10, 0
	mov rax, qword [rel .constants+56]
	mov r14, rdx
	mul r13
	add r8, r9
	adc rbp, 0
	add r14, rax
	adc rdx, 0
	mov rax, qword [rsi+16]
	mov r9, rdx
	mul qword [rcx+16]
	add rbx, rax
	adc rdx, 0
	add rbx, rbp
	lea r11, [r11+r10*1]
	adc rdx, 0
	mov rax, qword [rsi+24]
	mov rbp, rdx
	mul qword [rcx+16]
	add r12, rax
	adc rdx, 0
	add rbp, r12
	adc rdx, 0
	add r11, rdx
	mov r10d, 0
	setc r10b
	mov rax, r13
	mul qword [rel .constants+64]
	add r13, r11
	mov r11d, 0
	setc r11b
	sub r8, r14
	sbb rbx, r9
	lea r10, [r10+r11*1]
	sbb rbp, rax
	sbb r13, rdx
	sbb r10, 0
	mov rax, qword [rcx+24]
	mul qword [rsi]
	mov r9, rax
	mov rax, qword [rcx+24]
	mov r11, rdx
	mul qword [rsi+8]
	add r9, r8
	adc r11, 0
	imul r9, qword [rel .constants+40]
	add rbx, rax
	adc rdx, 0
	mov rax, r9
	mov r8, rdx
	mul qword [rel .constants+48]
	mov rax, qword [rcx+24]
	mov r12, rdx
	mul qword [rsi+24]
	add r13, rax
	adc rdx, 0
	add rbx, r11
	adc r8, 0
	mov rax, qword [rsi+16]
	mov r11, rdx
	mul qword [rcx+24]
	add rbp, rax
	adc rdx, 0
	mov rax, 0x4319055258e8617b
	mov rcx, rdx
	mul r9
	add rbp, r8
	adc rcx, 0
	add r13, rcx
	adc r11, 0
	mov rcx, rax
	mov rax, qword [rel .constants+64]
	mov rsi, rdx
	mul r9
	add r10, r11
	add r9, r10
	mov r8d, 0
	setc r8b
	add r12, rcx
	adc rsi, 0
	sub rbx, r12
	sbb rbp, rsi
	sbb r13, rax
	sbb r9, rdx
	sbb r8, 0
	mov rax, rbx
	sub rax, qword [rel .constants+72]
	mov rcx, rbp
	sbb rcx, qword [rel .constants+80]
	mov rdx, r13
	sbb rdx, -1
	mov rsi, r9
	sbb rsi, qword [rel .constants+88]
	sbb r8, 0
	cmovnc rbx, rax
	cmovc rsi, r9
	cmovnc r13, rdx
	cmovnc rbp, rcx
	mov qword [rdi], rbx
	mov qword [rdi+16], r13
	mov qword [rdi+24], rsi
	mov qword [rdi+8], rbp
	pop r15
.frame6 equ $ - p256_scalar_mul_baseline_9364633c226f
	pop r14
.frame7 equ $ - p256_scalar_mul_baseline_9364633c226f
	pop r13
.frame8 equ $ - p256_scalar_mul_baseline_9364633c226f
	pop r12
.frame9 equ $ - p256_scalar_mul_baseline_9364633c226f
	pop rbp
.frame10 equ $ - p256_scalar_mul_baseline_9364633c226f
	pop rbx
.frame11 equ $ - p256_scalar_mul_baseline_9364633c226f
	ret
.size equ $ - p256_scalar_mul_baseline_9364633c226f

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xccd1c8aa212ef3a4
	dq 0x230102a06d6251dc
	dq 0xded10c5bee00bc4e
	dq 0xca5113bcafc4ea28
	dq 0x0000000000000000
	dq 0xccd1c8aaee00bc4f
	dq 0x0c46353d039cdaaf
	dq 0x4319055258e8617b
	dq 0x00000000ffffffff
	dq 0xf3b9cac2fc632551
	dq 0xbce6faada7179e84
	dq 0xffffffff00000000
section .pdata
	dd p256_scalar_mul_baseline_9364633c226f wrt ..imagebase
	dd p256_scalar_mul_baseline_9364633c226f + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame5, 6, 0
	db .frame5, 0xf0
	db .frame4, 0xe0
	db .frame3, 0xd0
	db .frame2, 0xc0
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global p256_scalar_square_adx_2ba3d8b97015
	align 64, int3
p256_scalar_square_adx_2ba3d8b97015:
	endbr64
	push rbx
.frame0 equ $ - p256_scalar_square_adx_2ba3d8b97015
	push rbp
.frame1 equ $ - p256_scalar_square_adx_2ba3d8b97015
	push r12
.frame2 equ $ - p256_scalar_square_adx_2ba3d8b97015
	push r13
.frame3 equ $ - p256_scalar_square_adx_2ba3d8b97015
	push r14
.frame4 equ $ - p256_scalar_square_adx_2ba3d8b97015
	push r15
.frame5 equ $ - p256_scalar_square_adx_2ba3d8b97015
	sub rsp, 8
.frame6 equ $ - p256_scalar_square_adx_2ba3d8b97015
	mov rdx, qword [rsi]
	mulx rcx, rax, qword [rsi+8]
	mulx r9, r8, rdx
	mulx r11, r10, qword [rsi+16]
	mulx rbp, rbx, qword [rsi+24]
	mov rdx, qword [rsi+8]
	mov r12, qword [rsi+16]
	mulx r14, r13, r12
	mov qword [rsp], rdi
	mulx rdi, r15, qword [rsi+24]
	add r10, rcx
	adc r13, rbx
	adc r15, r14
	mov rdx, qword [rsi+24]
	mulx rbx, rcx, rdx
	adc rdi, 0
	add r13, r11
	mulx r14, r11, r12
	adc r15, rbp
	mov rdx, qword [rsi+8]
	mulx rbp, rdx, rdx
	adc rdi, r11
	adc r14, 0
	xor r11d, r11d
	adox rax, rax
	adcx r9, rax
	adox r10, r10
	adcx r10, rdx
	adox r13, r13
	adcx rbp, r13
	adox r15, r15
	adox rdi, rdi
	mov rdx, r12
	mulx r12, rax, rdx
	mov rdx, r8
	mulx r8, rsi, qword [rel .constants]
	adcx r15, rax
	mulx r13, rax, qword [rel .constants+8]
	adox r14, r14
	adcx r12, rdi
	adcx rcx, r14
	mulx r14, rdi, qword [rel .constants+16]
	adox rbx, r11
	adc rbx, 0
	add r10, rsi
	adcx rbp, rdi
	adc r14, 0
	add r8, rbp
	mulx rdx, rbp, qword [rel .constants+24]
	adcx rbp, r14
	adc rax, rdx
	adc r13, 0
	mov rdx, r9
	mulx rdi, rsi, qword [rel .constants+32]
	xor r11d, r11d
	adox rsi, r10
	mulx r10, r9, qword [rel .constants+40]
	adox r9, r8
	adcx rdi, r9
	mulx r9, r8, qword [rel .constants+48]
	adox r8, rbp
	adcx r8, r10
	mulx rdx, rbp, qword [rel .constants+56]
	adox rax, rbp
	adcx rax, r9
	adox r13, r11
	adcx r13, rdx
	adc r11, 0
	mov rbp, qword [rel .constants+64]
	imul rbp, rsi
	mov rdx, 0xccd1c8aaee00bc4f
	mulx r9, rsi, rsi
	imul rdi, rdx
	mov rdx, rsi
	mulx r10, r10, qword [rel .constants+72]
	lea rbp, [r9+rbp*1]
	mulx r14, r9, qword [rel .constants+80]
	lea rdx, [rdi+rbp*1]
	mulx rdi, rbp, qword [rel .constants+72]
	add r13, rsi
	adc r11, 0
	clc
	adcx r10, r9
	adc r14, 0
	xor r9d, r9d
	adox rbp, r10
	mulx r10, rbp, qword [rel .constants+80]
	adox rbp, r14
	adcx rdi, rbp
	adox r10, r9
	mov rbp, rdx
	mov rdx, qword [rel .constants+88]
	mulx r14, rsi, rsi
	adc r10, rsi
	lea r11, [r11+rbp*1]
	mulx rsi, rbp, rbp
	adc rbp, r14
	adcx rsi, r9
	sub r8, rdi
	sbb rax, r10
	sbb r13, rbp
	sbb r11, rsi
	mov rbp, 0xc46353d039cdaaf
	add rbp, r15
	mov rsi, qword [rel .constants+80]
	adcx rsi, r12
	adc r9, rcx
	adcx rdx, rbx
	xor edi, edi
	adox r15, r8
	adcx r8, rbp
	adcx rsi, rax
	adcx r9, r13
	adcx rdx, r11
	adox rax, r12
	cmovc r15, r8
	cmovc rax, rsi
	adox r13, rcx
	cmovnc r9, r13
	adox r11, rbx
	cmovnc rdx, r11
	mov rcx, qword [rsp]
	mov qword [rcx+16], r9
	mov qword [rcx+24], rdx
	mov qword [rcx+8], rax
	mov qword [rcx], r15
	add rsp, 8
.frame7 equ $ - p256_scalar_square_adx_2ba3d8b97015
	pop r15
.frame8 equ $ - p256_scalar_square_adx_2ba3d8b97015
	pop r14
.frame9 equ $ - p256_scalar_square_adx_2ba3d8b97015
	pop r13
.frame10 equ $ - p256_scalar_square_adx_2ba3d8b97015
	pop r12
.frame11 equ $ - p256_scalar_square_adx_2ba3d8b97015
	pop rbp
.frame12 equ $ - p256_scalar_square_adx_2ba3d8b97015
	pop rbx
.frame13 equ $ - p256_scalar_square_adx_2ba3d8b97015
	ret
.size equ $ - p256_scalar_square_adx_2ba3d8b97015

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x3cb8eb5da1d57e2a
	dq 0x48c9440834ab8edc
	dq 0xcbbd4262b843b209
	dq 0x982639ce9ea3c688
	dq 0x230102a06d6251dc
	dq 0xca5113bcafc4ea28
	dq 0xded10c5bee00bc4e
	dq 0xccd1c8aa212ef3a4
	dq 0x48c944087d74d2e4
	dq 0x0c46353d039cdaaf
	dq 0x4319055258e8617b
	dq 0x00000000ffffffff
section .pdata
	dd p256_scalar_square_adx_2ba3d8b97015 wrt ..imagebase
	dd p256_scalar_square_adx_2ba3d8b97015 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame6, 7, 0
	db .frame6, 0x02
	db .frame5, 0xf0
	db .frame4, 0xe0
	db .frame3, 0xd0
	db .frame2, 0xc0
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global p256_scalar_square_baseline_fbc58a20dd34
	align 64, int3
p256_scalar_square_baseline_fbc58a20dd34:
	endbr64
	push rbx
.frame0 equ $ - p256_scalar_square_baseline_fbc58a20dd34
	push rbp
.frame1 equ $ - p256_scalar_square_baseline_fbc58a20dd34
	push r12
.frame2 equ $ - p256_scalar_square_baseline_fbc58a20dd34
	push r13
.frame3 equ $ - p256_scalar_square_baseline_fbc58a20dd34
	push r14
.frame4 equ $ - p256_scalar_square_baseline_fbc58a20dd34
	push r15
.frame5 equ $ - p256_scalar_square_baseline_fbc58a20dd34
	sub rsp, 40
.frame6 equ $ - p256_scalar_square_baseline_fbc58a20dd34
	mov rax, qword [rsi+16]
	mov rcx, qword [rsi]
	mul rcx
	mov r8, rax
	mov rax, qword [rsi+8]
	mov r9, rdx
	mov r10, qword [rsi+24]
	mul r10
	mov r11, rax
	mov rax, rcx
	mov rbx, rdx
	mul r10
	mov rbp, rax
	mov rax, qword [rsi+8]
	mov r12, rdx
	mul rcx
	add r8, rdx
	adc r9, 0
	add r9, rbp
	adc r12, 0
	add r12, r11
	adc rbx, 0
	mov rbp, rax
	mov rax, qword [rsi+8]
	mov r11, qword [rsi+16]
	mul r11
	add r9, rax
	adc rdx, 0
	add r12, rdx
	adc rbx, 0
	mov rax, r10
	mul r11
	add rbx, rax
	adc rdx, 0
	add rbp, rbp
	adc r8, r8
	adc r9, r9
	adc r12, r12
	adc rbx, rbx
	adc rdx, rdx
	mov r13, qword [rel .constants]
	adc r13, 0
	mov rax, rcx
	mov r14, rdx
	mul rax
	add rbp, rdx
	mov ecx, 0
	setc cl
	mov r15, rax
	mov rax, qword [rsi+8]
	mul rax
	add r8, rax
	adc rdx, 0
	add r8, rcx
	adc rdx, 0
	add r9, rdx
	mov ecx, 0
	setc cl
	mov rax, r15
	mul qword [rel .constants+8]
	mov rsi, rax
	mov rax, r15
	mov qword [rsp], rdi
	mov rdi, rdx
	mov qword [rsp+8], r13
	mov r13, qword [rel .constants+16]
	mul r13
	add r8, rsi
	adc rdi, 0
	add rbp, rax
	adc rdx, 0
	add r8, rdx
	adc rdi, 0
	mov rax, r13
	mul rbp
	mov rsi, rax
	mov rax, 0xca5113bcafc4ea28
	mov r13, rdx
	mul rbp
	add r8, rsi
	adc r13, 0
	mov rsi, rax
	mov rax, rbp
	mov qword [rsp+16], r14
	mov r14, rdx
	mov qword [rsp+24], r10
	mov r10, qword [rel .constants+24]
	mul r10
	mov r10, rax
	mov rax, r15
	mov qword [rsp+32], rbx
	mov rbx, rdx
	mul qword [rel .constants+32]
	add r9, rax
	adc rdx, 0
	add r9, rdi
	adc rdx, 0
	add r9, rsi
	adc r14, 0
	mov rax, qword [rel .constants+24]
	mov rsi, rdx
	mul r15
	add rsi, rax
	adc rdx, 0
	add r9, r13
	adc r14, 0
	imul r8, qword [rel .constants+40]
	add r10, rdx
	adc rbx, 0
	mov rax, qword [rel .constants+32]
	mul rbp
	add rsi, rax
	adc rdx, 0
	add rsi, r14
	adc rdx, 0
	add r10, rdx
	adc rbx, 0
	mov rax, r8
	mov rbp, qword [rel .constants+48]
	mul rbp
	mov rax, qword [rel .constants+56]
	mov rdi, rdx
	mul r8
	mov r13, rax
	mov rax, qword [rel .constants+64]
	mov r14, rdx
	mul r8
	add rbx, r8
	mov r8d, 0
	adc r8, 0
	add rdi, rax
	adc rdx, 0
	sub r9, rdi
	sbb rsi, rdx
	sbb r10, r13
	sbb rbx, r14
	sbb r8, 0
	mov rax, r11
	mul rax
	imul r9, qword [rel .constants+40]
	add r12, rax
	adc rdx, 0
	add r12, rcx
	adc rdx, 0
	mov rax, qword [rel .constants+64]
	mov rcx, rdx
	mul r9
	mov rdi, rax
	mov rax, r9
	mov r11, rdx
	mul rbp
	add rcx, qword [rsp+32]
	mov r13d, 0
	adc r13, 0
	add rdi, rdx
	adc r11, 0
	mov rax, r9
	mul qword [rel .constants+56]
	sub rsi, rdi
	lea r9, [r9+r8*1]
	sbb r10, r11
	sbb rbx, rax
	sbb r9, rdx
	mov rax, qword [rsp+24]
	mul rax
	add rax, qword [rsp+16]
	adc rdx, 0
	add rax, r13
	adc rdx, 0
	add rbp, r12
	mov rdi, qword [rsp+8]
	lea rdx, [rdx+rdi*1]
	mov rdi, qword [rel .constants+64]
	adc rdi, rcx
	mov r8, rax
	adc r8, 0
	mov r11d, 0xffffffff
	adc r11, rdx
	add r12, rsi
	adc rcx, r10
	adc rax, rbx
	adc rdx, r9
	add rbp, rsi
	adc rdi, r10
	adc r8, rbx
	adc r11, r9
	cmovnc rbp, r12
	cmovc rdx, r11
	cmovc rcx, rdi
	mov rbx, qword [rsp]
	mov qword [rbx+8], rcx
	mov qword [rbx+24], rdx
	mov qword [rbx], rbp
	cmovc rax, r8
	mov qword [rbx+16], rax
	add rsp, 40
.frame7 equ $ - p256_scalar_square_baseline_fbc58a20dd34
	pop r15
.frame8 equ $ - p256_scalar_square_baseline_fbc58a20dd34
	pop r14
.frame9 equ $ - p256_scalar_square_baseline_fbc58a20dd34
	pop r13
.frame10 equ $ - p256_scalar_square_baseline_fbc58a20dd34
	pop r12
.frame11 equ $ - p256_scalar_square_baseline_fbc58a20dd34
	pop rbp
.frame12 equ $ - p256_scalar_square_baseline_fbc58a20dd34
	pop rbx
.frame13 equ $ - p256_scalar_square_baseline_fbc58a20dd34
	ret
.size equ $ - p256_scalar_square_baseline_fbc58a20dd34

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
	dq 0xca5113bcafc4ea28
	dq 0x230102a06d6251dc
	dq 0xccd1c8aa212ef3a4
	dq 0xded10c5bee00bc4e
	dq 0xccd1c8aaee00bc4f
	dq 0x0c46353d039cdaaf
	dq 0x00000000ffffffff
	dq 0x4319055258e8617b
section .pdata
	dd p256_scalar_square_baseline_fbc58a20dd34 wrt ..imagebase
	dd p256_scalar_square_baseline_fbc58a20dd34 + .size wrt ..imagebase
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
global p256_scalar_square_adx_bfba153bd351
	align 64, int3
p256_scalar_square_adx_bfba153bd351:
	endbr64
	push rbx
.frame0 equ $ - p256_scalar_square_adx_bfba153bd351
	push rbp
.frame1 equ $ - p256_scalar_square_adx_bfba153bd351
	push r12
.frame2 equ $ - p256_scalar_square_adx_bfba153bd351
	push r13
.frame3 equ $ - p256_scalar_square_adx_bfba153bd351
	push r14
.frame4 equ $ - p256_scalar_square_adx_bfba153bd351
	push r15
.frame5 equ $ - p256_scalar_square_adx_bfba153bd351
	sub rsp, 24
.frame6 equ $ - p256_scalar_square_adx_bfba153bd351
	mov rdx, qword [rsi]
	mov rax, qword [rsi+8]
	mulx r8, rcx, rax
	mov r9, qword [rsi+16]
	mulx r11, r10, r9
	mov rbx, qword [rsi+24]
	mulx r12, rbp, rbx
	mul r9
	test r10, r10
	adox r10, r8
	adox rbp, rax
	adcx rbp, r11
	mov rax, rdx
	mov rdx, qword [rsi+8]
	mulx r11, r8, rbx
	adox r8, rax
	adcx r12, r8
	mov rdx, rbx
	mulx r8, rax, r9
	adox r11, qword [rel .constants]
	adcx r11, rax
	adc r8, 0
	xor eax, eax
	adcx rcx, rcx
	adcx r10, r10
	adcx rbp, rbp
	adcx r12, r12
	mov rdx, qword [rsi]
	mulx r14, r13, rdx
	mov rdx, qword [rsi+8]
	mulx r15, rdx, rdx
	adcx r11, r11
	adox r14, rcx
	adox r10, rdx
	adcx r8, r8
	mov rdx, r9
	mulx r9, rcx, rdx
	adox r15, rbp
	mov rdx, qword [rel .constants+8]
	mulx rdx, rbp, r13
	adox rcx, r12
	mov r12, rdx
	mov rdx, rbx
	mulx rbx, rdx, rdx
	adox r11, r9
	adox r8, rdx
	mov rdx, r13
	mulx r9, rsi, qword [rel .constants+16]
	adcx rbx, rax
	mov rdx, r14
	mov qword [rsp], rdi
	mov qword [rsp+8], r8
	mulx r8, rdi, qword [rel .constants+24]
	adox rbx, rax
	xor eax, eax
	adcx r10, rbp
	adox rdi, r10
	mulx r10, rbp, qword [rel .constants+32]
	adcx rsi, r15
	adcx r9, rax
	mulx rax, r15, qword [rel .constants+40]
	clc
	adcx rsi, r12
	mov rdx, r13
	mulx r13, r12, qword [rel .constants+48]
	mov qword [rsp+16], rbx
	mulx rdx, rbx, qword [rel .constants+56]
	adox rbp, rsi
	adcx r9, rbx
	adox r15, r9
	mov rbx, rdx
	mov rdx, r14
	mov rsi, qword [rel .constants+64]
	mulx rdx, rsi, rsi
	adcx r12, rbx
	adox r12, rsi
	adcx r13, qword [rel .constants]
	adox r13, qword [rel .constants]
	add rbp, r8
	adc r15, r10
	adc rax, r12
	adcx r13, rdx
	mov rbx, qword [rel .constants]
	adc rbx, 0
	mov rdx, qword [rel .constants+72]
	imul rbp, rdx
	mulx r8, rsi, rdi
	mov rdx, rsi
	mulx r9, r9, qword [rel .constants+80]
	mulx r12, r10, qword [rel .constants+88]
	add rbp, r8
	mov r8, qword [rel .constants+96]
	imul rdi, r8
	xor r8d, r8d
	adcx r9, r10
	adox rbp, rdi
	mov rdx, rbp
	mulx r10, rdi, qword [rel .constants+80]
	adcx r12, r8
	xor r8d, r8d
	adcx rdi, r9
	mulx r9, rdi, qword [rel .constants+88]
	adcx rdi, r12
	adcx r9, r8
	mulx r14, r12, qword [rel .constants+104]
	xor r8d, r8d
	adcx r10, rdi
	mov rdx, rsi
	mulx r8, rdi, qword [rel .constants+104]
	adcx rdi, r9
	adox r13, rsi
	adcx r8, r12
	mov rdx, qword [rel .constants]
	adox rbx, rdx
	lea rbx, [rbx+rbp*1]
	adc r14, 0
	sub r15, r10
	sbb rax, rdi
	sbb r13, r8
	sbb rbx, r14
	xor edx, edx
	adcx rcx, r15
	adcx rax, r11
	adcx r13, qword [rsp+8]
	adc rbx, qword [rsp+16]
	adcx rdx, rdx
	mov rbp, rcx
	sub rbp, qword [rel .constants+112]
	mov rsi, rax
	sbb rsi, qword [rel .constants+120]
	mov rdi, r13
	sbb rdi, -1
	mov r8, rbx
	sbb r8, qword [rel .constants+128]
	sbb rdx, 0
	cmovc rbp, rcx
	cmovnc rax, rsi
	mov rcx, qword [rsp]
	mov qword [rcx], rbp
	cmovc rdi, r13
	mov qword [rcx+8], rax
	mov qword [rcx+16], rdi
	cmovc r8, rbx
	mov qword [rcx+24], r8
	add rsp, 24
.frame7 equ $ - p256_scalar_square_adx_bfba153bd351
	pop r15
.frame8 equ $ - p256_scalar_square_adx_bfba153bd351
	pop r14
.frame9 equ $ - p256_scalar_square_adx_bfba153bd351
	pop r13
.frame10 equ $ - p256_scalar_square_adx_bfba153bd351
	pop r12
.frame11 equ $ - p256_scalar_square_adx_bfba153bd351
	pop rbp
.frame12 equ $ - p256_scalar_square_adx_bfba153bd351
	pop rbx
.frame13 equ $ - p256_scalar_square_adx_bfba153bd351
	ret
.size equ $ - p256_scalar_square_adx_bfba153bd351

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
	dq 0x3cb8eb5da1d57e2a
	dq 0xcbbd4262b843b209
	dq 0x230102a06d6251dc
	dq 0xca5113bcafc4ea28
	dq 0xded10c5bee00bc4e
	dq 0x48c9440834ab8edc
	dq 0x982639ce9ea3c688
	dq 0xccd1c8aa212ef3a4
	dq 0xccd1c8aaee00bc4f
	dq 0x0c46353d039cdaaf
	dq 0x4319055258e8617b
	dq 0x48c944087d74d2e4
	dq 0x00000000ffffffff
	dq 0xf3b9cac2fc632551
	dq 0xbce6faada7179e84
	dq 0xffffffff00000000
section .pdata
	dd p256_scalar_square_adx_bfba153bd351 wrt ..imagebase
	dd p256_scalar_square_adx_bfba153bd351 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame6, 7, 0
	db .frame6, 0x22
	db .frame5, 0xf0
	db .frame4, 0xe0
	db .frame3, 0xd0
	db .frame2, 0xc0
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global p256_scalar_square_baseline_01ab5c87d0d0
	align 64, int3
p256_scalar_square_baseline_01ab5c87d0d0:
	endbr64
	push rbx
.frame0 equ $ - p256_scalar_square_baseline_01ab5c87d0d0
	push rbp
.frame1 equ $ - p256_scalar_square_baseline_01ab5c87d0d0
	push r12
.frame2 equ $ - p256_scalar_square_baseline_01ab5c87d0d0
	push r13
.frame3 equ $ - p256_scalar_square_baseline_01ab5c87d0d0
	push r14
.frame4 equ $ - p256_scalar_square_baseline_01ab5c87d0d0
	push r15
.frame5 equ $ - p256_scalar_square_baseline_01ab5c87d0d0
	mov rax, qword [rsi]
	mul qword [rsi+8]
	mov rcx, rax
	mov rax, qword [rsi+24]
	mov r8, rdx
	mov r9, qword [rsi]
	mul r9
	mov r10, rax
	mov rax, r9
	mov r11, rdx
	mov rbx, qword [rsi+16]
	mul rbx
	add r8, rax
	adc rdx, 0
	add r10, rdx
	adc r11, 0
	mov rax, qword [rsi+24]
	mul qword [rsi+8]
	add r11, rax
	adc rdx, 0
	mov rax, r9
	mov rbp, rdx
	mul rax
	mov r9, rax
	mov rax, qword [rsi+24]
	mov r12, rdx
	mul rbx
	mov r13, rax
	mov rax, qword [rsi+8]
	mov r14, rdx
	mul rbx
	add r10, rax
	adc rdx, 0
	add r11, rdx
	adc rbp, 0
	add r13, rbp
	adc r14, 0
	mov rax, qword [rsi+8]
	mul rax
	add rcx, rcx
	adc r8, r8
	adc r10, r10
	adc r11, r11
	adc r13, r13
	adc r14, r14
	mov ebp, 0
	setc bpl
	add r8, rax
	adc rdx, 0
	add r12, rcx
	mov rcx, qword [rel .constants]
	adc rcx, 0
	add r8, rcx
	adc rdx, 0
	mov rax, rbx
	mov rcx, rdx
	mul rax
	add r11, rax
	adc rdx, 0
	add rcx, r10
	mov ebx, 0
	setc bl
	mov rax, qword [rel .constants+8]
	mov r10, rdx
	mul r9
	add r12, rax
	adc rdx, 0
	mov rax, r9
	mov r15, rdx
	mul qword [rel .constants+16]
	add rbx, r11
	adc r10, 0
	add r13, r10
	mov r10d, 0
	setc r10b
	add rcx, rax
	adc rdx, 0
	mov rax, qword [rel .constants+24]
	mov r11, rdx
	mul r9
	add r8, rax
	adc rdx, 0
	add r8, r15
	adc rdx, 0
	add rcx, rdx
	adc r11, 0
	mov rax, r12
	mov r15, qword [rel .constants+8]
	mul r15
	add r8, rax
	adc rdx, 0
	mov rax, qword [rsi+24]
	mov r15, rdx
	mul rax
	imul r8, qword [rel .constants+32]
	add r14, rax
	adc rdx, 0
	add r10, r14
	adc rdx, 0
	mov rax, qword [rel .constants+24]
	mov rsi, rdx
	mul r12
	add rcx, rax
	adc rdx, 0
	mov rax, qword [rel .constants+40]
	mov r14, rdx
	mul r9
	add rsi, rbp
	add r11, rax
	adc rdx, 0
	mov rax, r8
	mov rbp, rdx
	mul qword [rel .constants+48]
	mov rax, qword [rel .constants+40]
	mov r9, rdx
	mul r12
	add rcx, r15
	adc r14, 0
	add rbp, rax
	adc rdx, 0
	mov rax, r12
	mov r15, rdx
	mul qword [rel .constants+16]
	add r11, rax
	adc rdx, 0
	mov rax, qword [rel .constants+56]
	mov r12, rdx
	mul r8
	add r9, rax
	adc rdx, 0
	add r11, r14
	adc r12, 0
	mov rax, qword [rel .constants+64]
	mov r14, rdx
	mul r8
	add r12, rbp
	adc r15, 0
	add r8, r15
	mov rbp, qword [rel .constants]
	setc bpl
	sub rcx, r9
	sbb r11, r14
	sbb r12, rax
	sbb r8, rdx
	sbb rbp, 0
	imul rcx, qword [rel .constants+32]
	mov rax, rcx
	mul qword [rel .constants+48]
	mov rax, 0x4319055258e8617b
	mov r9, rdx
	mul rcx
	add r9, rax
	adc rdx, 0
	lea rbp, [rcx+rbp*1]
	mov rax, qword [rel .constants+64]
	mov r14, rdx
	mul rcx
	sub r11, r9
	sbb r12, r14
	sbb r8, rax
	sbb rbp, rdx
	mov rax, rbx
	add rax, r11
	mov rcx, r12
	adc rcx, r13
	mov rdx, r8
	adc rdx, r10
	mov r9, rbp
	adc r9, rsi
	add rbx, qword [rel .constants+48]
	adc r13, qword [rel .constants+56]
	adc r10, 0
	adc rsi, qword [rel .constants+64]
	add rbx, r11
	adc r13, r12
	adc r10, r8
	adc rsi, rbp
	cmovc rax, rbx
	cmovnc r13, rcx
	cmovnc r10, rdx
	cmovnc rsi, r9
	mov qword [rdi+16], r10
	mov qword [rdi+24], rsi
	mov qword [rdi], rax
	mov qword [rdi+8], r13
	pop r15
.frame6 equ $ - p256_scalar_square_baseline_01ab5c87d0d0
	pop r14
.frame7 equ $ - p256_scalar_square_baseline_01ab5c87d0d0
	pop r13
.frame8 equ $ - p256_scalar_square_baseline_01ab5c87d0d0
	pop r12
.frame9 equ $ - p256_scalar_square_baseline_01ab5c87d0d0
	pop rbp
.frame10 equ $ - p256_scalar_square_baseline_01ab5c87d0d0
	pop rbx
.frame11 equ $ - p256_scalar_square_baseline_01ab5c87d0d0
	ret
.size equ $ - p256_scalar_square_baseline_01ab5c87d0d0

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
	dq 0x230102a06d6251dc
	dq 0xded10c5bee00bc4e
	dq 0xca5113bcafc4ea28
	dq 0xccd1c8aaee00bc4f
	dq 0xccd1c8aa212ef3a4
	dq 0x0c46353d039cdaaf
	dq 0x4319055258e8617b
	dq 0x00000000ffffffff
section .pdata
	dd p256_scalar_square_baseline_01ab5c87d0d0 wrt ..imagebase
	dd p256_scalar_square_baseline_01ab5c87d0d0 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame5, 6, 0
	db .frame5, 0xf0
	db .frame4, 0xe0
	db .frame3, 0xd0
	db .frame2, 0xc0
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global p256_scalar_mul_add_adx_d77c00d8a873
	align 64, int3
p256_scalar_mul_add_adx_d77c00d8a873:
	endbr64
	push rbx
.frame0 equ $ - p256_scalar_mul_add_adx_d77c00d8a873
	push rbp
.frame1 equ $ - p256_scalar_mul_add_adx_d77c00d8a873
	push r12
.frame2 equ $ - p256_scalar_mul_add_adx_d77c00d8a873
	push r13
.frame3 equ $ - p256_scalar_mul_add_adx_d77c00d8a873
	push r14
.frame4 equ $ - p256_scalar_mul_add_adx_d77c00d8a873
	push r15
.frame5 equ $ - p256_scalar_mul_add_adx_d77c00d8a873
	sub rsp, 8
.frame6 equ $ - p256_scalar_mul_add_adx_d77c00d8a873
	mov rax, rdx
	mov rdx, qword [rax]
	mulx r10, r9, qword [rsi+8]
	xor ebx, ebx
	mulx rbx, r11, qword [rsi]
	adcx r9, rbx
	mulx rbp, rbx, qword [rsi+16]
	adcx rbx, r10
	mulx rdx, r10, qword [rsi+24]
	adcx r10, rbp
	adcx rdx, qword [rel .constants]
	mov rbp, rdx
	mov rdx, qword [rax+8]
	xor r13d, r13d
	mulx r13, r12, qword [rsi]
	adcx r9, r12
	mulx r14, r12, qword [rsi+8]
	adcx rbx, r12
	adox rbx, r13
	mulx r13, r12, qword [rsi+16]
	adcx r10, r12
	adox r10, r14
	mulx rdx, r12, qword [rsi+24]
	adcx rbp, r12
	adox rbp, r13
	adcx rdx, qword [rel .constants]
	adox rdx, qword [rel .constants]
	mov r12, rdx
	mov rdx, qword [r8]
	xor r14d, r14d
	mulx r14, r13, qword [rcx]
	adcx r11, r13
	mulx r15, r13, qword [rcx+8]
	adcx r9, r13
	adox r9, r14
	mulx r14, r13, qword [rcx+16]
	adcx rbx, r13
	adox rbx, r15
	mulx rdx, r13, qword [rcx+24]
	adcx r10, r13
	adox r10, r14
	adcx rdx, qword [rel .constants]
	adox rbp, rdx
	adox r12, qword [rel .constants]
	mov rdx, qword [r8+8]
	mulx r14, r13, qword [rcx]
	xor r15d, r15d
	adcx r9, r13
	mov qword [rsp], rdi
	mulx rdi, r13, qword [rcx+8]
	adcx rbx, r13
	adox rbx, r14
	mulx r14, r13, qword [rcx+16]
	adcx r10, r13
	adox r10, rdi
	mulx rdx, rdi, qword [rcx+24]
	adcx rbp, rdi
	adox rbp, r14
	adcx rdx, r15
	adox r12, rdx
	mov rdi, r15
	adox rdi, rdi
	mov rdx, r11
	mulx r13, r11, qword [rel .constants+8]
	xor r15d, r15d
	adcx rbx, r11
	mulx r14, r11, qword [rel .constants+16]
	adcx r10, r11
	adox r10, r13
	mulx r13, r11, qword [rel .constants+24]
	adcx rbp, r11
	adox rbp, r14
	mulx rdx, r11, qword [rel .constants+32]
	adcx r12, r11
	adox r12, r13
	adcx rdi, r15
	adox rdi, rdx
	mov rdx, r9
	mulx r11, r9, qword [rel .constants+40]
	xor r15d, r15d
	adcx rbx, r9
	mulx r13, r9, qword [rel .constants+48]
	adcx r10, r9
	adox r10, r11
	mulx r11, r9, qword [rel .constants+56]
	adcx rbp, r9
	adox rbp, r13
	mulx rdx, r9, qword [rel .constants+64]
	adcx r12, r9
	adox r12, r11
	adcx rdi, r15
	adox rdi, rdx
	mov r9, r15
	adox r9, r9
	mov rdx, qword [rax+16]
	mulx r13, r11, qword [rsi]
	xor r15d, r15d
	adcx rbx, r11
	mulx r14, r11, qword [rsi+8]
	adcx r10, r11
	adox r10, r13
	mulx r13, r11, qword [rsi+16]
	adcx rbp, r11
	adox rbp, r14
	mulx rdx, r11, qword [rsi+24]
	adcx r12, r11
	adox r12, r13
	adcx rdx, r15
	adox rdi, rdx
	adox r9, r15
	mov rdx, qword [rax+24]
	mulx r13, r11, qword [rsi]
	xor r15d, r15d
	adcx r10, r11
	mulx r14, r11, qword [rsi+8]
	adcx rbp, r11
	adox rbp, r13
	mulx r13, r11, qword [rsi+16]
	adcx r12, r11
	adox r12, r14
	mulx rdx, r11, qword [rsi+24]
	adcx rdi, r11
	adox rdi, r13
	adcx r9, r15
	adox r9, rdx
	mov rdx, qword [r8+16]
	mulx rsi, rax, qword [rcx]
	xor r15d, r15d
	adcx rbx, rax
	mulx r11, rax, qword [rcx+8]
	adcx r10, rax
	adox r10, rsi
	mulx rsi, rax, qword [rcx+16]
	adcx rbp, rax
	adox rbp, r11
	mulx rdx, rax, qword [rcx+24]
	adcx r12, rax
	adox r12, rsi
	adcx rdx, r15
	adox rdi, rdx
	adox r9, r15
	mov rdx, qword [r8+24]
	mulx rsi, rax, qword [rcx]
	xor r15d, r15d
	adcx r10, rax
	mulx r11, rax, qword [rcx+8]
	adcx rbp, rax
	adox rbp, rsi
	mulx rsi, rax, qword [rcx+16]
	adcx r12, rax
	adox r12, r11
	mulx rdx, rax, qword [rcx+24]
	adcx rdi, rax
	adox rdi, rsi
	adcx rdx, r15
	adox r9, rdx
	mov rax, r15
	adox rax, rax
	mov rcx, qword [rel .constants+72]
	imul rcx, rbx
	imul r10, qword [rel .constants+80]
	mov rdx, rbx
	mulx rdx, rbx, qword [rel .constants+80]
	xor r15d, r15d
	adcx rcx, rdx
	adox rcx, r10
	mov rdx, rbx
	mulx r8, rsi, qword [rel .constants+88]
	mulx r10, r10, qword [rel .constants+96]
	xor r15d, r15d
	adcx rsi, r10
	adcx r8, r15
	mov rdx, rcx
	mulx r11, r10, qword [rel .constants+96]
	xor r15d, r15d
	adcx rsi, r10
	mulx r10, rsi, qword [rel .constants+88]
	adcx r8, rsi
	adox r8, r11
	adcx r10, r15
	mov rdx, qword [rel .constants+104]
	mulx r11, rsi, rbx
	adox r10, rsi
	mulx rdx, rsi, rcx
	adox r11, rsi
	adox rdx, r15
	xor r15d, r15d
	adcx rdi, rbx
	adcx r9, r15
	adcx rax, r15
	xor r15d, r15d
	adcx r9, rcx
	adcx rax, r15
	sub rbp, r8
	sbb r12, r10
	sbb rdi, r11
	sbb r9, rdx
	sbb rax, 0
	mov rcx, rbp
	sub rcx, qword [rel .constants+112]
	mov rdx, r12
	sbb rdx, qword [rel .constants+120]
	mov rbx, rdi
	sbb rbx, -1
	mov rsi, r9
	sbb rsi, qword [rel .constants+128]
	mov r8, rax
	sbb r8, 0
	cmovc rcx, rbp
	cmovc rdx, r12
	cmovc rbx, rdi
	cmovc rsi, r9
	cmovc r8, rax
	mov rax, rcx
	sub rax, qword [rel .constants+112]
	mov rbp, rdx
	sbb rbp, qword [rel .constants+120]
	mov rdi, rbx
	sbb rdi, -1
	mov r9, rsi
	sbb r9, qword [rel .constants+128]
	sbb r8, 0
	cmovc rax, rcx
	mov rcx, qword [rsp]
	mov qword [rcx], rax
	cmovc rbp, rdx
	mov qword [rcx+8], rbp
	cmovc rdi, rbx
	mov qword [rcx+16], rdi
	cmovc r9, rsi
	mov qword [rcx+24], r9
	add rsp, 8
.frame7 equ $ - p256_scalar_mul_add_adx_d77c00d8a873
	pop r15
.frame8 equ $ - p256_scalar_mul_add_adx_d77c00d8a873
	pop r14
.frame9 equ $ - p256_scalar_mul_add_adx_d77c00d8a873
	pop r13
.frame10 equ $ - p256_scalar_mul_add_adx_d77c00d8a873
	pop r12
.frame11 equ $ - p256_scalar_mul_add_adx_d77c00d8a873
	pop rbp
.frame12 equ $ - p256_scalar_mul_add_adx_d77c00d8a873
	pop rbx
.frame13 equ $ - p256_scalar_mul_add_adx_d77c00d8a873
	ret
.size equ $ - p256_scalar_mul_add_adx_d77c00d8a873

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
	dq 0x3cb8eb5da1d57e2a
	dq 0xcbbd4262b843b209
	dq 0x982639ce9ea3c688
	dq 0x48c9440834ab8edc
	dq 0x230102a06d6251dc
	dq 0xca5113bcafc4ea28
	dq 0xded10c5bee00bc4e
	dq 0xccd1c8aa212ef3a4
	dq 0x48c944087d74d2e4
	dq 0xccd1c8aaee00bc4f
	dq 0x4319055258e8617b
	dq 0x0c46353d039cdaaf
	dq 0x00000000ffffffff
	dq 0xf3b9cac2fc632551
	dq 0xbce6faada7179e84
	dq 0xffffffff00000000
section .pdata
	dd p256_scalar_mul_add_adx_d77c00d8a873 wrt ..imagebase
	dd p256_scalar_mul_add_adx_d77c00d8a873 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame6, 7, 0
	db .frame6, 0x02
	db .frame5, 0xf0
	db .frame4, 0xe0
	db .frame3, 0xd0
	db .frame2, 0xc0
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global p256_scalar_mul_add_baseline_60190a14b47b
	align 64, int3
p256_scalar_mul_add_baseline_60190a14b47b:
	endbr64
	sub rsp, 32
.frame0 equ $ - p256_scalar_mul_add_baseline_60190a14b47b
	mov rax, qword [rsi]
	mov r9, rdx
	mul qword [r9]
	mov r10, rax
	mov rax, qword [rcx]
	mov r11, rdx
	mul qword [r8]
	add r10, rax
	adc r11, rdx
	mov qword [rsp], rdi
	mov edi, 0
	adc rdi, 0
	mov rax, 0xccd1c8aaee00bc4f
	imul rax, r10
	mov qword [rsp+8], rax
	mul qword [rel .constants]
	add r10, rax
	adc r11, rdx
	adc rdi, 0
	mov rax, qword [rsi]
	mul qword [r9+8]
	add r11, rax
	adc rdi, rdx
	mov r10d, 0
	adc r10, 0
	mov rax, qword [rsi+8]
	mul qword [r9]
	add r11, rax
	adc rdi, rdx
	adc r10, 0
	mov rax, qword [rcx]
	mul qword [r8+8]
	add r11, rax
	adc rdi, rdx
	adc r10, 0
	mov rax, qword [rcx+8]
	mul qword [r8]
	add r11, rax
	adc rdi, rdx
	adc r10, 0
	mov rax, qword [rsp+8]
	mul qword [rel .constants+8]
	add r11, rax
	adc rdi, rdx
	adc r10, 0
	mov rax, 0xccd1c8aaee00bc4f
	imul rax, r11
	mov qword [rsp+16], rax
	mul qword [rel .constants]
	add r11, rax
	adc rdi, rdx
	adc r10, 0
	mov rax, qword [rsi]
	mul qword [r9+16]
	add rdi, rax
	adc r10, rdx
	mov r11d, 0
	adc r11, 0
	mov rax, qword [rsi+8]
	mul qword [r9+8]
	add rdi, rax
	adc r10, rdx
	adc r11, 0
	mov rax, qword [rsi+16]
	mul qword [r9]
	add rdi, rax
	adc r10, rdx
	adc r11, 0
	mov rax, qword [rcx]
	mul qword [r8+16]
	add rdi, rax
	adc r10, rdx
	adc r11, 0
	mov rax, qword [rcx+8]
	mul qword [r8+8]
	add rdi, rax
	adc r10, rdx
	adc r11, 0
	mov rax, qword [rcx+16]
	mul qword [r8]
	add rdi, rax
	adc r10, rdx
	adc r11, 0
	mov rax, qword [rsp+8]
	mul qword [rel .constants+16]
	add rdi, rax
	adc r10, rdx
	adc r11, 0
	mov rax, qword [rsp+16]
	mul qword [rel .constants+8]
	add rdi, rax
	adc r10, rdx
	adc r11, 0
	mov rax, 0xccd1c8aaee00bc4f
	imul rax, rdi
	mov qword [rsp+24], rax
	mul qword [rel .constants]
	add rdi, rax
	adc r10, rdx
	adc r11, 0
	mov rax, qword [rsi]
	mul qword [r9+24]
	add r10, rax
	adc r11, rdx
	mov rax, qword [rsi+8]
	mul qword [r9+16]
	add r10, rax
	adc r11, rdx
	mov edi, 0
	adc rdi, 0
	mov rax, qword [rsi+16]
	mul qword [r9+8]
	add r10, rax
	adc r11, rdx
	adc rdi, 0
	mov rax, qword [rsi+24]
	mul qword [r9]
	add r10, rax
	adc r11, rdx
	adc rdi, 0
	mov rax, qword [rcx]
	mul qword [r8+24]
	add r10, rax
	adc r11, rdx
	adc rdi, 0
	mov rax, qword [rcx+8]
	mul qword [r8+16]
	add r10, rax
	adc r11, rdx
	adc rdi, 0
	mov rax, qword [rcx+16]
	mul qword [r8+8]
	add r10, rax
	adc r11, rdx
	adc rdi, 0
	mov rax, qword [rcx+24]
	mul qword [r8]
	add r10, rax
	adc r11, rdx
	adc rdi, 0
	mov rax, qword [rsp+8]
	mul qword [rel .constants+24]
	add r10, rax
	adc r11, rdx
	adc rdi, 0
	mov rax, qword [rsp+16]
	mul qword [rel .constants+16]
	add r10, rax
	adc r11, rdx
	adc rdi, 0
	mov rax, qword [rsp+24]
	mul qword [rel .constants+8]
	add r10, rax
	adc r11, rdx
	adc rdi, 0
	mov rax, 0xccd1c8aaee00bc4f
	imul rax, r10
	mov qword [rsp+8], rax
	mul qword [rel .constants]
	add r10, rax
	adc r11, rdx
	adc rdi, 0
	mov rax, qword [rsi+8]
	mul qword [r9+24]
	add r11, rax
	adc rdi, rdx
	mov rax, qword [rsi+16]
	mul qword [r9+16]
	add r11, rax
	adc rdi, rdx
	mov r10d, 0
	adc r10, 0
	mov rax, qword [rsi+24]
	mul qword [r9+8]
	add r11, rax
	adc rdi, rdx
	adc r10, 0
	mov rax, qword [rcx+8]
	mul qword [r8+24]
	add r11, rax
	adc rdi, rdx
	adc r10, 0
	mov rax, qword [rcx+16]
	mul qword [r8+16]
	add r11, rax
	adc rdi, rdx
	adc r10, 0
	mov rax, qword [rcx+24]
	mul qword [r8+8]
	add r11, rax
	adc rdi, rdx
	adc r10, 0
	mov rax, qword [rsp+16]
	mul qword [rel .constants+24]
	add r11, rax
	adc rdi, rdx
	adc r10, 0
	mov rax, qword [rsp+24]
	mul qword [rel .constants+16]
	add r11, rax
	adc rdi, rdx
	adc r10, 0
	mov rax, qword [rsp+8]
	mul qword [rel .constants+8]
	add r11, rax
	adc rdi, rdx
	adc r10, 0
	mov rax, qword [rsi+16]
	mul qword [r9+24]
	add rdi, rax
	adc r10, rdx
	mov rax, qword [rsi+24]
	mul qword [r9+16]
	add rdi, rax
	adc r10, rdx
	mov qword [rsp+16], r11
	mov r11d, 0
	adc r11, 0
	mov rax, qword [rcx+16]
	mul qword [r8+24]
	add rdi, rax
	adc r10, rdx
	adc r11, 0
	mov rax, qword [rcx+24]
	mul qword [r8+16]
	add rdi, rax
	adc r10, rdx
	adc r11, 0
	mov rax, qword [rsp+24]
	mul qword [rel .constants+24]
	add rdi, rax
	adc r10, rdx
	adc r11, 0
	mov rax, qword [rsp+8]
	mul qword [rel .constants+16]
	add rdi, rax
	adc r10, rdx
	adc r11, 0
	mov rax, qword [rsi+24]
	mul qword [r9+24]
	add r10, rax
	adc r11, rdx
	mov rax, qword [rcx+24]
	mul qword [r8+24]
	add r10, rax
	adc r11, rdx
	mov ecx, 0
	adc rcx, 0
	mov rax, qword [rsp+8]
	mul qword [rel .constants+24]
	add r10, rax
	adc r11, rdx
	adc rcx, 0
	mov rax, qword [rsp+16]
	sub rax, qword [rel .constants]
	mov rdx, rdi
	sbb rdx, qword [rel .constants+8]
	mov rsi, r10
	sbb rsi, -1
	mov r8, r11
	sbb r8, qword [rel .constants+24]
	mov r9, rcx
	sbb r9, 0
	cmovc rax, qword [rsp+16]
	cmovc rdx, rdi
	cmovc rsi, r10
	cmovc r8, r11
	cmovc r9, rcx
	mov rcx, rax
	sub rcx, qword [rel .constants]
	mov rdi, rdx
	sbb rdi, qword [rel .constants+8]
	mov r10, rsi
	sbb r10, -1
	mov r11, r8
	sbb r11, qword [rel .constants+24]
	sbb r9, 0
	cmovc rcx, rax
	mov rax, qword [rsp]
	mov qword [rax], rcx
	cmovc rdi, rdx
	mov qword [rax+8], rdi
	cmovc r10, rsi
	cmovc r11, r8
	mov qword [rax+16], r10
	mov qword [rax+24], r11
	add rsp, 32
.frame1 equ $ - p256_scalar_mul_add_baseline_60190a14b47b
	ret
.size equ $ - p256_scalar_mul_add_baseline_60190a14b47b

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xf3b9cac2fc632551
	dq 0xbce6faada7179e84
	dq 0xffffffffffffffff
	dq 0xffffffff00000000
section .pdata
	dd p256_scalar_mul_add_baseline_60190a14b47b wrt ..imagebase
	dd p256_scalar_mul_add_baseline_60190a14b47b + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame0, 1, 0
	db .frame0, 0x32
	align 4, db 0

section .text
global p256_scalar_mul_add_baseline_679be42098dc
	align 64, int3
p256_scalar_mul_add_baseline_679be42098dc:
	endbr64
	push rbx
.frame0 equ $ - p256_scalar_mul_add_baseline_679be42098dc
	push rbp
.frame1 equ $ - p256_scalar_mul_add_baseline_679be42098dc
	push r12
.frame2 equ $ - p256_scalar_mul_add_baseline_679be42098dc
	push r13
.frame3 equ $ - p256_scalar_mul_add_baseline_679be42098dc
	push r14
.frame4 equ $ - p256_scalar_mul_add_baseline_679be42098dc
	push r15
.frame5 equ $ - p256_scalar_mul_add_baseline_679be42098dc
	mov rax, qword [rdx]
	mov r9, rdx
	mul qword [rsi]
	mov r10, rax
	mov rax, qword [r9]
	mov r11, rdx
	mul qword [rsi+8]
	add r11, rax
	adc rdx, 0
	mov rax, qword [r9]
	mov rbx, rdx
	mul qword [rsi+16]
	add rbx, rax
	adc rdx, 0
	mov rax, qword [r8]
	mov rbp, rdx
	mul qword [rcx]
	add r10, rax
	adc rdx, 0
	mov rax, qword [r9]
	mov r12, rdx
	mul qword [rsi+24]
	add rbp, rax
	adc rdx, 0
	mov rax, qword [r8]
	mov r13, rdx
	mul qword [rcx+8]
	add r11, rax
	adc rdx, 0
	add r11, r12
	adc rdx, 0
	mov rax, qword [r8]
	mov r12, rdx
	mul qword [rcx+16]
	add rbx, rax
	adc rdx, 0
	add rbx, r12
	adc rdx, 0
	mov rax, qword [r8]
	mov r12, rdx
	mul qword [rcx+24]
	add rbp, rax
	adc rdx, 0
	add rbp, r12
	adc rdx, 0
	add r13, rdx
	mov r12, qword [rel .constants]
	setc r12b
	mov rax, r10
	mul qword [rel .constants+8]
	add r11, rax
	adc rdx, 0
	mov rax, r10
	mov r14, rdx
	mul qword [rel .constants+16]
	add rbx, rax
	adc rdx, 0
	mov rax, r10
	mov r15, rdx
	mul qword [rel .constants+24]
	add rbp, rax
	adc rdx, 0
	add r14, rbx
	adc r15, 0
	mov rax, r10
	mov rbx, rdx
	mul qword [rel .constants+32]
	add r13, rax
	adc rdx, 0
	add rbp, r15
	adc rbx, 0
	add rbx, r13
	adc rdx, 0
	add r12, rdx
	mov rax, qword [r9+8]
	mul qword [rsi]
	add r11, rax
	adc rdx, 0
	mov rax, qword [r9+8]
	mov r10, rdx
	mul qword [rsi+8]
	add r14, rax
	adc rdx, 0
	add r14, r10
	adc rdx, 0
	mov rax, qword [r9+8]
	mov r10, rdx
	mul qword [rsi+16]
	add rbp, rax
	adc rdx, 0
	add rbp, r10
	adc rdx, 0
	mov rax, qword [r9+8]
	mov r10, rdx
	mul qword [rsi+24]
	add rbx, rax
	adc rdx, 0
	add rbx, r10
	adc rdx, 0
	add r12, rdx
	mov r10, qword [rel .constants]
	adc r10, 0
	mov rax, qword [r8+8]
	mul qword [rcx]
	add r11, rax
	adc rdx, 0
	mov rax, qword [r8+8]
	mov r13, rdx
	mul qword [rcx+8]
	add r14, rax
	adc rdx, 0
	add r14, r13
	adc rdx, 0
	mov rax, qword [r8+8]
	mov r13, rdx
	mul qword [rcx+16]
	add rbp, rax
	adc rdx, 0
	mov rax, qword [r8+8]
	mov r15, rdx
	mul qword [rcx+24]
	add r13, rbp
	adc r15, 0
	add rbx, rax
	adc rdx, 0
	add rbx, r15
	adc rdx, 0
	add r12, rdx
	adc r10, 0
	mov rax, r11
	mul qword [rel .constants+32]
	mov rbp, rax
	mov rax, r11
	mov r15, rdx
	mul qword [rel .constants+16]
	add r13, rax
	adc rdx, 0
	add rbp, r12
	adc r15, 0
	mov rax, r11
	mov r12, rdx
	mul qword [rel .constants+8]
	add r14, rax
	adc rdx, 0
	add r13, rdx
	adc r12, 0
	mov rax, r11
	mul qword [rel .constants+24]
	add rbx, rax
	adc rdx, 0
	add rbx, r12
	adc rdx, 0
	add rbp, rdx
	adc r15, 0
	mov rax, qword [r9+16]
	mul qword [rsi]
	mov r11, rax
	mov rax, qword [r9+16]
	mov r12, rdx
	mul qword [rsi+8]
	lea r15, [r15+r10*1]
	add r13, rax
	adc rdx, 0
	mov rax, qword [r9+16]
	mov r10, rdx
	mul qword [rsi+16]
	add r14, r11
	adc r12, 0
	add r13, r12
	adc r10, 0
	add rbx, rax
	adc rdx, 0
	add rbx, r10
	adc rdx, 0
	mov rax, qword [r9+16]
	mov r10, rdx
	mul qword [rsi+24]
	add rbp, rax
	adc rdx, 0
	add rbp, r10
	adc rdx, 0
	add r15, rdx
	mov r10d, 0
	setc r10b
	mov rax, qword [r8+16]
	mul qword [rcx]
	add r14, rax
	adc rdx, 0
	imul r14, qword [rel .constants+40]
	mov rax, qword [r8+16]
	mov r11, rdx
	mul qword [rcx+8]
	add r13, rax
	adc rdx, 0
	add r11, r13
	adc rdx, 0
	mov rax, qword [rcx+16]
	mov r12, rdx
	mul qword [r8+16]
	add rbx, rax
	adc rdx, 0
	mov rax, qword [rcx+24]
	mov r13, rdx
	mul qword [r8+16]
	add rbp, rax
	adc rdx, 0
	add rbx, r12
	adc r13, 0
	add rbp, r13
	adc rdx, 0
	add r15, rdx
	adc r10, 0
	mov rax, qword [rel .constants+48]
	mul r14
	mov r12, rax
	mov rax, qword [rel .constants+56]
	mov r13, rdx
	mul r14
	add r12, rdx
	adc r13, 0
	add r15, r14
	mov rax, qword [rel .constants]
	setc al
	add r10, rax
	mov rax, r14
	mul qword [rel .constants+64]
	sub r11, r12
	sbb rbx, r13
	sbb rbp, rax
	sbb r15, rdx
	sbb r10, 0
	mov rax, qword [rsi]
	mul qword [r9+24]
	mov r12, rax
	mov rax, qword [r9+24]
	mov r13, rdx
	mul qword [rsi+8]
	add r11, r12
	adc r13, 0
	add rbx, rax
	adc rdx, 0
	mov rax, qword [rsi+16]
	mov r12, rdx
	mul qword [r9+24]
	add r13, rbx
	adc r12, 0
	add rbp, rax
	adc rdx, 0
	mov rax, qword [r9+24]
	mov rbx, rdx
	mul qword [rsi+24]
	add r15, rax
	adc rdx, 0
	add r12, rbp
	adc rbx, 0
	add r15, rbx
	adc rdx, 0
	add r10, rdx
	mov rax, qword [rcx]
	mul qword [r8+24]
	add r11, rax
	adc rdx, 0
	mov rax, qword [r8+24]
	mov rbx, rdx
	mul qword [rcx+8]
	add r13, rax
	adc rdx, 0
	mov rax, qword [r8+24]
	mov rbp, rdx
	mul qword [rcx+16]
	add rbx, r13
	adc rbp, 0
	add r12, rax
	adc rdx, 0
	mov rax, qword [r8+24]
	mov rsi, rdx
	mul qword [rcx+24]
	add r15, rax
	adc rdx, 0
	imul r11, qword [rel .constants+40]
	add r12, rbp
	adc rsi, 0
	add r15, rsi
	adc rdx, 0
	add r10, rdx
	mov rcx, qword [rel .constants]
	adc rcx, 0
	add r10, r11
	mov rbp, qword [rel .constants]
	adc rbp, 0
	mov rax, r11
	mul qword [rel .constants+56]
	lea rcx, [rcx+rbp*1]
	mov rax, r11
	mov rbp, rdx
	mul qword [rel .constants+48]
	add rbp, rax
	adc rdx, 0
	mov rax, r11
	mov rsi, rdx
	mul qword [rel .constants+64]
	sub rbx, rbp
	sbb r12, rsi
	sbb r15, rax
	sbb r10, rdx
	sbb rcx, 0
	mov rax, rbx
	sub rax, qword [rel .constants+72]
	mov rdx, r12
	sbb rdx, qword [rel .constants+80]
	mov rbp, r15
	sbb rbp, -1
	mov rsi, r10
	sbb rsi, qword [rel .constants+88]
	mov r8, rcx
	sbb r8, 0
	cmovc rax, rbx
	cmovc r8, rcx
	cmovc rsi, r10
	cmovnc r15, rbp
	cmovc rdx, r12
	mov rcx, rax
	sub rcx, qword [rel .constants+72]
	mov rbx, rdx
	sbb rbx, qword [rel .constants+80]
	mov rbp, r15
	sbb rbp, -1
	mov r9, rsi
	sbb r9, qword [rel .constants+88]
	sbb r8, 0
	cmovnc rdx, rbx
	cmovnc rsi, r9
	mov qword [rdi+24], rsi
	mov qword [rdi+8], rdx
	cmovc rbp, r15
	mov qword [rdi+16], rbp
	cmovc rcx, rax
	mov qword [rdi], rcx
	pop r15
.frame6 equ $ - p256_scalar_mul_add_baseline_679be42098dc
	pop r14
.frame7 equ $ - p256_scalar_mul_add_baseline_679be42098dc
	pop r13
.frame8 equ $ - p256_scalar_mul_add_baseline_679be42098dc
	pop r12
.frame9 equ $ - p256_scalar_mul_add_baseline_679be42098dc
	pop rbp
.frame10 equ $ - p256_scalar_mul_add_baseline_679be42098dc
	pop rbx
.frame11 equ $ - p256_scalar_mul_add_baseline_679be42098dc
	ret
.size equ $ - p256_scalar_mul_add_baseline_679be42098dc

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
	dq 0x230102a06d6251dc
	dq 0xca5113bcafc4ea28
	dq 0xded10c5bee00bc4e
	dq 0xccd1c8aa212ef3a4
	dq 0xccd1c8aaee00bc4f
	dq 0x4319055258e8617b
	dq 0x0c46353d039cdaaf
	dq 0x00000000ffffffff
	dq 0xf3b9cac2fc632551
	dq 0xbce6faada7179e84
	dq 0xffffffff00000000
section .pdata
	dd p256_scalar_mul_add_baseline_679be42098dc wrt ..imagebase
	dd p256_scalar_mul_add_baseline_679be42098dc + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame5, 6, 0
	db .frame5, 0xf0
	db .frame4, 0xe0
	db .frame3, 0xd0
	db .frame2, 0xc0
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global p256_scalar_mul_small_adx_b4f078aec34a
	align 64, int3
p256_scalar_mul_small_adx_b4f078aec34a:
	endbr64
	push rbx
.frame0 equ $ - p256_scalar_mul_small_adx_b4f078aec34a
	sub rsp, 8
.frame1 equ $ - p256_scalar_mul_small_adx_b4f078aec34a
	mov edx, edx
	mov rax, qword [rsi+16]
	mulx rcx, rax, rax
	mov r8, qword [rsi+8]
	mulx r9, r8, r8
	mov r10, qword [rsi]
	mulx r11, r10, r10
	add r11, r8
	mulx rdx, r8, qword [rsi+24]
	adc r9, rax
	adcx r8, rcx
	adc rdx, 0
	mov rax, r8
	shr rax, 34
	mov rcx, rdx
	shl rcx, 30
	add rax, rcx
	mov rcx, rdx
	mul qword [rel .constants]
	mulx rsi, rax, qword [rel .constants+8]
	mov qword [rsp], rdi
	mulx rdi, rbx, qword [rel .constants+16]
	sub r10, rax
	mov eax, 1
	dec eax
	adox rsi, rbx
	mulx rax, rbx, qword [rel .constants+24]
	adox rdi, rbx
	mulx rdx, rbx, qword [rel .constants+32]
	adox rax, rbx
	adox rdx, qword [rel .constants+40]
	sbb r11, rsi
	sbb r9, rdi
	sbb r8, rax
	sbb rcx, rdx
	mov rax, r10
	sub rax, qword [rel .constants+8]
	mov rdx, qword [rel .constants+16]
	mov rbx, r11
	sbb rbx, rdx
	mov rdx, r9
	sbb rdx, -1
	mov rsi, r8
	sbb rsi, qword [rel .constants+32]
	sbb rcx, 0
	cmovc rsi, r8
	cmovnc r10, rax
	mov rax, qword [rsp]
	mov qword [rax+24], rsi
	mov qword [rax], r10
	cmovnc r11, rbx
	cmovc rdx, r9
	mov qword [rax+8], r11
	mov qword [rax+16], rdx
	add rsp, 8
.frame2 equ $ - p256_scalar_mul_small_adx_b4f078aec34a
	pop rbx
.frame3 equ $ - p256_scalar_mul_small_adx_b4f078aec34a
	ret
.size equ $ - p256_scalar_mul_small_adx_b4f078aec34a

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000400000003
	dq 0xf3b9cac2fc632551
	dq 0xbce6faada7179e84
	dq 0xffffffffffffffff
	dq 0xffffffff00000000
	dq 0x0000000000000000
section .pdata
	dd p256_scalar_mul_small_adx_b4f078aec34a wrt ..imagebase
	dd p256_scalar_mul_small_adx_b4f078aec34a + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 0
	db .frame1, 0x02
	db .frame0, 0x30
	align 4, db 0

section .text
global p256_scalar_mul_small_baseline_4d4c45e34958
	align 64, int3
p256_scalar_mul_small_baseline_4d4c45e34958:
	endbr64
	sub rsp, 32
.frame0 equ $ - p256_scalar_mul_small_baseline_4d4c45e34958
	mov ecx, edx
	mov rax, qword [rsi]
	mul rcx
	mov r8, rax
	mov rax, qword [rsi+16]
	mov r9, rdx
	mul rcx
	mov r10, rax
	mov rax, qword [rsi+8]
	mov r11, rdx
	mul rcx
	add r9, rax
	adc rdx, 0
	add r10, rdx
	adc r11, 0
	mov rax, rcx
	mul qword [rsi+24]
	add r11, rax
	adc rdx, 0
	mov rax, r11
	shr rax, 34
	mov rcx, rdx
	shl rcx, 30
	add rax, rcx
	mov rcx, rdx
	mov rsi, 0x400000003
	mul rsi
	mov rax, rdx
	mov rsi, rdx
	mul qword [rel .constants]
	mov qword [rsp], rdi
	mov rdi, rax
	mov rax, qword [rel .constants+8]
	mov qword [rsp+8], rcx
	mov rcx, rdx
	mul rsi
	mov qword [rsp+16], r11
	mov r11, rax
	mov rax, qword [rel .constants+16]
	mov qword [rsp+24], r10
	mov r10, rdx
	mul rsi
	add rcx, rax
	adc rdx, 0
	add r11, rdx
	adc r10, 0
	mov rax, 0xffffffff00000000
	mul rsi
	add r10, rax
	adc rdx, 0
	sub r8, rdi
	sbb r9, rcx
	mov rax, qword [rsp+24]
	sbb rax, r11
	mov rcx, qword [rsp+16]
	sbb rcx, r10
	mov rsi, qword [rsp+8]
	sbb rsi, rdx
	mov rdx, r8
	sub rdx, qword [rel .constants]
	mov rdi, r9
	sbb rdi, qword [rel .constants+16]
	mov r10, rax
	sbb r10, -1
	mov r11, rcx
	sbb r11, qword [rel .constants+24]
	sbb rsi, 0
	cmovnc rcx, r11
	mov rsi, qword [rsp]
	mov qword [rsi+24], rcx
	cmovc r10, rax
	mov qword [rsi+16], r10
	cmovnc r9, rdi
	cmovnc r8, rdx
	mov qword [rsi], r8
	mov qword [rsi+8], r9
	add rsp, 32
.frame1 equ $ - p256_scalar_mul_small_baseline_4d4c45e34958
	ret
.size equ $ - p256_scalar_mul_small_baseline_4d4c45e34958

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xf3b9cac2fc632551
	dq 0xffffffffffffffff
	dq 0xbce6faada7179e84
	dq 0xffffffff00000000
section .pdata
	dd p256_scalar_mul_small_baseline_4d4c45e34958 wrt ..imagebase
	dd p256_scalar_mul_small_baseline_4d4c45e34958 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame0, 1, 0
	db .frame0, 0x32
	align 4, db 0

section .text
global p256_scalar_mul_small_adx_2c62c775eec6
	align 64, int3
p256_scalar_mul_small_adx_2c62c775eec6:
	endbr64
	push rbx
.frame0 equ $ - p256_scalar_mul_small_adx_2c62c775eec6
	push rbp
.frame1 equ $ - p256_scalar_mul_small_adx_2c62c775eec6
	push r12
.frame2 equ $ - p256_scalar_mul_small_adx_2c62c775eec6
	mov edx, edx
	mov rax, qword [rsi]
	mulx rcx, rax, rax
	mulx r9, r8, qword [rsi+8]
	mulx r11, r10, qword [rsi+16]
	mulx rdx, rbx, qword [rsi+24]
	add r8, rcx
	adc r10, r9
	adcx rbx, r11
	adc rdx, 0
	mov rcx, qword [rel .constants]
	shrx rsi, rbx, rcx
	mov r9, qword [rel .constants+8]
	shlx r11, rdx, r9
	clc
	adcx rsi, r11
	mov rcx, rdx
	mov rdx, rsi
	mulx rsi, rsi, qword [rel .constants+16]
	mov rdx, rsi
	mulx r9, rsi, qword [rel .constants+24]
	xor ebp, ebp
	mulx rbp, r11, qword [rel .constants+32]
	adcx rsi, rbp
	mulx r12, rbp, qword [rel .constants+40]
	adcx rbp, r9
	mulx rdx, r9, qword [rel .constants+48]
	adcx r9, r12
	adc rdx, 0
	sub rax, r11
	sbb r8, rsi
	sbb r10, rbp
	sbb rbx, r9
	sbb rcx, rdx
	mov rdx, rax
	sub rdx, qword [rel .constants+32]
	mov rbp, r8
	sbb rbp, qword [rel .constants+24]
	mov rsi, r10
	sbb rsi, -1
	mov r9, rbx
	sbb r9, qword [rel .constants+48]
	sbb rcx, 0
	cmovnc rbx, r9
	cmovc rsi, r10
	cmovnc r8, rbp
	mov qword [rdi+24], rbx
	mov qword [rdi+8], r8
	mov qword [rdi+16], rsi
	cmovc rdx, rax
	mov qword [rdi], rdx
	pop r12
.frame3 equ $ - p256_scalar_mul_small_adx_2c62c775eec6
	pop rbp
.frame4 equ $ - p256_scalar_mul_small_adx_2c62c775eec6
	pop rbx
.frame5 equ $ - p256_scalar_mul_small_adx_2c62c775eec6
	ret
.size equ $ - p256_scalar_mul_small_adx_2c62c775eec6

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000022
	dq 0x000000000000001e
	dq 0x0000000400000003
	dq 0xbce6faada7179e84
	dq 0xf3b9cac2fc632551
	dq 0xffffffffffffffff
	dq 0xffffffff00000000
section .pdata
	dd p256_scalar_mul_small_adx_2c62c775eec6 wrt ..imagebase
	dd p256_scalar_mul_small_adx_2c62c775eec6 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0xc0
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global p256_scalar_mul_small_baseline_a5ccecbb3213
	align 64, int3
p256_scalar_mul_small_baseline_a5ccecbb3213:
	endbr64
	push rbx
.frame0 equ $ - p256_scalar_mul_small_baseline_a5ccecbb3213
	push rbp
.frame1 equ $ - p256_scalar_mul_small_baseline_a5ccecbb3213
	push r12
.frame2 equ $ - p256_scalar_mul_small_baseline_a5ccecbb3213
	push r13
.frame3 equ $ - p256_scalar_mul_small_baseline_a5ccecbb3213
	mov ecx, edx
	mov rax, qword [rsi]
	mul rcx
	mov r8, rax
	mov rax, rcx
	mov r9, rdx
	mul qword [rsi+8]
	mov r10, rax
	mov rax, qword [rsi+16]
	mov r11, rdx
	mul rcx
	mov rbx, rax
	mov rax, rcx
	mov rbp, rdx
	mul qword [rsi+24]
	add r10, r9
	adc r11, 0
	add rbx, r11
	adc rbp, 0
	add rbp, rax
	adc rdx, 0
	mov rax, rbp
	shr rax, 34
	mov rcx, rdx
	shl rcx, 30
	add rax, rcx
	mov rcx, rdx
	mul qword [rel .constants]
	mov rax, rdx
	mov rsi, rdx
	mul qword [rel .constants+8]
	mov r9, rax
	mov rax, rsi
	mov r11, rdx
	mul qword [rel .constants+16]
	add r11, rax
	adc rdx, 0
	mov rax, -1
	mov r12, rdx
	mul rsi
	add r12, rax
	adc rdx, 0
	mov rax, rsi
	mov r13, rdx
	mul qword [rel .constants+24]
	add r13, rax
	adc rdx, 0
	sub r8, r9
	sbb r10, r11
	sbb rbx, r12
	sbb rbp, r13
	sbb rcx, rdx
	mov rax, r8
	sub rax, qword [rel .constants+8]
	mov rdx, r10
	sbb rdx, qword [rel .constants+16]
	mov rsi, rbx
	sbb rsi, -1
	mov r9, rbp
	sbb r9, qword [rel .constants+24]
	sbb rcx, 0
	cmovc rsi, rbx
	cmovnc r8, rax
	cmovc rdx, r10
	cmovnc rbp, r9
	mov qword [rdi+24], rbp
	mov qword [rdi+16], rsi
	mov qword [rdi], r8
	mov qword [rdi+8], rdx
	pop r13
.frame4 equ $ - p256_scalar_mul_small_baseline_a5ccecbb3213
	pop r12
.frame5 equ $ - p256_scalar_mul_small_baseline_a5ccecbb3213
	pop rbp
.frame6 equ $ - p256_scalar_mul_small_baseline_a5ccecbb3213
	pop rbx
.frame7 equ $ - p256_scalar_mul_small_baseline_a5ccecbb3213
	ret
.size equ $ - p256_scalar_mul_small_baseline_a5ccecbb3213

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000400000003
	dq 0xf3b9cac2fc632551
	dq 0xbce6faada7179e84
	dq 0xffffffff00000000
section .pdata
	dd p256_scalar_mul_small_baseline_a5ccecbb3213 wrt ..imagebase
	dd p256_scalar_mul_small_baseline_a5ccecbb3213 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame3, 4, 0
	db .frame3, 0xd0
	db .frame2, 0xc0
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global p256_scalar_add_adx_80f6717ae94f
	align 64, int3
p256_scalar_add_adx_80f6717ae94f:
	endbr64
	sub rsp, 8
.frame0 equ $ - p256_scalar_add_adx_80f6717ae94f
	xor eax, eax
	mov rcx, qword [rsi]
	mov r8, qword [rdx]
	adcx r8, rcx
	mov rcx, qword [rsi+8]
	mov r9, qword [rdx+8]
	adc r9, rcx
	mov rcx, qword [rdx+16]
	mov r10, qword [rsi+16]
	adc r10, rcx
	mov rcx, qword [rsi+24]
	mov r11, qword [rdx+24]
	adcx r11, rcx
	adcx rax, rax
	mov rcx, r8
	sub rcx, qword [rel .constants]
	mov rdx, r9
	sbb rdx, qword [rel .constants+8]
	mov rsi, r10
	sbb rsi, -1
	mov qword [rsp], rdx
	mov rdx, r11
	sbb rdx, qword [rel .constants+16]
	sbb rax, 0
	cmovnc r8, rcx
	cmovc rsi, r10
	mov qword [rdi+16], rsi
	mov qword [rdi], r8
	cmovnc r9, qword [rsp]
	cmovc rdx, r11
	mov qword [rdi+24], rdx
	mov qword [rdi+8], r9
	add rsp, 8
.frame1 equ $ - p256_scalar_add_adx_80f6717ae94f
	ret
.size equ $ - p256_scalar_add_adx_80f6717ae94f

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xf3b9cac2fc632551
	dq 0xbce6faada7179e84
	dq 0xffffffff00000000
section .pdata
	dd p256_scalar_add_adx_80f6717ae94f wrt ..imagebase
	dd p256_scalar_add_adx_80f6717ae94f + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame0, 1, 0
	db .frame0, 0x02
	align 4, db 0

section .text
global p256_scalar_add_baseline_d974d244a817
	align 64, int3
p256_scalar_add_baseline_d974d244a817:
	endbr64
	sub rsp, 8
.frame0 equ $ - p256_scalar_add_baseline_d974d244a817
	mov rax, qword [rdx]
	mov rcx, qword [rsi]
	add rcx, rax
	mov rax, qword [rdx+8]
	mov r8, qword [rsi+8]
	adc r8, rax
	mov rax, qword [rdx+16]
	mov r9, qword [rsi+16]
	adc r9, rax
	mov rax, qword [rsi+24]
	mov r10, qword [rdx+24]
	adc r10, rax
	mov eax, 0
	adc rax, 0
	mov rdx, rcx
	sub rdx, qword [rel .constants]
	mov rsi, r8
	sbb rsi, qword [rel .constants+8]
	mov r11, r9
	sbb r11, -1
	mov qword [rsp], r9
	mov r9, r10
	sbb r9, qword [rel .constants+16]
	sbb rax, 0
	cmovc rdx, rcx
	cmovnc r10, r9
	mov qword [rdi], rdx
	cmovnc r8, rsi
	mov qword [rdi+24], r10
	mov qword [rdi+8], r8
	cmovc r11, qword [rsp]
	mov qword [rdi+16], r11
	add rsp, 8
.frame1 equ $ - p256_scalar_add_baseline_d974d244a817
	ret
.size equ $ - p256_scalar_add_baseline_d974d244a817

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xf3b9cac2fc632551
	dq 0xbce6faada7179e84
	dq 0xffffffff00000000
section .pdata
	dd p256_scalar_add_baseline_d974d244a817 wrt ..imagebase
	dd p256_scalar_add_baseline_d974d244a817 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame0, 1, 0
	db .frame0, 0x02
	align 4, db 0

section .text
global p256_scalar_add_adx_86b7d3e14a6b
	align 64, int3
p256_scalar_add_adx_86b7d3e14a6b:
	endbr64
	push rbx
.frame0 equ $ - p256_scalar_add_adx_86b7d3e14a6b
	mov rax, qword [rsi]
	add rax, qword [rdx]
	mov rcx, qword [rsi+8]
	adc rcx, qword [rdx+8]
	mov r8, qword [rsi+16]
	adc r8, qword [rdx+16]
	mov r9, qword [rsi+24]
	adc r9, qword [rdx+24]
	mov edx, 0
	adc rdx, 0
	mov rsi, rax
	sub rsi, qword [rel .constants]
	mov r10, rcx
	sbb r10, qword [rel .constants+8]
	mov r11, r8
	sbb r11, -1
	mov rbx, r9
	sbb rbx, qword [rel .constants+16]
	sbb rdx, 0
	cmovc rsi, rax
	mov qword [rdi], rsi
	cmovc r10, rcx
	mov qword [rdi+8], r10
	cmovc r11, r8
	mov qword [rdi+16], r11
	cmovc rbx, r9
	mov qword [rdi+24], rbx
	pop rbx
.frame1 equ $ - p256_scalar_add_adx_86b7d3e14a6b
	ret
.size equ $ - p256_scalar_add_adx_86b7d3e14a6b

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xf3b9cac2fc632551
	dq 0xbce6faada7179e84
	dq 0xffffffff00000000
section .pdata
	dd p256_scalar_add_adx_86b7d3e14a6b wrt ..imagebase
	dd p256_scalar_add_adx_86b7d3e14a6b + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame0, 1, 0
	db .frame0, 0x30
	align 4, db 0

section .text
global p256_scalar_add_baseline_4a20d73b028c
	align 64, int3
p256_scalar_add_baseline_4a20d73b028c:
	endbr64
	push rbx
.frame0 equ $ - p256_scalar_add_baseline_4a20d73b028c
	mov rax, qword [rsi]
	add rax, qword [rdx]
	mov rcx, qword [rsi+8]
	adc rcx, qword [rdx+8]
	mov r8, qword [rsi+16]
	adc r8, qword [rdx+16]
	mov r9, qword [rsi+24]
	adc r9, qword [rdx+24]
	mov edx, 0
	adc rdx, 0
	mov rsi, rax
	sub rsi, qword [rel .constants]
	mov r10, rcx
	sbb r10, qword [rel .constants+8]
	mov r11, r8
	sbb r11, -1
	mov rbx, r9
	sbb rbx, qword [rel .constants+16]
	sbb rdx, 0
	cmovc rsi, rax
	mov qword [rdi], rsi
	cmovc r10, rcx
	mov qword [rdi+8], r10
	cmovc r11, r8
	mov qword [rdi+16], r11
	cmovc rbx, r9
	mov qword [rdi+24], rbx
	pop rbx
.frame1 equ $ - p256_scalar_add_baseline_4a20d73b028c
	ret
.size equ $ - p256_scalar_add_baseline_4a20d73b028c

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xf3b9cac2fc632551
	dq 0xbce6faada7179e84
	dq 0xffffffff00000000
section .pdata
	dd p256_scalar_add_baseline_4a20d73b028c wrt ..imagebase
	dd p256_scalar_add_baseline_4a20d73b028c + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame0, 1, 0
	db .frame0, 0x30
	align 4, db 0

section .text
global p256_scalar_sub_adx_0c473b36466d
	align 64, int3
p256_scalar_sub_adx_0c473b36466d:
	endbr64
	mov rax, qword [rdx]
	mov rcx, qword [rsi]
	sub rcx, rax
	mov rax, qword [rdx+8]
	mov r8, qword [rsi+8]
	sbb r8, rax
	mov rax, qword [rdx+16]
	mov r9, qword [rsi+16]
	sbb r9, rax
	mov rax, qword [rdx+24]
	mov r10, qword [rsi+24]
	sbb r10, rax
	sbb rax, rax
	mov rdx, qword [rel .constants]
	and rdx, rax
	mov rsi, qword [rel .constants+8]
	and rsi, rax
	mov r11, 0xffffffff00000000
	and r11, rax
	add rdx, rcx
	adcx rsi, r8
	adcx r9, rax
	mov qword [rdi], rdx
	adcx r11, r10
	mov qword [rdi+16], r9
	mov qword [rdi+24], r11
	mov qword [rdi+8], rsi
	ret
.size equ $ - p256_scalar_sub_adx_0c473b36466d

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xf3b9cac2fc632551
	dq 0xbce6faada7179e84
section .pdata
	dd p256_scalar_sub_adx_0c473b36466d wrt ..imagebase
	dd p256_scalar_sub_adx_0c473b36466d + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_scalar_sub_baseline_7b887a316660
	align 64, int3
p256_scalar_sub_baseline_7b887a316660:
	endbr64
	mov rax, qword [rdx]
	mov rcx, qword [rsi]
	sub rcx, rax
	mov rax, qword [rdx+8]
	mov r8, qword [rsi+8]
	sbb r8, rax
	mov rax, qword [rdx+16]
	mov r9, qword [rsi+16]
	sbb r9, rax
	mov rax, qword [rdx+24]
	mov r10, qword [rsi+24]
	sbb r10, rax
	sbb rax, rax
	mov rdx, 0xffffffff00000000
	and rdx, rax
	mov rsi, qword [rel .constants]
	and rsi, rax
	mov r11, qword [rel .constants+8]
	and r11, rax
	add rcx, r11
	adc rsi, r8
	adc rax, r9
	adc rdx, r10
	mov qword [rdi], rcx
	mov qword [rdi+24], rdx
	mov qword [rdi+8], rsi
	mov qword [rdi+16], rax
	ret
.size equ $ - p256_scalar_sub_baseline_7b887a316660

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xbce6faada7179e84
	dq 0xf3b9cac2fc632551
section .pdata
	dd p256_scalar_sub_baseline_7b887a316660 wrt ..imagebase
	dd p256_scalar_sub_baseline_7b887a316660 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_scalar_neg_adx_efb7d48725e9
	align 64, int3
p256_scalar_neg_adx_efb7d48725e9:
	endbr64
	push rbx
.frame0 equ $ - p256_scalar_neg_adx_efb7d48725e9
	mov rax, qword [rsi]
	mov rcx, qword [rel .constants]
	sub rcx, rax
	mov rdx, qword [rsi+8]
	mov r8, qword [rel .constants+8]
	sbb r8, rdx
	mov r9, qword [rsi+16]
	mov r10, -1
	sbb r10, r9
	mov r11, qword [rsi+24]
	mov rbx, qword [rel .constants+16]
	sbb rbx, r11
	mov rsi, rdx
	or rsi, rax
	or rsi, r9
	or rsi, r11
	test rsi, rsi
	cmovz rcx, rax
	mov qword [rdi], rcx
	cmovnz rdx, r8
	cmovz r10, r9
	mov qword [rdi+8], rdx
	mov qword [rdi+16], r10
	cmovnz r11, rbx
	mov qword [rdi+24], r11
	pop rbx
.frame1 equ $ - p256_scalar_neg_adx_efb7d48725e9
	ret
.size equ $ - p256_scalar_neg_adx_efb7d48725e9

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xf3b9cac2fc632551
	dq 0xbce6faada7179e84
	dq 0xffffffff00000000
section .pdata
	dd p256_scalar_neg_adx_efb7d48725e9 wrt ..imagebase
	dd p256_scalar_neg_adx_efb7d48725e9 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame0, 1, 0
	db .frame0, 0x30
	align 4, db 0

section .text
global p256_scalar_neg_baseline_46edb369b729
	align 64, int3
p256_scalar_neg_baseline_46edb369b729:
	endbr64
	mov rax, qword [rsi]
	neg rax
	mov rcx, qword [rsi+8]
	mov edx, 0
	sbb rdx, rcx
	mov rcx, qword [rsi+16]
	mov r8, qword [rel .constants]
	sbb r8, rcx
	mov rcx, qword [rsi+24]
	mov r9d, 0
	sbb r9, rcx
	sbb rcx, rcx
	mov rsi, 0xbce6faada7179e84
	and rsi, rcx
	mov r10, 0xf3b9cac2fc632551
	and r10, rcx
	mov r11, qword [rel .constants+8]
	and r11, rcx
	add rax, r10
	adc rsi, rdx
	mov qword [rdi], rax
	mov qword [rdi+8], rsi
	adc rcx, r8
	mov qword [rdi+16], rcx
	adc r11, r9
	mov qword [rdi+24], r11
	ret
.size equ $ - p256_scalar_neg_baseline_46edb369b729

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
	dq 0xffffffff00000000
section .pdata
	dd p256_scalar_neg_baseline_46edb369b729 wrt ..imagebase
	dd p256_scalar_neg_baseline_46edb369b729 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_scalar_neg_adx_c31ecbf0824f
	align 64, int3
p256_scalar_neg_adx_c31ecbf0824f:
	endbr64
	push rbx
.frame0 equ $ - p256_scalar_neg_adx_c31ecbf0824f
	mov rax, qword [rsi]
	mov rcx, qword [rel .constants]
	sub rcx, rax
	mov rdx, qword [rsi+8]
	mov r8, qword [rel .constants+8]
	sbb r8, rdx
	mov r9, qword [rsi+16]
	mov r10, -1
	sbb r10, r9
	mov r11, qword [rsi+24]
	mov rbx, qword [rel .constants+16]
	sbb rbx, r11
	mov rsi, rdx
	or rsi, rax
	or rsi, r9
	or rsi, r11
	cmovz rcx, rax
	mov qword [rdi], rcx
	cmovnz rdx, r8
	cmovz r10, r9
	mov qword [rdi+8], rdx
	mov qword [rdi+16], r10
	cmovnz r11, rbx
	mov qword [rdi+24], r11
	pop rbx
.frame1 equ $ - p256_scalar_neg_adx_c31ecbf0824f
	ret
.size equ $ - p256_scalar_neg_adx_c31ecbf0824f

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xf3b9cac2fc632551
	dq 0xbce6faada7179e84
	dq 0xffffffff00000000
section .pdata
	dd p256_scalar_neg_adx_c31ecbf0824f wrt ..imagebase
	dd p256_scalar_neg_adx_c31ecbf0824f + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame0, 1, 0
	db .frame0, 0x30
	align 4, db 0

section .text
global p256_scalar_neg_baseline_5aaf7a925ca2
	align 64, int3
p256_scalar_neg_baseline_5aaf7a925ca2:
	endbr64
	mov rax, qword [rsi]
	mov rcx, qword [rsi+8]
	or rcx, rax
	or rcx, qword [rsi+16]
	mov rdx, 0xf3b9cac2fc632551
	sub rdx, rax
	mov r8, qword [rel .constants]
	sbb r8, qword [rsi+8]
	mov r9, -1
	sbb r9, qword [rsi+16]
	mov r10, qword [rsi+24]
	mov r11, 0xffffffff00000000
	sbb r11, r10
	or rcx, r10
	cmovz r11, r10
	cmovz r9, qword [rsi+16]
	cmovz rdx, rax
	mov qword [rdi+24], r11
	mov qword [rdi+16], r9
	cmovz r8, qword [rsi+8]
	mov qword [rdi], rdx
	mov qword [rdi+8], r8
	ret
.size equ $ - p256_scalar_neg_baseline_5aaf7a925ca2

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xbce6faada7179e84
section .pdata
	dd p256_scalar_neg_baseline_5aaf7a925ca2 wrt ..imagebase
	dd p256_scalar_neg_baseline_5aaf7a925ca2 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_scalar_reduce_adx_b465c5765a86
	align 64, int3
p256_scalar_reduce_adx_b465c5765a86:
	endbr64
	mov rax, 0xf3b9cac2fc632551
	mov rcx, qword [rsi]
	sub rcx, rax
	mov rax, 0xbce6faada7179e84
	mov rdx, qword [rsi+8]
	sbb rdx, rax
	mov rax, qword [rsi+16]
	sbb rax, -1
	mov r8, qword [rsi+24]
	sbb r8, qword [rel .constants]
	cmovc rcx, qword [rsi]
	mov qword [rdi], rcx
	cmovc r8, qword [rsi+24]
	mov qword [rdi+24], r8
	cmovc rax, qword [rsi+16]
	cmovc rdx, qword [rsi+8]
	mov qword [rdi+16], rax
	mov qword [rdi+8], rdx
	ret
.size equ $ - p256_scalar_reduce_adx_b465c5765a86

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xffffffff00000000
section .pdata
	dd p256_scalar_reduce_adx_b465c5765a86 wrt ..imagebase
	dd p256_scalar_reduce_adx_b465c5765a86 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_scalar_reduce_baseline_8b6a1eefada9
	align 64, int3
p256_scalar_reduce_baseline_8b6a1eefada9:
	endbr64
	mov rax, qword [rsi]
	sub rax, qword [rel .constants]
	mov rcx, qword [rel .constants+8]
	mov rdx, qword [rsi+8]
	sbb rdx, rcx
	mov rcx, qword [rsi+16]
	sbb rcx, -1
	mov r8, 0xffffffff00000000
	mov r9, qword [rsi+24]
	sbb r9, r8
	mov r8, qword [rsi+16]
	cmovc rcx, r8
	cmovc rdx, qword [rsi+8]
	mov qword [rdi+8], rdx
	mov qword [rdi+16], rcx
	cmovc rax, qword [rsi]
	cmovc r9, qword [rsi+24]
	mov qword [rdi], rax
	mov qword [rdi+24], r9
	ret
.size equ $ - p256_scalar_reduce_baseline_8b6a1eefada9

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xf3b9cac2fc632551
	dq 0xbce6faada7179e84
section .pdata
	dd p256_scalar_reduce_baseline_8b6a1eefada9 wrt ..imagebase
	dd p256_scalar_reduce_baseline_8b6a1eefada9 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_scalar_select_adx_09a652cd69f1
	align 64, int3
p256_scalar_select_adx_09a652cd69f1:
	endbr64
	movzx esi, sil
	test rsi, rsi
	mov rax, qword [rdx]
	cmovnz rax, qword [rcx]
	mov qword [rdi], rax
	mov rax, qword [rdx+8]
	cmovnz rax, qword [rcx+8]
	mov qword [rdi+8], rax
	mov rax, qword [rdx+16]
	cmovnz rax, qword [rcx+16]
	mov qword [rdi+16], rax
	mov rax, qword [rdx+24]
	cmovnz rax, qword [rcx+24]
	mov qword [rdi+24], rax
	ret
.size equ $ - p256_scalar_select_adx_09a652cd69f1
section .pdata
	dd p256_scalar_select_adx_09a652cd69f1 wrt ..imagebase
	dd p256_scalar_select_adx_09a652cd69f1 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_scalar_select_baseline_df64f7cda66e
	align 64, int3
p256_scalar_select_baseline_df64f7cda66e:
	endbr64
	movzx esi, sil
	test rsi, rsi
	mov rax, qword [rdx]
	cmovnz rax, qword [rcx]
	mov qword [rdi], rax
	mov rax, qword [rdx+8]
	cmovnz rax, qword [rcx+8]
	mov qword [rdi+8], rax
	mov rax, qword [rdx+16]
	cmovnz rax, qword [rcx+16]
	mov qword [rdi+16], rax
	mov rax, qword [rdx+24]
	cmovnz rax, qword [rcx+24]
	mov qword [rdi+24], rax
	ret
.size equ $ - p256_scalar_select_baseline_df64f7cda66e
section .pdata
	dd p256_scalar_select_baseline_df64f7cda66e wrt ..imagebase
	dd p256_scalar_select_baseline_df64f7cda66e + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_scalar_cswap_adx_ca44915c79f2
	align 64, int3
p256_scalar_cswap_adx_ca44915c79f2:
	endbr64
	movzx edi, dil
	test rdi, rdi
	mov rax, qword [rsi+24]
	mov rcx, qword [rdx+24]
	cmovz rcx, rax
	cmovz rax, qword [rdx+24]
	mov r8, qword [rdx]
	mov r9, qword [rsi]
	cmovnz r9, r8
	mov qword [rdx+24], rax
	mov rax, qword [rdx+8]
	mov r10, qword [rsi+8]
	cmovz r10, rax
	mov qword [rsi+24], rcx
	mov rcx, qword [rdx+16]
	mov r11, qword [rsi+16]
	cmovz r11, rcx
	cmovz rax, qword [rsi+8]
	mov qword [rdx+8], r10
	cmovnz r8, qword [rsi]
	cmovz rcx, qword [rsi+16]
	mov qword [rdx+16], r11
	mov qword [rsi+8], rax
	mov qword [rsi+16], rcx
	mov qword [rsi], r9
	mov qword [rdx], r8
	ret
.size equ $ - p256_scalar_cswap_adx_ca44915c79f2
section .pdata
	dd p256_scalar_cswap_adx_ca44915c79f2 wrt ..imagebase
	dd p256_scalar_cswap_adx_ca44915c79f2 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_scalar_cswap_baseline_461702e3203f
	align 64, int3
p256_scalar_cswap_baseline_461702e3203f:
	endbr64
	movzx edi, dil
	test rdi, rdi
	mov rax, qword [rdx+8]
	mov rcx, qword [rsi+8]
	cmovnz rcx, rax
	mov r8, qword [rsi+8]
	mov qword [rsi+8], rcx
	mov rcx, qword [rsi]
	mov r9, qword [rdx]
	cmovnz r9, rcx
	cmovz r8, rax
	cmovnz rcx, qword [rdx]
	mov qword [rdx+8], r8
	mov rax, qword [rsi+16]
	mov r8, qword [rdx+16]
	cmovz r8, rax
	mov qword [rsi], rcx
	mov rcx, qword [rdx+24]
	mov r10, qword [rsi+24]
	cmovz r10, rcx
	mov r11, qword [rsi+24]
	mov qword [rdx+24], r10
	mov r10, qword [rdx+16]
	mov qword [rsi+16], r8
	mov qword [rdx], r9
	cmovz rax, r10
	mov qword [rdx+16], rax
	cmovz rcx, r11
	mov qword [rsi+24], rcx
	ret
.size equ $ - p256_scalar_cswap_baseline_461702e3203f
section .pdata
	dd p256_scalar_cswap_baseline_461702e3203f wrt ..imagebase
	dd p256_scalar_cswap_baseline_461702e3203f + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_scalar_cswap_baseline_3021af0f6b60
	align 64, int3
p256_scalar_cswap_baseline_3021af0f6b60:
	endbr64
	movzx edi, dil
	test rdi, rdi
	mov rax, qword [rsi+16]
	mov rcx, qword [rdx+16]
	cmovnz rcx, rax
	cmovnz rax, qword [rdx+16]
	mov r8, qword [rdx]
	mov r9, qword [rsi]
	cmovnz r9, r8
	mov qword [rsi+16], rax
	mov rax, qword [rdx+24]
	mov r10, qword [rsi+24]
	cmovz r10, rax
	cmovz rax, qword [rsi+24]
	cmovnz r8, qword [rsi]
	mov qword [rdx], r8
	mov qword [rsi+24], rax
	mov rax, qword [rsi+8]
	mov r8, qword [rdx+8]
	cmovz r8, rax
	cmovz rax, qword [rdx+8]
	mov qword [rdx+8], rax
	mov qword [rsi], r9
	mov qword [rsi+8], r8
	mov qword [rdx+16], rcx
	mov qword [rdx+24], r10
	ret
.size equ $ - p256_scalar_cswap_baseline_3021af0f6b60
section .pdata
	dd p256_scalar_cswap_baseline_3021af0f6b60 wrt ..imagebase
	dd p256_scalar_cswap_baseline_3021af0f6b60 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_scalar_is_zero_adx_c12c272778fb
	align 64, int3
p256_scalar_is_zero_adx_c12c272778fb:
	endbr64
	mov rax, qword [rsi]
	or rax, qword [rsi+8]
	or rax, qword [rsi+16]
	or rax, qword [rsi+24]
	test rax, rax
	mov ecx, 1
	cmovnz rcx, qword [rel .constants]
	mov qword [rdi], rcx
	ret
.size equ $ - p256_scalar_is_zero_adx_c12c272778fb

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
section .pdata
	dd p256_scalar_is_zero_adx_c12c272778fb wrt ..imagebase
	dd p256_scalar_is_zero_adx_c12c272778fb + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_scalar_is_zero_baseline_b90649db0986
	align 64, int3
p256_scalar_is_zero_baseline_b90649db0986:
	endbr64
	mov rax, qword [rsi]
	or rax, qword [rsi+8]
	or rax, qword [rsi+16]
	or rax, qword [rsi+24]
	test rax, rax
	mov ecx, 1
	cmovnz rcx, qword [rel .constants]
	mov qword [rdi], rcx
	ret
.size equ $ - p256_scalar_is_zero_baseline_b90649db0986

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
section .pdata
	dd p256_scalar_is_zero_baseline_b90649db0986 wrt ..imagebase
	dd p256_scalar_is_zero_baseline_b90649db0986 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_scalar_is_zero_adx_5f6c403b1d9d
	align 64, int3
p256_scalar_is_zero_adx_5f6c403b1d9d:
	endbr64
	mov rax, qword [rsi]
	or rax, qword [rsi+8]
	or rax, qword [rsi+16]
	or rax, qword [rsi+24]
	mov ecx, 1
	cmovnz rcx, qword [rel .constants]
	mov qword [rdi], rcx
	ret
.size equ $ - p256_scalar_is_zero_adx_5f6c403b1d9d

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
section .pdata
	dd p256_scalar_is_zero_adx_5f6c403b1d9d wrt ..imagebase
	dd p256_scalar_is_zero_adx_5f6c403b1d9d + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_scalar_is_zero_baseline_9e40607aa308
	align 64, int3
p256_scalar_is_zero_baseline_9e40607aa308:
	endbr64
	mov rax, qword [rsi]
	or rax, qword [rsi+8]
	mov rcx, qword [rsi+16]
	or rax, rcx
	mov rcx, qword [rsi+24]
	or rax, rcx
	mov ecx, 0
	cmovz rcx, qword [rel .constants]
	mov qword [rdi], rcx
	ret
.size equ $ - p256_scalar_is_zero_baseline_9e40607aa308

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000001
section .pdata
	dd p256_scalar_is_zero_baseline_9e40607aa308 wrt ..imagebase
	dd p256_scalar_is_zero_baseline_9e40607aa308 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_scalar_equal_adx_e789c66fd6a7
	align 64, int3
p256_scalar_equal_adx_e789c66fd6a7:
	endbr64
	mov rax, qword [rdx]
	mov rcx, qword [rsi]
	sub rcx, rax
	mov rax, qword [rsi+8]
	sbb rax, qword [rdx+8]
	mov r8, qword [rdx+16]
	mov r9, qword [rsi+16]
	sbb r9, r8
	mov r8, qword [rsi+24]
	sbb r8, qword [rdx+24]
	or rax, rcx
	or rax, r9
	or r8, rax
	test r8, r8
	mov rax, qword [rel .constants]
	cmovnz rax, qword [rel .constants+8]
	mov qword [rdi], rax
	ret
.size equ $ - p256_scalar_equal_adx_e789c66fd6a7

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000001
	dq 0x0000000000000000
section .pdata
	dd p256_scalar_equal_adx_e789c66fd6a7 wrt ..imagebase
	dd p256_scalar_equal_adx_e789c66fd6a7 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_scalar_equal_baseline_0d763b4e0439
	align 64, int3
p256_scalar_equal_baseline_0d763b4e0439:
	endbr64
	mov rax, qword [rdx]
	mov rcx, qword [rsi]
	sub rcx, rax
	mov rax, qword [rdx+8]
	mov r8, qword [rsi+8]
	sbb r8, rax
	mov rax, qword [rdx+16]
	mov r9, qword [rsi+16]
	sbb r9, rax
	mov rax, qword [rdx+24]
	mov r10, qword [rsi+24]
	sbb r10, rax
	or r8, rcx
	or r9, r8
	or r9, r10
	test r9, r9
	mov eax, 0
	cmovz rax, qword [rel .constants]
	mov qword [rdi], rax
	ret
.size equ $ - p256_scalar_equal_baseline_0d763b4e0439

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000001
section .pdata
	dd p256_scalar_equal_baseline_0d763b4e0439 wrt ..imagebase
	dd p256_scalar_equal_baseline_0d763b4e0439 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_scalar_equal_adx_23ced332bf93
	align 64, int3
p256_scalar_equal_adx_23ced332bf93:
	endbr64
	mov rax, qword [rsi]
	sub rax, qword [rdx]
	mov rcx, qword [rsi+8]
	sbb rcx, qword [rdx+8]
	mov r8, qword [rsi+16]
	sbb r8, qword [rdx+16]
	mov r9, qword [rsi+24]
	sbb r9, qword [rdx+24]
	or rcx, rax
	or rcx, r8
	or rcx, r9
	mov eax, 0
	cmovz rax, qword [rel .constants]
	mov qword [rdi], rax
	ret
.size equ $ - p256_scalar_equal_adx_23ced332bf93

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000001
section .pdata
	dd p256_scalar_equal_adx_23ced332bf93 wrt ..imagebase
	dd p256_scalar_equal_adx_23ced332bf93 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_scalar_equal_baseline_55cd9727cd8a
	align 64, int3
p256_scalar_equal_baseline_55cd9727cd8a:
	endbr64
	mov rax, qword [rsi]
	sub rax, qword [rdx]
	mov rcx, qword [rdx+8]
	mov r8, qword [rsi+8]
	sbb r8, rcx
	mov rcx, qword [rsi+16]
	sbb rcx, qword [rdx+16]
	mov r9, qword [rsi+24]
	sbb r9, qword [rdx+24]
	or rax, r8
	or rcx, rax
	or r9, rcx
	mov eax, 0
	cmovz rax, qword [rel .constants]
	mov qword [rdi], rax
	ret
.size equ $ - p256_scalar_equal_baseline_55cd9727cd8a

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000001
section .pdata
	dd p256_scalar_equal_baseline_55cd9727cd8a wrt ..imagebase
	dd p256_scalar_equal_baseline_55cd9727cd8a + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_scalar_to_montgomery_adx_30c109fd79c7
	align 64, int3
p256_scalar_to_montgomery_adx_30c109fd79c7:
	endbr64
	push rbx
.frame0 equ $ - p256_scalar_to_montgomery_adx_30c109fd79c7
	push rbp
.frame1 equ $ - p256_scalar_to_montgomery_adx_30c109fd79c7
	sub rsp, 16
.frame2 equ $ - p256_scalar_to_montgomery_adx_30c109fd79c7
	mov rdx, qword [rsi]
	mulx rcx, rax, qword [rel .constants]
	mulx r9, r8, qword [rel .constants+8]
	xor r11d, r11d
	mulx r11, r10, qword [rel .constants+16]
	adox rax, r11
	mulx rbx, r11, qword [rel .constants+24]
	adox rcx, r11
	mov rdx, r10
	mulx r11, r10, qword [rel .constants+32]
	adox rbx, r8
	adcx rax, r10
	adox r9, qword [rel .constants+40]
	mulx r10, r8, qword [rel .constants+48]
	adc rcx, r8
	mov r8d, 1
	dec r8d
	adox r11, rcx
	mulx rbp, rcx, qword [rel .constants+56]
	adcx rcx, rbx
	adox rcx, r10
	mulx r10, rbx, qword [rel .constants+64]
	adcx r9, rbx
	adox rbp, r9
	mov rdx, qword [rsi+8]
	mulx r9, rbx, qword [rel .constants+16]
	adcx r10, r8
	adox r10, r8
	xor r8d, r8d
	adcx rax, rbx
	mov qword [rsp], rdi
	mulx rdi, rbx, qword [rel .constants+24]
	mov qword [rsp+8], rsi
	mulx rsi, r8, qword [rel .constants]
	adcx r8, r11
	adcx rcx, rbx
	adox r8, r9
	adox rcx, rsi
	mulx rdx, rbx, qword [rel .constants+8]
	adcx rbx, rbp
	adox rdi, rbx
	mov rbx, qword [rel .constants+40]
	adcx rdx, rbx
	adox r10, rdx
	mov rdx, rax
	mulx rbp, rax, qword [rel .constants+32]
	adox rbx, rbx
	mulx r9, rsi, qword [rel .constants+48]
	xor r11d, r11d
	adcx r8, rax
	adcx rsi, rcx
	adox rsi, rbp
	mulx rcx, rax, qword [rel .constants+56]
	adcx rdi, rax
	adox r9, rdi
	mulx rbp, rax, qword [rel .constants+64]
	adcx rax, r10
	adox rax, rcx
	adcx rbx, r11
	mov rcx, qword [rsp+8]
	mov rdx, qword [rcx+16]
	mulx r10, rdi, qword [rel .constants+16]
	adox rbp, rbx
	xor r11d, r11d
	adcx r8, rdi
	mulx rdi, rbx, qword [rel .constants]
	adcx rbx, rsi
	adox rbx, r10
	mulx r10, rsi, qword [rel .constants+24]
	adcx rsi, r9
	adox rsi, rdi
	mulx rdx, rdi, qword [rel .constants+8]
	adcx rdi, rax
	adcx rdx, r11
	adox rdi, r10
	adox rbp, rdx
	mov eax, 0
	seto al
	imul r8, qword [rel .constants+72]
	mov rdx, qword [rel .constants+80]
	mulx r10, r9, r8
	xor r11d, r11d
	adcx rbp, r8
	mov rdx, r8
	mulx r8, r8, qword [rel .constants+88]
	adox r8, r9
	adox r10, r11
	adc rax, 0
	sub rbx, r8
	sbb rsi, r10
	mulx rdx, r8, qword [rel .constants+96]
	sbb rdi, r8
	sbb rbp, rdx
	sbb rax, 0
	mov rdx, qword [rcx+24]
	mulx r9, r8, qword [rel .constants+16]
	xor r11d, r11d
	adox r8, rbx
	mov rbx, qword [rel .constants]
	mulx r10, rbx, rbx
	adox rsi, rbx
	mov rbx, qword [rel .constants+24]
	mulx rcx, rbx, rbx
	mulx rdx, r11, qword [rel .constants+8]
	adox rbx, rdi
	adox r11, rbp
	adcx rsi, r9
	adcx rbx, r10
	adox rax, qword [rel .constants+40]
	adcx rcx, r11
	adcx rax, rdx
	imul r8, qword [rel .constants+72]
	xor ebp, ebp
	adcx rax, r8
	mov rdx, qword [rel .constants+88]
	mulx rdi, rdi, r8
	mov rdx, 0x4319055258e8617b
	mulx rdx, r9, r8
	adox rdi, r9
	adox rdx, rbp
	mov r9d, 0
	setc r9b
	sub rsi, rdi
	sbb rbx, rdx
	mov rdx, r8
	mulx rdx, rdi, qword [rel .constants+96]
	sbb rcx, rdi
	sbb rax, rdx
	sbb r9, 0
	mov rdx, rsi
	sub rdx, qword [rel .constants+104]
	mov rdi, rbx
	sbb rdi, qword [rel .constants+112]
	mov r8, rcx
	sbb r8, -1
	mov r10, qword [rel .constants+120]
	mov r11, rax
	sbb r11, r10
	sbb r9, 0
	cmovc rdx, rsi
	cmovnc rbx, rdi
	cmovc r11, rax
	cmovnc rcx, r8
	mov rax, qword [rsp]
	mov qword [rax+24], r11
	mov qword [rax+16], rcx
	mov qword [rax+8], rbx
	mov qword [rax], rdx
	add rsp, 16
.frame3 equ $ - p256_scalar_to_montgomery_adx_30c109fd79c7
	pop rbp
.frame4 equ $ - p256_scalar_to_montgomery_adx_30c109fd79c7
	pop rbx
.frame5 equ $ - p256_scalar_to_montgomery_adx_30c109fd79c7
	ret
.size equ $ - p256_scalar_to_montgomery_adx_30c109fd79c7

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x4699799c49bd6fa6
	dq 0x66e12d94f3d95620
	dq 0x83244c95be79eea2
	dq 0x2845b2392b6bec59
	dq 0x230102a06d6251dc
	dq 0x0000000000000000
	dq 0xca5113bcafc4ea28
	dq 0xded10c5bee00bc4e
	dq 0xccd1c8aa212ef3a4
	dq 0xccd1c8aaee00bc4f
	dq 0x4319055258e8617b
	dq 0x0c46353d039cdaaf
	dq 0x00000000ffffffff
	dq 0xf3b9cac2fc632551
	dq 0xbce6faada7179e84
	dq 0xffffffff00000000
section .pdata
	dd p256_scalar_to_montgomery_adx_30c109fd79c7 wrt ..imagebase
	dd p256_scalar_to_montgomery_adx_30c109fd79c7 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x12
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global p256_scalar_to_montgomery_baseline_0951c3ee5241
	align 64, int3
p256_scalar_to_montgomery_baseline_0951c3ee5241:
	endbr64
	push rbx
.frame0 equ $ - p256_scalar_to_montgomery_baseline_0951c3ee5241
	push rbp
.frame1 equ $ - p256_scalar_to_montgomery_baseline_0951c3ee5241
	push r12
.frame2 equ $ - p256_scalar_to_montgomery_baseline_0951c3ee5241
	push r13
.frame3 equ $ - p256_scalar_to_montgomery_baseline_0951c3ee5241
	mov rax, qword [rsi]
	mul qword [rel .constants]
	mov rcx, rax
	mov rax, qword [rsi]
	mov r8, rdx
	mul qword [rel .constants+8]
	add r8, rax
	adc rdx, 0
	mov rax, qword [rsi]
	mov r9, rdx
	mul qword [rel .constants+16]
	add r9, rax
	adc rdx, 0
	mov rax, qword [rsi]
	mov r10, rdx
	mul qword [rel .constants+24]
	add r10, rax
	adc rdx, 0
	mov rax, rcx
	mov r11, rdx
	mul qword [rel .constants+32]
	add r8, rax
	adc rdx, 0
	mov rax, rcx
	mov rbx, rdx
	mul qword [rel .constants+40]
	add r9, rax
	adc rdx, 0
	add rbx, r9
	adc rdx, 0
	mov rax, rcx
	mov r9, rdx
	mul qword [rel .constants+48]
	add r10, rax
	adc rdx, 0
	add r9, r10
	adc rdx, 0
	mov rax, rcx
	mov r10, rdx
	mul qword [rel .constants+56]
	add r11, rax
	adc rdx, 0
	add r10, r11
	adc rdx, 0
	mov rax, qword [rsi+8]
	mov rcx, rdx
	mul qword [rel .constants]
	add r8, rax
	adc rdx, 0
	mov rax, qword [rsi+8]
	mov r11, rdx
	mul qword [rel .constants+8]
	mov rbp, rax
	mov rax, qword [rsi+8]
	mov r12, rdx
	mul qword [rel .constants+16]
	add rbp, rbx
	adc r12, 0
	add r11, rbp
	adc r12, 0
	add r9, rax
	adc rdx, 0
	add r9, r12
	adc rdx, 0
	mov rax, qword [rsi+8]
	mov rbx, rdx
	mul qword [rel .constants+24]
	add r10, rax
	adc rdx, 0
	add rbx, r10
	adc rdx, 0
	add rcx, rdx
	mov ebp, 0
	setc bpl
	mov rax, r8
	mul qword [rel .constants+32]
	add r11, rax
	adc rdx, 0
	mov rax, r8
	mov r10, rdx
	mul qword [rel .constants+48]
	add rbx, rax
	adc rdx, 0
	mov rax, r8
	mov r12, rdx
	mul qword [rel .constants+40]
	add r9, rax
	adc rdx, 0
	mov rax, r8
	mov r13, rdx
	mul qword [rel .constants+56]
	add r9, r10
	adc r13, 0
	add rbx, r13
	adc r12, 0
	add rcx, rax
	adc rdx, 0
	add rcx, r12
	adc rdx, 0
	mov rax, qword [rsi+16]
	mov r8, rdx
	mul qword [rel .constants]
	add r11, rax
	adc rdx, 0
	mov rax, qword [rsi+16]
	mov r10, rdx
	mul qword [rel .constants+8]
	add r9, rax
	adc rdx, 0
	mov rax, qword [rsi+16]
	mov r12, rdx
	mul qword [rel .constants+16]
	add r9, r10
	adc r12, 0
	add rbx, rax
	adc rdx, 0
	lea rbp, [r8+rbp*1]
	add rbx, r12
	adc rdx, 0
	mov rax, qword [rsi+16]
	mov r8, rdx
	mul qword [rel .constants+24]
	add rcx, rax
	adc rdx, 0
	add r8, rcx
	adc rdx, 0
	add rbp, rdx
	mov ecx, 0
	setc cl
	imul r11, qword [rel .constants+64]
	add rbp, r11
	mov r10, qword [rel .constants+72]
	setc r10b
	add r10, rcx
	mov rax, r11
	mul qword [rel .constants+80]
	mov rax, r11
	mov rcx, rdx
	mul qword [rel .constants+88]
	add rcx, rax
	adc rdx, 0
	mov eax, 0xffffffff
	mov r12, rdx
	mul r11
	mov r11, rax
	mov rax, qword [rsi+24]
	mov r13, rdx
	mul qword [rel .constants]
	sub r9, rcx
	sbb rbx, r12
	sbb r8, r11
	sbb rbp, r13
	sbb r10, 0
	add r9, rax
	adc rdx, 0
	imul r9, qword [rel .constants+64]
	mov rax, qword [rsi+24]
	mov rcx, rdx
	mul qword [rel .constants+8]
	add rbx, rax
	adc rdx, 0
	mov rax, qword [rsi+24]
	mov r11, rdx
	mul qword [rel .constants+16]
	add rbx, rcx
	adc r11, 0
	add r8, rax
	adc rdx, 0
	mov rax, 0x66e12d94f3d95620
	mov rcx, rdx
	mov r12, qword [rsi+24]
	mul r12
	add rbp, rax
	adc rdx, 0
	add r11, r8
	adc rcx, 0
	add rbp, rcx
	adc rdx, 0
	lea r10, [r10+rdx*1]
	add r10, r9
	mov ecx, 0
	setc cl
	mov rax, r9
	mul qword [rel .constants+80]
	mov rax, r9
	mov rsi, rdx
	mul qword [rel .constants+88]
	add rsi, rax
	adc rdx, 0
	mov rax, r9
	mov r8, rdx
	mul qword [rel .constants+96]
	sub rbx, rsi
	sbb r11, r8
	sbb rbp, rax
	sbb r10, rdx
	sbb rcx, 0
	mov rax, rbx
	sub rax, qword [rel .constants+104]
	mov rdx, qword [rel .constants+112]
	mov rsi, r11
	sbb rsi, rdx
	mov rdx, rbp
	sbb rdx, -1
	mov r8, r10
	sbb r8, qword [rel .constants+120]
	sbb rcx, 0
	cmovc r8, r10
	mov qword [rdi+24], r8
	cmovnc r11, rsi
	mov qword [rdi+8], r11
	cmovc rdx, rbp
	cmovnc rbx, rax
	mov qword [rdi], rbx
	mov qword [rdi+16], rdx
	pop r13
.frame4 equ $ - p256_scalar_to_montgomery_baseline_0951c3ee5241
	pop r12
.frame5 equ $ - p256_scalar_to_montgomery_baseline_0951c3ee5241
	pop rbp
.frame6 equ $ - p256_scalar_to_montgomery_baseline_0951c3ee5241
	pop rbx
.frame7 equ $ - p256_scalar_to_montgomery_baseline_0951c3ee5241
	ret
.size equ $ - p256_scalar_to_montgomery_baseline_0951c3ee5241

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x83244c95be79eea2
	dq 0x4699799c49bd6fa6
	dq 0x2845b2392b6bec59
	dq 0x66e12d94f3d95620
	dq 0x230102a06d6251dc
	dq 0xca5113bcafc4ea28
	dq 0xded10c5bee00bc4e
	dq 0xccd1c8aa212ef3a4
	dq 0xccd1c8aaee00bc4f
	dq 0x0000000000000000
	dq 0x0c46353d039cdaaf
	dq 0x4319055258e8617b
	dq 0x00000000ffffffff
	dq 0xf3b9cac2fc632551
	dq 0xbce6faada7179e84
	dq 0xffffffff00000000
section .pdata
	dd p256_scalar_to_montgomery_baseline_0951c3ee5241 wrt ..imagebase
	dd p256_scalar_to_montgomery_baseline_0951c3ee5241 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame3, 4, 0
	db .frame3, 0xd0
	db .frame2, 0xc0
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global p256_scalar_to_montgomery_adx_e57a2d72ef18
	align 64, int3
p256_scalar_to_montgomery_adx_e57a2d72ef18:
	endbr64
	push rbx
.frame0 equ $ - p256_scalar_to_montgomery_adx_e57a2d72ef18
	push rbp
.frame1 equ $ - p256_scalar_to_montgomery_adx_e57a2d72ef18
	push r12
.frame2 equ $ - p256_scalar_to_montgomery_adx_e57a2d72ef18
	push r13
.frame3 equ $ - p256_scalar_to_montgomery_adx_e57a2d72ef18
	push r14
.frame4 equ $ - p256_scalar_to_montgomery_adx_e57a2d72ef18
	push r15
.frame5 equ $ - p256_scalar_to_montgomery_adx_e57a2d72ef18
	sub rsp, 8
.frame6 equ $ - p256_scalar_to_montgomery_adx_e57a2d72ef18
	mov rdx, qword [rsi]
	mulx rcx, rax, qword [rel .constants]
	mulx r9, r8, qword [rel .constants+8]
	xor r10d, r10d
	adox r8, rcx
	mulx r11, rcx, qword [rel .constants+16]
	mulx rbp, rbx, qword [rel .constants+24]
	adox rcx, r9
	adox rbx, r11
	mov rdx, rax
	mulx r9, rax, qword [rel .constants+32]
	mulx r12, r11, qword [rel .constants+40]
	adcx r8, r11
	mulx r13, r11, qword [rel .constants+48]
	adcx rax, rcx
	mulx r14, rcx, qword [rel .constants+56]
	adox rbp, r10
	adc r11, rbx
	adc rbp, rcx
	mov rdx, qword [rsi+8]
	mulx rbx, rcx, qword [rel .constants+24]
	mov qword [rsp], rdi
	mulx rdi, r15, qword [rel .constants]
	adc r14, 0
	add rax, r12
	mulx r10, r12, qword [rel .constants+8]
	adcx r11, r9
	adc rbp, r13
	adc r14, 0
	xor r9d, r9d
	adcx r8, r15
	adcx r12, rax
	mulx r13, rax, qword [rel .constants+16]
	adox rdi, r12
	mov rdx, qword [rel .constants+40]
	mulx r15, r12, r8
	adcx r11, rax
	adcx rbp, rcx
	adox r11, r10
	adox rbp, r13
	adcx rbx, r9
	mov rdx, r8
	mulx rcx, rax, qword [rel .constants+32]
	clc
	adcx r12, rdi
	adcx r11, rax
	adox rbx, r14
	mulx rdi, rax, qword [rel .constants+48]
	adcx rax, rbp
	mulx r8, rbp, qword [rel .constants+56]
	adcx rbp, rbx
	adox r9, r9
	mov rdx, qword [rsi+16]
	mulx r10, rbx, qword [rel .constants+8]
	adcx r9, qword [rel .constants+64]
	xor r13d, r13d
	adcx r11, r15
	mulx r15, r14, qword [rel .constants]
	adox r12, r14
	adcx rax, rcx
	adox rbx, r11
	mulx r11, rcx, qword [rel .constants+16]
	adcx rbp, rdi
	adcx r8, r9
	clc
	adcx r15, rbx
	mulx rdx, rbx, qword [rel .constants+24]
	adox rax, rcx
	adox rbx, rbp
	adox rdx, r13
	adcx rax, r10
	adcx r11, rbx
	adcx r8, rdx
	adcx r13, r13
	imul r12, qword [rel .constants+72]
	xor ecx, ecx
	adox r8, r12
	mov rdx, qword [rel .constants+80]
	mulx rbx, rbx, r12
	mov rdx, r12
	mov rbp, qword [rel .constants+88]
	mulx r9, rdi, rbp
	adcx rdi, rbx
	mulx r10, rbx, qword [rel .constants+96]
	adcx r9, rcx
	adox r13, rcx
	sub r15, rdi
	mov rdx, qword [rsi+24]
	mulx r12, rdi, qword [rel .constants]
	mulx rsi, r14, qword [rel .constants+8]
	mulx rcx, rbp, qword [rel .constants+16]
	sbb rax, r9
	sbb r11, rbx
	sbb r8, r10
	sbb r13, 0
	xor ebx, ebx
	adcx rdi, r15
	adcx r14, rax
	mulx r9, rax, qword [rel .constants+24]
	adc rbp, r11
	adcx rax, r8
	adcx r13, rbx
	imul rdi, qword [rel .constants+72]
	mov rdx, rdi
	mulx r8, r8, qword [rel .constants+80]
	mulx r11, r10, qword [rel .constants+88]
	add r10, r8
	mulx r15, r8, qword [rel .constants+96]
	adcx r11, rbx
	add r12, r14
	adcx rbp, rsi
	adcx rax, rcx
	adc r9, r13
	add rdi, r9
	mov rcx, rbx
	adc rcx, 0
	sub r12, r10
	sbb rbp, r11
	sbb rax, r8
	sbb rdi, r15
	sbb rcx, 0
	mov rdx, r12
	sub rdx, qword [rel .constants+104]
	mov rsi, rbp
	sbb rsi, qword [rel .constants+112]
	mov r8, rax
	sbb r8, -1
	mov r9, rdi
	sbb r9, qword [rel .constants+120]
	sbb rcx, 0
	cmovnc rdi, r9
	mov rcx, qword [rsp]
	mov qword [rcx+24], rdi
	cmovc rdx, r12
	cmovc rsi, rbp
	mov qword [rcx+8], rsi
	cmovnc rax, r8
	mov qword [rcx+16], rax
	mov qword [rcx], rdx
	add rsp, 8
.frame7 equ $ - p256_scalar_to_montgomery_adx_e57a2d72ef18
	pop r15
.frame8 equ $ - p256_scalar_to_montgomery_adx_e57a2d72ef18
	pop r14
.frame9 equ $ - p256_scalar_to_montgomery_adx_e57a2d72ef18
	pop r13
.frame10 equ $ - p256_scalar_to_montgomery_adx_e57a2d72ef18
	pop r12
.frame11 equ $ - p256_scalar_to_montgomery_adx_e57a2d72ef18
	pop rbp
.frame12 equ $ - p256_scalar_to_montgomery_adx_e57a2d72ef18
	pop rbx
.frame13 equ $ - p256_scalar_to_montgomery_adx_e57a2d72ef18
	ret
.size equ $ - p256_scalar_to_montgomery_adx_e57a2d72ef18

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x83244c95be79eea2
	dq 0x4699799c49bd6fa6
	dq 0x2845b2392b6bec59
	dq 0x66e12d94f3d95620
	dq 0xca5113bcafc4ea28
	dq 0x230102a06d6251dc
	dq 0xded10c5bee00bc4e
	dq 0xccd1c8aa212ef3a4
	dq 0x0000000000000000
	dq 0xccd1c8aaee00bc4f
	dq 0x0c46353d039cdaaf
	dq 0x4319055258e8617b
	dq 0x00000000ffffffff
	dq 0xf3b9cac2fc632551
	dq 0xbce6faada7179e84
	dq 0xffffffff00000000
section .pdata
	dd p256_scalar_to_montgomery_adx_e57a2d72ef18 wrt ..imagebase
	dd p256_scalar_to_montgomery_adx_e57a2d72ef18 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame6, 7, 0
	db .frame6, 0x02
	db .frame5, 0xf0
	db .frame4, 0xe0
	db .frame3, 0xd0
	db .frame2, 0xc0
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global p256_scalar_from_montgomery_adx_6fa947aad17c
	align 64, int3
p256_scalar_from_montgomery_adx_6fa947aad17c:
	endbr64
	mov rdx, qword [rsi]
	imul rdx, qword [rel .constants]
	mulx rcx, rax, qword [rel .constants+8]
	mulx r8, r8, qword [rel .constants+16]
	add rax, r8
	adc rcx, 0
	mov r8, qword [rsi+8]
	sub r8, rax
	mov rax, qword [rsi+16]
	sbb rax, rcx
	mulx r9, rcx, qword [rel .constants+24]
	mov r10, qword [rsi+24]
	sbb r10, rcx
	sbb rdx, r9
	imul r8, qword [rel .constants]
	mov rcx, rdx
	mov rdx, r8
	mulx r9, rsi, qword [rel .constants+8]
	mulx r11, r11, qword [rel .constants+16]
	add rsi, r11
	adc r9, 0
	sub rax, rsi
	sbb r10, r9
	mulx r9, rsi, qword [rel .constants+24]
	sbb rcx, rsi
	sbb r8, r9
	imul rax, qword [rel .constants]
	mov rdx, rax
	mulx r9, rsi, qword [rel .constants+8]
	mulx r11, r11, qword [rel .constants+16]
	add rsi, r11
	adc r9, 0
	sub r10, rsi
	sbb rcx, r9
	mulx r9, rsi, qword [rel .constants+24]
	sbb r8, rsi
	sbb rax, r9
	imul r10, qword [rel .constants]
	mov rdx, r10
	mulx r9, rsi, qword [rel .constants+8]
	mulx r11, r11, qword [rel .constants+16]
	add rsi, r11
	adc r9, 0
	sub rcx, rsi
	mov qword [rdi], rcx
	sbb r8, r9
	mov qword [rdi+8], r8
	mulx rsi, rcx, qword [rel .constants+24]
	sbb rax, rcx
	mov qword [rdi+16], rax
	sbb r10, rsi
	mov qword [rdi+24], r10
	ret
.size equ $ - p256_scalar_from_montgomery_adx_6fa947aad17c

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xccd1c8aaee00bc4f
	dq 0x4319055258e8617b
	dq 0x0c46353d039cdaaf
	dq 0x00000000ffffffff
section .pdata
	dd p256_scalar_from_montgomery_adx_6fa947aad17c wrt ..imagebase
	dd p256_scalar_from_montgomery_adx_6fa947aad17c + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_scalar_from_montgomery_baseline_388a4e488b21
	align 64, int3
p256_scalar_from_montgomery_baseline_388a4e488b21:
	endbr64
	mov rax, qword [rsi]
	imul rax, qword [rel .constants]
	mov rcx, rax
	mul qword [rel .constants+8]
	mov rax, qword [rel .constants+16]
	mov r8, rdx
	mul rcx
	add r8, rax
	adc rdx, 0
	mov eax, 0xffffffff
	mov r9, rdx
	mul rcx
	mov r10, qword [rsi+8]
	sub r10, r8
	mov r8, qword [rsi+16]
	sbb r8, r9
	mov r9, qword [rsi+24]
	sbb r9, rax
	sbb rcx, rdx
	imul r10, qword [rel .constants]
	mov rax, r10
	mul qword [rel .constants+8]
	mov rax, 0x4319055258e8617b
	mov rsi, rdx
	mul r10
	add rsi, rax
	adc rdx, 0
	mov rax, qword [rel .constants+24]
	mov r11, rdx
	mul r10
	sub r8, rsi
	sbb r9, r11
	sbb rcx, rax
	sbb r10, rdx
	imul r8, qword [rel .constants]
	mov rax, qword [rel .constants+8]
	mul r8
	mov rax, r8
	mov rsi, rdx
	mul qword [rel .constants+16]
	add rsi, rax
	adc rdx, 0
	mov rax, r8
	mov r11, rdx
	mul qword [rel .constants+24]
	sub r9, rsi
	sbb rcx, r11
	sbb r10, rax
	sbb r8, rdx
	imul r9, qword [rel .constants]
	mov rax, r9
	mul qword [rel .constants+8]
	mov rax, qword [rel .constants+16]
	mov rsi, rdx
	mul r9
	add rsi, rax
	adc rdx, 0
	mov rax, qword [rel .constants+24]
	mov r11, rdx
	mul r9
	sub rcx, rsi
	sbb r10, r11
	sbb r8, rax
	sbb r9, rdx
	mov qword [rdi+24], r9
	mov qword [rdi], rcx
	mov qword [rdi+16], r8
	mov qword [rdi+8], r10
	ret
.size equ $ - p256_scalar_from_montgomery_baseline_388a4e488b21

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xccd1c8aaee00bc4f
	dq 0x0c46353d039cdaaf
	dq 0x4319055258e8617b
	dq 0x00000000ffffffff
section .pdata
	dd p256_scalar_from_montgomery_baseline_388a4e488b21 wrt ..imagebase
	dd p256_scalar_from_montgomery_baseline_388a4e488b21 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_scalar_from_bytes_adx_0c8da2657823
	align 64, int3
p256_scalar_from_bytes_adx_0c8da2657823:
	endbr64
	push rbx
.frame0 equ $ - p256_scalar_from_bytes_adx_0c8da2657823
	push rbp
.frame1 equ $ - p256_scalar_from_bytes_adx_0c8da2657823
	sub rsp, 16
.frame2 equ $ - p256_scalar_from_bytes_adx_0c8da2657823
	xor eax, eax
	mov rdx, qword [rsi]
	adcx rdx, rax
	mulx r8, rcx, qword [rel .constants]
	mulx r10, r9, qword [rel .constants+8]
	mulx rbx, r11, qword [rel .constants+16]
	clc
	adcx r9, r8
	adcx r10, r11
	mulx r11, r8, qword [rel .constants+24]
	mov rdx, rcx
	mulx rbp, rcx, qword [rel .constants+32]
	adcx r8, rbx
	adcx r11, rax
	xor eax, eax
	adcx r9, rcx
	mov rcx, qword [rel .constants+40]
	mov qword [rsp], rdi
	mulx rdi, rbx, rcx
	adcx r10, rbx
	adox rbp, r10
	mulx r10, rbx, qword [rel .constants+48]
	mulx rdx, rcx, qword [rel .constants+56]
	adcx r8, rbx
	adcx r11, rcx
	adox r8, rdi
	adcx rdx, rax
	adox r10, r11
	adox rdx, rax
	clc
	mov rcx, qword [rsi+8]
	adcx rcx, rax
	mov rbx, rdx
	mov rdx, rcx
	mulx rdi, rcx, qword [rel .constants+8]
	xor eax, eax
	mulx rax, r11, qword [rel .constants]
	adcx r9, r11
	mov qword [rsp+8], rsi
	mulx rsi, r11, qword [rel .constants+16]
	adcx rbp, rcx
	adcx r8, r11
	mulx rdx, rcx, qword [rel .constants+24]
	adox rax, rbp
	adox r8, rdi
	adcx rcx, r10
	adox rcx, rsi
	adcx rdx, qword [rel .constants+64]
	adox rbx, rdx
	mov rdx, qword [rel .constants+32]
	mulx rsi, rbp, r9
	mov rdi, qword [rel .constants+64]
	adox rdi, rdi
	xor r10d, r10d
	adcx rbp, rax
	mov rdx, r9
	mulx r9, rax, qword [rel .constants+40]
	adcx rax, r8
	adox rax, rsi
	mulx r8, rsi, qword [rel .constants+48]
	adcx rcx, rsi
	mulx rdx, rsi, qword [rel .constants+56]
	adcx rbx, rsi
	adox r9, rcx
	adcx rdi, r10
	adox rbx, r8
	adox rdi, rdx
	mov rcx, qword [rsp+8]
	mov rdx, qword [rcx+16]
	add rdx, 0
	mulx r8, rsi, qword [rel .constants]
	xor r10d, r10d
	adox rbp, rsi
	mulx r11, rsi, qword [rel .constants+8]
	adox rsi, rax
	mulx r10, rax, qword [rel .constants+16]
	adcx rsi, r8
	adox r9, rax
	adcx r9, r11
	mulx rdx, rax, qword [rel .constants+24]
	adox rax, rbx
	adox rdx, qword [rel .constants+64]
	adcx r10, rax
	adcx rdi, rdx
	mov eax, 0
	adc rax, 0
	imul rbp, qword [rel .constants+72]
	mov rdx, rbp
	mulx r8, rbx, qword [rel .constants+80]
	xor r11d, r11d
	mulx r11, r11, qword [rel .constants+88]
	adcx rdi, rbp
	adox rbx, r11
	adox r8, qword [rel .constants+64]
	mov r11, qword [rel .constants+96]
	mulx rdx, rcx, r11
	adc rax, 0
	sub rsi, rbx
	sbb r9, r8
	sbb r10, rcx
	sbb rdi, rdx
	sbb rax, 0
	mov rcx, qword [rsp+8]
	mov rdx, qword [rcx+24]
	add rdx, 0
	mulx rbx, rcx, qword [rel .constants]
	xor r8d, r8d
	mulx r8, rbp, qword [rel .constants+8]
	adcx rcx, rsi
	mulx r11, rsi, qword [rel .constants+16]
	adcx r9, rbp
	adox rbx, r9
	mulx r9, rbp, qword [rel .constants+24]
	mov rdx, qword [rel .constants+72]
	mulx rdx, rcx, rcx
	adcx r10, rsi
	adox r10, r8
	adcx rdi, rbp
	mov ebp, 0
	adcx rax, rbp
	adox rdi, r11
	adox rax, r9
	mov rdx, 0xc46353d039cdaaf
	mulx rsi, rsi, rcx
	mov rdx, rcx
	mov r8, qword [rel .constants+80]
	mulx r9, r8, r8
	xor ebp, ebp
	adcx rax, rcx
	adox rsi, r8
	mov r8, rbp
	setc r8b
	adox r9, rbp
	sub rbx, rsi
	sbb r10, r9
	mov rsi, qword [rel .constants+96]
	mulx rdx, rsi, rsi
	sbb rdi, rsi
	sbb rax, rdx
	sbb r8, 0
	mov rcx, qword [rel .constants+104]
	mov rdx, rbx
	sub rdx, rcx
	mov rcx, r10
	sbb rcx, qword [rel .constants+112]
	mov rsi, rdi
	sbb rsi, -1
	mov r9, qword [rel .constants+120]
	mov r11, rax
	sbb r11, r9
	sbb r8, 0
	cmovnc rbx, rdx
	cmovc rsi, rdi
	mov rdx, qword [rsp]
	mov qword [rdx], rbx
	mov qword [rdx+16], rsi
	cmovc r11, rax
	cmovnc r10, rcx
	mov qword [rdx+24], r11
	mov qword [rdx+8], r10
	add rsp, 16
.frame3 equ $ - p256_scalar_from_bytes_adx_0c8da2657823
	pop rbp
.frame4 equ $ - p256_scalar_from_bytes_adx_0c8da2657823
	pop rbx
.frame5 equ $ - p256_scalar_from_bytes_adx_0c8da2657823
	ret
.size equ $ - p256_scalar_from_bytes_adx_0c8da2657823

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x83244c95be79eea2
	dq 0x4699799c49bd6fa6
	dq 0x2845b2392b6bec59
	dq 0x66e12d94f3d95620
	dq 0x230102a06d6251dc
	dq 0xca5113bcafc4ea28
	dq 0xded10c5bee00bc4e
	dq 0xccd1c8aa212ef3a4
	dq 0x0000000000000000
	dq 0xccd1c8aaee00bc4f
	dq 0x4319055258e8617b
	dq 0x0c46353d039cdaaf
	dq 0x00000000ffffffff
	dq 0xf3b9cac2fc632551
	dq 0xbce6faada7179e84
	dq 0xffffffff00000000
section .pdata
	dd p256_scalar_from_bytes_adx_0c8da2657823 wrt ..imagebase
	dd p256_scalar_from_bytes_adx_0c8da2657823 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x12
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global p256_scalar_from_bytes_baseline_219292213f15
	align 64, int3
p256_scalar_from_bytes_baseline_219292213f15:
	endbr64
	push rbx
.frame0 equ $ - p256_scalar_from_bytes_baseline_219292213f15
	push rbp
.frame1 equ $ - p256_scalar_from_bytes_baseline_219292213f15
	push r12
.frame2 equ $ - p256_scalar_from_bytes_baseline_219292213f15
	push r13
.frame3 equ $ - p256_scalar_from_bytes_baseline_219292213f15
	push r14
.frame4 equ $ - p256_scalar_from_bytes_baseline_219292213f15
	push r15
.frame5 equ $ - p256_scalar_from_bytes_baseline_219292213f15
	mov rax, qword [rsi]
	add rax, 0
	mov rcx, rax
	mul qword [rel .constants]
	mov r8, rax
	mov rax, rcx
	mov r9, rdx
	mul qword [rel .constants+8]
	add r8, rdx
	adc r9, 0
	mov r10, rax
	mov rax, rcx
	mul qword [rel .constants+16]
	mov r11, rax
	mov rax, r10
	mov rbx, rdx
	mul qword [rel .constants+24]
	add r11, r9
	adc rbx, 0
	mov r9, rax
	mov rax, rcx
	mov rbp, rdx
	mul qword [rel .constants+32]
	add rbx, rax
	adc rdx, 0
	mov rax, r10
	mov rcx, rdx
	mul qword [rel .constants+40]
	add r8, rax
	adc rdx, 0
	add r9, r11
	adc rbp, 0
	add r9, rdx
	adc rbp, 0
	mov rax, r10
	mul qword [rel .constants+48]
	add rcx, rax
	mov r11, qword [rsi+8]
	lea rax, [r11]
	adc rdx, 0
	mov r11, rax
	mov r12, rdx
	mul qword [rel .constants+8]
	add r8, rax
	adc rdx, 0
	mov rax, r11
	mov r13, rdx
	mul qword [rel .constants]
	add r9, rax
	adc rdx, 0
	add r9, r13
	adc rdx, 0
	mov rax, r11
	mov r13, rdx
	mul qword [rel .constants+16]
	mov r14, rax
	mov rax, 0xded10c5bee00bc4e
	mov r15, rdx
	mul r10
	add rbx, rax
	adc rdx, 0
	add rbp, rbx
	adc rdx, 0
	add rcx, rdx
	adc r12, 0
	add r14, rbp
	adc r15, 0
	add r14, r13
	adc r15, 0
	mov rax, r11
	mul qword [rel .constants+32]
	add rcx, rax
	adc rdx, 0
	add r15, rcx
	adc rdx, 0
	mov rax, r8
	mov rcx, rdx
	mul qword [rel .constants+40]
	add r9, rax
	adc rdx, 0
	mov rax, r8
	mov rbx, rdx
	mul qword [rel .constants+24]
	add r14, rax
	adc rdx, 0
	add rbx, r14
	adc rdx, 0
	add r12, rcx
	mov ecx, 0
	adc rcx, 0
	mov rax, r8
	mov rbp, rdx
	mul qword [rel .constants+56]
	add r15, rax
	adc rdx, 0
	add r15, rbp
	adc rdx, 0
	mov rax, r8
	mov rbp, rdx
	mul qword [rel .constants+48]
	add r12, rax
	adc rdx, 0
	add r12, rbp
	adc rdx, 0
	add rcx, rdx
	mov rax, qword [rsi+16]
	add rax, 0
	mov rbp, rax
	mul qword [rel .constants+8]
	add r9, rax
	adc rdx, 0
	mov rax, rbp
	mov r8, rdx
	mul qword [rel .constants+32]
	mov r10, rax
	mov rax, rbp
	mov r11, rdx
	mul qword [rel .constants+16]
	add r10, r12
	adc r11, 0
	add r15, rax
	adc rdx, 0
	mov rax, rbp
	mov r12, rdx
	mul qword [rel .constants]
	imul r9, qword [rel .constants+64]
	add rbx, rax
	adc rdx, 0
	add rbx, r8
	adc rdx, 0
	add r15, rdx
	adc r12, 0
	add r12, r10
	adc r11, 0
	add rcx, r11
	mov ebp, 0
	setc bpl
	mov rax, r9
	mul qword [rel .constants+72]
	mov rax, 0x4319055258e8617b
	mov r8, rdx
	mul r9
	add rcx, r9
	mov r10, qword [rel .constants+80]
	setc r10b
	mov r11, rax
	mov eax, 0xffffffff
	mov r13, rdx
	mul r9
	add r11, r8
	adc r13, 0
	sub rbx, r11
	sbb r15, r13
	sbb r12, rax
	sbb rcx, rdx
	lea r10, [r10+rbp*1]
	sbb r10, 0
	mov rax, qword [rsi+24]
	add rax, 0
	mov rbp, rax
	mul qword [rel .constants+8]
	add rbx, rax
	adc rdx, 0
	mov rax, qword [rel .constants+16]
	mov rsi, rdx
	mul rbp
	add r12, rax
	adc rdx, 0
	mov rax, rbp
	mov r8, rdx
	mul qword [rel .constants]
	add r15, rax
	adc rdx, 0
	add rsi, r15
	adc rdx, 0
	add r12, rdx
	adc r8, 0
	mov rax, rbp
	mul qword [rel .constants+32]
	add rcx, rax
	adc rdx, 0
	add rcx, r8
	adc rdx, 0
	imul rbx, qword [rel .constants+64]
	mov rax, rbx
	mov rbp, rdx
	mul qword [rel .constants+72]
	mov rax, rbx
	mov r8, rdx
	mul qword [rel .constants+88]
	add r8, rax
	lea rbp, [r10+rbp*1]
	adc rdx, 0
	add rbp, rbx
	mov r9d, 0
	setc r9b
	mov rax, rbx
	mov r10, rdx
	mul qword [rel .constants+96]
	sub rsi, r8
	sbb r12, r10
	sbb rcx, rax
	sbb rbp, rdx
	sbb r9, 0
	mov rax, rsi
	sub rax, qword [rel .constants+104]
	mov rdx, r12
	sbb rdx, qword [rel .constants+112]
	mov rbx, rcx
	sbb rbx, -1
	mov r8, rbp
	sbb r8, qword [rel .constants+120]
	sbb r9, 0
	cmovc rax, rsi
	mov qword [rdi], rax
	cmovc rdx, r12
	mov qword [rdi+8], rdx
	cmovc rbx, rcx
	mov qword [rdi+16], rbx
	cmovnc rbp, r8
	mov qword [rdi+24], rbp
	pop r15
.frame6 equ $ - p256_scalar_from_bytes_baseline_219292213f15
	pop r14
.frame7 equ $ - p256_scalar_from_bytes_baseline_219292213f15
	pop r13
.frame8 equ $ - p256_scalar_from_bytes_baseline_219292213f15
	pop r12
.frame9 equ $ - p256_scalar_from_bytes_baseline_219292213f15
	pop rbp
.frame10 equ $ - p256_scalar_from_bytes_baseline_219292213f15
	pop rbx
.frame11 equ $ - p256_scalar_from_bytes_baseline_219292213f15
	ret
.size equ $ - p256_scalar_from_bytes_baseline_219292213f15

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x4699799c49bd6fa6
	dq 0x83244c95be79eea2
	dq 0x2845b2392b6bec59
	dq 0xca5113bcafc4ea28
	dq 0x66e12d94f3d95620
	dq 0x230102a06d6251dc
	dq 0xccd1c8aa212ef3a4
	dq 0xded10c5bee00bc4e
	dq 0xccd1c8aaee00bc4f
	dq 0x0c46353d039cdaaf
	dq 0x0000000000000000
	dq 0x4319055258e8617b
	dq 0x00000000ffffffff
	dq 0xf3b9cac2fc632551
	dq 0xbce6faada7179e84
	dq 0xffffffff00000000
section .pdata
	dd p256_scalar_from_bytes_baseline_219292213f15 wrt ..imagebase
	dd p256_scalar_from_bytes_baseline_219292213f15 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame5, 6, 0
	db .frame5, 0xf0
	db .frame4, 0xe0
	db .frame3, 0xd0
	db .frame2, 0xc0
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global p256_scalar_from_bytes_adx_04cd764dee34
	align 64, int3
p256_scalar_from_bytes_adx_04cd764dee34:
	endbr64
	push rbx
.frame0 equ $ - p256_scalar_from_bytes_adx_04cd764dee34
	push rbp
.frame1 equ $ - p256_scalar_from_bytes_adx_04cd764dee34
	push r12
.frame2 equ $ - p256_scalar_from_bytes_adx_04cd764dee34
	push r13
.frame3 equ $ - p256_scalar_from_bytes_adx_04cd764dee34
	push r14
.frame4 equ $ - p256_scalar_from_bytes_adx_04cd764dee34
	mov rdx, qword [rsi]
	add rdx, 0
	mulx rcx, rax, qword [rel .constants]
	mulx r9, r8, qword [rel .constants+8]
	xor r11d, r11d
	mulx r11, r10, qword [rel .constants+16]
	adcx r8, rcx
	mulx rdx, rcx, qword [rel .constants+24]
	adcx r9, rcx
	adcx r10, rdx
	mov rdx, rax
	mulx rcx, rax, qword [rel .constants+32]
	adox r8, rax
	mulx rbx, rax, qword [rel .constants+40]
	adox r9, rax
	mulx rbp, rax, qword [rel .constants+48]
	adox rax, r10
	adcx r11, qword [rel .constants+56]
	mulx r12, r10, qword [rel .constants+64]
	adox r10, r11
	clc
	adcx rcx, r9
	mov r9, qword [rsi+8]
	lea rdx, [r9]
	adcx rbx, rax
	mulx r9, rax, qword [rel .constants+16]
	adox r12, qword [rel .constants+56]
	adc r10, rbp
	adc r12, 0
	mulx r11, rbp, qword [rel .constants]
	xor r14d, r14d
	mulx r14, r13, qword [rel .constants+8]
	adcx r8, rbp
	adcx r13, rcx
	adox r11, r13
	mulx rbp, rcx, qword [rel .constants+24]
	adcx rcx, rbx
	mov rdx, 0x230102a06d6251dc
	mulx r13, rbx, r8
	adcx r10, rax
	adcx r9, qword [rel .constants+56]
	mov rdx, r8
	mulx r8, rax, qword [rel .constants+64]
	clc
	adcx rbx, r11
	adox r14, rcx
	adox rbp, r10
	mulx r10, rcx, qword [rel .constants+40]
	adcx r14, rcx
	mulx r11, rcx, qword [rel .constants+48]
	adox r12, r9
	adcx rbp, rcx
	mov ecx, 0
	seto cl
	mov r9d, 1
	dec r9d
	adox r14, r13
	adcx rax, r12
	mov r12, qword [rsi+16]
	lea rdx, [r12]
	adcx rcx, r9
	mulx r13, r12, qword [rel .constants+8]
	adox rbp, r10
	adox r11, rax
	mulx r10, rax, qword [rel .constants]
	adox rcx, r8
	xor r9d, r9d
	adox rbx, rax
	adox r12, r14
	adcx r10, r12
	mulx r8, rax, qword [rel .constants+24]
	adox rbp, rax
	mulx rdx, rax, qword [rel .constants+16]
	adox rax, r11
	adcx r13, rbp
	adcx rax, r8
	adox rdx, r9
	adcx rcx, rdx
	mov rbp, r9
	adcx rbp, rbp
	imul rbx, qword [rel .constants+72]
	mov rdx, rbx
	mulx r11, r8, qword [rel .constants+80]
	add rcx, rbx
	adcx rbp, r9
	mulx r12, r12, qword [rel .constants+88]
	add r8, r12
	adc r11, 0
	sub r10, r8
	sbb r13, r11
	mulx rdx, r8, qword [rel .constants+96]
	sbb rax, r8
	sbb rcx, rdx
	mov rbx, qword [rsi+24]
	lea rbx, [rbx]
	mov rdx, qword [rel .constants]
	mulx r8, rsi, rbx
	sbb rbp, 0
	clc
	adcx r10, rsi
	mov rdx, rbx
	mulx rsi, rbx, qword [rel .constants+24]
	mulx r12, r11, qword [rel .constants+8]
	mulx rdx, r14, qword [rel .constants+16]
	adcx r11, r13
	adcx rbx, rax
	adcx rcx, r14
	adcx rbp, r9
	imul r10, qword [rel .constants+72]
	mov rax, rdx
	mov rdx, r10
	mulx r13, r13, qword [rel .constants+88]
	add r8, r11
	adcx rbx, r12
	adc rsi, rcx
	mulx r11, rcx, qword [rel .constants+80]
	adc rax, rbp
	mulx r12, rbp, qword [rel .constants+96]
	add r13, rcx
	adc r11, 0
	clc
	adcx rax, r10
	mov rcx, r9
	adcx rcx, rcx
	sub r8, r13
	sbb rbx, r11
	sbb rsi, rbp
	sbb rax, r12
	sbb rcx, 0
	mov rdx, r8
	sub rdx, qword [rel .constants+104]
	mov rbp, rbx
	sbb rbp, qword [rel .constants+112]
	mov r10, rsi
	sbb r10, -1
	mov r11, rax
	sbb r11, qword [rel .constants+120]
	sbb rcx, 0
	cmovnc rsi, r10
	cmovnc rax, r11
	cmovnc r8, rdx
	mov qword [rdi+24], rax
	mov qword [rdi], r8
	cmovnc rbx, rbp
	mov qword [rdi+8], rbx
	mov qword [rdi+16], rsi
	pop r14
.frame5 equ $ - p256_scalar_from_bytes_adx_04cd764dee34
	pop r13
.frame6 equ $ - p256_scalar_from_bytes_adx_04cd764dee34
	pop r12
.frame7 equ $ - p256_scalar_from_bytes_adx_04cd764dee34
	pop rbp
.frame8 equ $ - p256_scalar_from_bytes_adx_04cd764dee34
	pop rbx
.frame9 equ $ - p256_scalar_from_bytes_adx_04cd764dee34
	ret
.size equ $ - p256_scalar_from_bytes_adx_04cd764dee34

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x83244c95be79eea2
	dq 0x4699799c49bd6fa6
	dq 0x66e12d94f3d95620
	dq 0x2845b2392b6bec59
	dq 0x230102a06d6251dc
	dq 0xca5113bcafc4ea28
	dq 0xded10c5bee00bc4e
	dq 0x0000000000000000
	dq 0xccd1c8aa212ef3a4
	dq 0xccd1c8aaee00bc4f
	dq 0x4319055258e8617b
	dq 0x0c46353d039cdaaf
	dq 0x00000000ffffffff
	dq 0xf3b9cac2fc632551
	dq 0xbce6faada7179e84
	dq 0xffffffff00000000
section .pdata
	dd p256_scalar_from_bytes_adx_04cd764dee34 wrt ..imagebase
	dd p256_scalar_from_bytes_adx_04cd764dee34 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame4, 5, 0
	db .frame4, 0xe0
	db .frame3, 0xd0
	db .frame2, 0xc0
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global p256_scalar_from_bytes_baseline_adfc92e23f29
	align 64, int3
p256_scalar_from_bytes_baseline_adfc92e23f29:
	endbr64
	push rbx
.frame0 equ $ - p256_scalar_from_bytes_baseline_adfc92e23f29
	push rbp
.frame1 equ $ - p256_scalar_from_bytes_baseline_adfc92e23f29
	push r12
.frame2 equ $ - p256_scalar_from_bytes_baseline_adfc92e23f29
	push r13
.frame3 equ $ - p256_scalar_from_bytes_baseline_adfc92e23f29
	push r14
.frame4 equ $ - p256_scalar_from_bytes_baseline_adfc92e23f29
	mov rax, qword [rsi]
	add rax, 0
	mov rcx, rax
	mul qword [rel .constants]
	mov r8, rax
	mov rax, rcx
	mov r9, rdx
	mul qword [rel .constants+8]
	mov r10, rax
	mov rax, rcx
	mov r11, rdx
	mul qword [rel .constants+16]
	add r9, rax
	adc rdx, 0
	mov rax, rcx
	mov rbx, rdx
	mul qword [rel .constants+24]
	mov rcx, rax
	mov rax, 0x230102a06d6251dc
	mov rbp, rdx
	mul r8
	add r9, rax
	adc rdx, 0
	add rbx, rcx
	adc rbp, 0
	mov rax, r8
	mov rcx, rdx
	mul qword [rel .constants+32]
	add rbp, r10
	adc r11, 0
	add rbx, rax
	adc rdx, 0
	add rbx, rcx
	adc rdx, 0
	mov rax, r8
	mov rcx, rdx
	mul qword [rel .constants+40]
	add r11, rax
	mov r10, qword [rsi+8]
	lea rax, [r10]
	adc rdx, 0
	mov r10, rax
	mov r12, rdx
	mul qword [rel .constants]
	mov r13, rax
	mov rax, 0xded10c5bee00bc4e
	mov r14, rdx
	mul r8
	add rbp, rax
	adc rdx, 0
	mov rax, r10
	mov r8, rdx
	mul qword [rel .constants+24]
	add rcx, rbp
	adc r8, 0
	add rcx, rax
	adc rdx, 0
	mov rax, r10
	mov rbp, rdx
	mul qword [rel .constants+16]
	add rbx, rax
	adc rdx, 0
	add r8, r11
	adc r12, 0
	add r13, r9
	adc r14, 0
	add r14, rbx
	adc rdx, 0
	mov rax, r10
	mov rbx, rdx
	mul qword [rel .constants+8]
	add r8, rax
	adc rdx, 0
	mov rax, r13
	mov r9, rdx
	mul qword [rel .constants+48]
	add r14, rax
	adc rdx, 0
	mov rax, r13
	mov r10, rdx
	mul qword [rel .constants+32]
	add rcx, rbx
	adc rbp, 0
	add rcx, rax
	adc rdx, 0
	mov rax, 0xded10c5bee00bc4e
	mov rbx, rdx
	mul r13
	add rbp, r8
	adc r9, 0
	add rbp, rax
	adc rdx, 0
	add rcx, r10
	adc rbx, 0
	add rbx, rbp
	adc rdx, 0
	add r12, r9
	mov ebp, 0
	setc bpl
	mov rax, 0xccd1c8aa212ef3a4
	mov r8, rdx
	mul r13
	add r12, rax
	adc rdx, 0
	add r12, r8
	mov r8, qword [rsi+16]
	lea rax, [r8]
	adc rdx, 0
	mov r8, rax
	mov r9, rdx
	mul qword [rel .constants]
	add r14, rax
	adc rdx, 0
	imul r14, qword [rel .constants+56]
	mov rax, r8
	mov r10, rdx
	mul qword [rel .constants+16]
	add r9, rbp
	add rcx, rax
	adc rdx, 0
	mov rax, r8
	mov rbp, rdx
	mul qword [rel .constants+8]
	add r12, rax
	adc rdx, 0
	add rcx, r10
	adc rbp, 0
	mov rax, r8
	mov r10, rdx
	mul qword [rel .constants+24]
	add rbx, rax
	adc rdx, 0
	add rbp, rbx
	adc rdx, 0
	add r12, rdx
	adc r10, 0
	add r10, r9
	mov rbx, qword [rsi+24]
	lea rbx, [rbx]
	mov rsi, qword [rel .constants+64]
	setc sil
	mov rax, 0x4319055258e8617b
	mul r14
	add r10, r14
	mov r8d, 0
	setc r8b
	mov r9, rax
	mov rax, r14
	mov r11, rdx
	mul qword [rel .constants+72]
	add r9, rdx
	adc r11, 0
	mov eax, 0xffffffff
	mul r14
	add r8, rsi
	sub rcx, r9
	sbb rbp, r11
	sbb r12, rax
	sbb r10, rdx
	sbb r8, 0
	mov rax, rbx
	mul qword [rel .constants]
	add rcx, rax
	adc rdx, 0
	imul rcx, qword [rel .constants+56]
	mov rax, qword [rel .constants+24]
	mov rsi, rdx
	mul rbx
	add r12, rax
	adc rdx, 0
	mov rax, rbx
	mov r9, rdx
	mul qword [rel .constants+16]
	add rbp, rax
	adc rdx, 0
	add rbp, rsi
	adc rdx, 0
	add r12, rdx
	adc r9, 0
	mov rax, rbx
	mul qword [rel .constants+8]
	add r10, rax
	adc rdx, 0
	mov rax, rcx
	mov rbx, rdx
	mul qword [rel .constants+80]
	add r9, r10
	adc rbx, 0
	mov rsi, rax
	mov rax, rcx
	mov r10, rdx
	mul qword [rel .constants+72]
	add rsi, rdx
	lea rbx, [rbx+r8*1]
	adc r10, 0
	mov rax, rcx
	mul qword [rel .constants+88]
	add rbx, rcx
	mov ecx, 0
	setc cl
	sub rbp, rsi
	sbb r12, r10
	sbb r9, rax
	sbb rbx, rdx
	sbb rcx, 0
	mov rax, rbp
	sub rax, qword [rel .constants+96]
	mov rdx, r12
	sbb rdx, qword [rel .constants+104]
	mov rsi, r9
	sbb rsi, -1
	mov r8, rbx
	sbb r8, qword [rel .constants+112]
	sbb rcx, 0
	cmovnc rbx, r8
	cmovnc rbp, rax
	mov qword [rdi+24], rbx
	cmovc rdx, r12
	cmovnc r9, rsi
	mov qword [rdi+16], r9
	mov qword [rdi+8], rdx
	mov qword [rdi], rbp
	pop r14
.frame5 equ $ - p256_scalar_from_bytes_baseline_adfc92e23f29
	pop r13
.frame6 equ $ - p256_scalar_from_bytes_baseline_adfc92e23f29
	pop r12
.frame7 equ $ - p256_scalar_from_bytes_baseline_adfc92e23f29
	pop rbp
.frame8 equ $ - p256_scalar_from_bytes_baseline_adfc92e23f29
	pop rbx
.frame9 equ $ - p256_scalar_from_bytes_baseline_adfc92e23f29
	ret
.size equ $ - p256_scalar_from_bytes_baseline_adfc92e23f29

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x83244c95be79eea2
	dq 0x66e12d94f3d95620
	dq 0x4699799c49bd6fa6
	dq 0x2845b2392b6bec59
	dq 0xca5113bcafc4ea28
	dq 0xccd1c8aa212ef3a4
	dq 0x230102a06d6251dc
	dq 0xccd1c8aaee00bc4f
	dq 0x0000000000000000
	dq 0x0c46353d039cdaaf
	dq 0x4319055258e8617b
	dq 0x00000000ffffffff
	dq 0xf3b9cac2fc632551
	dq 0xbce6faada7179e84
	dq 0xffffffff00000000
section .pdata
	dd p256_scalar_from_bytes_baseline_adfc92e23f29 wrt ..imagebase
	dd p256_scalar_from_bytes_baseline_adfc92e23f29 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame4, 5, 0
	db .frame4, 0xe0
	db .frame3, 0xd0
	db .frame2, 0xc0
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global p256_scalar_to_bytes_adx_fe3136181b58
	align 64, int3
p256_scalar_to_bytes_adx_fe3136181b58:
	endbr64
	mov rdx, qword [rsi]
	imul rdx, qword [rel .constants]
	mulx rcx, rax, qword [rel .constants+8]
	mulx r8, r8, qword [rel .constants+16]
	add rax, r8
	adc rcx, 0
	mov r8, qword [rsi+8]
	sub r8, rax
	mov rax, qword [rsi+16]
	sbb rax, rcx
	mulx r9, rcx, qword [rel .constants+24]
	mov r10, qword [rsi+24]
	sbb r10, rcx
	sbb rdx, r9
	imul r8, qword [rel .constants]
	mov rcx, rdx
	mov rdx, r8
	mulx r9, rsi, qword [rel .constants+8]
	mulx r11, r11, qword [rel .constants+16]
	add rsi, r11
	adc r9, 0
	sub rax, rsi
	sbb r10, r9
	mulx r9, rsi, qword [rel .constants+24]
	sbb rcx, rsi
	sbb r8, r9
	imul rax, qword [rel .constants]
	mov rdx, rax
	mulx r9, rsi, qword [rel .constants+8]
	mulx r11, r11, qword [rel .constants+16]
	add rsi, r11
	adc r9, 0
	sub r10, rsi
	sbb rcx, r9
	mulx r9, rsi, qword [rel .constants+24]
	sbb r8, rsi
	sbb rax, r9
	imul r10, qword [rel .constants]
	mov rdx, r10
	mulx r9, rsi, qword [rel .constants+8]
	mulx r11, r11, qword [rel .constants+16]
	add rsi, r11
	adc r9, 0
	sub rcx, rsi
	mov qword [rdi], rcx
	sbb r8, r9
	mov qword [rdi+8], r8
	mulx rsi, rcx, qword [rel .constants+24]
	sbb rax, rcx
	mov qword [rdi+16], rax
	sbb r10, rsi
	mov qword [rdi+24], r10
	ret
.size equ $ - p256_scalar_to_bytes_adx_fe3136181b58

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xccd1c8aaee00bc4f
	dq 0x4319055258e8617b
	dq 0x0c46353d039cdaaf
	dq 0x00000000ffffffff
section .pdata
	dd p256_scalar_to_bytes_adx_fe3136181b58 wrt ..imagebase
	dd p256_scalar_to_bytes_adx_fe3136181b58 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_scalar_to_bytes_baseline_ae8843990e2f
	align 64, int3
p256_scalar_to_bytes_baseline_ae8843990e2f:
	endbr64
	mov rax, qword [rsi]
	imul rax, qword [rel .constants]
	mov rcx, rax
	mul qword [rel .constants+8]
	mov rax, rcx
	mov r8, rdx
	mul qword [rel .constants+16]
	add r8, rax
	adc rdx, 0
	mov rax, rcx
	mov r9, rdx
	mul qword [rel .constants+24]
	mov r10, qword [rsi+8]
	sub r10, r8
	mov r8, qword [rsi+16]
	sbb r8, r9
	mov r9, qword [rsi+24]
	sbb r9, rax
	sbb rcx, rdx
	imul r10, qword [rel .constants]
	mov rax, r10
	mul qword [rel .constants+8]
	mov rax, r10
	mov rsi, rdx
	mul qword [rel .constants+16]
	add rsi, rax
	adc rdx, 0
	mov rax, r10
	mov r11, rdx
	mul qword [rel .constants+24]
	sub r8, rsi
	sbb r9, r11
	sbb rcx, rax
	sbb r10, rdx
	imul r8, qword [rel .constants]
	mov rax, r8
	mul qword [rel .constants+8]
	mov rax, r8
	mov rsi, rdx
	mul qword [rel .constants+16]
	add rsi, rax
	adc rdx, 0
	mov rax, r8
	mov r11, rdx
	mul qword [rel .constants+24]
	sub r9, rsi
	sbb rcx, r11
	sbb r10, rax
	sbb r8, rdx
	imul r9, qword [rel .constants]
	mov rax, r9
	mul qword [rel .constants+8]
	mov rax, r9
	mov rsi, rdx
	mul qword [rel .constants+16]
	add rsi, rax
	adc rdx, 0
	mov rax, r9
	mov r11, rdx
	mul qword [rel .constants+24]
	sub rcx, rsi
	mov qword [rdi], rcx
	sbb r10, r11
	mov qword [rdi+8], r10
	sbb r8, rax
	mov qword [rdi+16], r8
	sbb r9, rdx
	mov qword [rdi+24], r9
	ret
.size equ $ - p256_scalar_to_bytes_baseline_ae8843990e2f

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xccd1c8aaee00bc4f
	dq 0x0c46353d039cdaaf
	dq 0x4319055258e8617b
	dq 0x00000000ffffffff
section .pdata
	dd p256_scalar_to_bytes_baseline_ae8843990e2f wrt ..imagebase
	dd p256_scalar_to_bytes_baseline_ae8843990e2f + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_scalar_is_canonical_adx_8d9f79e2227a
	align 64, int3
p256_scalar_is_canonical_adx_8d9f79e2227a:
	endbr64
	mov rax, qword [rsi]
	add rax, 0
	mov rcx, qword [rsi+8]
	add rcx, 0
	mov rdx, qword [rsi+16]
	add rdx, 0
	mov r8, qword [rsi+24]
	add r8, 0
	cmp rax, qword [rel .constants]
	sbb rcx, qword [rel .constants+8]
	sbb rdx, -1
	sbb r8, qword [rel .constants+16]
	mov eax, 0
	adc rax, 0
	mov qword [rdi], rax
	ret
.size equ $ - p256_scalar_is_canonical_adx_8d9f79e2227a

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xf3b9cac2fc632551
	dq 0xbce6faada7179e84
	dq 0xffffffff00000000
section .pdata
	dd p256_scalar_is_canonical_adx_8d9f79e2227a wrt ..imagebase
	dd p256_scalar_is_canonical_adx_8d9f79e2227a + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_scalar_is_canonical_baseline_e769944f4778
	align 64, int3
p256_scalar_is_canonical_baseline_e769944f4778:
	endbr64
	mov rax, qword [rsi]
	add rax, 0
	mov rcx, qword [rsi+8]
	add rcx, 0
	mov rdx, qword [rsi+16]
	add rdx, 0
	mov r8, qword [rsi+24]
	add r8, 0
	cmp rax, qword [rel .constants]
	sbb rcx, qword [rel .constants+8]
	sbb rdx, -1
	sbb r8, qword [rel .constants+16]
	mov eax, 0
	adc rax, 0
	mov qword [rdi], rax
	ret
.size equ $ - p256_scalar_is_canonical_baseline_e769944f4778

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xf3b9cac2fc632551
	dq 0xbce6faada7179e84
	dq 0xffffffff00000000
section .pdata
	dd p256_scalar_is_canonical_baseline_e769944f4778 wrt ..imagebase
	dd p256_scalar_is_canonical_baseline_e769944f4778 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_scalar_from_bytes_be_adx_d2e27315b62e
	align 64, int3
p256_scalar_from_bytes_be_adx_d2e27315b62e:
	endbr64
	sub rsp, 48
.frame0 equ $ - p256_scalar_from_bytes_be_adx_d2e27315b62e
	mov rax, qword [rsi+24]
	bswap rax
	mov rcx, qword [rsi]
	bswap rcx
	xor r8d, r8d
	adcx rcx, r8
	mov r9, qword [rsi+8]
	bswap r9
	mov r10, qword [rsi+16]
	bswap r10
	adox rax, r8
	clc
	adcx r10, r8
	mov rdx, rax
	mulx rsi, rax, qword [rel .constants]
	mov qword [rsp], rdi
	mulx rdi, r11, qword [rel .constants+8]
	mov qword [rsp+8], rcx
	xor r8d, r8d
	mulx r8, rcx, qword [rel .constants+16]
	adcx r9, qword [rel .constants+24]
	clc
	adcx rax, r8
	mulx rdx, r8, qword [rel .constants+32]
	mov qword [rsp+16], r9
	mov r9, rdx
	mov rdx, rcx
	mov qword [rsp+24], r10
	mulx r10, rcx, qword [rel .constants+40]
	adcx r8, rsi
	adcx r11, r9
	adcx rdi, qword [rel .constants+24]
	xor esi, esi
	adox rax, rcx
	mulx r9, rcx, qword [rel .constants+48]
	adox rcx, r8
	mulx rsi, r8, qword [rel .constants+56]
	adcx rcx, r10
	adox r8, r11
	mulx r11, r10, qword [rel .constants+64]
	adcx r9, r8
	adox rdi, r10
	mov rdx, qword [rsp+24]
	mulx r10, r8, qword [rel .constants+8]
	adox r11, qword [rel .constants+24]
	adcx rdi, rsi
	adcx r11, qword [rel .constants+24]
	mov qword [rsp+32], r11
	xor r11d, r11d
	mulx r11, rsi, qword [rel .constants+16]
	adcx rax, rsi
	mov qword [rsp+40], rax
	mulx rax, rsi, qword [rel .constants]
	adcx rcx, rsi
	mulx rdx, rsi, qword [rel .constants+32]
	adcx rsi, r9
	adox rcx, r11
	adcx rdi, r8
	adox rax, rsi
	mov rsi, qword [rel .constants+24]
	adcx r10, rsi
	adox rdi, rdx
	adox r10, qword [rsp+32]
	seto sil
	mov rdx, qword [rsp+40]
	mulx r9, r8, qword [rel .constants+40]
	xor r11d, r11d
	adcx r8, rcx
	mulx r11, rcx, qword [rel .constants+48]
	adcx rax, rcx
	adox rax, r9
	mulx r9, rcx, qword [rel .constants+56]
	adcx rdi, rcx
	adox rdi, r11
	mulx r11, rcx, qword [rel .constants+64]
	adcx r10, rcx
	mov rcx, qword [rel .constants+24]
	adcx rsi, rcx
	adox r10, r9
	mov rdx, qword [rsp+16]
	mulx rcx, r9, qword [rel .constants+16]
	adox r11, rsi
	xor esi, esi
	adcx r8, r9
	mulx rsi, r9, qword [rel .constants]
	adcx rax, r9
	adox rax, rcx
	mulx r9, rcx, qword [rel .constants+32]
	adcx rcx, rdi
	mulx rdx, rdi, qword [rel .constants+8]
	adcx rdi, r10
	adox rcx, rsi
	adox r9, rdi
	adcx rdx, qword [rel .constants+24]
	adox r11, rdx
	mov esi, 0
	seto sil
	imul r8, qword [rel .constants+72]
	mov rdx, r8
	mulx r10, rdi, qword [rel .constants+80]
	mov qword [rsp+16], r9
	xor r9d, r9d
	mulx r9, r9, qword [rel .constants+88]
	adox rdi, r9
	adcx r11, r8
	adox r10, qword [rel .constants+24]
	adc rsi, 0
	sub rax, rdi
	sbb rcx, r10
	mulx rdx, rdi, qword [rel .constants+96]
	mov r8, qword [rsp+16]
	sbb r8, rdi
	sbb r11, rdx
	mov rdx, qword [rsp+8]
	mulx r9, rdi, qword [rel .constants+16]
	sbb rsi, 0
	xor r10d, r10d
	adcx rdi, rax
	mulx r10, rax, qword [rel .constants]
	adcx rcx, rax
	adox r9, rcx
	mulx rcx, rax, qword [rel .constants+32]
	adcx rax, r8
	adox rax, r10
	mulx rdx, r8, qword [rel .constants+8]
	adcx r11, r8
	adox rcx, r11
	adcx rsi, qword [rel .constants+24]
	adox rsi, rdx
	mov r8, 0xccd1c8aaee00bc4f
	imul rdi, r8
	mov r8, rax
	mov rax, rdi
	mul qword [rel .constants+88]
	xor eax, eax
	adox rsi, rdi
	mov r10, rdx
	mov rdx, rdi
	mulx r11, rdi, qword [rel .constants+80]
	adcx rdi, r10
	adcx r11, rax
	mov r10, rax
	adox r10, r10
	sub r9, rdi
	sbb r8, r11
	mulx rdx, rdi, qword [rel .constants+96]
	sbb rcx, rdi
	sbb rsi, rdx
	sbb r10, 0
	mov rdx, r9
	sub rdx, qword [rel .constants+104]
	mov rdi, r8
	sbb rdi, qword [rel .constants+112]
	mov r11, rcx
	sbb r11, -1
	mov rax, rsi
	sbb rax, qword [rel .constants+120]
	sbb r10, 0
	cmovc rdx, r9
	cmovnc rsi, rax
	cmovc rdi, r8
	cmovc r11, rcx
	mov rax, qword [rsp]
	mov qword [rax+24], rsi
	mov qword [rax+16], r11
	mov qword [rax+8], rdi
	mov qword [rax], rdx
	add rsp, 48
.frame1 equ $ - p256_scalar_from_bytes_be_adx_d2e27315b62e
	ret
.size equ $ - p256_scalar_from_bytes_be_adx_d2e27315b62e

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x4699799c49bd6fa6
	dq 0x66e12d94f3d95620
	dq 0x83244c95be79eea2
	dq 0x0000000000000000
	dq 0x2845b2392b6bec59
	dq 0x230102a06d6251dc
	dq 0xca5113bcafc4ea28
	dq 0xded10c5bee00bc4e
	dq 0xccd1c8aa212ef3a4
	dq 0xccd1c8aaee00bc4f
	dq 0x4319055258e8617b
	dq 0x0c46353d039cdaaf
	dq 0x00000000ffffffff
	dq 0xf3b9cac2fc632551
	dq 0xbce6faada7179e84
	dq 0xffffffff00000000
section .pdata
	dd p256_scalar_from_bytes_be_adx_d2e27315b62e wrt ..imagebase
	dd p256_scalar_from_bytes_be_adx_d2e27315b62e + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame0, 1, 0
	db .frame0, 0x52
	align 4, db 0

section .text
global p256_scalar_from_bytes_be_baseline_37000f2c796a
	align 64, int3
p256_scalar_from_bytes_be_baseline_37000f2c796a:
	endbr64
	push rbx
.frame0 equ $ - p256_scalar_from_bytes_be_baseline_37000f2c796a
	push rbp
.frame1 equ $ - p256_scalar_from_bytes_be_baseline_37000f2c796a
	push r12
.frame2 equ $ - p256_scalar_from_bytes_be_baseline_37000f2c796a
	push r13
.frame3 equ $ - p256_scalar_from_bytes_be_baseline_37000f2c796a
	push r14
.frame4 equ $ - p256_scalar_from_bytes_be_baseline_37000f2c796a
	mov rcx, qword [rsi+24]
	bswap rcx
	add rcx, 0
	mov r8, qword [rsi+16]
	bswap r8
	add r8, 0
	mov rax, rcx
	mul qword [rel .constants]
	mov r9, rax
	mov rax, rcx
	mov r10, rdx
	mul qword [rel .constants+8]
	add r10, rax
	adc rdx, 0
	mov rax, rcx
	mov r11, rdx
	mul qword [rel .constants+16]
	add r11, rax
	adc rdx, 0
	mov rax, rcx
	mov rbx, rdx
	mul qword [rel .constants+24]
	add rbx, rax
	adc rdx, 0
	mov rax, r9
	mov rcx, rdx
	mul qword [rel .constants+32]
	add r10, rax
	adc rdx, 0
	mov rax, r9
	mov rbp, rdx
	mul qword [rel .constants+40]
	add r11, rax
	adc rdx, 0
	add r11, rbp
	adc rdx, 0
	mov rax, r9
	mov rbp, rdx
	mul qword [rel .constants+48]
	add rbx, rax
	adc rdx, 0
	add rbx, rbp
	adc rdx, 0
	mov rax, r9
	mov rbp, rdx
	mul qword [rel .constants+56]
	add rcx, rax
	adc rdx, 0
	add rcx, rbp
	adc rdx, 0
	mov rax, r8
	mov rbp, rdx
	mul qword [rel .constants]
	add r10, rax
	adc rdx, 0
	mov rax, r8
	mov r9, rdx
	mul qword [rel .constants+8]
	mov r12, qword [rsi+8]
	bswap r12
	lea r12, [r12]
	mov r13, qword [rsi]
	bswap r13
	add r13, 0
	mov rsi, rax
	mov rax, 0x2845b2392b6bec59
	mov r14, rdx
	mul r8
	add r11, rsi
	adc r14, 0
	add r11, r9
	adc r14, 0
	add rbx, rax
	adc rdx, 0
	add r14, rbx
	adc rdx, 0
	mov rax, r8
	mov rbx, rdx
	mul qword [rel .constants+24]
	add rcx, rax
	adc rdx, 0
	add rbx, rcx
	adc rdx, 0
	mov rax, r10
	mov rcx, rdx
	mul qword [rel .constants+48]
	add rbx, rax
	adc rdx, 0
	mov rax, r10
	mov rsi, rdx
	mul qword [rel .constants+40]
	add rcx, rbp
	mov ebp, 0
	setc bpl
	mov r8, rax
	mov rax, r10
	mov r9, rdx
	mul qword [rel .constants+32]
	add r11, rax
	adc rdx, 0
	add r14, r8
	adc r9, 0
	add r14, rdx
	adc r9, 0
	add r9, rbx
	adc rsi, 0
	mov rax, 0xccd1c8aa212ef3a4
	mul r10
	add rcx, rax
	adc rdx, 0
	add rsi, rcx
	adc rdx, 0
	lea rbp, [rdx+rbp*1]
	mov rax, r12
	mul qword [rel .constants]
	add r11, rax
	adc rdx, 0
	mov rax, r12
	mov rcx, rdx
	mul qword [rel .constants+8]
	add r14, rax
	adc rdx, 0
	add r14, rcx
	adc rdx, 0
	mov rax, r12
	mov rcx, rdx
	mul qword [rel .constants+16]
	add r9, rax
	adc rdx, 0
	add rcx, r9
	adc rdx, 0
	mov rax, r12
	mov rbx, rdx
	mul qword [rel .constants+24]
	add rsi, rax
	adc rdx, 0
	imul r11, qword [rel .constants+64]
	add rbx, rsi
	adc rdx, 0
	add rbp, rdx
	mov esi, 0
	setc sil
	mov rax, r11
	mul qword [rel .constants+72]
	mov rax, r11
	mov r8, rdx
	mul qword [rel .constants+80]
	add r8, rax
	adc rdx, 0
	add rbp, r11
	mov r9d, 0
	adc r9, 0
	mov rax, r11
	mov r10, rdx
	mul qword [rel .constants+88]
	add rsi, r9
	sub r14, r8
	sbb rcx, r10
	sbb rbx, rax
	sbb rbp, rdx
	sbb rsi, 0
	mov rax, r13
	mul qword [rel .constants]
	add r14, rax
	adc rdx, 0
	mov rax, r13
	mov r8, rdx
	mul qword [rel .constants+24]
	mov r9, rax
	mov rax, r13
	mov r10, rdx
	mul qword [rel .constants+8]
	add rcx, rax
	adc rdx, 0
	add r8, rcx
	adc rdx, 0
	mov rax, r13
	mov rcx, rdx
	mul qword [rel .constants+16]
	add rbx, rax
	adc rdx, 0
	add rcx, rbx
	adc rdx, 0
	imul r14, qword [rel .constants+64]
	add r9, rbp
	adc r10, 0
	add r9, rdx
	adc r10, 0
	add r10, rsi
	mov rax, r14
	mul qword [rel .constants+72]
	mov rax, r14
	mov rbx, rdx
	mul qword [rel .constants+80]
	add rbx, rax
	adc rdx, 0
	add r10, r14
	mov ebp, 0
	adc rbp, 0
	mov rax, r14
	mov rsi, rdx
	mul qword [rel .constants+88]
	sub r8, rbx
	sbb rcx, rsi
	sbb r9, rax
	sbb r10, rdx
	sbb rbp, 0
	mov rax, r8
	sub rax, qword [rel .constants+96]
	mov rdx, rcx
	sbb rdx, qword [rel .constants+104]
	mov rbx, r9
	sbb rbx, -1
	mov rsi, r10
	sbb rsi, qword [rel .constants+112]
	sbb rbp, 0
	cmovnc r9, rbx
	cmovc rsi, r10
	cmovnc r8, rax
	mov qword [rdi], r8
	mov qword [rdi+16], r9
	cmovnc rcx, rdx
	mov qword [rdi+8], rcx
	mov qword [rdi+24], rsi
	pop r14
.frame5 equ $ - p256_scalar_from_bytes_be_baseline_37000f2c796a
	pop r13
.frame6 equ $ - p256_scalar_from_bytes_be_baseline_37000f2c796a
	pop r12
.frame7 equ $ - p256_scalar_from_bytes_be_baseline_37000f2c796a
	pop rbp
.frame8 equ $ - p256_scalar_from_bytes_be_baseline_37000f2c796a
	pop rbx
.frame9 equ $ - p256_scalar_from_bytes_be_baseline_37000f2c796a
	ret
.size equ $ - p256_scalar_from_bytes_be_baseline_37000f2c796a

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x83244c95be79eea2
	dq 0x4699799c49bd6fa6
	dq 0x2845b2392b6bec59
	dq 0x66e12d94f3d95620
	dq 0x230102a06d6251dc
	dq 0xca5113bcafc4ea28
	dq 0xded10c5bee00bc4e
	dq 0xccd1c8aa212ef3a4
	dq 0xccd1c8aaee00bc4f
	dq 0x0c46353d039cdaaf
	dq 0x4319055258e8617b
	dq 0x00000000ffffffff
	dq 0xf3b9cac2fc632551
	dq 0xbce6faada7179e84
	dq 0xffffffff00000000
section .pdata
	dd p256_scalar_from_bytes_be_baseline_37000f2c796a wrt ..imagebase
	dd p256_scalar_from_bytes_be_baseline_37000f2c796a + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame4, 5, 0
	db .frame4, 0xe0
	db .frame3, 0xd0
	db .frame2, 0xc0
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global p256_scalar_from_bytes_be_adx_a028ebc45dad
	align 64, int3
p256_scalar_from_bytes_be_adx_a028ebc45dad:
	endbr64
	push rbx
.frame0 equ $ - p256_scalar_from_bytes_be_adx_a028ebc45dad
	push rbp
.frame1 equ $ - p256_scalar_from_bytes_be_adx_a028ebc45dad
	push r12
.frame2 equ $ - p256_scalar_from_bytes_be_adx_a028ebc45dad
	push r13
.frame3 equ $ - p256_scalar_from_bytes_be_adx_a028ebc45dad
	mov rax, qword [rsi+24]
	bswap rax
	lea rdx, [rax]
	mulx rcx, rax, qword [rel .constants]
	mulx r9, r8, qword [rel .constants+8]
	add r8, rcx
	mulx r10, rcx, qword [rel .constants+16]
	mulx rdx, r11, qword [rel .constants+24]
	adc r9, rcx
	adc r10, r11
	adc rdx, 0
	mov rcx, qword [rsi+16]
	bswap rcx
	mov r11, rdx
	mov rdx, rax
	xor ebx, ebx
	mulx rbx, rax, qword [rel .constants+32]
	adcx rax, r8
	mulx rbp, r8, qword [rel .constants+40]
	mulx r13, r12, qword [rel .constants+48]
	adcx r8, r9
	adcx r12, r10
	adox r8, rbx
	mov rbx, 0xccd1c8aa212ef3a4
	mulx r10, r9, rbx
	lea rdx, [rcx]
	mulx rbx, rcx, qword [rel .constants]
	adcx r11, r9
	adcx r10, qword [rel .constants+56]
	clc
	adcx rcx, rax
	mulx r9, rax, qword [rel .constants+8]
	adox rbp, r12
	adox r11, r13
	mulx r13, r12, qword [rel .constants+16]
	adcx rax, r8
	mulx rdx, r8, qword [rel .constants+24]
	adcx r12, rbp
	adcx r11, r8
	adox r10, qword [rel .constants+56]
	adcx rdx, qword [rel .constants+56]
	add rax, rbx
	adc r9, r12
	adcx r13, r11
	adcx r10, rdx
	mov rbx, qword [rel .constants+56]
	adc rbx, 0
	mov rdx, rcx
	mulx rbp, rcx, qword [rel .constants+32]
	clc
	adcx rax, rcx
	mulx r8, rcx, qword [rel .constants+48]
	mulx r12, r11, qword [rel .constants+40]
	adcx r9, r11
	mov r11, qword [rsi+8]
	bswap r11
	adcx rcx, r13
	mulx rdx, r13, qword [rel .constants+64]
	adcx r13, r10
	lea r11, [r11]
	adcx rbx, qword [rel .constants+56]
	add rbp, r9
	adc rcx, r12
	mov r9, rdx
	mov rdx, r11
	mulx r11, r10, qword [rel .constants]
	adc r13, r8
	adc rbx, r9
	mulx r9, r8, qword [rel .constants+8]
	xor r12d, r12d
	adox r10, rax
	adox r8, rbp
	adcx r11, r8
	mulx rbp, rax, qword [rel .constants+16]
	adox rax, rcx
	adcx r9, rax
	mulx rdx, rax, qword [rel .constants+24]
	adox rax, r13
	adox rdx, r12
	adc rax, rbp
	adc rbx, rdx
	setc r12b
	imul r10, qword [rel .constants+72]
	add rbx, r10
	mov rdx, r10
	mulx rcx, rcx, qword [rel .constants+80]
	adcx r12, qword [rel .constants+56]
	mulx r8, rbp, qword [rel .constants+88]
	xor r10d, r10d
	adcx rbp, rcx
	adcx r8, r10
	mulx rdx, rcx, qword [rel .constants+96]
	sub r11, rbp
	sbb r9, r8
	sbb rax, rcx
	sbb rbx, rdx
	sbb r12, 0
	mov rcx, qword [rsi]
	bswap rcx
	lea rdx, [rcx]
	mulx rbp, rcx, qword [rel .constants]
	mulx r8, rsi, qword [rel .constants+8]
	xor r10d, r10d
	adox r11, rcx
	adox rsi, r9
	adcx rsi, rbp
	mulx rbp, rcx, qword [rel .constants+24]
	mulx rdx, r9, qword [rel .constants+16]
	adox rax, r9
	adox rbx, rcx
	adcx r8, rax
	adcx rbx, rdx
	adox r12, r10
	adcx rbp, r12
	imul r11, qword [rel .constants+72]
	add rbp, r11
	mov rdx, r11
	mulx rax, rax, qword [rel .constants+80]
	mov rcx, r10
	setc cl
	mulx r11, r9, qword [rel .constants+88]
	add r9, rax
	adc r11, 0
	sub rsi, r9
	mulx rdx, rax, qword [rel .constants+96]
	sbb r8, r11
	sbb rbx, rax
	sbb rbp, rdx
	sbb rcx, 0
	mov rax, rsi
	sub rax, qword [rel .constants+104]
	mov rdx, r8
	sbb rdx, qword [rel .constants+112]
	mov r9, rbx
	sbb r9, -1
	mov r11, rbp
	sbb r11, qword [rel .constants+120]
	sbb rcx, 0
	cmovnc rbp, r11
	cmovc rax, rsi
	cmovnc r8, rdx
	mov qword [rdi], rax
	mov qword [rdi+8], r8
	cmovnc rbx, r9
	mov qword [rdi+24], rbp
	mov qword [rdi+16], rbx
	pop r13
.frame4 equ $ - p256_scalar_from_bytes_be_adx_a028ebc45dad
	pop r12
.frame5 equ $ - p256_scalar_from_bytes_be_adx_a028ebc45dad
	pop rbp
.frame6 equ $ - p256_scalar_from_bytes_be_adx_a028ebc45dad
	pop rbx
.frame7 equ $ - p256_scalar_from_bytes_be_adx_a028ebc45dad
	ret
.size equ $ - p256_scalar_from_bytes_be_adx_a028ebc45dad

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x83244c95be79eea2
	dq 0x4699799c49bd6fa6
	dq 0x2845b2392b6bec59
	dq 0x66e12d94f3d95620
	dq 0x230102a06d6251dc
	dq 0xca5113bcafc4ea28
	dq 0xded10c5bee00bc4e
	dq 0x0000000000000000
	dq 0xccd1c8aa212ef3a4
	dq 0xccd1c8aaee00bc4f
	dq 0x0c46353d039cdaaf
	dq 0x4319055258e8617b
	dq 0x00000000ffffffff
	dq 0xf3b9cac2fc632551
	dq 0xbce6faada7179e84
	dq 0xffffffff00000000
section .pdata
	dd p256_scalar_from_bytes_be_adx_a028ebc45dad wrt ..imagebase
	dd p256_scalar_from_bytes_be_adx_a028ebc45dad + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame3, 4, 0
	db .frame3, 0xd0
	db .frame2, 0xc0
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global p256_scalar_from_bytes_be_baseline_b67d8f6b53e1
	align 64, int3
p256_scalar_from_bytes_be_baseline_b67d8f6b53e1:
	endbr64
	push rbx
.frame0 equ $ - p256_scalar_from_bytes_be_baseline_b67d8f6b53e1
	push rbp
.frame1 equ $ - p256_scalar_from_bytes_be_baseline_b67d8f6b53e1
	push r12
.frame2 equ $ - p256_scalar_from_bytes_be_baseline_b67d8f6b53e1
	push r13
.frame3 equ $ - p256_scalar_from_bytes_be_baseline_b67d8f6b53e1
	push r14
.frame4 equ $ - p256_scalar_from_bytes_be_baseline_b67d8f6b53e1
	mov rcx, qword [rsi+24]
	bswap rcx
	mov r8, qword [rsi+16]
	bswap r8
	lea rax, [rcx]
	mov rcx, rax
	mul qword [rel .constants]
	mov r9, qword [rsi+8]
	bswap r9
	mov r10, rax
	mov rax, rcx
	mov r11, rdx
	mul qword [rel .constants+8]
	add r11, rax
	adc rdx, 0
	mov rax, rcx
	mov rbx, rdx
	mul qword [rel .constants+16]
	add rbx, rax
	adc rdx, 0
	mov rax, rcx
	mov rbp, rdx
	mul qword [rel .constants+24]
	add rbp, rax
	lea r8, [r8]
	mov rcx, qword [rsi]
	bswap rcx
	lea r9, [r9]
	adc rdx, 0
	mov rax, qword [rel .constants+32]
	mov rsi, rdx
	mul r10
	mov r12, rax
	mov rax, qword [rel .constants+40]
	mov r13, rdx
	mul r10
	add rsi, rax
	adc rdx, 0
	add r12, r11
	adc r13, 0
	mov rax, qword [rel .constants+48]
	mov r11, rdx
	mul r10
	add rbx, rax
	adc rdx, 0
	mov rax, r8
	mov r14, rdx
	mul qword [rel .constants]
	add r12, rax
	lea rcx, [rcx]
	adc rdx, 0
	add rbx, r13
	adc r14, 0
	mov rax, r10
	mov r13, rdx
	mul qword [rel .constants+56]
	add rbp, rax
	adc rdx, 0
	add rbp, r14
	adc rdx, 0
	add rsi, rdx
	adc r11, 0
	mov rax, r8
	mul qword [rel .constants+8]
	add rbx, rax
	adc rdx, 0
	add r13, rbx
	adc rdx, 0
	mov rax, r8
	mov rbx, rdx
	mul qword [rel .constants+16]
	add rbp, rax
	adc rdx, 0
	mov rax, qword [rel .constants+24]
	mov r10, rdx
	mul r8
	add rsi, rax
	adc rdx, 0
	add rbp, rbx
	adc r10, 0
	add rsi, r10
	adc rdx, 0
	add r11, rdx
	mov rbx, qword [rel .constants+64]
	setc bl
	mov rax, r12
	mul qword [rel .constants+48]
	mov r8, rax
	mov rax, r12
	mov r10, rdx
	mul qword [rel .constants+32]
	add rbp, r8
	adc r10, 0
	add r13, rax
	adc rdx, 0
	add rbp, rdx
	adc r10, 0
	mov rax, r12
	mul qword [rel .constants+56]
	add rsi, rax
	adc rdx, 0
	mov rax, r12
	mov r8, rdx
	mul qword [rel .constants+40]
	add r11, rax
	adc rdx, 0
	add r10, rsi
	adc r8, 0
	add r8, r11
	adc rdx, 0
	lea rbx, [rbx+rdx*1]
	mov rax, r9
	mul qword [rel .constants]
	add r13, rax
	adc rdx, 0
	mov rax, r9
	mov rsi, rdx
	mul qword [rel .constants+8]
	add rbp, rax
	adc rdx, 0
	add rsi, rbp
	adc rdx, 0
	imul r13, qword [rel .constants+72]
	mov rax, r9
	mov rbp, rdx
	mul qword [rel .constants+16]
	mov r11, rax
	mov rax, qword [rel .constants+24]
	mov r12, rdx
	mul r9
	add r11, r10
	adc r12, 0
	add rbp, r11
	adc r12, 0
	add r8, rax
	adc rdx, 0
	add r8, r12
	adc rdx, 0
	add rbx, rdx
	mov r9d, 0
	setc r9b
	add rbx, r13
	mov r10d, 0
	setc r10b
	add r9, r10
	mov rax, qword [rel .constants+80]
	mul r13
	mov rax, r13
	mov r10, rdx
	mul qword [rel .constants+88]
	add r10, rax
	adc rdx, 0
	mov rax, r13
	mov r11, rdx
	mul qword [rel .constants+96]
	sub rsi, r10
	sbb rbp, r11
	sbb r8, rax
	sbb rbx, rdx
	sbb r9, 0
	mov rax, rcx
	mul qword [rel .constants]
	add rsi, rax
	adc rdx, 0
	mov rax, rcx
	mov r10, rdx
	mul qword [rel .constants+8]
	add rbp, rax
	adc rdx, 0
	mov rax, qword [rel .constants+16]
	mov r11, rdx
	mul rcx
	add r8, rax
	adc rdx, 0
	add rbp, r10
	adc r11, 0
	add r8, r11
	adc rdx, 0
	mov rax, qword [rel .constants+24]
	mov r10, rdx
	mul rcx
	add rbx, rax
	adc rdx, 0
	add rbx, r10
	adc rdx, 0
	lea r9, [r9+rdx*1]
	imul rsi, qword [rel .constants+72]
	mov rax, rsi
	mul qword [rel .constants+80]
	mov rax, rsi
	mov rcx, rdx
	mul qword [rel .constants+88]
	add rcx, rax
	adc rdx, 0
	add r9, rsi
	mov r10, qword [rel .constants+64]
	setc r10b
	mov rax, rsi
	mov r11, rdx
	mul qword [rel .constants+96]
	sub rbp, rcx
	sbb r8, r11
	sbb rbx, rax
	sbb r9, rdx
	sbb r10, 0
	mov rax, rbp
	sub rax, qword [rel .constants+104]
	mov rcx, r8
	sbb rcx, qword [rel .constants+112]
	mov rdx, rbx
	sbb rdx, -1
	mov rsi, r9
	sbb rsi, qword [rel .constants+120]
	sbb r10, 0
	cmovc rcx, r8
	cmovc rax, rbp
	mov qword [rdi], rax
	mov qword [rdi+8], rcx
	cmovc rdx, rbx
	cmovc rsi, r9
	mov qword [rdi+24], rsi
	mov qword [rdi+16], rdx
	pop r14
.frame5 equ $ - p256_scalar_from_bytes_be_baseline_b67d8f6b53e1
	pop r13
.frame6 equ $ - p256_scalar_from_bytes_be_baseline_b67d8f6b53e1
	pop r12
.frame7 equ $ - p256_scalar_from_bytes_be_baseline_b67d8f6b53e1
	pop rbp
.frame8 equ $ - p256_scalar_from_bytes_be_baseline_b67d8f6b53e1
	pop rbx
.frame9 equ $ - p256_scalar_from_bytes_be_baseline_b67d8f6b53e1
	ret
.size equ $ - p256_scalar_from_bytes_be_baseline_b67d8f6b53e1

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x83244c95be79eea2
	dq 0x4699799c49bd6fa6
	dq 0x2845b2392b6bec59
	dq 0x66e12d94f3d95620
	dq 0x230102a06d6251dc
	dq 0xccd1c8aa212ef3a4
	dq 0xca5113bcafc4ea28
	dq 0xded10c5bee00bc4e
	dq 0x0000000000000000
	dq 0xccd1c8aaee00bc4f
	dq 0x0c46353d039cdaaf
	dq 0x4319055258e8617b
	dq 0x00000000ffffffff
	dq 0xf3b9cac2fc632551
	dq 0xbce6faada7179e84
	dq 0xffffffff00000000
section .pdata
	dd p256_scalar_from_bytes_be_baseline_b67d8f6b53e1 wrt ..imagebase
	dd p256_scalar_from_bytes_be_baseline_b67d8f6b53e1 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame4, 5, 0
	db .frame4, 0xe0
	db .frame3, 0xd0
	db .frame2, 0xc0
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global p256_scalar_to_bytes_be_adx_4dfa9ea36fce
	align 64, int3
p256_scalar_to_bytes_be_adx_4dfa9ea36fce:
	endbr64
	mov rdx, qword [rsi]
	imul rdx, qword [rel .constants]
	mulx rcx, rax, qword [rel .constants+8]
	mulx r8, r8, qword [rel .constants+16]
	add rax, r8
	adc rcx, 0
	mov r8, qword [rsi+8]
	sub r8, rax
	mov rax, qword [rsi+16]
	sbb rax, rcx
	mulx r9, rcx, qword [rel .constants+24]
	mov r10, qword [rsi+24]
	sbb r10, rcx
	sbb rdx, r9
	imul r8, qword [rel .constants]
	mov rcx, rdx
	mov rdx, r8
	mulx r9, rsi, qword [rel .constants+8]
	mulx r11, r11, qword [rel .constants+16]
	add rsi, r11
	adc r9, 0
	sub rax, rsi
	sbb r10, r9
	mulx r9, rsi, qword [rel .constants+24]
	sbb rcx, rsi
	sbb r8, r9
	imul rax, qword [rel .constants]
	mov rdx, rax
	mulx r9, rsi, qword [rel .constants+8]
	mulx r11, r11, qword [rel .constants+16]
	add rsi, r11
	adc r9, 0
	sub r10, rsi
	sbb rcx, r9
	mulx r9, rsi, qword [rel .constants+24]
	sbb r8, rsi
	sbb rax, r9
	imul r10, qword [rel .constants]
	mov rdx, r10
	mulx r9, rsi, qword [rel .constants+8]
	mulx r11, r11, qword [rel .constants+16]
	add rsi, r11
	adc r9, 0
	sub rcx, rsi
	sbb r8, r9
	mulx r9, rsi, qword [rel .constants+24]
	sbb rax, rsi
	sbb r10, r9
	bswap r10
	mov qword [rdi], r10
	bswap rax
	mov qword [rdi+8], rax
	bswap r8
	mov qword [rdi+16], r8
	bswap rcx
	mov qword [rdi+24], rcx
	ret
.size equ $ - p256_scalar_to_bytes_be_adx_4dfa9ea36fce

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xccd1c8aaee00bc4f
	dq 0x4319055258e8617b
	dq 0x0c46353d039cdaaf
	dq 0x00000000ffffffff
section .pdata
	dd p256_scalar_to_bytes_be_adx_4dfa9ea36fce wrt ..imagebase
	dd p256_scalar_to_bytes_be_adx_4dfa9ea36fce + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_scalar_to_bytes_be_baseline_9065dec911d5
	align 64, int3
p256_scalar_to_bytes_be_baseline_9065dec911d5:
	endbr64
	mov rcx, qword [rsi]
	mov r8, qword [rel .constants]
	imul r8, rcx
	mov rax, qword [rel .constants+8]
	mul r8
	mov rax, r8
	mov rcx, rdx
	mul qword [rel .constants+16]
	add rcx, rax
	adc rdx, 0
	mov rax, r8
	mov r9, rdx
	mul qword [rel .constants+24]
	mov r10, qword [rsi+8]
	sub r10, rcx
	mov rcx, qword [rsi+16]
	sbb rcx, r9
	mov r9, qword [rsi+24]
	sbb r9, rax
	sbb r8, rdx
	mov rsi, 0xccd1c8aaee00bc4f
	imul r10, rsi
	mov rax, qword [rel .constants+16]
	mul r10
	mov r11, rax
	mov rax, r10
	mov rsi, rdx
	mul qword [rel .constants+8]
	add r11, rdx
	adc rsi, 0
	mov rax, r10
	mul qword [rel .constants+24]
	sub rcx, r11
	sbb r9, rsi
	sbb r8, rax
	sbb r10, rdx
	imul rcx, qword [rel .constants]
	mov rax, rcx
	mul qword [rel .constants+8]
	mov rax, rcx
	mov rsi, rdx
	mul qword [rel .constants+16]
	add rsi, rax
	adc rdx, 0
	mov rax, rcx
	mov r11, rdx
	mul qword [rel .constants+24]
	sub r9, rsi
	sbb r8, r11
	sbb r10, rax
	sbb rcx, rdx
	imul r9, qword [rel .constants]
	mov rax, r9
	mul qword [rel .constants+8]
	mov rax, r9
	mov rsi, rdx
	mul qword [rel .constants+16]
	add rsi, rax
	adc rdx, 0
	mov rax, r9
	mov r11, rdx
	mul qword [rel .constants+24]
	sub r8, rsi
	sbb r10, r11
	sbb rcx, rax
	sbb r9, rdx
	bswap r9
	bswap r8
	bswap r10
	mov qword [rdi+16], r10
	mov qword [rdi+24], r8
	bswap rcx
	mov qword [rdi+8], rcx
	mov qword [rdi], r9
	ret
.size equ $ - p256_scalar_to_bytes_be_baseline_9065dec911d5

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xccd1c8aaee00bc4f
	dq 0x0c46353d039cdaaf
	dq 0x4319055258e8617b
	dq 0x00000000ffffffff
section .pdata
	dd p256_scalar_to_bytes_be_baseline_9065dec911d5 wrt ..imagebase
	dd p256_scalar_to_bytes_be_baseline_9065dec911d5 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_scalar_is_canonical_be_adx_50c9aeaf4cd0
	align 64, int3
p256_scalar_is_canonical_be_adx_50c9aeaf4cd0:
	endbr64
	mov rax, qword [rsi+24]
	bswap rax
	add rax, 0
	mov rcx, qword [rsi+16]
	bswap rcx
	add rcx, 0
	mov rdx, qword [rsi+8]
	bswap rdx
	add rdx, 0
	mov r8, qword [rsi]
	bswap r8
	add r8, 0
	cmp rax, qword [rel .constants]
	sbb rcx, qword [rel .constants+8]
	sbb rdx, -1
	sbb r8, qword [rel .constants+16]
	mov eax, 0
	adc rax, 0
	mov qword [rdi], rax
	ret
.size equ $ - p256_scalar_is_canonical_be_adx_50c9aeaf4cd0

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xf3b9cac2fc632551
	dq 0xbce6faada7179e84
	dq 0xffffffff00000000
section .pdata
	dd p256_scalar_is_canonical_be_adx_50c9aeaf4cd0 wrt ..imagebase
	dd p256_scalar_is_canonical_be_adx_50c9aeaf4cd0 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_scalar_is_canonical_be_baseline_190a9f051db4
	align 64, int3
p256_scalar_is_canonical_be_baseline_190a9f051db4:
	endbr64
	mov rax, qword [rsi+24]
	bswap rax
	add rax, 0
	mov rcx, qword [rsi+16]
	bswap rcx
	add rcx, 0
	mov rdx, qword [rsi+8]
	bswap rdx
	add rdx, 0
	mov r8, qword [rsi]
	bswap r8
	add r8, 0
	cmp rax, qword [rel .constants]
	sbb rcx, qword [rel .constants+8]
	sbb rdx, -1
	sbb r8, qword [rel .constants+16]
	mov eax, 0
	adc rax, 0
	mov qword [rdi], rax
	ret
.size equ $ - p256_scalar_is_canonical_be_baseline_190a9f051db4

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xf3b9cac2fc632551
	dq 0xbce6faada7179e84
	dq 0xffffffff00000000
section .pdata
	dd p256_scalar_is_canonical_be_baseline_190a9f051db4 wrt ..imagebase
	dd p256_scalar_is_canonical_be_baseline_190a9f051db4 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_scalar_reduce_wide_adx_514c697d9841
	align 64, int3
p256_scalar_reduce_wide_adx_514c697d9841:
	endbr64
	push rbx
.frame0 equ $ - p256_scalar_reduce_wide_adx_514c697d9841
	push rbp
.frame1 equ $ - p256_scalar_reduce_wide_adx_514c697d9841
	sub rsp, 16
.frame2 equ $ - p256_scalar_reduce_wide_adx_514c697d9841
	mov rdx, qword [rsi]
	mulx rcx, rax, qword [rel .constants]
	mulx r9, r8, qword [rel .constants+8]
	xor r11d, r11d
	mulx r11, r10, qword [rel .constants+16]
	adcx r9, rax
	adcx r10, rcx
	mulx rcx, rax, qword [rel .constants+24]
	adcx rax, r11
	mov rdx, 0x111f28ae0c0555c9
	mulx rbx, r11, qword [rsi+32]
	adcx rcx, qword [rel .constants+32]
	mov rdx, qword [rsi+32]
	mov qword [rsp], rdi
	xor edi, edi
	mulx rdi, rbp, qword [rel .constants+40]
	adox r8, rbp
	adox r11, r9
	adcx r11, rdi
	mulx rdi, rbp, qword [rel .constants+48]
	adox r10, rbp
	mulx rdx, rbp, qword [rel .constants+56]
	adox rbp, rax
	adox rdx, qword [rel .constants+32]
	adcx r10, rbx
	mov rax, rdx
	mov rdx, r8
	mulx r8, rbx, qword [rel .constants+64]
	adcx rdi, rbp
	adcx rcx, rax
	xor eax, eax
	adcx r11, rbx
	mov rbx, qword [rel .constants+72]
	mulx r9, rbp, rbx
	adcx rbp, r10
	adox r8, rbp
	mov rbp, qword [rel .constants+80]
	mulx rbx, r10, rbp
	adcx rdi, r10
	adox rdi, r9
	mulx r10, r9, qword [rel .constants+88]
	adcx r9, rcx
	adox r9, rbx
	mov rdx, qword [rsi+8]
	mulx rbx, rcx, qword [rel .constants+8]
	adcx r10, rax
	adox r10, rax
	xor eax, eax
	adox r11, rcx
	mulx rbp, rcx, qword [rel .constants]
	adox r8, rcx
	adcx rbx, r8
	mulx r8, rcx, qword [rel .constants+16]
	adox rdi, rcx
	mulx rdx, rcx, qword [rel .constants+24]
	adox rcx, r9
	adcx rdi, rbp
	adcx rcx, r8
	adox rdx, rax
	adcx r10, rdx
	mov rdx, qword [rsi+40]
	mulx r8, rbp, qword [rel .constants+40]
	adcx rax, rax
	xor r9d, r9d
	adcx r11, rbp
	mulx r9, rbp, qword [rel .constants+96]
	adcx rbp, rbx
	adox r8, rbp
	mulx rbp, rbx, qword [rel .constants+48]
	adcx rdi, rbx
	adox r9, rdi
	mulx rdx, rbx, qword [rel .constants+56]
	adcx rcx, rbx
	adox rcx, rbp
	adcx rdx, qword [rel .constants+32]
	adox r10, rdx
	mov rdx, r11
	mulx rbp, rbx, qword [rel .constants+64]
	adox rax, qword [rel .constants+32]
	xor edi, edi
	adcx rbx, r8
	mulx r11, r8, qword [rel .constants+72]
	adcx r9, r8
	mulx rdi, r8, qword [rel .constants+80]
	adcx rcx, r8
	adox r9, rbp
	adox r11, rcx
	mulx rbp, rcx, qword [rel .constants+88]
	adcx r10, rcx
	adox r10, rdi
	mov rdx, qword [rel .constants+16]
	mulx rdi, rcx, qword [rsi+16]
	mov rdx, qword [rel .constants+8]
	mov qword [rsp+8], rdi
	mulx rdi, r8, qword [rsi+16]
	adcx rax, qword [rel .constants+32]
	adox rax, rbp
	xor ebp, ebp
	adcx rbx, r8
	mov rdx, qword [rsi+16]
	mulx rbp, r8, qword [rel .constants]
	adcx r8, r9
	adox rdi, r8
	mulx rdx, r8, qword [rel .constants+24]
	adcx rcx, r11
	adcx r8, r10
	adcx rdx, qword [rel .constants+32]
	adox rbp, rcx
	mov rcx, rdx
	mov rdx, qword [rsi+48]
	mulx r10, r9, qword [rel .constants+40]
	adox r8, qword [rsp+8]
	adox rcx, rax
	mov rax, qword [rel .constants+32]
	seto al
	xor r11d, r11d
	adcx rbx, r9
	mulx r11, r9, qword [rel .constants+96]
	adcx r9, rdi
	adox r9, r10
	mulx r10, rdi, qword [rel .constants+48]
	adcx rdi, rbp
	adox r11, rdi
	mulx rdx, rbp, qword [rel .constants+56]
	adcx r8, rbp
	adcx rdx, qword [rel .constants+32]
	adox r8, r10
	adox rcx, rdx
	adox rax, qword [rel .constants+32]
	imul rbx, qword [rel .constants+104]
	mov rdx, rbx
	mulx rbp, rbp, qword [rel .constants+112]
	add rcx, rbx
	adcx rax, qword [rel .constants+32]
	mulx r10, rdi, qword [rel .constants+120]
	clc
	adcx rdi, rbp
	mulx rdx, rbp, qword [rel .constants+128]
	adc r10, 0
	sub r9, rdi
	sbb r11, r10
	sbb r8, rbp
	sbb rcx, rdx
	sbb rax, 0
	mov rdx, qword [rsi+24]
	mulx rbp, rbx, qword [rel .constants]
	xor r10d, r10d
	mulx r10, rdi, qword [rel .constants+8]
	adcx r9, rdi
	adcx rbx, r11
	mulx r11, rdi, qword [rel .constants+16]
	adox rbx, r10
	adcx r8, rdi
	adox rbp, r8
	mulx r8, rdi, qword [rel .constants+24]
	adcx rcx, rdi
	adox rcx, r11
	adcx rax, qword [rel .constants+32]
	mov rdx, qword [rsi+56]
	mulx r10, rdi, qword [rel .constants+40]
	mulx rsi, r11, qword [rel .constants+96]
	adox r8, rax
	xor eax, eax
	adcx r9, rdi
	adcx r11, rbx
	adox r11, r10
	mulx rdi, rbx, qword [rel .constants+48]
	adcx rbp, rbx
	mulx rdx, rbx, qword [rel .constants+56]
	adcx rbx, rcx
	adcx rdx, rax
	adox rsi, rbp
	adox rdi, rbx
	adox r8, rdx
	imul r9, qword [rel .constants+104]
	xor eax, eax
	adcx r8, r9
	mov rdx, r9
	mulx rbx, rcx, qword [rel .constants+120]
	mulx rbp, rbp, qword [rel .constants+112]
	adox rcx, rbp
	adox rbx, rax
	mov rbp, rax
	setc bpl
	mulx rdx, r9, qword [rel .constants+128]
	sub r11, rcx
	sbb rsi, rbx
	sbb rdi, r9
	sbb r8, rdx
	sbb rbp, 0
	mov rcx, r11
	sub rcx, qword [rel .constants+136]
	mov rdx, rsi
	sbb rdx, qword [rel .constants+144]
	mov rbx, rdi
	sbb rbx, -1
	mov r9, r8
	sbb r9, qword [rel .constants+152]
	sbb rbp, 0
	cmovc r9, r8
	cmovc rcx, r11
	cmovnc rsi, rdx
	mov rax, qword [rsp]
	mov qword [rax+24], r9
	mov qword [rax], rcx
	cmovc rbx, rdi
	mov qword [rax+16], rbx
	mov qword [rax+8], rsi
	add rsp, 16
.frame3 equ $ - p256_scalar_reduce_wide_adx_514c697d9841
	pop rbp
.frame4 equ $ - p256_scalar_reduce_wide_adx_514c697d9841
	pop rbx
.frame5 equ $ - p256_scalar_reduce_wide_adx_514c697d9841
	ret
.size equ $ - p256_scalar_reduce_wide_adx_514c697d9841

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x4699799c49bd6fa6
	dq 0x83244c95be79eea2
	dq 0x2845b2392b6bec59
	dq 0x66e12d94f3d95620
	dq 0x0000000000000000
	dq 0xac8ebec90b65a624
	dq 0x2543b9246ba5e93f
	dq 0x503a54e76407be65
	dq 0x230102a06d6251dc
	dq 0xca5113bcafc4ea28
	dq 0xded10c5bee00bc4e
	dq 0xccd1c8aa212ef3a4
	dq 0x111f28ae0c0555c9
	dq 0xccd1c8aaee00bc4f
	dq 0x0c46353d039cdaaf
	dq 0x4319055258e8617b
	dq 0x00000000ffffffff
	dq 0xf3b9cac2fc632551
	dq 0xbce6faada7179e84
	dq 0xffffffff00000000
section .pdata
	dd p256_scalar_reduce_wide_adx_514c697d9841 wrt ..imagebase
	dd p256_scalar_reduce_wide_adx_514c697d9841 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x12
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global p256_scalar_reduce_wide_baseline_92af7baef65b
	align 64, int3
p256_scalar_reduce_wide_baseline_92af7baef65b:
	endbr64
	push rbx
.frame0 equ $ - p256_scalar_reduce_wide_baseline_92af7baef65b
	push rbp
.frame1 equ $ - p256_scalar_reduce_wide_baseline_92af7baef65b
	push r12
.frame2 equ $ - p256_scalar_reduce_wide_baseline_92af7baef65b
	push r13
.frame3 equ $ - p256_scalar_reduce_wide_baseline_92af7baef65b
	push r14
.frame4 equ $ - p256_scalar_reduce_wide_baseline_92af7baef65b
	push r15
.frame5 equ $ - p256_scalar_reduce_wide_baseline_92af7baef65b
	sub rsp, 8
.frame6 equ $ - p256_scalar_reduce_wide_baseline_92af7baef65b
	mov rax, qword [rsi]
	mul qword [rel .constants]
	mov rcx, rax
	mov rax, qword [rsi]
	mov r8, rdx
	mul qword [rel .constants+8]
	add rcx, rdx
	adc r8, 0
	mov r9, rax
	mov rax, qword [rsi]
	mul qword [rel .constants+16]
	add r8, rax
	adc rdx, 0
	mov rax, qword [rsi+32]
	mov r10, rdx
	mul qword [rel .constants+24]
	mov r11, rax
	mov rax, qword [rsi]
	mov rbx, rdx
	mul qword [rel .constants+32]
	add r10, rax
	adc rdx, 0
	mov rax, qword [rsi+32]
	mov rbp, rdx
	mul qword [rel .constants+40]
	add r9, rax
	adc rdx, 0
	mov rax, qword [rsi+32]
	mov r12, rdx
	mul qword [rel .constants+48]
	add rcx, rax
	adc rdx, 0
	add r8, r11
	adc rbx, 0
	add rcx, r12
	adc rdx, 0
	add r8, rdx
	adc rbx, 0
	mov rax, qword [rsi+32]
	mul qword [rel .constants+56]
	add r10, rax
	adc rdx, 0
	add r10, rbx
	adc rdx, 0
	mov rax, qword [rsi+8]
	mov rbx, rdx
	mul qword [rel .constants]
	mov r11, rax
	mov rax, r9
	mov r12, rdx
	mul qword [rel .constants+64]
	add rcx, rax
	adc rdx, 0
	mov rax, qword [rsi+40]
	mov r13, rdx
	mul qword [rel .constants+56]
	add rbp, rbx
	mov rbx, rax
	mov rax, qword [rsi+8]
	mov r14, rdx
	mul qword [rel .constants+8]
	mov r15, rax
	mov rax, r9
	mov qword [rsp], rdi
	mov rdi, rdx
	mul qword [rel .constants+72]
	add r15, rcx
	adc rdi, 0
	add r8, rax
	adc rdx, 0
	add r8, r13
	adc rdx, 0
	mov rax, r9
	mov rcx, rdx
	mul qword [rel .constants+80]
	add r10, rax
	adc rdx, 0
	add rcx, r10
	adc rdx, 0
	add r11, r8
	adc r12, 0
	add r11, rdi
	adc r12, 0
	mov rax, r9
	mov rdi, rdx
	mul qword [rel .constants+88]
	add rbp, rax
	adc rdx, 0
	add rbp, rdi
	adc rdx, 0
	mov rax, qword [rsi+8]
	mov rdi, rdx
	mul qword [rel .constants+16]
	add rcx, rax
	adc rdx, 0
	mov rax, qword [rsi+8]
	mov r8, rdx
	mul qword [rel .constants+32]
	add rcx, r12
	adc r8, 0
	add rbp, rax
	adc rdx, 0
	mov rax, qword [rsi+40]
	mov r9, rdx
	mul qword [rel .constants+40]
	add r15, rax
	adc rdx, 0
	add rbp, r8
	adc r9, 0
	add rdi, r9
	mov r8d, 0
	adc r8, 0
	mov rax, qword [rsi+40]
	mov r9, rdx
	mul qword [rel .constants+48]
	add r11, rax
	adc rdx, 0
	add r11, r9
	adc rdx, 0
	mov rax, qword [rsi+40]
	mov r9, rdx
	mul qword [rel .constants+24]
	add rcx, rax
	adc rdx, 0
	add rbp, rbx
	adc r14, 0
	add rcx, r9
	adc rdx, 0
	add rbp, rdx
	adc r14, 0
	add rdi, r14
	adc r8, 0
	mov rax, r15
	mul qword [rel .constants+64]
	add r11, rax
	adc rdx, 0
	mov rax, r15
	mov rbx, rdx
	mul qword [rel .constants+72]
	add rcx, rax
	adc rdx, 0
	add rcx, rbx
	adc rdx, 0
	mov rax, r15
	mov rbx, rdx
	mul qword [rel .constants+80]
	add rbp, rax
	adc rdx, 0
	mov rax, r15
	mov r9, rdx
	mul qword [rel .constants+88]
	add rdi, rax
	adc rdx, 0
	mov rax, qword [rsi+16]
	mov r10, rdx
	mul qword [rel .constants+8]
	add r11, rax
	adc rdx, 0
	mov rax, qword [rsi+16]
	mov r12, rdx
	mul qword [rel .constants]
	add rcx, rax
	adc rdx, 0
	add rcx, r12
	adc rdx, 0
	add rbp, rbx
	adc r9, 0
	add r9, rdi
	adc r10, 0
	mov rax, qword [rsi+16]
	mov rbx, rdx
	mul qword [rel .constants+16]
	add rbp, rax
	adc rdx, 0
	add r8, r10
	add rbp, rbx
	adc rdx, 0
	mov rax, qword [rsi+16]
	mov rbx, rdx
	mul qword [rel .constants+32]
	add r9, rax
	adc rdx, 0
	add r9, rbx
	adc rdx, 0
	mov rax, 0x111f28ae0c0555c9
	mov rbx, rdx
	mul qword [rsi+48]
	add rcx, rax
	adc rdx, 0
	add rbx, r8
	mov edi, 0
	adc rdi, 0
	mov rax, qword [rsi+48]
	mov r8, rdx
	mul qword [rel .constants+40]
	add r11, rax
	adc rdx, 0
	imul r11, qword [rel .constants+96]
	mov rax, r11
	mov r10, rdx
	mul qword [rel .constants+104]
	mov r12, rax
	mov rax, qword [rsi+48]
	mov r13, rdx
	mul qword [rel .constants+56]
	add r10, rcx
	adc r8, 0
	mov rcx, rax
	mov rax, qword [rsi+48]
	mov r14, rdx
	mul qword [rel .constants+24]
	add rbp, rax
	adc rdx, 0
	add rbp, r8
	adc rdx, 0
	add rcx, r9
	adc r14, 0
	add rcx, rdx
	adc r14, 0
	add rbx, r14
	adc rdi, 0
	add rbx, r11
	mov r8d, 0
	adc r8, 0
	mov rax, qword [rsi+24]
	mul qword [rel .constants]
	mov r9, rax
	mov rax, r11
	mov r14, rdx
	mul qword [rel .constants+112]
	add r12, rdx
	adc r13, 0
	sub r10, r12
	sbb rbp, r13
	mov r12d, 0
	setc r12b
	add r9, rbp
	adc r14, 0
	mov eax, 0xffffffff
	mul r11
	bt r12d, 0
	sbb rcx, rax
	sbb rbx, rdx
	lea r8, [r8+rdi*1]
	sbb r8, 0
	mov rax, qword [rsi+24]
	mul qword [rel .constants+16]
	mov rbp, rax
	mov rax, qword [rsi+24]
	mov rdi, rdx
	mul qword [rel .constants+8]
	add r10, rax
	adc rdx, 0
	add rbp, rcx
	adc rdi, 0
	add r9, rdx
	adc r14, 0
	add rbp, r14
	adc rdi, 0
	mov rax, qword [rsi+24]
	mul qword [rel .constants+32]
	mov rcx, rax
	mov rax, qword [rsi+56]
	mov r11, rdx
	mov r12, 0xac8ebec90b65a624
	mul r12
	add r10, rax
	adc rdx, 0
	mov rax, qword [rsi+56]
	mov r12, rdx
	mul qword [rel .constants+48]
	add r9, rax
	adc rdx, 0
	add r9, r12
	adc rdx, 0
	mov rax, qword [rsi+56]
	mov r12, rdx
	mul qword [rel .constants+24]
	add rcx, rbx
	adc r11, 0
	add rcx, rdi
	adc r11, 0
	add rbp, rax
	adc rdx, 0
	mov rax, qword [rsi+56]
	mov rbx, rdx
	mul qword [rel .constants+56]
	add rbp, r12
	adc rbx, 0
	add rcx, rax
	adc rdx, 0
	add rbx, rcx
	adc rdx, 0
	lea r11, [r11+r8*1]
	imul r10, qword [rel .constants+96]
	lea r11, [r11+rdx*1]
	add r11, r10
	mov ecx, 0
	setc cl
	mov rax, r10
	mul qword [rel .constants+104]
	mov rsi, rax
	mov rax, r10
	mov rdi, rdx
	mul qword [rel .constants+112]
	add rsi, rdx
	adc rdi, 0
	mov rax, r10
	mul qword [rel .constants+120]
	sub r9, rsi
	sbb rbp, rdi
	sbb rbx, rax
	sbb r11, rdx
	sbb rcx, 0
	mov rax, r9
	sub rax, qword [rel .constants+128]
	mov rdx, rbp
	sbb rdx, qword [rel .constants+136]
	mov rsi, rbx
	sbb rsi, -1
	mov rdi, r11
	sbb rdi, qword [rel .constants+144]
	sbb rcx, 0
	cmovc rdi, r11
	cmovnc rbx, rsi
	cmovnc rbp, rdx
	mov rcx, qword [rsp]
	mov qword [rcx+16], rbx
	mov qword [rcx+8], rbp
	cmovnc r9, rax
	mov qword [rcx+24], rdi
	mov qword [rcx], r9
	add rsp, 8
.frame7 equ $ - p256_scalar_reduce_wide_baseline_92af7baef65b
	pop r15
.frame8 equ $ - p256_scalar_reduce_wide_baseline_92af7baef65b
	pop r14
.frame9 equ $ - p256_scalar_reduce_wide_baseline_92af7baef65b
	pop r13
.frame10 equ $ - p256_scalar_reduce_wide_baseline_92af7baef65b
	pop r12
.frame11 equ $ - p256_scalar_reduce_wide_baseline_92af7baef65b
	pop rbp
.frame12 equ $ - p256_scalar_reduce_wide_baseline_92af7baef65b
	pop rbx
.frame13 equ $ - p256_scalar_reduce_wide_baseline_92af7baef65b
	ret
.size equ $ - p256_scalar_reduce_wide_baseline_92af7baef65b

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x4699799c49bd6fa6
	dq 0x83244c95be79eea2
	dq 0x2845b2392b6bec59
	dq 0x2543b9246ba5e93f
	dq 0x66e12d94f3d95620
	dq 0xac8ebec90b65a624
	dq 0x111f28ae0c0555c9
	dq 0x503a54e76407be65
	dq 0x230102a06d6251dc
	dq 0xca5113bcafc4ea28
	dq 0xded10c5bee00bc4e
	dq 0xccd1c8aa212ef3a4
	dq 0xccd1c8aaee00bc4f
	dq 0x4319055258e8617b
	dq 0x0c46353d039cdaaf
	dq 0x00000000ffffffff
	dq 0xf3b9cac2fc632551
	dq 0xbce6faada7179e84
	dq 0xffffffff00000000
section .pdata
	dd p256_scalar_reduce_wide_baseline_92af7baef65b wrt ..imagebase
	dd p256_scalar_reduce_wide_baseline_92af7baef65b + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame6, 7, 0
	db .frame6, 0x02
	db .frame5, 0xf0
	db .frame4, 0xe0
	db .frame3, 0xd0
	db .frame2, 0xc0
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global p256_scalar_reduce_wide_baseline_845fdae0b547
	align 64, int3
p256_scalar_reduce_wide_baseline_845fdae0b547:
	endbr64
	push rbx
.frame0 equ $ - p256_scalar_reduce_wide_baseline_845fdae0b547
	push rbp
.frame1 equ $ - p256_scalar_reduce_wide_baseline_845fdae0b547
	push r12
.frame2 equ $ - p256_scalar_reduce_wide_baseline_845fdae0b547
	push r13
.frame3 equ $ - p256_scalar_reduce_wide_baseline_845fdae0b547
	mov rax, qword [rsi]
	mul qword [rel .constants]
	mov rcx, rax
	mov rax, qword [rsi]
	mov r8, rdx
	mul qword [rel .constants+8]
	add r8, rax
	adc rdx, 0
	mov rax, qword [rsi]
	mov r9, rdx
	mul qword [rel .constants+16]
	add r9, rax
	adc rdx, 0
	mov rax, qword [rsi]
	mov r10, rdx
	mul qword [rel .constants+24]
	add r10, rax
	adc rdx, 0
	mov rax, qword [rsi+32]
	mov r11, rdx
	mul qword [rel .constants+32]
	add rcx, rax
	adc rdx, 0
	mov rax, qword [rsi+32]
	mov rbx, rdx
	mul qword [rel .constants+40]
	add r8, rax
	adc rdx, 0
	add r8, rbx
	adc rdx, 0
	mov rax, qword [rsi+32]
	mov rbx, rdx
	mul qword [rel .constants+48]
	add r9, rax
	adc rdx, 0
	add r9, rbx
	adc rdx, 0
	mov rax, qword [rsi+32]
	mov rbx, rdx
	mul qword [rel .constants+56]
	add r10, rax
	adc rdx, 0
	add r10, rbx
	adc rdx, 0
	add r11, rdx
	mov rax, rcx
	mul qword [rel .constants+64]
	add r8, rax
	adc rdx, 0
	mov rax, rcx
	mov rbx, rdx
	mul qword [rel .constants+72]
	add r9, rax
	adc rdx, 0
	add rbx, r9
	adc rdx, 0
	mov rax, rcx
	mov r9, rdx
	mul qword [rel .constants+80]
	add r10, rax
	adc rdx, 0
	add r9, r10
	adc rdx, 0
	mov rax, rcx
	mov r10, rdx
	mul qword [rel .constants+88]
	add r11, rax
	adc rdx, 0
	mov rax, qword [rsi+8]
	mov rcx, rdx
	mul qword [rel .constants]
	add r8, rax
	adc rdx, 0
	add r10, r11
	adc rcx, 0
	mov rax, qword [rel .constants+8]
	mov r11, rdx
	mov rbp, qword [rsi+8]
	mul rbp
	add rbx, rax
	adc rdx, 0
	mov rax, rbp
	mov r12, rdx
	mul qword [rel .constants+24]
	add rbx, r11
	adc r12, 0
	mov r11, rax
	mov rax, rbp
	mov r13, rdx
	mul qword [rel .constants+16]
	add r9, rax
	adc rdx, 0
	add r9, r12
	adc rdx, 0
	add r11, r10
	adc r13, 0
	add r11, rdx
	adc r13, 0
	mov rax, qword [rsi+40]
	mul qword [rel .constants+48]
	add r9, rax
	adc rdx, 0
	add rcx, r13
	mov ebp, 0
	setc bpl
	mov rax, qword [rsi+40]
	mov r10, rdx
	mul qword [rel .constants+40]
	add rbx, rax
	adc rdx, 0
	mov rax, qword [rsi+40]
	mov r12, rdx
	mov r13, qword [rel .constants+32]
	mul r13
	add r8, rax
	adc rdx, 0
	add rbx, rdx
	adc r12, 0
	add r12, r9
	adc r10, 0
	mov rax, qword [rsi+40]
	mul qword [rel .constants+56]
	add r11, rax
	adc rdx, 0
	add r10, r11
	adc rdx, 0
	add rcx, rdx
	adc rbp, 0
	mov rax, 0x230102a06d6251dc
	mul r8
	add rbx, rax
	adc rdx, 0
	mov rax, r8
	mov r9, rdx
	mul qword [rel .constants+72]
	add r12, rax
	adc rdx, 0
	mov rax, qword [rel .constants+80]
	mov r11, rdx
	mul r8
	add r9, r12
	adc r11, 0
	add r10, rax
	adc rdx, 0
	add r11, r10
	adc rdx, 0
	mov rax, qword [rel .constants+88]
	mov r10, rdx
	mul r8
	add rcx, rax
	adc rdx, 0
	add r10, rcx
	adc rdx, 0
	lea rbp, [rdx+rbp*1]
	mov rax, qword [rsi+16]
	mul qword [rel .constants+16]
	add r11, rax
	adc rdx, 0
	mov rax, qword [rsi+16]
	mov rcx, rdx
	mul qword [rel .constants]
	add rbx, rax
	adc rdx, 0
	mov rax, qword [rsi+16]
	mov r8, rdx
	mul qword [rel .constants+24]
	add r10, rax
	adc rdx, 0
	mov rax, qword [rsi+16]
	mov r12, rdx
	mul qword [rel .constants+8]
	add r9, rax
	adc rdx, 0
	add r8, r9
	adc rdx, 0
	add r11, rdx
	adc rcx, 0
	add r10, rcx
	adc r12, 0
	add rbp, r12
	mov rcx, qword [rel .constants+96]
	adc rcx, 0
	mov rax, qword [rsi+48]
	mul r13
	add rbx, rax
	adc rdx, 0
	mov rax, qword [rel .constants+48]
	mov r9, rdx
	mul qword [rsi+48]
	add r11, rax
	adc rdx, 0
	imul rbx, qword [rel .constants+104]
	mov rax, qword [rel .constants+40]
	mov r12, rdx
	mul qword [rsi+48]
	add r8, rax
	adc rdx, 0
	add r8, r9
	adc rdx, 0
	mov rax, qword [rsi+48]
	mov r9, rdx
	mul qword [rel .constants+56]
	add r10, rax
	adc rdx, 0
	add r9, r11
	adc r12, 0
	add r10, r12
	adc rdx, 0
	add rbp, rdx
	adc rcx, 0
	mov rax, rbx
	mul qword [rel .constants+112]
	mov rax, rbx
	mov r11, rdx
	mul qword [rel .constants+120]
	add r11, rax
	adc rdx, 0
	add rbp, rbx
	mov r12d, 0
	adc r12, 0
	add rcx, r12
	mov rax, rbx
	mov r12, rdx
	mul qword [rel .constants+128]
	sub r8, r11
	sbb r9, r12
	sbb r10, rax
	sbb rbp, rdx
	sbb rcx, 0
	mov rax, qword [rel .constants]
	mul qword [rsi+24]
	add r8, rax
	adc rdx, 0
	mov rax, qword [rsi+24]
	mov rbx, rdx
	mul qword [rel .constants+8]
	add r9, rax
	adc rdx, 0
	add r9, rbx
	adc rdx, 0
	mov rax, r13
	mov rbx, rdx
	mul qword [rsi+56]
	add r8, rax
	adc rdx, 0
	mov rax, qword [rsi+56]
	mov r11, rdx
	mul qword [rel .constants+40]
	add r9, rax
	adc rdx, 0
	add r9, r11
	adc rdx, 0
	mov rax, qword [rsi+24]
	mov r11, rdx
	mul qword [rel .constants+16]
	add r10, rax
	adc rdx, 0
	mov rax, qword [rsi+24]
	mov r12, rdx
	mul qword [rel .constants+24]
	add rbp, rax
	adc rdx, 0
	add rbx, r10
	adc r12, 0
	mov rax, qword [rsi+56]
	mov r10, rdx
	mul qword [rel .constants+48]
	add rbp, r12
	adc r10, 0
	add rbx, rax
	adc rdx, 0
	mov rax, qword [rel .constants+56]
	mov r12, rdx
	mul qword [rsi+56]
	add rbp, rax
	adc rdx, 0
	add r11, rbx
	adc r12, 0
	add r12, rbp
	lea r10, [r10+rcx*1]
	adc rdx, 0
	imul r8, qword [rel .constants+104]
	add r10, rdx
	mov rax, r8
	mul qword [rel .constants+120]
	mov rcx, rax
	mov rax, r8
	mov rbx, rdx
	mul qword [rel .constants+112]
	add rcx, rdx
	adc rbx, 0
	add r10, r8
	mov rbp, qword [rel .constants+96]
	setc bpl
	mov rax, r8
	mul qword [rel .constants+128]
	sub r9, rcx
	sbb r11, rbx
	sbb r12, rax
	sbb r10, rdx
	sbb rbp, 0
	mov rax, r9
	sub rax, qword [rel .constants+136]
	mov rcx, r11
	sbb rcx, qword [rel .constants+144]
	mov rdx, r12
	sbb rdx, -1
	mov rbx, r10
	sbb rbx, qword [rel .constants+152]
	sbb rbp, 0
	cmovc rdx, r12
	cmovc rcx, r11
	mov qword [rdi+16], rdx
	cmovc rax, r9
	cmovc rbx, r10
	mov qword [rdi+24], rbx
	mov qword [rdi], rax
	mov qword [rdi+8], rcx
	pop r13
.frame4 equ $ - p256_scalar_reduce_wide_baseline_845fdae0b547
	pop r12
.frame5 equ $ - p256_scalar_reduce_wide_baseline_845fdae0b547
	pop rbp
.frame6 equ $ - p256_scalar_reduce_wide_baseline_845fdae0b547
	pop rbx
.frame7 equ $ - p256_scalar_reduce_wide_baseline_845fdae0b547
	ret
.size equ $ - p256_scalar_reduce_wide_baseline_845fdae0b547

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x83244c95be79eea2
	dq 0x4699799c49bd6fa6
	dq 0x2845b2392b6bec59
	dq 0x66e12d94f3d95620
	dq 0xac8ebec90b65a624
	dq 0x111f28ae0c0555c9
	dq 0x2543b9246ba5e93f
	dq 0x503a54e76407be65
	dq 0x230102a06d6251dc
	dq 0xca5113bcafc4ea28
	dq 0xded10c5bee00bc4e
	dq 0xccd1c8aa212ef3a4
	dq 0x0000000000000000
	dq 0xccd1c8aaee00bc4f
	dq 0x0c46353d039cdaaf
	dq 0x4319055258e8617b
	dq 0x00000000ffffffff
	dq 0xf3b9cac2fc632551
	dq 0xbce6faada7179e84
	dq 0xffffffff00000000
section .pdata
	dd p256_scalar_reduce_wide_baseline_845fdae0b547 wrt ..imagebase
	dd p256_scalar_reduce_wide_baseline_845fdae0b547 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame3, 4, 0
	db .frame3, 0xd0
	db .frame2, 0xc0
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global p256_scalar_divsteps_adx_4252c5b3b8ab
	align 64, int3
p256_scalar_divsteps_adx_4252c5b3b8ab:
	endbr64
	mov rax, qword [rsi+8]
	and rax, 0x7ffff
	adcx rax, qword [rel .constants]
	mov rcx, qword [rsi+16]
	and rcx, 0xfffff
	adcx rcx, qword [rel .constants+8]
	mov rdx, qword [rel .constants+16]
	sub rdx, rax
	mov r8, qword [rsi]
	shr r8, 63
	cmovz rdx, rax
	mov r9, rcx
	shr r9, 1
	cmovnc rdx, qword [rel .constants+24]
	adcx rdx, r9
	and r8, rcx
	mov rcx, qword [rsi]
	adcx rcx, qword [rel .constants+32]
	mov r10, qword [rsi]
	neg r10
	test r8, r8
	cmovnz rcx, r10
	cmovnz rax, r9
	mov r8, qword [rel .constants+16]
	sub r8, rax
	mov r9, rcx
	shr r9, 63
	cmovz r8, rax
	mov r10, rdx
	shr r10, 1
	cmovnc r8, qword [rel .constants+24]
	adcx r8, r10
	mov r11, rcx
	neg r11
	clc
	adcx rcx, qword [rel .constants+32]
	and r9, rdx
	cmovnz rcx, r11
	cmovnz rax, r10
	mov rdx, qword [rel .constants+16]
	sub rdx, rax
	mov r9, rcx
	shr r9, 63
	cmovz rdx, rax
	mov r10, r8
	shr r10, 1
	cmovnc rdx, qword [rel .constants+24]
	adcx rdx, r10
	mov r11, rcx
	neg r11
	clc
	adcx rcx, qword [rel .constants+32]
	and r9, r8
	cmovnz rcx, r11
	cmovnz rax, r10
	mov r8, qword [rel .constants+16]
	sub r8, rax
	mov r9, rcx
	shr r9, 63
	cmovz r8, rax
	mov r10, rdx
	shr r10, 1
	cmovnc r8, qword [rel .constants+24]
	adcx r8, r10
	mov r11, rcx
	neg r11
	clc
	adcx rcx, qword [rel .constants+32]
	and r9, rdx
	cmovnz rcx, r11
	cmovnz rax, r10
	mov rdx, qword [rel .constants+16]
	sub rdx, rax
	mov r9, rcx
	shr r9, 63
	cmovz rdx, rax
	mov r10, r8
	shr r10, 1
	cmovnc rdx, qword [rel .constants+24]
	adcx rdx, r10
	mov r11, rcx
	neg r11
	clc
	adcx rcx, qword [rel .constants+32]
	and r9, r8
	cmovnz rcx, r11
	cmovnz rax, r10
	mov r8, qword [rel .constants+16]
	sub r8, rax
	mov r9, rcx
	shr r9, 63
	cmovz r8, rax
	mov r10, rdx
	shr r10, 1
	cmovnc r8, qword [rel .constants+24]
	adcx r8, r10
	mov r11, rcx
	neg r11
	clc
	adcx rcx, qword [rel .constants+32]
	and r9, rdx
	cmovnz rcx, r11
	cmovnz rax, r10
	mov rdx, qword [rel .constants+16]
	sub rdx, rax
	mov r9, rcx
	shr r9, 63
	cmovz rdx, rax
	mov r10, r8
	shr r10, 1
	cmovnc rdx, qword [rel .constants+24]
	adcx rdx, r10
	mov r11, rcx
	neg r11
	clc
	adcx rcx, qword [rel .constants+32]
	and r9, r8
	cmovnz rcx, r11
	cmovnz rax, r10
	mov r8, qword [rel .constants+16]
	sub r8, rax
	mov r9, rcx
	shr r9, 63
	cmovz r8, rax
	mov r10, rdx
	shr r10, 1
	cmovnc r8, qword [rel .constants+24]
	adcx r8, r10
	mov r11, rcx
	neg r11
	clc
	adcx rcx, qword [rel .constants+32]
	and r9, rdx
	cmovnz rcx, r11
	cmovnz rax, r10
	mov rdx, qword [rel .constants+16]
	sub rdx, rax
	mov r9, rcx
	shr r9, 63
	cmovz rdx, rax
	mov r10, r8
	shr r10, 1
	cmovnc rdx, qword [rel .constants+24]
	adcx rdx, r10
	mov r11, rcx
	neg r11
	clc
	adcx rcx, qword [rel .constants+32]
	and r9, r8
	cmovnz rcx, r11
	cmovnz rax, r10
	mov r8, qword [rel .constants+16]
	sub r8, rax
	mov r9, rcx
	shr r9, 63
	cmovz r8, rax
	mov r10, rdx
	shr r10, 1
	cmovnc r8, qword [rel .constants+24]
	adcx r8, r10
	mov r11, rcx
	neg r11
	clc
	adcx rcx, qword [rel .constants+32]
	and r9, rdx
	cmovnz rcx, r11
	cmovnz rax, r10
	mov rdx, qword [rel .constants+16]
	sub rdx, rax
	mov r9, rcx
	shr r9, 63
	cmovz rdx, rax
	mov r10, r8
	shr r10, 1
	cmovnc rdx, qword [rel .constants+24]
	adcx rdx, r10
	mov r11, rcx
	neg r11
	clc
	adcx rcx, qword [rel .constants+32]
	and r9, r8
	cmovnz rcx, r11
	cmovnz rax, r10
	mov r8, qword [rel .constants+16]
	sub r8, rax
	mov r9, rcx
	shr r9, 63
	cmovz r8, rax
	mov r10, rdx
	shr r10, 1
	cmovnc r8, qword [rel .constants+24]
	adcx r8, r10
	mov r11, rcx
	neg r11
	clc
	adcx rcx, qword [rel .constants+32]
	and r9, rdx
	cmovnz rcx, r11
	cmovnz rax, r10
	mov rdx, qword [rel .constants+16]
	sub rdx, rax
	mov r9, rcx
	shr r9, 63
	cmovz rdx, rax
	mov r10, r8
	shr r10, 1
	cmovnc rdx, qword [rel .constants+24]
	adcx rdx, r10
	mov r11, rcx
	neg r11
	clc
	adcx rcx, qword [rel .constants+32]
	and r9, r8
	cmovnz rcx, r11
	cmovnz rax, r10
	mov r8, qword [rel .constants+16]
	sub r8, rax
	mov r9, rcx
	shr r9, 63
	cmovz r8, rax
	mov r10, rdx
	shr r10, 1
	cmovnc r8, qword [rel .constants+24]
	adcx r8, r10
	mov r11, rcx
	neg r11
	clc
	adcx rcx, qword [rel .constants+32]
	and r9, rdx
	cmovnz rcx, r11
	cmovnz rax, r10
	mov rdx, qword [rel .constants+16]
	sub rdx, rax
	mov r9, rcx
	shr r9, 63
	cmovz rdx, rax
	mov r10, r8
	shr r10, 1
	cmovnc rdx, qword [rel .constants+24]
	adcx rdx, r10
	mov r11, rcx
	neg r11
	clc
	adcx rcx, qword [rel .constants+32]
	and r9, r8
	cmovnz rcx, r11
	cmovnz rax, r10
	mov r8, qword [rel .constants+16]
	sub r8, rax
	mov r9, rcx
	shr r9, 63
	cmovz r8, rax
	mov r10, rdx
	shr r10, 1
	cmovnc r8, qword [rel .constants+24]
	adcx r8, r10
	mov r11, rcx
	neg r11
	clc
	adcx rcx, qword [rel .constants+32]
	and r9, rdx
	cmovnz rcx, r11
	cmovnz rax, r10
	mov rdx, qword [rel .constants+16]
	sub rdx, rax
	mov r9, rcx
	shr r9, 63
	cmovz rdx, rax
	mov r10, r8
	shr r10, 1
	cmovnc rdx, qword [rel .constants+24]
	adcx rdx, r10
	mov r11, rcx
	neg r11
	clc
	adcx rcx, qword [rel .constants+32]
	and r9, r8
	cmovnz rcx, r11
	cmovnz rax, r10
	mov r8, qword [rel .constants+16]
	sub r8, rax
	mov r9, rcx
	shr r9, 63
	cmovz r8, rax
	mov r10, rdx
	shr r10, 1
	cmovnc r8, qword [rel .constants+24]
	adcx r8, r10
	mov r11, rcx
	neg r11
	clc
	adcx rcx, qword [rel .constants+32]
	and r9, rdx
	cmovnz rcx, r11
	cmovnz rax, r10
	mov rdx, qword [rel .constants+16]
	sub rdx, rax
	mov r9, rcx
	shr r9, 63
	cmovz rdx, rax
	mov r10, r8
	shr r10, 1
	cmovnc rdx, qword [rel .constants+24]
	adcx rdx, r10
	mov r11, rcx
	neg r11
	clc
	adcx rcx, qword [rel .constants+32]
	and r9, r8
	cmovnz rcx, r11
	cmovnz rax, r10
	mov r8, qword [rel .constants+16]
	sub r8, rax
	mov r9, rcx
	shr r9, 63
	cmovz r8, rax
	mov r10, rdx
	shr r10, 1
	cmovnc r8, qword [rel .constants+24]
	adcx r8, r10
	mov r11, rcx
	neg r11
	clc
	adcx rcx, qword [rel .constants+32]
	and r9, rdx
	cmovnz rcx, r11
	mov qword [rdi], rcx
	cmovnz rax, r10
	mov rcx, rax
	shr rcx, 20
	and rcx, 0x1fffff
	sub rcx, 0xfffff
	shr rax, 41
	sub rax, 0x200000
	mov rdx, r8
	shr rdx, 21
	and rdx, 0x1fffff
	sub rdx, 0xfffff
	shr r8, 42
	sub r8, 0x200000
	mov r9, qword [rsi+8]
	shl r9, 1
	xor r10d, r10d
	adcx r9, qword [rel .constants+32]
	mov r10, rcx
	imul r10, r9
	mov r11, qword [rsi+16]
	imul r11, rax
	clc
	adcx r10, r11
	shr r10, 21
	mov qword [rdi+8], r10
	imul r9, rdx
	mov r10, qword [rsi+16]
	imul r10, r8
	xor r11d, r11d
	adcx r9, r10
	shr r9, 20
	mov qword [rdi+16], r9
	mov r9, qword [rsi+24]
	imul r9, rcx
	mov r10, qword [rsi+40]
	imul r10, rax
	xor r11d, r11d
	adcx r9, r10
	mov qword [rdi+24], r9
	imul rcx, qword [rsi+32]
	imul rax, qword [rsi+48]
	xor r9d, r9d
	adcx rcx, rax
	mov qword [rdi+32], rcx
	mov rax, qword [rsi+24]
	imul rax, rdx
	mov rcx, qword [rsi+40]
	imul rcx, r8
	xor r9d, r9d
	adcx rax, rcx
	mov qword [rdi+40], rax
	imul rdx, qword [rsi+32]
	imul r8, qword [rsi+48]
	xor eax, eax
	adcx rdx, r8
	mov qword [rdi+48], rdx
	ret
.size equ $ - p256_scalar_divsteps_adx_4252c5b3b8ab

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x400001fffff80000
	dq 0xc00001fffff00000
	dq 0x800001ffffefffff
	dq 0x400000fffff80000
	dq 0x0000000000000001
section .pdata
	dd p256_scalar_divsteps_adx_4252c5b3b8ab wrt ..imagebase
	dd p256_scalar_divsteps_adx_4252c5b3b8ab + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_scalar_divsteps_baseline_5ba7c767abe5
	align 64, int3
p256_scalar_divsteps_baseline_5ba7c767abe5:
	endbr64
	mov rax, qword [rsi+8]
	and rax, 0x7ffff
	mov rcx, qword [rsi+16]
	and rcx, 0xfffff
	add rax, qword [rel .constants]
	add rcx, qword [rel .constants+8]
	mov rdx, qword [rel .constants+16]
	sub rdx, rax
	mov r8, qword [rsi]
	shr r8, 63
	cmovz rdx, rax
	mov r9, rcx
	shr r9, 1
	cmovnc rdx, qword [rel .constants+24]
	adc rdx, r9
	and r8, rcx
	mov rcx, qword [rsi]
	add rcx, 1
	mov r10, qword [rsi]
	neg r10
	test r8, r8
	cmovnz rcx, r10
	cmovnz rax, r9
	mov r8, qword [rel .constants+16]
	sub r8, rax
	mov r9, rcx
	shr r9, 63
	cmovz r8, rax
	mov r10, rdx
	shr r10, 1
	cmovnc r8, qword [rel .constants+24]
	adc r8, r10
	mov r11, rcx
	neg r11
	add rcx, 1
	and rdx, r9
	cmovnz rcx, r11
	cmovnz rax, r10
	mov rdx, qword [rel .constants+16]
	sub rdx, rax
	mov r9, rcx
	shr r9, 63
	cmovz rdx, rax
	mov r10, r8
	shr r10, 1
	cmovnc rdx, qword [rel .constants+24]
	adc rdx, r10
	mov r11, rcx
	neg r11
	add rcx, 1
	and r9, r8
	cmovnz rcx, r11
	cmovnz rax, r10
	mov r8, qword [rel .constants+16]
	sub r8, rax
	mov r9, rcx
	shr r9, 63
	cmovz r8, rax
	mov r10, rdx
	shr r10, 1
	cmovnc r8, qword [rel .constants+24]
	adc r8, r10
	mov r11, rcx
	neg r11
	add rcx, 1
	and r9, rdx
	cmovnz rcx, r11
	cmovnz rax, r10
	mov rdx, qword [rel .constants+16]
	sub rdx, rax
	mov r9, rcx
	shr r9, 63
	cmovz rdx, rax
	mov r10, r8
	shr r10, 1
	cmovnc rdx, qword [rel .constants+24]
	adc rdx, r10
	mov r11, rcx
	neg r11
	add rcx, 1
	and r9, r8
	cmovnz rcx, r11
	cmovnz rax, r10
	mov r8, qword [rel .constants+16]
	sub r8, rax
	mov r9, rcx
	shr r9, 63
	cmovz r8, rax
	mov r10, rdx
	shr r10, 1
	cmovnc r8, qword [rel .constants+24]
	adc r8, r10
	mov r11, rcx
	neg r11
	add rcx, 1
	and r9, rdx
	cmovnz rcx, r11
	cmovnz rax, r10
	mov rdx, qword [rel .constants+16]
	sub rdx, rax
	mov r9, rcx
	shr r9, 63
	cmovz rdx, rax
	mov r10, r8
	shr r10, 1
	cmovnc rdx, qword [rel .constants+24]
	adc rdx, r10
	mov r11, rcx
	neg r11
	add rcx, 1
	and r9, r8
	cmovnz rcx, r11
	cmovnz rax, r10
	mov r8, qword [rel .constants+16]
	sub r8, rax
	mov r9, rcx
	shr r9, 63
	cmovz r8, rax
	mov r10, rdx
	shr r10, 1
	cmovnc r8, qword [rel .constants+24]
	adc r8, r10
	mov r11, rcx
	neg r11
	add rcx, 1
	and r9, rdx
	cmovnz rcx, r11
	cmovnz rax, r10
	mov rdx, qword [rel .constants+16]
	sub rdx, rax
	mov r9, rcx
	shr r9, 63
	cmovz rdx, rax
	mov r10, r8
	shr r10, 1
	cmovnc rdx, qword [rel .constants+24]
	adc rdx, r10
	mov r11, rcx
	neg r11
	add rcx, 1
	and r9, r8
	cmovnz rcx, r11
	cmovnz rax, r10
	mov r8, qword [rel .constants+16]
	sub r8, rax
	mov r9, rcx
	shr r9, 63
	cmovz r8, rax
	mov r10, rdx
	shr r10, 1
	cmovnc r8, qword [rel .constants+24]
	adc r8, r10
	mov r11, rcx
	neg r11
	add rcx, 1
	and r9, rdx
	cmovnz rcx, r11
	cmovnz rax, r10
	mov rdx, qword [rel .constants+16]
	sub rdx, rax
	mov r9, rcx
	shr r9, 63
	cmovz rdx, rax
	mov r10, r8
	shr r10, 1
	cmovnc rdx, qword [rel .constants+24]
	adc rdx, r10
	mov r11, rcx
	neg r11
	add rcx, 1
	and r9, r8
	cmovnz rcx, r11
	cmovnz rax, r10
	mov r8, qword [rel .constants+16]
	sub r8, rax
	mov r9, rcx
	shr r9, 63
	cmovz r8, rax
	mov r10, rdx
	shr r10, 1
	cmovnc r8, qword [rel .constants+24]
	adc r8, r10
	mov r11, rcx
	neg r11
	add rcx, 1
	and r9, rdx
	cmovnz rcx, r11
	cmovnz rax, r10
	mov rdx, qword [rel .constants+16]
	sub rdx, rax
	mov r9, rcx
	shr r9, 63
	cmovz rdx, rax
	mov r10, r8
	shr r10, 1
	cmovnc rdx, qword [rel .constants+24]
	adc rdx, r10
	mov r11, rcx
	neg r11
	add rcx, 1
	and r9, r8
	cmovnz rcx, r11
	cmovnz rax, r10
	mov r8, qword [rel .constants+16]
	sub r8, rax
	mov r9, rcx
	shr r9, 63
	cmovz r8, rax
	mov r10, rdx
	shr r10, 1
	cmovnc r8, qword [rel .constants+24]
	adc r8, r10
	mov r11, rcx
	neg r11
	add rcx, 1
	and r9, rdx
	cmovnz rcx, r11
	cmovnz rax, r10
	mov rdx, qword [rel .constants+16]
	sub rdx, rax
	mov r9, rcx
	shr r9, 63
	cmovz rdx, rax
	mov r10, r8
	shr r10, 1
	cmovnc rdx, qword [rel .constants+24]
	adc rdx, r10
	mov r11, rcx
	neg r11
	add rcx, 1
	and r9, r8
	cmovnz rcx, r11
	cmovnz rax, r10
	mov r8, qword [rel .constants+16]
	sub r8, rax
	mov r9, rcx
	shr r9, 63
	cmovz r8, rax
	mov r10, rdx
	shr r10, 1
	cmovnc r8, qword [rel .constants+24]
	adc r8, r10
	mov r11, rcx
	neg r11
	add rcx, 1
	and r9, rdx
	cmovnz rcx, r11
	cmovnz rax, r10
	mov rdx, qword [rel .constants+16]
	sub rdx, rax
	mov r9, rcx
	shr r9, 63
	cmovz rdx, rax
	mov r10, r8
	shr r10, 1
	cmovnc rdx, qword [rel .constants+24]
	adc rdx, r10
	mov r11, rcx
	neg r11
	add rcx, 1
	and r9, r8
	cmovnz rcx, r11
	cmovnz rax, r10
	mov r8, qword [rel .constants+16]
	sub r8, rax
	mov r9, rcx
	shr r9, 63
	cmovz r8, rax
	mov r10, rdx
	shr r10, 1
	cmovnc r8, qword [rel .constants+24]
	adc r8, r10
	mov r11, rcx
	neg r11
	add rcx, 1
	and r9, rdx
	cmovnz rcx, r11
	cmovnz rax, r10
	mov rdx, qword [rel .constants+16]
	sub rdx, rax
	mov r9, rcx
	shr r9, 63
	cmovz rdx, rax
	mov r10, r8
	shr r10, 1
	cmovnc rdx, qword [rel .constants+24]
	adc rdx, r10
	mov r11, rcx
	neg r11
	add rcx, 1
	and r9, r8
	cmovnz rcx, r11
	cmovnz rax, r10
	mov r8, qword [rel .constants+16]
	sub r8, rax
	mov r9, rcx
	shr r9, 63
	cmovz r8, rax
	mov r10, rdx
	shr r10, 1
	cmovnc r8, qword [rel .constants+24]
	adc r8, r10
	mov r11, rcx
	neg r11
	add rcx, 1
	and r9, rdx
	cmovnz rcx, r11
	mov qword [rdi], rcx
	cmovnz rax, r10
	mov rcx, rax
	shr rcx, 20
	and rcx, 0x1fffff
	sub rcx, 0xfffff
	shr rax, 41
	sub rax, 0x200000
	mov rdx, r8
	shr rdx, 21
	and rdx, 0x1fffff
	shr r8, 42
	sub rdx, 0xfffff
	mov r9, qword [rsi+8]
	shl r9, 1
	sub r8, 0x200000
	add r9, 1
	mov r10, rcx
	imul r10, r9
	mov r11, qword [rsi+16]
	imul r11, rax
	add r10, r11
	shr r10, 21
	mov qword [rdi+8], r10
	imul r9, rdx
	mov r10, qword [rsi+16]
	imul r10, r8
	add r10, r9
	shr r10, 20
	mov qword [rdi+16], r10
	mov r9, qword [rsi+32]
	imul r9, rdx
	mov r10, qword [rsi+24]
	imul r10, rcx
	mov r11, qword [rsi+40]
	imul r11, rax
	add r10, r11
	mov qword [rdi+24], r10
	imul rcx, qword [rsi+32]
	imul rax, qword [rsi+48]
	add rcx, rax
	mov qword [rdi+32], rcx
	imul rdx, qword [rsi+24]
	mov rax, qword [rsi+40]
	imul rax, r8
	add rax, rdx
	mov qword [rdi+40], rax
	imul r8, qword [rsi+48]
	add r9, r8
	mov qword [rdi+48], r9
	ret
.size equ $ - p256_scalar_divsteps_baseline_5ba7c767abe5

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x400001fffff80000
	dq 0xc00001fffff00000
	dq 0x800001ffffefffff
	dq 0x400000fffff80000
section .pdata
	dd p256_scalar_divsteps_baseline_5ba7c767abe5 wrt ..imagebase
	dd p256_scalar_divsteps_baseline_5ba7c767abe5 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_scalar_divsteps_fg_adx_dad01f1a390d
	align 64, int3
p256_scalar_divsteps_fg_adx_dad01f1a390d:
	endbr64
	push rbx
.frame0 equ $ - p256_scalar_divsteps_fg_adx_dad01f1a390d
	push rbp
.frame1 equ $ - p256_scalar_divsteps_fg_adx_dad01f1a390d
	push r12
.frame2 equ $ - p256_scalar_divsteps_fg_adx_dad01f1a390d
	push r13
.frame3 equ $ - p256_scalar_divsteps_fg_adx_dad01f1a390d
	push r14
.frame4 equ $ - p256_scalar_divsteps_fg_adx_dad01f1a390d
	sub rsp, 64
.frame5 equ $ - p256_scalar_divsteps_fg_adx_dad01f1a390d
	mov rax, rdx
	mov rdx, qword [rsi]
	mulx r8, rcx, qword [rax+8]
	mulx r10, r9, qword [rax]
	xor ebx, ebx
	mulx rbx, r11, qword [rax+16]
	adcx rcx, r10
	adcx r11, r8
	mov r8, qword [rax+24]
	mulx rbp, r10, r8
	adcx r10, rbx
	mov rbx, qword [rax+32]
	mulx r13, r12, rbx
	mov rdx, qword [rsi+8]
	mulx rbx, r14, qword [rax+48]
	mov r8, qword [rax+40]
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mulx rsi, rdi, r8
	adox r9, rdi
	mulx r8, rdi, qword [rax+56]
	adox rcx, r14
	adox rdi, r11
	adcx rbp, r12
	mulx r12, r11, qword [rax+64]
	adox r10, r11
	mulx r14, r11, qword [rax+72]
	adox rbp, r11
	adox r14, qword [rel .constants]
	adc r13, 0
	add rsi, rcx
	adc rdi, rbx
	adc r10, r8
	adc rbp, r12
	adc r14, r13
	mov rcx, qword [rel .constants+8]
	shrx rbx, rdi, rcx
	mov r8, qword [rel .constants+16]
	shlx r11, r10, r8
	add rbx, r11
	mov r11, qword [rax]
	add r11, qword [rax+40]
	mov r12, qword [rax+48]
	adcx r12, qword [rax+8]
	mov r13, qword [rax+16]
	adc r13, qword [rax+56]
	mov rcx, qword [rax+24]
	mov r8, qword [rax+64]
	adc r8, rcx
	mov rcx, qword [rax+72]
	adcx rcx, qword [rax+32]
	mov qword [rsp+16], rcx
	mov rcx, qword [rsp+8]
	mov qword [rsp+24], r8
	mov r8, qword [rel .constants+24]
	sub r8, qword [rcx]
	sub r8, rdx
	shr r9, 60
	mov rdx, rsi
	shl rdx, 4
	add r9, rdx
	mov rdx, r8
	mulx rdx, r8, qword [rel .constants+32]
	sub r9, r11
	mov qword [rsp+32], r11
	mov r11d, 1
	dec r11d
	adox r8, rbp
	mov rbp, qword [rel .constants+8]
	shrx rsi, rsi, rbp
	mov r11, qword [rel .constants+16]
	shlx rdi, rdi, r11
	lea rsi, [rsi+rdi*1]
	adox r14, rdx
	shrx r10, r10, rbp
	shlx rdi, r8, r11
	lea r10, [r10+rdi*1]
	sbb rsi, r12
	mov rdx, qword [rcx+16]
	mov qword [rsp+40], r12
	mulx r12, rdi, qword [rax+24]
	sbb rbx, r13
	sbb r10, qword [rsp+24]
	mov qword [rsp+48], r13
	mov r13, qword [rsp]
	mov qword [r13+16], rbx
	shrx r8, r8, rbp
	shlx r14, r14, r11
	lea r8, [r8+r14*1]
	mov qword [r13+24], r10
	mov qword [r13], r9
	sbb r8, qword [rsp+16]
	mulx r9, rbx, qword [rax]
	mulx r14, r10, qword [rax+8]
	xor r11d, r11d
	mulx r11, rbp, qword [rax+16]
	adox r10, r9
	adox rbp, r14
	adox r11, rdi
	mulx r9, rdi, qword [rax+32]
	adox rdi, r12
	mov rdx, qword [rax+40]
	mulx r14, r12, qword [rcx+24]
	mov qword [r13+32], r8
	mov rdx, qword [rcx+24]
	mov r8, qword [rax+56]
	mov qword [rsp+56], r14
	mulx r14, r8, r8
	adcx rbx, r12
	mov qword [r13+8], rsi
	mulx r12, rsi, qword [rax+48]
	adcx rsi, r10
	mulx r13, r10, qword [rax+64]
	adcx rbp, r8
	adcx r11, r10
	mulx r10, r8, qword [rax+72]
	adcx rdi, r8
	adox r9, qword [rel .constants]
	adc r10, 0
	mov rax, qword [rcx+16]
	mov r8, 0x5000000000000000
	sub r8, rax
	sub r8, rdx
	mov rdx, r8
	mulx rdx, rax, qword [rel .constants+32]
	add rsi, qword [rsp+56]
	adc rbp, r12
	adc r14, r11
	adcx rdi, r13
	adc r10, r9
	mov rcx, qword [rel .constants+8]
	shrx rbx, rbx, rcx
	mov r8, qword [rel .constants+16]
	shlx r9, rsi, r8
	add rbx, r9
	shrx rsi, rsi, rcx
	shlx r9, rbp, r8
	add rsi, r9
	add rdi, rax
	adcx r10, rdx
	shrx rax, rdi, rcx
	shlx r10, r10, r8
	add rax, r10
	shrx rdx, r14, rcx
	shlx rdi, rdi, r8
	add rdx, rdi
	sub rbx, qword [rsp+32]
	mov rdi, qword [rsp]
	mov qword [rdi+40], rbx
	sbb rsi, qword [rsp+40]
	shrx rbp, rbp, rcx
	shlx r14, r14, r8
	lea rbp, [r14+rbp*1]
	mov qword [rdi+48], rsi
	sbb rbp, qword [rsp+48]
	sbb rdx, qword [rsp+24]
	mov qword [rdi+64], rdx
	sbb rax, qword [rsp+16]
	mov qword [rdi+72], rax
	mov qword [rdi+56], rbp
	add rsp, 64
.frame6 equ $ - p256_scalar_divsteps_fg_adx_dad01f1a390d
	pop r14
.frame7 equ $ - p256_scalar_divsteps_fg_adx_dad01f1a390d
	pop r13
.frame8 equ $ - p256_scalar_divsteps_fg_adx_dad01f1a390d
	pop r12
.frame9 equ $ - p256_scalar_divsteps_fg_adx_dad01f1a390d
	pop rbp
.frame10 equ $ - p256_scalar_divsteps_fg_adx_dad01f1a390d
	pop rbx
.frame11 equ $ - p256_scalar_divsteps_fg_adx_dad01f1a390d
	ret
.size equ $ - p256_scalar_divsteps_fg_adx_dad01f1a390d

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
	dq 0x000000000000003c
	dq 0x0000000000000004
	dq 0x5000000000000000
	dq 0x8000000000000000
section .pdata
	dd p256_scalar_divsteps_fg_adx_dad01f1a390d wrt ..imagebase
	dd p256_scalar_divsteps_fg_adx_dad01f1a390d + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame5, 6, 0
	db .frame5, 0x72
	db .frame4, 0xe0
	db .frame3, 0xd0
	db .frame2, 0xc0
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global p256_scalar_divsteps_fg_baseline_250832be7bf6
	align 64, int3
p256_scalar_divsteps_fg_baseline_250832be7bf6:
	endbr64
	push rbx
.frame0 equ $ - p256_scalar_divsteps_fg_baseline_250832be7bf6
	push rbp
.frame1 equ $ - p256_scalar_divsteps_fg_baseline_250832be7bf6
	push r12
.frame2 equ $ - p256_scalar_divsteps_fg_baseline_250832be7bf6
	push r13
.frame3 equ $ - p256_scalar_divsteps_fg_baseline_250832be7bf6
	push r14
.frame4 equ $ - p256_scalar_divsteps_fg_baseline_250832be7bf6
	sub rsp, 24
.frame5 equ $ - p256_scalar_divsteps_fg_baseline_250832be7bf6
	mov rax, qword [rsi]
	mov rcx, rdx
	mul qword [rcx]
	mov r8, rax
	mov rax, qword [rsi]
	mov r9, rdx
	mul qword [rcx+8]
	add r9, rax
	adc rdx, 0
	mov rax, qword [rsi+8]
	mov r10, rdx
	mul qword [rcx+40]
	mov r11, rax
	mov rax, qword [rsi]
	mov rbx, rdx
	mul qword [rcx+16]
	add r10, rax
	adc rdx, 0
	mov rax, qword [rcx+32]
	mov rbp, rdx
	mul qword [rsi]
	mov r12, rax
	mov rax, qword [rsi]
	mov r13, rdx
	mul qword [rcx+24]
	add rbp, rax
	adc rdx, 0
	add r12, rdx
	adc r13, 0
	mov rax, qword [rsi+8]
	mul qword [rcx+48]
	add r9, rax
	adc rdx, 0
	add r8, r11
	adc rbx, 0
	add rbx, r9
	adc rdx, 0
	mov rax, qword [rsi+8]
	mov r9, rdx
	mul qword [rcx+56]
	add r10, rax
	adc rdx, 0
	add r9, r10
	adc rdx, 0
	mov r10, qword [rcx]
	add r10, qword [rcx+40]
	mov r11, qword [rcx+8]
	adc r11, qword [rcx+48]
	mov r14, qword [rcx+16]
	adc r14, qword [rcx+56]
	mov qword [rsp], r14
	mov r14, qword [rcx+24]
	adc r14, qword [rcx+64]
	mov qword [rsp+8], r14
	mov r14, qword [rcx+72]
	adc r14, qword [rcx+32]
	mov rax, qword [rcx+64]
	mov qword [rsp+16], r14
	mov r14, rdx
	mul qword [rsi+8]
	add rbp, rax
	adc rdx, 0
	add rbp, r14
	adc rdx, 0
	mov rax, qword [rsi+8]
	mov r14, rdx
	mul qword [rcx+72]
	add r12, rax
	adc rdx, 0
	add r14, r12
	adc rdx, 0
	mov r12, qword [rel .constants]
	sub r12, qword [rsi]
	add r13, rdx
	sub r12, qword [rsi+8]
	mov rax, r12
	shl rax, 63
	shr r12, 1
	add r14, rax
	adc r12, r13
	shr r8, 60
	mov r13, rbx
	shl r13, 4
	add r8, r13
	mov r13, r9
	shr r13, 60
	mov rax, rbp
	shl rax, 4
	add r13, rax
	shr rbx, 60
	shl r9, 4
	add rbx, r9
	shr rbp, 60
	mov r9, r14
	shl r9, 4
	add rbp, r9
	shr r14, 60
	shl r12, 4
	add r14, r12
	mov rax, qword [rcx]
	mul qword [rsi+16]
	mov r9, rax
	mov rax, qword [rsi+16]
	mov r12, rdx
	mul qword [rcx+8]
	add r12, rax
	adc rdx, 0
	sub r8, r10
	sbb rbx, r11
	mov qword [rdi+8], rbx
	sbb r13, qword [rsp]
	sbb rbp, qword [rsp+8]
	sbb r14, qword [rsp+16]
	mov qword [rdi+16], r13
	mov rax, qword [rcx+16]
	mov rbx, rdx
	mul qword [rsi+16]
	mov qword [rdi], r8
	add rbx, rax
	adc rdx, 0
	mov qword [rdi+32], r14
	mov rax, qword [rcx+24]
	mov r8, rdx
	mul qword [rsi+16]
	add r8, rax
	adc rdx, 0
	mov rax, qword [rcx+32]
	mov r13, rdx
	mul qword [rsi+16]
	add r13, rax
	adc rdx, 0
	mov rax, qword [rsi+24]
	mov r14, rdx
	mul qword [rcx+40]
	add r9, rax
	mov qword [rdi+24], rbp
	adc rdx, 0
	mov rax, qword [rcx+48]
	mov rbp, rdx
	mul qword [rsi+24]
	add r12, rax
	adc rdx, 0
	add rbp, r12
	adc rdx, 0
	mov rax, qword [rsi+24]
	mov r12, rdx
	mul qword [rcx+56]
	add rbx, rax
	adc rdx, 0
	add r12, rbx
	adc rdx, 0
	mov rax, qword [rsi+24]
	mov rbx, rdx
	mul qword [rcx+64]
	add r8, rax
	adc rdx, 0
	add r8, rbx
	adc rdx, 0
	mov rax, qword [rcx+72]
	mov rbx, rdx
	mul qword [rsi+24]
	add r13, rax
	adc rdx, 0
	add rbx, r13
	adc rdx, 0
	mov rcx, qword [rel .constants]
	sub rcx, qword [rsi+16]
	lea r14, [r14+rdx*1]
	sub rcx, qword [rsi+24]
	mov rax, qword [rel .constants+8]
	mul rcx
	add rbx, rax
	adc r14, rdx
	shr r9, 60
	mov rax, rbp
	shl rax, 4
	add r9, rax
	mov rax, r12
	shr rax, 60
	mov rcx, r8
	shl rcx, 4
	add rax, rcx
	mov rcx, rbx
	shr rcx, 60
	shl r14, 4
	add rcx, r14
	shr r8, 60
	shl rbx, 4
	add r8, rbx
	shr rbp, 60
	shl r12, 4
	add rbp, r12
	sub r9, r10
	sbb rbp, r11
	sbb rax, qword [rsp]
	sbb r8, qword [rsp+8]
	mov qword [rdi+64], r8
	mov qword [rdi+40], r9
	sbb rcx, qword [rsp+16]
	mov qword [rdi+48], rbp
	mov qword [rdi+72], rcx
	mov qword [rdi+56], rax
	add rsp, 24
.frame6 equ $ - p256_scalar_divsteps_fg_baseline_250832be7bf6
	pop r14
.frame7 equ $ - p256_scalar_divsteps_fg_baseline_250832be7bf6
	pop r13
.frame8 equ $ - p256_scalar_divsteps_fg_baseline_250832be7bf6
	pop r12
.frame9 equ $ - p256_scalar_divsteps_fg_baseline_250832be7bf6
	pop rbp
.frame10 equ $ - p256_scalar_divsteps_fg_baseline_250832be7bf6
	pop rbx
.frame11 equ $ - p256_scalar_divsteps_fg_baseline_250832be7bf6
	ret
.size equ $ - p256_scalar_divsteps_fg_baseline_250832be7bf6

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x5000000000000000
	dq 0x8000000000000000
section .pdata
	dd p256_scalar_divsteps_fg_baseline_250832be7bf6 wrt ..imagebase
	dd p256_scalar_divsteps_fg_baseline_250832be7bf6 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame5, 6, 0
	db .frame5, 0x22
	db .frame4, 0xe0
	db .frame3, 0xd0
	db .frame2, 0xc0
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global p256_scalar_divsteps_de_adx_5de5130f1c11
	align 64, int3
p256_scalar_divsteps_de_adx_5de5130f1c11:
	endbr64
	push rbx
.frame0 equ $ - p256_scalar_divsteps_de_adx_5de5130f1c11
	push rbp
.frame1 equ $ - p256_scalar_divsteps_de_adx_5de5130f1c11
	push r12
.frame2 equ $ - p256_scalar_divsteps_de_adx_5de5130f1c11
	push r13
.frame3 equ $ - p256_scalar_divsteps_de_adx_5de5130f1c11
	push r14
.frame4 equ $ - p256_scalar_divsteps_de_adx_5de5130f1c11
	push r15
.frame5 equ $ - p256_scalar_divsteps_de_adx_5de5130f1c11
	sub rsp, 32
.frame6 equ $ - p256_scalar_divsteps_de_adx_5de5130f1c11
	xor eax, eax
	mov rcx, qword [rdx]
	adcx rcx, qword [rdx+40]
	mov r8, qword [rdx+8]
	adcx r8, qword [rdx+48]
	mov r9, qword [rdx+16]
	adcx r9, qword [rdx+56]
	mov r10, qword [rdx+64]
	adcx r10, qword [rdx+24]
	mov r11, qword [rdx+32]
	adcx r11, qword [rdx+72]
	mov rbx, qword [rel .constants]
	sub rbx, rcx
	mov rcx, qword [rel .constants+8]
	sbb rcx, r8
	mov r8, qword [rel .constants+16]
	shlx rbp, rbx, r8
	mov r12, rdx
	mov rdx, qword [rsi]
	mov r13, qword [r12+8]
	mulx r15, r14, r13
	mov rax, qword [rel .constants+24]
	shrx rbx, rbx, rax
	shlx r13, rcx, r8
	lea rbx, [rbx+r13*1]
	mov r13, -2
	sbb r13, r9
	mov r9, 0xfffffffc00000003
	sbb r9, r10
	shrx r10, r13, rax
	mov qword [rsp], rdi
	shlx rdi, r9, r8
	lea r10, [r10+rdi*1]
	shrx rcx, rcx, rax
	shlx r13, r13, r8
	lea rcx, [rcx+r13*1]
	mov edi, 3
	sbb rdi, r11
	mov r11, qword [r12+32]
	imul r11, rdx
	xor eax, eax
	mulx rax, r13, qword [r12]
	adcx r13, rbp
	adcx r14, rbx
	adox rax, r14
	mov qword [rsp+8], rbx
	mulx rbx, r14, qword [r12+16]
	adcx r14, rcx
	mov qword [rsp+16], rcx
	mulx rdx, rcx, qword [r12+24]
	adcx rcx, r10
	adox r14, r15
	adox rcx, rbx
	mov rbx, qword [rel .constants+24]
	shrx r9, r9, rbx
	shlx rdi, rdi, r8
	lea r9, [r9+rdi*1]
	adcx r11, r9
	adox r11, rdx
	mov rbx, qword [r12+72]
	mov rdi, qword [rsi+8]
	imul rdi, rbx
	mov rdx, qword [rsi+8]
	xor r15d, r15d
	mulx r15, r8, qword [r12+40]
	adcx r8, r13
	mulx rbx, r13, qword [r12+48]
	adcx rax, r13
	adox r15, rax
	mulx r13, rax, qword [r12+56]
	mov qword [rsp+24], r9
	mulx rdx, r9, qword [r12+64]
	adcx rax, r14
	adcx rcx, r9
	adox rbx, rax
	adox rcx, r13
	adcx rdi, r11
	adox rdi, rdx
	imul r8, qword [rel .constants+32]
	clc
	adcx rdi, r8
	mov rdx, r8
	mulx r8, rax, qword [rel .constants+40]
	mulx r11, r9, qword [rel .constants+48]
	mov r13, qword [rel .constants+56]
	setc r13b
	mulx r14, r14, qword [rel .constants+64]
	add rax, r14
	adc r8, 0
	sub r15, rax
	sbb rbx, r8
	sbb rcx, r9
	sbb rdi, r11
	sbb r13, 0
	mov rdx, qword [rsi+16]
	mulx r8, rax, qword [r12]
	mov r9, qword [r12+8]
	mulx r11, r9, r9
	mov r14, qword [rsp]
	mov qword [r14+32], r13
	mov qword [r14+8], rbx
	xor r13d, r13d
	mulx r13, rbx, qword [r12+16]
	adcx rbp, rax
	adcx r9, qword [rsp+8]
	adox r8, r9
	adcx rbx, qword [rsp+16]
	adox rbx, r11
	mov qword [r14+16], rcx
	mov qword [r14], r15
	mulx rcx, rax, qword [r12+24]
	mov r9, qword [r12+32]
	mulx rdx, r9, r9
	adcx rax, r10
	adcx r9, qword [rsp+24]
	adox rax, r13
	adox r9, rcx
	mov rcx, qword [rsi+24]
	imul rcx, qword [r12+72]
	mov rdx, qword [rsi+24]
	mulx r11, r10, qword [r12+40]
	xor r15d, r15d
	mulx r15, r13, qword [r12+48]
	adox rbp, r10
	adox r13, r8
	mulx r10, r8, qword [r12+56]
	adcx r11, r13
	mulx rdx, r13, qword [r12+64]
	adox r8, rbx
	adox r13, rax
	adox r9, rcx
	adcx r15, r8
	adcx r13, r10
	adcx r9, rdx
	imul rbp, qword [rel .constants+32]
	mov qword [r14+24], rdi
	mov rax, rbp
	mul qword [rel .constants+40]
	mov rcx, rax
	mov rax, qword [rel .constants+64]
	mov rbx, rdx
	mul rbp
	add rcx, rdx
	adc rbx, 0
	add r9, rbp
	mov rdx, qword [rel .constants+48]
	mulx rdx, rbp, rbp
	mov rax, qword [rel .constants+56]
	setc al
	sub r11, rcx
	sbb r15, rbx
	sbb r13, rbp
	mov qword [r14+48], r15
	sbb r9, rdx
	sbb rax, 0
	mov qword [r14+64], r9
	mov qword [r14+56], r13
	mov qword [r14+72], rax
	mov qword [r14+40], r11
	add rsp, 32
.frame7 equ $ - p256_scalar_divsteps_de_adx_5de5130f1c11
	pop r15
.frame8 equ $ - p256_scalar_divsteps_de_adx_5de5130f1c11
	pop r14
.frame9 equ $ - p256_scalar_divsteps_de_adx_5de5130f1c11
	pop r13
.frame10 equ $ - p256_scalar_divsteps_de_adx_5de5130f1c11
	pop r12
.frame11 equ $ - p256_scalar_divsteps_de_adx_5de5130f1c11
	pop rbp
.frame12 equ $ - p256_scalar_divsteps_de_adx_5de5130f1c11
	pop rbx
.frame13 equ $ - p256_scalar_divsteps_de_adx_5de5130f1c11
	ret
.size equ $ - p256_scalar_divsteps_de_adx_5de5130f1c11

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xcee72b0bf18c9544
	dq 0xf39beab69c5e7a13
	dq 0x000000000000003c
	dq 0x0000000000000004
	dq 0xccd1c8aaee00bc4f
	dq 0x4319055258e8617b
	dq 0x00000000ffffffff
	dq 0x0000000000000000
	dq 0x0c46353d039cdaaf
section .pdata
	dd p256_scalar_divsteps_de_adx_5de5130f1c11 wrt ..imagebase
	dd p256_scalar_divsteps_de_adx_5de5130f1c11 + .size wrt ..imagebase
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
global p256_scalar_divsteps_de_baseline_2fae2d13c1b0
	align 64, int3
p256_scalar_divsteps_de_baseline_2fae2d13c1b0:
	endbr64
	push rbx
.frame0 equ $ - p256_scalar_divsteps_de_baseline_2fae2d13c1b0
	push rbp
.frame1 equ $ - p256_scalar_divsteps_de_baseline_2fae2d13c1b0
	push r12
.frame2 equ $ - p256_scalar_divsteps_de_baseline_2fae2d13c1b0
	push r13
.frame3 equ $ - p256_scalar_divsteps_de_baseline_2fae2d13c1b0
	push r14
.frame4 equ $ - p256_scalar_divsteps_de_baseline_2fae2d13c1b0
	push r15
.frame5 equ $ - p256_scalar_divsteps_de_baseline_2fae2d13c1b0
	sub rsp, 24
.frame6 equ $ - p256_scalar_divsteps_de_baseline_2fae2d13c1b0
	mov rcx, qword [rdx]
	mov r8, qword [rdx+40]
	add r8, rcx
	mov r9, qword [rdx+48]
	adc r9, qword [rdx+8]
	mov r10, qword [rdx+16]
	adc r10, qword [rdx+56]
	mov r11, qword [rdx+24]
	adc r11, qword [rdx+64]
	mov rax, qword [rdx+72]
	adc rax, qword [rdx+32]
	mov rbx, qword [rel .constants]
	sub rbx, r8
	mov r8, qword [rel .constants+8]
	sbb r8, r9
	mov r9, -2
	sbb r9, r10
	mov r10, qword [rel .constants+16]
	sbb r10, r11
	mov r11, qword [rel .constants+24]
	sbb r11, rax
	mov rbp, r8
	shr rbp, 4
	mov rax, r9
	shl rax, 60
	add rbp, rax
	mov r12, rbx
	shl r12, 60
	mov r13, r10
	shr r13, 4
	shl r11, 60
	add r13, r11
	mov rax, qword [rsi]
	mov r11, rdx
	mov r14, qword [r11+8]
	mul r14
	mov r15, rax
	mov rax, qword [rsi]
	mov r14, rdx
	mul rcx
	add rax, r12
	adc rdx, 0
	shr rbx, 4
	shl r8, 60
	add rbx, r8
	add r15, rbx
	adc r14, 0
	shr r9, 4
	shl r10, 60
	add r9, r10
	add r15, rdx
	adc r14, 0
	mov r8, rax
	mov rax, qword [rsi]
	mul qword [r11+16]
	mov r10, rax
	mov rax, qword [rsi]
	mov rcx, rdx
	mul qword [r11+24]
	add r10, rbp
	adc rcx, 0
	add r14, r10
	adc rcx, 0
	add rax, r9
	adc rdx, 0
	add rcx, rax
	adc rdx, 0
	mov rax, qword [rsi+8]
	mov r10, rdx
	mul qword [r11+40]
	add r8, rax
	adc rdx, 0
	mov rax, qword [rsi+8]
	mov qword [rsp], r12
	mov r12, rdx
	mul qword [r11+48]
	add r15, rax
	adc rdx, 0
	mov rax, qword [r11+64]
	mov qword [rsp+8], r9
	mov r9, rdx
	mul qword [rsi+8]
	add r15, r12
	adc r9, 0
	add rcx, rax
	adc rdx, 0
	mov rax, qword [rsi+8]
	mov r12, rdx
	mul qword [r11+56]
	add r14, rax
	adc rdx, 0
	mov rax, qword [rsi+8]
	imul rax, qword [r11+72]
	add r14, r9
	adc rdx, 0
	mov r9, qword [rsi]
	imul r9, qword [r11+32]
	add rcx, rdx
	adc r12, 0
	add r9, r13
	lea r10, [r10+r9*1]
	add r10, r12
	lea r10, [r10+rax*1]
	imul r8, qword [rel .constants+32]
	mov rax, r8
	mul qword [rel .constants+40]
	mov rax, qword [rel .constants+48]
	mov r9, rdx
	mul r8
	add r9, rax
	adc rdx, 0
	add r10, r8
	mov r12d, 0
	setc r12b
	mov rax, r8
	mov qword [rsp+16], r13
	mov r13, rdx
	mul qword [rel .constants+56]
	sub r15, r9
	sbb r14, r13
	sbb rcx, rax
	sbb r10, rdx
	sbb r12, 0
	mov rax, qword [rsi+16]
	mul qword [r11+24]
	mov r8, rax
	mov rax, qword [r11]
	mov r9, rdx
	mul qword [rsi+16]
	mov qword [rdi+8], r14
	mov qword [rdi], r15
	mov r13, rax
	mov rax, qword [rsi+16]
	mov r14, rdx
	mul qword [r11+8]
	add rbx, rax
	adc rdx, 0
	mov rax, qword [r11+16]
	mov r15, rdx
	mul qword [rsi+16]
	add rbp, rax
	adc rdx, 0
	add r8, qword [rsp+8]
	adc r9, 0
	add r13, qword [rsp]
	adc r14, 0
	mov qword [rdi+16], rcx
	add rbx, r14
	adc r15, 0
	add r15, rbp
	adc rdx, 0
	add r8, rdx
	adc r9, 0
	mov qword [rdi+32], r12
	mov rax, qword [rsi+24]
	mul qword [r11+64]
	add r8, rax
	adc rdx, 0
	mov rax, qword [rsi+24]
	mov rcx, rdx
	mul qword [r11+56]
	add r15, rax
	adc rdx, 0
	mov rax, qword [rsi+24]
	mov rbp, rdx
	mul qword [r11+48]
	add rbx, rax
	adc rdx, 0
	mov r12, qword [rsi+24]
	imul r12, qword [r11+72]
	mov r14, qword [r11+32]
	imul r14, qword [rsi+16]
	lea r12, [r12+r14*1]
	mov rax, qword [r11+40]
	mov r14, rdx
	mul qword [rsi+24]
	add r13, rax
	adc rdx, 0
	add rbx, rdx
	adc r14, 0
	add r15, r14
	adc rbp, 0
	add r12, qword [rsp+16]
	add r8, rbp
	adc rcx, 0
	add r12, r9
	lea r12, [r12+rcx*1]
	imul r13, qword [rel .constants+32]
	mov rax, r13
	mul qword [rel .constants+40]
	mov rax, r13
	mov rcx, rdx
	mul qword [rel .constants+48]
	add rcx, rax
	adc rdx, 0
	add r12, r13
	mov eax, 0
	setc al
	mov rbp, rax
	mov rax, r13
	mov rsi, rdx
	mul qword [rel .constants+56]
	sub rbx, rcx
	sbb r15, rsi
	sbb r8, rax
	sbb r12, rdx
	mov qword [rdi+64], r12
	mov qword [rdi+24], r10
	mov qword [rdi+48], r15
	mov qword [rdi+40], rbx
	sbb rbp, 0
	mov qword [rdi+72], rbp
	mov qword [rdi+56], r8
	add rsp, 24
.frame7 equ $ - p256_scalar_divsteps_de_baseline_2fae2d13c1b0
	pop r15
.frame8 equ $ - p256_scalar_divsteps_de_baseline_2fae2d13c1b0
	pop r14
.frame9 equ $ - p256_scalar_divsteps_de_baseline_2fae2d13c1b0
	pop r13
.frame10 equ $ - p256_scalar_divsteps_de_baseline_2fae2d13c1b0
	pop r12
.frame11 equ $ - p256_scalar_divsteps_de_baseline_2fae2d13c1b0
	pop rbp
.frame12 equ $ - p256_scalar_divsteps_de_baseline_2fae2d13c1b0
	pop rbx
.frame13 equ $ - p256_scalar_divsteps_de_baseline_2fae2d13c1b0
	ret
.size equ $ - p256_scalar_divsteps_de_baseline_2fae2d13c1b0

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xcee72b0bf18c9544
	dq 0xf39beab69c5e7a13
	dq 0xfffffffc00000003
	dq 0x0000000000000003
	dq 0xccd1c8aaee00bc4f
	dq 0x0c46353d039cdaaf
	dq 0x4319055258e8617b
	dq 0x00000000ffffffff
section .pdata
	dd p256_scalar_divsteps_de_baseline_2fae2d13c1b0 wrt ..imagebase
	dd p256_scalar_divsteps_de_baseline_2fae2d13c1b0 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame6, 7, 0
	db .frame6, 0x22
	db .frame5, 0xf0
	db .frame4, 0xe0
	db .frame3, 0xd0
	db .frame2, 0xc0
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global p256_scalar_divsteps_reduce_adx_5adccf15d362
	align 64, int3
p256_scalar_divsteps_reduce_adx_5adccf15d362:
	endbr64
	mov rax, qword [rsi]
	sub rax, qword [rel .constants]
	mov rcx, qword [rsi+8]
	sbb rcx, qword [rel .constants+8]
	mov rdx, qword [rsi+16]
	sbb rdx, -1
	mov r8, qword [rsi+24]
	sbb r8, qword [rel .constants+16]
	mov r9, qword [rsi+32]
	sbb r9, 0
	cmovc rax, qword [rsi]
	mov qword [rdi], rax
	cmovc rcx, qword [rsi+8]
	mov qword [rdi+8], rcx
	cmovc rdx, qword [rsi+16]
	mov qword [rdi+16], rdx
	cmovc r8, qword [rsi+24]
	mov qword [rdi+24], r8
	ret
.size equ $ - p256_scalar_divsteps_reduce_adx_5adccf15d362

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xf3b9cac2fc632551
	dq 0xbce6faada7179e84
	dq 0xffffffff00000000
section .pdata
	dd p256_scalar_divsteps_reduce_adx_5adccf15d362 wrt ..imagebase
	dd p256_scalar_divsteps_reduce_adx_5adccf15d362 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_scalar_divsteps_reduce_baseline_1f010d8096fc
	align 64, int3
p256_scalar_divsteps_reduce_baseline_1f010d8096fc:
	endbr64
	mov rax, qword [rsi]
	sub rax, qword [rel .constants]
	mov rcx, qword [rsi+8]
	sbb rcx, qword [rel .constants+8]
	mov rdx, qword [rsi+16]
	sbb rdx, -1
	mov r8, qword [rsi+24]
	sbb r8, qword [rel .constants+16]
	mov r9, qword [rsi+32]
	sbb r9, 0
	cmovc rax, qword [rsi]
	mov qword [rdi], rax
	cmovc rcx, qword [rsi+8]
	mov qword [rdi+8], rcx
	cmovc rdx, qword [rsi+16]
	mov qword [rdi+16], rdx
	cmovc r8, qword [rsi+24]
	mov qword [rdi+24], r8
	ret
.size equ $ - p256_scalar_divsteps_reduce_baseline_1f010d8096fc

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xf3b9cac2fc632551
	dq 0xbce6faada7179e84
	dq 0xffffffff00000000
section .pdata
	dd p256_scalar_divsteps_reduce_baseline_1f010d8096fc wrt ..imagebase
	dd p256_scalar_divsteps_reduce_baseline_1f010d8096fc + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_scalar_set_zero_glue_baseline_a0ba0b4b40aa
	align 64, int3
p256_scalar_set_zero_glue_baseline_a0ba0b4b40aa:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_set_zero_glue_baseline_a0ba0b4b40aa
	mov rbp, rsp
.frame1 equ $ - p256_scalar_set_zero_glue_baseline_a0ba0b4b40aa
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
	leave
	ret
.size equ $ - p256_scalar_set_zero_glue_baseline_a0ba0b4b40aa
section .pdata
	dd p256_scalar_set_zero_glue_baseline_a0ba0b4b40aa wrt ..imagebase
	dd p256_scalar_set_zero_glue_baseline_a0ba0b4b40aa + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_set_one_glue_baseline_44348ee3a8f2
	align 64, int3
p256_scalar_set_one_glue_baseline_44348ee3a8f2:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_set_one_glue_baseline_44348ee3a8f2
	mov rbp, rsp
.frame1 equ $ - p256_scalar_set_one_glue_baseline_44348ee3a8f2
	sub rsp, 16
	mov qword [rsp], rdi
	mov rax, 0xc46353d039cdaaf
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, 0x4319055258e8617b
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rdx, qword [rsp]
	mov qword [rdx+16], 0
	mov eax, -1
	mov rdx, qword [rsp]
	mov qword [rdx+24], rax
	leave
	ret
.size equ $ - p256_scalar_set_one_glue_baseline_44348ee3a8f2
section .pdata
	dd p256_scalar_set_one_glue_baseline_44348ee3a8f2 wrt ..imagebase
	dd p256_scalar_set_one_glue_baseline_44348ee3a8f2 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_copy_glue_baseline_58bfc1fa1076
	align 64, int3
p256_scalar_copy_glue_baseline_58bfc1fa1076:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_copy_glue_baseline_58bfc1fa1076
	mov rbp, rsp
.frame1 equ $ - p256_scalar_copy_glue_baseline_58bfc1fa1076
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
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
	leave
	ret
.size equ $ - p256_scalar_copy_glue_baseline_58bfc1fa1076
section .pdata
	dd p256_scalar_copy_glue_baseline_58bfc1fa1076 wrt ..imagebase
	dd p256_scalar_copy_glue_baseline_58bfc1fa1076 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_select_glue_baseline_74666f97efc9
	align 64, int3
p256_scalar_select_glue_baseline_74666f97efc9:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_select_glue_baseline_74666f97efc9
	mov rbp, rsp
.frame1 equ $ - p256_scalar_select_glue_baseline_74666f97efc9
	sub rsp, 32
	mov qword [rsp], rdi
	mov eax, esi
	mov qword [rsp+8], rax
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov rdi, qword [rsp]
	mov esi, 0
	mov eax, dword [rsp+8]
	cmp rsi, rax
	setb sil
	movzx esi, sil
	mov rdx, qword [rsp+16]
	mov rcx, qword [rsp+24]
	call p256_scalar_select_baseline_df64f7cda66e
	leave
	ret
.size equ $ - p256_scalar_select_glue_baseline_74666f97efc9
section .pdata
	dd p256_scalar_select_glue_baseline_74666f97efc9 wrt ..imagebase
	dd p256_scalar_select_glue_baseline_74666f97efc9 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_cswap_glue_baseline_bf3d970de990
	align 64, int3
p256_scalar_cswap_glue_baseline_bf3d970de990:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_cswap_glue_baseline_bf3d970de990
	mov rbp, rsp
.frame1 equ $ - p256_scalar_cswap_glue_baseline_bf3d970de990
	sub rsp, 32
	mov eax, edi
	mov qword [rsp], rax
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov edi, 0
	mov eax, dword [rsp]
	cmp rdi, rax
	setb dil
	movzx edi, dil
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	call p256_scalar_cswap_baseline_461702e3203f
	leave
	ret
.size equ $ - p256_scalar_cswap_glue_baseline_bf3d970de990
section .pdata
	dd p256_scalar_cswap_glue_baseline_bf3d970de990 wrt ..imagebase
	dd p256_scalar_cswap_glue_baseline_bf3d970de990 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_is_zero_glue_baseline_c2812ca809a6
	align 64, int3
p256_scalar_is_zero_glue_baseline_c2812ca809a6:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_is_zero_glue_baseline_c2812ca809a6
	mov rbp, rsp
.frame1 equ $ - p256_scalar_is_zero_glue_baseline_c2812ca809a6
	sub rsp, 16
	mov qword [rsp], rdi
	lea rdi, [rsp+8]
	mov rsi, qword [rsp]
	call p256_scalar_is_zero_baseline_b90649db0986
	mov rax, qword [rsp+8]
	leave
	ret
.size equ $ - p256_scalar_is_zero_glue_baseline_c2812ca809a6
section .pdata
	dd p256_scalar_is_zero_glue_baseline_c2812ca809a6 wrt ..imagebase
	dd p256_scalar_is_zero_glue_baseline_c2812ca809a6 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_equal_glue_baseline_fd1d08df20f0
	align 64, int3
p256_scalar_equal_glue_baseline_fd1d08df20f0:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_equal_glue_baseline_fd1d08df20f0
	mov rbp, rsp
.frame1 equ $ - p256_scalar_equal_glue_baseline_fd1d08df20f0
	sub rsp, 32
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp+8]
	call p256_scalar_equal_baseline_0d763b4e0439
	mov rax, qword [rsp+16]
	leave
	ret
.size equ $ - p256_scalar_equal_glue_baseline_fd1d08df20f0
section .pdata
	dd p256_scalar_equal_glue_baseline_fd1d08df20f0 wrt ..imagebase
	dd p256_scalar_equal_glue_baseline_fd1d08df20f0 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_is_odd_glue_baseline_e429add5e95b
	align 64, int3
p256_scalar_is_odd_glue_baseline_e429add5e95b:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_is_odd_glue_baseline_e429add5e95b
	mov rbp, rsp
.frame1 equ $ - p256_scalar_is_odd_glue_baseline_e429add5e95b
	sub rsp, 48
	mov qword [rsp], rdi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp]
	call p256_scalar_to_bytes_baseline_ae8843990e2f
	movzx eax, byte [rsp+16]
	and rax, 1
	lea rsp, [rbp-56]
	xor edx, edx
	mov qword [rsp+48], rdx
	mov qword [rsp+40], rdx
	mov qword [rsp+32], rdx
	mov qword [rsp+24], rdx
	mov qword [rsp+16], rdx
	mov qword [rsp+8], rdx
	mov qword [rsp], rdx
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
.size equ $ - p256_scalar_is_odd_glue_baseline_e429add5e95b
section .pdata
	dd p256_scalar_is_odd_glue_baseline_e429add5e95b wrt ..imagebase
	dd p256_scalar_is_odd_glue_baseline_e429add5e95b + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_square_times_glue_baseline_45e84711e04d
	align 64, int3
p256_scalar_square_times_glue_baseline_45e84711e04d:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_square_times_glue_baseline_45e84711e04d
	mov rbp, rsp
.frame1 equ $ - p256_scalar_square_times_glue_baseline_45e84711e04d
	sub rsp, 32
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+16]
	cmp rax, 0
	je p256_scalar_square_times_glue_baseline_45e84711e04d + .head1
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call p256_scalar_square_baseline_fbc58a20dd34
	mov rax, qword [rsp+16]
	add rax, -1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, 0
	je p256_scalar_square_times_glue_baseline_45e84711e04d + .head3
.head4 equ $ - p256_scalar_square_times_glue_baseline_45e84711e04d
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	call p256_scalar_square_baseline_fbc58a20dd34
	mov rax, qword [rsp+24]
	add rax, -1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne p256_scalar_square_times_glue_baseline_45e84711e04d + .head4
.head3 equ $ - p256_scalar_square_times_glue_baseline_45e84711e04d
	jmp p256_scalar_square_times_glue_baseline_45e84711e04d + .head2
.head1 equ $ - p256_scalar_square_times_glue_baseline_45e84711e04d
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
.head2 equ $ - p256_scalar_square_times_glue_baseline_45e84711e04d
	leave
	ret
.size equ $ - p256_scalar_square_times_glue_baseline_45e84711e04d
section .pdata
	dd p256_scalar_square_times_glue_baseline_45e84711e04d wrt ..imagebase
	dd p256_scalar_square_times_glue_baseline_45e84711e04d + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_invert_words_glue_baseline_ae71b3a6f88e
	align 64, int3
p256_scalar_invert_words_glue_baseline_ae71b3a6f88e:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_invert_words_glue_baseline_ae71b3a6f88e
	mov rbp, rsp
.frame1 equ $ - p256_scalar_invert_words_glue_baseline_ae71b3a6f88e
	sub rsp, 0x2a0
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	mov qword [rsp+32], 0
	mov rax, -0x8000000000000000
	mov qword [rsp+48], rax
	mov rax, 0x79dce5617e3192a8
	mov qword [rsp+56], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+64], rax
	mov qword [rsp+72], 1
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	mov qword [rsp+96], 1
	lea rdi, [rsp+112]
	lea rsi, [rsp+48]
	call p256_scalar_divsteps_baseline_5ba7c767abe5
	mov rax, -0xc46353d039cdaaf
	mov qword [rsp+352], rax
	mov rax, -0x4319055258e8617c
	mov qword [rsp+360], rax
	mov qword [rsp+368], -1
	mov rax, -0x100000000
	mov qword [rsp+376], rax
	mov rax, -0x8000000000000000
	mov qword [rsp+384], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+392], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+8]
	mov qword [rsp+400], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+16]
	mov qword [rsp+408], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+24]
	mov qword [rsp+416], rax
	mov rax, -0x8000000000000000
	mov qword [rsp+424], rax
	lea rdi, [rsp+176]
	lea rsi, [rsp+112]
	call p256_scalar_divsteps_baseline_5ba7c767abe5
	mov qword [rsp+512], 0
	mov qword [rsp+520], 0
	mov qword [rsp+528], 0
	mov qword [rsp+536], 0
	mov qword [rsp+544], 0
	mov rax, 0x13ff7d0dd02fbc86
	mov qword [rsp+552], rax
	mov rax, -0x5f76d73d2ce07369
	mov qword [rsp+560], rax
	mov rax, 0x6bec59619076ab51
	mov qword [rsp+568], rax
	mov rax, -0x457c4ae49b7b5c2f
	mov qword [rsp+576], rax
	mov qword [rsp+584], 0
	lea rdi, [rsp+240]
	lea rsi, [rsp+176]
	call p256_scalar_divsteps_baseline_5ba7c767abe5
	mov qword [rsp+32], 80
	mov qword [rsp+16], 1
	mov rax, qword [rsp+16]
	cmp rax, 10
	jae p256_scalar_invert_words_glue_baseline_ae71b3a6f88e + .head1
.head2 equ $ - p256_scalar_invert_words_glue_baseline_ae71b3a6f88e
	mov rax, qword [rsp+264]
	mov rdx, 0x1000000000000000
	add rax, rdx
	mov qword [rsp+304], rax
	mov rax, qword [rsp+272]
	mov rdx, 0x1000000000000000
	add rax, rdx
	mov qword [rsp+312], rax
	mov rax, qword [rsp+280]
	mov rdx, 0x1000000000000000
	add rax, rdx
	mov qword [rsp+320], rax
	mov rax, qword [rsp+288]
	mov rdx, 0x1000000000000000
	add rax, rdx
	mov qword [rsp+328], rax
	mov rdi, qword [rsp+32]
	lea rdi, [rsp+rdi*1+352]
	lea rsi, [rsp+304]
	mov rdx, qword [rsp+24]
	lea rdx, [rsp+rdx*1+352]
	call p256_scalar_divsteps_fg_baseline_250832be7bf6
	mov rax, qword [rsp+240]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+32]
	mov rax, qword [rsp+rax*1+352]
	shr rax, 1
	mov qword [rsp+56], rax
	mov rax, qword [rsp+32]
	mov rax, qword [rsp+rax*1+392]
	mov qword [rsp+64], rax
	lea rdi, [rsp+112]
	lea rsi, [rsp+48]
	call p256_scalar_divsteps_baseline_5ba7c767abe5
	mov rdi, qword [rsp+32]
	lea rdi, [rsp+rdi*1+512]
	lea rsi, [rsp+304]
	mov rdx, qword [rsp+24]
	lea rdx, [rsp+rdx*1+512]
	call p256_scalar_divsteps_de_baseline_2fae2d13c1b0
	lea rdi, [rsp+176]
	lea rsi, [rsp+112]
	call p256_scalar_divsteps_baseline_5ba7c767abe5
	lea rdi, [rsp+240]
	lea rsi, [rsp+176]
	call p256_scalar_divsteps_baseline_5ba7c767abe5
	mov rax, qword [rsp+32]
	mov qword [rsp+24], rax
	mov eax, 80
	sub rax, qword [rsp+24]
	mov qword [rsp+32], rax
	mov rax, qword [rsp+16]
	add rax, 1
	mov qword [rsp+16], rax
	mov rax, qword [rsp+16]
	cmp rax, 10
	jb p256_scalar_invert_words_glue_baseline_ae71b3a6f88e + .head2
.head1 equ $ - p256_scalar_invert_words_glue_baseline_ae71b3a6f88e
	mov eax, 0
	mov rdx, qword [rsp+248]
	and rdx, 1
	sub rax, rdx
	mov qword [rsp+336], rax
	mov rax, qword [rsp+264]
	xor rax, qword [rsp+336]
	sub rax, qword [rsp+336]
	mov rdx, 0x1000000000000000
	add rax, rdx
	mov qword [rsp+304], rax
	mov rax, qword [rsp+272]
	xor rax, qword [rsp+336]
	sub rax, qword [rsp+336]
	mov rdx, 0x1000000000000000
	add rax, rdx
	mov qword [rsp+312], rax
	mov rax, qword [rsp+280]
	xor rax, qword [rsp+336]
	sub rax, qword [rsp+336]
	mov rdx, 0x1000000000000000
	add rax, rdx
	mov qword [rsp+320], rax
	mov rax, qword [rsp+288]
	xor rax, qword [rsp+336]
	sub rax, qword [rsp+336]
	mov rdx, 0x1000000000000000
	add rax, rdx
	mov qword [rsp+328], rax
	mov rdi, qword [rsp+32]
	lea rdi, [rsp+rdi*1+512]
	lea rsi, [rsp+304]
	mov rdx, qword [rsp+24]
	lea rdx, [rsp+rdx*1+512]
	call p256_scalar_divsteps_de_baseline_2fae2d13c1b0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	lea rsi, [rsp+rsi*1+512]
	call p256_scalar_divsteps_reduce_baseline_1f010d8096fc
	leave
	ret
.size equ $ - p256_scalar_invert_words_glue_baseline_ae71b3a6f88e
section .pdata
	dd p256_scalar_invert_words_glue_baseline_ae71b3a6f88e wrt ..imagebase
	dd p256_scalar_invert_words_glue_baseline_ae71b3a6f88e + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_invert_glue_baseline_1d1b5597b7f8
	align 64, int3
p256_scalar_invert_glue_baseline_1d1b5597b7f8:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_invert_glue_baseline_1d1b5597b7f8
	mov rbp, rsp
.frame1 equ $ - p256_scalar_invert_glue_baseline_1d1b5597b7f8
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call p256_scalar_invert_words_glue_baseline_ae71b3a6f88e
	leave
	ret
.size equ $ - p256_scalar_invert_glue_baseline_1d1b5597b7f8
section .pdata
	dd p256_scalar_invert_glue_baseline_1d1b5597b7f8 wrt ..imagebase
	dd p256_scalar_invert_glue_baseline_1d1b5597b7f8 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_inv_glue_baseline_80cd81c24f85
	align 64, int3
p256_scalar_inv_glue_baseline_80cd81c24f85:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_inv_glue_baseline_80cd81c24f85
	mov rbp, rsp
.frame1 equ $ - p256_scalar_inv_glue_baseline_80cd81c24f85
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call p256_scalar_invert_glue_baseline_1d1b5597b7f8
	lea rsp, [rbp-816]
	xor edx, edx
	mov qword [rsp+808], rdx
	mov qword [rsp+800], rdx
	mov qword [rsp+792], rdx
	mov qword [rsp+784], rdx
	mov qword [rsp+776], rdx
	mov qword [rsp+768], rdx
	mov ecx, 0x300
.head0 equ $ - p256_scalar_inv_glue_baseline_80cd81c24f85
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
	jne p256_scalar_inv_glue_baseline_80cd81c24f85 + .head0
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
.size equ $ - p256_scalar_inv_glue_baseline_80cd81c24f85
section .pdata
	dd p256_scalar_inv_glue_baseline_80cd81c24f85 wrt ..imagebase
	dd p256_scalar_inv_glue_baseline_80cd81c24f85 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_inverse_power_glue_baseline_112ef595b995
	align 64, int3
p256_scalar_inverse_power_glue_baseline_112ef595b995:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_inverse_power_glue_baseline_112ef595b995
	mov rbp, rsp
.frame1 equ $ - p256_scalar_inverse_power_glue_baseline_112ef595b995
	sub rsp, 0x190
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+16], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+8]
	mov qword [rsp+24], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+16]
	mov qword [rsp+32], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+24]
	mov qword [rsp+40], rax
	lea rdi, [rsp+48]
	lea rsi, [rsp+16]
	mov edx, 1
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+112]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+144]
	lea rsi, [rsp+112]
	mov edx, 1
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	lea rdi, [rsp+176]
	lea rsi, [rsp+144]
	mov edx, 1
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	lea rdi, [rsp+208]
	lea rsi, [rsp+176]
	lea rdx, [rsp+80]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+240]
	lea rsi, [rsp+208]
	lea rdx, [rsp+48]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+272]
	lea rsi, [rsp+240]
	lea rdx, [rsp+48]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+48]
	lea rsi, [rsp+272]
	lea rdx, [rsp+48]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+144]
	lea rsi, [rsp+48]
	lea rdx, [rsp+144]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+304]
	lea rsi, [rsp+208]
	lea rdx, [rsp+176]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+176]
	lea rsi, [rsp+304]
	lea rdx, [rsp+176]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+336]
	lea rsi, [rsp+176]
	mov edx, 2
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	lea rdi, [rsp+336]
	lea rsi, [rsp+336]
	lea rdx, [rsp+80]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+368]
	lea rsi, [rsp+336]
	mov edx, 8
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	lea rdi, [rsp+368]
	lea rsi, [rsp+368]
	lea rdx, [rsp+336]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+336]
	lea rsi, [rsp+368]
	mov edx, 16
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	lea rdi, [rsp+336]
	lea rsi, [rsp+336]
	lea rdx, [rsp+368]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+368]
	lea rsi, [rsp+336]
	mov edx, 64
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	lea rdi, [rsp+368]
	lea rsi, [rsp+368]
	lea rdx, [rsp+336]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+368]
	lea rsi, [rsp+368]
	mov edx, 32
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	lea rdi, [rsp+368]
	lea rsi, [rsp+368]
	lea rdx, [rsp+336]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+336]
	lea rsi, [rsp+368]
	mov edx, 5
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	lea rdi, [rsp+336]
	lea rsi, [rsp+336]
	lea rdx, [rsp+208]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+336]
	lea rsi, [rsp+336]
	mov edx, 6
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	lea rdi, [rsp+336]
	lea rsi, [rsp+336]
	lea rdx, [rsp+144]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+336]
	lea rsi, [rsp+336]
	mov edx, 7
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	lea rdi, [rsp+336]
	lea rsi, [rsp+336]
	lea rdx, [rsp+272]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+336]
	lea rsi, [rsp+336]
	mov edx, 5
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	lea rdi, [rsp+336]
	lea rsi, [rsp+336]
	lea rdx, [rsp+48]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+48]
	lea rsi, [rsp+336]
	mov edx, 4
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+112]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 6
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+272]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 7
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+144]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 8
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+208]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 6
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+144]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 3
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+112]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 10
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+144]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 6
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+144]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 3
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+80]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 6
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+144]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 8
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+304]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 5
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 7
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+176]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 5
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+80]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 8
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+240]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 5
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+112]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 7
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+144]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 1
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call p256_scalar_mul_baseline_0cc282aafec6
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+56]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rax, qword [rsp+64]
	mov rdx, qword [rsp]
	mov qword [rdx+16], rax
	mov rax, qword [rsp+72]
	mov rdx, qword [rsp]
	mov qword [rdx+24], rax
	leave
	ret
.size equ $ - p256_scalar_inverse_power_glue_baseline_112ef595b995
section .pdata
	dd p256_scalar_inverse_power_glue_baseline_112ef595b995 wrt ..imagebase
	dd p256_scalar_inverse_power_glue_baseline_112ef595b995 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_inv_by_power_glue_baseline_387ccba7efa3
	align 64, int3
p256_scalar_inv_by_power_glue_baseline_387ccba7efa3:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_inv_by_power_glue_baseline_387ccba7efa3
	mov rbp, rsp
.frame1 equ $ - p256_scalar_inv_by_power_glue_baseline_387ccba7efa3
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call p256_scalar_inverse_power_glue_baseline_112ef595b995
	lea rsp, [rbp-576]
	xor edx, edx
	mov ecx, 0x240
.head0 equ $ - p256_scalar_inv_by_power_glue_baseline_387ccba7efa3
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
	jne p256_scalar_inv_by_power_glue_baseline_387ccba7efa3 + .head0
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
.size equ $ - p256_scalar_inv_by_power_glue_baseline_387ccba7efa3
section .pdata
	dd p256_scalar_inv_by_power_glue_baseline_387ccba7efa3 wrt ..imagebase
	dd p256_scalar_inv_by_power_glue_baseline_387ccba7efa3 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_way_up_glue_baseline_651bf2c5264c
	align 64, int3
p256_scalar_way_up_glue_baseline_651bf2c5264c:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_way_up_glue_baseline_651bf2c5264c
	mov rbp, rsp
.frame1 equ $ - p256_scalar_way_up_glue_baseline_651bf2c5264c
	sub rsp, 144
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov qword [rsp+112], 0
	mov qword [rsp+120], 0
	mov qword [rsp+128], 0
	mov qword [rsp+136], 0
	mov rax, 0xc46353d039cdaaf
	mov qword [rsp+48], rax
	mov rax, 0x4319055258e8617b
	mov qword [rsp+56], rax
	mov qword [rsp+64], 0
	mov eax, -1
	mov qword [rsp+72], rax
	mov rax, 0xc46353d039cdaaf
	mov rdx, qword [rsp+8]
	mov qword [rdx], rax
	mov rax, 0x4319055258e8617b
	mov rdx, qword [rsp+8]
	mov qword [rdx+8], rax
	mov rdx, qword [rsp+8]
	mov qword [rdx+16], 0
	mov eax, -1
	mov rdx, qword [rsp+8]
	mov qword [rdx+24], rax
	mov qword [rsp+32], 0
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jae p256_scalar_way_up_glue_baseline_651bf2c5264c + .head1
.head2 equ $ - p256_scalar_way_up_glue_baseline_651bf2c5264c
	lea rdi, [rsp+40]
	mov rsi, qword [rsp+32]
	shl rsi, 5
	add rsi, qword [rsp+16]
	call p256_scalar_is_zero_baseline_b90649db0986
	mov rdi, qword [rsp+32]
	shl rdi, 5
	add rdi, qword [rsp]
	mov rsi, qword [rsp+40]
	mov rdx, qword [rsp+8]
	lea rcx, [rsp+112]
	call p256_scalar_select_baseline_df64f7cda66e
	lea rdi, [rsp+80]
	mov rsi, qword [rsp+40]
	mov rdx, qword [rsp+32]
	shl rdx, 5
	add rdx, qword [rsp+16]
	lea rcx, [rsp+48]
	call p256_scalar_select_baseline_df64f7cda66e
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	lea rdx, [rsp+80]
	call p256_scalar_mul_baseline_0cc282aafec6
	mov rax, qword [rsp+32]
	add rax, 1
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jb p256_scalar_way_up_glue_baseline_651bf2c5264c + .head2
.head1 equ $ - p256_scalar_way_up_glue_baseline_651bf2c5264c
	leave
	ret
.size equ $ - p256_scalar_way_up_glue_baseline_651bf2c5264c
section .pdata
	dd p256_scalar_way_up_glue_baseline_651bf2c5264c wrt ..imagebase
	dd p256_scalar_way_up_glue_baseline_651bf2c5264c + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_way_down_glue_baseline_6bbe6e220b54
	align 64, int3
p256_scalar_way_down_glue_baseline_6bbe6e220b54:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_way_down_glue_baseline_6bbe6e220b54
	mov rbp, rsp
.frame1 equ $ - p256_scalar_way_down_glue_baseline_6bbe6e220b54
	sub rsp, 160
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], 0
	mov rax, 0xc46353d039cdaaf
	mov qword [rsp+64], rax
	mov rax, 0x4319055258e8617b
	mov qword [rsp+72], rax
	mov qword [rsp+80], 0
	mov eax, -1
	mov qword [rsp+88], rax
	lea rdi, [rsp+128]
	mov rsi, qword [rsp+16]
	call p256_scalar_invert_glue_baseline_1d1b5597b7f8
	mov rax, qword [rsp+32]
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	cmp rax, 0
	je p256_scalar_way_down_glue_baseline_6bbe6e220b54 + .head1
.head2 equ $ - p256_scalar_way_down_glue_baseline_6bbe6e220b54
	mov rax, qword [rsp+40]
	add rax, -1
	mov qword [rsp+40], rax
	lea rdi, [rsp+48]
	mov rsi, qword [rsp+40]
	shl rsi, 5
	add rsi, qword [rsp+24]
	call p256_scalar_is_zero_baseline_b90649db0986
	lea rdi, [rsp+96]
	mov rsi, qword [rsp+48]
	mov rdx, qword [rsp+40]
	shl rdx, 5
	add rdx, qword [rsp+24]
	lea rcx, [rsp+64]
	call p256_scalar_select_baseline_df64f7cda66e
	mov rdi, qword [rsp+40]
	shl rdi, 5
	add rdi, qword [rsp]
	lea rsi, [rsp+128]
	mov rdx, qword [rsp+40]
	shl rdx, 5
	add rdx, qword [rsp+8]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+128]
	lea rsi, [rsp+128]
	lea rdx, [rsp+96]
	call p256_scalar_mul_baseline_0cc282aafec6
	mov rax, qword [rsp+40]
	cmp rax, 0
	jne p256_scalar_way_down_glue_baseline_6bbe6e220b54 + .head2
.head1 equ $ - p256_scalar_way_down_glue_baseline_6bbe6e220b54
	leave
	ret
.size equ $ - p256_scalar_way_down_glue_baseline_6bbe6e220b54
section .pdata
	dd p256_scalar_way_down_glue_baseline_6bbe6e220b54 wrt ..imagebase
	dd p256_scalar_way_down_glue_baseline_6bbe6e220b54 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_batch_inv_glue_baseline_aabee199b986
	align 64, int3
p256_scalar_batch_inv_glue_baseline_aabee199b986:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_batch_inv_glue_baseline_aabee199b986
	mov rbp, rsp
.frame1 equ $ - p256_scalar_batch_inv_glue_baseline_aabee199b986
	sub rsp, 0x850
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov qword [rsp+32], 0
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae p256_scalar_batch_inv_glue_baseline_aabee199b986 + .head1
.head2 equ $ - p256_scalar_batch_inv_glue_baseline_aabee199b986
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	mov qword [rsp+32], rax
	mov rax, qword [rsp]
	cmp rax, qword [rsp+8]
	sete al
	movzx eax, al
	cmp rax, 0
	je p256_scalar_batch_inv_glue_baseline_aabee199b986 + .head3
	mov eax, 64
	cmp rax, qword [rsp+32]
	jae p256_scalar_batch_inv_glue_baseline_aabee199b986 + .head5
	mov qword [rsp+32], 64
.head5 equ $ - p256_scalar_batch_inv_glue_baseline_aabee199b986
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	shl rdx, 5
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+32]
	call p256_scalar_way_up_glue_baseline_651bf2c5264c
	mov rdi, qword [rsp+24]
	shl rdi, 5
	add rdi, qword [rsp]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	mov r8, qword [rsp+32]
	mov rcx, qword [rsp+24]
	shl rcx, 5
	add rcx, qword [rsp+8]
	call p256_scalar_way_down_glue_baseline_6bbe6e220b54
	jmp p256_scalar_batch_inv_glue_baseline_aabee199b986 + .head4
.head3 equ $ - p256_scalar_batch_inv_glue_baseline_aabee199b986
	mov rdi, qword [rsp+24]
	shl rdi, 5
	add rdi, qword [rsp]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	shl rdx, 5
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+32]
	call p256_scalar_way_up_glue_baseline_651bf2c5264c
	mov rdi, qword [rsp+24]
	shl rdi, 5
	add rdi, qword [rsp]
	mov rsi, qword [rsp+24]
	shl rsi, 5
	add rsi, qword [rsp]
	lea rdx, [rsp+48]
	mov r8, qword [rsp+32]
	mov rcx, qword [rsp+24]
	shl rcx, 5
	add rcx, qword [rsp+8]
	call p256_scalar_way_down_glue_baseline_6bbe6e220b54
.head4 equ $ - p256_scalar_batch_inv_glue_baseline_aabee199b986
	mov rax, qword [rsp+24]
	add rax, qword [rsp+32]
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jb p256_scalar_batch_inv_glue_baseline_aabee199b986 + .head2
.head1 equ $ - p256_scalar_batch_inv_glue_baseline_aabee199b986
	lea rsp, [rbp-3104]
	xor edx, edx
	mov qword [rsp+3096], rdx
	mov qword [rsp+3088], rdx
	mov qword [rsp+3080], rdx
	mov qword [rsp+3072], rdx
	mov ecx, 0xc00
.head0 equ $ - p256_scalar_batch_inv_glue_baseline_aabee199b986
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
	jne p256_scalar_batch_inv_glue_baseline_aabee199b986 + .head0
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
.size equ $ - p256_scalar_batch_inv_glue_baseline_aabee199b986
section .pdata
	dd p256_scalar_batch_inv_glue_baseline_aabee199b986 wrt ..imagebase
	dd p256_scalar_batch_inv_glue_baseline_aabee199b986 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_root_chain_glue_baseline_e8f992838ee1
	align 64, int3
p256_scalar_root_chain_glue_baseline_e8f992838ee1:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_root_chain_glue_baseline_e8f992838ee1
	mov rbp, rsp
.frame1 equ $ - p256_scalar_root_chain_glue_baseline_e8f992838ee1
	sub rsp, 0x150
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+16], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+8]
	mov qword [rsp+24], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+16]
	mov qword [rsp+32], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+24]
	mov qword [rsp+40], rax
	lea rdi, [rsp+48]
	lea rsi, [rsp+16]
	mov edx, 1
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov edx, 1
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	lea rdi, [rsp+112]
	lea rsi, [rsp+80]
	lea rdx, [rsp+16]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+144]
	lea rsi, [rsp+112]
	lea rdx, [rsp+48]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+176]
	lea rsi, [rsp+80]
	mov edx, 1
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	lea rdi, [rsp+176]
	lea rsi, [rsp+176]
	mov edx, 1
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	lea rdi, [rsp+208]
	lea rsi, [rsp+176]
	lea rdx, [rsp+112]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+48]
	lea rsi, [rsp+208]
	lea rdx, [rsp+48]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	lea rdx, [rsp+80]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+176]
	lea rsi, [rsp+48]
	lea rdx, [rsp+176]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+240]
	lea rsi, [rsp+176]
	mov edx, 1
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	lea rdi, [rsp+272]
	lea rsi, [rsp+240]
	lea rdx, [rsp+208]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	mov edx, 1
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	lea rdx, [rsp+272]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+304]
	lea rsi, [rsp+240]
	mov edx, 8
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	lea rdi, [rsp+304]
	lea rsi, [rsp+304]
	lea rdx, [rsp+240]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+240]
	lea rsi, [rsp+304]
	mov edx, 16
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	lea rdx, [rsp+304]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+304]
	lea rsi, [rsp+240]
	mov edx, 64
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	lea rdi, [rsp+304]
	lea rsi, [rsp+304]
	lea rdx, [rsp+240]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+304]
	lea rsi, [rsp+304]
	mov edx, 32
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	lea rdi, [rsp+304]
	lea rsi, [rsp+304]
	lea rdx, [rsp+240]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+240]
	lea rsi, [rsp+304]
	mov edx, 5
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	lea rdx, [rsp+48]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	mov edx, 6
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	lea rdx, [rsp+176]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	mov edx, 7
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	lea rdx, [rsp+80]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	mov edx, 3
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	lea rdx, [rsp+144]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	mov edx, 6
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	lea rdx, [rsp+208]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	mov edx, 6
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	lea rdx, [rsp+80]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+80]
	lea rsi, [rsp+240]
	mov edx, 7
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+176]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 8
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 6
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+176]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 3
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+112]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 10
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+176]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 6
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+176]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 4
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+144]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 5
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+144]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 7
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+208]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 1
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+16]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 9
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+48]
	lea rsi, [rsp+80]
	mov edx, 3
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+144]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 10
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+272]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 3
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+16]
	lea rsi, [rsp+48]
	mov edx, 7
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+208]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 1
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	mov rax, qword [rsp+16]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+24]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rax, qword [rsp+32]
	mov rdx, qword [rsp]
	mov qword [rdx+16], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp]
	mov qword [rdx+24], rax
	leave
	ret
.size equ $ - p256_scalar_root_chain_glue_baseline_e8f992838ee1
section .pdata
	dd p256_scalar_root_chain_glue_baseline_e8f992838ee1 wrt ..imagebase
	dd p256_scalar_root_chain_glue_baseline_e8f992838ee1 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_root_power_glue_baseline_caf240c44492
	align 64, int3
p256_scalar_root_power_glue_baseline_caf240c44492:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_root_power_glue_baseline_caf240c44492
	mov rbp, rsp
.frame1 equ $ - p256_scalar_root_power_glue_baseline_caf240c44492
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call p256_scalar_root_chain_glue_baseline_e8f992838ee1
	leave
	ret
.size equ $ - p256_scalar_root_power_glue_baseline_caf240c44492
section .pdata
	dd p256_scalar_root_power_glue_baseline_caf240c44492 wrt ..imagebase
	dd p256_scalar_root_power_glue_baseline_caf240c44492 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_times_unless_glue_baseline_76990c48324f
	align 64, int3
p256_scalar_times_unless_glue_baseline_76990c48324f:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_times_unless_glue_baseline_76990c48324f
	mov rbp, rsp
.frame1 equ $ - p256_scalar_times_unless_glue_baseline_76990c48324f
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	lea rdi, [rsp+32]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp+8]
	call p256_scalar_mul_baseline_0cc282aafec6
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+32]
	mov rcx, qword [rsp]
	call p256_scalar_select_baseline_df64f7cda66e
	leave
	ret
.size equ $ - p256_scalar_times_unless_glue_baseline_76990c48324f
section .pdata
	dd p256_scalar_times_unless_glue_baseline_76990c48324f wrt ..imagebase
	dd p256_scalar_times_unless_glue_baseline_76990c48324f + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_tonelli_shanks_glue_baseline_361c24814e99
	align 64, int3
p256_scalar_tonelli_shanks_glue_baseline_361c24814e99:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_tonelli_shanks_glue_baseline_361c24814e99
	mov rbp, rsp
.frame1 equ $ - p256_scalar_tonelli_shanks_glue_baseline_361c24814e99
	sub rsp, 240
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	mov rax, 0xc46353d039cdaaf
	mov qword [rsp+48], rax
	mov rax, 0x4319055258e8617b
	mov qword [rsp+56], rax
	mov qword [rsp+64], 0
	mov eax, -1
	mov qword [rsp+72], rax
	mov rax, 0x1015708f7e368fe1
	mov qword [rsp+144], rax
	mov rax, 0x31c6c5456ecc4511
	mov qword [rsp+152], rax
	mov rax, 0x5281fe8998a19ea1
	mov qword [rsp+160], rax
	mov rax, 0x279089e10c63fe8
	mov qword [rsp+168], rax
	lea rdi, [rsp+80]
	mov rsi, qword [rsp+8]
	call p256_scalar_root_power_glue_baseline_caf240c44492
	mov rdi, qword [rsp]
	lea rsi, [rsp+80]
	mov rdx, qword [rsp+8]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+112]
	mov rsi, qword [rsp]
	lea rdx, [rsp+80]
	call p256_scalar_mul_baseline_0cc282aafec6
	mov qword [rsp+16], 4
	mov eax, 1
	cmp rax, qword [rsp+16]
	jae p256_scalar_tonelli_shanks_glue_baseline_361c24814e99 + .head1
.head2 equ $ - p256_scalar_tonelli_shanks_glue_baseline_361c24814e99
	mov eax, 3
	cmp rax, qword [rsp+16]
	jae p256_scalar_tonelli_shanks_glue_baseline_361c24814e99 + .head3
	mov rax, qword [rsp+16]
	add rax, -3
	mov qword [rsp+24], rax
	mov rax, 0x3ebab2f3e3586b4d
	mov qword [rsp+208], rax
	mov rax, 0x7475f8a6cf78b96b
	mov qword [rsp+216], rax
	mov rax, -0x6f03fb419a90f83f
	mov qword [rsp+224], rax
	mov rax, -0x181e1043bc52ed52
	mov qword [rsp+232], rax
	jmp p256_scalar_tonelli_shanks_glue_baseline_361c24814e99 + .head4
.head3 equ $ - p256_scalar_tonelli_shanks_glue_baseline_361c24814e99
	mov qword [rsp+24], 0
	mov rax, qword [rsp+144]
	mov qword [rsp+208], rax
	mov rax, qword [rsp+152]
	mov qword [rsp+216], rax
	mov rax, qword [rsp+160]
	mov qword [rsp+224], rax
	mov rax, qword [rsp+168]
	mov qword [rsp+232], rax
.head4 equ $ - p256_scalar_tonelli_shanks_glue_baseline_361c24814e99
	lea rdi, [rsp+176]
	lea rsi, [rsp+112]
	mov rdx, qword [rsp+24]
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	mov rax, qword [rsp+24]
	add rax, 1
	cmp rax, qword [rsp+16]
	jae p256_scalar_tonelli_shanks_glue_baseline_361c24814e99 + .head5
.head6 equ $ - p256_scalar_tonelli_shanks_glue_baseline_361c24814e99
	lea rdi, [rsp+80]
	lea rsi, [rsp+176]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	add rdx, -2
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	lea rdi, [rsp+32]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call p256_scalar_equal_baseline_0d763b4e0439
	mov rdi, qword [rsp]
	lea rsi, [rsp+144]
	mov rdx, qword [rsp+32]
	call p256_scalar_times_unless_glue_baseline_76990c48324f
	lea rdi, [rsp+144]
	lea rsi, [rsp+144]
	call p256_scalar_square_baseline_fbc58a20dd34
	lea rdi, [rsp+112]
	lea rsi, [rsp+144]
	mov rdx, qword [rsp+32]
	call p256_scalar_times_unless_glue_baseline_76990c48324f
	lea rdi, [rsp+208]
	lea rsi, [rsp+208]
	call p256_scalar_square_baseline_fbc58a20dd34
	lea rdi, [rsp+176]
	lea rsi, [rsp+208]
	mov rdx, qword [rsp+32]
	call p256_scalar_times_unless_glue_baseline_76990c48324f
	mov rax, qword [rsp+16]
	add rax, -1
	mov qword [rsp+16], rax
	mov rax, qword [rsp+24]
	add rax, 1
	cmp rax, qword [rsp+16]
	jb p256_scalar_tonelli_shanks_glue_baseline_361c24814e99 + .head6
.head5 equ $ - p256_scalar_tonelli_shanks_glue_baseline_361c24814e99
	mov eax, 1
	cmp rax, qword [rsp+16]
	jb p256_scalar_tonelli_shanks_glue_baseline_361c24814e99 + .head2
.head1 equ $ - p256_scalar_tonelli_shanks_glue_baseline_361c24814e99
	leave
	ret
.size equ $ - p256_scalar_tonelli_shanks_glue_baseline_361c24814e99
section .pdata
	dd p256_scalar_tonelli_shanks_glue_baseline_361c24814e99 wrt ..imagebase
	dd p256_scalar_tonelli_shanks_glue_baseline_361c24814e99 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_sqrt_glue_baseline_ddbce18a9e3e
	align 64, int3
p256_scalar_sqrt_glue_baseline_ddbce18a9e3e:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_sqrt_glue_baseline_ddbce18a9e3e
	mov rbp, rsp
.frame1 equ $ - p256_scalar_sqrt_glue_baseline_ddbce18a9e3e
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+8]
	call p256_scalar_tonelli_shanks_glue_baseline_361c24814e99
	lea rdi, [rsp+64]
	lea rsi, [rsp+32]
	call p256_scalar_square_baseline_fbc58a20dd34
	lea rdi, [rsp+16]
	lea rsi, [rsp+64]
	mov rdx, qword [rsp+8]
	call p256_scalar_equal_baseline_0d763b4e0439
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+64]
	lea rcx, [rsp+32]
	call p256_scalar_select_baseline_df64f7cda66e
	mov rax, qword [rsp+16]
	lea rsp, [rbp-880]
	xor edx, edx
	mov qword [rsp+872], rdx
	mov qword [rsp+864], rdx
	mov qword [rsp+856], rdx
	mov qword [rsp+848], rdx
	mov qword [rsp+840], rdx
	mov qword [rsp+832], rdx
	mov ecx, 0x340
.head0 equ $ - p256_scalar_sqrt_glue_baseline_ddbce18a9e3e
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
	jne p256_scalar_sqrt_glue_baseline_ddbce18a9e3e + .head0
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
.size equ $ - p256_scalar_sqrt_glue_baseline_ddbce18a9e3e
section .pdata
	dd p256_scalar_sqrt_glue_baseline_ddbce18a9e3e wrt ..imagebase
	dd p256_scalar_sqrt_glue_baseline_ddbce18a9e3e + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_is_canonical_glue_baseline_f185d9586d43
	align 64, int3
p256_scalar_is_canonical_glue_baseline_f185d9586d43:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_is_canonical_glue_baseline_f185d9586d43
	mov rbp, rsp
.frame1 equ $ - p256_scalar_is_canonical_glue_baseline_f185d9586d43
	sub rsp, 16
	mov qword [rsp], rdi
	lea rdi, [rsp+8]
	mov rsi, qword [rsp]
	call p256_scalar_is_canonical_baseline_e769944f4778
	mov rax, qword [rsp+8]
	leave
	ret
.size equ $ - p256_scalar_is_canonical_glue_baseline_f185d9586d43
section .pdata
	dd p256_scalar_is_canonical_glue_baseline_f185d9586d43 wrt ..imagebase
	dd p256_scalar_is_canonical_glue_baseline_f185d9586d43 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_from_canonical_bytes_glue_baseline_98e92a844eef
	align 64, int3
p256_scalar_from_canonical_bytes_glue_baseline_98e92a844eef:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_from_canonical_bytes_glue_baseline_98e92a844eef
	mov rbp, rsp
.frame1 equ $ - p256_scalar_from_canonical_bytes_glue_baseline_98e92a844eef
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp+8]
	call p256_scalar_is_canonical_baseline_e769944f4778
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call p256_scalar_from_bytes_baseline_219292213f15
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+32]
	mov rcx, qword [rsp]
	call p256_scalar_select_baseline_df64f7cda66e
	mov rax, qword [rsp+16]
	lea rsp, [rbp-120]
	xor edx, edx
	mov qword [rsp+112], rdx
	mov qword [rsp+104], rdx
	mov qword [rsp+96], rdx
	mov qword [rsp+88], rdx
	mov qword [rsp+80], rdx
	mov qword [rsp+72], rdx
	mov qword [rsp+64], rdx
	mov qword [rsp+56], rdx
	mov qword [rsp+48], rdx
	mov qword [rsp+40], rdx
	mov qword [rsp+32], rdx
	mov qword [rsp+24], rdx
	mov qword [rsp+16], rdx
	mov qword [rsp+8], rdx
	mov qword [rsp], rdx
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
.size equ $ - p256_scalar_from_canonical_bytes_glue_baseline_98e92a844eef
section .pdata
	dd p256_scalar_from_canonical_bytes_glue_baseline_98e92a844eef wrt ..imagebase
	dd p256_scalar_from_canonical_bytes_glue_baseline_98e92a844eef + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_reduce_block_glue_baseline_a2029194a30d
	align 64, int3
p256_scalar_reduce_block_glue_baseline_a2029194a30d:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_reduce_block_glue_baseline_a2029194a30d
	mov rbp, rsp
.frame1 equ $ - p256_scalar_reduce_block_glue_baseline_a2029194a30d
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	mov rax, qword [rsp+24]
	add rax, 7
	cmp rax, qword [rsp+16]
	jae p256_scalar_reduce_block_glue_baseline_a2029194a30d + .head1
.head2 equ $ - p256_scalar_reduce_block_glue_baseline_a2029194a30d
	mov rax, qword [rsp+24]
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov rdx, qword [rsp+24]
	mov qword [rsp+rdx*1+32], rax
	mov rax, qword [rsp+24]
	add rax, 8
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	add rax, 7
	cmp rax, qword [rsp+16]
	jb p256_scalar_reduce_block_glue_baseline_a2029194a30d + .head2
.head1 equ $ - p256_scalar_reduce_block_glue_baseline_a2029194a30d
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae p256_scalar_reduce_block_glue_baseline_a2029194a30d + .head3
.head4 equ $ - p256_scalar_reduce_block_glue_baseline_a2029194a30d
	mov rax, qword [rsp+24]
	add rax, qword [rsp+8]
	movzx eax, byte [rax]
	mov rdx, qword [rsp+24]
	mov byte [rsp+rdx*1+32], al
	mov rax, qword [rsp+24]
	add rax, 1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jb p256_scalar_reduce_block_glue_baseline_a2029194a30d + .head4
.head3 equ $ - p256_scalar_reduce_block_glue_baseline_a2029194a30d
	mov rdi, qword [rsp]
	lea rsi, [rsp+32]
	call p256_scalar_reduce_wide_baseline_92af7baef65b
	leave
	ret
.size equ $ - p256_scalar_reduce_block_glue_baseline_a2029194a30d
section .pdata
	dd p256_scalar_reduce_block_glue_baseline_a2029194a30d wrt ..imagebase
	dd p256_scalar_reduce_block_glue_baseline_a2029194a30d + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_reduce_bytes_glue_baseline_51635acef8d9
	align 64, int3
p256_scalar_reduce_bytes_glue_baseline_51635acef8d9:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_reduce_bytes_glue_baseline_51635acef8d9
	mov rbp, rsp
.frame1 equ $ - p256_scalar_reduce_bytes_glue_baseline_51635acef8d9
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jae p256_scalar_reduce_bytes_glue_baseline_51635acef8d9 + .head1
.head2 equ $ - p256_scalar_reduce_bytes_glue_baseline_51635acef8d9
	mov rax, qword [rsp+24]
	add rax, 64
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jb p256_scalar_reduce_bytes_glue_baseline_51635acef8d9 + .head2
.head1 equ $ - p256_scalar_reduce_bytes_glue_baseline_51635acef8d9
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call p256_scalar_reduce_block_glue_baseline_a2029194a30d
	mov rax, qword [rsp+24]
	cmp rax, 0
	je p256_scalar_reduce_bytes_glue_baseline_51635acef8d9 + .head3
.head4 equ $ - p256_scalar_reduce_bytes_glue_baseline_51635acef8d9
	mov rax, qword [rsp+24]
	add rax, -64
	mov qword [rsp+24], rax
	mov rax, -0x53714136f49a59dc
	mov qword [rsp+64], rax
	mov rax, 0x111f28ae0c0555c9
	mov qword [rsp+72], rax
	mov rax, 0x2543b9246ba5e93f
	mov qword [rsp+80], rax
	mov rax, 0x503a54e76407be65
	mov qword [rsp+88], rax
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+64]
	mov rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	mov edx, 64
	call p256_scalar_reduce_block_glue_baseline_a2029194a30d
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call p256_scalar_add_baseline_d974d244a817
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne p256_scalar_reduce_bytes_glue_baseline_51635acef8d9 + .head4
.head3 equ $ - p256_scalar_reduce_bytes_glue_baseline_51635acef8d9
	mov rax, qword [rsp+32]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp]
	mov qword [rdx+16], rax
	mov rax, qword [rsp+56]
	mov rdx, qword [rsp]
	mov qword [rdx+24], rax
	lea rsp, [rbp-272]
	xor edx, edx
	mov qword [rsp+264], rdx
	mov qword [rsp+256], rdx
	mov ecx, 0x100
.head0 equ $ - p256_scalar_reduce_bytes_glue_baseline_51635acef8d9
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
	jne p256_scalar_reduce_bytes_glue_baseline_51635acef8d9 + .head0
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
.size equ $ - p256_scalar_reduce_bytes_glue_baseline_51635acef8d9
section .pdata
	dd p256_scalar_reduce_bytes_glue_baseline_51635acef8d9 wrt ..imagebase
	dd p256_scalar_reduce_bytes_glue_baseline_51635acef8d9 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_is_canonical_be_glue_baseline_7eda1e2e13a0
	align 64, int3
p256_scalar_is_canonical_be_glue_baseline_7eda1e2e13a0:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_is_canonical_be_glue_baseline_7eda1e2e13a0
	mov rbp, rsp
.frame1 equ $ - p256_scalar_is_canonical_be_glue_baseline_7eda1e2e13a0
	sub rsp, 16
	mov qword [rsp], rdi
	lea rdi, [rsp+8]
	mov rsi, qword [rsp]
	call p256_scalar_is_canonical_be_baseline_190a9f051db4
	mov rax, qword [rsp+8]
	leave
	ret
.size equ $ - p256_scalar_is_canonical_be_glue_baseline_7eda1e2e13a0
section .pdata
	dd p256_scalar_is_canonical_be_glue_baseline_7eda1e2e13a0 wrt ..imagebase
	dd p256_scalar_is_canonical_be_glue_baseline_7eda1e2e13a0 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_from_canonical_bytes_be_glue_baseline_9e827b4a9fe8
	align 64, int3
p256_scalar_from_canonical_bytes_be_glue_baseline_9e827b4a9fe8:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_from_canonical_bytes_be_glue_baseline_9e827b4a9fe8
	mov rbp, rsp
.frame1 equ $ - p256_scalar_from_canonical_bytes_be_glue_baseline_9e827b4a9fe8
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp+8]
	call p256_scalar_is_canonical_be_baseline_190a9f051db4
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call p256_scalar_from_bytes_be_baseline_37000f2c796a
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+32]
	mov rcx, qword [rsp]
	call p256_scalar_select_baseline_df64f7cda66e
	mov rax, qword [rsp+16]
	lea rsp, [rbp-112]
	xor edx, edx
	mov qword [rsp+104], rdx
	mov qword [rsp+96], rdx
	mov qword [rsp+88], rdx
	mov qword [rsp+80], rdx
	mov qword [rsp+72], rdx
	mov qword [rsp+64], rdx
	mov qword [rsp+56], rdx
	mov qword [rsp+48], rdx
	mov qword [rsp+40], rdx
	mov qword [rsp+32], rdx
	mov qword [rsp+24], rdx
	mov qword [rsp+16], rdx
	mov qword [rsp+8], rdx
	mov qword [rsp], rdx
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
.size equ $ - p256_scalar_from_canonical_bytes_be_glue_baseline_9e827b4a9fe8
section .pdata
	dd p256_scalar_from_canonical_bytes_be_glue_baseline_9e827b4a9fe8 wrt ..imagebase
	dd p256_scalar_from_canonical_bytes_be_glue_baseline_9e827b4a9fe8 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_reduce_block_be_glue_baseline_46117d4fb709
	align 64, int3
p256_scalar_reduce_block_be_glue_baseline_46117d4fb709:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_reduce_block_be_glue_baseline_46117d4fb709
	mov rbp, rsp
.frame1 equ $ - p256_scalar_reduce_block_be_glue_baseline_46117d4fb709
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	mov rax, qword [rsp+24]
	add rax, 7
	cmp rax, qword [rsp+16]
	jae p256_scalar_reduce_block_be_glue_baseline_46117d4fb709 + .head1
.head2 equ $ - p256_scalar_reduce_block_be_glue_baseline_46117d4fb709
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	add rax, qword [rsp+8]
	mov rax, qword [rax-8]
	bswap rax
	mov rdx, qword [rsp+24]
	mov qword [rsp+rdx*1+32], rax
	mov rax, qword [rsp+24]
	add rax, 8
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	add rax, 7
	cmp rax, qword [rsp+16]
	jb p256_scalar_reduce_block_be_glue_baseline_46117d4fb709 + .head2
.head1 equ $ - p256_scalar_reduce_block_be_glue_baseline_46117d4fb709
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae p256_scalar_reduce_block_be_glue_baseline_46117d4fb709 + .head3
.head4 equ $ - p256_scalar_reduce_block_be_glue_baseline_46117d4fb709
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	add rax, qword [rsp+8]
	movzx eax, byte [rax-1]
	mov rdx, qword [rsp+24]
	mov byte [rsp+rdx*1+32], al
	mov rax, qword [rsp+24]
	add rax, 1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jb p256_scalar_reduce_block_be_glue_baseline_46117d4fb709 + .head4
.head3 equ $ - p256_scalar_reduce_block_be_glue_baseline_46117d4fb709
	mov rdi, qword [rsp]
	lea rsi, [rsp+32]
	call p256_scalar_reduce_wide_baseline_92af7baef65b
	leave
	ret
.size equ $ - p256_scalar_reduce_block_be_glue_baseline_46117d4fb709
section .pdata
	dd p256_scalar_reduce_block_be_glue_baseline_46117d4fb709 wrt ..imagebase
	dd p256_scalar_reduce_block_be_glue_baseline_46117d4fb709 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_reduce_bytes_be_glue_baseline_b0ee9e63a042
	align 64, int3
p256_scalar_reduce_bytes_be_glue_baseline_b0ee9e63a042:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_reduce_bytes_be_glue_baseline_b0ee9e63a042
	mov rbp, rsp
.frame1 equ $ - p256_scalar_reduce_bytes_be_glue_baseline_b0ee9e63a042
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jae p256_scalar_reduce_bytes_be_glue_baseline_b0ee9e63a042 + .head1
.head2 equ $ - p256_scalar_reduce_bytes_be_glue_baseline_b0ee9e63a042
	mov rax, qword [rsp+24]
	add rax, 64
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jb p256_scalar_reduce_bytes_be_glue_baseline_b0ee9e63a042 + .head2
.head1 equ $ - p256_scalar_reduce_bytes_be_glue_baseline_b0ee9e63a042
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+16]
	sub rsi, qword [rsp+24]
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	sub rsi, rax
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call p256_scalar_reduce_block_be_glue_baseline_46117d4fb709
	mov rax, qword [rsp+24]
	cmp rax, 0
	je p256_scalar_reduce_bytes_be_glue_baseline_b0ee9e63a042 + .head3
.head4 equ $ - p256_scalar_reduce_bytes_be_glue_baseline_b0ee9e63a042
	mov rax, qword [rsp+24]
	add rax, -64
	mov qword [rsp+24], rax
	mov rax, -0x53714136f49a59dc
	mov qword [rsp+64], rax
	mov rax, 0x111f28ae0c0555c9
	mov qword [rsp+72], rax
	mov rax, 0x2543b9246ba5e93f
	mov qword [rsp+80], rax
	mov rax, 0x503a54e76407be65
	mov qword [rsp+88], rax
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call p256_scalar_mul_baseline_0cc282aafec6
	lea rdi, [rsp+64]
	mov rsi, qword [rsp+16]
	sub rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	lea rsi, [rsi-64]
	mov edx, 64
	call p256_scalar_reduce_block_be_glue_baseline_46117d4fb709
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call p256_scalar_add_baseline_d974d244a817
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne p256_scalar_reduce_bytes_be_glue_baseline_b0ee9e63a042 + .head4
.head3 equ $ - p256_scalar_reduce_bytes_be_glue_baseline_b0ee9e63a042
	mov rax, qword [rsp+32]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp]
	mov qword [rdx+16], rax
	mov rax, qword [rsp+56]
	mov rdx, qword [rsp]
	mov qword [rdx+24], rax
	lea rsp, [rbp-272]
	xor edx, edx
	mov qword [rsp+264], rdx
	mov qword [rsp+256], rdx
	mov ecx, 0x100
.head0 equ $ - p256_scalar_reduce_bytes_be_glue_baseline_b0ee9e63a042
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
	jne p256_scalar_reduce_bytes_be_glue_baseline_b0ee9e63a042 + .head0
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
.size equ $ - p256_scalar_reduce_bytes_be_glue_baseline_b0ee9e63a042
section .pdata
	dd p256_scalar_reduce_bytes_be_glue_baseline_b0ee9e63a042 wrt ..imagebase
	dd p256_scalar_reduce_bytes_be_glue_baseline_b0ee9e63a042 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_relax_glue_baseline_5a57049a2005
	align 64, int3
p256_scalar_relax_glue_baseline_5a57049a2005:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_relax_glue_baseline_5a57049a2005
	mov rbp, rsp
.frame1 equ $ - p256_scalar_relax_glue_baseline_5a57049a2005
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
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
	leave
	ret
.size equ $ - p256_scalar_relax_glue_baseline_5a57049a2005
section .pdata
	dd p256_scalar_relax_glue_baseline_5a57049a2005 wrt ..imagebase
	dd p256_scalar_relax_glue_baseline_5a57049a2005 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_carry_glue_baseline_d11018ff2b7d
	align 64, int3
p256_scalar_carry_glue_baseline_d11018ff2b7d:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_carry_glue_baseline_d11018ff2b7d
	mov rbp, rsp
.frame1 equ $ - p256_scalar_carry_glue_baseline_d11018ff2b7d
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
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
	leave
	ret
.size equ $ - p256_scalar_carry_glue_baseline_d11018ff2b7d
section .pdata
	dd p256_scalar_carry_glue_baseline_d11018ff2b7d wrt ..imagebase
	dd p256_scalar_carry_glue_baseline_d11018ff2b7d + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_cswap_glue_baseline_17f3405cb4ae
	align 64, int3
p256_scalar_cswap_glue_baseline_17f3405cb4ae:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_cswap_glue_baseline_17f3405cb4ae
	mov rbp, rsp
.frame1 equ $ - p256_scalar_cswap_glue_baseline_17f3405cb4ae
	sub rsp, 32
	mov eax, edi
	mov qword [rsp], rax
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov edi, 0
	mov eax, dword [rsp]
	cmp rdi, rax
	setb dil
	movzx edi, dil
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	call p256_scalar_cswap_baseline_3021af0f6b60
	leave
	ret
.size equ $ - p256_scalar_cswap_glue_baseline_17f3405cb4ae
section .pdata
	dd p256_scalar_cswap_glue_baseline_17f3405cb4ae wrt ..imagebase
	dd p256_scalar_cswap_glue_baseline_17f3405cb4ae + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_is_zero_glue_baseline_61c5312ffe2d
	align 64, int3
p256_scalar_is_zero_glue_baseline_61c5312ffe2d:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_is_zero_glue_baseline_61c5312ffe2d
	mov rbp, rsp
.frame1 equ $ - p256_scalar_is_zero_glue_baseline_61c5312ffe2d
	sub rsp, 16
	mov qword [rsp], rdi
	lea rdi, [rsp+8]
	mov rsi, qword [rsp]
	call p256_scalar_is_zero_baseline_9e40607aa308
	mov rax, qword [rsp+8]
	leave
	ret
.size equ $ - p256_scalar_is_zero_glue_baseline_61c5312ffe2d
section .pdata
	dd p256_scalar_is_zero_glue_baseline_61c5312ffe2d wrt ..imagebase
	dd p256_scalar_is_zero_glue_baseline_61c5312ffe2d + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_equal_glue_baseline_02f951218e84
	align 64, int3
p256_scalar_equal_glue_baseline_02f951218e84:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_equal_glue_baseline_02f951218e84
	mov rbp, rsp
.frame1 equ $ - p256_scalar_equal_glue_baseline_02f951218e84
	sub rsp, 32
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp+8]
	call p256_scalar_equal_baseline_55cd9727cd8a
	mov rax, qword [rsp+16]
	leave
	ret
.size equ $ - p256_scalar_equal_glue_baseline_02f951218e84
section .pdata
	dd p256_scalar_equal_glue_baseline_02f951218e84 wrt ..imagebase
	dd p256_scalar_equal_glue_baseline_02f951218e84 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_square_times_glue_baseline_856e0611bae8
	align 64, int3
p256_scalar_square_times_glue_baseline_856e0611bae8:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_square_times_glue_baseline_856e0611bae8
	mov rbp, rsp
.frame1 equ $ - p256_scalar_square_times_glue_baseline_856e0611bae8
	sub rsp, 32
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+16]
	cmp rax, 0
	je p256_scalar_square_times_glue_baseline_856e0611bae8 + .head1
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call p256_scalar_square_baseline_01ab5c87d0d0
	mov rax, qword [rsp+16]
	add rax, -1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, 0
	je p256_scalar_square_times_glue_baseline_856e0611bae8 + .head3
.head4 equ $ - p256_scalar_square_times_glue_baseline_856e0611bae8
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	call p256_scalar_square_baseline_01ab5c87d0d0
	mov rax, qword [rsp+24]
	add rax, -1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne p256_scalar_square_times_glue_baseline_856e0611bae8 + .head4
.head3 equ $ - p256_scalar_square_times_glue_baseline_856e0611bae8
	jmp p256_scalar_square_times_glue_baseline_856e0611bae8 + .head2
.head1 equ $ - p256_scalar_square_times_glue_baseline_856e0611bae8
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
.head2 equ $ - p256_scalar_square_times_glue_baseline_856e0611bae8
	leave
	ret
.size equ $ - p256_scalar_square_times_glue_baseline_856e0611bae8
section .pdata
	dd p256_scalar_square_times_glue_baseline_856e0611bae8 wrt ..imagebase
	dd p256_scalar_square_times_glue_baseline_856e0611bae8 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_inverse_power_glue_baseline_f30950eb3ded
	align 64, int3
p256_scalar_inverse_power_glue_baseline_f30950eb3ded:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_inverse_power_glue_baseline_f30950eb3ded
	mov rbp, rsp
.frame1 equ $ - p256_scalar_inverse_power_glue_baseline_f30950eb3ded
	sub rsp, 0x190
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+16], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+8]
	mov qword [rsp+24], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+16]
	mov qword [rsp+32], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+24]
	mov qword [rsp+40], rax
	lea rdi, [rsp+48]
	lea rsi, [rsp+16]
	mov edx, 1
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+112]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+144]
	lea rsi, [rsp+112]
	mov edx, 1
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	lea rdi, [rsp+176]
	lea rsi, [rsp+144]
	mov edx, 1
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	lea rdi, [rsp+208]
	lea rsi, [rsp+176]
	lea rdx, [rsp+80]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+240]
	lea rsi, [rsp+208]
	lea rdx, [rsp+48]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+272]
	lea rsi, [rsp+240]
	lea rdx, [rsp+48]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+48]
	lea rsi, [rsp+272]
	lea rdx, [rsp+48]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+144]
	lea rsi, [rsp+48]
	lea rdx, [rsp+144]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+304]
	lea rsi, [rsp+208]
	lea rdx, [rsp+176]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+176]
	lea rsi, [rsp+304]
	lea rdx, [rsp+176]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+336]
	lea rsi, [rsp+176]
	mov edx, 2
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	lea rdi, [rsp+336]
	lea rsi, [rsp+336]
	lea rdx, [rsp+80]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+368]
	lea rsi, [rsp+336]
	mov edx, 8
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	lea rdi, [rsp+368]
	lea rsi, [rsp+368]
	lea rdx, [rsp+336]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+336]
	lea rsi, [rsp+368]
	mov edx, 16
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	lea rdi, [rsp+336]
	lea rsi, [rsp+336]
	lea rdx, [rsp+368]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+368]
	lea rsi, [rsp+336]
	mov edx, 64
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	lea rdi, [rsp+368]
	lea rsi, [rsp+368]
	lea rdx, [rsp+336]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+368]
	lea rsi, [rsp+368]
	mov edx, 32
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	lea rdi, [rsp+368]
	lea rsi, [rsp+368]
	lea rdx, [rsp+336]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+336]
	lea rsi, [rsp+368]
	mov edx, 5
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	lea rdi, [rsp+336]
	lea rsi, [rsp+336]
	lea rdx, [rsp+208]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+336]
	lea rsi, [rsp+336]
	mov edx, 6
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	lea rdi, [rsp+336]
	lea rsi, [rsp+336]
	lea rdx, [rsp+144]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+336]
	lea rsi, [rsp+336]
	mov edx, 7
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	lea rdi, [rsp+336]
	lea rsi, [rsp+336]
	lea rdx, [rsp+272]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+336]
	lea rsi, [rsp+336]
	mov edx, 5
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	lea rdi, [rsp+336]
	lea rsi, [rsp+336]
	lea rdx, [rsp+48]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+48]
	lea rsi, [rsp+336]
	mov edx, 4
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+112]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 6
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+272]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 7
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+144]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 8
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+208]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 6
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+144]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 3
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+112]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 10
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+144]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 6
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+144]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 3
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+80]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 6
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+144]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 8
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+304]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 5
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 7
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+176]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 5
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+80]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 8
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+240]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 5
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+112]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 7
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+144]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 1
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call p256_scalar_mul_baseline_9364633c226f
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+56]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rax, qword [rsp+64]
	mov rdx, qword [rsp]
	mov qword [rdx+16], rax
	mov rax, qword [rsp+72]
	mov rdx, qword [rsp]
	mov qword [rdx+24], rax
	leave
	ret
.size equ $ - p256_scalar_inverse_power_glue_baseline_f30950eb3ded
section .pdata
	dd p256_scalar_inverse_power_glue_baseline_f30950eb3ded wrt ..imagebase
	dd p256_scalar_inverse_power_glue_baseline_f30950eb3ded + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_inv_by_power_glue_baseline_de431636e404
	align 64, int3
p256_scalar_inv_by_power_glue_baseline_de431636e404:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_inv_by_power_glue_baseline_de431636e404
	mov rbp, rsp
.frame1 equ $ - p256_scalar_inv_by_power_glue_baseline_de431636e404
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call p256_scalar_inverse_power_glue_baseline_f30950eb3ded
	lea rsp, [rbp-536]
	xor edx, edx
	mov qword [rsp+528], rdx
	mov qword [rsp+520], rdx
	mov qword [rsp+512], rdx
	mov ecx, 0x200
.head0 equ $ - p256_scalar_inv_by_power_glue_baseline_de431636e404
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
	jne p256_scalar_inv_by_power_glue_baseline_de431636e404 + .head0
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
.size equ $ - p256_scalar_inv_by_power_glue_baseline_de431636e404
section .pdata
	dd p256_scalar_inv_by_power_glue_baseline_de431636e404 wrt ..imagebase
	dd p256_scalar_inv_by_power_glue_baseline_de431636e404 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_way_up_glue_baseline_60a723af9454
	align 64, int3
p256_scalar_way_up_glue_baseline_60a723af9454:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_way_up_glue_baseline_60a723af9454
	mov rbp, rsp
.frame1 equ $ - p256_scalar_way_up_glue_baseline_60a723af9454
	sub rsp, 144
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov qword [rsp+112], 0
	mov qword [rsp+120], 0
	mov qword [rsp+128], 0
	mov qword [rsp+136], 0
	mov rax, 0xc46353d039cdaaf
	mov qword [rsp+48], rax
	mov rax, 0x4319055258e8617b
	mov qword [rsp+56], rax
	mov qword [rsp+64], 0
	mov eax, -1
	mov qword [rsp+72], rax
	mov rax, 0xc46353d039cdaaf
	mov rdx, qword [rsp+8]
	mov qword [rdx], rax
	mov rax, 0x4319055258e8617b
	mov rdx, qword [rsp+8]
	mov qword [rdx+8], rax
	mov rdx, qword [rsp+8]
	mov qword [rdx+16], 0
	mov eax, -1
	mov rdx, qword [rsp+8]
	mov qword [rdx+24], rax
	mov qword [rsp+32], 0
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jae p256_scalar_way_up_glue_baseline_60a723af9454 + .head1
.head2 equ $ - p256_scalar_way_up_glue_baseline_60a723af9454
	lea rdi, [rsp+40]
	mov rsi, qword [rsp+32]
	shl rsi, 5
	add rsi, qword [rsp+16]
	call p256_scalar_is_zero_baseline_9e40607aa308
	mov rdi, qword [rsp+32]
	shl rdi, 5
	add rdi, qword [rsp]
	mov rsi, qword [rsp+40]
	mov rdx, qword [rsp+8]
	lea rcx, [rsp+112]
	call p256_scalar_select_baseline_df64f7cda66e
	lea rdi, [rsp+80]
	mov rsi, qword [rsp+40]
	mov rdx, qword [rsp+32]
	shl rdx, 5
	add rdx, qword [rsp+16]
	lea rcx, [rsp+48]
	call p256_scalar_select_baseline_df64f7cda66e
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	lea rdx, [rsp+80]
	call p256_scalar_mul_baseline_9364633c226f
	mov rax, qword [rsp+32]
	add rax, 1
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jb p256_scalar_way_up_glue_baseline_60a723af9454 + .head2
.head1 equ $ - p256_scalar_way_up_glue_baseline_60a723af9454
	leave
	ret
.size equ $ - p256_scalar_way_up_glue_baseline_60a723af9454
section .pdata
	dd p256_scalar_way_up_glue_baseline_60a723af9454 wrt ..imagebase
	dd p256_scalar_way_up_glue_baseline_60a723af9454 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_way_down_glue_baseline_353a7c0740a8
	align 64, int3
p256_scalar_way_down_glue_baseline_353a7c0740a8:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_way_down_glue_baseline_353a7c0740a8
	mov rbp, rsp
.frame1 equ $ - p256_scalar_way_down_glue_baseline_353a7c0740a8
	sub rsp, 160
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], 0
	mov rax, 0xc46353d039cdaaf
	mov qword [rsp+64], rax
	mov rax, 0x4319055258e8617b
	mov qword [rsp+72], rax
	mov qword [rsp+80], 0
	mov eax, -1
	mov qword [rsp+88], rax
	lea rdi, [rsp+128]
	mov rsi, qword [rsp+16]
	call p256_scalar_invert_glue_baseline_1d1b5597b7f8
	mov rax, qword [rsp+32]
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	cmp rax, 0
	je p256_scalar_way_down_glue_baseline_353a7c0740a8 + .head1
.head2 equ $ - p256_scalar_way_down_glue_baseline_353a7c0740a8
	mov rax, qword [rsp+40]
	add rax, -1
	mov qword [rsp+40], rax
	lea rdi, [rsp+48]
	mov rsi, qword [rsp+40]
	shl rsi, 5
	add rsi, qword [rsp+24]
	call p256_scalar_is_zero_baseline_9e40607aa308
	lea rdi, [rsp+96]
	mov rsi, qword [rsp+48]
	mov rdx, qword [rsp+40]
	shl rdx, 5
	add rdx, qword [rsp+24]
	lea rcx, [rsp+64]
	call p256_scalar_select_baseline_df64f7cda66e
	mov rdi, qword [rsp+40]
	shl rdi, 5
	add rdi, qword [rsp]
	lea rsi, [rsp+128]
	mov rdx, qword [rsp+40]
	shl rdx, 5
	add rdx, qword [rsp+8]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+128]
	lea rsi, [rsp+128]
	lea rdx, [rsp+96]
	call p256_scalar_mul_baseline_9364633c226f
	mov rax, qword [rsp+40]
	cmp rax, 0
	jne p256_scalar_way_down_glue_baseline_353a7c0740a8 + .head2
.head1 equ $ - p256_scalar_way_down_glue_baseline_353a7c0740a8
	leave
	ret
.size equ $ - p256_scalar_way_down_glue_baseline_353a7c0740a8
section .pdata
	dd p256_scalar_way_down_glue_baseline_353a7c0740a8 wrt ..imagebase
	dd p256_scalar_way_down_glue_baseline_353a7c0740a8 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_batch_inv_glue_baseline_7e62aacab102
	align 64, int3
p256_scalar_batch_inv_glue_baseline_7e62aacab102:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_batch_inv_glue_baseline_7e62aacab102
	mov rbp, rsp
.frame1 equ $ - p256_scalar_batch_inv_glue_baseline_7e62aacab102
	sub rsp, 0x850
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov qword [rsp+32], 0
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae p256_scalar_batch_inv_glue_baseline_7e62aacab102 + .head1
.head2 equ $ - p256_scalar_batch_inv_glue_baseline_7e62aacab102
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	mov qword [rsp+32], rax
	mov rax, qword [rsp]
	cmp rax, qword [rsp+8]
	sete al
	movzx eax, al
	cmp rax, 0
	je p256_scalar_batch_inv_glue_baseline_7e62aacab102 + .head3
	mov eax, 64
	cmp rax, qword [rsp+32]
	jae p256_scalar_batch_inv_glue_baseline_7e62aacab102 + .head5
	mov qword [rsp+32], 64
.head5 equ $ - p256_scalar_batch_inv_glue_baseline_7e62aacab102
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	shl rdx, 5
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+32]
	call p256_scalar_way_up_glue_baseline_60a723af9454
	mov rdi, qword [rsp+24]
	shl rdi, 5
	add rdi, qword [rsp]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	mov r8, qword [rsp+32]
	mov rcx, qword [rsp+24]
	shl rcx, 5
	add rcx, qword [rsp+8]
	call p256_scalar_way_down_glue_baseline_353a7c0740a8
	jmp p256_scalar_batch_inv_glue_baseline_7e62aacab102 + .head4
.head3 equ $ - p256_scalar_batch_inv_glue_baseline_7e62aacab102
	mov rdi, qword [rsp+24]
	shl rdi, 5
	add rdi, qword [rsp]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	shl rdx, 5
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+32]
	call p256_scalar_way_up_glue_baseline_60a723af9454
	mov rdi, qword [rsp+24]
	shl rdi, 5
	add rdi, qword [rsp]
	mov rsi, qword [rsp+24]
	shl rsi, 5
	add rsi, qword [rsp]
	lea rdx, [rsp+48]
	mov r8, qword [rsp+32]
	mov rcx, qword [rsp+24]
	shl rcx, 5
	add rcx, qword [rsp+8]
	call p256_scalar_way_down_glue_baseline_353a7c0740a8
.head4 equ $ - p256_scalar_batch_inv_glue_baseline_7e62aacab102
	mov rax, qword [rsp+24]
	add rax, qword [rsp+32]
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jb p256_scalar_batch_inv_glue_baseline_7e62aacab102 + .head2
.head1 equ $ - p256_scalar_batch_inv_glue_baseline_7e62aacab102
	lea rsp, [rbp-3104]
	xor edx, edx
	mov qword [rsp+3096], rdx
	mov qword [rsp+3088], rdx
	mov qword [rsp+3080], rdx
	mov qword [rsp+3072], rdx
	mov ecx, 0xc00
.head0 equ $ - p256_scalar_batch_inv_glue_baseline_7e62aacab102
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
	jne p256_scalar_batch_inv_glue_baseline_7e62aacab102 + .head0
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
.size equ $ - p256_scalar_batch_inv_glue_baseline_7e62aacab102
section .pdata
	dd p256_scalar_batch_inv_glue_baseline_7e62aacab102 wrt ..imagebase
	dd p256_scalar_batch_inv_glue_baseline_7e62aacab102 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_root_chain_glue_baseline_a49156fc4d2a
	align 64, int3
p256_scalar_root_chain_glue_baseline_a49156fc4d2a:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_root_chain_glue_baseline_a49156fc4d2a
	mov rbp, rsp
.frame1 equ $ - p256_scalar_root_chain_glue_baseline_a49156fc4d2a
	sub rsp, 0x150
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+16], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+8]
	mov qword [rsp+24], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+16]
	mov qword [rsp+32], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+24]
	mov qword [rsp+40], rax
	lea rdi, [rsp+48]
	lea rsi, [rsp+16]
	mov edx, 1
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov edx, 1
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	lea rdi, [rsp+112]
	lea rsi, [rsp+80]
	lea rdx, [rsp+16]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+144]
	lea rsi, [rsp+112]
	lea rdx, [rsp+48]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+176]
	lea rsi, [rsp+80]
	mov edx, 1
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	lea rdi, [rsp+176]
	lea rsi, [rsp+176]
	mov edx, 1
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	lea rdi, [rsp+208]
	lea rsi, [rsp+176]
	lea rdx, [rsp+112]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+48]
	lea rsi, [rsp+208]
	lea rdx, [rsp+48]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	lea rdx, [rsp+80]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+176]
	lea rsi, [rsp+48]
	lea rdx, [rsp+176]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+240]
	lea rsi, [rsp+176]
	mov edx, 1
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	lea rdi, [rsp+272]
	lea rsi, [rsp+240]
	lea rdx, [rsp+208]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	mov edx, 1
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	lea rdx, [rsp+272]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+304]
	lea rsi, [rsp+240]
	mov edx, 8
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	lea rdi, [rsp+304]
	lea rsi, [rsp+304]
	lea rdx, [rsp+240]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+240]
	lea rsi, [rsp+304]
	mov edx, 16
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	lea rdx, [rsp+304]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+304]
	lea rsi, [rsp+240]
	mov edx, 64
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	lea rdi, [rsp+304]
	lea rsi, [rsp+304]
	lea rdx, [rsp+240]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+304]
	lea rsi, [rsp+304]
	mov edx, 32
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	lea rdi, [rsp+304]
	lea rsi, [rsp+304]
	lea rdx, [rsp+240]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+240]
	lea rsi, [rsp+304]
	mov edx, 5
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	lea rdx, [rsp+48]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	mov edx, 6
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	lea rdx, [rsp+176]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	mov edx, 7
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	lea rdx, [rsp+80]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	mov edx, 3
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	lea rdx, [rsp+144]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	mov edx, 6
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	lea rdx, [rsp+208]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	mov edx, 6
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	lea rdx, [rsp+80]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+80]
	lea rsi, [rsp+240]
	mov edx, 7
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+176]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 8
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 6
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+176]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 3
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+112]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 10
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+176]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 6
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+176]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 4
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+144]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 5
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+144]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 7
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+208]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 1
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+16]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 9
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+48]
	lea rsi, [rsp+80]
	mov edx, 3
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+144]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 10
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+272]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 3
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+16]
	lea rsi, [rsp+48]
	mov edx, 7
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+208]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 1
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	mov rax, qword [rsp+16]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+24]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rax, qword [rsp+32]
	mov rdx, qword [rsp]
	mov qword [rdx+16], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp]
	mov qword [rdx+24], rax
	leave
	ret
.size equ $ - p256_scalar_root_chain_glue_baseline_a49156fc4d2a
section .pdata
	dd p256_scalar_root_chain_glue_baseline_a49156fc4d2a wrt ..imagebase
	dd p256_scalar_root_chain_glue_baseline_a49156fc4d2a + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_root_power_glue_baseline_64e3d91c07e1
	align 64, int3
p256_scalar_root_power_glue_baseline_64e3d91c07e1:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_root_power_glue_baseline_64e3d91c07e1
	mov rbp, rsp
.frame1 equ $ - p256_scalar_root_power_glue_baseline_64e3d91c07e1
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call p256_scalar_root_chain_glue_baseline_a49156fc4d2a
	leave
	ret
.size equ $ - p256_scalar_root_power_glue_baseline_64e3d91c07e1
section .pdata
	dd p256_scalar_root_power_glue_baseline_64e3d91c07e1 wrt ..imagebase
	dd p256_scalar_root_power_glue_baseline_64e3d91c07e1 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_times_unless_glue_baseline_3e81e7219c7e
	align 64, int3
p256_scalar_times_unless_glue_baseline_3e81e7219c7e:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_times_unless_glue_baseline_3e81e7219c7e
	mov rbp, rsp
.frame1 equ $ - p256_scalar_times_unless_glue_baseline_3e81e7219c7e
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	lea rdi, [rsp+32]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp+8]
	call p256_scalar_mul_baseline_9364633c226f
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+32]
	mov rcx, qword [rsp]
	call p256_scalar_select_baseline_df64f7cda66e
	leave
	ret
.size equ $ - p256_scalar_times_unless_glue_baseline_3e81e7219c7e
section .pdata
	dd p256_scalar_times_unless_glue_baseline_3e81e7219c7e wrt ..imagebase
	dd p256_scalar_times_unless_glue_baseline_3e81e7219c7e + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_tonelli_shanks_glue_baseline_56d71c99d9fa
	align 64, int3
p256_scalar_tonelli_shanks_glue_baseline_56d71c99d9fa:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_tonelli_shanks_glue_baseline_56d71c99d9fa
	mov rbp, rsp
.frame1 equ $ - p256_scalar_tonelli_shanks_glue_baseline_56d71c99d9fa
	sub rsp, 240
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	mov rax, 0xc46353d039cdaaf
	mov qword [rsp+48], rax
	mov rax, 0x4319055258e8617b
	mov qword [rsp+56], rax
	mov qword [rsp+64], 0
	mov eax, -1
	mov qword [rsp+72], rax
	mov rax, 0x1015708f7e368fe1
	mov qword [rsp+144], rax
	mov rax, 0x31c6c5456ecc4511
	mov qword [rsp+152], rax
	mov rax, 0x5281fe8998a19ea1
	mov qword [rsp+160], rax
	mov rax, 0x279089e10c63fe8
	mov qword [rsp+168], rax
	lea rdi, [rsp+80]
	mov rsi, qword [rsp+8]
	call p256_scalar_root_power_glue_baseline_64e3d91c07e1
	mov rdi, qword [rsp]
	lea rsi, [rsp+80]
	mov rdx, qword [rsp+8]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+112]
	mov rsi, qword [rsp]
	lea rdx, [rsp+80]
	call p256_scalar_mul_baseline_9364633c226f
	mov qword [rsp+16], 4
	mov eax, 1
	cmp rax, qword [rsp+16]
	jae p256_scalar_tonelli_shanks_glue_baseline_56d71c99d9fa + .head1
.head2 equ $ - p256_scalar_tonelli_shanks_glue_baseline_56d71c99d9fa
	mov eax, 3
	cmp rax, qword [rsp+16]
	jae p256_scalar_tonelli_shanks_glue_baseline_56d71c99d9fa + .head3
	mov rax, qword [rsp+16]
	add rax, -3
	mov qword [rsp+24], rax
	mov rax, 0x3ebab2f3e3586b4d
	mov qword [rsp+208], rax
	mov rax, 0x7475f8a6cf78b96b
	mov qword [rsp+216], rax
	mov rax, -0x6f03fb419a90f83f
	mov qword [rsp+224], rax
	mov rax, -0x181e1043bc52ed52
	mov qword [rsp+232], rax
	jmp p256_scalar_tonelli_shanks_glue_baseline_56d71c99d9fa + .head4
.head3 equ $ - p256_scalar_tonelli_shanks_glue_baseline_56d71c99d9fa
	mov qword [rsp+24], 0
	mov rax, qword [rsp+144]
	mov qword [rsp+208], rax
	mov rax, qword [rsp+152]
	mov qword [rsp+216], rax
	mov rax, qword [rsp+160]
	mov qword [rsp+224], rax
	mov rax, qword [rsp+168]
	mov qword [rsp+232], rax
.head4 equ $ - p256_scalar_tonelli_shanks_glue_baseline_56d71c99d9fa
	lea rdi, [rsp+176]
	lea rsi, [rsp+112]
	mov rdx, qword [rsp+24]
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	mov rax, qword [rsp+24]
	add rax, 1
	cmp rax, qword [rsp+16]
	jae p256_scalar_tonelli_shanks_glue_baseline_56d71c99d9fa + .head5
.head6 equ $ - p256_scalar_tonelli_shanks_glue_baseline_56d71c99d9fa
	lea rdi, [rsp+80]
	lea rsi, [rsp+176]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	add rdx, -2
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	lea rdi, [rsp+32]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call p256_scalar_equal_baseline_55cd9727cd8a
	mov rdi, qword [rsp]
	lea rsi, [rsp+144]
	mov rdx, qword [rsp+32]
	call p256_scalar_times_unless_glue_baseline_3e81e7219c7e
	lea rdi, [rsp+144]
	lea rsi, [rsp+144]
	call p256_scalar_square_baseline_01ab5c87d0d0
	lea rdi, [rsp+112]
	lea rsi, [rsp+144]
	mov rdx, qword [rsp+32]
	call p256_scalar_times_unless_glue_baseline_3e81e7219c7e
	lea rdi, [rsp+208]
	lea rsi, [rsp+208]
	call p256_scalar_square_baseline_01ab5c87d0d0
	lea rdi, [rsp+176]
	lea rsi, [rsp+208]
	mov rdx, qword [rsp+32]
	call p256_scalar_times_unless_glue_baseline_3e81e7219c7e
	mov rax, qword [rsp+16]
	add rax, -1
	mov qword [rsp+16], rax
	mov rax, qword [rsp+24]
	add rax, 1
	cmp rax, qword [rsp+16]
	jb p256_scalar_tonelli_shanks_glue_baseline_56d71c99d9fa + .head6
.head5 equ $ - p256_scalar_tonelli_shanks_glue_baseline_56d71c99d9fa
	mov eax, 1
	cmp rax, qword [rsp+16]
	jb p256_scalar_tonelli_shanks_glue_baseline_56d71c99d9fa + .head2
.head1 equ $ - p256_scalar_tonelli_shanks_glue_baseline_56d71c99d9fa
	leave
	ret
.size equ $ - p256_scalar_tonelli_shanks_glue_baseline_56d71c99d9fa
section .pdata
	dd p256_scalar_tonelli_shanks_glue_baseline_56d71c99d9fa wrt ..imagebase
	dd p256_scalar_tonelli_shanks_glue_baseline_56d71c99d9fa + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_sqrt_glue_baseline_49c744c5933c
	align 64, int3
p256_scalar_sqrt_glue_baseline_49c744c5933c:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_sqrt_glue_baseline_49c744c5933c
	mov rbp, rsp
.frame1 equ $ - p256_scalar_sqrt_glue_baseline_49c744c5933c
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+8]
	call p256_scalar_tonelli_shanks_glue_baseline_56d71c99d9fa
	lea rdi, [rsp+64]
	lea rsi, [rsp+32]
	call p256_scalar_square_baseline_01ab5c87d0d0
	lea rdi, [rsp+16]
	lea rsi, [rsp+64]
	mov rdx, qword [rsp+8]
	call p256_scalar_equal_baseline_55cd9727cd8a
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+64]
	lea rcx, [rsp+32]
	call p256_scalar_select_baseline_df64f7cda66e
	mov rax, qword [rsp+16]
	lea rsp, [rbp-840]
	xor edx, edx
	mov qword [rsp+832], rdx
	mov ecx, 0x340
.head0 equ $ - p256_scalar_sqrt_glue_baseline_49c744c5933c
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
	jne p256_scalar_sqrt_glue_baseline_49c744c5933c + .head0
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
.size equ $ - p256_scalar_sqrt_glue_baseline_49c744c5933c
section .pdata
	dd p256_scalar_sqrt_glue_baseline_49c744c5933c wrt ..imagebase
	dd p256_scalar_sqrt_glue_baseline_49c744c5933c + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_from_canonical_bytes_glue_baseline_cd548a2998db
	align 64, int3
p256_scalar_from_canonical_bytes_glue_baseline_cd548a2998db:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_from_canonical_bytes_glue_baseline_cd548a2998db
	mov rbp, rsp
.frame1 equ $ - p256_scalar_from_canonical_bytes_glue_baseline_cd548a2998db
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp+8]
	call p256_scalar_is_canonical_baseline_e769944f4778
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call p256_scalar_from_bytes_baseline_adfc92e23f29
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+32]
	mov rcx, qword [rsp]
	call p256_scalar_select_baseline_df64f7cda66e
	mov rax, qword [rsp+16]
	lea rsp, [rbp-112]
	xor edx, edx
	mov qword [rsp+104], rdx
	mov qword [rsp+96], rdx
	mov qword [rsp+88], rdx
	mov qword [rsp+80], rdx
	mov qword [rsp+72], rdx
	mov qword [rsp+64], rdx
	mov qword [rsp+56], rdx
	mov qword [rsp+48], rdx
	mov qword [rsp+40], rdx
	mov qword [rsp+32], rdx
	mov qword [rsp+24], rdx
	mov qword [rsp+16], rdx
	mov qword [rsp+8], rdx
	mov qword [rsp], rdx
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
.size equ $ - p256_scalar_from_canonical_bytes_glue_baseline_cd548a2998db
section .pdata
	dd p256_scalar_from_canonical_bytes_glue_baseline_cd548a2998db wrt ..imagebase
	dd p256_scalar_from_canonical_bytes_glue_baseline_cd548a2998db + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_reduce_block_glue_baseline_45e5cd654317
	align 64, int3
p256_scalar_reduce_block_glue_baseline_45e5cd654317:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_reduce_block_glue_baseline_45e5cd654317
	mov rbp, rsp
.frame1 equ $ - p256_scalar_reduce_block_glue_baseline_45e5cd654317
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	mov rax, qword [rsp+24]
	add rax, 7
	cmp rax, qword [rsp+16]
	jae p256_scalar_reduce_block_glue_baseline_45e5cd654317 + .head1
.head2 equ $ - p256_scalar_reduce_block_glue_baseline_45e5cd654317
	mov rax, qword [rsp+24]
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov rdx, qword [rsp+24]
	mov qword [rsp+rdx*1+32], rax
	mov rax, qword [rsp+24]
	add rax, 8
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	add rax, 7
	cmp rax, qword [rsp+16]
	jb p256_scalar_reduce_block_glue_baseline_45e5cd654317 + .head2
.head1 equ $ - p256_scalar_reduce_block_glue_baseline_45e5cd654317
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae p256_scalar_reduce_block_glue_baseline_45e5cd654317 + .head3
.head4 equ $ - p256_scalar_reduce_block_glue_baseline_45e5cd654317
	mov rax, qword [rsp+24]
	add rax, qword [rsp+8]
	movzx eax, byte [rax]
	mov rdx, qword [rsp+24]
	mov byte [rsp+rdx*1+32], al
	mov rax, qword [rsp+24]
	add rax, 1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jb p256_scalar_reduce_block_glue_baseline_45e5cd654317 + .head4
.head3 equ $ - p256_scalar_reduce_block_glue_baseline_45e5cd654317
	mov rdi, qword [rsp]
	lea rsi, [rsp+32]
	call p256_scalar_reduce_wide_baseline_845fdae0b547
	leave
	ret
.size equ $ - p256_scalar_reduce_block_glue_baseline_45e5cd654317
section .pdata
	dd p256_scalar_reduce_block_glue_baseline_45e5cd654317 wrt ..imagebase
	dd p256_scalar_reduce_block_glue_baseline_45e5cd654317 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_reduce_bytes_glue_baseline_b27f1a6c160b
	align 64, int3
p256_scalar_reduce_bytes_glue_baseline_b27f1a6c160b:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_reduce_bytes_glue_baseline_b27f1a6c160b
	mov rbp, rsp
.frame1 equ $ - p256_scalar_reduce_bytes_glue_baseline_b27f1a6c160b
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jae p256_scalar_reduce_bytes_glue_baseline_b27f1a6c160b + .head1
.head2 equ $ - p256_scalar_reduce_bytes_glue_baseline_b27f1a6c160b
	mov rax, qword [rsp+24]
	add rax, 64
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jb p256_scalar_reduce_bytes_glue_baseline_b27f1a6c160b + .head2
.head1 equ $ - p256_scalar_reduce_bytes_glue_baseline_b27f1a6c160b
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call p256_scalar_reduce_block_glue_baseline_45e5cd654317
	mov rax, qword [rsp+24]
	cmp rax, 0
	je p256_scalar_reduce_bytes_glue_baseline_b27f1a6c160b + .head3
.head4 equ $ - p256_scalar_reduce_bytes_glue_baseline_b27f1a6c160b
	mov rax, qword [rsp+24]
	add rax, -64
	mov qword [rsp+24], rax
	mov rax, -0x53714136f49a59dc
	mov qword [rsp+64], rax
	mov rax, 0x111f28ae0c0555c9
	mov qword [rsp+72], rax
	mov rax, 0x2543b9246ba5e93f
	mov qword [rsp+80], rax
	mov rax, 0x503a54e76407be65
	mov qword [rsp+88], rax
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+64]
	mov rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	mov edx, 64
	call p256_scalar_reduce_block_glue_baseline_45e5cd654317
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call p256_scalar_add_baseline_4a20d73b028c
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne p256_scalar_reduce_bytes_glue_baseline_b27f1a6c160b + .head4
.head3 equ $ - p256_scalar_reduce_bytes_glue_baseline_b27f1a6c160b
	mov rax, qword [rsp+32]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp]
	mov qword [rdx+16], rax
	mov rax, qword [rsp+56]
	mov rdx, qword [rsp]
	mov qword [rdx+24], rax
	lea rsp, [rbp-248]
	xor edx, edx
	mov qword [rsp+240], rdx
	mov qword [rsp+232], rdx
	mov qword [rsp+224], rdx
	mov qword [rsp+216], rdx
	mov qword [rsp+208], rdx
	mov qword [rsp+200], rdx
	mov qword [rsp+192], rdx
	mov qword [rsp+184], rdx
	mov qword [rsp+176], rdx
	mov qword [rsp+168], rdx
	mov qword [rsp+160], rdx
	mov qword [rsp+152], rdx
	mov qword [rsp+144], rdx
	mov qword [rsp+136], rdx
	mov qword [rsp+128], rdx
	mov qword [rsp+120], rdx
	mov qword [rsp+112], rdx
	mov qword [rsp+104], rdx
	mov qword [rsp+96], rdx
	mov qword [rsp+88], rdx
	mov qword [rsp+80], rdx
	mov qword [rsp+72], rdx
	mov qword [rsp+64], rdx
	mov qword [rsp+56], rdx
	mov qword [rsp+48], rdx
	mov qword [rsp+40], rdx
	mov qword [rsp+32], rdx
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
.size equ $ - p256_scalar_reduce_bytes_glue_baseline_b27f1a6c160b
section .pdata
	dd p256_scalar_reduce_bytes_glue_baseline_b27f1a6c160b wrt ..imagebase
	dd p256_scalar_reduce_bytes_glue_baseline_b27f1a6c160b + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_from_canonical_bytes_be_glue_baseline_ae3b784dd1b9
	align 64, int3
p256_scalar_from_canonical_bytes_be_glue_baseline_ae3b784dd1b9:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_from_canonical_bytes_be_glue_baseline_ae3b784dd1b9
	mov rbp, rsp
.frame1 equ $ - p256_scalar_from_canonical_bytes_be_glue_baseline_ae3b784dd1b9
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp+8]
	call p256_scalar_is_canonical_be_baseline_190a9f051db4
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call p256_scalar_from_bytes_be_baseline_b67d8f6b53e1
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+32]
	mov rcx, qword [rsp]
	call p256_scalar_select_baseline_df64f7cda66e
	mov rax, qword [rsp+16]
	lea rsp, [rbp-112]
	xor edx, edx
	mov qword [rsp+104], rdx
	mov qword [rsp+96], rdx
	mov qword [rsp+88], rdx
	mov qword [rsp+80], rdx
	mov qword [rsp+72], rdx
	mov qword [rsp+64], rdx
	mov qword [rsp+56], rdx
	mov qword [rsp+48], rdx
	mov qword [rsp+40], rdx
	mov qword [rsp+32], rdx
	mov qword [rsp+24], rdx
	mov qword [rsp+16], rdx
	mov qword [rsp+8], rdx
	mov qword [rsp], rdx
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
.size equ $ - p256_scalar_from_canonical_bytes_be_glue_baseline_ae3b784dd1b9
section .pdata
	dd p256_scalar_from_canonical_bytes_be_glue_baseline_ae3b784dd1b9 wrt ..imagebase
	dd p256_scalar_from_canonical_bytes_be_glue_baseline_ae3b784dd1b9 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_reduce_block_be_glue_baseline_35289c46b382
	align 64, int3
p256_scalar_reduce_block_be_glue_baseline_35289c46b382:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_reduce_block_be_glue_baseline_35289c46b382
	mov rbp, rsp
.frame1 equ $ - p256_scalar_reduce_block_be_glue_baseline_35289c46b382
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	mov rax, qword [rsp+24]
	add rax, 7
	cmp rax, qword [rsp+16]
	jae p256_scalar_reduce_block_be_glue_baseline_35289c46b382 + .head1
.head2 equ $ - p256_scalar_reduce_block_be_glue_baseline_35289c46b382
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	add rax, qword [rsp+8]
	mov rax, qword [rax-8]
	bswap rax
	mov rdx, qword [rsp+24]
	mov qword [rsp+rdx*1+32], rax
	mov rax, qword [rsp+24]
	add rax, 8
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	add rax, 7
	cmp rax, qword [rsp+16]
	jb p256_scalar_reduce_block_be_glue_baseline_35289c46b382 + .head2
.head1 equ $ - p256_scalar_reduce_block_be_glue_baseline_35289c46b382
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae p256_scalar_reduce_block_be_glue_baseline_35289c46b382 + .head3
.head4 equ $ - p256_scalar_reduce_block_be_glue_baseline_35289c46b382
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	add rax, qword [rsp+8]
	movzx eax, byte [rax-1]
	mov rdx, qword [rsp+24]
	mov byte [rsp+rdx*1+32], al
	mov rax, qword [rsp+24]
	add rax, 1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jb p256_scalar_reduce_block_be_glue_baseline_35289c46b382 + .head4
.head3 equ $ - p256_scalar_reduce_block_be_glue_baseline_35289c46b382
	mov rdi, qword [rsp]
	lea rsi, [rsp+32]
	call p256_scalar_reduce_wide_baseline_845fdae0b547
	leave
	ret
.size equ $ - p256_scalar_reduce_block_be_glue_baseline_35289c46b382
section .pdata
	dd p256_scalar_reduce_block_be_glue_baseline_35289c46b382 wrt ..imagebase
	dd p256_scalar_reduce_block_be_glue_baseline_35289c46b382 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_reduce_bytes_be_glue_baseline_1604042e63c8
	align 64, int3
p256_scalar_reduce_bytes_be_glue_baseline_1604042e63c8:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_reduce_bytes_be_glue_baseline_1604042e63c8
	mov rbp, rsp
.frame1 equ $ - p256_scalar_reduce_bytes_be_glue_baseline_1604042e63c8
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jae p256_scalar_reduce_bytes_be_glue_baseline_1604042e63c8 + .head1
.head2 equ $ - p256_scalar_reduce_bytes_be_glue_baseline_1604042e63c8
	mov rax, qword [rsp+24]
	add rax, 64
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jb p256_scalar_reduce_bytes_be_glue_baseline_1604042e63c8 + .head2
.head1 equ $ - p256_scalar_reduce_bytes_be_glue_baseline_1604042e63c8
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+16]
	sub rsi, qword [rsp+24]
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	sub rsi, rax
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call p256_scalar_reduce_block_be_glue_baseline_35289c46b382
	mov rax, qword [rsp+24]
	cmp rax, 0
	je p256_scalar_reduce_bytes_be_glue_baseline_1604042e63c8 + .head3
.head4 equ $ - p256_scalar_reduce_bytes_be_glue_baseline_1604042e63c8
	mov rax, qword [rsp+24]
	add rax, -64
	mov qword [rsp+24], rax
	mov rax, -0x53714136f49a59dc
	mov qword [rsp+64], rax
	mov rax, 0x111f28ae0c0555c9
	mov qword [rsp+72], rax
	mov rax, 0x2543b9246ba5e93f
	mov qword [rsp+80], rax
	mov rax, 0x503a54e76407be65
	mov qword [rsp+88], rax
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call p256_scalar_mul_baseline_9364633c226f
	lea rdi, [rsp+64]
	mov rsi, qword [rsp+16]
	sub rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	lea rsi, [rsi-64]
	mov edx, 64
	call p256_scalar_reduce_block_be_glue_baseline_35289c46b382
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call p256_scalar_add_baseline_4a20d73b028c
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne p256_scalar_reduce_bytes_be_glue_baseline_1604042e63c8 + .head4
.head3 equ $ - p256_scalar_reduce_bytes_be_glue_baseline_1604042e63c8
	mov rax, qword [rsp+32]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp]
	mov qword [rdx+16], rax
	mov rax, qword [rsp+56]
	mov rdx, qword [rsp]
	mov qword [rdx+24], rax
	lea rsp, [rbp-248]
	xor edx, edx
	mov qword [rsp+240], rdx
	mov qword [rsp+232], rdx
	mov qword [rsp+224], rdx
	mov qword [rsp+216], rdx
	mov qword [rsp+208], rdx
	mov qword [rsp+200], rdx
	mov qword [rsp+192], rdx
	mov qword [rsp+184], rdx
	mov qword [rsp+176], rdx
	mov qword [rsp+168], rdx
	mov qword [rsp+160], rdx
	mov qword [rsp+152], rdx
	mov qword [rsp+144], rdx
	mov qword [rsp+136], rdx
	mov qword [rsp+128], rdx
	mov qword [rsp+120], rdx
	mov qword [rsp+112], rdx
	mov qword [rsp+104], rdx
	mov qword [rsp+96], rdx
	mov qword [rsp+88], rdx
	mov qword [rsp+80], rdx
	mov qword [rsp+72], rdx
	mov qword [rsp+64], rdx
	mov qword [rsp+56], rdx
	mov qword [rsp+48], rdx
	mov qword [rsp+40], rdx
	mov qword [rsp+32], rdx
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
.size equ $ - p256_scalar_reduce_bytes_be_glue_baseline_1604042e63c8
section .pdata
	dd p256_scalar_reduce_bytes_be_glue_baseline_1604042e63c8 wrt ..imagebase
	dd p256_scalar_reduce_bytes_be_glue_baseline_1604042e63c8 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_select_glue_adx_0d91d49bb855
	align 64, int3
p256_scalar_select_glue_adx_0d91d49bb855:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_select_glue_adx_0d91d49bb855
	mov rbp, rsp
.frame1 equ $ - p256_scalar_select_glue_adx_0d91d49bb855
	sub rsp, 32
	mov qword [rsp], rdi
	mov eax, esi
	mov qword [rsp+8], rax
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov rdi, qword [rsp]
	mov esi, 0
	mov eax, dword [rsp+8]
	cmp rsi, rax
	setb sil
	movzx esi, sil
	mov rdx, qword [rsp+16]
	mov rcx, qword [rsp+24]
	call p256_scalar_select_adx_09a652cd69f1
	leave
	ret
.size equ $ - p256_scalar_select_glue_adx_0d91d49bb855
section .pdata
	dd p256_scalar_select_glue_adx_0d91d49bb855 wrt ..imagebase
	dd p256_scalar_select_glue_adx_0d91d49bb855 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_cswap_glue_adx_ce8698ea26f1
	align 64, int3
p256_scalar_cswap_glue_adx_ce8698ea26f1:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_cswap_glue_adx_ce8698ea26f1
	mov rbp, rsp
.frame1 equ $ - p256_scalar_cswap_glue_adx_ce8698ea26f1
	sub rsp, 32
	mov eax, edi
	mov qword [rsp], rax
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov edi, 0
	mov eax, dword [rsp]
	cmp rdi, rax
	setb dil
	movzx edi, dil
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	call p256_scalar_cswap_adx_ca44915c79f2
	leave
	ret
.size equ $ - p256_scalar_cswap_glue_adx_ce8698ea26f1
section .pdata
	dd p256_scalar_cswap_glue_adx_ce8698ea26f1 wrt ..imagebase
	dd p256_scalar_cswap_glue_adx_ce8698ea26f1 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_is_zero_glue_adx_acbac08549c5
	align 64, int3
p256_scalar_is_zero_glue_adx_acbac08549c5:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_is_zero_glue_adx_acbac08549c5
	mov rbp, rsp
.frame1 equ $ - p256_scalar_is_zero_glue_adx_acbac08549c5
	sub rsp, 16
	mov qword [rsp], rdi
	lea rdi, [rsp+8]
	mov rsi, qword [rsp]
	call p256_scalar_is_zero_adx_c12c272778fb
	mov rax, qword [rsp+8]
	leave
	ret
.size equ $ - p256_scalar_is_zero_glue_adx_acbac08549c5
section .pdata
	dd p256_scalar_is_zero_glue_adx_acbac08549c5 wrt ..imagebase
	dd p256_scalar_is_zero_glue_adx_acbac08549c5 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_equal_glue_adx_f8b592182535
	align 64, int3
p256_scalar_equal_glue_adx_f8b592182535:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_equal_glue_adx_f8b592182535
	mov rbp, rsp
.frame1 equ $ - p256_scalar_equal_glue_adx_f8b592182535
	sub rsp, 32
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp+8]
	call p256_scalar_equal_adx_e789c66fd6a7
	mov rax, qword [rsp+16]
	leave
	ret
.size equ $ - p256_scalar_equal_glue_adx_f8b592182535
section .pdata
	dd p256_scalar_equal_glue_adx_f8b592182535 wrt ..imagebase
	dd p256_scalar_equal_glue_adx_f8b592182535 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_is_odd_glue_adx_705992399cfc
	align 64, int3
p256_scalar_is_odd_glue_adx_705992399cfc:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_is_odd_glue_adx_705992399cfc
	mov rbp, rsp
.frame1 equ $ - p256_scalar_is_odd_glue_adx_705992399cfc
	sub rsp, 48
	mov qword [rsp], rdi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp]
	call p256_scalar_to_bytes_adx_fe3136181b58
	movzx eax, byte [rsp+16]
	and rax, 1
	lea rsp, [rbp-56]
	xor edx, edx
	mov qword [rsp+48], rdx
	mov qword [rsp+40], rdx
	mov qword [rsp+32], rdx
	mov qword [rsp+24], rdx
	mov qword [rsp+16], rdx
	mov qword [rsp+8], rdx
	mov qword [rsp], rdx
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
.size equ $ - p256_scalar_is_odd_glue_adx_705992399cfc
section .pdata
	dd p256_scalar_is_odd_glue_adx_705992399cfc wrt ..imagebase
	dd p256_scalar_is_odd_glue_adx_705992399cfc + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_square_times_glue_adx_afb2a20e0a1f
	align 64, int3
p256_scalar_square_times_glue_adx_afb2a20e0a1f:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_square_times_glue_adx_afb2a20e0a1f
	mov rbp, rsp
.frame1 equ $ - p256_scalar_square_times_glue_adx_afb2a20e0a1f
	sub rsp, 32
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+16]
	cmp rax, 0
	je p256_scalar_square_times_glue_adx_afb2a20e0a1f + .head1
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call p256_scalar_square_adx_2ba3d8b97015
	mov rax, qword [rsp+16]
	add rax, -1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, 0
	je p256_scalar_square_times_glue_adx_afb2a20e0a1f + .head3
.head4 equ $ - p256_scalar_square_times_glue_adx_afb2a20e0a1f
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	call p256_scalar_square_adx_2ba3d8b97015
	mov rax, qword [rsp+24]
	add rax, -1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne p256_scalar_square_times_glue_adx_afb2a20e0a1f + .head4
.head3 equ $ - p256_scalar_square_times_glue_adx_afb2a20e0a1f
	jmp p256_scalar_square_times_glue_adx_afb2a20e0a1f + .head2
.head1 equ $ - p256_scalar_square_times_glue_adx_afb2a20e0a1f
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
.head2 equ $ - p256_scalar_square_times_glue_adx_afb2a20e0a1f
	leave
	ret
.size equ $ - p256_scalar_square_times_glue_adx_afb2a20e0a1f
section .pdata
	dd p256_scalar_square_times_glue_adx_afb2a20e0a1f wrt ..imagebase
	dd p256_scalar_square_times_glue_adx_afb2a20e0a1f + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_invert_words_glue_adx_8d33076cb066
	align 64, int3
p256_scalar_invert_words_glue_adx_8d33076cb066:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_invert_words_glue_adx_8d33076cb066
	mov rbp, rsp
.frame1 equ $ - p256_scalar_invert_words_glue_adx_8d33076cb066
	sub rsp, 0x2a0
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	mov qword [rsp+32], 0
	mov rax, -0x8000000000000000
	mov qword [rsp+48], rax
	mov rax, 0x79dce5617e3192a8
	mov qword [rsp+56], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+64], rax
	mov qword [rsp+72], 1
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	mov qword [rsp+96], 1
	lea rdi, [rsp+112]
	lea rsi, [rsp+48]
	call p256_scalar_divsteps_adx_4252c5b3b8ab
	mov rax, -0xc46353d039cdaaf
	mov qword [rsp+352], rax
	mov rax, -0x4319055258e8617c
	mov qword [rsp+360], rax
	mov qword [rsp+368], -1
	mov rax, -0x100000000
	mov qword [rsp+376], rax
	mov rax, -0x8000000000000000
	mov qword [rsp+384], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+392], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+8]
	mov qword [rsp+400], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+16]
	mov qword [rsp+408], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+24]
	mov qword [rsp+416], rax
	mov rax, -0x8000000000000000
	mov qword [rsp+424], rax
	lea rdi, [rsp+176]
	lea rsi, [rsp+112]
	call p256_scalar_divsteps_adx_4252c5b3b8ab
	mov qword [rsp+512], 0
	mov qword [rsp+520], 0
	mov qword [rsp+528], 0
	mov qword [rsp+536], 0
	mov qword [rsp+544], 0
	mov rax, 0x13ff7d0dd02fbc86
	mov qword [rsp+552], rax
	mov rax, -0x5f76d73d2ce07369
	mov qword [rsp+560], rax
	mov rax, 0x6bec59619076ab51
	mov qword [rsp+568], rax
	mov rax, -0x457c4ae49b7b5c2f
	mov qword [rsp+576], rax
	mov qword [rsp+584], 0
	lea rdi, [rsp+240]
	lea rsi, [rsp+176]
	call p256_scalar_divsteps_adx_4252c5b3b8ab
	mov qword [rsp+32], 80
	mov qword [rsp+16], 1
	mov rax, qword [rsp+16]
	cmp rax, 10
	jae p256_scalar_invert_words_glue_adx_8d33076cb066 + .head1
.head2 equ $ - p256_scalar_invert_words_glue_adx_8d33076cb066
	mov rax, qword [rsp+264]
	mov rdx, 0x1000000000000000
	add rax, rdx
	mov qword [rsp+304], rax
	mov rax, qword [rsp+272]
	mov rdx, 0x1000000000000000
	add rax, rdx
	mov qword [rsp+312], rax
	mov rax, qword [rsp+280]
	mov rdx, 0x1000000000000000
	add rax, rdx
	mov qword [rsp+320], rax
	mov rax, qword [rsp+288]
	mov rdx, 0x1000000000000000
	add rax, rdx
	mov qword [rsp+328], rax
	mov rdi, qword [rsp+32]
	lea rdi, [rsp+rdi*1+352]
	lea rsi, [rsp+304]
	mov rdx, qword [rsp+24]
	lea rdx, [rsp+rdx*1+352]
	call p256_scalar_divsteps_fg_adx_dad01f1a390d
	mov rax, qword [rsp+240]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+32]
	mov rax, qword [rsp+rax*1+352]
	shr rax, 1
	mov qword [rsp+56], rax
	mov rax, qword [rsp+32]
	mov rax, qword [rsp+rax*1+392]
	mov qword [rsp+64], rax
	lea rdi, [rsp+112]
	lea rsi, [rsp+48]
	call p256_scalar_divsteps_adx_4252c5b3b8ab
	mov rdi, qword [rsp+32]
	lea rdi, [rsp+rdi*1+512]
	lea rsi, [rsp+304]
	mov rdx, qword [rsp+24]
	lea rdx, [rsp+rdx*1+512]
	call p256_scalar_divsteps_de_adx_5de5130f1c11
	lea rdi, [rsp+176]
	lea rsi, [rsp+112]
	call p256_scalar_divsteps_adx_4252c5b3b8ab
	lea rdi, [rsp+240]
	lea rsi, [rsp+176]
	call p256_scalar_divsteps_adx_4252c5b3b8ab
	mov rax, qword [rsp+32]
	mov qword [rsp+24], rax
	mov eax, 80
	sub rax, qword [rsp+24]
	mov qword [rsp+32], rax
	mov rax, qword [rsp+16]
	add rax, 1
	mov qword [rsp+16], rax
	mov rax, qword [rsp+16]
	cmp rax, 10
	jb p256_scalar_invert_words_glue_adx_8d33076cb066 + .head2
.head1 equ $ - p256_scalar_invert_words_glue_adx_8d33076cb066
	mov eax, 0
	mov rdx, qword [rsp+248]
	and rdx, 1
	sub rax, rdx
	mov qword [rsp+336], rax
	mov rax, qword [rsp+264]
	xor rax, qword [rsp+336]
	sub rax, qword [rsp+336]
	mov rdx, 0x1000000000000000
	add rax, rdx
	mov qword [rsp+304], rax
	mov rax, qword [rsp+272]
	xor rax, qword [rsp+336]
	sub rax, qword [rsp+336]
	mov rdx, 0x1000000000000000
	add rax, rdx
	mov qword [rsp+312], rax
	mov rax, qword [rsp+280]
	xor rax, qword [rsp+336]
	sub rax, qword [rsp+336]
	mov rdx, 0x1000000000000000
	add rax, rdx
	mov qword [rsp+320], rax
	mov rax, qword [rsp+288]
	xor rax, qword [rsp+336]
	sub rax, qword [rsp+336]
	mov rdx, 0x1000000000000000
	add rax, rdx
	mov qword [rsp+328], rax
	mov rdi, qword [rsp+32]
	lea rdi, [rsp+rdi*1+512]
	lea rsi, [rsp+304]
	mov rdx, qword [rsp+24]
	lea rdx, [rsp+rdx*1+512]
	call p256_scalar_divsteps_de_adx_5de5130f1c11
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	lea rsi, [rsp+rsi*1+512]
	call p256_scalar_divsteps_reduce_adx_5adccf15d362
	leave
	ret
.size equ $ - p256_scalar_invert_words_glue_adx_8d33076cb066
section .pdata
	dd p256_scalar_invert_words_glue_adx_8d33076cb066 wrt ..imagebase
	dd p256_scalar_invert_words_glue_adx_8d33076cb066 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_invert_glue_adx_3a64d0d663b1
	align 64, int3
p256_scalar_invert_glue_adx_3a64d0d663b1:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_invert_glue_adx_3a64d0d663b1
	mov rbp, rsp
.frame1 equ $ - p256_scalar_invert_glue_adx_3a64d0d663b1
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call p256_scalar_invert_words_glue_adx_8d33076cb066
	leave
	ret
.size equ $ - p256_scalar_invert_glue_adx_3a64d0d663b1
section .pdata
	dd p256_scalar_invert_glue_adx_3a64d0d663b1 wrt ..imagebase
	dd p256_scalar_invert_glue_adx_3a64d0d663b1 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_inv_glue_adx_18350ca6765b
	align 64, int3
p256_scalar_inv_glue_adx_18350ca6765b:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_inv_glue_adx_18350ca6765b
	mov rbp, rsp
.frame1 equ $ - p256_scalar_inv_glue_adx_18350ca6765b
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call p256_scalar_invert_glue_adx_3a64d0d663b1
	lea rsp, [rbp-848]
	xor edx, edx
	mov qword [rsp+840], rdx
	mov qword [rsp+832], rdx
	mov ecx, 0x340
.head0 equ $ - p256_scalar_inv_glue_adx_18350ca6765b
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
	jne p256_scalar_inv_glue_adx_18350ca6765b + .head0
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
.size equ $ - p256_scalar_inv_glue_adx_18350ca6765b
section .pdata
	dd p256_scalar_inv_glue_adx_18350ca6765b wrt ..imagebase
	dd p256_scalar_inv_glue_adx_18350ca6765b + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_inverse_power_glue_adx_0d1a4fba7cca
	align 64, int3
p256_scalar_inverse_power_glue_adx_0d1a4fba7cca:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_inverse_power_glue_adx_0d1a4fba7cca
	mov rbp, rsp
.frame1 equ $ - p256_scalar_inverse_power_glue_adx_0d1a4fba7cca
	sub rsp, 0x190
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+16], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+8]
	mov qword [rsp+24], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+16]
	mov qword [rsp+32], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+24]
	mov qword [rsp+40], rax
	lea rdi, [rsp+48]
	lea rsi, [rsp+16]
	mov edx, 1
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+112]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+144]
	lea rsi, [rsp+112]
	mov edx, 1
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+176]
	lea rsi, [rsp+144]
	mov edx, 1
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+208]
	lea rsi, [rsp+176]
	lea rdx, [rsp+80]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+240]
	lea rsi, [rsp+208]
	lea rdx, [rsp+48]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+272]
	lea rsi, [rsp+240]
	lea rdx, [rsp+48]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+48]
	lea rsi, [rsp+272]
	lea rdx, [rsp+48]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+144]
	lea rsi, [rsp+48]
	lea rdx, [rsp+144]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+304]
	lea rsi, [rsp+208]
	lea rdx, [rsp+176]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+176]
	lea rsi, [rsp+304]
	lea rdx, [rsp+176]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+336]
	lea rsi, [rsp+176]
	mov edx, 2
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+336]
	lea rsi, [rsp+336]
	lea rdx, [rsp+80]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+368]
	lea rsi, [rsp+336]
	mov edx, 8
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+368]
	lea rsi, [rsp+368]
	lea rdx, [rsp+336]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+336]
	lea rsi, [rsp+368]
	mov edx, 16
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+336]
	lea rsi, [rsp+336]
	lea rdx, [rsp+368]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+368]
	lea rsi, [rsp+336]
	mov edx, 64
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+368]
	lea rsi, [rsp+368]
	lea rdx, [rsp+336]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+368]
	lea rsi, [rsp+368]
	mov edx, 32
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+368]
	lea rsi, [rsp+368]
	lea rdx, [rsp+336]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+336]
	lea rsi, [rsp+368]
	mov edx, 5
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+336]
	lea rsi, [rsp+336]
	lea rdx, [rsp+208]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+336]
	lea rsi, [rsp+336]
	mov edx, 6
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+336]
	lea rsi, [rsp+336]
	lea rdx, [rsp+144]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+336]
	lea rsi, [rsp+336]
	mov edx, 7
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+336]
	lea rsi, [rsp+336]
	lea rdx, [rsp+272]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+336]
	lea rsi, [rsp+336]
	mov edx, 5
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+336]
	lea rsi, [rsp+336]
	lea rdx, [rsp+48]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+48]
	lea rsi, [rsp+336]
	mov edx, 4
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+112]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 6
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+272]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 7
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+144]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 8
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+208]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 6
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+144]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 3
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+112]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 10
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+144]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 6
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+144]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 3
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+80]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 6
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+144]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 8
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+304]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 5
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 7
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+176]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 5
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+80]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 8
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+240]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 5
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+112]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 7
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+144]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 1
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call p256_scalar_mul_adx_622f1ec01e15
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+56]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rax, qword [rsp+64]
	mov rdx, qword [rsp]
	mov qword [rdx+16], rax
	mov rax, qword [rsp+72]
	mov rdx, qword [rsp]
	mov qword [rdx+24], rax
	leave
	ret
.size equ $ - p256_scalar_inverse_power_glue_adx_0d1a4fba7cca
section .pdata
	dd p256_scalar_inverse_power_glue_adx_0d1a4fba7cca wrt ..imagebase
	dd p256_scalar_inverse_power_glue_adx_0d1a4fba7cca + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_inv_by_power_glue_adx_6cd5b23f1ff7
	align 64, int3
p256_scalar_inv_by_power_glue_adx_6cd5b23f1ff7:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_inv_by_power_glue_adx_6cd5b23f1ff7
	mov rbp, rsp
.frame1 equ $ - p256_scalar_inv_by_power_glue_adx_6cd5b23f1ff7
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call p256_scalar_inverse_power_glue_adx_0d1a4fba7cca
	lea rsp, [rbp-544]
	xor edx, edx
	mov qword [rsp+536], rdx
	mov qword [rsp+528], rdx
	mov qword [rsp+520], rdx
	mov qword [rsp+512], rdx
	mov ecx, 0x200
.head0 equ $ - p256_scalar_inv_by_power_glue_adx_6cd5b23f1ff7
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
	jne p256_scalar_inv_by_power_glue_adx_6cd5b23f1ff7 + .head0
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
.size equ $ - p256_scalar_inv_by_power_glue_adx_6cd5b23f1ff7
section .pdata
	dd p256_scalar_inv_by_power_glue_adx_6cd5b23f1ff7 wrt ..imagebase
	dd p256_scalar_inv_by_power_glue_adx_6cd5b23f1ff7 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_way_up_glue_adx_9ed91562e8d1
	align 64, int3
p256_scalar_way_up_glue_adx_9ed91562e8d1:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_way_up_glue_adx_9ed91562e8d1
	mov rbp, rsp
.frame1 equ $ - p256_scalar_way_up_glue_adx_9ed91562e8d1
	sub rsp, 144
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov qword [rsp+112], 0
	mov qword [rsp+120], 0
	mov qword [rsp+128], 0
	mov qword [rsp+136], 0
	mov rax, 0xc46353d039cdaaf
	mov qword [rsp+48], rax
	mov rax, 0x4319055258e8617b
	mov qword [rsp+56], rax
	mov qword [rsp+64], 0
	mov eax, -1
	mov qword [rsp+72], rax
	mov rax, 0xc46353d039cdaaf
	mov rdx, qword [rsp+8]
	mov qword [rdx], rax
	mov rax, 0x4319055258e8617b
	mov rdx, qword [rsp+8]
	mov qword [rdx+8], rax
	mov rdx, qword [rsp+8]
	mov qword [rdx+16], 0
	mov eax, -1
	mov rdx, qword [rsp+8]
	mov qword [rdx+24], rax
	mov qword [rsp+32], 0
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jae p256_scalar_way_up_glue_adx_9ed91562e8d1 + .head1
.head2 equ $ - p256_scalar_way_up_glue_adx_9ed91562e8d1
	lea rdi, [rsp+40]
	mov rsi, qword [rsp+32]
	shl rsi, 5
	add rsi, qword [rsp+16]
	call p256_scalar_is_zero_adx_c12c272778fb
	mov rdi, qword [rsp+32]
	shl rdi, 5
	add rdi, qword [rsp]
	mov rsi, qword [rsp+40]
	mov rdx, qword [rsp+8]
	lea rcx, [rsp+112]
	call p256_scalar_select_adx_09a652cd69f1
	lea rdi, [rsp+80]
	mov rsi, qword [rsp+40]
	mov rdx, qword [rsp+32]
	shl rdx, 5
	add rdx, qword [rsp+16]
	lea rcx, [rsp+48]
	call p256_scalar_select_adx_09a652cd69f1
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	lea rdx, [rsp+80]
	call p256_scalar_mul_adx_622f1ec01e15
	mov rax, qword [rsp+32]
	add rax, 1
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jb p256_scalar_way_up_glue_adx_9ed91562e8d1 + .head2
.head1 equ $ - p256_scalar_way_up_glue_adx_9ed91562e8d1
	leave
	ret
.size equ $ - p256_scalar_way_up_glue_adx_9ed91562e8d1
section .pdata
	dd p256_scalar_way_up_glue_adx_9ed91562e8d1 wrt ..imagebase
	dd p256_scalar_way_up_glue_adx_9ed91562e8d1 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_way_down_glue_adx_822651ece75c
	align 64, int3
p256_scalar_way_down_glue_adx_822651ece75c:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_way_down_glue_adx_822651ece75c
	mov rbp, rsp
.frame1 equ $ - p256_scalar_way_down_glue_adx_822651ece75c
	sub rsp, 160
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], 0
	mov rax, 0xc46353d039cdaaf
	mov qword [rsp+64], rax
	mov rax, 0x4319055258e8617b
	mov qword [rsp+72], rax
	mov qword [rsp+80], 0
	mov eax, -1
	mov qword [rsp+88], rax
	lea rdi, [rsp+128]
	mov rsi, qword [rsp+16]
	call p256_scalar_invert_glue_adx_3a64d0d663b1
	mov rax, qword [rsp+32]
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	cmp rax, 0
	je p256_scalar_way_down_glue_adx_822651ece75c + .head1
.head2 equ $ - p256_scalar_way_down_glue_adx_822651ece75c
	mov rax, qword [rsp+40]
	add rax, -1
	mov qword [rsp+40], rax
	lea rdi, [rsp+48]
	mov rsi, qword [rsp+40]
	shl rsi, 5
	add rsi, qword [rsp+24]
	call p256_scalar_is_zero_adx_c12c272778fb
	lea rdi, [rsp+96]
	mov rsi, qword [rsp+48]
	mov rdx, qword [rsp+40]
	shl rdx, 5
	add rdx, qword [rsp+24]
	lea rcx, [rsp+64]
	call p256_scalar_select_adx_09a652cd69f1
	mov rdi, qword [rsp+40]
	shl rdi, 5
	add rdi, qword [rsp]
	lea rsi, [rsp+128]
	mov rdx, qword [rsp+40]
	shl rdx, 5
	add rdx, qword [rsp+8]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+128]
	lea rsi, [rsp+128]
	lea rdx, [rsp+96]
	call p256_scalar_mul_adx_622f1ec01e15
	mov rax, qword [rsp+40]
	cmp rax, 0
	jne p256_scalar_way_down_glue_adx_822651ece75c + .head2
.head1 equ $ - p256_scalar_way_down_glue_adx_822651ece75c
	leave
	ret
.size equ $ - p256_scalar_way_down_glue_adx_822651ece75c
section .pdata
	dd p256_scalar_way_down_glue_adx_822651ece75c wrt ..imagebase
	dd p256_scalar_way_down_glue_adx_822651ece75c + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_batch_inv_glue_adx_77537b9ec6b0
	align 64, int3
p256_scalar_batch_inv_glue_adx_77537b9ec6b0:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_batch_inv_glue_adx_77537b9ec6b0
	mov rbp, rsp
.frame1 equ $ - p256_scalar_batch_inv_glue_adx_77537b9ec6b0
	sub rsp, 0x850
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov qword [rsp+32], 0
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae p256_scalar_batch_inv_glue_adx_77537b9ec6b0 + .head1
.head2 equ $ - p256_scalar_batch_inv_glue_adx_77537b9ec6b0
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	mov qword [rsp+32], rax
	mov rax, qword [rsp]
	cmp rax, qword [rsp+8]
	sete al
	movzx eax, al
	cmp rax, 0
	je p256_scalar_batch_inv_glue_adx_77537b9ec6b0 + .head3
	mov eax, 64
	cmp rax, qword [rsp+32]
	jae p256_scalar_batch_inv_glue_adx_77537b9ec6b0 + .head5
	mov qword [rsp+32], 64
.head5 equ $ - p256_scalar_batch_inv_glue_adx_77537b9ec6b0
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	shl rdx, 5
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+32]
	call p256_scalar_way_up_glue_adx_9ed91562e8d1
	mov rdi, qword [rsp+24]
	shl rdi, 5
	add rdi, qword [rsp]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	mov r8, qword [rsp+32]
	mov rcx, qword [rsp+24]
	shl rcx, 5
	add rcx, qword [rsp+8]
	call p256_scalar_way_down_glue_adx_822651ece75c
	jmp p256_scalar_batch_inv_glue_adx_77537b9ec6b0 + .head4
.head3 equ $ - p256_scalar_batch_inv_glue_adx_77537b9ec6b0
	mov rdi, qword [rsp+24]
	shl rdi, 5
	add rdi, qword [rsp]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	shl rdx, 5
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+32]
	call p256_scalar_way_up_glue_adx_9ed91562e8d1
	mov rdi, qword [rsp+24]
	shl rdi, 5
	add rdi, qword [rsp]
	mov rsi, qword [rsp+24]
	shl rsi, 5
	add rsi, qword [rsp]
	lea rdx, [rsp+48]
	mov r8, qword [rsp+32]
	mov rcx, qword [rsp+24]
	shl rcx, 5
	add rcx, qword [rsp+8]
	call p256_scalar_way_down_glue_adx_822651ece75c
.head4 equ $ - p256_scalar_batch_inv_glue_adx_77537b9ec6b0
	mov rax, qword [rsp+24]
	add rax, qword [rsp+32]
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jb p256_scalar_batch_inv_glue_adx_77537b9ec6b0 + .head2
.head1 equ $ - p256_scalar_batch_inv_glue_adx_77537b9ec6b0
	lea rsp, [rbp-3136]
	xor edx, edx
	mov ecx, 0xc40
.head0 equ $ - p256_scalar_batch_inv_glue_adx_77537b9ec6b0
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
	jne p256_scalar_batch_inv_glue_adx_77537b9ec6b0 + .head0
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
.size equ $ - p256_scalar_batch_inv_glue_adx_77537b9ec6b0
section .pdata
	dd p256_scalar_batch_inv_glue_adx_77537b9ec6b0 wrt ..imagebase
	dd p256_scalar_batch_inv_glue_adx_77537b9ec6b0 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_root_chain_glue_adx_f50d33052e24
	align 64, int3
p256_scalar_root_chain_glue_adx_f50d33052e24:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_root_chain_glue_adx_f50d33052e24
	mov rbp, rsp
.frame1 equ $ - p256_scalar_root_chain_glue_adx_f50d33052e24
	sub rsp, 0x150
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+16], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+8]
	mov qword [rsp+24], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+16]
	mov qword [rsp+32], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+24]
	mov qword [rsp+40], rax
	lea rdi, [rsp+48]
	lea rsi, [rsp+16]
	mov edx, 1
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov edx, 1
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+112]
	lea rsi, [rsp+80]
	lea rdx, [rsp+16]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+144]
	lea rsi, [rsp+112]
	lea rdx, [rsp+48]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+176]
	lea rsi, [rsp+80]
	mov edx, 1
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+176]
	lea rsi, [rsp+176]
	mov edx, 1
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+208]
	lea rsi, [rsp+176]
	lea rdx, [rsp+112]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+48]
	lea rsi, [rsp+208]
	lea rdx, [rsp+48]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	lea rdx, [rsp+80]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+176]
	lea rsi, [rsp+48]
	lea rdx, [rsp+176]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+240]
	lea rsi, [rsp+176]
	mov edx, 1
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+272]
	lea rsi, [rsp+240]
	lea rdx, [rsp+208]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	mov edx, 1
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	lea rdx, [rsp+272]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+304]
	lea rsi, [rsp+240]
	mov edx, 8
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+304]
	lea rsi, [rsp+304]
	lea rdx, [rsp+240]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+240]
	lea rsi, [rsp+304]
	mov edx, 16
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	lea rdx, [rsp+304]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+304]
	lea rsi, [rsp+240]
	mov edx, 64
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+304]
	lea rsi, [rsp+304]
	lea rdx, [rsp+240]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+304]
	lea rsi, [rsp+304]
	mov edx, 32
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+304]
	lea rsi, [rsp+304]
	lea rdx, [rsp+240]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+240]
	lea rsi, [rsp+304]
	mov edx, 5
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	lea rdx, [rsp+48]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	mov edx, 6
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	lea rdx, [rsp+176]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	mov edx, 7
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	lea rdx, [rsp+80]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	mov edx, 3
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	lea rdx, [rsp+144]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	mov edx, 6
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	lea rdx, [rsp+208]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	mov edx, 6
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	lea rdx, [rsp+80]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+80]
	lea rsi, [rsp+240]
	mov edx, 7
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+176]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 8
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 6
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+176]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 3
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+112]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 10
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+176]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 6
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+176]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 4
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+144]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 5
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+144]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 7
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+208]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 1
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+16]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 9
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+48]
	lea rsi, [rsp+80]
	mov edx, 3
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+144]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 10
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+272]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 3
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+16]
	lea rsi, [rsp+48]
	mov edx, 7
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+208]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 1
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	mov rax, qword [rsp+16]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+24]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rax, qword [rsp+32]
	mov rdx, qword [rsp]
	mov qword [rdx+16], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp]
	mov qword [rdx+24], rax
	leave
	ret
.size equ $ - p256_scalar_root_chain_glue_adx_f50d33052e24
section .pdata
	dd p256_scalar_root_chain_glue_adx_f50d33052e24 wrt ..imagebase
	dd p256_scalar_root_chain_glue_adx_f50d33052e24 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_root_power_glue_adx_6cbaa3f2c968
	align 64, int3
p256_scalar_root_power_glue_adx_6cbaa3f2c968:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_root_power_glue_adx_6cbaa3f2c968
	mov rbp, rsp
.frame1 equ $ - p256_scalar_root_power_glue_adx_6cbaa3f2c968
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call p256_scalar_root_chain_glue_adx_f50d33052e24
	leave
	ret
.size equ $ - p256_scalar_root_power_glue_adx_6cbaa3f2c968
section .pdata
	dd p256_scalar_root_power_glue_adx_6cbaa3f2c968 wrt ..imagebase
	dd p256_scalar_root_power_glue_adx_6cbaa3f2c968 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_times_unless_glue_adx_b6957caf2257
	align 64, int3
p256_scalar_times_unless_glue_adx_b6957caf2257:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_times_unless_glue_adx_b6957caf2257
	mov rbp, rsp
.frame1 equ $ - p256_scalar_times_unless_glue_adx_b6957caf2257
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	lea rdi, [rsp+32]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp+8]
	call p256_scalar_mul_adx_622f1ec01e15
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+32]
	mov rcx, qword [rsp]
	call p256_scalar_select_adx_09a652cd69f1
	leave
	ret
.size equ $ - p256_scalar_times_unless_glue_adx_b6957caf2257
section .pdata
	dd p256_scalar_times_unless_glue_adx_b6957caf2257 wrt ..imagebase
	dd p256_scalar_times_unless_glue_adx_b6957caf2257 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_tonelli_shanks_glue_adx_8fb254f4f278
	align 64, int3
p256_scalar_tonelli_shanks_glue_adx_8fb254f4f278:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_tonelli_shanks_glue_adx_8fb254f4f278
	mov rbp, rsp
.frame1 equ $ - p256_scalar_tonelli_shanks_glue_adx_8fb254f4f278
	sub rsp, 240
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	mov rax, 0xc46353d039cdaaf
	mov qword [rsp+48], rax
	mov rax, 0x4319055258e8617b
	mov qword [rsp+56], rax
	mov qword [rsp+64], 0
	mov eax, -1
	mov qword [rsp+72], rax
	mov rax, 0x1015708f7e368fe1
	mov qword [rsp+144], rax
	mov rax, 0x31c6c5456ecc4511
	mov qword [rsp+152], rax
	mov rax, 0x5281fe8998a19ea1
	mov qword [rsp+160], rax
	mov rax, 0x279089e10c63fe8
	mov qword [rsp+168], rax
	lea rdi, [rsp+80]
	mov rsi, qword [rsp+8]
	call p256_scalar_root_power_glue_adx_6cbaa3f2c968
	mov rdi, qword [rsp]
	lea rsi, [rsp+80]
	mov rdx, qword [rsp+8]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+112]
	mov rsi, qword [rsp]
	lea rdx, [rsp+80]
	call p256_scalar_mul_adx_622f1ec01e15
	mov qword [rsp+16], 4
	mov eax, 1
	cmp rax, qword [rsp+16]
	jae p256_scalar_tonelli_shanks_glue_adx_8fb254f4f278 + .head1
.head2 equ $ - p256_scalar_tonelli_shanks_glue_adx_8fb254f4f278
	mov eax, 3
	cmp rax, qword [rsp+16]
	jae p256_scalar_tonelli_shanks_glue_adx_8fb254f4f278 + .head3
	mov rax, qword [rsp+16]
	add rax, -3
	mov qword [rsp+24], rax
	mov rax, 0x3ebab2f3e3586b4d
	mov qword [rsp+208], rax
	mov rax, 0x7475f8a6cf78b96b
	mov qword [rsp+216], rax
	mov rax, -0x6f03fb419a90f83f
	mov qword [rsp+224], rax
	mov rax, -0x181e1043bc52ed52
	mov qword [rsp+232], rax
	jmp p256_scalar_tonelli_shanks_glue_adx_8fb254f4f278 + .head4
.head3 equ $ - p256_scalar_tonelli_shanks_glue_adx_8fb254f4f278
	mov qword [rsp+24], 0
	mov rax, qword [rsp+144]
	mov qword [rsp+208], rax
	mov rax, qword [rsp+152]
	mov qword [rsp+216], rax
	mov rax, qword [rsp+160]
	mov qword [rsp+224], rax
	mov rax, qword [rsp+168]
	mov qword [rsp+232], rax
.head4 equ $ - p256_scalar_tonelli_shanks_glue_adx_8fb254f4f278
	lea rdi, [rsp+176]
	lea rsi, [rsp+112]
	mov rdx, qword [rsp+24]
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	mov rax, qword [rsp+24]
	add rax, 1
	cmp rax, qword [rsp+16]
	jae p256_scalar_tonelli_shanks_glue_adx_8fb254f4f278 + .head5
.head6 equ $ - p256_scalar_tonelli_shanks_glue_adx_8fb254f4f278
	lea rdi, [rsp+80]
	lea rsi, [rsp+176]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	add rdx, -2
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+32]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call p256_scalar_equal_adx_e789c66fd6a7
	mov rdi, qword [rsp]
	lea rsi, [rsp+144]
	mov rdx, qword [rsp+32]
	call p256_scalar_times_unless_glue_adx_b6957caf2257
	lea rdi, [rsp+144]
	lea rsi, [rsp+144]
	call p256_scalar_square_adx_2ba3d8b97015
	lea rdi, [rsp+112]
	lea rsi, [rsp+144]
	mov rdx, qword [rsp+32]
	call p256_scalar_times_unless_glue_adx_b6957caf2257
	lea rdi, [rsp+208]
	lea rsi, [rsp+208]
	call p256_scalar_square_adx_2ba3d8b97015
	lea rdi, [rsp+176]
	lea rsi, [rsp+208]
	mov rdx, qword [rsp+32]
	call p256_scalar_times_unless_glue_adx_b6957caf2257
	mov rax, qword [rsp+16]
	add rax, -1
	mov qword [rsp+16], rax
	mov rax, qword [rsp+24]
	add rax, 1
	cmp rax, qword [rsp+16]
	jb p256_scalar_tonelli_shanks_glue_adx_8fb254f4f278 + .head6
.head5 equ $ - p256_scalar_tonelli_shanks_glue_adx_8fb254f4f278
	mov eax, 1
	cmp rax, qword [rsp+16]
	jb p256_scalar_tonelli_shanks_glue_adx_8fb254f4f278 + .head2
.head1 equ $ - p256_scalar_tonelli_shanks_glue_adx_8fb254f4f278
	leave
	ret
.size equ $ - p256_scalar_tonelli_shanks_glue_adx_8fb254f4f278
section .pdata
	dd p256_scalar_tonelli_shanks_glue_adx_8fb254f4f278 wrt ..imagebase
	dd p256_scalar_tonelli_shanks_glue_adx_8fb254f4f278 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_sqrt_glue_adx_b9eb0b655b10
	align 64, int3
p256_scalar_sqrt_glue_adx_b9eb0b655b10:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_sqrt_glue_adx_b9eb0b655b10
	mov rbp, rsp
.frame1 equ $ - p256_scalar_sqrt_glue_adx_b9eb0b655b10
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+8]
	call p256_scalar_tonelli_shanks_glue_adx_8fb254f4f278
	lea rdi, [rsp+64]
	lea rsi, [rsp+32]
	call p256_scalar_square_adx_2ba3d8b97015
	lea rdi, [rsp+16]
	lea rsi, [rsp+64]
	mov rdx, qword [rsp+8]
	call p256_scalar_equal_adx_e789c66fd6a7
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+64]
	lea rcx, [rsp+32]
	call p256_scalar_select_adx_09a652cd69f1
	mov rax, qword [rsp+16]
	lea rsp, [rbp-848]
	xor edx, edx
	mov qword [rsp+840], rdx
	mov qword [rsp+832], rdx
	mov ecx, 0x340
.head0 equ $ - p256_scalar_sqrt_glue_adx_b9eb0b655b10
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
	jne p256_scalar_sqrt_glue_adx_b9eb0b655b10 + .head0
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
.size equ $ - p256_scalar_sqrt_glue_adx_b9eb0b655b10
section .pdata
	dd p256_scalar_sqrt_glue_adx_b9eb0b655b10 wrt ..imagebase
	dd p256_scalar_sqrt_glue_adx_b9eb0b655b10 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_is_canonical_glue_adx_3a6f31582d23
	align 64, int3
p256_scalar_is_canonical_glue_adx_3a6f31582d23:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_is_canonical_glue_adx_3a6f31582d23
	mov rbp, rsp
.frame1 equ $ - p256_scalar_is_canonical_glue_adx_3a6f31582d23
	sub rsp, 16
	mov qword [rsp], rdi
	lea rdi, [rsp+8]
	mov rsi, qword [rsp]
	call p256_scalar_is_canonical_adx_8d9f79e2227a
	mov rax, qword [rsp+8]
	leave
	ret
.size equ $ - p256_scalar_is_canonical_glue_adx_3a6f31582d23
section .pdata
	dd p256_scalar_is_canonical_glue_adx_3a6f31582d23 wrt ..imagebase
	dd p256_scalar_is_canonical_glue_adx_3a6f31582d23 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_from_canonical_bytes_glue_adx_27c4b5e1b2c6
	align 64, int3
p256_scalar_from_canonical_bytes_glue_adx_27c4b5e1b2c6:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_from_canonical_bytes_glue_adx_27c4b5e1b2c6
	mov rbp, rsp
.frame1 equ $ - p256_scalar_from_canonical_bytes_glue_adx_27c4b5e1b2c6
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp+8]
	call p256_scalar_is_canonical_adx_8d9f79e2227a
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call p256_scalar_from_bytes_adx_0c8da2657823
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+32]
	mov rcx, qword [rsp]
	call p256_scalar_select_adx_09a652cd69f1
	mov rax, qword [rsp+16]
	lea rsp, [rbp-104]
	xor edx, edx
	mov qword [rsp+96], rdx
	mov qword [rsp+88], rdx
	mov qword [rsp+80], rdx
	mov qword [rsp+72], rdx
	mov qword [rsp+64], rdx
	mov qword [rsp+56], rdx
	mov qword [rsp+48], rdx
	mov qword [rsp+40], rdx
	mov qword [rsp+32], rdx
	mov qword [rsp+24], rdx
	mov qword [rsp+16], rdx
	mov qword [rsp+8], rdx
	mov qword [rsp], rdx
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
.size equ $ - p256_scalar_from_canonical_bytes_glue_adx_27c4b5e1b2c6
section .pdata
	dd p256_scalar_from_canonical_bytes_glue_adx_27c4b5e1b2c6 wrt ..imagebase
	dd p256_scalar_from_canonical_bytes_glue_adx_27c4b5e1b2c6 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_reduce_block_glue_adx_516d27c05ea2
	align 64, int3
p256_scalar_reduce_block_glue_adx_516d27c05ea2:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_reduce_block_glue_adx_516d27c05ea2
	mov rbp, rsp
.frame1 equ $ - p256_scalar_reduce_block_glue_adx_516d27c05ea2
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	mov rax, qword [rsp+24]
	add rax, 7
	cmp rax, qword [rsp+16]
	jae p256_scalar_reduce_block_glue_adx_516d27c05ea2 + .head1
.head2 equ $ - p256_scalar_reduce_block_glue_adx_516d27c05ea2
	mov rax, qword [rsp+24]
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov rdx, qword [rsp+24]
	mov qword [rsp+rdx*1+32], rax
	mov rax, qword [rsp+24]
	add rax, 8
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	add rax, 7
	cmp rax, qword [rsp+16]
	jb p256_scalar_reduce_block_glue_adx_516d27c05ea2 + .head2
.head1 equ $ - p256_scalar_reduce_block_glue_adx_516d27c05ea2
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae p256_scalar_reduce_block_glue_adx_516d27c05ea2 + .head3
.head4 equ $ - p256_scalar_reduce_block_glue_adx_516d27c05ea2
	mov rax, qword [rsp+24]
	add rax, qword [rsp+8]
	movzx eax, byte [rax]
	mov rdx, qword [rsp+24]
	mov byte [rsp+rdx*1+32], al
	mov rax, qword [rsp+24]
	add rax, 1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jb p256_scalar_reduce_block_glue_adx_516d27c05ea2 + .head4
.head3 equ $ - p256_scalar_reduce_block_glue_adx_516d27c05ea2
	mov rdi, qword [rsp]
	lea rsi, [rsp+32]
	call p256_scalar_reduce_wide_adx_514c697d9841
	leave
	ret
.size equ $ - p256_scalar_reduce_block_glue_adx_516d27c05ea2
section .pdata
	dd p256_scalar_reduce_block_glue_adx_516d27c05ea2 wrt ..imagebase
	dd p256_scalar_reduce_block_glue_adx_516d27c05ea2 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_reduce_bytes_glue_adx_f70c673d0ad0
	align 64, int3
p256_scalar_reduce_bytes_glue_adx_f70c673d0ad0:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_reduce_bytes_glue_adx_f70c673d0ad0
	mov rbp, rsp
.frame1 equ $ - p256_scalar_reduce_bytes_glue_adx_f70c673d0ad0
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jae p256_scalar_reduce_bytes_glue_adx_f70c673d0ad0 + .head1
.head2 equ $ - p256_scalar_reduce_bytes_glue_adx_f70c673d0ad0
	mov rax, qword [rsp+24]
	add rax, 64
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jb p256_scalar_reduce_bytes_glue_adx_f70c673d0ad0 + .head2
.head1 equ $ - p256_scalar_reduce_bytes_glue_adx_f70c673d0ad0
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call p256_scalar_reduce_block_glue_adx_516d27c05ea2
	mov rax, qword [rsp+24]
	cmp rax, 0
	je p256_scalar_reduce_bytes_glue_adx_f70c673d0ad0 + .head3
.head4 equ $ - p256_scalar_reduce_bytes_glue_adx_f70c673d0ad0
	mov rax, qword [rsp+24]
	add rax, -64
	mov qword [rsp+24], rax
	mov rax, -0x53714136f49a59dc
	mov qword [rsp+64], rax
	mov rax, 0x111f28ae0c0555c9
	mov qword [rsp+72], rax
	mov rax, 0x2543b9246ba5e93f
	mov qword [rsp+80], rax
	mov rax, 0x503a54e76407be65
	mov qword [rsp+88], rax
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+64]
	mov rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	mov edx, 64
	call p256_scalar_reduce_block_glue_adx_516d27c05ea2
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call p256_scalar_add_adx_80f6717ae94f
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne p256_scalar_reduce_bytes_glue_adx_f70c673d0ad0 + .head4
.head3 equ $ - p256_scalar_reduce_bytes_glue_adx_f70c673d0ad0
	mov rax, qword [rsp+32]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp]
	mov qword [rdx+16], rax
	mov rax, qword [rsp+56]
	mov rdx, qword [rsp]
	mov qword [rdx+24], rax
	lea rsp, [rbp-248]
	xor edx, edx
	mov qword [rsp+240], rdx
	mov qword [rsp+232], rdx
	mov qword [rsp+224], rdx
	mov qword [rsp+216], rdx
	mov qword [rsp+208], rdx
	mov qword [rsp+200], rdx
	mov qword [rsp+192], rdx
	mov qword [rsp+184], rdx
	mov qword [rsp+176], rdx
	mov qword [rsp+168], rdx
	mov qword [rsp+160], rdx
	mov qword [rsp+152], rdx
	mov qword [rsp+144], rdx
	mov qword [rsp+136], rdx
	mov qword [rsp+128], rdx
	mov qword [rsp+120], rdx
	mov qword [rsp+112], rdx
	mov qword [rsp+104], rdx
	mov qword [rsp+96], rdx
	mov qword [rsp+88], rdx
	mov qword [rsp+80], rdx
	mov qword [rsp+72], rdx
	mov qword [rsp+64], rdx
	mov qword [rsp+56], rdx
	mov qword [rsp+48], rdx
	mov qword [rsp+40], rdx
	mov qword [rsp+32], rdx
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
.size equ $ - p256_scalar_reduce_bytes_glue_adx_f70c673d0ad0
section .pdata
	dd p256_scalar_reduce_bytes_glue_adx_f70c673d0ad0 wrt ..imagebase
	dd p256_scalar_reduce_bytes_glue_adx_f70c673d0ad0 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_is_canonical_be_glue_adx_faac1db12c68
	align 64, int3
p256_scalar_is_canonical_be_glue_adx_faac1db12c68:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_is_canonical_be_glue_adx_faac1db12c68
	mov rbp, rsp
.frame1 equ $ - p256_scalar_is_canonical_be_glue_adx_faac1db12c68
	sub rsp, 16
	mov qword [rsp], rdi
	lea rdi, [rsp+8]
	mov rsi, qword [rsp]
	call p256_scalar_is_canonical_be_adx_50c9aeaf4cd0
	mov rax, qword [rsp+8]
	leave
	ret
.size equ $ - p256_scalar_is_canonical_be_glue_adx_faac1db12c68
section .pdata
	dd p256_scalar_is_canonical_be_glue_adx_faac1db12c68 wrt ..imagebase
	dd p256_scalar_is_canonical_be_glue_adx_faac1db12c68 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_from_canonical_bytes_be_glue_adx_a38bd1aefea9
	align 64, int3
p256_scalar_from_canonical_bytes_be_glue_adx_a38bd1aefea9:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_from_canonical_bytes_be_glue_adx_a38bd1aefea9
	mov rbp, rsp
.frame1 equ $ - p256_scalar_from_canonical_bytes_be_glue_adx_a38bd1aefea9
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp+8]
	call p256_scalar_is_canonical_be_adx_50c9aeaf4cd0
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call p256_scalar_from_bytes_be_adx_d2e27315b62e
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+32]
	mov rcx, qword [rsp]
	call p256_scalar_select_adx_09a652cd69f1
	mov rax, qword [rsp+16]
	lea rsp, [rbp-120]
	xor edx, edx
	mov qword [rsp+112], rdx
	mov qword [rsp+104], rdx
	mov qword [rsp+96], rdx
	mov qword [rsp+88], rdx
	mov qword [rsp+80], rdx
	mov qword [rsp+72], rdx
	mov qword [rsp+64], rdx
	mov qword [rsp+56], rdx
	mov qword [rsp+48], rdx
	mov qword [rsp+40], rdx
	mov qword [rsp+32], rdx
	mov qword [rsp+24], rdx
	mov qword [rsp+16], rdx
	mov qword [rsp+8], rdx
	mov qword [rsp], rdx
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
.size equ $ - p256_scalar_from_canonical_bytes_be_glue_adx_a38bd1aefea9
section .pdata
	dd p256_scalar_from_canonical_bytes_be_glue_adx_a38bd1aefea9 wrt ..imagebase
	dd p256_scalar_from_canonical_bytes_be_glue_adx_a38bd1aefea9 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_reduce_block_be_glue_adx_03d875939579
	align 64, int3
p256_scalar_reduce_block_be_glue_adx_03d875939579:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_reduce_block_be_glue_adx_03d875939579
	mov rbp, rsp
.frame1 equ $ - p256_scalar_reduce_block_be_glue_adx_03d875939579
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	mov rax, qword [rsp+24]
	add rax, 7
	cmp rax, qword [rsp+16]
	jae p256_scalar_reduce_block_be_glue_adx_03d875939579 + .head1
.head2 equ $ - p256_scalar_reduce_block_be_glue_adx_03d875939579
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	add rax, qword [rsp+8]
	mov rax, qword [rax-8]
	bswap rax
	mov rdx, qword [rsp+24]
	mov qword [rsp+rdx*1+32], rax
	mov rax, qword [rsp+24]
	add rax, 8
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	add rax, 7
	cmp rax, qword [rsp+16]
	jb p256_scalar_reduce_block_be_glue_adx_03d875939579 + .head2
.head1 equ $ - p256_scalar_reduce_block_be_glue_adx_03d875939579
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae p256_scalar_reduce_block_be_glue_adx_03d875939579 + .head3
.head4 equ $ - p256_scalar_reduce_block_be_glue_adx_03d875939579
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	add rax, qword [rsp+8]
	movzx eax, byte [rax-1]
	mov rdx, qword [rsp+24]
	mov byte [rsp+rdx*1+32], al
	mov rax, qword [rsp+24]
	add rax, 1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jb p256_scalar_reduce_block_be_glue_adx_03d875939579 + .head4
.head3 equ $ - p256_scalar_reduce_block_be_glue_adx_03d875939579
	mov rdi, qword [rsp]
	lea rsi, [rsp+32]
	call p256_scalar_reduce_wide_adx_514c697d9841
	leave
	ret
.size equ $ - p256_scalar_reduce_block_be_glue_adx_03d875939579
section .pdata
	dd p256_scalar_reduce_block_be_glue_adx_03d875939579 wrt ..imagebase
	dd p256_scalar_reduce_block_be_glue_adx_03d875939579 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_reduce_bytes_be_glue_adx_44009e633a3d
	align 64, int3
p256_scalar_reduce_bytes_be_glue_adx_44009e633a3d:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_reduce_bytes_be_glue_adx_44009e633a3d
	mov rbp, rsp
.frame1 equ $ - p256_scalar_reduce_bytes_be_glue_adx_44009e633a3d
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jae p256_scalar_reduce_bytes_be_glue_adx_44009e633a3d + .head1
.head2 equ $ - p256_scalar_reduce_bytes_be_glue_adx_44009e633a3d
	mov rax, qword [rsp+24]
	add rax, 64
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jb p256_scalar_reduce_bytes_be_glue_adx_44009e633a3d + .head2
.head1 equ $ - p256_scalar_reduce_bytes_be_glue_adx_44009e633a3d
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+16]
	sub rsi, qword [rsp+24]
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	sub rsi, rax
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call p256_scalar_reduce_block_be_glue_adx_03d875939579
	mov rax, qword [rsp+24]
	cmp rax, 0
	je p256_scalar_reduce_bytes_be_glue_adx_44009e633a3d + .head3
.head4 equ $ - p256_scalar_reduce_bytes_be_glue_adx_44009e633a3d
	mov rax, qword [rsp+24]
	add rax, -64
	mov qword [rsp+24], rax
	mov rax, -0x53714136f49a59dc
	mov qword [rsp+64], rax
	mov rax, 0x111f28ae0c0555c9
	mov qword [rsp+72], rax
	mov rax, 0x2543b9246ba5e93f
	mov qword [rsp+80], rax
	mov rax, 0x503a54e76407be65
	mov qword [rsp+88], rax
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call p256_scalar_mul_adx_622f1ec01e15
	lea rdi, [rsp+64]
	mov rsi, qword [rsp+16]
	sub rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	lea rsi, [rsi-64]
	mov edx, 64
	call p256_scalar_reduce_block_be_glue_adx_03d875939579
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call p256_scalar_add_adx_80f6717ae94f
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne p256_scalar_reduce_bytes_be_glue_adx_44009e633a3d + .head4
.head3 equ $ - p256_scalar_reduce_bytes_be_glue_adx_44009e633a3d
	mov rax, qword [rsp+32]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp]
	mov qword [rdx+16], rax
	mov rax, qword [rsp+56]
	mov rdx, qword [rsp]
	mov qword [rdx+24], rax
	lea rsp, [rbp-248]
	xor edx, edx
	mov qword [rsp+240], rdx
	mov qword [rsp+232], rdx
	mov qword [rsp+224], rdx
	mov qword [rsp+216], rdx
	mov qword [rsp+208], rdx
	mov qword [rsp+200], rdx
	mov qword [rsp+192], rdx
	mov qword [rsp+184], rdx
	mov qword [rsp+176], rdx
	mov qword [rsp+168], rdx
	mov qword [rsp+160], rdx
	mov qword [rsp+152], rdx
	mov qword [rsp+144], rdx
	mov qword [rsp+136], rdx
	mov qword [rsp+128], rdx
	mov qword [rsp+120], rdx
	mov qword [rsp+112], rdx
	mov qword [rsp+104], rdx
	mov qword [rsp+96], rdx
	mov qword [rsp+88], rdx
	mov qword [rsp+80], rdx
	mov qword [rsp+72], rdx
	mov qword [rsp+64], rdx
	mov qword [rsp+56], rdx
	mov qword [rsp+48], rdx
	mov qword [rsp+40], rdx
	mov qword [rsp+32], rdx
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
.size equ $ - p256_scalar_reduce_bytes_be_glue_adx_44009e633a3d
section .pdata
	dd p256_scalar_reduce_bytes_be_glue_adx_44009e633a3d wrt ..imagebase
	dd p256_scalar_reduce_bytes_be_glue_adx_44009e633a3d + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_square_times_glue_adx_77e22e07a824
	align 64, int3
p256_scalar_square_times_glue_adx_77e22e07a824:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_square_times_glue_adx_77e22e07a824
	mov rbp, rsp
.frame1 equ $ - p256_scalar_square_times_glue_adx_77e22e07a824
	sub rsp, 32
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+16]
	cmp rax, 0
	je p256_scalar_square_times_glue_adx_77e22e07a824 + .head1
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call p256_scalar_square_adx_bfba153bd351
	mov rax, qword [rsp+16]
	add rax, -1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, 0
	je p256_scalar_square_times_glue_adx_77e22e07a824 + .head3
.head4 equ $ - p256_scalar_square_times_glue_adx_77e22e07a824
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	call p256_scalar_square_adx_bfba153bd351
	mov rax, qword [rsp+24]
	add rax, -1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne p256_scalar_square_times_glue_adx_77e22e07a824 + .head4
.head3 equ $ - p256_scalar_square_times_glue_adx_77e22e07a824
	jmp p256_scalar_square_times_glue_adx_77e22e07a824 + .head2
.head1 equ $ - p256_scalar_square_times_glue_adx_77e22e07a824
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
.head2 equ $ - p256_scalar_square_times_glue_adx_77e22e07a824
	leave
	ret
.size equ $ - p256_scalar_square_times_glue_adx_77e22e07a824
section .pdata
	dd p256_scalar_square_times_glue_adx_77e22e07a824 wrt ..imagebase
	dd p256_scalar_square_times_glue_adx_77e22e07a824 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_inverse_power_glue_adx_a882ff1d31b0
	align 64, int3
p256_scalar_inverse_power_glue_adx_a882ff1d31b0:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_inverse_power_glue_adx_a882ff1d31b0
	mov rbp, rsp
.frame1 equ $ - p256_scalar_inverse_power_glue_adx_a882ff1d31b0
	sub rsp, 0x190
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+16], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+8]
	mov qword [rsp+24], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+16]
	mov qword [rsp+32], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+24]
	mov qword [rsp+40], rax
	lea rdi, [rsp+48]
	lea rsi, [rsp+16]
	mov edx, 1
	call p256_scalar_square_times_glue_adx_77e22e07a824
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+112]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+144]
	lea rsi, [rsp+112]
	mov edx, 1
	call p256_scalar_square_times_glue_adx_77e22e07a824
	lea rdi, [rsp+176]
	lea rsi, [rsp+144]
	mov edx, 1
	call p256_scalar_square_times_glue_adx_77e22e07a824
	lea rdi, [rsp+208]
	lea rsi, [rsp+176]
	lea rdx, [rsp+80]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+240]
	lea rsi, [rsp+208]
	lea rdx, [rsp+48]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+272]
	lea rsi, [rsp+240]
	lea rdx, [rsp+48]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+48]
	lea rsi, [rsp+272]
	lea rdx, [rsp+48]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+144]
	lea rsi, [rsp+48]
	lea rdx, [rsp+144]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+304]
	lea rsi, [rsp+208]
	lea rdx, [rsp+176]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+176]
	lea rsi, [rsp+304]
	lea rdx, [rsp+176]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+336]
	lea rsi, [rsp+176]
	mov edx, 2
	call p256_scalar_square_times_glue_adx_77e22e07a824
	lea rdi, [rsp+336]
	lea rsi, [rsp+336]
	lea rdx, [rsp+80]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+368]
	lea rsi, [rsp+336]
	mov edx, 8
	call p256_scalar_square_times_glue_adx_77e22e07a824
	lea rdi, [rsp+368]
	lea rsi, [rsp+368]
	lea rdx, [rsp+336]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+336]
	lea rsi, [rsp+368]
	mov edx, 16
	call p256_scalar_square_times_glue_adx_77e22e07a824
	lea rdi, [rsp+336]
	lea rsi, [rsp+336]
	lea rdx, [rsp+368]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+368]
	lea rsi, [rsp+336]
	mov edx, 64
	call p256_scalar_square_times_glue_adx_77e22e07a824
	lea rdi, [rsp+368]
	lea rsi, [rsp+368]
	lea rdx, [rsp+336]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+368]
	lea rsi, [rsp+368]
	mov edx, 32
	call p256_scalar_square_times_glue_adx_77e22e07a824
	lea rdi, [rsp+368]
	lea rsi, [rsp+368]
	lea rdx, [rsp+336]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+336]
	lea rsi, [rsp+368]
	mov edx, 5
	call p256_scalar_square_times_glue_adx_77e22e07a824
	lea rdi, [rsp+336]
	lea rsi, [rsp+336]
	lea rdx, [rsp+208]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+336]
	lea rsi, [rsp+336]
	mov edx, 6
	call p256_scalar_square_times_glue_adx_77e22e07a824
	lea rdi, [rsp+336]
	lea rsi, [rsp+336]
	lea rdx, [rsp+144]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+336]
	lea rsi, [rsp+336]
	mov edx, 7
	call p256_scalar_square_times_glue_adx_77e22e07a824
	lea rdi, [rsp+336]
	lea rsi, [rsp+336]
	lea rdx, [rsp+272]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+336]
	lea rsi, [rsp+336]
	mov edx, 5
	call p256_scalar_square_times_glue_adx_77e22e07a824
	lea rdi, [rsp+336]
	lea rsi, [rsp+336]
	lea rdx, [rsp+48]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+48]
	lea rsi, [rsp+336]
	mov edx, 4
	call p256_scalar_square_times_glue_adx_77e22e07a824
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+112]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 6
	call p256_scalar_square_times_glue_adx_77e22e07a824
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+272]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 7
	call p256_scalar_square_times_glue_adx_77e22e07a824
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+144]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 8
	call p256_scalar_square_times_glue_adx_77e22e07a824
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+208]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 6
	call p256_scalar_square_times_glue_adx_77e22e07a824
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+144]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 3
	call p256_scalar_square_times_glue_adx_77e22e07a824
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+112]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 10
	call p256_scalar_square_times_glue_adx_77e22e07a824
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+144]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 6
	call p256_scalar_square_times_glue_adx_77e22e07a824
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+144]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 3
	call p256_scalar_square_times_glue_adx_77e22e07a824
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+80]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 6
	call p256_scalar_square_times_glue_adx_77e22e07a824
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+144]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 8
	call p256_scalar_square_times_glue_adx_77e22e07a824
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+304]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 5
	call p256_scalar_square_times_glue_adx_77e22e07a824
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 7
	call p256_scalar_square_times_glue_adx_77e22e07a824
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+176]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 5
	call p256_scalar_square_times_glue_adx_77e22e07a824
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+80]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 8
	call p256_scalar_square_times_glue_adx_77e22e07a824
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+240]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 5
	call p256_scalar_square_times_glue_adx_77e22e07a824
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+112]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 7
	call p256_scalar_square_times_glue_adx_77e22e07a824
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+144]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 1
	call p256_scalar_square_times_glue_adx_77e22e07a824
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call p256_scalar_mul_adx_4370239555b7
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+56]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rax, qword [rsp+64]
	mov rdx, qword [rsp]
	mov qword [rdx+16], rax
	mov rax, qword [rsp+72]
	mov rdx, qword [rsp]
	mov qword [rdx+24], rax
	leave
	ret
.size equ $ - p256_scalar_inverse_power_glue_adx_a882ff1d31b0
section .pdata
	dd p256_scalar_inverse_power_glue_adx_a882ff1d31b0 wrt ..imagebase
	dd p256_scalar_inverse_power_glue_adx_a882ff1d31b0 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_inv_by_power_glue_adx_c1ea22126fd4
	align 64, int3
p256_scalar_inv_by_power_glue_adx_c1ea22126fd4:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_inv_by_power_glue_adx_c1ea22126fd4
	mov rbp, rsp
.frame1 equ $ - p256_scalar_inv_by_power_glue_adx_c1ea22126fd4
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call p256_scalar_inverse_power_glue_adx_a882ff1d31b0
	lea rsp, [rbp-560]
	xor edx, edx
	mov qword [rsp+552], rdx
	mov qword [rsp+544], rdx
	mov qword [rsp+536], rdx
	mov qword [rsp+528], rdx
	mov qword [rsp+520], rdx
	mov qword [rsp+512], rdx
	mov ecx, 0x200
.head0 equ $ - p256_scalar_inv_by_power_glue_adx_c1ea22126fd4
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
	jne p256_scalar_inv_by_power_glue_adx_c1ea22126fd4 + .head0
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
.size equ $ - p256_scalar_inv_by_power_glue_adx_c1ea22126fd4
section .pdata
	dd p256_scalar_inv_by_power_glue_adx_c1ea22126fd4 wrt ..imagebase
	dd p256_scalar_inv_by_power_glue_adx_c1ea22126fd4 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_way_up_glue_adx_ac02b7c08112
	align 64, int3
p256_scalar_way_up_glue_adx_ac02b7c08112:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_way_up_glue_adx_ac02b7c08112
	mov rbp, rsp
.frame1 equ $ - p256_scalar_way_up_glue_adx_ac02b7c08112
	sub rsp, 144
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov qword [rsp+112], 0
	mov qword [rsp+120], 0
	mov qword [rsp+128], 0
	mov qword [rsp+136], 0
	mov rax, 0xc46353d039cdaaf
	mov qword [rsp+48], rax
	mov rax, 0x4319055258e8617b
	mov qword [rsp+56], rax
	mov qword [rsp+64], 0
	mov eax, -1
	mov qword [rsp+72], rax
	mov rax, 0xc46353d039cdaaf
	mov rdx, qword [rsp+8]
	mov qword [rdx], rax
	mov rax, 0x4319055258e8617b
	mov rdx, qword [rsp+8]
	mov qword [rdx+8], rax
	mov rdx, qword [rsp+8]
	mov qword [rdx+16], 0
	mov eax, -1
	mov rdx, qword [rsp+8]
	mov qword [rdx+24], rax
	mov qword [rsp+32], 0
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jae p256_scalar_way_up_glue_adx_ac02b7c08112 + .head1
.head2 equ $ - p256_scalar_way_up_glue_adx_ac02b7c08112
	lea rdi, [rsp+40]
	mov rsi, qword [rsp+32]
	shl rsi, 5
	add rsi, qword [rsp+16]
	call p256_scalar_is_zero_adx_c12c272778fb
	mov rdi, qword [rsp+32]
	shl rdi, 5
	add rdi, qword [rsp]
	mov rsi, qword [rsp+40]
	mov rdx, qword [rsp+8]
	lea rcx, [rsp+112]
	call p256_scalar_select_adx_09a652cd69f1
	lea rdi, [rsp+80]
	mov rsi, qword [rsp+40]
	mov rdx, qword [rsp+32]
	shl rdx, 5
	add rdx, qword [rsp+16]
	lea rcx, [rsp+48]
	call p256_scalar_select_adx_09a652cd69f1
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	lea rdx, [rsp+80]
	call p256_scalar_mul_adx_4370239555b7
	mov rax, qword [rsp+32]
	add rax, 1
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jb p256_scalar_way_up_glue_adx_ac02b7c08112 + .head2
.head1 equ $ - p256_scalar_way_up_glue_adx_ac02b7c08112
	leave
	ret
.size equ $ - p256_scalar_way_up_glue_adx_ac02b7c08112
section .pdata
	dd p256_scalar_way_up_glue_adx_ac02b7c08112 wrt ..imagebase
	dd p256_scalar_way_up_glue_adx_ac02b7c08112 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_way_down_glue_adx_fc3fffbc51d5
	align 64, int3
p256_scalar_way_down_glue_adx_fc3fffbc51d5:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_way_down_glue_adx_fc3fffbc51d5
	mov rbp, rsp
.frame1 equ $ - p256_scalar_way_down_glue_adx_fc3fffbc51d5
	sub rsp, 160
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], 0
	mov rax, 0xc46353d039cdaaf
	mov qword [rsp+64], rax
	mov rax, 0x4319055258e8617b
	mov qword [rsp+72], rax
	mov qword [rsp+80], 0
	mov eax, -1
	mov qword [rsp+88], rax
	lea rdi, [rsp+128]
	mov rsi, qword [rsp+16]
	call p256_scalar_invert_glue_adx_3a64d0d663b1
	mov rax, qword [rsp+32]
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	cmp rax, 0
	je p256_scalar_way_down_glue_adx_fc3fffbc51d5 + .head1
.head2 equ $ - p256_scalar_way_down_glue_adx_fc3fffbc51d5
	mov rax, qword [rsp+40]
	add rax, -1
	mov qword [rsp+40], rax
	lea rdi, [rsp+48]
	mov rsi, qword [rsp+40]
	shl rsi, 5
	add rsi, qword [rsp+24]
	call p256_scalar_is_zero_adx_c12c272778fb
	lea rdi, [rsp+96]
	mov rsi, qword [rsp+48]
	mov rdx, qword [rsp+40]
	shl rdx, 5
	add rdx, qword [rsp+24]
	lea rcx, [rsp+64]
	call p256_scalar_select_adx_09a652cd69f1
	mov rdi, qword [rsp+40]
	shl rdi, 5
	add rdi, qword [rsp]
	lea rsi, [rsp+128]
	mov rdx, qword [rsp+40]
	shl rdx, 5
	add rdx, qword [rsp+8]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+128]
	lea rsi, [rsp+128]
	lea rdx, [rsp+96]
	call p256_scalar_mul_adx_4370239555b7
	mov rax, qword [rsp+40]
	cmp rax, 0
	jne p256_scalar_way_down_glue_adx_fc3fffbc51d5 + .head2
.head1 equ $ - p256_scalar_way_down_glue_adx_fc3fffbc51d5
	leave
	ret
.size equ $ - p256_scalar_way_down_glue_adx_fc3fffbc51d5
section .pdata
	dd p256_scalar_way_down_glue_adx_fc3fffbc51d5 wrt ..imagebase
	dd p256_scalar_way_down_glue_adx_fc3fffbc51d5 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_batch_inv_glue_adx_f1897cd6a185
	align 64, int3
p256_scalar_batch_inv_glue_adx_f1897cd6a185:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_batch_inv_glue_adx_f1897cd6a185
	mov rbp, rsp
.frame1 equ $ - p256_scalar_batch_inv_glue_adx_f1897cd6a185
	sub rsp, 0x850
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov qword [rsp+32], 0
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae p256_scalar_batch_inv_glue_adx_f1897cd6a185 + .head1
.head2 equ $ - p256_scalar_batch_inv_glue_adx_f1897cd6a185
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	mov qword [rsp+32], rax
	mov rax, qword [rsp]
	cmp rax, qword [rsp+8]
	sete al
	movzx eax, al
	cmp rax, 0
	je p256_scalar_batch_inv_glue_adx_f1897cd6a185 + .head3
	mov eax, 64
	cmp rax, qword [rsp+32]
	jae p256_scalar_batch_inv_glue_adx_f1897cd6a185 + .head5
	mov qword [rsp+32], 64
.head5 equ $ - p256_scalar_batch_inv_glue_adx_f1897cd6a185
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	shl rdx, 5
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+32]
	call p256_scalar_way_up_glue_adx_ac02b7c08112
	mov rdi, qword [rsp+24]
	shl rdi, 5
	add rdi, qword [rsp]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	mov r8, qword [rsp+32]
	mov rcx, qword [rsp+24]
	shl rcx, 5
	add rcx, qword [rsp+8]
	call p256_scalar_way_down_glue_adx_fc3fffbc51d5
	jmp p256_scalar_batch_inv_glue_adx_f1897cd6a185 + .head4
.head3 equ $ - p256_scalar_batch_inv_glue_adx_f1897cd6a185
	mov rdi, qword [rsp+24]
	shl rdi, 5
	add rdi, qword [rsp]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	shl rdx, 5
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+32]
	call p256_scalar_way_up_glue_adx_ac02b7c08112
	mov rdi, qword [rsp+24]
	shl rdi, 5
	add rdi, qword [rsp]
	mov rsi, qword [rsp+24]
	shl rsi, 5
	add rsi, qword [rsp]
	lea rdx, [rsp+48]
	mov r8, qword [rsp+32]
	mov rcx, qword [rsp+24]
	shl rcx, 5
	add rcx, qword [rsp+8]
	call p256_scalar_way_down_glue_adx_fc3fffbc51d5
.head4 equ $ - p256_scalar_batch_inv_glue_adx_f1897cd6a185
	mov rax, qword [rsp+24]
	add rax, qword [rsp+32]
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jb p256_scalar_batch_inv_glue_adx_f1897cd6a185 + .head2
.head1 equ $ - p256_scalar_batch_inv_glue_adx_f1897cd6a185
	lea rsp, [rbp-3136]
	xor edx, edx
	mov ecx, 0xc40
.head0 equ $ - p256_scalar_batch_inv_glue_adx_f1897cd6a185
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
	jne p256_scalar_batch_inv_glue_adx_f1897cd6a185 + .head0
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
.size equ $ - p256_scalar_batch_inv_glue_adx_f1897cd6a185
section .pdata
	dd p256_scalar_batch_inv_glue_adx_f1897cd6a185 wrt ..imagebase
	dd p256_scalar_batch_inv_glue_adx_f1897cd6a185 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_root_chain_glue_adx_67b3967adda9
	align 64, int3
p256_scalar_root_chain_glue_adx_67b3967adda9:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_root_chain_glue_adx_67b3967adda9
	mov rbp, rsp
.frame1 equ $ - p256_scalar_root_chain_glue_adx_67b3967adda9
	sub rsp, 0x150
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+16], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+8]
	mov qword [rsp+24], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+16]
	mov qword [rsp+32], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+24]
	mov qword [rsp+40], rax
	lea rdi, [rsp+48]
	lea rsi, [rsp+16]
	mov edx, 1
	call p256_scalar_square_times_glue_adx_77e22e07a824
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov edx, 1
	call p256_scalar_square_times_glue_adx_77e22e07a824
	lea rdi, [rsp+112]
	lea rsi, [rsp+80]
	lea rdx, [rsp+16]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+144]
	lea rsi, [rsp+112]
	lea rdx, [rsp+48]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+176]
	lea rsi, [rsp+80]
	mov edx, 1
	call p256_scalar_square_times_glue_adx_77e22e07a824
	lea rdi, [rsp+176]
	lea rsi, [rsp+176]
	mov edx, 1
	call p256_scalar_square_times_glue_adx_77e22e07a824
	lea rdi, [rsp+208]
	lea rsi, [rsp+176]
	lea rdx, [rsp+112]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+48]
	lea rsi, [rsp+208]
	lea rdx, [rsp+48]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	lea rdx, [rsp+80]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+176]
	lea rsi, [rsp+48]
	lea rdx, [rsp+176]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+240]
	lea rsi, [rsp+176]
	mov edx, 1
	call p256_scalar_square_times_glue_adx_77e22e07a824
	lea rdi, [rsp+272]
	lea rsi, [rsp+240]
	lea rdx, [rsp+208]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	mov edx, 1
	call p256_scalar_square_times_glue_adx_77e22e07a824
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	lea rdx, [rsp+272]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+304]
	lea rsi, [rsp+240]
	mov edx, 8
	call p256_scalar_square_times_glue_adx_77e22e07a824
	lea rdi, [rsp+304]
	lea rsi, [rsp+304]
	lea rdx, [rsp+240]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+240]
	lea rsi, [rsp+304]
	mov edx, 16
	call p256_scalar_square_times_glue_adx_77e22e07a824
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	lea rdx, [rsp+304]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+304]
	lea rsi, [rsp+240]
	mov edx, 64
	call p256_scalar_square_times_glue_adx_77e22e07a824
	lea rdi, [rsp+304]
	lea rsi, [rsp+304]
	lea rdx, [rsp+240]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+304]
	lea rsi, [rsp+304]
	mov edx, 32
	call p256_scalar_square_times_glue_adx_77e22e07a824
	lea rdi, [rsp+304]
	lea rsi, [rsp+304]
	lea rdx, [rsp+240]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+240]
	lea rsi, [rsp+304]
	mov edx, 5
	call p256_scalar_square_times_glue_adx_77e22e07a824
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	lea rdx, [rsp+48]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	mov edx, 6
	call p256_scalar_square_times_glue_adx_77e22e07a824
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	lea rdx, [rsp+176]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	mov edx, 7
	call p256_scalar_square_times_glue_adx_77e22e07a824
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	lea rdx, [rsp+80]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	mov edx, 3
	call p256_scalar_square_times_glue_adx_77e22e07a824
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	lea rdx, [rsp+144]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	mov edx, 6
	call p256_scalar_square_times_glue_adx_77e22e07a824
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	lea rdx, [rsp+208]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	mov edx, 6
	call p256_scalar_square_times_glue_adx_77e22e07a824
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	lea rdx, [rsp+80]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+80]
	lea rsi, [rsp+240]
	mov edx, 7
	call p256_scalar_square_times_glue_adx_77e22e07a824
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+176]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 8
	call p256_scalar_square_times_glue_adx_77e22e07a824
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 6
	call p256_scalar_square_times_glue_adx_77e22e07a824
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+176]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 3
	call p256_scalar_square_times_glue_adx_77e22e07a824
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+112]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 10
	call p256_scalar_square_times_glue_adx_77e22e07a824
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+176]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 6
	call p256_scalar_square_times_glue_adx_77e22e07a824
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+176]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 4
	call p256_scalar_square_times_glue_adx_77e22e07a824
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+144]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 5
	call p256_scalar_square_times_glue_adx_77e22e07a824
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+144]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 7
	call p256_scalar_square_times_glue_adx_77e22e07a824
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+208]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 1
	call p256_scalar_square_times_glue_adx_77e22e07a824
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+16]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 9
	call p256_scalar_square_times_glue_adx_77e22e07a824
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+48]
	lea rsi, [rsp+80]
	mov edx, 3
	call p256_scalar_square_times_glue_adx_77e22e07a824
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+144]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 10
	call p256_scalar_square_times_glue_adx_77e22e07a824
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+272]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 3
	call p256_scalar_square_times_glue_adx_77e22e07a824
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+16]
	lea rsi, [rsp+48]
	mov edx, 7
	call p256_scalar_square_times_glue_adx_77e22e07a824
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+208]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 1
	call p256_scalar_square_times_glue_adx_77e22e07a824
	mov rax, qword [rsp+16]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+24]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rax, qword [rsp+32]
	mov rdx, qword [rsp]
	mov qword [rdx+16], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp]
	mov qword [rdx+24], rax
	leave
	ret
.size equ $ - p256_scalar_root_chain_glue_adx_67b3967adda9
section .pdata
	dd p256_scalar_root_chain_glue_adx_67b3967adda9 wrt ..imagebase
	dd p256_scalar_root_chain_glue_adx_67b3967adda9 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_root_power_glue_adx_3f8c315a099a
	align 64, int3
p256_scalar_root_power_glue_adx_3f8c315a099a:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_root_power_glue_adx_3f8c315a099a
	mov rbp, rsp
.frame1 equ $ - p256_scalar_root_power_glue_adx_3f8c315a099a
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call p256_scalar_root_chain_glue_adx_67b3967adda9
	leave
	ret
.size equ $ - p256_scalar_root_power_glue_adx_3f8c315a099a
section .pdata
	dd p256_scalar_root_power_glue_adx_3f8c315a099a wrt ..imagebase
	dd p256_scalar_root_power_glue_adx_3f8c315a099a + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_times_unless_glue_adx_9669fd444df0
	align 64, int3
p256_scalar_times_unless_glue_adx_9669fd444df0:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_times_unless_glue_adx_9669fd444df0
	mov rbp, rsp
.frame1 equ $ - p256_scalar_times_unless_glue_adx_9669fd444df0
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	lea rdi, [rsp+32]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp+8]
	call p256_scalar_mul_adx_4370239555b7
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+32]
	mov rcx, qword [rsp]
	call p256_scalar_select_adx_09a652cd69f1
	leave
	ret
.size equ $ - p256_scalar_times_unless_glue_adx_9669fd444df0
section .pdata
	dd p256_scalar_times_unless_glue_adx_9669fd444df0 wrt ..imagebase
	dd p256_scalar_times_unless_glue_adx_9669fd444df0 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_tonelli_shanks_glue_adx_0ab1fd227f44
	align 64, int3
p256_scalar_tonelli_shanks_glue_adx_0ab1fd227f44:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_tonelli_shanks_glue_adx_0ab1fd227f44
	mov rbp, rsp
.frame1 equ $ - p256_scalar_tonelli_shanks_glue_adx_0ab1fd227f44
	sub rsp, 240
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	mov rax, 0xc46353d039cdaaf
	mov qword [rsp+48], rax
	mov rax, 0x4319055258e8617b
	mov qword [rsp+56], rax
	mov qword [rsp+64], 0
	mov eax, -1
	mov qword [rsp+72], rax
	mov rax, 0x1015708f7e368fe1
	mov qword [rsp+144], rax
	mov rax, 0x31c6c5456ecc4511
	mov qword [rsp+152], rax
	mov rax, 0x5281fe8998a19ea1
	mov qword [rsp+160], rax
	mov rax, 0x279089e10c63fe8
	mov qword [rsp+168], rax
	lea rdi, [rsp+80]
	mov rsi, qword [rsp+8]
	call p256_scalar_root_power_glue_adx_3f8c315a099a
	mov rdi, qword [rsp]
	lea rsi, [rsp+80]
	mov rdx, qword [rsp+8]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+112]
	mov rsi, qword [rsp]
	lea rdx, [rsp+80]
	call p256_scalar_mul_adx_4370239555b7
	mov qword [rsp+16], 4
	mov eax, 1
	cmp rax, qword [rsp+16]
	jae p256_scalar_tonelli_shanks_glue_adx_0ab1fd227f44 + .head1
.head2 equ $ - p256_scalar_tonelli_shanks_glue_adx_0ab1fd227f44
	mov eax, 3
	cmp rax, qword [rsp+16]
	jae p256_scalar_tonelli_shanks_glue_adx_0ab1fd227f44 + .head3
	mov rax, qword [rsp+16]
	add rax, -3
	mov qword [rsp+24], rax
	mov rax, 0x3ebab2f3e3586b4d
	mov qword [rsp+208], rax
	mov rax, 0x7475f8a6cf78b96b
	mov qword [rsp+216], rax
	mov rax, -0x6f03fb419a90f83f
	mov qword [rsp+224], rax
	mov rax, -0x181e1043bc52ed52
	mov qword [rsp+232], rax
	jmp p256_scalar_tonelli_shanks_glue_adx_0ab1fd227f44 + .head4
.head3 equ $ - p256_scalar_tonelli_shanks_glue_adx_0ab1fd227f44
	mov qword [rsp+24], 0
	mov rax, qword [rsp+144]
	mov qword [rsp+208], rax
	mov rax, qword [rsp+152]
	mov qword [rsp+216], rax
	mov rax, qword [rsp+160]
	mov qword [rsp+224], rax
	mov rax, qword [rsp+168]
	mov qword [rsp+232], rax
.head4 equ $ - p256_scalar_tonelli_shanks_glue_adx_0ab1fd227f44
	lea rdi, [rsp+176]
	lea rsi, [rsp+112]
	mov rdx, qword [rsp+24]
	call p256_scalar_square_times_glue_adx_77e22e07a824
	mov rax, qword [rsp+24]
	add rax, 1
	cmp rax, qword [rsp+16]
	jae p256_scalar_tonelli_shanks_glue_adx_0ab1fd227f44 + .head5
.head6 equ $ - p256_scalar_tonelli_shanks_glue_adx_0ab1fd227f44
	lea rdi, [rsp+80]
	lea rsi, [rsp+176]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	add rdx, -2
	call p256_scalar_square_times_glue_adx_77e22e07a824
	lea rdi, [rsp+32]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call p256_scalar_equal_adx_e789c66fd6a7
	mov rdi, qword [rsp]
	lea rsi, [rsp+144]
	mov rdx, qword [rsp+32]
	call p256_scalar_times_unless_glue_adx_9669fd444df0
	lea rdi, [rsp+144]
	lea rsi, [rsp+144]
	call p256_scalar_square_adx_bfba153bd351
	lea rdi, [rsp+112]
	lea rsi, [rsp+144]
	mov rdx, qword [rsp+32]
	call p256_scalar_times_unless_glue_adx_9669fd444df0
	lea rdi, [rsp+208]
	lea rsi, [rsp+208]
	call p256_scalar_square_adx_bfba153bd351
	lea rdi, [rsp+176]
	lea rsi, [rsp+208]
	mov rdx, qword [rsp+32]
	call p256_scalar_times_unless_glue_adx_9669fd444df0
	mov rax, qword [rsp+16]
	add rax, -1
	mov qword [rsp+16], rax
	mov rax, qword [rsp+24]
	add rax, 1
	cmp rax, qword [rsp+16]
	jb p256_scalar_tonelli_shanks_glue_adx_0ab1fd227f44 + .head6
.head5 equ $ - p256_scalar_tonelli_shanks_glue_adx_0ab1fd227f44
	mov eax, 1
	cmp rax, qword [rsp+16]
	jb p256_scalar_tonelli_shanks_glue_adx_0ab1fd227f44 + .head2
.head1 equ $ - p256_scalar_tonelli_shanks_glue_adx_0ab1fd227f44
	leave
	ret
.size equ $ - p256_scalar_tonelli_shanks_glue_adx_0ab1fd227f44
section .pdata
	dd p256_scalar_tonelli_shanks_glue_adx_0ab1fd227f44 wrt ..imagebase
	dd p256_scalar_tonelli_shanks_glue_adx_0ab1fd227f44 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_sqrt_glue_adx_1a110f2e87d9
	align 64, int3
p256_scalar_sqrt_glue_adx_1a110f2e87d9:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_sqrt_glue_adx_1a110f2e87d9
	mov rbp, rsp
.frame1 equ $ - p256_scalar_sqrt_glue_adx_1a110f2e87d9
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+8]
	call p256_scalar_tonelli_shanks_glue_adx_0ab1fd227f44
	lea rdi, [rsp+64]
	lea rsi, [rsp+32]
	call p256_scalar_square_adx_bfba153bd351
	lea rdi, [rsp+16]
	lea rsi, [rsp+64]
	mov rdx, qword [rsp+8]
	call p256_scalar_equal_adx_e789c66fd6a7
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+64]
	lea rcx, [rsp+32]
	call p256_scalar_select_adx_09a652cd69f1
	mov rax, qword [rsp+16]
	lea rsp, [rbp-864]
	xor edx, edx
	mov qword [rsp+856], rdx
	mov qword [rsp+848], rdx
	mov qword [rsp+840], rdx
	mov qword [rsp+832], rdx
	mov ecx, 0x340
.head0 equ $ - p256_scalar_sqrt_glue_adx_1a110f2e87d9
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
	jne p256_scalar_sqrt_glue_adx_1a110f2e87d9 + .head0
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
.size equ $ - p256_scalar_sqrt_glue_adx_1a110f2e87d9
section .pdata
	dd p256_scalar_sqrt_glue_adx_1a110f2e87d9 wrt ..imagebase
	dd p256_scalar_sqrt_glue_adx_1a110f2e87d9 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_reduce_bytes_glue_adx_31533e8e346b
	align 64, int3
p256_scalar_reduce_bytes_glue_adx_31533e8e346b:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_reduce_bytes_glue_adx_31533e8e346b
	mov rbp, rsp
.frame1 equ $ - p256_scalar_reduce_bytes_glue_adx_31533e8e346b
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jae p256_scalar_reduce_bytes_glue_adx_31533e8e346b + .head1
.head2 equ $ - p256_scalar_reduce_bytes_glue_adx_31533e8e346b
	mov rax, qword [rsp+24]
	add rax, 64
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jb p256_scalar_reduce_bytes_glue_adx_31533e8e346b + .head2
.head1 equ $ - p256_scalar_reduce_bytes_glue_adx_31533e8e346b
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call p256_scalar_reduce_block_glue_adx_516d27c05ea2
	mov rax, qword [rsp+24]
	cmp rax, 0
	je p256_scalar_reduce_bytes_glue_adx_31533e8e346b + .head3
.head4 equ $ - p256_scalar_reduce_bytes_glue_adx_31533e8e346b
	mov rax, qword [rsp+24]
	add rax, -64
	mov qword [rsp+24], rax
	mov rax, -0x53714136f49a59dc
	mov qword [rsp+64], rax
	mov rax, 0x111f28ae0c0555c9
	mov qword [rsp+72], rax
	mov rax, 0x2543b9246ba5e93f
	mov qword [rsp+80], rax
	mov rax, 0x503a54e76407be65
	mov qword [rsp+88], rax
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+64]
	mov rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	mov edx, 64
	call p256_scalar_reduce_block_glue_adx_516d27c05ea2
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call p256_scalar_add_adx_80f6717ae94f
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne p256_scalar_reduce_bytes_glue_adx_31533e8e346b + .head4
.head3 equ $ - p256_scalar_reduce_bytes_glue_adx_31533e8e346b
	mov rax, qword [rsp+32]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp]
	mov qword [rdx+16], rax
	mov rax, qword [rsp+56]
	mov rdx, qword [rsp]
	mov qword [rdx+24], rax
	lea rsp, [rbp-248]
	xor edx, edx
	mov qword [rsp+240], rdx
	mov qword [rsp+232], rdx
	mov qword [rsp+224], rdx
	mov qword [rsp+216], rdx
	mov qword [rsp+208], rdx
	mov qword [rsp+200], rdx
	mov qword [rsp+192], rdx
	mov qword [rsp+184], rdx
	mov qword [rsp+176], rdx
	mov qword [rsp+168], rdx
	mov qword [rsp+160], rdx
	mov qword [rsp+152], rdx
	mov qword [rsp+144], rdx
	mov qword [rsp+136], rdx
	mov qword [rsp+128], rdx
	mov qword [rsp+120], rdx
	mov qword [rsp+112], rdx
	mov qword [rsp+104], rdx
	mov qword [rsp+96], rdx
	mov qword [rsp+88], rdx
	mov qword [rsp+80], rdx
	mov qword [rsp+72], rdx
	mov qword [rsp+64], rdx
	mov qword [rsp+56], rdx
	mov qword [rsp+48], rdx
	mov qword [rsp+40], rdx
	mov qword [rsp+32], rdx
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
.size equ $ - p256_scalar_reduce_bytes_glue_adx_31533e8e346b
section .pdata
	dd p256_scalar_reduce_bytes_glue_adx_31533e8e346b wrt ..imagebase
	dd p256_scalar_reduce_bytes_glue_adx_31533e8e346b + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_reduce_bytes_be_glue_adx_12d597839386
	align 64, int3
p256_scalar_reduce_bytes_be_glue_adx_12d597839386:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_reduce_bytes_be_glue_adx_12d597839386
	mov rbp, rsp
.frame1 equ $ - p256_scalar_reduce_bytes_be_glue_adx_12d597839386
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jae p256_scalar_reduce_bytes_be_glue_adx_12d597839386 + .head1
.head2 equ $ - p256_scalar_reduce_bytes_be_glue_adx_12d597839386
	mov rax, qword [rsp+24]
	add rax, 64
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jb p256_scalar_reduce_bytes_be_glue_adx_12d597839386 + .head2
.head1 equ $ - p256_scalar_reduce_bytes_be_glue_adx_12d597839386
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+16]
	sub rsi, qword [rsp+24]
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	sub rsi, rax
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call p256_scalar_reduce_block_be_glue_adx_03d875939579
	mov rax, qword [rsp+24]
	cmp rax, 0
	je p256_scalar_reduce_bytes_be_glue_adx_12d597839386 + .head3
.head4 equ $ - p256_scalar_reduce_bytes_be_glue_adx_12d597839386
	mov rax, qword [rsp+24]
	add rax, -64
	mov qword [rsp+24], rax
	mov rax, -0x53714136f49a59dc
	mov qword [rsp+64], rax
	mov rax, 0x111f28ae0c0555c9
	mov qword [rsp+72], rax
	mov rax, 0x2543b9246ba5e93f
	mov qword [rsp+80], rax
	mov rax, 0x503a54e76407be65
	mov qword [rsp+88], rax
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call p256_scalar_mul_adx_4370239555b7
	lea rdi, [rsp+64]
	mov rsi, qword [rsp+16]
	sub rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	lea rsi, [rsi-64]
	mov edx, 64
	call p256_scalar_reduce_block_be_glue_adx_03d875939579
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call p256_scalar_add_adx_80f6717ae94f
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne p256_scalar_reduce_bytes_be_glue_adx_12d597839386 + .head4
.head3 equ $ - p256_scalar_reduce_bytes_be_glue_adx_12d597839386
	mov rax, qword [rsp+32]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp]
	mov qword [rdx+16], rax
	mov rax, qword [rsp+56]
	mov rdx, qword [rsp]
	mov qword [rdx+24], rax
	lea rsp, [rbp-248]
	xor edx, edx
	mov qword [rsp+240], rdx
	mov qword [rsp+232], rdx
	mov qword [rsp+224], rdx
	mov qword [rsp+216], rdx
	mov qword [rsp+208], rdx
	mov qword [rsp+200], rdx
	mov qword [rsp+192], rdx
	mov qword [rsp+184], rdx
	mov qword [rsp+176], rdx
	mov qword [rsp+168], rdx
	mov qword [rsp+160], rdx
	mov qword [rsp+152], rdx
	mov qword [rsp+144], rdx
	mov qword [rsp+136], rdx
	mov qword [rsp+128], rdx
	mov qword [rsp+120], rdx
	mov qword [rsp+112], rdx
	mov qword [rsp+104], rdx
	mov qword [rsp+96], rdx
	mov qword [rsp+88], rdx
	mov qword [rsp+80], rdx
	mov qword [rsp+72], rdx
	mov qword [rsp+64], rdx
	mov qword [rsp+56], rdx
	mov qword [rsp+48], rdx
	mov qword [rsp+40], rdx
	mov qword [rsp+32], rdx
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
.size equ $ - p256_scalar_reduce_bytes_be_glue_adx_12d597839386
section .pdata
	dd p256_scalar_reduce_bytes_be_glue_adx_12d597839386 wrt ..imagebase
	dd p256_scalar_reduce_bytes_be_glue_adx_12d597839386 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_is_zero_glue_adx_3233d1fb6d97
	align 64, int3
p256_scalar_is_zero_glue_adx_3233d1fb6d97:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_is_zero_glue_adx_3233d1fb6d97
	mov rbp, rsp
.frame1 equ $ - p256_scalar_is_zero_glue_adx_3233d1fb6d97
	sub rsp, 16
	mov qword [rsp], rdi
	lea rdi, [rsp+8]
	mov rsi, qword [rsp]
	call p256_scalar_is_zero_adx_5f6c403b1d9d
	mov rax, qword [rsp+8]
	leave
	ret
.size equ $ - p256_scalar_is_zero_glue_adx_3233d1fb6d97
section .pdata
	dd p256_scalar_is_zero_glue_adx_3233d1fb6d97 wrt ..imagebase
	dd p256_scalar_is_zero_glue_adx_3233d1fb6d97 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_equal_glue_adx_d68c574951d9
	align 64, int3
p256_scalar_equal_glue_adx_d68c574951d9:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_equal_glue_adx_d68c574951d9
	mov rbp, rsp
.frame1 equ $ - p256_scalar_equal_glue_adx_d68c574951d9
	sub rsp, 32
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp+8]
	call p256_scalar_equal_adx_23ced332bf93
	mov rax, qword [rsp+16]
	leave
	ret
.size equ $ - p256_scalar_equal_glue_adx_d68c574951d9
section .pdata
	dd p256_scalar_equal_glue_adx_d68c574951d9 wrt ..imagebase
	dd p256_scalar_equal_glue_adx_d68c574951d9 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_inverse_power_glue_adx_fd0d3ededa98
	align 64, int3
p256_scalar_inverse_power_glue_adx_fd0d3ededa98:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_inverse_power_glue_adx_fd0d3ededa98
	mov rbp, rsp
.frame1 equ $ - p256_scalar_inverse_power_glue_adx_fd0d3ededa98
	sub rsp, 0x190
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+16], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+8]
	mov qword [rsp+24], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+16]
	mov qword [rsp+32], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+24]
	mov qword [rsp+40], rax
	lea rdi, [rsp+48]
	lea rsi, [rsp+16]
	mov edx, 1
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+112]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+144]
	lea rsi, [rsp+112]
	mov edx, 1
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+176]
	lea rsi, [rsp+144]
	mov edx, 1
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+208]
	lea rsi, [rsp+176]
	lea rdx, [rsp+80]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+240]
	lea rsi, [rsp+208]
	lea rdx, [rsp+48]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+272]
	lea rsi, [rsp+240]
	lea rdx, [rsp+48]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+48]
	lea rsi, [rsp+272]
	lea rdx, [rsp+48]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+144]
	lea rsi, [rsp+48]
	lea rdx, [rsp+144]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+304]
	lea rsi, [rsp+208]
	lea rdx, [rsp+176]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+176]
	lea rsi, [rsp+304]
	lea rdx, [rsp+176]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+336]
	lea rsi, [rsp+176]
	mov edx, 2
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+336]
	lea rsi, [rsp+336]
	lea rdx, [rsp+80]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+368]
	lea rsi, [rsp+336]
	mov edx, 8
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+368]
	lea rsi, [rsp+368]
	lea rdx, [rsp+336]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+336]
	lea rsi, [rsp+368]
	mov edx, 16
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+336]
	lea rsi, [rsp+336]
	lea rdx, [rsp+368]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+368]
	lea rsi, [rsp+336]
	mov edx, 64
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+368]
	lea rsi, [rsp+368]
	lea rdx, [rsp+336]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+368]
	lea rsi, [rsp+368]
	mov edx, 32
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+368]
	lea rsi, [rsp+368]
	lea rdx, [rsp+336]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+336]
	lea rsi, [rsp+368]
	mov edx, 5
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+336]
	lea rsi, [rsp+336]
	lea rdx, [rsp+208]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+336]
	lea rsi, [rsp+336]
	mov edx, 6
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+336]
	lea rsi, [rsp+336]
	lea rdx, [rsp+144]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+336]
	lea rsi, [rsp+336]
	mov edx, 7
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+336]
	lea rsi, [rsp+336]
	lea rdx, [rsp+272]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+336]
	lea rsi, [rsp+336]
	mov edx, 5
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+336]
	lea rsi, [rsp+336]
	lea rdx, [rsp+48]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+48]
	lea rsi, [rsp+336]
	mov edx, 4
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+112]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 6
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+272]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 7
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+144]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 8
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+208]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 6
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+144]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 3
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+112]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 10
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+144]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 6
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+144]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 3
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+80]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 6
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+144]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 8
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+304]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 5
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 7
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+176]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 5
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+80]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 8
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+240]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 5
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+112]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 7
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+144]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 1
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call p256_scalar_mul_adx_5372533de371
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+56]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rax, qword [rsp+64]
	mov rdx, qword [rsp]
	mov qword [rdx+16], rax
	mov rax, qword [rsp+72]
	mov rdx, qword [rsp]
	mov qword [rdx+24], rax
	leave
	ret
.size equ $ - p256_scalar_inverse_power_glue_adx_fd0d3ededa98
section .pdata
	dd p256_scalar_inverse_power_glue_adx_fd0d3ededa98 wrt ..imagebase
	dd p256_scalar_inverse_power_glue_adx_fd0d3ededa98 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_inv_by_power_glue_adx_7021961565c3
	align 64, int3
p256_scalar_inv_by_power_glue_adx_7021961565c3:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_inv_by_power_glue_adx_7021961565c3
	mov rbp, rsp
.frame1 equ $ - p256_scalar_inv_by_power_glue_adx_7021961565c3
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call p256_scalar_inverse_power_glue_adx_fd0d3ededa98
	lea rsp, [rbp-544]
	xor edx, edx
	mov qword [rsp+536], rdx
	mov qword [rsp+528], rdx
	mov qword [rsp+520], rdx
	mov qword [rsp+512], rdx
	mov ecx, 0x200
.head0 equ $ - p256_scalar_inv_by_power_glue_adx_7021961565c3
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
	jne p256_scalar_inv_by_power_glue_adx_7021961565c3 + .head0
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
.size equ $ - p256_scalar_inv_by_power_glue_adx_7021961565c3
section .pdata
	dd p256_scalar_inv_by_power_glue_adx_7021961565c3 wrt ..imagebase
	dd p256_scalar_inv_by_power_glue_adx_7021961565c3 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_way_up_glue_adx_0bbe164c066b
	align 64, int3
p256_scalar_way_up_glue_adx_0bbe164c066b:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_way_up_glue_adx_0bbe164c066b
	mov rbp, rsp
.frame1 equ $ - p256_scalar_way_up_glue_adx_0bbe164c066b
	sub rsp, 144
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov qword [rsp+112], 0
	mov qword [rsp+120], 0
	mov qword [rsp+128], 0
	mov qword [rsp+136], 0
	mov rax, 0xc46353d039cdaaf
	mov qword [rsp+48], rax
	mov rax, 0x4319055258e8617b
	mov qword [rsp+56], rax
	mov qword [rsp+64], 0
	mov eax, -1
	mov qword [rsp+72], rax
	mov rax, 0xc46353d039cdaaf
	mov rdx, qword [rsp+8]
	mov qword [rdx], rax
	mov rax, 0x4319055258e8617b
	mov rdx, qword [rsp+8]
	mov qword [rdx+8], rax
	mov rdx, qword [rsp+8]
	mov qword [rdx+16], 0
	mov eax, -1
	mov rdx, qword [rsp+8]
	mov qword [rdx+24], rax
	mov qword [rsp+32], 0
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jae p256_scalar_way_up_glue_adx_0bbe164c066b + .head1
.head2 equ $ - p256_scalar_way_up_glue_adx_0bbe164c066b
	lea rdi, [rsp+40]
	mov rsi, qword [rsp+32]
	shl rsi, 5
	add rsi, qword [rsp+16]
	call p256_scalar_is_zero_adx_5f6c403b1d9d
	mov rdi, qword [rsp+32]
	shl rdi, 5
	add rdi, qword [rsp]
	mov rsi, qword [rsp+40]
	mov rdx, qword [rsp+8]
	lea rcx, [rsp+112]
	call p256_scalar_select_adx_09a652cd69f1
	lea rdi, [rsp+80]
	mov rsi, qword [rsp+40]
	mov rdx, qword [rsp+32]
	shl rdx, 5
	add rdx, qword [rsp+16]
	lea rcx, [rsp+48]
	call p256_scalar_select_adx_09a652cd69f1
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	lea rdx, [rsp+80]
	call p256_scalar_mul_adx_5372533de371
	mov rax, qword [rsp+32]
	add rax, 1
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jb p256_scalar_way_up_glue_adx_0bbe164c066b + .head2
.head1 equ $ - p256_scalar_way_up_glue_adx_0bbe164c066b
	leave
	ret
.size equ $ - p256_scalar_way_up_glue_adx_0bbe164c066b
section .pdata
	dd p256_scalar_way_up_glue_adx_0bbe164c066b wrt ..imagebase
	dd p256_scalar_way_up_glue_adx_0bbe164c066b + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_way_down_glue_adx_4834a55739d7
	align 64, int3
p256_scalar_way_down_glue_adx_4834a55739d7:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_way_down_glue_adx_4834a55739d7
	mov rbp, rsp
.frame1 equ $ - p256_scalar_way_down_glue_adx_4834a55739d7
	sub rsp, 160
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], 0
	mov rax, 0xc46353d039cdaaf
	mov qword [rsp+64], rax
	mov rax, 0x4319055258e8617b
	mov qword [rsp+72], rax
	mov qword [rsp+80], 0
	mov eax, -1
	mov qword [rsp+88], rax
	lea rdi, [rsp+128]
	mov rsi, qword [rsp+16]
	call p256_scalar_invert_glue_adx_3a64d0d663b1
	mov rax, qword [rsp+32]
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	cmp rax, 0
	je p256_scalar_way_down_glue_adx_4834a55739d7 + .head1
.head2 equ $ - p256_scalar_way_down_glue_adx_4834a55739d7
	mov rax, qword [rsp+40]
	add rax, -1
	mov qword [rsp+40], rax
	lea rdi, [rsp+48]
	mov rsi, qword [rsp+40]
	shl rsi, 5
	add rsi, qword [rsp+24]
	call p256_scalar_is_zero_adx_5f6c403b1d9d
	lea rdi, [rsp+96]
	mov rsi, qword [rsp+48]
	mov rdx, qword [rsp+40]
	shl rdx, 5
	add rdx, qword [rsp+24]
	lea rcx, [rsp+64]
	call p256_scalar_select_adx_09a652cd69f1
	mov rdi, qword [rsp+40]
	shl rdi, 5
	add rdi, qword [rsp]
	lea rsi, [rsp+128]
	mov rdx, qword [rsp+40]
	shl rdx, 5
	add rdx, qword [rsp+8]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+128]
	lea rsi, [rsp+128]
	lea rdx, [rsp+96]
	call p256_scalar_mul_adx_5372533de371
	mov rax, qword [rsp+40]
	cmp rax, 0
	jne p256_scalar_way_down_glue_adx_4834a55739d7 + .head2
.head1 equ $ - p256_scalar_way_down_glue_adx_4834a55739d7
	leave
	ret
.size equ $ - p256_scalar_way_down_glue_adx_4834a55739d7
section .pdata
	dd p256_scalar_way_down_glue_adx_4834a55739d7 wrt ..imagebase
	dd p256_scalar_way_down_glue_adx_4834a55739d7 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_batch_inv_glue_adx_8025379b9b64
	align 64, int3
p256_scalar_batch_inv_glue_adx_8025379b9b64:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_batch_inv_glue_adx_8025379b9b64
	mov rbp, rsp
.frame1 equ $ - p256_scalar_batch_inv_glue_adx_8025379b9b64
	sub rsp, 0x850
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov qword [rsp+32], 0
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae p256_scalar_batch_inv_glue_adx_8025379b9b64 + .head1
.head2 equ $ - p256_scalar_batch_inv_glue_adx_8025379b9b64
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	mov qword [rsp+32], rax
	mov rax, qword [rsp]
	cmp rax, qword [rsp+8]
	sete al
	movzx eax, al
	cmp rax, 0
	je p256_scalar_batch_inv_glue_adx_8025379b9b64 + .head3
	mov eax, 64
	cmp rax, qword [rsp+32]
	jae p256_scalar_batch_inv_glue_adx_8025379b9b64 + .head5
	mov qword [rsp+32], 64
.head5 equ $ - p256_scalar_batch_inv_glue_adx_8025379b9b64
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	shl rdx, 5
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+32]
	call p256_scalar_way_up_glue_adx_0bbe164c066b
	mov rdi, qword [rsp+24]
	shl rdi, 5
	add rdi, qword [rsp]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	mov r8, qword [rsp+32]
	mov rcx, qword [rsp+24]
	shl rcx, 5
	add rcx, qword [rsp+8]
	call p256_scalar_way_down_glue_adx_4834a55739d7
	jmp p256_scalar_batch_inv_glue_adx_8025379b9b64 + .head4
.head3 equ $ - p256_scalar_batch_inv_glue_adx_8025379b9b64
	mov rdi, qword [rsp+24]
	shl rdi, 5
	add rdi, qword [rsp]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	shl rdx, 5
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+32]
	call p256_scalar_way_up_glue_adx_0bbe164c066b
	mov rdi, qword [rsp+24]
	shl rdi, 5
	add rdi, qword [rsp]
	mov rsi, qword [rsp+24]
	shl rsi, 5
	add rsi, qword [rsp]
	lea rdx, [rsp+48]
	mov r8, qword [rsp+32]
	mov rcx, qword [rsp+24]
	shl rcx, 5
	add rcx, qword [rsp+8]
	call p256_scalar_way_down_glue_adx_4834a55739d7
.head4 equ $ - p256_scalar_batch_inv_glue_adx_8025379b9b64
	mov rax, qword [rsp+24]
	add rax, qword [rsp+32]
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jb p256_scalar_batch_inv_glue_adx_8025379b9b64 + .head2
.head1 equ $ - p256_scalar_batch_inv_glue_adx_8025379b9b64
	lea rsp, [rbp-3136]
	xor edx, edx
	mov ecx, 0xc40
.head0 equ $ - p256_scalar_batch_inv_glue_adx_8025379b9b64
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
	jne p256_scalar_batch_inv_glue_adx_8025379b9b64 + .head0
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
.size equ $ - p256_scalar_batch_inv_glue_adx_8025379b9b64
section .pdata
	dd p256_scalar_batch_inv_glue_adx_8025379b9b64 wrt ..imagebase
	dd p256_scalar_batch_inv_glue_adx_8025379b9b64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_root_chain_glue_adx_64d6ed4315cb
	align 64, int3
p256_scalar_root_chain_glue_adx_64d6ed4315cb:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_root_chain_glue_adx_64d6ed4315cb
	mov rbp, rsp
.frame1 equ $ - p256_scalar_root_chain_glue_adx_64d6ed4315cb
	sub rsp, 0x150
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+16], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+8]
	mov qword [rsp+24], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+16]
	mov qword [rsp+32], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+24]
	mov qword [rsp+40], rax
	lea rdi, [rsp+48]
	lea rsi, [rsp+16]
	mov edx, 1
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov edx, 1
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+112]
	lea rsi, [rsp+80]
	lea rdx, [rsp+16]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+144]
	lea rsi, [rsp+112]
	lea rdx, [rsp+48]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+176]
	lea rsi, [rsp+80]
	mov edx, 1
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+176]
	lea rsi, [rsp+176]
	mov edx, 1
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+208]
	lea rsi, [rsp+176]
	lea rdx, [rsp+112]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+48]
	lea rsi, [rsp+208]
	lea rdx, [rsp+48]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	lea rdx, [rsp+80]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+176]
	lea rsi, [rsp+48]
	lea rdx, [rsp+176]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+240]
	lea rsi, [rsp+176]
	mov edx, 1
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+272]
	lea rsi, [rsp+240]
	lea rdx, [rsp+208]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	mov edx, 1
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	lea rdx, [rsp+272]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+304]
	lea rsi, [rsp+240]
	mov edx, 8
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+304]
	lea rsi, [rsp+304]
	lea rdx, [rsp+240]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+240]
	lea rsi, [rsp+304]
	mov edx, 16
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	lea rdx, [rsp+304]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+304]
	lea rsi, [rsp+240]
	mov edx, 64
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+304]
	lea rsi, [rsp+304]
	lea rdx, [rsp+240]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+304]
	lea rsi, [rsp+304]
	mov edx, 32
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+304]
	lea rsi, [rsp+304]
	lea rdx, [rsp+240]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+240]
	lea rsi, [rsp+304]
	mov edx, 5
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	lea rdx, [rsp+48]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	mov edx, 6
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	lea rdx, [rsp+176]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	mov edx, 7
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	lea rdx, [rsp+80]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	mov edx, 3
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	lea rdx, [rsp+144]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	mov edx, 6
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	lea rdx, [rsp+208]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	mov edx, 6
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+240]
	lea rsi, [rsp+240]
	lea rdx, [rsp+80]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+80]
	lea rsi, [rsp+240]
	mov edx, 7
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+176]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 8
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 6
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+176]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 3
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+112]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 10
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+176]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 6
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+176]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 4
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+144]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 5
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+144]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 7
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+208]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 1
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+16]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 9
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+48]
	lea rsi, [rsp+80]
	mov edx, 3
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+144]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 10
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+272]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 3
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+16]
	lea rsi, [rsp+48]
	mov edx, 7
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+208]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 1
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	mov rax, qword [rsp+16]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+24]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rax, qword [rsp+32]
	mov rdx, qword [rsp]
	mov qword [rdx+16], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp]
	mov qword [rdx+24], rax
	leave
	ret
.size equ $ - p256_scalar_root_chain_glue_adx_64d6ed4315cb
section .pdata
	dd p256_scalar_root_chain_glue_adx_64d6ed4315cb wrt ..imagebase
	dd p256_scalar_root_chain_glue_adx_64d6ed4315cb + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_root_power_glue_adx_a9d2c6c48a42
	align 64, int3
p256_scalar_root_power_glue_adx_a9d2c6c48a42:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_root_power_glue_adx_a9d2c6c48a42
	mov rbp, rsp
.frame1 equ $ - p256_scalar_root_power_glue_adx_a9d2c6c48a42
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call p256_scalar_root_chain_glue_adx_64d6ed4315cb
	leave
	ret
.size equ $ - p256_scalar_root_power_glue_adx_a9d2c6c48a42
section .pdata
	dd p256_scalar_root_power_glue_adx_a9d2c6c48a42 wrt ..imagebase
	dd p256_scalar_root_power_glue_adx_a9d2c6c48a42 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_times_unless_glue_adx_d13077a9a2d5
	align 64, int3
p256_scalar_times_unless_glue_adx_d13077a9a2d5:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_times_unless_glue_adx_d13077a9a2d5
	mov rbp, rsp
.frame1 equ $ - p256_scalar_times_unless_glue_adx_d13077a9a2d5
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	lea rdi, [rsp+32]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp+8]
	call p256_scalar_mul_adx_5372533de371
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+32]
	mov rcx, qword [rsp]
	call p256_scalar_select_adx_09a652cd69f1
	leave
	ret
.size equ $ - p256_scalar_times_unless_glue_adx_d13077a9a2d5
section .pdata
	dd p256_scalar_times_unless_glue_adx_d13077a9a2d5 wrt ..imagebase
	dd p256_scalar_times_unless_glue_adx_d13077a9a2d5 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_tonelli_shanks_glue_adx_ff4a38fd41fe
	align 64, int3
p256_scalar_tonelli_shanks_glue_adx_ff4a38fd41fe:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_tonelli_shanks_glue_adx_ff4a38fd41fe
	mov rbp, rsp
.frame1 equ $ - p256_scalar_tonelli_shanks_glue_adx_ff4a38fd41fe
	sub rsp, 240
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	mov rax, 0xc46353d039cdaaf
	mov qword [rsp+48], rax
	mov rax, 0x4319055258e8617b
	mov qword [rsp+56], rax
	mov qword [rsp+64], 0
	mov eax, -1
	mov qword [rsp+72], rax
	mov rax, 0x1015708f7e368fe1
	mov qword [rsp+144], rax
	mov rax, 0x31c6c5456ecc4511
	mov qword [rsp+152], rax
	mov rax, 0x5281fe8998a19ea1
	mov qword [rsp+160], rax
	mov rax, 0x279089e10c63fe8
	mov qword [rsp+168], rax
	lea rdi, [rsp+80]
	mov rsi, qword [rsp+8]
	call p256_scalar_root_power_glue_adx_a9d2c6c48a42
	mov rdi, qword [rsp]
	lea rsi, [rsp+80]
	mov rdx, qword [rsp+8]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+112]
	mov rsi, qword [rsp]
	lea rdx, [rsp+80]
	call p256_scalar_mul_adx_5372533de371
	mov qword [rsp+16], 4
	mov eax, 1
	cmp rax, qword [rsp+16]
	jae p256_scalar_tonelli_shanks_glue_adx_ff4a38fd41fe + .head1
.head2 equ $ - p256_scalar_tonelli_shanks_glue_adx_ff4a38fd41fe
	mov eax, 3
	cmp rax, qword [rsp+16]
	jae p256_scalar_tonelli_shanks_glue_adx_ff4a38fd41fe + .head3
	mov rax, qword [rsp+16]
	add rax, -3
	mov qword [rsp+24], rax
	mov rax, 0x3ebab2f3e3586b4d
	mov qword [rsp+208], rax
	mov rax, 0x7475f8a6cf78b96b
	mov qword [rsp+216], rax
	mov rax, -0x6f03fb419a90f83f
	mov qword [rsp+224], rax
	mov rax, -0x181e1043bc52ed52
	mov qword [rsp+232], rax
	jmp p256_scalar_tonelli_shanks_glue_adx_ff4a38fd41fe + .head4
.head3 equ $ - p256_scalar_tonelli_shanks_glue_adx_ff4a38fd41fe
	mov qword [rsp+24], 0
	mov rax, qword [rsp+144]
	mov qword [rsp+208], rax
	mov rax, qword [rsp+152]
	mov qword [rsp+216], rax
	mov rax, qword [rsp+160]
	mov qword [rsp+224], rax
	mov rax, qword [rsp+168]
	mov qword [rsp+232], rax
.head4 equ $ - p256_scalar_tonelli_shanks_glue_adx_ff4a38fd41fe
	lea rdi, [rsp+176]
	lea rsi, [rsp+112]
	mov rdx, qword [rsp+24]
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	mov rax, qword [rsp+24]
	add rax, 1
	cmp rax, qword [rsp+16]
	jae p256_scalar_tonelli_shanks_glue_adx_ff4a38fd41fe + .head5
.head6 equ $ - p256_scalar_tonelli_shanks_glue_adx_ff4a38fd41fe
	lea rdi, [rsp+80]
	lea rsi, [rsp+176]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	add rdx, -2
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	lea rdi, [rsp+32]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call p256_scalar_equal_adx_23ced332bf93
	mov rdi, qword [rsp]
	lea rsi, [rsp+144]
	mov rdx, qword [rsp+32]
	call p256_scalar_times_unless_glue_adx_d13077a9a2d5
	lea rdi, [rsp+144]
	lea rsi, [rsp+144]
	call p256_scalar_square_adx_2ba3d8b97015
	lea rdi, [rsp+112]
	lea rsi, [rsp+144]
	mov rdx, qword [rsp+32]
	call p256_scalar_times_unless_glue_adx_d13077a9a2d5
	lea rdi, [rsp+208]
	lea rsi, [rsp+208]
	call p256_scalar_square_adx_2ba3d8b97015
	lea rdi, [rsp+176]
	lea rsi, [rsp+208]
	mov rdx, qword [rsp+32]
	call p256_scalar_times_unless_glue_adx_d13077a9a2d5
	mov rax, qword [rsp+16]
	add rax, -1
	mov qword [rsp+16], rax
	mov rax, qword [rsp+24]
	add rax, 1
	cmp rax, qword [rsp+16]
	jb p256_scalar_tonelli_shanks_glue_adx_ff4a38fd41fe + .head6
.head5 equ $ - p256_scalar_tonelli_shanks_glue_adx_ff4a38fd41fe
	mov eax, 1
	cmp rax, qword [rsp+16]
	jb p256_scalar_tonelli_shanks_glue_adx_ff4a38fd41fe + .head2
.head1 equ $ - p256_scalar_tonelli_shanks_glue_adx_ff4a38fd41fe
	leave
	ret
.size equ $ - p256_scalar_tonelli_shanks_glue_adx_ff4a38fd41fe
section .pdata
	dd p256_scalar_tonelli_shanks_glue_adx_ff4a38fd41fe wrt ..imagebase
	dd p256_scalar_tonelli_shanks_glue_adx_ff4a38fd41fe + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_sqrt_glue_adx_3d74d8882c22
	align 64, int3
p256_scalar_sqrt_glue_adx_3d74d8882c22:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_sqrt_glue_adx_3d74d8882c22
	mov rbp, rsp
.frame1 equ $ - p256_scalar_sqrt_glue_adx_3d74d8882c22
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+8]
	call p256_scalar_tonelli_shanks_glue_adx_ff4a38fd41fe
	lea rdi, [rsp+64]
	lea rsi, [rsp+32]
	call p256_scalar_square_adx_2ba3d8b97015
	lea rdi, [rsp+16]
	lea rsi, [rsp+64]
	mov rdx, qword [rsp+8]
	call p256_scalar_equal_adx_23ced332bf93
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+64]
	lea rcx, [rsp+32]
	call p256_scalar_select_adx_09a652cd69f1
	mov rax, qword [rsp+16]
	lea rsp, [rbp-848]
	xor edx, edx
	mov qword [rsp+840], rdx
	mov qword [rsp+832], rdx
	mov ecx, 0x340
.head0 equ $ - p256_scalar_sqrt_glue_adx_3d74d8882c22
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
	jne p256_scalar_sqrt_glue_adx_3d74d8882c22 + .head0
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
.size equ $ - p256_scalar_sqrt_glue_adx_3d74d8882c22
section .pdata
	dd p256_scalar_sqrt_glue_adx_3d74d8882c22 wrt ..imagebase
	dd p256_scalar_sqrt_glue_adx_3d74d8882c22 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_from_canonical_bytes_glue_adx_9a6c956b7da8
	align 64, int3
p256_scalar_from_canonical_bytes_glue_adx_9a6c956b7da8:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_from_canonical_bytes_glue_adx_9a6c956b7da8
	mov rbp, rsp
.frame1 equ $ - p256_scalar_from_canonical_bytes_glue_adx_9a6c956b7da8
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp+8]
	call p256_scalar_is_canonical_adx_8d9f79e2227a
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call p256_scalar_from_bytes_adx_04cd764dee34
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+32]
	mov rcx, qword [rsp]
	call p256_scalar_select_adx_09a652cd69f1
	mov rax, qword [rsp+16]
	lea rsp, [rbp-112]
	xor edx, edx
	mov qword [rsp+104], rdx
	mov qword [rsp+96], rdx
	mov qword [rsp+88], rdx
	mov qword [rsp+80], rdx
	mov qword [rsp+72], rdx
	mov qword [rsp+64], rdx
	mov qword [rsp+56], rdx
	mov qword [rsp+48], rdx
	mov qword [rsp+40], rdx
	mov qword [rsp+32], rdx
	mov qword [rsp+24], rdx
	mov qword [rsp+16], rdx
	mov qword [rsp+8], rdx
	mov qword [rsp], rdx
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
.size equ $ - p256_scalar_from_canonical_bytes_glue_adx_9a6c956b7da8
section .pdata
	dd p256_scalar_from_canonical_bytes_glue_adx_9a6c956b7da8 wrt ..imagebase
	dd p256_scalar_from_canonical_bytes_glue_adx_9a6c956b7da8 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_reduce_bytes_glue_adx_539194d8dec7
	align 64, int3
p256_scalar_reduce_bytes_glue_adx_539194d8dec7:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_reduce_bytes_glue_adx_539194d8dec7
	mov rbp, rsp
.frame1 equ $ - p256_scalar_reduce_bytes_glue_adx_539194d8dec7
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jae p256_scalar_reduce_bytes_glue_adx_539194d8dec7 + .head1
.head2 equ $ - p256_scalar_reduce_bytes_glue_adx_539194d8dec7
	mov rax, qword [rsp+24]
	add rax, 64
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jb p256_scalar_reduce_bytes_glue_adx_539194d8dec7 + .head2
.head1 equ $ - p256_scalar_reduce_bytes_glue_adx_539194d8dec7
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call p256_scalar_reduce_block_glue_adx_516d27c05ea2
	mov rax, qword [rsp+24]
	cmp rax, 0
	je p256_scalar_reduce_bytes_glue_adx_539194d8dec7 + .head3
.head4 equ $ - p256_scalar_reduce_bytes_glue_adx_539194d8dec7
	mov rax, qword [rsp+24]
	add rax, -64
	mov qword [rsp+24], rax
	mov rax, -0x53714136f49a59dc
	mov qword [rsp+64], rax
	mov rax, 0x111f28ae0c0555c9
	mov qword [rsp+72], rax
	mov rax, 0x2543b9246ba5e93f
	mov qword [rsp+80], rax
	mov rax, 0x503a54e76407be65
	mov qword [rsp+88], rax
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+64]
	mov rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	mov edx, 64
	call p256_scalar_reduce_block_glue_adx_516d27c05ea2
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call p256_scalar_add_adx_86b7d3e14a6b
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne p256_scalar_reduce_bytes_glue_adx_539194d8dec7 + .head4
.head3 equ $ - p256_scalar_reduce_bytes_glue_adx_539194d8dec7
	mov rax, qword [rsp+32]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp]
	mov qword [rdx+16], rax
	mov rax, qword [rsp+56]
	mov rdx, qword [rsp]
	mov qword [rdx+24], rax
	lea rsp, [rbp-248]
	xor edx, edx
	mov qword [rsp+240], rdx
	mov qword [rsp+232], rdx
	mov qword [rsp+224], rdx
	mov qword [rsp+216], rdx
	mov qword [rsp+208], rdx
	mov qword [rsp+200], rdx
	mov qword [rsp+192], rdx
	mov qword [rsp+184], rdx
	mov qword [rsp+176], rdx
	mov qword [rsp+168], rdx
	mov qword [rsp+160], rdx
	mov qword [rsp+152], rdx
	mov qword [rsp+144], rdx
	mov qword [rsp+136], rdx
	mov qword [rsp+128], rdx
	mov qword [rsp+120], rdx
	mov qword [rsp+112], rdx
	mov qword [rsp+104], rdx
	mov qword [rsp+96], rdx
	mov qword [rsp+88], rdx
	mov qword [rsp+80], rdx
	mov qword [rsp+72], rdx
	mov qword [rsp+64], rdx
	mov qword [rsp+56], rdx
	mov qword [rsp+48], rdx
	mov qword [rsp+40], rdx
	mov qword [rsp+32], rdx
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
.size equ $ - p256_scalar_reduce_bytes_glue_adx_539194d8dec7
section .pdata
	dd p256_scalar_reduce_bytes_glue_adx_539194d8dec7 wrt ..imagebase
	dd p256_scalar_reduce_bytes_glue_adx_539194d8dec7 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_from_canonical_bytes_be_glue_adx_d8a9c229ade9
	align 64, int3
p256_scalar_from_canonical_bytes_be_glue_adx_d8a9c229ade9:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_from_canonical_bytes_be_glue_adx_d8a9c229ade9
	mov rbp, rsp
.frame1 equ $ - p256_scalar_from_canonical_bytes_be_glue_adx_d8a9c229ade9
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp+8]
	call p256_scalar_is_canonical_be_adx_50c9aeaf4cd0
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call p256_scalar_from_bytes_be_adx_a028ebc45dad
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+32]
	mov rcx, qword [rsp]
	call p256_scalar_select_adx_09a652cd69f1
	mov rax, qword [rsp+16]
	lea rsp, [rbp-104]
	xor edx, edx
	mov qword [rsp+96], rdx
	mov qword [rsp+88], rdx
	mov qword [rsp+80], rdx
	mov qword [rsp+72], rdx
	mov qword [rsp+64], rdx
	mov qword [rsp+56], rdx
	mov qword [rsp+48], rdx
	mov qword [rsp+40], rdx
	mov qword [rsp+32], rdx
	mov qword [rsp+24], rdx
	mov qword [rsp+16], rdx
	mov qword [rsp+8], rdx
	mov qword [rsp], rdx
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
.size equ $ - p256_scalar_from_canonical_bytes_be_glue_adx_d8a9c229ade9
section .pdata
	dd p256_scalar_from_canonical_bytes_be_glue_adx_d8a9c229ade9 wrt ..imagebase
	dd p256_scalar_from_canonical_bytes_be_glue_adx_d8a9c229ade9 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_reduce_bytes_be_glue_adx_192ae216db77
	align 64, int3
p256_scalar_reduce_bytes_be_glue_adx_192ae216db77:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_reduce_bytes_be_glue_adx_192ae216db77
	mov rbp, rsp
.frame1 equ $ - p256_scalar_reduce_bytes_be_glue_adx_192ae216db77
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jae p256_scalar_reduce_bytes_be_glue_adx_192ae216db77 + .head1
.head2 equ $ - p256_scalar_reduce_bytes_be_glue_adx_192ae216db77
	mov rax, qword [rsp+24]
	add rax, 64
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jb p256_scalar_reduce_bytes_be_glue_adx_192ae216db77 + .head2
.head1 equ $ - p256_scalar_reduce_bytes_be_glue_adx_192ae216db77
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+16]
	sub rsi, qword [rsp+24]
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	sub rsi, rax
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call p256_scalar_reduce_block_be_glue_adx_03d875939579
	mov rax, qword [rsp+24]
	cmp rax, 0
	je p256_scalar_reduce_bytes_be_glue_adx_192ae216db77 + .head3
.head4 equ $ - p256_scalar_reduce_bytes_be_glue_adx_192ae216db77
	mov rax, qword [rsp+24]
	add rax, -64
	mov qword [rsp+24], rax
	mov rax, -0x53714136f49a59dc
	mov qword [rsp+64], rax
	mov rax, 0x111f28ae0c0555c9
	mov qword [rsp+72], rax
	mov rax, 0x2543b9246ba5e93f
	mov qword [rsp+80], rax
	mov rax, 0x503a54e76407be65
	mov qword [rsp+88], rax
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call p256_scalar_mul_adx_5372533de371
	lea rdi, [rsp+64]
	mov rsi, qword [rsp+16]
	sub rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	lea rsi, [rsi-64]
	mov edx, 64
	call p256_scalar_reduce_block_be_glue_adx_03d875939579
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call p256_scalar_add_adx_86b7d3e14a6b
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne p256_scalar_reduce_bytes_be_glue_adx_192ae216db77 + .head4
.head3 equ $ - p256_scalar_reduce_bytes_be_glue_adx_192ae216db77
	mov rax, qword [rsp+32]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp]
	mov qword [rdx+16], rax
	mov rax, qword [rsp+56]
	mov rdx, qword [rsp]
	mov qword [rdx+24], rax
	lea rsp, [rbp-248]
	xor edx, edx
	mov qword [rsp+240], rdx
	mov qword [rsp+232], rdx
	mov qword [rsp+224], rdx
	mov qword [rsp+216], rdx
	mov qword [rsp+208], rdx
	mov qword [rsp+200], rdx
	mov qword [rsp+192], rdx
	mov qword [rsp+184], rdx
	mov qword [rsp+176], rdx
	mov qword [rsp+168], rdx
	mov qword [rsp+160], rdx
	mov qword [rsp+152], rdx
	mov qword [rsp+144], rdx
	mov qword [rsp+136], rdx
	mov qword [rsp+128], rdx
	mov qword [rsp+120], rdx
	mov qword [rsp+112], rdx
	mov qword [rsp+104], rdx
	mov qword [rsp+96], rdx
	mov qword [rsp+88], rdx
	mov qword [rsp+80], rdx
	mov qword [rsp+72], rdx
	mov qword [rsp+64], rdx
	mov qword [rsp+56], rdx
	mov qword [rsp+48], rdx
	mov qword [rsp+40], rdx
	mov qword [rsp+32], rdx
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
.size equ $ - p256_scalar_reduce_bytes_be_glue_adx_192ae216db77
section .pdata
	dd p256_scalar_reduce_bytes_be_glue_adx_192ae216db77 wrt ..imagebase
	dd p256_scalar_reduce_bytes_be_glue_adx_192ae216db77 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_scalar_mul_adx_4370239555b7_win64
	align 32, int3
p256_scalar_mul_adx_4370239555b7_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_mul_adx_4370239555b7_win64
	push rsi
.frame1 equ $ - p256_scalar_mul_adx_4370239555b7_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_mul_adx_4370239555b7_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_scalar_mul_adx_4370239555b7
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_mul_adx_4370239555b7_win64
section .pdata
	dd p256_scalar_mul_adx_4370239555b7_win64 wrt ..imagebase
	dd p256_scalar_mul_adx_4370239555b7_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_mul_adx_5372533de371_win64
	align 32, int3
p256_scalar_mul_adx_5372533de371_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_mul_adx_5372533de371_win64
	push rsi
.frame1 equ $ - p256_scalar_mul_adx_5372533de371_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_mul_adx_5372533de371_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_scalar_mul_adx_5372533de371
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_mul_adx_5372533de371_win64
section .pdata
	dd p256_scalar_mul_adx_5372533de371_win64 wrt ..imagebase
	dd p256_scalar_mul_adx_5372533de371_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_mul_adx_622f1ec01e15_win64
	align 32, int3
p256_scalar_mul_adx_622f1ec01e15_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_mul_adx_622f1ec01e15_win64
	push rsi
.frame1 equ $ - p256_scalar_mul_adx_622f1ec01e15_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_mul_adx_622f1ec01e15_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_scalar_mul_adx_622f1ec01e15
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_mul_adx_622f1ec01e15_win64
section .pdata
	dd p256_scalar_mul_adx_622f1ec01e15_win64 wrt ..imagebase
	dd p256_scalar_mul_adx_622f1ec01e15_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_mul_baseline_9364633c226f_win64
	align 32, int3
p256_scalar_mul_baseline_9364633c226f_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_mul_baseline_9364633c226f_win64
	push rsi
.frame1 equ $ - p256_scalar_mul_baseline_9364633c226f_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_mul_baseline_9364633c226f_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_scalar_mul_baseline_9364633c226f
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_mul_baseline_9364633c226f_win64
section .pdata
	dd p256_scalar_mul_baseline_9364633c226f_win64 wrt ..imagebase
	dd p256_scalar_mul_baseline_9364633c226f_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_mul_baseline_0cc282aafec6_win64
	align 32, int3
p256_scalar_mul_baseline_0cc282aafec6_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_mul_baseline_0cc282aafec6_win64
	push rsi
.frame1 equ $ - p256_scalar_mul_baseline_0cc282aafec6_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_mul_baseline_0cc282aafec6_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_scalar_mul_baseline_0cc282aafec6
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_mul_baseline_0cc282aafec6_win64
section .pdata
	dd p256_scalar_mul_baseline_0cc282aafec6_win64 wrt ..imagebase
	dd p256_scalar_mul_baseline_0cc282aafec6_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_square_adx_bfba153bd351_win64
	align 32, int3
p256_scalar_square_adx_bfba153bd351_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_square_adx_bfba153bd351_win64
	push rsi
.frame1 equ $ - p256_scalar_square_adx_bfba153bd351_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_square_adx_bfba153bd351_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_scalar_square_adx_bfba153bd351
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_square_adx_bfba153bd351_win64
section .pdata
	dd p256_scalar_square_adx_bfba153bd351_win64 wrt ..imagebase
	dd p256_scalar_square_adx_bfba153bd351_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_square_adx_2ba3d8b97015_win64
	align 32, int3
p256_scalar_square_adx_2ba3d8b97015_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_square_adx_2ba3d8b97015_win64
	push rsi
.frame1 equ $ - p256_scalar_square_adx_2ba3d8b97015_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_square_adx_2ba3d8b97015_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_scalar_square_adx_2ba3d8b97015
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_square_adx_2ba3d8b97015_win64
section .pdata
	dd p256_scalar_square_adx_2ba3d8b97015_win64 wrt ..imagebase
	dd p256_scalar_square_adx_2ba3d8b97015_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_square_baseline_01ab5c87d0d0_win64
	align 32, int3
p256_scalar_square_baseline_01ab5c87d0d0_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_square_baseline_01ab5c87d0d0_win64
	push rsi
.frame1 equ $ - p256_scalar_square_baseline_01ab5c87d0d0_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_square_baseline_01ab5c87d0d0_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_scalar_square_baseline_01ab5c87d0d0
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_square_baseline_01ab5c87d0d0_win64
section .pdata
	dd p256_scalar_square_baseline_01ab5c87d0d0_win64 wrt ..imagebase
	dd p256_scalar_square_baseline_01ab5c87d0d0_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_square_baseline_fbc58a20dd34_win64
	align 32, int3
p256_scalar_square_baseline_fbc58a20dd34_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_square_baseline_fbc58a20dd34_win64
	push rsi
.frame1 equ $ - p256_scalar_square_baseline_fbc58a20dd34_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_square_baseline_fbc58a20dd34_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_scalar_square_baseline_fbc58a20dd34
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_square_baseline_fbc58a20dd34_win64
section .pdata
	dd p256_scalar_square_baseline_fbc58a20dd34_win64 wrt ..imagebase
	dd p256_scalar_square_baseline_fbc58a20dd34_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_mul_add_adx_d77c00d8a873_win64
	align 32, int3
p256_scalar_mul_add_adx_d77c00d8a873_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_mul_add_adx_d77c00d8a873_win64
	push rsi
.frame1 equ $ - p256_scalar_mul_add_adx_d77c00d8a873_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_mul_add_adx_d77c00d8a873_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	mov r8, qword [rsp+64]
	call p256_scalar_mul_add_adx_d77c00d8a873
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_mul_add_adx_d77c00d8a873_win64
section .pdata
	dd p256_scalar_mul_add_adx_d77c00d8a873_win64 wrt ..imagebase
	dd p256_scalar_mul_add_adx_d77c00d8a873_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_mul_add_baseline_679be42098dc_win64
	align 32, int3
p256_scalar_mul_add_baseline_679be42098dc_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_mul_add_baseline_679be42098dc_win64
	push rsi
.frame1 equ $ - p256_scalar_mul_add_baseline_679be42098dc_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_mul_add_baseline_679be42098dc_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	mov r8, qword [rsp+64]
	call p256_scalar_mul_add_baseline_679be42098dc
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_mul_add_baseline_679be42098dc_win64
section .pdata
	dd p256_scalar_mul_add_baseline_679be42098dc_win64 wrt ..imagebase
	dd p256_scalar_mul_add_baseline_679be42098dc_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_mul_add_baseline_60190a14b47b_win64
	align 32, int3
p256_scalar_mul_add_baseline_60190a14b47b_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_mul_add_baseline_60190a14b47b_win64
	push rsi
.frame1 equ $ - p256_scalar_mul_add_baseline_60190a14b47b_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_mul_add_baseline_60190a14b47b_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	mov r8, qword [rsp+64]
	call p256_scalar_mul_add_baseline_60190a14b47b
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_mul_add_baseline_60190a14b47b_win64
section .pdata
	dd p256_scalar_mul_add_baseline_60190a14b47b_win64 wrt ..imagebase
	dd p256_scalar_mul_add_baseline_60190a14b47b_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_mul_small_adx_2c62c775eec6_win64
	align 32, int3
p256_scalar_mul_small_adx_2c62c775eec6_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_mul_small_adx_2c62c775eec6_win64
	push rsi
.frame1 equ $ - p256_scalar_mul_small_adx_2c62c775eec6_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_mul_small_adx_2c62c775eec6_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_scalar_mul_small_adx_2c62c775eec6
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_mul_small_adx_2c62c775eec6_win64
section .pdata
	dd p256_scalar_mul_small_adx_2c62c775eec6_win64 wrt ..imagebase
	dd p256_scalar_mul_small_adx_2c62c775eec6_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_mul_small_adx_b4f078aec34a_win64
	align 32, int3
p256_scalar_mul_small_adx_b4f078aec34a_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_mul_small_adx_b4f078aec34a_win64
	push rsi
.frame1 equ $ - p256_scalar_mul_small_adx_b4f078aec34a_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_mul_small_adx_b4f078aec34a_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_scalar_mul_small_adx_b4f078aec34a
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_mul_small_adx_b4f078aec34a_win64
section .pdata
	dd p256_scalar_mul_small_adx_b4f078aec34a_win64 wrt ..imagebase
	dd p256_scalar_mul_small_adx_b4f078aec34a_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_mul_small_baseline_a5ccecbb3213_win64
	align 32, int3
p256_scalar_mul_small_baseline_a5ccecbb3213_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_mul_small_baseline_a5ccecbb3213_win64
	push rsi
.frame1 equ $ - p256_scalar_mul_small_baseline_a5ccecbb3213_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_mul_small_baseline_a5ccecbb3213_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_scalar_mul_small_baseline_a5ccecbb3213
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_mul_small_baseline_a5ccecbb3213_win64
section .pdata
	dd p256_scalar_mul_small_baseline_a5ccecbb3213_win64 wrt ..imagebase
	dd p256_scalar_mul_small_baseline_a5ccecbb3213_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_mul_small_baseline_4d4c45e34958_win64
	align 32, int3
p256_scalar_mul_small_baseline_4d4c45e34958_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_mul_small_baseline_4d4c45e34958_win64
	push rsi
.frame1 equ $ - p256_scalar_mul_small_baseline_4d4c45e34958_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_mul_small_baseline_4d4c45e34958_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_scalar_mul_small_baseline_4d4c45e34958
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_mul_small_baseline_4d4c45e34958_win64
section .pdata
	dd p256_scalar_mul_small_baseline_4d4c45e34958_win64 wrt ..imagebase
	dd p256_scalar_mul_small_baseline_4d4c45e34958_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_add_adx_86b7d3e14a6b_win64
	align 32, int3
p256_scalar_add_adx_86b7d3e14a6b_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_add_adx_86b7d3e14a6b_win64
	push rsi
.frame1 equ $ - p256_scalar_add_adx_86b7d3e14a6b_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_add_adx_86b7d3e14a6b_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_scalar_add_adx_86b7d3e14a6b
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_add_adx_86b7d3e14a6b_win64
section .pdata
	dd p256_scalar_add_adx_86b7d3e14a6b_win64 wrt ..imagebase
	dd p256_scalar_add_adx_86b7d3e14a6b_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_add_adx_80f6717ae94f_win64
	align 32, int3
p256_scalar_add_adx_80f6717ae94f_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_add_adx_80f6717ae94f_win64
	push rsi
.frame1 equ $ - p256_scalar_add_adx_80f6717ae94f_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_add_adx_80f6717ae94f_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_scalar_add_adx_80f6717ae94f
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_add_adx_80f6717ae94f_win64
section .pdata
	dd p256_scalar_add_adx_80f6717ae94f_win64 wrt ..imagebase
	dd p256_scalar_add_adx_80f6717ae94f_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_add_baseline_4a20d73b028c_win64
	align 32, int3
p256_scalar_add_baseline_4a20d73b028c_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_add_baseline_4a20d73b028c_win64
	push rsi
.frame1 equ $ - p256_scalar_add_baseline_4a20d73b028c_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_add_baseline_4a20d73b028c_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_scalar_add_baseline_4a20d73b028c
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_add_baseline_4a20d73b028c_win64
section .pdata
	dd p256_scalar_add_baseline_4a20d73b028c_win64 wrt ..imagebase
	dd p256_scalar_add_baseline_4a20d73b028c_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_add_baseline_d974d244a817_win64
	align 32, int3
p256_scalar_add_baseline_d974d244a817_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_add_baseline_d974d244a817_win64
	push rsi
.frame1 equ $ - p256_scalar_add_baseline_d974d244a817_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_add_baseline_d974d244a817_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_scalar_add_baseline_d974d244a817
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_add_baseline_d974d244a817_win64
section .pdata
	dd p256_scalar_add_baseline_d974d244a817_win64 wrt ..imagebase
	dd p256_scalar_add_baseline_d974d244a817_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_sub_adx_0c473b36466d_win64
	align 32, int3
p256_scalar_sub_adx_0c473b36466d_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_sub_adx_0c473b36466d_win64
	push rsi
.frame1 equ $ - p256_scalar_sub_adx_0c473b36466d_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_sub_adx_0c473b36466d_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_scalar_sub_adx_0c473b36466d
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_sub_adx_0c473b36466d_win64
section .pdata
	dd p256_scalar_sub_adx_0c473b36466d_win64 wrt ..imagebase
	dd p256_scalar_sub_adx_0c473b36466d_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_sub_baseline_7b887a316660_win64
	align 32, int3
p256_scalar_sub_baseline_7b887a316660_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_sub_baseline_7b887a316660_win64
	push rsi
.frame1 equ $ - p256_scalar_sub_baseline_7b887a316660_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_sub_baseline_7b887a316660_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_scalar_sub_baseline_7b887a316660
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_sub_baseline_7b887a316660_win64
section .pdata
	dd p256_scalar_sub_baseline_7b887a316660_win64 wrt ..imagebase
	dd p256_scalar_sub_baseline_7b887a316660_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_neg_adx_c31ecbf0824f_win64
	align 32, int3
p256_scalar_neg_adx_c31ecbf0824f_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_neg_adx_c31ecbf0824f_win64
	push rsi
.frame1 equ $ - p256_scalar_neg_adx_c31ecbf0824f_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_neg_adx_c31ecbf0824f_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_scalar_neg_adx_c31ecbf0824f
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_neg_adx_c31ecbf0824f_win64
section .pdata
	dd p256_scalar_neg_adx_c31ecbf0824f_win64 wrt ..imagebase
	dd p256_scalar_neg_adx_c31ecbf0824f_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_neg_adx_efb7d48725e9_win64
	align 32, int3
p256_scalar_neg_adx_efb7d48725e9_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_neg_adx_efb7d48725e9_win64
	push rsi
.frame1 equ $ - p256_scalar_neg_adx_efb7d48725e9_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_neg_adx_efb7d48725e9_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_scalar_neg_adx_efb7d48725e9
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_neg_adx_efb7d48725e9_win64
section .pdata
	dd p256_scalar_neg_adx_efb7d48725e9_win64 wrt ..imagebase
	dd p256_scalar_neg_adx_efb7d48725e9_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_neg_baseline_5aaf7a925ca2_win64
	align 32, int3
p256_scalar_neg_baseline_5aaf7a925ca2_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_neg_baseline_5aaf7a925ca2_win64
	push rsi
.frame1 equ $ - p256_scalar_neg_baseline_5aaf7a925ca2_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_neg_baseline_5aaf7a925ca2_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_scalar_neg_baseline_5aaf7a925ca2
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_neg_baseline_5aaf7a925ca2_win64
section .pdata
	dd p256_scalar_neg_baseline_5aaf7a925ca2_win64 wrt ..imagebase
	dd p256_scalar_neg_baseline_5aaf7a925ca2_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_neg_baseline_46edb369b729_win64
	align 32, int3
p256_scalar_neg_baseline_46edb369b729_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_neg_baseline_46edb369b729_win64
	push rsi
.frame1 equ $ - p256_scalar_neg_baseline_46edb369b729_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_neg_baseline_46edb369b729_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_scalar_neg_baseline_46edb369b729
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_neg_baseline_46edb369b729_win64
section .pdata
	dd p256_scalar_neg_baseline_46edb369b729_win64 wrt ..imagebase
	dd p256_scalar_neg_baseline_46edb369b729_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_reduce_adx_b465c5765a86_win64
	align 32, int3
p256_scalar_reduce_adx_b465c5765a86_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_reduce_adx_b465c5765a86_win64
	push rsi
.frame1 equ $ - p256_scalar_reduce_adx_b465c5765a86_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_reduce_adx_b465c5765a86_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_scalar_reduce_adx_b465c5765a86
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_reduce_adx_b465c5765a86_win64
section .pdata
	dd p256_scalar_reduce_adx_b465c5765a86_win64 wrt ..imagebase
	dd p256_scalar_reduce_adx_b465c5765a86_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_reduce_baseline_8b6a1eefada9_win64
	align 32, int3
p256_scalar_reduce_baseline_8b6a1eefada9_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_reduce_baseline_8b6a1eefada9_win64
	push rsi
.frame1 equ $ - p256_scalar_reduce_baseline_8b6a1eefada9_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_reduce_baseline_8b6a1eefada9_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_scalar_reduce_baseline_8b6a1eefada9
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_reduce_baseline_8b6a1eefada9_win64
section .pdata
	dd p256_scalar_reduce_baseline_8b6a1eefada9_win64 wrt ..imagebase
	dd p256_scalar_reduce_baseline_8b6a1eefada9_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_to_montgomery_adx_e57a2d72ef18_win64
	align 32, int3
p256_scalar_to_montgomery_adx_e57a2d72ef18_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_to_montgomery_adx_e57a2d72ef18_win64
	push rsi
.frame1 equ $ - p256_scalar_to_montgomery_adx_e57a2d72ef18_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_to_montgomery_adx_e57a2d72ef18_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_scalar_to_montgomery_adx_e57a2d72ef18
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_to_montgomery_adx_e57a2d72ef18_win64
section .pdata
	dd p256_scalar_to_montgomery_adx_e57a2d72ef18_win64 wrt ..imagebase
	dd p256_scalar_to_montgomery_adx_e57a2d72ef18_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_to_montgomery_adx_30c109fd79c7_win64
	align 32, int3
p256_scalar_to_montgomery_adx_30c109fd79c7_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_to_montgomery_adx_30c109fd79c7_win64
	push rsi
.frame1 equ $ - p256_scalar_to_montgomery_adx_30c109fd79c7_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_to_montgomery_adx_30c109fd79c7_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_scalar_to_montgomery_adx_30c109fd79c7
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_to_montgomery_adx_30c109fd79c7_win64
section .pdata
	dd p256_scalar_to_montgomery_adx_30c109fd79c7_win64 wrt ..imagebase
	dd p256_scalar_to_montgomery_adx_30c109fd79c7_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_to_montgomery_baseline_0951c3ee5241_win64
	align 32, int3
p256_scalar_to_montgomery_baseline_0951c3ee5241_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_to_montgomery_baseline_0951c3ee5241_win64
	push rsi
.frame1 equ $ - p256_scalar_to_montgomery_baseline_0951c3ee5241_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_to_montgomery_baseline_0951c3ee5241_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_scalar_to_montgomery_baseline_0951c3ee5241
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_to_montgomery_baseline_0951c3ee5241_win64
section .pdata
	dd p256_scalar_to_montgomery_baseline_0951c3ee5241_win64 wrt ..imagebase
	dd p256_scalar_to_montgomery_baseline_0951c3ee5241_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_from_montgomery_adx_6fa947aad17c_win64
	align 32, int3
p256_scalar_from_montgomery_adx_6fa947aad17c_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_from_montgomery_adx_6fa947aad17c_win64
	push rsi
.frame1 equ $ - p256_scalar_from_montgomery_adx_6fa947aad17c_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_from_montgomery_adx_6fa947aad17c_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_scalar_from_montgomery_adx_6fa947aad17c
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_from_montgomery_adx_6fa947aad17c_win64
section .pdata
	dd p256_scalar_from_montgomery_adx_6fa947aad17c_win64 wrt ..imagebase
	dd p256_scalar_from_montgomery_adx_6fa947aad17c_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_from_montgomery_baseline_388a4e488b21_win64
	align 32, int3
p256_scalar_from_montgomery_baseline_388a4e488b21_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_from_montgomery_baseline_388a4e488b21_win64
	push rsi
.frame1 equ $ - p256_scalar_from_montgomery_baseline_388a4e488b21_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_from_montgomery_baseline_388a4e488b21_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_scalar_from_montgomery_baseline_388a4e488b21
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_from_montgomery_baseline_388a4e488b21_win64
section .pdata
	dd p256_scalar_from_montgomery_baseline_388a4e488b21_win64 wrt ..imagebase
	dd p256_scalar_from_montgomery_baseline_388a4e488b21_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_from_bytes_adx_04cd764dee34_win64
	align 32, int3
p256_scalar_from_bytes_adx_04cd764dee34_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_from_bytes_adx_04cd764dee34_win64
	push rsi
.frame1 equ $ - p256_scalar_from_bytes_adx_04cd764dee34_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_from_bytes_adx_04cd764dee34_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_scalar_from_bytes_adx_04cd764dee34
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_from_bytes_adx_04cd764dee34_win64
section .pdata
	dd p256_scalar_from_bytes_adx_04cd764dee34_win64 wrt ..imagebase
	dd p256_scalar_from_bytes_adx_04cd764dee34_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_from_bytes_adx_0c8da2657823_win64
	align 32, int3
p256_scalar_from_bytes_adx_0c8da2657823_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_from_bytes_adx_0c8da2657823_win64
	push rsi
.frame1 equ $ - p256_scalar_from_bytes_adx_0c8da2657823_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_from_bytes_adx_0c8da2657823_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_scalar_from_bytes_adx_0c8da2657823
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_from_bytes_adx_0c8da2657823_win64
section .pdata
	dd p256_scalar_from_bytes_adx_0c8da2657823_win64 wrt ..imagebase
	dd p256_scalar_from_bytes_adx_0c8da2657823_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_from_bytes_baseline_adfc92e23f29_win64
	align 32, int3
p256_scalar_from_bytes_baseline_adfc92e23f29_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_from_bytes_baseline_adfc92e23f29_win64
	push rsi
.frame1 equ $ - p256_scalar_from_bytes_baseline_adfc92e23f29_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_from_bytes_baseline_adfc92e23f29_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_scalar_from_bytes_baseline_adfc92e23f29
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_from_bytes_baseline_adfc92e23f29_win64
section .pdata
	dd p256_scalar_from_bytes_baseline_adfc92e23f29_win64 wrt ..imagebase
	dd p256_scalar_from_bytes_baseline_adfc92e23f29_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_from_bytes_baseline_219292213f15_win64
	align 32, int3
p256_scalar_from_bytes_baseline_219292213f15_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_from_bytes_baseline_219292213f15_win64
	push rsi
.frame1 equ $ - p256_scalar_from_bytes_baseline_219292213f15_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_from_bytes_baseline_219292213f15_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_scalar_from_bytes_baseline_219292213f15
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_from_bytes_baseline_219292213f15_win64
section .pdata
	dd p256_scalar_from_bytes_baseline_219292213f15_win64 wrt ..imagebase
	dd p256_scalar_from_bytes_baseline_219292213f15_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_to_bytes_adx_fe3136181b58_win64
	align 32, int3
p256_scalar_to_bytes_adx_fe3136181b58_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_to_bytes_adx_fe3136181b58_win64
	push rsi
.frame1 equ $ - p256_scalar_to_bytes_adx_fe3136181b58_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_to_bytes_adx_fe3136181b58_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_scalar_to_bytes_adx_fe3136181b58
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_to_bytes_adx_fe3136181b58_win64
section .pdata
	dd p256_scalar_to_bytes_adx_fe3136181b58_win64 wrt ..imagebase
	dd p256_scalar_to_bytes_adx_fe3136181b58_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_to_bytes_baseline_ae8843990e2f_win64
	align 32, int3
p256_scalar_to_bytes_baseline_ae8843990e2f_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_to_bytes_baseline_ae8843990e2f_win64
	push rsi
.frame1 equ $ - p256_scalar_to_bytes_baseline_ae8843990e2f_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_to_bytes_baseline_ae8843990e2f_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_scalar_to_bytes_baseline_ae8843990e2f
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_to_bytes_baseline_ae8843990e2f_win64
section .pdata
	dd p256_scalar_to_bytes_baseline_ae8843990e2f_win64 wrt ..imagebase
	dd p256_scalar_to_bytes_baseline_ae8843990e2f_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_from_bytes_be_adx_a028ebc45dad_win64
	align 32, int3
p256_scalar_from_bytes_be_adx_a028ebc45dad_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_from_bytes_be_adx_a028ebc45dad_win64
	push rsi
.frame1 equ $ - p256_scalar_from_bytes_be_adx_a028ebc45dad_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_from_bytes_be_adx_a028ebc45dad_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_scalar_from_bytes_be_adx_a028ebc45dad
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_from_bytes_be_adx_a028ebc45dad_win64
section .pdata
	dd p256_scalar_from_bytes_be_adx_a028ebc45dad_win64 wrt ..imagebase
	dd p256_scalar_from_bytes_be_adx_a028ebc45dad_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_from_bytes_be_adx_d2e27315b62e_win64
	align 32, int3
p256_scalar_from_bytes_be_adx_d2e27315b62e_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_from_bytes_be_adx_d2e27315b62e_win64
	push rsi
.frame1 equ $ - p256_scalar_from_bytes_be_adx_d2e27315b62e_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_from_bytes_be_adx_d2e27315b62e_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_scalar_from_bytes_be_adx_d2e27315b62e
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_from_bytes_be_adx_d2e27315b62e_win64
section .pdata
	dd p256_scalar_from_bytes_be_adx_d2e27315b62e_win64 wrt ..imagebase
	dd p256_scalar_from_bytes_be_adx_d2e27315b62e_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_from_bytes_be_baseline_b67d8f6b53e1_win64
	align 32, int3
p256_scalar_from_bytes_be_baseline_b67d8f6b53e1_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_from_bytes_be_baseline_b67d8f6b53e1_win64
	push rsi
.frame1 equ $ - p256_scalar_from_bytes_be_baseline_b67d8f6b53e1_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_from_bytes_be_baseline_b67d8f6b53e1_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_scalar_from_bytes_be_baseline_b67d8f6b53e1
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_from_bytes_be_baseline_b67d8f6b53e1_win64
section .pdata
	dd p256_scalar_from_bytes_be_baseline_b67d8f6b53e1_win64 wrt ..imagebase
	dd p256_scalar_from_bytes_be_baseline_b67d8f6b53e1_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_from_bytes_be_baseline_37000f2c796a_win64
	align 32, int3
p256_scalar_from_bytes_be_baseline_37000f2c796a_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_from_bytes_be_baseline_37000f2c796a_win64
	push rsi
.frame1 equ $ - p256_scalar_from_bytes_be_baseline_37000f2c796a_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_from_bytes_be_baseline_37000f2c796a_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_scalar_from_bytes_be_baseline_37000f2c796a
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_from_bytes_be_baseline_37000f2c796a_win64
section .pdata
	dd p256_scalar_from_bytes_be_baseline_37000f2c796a_win64 wrt ..imagebase
	dd p256_scalar_from_bytes_be_baseline_37000f2c796a_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_to_bytes_be_adx_4dfa9ea36fce_win64
	align 32, int3
p256_scalar_to_bytes_be_adx_4dfa9ea36fce_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_to_bytes_be_adx_4dfa9ea36fce_win64
	push rsi
.frame1 equ $ - p256_scalar_to_bytes_be_adx_4dfa9ea36fce_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_to_bytes_be_adx_4dfa9ea36fce_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_scalar_to_bytes_be_adx_4dfa9ea36fce
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_to_bytes_be_adx_4dfa9ea36fce_win64
section .pdata
	dd p256_scalar_to_bytes_be_adx_4dfa9ea36fce_win64 wrt ..imagebase
	dd p256_scalar_to_bytes_be_adx_4dfa9ea36fce_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_to_bytes_be_baseline_9065dec911d5_win64
	align 32, int3
p256_scalar_to_bytes_be_baseline_9065dec911d5_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_to_bytes_be_baseline_9065dec911d5_win64
	push rsi
.frame1 equ $ - p256_scalar_to_bytes_be_baseline_9065dec911d5_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_to_bytes_be_baseline_9065dec911d5_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_scalar_to_bytes_be_baseline_9065dec911d5
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_to_bytes_be_baseline_9065dec911d5_win64
section .pdata
	dd p256_scalar_to_bytes_be_baseline_9065dec911d5_win64 wrt ..imagebase
	dd p256_scalar_to_bytes_be_baseline_9065dec911d5_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_reduce_wide_adx_514c697d9841_win64
	align 32, int3
p256_scalar_reduce_wide_adx_514c697d9841_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_reduce_wide_adx_514c697d9841_win64
	push rsi
.frame1 equ $ - p256_scalar_reduce_wide_adx_514c697d9841_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_reduce_wide_adx_514c697d9841_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_scalar_reduce_wide_adx_514c697d9841
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_reduce_wide_adx_514c697d9841_win64
section .pdata
	dd p256_scalar_reduce_wide_adx_514c697d9841_win64 wrt ..imagebase
	dd p256_scalar_reduce_wide_adx_514c697d9841_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_reduce_wide_baseline_845fdae0b547_win64
	align 32, int3
p256_scalar_reduce_wide_baseline_845fdae0b547_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_reduce_wide_baseline_845fdae0b547_win64
	push rsi
.frame1 equ $ - p256_scalar_reduce_wide_baseline_845fdae0b547_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_reduce_wide_baseline_845fdae0b547_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_scalar_reduce_wide_baseline_845fdae0b547
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_reduce_wide_baseline_845fdae0b547_win64
section .pdata
	dd p256_scalar_reduce_wide_baseline_845fdae0b547_win64 wrt ..imagebase
	dd p256_scalar_reduce_wide_baseline_845fdae0b547_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_reduce_wide_baseline_92af7baef65b_win64
	align 32, int3
p256_scalar_reduce_wide_baseline_92af7baef65b_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_reduce_wide_baseline_92af7baef65b_win64
	push rsi
.frame1 equ $ - p256_scalar_reduce_wide_baseline_92af7baef65b_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_reduce_wide_baseline_92af7baef65b_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_scalar_reduce_wide_baseline_92af7baef65b
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_reduce_wide_baseline_92af7baef65b_win64
section .pdata
	dd p256_scalar_reduce_wide_baseline_92af7baef65b_win64 wrt ..imagebase
	dd p256_scalar_reduce_wide_baseline_92af7baef65b_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_set_zero_glue_baseline_a0ba0b4b40aa_win64
	align 32, int3
p256_scalar_set_zero_glue_baseline_a0ba0b4b40aa_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_set_zero_glue_baseline_a0ba0b4b40aa_win64
	push rsi
.frame1 equ $ - p256_scalar_set_zero_glue_baseline_a0ba0b4b40aa_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_set_zero_glue_baseline_a0ba0b4b40aa_win64
	mov rdi, rcx
	call p256_scalar_set_zero_glue_baseline_a0ba0b4b40aa
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_set_zero_glue_baseline_a0ba0b4b40aa_win64
section .pdata
	dd p256_scalar_set_zero_glue_baseline_a0ba0b4b40aa_win64 wrt ..imagebase
	dd p256_scalar_set_zero_glue_baseline_a0ba0b4b40aa_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_set_one_glue_baseline_44348ee3a8f2_win64
	align 32, int3
p256_scalar_set_one_glue_baseline_44348ee3a8f2_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_set_one_glue_baseline_44348ee3a8f2_win64
	push rsi
.frame1 equ $ - p256_scalar_set_one_glue_baseline_44348ee3a8f2_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_set_one_glue_baseline_44348ee3a8f2_win64
	mov rdi, rcx
	call p256_scalar_set_one_glue_baseline_44348ee3a8f2
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_set_one_glue_baseline_44348ee3a8f2_win64
section .pdata
	dd p256_scalar_set_one_glue_baseline_44348ee3a8f2_win64 wrt ..imagebase
	dd p256_scalar_set_one_glue_baseline_44348ee3a8f2_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_copy_glue_baseline_58bfc1fa1076_win64
	align 32, int3
p256_scalar_copy_glue_baseline_58bfc1fa1076_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_copy_glue_baseline_58bfc1fa1076_win64
	push rsi
.frame1 equ $ - p256_scalar_copy_glue_baseline_58bfc1fa1076_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_copy_glue_baseline_58bfc1fa1076_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_scalar_copy_glue_baseline_58bfc1fa1076
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_copy_glue_baseline_58bfc1fa1076_win64
section .pdata
	dd p256_scalar_copy_glue_baseline_58bfc1fa1076_win64 wrt ..imagebase
	dd p256_scalar_copy_glue_baseline_58bfc1fa1076_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_select_glue_baseline_74666f97efc9_win64
	align 32, int3
p256_scalar_select_glue_baseline_74666f97efc9_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_select_glue_baseline_74666f97efc9_win64
	push rsi
.frame1 equ $ - p256_scalar_select_glue_baseline_74666f97efc9_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_select_glue_baseline_74666f97efc9_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call p256_scalar_select_glue_baseline_74666f97efc9
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_select_glue_baseline_74666f97efc9_win64
section .pdata
	dd p256_scalar_select_glue_baseline_74666f97efc9_win64 wrt ..imagebase
	dd p256_scalar_select_glue_baseline_74666f97efc9_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_cswap_glue_baseline_bf3d970de990_win64
	align 32, int3
p256_scalar_cswap_glue_baseline_bf3d970de990_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_cswap_glue_baseline_bf3d970de990_win64
	push rsi
.frame1 equ $ - p256_scalar_cswap_glue_baseline_bf3d970de990_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_cswap_glue_baseline_bf3d970de990_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_scalar_cswap_glue_baseline_bf3d970de990
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_cswap_glue_baseline_bf3d970de990_win64
section .pdata
	dd p256_scalar_cswap_glue_baseline_bf3d970de990_win64 wrt ..imagebase
	dd p256_scalar_cswap_glue_baseline_bf3d970de990_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_is_zero_glue_baseline_c2812ca809a6_win64
	align 32, int3
p256_scalar_is_zero_glue_baseline_c2812ca809a6_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_is_zero_glue_baseline_c2812ca809a6_win64
	push rsi
.frame1 equ $ - p256_scalar_is_zero_glue_baseline_c2812ca809a6_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_is_zero_glue_baseline_c2812ca809a6_win64
	mov rdi, rcx
	call p256_scalar_is_zero_glue_baseline_c2812ca809a6
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_is_zero_glue_baseline_c2812ca809a6_win64
section .pdata
	dd p256_scalar_is_zero_glue_baseline_c2812ca809a6_win64 wrt ..imagebase
	dd p256_scalar_is_zero_glue_baseline_c2812ca809a6_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_equal_glue_baseline_fd1d08df20f0_win64
	align 32, int3
p256_scalar_equal_glue_baseline_fd1d08df20f0_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_equal_glue_baseline_fd1d08df20f0_win64
	push rsi
.frame1 equ $ - p256_scalar_equal_glue_baseline_fd1d08df20f0_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_equal_glue_baseline_fd1d08df20f0_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_scalar_equal_glue_baseline_fd1d08df20f0
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_equal_glue_baseline_fd1d08df20f0_win64
section .pdata
	dd p256_scalar_equal_glue_baseline_fd1d08df20f0_win64 wrt ..imagebase
	dd p256_scalar_equal_glue_baseline_fd1d08df20f0_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_is_odd_glue_baseline_e429add5e95b_win64
	align 32, int3
p256_scalar_is_odd_glue_baseline_e429add5e95b_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_is_odd_glue_baseline_e429add5e95b_win64
	mov rbp, rsp
.frame1 equ $ - p256_scalar_is_odd_glue_baseline_e429add5e95b_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_scalar_is_odd_glue_baseline_e429add5e95b_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_scalar_is_odd_glue_baseline_e429add5e95b_win64
	mov rdi, rcx
	call p256_scalar_is_odd_glue_baseline_e429add5e95b
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_scalar_is_odd_glue_baseline_e429add5e95b_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_scalar_is_odd_glue_baseline_e429add5e95b_win64
section .pdata
	dd p256_scalar_is_odd_glue_baseline_e429add5e95b_win64 wrt ..imagebase
	dd p256_scalar_is_odd_glue_baseline_e429add5e95b_win64 + .rest wrt ..imagebase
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
	dd p256_scalar_is_odd_glue_baseline_e429add5e95b_win64 + .rest wrt ..imagebase
	dd p256_scalar_is_odd_glue_baseline_e429add5e95b_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_scalar_square_times_glue_baseline_45e84711e04d_win64
	align 32, int3
p256_scalar_square_times_glue_baseline_45e84711e04d_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_square_times_glue_baseline_45e84711e04d_win64
	push rsi
.frame1 equ $ - p256_scalar_square_times_glue_baseline_45e84711e04d_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_square_times_glue_baseline_45e84711e04d_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_scalar_square_times_glue_baseline_45e84711e04d
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_square_times_glue_baseline_45e84711e04d_win64
section .pdata
	dd p256_scalar_square_times_glue_baseline_45e84711e04d_win64 wrt ..imagebase
	dd p256_scalar_square_times_glue_baseline_45e84711e04d_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_inv_glue_baseline_80cd81c24f85_win64
	align 32, int3
p256_scalar_inv_glue_baseline_80cd81c24f85_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_inv_glue_baseline_80cd81c24f85_win64
	mov rbp, rsp
.frame1 equ $ - p256_scalar_inv_glue_baseline_80cd81c24f85_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_scalar_inv_glue_baseline_80cd81c24f85_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_scalar_inv_glue_baseline_80cd81c24f85_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_scalar_inv_glue_baseline_80cd81c24f85
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_scalar_inv_glue_baseline_80cd81c24f85_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_scalar_inv_glue_baseline_80cd81c24f85_win64
section .pdata
	dd p256_scalar_inv_glue_baseline_80cd81c24f85_win64 wrt ..imagebase
	dd p256_scalar_inv_glue_baseline_80cd81c24f85_win64 + .rest wrt ..imagebase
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
	dd p256_scalar_inv_glue_baseline_80cd81c24f85_win64 + .rest wrt ..imagebase
	dd p256_scalar_inv_glue_baseline_80cd81c24f85_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_scalar_inv_by_power_glue_baseline_387ccba7efa3_win64
	align 32, int3
p256_scalar_inv_by_power_glue_baseline_387ccba7efa3_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_inv_by_power_glue_baseline_387ccba7efa3_win64
	mov rbp, rsp
.frame1 equ $ - p256_scalar_inv_by_power_glue_baseline_387ccba7efa3_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_scalar_inv_by_power_glue_baseline_387ccba7efa3_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_scalar_inv_by_power_glue_baseline_387ccba7efa3_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_scalar_inv_by_power_glue_baseline_387ccba7efa3
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_scalar_inv_by_power_glue_baseline_387ccba7efa3_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_scalar_inv_by_power_glue_baseline_387ccba7efa3_win64
section .pdata
	dd p256_scalar_inv_by_power_glue_baseline_387ccba7efa3_win64 wrt ..imagebase
	dd p256_scalar_inv_by_power_glue_baseline_387ccba7efa3_win64 + .rest wrt ..imagebase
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
	dd p256_scalar_inv_by_power_glue_baseline_387ccba7efa3_win64 + .rest wrt ..imagebase
	dd p256_scalar_inv_by_power_glue_baseline_387ccba7efa3_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_scalar_batch_inv_glue_baseline_aabee199b986_win64
	align 32, int3
p256_scalar_batch_inv_glue_baseline_aabee199b986_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_batch_inv_glue_baseline_aabee199b986_win64
	mov rbp, rsp
.frame1 equ $ - p256_scalar_batch_inv_glue_baseline_aabee199b986_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_scalar_batch_inv_glue_baseline_aabee199b986_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_scalar_batch_inv_glue_baseline_aabee199b986_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_scalar_batch_inv_glue_baseline_aabee199b986
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_scalar_batch_inv_glue_baseline_aabee199b986_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_scalar_batch_inv_glue_baseline_aabee199b986_win64
section .pdata
	dd p256_scalar_batch_inv_glue_baseline_aabee199b986_win64 wrt ..imagebase
	dd p256_scalar_batch_inv_glue_baseline_aabee199b986_win64 + .rest wrt ..imagebase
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
	dd p256_scalar_batch_inv_glue_baseline_aabee199b986_win64 + .rest wrt ..imagebase
	dd p256_scalar_batch_inv_glue_baseline_aabee199b986_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_scalar_sqrt_glue_baseline_ddbce18a9e3e_win64
	align 32, int3
p256_scalar_sqrt_glue_baseline_ddbce18a9e3e_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_sqrt_glue_baseline_ddbce18a9e3e_win64
	mov rbp, rsp
.frame1 equ $ - p256_scalar_sqrt_glue_baseline_ddbce18a9e3e_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_scalar_sqrt_glue_baseline_ddbce18a9e3e_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_scalar_sqrt_glue_baseline_ddbce18a9e3e_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_scalar_sqrt_glue_baseline_ddbce18a9e3e
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_scalar_sqrt_glue_baseline_ddbce18a9e3e_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_scalar_sqrt_glue_baseline_ddbce18a9e3e_win64
section .pdata
	dd p256_scalar_sqrt_glue_baseline_ddbce18a9e3e_win64 wrt ..imagebase
	dd p256_scalar_sqrt_glue_baseline_ddbce18a9e3e_win64 + .rest wrt ..imagebase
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
	dd p256_scalar_sqrt_glue_baseline_ddbce18a9e3e_win64 + .rest wrt ..imagebase
	dd p256_scalar_sqrt_glue_baseline_ddbce18a9e3e_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_scalar_is_canonical_glue_baseline_f185d9586d43_win64
	align 32, int3
p256_scalar_is_canonical_glue_baseline_f185d9586d43_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_is_canonical_glue_baseline_f185d9586d43_win64
	push rsi
.frame1 equ $ - p256_scalar_is_canonical_glue_baseline_f185d9586d43_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_is_canonical_glue_baseline_f185d9586d43_win64
	mov rdi, rcx
	call p256_scalar_is_canonical_glue_baseline_f185d9586d43
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_is_canonical_glue_baseline_f185d9586d43_win64
section .pdata
	dd p256_scalar_is_canonical_glue_baseline_f185d9586d43_win64 wrt ..imagebase
	dd p256_scalar_is_canonical_glue_baseline_f185d9586d43_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_from_canonical_bytes_glue_baseline_98e92a844eef_win64
	align 32, int3
p256_scalar_from_canonical_bytes_glue_baseline_98e92a844eef_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_from_canonical_bytes_glue_baseline_98e92a844eef_win64
	mov rbp, rsp
.frame1 equ $ - p256_scalar_from_canonical_bytes_glue_baseline_98e92a844eef_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_scalar_from_canonical_bytes_glue_baseline_98e92a844eef_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_scalar_from_canonical_bytes_glue_baseline_98e92a844eef_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_scalar_from_canonical_bytes_glue_baseline_98e92a844eef
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_scalar_from_canonical_bytes_glue_baseline_98e92a844eef_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_scalar_from_canonical_bytes_glue_baseline_98e92a844eef_win64
section .pdata
	dd p256_scalar_from_canonical_bytes_glue_baseline_98e92a844eef_win64 wrt ..imagebase
	dd p256_scalar_from_canonical_bytes_glue_baseline_98e92a844eef_win64 + .rest wrt ..imagebase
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
	dd p256_scalar_from_canonical_bytes_glue_baseline_98e92a844eef_win64 + .rest wrt ..imagebase
	dd p256_scalar_from_canonical_bytes_glue_baseline_98e92a844eef_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_scalar_reduce_bytes_glue_baseline_51635acef8d9_win64
	align 32, int3
p256_scalar_reduce_bytes_glue_baseline_51635acef8d9_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_reduce_bytes_glue_baseline_51635acef8d9_win64
	mov rbp, rsp
.frame1 equ $ - p256_scalar_reduce_bytes_glue_baseline_51635acef8d9_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_scalar_reduce_bytes_glue_baseline_51635acef8d9_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_scalar_reduce_bytes_glue_baseline_51635acef8d9_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_scalar_reduce_bytes_glue_baseline_51635acef8d9
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_scalar_reduce_bytes_glue_baseline_51635acef8d9_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_scalar_reduce_bytes_glue_baseline_51635acef8d9_win64
section .pdata
	dd p256_scalar_reduce_bytes_glue_baseline_51635acef8d9_win64 wrt ..imagebase
	dd p256_scalar_reduce_bytes_glue_baseline_51635acef8d9_win64 + .rest wrt ..imagebase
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
	dd p256_scalar_reduce_bytes_glue_baseline_51635acef8d9_win64 + .rest wrt ..imagebase
	dd p256_scalar_reduce_bytes_glue_baseline_51635acef8d9_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_scalar_is_canonical_be_glue_baseline_7eda1e2e13a0_win64
	align 32, int3
p256_scalar_is_canonical_be_glue_baseline_7eda1e2e13a0_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_is_canonical_be_glue_baseline_7eda1e2e13a0_win64
	push rsi
.frame1 equ $ - p256_scalar_is_canonical_be_glue_baseline_7eda1e2e13a0_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_is_canonical_be_glue_baseline_7eda1e2e13a0_win64
	mov rdi, rcx
	call p256_scalar_is_canonical_be_glue_baseline_7eda1e2e13a0
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_is_canonical_be_glue_baseline_7eda1e2e13a0_win64
section .pdata
	dd p256_scalar_is_canonical_be_glue_baseline_7eda1e2e13a0_win64 wrt ..imagebase
	dd p256_scalar_is_canonical_be_glue_baseline_7eda1e2e13a0_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_from_canonical_bytes_be_glue_baseline_9e827b4a9fe8_win64
	align 32, int3
p256_scalar_from_canonical_bytes_be_glue_baseline_9e827b4a9fe8_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_from_canonical_bytes_be_glue_baseline_9e827b4a9fe8_win64
	mov rbp, rsp
.frame1 equ $ - p256_scalar_from_canonical_bytes_be_glue_baseline_9e827b4a9fe8_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_scalar_from_canonical_bytes_be_glue_baseline_9e827b4a9fe8_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_scalar_from_canonical_bytes_be_glue_baseline_9e827b4a9fe8_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_scalar_from_canonical_bytes_be_glue_baseline_9e827b4a9fe8
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_scalar_from_canonical_bytes_be_glue_baseline_9e827b4a9fe8_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_scalar_from_canonical_bytes_be_glue_baseline_9e827b4a9fe8_win64
section .pdata
	dd p256_scalar_from_canonical_bytes_be_glue_baseline_9e827b4a9fe8_win64 wrt ..imagebase
	dd p256_scalar_from_canonical_bytes_be_glue_baseline_9e827b4a9fe8_win64 + .rest wrt ..imagebase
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
	dd p256_scalar_from_canonical_bytes_be_glue_baseline_9e827b4a9fe8_win64 + .rest wrt ..imagebase
	dd p256_scalar_from_canonical_bytes_be_glue_baseline_9e827b4a9fe8_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_scalar_reduce_bytes_be_glue_baseline_b0ee9e63a042_win64
	align 32, int3
p256_scalar_reduce_bytes_be_glue_baseline_b0ee9e63a042_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_reduce_bytes_be_glue_baseline_b0ee9e63a042_win64
	mov rbp, rsp
.frame1 equ $ - p256_scalar_reduce_bytes_be_glue_baseline_b0ee9e63a042_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_scalar_reduce_bytes_be_glue_baseline_b0ee9e63a042_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_scalar_reduce_bytes_be_glue_baseline_b0ee9e63a042_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_scalar_reduce_bytes_be_glue_baseline_b0ee9e63a042
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_scalar_reduce_bytes_be_glue_baseline_b0ee9e63a042_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_scalar_reduce_bytes_be_glue_baseline_b0ee9e63a042_win64
section .pdata
	dd p256_scalar_reduce_bytes_be_glue_baseline_b0ee9e63a042_win64 wrt ..imagebase
	dd p256_scalar_reduce_bytes_be_glue_baseline_b0ee9e63a042_win64 + .rest wrt ..imagebase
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
	dd p256_scalar_reduce_bytes_be_glue_baseline_b0ee9e63a042_win64 + .rest wrt ..imagebase
	dd p256_scalar_reduce_bytes_be_glue_baseline_b0ee9e63a042_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_scalar_relax_glue_baseline_5a57049a2005_win64
	align 32, int3
p256_scalar_relax_glue_baseline_5a57049a2005_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_relax_glue_baseline_5a57049a2005_win64
	push rsi
.frame1 equ $ - p256_scalar_relax_glue_baseline_5a57049a2005_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_relax_glue_baseline_5a57049a2005_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_scalar_relax_glue_baseline_5a57049a2005
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_relax_glue_baseline_5a57049a2005_win64
section .pdata
	dd p256_scalar_relax_glue_baseline_5a57049a2005_win64 wrt ..imagebase
	dd p256_scalar_relax_glue_baseline_5a57049a2005_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_carry_glue_baseline_d11018ff2b7d_win64
	align 32, int3
p256_scalar_carry_glue_baseline_d11018ff2b7d_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_carry_glue_baseline_d11018ff2b7d_win64
	push rsi
.frame1 equ $ - p256_scalar_carry_glue_baseline_d11018ff2b7d_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_carry_glue_baseline_d11018ff2b7d_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_scalar_carry_glue_baseline_d11018ff2b7d
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_carry_glue_baseline_d11018ff2b7d_win64
section .pdata
	dd p256_scalar_carry_glue_baseline_d11018ff2b7d_win64 wrt ..imagebase
	dd p256_scalar_carry_glue_baseline_d11018ff2b7d_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_cswap_glue_baseline_17f3405cb4ae_win64
	align 32, int3
p256_scalar_cswap_glue_baseline_17f3405cb4ae_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_cswap_glue_baseline_17f3405cb4ae_win64
	push rsi
.frame1 equ $ - p256_scalar_cswap_glue_baseline_17f3405cb4ae_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_cswap_glue_baseline_17f3405cb4ae_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_scalar_cswap_glue_baseline_17f3405cb4ae
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_cswap_glue_baseline_17f3405cb4ae_win64
section .pdata
	dd p256_scalar_cswap_glue_baseline_17f3405cb4ae_win64 wrt ..imagebase
	dd p256_scalar_cswap_glue_baseline_17f3405cb4ae_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_is_zero_glue_baseline_61c5312ffe2d_win64
	align 32, int3
p256_scalar_is_zero_glue_baseline_61c5312ffe2d_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_is_zero_glue_baseline_61c5312ffe2d_win64
	push rsi
.frame1 equ $ - p256_scalar_is_zero_glue_baseline_61c5312ffe2d_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_is_zero_glue_baseline_61c5312ffe2d_win64
	mov rdi, rcx
	call p256_scalar_is_zero_glue_baseline_61c5312ffe2d
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_is_zero_glue_baseline_61c5312ffe2d_win64
section .pdata
	dd p256_scalar_is_zero_glue_baseline_61c5312ffe2d_win64 wrt ..imagebase
	dd p256_scalar_is_zero_glue_baseline_61c5312ffe2d_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_equal_glue_baseline_02f951218e84_win64
	align 32, int3
p256_scalar_equal_glue_baseline_02f951218e84_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_equal_glue_baseline_02f951218e84_win64
	push rsi
.frame1 equ $ - p256_scalar_equal_glue_baseline_02f951218e84_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_equal_glue_baseline_02f951218e84_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_scalar_equal_glue_baseline_02f951218e84
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_equal_glue_baseline_02f951218e84_win64
section .pdata
	dd p256_scalar_equal_glue_baseline_02f951218e84_win64 wrt ..imagebase
	dd p256_scalar_equal_glue_baseline_02f951218e84_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_square_times_glue_baseline_856e0611bae8_win64
	align 32, int3
p256_scalar_square_times_glue_baseline_856e0611bae8_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_square_times_glue_baseline_856e0611bae8_win64
	push rsi
.frame1 equ $ - p256_scalar_square_times_glue_baseline_856e0611bae8_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_square_times_glue_baseline_856e0611bae8_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_scalar_square_times_glue_baseline_856e0611bae8
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_square_times_glue_baseline_856e0611bae8_win64
section .pdata
	dd p256_scalar_square_times_glue_baseline_856e0611bae8_win64 wrt ..imagebase
	dd p256_scalar_square_times_glue_baseline_856e0611bae8_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_inv_by_power_glue_baseline_de431636e404_win64
	align 32, int3
p256_scalar_inv_by_power_glue_baseline_de431636e404_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_inv_by_power_glue_baseline_de431636e404_win64
	mov rbp, rsp
.frame1 equ $ - p256_scalar_inv_by_power_glue_baseline_de431636e404_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_scalar_inv_by_power_glue_baseline_de431636e404_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_scalar_inv_by_power_glue_baseline_de431636e404_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_scalar_inv_by_power_glue_baseline_de431636e404
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_scalar_inv_by_power_glue_baseline_de431636e404_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_scalar_inv_by_power_glue_baseline_de431636e404_win64
section .pdata
	dd p256_scalar_inv_by_power_glue_baseline_de431636e404_win64 wrt ..imagebase
	dd p256_scalar_inv_by_power_glue_baseline_de431636e404_win64 + .rest wrt ..imagebase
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
	dd p256_scalar_inv_by_power_glue_baseline_de431636e404_win64 + .rest wrt ..imagebase
	dd p256_scalar_inv_by_power_glue_baseline_de431636e404_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_scalar_batch_inv_glue_baseline_7e62aacab102_win64
	align 32, int3
p256_scalar_batch_inv_glue_baseline_7e62aacab102_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_batch_inv_glue_baseline_7e62aacab102_win64
	mov rbp, rsp
.frame1 equ $ - p256_scalar_batch_inv_glue_baseline_7e62aacab102_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_scalar_batch_inv_glue_baseline_7e62aacab102_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_scalar_batch_inv_glue_baseline_7e62aacab102_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_scalar_batch_inv_glue_baseline_7e62aacab102
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_scalar_batch_inv_glue_baseline_7e62aacab102_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_scalar_batch_inv_glue_baseline_7e62aacab102_win64
section .pdata
	dd p256_scalar_batch_inv_glue_baseline_7e62aacab102_win64 wrt ..imagebase
	dd p256_scalar_batch_inv_glue_baseline_7e62aacab102_win64 + .rest wrt ..imagebase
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
	dd p256_scalar_batch_inv_glue_baseline_7e62aacab102_win64 + .rest wrt ..imagebase
	dd p256_scalar_batch_inv_glue_baseline_7e62aacab102_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_scalar_sqrt_glue_baseline_49c744c5933c_win64
	align 32, int3
p256_scalar_sqrt_glue_baseline_49c744c5933c_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_sqrt_glue_baseline_49c744c5933c_win64
	mov rbp, rsp
.frame1 equ $ - p256_scalar_sqrt_glue_baseline_49c744c5933c_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_scalar_sqrt_glue_baseline_49c744c5933c_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_scalar_sqrt_glue_baseline_49c744c5933c_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_scalar_sqrt_glue_baseline_49c744c5933c
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_scalar_sqrt_glue_baseline_49c744c5933c_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_scalar_sqrt_glue_baseline_49c744c5933c_win64
section .pdata
	dd p256_scalar_sqrt_glue_baseline_49c744c5933c_win64 wrt ..imagebase
	dd p256_scalar_sqrt_glue_baseline_49c744c5933c_win64 + .rest wrt ..imagebase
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
	dd p256_scalar_sqrt_glue_baseline_49c744c5933c_win64 + .rest wrt ..imagebase
	dd p256_scalar_sqrt_glue_baseline_49c744c5933c_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_scalar_from_canonical_bytes_glue_baseline_cd548a2998db_win64
	align 32, int3
p256_scalar_from_canonical_bytes_glue_baseline_cd548a2998db_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_from_canonical_bytes_glue_baseline_cd548a2998db_win64
	mov rbp, rsp
.frame1 equ $ - p256_scalar_from_canonical_bytes_glue_baseline_cd548a2998db_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_scalar_from_canonical_bytes_glue_baseline_cd548a2998db_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_scalar_from_canonical_bytes_glue_baseline_cd548a2998db_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_scalar_from_canonical_bytes_glue_baseline_cd548a2998db
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_scalar_from_canonical_bytes_glue_baseline_cd548a2998db_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_scalar_from_canonical_bytes_glue_baseline_cd548a2998db_win64
section .pdata
	dd p256_scalar_from_canonical_bytes_glue_baseline_cd548a2998db_win64 wrt ..imagebase
	dd p256_scalar_from_canonical_bytes_glue_baseline_cd548a2998db_win64 + .rest wrt ..imagebase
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
	dd p256_scalar_from_canonical_bytes_glue_baseline_cd548a2998db_win64 + .rest wrt ..imagebase
	dd p256_scalar_from_canonical_bytes_glue_baseline_cd548a2998db_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_scalar_reduce_bytes_glue_baseline_b27f1a6c160b_win64
	align 32, int3
p256_scalar_reduce_bytes_glue_baseline_b27f1a6c160b_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_reduce_bytes_glue_baseline_b27f1a6c160b_win64
	mov rbp, rsp
.frame1 equ $ - p256_scalar_reduce_bytes_glue_baseline_b27f1a6c160b_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_scalar_reduce_bytes_glue_baseline_b27f1a6c160b_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_scalar_reduce_bytes_glue_baseline_b27f1a6c160b_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_scalar_reduce_bytes_glue_baseline_b27f1a6c160b
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_scalar_reduce_bytes_glue_baseline_b27f1a6c160b_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_scalar_reduce_bytes_glue_baseline_b27f1a6c160b_win64
section .pdata
	dd p256_scalar_reduce_bytes_glue_baseline_b27f1a6c160b_win64 wrt ..imagebase
	dd p256_scalar_reduce_bytes_glue_baseline_b27f1a6c160b_win64 + .rest wrt ..imagebase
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
	dd p256_scalar_reduce_bytes_glue_baseline_b27f1a6c160b_win64 + .rest wrt ..imagebase
	dd p256_scalar_reduce_bytes_glue_baseline_b27f1a6c160b_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_scalar_from_canonical_bytes_be_glue_baseline_ae3b784dd1b9_win64
	align 32, int3
p256_scalar_from_canonical_bytes_be_glue_baseline_ae3b784dd1b9_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_from_canonical_bytes_be_glue_baseline_ae3b784dd1b9_win64
	mov rbp, rsp
.frame1 equ $ - p256_scalar_from_canonical_bytes_be_glue_baseline_ae3b784dd1b9_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_scalar_from_canonical_bytes_be_glue_baseline_ae3b784dd1b9_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_scalar_from_canonical_bytes_be_glue_baseline_ae3b784dd1b9_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_scalar_from_canonical_bytes_be_glue_baseline_ae3b784dd1b9
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_scalar_from_canonical_bytes_be_glue_baseline_ae3b784dd1b9_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_scalar_from_canonical_bytes_be_glue_baseline_ae3b784dd1b9_win64
section .pdata
	dd p256_scalar_from_canonical_bytes_be_glue_baseline_ae3b784dd1b9_win64 wrt ..imagebase
	dd p256_scalar_from_canonical_bytes_be_glue_baseline_ae3b784dd1b9_win64 + .rest wrt ..imagebase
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
	dd p256_scalar_from_canonical_bytes_be_glue_baseline_ae3b784dd1b9_win64 + .rest wrt ..imagebase
	dd p256_scalar_from_canonical_bytes_be_glue_baseline_ae3b784dd1b9_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_scalar_reduce_bytes_be_glue_baseline_1604042e63c8_win64
	align 32, int3
p256_scalar_reduce_bytes_be_glue_baseline_1604042e63c8_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_reduce_bytes_be_glue_baseline_1604042e63c8_win64
	mov rbp, rsp
.frame1 equ $ - p256_scalar_reduce_bytes_be_glue_baseline_1604042e63c8_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_scalar_reduce_bytes_be_glue_baseline_1604042e63c8_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_scalar_reduce_bytes_be_glue_baseline_1604042e63c8_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_scalar_reduce_bytes_be_glue_baseline_1604042e63c8
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_scalar_reduce_bytes_be_glue_baseline_1604042e63c8_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_scalar_reduce_bytes_be_glue_baseline_1604042e63c8_win64
section .pdata
	dd p256_scalar_reduce_bytes_be_glue_baseline_1604042e63c8_win64 wrt ..imagebase
	dd p256_scalar_reduce_bytes_be_glue_baseline_1604042e63c8_win64 + .rest wrt ..imagebase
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
	dd p256_scalar_reduce_bytes_be_glue_baseline_1604042e63c8_win64 + .rest wrt ..imagebase
	dd p256_scalar_reduce_bytes_be_glue_baseline_1604042e63c8_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_scalar_select_glue_adx_0d91d49bb855_win64
	align 32, int3
p256_scalar_select_glue_adx_0d91d49bb855_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_select_glue_adx_0d91d49bb855_win64
	push rsi
.frame1 equ $ - p256_scalar_select_glue_adx_0d91d49bb855_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_select_glue_adx_0d91d49bb855_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call p256_scalar_select_glue_adx_0d91d49bb855
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_select_glue_adx_0d91d49bb855_win64
section .pdata
	dd p256_scalar_select_glue_adx_0d91d49bb855_win64 wrt ..imagebase
	dd p256_scalar_select_glue_adx_0d91d49bb855_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_cswap_glue_adx_ce8698ea26f1_win64
	align 32, int3
p256_scalar_cswap_glue_adx_ce8698ea26f1_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_cswap_glue_adx_ce8698ea26f1_win64
	push rsi
.frame1 equ $ - p256_scalar_cswap_glue_adx_ce8698ea26f1_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_cswap_glue_adx_ce8698ea26f1_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_scalar_cswap_glue_adx_ce8698ea26f1
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_cswap_glue_adx_ce8698ea26f1_win64
section .pdata
	dd p256_scalar_cswap_glue_adx_ce8698ea26f1_win64 wrt ..imagebase
	dd p256_scalar_cswap_glue_adx_ce8698ea26f1_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_is_zero_glue_adx_acbac08549c5_win64
	align 32, int3
p256_scalar_is_zero_glue_adx_acbac08549c5_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_is_zero_glue_adx_acbac08549c5_win64
	push rsi
.frame1 equ $ - p256_scalar_is_zero_glue_adx_acbac08549c5_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_is_zero_glue_adx_acbac08549c5_win64
	mov rdi, rcx
	call p256_scalar_is_zero_glue_adx_acbac08549c5
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_is_zero_glue_adx_acbac08549c5_win64
section .pdata
	dd p256_scalar_is_zero_glue_adx_acbac08549c5_win64 wrt ..imagebase
	dd p256_scalar_is_zero_glue_adx_acbac08549c5_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_equal_glue_adx_f8b592182535_win64
	align 32, int3
p256_scalar_equal_glue_adx_f8b592182535_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_equal_glue_adx_f8b592182535_win64
	push rsi
.frame1 equ $ - p256_scalar_equal_glue_adx_f8b592182535_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_equal_glue_adx_f8b592182535_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_scalar_equal_glue_adx_f8b592182535
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_equal_glue_adx_f8b592182535_win64
section .pdata
	dd p256_scalar_equal_glue_adx_f8b592182535_win64 wrt ..imagebase
	dd p256_scalar_equal_glue_adx_f8b592182535_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_is_odd_glue_adx_705992399cfc_win64
	align 32, int3
p256_scalar_is_odd_glue_adx_705992399cfc_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_is_odd_glue_adx_705992399cfc_win64
	mov rbp, rsp
.frame1 equ $ - p256_scalar_is_odd_glue_adx_705992399cfc_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_scalar_is_odd_glue_adx_705992399cfc_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_scalar_is_odd_glue_adx_705992399cfc_win64
	mov rdi, rcx
	call p256_scalar_is_odd_glue_adx_705992399cfc
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_scalar_is_odd_glue_adx_705992399cfc_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_scalar_is_odd_glue_adx_705992399cfc_win64
section .pdata
	dd p256_scalar_is_odd_glue_adx_705992399cfc_win64 wrt ..imagebase
	dd p256_scalar_is_odd_glue_adx_705992399cfc_win64 + .rest wrt ..imagebase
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
	dd p256_scalar_is_odd_glue_adx_705992399cfc_win64 + .rest wrt ..imagebase
	dd p256_scalar_is_odd_glue_adx_705992399cfc_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_scalar_square_times_glue_adx_afb2a20e0a1f_win64
	align 32, int3
p256_scalar_square_times_glue_adx_afb2a20e0a1f_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_square_times_glue_adx_afb2a20e0a1f_win64
	push rsi
.frame1 equ $ - p256_scalar_square_times_glue_adx_afb2a20e0a1f_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_square_times_glue_adx_afb2a20e0a1f_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_scalar_square_times_glue_adx_afb2a20e0a1f
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_square_times_glue_adx_afb2a20e0a1f_win64
section .pdata
	dd p256_scalar_square_times_glue_adx_afb2a20e0a1f_win64 wrt ..imagebase
	dd p256_scalar_square_times_glue_adx_afb2a20e0a1f_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_inv_glue_adx_18350ca6765b_win64
	align 32, int3
p256_scalar_inv_glue_adx_18350ca6765b_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_inv_glue_adx_18350ca6765b_win64
	mov rbp, rsp
.frame1 equ $ - p256_scalar_inv_glue_adx_18350ca6765b_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_scalar_inv_glue_adx_18350ca6765b_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_scalar_inv_glue_adx_18350ca6765b_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_scalar_inv_glue_adx_18350ca6765b
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_scalar_inv_glue_adx_18350ca6765b_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_scalar_inv_glue_adx_18350ca6765b_win64
section .pdata
	dd p256_scalar_inv_glue_adx_18350ca6765b_win64 wrt ..imagebase
	dd p256_scalar_inv_glue_adx_18350ca6765b_win64 + .rest wrt ..imagebase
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
	dd p256_scalar_inv_glue_adx_18350ca6765b_win64 + .rest wrt ..imagebase
	dd p256_scalar_inv_glue_adx_18350ca6765b_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_scalar_inv_by_power_glue_adx_6cd5b23f1ff7_win64
	align 32, int3
p256_scalar_inv_by_power_glue_adx_6cd5b23f1ff7_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_inv_by_power_glue_adx_6cd5b23f1ff7_win64
	mov rbp, rsp
.frame1 equ $ - p256_scalar_inv_by_power_glue_adx_6cd5b23f1ff7_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_scalar_inv_by_power_glue_adx_6cd5b23f1ff7_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_scalar_inv_by_power_glue_adx_6cd5b23f1ff7_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_scalar_inv_by_power_glue_adx_6cd5b23f1ff7
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_scalar_inv_by_power_glue_adx_6cd5b23f1ff7_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_scalar_inv_by_power_glue_adx_6cd5b23f1ff7_win64
section .pdata
	dd p256_scalar_inv_by_power_glue_adx_6cd5b23f1ff7_win64 wrt ..imagebase
	dd p256_scalar_inv_by_power_glue_adx_6cd5b23f1ff7_win64 + .rest wrt ..imagebase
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
	dd p256_scalar_inv_by_power_glue_adx_6cd5b23f1ff7_win64 + .rest wrt ..imagebase
	dd p256_scalar_inv_by_power_glue_adx_6cd5b23f1ff7_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_scalar_batch_inv_glue_adx_77537b9ec6b0_win64
	align 32, int3
p256_scalar_batch_inv_glue_adx_77537b9ec6b0_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_batch_inv_glue_adx_77537b9ec6b0_win64
	mov rbp, rsp
.frame1 equ $ - p256_scalar_batch_inv_glue_adx_77537b9ec6b0_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_scalar_batch_inv_glue_adx_77537b9ec6b0_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_scalar_batch_inv_glue_adx_77537b9ec6b0_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_scalar_batch_inv_glue_adx_77537b9ec6b0
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_scalar_batch_inv_glue_adx_77537b9ec6b0_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_scalar_batch_inv_glue_adx_77537b9ec6b0_win64
section .pdata
	dd p256_scalar_batch_inv_glue_adx_77537b9ec6b0_win64 wrt ..imagebase
	dd p256_scalar_batch_inv_glue_adx_77537b9ec6b0_win64 + .rest wrt ..imagebase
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
	dd p256_scalar_batch_inv_glue_adx_77537b9ec6b0_win64 + .rest wrt ..imagebase
	dd p256_scalar_batch_inv_glue_adx_77537b9ec6b0_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_scalar_sqrt_glue_adx_b9eb0b655b10_win64
	align 32, int3
p256_scalar_sqrt_glue_adx_b9eb0b655b10_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_sqrt_glue_adx_b9eb0b655b10_win64
	mov rbp, rsp
.frame1 equ $ - p256_scalar_sqrt_glue_adx_b9eb0b655b10_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_scalar_sqrt_glue_adx_b9eb0b655b10_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_scalar_sqrt_glue_adx_b9eb0b655b10_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_scalar_sqrt_glue_adx_b9eb0b655b10
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_scalar_sqrt_glue_adx_b9eb0b655b10_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_scalar_sqrt_glue_adx_b9eb0b655b10_win64
section .pdata
	dd p256_scalar_sqrt_glue_adx_b9eb0b655b10_win64 wrt ..imagebase
	dd p256_scalar_sqrt_glue_adx_b9eb0b655b10_win64 + .rest wrt ..imagebase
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
	dd p256_scalar_sqrt_glue_adx_b9eb0b655b10_win64 + .rest wrt ..imagebase
	dd p256_scalar_sqrt_glue_adx_b9eb0b655b10_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_scalar_is_canonical_glue_adx_3a6f31582d23_win64
	align 32, int3
p256_scalar_is_canonical_glue_adx_3a6f31582d23_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_is_canonical_glue_adx_3a6f31582d23_win64
	push rsi
.frame1 equ $ - p256_scalar_is_canonical_glue_adx_3a6f31582d23_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_is_canonical_glue_adx_3a6f31582d23_win64
	mov rdi, rcx
	call p256_scalar_is_canonical_glue_adx_3a6f31582d23
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_is_canonical_glue_adx_3a6f31582d23_win64
section .pdata
	dd p256_scalar_is_canonical_glue_adx_3a6f31582d23_win64 wrt ..imagebase
	dd p256_scalar_is_canonical_glue_adx_3a6f31582d23_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_from_canonical_bytes_glue_adx_27c4b5e1b2c6_win64
	align 32, int3
p256_scalar_from_canonical_bytes_glue_adx_27c4b5e1b2c6_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_from_canonical_bytes_glue_adx_27c4b5e1b2c6_win64
	mov rbp, rsp
.frame1 equ $ - p256_scalar_from_canonical_bytes_glue_adx_27c4b5e1b2c6_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_scalar_from_canonical_bytes_glue_adx_27c4b5e1b2c6_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_scalar_from_canonical_bytes_glue_adx_27c4b5e1b2c6_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_scalar_from_canonical_bytes_glue_adx_27c4b5e1b2c6
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_scalar_from_canonical_bytes_glue_adx_27c4b5e1b2c6_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_scalar_from_canonical_bytes_glue_adx_27c4b5e1b2c6_win64
section .pdata
	dd p256_scalar_from_canonical_bytes_glue_adx_27c4b5e1b2c6_win64 wrt ..imagebase
	dd p256_scalar_from_canonical_bytes_glue_adx_27c4b5e1b2c6_win64 + .rest wrt ..imagebase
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
	dd p256_scalar_from_canonical_bytes_glue_adx_27c4b5e1b2c6_win64 + .rest wrt ..imagebase
	dd p256_scalar_from_canonical_bytes_glue_adx_27c4b5e1b2c6_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_scalar_reduce_bytes_glue_adx_f70c673d0ad0_win64
	align 32, int3
p256_scalar_reduce_bytes_glue_adx_f70c673d0ad0_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_reduce_bytes_glue_adx_f70c673d0ad0_win64
	mov rbp, rsp
.frame1 equ $ - p256_scalar_reduce_bytes_glue_adx_f70c673d0ad0_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_scalar_reduce_bytes_glue_adx_f70c673d0ad0_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_scalar_reduce_bytes_glue_adx_f70c673d0ad0_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_scalar_reduce_bytes_glue_adx_f70c673d0ad0
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_scalar_reduce_bytes_glue_adx_f70c673d0ad0_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_scalar_reduce_bytes_glue_adx_f70c673d0ad0_win64
section .pdata
	dd p256_scalar_reduce_bytes_glue_adx_f70c673d0ad0_win64 wrt ..imagebase
	dd p256_scalar_reduce_bytes_glue_adx_f70c673d0ad0_win64 + .rest wrt ..imagebase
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
	dd p256_scalar_reduce_bytes_glue_adx_f70c673d0ad0_win64 + .rest wrt ..imagebase
	dd p256_scalar_reduce_bytes_glue_adx_f70c673d0ad0_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_scalar_is_canonical_be_glue_adx_faac1db12c68_win64
	align 32, int3
p256_scalar_is_canonical_be_glue_adx_faac1db12c68_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_is_canonical_be_glue_adx_faac1db12c68_win64
	push rsi
.frame1 equ $ - p256_scalar_is_canonical_be_glue_adx_faac1db12c68_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_is_canonical_be_glue_adx_faac1db12c68_win64
	mov rdi, rcx
	call p256_scalar_is_canonical_be_glue_adx_faac1db12c68
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_is_canonical_be_glue_adx_faac1db12c68_win64
section .pdata
	dd p256_scalar_is_canonical_be_glue_adx_faac1db12c68_win64 wrt ..imagebase
	dd p256_scalar_is_canonical_be_glue_adx_faac1db12c68_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_from_canonical_bytes_be_glue_adx_a38bd1aefea9_win64
	align 32, int3
p256_scalar_from_canonical_bytes_be_glue_adx_a38bd1aefea9_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_from_canonical_bytes_be_glue_adx_a38bd1aefea9_win64
	mov rbp, rsp
.frame1 equ $ - p256_scalar_from_canonical_bytes_be_glue_adx_a38bd1aefea9_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_scalar_from_canonical_bytes_be_glue_adx_a38bd1aefea9_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_scalar_from_canonical_bytes_be_glue_adx_a38bd1aefea9_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_scalar_from_canonical_bytes_be_glue_adx_a38bd1aefea9
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_scalar_from_canonical_bytes_be_glue_adx_a38bd1aefea9_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_scalar_from_canonical_bytes_be_glue_adx_a38bd1aefea9_win64
section .pdata
	dd p256_scalar_from_canonical_bytes_be_glue_adx_a38bd1aefea9_win64 wrt ..imagebase
	dd p256_scalar_from_canonical_bytes_be_glue_adx_a38bd1aefea9_win64 + .rest wrt ..imagebase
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
	dd p256_scalar_from_canonical_bytes_be_glue_adx_a38bd1aefea9_win64 + .rest wrt ..imagebase
	dd p256_scalar_from_canonical_bytes_be_glue_adx_a38bd1aefea9_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_scalar_reduce_bytes_be_glue_adx_44009e633a3d_win64
	align 32, int3
p256_scalar_reduce_bytes_be_glue_adx_44009e633a3d_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_reduce_bytes_be_glue_adx_44009e633a3d_win64
	mov rbp, rsp
.frame1 equ $ - p256_scalar_reduce_bytes_be_glue_adx_44009e633a3d_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_scalar_reduce_bytes_be_glue_adx_44009e633a3d_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_scalar_reduce_bytes_be_glue_adx_44009e633a3d_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_scalar_reduce_bytes_be_glue_adx_44009e633a3d
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_scalar_reduce_bytes_be_glue_adx_44009e633a3d_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_scalar_reduce_bytes_be_glue_adx_44009e633a3d_win64
section .pdata
	dd p256_scalar_reduce_bytes_be_glue_adx_44009e633a3d_win64 wrt ..imagebase
	dd p256_scalar_reduce_bytes_be_glue_adx_44009e633a3d_win64 + .rest wrt ..imagebase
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
	dd p256_scalar_reduce_bytes_be_glue_adx_44009e633a3d_win64 + .rest wrt ..imagebase
	dd p256_scalar_reduce_bytes_be_glue_adx_44009e633a3d_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_scalar_square_times_glue_adx_77e22e07a824_win64
	align 32, int3
p256_scalar_square_times_glue_adx_77e22e07a824_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_square_times_glue_adx_77e22e07a824_win64
	push rsi
.frame1 equ $ - p256_scalar_square_times_glue_adx_77e22e07a824_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_square_times_glue_adx_77e22e07a824_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_scalar_square_times_glue_adx_77e22e07a824
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_square_times_glue_adx_77e22e07a824_win64
section .pdata
	dd p256_scalar_square_times_glue_adx_77e22e07a824_win64 wrt ..imagebase
	dd p256_scalar_square_times_glue_adx_77e22e07a824_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_inv_by_power_glue_adx_c1ea22126fd4_win64
	align 32, int3
p256_scalar_inv_by_power_glue_adx_c1ea22126fd4_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_inv_by_power_glue_adx_c1ea22126fd4_win64
	mov rbp, rsp
.frame1 equ $ - p256_scalar_inv_by_power_glue_adx_c1ea22126fd4_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_scalar_inv_by_power_glue_adx_c1ea22126fd4_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_scalar_inv_by_power_glue_adx_c1ea22126fd4_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_scalar_inv_by_power_glue_adx_c1ea22126fd4
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_scalar_inv_by_power_glue_adx_c1ea22126fd4_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_scalar_inv_by_power_glue_adx_c1ea22126fd4_win64
section .pdata
	dd p256_scalar_inv_by_power_glue_adx_c1ea22126fd4_win64 wrt ..imagebase
	dd p256_scalar_inv_by_power_glue_adx_c1ea22126fd4_win64 + .rest wrt ..imagebase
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
	dd p256_scalar_inv_by_power_glue_adx_c1ea22126fd4_win64 + .rest wrt ..imagebase
	dd p256_scalar_inv_by_power_glue_adx_c1ea22126fd4_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_scalar_batch_inv_glue_adx_f1897cd6a185_win64
	align 32, int3
p256_scalar_batch_inv_glue_adx_f1897cd6a185_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_batch_inv_glue_adx_f1897cd6a185_win64
	mov rbp, rsp
.frame1 equ $ - p256_scalar_batch_inv_glue_adx_f1897cd6a185_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_scalar_batch_inv_glue_adx_f1897cd6a185_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_scalar_batch_inv_glue_adx_f1897cd6a185_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_scalar_batch_inv_glue_adx_f1897cd6a185
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_scalar_batch_inv_glue_adx_f1897cd6a185_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_scalar_batch_inv_glue_adx_f1897cd6a185_win64
section .pdata
	dd p256_scalar_batch_inv_glue_adx_f1897cd6a185_win64 wrt ..imagebase
	dd p256_scalar_batch_inv_glue_adx_f1897cd6a185_win64 + .rest wrt ..imagebase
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
	dd p256_scalar_batch_inv_glue_adx_f1897cd6a185_win64 + .rest wrt ..imagebase
	dd p256_scalar_batch_inv_glue_adx_f1897cd6a185_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_scalar_sqrt_glue_adx_1a110f2e87d9_win64
	align 32, int3
p256_scalar_sqrt_glue_adx_1a110f2e87d9_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_sqrt_glue_adx_1a110f2e87d9_win64
	mov rbp, rsp
.frame1 equ $ - p256_scalar_sqrt_glue_adx_1a110f2e87d9_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_scalar_sqrt_glue_adx_1a110f2e87d9_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_scalar_sqrt_glue_adx_1a110f2e87d9_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_scalar_sqrt_glue_adx_1a110f2e87d9
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_scalar_sqrt_glue_adx_1a110f2e87d9_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_scalar_sqrt_glue_adx_1a110f2e87d9_win64
section .pdata
	dd p256_scalar_sqrt_glue_adx_1a110f2e87d9_win64 wrt ..imagebase
	dd p256_scalar_sqrt_glue_adx_1a110f2e87d9_win64 + .rest wrt ..imagebase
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
	dd p256_scalar_sqrt_glue_adx_1a110f2e87d9_win64 + .rest wrt ..imagebase
	dd p256_scalar_sqrt_glue_adx_1a110f2e87d9_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_scalar_reduce_bytes_glue_adx_31533e8e346b_win64
	align 32, int3
p256_scalar_reduce_bytes_glue_adx_31533e8e346b_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_reduce_bytes_glue_adx_31533e8e346b_win64
	mov rbp, rsp
.frame1 equ $ - p256_scalar_reduce_bytes_glue_adx_31533e8e346b_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_scalar_reduce_bytes_glue_adx_31533e8e346b_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_scalar_reduce_bytes_glue_adx_31533e8e346b_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_scalar_reduce_bytes_glue_adx_31533e8e346b
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_scalar_reduce_bytes_glue_adx_31533e8e346b_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_scalar_reduce_bytes_glue_adx_31533e8e346b_win64
section .pdata
	dd p256_scalar_reduce_bytes_glue_adx_31533e8e346b_win64 wrt ..imagebase
	dd p256_scalar_reduce_bytes_glue_adx_31533e8e346b_win64 + .rest wrt ..imagebase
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
	dd p256_scalar_reduce_bytes_glue_adx_31533e8e346b_win64 + .rest wrt ..imagebase
	dd p256_scalar_reduce_bytes_glue_adx_31533e8e346b_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_scalar_reduce_bytes_be_glue_adx_12d597839386_win64
	align 32, int3
p256_scalar_reduce_bytes_be_glue_adx_12d597839386_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_reduce_bytes_be_glue_adx_12d597839386_win64
	mov rbp, rsp
.frame1 equ $ - p256_scalar_reduce_bytes_be_glue_adx_12d597839386_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_scalar_reduce_bytes_be_glue_adx_12d597839386_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_scalar_reduce_bytes_be_glue_adx_12d597839386_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_scalar_reduce_bytes_be_glue_adx_12d597839386
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_scalar_reduce_bytes_be_glue_adx_12d597839386_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_scalar_reduce_bytes_be_glue_adx_12d597839386_win64
section .pdata
	dd p256_scalar_reduce_bytes_be_glue_adx_12d597839386_win64 wrt ..imagebase
	dd p256_scalar_reduce_bytes_be_glue_adx_12d597839386_win64 + .rest wrt ..imagebase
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
	dd p256_scalar_reduce_bytes_be_glue_adx_12d597839386_win64 + .rest wrt ..imagebase
	dd p256_scalar_reduce_bytes_be_glue_adx_12d597839386_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_scalar_is_zero_glue_adx_3233d1fb6d97_win64
	align 32, int3
p256_scalar_is_zero_glue_adx_3233d1fb6d97_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_is_zero_glue_adx_3233d1fb6d97_win64
	push rsi
.frame1 equ $ - p256_scalar_is_zero_glue_adx_3233d1fb6d97_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_is_zero_glue_adx_3233d1fb6d97_win64
	mov rdi, rcx
	call p256_scalar_is_zero_glue_adx_3233d1fb6d97
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_is_zero_glue_adx_3233d1fb6d97_win64
section .pdata
	dd p256_scalar_is_zero_glue_adx_3233d1fb6d97_win64 wrt ..imagebase
	dd p256_scalar_is_zero_glue_adx_3233d1fb6d97_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_equal_glue_adx_d68c574951d9_win64
	align 32, int3
p256_scalar_equal_glue_adx_d68c574951d9_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_scalar_equal_glue_adx_d68c574951d9_win64
	push rsi
.frame1 equ $ - p256_scalar_equal_glue_adx_d68c574951d9_win64
	sub rsp, 8
.frame2 equ $ - p256_scalar_equal_glue_adx_d68c574951d9_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_scalar_equal_glue_adx_d68c574951d9
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_scalar_equal_glue_adx_d68c574951d9_win64
section .pdata
	dd p256_scalar_equal_glue_adx_d68c574951d9_win64 wrt ..imagebase
	dd p256_scalar_equal_glue_adx_d68c574951d9_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_scalar_inv_by_power_glue_adx_7021961565c3_win64
	align 32, int3
p256_scalar_inv_by_power_glue_adx_7021961565c3_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_inv_by_power_glue_adx_7021961565c3_win64
	mov rbp, rsp
.frame1 equ $ - p256_scalar_inv_by_power_glue_adx_7021961565c3_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_scalar_inv_by_power_glue_adx_7021961565c3_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_scalar_inv_by_power_glue_adx_7021961565c3_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_scalar_inv_by_power_glue_adx_7021961565c3
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_scalar_inv_by_power_glue_adx_7021961565c3_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_scalar_inv_by_power_glue_adx_7021961565c3_win64
section .pdata
	dd p256_scalar_inv_by_power_glue_adx_7021961565c3_win64 wrt ..imagebase
	dd p256_scalar_inv_by_power_glue_adx_7021961565c3_win64 + .rest wrt ..imagebase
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
	dd p256_scalar_inv_by_power_glue_adx_7021961565c3_win64 + .rest wrt ..imagebase
	dd p256_scalar_inv_by_power_glue_adx_7021961565c3_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_scalar_batch_inv_glue_adx_8025379b9b64_win64
	align 32, int3
p256_scalar_batch_inv_glue_adx_8025379b9b64_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_batch_inv_glue_adx_8025379b9b64_win64
	mov rbp, rsp
.frame1 equ $ - p256_scalar_batch_inv_glue_adx_8025379b9b64_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_scalar_batch_inv_glue_adx_8025379b9b64_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_scalar_batch_inv_glue_adx_8025379b9b64_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_scalar_batch_inv_glue_adx_8025379b9b64
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_scalar_batch_inv_glue_adx_8025379b9b64_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_scalar_batch_inv_glue_adx_8025379b9b64_win64
section .pdata
	dd p256_scalar_batch_inv_glue_adx_8025379b9b64_win64 wrt ..imagebase
	dd p256_scalar_batch_inv_glue_adx_8025379b9b64_win64 + .rest wrt ..imagebase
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
	dd p256_scalar_batch_inv_glue_adx_8025379b9b64_win64 + .rest wrt ..imagebase
	dd p256_scalar_batch_inv_glue_adx_8025379b9b64_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_scalar_sqrt_glue_adx_3d74d8882c22_win64
	align 32, int3
p256_scalar_sqrt_glue_adx_3d74d8882c22_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_sqrt_glue_adx_3d74d8882c22_win64
	mov rbp, rsp
.frame1 equ $ - p256_scalar_sqrt_glue_adx_3d74d8882c22_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_scalar_sqrt_glue_adx_3d74d8882c22_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_scalar_sqrt_glue_adx_3d74d8882c22_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_scalar_sqrt_glue_adx_3d74d8882c22
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_scalar_sqrt_glue_adx_3d74d8882c22_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_scalar_sqrt_glue_adx_3d74d8882c22_win64
section .pdata
	dd p256_scalar_sqrt_glue_adx_3d74d8882c22_win64 wrt ..imagebase
	dd p256_scalar_sqrt_glue_adx_3d74d8882c22_win64 + .rest wrt ..imagebase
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
	dd p256_scalar_sqrt_glue_adx_3d74d8882c22_win64 + .rest wrt ..imagebase
	dd p256_scalar_sqrt_glue_adx_3d74d8882c22_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_scalar_from_canonical_bytes_glue_adx_9a6c956b7da8_win64
	align 32, int3
p256_scalar_from_canonical_bytes_glue_adx_9a6c956b7da8_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_from_canonical_bytes_glue_adx_9a6c956b7da8_win64
	mov rbp, rsp
.frame1 equ $ - p256_scalar_from_canonical_bytes_glue_adx_9a6c956b7da8_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_scalar_from_canonical_bytes_glue_adx_9a6c956b7da8_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_scalar_from_canonical_bytes_glue_adx_9a6c956b7da8_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_scalar_from_canonical_bytes_glue_adx_9a6c956b7da8
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_scalar_from_canonical_bytes_glue_adx_9a6c956b7da8_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_scalar_from_canonical_bytes_glue_adx_9a6c956b7da8_win64
section .pdata
	dd p256_scalar_from_canonical_bytes_glue_adx_9a6c956b7da8_win64 wrt ..imagebase
	dd p256_scalar_from_canonical_bytes_glue_adx_9a6c956b7da8_win64 + .rest wrt ..imagebase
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
	dd p256_scalar_from_canonical_bytes_glue_adx_9a6c956b7da8_win64 + .rest wrt ..imagebase
	dd p256_scalar_from_canonical_bytes_glue_adx_9a6c956b7da8_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_scalar_reduce_bytes_glue_adx_539194d8dec7_win64
	align 32, int3
p256_scalar_reduce_bytes_glue_adx_539194d8dec7_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_reduce_bytes_glue_adx_539194d8dec7_win64
	mov rbp, rsp
.frame1 equ $ - p256_scalar_reduce_bytes_glue_adx_539194d8dec7_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_scalar_reduce_bytes_glue_adx_539194d8dec7_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_scalar_reduce_bytes_glue_adx_539194d8dec7_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_scalar_reduce_bytes_glue_adx_539194d8dec7
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_scalar_reduce_bytes_glue_adx_539194d8dec7_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_scalar_reduce_bytes_glue_adx_539194d8dec7_win64
section .pdata
	dd p256_scalar_reduce_bytes_glue_adx_539194d8dec7_win64 wrt ..imagebase
	dd p256_scalar_reduce_bytes_glue_adx_539194d8dec7_win64 + .rest wrt ..imagebase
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
	dd p256_scalar_reduce_bytes_glue_adx_539194d8dec7_win64 + .rest wrt ..imagebase
	dd p256_scalar_reduce_bytes_glue_adx_539194d8dec7_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_scalar_from_canonical_bytes_be_glue_adx_d8a9c229ade9_win64
	align 32, int3
p256_scalar_from_canonical_bytes_be_glue_adx_d8a9c229ade9_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_from_canonical_bytes_be_glue_adx_d8a9c229ade9_win64
	mov rbp, rsp
.frame1 equ $ - p256_scalar_from_canonical_bytes_be_glue_adx_d8a9c229ade9_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_scalar_from_canonical_bytes_be_glue_adx_d8a9c229ade9_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_scalar_from_canonical_bytes_be_glue_adx_d8a9c229ade9_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_scalar_from_canonical_bytes_be_glue_adx_d8a9c229ade9
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_scalar_from_canonical_bytes_be_glue_adx_d8a9c229ade9_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_scalar_from_canonical_bytes_be_glue_adx_d8a9c229ade9_win64
section .pdata
	dd p256_scalar_from_canonical_bytes_be_glue_adx_d8a9c229ade9_win64 wrt ..imagebase
	dd p256_scalar_from_canonical_bytes_be_glue_adx_d8a9c229ade9_win64 + .rest wrt ..imagebase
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
	dd p256_scalar_from_canonical_bytes_be_glue_adx_d8a9c229ade9_win64 + .rest wrt ..imagebase
	dd p256_scalar_from_canonical_bytes_be_glue_adx_d8a9c229ade9_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_scalar_reduce_bytes_be_glue_adx_192ae216db77_win64
	align 32, int3
p256_scalar_reduce_bytes_be_glue_adx_192ae216db77_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_scalar_reduce_bytes_be_glue_adx_192ae216db77_win64
	mov rbp, rsp
.frame1 equ $ - p256_scalar_reduce_bytes_be_glue_adx_192ae216db77_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_scalar_reduce_bytes_be_glue_adx_192ae216db77_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_scalar_reduce_bytes_be_glue_adx_192ae216db77_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_scalar_reduce_bytes_be_glue_adx_192ae216db77
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_scalar_reduce_bytes_be_glue_adx_192ae216db77_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_scalar_reduce_bytes_be_glue_adx_192ae216db77_win64
section .pdata
	dd p256_scalar_reduce_bytes_be_glue_adx_192ae216db77_win64 wrt ..imagebase
	dd p256_scalar_reduce_bytes_be_glue_adx_192ae216db77_win64 + .rest wrt ..imagebase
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
	dd p256_scalar_reduce_bytes_be_glue_adx_192ae216db77_win64 + .rest wrt ..imagebase
	dd p256_scalar_reduce_bytes_be_glue_adx_192ae216db77_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0
