; The assembly of ed25519_scalar.h, for MSVC. That header has the contracts, and other compilers find the code in it.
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
global ed25519_scalar_mul_adx_fbc4c531ce72
	align 64, int3
ed25519_scalar_mul_adx_fbc4c531ce72:
	endbr64
	push rbx
.frame0 equ $ - ed25519_scalar_mul_adx_fbc4c531ce72
	push rbp
.frame1 equ $ - ed25519_scalar_mul_adx_fbc4c531ce72
	push r12
.frame2 equ $ - ed25519_scalar_mul_adx_fbc4c531ce72
	push r13
.frame3 equ $ - ed25519_scalar_mul_adx_fbc4c531ce72
	push r14
.frame4 equ $ - ed25519_scalar_mul_adx_fbc4c531ce72
	push r15
.frame5 equ $ - ed25519_scalar_mul_adx_fbc4c531ce72
	sub rsp, 8
.frame6 equ $ - ed25519_scalar_mul_adx_fbc4c531ce72
	mov rax, rdx
	mov rdx, qword [rax]
	mov rcx, qword [rsi+8]
	mulx r9, r8, rcx
	mulx r11, r10, qword [rsi]
	add r8, r11
	mulx rbx, r11, qword [rsi+16]
	adcx r11, r9
	mulx rbp, r9, qword [rsi+24]
	adc rbx, r9
	mov rdx, qword [rax+8]
	mulx r12, r9, qword [rsi]
	mov r13, qword [rsi+24]
	mulx r15, r14, r13
	mov qword [rsp], rdi
	mulx rdi, r13, rcx
	mulx rdx, rcx, qword [rsi+16]
	adc rbp, 0
	add r9, r8
	adcx r11, r13
	adcx rcx, rbx
	adcx rbp, r14
	adc r15, 0
	add r11, r12
	adcx rcx, rdi
	adcx rbp, rdx
	mov rdx, r10
	mulx rdi, rbx, qword [rel .constants]
	adc r15, 0
	mulx r10, r8, qword [rel .constants+8]
	xor r12d, r12d
	adox r11, rbx
	adox r8, rcx
	mulx rbx, rcx, qword [rel .constants+16]
	adcx r8, rdi
	mulx r13, rdi, qword [rel .constants+24]
	adox rbp, rcx
	mov rdx, r9
	mulx r9, rcx, qword [rel .constants+32]
	adox r15, rdi
	adcx r10, rbp
	mulx rdi, rbp, qword [rel .constants+40]
	adox r13, r12
	adcx r15, rbx
	mulx r14, rbx, qword [rel .constants+48]
	adcx r13, r12
	xor r12d, r12d
	adox rbp, r11
	adox r8, rbx
	adcx r8, rdi
	adox rcx, r10
	mulx rdi, rbx, qword [rel .constants+56]
	adox rbx, r15
	mov rdx, qword [rax+16]
	mulx r11, r10, qword [rsi+8]
	adox r13, r12
	adc r14, rcx
	mulx r15, rcx, qword [rsi]
	adc rbx, r9
	adc r13, rdi
	xor r12d, r12d
	adox rcx, rbp
	adox r10, r8
	adcx r15, r10
	mulx rdi, rbp, qword [rsi+16]
	adox rbp, r14
	adcx rbp, r11
	mulx r9, r8, qword [rsi+24]
	mov rdx, qword [rel .constants+40]
	mulx r11, r10, rcx
	adox r8, rbx
	mov rdx, rcx
	mov rcx, 0x112dad09d9de39f5
	mulx rbx, rcx, rcx
	adox r9, r12
	adc rdi, r8
	mulx r14, r8, qword [rel .constants+56]
	adcx r9, r13
	add r10, r15
	mulx r15, r13, qword [rel .constants+32]
	adcx rcx, rbp
	adc rdi, r13
	adc r9, r8
	mov rdx, qword [rax+24]
	mulx r8, rbp, qword [rsi]
	adc r14, 0
	mov r13, qword [rsi+16]
	mulx rax, r13, r13
	add rcx, r11
	adcx rbx, rdi
	adcx r9, r15
	adc r14, 0
	add rbp, r10
	mulx r10, rdi, qword [rsi+8]
	mulx rdx, r11, qword [rsi+24]
	adc rcx, rdi
	adc r13, rbx
	adcx r9, r11
	adcx rdx, r12
	add r8, rcx
	adc r10, r13
	adcx r9, rax
	adcx r14, rdx
	mov rdx, qword [rel .constants+64]
	imul rdx, rbp
	mulx rcx, rax, qword [rel .constants+72]
	add rbp, rax
	mulx rbx, rax, qword [rel .constants+80]
	adc rax, r8
	adcx rbx, r12
	clc
	adcx rcx, rax
	mulx rdx, rax, qword [rel .constants+88]
	adcx r10, rbx
	adcx r9, rax
	adcx r14, rdx
	mov rax, rcx
	sub rax, qword [rel .constants+72]
	mov rdx, r10
	sbb rdx, qword [rel .constants+80]
	mov rbx, r9
	sbb rbx, 0
	mov rbp, r14
	sbb rbp, qword [rel .constants+88]
	cmovc rdx, r10
	cmovc rax, rcx
	cmovnc r9, rbx
	mov rcx, qword [rsp]
	mov qword [rcx+8], rdx
	mov qword [rcx], rax
	mov qword [rcx+16], r9
	cmovnc r14, rbp
	mov qword [rcx+24], r14
	add rsp, 8
.frame7 equ $ - ed25519_scalar_mul_adx_fbc4c531ce72
	pop r15
.frame8 equ $ - ed25519_scalar_mul_adx_fbc4c531ce72
	pop r14
.frame9 equ $ - ed25519_scalar_mul_adx_fbc4c531ce72
	pop r13
.frame10 equ $ - ed25519_scalar_mul_adx_fbc4c531ce72
	pop r12
.frame11 equ $ - ed25519_scalar_mul_adx_fbc4c531ce72
	pop rbp
.frame12 equ $ - ed25519_scalar_mul_adx_fbc4c531ce72
	pop rbx
.frame13 equ $ - ed25519_scalar_mul_adx_fbc4c531ce72
	ret
.size equ $ - ed25519_scalar_mul_adx_fbc4c531ce72

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xb538369544d13a5e
	dq 0xbe7b606e16e35233
	dq 0xfd2b51da312547e1
	dq 0x0b1a206f2fdba84f
	dq 0xb000000000000000
	dq 0x1f3b4fb772a9b2ed
	dq 0x112dad09d9de39f5
	dq 0x0d2b51da312547e1
	dq 0xd2b51da312547e1b
	dq 0x5812631a5cf5d3ed
	dq 0x14def9dea2f79cd6
	dq 0x1000000000000000
section .pdata
	dd ed25519_scalar_mul_adx_fbc4c531ce72 wrt ..imagebase
	dd ed25519_scalar_mul_adx_fbc4c531ce72 + .size wrt ..imagebase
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
global ed25519_scalar_mul_baseline_920e744f08ac
	align 64, int3
ed25519_scalar_mul_baseline_920e744f08ac:
	endbr64
	push rbx
.frame0 equ $ - ed25519_scalar_mul_baseline_920e744f08ac
	push rbp
.frame1 equ $ - ed25519_scalar_mul_baseline_920e744f08ac
	push r12
.frame2 equ $ - ed25519_scalar_mul_baseline_920e744f08ac
	push r13
.frame3 equ $ - ed25519_scalar_mul_baseline_920e744f08ac
	mov rax, qword [rdx]
	mov rcx, rdx
	mul qword [rsi]
	mov r8, 0xd2b51da312547e1b
	imul r8, rax
	mov r9, rax
	mov rax, 0x5812631a5cf5d3ed
	mov r10, rdx
	mul r8
	add r9, rax
	adc r10, rdx
	mov r9, qword [rel .constants]
	adc r9, 0
	mov rax, qword [rcx+8]
	mul qword [rsi]
	add r10, rax
	adc r9, rdx
	mov r11d, 0
	setc r11b
	mov rax, qword [rsi+8]
	mul qword [rcx]
	add r10, rax
	adc r9, rdx
	adc r11, 0
	mov rax, qword [rel .constants+8]
	mul r8
	add r10, rax
	adc r9, rdx
	adc r11, 0
	mov rbx, qword [rel .constants+16]
	imul rbx, r10
	mov rax, qword [rel .constants+24]
	mul rbx
	add r10, rax
	adc r9, rdx
	adc r11, 0
	mov rax, qword [rsi]
	mul qword [rcx+16]
	add r9, rax
	adc r11, rdx
	mov r10d, 0
	setc r10b
	mov rax, qword [rsi+8]
	mul qword [rcx+8]
	add r9, rax
	adc r11, rdx
	adc r10, 0
	mov rax, qword [rsi+16]
	mul qword [rcx]
	add r9, rax
	adc r11, rdx
	adc r10, 0
	mov rax, qword [rel .constants+8]
	mul rbx
	add r9, rax
	adc r11, rdx
	adc r10, 0
	mov rbp, qword [rel .constants+16]
	imul rbp, r9
	mov rax, qword [rsi+8]
	mul qword [rcx+16]
	mov r12, rax
	mov rax, qword [rel .constants+24]
	mov r13, rdx
	mul rbp
	add r9, rax
	adc r11, rdx
	adc r10, 0
	mov rax, qword [rsi]
	mov r9, qword [rcx+24]
	mul r9
	add r11, rax
	adc r10, rdx
	add r11, r12
	adc r13, r10
	mov r10, qword [rel .constants]
	adc r10, 0
	mov rax, qword [rsi+16]
	mul qword [rcx+8]
	add r11, rax
	adc r13, rdx
	adc r10, 0
	mov rax, qword [rcx]
	mul qword [rsi+24]
	add r11, rax
	adc r13, rdx
	adc r10, 0
	mov rax, rbp
	mul qword [rel .constants+8]
	mov r12, r8
	shl r12, 60
	shr r8, 4
	add r11, r12
	adc r8, r13
	adc r10, 0
	add r11, rax
	adc r8, rdx
	adc r10, 0
	mov r12, qword [rel .constants+16]
	imul r12, r11
	mov rax, qword [rel .constants+24]
	mul r12
	add r11, rax
	adc r8, rdx
	adc r10, 0
	mov rax, qword [rsi+8]
	mul r9
	add r8, rax
	adc r10, rdx
	mov rax, qword [rsi+16]
	mov r11, qword [rcx+16]
	mul r11
	add r8, rax
	adc r10, rdx
	mov r13, qword [rel .constants]
	setc r13b
	mov rax, qword [rcx+8]
	mul qword [rsi+24]
	mov rcx, rbx
	shl rcx, 60
	shr rbx, 4
	add r8, rax
	adc r10, rdx
	adc r13, 0
	add rcx, r8
	adc r10, rbx
	adc r13, 0
	mov rax, r12
	mul qword [rel .constants+8]
	add rcx, rax
	adc r10, rdx
	adc r13, 0
	mov rax, r9
	mul qword [rsi+16]
	add r10, rax
	adc r13, rdx
	mov rax, r11
	mov rbx, qword [rsi+24]
	mul rbx
	mov r8, rbp
	shl r8, 60
	shr rbp, 4
	add r10, rax
	adc r13, rdx
	add r10, r8
	adc rbp, r13
	mov rax, rbx
	mul r9
	add rax, rbp
	adc rdx, 0
	mov rbx, r12
	shl rbx, 60
	shr r12, 4
	add rax, rbx
	adc r12, rdx
	mov rdx, qword [rel .constants+24]
	mov rbx, rcx
	sub rbx, rdx
	mov rdx, r10
	sbb rdx, qword [rel .constants+8]
	mov rbp, rax
	sbb rbp, 0
	mov rsi, qword [rel .constants+32]
	mov r8, r12
	sbb r8, rsi
	cmovnc rcx, rbx
	cmovnc r10, rdx
	mov qword [rdi], rcx
	mov qword [rdi+8], r10
	cmovnc r12, r8
	cmovc rbp, rax
	mov qword [rdi+16], rbp
	mov qword [rdi+24], r12
	pop r13
.frame4 equ $ - ed25519_scalar_mul_baseline_920e744f08ac
	pop r12
.frame5 equ $ - ed25519_scalar_mul_baseline_920e744f08ac
	pop rbp
.frame6 equ $ - ed25519_scalar_mul_baseline_920e744f08ac
	pop rbx
.frame7 equ $ - ed25519_scalar_mul_baseline_920e744f08ac
	ret
.size equ $ - ed25519_scalar_mul_baseline_920e744f08ac

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
	dq 0x14def9dea2f79cd6
	dq 0xd2b51da312547e1b
	dq 0x5812631a5cf5d3ed
	dq 0x1000000000000000
section .pdata
	dd ed25519_scalar_mul_baseline_920e744f08ac wrt ..imagebase
	dd ed25519_scalar_mul_baseline_920e744f08ac + .size wrt ..imagebase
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
global ed25519_scalar_mul_adx_793bfe1edd17
	align 64, int3
ed25519_scalar_mul_adx_793bfe1edd17:
	endbr64
	push rbx
.frame0 equ $ - ed25519_scalar_mul_adx_793bfe1edd17
	push rbp
.frame1 equ $ - ed25519_scalar_mul_adx_793bfe1edd17
	push r12
.frame2 equ $ - ed25519_scalar_mul_adx_793bfe1edd17
	push r13
.frame3 equ $ - ed25519_scalar_mul_adx_793bfe1edd17
	push r14
.frame4 equ $ - ed25519_scalar_mul_adx_793bfe1edd17
	sub rsp, 40
.frame5 equ $ - ed25519_scalar_mul_adx_793bfe1edd17
	mov rax, rdx
	mov rdx, qword [rax]
	mov rcx, qword [rsi+16]
	mulx r9, r8, rcx
	mov r10, qword [rsi+8]
	mulx rbx, r11, r10
	mov rbp, qword [rsi]
	xor r13d, r13d
	mulx r13, r12, rbp
	adcx r11, r13
	mov rdx, qword [rax+8]
	mulx r14, r13, rbp
	adcx rbx, r8
	adox r11, r13
	mulx r13, r8, r10
	adox r8, rbx
	mov rdx, qword [rsi+24]
	mov rbx, qword [rax]
	mov qword [rsp], rdi
	mulx rdi, rbx, rbx
	adcx rbx, r9
	adcx rdi, qword [rel .constants]
	mulx rsi, r9, qword [rax+8]
	mov qword [rsp+8], rdx
	mov rdx, rcx
	mov qword [rsp+16], rbp
	mov qword [rsp+24], r10
	mulx r10, rbp, qword [rax+8]
	adox rbx, rbp
	adox r9, rdi
	mov rdx, r12
	mulx rdi, rbp, qword [rel .constants+8]
	adox rsi, qword [rel .constants]
	xor r12d, r12d
	adcx r14, r8
	adcx r13, rbx
	adox r14, rbp
	mulx rbp, rbx, qword [rel .constants+16]
	adcx r10, r9
	mulx r9, r8, qword [rel .constants+24]
	adox rbx, r13
	adcx rsi, r12
	mulx rdx, r13, qword [rel .constants+32]
	adox r13, r10
	adox r8, rsi
	mov rsi, rdx
	mov rdx, r11
	mov r10, 0x1f3b4fb772a9b2ed
	mov qword [rsp+32], rcx
	mulx rcx, r11, r10
	adox r9, r12
	xor r12d, r12d
	adcx rdi, rbx
	adcx rbp, r13
	adcx rsi, r8
	mulx r8, rbx, qword [rel .constants+40]
	adox r14, r11
	mulx r13, r11, qword [rel .constants+48]
	adox r11, rdi
	adox rbp, rbx
	mulx rdi, rbx, qword [rel .constants+56]
	adox rbx, rsi
	adcx r9, r12
	adox r9, r12
	mov rdx, qword [rax+16]
	xor r12d, r12d
	mulx r12, rsi, qword [rsp+24]
	adox r11, rcx
	mulx r10, rcx, qword [rsp+16]
	adcx r14, rcx
	adox rbp, r13
	adcx r11, rsi
	mulx rsi, rcx, qword [rsp+32]
	adox rbx, r8
	adcx rbp, rcx
	mulx r8, rcx, qword [rsp+8]
	mov rdx, r14
	mulx r14, r13, qword [rel .constants+64]
	adox r9, rdi
	adcx rbx, rcx
	adc r8, 0
	add r11, r10
	adcx rbp, r12
	adc rsi, rbx
	mulx rbx, rcx, qword [rel .constants+48]
	adc r8, r9
	mulx r9, rdi, qword [rel .constants+40]
	xor r10d, r10d
	adcx r13, r11
	adcx rbp, rcx
	adox r14, rbp
	adcx rsi, rdi
	mulx rbp, rcx, qword [rel .constants+56]
	adox rbx, rsi
	mov rdx, qword [rax+24]
	mulx rdi, rsi, qword [rsp+16]
	adcx r8, rcx
	adox r8, r9
	adcx rbp, r10
	mulx r9, rcx, qword [rsp+24]
	mulx r12, r11, qword [rsp+8]
	clc
	adcx r13, rsi
	adcx rcx, r14
	adox rbp, r10
	mulx r14, rsi, qword [rsp+32]
	adcx rsi, rbx
	adc r8, r11
	adc r12, 0
	mov rdx, qword [rel .constants+72]
	imul rdx, r13
	mulx rbx, rax, qword [rel .constants+80]
	xor r10d, r10d
	adox r13, rax
	adcx rcx, rdi
	mulx rdi, rax, qword [rel .constants+88]
	adcx rsi, r9
	adox rcx, rax
	adcx r14, r8
	mulx rdx, rax, qword [rel .constants+96]
	adox rdi, r10
	adcx rbp, r12
	add rcx, rbx
	adc rsi, rdi
	adc rax, r14
	adcx rbp, rdx
	mov rdx, rcx
	sub rdx, qword [rel .constants+80]
	mov rbx, rsi
	sbb rbx, qword [rel .constants+88]
	mov rdi, rax
	sbb rdi, 0
	mov r8, rbp
	sbb r8, qword [rel .constants+96]
	cmovnc rsi, rbx
	cmovnc rcx, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+8], rsi
	mov qword [rdx], rcx
	cmovnc rax, rdi
	mov qword [rdx+16], rax
	cmovnc rbp, r8
	mov qword [rdx+24], rbp
	add rsp, 40
.frame6 equ $ - ed25519_scalar_mul_adx_793bfe1edd17
	pop r14
.frame7 equ $ - ed25519_scalar_mul_adx_793bfe1edd17
	pop r13
.frame8 equ $ - ed25519_scalar_mul_adx_793bfe1edd17
	pop r12
.frame9 equ $ - ed25519_scalar_mul_adx_793bfe1edd17
	pop rbp
.frame10 equ $ - ed25519_scalar_mul_adx_793bfe1edd17
	pop rbx
.frame11 equ $ - ed25519_scalar_mul_adx_793bfe1edd17
	ret
.size equ $ - ed25519_scalar_mul_adx_793bfe1edd17

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
	dq 0xb538369544d13a5e
	dq 0xbe7b606e16e35233
	dq 0x0b1a206f2fdba84f
	dq 0xfd2b51da312547e1
	dq 0xb000000000000000
	dq 0x112dad09d9de39f5
	dq 0x0d2b51da312547e1
	dq 0x1f3b4fb772a9b2ed
	dq 0xd2b51da312547e1b
	dq 0x5812631a5cf5d3ed
	dq 0x14def9dea2f79cd6
	dq 0x1000000000000000
section .pdata
	dd ed25519_scalar_mul_adx_793bfe1edd17 wrt ..imagebase
	dd ed25519_scalar_mul_adx_793bfe1edd17 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame5, 6, 0
	db .frame5, 0x42
	db .frame4, 0xe0
	db .frame3, 0xd0
	db .frame2, 0xc0
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global ed25519_scalar_mul_adx_5b1696d21cc1
	align 64, int3
ed25519_scalar_mul_adx_5b1696d21cc1:
	endbr64
	push rbx
.frame0 equ $ - ed25519_scalar_mul_adx_5b1696d21cc1
	push rbp
.frame1 equ $ - ed25519_scalar_mul_adx_5b1696d21cc1
	push r12
.frame2 equ $ - ed25519_scalar_mul_adx_5b1696d21cc1
	push r13
.frame3 equ $ - ed25519_scalar_mul_adx_5b1696d21cc1
	push r14
.frame4 equ $ - ed25519_scalar_mul_adx_5b1696d21cc1
	push r15
.frame5 equ $ - ed25519_scalar_mul_adx_5b1696d21cc1
	mov rax, rdx
	mov rdx, qword [rax]
	mulx r8, rcx, qword [rsi]
	mulx r10, r9, qword [rsi+16]
	mulx rbx, r11, qword [rsi+8]
	xor r12d, r12d
	mulx r12, rbp, qword [rsi+24]
	adox r11, r8
	mov rdx, qword [rax+8]
	mulx r13, r8, qword [rsi]
	adcx r11, r8
	adox r9, rbx
	adox rbp, r10
	mulx r8, rbx, qword [rsi+8]
	mulx r14, r10, qword [rsi+24]
	adcx rbx, r9
	adox r12, qword [rel .constants]
	mulx r15, r9, qword [rsi+16]
	adcx r9, rbp
	adc r10, r12
	adc r14, 0
	add rbx, r13
	adc r9, r8
	mov rdx, qword [rel .constants+8]
	mulx r8, rbp, rcx
	adc r10, r15
	adc r14, 0
	add rbp, rbx
	mov rdx, rcx
	mulx rbx, rcx, qword [rel .constants+16]
	adc r9, rcx
	mov rcx, 0xb1a206f2fdba84f
	mulx r12, rcx, rcx
	mulx r15, r13, qword [rel .constants+24]
	adc r13, r10
	adcx rcx, r14
	adcx r12, qword [rel .constants]
	mov rdx, r11
	mulx r11, r10, qword [rel .constants+32]
	add r9, r8
	adcx rbx, r13
	adc r15, rcx
	mov rcx, 0xb000000000000000
	mulx r13, r8, rcx
	adc r12, 0
	mulx rcx, r14, qword [rel .constants+40]
	add rbp, r14
	adcx r10, r9
	mulx r14, r9, qword [rel .constants+48]
	adcx r8, rbx
	adcx r15, r9
	adc r12, 0
	add rcx, r10
	adcx r11, r8
	adc r13, r15
	mov rdx, qword [rax+16]
	mulx r8, rbx, qword [rsi+8]
	adcx r12, r14
	mulx r10, r9, qword [rsi]
	add r9, rbp
	adc rcx, rbx
	mulx rbp, rbx, qword [rsi+16]
	mulx r15, r14, qword [rsi+24]
	adcx r11, rbx
	mov rdx, r9
	mulx r9, rbx, qword [rel .constants+48]
	adcx r14, r13
	adc r15, 0
	add r10, rcx
	adc r11, r8
	adcx rbp, r14
	adcx r12, r15
	mulx r8, rcx, qword [rel .constants+40]
	add r10, rcx
	mulx r13, rcx, qword [rel .constants+32]
	mulx rdx, r14, qword [rel .constants+56]
	adcx rcx, r11
	adcx rbp, r14
	adc rbx, r12
	adc r9, 0
	xor r11d, r11d
	adcx rcx, r8
	adcx r13, rbp
	adcx rbx, rdx
	adcx r9, r11
	mov rdx, qword [rax+24]
	mulx r8, rbp, qword [rsi+8]
	mulx r14, r12, qword [rsi+16]
	mulx rax, r15, qword [rsi]
	mov r11, qword [rsi+24]
	mulx rdx, r11, r11
	xor esi, esi
	adox r15, r10
	adox rbp, rcx
	adox r12, r13
	adox rbx, r11
	adcx rax, rbp
	adcx r12, r8
	adcx rbx, r14
	adox rdx, rsi
	adcx r9, rdx
	mov rdx, qword [rel .constants+64]
	imul rdx, r15
	mulx rbp, rcx, qword [rel .constants+72]
	add rcx, r15
	mulx r8, rcx, qword [rel .constants+80]
	adc rcx, rax
	adc r8, 0
	mulx rdx, rax, qword [rel .constants+88]
	add rcx, rbp
	adcx r12, r8
	adc rax, rbx
	adc r9, rdx
	mov rdx, rcx
	sub rdx, qword [rel .constants+72]
	mov rbx, r12
	sbb rbx, qword [rel .constants+80]
	mov rbp, rax
	sbb rbp, 0
	mov rsi, r9
	sbb rsi, qword [rel .constants+88]
	cmovc rbp, rax
	mov qword [rdi+16], rbp
	cmovc rdx, rcx
	cmovc rsi, r9
	mov qword [rdi+24], rsi
	mov qword [rdi], rdx
	cmovc rbx, r12
	mov qword [rdi+8], rbx
	pop r15
.frame6 equ $ - ed25519_scalar_mul_adx_5b1696d21cc1
	pop r14
.frame7 equ $ - ed25519_scalar_mul_adx_5b1696d21cc1
	pop r13
.frame8 equ $ - ed25519_scalar_mul_adx_5b1696d21cc1
	pop r12
.frame9 equ $ - ed25519_scalar_mul_adx_5b1696d21cc1
	pop rbp
.frame10 equ $ - ed25519_scalar_mul_adx_5b1696d21cc1
	pop rbx
.frame11 equ $ - ed25519_scalar_mul_adx_5b1696d21cc1
	ret
.size equ $ - ed25519_scalar_mul_adx_5b1696d21cc1

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
	dq 0xb538369544d13a5e
	dq 0xbe7b606e16e35233
	dq 0xfd2b51da312547e1
	dq 0x112dad09d9de39f5
	dq 0x1f3b4fb772a9b2ed
	dq 0x0d2b51da312547e1
	dq 0xb000000000000000
	dq 0xd2b51da312547e1b
	dq 0x5812631a5cf5d3ed
	dq 0x14def9dea2f79cd6
	dq 0x1000000000000000
section .pdata
	dd ed25519_scalar_mul_adx_5b1696d21cc1 wrt ..imagebase
	dd ed25519_scalar_mul_adx_5b1696d21cc1 + .size wrt ..imagebase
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
global ed25519_scalar_mul_baseline_4976c95dbaeb
	align 64, int3
ed25519_scalar_mul_baseline_4976c95dbaeb:
	endbr64
	push rbx
.frame0 equ $ - ed25519_scalar_mul_baseline_4976c95dbaeb
	push rbp
.frame1 equ $ - ed25519_scalar_mul_baseline_4976c95dbaeb
	push r12
.frame2 equ $ - ed25519_scalar_mul_baseline_4976c95dbaeb
	push r13
.frame3 equ $ - ed25519_scalar_mul_baseline_4976c95dbaeb
	push r14
.frame4 equ $ - ed25519_scalar_mul_baseline_4976c95dbaeb
	push r15
.frame5 equ $ - ed25519_scalar_mul_baseline_4976c95dbaeb
	mov rax, qword [rsi]
	mov rcx, rdx
	mov r8, qword [rcx]
	mul r8
	mov r9, rax
	mov rax, r8
	mov r10, rdx
	mul qword [rsi+24]
	mov r11, rax
	mov rax, qword [rsi+16]
	mov rbx, rdx
	mul r8
	mov rbp, rax
	mov rax, qword [rsi+8]
	mov r12, rdx
	mul r8
	add r10, rax
	adc rdx, 0
	mov rax, qword [rel .constants]
	mov r8, rdx
	mul r9
	add rbp, r8
	adc r12, 0
	mov r8, rax
	mov rax, r9
	mov r13, rdx
	mov r14, 0x1f3b4fb772a9b2ed
	mul r14
	add r12, r11
	adc rbx, 0
	add r10, rax
	adc rdx, 0
	add r8, rbp
	adc r13, 0
	add r8, rdx
	adc r13, 0
	mov rax, qword [rsi]
	mov rbp, qword [rcx+8]
	mul rbp
	add r10, rax
	adc rdx, 0
	mov rax, r9
	mov r11, rdx
	mul qword [rel .constants+8]
	add r12, rax
	adc rdx, 0
	mov rax, r9
	mov r15, rdx
	mul qword [rel .constants+16]
	add r12, r13
	adc r15, 0
	mov r9, rax
	mov rax, qword [rsi+8]
	mov r13, rdx
	mul rbp
	add r8, rax
	adc rdx, 0
	add r8, r11
	adc rdx, 0
	mov rax, rbp
	mov r11, rdx
	mul qword [rsi+16]
	add r12, rax
	adc rdx, 0
	add rbx, r9
	adc r13, 0
	mov rax, r10
	mov r9, rdx
	mul qword [rel .constants]
	add r11, r12
	adc r9, 0
	add r11, rax
	adc rdx, 0
	mov rax, r10
	mov r12, rdx
	mul r14
	add r8, rax
	adc rdx, 0
	add rbx, r15
	adc r13, 0
	mov rax, qword [rsi+24]
	mov r15, rdx
	mul rbp
	add rbx, rax
	adc rdx, 0
	add rbx, r9
	adc rdx, 0
	mov rax, r10
	mov rbp, rdx
	mul qword [rel .constants+8]
	add rbx, rax
	adc rdx, 0
	mov rax, r10
	mov r9, rdx
	mul qword [rel .constants+16]
	add r15, r11
	adc r12, 0
	add rbp, r13
	add rbp, rax
	adc rdx, 0
	mov rax, qword [rcx+16]
	mov r10, rdx
	mov r11, qword [rsi+8]
	mul r11
	mov r13, rax
	mov rax, qword [rcx+16]
	mov r14, rdx
	mul qword [rsi]
	add r13, r15
	adc r14, 0
	add r8, rax
	adc rdx, 0
	add r13, rdx
	adc r14, 0
	add rbx, r12
	adc r9, 0
	mov rax, qword [rsi+16]
	mul qword [rcx+16]
	add rbp, r9
	adc r10, 0
	mov r9, rax
	mov rax, qword [rsi+24]
	mov r12, rdx
	mov r15, qword [rcx+16]
	mul r15
	add r9, rbx
	adc r12, 0
	add r9, r14
	adc r12, 0
	add rbp, rax
	adc rdx, 0
	mov rax, qword [rel .constants+24]
	mov rbx, rdx
	mul r8
	add r12, rbp
	adc rbx, 0
	add r13, rax
	adc rdx, 0
	mov rax, r8
	mov rbp, rdx
	mul qword [rel .constants]
	add r9, rax
	lea rbx, [rbx+r10*1]
	adc rdx, 0
	mov rax, qword [rel .constants+8]
	mov r10, rdx
	mul r8
	add r12, rax
	adc rdx, 0
	mov rax, qword [rcx+24]
	mov r14, rdx
	mov r15, qword [rsi]
	mul r15
	add rbp, r9
	adc r10, 0
	add r12, r10
	adc r14, 0
	add r13, rax
	adc rdx, 0
	mov r9, qword [rel .constants+32]
	imul r9, r13
	mov rax, qword [rcx+24]
	mov r10, rdx
	mul r11
	add rbp, rax
	adc rdx, 0
	mov rax, qword [rel .constants+16]
	mov r11, rdx
	mul r8
	mov r8, rax
	mov rax, qword [rcx+24]
	mov r15, rdx
	mul qword [rsi+16]
	add r12, rax
	adc rdx, 0
	add r10, rbp
	adc r11, 0
	mov rax, qword [rel .constants+40]
	mov rbp, rdx
	mul r9
	add r13, rax
	adc rdx, 0
	add r8, rbx
	adc r15, 0
	mov rax, r9
	mov rbx, rdx
	mul qword [rel .constants+48]
	add r12, r11
	adc rbp, 0
	mov r11, rax
	mov rax, qword [rcx+24]
	mov r13, rdx
	mul qword [rsi+24]
	add r11, r10
	adc r13, 0
	add r11, rbx
	adc r13, 0
	add r14, r8
	adc r15, 0
	add rax, r14
	adc rdx, 0
	add rax, rbp
	adc rdx, 0
	mov rcx, r9
	shl rcx, 60
	shr r9, 4
	add r13, r12
	mov ebx, 0
	setc bl
	add rcx, rax
	adc r9, 0
	lea rdx, [rdx+r15*1]
	add rbx, rcx
	adc r9, 0
	lea r9, [r9+rdx*1]
	mov rax, r11
	sub rax, qword [rel .constants+40]
	mov rcx, 0x14def9dea2f79cd6
	mov rdx, r13
	sbb rdx, rcx
	mov rcx, rbx
	sbb rcx, 0
	mov rbp, qword [rel .constants+56]
	mov rsi, r9
	sbb rsi, rbp
	cmovc rax, r11
	cmovc rsi, r9
	mov qword [rdi+24], rsi
	cmovnc rbx, rcx
	cmovnc r13, rdx
	mov qword [rdi], rax
	mov qword [rdi+8], r13
	mov qword [rdi+16], rbx
	pop r15
.frame6 equ $ - ed25519_scalar_mul_baseline_4976c95dbaeb
	pop r14
.frame7 equ $ - ed25519_scalar_mul_baseline_4976c95dbaeb
	pop r13
.frame8 equ $ - ed25519_scalar_mul_baseline_4976c95dbaeb
	pop r12
.frame9 equ $ - ed25519_scalar_mul_baseline_4976c95dbaeb
	pop rbp
.frame10 equ $ - ed25519_scalar_mul_baseline_4976c95dbaeb
	pop rbx
.frame11 equ $ - ed25519_scalar_mul_baseline_4976c95dbaeb
	ret
.size equ $ - ed25519_scalar_mul_baseline_4976c95dbaeb

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x112dad09d9de39f5
	dq 0xb000000000000000
	dq 0x0d2b51da312547e1
	dq 0x1f3b4fb772a9b2ed
	dq 0xd2b51da312547e1b
	dq 0x5812631a5cf5d3ed
	dq 0x14def9dea2f79cd6
	dq 0x1000000000000000
section .pdata
	dd ed25519_scalar_mul_baseline_4976c95dbaeb wrt ..imagebase
	dd ed25519_scalar_mul_baseline_4976c95dbaeb + .size wrt ..imagebase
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
global ed25519_scalar_square_adx_693cccc8da82
	align 64, int3
ed25519_scalar_square_adx_693cccc8da82:
	endbr64
	push rbx
.frame0 equ $ - ed25519_scalar_square_adx_693cccc8da82
	push rbp
.frame1 equ $ - ed25519_scalar_square_adx_693cccc8da82
	push r12
.frame2 equ $ - ed25519_scalar_square_adx_693cccc8da82
	push r13
.frame3 equ $ - ed25519_scalar_square_adx_693cccc8da82
	push r14
.frame4 equ $ - ed25519_scalar_square_adx_693cccc8da82
	push r15
.frame5 equ $ - ed25519_scalar_square_adx_693cccc8da82
	mov rdx, qword [rsi+8]
	mov rax, qword [rsi]
	mulx r8, rcx, rax
	mov rdx, qword [rsi+16]
	mulx r10, r9, rdx
	mov rdx, rax
	mulx rbx, r11, rdx
	mulx r12, rbp, qword [rsi+16]
	add rbp, r8
	mov rdx, qword [rsi+8]
	mulx r13, r8, qword [rsi+16]
	mov rdx, qword [rsi+24]
	mulx r14, rax, rax
	adcx rax, r8
	mulx r15, r8, qword [rsi+8]
	adcx r13, r8
	adc r15, 0
	xor r8d, r8d
	adcx rcx, rcx
	adcx rbp, rbp
	adox r12, rax
	adcx r12, r12
	adox r14, r13
	adcx r14, r14
	mulx r13, rax, qword [rsi+16]
	adox r15, rax
	adcx r15, r15
	adox r13, r8
	adcx r13, r13
	mov rdx, qword [rsi+8]
	mulx rax, rdx, rdx
	add rbx, rcx
	adc rbp, rdx
	adc rax, r12
	mov rdx, qword [rsi+24]
	mulx rcx, rdx, rdx
	adc r14, r9
	adcx r10, r15
	adcx r13, rdx
	adc rcx, 0
	mov rdx, r11
	mulx r9, rsi, qword [rel .constants]
	mulx r12, r11, qword [rel .constants+8]
	add r11, rbp
	adcx rsi, rax
	mulx rbp, rax, qword [rel .constants+16]
	adc r9, 0
	add rsi, r12
	mulx rdx, r12, qword [rel .constants+24]
	adcx r9, rax
	adc rbp, r12
	adc rdx, 0
	mov rax, rdx
	mov rdx, rbx
	mulx r12, rbx, qword [rel .constants+32]
	xor r8d, r8d
	adcx rbx, r11
	mulx r15, r11, qword [rel .constants+40]
	adcx rsi, r11
	adox r12, rsi
	mulx r11, rsi, qword [rel .constants+48]
	adcx rsi, r9
	adox rsi, r15
	mulx r15, r9, qword [rel .constants+56]
	adcx rbp, r9
	adox rbp, r11
	mov rdx, rbx
	mov rbx, 0x1f3b4fb772a9b2ed
	mulx r9, rbx, rbx
	adcx rax, r8
	mulx r8, r11, qword [rel .constants+40]
	clc
	adcx rbx, r12
	adcx r11, rsi
	adox r15, rax
	mulx rsi, rax, qword [rel .constants+56]
	mulx rdx, r12, qword [rel .constants+48]
	adcx r12, rbp
	adcx rax, r15
	adc rsi, 0
	add r11, r9
	adcx r8, r12
	adc rax, rdx
	adcx rsi, qword [rel .constants+64]
	mov rdx, qword [rel .constants+72]
	imul rdx, rbx
	mulx r9, rbp, qword [rel .constants+80]
	add rbx, rbp
	mulx rbp, rbx, qword [rel .constants+88]
	adcx r11, rbx
	adc rbp, 0
	mulx rdx, rbx, qword [rel .constants+96]
	add r11, r9
	adc rbp, r8
	adc rbx, rax
	adc rsi, rdx
	clc
	adcx r11, r14
	adcx r10, rbp
	adcx r13, rbx
	adcx rsi, rcx
	mov rax, r11
	sub rax, qword [rel .constants+80]
	mov rcx, r10
	sbb rcx, qword [rel .constants+88]
	mov rdx, r13
	sbb rdx, 0
	mov rbx, rsi
	sbb rbx, qword [rel .constants+96]
	cmovc rdx, r13
	mov qword [rdi+16], rdx
	cmovnc r10, rcx
	cmovc rax, r11
	cmovc rbx, rsi
	mov qword [rdi], rax
	mov qword [rdi+8], r10
	mov qword [rdi+24], rbx
	pop r15
.frame6 equ $ - ed25519_scalar_square_adx_693cccc8da82
	pop r14
.frame7 equ $ - ed25519_scalar_square_adx_693cccc8da82
	pop r13
.frame8 equ $ - ed25519_scalar_square_adx_693cccc8da82
	pop r12
.frame9 equ $ - ed25519_scalar_square_adx_693cccc8da82
	pop rbp
.frame10 equ $ - ed25519_scalar_square_adx_693cccc8da82
	pop rbx
.frame11 equ $ - ed25519_scalar_square_adx_693cccc8da82
	ret
.size equ $ - ed25519_scalar_square_adx_693cccc8da82

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xbe7b606e16e35233
	dq 0xb538369544d13a5e
	dq 0xfd2b51da312547e1
	dq 0x0b1a206f2fdba84f
	dq 0x1f3b4fb772a9b2ed
	dq 0x112dad09d9de39f5
	dq 0xb000000000000000
	dq 0x0d2b51da312547e1
	dq 0x0000000000000000
	dq 0xd2b51da312547e1b
	dq 0x5812631a5cf5d3ed
	dq 0x14def9dea2f79cd6
	dq 0x1000000000000000
section .pdata
	dd ed25519_scalar_square_adx_693cccc8da82 wrt ..imagebase
	dd ed25519_scalar_square_adx_693cccc8da82 + .size wrt ..imagebase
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
global ed25519_scalar_square_baseline_7411d908c53a
	align 64, int3
ed25519_scalar_square_baseline_7411d908c53a:
	endbr64
	push rbx
.frame0 equ $ - ed25519_scalar_square_baseline_7411d908c53a
	push rbp
.frame1 equ $ - ed25519_scalar_square_baseline_7411d908c53a
	sub rsp, 56
.frame2 equ $ - ed25519_scalar_square_baseline_7411d908c53a
	mov rax, qword [rsi+8]
	mov rcx, qword [rsi]
	mul rcx
	mov r8, rax
	mov rax, qword [rsi+16]
	mov r9, rdx
	mul rcx
	add r9, rax
	adc rdx, 0
	mov rax, rcx
	mov r10, rdx
	mov r11, qword [rsi+24]
	mul r11
	add r10, rax
	adc rdx, 0
	mov rax, qword [rsi+8]
	mov rbx, rdx
	mul qword [rsi+16]
	add r10, rax
	adc rdx, 0
	mov rax, qword [rsi+8]
	mov rbp, rdx
	mul r11
	add rbx, rax
	adc rdx, 0
	add rbx, rbp
	adc rdx, 0
	mov rax, qword [rsi+16]
	mov rbp, rdx
	mul r11
	add rbp, rax
	adc rdx, 0
	add r8, r8
	adc r9, r9
	adc r10, r10
	adc rbx, rbx
	adc rbp, rbp
	adc rdx, rdx
	mov rax, r11
	mov qword [rsp], rdi
	mov rdi, rdx
	mul rax
	mov r11, rax
	mov rax, rcx
	mov qword [rsp+8], rdx
	mul rax
	mov rcx, rax
	mov rax, qword [rsi+8]
	mov qword [rsp+16], rdi
	mov rdi, rdx
	mul rax
	add r8, rdi
	mov rdi, qword [rel .constants]
	adc rdi, 0
	add r9, rax
	adc rdx, 0
	add rdi, r9
	adc rdx, 0
	add r10, rdx
	mov r9d, 0
	setc r9b
	mov rax, qword [rsi+16]
	mul rax
	add rbx, rax
	adc rdx, 0
	add r9, rbx
	adc rdx, 0
	add rbp, rdx
	mov ebx, 0
	setc bl
	mov rax, rcx
	mov rsi, qword [rel .constants+8]
	mul rsi
	mov qword [rsp+24], rbp
	mov rbp, rax
	mov rax, rcx
	mov qword [rsp+32], r9
	mov r9, rdx
	mov rsi, qword [rel .constants+16]
	mul rsi
	add r10, rax
	adc rdx, 0
	mov rax, 0x112dad09d9de39f5
	mov rsi, rdx
	mul rcx
	add rdi, rax
	adc rdx, 0
	add rbp, r8
	adc r9, 0
	add r9, rdi
	adc rdx, 0
	add r10, rdx
	adc rsi, 0
	mov rax, rbp
	mul qword [rel .constants+8]
	add r9, rax
	adc rdx, 0
	mov rax, 0xd2b51da312547e1
	mov rdi, rdx
	mul rcx
	add rsi, rax
	adc rdx, 0
	mov rax, qword [rel .constants+16]
	mov rcx, rdx
	mul rbp
	add rsi, rax
	adc rdx, 0
	mov rax, 0x112dad09d9de39f5
	mov r8, rdx
	mul rbp
	add r10, rax
	adc rdx, 0
	add rdi, r10
	adc rdx, 0
	add rsi, rdx
	adc r8, 0
	mov rax, r9
	mul qword [rel .constants+24]
	add rsi, rax
	adc rdx, 0
	mov rax, 0xd2b51da312547e1
	mov r10, rdx
	mul rbp
	mov rbp, rax
	mov rax, r9
	mov qword [rsp+40], rbx
	mov rbx, rdx
	mov qword [rsp+48], r11
	mov r11, 0x1f3b4fb772a9b2ed
	mul r11
	add rcx, rbp
	adc rbx, 0
	add rcx, r8
	adc rbx, 0
	add rdi, rax
	adc rdx, 0
	mov rax, 0xb000000000000000
	mov rbp, rdx
	mul r9
	add rcx, rax
	adc rdx, 0
	mov rax, qword [rel .constants+32]
	mov r8, rdx
	mul r9
	add rbx, rax
	adc rdx, 0
	mov rax, 0xd2b51da312547e1b
	imul rax, rdi
	add rsi, rbp
	adc r10, 0
	mov rbp, rax
	mov r9, rdx
	mov r11, 0x14def9dea2f79cd6
	mul r11
	add rsi, rax
	adc rdx, 0
	mov rax, rbp
	mov r11, rdx
	mul qword [rel .constants+40]
	add rax, rdi
	adc rdx, 0
	add r10, rcx
	adc r8, 0
	add rdx, rsi
	adc r11, 0
	add r8, rbx
	adc r9, 0
	add r10, r11
	mov eax, 0
	adc rax, 0
	mov rcx, qword [rsp+48]
	add rcx, qword [rsp+16]
	mov rbx, qword [rsp+8]
	adc rbx, 0
	mov rsi, rbp
	shl rsi, 60
	shr rbp, 4
	add rcx, qword [rsp+40]
	adc rbx, 0
	add r8, rsi
	adc rbp, 0
	add r8, rax
	adc rbp, 0
	lea r9, [r9+rbp*1]
	add rdx, qword [rsp+32]
	adc r10, qword [rsp+24]
	adc rcx, r8
	adc rbx, r9
	mov rax, rdx
	sub rax, qword [rel .constants+40]
	mov rbp, r10
	sbb rbp, qword [rel .constants+48]
	mov rsi, rcx
	sbb rsi, 0
	mov rdi, qword [rel .constants+56]
	mov r8, rbx
	sbb r8, rdi
	cmovnc rbx, r8
	cmovc rax, rdx
	cmovc rsi, rcx
	cmovnc r10, rbp
	mov rcx, qword [rsp]
	mov qword [rcx+16], rsi
	mov qword [rcx+24], rbx
	mov qword [rcx+8], r10
	mov qword [rcx], rax
	add rsp, 56
.frame3 equ $ - ed25519_scalar_square_baseline_7411d908c53a
	pop rbp
.frame4 equ $ - ed25519_scalar_square_baseline_7411d908c53a
	pop rbx
.frame5 equ $ - ed25519_scalar_square_baseline_7411d908c53a
	ret
.size equ $ - ed25519_scalar_square_baseline_7411d908c53a

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
	dq 0x1f3b4fb772a9b2ed
	dq 0xb000000000000000
	dq 0x112dad09d9de39f5
	dq 0x0d2b51da312547e1
	dq 0x5812631a5cf5d3ed
	dq 0x14def9dea2f79cd6
	dq 0x1000000000000000
section .pdata
	dd ed25519_scalar_square_baseline_7411d908c53a wrt ..imagebase
	dd ed25519_scalar_square_baseline_7411d908c53a + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x62
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global ed25519_scalar_square_adx_ddd7a28ed939
	align 64, int3
ed25519_scalar_square_adx_ddd7a28ed939:
	endbr64
	push rbx
.frame0 equ $ - ed25519_scalar_square_adx_ddd7a28ed939
	push rbp
.frame1 equ $ - ed25519_scalar_square_adx_ddd7a28ed939
	push r12
.frame2 equ $ - ed25519_scalar_square_adx_ddd7a28ed939
	push r13
.frame3 equ $ - ed25519_scalar_square_adx_ddd7a28ed939
	push r14
.frame4 equ $ - ed25519_scalar_square_adx_ddd7a28ed939
	sub rsp, 24
.frame5 equ $ - ed25519_scalar_square_adx_ddd7a28ed939
	mov rdx, qword [rsi+8]
	mov rax, qword [rsi]
	mulx r8, rcx, rax
	mov rdx, qword [rsi+16]
	mulx r10, r9, rax
	mov r11, qword [rsi+8]
	xor ebp, ebp
	mulx rbp, rbx, r11
	adox r8, r9
	mov rdx, qword [rsi+24]
	mulx r12, r9, rax
	adox r9, rbx
	adcx r9, r10
	mulx r10, rbx, r11
	mov r13, qword [rsi+16]
	mov qword [rsp], rdi
	mulx rdi, r14, r13
	adox rbp, rbx
	adox r10, qword [rel .constants]
	adcx rbp, r12
	adcx r10, r14
	adcx rdi, qword [rel .constants]
	mul rax
	xor ebx, ebx
	adcx rcx, rcx
	adox rcx, rdx
	adcx r8, r8
	mov rdx, r11
	mulx r11, rdx, rdx
	adcx r9, r9
	adox r8, rdx
	adox r9, r11
	mov rdx, r13
	mulx r11, rdx, rdx
	adcx rbp, rbp
	adox rbp, rdx
	mov rdx, rax
	mulx r13, r12, qword [rel .constants+8]
	mov qword [rsp+8], rbp
	mulx rbp, r14, qword [rel .constants+16]
	adcx r10, r10
	adcx rdi, rdi
	clc
	adcx r14, r8
	adox r10, r11
	mulx r11, r8, qword [rel .constants+24]
	mov rdx, qword [rsi+24]
	mov qword [rsp+16], r10
	mulx r10, rdx, rdx
	adcx r8, r9
	adox rdi, rdx
	adcx r11, rbx
	adox r10, rbx
	mul qword [rel .constants+32]
	mov rsi, rdx
	mov rdx, rcx
	mulx r9, rcx, qword [rel .constants+40]
	xor ebx, ebx
	adox rcx, r14
	adcx r8, rbp
	mulx r14, rbp, qword [rel .constants+48]
	adox r8, rbp
	adcx r11, r12
	adcx r13, rax
	adcx rsi, rbx
	mulx rbp, rax, qword [rel .constants+56]
	clc
	adcx r8, r9
	mulx r12, r9, qword [rel .constants+64]
	adox r11, r9
	adox r13, rax
	adox rsi, rbx
	mov rdx, rcx
	mulx rcx, rax, qword [rel .constants+40]
	adcx r14, r11
	adc r12, r13
	mulx r11, r9, qword [rel .constants+56]
	mulx rbx, r13, qword [rel .constants+48]
	adc rbp, rsi
	mulx rdx, rsi, qword [rel .constants+64]
	clc
	adcx r8, rax
	adcx r14, r13
	adcx rsi, r12
	adcx rbp, r9
	adcx r11, qword [rel .constants]
	mov rax, qword [rel .constants+72]
	imul rax, r8
	add r14, rcx
	adc rsi, rbx
	adcx rbp, rdx
	adc r11, 0
	mov rdx, rax
	mulx rbx, rcx, qword [rel .constants+80]
	clc
	adcx r8, rcx
	mulx r8, rcx, qword [rel .constants+88]
	adc r14, rcx
	adc r8, 0
	mov rcx, qword [rel .constants+96]
	shlx r9, rax, rcx
	mov r12, qword [rel .constants+104]
	shrx rax, rax, r12
	add r14, rbx
	adc r8, rsi
	adc r9, rbp
	adc rax, r11
	add r14, qword [rsp+8]
	adc r8, qword [rsp+16]
	adc r9, rdi
	adc rax, r10
	mov rcx, r14
	sub rcx, qword [rel .constants+80]
	mov rdx, r8
	sbb rdx, qword [rel .constants+88]
	mov rbx, r9
	sbb rbx, 0
	mov rbp, rax
	sbb rbp, qword [rel .constants+112]
	cmovc rbp, rax
	cmovc rbx, r9
	cmovnc r14, rcx
	cmovc rdx, r8
	mov rax, qword [rsp]
	mov qword [rax+8], rdx
	mov qword [rax], r14
	mov qword [rax+24], rbp
	mov qword [rax+16], rbx
	add rsp, 24
.frame6 equ $ - ed25519_scalar_square_adx_ddd7a28ed939
	pop r14
.frame7 equ $ - ed25519_scalar_square_adx_ddd7a28ed939
	pop r13
.frame8 equ $ - ed25519_scalar_square_adx_ddd7a28ed939
	pop r12
.frame9 equ $ - ed25519_scalar_square_adx_ddd7a28ed939
	pop rbp
.frame10 equ $ - ed25519_scalar_square_adx_ddd7a28ed939
	pop rbx
.frame11 equ $ - ed25519_scalar_square_adx_ddd7a28ed939
	ret
.size equ $ - ed25519_scalar_square_adx_ddd7a28ed939

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
	dq 0xfd2b51da312547e1
	dq 0xb538369544d13a5e
	dq 0xbe7b606e16e35233
	dq 0x0b1a206f2fdba84f
	dq 0x1f3b4fb772a9b2ed
	dq 0x112dad09d9de39f5
	dq 0x0d2b51da312547e1
	dq 0xb000000000000000
	dq 0xd2b51da312547e1b
	dq 0x5812631a5cf5d3ed
	dq 0x14def9dea2f79cd6
	dq 0x000000000000003c
	dq 0x0000000000000004
	dq 0x1000000000000000
section .pdata
	dd ed25519_scalar_square_adx_ddd7a28ed939 wrt ..imagebase
	dd ed25519_scalar_square_adx_ddd7a28ed939 + .size wrt ..imagebase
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
global ed25519_scalar_square_baseline_8cdaf3788502
	align 64, int3
ed25519_scalar_square_baseline_8cdaf3788502:
	endbr64
	push rbx
.frame0 equ $ - ed25519_scalar_square_baseline_8cdaf3788502
	push rbp
.frame1 equ $ - ed25519_scalar_square_baseline_8cdaf3788502
	push r12
.frame2 equ $ - ed25519_scalar_square_baseline_8cdaf3788502
	push r13
.frame3 equ $ - ed25519_scalar_square_baseline_8cdaf3788502
	push r14
.frame4 equ $ - ed25519_scalar_square_baseline_8cdaf3788502
	push r15
.frame5 equ $ - ed25519_scalar_square_baseline_8cdaf3788502
	sub rsp, 16
.frame6 equ $ - ed25519_scalar_square_baseline_8cdaf3788502
	mov rax, qword [rsi+8]
	mov rcx, qword [rsi]
	mul rcx
	mov r8, rax
	mov rax, rcx
	mov r9, rdx
	mul qword [rsi+16]
	add r9, rax
	adc rdx, 0
	mov rax, qword [rsi+24]
	mov r10, rdx
	mul qword [rsi+8]
	mov r11, rax
	mov rax, qword [rsi+24]
	mov rbx, rdx
	mul rcx
	add r10, rax
	adc rdx, 0
	add r11, rdx
	adc rbx, 0
	mov rax, qword [rsi+8]
	mul qword [rsi+16]
	add r10, rax
	adc rdx, 0
	add r11, rdx
	adc rbx, 0
	mov rax, qword [rsi+24]
	mul qword [rsi+16]
	add rbx, rax
	adc rdx, 0
	mov rax, rcx
	mov rbp, rdx
	mul rax
	mov rcx, rax
	mov r12, rdx
	mul qword [rel .constants]
	add r8, r8
	adc r9, r9
	adc r10, r10
	adc r11, r11
	adc rbx, rbx
	adc rbp, rbp
	add r12, r8
	mov r8, qword [rel .constants+8]
	adc r8, 0
	mov r13, rax
	mov rax, qword [rsi+8]
	mov r14, rdx
	mul rax
	add r9, rax
	adc rdx, 0
	add r8, r9
	adc rdx, 0
	add r10, rdx
	mov r9, qword [rel .constants+8]
	adc r9, 0
	mov rax, qword [rel .constants+16]
	mul rcx
	add r10, rax
	adc rdx, 0
	mov rax, qword [rel .constants+24]
	mov r15, rdx
	mul rcx
	add r8, rax
	adc rdx, 0
	add r10, rdx
	adc r15, 0
	add r15, r13
	adc r14, 0
	mov rax, qword [rel .constants+32]
	mul rcx
	add r14, rax
	adc rdx, 0
	mov rax, 0x1f3b4fb772a9b2ed
	mov rcx, rdx
	mul r12
	add r8, rax
	adc rdx, 0
	mov rax, 0x112dad09d9de39f5
	mov r13, rdx
	mul r12
	add r10, rax
	adc rdx, 0
	add r10, r13
	adc rdx, 0
	mov rax, r12
	mov r13, rdx
	mul qword [rel .constants+40]
	add r14, rax
	adc rdx, 0
	mov rax, r12
	mov qword [rsp], rdi
	mov rdi, rdx
	mov qword [rsp+8], rbx
	mov rbx, qword [rel .constants+48]
	mul rbx
	mov r12, rax
	mov rax, qword [rsi+16]
	mov rbx, rdx
	mul rax
	add r11, rax
	adc rdx, 0
	add r12, r15
	adc rbx, 0
	add r13, r12
	adc rbx, 0
	add r11, r9
	adc rdx, 0
	mov rax, r8
	mov r9, rdx
	mul qword [rel .constants+56]
	add r13, rax
	adc rdx, 0
	add rbx, r14
	adc rdi, 0
	mov rax, qword [rel .constants+64]
	mov r12, rdx
	mul r8
	add r10, rax
	adc rdx, 0
	add r13, rdx
	adc r12, 0
	mov rax, qword [rsi+24]
	mul rax
	mov rsi, qword [rel .constants+72]
	imul rsi, r10
	add rbp, rax
	adc rdx, 0
	mov rax, qword [rel .constants+80]
	mov r14, rdx
	mul rsi
	add r13, rax
	adc rdx, 0
	mov rax, qword [rel .constants+88]
	mov r15, rdx
	mul rsi
	add r10, rax
	adc rdx, 0
	lea rcx, [rcx+rdi*1]
	add r13, rdx
	adc r15, 0
	add r9, qword [rsp+8]
	mov rdi, qword [rel .constants+8]
	adc rdi, 0
	mov rax, qword [rel .constants+40]
	mul r8
	add rcx, rax
	adc rdx, 0
	add rdi, rbp
	adc r14, 0
	mov rax, qword [rel .constants+48]
	mov rbp, rdx
	mul r8
	mov r8, rsi
	shl r8, 60
	shr rsi, 4
	add rax, rbx
	adc rdx, 0
	add r12, rax
	adc rdx, 0
	add rdx, rcx
	adc rbp, 0
	add r12, r15
	mov rax, qword [rel .constants+8]
	setc al
	add rdx, r8
	adc rsi, 0
	add rdx, rax
	adc rsi, 0
	add r11, r13
	lea rsi, [rsi+rbp*1]
	adc r9, r12
	adc rdi, rdx
	adc rsi, r14
	mov rax, r11
	sub rax, qword [rel .constants+88]
	mov rcx, r9
	sbb rcx, qword [rel .constants+80]
	mov rdx, rdi
	sbb rdx, 0
	mov rbx, rsi
	sbb rbx, qword [rel .constants+96]
	cmovnc r9, rcx
	cmovnc rsi, rbx
	cmovnc r11, rax
	cmovc rdx, rdi
	mov rax, qword [rsp]
	mov qword [rax+24], rsi
	mov qword [rax], r11
	mov qword [rax+16], rdx
	mov qword [rax+8], r9
	add rsp, 16
.frame7 equ $ - ed25519_scalar_square_baseline_8cdaf3788502
	pop r15
.frame8 equ $ - ed25519_scalar_square_baseline_8cdaf3788502
	pop r14
.frame9 equ $ - ed25519_scalar_square_baseline_8cdaf3788502
	pop r13
.frame10 equ $ - ed25519_scalar_square_baseline_8cdaf3788502
	pop r12
.frame11 equ $ - ed25519_scalar_square_baseline_8cdaf3788502
	pop rbp
.frame12 equ $ - ed25519_scalar_square_baseline_8cdaf3788502
	pop rbx
.frame13 equ $ - ed25519_scalar_square_baseline_8cdaf3788502
	ret
.size equ $ - ed25519_scalar_square_baseline_8cdaf3788502

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xfd2b51da312547e1
	dq 0x0000000000000000
	dq 0xbe7b606e16e35233
	dq 0xb538369544d13a5e
	dq 0x0b1a206f2fdba84f
	dq 0x0d2b51da312547e1
	dq 0xb000000000000000
	dq 0x112dad09d9de39f5
	dq 0x1f3b4fb772a9b2ed
	dq 0xd2b51da312547e1b
	dq 0x14def9dea2f79cd6
	dq 0x5812631a5cf5d3ed
	dq 0x1000000000000000
section .pdata
	dd ed25519_scalar_square_baseline_8cdaf3788502 wrt ..imagebase
	dd ed25519_scalar_square_baseline_8cdaf3788502 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame6, 7, 0
	db .frame6, 0x12
	db .frame5, 0xf0
	db .frame4, 0xe0
	db .frame3, 0xd0
	db .frame2, 0xc0
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global ed25519_scalar_mul_add_adx_adde2d62d447
	align 64, int3
ed25519_scalar_mul_add_adx_adde2d62d447:
	endbr64
	push rbx
.frame0 equ $ - ed25519_scalar_mul_add_adx_adde2d62d447
	push rbp
.frame1 equ $ - ed25519_scalar_mul_add_adx_adde2d62d447
	push r12
.frame2 equ $ - ed25519_scalar_mul_add_adx_adde2d62d447
	push r13
.frame3 equ $ - ed25519_scalar_mul_add_adx_adde2d62d447
	sub rsp, 32
.frame4 equ $ - ed25519_scalar_mul_add_adx_adde2d62d447
	mov rax, rdx
	mov rdx, qword [rax]
	mulx r10, r9, qword [rsi+8]
	mulx rbx, r11, qword [rsi+24]
	mulx r12, rbp, qword [rsi]
	mulx rdx, r13, qword [rsi+16]
	clc
	adcx r9, r12
	adcx r10, r13
	adcx r11, rdx
	adcx rbx, qword [rel .constants]
	mov rdx, qword [rax+8]
	xor r13d, r13d
	mulx r13, r12, qword [rsi]
	adcx r9, r12
	mov qword [rsp], rdi
	mulx rdi, r12, qword [rsi+8]
	adcx r12, r10
	mov qword [rsp+8], rax
	mulx rax, r10, qword [rsi+16]
	adox r12, r13
	adcx r11, r10
	adox rdi, r11
	mulx rdx, r10, qword [rsi+24]
	adcx rbx, r10
	adcx rdx, qword [rel .constants]
	adox rbx, rax
	mov rax, rdx
	mov rdx, qword [r8]
	mulx r11, r10, qword [rcx]
	adox rax, qword [rel .constants]
	xor r13d, r13d
	adcx rbp, r10
	mov qword [rsp+16], rsi
	mulx rsi, r10, qword [rcx+8]
	adcx r10, r9
	adox r10, r11
	mulx r11, r9, qword [rcx+16]
	adcx r12, r9
	adox rsi, r12
	mulx rdx, r9, qword [rcx+24]
	adcx rdi, r9
	adcx rdx, r13
	adox rdi, r11
	adox rbx, rdx
	adox rax, r13
	mov rdx, qword [r8+8]
	mov r9, qword [rcx]
	mulx r12, r11, r9
	xor r13d, r13d
	mulx r13, r9, qword [rcx+8]
	adcx r11, r10
	adcx rsi, r9
	mulx r10, r9, qword [rcx+16]
	adox r12, rsi
	adcx r9, rdi
	adox r13, r9
	mulx rdi, rsi, qword [rcx+24]
	adcx rbx, rsi
	adox r10, rbx
	mov rdx, rbp
	mulx rbp, rbx, qword [rel .constants+8]
	adcx rdi, qword [rel .constants]
	adox rax, rdi
	xor esi, esi
	adcx rbx, r12
	mulx r9, rdi, qword [rel .constants+16]
	adcx rdi, r13
	mulx r13, r12, qword [rel .constants+24]
	adox rbp, rdi
	adcx r12, r10
	mulx r10, rdi, qword [rel .constants+32]
	adcx rdi, rax
	mov rdx, r11
	mulx r11, rax, qword [rel .constants+40]
	adcx r10, rsi
	adox r12, r9
	adox r13, rdi
	adox r10, rsi
	mulx r9, rdi, qword [rel .constants+48]
	mov qword [rsp+24], rcx
	xor ecx, ecx
	mulx rcx, rsi, qword [rel .constants+56]
	adcx rbx, rsi
	adcx rax, rbp
	adcx rdi, r12
	mov rbp, qword [rel .constants+64]
	mulx r12, rsi, rbp
	adox rcx, rax
	adcx r13, rsi
	adox r11, rdi
	adcx r10, qword [rel .constants]
	mov rax, qword [rsp+8]
	mov rdx, qword [rax+16]
	mov rsi, qword [rsp+16]
	mulx rbp, rdi, qword [rsi+8]
	adox r9, r13
	adox r12, r10
	xor r13d, r13d
	mulx r13, r10, qword [rsi]
	adcx rbx, r10
	adcx rdi, rcx
	adox r13, rdi
	mulx rdi, rcx, qword [rsi+16]
	adcx r11, rcx
	adox rbp, r11
	mulx r10, rcx, qword [rsi+24]
	adcx rcx, r9
	mov rdx, qword [r8+16]
	mov r9, qword [rsp+24]
	mulx rax, r11, qword [r9]
	adcx r10, qword [rel .constants]
	adox rcx, rdi
	adox r10, r12
	xor r12d, r12d
	mulx r12, rdi, qword [r9+8]
	adox r11, rbx
	adox r13, rdi
	mulx rdi, rbx, qword [r9+16]
	adox rbx, rbp
	mulx rdx, rbp, qword [r9+24]
	adox rcx, rbp
	adcx rax, r13
	adcx rbx, r12
	mov rbp, qword [rel .constants]
	adox rdx, rbp
	adcx rcx, rdi
	mov rdi, rdx
	mov rdx, r11
	mulx r12, r11, qword [rel .constants+56]
	mov r13, qword [rel .constants+40]
	mulx rbp, r13, r13
	adcx r10, rdi
	xor edi, edi
	adcx rax, r11
	adcx r13, rbx
	adox r13, r12
	mulx r11, rbx, qword [rel .constants+48]
	adcx rcx, rbx
	adox rbp, rcx
	mulx rdx, rcx, qword [rel .constants+64]
	adcx r10, rcx
	adox r10, r11
	adcx rdx, rdi
	adox rdx, rdi
	mov rcx, rdx
	mov rdx, qword [rsi]
	mov rbx, qword [rsp+8]
	mulx r12, r11, qword [rbx+24]
	xor edi, edi
	adcx rax, r11
	mov rdx, qword [rbx+24]
	mulx rdi, r11, qword [rsi+8]
	adcx r13, r11
	mulx rbx, r11, qword [rsi+16]
	adcx rbp, r11
	adox r12, r13
	adox rdi, rbp
	mulx r11, rbp, qword [rsi+24]
	adcx rbp, r10
	mov rdx, qword [r8+24]
	mulx r10, rsi, qword [r9+8]
	adcx r11, qword [rel .constants]
	adox rbp, rbx
	mov rbx, qword [r9]
	mulx r13, rbx, rbx
	adox r11, rcx
	xor ecx, ecx
	adcx rbx, rax
	mulx r8, rax, qword [r9+16]
	adcx rsi, r12
	adcx rax, rdi
	adox r13, rsi
	mulx rdx, rsi, qword [r9+24]
	adcx rbp, rsi
	adox r10, rax
	adox r8, rbp
	adcx rdx, rcx
	adox r11, rdx
	mov rdx, qword [rel .constants+72]
	imul rdx, rbx
	mulx rbp, rax, qword [rel .constants+80]
	clc
	adcx rbx, rax
	mulx rbx, rax, qword [rel .constants+88]
	adcx r13, rax
	adcx rbx, rcx
	mulx rdx, rax, qword [rel .constants+96]
	xor ecx, ecx
	adcx r13, rbp
	adc rbx, r10
	adc r8, rax
	adcx rdx, r11
	mov rax, r13
	sub rax, qword [rel .constants+80]
	mov rbp, qword [rel .constants+88]
	mov rsi, rbx
	sbb rsi, rbp
	mov rbp, r8
	sbb rbp, 0
	mov rcx, qword [rel .constants+96]
	mov rdi, rdx
	sbb rdi, rcx
	cmovnc r8, rbp
	cmovnc rbx, rsi
	mov rcx, qword [rsp]
	mov qword [rcx+8], rbx
	cmovc rdi, rdx
	cmovnc r13, rax
	mov qword [rcx+24], rdi
	mov qword [rcx+16], r8
	mov qword [rcx], r13
	add rsp, 32
.frame5 equ $ - ed25519_scalar_mul_add_adx_adde2d62d447
	pop r13
.frame6 equ $ - ed25519_scalar_mul_add_adx_adde2d62d447
	pop r12
.frame7 equ $ - ed25519_scalar_mul_add_adx_adde2d62d447
	pop rbp
.frame8 equ $ - ed25519_scalar_mul_add_adx_adde2d62d447
	pop rbx
.frame9 equ $ - ed25519_scalar_mul_add_adx_adde2d62d447
	ret
.size equ $ - ed25519_scalar_mul_add_adx_adde2d62d447

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
	dq 0xb538369544d13a5e
	dq 0xbe7b606e16e35233
	dq 0xfd2b51da312547e1
	dq 0x0b1a206f2fdba84f
	dq 0x112dad09d9de39f5
	dq 0xb000000000000000
	dq 0x1f3b4fb772a9b2ed
	dq 0x0d2b51da312547e1
	dq 0xd2b51da312547e1b
	dq 0x5812631a5cf5d3ed
	dq 0x14def9dea2f79cd6
	dq 0x1000000000000000
section .pdata
	dd ed25519_scalar_mul_add_adx_adde2d62d447 wrt ..imagebase
	dd ed25519_scalar_mul_add_adx_adde2d62d447 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame4, 5, 0
	db .frame4, 0x32
	db .frame3, 0xd0
	db .frame2, 0xc0
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global ed25519_scalar_mul_add_baseline_32b755604284
	align 64, int3
ed25519_scalar_mul_add_baseline_32b755604284:
	endbr64
	sub rsp, 40
.frame0 equ $ - ed25519_scalar_mul_add_baseline_32b755604284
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
	mov rax, 0xd2b51da312547e1b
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
	mov rax, qword [rel .constants+16]
	imul rax, r11
	mov qword [rsp+16], rax
	mul qword [rel .constants]
	add r11, rax
	adc rdi, rdx
	mov r11d, 0
	setc r11b
	mov rax, qword [r9+16]
	mul qword [rsi]
	bt r11d, 0
	adc r10, 0
	add rdi, rax
	adc r10, rdx
	mov r11d, 0
	setc r11b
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
	mov rax, qword [r8]
	mul qword [rcx+16]
	add rdi, rax
	adc r10, rdx
	adc r11, 0
	mov rax, qword [rsp+16]
	mul qword [rel .constants+8]
	add rdi, rax
	adc r10, rdx
	adc r11, 0
	mov rax, 0xd2b51da312547e1b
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
	mov rax, qword [r9+16]
	mul qword [rsi+8]
	add r10, rax
	adc r11, rdx
	mov edi, 0
	setc dil
	mov rax, qword [r9+8]
	mul qword [rsi+16]
	add r10, rax
	adc r11, rdx
	adc rdi, 0
	mov rax, qword [r9]
	mul qword [rsi+24]
	add r10, rax
	adc r11, rdx
	adc rdi, 0
	mov rax, qword [r8+24]
	mov qword [rsp+32], rsi
	mov rsi, qword [rcx]
	mul rsi
	add r10, rax
	adc r11, rdx
	adc rdi, 0
	mov rax, qword [r8+16]
	mul qword [rcx+8]
	add r10, rax
	adc r11, rdx
	adc rdi, 0
	mov rax, qword [rcx+16]
	mul qword [r8+8]
	add r10, rax
	adc r11, rdx
	adc rdi, 0
	mov rax, qword [r8]
	mul qword [rcx+24]
	add r10, rax
	adc r11, rdx
	adc rdi, 0
	mov rax, qword [rsp+8]
	mul qword [rel .constants+24]
	add r10, rax
	adc r11, rdx
	adc rdi, 0
	mov rax, qword [rsp+24]
	mul qword [rel .constants+8]
	add r10, rax
	adc r11, rdx
	adc rdi, 0
	mov rax, 0xd2b51da312547e1b
	imul rax, r10
	mov rsi, rax
	mul qword [rel .constants]
	add r10, rax
	adc r11, rdx
	adc rdi, 0
	mov r10, qword [rsp+32]
	mov rax, qword [r10+8]
	mul qword [r9+24]
	add r11, rax
	adc rdi, rdx
	mov rax, qword [r10+16]
	mul qword [r9+16]
	add r11, rax
	adc rdi, rdx
	mov qword [rsp+8], rsi
	mov esi, 0
	adc rsi, 0
	mov rax, qword [r9+8]
	mul qword [r10+24]
	add r11, rax
	adc rdi, rdx
	adc rsi, 0
	mov rax, qword [rcx+8]
	mul qword [r8+24]
	add r11, rax
	adc rdi, rdx
	adc rsi, 0
	mov rax, qword [r8+16]
	mul qword [rcx+16]
	add r11, rax
	adc rdi, rdx
	adc rsi, 0
	mov rax, qword [r8+8]
	mul qword [rcx+24]
	add r11, rax
	adc rdi, rdx
	adc rsi, 0
	mov rax, qword [rsp+16]
	shl rax, 60
	mov rdx, qword [rsp+16]
	shr rdx, 4
	add r11, rax
	adc rdi, rdx
	adc rsi, 0
	mov rax, qword [rsp+8]
	mul qword [rel .constants+8]
	add r11, rax
	adc rdi, rdx
	adc rsi, 0
	mov rax, qword [r10+16]
	mul qword [r9+24]
	add rdi, rax
	adc rsi, rdx
	mov rax, qword [r9+16]
	mul qword [r10+24]
	add rdi, rax
	adc rsi, rdx
	mov rax, qword [rcx+16]
	mul qword [r8+24]
	add rdi, rax
	adc rsi, rdx
	mov rax, qword [r8+16]
	mul qword [rcx+24]
	add rdi, rax
	adc rsi, rdx
	mov rax, qword [rsp+24]
	shl rax, 60
	mov rdx, qword [rsp+24]
	shr rdx, 4
	add rdi, rax
	adc rsi, rdx
	mov rax, qword [r10+24]
	mul qword [r9+24]
	add rsi, rax
	adc rdx, 0
	mov rax, qword [r8+24]
	mov r9, rdx
	mul qword [rcx+24]
	mov rcx, qword [rsp+8]
	shl rcx, 60
	mov r8, qword [rsp+8]
	shr r8, 4
	add rsi, rax
	adc rdx, r9
	add rcx, rsi
	adc rdx, r8
	mov rax, r11
	sub rax, qword [rel .constants]
	mov rsi, rdi
	sbb rsi, qword [rel .constants+8]
	mov r8, rcx
	sbb r8, 0
	mov r9, rdx
	sbb r9, qword [rel .constants+24]
	cmovc rsi, rdi
	cmovnc r11, rax
	mov rax, qword [rsp]
	mov qword [rax+8], rsi
	cmovc r9, rdx
	cmovc r8, rcx
	mov qword [rax+16], r8
	mov qword [rax], r11
	mov qword [rax+24], r9
	add rsp, 40
.frame1 equ $ - ed25519_scalar_mul_add_baseline_32b755604284
	ret
.size equ $ - ed25519_scalar_mul_add_baseline_32b755604284

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x5812631a5cf5d3ed
	dq 0x14def9dea2f79cd6
	dq 0xd2b51da312547e1b
	dq 0x1000000000000000
section .pdata
	dd ed25519_scalar_mul_add_baseline_32b755604284 wrt ..imagebase
	dd ed25519_scalar_mul_add_baseline_32b755604284 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame0, 1, 0
	db .frame0, 0x42
	align 4, db 0

section .text
global ed25519_scalar_mul_add_adx_d9eab48f6d86
	align 64, int3
ed25519_scalar_mul_add_adx_d9eab48f6d86:
	endbr64
	push rbx
.frame0 equ $ - ed25519_scalar_mul_add_adx_d9eab48f6d86
	push rbp
.frame1 equ $ - ed25519_scalar_mul_add_adx_d9eab48f6d86
	push r12
.frame2 equ $ - ed25519_scalar_mul_add_adx_d9eab48f6d86
	push r13
.frame3 equ $ - ed25519_scalar_mul_add_adx_d9eab48f6d86
	push r14
.frame4 equ $ - ed25519_scalar_mul_add_adx_d9eab48f6d86
	push r15
.frame5 equ $ - ed25519_scalar_mul_add_adx_d9eab48f6d86
	mov rax, rdx
	mov rdx, qword [rax]
	mulx r10, r9, qword [rsi+8]
	mulx rbx, r11, qword [rsi]
	add r9, rbx
	mulx rbp, rbx, qword [rsi+16]
	adc rbx, r10
	mulx rdx, r10, qword [rsi+24]
	adc r10, rbp
	adc rdx, 0
	mov rbp, rdx
	mov rdx, qword [r8]
	mulx r13, r12, qword [rcx]
	add r11, r12
	mulx r14, r12, qword [rcx+8]
	adc r9, r12
	mulx r15, r12, qword [rcx+16]
	adc rbx, r12
	mulx rdx, r12, qword [rcx+24]
	adc r10, r12
	adc rdx, 0
	add r9, r13
	adc rbx, r14
	adc r10, r15
	adc rbp, rdx
	mov rdx, r11
	mulx r12, r11, qword [rel .constants]
	add r9, r11
	mulx r13, r11, qword [rel .constants+8]
	adc rbx, r11
	mulx r14, r11, qword [rel .constants+16]
	adc r10, r11
	mulx rdx, r11, qword [rel .constants+24]
	adc rbp, r11
	adc rdx, 0
	add rbx, r12
	adc r10, r13
	adc rbp, r14
	adc rdx, 0
	mov r11, rdx
	mov rdx, qword [rax+8]
	mulx r13, r12, qword [rsi]
	add r9, r12
	mulx r14, r12, qword [rsi+8]
	adc rbx, r12
	mulx r15, r12, qword [rsi+16]
	adc r10, r12
	mulx rdx, r12, qword [rsi+24]
	adc rbp, r12
	adc r11, 0
	add rbx, r13
	adc r10, r14
	adc rbp, r15
	adc r11, rdx
	mov rdx, qword [r8+8]
	mulx r13, r12, qword [rcx]
	add r9, r12
	mulx r14, r12, qword [rcx+8]
	adc rbx, r12
	mulx r15, r12, qword [rcx+16]
	adc r10, r12
	mulx rdx, r12, qword [rcx+24]
	adc rbp, r12
	adc rdx, 0
	add rbx, r13
	adc r10, r14
	adc rbp, r15
	adc r11, rdx
	mov rdx, r9
	mulx r12, r9, qword [rel .constants]
	add rbx, r9
	mulx r13, r9, qword [rel .constants+8]
	adc r10, r9
	mulx r14, r9, qword [rel .constants+16]
	adc rbp, r9
	mulx rdx, r9, qword [rel .constants+24]
	adc r11, r9
	adc rdx, 0
	add r10, r12
	adc rbp, r13
	adc r11, r14
	adc rdx, 0
	mov r9, rdx
	mov rdx, qword [rax+16]
	mulx r13, r12, qword [rsi]
	add rbx, r12
	mulx r14, r12, qword [rsi+8]
	adc r10, r12
	mulx r15, r12, qword [rsi+16]
	adc rbp, r12
	mulx rdx, r12, qword [rsi+24]
	adc r11, r12
	adc r9, 0
	add r10, r13
	adc rbp, r14
	adc r11, r15
	adc r9, rdx
	mov rdx, qword [r8+16]
	mulx r13, r12, qword [rcx]
	add rbx, r12
	mulx r14, r12, qword [rcx+8]
	adc r10, r12
	mulx r15, r12, qword [rcx+16]
	adc rbp, r12
	mulx rdx, r12, qword [rcx+24]
	adc r11, r12
	adc rdx, 0
	add r10, r13
	adc rbp, r14
	adc r11, r15
	adc r9, rdx
	mov rdx, rbx
	mulx r12, rbx, qword [rel .constants]
	add r10, rbx
	mulx r13, rbx, qword [rel .constants+8]
	adc rbp, rbx
	mulx r14, rbx, qword [rel .constants+16]
	adc r11, rbx
	mulx rdx, rbx, qword [rel .constants+24]
	adc r9, rbx
	adc rdx, 0
	add rbp, r12
	adc r11, r13
	adc r9, r14
	adc rdx, 0
	mov rbx, rdx
	mov rdx, qword [rax+24]
	mulx r13, r12, qword [rsi]
	add r10, r12
	mulx r14, r12, qword [rsi+8]
	adc rbp, r12
	mulx r15, r12, qword [rsi+16]
	adc r11, r12
	mulx rdx, r12, qword [rsi+24]
	adc r9, r12
	adc rdx, 0
	add rbp, r13
	adc r11, r14
	adc r9, r15
	adc rbx, rdx
	mov rdx, qword [r8+24]
	mulx rsi, rax, qword [rcx]
	add r10, rax
	mulx r12, rax, qword [rcx+8]
	adc rbp, rax
	mulx r13, rax, qword [rcx+16]
	adc r11, rax
	mulx rdx, rax, qword [rcx+24]
	adc r9, rax
	adc rdx, 0
	add rbp, rsi
	adc r11, r12
	adc r9, r13
	adc rbx, rdx
	mov rdx, 0xd2b51da312547e1b
	imul rdx, r10
	mulx rcx, rax, qword [rel .constants+32]
	add r10, rax
	mulx rsi, rax, qword [rel .constants+40]
	adc rbp, rax
	adc rsi, 0
	add rbp, rcx
	adc rsi, r11
	mulx rdx, rax, qword [rel .constants+48]
	adc rax, r9
	adc rbx, rdx
	mov rcx, rbp
	sub rcx, qword [rel .constants+32]
	mov rdx, rsi
	sbb rdx, qword [rel .constants+40]
	mov r8, rax
	sbb r8, 0
	mov r9, rbx
	sbb r9, qword [rel .constants+48]
	cmovc rcx, rbp
	mov qword [rdi], rcx
	cmovc rdx, rsi
	mov qword [rdi+8], rdx
	cmovc r8, rax
	mov qword [rdi+16], r8
	cmovc r9, rbx
	mov qword [rdi+24], r9
	pop r15
.frame6 equ $ - ed25519_scalar_mul_add_adx_d9eab48f6d86
	pop r14
.frame7 equ $ - ed25519_scalar_mul_add_adx_d9eab48f6d86
	pop r13
.frame8 equ $ - ed25519_scalar_mul_add_adx_d9eab48f6d86
	pop r12
.frame9 equ $ - ed25519_scalar_mul_add_adx_d9eab48f6d86
	pop rbp
.frame10 equ $ - ed25519_scalar_mul_add_adx_d9eab48f6d86
	pop rbx
.frame11 equ $ - ed25519_scalar_mul_add_adx_d9eab48f6d86
	ret
.size equ $ - ed25519_scalar_mul_add_adx_d9eab48f6d86

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x1f3b4fb772a9b2ed
	dq 0x112dad09d9de39f5
	dq 0xb000000000000000
	dq 0x0d2b51da312547e1
	dq 0x5812631a5cf5d3ed
	dq 0x14def9dea2f79cd6
	dq 0x1000000000000000
section .pdata
	dd ed25519_scalar_mul_add_adx_d9eab48f6d86 wrt ..imagebase
	dd ed25519_scalar_mul_add_adx_d9eab48f6d86 + .size wrt ..imagebase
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
global ed25519_scalar_mul_add_baseline_effa00b77f7f
	align 64, int3
ed25519_scalar_mul_add_baseline_effa00b77f7f:
	endbr64
	push rbx
.frame0 equ $ - ed25519_scalar_mul_add_baseline_effa00b77f7f
	push rbp
.frame1 equ $ - ed25519_scalar_mul_add_baseline_effa00b77f7f
	push r12
.frame2 equ $ - ed25519_scalar_mul_add_baseline_effa00b77f7f
	push r13
.frame3 equ $ - ed25519_scalar_mul_add_baseline_effa00b77f7f
	push r14
.frame4 equ $ - ed25519_scalar_mul_add_baseline_effa00b77f7f
	push r15
.frame5 equ $ - ed25519_scalar_mul_add_baseline_effa00b77f7f
	mov rax, qword [rdx]
	mov r9, rdx
	mul qword [rsi+8]
	mov r10, rax
	mov rax, qword [r9]
	mov r11, rdx
	mul qword [rsi]
	add r10, rdx
	adc r11, 0
	mov rbx, rax
	mov rax, qword [r9]
	mul qword [rsi+16]
	add r11, rax
	adc rdx, 0
	mov rax, qword [r8]
	mov rbp, rdx
	mul qword [rcx]
	add rbx, rax
	adc rdx, 0
	mov rax, qword [r9]
	mov r12, rdx
	mul qword [rsi+24]
	add rbp, rax
	adc rdx, 0
	mov rax, qword [rcx+8]
	mov r13, rdx
	mul qword [r8]
	add r10, rax
	adc rdx, 0
	add r10, r12
	adc rdx, 0
	mov rax, qword [r8]
	mov r12, rdx
	mul qword [rcx+16]
	add r11, rax
	adc rdx, 0
	add r11, r12
	adc rdx, 0
	mov rax, qword [r8]
	mov r12, rdx
	mul qword [rcx+24]
	add rbp, rax
	adc rdx, 0
	add rbp, r12
	adc rdx, 0
	add r13, rdx
	mov rax, rbx
	mul qword [rel .constants]
	add rbp, rax
	adc rdx, 0
	mov rax, rbx
	mov r12, rdx
	mul qword [rel .constants+8]
	mov r14, rax
	mov rax, rbx
	mov r15, rdx
	mul qword [rel .constants+16]
	add r13, rax
	adc rdx, 0
	add r14, r10
	adc r15, 0
	mov rax, rbx
	mov r10, rdx
	mul qword [rel .constants+24]
	add r11, rax
	adc rdx, 0
	add r15, r11
	adc rdx, 0
	add rbp, rdx
	adc r12, 0
	add r13, r12
	adc r10, 0
	mov rax, qword [rsi+8]
	mul qword [r9+8]
	mov rbx, rax
	mov rax, qword [r9+8]
	mov r11, rdx
	mul qword [rsi]
	add r14, rax
	adc rdx, 0
	add rbx, r15
	adc r11, 0
	add rbx, rdx
	adc r11, 0
	mov rax, qword [r9+8]
	mul qword [rsi+16]
	add rbp, rax
	adc rdx, 0
	mov rax, qword [r9+8]
	mov r12, rdx
	mul qword [rsi+24]
	add r13, rax
	adc rdx, 0
	add r11, rbp
	adc r12, 0
	add r12, r13
	adc rdx, 0
	mov rax, qword [r8+8]
	mov rbp, rdx
	mul qword [rcx]
	add r14, rax
	adc rdx, 0
	mov rax, qword [r8+8]
	mov r13, rdx
	mul qword [rcx+8]
	add rbx, rax
	adc rdx, 0
	add r13, rbx
	adc rdx, 0
	mov rax, qword [rcx+16]
	mov rbx, rdx
	mul qword [r8+8]
	add r11, rax
	adc rdx, 0
	add rbx, r11
	adc rdx, 0
	mov rax, qword [r8+8]
	mov r11, rdx
	mul qword [rcx+24]
	add r12, rax
	adc rdx, 0
	add r11, r12
	adc rdx, 0
	add r10, rbp
	mov rax, r14
	mov rbp, rdx
	mul qword [rel .constants+8]
	add r13, rax
	adc rdx, 0
	mov rax, qword [rel .constants+24]
	mov r12, rdx
	mul r14
	add rbx, rax
	lea r10, [r10+rbp*1]
	adc rdx, 0
	mov rax, qword [rel .constants]
	mov rbp, rdx
	mul r14
	add rbx, r12
	adc rbp, 0
	add r11, rax
	adc rdx, 0
	mov rax, r14
	mov r12, rdx
	mul qword [rel .constants+16]
	add r10, rax
	adc rdx, 0
	add rbp, r11
	adc r12, 0
	add r10, r12
	adc rdx, 0
	mov rax, qword [r9+16]
	mov r11, rdx
	mul qword [rsi]
	add r13, rax
	adc rdx, 0
	mov rax, qword [r9+16]
	mov r12, rdx
	mul qword [rsi+8]
	add rbx, rax
	adc rdx, 0
	add r12, rbx
	adc rdx, 0
	mov rax, qword [r9+16]
	mov rbx, rdx
	mul qword [rsi+16]
	add rbp, rax
	adc rdx, 0
	add rbx, rbp
	adc rdx, 0
	mov rax, qword [r9+16]
	mov rbp, rdx
	mul qword [rsi+24]
	add r10, rax
	adc rdx, 0
	mov rax, qword [r8+16]
	mov r14, rdx
	mul qword [rcx]
	add r13, rax
	adc rdx, 0
	mov rax, qword [rcx+8]
	mov r15, rdx
	mul qword [r8+16]
	add rbp, r10
	adc r14, 0
	add r12, rax
	adc rdx, 0
	add r12, r15
	adc rdx, 0
	mov rax, qword [r8+16]
	mov r10, rdx
	mul qword [rcx+16]
	add rbx, rax
	adc rdx, 0
	add r10, rbx
	adc rdx, 0
	mov rax, qword [r8+16]
	mov rbx, rdx
	mul qword [rcx+24]
	add rbp, rax
	adc rdx, 0
	add rbx, rbp
	adc rdx, 0
	add r11, r14
	add r11, rdx
	mov rax, r13
	mul qword [rel .constants+16]
	add r11, rax
	adc rdx, 0
	mov rax, r13
	mov rbp, rdx
	mul qword [rel .constants+8]
	add r12, rax
	adc rdx, 0
	mov rax, r13
	mov r14, rdx
	mul qword [rel .constants+24]
	add r10, rax
	adc rdx, 0
	add r14, r10
	adc rdx, 0
	mov rax, qword [rel .constants]
	mov r10, rdx
	mul r13
	add rbx, rax
	adc rdx, 0
	add r10, rbx
	adc rdx, 0
	mov rax, qword [r9+24]
	mov rbx, rdx
	mul qword [rsi+16]
	mov r13, rax
	mov rax, qword [r9+24]
	mov r15, rdx
	mul qword [rsi]
	add r13, r10
	adc r15, 0
	add r12, rax
	adc rdx, 0
	mov rax, qword [rsi+8]
	mov r10, rdx
	mul qword [r9+24]
	add r14, rax
	adc rdx, 0
	add r14, r10
	adc rdx, 0
	add rbx, r11
	adc rbp, 0
	add r13, rdx
	adc r15, 0
	mov rax, qword [r9+24]
	mul qword [rsi+24]
	add rbx, rax
	adc rdx, 0
	add rbx, r15
	adc rdx, 0
	mov rax, qword [rcx+24]
	mov rsi, rdx
	mul qword [r8+24]
	add rbx, rax
	adc rdx, 0
	mov rax, qword [rcx]
	mov r9, rdx
	mul qword [r8+24]
	add r12, rax
	adc rdx, 0
	mov r10, qword [rel .constants+32]
	imul r10, r12
	mov rax, qword [rcx+8]
	mov r11, rdx
	mul qword [r8+24]
	add r14, rax
	adc rdx, 0
	mov rax, qword [rcx+16]
	mov r15, rdx
	mul qword [r8+24]
	add r13, rax
	adc rdx, 0
	mov rax, r10
	mov rcx, rdx
	mul qword [rel .constants+40]
	add r14, r11
	adc r15, 0
	add r15, r13
	adc rcx, 0
	add rbx, rcx
	adc r9, 0
	add r12, rax
	adc rdx, 0
	mov rax, r10
	mov rcx, rdx
	mul qword [rel .constants+48]
	add r14, rax
	adc rdx, 0
	add r14, rcx
	adc rdx, 0
	add r15, rdx
	mov rcx, qword [rel .constants+56]
	setc cl
	mov rax, r10
	mul qword [rel .constants+64]
	add rbx, rax
	adc rdx, 0
	add rbx, rcx
	adc rdx, 0
	add rbp, rsi
	add rbp, r9
	add rdx, rbp
	mov rax, r14
	sub rax, qword [rel .constants+40]
	mov rcx, r15
	sbb rcx, qword [rel .constants+48]
	mov rbp, rbx
	sbb rbp, 0
	mov rsi, rdx
	sbb rsi, qword [rel .constants+64]
	cmovc rax, r14
	mov qword [rdi], rax
	cmovnc r15, rcx
	mov qword [rdi+8], r15
	cmovc rbp, rbx
	cmovc rsi, rdx
	mov qword [rdi+24], rsi
	mov qword [rdi+16], rbp
	pop r15
.frame6 equ $ - ed25519_scalar_mul_add_baseline_effa00b77f7f
	pop r14
.frame7 equ $ - ed25519_scalar_mul_add_baseline_effa00b77f7f
	pop r13
.frame8 equ $ - ed25519_scalar_mul_add_baseline_effa00b77f7f
	pop r12
.frame9 equ $ - ed25519_scalar_mul_add_baseline_effa00b77f7f
	pop rbp
.frame10 equ $ - ed25519_scalar_mul_add_baseline_effa00b77f7f
	pop rbx
.frame11 equ $ - ed25519_scalar_mul_add_baseline_effa00b77f7f
	ret
.size equ $ - ed25519_scalar_mul_add_baseline_effa00b77f7f

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xb000000000000000
	dq 0x1f3b4fb772a9b2ed
	dq 0x0d2b51da312547e1
	dq 0x112dad09d9de39f5
	dq 0xd2b51da312547e1b
	dq 0x5812631a5cf5d3ed
	dq 0x14def9dea2f79cd6
	dq 0x0000000000000000
	dq 0x1000000000000000
section .pdata
	dd ed25519_scalar_mul_add_baseline_effa00b77f7f wrt ..imagebase
	dd ed25519_scalar_mul_add_baseline_effa00b77f7f + .size wrt ..imagebase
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
global ed25519_scalar_mul_small_adx_323799fdfb73
	align 64, int3
ed25519_scalar_mul_small_adx_323799fdfb73:
	endbr64
	push rbx
.frame0 equ $ - ed25519_scalar_mul_small_adx_323799fdfb73
	mov edx, edx
	mov rax, qword [rsi]
	mulx rcx, rax, rax
	mov r8, qword [rsi+8]
	mulx r9, r8, r8
	mov r10, qword [rsi+24]
	mulx r11, r10, r10
	clc
	adcx rcx, r8
	adcx r9, qword [rel .constants]
	mov r8, qword [rsi+16]
	mulx rdx, r8, r8
	add r9, r8
	adcx rdx, qword [rel .constants]
	add r10, rdx
	adcx r11, qword [rel .constants]
	shld r11, r10, 34
	mov rdx, qword [rel .constants+8]
	mulx r11, r11, r11
	mov rdx, r11
	mulx r8, rsi, qword [rel .constants+16]
	mov rbx, rax
	mov rax, qword [rel .constants+24]
	mul rdx
	clc
	adcx rax, r8
	adcx rdx, qword [rel .constants]
	imul r11, qword [rel .constants+32]
	sub rbx, rsi
	sbb rcx, rax
	sbb r9, rdx
	sbb r10, r11
	mov rax, rbx
	sub rax, qword [rel .constants+16]
	mov rdx, rcx
	sbb rdx, qword [rel .constants+24]
	mov rsi, r9
	sbb rsi, 0
	mov r8, r10
	sbb r8, qword [rel .constants+32]
	cmovnc rbx, rax
	mov qword [rdi], rbx
	cmovc rdx, rcx
	mov qword [rdi+8], rdx
	cmovnc r10, r8
	cmovnc r9, rsi
	mov qword [rdi+24], r10
	mov qword [rdi+16], r9
	pop rbx
.frame1 equ $ - ed25519_scalar_mul_small_adx_323799fdfb73
	ret
.size equ $ - ed25519_scalar_mul_small_adx_323799fdfb73

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
	dq 0x00000003ffffffff
	dq 0x5812631a5cf5d3ed
	dq 0x14def9dea2f79cd6
	dq 0x1000000000000000
section .pdata
	dd ed25519_scalar_mul_small_adx_323799fdfb73 wrt ..imagebase
	dd ed25519_scalar_mul_small_adx_323799fdfb73 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame0, 1, 0
	db .frame0, 0x30
	align 4, db 0

section .text
global ed25519_scalar_mul_small_baseline_22edff20e861
	align 64, int3
ed25519_scalar_mul_small_baseline_22edff20e861:
	endbr64
	push rbx
.frame0 equ $ - ed25519_scalar_mul_small_baseline_22edff20e861
	mov ecx, edx
	mov rax, qword [rsi]
	mul rcx
	mov r8, rax
	mov rax, qword [rsi+8]
	mov r9, rdx
	mul rcx
	mov r10, rax
	mov rax, qword [rsi+16]
	mov r11, rdx
	mul rcx
	add r9, r10
	adc r11, 0
	add r11, rax
	adc rdx, 0
	mov rax, qword [rsi+24]
	mov r10, rdx
	mul rcx
	add r10, rax
	adc rdx, 0
	mov rax, r10
	shr rax, 30
	shl rdx, 34
	add rax, rdx
	mul qword [rel .constants]
	mov rax, rdx
	mov rcx, rdx
	mul qword [rel .constants+8]
	mov rsi, rax
	mov rax, 0x14def9dea2f79cd6
	mov rbx, rdx
	mul rcx
	add rax, rbx
	adc rdx, 0
	imul rcx, qword [rel .constants+16]
	sub r8, rsi
	sbb r9, rax
	sbb r11, rdx
	sbb r10, rcx
	mov rax, r8
	sub rax, qword [rel .constants+8]
	mov rcx, r9
	sbb rcx, qword [rel .constants+24]
	mov rdx, r11
	sbb rdx, 0
	mov rbx, r10
	sbb rbx, qword [rel .constants+16]
	cmovnc r11, rdx
	cmovc rax, r8
	mov qword [rdi+16], r11
	cmovc rcx, r9
	mov qword [rdi], rax
	mov qword [rdi+8], rcx
	cmovnc r10, rbx
	mov qword [rdi+24], r10
	pop rbx
.frame1 equ $ - ed25519_scalar_mul_small_baseline_22edff20e861
	ret
.size equ $ - ed25519_scalar_mul_small_baseline_22edff20e861

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x00000003ffffffff
	dq 0x5812631a5cf5d3ed
	dq 0x1000000000000000
	dq 0x14def9dea2f79cd6
section .pdata
	dd ed25519_scalar_mul_small_baseline_22edff20e861 wrt ..imagebase
	dd ed25519_scalar_mul_small_baseline_22edff20e861 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame0, 1, 0
	db .frame0, 0x30
	align 4, db 0

section .text
global ed25519_scalar_mul_small_adx_7effe3c46290
	align 64, int3
ed25519_scalar_mul_small_adx_7effe3c46290:
	endbr64
	push rbx
.frame0 equ $ - ed25519_scalar_mul_small_adx_7effe3c46290
	mov edx, edx
	mulx rcx, rax, qword [rsi]
	mov r8, qword [rsi+8]
	mulx r9, r8, r8
	xor r11d, r11d
	mulx r11, r10, qword [rsi+16]
	adcx r8, rcx
	mulx rdx, rcx, qword [rsi+24]
	adc r9, r10
	adc rcx, r11
	adc rdx, 0
	mov rsi, qword [rel .constants]
	shrx r10, rcx, rsi
	mov r11, qword [rel .constants+8]
	shlx rdx, rdx, r11
	add r10, rdx
	mov rdx, r10
	mulx rsi, rsi, qword [rel .constants+16]
	mov r10, rax
	mov rax, rsi
	mul qword [rel .constants+24]
	mov r11, rax
	mov rax, rsi
	mov rbx, rdx
	mul qword [rel .constants+32]
	add r11, rdx
	adc rbx, 0
	imul rsi, qword [rel .constants+40]
	sub r10, rax
	sbb r8, r11
	sbb r9, rbx
	sbb rcx, rsi
	mov rax, r10
	sub rax, qword [rel .constants+32]
	mov rdx, r8
	sbb rdx, qword [rel .constants+24]
	mov rbx, r9
	sbb rbx, 0
	mov rsi, rcx
	sbb rsi, qword [rel .constants+40]
	cmovc rax, r10
	cmovc rbx, r9
	cmovnc rcx, rsi
	cmovc rdx, r8
	mov qword [rdi+8], rdx
	mov qword [rdi], rax
	mov qword [rdi+24], rcx
	mov qword [rdi+16], rbx
	pop rbx
.frame1 equ $ - ed25519_scalar_mul_small_adx_7effe3c46290
	ret
.size equ $ - ed25519_scalar_mul_small_adx_7effe3c46290

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x000000000000001e
	dq 0x0000000000000022
	dq 0x00000003ffffffff
	dq 0x14def9dea2f79cd6
	dq 0x5812631a5cf5d3ed
	dq 0x1000000000000000
section .pdata
	dd ed25519_scalar_mul_small_adx_7effe3c46290 wrt ..imagebase
	dd ed25519_scalar_mul_small_adx_7effe3c46290 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame0, 1, 0
	db .frame0, 0x30
	align 4, db 0

section .text
global ed25519_scalar_add_adx_a41573c03beb
	align 64, int3
ed25519_scalar_add_adx_a41573c03beb:
	endbr64
	mov rax, qword [rsi]
	mov rcx, qword [rdx]
	add rcx, rax
	mov rax, qword [rdx+8]
	mov r8, qword [rsi+8]
	adc r8, rax
	mov rax, qword [rdx+16]
	mov r9, qword [rsi+16]
	adc r9, rax
	mov rax, qword [rdx+24]
	mov r10, qword [rsi+24]
	adcx r10, rax
	mov rax, rcx
	sub rax, qword [rel .constants]
	mov rdx, r8
	sbb rdx, qword [rel .constants+8]
	mov rsi, r9
	sbb rsi, 0
	mov r11, r10
	sbb r11, qword [rel .constants+16]
	cmovc rdx, r8
	cmovnc r10, r11
	cmovc rax, rcx
	cmovc rsi, r9
	mov qword [rdi+16], rsi
	mov qword [rdi+8], rdx
	mov qword [rdi+24], r10
	mov qword [rdi], rax
	ret
.size equ $ - ed25519_scalar_add_adx_a41573c03beb

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x5812631a5cf5d3ed
	dq 0x14def9dea2f79cd6
	dq 0x1000000000000000
section .pdata
	dd ed25519_scalar_add_adx_a41573c03beb wrt ..imagebase
	dd ed25519_scalar_add_adx_a41573c03beb + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global ed25519_scalar_add_baseline_ab78d386c106
	align 64, int3
ed25519_scalar_add_baseline_ab78d386c106:
	endbr64
	mov rax, qword [rsi]
	mov rcx, qword [rdx]
	add rcx, rax
	mov rax, qword [rdx+8]
	mov r8, qword [rsi+8]
	adc r8, rax
	mov rax, qword [rsi+16]
	mov r9, qword [rdx+16]
	adc r9, rax
	mov rax, qword [rsi+24]
	mov r10, qword [rdx+24]
	adc r10, rax
	mov rax, rcx
	sub rax, qword [rel .constants]
	mov rdx, r8
	sbb rdx, qword [rel .constants+8]
	mov rsi, r9
	sbb rsi, 0
	mov r11, r10
	sbb r11, qword [rel .constants+16]
	cmovnc rcx, rax
	cmovc r11, r10
	mov qword [rdi+24], r11
	cmovc rsi, r9
	mov qword [rdi+16], rsi
	mov qword [rdi], rcx
	cmovc rdx, r8
	mov qword [rdi+8], rdx
	ret
.size equ $ - ed25519_scalar_add_baseline_ab78d386c106

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x5812631a5cf5d3ed
	dq 0x14def9dea2f79cd6
	dq 0x1000000000000000
section .pdata
	dd ed25519_scalar_add_baseline_ab78d386c106 wrt ..imagebase
	dd ed25519_scalar_add_baseline_ab78d386c106 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global ed25519_scalar_add_adx_72891937f8f0
	align 64, int3
ed25519_scalar_add_adx_72891937f8f0:
	endbr64
	mov rax, qword [rdx]
	add rax, qword [rsi]
	mov rcx, qword [rdx+8]
	adc rcx, qword [rsi+8]
	mov r8, qword [rdx+16]
	mov r9, qword [rsi+16]
	adc r9, r8
	mov r8, qword [rsi+24]
	adc r8, qword [rdx+24]
	mov rdx, rax
	sub rdx, qword [rel .constants]
	mov rsi, 0x14def9dea2f79cd6
	mov r10, rcx
	sbb r10, rsi
	mov rsi, r9
	sbb rsi, 0
	mov r11, r8
	sbb r11, qword [rel .constants+8]
	cmovc rdx, rax
	cmovc r11, r8
	mov qword [rdi], rdx
	cmovnc rcx, r10
	mov qword [rdi+8], rcx
	mov qword [rdi+24], r11
	cmovc rsi, r9
	mov qword [rdi+16], rsi
	ret
.size equ $ - ed25519_scalar_add_adx_72891937f8f0

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x5812631a5cf5d3ed
	dq 0x1000000000000000
section .pdata
	dd ed25519_scalar_add_adx_72891937f8f0 wrt ..imagebase
	dd ed25519_scalar_add_adx_72891937f8f0 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global ed25519_scalar_add_baseline_b64b13be4eab
	align 64, int3
ed25519_scalar_add_baseline_b64b13be4eab:
	endbr64
	mov rax, qword [rsi]
	add rax, qword [rdx]
	mov rcx, qword [rsi+8]
	adc rcx, qword [rdx+8]
	mov r8, qword [rsi+16]
	adc r8, qword [rdx+16]
	mov r9, qword [rsi+24]
	adc r9, qword [rdx+24]
	mov rdx, rax
	sub rdx, qword [rel .constants]
	mov rsi, rcx
	sbb rsi, qword [rel .constants+8]
	mov r10, r8
	sbb r10, 0
	mov r11, r9
	sbb r11, qword [rel .constants+16]
	cmovc rdx, rax
	mov qword [rdi], rdx
	cmovc rsi, rcx
	mov qword [rdi+8], rsi
	cmovc r10, r8
	mov qword [rdi+16], r10
	cmovc r11, r9
	mov qword [rdi+24], r11
	ret
.size equ $ - ed25519_scalar_add_baseline_b64b13be4eab

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x5812631a5cf5d3ed
	dq 0x14def9dea2f79cd6
	dq 0x1000000000000000
section .pdata
	dd ed25519_scalar_add_baseline_b64b13be4eab wrt ..imagebase
	dd ed25519_scalar_add_baseline_b64b13be4eab + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global ed25519_scalar_sub_adx_8980a21d0581
	align 64, int3
ed25519_scalar_sub_adx_8980a21d0581:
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
	mov rdx, 0x14def9dea2f79cd6
	and rdx, rax
	mov rsi, qword [rel .constants]
	and rsi, rax
	and rax, qword [rel .constants+8]
	add rsi, rcx
	adc rdx, r8
	adc r9, 0
	mov qword [rdi], rsi
	adc r10, rax
	mov qword [rdi+24], r10
	mov qword [rdi+8], rdx
	mov qword [rdi+16], r9
	ret
.size equ $ - ed25519_scalar_sub_adx_8980a21d0581

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x5812631a5cf5d3ed
	dq 0x1000000000000000
section .pdata
	dd ed25519_scalar_sub_adx_8980a21d0581 wrt ..imagebase
	dd ed25519_scalar_sub_adx_8980a21d0581 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global ed25519_scalar_sub_baseline_32b218e1d3b0
	align 64, int3
ed25519_scalar_sub_baseline_32b218e1d3b0:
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
	and rax, qword [rel .constants+16]
	add rcx, rax
	adc rdx, r8
	mov qword [rdi+8], rdx
	adc r9, 0
	mov qword [rdi+16], r9
	mov qword [rdi], rcx
	adc r10, rsi
	mov qword [rdi+24], r10
	ret
.size equ $ - ed25519_scalar_sub_baseline_32b218e1d3b0

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x14def9dea2f79cd6
	dq 0x1000000000000000
	dq 0x5812631a5cf5d3ed
section .pdata
	dd ed25519_scalar_sub_baseline_32b218e1d3b0 wrt ..imagebase
	dd ed25519_scalar_sub_baseline_32b218e1d3b0 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global ed25519_scalar_sub_adx_38b8a026bd61
	align 64, int3
ed25519_scalar_sub_adx_38b8a026bd61:
	endbr64
	mov rax, qword [rsi]
	sub rax, qword [rdx]
	mov rcx, qword [rsi+8]
	sbb rcx, qword [rdx+8]
	mov r8, qword [rsi+16]
	sbb r8, qword [rdx+16]
	mov r9, qword [rsi+24]
	sbb r9, qword [rdx+24]
	sbb rdx, rdx
	mov rsi, qword [rel .constants]
	and rsi, rdx
	mov r10, 0x1000000000000000
	and r10, rdx
	and rdx, qword [rel .constants+8]
	add rax, rsi
	adc rcx, rdx
	mov qword [rdi], rax
	adc r8, 0
	adcx r10, r9
	mov qword [rdi+8], rcx
	mov qword [rdi+24], r10
	mov qword [rdi+16], r8
	ret
.size equ $ - ed25519_scalar_sub_adx_38b8a026bd61

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x5812631a5cf5d3ed
	dq 0x14def9dea2f79cd6
section .pdata
	dd ed25519_scalar_sub_adx_38b8a026bd61 wrt ..imagebase
	dd ed25519_scalar_sub_adx_38b8a026bd61 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global ed25519_scalar_neg_adx_48a567723ae0
	align 64, int3
ed25519_scalar_neg_adx_48a567723ae0:
	endbr64
	mov rax, qword [rsi]
	mov rcx, qword [rsi+8]
	or rcx, rax
	mov rdx, 0x5812631a5cf5d3ed
	sub rdx, rax
	mov r8, qword [rsi+8]
	mov r9, qword [rel .constants]
	sbb r9, r8
	mov r10, qword [rsi+16]
	mov r11, qword [rel .constants+8]
	sbb r11, r10
	mov r8, qword [rsi+24]
	mov rax, 0x1000000000000000
	sbb rax, r8
	or rcx, r10
	or rcx, r8
	test rcx, rcx
	cmovz rdx, qword [rsi]
	cmovnz r10, r11
	cmovz rax, r8
	cmovz r9, qword [rsi+8]
	mov qword [rdi+24], rax
	mov qword [rdi+8], r9
	mov qword [rdi+16], r10
	mov qword [rdi], rdx
	ret
.size equ $ - ed25519_scalar_neg_adx_48a567723ae0

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x14def9dea2f79cd6
	dq 0x0000000000000000
section .pdata
	dd ed25519_scalar_neg_adx_48a567723ae0 wrt ..imagebase
	dd ed25519_scalar_neg_adx_48a567723ae0 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global ed25519_scalar_neg_baseline_b1687ff8274f
	align 64, int3
ed25519_scalar_neg_baseline_b1687ff8274f:
	endbr64
	push rbx
.frame0 equ $ - ed25519_scalar_neg_baseline_b1687ff8274f
	mov rax, qword [rsi+8]
	mov rcx, qword [rsi]
	or rcx, rax
	mov rdx, qword [rsi+16]
	or rcx, rdx
	mov r8, qword [rsi+24]
	or rcx, r8
	mov r9, qword [rsi]
	mov r10, 0x5812631a5cf5d3ed
	sub r10, r9
	mov r11, qword [rel .constants]
	sbb r11, rax
	mov rsi, qword [rel .constants+8]
	sbb rsi, rdx
	mov rbx, qword [rel .constants+16]
	sbb rbx, r8
	test rcx, rcx
	cmovz r10, r9
	cmovnz rdx, rsi
	cmovnz rax, r11
	cmovz rbx, r8
	mov qword [rdi+24], rbx
	mov qword [rdi+8], rax
	mov qword [rdi], r10
	mov qword [rdi+16], rdx
	pop rbx
.frame1 equ $ - ed25519_scalar_neg_baseline_b1687ff8274f
	ret
.size equ $ - ed25519_scalar_neg_baseline_b1687ff8274f

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x14def9dea2f79cd6
	dq 0x0000000000000000
	dq 0x1000000000000000
section .pdata
	dd ed25519_scalar_neg_baseline_b1687ff8274f wrt ..imagebase
	dd ed25519_scalar_neg_baseline_b1687ff8274f + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame0, 1, 0
	db .frame0, 0x30
	align 4, db 0

section .text
global ed25519_scalar_neg_adx_734260da3805
	align 64, int3
ed25519_scalar_neg_adx_734260da3805:
	endbr64
	mov rax, qword [rsi]
	mov rcx, 0x5812631a5cf5d3ed
	sub rcx, rax
	mov rdx, qword [rsi+8]
	mov r8, 0x14def9dea2f79cd6
	sbb r8, rdx
	mov r9, qword [rsi+16]
	mov r10, qword [rel .constants]
	sbb r10, r9
	mov r11, 0x1000000000000000
	sbb r11, qword [rsi+24]
	or rdx, rax
	or rdx, r9
	or rdx, qword [rsi+24]
	cmovz r11, qword [rsi+24]
	cmovnz r9, r10
	mov qword [rdi+24], r11
	cmovz r8, qword [rsi+8]
	cmovnz rax, rcx
	mov qword [rdi+8], r8
	mov qword [rdi+16], r9
	mov qword [rdi], rax
	ret
.size equ $ - ed25519_scalar_neg_adx_734260da3805

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
section .pdata
	dd ed25519_scalar_neg_adx_734260da3805 wrt ..imagebase
	dd ed25519_scalar_neg_adx_734260da3805 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global ed25519_scalar_neg_baseline_edf2eb00318e
	align 64, int3
ed25519_scalar_neg_baseline_edf2eb00318e:
	endbr64
	mov rax, 0x5812631a5cf5d3ed
	sub rax, qword [rsi]
	mov rcx, qword [rsi+8]
	mov rdx, 0x14def9dea2f79cd6
	sbb rdx, rcx
	mov r8d, 0
	sbb r8, qword [rsi+16]
	mov r9, qword [rsi+24]
	mov r10, 0x1000000000000000
	sbb r10, r9
	mov r11, qword [rsi]
	or r11, rcx
	or r11, qword [rsi+16]
	or r11, r9
	cmovz r10, r9
	cmovz rax, qword [rsi]
	cmovnz rcx, rdx
	mov qword [rdi], rax
	cmovz r8, qword [rsi+16]
	mov qword [rdi+24], r10
	mov qword [rdi+16], r8
	mov qword [rdi+8], rcx
	ret
.size equ $ - ed25519_scalar_neg_baseline_edf2eb00318e
section .pdata
	dd ed25519_scalar_neg_baseline_edf2eb00318e wrt ..imagebase
	dd ed25519_scalar_neg_baseline_edf2eb00318e + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global ed25519_scalar_reduce_adx_cd019ce1d493
	align 64, int3
ed25519_scalar_reduce_adx_cd019ce1d493:
	endbr64
	push rbx
.frame0 equ $ - ed25519_scalar_reduce_adx_cd019ce1d493
	mov rdx, qword [rsi+24]
	mulx rax, rax, qword [rel .constants]
	mov rdx, rax
	mulx r8, rcx, qword [rel .constants+8]
	mov r9, qword [rel .constants+16]
	mulx r11, r10, r9
	clc
	adcx r8, r10
	adcx r11, qword [rel .constants+24]
	mov r10, qword [rsi]
	sub r10, rcx
	mov rcx, qword [rsi+8]
	sbb rcx, r8
	mov r8, qword [rsi+16]
	sbb r8, r11
	mov r11d, 60
	shlx rax, rax, r11
	mov rdx, qword [rsi+24]
	sbb rdx, rax
	mov rax, r10
	sub rax, qword [rel .constants+8]
	mov rsi, rcx
	sbb rsi, r9
	mov r11, r8
	sbb r11, 0
	mov rbx, rdx
	sbb rbx, qword [rel .constants+32]
	cmovnc rcx, rsi
	cmovc rax, r10
	cmovc r11, r8
	cmovc rbx, rdx
	mov rdx, rax
	sub rdx, qword [rel .constants+8]
	mov rsi, rcx
	sbb rsi, r9
	mov r8, r11
	sbb r8, 0
	mov r9, rbx
	sbb r9, qword [rel .constants+32]
	cmovnc rax, rdx
	cmovnc rbx, r9
	cmovc rsi, rcx
	cmovnc r11, r8
	mov qword [rdi+16], r11
	mov qword [rdi+24], rbx
	mov qword [rdi], rax
	mov qword [rdi+8], rsi
	pop rbx
.frame1 equ $ - ed25519_scalar_reduce_adx_cd019ce1d493
	ret
.size equ $ - ed25519_scalar_reduce_adx_cd019ce1d493

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x000000000000000f
	dq 0x5812631a5cf5d3ed
	dq 0x14def9dea2f79cd6
	dq 0x0000000000000000
	dq 0x1000000000000000
section .pdata
	dd ed25519_scalar_reduce_adx_cd019ce1d493 wrt ..imagebase
	dd ed25519_scalar_reduce_adx_cd019ce1d493 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame0, 1, 0
	db .frame0, 0x30
	align 4, db 0

section .text
global ed25519_scalar_reduce_baseline_62336fab65e7
	align 64, int3
ed25519_scalar_reduce_baseline_62336fab65e7:
	endbr64
	mov rax, qword [rsi+24]
	mul qword [rel .constants]
	mov rcx, rdx
	shl rcx, 60
	mov rax, rdx
	mov r8, rdx
	mul qword [rel .constants+8]
	mov r9, rax
	mov rax, r8
	mov r10, rdx
	mul qword [rel .constants+16]
	add rax, r10
	adc rdx, 0
	mov r8, qword [rsi]
	sub r8, r9
	mov r9, qword [rsi+8]
	sbb r9, rax
	mov rax, qword [rsi+16]
	sbb rax, rdx
	mov rdx, qword [rsi+24]
	sbb rdx, rcx
	mov rcx, r8
	sub rcx, qword [rel .constants+8]
	mov rsi, r9
	sbb rsi, qword [rel .constants+16]
	mov r10, rax
	sbb r10, 0
	mov r11, rdx
	sbb r11, qword [rel .constants+24]
	cmovc rcx, r8
	cmovc rsi, r9
	cmovc r10, rax
	cmovc r11, rdx
	mov rax, rcx
	sub rax, qword [rel .constants+8]
	mov rdx, rsi
	sbb rdx, qword [rel .constants+16]
	mov r8, r10
	sbb r8, 0
	mov r9, r11
	sbb r9, qword [rel .constants+24]
	cmovc rax, rcx
	mov qword [rdi], rax
	cmovc rdx, rsi
	mov qword [rdi+8], rdx
	cmovc r8, r10
	mov qword [rdi+16], r8
	cmovc r9, r11
	mov qword [rdi+24], r9
	ret
.size equ $ - ed25519_scalar_reduce_baseline_62336fab65e7

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x000000000000000f
	dq 0x5812631a5cf5d3ed
	dq 0x14def9dea2f79cd6
	dq 0x1000000000000000
section .pdata
	dd ed25519_scalar_reduce_baseline_62336fab65e7 wrt ..imagebase
	dd ed25519_scalar_reduce_baseline_62336fab65e7 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global ed25519_scalar_reduce_adx_775e133e45b7
	align 64, int3
ed25519_scalar_reduce_adx_775e133e45b7:
	endbr64
	mov rdx, qword [rsi+24]
	mulx rax, rax, qword [rel .constants]
	mov rcx, rax
	shl rcx, 60
	mov rdx, rax
	mulx r8, rax, qword [rel .constants+8]
	mulx rdx, r9, qword [rel .constants+16]
	add rax, rdx
	adc r8, 0
	mov rdx, qword [rsi]
	sub rdx, r9
	mov r9, qword [rsi+8]
	sbb r9, rax
	mov rax, qword [rsi+16]
	sbb rax, r8
	mov r8, qword [rsi+24]
	sbb r8, rcx
	mov rcx, rdx
	sub rcx, qword [rel .constants+16]
	mov rsi, r9
	sbb rsi, qword [rel .constants+8]
	mov r10, rax
	sbb r10, 0
	mov r11, r8
	sbb r11, qword [rel .constants+24]
	cmovc rcx, rdx
	cmovc rsi, r9
	cmovc r10, rax
	cmovc r11, r8
	mov rax, rcx
	sub rax, qword [rel .constants+16]
	mov rdx, rsi
	sbb rdx, qword [rel .constants+8]
	mov r8, r10
	sbb r8, 0
	mov r9, r11
	sbb r9, qword [rel .constants+24]
	cmovc rax, rcx
	mov qword [rdi], rax
	cmovc rdx, rsi
	mov qword [rdi+8], rdx
	cmovc r8, r10
	mov qword [rdi+16], r8
	cmovc r9, r11
	mov qword [rdi+24], r9
	ret
.size equ $ - ed25519_scalar_reduce_adx_775e133e45b7

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x000000000000000f
	dq 0x14def9dea2f79cd6
	dq 0x5812631a5cf5d3ed
	dq 0x1000000000000000
section .pdata
	dd ed25519_scalar_reduce_adx_775e133e45b7 wrt ..imagebase
	dd ed25519_scalar_reduce_adx_775e133e45b7 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global ed25519_scalar_select_adx_38196f3534d0
	align 64, int3
ed25519_scalar_select_adx_38196f3534d0:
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
.size equ $ - ed25519_scalar_select_adx_38196f3534d0
section .pdata
	dd ed25519_scalar_select_adx_38196f3534d0 wrt ..imagebase
	dd ed25519_scalar_select_adx_38196f3534d0 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global ed25519_scalar_select_baseline_ffd0eb91a5e0
	align 64, int3
ed25519_scalar_select_baseline_ffd0eb91a5e0:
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
.size equ $ - ed25519_scalar_select_baseline_ffd0eb91a5e0
section .pdata
	dd ed25519_scalar_select_baseline_ffd0eb91a5e0 wrt ..imagebase
	dd ed25519_scalar_select_baseline_ffd0eb91a5e0 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global ed25519_scalar_cswap_adx_57b2b672abc2
	align 64, int3
ed25519_scalar_cswap_adx_57b2b672abc2:
	endbr64
	movzx edi, dil
	test rdi, rdi
	mov rax, qword [rsi+16]
	mov rcx, qword [rdx+16]
	cmovz rcx, rax
	cmovz rax, qword [rdx+16]
	mov r8, qword [rsi]
	mov r9, qword [rdx]
	cmovnz r9, r8
	mov qword [rsi+16], rcx
	mov rcx, qword [rdx+8]
	mov r10, qword [rsi+8]
	cmovnz r10, rcx
	cmovnz r8, qword [rdx]
	cmovnz rcx, qword [rsi+8]
	mov qword [rdx+16], rax
	mov rax, qword [rsi+24]
	mov r11, qword [rdx+24]
	cmovnz r11, rax
	cmovnz rax, qword [rdx+24]
	mov qword [rdx+24], r11
	mov qword [rsi+8], r10
	mov qword [rdx+8], rcx
	mov qword [rsi+24], rax
	mov qword [rdx], r9
	mov qword [rsi], r8
	ret
.size equ $ - ed25519_scalar_cswap_adx_57b2b672abc2
section .pdata
	dd ed25519_scalar_cswap_adx_57b2b672abc2 wrt ..imagebase
	dd ed25519_scalar_cswap_adx_57b2b672abc2 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global ed25519_scalar_cswap_baseline_02f481ce4130
	align 64, int3
ed25519_scalar_cswap_baseline_02f481ce4130:
	endbr64
	movzx edi, dil
	test rdi, rdi
	mov rax, qword [rsi+16]
	mov rcx, qword [rdx+16]
	cmovz rcx, rax
	mov r8, qword [rdx]
	mov r9, qword [rsi]
	cmovnz r9, r8
	cmovnz r8, qword [rsi]
	mov qword [rsi], r9
	mov r9, qword [rsi+24]
	mov r10, qword [rdx+24]
	cmovnz r10, r9
	mov qword [rdx], r8
	mov r8, qword [rdx+16]
	mov qword [rsi+16], rcx
	cmovnz r8, rax
	mov qword [rdx+16], r8
	mov rax, qword [rdx+8]
	mov rcx, qword [rsi+8]
	cmovnz rcx, rax
	cmovnz r9, qword [rdx+24]
	mov r8, qword [rsi+8]
	cmovnz rax, r8
	mov qword [rdx+24], r10
	mov qword [rsi+24], r9
	mov qword [rsi+8], rcx
	mov qword [rdx+8], rax
	ret
.size equ $ - ed25519_scalar_cswap_baseline_02f481ce4130
section .pdata
	dd ed25519_scalar_cswap_baseline_02f481ce4130 wrt ..imagebase
	dd ed25519_scalar_cswap_baseline_02f481ce4130 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global ed25519_scalar_is_zero_adx_e5af7fdfddb6
	align 64, int3
ed25519_scalar_is_zero_adx_e5af7fdfddb6:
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
.size equ $ - ed25519_scalar_is_zero_adx_e5af7fdfddb6

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
section .pdata
	dd ed25519_scalar_is_zero_adx_e5af7fdfddb6 wrt ..imagebase
	dd ed25519_scalar_is_zero_adx_e5af7fdfddb6 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global ed25519_scalar_is_zero_baseline_f50084561007
	align 64, int3
ed25519_scalar_is_zero_baseline_f50084561007:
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
.size equ $ - ed25519_scalar_is_zero_baseline_f50084561007

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
section .pdata
	dd ed25519_scalar_is_zero_baseline_f50084561007 wrt ..imagebase
	dd ed25519_scalar_is_zero_baseline_f50084561007 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global ed25519_scalar_is_zero_adx_348ee28a0bbe
	align 64, int3
ed25519_scalar_is_zero_adx_348ee28a0bbe:
	endbr64
	mov rax, qword [rsi]
	or rax, qword [rsi+8]
	or rax, qword [rsi+16]
	mov rcx, qword [rsi+24]
	or rax, rcx
	mov rcx, qword [rel .constants]
	cmovz rcx, qword [rel .constants+8]
	mov qword [rdi], rcx
	ret
.size equ $ - ed25519_scalar_is_zero_adx_348ee28a0bbe

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
	dq 0x0000000000000001
section .pdata
	dd ed25519_scalar_is_zero_adx_348ee28a0bbe wrt ..imagebase
	dd ed25519_scalar_is_zero_adx_348ee28a0bbe + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global ed25519_scalar_is_zero_baseline_493c30bbc7c6
	align 64, int3
ed25519_scalar_is_zero_baseline_493c30bbc7c6:
	endbr64
	mov rax, qword [rsi]
	or rax, qword [rsi+8]
	or rax, qword [rsi+16]
	or rax, qword [rsi+24]
	mov rcx, qword [rel .constants]
	cmovz rcx, qword [rel .constants+8]
	mov qword [rdi], rcx
	ret
.size equ $ - ed25519_scalar_is_zero_baseline_493c30bbc7c6

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
	dq 0x0000000000000001
section .pdata
	dd ed25519_scalar_is_zero_baseline_493c30bbc7c6 wrt ..imagebase
	dd ed25519_scalar_is_zero_baseline_493c30bbc7c6 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global ed25519_scalar_equal_adx_b830860d91e0
	align 64, int3
ed25519_scalar_equal_adx_b830860d91e0:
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
	mov rax, qword [rsi+24]
	sbb rax, qword [rdx+24]
	or r8, rcx
	or r9, r8
	or r9, rax
	test r9, r9
	mov rax, qword [rel .constants]
	mov rcx, qword [rel .constants+8]
	cmovnz rcx, rax
	mov qword [rdi], rcx
	ret
.size equ $ - ed25519_scalar_equal_adx_b830860d91e0

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
	dq 0x0000000000000001
section .pdata
	dd ed25519_scalar_equal_adx_b830860d91e0 wrt ..imagebase
	dd ed25519_scalar_equal_adx_b830860d91e0 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global ed25519_scalar_equal_baseline_84add4b79dad
	align 64, int3
ed25519_scalar_equal_baseline_84add4b79dad:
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
	or r9, rax
	or r8, r9
	test r8, r8
	mov rax, qword [rel .constants]
	cmovz rax, qword [rel .constants+8]
	mov qword [rdi], rax
	ret
.size equ $ - ed25519_scalar_equal_baseline_84add4b79dad

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
	dq 0x0000000000000001
section .pdata
	dd ed25519_scalar_equal_baseline_84add4b79dad wrt ..imagebase
	dd ed25519_scalar_equal_baseline_84add4b79dad + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global ed25519_scalar_equal_adx_0b7e76333be1
	align 64, int3
ed25519_scalar_equal_adx_0b7e76333be1:
	endbr64
	mov rax, qword [rsi]
	sub rax, qword [rdx]
	mov rcx, qword [rsi+8]
	sbb rcx, qword [rdx+8]
	mov r8, qword [rsi+16]
	sbb r8, qword [rdx+16]
	mov r9, qword [rsi+24]
	sbb r9, qword [rdx+24]
	or rax, rcx
	or r8, rax
	or r9, r8
	mov eax, 0
	mov ecx, 1
	cmovnz rcx, rax
	mov qword [rdi], rcx
	ret
.size equ $ - ed25519_scalar_equal_adx_0b7e76333be1
section .pdata
	dd ed25519_scalar_equal_adx_0b7e76333be1 wrt ..imagebase
	dd ed25519_scalar_equal_adx_0b7e76333be1 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global ed25519_scalar_equal_baseline_9fff7e37ae7f
	align 64, int3
ed25519_scalar_equal_baseline_9fff7e37ae7f:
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
	or r8, rcx
	or r9, r8
	mov eax, 0
	cmovz rax, qword [rel .constants]
	mov qword [rdi], rax
	ret
.size equ $ - ed25519_scalar_equal_baseline_9fff7e37ae7f

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000001
section .pdata
	dd ed25519_scalar_equal_baseline_9fff7e37ae7f wrt ..imagebase
	dd ed25519_scalar_equal_baseline_9fff7e37ae7f + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global ed25519_scalar_to_montgomery_adx_1d5f4b60d053
	align 64, int3
ed25519_scalar_to_montgomery_adx_1d5f4b60d053:
	endbr64
	push rbx
.frame0 equ $ - ed25519_scalar_to_montgomery_adx_1d5f4b60d053
	sub rsp, 24
.frame1 equ $ - ed25519_scalar_to_montgomery_adx_1d5f4b60d053
	mov rdx, 0xd00e1ba768859347
	mov rax, qword [rsi]
	mulx r8, rcx, rax
	mov rdx, rax
	mulx r9, rax, qword [rel .constants]
	xor r11d, r11d
	mulx r11, r10, qword [rel .constants+8]
	adcx r9, rcx
	adcx r10, r8
	mulx r8, rcx, qword [rel .constants+16]
	adcx rcx, r11
	mov rdx, 0x1f3b4fb772a9b2ed
	mulx rbx, r11, rax
	adox r9, r11
	adcx r8, qword [rel .constants+24]
	mov rdx, rax
	mulx r11, rax, qword [rel .constants+32]
	adox rax, r10
	mov qword [rsp], rdi
	mulx rdi, r10, qword [rel .constants+40]
	adox rcx, r10
	clc
	adcx rax, rbx
	adcx r11, rcx
	mulx rbx, rcx, qword [rel .constants+48]
	adox rcx, r8
	adcx rcx, rdi
	mov rdx, qword [rsi+8]
	mulx r8, rdi, qword [rel .constants+56]
	adox rbx, qword [rel .constants+24]
	adcx rbx, qword [rel .constants+24]
	mov qword [rsp+8], rsi
	xor esi, esi
	mulx rsi, r10, qword [rel .constants]
	adox r9, r10
	adox rax, rdi
	adcx rax, rsi
	mulx rdi, rsi, qword [rel .constants+8]
	adox rsi, r11
	adcx rsi, r8
	mov r8, 0x399411b7c309a3d
	mulx rdx, r10, r8
	adox rcx, r10
	adcx rcx, rdi
	adox rdx, qword [rel .constants+24]
	adc rbx, rdx
	mov rdx, r9
	mulx r9, rdi, qword [rel .constants+64]
	xor r10d, r10d
	adcx rdi, rax
	mulx r11, rax, qword [rel .constants+32]
	adcx rsi, rax
	adox rsi, r9
	mulx r9, rax, qword [rel .constants+40]
	adcx rax, rcx
	mulx rdx, rcx, qword [rel .constants+48]
	adcx rbx, rcx
	adox rax, r11
	adox r9, rbx
	adcx rdx, r10
	adox rdx, r10
	mov rcx, rdx
	mov rbx, qword [rsp+8]
	mov rdx, qword [rbx+16]
	mulx r10, r11, qword [rel .constants]
	add rdi, r11
	mulx r8, r11, qword [rel .constants+56]
	adc rsi, r11
	mulx rbx, r11, qword [rel .constants+8]
	mov qword [rsp+16], rdi
	mulx rdx, rdi, qword [rel .constants+16]
	adcx r11, rax
	adcx rdi, r9
	adcx rdx, qword [rel .constants+24]
	xor eax, eax
	adcx rsi, r10
	adc r11, r8
	adcx rbx, rdi
	adcx rcx, rdx
	mov rdx, qword [rsp+16]
	imul rdx, qword [rel .constants+72]
	mulx r8, rdi, qword [rel .constants+80]
	xor eax, eax
	adcx rdi, qword [rsp+16]
	mulx r9, rdi, qword [rel .constants+88]
	adcx rdi, rsi
	adox rdi, r8
	mulx r8, rsi, qword [rel .constants+96]
	adcx r9, rax
	adox r9, r11
	adox rsi, rbx
	mov rbx, qword [rsp+8]
	mov rdx, qword [rbx+24]
	mulx r11, r10, qword [rel .constants]
	adox r8, rcx
	xor eax, eax
	adcx r10, rdi
	mulx rdi, rcx, qword [rel .constants+56]
	adcx rcx, r9
	mulx rbx, r9, qword [rel .constants+8]
	adcx r9, rsi
	adox r11, rcx
	adox rdi, r9
	mulx rdx, rcx, qword [rel .constants+16]
	adcx rcx, r8
	adcx rdx, rax
	adox rbx, rcx
	adox rdx, rax
	mov rcx, 0xd2b51da312547e1b
	imul rcx, r10
	mov rsi, rdx
	mov rdx, rcx
	mov rcx, 0x5812631a5cf5d3ed
	mulx r9, r8, rcx
	xor eax, eax
	mulx rax, rcx, qword [rel .constants+88]
	adcx r8, r10
	adcx r11, rcx
	adox r11, r9
	adcx rax, qword [rel .constants+24]
	adox rax, rdi
	mulx rdx, rcx, qword [rel .constants+96]
	adox rbx, rcx
	adox rsi, rdx
	mov rcx, r11
	sub rcx, qword [rel .constants+80]
	mov rdx, qword [rel .constants+88]
	mov rdi, rax
	sbb rdi, rdx
	mov rdx, rbx
	sbb rdx, 0
	mov r8, rsi
	sbb r8, qword [rel .constants+96]
	cmovc r8, rsi
	cmovc rdi, rax
	cmovnc rbx, rdx
	cmovnc r11, rcx
	mov rax, qword [rsp]
	mov qword [rax+8], rdi
	mov qword [rax+24], r8
	mov qword [rax+16], rbx
	mov qword [rax], r11
	add rsp, 24
.frame2 equ $ - ed25519_scalar_to_montgomery_adx_1d5f4b60d053
	pop rbx
.frame3 equ $ - ed25519_scalar_to_montgomery_adx_1d5f4b60d053
	ret
.size equ $ - ed25519_scalar_to_montgomery_adx_1d5f4b60d053

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xa40611e3449c0f01
	dq 0xceec73d217f5be65
	dq 0x0399411b7c309a3d
	dq 0x0000000000000000
	dq 0x112dad09d9de39f5
	dq 0xb000000000000000
	dq 0x0d2b51da312547e1
	dq 0xd00e1ba768859347
	dq 0x1f3b4fb772a9b2ed
	dq 0xd2b51da312547e1b
	dq 0x5812631a5cf5d3ed
	dq 0x14def9dea2f79cd6
	dq 0x1000000000000000
section .pdata
	dd ed25519_scalar_to_montgomery_adx_1d5f4b60d053 wrt ..imagebase
	dd ed25519_scalar_to_montgomery_adx_1d5f4b60d053 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 0
	db .frame1, 0x22
	db .frame0, 0x30
	align 4, db 0

section .text
global ed25519_scalar_to_montgomery_baseline_36691ac670fc
	align 64, int3
ed25519_scalar_to_montgomery_baseline_36691ac670fc:
	endbr64
	push rbx
.frame0 equ $ - ed25519_scalar_to_montgomery_baseline_36691ac670fc
	push rbp
.frame1 equ $ - ed25519_scalar_to_montgomery_baseline_36691ac670fc
	push r12
.frame2 equ $ - ed25519_scalar_to_montgomery_baseline_36691ac670fc
	push r13
.frame3 equ $ - ed25519_scalar_to_montgomery_baseline_36691ac670fc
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
	mov rbx, rax
	mov rax, rcx
	mov rbp, rdx
	mul qword [rel .constants+40]
	add r8, rax
	adc rdx, 0
	add r9, rbx
	adc rbp, 0
	add r9, rdx
	adc rbp, 0
	mov rax, rcx
	mul qword [rel .constants+48]
	add r10, rax
	adc rdx, 0
	add rbp, r10
	adc rdx, 0
	mov rax, rcx
	mov rbx, rdx
	mul qword [rel .constants+56]
	add r11, rax
	adc rdx, 0
	add r11, rbx
	adc rdx, 0
	mov rax, qword [rsi+8]
	mov rcx, rdx
	mul qword [rel .constants]
	add r8, rax
	adc rdx, 0
	mov rax, qword [rsi+8]
	mov rbx, rdx
	mul qword [rel .constants+8]
	add r9, rax
	adc rdx, 0
	add r9, rbx
	adc rdx, 0
	mov rax, qword [rsi+8]
	mov rbx, rdx
	mul qword [rel .constants+16]
	add rbp, rax
	adc rdx, 0
	add rbp, rbx
	adc rdx, 0
	mov rax, qword [rsi+8]
	mov rbx, rdx
	mov r10, 0x399411b7c309a3d
	mul r10
	add r11, rax
	adc rdx, 0
	add r11, rbx
	adc rdx, 0
	lea rcx, [rcx+rdx*1]
	mov rax, r8
	mul qword [rel .constants+40]
	add r9, rax
	adc rdx, 0
	mov rax, r8
	mov rbx, rdx
	mul qword [rel .constants+32]
	add rbp, rax
	adc rdx, 0
	add rbp, rbx
	adc rdx, 0
	mov rax, r8
	mov rbx, rdx
	mul qword [rel .constants+48]
	add r11, rax
	adc rdx, 0
	mov rax, r8
	mov r12, rdx
	mul qword [rel .constants+56]
	add r11, rbx
	adc r12, 0
	add rcx, rax
	adc rdx, 0
	add rcx, r12
	adc rdx, 0
	mov rax, qword [rsi+16]
	mov rbx, rdx
	mul qword [rel .constants]
	add r9, rax
	adc rdx, 0
	mov rax, qword [rsi+16]
	mov r8, rdx
	mul qword [rel .constants+8]
	add rbp, rax
	adc rdx, 0
	mov rax, qword [rsi+16]
	mov r12, rdx
	mul qword [rel .constants+16]
	add rbp, r8
	adc r12, 0
	add r11, rax
	adc rdx, 0
	add r11, r12
	adc rdx, 0
	mov rax, qword [rsi+16]
	mov r8, rdx
	mul r10
	add rcx, rax
	adc rdx, 0
	add rcx, r8
	adc rdx, 0
	mov rax, 0xd2b51da312547e1b
	imul rax, r9
	mov r8, rax
	mov r12, rdx
	mul qword [rel .constants+64]
	add r9, rax
	adc rdx, 0
	mov rax, r8
	mov r9, rdx
	mul qword [rel .constants+72]
	add rbp, rax
	adc rdx, 0
	add rbp, r9
	adc rdx, 0
	add r11, rdx
	mov r9d, 0
	adc r9, 0
	mov rax, qword [rsi+24]
	mul qword [rel .constants]
	add rbp, rax
	adc rdx, 0
	mov rax, r8
	shl rax, 60
	shr r8, 4
	add rcx, rax
	adc r8, 0
	add r9, rcx
	adc r8, 0
	mov rax, 0xd00e1ba768859347
	mov rcx, rdx
	mul qword [rsi+24]
	add r11, rax
	adc rdx, 0
	mov rax, qword [rsi+24]
	mov r13, rdx
	mul qword [rel .constants+16]
	add r11, rcx
	adc r13, 0
	add r9, rax
	adc rdx, 0
	add rbx, r12
	mov rax, qword [rsi+24]
	mov rcx, rdx
	mul r10
	add rbx, r8
	add r13, r9
	adc rcx, 0
	add rbx, rax
	adc rdx, 0
	add rbx, rcx
	adc rdx, 0
	mov rcx, qword [rel .constants+80]
	imul rcx, rbp
	mov rsi, rcx
	shl rsi, 60
	mov r8, rcx
	shr r8, 4
	mov rax, qword [rel .constants+64]
	mov r9, rdx
	mul rcx
	mov r10, rax
	mov rax, rcx
	mov r12, rdx
	mul qword [rel .constants+72]
	add r11, rax
	adc rdx, 0
	add r10, rbp
	adc r12, 0
	add r12, r11
	adc rdx, 0
	add rdx, r13
	mov eax, 0
	adc rax, 0
	add rbx, rsi
	adc r8, 0
	add rax, rbx
	adc r8, 0
	add r9, r8
	mov rcx, r12
	sub rcx, qword [rel .constants+64]
	mov rbx, rdx
	sbb rbx, qword [rel .constants+72]
	mov rbp, rax
	sbb rbp, 0
	mov rsi, r9
	sbb rsi, qword [rel .constants+88]
	cmovc rcx, r12
	mov qword [rdi], rcx
	cmovc rbx, rdx
	mov qword [rdi+8], rbx
	cmovnc rax, rbp
	mov qword [rdi+16], rax
	cmovc rsi, r9
	mov qword [rdi+24], rsi
	pop r13
.frame4 equ $ - ed25519_scalar_to_montgomery_baseline_36691ac670fc
	pop r12
.frame5 equ $ - ed25519_scalar_to_montgomery_baseline_36691ac670fc
	pop rbp
.frame6 equ $ - ed25519_scalar_to_montgomery_baseline_36691ac670fc
	pop rbx
.frame7 equ $ - ed25519_scalar_to_montgomery_baseline_36691ac670fc
	ret
.size equ $ - ed25519_scalar_to_montgomery_baseline_36691ac670fc

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xa40611e3449c0f01
	dq 0xd00e1ba768859347
	dq 0xceec73d217f5be65
	dq 0x0399411b7c309a3d
	dq 0x112dad09d9de39f5
	dq 0x1f3b4fb772a9b2ed
	dq 0xb000000000000000
	dq 0x0d2b51da312547e1
	dq 0x5812631a5cf5d3ed
	dq 0x14def9dea2f79cd6
	dq 0xd2b51da312547e1b
	dq 0x1000000000000000
section .pdata
	dd ed25519_scalar_to_montgomery_baseline_36691ac670fc wrt ..imagebase
	dd ed25519_scalar_to_montgomery_baseline_36691ac670fc + .size wrt ..imagebase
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
global ed25519_scalar_to_montgomery_adx_0c193a055da9
	align 64, int3
ed25519_scalar_to_montgomery_adx_0c193a055da9:
	endbr64
	push rbx
.frame0 equ $ - ed25519_scalar_to_montgomery_adx_0c193a055da9
	push rbp
.frame1 equ $ - ed25519_scalar_to_montgomery_adx_0c193a055da9
	push r12
.frame2 equ $ - ed25519_scalar_to_montgomery_adx_0c193a055da9
	push r13
.frame3 equ $ - ed25519_scalar_to_montgomery_adx_0c193a055da9
	push r14
.frame4 equ $ - ed25519_scalar_to_montgomery_adx_0c193a055da9
	mov rdx, qword [rsi]
	mulx rcx, rax, qword [rel .constants]
	mulx r9, r8, qword [rel .constants+8]
	mulx r11, r10, qword [rel .constants+16]
	mov rdx, r8
	mulx rbp, rbx, qword [rel .constants+24]
	xor r13d, r13d
	mulx r13, r12, qword [rel .constants+32]
	adcx r10, r9
	adcx rax, r11
	mov rdx, qword [rel .constants+40]
	mulx r11, r9, qword [rsi]
	adcx rcx, r9
	mov rdx, r8
	mulx r9, r8, qword [rel .constants+48]
	adox r10, r12
	adox rax, rbx
	adcx r11, qword [rel .constants+56]
	adox rcx, r8
	mulx rdx, rbx, qword [rel .constants+64]
	adox r11, rbx
	adox rdx, qword [rel .constants+56]
	add rax, r13
	adc rbp, rcx
	adcx r11, r9
	mov rcx, rdx
	mov rdx, qword [rsi+8]
	mulx r8, rbx, qword [rel .constants+8]
	adc rcx, 0
	xor r9d, r9d
	adcx r10, rbx
	mulx r12, rbx, qword [rel .constants+16]
	adcx rbx, rax
	mulx r13, rax, qword [rel .constants+40]
	adox r8, rbx
	mulx r14, rbx, qword [rel .constants]
	adcx rbp, rbx
	adox r12, rbp
	adcx rax, r11
	adcx r13, r9
	mov rdx, r10
	mulx rbp, rbx, qword [rel .constants+24]
	adox r14, rax
	mulx r10, rax, qword [rel .constants+32]
	adox r13, rcx
	xor r9d, r9d
	adox rax, r8
	adox rbx, r12
	mulx r8, rcx, qword [rel .constants+48]
	adox r14, rcx
	adcx rbx, r10
	adcx rbp, r14
	mulx r10, rcx, qword [rel .constants+64]
	adox r13, rcx
	adcx r13, r8
	mov rdx, qword [rsi+16]
	mulx r8, rcx, qword [rel .constants+16]
	adox r10, r9
	mulx r12, r11, qword [rel .constants+8]
	adc r10, 0
	xor r9d, r9d
	adcx r11, rax
	adcx rcx, rbx
	mulx rbx, rax, qword [rel .constants]
	adcx rax, rbp
	mulx rdx, rbp, qword [rel .constants+40]
	adcx r13, rbp
	adox rcx, r12
	adox rax, r8
	adcx rdx, r9
	adox r13, rbx
	adox r10, rdx
	mov rdx, qword [rel .constants+72]
	imul rdx, r11
	mulx rbp, rbx, qword [rel .constants+80]
	add rbx, r11
	mulx r8, rbx, qword [rel .constants+88]
	adcx rcx, rbx
	mulx r11, rbx, qword [rel .constants+96]
	adcx r8, r9
	add rbp, rcx
	adcx rax, r8
	adcx rbx, r13
	mov rdx, qword [rsi+24]
	mulx r8, rcx, qword [rel .constants+16]
	mulx r13, r12, qword [rel .constants]
	mulx rsi, r14, qword [rel .constants+8]
	adc r10, r11
	xor r9d, r9d
	adcx rbp, r14
	adcx rax, rcx
	adcx rbx, r12
	mulx r11, rcx, qword [rel .constants+40]
	adc rcx, r10
	mov rdx, rbp
	mulx r12, r10, qword [rel .constants+72]
	adcx r11, r9
	add rax, rsi
	mov rdx, r10
	mulx r12, rsi, qword [rel .constants+80]
	adc rbx, r8
	adcx rcx, r13
	adcx r11, r9
	mulx r13, r8, qword [rel .constants+88]
	xor r9d, r9d
	adcx rbp, rsi
	adcx r8, rax
	adox r12, r8
	mov rax, qword [rel .constants+104]
	shlx rbp, r10, rax
	mov rsi, qword [rel .constants+112]
	shrx r10, r10, rsi
	adcx r13, r9
	adox r13, rbx
	adox rcx, rbp
	adox r11, r10
	mov rax, r12
	sub rax, qword [rel .constants+80]
	mov rdx, r13
	sbb rdx, qword [rel .constants+88]
	mov rbx, rcx
	sbb rbx, 0
	mov rbp, r11
	sbb rbp, qword [rel .constants+96]
	cmovc rdx, r13
	mov qword [rdi+8], rdx
	cmovnc r11, rbp
	cmovnc r12, rax
	cmovnc rcx, rbx
	mov qword [rdi+24], r11
	mov qword [rdi+16], rcx
	mov qword [rdi], r12
	pop r14
.frame5 equ $ - ed25519_scalar_to_montgomery_adx_0c193a055da9
	pop r13
.frame6 equ $ - ed25519_scalar_to_montgomery_adx_0c193a055da9
	pop r12
.frame7 equ $ - ed25519_scalar_to_montgomery_adx_0c193a055da9
	pop rbp
.frame8 equ $ - ed25519_scalar_to_montgomery_adx_0c193a055da9
	pop rbx
.frame9 equ $ - ed25519_scalar_to_montgomery_adx_0c193a055da9
	ret
.size equ $ - ed25519_scalar_to_montgomery_adx_0c193a055da9

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xceec73d217f5be65
	dq 0xa40611e3449c0f01
	dq 0xd00e1ba768859347
	dq 0x112dad09d9de39f5
	dq 0x1f3b4fb772a9b2ed
	dq 0x0399411b7c309a3d
	dq 0xb000000000000000
	dq 0x0000000000000000
	dq 0x0d2b51da312547e1
	dq 0xd2b51da312547e1b
	dq 0x5812631a5cf5d3ed
	dq 0x14def9dea2f79cd6
	dq 0x1000000000000000
	dq 0x000000000000003c
	dq 0x0000000000000004
section .pdata
	dd ed25519_scalar_to_montgomery_adx_0c193a055da9 wrt ..imagebase
	dd ed25519_scalar_to_montgomery_adx_0c193a055da9 + .size wrt ..imagebase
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
global ed25519_scalar_to_montgomery_baseline_012ff59e55c6
	align 64, int3
ed25519_scalar_to_montgomery_baseline_012ff59e55c6:
	endbr64
	push rbx
.frame0 equ $ - ed25519_scalar_to_montgomery_baseline_012ff59e55c6
	push rbp
.frame1 equ $ - ed25519_scalar_to_montgomery_baseline_012ff59e55c6
	push r12
.frame2 equ $ - ed25519_scalar_to_montgomery_baseline_012ff59e55c6
	push r13
.frame3 equ $ - ed25519_scalar_to_montgomery_baseline_012ff59e55c6
	push r14
.frame4 equ $ - ed25519_scalar_to_montgomery_baseline_012ff59e55c6
	mov rax, qword [rsi]
	mul qword [rel .constants]
	mov rcx, rax
	mov rax, qword [rsi]
	mov r8, rdx
	mul qword [rel .constants+8]
	mov r9, rax
	mov r10, rdx
	mul qword [rel .constants+16]
	mov r11, rax
	mov rax, qword [rsi]
	mov rbx, rdx
	mul qword [rel .constants+24]
	add r10, rax
	adc rdx, 0
	mov rax, qword [rsi]
	mov rbp, rdx
	mul qword [rel .constants+32]
	add rbp, rax
	adc rdx, 0
	add rcx, rdx
	adc r8, 0
	add r11, rbp
	adc rbx, 0
	mov rax, qword [rsi+8]
	mul qword [rel .constants+8]
	mov rbp, rax
	mov rax, r9
	mov r12, rdx
	mul qword [rel .constants+40]
	mov r13, rax
	mov rax, r9
	mov r14, rdx
	mul qword [rel .constants+48]
	add r10, rax
	adc rdx, 0
	add r11, rdx
	adc rbx, 0
	mov rax, r9
	mul qword [rel .constants+56]
	add r8, r13
	adc r14, 0
	add rcx, rax
	adc rdx, 0
	add rcx, rbx
	adc rdx, 0
	add r8, rdx
	adc r14, 0
	mov rax, qword [rsi+8]
	mul qword [rel .constants+24]
	add r11, rax
	adc rdx, 0
	add rbp, r10
	adc r12, 0
	add r12, r11
	adc rdx, 0
	mov rax, rbp
	mov rbx, rdx
	mul qword [rel .constants+48]
	mov r9, rax
	mov rax, qword [rsi+8]
	mov r10, rdx
	mul qword [rel .constants+32]
	add rcx, rax
	adc rdx, 0
	add rcx, rbx
	adc rdx, 0
	mov rax, qword [rsi+8]
	mov rbx, rdx
	mul qword [rel .constants]
	add r9, r12
	adc r10, 0
	mov r11, rax
	mov rax, rbp
	mov r12, rdx
	mul qword [rel .constants+56]
	add r8, r11
	adc r12, 0
	add r8, rbx
	adc r12, 0
	mov rbx, rax
	mov rax, rbp
	mov r11, rdx
	mul qword [rel .constants+16]
	lea r12, [r12+r14*1]
	mov r13, rax
	mov rax, rbp
	mov r14, rdx
	mul qword [rel .constants+40]
	add r8, rbx
	adc r11, 0
	add r12, rax
	adc rdx, 0
	mov rax, qword [rsi+16]
	mov rbx, rdx
	mul qword [rel .constants+8]
	add r9, rax
	adc rdx, 0
	mov rbp, 0xd2b51da312547e1b
	imul rbp, r9
	add r13, rcx
	adc r14, 0
	add r10, r13
	adc r14, 0
	mov rax, qword [rsi+16]
	mov rcx, rdx
	mul qword [rel .constants+24]
	add r10, rax
	adc rdx, 0
	add r8, r14
	adc r11, 0
	add r11, r12
	adc rbx, 0
	mov rax, qword [rsi+16]
	mov r12, rdx
	mul qword [rel .constants+32]
	add r8, rax
	adc rdx, 0
	add rcx, r10
	adc r12, 0
	mov rax, rbp
	mov r10, rdx
	mul qword [rel .constants+64]
	add r9, rax
	adc rdx, 0
	mov rax, rbp
	mov r9, rdx
	mul qword [rel .constants+72]
	add r12, r8
	adc r10, 0
	mov r8, rax
	mov rax, qword [rsi+16]
	mov r13, rdx
	mul qword [rel .constants]
	add r11, rax
	adc rdx, 0
	add rcx, r8
	adc r13, 0
	add r9, rcx
	adc r13, 0
	add r12, r13
	mov ecx, 0
	adc rcx, 0
	add r11, r10
	adc rdx, 0
	mov r8, rbp
	shl r8, 60
	shr rbp, 4
	add r11, r8
	lea rbx, [rbx+rdx*1]
	adc rbp, 0
	add r11, rcx
	adc rbp, 0
	lea rbx, [rbx+rbp*1]
	mov rax, qword [rsi+24]
	mul qword [rel .constants]
	add rbx, rax
	adc rdx, 0
	mov rax, qword [rsi+24]
	mov rcx, rdx
	mul qword [rel .constants+8]
	mov rbp, rax
	mov rax, qword [rsi+24]
	mov r8, rdx
	mul qword [rel .constants+24]
	add r12, rax
	adc rdx, 0
	add r9, rbp
	adc r8, 0
	mov rbp, 0xd2b51da312547e1b
	imul rbp, r9
	mov rax, qword [rel .constants+64]
	mov r10, rdx
	mul rbp
	add r9, rax
	adc rdx, 0
	add r12, r8
	adc r10, 0
	mov rax, 0x14def9dea2f79cd6
	mov r8, rdx
	mul rbp
	add r12, rax
	adc rdx, 0
	add r8, r12
	adc rdx, 0
	mov rax, qword [rsi+24]
	mov r9, rdx
	mul qword [rel .constants+32]
	add rax, r11
	adc rdx, 0
	add r10, rax
	adc rdx, 0
	add rdx, rbx
	adc rcx, 0
	add r10, r9
	mov eax, 0
	adc rax, 0
	mov rbx, rbp
	shl rbx, 60
	shr rbp, 4
	add rdx, rbx
	adc rbp, 0
	add rax, rdx
	adc rbp, 0
	add rcx, rbp
	mov rdx, r8
	sub rdx, qword [rel .constants+64]
	mov rbx, r10
	sbb rbx, qword [rel .constants+72]
	mov rbp, rax
	sbb rbp, 0
	mov rsi, rcx
	sbb rsi, qword [rel .constants+80]
	cmovc rsi, rcx
	cmovnc rax, rbp
	cmovnc r8, rdx
	mov qword [rdi+24], rsi
	cmovc rbx, r10
	mov qword [rdi+16], rax
	mov qword [rdi+8], rbx
	mov qword [rdi], r8
	pop r14
.frame5 equ $ - ed25519_scalar_to_montgomery_baseline_012ff59e55c6
	pop r13
.frame6 equ $ - ed25519_scalar_to_montgomery_baseline_012ff59e55c6
	pop r12
.frame7 equ $ - ed25519_scalar_to_montgomery_baseline_012ff59e55c6
	pop rbp
.frame8 equ $ - ed25519_scalar_to_montgomery_baseline_012ff59e55c6
	pop rbx
.frame9 equ $ - ed25519_scalar_to_montgomery_baseline_012ff59e55c6
	ret
.size equ $ - ed25519_scalar_to_montgomery_baseline_012ff59e55c6

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0399411b7c309a3d
	dq 0xa40611e3449c0f01
	dq 0x112dad09d9de39f5
	dq 0xd00e1ba768859347
	dq 0xceec73d217f5be65
	dq 0x0d2b51da312547e1
	dq 0x1f3b4fb772a9b2ed
	dq 0xb000000000000000
	dq 0x5812631a5cf5d3ed
	dq 0x14def9dea2f79cd6
	dq 0x1000000000000000
section .pdata
	dd ed25519_scalar_to_montgomery_baseline_012ff59e55c6 wrt ..imagebase
	dd ed25519_scalar_to_montgomery_baseline_012ff59e55c6 + .size wrt ..imagebase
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
global ed25519_scalar_from_montgomery_adx_4211cd25424b
	align 64, int3
ed25519_scalar_from_montgomery_adx_4211cd25424b:
	endbr64
	sub rsp, 8
.frame0 equ $ - ed25519_scalar_from_montgomery_adx_4211cd25424b
	mov rdx, qword [rsi]
	imul rdx, qword [rel .constants]
	mov rax, qword [rel .constants+8]
	mulx r8, rcx, rax
	xor r9d, r9d
	mov r10, qword [rsi]
	adcx rcx, r10
	mulx r10, rcx, qword [rel .constants+16]
	mov r11, qword [rsi+8]
	adcx rcx, r11
	adox r8, rcx
	adcx r10, r9
	mov rcx, qword [rsi+16]
	adox r10, rcx
	mulx rdx, rcx, qword [rel .constants+24]
	adox rcx, qword [rsi+24]
	adox rdx, r9
	mov rsi, 0xd2b51da312547e1b
	imul rsi, r8
	mov r11, rdx
	mov rdx, rsi
	xor r9d, r9d
	mulx r9, rsi, rax
	adcx rsi, r8
	mov rsi, qword [rel .constants+16]
	mulx rax, r8, rsi
	adcx r10, r8
	adox r9, r10
	mulx r10, r8, qword [rel .constants+24]
	mov rdx, qword [rel .constants]
	mov qword [rsp], rdi
	mulx rdi, rsi, r9
	adcx rax, qword [rel .constants+32]
	adox rax, rcx
	adox r11, r8
	mov rdx, qword [rel .constants+8]
	mulx rdi, rcx, rsi
	adox r10, qword [rel .constants+32]
	xor r8d, r8d
	adox rcx, r9
	mov rdx, qword [rel .constants+16]
	mulx r9, rcx, rsi
	adox rcx, rax
	adcx rcx, rdi
	adox r9, r8
	mov rdx, qword [rel .constants+24]
	mulx rax, rsi, rsi
	adc r9, r11
	adcx r10, rsi
	adcx rax, r8
	mov rdx, qword [rel .constants]
	imul rdx, rcx
	mulx rdi, rsi, qword [rel .constants+8]
	add rcx, rsi
	mulx rsi, rcx, qword [rel .constants+16]
	adc r9, rcx
	adc rsi, 0
	add r9, rdi
	mulx rdx, rcx, qword [rel .constants+24]
	adc rsi, r10
	adcx rax, rcx
	mov rcx, qword [rsp]
	mov qword [rcx+8], rsi
	adcx r8, rdx
	mov qword [rcx+24], r8
	mov qword [rcx+16], rax
	mov qword [rcx], r9
	add rsp, 8
.frame1 equ $ - ed25519_scalar_from_montgomery_adx_4211cd25424b
	ret
.size equ $ - ed25519_scalar_from_montgomery_adx_4211cd25424b

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xd2b51da312547e1b
	dq 0x5812631a5cf5d3ed
	dq 0x14def9dea2f79cd6
	dq 0x1000000000000000
	dq 0x0000000000000000
section .pdata
	dd ed25519_scalar_from_montgomery_adx_4211cd25424b wrt ..imagebase
	dd ed25519_scalar_from_montgomery_adx_4211cd25424b + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame0, 1, 0
	db .frame0, 0x02
	align 4, db 0

section .text
global ed25519_scalar_from_montgomery_baseline_429cadc73c91
	align 64, int3
ed25519_scalar_from_montgomery_baseline_429cadc73c91:
	endbr64
	push rbx
.frame0 equ $ - ed25519_scalar_from_montgomery_baseline_429cadc73c91
	mov rcx, qword [rsi]
	imul rcx, qword [rel .constants]
	mov rax, 0x5812631a5cf5d3ed
	mul rcx
	add rax, qword [rsi]
	adc rdx, 0
	mov rax, rcx
	mov r8, rdx
	mul qword [rel .constants+8]
	add rax, qword [rsi+8]
	adc rdx, 0
	add r8, rax
	adc rdx, 0
	add rdx, qword [rsi+16]
	mov r9d, 0
	setc r9b
	mov r10, rcx
	shl r10, 60
	shr rcx, 4
	mov r11, qword [rsi+24]
	add r10, r11
	adc rcx, 0
	mov rax, 0xd2b51da312547e1b
	imul rax, r8
	add r10, r9
	adc rcx, 0
	mov rsi, rax
	mov r9, rdx
	mul qword [rel .constants+8]
	add r9, rax
	adc rdx, 0
	mov rax, 0x5812631a5cf5d3ed
	mov r11, rdx
	mul rsi
	add r8, rax
	adc rdx, 0
	mov r8, rsi
	shl r8, 60
	shr rsi, 4
	add rcx, r8
	adc rsi, 0
	add r9, rdx
	adc r11, 0
	mov rax, 0xd2b51da312547e1b
	imul rax, r9
	add r11, r10
	mov r8d, 0
	setc r8b
	mov r10, rax
	mul qword [rel .constants+16]
	add r9, rax
	adc rdx, 0
	mov rax, r10
	mov r9, rdx
	mul qword [rel .constants+8]
	add r11, rax
	adc rdx, 0
	add r9, r11
	adc rdx, 0
	mov r11, r10
	shl r11, 60
	shr r10, 4
	add rcx, r8
	adc rsi, 0
	add rsi, r11
	adc r10, 0
	add rcx, rdx
	mov r8d, 0
	setc r8b
	add rsi, r8
	adc r10, 0
	mov rax, qword [rel .constants]
	imul rax, r9
	mov r8, rax
	shl r8, 60
	mov r11, rax
	shr r11, 4
	add r8, r10
	adc r11, 0
	mov r10, rax
	mov rbx, qword [rel .constants+16]
	mul rbx
	add r9, rax
	adc rdx, 0
	mov rax, r10
	mov rbx, rdx
	mul qword [rel .constants+8]
	add rcx, rax
	adc rdx, 0
	add rcx, rbx
	adc rdx, 0
	add rsi, rdx
	mov eax, 0
	adc rax, 0
	add r8, rax
	mov qword [rdi+8], rsi
	mov qword [rdi+16], r8
	adc r11, 0
	mov qword [rdi], rcx
	mov qword [rdi+24], r11
	pop rbx
.frame1 equ $ - ed25519_scalar_from_montgomery_baseline_429cadc73c91
	ret
.size equ $ - ed25519_scalar_from_montgomery_baseline_429cadc73c91

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xd2b51da312547e1b
	dq 0x14def9dea2f79cd6
	dq 0x5812631a5cf5d3ed
section .pdata
	dd ed25519_scalar_from_montgomery_baseline_429cadc73c91 wrt ..imagebase
	dd ed25519_scalar_from_montgomery_baseline_429cadc73c91 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame0, 1, 0
	db .frame0, 0x30
	align 4, db 0

section .text
global ed25519_scalar_from_montgomery_adx_aaedf202b984
	align 64, int3
ed25519_scalar_from_montgomery_adx_aaedf202b984:
	endbr64
	mov rdx, qword [rsi]
	imul rdx, qword [rel .constants]
	mulx rcx, rax, qword [rel .constants+8]
	xor r8d, r8d
	adcx rax, qword [rsi]
	mulx r9, rax, qword [rel .constants+16]
	adcx rax, qword [rsi+8]
	adox rax, rcx
	adcx r9, r8
	adox r9, qword [rsi+16]
	mulx rdx, rcx, qword [rel .constants+24]
	adox rcx, qword [rsi+24]
	adox rdx, r8
	mov rsi, qword [rel .constants]
	imul rsi, rax
	mov r10, rdx
	mov rdx, rsi
	mulx r11, rsi, qword [rel .constants+8]
	xor r8d, r8d
	adcx rax, rsi
	mulx rsi, rax, qword [rel .constants+16]
	adcx r9, rax
	adox r9, r11
	adcx rsi, r8
	adox rsi, rcx
	mulx rdx, rax, qword [rel .constants+24]
	adox r10, rax
	adox rdx, r8
	mov rax, qword [rel .constants]
	imul rax, r9
	mov rcx, rdx
	mov rdx, rax
	mulx r11, rax, qword [rel .constants+8]
	xor r8d, r8d
	adcx r9, rax
	mulx r9, rax, qword [rel .constants+16]
	adcx rsi, rax
	adox rsi, r11
	adcx r9, r8
	adox r9, r10
	mulx rdx, rax, qword [rel .constants+24]
	adox rcx, rax
	adox rdx, r8
	mov rax, qword [rel .constants]
	imul rax, rsi
	mov r10, rdx
	mov rdx, rax
	mulx r11, rax, qword [rel .constants+8]
	xor r8d, r8d
	adcx rsi, rax
	mulx rsi, rax, qword [rel .constants+16]
	adcx r9, rax
	adox r9, r11
	mov qword [rdi], r9
	adcx rsi, r8
	adox rsi, rcx
	mov qword [rdi+8], rsi
	mulx rdx, rax, qword [rel .constants+24]
	adox r10, rax
	mov qword [rdi+16], r10
	adox rdx, r8
	mov qword [rdi+24], rdx
	ret
.size equ $ - ed25519_scalar_from_montgomery_adx_aaedf202b984

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xd2b51da312547e1b
	dq 0x5812631a5cf5d3ed
	dq 0x14def9dea2f79cd6
	dq 0x1000000000000000
section .pdata
	dd ed25519_scalar_from_montgomery_adx_aaedf202b984 wrt ..imagebase
	dd ed25519_scalar_from_montgomery_adx_aaedf202b984 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global ed25519_scalar_from_bytes_adx_b82e99169a41
	align 64, int3
ed25519_scalar_from_bytes_adx_b82e99169a41:
	endbr64
	push rbx
.frame0 equ $ - ed25519_scalar_from_bytes_adx_b82e99169a41
	push rbp
.frame1 equ $ - ed25519_scalar_from_bytes_adx_b82e99169a41
	sub rsp, 16
.frame2 equ $ - ed25519_scalar_from_bytes_adx_b82e99169a41
	xor eax, eax
	mov rdx, qword [rsi]
	adcx rdx, rax
	mulx r8, rcx, qword [rel .constants]
	mulx r10, r9, qword [rel .constants+8]
	xor eax, eax
	adcx r10, rcx
	mulx r11, rcx, qword [rel .constants+16]
	adcx r8, rcx
	mulx rbx, rcx, qword [rel .constants+24]
	adcx rcx, r11
	mov rdx, r9
	mulx r11, r9, qword [rel .constants+32]
	adcx rbx, rax
	xor eax, eax
	adcx r10, r9
	mulx rbp, r9, qword [rel .constants+40]
	adcx r8, r9
	mov qword [rsp], rdi
	mulx rdi, r9, qword [rel .constants+48]
	adox r8, r11
	mulx rdx, r11, qword [rel .constants+56]
	adcx r11, rcx
	adcx rbx, r9
	adcx rdi, rax
	adox r11, rbp
	adox rbx, rdx
	adox rdi, rax
	clc
	mov rdx, qword [rsi+8]
	adcx rdx, rax
	mulx rbp, rcx, qword [rel .constants]
	xor eax, eax
	mulx rax, r9, qword [rel .constants+8]
	adcx r10, r9
	adcx r8, rcx
	adox r8, rax
	mulx rcx, rax, qword [rel .constants+16]
	adcx rax, r11
	mulx r11, r9, qword [rel .constants+24]
	adcx rbx, r9
	adox rbp, rax
	mov rdx, r10
	mov rax, qword [rel .constants+40]
	mulx r9, rax, rax
	mov r10, qword [rel .constants+64]
	adcx r11, r10
	mov qword [rsp+8], rsi
	mulx rsi, r10, qword [rel .constants+56]
	adox rbx, rcx
	adox r11, rdi
	xor edi, edi
	mulx rdi, rcx, qword [rel .constants+32]
	adcx r8, rcx
	adcx rax, rbp
	adcx rbx, r10
	mov rcx, qword [rel .constants+48]
	mulx rdx, rcx, rcx
	adcx r11, rcx
	adc rdx, 0
	add rax, rdi
	adc rbx, r9
	adcx r11, rsi
	adc rdx, 0
	xor ecx, ecx
	mov rbp, qword [rsp+8]
	mov rsi, qword [rbp+16]
	adcx rsi, rcx
	mov rdi, rdx
	mov rdx, rsi
	mulx r9, rsi, qword [rel .constants+8]
	xor ecx, ecx
	adox r8, rsi
	mulx r10, rsi, qword [rel .constants]
	adox rax, rsi
	mulx rcx, rsi, qword [rel .constants+16]
	adox rsi, rbx
	mulx rdx, rbx, qword [rel .constants+24]
	adox r11, rbx
	adcx rax, r9
	adcx rsi, r10
	adcx r11, rcx
	adox rdx, qword [rel .constants+64]
	adc rdi, rdx
	mov rdx, qword [rel .constants+72]
	imul rdx, r8
	mulx rbx, rcx, qword [rel .constants+80]
	xor r9d, r9d
	adcx rcx, r8
	mulx r8, rcx, qword [rel .constants+88]
	adcx rax, rcx
	adcx r8, r9
	xor r9d, r9d
	adcx rax, rbx
	adcx rsi, r8
	mulx rdx, rcx, qword [rel .constants+96]
	adcx r11, rcx
	adcx rdi, rdx
	mov rdx, qword [rbp+24]
	adox rdx, r9
	mulx rbx, rcx, qword [rel .constants+8]
	mulx r8, rbp, qword [rel .constants]
	xor r9d, r9d
	mulx r9, r10, qword [rel .constants+16]
	adcx rcx, rax
	adc rsi, rbp
	adc r10, r11
	mulx rdx, rax, qword [rel .constants+24]
	adc rdi, rax
	adc rdx, 0
	add rsi, rbx
	adc r8, r10
	adc rdi, r9
	adcx rdx, qword [rel .constants+64]
	mov rax, qword [rel .constants+72]
	imul rax, rcx
	mov rbx, rdx
	mov rdx, rax
	mulx rbp, rax, qword [rel .constants+88]
	mulx r10, r9, qword [rel .constants+80]
	xor r11d, r11d
	adcx r9, rcx
	adc rsi, rax
	adcx rbp, r11
	add r10, rsi
	mov rax, qword [rel .constants+96]
	mulx rdx, rcx, rax
	adc rbp, r8
	adcx rdi, rcx
	adcx rbx, rdx
	mov rcx, r10
	sub rcx, qword [rel .constants+80]
	mov rdx, rbp
	sbb rdx, qword [rel .constants+88]
	mov rsi, rdi
	sbb rsi, 0
	mov r8, rbx
	sbb r8, rax
	cmovnc rbp, rdx
	cmovc rsi, rdi
	mov rax, qword [rsp]
	mov qword [rax+8], rbp
	mov qword [rax+16], rsi
	cmovc r8, rbx
	mov qword [rax+24], r8
	cmovnc r10, rcx
	mov qword [rax], r10
	add rsp, 16
.frame3 equ $ - ed25519_scalar_from_bytes_adx_b82e99169a41
	pop rbp
.frame4 equ $ - ed25519_scalar_from_bytes_adx_b82e99169a41
	pop rbx
.frame5 equ $ - ed25519_scalar_from_bytes_adx_b82e99169a41
	ret
.size equ $ - ed25519_scalar_from_bytes_adx_b82e99169a41

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xd00e1ba768859347
	dq 0xa40611e3449c0f01
	dq 0xceec73d217f5be65
	dq 0x0399411b7c309a3d
	dq 0x1f3b4fb772a9b2ed
	dq 0x112dad09d9de39f5
	dq 0x0d2b51da312547e1
	dq 0xb000000000000000
	dq 0x0000000000000000
	dq 0xd2b51da312547e1b
	dq 0x5812631a5cf5d3ed
	dq 0x14def9dea2f79cd6
	dq 0x1000000000000000
section .pdata
	dd ed25519_scalar_from_bytes_adx_b82e99169a41 wrt ..imagebase
	dd ed25519_scalar_from_bytes_adx_b82e99169a41 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x12
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global ed25519_scalar_from_bytes_baseline_e6f60ae7668a
	align 64, int3
ed25519_scalar_from_bytes_baseline_e6f60ae7668a:
	endbr64
	push rbx
.frame0 equ $ - ed25519_scalar_from_bytes_baseline_e6f60ae7668a
	push rbp
.frame1 equ $ - ed25519_scalar_from_bytes_baseline_e6f60ae7668a
	push r12
.frame2 equ $ - ed25519_scalar_from_bytes_baseline_e6f60ae7668a
	push r13
.frame3 equ $ - ed25519_scalar_from_bytes_baseline_e6f60ae7668a
	mov rax, qword [rsi]
	add rax, 0
	mov rcx, rax
	mul qword [rel .constants]
	mov r8, rax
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
	mov rbp, rax
	mov rax, rcx
	mov r12, rdx
	mul qword [rel .constants+32]
	add rbx, rax
	adc rdx, 0
	add rbp, rdx
	adc r12, 0
	add r10, r9
	adc r11, 0
	mov rax, r8
	mul qword [rel .constants+40]
	add rbx, rax
	mov rcx, qword [rsi+8]
	lea rcx, [rcx]
	adc rdx, 0
	mov rax, r8
	mov r9, rdx
	mul qword [rel .constants+48]
	add r11, rbx
	adc r9, 0
	add rbp, rax
	adc rdx, 0
	mov rax, r8
	mov rbx, rdx
	mul qword [rel .constants+56]
	add r9, rbp
	adc rbx, 0
	add r12, rax
	adc rdx, 0
	mov rax, 0xd00e1ba768859347
	mov rbp, rdx
	mul rcx
	add r11, rax
	adc rdx, 0
	mov rax, 0xceec73d217f5be65
	mov r8, rdx
	mul rcx
	add r9, rax
	adc rdx, 0
	mov rax, rcx
	mov r13, rdx
	mul qword [rel .constants]
	add rbx, r12
	adc rbp, 0
	add r10, rax
	adc rdx, 0
	add r11, rdx
	adc r8, 0
	add r8, r9
	adc r13, 0
	mov rax, 0x399411b7c309a3d
	mul rcx
	add rbx, rax
	adc rdx, 0
	add rbx, r13
	adc rdx, 0
	mov rax, r10
	mov rcx, rdx
	mul qword [rel .constants+40]
	add r8, rax
	adc rdx, 0
	mov rax, r10
	mov r9, rdx
	mul qword [rel .constants+8]
	add r11, rax
	adc rdx, 0
	add r8, rdx
	adc r9, 0
	lea rcx, [rcx+rbp*1]
	mov rax, r10
	mul qword [rel .constants+48]
	add rbx, rax
	adc rdx, 0
	mov rax, qword [rsi+16]
	add rax, 0
	add r9, rbx
	adc rdx, 0
	mov rbx, rax
	mov rbp, rdx
	mul qword [rel .constants]
	add r11, rax
	adc rdx, 0
	mov rax, r10
	mov r12, rdx
	mul qword [rel .constants+56]
	add rcx, rax
	adc rdx, 0
	add rbp, rcx
	adc rdx, 0
	mov rax, rbx
	mov rcx, rdx
	mul qword [rel .constants+16]
	mov r10, rax
	mov rax, rbx
	mov r13, rdx
	mul qword [rel .constants+32]
	add r10, r8
	adc r13, 0
	add r12, r10
	adc r13, 0
	add r9, rax
	adc rdx, 0
	add r9, r13
	adc rdx, 0
	mov rax, rbx
	mov r8, rdx
	mul qword [rel .constants+24]
	add rbp, rax
	adc rdx, 0
	add r8, rbp
	adc rdx, 0
	mov rax, 0xd2b51da312547e1b
	imul rax, r11
	mov rbx, rax
	mov rbp, rdx
	mul qword [rel .constants+64]
	add r12, rax
	adc rdx, 0
	mov rax, rbx
	mov r10, rdx
	mul qword [rel .constants+72]
	add r11, rax
	adc rdx, 0
	add r12, rdx
	adc r10, 0
	add r10, r9
	mov r9d, 0
	adc r9, 0
	mov r11, rbx
	shl r11, 60
	shr rbx, 4
	add r11, r8
	adc rbx, 0
	add r9, r11
	adc rbx, 0
	lea rcx, [rcx+rbp*1]
	mov rax, qword [rsi+24]
	add rax, 0
	lea rcx, [rcx+rbx*1]
	mov rbx, rax
	mul qword [rel .constants]
	add r12, rax
	adc rdx, 0
	mov rax, rbx
	mov rbp, rdx
	mul qword [rel .constants+16]
	add r10, rax
	adc rdx, 0
	add rbp, r10
	adc rdx, 0
	mov rax, rbx
	mov rsi, rdx
	mul qword [rel .constants+32]
	mov r8, rax
	mov rax, rbx
	mov r10, rdx
	mul qword [rel .constants+24]
	mov rbx, 0xd2b51da312547e1b
	imul rbx, r12
	add r8, r9
	adc r10, 0
	add r8, rsi
	adc r10, 0
	add rcx, rax
	adc rdx, 0
	mov rax, rbx
	mov rsi, rdx
	mul qword [rel .constants+64]
	add rbp, rax
	adc rdx, 0
	mov rax, rbx
	mov r9, rdx
	mul qword [rel .constants+72]
	add rax, r12
	adc rdx, 0
	add rbp, rdx
	adc r9, 0
	add r10, rcx
	adc rsi, 0
	mov rax, rbx
	shl rax, 60
	shr rbx, 4
	add r9, r8
	mov ecx, 0
	setc cl
	add r10, rax
	adc rbx, 0
	add rcx, r10
	adc rbx, 0
	mov rax, rbp
	sub rax, qword [rel .constants+72]
	mov rdx, r9
	sbb rdx, qword [rel .constants+64]
	mov r8, rcx
	sbb r8, 0
	lea rbx, [rbx+rsi*1]
	mov rsi, qword [rel .constants+80]
	mov r10, rbx
	sbb r10, rsi
	cmovc rax, rbp
	mov qword [rdi], rax
	cmovc rdx, r9
	cmovc r8, rcx
	cmovc r10, rbx
	mov qword [rdi+24], r10
	mov qword [rdi+8], rdx
	mov qword [rdi+16], r8
	pop r13
.frame4 equ $ - ed25519_scalar_from_bytes_baseline_e6f60ae7668a
	pop r12
.frame5 equ $ - ed25519_scalar_from_bytes_baseline_e6f60ae7668a
	pop rbp
.frame6 equ $ - ed25519_scalar_from_bytes_baseline_e6f60ae7668a
	pop rbx
.frame7 equ $ - ed25519_scalar_from_bytes_baseline_e6f60ae7668a
	ret
.size equ $ - ed25519_scalar_from_bytes_baseline_e6f60ae7668a

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xa40611e3449c0f01
	dq 0x1f3b4fb772a9b2ed
	dq 0xd00e1ba768859347
	dq 0x0399411b7c309a3d
	dq 0xceec73d217f5be65
	dq 0x112dad09d9de39f5
	dq 0xb000000000000000
	dq 0x0d2b51da312547e1
	dq 0x14def9dea2f79cd6
	dq 0x5812631a5cf5d3ed
	dq 0x1000000000000000
section .pdata
	dd ed25519_scalar_from_bytes_baseline_e6f60ae7668a wrt ..imagebase
	dd ed25519_scalar_from_bytes_baseline_e6f60ae7668a + .size wrt ..imagebase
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
global ed25519_scalar_from_bytes_adx_05ec67200a46
	align 64, int3
ed25519_scalar_from_bytes_adx_05ec67200a46:
	endbr64
	push rbx
.frame0 equ $ - ed25519_scalar_from_bytes_adx_05ec67200a46
	push rbp
.frame1 equ $ - ed25519_scalar_from_bytes_adx_05ec67200a46
	push r12
.frame2 equ $ - ed25519_scalar_from_bytes_adx_05ec67200a46
	mov rdx, qword [rsi]
	add rdx, 0
	mulx rcx, rax, qword [rel .constants]
	mulx r9, r8, qword [rel .constants+8]
	mulx r11, r10, qword [rel .constants+16]
	add r8, rcx
	adc r10, r9
	mulx rdx, rcx, qword [rel .constants+24]
	adc r11, rcx
	adc rdx, 0
	mov rcx, rdx
	mov rdx, rax
	xor r9d, r9d
	mulx r9, rax, qword [rel .constants+32]
	adcx r8, rax
	mulx rbx, rax, qword [rel .constants+40]
	adcx r10, rax
	adox r10, r9
	mulx r9, rax, qword [rel .constants+48]
	adcx r11, rax
	adox r11, rbx
	mulx rdx, rax, qword [rel .constants+56]
	adcx rax, rcx
	adcx rdx, qword [rel .constants+64]
	adox rax, r9
	mov rcx, qword [rsi+8]
	lea rcx, [rcx]
	adox rdx, qword [rel .constants+64]
	mov rbx, rdx
	mov rdx, rcx
	xor r9d, r9d
	mulx r9, rcx, qword [rel .constants]
	adcx r8, rcx
	mulx rbp, rcx, qword [rel .constants+8]
	adcx rcx, r10
	mulx r12, r10, qword [rel .constants+16]
	adcx r10, r11
	mulx rdx, r11, qword [rel .constants+24]
	adcx rax, r11
	adox rcx, r9
	adox r10, rbp
	adox rax, r12
	adcx rdx, qword [rel .constants+64]
	adox rbx, rdx
	mov rdx, r8
	mulx r8, rbp, qword [rel .constants+32]
	mulx r11, r9, qword [rel .constants+40]
	xor r12d, r12d
	adox rcx, rbp
	adox r10, r9
	adcx r10, r8
	mulx r8, rbp, qword [rel .constants+48]
	mulx rdx, r9, qword [rel .constants+56]
	adox rax, rbp
	adcx rax, r11
	adox r9, rbx
	adcx r8, r9
	mov rbx, qword [rsi+16]
	lea rbx, [rbx]
	adox rdx, r12
	adc rdx, 0
	mov rbp, rdx
	mov rdx, rbx
	mulx r9, rbx, qword [rel .constants]
	xor r12d, r12d
	adcx rcx, rbx
	mulx r11, rbx, qword [rel .constants+8]
	adcx r10, rbx
	adox r9, r10
	mulx r10, rbx, qword [rel .constants+16]
	adcx rax, rbx
	mulx rdx, rbx, qword [rel .constants+24]
	adcx rbx, r8
	adcx rdx, r12
	adox rax, r11
	adox r10, rbx
	adox rbp, rdx
	mov rdx, rcx
	mulx r8, rbx, qword [rel .constants+72]
	mov rdx, rbx
	mulx r8, rbx, qword [rel .constants+80]
	xor r12d, r12d
	adcx rcx, rbx
	mulx rbx, rcx, qword [rel .constants+88]
	adcx rcx, r9
	adox rcx, r8
	mulx r9, r8, qword [rel .constants+96]
	mov r11, qword [rsi+24]
	lea rdx, [r11]
	mulx r11, rsi, qword [rel .constants]
	adcx rbx, r12
	adox rax, rbx
	adox r8, r10
	adox r9, rbp
	xor r12d, r12d
	adcx rcx, rsi
	mulx rbp, rbx, qword [rel .constants+8]
	adcx rax, rbx
	adox r11, rax
	mulx rbx, rax, qword [rel .constants+16]
	adcx rax, r8
	mulx rdx, rsi, qword [rel .constants+24]
	adcx r9, rsi
	adcx rdx, r12
	adox rax, rbp
	adox rbx, r9
	adox rdx, r12
	mov rbp, 0xd2b51da312547e1b
	imul rbp, rcx
	mov rsi, rdx
	mov rdx, rbp
	mulx r8, rbp, qword [rel .constants+88]
	mulx r10, r9, qword [rel .constants+80]
	xor r12d, r12d
	adcx rcx, r9
	adcx r11, rbp
	adox r11, r10
	adcx r8, r12
	adox r8, rax
	mulx rdx, rax, qword [rel .constants+96]
	adox rax, rbx
	adox rsi, rdx
	mov rcx, r11
	sub rcx, qword [rel .constants+80]
	mov rdx, r8
	sbb rdx, qword [rel .constants+88]
	mov rbx, rax
	sbb rbx, 0
	mov rbp, rsi
	sbb rbp, qword [rel .constants+96]
	cmovnc rax, rbx
	mov qword [rdi+16], rax
	cmovnc r11, rcx
	cmovc rdx, r8
	mov qword [rdi+8], rdx
	cmovc rbp, rsi
	mov qword [rdi+24], rbp
	mov qword [rdi], r11
	pop r12
.frame3 equ $ - ed25519_scalar_from_bytes_adx_05ec67200a46
	pop rbp
.frame4 equ $ - ed25519_scalar_from_bytes_adx_05ec67200a46
	pop rbx
.frame5 equ $ - ed25519_scalar_from_bytes_adx_05ec67200a46
	ret
.size equ $ - ed25519_scalar_from_bytes_adx_05ec67200a46

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xa40611e3449c0f01
	dq 0xd00e1ba768859347
	dq 0xceec73d217f5be65
	dq 0x0399411b7c309a3d
	dq 0x1f3b4fb772a9b2ed
	dq 0x112dad09d9de39f5
	dq 0xb000000000000000
	dq 0x0d2b51da312547e1
	dq 0x0000000000000000
	dq 0xd2b51da312547e1b
	dq 0x5812631a5cf5d3ed
	dq 0x14def9dea2f79cd6
	dq 0x1000000000000000
section .pdata
	dd ed25519_scalar_from_bytes_adx_05ec67200a46 wrt ..imagebase
	dd ed25519_scalar_from_bytes_adx_05ec67200a46 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0xc0
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global ed25519_scalar_from_bytes_baseline_113fc54370bd
	align 64, int3
ed25519_scalar_from_bytes_baseline_113fc54370bd:
	endbr64
	push rbx
.frame0 equ $ - ed25519_scalar_from_bytes_baseline_113fc54370bd
	push rbp
.frame1 equ $ - ed25519_scalar_from_bytes_baseline_113fc54370bd
	push r12
.frame2 equ $ - ed25519_scalar_from_bytes_baseline_113fc54370bd
	mov rcx, qword [rsi]
	add rcx, 0
	mov rax, qword [rel .constants]
	mul rcx
	mov r8, rax
	mov rax, rcx
	mov r9, rdx
	mul qword [rel .constants+8]
	mov r10, rax
	mov rax, qword [rel .constants+16]
	mov r11, rdx
	mul rcx
	add r9, rax
	adc rdx, 0
	add r10, rdx
	adc r11, 0
	mov rax, r8
	mul qword [rel .constants+24]
	add r9, rax
	adc rdx, 0
	mov rax, r8
	mov rbx, rdx
	mul qword [rel .constants+32]
	add r10, rax
	adc rdx, 0
	mov rax, rcx
	mov rbp, rdx
	mul qword [rel .constants+40]
	add r11, rax
	adc rdx, 0
	add r10, rbx
	adc rbp, 0
	mov rcx, qword [rsi+8]
	add rcx, 0
	mov rax, r8
	mov rbx, rdx
	mul qword [rel .constants+48]
	add r11, rax
	adc rdx, 0
	add r11, rbp
	adc rdx, 0
	mov rax, r8
	mov rbp, rdx
	mul qword [rel .constants+56]
	add rbx, rax
	adc rdx, 0
	add rbp, rbx
	adc rdx, 0
	mov rax, rcx
	mov rbx, rdx
	mul qword [rel .constants]
	add r9, rax
	adc rdx, 0
	mov rax, rcx
	mov r8, rdx
	mul qword [rel .constants+16]
	add r10, rax
	adc rdx, 0
	add r10, r8
	adc rdx, 0
	mov rax, rcx
	mov r8, rdx
	mul qword [rel .constants+40]
	add rbp, rax
	adc rdx, 0
	mov rax, rcx
	mov r12, rdx
	mul qword [rel .constants+8]
	add r11, rax
	adc rdx, 0
	add r8, r11
	adc rdx, 0
	add rbp, rdx
	adc r12, 0
	lea rbx, [rbx+r12*1]
	mov rax, r9
	mul qword [rel .constants+24]
	add r10, rax
	adc rdx, 0
	mov rax, r9
	mov rcx, rdx
	mul qword [rel .constants+32]
	add r8, rax
	adc rdx, 0
	add rcx, r8
	adc rdx, 0
	mov rax, r9
	mov r8, rdx
	mul qword [rel .constants+48]
	add rbp, rax
	adc rdx, 0
	add rbp, r8
	adc rdx, 0
	mov rax, r9
	mov r8, rdx
	mul qword [rel .constants+56]
	add rbx, rax
	adc rdx, 0
	add rbx, r8
	mov r8, qword [rsi+16]
	lea rax, [r8]
	adc rdx, 0
	mov r8, rax
	mov r9, rdx
	mul qword [rel .constants]
	add r10, rax
	adc rdx, 0
	mov rax, qword [rel .constants+16]
	mov r11, rdx
	mul r8
	add rcx, rax
	adc rdx, 0
	add r11, rcx
	adc rdx, 0
	mov rax, r8
	mov rcx, rdx
	mul qword [rel .constants+8]
	add rbp, rax
	adc rdx, 0
	add rbp, rcx
	adc rdx, 0
	mov rax, r8
	mov rcx, rdx
	mul qword [rel .constants+40]
	add rbx, rax
	adc rdx, 0
	add rbx, rcx
	adc rdx, 0
	mov rcx, qword [rsi+24]
	add rcx, 0
	mov rax, qword [rel .constants+64]
	imul rax, r10
	mov rsi, rax
	mov r8, rdx
	mul qword [rel .constants+72]
	add r10, rax
	adc rdx, 0
	mov rax, rsi
	mov r10, rdx
	mul qword [rel .constants+80]
	add r11, rax
	adc rdx, 0
	add r10, r11
	lea r9, [r9+r8*1]
	adc rdx, 0
	add rbp, rdx
	mov r8d, 0
	setc r8b
	mov rax, rsi
	mul qword [rel .constants+88]
	add rbx, rax
	adc rdx, 0
	add rbx, r8
	adc rdx, 0
	add r9, rdx
	mov rax, qword [rel .constants]
	mul rcx
	add r10, rax
	adc rdx, 0
	mov rax, rcx
	mov rsi, rdx
	mul qword [rel .constants+16]
	add rbp, rax
	adc rdx, 0
	add rbp, rsi
	adc rdx, 0
	mov rax, rcx
	mov rsi, rdx
	mul qword [rel .constants+8]
	mov r8, qword [rel .constants+64]
	imul r8, r10
	add rbx, rax
	adc rdx, 0
	mov rax, rcx
	mov r11, rdx
	mul qword [rel .constants+40]
	add rbx, rsi
	adc r11, 0
	add r9, rax
	adc rdx, 0
	add r9, r11
	adc rdx, 0
	mov rax, qword [rel .constants+72]
	mov rcx, rdx
	mul r8
	add r10, rax
	adc rdx, 0
	mov rax, r8
	mov rsi, rdx
	mul qword [rel .constants+80]
	add rax, rbp
	adc rdx, 0
	add rsi, rax
	adc rdx, 0
	add rbx, rdx
	mov rax, qword [rel .constants+96]
	setc al
	mov rdx, r8
	shl rdx, 60
	shr r8, 4
	add rdx, r9
	adc r8, 0
	add rdx, rax
	adc r8, 0
	add r8, rcx
	mov rax, rsi
	sub rax, qword [rel .constants+72]
	mov rcx, rbx
	sbb rcx, qword [rel .constants+80]
	mov rbp, rdx
	sbb rbp, 0
	mov r9, r8
	sbb r9, qword [rel .constants+88]
	cmovc rax, rsi
	mov qword [rdi], rax
	cmovc rcx, rbx
	mov qword [rdi+8], rcx
	cmovc rbp, rdx
	mov qword [rdi+16], rbp
	cmovc r9, r8
	mov qword [rdi+24], r9
	pop r12
.frame3 equ $ - ed25519_scalar_from_bytes_baseline_113fc54370bd
	pop rbp
.frame4 equ $ - ed25519_scalar_from_bytes_baseline_113fc54370bd
	pop rbx
.frame5 equ $ - ed25519_scalar_from_bytes_baseline_113fc54370bd
	ret
.size equ $ - ed25519_scalar_from_bytes_baseline_113fc54370bd

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xa40611e3449c0f01
	dq 0xceec73d217f5be65
	dq 0xd00e1ba768859347
	dq 0x1f3b4fb772a9b2ed
	dq 0x112dad09d9de39f5
	dq 0x0399411b7c309a3d
	dq 0xb000000000000000
	dq 0x0d2b51da312547e1
	dq 0xd2b51da312547e1b
	dq 0x5812631a5cf5d3ed
	dq 0x14def9dea2f79cd6
	dq 0x1000000000000000
	dq 0x0000000000000000
section .pdata
	dd ed25519_scalar_from_bytes_baseline_113fc54370bd wrt ..imagebase
	dd ed25519_scalar_from_bytes_baseline_113fc54370bd + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0xc0
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global ed25519_scalar_to_bytes_adx_44238eb0b374
	align 64, int3
ed25519_scalar_to_bytes_adx_44238eb0b374:
	endbr64
	mov rcx, qword [rel .constants]
	mov rax, qword [rsi]
	imul rax, rcx
	mov r8, rax
	mul qword [rel .constants+8]
	xor r9d, r9d
	adcx rax, qword [rsi]
	mov rax, rdx
	mov rdx, r8
	mulx r10, r8, qword [rel .constants+16]
	adcx r8, qword [rsi+8]
	adox r8, rax
	adcx r10, r9
	adox r10, qword [rsi+16]
	mulx rdx, r11, qword [rel .constants+24]
	adox r11, qword [rsi+24]
	adox rdx, r9
	imul rcx, r8
	mov rax, rcx
	mov rsi, rdx
	mul qword [rel .constants+8]
	xor r9d, r9d
	adcx rax, r8
	mov rax, rdx
	mov rdx, rcx
	mulx r8, rcx, qword [rel .constants+16]
	adcx r10, rcx
	adox r10, rax
	adcx r8, r9
	mulx rcx, rax, qword [rel .constants+24]
	adox r11, r8
	adox rsi, rax
	mov rdx, r10
	mulx r8, rax, qword [rel .constants]
	adox rcx, r9
	mov rdx, rax
	mulx r8, rax, qword [rel .constants+8]
	xor r9d, r9d
	adcx rax, r10
	mulx r10, rax, qword [rel .constants+16]
	adc rax, r11
	adc r10, 0
	xor r9d, r9d
	adcx r8, rax
	adcx r10, rsi
	mulx rdx, rax, qword [rel .constants+24]
	adcx rcx, rax
	adc rdx, 0
	mov rax, qword [rel .constants]
	imul rax, r8
	mov rsi, rdx
	mov rdx, rax
	mulx r11, rax, qword [rel .constants+8]
	xor r9d, r9d
	adcx rax, r8
	mov rax, qword [rel .constants+16]
	mulx r8, rax, rax
	adcx r10, rax
	adox r11, r10
	adcx r8, r9
	mov rax, qword [rel .constants+24]
	mulx rdx, rax, rax
	adox r8, rcx
	adox rax, rsi
	mov qword [rdi+8], r8
	mov qword [rdi+16], rax
	mov qword [rdi], r11
	adox r9, rdx
	mov qword [rdi+24], r9
	ret
.size equ $ - ed25519_scalar_to_bytes_adx_44238eb0b374

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xd2b51da312547e1b
	dq 0x5812631a5cf5d3ed
	dq 0x14def9dea2f79cd6
	dq 0x1000000000000000
section .pdata
	dd ed25519_scalar_to_bytes_adx_44238eb0b374 wrt ..imagebase
	dd ed25519_scalar_to_bytes_adx_44238eb0b374 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global ed25519_scalar_to_bytes_baseline_0666514a4a75
	align 64, int3
ed25519_scalar_to_bytes_baseline_0666514a4a75:
	endbr64
	mov rcx, qword [rsi]
	imul rcx, qword [rel .constants]
	mov rax, 0x5812631a5cf5d3ed
	mul rcx
	mov r8, rax
	mov rax, rcx
	mov r9, rdx
	mul qword [rel .constants+8]
	add r8, qword [rsi]
	adc r9, 0
	mov r8, qword [rsi+8]
	add rax, r8
	adc rdx, 0
	add r9, rax
	adc rdx, 0
	add rdx, qword [rsi+16]
	mov r8d, 0
	adc r8, 0
	mov r10, rcx
	shl r10, 60
	shr rcx, 4
	mov rax, 0xd2b51da312547e1b
	imul rax, r9
	add r10, qword [rsi+24]
	adc rcx, 0
	add r10, r8
	adc rcx, 0
	mov rsi, rax
	mov r8, rdx
	mul qword [rel .constants+16]
	add r9, rax
	adc rdx, 0
	mov rax, 0x14def9dea2f79cd6
	mov r9, rdx
	mul rsi
	add r8, rax
	adc rdx, 0
	add r8, r9
	adc rdx, 0
	add r10, rdx
	mov r9d, 0
	setc r9b
	mov rax, rsi
	mul qword [rel .constants+24]
	mov rsi, 0xd2b51da312547e1b
	imul rsi, r8
	add rcx, rax
	adc rdx, 0
	add rcx, r9
	adc rdx, 0
	mov rax, rsi
	mov r9, rdx
	mul qword [rel .constants+16]
	add r8, rax
	adc rdx, 0
	mov rax, rsi
	mov r8, rdx
	mul qword [rel .constants+8]
	mov r11, rsi
	shl r11, 60
	shr rsi, 4
	add r11, r9
	adc rsi, 0
	add r10, rax
	adc rdx, 0
	add r8, r10
	adc rdx, 0
	add rcx, rdx
	mov r9d, 0
	setc r9b
	add r9, r11
	adc rsi, 0
	mov rax, 0xd2b51da312547e1b
	imul rax, r8
	mov r10, rax
	mul qword [rel .constants+16]
	add r8, rax
	adc rdx, 0
	mov rax, r10
	mov r8, rdx
	mul qword [rel .constants+8]
	add rcx, rax
	adc rdx, 0
	add rcx, r8
	mov qword [rdi], rcx
	adc rdx, 0
	add r9, rdx
	mov eax, 0
	setc al
	mov rcx, rax
	mov rax, r10
	mul qword [rel .constants+24]
	add rax, rsi
	adc rdx, 0
	add rax, rcx
	mov qword [rdi+16], rax
	mov qword [rdi+8], r9
	adc rdx, 0
	mov qword [rdi+24], rdx
	ret
.size equ $ - ed25519_scalar_to_bytes_baseline_0666514a4a75

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xd2b51da312547e1b
	dq 0x14def9dea2f79cd6
	dq 0x5812631a5cf5d3ed
	dq 0x1000000000000000
section .pdata
	dd ed25519_scalar_to_bytes_baseline_0666514a4a75 wrt ..imagebase
	dd ed25519_scalar_to_bytes_baseline_0666514a4a75 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global ed25519_scalar_to_bytes_baseline_4fe455b04e69
	align 64, int3
ed25519_scalar_to_bytes_baseline_4fe455b04e69:
	endbr64
	mov rax, qword [rsi]
	imul rax, qword [rel .constants]
	mov rcx, rax
	mul qword [rel .constants+8]
	add rax, qword [rsi]
	adc rdx, 0
	mov rax, rcx
	mov r8, rdx
	mul qword [rel .constants+16]
	add rax, qword [rsi+8]
	adc rdx, 0
	add r8, rax
	adc rdx, 0
	mov r9, qword [rsi+16]
	add rdx, r9
	mov r9d, 0
	adc r9, 0
	mov r10, rcx
	shl r10, 60
	shr rcx, 4
	mov rax, 0xd2b51da312547e1b
	imul rax, r8
	add r10, qword [rsi+24]
	adc rcx, 0
	add r10, r9
	adc rcx, 0
	mov rsi, rax
	mov r9, rdx
	mul qword [rel .constants+8]
	add r8, rax
	adc rdx, 0
	mov rax, rsi
	mov r8, rdx
	mul qword [rel .constants+16]
	add r9, rax
	adc rdx, 0
	add r9, r8
	adc rdx, 0
	add r10, rdx
	mov r8d, 0
	setc r8b
	mov r11, rsi
	shl r11, 60
	shr rsi, 4
	add r11, rcx
	adc rsi, 0
	add r11, r8
	adc rsi, 0
	mov rax, 0xd2b51da312547e1b
	imul rax, r9
	mov rcx, rax
	mov r8, 0x5812631a5cf5d3ed
	mul r8
	add r9, rax
	adc rdx, 0
	mov rax, rcx
	mov r9, rdx
	mul qword [rel .constants+16]
	add r10, rax
	adc rdx, 0
	add r10, r9
	adc rdx, 0
	mov rax, 0xd2b51da312547e1b
	imul rax, r10
	add r11, rdx
	mov r9d, 0
	adc r9, 0
	mov rdx, rcx
	shl rdx, 60
	shr rcx, 4
	add rsi, rdx
	adc rcx, 0
	add rsi, r9
	adc rcx, 0
	mov r9, rax
	mul r8
	add r10, rax
	adc rdx, 0
	mov rax, r9
	mov r8, rdx
	mul qword [rel .constants+16]
	add rax, r11
	adc rdx, 0
	add rax, r8
	mov qword [rdi], rax
	adc rdx, 0
	add rdx, rsi
	mov qword [rdi+8], rdx
	mov eax, 0
	adc rax, 0
	mov rdx, r9
	shl rdx, 60
	shr r9, 4
	add rcx, rdx
	adc r9, 0
	add rcx, rax
	adc r9, 0
	mov qword [rdi+24], r9
	mov qword [rdi+16], rcx
	ret
.size equ $ - ed25519_scalar_to_bytes_baseline_4fe455b04e69

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xd2b51da312547e1b
	dq 0x5812631a5cf5d3ed
	dq 0x14def9dea2f79cd6
section .pdata
	dd ed25519_scalar_to_bytes_baseline_4fe455b04e69 wrt ..imagebase
	dd ed25519_scalar_to_bytes_baseline_4fe455b04e69 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global ed25519_scalar_is_canonical_adx_3033a5c73a32
	align 64, int3
ed25519_scalar_is_canonical_adx_3033a5c73a32:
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
	sbb rdx, 0
	sbb r8, qword [rel .constants+16]
	mov eax, 0
	adc rax, 0
	mov qword [rdi], rax
	ret
.size equ $ - ed25519_scalar_is_canonical_adx_3033a5c73a32

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x5812631a5cf5d3ed
	dq 0x14def9dea2f79cd6
	dq 0x1000000000000000
section .pdata
	dd ed25519_scalar_is_canonical_adx_3033a5c73a32 wrt ..imagebase
	dd ed25519_scalar_is_canonical_adx_3033a5c73a32 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global ed25519_scalar_is_canonical_baseline_8dc0abb4f0c2
	align 64, int3
ed25519_scalar_is_canonical_baseline_8dc0abb4f0c2:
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
	sbb rdx, 0
	sbb r8, qword [rel .constants+16]
	mov eax, 0
	adc rax, 0
	mov qword [rdi], rax
	ret
.size equ $ - ed25519_scalar_is_canonical_baseline_8dc0abb4f0c2

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x5812631a5cf5d3ed
	dq 0x14def9dea2f79cd6
	dq 0x1000000000000000
section .pdata
	dd ed25519_scalar_is_canonical_baseline_8dc0abb4f0c2 wrt ..imagebase
	dd ed25519_scalar_is_canonical_baseline_8dc0abb4f0c2 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global ed25519_scalar_from_bytes_be_adx_a9dd3cffd4f6
	align 64, int3
ed25519_scalar_from_bytes_be_adx_a9dd3cffd4f6:
	endbr64
	push rbx
.frame0 equ $ - ed25519_scalar_from_bytes_be_adx_a9dd3cffd4f6
	sub rsp, 32
.frame1 equ $ - ed25519_scalar_from_bytes_be_adx_a9dd3cffd4f6
	mov rax, qword [rsi+24]
	bswap rax
	mov rcx, qword [rsi+16]
	bswap rcx
	add rax, 0
	mov rdx, qword [rel .constants]
	mulx r9, r8, rax
	lea rcx, [rcx]
	mov r10, qword [rsi]
	bswap r10
	mov rdx, rax
	mulx r11, rax, qword [rel .constants+8]
	mov rbx, qword [rsi+8]
	bswap rbx
	lea r10, [r10]
	lea rbx, [rbx]
	mov qword [rsp], rdi
	xor edi, edi
	mulx rdi, rsi, qword [rel .constants+16]
	adcx r11, rsi
	mulx rdx, rsi, qword [rel .constants+24]
	adcx r8, rdi
	mov rdi, rdx
	mov rdx, rax
	mov qword [rsp+8], r10
	mulx r10, rax, qword [rel .constants+32]
	adox rax, r11
	mov qword [rsp+16], rbx
	mulx rbx, r11, qword [rel .constants+40]
	adox r8, r11
	adcx r9, rsi
	adcx rdi, qword [rel .constants+48]
	clc
	adcx r10, r8
	mulx r8, rsi, qword [rel .constants+56]
	mulx rdx, r11, qword [rel .constants+64]
	adox r9, rsi
	adcx rbx, r9
	adox r11, rdi
	adcx r8, r11
	adox rdx, qword [rel .constants+48]
	adc rdx, 0
	mov rsi, rdx
	mov rdx, rcx
	mulx rdi, rcx, qword [rel .constants]
	xor r11d, r11d
	mulx r11, r9, qword [rel .constants+8]
	adox rax, r9
	mov qword [rsp+24], rsi
	mulx rsi, r9, qword [rel .constants+16]
	adox r9, r10
	adcx r9, r11
	adox rcx, rbx
	mulx r10, rbx, qword [rel .constants+24]
	adcx rsi, rcx
	adox r8, rbx
	mov rdx, rax
	mulx rcx, rax, qword [rel .constants+40]
	adcx r8, rdi
	adox r10, qword [rel .constants+48]
	adc r10, qword [rsp+24]
	mulx rdi, rbx, qword [rel .constants+32]
	xor r11d, r11d
	adox rbx, r9
	adox rax, rsi
	mulx r9, rsi, qword [rel .constants+56]
	adox r8, rsi
	adcx rax, rdi
	mulx rdx, rsi, qword [rel .constants+64]
	adcx rcx, r8
	adox r10, rsi
	adox rdx, r11
	adcx r10, r9
	adcx rdx, r11
	mov rsi, rdx
	mov rdx, qword [rsp+16]
	mulx r8, rdi, qword [rel .constants+8]
	xor r11d, r11d
	adcx rbx, rdi
	mulx r9, rdi, qword [rel .constants+16]
	adcx rdi, rax
	adox r8, rdi
	mulx rdi, rax, qword [rel .constants]
	adcx rax, rcx
	mulx rdx, rcx, qword [rel .constants+24]
	adox rax, r9
	adcx r10, rcx
	adox rdi, r10
	adcx rdx, r11
	adox rsi, rdx
	mov rdx, qword [rel .constants+72]
	imul rdx, rbx
	mulx r9, rcx, qword [rel .constants+80]
	xor r11d, r11d
	adcx rbx, rcx
	mulx rbx, rcx, qword [rel .constants+88]
	adcx rcx, r8
	adox r9, rcx
	adcx rbx, r11
	adox rbx, rax
	mulx rcx, rax, qword [rel .constants+96]
	adox rdi, rax
	mov rdx, qword [rsp+8]
	mulx r8, rax, qword [rel .constants+8]
	adox rsi, rcx
	mulx r10, rcx, qword [rel .constants+16]
	xor r11d, r11d
	adcx r9, rax
	adcx rbx, rcx
	adox rbx, r8
	mulx rcx, rax, qword [rel .constants]
	adcx rdi, rax
	mulx r8, rax, qword [rel .constants+24]
	adcx rax, rsi
	adox rdi, r10
	adox rax, rcx
	mov rdx, r9
	mulx rsi, rcx, qword [rel .constants+72]
	adcx r8, r11
	adox r8, r11
	mov rdx, rcx
	mulx rsi, rcx, qword [rel .constants+80]
	xor r11d, r11d
	mulx r11, r10, qword [rel .constants+88]
	adcx r9, rcx
	adcx rbx, r10
	adox rbx, rsi
	adcx r11, qword [rel .constants+48]
	mulx rdx, rcx, qword [rel .constants+96]
	adox r11, rdi
	adox rax, rcx
	adox rdx, r8
	mov rcx, rbx
	sub rcx, qword [rel .constants+80]
	mov rsi, r11
	sbb rsi, qword [rel .constants+88]
	mov rdi, rax
	sbb rdi, 0
	mov r8, rdx
	sbb r8, qword [rel .constants+96]
	cmovc r8, rdx
	cmovc rdi, rax
	cmovc rcx, rbx
	mov rax, qword [rsp]
	mov qword [rax+24], r8
	cmovnc r11, rsi
	mov qword [rax+8], r11
	mov qword [rax], rcx
	mov qword [rax+16], rdi
	add rsp, 32
.frame2 equ $ - ed25519_scalar_from_bytes_be_adx_a9dd3cffd4f6
	pop rbx
.frame3 equ $ - ed25519_scalar_from_bytes_be_adx_a9dd3cffd4f6
	ret
.size equ $ - ed25519_scalar_from_bytes_be_adx_a9dd3cffd4f6

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xceec73d217f5be65
	dq 0xa40611e3449c0f01
	dq 0xd00e1ba768859347
	dq 0x0399411b7c309a3d
	dq 0x1f3b4fb772a9b2ed
	dq 0x112dad09d9de39f5
	dq 0x0000000000000000
	dq 0xb000000000000000
	dq 0x0d2b51da312547e1
	dq 0xd2b51da312547e1b
	dq 0x5812631a5cf5d3ed
	dq 0x14def9dea2f79cd6
	dq 0x1000000000000000
section .pdata
	dd ed25519_scalar_from_bytes_be_adx_a9dd3cffd4f6 wrt ..imagebase
	dd ed25519_scalar_from_bytes_be_adx_a9dd3cffd4f6 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 0
	db .frame1, 0x32
	db .frame0, 0x30
	align 4, db 0

section .text
global ed25519_scalar_from_bytes_be_baseline_b3c65c793d96
	align 64, int3
ed25519_scalar_from_bytes_be_baseline_b3c65c793d96:
	endbr64
	sub rsp, 24
.frame0 equ $ - ed25519_scalar_from_bytes_be_baseline_b3c65c793d96
	mov rcx, qword [rsi+24]
	bswap rcx
	lea rax, [rcx]
	mov rcx, rax
	mul qword [rel .constants]
	mov r8, rax
	mov rax, rcx
	mov r9, rdx
	mul qword [rel .constants+8]
	add r8, rdx
	adc r9, 0
	mov r10, qword [rsi+16]
	bswap r10
	lea r10, [r10]
	mov r11, qword [rsi+8]
	bswap r11
	mov rdx, qword [rsi]
	bswap rdx
	lea rsi, [rdx]
	lea r11, [r11]
	mov qword [rsp], rdi
	mov rdi, rax
	mov rax, rcx
	mul qword [rel .constants+16]
	add r9, rax
	adc rdx, 0
	mov rax, rcx
	mov qword [rsp+8], rsi
	mov rsi, rdx
	mul qword [rel .constants+24]
	add rsi, rax
	adc rdx, 0
	mov rax, rdi
	mov rcx, rdx
	mul qword [rel .constants+32]
	add r8, rax
	adc rdx, 0
	mov rax, rdi
	mov qword [rsp+16], r11
	mov r11, rdx
	mul qword [rel .constants+40]
	add r9, rax
	adc rdx, 0
	add r11, r9
	adc rdx, 0
	mov rax, rdi
	mov r9, rdx
	mul qword [rel .constants+48]
	add rsi, rax
	adc rdx, 0
	add r9, rsi
	adc rdx, 0
	mov rax, 0xd2b51da312547e1
	mov rsi, rdx
	mul rdi
	add rcx, rax
	adc rdx, 0
	add rcx, rsi
	adc rdx, 0
	mov rax, r10
	mov rsi, rdx
	mul qword [rel .constants]
	add r11, rax
	adc rdx, 0
	mov rax, r10
	mov rdi, rdx
	mul qword [rel .constants+8]
	add r8, rax
	adc rdx, 0
	add r11, rdx
	adc rdi, 0
	mov rax, 0xceec73d217f5be65
	mul r10
	add r9, rax
	adc rdx, 0
	add rdi, r9
	adc rdx, 0
	mov rax, r10
	mov r9, rdx
	mul qword [rel .constants+24]
	add rcx, rax
	adc rdx, 0
	add rcx, r9
	adc rdx, 0
	lea rsi, [rsi+rdx*1]
	mov rax, r8
	mov r9, 0xd2b51da312547e1
	mul r9
	add rsi, rax
	adc rdx, 0
	mov rax, r8
	mov r9, rdx
	mul qword [rel .constants+32]
	add r11, rax
	adc rdx, 0
	mov rax, r8
	mov r10, rdx
	mul qword [rel .constants+40]
	add rdi, rax
	adc rdx, 0
	add r10, rdi
	adc rdx, 0
	mov rax, r8
	mov rdi, rdx
	mul qword [rel .constants+48]
	add rcx, rax
	adc rdx, 0
	add rdi, rcx
	adc rdx, 0
	add rsi, rdx
	adc r9, 0
	mov rax, qword [rsp+16]
	mul qword [rel .constants+8]
	mov rcx, rax
	mov rax, qword [rsp+16]
	mov r8, rdx
	mul qword [rel .constants]
	add rcx, r11
	adc r8, 0
	add r10, rax
	adc rdx, 0
	add r8, r10
	adc rdx, 0
	mov rax, qword [rsp+16]
	mov r10, rdx
	mul qword [rel .constants+16]
	add rdi, rax
	adc rdx, 0
	mov r11, 0xd2b51da312547e1b
	imul r11, rcx
	add rdi, r10
	adc rdx, 0
	mov rax, qword [rsp+16]
	mov r10, rdx
	mul qword [rel .constants+24]
	add rsi, rax
	adc rdx, 0
	add rsi, r10
	adc rdx, 0
	mov rax, r11
	mov r10, rdx
	mul qword [rel .constants+56]
	add rcx, rax
	adc rdx, 0
	mov rax, r11
	mov rcx, rdx
	mul qword [rel .constants+64]
	add r8, rax
	adc rdx, 0
	add rcx, r8
	adc rdx, 0
	mov r8, r11
	shl r8, 60
	shr r11, 4
	add rdi, rdx
	mov eax, 0
	setc al
	add r8, rsi
	adc r11, 0
	add r8, rax
	adc r11, 0
	lea r9, [r9+r11*1]
	mov rax, qword [rsp+8]
	mul qword [rel .constants+8]
	add rcx, rax
	adc rdx, 0
	mov rax, qword [rsp+8]
	mov rsi, rdx
	mul qword [rel .constants]
	add rdi, rax
	adc rdx, 0
	add rdi, rsi
	adc rdx, 0
	mov rax, qword [rsp+8]
	mov rsi, rdx
	mul qword [rel .constants+16]
	add r8, rax
	adc rdx, 0
	add r8, rsi
	adc rdx, 0
	mov rax, qword [rsp+8]
	mov rsi, rdx
	mul qword [rel .constants+24]
	add r9, r10
	add r9, rax
	adc rdx, 0
	add r9, rsi
	adc rdx, 0
	mov rax, 0xd2b51da312547e1b
	imul rax, rcx
	mov rsi, rax
	mov r10, rdx
	mul qword [rel .constants+64]
	add rdi, rax
	adc rdx, 0
	mov rax, rsi
	mov r11, rdx
	mul qword [rel .constants+56]
	add rax, rcx
	adc rdx, 0
	add rdx, rdi
	adc r11, 0
	add r11, r8
	mov eax, 0
	setc al
	mov rcx, rsi
	shl rcx, 60
	shr rsi, 4
	add rcx, r9
	adc rsi, 0
	add rcx, rax
	adc rsi, 0
	lea r10, [r10+rsi*1]
	mov rax, rdx
	sub rax, qword [rel .constants+56]
	mov rsi, r11
	sbb rsi, qword [rel .constants+64]
	mov rdi, rcx
	sbb rdi, 0
	mov r8, r10
	sbb r8, qword [rel .constants+72]
	cmovc rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	cmovc rdi, rcx
	mov qword [rdx+16], rdi
	cmovc r8, r10
	mov qword [rdx+24], r8
	cmovc rsi, r11
	mov qword [rdx+8], rsi
	add rsp, 24
.frame1 equ $ - ed25519_scalar_from_bytes_be_baseline_b3c65c793d96
	ret
.size equ $ - ed25519_scalar_from_bytes_be_baseline_b3c65c793d96

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xd00e1ba768859347
	dq 0xa40611e3449c0f01
	dq 0xceec73d217f5be65
	dq 0x0399411b7c309a3d
	dq 0x1f3b4fb772a9b2ed
	dq 0x112dad09d9de39f5
	dq 0xb000000000000000
	dq 0x5812631a5cf5d3ed
	dq 0x14def9dea2f79cd6
	dq 0x1000000000000000
section .pdata
	dd ed25519_scalar_from_bytes_be_baseline_b3c65c793d96 wrt ..imagebase
	dd ed25519_scalar_from_bytes_be_baseline_b3c65c793d96 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame0, 1, 0
	db .frame0, 0x22
	align 4, db 0

section .text
global ed25519_scalar_from_bytes_be_adx_81d4b2ce9adc
	align 64, int3
ed25519_scalar_from_bytes_be_adx_81d4b2ce9adc:
	endbr64
	push rbx
.frame0 equ $ - ed25519_scalar_from_bytes_be_adx_81d4b2ce9adc
	push rbp
.frame1 equ $ - ed25519_scalar_from_bytes_be_adx_81d4b2ce9adc
	push r12
.frame2 equ $ - ed25519_scalar_from_bytes_be_adx_81d4b2ce9adc
	push r13
.frame3 equ $ - ed25519_scalar_from_bytes_be_adx_81d4b2ce9adc
	push r14
.frame4 equ $ - ed25519_scalar_from_bytes_be_adx_81d4b2ce9adc
	mov rax, qword [rsi+24]
	bswap rax
	lea rdx, [rax]
	mulx rcx, rax, qword [rel .constants]
	mulx r9, r8, qword [rel .constants+8]
	mulx r11, r10, qword [rel .constants+16]
	clc
	adcx rcx, r8
	mulx rdx, r8, qword [rel .constants+24]
	adcx r8, r9
	mov r9, qword [rsi+16]
	bswap r9
	lea r9, [r9]
	adcx r10, rdx
	mov rbx, qword [rel .constants+32]
	adcx r11, rbx
	mov rdx, rax
	mulx rbp, rax, qword [rel .constants+40]
	xor ebx, ebx
	adox rax, rcx
	mulx r12, rcx, qword [rel .constants+48]
	adox rcx, r8
	adcx rbp, rcx
	mulx r8, rcx, qword [rel .constants+56]
	mulx rdx, r13, qword [rel .constants+64]
	adox r13, r10
	adox r11, rcx
	adox r8, rbx
	adc r12, r13
	adc r11, rdx
	mov rdx, r9
	mulx r9, rcx, qword [rel .constants]
	adc r8, 0
	mulx r13, r10, qword [rel .constants+8]
	xor ebx, ebx
	adox rcx, rax
	adox rbp, r10
	adcx rbp, r9
	mulx r9, rax, qword [rel .constants+24]
	adox r12, rax
	mulx rdx, rax, qword [rel .constants+16]
	adox rax, r11
	adcx r13, r12
	adox rdx, rbx
	adcx r9, rax
	adcx r8, rdx
	mov rdx, rcx
	mulx rcx, rax, qword [rel .constants+48]
	mulx r11, r10, qword [rel .constants+40]
	xor ebx, ebx
	adcx rbp, r10
	adcx rax, r13
	mulx r12, r10, qword [rel .constants+64]
	mulx r14, r13, qword [rel .constants+56]
	adcx r9, r10
	adcx r13, r8
	mov r8, qword [rsi+8]
	bswap r8
	adox r11, rax
	adox r9, rcx
	lea rdx, [r8]
	mulx rcx, rax, qword [rel .constants]
	adox r13, r12
	mulx r10, r8, qword [rel .constants+8]
	adcx r14, rbx
	adox r14, rbx
	add rbp, rax
	mulx r12, rax, qword [rel .constants+24]
	adc r8, r11
	adc rax, r9
	mulx rdx, r9, qword [rel .constants+16]
	adc r13, r9
	adc rdx, 0
	xor ebx, ebx
	adcx rcx, r8
	adc rax, r10
	adc r12, r13
	adc r14, rdx
	mov rdx, qword [rel .constants+72]
	imul rdx, rbp
	mulx r9, r8, qword [rel .constants+80]
	mov r10, 0x14def9dea2f79cd6
	mulx r13, r11, r10
	add rbp, r8
	mulx rdx, rbp, qword [rel .constants+88]
	adcx rcx, r11
	adc r13, 0
	add r9, rcx
	adc r13, rax
	adc rbp, r12
	adcx r14, rdx
	mov rax, qword [rsi]
	bswap rax
	lea rdx, [rax]
	mulx rcx, rax, qword [rel .constants+8]
	mulx r8, rsi, qword [rel .constants+16]
	mulx r12, r11, qword [rel .constants]
	add r9, r11
	adcx r13, rax
	mulx r11, rax, qword [rel .constants+24]
	adc rax, rbp
	adc rsi, r14
	adc r8, 0
	mov rdx, 0xd2b51da312547e1b
	imul rdx, r9
	mulx r14, rbp, qword [rel .constants+80]
	xor ebx, ebx
	adcx r12, r13
	adcx rax, rcx
	adcx r11, rsi
	mov ecx, 60
	shlx rsi, rdx, rcx
	mov r13d, 4
	shrx r10, rdx, r13
	adox r9, rbp
	adcx r8, rbx
	mulx rdx, rcx, qword [rel .constants+96]
	adox r12, rcx
	clc
	adcx r14, r12
	adox rdx, rbx
	adc rax, rdx
	adc rsi, r11
	adcx r8, r10
	mov rcx, r14
	sub rcx, qword [rel .constants+80]
	mov rdx, rax
	sbb rdx, qword [rel .constants+96]
	mov rbp, rsi
	sbb rbp, 0
	mov rbx, r8
	sbb rbx, qword [rel .constants+88]
	cmovnc rax, rdx
	cmovc rbx, r8
	cmovnc rsi, rbp
	cmovnc r14, rcx
	mov qword [rdi], r14
	mov qword [rdi+8], rax
	mov qword [rdi+24], rbx
	mov qword [rdi+16], rsi
	pop r14
.frame5 equ $ - ed25519_scalar_from_bytes_be_adx_81d4b2ce9adc
	pop r13
.frame6 equ $ - ed25519_scalar_from_bytes_be_adx_81d4b2ce9adc
	pop r12
.frame7 equ $ - ed25519_scalar_from_bytes_be_adx_81d4b2ce9adc
	pop rbp
.frame8 equ $ - ed25519_scalar_from_bytes_be_adx_81d4b2ce9adc
	pop rbx
.frame9 equ $ - ed25519_scalar_from_bytes_be_adx_81d4b2ce9adc
	ret
.size equ $ - ed25519_scalar_from_bytes_be_adx_81d4b2ce9adc

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xa40611e3449c0f01
	dq 0xd00e1ba768859347
	dq 0x0399411b7c309a3d
	dq 0xceec73d217f5be65
	dq 0x0000000000000000
	dq 0x1f3b4fb772a9b2ed
	dq 0x112dad09d9de39f5
	dq 0x0d2b51da312547e1
	dq 0xb000000000000000
	dq 0xd2b51da312547e1b
	dq 0x5812631a5cf5d3ed
	dq 0x1000000000000000
	dq 0x14def9dea2f79cd6
section .pdata
	dd ed25519_scalar_from_bytes_be_adx_81d4b2ce9adc wrt ..imagebase
	dd ed25519_scalar_from_bytes_be_adx_81d4b2ce9adc + .size wrt ..imagebase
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
global ed25519_scalar_from_bytes_be_baseline_01a38e01d8a7
	align 64, int3
ed25519_scalar_from_bytes_be_baseline_01a38e01d8a7:
	endbr64
	sub rsp, 24
.frame0 equ $ - ed25519_scalar_from_bytes_be_baseline_01a38e01d8a7
	mov rcx, qword [rsi+24]
	bswap rcx
	lea rax, [rcx]
	mov rcx, rax
	mul qword [rel .constants]
	mov r8, rax
	mov rax, rcx
	mov r9, rdx
	mul qword [rel .constants+8]
	add r8, rdx
	adc r9, 0
	mov r10, qword [rsi+16]
	bswap r10
	lea r10, [r10]
	mov r11, qword [rsi+8]
	bswap r11
	mov rdx, qword [rsi]
	bswap rdx
	lea rsi, [rdx]
	lea r11, [r11]
	mov qword [rsp], rdi
	mov rdi, rax
	mov rax, rcx
	mul qword [rel .constants+16]
	add r9, rax
	adc rdx, 0
	mov rax, rcx
	mov qword [rsp+8], rsi
	mov rsi, rdx
	mul qword [rel .constants+24]
	add rsi, rax
	adc rdx, 0
	mov rax, rdi
	mov rcx, rdx
	mul qword [rel .constants+32]
	add r8, rax
	adc rdx, 0
	mov rax, rdi
	mov qword [rsp+16], r11
	mov r11, rdx
	mul qword [rel .constants+40]
	add r9, rax
	adc rdx, 0
	add r11, r9
	adc rdx, 0
	mov rax, rdi
	mov r9, rdx
	mul qword [rel .constants+48]
	add rsi, rax
	adc rdx, 0
	add r9, rsi
	adc rdx, 0
	mov rax, 0xd2b51da312547e1
	mov rsi, rdx
	mul rdi
	add rcx, rax
	adc rdx, 0
	add rcx, rsi
	adc rdx, 0
	mov rax, r10
	mov rsi, rdx
	mul qword [rel .constants]
	add r11, rax
	adc rdx, 0
	mov rax, r10
	mov rdi, rdx
	mul qword [rel .constants+8]
	add r8, rax
	adc rdx, 0
	add r11, rdx
	adc rdi, 0
	mov rax, 0xceec73d217f5be65
	mul r10
	add r9, rax
	adc rdx, 0
	add rdi, r9
	adc rdx, 0
	mov rax, r10
	mov r9, rdx
	mul qword [rel .constants+24]
	add rcx, rax
	adc rdx, 0
	add rcx, r9
	adc rdx, 0
	lea rsi, [rsi+rdx*1]
	mov rax, r8
	mov r9, 0xd2b51da312547e1
	mul r9
	add rsi, rax
	adc rdx, 0
	mov rax, r8
	mov r9, rdx
	mul qword [rel .constants+32]
	add r11, rax
	adc rdx, 0
	mov rax, r8
	mov r10, rdx
	mul qword [rel .constants+40]
	add rdi, rax
	adc rdx, 0
	add r10, rdi
	adc rdx, 0
	mov rax, r8
	mov rdi, rdx
	mul qword [rel .constants+48]
	add rcx, rax
	adc rdx, 0
	add rdi, rcx
	adc rdx, 0
	add rsi, rdx
	adc r9, 0
	mov rax, qword [rsp+16]
	mul qword [rel .constants+8]
	mov rcx, rax
	mov rax, qword [rsp+16]
	mov r8, rdx
	mul qword [rel .constants]
	add rcx, r11
	adc r8, 0
	add r10, rax
	adc rdx, 0
	add r10, r8
	adc rdx, 0
	mov rax, qword [rsp+16]
	mov r8, rdx
	mul qword [rel .constants+16]
	add rdi, rax
	adc rdx, 0
	add rdi, r8
	adc rdx, 0
	mov r8, 0xd2b51da312547e1b
	imul r8, rcx
	mov rax, qword [rsp+16]
	mov r11, rdx
	mul qword [rel .constants+24]
	add rsi, rax
	adc rdx, 0
	add r11, rsi
	adc rdx, 0
	mov rax, r8
	mov rsi, rdx
	mul qword [rel .constants+56]
	add rcx, rax
	adc rdx, 0
	mov rax, r8
	mov rcx, rdx
	mul qword [rel .constants+64]
	add r10, rax
	adc rdx, 0
	add r10, rcx
	adc rdx, 0
	add rdi, rdx
	mov ecx, 0
	setc cl
	mov rax, r8
	shl rax, 60
	shr r8, 4
	add r11, rax
	adc r8, 0
	add rcx, r11
	adc r8, 0
	mov rax, qword [rsp+8]
	mul qword [rel .constants+8]
	add r9, r8
	mov r8, rax
	mov rax, qword [rsp+8]
	mov r11, rdx
	mul qword [rel .constants]
	add rdi, rax
	adc rdx, 0
	add r8, r10
	adc r11, 0
	add r11, rdi
	adc rdx, 0
	mov rdi, 0xd2b51da312547e1b
	imul rdi, r8
	mov rax, qword [rsp+8]
	mov r10, rdx
	mul qword [rel .constants+16]
	add rcx, rax
	adc rdx, 0
	lea r9, [r9+rsi*1]
	add rcx, r10
	adc rdx, 0
	mov rax, qword [rsp+8]
	mov rsi, rdx
	mul qword [rel .constants+24]
	add r9, rax
	adc rdx, 0
	add rsi, r9
	adc rdx, 0
	mov rax, rdi
	mov r9, rdx
	mul qword [rel .constants+64]
	add r11, rax
	adc rdx, 0
	mov rax, rdi
	mov r10, rdx
	mul qword [rel .constants+56]
	add rax, r8
	adc rdx, 0
	add rdx, r11
	adc r10, 0
	add r10, rcx
	mov eax, 0
	setc al
	mov rcx, rdi
	shl rcx, 60
	shr rdi, 4
	add rcx, rsi
	adc rdi, 0
	add rcx, rax
	adc rdi, 0
	lea r9, [r9+rdi*1]
	mov rax, rdx
	sub rax, qword [rel .constants+56]
	mov rsi, r10
	sbb rsi, qword [rel .constants+64]
	mov rdi, rcx
	sbb rdi, 0
	mov r8, r9
	sbb r8, qword [rel .constants+72]
	cmovc rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	cmovc rdi, rcx
	mov qword [rdx+16], rdi
	cmovc r8, r9
	mov qword [rdx+24], r8
	cmovc rsi, r10
	mov qword [rdx+8], rsi
	add rsp, 24
.frame1 equ $ - ed25519_scalar_from_bytes_be_baseline_01a38e01d8a7
	ret
.size equ $ - ed25519_scalar_from_bytes_be_baseline_01a38e01d8a7

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xd00e1ba768859347
	dq 0xa40611e3449c0f01
	dq 0xceec73d217f5be65
	dq 0x0399411b7c309a3d
	dq 0x1f3b4fb772a9b2ed
	dq 0x112dad09d9de39f5
	dq 0xb000000000000000
	dq 0x5812631a5cf5d3ed
	dq 0x14def9dea2f79cd6
	dq 0x1000000000000000
section .pdata
	dd ed25519_scalar_from_bytes_be_baseline_01a38e01d8a7 wrt ..imagebase
	dd ed25519_scalar_from_bytes_be_baseline_01a38e01d8a7 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame0, 1, 0
	db .frame0, 0x22
	align 4, db 0

section .text
global ed25519_scalar_to_bytes_be_adx_cca8f4248c69
	align 64, int3
ed25519_scalar_to_bytes_be_adx_cca8f4248c69:
	endbr64
	mov rax, qword [rsi]
	imul rax, qword [rel .constants]
	mov rdx, qword [rel .constants+8]
	mulx r8, rcx, rax
	xor r9d, r9d
	adcx rcx, qword [rsi]
	mov rdx, rax
	mulx rcx, rax, qword [rel .constants+16]
	mov r10, qword [rsi+8]
	adcx rax, r10
	adox r8, rax
	adcx rcx, r9
	mulx rdx, r10, qword [rel .constants+24]
	adox rcx, qword [rsi+16]
	mov r11, qword [rsi+24]
	adox r10, r11
	adox rdx, r9
	mov rax, qword [rel .constants]
	imul rax, r8
	mov rsi, rax
	mov r11, rdx
	mul qword [rel .constants+8]
	clc
	adcx rax, r8
	mov rax, rdx
	mov rdx, rsi
	mulx r8, rsi, qword [rel .constants+16]
	adc rcx, rsi
	adc r8, 0
	xor r9d, r9d
	adcx rax, rcx
	mulx rdx, rcx, qword [rel .constants+24]
	adc r8, r10
	adc r11, rcx
	adc rdx, 0
	mov rcx, qword [rel .constants]
	imul rcx, rax
	mov rsi, rdx
	mov rdx, rcx
	mulx r10, rcx, qword [rel .constants+8]
	clc
	adcx rcx, rax
	mulx rcx, rax, qword [rel .constants+16]
	adcx rax, r8
	adc rcx, 0
	add r10, rax
	mulx rdx, rax, qword [rel .constants+24]
	adc rcx, r11
	adc rsi, rax
	adc rdx, 0
	mov rax, 0xd2b51da312547e1b
	imul rax, r10
	mov r8, rdx
	mov rdx, rax
	mulx r11, rax, qword [rel .constants+8]
	xor r9d, r9d
	adcx rax, r10
	mulx r10, rax, qword [rel .constants+16]
	adcx rax, rcx
	mulx rdx, rcx, qword [rel .constants+24]
	adox rax, r11
	adcx r10, r9
	adox rsi, r10
	bswap rax
	mov qword [rdi+24], rax
	bswap rsi
	adox rcx, r8
	mov qword [rdi+16], rsi
	bswap rcx
	mov qword [rdi+8], rcx
	adox rdx, r9
	bswap rdx
	mov qword [rdi], rdx
	ret
.size equ $ - ed25519_scalar_to_bytes_be_adx_cca8f4248c69

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xd2b51da312547e1b
	dq 0x5812631a5cf5d3ed
	dq 0x14def9dea2f79cd6
	dq 0x1000000000000000
section .pdata
	dd ed25519_scalar_to_bytes_be_adx_cca8f4248c69 wrt ..imagebase
	dd ed25519_scalar_to_bytes_be_adx_cca8f4248c69 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global ed25519_scalar_to_bytes_be_baseline_7e02329fb82d
	align 64, int3
ed25519_scalar_to_bytes_be_baseline_7e02329fb82d:
	endbr64
	mov rax, qword [rsi]
	imul rax, qword [rel .constants]
	mov rcx, rax
	mul qword [rel .constants+8]
	add rax, qword [rsi]
	adc rdx, 0
	mov rax, 0x14def9dea2f79cd6
	mov r8, rdx
	mul rcx
	add rax, qword [rsi+8]
	adc rdx, 0
	add r8, rax
	adc rdx, 0
	mov rax, qword [rel .constants]
	imul rax, r8
	mov r9, rcx
	shl r9, 60
	shr rcx, 4
	add rdx, qword [rsi+16]
	mov r10d, 0
	setc r10b
	add r9, qword [rsi+24]
	adc rcx, 0
	add r9, r10
	adc rcx, 0
	mov rsi, rax
	mov r10, rdx
	mul qword [rel .constants+8]
	add r8, rax
	adc rdx, 0
	mov rax, 0x14def9dea2f79cd6
	mov r8, rdx
	mul rsi
	add r10, rax
	adc rdx, 0
	add r10, r8
	adc rdx, 0
	add r9, rdx
	mov r8, qword [rel .constants+16]
	adc r8, 0
	mov r11, rsi
	shl r11, 60
	shr rsi, 4
	mov rax, 0xd2b51da312547e1b
	imul rax, r10
	add r11, rcx
	adc rsi, 0
	add r8, r11
	adc rsi, 0
	mov rcx, rax
	mul qword [rel .constants+8]
	add r10, rax
	adc rdx, 0
	mov rax, rcx
	mov r10, rdx
	mov r11, 0x14def9dea2f79cd6
	mul r11
	add r9, rax
	adc rdx, 0
	mov rax, rcx
	shl rax, 60
	shr rcx, 4
	add r10, r9
	adc rdx, 0
	add r8, rdx
	mov r9d, 0
	setc r9b
	mov rdx, 0xd2b51da312547e1b
	imul rdx, r10
	add rsi, rax
	adc rcx, 0
	add rsi, r9
	adc rcx, 0
	mov rax, rdx
	mov r9, rdx
	mul qword [rel .constants+8]
	add r10, rax
	adc rdx, 0
	mov rax, r11
	mov r10, rdx
	mul r9
	add r8, rax
	adc rdx, 0
	add r10, r8
	adc rdx, 0
	bswap r10
	mov qword [rdi+24], r10
	mov rax, r9
	shl rax, 60
	shr r9, 4
	add rax, rcx
	adc r9, 0
	add rdx, rsi
	mov rcx, qword [rel .constants+16]
	adc rcx, 0
	bswap rdx
	add rax, rcx
	adc r9, 0
	bswap rax
	mov qword [rdi+8], rax
	bswap r9
	mov qword [rdi+16], rdx
	mov qword [rdi], r9
	ret
.size equ $ - ed25519_scalar_to_bytes_be_baseline_7e02329fb82d

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xd2b51da312547e1b
	dq 0x5812631a5cf5d3ed
	dq 0x0000000000000000
section .pdata
	dd ed25519_scalar_to_bytes_be_baseline_7e02329fb82d wrt ..imagebase
	dd ed25519_scalar_to_bytes_be_baseline_7e02329fb82d + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global ed25519_scalar_is_canonical_be_adx_cb816ca02fc1
	align 64, int3
ed25519_scalar_is_canonical_be_adx_cb816ca02fc1:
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
	sbb rdx, 0
	sbb r8, qword [rel .constants+16]
	mov eax, 0
	adc rax, 0
	mov qword [rdi], rax
	ret
.size equ $ - ed25519_scalar_is_canonical_be_adx_cb816ca02fc1

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x5812631a5cf5d3ed
	dq 0x14def9dea2f79cd6
	dq 0x1000000000000000
section .pdata
	dd ed25519_scalar_is_canonical_be_adx_cb816ca02fc1 wrt ..imagebase
	dd ed25519_scalar_is_canonical_be_adx_cb816ca02fc1 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global ed25519_scalar_is_canonical_be_baseline_e19a7f9a91a3
	align 64, int3
ed25519_scalar_is_canonical_be_baseline_e19a7f9a91a3:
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
	sbb rdx, 0
	sbb r8, qword [rel .constants+16]
	mov eax, 0
	adc rax, 0
	mov qword [rdi], rax
	ret
.size equ $ - ed25519_scalar_is_canonical_be_baseline_e19a7f9a91a3

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x5812631a5cf5d3ed
	dq 0x14def9dea2f79cd6
	dq 0x1000000000000000
section .pdata
	dd ed25519_scalar_is_canonical_be_baseline_e19a7f9a91a3 wrt ..imagebase
	dd ed25519_scalar_is_canonical_be_baseline_e19a7f9a91a3 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global ed25519_scalar_reduce_wide_adx_c945c2e5d816
	align 64, int3
ed25519_scalar_reduce_wide_adx_c945c2e5d816:
	endbr64
	push rbx
.frame0 equ $ - ed25519_scalar_reduce_wide_adx_c945c2e5d816
	push rbp
.frame1 equ $ - ed25519_scalar_reduce_wide_adx_c945c2e5d816
	sub rsp, 24
.frame2 equ $ - ed25519_scalar_reduce_wide_adx_c945c2e5d816
	mov rdx, qword [rsi]
	mulx rcx, rax, qword [rel .constants]
	mulx r9, r8, qword [rel .constants+8]
	xor r10d, r10d
	adcx r8, rcx
	mulx r11, rcx, qword [rel .constants+16]
	mulx rbp, rbx, qword [rel .constants+24]
	mov rdx, qword [rsi+32]
	mov qword [rsp], rdi
	mulx r10, rdi, qword [rel .constants+32]
	adcx rbx, r9
	adcx rcx, rbp
	adcx r11, qword [rel .constants+40]
	xor r9d, r9d
	mulx r9, rbp, qword [rel .constants+48]
	adcx rdi, rax
	adcx r8, rbp
	mulx rbp, rax, qword [rel .constants+56]
	adox r8, r10
	mulx rdx, r10, qword [rel .constants+64]
	adcx rbx, r10
	adcx rcx, rax
	adcx r11, qword [rel .constants+40]
	adox r9, rbx
	adox rcx, rdx
	adox r11, rbp
	mov rdx, rdi
	mulx rbx, rax, qword [rel .constants+72]
	mulx rdi, rbp, qword [rel .constants+80]
	xor r10d, r10d
	adcx rbp, r8
	mov r8, qword [rel .constants+88]
	mov qword [rsp+8], rbp
	mulx rbp, r10, r8
	adcx r9, r10
	mulx rdx, r10, qword [rel .constants+96]
	adcx rcx, r10
	adcx rax, r11
	adcx rbx, qword [rel .constants+40]
	xor r10d, r10d
	adcx r9, rdi
	adcx rcx, rbp
	adcx rax, rdx
	adcx rbx, r10
	mov rdx, qword [rsi+8]
	mulx rdi, rbp, qword [rel .constants]
	mov r11, 0xd00e1ba768859347
	xor r10d, r10d
	mulx r10, r8, r11
	adox rbp, qword [rsp+8]
	adox r8, r9
	mulx r11, r9, qword [rel .constants+24]
	adox rcx, r9
	adcx r8, rdi
	adcx rcx, r10
	mulx rdx, rdi, qword [rel .constants+16]
	adox rax, rdi
	adox rdx, qword [rel .constants+40]
	adcx rax, r11
	mov rdi, rdx
	mov rdx, qword [rsi+40]
	mulx r10, r9, qword [rel .constants+48]
	adcx rdi, rbx
	xor r11d, r11d
	mulx r11, rbx, qword [rel .constants+32]
	adox rbp, rbx
	adox r8, r9
	mulx r9, rbx, qword [rel .constants+64]
	adox rbx, rcx
	adcx r8, r11
	mulx r11, rcx, qword [rel .constants+56]
	adox rcx, rax
	mov rdx, rbp
	mulx rbp, rax, qword [rel .constants+80]
	adox r11, qword [rel .constants+40]
	adcx r10, rbx
	adcx r9, rcx
	mulx rbx, rcx, qword [rel .constants+96]
	adcx r11, rdi
	xor edi, edi
	adox rax, r8
	mulx rdi, r8, qword [rel .constants+88]
	adox r10, r8
	adox rcx, r9
	adcx r10, rbp
	mulx rdx, rbp, qword [rel .constants+72]
	adcx rdi, rcx
	adox rbp, r11
	adox rdx, qword [rel .constants+40]
	adcx rbp, rbx
	adcx rdx, qword [rel .constants+40]
	mov rcx, rdx
	mov rdx, qword [rsi+16]
	mulx r8, rbx, qword [rel .constants]
	xor r9d, r9d
	adox rbx, rax
	mulx r11, rax, qword [rel .constants+8]
	adox r10, rax
	adcx r10, r8
	mulx r8, rax, qword [rel .constants+24]
	adox rax, rdi
	mov rdi, qword [rel .constants+16]
	mulx rdx, r9, rdi
	adox rbp, r9
	adox rdx, qword [rel .constants+40]
	adcx rax, r11
	adc rbp, r8
	mov r8, rdx
	mov rdx, qword [rsi+48]
	mulx r11, r9, qword [rel .constants+48]
	adcx r8, rcx
	xor edi, edi
	mulx rdi, rcx, qword [rel .constants+32]
	adcx rcx, rbx
	adcx r10, r9
	mulx r9, rbx, qword [rel .constants+64]
	adcx rbx, rax
	adox rdi, r10
	adox rbx, r11
	mov rax, qword [rel .constants+56]
	mulx r11, r10, rax
	adcx r10, rbp
	mov rdx, rcx
	mulx rbp, rcx, qword [rel .constants+80]
	adcx r11, qword [rel .constants+40]
	adox r9, r10
	mulx rax, r10, qword [rel .constants+72]
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rbp
	mulx rbp, rsi, qword [rel .constants+88]
	clc
	adcx rdi, rcx
	adox r11, r8
	adcx rbx, rsi
	mulx rdx, rcx, qword [rel .constants+96]
	adcx r9, rcx
	adcx r10, r11
	mov rcx, qword [rel .constants+40]
	adcx rax, rcx
	xor ecx, ecx
	adox rbx, qword [rsp+16]
	adox rbp, r9
	adox r10, rdx
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsi+24]
	mulx r9, r8, qword [rel .constants]
	adcx rdi, r8
	mulx r11, r8, qword [rel .constants+8]
	adox rax, rcx
	adc rbx, r8
	mov r8d, 1
	dec r8d
	adox r9, rbx
	mov rbx, qword [rel .constants+24]
	mulx r8, rbx, rbx
	adcx rbx, rbp
	adox rbx, r11
	mov rbp, qword [rel .constants+16]
	mulx r11, rbp, rbp
	adcx r10, rbp
	mov rdx, qword [rsi+56]
	mulx rcx, rbp, qword [rel .constants+32]
	adox r10, r8
	adcx r11, qword [rel .constants+40]
	mulx rsi, r8, qword [rel .constants+64]
	adox r11, rax
	xor eax, eax
	adox rdi, rbp
	mulx rax, rbp, qword [rel .constants+48]
	adox r9, rbp
	adcx rcx, r9
	adox rbx, r8
	mulx rdx, rbp, qword [rel .constants+56]
	adox r10, rbp
	adox rdx, qword [rel .constants+40]
	adc rax, rbx
	adc r10, rsi
	adc r11, rdx
	mov rdx, qword [rel .constants+104]
	imul rdx, rdi
	mulx rbp, rbx, qword [rel .constants+112]
	xor esi, esi
	adcx rbx, rdi
	mulx rdi, rbx, qword [rel .constants+120]
	adcx rbx, rcx
	adox rbx, rbp
	adcx rdi, rsi
	adox rdi, rax
	mulx rdx, rax, qword [rel .constants+128]
	adox r10, rax
	adox r11, rdx
	mov rax, qword [rel .constants+112]
	mov rcx, rbx
	sub rcx, rax
	mov rdx, rdi
	sbb rdx, qword [rel .constants+120]
	mov rbp, r10
	sbb rbp, 0
	mov r8, qword [rel .constants+128]
	mov r9, r11
	sbb r9, r8
	cmovc rcx, rbx
	cmovc r9, r11
	cmovc rdx, rdi
	cmovnc r10, rbp
	mov rbx, rcx
	sub rbx, rax
	mov rax, rdx
	sbb rax, qword [rel .constants+120]
	mov rbp, r10
	sbb rbp, 0
	mov rsi, r9
	sbb rsi, r8
	cmovc rbx, rcx
	cmovc rsi, r9
	cmovc rbp, r10
	mov rcx, qword [rsp]
	mov qword [rcx], rbx
	mov qword [rcx+16], rbp
	mov qword [rcx+24], rsi
	cmovnc rdx, rax
	mov qword [rcx+8], rdx
	add rsp, 24
.frame3 equ $ - ed25519_scalar_reduce_wide_adx_c945c2e5d816
	pop rbp
.frame4 equ $ - ed25519_scalar_reduce_wide_adx_c945c2e5d816
	pop rbx
.frame5 equ $ - ed25519_scalar_reduce_wide_adx_c945c2e5d816
	ret
.size equ $ - ed25519_scalar_reduce_wide_adx_c945c2e5d816

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xa40611e3449c0f01
	dq 0xd00e1ba768859347
	dq 0x0399411b7c309a3d
	dq 0xceec73d217f5be65
	dq 0x2a9e49687b83a2db
	dq 0x0000000000000000
	dq 0x278324e6aef7f3ec
	dq 0x0e530b773599cec7
	dq 0x8065dc6c04ec5b65
	dq 0x0d2b51da312547e1
	dq 0x1f3b4fb772a9b2ed
	dq 0x112dad09d9de39f5
	dq 0xb000000000000000
	dq 0xd2b51da312547e1b
	dq 0x5812631a5cf5d3ed
	dq 0x14def9dea2f79cd6
	dq 0x1000000000000000
section .pdata
	dd ed25519_scalar_reduce_wide_adx_c945c2e5d816 wrt ..imagebase
	dd ed25519_scalar_reduce_wide_adx_c945c2e5d816 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x22
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global ed25519_scalar_reduce_wide_baseline_b746304ae12a
	align 64, int3
ed25519_scalar_reduce_wide_baseline_b746304ae12a:
	endbr64
	push rbx
.frame0 equ $ - ed25519_scalar_reduce_wide_baseline_b746304ae12a
	push rbp
.frame1 equ $ - ed25519_scalar_reduce_wide_baseline_b746304ae12a
	push r12
.frame2 equ $ - ed25519_scalar_reduce_wide_baseline_b746304ae12a
	push r13
.frame3 equ $ - ed25519_scalar_reduce_wide_baseline_b746304ae12a
	push r14
.frame4 equ $ - ed25519_scalar_reduce_wide_baseline_b746304ae12a
	push r15
.frame5 equ $ - ed25519_scalar_reduce_wide_baseline_b746304ae12a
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
	mov rbp, rax
	mov rax, qword [rsi+32]
	mov r12, rdx
	mul qword [rel .constants+56]
	add r9, rax
	adc rdx, 0
	add rbx, r9
	adc rdx, 0
	add rbp, r10
	adc r12, 0
	add rbp, rdx
	adc r12, 0
	mov rax, rcx
	mul qword [rel .constants+64]
	add r12, r11
	add rbp, rax
	adc rdx, 0
	mov rax, rcx
	mov r9, rdx
	mul qword [rel .constants+72]
	add r8, rax
	adc rdx, 0
	mov rax, rcx
	mov r10, rdx
	mul qword [rel .constants+80]
	add rbx, rax
	adc rdx, 0
	mov rax, rcx
	mov r11, rdx
	mul qword [rel .constants+88]
	add r10, rbx
	adc r11, 0
	add r12, rax
	adc rdx, 0
	add rbp, r11
	adc r9, 0
	add r12, r9
	adc rdx, 0
	mov rax, qword [rsi+8]
	mov rcx, rdx
	mul qword [rel .constants]
	add r8, rax
	adc rdx, 0
	mov rax, qword [rsi+8]
	mov rbx, rdx
	mul qword [rel .constants+8]
	add r10, rax
	adc rdx, 0
	mov rax, qword [rsi+8]
	mov r9, rdx
	mul qword [rel .constants+16]
	add rbx, r10
	adc r9, 0
	add rbp, rax
	adc rdx, 0
	add r9, rbp
	adc rdx, 0
	mov rax, qword [rsi+8]
	mov rbp, rdx
	mul qword [rel .constants+24]
	add r12, rax
	adc rdx, 0
	add rbp, r12
	adc rdx, 0
	mov rax, qword [rsi+40]
	mov r10, rdx
	mul qword [rel .constants+40]
	mov r11, rax
	mov rax, qword [rsi+40]
	mov r12, rdx
	mul qword [rel .constants+32]
	add r8, rax
	adc rdx, 0
	add r11, rbx
	adc r12, 0
	add r11, rdx
	adc r12, 0
	mov rax, qword [rsi+40]
	mul qword [rel .constants+56]
	add r9, rax
	adc rdx, 0
	add r12, r9
	adc rdx, 0
	mov rax, qword [rsi+40]
	mov rbx, rdx
	mul qword [rel .constants+48]
	add rbp, rax
	adc rdx, 0
	add rbx, rbp
	adc rdx, 0
	lea r10, [r10+rdx*1]
	lea rcx, [rcx+r10*1]
	mov rax, r8
	mul qword [rel .constants+72]
	add r11, rax
	adc rdx, 0
	mov rax, r8
	mov rbp, rdx
	mul qword [rel .constants+88]
	add rcx, rax
	adc rdx, 0
	mov rax, qword [rsi+16]
	mov r9, rdx
	mul qword [rel .constants]
	add r11, rax
	adc rdx, 0
	mov rax, r8
	mov r10, rdx
	mul qword [rel .constants+80]
	add r12, rax
	adc rdx, 0
	add r12, rbp
	adc rdx, 0
	mov rax, r8
	mov rbp, rdx
	mul qword [rel .constants+64]
	mov r8, rax
	mov rax, qword [rsi+48]
	mov r13, rdx
	mul qword [rel .constants+56]
	add r8, rbx
	adc r13, 0
	mov rbx, rax
	mov rax, qword [rsi+16]
	mov r14, rdx
	mul qword [rel .constants+8]
	add r12, rax
	adc rdx, 0
	add r8, rbp
	adc r13, 0
	add r12, r10
	adc rdx, 0
	mov rax, qword [rsi+16]
	mov rbp, rdx
	mul qword [rel .constants+16]
	add r8, rax
	adc rdx, 0
	add rcx, r13
	adc r9, 0
	mov rax, qword [rsi+48]
	mov r10, rdx
	mul qword [rel .constants+32]
	add r8, rbp
	adc r10, 0
	mov rbp, rax
	mov rax, 0x399411b7c309a3d
	mov r13, rdx
	mov r15, qword [rsi+16]
	mul r15
	add rcx, rax
	adc rdx, 0
	mov rax, qword [rsi+48]
	mov r15, rdx
	mul qword [rel .constants+40]
	add rbp, r11
	adc r13, 0
	add r12, rax
	adc rdx, 0
	add r12, r13
	adc rdx, 0
	add rbx, r8
	adc r14, 0
	add r10, rcx
	adc r15, 0
	mov rax, qword [rsi+48]
	mov rcx, rdx
	mul qword [rel .constants+48]
	add r10, rax
	adc rdx, 0
	add rbx, rcx
	adc r14, 0
	lea r9, [r9+r15*1]
	add r14, r10
	adc rdx, 0
	add r9, rdx
	mov rax, rbp
	mul qword [rel .constants+88]
	add r9, rax
	adc rdx, 0
	mov rax, rbp
	mov rcx, rdx
	mul qword [rel .constants+72]
	add r12, rax
	adc rdx, 0
	mov rax, 0x112dad09d9de39f5
	mov r8, rdx
	mul rbp
	add rbx, rax
	adc rdx, 0
	add r8, rbx
	adc rdx, 0
	mov rax, 0xb000000000000000
	mov rbx, rdx
	mul rbp
	mov rbp, rax
	mov rax, qword [rsi+24]
	mov r10, rdx
	mul qword [rel .constants]
	add r12, rax
	adc rdx, 0
	mov rax, qword [rsi+24]
	mov r11, rdx
	mul qword [rel .constants+8]
	mov r13, rax
	mov rax, 0xceec73d217f5be65
	mov r15, rdx
	mul qword [rsi+24]
	add r8, r13
	adc r15, 0
	add r11, r8
	adc r15, 0
	mov r8, rax
	mov rax, qword [rsi+24]
	mov r13, rdx
	mul qword [rel .constants+24]
	add rbp, r14
	adc r10, 0
	add rbx, rbp
	adc r10, 0
	add r9, r10
	adc rcx, 0
	add rbx, r8
	adc r13, 0
	add r15, rbx
	adc r13, 0
	mov rbx, rax
	mov rax, qword [rsi+56]
	mov rbp, rdx
	mul qword [rel .constants+40]
	add r11, rax
	adc rdx, 0
	add rbx, r9
	adc rbp, 0
	add r13, rbx
	adc rbp, 0
	mov rax, qword [rsi+56]
	mov rbx, rdx
	mul qword [rel .constants+32]
	add r12, rax
	adc rdx, 0
	add r11, rdx
	adc rbx, 0
	mov rax, qword [rsi+56]
	mul qword [rel .constants+56]
	add r15, rax
	adc rdx, 0
	add r15, rbx
	adc rdx, 0
	mov rax, qword [rsi+56]
	mov rbx, rdx
	mul qword [rel .constants+48]
	add r13, rax
	adc rdx, 0
	add rbx, r13
	adc rdx, 0
	mov rax, 0xd2b51da312547e1b
	imul rax, r12
	mov rsi, rax
	mov r8, rdx
	mul qword [rel .constants+96]
	add r12, rax
	adc rdx, 0
	mov rax, rsi
	mov r9, rdx
	mul qword [rel .constants+104]
	add rax, r11
	adc rdx, 0
	mov r10, rsi
	shl r10, 60
	shr rsi, 4
	add r10, rbx
	lea rbp, [rcx+rbp*1]
	adc rsi, 0
	lea rbp, [r8+rbp*1]
	add rax, r9
	adc rdx, 0
	add r15, rdx
	mov ecx, 0
	adc rcx, 0
	add r10, rcx
	adc rsi, 0
	lea rsi, [rsi+rbp*1]
	mov rcx, rax
	sub rcx, qword [rel .constants+96]
	mov rdx, r15
	sbb rdx, qword [rel .constants+104]
	mov rbx, r10
	sbb rbx, 0
	mov rbp, rsi
	sbb rbp, qword [rel .constants+112]
	cmovc rcx, rax
	cmovc rdx, r15
	cmovc rbx, r10
	cmovc rbp, rsi
	mov rax, rcx
	sub rax, qword [rel .constants+96]
	mov rsi, rdx
	sbb rsi, qword [rel .constants+104]
	mov r8, rbx
	sbb r8, 0
	mov r9, rbp
	sbb r9, qword [rel .constants+112]
	cmovc rax, rcx
	mov qword [rdi], rax
	cmovc rsi, rdx
	mov qword [rdi+8], rsi
	cmovc r8, rbx
	mov qword [rdi+16], r8
	cmovc r9, rbp
	mov qword [rdi+24], r9
	pop r15
.frame6 equ $ - ed25519_scalar_reduce_wide_baseline_b746304ae12a
	pop r14
.frame7 equ $ - ed25519_scalar_reduce_wide_baseline_b746304ae12a
	pop r13
.frame8 equ $ - ed25519_scalar_reduce_wide_baseline_b746304ae12a
	pop r12
.frame9 equ $ - ed25519_scalar_reduce_wide_baseline_b746304ae12a
	pop rbp
.frame10 equ $ - ed25519_scalar_reduce_wide_baseline_b746304ae12a
	pop rbx
.frame11 equ $ - ed25519_scalar_reduce_wide_baseline_b746304ae12a
	ret
.size equ $ - ed25519_scalar_reduce_wide_baseline_b746304ae12a

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xa40611e3449c0f01
	dq 0xd00e1ba768859347
	dq 0xceec73d217f5be65
	dq 0x0399411b7c309a3d
	dq 0x2a9e49687b83a2db
	dq 0x278324e6aef7f3ec
	dq 0x0e530b773599cec7
	dq 0x8065dc6c04ec5b65
	dq 0xb000000000000000
	dq 0x1f3b4fb772a9b2ed
	dq 0x112dad09d9de39f5
	dq 0x0d2b51da312547e1
	dq 0x5812631a5cf5d3ed
	dq 0x14def9dea2f79cd6
	dq 0x1000000000000000
section .pdata
	dd ed25519_scalar_reduce_wide_baseline_b746304ae12a wrt ..imagebase
	dd ed25519_scalar_reduce_wide_baseline_b746304ae12a + .size wrt ..imagebase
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
global ed25519_scalar_reduce_wide_adx_7d695631e7db
	align 64, int3
ed25519_scalar_reduce_wide_adx_7d695631e7db:
	endbr64
	push rbx
.frame0 equ $ - ed25519_scalar_reduce_wide_adx_7d695631e7db
	push rbp
.frame1 equ $ - ed25519_scalar_reduce_wide_adx_7d695631e7db
	push r12
.frame2 equ $ - ed25519_scalar_reduce_wide_adx_7d695631e7db
	push r13
.frame3 equ $ - ed25519_scalar_reduce_wide_adx_7d695631e7db
	push r14
.frame4 equ $ - ed25519_scalar_reduce_wide_adx_7d695631e7db
	push r15
.frame5 equ $ - ed25519_scalar_reduce_wide_adx_7d695631e7db
	mov rdx, qword [rsi]
	mulx rcx, rax, qword [rel .constants]
	mulx r9, r8, qword [rel .constants+8]
	xor r10d, r10d
	adox rax, r9
	mulx r11, r9, qword [rel .constants+16]
	adox r9, rcx
	mulx rbx, rcx, qword [rel .constants+24]
	mov rdx, qword [rsi+32]
	mulx r12, rbp, qword [rel .constants+32]
	mulx r14, r13, qword [rel .constants+40]
	adcx r8, rbp
	adox rcx, r11
	mulx r11, rbp, qword [rel .constants+48]
	adcx rbp, rax
	adcx r9, r13
	mulx r13, rax, qword [rel .constants+56]
	adcx rcx, rax
	adox rbx, r10
	adcx rbx, r10
	xor r10d, r10d
	adcx rbp, r12
	adcx r9, r11
	mov rdx, r8
	mulx r8, rax, qword [rel .constants+64]
	adox rbp, rax
	adcx r14, rcx
	mulx rcx, rax, qword [rel .constants+72]
	adcx r13, rbx
	adox r9, rax
	mulx rbx, rax, qword [rel .constants+80]
	clc
	adcx r8, r9
	mulx rdx, r9, qword [rel .constants+88]
	adox r9, r14
	adox r13, rax
	adox rbx, r10
	adc rcx, r9
	adc r13, rdx
	mov rdx, qword [rel .constants+8]
	mov rax, qword [rsi+8]
	mulx r11, r9, rax
	adc rbx, 0
	mul qword [rel .constants]
	add r9, rbp
	adcx rax, r8
	mov rbp, rdx
	mov rdx, qword [rsi+8]
	mulx r12, r8, qword [rel .constants+16]
	adc rcx, r8
	mulx r14, r8, qword [rel .constants+24]
	adc r13, r8
	mov rdx, qword [rsi+40]
	mulx r15, r8, qword [rel .constants+32]
	adc r14, 0
	xor r10d, r10d
	adcx rax, r11
	adox r9, r8
	adcx rcx, rbp
	adcx r12, r13
	mulx r8, rbp, qword [rel .constants+48]
	adcx r14, rbx
	adox rbp, rax
	mulx rbx, rax, qword [rel .constants+40]
	mulx r13, r11, qword [rel .constants+56]
	adox rcx, rax
	adox r11, r12
	mov rdx, r9
	mulx r9, rax, qword [rel .constants+80]
	adox r13, r10
	xor r10d, r10d
	adcx r15, rbp
	adcx r8, rcx
	adcx r11, rbx
	mov rcx, qword [rel .constants+72]
	mulx rbp, rbx, rcx
	mulx rcx, r12, qword [rel .constants+64]
	adox r15, r12
	adox rbx, r8
	mulx rdx, r8, qword [rel .constants+88]
	adcx r14, r13
	adox r11, r8
	adox r14, rax
	clc
	adcx rbx, rcx
	adcx r11, rbp
	adcx r14, rdx
	adox r9, r10
	adc r9, 0
	mov rdx, qword [rsi+16]
	mulx rcx, rax, qword [rel .constants+16]
	mulx r8, rbp, qword [rel .constants+8]
	mulx r13, r12, qword [rel .constants+24]
	add r15, rbp
	mulx rdx, rbp, qword [rel .constants]
	adc rbx, rbp
	adcx rax, r11
	adc r12, r14
	adc r13, 0
	add r8, rbx
	adc rax, rdx
	adc rcx, r12
	mov rdx, qword [rsi+48]
	mulx rbp, rbx, qword [rel .constants+32]
	adc r13, r9
	add rbx, r15
	mulx r11, r9, qword [rel .constants+48]
	adc r8, r9
	mulx r12, r9, qword [rel .constants+40]
	adc rax, r9
	mulx r14, r9, qword [rel .constants+56]
	mov rdx, rbx
	mulx r15, rbx, qword [rel .constants+72]
	adc rcx, r9
	adcx r14, r10
	add r8, rbp
	mulx r9, rbp, qword [rel .constants+80]
	adcx r11, rax
	adcx rcx, r12
	mulx r12, rax, qword [rel .constants+64]
	adc r13, r14
	xor r10d, r10d
	adcx r8, rax
	adcx rbx, r11
	mulx rdx, rax, qword [rel .constants+88]
	adox rbx, r12
	adcx rcx, rax
	adox rcx, r15
	adcx rbp, r13
	adox rbp, rdx
	mov rdx, qword [rsi+24]
	mulx r11, rax, qword [rel .constants+8]
	mulx r13, r12, qword [rel .constants+24]
	adcx r9, r10
	clc
	adcx r8, rax
	mulx r14, rax, qword [rel .constants]
	adcx rbx, rax
	mulx r15, rax, qword [rel .constants+16]
	adcx rax, rcx
	adcx rbp, r12
	mov rdx, qword [rsi+56]
	mulx r12, rcx, qword [rel .constants+32]
	adox r9, r10
	adcx r13, r10
	xor r10d, r10d
	adcx r11, rbx
	mulx rsi, rbx, qword [rel .constants+56]
	adcx rax, r14
	adcx r15, rbp
	mulx r14, rbp, qword [rel .constants+48]
	mulx rdx, r10, qword [rel .constants+40]
	adox rcx, r8
	adox r11, rbp
	adox r10, rax
	adox rbx, r15
	adcx r13, r9
	adox rsi, qword [rel .constants+96]
	mov rax, qword [rel .constants+104]
	imul rax, rcx
	xor ebp, ebp
	adox r12, r11
	adox r14, r10
	adox rbx, rdx
	mov rdx, rax
	mulx r9, r8, qword [rel .constants+112]
	adcx r8, rcx
	mulx r8, rcx, qword [rel .constants+120]
	adcx rcx, r12
	adox r13, rsi
	adcx r8, rbp
	mul qword [rel .constants+128]
	xor ebp, ebp
	adcx rcx, r9
	adcx r8, r14
	adcx rax, rbx
	adcx r13, rdx
	mov rdx, rcx
	sub rdx, qword [rel .constants+112]
	mov rbx, r8
	sbb rbx, qword [rel .constants+120]
	mov rsi, rax
	sbb rsi, 0
	mov r9, r13
	sbb r9, qword [rel .constants+128]
	cmovnc rcx, rdx
	cmovc rsi, rax
	cmovnc r8, rbx
	cmovnc r13, r9
	mov rax, rcx
	sub rax, qword [rel .constants+112]
	mov rdx, r8
	sbb rdx, qword [rel .constants+120]
	mov rbx, rsi
	sbb rbx, 0
	mov rbp, r13
	sbb rbp, qword [rel .constants+128]
	cmovnc rsi, rbx
	cmovnc rcx, rax
	cmovc rdx, r8
	cmovc rbp, r13
	mov qword [rdi+24], rbp
	mov qword [rdi+8], rdx
	mov qword [rdi+16], rsi
	mov qword [rdi], rcx
	pop r15
.frame6 equ $ - ed25519_scalar_reduce_wide_adx_7d695631e7db
	pop r14
.frame7 equ $ - ed25519_scalar_reduce_wide_adx_7d695631e7db
	pop r13
.frame8 equ $ - ed25519_scalar_reduce_wide_adx_7d695631e7db
	pop r12
.frame9 equ $ - ed25519_scalar_reduce_wide_adx_7d695631e7db
	pop rbp
.frame10 equ $ - ed25519_scalar_reduce_wide_adx_7d695631e7db
	pop rbx
.frame11 equ $ - ed25519_scalar_reduce_wide_adx_7d695631e7db
	ret
.size equ $ - ed25519_scalar_reduce_wide_adx_7d695631e7db

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xd00e1ba768859347
	dq 0xa40611e3449c0f01
	dq 0xceec73d217f5be65
	dq 0x0399411b7c309a3d
	dq 0x2a9e49687b83a2db
	dq 0x8065dc6c04ec5b65
	dq 0x278324e6aef7f3ec
	dq 0x0e530b773599cec7
	dq 0x1f3b4fb772a9b2ed
	dq 0x112dad09d9de39f5
	dq 0x0d2b51da312547e1
	dq 0xb000000000000000
	dq 0x0000000000000000
	dq 0xd2b51da312547e1b
	dq 0x5812631a5cf5d3ed
	dq 0x14def9dea2f79cd6
	dq 0x1000000000000000
section .pdata
	dd ed25519_scalar_reduce_wide_adx_7d695631e7db wrt ..imagebase
	dd ed25519_scalar_reduce_wide_adx_7d695631e7db + .size wrt ..imagebase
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
global ed25519_scalar_reduce_wide_baseline_17d0aafb691e
	align 64, int3
ed25519_scalar_reduce_wide_baseline_17d0aafb691e:
	endbr64
	push rbx
.frame0 equ $ - ed25519_scalar_reduce_wide_baseline_17d0aafb691e
	push rbp
.frame1 equ $ - ed25519_scalar_reduce_wide_baseline_17d0aafb691e
	mov rax, qword [rsi]
	mul qword [rel .constants]
	mov rcx, rax
	mov rax, qword [rsi+32]
	mov r8, rdx
	mul qword [rel .constants+8]
	add rcx, rax
	adc rdx, 0
	mov rax, qword [rsi]
	mov r9, rdx
	mul qword [rel .constants+16]
	add r8, rax
	adc rdx, 0
	mov rax, qword [rsi]
	mov r10, rdx
	mul qword [rel .constants+24]
	add r10, rax
	adc rdx, 0
	mov rax, qword [rsi]
	mov r11, rdx
	mul qword [rel .constants+32]
	add r11, rax
	adc rdx, 0
	mov rax, qword [rsi+32]
	mov rbx, rdx
	mul qword [rel .constants+40]
	add r8, rax
	adc rdx, 0
	mov rax, qword [rsi+32]
	mov rbp, rdx
	mul qword [rel .constants+48]
	add r9, r8
	adc rbp, 0
	add r10, rax
	adc rdx, 0
	add r10, rbp
	adc rdx, 0
	mov rax, qword [rel .constants+56]
	mov rbp, rdx
	mul qword [rsi+32]
	add r11, rax
	adc rdx, 0
	add r11, rbp
	adc rdx, 0
	add rbx, rdx
	mov rax, qword [rel .constants+64]
	mul rcx
	add r9, rax
	adc rdx, 0
	mov rax, rcx
	mov rbp, rdx
	mul qword [rel .constants+72]
	add r10, rax
	adc rdx, 0
	add rbp, r10
	adc rdx, 0
	mov rax, rcx
	mov r8, rdx
	mul qword [rel .constants+80]
	add r11, rax
	adc rdx, 0
	mov rax, qword [rel .constants+88]
	mov r10, rdx
	mul rcx
	add r8, r11
	adc r10, 0
	add rbx, rax
	adc rdx, 0
	mov rax, qword [rel .constants]
	mov rcx, rdx
	mul qword [rsi+8]
	add rbx, r10
	adc rcx, 0
	add r9, rax
	adc rdx, 0
	mov rax, qword [rsi+8]
	mov r10, rdx
	mul qword [rel .constants+16]
	add rbp, rax
	adc rdx, 0
	add rbp, r10
	adc rdx, 0
	mov rax, qword [rsi+8]
	mov r10, rdx
	mul qword [rel .constants+24]
	add r8, rax
	adc rdx, 0
	mov rax, qword [rsi+8]
	mov r11, rdx
	mul qword [rel .constants+32]
	add rbx, rax
	adc rdx, 0
	add r8, r10
	adc r11, 0
	add rbx, r11
	adc rdx, 0
	mov rax, qword [rsi+40]
	mov r10, rdx
	mul qword [rel .constants+8]
	add r9, rax
	adc rdx, 0
	mov rax, qword [rsi+40]
	mov r11, rdx
	mul qword [rel .constants+40]
	add rbp, rax
	adc rdx, 0
	add r11, rbp
	adc rdx, 0
	mov rax, qword [rsi+40]
	mov rbp, rdx
	mul qword [rel .constants+48]
	add r8, rax
	adc rdx, 0
	add rbp, r8
	adc rdx, 0
	mov rax, qword [rsi+40]
	mov r8, rdx
	mul qword [rel .constants+56]
	add rbx, rax
	adc rdx, 0
	add rbx, r8
	adc rdx, 0
	mov rax, r9
	mov r8, rdx
	mul qword [rel .constants+64]
	add r11, rax
	adc rdx, 0
	add r10, rcx
	add r10, r8
	mov rax, qword [rel .constants+72]
	mov rcx, rdx
	mul r9
	add rbp, rax
	adc rdx, 0
	add rcx, rbp
	adc rdx, 0
	mov rax, r9
	mov rbp, rdx
	mul qword [rel .constants+80]
	add rbx, rax
	adc rdx, 0
	add rbx, rbp
	adc rdx, 0
	mov rax, r9
	mov rbp, rdx
	mul qword [rel .constants+88]
	add r10, rax
	adc rdx, 0
	add r10, rbp
	adc rdx, 0
	mov rax, qword [rsi+16]
	mov rbp, rdx
	mul qword [rel .constants+16]
	mov r8, rax
	mov rax, qword [rsi+16]
	mov r9, rdx
	mul qword [rel .constants]
	add r11, rax
	adc rdx, 0
	add r8, rcx
	adc r9, 0
	add r8, rdx
	adc r9, 0
	mov rax, qword [rsi+16]
	mul qword [rel .constants+24]
	add rbx, rax
	adc rdx, 0
	add rbx, r9
	adc rdx, 0
	mov rax, qword [rsi+16]
	mov rcx, rdx
	mul qword [rel .constants+32]
	add r10, rax
	adc rdx, 0
	add r10, rcx
	adc rdx, 0
	mov rax, qword [rsi+48]
	mov rcx, rdx
	mul qword [rel .constants+8]
	add r11, rax
	adc rdx, 0
	mov rax, qword [rsi+48]
	mov r9, rdx
	mul qword [rel .constants+40]
	add r8, rax
	adc rdx, 0
	add r8, r9
	adc rdx, 0
	mov rax, qword [rsi+48]
	mov r9, rdx
	mul qword [rel .constants+48]
	add rbx, rax
	adc rdx, 0
	add rbx, r9
	adc rdx, 0
	mov rax, qword [rsi+48]
	mov r9, rdx
	mul qword [rel .constants+56]
	add r10, rax
	adc rdx, 0
	add r10, r9
	adc rdx, 0
	add rbp, rcx
	add rbp, rdx
	mov rax, r11
	mul qword [rel .constants+64]
	add r8, rax
	adc rdx, 0
	mov rax, r11
	mov rcx, rdx
	mul qword [rel .constants+72]
	add rbx, rax
	adc rdx, 0
	add rbx, rcx
	adc rdx, 0
	mov rax, r11
	mov rcx, rdx
	mul qword [rel .constants+80]
	add r10, rax
	adc rdx, 0
	add r10, rcx
	adc rdx, 0
	mov rax, r11
	mov rcx, rdx
	mul qword [rel .constants+88]
	add rbp, rax
	adc rdx, 0
	add rbp, rcx
	adc rdx, 0
	mov rax, qword [rsi+24]
	mov rcx, rdx
	mul qword [rel .constants]
	add r8, rax
	adc rdx, 0
	mov rax, qword [rsi+24]
	mov r9, rdx
	mul qword [rel .constants+16]
	add rbx, rax
	adc rdx, 0
	add rbx, r9
	adc rdx, 0
	mov rax, qword [rsi+24]
	mov r9, rdx
	mul qword [rel .constants+24]
	add r10, rax
	adc rdx, 0
	add r10, r9
	adc rdx, 0
	mov rax, qword [rsi+24]
	mov r9, rdx
	mul qword [rel .constants+32]
	add rbp, rax
	adc rdx, 0
	add rbp, r9
	adc rdx, 0
	mov rax, qword [rsi+56]
	mov r9, rdx
	mul qword [rel .constants+8]
	add r8, rax
	adc rdx, 0
	mov rax, qword [rsi+56]
	mov r11, rdx
	mul qword [rel .constants+40]
	add rbx, rax
	adc rdx, 0
	add rbx, r11
	adc rdx, 0
	mov rax, qword [rsi+56]
	mov r11, rdx
	mul qword [rel .constants+48]
	add r10, rax
	adc rdx, 0
	add r10, r11
	adc rdx, 0
	mov rax, qword [rsi+56]
	mov r11, rdx
	mul qword [rel .constants+56]
	add rbp, rax
	adc rdx, 0
	add rbp, r11
	adc rdx, 0
	mov rax, qword [rel .constants+96]
	imul rax, r8
	mov rsi, rax
	mov r11, rdx
	mul qword [rel .constants+104]
	add r8, rax
	adc rdx, 0
	mov rax, rsi
	mov r8, rdx
	mul qword [rel .constants+112]
	add rbx, rax
	adc rdx, 0
	add rbx, r8
	adc rdx, 0
	add r10, rdx
	mov r8, qword [rel .constants+120]
	adc r8, 0
	mov rax, rsi
	mul qword [rel .constants+128]
	add rax, rbp
	adc rdx, 0
	add rax, r8
	adc rdx, 0
	add rcx, r9
	add rcx, r11
	add rcx, rdx
	mov rdx, rbx
	sub rdx, qword [rel .constants+104]
	mov rbp, r10
	sbb rbp, qword [rel .constants+112]
	mov rsi, rax
	sbb rsi, 0
	mov r8, rcx
	sbb r8, qword [rel .constants+128]
	cmovc rdx, rbx
	cmovc rbp, r10
	cmovc rsi, rax
	cmovc r8, rcx
	mov rax, rdx
	sub rax, qword [rel .constants+104]
	mov rcx, rbp
	sbb rcx, qword [rel .constants+112]
	mov rbx, rsi
	sbb rbx, 0
	mov r9, r8
	sbb r9, qword [rel .constants+128]
	cmovc rax, rdx
	mov qword [rdi], rax
	cmovc rcx, rbp
	mov qword [rdi+8], rcx
	cmovc rbx, rsi
	mov qword [rdi+16], rbx
	cmovc r9, r8
	mov qword [rdi+24], r9
	pop rbp
.frame2 equ $ - ed25519_scalar_reduce_wide_baseline_17d0aafb691e
	pop rbx
.frame3 equ $ - ed25519_scalar_reduce_wide_baseline_17d0aafb691e
	ret
.size equ $ - ed25519_scalar_reduce_wide_baseline_17d0aafb691e

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xa40611e3449c0f01
	dq 0x2a9e49687b83a2db
	dq 0xd00e1ba768859347
	dq 0xceec73d217f5be65
	dq 0x0399411b7c309a3d
	dq 0x278324e6aef7f3ec
	dq 0x8065dc6c04ec5b65
	dq 0x0e530b773599cec7
	dq 0x1f3b4fb772a9b2ed
	dq 0x112dad09d9de39f5
	dq 0xb000000000000000
	dq 0x0d2b51da312547e1
	dq 0xd2b51da312547e1b
	dq 0x5812631a5cf5d3ed
	dq 0x14def9dea2f79cd6
	dq 0x0000000000000000
	dq 0x1000000000000000
section .pdata
	dd ed25519_scalar_reduce_wide_baseline_17d0aafb691e wrt ..imagebase
	dd ed25519_scalar_reduce_wide_baseline_17d0aafb691e + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 0
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global ed25519_scalar_divsteps_adx_ca3519ba2ad8
	align 64, int3
ed25519_scalar_divsteps_adx_ca3519ba2ad8:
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
.size equ $ - ed25519_scalar_divsteps_adx_ca3519ba2ad8

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x400001fffff80000
	dq 0xc00001fffff00000
	dq 0x800001ffffefffff
	dq 0x400000fffff80000
	dq 0x0000000000000001
section .pdata
	dd ed25519_scalar_divsteps_adx_ca3519ba2ad8 wrt ..imagebase
	dd ed25519_scalar_divsteps_adx_ca3519ba2ad8 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global ed25519_scalar_divsteps_baseline_7e71c6cd1265
	align 64, int3
ed25519_scalar_divsteps_baseline_7e71c6cd1265:
	endbr64
	mov rax, qword [rsi+8]
	and rax, 0x7ffff
	add rax, qword [rel .constants]
	mov rcx, qword [rsi+16]
	and rcx, 0xfffff
	mov rdx, qword [rel .constants+8]
	sub rdx, rax
	mov r8, qword [rsi]
	shr r8, 63
	cmovz rdx, rax
	add rcx, qword [rel .constants+16]
	mov r9, rcx
	shr r9, 1
	cmovnc rdx, qword [rel .constants+24]
	adc rdx, r9
	mov r10, qword [rsi]
	neg r10
	mov r11, qword [rsi]
	add r11, 1
	and r8, rcx
	cmovz r10, r11
	cmovz r9, rax
	mov rax, qword [rel .constants+8]
	sub rax, r9
	mov rcx, r10
	shr rcx, 63
	cmovz rax, r9
	mov r8, rdx
	shr r8, 1
	cmovnc rax, qword [rel .constants+24]
	adc rax, r8
	mov r11, r10
	neg r11
	lea r10, [r10+1]
	and rcx, rdx
	cmovnz r10, r11
	cmovz r8, r9
	mov rcx, qword [rel .constants+8]
	sub rcx, r8
	mov rdx, r10
	shr rdx, 63
	cmovz rcx, r8
	mov r9, rax
	shr r9, 1
	cmovnc rcx, qword [rel .constants+24]
	adc rcx, r9
	mov r11, r10
	neg r11
	and rdx, rax
	lea r10, [r10+1]
	cmovz r11, r10
	cmovnz r8, r9
	mov rax, qword [rel .constants+8]
	sub rax, r8
	mov rdx, r11
	shr rdx, 63
	cmovz rax, r8
	mov r9, rcx
	shr r9, 1
	cmovnc rax, qword [rel .constants+24]
	adc rax, r9
	mov r10, r11
	neg r10
	lea r11, [r11+1]
	and rdx, rcx
	cmovnz r11, r10
	cmovnz r8, r9
	mov rcx, qword [rel .constants+8]
	sub rcx, r8
	mov rdx, r11
	shr rdx, 63
	cmovz rcx, r8
	mov r9, rax
	shr r9, 1
	cmovnc rcx, qword [rel .constants+24]
	adc rcx, r9
	mov r10, r11
	neg r10
	add r11, 1
	and rdx, rax
	cmovz r10, r11
	cmovnz r8, r9
	mov rax, qword [rel .constants+8]
	sub rax, r8
	mov rdx, r10
	shr rdx, 63
	cmovz rax, r8
	mov r9, rcx
	shr r9, 1
	cmovnc rax, qword [rel .constants+24]
	adc rax, r9
	mov r11, r10
	neg r11
	add r10, 1
	and rcx, rdx
	cmovnz r10, r11
	cmovnz r8, r9
	mov rcx, qword [rel .constants+8]
	sub rcx, r8
	mov rdx, r10
	shr rdx, 63
	cmovz rcx, r8
	mov r9, rax
	shr r9, 1
	cmovnc rcx, qword [rel .constants+24]
	adc rcx, r9
	mov r11, r10
	neg r11
	add r10, 1
	and rdx, rax
	cmovnz r10, r11
	cmovnz r8, r9
	mov rax, qword [rel .constants+8]
	sub rax, r8
	mov rdx, r10
	shr rdx, 63
	cmovz rax, r8
	mov r9, rcx
	shr r9, 1
	cmovnc rax, qword [rel .constants+24]
	adc rax, r9
	mov r11, r10
	neg r11
	add r10, 1
	and rdx, rcx
	cmovnz r10, r11
	cmovnz r8, r9
	mov rcx, qword [rel .constants+8]
	sub rcx, r8
	mov rdx, r10
	shr rdx, 63
	cmovz rcx, r8
	mov r9, r10
	neg r9
	mov r11, rax
	shr r11, 1
	cmovnc rcx, qword [rel .constants+24]
	adc rcx, r11
	add r10, 1
	and rdx, rax
	cmovnz r10, r9
	cmovnz r8, r11
	mov rax, qword [rel .constants+8]
	sub rax, r8
	mov rdx, r10
	shr rdx, 63
	cmovz rax, r8
	mov r9, rcx
	shr r9, 1
	cmovnc rax, qword [rel .constants+24]
	adc rax, r9
	mov r11, r10
	neg r11
	add r10, 1
	and rdx, rcx
	cmovz r11, r10
	cmovz r9, r8
	mov rcx, qword [rel .constants+8]
	sub rcx, r9
	mov rdx, r11
	neg rdx
	mov r8, r11
	shr r8, 63
	cmovz rcx, r9
	mov r10, rax
	shr r10, 1
	cmovnc rcx, qword [rel .constants+24]
	adc rcx, r10
	add r11, 1
	and rax, r8
	cmovnz r9, r10
	cmovnz r11, rdx
	mov rax, qword [rel .constants+8]
	sub rax, r9
	mov rdx, r11
	shr rdx, 63
	cmovz rax, r9
	mov r8, rcx
	shr r8, 1
	cmovnc rax, qword [rel .constants+24]
	adc rax, r8
	mov r10, r11
	neg r10
	add r11, 1
	and rdx, rcx
	cmovnz r9, r8
	cmovz r10, r11
	mov rcx, qword [rel .constants+8]
	sub rcx, r9
	mov rdx, r10
	shr rdx, 63
	cmovz rcx, r9
	mov r8, rax
	shr r8, 1
	cmovnc rcx, qword [rel .constants+24]
	adc rcx, r8
	mov r11, r10
	neg r11
	add r10, 1
	and rdx, rax
	cmovnz r10, r11
	cmovnz r9, r8
	mov rax, qword [rel .constants+8]
	sub rax, r9
	mov rdx, r10
	shr rdx, 63
	cmovz rax, r9
	mov r8, rcx
	shr r8, 1
	cmovnc rax, qword [rel .constants+24]
	adc rax, r8
	mov r11, r10
	neg r11
	add r10, 1
	and rdx, rcx
	cmovnz r10, r11
	cmovnz r9, r8
	mov rcx, qword [rel .constants+8]
	sub rcx, r9
	mov rdx, r10
	shr rdx, 63
	cmovz rcx, r9
	mov r8, rax
	shr r8, 1
	cmovnc rcx, qword [rel .constants+24]
	adc rcx, r8
	mov r11, r10
	neg r11
	lea r10, [r10+1]
	and rdx, rax
	cmovnz r9, r8
	cmovz r11, r10
	mov rax, qword [rel .constants+8]
	sub rax, r9
	mov rdx, r11
	shr rdx, 63
	cmovz rax, r9
	lea r8, [r11+1]
	mov r10, rcx
	shr r10, 1
	cmovnc rax, qword [rel .constants+24]
	adc rax, r10
	neg r11
	and rdx, rcx
	cmovz r10, r9
	cmovnz r8, r11
	mov rcx, qword [rel .constants+8]
	sub rcx, r10
	mov rdx, r8
	shr rdx, 63
	cmovz rcx, r10
	mov r9, rax
	shr r9, 1
	lea r11, [r8+1]
	cmovnc rcx, qword [rel .constants+24]
	adc rcx, r9
	neg r8
	and rdx, rax
	cmovz r8, r11
	cmovnz r10, r9
	mov rax, qword [rel .constants+8]
	sub rax, r10
	mov rdx, r8
	shr rdx, 63
	cmovz rax, r10
	mov r9, rcx
	shr r9, 1
	cmovnc rax, qword [rel .constants+24]
	adc rax, r9
	mov r11, r8
	neg r11
	and rdx, rcx
	lea r8, [r8+1]
	cmovnz r8, r11
	cmovnz r10, r9
	mov rcx, qword [rel .constants+8]
	sub rcx, r10
	mov rdx, r8
	shr rdx, 63
	cmovz rcx, r10
	mov r9, rax
	shr r9, 1
	cmovnc rcx, qword [rel .constants+24]
	adc rcx, r9
	mov r11, r8
	neg r11
	lea r8, [r8+1]
	and rdx, rax
	cmovz r9, r10
	cmovz r11, r8
	mov rax, qword [rel .constants+8]
	sub rax, r9
	mov rdx, r11
	shr rdx, 63
	cmovz rax, r9
	mov r8, rcx
	shr r8, 1
	cmovnc rax, qword [rel .constants+24]
	adc rax, r8
	mov r10, r11
	neg r10
	lea r11, [r11+1]
	and rcx, rdx
	cmovz r10, r11
	cmovz r8, r9
	mov rcx, r8
	shr rcx, 20
	mov qword [rdi], r10
	and rcx, 0x1fffff
	shr r8, 41
	mov rdx, qword [rsi+8]
	lea rdx, [rdx+rdx*1]
	sub rcx, 0xfffff
	mov r9, rax
	shr r9, 21
	sub r8, 0x200000
	add rdx, 1
	mov r10, rcx
	imul r10, rdx
	shr rax, 42
	mov r11, qword [rsi+16]
	imul r11, r8
	add r11, r10
	mov r10, qword [rsi+32]
	imul r10, rcx
	and r9, 0x1fffff
	shr r11, 21
	sub r9, 0xfffff
	mov qword [rdi+8], r11
	sub rax, 0x200000
	imul rdx, r9
	mov r11, qword [rsi+16]
	imul r11, rax
	add r11, rdx
	imul rcx, qword [rsi+24]
	shr r11, 20
	mov qword [rdi+16], r11
	mov rdx, qword [rsi+40]
	imul rdx, r8
	lea rdx, [rdx+rcx*1]
	mov rcx, qword [rsi+40]
	imul rcx, rax
	mov r11, qword [rsi+32]
	imul r11, r9
	mov qword [rdi+24], rdx
	imul rax, qword [rsi+48]
	imul r9, qword [rsi+24]
	add r9, rcx
	imul r8, qword [rsi+48]
	mov qword [rdi+40], r9
	add rax, r11
	mov qword [rdi+48], rax
	add r10, r8
	mov qword [rdi+32], r10
	ret
.size equ $ - ed25519_scalar_divsteps_baseline_7e71c6cd1265

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x400001fffff80000
	dq 0x800001ffffefffff
	dq 0xc00001fffff00000
	dq 0x400000fffff80000
section .pdata
	dd ed25519_scalar_divsteps_baseline_7e71c6cd1265 wrt ..imagebase
	dd ed25519_scalar_divsteps_baseline_7e71c6cd1265 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global ed25519_scalar_divsteps_fg_adx_a3a8adc6c05d
	align 64, int3
ed25519_scalar_divsteps_fg_adx_a3a8adc6c05d:
	endbr64
	push rbx
.frame0 equ $ - ed25519_scalar_divsteps_fg_adx_a3a8adc6c05d
	push rbp
.frame1 equ $ - ed25519_scalar_divsteps_fg_adx_a3a8adc6c05d
	push r12
.frame2 equ $ - ed25519_scalar_divsteps_fg_adx_a3a8adc6c05d
	push r13
.frame3 equ $ - ed25519_scalar_divsteps_fg_adx_a3a8adc6c05d
	push r14
.frame4 equ $ - ed25519_scalar_divsteps_fg_adx_a3a8adc6c05d
	push r15
.frame5 equ $ - ed25519_scalar_divsteps_fg_adx_a3a8adc6c05d
	sub rsp, 24
.frame6 equ $ - ed25519_scalar_divsteps_fg_adx_a3a8adc6c05d
	mov rax, rdx
	mov rdx, qword [rsi]
	mov rcx, qword [rax+16]
	mulx r9, r8, rcx
	mov r10, qword [rax]
	mulx rbx, r11, r10
	xor r12d, r12d
	mulx r12, rbp, qword [rax+8]
	adcx rbp, rbx
	adcx r12, r8
	mov rbx, qword [rax+24]
	mulx r13, r8, rbx
	adcx r9, r8
	mov rdx, qword [rsi+8]
	mov r8, qword [rax+32]
	mulx r15, r14, r8
	adox r14, r11
	mov r11, qword [rax+40]
	mulx rcx, rbx, r11
	adcx r13, qword [rel .constants]
	mulx r8, r11, qword [rax+56]
	adox rbx, rbp
	mulx r10, rbp, qword [rax+48]
	adox r12, rbp
	adox r11, r9
	adox r8, qword [rel .constants]
	add r15, rbx
	adcx rcx, r12
	mov ebx, 60
	shrx r14, r14, rbx
	mov ebp, 4
	shlx r9, r15, rbp
	lea r14, [r14+r9*1]
	adc r11, r10
	adc r8, r13
	shr r15, 60
	mov r9, rcx
	shl r9, 4
	clc
	adcx r15, r9
	mov r9, qword [rel .constants+8]
	sub r9, qword [rsi+16]
	mov r10, 0x5000000000000000
	sub r10, qword [rsi]
	mov r12, qword [rsi+24]
	sub r9, r12
	sub r10, rdx
	mov rdx, 0x8000000000000000
	mulx r13, r10, r10
	add r11, r10
	shrx rcx, rcx, rbx
	shlx r10, r11, rbp
	lea rcx, [rcx+r10*1]
	adc r8, r13
	mov r10, qword [rax]
	add r10, qword [rax+32]
	mov r13, qword [rax+8]
	adcx r13, qword [rax+40]
	shrx r11, r11, rbx
	shlx r8, r8, rbp
	lea r11, [r11+r8*1]
	mov r8, qword [rax+48]
	adc r8, qword [rax+16]
	mov rbx, qword [rax+24]
	adcx rbx, qword [rax+56]
	sub r14, r10
	mulx rdx, r9, r9
	sbb r15, r13
	sbb rcx, r8
	mov rbp, rdx
	mov rdx, qword [rsi+16]
	mov qword [rsp], r8
	mov qword [rsp+8], r13
	mulx r13, r8, qword [rax+16]
	mov qword [rsp+16], r10
	mulx r10, rsi, qword [rax]
	mov qword [rdi+8], r15
	mov qword [rdi], r14
	sbb r11, rbx
	mulx r15, r14, qword [rax+24]
	mov qword [rdi+16], rcx
	mov qword [rdi+24], r11
	mulx rdx, rcx, qword [rax+8]
	add rcx, r10
	adc r8, rdx
	adcx r13, r14
	adc r15, 0
	mov rdx, qword [rax+32]
	mulx r11, r10, r12
	add r10, rsi
	mov rdx, r12
	mulx r12, rsi, qword [rax+40]
	adcx rsi, rcx
	mov rcx, qword [rax+48]
	mulx r14, rcx, rcx
	adcx r8, rcx
	mulx rdx, rcx, qword [rax+56]
	adc rcx, r13
	adc rdx, 0
	xor eax, eax
	adcx rsi, r11
	adcx r8, r12
	adcx r14, rcx
	adox r9, r14
	adcx r15, rdx
	adox r15, rbp
	mov rax, qword [rel .constants+16]
	shrx rcx, r9, rax
	mov rdx, qword [rel .constants+24]
	shlx r15, r15, rdx
	add rcx, r15
	shrx rbp, rsi, rax
	shlx r11, r8, rdx
	add rbp, r11
	shrx r8, r8, rax
	shlx r9, r9, rdx
	add r8, r9
	shrx r10, r10, rax
	shlx rsi, rsi, rdx
	add r10, rsi
	sub r10, qword [rsp+16]
	sbb rbp, qword [rsp+8]
	mov qword [rdi+40], rbp
	sbb r8, qword [rsp]
	sbb rcx, rbx
	mov qword [rdi+32], r10
	mov qword [rdi+56], rcx
	mov qword [rdi+48], r8
	add rsp, 24
.frame7 equ $ - ed25519_scalar_divsteps_fg_adx_a3a8adc6c05d
	pop r15
.frame8 equ $ - ed25519_scalar_divsteps_fg_adx_a3a8adc6c05d
	pop r14
.frame9 equ $ - ed25519_scalar_divsteps_fg_adx_a3a8adc6c05d
	pop r13
.frame10 equ $ - ed25519_scalar_divsteps_fg_adx_a3a8adc6c05d
	pop r12
.frame11 equ $ - ed25519_scalar_divsteps_fg_adx_a3a8adc6c05d
	pop rbp
.frame12 equ $ - ed25519_scalar_divsteps_fg_adx_a3a8adc6c05d
	pop rbx
.frame13 equ $ - ed25519_scalar_divsteps_fg_adx_a3a8adc6c05d
	ret
.size equ $ - ed25519_scalar_divsteps_fg_adx_a3a8adc6c05d

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
	dq 0x5000000000000000
	dq 0x000000000000003c
	dq 0x0000000000000004
section .pdata
	dd ed25519_scalar_divsteps_fg_adx_a3a8adc6c05d wrt ..imagebase
	dd ed25519_scalar_divsteps_fg_adx_a3a8adc6c05d + .size wrt ..imagebase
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
global ed25519_scalar_divsteps_fg_baseline_6ad96e37539d
	align 64, int3
ed25519_scalar_divsteps_fg_baseline_6ad96e37539d:
	endbr64
	push rbx
.frame0 equ $ - ed25519_scalar_divsteps_fg_baseline_6ad96e37539d
	push rbp
.frame1 equ $ - ed25519_scalar_divsteps_fg_baseline_6ad96e37539d
	push r12
.frame2 equ $ - ed25519_scalar_divsteps_fg_baseline_6ad96e37539d
	push r13
.frame3 equ $ - ed25519_scalar_divsteps_fg_baseline_6ad96e37539d
	push r14
.frame4 equ $ - ed25519_scalar_divsteps_fg_baseline_6ad96e37539d
	push r15
.frame5 equ $ - ed25519_scalar_divsteps_fg_baseline_6ad96e37539d
	mov rax, qword [rdx]
	mov rcx, rdx
	mul qword [rsi]
	mov r8, rax
	mov rax, qword [rsi]
	mov r9, rdx
	mul qword [rcx+8]
	add r9, rax
	adc rdx, 0
	mov rax, qword [rsi+8]
	mov r10, rdx
	mul qword [rcx+32]
	add r8, rax
	adc rdx, 0
	mov rax, qword [rcx+16]
	mov r11, rdx
	mul qword [rsi]
	add r10, rax
	adc rdx, 0
	mov rax, qword [rsi+8]
	mov rbx, rdx
	mul qword [rcx+40]
	add r9, rax
	adc rdx, 0
	mov rax, qword [rcx+24]
	mov rbp, rdx
	mov r12, qword [rsi]
	mul r12
	add r11, r9
	adc rbp, 0
	add rbx, rax
	adc rdx, 0
	mov rax, qword [rcx+48]
	mov r9, rdx
	mov r13, qword [rsi+8]
	mul r13
	add r10, rax
	adc rdx, 0
	mov rax, qword [rcx+56]
	mov r14, rdx
	mul r13
	add rbx, rax
	adc rdx, 0
	add rbp, r10
	adc r14, 0
	add r14, rbx
	adc rdx, 0
	mov rbx, 0x5000000000000000
	sub rbx, r12
	sub rbx, r13
	mov r10, rbx
	shl r10, 63
	shr rbx, 1
	lea r9, [r9+rdx*1]
	add r14, r10
	adc r9, rbx
	shr r8, 60
	mov rbx, r11
	shl rbx, 4
	add r8, rbx
	mov rbx, rbp
	shr rbx, 60
	mov r10, r14
	shl r10, 4
	add rbx, r10
	shr r11, 60
	shl rbp, 4
	add r11, rbp
	shr r14, 60
	shl r9, 4
	add r14, r9
	mov rbp, qword [rcx]
	add rbp, qword [rcx+32]
	mov r9, qword [rcx+40]
	adc r9, qword [rcx+8]
	mov r10, qword [rcx+16]
	adc r10, qword [rcx+48]
	mov r12, qword [rcx+24]
	adc r12, qword [rcx+56]
	sub r8, rbp
	sbb r11, r9
	sbb rbx, r10
	sbb r14, r12
	mov rax, qword [rsi+16]
	mul qword [rcx+24]
	mov qword [rdi+8], r11
	mov r11, rax
	mov rax, qword [rsi+24]
	mov r13, rdx
	mul qword [rcx+32]
	mov qword [rdi], r8
	mov r8, rax
	mov rax, qword [rsi+16]
	mov r15, rdx
	mul qword [rcx]
	add r8, rax
	adc r15, 0
	mov qword [rdi+24], r14
	mov rax, qword [rsi+16]
	mov r14, rdx
	mul qword [rcx+8]
	add r14, rax
	adc rdx, 0
	mov qword [rdi+16], rbx
	mov rax, qword [rcx+16]
	mov rbx, rdx
	mul qword [rsi+16]
	add rbx, rax
	adc rdx, 0
	add r11, rdx
	adc r13, 0
	mov rax, qword [rsi+24]
	mul qword [rcx+40]
	add r14, rax
	adc rdx, 0
	add r15, r14
	adc rdx, 0
	mov rax, qword [rcx+48]
	mov r14, rdx
	mul qword [rsi+24]
	add rbx, rax
	adc rdx, 0
	add rbx, r14
	adc rdx, 0
	mov rax, qword [rsi+24]
	mov r14, rdx
	mul qword [rcx+56]
	add r11, rax
	adc rdx, 0
	add r11, r14
	adc rdx, 0
	add r13, rdx
	mov rcx, 0x5000000000000000
	sub rcx, qword [rsi+16]
	sub rcx, qword [rsi+24]
	mov rax, rcx
	mul qword [rel .constants]
	add rax, r11
	adc rdx, r13
	mov rcx, r15
	shr rcx, 60
	mov rsi, rbx
	shl rsi, 4
	add rcx, rsi
	shr rbx, 60
	mov rsi, rax
	shl rsi, 4
	add rbx, rsi
	shr r8, 60
	shl r15, 4
	add r8, r15
	shr rax, 60
	shl rdx, 4
	add rax, rdx
	sub r8, rbp
	sbb rcx, r9
	sbb rbx, r10
	mov qword [rdi+48], rbx
	mov qword [rdi+32], r8
	sbb rax, r12
	mov qword [rdi+40], rcx
	mov qword [rdi+56], rax
	pop r15
.frame6 equ $ - ed25519_scalar_divsteps_fg_baseline_6ad96e37539d
	pop r14
.frame7 equ $ - ed25519_scalar_divsteps_fg_baseline_6ad96e37539d
	pop r13
.frame8 equ $ - ed25519_scalar_divsteps_fg_baseline_6ad96e37539d
	pop r12
.frame9 equ $ - ed25519_scalar_divsteps_fg_baseline_6ad96e37539d
	pop rbp
.frame10 equ $ - ed25519_scalar_divsteps_fg_baseline_6ad96e37539d
	pop rbx
.frame11 equ $ - ed25519_scalar_divsteps_fg_baseline_6ad96e37539d
	ret
.size equ $ - ed25519_scalar_divsteps_fg_baseline_6ad96e37539d

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x8000000000000000
section .pdata
	dd ed25519_scalar_divsteps_fg_baseline_6ad96e37539d wrt ..imagebase
	dd ed25519_scalar_divsteps_fg_baseline_6ad96e37539d + .size wrt ..imagebase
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
global ed25519_scalar_divsteps_de_adx_d9f306da6461
	align 64, int3
ed25519_scalar_divsteps_de_adx_d9f306da6461:
	endbr64
	push rbx
.frame0 equ $ - ed25519_scalar_divsteps_de_adx_d9f306da6461
	push rbp
.frame1 equ $ - ed25519_scalar_divsteps_de_adx_d9f306da6461
	push r12
.frame2 equ $ - ed25519_scalar_divsteps_de_adx_d9f306da6461
	push r13
.frame3 equ $ - ed25519_scalar_divsteps_de_adx_d9f306da6461
	push r14
.frame4 equ $ - ed25519_scalar_divsteps_de_adx_d9f306da6461
	sub rsp, 32
.frame5 equ $ - ed25519_scalar_divsteps_de_adx_d9f306da6461
	mov rax, qword [rdx]
	add rax, qword [rdx+32]
	mov rcx, qword [rdx+8]
	adc rcx, qword [rdx+40]
	mov r8, qword [rdx+48]
	adcx r8, qword [rdx+16]
	mov r9, qword [rdx+24]
	adc r9, qword [rdx+56]
	mov r10, qword [rel .constants]
	sub r10, rax
	mov rax, qword [rel .constants+8]
	sbb rax, rcx
	mov rcx, qword [rel .constants+16]
	shrx r11, r10, rcx
	mov rbx, qword [rel .constants+24]
	shlx rbp, rax, rbx
	lea r11, [r11+rbp*1]
	mov rbp, qword [rel .constants+32]
	sbb rbp, r8
	mov r8, qword [rel .constants+40]
	sbb r8, r9
	shl r10, 60
	mov r9, rdx
	mov rdx, qword [rsi+16]
	mulx r13, r12, qword [r9]
	shrx rax, rax, rcx
	shlx r14, rbp, rbx
	add rax, r14
	shr rbp, 4
	mov r14, r8
	shl r14, 60
	add rbp, r14
	xor r14d, r14d
	adox r12, r10
	mov rbx, qword [r9+8]
	mov qword [rsp], rdi
	mulx rcx, rdi, rbx
	adox rdi, r11
	mulx r14, rbx, qword [r9+24]
	mov qword [rsp+8], r11
	mulx rdx, r11, qword [r9+16]
	adox r11, rax
	adox rbx, rbp
	adcx r13, rdi
	adcx r11, rcx
	adox r14, qword [rel .constants+32]
	mov rcx, qword [rel .constants+16]
	shrx r8, r8, rcx
	adcx rbx, rdx
	adcx r14, r8
	mov rdx, qword [r9+32]
	xor ecx, ecx
	mulx rcx, rdi, qword [rsi+24]
	adox rdi, r12
	mov rdx, qword [rsi+24]
	mov qword [rsp+16], rdi
	mulx rdi, r12, qword [r9+40]
	adox r13, r12
	adcx r13, rcx
	mov rcx, qword [r9+48]
	mov qword [rsp+24], r13
	mulx r13, r12, rcx
	mulx rdx, rcx, qword [r9+56]
	adox r11, r12
	adox rcx, rbx
	adcx rdi, r11
	adox rdx, qword [rel .constants+32]
	adcx r13, rcx
	adcx r14, rdx
	mov rdx, qword [rsi]
	mulx rbx, rcx, qword [r9+8]
	xor r12d, r12d
	mulx r12, r11, qword [r9]
	adox r11, r10
	adox rcx, qword [rsp+8]
	adcx r12, rcx
	mulx r10, rcx, qword [r9+16]
	adox rax, rcx
	adcx rax, rbx
	mulx rdx, rcx, qword [r9+24]
	adox rcx, rbp
	adcx r10, rcx
	adox rdx, qword [rel .constants+32]
	adcx r8, rdx
	mov rdx, qword [rsi+8]
	mulx rbx, rcx, qword [r9+32]
	xor ebp, ebp
	adox rcx, r11
	mulx rsi, r11, qword [r9+40]
	adox r11, r12
	adcx rbx, r11
	mulx r12, r11, qword [r9+56]
	mov rbp, qword [r9+48]
	mulx rdx, rbp, rbp
	adox rax, rbp
	adcx rsi, rax
	adox r10, r11
	adox r12, qword [rel .constants+32]
	adc r10, rdx
	adc r12, r8
	mov rdx, qword [rel .constants+48]
	imul rdx, rcx
	mulx rbp, rax, qword [rel .constants+56]
	add rax, rcx
	mulx rcx, rax, qword [rel .constants+64]
	adcx rax, rbx
	adc rcx, 0
	add rax, rbp
	mov rbx, qword [rel .constants+24]
	shlx rbp, rdx, rbx
	mov r8, qword [rel .constants+16]
	shrx rdx, rdx, r8
	adc rcx, rsi
	mov rsi, qword [rsp]
	mov qword [rsi+8], rcx
	adc rbp, r10
	adc r12, rdx
	mov rdx, qword [rel .constants+48]
	imul rdx, qword [rsp+16]
	mulx r9, rcx, qword [rel .constants+56]
	shlx r10, rdx, rbx
	shrx r11, rdx, r8
	mulx rdx, rbx, qword [rel .constants+64]
	xor r8d, r8d
	adox rcx, qword [rsp+16]
	adox rbx, qword [rsp+24]
	adcx r9, rbx
	adox r8, rdx
	adcx rdi, r8
	adc r13, r10
	adcx r14, r11
	mov qword [rsi+48], r13
	mov qword [rsi+56], r14
	mov qword [rsi+32], r9
	mov qword [rsi+40], rdi
	mov qword [rsi], rax
	mov qword [rsi+24], r12
	mov qword [rsi+16], rbp
	add rsp, 32
.frame6 equ $ - ed25519_scalar_divsteps_de_adx_d9f306da6461
	pop r14
.frame7 equ $ - ed25519_scalar_divsteps_de_adx_d9f306da6461
	pop r13
.frame8 equ $ - ed25519_scalar_divsteps_de_adx_d9f306da6461
	pop r12
.frame9 equ $ - ed25519_scalar_divsteps_de_adx_d9f306da6461
	pop rbp
.frame10 equ $ - ed25519_scalar_divsteps_de_adx_d9f306da6461
	pop rbx
.frame11 equ $ - ed25519_scalar_divsteps_de_adx_d9f306da6461
	ret
.size equ $ - ed25519_scalar_divsteps_de_adx_d9f306da6461

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x60498c6973d74fb4
	dq 0x537be77a8bde7359
	dq 0x0000000000000004
	dq 0x000000000000003c
	dq 0x0000000000000000
	dq 0x4000000000000000
	dq 0xd2b51da312547e1b
	dq 0x5812631a5cf5d3ed
	dq 0x14def9dea2f79cd6
section .pdata
	dd ed25519_scalar_divsteps_de_adx_d9f306da6461 wrt ..imagebase
	dd ed25519_scalar_divsteps_de_adx_d9f306da6461 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame5, 6, 0
	db .frame5, 0x32
	db .frame4, 0xe0
	db .frame3, 0xd0
	db .frame2, 0xc0
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global ed25519_scalar_divsteps_de_baseline_5070312185a0
	align 64, int3
ed25519_scalar_divsteps_de_baseline_5070312185a0:
	endbr64
	push rbx
.frame0 equ $ - ed25519_scalar_divsteps_de_baseline_5070312185a0
	push rbp
.frame1 equ $ - ed25519_scalar_divsteps_de_baseline_5070312185a0
	push r12
.frame2 equ $ - ed25519_scalar_divsteps_de_baseline_5070312185a0
	push r13
.frame3 equ $ - ed25519_scalar_divsteps_de_baseline_5070312185a0
	push r14
.frame4 equ $ - ed25519_scalar_divsteps_de_baseline_5070312185a0
	push r15
.frame5 equ $ - ed25519_scalar_divsteps_de_baseline_5070312185a0
	sub rsp, 16
.frame6 equ $ - ed25519_scalar_divsteps_de_baseline_5070312185a0
	mov rcx, qword [rdx]
	add rcx, qword [rdx+32]
	mov r8, qword [rdx+8]
	adc r8, qword [rdx+40]
	mov r9, qword [rdx+16]
	adc r9, qword [rdx+48]
	mov r10, qword [rdx+24]
	adc r10, qword [rdx+56]
	mov rax, qword [rsi]
	mov r11, rdx
	mul qword [r11+16]
	mov rbx, qword [rel .constants]
	sub rbx, rcx
	mov rcx, 0x537be77a8bde7359
	sbb rcx, r8
	mov r8, qword [rel .constants+8]
	sbb r8, r9
	mov r9, qword [rel .constants+16]
	sbb r9, r10
	mov r10, rax
	mov rax, qword [rsi]
	mov rbp, rdx
	mul qword [r11]
	mov r12, rbx
	shr r12, 4
	mov r13, rcx
	shl r13, 60
	add r12, r13
	mov r13, rax
	mov rax, qword [rsi]
	mov r14, rdx
	mul qword [r11+8]
	add rax, r12
	adc rdx, 0
	shl rbx, 60
	add r13, rbx
	adc r14, 0
	shr rcx, 4
	mov r15, r8
	shl r15, 60
	add rcx, r15
	add r14, rax
	adc rdx, 0
	shr r8, 4
	mov r15, r9
	shl r15, 60
	add r8, r15
	add r10, rcx
	adc rbp, 0
	add r10, rdx
	adc rbp, 0
	mov rax, qword [r11+24]
	mul qword [rsi]
	add rax, r8
	adc rdx, 0
	add rbp, rax
	adc rdx, 0
	mov rax, qword [r11+32]
	mov r15, rdx
	mul qword [rsi+8]
	add r13, rax
	adc rdx, 0
	mov rax, qword [rsi+8]
	mov qword [rsp], r8
	mov r8, rdx
	mul qword [r11+40]
	add r14, rax
	adc rdx, 0
	add r14, r8
	adc rdx, 0
	mov rax, qword [rsi+8]
	mov r8, rdx
	mul qword [r11+48]
	add r10, rax
	adc rdx, 0
	add r10, r8
	adc rdx, 0
	shr r9, 4
	mov rax, qword [rsi+8]
	mov r8, rdx
	mul qword [r11+56]
	add rbp, rax
	adc rdx, 0
	add r8, rbp
	adc rdx, 0
	mov rbp, qword [rel .constants+24]
	imul rbp, r13
	mov rax, qword [rel .constants+32]
	mov qword [rsp+8], r9
	mov r9, rdx
	mul rbp
	add r13, rax
	adc rdx, 0
	mov rax, qword [rel .constants+40]
	mov r13, rdx
	mul rbp
	add r14, rax
	adc rdx, 0
	mov rax, rbp
	shl rax, 60
	shr rbp, 4
	add r8, rax
	adc rbp, 0
	add r14, r13
	lea r9, [r9+r15*1]
	adc rdx, 0
	add r10, rdx
	mov r13, qword [rel .constants+8]
	setc r13b
	add r13, r8
	adc rbp, 0
	mov rax, qword [rsi+16]
	mul qword [r11]
	add rbx, rax
	adc rdx, 0
	mov rax, qword [rsi+16]
	mov r8, rdx
	mul qword [r11+16]
	add rcx, rax
	mov qword [rdi], r14
	lea r9, [r9+rbp*1]
	adc rdx, 0
	mov rax, qword [rsi+24]
	mov rbp, rdx
	mul qword [r11+48]
	mov r14, rax
	mov rax, qword [rsi+16]
	mov r15, rdx
	mul qword [r11+8]
	add r12, rax
	adc rdx, 0
	add r8, r12
	adc rdx, 0
	add rcx, rdx
	adc rbp, 0
	add r14, rcx
	adc r15, 0
	mov rax, qword [r11+32]
	mul qword [rsi+24]
	add rbx, rax
	adc rdx, 0
	mov rax, qword [r11+40]
	mov rcx, rdx
	mul qword [rsi+24]
	add r8, rax
	adc rdx, 0
	mov rax, qword [r11+24]
	mov r12, rdx
	mul qword [rsi+16]
	add rax, qword [rsp]
	adc rdx, 0
	add r8, rcx
	adc r12, 0
	add r12, r14
	adc r15, 0
	add rbp, rax
	adc rdx, 0
	mov rax, qword [r11+56]
	mov rcx, rdx
	mul qword [rsi+24]
	mov rsi, qword [rel .constants+24]
	imul rsi, rbx
	add rbp, rax
	adc rdx, 0
	add rbp, r15
	mov qword [rdi+16], r13
	adc rdx, 0
	mov rax, rsi
	mov r11, rdx
	mul qword [rel .constants+32]
	add r11, qword [rsp+8]
	add rbx, rax
	adc rdx, 0
	mov rax, rsi
	mov rbx, rdx
	mov r13, qword [rel .constants+40]
	mul r13
	add r8, rax
	adc rdx, 0
	mov qword [rdi+8], r10
	add rbx, r8
	adc rdx, 0
	mov rax, rsi
	shl rax, 60
	shr rsi, 4
	add r11, rcx
	add rax, rbp
	adc rsi, 0
	add r9, qword [rsp+8]
	mov qword [rdi+24], r9
	add r12, rdx
	mov rcx, qword [rel .constants+8]
	setc cl
	add rcx, rax
	adc rsi, 0
	mov qword [rdi+32], rbx
	mov qword [rdi+48], rcx
	add r11, rsi
	mov qword [rdi+40], r12
	mov qword [rdi+56], r11
	add rsp, 16
.frame7 equ $ - ed25519_scalar_divsteps_de_baseline_5070312185a0
	pop r15
.frame8 equ $ - ed25519_scalar_divsteps_de_baseline_5070312185a0
	pop r14
.frame9 equ $ - ed25519_scalar_divsteps_de_baseline_5070312185a0
	pop r13
.frame10 equ $ - ed25519_scalar_divsteps_de_baseline_5070312185a0
	pop r12
.frame11 equ $ - ed25519_scalar_divsteps_de_baseline_5070312185a0
	pop rbp
.frame12 equ $ - ed25519_scalar_divsteps_de_baseline_5070312185a0
	pop rbx
.frame13 equ $ - ed25519_scalar_divsteps_de_baseline_5070312185a0
	ret
.size equ $ - ed25519_scalar_divsteps_de_baseline_5070312185a0

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x60498c6973d74fb4
	dq 0x0000000000000000
	dq 0x4000000000000000
	dq 0xd2b51da312547e1b
	dq 0x5812631a5cf5d3ed
	dq 0x14def9dea2f79cd6
section .pdata
	dd ed25519_scalar_divsteps_de_baseline_5070312185a0 wrt ..imagebase
	dd ed25519_scalar_divsteps_de_baseline_5070312185a0 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame6, 7, 0
	db .frame6, 0x12
	db .frame5, 0xf0
	db .frame4, 0xe0
	db .frame3, 0xd0
	db .frame2, 0xc0
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global ed25519_scalar_divsteps_reduce_adx_f6af15cf40aa
	align 64, int3
ed25519_scalar_divsteps_reduce_adx_f6af15cf40aa:
	endbr64
	mov rax, qword [rsi]
	sub rax, qword [rel .constants]
	mov rcx, qword [rsi+8]
	sbb rcx, qword [rel .constants+8]
	mov rdx, qword [rsi+16]
	sbb rdx, 0
	mov r8, qword [rsi+24]
	sbb r8, qword [rel .constants+16]
	cmovc rax, qword [rsi]
	mov qword [rdi], rax
	cmovc rcx, qword [rsi+8]
	mov qword [rdi+8], rcx
	cmovc rdx, qword [rsi+16]
	mov qword [rdi+16], rdx
	cmovc r8, qword [rsi+24]
	mov qword [rdi+24], r8
	ret
.size equ $ - ed25519_scalar_divsteps_reduce_adx_f6af15cf40aa

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x5812631a5cf5d3ed
	dq 0x14def9dea2f79cd6
	dq 0x1000000000000000
section .pdata
	dd ed25519_scalar_divsteps_reduce_adx_f6af15cf40aa wrt ..imagebase
	dd ed25519_scalar_divsteps_reduce_adx_f6af15cf40aa + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global ed25519_scalar_divsteps_reduce_baseline_a83681b4c240
	align 64, int3
ed25519_scalar_divsteps_reduce_baseline_a83681b4c240:
	endbr64
	mov rax, qword [rsi]
	sub rax, qword [rel .constants]
	mov rcx, qword [rsi+8]
	sbb rcx, qword [rel .constants+8]
	mov rdx, qword [rsi+16]
	sbb rdx, 0
	mov r8, qword [rsi+24]
	sbb r8, qword [rel .constants+16]
	cmovc rax, qword [rsi]
	mov qword [rdi], rax
	cmovc rcx, qword [rsi+8]
	mov qword [rdi+8], rcx
	cmovc rdx, qword [rsi+16]
	mov qword [rdi+16], rdx
	cmovc r8, qword [rsi+24]
	mov qword [rdi+24], r8
	ret
.size equ $ - ed25519_scalar_divsteps_reduce_baseline_a83681b4c240

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x5812631a5cf5d3ed
	dq 0x14def9dea2f79cd6
	dq 0x1000000000000000
section .pdata
	dd ed25519_scalar_divsteps_reduce_baseline_a83681b4c240 wrt ..imagebase
	dd ed25519_scalar_divsteps_reduce_baseline_a83681b4c240 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global ed25519_scalar_set_zero_glue_baseline_6b75e9280a96
	align 64, int3
ed25519_scalar_set_zero_glue_baseline_6b75e9280a96:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_set_zero_glue_baseline_6b75e9280a96
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_set_zero_glue_baseline_6b75e9280a96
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
.size equ $ - ed25519_scalar_set_zero_glue_baseline_6b75e9280a96
section .pdata
	dd ed25519_scalar_set_zero_glue_baseline_6b75e9280a96 wrt ..imagebase
	dd ed25519_scalar_set_zero_glue_baseline_6b75e9280a96 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_set_one_glue_baseline_6e4373062e8d
	align 64, int3
ed25519_scalar_set_one_glue_baseline_6e4373062e8d:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_set_one_glue_baseline_6e4373062e8d
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_set_one_glue_baseline_6e4373062e8d
	sub rsp, 16
	mov qword [rsp], rdi
	mov rax, -0x2913ce8b72676ae3
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, -0x3910a40b8c823090
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rdx, qword [rsp]
	mov qword [rdx+16], -2
	mov rax, 0xfffffffffffffff
	mov rdx, qword [rsp]
	mov qword [rdx+24], rax
	leave
	ret
.size equ $ - ed25519_scalar_set_one_glue_baseline_6e4373062e8d
section .pdata
	dd ed25519_scalar_set_one_glue_baseline_6e4373062e8d wrt ..imagebase
	dd ed25519_scalar_set_one_glue_baseline_6e4373062e8d + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_copy_glue_baseline_c4f31af68028
	align 64, int3
ed25519_scalar_copy_glue_baseline_c4f31af68028:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_copy_glue_baseline_c4f31af68028
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_copy_glue_baseline_c4f31af68028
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
.size equ $ - ed25519_scalar_copy_glue_baseline_c4f31af68028
section .pdata
	dd ed25519_scalar_copy_glue_baseline_c4f31af68028 wrt ..imagebase
	dd ed25519_scalar_copy_glue_baseline_c4f31af68028 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_select_glue_baseline_58ef22ae0f7e
	align 64, int3
ed25519_scalar_select_glue_baseline_58ef22ae0f7e:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_select_glue_baseline_58ef22ae0f7e
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_select_glue_baseline_58ef22ae0f7e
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
	call ed25519_scalar_select_baseline_ffd0eb91a5e0
	leave
	ret
.size equ $ - ed25519_scalar_select_glue_baseline_58ef22ae0f7e
section .pdata
	dd ed25519_scalar_select_glue_baseline_58ef22ae0f7e wrt ..imagebase
	dd ed25519_scalar_select_glue_baseline_58ef22ae0f7e + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_cswap_glue_baseline_08937f2223a5
	align 64, int3
ed25519_scalar_cswap_glue_baseline_08937f2223a5:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_cswap_glue_baseline_08937f2223a5
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_cswap_glue_baseline_08937f2223a5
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
	call ed25519_scalar_cswap_baseline_02f481ce4130
	leave
	ret
.size equ $ - ed25519_scalar_cswap_glue_baseline_08937f2223a5
section .pdata
	dd ed25519_scalar_cswap_glue_baseline_08937f2223a5 wrt ..imagebase
	dd ed25519_scalar_cswap_glue_baseline_08937f2223a5 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_is_zero_glue_baseline_96514dcaa6d0
	align 64, int3
ed25519_scalar_is_zero_glue_baseline_96514dcaa6d0:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_is_zero_glue_baseline_96514dcaa6d0
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_is_zero_glue_baseline_96514dcaa6d0
	sub rsp, 16
	mov qword [rsp], rdi
	lea rdi, [rsp+8]
	mov rsi, qword [rsp]
	call ed25519_scalar_is_zero_baseline_f50084561007
	mov rax, qword [rsp+8]
	leave
	ret
.size equ $ - ed25519_scalar_is_zero_glue_baseline_96514dcaa6d0
section .pdata
	dd ed25519_scalar_is_zero_glue_baseline_96514dcaa6d0 wrt ..imagebase
	dd ed25519_scalar_is_zero_glue_baseline_96514dcaa6d0 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_equal_glue_baseline_ee82e7b2f528
	align 64, int3
ed25519_scalar_equal_glue_baseline_ee82e7b2f528:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_equal_glue_baseline_ee82e7b2f528
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_equal_glue_baseline_ee82e7b2f528
	sub rsp, 32
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp+8]
	call ed25519_scalar_equal_baseline_84add4b79dad
	mov rax, qword [rsp+16]
	leave
	ret
.size equ $ - ed25519_scalar_equal_glue_baseline_ee82e7b2f528
section .pdata
	dd ed25519_scalar_equal_glue_baseline_ee82e7b2f528 wrt ..imagebase
	dd ed25519_scalar_equal_glue_baseline_ee82e7b2f528 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_is_odd_glue_baseline_f9fc0c1bdc7b
	align 64, int3
ed25519_scalar_is_odd_glue_baseline_f9fc0c1bdc7b:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_is_odd_glue_baseline_f9fc0c1bdc7b
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_is_odd_glue_baseline_f9fc0c1bdc7b
	sub rsp, 48
	mov qword [rsp], rdi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp]
	call ed25519_scalar_to_bytes_baseline_0666514a4a75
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
.size equ $ - ed25519_scalar_is_odd_glue_baseline_f9fc0c1bdc7b
section .pdata
	dd ed25519_scalar_is_odd_glue_baseline_f9fc0c1bdc7b wrt ..imagebase
	dd ed25519_scalar_is_odd_glue_baseline_f9fc0c1bdc7b + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_square_times_glue_baseline_781e0d678930
	align 64, int3
ed25519_scalar_square_times_glue_baseline_781e0d678930:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_square_times_glue_baseline_781e0d678930
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_square_times_glue_baseline_781e0d678930
	sub rsp, 32
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+16]
	cmp rax, 0
	je ed25519_scalar_square_times_glue_baseline_781e0d678930 + .head1
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call ed25519_scalar_square_baseline_7411d908c53a
	mov rax, qword [rsp+16]
	add rax, -1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, 0
	je ed25519_scalar_square_times_glue_baseline_781e0d678930 + .head3
.head4 equ $ - ed25519_scalar_square_times_glue_baseline_781e0d678930
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	call ed25519_scalar_square_baseline_7411d908c53a
	mov rax, qword [rsp+24]
	add rax, -1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne ed25519_scalar_square_times_glue_baseline_781e0d678930 + .head4
.head3 equ $ - ed25519_scalar_square_times_glue_baseline_781e0d678930
	jmp ed25519_scalar_square_times_glue_baseline_781e0d678930 + .head2
.head1 equ $ - ed25519_scalar_square_times_glue_baseline_781e0d678930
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
.head2 equ $ - ed25519_scalar_square_times_glue_baseline_781e0d678930
	leave
	ret
.size equ $ - ed25519_scalar_square_times_glue_baseline_781e0d678930
section .pdata
	dd ed25519_scalar_square_times_glue_baseline_781e0d678930 wrt ..imagebase
	dd ed25519_scalar_square_times_glue_baseline_781e0d678930 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_invert_words_glue_baseline_214c7738824e
	align 64, int3
ed25519_scalar_invert_words_glue_baseline_214c7738824e:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_invert_words_glue_baseline_214c7738824e
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_invert_words_glue_baseline_214c7738824e
	sub rsp, 0x260
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	mov qword [rsp+32], 0
	mov rax, -0x8000000000000000
	mov qword [rsp+48], rax
	mov rax, 0x2c09318d2e7ae9f6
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
	call ed25519_scalar_divsteps_baseline_7e71c6cd1265
	mov rax, 0x5812631a5cf5d3ed
	mov qword [rsp+352], rax
	mov rax, 0x14def9dea2f79cd6
	mov qword [rsp+360], rax
	mov qword [rsp+368], 0
	mov rax, -0x7000000000000000
	mov qword [rsp+376], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+384], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+8]
	mov qword [rsp+392], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+16]
	mov qword [rsp+400], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+24]
	mov rdx, -0x8000000000000000
	add rax, rdx
	mov qword [rsp+408], rax
	lea rdi, [rsp+176]
	lea rsi, [rsp+112]
	call ed25519_scalar_divsteps_baseline_7e71c6cd1265
	mov qword [rsp+480], 0
	mov qword [rsp+488], 0
	mov qword [rsp+496], 0
	mov qword [rsp+504], 0
	mov rax, -0x2404cf25a07bd887
	mov qword [rsp+512], rax
	mov rax, -0x5c0518480ee65859
	mov qword [rsp+520], rax
	mov rax, -0xa419a34a39c5569
	mov qword [rsp+528], rax
	mov rax, 0x9a3dceec73d217
	mov qword [rsp+536], rax
	lea rdi, [rsp+240]
	lea rsi, [rsp+176]
	call ed25519_scalar_divsteps_baseline_7e71c6cd1265
	mov qword [rsp+32], 64
	mov qword [rsp+16], 1
	mov rax, qword [rsp+16]
	cmp rax, 10
	jae ed25519_scalar_invert_words_glue_baseline_214c7738824e + .head1
.head2 equ $ - ed25519_scalar_invert_words_glue_baseline_214c7738824e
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
	call ed25519_scalar_divsteps_fg_baseline_6ad96e37539d
	mov rax, qword [rsp+240]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+32]
	mov rax, qword [rsp+rax*1+352]
	shr rax, 1
	mov qword [rsp+56], rax
	mov rax, qword [rsp+32]
	mov rax, qword [rsp+rax*1+384]
	mov qword [rsp+64], rax
	lea rdi, [rsp+112]
	lea rsi, [rsp+48]
	call ed25519_scalar_divsteps_baseline_7e71c6cd1265
	mov rdi, qword [rsp+32]
	lea rdi, [rsp+rdi*1+480]
	lea rsi, [rsp+304]
	mov rdx, qword [rsp+24]
	lea rdx, [rsp+rdx*1+480]
	call ed25519_scalar_divsteps_de_baseline_5070312185a0
	lea rdi, [rsp+176]
	lea rsi, [rsp+112]
	call ed25519_scalar_divsteps_baseline_7e71c6cd1265
	lea rdi, [rsp+240]
	lea rsi, [rsp+176]
	call ed25519_scalar_divsteps_baseline_7e71c6cd1265
	mov rax, qword [rsp+32]
	mov qword [rsp+24], rax
	mov eax, 64
	sub rax, qword [rsp+24]
	mov qword [rsp+32], rax
	mov rax, qword [rsp+16]
	add rax, 1
	mov qword [rsp+16], rax
	mov rax, qword [rsp+16]
	cmp rax, 10
	jb ed25519_scalar_invert_words_glue_baseline_214c7738824e + .head2
.head1 equ $ - ed25519_scalar_invert_words_glue_baseline_214c7738824e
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
	lea rdi, [rsp+rdi*1+480]
	lea rsi, [rsp+304]
	mov rdx, qword [rsp+24]
	lea rdx, [rsp+rdx*1+480]
	call ed25519_scalar_divsteps_de_baseline_5070312185a0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	lea rsi, [rsp+rsi*1+480]
	call ed25519_scalar_divsteps_reduce_baseline_a83681b4c240
	leave
	ret
.size equ $ - ed25519_scalar_invert_words_glue_baseline_214c7738824e
section .pdata
	dd ed25519_scalar_invert_words_glue_baseline_214c7738824e wrt ..imagebase
	dd ed25519_scalar_invert_words_glue_baseline_214c7738824e + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_invert_glue_baseline_1c744dcd876a
	align 64, int3
ed25519_scalar_invert_glue_baseline_1c744dcd876a:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_invert_glue_baseline_1c744dcd876a
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_invert_glue_baseline_1c744dcd876a
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call ed25519_scalar_invert_words_glue_baseline_214c7738824e
	leave
	ret
.size equ $ - ed25519_scalar_invert_glue_baseline_1c744dcd876a
section .pdata
	dd ed25519_scalar_invert_glue_baseline_1c744dcd876a wrt ..imagebase
	dd ed25519_scalar_invert_glue_baseline_1c744dcd876a + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_inv_glue_baseline_c481b946be69
	align 64, int3
ed25519_scalar_inv_glue_baseline_c481b946be69:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_inv_glue_baseline_c481b946be69
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_inv_glue_baseline_c481b946be69
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call ed25519_scalar_invert_glue_baseline_1c744dcd876a
	lea rsp, [rbp-744]
	xor edx, edx
	mov qword [rsp+736], rdx
	mov qword [rsp+728], rdx
	mov qword [rsp+720], rdx
	mov qword [rsp+712], rdx
	mov qword [rsp+704], rdx
	mov ecx, 0x2c0
.head0 equ $ - ed25519_scalar_inv_glue_baseline_c481b946be69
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
	jne ed25519_scalar_inv_glue_baseline_c481b946be69 + .head0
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
.size equ $ - ed25519_scalar_inv_glue_baseline_c481b946be69
section .pdata
	dd ed25519_scalar_inv_glue_baseline_c481b946be69 wrt ..imagebase
	dd ed25519_scalar_inv_glue_baseline_c481b946be69 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_inverse_power_glue_baseline_df6711f3f3f3
	align 64, int3
ed25519_scalar_inverse_power_glue_baseline_df6711f3f3f3:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_inverse_power_glue_baseline_df6711f3f3f3
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_inverse_power_glue_baseline_df6711f3f3f3
	sub rsp, 0x130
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
	call ed25519_scalar_square_times_glue_baseline_781e0d678930
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov edx, 1
	call ed25519_scalar_square_times_glue_baseline_781e0d678930
	lea rdi, [rsp+112]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+144]
	lea rsi, [rsp+112]
	lea rdx, [rsp+16]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+176]
	lea rsi, [rsp+144]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+208]
	lea rsi, [rsp+176]
	lea rdx, [rsp+48]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+48]
	lea rsi, [rsp+208]
	lea rdx, [rsp+48]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+240]
	lea rsi, [rsp+48]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+80]
	lea rsi, [rsp+240]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+272]
	lea rsi, [rsp+240]
	lea rdx, [rsp+208]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 123
	call ed25519_scalar_square_times_glue_baseline_781e0d678930
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+16]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 6
	call ed25519_scalar_square_times_glue_baseline_781e0d678930
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+240]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 5
	call ed25519_scalar_square_times_glue_baseline_781e0d678930
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+48]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 5
	call ed25519_scalar_square_times_glue_baseline_781e0d678930
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+48]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 5
	call ed25519_scalar_square_times_glue_baseline_781e0d678930
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+240]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 4
	call ed25519_scalar_square_times_glue_baseline_781e0d678930
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+176]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 4
	call ed25519_scalar_square_times_glue_baseline_781e0d678930
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+208]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 2
	call ed25519_scalar_square_times_glue_baseline_781e0d678930
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+16]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 8
	call ed25519_scalar_square_times_glue_baseline_781e0d678930
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 5
	call ed25519_scalar_square_times_glue_baseline_781e0d678930
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 5
	call ed25519_scalar_square_times_glue_baseline_781e0d678930
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+240]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 5
	call ed25519_scalar_square_times_glue_baseline_781e0d678930
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+240]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 5
	call ed25519_scalar_square_times_glue_baseline_781e0d678930
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+176]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 6
	call ed25519_scalar_square_times_glue_baseline_781e0d678930
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+176]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 7
	call ed25519_scalar_square_times_glue_baseline_781e0d678930
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+16]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+16]
	lea rsi, [rsp+272]
	mov edx, 7
	call ed25519_scalar_square_times_glue_baseline_781e0d678930
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+240]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 6
	call ed25519_scalar_square_times_glue_baseline_781e0d678930
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+112]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 6
	call ed25519_scalar_square_times_glue_baseline_781e0d678930
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+208]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 7
	call ed25519_scalar_square_times_glue_baseline_781e0d678930
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 6
	call ed25519_scalar_square_times_glue_baseline_781e0d678930
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+48]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 6
	call ed25519_scalar_square_times_glue_baseline_781e0d678930
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 6
	call ed25519_scalar_square_times_glue_baseline_781e0d678930
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+240]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 3
	call ed25519_scalar_square_times_glue_baseline_781e0d678930
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+144]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 5
	call ed25519_scalar_square_times_glue_baseline_781e0d678930
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+176]
	call ed25519_scalar_mul_baseline_920e744f08ac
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
.size equ $ - ed25519_scalar_inverse_power_glue_baseline_df6711f3f3f3
section .pdata
	dd ed25519_scalar_inverse_power_glue_baseline_df6711f3f3f3 wrt ..imagebase
	dd ed25519_scalar_inverse_power_glue_baseline_df6711f3f3f3 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_inv_by_power_glue_baseline_a9ca686f2fcc
	align 64, int3
ed25519_scalar_inv_by_power_glue_baseline_a9ca686f2fcc:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_inv_by_power_glue_baseline_a9ca686f2fcc
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_inv_by_power_glue_baseline_a9ca686f2fcc
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call ed25519_scalar_inverse_power_glue_baseline_df6711f3f3f3
	lea rsp, [rbp-464]
	xor edx, edx
	mov qword [rsp+456], rdx
	mov qword [rsp+448], rdx
	mov ecx, 0x1c0
.head0 equ $ - ed25519_scalar_inv_by_power_glue_baseline_a9ca686f2fcc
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
	jne ed25519_scalar_inv_by_power_glue_baseline_a9ca686f2fcc + .head0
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
.size equ $ - ed25519_scalar_inv_by_power_glue_baseline_a9ca686f2fcc
section .pdata
	dd ed25519_scalar_inv_by_power_glue_baseline_a9ca686f2fcc wrt ..imagebase
	dd ed25519_scalar_inv_by_power_glue_baseline_a9ca686f2fcc + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_way_up_glue_baseline_2ceba704d9ef
	align 64, int3
ed25519_scalar_way_up_glue_baseline_2ceba704d9ef:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_way_up_glue_baseline_2ceba704d9ef
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_way_up_glue_baseline_2ceba704d9ef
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
	mov rax, -0x2913ce8b72676ae3
	mov qword [rsp+48], rax
	mov rax, -0x3910a40b8c823090
	mov qword [rsp+56], rax
	mov qword [rsp+64], -2
	mov rax, 0xfffffffffffffff
	mov qword [rsp+72], rax
	mov rax, -0x2913ce8b72676ae3
	mov rdx, qword [rsp+8]
	mov qword [rdx], rax
	mov rax, -0x3910a40b8c823090
	mov rdx, qword [rsp+8]
	mov qword [rdx+8], rax
	mov rdx, qword [rsp+8]
	mov qword [rdx+16], -2
	mov rax, 0xfffffffffffffff
	mov rdx, qword [rsp+8]
	mov qword [rdx+24], rax
	mov qword [rsp+32], 0
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jae ed25519_scalar_way_up_glue_baseline_2ceba704d9ef + .head1
.head2 equ $ - ed25519_scalar_way_up_glue_baseline_2ceba704d9ef
	lea rdi, [rsp+40]
	mov rsi, qword [rsp+32]
	shl rsi, 5
	add rsi, qword [rsp+16]
	call ed25519_scalar_is_zero_baseline_f50084561007
	mov rdi, qword [rsp+32]
	shl rdi, 5
	add rdi, qword [rsp]
	mov rsi, qword [rsp+40]
	mov rdx, qword [rsp+8]
	lea rcx, [rsp+112]
	call ed25519_scalar_select_baseline_ffd0eb91a5e0
	lea rdi, [rsp+80]
	mov rsi, qword [rsp+40]
	mov rdx, qword [rsp+32]
	shl rdx, 5
	add rdx, qword [rsp+16]
	lea rcx, [rsp+48]
	call ed25519_scalar_select_baseline_ffd0eb91a5e0
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_baseline_920e744f08ac
	mov rax, qword [rsp+32]
	add rax, 1
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jb ed25519_scalar_way_up_glue_baseline_2ceba704d9ef + .head2
.head1 equ $ - ed25519_scalar_way_up_glue_baseline_2ceba704d9ef
	leave
	ret
.size equ $ - ed25519_scalar_way_up_glue_baseline_2ceba704d9ef
section .pdata
	dd ed25519_scalar_way_up_glue_baseline_2ceba704d9ef wrt ..imagebase
	dd ed25519_scalar_way_up_glue_baseline_2ceba704d9ef + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_way_down_glue_baseline_1f438fe27fc4
	align 64, int3
ed25519_scalar_way_down_glue_baseline_1f438fe27fc4:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_way_down_glue_baseline_1f438fe27fc4
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_way_down_glue_baseline_1f438fe27fc4
	sub rsp, 160
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], 0
	mov rax, -0x2913ce8b72676ae3
	mov qword [rsp+64], rax
	mov rax, -0x3910a40b8c823090
	mov qword [rsp+72], rax
	mov qword [rsp+80], -2
	mov rax, 0xfffffffffffffff
	mov qword [rsp+88], rax
	lea rdi, [rsp+128]
	mov rsi, qword [rsp+16]
	call ed25519_scalar_invert_glue_baseline_1c744dcd876a
	mov rax, qword [rsp+32]
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	cmp rax, 0
	je ed25519_scalar_way_down_glue_baseline_1f438fe27fc4 + .head1
.head2 equ $ - ed25519_scalar_way_down_glue_baseline_1f438fe27fc4
	mov rax, qword [rsp+40]
	add rax, -1
	mov qword [rsp+40], rax
	lea rdi, [rsp+48]
	mov rsi, qword [rsp+40]
	shl rsi, 5
	add rsi, qword [rsp+24]
	call ed25519_scalar_is_zero_baseline_f50084561007
	lea rdi, [rsp+96]
	mov rsi, qword [rsp+48]
	mov rdx, qword [rsp+40]
	shl rdx, 5
	add rdx, qword [rsp+24]
	lea rcx, [rsp+64]
	call ed25519_scalar_select_baseline_ffd0eb91a5e0
	mov rdi, qword [rsp+40]
	shl rdi, 5
	add rdi, qword [rsp]
	lea rsi, [rsp+128]
	mov rdx, qword [rsp+40]
	shl rdx, 5
	add rdx, qword [rsp+8]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+128]
	lea rsi, [rsp+128]
	lea rdx, [rsp+96]
	call ed25519_scalar_mul_baseline_920e744f08ac
	mov rax, qword [rsp+40]
	cmp rax, 0
	jne ed25519_scalar_way_down_glue_baseline_1f438fe27fc4 + .head2
.head1 equ $ - ed25519_scalar_way_down_glue_baseline_1f438fe27fc4
	leave
	ret
.size equ $ - ed25519_scalar_way_down_glue_baseline_1f438fe27fc4
section .pdata
	dd ed25519_scalar_way_down_glue_baseline_1f438fe27fc4 wrt ..imagebase
	dd ed25519_scalar_way_down_glue_baseline_1f438fe27fc4 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_batch_inv_glue_baseline_6a0a67e04f76
	align 64, int3
ed25519_scalar_batch_inv_glue_baseline_6a0a67e04f76:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_batch_inv_glue_baseline_6a0a67e04f76
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_batch_inv_glue_baseline_6a0a67e04f76
	sub rsp, 0x850
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov qword [rsp+32], 0
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae ed25519_scalar_batch_inv_glue_baseline_6a0a67e04f76 + .head1
.head2 equ $ - ed25519_scalar_batch_inv_glue_baseline_6a0a67e04f76
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	mov qword [rsp+32], rax
	mov rax, qword [rsp]
	cmp rax, qword [rsp+8]
	sete al
	movzx eax, al
	cmp rax, 0
	je ed25519_scalar_batch_inv_glue_baseline_6a0a67e04f76 + .head3
	mov eax, 64
	cmp rax, qword [rsp+32]
	jae ed25519_scalar_batch_inv_glue_baseline_6a0a67e04f76 + .head5
	mov qword [rsp+32], 64
.head5 equ $ - ed25519_scalar_batch_inv_glue_baseline_6a0a67e04f76
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	shl rdx, 5
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+32]
	call ed25519_scalar_way_up_glue_baseline_2ceba704d9ef
	mov rdi, qword [rsp+24]
	shl rdi, 5
	add rdi, qword [rsp]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	mov r8, qword [rsp+32]
	mov rcx, qword [rsp+24]
	shl rcx, 5
	add rcx, qword [rsp+8]
	call ed25519_scalar_way_down_glue_baseline_1f438fe27fc4
	jmp ed25519_scalar_batch_inv_glue_baseline_6a0a67e04f76 + .head4
.head3 equ $ - ed25519_scalar_batch_inv_glue_baseline_6a0a67e04f76
	mov rdi, qword [rsp+24]
	shl rdi, 5
	add rdi, qword [rsp]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	shl rdx, 5
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+32]
	call ed25519_scalar_way_up_glue_baseline_2ceba704d9ef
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
	call ed25519_scalar_way_down_glue_baseline_1f438fe27fc4
.head4 equ $ - ed25519_scalar_batch_inv_glue_baseline_6a0a67e04f76
	mov rax, qword [rsp+24]
	add rax, qword [rsp+32]
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jb ed25519_scalar_batch_inv_glue_baseline_6a0a67e04f76 + .head2
.head1 equ $ - ed25519_scalar_batch_inv_glue_baseline_6a0a67e04f76
	lea rsp, [rbp-3032]
	xor edx, edx
	mov qword [rsp+3024], rdx
	mov qword [rsp+3016], rdx
	mov qword [rsp+3008], rdx
	mov ecx, 0xbc0
.head0 equ $ - ed25519_scalar_batch_inv_glue_baseline_6a0a67e04f76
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
	jne ed25519_scalar_batch_inv_glue_baseline_6a0a67e04f76 + .head0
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
.size equ $ - ed25519_scalar_batch_inv_glue_baseline_6a0a67e04f76
section .pdata
	dd ed25519_scalar_batch_inv_glue_baseline_6a0a67e04f76 wrt ..imagebase
	dd ed25519_scalar_batch_inv_glue_baseline_6a0a67e04f76 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_root_chain_glue_baseline_5cfdb62d9dd6
	align 64, int3
ed25519_scalar_root_chain_glue_baseline_5cfdb62d9dd6:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_root_chain_glue_baseline_5cfdb62d9dd6
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_root_chain_glue_baseline_5cfdb62d9dd6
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
	call ed25519_scalar_square_times_glue_baseline_781e0d678930
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+112]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+144]
	lea rsi, [rsp+112]
	mov edx, 1
	call ed25519_scalar_square_times_glue_baseline_781e0d678930
	lea rdi, [rsp+176]
	lea rsi, [rsp+144]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+48]
	lea rsi, [rsp+176]
	lea rdx, [rsp+48]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+208]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+240]
	lea rsi, [rsp+208]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+272]
	lea rsi, [rsp+240]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+304]
	lea rsi, [rsp+272]
	lea rdx, [rsp+16]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+144]
	lea rsi, [rsp+240]
	lea rdx, [rsp+144]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+208]
	lea rsi, [rsp+208]
	mov edx, 126
	call ed25519_scalar_square_times_glue_baseline_781e0d678930
	lea rdi, [rsp+208]
	lea rsi, [rsp+208]
	lea rdx, [rsp+112]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+112]
	lea rsi, [rsp+208]
	mov edx, 6
	call ed25519_scalar_square_times_glue_baseline_781e0d678930
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+176]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	mov edx, 5
	call ed25519_scalar_square_times_glue_baseline_781e0d678930
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+144]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	mov edx, 4
	call ed25519_scalar_square_times_glue_baseline_781e0d678930
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+48]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	mov edx, 7
	call ed25519_scalar_square_times_glue_baseline_781e0d678930
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+144]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	mov edx, 5
	call ed25519_scalar_square_times_glue_baseline_781e0d678930
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+144]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	mov edx, 2
	call ed25519_scalar_square_times_glue_baseline_781e0d678930
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+16]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	mov edx, 8
	call ed25519_scalar_square_times_glue_baseline_781e0d678930
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+304]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	mov edx, 5
	call ed25519_scalar_square_times_glue_baseline_781e0d678930
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+304]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	mov edx, 5
	call ed25519_scalar_square_times_glue_baseline_781e0d678930
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+240]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	mov edx, 5
	call ed25519_scalar_square_times_glue_baseline_781e0d678930
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+240]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	mov edx, 6
	call ed25519_scalar_square_times_glue_baseline_781e0d678930
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+272]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	mov edx, 6
	call ed25519_scalar_square_times_glue_baseline_781e0d678930
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+272]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	mov edx, 6
	call ed25519_scalar_square_times_glue_baseline_781e0d678930
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+16]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+16]
	lea rsi, [rsp+112]
	mov edx, 7
	call ed25519_scalar_square_times_glue_baseline_781e0d678930
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+240]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 5
	call ed25519_scalar_square_times_glue_baseline_781e0d678930
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 7
	call ed25519_scalar_square_times_glue_baseline_781e0d678930
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+176]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 7
	call ed25519_scalar_square_times_glue_baseline_781e0d678930
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+304]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 6
	call ed25519_scalar_square_times_glue_baseline_781e0d678930
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+48]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 6
	call ed25519_scalar_square_times_glue_baseline_781e0d678930
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+304]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 6
	call ed25519_scalar_square_times_glue_baseline_781e0d678930
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+240]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 5
	call ed25519_scalar_square_times_glue_baseline_781e0d678930
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+144]
	call ed25519_scalar_mul_baseline_920e744f08ac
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
.size equ $ - ed25519_scalar_root_chain_glue_baseline_5cfdb62d9dd6
section .pdata
	dd ed25519_scalar_root_chain_glue_baseline_5cfdb62d9dd6 wrt ..imagebase
	dd ed25519_scalar_root_chain_glue_baseline_5cfdb62d9dd6 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_root_power_glue_baseline_23ea73c17272
	align 64, int3
ed25519_scalar_root_power_glue_baseline_23ea73c17272:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_root_power_glue_baseline_23ea73c17272
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_root_power_glue_baseline_23ea73c17272
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call ed25519_scalar_root_chain_glue_baseline_5cfdb62d9dd6
	leave
	ret
.size equ $ - ed25519_scalar_root_power_glue_baseline_23ea73c17272
section .pdata
	dd ed25519_scalar_root_power_glue_baseline_23ea73c17272 wrt ..imagebase
	dd ed25519_scalar_root_power_glue_baseline_23ea73c17272 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_times_unless_glue_baseline_c71f30bdc866
	align 64, int3
ed25519_scalar_times_unless_glue_baseline_c71f30bdc866:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_times_unless_glue_baseline_c71f30bdc866
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_times_unless_glue_baseline_c71f30bdc866
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	lea rdi, [rsp+32]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp+8]
	call ed25519_scalar_mul_baseline_920e744f08ac
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+32]
	mov rcx, qword [rsp]
	call ed25519_scalar_select_baseline_ffd0eb91a5e0
	leave
	ret
.size equ $ - ed25519_scalar_times_unless_glue_baseline_c71f30bdc866
section .pdata
	dd ed25519_scalar_times_unless_glue_baseline_c71f30bdc866 wrt ..imagebase
	dd ed25519_scalar_times_unless_glue_baseline_c71f30bdc866 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_tonelli_shanks_glue_baseline_409a217e4278
	align 64, int3
ed25519_scalar_tonelli_shanks_glue_baseline_409a217e4278:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_tonelli_shanks_glue_baseline_409a217e4278
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_tonelli_shanks_glue_baseline_409a217e4278
	sub rsp, 240
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	mov rax, -0x2913ce8b72676ae3
	mov qword [rsp+48], rax
	mov rax, -0x3910a40b8c823090
	mov qword [rsp+56], rax
	mov qword [rsp+64], -2
	mov rax, 0xfffffffffffffff
	mov qword [rsp+72], rax
	mov rax, 0x7c790e32b42f0e7d
	mov qword [rsp+144], rax
	mov rax, 0x4c8ce706a7ae2cc8
	mov qword [rsp+152], rax
	mov rax, -0x28c7dc336de88653
	mov qword [rsp+160], rax
	mov rax, 0x5599959893f562a
	mov qword [rsp+168], rax
	lea rdi, [rsp+80]
	mov rsi, qword [rsp+8]
	call ed25519_scalar_root_power_glue_baseline_23ea73c17272
	mov rdi, qword [rsp]
	lea rsi, [rsp+80]
	mov rdx, qword [rsp+8]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+112]
	mov rsi, qword [rsp]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_baseline_920e744f08ac
	mov qword [rsp+16], 2
	mov eax, 1
	cmp rax, qword [rsp+16]
	jae ed25519_scalar_tonelli_shanks_glue_baseline_409a217e4278 + .head1
.head2 equ $ - ed25519_scalar_tonelli_shanks_glue_baseline_409a217e4278
	mov eax, 2
	cmp rax, qword [rsp+16]
	jae ed25519_scalar_tonelli_shanks_glue_baseline_409a217e4278 + .head3
	mov rax, qword [rsp+16]
	add rax, -2
	mov qword [rsp+24], rax
	mov rax, 0x7c790e32b42f0e7d
	mov qword [rsp+208], rax
	mov rax, 0x4c8ce706a7ae2cc8
	mov qword [rsp+216], rax
	mov rax, -0x28c7dc336de88653
	mov qword [rsp+224], rax
	mov rax, 0x5599959893f562a
	mov qword [rsp+232], rax
	jmp ed25519_scalar_tonelli_shanks_glue_baseline_409a217e4278 + .head4
.head3 equ $ - ed25519_scalar_tonelli_shanks_glue_baseline_409a217e4278
	mov qword [rsp+24], 0
	mov rax, qword [rsp+144]
	mov qword [rsp+208], rax
	mov rax, qword [rsp+152]
	mov qword [rsp+216], rax
	mov rax, qword [rsp+160]
	mov qword [rsp+224], rax
	mov rax, qword [rsp+168]
	mov qword [rsp+232], rax
.head4 equ $ - ed25519_scalar_tonelli_shanks_glue_baseline_409a217e4278
	lea rdi, [rsp+176]
	lea rsi, [rsp+112]
	mov rdx, qword [rsp+24]
	call ed25519_scalar_square_times_glue_baseline_781e0d678930
	mov rax, qword [rsp+24]
	add rax, 1
	cmp rax, qword [rsp+16]
	jae ed25519_scalar_tonelli_shanks_glue_baseline_409a217e4278 + .head5
.head6 equ $ - ed25519_scalar_tonelli_shanks_glue_baseline_409a217e4278
	lea rdi, [rsp+80]
	lea rsi, [rsp+176]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	add rdx, -2
	call ed25519_scalar_square_times_glue_baseline_781e0d678930
	lea rdi, [rsp+32]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call ed25519_scalar_equal_baseline_84add4b79dad
	mov rdi, qword [rsp]
	lea rsi, [rsp+144]
	mov rdx, qword [rsp+32]
	call ed25519_scalar_times_unless_glue_baseline_c71f30bdc866
	lea rdi, [rsp+144]
	lea rsi, [rsp+144]
	call ed25519_scalar_square_baseline_7411d908c53a
	lea rdi, [rsp+112]
	lea rsi, [rsp+144]
	mov rdx, qword [rsp+32]
	call ed25519_scalar_times_unless_glue_baseline_c71f30bdc866
	lea rdi, [rsp+208]
	lea rsi, [rsp+208]
	call ed25519_scalar_square_baseline_7411d908c53a
	lea rdi, [rsp+176]
	lea rsi, [rsp+208]
	mov rdx, qword [rsp+32]
	call ed25519_scalar_times_unless_glue_baseline_c71f30bdc866
	mov rax, qword [rsp+16]
	add rax, -1
	mov qword [rsp+16], rax
	mov rax, qword [rsp+24]
	add rax, 1
	cmp rax, qword [rsp+16]
	jb ed25519_scalar_tonelli_shanks_glue_baseline_409a217e4278 + .head6
.head5 equ $ - ed25519_scalar_tonelli_shanks_glue_baseline_409a217e4278
	mov eax, 1
	cmp rax, qword [rsp+16]
	jb ed25519_scalar_tonelli_shanks_glue_baseline_409a217e4278 + .head2
.head1 equ $ - ed25519_scalar_tonelli_shanks_glue_baseline_409a217e4278
	leave
	ret
.size equ $ - ed25519_scalar_tonelli_shanks_glue_baseline_409a217e4278
section .pdata
	dd ed25519_scalar_tonelli_shanks_glue_baseline_409a217e4278 wrt ..imagebase
	dd ed25519_scalar_tonelli_shanks_glue_baseline_409a217e4278 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_sqrt_glue_baseline_9b4dcf644712
	align 64, int3
ed25519_scalar_sqrt_glue_baseline_9b4dcf644712:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_sqrt_glue_baseline_9b4dcf644712
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_sqrt_glue_baseline_9b4dcf644712
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+8]
	call ed25519_scalar_tonelli_shanks_glue_baseline_409a217e4278
	lea rdi, [rsp+64]
	lea rsi, [rsp+32]
	call ed25519_scalar_square_baseline_7411d908c53a
	lea rdi, [rsp+16]
	lea rsi, [rsp+64]
	mov rdx, qword [rsp+8]
	call ed25519_scalar_equal_baseline_84add4b79dad
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+64]
	lea rcx, [rsp+32]
	call ed25519_scalar_select_baseline_ffd0eb91a5e0
	mov rax, qword [rsp+16]
	lea rsp, [rbp-864]
	xor edx, edx
	mov qword [rsp+856], rdx
	mov qword [rsp+848], rdx
	mov qword [rsp+840], rdx
	mov qword [rsp+832], rdx
	mov ecx, 0x340
.head0 equ $ - ed25519_scalar_sqrt_glue_baseline_9b4dcf644712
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
	jne ed25519_scalar_sqrt_glue_baseline_9b4dcf644712 + .head0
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
.size equ $ - ed25519_scalar_sqrt_glue_baseline_9b4dcf644712
section .pdata
	dd ed25519_scalar_sqrt_glue_baseline_9b4dcf644712 wrt ..imagebase
	dd ed25519_scalar_sqrt_glue_baseline_9b4dcf644712 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_is_canonical_glue_baseline_7f59497b8880
	align 64, int3
ed25519_scalar_is_canonical_glue_baseline_7f59497b8880:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_is_canonical_glue_baseline_7f59497b8880
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_is_canonical_glue_baseline_7f59497b8880
	sub rsp, 16
	mov qword [rsp], rdi
	lea rdi, [rsp+8]
	mov rsi, qword [rsp]
	call ed25519_scalar_is_canonical_baseline_8dc0abb4f0c2
	mov rax, qword [rsp+8]
	leave
	ret
.size equ $ - ed25519_scalar_is_canonical_glue_baseline_7f59497b8880
section .pdata
	dd ed25519_scalar_is_canonical_glue_baseline_7f59497b8880 wrt ..imagebase
	dd ed25519_scalar_is_canonical_glue_baseline_7f59497b8880 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_from_canonical_bytes_glue_baseline_c66000a82bdb
	align 64, int3
ed25519_scalar_from_canonical_bytes_glue_baseline_c66000a82bdb:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_from_canonical_bytes_glue_baseline_c66000a82bdb
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_from_canonical_bytes_glue_baseline_c66000a82bdb
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp+8]
	call ed25519_scalar_is_canonical_baseline_8dc0abb4f0c2
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call ed25519_scalar_from_bytes_baseline_e6f60ae7668a
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+32]
	mov rcx, qword [rsp]
	call ed25519_scalar_select_baseline_ffd0eb91a5e0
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
.size equ $ - ed25519_scalar_from_canonical_bytes_glue_baseline_c66000a82bdb
section .pdata
	dd ed25519_scalar_from_canonical_bytes_glue_baseline_c66000a82bdb wrt ..imagebase
	dd ed25519_scalar_from_canonical_bytes_glue_baseline_c66000a82bdb + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_reduce_block_glue_baseline_b2c7a319e1ab
	align 64, int3
ed25519_scalar_reduce_block_glue_baseline_b2c7a319e1ab:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_reduce_block_glue_baseline_b2c7a319e1ab
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_reduce_block_glue_baseline_b2c7a319e1ab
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
	jae ed25519_scalar_reduce_block_glue_baseline_b2c7a319e1ab + .head1
.head2 equ $ - ed25519_scalar_reduce_block_glue_baseline_b2c7a319e1ab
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
	jb ed25519_scalar_reduce_block_glue_baseline_b2c7a319e1ab + .head2
.head1 equ $ - ed25519_scalar_reduce_block_glue_baseline_b2c7a319e1ab
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae ed25519_scalar_reduce_block_glue_baseline_b2c7a319e1ab + .head3
.head4 equ $ - ed25519_scalar_reduce_block_glue_baseline_b2c7a319e1ab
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
	jb ed25519_scalar_reduce_block_glue_baseline_b2c7a319e1ab + .head4
.head3 equ $ - ed25519_scalar_reduce_block_glue_baseline_b2c7a319e1ab
	mov rdi, qword [rsp]
	lea rsi, [rsp+32]
	call ed25519_scalar_reduce_wide_baseline_b746304ae12a
	leave
	ret
.size equ $ - ed25519_scalar_reduce_block_glue_baseline_b2c7a319e1ab
section .pdata
	dd ed25519_scalar_reduce_block_glue_baseline_b2c7a319e1ab wrt ..imagebase
	dd ed25519_scalar_reduce_block_glue_baseline_b2c7a319e1ab + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_reduce_bytes_glue_baseline_6ddb5cdc5e19
	align 64, int3
ed25519_scalar_reduce_bytes_glue_baseline_6ddb5cdc5e19:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_reduce_bytes_glue_baseline_6ddb5cdc5e19
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_reduce_bytes_glue_baseline_6ddb5cdc5e19
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jae ed25519_scalar_reduce_bytes_glue_baseline_6ddb5cdc5e19 + .head1
.head2 equ $ - ed25519_scalar_reduce_bytes_glue_baseline_6ddb5cdc5e19
	mov rax, qword [rsp+24]
	add rax, 64
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jb ed25519_scalar_reduce_bytes_glue_baseline_6ddb5cdc5e19 + .head2
.head1 equ $ - ed25519_scalar_reduce_bytes_glue_baseline_6ddb5cdc5e19
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call ed25519_scalar_reduce_block_glue_baseline_b2c7a319e1ab
	mov rax, qword [rsp+24]
	cmp rax, 0
	je ed25519_scalar_reduce_bytes_glue_baseline_6ddb5cdc5e19 + .head3
.head4 equ $ - ed25519_scalar_reduce_bytes_glue_baseline_6ddb5cdc5e19
	mov rax, qword [rsp+24]
	add rax, -64
	mov qword [rsp+24], rax
	mov rax, 0x2a9e49687b83a2db
	mov qword [rsp+64], rax
	mov rax, 0x278324e6aef7f3ec
	mov qword [rsp+72], rax
	mov rax, -0x7f9a2393fb13a49b
	mov qword [rsp+80], rax
	mov rax, 0xe530b773599cec7
	mov qword [rsp+88], rax
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+64]
	mov rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	mov edx, 64
	call ed25519_scalar_reduce_block_glue_baseline_b2c7a319e1ab
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call ed25519_scalar_add_baseline_ab78d386c106
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne ed25519_scalar_reduce_bytes_glue_baseline_6ddb5cdc5e19 + .head4
.head3 equ $ - ed25519_scalar_reduce_bytes_glue_baseline_6ddb5cdc5e19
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
	lea rsp, [rbp-264]
	xor edx, edx
	mov qword [rsp+256], rdx
	mov ecx, 0x100
.head0 equ $ - ed25519_scalar_reduce_bytes_glue_baseline_6ddb5cdc5e19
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
	jne ed25519_scalar_reduce_bytes_glue_baseline_6ddb5cdc5e19 + .head0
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
.size equ $ - ed25519_scalar_reduce_bytes_glue_baseline_6ddb5cdc5e19
section .pdata
	dd ed25519_scalar_reduce_bytes_glue_baseline_6ddb5cdc5e19 wrt ..imagebase
	dd ed25519_scalar_reduce_bytes_glue_baseline_6ddb5cdc5e19 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_is_canonical_be_glue_baseline_030348e4bef0
	align 64, int3
ed25519_scalar_is_canonical_be_glue_baseline_030348e4bef0:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_is_canonical_be_glue_baseline_030348e4bef0
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_is_canonical_be_glue_baseline_030348e4bef0
	sub rsp, 16
	mov qword [rsp], rdi
	lea rdi, [rsp+8]
	mov rsi, qword [rsp]
	call ed25519_scalar_is_canonical_be_baseline_e19a7f9a91a3
	mov rax, qword [rsp+8]
	leave
	ret
.size equ $ - ed25519_scalar_is_canonical_be_glue_baseline_030348e4bef0
section .pdata
	dd ed25519_scalar_is_canonical_be_glue_baseline_030348e4bef0 wrt ..imagebase
	dd ed25519_scalar_is_canonical_be_glue_baseline_030348e4bef0 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_from_canonical_bytes_be_glue_baseline_6c01730523a5
	align 64, int3
ed25519_scalar_from_canonical_bytes_be_glue_baseline_6c01730523a5:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_from_canonical_bytes_be_glue_baseline_6c01730523a5
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_from_canonical_bytes_be_glue_baseline_6c01730523a5
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp+8]
	call ed25519_scalar_is_canonical_be_baseline_e19a7f9a91a3
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call ed25519_scalar_from_bytes_be_baseline_b3c65c793d96
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+32]
	mov rcx, qword [rsp]
	call ed25519_scalar_select_baseline_ffd0eb91a5e0
	mov rax, qword [rsp+16]
	lea rsp, [rbp-96]
	xor edx, edx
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
.size equ $ - ed25519_scalar_from_canonical_bytes_be_glue_baseline_6c01730523a5
section .pdata
	dd ed25519_scalar_from_canonical_bytes_be_glue_baseline_6c01730523a5 wrt ..imagebase
	dd ed25519_scalar_from_canonical_bytes_be_glue_baseline_6c01730523a5 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_reduce_block_be_glue_baseline_40efa3e84664
	align 64, int3
ed25519_scalar_reduce_block_be_glue_baseline_40efa3e84664:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_reduce_block_be_glue_baseline_40efa3e84664
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_reduce_block_be_glue_baseline_40efa3e84664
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
	jae ed25519_scalar_reduce_block_be_glue_baseline_40efa3e84664 + .head1
.head2 equ $ - ed25519_scalar_reduce_block_be_glue_baseline_40efa3e84664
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
	jb ed25519_scalar_reduce_block_be_glue_baseline_40efa3e84664 + .head2
.head1 equ $ - ed25519_scalar_reduce_block_be_glue_baseline_40efa3e84664
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae ed25519_scalar_reduce_block_be_glue_baseline_40efa3e84664 + .head3
.head4 equ $ - ed25519_scalar_reduce_block_be_glue_baseline_40efa3e84664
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
	jb ed25519_scalar_reduce_block_be_glue_baseline_40efa3e84664 + .head4
.head3 equ $ - ed25519_scalar_reduce_block_be_glue_baseline_40efa3e84664
	mov rdi, qword [rsp]
	lea rsi, [rsp+32]
	call ed25519_scalar_reduce_wide_baseline_b746304ae12a
	leave
	ret
.size equ $ - ed25519_scalar_reduce_block_be_glue_baseline_40efa3e84664
section .pdata
	dd ed25519_scalar_reduce_block_be_glue_baseline_40efa3e84664 wrt ..imagebase
	dd ed25519_scalar_reduce_block_be_glue_baseline_40efa3e84664 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_reduce_bytes_be_glue_baseline_66ba5b24bfb7
	align 64, int3
ed25519_scalar_reduce_bytes_be_glue_baseline_66ba5b24bfb7:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_reduce_bytes_be_glue_baseline_66ba5b24bfb7
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_reduce_bytes_be_glue_baseline_66ba5b24bfb7
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jae ed25519_scalar_reduce_bytes_be_glue_baseline_66ba5b24bfb7 + .head1
.head2 equ $ - ed25519_scalar_reduce_bytes_be_glue_baseline_66ba5b24bfb7
	mov rax, qword [rsp+24]
	add rax, 64
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jb ed25519_scalar_reduce_bytes_be_glue_baseline_66ba5b24bfb7 + .head2
.head1 equ $ - ed25519_scalar_reduce_bytes_be_glue_baseline_66ba5b24bfb7
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+16]
	sub rsi, qword [rsp+24]
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	sub rsi, rax
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call ed25519_scalar_reduce_block_be_glue_baseline_40efa3e84664
	mov rax, qword [rsp+24]
	cmp rax, 0
	je ed25519_scalar_reduce_bytes_be_glue_baseline_66ba5b24bfb7 + .head3
.head4 equ $ - ed25519_scalar_reduce_bytes_be_glue_baseline_66ba5b24bfb7
	mov rax, qword [rsp+24]
	add rax, -64
	mov qword [rsp+24], rax
	mov rax, 0x2a9e49687b83a2db
	mov qword [rsp+64], rax
	mov rax, 0x278324e6aef7f3ec
	mov qword [rsp+72], rax
	mov rax, -0x7f9a2393fb13a49b
	mov qword [rsp+80], rax
	mov rax, 0xe530b773599cec7
	mov qword [rsp+88], rax
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call ed25519_scalar_mul_baseline_920e744f08ac
	lea rdi, [rsp+64]
	mov rsi, qword [rsp+16]
	sub rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	lea rsi, [rsi-64]
	mov edx, 64
	call ed25519_scalar_reduce_block_be_glue_baseline_40efa3e84664
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call ed25519_scalar_add_baseline_ab78d386c106
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne ed25519_scalar_reduce_bytes_be_glue_baseline_66ba5b24bfb7 + .head4
.head3 equ $ - ed25519_scalar_reduce_bytes_be_glue_baseline_66ba5b24bfb7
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
	lea rsp, [rbp-264]
	xor edx, edx
	mov qword [rsp+256], rdx
	mov ecx, 0x100
.head0 equ $ - ed25519_scalar_reduce_bytes_be_glue_baseline_66ba5b24bfb7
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
	jne ed25519_scalar_reduce_bytes_be_glue_baseline_66ba5b24bfb7 + .head0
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
.size equ $ - ed25519_scalar_reduce_bytes_be_glue_baseline_66ba5b24bfb7
section .pdata
	dd ed25519_scalar_reduce_bytes_be_glue_baseline_66ba5b24bfb7 wrt ..imagebase
	dd ed25519_scalar_reduce_bytes_be_glue_baseline_66ba5b24bfb7 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_relax_glue_baseline_739d72a3d50d
	align 64, int3
ed25519_scalar_relax_glue_baseline_739d72a3d50d:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_relax_glue_baseline_739d72a3d50d
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_relax_glue_baseline_739d72a3d50d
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
.size equ $ - ed25519_scalar_relax_glue_baseline_739d72a3d50d
section .pdata
	dd ed25519_scalar_relax_glue_baseline_739d72a3d50d wrt ..imagebase
	dd ed25519_scalar_relax_glue_baseline_739d72a3d50d + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_carry_glue_baseline_ed100cffa688
	align 64, int3
ed25519_scalar_carry_glue_baseline_ed100cffa688:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_carry_glue_baseline_ed100cffa688
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_carry_glue_baseline_ed100cffa688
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
.size equ $ - ed25519_scalar_carry_glue_baseline_ed100cffa688
section .pdata
	dd ed25519_scalar_carry_glue_baseline_ed100cffa688 wrt ..imagebase
	dd ed25519_scalar_carry_glue_baseline_ed100cffa688 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_is_zero_glue_baseline_7ab78661b6b4
	align 64, int3
ed25519_scalar_is_zero_glue_baseline_7ab78661b6b4:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_is_zero_glue_baseline_7ab78661b6b4
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_is_zero_glue_baseline_7ab78661b6b4
	sub rsp, 16
	mov qword [rsp], rdi
	lea rdi, [rsp+8]
	mov rsi, qword [rsp]
	call ed25519_scalar_is_zero_baseline_493c30bbc7c6
	mov rax, qword [rsp+8]
	leave
	ret
.size equ $ - ed25519_scalar_is_zero_glue_baseline_7ab78661b6b4
section .pdata
	dd ed25519_scalar_is_zero_glue_baseline_7ab78661b6b4 wrt ..imagebase
	dd ed25519_scalar_is_zero_glue_baseline_7ab78661b6b4 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_equal_glue_baseline_2a60483b8557
	align 64, int3
ed25519_scalar_equal_glue_baseline_2a60483b8557:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_equal_glue_baseline_2a60483b8557
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_equal_glue_baseline_2a60483b8557
	sub rsp, 32
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp+8]
	call ed25519_scalar_equal_baseline_9fff7e37ae7f
	mov rax, qword [rsp+16]
	leave
	ret
.size equ $ - ed25519_scalar_equal_glue_baseline_2a60483b8557
section .pdata
	dd ed25519_scalar_equal_glue_baseline_2a60483b8557 wrt ..imagebase
	dd ed25519_scalar_equal_glue_baseline_2a60483b8557 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_is_odd_glue_baseline_c2fba105a129
	align 64, int3
ed25519_scalar_is_odd_glue_baseline_c2fba105a129:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_is_odd_glue_baseline_c2fba105a129
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_is_odd_glue_baseline_c2fba105a129
	sub rsp, 48
	mov qword [rsp], rdi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp]
	call ed25519_scalar_to_bytes_baseline_4fe455b04e69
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
.size equ $ - ed25519_scalar_is_odd_glue_baseline_c2fba105a129
section .pdata
	dd ed25519_scalar_is_odd_glue_baseline_c2fba105a129 wrt ..imagebase
	dd ed25519_scalar_is_odd_glue_baseline_c2fba105a129 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_square_times_glue_baseline_335cd987fda5
	align 64, int3
ed25519_scalar_square_times_glue_baseline_335cd987fda5:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_square_times_glue_baseline_335cd987fda5
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_square_times_glue_baseline_335cd987fda5
	sub rsp, 32
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+16]
	cmp rax, 0
	je ed25519_scalar_square_times_glue_baseline_335cd987fda5 + .head1
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call ed25519_scalar_square_baseline_8cdaf3788502
	mov rax, qword [rsp+16]
	add rax, -1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, 0
	je ed25519_scalar_square_times_glue_baseline_335cd987fda5 + .head3
.head4 equ $ - ed25519_scalar_square_times_glue_baseline_335cd987fda5
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	call ed25519_scalar_square_baseline_8cdaf3788502
	mov rax, qword [rsp+24]
	add rax, -1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne ed25519_scalar_square_times_glue_baseline_335cd987fda5 + .head4
.head3 equ $ - ed25519_scalar_square_times_glue_baseline_335cd987fda5
	jmp ed25519_scalar_square_times_glue_baseline_335cd987fda5 + .head2
.head1 equ $ - ed25519_scalar_square_times_glue_baseline_335cd987fda5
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
.head2 equ $ - ed25519_scalar_square_times_glue_baseline_335cd987fda5
	leave
	ret
.size equ $ - ed25519_scalar_square_times_glue_baseline_335cd987fda5
section .pdata
	dd ed25519_scalar_square_times_glue_baseline_335cd987fda5 wrt ..imagebase
	dd ed25519_scalar_square_times_glue_baseline_335cd987fda5 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_inverse_power_glue_baseline_65bdee9f04bb
	align 64, int3
ed25519_scalar_inverse_power_glue_baseline_65bdee9f04bb:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_inverse_power_glue_baseline_65bdee9f04bb
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_inverse_power_glue_baseline_65bdee9f04bb
	sub rsp, 0x130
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
	call ed25519_scalar_square_times_glue_baseline_335cd987fda5
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov edx, 1
	call ed25519_scalar_square_times_glue_baseline_335cd987fda5
	lea rdi, [rsp+112]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+144]
	lea rsi, [rsp+112]
	lea rdx, [rsp+16]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+176]
	lea rsi, [rsp+144]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+208]
	lea rsi, [rsp+176]
	lea rdx, [rsp+48]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+48]
	lea rsi, [rsp+208]
	lea rdx, [rsp+48]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+240]
	lea rsi, [rsp+48]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+80]
	lea rsi, [rsp+240]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+272]
	lea rsi, [rsp+240]
	lea rdx, [rsp+208]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 123
	call ed25519_scalar_square_times_glue_baseline_335cd987fda5
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+16]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 6
	call ed25519_scalar_square_times_glue_baseline_335cd987fda5
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+240]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 5
	call ed25519_scalar_square_times_glue_baseline_335cd987fda5
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+48]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 5
	call ed25519_scalar_square_times_glue_baseline_335cd987fda5
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+48]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 5
	call ed25519_scalar_square_times_glue_baseline_335cd987fda5
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+240]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 4
	call ed25519_scalar_square_times_glue_baseline_335cd987fda5
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+176]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 4
	call ed25519_scalar_square_times_glue_baseline_335cd987fda5
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+208]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 2
	call ed25519_scalar_square_times_glue_baseline_335cd987fda5
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+16]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 8
	call ed25519_scalar_square_times_glue_baseline_335cd987fda5
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 5
	call ed25519_scalar_square_times_glue_baseline_335cd987fda5
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 5
	call ed25519_scalar_square_times_glue_baseline_335cd987fda5
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+240]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 5
	call ed25519_scalar_square_times_glue_baseline_335cd987fda5
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+240]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 5
	call ed25519_scalar_square_times_glue_baseline_335cd987fda5
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+176]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 6
	call ed25519_scalar_square_times_glue_baseline_335cd987fda5
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+176]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 7
	call ed25519_scalar_square_times_glue_baseline_335cd987fda5
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+16]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+16]
	lea rsi, [rsp+272]
	mov edx, 7
	call ed25519_scalar_square_times_glue_baseline_335cd987fda5
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+240]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 6
	call ed25519_scalar_square_times_glue_baseline_335cd987fda5
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+112]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 6
	call ed25519_scalar_square_times_glue_baseline_335cd987fda5
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+208]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 7
	call ed25519_scalar_square_times_glue_baseline_335cd987fda5
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 6
	call ed25519_scalar_square_times_glue_baseline_335cd987fda5
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+48]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 6
	call ed25519_scalar_square_times_glue_baseline_335cd987fda5
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 6
	call ed25519_scalar_square_times_glue_baseline_335cd987fda5
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+240]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 3
	call ed25519_scalar_square_times_glue_baseline_335cd987fda5
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+144]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 5
	call ed25519_scalar_square_times_glue_baseline_335cd987fda5
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+176]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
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
.size equ $ - ed25519_scalar_inverse_power_glue_baseline_65bdee9f04bb
section .pdata
	dd ed25519_scalar_inverse_power_glue_baseline_65bdee9f04bb wrt ..imagebase
	dd ed25519_scalar_inverse_power_glue_baseline_65bdee9f04bb + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_inv_by_power_glue_baseline_60fdc4626646
	align 64, int3
ed25519_scalar_inv_by_power_glue_baseline_60fdc4626646:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_inv_by_power_glue_baseline_60fdc4626646
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_inv_by_power_glue_baseline_60fdc4626646
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call ed25519_scalar_inverse_power_glue_baseline_65bdee9f04bb
	lea rsp, [rbp-456]
	xor edx, edx
	mov qword [rsp+448], rdx
	mov ecx, 0x1c0
.head0 equ $ - ed25519_scalar_inv_by_power_glue_baseline_60fdc4626646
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
	jne ed25519_scalar_inv_by_power_glue_baseline_60fdc4626646 + .head0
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
.size equ $ - ed25519_scalar_inv_by_power_glue_baseline_60fdc4626646
section .pdata
	dd ed25519_scalar_inv_by_power_glue_baseline_60fdc4626646 wrt ..imagebase
	dd ed25519_scalar_inv_by_power_glue_baseline_60fdc4626646 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_way_up_glue_baseline_1186f9c518bb
	align 64, int3
ed25519_scalar_way_up_glue_baseline_1186f9c518bb:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_way_up_glue_baseline_1186f9c518bb
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_way_up_glue_baseline_1186f9c518bb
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
	mov rax, -0x2913ce8b72676ae3
	mov qword [rsp+48], rax
	mov rax, -0x3910a40b8c823090
	mov qword [rsp+56], rax
	mov qword [rsp+64], -2
	mov rax, 0xfffffffffffffff
	mov qword [rsp+72], rax
	mov rax, -0x2913ce8b72676ae3
	mov rdx, qword [rsp+8]
	mov qword [rdx], rax
	mov rax, -0x3910a40b8c823090
	mov rdx, qword [rsp+8]
	mov qword [rdx+8], rax
	mov rdx, qword [rsp+8]
	mov qword [rdx+16], -2
	mov rax, 0xfffffffffffffff
	mov rdx, qword [rsp+8]
	mov qword [rdx+24], rax
	mov qword [rsp+32], 0
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jae ed25519_scalar_way_up_glue_baseline_1186f9c518bb + .head1
.head2 equ $ - ed25519_scalar_way_up_glue_baseline_1186f9c518bb
	lea rdi, [rsp+40]
	mov rsi, qword [rsp+32]
	shl rsi, 5
	add rsi, qword [rsp+16]
	call ed25519_scalar_is_zero_baseline_493c30bbc7c6
	mov rdi, qword [rsp+32]
	shl rdi, 5
	add rdi, qword [rsp]
	mov rsi, qword [rsp+40]
	mov rdx, qword [rsp+8]
	lea rcx, [rsp+112]
	call ed25519_scalar_select_baseline_ffd0eb91a5e0
	lea rdi, [rsp+80]
	mov rsi, qword [rsp+40]
	mov rdx, qword [rsp+32]
	shl rdx, 5
	add rdx, qword [rsp+16]
	lea rcx, [rsp+48]
	call ed25519_scalar_select_baseline_ffd0eb91a5e0
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	mov rax, qword [rsp+32]
	add rax, 1
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jb ed25519_scalar_way_up_glue_baseline_1186f9c518bb + .head2
.head1 equ $ - ed25519_scalar_way_up_glue_baseline_1186f9c518bb
	leave
	ret
.size equ $ - ed25519_scalar_way_up_glue_baseline_1186f9c518bb
section .pdata
	dd ed25519_scalar_way_up_glue_baseline_1186f9c518bb wrt ..imagebase
	dd ed25519_scalar_way_up_glue_baseline_1186f9c518bb + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_way_down_glue_baseline_2807239ec354
	align 64, int3
ed25519_scalar_way_down_glue_baseline_2807239ec354:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_way_down_glue_baseline_2807239ec354
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_way_down_glue_baseline_2807239ec354
	sub rsp, 160
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], 0
	mov rax, -0x2913ce8b72676ae3
	mov qword [rsp+64], rax
	mov rax, -0x3910a40b8c823090
	mov qword [rsp+72], rax
	mov qword [rsp+80], -2
	mov rax, 0xfffffffffffffff
	mov qword [rsp+88], rax
	lea rdi, [rsp+128]
	mov rsi, qword [rsp+16]
	call ed25519_scalar_invert_glue_baseline_1c744dcd876a
	mov rax, qword [rsp+32]
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	cmp rax, 0
	je ed25519_scalar_way_down_glue_baseline_2807239ec354 + .head1
.head2 equ $ - ed25519_scalar_way_down_glue_baseline_2807239ec354
	mov rax, qword [rsp+40]
	add rax, -1
	mov qword [rsp+40], rax
	lea rdi, [rsp+48]
	mov rsi, qword [rsp+40]
	shl rsi, 5
	add rsi, qword [rsp+24]
	call ed25519_scalar_is_zero_baseline_493c30bbc7c6
	lea rdi, [rsp+96]
	mov rsi, qword [rsp+48]
	mov rdx, qword [rsp+40]
	shl rdx, 5
	add rdx, qword [rsp+24]
	lea rcx, [rsp+64]
	call ed25519_scalar_select_baseline_ffd0eb91a5e0
	mov rdi, qword [rsp+40]
	shl rdi, 5
	add rdi, qword [rsp]
	lea rsi, [rsp+128]
	mov rdx, qword [rsp+40]
	shl rdx, 5
	add rdx, qword [rsp+8]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+128]
	lea rsi, [rsp+128]
	lea rdx, [rsp+96]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	mov rax, qword [rsp+40]
	cmp rax, 0
	jne ed25519_scalar_way_down_glue_baseline_2807239ec354 + .head2
.head1 equ $ - ed25519_scalar_way_down_glue_baseline_2807239ec354
	leave
	ret
.size equ $ - ed25519_scalar_way_down_glue_baseline_2807239ec354
section .pdata
	dd ed25519_scalar_way_down_glue_baseline_2807239ec354 wrt ..imagebase
	dd ed25519_scalar_way_down_glue_baseline_2807239ec354 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_batch_inv_glue_baseline_2ff3c6a51082
	align 64, int3
ed25519_scalar_batch_inv_glue_baseline_2ff3c6a51082:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_batch_inv_glue_baseline_2ff3c6a51082
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_batch_inv_glue_baseline_2ff3c6a51082
	sub rsp, 0x850
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov qword [rsp+32], 0
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae ed25519_scalar_batch_inv_glue_baseline_2ff3c6a51082 + .head1
.head2 equ $ - ed25519_scalar_batch_inv_glue_baseline_2ff3c6a51082
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	mov qword [rsp+32], rax
	mov rax, qword [rsp]
	cmp rax, qword [rsp+8]
	sete al
	movzx eax, al
	cmp rax, 0
	je ed25519_scalar_batch_inv_glue_baseline_2ff3c6a51082 + .head3
	mov eax, 64
	cmp rax, qword [rsp+32]
	jae ed25519_scalar_batch_inv_glue_baseline_2ff3c6a51082 + .head5
	mov qword [rsp+32], 64
.head5 equ $ - ed25519_scalar_batch_inv_glue_baseline_2ff3c6a51082
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	shl rdx, 5
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+32]
	call ed25519_scalar_way_up_glue_baseline_1186f9c518bb
	mov rdi, qword [rsp+24]
	shl rdi, 5
	add rdi, qword [rsp]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	mov r8, qword [rsp+32]
	mov rcx, qword [rsp+24]
	shl rcx, 5
	add rcx, qword [rsp+8]
	call ed25519_scalar_way_down_glue_baseline_2807239ec354
	jmp ed25519_scalar_batch_inv_glue_baseline_2ff3c6a51082 + .head4
.head3 equ $ - ed25519_scalar_batch_inv_glue_baseline_2ff3c6a51082
	mov rdi, qword [rsp+24]
	shl rdi, 5
	add rdi, qword [rsp]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	shl rdx, 5
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+32]
	call ed25519_scalar_way_up_glue_baseline_1186f9c518bb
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
	call ed25519_scalar_way_down_glue_baseline_2807239ec354
.head4 equ $ - ed25519_scalar_batch_inv_glue_baseline_2ff3c6a51082
	mov rax, qword [rsp+24]
	add rax, qword [rsp+32]
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jb ed25519_scalar_batch_inv_glue_baseline_2ff3c6a51082 + .head2
.head1 equ $ - ed25519_scalar_batch_inv_glue_baseline_2ff3c6a51082
	lea rsp, [rbp-3032]
	xor edx, edx
	mov qword [rsp+3024], rdx
	mov qword [rsp+3016], rdx
	mov qword [rsp+3008], rdx
	mov ecx, 0xbc0
.head0 equ $ - ed25519_scalar_batch_inv_glue_baseline_2ff3c6a51082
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
	jne ed25519_scalar_batch_inv_glue_baseline_2ff3c6a51082 + .head0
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
.size equ $ - ed25519_scalar_batch_inv_glue_baseline_2ff3c6a51082
section .pdata
	dd ed25519_scalar_batch_inv_glue_baseline_2ff3c6a51082 wrt ..imagebase
	dd ed25519_scalar_batch_inv_glue_baseline_2ff3c6a51082 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_root_chain_glue_baseline_3e2c6b1355c3
	align 64, int3
ed25519_scalar_root_chain_glue_baseline_3e2c6b1355c3:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_root_chain_glue_baseline_3e2c6b1355c3
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_root_chain_glue_baseline_3e2c6b1355c3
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
	call ed25519_scalar_square_times_glue_baseline_335cd987fda5
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+112]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+144]
	lea rsi, [rsp+112]
	mov edx, 1
	call ed25519_scalar_square_times_glue_baseline_335cd987fda5
	lea rdi, [rsp+176]
	lea rsi, [rsp+144]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+48]
	lea rsi, [rsp+176]
	lea rdx, [rsp+48]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+208]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+240]
	lea rsi, [rsp+208]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+272]
	lea rsi, [rsp+240]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+304]
	lea rsi, [rsp+272]
	lea rdx, [rsp+16]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+144]
	lea rsi, [rsp+240]
	lea rdx, [rsp+144]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+208]
	lea rsi, [rsp+208]
	mov edx, 126
	call ed25519_scalar_square_times_glue_baseline_335cd987fda5
	lea rdi, [rsp+208]
	lea rsi, [rsp+208]
	lea rdx, [rsp+112]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+112]
	lea rsi, [rsp+208]
	mov edx, 6
	call ed25519_scalar_square_times_glue_baseline_335cd987fda5
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+176]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	mov edx, 5
	call ed25519_scalar_square_times_glue_baseline_335cd987fda5
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+144]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	mov edx, 4
	call ed25519_scalar_square_times_glue_baseline_335cd987fda5
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+48]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	mov edx, 7
	call ed25519_scalar_square_times_glue_baseline_335cd987fda5
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+144]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	mov edx, 5
	call ed25519_scalar_square_times_glue_baseline_335cd987fda5
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+144]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	mov edx, 2
	call ed25519_scalar_square_times_glue_baseline_335cd987fda5
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+16]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	mov edx, 8
	call ed25519_scalar_square_times_glue_baseline_335cd987fda5
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+304]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	mov edx, 5
	call ed25519_scalar_square_times_glue_baseline_335cd987fda5
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+304]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	mov edx, 5
	call ed25519_scalar_square_times_glue_baseline_335cd987fda5
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+240]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	mov edx, 5
	call ed25519_scalar_square_times_glue_baseline_335cd987fda5
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+240]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	mov edx, 6
	call ed25519_scalar_square_times_glue_baseline_335cd987fda5
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+272]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	mov edx, 6
	call ed25519_scalar_square_times_glue_baseline_335cd987fda5
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+272]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	mov edx, 6
	call ed25519_scalar_square_times_glue_baseline_335cd987fda5
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+16]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+16]
	lea rsi, [rsp+112]
	mov edx, 7
	call ed25519_scalar_square_times_glue_baseline_335cd987fda5
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+240]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 5
	call ed25519_scalar_square_times_glue_baseline_335cd987fda5
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 7
	call ed25519_scalar_square_times_glue_baseline_335cd987fda5
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+176]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 7
	call ed25519_scalar_square_times_glue_baseline_335cd987fda5
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+304]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 6
	call ed25519_scalar_square_times_glue_baseline_335cd987fda5
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+48]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 6
	call ed25519_scalar_square_times_glue_baseline_335cd987fda5
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+304]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 6
	call ed25519_scalar_square_times_glue_baseline_335cd987fda5
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+240]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 5
	call ed25519_scalar_square_times_glue_baseline_335cd987fda5
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+144]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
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
.size equ $ - ed25519_scalar_root_chain_glue_baseline_3e2c6b1355c3
section .pdata
	dd ed25519_scalar_root_chain_glue_baseline_3e2c6b1355c3 wrt ..imagebase
	dd ed25519_scalar_root_chain_glue_baseline_3e2c6b1355c3 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_root_power_glue_baseline_a5ab9d531b9e
	align 64, int3
ed25519_scalar_root_power_glue_baseline_a5ab9d531b9e:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_root_power_glue_baseline_a5ab9d531b9e
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_root_power_glue_baseline_a5ab9d531b9e
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call ed25519_scalar_root_chain_glue_baseline_3e2c6b1355c3
	leave
	ret
.size equ $ - ed25519_scalar_root_power_glue_baseline_a5ab9d531b9e
section .pdata
	dd ed25519_scalar_root_power_glue_baseline_a5ab9d531b9e wrt ..imagebase
	dd ed25519_scalar_root_power_glue_baseline_a5ab9d531b9e + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_times_unless_glue_baseline_e4e5ec7c00c4
	align 64, int3
ed25519_scalar_times_unless_glue_baseline_e4e5ec7c00c4:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_times_unless_glue_baseline_e4e5ec7c00c4
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_times_unless_glue_baseline_e4e5ec7c00c4
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	lea rdi, [rsp+32]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp+8]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+32]
	mov rcx, qword [rsp]
	call ed25519_scalar_select_baseline_ffd0eb91a5e0
	leave
	ret
.size equ $ - ed25519_scalar_times_unless_glue_baseline_e4e5ec7c00c4
section .pdata
	dd ed25519_scalar_times_unless_glue_baseline_e4e5ec7c00c4 wrt ..imagebase
	dd ed25519_scalar_times_unless_glue_baseline_e4e5ec7c00c4 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_tonelli_shanks_glue_baseline_3a1b5b4bbfdc
	align 64, int3
ed25519_scalar_tonelli_shanks_glue_baseline_3a1b5b4bbfdc:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_tonelli_shanks_glue_baseline_3a1b5b4bbfdc
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_tonelli_shanks_glue_baseline_3a1b5b4bbfdc
	sub rsp, 240
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	mov rax, -0x2913ce8b72676ae3
	mov qword [rsp+48], rax
	mov rax, -0x3910a40b8c823090
	mov qword [rsp+56], rax
	mov qword [rsp+64], -2
	mov rax, 0xfffffffffffffff
	mov qword [rsp+72], rax
	mov rax, 0x7c790e32b42f0e7d
	mov qword [rsp+144], rax
	mov rax, 0x4c8ce706a7ae2cc8
	mov qword [rsp+152], rax
	mov rax, -0x28c7dc336de88653
	mov qword [rsp+160], rax
	mov rax, 0x5599959893f562a
	mov qword [rsp+168], rax
	lea rdi, [rsp+80]
	mov rsi, qword [rsp+8]
	call ed25519_scalar_root_power_glue_baseline_a5ab9d531b9e
	mov rdi, qword [rsp]
	lea rsi, [rsp+80]
	mov rdx, qword [rsp+8]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+112]
	mov rsi, qword [rsp]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	mov qword [rsp+16], 2
	mov eax, 1
	cmp rax, qword [rsp+16]
	jae ed25519_scalar_tonelli_shanks_glue_baseline_3a1b5b4bbfdc + .head1
.head2 equ $ - ed25519_scalar_tonelli_shanks_glue_baseline_3a1b5b4bbfdc
	mov eax, 2
	cmp rax, qword [rsp+16]
	jae ed25519_scalar_tonelli_shanks_glue_baseline_3a1b5b4bbfdc + .head3
	mov rax, qword [rsp+16]
	add rax, -2
	mov qword [rsp+24], rax
	mov rax, 0x7c790e32b42f0e7d
	mov qword [rsp+208], rax
	mov rax, 0x4c8ce706a7ae2cc8
	mov qword [rsp+216], rax
	mov rax, -0x28c7dc336de88653
	mov qword [rsp+224], rax
	mov rax, 0x5599959893f562a
	mov qword [rsp+232], rax
	jmp ed25519_scalar_tonelli_shanks_glue_baseline_3a1b5b4bbfdc + .head4
.head3 equ $ - ed25519_scalar_tonelli_shanks_glue_baseline_3a1b5b4bbfdc
	mov qword [rsp+24], 0
	mov rax, qword [rsp+144]
	mov qword [rsp+208], rax
	mov rax, qword [rsp+152]
	mov qword [rsp+216], rax
	mov rax, qword [rsp+160]
	mov qword [rsp+224], rax
	mov rax, qword [rsp+168]
	mov qword [rsp+232], rax
.head4 equ $ - ed25519_scalar_tonelli_shanks_glue_baseline_3a1b5b4bbfdc
	lea rdi, [rsp+176]
	lea rsi, [rsp+112]
	mov rdx, qword [rsp+24]
	call ed25519_scalar_square_times_glue_baseline_335cd987fda5
	mov rax, qword [rsp+24]
	add rax, 1
	cmp rax, qword [rsp+16]
	jae ed25519_scalar_tonelli_shanks_glue_baseline_3a1b5b4bbfdc + .head5
.head6 equ $ - ed25519_scalar_tonelli_shanks_glue_baseline_3a1b5b4bbfdc
	lea rdi, [rsp+80]
	lea rsi, [rsp+176]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	add rdx, -2
	call ed25519_scalar_square_times_glue_baseline_335cd987fda5
	lea rdi, [rsp+32]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call ed25519_scalar_equal_baseline_9fff7e37ae7f
	mov rdi, qword [rsp]
	lea rsi, [rsp+144]
	mov rdx, qword [rsp+32]
	call ed25519_scalar_times_unless_glue_baseline_e4e5ec7c00c4
	lea rdi, [rsp+144]
	lea rsi, [rsp+144]
	call ed25519_scalar_square_baseline_8cdaf3788502
	lea rdi, [rsp+112]
	lea rsi, [rsp+144]
	mov rdx, qword [rsp+32]
	call ed25519_scalar_times_unless_glue_baseline_e4e5ec7c00c4
	lea rdi, [rsp+208]
	lea rsi, [rsp+208]
	call ed25519_scalar_square_baseline_8cdaf3788502
	lea rdi, [rsp+176]
	lea rsi, [rsp+208]
	mov rdx, qword [rsp+32]
	call ed25519_scalar_times_unless_glue_baseline_e4e5ec7c00c4
	mov rax, qword [rsp+16]
	add rax, -1
	mov qword [rsp+16], rax
	mov rax, qword [rsp+24]
	add rax, 1
	cmp rax, qword [rsp+16]
	jb ed25519_scalar_tonelli_shanks_glue_baseline_3a1b5b4bbfdc + .head6
.head5 equ $ - ed25519_scalar_tonelli_shanks_glue_baseline_3a1b5b4bbfdc
	mov eax, 1
	cmp rax, qword [rsp+16]
	jb ed25519_scalar_tonelli_shanks_glue_baseline_3a1b5b4bbfdc + .head2
.head1 equ $ - ed25519_scalar_tonelli_shanks_glue_baseline_3a1b5b4bbfdc
	leave
	ret
.size equ $ - ed25519_scalar_tonelli_shanks_glue_baseline_3a1b5b4bbfdc
section .pdata
	dd ed25519_scalar_tonelli_shanks_glue_baseline_3a1b5b4bbfdc wrt ..imagebase
	dd ed25519_scalar_tonelli_shanks_glue_baseline_3a1b5b4bbfdc + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_sqrt_glue_baseline_0809674d035a
	align 64, int3
ed25519_scalar_sqrt_glue_baseline_0809674d035a:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_sqrt_glue_baseline_0809674d035a
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_sqrt_glue_baseline_0809674d035a
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+8]
	call ed25519_scalar_tonelli_shanks_glue_baseline_3a1b5b4bbfdc
	lea rdi, [rsp+64]
	lea rsi, [rsp+32]
	call ed25519_scalar_square_baseline_8cdaf3788502
	lea rdi, [rsp+16]
	lea rsi, [rsp+64]
	mov rdx, qword [rsp+8]
	call ed25519_scalar_equal_baseline_9fff7e37ae7f
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+64]
	lea rcx, [rsp+32]
	call ed25519_scalar_select_baseline_ffd0eb91a5e0
	mov rax, qword [rsp+16]
	lea rsp, [rbp-856]
	xor edx, edx
	mov qword [rsp+848], rdx
	mov qword [rsp+840], rdx
	mov qword [rsp+832], rdx
	mov ecx, 0x340
.head0 equ $ - ed25519_scalar_sqrt_glue_baseline_0809674d035a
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
	jne ed25519_scalar_sqrt_glue_baseline_0809674d035a + .head0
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
.size equ $ - ed25519_scalar_sqrt_glue_baseline_0809674d035a
section .pdata
	dd ed25519_scalar_sqrt_glue_baseline_0809674d035a wrt ..imagebase
	dd ed25519_scalar_sqrt_glue_baseline_0809674d035a + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_from_canonical_bytes_glue_baseline_d51aa12a7f6c
	align 64, int3
ed25519_scalar_from_canonical_bytes_glue_baseline_d51aa12a7f6c:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_from_canonical_bytes_glue_baseline_d51aa12a7f6c
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_from_canonical_bytes_glue_baseline_d51aa12a7f6c
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp+8]
	call ed25519_scalar_is_canonical_baseline_8dc0abb4f0c2
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call ed25519_scalar_from_bytes_baseline_113fc54370bd
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+32]
	mov rcx, qword [rsp]
	call ed25519_scalar_select_baseline_ffd0eb91a5e0
	mov rax, qword [rsp+16]
	lea rsp, [rbp-96]
	xor edx, edx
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
.size equ $ - ed25519_scalar_from_canonical_bytes_glue_baseline_d51aa12a7f6c
section .pdata
	dd ed25519_scalar_from_canonical_bytes_glue_baseline_d51aa12a7f6c wrt ..imagebase
	dd ed25519_scalar_from_canonical_bytes_glue_baseline_d51aa12a7f6c + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_reduce_block_glue_baseline_e95b5c9be3cb
	align 64, int3
ed25519_scalar_reduce_block_glue_baseline_e95b5c9be3cb:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_reduce_block_glue_baseline_e95b5c9be3cb
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_reduce_block_glue_baseline_e95b5c9be3cb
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
	jae ed25519_scalar_reduce_block_glue_baseline_e95b5c9be3cb + .head1
.head2 equ $ - ed25519_scalar_reduce_block_glue_baseline_e95b5c9be3cb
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
	jb ed25519_scalar_reduce_block_glue_baseline_e95b5c9be3cb + .head2
.head1 equ $ - ed25519_scalar_reduce_block_glue_baseline_e95b5c9be3cb
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae ed25519_scalar_reduce_block_glue_baseline_e95b5c9be3cb + .head3
.head4 equ $ - ed25519_scalar_reduce_block_glue_baseline_e95b5c9be3cb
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
	jb ed25519_scalar_reduce_block_glue_baseline_e95b5c9be3cb + .head4
.head3 equ $ - ed25519_scalar_reduce_block_glue_baseline_e95b5c9be3cb
	mov rdi, qword [rsp]
	lea rsi, [rsp+32]
	call ed25519_scalar_reduce_wide_baseline_17d0aafb691e
	leave
	ret
.size equ $ - ed25519_scalar_reduce_block_glue_baseline_e95b5c9be3cb
section .pdata
	dd ed25519_scalar_reduce_block_glue_baseline_e95b5c9be3cb wrt ..imagebase
	dd ed25519_scalar_reduce_block_glue_baseline_e95b5c9be3cb + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_reduce_bytes_glue_baseline_64f78f00998e
	align 64, int3
ed25519_scalar_reduce_bytes_glue_baseline_64f78f00998e:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_reduce_bytes_glue_baseline_64f78f00998e
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_reduce_bytes_glue_baseline_64f78f00998e
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jae ed25519_scalar_reduce_bytes_glue_baseline_64f78f00998e + .head1
.head2 equ $ - ed25519_scalar_reduce_bytes_glue_baseline_64f78f00998e
	mov rax, qword [rsp+24]
	add rax, 64
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jb ed25519_scalar_reduce_bytes_glue_baseline_64f78f00998e + .head2
.head1 equ $ - ed25519_scalar_reduce_bytes_glue_baseline_64f78f00998e
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call ed25519_scalar_reduce_block_glue_baseline_e95b5c9be3cb
	mov rax, qword [rsp+24]
	cmp rax, 0
	je ed25519_scalar_reduce_bytes_glue_baseline_64f78f00998e + .head3
.head4 equ $ - ed25519_scalar_reduce_bytes_glue_baseline_64f78f00998e
	mov rax, qword [rsp+24]
	add rax, -64
	mov qword [rsp+24], rax
	mov rax, 0x2a9e49687b83a2db
	mov qword [rsp+64], rax
	mov rax, 0x278324e6aef7f3ec
	mov qword [rsp+72], rax
	mov rax, -0x7f9a2393fb13a49b
	mov qword [rsp+80], rax
	mov rax, 0xe530b773599cec7
	mov qword [rsp+88], rax
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+64]
	mov rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	mov edx, 64
	call ed25519_scalar_reduce_block_glue_baseline_e95b5c9be3cb
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call ed25519_scalar_add_baseline_b64b13be4eab
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne ed25519_scalar_reduce_bytes_glue_baseline_64f78f00998e + .head4
.head3 equ $ - ed25519_scalar_reduce_bytes_glue_baseline_64f78f00998e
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
	lea rsp, [rbp-232]
	xor edx, edx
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
.size equ $ - ed25519_scalar_reduce_bytes_glue_baseline_64f78f00998e
section .pdata
	dd ed25519_scalar_reduce_bytes_glue_baseline_64f78f00998e wrt ..imagebase
	dd ed25519_scalar_reduce_bytes_glue_baseline_64f78f00998e + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_from_canonical_bytes_be_glue_baseline_6c7f8e32abc4
	align 64, int3
ed25519_scalar_from_canonical_bytes_be_glue_baseline_6c7f8e32abc4:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_from_canonical_bytes_be_glue_baseline_6c7f8e32abc4
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_from_canonical_bytes_be_glue_baseline_6c7f8e32abc4
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp+8]
	call ed25519_scalar_is_canonical_be_baseline_e19a7f9a91a3
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call ed25519_scalar_from_bytes_be_baseline_01a38e01d8a7
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+32]
	mov rcx, qword [rsp]
	call ed25519_scalar_select_baseline_ffd0eb91a5e0
	mov rax, qword [rsp+16]
	lea rsp, [rbp-96]
	xor edx, edx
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
.size equ $ - ed25519_scalar_from_canonical_bytes_be_glue_baseline_6c7f8e32abc4
section .pdata
	dd ed25519_scalar_from_canonical_bytes_be_glue_baseline_6c7f8e32abc4 wrt ..imagebase
	dd ed25519_scalar_from_canonical_bytes_be_glue_baseline_6c7f8e32abc4 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_reduce_block_be_glue_baseline_ba3da65a8393
	align 64, int3
ed25519_scalar_reduce_block_be_glue_baseline_ba3da65a8393:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_reduce_block_be_glue_baseline_ba3da65a8393
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_reduce_block_be_glue_baseline_ba3da65a8393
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
	jae ed25519_scalar_reduce_block_be_glue_baseline_ba3da65a8393 + .head1
.head2 equ $ - ed25519_scalar_reduce_block_be_glue_baseline_ba3da65a8393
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
	jb ed25519_scalar_reduce_block_be_glue_baseline_ba3da65a8393 + .head2
.head1 equ $ - ed25519_scalar_reduce_block_be_glue_baseline_ba3da65a8393
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae ed25519_scalar_reduce_block_be_glue_baseline_ba3da65a8393 + .head3
.head4 equ $ - ed25519_scalar_reduce_block_be_glue_baseline_ba3da65a8393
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
	jb ed25519_scalar_reduce_block_be_glue_baseline_ba3da65a8393 + .head4
.head3 equ $ - ed25519_scalar_reduce_block_be_glue_baseline_ba3da65a8393
	mov rdi, qword [rsp]
	lea rsi, [rsp+32]
	call ed25519_scalar_reduce_wide_baseline_17d0aafb691e
	leave
	ret
.size equ $ - ed25519_scalar_reduce_block_be_glue_baseline_ba3da65a8393
section .pdata
	dd ed25519_scalar_reduce_block_be_glue_baseline_ba3da65a8393 wrt ..imagebase
	dd ed25519_scalar_reduce_block_be_glue_baseline_ba3da65a8393 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_reduce_bytes_be_glue_baseline_a3b5959f9551
	align 64, int3
ed25519_scalar_reduce_bytes_be_glue_baseline_a3b5959f9551:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_reduce_bytes_be_glue_baseline_a3b5959f9551
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_reduce_bytes_be_glue_baseline_a3b5959f9551
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jae ed25519_scalar_reduce_bytes_be_glue_baseline_a3b5959f9551 + .head1
.head2 equ $ - ed25519_scalar_reduce_bytes_be_glue_baseline_a3b5959f9551
	mov rax, qword [rsp+24]
	add rax, 64
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jb ed25519_scalar_reduce_bytes_be_glue_baseline_a3b5959f9551 + .head2
.head1 equ $ - ed25519_scalar_reduce_bytes_be_glue_baseline_a3b5959f9551
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+16]
	sub rsi, qword [rsp+24]
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	sub rsi, rax
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call ed25519_scalar_reduce_block_be_glue_baseline_ba3da65a8393
	mov rax, qword [rsp+24]
	cmp rax, 0
	je ed25519_scalar_reduce_bytes_be_glue_baseline_a3b5959f9551 + .head3
.head4 equ $ - ed25519_scalar_reduce_bytes_be_glue_baseline_a3b5959f9551
	mov rax, qword [rsp+24]
	add rax, -64
	mov qword [rsp+24], rax
	mov rax, 0x2a9e49687b83a2db
	mov qword [rsp+64], rax
	mov rax, 0x278324e6aef7f3ec
	mov qword [rsp+72], rax
	mov rax, -0x7f9a2393fb13a49b
	mov qword [rsp+80], rax
	mov rax, 0xe530b773599cec7
	mov qword [rsp+88], rax
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	lea rdi, [rsp+64]
	mov rsi, qword [rsp+16]
	sub rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	lea rsi, [rsi-64]
	mov edx, 64
	call ed25519_scalar_reduce_block_be_glue_baseline_ba3da65a8393
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call ed25519_scalar_add_baseline_b64b13be4eab
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne ed25519_scalar_reduce_bytes_be_glue_baseline_a3b5959f9551 + .head4
.head3 equ $ - ed25519_scalar_reduce_bytes_be_glue_baseline_a3b5959f9551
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
	lea rsp, [rbp-232]
	xor edx, edx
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
.size equ $ - ed25519_scalar_reduce_bytes_be_glue_baseline_a3b5959f9551
section .pdata
	dd ed25519_scalar_reduce_bytes_be_glue_baseline_a3b5959f9551 wrt ..imagebase
	dd ed25519_scalar_reduce_bytes_be_glue_baseline_a3b5959f9551 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_select_glue_adx_69618b0780a5
	align 64, int3
ed25519_scalar_select_glue_adx_69618b0780a5:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_select_glue_adx_69618b0780a5
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_select_glue_adx_69618b0780a5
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
	call ed25519_scalar_select_adx_38196f3534d0
	leave
	ret
.size equ $ - ed25519_scalar_select_glue_adx_69618b0780a5
section .pdata
	dd ed25519_scalar_select_glue_adx_69618b0780a5 wrt ..imagebase
	dd ed25519_scalar_select_glue_adx_69618b0780a5 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_cswap_glue_adx_da1b0dfca0b4
	align 64, int3
ed25519_scalar_cswap_glue_adx_da1b0dfca0b4:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_cswap_glue_adx_da1b0dfca0b4
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_cswap_glue_adx_da1b0dfca0b4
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
	call ed25519_scalar_cswap_adx_57b2b672abc2
	leave
	ret
.size equ $ - ed25519_scalar_cswap_glue_adx_da1b0dfca0b4
section .pdata
	dd ed25519_scalar_cswap_glue_adx_da1b0dfca0b4 wrt ..imagebase
	dd ed25519_scalar_cswap_glue_adx_da1b0dfca0b4 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_is_zero_glue_adx_e93f00ec504e
	align 64, int3
ed25519_scalar_is_zero_glue_adx_e93f00ec504e:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_is_zero_glue_adx_e93f00ec504e
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_is_zero_glue_adx_e93f00ec504e
	sub rsp, 16
	mov qword [rsp], rdi
	lea rdi, [rsp+8]
	mov rsi, qword [rsp]
	call ed25519_scalar_is_zero_adx_e5af7fdfddb6
	mov rax, qword [rsp+8]
	leave
	ret
.size equ $ - ed25519_scalar_is_zero_glue_adx_e93f00ec504e
section .pdata
	dd ed25519_scalar_is_zero_glue_adx_e93f00ec504e wrt ..imagebase
	dd ed25519_scalar_is_zero_glue_adx_e93f00ec504e + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_equal_glue_adx_f0163d1df24b
	align 64, int3
ed25519_scalar_equal_glue_adx_f0163d1df24b:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_equal_glue_adx_f0163d1df24b
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_equal_glue_adx_f0163d1df24b
	sub rsp, 32
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp+8]
	call ed25519_scalar_equal_adx_b830860d91e0
	mov rax, qword [rsp+16]
	leave
	ret
.size equ $ - ed25519_scalar_equal_glue_adx_f0163d1df24b
section .pdata
	dd ed25519_scalar_equal_glue_adx_f0163d1df24b wrt ..imagebase
	dd ed25519_scalar_equal_glue_adx_f0163d1df24b + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_is_odd_glue_adx_b4b54374645f
	align 64, int3
ed25519_scalar_is_odd_glue_adx_b4b54374645f:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_is_odd_glue_adx_b4b54374645f
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_is_odd_glue_adx_b4b54374645f
	sub rsp, 48
	mov qword [rsp], rdi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp]
	call ed25519_scalar_to_bytes_adx_44238eb0b374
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
.size equ $ - ed25519_scalar_is_odd_glue_adx_b4b54374645f
section .pdata
	dd ed25519_scalar_is_odd_glue_adx_b4b54374645f wrt ..imagebase
	dd ed25519_scalar_is_odd_glue_adx_b4b54374645f + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_square_times_glue_adx_5eb786625016
	align 64, int3
ed25519_scalar_square_times_glue_adx_5eb786625016:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_square_times_glue_adx_5eb786625016
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_square_times_glue_adx_5eb786625016
	sub rsp, 32
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+16]
	cmp rax, 0
	je ed25519_scalar_square_times_glue_adx_5eb786625016 + .head1
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call ed25519_scalar_square_adx_693cccc8da82
	mov rax, qword [rsp+16]
	add rax, -1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, 0
	je ed25519_scalar_square_times_glue_adx_5eb786625016 + .head3
.head4 equ $ - ed25519_scalar_square_times_glue_adx_5eb786625016
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	call ed25519_scalar_square_adx_693cccc8da82
	mov rax, qword [rsp+24]
	add rax, -1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne ed25519_scalar_square_times_glue_adx_5eb786625016 + .head4
.head3 equ $ - ed25519_scalar_square_times_glue_adx_5eb786625016
	jmp ed25519_scalar_square_times_glue_adx_5eb786625016 + .head2
.head1 equ $ - ed25519_scalar_square_times_glue_adx_5eb786625016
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
.head2 equ $ - ed25519_scalar_square_times_glue_adx_5eb786625016
	leave
	ret
.size equ $ - ed25519_scalar_square_times_glue_adx_5eb786625016
section .pdata
	dd ed25519_scalar_square_times_glue_adx_5eb786625016 wrt ..imagebase
	dd ed25519_scalar_square_times_glue_adx_5eb786625016 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_invert_words_glue_adx_e415086be437
	align 64, int3
ed25519_scalar_invert_words_glue_adx_e415086be437:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_invert_words_glue_adx_e415086be437
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_invert_words_glue_adx_e415086be437
	sub rsp, 0x260
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	mov qword [rsp+32], 0
	mov rax, -0x8000000000000000
	mov qword [rsp+48], rax
	mov rax, 0x2c09318d2e7ae9f6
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
	call ed25519_scalar_divsteps_adx_ca3519ba2ad8
	mov rax, 0x5812631a5cf5d3ed
	mov qword [rsp+352], rax
	mov rax, 0x14def9dea2f79cd6
	mov qword [rsp+360], rax
	mov qword [rsp+368], 0
	mov rax, -0x7000000000000000
	mov qword [rsp+376], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+384], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+8]
	mov qword [rsp+392], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+16]
	mov qword [rsp+400], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+24]
	mov rdx, -0x8000000000000000
	add rax, rdx
	mov qword [rsp+408], rax
	lea rdi, [rsp+176]
	lea rsi, [rsp+112]
	call ed25519_scalar_divsteps_adx_ca3519ba2ad8
	mov qword [rsp+480], 0
	mov qword [rsp+488], 0
	mov qword [rsp+496], 0
	mov qword [rsp+504], 0
	mov rax, -0x2404cf25a07bd887
	mov qword [rsp+512], rax
	mov rax, -0x5c0518480ee65859
	mov qword [rsp+520], rax
	mov rax, -0xa419a34a39c5569
	mov qword [rsp+528], rax
	mov rax, 0x9a3dceec73d217
	mov qword [rsp+536], rax
	lea rdi, [rsp+240]
	lea rsi, [rsp+176]
	call ed25519_scalar_divsteps_adx_ca3519ba2ad8
	mov qword [rsp+32], 64
	mov qword [rsp+16], 1
	mov rax, qword [rsp+16]
	cmp rax, 10
	jae ed25519_scalar_invert_words_glue_adx_e415086be437 + .head1
.head2 equ $ - ed25519_scalar_invert_words_glue_adx_e415086be437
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
	call ed25519_scalar_divsteps_fg_adx_a3a8adc6c05d
	mov rax, qword [rsp+240]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+32]
	mov rax, qword [rsp+rax*1+352]
	shr rax, 1
	mov qword [rsp+56], rax
	mov rax, qword [rsp+32]
	mov rax, qword [rsp+rax*1+384]
	mov qword [rsp+64], rax
	lea rdi, [rsp+112]
	lea rsi, [rsp+48]
	call ed25519_scalar_divsteps_adx_ca3519ba2ad8
	mov rdi, qword [rsp+32]
	lea rdi, [rsp+rdi*1+480]
	lea rsi, [rsp+304]
	mov rdx, qword [rsp+24]
	lea rdx, [rsp+rdx*1+480]
	call ed25519_scalar_divsteps_de_adx_d9f306da6461
	lea rdi, [rsp+176]
	lea rsi, [rsp+112]
	call ed25519_scalar_divsteps_adx_ca3519ba2ad8
	lea rdi, [rsp+240]
	lea rsi, [rsp+176]
	call ed25519_scalar_divsteps_adx_ca3519ba2ad8
	mov rax, qword [rsp+32]
	mov qword [rsp+24], rax
	mov eax, 64
	sub rax, qword [rsp+24]
	mov qword [rsp+32], rax
	mov rax, qword [rsp+16]
	add rax, 1
	mov qword [rsp+16], rax
	mov rax, qword [rsp+16]
	cmp rax, 10
	jb ed25519_scalar_invert_words_glue_adx_e415086be437 + .head2
.head1 equ $ - ed25519_scalar_invert_words_glue_adx_e415086be437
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
	lea rdi, [rsp+rdi*1+480]
	lea rsi, [rsp+304]
	mov rdx, qword [rsp+24]
	lea rdx, [rsp+rdx*1+480]
	call ed25519_scalar_divsteps_de_adx_d9f306da6461
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	lea rsi, [rsp+rsi*1+480]
	call ed25519_scalar_divsteps_reduce_adx_f6af15cf40aa
	leave
	ret
.size equ $ - ed25519_scalar_invert_words_glue_adx_e415086be437
section .pdata
	dd ed25519_scalar_invert_words_glue_adx_e415086be437 wrt ..imagebase
	dd ed25519_scalar_invert_words_glue_adx_e415086be437 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_invert_glue_adx_b971cdc681e8
	align 64, int3
ed25519_scalar_invert_glue_adx_b971cdc681e8:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_invert_glue_adx_b971cdc681e8
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_invert_glue_adx_b971cdc681e8
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call ed25519_scalar_invert_words_glue_adx_e415086be437
	leave
	ret
.size equ $ - ed25519_scalar_invert_glue_adx_b971cdc681e8
section .pdata
	dd ed25519_scalar_invert_glue_adx_b971cdc681e8 wrt ..imagebase
	dd ed25519_scalar_invert_glue_adx_b971cdc681e8 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_inv_glue_adx_6ec88a1ea214
	align 64, int3
ed25519_scalar_inv_glue_adx_6ec88a1ea214:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_inv_glue_adx_6ec88a1ea214
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_inv_glue_adx_6ec88a1ea214
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call ed25519_scalar_invert_glue_adx_b971cdc681e8
	lea rsp, [rbp-752]
	xor edx, edx
	mov qword [rsp+744], rdx
	mov qword [rsp+736], rdx
	mov qword [rsp+728], rdx
	mov qword [rsp+720], rdx
	mov qword [rsp+712], rdx
	mov qword [rsp+704], rdx
	mov ecx, 0x2c0
.head0 equ $ - ed25519_scalar_inv_glue_adx_6ec88a1ea214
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
	jne ed25519_scalar_inv_glue_adx_6ec88a1ea214 + .head0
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
.size equ $ - ed25519_scalar_inv_glue_adx_6ec88a1ea214
section .pdata
	dd ed25519_scalar_inv_glue_adx_6ec88a1ea214 wrt ..imagebase
	dd ed25519_scalar_inv_glue_adx_6ec88a1ea214 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_inverse_power_glue_adx_44dbf16d9a68
	align 64, int3
ed25519_scalar_inverse_power_glue_adx_44dbf16d9a68:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_inverse_power_glue_adx_44dbf16d9a68
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_inverse_power_glue_adx_44dbf16d9a68
	sub rsp, 0x130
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
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov edx, 1
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+112]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+144]
	lea rsi, [rsp+112]
	lea rdx, [rsp+16]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+176]
	lea rsi, [rsp+144]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+208]
	lea rsi, [rsp+176]
	lea rdx, [rsp+48]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+48]
	lea rsi, [rsp+208]
	lea rdx, [rsp+48]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+240]
	lea rsi, [rsp+48]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+80]
	lea rsi, [rsp+240]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+272]
	lea rsi, [rsp+240]
	lea rdx, [rsp+208]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 123
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+16]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 6
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+240]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 5
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+48]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 5
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+48]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 5
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+240]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 4
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+176]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 4
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+208]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 2
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+16]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 8
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 5
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 5
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+240]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 5
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+240]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 5
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+176]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 6
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+176]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 7
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+16]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+16]
	lea rsi, [rsp+272]
	mov edx, 7
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+240]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 6
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+112]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 6
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+208]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 7
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 6
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+48]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 6
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 6
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+240]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 3
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+144]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 5
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+176]
	call ed25519_scalar_mul_adx_fbc4c531ce72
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
.size equ $ - ed25519_scalar_inverse_power_glue_adx_44dbf16d9a68
section .pdata
	dd ed25519_scalar_inverse_power_glue_adx_44dbf16d9a68 wrt ..imagebase
	dd ed25519_scalar_inverse_power_glue_adx_44dbf16d9a68 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_inv_by_power_glue_adx_a0f3cf5d8db8
	align 64, int3
ed25519_scalar_inv_by_power_glue_adx_a0f3cf5d8db8:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_inv_by_power_glue_adx_a0f3cf5d8db8
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_inv_by_power_glue_adx_a0f3cf5d8db8
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call ed25519_scalar_inverse_power_glue_adx_44dbf16d9a68
	lea rsp, [rbp-440]
	xor edx, edx
	mov qword [rsp+432], rdx
	mov qword [rsp+424], rdx
	mov qword [rsp+416], rdx
	mov qword [rsp+408], rdx
	mov qword [rsp+400], rdx
	mov qword [rsp+392], rdx
	mov qword [rsp+384], rdx
	mov ecx, 0x180
.head0 equ $ - ed25519_scalar_inv_by_power_glue_adx_a0f3cf5d8db8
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
	jne ed25519_scalar_inv_by_power_glue_adx_a0f3cf5d8db8 + .head0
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
.size equ $ - ed25519_scalar_inv_by_power_glue_adx_a0f3cf5d8db8
section .pdata
	dd ed25519_scalar_inv_by_power_glue_adx_a0f3cf5d8db8 wrt ..imagebase
	dd ed25519_scalar_inv_by_power_glue_adx_a0f3cf5d8db8 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_way_up_glue_adx_c65d31ff9959
	align 64, int3
ed25519_scalar_way_up_glue_adx_c65d31ff9959:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_way_up_glue_adx_c65d31ff9959
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_way_up_glue_adx_c65d31ff9959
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
	mov rax, -0x2913ce8b72676ae3
	mov qword [rsp+48], rax
	mov rax, -0x3910a40b8c823090
	mov qword [rsp+56], rax
	mov qword [rsp+64], -2
	mov rax, 0xfffffffffffffff
	mov qword [rsp+72], rax
	mov rax, -0x2913ce8b72676ae3
	mov rdx, qword [rsp+8]
	mov qword [rdx], rax
	mov rax, -0x3910a40b8c823090
	mov rdx, qword [rsp+8]
	mov qword [rdx+8], rax
	mov rdx, qword [rsp+8]
	mov qword [rdx+16], -2
	mov rax, 0xfffffffffffffff
	mov rdx, qword [rsp+8]
	mov qword [rdx+24], rax
	mov qword [rsp+32], 0
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jae ed25519_scalar_way_up_glue_adx_c65d31ff9959 + .head1
.head2 equ $ - ed25519_scalar_way_up_glue_adx_c65d31ff9959
	lea rdi, [rsp+40]
	mov rsi, qword [rsp+32]
	shl rsi, 5
	add rsi, qword [rsp+16]
	call ed25519_scalar_is_zero_adx_e5af7fdfddb6
	mov rdi, qword [rsp+32]
	shl rdi, 5
	add rdi, qword [rsp]
	mov rsi, qword [rsp+40]
	mov rdx, qword [rsp+8]
	lea rcx, [rsp+112]
	call ed25519_scalar_select_adx_38196f3534d0
	lea rdi, [rsp+80]
	mov rsi, qword [rsp+40]
	mov rdx, qword [rsp+32]
	shl rdx, 5
	add rdx, qword [rsp+16]
	lea rcx, [rsp+48]
	call ed25519_scalar_select_adx_38196f3534d0
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	mov rax, qword [rsp+32]
	add rax, 1
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jb ed25519_scalar_way_up_glue_adx_c65d31ff9959 + .head2
.head1 equ $ - ed25519_scalar_way_up_glue_adx_c65d31ff9959
	leave
	ret
.size equ $ - ed25519_scalar_way_up_glue_adx_c65d31ff9959
section .pdata
	dd ed25519_scalar_way_up_glue_adx_c65d31ff9959 wrt ..imagebase
	dd ed25519_scalar_way_up_glue_adx_c65d31ff9959 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_way_down_glue_adx_f6d8bfbb8541
	align 64, int3
ed25519_scalar_way_down_glue_adx_f6d8bfbb8541:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_way_down_glue_adx_f6d8bfbb8541
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_way_down_glue_adx_f6d8bfbb8541
	sub rsp, 160
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], 0
	mov rax, -0x2913ce8b72676ae3
	mov qword [rsp+64], rax
	mov rax, -0x3910a40b8c823090
	mov qword [rsp+72], rax
	mov qword [rsp+80], -2
	mov rax, 0xfffffffffffffff
	mov qword [rsp+88], rax
	lea rdi, [rsp+128]
	mov rsi, qword [rsp+16]
	call ed25519_scalar_invert_glue_adx_b971cdc681e8
	mov rax, qword [rsp+32]
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	cmp rax, 0
	je ed25519_scalar_way_down_glue_adx_f6d8bfbb8541 + .head1
.head2 equ $ - ed25519_scalar_way_down_glue_adx_f6d8bfbb8541
	mov rax, qword [rsp+40]
	add rax, -1
	mov qword [rsp+40], rax
	lea rdi, [rsp+48]
	mov rsi, qword [rsp+40]
	shl rsi, 5
	add rsi, qword [rsp+24]
	call ed25519_scalar_is_zero_adx_e5af7fdfddb6
	lea rdi, [rsp+96]
	mov rsi, qword [rsp+48]
	mov rdx, qword [rsp+40]
	shl rdx, 5
	add rdx, qword [rsp+24]
	lea rcx, [rsp+64]
	call ed25519_scalar_select_adx_38196f3534d0
	mov rdi, qword [rsp+40]
	shl rdi, 5
	add rdi, qword [rsp]
	lea rsi, [rsp+128]
	mov rdx, qword [rsp+40]
	shl rdx, 5
	add rdx, qword [rsp+8]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+128]
	lea rsi, [rsp+128]
	lea rdx, [rsp+96]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	mov rax, qword [rsp+40]
	cmp rax, 0
	jne ed25519_scalar_way_down_glue_adx_f6d8bfbb8541 + .head2
.head1 equ $ - ed25519_scalar_way_down_glue_adx_f6d8bfbb8541
	leave
	ret
.size equ $ - ed25519_scalar_way_down_glue_adx_f6d8bfbb8541
section .pdata
	dd ed25519_scalar_way_down_glue_adx_f6d8bfbb8541 wrt ..imagebase
	dd ed25519_scalar_way_down_glue_adx_f6d8bfbb8541 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_batch_inv_glue_adx_9e3d76aef8eb
	align 64, int3
ed25519_scalar_batch_inv_glue_adx_9e3d76aef8eb:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_batch_inv_glue_adx_9e3d76aef8eb
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_batch_inv_glue_adx_9e3d76aef8eb
	sub rsp, 0x850
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov qword [rsp+32], 0
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae ed25519_scalar_batch_inv_glue_adx_9e3d76aef8eb + .head1
.head2 equ $ - ed25519_scalar_batch_inv_glue_adx_9e3d76aef8eb
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	mov qword [rsp+32], rax
	mov rax, qword [rsp]
	cmp rax, qword [rsp+8]
	sete al
	movzx eax, al
	cmp rax, 0
	je ed25519_scalar_batch_inv_glue_adx_9e3d76aef8eb + .head3
	mov eax, 64
	cmp rax, qword [rsp+32]
	jae ed25519_scalar_batch_inv_glue_adx_9e3d76aef8eb + .head5
	mov qword [rsp+32], 64
.head5 equ $ - ed25519_scalar_batch_inv_glue_adx_9e3d76aef8eb
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	shl rdx, 5
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+32]
	call ed25519_scalar_way_up_glue_adx_c65d31ff9959
	mov rdi, qword [rsp+24]
	shl rdi, 5
	add rdi, qword [rsp]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	mov r8, qword [rsp+32]
	mov rcx, qword [rsp+24]
	shl rcx, 5
	add rcx, qword [rsp+8]
	call ed25519_scalar_way_down_glue_adx_f6d8bfbb8541
	jmp ed25519_scalar_batch_inv_glue_adx_9e3d76aef8eb + .head4
.head3 equ $ - ed25519_scalar_batch_inv_glue_adx_9e3d76aef8eb
	mov rdi, qword [rsp+24]
	shl rdi, 5
	add rdi, qword [rsp]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	shl rdx, 5
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+32]
	call ed25519_scalar_way_up_glue_adx_c65d31ff9959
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
	call ed25519_scalar_way_down_glue_adx_f6d8bfbb8541
.head4 equ $ - ed25519_scalar_batch_inv_glue_adx_9e3d76aef8eb
	mov rax, qword [rsp+24]
	add rax, qword [rsp+32]
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jb ed25519_scalar_batch_inv_glue_adx_9e3d76aef8eb + .head2
.head1 equ $ - ed25519_scalar_batch_inv_glue_adx_9e3d76aef8eb
	lea rsp, [rbp-3040]
	xor edx, edx
	mov qword [rsp+3032], rdx
	mov qword [rsp+3024], rdx
	mov qword [rsp+3016], rdx
	mov qword [rsp+3008], rdx
	mov ecx, 0xbc0
.head0 equ $ - ed25519_scalar_batch_inv_glue_adx_9e3d76aef8eb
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
	jne ed25519_scalar_batch_inv_glue_adx_9e3d76aef8eb + .head0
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
.size equ $ - ed25519_scalar_batch_inv_glue_adx_9e3d76aef8eb
section .pdata
	dd ed25519_scalar_batch_inv_glue_adx_9e3d76aef8eb wrt ..imagebase
	dd ed25519_scalar_batch_inv_glue_adx_9e3d76aef8eb + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_root_chain_glue_adx_2209c24d3f7f
	align 64, int3
ed25519_scalar_root_chain_glue_adx_2209c24d3f7f:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_root_chain_glue_adx_2209c24d3f7f
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_root_chain_glue_adx_2209c24d3f7f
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
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+112]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+144]
	lea rsi, [rsp+112]
	mov edx, 1
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+176]
	lea rsi, [rsp+144]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+48]
	lea rsi, [rsp+176]
	lea rdx, [rsp+48]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+208]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+240]
	lea rsi, [rsp+208]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+272]
	lea rsi, [rsp+240]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+304]
	lea rsi, [rsp+272]
	lea rdx, [rsp+16]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+144]
	lea rsi, [rsp+240]
	lea rdx, [rsp+144]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+208]
	lea rsi, [rsp+208]
	mov edx, 126
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+208]
	lea rsi, [rsp+208]
	lea rdx, [rsp+112]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+112]
	lea rsi, [rsp+208]
	mov edx, 6
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+176]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	mov edx, 5
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+144]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	mov edx, 4
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+48]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	mov edx, 7
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+144]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	mov edx, 5
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+144]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	mov edx, 2
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+16]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	mov edx, 8
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+304]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	mov edx, 5
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+304]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	mov edx, 5
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+240]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	mov edx, 5
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+240]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	mov edx, 6
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+272]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	mov edx, 6
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+272]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	mov edx, 6
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+16]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+16]
	lea rsi, [rsp+112]
	mov edx, 7
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+240]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 5
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 7
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+176]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 7
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+304]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 6
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+48]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 6
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+304]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 6
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+240]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 5
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+144]
	call ed25519_scalar_mul_adx_fbc4c531ce72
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
.size equ $ - ed25519_scalar_root_chain_glue_adx_2209c24d3f7f
section .pdata
	dd ed25519_scalar_root_chain_glue_adx_2209c24d3f7f wrt ..imagebase
	dd ed25519_scalar_root_chain_glue_adx_2209c24d3f7f + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_root_power_glue_adx_b342a07e8057
	align 64, int3
ed25519_scalar_root_power_glue_adx_b342a07e8057:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_root_power_glue_adx_b342a07e8057
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_root_power_glue_adx_b342a07e8057
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call ed25519_scalar_root_chain_glue_adx_2209c24d3f7f
	leave
	ret
.size equ $ - ed25519_scalar_root_power_glue_adx_b342a07e8057
section .pdata
	dd ed25519_scalar_root_power_glue_adx_b342a07e8057 wrt ..imagebase
	dd ed25519_scalar_root_power_glue_adx_b342a07e8057 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_times_unless_glue_adx_f27d196198f2
	align 64, int3
ed25519_scalar_times_unless_glue_adx_f27d196198f2:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_times_unless_glue_adx_f27d196198f2
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_times_unless_glue_adx_f27d196198f2
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	lea rdi, [rsp+32]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp+8]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+32]
	mov rcx, qword [rsp]
	call ed25519_scalar_select_adx_38196f3534d0
	leave
	ret
.size equ $ - ed25519_scalar_times_unless_glue_adx_f27d196198f2
section .pdata
	dd ed25519_scalar_times_unless_glue_adx_f27d196198f2 wrt ..imagebase
	dd ed25519_scalar_times_unless_glue_adx_f27d196198f2 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_tonelli_shanks_glue_adx_327020fbcac3
	align 64, int3
ed25519_scalar_tonelli_shanks_glue_adx_327020fbcac3:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_tonelli_shanks_glue_adx_327020fbcac3
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_tonelli_shanks_glue_adx_327020fbcac3
	sub rsp, 240
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	mov rax, -0x2913ce8b72676ae3
	mov qword [rsp+48], rax
	mov rax, -0x3910a40b8c823090
	mov qword [rsp+56], rax
	mov qword [rsp+64], -2
	mov rax, 0xfffffffffffffff
	mov qword [rsp+72], rax
	mov rax, 0x7c790e32b42f0e7d
	mov qword [rsp+144], rax
	mov rax, 0x4c8ce706a7ae2cc8
	mov qword [rsp+152], rax
	mov rax, -0x28c7dc336de88653
	mov qword [rsp+160], rax
	mov rax, 0x5599959893f562a
	mov qword [rsp+168], rax
	lea rdi, [rsp+80]
	mov rsi, qword [rsp+8]
	call ed25519_scalar_root_power_glue_adx_b342a07e8057
	mov rdi, qword [rsp]
	lea rsi, [rsp+80]
	mov rdx, qword [rsp+8]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+112]
	mov rsi, qword [rsp]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	mov qword [rsp+16], 2
	mov eax, 1
	cmp rax, qword [rsp+16]
	jae ed25519_scalar_tonelli_shanks_glue_adx_327020fbcac3 + .head1
.head2 equ $ - ed25519_scalar_tonelli_shanks_glue_adx_327020fbcac3
	mov eax, 2
	cmp rax, qword [rsp+16]
	jae ed25519_scalar_tonelli_shanks_glue_adx_327020fbcac3 + .head3
	mov rax, qword [rsp+16]
	add rax, -2
	mov qword [rsp+24], rax
	mov rax, 0x7c790e32b42f0e7d
	mov qword [rsp+208], rax
	mov rax, 0x4c8ce706a7ae2cc8
	mov qword [rsp+216], rax
	mov rax, -0x28c7dc336de88653
	mov qword [rsp+224], rax
	mov rax, 0x5599959893f562a
	mov qword [rsp+232], rax
	jmp ed25519_scalar_tonelli_shanks_glue_adx_327020fbcac3 + .head4
.head3 equ $ - ed25519_scalar_tonelli_shanks_glue_adx_327020fbcac3
	mov qword [rsp+24], 0
	mov rax, qword [rsp+144]
	mov qword [rsp+208], rax
	mov rax, qword [rsp+152]
	mov qword [rsp+216], rax
	mov rax, qword [rsp+160]
	mov qword [rsp+224], rax
	mov rax, qword [rsp+168]
	mov qword [rsp+232], rax
.head4 equ $ - ed25519_scalar_tonelli_shanks_glue_adx_327020fbcac3
	lea rdi, [rsp+176]
	lea rsi, [rsp+112]
	mov rdx, qword [rsp+24]
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	mov rax, qword [rsp+24]
	add rax, 1
	cmp rax, qword [rsp+16]
	jae ed25519_scalar_tonelli_shanks_glue_adx_327020fbcac3 + .head5
.head6 equ $ - ed25519_scalar_tonelli_shanks_glue_adx_327020fbcac3
	lea rdi, [rsp+80]
	lea rsi, [rsp+176]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	add rdx, -2
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+32]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call ed25519_scalar_equal_adx_b830860d91e0
	mov rdi, qword [rsp]
	lea rsi, [rsp+144]
	mov rdx, qword [rsp+32]
	call ed25519_scalar_times_unless_glue_adx_f27d196198f2
	lea rdi, [rsp+144]
	lea rsi, [rsp+144]
	call ed25519_scalar_square_adx_693cccc8da82
	lea rdi, [rsp+112]
	lea rsi, [rsp+144]
	mov rdx, qword [rsp+32]
	call ed25519_scalar_times_unless_glue_adx_f27d196198f2
	lea rdi, [rsp+208]
	lea rsi, [rsp+208]
	call ed25519_scalar_square_adx_693cccc8da82
	lea rdi, [rsp+176]
	lea rsi, [rsp+208]
	mov rdx, qword [rsp+32]
	call ed25519_scalar_times_unless_glue_adx_f27d196198f2
	mov rax, qword [rsp+16]
	add rax, -1
	mov qword [rsp+16], rax
	mov rax, qword [rsp+24]
	add rax, 1
	cmp rax, qword [rsp+16]
	jb ed25519_scalar_tonelli_shanks_glue_adx_327020fbcac3 + .head6
.head5 equ $ - ed25519_scalar_tonelli_shanks_glue_adx_327020fbcac3
	mov eax, 1
	cmp rax, qword [rsp+16]
	jb ed25519_scalar_tonelli_shanks_glue_adx_327020fbcac3 + .head2
.head1 equ $ - ed25519_scalar_tonelli_shanks_glue_adx_327020fbcac3
	leave
	ret
.size equ $ - ed25519_scalar_tonelli_shanks_glue_adx_327020fbcac3
section .pdata
	dd ed25519_scalar_tonelli_shanks_glue_adx_327020fbcac3 wrt ..imagebase
	dd ed25519_scalar_tonelli_shanks_glue_adx_327020fbcac3 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_sqrt_glue_adx_5459bf4c2a1a
	align 64, int3
ed25519_scalar_sqrt_glue_adx_5459bf4c2a1a:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_sqrt_glue_adx_5459bf4c2a1a
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_sqrt_glue_adx_5459bf4c2a1a
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+8]
	call ed25519_scalar_tonelli_shanks_glue_adx_327020fbcac3
	lea rdi, [rsp+64]
	lea rsi, [rsp+32]
	call ed25519_scalar_square_adx_693cccc8da82
	lea rdi, [rsp+16]
	lea rsi, [rsp+64]
	mov rdx, qword [rsp+8]
	call ed25519_scalar_equal_adx_b830860d91e0
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+64]
	lea rcx, [rsp+32]
	call ed25519_scalar_select_adx_38196f3534d0
	mov rax, qword [rsp+16]
	lea rsp, [rbp-840]
	xor edx, edx
	mov qword [rsp+832], rdx
	mov ecx, 0x340
.head0 equ $ - ed25519_scalar_sqrt_glue_adx_5459bf4c2a1a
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
	jne ed25519_scalar_sqrt_glue_adx_5459bf4c2a1a + .head0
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
.size equ $ - ed25519_scalar_sqrt_glue_adx_5459bf4c2a1a
section .pdata
	dd ed25519_scalar_sqrt_glue_adx_5459bf4c2a1a wrt ..imagebase
	dd ed25519_scalar_sqrt_glue_adx_5459bf4c2a1a + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_is_canonical_glue_adx_f862ab90bb4b
	align 64, int3
ed25519_scalar_is_canonical_glue_adx_f862ab90bb4b:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_is_canonical_glue_adx_f862ab90bb4b
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_is_canonical_glue_adx_f862ab90bb4b
	sub rsp, 16
	mov qword [rsp], rdi
	lea rdi, [rsp+8]
	mov rsi, qword [rsp]
	call ed25519_scalar_is_canonical_adx_3033a5c73a32
	mov rax, qword [rsp+8]
	leave
	ret
.size equ $ - ed25519_scalar_is_canonical_glue_adx_f862ab90bb4b
section .pdata
	dd ed25519_scalar_is_canonical_glue_adx_f862ab90bb4b wrt ..imagebase
	dd ed25519_scalar_is_canonical_glue_adx_f862ab90bb4b + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_from_canonical_bytes_glue_adx_b893261bd4fb
	align 64, int3
ed25519_scalar_from_canonical_bytes_glue_adx_b893261bd4fb:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_from_canonical_bytes_glue_adx_b893261bd4fb
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_from_canonical_bytes_glue_adx_b893261bd4fb
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp+8]
	call ed25519_scalar_is_canonical_adx_3033a5c73a32
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call ed25519_scalar_from_bytes_adx_b82e99169a41
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+32]
	mov rcx, qword [rsp]
	call ed25519_scalar_select_adx_38196f3534d0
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
.size equ $ - ed25519_scalar_from_canonical_bytes_glue_adx_b893261bd4fb
section .pdata
	dd ed25519_scalar_from_canonical_bytes_glue_adx_b893261bd4fb wrt ..imagebase
	dd ed25519_scalar_from_canonical_bytes_glue_adx_b893261bd4fb + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_reduce_block_glue_adx_b92556828e6c
	align 64, int3
ed25519_scalar_reduce_block_glue_adx_b92556828e6c:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_reduce_block_glue_adx_b92556828e6c
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_reduce_block_glue_adx_b92556828e6c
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
	jae ed25519_scalar_reduce_block_glue_adx_b92556828e6c + .head1
.head2 equ $ - ed25519_scalar_reduce_block_glue_adx_b92556828e6c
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
	jb ed25519_scalar_reduce_block_glue_adx_b92556828e6c + .head2
.head1 equ $ - ed25519_scalar_reduce_block_glue_adx_b92556828e6c
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae ed25519_scalar_reduce_block_glue_adx_b92556828e6c + .head3
.head4 equ $ - ed25519_scalar_reduce_block_glue_adx_b92556828e6c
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
	jb ed25519_scalar_reduce_block_glue_adx_b92556828e6c + .head4
.head3 equ $ - ed25519_scalar_reduce_block_glue_adx_b92556828e6c
	mov rdi, qword [rsp]
	lea rsi, [rsp+32]
	call ed25519_scalar_reduce_wide_adx_c945c2e5d816
	leave
	ret
.size equ $ - ed25519_scalar_reduce_block_glue_adx_b92556828e6c
section .pdata
	dd ed25519_scalar_reduce_block_glue_adx_b92556828e6c wrt ..imagebase
	dd ed25519_scalar_reduce_block_glue_adx_b92556828e6c + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_reduce_bytes_glue_adx_2f0fd44949bb
	align 64, int3
ed25519_scalar_reduce_bytes_glue_adx_2f0fd44949bb:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_reduce_bytes_glue_adx_2f0fd44949bb
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_reduce_bytes_glue_adx_2f0fd44949bb
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jae ed25519_scalar_reduce_bytes_glue_adx_2f0fd44949bb + .head1
.head2 equ $ - ed25519_scalar_reduce_bytes_glue_adx_2f0fd44949bb
	mov rax, qword [rsp+24]
	add rax, 64
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jb ed25519_scalar_reduce_bytes_glue_adx_2f0fd44949bb + .head2
.head1 equ $ - ed25519_scalar_reduce_bytes_glue_adx_2f0fd44949bb
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call ed25519_scalar_reduce_block_glue_adx_b92556828e6c
	mov rax, qword [rsp+24]
	cmp rax, 0
	je ed25519_scalar_reduce_bytes_glue_adx_2f0fd44949bb + .head3
.head4 equ $ - ed25519_scalar_reduce_bytes_glue_adx_2f0fd44949bb
	mov rax, qword [rsp+24]
	add rax, -64
	mov qword [rsp+24], rax
	mov rax, 0x2a9e49687b83a2db
	mov qword [rsp+64], rax
	mov rax, 0x278324e6aef7f3ec
	mov qword [rsp+72], rax
	mov rax, -0x7f9a2393fb13a49b
	mov qword [rsp+80], rax
	mov rax, 0xe530b773599cec7
	mov qword [rsp+88], rax
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+64]
	mov rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	mov edx, 64
	call ed25519_scalar_reduce_block_glue_adx_b92556828e6c
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call ed25519_scalar_add_adx_a41573c03beb
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne ed25519_scalar_reduce_bytes_glue_adx_2f0fd44949bb + .head4
.head3 equ $ - ed25519_scalar_reduce_bytes_glue_adx_2f0fd44949bb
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
	lea rsp, [rbp-256]
	xor edx, edx
	mov qword [rsp+248], rdx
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
.size equ $ - ed25519_scalar_reduce_bytes_glue_adx_2f0fd44949bb
section .pdata
	dd ed25519_scalar_reduce_bytes_glue_adx_2f0fd44949bb wrt ..imagebase
	dd ed25519_scalar_reduce_bytes_glue_adx_2f0fd44949bb + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_is_canonical_be_glue_adx_7c3661363822
	align 64, int3
ed25519_scalar_is_canonical_be_glue_adx_7c3661363822:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_is_canonical_be_glue_adx_7c3661363822
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_is_canonical_be_glue_adx_7c3661363822
	sub rsp, 16
	mov qword [rsp], rdi
	lea rdi, [rsp+8]
	mov rsi, qword [rsp]
	call ed25519_scalar_is_canonical_be_adx_cb816ca02fc1
	mov rax, qword [rsp+8]
	leave
	ret
.size equ $ - ed25519_scalar_is_canonical_be_glue_adx_7c3661363822
section .pdata
	dd ed25519_scalar_is_canonical_be_glue_adx_7c3661363822 wrt ..imagebase
	dd ed25519_scalar_is_canonical_be_glue_adx_7c3661363822 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_from_canonical_bytes_be_glue_adx_82161c7ed0ea
	align 64, int3
ed25519_scalar_from_canonical_bytes_be_glue_adx_82161c7ed0ea:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_from_canonical_bytes_be_glue_adx_82161c7ed0ea
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_from_canonical_bytes_be_glue_adx_82161c7ed0ea
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp+8]
	call ed25519_scalar_is_canonical_be_adx_cb816ca02fc1
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call ed25519_scalar_from_bytes_be_adx_a9dd3cffd4f6
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+32]
	mov rcx, qword [rsp]
	call ed25519_scalar_select_adx_38196f3534d0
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
.size equ $ - ed25519_scalar_from_canonical_bytes_be_glue_adx_82161c7ed0ea
section .pdata
	dd ed25519_scalar_from_canonical_bytes_be_glue_adx_82161c7ed0ea wrt ..imagebase
	dd ed25519_scalar_from_canonical_bytes_be_glue_adx_82161c7ed0ea + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_reduce_block_be_glue_adx_06f1d9ec21f1
	align 64, int3
ed25519_scalar_reduce_block_be_glue_adx_06f1d9ec21f1:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_reduce_block_be_glue_adx_06f1d9ec21f1
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_reduce_block_be_glue_adx_06f1d9ec21f1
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
	jae ed25519_scalar_reduce_block_be_glue_adx_06f1d9ec21f1 + .head1
.head2 equ $ - ed25519_scalar_reduce_block_be_glue_adx_06f1d9ec21f1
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
	jb ed25519_scalar_reduce_block_be_glue_adx_06f1d9ec21f1 + .head2
.head1 equ $ - ed25519_scalar_reduce_block_be_glue_adx_06f1d9ec21f1
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae ed25519_scalar_reduce_block_be_glue_adx_06f1d9ec21f1 + .head3
.head4 equ $ - ed25519_scalar_reduce_block_be_glue_adx_06f1d9ec21f1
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
	jb ed25519_scalar_reduce_block_be_glue_adx_06f1d9ec21f1 + .head4
.head3 equ $ - ed25519_scalar_reduce_block_be_glue_adx_06f1d9ec21f1
	mov rdi, qword [rsp]
	lea rsi, [rsp+32]
	call ed25519_scalar_reduce_wide_adx_c945c2e5d816
	leave
	ret
.size equ $ - ed25519_scalar_reduce_block_be_glue_adx_06f1d9ec21f1
section .pdata
	dd ed25519_scalar_reduce_block_be_glue_adx_06f1d9ec21f1 wrt ..imagebase
	dd ed25519_scalar_reduce_block_be_glue_adx_06f1d9ec21f1 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_reduce_bytes_be_glue_adx_1eff5c078b05
	align 64, int3
ed25519_scalar_reduce_bytes_be_glue_adx_1eff5c078b05:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_reduce_bytes_be_glue_adx_1eff5c078b05
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_reduce_bytes_be_glue_adx_1eff5c078b05
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jae ed25519_scalar_reduce_bytes_be_glue_adx_1eff5c078b05 + .head1
.head2 equ $ - ed25519_scalar_reduce_bytes_be_glue_adx_1eff5c078b05
	mov rax, qword [rsp+24]
	add rax, 64
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jb ed25519_scalar_reduce_bytes_be_glue_adx_1eff5c078b05 + .head2
.head1 equ $ - ed25519_scalar_reduce_bytes_be_glue_adx_1eff5c078b05
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+16]
	sub rsi, qword [rsp+24]
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	sub rsi, rax
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call ed25519_scalar_reduce_block_be_glue_adx_06f1d9ec21f1
	mov rax, qword [rsp+24]
	cmp rax, 0
	je ed25519_scalar_reduce_bytes_be_glue_adx_1eff5c078b05 + .head3
.head4 equ $ - ed25519_scalar_reduce_bytes_be_glue_adx_1eff5c078b05
	mov rax, qword [rsp+24]
	add rax, -64
	mov qword [rsp+24], rax
	mov rax, 0x2a9e49687b83a2db
	mov qword [rsp+64], rax
	mov rax, 0x278324e6aef7f3ec
	mov qword [rsp+72], rax
	mov rax, -0x7f9a2393fb13a49b
	mov qword [rsp+80], rax
	mov rax, 0xe530b773599cec7
	mov qword [rsp+88], rax
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call ed25519_scalar_mul_adx_fbc4c531ce72
	lea rdi, [rsp+64]
	mov rsi, qword [rsp+16]
	sub rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	lea rsi, [rsi-64]
	mov edx, 64
	call ed25519_scalar_reduce_block_be_glue_adx_06f1d9ec21f1
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call ed25519_scalar_add_adx_a41573c03beb
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne ed25519_scalar_reduce_bytes_be_glue_adx_1eff5c078b05 + .head4
.head3 equ $ - ed25519_scalar_reduce_bytes_be_glue_adx_1eff5c078b05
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
	lea rsp, [rbp-256]
	xor edx, edx
	mov qword [rsp+248], rdx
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
.size equ $ - ed25519_scalar_reduce_bytes_be_glue_adx_1eff5c078b05
section .pdata
	dd ed25519_scalar_reduce_bytes_be_glue_adx_1eff5c078b05 wrt ..imagebase
	dd ed25519_scalar_reduce_bytes_be_glue_adx_1eff5c078b05 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_square_times_glue_adx_aefcea900610
	align 64, int3
ed25519_scalar_square_times_glue_adx_aefcea900610:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_square_times_glue_adx_aefcea900610
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_square_times_glue_adx_aefcea900610
	sub rsp, 32
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+16]
	cmp rax, 0
	je ed25519_scalar_square_times_glue_adx_aefcea900610 + .head1
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call ed25519_scalar_square_adx_ddd7a28ed939
	mov rax, qword [rsp+16]
	add rax, -1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, 0
	je ed25519_scalar_square_times_glue_adx_aefcea900610 + .head3
.head4 equ $ - ed25519_scalar_square_times_glue_adx_aefcea900610
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	call ed25519_scalar_square_adx_ddd7a28ed939
	mov rax, qword [rsp+24]
	add rax, -1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne ed25519_scalar_square_times_glue_adx_aefcea900610 + .head4
.head3 equ $ - ed25519_scalar_square_times_glue_adx_aefcea900610
	jmp ed25519_scalar_square_times_glue_adx_aefcea900610 + .head2
.head1 equ $ - ed25519_scalar_square_times_glue_adx_aefcea900610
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
.head2 equ $ - ed25519_scalar_square_times_glue_adx_aefcea900610
	leave
	ret
.size equ $ - ed25519_scalar_square_times_glue_adx_aefcea900610
section .pdata
	dd ed25519_scalar_square_times_glue_adx_aefcea900610 wrt ..imagebase
	dd ed25519_scalar_square_times_glue_adx_aefcea900610 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_inverse_power_glue_adx_2fb18d055bf7
	align 64, int3
ed25519_scalar_inverse_power_glue_adx_2fb18d055bf7:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_inverse_power_glue_adx_2fb18d055bf7
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_inverse_power_glue_adx_2fb18d055bf7
	sub rsp, 0x130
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
	call ed25519_scalar_square_times_glue_adx_aefcea900610
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov edx, 1
	call ed25519_scalar_square_times_glue_adx_aefcea900610
	lea rdi, [rsp+112]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+144]
	lea rsi, [rsp+112]
	lea rdx, [rsp+16]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+176]
	lea rsi, [rsp+144]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+208]
	lea rsi, [rsp+176]
	lea rdx, [rsp+48]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+48]
	lea rsi, [rsp+208]
	lea rdx, [rsp+48]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+240]
	lea rsi, [rsp+48]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+80]
	lea rsi, [rsp+240]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+272]
	lea rsi, [rsp+240]
	lea rdx, [rsp+208]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 123
	call ed25519_scalar_square_times_glue_adx_aefcea900610
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+16]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 6
	call ed25519_scalar_square_times_glue_adx_aefcea900610
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+240]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 5
	call ed25519_scalar_square_times_glue_adx_aefcea900610
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+48]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 5
	call ed25519_scalar_square_times_glue_adx_aefcea900610
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+48]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 5
	call ed25519_scalar_square_times_glue_adx_aefcea900610
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+240]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 4
	call ed25519_scalar_square_times_glue_adx_aefcea900610
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+176]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 4
	call ed25519_scalar_square_times_glue_adx_aefcea900610
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+208]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 2
	call ed25519_scalar_square_times_glue_adx_aefcea900610
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+16]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 8
	call ed25519_scalar_square_times_glue_adx_aefcea900610
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 5
	call ed25519_scalar_square_times_glue_adx_aefcea900610
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 5
	call ed25519_scalar_square_times_glue_adx_aefcea900610
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+240]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 5
	call ed25519_scalar_square_times_glue_adx_aefcea900610
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+240]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 5
	call ed25519_scalar_square_times_glue_adx_aefcea900610
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+176]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 6
	call ed25519_scalar_square_times_glue_adx_aefcea900610
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+176]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 7
	call ed25519_scalar_square_times_glue_adx_aefcea900610
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+16]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+16]
	lea rsi, [rsp+272]
	mov edx, 7
	call ed25519_scalar_square_times_glue_adx_aefcea900610
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+240]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 6
	call ed25519_scalar_square_times_glue_adx_aefcea900610
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+112]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 6
	call ed25519_scalar_square_times_glue_adx_aefcea900610
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+208]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 7
	call ed25519_scalar_square_times_glue_adx_aefcea900610
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 6
	call ed25519_scalar_square_times_glue_adx_aefcea900610
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+48]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 6
	call ed25519_scalar_square_times_glue_adx_aefcea900610
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 6
	call ed25519_scalar_square_times_glue_adx_aefcea900610
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+240]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 3
	call ed25519_scalar_square_times_glue_adx_aefcea900610
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+144]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 5
	call ed25519_scalar_square_times_glue_adx_aefcea900610
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+176]
	call ed25519_scalar_mul_adx_793bfe1edd17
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
.size equ $ - ed25519_scalar_inverse_power_glue_adx_2fb18d055bf7
section .pdata
	dd ed25519_scalar_inverse_power_glue_adx_2fb18d055bf7 wrt ..imagebase
	dd ed25519_scalar_inverse_power_glue_adx_2fb18d055bf7 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_inv_by_power_glue_adx_6199b7507312
	align 64, int3
ed25519_scalar_inv_by_power_glue_adx_6199b7507312:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_inv_by_power_glue_adx_6199b7507312
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_inv_by_power_glue_adx_6199b7507312
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call ed25519_scalar_inverse_power_glue_adx_2fb18d055bf7
	lea rsp, [rbp-456]
	xor edx, edx
	mov qword [rsp+448], rdx
	mov ecx, 0x1c0
.head0 equ $ - ed25519_scalar_inv_by_power_glue_adx_6199b7507312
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
	jne ed25519_scalar_inv_by_power_glue_adx_6199b7507312 + .head0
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
.size equ $ - ed25519_scalar_inv_by_power_glue_adx_6199b7507312
section .pdata
	dd ed25519_scalar_inv_by_power_glue_adx_6199b7507312 wrt ..imagebase
	dd ed25519_scalar_inv_by_power_glue_adx_6199b7507312 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_way_up_glue_adx_f04a6b03dde4
	align 64, int3
ed25519_scalar_way_up_glue_adx_f04a6b03dde4:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_way_up_glue_adx_f04a6b03dde4
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_way_up_glue_adx_f04a6b03dde4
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
	mov rax, -0x2913ce8b72676ae3
	mov qword [rsp+48], rax
	mov rax, -0x3910a40b8c823090
	mov qword [rsp+56], rax
	mov qword [rsp+64], -2
	mov rax, 0xfffffffffffffff
	mov qword [rsp+72], rax
	mov rax, -0x2913ce8b72676ae3
	mov rdx, qword [rsp+8]
	mov qword [rdx], rax
	mov rax, -0x3910a40b8c823090
	mov rdx, qword [rsp+8]
	mov qword [rdx+8], rax
	mov rdx, qword [rsp+8]
	mov qword [rdx+16], -2
	mov rax, 0xfffffffffffffff
	mov rdx, qword [rsp+8]
	mov qword [rdx+24], rax
	mov qword [rsp+32], 0
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jae ed25519_scalar_way_up_glue_adx_f04a6b03dde4 + .head1
.head2 equ $ - ed25519_scalar_way_up_glue_adx_f04a6b03dde4
	lea rdi, [rsp+40]
	mov rsi, qword [rsp+32]
	shl rsi, 5
	add rsi, qword [rsp+16]
	call ed25519_scalar_is_zero_adx_e5af7fdfddb6
	mov rdi, qword [rsp+32]
	shl rdi, 5
	add rdi, qword [rsp]
	mov rsi, qword [rsp+40]
	mov rdx, qword [rsp+8]
	lea rcx, [rsp+112]
	call ed25519_scalar_select_adx_38196f3534d0
	lea rdi, [rsp+80]
	mov rsi, qword [rsp+40]
	mov rdx, qword [rsp+32]
	shl rdx, 5
	add rdx, qword [rsp+16]
	lea rcx, [rsp+48]
	call ed25519_scalar_select_adx_38196f3534d0
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_adx_793bfe1edd17
	mov rax, qword [rsp+32]
	add rax, 1
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jb ed25519_scalar_way_up_glue_adx_f04a6b03dde4 + .head2
.head1 equ $ - ed25519_scalar_way_up_glue_adx_f04a6b03dde4
	leave
	ret
.size equ $ - ed25519_scalar_way_up_glue_adx_f04a6b03dde4
section .pdata
	dd ed25519_scalar_way_up_glue_adx_f04a6b03dde4 wrt ..imagebase
	dd ed25519_scalar_way_up_glue_adx_f04a6b03dde4 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_way_down_glue_adx_664be7ac1d6c
	align 64, int3
ed25519_scalar_way_down_glue_adx_664be7ac1d6c:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_way_down_glue_adx_664be7ac1d6c
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_way_down_glue_adx_664be7ac1d6c
	sub rsp, 160
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], 0
	mov rax, -0x2913ce8b72676ae3
	mov qword [rsp+64], rax
	mov rax, -0x3910a40b8c823090
	mov qword [rsp+72], rax
	mov qword [rsp+80], -2
	mov rax, 0xfffffffffffffff
	mov qword [rsp+88], rax
	lea rdi, [rsp+128]
	mov rsi, qword [rsp+16]
	call ed25519_scalar_invert_glue_adx_b971cdc681e8
	mov rax, qword [rsp+32]
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	cmp rax, 0
	je ed25519_scalar_way_down_glue_adx_664be7ac1d6c + .head1
.head2 equ $ - ed25519_scalar_way_down_glue_adx_664be7ac1d6c
	mov rax, qword [rsp+40]
	add rax, -1
	mov qword [rsp+40], rax
	lea rdi, [rsp+48]
	mov rsi, qword [rsp+40]
	shl rsi, 5
	add rsi, qword [rsp+24]
	call ed25519_scalar_is_zero_adx_e5af7fdfddb6
	lea rdi, [rsp+96]
	mov rsi, qword [rsp+48]
	mov rdx, qword [rsp+40]
	shl rdx, 5
	add rdx, qword [rsp+24]
	lea rcx, [rsp+64]
	call ed25519_scalar_select_adx_38196f3534d0
	mov rdi, qword [rsp+40]
	shl rdi, 5
	add rdi, qword [rsp]
	lea rsi, [rsp+128]
	mov rdx, qword [rsp+40]
	shl rdx, 5
	add rdx, qword [rsp+8]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+128]
	lea rsi, [rsp+128]
	lea rdx, [rsp+96]
	call ed25519_scalar_mul_adx_793bfe1edd17
	mov rax, qword [rsp+40]
	cmp rax, 0
	jne ed25519_scalar_way_down_glue_adx_664be7ac1d6c + .head2
.head1 equ $ - ed25519_scalar_way_down_glue_adx_664be7ac1d6c
	leave
	ret
.size equ $ - ed25519_scalar_way_down_glue_adx_664be7ac1d6c
section .pdata
	dd ed25519_scalar_way_down_glue_adx_664be7ac1d6c wrt ..imagebase
	dd ed25519_scalar_way_down_glue_adx_664be7ac1d6c + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_batch_inv_glue_adx_540b8184cf06
	align 64, int3
ed25519_scalar_batch_inv_glue_adx_540b8184cf06:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_batch_inv_glue_adx_540b8184cf06
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_batch_inv_glue_adx_540b8184cf06
	sub rsp, 0x850
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov qword [rsp+32], 0
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae ed25519_scalar_batch_inv_glue_adx_540b8184cf06 + .head1
.head2 equ $ - ed25519_scalar_batch_inv_glue_adx_540b8184cf06
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	mov qword [rsp+32], rax
	mov rax, qword [rsp]
	cmp rax, qword [rsp+8]
	sete al
	movzx eax, al
	cmp rax, 0
	je ed25519_scalar_batch_inv_glue_adx_540b8184cf06 + .head3
	mov eax, 64
	cmp rax, qword [rsp+32]
	jae ed25519_scalar_batch_inv_glue_adx_540b8184cf06 + .head5
	mov qword [rsp+32], 64
.head5 equ $ - ed25519_scalar_batch_inv_glue_adx_540b8184cf06
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	shl rdx, 5
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+32]
	call ed25519_scalar_way_up_glue_adx_f04a6b03dde4
	mov rdi, qword [rsp+24]
	shl rdi, 5
	add rdi, qword [rsp]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	mov r8, qword [rsp+32]
	mov rcx, qword [rsp+24]
	shl rcx, 5
	add rcx, qword [rsp+8]
	call ed25519_scalar_way_down_glue_adx_664be7ac1d6c
	jmp ed25519_scalar_batch_inv_glue_adx_540b8184cf06 + .head4
.head3 equ $ - ed25519_scalar_batch_inv_glue_adx_540b8184cf06
	mov rdi, qword [rsp+24]
	shl rdi, 5
	add rdi, qword [rsp]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	shl rdx, 5
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+32]
	call ed25519_scalar_way_up_glue_adx_f04a6b03dde4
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
	call ed25519_scalar_way_down_glue_adx_664be7ac1d6c
.head4 equ $ - ed25519_scalar_batch_inv_glue_adx_540b8184cf06
	mov rax, qword [rsp+24]
	add rax, qword [rsp+32]
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jb ed25519_scalar_batch_inv_glue_adx_540b8184cf06 + .head2
.head1 equ $ - ed25519_scalar_batch_inv_glue_adx_540b8184cf06
	lea rsp, [rbp-3040]
	xor edx, edx
	mov qword [rsp+3032], rdx
	mov qword [rsp+3024], rdx
	mov qword [rsp+3016], rdx
	mov qword [rsp+3008], rdx
	mov ecx, 0xbc0
.head0 equ $ - ed25519_scalar_batch_inv_glue_adx_540b8184cf06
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
	jne ed25519_scalar_batch_inv_glue_adx_540b8184cf06 + .head0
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
.size equ $ - ed25519_scalar_batch_inv_glue_adx_540b8184cf06
section .pdata
	dd ed25519_scalar_batch_inv_glue_adx_540b8184cf06 wrt ..imagebase
	dd ed25519_scalar_batch_inv_glue_adx_540b8184cf06 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_root_chain_glue_adx_e4a92be1a820
	align 64, int3
ed25519_scalar_root_chain_glue_adx_e4a92be1a820:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_root_chain_glue_adx_e4a92be1a820
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_root_chain_glue_adx_e4a92be1a820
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
	call ed25519_scalar_square_times_glue_adx_aefcea900610
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+112]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+144]
	lea rsi, [rsp+112]
	mov edx, 1
	call ed25519_scalar_square_times_glue_adx_aefcea900610
	lea rdi, [rsp+176]
	lea rsi, [rsp+144]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+48]
	lea rsi, [rsp+176]
	lea rdx, [rsp+48]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+208]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+240]
	lea rsi, [rsp+208]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+272]
	lea rsi, [rsp+240]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+304]
	lea rsi, [rsp+272]
	lea rdx, [rsp+16]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+144]
	lea rsi, [rsp+240]
	lea rdx, [rsp+144]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+208]
	lea rsi, [rsp+208]
	mov edx, 126
	call ed25519_scalar_square_times_glue_adx_aefcea900610
	lea rdi, [rsp+208]
	lea rsi, [rsp+208]
	lea rdx, [rsp+112]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+112]
	lea rsi, [rsp+208]
	mov edx, 6
	call ed25519_scalar_square_times_glue_adx_aefcea900610
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+176]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	mov edx, 5
	call ed25519_scalar_square_times_glue_adx_aefcea900610
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+144]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	mov edx, 4
	call ed25519_scalar_square_times_glue_adx_aefcea900610
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+48]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	mov edx, 7
	call ed25519_scalar_square_times_glue_adx_aefcea900610
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+144]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	mov edx, 5
	call ed25519_scalar_square_times_glue_adx_aefcea900610
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+144]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	mov edx, 2
	call ed25519_scalar_square_times_glue_adx_aefcea900610
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+16]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	mov edx, 8
	call ed25519_scalar_square_times_glue_adx_aefcea900610
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+304]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	mov edx, 5
	call ed25519_scalar_square_times_glue_adx_aefcea900610
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+304]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	mov edx, 5
	call ed25519_scalar_square_times_glue_adx_aefcea900610
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+240]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	mov edx, 5
	call ed25519_scalar_square_times_glue_adx_aefcea900610
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+240]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	mov edx, 6
	call ed25519_scalar_square_times_glue_adx_aefcea900610
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+272]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	mov edx, 6
	call ed25519_scalar_square_times_glue_adx_aefcea900610
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+272]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	mov edx, 6
	call ed25519_scalar_square_times_glue_adx_aefcea900610
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+16]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+16]
	lea rsi, [rsp+112]
	mov edx, 7
	call ed25519_scalar_square_times_glue_adx_aefcea900610
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+240]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 5
	call ed25519_scalar_square_times_glue_adx_aefcea900610
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 7
	call ed25519_scalar_square_times_glue_adx_aefcea900610
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+176]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 7
	call ed25519_scalar_square_times_glue_adx_aefcea900610
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+304]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 6
	call ed25519_scalar_square_times_glue_adx_aefcea900610
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+48]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 6
	call ed25519_scalar_square_times_glue_adx_aefcea900610
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+304]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 6
	call ed25519_scalar_square_times_glue_adx_aefcea900610
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+240]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 5
	call ed25519_scalar_square_times_glue_adx_aefcea900610
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+144]
	call ed25519_scalar_mul_adx_793bfe1edd17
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
.size equ $ - ed25519_scalar_root_chain_glue_adx_e4a92be1a820
section .pdata
	dd ed25519_scalar_root_chain_glue_adx_e4a92be1a820 wrt ..imagebase
	dd ed25519_scalar_root_chain_glue_adx_e4a92be1a820 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_root_power_glue_adx_202bd976f99c
	align 64, int3
ed25519_scalar_root_power_glue_adx_202bd976f99c:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_root_power_glue_adx_202bd976f99c
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_root_power_glue_adx_202bd976f99c
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call ed25519_scalar_root_chain_glue_adx_e4a92be1a820
	leave
	ret
.size equ $ - ed25519_scalar_root_power_glue_adx_202bd976f99c
section .pdata
	dd ed25519_scalar_root_power_glue_adx_202bd976f99c wrt ..imagebase
	dd ed25519_scalar_root_power_glue_adx_202bd976f99c + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_times_unless_glue_adx_9dac1f88d2e0
	align 64, int3
ed25519_scalar_times_unless_glue_adx_9dac1f88d2e0:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_times_unless_glue_adx_9dac1f88d2e0
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_times_unless_glue_adx_9dac1f88d2e0
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	lea rdi, [rsp+32]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp+8]
	call ed25519_scalar_mul_adx_793bfe1edd17
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+32]
	mov rcx, qword [rsp]
	call ed25519_scalar_select_adx_38196f3534d0
	leave
	ret
.size equ $ - ed25519_scalar_times_unless_glue_adx_9dac1f88d2e0
section .pdata
	dd ed25519_scalar_times_unless_glue_adx_9dac1f88d2e0 wrt ..imagebase
	dd ed25519_scalar_times_unless_glue_adx_9dac1f88d2e0 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_tonelli_shanks_glue_adx_f830636f4100
	align 64, int3
ed25519_scalar_tonelli_shanks_glue_adx_f830636f4100:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_tonelli_shanks_glue_adx_f830636f4100
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_tonelli_shanks_glue_adx_f830636f4100
	sub rsp, 240
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	mov rax, -0x2913ce8b72676ae3
	mov qword [rsp+48], rax
	mov rax, -0x3910a40b8c823090
	mov qword [rsp+56], rax
	mov qword [rsp+64], -2
	mov rax, 0xfffffffffffffff
	mov qword [rsp+72], rax
	mov rax, 0x7c790e32b42f0e7d
	mov qword [rsp+144], rax
	mov rax, 0x4c8ce706a7ae2cc8
	mov qword [rsp+152], rax
	mov rax, -0x28c7dc336de88653
	mov qword [rsp+160], rax
	mov rax, 0x5599959893f562a
	mov qword [rsp+168], rax
	lea rdi, [rsp+80]
	mov rsi, qword [rsp+8]
	call ed25519_scalar_root_power_glue_adx_202bd976f99c
	mov rdi, qword [rsp]
	lea rsi, [rsp+80]
	mov rdx, qword [rsp+8]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+112]
	mov rsi, qword [rsp]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_adx_793bfe1edd17
	mov qword [rsp+16], 2
	mov eax, 1
	cmp rax, qword [rsp+16]
	jae ed25519_scalar_tonelli_shanks_glue_adx_f830636f4100 + .head1
.head2 equ $ - ed25519_scalar_tonelli_shanks_glue_adx_f830636f4100
	mov eax, 2
	cmp rax, qword [rsp+16]
	jae ed25519_scalar_tonelli_shanks_glue_adx_f830636f4100 + .head3
	mov rax, qword [rsp+16]
	add rax, -2
	mov qword [rsp+24], rax
	mov rax, 0x7c790e32b42f0e7d
	mov qword [rsp+208], rax
	mov rax, 0x4c8ce706a7ae2cc8
	mov qword [rsp+216], rax
	mov rax, -0x28c7dc336de88653
	mov qword [rsp+224], rax
	mov rax, 0x5599959893f562a
	mov qword [rsp+232], rax
	jmp ed25519_scalar_tonelli_shanks_glue_adx_f830636f4100 + .head4
.head3 equ $ - ed25519_scalar_tonelli_shanks_glue_adx_f830636f4100
	mov qword [rsp+24], 0
	mov rax, qword [rsp+144]
	mov qword [rsp+208], rax
	mov rax, qword [rsp+152]
	mov qword [rsp+216], rax
	mov rax, qword [rsp+160]
	mov qword [rsp+224], rax
	mov rax, qword [rsp+168]
	mov qword [rsp+232], rax
.head4 equ $ - ed25519_scalar_tonelli_shanks_glue_adx_f830636f4100
	lea rdi, [rsp+176]
	lea rsi, [rsp+112]
	mov rdx, qword [rsp+24]
	call ed25519_scalar_square_times_glue_adx_aefcea900610
	mov rax, qword [rsp+24]
	add rax, 1
	cmp rax, qword [rsp+16]
	jae ed25519_scalar_tonelli_shanks_glue_adx_f830636f4100 + .head5
.head6 equ $ - ed25519_scalar_tonelli_shanks_glue_adx_f830636f4100
	lea rdi, [rsp+80]
	lea rsi, [rsp+176]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	add rdx, -2
	call ed25519_scalar_square_times_glue_adx_aefcea900610
	lea rdi, [rsp+32]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call ed25519_scalar_equal_adx_b830860d91e0
	mov rdi, qword [rsp]
	lea rsi, [rsp+144]
	mov rdx, qword [rsp+32]
	call ed25519_scalar_times_unless_glue_adx_9dac1f88d2e0
	lea rdi, [rsp+144]
	lea rsi, [rsp+144]
	call ed25519_scalar_square_adx_ddd7a28ed939
	lea rdi, [rsp+112]
	lea rsi, [rsp+144]
	mov rdx, qword [rsp+32]
	call ed25519_scalar_times_unless_glue_adx_9dac1f88d2e0
	lea rdi, [rsp+208]
	lea rsi, [rsp+208]
	call ed25519_scalar_square_adx_ddd7a28ed939
	lea rdi, [rsp+176]
	lea rsi, [rsp+208]
	mov rdx, qword [rsp+32]
	call ed25519_scalar_times_unless_glue_adx_9dac1f88d2e0
	mov rax, qword [rsp+16]
	add rax, -1
	mov qword [rsp+16], rax
	mov rax, qword [rsp+24]
	add rax, 1
	cmp rax, qword [rsp+16]
	jb ed25519_scalar_tonelli_shanks_glue_adx_f830636f4100 + .head6
.head5 equ $ - ed25519_scalar_tonelli_shanks_glue_adx_f830636f4100
	mov eax, 1
	cmp rax, qword [rsp+16]
	jb ed25519_scalar_tonelli_shanks_glue_adx_f830636f4100 + .head2
.head1 equ $ - ed25519_scalar_tonelli_shanks_glue_adx_f830636f4100
	leave
	ret
.size equ $ - ed25519_scalar_tonelli_shanks_glue_adx_f830636f4100
section .pdata
	dd ed25519_scalar_tonelli_shanks_glue_adx_f830636f4100 wrt ..imagebase
	dd ed25519_scalar_tonelli_shanks_glue_adx_f830636f4100 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_sqrt_glue_adx_e754ad9338d1
	align 64, int3
ed25519_scalar_sqrt_glue_adx_e754ad9338d1:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_sqrt_glue_adx_e754ad9338d1
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_sqrt_glue_adx_e754ad9338d1
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+8]
	call ed25519_scalar_tonelli_shanks_glue_adx_f830636f4100
	lea rdi, [rsp+64]
	lea rsi, [rsp+32]
	call ed25519_scalar_square_adx_ddd7a28ed939
	lea rdi, [rsp+16]
	lea rsi, [rsp+64]
	mov rdx, qword [rsp+8]
	call ed25519_scalar_equal_adx_b830860d91e0
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+64]
	lea rcx, [rsp+32]
	call ed25519_scalar_select_adx_38196f3534d0
	mov rax, qword [rsp+16]
	lea rsp, [rbp-856]
	xor edx, edx
	mov qword [rsp+848], rdx
	mov qword [rsp+840], rdx
	mov qword [rsp+832], rdx
	mov ecx, 0x340
.head0 equ $ - ed25519_scalar_sqrt_glue_adx_e754ad9338d1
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
	jne ed25519_scalar_sqrt_glue_adx_e754ad9338d1 + .head0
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
.size equ $ - ed25519_scalar_sqrt_glue_adx_e754ad9338d1
section .pdata
	dd ed25519_scalar_sqrt_glue_adx_e754ad9338d1 wrt ..imagebase
	dd ed25519_scalar_sqrt_glue_adx_e754ad9338d1 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_reduce_bytes_glue_adx_d1bfdfb343cb
	align 64, int3
ed25519_scalar_reduce_bytes_glue_adx_d1bfdfb343cb:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_reduce_bytes_glue_adx_d1bfdfb343cb
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_reduce_bytes_glue_adx_d1bfdfb343cb
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jae ed25519_scalar_reduce_bytes_glue_adx_d1bfdfb343cb + .head1
.head2 equ $ - ed25519_scalar_reduce_bytes_glue_adx_d1bfdfb343cb
	mov rax, qword [rsp+24]
	add rax, 64
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jb ed25519_scalar_reduce_bytes_glue_adx_d1bfdfb343cb + .head2
.head1 equ $ - ed25519_scalar_reduce_bytes_glue_adx_d1bfdfb343cb
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call ed25519_scalar_reduce_block_glue_adx_b92556828e6c
	mov rax, qword [rsp+24]
	cmp rax, 0
	je ed25519_scalar_reduce_bytes_glue_adx_d1bfdfb343cb + .head3
.head4 equ $ - ed25519_scalar_reduce_bytes_glue_adx_d1bfdfb343cb
	mov rax, qword [rsp+24]
	add rax, -64
	mov qword [rsp+24], rax
	mov rax, 0x2a9e49687b83a2db
	mov qword [rsp+64], rax
	mov rax, 0x278324e6aef7f3ec
	mov qword [rsp+72], rax
	mov rax, -0x7f9a2393fb13a49b
	mov qword [rsp+80], rax
	mov rax, 0xe530b773599cec7
	mov qword [rsp+88], rax
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+64]
	mov rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	mov edx, 64
	call ed25519_scalar_reduce_block_glue_adx_b92556828e6c
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call ed25519_scalar_add_adx_a41573c03beb
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne ed25519_scalar_reduce_bytes_glue_adx_d1bfdfb343cb + .head4
.head3 equ $ - ed25519_scalar_reduce_bytes_glue_adx_d1bfdfb343cb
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
	lea rsp, [rbp-256]
	xor edx, edx
	mov qword [rsp+248], rdx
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
.size equ $ - ed25519_scalar_reduce_bytes_glue_adx_d1bfdfb343cb
section .pdata
	dd ed25519_scalar_reduce_bytes_glue_adx_d1bfdfb343cb wrt ..imagebase
	dd ed25519_scalar_reduce_bytes_glue_adx_d1bfdfb343cb + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_reduce_bytes_be_glue_adx_0dbe9d4d1cce
	align 64, int3
ed25519_scalar_reduce_bytes_be_glue_adx_0dbe9d4d1cce:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_reduce_bytes_be_glue_adx_0dbe9d4d1cce
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_reduce_bytes_be_glue_adx_0dbe9d4d1cce
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jae ed25519_scalar_reduce_bytes_be_glue_adx_0dbe9d4d1cce + .head1
.head2 equ $ - ed25519_scalar_reduce_bytes_be_glue_adx_0dbe9d4d1cce
	mov rax, qword [rsp+24]
	add rax, 64
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jb ed25519_scalar_reduce_bytes_be_glue_adx_0dbe9d4d1cce + .head2
.head1 equ $ - ed25519_scalar_reduce_bytes_be_glue_adx_0dbe9d4d1cce
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+16]
	sub rsi, qword [rsp+24]
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	sub rsi, rax
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call ed25519_scalar_reduce_block_be_glue_adx_06f1d9ec21f1
	mov rax, qword [rsp+24]
	cmp rax, 0
	je ed25519_scalar_reduce_bytes_be_glue_adx_0dbe9d4d1cce + .head3
.head4 equ $ - ed25519_scalar_reduce_bytes_be_glue_adx_0dbe9d4d1cce
	mov rax, qword [rsp+24]
	add rax, -64
	mov qword [rsp+24], rax
	mov rax, 0x2a9e49687b83a2db
	mov qword [rsp+64], rax
	mov rax, 0x278324e6aef7f3ec
	mov qword [rsp+72], rax
	mov rax, -0x7f9a2393fb13a49b
	mov qword [rsp+80], rax
	mov rax, 0xe530b773599cec7
	mov qword [rsp+88], rax
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call ed25519_scalar_mul_adx_793bfe1edd17
	lea rdi, [rsp+64]
	mov rsi, qword [rsp+16]
	sub rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	lea rsi, [rsi-64]
	mov edx, 64
	call ed25519_scalar_reduce_block_be_glue_adx_06f1d9ec21f1
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call ed25519_scalar_add_adx_a41573c03beb
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne ed25519_scalar_reduce_bytes_be_glue_adx_0dbe9d4d1cce + .head4
.head3 equ $ - ed25519_scalar_reduce_bytes_be_glue_adx_0dbe9d4d1cce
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
	lea rsp, [rbp-256]
	xor edx, edx
	mov qword [rsp+248], rdx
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
.size equ $ - ed25519_scalar_reduce_bytes_be_glue_adx_0dbe9d4d1cce
section .pdata
	dd ed25519_scalar_reduce_bytes_be_glue_adx_0dbe9d4d1cce wrt ..imagebase
	dd ed25519_scalar_reduce_bytes_be_glue_adx_0dbe9d4d1cce + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_is_zero_glue_adx_f3fbb2d52cd1
	align 64, int3
ed25519_scalar_is_zero_glue_adx_f3fbb2d52cd1:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_is_zero_glue_adx_f3fbb2d52cd1
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_is_zero_glue_adx_f3fbb2d52cd1
	sub rsp, 16
	mov qword [rsp], rdi
	lea rdi, [rsp+8]
	mov rsi, qword [rsp]
	call ed25519_scalar_is_zero_adx_348ee28a0bbe
	mov rax, qword [rsp+8]
	leave
	ret
.size equ $ - ed25519_scalar_is_zero_glue_adx_f3fbb2d52cd1
section .pdata
	dd ed25519_scalar_is_zero_glue_adx_f3fbb2d52cd1 wrt ..imagebase
	dd ed25519_scalar_is_zero_glue_adx_f3fbb2d52cd1 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_equal_glue_adx_2801857c7d66
	align 64, int3
ed25519_scalar_equal_glue_adx_2801857c7d66:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_equal_glue_adx_2801857c7d66
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_equal_glue_adx_2801857c7d66
	sub rsp, 32
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp+8]
	call ed25519_scalar_equal_adx_0b7e76333be1
	mov rax, qword [rsp+16]
	leave
	ret
.size equ $ - ed25519_scalar_equal_glue_adx_2801857c7d66
section .pdata
	dd ed25519_scalar_equal_glue_adx_2801857c7d66 wrt ..imagebase
	dd ed25519_scalar_equal_glue_adx_2801857c7d66 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_inverse_power_glue_adx_74562b9b728e
	align 64, int3
ed25519_scalar_inverse_power_glue_adx_74562b9b728e:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_inverse_power_glue_adx_74562b9b728e
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_inverse_power_glue_adx_74562b9b728e
	sub rsp, 0x130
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
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov edx, 1
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+112]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+144]
	lea rsi, [rsp+112]
	lea rdx, [rsp+16]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+176]
	lea rsi, [rsp+144]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+208]
	lea rsi, [rsp+176]
	lea rdx, [rsp+48]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+48]
	lea rsi, [rsp+208]
	lea rdx, [rsp+48]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+240]
	lea rsi, [rsp+48]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+80]
	lea rsi, [rsp+240]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+272]
	lea rsi, [rsp+240]
	lea rdx, [rsp+208]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 123
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+16]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 6
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+240]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 5
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+48]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 5
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+48]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 5
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+240]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 4
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+176]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 4
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+208]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 2
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+16]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 8
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 5
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 5
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+240]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 5
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+240]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 5
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+176]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 6
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+176]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	mov edx, 7
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+272]
	lea rsi, [rsp+272]
	lea rdx, [rsp+16]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+16]
	lea rsi, [rsp+272]
	mov edx, 7
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+240]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 6
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+112]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 6
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+208]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 7
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 6
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+48]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 6
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 6
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+240]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 3
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+144]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 5
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+176]
	call ed25519_scalar_mul_adx_5b1696d21cc1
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
.size equ $ - ed25519_scalar_inverse_power_glue_adx_74562b9b728e
section .pdata
	dd ed25519_scalar_inverse_power_glue_adx_74562b9b728e wrt ..imagebase
	dd ed25519_scalar_inverse_power_glue_adx_74562b9b728e + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_inv_by_power_glue_adx_c92ca09bf12c
	align 64, int3
ed25519_scalar_inv_by_power_glue_adx_c92ca09bf12c:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_inv_by_power_glue_adx_c92ca09bf12c
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_inv_by_power_glue_adx_c92ca09bf12c
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call ed25519_scalar_inverse_power_glue_adx_74562b9b728e
	lea rsp, [rbp-440]
	xor edx, edx
	mov qword [rsp+432], rdx
	mov qword [rsp+424], rdx
	mov qword [rsp+416], rdx
	mov qword [rsp+408], rdx
	mov qword [rsp+400], rdx
	mov qword [rsp+392], rdx
	mov qword [rsp+384], rdx
	mov ecx, 0x180
.head0 equ $ - ed25519_scalar_inv_by_power_glue_adx_c92ca09bf12c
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
	jne ed25519_scalar_inv_by_power_glue_adx_c92ca09bf12c + .head0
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
.size equ $ - ed25519_scalar_inv_by_power_glue_adx_c92ca09bf12c
section .pdata
	dd ed25519_scalar_inv_by_power_glue_adx_c92ca09bf12c wrt ..imagebase
	dd ed25519_scalar_inv_by_power_glue_adx_c92ca09bf12c + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_way_up_glue_adx_7158c4cf2063
	align 64, int3
ed25519_scalar_way_up_glue_adx_7158c4cf2063:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_way_up_glue_adx_7158c4cf2063
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_way_up_glue_adx_7158c4cf2063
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
	mov rax, -0x2913ce8b72676ae3
	mov qword [rsp+48], rax
	mov rax, -0x3910a40b8c823090
	mov qword [rsp+56], rax
	mov qword [rsp+64], -2
	mov rax, 0xfffffffffffffff
	mov qword [rsp+72], rax
	mov rax, -0x2913ce8b72676ae3
	mov rdx, qword [rsp+8]
	mov qword [rdx], rax
	mov rax, -0x3910a40b8c823090
	mov rdx, qword [rsp+8]
	mov qword [rdx+8], rax
	mov rdx, qword [rsp+8]
	mov qword [rdx+16], -2
	mov rax, 0xfffffffffffffff
	mov rdx, qword [rsp+8]
	mov qword [rdx+24], rax
	mov qword [rsp+32], 0
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jae ed25519_scalar_way_up_glue_adx_7158c4cf2063 + .head1
.head2 equ $ - ed25519_scalar_way_up_glue_adx_7158c4cf2063
	lea rdi, [rsp+40]
	mov rsi, qword [rsp+32]
	shl rsi, 5
	add rsi, qword [rsp+16]
	call ed25519_scalar_is_zero_adx_348ee28a0bbe
	mov rdi, qword [rsp+32]
	shl rdi, 5
	add rdi, qword [rsp]
	mov rsi, qword [rsp+40]
	mov rdx, qword [rsp+8]
	lea rcx, [rsp+112]
	call ed25519_scalar_select_adx_38196f3534d0
	lea rdi, [rsp+80]
	mov rsi, qword [rsp+40]
	mov rdx, qword [rsp+32]
	shl rdx, 5
	add rdx, qword [rsp+16]
	lea rcx, [rsp+48]
	call ed25519_scalar_select_adx_38196f3534d0
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	mov rax, qword [rsp+32]
	add rax, 1
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jb ed25519_scalar_way_up_glue_adx_7158c4cf2063 + .head2
.head1 equ $ - ed25519_scalar_way_up_glue_adx_7158c4cf2063
	leave
	ret
.size equ $ - ed25519_scalar_way_up_glue_adx_7158c4cf2063
section .pdata
	dd ed25519_scalar_way_up_glue_adx_7158c4cf2063 wrt ..imagebase
	dd ed25519_scalar_way_up_glue_adx_7158c4cf2063 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_way_down_glue_adx_b392bf11b388
	align 64, int3
ed25519_scalar_way_down_glue_adx_b392bf11b388:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_way_down_glue_adx_b392bf11b388
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_way_down_glue_adx_b392bf11b388
	sub rsp, 160
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], 0
	mov rax, -0x2913ce8b72676ae3
	mov qword [rsp+64], rax
	mov rax, -0x3910a40b8c823090
	mov qword [rsp+72], rax
	mov qword [rsp+80], -2
	mov rax, 0xfffffffffffffff
	mov qword [rsp+88], rax
	lea rdi, [rsp+128]
	mov rsi, qword [rsp+16]
	call ed25519_scalar_invert_glue_adx_b971cdc681e8
	mov rax, qword [rsp+32]
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	cmp rax, 0
	je ed25519_scalar_way_down_glue_adx_b392bf11b388 + .head1
.head2 equ $ - ed25519_scalar_way_down_glue_adx_b392bf11b388
	mov rax, qword [rsp+40]
	add rax, -1
	mov qword [rsp+40], rax
	lea rdi, [rsp+48]
	mov rsi, qword [rsp+40]
	shl rsi, 5
	add rsi, qword [rsp+24]
	call ed25519_scalar_is_zero_adx_348ee28a0bbe
	lea rdi, [rsp+96]
	mov rsi, qword [rsp+48]
	mov rdx, qword [rsp+40]
	shl rdx, 5
	add rdx, qword [rsp+24]
	lea rcx, [rsp+64]
	call ed25519_scalar_select_adx_38196f3534d0
	mov rdi, qword [rsp+40]
	shl rdi, 5
	add rdi, qword [rsp]
	lea rsi, [rsp+128]
	mov rdx, qword [rsp+40]
	shl rdx, 5
	add rdx, qword [rsp+8]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+128]
	lea rsi, [rsp+128]
	lea rdx, [rsp+96]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	mov rax, qword [rsp+40]
	cmp rax, 0
	jne ed25519_scalar_way_down_glue_adx_b392bf11b388 + .head2
.head1 equ $ - ed25519_scalar_way_down_glue_adx_b392bf11b388
	leave
	ret
.size equ $ - ed25519_scalar_way_down_glue_adx_b392bf11b388
section .pdata
	dd ed25519_scalar_way_down_glue_adx_b392bf11b388 wrt ..imagebase
	dd ed25519_scalar_way_down_glue_adx_b392bf11b388 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_batch_inv_glue_adx_df559f984567
	align 64, int3
ed25519_scalar_batch_inv_glue_adx_df559f984567:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_batch_inv_glue_adx_df559f984567
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_batch_inv_glue_adx_df559f984567
	sub rsp, 0x850
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov qword [rsp+32], 0
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae ed25519_scalar_batch_inv_glue_adx_df559f984567 + .head1
.head2 equ $ - ed25519_scalar_batch_inv_glue_adx_df559f984567
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	mov qword [rsp+32], rax
	mov rax, qword [rsp]
	cmp rax, qword [rsp+8]
	sete al
	movzx eax, al
	cmp rax, 0
	je ed25519_scalar_batch_inv_glue_adx_df559f984567 + .head3
	mov eax, 64
	cmp rax, qword [rsp+32]
	jae ed25519_scalar_batch_inv_glue_adx_df559f984567 + .head5
	mov qword [rsp+32], 64
.head5 equ $ - ed25519_scalar_batch_inv_glue_adx_df559f984567
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	shl rdx, 5
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+32]
	call ed25519_scalar_way_up_glue_adx_7158c4cf2063
	mov rdi, qword [rsp+24]
	shl rdi, 5
	add rdi, qword [rsp]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	mov r8, qword [rsp+32]
	mov rcx, qword [rsp+24]
	shl rcx, 5
	add rcx, qword [rsp+8]
	call ed25519_scalar_way_down_glue_adx_b392bf11b388
	jmp ed25519_scalar_batch_inv_glue_adx_df559f984567 + .head4
.head3 equ $ - ed25519_scalar_batch_inv_glue_adx_df559f984567
	mov rdi, qword [rsp+24]
	shl rdi, 5
	add rdi, qword [rsp]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	shl rdx, 5
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+32]
	call ed25519_scalar_way_up_glue_adx_7158c4cf2063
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
	call ed25519_scalar_way_down_glue_adx_b392bf11b388
.head4 equ $ - ed25519_scalar_batch_inv_glue_adx_df559f984567
	mov rax, qword [rsp+24]
	add rax, qword [rsp+32]
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jb ed25519_scalar_batch_inv_glue_adx_df559f984567 + .head2
.head1 equ $ - ed25519_scalar_batch_inv_glue_adx_df559f984567
	lea rsp, [rbp-3040]
	xor edx, edx
	mov qword [rsp+3032], rdx
	mov qword [rsp+3024], rdx
	mov qword [rsp+3016], rdx
	mov qword [rsp+3008], rdx
	mov ecx, 0xbc0
.head0 equ $ - ed25519_scalar_batch_inv_glue_adx_df559f984567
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
	jne ed25519_scalar_batch_inv_glue_adx_df559f984567 + .head0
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
.size equ $ - ed25519_scalar_batch_inv_glue_adx_df559f984567
section .pdata
	dd ed25519_scalar_batch_inv_glue_adx_df559f984567 wrt ..imagebase
	dd ed25519_scalar_batch_inv_glue_adx_df559f984567 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_root_chain_glue_adx_90b9d792b6b6
	align 64, int3
ed25519_scalar_root_chain_glue_adx_90b9d792b6b6:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_root_chain_glue_adx_90b9d792b6b6
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_root_chain_glue_adx_90b9d792b6b6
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
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+112]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+144]
	lea rsi, [rsp+112]
	mov edx, 1
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+176]
	lea rsi, [rsp+144]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+48]
	lea rsi, [rsp+176]
	lea rdx, [rsp+48]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+208]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+240]
	lea rsi, [rsp+208]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+272]
	lea rsi, [rsp+240]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+304]
	lea rsi, [rsp+272]
	lea rdx, [rsp+16]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+144]
	lea rsi, [rsp+240]
	lea rdx, [rsp+144]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+208]
	lea rsi, [rsp+208]
	mov edx, 126
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+208]
	lea rsi, [rsp+208]
	lea rdx, [rsp+112]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+112]
	lea rsi, [rsp+208]
	mov edx, 6
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+176]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	mov edx, 5
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+144]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	mov edx, 4
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+48]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	mov edx, 7
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+144]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	mov edx, 5
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+144]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	mov edx, 2
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+16]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	mov edx, 8
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+304]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	mov edx, 5
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+304]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	mov edx, 5
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+240]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	mov edx, 5
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+240]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	mov edx, 6
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+272]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	mov edx, 6
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+272]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	mov edx, 6
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+16]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+16]
	lea rsi, [rsp+112]
	mov edx, 7
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+240]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 5
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 7
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+176]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 7
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+304]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 6
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+48]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 6
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+304]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 6
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+240]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 5
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+144]
	call ed25519_scalar_mul_adx_5b1696d21cc1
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
.size equ $ - ed25519_scalar_root_chain_glue_adx_90b9d792b6b6
section .pdata
	dd ed25519_scalar_root_chain_glue_adx_90b9d792b6b6 wrt ..imagebase
	dd ed25519_scalar_root_chain_glue_adx_90b9d792b6b6 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_root_power_glue_adx_463d7054accd
	align 64, int3
ed25519_scalar_root_power_glue_adx_463d7054accd:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_root_power_glue_adx_463d7054accd
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_root_power_glue_adx_463d7054accd
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call ed25519_scalar_root_chain_glue_adx_90b9d792b6b6
	leave
	ret
.size equ $ - ed25519_scalar_root_power_glue_adx_463d7054accd
section .pdata
	dd ed25519_scalar_root_power_glue_adx_463d7054accd wrt ..imagebase
	dd ed25519_scalar_root_power_glue_adx_463d7054accd + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_times_unless_glue_adx_57fcf3677dba
	align 64, int3
ed25519_scalar_times_unless_glue_adx_57fcf3677dba:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_times_unless_glue_adx_57fcf3677dba
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_times_unless_glue_adx_57fcf3677dba
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	lea rdi, [rsp+32]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp+8]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+32]
	mov rcx, qword [rsp]
	call ed25519_scalar_select_adx_38196f3534d0
	leave
	ret
.size equ $ - ed25519_scalar_times_unless_glue_adx_57fcf3677dba
section .pdata
	dd ed25519_scalar_times_unless_glue_adx_57fcf3677dba wrt ..imagebase
	dd ed25519_scalar_times_unless_glue_adx_57fcf3677dba + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_tonelli_shanks_glue_adx_a6f7bd2e9a99
	align 64, int3
ed25519_scalar_tonelli_shanks_glue_adx_a6f7bd2e9a99:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_tonelli_shanks_glue_adx_a6f7bd2e9a99
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_tonelli_shanks_glue_adx_a6f7bd2e9a99
	sub rsp, 240
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	mov rax, -0x2913ce8b72676ae3
	mov qword [rsp+48], rax
	mov rax, -0x3910a40b8c823090
	mov qword [rsp+56], rax
	mov qword [rsp+64], -2
	mov rax, 0xfffffffffffffff
	mov qword [rsp+72], rax
	mov rax, 0x7c790e32b42f0e7d
	mov qword [rsp+144], rax
	mov rax, 0x4c8ce706a7ae2cc8
	mov qword [rsp+152], rax
	mov rax, -0x28c7dc336de88653
	mov qword [rsp+160], rax
	mov rax, 0x5599959893f562a
	mov qword [rsp+168], rax
	lea rdi, [rsp+80]
	mov rsi, qword [rsp+8]
	call ed25519_scalar_root_power_glue_adx_463d7054accd
	mov rdi, qword [rsp]
	lea rsi, [rsp+80]
	mov rdx, qword [rsp+8]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+112]
	mov rsi, qword [rsp]
	lea rdx, [rsp+80]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	mov qword [rsp+16], 2
	mov eax, 1
	cmp rax, qword [rsp+16]
	jae ed25519_scalar_tonelli_shanks_glue_adx_a6f7bd2e9a99 + .head1
.head2 equ $ - ed25519_scalar_tonelli_shanks_glue_adx_a6f7bd2e9a99
	mov eax, 2
	cmp rax, qword [rsp+16]
	jae ed25519_scalar_tonelli_shanks_glue_adx_a6f7bd2e9a99 + .head3
	mov rax, qword [rsp+16]
	add rax, -2
	mov qword [rsp+24], rax
	mov rax, 0x7c790e32b42f0e7d
	mov qword [rsp+208], rax
	mov rax, 0x4c8ce706a7ae2cc8
	mov qword [rsp+216], rax
	mov rax, -0x28c7dc336de88653
	mov qword [rsp+224], rax
	mov rax, 0x5599959893f562a
	mov qword [rsp+232], rax
	jmp ed25519_scalar_tonelli_shanks_glue_adx_a6f7bd2e9a99 + .head4
.head3 equ $ - ed25519_scalar_tonelli_shanks_glue_adx_a6f7bd2e9a99
	mov qword [rsp+24], 0
	mov rax, qword [rsp+144]
	mov qword [rsp+208], rax
	mov rax, qword [rsp+152]
	mov qword [rsp+216], rax
	mov rax, qword [rsp+160]
	mov qword [rsp+224], rax
	mov rax, qword [rsp+168]
	mov qword [rsp+232], rax
.head4 equ $ - ed25519_scalar_tonelli_shanks_glue_adx_a6f7bd2e9a99
	lea rdi, [rsp+176]
	lea rsi, [rsp+112]
	mov rdx, qword [rsp+24]
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	mov rax, qword [rsp+24]
	add rax, 1
	cmp rax, qword [rsp+16]
	jae ed25519_scalar_tonelli_shanks_glue_adx_a6f7bd2e9a99 + .head5
.head6 equ $ - ed25519_scalar_tonelli_shanks_glue_adx_a6f7bd2e9a99
	lea rdi, [rsp+80]
	lea rsi, [rsp+176]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	add rdx, -2
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	lea rdi, [rsp+32]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call ed25519_scalar_equal_adx_0b7e76333be1
	mov rdi, qword [rsp]
	lea rsi, [rsp+144]
	mov rdx, qword [rsp+32]
	call ed25519_scalar_times_unless_glue_adx_57fcf3677dba
	lea rdi, [rsp+144]
	lea rsi, [rsp+144]
	call ed25519_scalar_square_adx_693cccc8da82
	lea rdi, [rsp+112]
	lea rsi, [rsp+144]
	mov rdx, qword [rsp+32]
	call ed25519_scalar_times_unless_glue_adx_57fcf3677dba
	lea rdi, [rsp+208]
	lea rsi, [rsp+208]
	call ed25519_scalar_square_adx_693cccc8da82
	lea rdi, [rsp+176]
	lea rsi, [rsp+208]
	mov rdx, qword [rsp+32]
	call ed25519_scalar_times_unless_glue_adx_57fcf3677dba
	mov rax, qword [rsp+16]
	add rax, -1
	mov qword [rsp+16], rax
	mov rax, qword [rsp+24]
	add rax, 1
	cmp rax, qword [rsp+16]
	jb ed25519_scalar_tonelli_shanks_glue_adx_a6f7bd2e9a99 + .head6
.head5 equ $ - ed25519_scalar_tonelli_shanks_glue_adx_a6f7bd2e9a99
	mov eax, 1
	cmp rax, qword [rsp+16]
	jb ed25519_scalar_tonelli_shanks_glue_adx_a6f7bd2e9a99 + .head2
.head1 equ $ - ed25519_scalar_tonelli_shanks_glue_adx_a6f7bd2e9a99
	leave
	ret
.size equ $ - ed25519_scalar_tonelli_shanks_glue_adx_a6f7bd2e9a99
section .pdata
	dd ed25519_scalar_tonelli_shanks_glue_adx_a6f7bd2e9a99 wrt ..imagebase
	dd ed25519_scalar_tonelli_shanks_glue_adx_a6f7bd2e9a99 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_sqrt_glue_adx_be892d4171ed
	align 64, int3
ed25519_scalar_sqrt_glue_adx_be892d4171ed:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_sqrt_glue_adx_be892d4171ed
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_sqrt_glue_adx_be892d4171ed
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+8]
	call ed25519_scalar_tonelli_shanks_glue_adx_a6f7bd2e9a99
	lea rdi, [rsp+64]
	lea rsi, [rsp+32]
	call ed25519_scalar_square_adx_693cccc8da82
	lea rdi, [rsp+16]
	lea rsi, [rsp+64]
	mov rdx, qword [rsp+8]
	call ed25519_scalar_equal_adx_0b7e76333be1
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+64]
	lea rcx, [rsp+32]
	call ed25519_scalar_select_adx_38196f3534d0
	mov rax, qword [rsp+16]
	lea rsp, [rbp-840]
	xor edx, edx
	mov qword [rsp+832], rdx
	mov ecx, 0x340
.head0 equ $ - ed25519_scalar_sqrt_glue_adx_be892d4171ed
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
	jne ed25519_scalar_sqrt_glue_adx_be892d4171ed + .head0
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
.size equ $ - ed25519_scalar_sqrt_glue_adx_be892d4171ed
section .pdata
	dd ed25519_scalar_sqrt_glue_adx_be892d4171ed wrt ..imagebase
	dd ed25519_scalar_sqrt_glue_adx_be892d4171ed + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_from_canonical_bytes_glue_adx_82a0b2a4f005
	align 64, int3
ed25519_scalar_from_canonical_bytes_glue_adx_82a0b2a4f005:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_from_canonical_bytes_glue_adx_82a0b2a4f005
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_from_canonical_bytes_glue_adx_82a0b2a4f005
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp+8]
	call ed25519_scalar_is_canonical_adx_3033a5c73a32
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call ed25519_scalar_from_bytes_adx_05ec67200a46
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+32]
	mov rcx, qword [rsp]
	call ed25519_scalar_select_adx_38196f3534d0
	mov rax, qword [rsp+16]
	lea rsp, [rbp-96]
	xor edx, edx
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
.size equ $ - ed25519_scalar_from_canonical_bytes_glue_adx_82a0b2a4f005
section .pdata
	dd ed25519_scalar_from_canonical_bytes_glue_adx_82a0b2a4f005 wrt ..imagebase
	dd ed25519_scalar_from_canonical_bytes_glue_adx_82a0b2a4f005 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_reduce_block_glue_adx_79b29de1cf7d
	align 64, int3
ed25519_scalar_reduce_block_glue_adx_79b29de1cf7d:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_reduce_block_glue_adx_79b29de1cf7d
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_reduce_block_glue_adx_79b29de1cf7d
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
	jae ed25519_scalar_reduce_block_glue_adx_79b29de1cf7d + .head1
.head2 equ $ - ed25519_scalar_reduce_block_glue_adx_79b29de1cf7d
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
	jb ed25519_scalar_reduce_block_glue_adx_79b29de1cf7d + .head2
.head1 equ $ - ed25519_scalar_reduce_block_glue_adx_79b29de1cf7d
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae ed25519_scalar_reduce_block_glue_adx_79b29de1cf7d + .head3
.head4 equ $ - ed25519_scalar_reduce_block_glue_adx_79b29de1cf7d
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
	jb ed25519_scalar_reduce_block_glue_adx_79b29de1cf7d + .head4
.head3 equ $ - ed25519_scalar_reduce_block_glue_adx_79b29de1cf7d
	mov rdi, qword [rsp]
	lea rsi, [rsp+32]
	call ed25519_scalar_reduce_wide_adx_7d695631e7db
	leave
	ret
.size equ $ - ed25519_scalar_reduce_block_glue_adx_79b29de1cf7d
section .pdata
	dd ed25519_scalar_reduce_block_glue_adx_79b29de1cf7d wrt ..imagebase
	dd ed25519_scalar_reduce_block_glue_adx_79b29de1cf7d + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_reduce_bytes_glue_adx_26cb903acce6
	align 64, int3
ed25519_scalar_reduce_bytes_glue_adx_26cb903acce6:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_reduce_bytes_glue_adx_26cb903acce6
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_reduce_bytes_glue_adx_26cb903acce6
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jae ed25519_scalar_reduce_bytes_glue_adx_26cb903acce6 + .head1
.head2 equ $ - ed25519_scalar_reduce_bytes_glue_adx_26cb903acce6
	mov rax, qword [rsp+24]
	add rax, 64
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jb ed25519_scalar_reduce_bytes_glue_adx_26cb903acce6 + .head2
.head1 equ $ - ed25519_scalar_reduce_bytes_glue_adx_26cb903acce6
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call ed25519_scalar_reduce_block_glue_adx_79b29de1cf7d
	mov rax, qword [rsp+24]
	cmp rax, 0
	je ed25519_scalar_reduce_bytes_glue_adx_26cb903acce6 + .head3
.head4 equ $ - ed25519_scalar_reduce_bytes_glue_adx_26cb903acce6
	mov rax, qword [rsp+24]
	add rax, -64
	mov qword [rsp+24], rax
	mov rax, 0x2a9e49687b83a2db
	mov qword [rsp+64], rax
	mov rax, 0x278324e6aef7f3ec
	mov qword [rsp+72], rax
	mov rax, -0x7f9a2393fb13a49b
	mov qword [rsp+80], rax
	mov rax, 0xe530b773599cec7
	mov qword [rsp+88], rax
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+64]
	mov rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	mov edx, 64
	call ed25519_scalar_reduce_block_glue_adx_79b29de1cf7d
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call ed25519_scalar_add_adx_72891937f8f0
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne ed25519_scalar_reduce_bytes_glue_adx_26cb903acce6 + .head4
.head3 equ $ - ed25519_scalar_reduce_bytes_glue_adx_26cb903acce6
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
	lea rsp, [rbp-264]
	xor edx, edx
	mov qword [rsp+256], rdx
	mov ecx, 0x100
.head0 equ $ - ed25519_scalar_reduce_bytes_glue_adx_26cb903acce6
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
	jne ed25519_scalar_reduce_bytes_glue_adx_26cb903acce6 + .head0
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
.size equ $ - ed25519_scalar_reduce_bytes_glue_adx_26cb903acce6
section .pdata
	dd ed25519_scalar_reduce_bytes_glue_adx_26cb903acce6 wrt ..imagebase
	dd ed25519_scalar_reduce_bytes_glue_adx_26cb903acce6 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_from_canonical_bytes_be_glue_adx_1d611487213b
	align 64, int3
ed25519_scalar_from_canonical_bytes_be_glue_adx_1d611487213b:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_from_canonical_bytes_be_glue_adx_1d611487213b
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_from_canonical_bytes_be_glue_adx_1d611487213b
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp+8]
	call ed25519_scalar_is_canonical_be_adx_cb816ca02fc1
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call ed25519_scalar_from_bytes_be_adx_81d4b2ce9adc
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+32]
	mov rcx, qword [rsp]
	call ed25519_scalar_select_adx_38196f3534d0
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
.size equ $ - ed25519_scalar_from_canonical_bytes_be_glue_adx_1d611487213b
section .pdata
	dd ed25519_scalar_from_canonical_bytes_be_glue_adx_1d611487213b wrt ..imagebase
	dd ed25519_scalar_from_canonical_bytes_be_glue_adx_1d611487213b + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_reduce_block_be_glue_adx_25ca22680b95
	align 64, int3
ed25519_scalar_reduce_block_be_glue_adx_25ca22680b95:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_reduce_block_be_glue_adx_25ca22680b95
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_reduce_block_be_glue_adx_25ca22680b95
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
	jae ed25519_scalar_reduce_block_be_glue_adx_25ca22680b95 + .head1
.head2 equ $ - ed25519_scalar_reduce_block_be_glue_adx_25ca22680b95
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
	jb ed25519_scalar_reduce_block_be_glue_adx_25ca22680b95 + .head2
.head1 equ $ - ed25519_scalar_reduce_block_be_glue_adx_25ca22680b95
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae ed25519_scalar_reduce_block_be_glue_adx_25ca22680b95 + .head3
.head4 equ $ - ed25519_scalar_reduce_block_be_glue_adx_25ca22680b95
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
	jb ed25519_scalar_reduce_block_be_glue_adx_25ca22680b95 + .head4
.head3 equ $ - ed25519_scalar_reduce_block_be_glue_adx_25ca22680b95
	mov rdi, qword [rsp]
	lea rsi, [rsp+32]
	call ed25519_scalar_reduce_wide_adx_7d695631e7db
	leave
	ret
.size equ $ - ed25519_scalar_reduce_block_be_glue_adx_25ca22680b95
section .pdata
	dd ed25519_scalar_reduce_block_be_glue_adx_25ca22680b95 wrt ..imagebase
	dd ed25519_scalar_reduce_block_be_glue_adx_25ca22680b95 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_reduce_bytes_be_glue_adx_ff87d2bd5ece
	align 64, int3
ed25519_scalar_reduce_bytes_be_glue_adx_ff87d2bd5ece:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_reduce_bytes_be_glue_adx_ff87d2bd5ece
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_reduce_bytes_be_glue_adx_ff87d2bd5ece
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jae ed25519_scalar_reduce_bytes_be_glue_adx_ff87d2bd5ece + .head1
.head2 equ $ - ed25519_scalar_reduce_bytes_be_glue_adx_ff87d2bd5ece
	mov rax, qword [rsp+24]
	add rax, 64
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jb ed25519_scalar_reduce_bytes_be_glue_adx_ff87d2bd5ece + .head2
.head1 equ $ - ed25519_scalar_reduce_bytes_be_glue_adx_ff87d2bd5ece
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+16]
	sub rsi, qword [rsp+24]
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	sub rsi, rax
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call ed25519_scalar_reduce_block_be_glue_adx_25ca22680b95
	mov rax, qword [rsp+24]
	cmp rax, 0
	je ed25519_scalar_reduce_bytes_be_glue_adx_ff87d2bd5ece + .head3
.head4 equ $ - ed25519_scalar_reduce_bytes_be_glue_adx_ff87d2bd5ece
	mov rax, qword [rsp+24]
	add rax, -64
	mov qword [rsp+24], rax
	mov rax, 0x2a9e49687b83a2db
	mov qword [rsp+64], rax
	mov rax, 0x278324e6aef7f3ec
	mov qword [rsp+72], rax
	mov rax, -0x7f9a2393fb13a49b
	mov qword [rsp+80], rax
	mov rax, 0xe530b773599cec7
	mov qword [rsp+88], rax
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call ed25519_scalar_mul_adx_5b1696d21cc1
	lea rdi, [rsp+64]
	mov rsi, qword [rsp+16]
	sub rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	lea rsi, [rsi-64]
	mov edx, 64
	call ed25519_scalar_reduce_block_be_glue_adx_25ca22680b95
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call ed25519_scalar_add_adx_72891937f8f0
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne ed25519_scalar_reduce_bytes_be_glue_adx_ff87d2bd5ece + .head4
.head3 equ $ - ed25519_scalar_reduce_bytes_be_glue_adx_ff87d2bd5ece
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
	lea rsp, [rbp-264]
	xor edx, edx
	mov qword [rsp+256], rdx
	mov ecx, 0x100
.head0 equ $ - ed25519_scalar_reduce_bytes_be_glue_adx_ff87d2bd5ece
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
	jne ed25519_scalar_reduce_bytes_be_glue_adx_ff87d2bd5ece + .head0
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
.size equ $ - ed25519_scalar_reduce_bytes_be_glue_adx_ff87d2bd5ece
section .pdata
	dd ed25519_scalar_reduce_bytes_be_glue_adx_ff87d2bd5ece wrt ..imagebase
	dd ed25519_scalar_reduce_bytes_be_glue_adx_ff87d2bd5ece + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_mul_adx_793bfe1edd17_win64
	align 32, int3
ed25519_scalar_mul_adx_793bfe1edd17_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_mul_adx_793bfe1edd17_win64
	push rsi
.frame1 equ $ - ed25519_scalar_mul_adx_793bfe1edd17_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_mul_adx_793bfe1edd17_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call ed25519_scalar_mul_adx_793bfe1edd17
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_mul_adx_793bfe1edd17_win64
section .pdata
	dd ed25519_scalar_mul_adx_793bfe1edd17_win64 wrt ..imagebase
	dd ed25519_scalar_mul_adx_793bfe1edd17_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_mul_adx_5b1696d21cc1_win64
	align 32, int3
ed25519_scalar_mul_adx_5b1696d21cc1_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_mul_adx_5b1696d21cc1_win64
	push rsi
.frame1 equ $ - ed25519_scalar_mul_adx_5b1696d21cc1_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_mul_adx_5b1696d21cc1_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call ed25519_scalar_mul_adx_5b1696d21cc1
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_mul_adx_5b1696d21cc1_win64
section .pdata
	dd ed25519_scalar_mul_adx_5b1696d21cc1_win64 wrt ..imagebase
	dd ed25519_scalar_mul_adx_5b1696d21cc1_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_mul_adx_fbc4c531ce72_win64
	align 32, int3
ed25519_scalar_mul_adx_fbc4c531ce72_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_mul_adx_fbc4c531ce72_win64
	push rsi
.frame1 equ $ - ed25519_scalar_mul_adx_fbc4c531ce72_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_mul_adx_fbc4c531ce72_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call ed25519_scalar_mul_adx_fbc4c531ce72
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_mul_adx_fbc4c531ce72_win64
section .pdata
	dd ed25519_scalar_mul_adx_fbc4c531ce72_win64 wrt ..imagebase
	dd ed25519_scalar_mul_adx_fbc4c531ce72_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_mul_baseline_4976c95dbaeb_win64
	align 32, int3
ed25519_scalar_mul_baseline_4976c95dbaeb_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_mul_baseline_4976c95dbaeb_win64
	push rsi
.frame1 equ $ - ed25519_scalar_mul_baseline_4976c95dbaeb_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_mul_baseline_4976c95dbaeb_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call ed25519_scalar_mul_baseline_4976c95dbaeb
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_mul_baseline_4976c95dbaeb_win64
section .pdata
	dd ed25519_scalar_mul_baseline_4976c95dbaeb_win64 wrt ..imagebase
	dd ed25519_scalar_mul_baseline_4976c95dbaeb_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_mul_baseline_920e744f08ac_win64
	align 32, int3
ed25519_scalar_mul_baseline_920e744f08ac_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_mul_baseline_920e744f08ac_win64
	push rsi
.frame1 equ $ - ed25519_scalar_mul_baseline_920e744f08ac_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_mul_baseline_920e744f08ac_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call ed25519_scalar_mul_baseline_920e744f08ac
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_mul_baseline_920e744f08ac_win64
section .pdata
	dd ed25519_scalar_mul_baseline_920e744f08ac_win64 wrt ..imagebase
	dd ed25519_scalar_mul_baseline_920e744f08ac_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_square_adx_ddd7a28ed939_win64
	align 32, int3
ed25519_scalar_square_adx_ddd7a28ed939_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_square_adx_ddd7a28ed939_win64
	push rsi
.frame1 equ $ - ed25519_scalar_square_adx_ddd7a28ed939_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_square_adx_ddd7a28ed939_win64
	mov rdi, rcx
	mov rsi, rdx
	call ed25519_scalar_square_adx_ddd7a28ed939
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_square_adx_ddd7a28ed939_win64
section .pdata
	dd ed25519_scalar_square_adx_ddd7a28ed939_win64 wrt ..imagebase
	dd ed25519_scalar_square_adx_ddd7a28ed939_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_square_adx_693cccc8da82_win64
	align 32, int3
ed25519_scalar_square_adx_693cccc8da82_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_square_adx_693cccc8da82_win64
	push rsi
.frame1 equ $ - ed25519_scalar_square_adx_693cccc8da82_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_square_adx_693cccc8da82_win64
	mov rdi, rcx
	mov rsi, rdx
	call ed25519_scalar_square_adx_693cccc8da82
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_square_adx_693cccc8da82_win64
section .pdata
	dd ed25519_scalar_square_adx_693cccc8da82_win64 wrt ..imagebase
	dd ed25519_scalar_square_adx_693cccc8da82_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_square_baseline_8cdaf3788502_win64
	align 32, int3
ed25519_scalar_square_baseline_8cdaf3788502_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_square_baseline_8cdaf3788502_win64
	push rsi
.frame1 equ $ - ed25519_scalar_square_baseline_8cdaf3788502_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_square_baseline_8cdaf3788502_win64
	mov rdi, rcx
	mov rsi, rdx
	call ed25519_scalar_square_baseline_8cdaf3788502
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_square_baseline_8cdaf3788502_win64
section .pdata
	dd ed25519_scalar_square_baseline_8cdaf3788502_win64 wrt ..imagebase
	dd ed25519_scalar_square_baseline_8cdaf3788502_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_square_baseline_7411d908c53a_win64
	align 32, int3
ed25519_scalar_square_baseline_7411d908c53a_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_square_baseline_7411d908c53a_win64
	push rsi
.frame1 equ $ - ed25519_scalar_square_baseline_7411d908c53a_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_square_baseline_7411d908c53a_win64
	mov rdi, rcx
	mov rsi, rdx
	call ed25519_scalar_square_baseline_7411d908c53a
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_square_baseline_7411d908c53a_win64
section .pdata
	dd ed25519_scalar_square_baseline_7411d908c53a_win64 wrt ..imagebase
	dd ed25519_scalar_square_baseline_7411d908c53a_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_mul_add_adx_d9eab48f6d86_win64
	align 32, int3
ed25519_scalar_mul_add_adx_d9eab48f6d86_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_mul_add_adx_d9eab48f6d86_win64
	push rsi
.frame1 equ $ - ed25519_scalar_mul_add_adx_d9eab48f6d86_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_mul_add_adx_d9eab48f6d86_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	mov r8, qword [rsp+64]
	call ed25519_scalar_mul_add_adx_d9eab48f6d86
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_mul_add_adx_d9eab48f6d86_win64
section .pdata
	dd ed25519_scalar_mul_add_adx_d9eab48f6d86_win64 wrt ..imagebase
	dd ed25519_scalar_mul_add_adx_d9eab48f6d86_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_mul_add_adx_adde2d62d447_win64
	align 32, int3
ed25519_scalar_mul_add_adx_adde2d62d447_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_mul_add_adx_adde2d62d447_win64
	push rsi
.frame1 equ $ - ed25519_scalar_mul_add_adx_adde2d62d447_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_mul_add_adx_adde2d62d447_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	mov r8, qword [rsp+64]
	call ed25519_scalar_mul_add_adx_adde2d62d447
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_mul_add_adx_adde2d62d447_win64
section .pdata
	dd ed25519_scalar_mul_add_adx_adde2d62d447_win64 wrt ..imagebase
	dd ed25519_scalar_mul_add_adx_adde2d62d447_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_mul_add_baseline_effa00b77f7f_win64
	align 32, int3
ed25519_scalar_mul_add_baseline_effa00b77f7f_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_mul_add_baseline_effa00b77f7f_win64
	push rsi
.frame1 equ $ - ed25519_scalar_mul_add_baseline_effa00b77f7f_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_mul_add_baseline_effa00b77f7f_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	mov r8, qword [rsp+64]
	call ed25519_scalar_mul_add_baseline_effa00b77f7f
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_mul_add_baseline_effa00b77f7f_win64
section .pdata
	dd ed25519_scalar_mul_add_baseline_effa00b77f7f_win64 wrt ..imagebase
	dd ed25519_scalar_mul_add_baseline_effa00b77f7f_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_mul_add_baseline_32b755604284_win64
	align 32, int3
ed25519_scalar_mul_add_baseline_32b755604284_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_mul_add_baseline_32b755604284_win64
	push rsi
.frame1 equ $ - ed25519_scalar_mul_add_baseline_32b755604284_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_mul_add_baseline_32b755604284_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	mov r8, qword [rsp+64]
	call ed25519_scalar_mul_add_baseline_32b755604284
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_mul_add_baseline_32b755604284_win64
section .pdata
	dd ed25519_scalar_mul_add_baseline_32b755604284_win64 wrt ..imagebase
	dd ed25519_scalar_mul_add_baseline_32b755604284_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_mul_small_adx_7effe3c46290_win64
	align 32, int3
ed25519_scalar_mul_small_adx_7effe3c46290_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_mul_small_adx_7effe3c46290_win64
	push rsi
.frame1 equ $ - ed25519_scalar_mul_small_adx_7effe3c46290_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_mul_small_adx_7effe3c46290_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call ed25519_scalar_mul_small_adx_7effe3c46290
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_mul_small_adx_7effe3c46290_win64
section .pdata
	dd ed25519_scalar_mul_small_adx_7effe3c46290_win64 wrt ..imagebase
	dd ed25519_scalar_mul_small_adx_7effe3c46290_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_mul_small_adx_323799fdfb73_win64
	align 32, int3
ed25519_scalar_mul_small_adx_323799fdfb73_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_mul_small_adx_323799fdfb73_win64
	push rsi
.frame1 equ $ - ed25519_scalar_mul_small_adx_323799fdfb73_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_mul_small_adx_323799fdfb73_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call ed25519_scalar_mul_small_adx_323799fdfb73
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_mul_small_adx_323799fdfb73_win64
section .pdata
	dd ed25519_scalar_mul_small_adx_323799fdfb73_win64 wrt ..imagebase
	dd ed25519_scalar_mul_small_adx_323799fdfb73_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_mul_small_baseline_22edff20e861_win64
	align 32, int3
ed25519_scalar_mul_small_baseline_22edff20e861_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_mul_small_baseline_22edff20e861_win64
	push rsi
.frame1 equ $ - ed25519_scalar_mul_small_baseline_22edff20e861_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_mul_small_baseline_22edff20e861_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call ed25519_scalar_mul_small_baseline_22edff20e861
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_mul_small_baseline_22edff20e861_win64
section .pdata
	dd ed25519_scalar_mul_small_baseline_22edff20e861_win64 wrt ..imagebase
	dd ed25519_scalar_mul_small_baseline_22edff20e861_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_add_adx_72891937f8f0_win64
	align 32, int3
ed25519_scalar_add_adx_72891937f8f0_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_add_adx_72891937f8f0_win64
	push rsi
.frame1 equ $ - ed25519_scalar_add_adx_72891937f8f0_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_add_adx_72891937f8f0_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call ed25519_scalar_add_adx_72891937f8f0
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_add_adx_72891937f8f0_win64
section .pdata
	dd ed25519_scalar_add_adx_72891937f8f0_win64 wrt ..imagebase
	dd ed25519_scalar_add_adx_72891937f8f0_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_add_adx_a41573c03beb_win64
	align 32, int3
ed25519_scalar_add_adx_a41573c03beb_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_add_adx_a41573c03beb_win64
	push rsi
.frame1 equ $ - ed25519_scalar_add_adx_a41573c03beb_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_add_adx_a41573c03beb_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call ed25519_scalar_add_adx_a41573c03beb
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_add_adx_a41573c03beb_win64
section .pdata
	dd ed25519_scalar_add_adx_a41573c03beb_win64 wrt ..imagebase
	dd ed25519_scalar_add_adx_a41573c03beb_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_add_baseline_b64b13be4eab_win64
	align 32, int3
ed25519_scalar_add_baseline_b64b13be4eab_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_add_baseline_b64b13be4eab_win64
	push rsi
.frame1 equ $ - ed25519_scalar_add_baseline_b64b13be4eab_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_add_baseline_b64b13be4eab_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call ed25519_scalar_add_baseline_b64b13be4eab
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_add_baseline_b64b13be4eab_win64
section .pdata
	dd ed25519_scalar_add_baseline_b64b13be4eab_win64 wrt ..imagebase
	dd ed25519_scalar_add_baseline_b64b13be4eab_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_add_baseline_ab78d386c106_win64
	align 32, int3
ed25519_scalar_add_baseline_ab78d386c106_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_add_baseline_ab78d386c106_win64
	push rsi
.frame1 equ $ - ed25519_scalar_add_baseline_ab78d386c106_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_add_baseline_ab78d386c106_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call ed25519_scalar_add_baseline_ab78d386c106
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_add_baseline_ab78d386c106_win64
section .pdata
	dd ed25519_scalar_add_baseline_ab78d386c106_win64 wrt ..imagebase
	dd ed25519_scalar_add_baseline_ab78d386c106_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_sub_adx_38b8a026bd61_win64
	align 32, int3
ed25519_scalar_sub_adx_38b8a026bd61_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_sub_adx_38b8a026bd61_win64
	push rsi
.frame1 equ $ - ed25519_scalar_sub_adx_38b8a026bd61_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_sub_adx_38b8a026bd61_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call ed25519_scalar_sub_adx_38b8a026bd61
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_sub_adx_38b8a026bd61_win64
section .pdata
	dd ed25519_scalar_sub_adx_38b8a026bd61_win64 wrt ..imagebase
	dd ed25519_scalar_sub_adx_38b8a026bd61_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_sub_adx_8980a21d0581_win64
	align 32, int3
ed25519_scalar_sub_adx_8980a21d0581_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_sub_adx_8980a21d0581_win64
	push rsi
.frame1 equ $ - ed25519_scalar_sub_adx_8980a21d0581_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_sub_adx_8980a21d0581_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call ed25519_scalar_sub_adx_8980a21d0581
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_sub_adx_8980a21d0581_win64
section .pdata
	dd ed25519_scalar_sub_adx_8980a21d0581_win64 wrt ..imagebase
	dd ed25519_scalar_sub_adx_8980a21d0581_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_sub_baseline_32b218e1d3b0_win64
	align 32, int3
ed25519_scalar_sub_baseline_32b218e1d3b0_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_sub_baseline_32b218e1d3b0_win64
	push rsi
.frame1 equ $ - ed25519_scalar_sub_baseline_32b218e1d3b0_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_sub_baseline_32b218e1d3b0_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call ed25519_scalar_sub_baseline_32b218e1d3b0
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_sub_baseline_32b218e1d3b0_win64
section .pdata
	dd ed25519_scalar_sub_baseline_32b218e1d3b0_win64 wrt ..imagebase
	dd ed25519_scalar_sub_baseline_32b218e1d3b0_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_neg_adx_734260da3805_win64
	align 32, int3
ed25519_scalar_neg_adx_734260da3805_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_neg_adx_734260da3805_win64
	push rsi
.frame1 equ $ - ed25519_scalar_neg_adx_734260da3805_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_neg_adx_734260da3805_win64
	mov rdi, rcx
	mov rsi, rdx
	call ed25519_scalar_neg_adx_734260da3805
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_neg_adx_734260da3805_win64
section .pdata
	dd ed25519_scalar_neg_adx_734260da3805_win64 wrt ..imagebase
	dd ed25519_scalar_neg_adx_734260da3805_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_neg_adx_48a567723ae0_win64
	align 32, int3
ed25519_scalar_neg_adx_48a567723ae0_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_neg_adx_48a567723ae0_win64
	push rsi
.frame1 equ $ - ed25519_scalar_neg_adx_48a567723ae0_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_neg_adx_48a567723ae0_win64
	mov rdi, rcx
	mov rsi, rdx
	call ed25519_scalar_neg_adx_48a567723ae0
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_neg_adx_48a567723ae0_win64
section .pdata
	dd ed25519_scalar_neg_adx_48a567723ae0_win64 wrt ..imagebase
	dd ed25519_scalar_neg_adx_48a567723ae0_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_neg_baseline_edf2eb00318e_win64
	align 32, int3
ed25519_scalar_neg_baseline_edf2eb00318e_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_neg_baseline_edf2eb00318e_win64
	push rsi
.frame1 equ $ - ed25519_scalar_neg_baseline_edf2eb00318e_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_neg_baseline_edf2eb00318e_win64
	mov rdi, rcx
	mov rsi, rdx
	call ed25519_scalar_neg_baseline_edf2eb00318e
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_neg_baseline_edf2eb00318e_win64
section .pdata
	dd ed25519_scalar_neg_baseline_edf2eb00318e_win64 wrt ..imagebase
	dd ed25519_scalar_neg_baseline_edf2eb00318e_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_neg_baseline_b1687ff8274f_win64
	align 32, int3
ed25519_scalar_neg_baseline_b1687ff8274f_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_neg_baseline_b1687ff8274f_win64
	push rsi
.frame1 equ $ - ed25519_scalar_neg_baseline_b1687ff8274f_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_neg_baseline_b1687ff8274f_win64
	mov rdi, rcx
	mov rsi, rdx
	call ed25519_scalar_neg_baseline_b1687ff8274f
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_neg_baseline_b1687ff8274f_win64
section .pdata
	dd ed25519_scalar_neg_baseline_b1687ff8274f_win64 wrt ..imagebase
	dd ed25519_scalar_neg_baseline_b1687ff8274f_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_reduce_adx_775e133e45b7_win64
	align 32, int3
ed25519_scalar_reduce_adx_775e133e45b7_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_reduce_adx_775e133e45b7_win64
	push rsi
.frame1 equ $ - ed25519_scalar_reduce_adx_775e133e45b7_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_reduce_adx_775e133e45b7_win64
	mov rdi, rcx
	mov rsi, rdx
	call ed25519_scalar_reduce_adx_775e133e45b7
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_reduce_adx_775e133e45b7_win64
section .pdata
	dd ed25519_scalar_reduce_adx_775e133e45b7_win64 wrt ..imagebase
	dd ed25519_scalar_reduce_adx_775e133e45b7_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_reduce_adx_cd019ce1d493_win64
	align 32, int3
ed25519_scalar_reduce_adx_cd019ce1d493_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_reduce_adx_cd019ce1d493_win64
	push rsi
.frame1 equ $ - ed25519_scalar_reduce_adx_cd019ce1d493_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_reduce_adx_cd019ce1d493_win64
	mov rdi, rcx
	mov rsi, rdx
	call ed25519_scalar_reduce_adx_cd019ce1d493
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_reduce_adx_cd019ce1d493_win64
section .pdata
	dd ed25519_scalar_reduce_adx_cd019ce1d493_win64 wrt ..imagebase
	dd ed25519_scalar_reduce_adx_cd019ce1d493_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_reduce_baseline_62336fab65e7_win64
	align 32, int3
ed25519_scalar_reduce_baseline_62336fab65e7_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_reduce_baseline_62336fab65e7_win64
	push rsi
.frame1 equ $ - ed25519_scalar_reduce_baseline_62336fab65e7_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_reduce_baseline_62336fab65e7_win64
	mov rdi, rcx
	mov rsi, rdx
	call ed25519_scalar_reduce_baseline_62336fab65e7
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_reduce_baseline_62336fab65e7_win64
section .pdata
	dd ed25519_scalar_reduce_baseline_62336fab65e7_win64 wrt ..imagebase
	dd ed25519_scalar_reduce_baseline_62336fab65e7_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_to_montgomery_adx_0c193a055da9_win64
	align 32, int3
ed25519_scalar_to_montgomery_adx_0c193a055da9_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_to_montgomery_adx_0c193a055da9_win64
	push rsi
.frame1 equ $ - ed25519_scalar_to_montgomery_adx_0c193a055da9_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_to_montgomery_adx_0c193a055da9_win64
	mov rdi, rcx
	mov rsi, rdx
	call ed25519_scalar_to_montgomery_adx_0c193a055da9
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_to_montgomery_adx_0c193a055da9_win64
section .pdata
	dd ed25519_scalar_to_montgomery_adx_0c193a055da9_win64 wrt ..imagebase
	dd ed25519_scalar_to_montgomery_adx_0c193a055da9_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_to_montgomery_adx_1d5f4b60d053_win64
	align 32, int3
ed25519_scalar_to_montgomery_adx_1d5f4b60d053_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_to_montgomery_adx_1d5f4b60d053_win64
	push rsi
.frame1 equ $ - ed25519_scalar_to_montgomery_adx_1d5f4b60d053_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_to_montgomery_adx_1d5f4b60d053_win64
	mov rdi, rcx
	mov rsi, rdx
	call ed25519_scalar_to_montgomery_adx_1d5f4b60d053
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_to_montgomery_adx_1d5f4b60d053_win64
section .pdata
	dd ed25519_scalar_to_montgomery_adx_1d5f4b60d053_win64 wrt ..imagebase
	dd ed25519_scalar_to_montgomery_adx_1d5f4b60d053_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_to_montgomery_baseline_012ff59e55c6_win64
	align 32, int3
ed25519_scalar_to_montgomery_baseline_012ff59e55c6_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_to_montgomery_baseline_012ff59e55c6_win64
	push rsi
.frame1 equ $ - ed25519_scalar_to_montgomery_baseline_012ff59e55c6_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_to_montgomery_baseline_012ff59e55c6_win64
	mov rdi, rcx
	mov rsi, rdx
	call ed25519_scalar_to_montgomery_baseline_012ff59e55c6
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_to_montgomery_baseline_012ff59e55c6_win64
section .pdata
	dd ed25519_scalar_to_montgomery_baseline_012ff59e55c6_win64 wrt ..imagebase
	dd ed25519_scalar_to_montgomery_baseline_012ff59e55c6_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_to_montgomery_baseline_36691ac670fc_win64
	align 32, int3
ed25519_scalar_to_montgomery_baseline_36691ac670fc_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_to_montgomery_baseline_36691ac670fc_win64
	push rsi
.frame1 equ $ - ed25519_scalar_to_montgomery_baseline_36691ac670fc_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_to_montgomery_baseline_36691ac670fc_win64
	mov rdi, rcx
	mov rsi, rdx
	call ed25519_scalar_to_montgomery_baseline_36691ac670fc
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_to_montgomery_baseline_36691ac670fc_win64
section .pdata
	dd ed25519_scalar_to_montgomery_baseline_36691ac670fc_win64 wrt ..imagebase
	dd ed25519_scalar_to_montgomery_baseline_36691ac670fc_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_from_montgomery_adx_aaedf202b984_win64
	align 32, int3
ed25519_scalar_from_montgomery_adx_aaedf202b984_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_from_montgomery_adx_aaedf202b984_win64
	push rsi
.frame1 equ $ - ed25519_scalar_from_montgomery_adx_aaedf202b984_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_from_montgomery_adx_aaedf202b984_win64
	mov rdi, rcx
	mov rsi, rdx
	call ed25519_scalar_from_montgomery_adx_aaedf202b984
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_from_montgomery_adx_aaedf202b984_win64
section .pdata
	dd ed25519_scalar_from_montgomery_adx_aaedf202b984_win64 wrt ..imagebase
	dd ed25519_scalar_from_montgomery_adx_aaedf202b984_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_from_montgomery_adx_4211cd25424b_win64
	align 32, int3
ed25519_scalar_from_montgomery_adx_4211cd25424b_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_from_montgomery_adx_4211cd25424b_win64
	push rsi
.frame1 equ $ - ed25519_scalar_from_montgomery_adx_4211cd25424b_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_from_montgomery_adx_4211cd25424b_win64
	mov rdi, rcx
	mov rsi, rdx
	call ed25519_scalar_from_montgomery_adx_4211cd25424b
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_from_montgomery_adx_4211cd25424b_win64
section .pdata
	dd ed25519_scalar_from_montgomery_adx_4211cd25424b_win64 wrt ..imagebase
	dd ed25519_scalar_from_montgomery_adx_4211cd25424b_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_from_montgomery_baseline_429cadc73c91_win64
	align 32, int3
ed25519_scalar_from_montgomery_baseline_429cadc73c91_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_from_montgomery_baseline_429cadc73c91_win64
	push rsi
.frame1 equ $ - ed25519_scalar_from_montgomery_baseline_429cadc73c91_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_from_montgomery_baseline_429cadc73c91_win64
	mov rdi, rcx
	mov rsi, rdx
	call ed25519_scalar_from_montgomery_baseline_429cadc73c91
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_from_montgomery_baseline_429cadc73c91_win64
section .pdata
	dd ed25519_scalar_from_montgomery_baseline_429cadc73c91_win64 wrt ..imagebase
	dd ed25519_scalar_from_montgomery_baseline_429cadc73c91_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_from_bytes_adx_05ec67200a46_win64
	align 32, int3
ed25519_scalar_from_bytes_adx_05ec67200a46_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_from_bytes_adx_05ec67200a46_win64
	push rsi
.frame1 equ $ - ed25519_scalar_from_bytes_adx_05ec67200a46_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_from_bytes_adx_05ec67200a46_win64
	mov rdi, rcx
	mov rsi, rdx
	call ed25519_scalar_from_bytes_adx_05ec67200a46
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_from_bytes_adx_05ec67200a46_win64
section .pdata
	dd ed25519_scalar_from_bytes_adx_05ec67200a46_win64 wrt ..imagebase
	dd ed25519_scalar_from_bytes_adx_05ec67200a46_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_from_bytes_adx_b82e99169a41_win64
	align 32, int3
ed25519_scalar_from_bytes_adx_b82e99169a41_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_from_bytes_adx_b82e99169a41_win64
	push rsi
.frame1 equ $ - ed25519_scalar_from_bytes_adx_b82e99169a41_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_from_bytes_adx_b82e99169a41_win64
	mov rdi, rcx
	mov rsi, rdx
	call ed25519_scalar_from_bytes_adx_b82e99169a41
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_from_bytes_adx_b82e99169a41_win64
section .pdata
	dd ed25519_scalar_from_bytes_adx_b82e99169a41_win64 wrt ..imagebase
	dd ed25519_scalar_from_bytes_adx_b82e99169a41_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_from_bytes_baseline_113fc54370bd_win64
	align 32, int3
ed25519_scalar_from_bytes_baseline_113fc54370bd_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_from_bytes_baseline_113fc54370bd_win64
	push rsi
.frame1 equ $ - ed25519_scalar_from_bytes_baseline_113fc54370bd_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_from_bytes_baseline_113fc54370bd_win64
	mov rdi, rcx
	mov rsi, rdx
	call ed25519_scalar_from_bytes_baseline_113fc54370bd
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_from_bytes_baseline_113fc54370bd_win64
section .pdata
	dd ed25519_scalar_from_bytes_baseline_113fc54370bd_win64 wrt ..imagebase
	dd ed25519_scalar_from_bytes_baseline_113fc54370bd_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_from_bytes_baseline_e6f60ae7668a_win64
	align 32, int3
ed25519_scalar_from_bytes_baseline_e6f60ae7668a_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_from_bytes_baseline_e6f60ae7668a_win64
	push rsi
.frame1 equ $ - ed25519_scalar_from_bytes_baseline_e6f60ae7668a_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_from_bytes_baseline_e6f60ae7668a_win64
	mov rdi, rcx
	mov rsi, rdx
	call ed25519_scalar_from_bytes_baseline_e6f60ae7668a
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_from_bytes_baseline_e6f60ae7668a_win64
section .pdata
	dd ed25519_scalar_from_bytes_baseline_e6f60ae7668a_win64 wrt ..imagebase
	dd ed25519_scalar_from_bytes_baseline_e6f60ae7668a_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_to_bytes_adx_44238eb0b374_win64
	align 32, int3
ed25519_scalar_to_bytes_adx_44238eb0b374_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_to_bytes_adx_44238eb0b374_win64
	push rsi
.frame1 equ $ - ed25519_scalar_to_bytes_adx_44238eb0b374_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_to_bytes_adx_44238eb0b374_win64
	mov rdi, rcx
	mov rsi, rdx
	call ed25519_scalar_to_bytes_adx_44238eb0b374
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_to_bytes_adx_44238eb0b374_win64
section .pdata
	dd ed25519_scalar_to_bytes_adx_44238eb0b374_win64 wrt ..imagebase
	dd ed25519_scalar_to_bytes_adx_44238eb0b374_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_to_bytes_baseline_4fe455b04e69_win64
	align 32, int3
ed25519_scalar_to_bytes_baseline_4fe455b04e69_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_to_bytes_baseline_4fe455b04e69_win64
	push rsi
.frame1 equ $ - ed25519_scalar_to_bytes_baseline_4fe455b04e69_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_to_bytes_baseline_4fe455b04e69_win64
	mov rdi, rcx
	mov rsi, rdx
	call ed25519_scalar_to_bytes_baseline_4fe455b04e69
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_to_bytes_baseline_4fe455b04e69_win64
section .pdata
	dd ed25519_scalar_to_bytes_baseline_4fe455b04e69_win64 wrt ..imagebase
	dd ed25519_scalar_to_bytes_baseline_4fe455b04e69_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_to_bytes_baseline_0666514a4a75_win64
	align 32, int3
ed25519_scalar_to_bytes_baseline_0666514a4a75_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_to_bytes_baseline_0666514a4a75_win64
	push rsi
.frame1 equ $ - ed25519_scalar_to_bytes_baseline_0666514a4a75_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_to_bytes_baseline_0666514a4a75_win64
	mov rdi, rcx
	mov rsi, rdx
	call ed25519_scalar_to_bytes_baseline_0666514a4a75
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_to_bytes_baseline_0666514a4a75_win64
section .pdata
	dd ed25519_scalar_to_bytes_baseline_0666514a4a75_win64 wrt ..imagebase
	dd ed25519_scalar_to_bytes_baseline_0666514a4a75_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_from_bytes_be_adx_81d4b2ce9adc_win64
	align 32, int3
ed25519_scalar_from_bytes_be_adx_81d4b2ce9adc_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_from_bytes_be_adx_81d4b2ce9adc_win64
	push rsi
.frame1 equ $ - ed25519_scalar_from_bytes_be_adx_81d4b2ce9adc_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_from_bytes_be_adx_81d4b2ce9adc_win64
	mov rdi, rcx
	mov rsi, rdx
	call ed25519_scalar_from_bytes_be_adx_81d4b2ce9adc
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_from_bytes_be_adx_81d4b2ce9adc_win64
section .pdata
	dd ed25519_scalar_from_bytes_be_adx_81d4b2ce9adc_win64 wrt ..imagebase
	dd ed25519_scalar_from_bytes_be_adx_81d4b2ce9adc_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_from_bytes_be_adx_a9dd3cffd4f6_win64
	align 32, int3
ed25519_scalar_from_bytes_be_adx_a9dd3cffd4f6_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_from_bytes_be_adx_a9dd3cffd4f6_win64
	push rsi
.frame1 equ $ - ed25519_scalar_from_bytes_be_adx_a9dd3cffd4f6_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_from_bytes_be_adx_a9dd3cffd4f6_win64
	mov rdi, rcx
	mov rsi, rdx
	call ed25519_scalar_from_bytes_be_adx_a9dd3cffd4f6
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_from_bytes_be_adx_a9dd3cffd4f6_win64
section .pdata
	dd ed25519_scalar_from_bytes_be_adx_a9dd3cffd4f6_win64 wrt ..imagebase
	dd ed25519_scalar_from_bytes_be_adx_a9dd3cffd4f6_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_from_bytes_be_baseline_01a38e01d8a7_win64
	align 32, int3
ed25519_scalar_from_bytes_be_baseline_01a38e01d8a7_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_from_bytes_be_baseline_01a38e01d8a7_win64
	push rsi
.frame1 equ $ - ed25519_scalar_from_bytes_be_baseline_01a38e01d8a7_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_from_bytes_be_baseline_01a38e01d8a7_win64
	mov rdi, rcx
	mov rsi, rdx
	call ed25519_scalar_from_bytes_be_baseline_01a38e01d8a7
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_from_bytes_be_baseline_01a38e01d8a7_win64
section .pdata
	dd ed25519_scalar_from_bytes_be_baseline_01a38e01d8a7_win64 wrt ..imagebase
	dd ed25519_scalar_from_bytes_be_baseline_01a38e01d8a7_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_from_bytes_be_baseline_b3c65c793d96_win64
	align 32, int3
ed25519_scalar_from_bytes_be_baseline_b3c65c793d96_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_from_bytes_be_baseline_b3c65c793d96_win64
	push rsi
.frame1 equ $ - ed25519_scalar_from_bytes_be_baseline_b3c65c793d96_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_from_bytes_be_baseline_b3c65c793d96_win64
	mov rdi, rcx
	mov rsi, rdx
	call ed25519_scalar_from_bytes_be_baseline_b3c65c793d96
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_from_bytes_be_baseline_b3c65c793d96_win64
section .pdata
	dd ed25519_scalar_from_bytes_be_baseline_b3c65c793d96_win64 wrt ..imagebase
	dd ed25519_scalar_from_bytes_be_baseline_b3c65c793d96_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_to_bytes_be_adx_cca8f4248c69_win64
	align 32, int3
ed25519_scalar_to_bytes_be_adx_cca8f4248c69_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_to_bytes_be_adx_cca8f4248c69_win64
	push rsi
.frame1 equ $ - ed25519_scalar_to_bytes_be_adx_cca8f4248c69_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_to_bytes_be_adx_cca8f4248c69_win64
	mov rdi, rcx
	mov rsi, rdx
	call ed25519_scalar_to_bytes_be_adx_cca8f4248c69
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_to_bytes_be_adx_cca8f4248c69_win64
section .pdata
	dd ed25519_scalar_to_bytes_be_adx_cca8f4248c69_win64 wrt ..imagebase
	dd ed25519_scalar_to_bytes_be_adx_cca8f4248c69_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_to_bytes_be_baseline_7e02329fb82d_win64
	align 32, int3
ed25519_scalar_to_bytes_be_baseline_7e02329fb82d_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_to_bytes_be_baseline_7e02329fb82d_win64
	push rsi
.frame1 equ $ - ed25519_scalar_to_bytes_be_baseline_7e02329fb82d_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_to_bytes_be_baseline_7e02329fb82d_win64
	mov rdi, rcx
	mov rsi, rdx
	call ed25519_scalar_to_bytes_be_baseline_7e02329fb82d
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_to_bytes_be_baseline_7e02329fb82d_win64
section .pdata
	dd ed25519_scalar_to_bytes_be_baseline_7e02329fb82d_win64 wrt ..imagebase
	dd ed25519_scalar_to_bytes_be_baseline_7e02329fb82d_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_reduce_wide_adx_7d695631e7db_win64
	align 32, int3
ed25519_scalar_reduce_wide_adx_7d695631e7db_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_reduce_wide_adx_7d695631e7db_win64
	push rsi
.frame1 equ $ - ed25519_scalar_reduce_wide_adx_7d695631e7db_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_reduce_wide_adx_7d695631e7db_win64
	mov rdi, rcx
	mov rsi, rdx
	call ed25519_scalar_reduce_wide_adx_7d695631e7db
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_reduce_wide_adx_7d695631e7db_win64
section .pdata
	dd ed25519_scalar_reduce_wide_adx_7d695631e7db_win64 wrt ..imagebase
	dd ed25519_scalar_reduce_wide_adx_7d695631e7db_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_reduce_wide_adx_c945c2e5d816_win64
	align 32, int3
ed25519_scalar_reduce_wide_adx_c945c2e5d816_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_reduce_wide_adx_c945c2e5d816_win64
	push rsi
.frame1 equ $ - ed25519_scalar_reduce_wide_adx_c945c2e5d816_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_reduce_wide_adx_c945c2e5d816_win64
	mov rdi, rcx
	mov rsi, rdx
	call ed25519_scalar_reduce_wide_adx_c945c2e5d816
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_reduce_wide_adx_c945c2e5d816_win64
section .pdata
	dd ed25519_scalar_reduce_wide_adx_c945c2e5d816_win64 wrt ..imagebase
	dd ed25519_scalar_reduce_wide_adx_c945c2e5d816_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_reduce_wide_baseline_17d0aafb691e_win64
	align 32, int3
ed25519_scalar_reduce_wide_baseline_17d0aafb691e_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_reduce_wide_baseline_17d0aafb691e_win64
	push rsi
.frame1 equ $ - ed25519_scalar_reduce_wide_baseline_17d0aafb691e_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_reduce_wide_baseline_17d0aafb691e_win64
	mov rdi, rcx
	mov rsi, rdx
	call ed25519_scalar_reduce_wide_baseline_17d0aafb691e
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_reduce_wide_baseline_17d0aafb691e_win64
section .pdata
	dd ed25519_scalar_reduce_wide_baseline_17d0aafb691e_win64 wrt ..imagebase
	dd ed25519_scalar_reduce_wide_baseline_17d0aafb691e_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_reduce_wide_baseline_b746304ae12a_win64
	align 32, int3
ed25519_scalar_reduce_wide_baseline_b746304ae12a_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_reduce_wide_baseline_b746304ae12a_win64
	push rsi
.frame1 equ $ - ed25519_scalar_reduce_wide_baseline_b746304ae12a_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_reduce_wide_baseline_b746304ae12a_win64
	mov rdi, rcx
	mov rsi, rdx
	call ed25519_scalar_reduce_wide_baseline_b746304ae12a
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_reduce_wide_baseline_b746304ae12a_win64
section .pdata
	dd ed25519_scalar_reduce_wide_baseline_b746304ae12a_win64 wrt ..imagebase
	dd ed25519_scalar_reduce_wide_baseline_b746304ae12a_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_set_zero_glue_baseline_6b75e9280a96_win64
	align 32, int3
ed25519_scalar_set_zero_glue_baseline_6b75e9280a96_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_set_zero_glue_baseline_6b75e9280a96_win64
	push rsi
.frame1 equ $ - ed25519_scalar_set_zero_glue_baseline_6b75e9280a96_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_set_zero_glue_baseline_6b75e9280a96_win64
	mov rdi, rcx
	call ed25519_scalar_set_zero_glue_baseline_6b75e9280a96
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_set_zero_glue_baseline_6b75e9280a96_win64
section .pdata
	dd ed25519_scalar_set_zero_glue_baseline_6b75e9280a96_win64 wrt ..imagebase
	dd ed25519_scalar_set_zero_glue_baseline_6b75e9280a96_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_set_one_glue_baseline_6e4373062e8d_win64
	align 32, int3
ed25519_scalar_set_one_glue_baseline_6e4373062e8d_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_set_one_glue_baseline_6e4373062e8d_win64
	push rsi
.frame1 equ $ - ed25519_scalar_set_one_glue_baseline_6e4373062e8d_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_set_one_glue_baseline_6e4373062e8d_win64
	mov rdi, rcx
	call ed25519_scalar_set_one_glue_baseline_6e4373062e8d
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_set_one_glue_baseline_6e4373062e8d_win64
section .pdata
	dd ed25519_scalar_set_one_glue_baseline_6e4373062e8d_win64 wrt ..imagebase
	dd ed25519_scalar_set_one_glue_baseline_6e4373062e8d_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_copy_glue_baseline_c4f31af68028_win64
	align 32, int3
ed25519_scalar_copy_glue_baseline_c4f31af68028_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_copy_glue_baseline_c4f31af68028_win64
	push rsi
.frame1 equ $ - ed25519_scalar_copy_glue_baseline_c4f31af68028_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_copy_glue_baseline_c4f31af68028_win64
	mov rdi, rcx
	mov rsi, rdx
	call ed25519_scalar_copy_glue_baseline_c4f31af68028
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_copy_glue_baseline_c4f31af68028_win64
section .pdata
	dd ed25519_scalar_copy_glue_baseline_c4f31af68028_win64 wrt ..imagebase
	dd ed25519_scalar_copy_glue_baseline_c4f31af68028_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_select_glue_baseline_58ef22ae0f7e_win64
	align 32, int3
ed25519_scalar_select_glue_baseline_58ef22ae0f7e_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_select_glue_baseline_58ef22ae0f7e_win64
	push rsi
.frame1 equ $ - ed25519_scalar_select_glue_baseline_58ef22ae0f7e_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_select_glue_baseline_58ef22ae0f7e_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call ed25519_scalar_select_glue_baseline_58ef22ae0f7e
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_select_glue_baseline_58ef22ae0f7e_win64
section .pdata
	dd ed25519_scalar_select_glue_baseline_58ef22ae0f7e_win64 wrt ..imagebase
	dd ed25519_scalar_select_glue_baseline_58ef22ae0f7e_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_cswap_glue_baseline_08937f2223a5_win64
	align 32, int3
ed25519_scalar_cswap_glue_baseline_08937f2223a5_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_cswap_glue_baseline_08937f2223a5_win64
	push rsi
.frame1 equ $ - ed25519_scalar_cswap_glue_baseline_08937f2223a5_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_cswap_glue_baseline_08937f2223a5_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call ed25519_scalar_cswap_glue_baseline_08937f2223a5
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_cswap_glue_baseline_08937f2223a5_win64
section .pdata
	dd ed25519_scalar_cswap_glue_baseline_08937f2223a5_win64 wrt ..imagebase
	dd ed25519_scalar_cswap_glue_baseline_08937f2223a5_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_is_zero_glue_baseline_96514dcaa6d0_win64
	align 32, int3
ed25519_scalar_is_zero_glue_baseline_96514dcaa6d0_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_is_zero_glue_baseline_96514dcaa6d0_win64
	push rsi
.frame1 equ $ - ed25519_scalar_is_zero_glue_baseline_96514dcaa6d0_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_is_zero_glue_baseline_96514dcaa6d0_win64
	mov rdi, rcx
	call ed25519_scalar_is_zero_glue_baseline_96514dcaa6d0
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_is_zero_glue_baseline_96514dcaa6d0_win64
section .pdata
	dd ed25519_scalar_is_zero_glue_baseline_96514dcaa6d0_win64 wrt ..imagebase
	dd ed25519_scalar_is_zero_glue_baseline_96514dcaa6d0_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_equal_glue_baseline_ee82e7b2f528_win64
	align 32, int3
ed25519_scalar_equal_glue_baseline_ee82e7b2f528_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_equal_glue_baseline_ee82e7b2f528_win64
	push rsi
.frame1 equ $ - ed25519_scalar_equal_glue_baseline_ee82e7b2f528_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_equal_glue_baseline_ee82e7b2f528_win64
	mov rdi, rcx
	mov rsi, rdx
	call ed25519_scalar_equal_glue_baseline_ee82e7b2f528
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_equal_glue_baseline_ee82e7b2f528_win64
section .pdata
	dd ed25519_scalar_equal_glue_baseline_ee82e7b2f528_win64 wrt ..imagebase
	dd ed25519_scalar_equal_glue_baseline_ee82e7b2f528_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_is_odd_glue_baseline_f9fc0c1bdc7b_win64
	align 32, int3
ed25519_scalar_is_odd_glue_baseline_f9fc0c1bdc7b_win64:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_is_odd_glue_baseline_f9fc0c1bdc7b_win64
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_is_odd_glue_baseline_f9fc0c1bdc7b_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - ed25519_scalar_is_odd_glue_baseline_f9fc0c1bdc7b_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - ed25519_scalar_is_odd_glue_baseline_f9fc0c1bdc7b_win64
	mov rdi, rcx
	call ed25519_scalar_is_odd_glue_baseline_f9fc0c1bdc7b
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - ed25519_scalar_is_odd_glue_baseline_f9fc0c1bdc7b_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - ed25519_scalar_is_odd_glue_baseline_f9fc0c1bdc7b_win64
section .pdata
	dd ed25519_scalar_is_odd_glue_baseline_f9fc0c1bdc7b_win64 wrt ..imagebase
	dd ed25519_scalar_is_odd_glue_baseline_f9fc0c1bdc7b_win64 + .rest wrt ..imagebase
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
	dd ed25519_scalar_is_odd_glue_baseline_f9fc0c1bdc7b_win64 + .rest wrt ..imagebase
	dd ed25519_scalar_is_odd_glue_baseline_f9fc0c1bdc7b_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_square_times_glue_baseline_781e0d678930_win64
	align 32, int3
ed25519_scalar_square_times_glue_baseline_781e0d678930_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_square_times_glue_baseline_781e0d678930_win64
	push rsi
.frame1 equ $ - ed25519_scalar_square_times_glue_baseline_781e0d678930_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_square_times_glue_baseline_781e0d678930_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call ed25519_scalar_square_times_glue_baseline_781e0d678930
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_square_times_glue_baseline_781e0d678930_win64
section .pdata
	dd ed25519_scalar_square_times_glue_baseline_781e0d678930_win64 wrt ..imagebase
	dd ed25519_scalar_square_times_glue_baseline_781e0d678930_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_inv_glue_baseline_c481b946be69_win64
	align 32, int3
ed25519_scalar_inv_glue_baseline_c481b946be69_win64:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_inv_glue_baseline_c481b946be69_win64
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_inv_glue_baseline_c481b946be69_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - ed25519_scalar_inv_glue_baseline_c481b946be69_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - ed25519_scalar_inv_glue_baseline_c481b946be69_win64
	mov rdi, rcx
	mov rsi, rdx
	call ed25519_scalar_inv_glue_baseline_c481b946be69
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - ed25519_scalar_inv_glue_baseline_c481b946be69_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - ed25519_scalar_inv_glue_baseline_c481b946be69_win64
section .pdata
	dd ed25519_scalar_inv_glue_baseline_c481b946be69_win64 wrt ..imagebase
	dd ed25519_scalar_inv_glue_baseline_c481b946be69_win64 + .rest wrt ..imagebase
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
	dd ed25519_scalar_inv_glue_baseline_c481b946be69_win64 + .rest wrt ..imagebase
	dd ed25519_scalar_inv_glue_baseline_c481b946be69_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_inv_by_power_glue_baseline_a9ca686f2fcc_win64
	align 32, int3
ed25519_scalar_inv_by_power_glue_baseline_a9ca686f2fcc_win64:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_inv_by_power_glue_baseline_a9ca686f2fcc_win64
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_inv_by_power_glue_baseline_a9ca686f2fcc_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - ed25519_scalar_inv_by_power_glue_baseline_a9ca686f2fcc_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - ed25519_scalar_inv_by_power_glue_baseline_a9ca686f2fcc_win64
	mov rdi, rcx
	mov rsi, rdx
	call ed25519_scalar_inv_by_power_glue_baseline_a9ca686f2fcc
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - ed25519_scalar_inv_by_power_glue_baseline_a9ca686f2fcc_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - ed25519_scalar_inv_by_power_glue_baseline_a9ca686f2fcc_win64
section .pdata
	dd ed25519_scalar_inv_by_power_glue_baseline_a9ca686f2fcc_win64 wrt ..imagebase
	dd ed25519_scalar_inv_by_power_glue_baseline_a9ca686f2fcc_win64 + .rest wrt ..imagebase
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
	dd ed25519_scalar_inv_by_power_glue_baseline_a9ca686f2fcc_win64 + .rest wrt ..imagebase
	dd ed25519_scalar_inv_by_power_glue_baseline_a9ca686f2fcc_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_batch_inv_glue_baseline_6a0a67e04f76_win64
	align 32, int3
ed25519_scalar_batch_inv_glue_baseline_6a0a67e04f76_win64:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_batch_inv_glue_baseline_6a0a67e04f76_win64
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_batch_inv_glue_baseline_6a0a67e04f76_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - ed25519_scalar_batch_inv_glue_baseline_6a0a67e04f76_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - ed25519_scalar_batch_inv_glue_baseline_6a0a67e04f76_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call ed25519_scalar_batch_inv_glue_baseline_6a0a67e04f76
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - ed25519_scalar_batch_inv_glue_baseline_6a0a67e04f76_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - ed25519_scalar_batch_inv_glue_baseline_6a0a67e04f76_win64
section .pdata
	dd ed25519_scalar_batch_inv_glue_baseline_6a0a67e04f76_win64 wrt ..imagebase
	dd ed25519_scalar_batch_inv_glue_baseline_6a0a67e04f76_win64 + .rest wrt ..imagebase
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
	dd ed25519_scalar_batch_inv_glue_baseline_6a0a67e04f76_win64 + .rest wrt ..imagebase
	dd ed25519_scalar_batch_inv_glue_baseline_6a0a67e04f76_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_sqrt_glue_baseline_9b4dcf644712_win64
	align 32, int3
ed25519_scalar_sqrt_glue_baseline_9b4dcf644712_win64:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_sqrt_glue_baseline_9b4dcf644712_win64
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_sqrt_glue_baseline_9b4dcf644712_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - ed25519_scalar_sqrt_glue_baseline_9b4dcf644712_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - ed25519_scalar_sqrt_glue_baseline_9b4dcf644712_win64
	mov rdi, rcx
	mov rsi, rdx
	call ed25519_scalar_sqrt_glue_baseline_9b4dcf644712
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - ed25519_scalar_sqrt_glue_baseline_9b4dcf644712_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - ed25519_scalar_sqrt_glue_baseline_9b4dcf644712_win64
section .pdata
	dd ed25519_scalar_sqrt_glue_baseline_9b4dcf644712_win64 wrt ..imagebase
	dd ed25519_scalar_sqrt_glue_baseline_9b4dcf644712_win64 + .rest wrt ..imagebase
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
	dd ed25519_scalar_sqrt_glue_baseline_9b4dcf644712_win64 + .rest wrt ..imagebase
	dd ed25519_scalar_sqrt_glue_baseline_9b4dcf644712_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_is_canonical_glue_baseline_7f59497b8880_win64
	align 32, int3
ed25519_scalar_is_canonical_glue_baseline_7f59497b8880_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_is_canonical_glue_baseline_7f59497b8880_win64
	push rsi
.frame1 equ $ - ed25519_scalar_is_canonical_glue_baseline_7f59497b8880_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_is_canonical_glue_baseline_7f59497b8880_win64
	mov rdi, rcx
	call ed25519_scalar_is_canonical_glue_baseline_7f59497b8880
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_is_canonical_glue_baseline_7f59497b8880_win64
section .pdata
	dd ed25519_scalar_is_canonical_glue_baseline_7f59497b8880_win64 wrt ..imagebase
	dd ed25519_scalar_is_canonical_glue_baseline_7f59497b8880_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_from_canonical_bytes_glue_baseline_c66000a82bdb_win64
	align 32, int3
ed25519_scalar_from_canonical_bytes_glue_baseline_c66000a82bdb_win64:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_from_canonical_bytes_glue_baseline_c66000a82bdb_win64
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_from_canonical_bytes_glue_baseline_c66000a82bdb_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - ed25519_scalar_from_canonical_bytes_glue_baseline_c66000a82bdb_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - ed25519_scalar_from_canonical_bytes_glue_baseline_c66000a82bdb_win64
	mov rdi, rcx
	mov rsi, rdx
	call ed25519_scalar_from_canonical_bytes_glue_baseline_c66000a82bdb
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - ed25519_scalar_from_canonical_bytes_glue_baseline_c66000a82bdb_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - ed25519_scalar_from_canonical_bytes_glue_baseline_c66000a82bdb_win64
section .pdata
	dd ed25519_scalar_from_canonical_bytes_glue_baseline_c66000a82bdb_win64 wrt ..imagebase
	dd ed25519_scalar_from_canonical_bytes_glue_baseline_c66000a82bdb_win64 + .rest wrt ..imagebase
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
	dd ed25519_scalar_from_canonical_bytes_glue_baseline_c66000a82bdb_win64 + .rest wrt ..imagebase
	dd ed25519_scalar_from_canonical_bytes_glue_baseline_c66000a82bdb_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_reduce_bytes_glue_baseline_6ddb5cdc5e19_win64
	align 32, int3
ed25519_scalar_reduce_bytes_glue_baseline_6ddb5cdc5e19_win64:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_reduce_bytes_glue_baseline_6ddb5cdc5e19_win64
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_reduce_bytes_glue_baseline_6ddb5cdc5e19_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - ed25519_scalar_reduce_bytes_glue_baseline_6ddb5cdc5e19_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - ed25519_scalar_reduce_bytes_glue_baseline_6ddb5cdc5e19_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call ed25519_scalar_reduce_bytes_glue_baseline_6ddb5cdc5e19
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - ed25519_scalar_reduce_bytes_glue_baseline_6ddb5cdc5e19_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - ed25519_scalar_reduce_bytes_glue_baseline_6ddb5cdc5e19_win64
section .pdata
	dd ed25519_scalar_reduce_bytes_glue_baseline_6ddb5cdc5e19_win64 wrt ..imagebase
	dd ed25519_scalar_reduce_bytes_glue_baseline_6ddb5cdc5e19_win64 + .rest wrt ..imagebase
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
	dd ed25519_scalar_reduce_bytes_glue_baseline_6ddb5cdc5e19_win64 + .rest wrt ..imagebase
	dd ed25519_scalar_reduce_bytes_glue_baseline_6ddb5cdc5e19_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_is_canonical_be_glue_baseline_030348e4bef0_win64
	align 32, int3
ed25519_scalar_is_canonical_be_glue_baseline_030348e4bef0_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_is_canonical_be_glue_baseline_030348e4bef0_win64
	push rsi
.frame1 equ $ - ed25519_scalar_is_canonical_be_glue_baseline_030348e4bef0_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_is_canonical_be_glue_baseline_030348e4bef0_win64
	mov rdi, rcx
	call ed25519_scalar_is_canonical_be_glue_baseline_030348e4bef0
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_is_canonical_be_glue_baseline_030348e4bef0_win64
section .pdata
	dd ed25519_scalar_is_canonical_be_glue_baseline_030348e4bef0_win64 wrt ..imagebase
	dd ed25519_scalar_is_canonical_be_glue_baseline_030348e4bef0_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_from_canonical_bytes_be_glue_baseline_6c01730523a5_win64
	align 32, int3
ed25519_scalar_from_canonical_bytes_be_glue_baseline_6c01730523a5_win64:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_from_canonical_bytes_be_glue_baseline_6c01730523a5_win64
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_from_canonical_bytes_be_glue_baseline_6c01730523a5_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - ed25519_scalar_from_canonical_bytes_be_glue_baseline_6c01730523a5_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - ed25519_scalar_from_canonical_bytes_be_glue_baseline_6c01730523a5_win64
	mov rdi, rcx
	mov rsi, rdx
	call ed25519_scalar_from_canonical_bytes_be_glue_baseline_6c01730523a5
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - ed25519_scalar_from_canonical_bytes_be_glue_baseline_6c01730523a5_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - ed25519_scalar_from_canonical_bytes_be_glue_baseline_6c01730523a5_win64
section .pdata
	dd ed25519_scalar_from_canonical_bytes_be_glue_baseline_6c01730523a5_win64 wrt ..imagebase
	dd ed25519_scalar_from_canonical_bytes_be_glue_baseline_6c01730523a5_win64 + .rest wrt ..imagebase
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
	dd ed25519_scalar_from_canonical_bytes_be_glue_baseline_6c01730523a5_win64 + .rest wrt ..imagebase
	dd ed25519_scalar_from_canonical_bytes_be_glue_baseline_6c01730523a5_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_reduce_bytes_be_glue_baseline_66ba5b24bfb7_win64
	align 32, int3
ed25519_scalar_reduce_bytes_be_glue_baseline_66ba5b24bfb7_win64:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_reduce_bytes_be_glue_baseline_66ba5b24bfb7_win64
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_reduce_bytes_be_glue_baseline_66ba5b24bfb7_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - ed25519_scalar_reduce_bytes_be_glue_baseline_66ba5b24bfb7_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - ed25519_scalar_reduce_bytes_be_glue_baseline_66ba5b24bfb7_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call ed25519_scalar_reduce_bytes_be_glue_baseline_66ba5b24bfb7
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - ed25519_scalar_reduce_bytes_be_glue_baseline_66ba5b24bfb7_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - ed25519_scalar_reduce_bytes_be_glue_baseline_66ba5b24bfb7_win64
section .pdata
	dd ed25519_scalar_reduce_bytes_be_glue_baseline_66ba5b24bfb7_win64 wrt ..imagebase
	dd ed25519_scalar_reduce_bytes_be_glue_baseline_66ba5b24bfb7_win64 + .rest wrt ..imagebase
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
	dd ed25519_scalar_reduce_bytes_be_glue_baseline_66ba5b24bfb7_win64 + .rest wrt ..imagebase
	dd ed25519_scalar_reduce_bytes_be_glue_baseline_66ba5b24bfb7_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_relax_glue_baseline_739d72a3d50d_win64
	align 32, int3
ed25519_scalar_relax_glue_baseline_739d72a3d50d_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_relax_glue_baseline_739d72a3d50d_win64
	push rsi
.frame1 equ $ - ed25519_scalar_relax_glue_baseline_739d72a3d50d_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_relax_glue_baseline_739d72a3d50d_win64
	mov rdi, rcx
	mov rsi, rdx
	call ed25519_scalar_relax_glue_baseline_739d72a3d50d
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_relax_glue_baseline_739d72a3d50d_win64
section .pdata
	dd ed25519_scalar_relax_glue_baseline_739d72a3d50d_win64 wrt ..imagebase
	dd ed25519_scalar_relax_glue_baseline_739d72a3d50d_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_carry_glue_baseline_ed100cffa688_win64
	align 32, int3
ed25519_scalar_carry_glue_baseline_ed100cffa688_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_carry_glue_baseline_ed100cffa688_win64
	push rsi
.frame1 equ $ - ed25519_scalar_carry_glue_baseline_ed100cffa688_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_carry_glue_baseline_ed100cffa688_win64
	mov rdi, rcx
	mov rsi, rdx
	call ed25519_scalar_carry_glue_baseline_ed100cffa688
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_carry_glue_baseline_ed100cffa688_win64
section .pdata
	dd ed25519_scalar_carry_glue_baseline_ed100cffa688_win64 wrt ..imagebase
	dd ed25519_scalar_carry_glue_baseline_ed100cffa688_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_is_zero_glue_baseline_7ab78661b6b4_win64
	align 32, int3
ed25519_scalar_is_zero_glue_baseline_7ab78661b6b4_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_is_zero_glue_baseline_7ab78661b6b4_win64
	push rsi
.frame1 equ $ - ed25519_scalar_is_zero_glue_baseline_7ab78661b6b4_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_is_zero_glue_baseline_7ab78661b6b4_win64
	mov rdi, rcx
	call ed25519_scalar_is_zero_glue_baseline_7ab78661b6b4
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_is_zero_glue_baseline_7ab78661b6b4_win64
section .pdata
	dd ed25519_scalar_is_zero_glue_baseline_7ab78661b6b4_win64 wrt ..imagebase
	dd ed25519_scalar_is_zero_glue_baseline_7ab78661b6b4_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_equal_glue_baseline_2a60483b8557_win64
	align 32, int3
ed25519_scalar_equal_glue_baseline_2a60483b8557_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_equal_glue_baseline_2a60483b8557_win64
	push rsi
.frame1 equ $ - ed25519_scalar_equal_glue_baseline_2a60483b8557_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_equal_glue_baseline_2a60483b8557_win64
	mov rdi, rcx
	mov rsi, rdx
	call ed25519_scalar_equal_glue_baseline_2a60483b8557
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_equal_glue_baseline_2a60483b8557_win64
section .pdata
	dd ed25519_scalar_equal_glue_baseline_2a60483b8557_win64 wrt ..imagebase
	dd ed25519_scalar_equal_glue_baseline_2a60483b8557_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_is_odd_glue_baseline_c2fba105a129_win64
	align 32, int3
ed25519_scalar_is_odd_glue_baseline_c2fba105a129_win64:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_is_odd_glue_baseline_c2fba105a129_win64
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_is_odd_glue_baseline_c2fba105a129_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - ed25519_scalar_is_odd_glue_baseline_c2fba105a129_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - ed25519_scalar_is_odd_glue_baseline_c2fba105a129_win64
	mov rdi, rcx
	call ed25519_scalar_is_odd_glue_baseline_c2fba105a129
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - ed25519_scalar_is_odd_glue_baseline_c2fba105a129_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - ed25519_scalar_is_odd_glue_baseline_c2fba105a129_win64
section .pdata
	dd ed25519_scalar_is_odd_glue_baseline_c2fba105a129_win64 wrt ..imagebase
	dd ed25519_scalar_is_odd_glue_baseline_c2fba105a129_win64 + .rest wrt ..imagebase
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
	dd ed25519_scalar_is_odd_glue_baseline_c2fba105a129_win64 + .rest wrt ..imagebase
	dd ed25519_scalar_is_odd_glue_baseline_c2fba105a129_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_square_times_glue_baseline_335cd987fda5_win64
	align 32, int3
ed25519_scalar_square_times_glue_baseline_335cd987fda5_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_square_times_glue_baseline_335cd987fda5_win64
	push rsi
.frame1 equ $ - ed25519_scalar_square_times_glue_baseline_335cd987fda5_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_square_times_glue_baseline_335cd987fda5_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call ed25519_scalar_square_times_glue_baseline_335cd987fda5
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_square_times_glue_baseline_335cd987fda5_win64
section .pdata
	dd ed25519_scalar_square_times_glue_baseline_335cd987fda5_win64 wrt ..imagebase
	dd ed25519_scalar_square_times_glue_baseline_335cd987fda5_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_inv_by_power_glue_baseline_60fdc4626646_win64
	align 32, int3
ed25519_scalar_inv_by_power_glue_baseline_60fdc4626646_win64:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_inv_by_power_glue_baseline_60fdc4626646_win64
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_inv_by_power_glue_baseline_60fdc4626646_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - ed25519_scalar_inv_by_power_glue_baseline_60fdc4626646_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - ed25519_scalar_inv_by_power_glue_baseline_60fdc4626646_win64
	mov rdi, rcx
	mov rsi, rdx
	call ed25519_scalar_inv_by_power_glue_baseline_60fdc4626646
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - ed25519_scalar_inv_by_power_glue_baseline_60fdc4626646_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - ed25519_scalar_inv_by_power_glue_baseline_60fdc4626646_win64
section .pdata
	dd ed25519_scalar_inv_by_power_glue_baseline_60fdc4626646_win64 wrt ..imagebase
	dd ed25519_scalar_inv_by_power_glue_baseline_60fdc4626646_win64 + .rest wrt ..imagebase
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
	dd ed25519_scalar_inv_by_power_glue_baseline_60fdc4626646_win64 + .rest wrt ..imagebase
	dd ed25519_scalar_inv_by_power_glue_baseline_60fdc4626646_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_batch_inv_glue_baseline_2ff3c6a51082_win64
	align 32, int3
ed25519_scalar_batch_inv_glue_baseline_2ff3c6a51082_win64:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_batch_inv_glue_baseline_2ff3c6a51082_win64
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_batch_inv_glue_baseline_2ff3c6a51082_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - ed25519_scalar_batch_inv_glue_baseline_2ff3c6a51082_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - ed25519_scalar_batch_inv_glue_baseline_2ff3c6a51082_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call ed25519_scalar_batch_inv_glue_baseline_2ff3c6a51082
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - ed25519_scalar_batch_inv_glue_baseline_2ff3c6a51082_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - ed25519_scalar_batch_inv_glue_baseline_2ff3c6a51082_win64
section .pdata
	dd ed25519_scalar_batch_inv_glue_baseline_2ff3c6a51082_win64 wrt ..imagebase
	dd ed25519_scalar_batch_inv_glue_baseline_2ff3c6a51082_win64 + .rest wrt ..imagebase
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
	dd ed25519_scalar_batch_inv_glue_baseline_2ff3c6a51082_win64 + .rest wrt ..imagebase
	dd ed25519_scalar_batch_inv_glue_baseline_2ff3c6a51082_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_sqrt_glue_baseline_0809674d035a_win64
	align 32, int3
ed25519_scalar_sqrt_glue_baseline_0809674d035a_win64:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_sqrt_glue_baseline_0809674d035a_win64
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_sqrt_glue_baseline_0809674d035a_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - ed25519_scalar_sqrt_glue_baseline_0809674d035a_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - ed25519_scalar_sqrt_glue_baseline_0809674d035a_win64
	mov rdi, rcx
	mov rsi, rdx
	call ed25519_scalar_sqrt_glue_baseline_0809674d035a
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - ed25519_scalar_sqrt_glue_baseline_0809674d035a_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - ed25519_scalar_sqrt_glue_baseline_0809674d035a_win64
section .pdata
	dd ed25519_scalar_sqrt_glue_baseline_0809674d035a_win64 wrt ..imagebase
	dd ed25519_scalar_sqrt_glue_baseline_0809674d035a_win64 + .rest wrt ..imagebase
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
	dd ed25519_scalar_sqrt_glue_baseline_0809674d035a_win64 + .rest wrt ..imagebase
	dd ed25519_scalar_sqrt_glue_baseline_0809674d035a_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_from_canonical_bytes_glue_baseline_d51aa12a7f6c_win64
	align 32, int3
ed25519_scalar_from_canonical_bytes_glue_baseline_d51aa12a7f6c_win64:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_from_canonical_bytes_glue_baseline_d51aa12a7f6c_win64
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_from_canonical_bytes_glue_baseline_d51aa12a7f6c_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - ed25519_scalar_from_canonical_bytes_glue_baseline_d51aa12a7f6c_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - ed25519_scalar_from_canonical_bytes_glue_baseline_d51aa12a7f6c_win64
	mov rdi, rcx
	mov rsi, rdx
	call ed25519_scalar_from_canonical_bytes_glue_baseline_d51aa12a7f6c
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - ed25519_scalar_from_canonical_bytes_glue_baseline_d51aa12a7f6c_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - ed25519_scalar_from_canonical_bytes_glue_baseline_d51aa12a7f6c_win64
section .pdata
	dd ed25519_scalar_from_canonical_bytes_glue_baseline_d51aa12a7f6c_win64 wrt ..imagebase
	dd ed25519_scalar_from_canonical_bytes_glue_baseline_d51aa12a7f6c_win64 + .rest wrt ..imagebase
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
	dd ed25519_scalar_from_canonical_bytes_glue_baseline_d51aa12a7f6c_win64 + .rest wrt ..imagebase
	dd ed25519_scalar_from_canonical_bytes_glue_baseline_d51aa12a7f6c_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_reduce_bytes_glue_baseline_64f78f00998e_win64
	align 32, int3
ed25519_scalar_reduce_bytes_glue_baseline_64f78f00998e_win64:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_reduce_bytes_glue_baseline_64f78f00998e_win64
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_reduce_bytes_glue_baseline_64f78f00998e_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - ed25519_scalar_reduce_bytes_glue_baseline_64f78f00998e_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - ed25519_scalar_reduce_bytes_glue_baseline_64f78f00998e_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call ed25519_scalar_reduce_bytes_glue_baseline_64f78f00998e
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - ed25519_scalar_reduce_bytes_glue_baseline_64f78f00998e_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - ed25519_scalar_reduce_bytes_glue_baseline_64f78f00998e_win64
section .pdata
	dd ed25519_scalar_reduce_bytes_glue_baseline_64f78f00998e_win64 wrt ..imagebase
	dd ed25519_scalar_reduce_bytes_glue_baseline_64f78f00998e_win64 + .rest wrt ..imagebase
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
	dd ed25519_scalar_reduce_bytes_glue_baseline_64f78f00998e_win64 + .rest wrt ..imagebase
	dd ed25519_scalar_reduce_bytes_glue_baseline_64f78f00998e_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_from_canonical_bytes_be_glue_baseline_6c7f8e32abc4_win64
	align 32, int3
ed25519_scalar_from_canonical_bytes_be_glue_baseline_6c7f8e32abc4_win64:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_from_canonical_bytes_be_glue_baseline_6c7f8e32abc4_win64
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_from_canonical_bytes_be_glue_baseline_6c7f8e32abc4_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - ed25519_scalar_from_canonical_bytes_be_glue_baseline_6c7f8e32abc4_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - ed25519_scalar_from_canonical_bytes_be_glue_baseline_6c7f8e32abc4_win64
	mov rdi, rcx
	mov rsi, rdx
	call ed25519_scalar_from_canonical_bytes_be_glue_baseline_6c7f8e32abc4
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - ed25519_scalar_from_canonical_bytes_be_glue_baseline_6c7f8e32abc4_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - ed25519_scalar_from_canonical_bytes_be_glue_baseline_6c7f8e32abc4_win64
section .pdata
	dd ed25519_scalar_from_canonical_bytes_be_glue_baseline_6c7f8e32abc4_win64 wrt ..imagebase
	dd ed25519_scalar_from_canonical_bytes_be_glue_baseline_6c7f8e32abc4_win64 + .rest wrt ..imagebase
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
	dd ed25519_scalar_from_canonical_bytes_be_glue_baseline_6c7f8e32abc4_win64 + .rest wrt ..imagebase
	dd ed25519_scalar_from_canonical_bytes_be_glue_baseline_6c7f8e32abc4_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_reduce_bytes_be_glue_baseline_a3b5959f9551_win64
	align 32, int3
ed25519_scalar_reduce_bytes_be_glue_baseline_a3b5959f9551_win64:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_reduce_bytes_be_glue_baseline_a3b5959f9551_win64
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_reduce_bytes_be_glue_baseline_a3b5959f9551_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - ed25519_scalar_reduce_bytes_be_glue_baseline_a3b5959f9551_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - ed25519_scalar_reduce_bytes_be_glue_baseline_a3b5959f9551_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call ed25519_scalar_reduce_bytes_be_glue_baseline_a3b5959f9551
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - ed25519_scalar_reduce_bytes_be_glue_baseline_a3b5959f9551_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - ed25519_scalar_reduce_bytes_be_glue_baseline_a3b5959f9551_win64
section .pdata
	dd ed25519_scalar_reduce_bytes_be_glue_baseline_a3b5959f9551_win64 wrt ..imagebase
	dd ed25519_scalar_reduce_bytes_be_glue_baseline_a3b5959f9551_win64 + .rest wrt ..imagebase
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
	dd ed25519_scalar_reduce_bytes_be_glue_baseline_a3b5959f9551_win64 + .rest wrt ..imagebase
	dd ed25519_scalar_reduce_bytes_be_glue_baseline_a3b5959f9551_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_select_glue_adx_69618b0780a5_win64
	align 32, int3
ed25519_scalar_select_glue_adx_69618b0780a5_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_select_glue_adx_69618b0780a5_win64
	push rsi
.frame1 equ $ - ed25519_scalar_select_glue_adx_69618b0780a5_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_select_glue_adx_69618b0780a5_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call ed25519_scalar_select_glue_adx_69618b0780a5
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_select_glue_adx_69618b0780a5_win64
section .pdata
	dd ed25519_scalar_select_glue_adx_69618b0780a5_win64 wrt ..imagebase
	dd ed25519_scalar_select_glue_adx_69618b0780a5_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_cswap_glue_adx_da1b0dfca0b4_win64
	align 32, int3
ed25519_scalar_cswap_glue_adx_da1b0dfca0b4_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_cswap_glue_adx_da1b0dfca0b4_win64
	push rsi
.frame1 equ $ - ed25519_scalar_cswap_glue_adx_da1b0dfca0b4_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_cswap_glue_adx_da1b0dfca0b4_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call ed25519_scalar_cswap_glue_adx_da1b0dfca0b4
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_cswap_glue_adx_da1b0dfca0b4_win64
section .pdata
	dd ed25519_scalar_cswap_glue_adx_da1b0dfca0b4_win64 wrt ..imagebase
	dd ed25519_scalar_cswap_glue_adx_da1b0dfca0b4_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_is_zero_glue_adx_e93f00ec504e_win64
	align 32, int3
ed25519_scalar_is_zero_glue_adx_e93f00ec504e_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_is_zero_glue_adx_e93f00ec504e_win64
	push rsi
.frame1 equ $ - ed25519_scalar_is_zero_glue_adx_e93f00ec504e_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_is_zero_glue_adx_e93f00ec504e_win64
	mov rdi, rcx
	call ed25519_scalar_is_zero_glue_adx_e93f00ec504e
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_is_zero_glue_adx_e93f00ec504e_win64
section .pdata
	dd ed25519_scalar_is_zero_glue_adx_e93f00ec504e_win64 wrt ..imagebase
	dd ed25519_scalar_is_zero_glue_adx_e93f00ec504e_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_equal_glue_adx_f0163d1df24b_win64
	align 32, int3
ed25519_scalar_equal_glue_adx_f0163d1df24b_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_equal_glue_adx_f0163d1df24b_win64
	push rsi
.frame1 equ $ - ed25519_scalar_equal_glue_adx_f0163d1df24b_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_equal_glue_adx_f0163d1df24b_win64
	mov rdi, rcx
	mov rsi, rdx
	call ed25519_scalar_equal_glue_adx_f0163d1df24b
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_equal_glue_adx_f0163d1df24b_win64
section .pdata
	dd ed25519_scalar_equal_glue_adx_f0163d1df24b_win64 wrt ..imagebase
	dd ed25519_scalar_equal_glue_adx_f0163d1df24b_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_is_odd_glue_adx_b4b54374645f_win64
	align 32, int3
ed25519_scalar_is_odd_glue_adx_b4b54374645f_win64:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_is_odd_glue_adx_b4b54374645f_win64
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_is_odd_glue_adx_b4b54374645f_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - ed25519_scalar_is_odd_glue_adx_b4b54374645f_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - ed25519_scalar_is_odd_glue_adx_b4b54374645f_win64
	mov rdi, rcx
	call ed25519_scalar_is_odd_glue_adx_b4b54374645f
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - ed25519_scalar_is_odd_glue_adx_b4b54374645f_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - ed25519_scalar_is_odd_glue_adx_b4b54374645f_win64
section .pdata
	dd ed25519_scalar_is_odd_glue_adx_b4b54374645f_win64 wrt ..imagebase
	dd ed25519_scalar_is_odd_glue_adx_b4b54374645f_win64 + .rest wrt ..imagebase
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
	dd ed25519_scalar_is_odd_glue_adx_b4b54374645f_win64 + .rest wrt ..imagebase
	dd ed25519_scalar_is_odd_glue_adx_b4b54374645f_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_square_times_glue_adx_5eb786625016_win64
	align 32, int3
ed25519_scalar_square_times_glue_adx_5eb786625016_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_square_times_glue_adx_5eb786625016_win64
	push rsi
.frame1 equ $ - ed25519_scalar_square_times_glue_adx_5eb786625016_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_square_times_glue_adx_5eb786625016_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call ed25519_scalar_square_times_glue_adx_5eb786625016
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_square_times_glue_adx_5eb786625016_win64
section .pdata
	dd ed25519_scalar_square_times_glue_adx_5eb786625016_win64 wrt ..imagebase
	dd ed25519_scalar_square_times_glue_adx_5eb786625016_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_inv_glue_adx_6ec88a1ea214_win64
	align 32, int3
ed25519_scalar_inv_glue_adx_6ec88a1ea214_win64:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_inv_glue_adx_6ec88a1ea214_win64
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_inv_glue_adx_6ec88a1ea214_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - ed25519_scalar_inv_glue_adx_6ec88a1ea214_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - ed25519_scalar_inv_glue_adx_6ec88a1ea214_win64
	mov rdi, rcx
	mov rsi, rdx
	call ed25519_scalar_inv_glue_adx_6ec88a1ea214
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - ed25519_scalar_inv_glue_adx_6ec88a1ea214_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - ed25519_scalar_inv_glue_adx_6ec88a1ea214_win64
section .pdata
	dd ed25519_scalar_inv_glue_adx_6ec88a1ea214_win64 wrt ..imagebase
	dd ed25519_scalar_inv_glue_adx_6ec88a1ea214_win64 + .rest wrt ..imagebase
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
	dd ed25519_scalar_inv_glue_adx_6ec88a1ea214_win64 + .rest wrt ..imagebase
	dd ed25519_scalar_inv_glue_adx_6ec88a1ea214_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_inv_by_power_glue_adx_a0f3cf5d8db8_win64
	align 32, int3
ed25519_scalar_inv_by_power_glue_adx_a0f3cf5d8db8_win64:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_inv_by_power_glue_adx_a0f3cf5d8db8_win64
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_inv_by_power_glue_adx_a0f3cf5d8db8_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - ed25519_scalar_inv_by_power_glue_adx_a0f3cf5d8db8_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - ed25519_scalar_inv_by_power_glue_adx_a0f3cf5d8db8_win64
	mov rdi, rcx
	mov rsi, rdx
	call ed25519_scalar_inv_by_power_glue_adx_a0f3cf5d8db8
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - ed25519_scalar_inv_by_power_glue_adx_a0f3cf5d8db8_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - ed25519_scalar_inv_by_power_glue_adx_a0f3cf5d8db8_win64
section .pdata
	dd ed25519_scalar_inv_by_power_glue_adx_a0f3cf5d8db8_win64 wrt ..imagebase
	dd ed25519_scalar_inv_by_power_glue_adx_a0f3cf5d8db8_win64 + .rest wrt ..imagebase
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
	dd ed25519_scalar_inv_by_power_glue_adx_a0f3cf5d8db8_win64 + .rest wrt ..imagebase
	dd ed25519_scalar_inv_by_power_glue_adx_a0f3cf5d8db8_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_batch_inv_glue_adx_9e3d76aef8eb_win64
	align 32, int3
ed25519_scalar_batch_inv_glue_adx_9e3d76aef8eb_win64:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_batch_inv_glue_adx_9e3d76aef8eb_win64
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_batch_inv_glue_adx_9e3d76aef8eb_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - ed25519_scalar_batch_inv_glue_adx_9e3d76aef8eb_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - ed25519_scalar_batch_inv_glue_adx_9e3d76aef8eb_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call ed25519_scalar_batch_inv_glue_adx_9e3d76aef8eb
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - ed25519_scalar_batch_inv_glue_adx_9e3d76aef8eb_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - ed25519_scalar_batch_inv_glue_adx_9e3d76aef8eb_win64
section .pdata
	dd ed25519_scalar_batch_inv_glue_adx_9e3d76aef8eb_win64 wrt ..imagebase
	dd ed25519_scalar_batch_inv_glue_adx_9e3d76aef8eb_win64 + .rest wrt ..imagebase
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
	dd ed25519_scalar_batch_inv_glue_adx_9e3d76aef8eb_win64 + .rest wrt ..imagebase
	dd ed25519_scalar_batch_inv_glue_adx_9e3d76aef8eb_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_sqrt_glue_adx_5459bf4c2a1a_win64
	align 32, int3
ed25519_scalar_sqrt_glue_adx_5459bf4c2a1a_win64:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_sqrt_glue_adx_5459bf4c2a1a_win64
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_sqrt_glue_adx_5459bf4c2a1a_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - ed25519_scalar_sqrt_glue_adx_5459bf4c2a1a_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - ed25519_scalar_sqrt_glue_adx_5459bf4c2a1a_win64
	mov rdi, rcx
	mov rsi, rdx
	call ed25519_scalar_sqrt_glue_adx_5459bf4c2a1a
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - ed25519_scalar_sqrt_glue_adx_5459bf4c2a1a_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - ed25519_scalar_sqrt_glue_adx_5459bf4c2a1a_win64
section .pdata
	dd ed25519_scalar_sqrt_glue_adx_5459bf4c2a1a_win64 wrt ..imagebase
	dd ed25519_scalar_sqrt_glue_adx_5459bf4c2a1a_win64 + .rest wrt ..imagebase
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
	dd ed25519_scalar_sqrt_glue_adx_5459bf4c2a1a_win64 + .rest wrt ..imagebase
	dd ed25519_scalar_sqrt_glue_adx_5459bf4c2a1a_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_is_canonical_glue_adx_f862ab90bb4b_win64
	align 32, int3
ed25519_scalar_is_canonical_glue_adx_f862ab90bb4b_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_is_canonical_glue_adx_f862ab90bb4b_win64
	push rsi
.frame1 equ $ - ed25519_scalar_is_canonical_glue_adx_f862ab90bb4b_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_is_canonical_glue_adx_f862ab90bb4b_win64
	mov rdi, rcx
	call ed25519_scalar_is_canonical_glue_adx_f862ab90bb4b
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_is_canonical_glue_adx_f862ab90bb4b_win64
section .pdata
	dd ed25519_scalar_is_canonical_glue_adx_f862ab90bb4b_win64 wrt ..imagebase
	dd ed25519_scalar_is_canonical_glue_adx_f862ab90bb4b_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_from_canonical_bytes_glue_adx_b893261bd4fb_win64
	align 32, int3
ed25519_scalar_from_canonical_bytes_glue_adx_b893261bd4fb_win64:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_from_canonical_bytes_glue_adx_b893261bd4fb_win64
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_from_canonical_bytes_glue_adx_b893261bd4fb_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - ed25519_scalar_from_canonical_bytes_glue_adx_b893261bd4fb_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - ed25519_scalar_from_canonical_bytes_glue_adx_b893261bd4fb_win64
	mov rdi, rcx
	mov rsi, rdx
	call ed25519_scalar_from_canonical_bytes_glue_adx_b893261bd4fb
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - ed25519_scalar_from_canonical_bytes_glue_adx_b893261bd4fb_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - ed25519_scalar_from_canonical_bytes_glue_adx_b893261bd4fb_win64
section .pdata
	dd ed25519_scalar_from_canonical_bytes_glue_adx_b893261bd4fb_win64 wrt ..imagebase
	dd ed25519_scalar_from_canonical_bytes_glue_adx_b893261bd4fb_win64 + .rest wrt ..imagebase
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
	dd ed25519_scalar_from_canonical_bytes_glue_adx_b893261bd4fb_win64 + .rest wrt ..imagebase
	dd ed25519_scalar_from_canonical_bytes_glue_adx_b893261bd4fb_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_reduce_bytes_glue_adx_2f0fd44949bb_win64
	align 32, int3
ed25519_scalar_reduce_bytes_glue_adx_2f0fd44949bb_win64:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_reduce_bytes_glue_adx_2f0fd44949bb_win64
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_reduce_bytes_glue_adx_2f0fd44949bb_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - ed25519_scalar_reduce_bytes_glue_adx_2f0fd44949bb_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - ed25519_scalar_reduce_bytes_glue_adx_2f0fd44949bb_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call ed25519_scalar_reduce_bytes_glue_adx_2f0fd44949bb
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - ed25519_scalar_reduce_bytes_glue_adx_2f0fd44949bb_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - ed25519_scalar_reduce_bytes_glue_adx_2f0fd44949bb_win64
section .pdata
	dd ed25519_scalar_reduce_bytes_glue_adx_2f0fd44949bb_win64 wrt ..imagebase
	dd ed25519_scalar_reduce_bytes_glue_adx_2f0fd44949bb_win64 + .rest wrt ..imagebase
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
	dd ed25519_scalar_reduce_bytes_glue_adx_2f0fd44949bb_win64 + .rest wrt ..imagebase
	dd ed25519_scalar_reduce_bytes_glue_adx_2f0fd44949bb_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_is_canonical_be_glue_adx_7c3661363822_win64
	align 32, int3
ed25519_scalar_is_canonical_be_glue_adx_7c3661363822_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_is_canonical_be_glue_adx_7c3661363822_win64
	push rsi
.frame1 equ $ - ed25519_scalar_is_canonical_be_glue_adx_7c3661363822_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_is_canonical_be_glue_adx_7c3661363822_win64
	mov rdi, rcx
	call ed25519_scalar_is_canonical_be_glue_adx_7c3661363822
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_is_canonical_be_glue_adx_7c3661363822_win64
section .pdata
	dd ed25519_scalar_is_canonical_be_glue_adx_7c3661363822_win64 wrt ..imagebase
	dd ed25519_scalar_is_canonical_be_glue_adx_7c3661363822_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_from_canonical_bytes_be_glue_adx_82161c7ed0ea_win64
	align 32, int3
ed25519_scalar_from_canonical_bytes_be_glue_adx_82161c7ed0ea_win64:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_from_canonical_bytes_be_glue_adx_82161c7ed0ea_win64
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_from_canonical_bytes_be_glue_adx_82161c7ed0ea_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - ed25519_scalar_from_canonical_bytes_be_glue_adx_82161c7ed0ea_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - ed25519_scalar_from_canonical_bytes_be_glue_adx_82161c7ed0ea_win64
	mov rdi, rcx
	mov rsi, rdx
	call ed25519_scalar_from_canonical_bytes_be_glue_adx_82161c7ed0ea
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - ed25519_scalar_from_canonical_bytes_be_glue_adx_82161c7ed0ea_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - ed25519_scalar_from_canonical_bytes_be_glue_adx_82161c7ed0ea_win64
section .pdata
	dd ed25519_scalar_from_canonical_bytes_be_glue_adx_82161c7ed0ea_win64 wrt ..imagebase
	dd ed25519_scalar_from_canonical_bytes_be_glue_adx_82161c7ed0ea_win64 + .rest wrt ..imagebase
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
	dd ed25519_scalar_from_canonical_bytes_be_glue_adx_82161c7ed0ea_win64 + .rest wrt ..imagebase
	dd ed25519_scalar_from_canonical_bytes_be_glue_adx_82161c7ed0ea_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_reduce_bytes_be_glue_adx_1eff5c078b05_win64
	align 32, int3
ed25519_scalar_reduce_bytes_be_glue_adx_1eff5c078b05_win64:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_reduce_bytes_be_glue_adx_1eff5c078b05_win64
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_reduce_bytes_be_glue_adx_1eff5c078b05_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - ed25519_scalar_reduce_bytes_be_glue_adx_1eff5c078b05_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - ed25519_scalar_reduce_bytes_be_glue_adx_1eff5c078b05_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call ed25519_scalar_reduce_bytes_be_glue_adx_1eff5c078b05
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - ed25519_scalar_reduce_bytes_be_glue_adx_1eff5c078b05_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - ed25519_scalar_reduce_bytes_be_glue_adx_1eff5c078b05_win64
section .pdata
	dd ed25519_scalar_reduce_bytes_be_glue_adx_1eff5c078b05_win64 wrt ..imagebase
	dd ed25519_scalar_reduce_bytes_be_glue_adx_1eff5c078b05_win64 + .rest wrt ..imagebase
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
	dd ed25519_scalar_reduce_bytes_be_glue_adx_1eff5c078b05_win64 + .rest wrt ..imagebase
	dd ed25519_scalar_reduce_bytes_be_glue_adx_1eff5c078b05_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_square_times_glue_adx_aefcea900610_win64
	align 32, int3
ed25519_scalar_square_times_glue_adx_aefcea900610_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_square_times_glue_adx_aefcea900610_win64
	push rsi
.frame1 equ $ - ed25519_scalar_square_times_glue_adx_aefcea900610_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_square_times_glue_adx_aefcea900610_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call ed25519_scalar_square_times_glue_adx_aefcea900610
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_square_times_glue_adx_aefcea900610_win64
section .pdata
	dd ed25519_scalar_square_times_glue_adx_aefcea900610_win64 wrt ..imagebase
	dd ed25519_scalar_square_times_glue_adx_aefcea900610_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_inv_by_power_glue_adx_6199b7507312_win64
	align 32, int3
ed25519_scalar_inv_by_power_glue_adx_6199b7507312_win64:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_inv_by_power_glue_adx_6199b7507312_win64
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_inv_by_power_glue_adx_6199b7507312_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - ed25519_scalar_inv_by_power_glue_adx_6199b7507312_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - ed25519_scalar_inv_by_power_glue_adx_6199b7507312_win64
	mov rdi, rcx
	mov rsi, rdx
	call ed25519_scalar_inv_by_power_glue_adx_6199b7507312
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - ed25519_scalar_inv_by_power_glue_adx_6199b7507312_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - ed25519_scalar_inv_by_power_glue_adx_6199b7507312_win64
section .pdata
	dd ed25519_scalar_inv_by_power_glue_adx_6199b7507312_win64 wrt ..imagebase
	dd ed25519_scalar_inv_by_power_glue_adx_6199b7507312_win64 + .rest wrt ..imagebase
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
	dd ed25519_scalar_inv_by_power_glue_adx_6199b7507312_win64 + .rest wrt ..imagebase
	dd ed25519_scalar_inv_by_power_glue_adx_6199b7507312_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_batch_inv_glue_adx_540b8184cf06_win64
	align 32, int3
ed25519_scalar_batch_inv_glue_adx_540b8184cf06_win64:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_batch_inv_glue_adx_540b8184cf06_win64
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_batch_inv_glue_adx_540b8184cf06_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - ed25519_scalar_batch_inv_glue_adx_540b8184cf06_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - ed25519_scalar_batch_inv_glue_adx_540b8184cf06_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call ed25519_scalar_batch_inv_glue_adx_540b8184cf06
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - ed25519_scalar_batch_inv_glue_adx_540b8184cf06_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - ed25519_scalar_batch_inv_glue_adx_540b8184cf06_win64
section .pdata
	dd ed25519_scalar_batch_inv_glue_adx_540b8184cf06_win64 wrt ..imagebase
	dd ed25519_scalar_batch_inv_glue_adx_540b8184cf06_win64 + .rest wrt ..imagebase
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
	dd ed25519_scalar_batch_inv_glue_adx_540b8184cf06_win64 + .rest wrt ..imagebase
	dd ed25519_scalar_batch_inv_glue_adx_540b8184cf06_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_sqrt_glue_adx_e754ad9338d1_win64
	align 32, int3
ed25519_scalar_sqrt_glue_adx_e754ad9338d1_win64:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_sqrt_glue_adx_e754ad9338d1_win64
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_sqrt_glue_adx_e754ad9338d1_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - ed25519_scalar_sqrt_glue_adx_e754ad9338d1_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - ed25519_scalar_sqrt_glue_adx_e754ad9338d1_win64
	mov rdi, rcx
	mov rsi, rdx
	call ed25519_scalar_sqrt_glue_adx_e754ad9338d1
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - ed25519_scalar_sqrt_glue_adx_e754ad9338d1_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - ed25519_scalar_sqrt_glue_adx_e754ad9338d1_win64
section .pdata
	dd ed25519_scalar_sqrt_glue_adx_e754ad9338d1_win64 wrt ..imagebase
	dd ed25519_scalar_sqrt_glue_adx_e754ad9338d1_win64 + .rest wrt ..imagebase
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
	dd ed25519_scalar_sqrt_glue_adx_e754ad9338d1_win64 + .rest wrt ..imagebase
	dd ed25519_scalar_sqrt_glue_adx_e754ad9338d1_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_reduce_bytes_glue_adx_d1bfdfb343cb_win64
	align 32, int3
ed25519_scalar_reduce_bytes_glue_adx_d1bfdfb343cb_win64:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_reduce_bytes_glue_adx_d1bfdfb343cb_win64
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_reduce_bytes_glue_adx_d1bfdfb343cb_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - ed25519_scalar_reduce_bytes_glue_adx_d1bfdfb343cb_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - ed25519_scalar_reduce_bytes_glue_adx_d1bfdfb343cb_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call ed25519_scalar_reduce_bytes_glue_adx_d1bfdfb343cb
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - ed25519_scalar_reduce_bytes_glue_adx_d1bfdfb343cb_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - ed25519_scalar_reduce_bytes_glue_adx_d1bfdfb343cb_win64
section .pdata
	dd ed25519_scalar_reduce_bytes_glue_adx_d1bfdfb343cb_win64 wrt ..imagebase
	dd ed25519_scalar_reduce_bytes_glue_adx_d1bfdfb343cb_win64 + .rest wrt ..imagebase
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
	dd ed25519_scalar_reduce_bytes_glue_adx_d1bfdfb343cb_win64 + .rest wrt ..imagebase
	dd ed25519_scalar_reduce_bytes_glue_adx_d1bfdfb343cb_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_reduce_bytes_be_glue_adx_0dbe9d4d1cce_win64
	align 32, int3
ed25519_scalar_reduce_bytes_be_glue_adx_0dbe9d4d1cce_win64:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_reduce_bytes_be_glue_adx_0dbe9d4d1cce_win64
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_reduce_bytes_be_glue_adx_0dbe9d4d1cce_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - ed25519_scalar_reduce_bytes_be_glue_adx_0dbe9d4d1cce_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - ed25519_scalar_reduce_bytes_be_glue_adx_0dbe9d4d1cce_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call ed25519_scalar_reduce_bytes_be_glue_adx_0dbe9d4d1cce
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - ed25519_scalar_reduce_bytes_be_glue_adx_0dbe9d4d1cce_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - ed25519_scalar_reduce_bytes_be_glue_adx_0dbe9d4d1cce_win64
section .pdata
	dd ed25519_scalar_reduce_bytes_be_glue_adx_0dbe9d4d1cce_win64 wrt ..imagebase
	dd ed25519_scalar_reduce_bytes_be_glue_adx_0dbe9d4d1cce_win64 + .rest wrt ..imagebase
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
	dd ed25519_scalar_reduce_bytes_be_glue_adx_0dbe9d4d1cce_win64 + .rest wrt ..imagebase
	dd ed25519_scalar_reduce_bytes_be_glue_adx_0dbe9d4d1cce_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_is_zero_glue_adx_f3fbb2d52cd1_win64
	align 32, int3
ed25519_scalar_is_zero_glue_adx_f3fbb2d52cd1_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_is_zero_glue_adx_f3fbb2d52cd1_win64
	push rsi
.frame1 equ $ - ed25519_scalar_is_zero_glue_adx_f3fbb2d52cd1_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_is_zero_glue_adx_f3fbb2d52cd1_win64
	mov rdi, rcx
	call ed25519_scalar_is_zero_glue_adx_f3fbb2d52cd1
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_is_zero_glue_adx_f3fbb2d52cd1_win64
section .pdata
	dd ed25519_scalar_is_zero_glue_adx_f3fbb2d52cd1_win64 wrt ..imagebase
	dd ed25519_scalar_is_zero_glue_adx_f3fbb2d52cd1_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_equal_glue_adx_2801857c7d66_win64
	align 32, int3
ed25519_scalar_equal_glue_adx_2801857c7d66_win64:
	endbr64
	push rdi
.frame0 equ $ - ed25519_scalar_equal_glue_adx_2801857c7d66_win64
	push rsi
.frame1 equ $ - ed25519_scalar_equal_glue_adx_2801857c7d66_win64
	sub rsp, 8
.frame2 equ $ - ed25519_scalar_equal_glue_adx_2801857c7d66_win64
	mov rdi, rcx
	mov rsi, rdx
	call ed25519_scalar_equal_glue_adx_2801857c7d66
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - ed25519_scalar_equal_glue_adx_2801857c7d66_win64
section .pdata
	dd ed25519_scalar_equal_glue_adx_2801857c7d66_win64 wrt ..imagebase
	dd ed25519_scalar_equal_glue_adx_2801857c7d66_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global ed25519_scalar_inv_by_power_glue_adx_c92ca09bf12c_win64
	align 32, int3
ed25519_scalar_inv_by_power_glue_adx_c92ca09bf12c_win64:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_inv_by_power_glue_adx_c92ca09bf12c_win64
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_inv_by_power_glue_adx_c92ca09bf12c_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - ed25519_scalar_inv_by_power_glue_adx_c92ca09bf12c_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - ed25519_scalar_inv_by_power_glue_adx_c92ca09bf12c_win64
	mov rdi, rcx
	mov rsi, rdx
	call ed25519_scalar_inv_by_power_glue_adx_c92ca09bf12c
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - ed25519_scalar_inv_by_power_glue_adx_c92ca09bf12c_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - ed25519_scalar_inv_by_power_glue_adx_c92ca09bf12c_win64
section .pdata
	dd ed25519_scalar_inv_by_power_glue_adx_c92ca09bf12c_win64 wrt ..imagebase
	dd ed25519_scalar_inv_by_power_glue_adx_c92ca09bf12c_win64 + .rest wrt ..imagebase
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
	dd ed25519_scalar_inv_by_power_glue_adx_c92ca09bf12c_win64 + .rest wrt ..imagebase
	dd ed25519_scalar_inv_by_power_glue_adx_c92ca09bf12c_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_batch_inv_glue_adx_df559f984567_win64
	align 32, int3
ed25519_scalar_batch_inv_glue_adx_df559f984567_win64:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_batch_inv_glue_adx_df559f984567_win64
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_batch_inv_glue_adx_df559f984567_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - ed25519_scalar_batch_inv_glue_adx_df559f984567_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - ed25519_scalar_batch_inv_glue_adx_df559f984567_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call ed25519_scalar_batch_inv_glue_adx_df559f984567
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - ed25519_scalar_batch_inv_glue_adx_df559f984567_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - ed25519_scalar_batch_inv_glue_adx_df559f984567_win64
section .pdata
	dd ed25519_scalar_batch_inv_glue_adx_df559f984567_win64 wrt ..imagebase
	dd ed25519_scalar_batch_inv_glue_adx_df559f984567_win64 + .rest wrt ..imagebase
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
	dd ed25519_scalar_batch_inv_glue_adx_df559f984567_win64 + .rest wrt ..imagebase
	dd ed25519_scalar_batch_inv_glue_adx_df559f984567_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_sqrt_glue_adx_be892d4171ed_win64
	align 32, int3
ed25519_scalar_sqrt_glue_adx_be892d4171ed_win64:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_sqrt_glue_adx_be892d4171ed_win64
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_sqrt_glue_adx_be892d4171ed_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - ed25519_scalar_sqrt_glue_adx_be892d4171ed_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - ed25519_scalar_sqrt_glue_adx_be892d4171ed_win64
	mov rdi, rcx
	mov rsi, rdx
	call ed25519_scalar_sqrt_glue_adx_be892d4171ed
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - ed25519_scalar_sqrt_glue_adx_be892d4171ed_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - ed25519_scalar_sqrt_glue_adx_be892d4171ed_win64
section .pdata
	dd ed25519_scalar_sqrt_glue_adx_be892d4171ed_win64 wrt ..imagebase
	dd ed25519_scalar_sqrt_glue_adx_be892d4171ed_win64 + .rest wrt ..imagebase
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
	dd ed25519_scalar_sqrt_glue_adx_be892d4171ed_win64 + .rest wrt ..imagebase
	dd ed25519_scalar_sqrt_glue_adx_be892d4171ed_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_from_canonical_bytes_glue_adx_82a0b2a4f005_win64
	align 32, int3
ed25519_scalar_from_canonical_bytes_glue_adx_82a0b2a4f005_win64:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_from_canonical_bytes_glue_adx_82a0b2a4f005_win64
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_from_canonical_bytes_glue_adx_82a0b2a4f005_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - ed25519_scalar_from_canonical_bytes_glue_adx_82a0b2a4f005_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - ed25519_scalar_from_canonical_bytes_glue_adx_82a0b2a4f005_win64
	mov rdi, rcx
	mov rsi, rdx
	call ed25519_scalar_from_canonical_bytes_glue_adx_82a0b2a4f005
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - ed25519_scalar_from_canonical_bytes_glue_adx_82a0b2a4f005_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - ed25519_scalar_from_canonical_bytes_glue_adx_82a0b2a4f005_win64
section .pdata
	dd ed25519_scalar_from_canonical_bytes_glue_adx_82a0b2a4f005_win64 wrt ..imagebase
	dd ed25519_scalar_from_canonical_bytes_glue_adx_82a0b2a4f005_win64 + .rest wrt ..imagebase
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
	dd ed25519_scalar_from_canonical_bytes_glue_adx_82a0b2a4f005_win64 + .rest wrt ..imagebase
	dd ed25519_scalar_from_canonical_bytes_glue_adx_82a0b2a4f005_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_reduce_bytes_glue_adx_26cb903acce6_win64
	align 32, int3
ed25519_scalar_reduce_bytes_glue_adx_26cb903acce6_win64:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_reduce_bytes_glue_adx_26cb903acce6_win64
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_reduce_bytes_glue_adx_26cb903acce6_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - ed25519_scalar_reduce_bytes_glue_adx_26cb903acce6_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - ed25519_scalar_reduce_bytes_glue_adx_26cb903acce6_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call ed25519_scalar_reduce_bytes_glue_adx_26cb903acce6
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - ed25519_scalar_reduce_bytes_glue_adx_26cb903acce6_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - ed25519_scalar_reduce_bytes_glue_adx_26cb903acce6_win64
section .pdata
	dd ed25519_scalar_reduce_bytes_glue_adx_26cb903acce6_win64 wrt ..imagebase
	dd ed25519_scalar_reduce_bytes_glue_adx_26cb903acce6_win64 + .rest wrt ..imagebase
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
	dd ed25519_scalar_reduce_bytes_glue_adx_26cb903acce6_win64 + .rest wrt ..imagebase
	dd ed25519_scalar_reduce_bytes_glue_adx_26cb903acce6_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_from_canonical_bytes_be_glue_adx_1d611487213b_win64
	align 32, int3
ed25519_scalar_from_canonical_bytes_be_glue_adx_1d611487213b_win64:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_from_canonical_bytes_be_glue_adx_1d611487213b_win64
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_from_canonical_bytes_be_glue_adx_1d611487213b_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - ed25519_scalar_from_canonical_bytes_be_glue_adx_1d611487213b_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - ed25519_scalar_from_canonical_bytes_be_glue_adx_1d611487213b_win64
	mov rdi, rcx
	mov rsi, rdx
	call ed25519_scalar_from_canonical_bytes_be_glue_adx_1d611487213b
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - ed25519_scalar_from_canonical_bytes_be_glue_adx_1d611487213b_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - ed25519_scalar_from_canonical_bytes_be_glue_adx_1d611487213b_win64
section .pdata
	dd ed25519_scalar_from_canonical_bytes_be_glue_adx_1d611487213b_win64 wrt ..imagebase
	dd ed25519_scalar_from_canonical_bytes_be_glue_adx_1d611487213b_win64 + .rest wrt ..imagebase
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
	dd ed25519_scalar_from_canonical_bytes_be_glue_adx_1d611487213b_win64 + .rest wrt ..imagebase
	dd ed25519_scalar_from_canonical_bytes_be_glue_adx_1d611487213b_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global ed25519_scalar_reduce_bytes_be_glue_adx_ff87d2bd5ece_win64
	align 32, int3
ed25519_scalar_reduce_bytes_be_glue_adx_ff87d2bd5ece_win64:
	endbr64
	push rbp
.frame0 equ $ - ed25519_scalar_reduce_bytes_be_glue_adx_ff87d2bd5ece_win64
	mov rbp, rsp
.frame1 equ $ - ed25519_scalar_reduce_bytes_be_glue_adx_ff87d2bd5ece_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - ed25519_scalar_reduce_bytes_be_glue_adx_ff87d2bd5ece_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - ed25519_scalar_reduce_bytes_be_glue_adx_ff87d2bd5ece_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call ed25519_scalar_reduce_bytes_be_glue_adx_ff87d2bd5ece
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - ed25519_scalar_reduce_bytes_be_glue_adx_ff87d2bd5ece_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - ed25519_scalar_reduce_bytes_be_glue_adx_ff87d2bd5ece_win64
section .pdata
	dd ed25519_scalar_reduce_bytes_be_glue_adx_ff87d2bd5ece_win64 wrt ..imagebase
	dd ed25519_scalar_reduce_bytes_be_glue_adx_ff87d2bd5ece_win64 + .rest wrt ..imagebase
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
	dd ed25519_scalar_reduce_bytes_be_glue_adx_ff87d2bd5ece_win64 + .rest wrt ..imagebase
	dd ed25519_scalar_reduce_bytes_be_glue_adx_ff87d2bd5ece_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0
