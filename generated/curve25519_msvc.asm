; The assembly of curve25519.h, for MSVC. That header has the contracts, and other compilers find the code in it.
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
global curve25519_mul_adx_be7e4f8d1ee7
	align 64, int3
curve25519_mul_adx_be7e4f8d1ee7:
	endbr64
	push rbx
.frame0 equ $ - curve25519_mul_adx_be7e4f8d1ee7
	push rbp
.frame1 equ $ - curve25519_mul_adx_be7e4f8d1ee7
	push r12
.frame2 equ $ - curve25519_mul_adx_be7e4f8d1ee7
	push r13
.frame3 equ $ - curve25519_mul_adx_be7e4f8d1ee7
	push r14
.frame4 equ $ - curve25519_mul_adx_be7e4f8d1ee7
	push r15
.frame5 equ $ - curve25519_mul_adx_be7e4f8d1ee7
	mov rax, rdx
	mov rdx, qword [rax]
	mov rcx, qword [rsi+24]
	mulx r9, r8, rcx
	mov rdx, qword [rax+8]
	mulx r11, r10, qword [rsi+16]
	mulx rbp, rbx, rcx
	clc
	adcx r8, r10
	mov rdx, qword [rax+16]
	mulx r12, r10, qword [rsi+8]
	adc r9, rbx
	adcx rbp, qword [rel .constants]
	mulx r13, rbx, qword [rsi+16]
	add r11, r9
	mulx r14, r9, rcx
	adc rbp, 0
	add r8, r10
	mov rdx, qword [rax+24]
	mulx r15, r10, qword [rsi]
	adcx rbx, r11
	adcx rbp, r9
	mulx r9, rcx, rcx
	adc r14, 0
	add rbx, r12
	adc r13, rbp
	mulx r11, rbp, qword [rsi+8]
	mov r12, qword [rel .constants]
	adcx r14, r12
	xor r12d, r12d
	adcx r10, r8
	mulx rdx, r8, qword [rsi+16]
	adc rbp, rbx
	adcx r8, r13
	adc r14, rcx
	adcx r9, r12
	xor r12d, r12d
	adox rbp, r15
	adox r11, r8
	adox r14, rdx
	mov rdx, qword [rsi]
	mulx rbx, rcx, qword [rax+16]
	mov rdx, qword [rax+8]
	mov r8, qword [rsi+8]
	mulx r15, r13, r8
	adcx r13, rcx
	adcx r15, r12
	mulx rdx, rcx, qword [rsi]
	adox r9, r12
	xor r12d, r12d
	adcx r13, rdx
	mov rdx, qword [rax]
	mulx r12, r8, r8
	adox rcx, r8
	mulx rax, r8, qword [rsi+16]
	adox r8, r13
	adox rax, qword [rel .constants]
	mov r13d, 1
	dec r13d
	adox r10, rbx
	adcx r15, r10
	seto r13b
	mulx r10, rbx, qword [rsi]
	mov rdx, qword [rel .constants+8]
	mulx rsi, r9, r9
	adc r13, 0
	add r10, rcx
	adc r8, r12
	mulx rcx, rbp, rbp
	mulx r12, r11, r11
	adcx rax, r15
	adc r13, 0
	mulx rdx, r14, r14
	add rax, r9
	adcx r13, rsi
	mov rsi, qword [rel .constants+16]
	shrx r9, rax, rsi
	lea r9, [r9+r13*2]
	lea r13, [r9+r9*8]
	lea r13, [r9+r13*2]
	add rbp, rbx
	adcx r10, r11
	adcx r14, r8
	adcx rdx, qword [rel .constants]
	and rax, qword [rel .constants+24]
	adcx r13, rbp
	adcx rcx, r10
	adcx r14, r12
	mov qword [rdi], r13
	adcx rdx, rax
	mov qword [rdi+8], rcx
	mov qword [rdi+24], rdx
	mov qword [rdi+16], r14
	pop r15
.frame6 equ $ - curve25519_mul_adx_be7e4f8d1ee7
	pop r14
.frame7 equ $ - curve25519_mul_adx_be7e4f8d1ee7
	pop r13
.frame8 equ $ - curve25519_mul_adx_be7e4f8d1ee7
	pop r12
.frame9 equ $ - curve25519_mul_adx_be7e4f8d1ee7
	pop rbp
.frame10 equ $ - curve25519_mul_adx_be7e4f8d1ee7
	pop rbx
.frame11 equ $ - curve25519_mul_adx_be7e4f8d1ee7
	ret
.size equ $ - curve25519_mul_adx_be7e4f8d1ee7

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
	dq 0x0000000000000026
	dq 0x000000000000003f
	dq 0x7fffffffffffffff
section .pdata
	dd curve25519_mul_adx_be7e4f8d1ee7 wrt ..imagebase
	dd curve25519_mul_adx_be7e4f8d1ee7 + .size wrt ..imagebase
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
global curve25519_mul_baseline_b70f1639e324
	align 64, int3
curve25519_mul_baseline_b70f1639e324:
	endbr64
	sub rsp, 56
.frame0 equ $ - curve25519_mul_baseline_b70f1639e324
	mov rax, qword [rdx]
	mov rcx, rdx
	mov r8, qword [rsi]
	mul r8
	mov r9, rax
	mov rax, r8
	mov r10, rdx
	mov r11, qword [rcx+8]
	mul r11
	add r10, rax
	adc rdx, 0
	mov rax, qword [rsi+8]
	mov qword [rsp], rdi
	mov rdi, rdx
	mul qword [rcx]
	add r10, rax
	adc rdi, rdx
	mov eax, 0
	setc al
	mov qword [rsp+8], r9
	mov r9, rax
	mov rax, qword [rcx+16]
	mul r8
	add rdi, rax
	adc r9, rdx
	mov eax, 0
	setc al
	mov qword [rsp+16], r10
	mov r10, rax
	mov rax, qword [rsi+16]
	mov r8, qword [rcx]
	mul r8
	mov r8, rax
	mov rax, qword [rsi+8]
	mov qword [rsp+24], rdx
	mul r11
	add rdi, rax
	adc r9, rdx
	adc r10, 0
	mov rax, qword [rsi+24]
	mul r11
	mov qword [rsp+32], rax
	mov rax, qword [rcx+24]
	mov qword [rsp+40], rdx
	mul qword [rsi]
	add rdi, r8
	adc r9, qword [rsp+24]
	adc r10, 0
	add r9, rax
	adc r10, rdx
	mov r8d, 0
	adc r8, 0
	mov rax, qword [rcx+16]
	mov qword [rsp+24], rdi
	mov rdi, qword [rsi+8]
	mul rdi
	add r9, rax
	adc r10, rdx
	adc r8, 0
	mov rax, qword [rsi+16]
	mul r11
	mov r11, rax
	mov rax, qword [rcx]
	mov rdi, rdx
	mul qword [rsi+24]
	add r9, r11
	adc rdi, r10
	adc r8, 0
	add r9, rax
	adc rdi, rdx
	adc r8, 0
	mov rax, qword [rsi+8]
	mov r10, qword [rcx+24]
	mul r10
	add rdi, rax
	adc r8, rdx
	mov r11, qword [rel .constants]
	setc r11b
	mov rax, qword [rsi+16]
	mov qword [rsp+48], r9
	mov r9, qword [rcx+16]
	mul r9
	add rdi, rax
	adc r8, rdx
	adc r11, 0
	mov rax, r10
	mul qword [rsi+16]
	add rdi, qword [rsp+32]
	adc r8, qword [rsp+40]
	adc r11, 0
	add r8, rax
	adc r11, rdx
	mov ecx, 0
	setc cl
	mov rax, r9
	mul qword [rsi+24]
	add r8, rax
	adc r11, rdx
	adc rcx, 0
	mov rax, qword [rsi+24]
	mul r10
	add r11, rax
	adc rcx, rdx
	mov rax, rcx
	mul qword [rel .constants+8]
	add rax, qword [rsp+48]
	adc rdx, 0
	mov rcx, rax
	mov rax, qword [rel .constants+8]
	mov rsi, rdx
	mul r8
	mov r8, rcx
	shr r8, 63
	lea r8, [r8+rsi*2]
	add rax, qword [rsp+16]
	adc rdx, 0
	mov rsi, rax
	mov rax, qword [rel .constants+8]
	mov r9, rdx
	mul rdi
	and rcx, qword [rel .constants+16]
	add rax, qword [rsp+8]
	lea rdi, [r8+r8*8]
	lea rdi, [r8+rdi*2]
	adc rdx, 0
	add rdi, rax
	adc rdx, 0
	add rsi, rdx
	adc r9, 0
	mov r8, qword [rsp]
	mov qword [r8+8], rsi
	mov rax, qword [rel .constants+8]
	mul r11
	add rax, qword [rsp+24]
	adc rdx, 0
	add r9, rax
	adc rdx, 0
	mov qword [r8], rdi
	lea rcx, [rcx+rdx*1]
	mov qword [r8+24], rcx
	mov qword [r8+16], r9
	add rsp, 56
.frame1 equ $ - curve25519_mul_baseline_b70f1639e324
	ret
.size equ $ - curve25519_mul_baseline_b70f1639e324

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
	dq 0x0000000000000026
	dq 0x7fffffffffffffff
section .pdata
	dd curve25519_mul_baseline_b70f1639e324 wrt ..imagebase
	dd curve25519_mul_baseline_b70f1639e324 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame0, 1, 0
	db .frame0, 0x62
	align 4, db 0

section .text
global curve25519_mul_adx_3cf8e83b86e7
	align 64, int3
curve25519_mul_adx_3cf8e83b86e7:
	endbr64
	push rbx
.frame0 equ $ - curve25519_mul_adx_3cf8e83b86e7
	push rbp
.frame1 equ $ - curve25519_mul_adx_3cf8e83b86e7
	push r12
.frame2 equ $ - curve25519_mul_adx_3cf8e83b86e7
	push r13
.frame3 equ $ - curve25519_mul_adx_3cf8e83b86e7
	push r14
.frame4 equ $ - curve25519_mul_adx_3cf8e83b86e7
	push r15
.frame5 equ $ - curve25519_mul_adx_3cf8e83b86e7
	sub rsp, 24
.frame6 equ $ - curve25519_mul_adx_3cf8e83b86e7
	mov rax, rdx
	mov rdx, qword [rax]
	mov rcx, qword [rsi+16]
	mulx r9, r8, rcx
	mov r10, qword [rsi]
	mulx rbx, r11, r10
	mov rbp, qword [rsi+8]
	xor r13d, r13d
	mulx r13, r12, rbp
	adcx rbx, r12
	adcx r8, r13
	mov r12, qword [rsi+24]
	mulx r14, r13, r12
	adcx r9, r13
	mov rdx, qword [rax+8]
	mulx rsi, r13, r10
	adox rbx, r13
	adcx r14, qword [rel .constants]
	mulx r15, r13, rbp
	adox r8, r13
	mov qword [rsp], rdi
	mulx rdi, r13, rcx
	adox r9, r13
	mulx rdx, r13, r12
	adox r14, r13
	adox rdx, qword [rel .constants]
	xor r13d, r13d
	adcx rsi, r8
	adcx r9, r15
	mov r8, rdx
	mov rdx, qword [rax+16]
	mulx r13, r15, r10
	adox r15, rsi
	adcx rdi, r14
	mulx r14, rsi, rcx
	mov qword [rsp+8], r15
	mov qword [rsp+16], rbx
	mulx rbx, r15, rbp
	adox r15, r9
	adcx r8, qword [rel .constants]
	adox rdi, rsi
	mulx r9, rsi, r12
	adox rsi, r8
	clc
	adcx r13, r15
	mov rdx, qword [rax+24]
	mulx r8, r10, r10
	adox r9, qword [rel .constants]
	mulx r15, rcx, rcx
	adc rdi, rbx
	adc rsi, r14
	adc r9, 0
	xor ebx, ebx
	adcx r13, r10
	mulx r10, rbp, rbp
	adcx rdi, rbp
	mulx rbp, r12, r12
	adcx rcx, rsi
	adox r8, rdi
	adox r10, rcx
	adcx r12, r9
	adox r12, r15
	mov rdx, qword [rel .constants+8]
	mulx rax, r10, r10
	adcx rbp, rbx
	adox rbp, rbx
	mulx rcx, r8, r8
	mulx rsi, rbp, rbp
	mulx rdx, r12, r12
	xor ebx, ebx
	adox r8, r11
	adcx rbp, r13
	adox r10, qword [rsp+16]
	adox r12, qword [rsp+8]
	adcx rsi, rbx
	adox rbx, rdx
	mov rdx, qword [rel .constants+16]
	shrx rdi, rbp, rdx
	lea rdi, [rdi+rsi*2]
	lea rsi, [rdi+rdi*8]
	lea rsi, [rdi+rsi*2]
	and rbp, qword [rel .constants+24]
	add r8, rsi
	adcx rcx, r10
	adcx r12, rax
	adcx rbp, rbx
	mov rax, qword [rsp]
	mov qword [rax+16], r12
	mov qword [rax+8], rcx
	mov qword [rax], r8
	mov qword [rax+24], rbp
	add rsp, 24
.frame7 equ $ - curve25519_mul_adx_3cf8e83b86e7
	pop r15
.frame8 equ $ - curve25519_mul_adx_3cf8e83b86e7
	pop r14
.frame9 equ $ - curve25519_mul_adx_3cf8e83b86e7
	pop r13
.frame10 equ $ - curve25519_mul_adx_3cf8e83b86e7
	pop r12
.frame11 equ $ - curve25519_mul_adx_3cf8e83b86e7
	pop rbp
.frame12 equ $ - curve25519_mul_adx_3cf8e83b86e7
	pop rbx
.frame13 equ $ - curve25519_mul_adx_3cf8e83b86e7
	ret
.size equ $ - curve25519_mul_adx_3cf8e83b86e7

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
	dq 0x0000000000000026
	dq 0x000000000000003f
	dq 0x7fffffffffffffff
section .pdata
	dd curve25519_mul_adx_3cf8e83b86e7 wrt ..imagebase
	dd curve25519_mul_adx_3cf8e83b86e7 + .size wrt ..imagebase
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
global curve25519_mul_adx_d7d2613df555
	align 64, int3
curve25519_mul_adx_d7d2613df555:
	endbr64
	push rbx
.frame0 equ $ - curve25519_mul_adx_d7d2613df555
	push rbp
.frame1 equ $ - curve25519_mul_adx_d7d2613df555
	push r12
.frame2 equ $ - curve25519_mul_adx_d7d2613df555
	push r13
.frame3 equ $ - curve25519_mul_adx_d7d2613df555
	push r14
.frame4 equ $ - curve25519_mul_adx_d7d2613df555
	mov rax, rdx
	mov rdx, qword [rax+8]
	mulx r8, rcx, qword [rsi+16]
	mov rdx, qword [rsi+24]
	mulx r10, r9, qword [rax]
	add r9, rcx
	mulx r11, rcx, qword [rax+8]
	adc rcx, r10
	mov rdx, qword [rax+16]
	mulx rbx, r10, qword [rsi+16]
	adc r11, 0
	add rcx, r8
	adcx r11, qword [rel .constants]
	mulx rbp, r8, qword [rsi+8]
	mulx r13, r12, qword [rsi+24]
	add r9, r8
	adcx rcx, r10
	adcx r12, r11
	mov rdx, qword [rax+24]
	mulx r10, r8, qword [rsi]
	adcx r13, qword [rel .constants]
	xor r11d, r11d
	adox r9, r8
	adcx rcx, rbp
	mulx r8, rbp, qword [rsi+24]
	adcx r12, rbx
	adcx r13, r11
	mulx r14, rbx, qword [rsi+8]
	adox rbx, rcx
	mulx rdx, rcx, qword [rsi+16]
	adox rcx, r12
	adox rbp, r13
	clc
	adcx r10, rbx
	adcx rcx, r14
	adcx rbp, rdx
	mov rdx, qword [rax+16]
	mulx r12, rbx, qword [rsi]
	adox r8, r11
	adc r8, 0
	mov rdx, qword [rax+8]
	mulx r14, r13, qword [rsi+8]
	add rbx, r13
	adc r14, 0
	add r9, r12
	mulx rdx, r12, qword [rsi]
	adc r11, 0
	add rbx, rdx
	adcx r14, r9
	mov rdx, qword [rax]
	mulx r13, r9, qword [rsi+8]
	adc r11, 0
	add r12, r9
	mulx rax, r9, qword [rsi+16]
	adcx r9, rbx
	adc rax, 0
	mulx rdx, rbx, qword [rsi]
	add r12, rdx
	adc r9, r13
	adcx rax, r14
	adc r11, 0
	mov rdx, qword [rel .constants+8]
	mulx rsi, r8, r8
	add r8, rax
	adc r11, rsi
	mov rax, qword [rel .constants+16]
	shrx rsi, r8, rax
	lea rsi, [rsi+r11*2]
	mulx r11, rcx, rcx
	mulx r13, r10, r10
	add rbx, r10
	mulx rdx, rbp, rbp
	lea r10, [rsi+rsi*8]
	lea r10, [rsi+r10*2]
	adcx rcx, r12
	adcx r9, rbp
	adc rdx, 0
	and r8, qword [rel .constants+24]
	add rbx, r10
	adcx r13, rcx
	adc r9, r11
	adc rdx, r8
	mov qword [rdi+24], rdx
	mov qword [rdi], rbx
	mov qword [rdi+8], r13
	mov qword [rdi+16], r9
	pop r14
.frame5 equ $ - curve25519_mul_adx_d7d2613df555
	pop r13
.frame6 equ $ - curve25519_mul_adx_d7d2613df555
	pop r12
.frame7 equ $ - curve25519_mul_adx_d7d2613df555
	pop rbp
.frame8 equ $ - curve25519_mul_adx_d7d2613df555
	pop rbx
.frame9 equ $ - curve25519_mul_adx_d7d2613df555
	ret
.size equ $ - curve25519_mul_adx_d7d2613df555

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
	dq 0x0000000000000026
	dq 0x000000000000003f
	dq 0x7fffffffffffffff
section .pdata
	dd curve25519_mul_adx_d7d2613df555 wrt ..imagebase
	dd curve25519_mul_adx_d7d2613df555 + .size wrt ..imagebase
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
global curve25519_mul_baseline_958078542b0b
	align 64, int3
curve25519_mul_baseline_958078542b0b:
	endbr64
	push rbx
.frame0 equ $ - curve25519_mul_baseline_958078542b0b
	push rbp
.frame1 equ $ - curve25519_mul_baseline_958078542b0b
	push r12
.frame2 equ $ - curve25519_mul_baseline_958078542b0b
	push r13
.frame3 equ $ - curve25519_mul_baseline_958078542b0b
	mov rax, qword [rsi]
	mov rcx, rdx
	mul qword [rcx+8]
	mov r8, rax
	mov rax, qword [rcx]
	mov r9, rdx
	mul qword [rsi]
	add r8, rdx
	adc r9, 0
	mov r10, rax
	mov rax, qword [rcx]
	mul qword [rsi+8]
	add r8, rax
	adc r9, rdx
	mov r11, qword [rel .constants]
	adc r11, 0
	mov rax, qword [rcx+16]
	mul qword [rsi]
	add r9, rax
	adc r11, rdx
	mov rbx, qword [rel .constants]
	adc rbx, 0
	mov rax, qword [rcx+8]
	mov rbp, qword [rsi+8]
	mul rbp
	add r9, rax
	adc r11, rdx
	adc rbx, 0
	mov rax, qword [rsi+16]
	mul qword [rcx]
	add r9, rax
	adc r11, rdx
	adc rbx, 0
	mov rax, qword [rsi]
	mul qword [rcx+24]
	add r11, rax
	adc rbx, rdx
	mov r12d, 0
	setc r12b
	mov rax, qword [rcx+16]
	mul rbp
	add r11, rax
	adc rbx, rdx
	adc r12, 0
	mov rax, qword [rcx+8]
	mul qword [rsi+16]
	add r11, rax
	adc rbx, rdx
	adc r12, 0
	mov rax, qword [rsi+24]
	mul qword [rcx]
	add r11, rax
	adc rbx, rdx
	adc r12, 0
	mov rax, qword [rcx+24]
	mul rbp
	add rbx, rax
	adc r12, rdx
	mov ebp, 0
	setc bpl
	mov rax, qword [rcx+16]
	mul qword [rsi+16]
	add rbx, rax
	adc r12, rdx
	adc rbp, 0
	mov rax, qword [rcx+8]
	mov r13, qword [rsi+24]
	mul r13
	add rbx, rax
	adc r12, rdx
	adc rbp, 0
	mov rax, qword [rsi+16]
	mul qword [rcx+24]
	add r12, rax
	adc rbp, rdx
	mov esi, 0
	setc sil
	mov rax, qword [rcx+16]
	mul r13
	add r12, rax
	adc rbp, rdx
	adc rsi, 0
	mov rax, qword [rcx+24]
	mul r13
	add rbp, rax
	adc rsi, rdx
	mov rax, r12
	mul qword [rel .constants+8]
	add r8, rax
	adc rdx, 0
	mov rax, rbx
	mov rcx, rdx
	mul qword [rel .constants+8]
	add r10, rax
	adc rdx, 0
	mov rax, rbp
	mov rbx, rdx
	mul qword [rel .constants+8]
	add r9, rax
	adc rdx, 0
	mov eax, 38
	mov rbp, rdx
	mul rsi
	add r11, rax
	adc rdx, 0
	mov rax, r11
	shr rax, 63
	lea rax, [rax+rdx*2]
	lea rdx, [rax+rax*8]
	lea rdx, [rax+rdx*2]
	add r10, rdx
	adc rbx, 0
	add r8, rbx
	adc rcx, 0
	add r9, rcx
	mov qword [rdi+16], r9
	mov qword [rdi+8], r8
	adc rbp, 0
	mov qword [rdi], r10
	and r11, qword [rel .constants+16]
	add rbp, r11
	mov qword [rdi+24], rbp
	pop r13
.frame4 equ $ - curve25519_mul_baseline_958078542b0b
	pop r12
.frame5 equ $ - curve25519_mul_baseline_958078542b0b
	pop rbp
.frame6 equ $ - curve25519_mul_baseline_958078542b0b
	pop rbx
.frame7 equ $ - curve25519_mul_baseline_958078542b0b
	ret
.size equ $ - curve25519_mul_baseline_958078542b0b

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
	dq 0x0000000000000026
	dq 0x7fffffffffffffff
section .pdata
	dd curve25519_mul_baseline_958078542b0b wrt ..imagebase
	dd curve25519_mul_baseline_958078542b0b + .size wrt ..imagebase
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
global curve25519_square_adx_05e8e7174b5f
	align 64, int3
curve25519_square_adx_05e8e7174b5f:
	endbr64
	push rbx
.frame0 equ $ - curve25519_square_adx_05e8e7174b5f
	push rbp
.frame1 equ $ - curve25519_square_adx_05e8e7174b5f
	push r12
.frame2 equ $ - curve25519_square_adx_05e8e7174b5f
	push r13
.frame3 equ $ - curve25519_square_adx_05e8e7174b5f
	push r14
.frame4 equ $ - curve25519_square_adx_05e8e7174b5f
	mov rdx, qword [rsi+8]
	mulx rcx, rax, qword [rsi+16]
	mov rdx, qword [rsi+24]
	mulx r9, r8, qword [rsi]
	clc
	adcx r8, rax
	mulx r10, rax, qword [rsi+8]
	mulx rbx, r11, qword [rsi+16]
	adc rax, rcx
	mulx rbp, rcx, rdx
	adc r10, 0
	clc
	adcx rax, r9
	mov rdx, qword [rsi+16]
	mulx r12, r9, rdx
	adcx r11, r10
	adcx rbx, qword [rel .constants]
	clc
	adcx rax, rax
	adc r11, r11
	adc rbx, rbx
	mov rdx, qword [rsi]
	mulx r13, r10, qword [rsi+8]
	adc rbp, 0
	add r9, rax
	mulx r14, rax, qword [rsi+16]
	adcx r12, r11
	adcx rbx, rcx
	mov ecx, 0
	adcx rbp, rcx
	add rax, r13
	mulx r13, r11, rdx
	adcx r8, r14
	mov rdx, qword [rsi+8]
	mulx r14, rdx, rdx
	setc cl
	add r10, r10
	adcx rax, rax
	adc r8, r8
	mov rsi, rcx
	adc rsi, 0
	add r10, r13
	adcx rax, rdx
	mov rdx, qword [rel .constants+8]
	mulx r13, rbp, rbp
	adcx r14, r8
	mulx r8, r9, r9
	adc rsi, rcx
	mulx rcx, r12, r12
	mulx rdx, rbx, rbx
	add r14, rbp
	adcx rsi, r13
	mov rbp, qword [rel .constants+16]
	and rbp, r14
	shr r14, 63
	lea r14, [r14+rsi*2]
	add r9, r11
	lea rsi, [r14+r14*8]
	lea rsi, [r14+rsi*2]
	adc r12, r10
	adc rax, rbx
	adc rdx, 0
	xor ebx, ebx
	adcx r9, rsi
	adc r8, r12
	adc rcx, rax
	adcx rbp, rdx
	mov qword [rdi+16], rcx
	mov qword [rdi+8], r8
	mov qword [rdi+24], rbp
	mov qword [rdi], r9
	pop r14
.frame5 equ $ - curve25519_square_adx_05e8e7174b5f
	pop r13
.frame6 equ $ - curve25519_square_adx_05e8e7174b5f
	pop r12
.frame7 equ $ - curve25519_square_adx_05e8e7174b5f
	pop rbp
.frame8 equ $ - curve25519_square_adx_05e8e7174b5f
	pop rbx
.frame9 equ $ - curve25519_square_adx_05e8e7174b5f
	ret
.size equ $ - curve25519_square_adx_05e8e7174b5f

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
	dq 0x0000000000000026
	dq 0x7fffffffffffffff
section .pdata
	dd curve25519_square_adx_05e8e7174b5f wrt ..imagebase
	dd curve25519_square_adx_05e8e7174b5f + .size wrt ..imagebase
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
global curve25519_square_baseline_c61ca6226817
	align 64, int3
curve25519_square_baseline_c61ca6226817:
	endbr64
	push rbx
.frame0 equ $ - curve25519_square_baseline_c61ca6226817
	push rbp
.frame1 equ $ - curve25519_square_baseline_c61ca6226817
	push r12
.frame2 equ $ - curve25519_square_baseline_c61ca6226817
	sub rsp, 16
.frame3 equ $ - curve25519_square_baseline_c61ca6226817
	mov rax, qword [rsi+8]
	mov rcx, qword [rsi]
	mul rcx
	mov r8, rax
	mov rax, qword [rsi+24]
	mov r9, rdx
	mul rcx
	mov r10, rax
	mov rax, qword [rsi+16]
	mov r11, rdx
	mul rcx
	add r9, rax
	adc rdx, 0
	add r10, rdx
	adc r11, 0
	mov rax, qword [rsi+24]
	mul qword [rsi+8]
	add r11, rax
	adc rdx, 0
	mov rax, rcx
	mov rbx, rdx
	mul rax
	mov rcx, rax
	mov rax, qword [rsi+8]
	mov rbp, rdx
	mul rax
	mov r12, rax
	mov rax, qword [rsi+16]
	mov qword [rsp], rdi
	mov rdi, rdx
	mul qword [rsi+8]
	add r10, rax
	adc rdx, 0
	add r11, rdx
	adc rbx, 0
	mov rax, qword [rsi+24]
	mul qword [rsi+16]
	add rbx, rax
	adc rdx, 0
	add r8, r8
	adc r9, r9
	adc r10, r10
	adc r11, r11
	adc rbx, rbx
	adc rdx, rdx
	mov qword [rsp+8], rcx
	mov rcx, qword [rel .constants]
	setc cl
	add rbp, r8
	mov r8d, 0
	setc r8b
	add r12, r9
	adc rdi, 0
	mov rax, qword [rsi+16]
	mov r9, rdx
	mul rax
	add r8, r12
	adc rdi, 0
	add r10, rdi
	mov rdi, qword [rel .constants]
	setc dil
	add r11, rax
	adc rdx, 0
	mov rax, qword [rsi+24]
	mov r12, rdx
	mul rax
	add rdi, r11
	adc r12, 0
	add r12, rbx
	mov ebx, 0
	setc bl
	add r9, rax
	adc rdx, 0
	add r9, rbx
	adc rdx, 0
	lea rax, [rcx+rdx*1]
	mov ecx, 38
	mul rcx
	add r10, rax
	adc rdx, 0
	mov rbx, r10
	shr rbx, 63
	lea rbx, [rbx+rdx*2]
	mov rax, rcx
	mul r12
	lea rsi, [rbx+rbx*8]
	lea rsi, [rbx+rsi*2]
	mov rbx, rax
	mov rax, rcx
	mov r11, rdx
	mul rdi
	add rax, qword [rsp+8]
	adc rdx, 0
	add rbp, rbx
	adc r11, 0
	add rsi, rax
	adc rdx, 0
	and r10, qword [rel .constants+8]
	mov rax, rcx
	mov rbx, rdx
	mul r9
	add r8, rax
	adc rdx, 0
	add rbp, rbx
	adc r11, 0
	add r11, r8
	mov rax, qword [rsp]
	mov qword [rax+8], rbp
	mov qword [rax+16], r11
	adc rdx, 0
	mov qword [rax], rsi
	add rdx, r10
	mov qword [rax+24], rdx
	add rsp, 16
.frame4 equ $ - curve25519_square_baseline_c61ca6226817
	pop r12
.frame5 equ $ - curve25519_square_baseline_c61ca6226817
	pop rbp
.frame6 equ $ - curve25519_square_baseline_c61ca6226817
	pop rbx
.frame7 equ $ - curve25519_square_baseline_c61ca6226817
	ret
.size equ $ - curve25519_square_baseline_c61ca6226817

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
	dq 0x7fffffffffffffff
section .pdata
	dd curve25519_square_baseline_c61ca6226817 wrt ..imagebase
	dd curve25519_square_baseline_c61ca6226817 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame3, 4, 0
	db .frame3, 0x12
	db .frame2, 0xc0
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global curve25519_square_adx_b2409769a5a7
	align 64, int3
curve25519_square_adx_b2409769a5a7:
	endbr64
	push rbx
.frame0 equ $ - curve25519_square_adx_b2409769a5a7
	push rbp
.frame1 equ $ - curve25519_square_adx_b2409769a5a7
	push r12
.frame2 equ $ - curve25519_square_adx_b2409769a5a7
	push r13
.frame3 equ $ - curve25519_square_adx_b2409769a5a7
	mov rax, qword [rsi]
	mov rcx, qword [rsi+8]
	mul rcx
	mov r8, rdx
	mov rdx, qword [rsi+16]
	mulx r10, r9, rcx
	mov r11, qword [rsi]
	xor ebp, ebp
	mulx rbp, rbx, r11
	adox r8, rbx
	mov rdx, r11
	mov rbx, qword [rsi+24]
	mulx r13, r12, rbx
	adox r12, r9
	adcx r12, rbp
	mov rdx, rcx
	mulx r9, rbp, rbx
	adox r10, rbp
	adcx r13, r10
	adox r9, qword [rel .constants]
	mov rdx, qword [rsi+16]
	mulx r10, rbp, rbx
	mov rdx, r11
	mulx rdx, r11, rdx
	adc rbp, r9
	adc r10, 0
	xor r9d, r9d
	adcx rax, rax
	adox rax, rdx
	mov rdx, rcx
	mulx rcx, rdx, rdx
	adcx r8, r8
	adcx r12, r12
	adox r8, rdx
	mov rdx, qword [rsi+16]
	mulx r9, rdx, rdx
	adcx r13, r13
	adox rcx, r12
	adcx rbp, rbp
	adox r13, rdx
	adcx r10, r10
	mov rdx, r13
	mulx r13, r12, qword [rel .constants+8]
	adox rbp, r9
	mov rdx, rbx
	mulx rbx, rdx, rdx
	adcx rbx, qword [rel .constants]
	adox r10, rdx
	adox rbx, qword [rel .constants]
	mov rsi, rax
	mov rax, rbx
	mul qword [rel .constants+8]
	add rax, rcx
	adc rdx, 0
	mov rcx, qword [rel .constants+16]
	and rcx, rax
	shr rax, 63
	lea rax, [rax+rdx*2]
	add r12, r11
	mov edx, 38
	mulx rbx, rbp, rbp
	adcx rsi, rbp
	lea rbp, [rax+rax*8]
	lea rbp, [rax+rbp*2]
	mulx rdx, r10, r10
	adcx r10, r8
	adc rdx, 0
	add rbp, r12
	adc r13, rsi
	adcx rbx, r10
	adc rdx, rcx
	mov qword [rdi+16], rbx
	mov qword [rdi], rbp
	mov qword [rdi+24], rdx
	mov qword [rdi+8], r13
	pop r13
.frame4 equ $ - curve25519_square_adx_b2409769a5a7
	pop r12
.frame5 equ $ - curve25519_square_adx_b2409769a5a7
	pop rbp
.frame6 equ $ - curve25519_square_adx_b2409769a5a7
	pop rbx
.frame7 equ $ - curve25519_square_adx_b2409769a5a7
	ret
.size equ $ - curve25519_square_adx_b2409769a5a7

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
	dq 0x0000000000000026
	dq 0x7fffffffffffffff
section .pdata
	dd curve25519_square_adx_b2409769a5a7 wrt ..imagebase
	dd curve25519_square_adx_b2409769a5a7 + .size wrt ..imagebase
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
global curve25519_square_adx_f835e3914c9f
	align 64, int3
curve25519_square_adx_f835e3914c9f:
	endbr64
	push rbx
.frame0 equ $ - curve25519_square_adx_f835e3914c9f
	push rbp
.frame1 equ $ - curve25519_square_adx_f835e3914c9f
	push r12
.frame2 equ $ - curve25519_square_adx_f835e3914c9f
	push r13
.frame3 equ $ - curve25519_square_adx_f835e3914c9f
	push r14
.frame4 equ $ - curve25519_square_adx_f835e3914c9f
	mov rdx, qword [rsi+24]
	mulx rcx, rax, qword [rsi]
	mov rdx, qword [rsi+16]
	mulx r9, r8, qword [rsi+8]
	add r8, rax
	mulx r10, rax, rdx
	mov rdx, qword [rsi+24]
	mov r11, qword [rsi+8]
	mulx rbp, rbx, r11
	mov r12, qword [rsi+16]
	mulx r14, r13, r12
	adcx r9, rbx
	adcx rbp, qword [rel .constants]
	xor ebx, ebx
	adcx rcx, r9
	mulx r9, rdx, rdx
	adcx rbp, r13
	adc r14, 0
	add rcx, rcx
	adcx rbp, rbp
	adc r14, r14
	adc r9, 0
	xor ebx, ebx
	adcx rax, rcx
	adcx rbp, r10
	adcx r14, rdx
	mov rdx, qword [rsi]
	mulx rcx, r12, r12
	mulx r13, r10, r11
	adox r12, r13
	adox rcx, r8
	adcx r9, rbx
	mulx r13, r8, rdx
	mov rdx, r11
	mulx r11, rdx, rdx
	adox rbx, rbx
	xor esi, esi
	adcx r10, r10
	adcx r12, r12
	adox r10, r13
	adcx rcx, rcx
	adox r12, rdx
	mov r13, rsi
	adcx r13, rbx
	adox r11, rcx
	adox r13, rbx
	mov rdx, qword [rel .constants+8]
	mulx rcx, r9, r9
	add r9, r11
	adc rcx, r13
	mov rbx, r9
	shr rbx, 63
	lea rbx, [rbx+rcx*2]
	mulx rcx, rax, rax
	lea r11, [rbx+rbx*8]
	lea r11, [rbx+r11*2]
	and r9, qword [rel .constants+16]
	add r8, rax
	mulx rax, rbp, rbp
	adcx r10, rbp
	mulx rdx, r14, r14
	adc r14, r12
	adc rsi, rdx
	add r8, r11
	adc rcx, r10
	adc rax, r14
	mov qword [rdi], r8
	mov qword [rdi+16], rax
	mov qword [rdi+8], rcx
	adcx r9, rsi
	mov qword [rdi+24], r9
	pop r14
.frame5 equ $ - curve25519_square_adx_f835e3914c9f
	pop r13
.frame6 equ $ - curve25519_square_adx_f835e3914c9f
	pop r12
.frame7 equ $ - curve25519_square_adx_f835e3914c9f
	pop rbp
.frame8 equ $ - curve25519_square_adx_f835e3914c9f
	pop rbx
.frame9 equ $ - curve25519_square_adx_f835e3914c9f
	ret
.size equ $ - curve25519_square_adx_f835e3914c9f

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
	dq 0x0000000000000026
	dq 0x7fffffffffffffff
section .pdata
	dd curve25519_square_adx_f835e3914c9f wrt ..imagebase
	dd curve25519_square_adx_f835e3914c9f + .size wrt ..imagebase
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
global curve25519_square_baseline_b8b3883424de
	align 64, int3
curve25519_square_baseline_b8b3883424de:
	endbr64
	push rbx
.frame0 equ $ - curve25519_square_baseline_b8b3883424de
	push rbp
.frame1 equ $ - curve25519_square_baseline_b8b3883424de
	push r12
.frame2 equ $ - curve25519_square_baseline_b8b3883424de
	push r13
.frame3 equ $ - curve25519_square_baseline_b8b3883424de
	mov rax, qword [rsi]
	mov rcx, qword [rsi+8]
	mul rcx
	mov r8, rax
	mov rax, qword [rsi+16]
	mov r9, rdx
	mov r10, qword [rsi]
	mul r10
	add r9, rax
	adc rdx, 0
	mov rax, rcx
	mov r11, rdx
	mul qword [rsi+24]
	mov rbx, rax
	mov rax, r10
	mov rbp, rdx
	mul qword [rsi+24]
	add r11, rax
	adc rdx, 0
	add rbx, rdx
	adc rbp, 0
	mov rax, rcx
	mul qword [rsi+16]
	add r11, rax
	adc rdx, 0
	add rbx, rdx
	adc rbp, 0
	mov rax, rcx
	mul rax
	mov rcx, rax
	mov rax, qword [rsi+24]
	mov r12, rdx
	mul qword [rsi+16]
	add rbp, rax
	adc rdx, 0
	mov rax, r10
	mov r13, rdx
	mul rax
	add r8, r8
	adc r9, r9
	adc r11, r11
	adc rbx, rbx
	adc rbp, rbp
	adc r13, r13
	mov r10d, 0
	setc r10b
	add r9, rcx
	adc r12, 0
	add r8, rdx
	mov rcx, qword [rel .constants]
	setc cl
	add r9, rcx
	adc r12, 0
	add r12, r11
	mov rcx, qword [rel .constants]
	adc rcx, 0
	mov r11, rax
	mov rax, qword [rsi+16]
	mul rax
	add rbx, rax
	adc rdx, 0
	add rbx, rcx
	adc rdx, 0
	add rbp, rdx
	mov ecx, 0
	setc cl
	mov rax, qword [rel .constants+8]
	mul rbp
	add r8, rax
	adc rdx, 0
	mov rax, qword [rsi+24]
	mov rbp, rdx
	mul rax
	add r13, rax
	adc rdx, 0
	add rcx, r13
	adc rdx, 0
	mov rax, qword [rel .constants+8]
	mov rsi, rdx
	mul rcx
	add r9, rax
	lea rax, [r10+rsi*1]
	adc rdx, 0
	mov rcx, rdx
	mul qword [rel .constants+8]
	add r12, rax
	adc rdx, 0
	mov rsi, r12
	shr rsi, 63
	lea rsi, [rsi+rdx*2]
	mov rax, rbx
	mul qword [rel .constants+8]
	and r12, qword [rel .constants+16]
	lea rbx, [rsi+rsi*8]
	lea rbx, [rsi+rbx*2]
	add rax, r11
	adc rdx, 0
	add rbx, rax
	adc rdx, 0
	add r8, rdx
	adc rbp, 0
	add r9, rbp
	adc rcx, 0
	lea rcx, [rcx+r12*1]
	mov qword [rdi+24], rcx
	mov qword [rdi+16], r9
	mov qword [rdi+8], r8
	mov qword [rdi], rbx
	pop r13
.frame4 equ $ - curve25519_square_baseline_b8b3883424de
	pop r12
.frame5 equ $ - curve25519_square_baseline_b8b3883424de
	pop rbp
.frame6 equ $ - curve25519_square_baseline_b8b3883424de
	pop rbx
.frame7 equ $ - curve25519_square_baseline_b8b3883424de
	ret
.size equ $ - curve25519_square_baseline_b8b3883424de

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
	dq 0x0000000000000026
	dq 0x7fffffffffffffff
section .pdata
	dd curve25519_square_baseline_b8b3883424de wrt ..imagebase
	dd curve25519_square_baseline_b8b3883424de + .size wrt ..imagebase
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
global curve25519_mul_add_adx_4cea54d93f61
	align 64, int3
curve25519_mul_add_adx_4cea54d93f61:
	endbr64
	push rbx
.frame0 equ $ - curve25519_mul_add_adx_4cea54d93f61
	push rbp
.frame1 equ $ - curve25519_mul_add_adx_4cea54d93f61
	push r12
.frame2 equ $ - curve25519_mul_add_adx_4cea54d93f61
	push r13
.frame3 equ $ - curve25519_mul_add_adx_4cea54d93f61
	push r14
.frame4 equ $ - curve25519_mul_add_adx_4cea54d93f61
	push r15
.frame5 equ $ - curve25519_mul_add_adx_4cea54d93f61
	sub rsp, 56
.frame6 equ $ - curve25519_mul_add_adx_4cea54d93f61
	mov rax, rdx
	mov rdx, qword [rax]
	mulx r10, r9, qword [rsi+8]
	xor ebx, ebx
	mulx rbx, r11, qword [rsi]
	adcx r9, rbx
	mulx rbp, rbx, qword [rsi+16]
	adcx rbx, r10
	mulx r12, r10, qword [rsi+24]
	adcx r10, rbp
	mov rdx, qword [rax+8]
	mulx r13, rbp, qword [rsi]
	adox r9, rbp
	mulx r14, rbp, qword [rsi+8]
	adox rbx, rbp
	adcx r12, qword [rel .constants]
	clc
	adcx rbx, r13
	mulx r13, rbp, qword [rsi+16]
	adox r10, rbp
	adcx r10, r14
	mulx rdx, rbp, qword [rsi+24]
	adox r12, rbp
	adcx r12, r13
	adox rdx, qword [rel .constants]
	adcx rdx, qword [rel .constants]
	mov rbp, rdx
	mov rdx, qword [rax+16]
	xor r14d, r14d
	mulx r14, r13, qword [rsi]
	adcx rbx, r13
	mulx r15, r13, qword [rsi+8]
	adcx r10, r13
	adox r10, r14
	mulx r14, r13, qword [rsi+16]
	adcx r12, r13
	adox r12, r15
	mulx rdx, r13, qword [rsi+24]
	adcx rbp, r13
	adox rbp, r14
	adcx rdx, qword [rel .constants]
	adox rdx, qword [rel .constants]
	mov r13, rdx
	mov rdx, qword [rax+24]
	xor r15d, r15d
	mulx r15, r14, qword [rsi]
	adcx r10, r14
	mulx rax, r14, qword [rsi+8]
	adcx r12, r14
	adox r12, r15
	mulx r15, r14, qword [rsi+16]
	adcx rbp, r14
	adox rbp, rax
	mulx r14, rax, qword [rsi+24]
	adcx r13, rax
	mov rdx, qword [r8]
	mulx rsi, rax, qword [rcx+8]
	adox r13, r15
	adcx r14, qword [rel .constants]
	adox r14, qword [rel .constants]
	mov qword [rsp], rdi
	mulx rdi, r15, qword [rcx]
	mov qword [rsp+8], r14
	mov qword [rsp+16], r13
	xor r13d, r13d
	mulx r13, r14, qword [rcx+16]
	adcx rax, rdi
	adcx r14, rsi
	mulx rdx, rsi, qword [rcx+24]
	adcx rsi, r13
	adcx rdx, qword [rel .constants]
	mov rdi, rdx
	mov rdx, qword [r8+8]
	mov qword [rsp+24], rbp
	mulx rbp, r13, qword [rcx+8]
	mov qword [rsp+32], r12
	mov qword [rsp+40], r10
	xor r10d, r10d
	mulx r10, r12, qword [rcx]
	adcx rax, r12
	adcx r14, r13
	adox r14, r10
	mulx r12, r10, qword [rcx+16]
	adcx rsi, r10
	adox rsi, rbp
	mulx rdx, rbp, qword [rcx+24]
	adcx rdi, rbp
	adox rdi, r12
	adcx rdx, qword [rel .constants]
	mov rbp, rdx
	mov rdx, qword [r8+16]
	mulx r12, r10, qword [rcx]
	adox rbp, qword [rel .constants]
	mov qword [rsp+48], rbx
	xor ebx, ebx
	mulx rbx, r13, qword [rcx+8]
	adcx r14, r10
	adcx rsi, r13
	adox rsi, r12
	mulx r12, r10, qword [rcx+16]
	adcx rdi, r10
	adox rdi, rbx
	mulx rdx, rbx, qword [rcx+24]
	adcx rbp, rbx
	adox rbp, r12
	adcx rdx, qword [rel .constants]
	adox rdx, qword [rel .constants]
	mov rbx, rdx
	mov rdx, qword [r8+24]
	mulx r12, r10, qword [rcx]
	xor r13d, r13d
	adcx rsi, r10
	mulx r8, r10, qword [rcx+8]
	adcx rdi, r10
	adox rdi, r12
	mulx r12, r10, qword [rcx+16]
	adcx rbp, r10
	mulx rdx, r10, qword [rcx+24]
	adox rbp, r8
	adcx rbx, r10
	adox r12, rbx
	adcx rdx, r13
	adox rdx, r13
	xor r13d, r13d
	adcx r11, r15
	adcx r9, rax
	adcx r14, qword [rsp+48]
	adcx rsi, qword [rsp+40]
	adcx rdi, qword [rsp+32]
	adcx rbp, qword [rsp+24]
	adcx r12, qword [rsp+16]
	adcx rdx, qword [rsp+8]
	mov rax, r13
	adcx rax, rax
	imul rax, rax, 38
	mov rcx, rdx
	mov rdx, qword [rel .constants+8]
	mulx rbx, rdi, rdi
	xor r13d, r13d
	adcx r11, rdi
	mulx rdi, rbp, rbp
	adcx r9, rbp
	adox r9, rbx
	mulx rbx, r12, r12
	adcx r14, r12
	adox r14, rdi
	mulx rdx, rcx, rcx
	adcx rsi, rcx
	adcx rdx, r13
	adox rsi, rbx
	adox rdx, rax
	mov rax, rsi
	shr rax, 63
	lea rax, [rax+rdx*2]
	and rsi, qword [rel .constants+16]
	lea rcx, [rax+rax*8]
	lea rcx, [rax+rcx*2]
	add r11, rcx
	mov rax, qword [rsp]
	mov qword [rax], r11
	adc r9, 0
	mov qword [rax+8], r9
	adc r14, 0
	adc rsi, 0
	mov qword [rax+24], rsi
	mov qword [rax+16], r14
	add rsp, 56
.frame7 equ $ - curve25519_mul_add_adx_4cea54d93f61
	pop r15
.frame8 equ $ - curve25519_mul_add_adx_4cea54d93f61
	pop r14
.frame9 equ $ - curve25519_mul_add_adx_4cea54d93f61
	pop r13
.frame10 equ $ - curve25519_mul_add_adx_4cea54d93f61
	pop r12
.frame11 equ $ - curve25519_mul_add_adx_4cea54d93f61
	pop rbp
.frame12 equ $ - curve25519_mul_add_adx_4cea54d93f61
	pop rbx
.frame13 equ $ - curve25519_mul_add_adx_4cea54d93f61
	ret
.size equ $ - curve25519_mul_add_adx_4cea54d93f61

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
	dq 0x0000000000000026
	dq 0x7fffffffffffffff
section .pdata
	dd curve25519_mul_add_adx_4cea54d93f61 wrt ..imagebase
	dd curve25519_mul_add_adx_4cea54d93f61 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame6, 7, 0
	db .frame6, 0x62
	db .frame5, 0xf0
	db .frame4, 0xe0
	db .frame3, 0xd0
	db .frame2, 0xc0
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global curve25519_mul_add_baseline_68fb9f56b860
	align 64, int3
curve25519_mul_add_baseline_68fb9f56b860:
	endbr64
	push rbx
.frame0 equ $ - curve25519_mul_add_baseline_68fb9f56b860
	push rbp
.frame1 equ $ - curve25519_mul_add_baseline_68fb9f56b860
	sub rsp, 88
.frame2 equ $ - curve25519_mul_add_baseline_68fb9f56b860
	mov rax, qword [rsi]
	mov r9, rdx
	mul qword [r9+8]
	mov r10, rax
	mov rax, qword [rsi]
	mov r11, rdx
	mul qword [r9]
	add r10, rdx
	adc r11, 0
	mov rbx, rax
	mov rax, qword [r9]
	mul qword [rsi+8]
	add r10, rax
	adc r11, rdx
	mov ebp, 0
	adc rbp, 0
	mov rax, qword [r9+16]
	mul qword [rsi]
	add r11, rax
	adc rbp, rdx
	mov qword [rsp], rdi
	mov edi, 0
	adc rdi, 0
	mov rax, qword [rsi+16]
	mul qword [r9]
	mov qword [rsp+8], r10
	mov r10, rax
	mov rax, qword [r9+8]
	mov qword [rsp+16], rbx
	mov rbx, rdx
	mul qword [rsi+8]
	add r11, rax
	adc rbp, rdx
	adc rdi, 0
	add r11, r10
	adc rbp, rbx
	adc rdi, 0
	mov rax, qword [r9+24]
	mul qword [rsi]
	add rbp, rax
	adc rdi, rdx
	mov ebx, 0
	adc rbx, 0
	mov rax, qword [r9+16]
	mul qword [rsi+8]
	mov r10, rax
	mov rax, qword [rsi+16]
	mov qword [rsp+24], r11
	mov r11, rdx
	mul qword [r9+8]
	add r10, rbp
	adc rdi, r11
	adc rbx, 0
	add r10, rax
	adc rdi, rdx
	adc rbx, 0
	mov rax, qword [r9]
	mul qword [rsi+24]
	add r10, rax
	adc rdi, rdx
	adc rbx, 0
	mov rax, qword [r9+24]
	mul qword [rsi+8]
	add rdi, rax
	adc rbx, rdx
	mov ebp, 0
	setc bpl
	mov rax, qword [r9+16]
	mul qword [rsi+16]
	add rdi, rax
	adc rbx, rdx
	adc rbp, 0
	mov rax, qword [rsi+24]
	mul qword [r9+8]
	add rdi, rax
	adc rbx, rdx
	adc rbp, 0
	mov rax, qword [r9+24]
	mul qword [rsi+16]
	add rbx, rax
	adc rbp, rdx
	mov r11d, 0
	adc r11, 0
	mov rax, qword [rsi+24]
	mul qword [r9+16]
	add rbx, rax
	adc rbp, rdx
	adc r11, 0
	mov rax, qword [r9+24]
	mul qword [rsi+24]
	add rbp, rax
	adc r11, rdx
	mov rax, qword [rcx]
	mul qword [r8]
	mov rsi, rax
	mov rax, qword [rcx+8]
	mov r9, rdx
	mul qword [r8]
	mov qword [rsp+32], r11
	mov r11, rax
	mov rax, qword [rcx]
	mov qword [rsp+40], rbp
	mov rbp, rdx
	mul qword [r8+8]
	add r9, rax
	adc rdx, 0
	add r9, r11
	adc rbp, rdx
	mov r11d, 0
	setc r11b
	mov rax, qword [rcx]
	mul qword [r8+16]
	add rbp, rax
	adc r11, rdx
	mov qword [rsp+48], rbx
	mov ebx, 0
	setc bl
	mov rax, qword [r8+8]
	mul qword [rcx+8]
	mov qword [rsp+56], rdi
	mov rdi, rax
	mov rax, qword [rcx+16]
	mov qword [rsp+64], r10
	mov r10, rdx
	mul qword [r8]
	add rbp, rdi
	adc r10, r11
	adc rbx, 0
	add rbp, rax
	adc r10, rdx
	adc rbx, 0
	mov rax, qword [rcx]
	mul qword [r8+24]
	add r10, rax
	adc rbx, rdx
	mov edi, 0
	setc dil
	mov rax, qword [rcx+8]
	mov r11, qword [r8+16]
	mul r11
	add r10, rax
	adc rbx, rdx
	adc rdi, 0
	mov rax, qword [r8+24]
	mul qword [rcx+8]
	mov qword [rsp+72], rbp
	mov rbp, rax
	mov rax, qword [rcx+16]
	mov qword [rsp+80], r9
	mov r9, rdx
	mul qword [r8+8]
	add r10, rax
	adc rbx, rdx
	adc rdi, 0
	mov rax, qword [r8]
	mul qword [rcx+24]
	add r10, rax
	adc rbx, rdx
	adc rdi, 0
	add rbx, rbp
	adc r9, rdi
	mov ebp, 0
	adc rbp, 0
	mov rax, qword [rcx+16]
	mul r11
	add rbx, rax
	adc r9, rdx
	adc rbp, 0
	mov rax, qword [rcx+24]
	mul qword [r8+8]
	add rbx, rax
	adc r9, rdx
	adc rbp, 0
	mov rax, qword [rcx+16]
	mul qword [r8+24]
	add r9, rax
	adc rbp, rdx
	mov edi, 0
	setc dil
	mov rax, qword [rcx+24]
	mul r11
	add r9, rax
	adc rbp, rdx
	adc rdi, 0
	mov rax, qword [rcx+24]
	mul qword [r8+24]
	add rbp, rax
	adc rdi, rdx
	add rsi, qword [rsp+16]
	mov rcx, qword [rsp+80]
	adc rcx, qword [rsp+8]
	mov r8, qword [rsp+24]
	adc r8, qword [rsp+72]
	adc r10, qword [rsp+64]
	adc rbx, qword [rsp+56]
	adc r9, qword [rsp+48]
	adc rbp, qword [rsp+40]
	adc rdi, qword [rsp+32]
	mov r11d, 0
	setc r11b
	mov rax, r9
	mul qword [rel .constants]
	add rcx, rax
	adc rdx, 0
	mov rax, rbx
	mov r9, rdx
	mul qword [rel .constants]
	add rsi, rax
	adc rdx, 0
	mov rax, rbp
	mov rbx, rdx
	mul qword [rel .constants]
	add rcx, rbx
	adc r9, 0
	add r8, rax
	adc rdx, 0
	add r8, r9
	adc rdx, 0
	mov rax, rdi
	mov rbx, rdx
	mul qword [rel .constants]
	add r10, rax
	adc rdx, 0
	add r10, rbx
	adc rdx, 0
	imul r11, r11, 38
	add r11, rdx
	mov rax, r10
	shr rax, 63
	lea rax, [rax+r11*2]
	and r10, qword [rel .constants+8]
	lea rdx, [rax+rax*8]
	lea rdx, [rax+rdx*2]
	add rsi, rdx
	mov rax, qword [rsp]
	mov qword [rax], rsi
	adc rcx, 0
	adc r8, 0
	mov qword [rax+16], r8
	adc r10, 0
	mov qword [rax+8], rcx
	mov qword [rax+24], r10
	add rsp, 88
.frame3 equ $ - curve25519_mul_add_baseline_68fb9f56b860
	pop rbp
.frame4 equ $ - curve25519_mul_add_baseline_68fb9f56b860
	pop rbx
.frame5 equ $ - curve25519_mul_add_baseline_68fb9f56b860
	ret
.size equ $ - curve25519_mul_add_baseline_68fb9f56b860

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000026
	dq 0x7fffffffffffffff
section .pdata
	dd curve25519_mul_add_baseline_68fb9f56b860 wrt ..imagebase
	dd curve25519_mul_add_baseline_68fb9f56b860 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0xa2
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global curve25519_mul_add_baseline_7f5fd691771c
	align 64, int3
curve25519_mul_add_baseline_7f5fd691771c:
	endbr64
	push rbx
.frame0 equ $ - curve25519_mul_add_baseline_7f5fd691771c
	push rbp
.frame1 equ $ - curve25519_mul_add_baseline_7f5fd691771c
	push r12
.frame2 equ $ - curve25519_mul_add_baseline_7f5fd691771c
	push r13
.frame3 equ $ - curve25519_mul_add_baseline_7f5fd691771c
	push r14
.frame4 equ $ - curve25519_mul_add_baseline_7f5fd691771c
	push r15
.frame5 equ $ - curve25519_mul_add_baseline_7f5fd691771c
	sub rsp, 56
.frame6 equ $ - curve25519_mul_add_baseline_7f5fd691771c
	mov rax, qword [rdx]
	mov r9, rdx
	mul qword [rsi]
	mov r10, rax
	mov rax, qword [rsi]
	mov r11, rdx
	mul qword [r9+8]
	add r11, rax
	adc rdx, 0
	mov rax, qword [r9]
	mov rbx, rdx
	mul qword [rsi+8]
	add r11, rax
	adc rbx, rdx
	mov rbp, qword [rel .constants]
	adc rbp, 0
	mov rax, qword [rsi]
	mul qword [r9+16]
	add rbx, rax
	adc rbp, rdx
	mov eax, 0
	setc al
	mov r12, rax
	mov rax, qword [r9+8]
	mul qword [rsi+8]
	add rbx, rax
	adc rbp, rdx
	adc r12, 0
	mov rax, qword [rsi+16]
	mul qword [r9]
	add rbx, rax
	adc rbp, rdx
	adc r12, 0
	mov rax, qword [rsi]
	mul qword [r9+24]
	add rbp, rax
	adc r12, rdx
	mov eax, 0
	setc al
	mov r13, rax
	mov rax, qword [rsi+8]
	mul qword [r9+16]
	add rbp, rax
	adc r12, rdx
	adc r13, 0
	mov rax, qword [rsi+16]
	mul qword [r9+8]
	add rbp, rax
	adc r12, rdx
	adc r13, 0
	mov rax, qword [r9]
	mul qword [rsi+24]
	add rbp, rax
	adc r12, rdx
	adc r13, 0
	mov rax, qword [rsi+8]
	mul qword [r9+24]
	add r12, rax
	adc r13, rdx
	mov eax, 0
	setc al
	mov r14, rax
	mov rax, qword [rsi+16]
	mul qword [r9+16]
	add r12, rax
	adc r13, rdx
	adc r14, 0
	mov rax, qword [rsi+24]
	mul qword [r9+8]
	add r12, rax
	adc r13, rdx
	adc r14, 0
	mov rax, qword [rsi+16]
	mul qword [r9+24]
	add r13, rax
	adc r14, rdx
	mov r15d, 0
	setc r15b
	mov rax, qword [rcx]
	mul qword [r8]
	mov qword [rsp], rdi
	mov rdi, rax
	mov rax, qword [rcx]
	mov qword [rsp+8], r12
	mov r12, rdx
	mov qword [rsp+16], rbp
	mov rbp, qword [r8+8]
	mul rbp
	add r12, rax
	adc rdx, 0
	mov rax, qword [rcx]
	mov qword [rsp+24], rbx
	mov rbx, rdx
	mul qword [r8+16]
	mov qword [rsp+32], r11
	mov r11, rax
	mov rax, qword [r8]
	mov qword [rsp+40], rdi
	mov rdi, rdx
	mul qword [rcx+8]
	add r12, rax
	adc rbx, rdx
	mov rax, qword [rel .constants]
	adc rax, 0
	add r11, rbx
	adc rdi, rax
	mov rbx, qword [rel .constants]
	adc rbx, 0
	mov rax, qword [rcx+8]
	mul rbp
	add r11, rax
	adc rdi, rdx
	adc rbx, 0
	mov rax, qword [r8]
	mul qword [rcx+16]
	add r11, rax
	adc rdi, rdx
	adc rbx, 0
	mov rax, qword [r8+24]
	mul qword [rcx]
	add rdi, rax
	adc rbx, rdx
	mov qword [rsp+48], r11
	mov r11d, 0
	setc r11b
	mov rax, qword [rcx+8]
	mul qword [r8+16]
	add rdi, rax
	adc rbx, rdx
	adc r11, 0
	mov rax, qword [rcx+16]
	mul rbp
	add rdi, rax
	adc rbx, rdx
	adc r11, 0
	mov rax, qword [r8]
	mul qword [rcx+24]
	add rdi, rax
	adc rbx, rdx
	adc r11, 0
	mov rax, qword [rsi+24]
	mul qword [r9+16]
	add r13, rax
	adc r14, rdx
	adc r15, 0
	mov rax, qword [r9+24]
	mul qword [rsi+24]
	add r14, rax
	adc r15, rdx
	mov rax, qword [r8+24]
	mul qword [rcx+8]
	add rbx, rax
	adc r11, rdx
	mov esi, 0
	setc sil
	mov rax, qword [r8+16]
	mov r9, qword [rcx+16]
	mul r9
	add rbx, rax
	adc r11, rdx
	adc rsi, 0
	mov rax, qword [rcx+24]
	mul rbp
	add rbx, rax
	adc r11, rdx
	adc rsi, 0
	mov rax, r9
	mul qword [r8+24]
	add r11, rax
	adc rsi, rdx
	mov rbp, qword [rel .constants]
	setc bpl
	mov rax, qword [r8+16]
	mul qword [rcx+24]
	add r11, rax
	adc rsi, rdx
	adc rbp, 0
	mov rax, qword [rcx+24]
	mul qword [r8+24]
	add rsi, rax
	adc rbp, rdx
	add r10, qword [rsp+40]
	adc r12, qword [rsp+32]
	mov rcx, qword [rsp+24]
	adc rcx, qword [rsp+48]
	adc rdi, qword [rsp+16]
	adc rbx, qword [rsp+8]
	adc r13, r11
	adc r14, rsi
	adc r15, rbp
	mov ebp, 0
	setc bpl
	mov rax, qword [rel .constants+8]
	mul r13
	add r12, rax
	adc rdx, 0
	mov rax, qword [rel .constants+8]
	mov rsi, rdx
	mul r14
	add rcx, rax
	adc rdx, 0
	mov rax, rbx
	mov r8, rdx
	mul qword [rel .constants+8]
	add r10, rax
	adc rdx, 0
	mov rax, r15
	mov rbx, rdx
	mul qword [rel .constants+8]
	add r12, rbx
	adc rsi, 0
	add rsi, rcx
	adc r8, 0
	add rdi, rax
	adc rdx, 0
	imul rbp, rbp, 38
	add rdi, r8
	adc rdx, 0
	mov rax, qword [rel .constants+16]
	and rax, rdi
	add rdx, rbp
	shr rdi, 63
	lea rdi, [rdi+rdx*2]
	lea rcx, [rdi+rdi*8]
	lea rcx, [rdi+rcx*2]
	add rcx, r10
	adc r12, 0
	adc rsi, 0
	adc rax, 0
	mov rdx, qword [rsp]
	mov qword [rdx+16], rsi
	mov qword [rdx], rcx
	mov qword [rdx+24], rax
	mov qword [rdx+8], r12
	add rsp, 56
.frame7 equ $ - curve25519_mul_add_baseline_7f5fd691771c
	pop r15
.frame8 equ $ - curve25519_mul_add_baseline_7f5fd691771c
	pop r14
.frame9 equ $ - curve25519_mul_add_baseline_7f5fd691771c
	pop r13
.frame10 equ $ - curve25519_mul_add_baseline_7f5fd691771c
	pop r12
.frame11 equ $ - curve25519_mul_add_baseline_7f5fd691771c
	pop rbp
.frame12 equ $ - curve25519_mul_add_baseline_7f5fd691771c
	pop rbx
.frame13 equ $ - curve25519_mul_add_baseline_7f5fd691771c
	ret
.size equ $ - curve25519_mul_add_baseline_7f5fd691771c

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
	dq 0x0000000000000026
	dq 0x7fffffffffffffff
section .pdata
	dd curve25519_mul_add_baseline_7f5fd691771c wrt ..imagebase
	dd curve25519_mul_add_baseline_7f5fd691771c + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame6, 7, 0
	db .frame6, 0x62
	db .frame5, 0xf0
	db .frame4, 0xe0
	db .frame3, 0xd0
	db .frame2, 0xc0
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global curve25519_mul_small_adx_deb40cd470a2
	align 64, int3
curve25519_mul_small_adx_deb40cd470a2:
	endbr64
	push rbx
.frame0 equ $ - curve25519_mul_small_adx_deb40cd470a2
	mov eax, edx
	mov rdx, qword [rsi+16]
	mulx r8, rcx, rax
	mov rdx, qword [rsi]
	mulx r10, r9, rax
	mov rdx, qword [rsi+8]
	mulx rbx, r11, rax
	clc
	adcx r10, r11
	mov rdx, qword [rsi+24]
	mulx rdx, rax, rax
	adcx rcx, rbx
	adc rax, r8
	mov rbx, qword [rel .constants]
	adcx rdx, rbx
	imul rdx, rdx, 38
	add rdx, r9
	adcx r10, rbx
	adc rcx, 0
	adc rax, 0
	mov qword [rdi+24], rax
	cmovc rbx, qword [rel .constants+8]
	add rdx, rbx
	mov qword [rdi], rdx
	mov qword [rdi+8], r10
	mov qword [rdi+16], rcx
	pop rbx
.frame1 equ $ - curve25519_mul_small_adx_deb40cd470a2
	ret
.size equ $ - curve25519_mul_small_adx_deb40cd470a2

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
	dq 0x0000000000000026
section .pdata
	dd curve25519_mul_small_adx_deb40cd470a2 wrt ..imagebase
	dd curve25519_mul_small_adx_deb40cd470a2 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame0, 1, 0
	db .frame0, 0x30
	align 4, db 0

section .text
global curve25519_mul_small_baseline_e336476cebb9
	align 64, int3
curve25519_mul_small_baseline_e336476cebb9:
	endbr64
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
	mov rax, qword [rsi+24]
	mul rcx
	add rax, r11
	adc rdx, 0
	imul rdx, rdx, 38
	add r8, rdx
	adc r9, 0
	adc r10, 0
	mov qword [rdi+16], r10
	adc rax, 0
	mov ecx, 38
	cmovnc rcx, qword [rel .constants]
	mov qword [rdi+8], r9
	add rcx, r8
	mov qword [rdi], rcx
	mov qword [rdi+24], rax
	ret
.size equ $ - curve25519_mul_small_baseline_e336476cebb9

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
section .pdata
	dd curve25519_mul_small_baseline_e336476cebb9 wrt ..imagebase
	dd curve25519_mul_small_baseline_e336476cebb9 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global curve25519_mul_small_adx_30a0530a85ac
	align 64, int3
curve25519_mul_small_adx_30a0530a85ac:
	endbr64
	mov edx, edx
	mulx rcx, rax, qword [rsi]
	mulx r9, r8, qword [rsi+8]
	mulx r11, r10, qword [rsi+16]
	add rcx, r8
	adc r9, r10
	mulx rdx, r8, qword [rsi+24]
	adcx r11, r8
	adcx rdx, qword [rel .constants]
	mov rsi, r11
	shr rsi, 63
	lea rsi, [rsi+rdx*2]
	and r11, qword [rel .constants+8]
	lea rdx, [rsi+rsi*8]
	lea rdx, [rsi+rdx*2]
	adcx rdx, rax
	adc rcx, 0
	adc r9, 0
	adcx r11, qword [rel .constants]
	mov qword [rdi], rdx
	mov qword [rdi+8], rcx
	mov qword [rdi+24], r11
	mov qword [rdi+16], r9
	ret
.size equ $ - curve25519_mul_small_adx_30a0530a85ac

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
	dq 0x7fffffffffffffff
section .pdata
	dd curve25519_mul_small_adx_30a0530a85ac wrt ..imagebase
	dd curve25519_mul_small_adx_30a0530a85ac + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global curve25519_mul_small_baseline_51e93d77e451
	align 64, int3
curve25519_mul_small_baseline_51e93d77e451:
	endbr64
	mov ecx, edx
	mov rax, qword [rsi+8]
	mul rcx
	mov r8, rax
	mov rax, rcx
	mov r9, rdx
	mov r10, qword [rsi]
	mul r10
	add r8, rdx
	adc r9, 0
	mov r10, rax
	mov rax, rcx
	mul qword [rsi+16]
	add r9, rax
	adc rdx, 0
	mov rax, rcx
	mov r11, rdx
	mul qword [rsi+24]
	add r11, rax
	adc rdx, 0
	mov rax, r11
	shr rax, 63
	lea rax, [rax+rdx*2]
	and r11, qword [rel .constants]
	lea rcx, [rax+rax*8]
	lea rcx, [rax+rcx*2]
	add rcx, r10
	adc r8, 0
	adc r9, 0
	mov qword [rdi], rcx
	adc r11, 0
	mov qword [rdi+24], r11
	mov qword [rdi+8], r8
	mov qword [rdi+16], r9
	ret
.size equ $ - curve25519_mul_small_baseline_51e93d77e451

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x7fffffffffffffff
section .pdata
	dd curve25519_mul_small_baseline_51e93d77e451 wrt ..imagebase
	dd curve25519_mul_small_baseline_51e93d77e451 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global curve25519_add_adx_99533ab21fd8
	align 64, int3
curve25519_add_adx_99533ab21fd8:
	endbr64
	mov rax, qword [rsi]
	mov rcx, qword [rdx]
	add rcx, rax
	mov rax, qword [rsi+8]
	adcx rax, qword [rdx+8]
	mov r8, qword [rsi+16]
	mov r9, qword [rdx+16]
	adc r9, r8
	mov r8, qword [rdx+24]
	adc r8, qword [rsi+24]
	sbb rdx, rdx
	and rdx, 38
	adcx rdx, rcx
	adcx rax, qword [rel .constants]
	adcx r9, qword [rel .constants]
	adc r8, 0
	sbb rcx, rcx
	mov qword [rdi+16], r9
	mov qword [rdi+24], r8
	and rcx, 38
	mov qword [rdi+8], rax
	adcx rdx, rcx
	mov qword [rdi], rdx
	ret
.size equ $ - curve25519_add_adx_99533ab21fd8

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
section .pdata
	dd curve25519_add_adx_99533ab21fd8 wrt ..imagebase
	dd curve25519_add_adx_99533ab21fd8 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global curve25519_add_baseline_61a2c0255acb
	align 64, int3
curve25519_add_baseline_61a2c0255acb:
	endbr64
	mov rax, qword [rdx]
	mov rcx, qword [rsi]
	add rcx, rax
	mov rax, qword [rdx+8]
	adc rax, qword [rsi+8]
	mov r8, qword [rsi+16]
	adc r8, qword [rdx+16]
	mov r9, qword [rdx+24]
	adc r9, qword [rsi+24]
	sbb rdx, rdx
	and rdx, 38
	add rdx, rcx
	adc rax, 0
	adc r8, 0
	adc r9, 0
	mov qword [rdi+16], r8
	mov qword [rdi+8], rax
	mov qword [rdi+24], r9
	sbb rax, rax
	and rax, 38
	add rdx, rax
	mov qword [rdi], rdx
	ret
.size equ $ - curve25519_add_baseline_61a2c0255acb
section .pdata
	dd curve25519_add_baseline_61a2c0255acb wrt ..imagebase
	dd curve25519_add_baseline_61a2c0255acb + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global curve25519_add_adx_4af4c6ec4261
	align 64, int3
curve25519_add_adx_4af4c6ec4261:
	endbr64
	xor eax, eax
	mov rcx, qword [rsi]
	adcx rcx, qword [rdx]
	mov r8, qword [rsi+8]
	adcx r8, qword [rdx+8]
	mov r9, qword [rsi+16]
	adcx r9, qword [rdx+16]
	mov r10, qword [rdx+24]
	adcx r10, qword [rsi+24]
	mov rdx, rax
	cmovc rdx, qword [rel .constants]
	add rcx, rdx
	adc r8, 0
	adc r9, 0
	adc r10, 0
	mov qword [rdi+24], r10
	mov qword [rdi+8], r8
	mov qword [rdi+16], r9
	cmovc rax, qword [rel .constants]
	add rcx, rax
	mov qword [rdi], rcx
	ret
.size equ $ - curve25519_add_adx_4af4c6ec4261

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000026
section .pdata
	dd curve25519_add_adx_4af4c6ec4261 wrt ..imagebase
	dd curve25519_add_adx_4af4c6ec4261 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global curve25519_add_baseline_a2049e117f41
	align 64, int3
curve25519_add_baseline_a2049e117f41:
	endbr64
	mov rax, qword [rsi]
	add rax, qword [rdx]
	mov rcx, qword [rsi+8]
	adc rcx, qword [rdx+8]
	mov r8, qword [rsi+16]
	adc r8, qword [rdx+16]
	mov r9, qword [rdx+24]
	adc r9, qword [rsi+24]
	mov edx, 38
	cmovnc rdx, qword [rel .constants]
	add rax, rdx
	adc rcx, 0
	adc r8, 0
	adc r9, 0
	mov edx, 0
	cmovc rdx, qword [rel .constants+8]
	lea rdx, [rdx+rax*1]
	mov qword [rdi+24], r9
	mov qword [rdi+16], r8
	mov qword [rdi], rdx
	mov qword [rdi+8], rcx
	ret
.size equ $ - curve25519_add_baseline_a2049e117f41

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
	dq 0x0000000000000026
section .pdata
	dd curve25519_add_baseline_a2049e117f41 wrt ..imagebase
	dd curve25519_add_baseline_a2049e117f41 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global curve25519_sub_adx_650505af958e
	align 64, int3
curve25519_sub_adx_650505af958e:
	endbr64
	mov rax, qword [rdx]
	mov rcx, qword [rsi]
	sub rcx, rax
	mov rax, qword [rsi+8]
	sbb rax, qword [rdx+8]
	mov r8, qword [rsi+16]
	sbb r8, qword [rdx+16]
	mov r9, qword [rsi+24]
	sbb r9, qword [rdx+24]
	mov rdx, qword [rel .constants]
	mov rsi, qword [rel .constants+8]
	cmovnc rsi, rdx
	sub rcx, rsi
	sbb rax, 0
	sbb r8, 0
	sbb r9, 0
	mov qword [rdi+8], rax
	mov qword [rdi+24], r9
	mov qword [rdi+16], r8
	cmovc rdx, qword [rel .constants+8]
	sub rcx, rdx
	mov qword [rdi], rcx
	ret
.size equ $ - curve25519_sub_adx_650505af958e

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
	dq 0x0000000000000026
section .pdata
	dd curve25519_sub_adx_650505af958e wrt ..imagebase
	dd curve25519_sub_adx_650505af958e + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global curve25519_sub_baseline_8bcc313bb737
	align 64, int3
curve25519_sub_baseline_8bcc313bb737:
	endbr64
	mov rax, qword [rdx]
	mov rcx, qword [rsi]
	sub rcx, rax
	mov rax, qword [rsi+8]
	sbb rax, qword [rdx+8]
	mov r8, qword [rsi+16]
	sbb r8, qword [rdx+16]
	mov r9, qword [rsi+24]
	sbb r9, qword [rdx+24]
	mov edx, 0
	cmovc rdx, qword [rel .constants]
	sub rcx, rdx
	sbb rax, 0
	mov qword [rdi+8], rax
	sbb r8, 0
	mov qword [rdi+16], r8
	sbb r9, 0
	mov qword [rdi+24], r9
	mov eax, 0
	cmovc rax, qword [rel .constants]
	sub rcx, rax
	mov qword [rdi], rcx
	ret
.size equ $ - curve25519_sub_baseline_8bcc313bb737

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000026
section .pdata
	dd curve25519_sub_baseline_8bcc313bb737 wrt ..imagebase
	dd curve25519_sub_baseline_8bcc313bb737 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global curve25519_neg_adx_db302bc2f64a
	align 64, int3
curve25519_neg_adx_db302bc2f64a:
	endbr64
	mov rax, qword [rsi]
	neg rax
	mov ecx, 0
	sbb rcx, qword [rsi+8]
	mov edx, 0
	sbb rdx, qword [rsi+16]
	mov r8d, 0
	sbb r8, qword [rsi+24]
	mov esi, 0
	cmovc rsi, qword [rel .constants]
	sub rax, rsi
	sbb rcx, 0
	mov qword [rdi+8], rcx
	sbb rdx, 0
	mov qword [rdi+16], rdx
	sbb r8, 0
	mov qword [rdi+24], r8
	mov ecx, 0
	cmovc rcx, qword [rel .constants]
	sub rax, rcx
	mov qword [rdi], rax
	ret
.size equ $ - curve25519_neg_adx_db302bc2f64a

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000026
section .pdata
	dd curve25519_neg_adx_db302bc2f64a wrt ..imagebase
	dd curve25519_neg_adx_db302bc2f64a + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global curve25519_neg_baseline_c2b1e35f11d1
	align 64, int3
curve25519_neg_baseline_c2b1e35f11d1:
	endbr64
	mov rax, qword [rsi]
	neg rax
	mov rcx, qword [rel .constants]
	sbb rcx, qword [rsi+8]
	mov edx, 0
	sbb rdx, qword [rsi+16]
	mov r8d, 0
	sbb r8, qword [rsi+24]
	mov rsi, qword [rel .constants+8]
	mov r9, qword [rel .constants]
	cmovc r9, rsi
	sub rax, r9
	sbb rcx, 0
	sbb rdx, 0
	sbb r8, 0
	cmovnc rsi, qword [rel .constants]
	mov qword [rdi+8], rcx
	mov qword [rdi+16], rdx
	sub rax, rsi
	mov qword [rdi], rax
	mov qword [rdi+24], r8
	ret
.size equ $ - curve25519_neg_baseline_c2b1e35f11d1

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
	dq 0x0000000000000026
section .pdata
	dd curve25519_neg_baseline_c2b1e35f11d1 wrt ..imagebase
	dd curve25519_neg_baseline_c2b1e35f11d1 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global curve25519_neg_adx_ae072bf02574
	align 64, int3
curve25519_neg_adx_ae072bf02574:
	endbr64
	mov rax, qword [rsi]
	neg rax
	mov ecx, 0
	sbb rcx, qword [rsi+8]
	mov rdx, qword [rel .constants]
	sbb rdx, qword [rsi+16]
	mov r8, qword [rel .constants]
	sbb r8, qword [rsi+24]
	mov rsi, qword [rel .constants]
	mov r9, qword [rel .constants+8]
	cmovnc r9, rsi
	sub rax, r9
	sbb rcx, 0
	sbb rdx, 0
	sbb r8, 0
	mov qword [rdi+24], r8
	mov qword [rdi+16], rdx
	mov qword [rdi+8], rcx
	cmovc rsi, qword [rel .constants+8]
	sub rax, rsi
	mov qword [rdi], rax
	ret
.size equ $ - curve25519_neg_adx_ae072bf02574

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
	dq 0x0000000000000026
section .pdata
	dd curve25519_neg_adx_ae072bf02574 wrt ..imagebase
	dd curve25519_neg_adx_ae072bf02574 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global curve25519_reduce_adx_e6641eda1fa1
	align 64, int3
curve25519_reduce_adx_e6641eda1fa1:
	endbr64
	mov eax, 63
	mov rcx, qword [rsi+24]
	shrx rdx, rcx, rax
	bzhi rcx, rcx, rax
	imul rdx, rdx, 19
	mov rax, qword [rsi]
	add rdx, rax
	mov rax, qword [rsi+8]
	adcx rax, qword [rel .constants]
	mov r8, qword [rsi+16]
	adc r8, 0
	adc rcx, 0
	mov rsi, rdx
	sub rsi, -19
	mov r9, rax
	sbb r9, -1
	mov r10, r8
	sbb r10, -1
	mov r11, rcx
	sbb r11, qword [rel .constants+8]
	cmovc r11, rcx
	cmovc r9, rax
	cmovnc rdx, rsi
	mov qword [rdi+8], r9
	mov qword [rdi+24], r11
	mov qword [rdi], rdx
	cmovnc r8, r10
	mov qword [rdi+16], r8
	ret
.size equ $ - curve25519_reduce_adx_e6641eda1fa1

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
	dq 0x7fffffffffffffff
section .pdata
	dd curve25519_reduce_adx_e6641eda1fa1 wrt ..imagebase
	dd curve25519_reduce_adx_e6641eda1fa1 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global curve25519_reduce_baseline_99657db980a9
	align 64, int3
curve25519_reduce_baseline_99657db980a9:
	endbr64
	push rbx
.frame0 equ $ - curve25519_reduce_baseline_99657db980a9
	mov rax, qword [rsi+24]
	shr rax, 63
	lea rcx, [rax+rax*8]
	lea rcx, [rax+rcx*2]
	mov rax, qword [rsi+24]
	and rax, qword [rel .constants]
	mov rdx, qword [rsi]
	add rcx, rdx
	mov rdx, qword [rsi+8]
	adc rdx, 0
	mov r8, qword [rsi+16]
	adc r8, 0
	adc rax, 0
	mov rsi, rcx
	sub rsi, -19
	mov r9, rdx
	sbb r9, -1
	mov r10, r8
	sbb r10, -1
	mov r11, 0x7fffffffffffffff
	mov rbx, rax
	sbb rbx, r11
	cmovnc rdx, r9
	cmovnc rax, rbx
	cmovnc r8, r10
	mov qword [rdi+16], r8
	mov qword [rdi+24], rax
	mov qword [rdi+8], rdx
	cmovnc rcx, rsi
	mov qword [rdi], rcx
	pop rbx
.frame1 equ $ - curve25519_reduce_baseline_99657db980a9
	ret
.size equ $ - curve25519_reduce_baseline_99657db980a9

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x7fffffffffffffff
section .pdata
	dd curve25519_reduce_baseline_99657db980a9 wrt ..imagebase
	dd curve25519_reduce_baseline_99657db980a9 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame0, 1, 0
	db .frame0, 0x30
	align 4, db 0

section .text
global curve25519_reduce_adx_1ff8add73284
	align 64, int3
curve25519_reduce_adx_1ff8add73284:
	endbr64
	mov rax, qword [rel .constants]
	shrx rcx, qword [rsi+24], rax
	bzhi rdx, qword [rsi+24], rax
	lea rax, [rcx+rcx*8]
	lea rax, [rcx+rax*2]
	mov rcx, qword [rsi]
	add rax, rcx
	mov rcx, qword [rsi+8]
	adc rcx, 0
	mov r8, qword [rsi+16]
	adc r8, 0
	adc rdx, 0
	mov rsi, rax
	sub rsi, -19
	mov r9, rcx
	sbb r9, -1
	mov r10, r8
	sbb r10, -1
	mov r11, rdx
	sbb r11, qword [rel .constants+8]
	cmovc r11, rdx
	cmovc r10, r8
	mov qword [rdi+16], r10
	cmovnc rcx, r9
	mov qword [rdi+24], r11
	mov qword [rdi+8], rcx
	cmovnc rax, rsi
	mov qword [rdi], rax
	ret
.size equ $ - curve25519_reduce_adx_1ff8add73284

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x000000000000003f
	dq 0x7fffffffffffffff
section .pdata
	dd curve25519_reduce_adx_1ff8add73284 wrt ..imagebase
	dd curve25519_reduce_adx_1ff8add73284 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global curve25519_reduce_baseline_c3f668d7f196
	align 64, int3
curve25519_reduce_baseline_c3f668d7f196:
	endbr64
	mov rax, qword [rsi+24]
	shr rax, 63
	lea rcx, [rax+rax*8]
	lea rcx, [rax+rcx*2]
	mov rax, qword [rsi+24]
	and rax, qword [rel .constants]
	add rcx, qword [rsi]
	mov rdx, qword [rsi+8]
	adc rdx, 0
	mov r8, qword [rsi+16]
	adc r8, 0
	adc rax, 0
	mov rsi, rcx
	sub rsi, -19
	mov r9, rdx
	sbb r9, -1
	mov r10, r8
	sbb r10, -1
	mov r11, rax
	sbb r11, qword [rel .constants]
	cmovc rsi, rcx
	cmovc r11, rax
	cmovnc r8, r10
	cmovnc rdx, r9
	mov qword [rdi], rsi
	mov qword [rdi+24], r11
	mov qword [rdi+8], rdx
	mov qword [rdi+16], r8
	ret
.size equ $ - curve25519_reduce_baseline_c3f668d7f196

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x7fffffffffffffff
section .pdata
	dd curve25519_reduce_baseline_c3f668d7f196 wrt ..imagebase
	dd curve25519_reduce_baseline_c3f668d7f196 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global curve25519_select_adx_0f4eed791090
	align 64, int3
curve25519_select_adx_0f4eed791090:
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
.size equ $ - curve25519_select_adx_0f4eed791090
section .pdata
	dd curve25519_select_adx_0f4eed791090 wrt ..imagebase
	dd curve25519_select_adx_0f4eed791090 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global curve25519_select_baseline_e3e0004630cf
	align 64, int3
curve25519_select_baseline_e3e0004630cf:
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
.size equ $ - curve25519_select_baseline_e3e0004630cf
section .pdata
	dd curve25519_select_baseline_e3e0004630cf wrt ..imagebase
	dd curve25519_select_baseline_e3e0004630cf + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global curve25519_cswap_adx_2db6ee819561
	align 64, int3
curve25519_cswap_adx_2db6ee819561:
	endbr64
	movzx edi, dil
	test rdi, rdi
	mov rax, qword [rdx+16]
	mov rcx, qword [rsi+16]
	cmovz rcx, rax
	mov r8, qword [rsi+16]
	mov qword [rdx+16], rcx
	mov rcx, qword [rsi+8]
	mov r9, qword [rdx+8]
	cmovz r9, rcx
	mov r10, qword [rdx]
	mov r11, qword [rsi]
	cmovz r11, r10
	cmovz r10, qword [rsi]
	cmovz rax, r8
	mov qword [rdx], r11
	mov r8, qword [rdx+24]
	mov r11, qword [rsi+24]
	cmovz r11, r8
	cmovz rcx, qword [rdx+8]
	mov qword [rdx+8], rcx
	mov qword [rsi+16], rax
	mov qword [rsi+8], r9
	cmovz r8, qword [rsi+24]
	mov qword [rsi+24], r8
	mov qword [rsi], r10
	mov qword [rdx+24], r11
	ret
.size equ $ - curve25519_cswap_adx_2db6ee819561
section .pdata
	dd curve25519_cswap_adx_2db6ee819561 wrt ..imagebase
	dd curve25519_cswap_adx_2db6ee819561 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global curve25519_cswap_baseline_6d265f04520b
	align 64, int3
curve25519_cswap_baseline_6d265f04520b:
	endbr64
	movzx edi, dil
	test rdi, rdi
	mov rax, qword [rdx+8]
	mov rcx, qword [rsi+8]
	cmovnz rcx, rax
	mov r8, qword [rdx+16]
	mov r9, qword [rsi+16]
	cmovnz r9, r8
	cmovnz r8, qword [rsi+16]
	mov qword [rdx+16], r8
	mov r8, qword [rsi+8]
	mov qword [rsi+8], rcx
	mov rcx, qword [rdx+24]
	mov r10, qword [rsi+24]
	cmovnz r10, rcx
	cmovz r8, rax
	mov qword [rdx+8], r8
	mov rax, qword [rsi+24]
	mov qword [rsi+24], r10
	mov r8, qword [rdx]
	mov r10, qword [rsi]
	cmovz r10, r8
	cmovz r8, qword [rsi]
	cmovnz rcx, rax
	mov qword [rdx], r10
	mov qword [rdx+24], rcx
	mov qword [rsi+16], r9
	mov qword [rsi], r8
	ret
.size equ $ - curve25519_cswap_baseline_6d265f04520b
section .pdata
	dd curve25519_cswap_baseline_6d265f04520b wrt ..imagebase
	dd curve25519_cswap_baseline_6d265f04520b + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global curve25519_cswap_adx_be181d3eb38d
	align 64, int3
curve25519_cswap_adx_be181d3eb38d:
	endbr64
	movzx edi, dil
	test rdi, rdi
	mov rax, qword [rsi+8]
	mov rcx, qword [rdx+8]
	cmovz rcx, rax
	mov r8, qword [rsi+16]
	mov r9, qword [rdx+16]
	cmovnz r9, r8
	cmovz rax, qword [rdx+8]
	mov r10, qword [rsi+24]
	mov r11, qword [rdx+24]
	cmovnz r11, r10
	cmovnz r8, qword [rdx+16]
	mov qword [rdx+8], rax
	mov qword [rsi+8], rcx
	mov qword [rdx+16], r9
	mov rax, qword [rsi]
	mov rcx, qword [rdx]
	cmovz rcx, rax
	cmovnz r10, qword [rdx+24]
	cmovz rax, qword [rdx]
	mov qword [rsi+16], r8
	mov qword [rdx], rax
	mov qword [rdx+24], r11
	mov qword [rsi], rcx
	mov qword [rsi+24], r10
	ret
.size equ $ - curve25519_cswap_adx_be181d3eb38d
section .pdata
	dd curve25519_cswap_adx_be181d3eb38d wrt ..imagebase
	dd curve25519_cswap_adx_be181d3eb38d + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global curve25519_cswap_baseline_8620f8570da4
	align 64, int3
curve25519_cswap_baseline_8620f8570da4:
	endbr64
	movzx edi, dil
	test rdi, rdi
	mov rax, qword [rsi+8]
	mov rcx, qword [rdx+8]
	cmovnz rcx, rax
	mov r8, qword [rdx]
	mov r9, qword [rsi]
	cmovnz r9, r8
	cmovnz rax, qword [rdx+8]
	cmovnz r8, qword [rsi]
	mov qword [rsi+8], rax
	mov qword [rsi], r9
	mov rax, qword [rsi+16]
	mov r9, qword [rdx+16]
	cmovnz r9, rax
	mov r10, qword [rdx+24]
	mov r11, qword [rsi+24]
	cmovz r11, r10
	cmovz r10, qword [rsi+24]
	mov qword [rdx+8], rcx
	mov rcx, qword [rdx+16]
	mov qword [rdx+16], r9
	mov qword [rsi+24], r10
	mov qword [rdx+24], r11
	cmovnz rax, rcx
	mov qword [rdx], r8
	mov qword [rsi+16], rax
	ret
.size equ $ - curve25519_cswap_baseline_8620f8570da4
section .pdata
	dd curve25519_cswap_baseline_8620f8570da4 wrt ..imagebase
	dd curve25519_cswap_baseline_8620f8570da4 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global curve25519_is_zero_adx_61f4f9606d1c
	align 64, int3
curve25519_is_zero_adx_61f4f9606d1c:
	endbr64
	mov rax, qword [rsi+24]
	shr rax, 63
	mov rcx, qword [rsi+24]
	and rcx, qword [rel .constants]
	imul rax, rax, 19
	mov rdx, qword [rsi]
	add rax, rdx
	mov rdx, qword [rsi+8]
	adc rdx, 0
	mov r8, qword [rsi+16]
	adc r8, 0
	adc rcx, 0
	mov rsi, rax
	sub rsi, -19
	mov r9, rdx
	sbb r9, -1
	mov r10, r8
	sbb r10, -1
	mov r11, rcx
	sbb r11, qword [rel .constants]
	cmovc r9, rdx
	cmovc rsi, rax
	cmovnc r8, r10
	cmovnc rcx, r11
	or r9, rsi
	or r8, r9
	or r8, rcx
	test r8, r8
	mov rax, qword [rel .constants+8]
	cmovz rax, qword [rel .constants+16]
	mov qword [rdi], rax
	ret
.size equ $ - curve25519_is_zero_adx_61f4f9606d1c

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x7fffffffffffffff
	dq 0x0000000000000000
	dq 0x0000000000000001
section .pdata
	dd curve25519_is_zero_adx_61f4f9606d1c wrt ..imagebase
	dd curve25519_is_zero_adx_61f4f9606d1c + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global curve25519_is_zero_baseline_610e8290bb06
	align 64, int3
curve25519_is_zero_baseline_610e8290bb06:
	endbr64
	mov rax, qword [rsi+24]
	shr rax, 63
	mov rcx, qword [rsi+24]
	and rcx, qword [rel .constants]
	imul rax, rax, 19
	mov rdx, qword [rsi]
	add rax, rdx
	mov rdx, qword [rsi+8]
	adc rdx, 0
	mov r8, qword [rsi+16]
	adc r8, 0
	adc rcx, 0
	mov rsi, rax
	sub rsi, -19
	mov r9, rdx
	sbb r9, -1
	mov r10, r8
	sbb r10, -1
	mov r11, rcx
	sbb r11, qword [rel .constants]
	cmovnc rax, rsi
	cmovnc rdx, r9
	cmovnc r8, r10
	cmovc r11, rcx
	or rax, rdx
	or r8, rax
	or r11, r8
	test r11, r11
	mov rax, qword [rel .constants+8]
	cmovz rax, qword [rel .constants+16]
	mov qword [rdi], rax
	ret
.size equ $ - curve25519_is_zero_baseline_610e8290bb06

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x7fffffffffffffff
	dq 0x0000000000000000
	dq 0x0000000000000001
section .pdata
	dd curve25519_is_zero_baseline_610e8290bb06 wrt ..imagebase
	dd curve25519_is_zero_baseline_610e8290bb06 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global curve25519_is_zero_adx_cf40daa983fc
	align 64, int3
curve25519_is_zero_adx_cf40daa983fc:
	endbr64
	mov rax, qword [rsi+24]
	shr rax, 63
	lea rcx, [rax+rax*8]
	lea rcx, [rax+rcx*2]
	mov rax, qword [rsi+24]
	and rax, qword [rel .constants]
	add rcx, qword [rsi]
	mov rdx, qword [rsi+8]
	adc rdx, 0
	mov r8, qword [rsi+16]
	adc r8, 0
	adc rax, 0
	mov rsi, rcx
	sub rsi, -19
	mov r9, rdx
	sbb r9, -1
	mov r10, r8
	sbb r10, -1
	mov r11, rax
	sbb r11, qword [rel .constants]
	cmovnc rax, r11
	cmovc r9, rdx
	cmovnc rcx, rsi
	cmovc r10, r8
	or r9, rcx
	or r9, r10
	or rax, r9
	mov ecx, 1
	cmovnz rcx, qword [rel .constants+8]
	mov qword [rdi], rcx
	ret
.size equ $ - curve25519_is_zero_adx_cf40daa983fc

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x7fffffffffffffff
	dq 0x0000000000000000
section .pdata
	dd curve25519_is_zero_adx_cf40daa983fc wrt ..imagebase
	dd curve25519_is_zero_adx_cf40daa983fc + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global curve25519_is_zero_baseline_52749eb3fdbb
	align 64, int3
curve25519_is_zero_baseline_52749eb3fdbb:
	endbr64
	mov rax, qword [rsi+24]
	shr rax, 63
	lea rcx, [rax+rax*8]
	lea rcx, [rax+rcx*2]
	mov rax, qword [rsi+24]
	and rax, qword [rel .constants]
	add rcx, qword [rsi]
	mov rdx, qword [rsi+8]
	adc rdx, 0
	mov r8, qword [rsi+16]
	adc r8, 0
	adc rax, 0
	mov rsi, rcx
	sub rsi, -19
	mov r9, rdx
	sbb r9, -1
	mov r10, r8
	sbb r10, -1
	mov r11, rax
	sbb r11, qword [rel .constants]
	cmovc rsi, rcx
	cmovc r9, rdx
	cmovc r10, r8
	cmovc r11, rax
	or rsi, r9
	or rsi, r10
	or rsi, r11
	mov eax, 1
	cmovnz rax, qword [rel .constants+8]
	mov qword [rdi], rax
	ret
.size equ $ - curve25519_is_zero_baseline_52749eb3fdbb

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x7fffffffffffffff
	dq 0x0000000000000000
section .pdata
	dd curve25519_is_zero_baseline_52749eb3fdbb wrt ..imagebase
	dd curve25519_is_zero_baseline_52749eb3fdbb + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global curve25519_equal_adx_5c4f5f95af43
	align 64, int3
curve25519_equal_adx_5c4f5f95af43:
	endbr64
	push rbx
.frame0 equ $ - curve25519_equal_adx_5c4f5f95af43
	push rbp
.frame1 equ $ - curve25519_equal_adx_5c4f5f95af43
	sub rsp, 16
.frame2 equ $ - curve25519_equal_adx_5c4f5f95af43
	mov rax, qword [rel .constants]
	bzhi rcx, qword [rsi+24], rax
	shrx r8, qword [rsi+24], rax
	imul r8, r8, 19
	mov r9, qword [rsi]
	add r8, r9
	mov r9, qword [rsi+8]
	adc r9, 0
	mov r10, qword [rsi+16]
	adc r10, 0
	adc rcx, 0
	bzhi rsi, qword [rdx+24], rax
	shrx r11, qword [rdx+24], rax
	lea rax, [r11+r11*8]
	lea rax, [r11+rax*2]
	clc
	mov r11, qword [rdx]
	adcx rax, r11
	mov r11, qword [rdx+8]
	adc r11, 0
	mov rbx, qword [rdx+16]
	adc rbx, 0
	adcx rsi, qword [rel .constants+8]
	mov rdx, rax
	sub rdx, -19
	mov rbp, r11
	sbb rbp, -1
	mov qword [rsp], rdi
	mov rdi, rbx
	sbb rdi, -1
	mov qword [rsp+8], rcx
	mov rcx, rsi
	sbb rcx, qword [rel .constants+16]
	cmovc rdx, rax
	cmovc rcx, rsi
	cmovnc r11, rbp
	cmovc rdi, rbx
	mov rax, r8
	sub rax, -19
	mov rbx, r9
	sbb rbx, -1
	mov rbp, r10
	sbb rbp, -1
	mov rsi, qword [rsp+8]
	sbb rsi, qword [rel .constants+16]
	cmovc rbx, r9
	cmovc rax, r8
	cmovc rsi, qword [rsp+8]
	cmovc rbp, r10
	sub rax, rdx
	sbb rbx, r11
	sbb rbp, rdi
	sbb rsi, rcx
	or rax, rbx
	or rbp, rax
	or rsi, rbp
	test rsi, rsi
	mov eax, 0
	cmovz rax, qword [rel .constants+24]
	mov rcx, qword [rsp]
	mov qword [rcx], rax
	add rsp, 16
.frame3 equ $ - curve25519_equal_adx_5c4f5f95af43
	pop rbp
.frame4 equ $ - curve25519_equal_adx_5c4f5f95af43
	pop rbx
.frame5 equ $ - curve25519_equal_adx_5c4f5f95af43
	ret
.size equ $ - curve25519_equal_adx_5c4f5f95af43

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x000000000000003f
	dq 0x0000000000000000
	dq 0x7fffffffffffffff
	dq 0x0000000000000001
section .pdata
	dd curve25519_equal_adx_5c4f5f95af43 wrt ..imagebase
	dd curve25519_equal_adx_5c4f5f95af43 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x12
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global curve25519_equal_baseline_562465a437b1
	align 64, int3
curve25519_equal_baseline_562465a437b1:
	endbr64
	sub rsp, 32
.frame0 equ $ - curve25519_equal_baseline_562465a437b1
	mov rax, qword [rdx+24]
	shr rax, 63
	lea rcx, [rax+rax*8]
	lea rcx, [rax+rcx*2]
	mov rax, qword [rsi+24]
	shr rax, 63
	mov r8, qword [rsi+24]
	and r8, qword [rel .constants]
	mov r9, qword [rdx+24]
	and r9, qword [rel .constants]
	lea r10, [rax+rax*8]
	lea r10, [rax+r10*2]
	mov rax, qword [rdx]
	add rcx, rax
	mov rax, qword [rdx+8]
	adc rax, 0
	mov r11, qword [rdx+16]
	adc r11, 0
	adc r9, 0
	mov rdx, qword [rsi]
	add r10, rdx
	mov rdx, qword [rsi+8]
	adc rdx, 0
	mov qword [rsp], rdi
	mov rdi, qword [rsi+16]
	adc rdi, 0
	adc r8, 0
	mov rsi, r10
	sub rsi, -19
	mov qword [rsp+8], r9
	mov r9, rdx
	sbb r9, -1
	mov qword [rsp+16], r11
	mov r11, rdi
	sbb r11, -1
	mov qword [rsp+24], rax
	mov rax, r8
	sbb rax, qword [rel .constants]
	cmovc r9, rdx
	cmovnc r10, rsi
	cmovnc r8, rax
	cmovnc rdi, r11
	mov rax, rcx
	sub rax, -19
	mov rdx, qword [rsp+24]
	sbb rdx, -1
	mov rsi, qword [rsp+16]
	sbb rsi, -1
	mov r11, qword [rsp+8]
	sbb r11, qword [rel .constants]
	cmovnc rcx, rax
	cmovc rdx, qword [rsp+24]
	cmovc rsi, qword [rsp+16]
	cmovc r11, qword [rsp+8]
	sub r10, rcx
	sbb r9, rdx
	sbb rdi, rsi
	sbb r8, r11
	or r9, r10
	or rdi, r9
	or r8, rdi
	test r8, r8
	mov rax, qword [rel .constants+8]
	cmovnz rax, qword [rel .constants+16]
	mov rcx, qword [rsp]
	mov qword [rcx], rax
	add rsp, 32
.frame1 equ $ - curve25519_equal_baseline_562465a437b1
	ret
.size equ $ - curve25519_equal_baseline_562465a437b1

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x7fffffffffffffff
	dq 0x0000000000000001
	dq 0x0000000000000000
section .pdata
	dd curve25519_equal_baseline_562465a437b1 wrt ..imagebase
	dd curve25519_equal_baseline_562465a437b1 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame0, 1, 0
	db .frame0, 0x32
	align 4, db 0

section .text
global curve25519_equal_adx_834a9674466b
	align 64, int3
curve25519_equal_adx_834a9674466b:
	endbr64
	push rbx
.frame0 equ $ - curve25519_equal_adx_834a9674466b
	push rbp
.frame1 equ $ - curve25519_equal_adx_834a9674466b
	push r12
.frame2 equ $ - curve25519_equal_adx_834a9674466b
	push r13
.frame3 equ $ - curve25519_equal_adx_834a9674466b
	mov rax, qword [rel .constants]
	shrx rcx, qword [rsi+24], rax
	mov r8, qword [rdx+24]
	shrx r9, r8, rax
	lea r10, [r9+r9*8]
	lea r10, [r9+r10*2]
	bzhi r8, r8, rax
	imul rcx, rcx, 19
	mov r9, qword [rsi+24]
	and r9, qword [rel .constants+8]
	adox rcx, qword [rsi]
	mov rax, qword [rsi+8]
	adox rax, qword [rel .constants+16]
	mov r11, qword [rsi+16]
	adox r11, qword [rel .constants+16]
	mov rsi, qword [rdx]
	adcx r10, rsi
	mov rsi, qword [rdx+8]
	adcx rsi, qword [rel .constants+16]
	mov rbx, qword [rdx+16]
	adcx rbx, qword [rel .constants+16]
	adcx r8, qword [rel .constants+16]
	adox r9, qword [rel .constants+16]
	mov rdx, rcx
	sub rdx, -19
	mov rbp, rax
	sbb rbp, -1
	mov r12, r11
	sbb r12, -1
	mov r13, r9
	sbb r13, qword [rel .constants+8]
	cmovnc rax, rbp
	cmovnc r9, r13
	cmovnc rcx, rdx
	cmovc r12, r11
	mov rdx, r10
	sub rdx, -19
	mov rbp, rsi
	sbb rbp, -1
	mov r11, rbx
	sbb r11, -1
	mov r13, r8
	sbb r13, qword [rel .constants+8]
	cmovc rdx, r10
	cmovnc rbx, r11
	cmovc rbp, rsi
	cmovnc r8, r13
	sub rcx, rdx
	sbb rax, rbp
	sbb r12, rbx
	sbb r9, r8
	or rax, rcx
	or rax, r12
	or r9, rax
	mov eax, 1
	cmovnz rax, qword [rel .constants+16]
	mov qword [rdi], rax
	pop r13
.frame4 equ $ - curve25519_equal_adx_834a9674466b
	pop r12
.frame5 equ $ - curve25519_equal_adx_834a9674466b
	pop rbp
.frame6 equ $ - curve25519_equal_adx_834a9674466b
	pop rbx
.frame7 equ $ - curve25519_equal_adx_834a9674466b
	ret
.size equ $ - curve25519_equal_adx_834a9674466b

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x000000000000003f
	dq 0x7fffffffffffffff
	dq 0x0000000000000000
section .pdata
	dd curve25519_equal_adx_834a9674466b wrt ..imagebase
	dd curve25519_equal_adx_834a9674466b + .size wrt ..imagebase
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
global curve25519_equal_baseline_2d0b990f21f9
	align 64, int3
curve25519_equal_baseline_2d0b990f21f9:
	endbr64
	push rbx
.frame0 equ $ - curve25519_equal_baseline_2d0b990f21f9
	push rbp
.frame1 equ $ - curve25519_equal_baseline_2d0b990f21f9
	push r12
.frame2 equ $ - curve25519_equal_baseline_2d0b990f21f9
	push r13
.frame3 equ $ - curve25519_equal_baseline_2d0b990f21f9
	mov rax, qword [rdx+24]
	shr rax, 63
	mov rcx, qword [rdx+24]
	and rcx, qword [rel .constants]
	mov r8, qword [rsi+24]
	shr r8, 63
	lea r9, [rax+rax*8]
	lea r9, [rax+r9*2]
	mov rax, qword [rsi+24]
	and rax, qword [rel .constants]
	add r9, qword [rdx]
	mov r10, qword [rdx+8]
	adc r10, 0
	mov r11, qword [rdx+16]
	adc r11, 0
	adc rcx, 0
	imul r8, r8, 19
	add r8, qword [rsi]
	mov rdx, qword [rsi+8]
	adc rdx, 0
	mov rbx, qword [rsi+16]
	adc rbx, 0
	adc rax, 0
	mov rsi, r8
	sub rsi, -19
	mov rbp, rdx
	sbb rbp, -1
	mov r12, rbx
	sbb r12, -1
	mov r13, rax
	sbb r13, qword [rel .constants]
	cmovnc rax, r13
	cmovc rsi, r8
	cmovc rbp, rdx
	cmovc r12, rbx
	mov rdx, r9
	sub rdx, -19
	mov rbx, r10
	sbb rbx, -1
	mov r8, r11
	sbb r8, -1
	mov r13, rcx
	sbb r13, qword [rel .constants]
	cmovc rdx, r9
	cmovc r13, rcx
	cmovnc r10, rbx
	cmovnc r11, r8
	sub rsi, rdx
	sbb rbp, r10
	sbb r12, r11
	sbb rax, r13
	or rbp, rsi
	or r12, rbp
	or r12, rax
	mov rax, qword [rel .constants+8]
	cmovnz rax, qword [rel .constants+16]
	mov qword [rdi], rax
	pop r13
.frame4 equ $ - curve25519_equal_baseline_2d0b990f21f9
	pop r12
.frame5 equ $ - curve25519_equal_baseline_2d0b990f21f9
	pop rbp
.frame6 equ $ - curve25519_equal_baseline_2d0b990f21f9
	pop rbx
.frame7 equ $ - curve25519_equal_baseline_2d0b990f21f9
	ret
.size equ $ - curve25519_equal_baseline_2d0b990f21f9

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x7fffffffffffffff
	dq 0x0000000000000001
	dq 0x0000000000000000
section .pdata
	dd curve25519_equal_baseline_2d0b990f21f9 wrt ..imagebase
	dd curve25519_equal_baseline_2d0b990f21f9 + .size wrt ..imagebase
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
global curve25519_from_bytes_adx_4b91d46aaf8e
	align 64, int3
curve25519_from_bytes_adx_4b91d46aaf8e:
	endbr64
	mov rax, qword [rsi]
	add rax, 0
	mov qword [rdi], rax
	mov rax, qword [rsi+8]
	add rax, 0
	mov qword [rdi+8], rax
	mov rax, qword [rsi+16]
	add rax, 0
	mov qword [rdi+16], rax
	mov rax, qword [rsi+24]
	add rax, 0
	mov qword [rdi+24], rax
	ret
.size equ $ - curve25519_from_bytes_adx_4b91d46aaf8e
section .pdata
	dd curve25519_from_bytes_adx_4b91d46aaf8e wrt ..imagebase
	dd curve25519_from_bytes_adx_4b91d46aaf8e + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global curve25519_from_bytes_baseline_407e22946912
	align 64, int3
curve25519_from_bytes_baseline_407e22946912:
	endbr64
	mov rax, qword [rsi]
	add rax, 0
	mov qword [rdi], rax
	mov rax, qword [rsi+8]
	add rax, 0
	mov qword [rdi+8], rax
	mov rax, qword [rsi+16]
	add rax, 0
	mov qword [rdi+16], rax
	mov rax, qword [rsi+24]
	add rax, 0
	mov qword [rdi+24], rax
	ret
.size equ $ - curve25519_from_bytes_baseline_407e22946912
section .pdata
	dd curve25519_from_bytes_baseline_407e22946912 wrt ..imagebase
	dd curve25519_from_bytes_baseline_407e22946912 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global curve25519_to_bytes_adx_ee6feb1dc72d
	align 64, int3
curve25519_to_bytes_adx_ee6feb1dc72d:
	endbr64
	mov rax, qword [rel .constants]
	shrx rcx, qword [rsi+24], rax
	bzhi rdx, qword [rsi+24], rax
	lea rax, [rcx+rcx*8]
	lea rax, [rcx+rax*2]
	mov rcx, qword [rsi]
	add rax, rcx
	mov rcx, qword [rsi+8]
	adc rcx, 0
	mov r8, qword [rsi+16]
	adcx r8, qword [rel .constants+8]
	adcx rdx, qword [rel .constants+8]
	mov rsi, rax
	sub rsi, -19
	mov r9, rcx
	sbb r9, -1
	mov r10, r8
	sbb r10, -1
	mov r11, rdx
	sbb r11, qword [rel .constants+16]
	cmovnc rax, rsi
	cmovnc rdx, r11
	cmovnc rcx, r9
	cmovnc r8, r10
	mov qword [rdi+16], r8
	mov qword [rdi+8], rcx
	mov qword [rdi+24], rdx
	mov qword [rdi], rax
	ret
.size equ $ - curve25519_to_bytes_adx_ee6feb1dc72d

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x000000000000003f
	dq 0x0000000000000000
	dq 0x7fffffffffffffff
section .pdata
	dd curve25519_to_bytes_adx_ee6feb1dc72d wrt ..imagebase
	dd curve25519_to_bytes_adx_ee6feb1dc72d + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global curve25519_to_bytes_baseline_c55a79bc9328
	align 64, int3
curve25519_to_bytes_baseline_c55a79bc9328:
	endbr64
	mov rax, qword [rsi+24]
	shr rax, 63
	lea rcx, [rax+rax*8]
	lea rcx, [rax+rcx*2]
	mov rax, qword [rsi+24]
	and rax, qword [rel .constants]
	add rcx, qword [rsi]
	mov rdx, qword [rsi+8]
	adc rdx, 0
	mov r8, qword [rsi+16]
	adc r8, 0
	adc rax, 0
	mov rsi, rcx
	sub rsi, -19
	mov r9, rdx
	sbb r9, -1
	mov r10, r8
	sbb r10, -1
	mov r11, rax
	sbb r11, qword [rel .constants]
	cmovc rsi, rcx
	mov qword [rdi], rsi
	cmovc r9, rdx
	mov qword [rdi+8], r9
	cmovc r10, r8
	mov qword [rdi+16], r10
	cmovc r11, rax
	mov qword [rdi+24], r11
	ret
.size equ $ - curve25519_to_bytes_baseline_c55a79bc9328

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x7fffffffffffffff
section .pdata
	dd curve25519_to_bytes_baseline_c55a79bc9328 wrt ..imagebase
	dd curve25519_to_bytes_baseline_c55a79bc9328 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global curve25519_to_bytes_adx_c58fd55ab213
	align 64, int3
curve25519_to_bytes_adx_c58fd55ab213:
	endbr64
	mov rax, qword [rel .constants]
	shrx rcx, qword [rsi+24], rax
	bzhi rdx, qword [rsi+24], rax
	lea rax, [rcx+rcx*8]
	lea rax, [rcx+rax*2]
	add rax, qword [rsi]
	mov rcx, qword [rsi+8]
	adc rcx, 0
	mov r8, qword [rsi+16]
	adc r8, 0
	adc rdx, 0
	mov rsi, rax
	sub rsi, -19
	mov r9, rcx
	sbb r9, -1
	mov r10, r8
	sbb r10, -1
	mov r11, rdx
	sbb r11, qword [rel .constants+8]
	cmovc r10, r8
	mov qword [rdi+16], r10
	cmovnc rdx, r11
	mov qword [rdi+24], rdx
	cmovc rsi, rax
	mov qword [rdi], rsi
	cmovc r9, rcx
	mov qword [rdi+8], r9
	ret
.size equ $ - curve25519_to_bytes_adx_c58fd55ab213

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x000000000000003f
	dq 0x7fffffffffffffff
section .pdata
	dd curve25519_to_bytes_adx_c58fd55ab213 wrt ..imagebase
	dd curve25519_to_bytes_adx_c58fd55ab213 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global curve25519_is_canonical_adx_d4838194acb6
	align 64, int3
curve25519_is_canonical_adx_d4838194acb6:
	endbr64
	mov rax, qword [rsi+8]
	add rax, 0
	mov rcx, qword [rsi]
	add rcx, 0
	cmp rcx, -19
	sbb rax, -1
	mov rax, qword [rsi+24]
	lea rax, [rax]
	mov rcx, qword [rsi+16]
	lea rcx, [rcx]
	sbb rcx, -1
	sbb rax, qword [rel .constants]
	mov eax, 0
	setc al
	mov qword [rdi], rax
	ret
.size equ $ - curve25519_is_canonical_adx_d4838194acb6

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x7fffffffffffffff
section .pdata
	dd curve25519_is_canonical_adx_d4838194acb6 wrt ..imagebase
	dd curve25519_is_canonical_adx_d4838194acb6 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global curve25519_is_canonical_baseline_2d68f3bb8589
	align 64, int3
curve25519_is_canonical_baseline_2d68f3bb8589:
	endbr64
	mov rax, qword [rsi+8]
	add rax, 0
	mov rcx, qword [rsi]
	add rcx, 0
	cmp rcx, -19
	sbb rax, -1
	mov rax, qword [rsi+24]
	lea rax, [rax]
	mov rcx, qword [rsi+16]
	lea rcx, [rcx]
	sbb rcx, -1
	sbb rax, qword [rel .constants]
	mov eax, 0
	setc al
	mov qword [rdi], rax
	ret
.size equ $ - curve25519_is_canonical_baseline_2d68f3bb8589

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x7fffffffffffffff
section .pdata
	dd curve25519_is_canonical_baseline_2d68f3bb8589 wrt ..imagebase
	dd curve25519_is_canonical_baseline_2d68f3bb8589 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global curve25519_from_bytes_be_adx_3166e6c6552e
	align 64, int3
curve25519_from_bytes_be_adx_3166e6c6552e:
	endbr64
	mov rax, qword [rsi+24]
	bswap rax
	add rax, 0
	mov rcx, qword [rsi+16]
	bswap rcx
	add rcx, 0
	mov rdx, qword [rsi+8]
	bswap rdx
	mov qword [rdi+8], rcx
	add rdx, 0
	mov qword [rdi+16], rdx
	mov rcx, qword [rsi]
	bswap rcx
	mov qword [rdi], rax
	add rcx, 0
	mov qword [rdi+24], rcx
	ret
.size equ $ - curve25519_from_bytes_be_adx_3166e6c6552e
section .pdata
	dd curve25519_from_bytes_be_adx_3166e6c6552e wrt ..imagebase
	dd curve25519_from_bytes_be_adx_3166e6c6552e + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global curve25519_from_bytes_be_baseline_6bc46f2ef8ec
	align 64, int3
curve25519_from_bytes_be_baseline_6bc46f2ef8ec:
	endbr64
	mov rax, qword [rsi+24]
	bswap rax
	add rax, 0
	mov rcx, qword [rsi+16]
	bswap rcx
	add rcx, 0
	mov rdx, qword [rsi+8]
	bswap rdx
	mov qword [rdi+8], rcx
	add rdx, 0
	mov qword [rdi+16], rdx
	mov rcx, qword [rsi]
	bswap rcx
	mov qword [rdi], rax
	add rcx, 0
	mov qword [rdi+24], rcx
	ret
.size equ $ - curve25519_from_bytes_be_baseline_6bc46f2ef8ec
section .pdata
	dd curve25519_from_bytes_be_baseline_6bc46f2ef8ec wrt ..imagebase
	dd curve25519_from_bytes_be_baseline_6bc46f2ef8ec + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global curve25519_to_bytes_be_adx_c52b1f36be3f
	align 64, int3
curve25519_to_bytes_be_adx_c52b1f36be3f:
	endbr64
	mov rax, qword [rel .constants]
	mov rcx, qword [rsi+24]
	shrx rdx, rcx, rax
	lea r8, [rdx+rdx*8]
	lea r8, [rdx+r8*2]
	and rcx, qword [rel .constants+8]
	mov rax, qword [rsi]
	add r8, rax
	mov rax, qword [rsi+8]
	adcx rax, qword [rel .constants+16]
	mov rdx, qword [rsi+16]
	adc rdx, 0
	adcx rcx, qword [rel .constants+16]
	mov rsi, r8
	sub rsi, -19
	mov r9, rax
	sbb r9, -1
	mov r10, rdx
	sbb r10, -1
	mov r11, rcx
	sbb r11, qword [rel .constants+8]
	cmovnc r8, rsi
	cmovc r11, rcx
	bswap r8
	mov qword [rdi+24], r8
	cmovnc rax, r9
	bswap rax
	mov qword [rdi+16], rax
	cmovnc rdx, r10
	bswap r11
	mov qword [rdi], r11
	bswap rdx
	mov qword [rdi+8], rdx
	ret
.size equ $ - curve25519_to_bytes_be_adx_c52b1f36be3f

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x000000000000003f
	dq 0x7fffffffffffffff
	dq 0x0000000000000000
section .pdata
	dd curve25519_to_bytes_be_adx_c52b1f36be3f wrt ..imagebase
	dd curve25519_to_bytes_be_adx_c52b1f36be3f + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global curve25519_to_bytes_be_baseline_d439dce4cbc9
	align 64, int3
curve25519_to_bytes_be_baseline_d439dce4cbc9:
	endbr64
	mov rax, qword [rsi+24]
	shr rax, 63
	mov rcx, qword [rsi+24]
	and rcx, qword [rel .constants]
	imul rax, rax, 19
	add rax, qword [rsi]
	mov rdx, qword [rsi+8]
	adc rdx, 0
	mov r8, qword [rsi+16]
	adc r8, 0
	adc rcx, 0
	mov rsi, rax
	sub rsi, -19
	mov r9, rdx
	sbb r9, -1
	mov r10, r8
	sbb r10, -1
	mov r11, rcx
	sbb r11, qword [rel .constants]
	cmovc r10, r8
	bswap r10
	cmovc r11, rcx
	bswap r11
	cmovnc rdx, r9
	bswap rdx
	mov qword [rdi], r11
	mov qword [rdi+16], rdx
	cmovnc rax, rsi
	bswap rax
	mov qword [rdi+24], rax
	mov qword [rdi+8], r10
	ret
.size equ $ - curve25519_to_bytes_be_baseline_d439dce4cbc9

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x7fffffffffffffff
section .pdata
	dd curve25519_to_bytes_be_baseline_d439dce4cbc9 wrt ..imagebase
	dd curve25519_to_bytes_be_baseline_d439dce4cbc9 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global curve25519_to_bytes_be_baseline_ec8bb6912479
	align 64, int3
curve25519_to_bytes_be_baseline_ec8bb6912479:
	endbr64
	mov rax, qword [rsi+24]
	shr rax, 63
	lea rcx, [rax+rax*8]
	lea rcx, [rax+rcx*2]
	mov rax, qword [rsi+24]
	and rax, qword [rel .constants]
	add rcx, qword [rsi]
	mov rdx, qword [rsi+8]
	adc rdx, 0
	mov r8, qword [rsi+16]
	adc r8, 0
	adc rax, 0
	mov rsi, rcx
	sub rsi, -19
	mov r9, rdx
	sbb r9, -1
	mov r10, r8
	sbb r10, -1
	mov r11, rax
	sbb r11, qword [rel .constants]
	cmovc r10, r8
	bswap r10
	cmovnc rcx, rsi
	bswap rcx
	mov qword [rdi+8], r10
	cmovnc rdx, r9
	cmovnc rax, r11
	bswap rax
	mov qword [rdi], rax
	mov qword [rdi+24], rcx
	bswap rdx
	mov qword [rdi+16], rdx
	ret
.size equ $ - curve25519_to_bytes_be_baseline_ec8bb6912479

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x7fffffffffffffff
section .pdata
	dd curve25519_to_bytes_be_baseline_ec8bb6912479 wrt ..imagebase
	dd curve25519_to_bytes_be_baseline_ec8bb6912479 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global curve25519_is_canonical_be_adx_6f0cc008970d
	align 64, int3
curve25519_is_canonical_be_adx_6f0cc008970d:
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
	cmp rax, -19
	sbb rcx, -1
	sbb rdx, -1
	sbb r8, qword [rel .constants]
	mov eax, 0
	adc rax, 0
	mov qword [rdi], rax
	ret
.size equ $ - curve25519_is_canonical_be_adx_6f0cc008970d

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x7fffffffffffffff
section .pdata
	dd curve25519_is_canonical_be_adx_6f0cc008970d wrt ..imagebase
	dd curve25519_is_canonical_be_adx_6f0cc008970d + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global curve25519_is_canonical_be_baseline_5cde60e7efc1
	align 64, int3
curve25519_is_canonical_be_baseline_5cde60e7efc1:
	endbr64
	mov rax, qword [rsi+16]
	bswap rax
	mov rcx, qword [rsi+8]
	bswap rcx
	mov rdx, qword [rsi]
	bswap rdx
	mov r8, qword [rsi+24]
	bswap r8
	lea rdx, [rdx]
	lea r8, [r8]
	add rax, 0
	add rcx, 0
	cmp r8, -19
	sbb rax, -1
	sbb rcx, -1
	sbb rdx, qword [rel .constants]
	mov eax, 0
	adc rax, 0
	mov qword [rdi], rax
	ret
.size equ $ - curve25519_is_canonical_be_baseline_5cde60e7efc1

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x7fffffffffffffff
section .pdata
	dd curve25519_is_canonical_be_baseline_5cde60e7efc1 wrt ..imagebase
	dd curve25519_is_canonical_be_baseline_5cde60e7efc1 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global curve25519_reduce_wide_adx_59e634684b3d
	align 64, int3
curve25519_reduce_wide_adx_59e634684b3d:
	endbr64
	mov rdx, qword [rel .constants]
	mulx rcx, rax, qword [rsi+56]
	mov r8, qword [rsi+24]
	add rax, r8
	adc rcx, 0
	mov r8, rax
	shr r8, 63
	lea r8, [r8+rcx*2]
	and rax, qword [rel .constants+8]
	lea rcx, [r8+r8*8]
	lea rcx, [r8+rcx*2]
	mulx r9, r8, qword [rsi+40]
	mulx r11, r10, qword [rsi+32]
	adox r10, qword [rsi]
	adox r8, qword [rsi+8]
	adcx r10, rcx
	mov qword [rdi], r10
	mulx rdx, rcx, qword [rsi+48]
	adox rcx, qword [rsi+16]
	adcx r11, r8
	mov rsi, qword [rel .constants+16]
	adox rdx, rsi
	adcx rcx, r9
	mov qword [rdi+16], rcx
	mov qword [rdi+8], r11
	adcx rdx, rax
	mov qword [rdi+24], rdx
	ret
.size equ $ - curve25519_reduce_wide_adx_59e634684b3d

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000026
	dq 0x7fffffffffffffff
	dq 0x0000000000000000
section .pdata
	dd curve25519_reduce_wide_adx_59e634684b3d wrt ..imagebase
	dd curve25519_reduce_wide_adx_59e634684b3d + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global curve25519_reduce_wide_baseline_1495df7c3b25
	align 64, int3
curve25519_reduce_wide_baseline_1495df7c3b25:
	endbr64
	mov rax, qword [rel .constants]
	mul qword [rsi+40]
	mov rcx, rax
	mov rax, qword [rsi+56]
	mov r8, rdx
	mov r9d, 38
	mul r9
	mov r10, qword [rsi+24]
	add rax, r10
	adc rdx, 0
	mov r10, rax
	shr r10, 63
	lea r10, [r10+rdx*2]
	mov r11, rax
	mov rax, qword [rsi+32]
	mul r9
	add rax, qword [rsi]
	adc rdx, 0
	imul r10, r10, 19
	add r10, rax
	adc rdx, 0
	add rcx, qword [rsi+8]
	adc r8, 0
	add rcx, rdx
	adc r8, 0
	mov rax, qword [rsi+48]
	mul r9
	add rax, qword [rsi+16]
	adc rdx, 0
	add r8, rax
	adc rdx, 0
	mov qword [rdi+8], rcx
	mov qword [rdi], r10
	and r11, qword [rel .constants+8]
	add r11, rdx
	mov qword [rdi+16], r8
	mov qword [rdi+24], r11
	ret
.size equ $ - curve25519_reduce_wide_baseline_1495df7c3b25

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000026
	dq 0x7fffffffffffffff
section .pdata
	dd curve25519_reduce_wide_baseline_1495df7c3b25 wrt ..imagebase
	dd curve25519_reduce_wide_baseline_1495df7c3b25 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global curve25519_reduce_wide_baseline_3f085d57d680
	align 64, int3
curve25519_reduce_wide_baseline_3f085d57d680:
	endbr64
	mov rax, qword [rsi+56]
	mov ecx, 38
	mul rcx
	mov r8, qword [rsi+24]
	add rax, r8
	adc rdx, 0
	mov r8, rax
	mov rax, qword [rsi+40]
	mov r9, rdx
	mul rcx
	mov r10, r8
	shr r10, 63
	lea r10, [r10+r9*2]
	add rax, qword [rsi+8]
	adc rdx, 0
	lea r9, [r10+r10*8]
	lea r9, [r10+r9*2]
	mov r10, rax
	mov rax, rcx
	mov r11, rdx
	mul qword [rsi+32]
	add rax, qword [rsi]
	adc rdx, 0
	add r9, rax
	adc rdx, 0
	add r10, rdx
	adc r11, 0
	and r8, qword [rel .constants]
	mov rax, rcx
	mul qword [rsi+48]
	add rax, qword [rsi+16]
	adc rdx, 0
	add r11, rax
	adc rdx, 0
	lea r8, [r8+rdx*1]
	mov qword [rdi+16], r11
	mov qword [rdi], r9
	mov qword [rdi+8], r10
	mov qword [rdi+24], r8
	ret
.size equ $ - curve25519_reduce_wide_baseline_3f085d57d680

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x7fffffffffffffff
section .pdata
	dd curve25519_reduce_wide_baseline_3f085d57d680 wrt ..imagebase
	dd curve25519_reduce_wide_baseline_3f085d57d680 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global curve25519_divsteps_adx_059032e8fe4a
	align 64, int3
curve25519_divsteps_adx_059032e8fe4a:
	endbr64
	push rbx
.frame0 equ $ - curve25519_divsteps_adx_059032e8fe4a
	push rbp
.frame1 equ $ - curve25519_divsteps_adx_059032e8fe4a
	mov rax, qword [rsi+16]
	and rax, 0xfffff
	mov rcx, qword [rsi+8]
	and rcx, 0x7ffff
	adcx rcx, qword [rel .constants]
	mov rdx, qword [rel .constants+8]
	sub rdx, rcx
	xor r8d, r8d
	adcx rax, qword [rel .constants+16]
	mov r9, qword [rsi]
	adox r9, qword [rel .constants+24]
	mov r10, qword [rsi]
	shr r10, 63
	cmovz rdx, rcx
	mov r11, rax
	shr r11, 1
	cmovnc rdx, qword [rel .constants+32]
	adcx rdx, r11
	mov rbx, qword [rsi]
	neg rbx
	and rax, r10
	cmovz rbx, r9
	cmovz r11, rcx
	mov rax, qword [rel .constants+8]
	sub rax, r11
	mov rcx, rbx
	shr rcx, 63
	cmovz rax, r11
	mov r9, rdx
	shr r9, 1
	mov r10, qword [rel .constants+32]
	cmovnc rax, r10
	adcx rax, r9
	mov rbp, rbx
	neg rbp
	xor r8d, r8d
	adcx rbx, qword [rel .constants+24]
	and rcx, rdx
	cmovz r9, r11
	cmovz rbp, rbx
	mov rcx, qword [rel .constants+8]
	sub rcx, r9
	mov rdx, rbp
	shr rdx, 63
	cmovz rcx, r9
	lea rbx, [rbp+1]
	neg rbp
	mov r11, rax
	shr r11, 1
	cmovnc rcx, r10
	adc rcx, r11
	and rax, rdx
	cmovnz rbx, rbp
	cmovnz r9, r11
	mov rax, qword [rel .constants+8]
	sub rax, r9
	mov rdx, rbx
	shr rdx, 63
	cmovz rax, r9
	mov rbp, rbx
	neg rbp
	mov r11, rcx
	shr r11, 1
	cmovnc rax, r10
	adcx rax, r11
	xor r8d, r8d
	adcx rbx, qword [rel .constants+24]
	and rdx, rcx
	cmovnz r9, r11
	cmovnz rbx, rbp
	mov rcx, qword [rel .constants+8]
	sub rcx, r9
	mov rdx, rbx
	shr rdx, 63
	cmovz rcx, r9
	mov rbp, rax
	shr rbp, 1
	cmovnc rcx, r10
	adc rcx, rbp
	mov r11, rbx
	neg r11
	xor r8d, r8d
	adcx rbx, qword [rel .constants+24]
	and rdx, rax
	cmovz rbp, r9
	cmovz r11, rbx
	mov rax, 0x800001ffffefffff
	sub rax, rbp
	mov rdx, r11
	shr rdx, 63
	cmovz rax, rbp
	xor r8d, r8d
	mov rbx, r11
	adcx rbx, qword [rel .constants+24]
	neg r11
	mov r9, rcx
	shr r9, 1
	cmovnc rax, r10
	adcx rax, r9
	and rdx, rcx
	cmovnz rbp, r9
	cmovnz rbx, r11
	mov rcx, qword [rel .constants+8]
	sub rcx, rbp
	mov rdx, rbx
	shr rdx, 63
	cmovz rcx, rbp
	mov r9, rax
	shr r9, 1
	cmovnc rcx, r10
	adc rcx, r9
	mov r11, rbx
	neg r11
	lea rbx, [rbx+1]
	and rdx, rax
	cmovz r9, rbp
	cmovz r11, rbx
	mov rax, qword [rel .constants+8]
	sub rax, r9
	mov rdx, r11
	shr rdx, 63
	cmovz rax, r9
	mov rbx, rcx
	shr rbx, 1
	cmovnc rax, r10
	adcx rax, rbx
	mov rbp, r11
	neg rbp
	lea r11, [r11+1]
	and rdx, rcx
	cmovz rbx, r9
	cmovz rbp, r11
	mov rcx, 0x800001ffffefffff
	sub rcx, rbx
	mov rdx, rbp
	shr rdx, 63
	cmovz rcx, rbx
	mov r9, rax
	shr r9, 1
	cmovnc rcx, r10
	adcx rcx, r9
	mov r11, rbp
	neg r11
	and rdx, rax
	cmovnz rbx, r9
	lea rbp, [rbp+1]
	cmovnz rbp, r11
	mov rax, qword [rel .constants+8]
	sub rax, rbx
	mov rdx, rbp
	shr rdx, 63
	cmovz rax, rbx
	xor r8d, r8d
	mov r9, rbp
	adcx r9, qword [rel .constants+24]
	mov r11, rcx
	shr r11, 1
	cmovnc rax, r10
	adcx rax, r11
	neg rbp
	and rdx, rcx
	cmovz rbp, r9
	cmovz r11, rbx
	mov rcx, qword [rel .constants+8]
	sub rcx, r11
	mov rdx, rbp
	shr rdx, 63
	cmovz rcx, r11
	mov rbx, rax
	shr rbx, 1
	cmovnc rcx, r10
	adcx rcx, rbx
	mov r9, rbp
	neg r9
	xor r8d, r8d
	adcx rbp, qword [rel .constants+24]
	and rax, rdx
	cmovnz r11, rbx
	cmovz r9, rbp
	mov rax, qword [rel .constants+8]
	sub rax, r11
	mov rdx, r9
	shr rdx, 63
	cmovz rax, r11
	mov rbx, rcx
	shr rbx, 1
	cmovnc rax, r10
	adcx rax, rbx
	mov rbp, r9
	neg rbp
	xor r8d, r8d
	adcx r9, qword [rel .constants+24]
	and rcx, rdx
	cmovz rbx, r11
	cmovz rbp, r9
	mov rcx, qword [rel .constants+8]
	sub rcx, rbx
	mov rdx, rbp
	shr rdx, 63
	cmovz rcx, rbx
	mov r9, rbp
	neg r9
	mov r11, rax
	shr r11, 1
	cmovnc rcx, r10
	adcx rcx, r11
	clc
	adcx rbp, qword [rel .constants+24]
	and rax, rdx
	cmovz r9, rbp
	cmovnz rbx, r11
	mov rax, qword [rel .constants+8]
	sub rax, rbx
	mov rdx, r9
	shr rdx, 63
	cmovz rax, rbx
	mov rbp, r9
	neg rbp
	xor r8d, r8d
	adcx r9, qword [rel .constants+24]
	mov r11, rcx
	shr r11, 1
	cmovnc rax, r10
	adcx rax, r11
	and rdx, rcx
	cmovz r11, rbx
	cmovz rbp, r9
	mov rcx, qword [rel .constants+8]
	sub rcx, r11
	xor r8d, r8d
	mov rdx, rbp
	adcx rdx, qword [rel .constants+24]
	mov rbx, rbp
	shr rbx, 63
	cmovz rcx, r11
	mov r9, rax
	shr r9, 1
	cmovnc rcx, r10
	adc rcx, r9
	neg rbp
	and rbx, rax
	cmovz rbp, rdx
	cmovnz r11, r9
	mov rax, rbp
	neg rax
	mov rdx, qword [rel .constants+8]
	sub rdx, r11
	mov rbx, rbp
	shr rbx, 63
	cmovz rdx, r11
	mov r9, rcx
	shr r9, 1
	cmovnc rdx, r10
	adcx rdx, r9
	xor r8d, r8d
	adcx rbp, qword [rel .constants+24]
	and rcx, rbx
	cmovz rax, rbp
	cmovz r9, r11
	mov rcx, qword [rel .constants+8]
	sub rcx, r9
	mov rbx, rax
	shr rbx, 63
	cmovz rcx, r9
	mov rbp, rdx
	shr rbp, 1
	cmovnc rcx, r10
	adcx rcx, rbp
	mov r11, rax
	neg r11
	xor r8d, r8d
	adcx rax, qword [rel .constants+24]
	and rbx, rdx
	cmovz r11, rax
	cmovz rbp, r9
	mov rax, qword [rel .constants+8]
	sub rax, rbp
	mov rdx, r11
	shr rdx, 63
	cmovz rax, rbp
	lea rbx, [r11+1]
	neg r11
	mov r9, rcx
	shr r9, 1
	cmovnc rax, r10
	adc rax, r9
	and rcx, rdx
	cmovz r9, rbp
	cmovz r11, rbx
	mov rcx, qword [rel .constants+8]
	sub rcx, r9
	mov rdx, r11
	shr rdx, 63
	cmovz rcx, r9
	lea rbx, [r11+1]
	mov rbp, rax
	shr rbp, 1
	cmovnc rcx, r10
	adc rcx, rbp
	neg r11
	and rdx, rax
	cmovnz rbx, r11
	cmovz rbp, r9
	mov rax, qword [rel .constants+8]
	sub rax, rbp
	mov rdx, rbx
	shr rdx, 63
	lea r9, [rbx+1]
	cmovz rax, rbp
	neg rbx
	mov r8, rcx
	shr r8, 1
	cmovnc rax, r10
	adc rax, r8
	and rcx, rdx
	cmovz r8, rbp
	cmovz rbx, r9
	mov rcx, r8
	shr rcx, 20
	mov rdx, qword [rsi+8]
	shl rdx, 1
	shr r8, 41
	mov rbp, rax
	shr rbp, 42
	sub r8, 0x200000
	mov qword [rdi], rbx
	and rcx, 0x1fffff
	sub rcx, 0xfffff
	lea rdx, [rdx+1]
	mov rbx, qword [rsi+32]
	imul rbx, rcx
	shr rax, 21
	and rax, 0x1fffff
	mov r9, rcx
	imul r9, rdx
	mov r10, qword [rsi+48]
	imul r10, r8
	clc
	adcx r10, rbx
	sub rax, 0xfffff
	mov rbx, qword [rsi+16]
	imul rbx, r8
	mov r11, qword [rsi+24]
	imul r11, rax
	lea r9, [r9+rbx*1]
	imul rdx, rax
	mov qword [rdi+32], r10
	shr r9, 21
	mov rbx, qword [rsi+32]
	imul rax, rbx
	mov qword [rdi+8], r9
	sub rbp, 0x200000
	imul rcx, qword [rsi+24]
	imul r8, qword [rsi+40]
	mov rbx, qword [rsi+16]
	imul rbx, rbp
	lea rdx, [rdx+rbx*1]
	add rcx, r8
	mov qword [rdi+24], rcx
	shr rdx, 20
	mov rcx, qword [rsi+40]
	imul rcx, rbp
	clc
	adcx r11, rcx
	imul rbp, qword [rsi+48]
	clc
	adcx rax, rbp
	mov qword [rdi+40], r11
	mov qword [rdi+16], rdx
	mov qword [rdi+48], rax
	pop rbp
.frame2 equ $ - curve25519_divsteps_adx_059032e8fe4a
	pop rbx
.frame3 equ $ - curve25519_divsteps_adx_059032e8fe4a
	ret
.size equ $ - curve25519_divsteps_adx_059032e8fe4a

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x400001fffff80000
	dq 0x800001ffffefffff
	dq 0xc00001fffff00000
	dq 0x0000000000000001
	dq 0x400000fffff80000
section .pdata
	dd curve25519_divsteps_adx_059032e8fe4a wrt ..imagebase
	dd curve25519_divsteps_adx_059032e8fe4a + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 0
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global curve25519_divsteps_baseline_fbc30e8ec41c
	align 64, int3
curve25519_divsteps_baseline_fbc30e8ec41c:
	endbr64
	mov rax, qword [rsi+8]
	and rax, 0x7ffff
	add rax, qword [rel .constants]
	mov rcx, qword [rsi+16]
	and rcx, 0xfffff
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
	mov rdx, r8
	shr rdx, 21
	shr rax, 41
	sub rax, 0x200000
	shr r8, 42
	sub rcx, 0xfffff
	mov r9, qword [rsi+16]
	imul r9, rax
	sub r8, 0x200000
	and rdx, 0x1fffff
	sub rdx, 0xfffff
	mov r10, qword [rsi+8]
	lea r10, [r10+r10*1]
	add r10, 1
	mov r11, r10
	imul r11, rcx
	add r9, r11
	shr r9, 21
	mov r11, qword [rsi+16]
	imul r11, r8
	imul r10, rdx
	add r11, r10
	shr r11, 20
	mov qword [rdi+16], r11
	mov r10, qword [rsi+24]
	imul r10, rcx
	mov r11, qword [rsi+40]
	imul r11, rax
	mov qword [rdi+8], r9
	add r10, r11
	mov qword [rdi+24], r10
	imul rax, qword [rsi+48]
	mov r9, qword [rsi+24]
	imul r9, rdx
	mov r10, qword [rsi+40]
	imul r10, r8
	add r10, r9
	imul rdx, qword [rsi+32]
	imul r8, qword [rsi+48]
	add rdx, r8
	mov qword [rdi+48], rdx
	mov qword [rdi+40], r10
	imul rcx, qword [rsi+32]
	add rcx, rax
	mov qword [rdi+32], rcx
	ret
.size equ $ - curve25519_divsteps_baseline_fbc30e8ec41c

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x400001fffff80000
	dq 0xc00001fffff00000
	dq 0x800001ffffefffff
	dq 0x400000fffff80000
section .pdata
	dd curve25519_divsteps_baseline_fbc30e8ec41c wrt ..imagebase
	dd curve25519_divsteps_baseline_fbc30e8ec41c + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global curve25519_divsteps_fg_adx_6c7b74c15862
	align 64, int3
curve25519_divsteps_fg_adx_6c7b74c15862:
	endbr64
	push rbx
.frame0 equ $ - curve25519_divsteps_fg_adx_6c7b74c15862
	push rbp
.frame1 equ $ - curve25519_divsteps_fg_adx_6c7b74c15862
	push r12
.frame2 equ $ - curve25519_divsteps_fg_adx_6c7b74c15862
	push r13
.frame3 equ $ - curve25519_divsteps_fg_adx_6c7b74c15862
	push r14
.frame4 equ $ - curve25519_divsteps_fg_adx_6c7b74c15862
	sub rsp, 16
.frame5 equ $ - curve25519_divsteps_fg_adx_6c7b74c15862
	mov rax, rdx
	mov rdx, qword [rsi]
	mulx r8, rcx, qword [rax+8]
	mulx r10, r9, qword [rax]
	xor ebx, ebx
	mulx rbx, r11, qword [rax+16]
	adox r10, rcx
	mov rdx, qword [rsi+8]
	mulx rbp, rcx, qword [rax+32]
	mulx r13, r12, qword [rax+40]
	adox r11, r8
	adcx r9, rcx
	adcx r10, r12
	mulx r8, rcx, qword [rax+48]
	mov rdx, qword [rax+24]
	mulx r14, r12, qword [rsi]
	adox rbx, r12
	adcx r11, rcx
	mov rdx, qword [rax+56]
	mulx r12, rcx, qword [rsi+8]
	adcx rbx, rcx
	adcx r12, qword [rel .constants]
	adox r14, qword [rel .constants]
	mov rcx, qword [rel .constants+8]
	sub rcx, qword [rsi+16]
	add rbp, r10
	adcx r11, r13
	adcx r8, rbx
	adcx r12, r14
	mov rbx, 0x5000000000000000
	sub rbx, qword [rsi]
	sub rbx, qword [rsi+8]
	mov r10, qword [rel .constants+16]
	shlx r13, rbx, r10
	mov r14, qword [rel .constants+24]
	shrx rbx, rbx, r14
	add r8, r13
	adc rbx, r12
	mov r12, qword [rel .constants+32]
	shrx r13, r8, r12
	mov r10, qword [rel .constants+40]
	shlx rbx, rbx, r10
	add r13, rbx
	shrx rbx, rbp, r12
	shlx r14, r11, r10
	add rbx, r14
	shr r9, 60
	shl rbp, 4
	add r9, rbp
	shrx r11, r11, r12
	shlx r8, r8, r10
	add r11, r8
	mov rbp, qword [rax+32]
	add rbp, qword [rax]
	mov r8, qword [rax+40]
	adcx r8, qword [rax+8]
	mov r14, qword [rax+48]
	adcx r14, qword [rax+16]
	mov r10, qword [rax+24]
	adcx r10, rdx
	mov r12, qword [rsi+24]
	sub rcx, r12
	sub r9, rbp
	sbb rbx, r8
	sbb r11, r14
	mov rdx, qword [rsi+16]
	mov qword [rsp], r14
	mov qword [rsp+8], r8
	mulx r8, r14, qword [rax+8]
	sbb r13, r10
	mov qword [rdi+24], r13
	mov qword [rdi+16], r11
	mulx r13, r11, qword [rax]
	add r13, r14
	mulx rsi, r14, qword [rax+16]
	mov qword [rdi], r9
	mulx rdx, r9, qword [rax+24]
	adcx r8, r14
	adcx r9, rsi
	mov qword [rdi+8], rbx
	adc rdx, 0
	mov rbx, rdx
	mov rdx, r12
	mulx r12, rsi, qword [rax+32]
	xor r14d, r14d
	adcx r11, rsi
	mulx r14, rsi, qword [rax+40]
	adcx rsi, r13
	adox rsi, r12
	mulx r13, r12, qword [rax+48]
	adcx r12, r8
	mulx rdx, r8, qword [rax+56]
	adcx r8, r9
	mov rax, qword [rel .constants]
	adcx rdx, rax
	adox r14, r12
	adox r13, r8
	adox rbx, rdx
	mov rax, qword [rel .constants+16]
	shlx rdx, rcx, rax
	mov r8, qword [rel .constants+24]
	shrx rcx, rcx, r8
	add rdx, r13
	adc rcx, rbx
	mov rax, qword [rel .constants+32]
	shrx rbx, rdx, rax
	mov r8, qword [rel .constants+40]
	shlx rcx, rcx, r8
	add rbx, rcx
	shrx rcx, rsi, rax
	shlx r9, r14, r8
	add rcx, r9
	shr r14, 60
	shl rdx, 4
	add r14, rdx
	shrx r11, r11, rax
	shlx rsi, rsi, r8
	add r11, rsi
	sub r11, rbp
	sbb rcx, qword [rsp+8]
	sbb r14, qword [rsp]
	sbb rbx, r10
	mov qword [rdi+56], rbx
	mov qword [rdi+48], r14
	mov qword [rdi+40], rcx
	mov qword [rdi+32], r11
	add rsp, 16
.frame6 equ $ - curve25519_divsteps_fg_adx_6c7b74c15862
	pop r14
.frame7 equ $ - curve25519_divsteps_fg_adx_6c7b74c15862
	pop r13
.frame8 equ $ - curve25519_divsteps_fg_adx_6c7b74c15862
	pop r12
.frame9 equ $ - curve25519_divsteps_fg_adx_6c7b74c15862
	pop rbp
.frame10 equ $ - curve25519_divsteps_fg_adx_6c7b74c15862
	pop rbx
.frame11 equ $ - curve25519_divsteps_fg_adx_6c7b74c15862
	ret
.size equ $ - curve25519_divsteps_fg_adx_6c7b74c15862

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
	dq 0x5000000000000000
	dq 0x000000000000003f
	dq 0x0000000000000001
	dq 0x000000000000003c
	dq 0x0000000000000004
section .pdata
	dd curve25519_divsteps_fg_adx_6c7b74c15862 wrt ..imagebase
	dd curve25519_divsteps_fg_adx_6c7b74c15862 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame5, 6, 0
	db .frame5, 0x12
	db .frame4, 0xe0
	db .frame3, 0xd0
	db .frame2, 0xc0
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global curve25519_divsteps_fg_baseline_dc8747de00b4
	align 64, int3
curve25519_divsteps_fg_baseline_dc8747de00b4:
	endbr64
	push rbx
.frame0 equ $ - curve25519_divsteps_fg_baseline_dc8747de00b4
	push rbp
.frame1 equ $ - curve25519_divsteps_fg_baseline_dc8747de00b4
	push r12
.frame2 equ $ - curve25519_divsteps_fg_baseline_dc8747de00b4
	push r13
.frame3 equ $ - curve25519_divsteps_fg_baseline_dc8747de00b4
	push r14
.frame4 equ $ - curve25519_divsteps_fg_baseline_dc8747de00b4
	push r15
.frame5 equ $ - curve25519_divsteps_fg_baseline_dc8747de00b4
	mov rax, qword [rdx]
	mov rcx, rdx
	mul qword [rsi]
	mov r8, rax
	mov rax, qword [rcx+8]
	mov r9, rdx
	mul qword [rsi]
	add r9, rax
	adc rdx, 0
	mov rax, qword [rcx+16]
	mov r10, rdx
	mul qword [rsi]
	add r10, rax
	adc rdx, 0
	mov rax, qword [rsi]
	mov r11, rdx
	mul qword [rcx+24]
	mov rbx, rax
	mov rax, qword [rsi+8]
	mov rbp, rdx
	mul qword [rcx+32]
	add rbx, r11
	adc rbp, 0
	add r8, rax
	adc rdx, 0
	mov rax, qword [rcx+40]
	mov r11, rdx
	mul qword [rsi+8]
	add r9, rax
	adc rdx, 0
	add r9, r11
	adc rdx, 0
	mov rax, qword [rsi+8]
	mov r11, rdx
	mul qword [rcx+48]
	add r10, rax
	adc rdx, 0
	add r10, r11
	adc rdx, 0
	mov rax, qword [rsi+8]
	mov r11, rdx
	mul qword [rcx+56]
	add rbx, rax
	adc rdx, 0
	add r11, rbx
	adc rdx, 0
	mov rbx, qword [rel .constants]
	sub rbx, qword [rsi]
	sub rbx, qword [rsi+8]
	mov rax, r9
	shr rax, 60
	mov r12, r10
	shl r12, 4
	add rax, r12
	mov r12, rbx
	shl r12, 63
	shr rbx, 1
	shr r8, 60
	shl r9, 4
	add r8, r9
	mov r9, qword [rcx+32]
	add r9, qword [rcx]
	mov r13, qword [rcx+40]
	adc r13, qword [rcx+8]
	mov r14, qword [rcx+16]
	adc r14, qword [rcx+48]
	mov r15, qword [rcx+56]
	adc r15, qword [rcx+24]
	lea rbp, [rdx+rbp*1]
	add r11, r12
	adc rbp, rbx
	mov rbx, r11
	shr rbx, 60
	shl rbp, 4
	add rbx, rbp
	shr r10, 60
	shl r11, 4
	add r10, r11
	sub r8, r9
	sbb rax, r13
	mov qword [rdi], r8
	sbb r10, r14
	mov qword [rdi+8], rax
	sbb rbx, r15
	mov qword [rdi+24], rbx
	mov rax, qword [rcx+8]
	mul qword [rsi+16]
	mov rbx, rax
	mov rax, qword [rcx]
	mov rbp, rdx
	mul qword [rsi+16]
	add rbx, rdx
	adc rbp, 0
	mov r8, rax
	mov rax, qword [rsi+16]
	mul qword [rcx+16]
	add rbp, rax
	adc rdx, 0
	mov rax, qword [rsi+16]
	mov r11, rdx
	mul qword [rcx+24]
	mov qword [rdi+16], r10
	mov r10, rax
	mov rax, qword [rsi+24]
	mov r12, rdx
	mul qword [rcx+32]
	add r11, r10
	adc r12, 0
	add r8, rax
	adc rdx, 0
	mov rax, qword [rsi+24]
	mov r10, rdx
	mul qword [rcx+40]
	add rbx, rax
	adc rdx, 0
	add r10, rbx
	adc rdx, 0
	mov rax, qword [rcx+48]
	mov rbx, rdx
	mul qword [rsi+24]
	add rbp, rax
	adc rdx, 0
	add rbp, rbx
	adc rdx, 0
	mov rax, qword [rsi+24]
	mov rbx, rdx
	mul qword [rcx+56]
	add rax, r11
	adc rdx, 0
	add rbx, rax
	adc rdx, 0
	add rdx, r12
	mov rax, qword [rel .constants]
	sub rax, qword [rsi+16]
	sub rax, qword [rsi+24]
	shr r8, 60
	mov rcx, r10
	shl rcx, 4
	add r8, rcx
	shr r10, 60
	mov rcx, rbp
	shl rcx, 4
	add r10, rcx
	mov rcx, rax
	shl rcx, 63
	shr rax, 1
	add rcx, rbx
	adc rdx, rax
	mov rax, rcx
	shr rax, 60
	shl rdx, 4
	add rax, rdx
	shr rbp, 60
	shl rcx, 4
	add rbp, rcx
	sub r8, r9
	sbb r10, r13
	sbb rbp, r14
	mov qword [rdi+40], r10
	sbb rax, r15
	mov qword [rdi+56], rax
	mov qword [rdi+48], rbp
	mov qword [rdi+32], r8
	pop r15
.frame6 equ $ - curve25519_divsteps_fg_baseline_dc8747de00b4
	pop r14
.frame7 equ $ - curve25519_divsteps_fg_baseline_dc8747de00b4
	pop r13
.frame8 equ $ - curve25519_divsteps_fg_baseline_dc8747de00b4
	pop r12
.frame9 equ $ - curve25519_divsteps_fg_baseline_dc8747de00b4
	pop rbp
.frame10 equ $ - curve25519_divsteps_fg_baseline_dc8747de00b4
	pop rbx
.frame11 equ $ - curve25519_divsteps_fg_baseline_dc8747de00b4
	ret
.size equ $ - curve25519_divsteps_fg_baseline_dc8747de00b4

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x5000000000000000
section .pdata
	dd curve25519_divsteps_fg_baseline_dc8747de00b4 wrt ..imagebase
	dd curve25519_divsteps_fg_baseline_dc8747de00b4 + .size wrt ..imagebase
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
global curve25519_divsteps_de_adx_bc07d06df2c8
	align 64, int3
curve25519_divsteps_de_adx_bc07d06df2c8:
	endbr64
	push rbx
.frame0 equ $ - curve25519_divsteps_de_adx_bc07d06df2c8
	push rbp
.frame1 equ $ - curve25519_divsteps_de_adx_bc07d06df2c8
	push r12
.frame2 equ $ - curve25519_divsteps_de_adx_bc07d06df2c8
	push r13
.frame3 equ $ - curve25519_divsteps_de_adx_bc07d06df2c8
	push r14
.frame4 equ $ - curve25519_divsteps_de_adx_bc07d06df2c8
	push r15
.frame5 equ $ - curve25519_divsteps_de_adx_bc07d06df2c8
	sub rsp, 24
.frame6 equ $ - curve25519_divsteps_de_adx_bc07d06df2c8
	xor eax, eax
	mov rcx, qword [rdx]
	adcx rcx, qword [rdx+32]
	mov r8, qword [rdx+8]
	adcx r8, qword [rdx+40]
	mov r9, qword [rdx+48]
	adcx r9, qword [rdx+16]
	mov r10, qword [rdx+56]
	adcx r10, qword [rdx+24]
	adcx rax, rax
	mov r11, -76
	sub r11, rcx
	mov rcx, -1
	sbb rcx, r8
	mov r8, qword [rel .constants]
	sbb r8, r9
	mov r9, -1
	sbb r9, r10
	mov r10d, 1
	sbb r10, rax
	mov rax, qword [rel .constants+8]
	shrx rbx, r8, rax
	mov rbp, qword [rel .constants+16]
	shlx r12, r9, rbp
	add rbx, r12
	shlx r12, r11, rbp
	shrx r11, r11, rax
	shlx r13, rcx, rbp
	add r11, r13
	mov r13, rdx
	mov rdx, qword [rsi]
	mulx r15, r14, qword [r13]
	shrx rcx, rcx, rax
	shlx r8, r8, rbp
	add rcx, r8
	add r14, r12
	shrx r9, r9, rax
	shlx r10, r10, rbp
	lea r9, [r9+r10*1]
	mulx rbp, rax, qword [r13+16]
	mulx r10, r8, qword [r13+8]
	adc r8, r11
	adc rax, rcx
	mov qword [rsp], rcx
	mulx rdx, rcx, qword [r13+24]
	adc rcx, rbx
	adc rdx, 0
	add r8, r15
	mov r15, rdx
	mov rdx, qword [r13+32]
	mov qword [rsp+8], rbx
	mov qword [rsp+16], r11
	mulx r11, rbx, qword [rsi+8]
	adc r10, rax
	adc rbp, rcx
	adc r15, r9
	mov rdx, qword [rsi+8]
	mulx rcx, rax, qword [r13+40]
	add rbx, r14
	adcx rax, r8
	mulx r14, r8, qword [r13+48]
	adc r8, r10
	mulx rdx, r10, qword [r13+56]
	adc rbp, r10
	adc rdx, 0
	imul rbx, qword [rel .constants+24]
	add rax, r11
	adcx rcx, r8
	adcx rbp, r14
	adcx r15, rdx
	mov rdx, rbx
	mulx r8, r8, qword [rel .constants+32]
	sub rax, r8
	sbb rcx, 0
	mulx r10, r8, qword [rel .constants+40]
	sbb rbp, r8
	mov rdx, qword [rsi+16]
	mulx r11, r8, qword [r13+24]
	lea rbx, [rbx+r15*1]
	sbb rbx, r10
	mulx r14, r10, qword [r13]
	xor r15d, r15d
	adox r10, r12
	mov qword [rdi+16], rbp
	mulx r12, rbp, qword [r13+8]
	mulx rdx, r15, qword [r13+16]
	adox rbp, qword [rsp+16]
	adcx rbp, r14
	adox r15, qword [rsp]
	adox r8, qword [rsp+8]
	adcx r12, r15
	adcx r8, rdx
	adox r11, qword [rel .constants+48]
	mov rdx, qword [rsi+24]
	mulx r15, r14, qword [r13+32]
	adc r9, r11
	add r14, r10
	mov r10, qword [r13+40]
	mulx r11, r10, r10
	adc r10, rbp
	mov rbp, qword [r13+48]
	mulx rsi, rbp, rbp
	adc r12, rbp
	mulx rdx, rbp, qword [r13+56]
	adc rbp, r8
	adc rdx, 0
	mov r8, qword [rel .constants+24]
	imul r14, r8
	mov r8, rdx
	mov rdx, qword [rel .constants+32]
	mulx r13, r13, r14
	add r10, r15
	mov qword [rdi], rax
	mov qword [rdi+8], rcx
	adcx r12, r11
	adc rsi, rbp
	adcx r8, r9
	mov rdx, r14
	mov rax, qword [rel .constants+40]
	mulx rcx, rax, rax
	sub r10, r13
	mov qword [rdi+24], rbx
	lea r14, [r14+r8*1]
	sbb r12, 0
	sbb rsi, rax
	mov qword [rdi+40], r12
	sbb r14, rcx
	mov qword [rdi+48], rsi
	mov qword [rdi+32], r10
	mov qword [rdi+56], r14
	add rsp, 24
.frame7 equ $ - curve25519_divsteps_de_adx_bc07d06df2c8
	pop r15
.frame8 equ $ - curve25519_divsteps_de_adx_bc07d06df2c8
	pop r14
.frame9 equ $ - curve25519_divsteps_de_adx_bc07d06df2c8
	pop r13
.frame10 equ $ - curve25519_divsteps_de_adx_bc07d06df2c8
	pop r12
.frame11 equ $ - curve25519_divsteps_de_adx_bc07d06df2c8
	pop rbp
.frame12 equ $ - curve25519_divsteps_de_adx_bc07d06df2c8
	pop rbx
.frame13 equ $ - curve25519_divsteps_de_adx_bc07d06df2c8
	ret
.size equ $ - curve25519_divsteps_de_adx_bc07d06df2c8

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xffffffffffffffff
	dq 0x0000000000000004
	dq 0x000000000000003c
	dq 0x86bca1af286bca1b
	dq 0x0000000000000013
	dq 0x8000000000000000
	dq 0x0000000000000000
section .pdata
	dd curve25519_divsteps_de_adx_bc07d06df2c8 wrt ..imagebase
	dd curve25519_divsteps_de_adx_bc07d06df2c8 + .size wrt ..imagebase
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
global curve25519_divsteps_de_baseline_4996f8b8d430
	align 64, int3
curve25519_divsteps_de_baseline_4996f8b8d430:
	endbr64
	push rbx
.frame0 equ $ - curve25519_divsteps_de_baseline_4996f8b8d430
	push rbp
.frame1 equ $ - curve25519_divsteps_de_baseline_4996f8b8d430
	push r12
.frame2 equ $ - curve25519_divsteps_de_baseline_4996f8b8d430
	push r13
.frame3 equ $ - curve25519_divsteps_de_baseline_4996f8b8d430
	push r14
.frame4 equ $ - curve25519_divsteps_de_baseline_4996f8b8d430
	push r15
.frame5 equ $ - curve25519_divsteps_de_baseline_4996f8b8d430
	sub rsp, 8
.frame6 equ $ - curve25519_divsteps_de_baseline_4996f8b8d430
	mov rcx, qword [rdx]
	add rcx, qword [rdx+32]
	mov r8, qword [rdx+40]
	adc r8, qword [rdx+8]
	mov r9, qword [rdx+16]
	adc r9, qword [rdx+48]
	mov r10, qword [rdx+24]
	adc r10, qword [rdx+56]
	mov r11d, 0
	setc r11b
	mov rbx, -76
	sub rbx, rcx
	mov rcx, qword [rel .constants]
	sbb rcx, r8
	mov r8, -1
	sbb r8, r9
	mov r9, -1
	sbb r9, r10
	mov r10, qword [rel .constants+8]
	sbb r10, r11
	mov rax, qword [rsi]
	mov r11, rdx
	mul qword [r11+8]
	mov rbp, rax
	mov rax, qword [rsi]
	mov r12, rdx
	mul qword [r11]
	mov r13, rbx
	shl r13, 60
	shr rbx, 4
	mov r14, rcx
	shl r14, 60
	add rbx, r14
	add rax, r13
	adc rdx, 0
	mov r14, r8
	shr r14, 4
	mov r15, r9
	shl r15, 60
	add r14, r15
	shr rcx, 4
	shl r8, 60
	add rcx, r8
	add rbp, rbx
	adc r12, 0
	add rbp, rdx
	adc r12, 0
	mov r8, rax
	mov rax, qword [r11+16]
	mul qword [rsi]
	add rax, rcx
	adc rdx, 0
	add r12, rax
	adc rdx, 0
	mov rax, qword [r11+32]
	mov r15, rdx
	mul qword [rsi+8]
	add r8, rax
	adc rdx, 0
	mov rax, qword [rsi]
	mov qword [rsp], r13
	mov r13, rdx
	mul qword [r11+24]
	add rax, r14
	adc rdx, 0
	add r15, rax
	adc rdx, 0
	shr r9, 4
	shl r10, 60
	add r9, r10
	mov rax, qword [rsi+8]
	mov r10, rdx
	mul qword [r11+40]
	add rbp, rax
	adc rdx, 0
	add rbp, r13
	adc rdx, 0
	mov rax, qword [rsi+8]
	mov r13, rdx
	mul qword [r11+48]
	add r12, rax
	adc rdx, 0
	add r13, r12
	adc rdx, 0
	mov rax, qword [r11+56]
	mov r12, rdx
	mul qword [rsi+8]
	add r10, r9
	add r15, rax
	adc rdx, 0
	imul r8, qword [rel .constants+16]
	add r12, r15
	adc rdx, 0
	lea r10, [r10+r8*1]
	lea r10, [r10+rdx*1]
	mov rax, r8
	mul qword [rel .constants+24]
	mov r15, r8
	shl r15, 63
	shr r8, 1
	sub rbp, rdx
	sbb r13, 0
	sbb r12, r15
	sbb r10, r8
	mov qword [rdi+8], r13
	mov rax, qword [r11+40]
	mul qword [rsi+24]
	mov r8, rax
	mov rax, qword [rsi+16]
	mov r13, rdx
	mul qword [r11+8]
	add rbx, rax
	adc rdx, 0
	mov rax, qword [rsi+16]
	mov r15, rdx
	mul qword [r11+16]
	add rcx, rax
	mov qword [rdi], rbp
	mov qword [rdi+24], r10
	adc rdx, 0
	mov rax, qword [r11+24]
	mov rbp, rdx
	mov r10, qword [rsi+16]
	mul r10
	add r14, rax
	mov qword [rdi+16], r12
	adc rdx, 0
	mov rax, qword [r11]
	mov r12, rdx
	mul r10
	add rax, qword [rsp]
	adc rdx, 0
	add rbx, rdx
	adc r15, 0
	add r15, rcx
	adc rbp, 0
	mov rcx, rax
	mov rax, qword [rsi+24]
	mul qword [r11+32]
	add rcx, rax
	adc rdx, 0
	add r8, rbx
	adc r13, 0
	add r8, rdx
	adc r13, 0
	imul rcx, qword [rel .constants+16]
	add rbp, r14
	adc r12, 0
	mov rax, qword [r11+48]
	mul qword [rsi+24]
	mov rbx, rax
	mov rax, qword [r11+56]
	mov r10, rdx
	mul qword [rsi+24]
	add r15, rbx
	lea r9, [r9+rcx*1]
	adc r10, 0
	add rbp, rax
	adc rdx, 0
	add r13, r15
	adc r10, 0
	add r9, r12
	add r10, rbp
	adc rdx, 0
	lea r9, [r9+rdx*1]
	mov rax, qword [rel .constants+24]
	mul rcx
	mov rax, rcx
	shl rax, 63
	shr rcx, 1
	sub r8, rdx
	sbb r13, 0
	sbb r10, rax
	mov qword [rdi+48], r10
	mov qword [rdi+32], r8
	sbb r9, rcx
	mov qword [rdi+40], r13
	mov qword [rdi+56], r9
	add rsp, 8
.frame7 equ $ - curve25519_divsteps_de_baseline_4996f8b8d430
	pop r15
.frame8 equ $ - curve25519_divsteps_de_baseline_4996f8b8d430
	pop r14
.frame9 equ $ - curve25519_divsteps_de_baseline_4996f8b8d430
	pop r13
.frame10 equ $ - curve25519_divsteps_de_baseline_4996f8b8d430
	pop r12
.frame11 equ $ - curve25519_divsteps_de_baseline_4996f8b8d430
	pop rbp
.frame12 equ $ - curve25519_divsteps_de_baseline_4996f8b8d430
	pop rbx
.frame13 equ $ - curve25519_divsteps_de_baseline_4996f8b8d430
	ret
.size equ $ - curve25519_divsteps_de_baseline_4996f8b8d430

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xffffffffffffffff
	dq 0x0000000000000001
	dq 0x86bca1af286bca1b
	dq 0x0000000000000013
section .pdata
	dd curve25519_divsteps_de_baseline_4996f8b8d430 wrt ..imagebase
	dd curve25519_divsteps_de_baseline_4996f8b8d430 + .size wrt ..imagebase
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
global curve25519_divsteps_reduce_adx_2c2aad91493e
	align 64, int3
curve25519_divsteps_reduce_adx_2c2aad91493e:
	endbr64
	mov rax, qword [rsi]
	sub rax, -19
	mov rcx, qword [rsi+8]
	sbb rcx, -1
	mov rdx, qword [rsi+16]
	sbb rdx, -1
	mov r8, qword [rsi+24]
	sbb r8, qword [rel .constants]
	cmovc rax, qword [rsi]
	mov qword [rdi], rax
	cmovc rcx, qword [rsi+8]
	mov qword [rdi+8], rcx
	cmovc rdx, qword [rsi+16]
	mov qword [rdi+16], rdx
	cmovc r8, qword [rsi+24]
	mov qword [rdi+24], r8
	ret
.size equ $ - curve25519_divsteps_reduce_adx_2c2aad91493e

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x7fffffffffffffff
section .pdata
	dd curve25519_divsteps_reduce_adx_2c2aad91493e wrt ..imagebase
	dd curve25519_divsteps_reduce_adx_2c2aad91493e + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global curve25519_divsteps_reduce_baseline_350e520dffab
	align 64, int3
curve25519_divsteps_reduce_baseline_350e520dffab:
	endbr64
	mov rax, qword [rsi]
	sub rax, -19
	mov rcx, qword [rsi+8]
	sbb rcx, -1
	mov rdx, qword [rsi+16]
	sbb rdx, -1
	mov r8, qword [rsi+24]
	sbb r8, qword [rel .constants]
	cmovc rax, qword [rsi]
	mov qword [rdi], rax
	cmovc rcx, qword [rsi+8]
	mov qword [rdi+8], rcx
	cmovc rdx, qword [rsi+16]
	mov qword [rdi+16], rdx
	cmovc r8, qword [rsi+24]
	mov qword [rdi+24], r8
	ret
.size equ $ - curve25519_divsteps_reduce_baseline_350e520dffab

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x7fffffffffffffff
section .pdata
	dd curve25519_divsteps_reduce_baseline_350e520dffab wrt ..imagebase
	dd curve25519_divsteps_reduce_baseline_350e520dffab + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global curve25519_set_zero_glue_baseline_63d92c3fd9bb
	align 64, int3
curve25519_set_zero_glue_baseline_63d92c3fd9bb:
	endbr64
	push rbp
.frame0 equ $ - curve25519_set_zero_glue_baseline_63d92c3fd9bb
	mov rbp, rsp
.frame1 equ $ - curve25519_set_zero_glue_baseline_63d92c3fd9bb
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
.size equ $ - curve25519_set_zero_glue_baseline_63d92c3fd9bb
section .pdata
	dd curve25519_set_zero_glue_baseline_63d92c3fd9bb wrt ..imagebase
	dd curve25519_set_zero_glue_baseline_63d92c3fd9bb + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_set_one_glue_baseline_11d9b5eff7f3
	align 64, int3
curve25519_set_one_glue_baseline_11d9b5eff7f3:
	endbr64
	push rbp
.frame0 equ $ - curve25519_set_one_glue_baseline_11d9b5eff7f3
	mov rbp, rsp
.frame1 equ $ - curve25519_set_one_glue_baseline_11d9b5eff7f3
	sub rsp, 16
	mov qword [rsp], rdi
	mov rdx, qword [rsp]
	mov qword [rdx], 1
	mov rdx, qword [rsp]
	mov qword [rdx+8], 0
	mov rdx, qword [rsp]
	mov qword [rdx+16], 0
	mov rdx, qword [rsp]
	mov qword [rdx+24], 0
	leave
	ret
.size equ $ - curve25519_set_one_glue_baseline_11d9b5eff7f3
section .pdata
	dd curve25519_set_one_glue_baseline_11d9b5eff7f3 wrt ..imagebase
	dd curve25519_set_one_glue_baseline_11d9b5eff7f3 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_copy_glue_baseline_4f0c6ba4ab3f
	align 64, int3
curve25519_copy_glue_baseline_4f0c6ba4ab3f:
	endbr64
	push rbp
.frame0 equ $ - curve25519_copy_glue_baseline_4f0c6ba4ab3f
	mov rbp, rsp
.frame1 equ $ - curve25519_copy_glue_baseline_4f0c6ba4ab3f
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
.size equ $ - curve25519_copy_glue_baseline_4f0c6ba4ab3f
section .pdata
	dd curve25519_copy_glue_baseline_4f0c6ba4ab3f wrt ..imagebase
	dd curve25519_copy_glue_baseline_4f0c6ba4ab3f + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_select_glue_baseline_9009ef0fe541
	align 64, int3
curve25519_select_glue_baseline_9009ef0fe541:
	endbr64
	push rbp
.frame0 equ $ - curve25519_select_glue_baseline_9009ef0fe541
	mov rbp, rsp
.frame1 equ $ - curve25519_select_glue_baseline_9009ef0fe541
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
	call curve25519_select_baseline_e3e0004630cf
	leave
	ret
.size equ $ - curve25519_select_glue_baseline_9009ef0fe541
section .pdata
	dd curve25519_select_glue_baseline_9009ef0fe541 wrt ..imagebase
	dd curve25519_select_glue_baseline_9009ef0fe541 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_cswap_glue_baseline_62a32e64e26a
	align 64, int3
curve25519_cswap_glue_baseline_62a32e64e26a:
	endbr64
	push rbp
.frame0 equ $ - curve25519_cswap_glue_baseline_62a32e64e26a
	mov rbp, rsp
.frame1 equ $ - curve25519_cswap_glue_baseline_62a32e64e26a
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
	call curve25519_cswap_baseline_6d265f04520b
	leave
	ret
.size equ $ - curve25519_cswap_glue_baseline_62a32e64e26a
section .pdata
	dd curve25519_cswap_glue_baseline_62a32e64e26a wrt ..imagebase
	dd curve25519_cswap_glue_baseline_62a32e64e26a + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_is_zero_glue_baseline_21bae57afd41
	align 64, int3
curve25519_is_zero_glue_baseline_21bae57afd41:
	endbr64
	push rbp
.frame0 equ $ - curve25519_is_zero_glue_baseline_21bae57afd41
	mov rbp, rsp
.frame1 equ $ - curve25519_is_zero_glue_baseline_21bae57afd41
	sub rsp, 16
	mov qword [rsp], rdi
	lea rdi, [rsp+8]
	mov rsi, qword [rsp]
	call curve25519_is_zero_baseline_610e8290bb06
	mov rax, qword [rsp+8]
	leave
	ret
.size equ $ - curve25519_is_zero_glue_baseline_21bae57afd41
section .pdata
	dd curve25519_is_zero_glue_baseline_21bae57afd41 wrt ..imagebase
	dd curve25519_is_zero_glue_baseline_21bae57afd41 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_equal_glue_baseline_62ae8b6a12d5
	align 64, int3
curve25519_equal_glue_baseline_62ae8b6a12d5:
	endbr64
	push rbp
.frame0 equ $ - curve25519_equal_glue_baseline_62ae8b6a12d5
	mov rbp, rsp
.frame1 equ $ - curve25519_equal_glue_baseline_62ae8b6a12d5
	sub rsp, 32
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp+8]
	call curve25519_equal_baseline_562465a437b1
	mov rax, qword [rsp+16]
	leave
	ret
.size equ $ - curve25519_equal_glue_baseline_62ae8b6a12d5
section .pdata
	dd curve25519_equal_glue_baseline_62ae8b6a12d5 wrt ..imagebase
	dd curve25519_equal_glue_baseline_62ae8b6a12d5 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_is_odd_glue_baseline_ad473dcf8288
	align 64, int3
curve25519_is_odd_glue_baseline_ad473dcf8288:
	endbr64
	push rbp
.frame0 equ $ - curve25519_is_odd_glue_baseline_ad473dcf8288
	mov rbp, rsp
.frame1 equ $ - curve25519_is_odd_glue_baseline_ad473dcf8288
	sub rsp, 48
	mov qword [rsp], rdi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp]
	call curve25519_to_bytes_baseline_c55a79bc9328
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
.size equ $ - curve25519_is_odd_glue_baseline_ad473dcf8288
section .pdata
	dd curve25519_is_odd_glue_baseline_ad473dcf8288 wrt ..imagebase
	dd curve25519_is_odd_glue_baseline_ad473dcf8288 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_square_times_glue_baseline_24858b457ff2
	align 64, int3
curve25519_square_times_glue_baseline_24858b457ff2:
	endbr64
	push rbp
.frame0 equ $ - curve25519_square_times_glue_baseline_24858b457ff2
	mov rbp, rsp
.frame1 equ $ - curve25519_square_times_glue_baseline_24858b457ff2
	sub rsp, 32
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+16]
	cmp rax, 0
	je curve25519_square_times_glue_baseline_24858b457ff2 + .head1
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call curve25519_square_baseline_c61ca6226817
	mov rax, qword [rsp+16]
	add rax, -1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, 0
	je curve25519_square_times_glue_baseline_24858b457ff2 + .head3
.head4 equ $ - curve25519_square_times_glue_baseline_24858b457ff2
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	call curve25519_square_baseline_c61ca6226817
	mov rax, qword [rsp+24]
	add rax, -1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne curve25519_square_times_glue_baseline_24858b457ff2 + .head4
.head3 equ $ - curve25519_square_times_glue_baseline_24858b457ff2
	jmp curve25519_square_times_glue_baseline_24858b457ff2 + .head2
.head1 equ $ - curve25519_square_times_glue_baseline_24858b457ff2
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
.head2 equ $ - curve25519_square_times_glue_baseline_24858b457ff2
	leave
	ret
.size equ $ - curve25519_square_times_glue_baseline_24858b457ff2
section .pdata
	dd curve25519_square_times_glue_baseline_24858b457ff2 wrt ..imagebase
	dd curve25519_square_times_glue_baseline_24858b457ff2 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_invert_words_glue_baseline_388ea3a3a31d
	align 64, int3
curve25519_invert_words_glue_baseline_388ea3a3a31d:
	endbr64
	push rbp
.frame0 equ $ - curve25519_invert_words_glue_baseline_388ea3a3a31d
	mov rbp, rsp
.frame1 equ $ - curve25519_invert_words_glue_baseline_388ea3a3a31d
	sub rsp, 0x260
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	mov qword [rsp+32], 0
	mov rax, -0x8000000000000000
	mov qword [rsp+48], rax
	mov rax, 0x7ffffffffffffff6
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
	call curve25519_divsteps_baseline_fbc30e8ec41c
	mov qword [rsp+352], -19
	mov qword [rsp+360], -1
	mov qword [rsp+368], -1
	mov qword [rsp+376], -1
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
	call curve25519_divsteps_baseline_fbc30e8ec41c
	mov qword [rsp+480], 0
	mov qword [rsp+488], 0
	mov qword [rsp+496], 0
	mov qword [rsp+504], 0
	mov rax, 0x10000000000
	mov qword [rsp+512], rax
	mov qword [rsp+520], 0
	mov qword [rsp+528], 0
	mov qword [rsp+536], 0
	lea rdi, [rsp+240]
	lea rsi, [rsp+176]
	call curve25519_divsteps_baseline_fbc30e8ec41c
	mov qword [rsp+32], 64
	mov qword [rsp+16], 1
	mov rax, qword [rsp+16]
	cmp rax, 10
	jae curve25519_invert_words_glue_baseline_388ea3a3a31d + .head1
.head2 equ $ - curve25519_invert_words_glue_baseline_388ea3a3a31d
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
	call curve25519_divsteps_fg_baseline_dc8747de00b4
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
	call curve25519_divsteps_baseline_fbc30e8ec41c
	mov rdi, qword [rsp+32]
	lea rdi, [rsp+rdi*1+480]
	lea rsi, [rsp+304]
	mov rdx, qword [rsp+24]
	lea rdx, [rsp+rdx*1+480]
	call curve25519_divsteps_de_baseline_4996f8b8d430
	lea rdi, [rsp+176]
	lea rsi, [rsp+112]
	call curve25519_divsteps_baseline_fbc30e8ec41c
	lea rdi, [rsp+240]
	lea rsi, [rsp+176]
	call curve25519_divsteps_baseline_fbc30e8ec41c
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
	jb curve25519_invert_words_glue_baseline_388ea3a3a31d + .head2
.head1 equ $ - curve25519_invert_words_glue_baseline_388ea3a3a31d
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
	call curve25519_divsteps_de_baseline_4996f8b8d430
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	lea rsi, [rsp+rsi*1+480]
	call curve25519_divsteps_reduce_baseline_350e520dffab
	leave
	ret
.size equ $ - curve25519_invert_words_glue_baseline_388ea3a3a31d
section .pdata
	dd curve25519_invert_words_glue_baseline_388ea3a3a31d wrt ..imagebase
	dd curve25519_invert_words_glue_baseline_388ea3a3a31d + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_invert_glue_baseline_6a19918c6129
	align 64, int3
curve25519_invert_glue_baseline_6a19918c6129:
	endbr64
	push rbp
.frame0 equ $ - curve25519_invert_glue_baseline_6a19918c6129
	mov rbp, rsp
.frame1 equ $ - curve25519_invert_glue_baseline_6a19918c6129
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call curve25519_reduce_baseline_99657db980a9
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	call curve25519_invert_words_glue_baseline_388ea3a3a31d
	leave
	ret
.size equ $ - curve25519_invert_glue_baseline_6a19918c6129
section .pdata
	dd curve25519_invert_glue_baseline_6a19918c6129 wrt ..imagebase
	dd curve25519_invert_glue_baseline_6a19918c6129 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_inv_glue_baseline_737351fbbd59
	align 64, int3
curve25519_inv_glue_baseline_737351fbbd59:
	endbr64
	push rbp
.frame0 equ $ - curve25519_inv_glue_baseline_737351fbbd59
	mov rbp, rsp
.frame1 equ $ - curve25519_inv_glue_baseline_737351fbbd59
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call curve25519_invert_glue_baseline_6a19918c6129
	lea rsp, [rbp-736]
	xor edx, edx
	mov qword [rsp+728], rdx
	mov qword [rsp+720], rdx
	mov qword [rsp+712], rdx
	mov qword [rsp+704], rdx
	mov ecx, 0x2c0
.head0 equ $ - curve25519_inv_glue_baseline_737351fbbd59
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
	jne curve25519_inv_glue_baseline_737351fbbd59 + .head0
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
.size equ $ - curve25519_inv_glue_baseline_737351fbbd59
section .pdata
	dd curve25519_inv_glue_baseline_737351fbbd59 wrt ..imagebase
	dd curve25519_inv_glue_baseline_737351fbbd59 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_inverse_power_glue_baseline_6342928bb377
	align 64, int3
curve25519_inverse_power_glue_baseline_6342928bb377:
	endbr64
	push rbp
.frame0 equ $ - curve25519_inverse_power_glue_baseline_6342928bb377
	mov rbp, rsp
.frame1 equ $ - curve25519_inverse_power_glue_baseline_6342928bb377
	sub rsp, 144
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
	call curve25519_square_times_glue_baseline_24858b457ff2
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov edx, 1
	call curve25519_square_times_glue_baseline_24858b457ff2
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 1
	call curve25519_square_times_glue_baseline_24858b457ff2
	lea rdi, [rsp+16]
	lea rsi, [rsp+80]
	lea rdx, [rsp+16]
	call curve25519_mul_baseline_b70f1639e324
	lea rdi, [rsp+48]
	lea rsi, [rsp+16]
	lea rdx, [rsp+48]
	call curve25519_mul_baseline_b70f1639e324
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov edx, 1
	call curve25519_square_times_glue_baseline_24858b457ff2
	lea rdi, [rsp+16]
	lea rsi, [rsp+80]
	lea rdx, [rsp+16]
	call curve25519_mul_baseline_b70f1639e324
	lea rdi, [rsp+80]
	lea rsi, [rsp+16]
	mov edx, 5
	call curve25519_square_times_glue_baseline_24858b457ff2
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+16]
	call curve25519_mul_baseline_b70f1639e324
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 5
	call curve25519_square_times_glue_baseline_24858b457ff2
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+16]
	call curve25519_mul_baseline_b70f1639e324
	lea rdi, [rsp+112]
	lea rsi, [rsp+80]
	mov edx, 15
	call curve25519_square_times_glue_baseline_24858b457ff2
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+80]
	call curve25519_mul_baseline_b70f1639e324
	lea rdi, [rsp+80]
	lea rsi, [rsp+112]
	mov edx, 30
	call curve25519_square_times_glue_baseline_24858b457ff2
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+112]
	call curve25519_mul_baseline_b70f1639e324
	lea rdi, [rsp+112]
	lea rsi, [rsp+80]
	mov edx, 60
	call curve25519_square_times_glue_baseline_24858b457ff2
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+80]
	call curve25519_mul_baseline_b70f1639e324
	lea rdi, [rsp+80]
	lea rsi, [rsp+112]
	mov edx, 5
	call curve25519_square_times_glue_baseline_24858b457ff2
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+16]
	call curve25519_mul_baseline_b70f1639e324
	lea rdi, [rsp+16]
	lea rsi, [rsp+80]
	mov edx, 125
	call curve25519_square_times_glue_baseline_24858b457ff2
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+80]
	call curve25519_mul_baseline_b70f1639e324
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 5
	call curve25519_square_times_glue_baseline_24858b457ff2
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+48]
	call curve25519_mul_baseline_b70f1639e324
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
.size equ $ - curve25519_inverse_power_glue_baseline_6342928bb377
section .pdata
	dd curve25519_inverse_power_glue_baseline_6342928bb377 wrt ..imagebase
	dd curve25519_inverse_power_glue_baseline_6342928bb377 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_inv_by_power_glue_baseline_eeec08c5871d
	align 64, int3
curve25519_inv_by_power_glue_baseline_eeec08c5871d:
	endbr64
	push rbp
.frame0 equ $ - curve25519_inv_by_power_glue_baseline_eeec08c5871d
	mov rbp, rsp
.frame1 equ $ - curve25519_inv_by_power_glue_baseline_eeec08c5871d
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call curve25519_inverse_power_glue_baseline_6342928bb377
	lea rsp, [rbp-272]
	xor edx, edx
	mov qword [rsp+264], rdx
	mov qword [rsp+256], rdx
	mov ecx, 0x100
.head0 equ $ - curve25519_inv_by_power_glue_baseline_eeec08c5871d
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
	jne curve25519_inv_by_power_glue_baseline_eeec08c5871d + .head0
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
.size equ $ - curve25519_inv_by_power_glue_baseline_eeec08c5871d
section .pdata
	dd curve25519_inv_by_power_glue_baseline_eeec08c5871d wrt ..imagebase
	dd curve25519_inv_by_power_glue_baseline_eeec08c5871d + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_way_up_glue_baseline_96898f62ab7f
	align 64, int3
curve25519_way_up_glue_baseline_96898f62ab7f:
	endbr64
	push rbp
.frame0 equ $ - curve25519_way_up_glue_baseline_96898f62ab7f
	mov rbp, rsp
.frame1 equ $ - curve25519_way_up_glue_baseline_96898f62ab7f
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
	mov qword [rsp+48], 1
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov rdx, qword [rsp+8]
	mov qword [rdx], 1
	mov rdx, qword [rsp+8]
	mov qword [rdx+8], 0
	mov rdx, qword [rsp+8]
	mov qword [rdx+16], 0
	mov rdx, qword [rsp+8]
	mov qword [rdx+24], 0
	mov qword [rsp+32], 0
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jae curve25519_way_up_glue_baseline_96898f62ab7f + .head1
.head2 equ $ - curve25519_way_up_glue_baseline_96898f62ab7f
	lea rdi, [rsp+40]
	mov rsi, qword [rsp+32]
	shl rsi, 5
	add rsi, qword [rsp+16]
	call curve25519_is_zero_baseline_610e8290bb06
	mov rdi, qword [rsp+32]
	shl rdi, 5
	add rdi, qword [rsp]
	mov rsi, qword [rsp+40]
	mov rdx, qword [rsp+8]
	lea rcx, [rsp+112]
	call curve25519_select_baseline_e3e0004630cf
	lea rdi, [rsp+80]
	mov rsi, qword [rsp+40]
	mov rdx, qword [rsp+32]
	shl rdx, 5
	add rdx, qword [rsp+16]
	lea rcx, [rsp+48]
	call curve25519_select_baseline_e3e0004630cf
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	lea rdx, [rsp+80]
	call curve25519_mul_baseline_b70f1639e324
	mov rax, qword [rsp+32]
	add rax, 1
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jb curve25519_way_up_glue_baseline_96898f62ab7f + .head2
.head1 equ $ - curve25519_way_up_glue_baseline_96898f62ab7f
	leave
	ret
.size equ $ - curve25519_way_up_glue_baseline_96898f62ab7f
section .pdata
	dd curve25519_way_up_glue_baseline_96898f62ab7f wrt ..imagebase
	dd curve25519_way_up_glue_baseline_96898f62ab7f + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_way_down_glue_baseline_1740d3cb06c4
	align 64, int3
curve25519_way_down_glue_baseline_1740d3cb06c4:
	endbr64
	push rbp
.frame0 equ $ - curve25519_way_down_glue_baseline_1740d3cb06c4
	mov rbp, rsp
.frame1 equ $ - curve25519_way_down_glue_baseline_1740d3cb06c4
	sub rsp, 160
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], 0
	mov qword [rsp+64], 1
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	lea rdi, [rsp+128]
	mov rsi, qword [rsp+16]
	call curve25519_invert_glue_baseline_6a19918c6129
	mov rax, qword [rsp+32]
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	cmp rax, 0
	je curve25519_way_down_glue_baseline_1740d3cb06c4 + .head1
.head2 equ $ - curve25519_way_down_glue_baseline_1740d3cb06c4
	mov rax, qword [rsp+40]
	add rax, -1
	mov qword [rsp+40], rax
	lea rdi, [rsp+48]
	mov rsi, qword [rsp+40]
	shl rsi, 5
	add rsi, qword [rsp+24]
	call curve25519_is_zero_baseline_610e8290bb06
	lea rdi, [rsp+96]
	mov rsi, qword [rsp+48]
	mov rdx, qword [rsp+40]
	shl rdx, 5
	add rdx, qword [rsp+24]
	lea rcx, [rsp+64]
	call curve25519_select_baseline_e3e0004630cf
	mov rdi, qword [rsp+40]
	shl rdi, 5
	add rdi, qword [rsp]
	lea rsi, [rsp+128]
	mov rdx, qword [rsp+40]
	shl rdx, 5
	add rdx, qword [rsp+8]
	call curve25519_mul_baseline_b70f1639e324
	lea rdi, [rsp+128]
	lea rsi, [rsp+128]
	lea rdx, [rsp+96]
	call curve25519_mul_baseline_b70f1639e324
	mov rax, qword [rsp+40]
	cmp rax, 0
	jne curve25519_way_down_glue_baseline_1740d3cb06c4 + .head2
.head1 equ $ - curve25519_way_down_glue_baseline_1740d3cb06c4
	leave
	ret
.size equ $ - curve25519_way_down_glue_baseline_1740d3cb06c4
section .pdata
	dd curve25519_way_down_glue_baseline_1740d3cb06c4 wrt ..imagebase
	dd curve25519_way_down_glue_baseline_1740d3cb06c4 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_batch_inv_glue_baseline_264c82003536
	align 64, int3
curve25519_batch_inv_glue_baseline_264c82003536:
	endbr64
	push rbp
.frame0 equ $ - curve25519_batch_inv_glue_baseline_264c82003536
	mov rbp, rsp
.frame1 equ $ - curve25519_batch_inv_glue_baseline_264c82003536
	sub rsp, 0x850
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov qword [rsp+32], 0
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae curve25519_batch_inv_glue_baseline_264c82003536 + .head1
.head2 equ $ - curve25519_batch_inv_glue_baseline_264c82003536
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	mov qword [rsp+32], rax
	mov rax, qword [rsp]
	cmp rax, qword [rsp+8]
	sete al
	movzx eax, al
	cmp rax, 0
	je curve25519_batch_inv_glue_baseline_264c82003536 + .head3
	mov eax, 64
	cmp rax, qword [rsp+32]
	jae curve25519_batch_inv_glue_baseline_264c82003536 + .head5
	mov qword [rsp+32], 64
.head5 equ $ - curve25519_batch_inv_glue_baseline_264c82003536
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	shl rdx, 5
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+32]
	call curve25519_way_up_glue_baseline_96898f62ab7f
	mov rdi, qword [rsp+24]
	shl rdi, 5
	add rdi, qword [rsp]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	mov r8, qword [rsp+32]
	mov rcx, qword [rsp+24]
	shl rcx, 5
	add rcx, qword [rsp+8]
	call curve25519_way_down_glue_baseline_1740d3cb06c4
	jmp curve25519_batch_inv_glue_baseline_264c82003536 + .head4
.head3 equ $ - curve25519_batch_inv_glue_baseline_264c82003536
	mov rdi, qword [rsp+24]
	shl rdi, 5
	add rdi, qword [rsp]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	shl rdx, 5
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+32]
	call curve25519_way_up_glue_baseline_96898f62ab7f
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
	call curve25519_way_down_glue_baseline_1740d3cb06c4
.head4 equ $ - curve25519_batch_inv_glue_baseline_264c82003536
	mov rax, qword [rsp+24]
	add rax, qword [rsp+32]
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jb curve25519_batch_inv_glue_baseline_264c82003536 + .head2
.head1 equ $ - curve25519_batch_inv_glue_baseline_264c82003536
	lea rsp, [rbp-3024]
	xor edx, edx
	mov qword [rsp+3016], rdx
	mov qword [rsp+3008], rdx
	mov ecx, 0xbc0
.head0 equ $ - curve25519_batch_inv_glue_baseline_264c82003536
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
	jne curve25519_batch_inv_glue_baseline_264c82003536 + .head0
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
.size equ $ - curve25519_batch_inv_glue_baseline_264c82003536
section .pdata
	dd curve25519_batch_inv_glue_baseline_264c82003536 wrt ..imagebase
	dd curve25519_batch_inv_glue_baseline_264c82003536 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_root_chain_glue_baseline_1fc277d87094
	align 64, int3
curve25519_root_chain_glue_baseline_1fc277d87094:
	endbr64
	push rbp
.frame0 equ $ - curve25519_root_chain_glue_baseline_1fc277d87094
	mov rbp, rsp
.frame1 equ $ - curve25519_root_chain_glue_baseline_1fc277d87094
	sub rsp, 144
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
	call curve25519_square_times_glue_baseline_24858b457ff2
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call curve25519_mul_baseline_b70f1639e324
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov edx, 1
	call curve25519_square_times_glue_baseline_24858b457ff2
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+16]
	call curve25519_mul_baseline_b70f1639e324
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 1
	call curve25519_square_times_glue_baseline_24858b457ff2
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 1
	call curve25519_square_times_glue_baseline_24858b457ff2
	lea rdi, [rsp+48]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call curve25519_mul_baseline_b70f1639e324
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov edx, 5
	call curve25519_square_times_glue_baseline_24858b457ff2
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call curve25519_mul_baseline_b70f1639e324
	lea rdi, [rsp+112]
	lea rsi, [rsp+80]
	mov edx, 10
	call curve25519_square_times_glue_baseline_24858b457ff2
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+80]
	call curve25519_mul_baseline_b70f1639e324
	lea rdi, [rsp+80]
	lea rsi, [rsp+112]
	mov edx, 5
	call curve25519_square_times_glue_baseline_24858b457ff2
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call curve25519_mul_baseline_b70f1639e324
	lea rdi, [rsp+48]
	lea rsi, [rsp+80]
	mov edx, 25
	call curve25519_square_times_glue_baseline_24858b457ff2
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+80]
	call curve25519_mul_baseline_b70f1639e324
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov edx, 50
	call curve25519_square_times_glue_baseline_24858b457ff2
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call curve25519_mul_baseline_b70f1639e324
	lea rdi, [rsp+112]
	lea rsi, [rsp+80]
	mov edx, 100
	call curve25519_square_times_glue_baseline_24858b457ff2
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+80]
	call curve25519_mul_baseline_b70f1639e324
	lea rdi, [rsp+80]
	lea rsi, [rsp+112]
	mov edx, 50
	call curve25519_square_times_glue_baseline_24858b457ff2
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call curve25519_mul_baseline_b70f1639e324
	lea rdi, [rsp+48]
	lea rsi, [rsp+80]
	mov edx, 2
	call curve25519_square_times_glue_baseline_24858b457ff2
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call curve25519_mul_baseline_b70f1639e324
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
.size equ $ - curve25519_root_chain_glue_baseline_1fc277d87094
section .pdata
	dd curve25519_root_chain_glue_baseline_1fc277d87094 wrt ..imagebase
	dd curve25519_root_chain_glue_baseline_1fc277d87094 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_root_power_glue_baseline_a18948833042
	align 64, int3
curve25519_root_power_glue_baseline_a18948833042:
	endbr64
	push rbp
.frame0 equ $ - curve25519_root_power_glue_baseline_a18948833042
	mov rbp, rsp
.frame1 equ $ - curve25519_root_power_glue_baseline_a18948833042
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call curve25519_root_chain_glue_baseline_1fc277d87094
	leave
	ret
.size equ $ - curve25519_root_power_glue_baseline_a18948833042
section .pdata
	dd curve25519_root_power_glue_baseline_a18948833042 wrt ..imagebase
	dd curve25519_root_power_glue_baseline_a18948833042 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_times_unless_glue_baseline_771441b5ef2f
	align 64, int3
curve25519_times_unless_glue_baseline_771441b5ef2f:
	endbr64
	push rbp
.frame0 equ $ - curve25519_times_unless_glue_baseline_771441b5ef2f
	mov rbp, rsp
.frame1 equ $ - curve25519_times_unless_glue_baseline_771441b5ef2f
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	lea rdi, [rsp+32]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp+8]
	call curve25519_mul_baseline_b70f1639e324
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+32]
	mov rcx, qword [rsp]
	call curve25519_select_baseline_e3e0004630cf
	leave
	ret
.size equ $ - curve25519_times_unless_glue_baseline_771441b5ef2f
section .pdata
	dd curve25519_times_unless_glue_baseline_771441b5ef2f wrt ..imagebase
	dd curve25519_times_unless_glue_baseline_771441b5ef2f + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_tonelli_shanks_glue_baseline_7dd62e304730
	align 64, int3
curve25519_tonelli_shanks_glue_baseline_7dd62e304730:
	endbr64
	push rbp
.frame0 equ $ - curve25519_tonelli_shanks_glue_baseline_7dd62e304730
	mov rbp, rsp
.frame1 equ $ - curve25519_tonelli_shanks_glue_baseline_7dd62e304730
	sub rsp, 240
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	mov qword [rsp+48], 1
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov rax, -0x3b11e4d8b5f15f50
	mov qword [rsp+144], rax
	mov rax, 0x2f431806ad2fe478
	mov qword [rsp+152], rax
	mov rax, 0x2b4d00993dfbd7a7
	mov qword [rsp+160], rax
	mov rax, 0x2b8324804fc1df0b
	mov qword [rsp+168], rax
	lea rdi, [rsp+80]
	mov rsi, qword [rsp+8]
	call curve25519_root_power_glue_baseline_a18948833042
	mov rdi, qword [rsp]
	lea rsi, [rsp+80]
	mov rdx, qword [rsp+8]
	call curve25519_mul_baseline_b70f1639e324
	lea rdi, [rsp+112]
	mov rsi, qword [rsp]
	lea rdx, [rsp+80]
	call curve25519_mul_baseline_b70f1639e324
	mov qword [rsp+16], 2
	mov eax, 1
	cmp rax, qword [rsp+16]
	jae curve25519_tonelli_shanks_glue_baseline_7dd62e304730 + .head1
.head2 equ $ - curve25519_tonelli_shanks_glue_baseline_7dd62e304730
	mov eax, 2
	cmp rax, qword [rsp+16]
	jae curve25519_tonelli_shanks_glue_baseline_7dd62e304730 + .head3
	mov rax, qword [rsp+16]
	add rax, -2
	mov qword [rsp+24], rax
	mov rax, -0x3b11e4d8b5f15f50
	mov qword [rsp+208], rax
	mov rax, 0x2f431806ad2fe478
	mov qword [rsp+216], rax
	mov rax, 0x2b4d00993dfbd7a7
	mov qword [rsp+224], rax
	mov rax, 0x2b8324804fc1df0b
	mov qword [rsp+232], rax
	jmp curve25519_tonelli_shanks_glue_baseline_7dd62e304730 + .head4
.head3 equ $ - curve25519_tonelli_shanks_glue_baseline_7dd62e304730
	mov qword [rsp+24], 0
	mov rax, qword [rsp+144]
	mov qword [rsp+208], rax
	mov rax, qword [rsp+152]
	mov qword [rsp+216], rax
	mov rax, qword [rsp+160]
	mov qword [rsp+224], rax
	mov rax, qword [rsp+168]
	mov qword [rsp+232], rax
.head4 equ $ - curve25519_tonelli_shanks_glue_baseline_7dd62e304730
	lea rdi, [rsp+176]
	lea rsi, [rsp+112]
	mov rdx, qword [rsp+24]
	call curve25519_square_times_glue_baseline_24858b457ff2
	mov rax, qword [rsp+24]
	add rax, 1
	cmp rax, qword [rsp+16]
	jae curve25519_tonelli_shanks_glue_baseline_7dd62e304730 + .head5
.head6 equ $ - curve25519_tonelli_shanks_glue_baseline_7dd62e304730
	lea rdi, [rsp+80]
	lea rsi, [rsp+176]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	add rdx, -2
	call curve25519_square_times_glue_baseline_24858b457ff2
	lea rdi, [rsp+32]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call curve25519_equal_baseline_562465a437b1
	mov rdi, qword [rsp]
	lea rsi, [rsp+144]
	mov rdx, qword [rsp+32]
	call curve25519_times_unless_glue_baseline_771441b5ef2f
	lea rdi, [rsp+144]
	lea rsi, [rsp+144]
	call curve25519_square_baseline_c61ca6226817
	lea rdi, [rsp+112]
	lea rsi, [rsp+144]
	mov rdx, qword [rsp+32]
	call curve25519_times_unless_glue_baseline_771441b5ef2f
	lea rdi, [rsp+208]
	lea rsi, [rsp+208]
	call curve25519_square_baseline_c61ca6226817
	lea rdi, [rsp+176]
	lea rsi, [rsp+208]
	mov rdx, qword [rsp+32]
	call curve25519_times_unless_glue_baseline_771441b5ef2f
	mov rax, qword [rsp+16]
	add rax, -1
	mov qword [rsp+16], rax
	mov rax, qword [rsp+24]
	add rax, 1
	cmp rax, qword [rsp+16]
	jb curve25519_tonelli_shanks_glue_baseline_7dd62e304730 + .head6
.head5 equ $ - curve25519_tonelli_shanks_glue_baseline_7dd62e304730
	mov eax, 1
	cmp rax, qword [rsp+16]
	jb curve25519_tonelli_shanks_glue_baseline_7dd62e304730 + .head2
.head1 equ $ - curve25519_tonelli_shanks_glue_baseline_7dd62e304730
	leave
	ret
.size equ $ - curve25519_tonelli_shanks_glue_baseline_7dd62e304730
section .pdata
	dd curve25519_tonelli_shanks_glue_baseline_7dd62e304730 wrt ..imagebase
	dd curve25519_tonelli_shanks_glue_baseline_7dd62e304730 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_sqrt_glue_baseline_87008f52e199
	align 64, int3
curve25519_sqrt_glue_baseline_87008f52e199:
	endbr64
	push rbp
.frame0 equ $ - curve25519_sqrt_glue_baseline_87008f52e199
	mov rbp, rsp
.frame1 equ $ - curve25519_sqrt_glue_baseline_87008f52e199
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+8]
	call curve25519_tonelli_shanks_glue_baseline_7dd62e304730
	lea rdi, [rsp+64]
	lea rsi, [rsp+32]
	call curve25519_square_baseline_c61ca6226817
	lea rdi, [rsp+16]
	lea rsi, [rsp+64]
	mov rdx, qword [rsp+8]
	call curve25519_equal_baseline_562465a437b1
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+64]
	lea rcx, [rsp+32]
	call curve25519_select_baseline_e3e0004630cf
	mov rax, qword [rsp+16]
	lea rsp, [rbp-640]
	xor edx, edx
	mov ecx, 0x280
.head0 equ $ - curve25519_sqrt_glue_baseline_87008f52e199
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
	jne curve25519_sqrt_glue_baseline_87008f52e199 + .head0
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
.size equ $ - curve25519_sqrt_glue_baseline_87008f52e199
section .pdata
	dd curve25519_sqrt_glue_baseline_87008f52e199 wrt ..imagebase
	dd curve25519_sqrt_glue_baseline_87008f52e199 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_is_canonical_glue_baseline_bd7e4d96f4ec
	align 64, int3
curve25519_is_canonical_glue_baseline_bd7e4d96f4ec:
	endbr64
	push rbp
.frame0 equ $ - curve25519_is_canonical_glue_baseline_bd7e4d96f4ec
	mov rbp, rsp
.frame1 equ $ - curve25519_is_canonical_glue_baseline_bd7e4d96f4ec
	sub rsp, 16
	mov qword [rsp], rdi
	lea rdi, [rsp+8]
	mov rsi, qword [rsp]
	call curve25519_is_canonical_baseline_2d68f3bb8589
	mov rax, qword [rsp+8]
	leave
	ret
.size equ $ - curve25519_is_canonical_glue_baseline_bd7e4d96f4ec
section .pdata
	dd curve25519_is_canonical_glue_baseline_bd7e4d96f4ec wrt ..imagebase
	dd curve25519_is_canonical_glue_baseline_bd7e4d96f4ec + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_from_canonical_bytes_glue_baseline_1f5656c9dbbf
	align 64, int3
curve25519_from_canonical_bytes_glue_baseline_1f5656c9dbbf:
	endbr64
	push rbp
.frame0 equ $ - curve25519_from_canonical_bytes_glue_baseline_1f5656c9dbbf
	mov rbp, rsp
.frame1 equ $ - curve25519_from_canonical_bytes_glue_baseline_1f5656c9dbbf
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp+8]
	call curve25519_is_canonical_baseline_2d68f3bb8589
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call curve25519_from_bytes_baseline_407e22946912
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+32]
	mov rcx, qword [rsp]
	call curve25519_select_baseline_e3e0004630cf
	mov rax, qword [rsp+16]
	lea rsp, [rbp-72]
	xor edx, edx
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
.size equ $ - curve25519_from_canonical_bytes_glue_baseline_1f5656c9dbbf
section .pdata
	dd curve25519_from_canonical_bytes_glue_baseline_1f5656c9dbbf wrt ..imagebase
	dd curve25519_from_canonical_bytes_glue_baseline_1f5656c9dbbf + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_reduce_block_glue_baseline_d0978f429980
	align 64, int3
curve25519_reduce_block_glue_baseline_d0978f429980:
	endbr64
	push rbp
.frame0 equ $ - curve25519_reduce_block_glue_baseline_d0978f429980
	mov rbp, rsp
.frame1 equ $ - curve25519_reduce_block_glue_baseline_d0978f429980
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
	jae curve25519_reduce_block_glue_baseline_d0978f429980 + .head1
.head2 equ $ - curve25519_reduce_block_glue_baseline_d0978f429980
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
	jb curve25519_reduce_block_glue_baseline_d0978f429980 + .head2
.head1 equ $ - curve25519_reduce_block_glue_baseline_d0978f429980
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae curve25519_reduce_block_glue_baseline_d0978f429980 + .head3
.head4 equ $ - curve25519_reduce_block_glue_baseline_d0978f429980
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
	jb curve25519_reduce_block_glue_baseline_d0978f429980 + .head4
.head3 equ $ - curve25519_reduce_block_glue_baseline_d0978f429980
	mov rdi, qword [rsp]
	lea rsi, [rsp+32]
	call curve25519_reduce_wide_baseline_1495df7c3b25
	leave
	ret
.size equ $ - curve25519_reduce_block_glue_baseline_d0978f429980
section .pdata
	dd curve25519_reduce_block_glue_baseline_d0978f429980 wrt ..imagebase
	dd curve25519_reduce_block_glue_baseline_d0978f429980 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_reduce_bytes_glue_baseline_a2803cdbafbf
	align 64, int3
curve25519_reduce_bytes_glue_baseline_a2803cdbafbf:
	endbr64
	push rbp
.frame0 equ $ - curve25519_reduce_bytes_glue_baseline_a2803cdbafbf
	mov rbp, rsp
.frame1 equ $ - curve25519_reduce_bytes_glue_baseline_a2803cdbafbf
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jae curve25519_reduce_bytes_glue_baseline_a2803cdbafbf + .head1
.head2 equ $ - curve25519_reduce_bytes_glue_baseline_a2803cdbafbf
	mov rax, qword [rsp+24]
	add rax, 64
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jb curve25519_reduce_bytes_glue_baseline_a2803cdbafbf + .head2
.head1 equ $ - curve25519_reduce_bytes_glue_baseline_a2803cdbafbf
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call curve25519_reduce_block_glue_baseline_d0978f429980
	mov rax, qword [rsp+24]
	cmp rax, 0
	je curve25519_reduce_bytes_glue_baseline_a2803cdbafbf + .head3
.head4 equ $ - curve25519_reduce_bytes_glue_baseline_a2803cdbafbf
	mov rax, qword [rsp+24]
	add rax, -64
	mov qword [rsp+24], rax
	mov qword [rsp+64], 0x5a4
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call curve25519_mul_baseline_b70f1639e324
	lea rdi, [rsp+64]
	mov rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	mov edx, 64
	call curve25519_reduce_block_glue_baseline_d0978f429980
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call curve25519_add_baseline_61a2c0255acb
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne curve25519_reduce_bytes_glue_baseline_a2803cdbafbf + .head4
.head3 equ $ - curve25519_reduce_bytes_glue_baseline_a2803cdbafbf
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
	lea rsp, [rbp-216]
	xor edx, edx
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
.size equ $ - curve25519_reduce_bytes_glue_baseline_a2803cdbafbf
section .pdata
	dd curve25519_reduce_bytes_glue_baseline_a2803cdbafbf wrt ..imagebase
	dd curve25519_reduce_bytes_glue_baseline_a2803cdbafbf + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_is_canonical_be_glue_baseline_228bad7b1b72
	align 64, int3
curve25519_is_canonical_be_glue_baseline_228bad7b1b72:
	endbr64
	push rbp
.frame0 equ $ - curve25519_is_canonical_be_glue_baseline_228bad7b1b72
	mov rbp, rsp
.frame1 equ $ - curve25519_is_canonical_be_glue_baseline_228bad7b1b72
	sub rsp, 16
	mov qword [rsp], rdi
	lea rdi, [rsp+8]
	mov rsi, qword [rsp]
	call curve25519_is_canonical_be_baseline_5cde60e7efc1
	mov rax, qword [rsp+8]
	leave
	ret
.size equ $ - curve25519_is_canonical_be_glue_baseline_228bad7b1b72
section .pdata
	dd curve25519_is_canonical_be_glue_baseline_228bad7b1b72 wrt ..imagebase
	dd curve25519_is_canonical_be_glue_baseline_228bad7b1b72 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_from_canonical_bytes_be_glue_baseline_b90b59a7b819
	align 64, int3
curve25519_from_canonical_bytes_be_glue_baseline_b90b59a7b819:
	endbr64
	push rbp
.frame0 equ $ - curve25519_from_canonical_bytes_be_glue_baseline_b90b59a7b819
	mov rbp, rsp
.frame1 equ $ - curve25519_from_canonical_bytes_be_glue_baseline_b90b59a7b819
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp+8]
	call curve25519_is_canonical_be_baseline_5cde60e7efc1
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call curve25519_from_bytes_be_baseline_6bc46f2ef8ec
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+32]
	mov rcx, qword [rsp]
	call curve25519_select_baseline_e3e0004630cf
	mov rax, qword [rsp+16]
	lea rsp, [rbp-72]
	xor edx, edx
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
.size equ $ - curve25519_from_canonical_bytes_be_glue_baseline_b90b59a7b819
section .pdata
	dd curve25519_from_canonical_bytes_be_glue_baseline_b90b59a7b819 wrt ..imagebase
	dd curve25519_from_canonical_bytes_be_glue_baseline_b90b59a7b819 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_reduce_block_be_glue_baseline_d21cf6bf8000
	align 64, int3
curve25519_reduce_block_be_glue_baseline_d21cf6bf8000:
	endbr64
	push rbp
.frame0 equ $ - curve25519_reduce_block_be_glue_baseline_d21cf6bf8000
	mov rbp, rsp
.frame1 equ $ - curve25519_reduce_block_be_glue_baseline_d21cf6bf8000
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
	jae curve25519_reduce_block_be_glue_baseline_d21cf6bf8000 + .head1
.head2 equ $ - curve25519_reduce_block_be_glue_baseline_d21cf6bf8000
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
	jb curve25519_reduce_block_be_glue_baseline_d21cf6bf8000 + .head2
.head1 equ $ - curve25519_reduce_block_be_glue_baseline_d21cf6bf8000
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae curve25519_reduce_block_be_glue_baseline_d21cf6bf8000 + .head3
.head4 equ $ - curve25519_reduce_block_be_glue_baseline_d21cf6bf8000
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
	jb curve25519_reduce_block_be_glue_baseline_d21cf6bf8000 + .head4
.head3 equ $ - curve25519_reduce_block_be_glue_baseline_d21cf6bf8000
	mov rdi, qword [rsp]
	lea rsi, [rsp+32]
	call curve25519_reduce_wide_baseline_1495df7c3b25
	leave
	ret
.size equ $ - curve25519_reduce_block_be_glue_baseline_d21cf6bf8000
section .pdata
	dd curve25519_reduce_block_be_glue_baseline_d21cf6bf8000 wrt ..imagebase
	dd curve25519_reduce_block_be_glue_baseline_d21cf6bf8000 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_reduce_bytes_be_glue_baseline_d4eb292e16cd
	align 64, int3
curve25519_reduce_bytes_be_glue_baseline_d4eb292e16cd:
	endbr64
	push rbp
.frame0 equ $ - curve25519_reduce_bytes_be_glue_baseline_d4eb292e16cd
	mov rbp, rsp
.frame1 equ $ - curve25519_reduce_bytes_be_glue_baseline_d4eb292e16cd
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jae curve25519_reduce_bytes_be_glue_baseline_d4eb292e16cd + .head1
.head2 equ $ - curve25519_reduce_bytes_be_glue_baseline_d4eb292e16cd
	mov rax, qword [rsp+24]
	add rax, 64
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jb curve25519_reduce_bytes_be_glue_baseline_d4eb292e16cd + .head2
.head1 equ $ - curve25519_reduce_bytes_be_glue_baseline_d4eb292e16cd
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+16]
	sub rsi, qword [rsp+24]
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	sub rsi, rax
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call curve25519_reduce_block_be_glue_baseline_d21cf6bf8000
	mov rax, qword [rsp+24]
	cmp rax, 0
	je curve25519_reduce_bytes_be_glue_baseline_d4eb292e16cd + .head3
.head4 equ $ - curve25519_reduce_bytes_be_glue_baseline_d4eb292e16cd
	mov rax, qword [rsp+24]
	add rax, -64
	mov qword [rsp+24], rax
	mov qword [rsp+64], 0x5a4
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call curve25519_mul_baseline_b70f1639e324
	lea rdi, [rsp+64]
	mov rsi, qword [rsp+16]
	sub rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	lea rsi, [rsi-64]
	mov edx, 64
	call curve25519_reduce_block_be_glue_baseline_d21cf6bf8000
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call curve25519_add_baseline_61a2c0255acb
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne curve25519_reduce_bytes_be_glue_baseline_d4eb292e16cd + .head4
.head3 equ $ - curve25519_reduce_bytes_be_glue_baseline_d4eb292e16cd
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
	lea rsp, [rbp-216]
	xor edx, edx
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
.size equ $ - curve25519_reduce_bytes_be_glue_baseline_d4eb292e16cd
section .pdata
	dd curve25519_reduce_bytes_be_glue_baseline_d4eb292e16cd wrt ..imagebase
	dd curve25519_reduce_bytes_be_glue_baseline_d4eb292e16cd + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_to_montgomery_glue_baseline_19568ae012a6
	align 64, int3
curve25519_to_montgomery_glue_baseline_19568ae012a6:
	endbr64
	push rbp
.frame0 equ $ - curve25519_to_montgomery_glue_baseline_19568ae012a6
	mov rbp, rsp
.frame1 equ $ - curve25519_to_montgomery_glue_baseline_19568ae012a6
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
.size equ $ - curve25519_to_montgomery_glue_baseline_19568ae012a6
section .pdata
	dd curve25519_to_montgomery_glue_baseline_19568ae012a6 wrt ..imagebase
	dd curve25519_to_montgomery_glue_baseline_19568ae012a6 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_relax_glue_baseline_cf5622d28916
	align 64, int3
curve25519_relax_glue_baseline_cf5622d28916:
	endbr64
	push rbp
.frame0 equ $ - curve25519_relax_glue_baseline_cf5622d28916
	mov rbp, rsp
.frame1 equ $ - curve25519_relax_glue_baseline_cf5622d28916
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
.size equ $ - curve25519_relax_glue_baseline_cf5622d28916
section .pdata
	dd curve25519_relax_glue_baseline_cf5622d28916 wrt ..imagebase
	dd curve25519_relax_glue_baseline_cf5622d28916 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_carry_glue_baseline_9a37ed3b9b05
	align 64, int3
curve25519_carry_glue_baseline_9a37ed3b9b05:
	endbr64
	push rbp
.frame0 equ $ - curve25519_carry_glue_baseline_9a37ed3b9b05
	mov rbp, rsp
.frame1 equ $ - curve25519_carry_glue_baseline_9a37ed3b9b05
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
.size equ $ - curve25519_carry_glue_baseline_9a37ed3b9b05
section .pdata
	dd curve25519_carry_glue_baseline_9a37ed3b9b05 wrt ..imagebase
	dd curve25519_carry_glue_baseline_9a37ed3b9b05 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_cswap_glue_baseline_67d0d6757482
	align 64, int3
curve25519_cswap_glue_baseline_67d0d6757482:
	endbr64
	push rbp
.frame0 equ $ - curve25519_cswap_glue_baseline_67d0d6757482
	mov rbp, rsp
.frame1 equ $ - curve25519_cswap_glue_baseline_67d0d6757482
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
	call curve25519_cswap_baseline_8620f8570da4
	leave
	ret
.size equ $ - curve25519_cswap_glue_baseline_67d0d6757482
section .pdata
	dd curve25519_cswap_glue_baseline_67d0d6757482 wrt ..imagebase
	dd curve25519_cswap_glue_baseline_67d0d6757482 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_is_zero_glue_baseline_4dd30167a16e
	align 64, int3
curve25519_is_zero_glue_baseline_4dd30167a16e:
	endbr64
	push rbp
.frame0 equ $ - curve25519_is_zero_glue_baseline_4dd30167a16e
	mov rbp, rsp
.frame1 equ $ - curve25519_is_zero_glue_baseline_4dd30167a16e
	sub rsp, 16
	mov qword [rsp], rdi
	lea rdi, [rsp+8]
	mov rsi, qword [rsp]
	call curve25519_is_zero_baseline_52749eb3fdbb
	mov rax, qword [rsp+8]
	leave
	ret
.size equ $ - curve25519_is_zero_glue_baseline_4dd30167a16e
section .pdata
	dd curve25519_is_zero_glue_baseline_4dd30167a16e wrt ..imagebase
	dd curve25519_is_zero_glue_baseline_4dd30167a16e + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_equal_glue_baseline_e9b48929f7ef
	align 64, int3
curve25519_equal_glue_baseline_e9b48929f7ef:
	endbr64
	push rbp
.frame0 equ $ - curve25519_equal_glue_baseline_e9b48929f7ef
	mov rbp, rsp
.frame1 equ $ - curve25519_equal_glue_baseline_e9b48929f7ef
	sub rsp, 32
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp+8]
	call curve25519_equal_baseline_2d0b990f21f9
	mov rax, qword [rsp+16]
	leave
	ret
.size equ $ - curve25519_equal_glue_baseline_e9b48929f7ef
section .pdata
	dd curve25519_equal_glue_baseline_e9b48929f7ef wrt ..imagebase
	dd curve25519_equal_glue_baseline_e9b48929f7ef + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_square_times_glue_baseline_6d3b835c3edc
	align 64, int3
curve25519_square_times_glue_baseline_6d3b835c3edc:
	endbr64
	push rbp
.frame0 equ $ - curve25519_square_times_glue_baseline_6d3b835c3edc
	mov rbp, rsp
.frame1 equ $ - curve25519_square_times_glue_baseline_6d3b835c3edc
	sub rsp, 32
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+16]
	cmp rax, 0
	je curve25519_square_times_glue_baseline_6d3b835c3edc + .head1
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call curve25519_square_baseline_b8b3883424de
	mov rax, qword [rsp+16]
	add rax, -1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, 0
	je curve25519_square_times_glue_baseline_6d3b835c3edc + .head3
.head4 equ $ - curve25519_square_times_glue_baseline_6d3b835c3edc
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	call curve25519_square_baseline_b8b3883424de
	mov rax, qword [rsp+24]
	add rax, -1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne curve25519_square_times_glue_baseline_6d3b835c3edc + .head4
.head3 equ $ - curve25519_square_times_glue_baseline_6d3b835c3edc
	jmp curve25519_square_times_glue_baseline_6d3b835c3edc + .head2
.head1 equ $ - curve25519_square_times_glue_baseline_6d3b835c3edc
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
.head2 equ $ - curve25519_square_times_glue_baseline_6d3b835c3edc
	leave
	ret
.size equ $ - curve25519_square_times_glue_baseline_6d3b835c3edc
section .pdata
	dd curve25519_square_times_glue_baseline_6d3b835c3edc wrt ..imagebase
	dd curve25519_square_times_glue_baseline_6d3b835c3edc + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_invert_glue_baseline_48568366dc58
	align 64, int3
curve25519_invert_glue_baseline_48568366dc58:
	endbr64
	push rbp
.frame0 equ $ - curve25519_invert_glue_baseline_48568366dc58
	mov rbp, rsp
.frame1 equ $ - curve25519_invert_glue_baseline_48568366dc58
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call curve25519_reduce_baseline_c3f668d7f196
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	call curve25519_invert_words_glue_baseline_388ea3a3a31d
	leave
	ret
.size equ $ - curve25519_invert_glue_baseline_48568366dc58
section .pdata
	dd curve25519_invert_glue_baseline_48568366dc58 wrt ..imagebase
	dd curve25519_invert_glue_baseline_48568366dc58 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_inv_glue_baseline_af48e7aa170b
	align 64, int3
curve25519_inv_glue_baseline_af48e7aa170b:
	endbr64
	push rbp
.frame0 equ $ - curve25519_inv_glue_baseline_af48e7aa170b
	mov rbp, rsp
.frame1 equ $ - curve25519_inv_glue_baseline_af48e7aa170b
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call curve25519_invert_glue_baseline_48568366dc58
	lea rsp, [rbp-736]
	xor edx, edx
	mov qword [rsp+728], rdx
	mov qword [rsp+720], rdx
	mov qword [rsp+712], rdx
	mov qword [rsp+704], rdx
	mov ecx, 0x2c0
.head0 equ $ - curve25519_inv_glue_baseline_af48e7aa170b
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
	jne curve25519_inv_glue_baseline_af48e7aa170b + .head0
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
.size equ $ - curve25519_inv_glue_baseline_af48e7aa170b
section .pdata
	dd curve25519_inv_glue_baseline_af48e7aa170b wrt ..imagebase
	dd curve25519_inv_glue_baseline_af48e7aa170b + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_inverse_power_glue_baseline_354137ed026f
	align 64, int3
curve25519_inverse_power_glue_baseline_354137ed026f:
	endbr64
	push rbp
.frame0 equ $ - curve25519_inverse_power_glue_baseline_354137ed026f
	mov rbp, rsp
.frame1 equ $ - curve25519_inverse_power_glue_baseline_354137ed026f
	sub rsp, 144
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
	call curve25519_square_times_glue_baseline_6d3b835c3edc
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov edx, 1
	call curve25519_square_times_glue_baseline_6d3b835c3edc
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 1
	call curve25519_square_times_glue_baseline_6d3b835c3edc
	lea rdi, [rsp+16]
	lea rsi, [rsp+80]
	lea rdx, [rsp+16]
	call curve25519_mul_baseline_958078542b0b
	lea rdi, [rsp+48]
	lea rsi, [rsp+16]
	lea rdx, [rsp+48]
	call curve25519_mul_baseline_958078542b0b
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov edx, 1
	call curve25519_square_times_glue_baseline_6d3b835c3edc
	lea rdi, [rsp+16]
	lea rsi, [rsp+80]
	lea rdx, [rsp+16]
	call curve25519_mul_baseline_958078542b0b
	lea rdi, [rsp+80]
	lea rsi, [rsp+16]
	mov edx, 5
	call curve25519_square_times_glue_baseline_6d3b835c3edc
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+16]
	call curve25519_mul_baseline_958078542b0b
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 5
	call curve25519_square_times_glue_baseline_6d3b835c3edc
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+16]
	call curve25519_mul_baseline_958078542b0b
	lea rdi, [rsp+112]
	lea rsi, [rsp+80]
	mov edx, 15
	call curve25519_square_times_glue_baseline_6d3b835c3edc
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+80]
	call curve25519_mul_baseline_958078542b0b
	lea rdi, [rsp+80]
	lea rsi, [rsp+112]
	mov edx, 30
	call curve25519_square_times_glue_baseline_6d3b835c3edc
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+112]
	call curve25519_mul_baseline_958078542b0b
	lea rdi, [rsp+112]
	lea rsi, [rsp+80]
	mov edx, 60
	call curve25519_square_times_glue_baseline_6d3b835c3edc
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+80]
	call curve25519_mul_baseline_958078542b0b
	lea rdi, [rsp+80]
	lea rsi, [rsp+112]
	mov edx, 5
	call curve25519_square_times_glue_baseline_6d3b835c3edc
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+16]
	call curve25519_mul_baseline_958078542b0b
	lea rdi, [rsp+16]
	lea rsi, [rsp+80]
	mov edx, 125
	call curve25519_square_times_glue_baseline_6d3b835c3edc
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+80]
	call curve25519_mul_baseline_958078542b0b
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 5
	call curve25519_square_times_glue_baseline_6d3b835c3edc
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+48]
	call curve25519_mul_baseline_958078542b0b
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
.size equ $ - curve25519_inverse_power_glue_baseline_354137ed026f
section .pdata
	dd curve25519_inverse_power_glue_baseline_354137ed026f wrt ..imagebase
	dd curve25519_inverse_power_glue_baseline_354137ed026f + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_inv_by_power_glue_baseline_e02d8cb33dec
	align 64, int3
curve25519_inv_by_power_glue_baseline_e02d8cb33dec:
	endbr64
	push rbp
.frame0 equ $ - curve25519_inv_by_power_glue_baseline_e02d8cb33dec
	mov rbp, rsp
.frame1 equ $ - curve25519_inv_by_power_glue_baseline_e02d8cb33dec
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call curve25519_inverse_power_glue_baseline_354137ed026f
	lea rsp, [rbp-264]
	xor edx, edx
	mov qword [rsp+256], rdx
	mov ecx, 0x100
.head0 equ $ - curve25519_inv_by_power_glue_baseline_e02d8cb33dec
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
	jne curve25519_inv_by_power_glue_baseline_e02d8cb33dec + .head0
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
.size equ $ - curve25519_inv_by_power_glue_baseline_e02d8cb33dec
section .pdata
	dd curve25519_inv_by_power_glue_baseline_e02d8cb33dec wrt ..imagebase
	dd curve25519_inv_by_power_glue_baseline_e02d8cb33dec + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_way_up_glue_baseline_f5e60bc8b5da
	align 64, int3
curve25519_way_up_glue_baseline_f5e60bc8b5da:
	endbr64
	push rbp
.frame0 equ $ - curve25519_way_up_glue_baseline_f5e60bc8b5da
	mov rbp, rsp
.frame1 equ $ - curve25519_way_up_glue_baseline_f5e60bc8b5da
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
	mov qword [rsp+48], 1
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov rdx, qword [rsp+8]
	mov qword [rdx], 1
	mov rdx, qword [rsp+8]
	mov qword [rdx+8], 0
	mov rdx, qword [rsp+8]
	mov qword [rdx+16], 0
	mov rdx, qword [rsp+8]
	mov qword [rdx+24], 0
	mov qword [rsp+32], 0
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jae curve25519_way_up_glue_baseline_f5e60bc8b5da + .head1
.head2 equ $ - curve25519_way_up_glue_baseline_f5e60bc8b5da
	lea rdi, [rsp+40]
	mov rsi, qword [rsp+32]
	shl rsi, 5
	add rsi, qword [rsp+16]
	call curve25519_is_zero_baseline_52749eb3fdbb
	mov rdi, qword [rsp+32]
	shl rdi, 5
	add rdi, qword [rsp]
	mov rsi, qword [rsp+40]
	mov rdx, qword [rsp+8]
	lea rcx, [rsp+112]
	call curve25519_select_baseline_e3e0004630cf
	lea rdi, [rsp+80]
	mov rsi, qword [rsp+40]
	mov rdx, qword [rsp+32]
	shl rdx, 5
	add rdx, qword [rsp+16]
	lea rcx, [rsp+48]
	call curve25519_select_baseline_e3e0004630cf
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	lea rdx, [rsp+80]
	call curve25519_mul_baseline_958078542b0b
	mov rax, qword [rsp+32]
	add rax, 1
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jb curve25519_way_up_glue_baseline_f5e60bc8b5da + .head2
.head1 equ $ - curve25519_way_up_glue_baseline_f5e60bc8b5da
	leave
	ret
.size equ $ - curve25519_way_up_glue_baseline_f5e60bc8b5da
section .pdata
	dd curve25519_way_up_glue_baseline_f5e60bc8b5da wrt ..imagebase
	dd curve25519_way_up_glue_baseline_f5e60bc8b5da + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_way_down_glue_baseline_5604cedef481
	align 64, int3
curve25519_way_down_glue_baseline_5604cedef481:
	endbr64
	push rbp
.frame0 equ $ - curve25519_way_down_glue_baseline_5604cedef481
	mov rbp, rsp
.frame1 equ $ - curve25519_way_down_glue_baseline_5604cedef481
	sub rsp, 160
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], 0
	mov qword [rsp+64], 1
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	lea rdi, [rsp+128]
	mov rsi, qword [rsp+16]
	call curve25519_invert_glue_baseline_48568366dc58
	mov rax, qword [rsp+32]
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	cmp rax, 0
	je curve25519_way_down_glue_baseline_5604cedef481 + .head1
.head2 equ $ - curve25519_way_down_glue_baseline_5604cedef481
	mov rax, qword [rsp+40]
	add rax, -1
	mov qword [rsp+40], rax
	lea rdi, [rsp+48]
	mov rsi, qword [rsp+40]
	shl rsi, 5
	add rsi, qword [rsp+24]
	call curve25519_is_zero_baseline_52749eb3fdbb
	lea rdi, [rsp+96]
	mov rsi, qword [rsp+48]
	mov rdx, qword [rsp+40]
	shl rdx, 5
	add rdx, qword [rsp+24]
	lea rcx, [rsp+64]
	call curve25519_select_baseline_e3e0004630cf
	mov rdi, qword [rsp+40]
	shl rdi, 5
	add rdi, qword [rsp]
	lea rsi, [rsp+128]
	mov rdx, qword [rsp+40]
	shl rdx, 5
	add rdx, qword [rsp+8]
	call curve25519_mul_baseline_958078542b0b
	lea rdi, [rsp+128]
	lea rsi, [rsp+128]
	lea rdx, [rsp+96]
	call curve25519_mul_baseline_958078542b0b
	mov rax, qword [rsp+40]
	cmp rax, 0
	jne curve25519_way_down_glue_baseline_5604cedef481 + .head2
.head1 equ $ - curve25519_way_down_glue_baseline_5604cedef481
	leave
	ret
.size equ $ - curve25519_way_down_glue_baseline_5604cedef481
section .pdata
	dd curve25519_way_down_glue_baseline_5604cedef481 wrt ..imagebase
	dd curve25519_way_down_glue_baseline_5604cedef481 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_batch_inv_glue_baseline_ee1705c40021
	align 64, int3
curve25519_batch_inv_glue_baseline_ee1705c40021:
	endbr64
	push rbp
.frame0 equ $ - curve25519_batch_inv_glue_baseline_ee1705c40021
	mov rbp, rsp
.frame1 equ $ - curve25519_batch_inv_glue_baseline_ee1705c40021
	sub rsp, 0x850
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov qword [rsp+32], 0
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae curve25519_batch_inv_glue_baseline_ee1705c40021 + .head1
.head2 equ $ - curve25519_batch_inv_glue_baseline_ee1705c40021
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	mov qword [rsp+32], rax
	mov rax, qword [rsp]
	cmp rax, qword [rsp+8]
	sete al
	movzx eax, al
	cmp rax, 0
	je curve25519_batch_inv_glue_baseline_ee1705c40021 + .head3
	mov eax, 64
	cmp rax, qword [rsp+32]
	jae curve25519_batch_inv_glue_baseline_ee1705c40021 + .head5
	mov qword [rsp+32], 64
.head5 equ $ - curve25519_batch_inv_glue_baseline_ee1705c40021
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	shl rdx, 5
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+32]
	call curve25519_way_up_glue_baseline_f5e60bc8b5da
	mov rdi, qword [rsp+24]
	shl rdi, 5
	add rdi, qword [rsp]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	mov r8, qword [rsp+32]
	mov rcx, qword [rsp+24]
	shl rcx, 5
	add rcx, qword [rsp+8]
	call curve25519_way_down_glue_baseline_5604cedef481
	jmp curve25519_batch_inv_glue_baseline_ee1705c40021 + .head4
.head3 equ $ - curve25519_batch_inv_glue_baseline_ee1705c40021
	mov rdi, qword [rsp+24]
	shl rdi, 5
	add rdi, qword [rsp]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	shl rdx, 5
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+32]
	call curve25519_way_up_glue_baseline_f5e60bc8b5da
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
	call curve25519_way_down_glue_baseline_5604cedef481
.head4 equ $ - curve25519_batch_inv_glue_baseline_ee1705c40021
	mov rax, qword [rsp+24]
	add rax, qword [rsp+32]
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jb curve25519_batch_inv_glue_baseline_ee1705c40021 + .head2
.head1 equ $ - curve25519_batch_inv_glue_baseline_ee1705c40021
	lea rsp, [rbp-3024]
	xor edx, edx
	mov qword [rsp+3016], rdx
	mov qword [rsp+3008], rdx
	mov ecx, 0xbc0
.head0 equ $ - curve25519_batch_inv_glue_baseline_ee1705c40021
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
	jne curve25519_batch_inv_glue_baseline_ee1705c40021 + .head0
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
.size equ $ - curve25519_batch_inv_glue_baseline_ee1705c40021
section .pdata
	dd curve25519_batch_inv_glue_baseline_ee1705c40021 wrt ..imagebase
	dd curve25519_batch_inv_glue_baseline_ee1705c40021 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_root_chain_glue_baseline_e9deace9ddf3
	align 64, int3
curve25519_root_chain_glue_baseline_e9deace9ddf3:
	endbr64
	push rbp
.frame0 equ $ - curve25519_root_chain_glue_baseline_e9deace9ddf3
	mov rbp, rsp
.frame1 equ $ - curve25519_root_chain_glue_baseline_e9deace9ddf3
	sub rsp, 144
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
	call curve25519_square_times_glue_baseline_6d3b835c3edc
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call curve25519_mul_baseline_958078542b0b
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov edx, 1
	call curve25519_square_times_glue_baseline_6d3b835c3edc
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+16]
	call curve25519_mul_baseline_958078542b0b
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 1
	call curve25519_square_times_glue_baseline_6d3b835c3edc
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 1
	call curve25519_square_times_glue_baseline_6d3b835c3edc
	lea rdi, [rsp+48]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call curve25519_mul_baseline_958078542b0b
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov edx, 5
	call curve25519_square_times_glue_baseline_6d3b835c3edc
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call curve25519_mul_baseline_958078542b0b
	lea rdi, [rsp+112]
	lea rsi, [rsp+80]
	mov edx, 10
	call curve25519_square_times_glue_baseline_6d3b835c3edc
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+80]
	call curve25519_mul_baseline_958078542b0b
	lea rdi, [rsp+80]
	lea rsi, [rsp+112]
	mov edx, 5
	call curve25519_square_times_glue_baseline_6d3b835c3edc
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call curve25519_mul_baseline_958078542b0b
	lea rdi, [rsp+48]
	lea rsi, [rsp+80]
	mov edx, 25
	call curve25519_square_times_glue_baseline_6d3b835c3edc
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+80]
	call curve25519_mul_baseline_958078542b0b
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov edx, 50
	call curve25519_square_times_glue_baseline_6d3b835c3edc
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call curve25519_mul_baseline_958078542b0b
	lea rdi, [rsp+112]
	lea rsi, [rsp+80]
	mov edx, 100
	call curve25519_square_times_glue_baseline_6d3b835c3edc
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+80]
	call curve25519_mul_baseline_958078542b0b
	lea rdi, [rsp+80]
	lea rsi, [rsp+112]
	mov edx, 50
	call curve25519_square_times_glue_baseline_6d3b835c3edc
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call curve25519_mul_baseline_958078542b0b
	lea rdi, [rsp+48]
	lea rsi, [rsp+80]
	mov edx, 2
	call curve25519_square_times_glue_baseline_6d3b835c3edc
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call curve25519_mul_baseline_958078542b0b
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
.size equ $ - curve25519_root_chain_glue_baseline_e9deace9ddf3
section .pdata
	dd curve25519_root_chain_glue_baseline_e9deace9ddf3 wrt ..imagebase
	dd curve25519_root_chain_glue_baseline_e9deace9ddf3 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_root_power_glue_baseline_205680fe2212
	align 64, int3
curve25519_root_power_glue_baseline_205680fe2212:
	endbr64
	push rbp
.frame0 equ $ - curve25519_root_power_glue_baseline_205680fe2212
	mov rbp, rsp
.frame1 equ $ - curve25519_root_power_glue_baseline_205680fe2212
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call curve25519_root_chain_glue_baseline_e9deace9ddf3
	leave
	ret
.size equ $ - curve25519_root_power_glue_baseline_205680fe2212
section .pdata
	dd curve25519_root_power_glue_baseline_205680fe2212 wrt ..imagebase
	dd curve25519_root_power_glue_baseline_205680fe2212 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_times_unless_glue_baseline_533c476d59da
	align 64, int3
curve25519_times_unless_glue_baseline_533c476d59da:
	endbr64
	push rbp
.frame0 equ $ - curve25519_times_unless_glue_baseline_533c476d59da
	mov rbp, rsp
.frame1 equ $ - curve25519_times_unless_glue_baseline_533c476d59da
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	lea rdi, [rsp+32]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp+8]
	call curve25519_mul_baseline_958078542b0b
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+32]
	mov rcx, qword [rsp]
	call curve25519_select_baseline_e3e0004630cf
	leave
	ret
.size equ $ - curve25519_times_unless_glue_baseline_533c476d59da
section .pdata
	dd curve25519_times_unless_glue_baseline_533c476d59da wrt ..imagebase
	dd curve25519_times_unless_glue_baseline_533c476d59da + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_tonelli_shanks_glue_baseline_248e88f2d0f3
	align 64, int3
curve25519_tonelli_shanks_glue_baseline_248e88f2d0f3:
	endbr64
	push rbp
.frame0 equ $ - curve25519_tonelli_shanks_glue_baseline_248e88f2d0f3
	mov rbp, rsp
.frame1 equ $ - curve25519_tonelli_shanks_glue_baseline_248e88f2d0f3
	sub rsp, 240
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	mov qword [rsp+48], 1
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov rax, -0x3b11e4d8b5f15f50
	mov qword [rsp+144], rax
	mov rax, 0x2f431806ad2fe478
	mov qword [rsp+152], rax
	mov rax, 0x2b4d00993dfbd7a7
	mov qword [rsp+160], rax
	mov rax, 0x2b8324804fc1df0b
	mov qword [rsp+168], rax
	lea rdi, [rsp+80]
	mov rsi, qword [rsp+8]
	call curve25519_root_power_glue_baseline_205680fe2212
	mov rdi, qword [rsp]
	lea rsi, [rsp+80]
	mov rdx, qword [rsp+8]
	call curve25519_mul_baseline_958078542b0b
	lea rdi, [rsp+112]
	mov rsi, qword [rsp]
	lea rdx, [rsp+80]
	call curve25519_mul_baseline_958078542b0b
	mov qword [rsp+16], 2
	mov eax, 1
	cmp rax, qword [rsp+16]
	jae curve25519_tonelli_shanks_glue_baseline_248e88f2d0f3 + .head1
.head2 equ $ - curve25519_tonelli_shanks_glue_baseline_248e88f2d0f3
	mov eax, 2
	cmp rax, qword [rsp+16]
	jae curve25519_tonelli_shanks_glue_baseline_248e88f2d0f3 + .head3
	mov rax, qword [rsp+16]
	add rax, -2
	mov qword [rsp+24], rax
	mov rax, -0x3b11e4d8b5f15f50
	mov qword [rsp+208], rax
	mov rax, 0x2f431806ad2fe478
	mov qword [rsp+216], rax
	mov rax, 0x2b4d00993dfbd7a7
	mov qword [rsp+224], rax
	mov rax, 0x2b8324804fc1df0b
	mov qword [rsp+232], rax
	jmp curve25519_tonelli_shanks_glue_baseline_248e88f2d0f3 + .head4
.head3 equ $ - curve25519_tonelli_shanks_glue_baseline_248e88f2d0f3
	mov qword [rsp+24], 0
	mov rax, qword [rsp+144]
	mov qword [rsp+208], rax
	mov rax, qword [rsp+152]
	mov qword [rsp+216], rax
	mov rax, qword [rsp+160]
	mov qword [rsp+224], rax
	mov rax, qword [rsp+168]
	mov qword [rsp+232], rax
.head4 equ $ - curve25519_tonelli_shanks_glue_baseline_248e88f2d0f3
	lea rdi, [rsp+176]
	lea rsi, [rsp+112]
	mov rdx, qword [rsp+24]
	call curve25519_square_times_glue_baseline_6d3b835c3edc
	mov rax, qword [rsp+24]
	add rax, 1
	cmp rax, qword [rsp+16]
	jae curve25519_tonelli_shanks_glue_baseline_248e88f2d0f3 + .head5
.head6 equ $ - curve25519_tonelli_shanks_glue_baseline_248e88f2d0f3
	lea rdi, [rsp+80]
	lea rsi, [rsp+176]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	add rdx, -2
	call curve25519_square_times_glue_baseline_6d3b835c3edc
	lea rdi, [rsp+32]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call curve25519_equal_baseline_2d0b990f21f9
	mov rdi, qword [rsp]
	lea rsi, [rsp+144]
	mov rdx, qword [rsp+32]
	call curve25519_times_unless_glue_baseline_533c476d59da
	lea rdi, [rsp+144]
	lea rsi, [rsp+144]
	call curve25519_square_baseline_b8b3883424de
	lea rdi, [rsp+112]
	lea rsi, [rsp+144]
	mov rdx, qword [rsp+32]
	call curve25519_times_unless_glue_baseline_533c476d59da
	lea rdi, [rsp+208]
	lea rsi, [rsp+208]
	call curve25519_square_baseline_b8b3883424de
	lea rdi, [rsp+176]
	lea rsi, [rsp+208]
	mov rdx, qword [rsp+32]
	call curve25519_times_unless_glue_baseline_533c476d59da
	mov rax, qword [rsp+16]
	add rax, -1
	mov qword [rsp+16], rax
	mov rax, qword [rsp+24]
	add rax, 1
	cmp rax, qword [rsp+16]
	jb curve25519_tonelli_shanks_glue_baseline_248e88f2d0f3 + .head6
.head5 equ $ - curve25519_tonelli_shanks_glue_baseline_248e88f2d0f3
	mov eax, 1
	cmp rax, qword [rsp+16]
	jb curve25519_tonelli_shanks_glue_baseline_248e88f2d0f3 + .head2
.head1 equ $ - curve25519_tonelli_shanks_glue_baseline_248e88f2d0f3
	leave
	ret
.size equ $ - curve25519_tonelli_shanks_glue_baseline_248e88f2d0f3
section .pdata
	dd curve25519_tonelli_shanks_glue_baseline_248e88f2d0f3 wrt ..imagebase
	dd curve25519_tonelli_shanks_glue_baseline_248e88f2d0f3 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_sqrt_glue_baseline_5b68162489ae
	align 64, int3
curve25519_sqrt_glue_baseline_5b68162489ae:
	endbr64
	push rbp
.frame0 equ $ - curve25519_sqrt_glue_baseline_5b68162489ae
	mov rbp, rsp
.frame1 equ $ - curve25519_sqrt_glue_baseline_5b68162489ae
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+8]
	call curve25519_tonelli_shanks_glue_baseline_248e88f2d0f3
	lea rdi, [rsp+64]
	lea rsi, [rsp+32]
	call curve25519_square_baseline_b8b3883424de
	lea rdi, [rsp+16]
	lea rsi, [rsp+64]
	mov rdx, qword [rsp+8]
	call curve25519_equal_baseline_2d0b990f21f9
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+64]
	lea rcx, [rsp+32]
	call curve25519_select_baseline_e3e0004630cf
	mov rax, qword [rsp+16]
	lea rsp, [rbp-632]
	xor edx, edx
	mov qword [rsp+624], rdx
	mov qword [rsp+616], rdx
	mov qword [rsp+608], rdx
	mov qword [rsp+600], rdx
	mov qword [rsp+592], rdx
	mov qword [rsp+584], rdx
	mov qword [rsp+576], rdx
	mov ecx, 0x240
.head0 equ $ - curve25519_sqrt_glue_baseline_5b68162489ae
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
	jne curve25519_sqrt_glue_baseline_5b68162489ae + .head0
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
.size equ $ - curve25519_sqrt_glue_baseline_5b68162489ae
section .pdata
	dd curve25519_sqrt_glue_baseline_5b68162489ae wrt ..imagebase
	dd curve25519_sqrt_glue_baseline_5b68162489ae + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_reduce_block_glue_baseline_2ae136bd0155
	align 64, int3
curve25519_reduce_block_glue_baseline_2ae136bd0155:
	endbr64
	push rbp
.frame0 equ $ - curve25519_reduce_block_glue_baseline_2ae136bd0155
	mov rbp, rsp
.frame1 equ $ - curve25519_reduce_block_glue_baseline_2ae136bd0155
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
	jae curve25519_reduce_block_glue_baseline_2ae136bd0155 + .head1
.head2 equ $ - curve25519_reduce_block_glue_baseline_2ae136bd0155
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
	jb curve25519_reduce_block_glue_baseline_2ae136bd0155 + .head2
.head1 equ $ - curve25519_reduce_block_glue_baseline_2ae136bd0155
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae curve25519_reduce_block_glue_baseline_2ae136bd0155 + .head3
.head4 equ $ - curve25519_reduce_block_glue_baseline_2ae136bd0155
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
	jb curve25519_reduce_block_glue_baseline_2ae136bd0155 + .head4
.head3 equ $ - curve25519_reduce_block_glue_baseline_2ae136bd0155
	mov rdi, qword [rsp]
	lea rsi, [rsp+32]
	call curve25519_reduce_wide_baseline_3f085d57d680
	leave
	ret
.size equ $ - curve25519_reduce_block_glue_baseline_2ae136bd0155
section .pdata
	dd curve25519_reduce_block_glue_baseline_2ae136bd0155 wrt ..imagebase
	dd curve25519_reduce_block_glue_baseline_2ae136bd0155 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_reduce_bytes_glue_baseline_ddc7074e40b4
	align 64, int3
curve25519_reduce_bytes_glue_baseline_ddc7074e40b4:
	endbr64
	push rbp
.frame0 equ $ - curve25519_reduce_bytes_glue_baseline_ddc7074e40b4
	mov rbp, rsp
.frame1 equ $ - curve25519_reduce_bytes_glue_baseline_ddc7074e40b4
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jae curve25519_reduce_bytes_glue_baseline_ddc7074e40b4 + .head1
.head2 equ $ - curve25519_reduce_bytes_glue_baseline_ddc7074e40b4
	mov rax, qword [rsp+24]
	add rax, 64
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jb curve25519_reduce_bytes_glue_baseline_ddc7074e40b4 + .head2
.head1 equ $ - curve25519_reduce_bytes_glue_baseline_ddc7074e40b4
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call curve25519_reduce_block_glue_baseline_2ae136bd0155
	mov rax, qword [rsp+24]
	cmp rax, 0
	je curve25519_reduce_bytes_glue_baseline_ddc7074e40b4 + .head3
.head4 equ $ - curve25519_reduce_bytes_glue_baseline_ddc7074e40b4
	mov rax, qword [rsp+24]
	add rax, -64
	mov qword [rsp+24], rax
	mov qword [rsp+64], 0x5a4
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call curve25519_mul_baseline_958078542b0b
	lea rdi, [rsp+64]
	mov rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	mov edx, 64
	call curve25519_reduce_block_glue_baseline_2ae136bd0155
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call curve25519_add_baseline_a2049e117f41
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne curve25519_reduce_bytes_glue_baseline_ddc7074e40b4 + .head4
.head3 equ $ - curve25519_reduce_bytes_glue_baseline_ddc7074e40b4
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
	lea rsp, [rbp-216]
	xor edx, edx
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
.size equ $ - curve25519_reduce_bytes_glue_baseline_ddc7074e40b4
section .pdata
	dd curve25519_reduce_bytes_glue_baseline_ddc7074e40b4 wrt ..imagebase
	dd curve25519_reduce_bytes_glue_baseline_ddc7074e40b4 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_reduce_block_be_glue_baseline_e8fa05ae6b5a
	align 64, int3
curve25519_reduce_block_be_glue_baseline_e8fa05ae6b5a:
	endbr64
	push rbp
.frame0 equ $ - curve25519_reduce_block_be_glue_baseline_e8fa05ae6b5a
	mov rbp, rsp
.frame1 equ $ - curve25519_reduce_block_be_glue_baseline_e8fa05ae6b5a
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
	jae curve25519_reduce_block_be_glue_baseline_e8fa05ae6b5a + .head1
.head2 equ $ - curve25519_reduce_block_be_glue_baseline_e8fa05ae6b5a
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
	jb curve25519_reduce_block_be_glue_baseline_e8fa05ae6b5a + .head2
.head1 equ $ - curve25519_reduce_block_be_glue_baseline_e8fa05ae6b5a
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae curve25519_reduce_block_be_glue_baseline_e8fa05ae6b5a + .head3
.head4 equ $ - curve25519_reduce_block_be_glue_baseline_e8fa05ae6b5a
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
	jb curve25519_reduce_block_be_glue_baseline_e8fa05ae6b5a + .head4
.head3 equ $ - curve25519_reduce_block_be_glue_baseline_e8fa05ae6b5a
	mov rdi, qword [rsp]
	lea rsi, [rsp+32]
	call curve25519_reduce_wide_baseline_3f085d57d680
	leave
	ret
.size equ $ - curve25519_reduce_block_be_glue_baseline_e8fa05ae6b5a
section .pdata
	dd curve25519_reduce_block_be_glue_baseline_e8fa05ae6b5a wrt ..imagebase
	dd curve25519_reduce_block_be_glue_baseline_e8fa05ae6b5a + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_reduce_bytes_be_glue_baseline_10d5e171d962
	align 64, int3
curve25519_reduce_bytes_be_glue_baseline_10d5e171d962:
	endbr64
	push rbp
.frame0 equ $ - curve25519_reduce_bytes_be_glue_baseline_10d5e171d962
	mov rbp, rsp
.frame1 equ $ - curve25519_reduce_bytes_be_glue_baseline_10d5e171d962
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jae curve25519_reduce_bytes_be_glue_baseline_10d5e171d962 + .head1
.head2 equ $ - curve25519_reduce_bytes_be_glue_baseline_10d5e171d962
	mov rax, qword [rsp+24]
	add rax, 64
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jb curve25519_reduce_bytes_be_glue_baseline_10d5e171d962 + .head2
.head1 equ $ - curve25519_reduce_bytes_be_glue_baseline_10d5e171d962
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+16]
	sub rsi, qword [rsp+24]
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	sub rsi, rax
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call curve25519_reduce_block_be_glue_baseline_e8fa05ae6b5a
	mov rax, qword [rsp+24]
	cmp rax, 0
	je curve25519_reduce_bytes_be_glue_baseline_10d5e171d962 + .head3
.head4 equ $ - curve25519_reduce_bytes_be_glue_baseline_10d5e171d962
	mov rax, qword [rsp+24]
	add rax, -64
	mov qword [rsp+24], rax
	mov qword [rsp+64], 0x5a4
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call curve25519_mul_baseline_958078542b0b
	lea rdi, [rsp+64]
	mov rsi, qword [rsp+16]
	sub rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	lea rsi, [rsi-64]
	mov edx, 64
	call curve25519_reduce_block_be_glue_baseline_e8fa05ae6b5a
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call curve25519_add_baseline_a2049e117f41
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne curve25519_reduce_bytes_be_glue_baseline_10d5e171d962 + .head4
.head3 equ $ - curve25519_reduce_bytes_be_glue_baseline_10d5e171d962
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
	lea rsp, [rbp-216]
	xor edx, edx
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
.size equ $ - curve25519_reduce_bytes_be_glue_baseline_10d5e171d962
section .pdata
	dd curve25519_reduce_bytes_be_glue_baseline_10d5e171d962 wrt ..imagebase
	dd curve25519_reduce_bytes_be_glue_baseline_10d5e171d962 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_select_glue_adx_5d0f34d72206
	align 64, int3
curve25519_select_glue_adx_5d0f34d72206:
	endbr64
	push rbp
.frame0 equ $ - curve25519_select_glue_adx_5d0f34d72206
	mov rbp, rsp
.frame1 equ $ - curve25519_select_glue_adx_5d0f34d72206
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
	call curve25519_select_adx_0f4eed791090
	leave
	ret
.size equ $ - curve25519_select_glue_adx_5d0f34d72206
section .pdata
	dd curve25519_select_glue_adx_5d0f34d72206 wrt ..imagebase
	dd curve25519_select_glue_adx_5d0f34d72206 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_cswap_glue_adx_e59c0b967cb6
	align 64, int3
curve25519_cswap_glue_adx_e59c0b967cb6:
	endbr64
	push rbp
.frame0 equ $ - curve25519_cswap_glue_adx_e59c0b967cb6
	mov rbp, rsp
.frame1 equ $ - curve25519_cswap_glue_adx_e59c0b967cb6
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
	call curve25519_cswap_adx_2db6ee819561
	leave
	ret
.size equ $ - curve25519_cswap_glue_adx_e59c0b967cb6
section .pdata
	dd curve25519_cswap_glue_adx_e59c0b967cb6 wrt ..imagebase
	dd curve25519_cswap_glue_adx_e59c0b967cb6 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_is_zero_glue_adx_971ba90743dd
	align 64, int3
curve25519_is_zero_glue_adx_971ba90743dd:
	endbr64
	push rbp
.frame0 equ $ - curve25519_is_zero_glue_adx_971ba90743dd
	mov rbp, rsp
.frame1 equ $ - curve25519_is_zero_glue_adx_971ba90743dd
	sub rsp, 16
	mov qword [rsp], rdi
	lea rdi, [rsp+8]
	mov rsi, qword [rsp]
	call curve25519_is_zero_adx_61f4f9606d1c
	mov rax, qword [rsp+8]
	leave
	ret
.size equ $ - curve25519_is_zero_glue_adx_971ba90743dd
section .pdata
	dd curve25519_is_zero_glue_adx_971ba90743dd wrt ..imagebase
	dd curve25519_is_zero_glue_adx_971ba90743dd + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_equal_glue_adx_591792329aa3
	align 64, int3
curve25519_equal_glue_adx_591792329aa3:
	endbr64
	push rbp
.frame0 equ $ - curve25519_equal_glue_adx_591792329aa3
	mov rbp, rsp
.frame1 equ $ - curve25519_equal_glue_adx_591792329aa3
	sub rsp, 32
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp+8]
	call curve25519_equal_adx_5c4f5f95af43
	mov rax, qword [rsp+16]
	leave
	ret
.size equ $ - curve25519_equal_glue_adx_591792329aa3
section .pdata
	dd curve25519_equal_glue_adx_591792329aa3 wrt ..imagebase
	dd curve25519_equal_glue_adx_591792329aa3 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_is_odd_glue_adx_daa4e346113a
	align 64, int3
curve25519_is_odd_glue_adx_daa4e346113a:
	endbr64
	push rbp
.frame0 equ $ - curve25519_is_odd_glue_adx_daa4e346113a
	mov rbp, rsp
.frame1 equ $ - curve25519_is_odd_glue_adx_daa4e346113a
	sub rsp, 48
	mov qword [rsp], rdi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp]
	call curve25519_to_bytes_adx_ee6feb1dc72d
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
.size equ $ - curve25519_is_odd_glue_adx_daa4e346113a
section .pdata
	dd curve25519_is_odd_glue_adx_daa4e346113a wrt ..imagebase
	dd curve25519_is_odd_glue_adx_daa4e346113a + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_square_times_glue_adx_2feac32c17ae
	align 64, int3
curve25519_square_times_glue_adx_2feac32c17ae:
	endbr64
	push rbp
.frame0 equ $ - curve25519_square_times_glue_adx_2feac32c17ae
	mov rbp, rsp
.frame1 equ $ - curve25519_square_times_glue_adx_2feac32c17ae
	sub rsp, 32
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+16]
	cmp rax, 0
	je curve25519_square_times_glue_adx_2feac32c17ae + .head1
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call curve25519_square_adx_05e8e7174b5f
	mov rax, qword [rsp+16]
	add rax, -1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, 0
	je curve25519_square_times_glue_adx_2feac32c17ae + .head3
.head4 equ $ - curve25519_square_times_glue_adx_2feac32c17ae
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	call curve25519_square_adx_05e8e7174b5f
	mov rax, qword [rsp+24]
	add rax, -1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne curve25519_square_times_glue_adx_2feac32c17ae + .head4
.head3 equ $ - curve25519_square_times_glue_adx_2feac32c17ae
	jmp curve25519_square_times_glue_adx_2feac32c17ae + .head2
.head1 equ $ - curve25519_square_times_glue_adx_2feac32c17ae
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
.head2 equ $ - curve25519_square_times_glue_adx_2feac32c17ae
	leave
	ret
.size equ $ - curve25519_square_times_glue_adx_2feac32c17ae
section .pdata
	dd curve25519_square_times_glue_adx_2feac32c17ae wrt ..imagebase
	dd curve25519_square_times_glue_adx_2feac32c17ae + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_invert_words_glue_adx_962629063b2b
	align 64, int3
curve25519_invert_words_glue_adx_962629063b2b:
	endbr64
	push rbp
.frame0 equ $ - curve25519_invert_words_glue_adx_962629063b2b
	mov rbp, rsp
.frame1 equ $ - curve25519_invert_words_glue_adx_962629063b2b
	sub rsp, 0x260
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	mov qword [rsp+32], 0
	mov rax, -0x8000000000000000
	mov qword [rsp+48], rax
	mov rax, 0x7ffffffffffffff6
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
	call curve25519_divsteps_adx_059032e8fe4a
	mov qword [rsp+352], -19
	mov qword [rsp+360], -1
	mov qword [rsp+368], -1
	mov qword [rsp+376], -1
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
	call curve25519_divsteps_adx_059032e8fe4a
	mov qword [rsp+480], 0
	mov qword [rsp+488], 0
	mov qword [rsp+496], 0
	mov qword [rsp+504], 0
	mov rax, 0x10000000000
	mov qword [rsp+512], rax
	mov qword [rsp+520], 0
	mov qword [rsp+528], 0
	mov qword [rsp+536], 0
	lea rdi, [rsp+240]
	lea rsi, [rsp+176]
	call curve25519_divsteps_adx_059032e8fe4a
	mov qword [rsp+32], 64
	mov qword [rsp+16], 1
	mov rax, qword [rsp+16]
	cmp rax, 10
	jae curve25519_invert_words_glue_adx_962629063b2b + .head1
.head2 equ $ - curve25519_invert_words_glue_adx_962629063b2b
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
	call curve25519_divsteps_fg_adx_6c7b74c15862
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
	call curve25519_divsteps_adx_059032e8fe4a
	mov rdi, qword [rsp+32]
	lea rdi, [rsp+rdi*1+480]
	lea rsi, [rsp+304]
	mov rdx, qword [rsp+24]
	lea rdx, [rsp+rdx*1+480]
	call curve25519_divsteps_de_adx_bc07d06df2c8
	lea rdi, [rsp+176]
	lea rsi, [rsp+112]
	call curve25519_divsteps_adx_059032e8fe4a
	lea rdi, [rsp+240]
	lea rsi, [rsp+176]
	call curve25519_divsteps_adx_059032e8fe4a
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
	jb curve25519_invert_words_glue_adx_962629063b2b + .head2
.head1 equ $ - curve25519_invert_words_glue_adx_962629063b2b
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
	call curve25519_divsteps_de_adx_bc07d06df2c8
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	lea rsi, [rsp+rsi*1+480]
	call curve25519_divsteps_reduce_adx_2c2aad91493e
	leave
	ret
.size equ $ - curve25519_invert_words_glue_adx_962629063b2b
section .pdata
	dd curve25519_invert_words_glue_adx_962629063b2b wrt ..imagebase
	dd curve25519_invert_words_glue_adx_962629063b2b + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_invert_glue_adx_85e3ec1c99d3
	align 64, int3
curve25519_invert_glue_adx_85e3ec1c99d3:
	endbr64
	push rbp
.frame0 equ $ - curve25519_invert_glue_adx_85e3ec1c99d3
	mov rbp, rsp
.frame1 equ $ - curve25519_invert_glue_adx_85e3ec1c99d3
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call curve25519_reduce_adx_e6641eda1fa1
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	call curve25519_invert_words_glue_adx_962629063b2b
	leave
	ret
.size equ $ - curve25519_invert_glue_adx_85e3ec1c99d3
section .pdata
	dd curve25519_invert_glue_adx_85e3ec1c99d3 wrt ..imagebase
	dd curve25519_invert_glue_adx_85e3ec1c99d3 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_inv_glue_adx_0416e69274fe
	align 64, int3
curve25519_inv_glue_adx_0416e69274fe:
	endbr64
	push rbp
.frame0 equ $ - curve25519_inv_glue_adx_0416e69274fe
	mov rbp, rsp
.frame1 equ $ - curve25519_inv_glue_adx_0416e69274fe
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call curve25519_invert_glue_adx_85e3ec1c99d3
	lea rsp, [rbp-752]
	xor edx, edx
	mov qword [rsp+744], rdx
	mov qword [rsp+736], rdx
	mov qword [rsp+728], rdx
	mov qword [rsp+720], rdx
	mov qword [rsp+712], rdx
	mov qword [rsp+704], rdx
	mov ecx, 0x2c0
.head0 equ $ - curve25519_inv_glue_adx_0416e69274fe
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
	jne curve25519_inv_glue_adx_0416e69274fe + .head0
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
.size equ $ - curve25519_inv_glue_adx_0416e69274fe
section .pdata
	dd curve25519_inv_glue_adx_0416e69274fe wrt ..imagebase
	dd curve25519_inv_glue_adx_0416e69274fe + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_inverse_power_glue_adx_fb34bd6a8421
	align 64, int3
curve25519_inverse_power_glue_adx_fb34bd6a8421:
	endbr64
	push rbp
.frame0 equ $ - curve25519_inverse_power_glue_adx_fb34bd6a8421
	mov rbp, rsp
.frame1 equ $ - curve25519_inverse_power_glue_adx_fb34bd6a8421
	sub rsp, 144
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
	call curve25519_square_times_glue_adx_2feac32c17ae
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov edx, 1
	call curve25519_square_times_glue_adx_2feac32c17ae
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 1
	call curve25519_square_times_glue_adx_2feac32c17ae
	lea rdi, [rsp+16]
	lea rsi, [rsp+80]
	lea rdx, [rsp+16]
	call curve25519_mul_adx_be7e4f8d1ee7
	lea rdi, [rsp+48]
	lea rsi, [rsp+16]
	lea rdx, [rsp+48]
	call curve25519_mul_adx_be7e4f8d1ee7
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov edx, 1
	call curve25519_square_times_glue_adx_2feac32c17ae
	lea rdi, [rsp+16]
	lea rsi, [rsp+80]
	lea rdx, [rsp+16]
	call curve25519_mul_adx_be7e4f8d1ee7
	lea rdi, [rsp+80]
	lea rsi, [rsp+16]
	mov edx, 5
	call curve25519_square_times_glue_adx_2feac32c17ae
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+16]
	call curve25519_mul_adx_be7e4f8d1ee7
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 5
	call curve25519_square_times_glue_adx_2feac32c17ae
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+16]
	call curve25519_mul_adx_be7e4f8d1ee7
	lea rdi, [rsp+112]
	lea rsi, [rsp+80]
	mov edx, 15
	call curve25519_square_times_glue_adx_2feac32c17ae
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+80]
	call curve25519_mul_adx_be7e4f8d1ee7
	lea rdi, [rsp+80]
	lea rsi, [rsp+112]
	mov edx, 30
	call curve25519_square_times_glue_adx_2feac32c17ae
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+112]
	call curve25519_mul_adx_be7e4f8d1ee7
	lea rdi, [rsp+112]
	lea rsi, [rsp+80]
	mov edx, 60
	call curve25519_square_times_glue_adx_2feac32c17ae
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+80]
	call curve25519_mul_adx_be7e4f8d1ee7
	lea rdi, [rsp+80]
	lea rsi, [rsp+112]
	mov edx, 5
	call curve25519_square_times_glue_adx_2feac32c17ae
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+16]
	call curve25519_mul_adx_be7e4f8d1ee7
	lea rdi, [rsp+16]
	lea rsi, [rsp+80]
	mov edx, 125
	call curve25519_square_times_glue_adx_2feac32c17ae
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+80]
	call curve25519_mul_adx_be7e4f8d1ee7
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 5
	call curve25519_square_times_glue_adx_2feac32c17ae
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+48]
	call curve25519_mul_adx_be7e4f8d1ee7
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
.size equ $ - curve25519_inverse_power_glue_adx_fb34bd6a8421
section .pdata
	dd curve25519_inverse_power_glue_adx_fb34bd6a8421 wrt ..imagebase
	dd curve25519_inverse_power_glue_adx_fb34bd6a8421 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_inv_by_power_glue_adx_9d7dae249093
	align 64, int3
curve25519_inv_by_power_glue_adx_9d7dae249093:
	endbr64
	push rbp
.frame0 equ $ - curve25519_inv_by_power_glue_adx_9d7dae249093
	mov rbp, rsp
.frame1 equ $ - curve25519_inv_by_power_glue_adx_9d7dae249093
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call curve25519_inverse_power_glue_adx_fb34bd6a8421
	lea rsp, [rbp-272]
	xor edx, edx
	mov qword [rsp+264], rdx
	mov qword [rsp+256], rdx
	mov ecx, 0x100
.head0 equ $ - curve25519_inv_by_power_glue_adx_9d7dae249093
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
	jne curve25519_inv_by_power_glue_adx_9d7dae249093 + .head0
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
.size equ $ - curve25519_inv_by_power_glue_adx_9d7dae249093
section .pdata
	dd curve25519_inv_by_power_glue_adx_9d7dae249093 wrt ..imagebase
	dd curve25519_inv_by_power_glue_adx_9d7dae249093 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_way_up_glue_adx_196f0dc63168
	align 64, int3
curve25519_way_up_glue_adx_196f0dc63168:
	endbr64
	push rbp
.frame0 equ $ - curve25519_way_up_glue_adx_196f0dc63168
	mov rbp, rsp
.frame1 equ $ - curve25519_way_up_glue_adx_196f0dc63168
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
	mov qword [rsp+48], 1
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov rdx, qword [rsp+8]
	mov qword [rdx], 1
	mov rdx, qword [rsp+8]
	mov qword [rdx+8], 0
	mov rdx, qword [rsp+8]
	mov qword [rdx+16], 0
	mov rdx, qword [rsp+8]
	mov qword [rdx+24], 0
	mov qword [rsp+32], 0
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jae curve25519_way_up_glue_adx_196f0dc63168 + .head1
.head2 equ $ - curve25519_way_up_glue_adx_196f0dc63168
	lea rdi, [rsp+40]
	mov rsi, qword [rsp+32]
	shl rsi, 5
	add rsi, qword [rsp+16]
	call curve25519_is_zero_adx_61f4f9606d1c
	mov rdi, qword [rsp+32]
	shl rdi, 5
	add rdi, qword [rsp]
	mov rsi, qword [rsp+40]
	mov rdx, qword [rsp+8]
	lea rcx, [rsp+112]
	call curve25519_select_adx_0f4eed791090
	lea rdi, [rsp+80]
	mov rsi, qword [rsp+40]
	mov rdx, qword [rsp+32]
	shl rdx, 5
	add rdx, qword [rsp+16]
	lea rcx, [rsp+48]
	call curve25519_select_adx_0f4eed791090
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	lea rdx, [rsp+80]
	call curve25519_mul_adx_be7e4f8d1ee7
	mov rax, qword [rsp+32]
	add rax, 1
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jb curve25519_way_up_glue_adx_196f0dc63168 + .head2
.head1 equ $ - curve25519_way_up_glue_adx_196f0dc63168
	leave
	ret
.size equ $ - curve25519_way_up_glue_adx_196f0dc63168
section .pdata
	dd curve25519_way_up_glue_adx_196f0dc63168 wrt ..imagebase
	dd curve25519_way_up_glue_adx_196f0dc63168 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_way_down_glue_adx_d5a36dd03be6
	align 64, int3
curve25519_way_down_glue_adx_d5a36dd03be6:
	endbr64
	push rbp
.frame0 equ $ - curve25519_way_down_glue_adx_d5a36dd03be6
	mov rbp, rsp
.frame1 equ $ - curve25519_way_down_glue_adx_d5a36dd03be6
	sub rsp, 160
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], 0
	mov qword [rsp+64], 1
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	lea rdi, [rsp+128]
	mov rsi, qword [rsp+16]
	call curve25519_invert_glue_adx_85e3ec1c99d3
	mov rax, qword [rsp+32]
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	cmp rax, 0
	je curve25519_way_down_glue_adx_d5a36dd03be6 + .head1
.head2 equ $ - curve25519_way_down_glue_adx_d5a36dd03be6
	mov rax, qword [rsp+40]
	add rax, -1
	mov qword [rsp+40], rax
	lea rdi, [rsp+48]
	mov rsi, qword [rsp+40]
	shl rsi, 5
	add rsi, qword [rsp+24]
	call curve25519_is_zero_adx_61f4f9606d1c
	lea rdi, [rsp+96]
	mov rsi, qword [rsp+48]
	mov rdx, qword [rsp+40]
	shl rdx, 5
	add rdx, qword [rsp+24]
	lea rcx, [rsp+64]
	call curve25519_select_adx_0f4eed791090
	mov rdi, qword [rsp+40]
	shl rdi, 5
	add rdi, qword [rsp]
	lea rsi, [rsp+128]
	mov rdx, qword [rsp+40]
	shl rdx, 5
	add rdx, qword [rsp+8]
	call curve25519_mul_adx_be7e4f8d1ee7
	lea rdi, [rsp+128]
	lea rsi, [rsp+128]
	lea rdx, [rsp+96]
	call curve25519_mul_adx_be7e4f8d1ee7
	mov rax, qword [rsp+40]
	cmp rax, 0
	jne curve25519_way_down_glue_adx_d5a36dd03be6 + .head2
.head1 equ $ - curve25519_way_down_glue_adx_d5a36dd03be6
	leave
	ret
.size equ $ - curve25519_way_down_glue_adx_d5a36dd03be6
section .pdata
	dd curve25519_way_down_glue_adx_d5a36dd03be6 wrt ..imagebase
	dd curve25519_way_down_glue_adx_d5a36dd03be6 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_batch_inv_glue_adx_87b610ae6a51
	align 64, int3
curve25519_batch_inv_glue_adx_87b610ae6a51:
	endbr64
	push rbp
.frame0 equ $ - curve25519_batch_inv_glue_adx_87b610ae6a51
	mov rbp, rsp
.frame1 equ $ - curve25519_batch_inv_glue_adx_87b610ae6a51
	sub rsp, 0x850
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov qword [rsp+32], 0
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae curve25519_batch_inv_glue_adx_87b610ae6a51 + .head1
.head2 equ $ - curve25519_batch_inv_glue_adx_87b610ae6a51
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	mov qword [rsp+32], rax
	mov rax, qword [rsp]
	cmp rax, qword [rsp+8]
	sete al
	movzx eax, al
	cmp rax, 0
	je curve25519_batch_inv_glue_adx_87b610ae6a51 + .head3
	mov eax, 64
	cmp rax, qword [rsp+32]
	jae curve25519_batch_inv_glue_adx_87b610ae6a51 + .head5
	mov qword [rsp+32], 64
.head5 equ $ - curve25519_batch_inv_glue_adx_87b610ae6a51
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	shl rdx, 5
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+32]
	call curve25519_way_up_glue_adx_196f0dc63168
	mov rdi, qword [rsp+24]
	shl rdi, 5
	add rdi, qword [rsp]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	mov r8, qword [rsp+32]
	mov rcx, qword [rsp+24]
	shl rcx, 5
	add rcx, qword [rsp+8]
	call curve25519_way_down_glue_adx_d5a36dd03be6
	jmp curve25519_batch_inv_glue_adx_87b610ae6a51 + .head4
.head3 equ $ - curve25519_batch_inv_glue_adx_87b610ae6a51
	mov rdi, qword [rsp+24]
	shl rdi, 5
	add rdi, qword [rsp]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	shl rdx, 5
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+32]
	call curve25519_way_up_glue_adx_196f0dc63168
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
	call curve25519_way_down_glue_adx_d5a36dd03be6
.head4 equ $ - curve25519_batch_inv_glue_adx_87b610ae6a51
	mov rax, qword [rsp+24]
	add rax, qword [rsp+32]
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jb curve25519_batch_inv_glue_adx_87b610ae6a51 + .head2
.head1 equ $ - curve25519_batch_inv_glue_adx_87b610ae6a51
	lea rsp, [rbp-3040]
	xor edx, edx
	mov qword [rsp+3032], rdx
	mov qword [rsp+3024], rdx
	mov qword [rsp+3016], rdx
	mov qword [rsp+3008], rdx
	mov ecx, 0xbc0
.head0 equ $ - curve25519_batch_inv_glue_adx_87b610ae6a51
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
	jne curve25519_batch_inv_glue_adx_87b610ae6a51 + .head0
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
.size equ $ - curve25519_batch_inv_glue_adx_87b610ae6a51
section .pdata
	dd curve25519_batch_inv_glue_adx_87b610ae6a51 wrt ..imagebase
	dd curve25519_batch_inv_glue_adx_87b610ae6a51 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_root_chain_glue_adx_d59206c28398
	align 64, int3
curve25519_root_chain_glue_adx_d59206c28398:
	endbr64
	push rbp
.frame0 equ $ - curve25519_root_chain_glue_adx_d59206c28398
	mov rbp, rsp
.frame1 equ $ - curve25519_root_chain_glue_adx_d59206c28398
	sub rsp, 144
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
	call curve25519_square_times_glue_adx_2feac32c17ae
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call curve25519_mul_adx_be7e4f8d1ee7
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov edx, 1
	call curve25519_square_times_glue_adx_2feac32c17ae
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+16]
	call curve25519_mul_adx_be7e4f8d1ee7
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 1
	call curve25519_square_times_glue_adx_2feac32c17ae
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 1
	call curve25519_square_times_glue_adx_2feac32c17ae
	lea rdi, [rsp+48]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call curve25519_mul_adx_be7e4f8d1ee7
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov edx, 5
	call curve25519_square_times_glue_adx_2feac32c17ae
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call curve25519_mul_adx_be7e4f8d1ee7
	lea rdi, [rsp+112]
	lea rsi, [rsp+80]
	mov edx, 10
	call curve25519_square_times_glue_adx_2feac32c17ae
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+80]
	call curve25519_mul_adx_be7e4f8d1ee7
	lea rdi, [rsp+80]
	lea rsi, [rsp+112]
	mov edx, 5
	call curve25519_square_times_glue_adx_2feac32c17ae
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call curve25519_mul_adx_be7e4f8d1ee7
	lea rdi, [rsp+48]
	lea rsi, [rsp+80]
	mov edx, 25
	call curve25519_square_times_glue_adx_2feac32c17ae
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+80]
	call curve25519_mul_adx_be7e4f8d1ee7
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov edx, 50
	call curve25519_square_times_glue_adx_2feac32c17ae
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call curve25519_mul_adx_be7e4f8d1ee7
	lea rdi, [rsp+112]
	lea rsi, [rsp+80]
	mov edx, 100
	call curve25519_square_times_glue_adx_2feac32c17ae
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+80]
	call curve25519_mul_adx_be7e4f8d1ee7
	lea rdi, [rsp+80]
	lea rsi, [rsp+112]
	mov edx, 50
	call curve25519_square_times_glue_adx_2feac32c17ae
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call curve25519_mul_adx_be7e4f8d1ee7
	lea rdi, [rsp+48]
	lea rsi, [rsp+80]
	mov edx, 2
	call curve25519_square_times_glue_adx_2feac32c17ae
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call curve25519_mul_adx_be7e4f8d1ee7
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
.size equ $ - curve25519_root_chain_glue_adx_d59206c28398
section .pdata
	dd curve25519_root_chain_glue_adx_d59206c28398 wrt ..imagebase
	dd curve25519_root_chain_glue_adx_d59206c28398 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_root_power_glue_adx_c8a6cbd4592a
	align 64, int3
curve25519_root_power_glue_adx_c8a6cbd4592a:
	endbr64
	push rbp
.frame0 equ $ - curve25519_root_power_glue_adx_c8a6cbd4592a
	mov rbp, rsp
.frame1 equ $ - curve25519_root_power_glue_adx_c8a6cbd4592a
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call curve25519_root_chain_glue_adx_d59206c28398
	leave
	ret
.size equ $ - curve25519_root_power_glue_adx_c8a6cbd4592a
section .pdata
	dd curve25519_root_power_glue_adx_c8a6cbd4592a wrt ..imagebase
	dd curve25519_root_power_glue_adx_c8a6cbd4592a + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_times_unless_glue_adx_0e420cf2e769
	align 64, int3
curve25519_times_unless_glue_adx_0e420cf2e769:
	endbr64
	push rbp
.frame0 equ $ - curve25519_times_unless_glue_adx_0e420cf2e769
	mov rbp, rsp
.frame1 equ $ - curve25519_times_unless_glue_adx_0e420cf2e769
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	lea rdi, [rsp+32]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp+8]
	call curve25519_mul_adx_be7e4f8d1ee7
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+32]
	mov rcx, qword [rsp]
	call curve25519_select_adx_0f4eed791090
	leave
	ret
.size equ $ - curve25519_times_unless_glue_adx_0e420cf2e769
section .pdata
	dd curve25519_times_unless_glue_adx_0e420cf2e769 wrt ..imagebase
	dd curve25519_times_unless_glue_adx_0e420cf2e769 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_tonelli_shanks_glue_adx_66843d44fd5d
	align 64, int3
curve25519_tonelli_shanks_glue_adx_66843d44fd5d:
	endbr64
	push rbp
.frame0 equ $ - curve25519_tonelli_shanks_glue_adx_66843d44fd5d
	mov rbp, rsp
.frame1 equ $ - curve25519_tonelli_shanks_glue_adx_66843d44fd5d
	sub rsp, 240
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	mov qword [rsp+48], 1
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov rax, -0x3b11e4d8b5f15f50
	mov qword [rsp+144], rax
	mov rax, 0x2f431806ad2fe478
	mov qword [rsp+152], rax
	mov rax, 0x2b4d00993dfbd7a7
	mov qword [rsp+160], rax
	mov rax, 0x2b8324804fc1df0b
	mov qword [rsp+168], rax
	lea rdi, [rsp+80]
	mov rsi, qword [rsp+8]
	call curve25519_root_power_glue_adx_c8a6cbd4592a
	mov rdi, qword [rsp]
	lea rsi, [rsp+80]
	mov rdx, qword [rsp+8]
	call curve25519_mul_adx_be7e4f8d1ee7
	lea rdi, [rsp+112]
	mov rsi, qword [rsp]
	lea rdx, [rsp+80]
	call curve25519_mul_adx_be7e4f8d1ee7
	mov qword [rsp+16], 2
	mov eax, 1
	cmp rax, qword [rsp+16]
	jae curve25519_tonelli_shanks_glue_adx_66843d44fd5d + .head1
.head2 equ $ - curve25519_tonelli_shanks_glue_adx_66843d44fd5d
	mov eax, 2
	cmp rax, qword [rsp+16]
	jae curve25519_tonelli_shanks_glue_adx_66843d44fd5d + .head3
	mov rax, qword [rsp+16]
	add rax, -2
	mov qword [rsp+24], rax
	mov rax, -0x3b11e4d8b5f15f50
	mov qword [rsp+208], rax
	mov rax, 0x2f431806ad2fe478
	mov qword [rsp+216], rax
	mov rax, 0x2b4d00993dfbd7a7
	mov qword [rsp+224], rax
	mov rax, 0x2b8324804fc1df0b
	mov qword [rsp+232], rax
	jmp curve25519_tonelli_shanks_glue_adx_66843d44fd5d + .head4
.head3 equ $ - curve25519_tonelli_shanks_glue_adx_66843d44fd5d
	mov qword [rsp+24], 0
	mov rax, qword [rsp+144]
	mov qword [rsp+208], rax
	mov rax, qword [rsp+152]
	mov qword [rsp+216], rax
	mov rax, qword [rsp+160]
	mov qword [rsp+224], rax
	mov rax, qword [rsp+168]
	mov qword [rsp+232], rax
.head4 equ $ - curve25519_tonelli_shanks_glue_adx_66843d44fd5d
	lea rdi, [rsp+176]
	lea rsi, [rsp+112]
	mov rdx, qword [rsp+24]
	call curve25519_square_times_glue_adx_2feac32c17ae
	mov rax, qword [rsp+24]
	add rax, 1
	cmp rax, qword [rsp+16]
	jae curve25519_tonelli_shanks_glue_adx_66843d44fd5d + .head5
.head6 equ $ - curve25519_tonelli_shanks_glue_adx_66843d44fd5d
	lea rdi, [rsp+80]
	lea rsi, [rsp+176]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	add rdx, -2
	call curve25519_square_times_glue_adx_2feac32c17ae
	lea rdi, [rsp+32]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call curve25519_equal_adx_5c4f5f95af43
	mov rdi, qword [rsp]
	lea rsi, [rsp+144]
	mov rdx, qword [rsp+32]
	call curve25519_times_unless_glue_adx_0e420cf2e769
	lea rdi, [rsp+144]
	lea rsi, [rsp+144]
	call curve25519_square_adx_05e8e7174b5f
	lea rdi, [rsp+112]
	lea rsi, [rsp+144]
	mov rdx, qword [rsp+32]
	call curve25519_times_unless_glue_adx_0e420cf2e769
	lea rdi, [rsp+208]
	lea rsi, [rsp+208]
	call curve25519_square_adx_05e8e7174b5f
	lea rdi, [rsp+176]
	lea rsi, [rsp+208]
	mov rdx, qword [rsp+32]
	call curve25519_times_unless_glue_adx_0e420cf2e769
	mov rax, qword [rsp+16]
	add rax, -1
	mov qword [rsp+16], rax
	mov rax, qword [rsp+24]
	add rax, 1
	cmp rax, qword [rsp+16]
	jb curve25519_tonelli_shanks_glue_adx_66843d44fd5d + .head6
.head5 equ $ - curve25519_tonelli_shanks_glue_adx_66843d44fd5d
	mov eax, 1
	cmp rax, qword [rsp+16]
	jb curve25519_tonelli_shanks_glue_adx_66843d44fd5d + .head2
.head1 equ $ - curve25519_tonelli_shanks_glue_adx_66843d44fd5d
	leave
	ret
.size equ $ - curve25519_tonelli_shanks_glue_adx_66843d44fd5d
section .pdata
	dd curve25519_tonelli_shanks_glue_adx_66843d44fd5d wrt ..imagebase
	dd curve25519_tonelli_shanks_glue_adx_66843d44fd5d + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_sqrt_glue_adx_d10228f7626b
	align 64, int3
curve25519_sqrt_glue_adx_d10228f7626b:
	endbr64
	push rbp
.frame0 equ $ - curve25519_sqrt_glue_adx_d10228f7626b
	mov rbp, rsp
.frame1 equ $ - curve25519_sqrt_glue_adx_d10228f7626b
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+8]
	call curve25519_tonelli_shanks_glue_adx_66843d44fd5d
	lea rdi, [rsp+64]
	lea rsi, [rsp+32]
	call curve25519_square_adx_05e8e7174b5f
	lea rdi, [rsp+16]
	lea rsi, [rsp+64]
	mov rdx, qword [rsp+8]
	call curve25519_equal_adx_5c4f5f95af43
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+64]
	lea rcx, [rsp+32]
	call curve25519_select_adx_0f4eed791090
	mov rax, qword [rsp+16]
	lea rsp, [rbp-640]
	xor edx, edx
	mov ecx, 0x280
.head0 equ $ - curve25519_sqrt_glue_adx_d10228f7626b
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
	jne curve25519_sqrt_glue_adx_d10228f7626b + .head0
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
.size equ $ - curve25519_sqrt_glue_adx_d10228f7626b
section .pdata
	dd curve25519_sqrt_glue_adx_d10228f7626b wrt ..imagebase
	dd curve25519_sqrt_glue_adx_d10228f7626b + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_is_canonical_glue_adx_2552db3e7bd3
	align 64, int3
curve25519_is_canonical_glue_adx_2552db3e7bd3:
	endbr64
	push rbp
.frame0 equ $ - curve25519_is_canonical_glue_adx_2552db3e7bd3
	mov rbp, rsp
.frame1 equ $ - curve25519_is_canonical_glue_adx_2552db3e7bd3
	sub rsp, 16
	mov qword [rsp], rdi
	lea rdi, [rsp+8]
	mov rsi, qword [rsp]
	call curve25519_is_canonical_adx_d4838194acb6
	mov rax, qword [rsp+8]
	leave
	ret
.size equ $ - curve25519_is_canonical_glue_adx_2552db3e7bd3
section .pdata
	dd curve25519_is_canonical_glue_adx_2552db3e7bd3 wrt ..imagebase
	dd curve25519_is_canonical_glue_adx_2552db3e7bd3 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_from_canonical_bytes_glue_adx_cbca94d196f5
	align 64, int3
curve25519_from_canonical_bytes_glue_adx_cbca94d196f5:
	endbr64
	push rbp
.frame0 equ $ - curve25519_from_canonical_bytes_glue_adx_cbca94d196f5
	mov rbp, rsp
.frame1 equ $ - curve25519_from_canonical_bytes_glue_adx_cbca94d196f5
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp+8]
	call curve25519_is_canonical_adx_d4838194acb6
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call curve25519_from_bytes_adx_4b91d46aaf8e
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+32]
	mov rcx, qword [rsp]
	call curve25519_select_adx_0f4eed791090
	mov rax, qword [rsp+16]
	lea rsp, [rbp-72]
	xor edx, edx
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
.size equ $ - curve25519_from_canonical_bytes_glue_adx_cbca94d196f5
section .pdata
	dd curve25519_from_canonical_bytes_glue_adx_cbca94d196f5 wrt ..imagebase
	dd curve25519_from_canonical_bytes_glue_adx_cbca94d196f5 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_reduce_block_glue_adx_0b49d205eb0f
	align 64, int3
curve25519_reduce_block_glue_adx_0b49d205eb0f:
	endbr64
	push rbp
.frame0 equ $ - curve25519_reduce_block_glue_adx_0b49d205eb0f
	mov rbp, rsp
.frame1 equ $ - curve25519_reduce_block_glue_adx_0b49d205eb0f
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
	jae curve25519_reduce_block_glue_adx_0b49d205eb0f + .head1
.head2 equ $ - curve25519_reduce_block_glue_adx_0b49d205eb0f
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
	jb curve25519_reduce_block_glue_adx_0b49d205eb0f + .head2
.head1 equ $ - curve25519_reduce_block_glue_adx_0b49d205eb0f
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae curve25519_reduce_block_glue_adx_0b49d205eb0f + .head3
.head4 equ $ - curve25519_reduce_block_glue_adx_0b49d205eb0f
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
	jb curve25519_reduce_block_glue_adx_0b49d205eb0f + .head4
.head3 equ $ - curve25519_reduce_block_glue_adx_0b49d205eb0f
	mov rdi, qword [rsp]
	lea rsi, [rsp+32]
	call curve25519_reduce_wide_adx_59e634684b3d
	leave
	ret
.size equ $ - curve25519_reduce_block_glue_adx_0b49d205eb0f
section .pdata
	dd curve25519_reduce_block_glue_adx_0b49d205eb0f wrt ..imagebase
	dd curve25519_reduce_block_glue_adx_0b49d205eb0f + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_reduce_bytes_glue_adx_e79ef2ef543b
	align 64, int3
curve25519_reduce_bytes_glue_adx_e79ef2ef543b:
	endbr64
	push rbp
.frame0 equ $ - curve25519_reduce_bytes_glue_adx_e79ef2ef543b
	mov rbp, rsp
.frame1 equ $ - curve25519_reduce_bytes_glue_adx_e79ef2ef543b
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jae curve25519_reduce_bytes_glue_adx_e79ef2ef543b + .head1
.head2 equ $ - curve25519_reduce_bytes_glue_adx_e79ef2ef543b
	mov rax, qword [rsp+24]
	add rax, 64
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jb curve25519_reduce_bytes_glue_adx_e79ef2ef543b + .head2
.head1 equ $ - curve25519_reduce_bytes_glue_adx_e79ef2ef543b
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call curve25519_reduce_block_glue_adx_0b49d205eb0f
	mov rax, qword [rsp+24]
	cmp rax, 0
	je curve25519_reduce_bytes_glue_adx_e79ef2ef543b + .head3
.head4 equ $ - curve25519_reduce_bytes_glue_adx_e79ef2ef543b
	mov rax, qword [rsp+24]
	add rax, -64
	mov qword [rsp+24], rax
	mov qword [rsp+64], 0x5a4
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call curve25519_mul_adx_be7e4f8d1ee7
	lea rdi, [rsp+64]
	mov rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	mov edx, 64
	call curve25519_reduce_block_glue_adx_0b49d205eb0f
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call curve25519_add_adx_99533ab21fd8
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne curve25519_reduce_bytes_glue_adx_e79ef2ef543b + .head4
.head3 equ $ - curve25519_reduce_bytes_glue_adx_e79ef2ef543b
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
	lea rsp, [rbp-216]
	xor edx, edx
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
.size equ $ - curve25519_reduce_bytes_glue_adx_e79ef2ef543b
section .pdata
	dd curve25519_reduce_bytes_glue_adx_e79ef2ef543b wrt ..imagebase
	dd curve25519_reduce_bytes_glue_adx_e79ef2ef543b + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_is_canonical_be_glue_adx_059f128eac11
	align 64, int3
curve25519_is_canonical_be_glue_adx_059f128eac11:
	endbr64
	push rbp
.frame0 equ $ - curve25519_is_canonical_be_glue_adx_059f128eac11
	mov rbp, rsp
.frame1 equ $ - curve25519_is_canonical_be_glue_adx_059f128eac11
	sub rsp, 16
	mov qword [rsp], rdi
	lea rdi, [rsp+8]
	mov rsi, qword [rsp]
	call curve25519_is_canonical_be_adx_6f0cc008970d
	mov rax, qword [rsp+8]
	leave
	ret
.size equ $ - curve25519_is_canonical_be_glue_adx_059f128eac11
section .pdata
	dd curve25519_is_canonical_be_glue_adx_059f128eac11 wrt ..imagebase
	dd curve25519_is_canonical_be_glue_adx_059f128eac11 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_from_canonical_bytes_be_glue_adx_d8c7ab6771f1
	align 64, int3
curve25519_from_canonical_bytes_be_glue_adx_d8c7ab6771f1:
	endbr64
	push rbp
.frame0 equ $ - curve25519_from_canonical_bytes_be_glue_adx_d8c7ab6771f1
	mov rbp, rsp
.frame1 equ $ - curve25519_from_canonical_bytes_be_glue_adx_d8c7ab6771f1
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp+8]
	call curve25519_is_canonical_be_adx_6f0cc008970d
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call curve25519_from_bytes_be_adx_3166e6c6552e
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+32]
	mov rcx, qword [rsp]
	call curve25519_select_adx_0f4eed791090
	mov rax, qword [rsp+16]
	lea rsp, [rbp-72]
	xor edx, edx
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
.size equ $ - curve25519_from_canonical_bytes_be_glue_adx_d8c7ab6771f1
section .pdata
	dd curve25519_from_canonical_bytes_be_glue_adx_d8c7ab6771f1 wrt ..imagebase
	dd curve25519_from_canonical_bytes_be_glue_adx_d8c7ab6771f1 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_reduce_block_be_glue_adx_a1b40b1483c9
	align 64, int3
curve25519_reduce_block_be_glue_adx_a1b40b1483c9:
	endbr64
	push rbp
.frame0 equ $ - curve25519_reduce_block_be_glue_adx_a1b40b1483c9
	mov rbp, rsp
.frame1 equ $ - curve25519_reduce_block_be_glue_adx_a1b40b1483c9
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
	jae curve25519_reduce_block_be_glue_adx_a1b40b1483c9 + .head1
.head2 equ $ - curve25519_reduce_block_be_glue_adx_a1b40b1483c9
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
	jb curve25519_reduce_block_be_glue_adx_a1b40b1483c9 + .head2
.head1 equ $ - curve25519_reduce_block_be_glue_adx_a1b40b1483c9
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae curve25519_reduce_block_be_glue_adx_a1b40b1483c9 + .head3
.head4 equ $ - curve25519_reduce_block_be_glue_adx_a1b40b1483c9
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
	jb curve25519_reduce_block_be_glue_adx_a1b40b1483c9 + .head4
.head3 equ $ - curve25519_reduce_block_be_glue_adx_a1b40b1483c9
	mov rdi, qword [rsp]
	lea rsi, [rsp+32]
	call curve25519_reduce_wide_adx_59e634684b3d
	leave
	ret
.size equ $ - curve25519_reduce_block_be_glue_adx_a1b40b1483c9
section .pdata
	dd curve25519_reduce_block_be_glue_adx_a1b40b1483c9 wrt ..imagebase
	dd curve25519_reduce_block_be_glue_adx_a1b40b1483c9 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_reduce_bytes_be_glue_adx_1715fd2e051d
	align 64, int3
curve25519_reduce_bytes_be_glue_adx_1715fd2e051d:
	endbr64
	push rbp
.frame0 equ $ - curve25519_reduce_bytes_be_glue_adx_1715fd2e051d
	mov rbp, rsp
.frame1 equ $ - curve25519_reduce_bytes_be_glue_adx_1715fd2e051d
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jae curve25519_reduce_bytes_be_glue_adx_1715fd2e051d + .head1
.head2 equ $ - curve25519_reduce_bytes_be_glue_adx_1715fd2e051d
	mov rax, qword [rsp+24]
	add rax, 64
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jb curve25519_reduce_bytes_be_glue_adx_1715fd2e051d + .head2
.head1 equ $ - curve25519_reduce_bytes_be_glue_adx_1715fd2e051d
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+16]
	sub rsi, qword [rsp+24]
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	sub rsi, rax
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call curve25519_reduce_block_be_glue_adx_a1b40b1483c9
	mov rax, qword [rsp+24]
	cmp rax, 0
	je curve25519_reduce_bytes_be_glue_adx_1715fd2e051d + .head3
.head4 equ $ - curve25519_reduce_bytes_be_glue_adx_1715fd2e051d
	mov rax, qword [rsp+24]
	add rax, -64
	mov qword [rsp+24], rax
	mov qword [rsp+64], 0x5a4
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call curve25519_mul_adx_be7e4f8d1ee7
	lea rdi, [rsp+64]
	mov rsi, qword [rsp+16]
	sub rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	lea rsi, [rsi-64]
	mov edx, 64
	call curve25519_reduce_block_be_glue_adx_a1b40b1483c9
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call curve25519_add_adx_99533ab21fd8
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne curve25519_reduce_bytes_be_glue_adx_1715fd2e051d + .head4
.head3 equ $ - curve25519_reduce_bytes_be_glue_adx_1715fd2e051d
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
	lea rsp, [rbp-216]
	xor edx, edx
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
.size equ $ - curve25519_reduce_bytes_be_glue_adx_1715fd2e051d
section .pdata
	dd curve25519_reduce_bytes_be_glue_adx_1715fd2e051d wrt ..imagebase
	dd curve25519_reduce_bytes_be_glue_adx_1715fd2e051d + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_square_times_glue_adx_c6c6e9c80094
	align 64, int3
curve25519_square_times_glue_adx_c6c6e9c80094:
	endbr64
	push rbp
.frame0 equ $ - curve25519_square_times_glue_adx_c6c6e9c80094
	mov rbp, rsp
.frame1 equ $ - curve25519_square_times_glue_adx_c6c6e9c80094
	sub rsp, 32
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+16]
	cmp rax, 0
	je curve25519_square_times_glue_adx_c6c6e9c80094 + .head1
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call curve25519_square_adx_b2409769a5a7
	mov rax, qword [rsp+16]
	add rax, -1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, 0
	je curve25519_square_times_glue_adx_c6c6e9c80094 + .head3
.head4 equ $ - curve25519_square_times_glue_adx_c6c6e9c80094
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	call curve25519_square_adx_b2409769a5a7
	mov rax, qword [rsp+24]
	add rax, -1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne curve25519_square_times_glue_adx_c6c6e9c80094 + .head4
.head3 equ $ - curve25519_square_times_glue_adx_c6c6e9c80094
	jmp curve25519_square_times_glue_adx_c6c6e9c80094 + .head2
.head1 equ $ - curve25519_square_times_glue_adx_c6c6e9c80094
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
.head2 equ $ - curve25519_square_times_glue_adx_c6c6e9c80094
	leave
	ret
.size equ $ - curve25519_square_times_glue_adx_c6c6e9c80094
section .pdata
	dd curve25519_square_times_glue_adx_c6c6e9c80094 wrt ..imagebase
	dd curve25519_square_times_glue_adx_c6c6e9c80094 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_inverse_power_glue_adx_c9424ccaf874
	align 64, int3
curve25519_inverse_power_glue_adx_c9424ccaf874:
	endbr64
	push rbp
.frame0 equ $ - curve25519_inverse_power_glue_adx_c9424ccaf874
	mov rbp, rsp
.frame1 equ $ - curve25519_inverse_power_glue_adx_c9424ccaf874
	sub rsp, 144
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
	call curve25519_square_times_glue_adx_c6c6e9c80094
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov edx, 1
	call curve25519_square_times_glue_adx_c6c6e9c80094
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 1
	call curve25519_square_times_glue_adx_c6c6e9c80094
	lea rdi, [rsp+16]
	lea rsi, [rsp+80]
	lea rdx, [rsp+16]
	call curve25519_mul_adx_3cf8e83b86e7
	lea rdi, [rsp+48]
	lea rsi, [rsp+16]
	lea rdx, [rsp+48]
	call curve25519_mul_adx_3cf8e83b86e7
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov edx, 1
	call curve25519_square_times_glue_adx_c6c6e9c80094
	lea rdi, [rsp+16]
	lea rsi, [rsp+80]
	lea rdx, [rsp+16]
	call curve25519_mul_adx_3cf8e83b86e7
	lea rdi, [rsp+80]
	lea rsi, [rsp+16]
	mov edx, 5
	call curve25519_square_times_glue_adx_c6c6e9c80094
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+16]
	call curve25519_mul_adx_3cf8e83b86e7
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 5
	call curve25519_square_times_glue_adx_c6c6e9c80094
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+16]
	call curve25519_mul_adx_3cf8e83b86e7
	lea rdi, [rsp+112]
	lea rsi, [rsp+80]
	mov edx, 15
	call curve25519_square_times_glue_adx_c6c6e9c80094
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+80]
	call curve25519_mul_adx_3cf8e83b86e7
	lea rdi, [rsp+80]
	lea rsi, [rsp+112]
	mov edx, 30
	call curve25519_square_times_glue_adx_c6c6e9c80094
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+112]
	call curve25519_mul_adx_3cf8e83b86e7
	lea rdi, [rsp+112]
	lea rsi, [rsp+80]
	mov edx, 60
	call curve25519_square_times_glue_adx_c6c6e9c80094
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+80]
	call curve25519_mul_adx_3cf8e83b86e7
	lea rdi, [rsp+80]
	lea rsi, [rsp+112]
	mov edx, 5
	call curve25519_square_times_glue_adx_c6c6e9c80094
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+16]
	call curve25519_mul_adx_3cf8e83b86e7
	lea rdi, [rsp+16]
	lea rsi, [rsp+80]
	mov edx, 125
	call curve25519_square_times_glue_adx_c6c6e9c80094
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+80]
	call curve25519_mul_adx_3cf8e83b86e7
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 5
	call curve25519_square_times_glue_adx_c6c6e9c80094
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+48]
	call curve25519_mul_adx_3cf8e83b86e7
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
.size equ $ - curve25519_inverse_power_glue_adx_c9424ccaf874
section .pdata
	dd curve25519_inverse_power_glue_adx_c9424ccaf874 wrt ..imagebase
	dd curve25519_inverse_power_glue_adx_c9424ccaf874 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_inv_by_power_glue_adx_d47385af53d0
	align 64, int3
curve25519_inv_by_power_glue_adx_d47385af53d0:
	endbr64
	push rbp
.frame0 equ $ - curve25519_inv_by_power_glue_adx_d47385af53d0
	mov rbp, rsp
.frame1 equ $ - curve25519_inv_by_power_glue_adx_d47385af53d0
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call curve25519_inverse_power_glue_adx_c9424ccaf874
	lea rsp, [rbp-264]
	xor edx, edx
	mov qword [rsp+256], rdx
	mov ecx, 0x100
.head0 equ $ - curve25519_inv_by_power_glue_adx_d47385af53d0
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
	jne curve25519_inv_by_power_glue_adx_d47385af53d0 + .head0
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
.size equ $ - curve25519_inv_by_power_glue_adx_d47385af53d0
section .pdata
	dd curve25519_inv_by_power_glue_adx_d47385af53d0 wrt ..imagebase
	dd curve25519_inv_by_power_glue_adx_d47385af53d0 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_way_up_glue_adx_c852326d9d99
	align 64, int3
curve25519_way_up_glue_adx_c852326d9d99:
	endbr64
	push rbp
.frame0 equ $ - curve25519_way_up_glue_adx_c852326d9d99
	mov rbp, rsp
.frame1 equ $ - curve25519_way_up_glue_adx_c852326d9d99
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
	mov qword [rsp+48], 1
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov rdx, qword [rsp+8]
	mov qword [rdx], 1
	mov rdx, qword [rsp+8]
	mov qword [rdx+8], 0
	mov rdx, qword [rsp+8]
	mov qword [rdx+16], 0
	mov rdx, qword [rsp+8]
	mov qword [rdx+24], 0
	mov qword [rsp+32], 0
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jae curve25519_way_up_glue_adx_c852326d9d99 + .head1
.head2 equ $ - curve25519_way_up_glue_adx_c852326d9d99
	lea rdi, [rsp+40]
	mov rsi, qword [rsp+32]
	shl rsi, 5
	add rsi, qword [rsp+16]
	call curve25519_is_zero_adx_61f4f9606d1c
	mov rdi, qword [rsp+32]
	shl rdi, 5
	add rdi, qword [rsp]
	mov rsi, qword [rsp+40]
	mov rdx, qword [rsp+8]
	lea rcx, [rsp+112]
	call curve25519_select_adx_0f4eed791090
	lea rdi, [rsp+80]
	mov rsi, qword [rsp+40]
	mov rdx, qword [rsp+32]
	shl rdx, 5
	add rdx, qword [rsp+16]
	lea rcx, [rsp+48]
	call curve25519_select_adx_0f4eed791090
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	lea rdx, [rsp+80]
	call curve25519_mul_adx_3cf8e83b86e7
	mov rax, qword [rsp+32]
	add rax, 1
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jb curve25519_way_up_glue_adx_c852326d9d99 + .head2
.head1 equ $ - curve25519_way_up_glue_adx_c852326d9d99
	leave
	ret
.size equ $ - curve25519_way_up_glue_adx_c852326d9d99
section .pdata
	dd curve25519_way_up_glue_adx_c852326d9d99 wrt ..imagebase
	dd curve25519_way_up_glue_adx_c852326d9d99 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_way_down_glue_adx_b0e7b4d339eb
	align 64, int3
curve25519_way_down_glue_adx_b0e7b4d339eb:
	endbr64
	push rbp
.frame0 equ $ - curve25519_way_down_glue_adx_b0e7b4d339eb
	mov rbp, rsp
.frame1 equ $ - curve25519_way_down_glue_adx_b0e7b4d339eb
	sub rsp, 160
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], 0
	mov qword [rsp+64], 1
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	lea rdi, [rsp+128]
	mov rsi, qword [rsp+16]
	call curve25519_invert_glue_adx_85e3ec1c99d3
	mov rax, qword [rsp+32]
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	cmp rax, 0
	je curve25519_way_down_glue_adx_b0e7b4d339eb + .head1
.head2 equ $ - curve25519_way_down_glue_adx_b0e7b4d339eb
	mov rax, qword [rsp+40]
	add rax, -1
	mov qword [rsp+40], rax
	lea rdi, [rsp+48]
	mov rsi, qword [rsp+40]
	shl rsi, 5
	add rsi, qword [rsp+24]
	call curve25519_is_zero_adx_61f4f9606d1c
	lea rdi, [rsp+96]
	mov rsi, qword [rsp+48]
	mov rdx, qword [rsp+40]
	shl rdx, 5
	add rdx, qword [rsp+24]
	lea rcx, [rsp+64]
	call curve25519_select_adx_0f4eed791090
	mov rdi, qword [rsp+40]
	shl rdi, 5
	add rdi, qword [rsp]
	lea rsi, [rsp+128]
	mov rdx, qword [rsp+40]
	shl rdx, 5
	add rdx, qword [rsp+8]
	call curve25519_mul_adx_3cf8e83b86e7
	lea rdi, [rsp+128]
	lea rsi, [rsp+128]
	lea rdx, [rsp+96]
	call curve25519_mul_adx_3cf8e83b86e7
	mov rax, qword [rsp+40]
	cmp rax, 0
	jne curve25519_way_down_glue_adx_b0e7b4d339eb + .head2
.head1 equ $ - curve25519_way_down_glue_adx_b0e7b4d339eb
	leave
	ret
.size equ $ - curve25519_way_down_glue_adx_b0e7b4d339eb
section .pdata
	dd curve25519_way_down_glue_adx_b0e7b4d339eb wrt ..imagebase
	dd curve25519_way_down_glue_adx_b0e7b4d339eb + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_batch_inv_glue_adx_fe32e56aa654
	align 64, int3
curve25519_batch_inv_glue_adx_fe32e56aa654:
	endbr64
	push rbp
.frame0 equ $ - curve25519_batch_inv_glue_adx_fe32e56aa654
	mov rbp, rsp
.frame1 equ $ - curve25519_batch_inv_glue_adx_fe32e56aa654
	sub rsp, 0x850
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov qword [rsp+32], 0
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae curve25519_batch_inv_glue_adx_fe32e56aa654 + .head1
.head2 equ $ - curve25519_batch_inv_glue_adx_fe32e56aa654
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	mov qword [rsp+32], rax
	mov rax, qword [rsp]
	cmp rax, qword [rsp+8]
	sete al
	movzx eax, al
	cmp rax, 0
	je curve25519_batch_inv_glue_adx_fe32e56aa654 + .head3
	mov eax, 64
	cmp rax, qword [rsp+32]
	jae curve25519_batch_inv_glue_adx_fe32e56aa654 + .head5
	mov qword [rsp+32], 64
.head5 equ $ - curve25519_batch_inv_glue_adx_fe32e56aa654
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	shl rdx, 5
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+32]
	call curve25519_way_up_glue_adx_c852326d9d99
	mov rdi, qword [rsp+24]
	shl rdi, 5
	add rdi, qword [rsp]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	mov r8, qword [rsp+32]
	mov rcx, qword [rsp+24]
	shl rcx, 5
	add rcx, qword [rsp+8]
	call curve25519_way_down_glue_adx_b0e7b4d339eb
	jmp curve25519_batch_inv_glue_adx_fe32e56aa654 + .head4
.head3 equ $ - curve25519_batch_inv_glue_adx_fe32e56aa654
	mov rdi, qword [rsp+24]
	shl rdi, 5
	add rdi, qword [rsp]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	shl rdx, 5
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+32]
	call curve25519_way_up_glue_adx_c852326d9d99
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
	call curve25519_way_down_glue_adx_b0e7b4d339eb
.head4 equ $ - curve25519_batch_inv_glue_adx_fe32e56aa654
	mov rax, qword [rsp+24]
	add rax, qword [rsp+32]
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jb curve25519_batch_inv_glue_adx_fe32e56aa654 + .head2
.head1 equ $ - curve25519_batch_inv_glue_adx_fe32e56aa654
	lea rsp, [rbp-3040]
	xor edx, edx
	mov qword [rsp+3032], rdx
	mov qword [rsp+3024], rdx
	mov qword [rsp+3016], rdx
	mov qword [rsp+3008], rdx
	mov ecx, 0xbc0
.head0 equ $ - curve25519_batch_inv_glue_adx_fe32e56aa654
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
	jne curve25519_batch_inv_glue_adx_fe32e56aa654 + .head0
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
.size equ $ - curve25519_batch_inv_glue_adx_fe32e56aa654
section .pdata
	dd curve25519_batch_inv_glue_adx_fe32e56aa654 wrt ..imagebase
	dd curve25519_batch_inv_glue_adx_fe32e56aa654 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_root_chain_glue_adx_87b738e6afb3
	align 64, int3
curve25519_root_chain_glue_adx_87b738e6afb3:
	endbr64
	push rbp
.frame0 equ $ - curve25519_root_chain_glue_adx_87b738e6afb3
	mov rbp, rsp
.frame1 equ $ - curve25519_root_chain_glue_adx_87b738e6afb3
	sub rsp, 144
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
	call curve25519_square_times_glue_adx_c6c6e9c80094
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call curve25519_mul_adx_3cf8e83b86e7
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov edx, 1
	call curve25519_square_times_glue_adx_c6c6e9c80094
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+16]
	call curve25519_mul_adx_3cf8e83b86e7
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 1
	call curve25519_square_times_glue_adx_c6c6e9c80094
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 1
	call curve25519_square_times_glue_adx_c6c6e9c80094
	lea rdi, [rsp+48]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call curve25519_mul_adx_3cf8e83b86e7
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov edx, 5
	call curve25519_square_times_glue_adx_c6c6e9c80094
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call curve25519_mul_adx_3cf8e83b86e7
	lea rdi, [rsp+112]
	lea rsi, [rsp+80]
	mov edx, 10
	call curve25519_square_times_glue_adx_c6c6e9c80094
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+80]
	call curve25519_mul_adx_3cf8e83b86e7
	lea rdi, [rsp+80]
	lea rsi, [rsp+112]
	mov edx, 5
	call curve25519_square_times_glue_adx_c6c6e9c80094
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call curve25519_mul_adx_3cf8e83b86e7
	lea rdi, [rsp+48]
	lea rsi, [rsp+80]
	mov edx, 25
	call curve25519_square_times_glue_adx_c6c6e9c80094
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+80]
	call curve25519_mul_adx_3cf8e83b86e7
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov edx, 50
	call curve25519_square_times_glue_adx_c6c6e9c80094
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call curve25519_mul_adx_3cf8e83b86e7
	lea rdi, [rsp+112]
	lea rsi, [rsp+80]
	mov edx, 100
	call curve25519_square_times_glue_adx_c6c6e9c80094
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+80]
	call curve25519_mul_adx_3cf8e83b86e7
	lea rdi, [rsp+80]
	lea rsi, [rsp+112]
	mov edx, 50
	call curve25519_square_times_glue_adx_c6c6e9c80094
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call curve25519_mul_adx_3cf8e83b86e7
	lea rdi, [rsp+48]
	lea rsi, [rsp+80]
	mov edx, 2
	call curve25519_square_times_glue_adx_c6c6e9c80094
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call curve25519_mul_adx_3cf8e83b86e7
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
.size equ $ - curve25519_root_chain_glue_adx_87b738e6afb3
section .pdata
	dd curve25519_root_chain_glue_adx_87b738e6afb3 wrt ..imagebase
	dd curve25519_root_chain_glue_adx_87b738e6afb3 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_root_power_glue_adx_bea1f54569e8
	align 64, int3
curve25519_root_power_glue_adx_bea1f54569e8:
	endbr64
	push rbp
.frame0 equ $ - curve25519_root_power_glue_adx_bea1f54569e8
	mov rbp, rsp
.frame1 equ $ - curve25519_root_power_glue_adx_bea1f54569e8
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call curve25519_root_chain_glue_adx_87b738e6afb3
	leave
	ret
.size equ $ - curve25519_root_power_glue_adx_bea1f54569e8
section .pdata
	dd curve25519_root_power_glue_adx_bea1f54569e8 wrt ..imagebase
	dd curve25519_root_power_glue_adx_bea1f54569e8 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_times_unless_glue_adx_3086ccdfa561
	align 64, int3
curve25519_times_unless_glue_adx_3086ccdfa561:
	endbr64
	push rbp
.frame0 equ $ - curve25519_times_unless_glue_adx_3086ccdfa561
	mov rbp, rsp
.frame1 equ $ - curve25519_times_unless_glue_adx_3086ccdfa561
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	lea rdi, [rsp+32]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp+8]
	call curve25519_mul_adx_3cf8e83b86e7
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+32]
	mov rcx, qword [rsp]
	call curve25519_select_adx_0f4eed791090
	leave
	ret
.size equ $ - curve25519_times_unless_glue_adx_3086ccdfa561
section .pdata
	dd curve25519_times_unless_glue_adx_3086ccdfa561 wrt ..imagebase
	dd curve25519_times_unless_glue_adx_3086ccdfa561 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_tonelli_shanks_glue_adx_0fc23e33d96d
	align 64, int3
curve25519_tonelli_shanks_glue_adx_0fc23e33d96d:
	endbr64
	push rbp
.frame0 equ $ - curve25519_tonelli_shanks_glue_adx_0fc23e33d96d
	mov rbp, rsp
.frame1 equ $ - curve25519_tonelli_shanks_glue_adx_0fc23e33d96d
	sub rsp, 240
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	mov qword [rsp+48], 1
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov rax, -0x3b11e4d8b5f15f50
	mov qword [rsp+144], rax
	mov rax, 0x2f431806ad2fe478
	mov qword [rsp+152], rax
	mov rax, 0x2b4d00993dfbd7a7
	mov qword [rsp+160], rax
	mov rax, 0x2b8324804fc1df0b
	mov qword [rsp+168], rax
	lea rdi, [rsp+80]
	mov rsi, qword [rsp+8]
	call curve25519_root_power_glue_adx_bea1f54569e8
	mov rdi, qword [rsp]
	lea rsi, [rsp+80]
	mov rdx, qword [rsp+8]
	call curve25519_mul_adx_3cf8e83b86e7
	lea rdi, [rsp+112]
	mov rsi, qword [rsp]
	lea rdx, [rsp+80]
	call curve25519_mul_adx_3cf8e83b86e7
	mov qword [rsp+16], 2
	mov eax, 1
	cmp rax, qword [rsp+16]
	jae curve25519_tonelli_shanks_glue_adx_0fc23e33d96d + .head1
.head2 equ $ - curve25519_tonelli_shanks_glue_adx_0fc23e33d96d
	mov eax, 2
	cmp rax, qword [rsp+16]
	jae curve25519_tonelli_shanks_glue_adx_0fc23e33d96d + .head3
	mov rax, qword [rsp+16]
	add rax, -2
	mov qword [rsp+24], rax
	mov rax, -0x3b11e4d8b5f15f50
	mov qword [rsp+208], rax
	mov rax, 0x2f431806ad2fe478
	mov qword [rsp+216], rax
	mov rax, 0x2b4d00993dfbd7a7
	mov qword [rsp+224], rax
	mov rax, 0x2b8324804fc1df0b
	mov qword [rsp+232], rax
	jmp curve25519_tonelli_shanks_glue_adx_0fc23e33d96d + .head4
.head3 equ $ - curve25519_tonelli_shanks_glue_adx_0fc23e33d96d
	mov qword [rsp+24], 0
	mov rax, qword [rsp+144]
	mov qword [rsp+208], rax
	mov rax, qword [rsp+152]
	mov qword [rsp+216], rax
	mov rax, qword [rsp+160]
	mov qword [rsp+224], rax
	mov rax, qword [rsp+168]
	mov qword [rsp+232], rax
.head4 equ $ - curve25519_tonelli_shanks_glue_adx_0fc23e33d96d
	lea rdi, [rsp+176]
	lea rsi, [rsp+112]
	mov rdx, qword [rsp+24]
	call curve25519_square_times_glue_adx_c6c6e9c80094
	mov rax, qword [rsp+24]
	add rax, 1
	cmp rax, qword [rsp+16]
	jae curve25519_tonelli_shanks_glue_adx_0fc23e33d96d + .head5
.head6 equ $ - curve25519_tonelli_shanks_glue_adx_0fc23e33d96d
	lea rdi, [rsp+80]
	lea rsi, [rsp+176]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	add rdx, -2
	call curve25519_square_times_glue_adx_c6c6e9c80094
	lea rdi, [rsp+32]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call curve25519_equal_adx_5c4f5f95af43
	mov rdi, qword [rsp]
	lea rsi, [rsp+144]
	mov rdx, qword [rsp+32]
	call curve25519_times_unless_glue_adx_3086ccdfa561
	lea rdi, [rsp+144]
	lea rsi, [rsp+144]
	call curve25519_square_adx_b2409769a5a7
	lea rdi, [rsp+112]
	lea rsi, [rsp+144]
	mov rdx, qword [rsp+32]
	call curve25519_times_unless_glue_adx_3086ccdfa561
	lea rdi, [rsp+208]
	lea rsi, [rsp+208]
	call curve25519_square_adx_b2409769a5a7
	lea rdi, [rsp+176]
	lea rsi, [rsp+208]
	mov rdx, qword [rsp+32]
	call curve25519_times_unless_glue_adx_3086ccdfa561
	mov rax, qword [rsp+16]
	add rax, -1
	mov qword [rsp+16], rax
	mov rax, qword [rsp+24]
	add rax, 1
	cmp rax, qword [rsp+16]
	jb curve25519_tonelli_shanks_glue_adx_0fc23e33d96d + .head6
.head5 equ $ - curve25519_tonelli_shanks_glue_adx_0fc23e33d96d
	mov eax, 1
	cmp rax, qword [rsp+16]
	jb curve25519_tonelli_shanks_glue_adx_0fc23e33d96d + .head2
.head1 equ $ - curve25519_tonelli_shanks_glue_adx_0fc23e33d96d
	leave
	ret
.size equ $ - curve25519_tonelli_shanks_glue_adx_0fc23e33d96d
section .pdata
	dd curve25519_tonelli_shanks_glue_adx_0fc23e33d96d wrt ..imagebase
	dd curve25519_tonelli_shanks_glue_adx_0fc23e33d96d + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_sqrt_glue_adx_a5d2fed6e8b6
	align 64, int3
curve25519_sqrt_glue_adx_a5d2fed6e8b6:
	endbr64
	push rbp
.frame0 equ $ - curve25519_sqrt_glue_adx_a5d2fed6e8b6
	mov rbp, rsp
.frame1 equ $ - curve25519_sqrt_glue_adx_a5d2fed6e8b6
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+8]
	call curve25519_tonelli_shanks_glue_adx_0fc23e33d96d
	lea rdi, [rsp+64]
	lea rsi, [rsp+32]
	call curve25519_square_adx_b2409769a5a7
	lea rdi, [rsp+16]
	lea rsi, [rsp+64]
	mov rdx, qword [rsp+8]
	call curve25519_equal_adx_5c4f5f95af43
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+64]
	lea rcx, [rsp+32]
	call curve25519_select_adx_0f4eed791090
	mov rax, qword [rsp+16]
	lea rsp, [rbp-632]
	xor edx, edx
	mov qword [rsp+624], rdx
	mov qword [rsp+616], rdx
	mov qword [rsp+608], rdx
	mov qword [rsp+600], rdx
	mov qword [rsp+592], rdx
	mov qword [rsp+584], rdx
	mov qword [rsp+576], rdx
	mov ecx, 0x240
.head0 equ $ - curve25519_sqrt_glue_adx_a5d2fed6e8b6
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
	jne curve25519_sqrt_glue_adx_a5d2fed6e8b6 + .head0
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
.size equ $ - curve25519_sqrt_glue_adx_a5d2fed6e8b6
section .pdata
	dd curve25519_sqrt_glue_adx_a5d2fed6e8b6 wrt ..imagebase
	dd curve25519_sqrt_glue_adx_a5d2fed6e8b6 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_reduce_bytes_glue_adx_5add9e6c29f3
	align 64, int3
curve25519_reduce_bytes_glue_adx_5add9e6c29f3:
	endbr64
	push rbp
.frame0 equ $ - curve25519_reduce_bytes_glue_adx_5add9e6c29f3
	mov rbp, rsp
.frame1 equ $ - curve25519_reduce_bytes_glue_adx_5add9e6c29f3
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jae curve25519_reduce_bytes_glue_adx_5add9e6c29f3 + .head1
.head2 equ $ - curve25519_reduce_bytes_glue_adx_5add9e6c29f3
	mov rax, qword [rsp+24]
	add rax, 64
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jb curve25519_reduce_bytes_glue_adx_5add9e6c29f3 + .head2
.head1 equ $ - curve25519_reduce_bytes_glue_adx_5add9e6c29f3
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call curve25519_reduce_block_glue_adx_0b49d205eb0f
	mov rax, qword [rsp+24]
	cmp rax, 0
	je curve25519_reduce_bytes_glue_adx_5add9e6c29f3 + .head3
.head4 equ $ - curve25519_reduce_bytes_glue_adx_5add9e6c29f3
	mov rax, qword [rsp+24]
	add rax, -64
	mov qword [rsp+24], rax
	mov qword [rsp+64], 0x5a4
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call curve25519_mul_adx_3cf8e83b86e7
	lea rdi, [rsp+64]
	mov rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	mov edx, 64
	call curve25519_reduce_block_glue_adx_0b49d205eb0f
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call curve25519_add_adx_99533ab21fd8
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne curve25519_reduce_bytes_glue_adx_5add9e6c29f3 + .head4
.head3 equ $ - curve25519_reduce_bytes_glue_adx_5add9e6c29f3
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
	lea rsp, [rbp-216]
	xor edx, edx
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
.size equ $ - curve25519_reduce_bytes_glue_adx_5add9e6c29f3
section .pdata
	dd curve25519_reduce_bytes_glue_adx_5add9e6c29f3 wrt ..imagebase
	dd curve25519_reduce_bytes_glue_adx_5add9e6c29f3 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_reduce_bytes_be_glue_adx_6f4ad79b8a6b
	align 64, int3
curve25519_reduce_bytes_be_glue_adx_6f4ad79b8a6b:
	endbr64
	push rbp
.frame0 equ $ - curve25519_reduce_bytes_be_glue_adx_6f4ad79b8a6b
	mov rbp, rsp
.frame1 equ $ - curve25519_reduce_bytes_be_glue_adx_6f4ad79b8a6b
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jae curve25519_reduce_bytes_be_glue_adx_6f4ad79b8a6b + .head1
.head2 equ $ - curve25519_reduce_bytes_be_glue_adx_6f4ad79b8a6b
	mov rax, qword [rsp+24]
	add rax, 64
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jb curve25519_reduce_bytes_be_glue_adx_6f4ad79b8a6b + .head2
.head1 equ $ - curve25519_reduce_bytes_be_glue_adx_6f4ad79b8a6b
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+16]
	sub rsi, qword [rsp+24]
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	sub rsi, rax
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call curve25519_reduce_block_be_glue_adx_a1b40b1483c9
	mov rax, qword [rsp+24]
	cmp rax, 0
	je curve25519_reduce_bytes_be_glue_adx_6f4ad79b8a6b + .head3
.head4 equ $ - curve25519_reduce_bytes_be_glue_adx_6f4ad79b8a6b
	mov rax, qword [rsp+24]
	add rax, -64
	mov qword [rsp+24], rax
	mov qword [rsp+64], 0x5a4
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call curve25519_mul_adx_3cf8e83b86e7
	lea rdi, [rsp+64]
	mov rsi, qword [rsp+16]
	sub rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	lea rsi, [rsi-64]
	mov edx, 64
	call curve25519_reduce_block_be_glue_adx_a1b40b1483c9
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call curve25519_add_adx_99533ab21fd8
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne curve25519_reduce_bytes_be_glue_adx_6f4ad79b8a6b + .head4
.head3 equ $ - curve25519_reduce_bytes_be_glue_adx_6f4ad79b8a6b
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
	lea rsp, [rbp-216]
	xor edx, edx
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
.size equ $ - curve25519_reduce_bytes_be_glue_adx_6f4ad79b8a6b
section .pdata
	dd curve25519_reduce_bytes_be_glue_adx_6f4ad79b8a6b wrt ..imagebase
	dd curve25519_reduce_bytes_be_glue_adx_6f4ad79b8a6b + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_cswap_glue_adx_5e5f8ebbb91e
	align 64, int3
curve25519_cswap_glue_adx_5e5f8ebbb91e:
	endbr64
	push rbp
.frame0 equ $ - curve25519_cswap_glue_adx_5e5f8ebbb91e
	mov rbp, rsp
.frame1 equ $ - curve25519_cswap_glue_adx_5e5f8ebbb91e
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
	call curve25519_cswap_adx_be181d3eb38d
	leave
	ret
.size equ $ - curve25519_cswap_glue_adx_5e5f8ebbb91e
section .pdata
	dd curve25519_cswap_glue_adx_5e5f8ebbb91e wrt ..imagebase
	dd curve25519_cswap_glue_adx_5e5f8ebbb91e + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_is_zero_glue_adx_e46f171191b1
	align 64, int3
curve25519_is_zero_glue_adx_e46f171191b1:
	endbr64
	push rbp
.frame0 equ $ - curve25519_is_zero_glue_adx_e46f171191b1
	mov rbp, rsp
.frame1 equ $ - curve25519_is_zero_glue_adx_e46f171191b1
	sub rsp, 16
	mov qword [rsp], rdi
	lea rdi, [rsp+8]
	mov rsi, qword [rsp]
	call curve25519_is_zero_adx_cf40daa983fc
	mov rax, qword [rsp+8]
	leave
	ret
.size equ $ - curve25519_is_zero_glue_adx_e46f171191b1
section .pdata
	dd curve25519_is_zero_glue_adx_e46f171191b1 wrt ..imagebase
	dd curve25519_is_zero_glue_adx_e46f171191b1 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_equal_glue_adx_a6661bc4f912
	align 64, int3
curve25519_equal_glue_adx_a6661bc4f912:
	endbr64
	push rbp
.frame0 equ $ - curve25519_equal_glue_adx_a6661bc4f912
	mov rbp, rsp
.frame1 equ $ - curve25519_equal_glue_adx_a6661bc4f912
	sub rsp, 32
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp+8]
	call curve25519_equal_adx_834a9674466b
	mov rax, qword [rsp+16]
	leave
	ret
.size equ $ - curve25519_equal_glue_adx_a6661bc4f912
section .pdata
	dd curve25519_equal_glue_adx_a6661bc4f912 wrt ..imagebase
	dd curve25519_equal_glue_adx_a6661bc4f912 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_is_odd_glue_adx_00f742ab4eec
	align 64, int3
curve25519_is_odd_glue_adx_00f742ab4eec:
	endbr64
	push rbp
.frame0 equ $ - curve25519_is_odd_glue_adx_00f742ab4eec
	mov rbp, rsp
.frame1 equ $ - curve25519_is_odd_glue_adx_00f742ab4eec
	sub rsp, 48
	mov qword [rsp], rdi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp]
	call curve25519_to_bytes_adx_c58fd55ab213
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
.size equ $ - curve25519_is_odd_glue_adx_00f742ab4eec
section .pdata
	dd curve25519_is_odd_glue_adx_00f742ab4eec wrt ..imagebase
	dd curve25519_is_odd_glue_adx_00f742ab4eec + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_square_times_glue_adx_95031458a645
	align 64, int3
curve25519_square_times_glue_adx_95031458a645:
	endbr64
	push rbp
.frame0 equ $ - curve25519_square_times_glue_adx_95031458a645
	mov rbp, rsp
.frame1 equ $ - curve25519_square_times_glue_adx_95031458a645
	sub rsp, 32
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+16]
	cmp rax, 0
	je curve25519_square_times_glue_adx_95031458a645 + .head1
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call curve25519_square_adx_f835e3914c9f
	mov rax, qword [rsp+16]
	add rax, -1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, 0
	je curve25519_square_times_glue_adx_95031458a645 + .head3
.head4 equ $ - curve25519_square_times_glue_adx_95031458a645
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	call curve25519_square_adx_f835e3914c9f
	mov rax, qword [rsp+24]
	add rax, -1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne curve25519_square_times_glue_adx_95031458a645 + .head4
.head3 equ $ - curve25519_square_times_glue_adx_95031458a645
	jmp curve25519_square_times_glue_adx_95031458a645 + .head2
.head1 equ $ - curve25519_square_times_glue_adx_95031458a645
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
.head2 equ $ - curve25519_square_times_glue_adx_95031458a645
	leave
	ret
.size equ $ - curve25519_square_times_glue_adx_95031458a645
section .pdata
	dd curve25519_square_times_glue_adx_95031458a645 wrt ..imagebase
	dd curve25519_square_times_glue_adx_95031458a645 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_invert_glue_adx_c9558f278b8e
	align 64, int3
curve25519_invert_glue_adx_c9558f278b8e:
	endbr64
	push rbp
.frame0 equ $ - curve25519_invert_glue_adx_c9558f278b8e
	mov rbp, rsp
.frame1 equ $ - curve25519_invert_glue_adx_c9558f278b8e
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call curve25519_reduce_adx_1ff8add73284
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	call curve25519_invert_words_glue_adx_962629063b2b
	leave
	ret
.size equ $ - curve25519_invert_glue_adx_c9558f278b8e
section .pdata
	dd curve25519_invert_glue_adx_c9558f278b8e wrt ..imagebase
	dd curve25519_invert_glue_adx_c9558f278b8e + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_inv_glue_adx_3a0b8cc2f0db
	align 64, int3
curve25519_inv_glue_adx_3a0b8cc2f0db:
	endbr64
	push rbp
.frame0 equ $ - curve25519_inv_glue_adx_3a0b8cc2f0db
	mov rbp, rsp
.frame1 equ $ - curve25519_inv_glue_adx_3a0b8cc2f0db
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call curve25519_invert_glue_adx_c9558f278b8e
	lea rsp, [rbp-752]
	xor edx, edx
	mov qword [rsp+744], rdx
	mov qword [rsp+736], rdx
	mov qword [rsp+728], rdx
	mov qword [rsp+720], rdx
	mov qword [rsp+712], rdx
	mov qword [rsp+704], rdx
	mov ecx, 0x2c0
.head0 equ $ - curve25519_inv_glue_adx_3a0b8cc2f0db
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
	jne curve25519_inv_glue_adx_3a0b8cc2f0db + .head0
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
.size equ $ - curve25519_inv_glue_adx_3a0b8cc2f0db
section .pdata
	dd curve25519_inv_glue_adx_3a0b8cc2f0db wrt ..imagebase
	dd curve25519_inv_glue_adx_3a0b8cc2f0db + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_inverse_power_glue_adx_221c5a0a1dfa
	align 64, int3
curve25519_inverse_power_glue_adx_221c5a0a1dfa:
	endbr64
	push rbp
.frame0 equ $ - curve25519_inverse_power_glue_adx_221c5a0a1dfa
	mov rbp, rsp
.frame1 equ $ - curve25519_inverse_power_glue_adx_221c5a0a1dfa
	sub rsp, 144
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
	call curve25519_square_times_glue_adx_95031458a645
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov edx, 1
	call curve25519_square_times_glue_adx_95031458a645
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 1
	call curve25519_square_times_glue_adx_95031458a645
	lea rdi, [rsp+16]
	lea rsi, [rsp+80]
	lea rdx, [rsp+16]
	call curve25519_mul_adx_d7d2613df555
	lea rdi, [rsp+48]
	lea rsi, [rsp+16]
	lea rdx, [rsp+48]
	call curve25519_mul_adx_d7d2613df555
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov edx, 1
	call curve25519_square_times_glue_adx_95031458a645
	lea rdi, [rsp+16]
	lea rsi, [rsp+80]
	lea rdx, [rsp+16]
	call curve25519_mul_adx_d7d2613df555
	lea rdi, [rsp+80]
	lea rsi, [rsp+16]
	mov edx, 5
	call curve25519_square_times_glue_adx_95031458a645
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+16]
	call curve25519_mul_adx_d7d2613df555
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 5
	call curve25519_square_times_glue_adx_95031458a645
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+16]
	call curve25519_mul_adx_d7d2613df555
	lea rdi, [rsp+112]
	lea rsi, [rsp+80]
	mov edx, 15
	call curve25519_square_times_glue_adx_95031458a645
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+80]
	call curve25519_mul_adx_d7d2613df555
	lea rdi, [rsp+80]
	lea rsi, [rsp+112]
	mov edx, 30
	call curve25519_square_times_glue_adx_95031458a645
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+112]
	call curve25519_mul_adx_d7d2613df555
	lea rdi, [rsp+112]
	lea rsi, [rsp+80]
	mov edx, 60
	call curve25519_square_times_glue_adx_95031458a645
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+80]
	call curve25519_mul_adx_d7d2613df555
	lea rdi, [rsp+80]
	lea rsi, [rsp+112]
	mov edx, 5
	call curve25519_square_times_glue_adx_95031458a645
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+16]
	call curve25519_mul_adx_d7d2613df555
	lea rdi, [rsp+16]
	lea rsi, [rsp+80]
	mov edx, 125
	call curve25519_square_times_glue_adx_95031458a645
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+80]
	call curve25519_mul_adx_d7d2613df555
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	mov edx, 5
	call curve25519_square_times_glue_adx_95031458a645
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+48]
	call curve25519_mul_adx_d7d2613df555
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
.size equ $ - curve25519_inverse_power_glue_adx_221c5a0a1dfa
section .pdata
	dd curve25519_inverse_power_glue_adx_221c5a0a1dfa wrt ..imagebase
	dd curve25519_inverse_power_glue_adx_221c5a0a1dfa + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_inv_by_power_glue_adx_f58f2e743606
	align 64, int3
curve25519_inv_by_power_glue_adx_f58f2e743606:
	endbr64
	push rbp
.frame0 equ $ - curve25519_inv_by_power_glue_adx_f58f2e743606
	mov rbp, rsp
.frame1 equ $ - curve25519_inv_by_power_glue_adx_f58f2e743606
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call curve25519_inverse_power_glue_adx_221c5a0a1dfa
	lea rsp, [rbp-272]
	xor edx, edx
	mov qword [rsp+264], rdx
	mov qword [rsp+256], rdx
	mov ecx, 0x100
.head0 equ $ - curve25519_inv_by_power_glue_adx_f58f2e743606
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
	jne curve25519_inv_by_power_glue_adx_f58f2e743606 + .head0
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
.size equ $ - curve25519_inv_by_power_glue_adx_f58f2e743606
section .pdata
	dd curve25519_inv_by_power_glue_adx_f58f2e743606 wrt ..imagebase
	dd curve25519_inv_by_power_glue_adx_f58f2e743606 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_way_up_glue_adx_ec943f55c3aa
	align 64, int3
curve25519_way_up_glue_adx_ec943f55c3aa:
	endbr64
	push rbp
.frame0 equ $ - curve25519_way_up_glue_adx_ec943f55c3aa
	mov rbp, rsp
.frame1 equ $ - curve25519_way_up_glue_adx_ec943f55c3aa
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
	mov qword [rsp+48], 1
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov rdx, qword [rsp+8]
	mov qword [rdx], 1
	mov rdx, qword [rsp+8]
	mov qword [rdx+8], 0
	mov rdx, qword [rsp+8]
	mov qword [rdx+16], 0
	mov rdx, qword [rsp+8]
	mov qword [rdx+24], 0
	mov qword [rsp+32], 0
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jae curve25519_way_up_glue_adx_ec943f55c3aa + .head1
.head2 equ $ - curve25519_way_up_glue_adx_ec943f55c3aa
	lea rdi, [rsp+40]
	mov rsi, qword [rsp+32]
	shl rsi, 5
	add rsi, qword [rsp+16]
	call curve25519_is_zero_adx_cf40daa983fc
	mov rdi, qword [rsp+32]
	shl rdi, 5
	add rdi, qword [rsp]
	mov rsi, qword [rsp+40]
	mov rdx, qword [rsp+8]
	lea rcx, [rsp+112]
	call curve25519_select_adx_0f4eed791090
	lea rdi, [rsp+80]
	mov rsi, qword [rsp+40]
	mov rdx, qword [rsp+32]
	shl rdx, 5
	add rdx, qword [rsp+16]
	lea rcx, [rsp+48]
	call curve25519_select_adx_0f4eed791090
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	lea rdx, [rsp+80]
	call curve25519_mul_adx_d7d2613df555
	mov rax, qword [rsp+32]
	add rax, 1
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jb curve25519_way_up_glue_adx_ec943f55c3aa + .head2
.head1 equ $ - curve25519_way_up_glue_adx_ec943f55c3aa
	leave
	ret
.size equ $ - curve25519_way_up_glue_adx_ec943f55c3aa
section .pdata
	dd curve25519_way_up_glue_adx_ec943f55c3aa wrt ..imagebase
	dd curve25519_way_up_glue_adx_ec943f55c3aa + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_way_down_glue_adx_92bce4f21ec7
	align 64, int3
curve25519_way_down_glue_adx_92bce4f21ec7:
	endbr64
	push rbp
.frame0 equ $ - curve25519_way_down_glue_adx_92bce4f21ec7
	mov rbp, rsp
.frame1 equ $ - curve25519_way_down_glue_adx_92bce4f21ec7
	sub rsp, 160
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], 0
	mov qword [rsp+64], 1
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	lea rdi, [rsp+128]
	mov rsi, qword [rsp+16]
	call curve25519_invert_glue_adx_c9558f278b8e
	mov rax, qword [rsp+32]
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	cmp rax, 0
	je curve25519_way_down_glue_adx_92bce4f21ec7 + .head1
.head2 equ $ - curve25519_way_down_glue_adx_92bce4f21ec7
	mov rax, qword [rsp+40]
	add rax, -1
	mov qword [rsp+40], rax
	lea rdi, [rsp+48]
	mov rsi, qword [rsp+40]
	shl rsi, 5
	add rsi, qword [rsp+24]
	call curve25519_is_zero_adx_cf40daa983fc
	lea rdi, [rsp+96]
	mov rsi, qword [rsp+48]
	mov rdx, qword [rsp+40]
	shl rdx, 5
	add rdx, qword [rsp+24]
	lea rcx, [rsp+64]
	call curve25519_select_adx_0f4eed791090
	mov rdi, qword [rsp+40]
	shl rdi, 5
	add rdi, qword [rsp]
	lea rsi, [rsp+128]
	mov rdx, qword [rsp+40]
	shl rdx, 5
	add rdx, qword [rsp+8]
	call curve25519_mul_adx_d7d2613df555
	lea rdi, [rsp+128]
	lea rsi, [rsp+128]
	lea rdx, [rsp+96]
	call curve25519_mul_adx_d7d2613df555
	mov rax, qword [rsp+40]
	cmp rax, 0
	jne curve25519_way_down_glue_adx_92bce4f21ec7 + .head2
.head1 equ $ - curve25519_way_down_glue_adx_92bce4f21ec7
	leave
	ret
.size equ $ - curve25519_way_down_glue_adx_92bce4f21ec7
section .pdata
	dd curve25519_way_down_glue_adx_92bce4f21ec7 wrt ..imagebase
	dd curve25519_way_down_glue_adx_92bce4f21ec7 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_batch_inv_glue_adx_08924fea1848
	align 64, int3
curve25519_batch_inv_glue_adx_08924fea1848:
	endbr64
	push rbp
.frame0 equ $ - curve25519_batch_inv_glue_adx_08924fea1848
	mov rbp, rsp
.frame1 equ $ - curve25519_batch_inv_glue_adx_08924fea1848
	sub rsp, 0x850
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov qword [rsp+32], 0
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae curve25519_batch_inv_glue_adx_08924fea1848 + .head1
.head2 equ $ - curve25519_batch_inv_glue_adx_08924fea1848
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	mov qword [rsp+32], rax
	mov rax, qword [rsp]
	cmp rax, qword [rsp+8]
	sete al
	movzx eax, al
	cmp rax, 0
	je curve25519_batch_inv_glue_adx_08924fea1848 + .head3
	mov eax, 64
	cmp rax, qword [rsp+32]
	jae curve25519_batch_inv_glue_adx_08924fea1848 + .head5
	mov qword [rsp+32], 64
.head5 equ $ - curve25519_batch_inv_glue_adx_08924fea1848
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	shl rdx, 5
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+32]
	call curve25519_way_up_glue_adx_ec943f55c3aa
	mov rdi, qword [rsp+24]
	shl rdi, 5
	add rdi, qword [rsp]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	mov r8, qword [rsp+32]
	mov rcx, qword [rsp+24]
	shl rcx, 5
	add rcx, qword [rsp+8]
	call curve25519_way_down_glue_adx_92bce4f21ec7
	jmp curve25519_batch_inv_glue_adx_08924fea1848 + .head4
.head3 equ $ - curve25519_batch_inv_glue_adx_08924fea1848
	mov rdi, qword [rsp+24]
	shl rdi, 5
	add rdi, qword [rsp]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	shl rdx, 5
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+32]
	call curve25519_way_up_glue_adx_ec943f55c3aa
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
	call curve25519_way_down_glue_adx_92bce4f21ec7
.head4 equ $ - curve25519_batch_inv_glue_adx_08924fea1848
	mov rax, qword [rsp+24]
	add rax, qword [rsp+32]
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jb curve25519_batch_inv_glue_adx_08924fea1848 + .head2
.head1 equ $ - curve25519_batch_inv_glue_adx_08924fea1848
	lea rsp, [rbp-3040]
	xor edx, edx
	mov qword [rsp+3032], rdx
	mov qword [rsp+3024], rdx
	mov qword [rsp+3016], rdx
	mov qword [rsp+3008], rdx
	mov ecx, 0xbc0
.head0 equ $ - curve25519_batch_inv_glue_adx_08924fea1848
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
	jne curve25519_batch_inv_glue_adx_08924fea1848 + .head0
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
.size equ $ - curve25519_batch_inv_glue_adx_08924fea1848
section .pdata
	dd curve25519_batch_inv_glue_adx_08924fea1848 wrt ..imagebase
	dd curve25519_batch_inv_glue_adx_08924fea1848 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_root_chain_glue_adx_80eb4fc4d9da
	align 64, int3
curve25519_root_chain_glue_adx_80eb4fc4d9da:
	endbr64
	push rbp
.frame0 equ $ - curve25519_root_chain_glue_adx_80eb4fc4d9da
	mov rbp, rsp
.frame1 equ $ - curve25519_root_chain_glue_adx_80eb4fc4d9da
	sub rsp, 144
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
	call curve25519_square_times_glue_adx_95031458a645
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call curve25519_mul_adx_d7d2613df555
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov edx, 1
	call curve25519_square_times_glue_adx_95031458a645
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+16]
	call curve25519_mul_adx_d7d2613df555
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 1
	call curve25519_square_times_glue_adx_95031458a645
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 1
	call curve25519_square_times_glue_adx_95031458a645
	lea rdi, [rsp+48]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call curve25519_mul_adx_d7d2613df555
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov edx, 5
	call curve25519_square_times_glue_adx_95031458a645
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call curve25519_mul_adx_d7d2613df555
	lea rdi, [rsp+112]
	lea rsi, [rsp+80]
	mov edx, 10
	call curve25519_square_times_glue_adx_95031458a645
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+80]
	call curve25519_mul_adx_d7d2613df555
	lea rdi, [rsp+80]
	lea rsi, [rsp+112]
	mov edx, 5
	call curve25519_square_times_glue_adx_95031458a645
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call curve25519_mul_adx_d7d2613df555
	lea rdi, [rsp+48]
	lea rsi, [rsp+80]
	mov edx, 25
	call curve25519_square_times_glue_adx_95031458a645
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+80]
	call curve25519_mul_adx_d7d2613df555
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov edx, 50
	call curve25519_square_times_glue_adx_95031458a645
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call curve25519_mul_adx_d7d2613df555
	lea rdi, [rsp+112]
	lea rsi, [rsp+80]
	mov edx, 100
	call curve25519_square_times_glue_adx_95031458a645
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+80]
	call curve25519_mul_adx_d7d2613df555
	lea rdi, [rsp+80]
	lea rsi, [rsp+112]
	mov edx, 50
	call curve25519_square_times_glue_adx_95031458a645
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call curve25519_mul_adx_d7d2613df555
	lea rdi, [rsp+48]
	lea rsi, [rsp+80]
	mov edx, 2
	call curve25519_square_times_glue_adx_95031458a645
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call curve25519_mul_adx_d7d2613df555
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
.size equ $ - curve25519_root_chain_glue_adx_80eb4fc4d9da
section .pdata
	dd curve25519_root_chain_glue_adx_80eb4fc4d9da wrt ..imagebase
	dd curve25519_root_chain_glue_adx_80eb4fc4d9da + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_root_power_glue_adx_9d9e9237c6fd
	align 64, int3
curve25519_root_power_glue_adx_9d9e9237c6fd:
	endbr64
	push rbp
.frame0 equ $ - curve25519_root_power_glue_adx_9d9e9237c6fd
	mov rbp, rsp
.frame1 equ $ - curve25519_root_power_glue_adx_9d9e9237c6fd
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call curve25519_root_chain_glue_adx_80eb4fc4d9da
	leave
	ret
.size equ $ - curve25519_root_power_glue_adx_9d9e9237c6fd
section .pdata
	dd curve25519_root_power_glue_adx_9d9e9237c6fd wrt ..imagebase
	dd curve25519_root_power_glue_adx_9d9e9237c6fd + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_times_unless_glue_adx_033dfc4ec3fe
	align 64, int3
curve25519_times_unless_glue_adx_033dfc4ec3fe:
	endbr64
	push rbp
.frame0 equ $ - curve25519_times_unless_glue_adx_033dfc4ec3fe
	mov rbp, rsp
.frame1 equ $ - curve25519_times_unless_glue_adx_033dfc4ec3fe
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	lea rdi, [rsp+32]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp+8]
	call curve25519_mul_adx_d7d2613df555
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+32]
	mov rcx, qword [rsp]
	call curve25519_select_adx_0f4eed791090
	leave
	ret
.size equ $ - curve25519_times_unless_glue_adx_033dfc4ec3fe
section .pdata
	dd curve25519_times_unless_glue_adx_033dfc4ec3fe wrt ..imagebase
	dd curve25519_times_unless_glue_adx_033dfc4ec3fe + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_tonelli_shanks_glue_adx_c9e233c75fc2
	align 64, int3
curve25519_tonelli_shanks_glue_adx_c9e233c75fc2:
	endbr64
	push rbp
.frame0 equ $ - curve25519_tonelli_shanks_glue_adx_c9e233c75fc2
	mov rbp, rsp
.frame1 equ $ - curve25519_tonelli_shanks_glue_adx_c9e233c75fc2
	sub rsp, 240
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	mov qword [rsp+48], 1
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov rax, -0x3b11e4d8b5f15f50
	mov qword [rsp+144], rax
	mov rax, 0x2f431806ad2fe478
	mov qword [rsp+152], rax
	mov rax, 0x2b4d00993dfbd7a7
	mov qword [rsp+160], rax
	mov rax, 0x2b8324804fc1df0b
	mov qword [rsp+168], rax
	lea rdi, [rsp+80]
	mov rsi, qword [rsp+8]
	call curve25519_root_power_glue_adx_9d9e9237c6fd
	mov rdi, qword [rsp]
	lea rsi, [rsp+80]
	mov rdx, qword [rsp+8]
	call curve25519_mul_adx_d7d2613df555
	lea rdi, [rsp+112]
	mov rsi, qword [rsp]
	lea rdx, [rsp+80]
	call curve25519_mul_adx_d7d2613df555
	mov qword [rsp+16], 2
	mov eax, 1
	cmp rax, qword [rsp+16]
	jae curve25519_tonelli_shanks_glue_adx_c9e233c75fc2 + .head1
.head2 equ $ - curve25519_tonelli_shanks_glue_adx_c9e233c75fc2
	mov eax, 2
	cmp rax, qword [rsp+16]
	jae curve25519_tonelli_shanks_glue_adx_c9e233c75fc2 + .head3
	mov rax, qword [rsp+16]
	add rax, -2
	mov qword [rsp+24], rax
	mov rax, -0x3b11e4d8b5f15f50
	mov qword [rsp+208], rax
	mov rax, 0x2f431806ad2fe478
	mov qword [rsp+216], rax
	mov rax, 0x2b4d00993dfbd7a7
	mov qword [rsp+224], rax
	mov rax, 0x2b8324804fc1df0b
	mov qword [rsp+232], rax
	jmp curve25519_tonelli_shanks_glue_adx_c9e233c75fc2 + .head4
.head3 equ $ - curve25519_tonelli_shanks_glue_adx_c9e233c75fc2
	mov qword [rsp+24], 0
	mov rax, qword [rsp+144]
	mov qword [rsp+208], rax
	mov rax, qword [rsp+152]
	mov qword [rsp+216], rax
	mov rax, qword [rsp+160]
	mov qword [rsp+224], rax
	mov rax, qword [rsp+168]
	mov qword [rsp+232], rax
.head4 equ $ - curve25519_tonelli_shanks_glue_adx_c9e233c75fc2
	lea rdi, [rsp+176]
	lea rsi, [rsp+112]
	mov rdx, qword [rsp+24]
	call curve25519_square_times_glue_adx_95031458a645
	mov rax, qword [rsp+24]
	add rax, 1
	cmp rax, qword [rsp+16]
	jae curve25519_tonelli_shanks_glue_adx_c9e233c75fc2 + .head5
.head6 equ $ - curve25519_tonelli_shanks_glue_adx_c9e233c75fc2
	lea rdi, [rsp+80]
	lea rsi, [rsp+176]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	add rdx, -2
	call curve25519_square_times_glue_adx_95031458a645
	lea rdi, [rsp+32]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call curve25519_equal_adx_834a9674466b
	mov rdi, qword [rsp]
	lea rsi, [rsp+144]
	mov rdx, qword [rsp+32]
	call curve25519_times_unless_glue_adx_033dfc4ec3fe
	lea rdi, [rsp+144]
	lea rsi, [rsp+144]
	call curve25519_square_adx_f835e3914c9f
	lea rdi, [rsp+112]
	lea rsi, [rsp+144]
	mov rdx, qword [rsp+32]
	call curve25519_times_unless_glue_adx_033dfc4ec3fe
	lea rdi, [rsp+208]
	lea rsi, [rsp+208]
	call curve25519_square_adx_f835e3914c9f
	lea rdi, [rsp+176]
	lea rsi, [rsp+208]
	mov rdx, qword [rsp+32]
	call curve25519_times_unless_glue_adx_033dfc4ec3fe
	mov rax, qword [rsp+16]
	add rax, -1
	mov qword [rsp+16], rax
	mov rax, qword [rsp+24]
	add rax, 1
	cmp rax, qword [rsp+16]
	jb curve25519_tonelli_shanks_glue_adx_c9e233c75fc2 + .head6
.head5 equ $ - curve25519_tonelli_shanks_glue_adx_c9e233c75fc2
	mov eax, 1
	cmp rax, qword [rsp+16]
	jb curve25519_tonelli_shanks_glue_adx_c9e233c75fc2 + .head2
.head1 equ $ - curve25519_tonelli_shanks_glue_adx_c9e233c75fc2
	leave
	ret
.size equ $ - curve25519_tonelli_shanks_glue_adx_c9e233c75fc2
section .pdata
	dd curve25519_tonelli_shanks_glue_adx_c9e233c75fc2 wrt ..imagebase
	dd curve25519_tonelli_shanks_glue_adx_c9e233c75fc2 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_sqrt_glue_adx_2b75d8da2667
	align 64, int3
curve25519_sqrt_glue_adx_2b75d8da2667:
	endbr64
	push rbp
.frame0 equ $ - curve25519_sqrt_glue_adx_2b75d8da2667
	mov rbp, rsp
.frame1 equ $ - curve25519_sqrt_glue_adx_2b75d8da2667
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+8]
	call curve25519_tonelli_shanks_glue_adx_c9e233c75fc2
	lea rdi, [rsp+64]
	lea rsi, [rsp+32]
	call curve25519_square_adx_f835e3914c9f
	lea rdi, [rsp+16]
	lea rsi, [rsp+64]
	mov rdx, qword [rsp+8]
	call curve25519_equal_adx_834a9674466b
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+64]
	lea rcx, [rsp+32]
	call curve25519_select_adx_0f4eed791090
	mov rax, qword [rsp+16]
	lea rsp, [rbp-640]
	xor edx, edx
	mov ecx, 0x280
.head0 equ $ - curve25519_sqrt_glue_adx_2b75d8da2667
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
	jne curve25519_sqrt_glue_adx_2b75d8da2667 + .head0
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
.size equ $ - curve25519_sqrt_glue_adx_2b75d8da2667
section .pdata
	dd curve25519_sqrt_glue_adx_2b75d8da2667 wrt ..imagebase
	dd curve25519_sqrt_glue_adx_2b75d8da2667 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_reduce_bytes_glue_adx_1148aa8ec3dd
	align 64, int3
curve25519_reduce_bytes_glue_adx_1148aa8ec3dd:
	endbr64
	push rbp
.frame0 equ $ - curve25519_reduce_bytes_glue_adx_1148aa8ec3dd
	mov rbp, rsp
.frame1 equ $ - curve25519_reduce_bytes_glue_adx_1148aa8ec3dd
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jae curve25519_reduce_bytes_glue_adx_1148aa8ec3dd + .head1
.head2 equ $ - curve25519_reduce_bytes_glue_adx_1148aa8ec3dd
	mov rax, qword [rsp+24]
	add rax, 64
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jb curve25519_reduce_bytes_glue_adx_1148aa8ec3dd + .head2
.head1 equ $ - curve25519_reduce_bytes_glue_adx_1148aa8ec3dd
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call curve25519_reduce_block_glue_adx_0b49d205eb0f
	mov rax, qword [rsp+24]
	cmp rax, 0
	je curve25519_reduce_bytes_glue_adx_1148aa8ec3dd + .head3
.head4 equ $ - curve25519_reduce_bytes_glue_adx_1148aa8ec3dd
	mov rax, qword [rsp+24]
	add rax, -64
	mov qword [rsp+24], rax
	mov qword [rsp+64], 0x5a4
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call curve25519_mul_adx_d7d2613df555
	lea rdi, [rsp+64]
	mov rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	mov edx, 64
	call curve25519_reduce_block_glue_adx_0b49d205eb0f
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call curve25519_add_adx_4af4c6ec4261
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne curve25519_reduce_bytes_glue_adx_1148aa8ec3dd + .head4
.head3 equ $ - curve25519_reduce_bytes_glue_adx_1148aa8ec3dd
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
	lea rsp, [rbp-216]
	xor edx, edx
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
.size equ $ - curve25519_reduce_bytes_glue_adx_1148aa8ec3dd
section .pdata
	dd curve25519_reduce_bytes_glue_adx_1148aa8ec3dd wrt ..imagebase
	dd curve25519_reduce_bytes_glue_adx_1148aa8ec3dd + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_reduce_bytes_be_glue_adx_b704ae33afb8
	align 64, int3
curve25519_reduce_bytes_be_glue_adx_b704ae33afb8:
	endbr64
	push rbp
.frame0 equ $ - curve25519_reduce_bytes_be_glue_adx_b704ae33afb8
	mov rbp, rsp
.frame1 equ $ - curve25519_reduce_bytes_be_glue_adx_b704ae33afb8
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jae curve25519_reduce_bytes_be_glue_adx_b704ae33afb8 + .head1
.head2 equ $ - curve25519_reduce_bytes_be_glue_adx_b704ae33afb8
	mov rax, qword [rsp+24]
	add rax, 64
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jb curve25519_reduce_bytes_be_glue_adx_b704ae33afb8 + .head2
.head1 equ $ - curve25519_reduce_bytes_be_glue_adx_b704ae33afb8
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+16]
	sub rsi, qword [rsp+24]
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	sub rsi, rax
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call curve25519_reduce_block_be_glue_adx_a1b40b1483c9
	mov rax, qword [rsp+24]
	cmp rax, 0
	je curve25519_reduce_bytes_be_glue_adx_b704ae33afb8 + .head3
.head4 equ $ - curve25519_reduce_bytes_be_glue_adx_b704ae33afb8
	mov rax, qword [rsp+24]
	add rax, -64
	mov qword [rsp+24], rax
	mov qword [rsp+64], 0x5a4
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call curve25519_mul_adx_d7d2613df555
	lea rdi, [rsp+64]
	mov rsi, qword [rsp+16]
	sub rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	lea rsi, [rsi-64]
	mov edx, 64
	call curve25519_reduce_block_be_glue_adx_a1b40b1483c9
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call curve25519_add_adx_4af4c6ec4261
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne curve25519_reduce_bytes_be_glue_adx_b704ae33afb8 + .head4
.head3 equ $ - curve25519_reduce_bytes_be_glue_adx_b704ae33afb8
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
	lea rsp, [rbp-216]
	xor edx, edx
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
.size equ $ - curve25519_reduce_bytes_be_glue_adx_b704ae33afb8
section .pdata
	dd curve25519_reduce_bytes_be_glue_adx_b704ae33afb8 wrt ..imagebase
	dd curve25519_reduce_bytes_be_glue_adx_b704ae33afb8 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global curve25519_mul_adx_3cf8e83b86e7_win64
	align 32, int3
curve25519_mul_adx_3cf8e83b86e7_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_mul_adx_3cf8e83b86e7_win64
	push rsi
.frame1 equ $ - curve25519_mul_adx_3cf8e83b86e7_win64
	sub rsp, 8
.frame2 equ $ - curve25519_mul_adx_3cf8e83b86e7_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call curve25519_mul_adx_3cf8e83b86e7
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_mul_adx_3cf8e83b86e7_win64
section .pdata
	dd curve25519_mul_adx_3cf8e83b86e7_win64 wrt ..imagebase
	dd curve25519_mul_adx_3cf8e83b86e7_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_mul_adx_d7d2613df555_win64
	align 32, int3
curve25519_mul_adx_d7d2613df555_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_mul_adx_d7d2613df555_win64
	push rsi
.frame1 equ $ - curve25519_mul_adx_d7d2613df555_win64
	sub rsp, 8
.frame2 equ $ - curve25519_mul_adx_d7d2613df555_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call curve25519_mul_adx_d7d2613df555
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_mul_adx_d7d2613df555_win64
section .pdata
	dd curve25519_mul_adx_d7d2613df555_win64 wrt ..imagebase
	dd curve25519_mul_adx_d7d2613df555_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_mul_adx_be7e4f8d1ee7_win64
	align 32, int3
curve25519_mul_adx_be7e4f8d1ee7_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_mul_adx_be7e4f8d1ee7_win64
	push rsi
.frame1 equ $ - curve25519_mul_adx_be7e4f8d1ee7_win64
	sub rsp, 8
.frame2 equ $ - curve25519_mul_adx_be7e4f8d1ee7_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call curve25519_mul_adx_be7e4f8d1ee7
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_mul_adx_be7e4f8d1ee7_win64
section .pdata
	dd curve25519_mul_adx_be7e4f8d1ee7_win64 wrt ..imagebase
	dd curve25519_mul_adx_be7e4f8d1ee7_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_mul_baseline_958078542b0b_win64
	align 32, int3
curve25519_mul_baseline_958078542b0b_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_mul_baseline_958078542b0b_win64
	push rsi
.frame1 equ $ - curve25519_mul_baseline_958078542b0b_win64
	sub rsp, 8
.frame2 equ $ - curve25519_mul_baseline_958078542b0b_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call curve25519_mul_baseline_958078542b0b
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_mul_baseline_958078542b0b_win64
section .pdata
	dd curve25519_mul_baseline_958078542b0b_win64 wrt ..imagebase
	dd curve25519_mul_baseline_958078542b0b_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_mul_baseline_b70f1639e324_win64
	align 32, int3
curve25519_mul_baseline_b70f1639e324_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_mul_baseline_b70f1639e324_win64
	push rsi
.frame1 equ $ - curve25519_mul_baseline_b70f1639e324_win64
	sub rsp, 8
.frame2 equ $ - curve25519_mul_baseline_b70f1639e324_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call curve25519_mul_baseline_b70f1639e324
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_mul_baseline_b70f1639e324_win64
section .pdata
	dd curve25519_mul_baseline_b70f1639e324_win64 wrt ..imagebase
	dd curve25519_mul_baseline_b70f1639e324_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_square_adx_b2409769a5a7_win64
	align 32, int3
curve25519_square_adx_b2409769a5a7_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_square_adx_b2409769a5a7_win64
	push rsi
.frame1 equ $ - curve25519_square_adx_b2409769a5a7_win64
	sub rsp, 8
.frame2 equ $ - curve25519_square_adx_b2409769a5a7_win64
	mov rdi, rcx
	mov rsi, rdx
	call curve25519_square_adx_b2409769a5a7
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_square_adx_b2409769a5a7_win64
section .pdata
	dd curve25519_square_adx_b2409769a5a7_win64 wrt ..imagebase
	dd curve25519_square_adx_b2409769a5a7_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_square_adx_f835e3914c9f_win64
	align 32, int3
curve25519_square_adx_f835e3914c9f_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_square_adx_f835e3914c9f_win64
	push rsi
.frame1 equ $ - curve25519_square_adx_f835e3914c9f_win64
	sub rsp, 8
.frame2 equ $ - curve25519_square_adx_f835e3914c9f_win64
	mov rdi, rcx
	mov rsi, rdx
	call curve25519_square_adx_f835e3914c9f
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_square_adx_f835e3914c9f_win64
section .pdata
	dd curve25519_square_adx_f835e3914c9f_win64 wrt ..imagebase
	dd curve25519_square_adx_f835e3914c9f_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_square_adx_05e8e7174b5f_win64
	align 32, int3
curve25519_square_adx_05e8e7174b5f_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_square_adx_05e8e7174b5f_win64
	push rsi
.frame1 equ $ - curve25519_square_adx_05e8e7174b5f_win64
	sub rsp, 8
.frame2 equ $ - curve25519_square_adx_05e8e7174b5f_win64
	mov rdi, rcx
	mov rsi, rdx
	call curve25519_square_adx_05e8e7174b5f
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_square_adx_05e8e7174b5f_win64
section .pdata
	dd curve25519_square_adx_05e8e7174b5f_win64 wrt ..imagebase
	dd curve25519_square_adx_05e8e7174b5f_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_square_baseline_b8b3883424de_win64
	align 32, int3
curve25519_square_baseline_b8b3883424de_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_square_baseline_b8b3883424de_win64
	push rsi
.frame1 equ $ - curve25519_square_baseline_b8b3883424de_win64
	sub rsp, 8
.frame2 equ $ - curve25519_square_baseline_b8b3883424de_win64
	mov rdi, rcx
	mov rsi, rdx
	call curve25519_square_baseline_b8b3883424de
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_square_baseline_b8b3883424de_win64
section .pdata
	dd curve25519_square_baseline_b8b3883424de_win64 wrt ..imagebase
	dd curve25519_square_baseline_b8b3883424de_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_square_baseline_c61ca6226817_win64
	align 32, int3
curve25519_square_baseline_c61ca6226817_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_square_baseline_c61ca6226817_win64
	push rsi
.frame1 equ $ - curve25519_square_baseline_c61ca6226817_win64
	sub rsp, 8
.frame2 equ $ - curve25519_square_baseline_c61ca6226817_win64
	mov rdi, rcx
	mov rsi, rdx
	call curve25519_square_baseline_c61ca6226817
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_square_baseline_c61ca6226817_win64
section .pdata
	dd curve25519_square_baseline_c61ca6226817_win64 wrt ..imagebase
	dd curve25519_square_baseline_c61ca6226817_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_mul_add_adx_4cea54d93f61_win64
	align 32, int3
curve25519_mul_add_adx_4cea54d93f61_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_mul_add_adx_4cea54d93f61_win64
	push rsi
.frame1 equ $ - curve25519_mul_add_adx_4cea54d93f61_win64
	sub rsp, 8
.frame2 equ $ - curve25519_mul_add_adx_4cea54d93f61_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	mov r8, qword [rsp+64]
	call curve25519_mul_add_adx_4cea54d93f61
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_mul_add_adx_4cea54d93f61_win64
section .pdata
	dd curve25519_mul_add_adx_4cea54d93f61_win64 wrt ..imagebase
	dd curve25519_mul_add_adx_4cea54d93f61_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_mul_add_baseline_7f5fd691771c_win64
	align 32, int3
curve25519_mul_add_baseline_7f5fd691771c_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_mul_add_baseline_7f5fd691771c_win64
	push rsi
.frame1 equ $ - curve25519_mul_add_baseline_7f5fd691771c_win64
	sub rsp, 8
.frame2 equ $ - curve25519_mul_add_baseline_7f5fd691771c_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	mov r8, qword [rsp+64]
	call curve25519_mul_add_baseline_7f5fd691771c
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_mul_add_baseline_7f5fd691771c_win64
section .pdata
	dd curve25519_mul_add_baseline_7f5fd691771c_win64 wrt ..imagebase
	dd curve25519_mul_add_baseline_7f5fd691771c_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_mul_add_baseline_68fb9f56b860_win64
	align 32, int3
curve25519_mul_add_baseline_68fb9f56b860_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_mul_add_baseline_68fb9f56b860_win64
	push rsi
.frame1 equ $ - curve25519_mul_add_baseline_68fb9f56b860_win64
	sub rsp, 8
.frame2 equ $ - curve25519_mul_add_baseline_68fb9f56b860_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	mov r8, qword [rsp+64]
	call curve25519_mul_add_baseline_68fb9f56b860
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_mul_add_baseline_68fb9f56b860_win64
section .pdata
	dd curve25519_mul_add_baseline_68fb9f56b860_win64 wrt ..imagebase
	dd curve25519_mul_add_baseline_68fb9f56b860_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_mul_small_adx_30a0530a85ac_win64
	align 32, int3
curve25519_mul_small_adx_30a0530a85ac_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_mul_small_adx_30a0530a85ac_win64
	push rsi
.frame1 equ $ - curve25519_mul_small_adx_30a0530a85ac_win64
	sub rsp, 8
.frame2 equ $ - curve25519_mul_small_adx_30a0530a85ac_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call curve25519_mul_small_adx_30a0530a85ac
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_mul_small_adx_30a0530a85ac_win64
section .pdata
	dd curve25519_mul_small_adx_30a0530a85ac_win64 wrt ..imagebase
	dd curve25519_mul_small_adx_30a0530a85ac_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_mul_small_adx_deb40cd470a2_win64
	align 32, int3
curve25519_mul_small_adx_deb40cd470a2_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_mul_small_adx_deb40cd470a2_win64
	push rsi
.frame1 equ $ - curve25519_mul_small_adx_deb40cd470a2_win64
	sub rsp, 8
.frame2 equ $ - curve25519_mul_small_adx_deb40cd470a2_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call curve25519_mul_small_adx_deb40cd470a2
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_mul_small_adx_deb40cd470a2_win64
section .pdata
	dd curve25519_mul_small_adx_deb40cd470a2_win64 wrt ..imagebase
	dd curve25519_mul_small_adx_deb40cd470a2_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_mul_small_baseline_51e93d77e451_win64
	align 32, int3
curve25519_mul_small_baseline_51e93d77e451_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_mul_small_baseline_51e93d77e451_win64
	push rsi
.frame1 equ $ - curve25519_mul_small_baseline_51e93d77e451_win64
	sub rsp, 8
.frame2 equ $ - curve25519_mul_small_baseline_51e93d77e451_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call curve25519_mul_small_baseline_51e93d77e451
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_mul_small_baseline_51e93d77e451_win64
section .pdata
	dd curve25519_mul_small_baseline_51e93d77e451_win64 wrt ..imagebase
	dd curve25519_mul_small_baseline_51e93d77e451_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_mul_small_baseline_e336476cebb9_win64
	align 32, int3
curve25519_mul_small_baseline_e336476cebb9_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_mul_small_baseline_e336476cebb9_win64
	push rsi
.frame1 equ $ - curve25519_mul_small_baseline_e336476cebb9_win64
	sub rsp, 8
.frame2 equ $ - curve25519_mul_small_baseline_e336476cebb9_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call curve25519_mul_small_baseline_e336476cebb9
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_mul_small_baseline_e336476cebb9_win64
section .pdata
	dd curve25519_mul_small_baseline_e336476cebb9_win64 wrt ..imagebase
	dd curve25519_mul_small_baseline_e336476cebb9_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_add_adx_4af4c6ec4261_win64
	align 32, int3
curve25519_add_adx_4af4c6ec4261_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_add_adx_4af4c6ec4261_win64
	push rsi
.frame1 equ $ - curve25519_add_adx_4af4c6ec4261_win64
	sub rsp, 8
.frame2 equ $ - curve25519_add_adx_4af4c6ec4261_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call curve25519_add_adx_4af4c6ec4261
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_add_adx_4af4c6ec4261_win64
section .pdata
	dd curve25519_add_adx_4af4c6ec4261_win64 wrt ..imagebase
	dd curve25519_add_adx_4af4c6ec4261_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_add_adx_99533ab21fd8_win64
	align 32, int3
curve25519_add_adx_99533ab21fd8_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_add_adx_99533ab21fd8_win64
	push rsi
.frame1 equ $ - curve25519_add_adx_99533ab21fd8_win64
	sub rsp, 8
.frame2 equ $ - curve25519_add_adx_99533ab21fd8_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call curve25519_add_adx_99533ab21fd8
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_add_adx_99533ab21fd8_win64
section .pdata
	dd curve25519_add_adx_99533ab21fd8_win64 wrt ..imagebase
	dd curve25519_add_adx_99533ab21fd8_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_add_baseline_a2049e117f41_win64
	align 32, int3
curve25519_add_baseline_a2049e117f41_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_add_baseline_a2049e117f41_win64
	push rsi
.frame1 equ $ - curve25519_add_baseline_a2049e117f41_win64
	sub rsp, 8
.frame2 equ $ - curve25519_add_baseline_a2049e117f41_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call curve25519_add_baseline_a2049e117f41
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_add_baseline_a2049e117f41_win64
section .pdata
	dd curve25519_add_baseline_a2049e117f41_win64 wrt ..imagebase
	dd curve25519_add_baseline_a2049e117f41_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_add_baseline_61a2c0255acb_win64
	align 32, int3
curve25519_add_baseline_61a2c0255acb_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_add_baseline_61a2c0255acb_win64
	push rsi
.frame1 equ $ - curve25519_add_baseline_61a2c0255acb_win64
	sub rsp, 8
.frame2 equ $ - curve25519_add_baseline_61a2c0255acb_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call curve25519_add_baseline_61a2c0255acb
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_add_baseline_61a2c0255acb_win64
section .pdata
	dd curve25519_add_baseline_61a2c0255acb_win64 wrt ..imagebase
	dd curve25519_add_baseline_61a2c0255acb_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_sub_adx_650505af958e_win64
	align 32, int3
curve25519_sub_adx_650505af958e_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_sub_adx_650505af958e_win64
	push rsi
.frame1 equ $ - curve25519_sub_adx_650505af958e_win64
	sub rsp, 8
.frame2 equ $ - curve25519_sub_adx_650505af958e_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call curve25519_sub_adx_650505af958e
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_sub_adx_650505af958e_win64
section .pdata
	dd curve25519_sub_adx_650505af958e_win64 wrt ..imagebase
	dd curve25519_sub_adx_650505af958e_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_sub_baseline_8bcc313bb737_win64
	align 32, int3
curve25519_sub_baseline_8bcc313bb737_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_sub_baseline_8bcc313bb737_win64
	push rsi
.frame1 equ $ - curve25519_sub_baseline_8bcc313bb737_win64
	sub rsp, 8
.frame2 equ $ - curve25519_sub_baseline_8bcc313bb737_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call curve25519_sub_baseline_8bcc313bb737
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_sub_baseline_8bcc313bb737_win64
section .pdata
	dd curve25519_sub_baseline_8bcc313bb737_win64 wrt ..imagebase
	dd curve25519_sub_baseline_8bcc313bb737_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_neg_adx_ae072bf02574_win64
	align 32, int3
curve25519_neg_adx_ae072bf02574_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_neg_adx_ae072bf02574_win64
	push rsi
.frame1 equ $ - curve25519_neg_adx_ae072bf02574_win64
	sub rsp, 8
.frame2 equ $ - curve25519_neg_adx_ae072bf02574_win64
	mov rdi, rcx
	mov rsi, rdx
	call curve25519_neg_adx_ae072bf02574
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_neg_adx_ae072bf02574_win64
section .pdata
	dd curve25519_neg_adx_ae072bf02574_win64 wrt ..imagebase
	dd curve25519_neg_adx_ae072bf02574_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_neg_adx_db302bc2f64a_win64
	align 32, int3
curve25519_neg_adx_db302bc2f64a_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_neg_adx_db302bc2f64a_win64
	push rsi
.frame1 equ $ - curve25519_neg_adx_db302bc2f64a_win64
	sub rsp, 8
.frame2 equ $ - curve25519_neg_adx_db302bc2f64a_win64
	mov rdi, rcx
	mov rsi, rdx
	call curve25519_neg_adx_db302bc2f64a
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_neg_adx_db302bc2f64a_win64
section .pdata
	dd curve25519_neg_adx_db302bc2f64a_win64 wrt ..imagebase
	dd curve25519_neg_adx_db302bc2f64a_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_neg_baseline_c2b1e35f11d1_win64
	align 32, int3
curve25519_neg_baseline_c2b1e35f11d1_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_neg_baseline_c2b1e35f11d1_win64
	push rsi
.frame1 equ $ - curve25519_neg_baseline_c2b1e35f11d1_win64
	sub rsp, 8
.frame2 equ $ - curve25519_neg_baseline_c2b1e35f11d1_win64
	mov rdi, rcx
	mov rsi, rdx
	call curve25519_neg_baseline_c2b1e35f11d1
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_neg_baseline_c2b1e35f11d1_win64
section .pdata
	dd curve25519_neg_baseline_c2b1e35f11d1_win64 wrt ..imagebase
	dd curve25519_neg_baseline_c2b1e35f11d1_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_reduce_adx_1ff8add73284_win64
	align 32, int3
curve25519_reduce_adx_1ff8add73284_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_reduce_adx_1ff8add73284_win64
	push rsi
.frame1 equ $ - curve25519_reduce_adx_1ff8add73284_win64
	sub rsp, 8
.frame2 equ $ - curve25519_reduce_adx_1ff8add73284_win64
	mov rdi, rcx
	mov rsi, rdx
	call curve25519_reduce_adx_1ff8add73284
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_reduce_adx_1ff8add73284_win64
section .pdata
	dd curve25519_reduce_adx_1ff8add73284_win64 wrt ..imagebase
	dd curve25519_reduce_adx_1ff8add73284_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_reduce_adx_e6641eda1fa1_win64
	align 32, int3
curve25519_reduce_adx_e6641eda1fa1_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_reduce_adx_e6641eda1fa1_win64
	push rsi
.frame1 equ $ - curve25519_reduce_adx_e6641eda1fa1_win64
	sub rsp, 8
.frame2 equ $ - curve25519_reduce_adx_e6641eda1fa1_win64
	mov rdi, rcx
	mov rsi, rdx
	call curve25519_reduce_adx_e6641eda1fa1
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_reduce_adx_e6641eda1fa1_win64
section .pdata
	dd curve25519_reduce_adx_e6641eda1fa1_win64 wrt ..imagebase
	dd curve25519_reduce_adx_e6641eda1fa1_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_reduce_baseline_c3f668d7f196_win64
	align 32, int3
curve25519_reduce_baseline_c3f668d7f196_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_reduce_baseline_c3f668d7f196_win64
	push rsi
.frame1 equ $ - curve25519_reduce_baseline_c3f668d7f196_win64
	sub rsp, 8
.frame2 equ $ - curve25519_reduce_baseline_c3f668d7f196_win64
	mov rdi, rcx
	mov rsi, rdx
	call curve25519_reduce_baseline_c3f668d7f196
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_reduce_baseline_c3f668d7f196_win64
section .pdata
	dd curve25519_reduce_baseline_c3f668d7f196_win64 wrt ..imagebase
	dd curve25519_reduce_baseline_c3f668d7f196_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_reduce_baseline_99657db980a9_win64
	align 32, int3
curve25519_reduce_baseline_99657db980a9_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_reduce_baseline_99657db980a9_win64
	push rsi
.frame1 equ $ - curve25519_reduce_baseline_99657db980a9_win64
	sub rsp, 8
.frame2 equ $ - curve25519_reduce_baseline_99657db980a9_win64
	mov rdi, rcx
	mov rsi, rdx
	call curve25519_reduce_baseline_99657db980a9
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_reduce_baseline_99657db980a9_win64
section .pdata
	dd curve25519_reduce_baseline_99657db980a9_win64 wrt ..imagebase
	dd curve25519_reduce_baseline_99657db980a9_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_from_bytes_adx_4b91d46aaf8e_win64
	align 32, int3
curve25519_from_bytes_adx_4b91d46aaf8e_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_from_bytes_adx_4b91d46aaf8e_win64
	push rsi
.frame1 equ $ - curve25519_from_bytes_adx_4b91d46aaf8e_win64
	sub rsp, 8
.frame2 equ $ - curve25519_from_bytes_adx_4b91d46aaf8e_win64
	mov rdi, rcx
	mov rsi, rdx
	call curve25519_from_bytes_adx_4b91d46aaf8e
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_from_bytes_adx_4b91d46aaf8e_win64
section .pdata
	dd curve25519_from_bytes_adx_4b91d46aaf8e_win64 wrt ..imagebase
	dd curve25519_from_bytes_adx_4b91d46aaf8e_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_from_bytes_baseline_407e22946912_win64
	align 32, int3
curve25519_from_bytes_baseline_407e22946912_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_from_bytes_baseline_407e22946912_win64
	push rsi
.frame1 equ $ - curve25519_from_bytes_baseline_407e22946912_win64
	sub rsp, 8
.frame2 equ $ - curve25519_from_bytes_baseline_407e22946912_win64
	mov rdi, rcx
	mov rsi, rdx
	call curve25519_from_bytes_baseline_407e22946912
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_from_bytes_baseline_407e22946912_win64
section .pdata
	dd curve25519_from_bytes_baseline_407e22946912_win64 wrt ..imagebase
	dd curve25519_from_bytes_baseline_407e22946912_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_to_bytes_adx_c58fd55ab213_win64
	align 32, int3
curve25519_to_bytes_adx_c58fd55ab213_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_to_bytes_adx_c58fd55ab213_win64
	push rsi
.frame1 equ $ - curve25519_to_bytes_adx_c58fd55ab213_win64
	sub rsp, 8
.frame2 equ $ - curve25519_to_bytes_adx_c58fd55ab213_win64
	mov rdi, rcx
	mov rsi, rdx
	call curve25519_to_bytes_adx_c58fd55ab213
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_to_bytes_adx_c58fd55ab213_win64
section .pdata
	dd curve25519_to_bytes_adx_c58fd55ab213_win64 wrt ..imagebase
	dd curve25519_to_bytes_adx_c58fd55ab213_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_to_bytes_adx_ee6feb1dc72d_win64
	align 32, int3
curve25519_to_bytes_adx_ee6feb1dc72d_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_to_bytes_adx_ee6feb1dc72d_win64
	push rsi
.frame1 equ $ - curve25519_to_bytes_adx_ee6feb1dc72d_win64
	sub rsp, 8
.frame2 equ $ - curve25519_to_bytes_adx_ee6feb1dc72d_win64
	mov rdi, rcx
	mov rsi, rdx
	call curve25519_to_bytes_adx_ee6feb1dc72d
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_to_bytes_adx_ee6feb1dc72d_win64
section .pdata
	dd curve25519_to_bytes_adx_ee6feb1dc72d_win64 wrt ..imagebase
	dd curve25519_to_bytes_adx_ee6feb1dc72d_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_to_bytes_baseline_c55a79bc9328_win64
	align 32, int3
curve25519_to_bytes_baseline_c55a79bc9328_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_to_bytes_baseline_c55a79bc9328_win64
	push rsi
.frame1 equ $ - curve25519_to_bytes_baseline_c55a79bc9328_win64
	sub rsp, 8
.frame2 equ $ - curve25519_to_bytes_baseline_c55a79bc9328_win64
	mov rdi, rcx
	mov rsi, rdx
	call curve25519_to_bytes_baseline_c55a79bc9328
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_to_bytes_baseline_c55a79bc9328_win64
section .pdata
	dd curve25519_to_bytes_baseline_c55a79bc9328_win64 wrt ..imagebase
	dd curve25519_to_bytes_baseline_c55a79bc9328_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_from_bytes_be_adx_3166e6c6552e_win64
	align 32, int3
curve25519_from_bytes_be_adx_3166e6c6552e_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_from_bytes_be_adx_3166e6c6552e_win64
	push rsi
.frame1 equ $ - curve25519_from_bytes_be_adx_3166e6c6552e_win64
	sub rsp, 8
.frame2 equ $ - curve25519_from_bytes_be_adx_3166e6c6552e_win64
	mov rdi, rcx
	mov rsi, rdx
	call curve25519_from_bytes_be_adx_3166e6c6552e
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_from_bytes_be_adx_3166e6c6552e_win64
section .pdata
	dd curve25519_from_bytes_be_adx_3166e6c6552e_win64 wrt ..imagebase
	dd curve25519_from_bytes_be_adx_3166e6c6552e_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_from_bytes_be_baseline_6bc46f2ef8ec_win64
	align 32, int3
curve25519_from_bytes_be_baseline_6bc46f2ef8ec_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_from_bytes_be_baseline_6bc46f2ef8ec_win64
	push rsi
.frame1 equ $ - curve25519_from_bytes_be_baseline_6bc46f2ef8ec_win64
	sub rsp, 8
.frame2 equ $ - curve25519_from_bytes_be_baseline_6bc46f2ef8ec_win64
	mov rdi, rcx
	mov rsi, rdx
	call curve25519_from_bytes_be_baseline_6bc46f2ef8ec
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_from_bytes_be_baseline_6bc46f2ef8ec_win64
section .pdata
	dd curve25519_from_bytes_be_baseline_6bc46f2ef8ec_win64 wrt ..imagebase
	dd curve25519_from_bytes_be_baseline_6bc46f2ef8ec_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_to_bytes_be_adx_c52b1f36be3f_win64
	align 32, int3
curve25519_to_bytes_be_adx_c52b1f36be3f_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_to_bytes_be_adx_c52b1f36be3f_win64
	push rsi
.frame1 equ $ - curve25519_to_bytes_be_adx_c52b1f36be3f_win64
	sub rsp, 8
.frame2 equ $ - curve25519_to_bytes_be_adx_c52b1f36be3f_win64
	mov rdi, rcx
	mov rsi, rdx
	call curve25519_to_bytes_be_adx_c52b1f36be3f
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_to_bytes_be_adx_c52b1f36be3f_win64
section .pdata
	dd curve25519_to_bytes_be_adx_c52b1f36be3f_win64 wrt ..imagebase
	dd curve25519_to_bytes_be_adx_c52b1f36be3f_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_to_bytes_be_baseline_ec8bb6912479_win64
	align 32, int3
curve25519_to_bytes_be_baseline_ec8bb6912479_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_to_bytes_be_baseline_ec8bb6912479_win64
	push rsi
.frame1 equ $ - curve25519_to_bytes_be_baseline_ec8bb6912479_win64
	sub rsp, 8
.frame2 equ $ - curve25519_to_bytes_be_baseline_ec8bb6912479_win64
	mov rdi, rcx
	mov rsi, rdx
	call curve25519_to_bytes_be_baseline_ec8bb6912479
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_to_bytes_be_baseline_ec8bb6912479_win64
section .pdata
	dd curve25519_to_bytes_be_baseline_ec8bb6912479_win64 wrt ..imagebase
	dd curve25519_to_bytes_be_baseline_ec8bb6912479_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_to_bytes_be_baseline_d439dce4cbc9_win64
	align 32, int3
curve25519_to_bytes_be_baseline_d439dce4cbc9_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_to_bytes_be_baseline_d439dce4cbc9_win64
	push rsi
.frame1 equ $ - curve25519_to_bytes_be_baseline_d439dce4cbc9_win64
	sub rsp, 8
.frame2 equ $ - curve25519_to_bytes_be_baseline_d439dce4cbc9_win64
	mov rdi, rcx
	mov rsi, rdx
	call curve25519_to_bytes_be_baseline_d439dce4cbc9
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_to_bytes_be_baseline_d439dce4cbc9_win64
section .pdata
	dd curve25519_to_bytes_be_baseline_d439dce4cbc9_win64 wrt ..imagebase
	dd curve25519_to_bytes_be_baseline_d439dce4cbc9_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_reduce_wide_adx_59e634684b3d_win64
	align 32, int3
curve25519_reduce_wide_adx_59e634684b3d_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_reduce_wide_adx_59e634684b3d_win64
	push rsi
.frame1 equ $ - curve25519_reduce_wide_adx_59e634684b3d_win64
	sub rsp, 8
.frame2 equ $ - curve25519_reduce_wide_adx_59e634684b3d_win64
	mov rdi, rcx
	mov rsi, rdx
	call curve25519_reduce_wide_adx_59e634684b3d
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_reduce_wide_adx_59e634684b3d_win64
section .pdata
	dd curve25519_reduce_wide_adx_59e634684b3d_win64 wrt ..imagebase
	dd curve25519_reduce_wide_adx_59e634684b3d_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_reduce_wide_baseline_3f085d57d680_win64
	align 32, int3
curve25519_reduce_wide_baseline_3f085d57d680_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_reduce_wide_baseline_3f085d57d680_win64
	push rsi
.frame1 equ $ - curve25519_reduce_wide_baseline_3f085d57d680_win64
	sub rsp, 8
.frame2 equ $ - curve25519_reduce_wide_baseline_3f085d57d680_win64
	mov rdi, rcx
	mov rsi, rdx
	call curve25519_reduce_wide_baseline_3f085d57d680
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_reduce_wide_baseline_3f085d57d680_win64
section .pdata
	dd curve25519_reduce_wide_baseline_3f085d57d680_win64 wrt ..imagebase
	dd curve25519_reduce_wide_baseline_3f085d57d680_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_reduce_wide_baseline_1495df7c3b25_win64
	align 32, int3
curve25519_reduce_wide_baseline_1495df7c3b25_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_reduce_wide_baseline_1495df7c3b25_win64
	push rsi
.frame1 equ $ - curve25519_reduce_wide_baseline_1495df7c3b25_win64
	sub rsp, 8
.frame2 equ $ - curve25519_reduce_wide_baseline_1495df7c3b25_win64
	mov rdi, rcx
	mov rsi, rdx
	call curve25519_reduce_wide_baseline_1495df7c3b25
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_reduce_wide_baseline_1495df7c3b25_win64
section .pdata
	dd curve25519_reduce_wide_baseline_1495df7c3b25_win64 wrt ..imagebase
	dd curve25519_reduce_wide_baseline_1495df7c3b25_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_set_zero_glue_baseline_63d92c3fd9bb_win64
	align 32, int3
curve25519_set_zero_glue_baseline_63d92c3fd9bb_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_set_zero_glue_baseline_63d92c3fd9bb_win64
	push rsi
.frame1 equ $ - curve25519_set_zero_glue_baseline_63d92c3fd9bb_win64
	sub rsp, 8
.frame2 equ $ - curve25519_set_zero_glue_baseline_63d92c3fd9bb_win64
	mov rdi, rcx
	call curve25519_set_zero_glue_baseline_63d92c3fd9bb
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_set_zero_glue_baseline_63d92c3fd9bb_win64
section .pdata
	dd curve25519_set_zero_glue_baseline_63d92c3fd9bb_win64 wrt ..imagebase
	dd curve25519_set_zero_glue_baseline_63d92c3fd9bb_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_set_one_glue_baseline_11d9b5eff7f3_win64
	align 32, int3
curve25519_set_one_glue_baseline_11d9b5eff7f3_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_set_one_glue_baseline_11d9b5eff7f3_win64
	push rsi
.frame1 equ $ - curve25519_set_one_glue_baseline_11d9b5eff7f3_win64
	sub rsp, 8
.frame2 equ $ - curve25519_set_one_glue_baseline_11d9b5eff7f3_win64
	mov rdi, rcx
	call curve25519_set_one_glue_baseline_11d9b5eff7f3
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_set_one_glue_baseline_11d9b5eff7f3_win64
section .pdata
	dd curve25519_set_one_glue_baseline_11d9b5eff7f3_win64 wrt ..imagebase
	dd curve25519_set_one_glue_baseline_11d9b5eff7f3_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_copy_glue_baseline_4f0c6ba4ab3f_win64
	align 32, int3
curve25519_copy_glue_baseline_4f0c6ba4ab3f_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_copy_glue_baseline_4f0c6ba4ab3f_win64
	push rsi
.frame1 equ $ - curve25519_copy_glue_baseline_4f0c6ba4ab3f_win64
	sub rsp, 8
.frame2 equ $ - curve25519_copy_glue_baseline_4f0c6ba4ab3f_win64
	mov rdi, rcx
	mov rsi, rdx
	call curve25519_copy_glue_baseline_4f0c6ba4ab3f
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_copy_glue_baseline_4f0c6ba4ab3f_win64
section .pdata
	dd curve25519_copy_glue_baseline_4f0c6ba4ab3f_win64 wrt ..imagebase
	dd curve25519_copy_glue_baseline_4f0c6ba4ab3f_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_select_glue_baseline_9009ef0fe541_win64
	align 32, int3
curve25519_select_glue_baseline_9009ef0fe541_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_select_glue_baseline_9009ef0fe541_win64
	push rsi
.frame1 equ $ - curve25519_select_glue_baseline_9009ef0fe541_win64
	sub rsp, 8
.frame2 equ $ - curve25519_select_glue_baseline_9009ef0fe541_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call curve25519_select_glue_baseline_9009ef0fe541
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_select_glue_baseline_9009ef0fe541_win64
section .pdata
	dd curve25519_select_glue_baseline_9009ef0fe541_win64 wrt ..imagebase
	dd curve25519_select_glue_baseline_9009ef0fe541_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_cswap_glue_baseline_62a32e64e26a_win64
	align 32, int3
curve25519_cswap_glue_baseline_62a32e64e26a_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_cswap_glue_baseline_62a32e64e26a_win64
	push rsi
.frame1 equ $ - curve25519_cswap_glue_baseline_62a32e64e26a_win64
	sub rsp, 8
.frame2 equ $ - curve25519_cswap_glue_baseline_62a32e64e26a_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call curve25519_cswap_glue_baseline_62a32e64e26a
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_cswap_glue_baseline_62a32e64e26a_win64
section .pdata
	dd curve25519_cswap_glue_baseline_62a32e64e26a_win64 wrt ..imagebase
	dd curve25519_cswap_glue_baseline_62a32e64e26a_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_is_zero_glue_baseline_21bae57afd41_win64
	align 32, int3
curve25519_is_zero_glue_baseline_21bae57afd41_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_is_zero_glue_baseline_21bae57afd41_win64
	push rsi
.frame1 equ $ - curve25519_is_zero_glue_baseline_21bae57afd41_win64
	sub rsp, 8
.frame2 equ $ - curve25519_is_zero_glue_baseline_21bae57afd41_win64
	mov rdi, rcx
	call curve25519_is_zero_glue_baseline_21bae57afd41
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_is_zero_glue_baseline_21bae57afd41_win64
section .pdata
	dd curve25519_is_zero_glue_baseline_21bae57afd41_win64 wrt ..imagebase
	dd curve25519_is_zero_glue_baseline_21bae57afd41_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_equal_glue_baseline_62ae8b6a12d5_win64
	align 32, int3
curve25519_equal_glue_baseline_62ae8b6a12d5_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_equal_glue_baseline_62ae8b6a12d5_win64
	push rsi
.frame1 equ $ - curve25519_equal_glue_baseline_62ae8b6a12d5_win64
	sub rsp, 8
.frame2 equ $ - curve25519_equal_glue_baseline_62ae8b6a12d5_win64
	mov rdi, rcx
	mov rsi, rdx
	call curve25519_equal_glue_baseline_62ae8b6a12d5
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_equal_glue_baseline_62ae8b6a12d5_win64
section .pdata
	dd curve25519_equal_glue_baseline_62ae8b6a12d5_win64 wrt ..imagebase
	dd curve25519_equal_glue_baseline_62ae8b6a12d5_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_is_odd_glue_baseline_ad473dcf8288_win64
	align 32, int3
curve25519_is_odd_glue_baseline_ad473dcf8288_win64:
	endbr64
	push rbp
.frame0 equ $ - curve25519_is_odd_glue_baseline_ad473dcf8288_win64
	mov rbp, rsp
.frame1 equ $ - curve25519_is_odd_glue_baseline_ad473dcf8288_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - curve25519_is_odd_glue_baseline_ad473dcf8288_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - curve25519_is_odd_glue_baseline_ad473dcf8288_win64
	mov rdi, rcx
	call curve25519_is_odd_glue_baseline_ad473dcf8288
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - curve25519_is_odd_glue_baseline_ad473dcf8288_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - curve25519_is_odd_glue_baseline_ad473dcf8288_win64
section .pdata
	dd curve25519_is_odd_glue_baseline_ad473dcf8288_win64 wrt ..imagebase
	dd curve25519_is_odd_glue_baseline_ad473dcf8288_win64 + .rest wrt ..imagebase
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
	dd curve25519_is_odd_glue_baseline_ad473dcf8288_win64 + .rest wrt ..imagebase
	dd curve25519_is_odd_glue_baseline_ad473dcf8288_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global curve25519_square_times_glue_baseline_24858b457ff2_win64
	align 32, int3
curve25519_square_times_glue_baseline_24858b457ff2_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_square_times_glue_baseline_24858b457ff2_win64
	push rsi
.frame1 equ $ - curve25519_square_times_glue_baseline_24858b457ff2_win64
	sub rsp, 8
.frame2 equ $ - curve25519_square_times_glue_baseline_24858b457ff2_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call curve25519_square_times_glue_baseline_24858b457ff2
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_square_times_glue_baseline_24858b457ff2_win64
section .pdata
	dd curve25519_square_times_glue_baseline_24858b457ff2_win64 wrt ..imagebase
	dd curve25519_square_times_glue_baseline_24858b457ff2_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_inv_glue_baseline_737351fbbd59_win64
	align 32, int3
curve25519_inv_glue_baseline_737351fbbd59_win64:
	endbr64
	push rbp
.frame0 equ $ - curve25519_inv_glue_baseline_737351fbbd59_win64
	mov rbp, rsp
.frame1 equ $ - curve25519_inv_glue_baseline_737351fbbd59_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - curve25519_inv_glue_baseline_737351fbbd59_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - curve25519_inv_glue_baseline_737351fbbd59_win64
	mov rdi, rcx
	mov rsi, rdx
	call curve25519_inv_glue_baseline_737351fbbd59
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - curve25519_inv_glue_baseline_737351fbbd59_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - curve25519_inv_glue_baseline_737351fbbd59_win64
section .pdata
	dd curve25519_inv_glue_baseline_737351fbbd59_win64 wrt ..imagebase
	dd curve25519_inv_glue_baseline_737351fbbd59_win64 + .rest wrt ..imagebase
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
	dd curve25519_inv_glue_baseline_737351fbbd59_win64 + .rest wrt ..imagebase
	dd curve25519_inv_glue_baseline_737351fbbd59_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global curve25519_inv_by_power_glue_baseline_eeec08c5871d_win64
	align 32, int3
curve25519_inv_by_power_glue_baseline_eeec08c5871d_win64:
	endbr64
	push rbp
.frame0 equ $ - curve25519_inv_by_power_glue_baseline_eeec08c5871d_win64
	mov rbp, rsp
.frame1 equ $ - curve25519_inv_by_power_glue_baseline_eeec08c5871d_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - curve25519_inv_by_power_glue_baseline_eeec08c5871d_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - curve25519_inv_by_power_glue_baseline_eeec08c5871d_win64
	mov rdi, rcx
	mov rsi, rdx
	call curve25519_inv_by_power_glue_baseline_eeec08c5871d
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - curve25519_inv_by_power_glue_baseline_eeec08c5871d_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - curve25519_inv_by_power_glue_baseline_eeec08c5871d_win64
section .pdata
	dd curve25519_inv_by_power_glue_baseline_eeec08c5871d_win64 wrt ..imagebase
	dd curve25519_inv_by_power_glue_baseline_eeec08c5871d_win64 + .rest wrt ..imagebase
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
	dd curve25519_inv_by_power_glue_baseline_eeec08c5871d_win64 + .rest wrt ..imagebase
	dd curve25519_inv_by_power_glue_baseline_eeec08c5871d_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global curve25519_batch_inv_glue_baseline_264c82003536_win64
	align 32, int3
curve25519_batch_inv_glue_baseline_264c82003536_win64:
	endbr64
	push rbp
.frame0 equ $ - curve25519_batch_inv_glue_baseline_264c82003536_win64
	mov rbp, rsp
.frame1 equ $ - curve25519_batch_inv_glue_baseline_264c82003536_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - curve25519_batch_inv_glue_baseline_264c82003536_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - curve25519_batch_inv_glue_baseline_264c82003536_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call curve25519_batch_inv_glue_baseline_264c82003536
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - curve25519_batch_inv_glue_baseline_264c82003536_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - curve25519_batch_inv_glue_baseline_264c82003536_win64
section .pdata
	dd curve25519_batch_inv_glue_baseline_264c82003536_win64 wrt ..imagebase
	dd curve25519_batch_inv_glue_baseline_264c82003536_win64 + .rest wrt ..imagebase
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
	dd curve25519_batch_inv_glue_baseline_264c82003536_win64 + .rest wrt ..imagebase
	dd curve25519_batch_inv_glue_baseline_264c82003536_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global curve25519_sqrt_glue_baseline_87008f52e199_win64
	align 32, int3
curve25519_sqrt_glue_baseline_87008f52e199_win64:
	endbr64
	push rbp
.frame0 equ $ - curve25519_sqrt_glue_baseline_87008f52e199_win64
	mov rbp, rsp
.frame1 equ $ - curve25519_sqrt_glue_baseline_87008f52e199_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - curve25519_sqrt_glue_baseline_87008f52e199_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - curve25519_sqrt_glue_baseline_87008f52e199_win64
	mov rdi, rcx
	mov rsi, rdx
	call curve25519_sqrt_glue_baseline_87008f52e199
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - curve25519_sqrt_glue_baseline_87008f52e199_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - curve25519_sqrt_glue_baseline_87008f52e199_win64
section .pdata
	dd curve25519_sqrt_glue_baseline_87008f52e199_win64 wrt ..imagebase
	dd curve25519_sqrt_glue_baseline_87008f52e199_win64 + .rest wrt ..imagebase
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
	dd curve25519_sqrt_glue_baseline_87008f52e199_win64 + .rest wrt ..imagebase
	dd curve25519_sqrt_glue_baseline_87008f52e199_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global curve25519_is_canonical_glue_baseline_bd7e4d96f4ec_win64
	align 32, int3
curve25519_is_canonical_glue_baseline_bd7e4d96f4ec_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_is_canonical_glue_baseline_bd7e4d96f4ec_win64
	push rsi
.frame1 equ $ - curve25519_is_canonical_glue_baseline_bd7e4d96f4ec_win64
	sub rsp, 8
.frame2 equ $ - curve25519_is_canonical_glue_baseline_bd7e4d96f4ec_win64
	mov rdi, rcx
	call curve25519_is_canonical_glue_baseline_bd7e4d96f4ec
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_is_canonical_glue_baseline_bd7e4d96f4ec_win64
section .pdata
	dd curve25519_is_canonical_glue_baseline_bd7e4d96f4ec_win64 wrt ..imagebase
	dd curve25519_is_canonical_glue_baseline_bd7e4d96f4ec_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_from_canonical_bytes_glue_baseline_1f5656c9dbbf_win64
	align 32, int3
curve25519_from_canonical_bytes_glue_baseline_1f5656c9dbbf_win64:
	endbr64
	push rbp
.frame0 equ $ - curve25519_from_canonical_bytes_glue_baseline_1f5656c9dbbf_win64
	mov rbp, rsp
.frame1 equ $ - curve25519_from_canonical_bytes_glue_baseline_1f5656c9dbbf_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - curve25519_from_canonical_bytes_glue_baseline_1f5656c9dbbf_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - curve25519_from_canonical_bytes_glue_baseline_1f5656c9dbbf_win64
	mov rdi, rcx
	mov rsi, rdx
	call curve25519_from_canonical_bytes_glue_baseline_1f5656c9dbbf
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - curve25519_from_canonical_bytes_glue_baseline_1f5656c9dbbf_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - curve25519_from_canonical_bytes_glue_baseline_1f5656c9dbbf_win64
section .pdata
	dd curve25519_from_canonical_bytes_glue_baseline_1f5656c9dbbf_win64 wrt ..imagebase
	dd curve25519_from_canonical_bytes_glue_baseline_1f5656c9dbbf_win64 + .rest wrt ..imagebase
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
	dd curve25519_from_canonical_bytes_glue_baseline_1f5656c9dbbf_win64 + .rest wrt ..imagebase
	dd curve25519_from_canonical_bytes_glue_baseline_1f5656c9dbbf_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global curve25519_reduce_bytes_glue_baseline_a2803cdbafbf_win64
	align 32, int3
curve25519_reduce_bytes_glue_baseline_a2803cdbafbf_win64:
	endbr64
	push rbp
.frame0 equ $ - curve25519_reduce_bytes_glue_baseline_a2803cdbafbf_win64
	mov rbp, rsp
.frame1 equ $ - curve25519_reduce_bytes_glue_baseline_a2803cdbafbf_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - curve25519_reduce_bytes_glue_baseline_a2803cdbafbf_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - curve25519_reduce_bytes_glue_baseline_a2803cdbafbf_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call curve25519_reduce_bytes_glue_baseline_a2803cdbafbf
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - curve25519_reduce_bytes_glue_baseline_a2803cdbafbf_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - curve25519_reduce_bytes_glue_baseline_a2803cdbafbf_win64
section .pdata
	dd curve25519_reduce_bytes_glue_baseline_a2803cdbafbf_win64 wrt ..imagebase
	dd curve25519_reduce_bytes_glue_baseline_a2803cdbafbf_win64 + .rest wrt ..imagebase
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
	dd curve25519_reduce_bytes_glue_baseline_a2803cdbafbf_win64 + .rest wrt ..imagebase
	dd curve25519_reduce_bytes_glue_baseline_a2803cdbafbf_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global curve25519_is_canonical_be_glue_baseline_228bad7b1b72_win64
	align 32, int3
curve25519_is_canonical_be_glue_baseline_228bad7b1b72_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_is_canonical_be_glue_baseline_228bad7b1b72_win64
	push rsi
.frame1 equ $ - curve25519_is_canonical_be_glue_baseline_228bad7b1b72_win64
	sub rsp, 8
.frame2 equ $ - curve25519_is_canonical_be_glue_baseline_228bad7b1b72_win64
	mov rdi, rcx
	call curve25519_is_canonical_be_glue_baseline_228bad7b1b72
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_is_canonical_be_glue_baseline_228bad7b1b72_win64
section .pdata
	dd curve25519_is_canonical_be_glue_baseline_228bad7b1b72_win64 wrt ..imagebase
	dd curve25519_is_canonical_be_glue_baseline_228bad7b1b72_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_from_canonical_bytes_be_glue_baseline_b90b59a7b819_win64
	align 32, int3
curve25519_from_canonical_bytes_be_glue_baseline_b90b59a7b819_win64:
	endbr64
	push rbp
.frame0 equ $ - curve25519_from_canonical_bytes_be_glue_baseline_b90b59a7b819_win64
	mov rbp, rsp
.frame1 equ $ - curve25519_from_canonical_bytes_be_glue_baseline_b90b59a7b819_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - curve25519_from_canonical_bytes_be_glue_baseline_b90b59a7b819_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - curve25519_from_canonical_bytes_be_glue_baseline_b90b59a7b819_win64
	mov rdi, rcx
	mov rsi, rdx
	call curve25519_from_canonical_bytes_be_glue_baseline_b90b59a7b819
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - curve25519_from_canonical_bytes_be_glue_baseline_b90b59a7b819_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - curve25519_from_canonical_bytes_be_glue_baseline_b90b59a7b819_win64
section .pdata
	dd curve25519_from_canonical_bytes_be_glue_baseline_b90b59a7b819_win64 wrt ..imagebase
	dd curve25519_from_canonical_bytes_be_glue_baseline_b90b59a7b819_win64 + .rest wrt ..imagebase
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
	dd curve25519_from_canonical_bytes_be_glue_baseline_b90b59a7b819_win64 + .rest wrt ..imagebase
	dd curve25519_from_canonical_bytes_be_glue_baseline_b90b59a7b819_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global curve25519_reduce_bytes_be_glue_baseline_d4eb292e16cd_win64
	align 32, int3
curve25519_reduce_bytes_be_glue_baseline_d4eb292e16cd_win64:
	endbr64
	push rbp
.frame0 equ $ - curve25519_reduce_bytes_be_glue_baseline_d4eb292e16cd_win64
	mov rbp, rsp
.frame1 equ $ - curve25519_reduce_bytes_be_glue_baseline_d4eb292e16cd_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - curve25519_reduce_bytes_be_glue_baseline_d4eb292e16cd_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - curve25519_reduce_bytes_be_glue_baseline_d4eb292e16cd_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call curve25519_reduce_bytes_be_glue_baseline_d4eb292e16cd
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - curve25519_reduce_bytes_be_glue_baseline_d4eb292e16cd_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - curve25519_reduce_bytes_be_glue_baseline_d4eb292e16cd_win64
section .pdata
	dd curve25519_reduce_bytes_be_glue_baseline_d4eb292e16cd_win64 wrt ..imagebase
	dd curve25519_reduce_bytes_be_glue_baseline_d4eb292e16cd_win64 + .rest wrt ..imagebase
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
	dd curve25519_reduce_bytes_be_glue_baseline_d4eb292e16cd_win64 + .rest wrt ..imagebase
	dd curve25519_reduce_bytes_be_glue_baseline_d4eb292e16cd_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global curve25519_to_montgomery_glue_baseline_19568ae012a6_win64
	align 32, int3
curve25519_to_montgomery_glue_baseline_19568ae012a6_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_to_montgomery_glue_baseline_19568ae012a6_win64
	push rsi
.frame1 equ $ - curve25519_to_montgomery_glue_baseline_19568ae012a6_win64
	sub rsp, 8
.frame2 equ $ - curve25519_to_montgomery_glue_baseline_19568ae012a6_win64
	mov rdi, rcx
	mov rsi, rdx
	call curve25519_to_montgomery_glue_baseline_19568ae012a6
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_to_montgomery_glue_baseline_19568ae012a6_win64
section .pdata
	dd curve25519_to_montgomery_glue_baseline_19568ae012a6_win64 wrt ..imagebase
	dd curve25519_to_montgomery_glue_baseline_19568ae012a6_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_relax_glue_baseline_cf5622d28916_win64
	align 32, int3
curve25519_relax_glue_baseline_cf5622d28916_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_relax_glue_baseline_cf5622d28916_win64
	push rsi
.frame1 equ $ - curve25519_relax_glue_baseline_cf5622d28916_win64
	sub rsp, 8
.frame2 equ $ - curve25519_relax_glue_baseline_cf5622d28916_win64
	mov rdi, rcx
	mov rsi, rdx
	call curve25519_relax_glue_baseline_cf5622d28916
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_relax_glue_baseline_cf5622d28916_win64
section .pdata
	dd curve25519_relax_glue_baseline_cf5622d28916_win64 wrt ..imagebase
	dd curve25519_relax_glue_baseline_cf5622d28916_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_carry_glue_baseline_9a37ed3b9b05_win64
	align 32, int3
curve25519_carry_glue_baseline_9a37ed3b9b05_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_carry_glue_baseline_9a37ed3b9b05_win64
	push rsi
.frame1 equ $ - curve25519_carry_glue_baseline_9a37ed3b9b05_win64
	sub rsp, 8
.frame2 equ $ - curve25519_carry_glue_baseline_9a37ed3b9b05_win64
	mov rdi, rcx
	mov rsi, rdx
	call curve25519_carry_glue_baseline_9a37ed3b9b05
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_carry_glue_baseline_9a37ed3b9b05_win64
section .pdata
	dd curve25519_carry_glue_baseline_9a37ed3b9b05_win64 wrt ..imagebase
	dd curve25519_carry_glue_baseline_9a37ed3b9b05_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_cswap_glue_baseline_67d0d6757482_win64
	align 32, int3
curve25519_cswap_glue_baseline_67d0d6757482_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_cswap_glue_baseline_67d0d6757482_win64
	push rsi
.frame1 equ $ - curve25519_cswap_glue_baseline_67d0d6757482_win64
	sub rsp, 8
.frame2 equ $ - curve25519_cswap_glue_baseline_67d0d6757482_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call curve25519_cswap_glue_baseline_67d0d6757482
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_cswap_glue_baseline_67d0d6757482_win64
section .pdata
	dd curve25519_cswap_glue_baseline_67d0d6757482_win64 wrt ..imagebase
	dd curve25519_cswap_glue_baseline_67d0d6757482_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_is_zero_glue_baseline_4dd30167a16e_win64
	align 32, int3
curve25519_is_zero_glue_baseline_4dd30167a16e_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_is_zero_glue_baseline_4dd30167a16e_win64
	push rsi
.frame1 equ $ - curve25519_is_zero_glue_baseline_4dd30167a16e_win64
	sub rsp, 8
.frame2 equ $ - curve25519_is_zero_glue_baseline_4dd30167a16e_win64
	mov rdi, rcx
	call curve25519_is_zero_glue_baseline_4dd30167a16e
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_is_zero_glue_baseline_4dd30167a16e_win64
section .pdata
	dd curve25519_is_zero_glue_baseline_4dd30167a16e_win64 wrt ..imagebase
	dd curve25519_is_zero_glue_baseline_4dd30167a16e_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_equal_glue_baseline_e9b48929f7ef_win64
	align 32, int3
curve25519_equal_glue_baseline_e9b48929f7ef_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_equal_glue_baseline_e9b48929f7ef_win64
	push rsi
.frame1 equ $ - curve25519_equal_glue_baseline_e9b48929f7ef_win64
	sub rsp, 8
.frame2 equ $ - curve25519_equal_glue_baseline_e9b48929f7ef_win64
	mov rdi, rcx
	mov rsi, rdx
	call curve25519_equal_glue_baseline_e9b48929f7ef
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_equal_glue_baseline_e9b48929f7ef_win64
section .pdata
	dd curve25519_equal_glue_baseline_e9b48929f7ef_win64 wrt ..imagebase
	dd curve25519_equal_glue_baseline_e9b48929f7ef_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_square_times_glue_baseline_6d3b835c3edc_win64
	align 32, int3
curve25519_square_times_glue_baseline_6d3b835c3edc_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_square_times_glue_baseline_6d3b835c3edc_win64
	push rsi
.frame1 equ $ - curve25519_square_times_glue_baseline_6d3b835c3edc_win64
	sub rsp, 8
.frame2 equ $ - curve25519_square_times_glue_baseline_6d3b835c3edc_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call curve25519_square_times_glue_baseline_6d3b835c3edc
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_square_times_glue_baseline_6d3b835c3edc_win64
section .pdata
	dd curve25519_square_times_glue_baseline_6d3b835c3edc_win64 wrt ..imagebase
	dd curve25519_square_times_glue_baseline_6d3b835c3edc_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_inv_glue_baseline_af48e7aa170b_win64
	align 32, int3
curve25519_inv_glue_baseline_af48e7aa170b_win64:
	endbr64
	push rbp
.frame0 equ $ - curve25519_inv_glue_baseline_af48e7aa170b_win64
	mov rbp, rsp
.frame1 equ $ - curve25519_inv_glue_baseline_af48e7aa170b_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - curve25519_inv_glue_baseline_af48e7aa170b_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - curve25519_inv_glue_baseline_af48e7aa170b_win64
	mov rdi, rcx
	mov rsi, rdx
	call curve25519_inv_glue_baseline_af48e7aa170b
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - curve25519_inv_glue_baseline_af48e7aa170b_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - curve25519_inv_glue_baseline_af48e7aa170b_win64
section .pdata
	dd curve25519_inv_glue_baseline_af48e7aa170b_win64 wrt ..imagebase
	dd curve25519_inv_glue_baseline_af48e7aa170b_win64 + .rest wrt ..imagebase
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
	dd curve25519_inv_glue_baseline_af48e7aa170b_win64 + .rest wrt ..imagebase
	dd curve25519_inv_glue_baseline_af48e7aa170b_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global curve25519_inv_by_power_glue_baseline_e02d8cb33dec_win64
	align 32, int3
curve25519_inv_by_power_glue_baseline_e02d8cb33dec_win64:
	endbr64
	push rbp
.frame0 equ $ - curve25519_inv_by_power_glue_baseline_e02d8cb33dec_win64
	mov rbp, rsp
.frame1 equ $ - curve25519_inv_by_power_glue_baseline_e02d8cb33dec_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - curve25519_inv_by_power_glue_baseline_e02d8cb33dec_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - curve25519_inv_by_power_glue_baseline_e02d8cb33dec_win64
	mov rdi, rcx
	mov rsi, rdx
	call curve25519_inv_by_power_glue_baseline_e02d8cb33dec
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - curve25519_inv_by_power_glue_baseline_e02d8cb33dec_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - curve25519_inv_by_power_glue_baseline_e02d8cb33dec_win64
section .pdata
	dd curve25519_inv_by_power_glue_baseline_e02d8cb33dec_win64 wrt ..imagebase
	dd curve25519_inv_by_power_glue_baseline_e02d8cb33dec_win64 + .rest wrt ..imagebase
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
	dd curve25519_inv_by_power_glue_baseline_e02d8cb33dec_win64 + .rest wrt ..imagebase
	dd curve25519_inv_by_power_glue_baseline_e02d8cb33dec_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global curve25519_batch_inv_glue_baseline_ee1705c40021_win64
	align 32, int3
curve25519_batch_inv_glue_baseline_ee1705c40021_win64:
	endbr64
	push rbp
.frame0 equ $ - curve25519_batch_inv_glue_baseline_ee1705c40021_win64
	mov rbp, rsp
.frame1 equ $ - curve25519_batch_inv_glue_baseline_ee1705c40021_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - curve25519_batch_inv_glue_baseline_ee1705c40021_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - curve25519_batch_inv_glue_baseline_ee1705c40021_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call curve25519_batch_inv_glue_baseline_ee1705c40021
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - curve25519_batch_inv_glue_baseline_ee1705c40021_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - curve25519_batch_inv_glue_baseline_ee1705c40021_win64
section .pdata
	dd curve25519_batch_inv_glue_baseline_ee1705c40021_win64 wrt ..imagebase
	dd curve25519_batch_inv_glue_baseline_ee1705c40021_win64 + .rest wrt ..imagebase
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
	dd curve25519_batch_inv_glue_baseline_ee1705c40021_win64 + .rest wrt ..imagebase
	dd curve25519_batch_inv_glue_baseline_ee1705c40021_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global curve25519_sqrt_glue_baseline_5b68162489ae_win64
	align 32, int3
curve25519_sqrt_glue_baseline_5b68162489ae_win64:
	endbr64
	push rbp
.frame0 equ $ - curve25519_sqrt_glue_baseline_5b68162489ae_win64
	mov rbp, rsp
.frame1 equ $ - curve25519_sqrt_glue_baseline_5b68162489ae_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - curve25519_sqrt_glue_baseline_5b68162489ae_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - curve25519_sqrt_glue_baseline_5b68162489ae_win64
	mov rdi, rcx
	mov rsi, rdx
	call curve25519_sqrt_glue_baseline_5b68162489ae
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - curve25519_sqrt_glue_baseline_5b68162489ae_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - curve25519_sqrt_glue_baseline_5b68162489ae_win64
section .pdata
	dd curve25519_sqrt_glue_baseline_5b68162489ae_win64 wrt ..imagebase
	dd curve25519_sqrt_glue_baseline_5b68162489ae_win64 + .rest wrt ..imagebase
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
	dd curve25519_sqrt_glue_baseline_5b68162489ae_win64 + .rest wrt ..imagebase
	dd curve25519_sqrt_glue_baseline_5b68162489ae_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global curve25519_reduce_bytes_glue_baseline_ddc7074e40b4_win64
	align 32, int3
curve25519_reduce_bytes_glue_baseline_ddc7074e40b4_win64:
	endbr64
	push rbp
.frame0 equ $ - curve25519_reduce_bytes_glue_baseline_ddc7074e40b4_win64
	mov rbp, rsp
.frame1 equ $ - curve25519_reduce_bytes_glue_baseline_ddc7074e40b4_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - curve25519_reduce_bytes_glue_baseline_ddc7074e40b4_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - curve25519_reduce_bytes_glue_baseline_ddc7074e40b4_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call curve25519_reduce_bytes_glue_baseline_ddc7074e40b4
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - curve25519_reduce_bytes_glue_baseline_ddc7074e40b4_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - curve25519_reduce_bytes_glue_baseline_ddc7074e40b4_win64
section .pdata
	dd curve25519_reduce_bytes_glue_baseline_ddc7074e40b4_win64 wrt ..imagebase
	dd curve25519_reduce_bytes_glue_baseline_ddc7074e40b4_win64 + .rest wrt ..imagebase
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
	dd curve25519_reduce_bytes_glue_baseline_ddc7074e40b4_win64 + .rest wrt ..imagebase
	dd curve25519_reduce_bytes_glue_baseline_ddc7074e40b4_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global curve25519_reduce_bytes_be_glue_baseline_10d5e171d962_win64
	align 32, int3
curve25519_reduce_bytes_be_glue_baseline_10d5e171d962_win64:
	endbr64
	push rbp
.frame0 equ $ - curve25519_reduce_bytes_be_glue_baseline_10d5e171d962_win64
	mov rbp, rsp
.frame1 equ $ - curve25519_reduce_bytes_be_glue_baseline_10d5e171d962_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - curve25519_reduce_bytes_be_glue_baseline_10d5e171d962_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - curve25519_reduce_bytes_be_glue_baseline_10d5e171d962_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call curve25519_reduce_bytes_be_glue_baseline_10d5e171d962
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - curve25519_reduce_bytes_be_glue_baseline_10d5e171d962_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - curve25519_reduce_bytes_be_glue_baseline_10d5e171d962_win64
section .pdata
	dd curve25519_reduce_bytes_be_glue_baseline_10d5e171d962_win64 wrt ..imagebase
	dd curve25519_reduce_bytes_be_glue_baseline_10d5e171d962_win64 + .rest wrt ..imagebase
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
	dd curve25519_reduce_bytes_be_glue_baseline_10d5e171d962_win64 + .rest wrt ..imagebase
	dd curve25519_reduce_bytes_be_glue_baseline_10d5e171d962_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global curve25519_select_glue_adx_5d0f34d72206_win64
	align 32, int3
curve25519_select_glue_adx_5d0f34d72206_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_select_glue_adx_5d0f34d72206_win64
	push rsi
.frame1 equ $ - curve25519_select_glue_adx_5d0f34d72206_win64
	sub rsp, 8
.frame2 equ $ - curve25519_select_glue_adx_5d0f34d72206_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call curve25519_select_glue_adx_5d0f34d72206
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_select_glue_adx_5d0f34d72206_win64
section .pdata
	dd curve25519_select_glue_adx_5d0f34d72206_win64 wrt ..imagebase
	dd curve25519_select_glue_adx_5d0f34d72206_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_cswap_glue_adx_e59c0b967cb6_win64
	align 32, int3
curve25519_cswap_glue_adx_e59c0b967cb6_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_cswap_glue_adx_e59c0b967cb6_win64
	push rsi
.frame1 equ $ - curve25519_cswap_glue_adx_e59c0b967cb6_win64
	sub rsp, 8
.frame2 equ $ - curve25519_cswap_glue_adx_e59c0b967cb6_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call curve25519_cswap_glue_adx_e59c0b967cb6
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_cswap_glue_adx_e59c0b967cb6_win64
section .pdata
	dd curve25519_cswap_glue_adx_e59c0b967cb6_win64 wrt ..imagebase
	dd curve25519_cswap_glue_adx_e59c0b967cb6_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_is_zero_glue_adx_971ba90743dd_win64
	align 32, int3
curve25519_is_zero_glue_adx_971ba90743dd_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_is_zero_glue_adx_971ba90743dd_win64
	push rsi
.frame1 equ $ - curve25519_is_zero_glue_adx_971ba90743dd_win64
	sub rsp, 8
.frame2 equ $ - curve25519_is_zero_glue_adx_971ba90743dd_win64
	mov rdi, rcx
	call curve25519_is_zero_glue_adx_971ba90743dd
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_is_zero_glue_adx_971ba90743dd_win64
section .pdata
	dd curve25519_is_zero_glue_adx_971ba90743dd_win64 wrt ..imagebase
	dd curve25519_is_zero_glue_adx_971ba90743dd_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_equal_glue_adx_591792329aa3_win64
	align 32, int3
curve25519_equal_glue_adx_591792329aa3_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_equal_glue_adx_591792329aa3_win64
	push rsi
.frame1 equ $ - curve25519_equal_glue_adx_591792329aa3_win64
	sub rsp, 8
.frame2 equ $ - curve25519_equal_glue_adx_591792329aa3_win64
	mov rdi, rcx
	mov rsi, rdx
	call curve25519_equal_glue_adx_591792329aa3
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_equal_glue_adx_591792329aa3_win64
section .pdata
	dd curve25519_equal_glue_adx_591792329aa3_win64 wrt ..imagebase
	dd curve25519_equal_glue_adx_591792329aa3_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_is_odd_glue_adx_daa4e346113a_win64
	align 32, int3
curve25519_is_odd_glue_adx_daa4e346113a_win64:
	endbr64
	push rbp
.frame0 equ $ - curve25519_is_odd_glue_adx_daa4e346113a_win64
	mov rbp, rsp
.frame1 equ $ - curve25519_is_odd_glue_adx_daa4e346113a_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - curve25519_is_odd_glue_adx_daa4e346113a_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - curve25519_is_odd_glue_adx_daa4e346113a_win64
	mov rdi, rcx
	call curve25519_is_odd_glue_adx_daa4e346113a
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - curve25519_is_odd_glue_adx_daa4e346113a_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - curve25519_is_odd_glue_adx_daa4e346113a_win64
section .pdata
	dd curve25519_is_odd_glue_adx_daa4e346113a_win64 wrt ..imagebase
	dd curve25519_is_odd_glue_adx_daa4e346113a_win64 + .rest wrt ..imagebase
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
	dd curve25519_is_odd_glue_adx_daa4e346113a_win64 + .rest wrt ..imagebase
	dd curve25519_is_odd_glue_adx_daa4e346113a_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global curve25519_square_times_glue_adx_2feac32c17ae_win64
	align 32, int3
curve25519_square_times_glue_adx_2feac32c17ae_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_square_times_glue_adx_2feac32c17ae_win64
	push rsi
.frame1 equ $ - curve25519_square_times_glue_adx_2feac32c17ae_win64
	sub rsp, 8
.frame2 equ $ - curve25519_square_times_glue_adx_2feac32c17ae_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call curve25519_square_times_glue_adx_2feac32c17ae
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_square_times_glue_adx_2feac32c17ae_win64
section .pdata
	dd curve25519_square_times_glue_adx_2feac32c17ae_win64 wrt ..imagebase
	dd curve25519_square_times_glue_adx_2feac32c17ae_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_inv_glue_adx_0416e69274fe_win64
	align 32, int3
curve25519_inv_glue_adx_0416e69274fe_win64:
	endbr64
	push rbp
.frame0 equ $ - curve25519_inv_glue_adx_0416e69274fe_win64
	mov rbp, rsp
.frame1 equ $ - curve25519_inv_glue_adx_0416e69274fe_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - curve25519_inv_glue_adx_0416e69274fe_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - curve25519_inv_glue_adx_0416e69274fe_win64
	mov rdi, rcx
	mov rsi, rdx
	call curve25519_inv_glue_adx_0416e69274fe
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - curve25519_inv_glue_adx_0416e69274fe_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - curve25519_inv_glue_adx_0416e69274fe_win64
section .pdata
	dd curve25519_inv_glue_adx_0416e69274fe_win64 wrt ..imagebase
	dd curve25519_inv_glue_adx_0416e69274fe_win64 + .rest wrt ..imagebase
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
	dd curve25519_inv_glue_adx_0416e69274fe_win64 + .rest wrt ..imagebase
	dd curve25519_inv_glue_adx_0416e69274fe_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global curve25519_inv_by_power_glue_adx_9d7dae249093_win64
	align 32, int3
curve25519_inv_by_power_glue_adx_9d7dae249093_win64:
	endbr64
	push rbp
.frame0 equ $ - curve25519_inv_by_power_glue_adx_9d7dae249093_win64
	mov rbp, rsp
.frame1 equ $ - curve25519_inv_by_power_glue_adx_9d7dae249093_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - curve25519_inv_by_power_glue_adx_9d7dae249093_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - curve25519_inv_by_power_glue_adx_9d7dae249093_win64
	mov rdi, rcx
	mov rsi, rdx
	call curve25519_inv_by_power_glue_adx_9d7dae249093
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - curve25519_inv_by_power_glue_adx_9d7dae249093_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - curve25519_inv_by_power_glue_adx_9d7dae249093_win64
section .pdata
	dd curve25519_inv_by_power_glue_adx_9d7dae249093_win64 wrt ..imagebase
	dd curve25519_inv_by_power_glue_adx_9d7dae249093_win64 + .rest wrt ..imagebase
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
	dd curve25519_inv_by_power_glue_adx_9d7dae249093_win64 + .rest wrt ..imagebase
	dd curve25519_inv_by_power_glue_adx_9d7dae249093_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global curve25519_batch_inv_glue_adx_87b610ae6a51_win64
	align 32, int3
curve25519_batch_inv_glue_adx_87b610ae6a51_win64:
	endbr64
	push rbp
.frame0 equ $ - curve25519_batch_inv_glue_adx_87b610ae6a51_win64
	mov rbp, rsp
.frame1 equ $ - curve25519_batch_inv_glue_adx_87b610ae6a51_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - curve25519_batch_inv_glue_adx_87b610ae6a51_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - curve25519_batch_inv_glue_adx_87b610ae6a51_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call curve25519_batch_inv_glue_adx_87b610ae6a51
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - curve25519_batch_inv_glue_adx_87b610ae6a51_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - curve25519_batch_inv_glue_adx_87b610ae6a51_win64
section .pdata
	dd curve25519_batch_inv_glue_adx_87b610ae6a51_win64 wrt ..imagebase
	dd curve25519_batch_inv_glue_adx_87b610ae6a51_win64 + .rest wrt ..imagebase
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
	dd curve25519_batch_inv_glue_adx_87b610ae6a51_win64 + .rest wrt ..imagebase
	dd curve25519_batch_inv_glue_adx_87b610ae6a51_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global curve25519_sqrt_glue_adx_d10228f7626b_win64
	align 32, int3
curve25519_sqrt_glue_adx_d10228f7626b_win64:
	endbr64
	push rbp
.frame0 equ $ - curve25519_sqrt_glue_adx_d10228f7626b_win64
	mov rbp, rsp
.frame1 equ $ - curve25519_sqrt_glue_adx_d10228f7626b_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - curve25519_sqrt_glue_adx_d10228f7626b_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - curve25519_sqrt_glue_adx_d10228f7626b_win64
	mov rdi, rcx
	mov rsi, rdx
	call curve25519_sqrt_glue_adx_d10228f7626b
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - curve25519_sqrt_glue_adx_d10228f7626b_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - curve25519_sqrt_glue_adx_d10228f7626b_win64
section .pdata
	dd curve25519_sqrt_glue_adx_d10228f7626b_win64 wrt ..imagebase
	dd curve25519_sqrt_glue_adx_d10228f7626b_win64 + .rest wrt ..imagebase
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
	dd curve25519_sqrt_glue_adx_d10228f7626b_win64 + .rest wrt ..imagebase
	dd curve25519_sqrt_glue_adx_d10228f7626b_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global curve25519_is_canonical_glue_adx_2552db3e7bd3_win64
	align 32, int3
curve25519_is_canonical_glue_adx_2552db3e7bd3_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_is_canonical_glue_adx_2552db3e7bd3_win64
	push rsi
.frame1 equ $ - curve25519_is_canonical_glue_adx_2552db3e7bd3_win64
	sub rsp, 8
.frame2 equ $ - curve25519_is_canonical_glue_adx_2552db3e7bd3_win64
	mov rdi, rcx
	call curve25519_is_canonical_glue_adx_2552db3e7bd3
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_is_canonical_glue_adx_2552db3e7bd3_win64
section .pdata
	dd curve25519_is_canonical_glue_adx_2552db3e7bd3_win64 wrt ..imagebase
	dd curve25519_is_canonical_glue_adx_2552db3e7bd3_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_from_canonical_bytes_glue_adx_cbca94d196f5_win64
	align 32, int3
curve25519_from_canonical_bytes_glue_adx_cbca94d196f5_win64:
	endbr64
	push rbp
.frame0 equ $ - curve25519_from_canonical_bytes_glue_adx_cbca94d196f5_win64
	mov rbp, rsp
.frame1 equ $ - curve25519_from_canonical_bytes_glue_adx_cbca94d196f5_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - curve25519_from_canonical_bytes_glue_adx_cbca94d196f5_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - curve25519_from_canonical_bytes_glue_adx_cbca94d196f5_win64
	mov rdi, rcx
	mov rsi, rdx
	call curve25519_from_canonical_bytes_glue_adx_cbca94d196f5
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - curve25519_from_canonical_bytes_glue_adx_cbca94d196f5_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - curve25519_from_canonical_bytes_glue_adx_cbca94d196f5_win64
section .pdata
	dd curve25519_from_canonical_bytes_glue_adx_cbca94d196f5_win64 wrt ..imagebase
	dd curve25519_from_canonical_bytes_glue_adx_cbca94d196f5_win64 + .rest wrt ..imagebase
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
	dd curve25519_from_canonical_bytes_glue_adx_cbca94d196f5_win64 + .rest wrt ..imagebase
	dd curve25519_from_canonical_bytes_glue_adx_cbca94d196f5_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global curve25519_reduce_bytes_glue_adx_e79ef2ef543b_win64
	align 32, int3
curve25519_reduce_bytes_glue_adx_e79ef2ef543b_win64:
	endbr64
	push rbp
.frame0 equ $ - curve25519_reduce_bytes_glue_adx_e79ef2ef543b_win64
	mov rbp, rsp
.frame1 equ $ - curve25519_reduce_bytes_glue_adx_e79ef2ef543b_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - curve25519_reduce_bytes_glue_adx_e79ef2ef543b_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - curve25519_reduce_bytes_glue_adx_e79ef2ef543b_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call curve25519_reduce_bytes_glue_adx_e79ef2ef543b
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - curve25519_reduce_bytes_glue_adx_e79ef2ef543b_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - curve25519_reduce_bytes_glue_adx_e79ef2ef543b_win64
section .pdata
	dd curve25519_reduce_bytes_glue_adx_e79ef2ef543b_win64 wrt ..imagebase
	dd curve25519_reduce_bytes_glue_adx_e79ef2ef543b_win64 + .rest wrt ..imagebase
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
	dd curve25519_reduce_bytes_glue_adx_e79ef2ef543b_win64 + .rest wrt ..imagebase
	dd curve25519_reduce_bytes_glue_adx_e79ef2ef543b_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global curve25519_is_canonical_be_glue_adx_059f128eac11_win64
	align 32, int3
curve25519_is_canonical_be_glue_adx_059f128eac11_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_is_canonical_be_glue_adx_059f128eac11_win64
	push rsi
.frame1 equ $ - curve25519_is_canonical_be_glue_adx_059f128eac11_win64
	sub rsp, 8
.frame2 equ $ - curve25519_is_canonical_be_glue_adx_059f128eac11_win64
	mov rdi, rcx
	call curve25519_is_canonical_be_glue_adx_059f128eac11
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_is_canonical_be_glue_adx_059f128eac11_win64
section .pdata
	dd curve25519_is_canonical_be_glue_adx_059f128eac11_win64 wrt ..imagebase
	dd curve25519_is_canonical_be_glue_adx_059f128eac11_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_from_canonical_bytes_be_glue_adx_d8c7ab6771f1_win64
	align 32, int3
curve25519_from_canonical_bytes_be_glue_adx_d8c7ab6771f1_win64:
	endbr64
	push rbp
.frame0 equ $ - curve25519_from_canonical_bytes_be_glue_adx_d8c7ab6771f1_win64
	mov rbp, rsp
.frame1 equ $ - curve25519_from_canonical_bytes_be_glue_adx_d8c7ab6771f1_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - curve25519_from_canonical_bytes_be_glue_adx_d8c7ab6771f1_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - curve25519_from_canonical_bytes_be_glue_adx_d8c7ab6771f1_win64
	mov rdi, rcx
	mov rsi, rdx
	call curve25519_from_canonical_bytes_be_glue_adx_d8c7ab6771f1
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - curve25519_from_canonical_bytes_be_glue_adx_d8c7ab6771f1_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - curve25519_from_canonical_bytes_be_glue_adx_d8c7ab6771f1_win64
section .pdata
	dd curve25519_from_canonical_bytes_be_glue_adx_d8c7ab6771f1_win64 wrt ..imagebase
	dd curve25519_from_canonical_bytes_be_glue_adx_d8c7ab6771f1_win64 + .rest wrt ..imagebase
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
	dd curve25519_from_canonical_bytes_be_glue_adx_d8c7ab6771f1_win64 + .rest wrt ..imagebase
	dd curve25519_from_canonical_bytes_be_glue_adx_d8c7ab6771f1_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global curve25519_reduce_bytes_be_glue_adx_1715fd2e051d_win64
	align 32, int3
curve25519_reduce_bytes_be_glue_adx_1715fd2e051d_win64:
	endbr64
	push rbp
.frame0 equ $ - curve25519_reduce_bytes_be_glue_adx_1715fd2e051d_win64
	mov rbp, rsp
.frame1 equ $ - curve25519_reduce_bytes_be_glue_adx_1715fd2e051d_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - curve25519_reduce_bytes_be_glue_adx_1715fd2e051d_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - curve25519_reduce_bytes_be_glue_adx_1715fd2e051d_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call curve25519_reduce_bytes_be_glue_adx_1715fd2e051d
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - curve25519_reduce_bytes_be_glue_adx_1715fd2e051d_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - curve25519_reduce_bytes_be_glue_adx_1715fd2e051d_win64
section .pdata
	dd curve25519_reduce_bytes_be_glue_adx_1715fd2e051d_win64 wrt ..imagebase
	dd curve25519_reduce_bytes_be_glue_adx_1715fd2e051d_win64 + .rest wrt ..imagebase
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
	dd curve25519_reduce_bytes_be_glue_adx_1715fd2e051d_win64 + .rest wrt ..imagebase
	dd curve25519_reduce_bytes_be_glue_adx_1715fd2e051d_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global curve25519_square_times_glue_adx_c6c6e9c80094_win64
	align 32, int3
curve25519_square_times_glue_adx_c6c6e9c80094_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_square_times_glue_adx_c6c6e9c80094_win64
	push rsi
.frame1 equ $ - curve25519_square_times_glue_adx_c6c6e9c80094_win64
	sub rsp, 8
.frame2 equ $ - curve25519_square_times_glue_adx_c6c6e9c80094_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call curve25519_square_times_glue_adx_c6c6e9c80094
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_square_times_glue_adx_c6c6e9c80094_win64
section .pdata
	dd curve25519_square_times_glue_adx_c6c6e9c80094_win64 wrt ..imagebase
	dd curve25519_square_times_glue_adx_c6c6e9c80094_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_inv_by_power_glue_adx_d47385af53d0_win64
	align 32, int3
curve25519_inv_by_power_glue_adx_d47385af53d0_win64:
	endbr64
	push rbp
.frame0 equ $ - curve25519_inv_by_power_glue_adx_d47385af53d0_win64
	mov rbp, rsp
.frame1 equ $ - curve25519_inv_by_power_glue_adx_d47385af53d0_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - curve25519_inv_by_power_glue_adx_d47385af53d0_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - curve25519_inv_by_power_glue_adx_d47385af53d0_win64
	mov rdi, rcx
	mov rsi, rdx
	call curve25519_inv_by_power_glue_adx_d47385af53d0
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - curve25519_inv_by_power_glue_adx_d47385af53d0_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - curve25519_inv_by_power_glue_adx_d47385af53d0_win64
section .pdata
	dd curve25519_inv_by_power_glue_adx_d47385af53d0_win64 wrt ..imagebase
	dd curve25519_inv_by_power_glue_adx_d47385af53d0_win64 + .rest wrt ..imagebase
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
	dd curve25519_inv_by_power_glue_adx_d47385af53d0_win64 + .rest wrt ..imagebase
	dd curve25519_inv_by_power_glue_adx_d47385af53d0_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global curve25519_batch_inv_glue_adx_fe32e56aa654_win64
	align 32, int3
curve25519_batch_inv_glue_adx_fe32e56aa654_win64:
	endbr64
	push rbp
.frame0 equ $ - curve25519_batch_inv_glue_adx_fe32e56aa654_win64
	mov rbp, rsp
.frame1 equ $ - curve25519_batch_inv_glue_adx_fe32e56aa654_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - curve25519_batch_inv_glue_adx_fe32e56aa654_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - curve25519_batch_inv_glue_adx_fe32e56aa654_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call curve25519_batch_inv_glue_adx_fe32e56aa654
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - curve25519_batch_inv_glue_adx_fe32e56aa654_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - curve25519_batch_inv_glue_adx_fe32e56aa654_win64
section .pdata
	dd curve25519_batch_inv_glue_adx_fe32e56aa654_win64 wrt ..imagebase
	dd curve25519_batch_inv_glue_adx_fe32e56aa654_win64 + .rest wrt ..imagebase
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
	dd curve25519_batch_inv_glue_adx_fe32e56aa654_win64 + .rest wrt ..imagebase
	dd curve25519_batch_inv_glue_adx_fe32e56aa654_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global curve25519_sqrt_glue_adx_a5d2fed6e8b6_win64
	align 32, int3
curve25519_sqrt_glue_adx_a5d2fed6e8b6_win64:
	endbr64
	push rbp
.frame0 equ $ - curve25519_sqrt_glue_adx_a5d2fed6e8b6_win64
	mov rbp, rsp
.frame1 equ $ - curve25519_sqrt_glue_adx_a5d2fed6e8b6_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - curve25519_sqrt_glue_adx_a5d2fed6e8b6_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - curve25519_sqrt_glue_adx_a5d2fed6e8b6_win64
	mov rdi, rcx
	mov rsi, rdx
	call curve25519_sqrt_glue_adx_a5d2fed6e8b6
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - curve25519_sqrt_glue_adx_a5d2fed6e8b6_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - curve25519_sqrt_glue_adx_a5d2fed6e8b6_win64
section .pdata
	dd curve25519_sqrt_glue_adx_a5d2fed6e8b6_win64 wrt ..imagebase
	dd curve25519_sqrt_glue_adx_a5d2fed6e8b6_win64 + .rest wrt ..imagebase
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
	dd curve25519_sqrt_glue_adx_a5d2fed6e8b6_win64 + .rest wrt ..imagebase
	dd curve25519_sqrt_glue_adx_a5d2fed6e8b6_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global curve25519_reduce_bytes_glue_adx_5add9e6c29f3_win64
	align 32, int3
curve25519_reduce_bytes_glue_adx_5add9e6c29f3_win64:
	endbr64
	push rbp
.frame0 equ $ - curve25519_reduce_bytes_glue_adx_5add9e6c29f3_win64
	mov rbp, rsp
.frame1 equ $ - curve25519_reduce_bytes_glue_adx_5add9e6c29f3_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - curve25519_reduce_bytes_glue_adx_5add9e6c29f3_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - curve25519_reduce_bytes_glue_adx_5add9e6c29f3_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call curve25519_reduce_bytes_glue_adx_5add9e6c29f3
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - curve25519_reduce_bytes_glue_adx_5add9e6c29f3_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - curve25519_reduce_bytes_glue_adx_5add9e6c29f3_win64
section .pdata
	dd curve25519_reduce_bytes_glue_adx_5add9e6c29f3_win64 wrt ..imagebase
	dd curve25519_reduce_bytes_glue_adx_5add9e6c29f3_win64 + .rest wrt ..imagebase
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
	dd curve25519_reduce_bytes_glue_adx_5add9e6c29f3_win64 + .rest wrt ..imagebase
	dd curve25519_reduce_bytes_glue_adx_5add9e6c29f3_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global curve25519_reduce_bytes_be_glue_adx_6f4ad79b8a6b_win64
	align 32, int3
curve25519_reduce_bytes_be_glue_adx_6f4ad79b8a6b_win64:
	endbr64
	push rbp
.frame0 equ $ - curve25519_reduce_bytes_be_glue_adx_6f4ad79b8a6b_win64
	mov rbp, rsp
.frame1 equ $ - curve25519_reduce_bytes_be_glue_adx_6f4ad79b8a6b_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - curve25519_reduce_bytes_be_glue_adx_6f4ad79b8a6b_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - curve25519_reduce_bytes_be_glue_adx_6f4ad79b8a6b_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call curve25519_reduce_bytes_be_glue_adx_6f4ad79b8a6b
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - curve25519_reduce_bytes_be_glue_adx_6f4ad79b8a6b_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - curve25519_reduce_bytes_be_glue_adx_6f4ad79b8a6b_win64
section .pdata
	dd curve25519_reduce_bytes_be_glue_adx_6f4ad79b8a6b_win64 wrt ..imagebase
	dd curve25519_reduce_bytes_be_glue_adx_6f4ad79b8a6b_win64 + .rest wrt ..imagebase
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
	dd curve25519_reduce_bytes_be_glue_adx_6f4ad79b8a6b_win64 + .rest wrt ..imagebase
	dd curve25519_reduce_bytes_be_glue_adx_6f4ad79b8a6b_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global curve25519_cswap_glue_adx_5e5f8ebbb91e_win64
	align 32, int3
curve25519_cswap_glue_adx_5e5f8ebbb91e_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_cswap_glue_adx_5e5f8ebbb91e_win64
	push rsi
.frame1 equ $ - curve25519_cswap_glue_adx_5e5f8ebbb91e_win64
	sub rsp, 8
.frame2 equ $ - curve25519_cswap_glue_adx_5e5f8ebbb91e_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call curve25519_cswap_glue_adx_5e5f8ebbb91e
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_cswap_glue_adx_5e5f8ebbb91e_win64
section .pdata
	dd curve25519_cswap_glue_adx_5e5f8ebbb91e_win64 wrt ..imagebase
	dd curve25519_cswap_glue_adx_5e5f8ebbb91e_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_is_zero_glue_adx_e46f171191b1_win64
	align 32, int3
curve25519_is_zero_glue_adx_e46f171191b1_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_is_zero_glue_adx_e46f171191b1_win64
	push rsi
.frame1 equ $ - curve25519_is_zero_glue_adx_e46f171191b1_win64
	sub rsp, 8
.frame2 equ $ - curve25519_is_zero_glue_adx_e46f171191b1_win64
	mov rdi, rcx
	call curve25519_is_zero_glue_adx_e46f171191b1
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_is_zero_glue_adx_e46f171191b1_win64
section .pdata
	dd curve25519_is_zero_glue_adx_e46f171191b1_win64 wrt ..imagebase
	dd curve25519_is_zero_glue_adx_e46f171191b1_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_equal_glue_adx_a6661bc4f912_win64
	align 32, int3
curve25519_equal_glue_adx_a6661bc4f912_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_equal_glue_adx_a6661bc4f912_win64
	push rsi
.frame1 equ $ - curve25519_equal_glue_adx_a6661bc4f912_win64
	sub rsp, 8
.frame2 equ $ - curve25519_equal_glue_adx_a6661bc4f912_win64
	mov rdi, rcx
	mov rsi, rdx
	call curve25519_equal_glue_adx_a6661bc4f912
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_equal_glue_adx_a6661bc4f912_win64
section .pdata
	dd curve25519_equal_glue_adx_a6661bc4f912_win64 wrt ..imagebase
	dd curve25519_equal_glue_adx_a6661bc4f912_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_is_odd_glue_adx_00f742ab4eec_win64
	align 32, int3
curve25519_is_odd_glue_adx_00f742ab4eec_win64:
	endbr64
	push rbp
.frame0 equ $ - curve25519_is_odd_glue_adx_00f742ab4eec_win64
	mov rbp, rsp
.frame1 equ $ - curve25519_is_odd_glue_adx_00f742ab4eec_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - curve25519_is_odd_glue_adx_00f742ab4eec_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - curve25519_is_odd_glue_adx_00f742ab4eec_win64
	mov rdi, rcx
	call curve25519_is_odd_glue_adx_00f742ab4eec
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - curve25519_is_odd_glue_adx_00f742ab4eec_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - curve25519_is_odd_glue_adx_00f742ab4eec_win64
section .pdata
	dd curve25519_is_odd_glue_adx_00f742ab4eec_win64 wrt ..imagebase
	dd curve25519_is_odd_glue_adx_00f742ab4eec_win64 + .rest wrt ..imagebase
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
	dd curve25519_is_odd_glue_adx_00f742ab4eec_win64 + .rest wrt ..imagebase
	dd curve25519_is_odd_glue_adx_00f742ab4eec_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global curve25519_square_times_glue_adx_95031458a645_win64
	align 32, int3
curve25519_square_times_glue_adx_95031458a645_win64:
	endbr64
	push rdi
.frame0 equ $ - curve25519_square_times_glue_adx_95031458a645_win64
	push rsi
.frame1 equ $ - curve25519_square_times_glue_adx_95031458a645_win64
	sub rsp, 8
.frame2 equ $ - curve25519_square_times_glue_adx_95031458a645_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call curve25519_square_times_glue_adx_95031458a645
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - curve25519_square_times_glue_adx_95031458a645_win64
section .pdata
	dd curve25519_square_times_glue_adx_95031458a645_win64 wrt ..imagebase
	dd curve25519_square_times_glue_adx_95031458a645_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global curve25519_inv_glue_adx_3a0b8cc2f0db_win64
	align 32, int3
curve25519_inv_glue_adx_3a0b8cc2f0db_win64:
	endbr64
	push rbp
.frame0 equ $ - curve25519_inv_glue_adx_3a0b8cc2f0db_win64
	mov rbp, rsp
.frame1 equ $ - curve25519_inv_glue_adx_3a0b8cc2f0db_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - curve25519_inv_glue_adx_3a0b8cc2f0db_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - curve25519_inv_glue_adx_3a0b8cc2f0db_win64
	mov rdi, rcx
	mov rsi, rdx
	call curve25519_inv_glue_adx_3a0b8cc2f0db
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - curve25519_inv_glue_adx_3a0b8cc2f0db_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - curve25519_inv_glue_adx_3a0b8cc2f0db_win64
section .pdata
	dd curve25519_inv_glue_adx_3a0b8cc2f0db_win64 wrt ..imagebase
	dd curve25519_inv_glue_adx_3a0b8cc2f0db_win64 + .rest wrt ..imagebase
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
	dd curve25519_inv_glue_adx_3a0b8cc2f0db_win64 + .rest wrt ..imagebase
	dd curve25519_inv_glue_adx_3a0b8cc2f0db_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global curve25519_inv_by_power_glue_adx_f58f2e743606_win64
	align 32, int3
curve25519_inv_by_power_glue_adx_f58f2e743606_win64:
	endbr64
	push rbp
.frame0 equ $ - curve25519_inv_by_power_glue_adx_f58f2e743606_win64
	mov rbp, rsp
.frame1 equ $ - curve25519_inv_by_power_glue_adx_f58f2e743606_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - curve25519_inv_by_power_glue_adx_f58f2e743606_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - curve25519_inv_by_power_glue_adx_f58f2e743606_win64
	mov rdi, rcx
	mov rsi, rdx
	call curve25519_inv_by_power_glue_adx_f58f2e743606
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - curve25519_inv_by_power_glue_adx_f58f2e743606_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - curve25519_inv_by_power_glue_adx_f58f2e743606_win64
section .pdata
	dd curve25519_inv_by_power_glue_adx_f58f2e743606_win64 wrt ..imagebase
	dd curve25519_inv_by_power_glue_adx_f58f2e743606_win64 + .rest wrt ..imagebase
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
	dd curve25519_inv_by_power_glue_adx_f58f2e743606_win64 + .rest wrt ..imagebase
	dd curve25519_inv_by_power_glue_adx_f58f2e743606_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global curve25519_batch_inv_glue_adx_08924fea1848_win64
	align 32, int3
curve25519_batch_inv_glue_adx_08924fea1848_win64:
	endbr64
	push rbp
.frame0 equ $ - curve25519_batch_inv_glue_adx_08924fea1848_win64
	mov rbp, rsp
.frame1 equ $ - curve25519_batch_inv_glue_adx_08924fea1848_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - curve25519_batch_inv_glue_adx_08924fea1848_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - curve25519_batch_inv_glue_adx_08924fea1848_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call curve25519_batch_inv_glue_adx_08924fea1848
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - curve25519_batch_inv_glue_adx_08924fea1848_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - curve25519_batch_inv_glue_adx_08924fea1848_win64
section .pdata
	dd curve25519_batch_inv_glue_adx_08924fea1848_win64 wrt ..imagebase
	dd curve25519_batch_inv_glue_adx_08924fea1848_win64 + .rest wrt ..imagebase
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
	dd curve25519_batch_inv_glue_adx_08924fea1848_win64 + .rest wrt ..imagebase
	dd curve25519_batch_inv_glue_adx_08924fea1848_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global curve25519_sqrt_glue_adx_2b75d8da2667_win64
	align 32, int3
curve25519_sqrt_glue_adx_2b75d8da2667_win64:
	endbr64
	push rbp
.frame0 equ $ - curve25519_sqrt_glue_adx_2b75d8da2667_win64
	mov rbp, rsp
.frame1 equ $ - curve25519_sqrt_glue_adx_2b75d8da2667_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - curve25519_sqrt_glue_adx_2b75d8da2667_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - curve25519_sqrt_glue_adx_2b75d8da2667_win64
	mov rdi, rcx
	mov rsi, rdx
	call curve25519_sqrt_glue_adx_2b75d8da2667
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - curve25519_sqrt_glue_adx_2b75d8da2667_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - curve25519_sqrt_glue_adx_2b75d8da2667_win64
section .pdata
	dd curve25519_sqrt_glue_adx_2b75d8da2667_win64 wrt ..imagebase
	dd curve25519_sqrt_glue_adx_2b75d8da2667_win64 + .rest wrt ..imagebase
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
	dd curve25519_sqrt_glue_adx_2b75d8da2667_win64 + .rest wrt ..imagebase
	dd curve25519_sqrt_glue_adx_2b75d8da2667_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global curve25519_reduce_bytes_glue_adx_1148aa8ec3dd_win64
	align 32, int3
curve25519_reduce_bytes_glue_adx_1148aa8ec3dd_win64:
	endbr64
	push rbp
.frame0 equ $ - curve25519_reduce_bytes_glue_adx_1148aa8ec3dd_win64
	mov rbp, rsp
.frame1 equ $ - curve25519_reduce_bytes_glue_adx_1148aa8ec3dd_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - curve25519_reduce_bytes_glue_adx_1148aa8ec3dd_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - curve25519_reduce_bytes_glue_adx_1148aa8ec3dd_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call curve25519_reduce_bytes_glue_adx_1148aa8ec3dd
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - curve25519_reduce_bytes_glue_adx_1148aa8ec3dd_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - curve25519_reduce_bytes_glue_adx_1148aa8ec3dd_win64
section .pdata
	dd curve25519_reduce_bytes_glue_adx_1148aa8ec3dd_win64 wrt ..imagebase
	dd curve25519_reduce_bytes_glue_adx_1148aa8ec3dd_win64 + .rest wrt ..imagebase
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
	dd curve25519_reduce_bytes_glue_adx_1148aa8ec3dd_win64 + .rest wrt ..imagebase
	dd curve25519_reduce_bytes_glue_adx_1148aa8ec3dd_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global curve25519_reduce_bytes_be_glue_adx_b704ae33afb8_win64
	align 32, int3
curve25519_reduce_bytes_be_glue_adx_b704ae33afb8_win64:
	endbr64
	push rbp
.frame0 equ $ - curve25519_reduce_bytes_be_glue_adx_b704ae33afb8_win64
	mov rbp, rsp
.frame1 equ $ - curve25519_reduce_bytes_be_glue_adx_b704ae33afb8_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - curve25519_reduce_bytes_be_glue_adx_b704ae33afb8_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - curve25519_reduce_bytes_be_glue_adx_b704ae33afb8_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call curve25519_reduce_bytes_be_glue_adx_b704ae33afb8
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - curve25519_reduce_bytes_be_glue_adx_b704ae33afb8_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - curve25519_reduce_bytes_be_glue_adx_b704ae33afb8_win64
section .pdata
	dd curve25519_reduce_bytes_be_glue_adx_b704ae33afb8_win64 wrt ..imagebase
	dd curve25519_reduce_bytes_be_glue_adx_b704ae33afb8_win64 + .rest wrt ..imagebase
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
	dd curve25519_reduce_bytes_be_glue_adx_b704ae33afb8_win64 + .rest wrt ..imagebase
	dd curve25519_reduce_bytes_be_glue_adx_b704ae33afb8_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0
