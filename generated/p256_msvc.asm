; The assembly of p256.h, for MSVC. That header has the contracts, and other compilers find the code in it.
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
global p256_mul_adx_0f51e65b14a7
	align 64, int3
p256_mul_adx_0f51e65b14a7:
	endbr64
	push rbx
.frame0 equ $ - p256_mul_adx_0f51e65b14a7
	push rbp
.frame1 equ $ - p256_mul_adx_0f51e65b14a7
	push r12
.frame2 equ $ - p256_mul_adx_0f51e65b14a7
	push r13
.frame3 equ $ - p256_mul_adx_0f51e65b14a7
	push r14
.frame4 equ $ - p256_mul_adx_0f51e65b14a7
	push r15
.frame5 equ $ - p256_mul_adx_0f51e65b14a7
	mov rax, rdx
	mov rdx, qword [rax]
	mulx r8, rcx, qword [rsi]
	mulx r10, r9, qword [rsi+8]
	mulx rbx, r11, qword [rsi+16]
	mulx r12, rbp, qword [rsi+24]
	mov rdx, qword [rax+8]
	mulx r14, r13, qword [rsi]
	add r8, r9
	mulx r15, r9, qword [rsi+16]
	adc r10, r11
	adc rbx, rbp
	adc r12, 0
	xor r11d, r11d
	mulx r11, rbp, qword [rsi+8]
	adox r8, r13
	adox r10, rbp
	adox r9, rbx
	adcx r10, r14
	mulx rbp, rbx, qword [rsi+24]
	adcx r11, r9
	mov rdx, qword [rax+16]
	mulx r13, r9, qword [rsi]
	adox r12, rbx
	adox rbp, qword [rel .constants]
	adcx r12, r15
	mulx r14, rbx, qword [rsi+8]
	adcx rbp, qword [rel .constants]
	add r10, r9
	mulx r15, r9, qword [rsi+24]
	adc r11, rbx
	mulx rdx, rbx, qword [rsi+16]
	adc rbx, r12
	adc r9, rbp
	adc r15, 0
	add r11, r13
	adcx r14, rbx
	adcx r9, rdx
	mov rdx, qword [rax+24]
	mulx rbp, rbx, qword [rsi]
	adcx r15, qword [rel .constants]
	add rbx, r11
	mov r11, qword [rsi+8]
	mulx r12, r11, r11
	adcx r11, r14
	mulx r14, r13, qword [rsi+16]
	adc r13, r9
	mulx rdx, r9, qword [rsi+24]
	adcx r9, r15
	adc rdx, 0
	add r11, rbp
	adcx r12, r13
	adc r14, r9
	mov eax, 32
	shlx rbp, rcx, rax
	shrx rsi, rcx, rax
	mov r9, rdx
	mov rdx, rcx
	mulx r13, rcx, qword [rel .constants+8]
	adc r9, 0
	add r8, rbp
	adcx r10, rsi
	adcx rbx, rcx
	mov rdx, qword [rel .constants+8]
	mulx rbp, rcx, r8
	adcx r13, qword [rel .constants]
	shlx rsi, r8, rax
	shrx r8, r8, rax
	add rsi, r10
	adc rbx, r8
	adc r13, rcx
	shlx rcx, rsi, rax
	shrx r8, rsi, rax
	adc rbp, 0
	add rbx, rcx
	shlx rcx, rbx, rax
	shrx r10, rbx, rax
	mulx rax, rsi, rsi
	adc r8, r13
	mulx rdx, rbx, rbx
	adcx rbp, rsi
	adc rax, 0
	add rcx, r8
	adcx rbp, r10
	adc rbx, rax
	adc rdx, 0
	mov rax, r11
	add rax, 1
	mov rsi, qword [rel .constants+16]
	adc rsi, r12
	mov r8, r14
	adc r8, -1
	mov r10, qword [rel .constants+24]
	adc r10, r9
	add r11, rcx
	adc r12, rbp
	adcx r14, rbx
	adc r9, rdx
	add rax, rcx
	adcx rsi, rbp
	adcx rbx, r8
	adcx r10, rdx
	cmovc r14, rbx
	mov qword [rdi+16], r14
	cmovc r12, rsi
	mov qword [rdi+8], r12
	cmovnc rax, r11
	cmovc r9, r10
	mov qword [rdi+24], r9
	mov qword [rdi], rax
	pop r15
.frame6 equ $ - p256_mul_adx_0f51e65b14a7
	pop r14
.frame7 equ $ - p256_mul_adx_0f51e65b14a7
	pop r13
.frame8 equ $ - p256_mul_adx_0f51e65b14a7
	pop r12
.frame9 equ $ - p256_mul_adx_0f51e65b14a7
	pop rbp
.frame10 equ $ - p256_mul_adx_0f51e65b14a7
	pop rbx
.frame11 equ $ - p256_mul_adx_0f51e65b14a7
	ret
.size equ $ - p256_mul_adx_0f51e65b14a7

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
	dq 0xffffffff00000001
	dq 0xffffffff00000000
	dq 0x00000000fffffffe
section .pdata
	dd p256_mul_adx_0f51e65b14a7 wrt ..imagebase
	dd p256_mul_adx_0f51e65b14a7 + .size wrt ..imagebase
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
global p256_mul_baseline_f4b93edc720f
	align 64, int3
p256_mul_baseline_f4b93edc720f:
	endbr64
	push rbx
.frame0 equ $ - p256_mul_baseline_f4b93edc720f
	push rbp
.frame1 equ $ - p256_mul_baseline_f4b93edc720f
	push r12
.frame2 equ $ - p256_mul_baseline_f4b93edc720f
	push r13
.frame3 equ $ - p256_mul_baseline_f4b93edc720f
	sub rsp, 8
.frame4 equ $ - p256_mul_baseline_f4b93edc720f
	mov rax, qword [rdx+8]
	mov rcx, rdx
	mov r8, qword [rsi]
	mul r8
	mov r9, rax
	mov rax, qword [rcx]
	mov r10, rdx
	mul r8
	add r9, rdx
	adc r10, 0
	mov r11, rax
	mov rax, qword [rsi+8]
	mov rbx, qword [rcx]
	mul rbx
	add r9, rax
	adc r10, rdx
	mov ebp, 0
	setc bpl
	mov r12, r11
	shl r12, 32
	mov r13, r11
	shr r13, 32
	mov rax, qword [rcx+16]
	mul r8
	add r9, r12
	adc r10, r13
	adc rbp, 0
	add r10, rax
	adc rbp, rdx
	mov r12d, 0
	setc r12b
	mov rax, qword [rcx+8]
	mov r13, qword [rsi+8]
	mul r13
	add r10, rax
	adc rbp, rdx
	adc r12, 0
	mov rax, rbx
	mul qword [rsi+16]
	add r10, rax
	adc rbp, rdx
	adc r12, 0
	mov rax, r11
	mov qword [rsp], rdi
	mov rdi, qword [rel .constants]
	mul rdi
	mov r11, r9
	shl r11, 32
	mov rdi, r9
	shr rdi, 32
	add r10, r11
	adc rdi, rbp
	adc r12, 0
	mov rbp, rax
	mov rax, r8
	mov r11, rdx
	mul qword [rcx+24]
	add rdi, rax
	adc r12, rdx
	mov rax, qword [rcx+16]
	mul r13
	add rdi, rax
	adc r12, rdx
	mov r8d, 0
	setc r8b
	mov rax, qword [rsi+16]
	mov r13, qword [rcx+8]
	mul r13
	add rdi, rax
	adc r12, rdx
	adc r8, 0
	mov rax, qword [rsi+24]
	mul rbx
	add rdi, rax
	adc r12, rdx
	adc r8, 0
	add rdi, rbp
	adc r11, r12
	adc r8, 0
	mov rax, r13
	mov rbx, qword [rsi+24]
	mul rbx
	mov rbp, rax
	mov rax, qword [rsi+8]
	mov r12, rdx
	mov r13, qword [rcx+24]
	mul r13
	mov rbx, r10
	shl rbx, 32
	mov r13, r10
	shr r13, 32
	add rdi, rbx
	adc r11, r13
	adc r8, 0
	add r11, rax
	adc r8, rdx
	mov rax, qword [rcx+16]
	mov rbx, qword [rsi+16]
	mul rbx
	add r11, rax
	adc r8, rdx
	mov r13d, 0
	setc r13b
	add rbp, r11
	adc r12, r8
	adc r13, 0
	mov rax, r9
	mul qword [rel .constants]
	mov r8, rax
	mov rax, rbx
	mov r9, rdx
	mov r11, qword [rcx+24]
	mul r11
	add r8, rbp
	adc r9, r12
	adc r13, 0
	mov rbx, rdi
	shl rbx, 32
	mov rbp, rdi
	shr rbp, 32
	add r8, rbx
	adc rbp, r9
	adc r13, 0
	add rbp, rax
	adc r13, rdx
	mov rax, r10
	mov rbx, 0xffffffff00000001
	mul rbx
	mov r9, rax
	mov rax, qword [rcx+16]
	mov r10, rdx
	mul qword [rsi+24]
	add rbp, rax
	adc r13, rdx
	mov r12, qword [rel .constants+8]
	adc r12, 0
	add r9, rbp
	adc r10, r13
	adc r12, 0
	mov rax, qword [rsi+24]
	mul r11
	add r10, rax
	adc r12, rdx
	mov rax, rbx
	mul rdi
	add r10, rax
	adc r12, rdx
	mov rax, qword [rel .constants+8]
	setc al
	mov rcx, r8
	sub rcx, -1
	mov rdx, r9
	sbb rdx, qword [rel .constants+16]
	mov rbp, r10
	sbb rbp, 0
	mov rsi, r12
	sbb rsi, rbx
	sbb rax, 0
	cmovnc r12, rsi
	mov rax, qword [rsp]
	mov qword [rax+24], r12
	cmovnc r8, rcx
	cmovc rdx, r9
	mov qword [rax], r8
	cmovc rbp, r10
	mov qword [rax+16], rbp
	mov qword [rax+8], rdx
	add rsp, 8
.frame5 equ $ - p256_mul_baseline_f4b93edc720f
	pop r13
.frame6 equ $ - p256_mul_baseline_f4b93edc720f
	pop r12
.frame7 equ $ - p256_mul_baseline_f4b93edc720f
	pop rbp
.frame8 equ $ - p256_mul_baseline_f4b93edc720f
	pop rbx
.frame9 equ $ - p256_mul_baseline_f4b93edc720f
	ret
.size equ $ - p256_mul_baseline_f4b93edc720f

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xffffffff00000001
	dq 0x0000000000000000
	dq 0x00000000ffffffff
section .pdata
	dd p256_mul_baseline_f4b93edc720f wrt ..imagebase
	dd p256_mul_baseline_f4b93edc720f + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame4, 5, 0
	db .frame4, 0x02
	db .frame3, 0xd0
	db .frame2, 0xc0
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global p256_mul_adx_450dbc791653
	align 64, int3
p256_mul_adx_450dbc791653:
	endbr64
	push rbx
.frame0 equ $ - p256_mul_adx_450dbc791653
	push rbp
.frame1 equ $ - p256_mul_adx_450dbc791653
	push r12
.frame2 equ $ - p256_mul_adx_450dbc791653
	push r13
.frame3 equ $ - p256_mul_adx_450dbc791653
	push r14
.frame4 equ $ - p256_mul_adx_450dbc791653
	push r15
.frame5 equ $ - p256_mul_adx_450dbc791653
	sub rsp, 16
.frame6 equ $ - p256_mul_adx_450dbc791653
	mov rcx, rdx
	mov rdx, qword [rsi+8]
	mov r8, qword [rcx]
	mulx r10, r9, r8
	mov rax, qword [rsi]
	mul r8
	xor r11d, r11d
	adcx r9, rdx
	mov rdx, qword [rsi]
	mov rbx, qword [rcx+8]
	mulx r12, rbp, rbx
	mov rdx, qword [rsi+24]
	mulx r14, r13, r8
	mov rdx, qword [rsi+16]
	mulx r15, r8, r8
	adcx r10, r8
	mov qword [rsp], rdi
	mulx rdi, r8, rbx
	adox rbp, r9
	mov rdx, qword [rsi+8]
	mov qword [rsp+8], rbp
	mulx rbp, r9, rbx
	adcx r15, r13
	adox r10, r9
	adcx r14, r11
	adox r8, r15
	mov rdx, qword [rsi+24]
	mulx r9, rbx, rbx
	adox rbx, r14
	mov rdx, qword [rcx+16]
	mulx r14, r13, qword [rsi]
	adox r9, r11
	xor r11d, r11d
	adox r10, r12
	mulx r15, r12, qword [rsi+8]
	adcx r13, r10
	adox rbp, r8
	mulx r10, r8, qword [rsi+16]
	adox rbx, rdi
	adcx r12, rbp
	adcx r8, rbx
	mulx rbp, rbx, qword [rsi+24]
	adox r9, r11
	adc rbx, r9
	mov rdx, qword [rcx+24]
	mulx r9, rdi, qword [rsi+8]
	adc rbp, 0
	xor r11d, r11d
	adox r14, r12
	mulx rcx, r12, qword [rsi]
	adcx r14, r12
	adox r8, r15
	adox r10, rbx
	adox rbp, r11
	adcx rdi, r8
	mulx r8, rbx, qword [rsi+24]
	mulx rdx, r12, qword [rsi+16]
	adcx r10, r12
	adcx rbp, rbx
	adcx r8, r11
	add rcx, rdi
	adcx r9, r10
	adcx rbp, rdx
	adc r8, 0
	mov rbx, qword [rel .constants]
	shlx rsi, rax, rbx
	shrx rdi, rax, rbx
	add rsi, qword [rsp+8]
	adc r13, rdi
	shlx rdi, rsi, rbx
	shrx r10, rsi, rbx
	mov rdx, qword [rel .constants+8]
	mulx r12, rax, rax
	adcx rax, r14
	adc r12, 0
	add rdi, r13
	mulx r13, rsi, rsi
	adcx r10, rax
	adc rsi, r12
	adc r13, 0
	shlx rax, rdi, rbx
	shrx r12, rdi, rbx
	xor r11d, r11d
	adcx rax, r10
	shlx r10, rax, rbx
	shrx r14, rax, rbx
	adcx rsi, r12
	adox r10, rsi
	mulx rbx, rdi, rdi
	adcx r13, rdi
	adox r14, r13
	adcx rbx, r11
	mulx rdx, rax, rax
	adox rax, rbx
	adox r11, rdx
	xor edx, edx
	mov rbx, r10
	adcx rbx, rcx
	mov rdx, r9
	adcx rdx, r14
	mov rsi, rbp
	adcx rsi, rax
	mov rdi, r11
	adcx rdi, r8
	add rcx, 1
	adcx r9, qword [rel .constants+16]
	adc rbp, -1
	adc r8, qword [rel .constants+24]
	add r10, rcx
	adc r14, r9
	adc rbp, rax
	adcx r8, r11
	cmovnc r8, rdi
	cmovnc r10, rbx
	mov rax, qword [rsp]
	mov qword [rax+24], r8
	mov qword [rax], r10
	cmovc rdx, r14
	mov qword [rax+8], rdx
	cmovc rsi, rbp
	mov qword [rax+16], rsi
	add rsp, 16
.frame7 equ $ - p256_mul_adx_450dbc791653
	pop r15
.frame8 equ $ - p256_mul_adx_450dbc791653
	pop r14
.frame9 equ $ - p256_mul_adx_450dbc791653
	pop r13
.frame10 equ $ - p256_mul_adx_450dbc791653
	pop r12
.frame11 equ $ - p256_mul_adx_450dbc791653
	pop rbp
.frame12 equ $ - p256_mul_adx_450dbc791653
	pop rbx
.frame13 equ $ - p256_mul_adx_450dbc791653
	ret
.size equ $ - p256_mul_adx_450dbc791653

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000020
	dq 0xffffffff00000001
	dq 0xffffffff00000000
	dq 0x00000000fffffffe
section .pdata
	dd p256_mul_adx_450dbc791653 wrt ..imagebase
	dd p256_mul_adx_450dbc791653 + .size wrt ..imagebase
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
global p256_mul_adx_434e7b97e4b3
	align 64, int3
p256_mul_adx_434e7b97e4b3:
	endbr64
	push rbx
.frame0 equ $ - p256_mul_adx_434e7b97e4b3
	push rbp
.frame1 equ $ - p256_mul_adx_434e7b97e4b3
	push r12
.frame2 equ $ - p256_mul_adx_434e7b97e4b3
	push r13
.frame3 equ $ - p256_mul_adx_434e7b97e4b3
	push r14
.frame4 equ $ - p256_mul_adx_434e7b97e4b3
	mov rax, rdx
	mov rdx, qword [rax]
	mulx r8, rcx, qword [rsi]
	mulx r10, r9, qword [rsi+8]
	mulx rbx, r11, qword [rsi+16]
	add r8, r9
	mulx rbp, r9, qword [rsi+24]
	mov rdx, qword [rax+8]
	mulx r13, r12, qword [rsi]
	adcx r10, r11
	adc rbx, r9
	adcx rbp, qword [rel .constants]
	xor r11d, r11d
	mulx r11, r9, qword [rsi+8]
	adox r12, r8
	mulx r14, r8, qword [rsi+16]
	adox r10, r9
	adox r8, rbx
	mulx r9, rbx, qword [rsi+24]
	adcx r10, r13
	adox rbx, rbp
	adcx r11, r8
	mov rdx, qword [rax+16]
	mulx r8, rbp, qword [rsi]
	adox r9, qword [rel .constants]
	adcx rbx, r14
	adcx r9, qword [rel .constants]
	add r10, rbp
	mulx r13, rbp, qword [rsi+8]
	adcx rbp, r11
	mulx r14, r11, qword [rsi+16]
	adcx r11, rbx
	mulx rdx, rbx, qword [rsi+24]
	adcx rbx, r9
	adc rdx, 0
	add r8, rbp
	adc r13, r11
	adc rbx, r14
	mov rbp, rdx
	mov rdx, qword [rax+24]
	mulx r11, r9, qword [rsi+8]
	adc rbp, 0
	mulx rax, r14, qword [rsi]
	add r8, r14
	adcx r13, r9
	mulx r14, r9, qword [rsi+16]
	adc rbx, r9
	mulx rdx, r9, qword [rsi+24]
	adc rbp, r9
	adc rdx, 0
	add rax, r13
	adc rbx, r11
	adcx rbp, r14
	mov rsi, qword [rel .constants+8]
	shlx r9, rcx, rsi
	shrx r11, rcx, rsi
	adc rdx, 0
	mov r13, rcx
	sub r13, r9
	sbb rcx, r11
	add r9, r12
	adc r10, r11
	adc r13, r8
	adc rcx, 0
	shlx r8, r9, rsi
	shrx r11, r9, rsi
	mov r12, r9
	sub r12, r8
	sbb r9, r11
	add r10, r8
	adcx r11, r13
	adcx r12, rcx
	adc r9, 0
	shlx rcx, r10, rsi
	shrx r8, r10, rsi
	mov r13, r10
	sub r13, rcx
	sbb r10, r8
	add r11, rcx
	adcx r8, r12
	adcx r9, r13
	adc r10, 0
	shlx rcx, r11, rsi
	shrx r12, r11, rsi
	mov rsi, r11
	sub rsi, rcx
	sbb r11, r12
	xor r13d, r13d
	adcx rcx, r8
	adcx r12, r9
	adc rsi, r10
	adcx r11, r13
	add rax, rcx
	adcx rbx, r12
	adcx rbp, rsi
	adcx r11, rdx
	adc r13, 0
	mov rcx, rax
	sub rcx, -1
	mov rdx, rbx
	sbb rdx, qword [rel .constants+16]
	mov rsi, rbp
	sbb rsi, 0
	mov r8, r11
	sbb r8, qword [rel .constants+24]
	sbb r13, 0
	cmovnc rbx, rdx
	mov qword [rdi+8], rbx
	cmovnc rax, rcx
	cmovc r8, r11
	cmovnc rbp, rsi
	mov qword [rdi], rax
	mov qword [rdi+24], r8
	mov qword [rdi+16], rbp
	pop r14
.frame5 equ $ - p256_mul_adx_434e7b97e4b3
	pop r13
.frame6 equ $ - p256_mul_adx_434e7b97e4b3
	pop r12
.frame7 equ $ - p256_mul_adx_434e7b97e4b3
	pop rbp
.frame8 equ $ - p256_mul_adx_434e7b97e4b3
	pop rbx
.frame9 equ $ - p256_mul_adx_434e7b97e4b3
	ret
.size equ $ - p256_mul_adx_434e7b97e4b3

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
	dq 0x0000000000000020
	dq 0x00000000ffffffff
	dq 0xffffffff00000001
section .pdata
	dd p256_mul_adx_434e7b97e4b3 wrt ..imagebase
	dd p256_mul_adx_434e7b97e4b3 + .size wrt ..imagebase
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
global p256_mul_baseline_ba193a5857d5
	align 64, int3
p256_mul_baseline_ba193a5857d5:
	endbr64
	push rbx
.frame0 equ $ - p256_mul_baseline_ba193a5857d5
	push rbp
.frame1 equ $ - p256_mul_baseline_ba193a5857d5
	push r12
.frame2 equ $ - p256_mul_baseline_ba193a5857d5
	mov rax, qword [rsi]
	mov rcx, rdx
	mul qword [rcx]
	mov r8, rax
	mov rax, qword [rsi+8]
	mov r9, rdx
	mul qword [rcx]
	add r9, rax
	adc rdx, 0
	mov rax, qword [rsi+16]
	mov r10, rdx
	mul qword [rcx]
	add r10, rax
	adc rdx, 0
	mov rax, qword [rcx]
	mov r11, rdx
	mul qword [rsi+24]
	mov rbx, r8
	shl rbx, 32
	mov rbp, r8
	shr rbp, 32
	mov r12, r8
	sub r12, rbx
	sbb r8, rbp
	add r11, rax
	adc rdx, 0
	add rbx, r9
	adc r10, rbp
	adc r11, r12
	adc r8, rdx
	mov ebp, 0
	setc bpl
	mov rax, qword [rsi]
	mul qword [rcx+8]
	add rbx, rax
	adc rdx, 0
	mov rax, qword [rcx+8]
	mov r9, rdx
	mul qword [rsi+8]
	add r10, rax
	adc rdx, 0
	mov rax, qword [rcx+8]
	mov r12, rdx
	mul qword [rsi+16]
	add r11, rax
	adc rdx, 0
	add r9, r10
	adc r12, 0
	mov rax, qword [rcx+8]
	mov r10, rdx
	mul qword [rsi+24]
	add r8, rax
	adc rdx, 0
	add r11, r12
	adc r10, 0
	mov r12, rbx
	shl r12, 32
	mov rax, rbx
	shr rax, 32
	add r8, r10
	adc rdx, 0
	mov r10, rbx
	sub r10, r12
	sbb rbx, rax
	add r12, r9
	adc r11, rax
	lea rbp, [rdx+rbp*1]
	adc r10, r8
	adc rbx, rbp
	mov ebp, 0
	setc bpl
	mov rax, qword [rcx+16]
	mul qword [rsi+24]
	add rbx, rax
	adc rdx, 0
	mov rax, qword [rcx+16]
	mov r8, rdx
	mul qword [rsi+8]
	add r11, rax
	adc rdx, 0
	mov rax, qword [rcx+16]
	mov r9, rdx
	mul qword [rsi]
	add r12, rax
	adc rdx, 0
	add r11, rdx
	adc r9, 0
	mov rax, qword [rsi+16]
	mul qword [rcx+16]
	add r10, rax
	adc rdx, 0
	add r10, r9
	adc rdx, 0
	add rbx, rdx
	adc r8, 0
	mov r9, r12
	shl r9, 32
	mov rax, r12
	shr rax, 32
	mov rdx, r12
	sub rdx, r9
	sbb r12, rax
	add r11, r9
	lea r8, [r8+rbp*1]
	adc r10, rax
	adc rbx, rdx
	adc r12, r8
	mov rbp, qword [rel .constants]
	setc bpl
	mov rax, qword [rcx+24]
	mul qword [rsi+24]
	add r12, rax
	adc rdx, 0
	mov rax, qword [rcx+24]
	mov r8, rdx
	mul qword [rsi+8]
	add r10, rax
	adc rdx, 0
	mov rax, qword [rsi]
	mov r9, rdx
	mul qword [rcx+24]
	add r11, rax
	adc rdx, 0
	add r10, rdx
	adc r9, 0
	mov rax, qword [rsi+16]
	mul qword [rcx+24]
	add rbx, rax
	adc rdx, 0
	mov rax, r11
	shl rax, 32
	mov rcx, r11
	shr rcx, 32
	add rbx, r9
	adc rdx, 0
	add rdx, r12
	adc r8, 0
	lea rbp, [r8+rbp*1]
	mov rsi, r11
	sub rsi, rax
	sbb r11, rcx
	add rax, r10
	adc rbx, rcx
	adc rdx, rsi
	adc rbp, r11
	mov rcx, qword [rel .constants]
	adc rcx, 0
	mov rsi, rax
	sub rsi, -1
	mov r8, rbx
	sbb r8, qword [rel .constants+8]
	mov r9, rdx
	sbb r9, 0
	mov r10, rbp
	sbb r10, qword [rel .constants+16]
	sbb rcx, 0
	cmovc r9, rdx
	cmovc r10, rbp
	cmovnc rax, rsi
	cmovnc rbx, r8
	mov qword [rdi+8], rbx
	mov qword [rdi], rax
	mov qword [rdi+16], r9
	mov qword [rdi+24], r10
	pop r12
.frame3 equ $ - p256_mul_baseline_ba193a5857d5
	pop rbp
.frame4 equ $ - p256_mul_baseline_ba193a5857d5
	pop rbx
.frame5 equ $ - p256_mul_baseline_ba193a5857d5
	ret
.size equ $ - p256_mul_baseline_ba193a5857d5

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
	dq 0x00000000ffffffff
	dq 0xffffffff00000001
section .pdata
	dd p256_mul_baseline_ba193a5857d5 wrt ..imagebase
	dd p256_mul_baseline_ba193a5857d5 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0xc0
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global p256_square_adx_3d1097a76c8e
	align 64, int3
p256_square_adx_3d1097a76c8e:
	endbr64
	push rbx
.frame0 equ $ - p256_square_adx_3d1097a76c8e
	push rbp
.frame1 equ $ - p256_square_adx_3d1097a76c8e
	push r12
.frame2 equ $ - p256_square_adx_3d1097a76c8e
	push r13
.frame3 equ $ - p256_square_adx_3d1097a76c8e
	push r14
.frame4 equ $ - p256_square_adx_3d1097a76c8e
	mov rdx, qword [rsi]
	mulx rcx, rax, rdx
	mov r8, qword [rsi+16]
	mulx r10, r9, r8
	mov r11, qword [rsi+8]
	mulx rbp, rbx, r11
	mov rdx, r8
	mulx r13, r12, r11
	add r9, rbp
	mov rdx, qword [rsi+24]
	mulx r14, rbp, qword [rsi]
	adc rbp, r12
	mulx rsi, r12, r11
	adcx r13, r12
	adc rsi, 0
	add rbp, r10
	adc r13, r14
	mulx r12, r10, r8
	adc rsi, r10
	adc r12, 0
	add rbx, rbx
	mulx r14, r10, rdx
	adc r9, r9
	adcx rbp, rbp
	adc r13, r13
	mov rdx, r11
	mulx r11, rdx, rdx
	adcx rsi, rsi
	adcx r12, r12
	adc r14, 0
	add rbx, rcx
	adc r9, rdx
	mov rdx, r8
	mulx rcx, rdx, rdx
	adc rbp, r11
	adc r13, rdx
	adc rsi, rcx
	adc r12, r10
	adc r14, 0
	mov ecx, 32
	shlx rdx, rax, rcx
	shrx r8, rax, rcx
	mov r10, rax
	sub r10, rdx
	sbb rax, r8
	add rbx, rdx
	adc r9, r8
	shlx rdx, rbx, rcx
	shrx r8, rbx, rcx
	adc r10, rbp
	adc rax, 0
	mov rbp, rbx
	sub rbp, rdx
	sbb rbx, r8
	add rdx, r9
	shlx r9, rdx, rcx
	shrx r11, rdx, rcx
	adcx r8, r10
	adcx rbp, rax
	adc rbx, 0
	mov rax, rdx
	sub rax, r9
	sbb rdx, r11
	add r8, r9
	adc rbp, r11
	adc rbx, rax
	shlx rax, r8, rcx
	shrx r9, r8, rcx
	adcx rdx, qword [rel .constants]
	mov rcx, r8
	sub rcx, rax
	sbb r8, r9
	add rbp, rax
	adc rbx, r9
	adc rdx, rcx
	adc r8, 0
	mov rax, r13
	add rax, 1
	mov rcx, qword [rel .constants+8]
	adc rcx, rsi
	mov r9, r12
	adc r9, -1
	mov r10, qword [rel .constants+16]
	adcx r10, r14
	add r13, rbp
	adc rsi, rbx
	adcx r12, rdx
	adcx r14, r8
	add rbp, rax
	adc rbx, rcx
	adcx r9, rdx
	adcx r10, r8
	cmovnc r10, r14
	cmovc rsi, rbx
	mov qword [rdi+24], r10
	cmovnc r9, r12
	mov qword [rdi+8], rsi
	mov qword [rdi+16], r9
	cmovc r13, rbp
	mov qword [rdi], r13
	pop r14
.frame5 equ $ - p256_square_adx_3d1097a76c8e
	pop r13
.frame6 equ $ - p256_square_adx_3d1097a76c8e
	pop r12
.frame7 equ $ - p256_square_adx_3d1097a76c8e
	pop rbp
.frame8 equ $ - p256_square_adx_3d1097a76c8e
	pop rbx
.frame9 equ $ - p256_square_adx_3d1097a76c8e
	ret
.size equ $ - p256_square_adx_3d1097a76c8e

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
	dq 0xffffffff00000000
	dq 0x00000000fffffffe
section .pdata
	dd p256_square_adx_3d1097a76c8e wrt ..imagebase
	dd p256_square_adx_3d1097a76c8e + .size wrt ..imagebase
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
global p256_square_baseline_94f55a5a4409
	align 64, int3
p256_square_baseline_94f55a5a4409:
	endbr64
	push rbx
.frame0 equ $ - p256_square_baseline_94f55a5a4409
	push rbp
.frame1 equ $ - p256_square_baseline_94f55a5a4409
	push r12
.frame2 equ $ - p256_square_baseline_94f55a5a4409
	sub rsp, 8
.frame3 equ $ - p256_square_baseline_94f55a5a4409
	mov rax, qword [rsi+24]
	mov rcx, qword [rsi]
	mul rcx
	mov r8, rax
	mov rax, qword [rsi+8]
	mov r9, rdx
	mul rcx
	mov r10, rax
	mov rax, qword [rsi+16]
	mov r11, rdx
	mul rcx
	add r11, rax
	adc rdx, 0
	add r8, rdx
	adc r9, 0
	mov rax, qword [rsi+8]
	mul qword [rsi+24]
	add r9, rax
	adc rdx, 0
	mov rax, qword [rsi+16]
	mov rbx, rdx
	mul qword [rsi+8]
	mov rbp, rax
	mov rax, rcx
	mov r12, rdx
	mul rax
	add r8, rbp
	adc r12, 0
	add r12, r9
	adc rbx, 0
	mov rcx, rax
	mov rax, qword [rsi+16]
	mov rbp, rdx
	mul qword [rsi+24]
	add rbx, rax
	adc rdx, 0
	add r10, r10
	adc r11, r11
	adc r8, r8
	adc r12, r12
	adc rbx, rbx
	adc rdx, rdx
	mov r9d, 0
	adc r9, 0
	add rbp, r10
	mov r10, qword [rel .constants]
	setc r10b
	mov rax, qword [rsi+8]
	mov qword [rsp], rdi
	mov rdi, rdx
	mul rax
	add r11, rax
	adc rdx, 0
	add r10, r11
	adc rdx, 0
	add r8, rdx
	mov r11, qword [rel .constants]
	setc r11b
	mov rax, qword [rsi+16]
	mul rax
	add r12, rax
	adc rdx, 0
	add r11, r12
	adc rdx, 0
	add rbx, rdx
	mov r12d, 0
	adc r12, 0
	mov rax, qword [rsi+24]
	mul rax
	add rax, rdi
	adc rdx, 0
	add rax, r12
	adc rdx, 0
	lea rdx, [rdx+r9*1]
	mov rsi, rcx
	shl rsi, 32
	mov rdi, rcx
	shr rdi, 32
	mov r9, rcx
	sub r9, rsi
	sbb rcx, rdi
	add rbp, rsi
	adc r10, rdi
	adc r9, r8
	adc rcx, 0
	mov rsi, rbp
	shl rsi, 32
	mov rdi, rbp
	shr rdi, 32
	mov r8, rbp
	sub r8, rsi
	sbb rbp, rdi
	add rsi, r10
	adc rdi, r9
	adc r8, rcx
	adc rbp, 0
	mov rcx, rsi
	shl rcx, 32
	mov r9, rsi
	shr r9, 32
	mov r10, rsi
	sub r10, rcx
	sbb rsi, r9
	add rcx, rdi
	adc r8, r9
	adc rbp, r10
	adc rsi, 0
	mov rdi, rcx
	shl rdi, 32
	mov r9, rcx
	shr r9, 32
	mov r10, rcx
	sub r10, rdi
	sbb rcx, r9
	add rdi, r8
	adc rbp, r9
	adc rsi, r10
	adc rcx, 0
	add rdi, r11
	adc rbp, rbx
	adc rax, rsi
	adc rcx, rdx
	mov edx, 0
	adc rdx, 0
	mov rbx, rdi
	sub rbx, -1
	mov rsi, rbp
	sbb rsi, qword [rel .constants+8]
	mov r8, rax
	sbb r8, 0
	mov r9, rcx
	sbb r9, qword [rel .constants+16]
	sbb rdx, 0
	cmovc r9, rcx
	cmovnc rdi, rbx
	cmovnc rbp, rsi
	mov rcx, qword [rsp]
	mov qword [rcx], rdi
	mov qword [rcx+24], r9
	mov qword [rcx+8], rbp
	cmovnc rax, r8
	mov qword [rcx+16], rax
	add rsp, 8
.frame4 equ $ - p256_square_baseline_94f55a5a4409
	pop r12
.frame5 equ $ - p256_square_baseline_94f55a5a4409
	pop rbp
.frame6 equ $ - p256_square_baseline_94f55a5a4409
	pop rbx
.frame7 equ $ - p256_square_baseline_94f55a5a4409
	ret
.size equ $ - p256_square_baseline_94f55a5a4409

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
	dq 0x00000000ffffffff
	dq 0xffffffff00000001
section .pdata
	dd p256_square_baseline_94f55a5a4409 wrt ..imagebase
	dd p256_square_baseline_94f55a5a4409 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame3, 4, 0
	db .frame3, 0x02
	db .frame2, 0xc0
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global p256_square_adx_36e41b763b90
	align 64, int3
p256_square_adx_36e41b763b90:
	endbr64
	push rbx
.frame0 equ $ - p256_square_adx_36e41b763b90
	push rbp
.frame1 equ $ - p256_square_adx_36e41b763b90
	sub rsp, 16
.frame2 equ $ - p256_square_adx_36e41b763b90
	mov rdx, qword [rsi+8]
	mov rax, qword [rsi]
	mulx r8, rcx, rax
	mov rdx, qword [rsi+16]
	mulx r10, r9, rax
	xor r11d, r11d
	adox r9, r8
	mov r8, qword [rsi+8]
	mulx rbp, rbx, r8
	mov rdx, qword [rsi+24]
	mov qword [rsp], rdi
	mulx r11, rdi, rax
	adox rdi, rbx
	mulx rax, rbx, r8
	adox rbx, rbp
	adcx rdi, r10
	adox rax, qword [rel .constants]
	mov rbp, qword [rsi+16]
	mulx r8, r10, rbp
	adcx r11, rbx
	adcx rax, r10
	adc r8, 0
	xor ebx, ebx
	adcx rcx, rcx
	mov rdx, qword [rsi]
	mulx rdx, r10, rdx
	adox rcx, rdx
	adcx r9, r9
	mov rdx, qword [rsi+8]
	mulx rbx, rdx, rdx
	adox r9, rdx
	adcx rdi, rdi
	adcx r11, r11
	adcx rax, rax
	adox rbx, rdi
	adcx r8, r8
	mov rdx, rbp
	mulx rbp, rdx, rdx
	adox r11, rdx
	adox rbp, rax
	mov rdx, qword [rsi+24]
	mulx rax, rdx, rdx
	adcx rax, qword [rel .constants]
	adox r8, rdx
	adox rax, qword [rel .constants]
	mov rsi, qword [rel .constants+8]
	shlx rdi, r10, rsi
	shrx rdx, r10, rsi
	add rdi, rcx
	adc r9, rdx
	mov rdx, qword [rel .constants+16]
	mulx rcx, r10, r10
	adcx r10, rbx
	shlx rbx, rdi, rsi
	mov qword [rsp+8], rax
	shrx rax, rdi, rsi
	adc rcx, 0
	add rbx, r9
	mulx r9, rdi, rdi
	adcx rax, r10
	adcx rdi, rcx
	shlx rcx, rbx, rsi
	shrx r10, rbx, rsi
	adc r9, 0
	add rax, rcx
	adc rdi, r10
	mulx rcx, rbx, rbx
	adc r9, rbx
	adc rcx, 0
	shlx rbx, rax, rsi
	shrx r10, rax, rsi
	mul rdx
	add rbx, rdi
	adcx r9, r10
	adcx rcx, rax
	adcx rdx, qword [rel .constants]
	mov rax, r11
	add rax, 1
	mov rsi, qword [rel .constants+24]
	adcx rsi, rbp
	mov rdi, r8
	adc rdi, -1
	mov r10, qword [rsp+8]
	adcx r10, qword [rel .constants+32]
	test rax, rax
	adcx rax, rbx
	adox rbx, r11
	adcx rsi, r9
	adcx rdi, rcx
	adox r9, rbp
	adox r8, rcx
	adcx r10, rdx
	cmovnc rdi, r8
	cmovnc rax, rbx
	mov rcx, qword [rsp]
	mov qword [rcx], rax
	adox rdx, qword [rsp+8]
	cmovnc rsi, r9
	mov qword [rcx+8], rsi
	cmovnc r10, rdx
	mov qword [rcx+16], rdi
	mov qword [rcx+24], r10
	add rsp, 16
.frame3 equ $ - p256_square_adx_36e41b763b90
	pop rbp
.frame4 equ $ - p256_square_adx_36e41b763b90
	pop rbx
.frame5 equ $ - p256_square_adx_36e41b763b90
	ret
.size equ $ - p256_square_adx_36e41b763b90

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
	dq 0x0000000000000020
	dq 0xffffffff00000001
	dq 0xffffffff00000000
	dq 0x00000000fffffffe
section .pdata
	dd p256_square_adx_36e41b763b90 wrt ..imagebase
	dd p256_square_adx_36e41b763b90 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x12
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global p256_square_adx_a0419e73ee65
	align 64, int3
p256_square_adx_a0419e73ee65:
	endbr64
	push rbx
.frame0 equ $ - p256_square_adx_a0419e73ee65
	push rbp
.frame1 equ $ - p256_square_adx_a0419e73ee65
	push r12
.frame2 equ $ - p256_square_adx_a0419e73ee65
	push r13
.frame3 equ $ - p256_square_adx_a0419e73ee65
	push r14
.frame4 equ $ - p256_square_adx_a0419e73ee65
	mov rdx, qword [rsi]
	mulx rcx, rax, qword [rsi+8]
	mulx r9, r8, qword [rsi+16]
	add rcx, r8
	mulx r10, r8, rdx
	mov rdx, qword [rsi+16]
	mulx rbx, r11, qword [rsi+8]
	mov rdx, qword [rsi+24]
	mulx r12, rbp, qword [rsi]
	adcx rbp, r11
	mulx r13, r11, qword [rsi+8]
	adcx rbx, r11
	adc r13, 0
	add r9, rbp
	adc r12, rbx
	mulx rbp, rbx, qword [rsi+16]
	adc rbx, r13
	adc rbp, 0
	add rax, rax
	adc rcx, rcx
	mulx r13, r11, rdx
	adcx r9, r9
	adc r12, r12
	adcx rbx, rbx
	mov rdx, qword [rsi+8]
	mulx r14, rdx, rdx
	adcx rbp, rbp
	adc r13, 0
	add r10, rax
	adcx rcx, rdx
	adcx r14, r9
	mov rdx, qword [rsi+16]
	mulx rax, rdx, rdx
	adc r12, rdx
	mov edx, 32
	shlx rsi, r8, rdx
	shrx r9, r8, rdx
	adcx rbx, rax
	adcx r11, rbp
	adcx r13, qword [rel .constants]
	mov rax, r8
	sub rax, rsi
	sbb r8, r9
	add rsi, r10
	adcx rcx, r9
	shlx rbp, rsi, rdx
	shrx r9, rsi, rdx
	adc rax, r14
	adc r8, 0
	mov r10, rsi
	sub r10, rbp
	sbb rsi, r9
	add rbp, rcx
	adc r9, rax
	adc r8, r10
	adc rsi, 0
	shlx rax, rbp, rdx
	shrx rcx, rbp, rdx
	mov r10, rbp
	sub r10, rax
	sbb rbp, rcx
	add rax, r9
	adcx rcx, r8
	shlx r8, rax, rdx
	shrx r9, rax, rdx
	adc rsi, r10
	adc rbp, 0
	mov rdx, rax
	sub rdx, r8
	sbb rax, r9
	add rcx, r8
	adc r9, rsi
	adcx rdx, rbp
	adc rax, 0
	mov rbp, r12
	add rbp, 1
	mov rsi, qword [rel .constants+8]
	adcx rsi, rbx
	mov r8, r11
	adc r8, -1
	mov r10, qword [rel .constants+16]
	adc r10, r13
	xor r14d, r14d
	adox rbp, rcx
	adcx rcx, r12
	adox rsi, r9
	adcx r9, rbx
	adox r8, rdx
	adox r10, rax
	cmovo r9, rsi
	adcx r11, rdx
	cmovo rcx, rbp
	adcx rax, r13
	cmovno r10, rax
	mov qword [rdi+8], r9
	mov qword [rdi+24], r10
	mov qword [rdi], rcx
	cmovno r8, r11
	mov qword [rdi+16], r8
	pop r14
.frame5 equ $ - p256_square_adx_a0419e73ee65
	pop r13
.frame6 equ $ - p256_square_adx_a0419e73ee65
	pop r12
.frame7 equ $ - p256_square_adx_a0419e73ee65
	pop rbp
.frame8 equ $ - p256_square_adx_a0419e73ee65
	pop rbx
.frame9 equ $ - p256_square_adx_a0419e73ee65
	ret
.size equ $ - p256_square_adx_a0419e73ee65

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
	dq 0xffffffff00000000
	dq 0x00000000fffffffe
section .pdata
	dd p256_square_adx_a0419e73ee65 wrt ..imagebase
	dd p256_square_adx_a0419e73ee65 + .size wrt ..imagebase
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
global p256_square_baseline_cc6939fc4a0a
	align 64, int3
p256_square_baseline_cc6939fc4a0a:
	endbr64
	push rbx
.frame0 equ $ - p256_square_baseline_cc6939fc4a0a
	push rbp
.frame1 equ $ - p256_square_baseline_cc6939fc4a0a
	push r12
.frame2 equ $ - p256_square_baseline_cc6939fc4a0a
	push r13
.frame3 equ $ - p256_square_baseline_cc6939fc4a0a
	push r14
.frame4 equ $ - p256_square_baseline_cc6939fc4a0a
	mov rax, qword [rsi+8]
	mov rcx, qword [rsi]
	mul rcx
	mov r8, rax
	mov rax, qword [rsi+16]
	mov r9, rdx
	mul rcx
	add r9, rax
	adc rdx, 0
	mov rax, qword [rsi+24]
	mov r10, rdx
	mul rcx
	add r10, rax
	adc rdx, 0
	mov rax, rcx
	mov r11, rdx
	mul rax
	mov rcx, rax
	mov rax, qword [rsi+8]
	mov rbx, rdx
	mul qword [rsi+24]
	add r11, rax
	adc rdx, 0
	mov rax, qword [rsi+8]
	mov rbp, rdx
	mul qword [rsi+16]
	add r10, rax
	adc rdx, 0
	add r11, rdx
	adc rbp, 0
	mov rax, qword [rsi+16]
	mul qword [rsi+24]
	add rbp, rax
	adc rdx, 0
	add r8, r8
	adc r9, r9
	adc r10, r10
	adc r11, r11
	adc rbp, rbp
	adc rdx, rdx
	mov r12d, 0
	setc r12b
	mov rax, qword [rsi+16]
	mov r13, rdx
	mul rax
	add r11, rax
	adc rdx, 0
	mov rax, qword [rsi+8]
	mov r14, rdx
	mul rax
	add r9, rax
	adc rdx, 0
	add rbx, r8
	mov r8, qword [rel .constants]
	adc r8, 0
	add r8, r9
	adc rdx, 0
	add r10, rdx
	mov r9, qword [rel .constants]
	adc r9, 0
	mov rax, qword [rsi+24]
	mul rax
	add r9, r11
	adc r14, 0
	add rbp, r14
	mov rsi, qword [rel .constants]
	setc sil
	mov r11, rcx
	shl r11, 32
	mov r14, rcx
	shr r14, 32
	add rax, r13
	adc rdx, 0
	add rax, rsi
	adc rdx, 0
	mov rsi, rcx
	sub rsi, r11
	sbb rcx, r14
	add r11, rbx
	adc r14, r8
	adc r10, rsi
	adc rcx, 0
	mov rbx, r11
	shl rbx, 32
	mov rsi, r11
	shr rsi, 32
	mov r8, r11
	sub r8, rbx
	sbb r11, rsi
	add rbx, r14
	adc rsi, r10
	adc rcx, r8
	adc r11, 0
	mov r8, rbx
	shl r8, 32
	mov r10, rbx
	shr r10, 32
	mov r13, rbx
	sub r13, r8
	sbb rbx, r10
	add r8, rsi
	adc rcx, r10
	adc r11, r13
	adc rbx, 0
	mov rsi, r8
	shl rsi, 32
	mov r10, r8
	shr r10, 32
	mov r13, r8
	sub r13, rsi
	sbb r8, r10
	add rsi, rcx
	adc r11, r10
	adc r13, rbx
	adc r8, 0
	add r9, rsi
	lea rdx, [rdx+r12*1]
	adc rbp, r11
	adc r13, rax
	adc r8, rdx
	mov eax, 0
	setc al
	mov rcx, r9
	sub rcx, -1
	mov rdx, rbp
	sbb rdx, qword [rel .constants+8]
	mov rbx, r13
	sbb rbx, 0
	mov rsi, r8
	sbb rsi, qword [rel .constants+16]
	sbb rax, 0
	cmovnc r9, rcx
	mov qword [rdi], r9
	cmovc rbx, r13
	cmovnc r8, rsi
	mov qword [rdi+16], rbx
	cmovnc rbp, rdx
	mov qword [rdi+24], r8
	mov qword [rdi+8], rbp
	pop r14
.frame5 equ $ - p256_square_baseline_cc6939fc4a0a
	pop r13
.frame6 equ $ - p256_square_baseline_cc6939fc4a0a
	pop r12
.frame7 equ $ - p256_square_baseline_cc6939fc4a0a
	pop rbp
.frame8 equ $ - p256_square_baseline_cc6939fc4a0a
	pop rbx
.frame9 equ $ - p256_square_baseline_cc6939fc4a0a
	ret
.size equ $ - p256_square_baseline_cc6939fc4a0a

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
	dq 0x00000000ffffffff
	dq 0xffffffff00000001
section .pdata
	dd p256_square_baseline_cc6939fc4a0a wrt ..imagebase
	dd p256_square_baseline_cc6939fc4a0a + .size wrt ..imagebase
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
global p256_mul_add_adx_4db4353dd60d
	align 64, int3
p256_mul_add_adx_4db4353dd60d:
	endbr64
	push rbx
.frame0 equ $ - p256_mul_add_adx_4db4353dd60d
	push rbp
.frame1 equ $ - p256_mul_add_adx_4db4353dd60d
	push r12
.frame2 equ $ - p256_mul_add_adx_4db4353dd60d
	push r13
.frame3 equ $ - p256_mul_add_adx_4db4353dd60d
	push r14
.frame4 equ $ - p256_mul_add_adx_4db4353dd60d
	push r15
.frame5 equ $ - p256_mul_add_adx_4db4353dd60d
	sub rsp, 8
.frame6 equ $ - p256_mul_add_adx_4db4353dd60d
	mov rax, rdx
	mov rdx, qword [rax]
	mulx r10, r9, qword [rsi+8]
	mulx rbx, r11, qword [rsi]
	mulx r12, rbp, qword [rsi+16]
	mov r13, qword [rsi+24]
	xor r15d, r15d
	mulx r15, r14, r13
	adcx r9, rbx
	adcx rbp, r10
	adcx r14, r12
	mov rdx, qword [r8]
	mulx r10, rbx, qword [rcx]
	adcx r15, qword [rel .constants]
	mov qword [rsp], rdi
	xor edi, edi
	mulx rdi, r12, qword [rcx+8]
	adcx rbx, r11
	adcx r9, r12
	adox r9, r10
	mulx r11, r10, qword [rcx+16]
	adcx r10, rbp
	mulx rdx, rbp, qword [rcx+24]
	adox rdi, r10
	adcx r14, rbp
	adox r14, r11
	adcx rdx, qword [rel .constants]
	adox r15, rdx
	mov rbp, qword [rel .constants+8]
	shlx r10, rbx, rbp
	shrx r11, rbx, rbp
	clc
	adcx r9, r10
	mov rdx, rbx
	mov rbx, qword [rel .constants+16]
	mulx rdx, r10, rbx
	adcx rdi, r11
	adcx r10, r14
	mov r11, qword [rel .constants]
	seto r11b
	adc r15, rdx
	adc r11, 0
	mov rdx, qword [rax+8]
	mulx r14, r12, qword [rsi]
	xor ebp, ebp
	mulx rbp, rbx, qword [rsi+8]
	adox r12, r9
	adox rdi, rbx
	adcx r14, rdi
	mov rbx, qword [rsi+16]
	mulx r9, rdi, rbx
	adox r10, rdi
	adcx rbp, r10
	mulx r10, rdi, r13
	adox r15, rdi
	adcx r15, r9
	adox r11, qword [rel .constants]
	mov rdx, qword [r8+8]
	mulx r9, rdi, qword [rcx]
	mulx rbx, r13, qword [rcx+8]
	adcx r11, r10
	xor r10d, r10d
	adox r12, rdi
	adox r13, r14
	mulx r14, rdi, qword [rcx+16]
	adox rdi, rbp
	adcx r9, r13
	adcx rdi, rbx
	mov rbx, qword [rcx+24]
	mulx rdx, rbp, rbx
	adox rbp, r15
	adcx rbp, r14
	adox rdx, r10
	adcx r11, rdx
	mov r13, r10
	setc r13b
	mov r14, rax
	mov rax, r12
	mul qword [rel .constants+24]
	xor r10d, r10d
	adcx r9, rax
	mov rax, rdx
	mov rdx, 0xffffffff00000001
	mulx r15, r12, r12
	adc rax, rdi
	adc rbp, r12
	adcx r11, r15
	adcx r13, r10
	mov rdx, qword [r14+16]
	mulx r12, rdi, qword [rsi]
	xor r10d, r10d
	adcx r9, rdi
	mulx r15, rdi, qword [rsi+8]
	mulx rbx, r10, qword [rsi+16]
	adcx rdi, rax
	adox r12, rdi
	adcx r10, rbp
	mulx rbp, rax, qword [rsi+24]
	adcx rax, r11
	adox r10, r15
	adox rbx, rax
	mov rdx, qword [r8+16]
	mulx rdi, rax, qword [rcx+16]
	mov r11, qword [rel .constants]
	adcx r13, r11
	adox rbp, r13
	mulx r15, r13, qword [rcx]
	xor r11d, r11d
	adcx r13, r9
	mulx r11, r9, qword [rcx+8]
	adcx r9, r12
	adcx rax, r10
	mulx rdx, r10, qword [rcx+24]
	adcx r10, rbx
	adox r9, r15
	adox rax, r11
	adox rdi, r10
	mov rbx, qword [rel .constants]
	adcx rdx, rbx
	mov r10, qword [rel .constants+8]
	shlx r11, r13, r10
	shrx r12, r13, r10
	adox rbp, rdx
	mov r15, rbx
	adox r15, r15
	clc
	adcx r11, r9
	mov rdx, r13
	mulx rdx, r9, qword [rel .constants+16]
	adc rax, r12
	adc rdi, r9
	adcx rbp, rdx
	mov rdx, qword [r14+24]
	mov r9, qword [rsi]
	mulx r12, r9, r9
	adcx r15, rbx
	xor ebx, ebx
	adcx r11, r9
	mulx r13, r9, qword [rsi+8]
	adcx r9, rax
	mulx r14, rax, qword [rsi+16]
	adox r9, r12
	mulx rdx, r12, qword [rsi+24]
	adcx rax, rdi
	adox r13, rax
	adcx rbp, r12
	adox rbp, r14
	adcx r15, rbx
	adox r15, rdx
	mov rdx, qword [r8+24]
	mulx rsi, rax, qword [rcx+16]
	mulx r12, rdi, qword [rcx]
	mulx r8, r14, qword [rcx+8]
	xor ebx, ebx
	adcx rdi, r11
	adcx r14, r9
	adcx rax, r13
	mulx rdx, r9, qword [rcx+24]
	shlx rcx, rdi, r10
	shrx r11, rdi, r10
	adcx r9, rbp
	adcx rdx, rbx
	xor ebx, ebx
	adcx r14, r12
	adcx r8, rax
	adcx rsi, r9
	adcx r15, rdx
	mov rax, rbx
	adcx rax, rax
	xor ebx, ebx
	adcx r14, rcx
	mov rdx, qword [rel .constants+16]
	mulx rcx, rdi, rdi
	adcx r8, r11
	adcx rsi, rdi
	adc rcx, r15
	adc rax, 0
	mov rbp, r14
	sub rbp, -1
	mov rdi, r8
	sbb rdi, qword [rel .constants+32]
	mov r9, rsi
	sbb r9, 0
	mov r10, rcx
	sbb r10, rdx
	mov r11, rax
	sbb r11, 0
	cmovnc rcx, r10
	cmovc rbp, r14
	cmovc rdi, r8
	cmovnc rsi, r9
	cmovnc rax, r11
	mov r8, rbp
	sub r8, -1
	mov r9, rdi
	sbb r9, qword [rel .constants+32]
	mov r10, rsi
	sbb r10, 0
	mov r11, rcx
	sbb r11, rdx
	sbb rax, 0
	cmovc r10, rsi
	cmovnc rbp, r8
	cmovnc rcx, r11
	cmovnc rdi, r9
	mov rax, qword [rsp]
	mov qword [rax], rbp
	mov qword [rax+8], rdi
	mov qword [rax+16], r10
	mov qword [rax+24], rcx
	add rsp, 8
.frame7 equ $ - p256_mul_add_adx_4db4353dd60d
	pop r15
.frame8 equ $ - p256_mul_add_adx_4db4353dd60d
	pop r14
.frame9 equ $ - p256_mul_add_adx_4db4353dd60d
	pop r13
.frame10 equ $ - p256_mul_add_adx_4db4353dd60d
	pop r12
.frame11 equ $ - p256_mul_add_adx_4db4353dd60d
	pop rbp
.frame12 equ $ - p256_mul_add_adx_4db4353dd60d
	pop rbx
.frame13 equ $ - p256_mul_add_adx_4db4353dd60d
	ret
.size equ $ - p256_mul_add_adx_4db4353dd60d

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
	dq 0x0000000000000020
	dq 0xffffffff00000001
	dq 0x0000000100000000
	dq 0x00000000ffffffff
section .pdata
	dd p256_mul_add_adx_4db4353dd60d wrt ..imagebase
	dd p256_mul_add_adx_4db4353dd60d + .size wrt ..imagebase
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
global p256_mul_add_baseline_40ad7e7b3f67
	align 64, int3
p256_mul_add_baseline_40ad7e7b3f67:
	endbr64
	sub rsp, 32
.frame0 equ $ - p256_mul_add_baseline_40ad7e7b3f67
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
	setc dil
	mov rax, qword [rsi]
	mul qword [r9+8]
	add r11, rax
	adc rdi, rdx
	mov qword [rsp+8], r10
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
	shl rax, 32
	mov rdx, qword [rsp+8]
	shr rdx, 32
	add r11, rax
	adc rdi, rdx
	adc r10, 0
	mov rax, qword [r9+16]
	mul qword [rsi]
	add rdi, rax
	adc r10, rdx
	mov qword [rsp+16], r11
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
	mov rax, qword [r8+8]
	mul qword [rcx+8]
	add rdi, rax
	adc r10, rdx
	adc r11, 0
	mov rax, qword [rcx+16]
	mul qword [r8]
	add rdi, rax
	adc r10, rdx
	adc r11, 0
	mov rax, qword [rsp+16]
	shl rax, 32
	mov rdx, qword [rsp+16]
	shr rdx, 32
	add rdi, rax
	adc r10, rdx
	adc r11, 0
	mov rax, qword [r9+24]
	mul qword [rsi]
	add r10, rax
	adc r11, rdx
	mov rax, qword [rsi+8]
	mul qword [r9+16]
	add r10, rax
	adc r11, rdx
	mov qword [rsp+24], rdi
	mov rdi, qword [rel .constants]
	adc rdi, 0
	mov rax, qword [rsi+16]
	mul qword [r9+8]
	add r10, rax
	adc r11, rdx
	adc rdi, 0
	mov rax, qword [r9]
	mul qword [rsi+24]
	add r10, rax
	adc r11, rdx
	adc rdi, 0
	mov rax, qword [r8+24]
	mul qword [rcx]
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
	mov rax, qword [r8]
	mul qword [rcx+24]
	add r10, rax
	adc r11, rdx
	adc rdi, 0
	mov rax, qword [rsp+8]
	mul qword [rel .constants+8]
	add r10, rax
	adc r11, rdx
	adc rdi, 0
	mov rax, qword [rsp+24]
	shl rax, 32
	mov rdx, qword [rsp+24]
	shr rdx, 32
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
	mov eax, 0
	setc al
	mov qword [rsp+8], r10
	mov r10, rax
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
	mul qword [rel .constants+8]
	add r11, rax
	adc rdi, rdx
	adc r10, 0
	mov rax, qword [rsp+8]
	shl rax, 32
	mov rdx, qword [rsp+8]
	shr rdx, 32
	add r11, rax
	adc rdi, rdx
	adc r10, 0
	mov rax, qword [r9+24]
	mul qword [rsi+16]
	add rdi, rax
	adc r10, rdx
	mov rax, qword [r9+16]
	mul qword [rsi+24]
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
	mul qword [rel .constants+8]
	add rdi, rax
	adc r10, rdx
	adc r11, 0
	mov rax, qword [rsi+24]
	mul qword [r9+24]
	add r10, rax
	adc r11, rdx
	mov rax, qword [r8+24]
	mul qword [rcx+24]
	add r10, rax
	adc r11, rdx
	mov ecx, 0
	setc cl
	mov rax, qword [rsp+8]
	mul qword [rel .constants+8]
	add r10, rax
	adc rdx, r11
	adc rcx, 0
	mov rax, qword [rsp+16]
	sub rax, -1
	mov rsi, rdi
	sbb rsi, qword [rel .constants+16]
	mov r8, r10
	sbb r8, 0
	mov r9, rdx
	sbb r9, qword [rel .constants+8]
	mov r11, rcx
	sbb r11, 0
	cmovnc rdx, r9
	cmovc rax, qword [rsp+16]
	cmovc rsi, rdi
	cmovnc rcx, r11
	cmovc r8, r10
	mov rdi, rax
	sub rdi, -1
	mov r9, rsi
	sbb r9, qword [rel .constants+16]
	mov r10, r8
	sbb r10, 0
	mov r11, rdx
	sbb r11, qword [rel .constants+8]
	sbb rcx, 0
	cmovc rdi, rax
	mov rax, qword [rsp]
	mov qword [rax], rdi
	cmovnc rsi, r9
	cmovc r10, r8
	mov qword [rax+16], r10
	cmovc r11, rdx
	mov qword [rax+8], rsi
	mov qword [rax+24], r11
	add rsp, 32
.frame1 equ $ - p256_mul_add_baseline_40ad7e7b3f67
	ret
.size equ $ - p256_mul_add_baseline_40ad7e7b3f67

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
	dq 0xffffffff00000001
	dq 0x00000000ffffffff
section .pdata
	dd p256_mul_add_baseline_40ad7e7b3f67 wrt ..imagebase
	dd p256_mul_add_baseline_40ad7e7b3f67 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame0, 1, 0
	db .frame0, 0x32
	align 4, db 0

section .text
global p256_mul_add_adx_ac072dc0968d
	align 64, int3
p256_mul_add_adx_ac072dc0968d:
	endbr64
	push rbx
.frame0 equ $ - p256_mul_add_adx_ac072dc0968d
	push rbp
.frame1 equ $ - p256_mul_add_adx_ac072dc0968d
	push r12
.frame2 equ $ - p256_mul_add_adx_ac072dc0968d
	push r13
.frame3 equ $ - p256_mul_add_adx_ac072dc0968d
	push r14
.frame4 equ $ - p256_mul_add_adx_ac072dc0968d
	push r15
.frame5 equ $ - p256_mul_add_adx_ac072dc0968d
	sub rsp, 16
.frame6 equ $ - p256_mul_add_adx_ac072dc0968d
	mov rax, rdx
	mov rdx, qword [rax]
	mulx r10, r9, qword [rsi]
	xor ebx, ebx
	mulx rbx, r11, qword [rsi+8]
	adcx r10, r11
	mov r11, qword [rsi+16]
	mulx r12, rbp, r11
	mulx r14, r13, qword [rsi+24]
	mov rdx, qword [r8]
	mov qword [rsp], rdi
	mulx rdi, r15, qword [rcx+8]
	adcx rbx, rbp
	mulx r11, rbp, qword [rcx]
	adox rbp, r9
	adox r10, r15
	mulx r15, r9, qword [rcx+16]
	adox rbx, r9
	adcx r13, r12
	adcx r14, qword [rel .constants]
	clc
	adcx r10, r11
	adcx rdi, rbx
	mulx rdx, rbx, qword [rcx+24]
	mov r9d, 32
	shlx r11, rbp, r9
	shrx r12, rbp, r9
	adox rbx, r13
	adcx rbx, r15
	adox rdx, qword [rel .constants]
	adc r14, rdx
	mov r13, qword [rel .constants]
	adc r13, 0
	add r10, r11
	adc rdi, r12
	mov rdx, qword [rel .constants+8]
	mulx r11, rbp, rbp
	adc rbx, rbp
	adc r11, r14
	mov rdx, qword [rax+8]
	mulx r12, rbp, qword [rsi]
	adc r13, 0
	mov r14, qword [rsi+8]
	mulx r9, r15, r14
	mov qword [rsp+8], rax
	mulx rax, r14, qword [rsi+24]
	add r10, rbp
	adc r15, rdi
	mulx rdi, rbp, qword [rsi+16]
	adc rbp, rbx
	adc r14, r11
	adc r13, 0
	add r12, r15
	mov rdx, qword [r8+8]
	mulx r11, rbx, qword [rcx]
	adc r9, rbp
	adc r14, rdi
	adc rax, r13
	xor ebp, ebp
	adcx r10, rbx
	mulx rdi, rbx, qword [rcx+8]
	adcx r12, rbx
	mulx r13, rbx, qword [rcx+24]
	mov r15, qword [rcx+16]
	mulx rdx, rbp, r15
	adcx r9, rbp
	adcx r14, rbx
	adox r12, r11
	adox r9, rdi
	adox r14, rdx
	mov rdx, r10
	mulx rbp, rbx, qword [rel .constants+8]
	adcx r13, qword [rel .constants]
	mov rdi, qword [rel .constants+16]
	shlx r11, r10, rdi
	shrx r10, r10, rdi
	adox r13, rax
	mov eax, 0
	adox rax, rax
	add r12, r11
	adc r10, r9
	adcx rbx, r14
	adcx r13, rbp
	adc rax, 0
	mov rbp, qword [rsp+8]
	mov rdx, qword [rbp+16]
	mulx r11, r9, qword [rsi+16]
	mulx rdi, r14, qword [rsi]
	mulx rbp, r15, qword [rsi+24]
	add r12, r14
	mulx rdx, r14, qword [rsi+8]
	adc r10, r14
	adc rbx, r9
	adc r15, r13
	adc rax, 0
	xor r9d, r9d
	adcx rdi, r10
	adcx rbx, rdx
	mov rdx, qword [r8+16]
	mulx r13, r10, qword [rcx]
	adox r10, r12
	mulx r14, r12, qword [rcx+24]
	adcx r15, r11
	adcx rax, rbp
	mulx r11, rbp, qword [rcx+8]
	adox rdi, rbp
	clc
	adcx r13, rdi
	mulx rdx, rbp, qword [rcx+16]
	adox rbx, rbp
	adcx rbx, r11
	adox r15, r12
	adcx r15, rdx
	mov rbp, qword [rel .constants+16]
	shlx rdi, r10, rbp
	shrx r11, r10, rbp
	adox r14, r9
	adc r14, rax
	mov rax, r9
	adcx rax, rax
	mov rdx, 0xffffffff00000001
	mulx r12, r10, r10
	add r13, rdi
	adcx r11, rbx
	adc r10, r15
	adcx r14, r12
	adc rax, 0
	mov rbx, qword [rsp+8]
	mov rdx, qword [rbx+24]
	mulx r12, rdi, qword [rsi+24]
	mulx rbx, r15, qword [rsi]
	xor r9d, r9d
	adcx r15, r13
	mulx rbp, r13, qword [rsi+8]
	adcx r11, r13
	adox r11, rbx
	mulx rdx, rbx, qword [rsi+16]
	adcx r10, rbx
	adox rbp, r10
	adcx r14, rdi
	adox r14, rdx
	mov rdx, qword [r8+24]
	mulx rsi, rbx, qword [rcx]
	adcx rax, r9
	mulx r10, rdi, qword [rcx+8]
	adox r12, rax
	mulx r13, rax, qword [rcx+16]
	xor r9d, r9d
	adcx rbx, r15
	adcx rdi, r11
	adcx rax, rbp
	mulx r11, rbp, qword [rcx+24]
	adox rdi, rsi
	mov ecx, 32
	shlx rsi, rbx, rcx
	shrx r8, rbx, rcx
	mov rdx, rbx
	mulx rdx, rcx, qword [rel .constants+8]
	adcx r14, rbp
	adcx r11, r9
	adox r10, rax
	adox r13, r14
	adox r12, r11
	mov rax, r9
	adox rax, rax
	add rdi, rsi
	adc r8, r10
	adcx rcx, r13
	adc rdx, r12
	adc rax, 0
	mov rbx, rdi
	sub rbx, -1
	mov rbp, r8
	sbb rbp, qword [rel .constants+24]
	mov rsi, rcx
	sbb rsi, 0
	mov r10, rdx
	sbb r10, qword [rel .constants+8]
	mov r11, rax
	sbb r11, 0
	cmovc rbx, rdi
	cmovc r11, rax
	cmovnc r8, rbp
	cmovnc rdx, r10
	cmovc rsi, rcx
	mov rax, rbx
	sub rax, -1
	mov rcx, r8
	sbb rcx, qword [rel .constants+24]
	mov rbp, rsi
	sbb rbp, 0
	mov rdi, rdx
	sbb rdi, qword [rel .constants+8]
	sbb r11, 0
	cmovc rbp, rsi
	cmovnc r8, rcx
	cmovnc rbx, rax
	cmovnc rdx, rdi
	mov rax, qword [rsp]
	mov qword [rax], rbx
	mov qword [rax+16], rbp
	mov qword [rax+8], r8
	mov qword [rax+24], rdx
	add rsp, 16
.frame7 equ $ - p256_mul_add_adx_ac072dc0968d
	pop r15
.frame8 equ $ - p256_mul_add_adx_ac072dc0968d
	pop r14
.frame9 equ $ - p256_mul_add_adx_ac072dc0968d
	pop r13
.frame10 equ $ - p256_mul_add_adx_ac072dc0968d
	pop r12
.frame11 equ $ - p256_mul_add_adx_ac072dc0968d
	pop rbp
.frame12 equ $ - p256_mul_add_adx_ac072dc0968d
	pop rbx
.frame13 equ $ - p256_mul_add_adx_ac072dc0968d
	ret
.size equ $ - p256_mul_add_adx_ac072dc0968d

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
	dq 0xffffffff00000001
	dq 0x0000000000000020
	dq 0x00000000ffffffff
section .pdata
	dd p256_mul_add_adx_ac072dc0968d wrt ..imagebase
	dd p256_mul_add_adx_ac072dc0968d + .size wrt ..imagebase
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
global p256_mul_add_baseline_61561a65b7a3
	align 64, int3
p256_mul_add_baseline_61561a65b7a3:
	endbr64
	push rbx
.frame0 equ $ - p256_mul_add_baseline_61561a65b7a3
	push rbp
.frame1 equ $ - p256_mul_add_baseline_61561a65b7a3
	push r12
.frame2 equ $ - p256_mul_add_baseline_61561a65b7a3
	push r13
.frame3 equ $ - p256_mul_add_baseline_61561a65b7a3
	push r14
.frame4 equ $ - p256_mul_add_baseline_61561a65b7a3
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
	mov rax, qword [r9]
	mov rbp, rdx
	mul qword [rsi+24]
	add rbp, rax
	adc rdx, 0
	mov rax, qword [r8]
	mov r12, rdx
	mul qword [rcx]
	add r10, rax
	adc rdx, 0
	mov rax, qword [r8]
	mov r13, rdx
	mul qword [rcx+8]
	add r11, rax
	adc rdx, 0
	add r11, r13
	adc rdx, 0
	mov rax, qword [r8]
	mov r13, rdx
	mul qword [rcx+16]
	add rbx, rax
	adc rdx, 0
	add rbx, r13
	adc rdx, 0
	mov rax, qword [r8]
	mov r13, rdx
	mul qword [rcx+24]
	add rbp, rax
	adc rdx, 0
	add rbp, r13
	adc rdx, 0
	add r12, rdx
	mov r13, qword [rel .constants]
	setc r13b
	mov rax, r10
	mul qword [rel .constants+8]
	mov r14, r10
	sub r14, rax
	sbb r10, rdx
	add r11, rax
	adc rbx, rdx
	adc rbp, r14
	adc r12, r10
	adc r13, 0
	mov rax, qword [r9+8]
	mul qword [rsi+8]
	add rbx, rax
	adc rdx, 0
	mov rax, qword [rsi+16]
	mov r10, rdx
	mul qword [r9+8]
	add rbp, rax
	adc rdx, 0
	mov rax, qword [r9+8]
	mov r14, rdx
	mul qword [rsi]
	add r11, rax
	adc rdx, 0
	add rbx, rdx
	adc r10, 0
	add rbp, r10
	adc r14, 0
	mov rax, qword [rsi+24]
	mul qword [r9+8]
	add r12, rax
	adc rdx, 0
	mov rax, qword [r8+8]
	mov r10, rdx
	mul qword [rcx+8]
	add r14, r12
	adc r10, 0
	add rbx, rax
	lea r10, [r10+r13*1]
	adc rdx, 0
	mov rax, qword [rcx]
	mov r12, rdx
	mul qword [r8+8]
	add r11, rax
	adc rdx, 0
	add rbx, rdx
	adc r12, 0
	mov rax, qword [r8+8]
	mul qword [rcx+16]
	add rbp, rax
	adc rdx, 0
	add r12, rbp
	adc rdx, 0
	mov rax, qword [rcx+24]
	mov rbp, rdx
	mul qword [r8+8]
	add r14, rax
	adc rdx, 0
	add r14, rbp
	adc rdx, 0
	add r10, rdx
	mov ebp, 0
	setc bpl
	mov rax, qword [rel .constants+8]
	mul r11
	mov r13, r11
	sub r13, rax
	sbb r11, rdx
	add rbx, rax
	adc r12, rdx
	adc r14, r13
	adc r10, r11
	adc rbp, 0
	mov rax, qword [rsi]
	mul qword [r9+16]
	add rbx, rax
	adc rdx, 0
	mov rax, qword [r9+16]
	mov r11, rdx
	mul qword [rsi+8]
	add r12, rax
	adc rdx, 0
	mov rax, qword [r9+16]
	mov r13, rdx
	mul qword [rsi+16]
	add r14, rax
	adc rdx, 0
	add r12, r11
	adc r13, 0
	add r14, r13
	adc rdx, 0
	mov rax, qword [r9+16]
	mov r11, rdx
	mul qword [rsi+24]
	add r10, rax
	adc rdx, 0
	mov rax, qword [r8+16]
	mov r13, rdx
	mul qword [rcx+16]
	add r14, rax
	adc rdx, 0
	add r10, r11
	adc r13, 0
	mov rax, qword [r8+16]
	mov r11, rdx
	mul qword [rcx]
	add rbp, r13
	add rbx, rax
	adc rdx, 0
	mov rax, qword [r8+16]
	mov r13, rdx
	mul qword [rcx+8]
	add r12, rax
	adc rdx, 0
	add r13, r12
	adc rdx, 0
	add r14, rdx
	adc r11, 0
	mov rax, qword [r8+16]
	mul qword [rcx+24]
	add r10, rax
	adc rdx, 0
	add r11, r10
	adc rdx, 0
	mov rax, rbx
	mov r10, rdx
	mul qword [rel .constants+8]
	mov r12, rbx
	sub r12, rax
	sbb rbx, rdx
	add rbp, r10
	mov r10, qword [rel .constants]
	adc r10, 0
	add r13, rax
	adc r14, rdx
	adc r12, r11
	adc rbp, rbx
	adc r10, 0
	mov rax, qword [r9+24]
	mul qword [rsi]
	add r13, rax
	adc rdx, 0
	mov rax, qword [rsi+8]
	mov rbx, rdx
	mul qword [r9+24]
	add r14, rax
	adc rdx, 0
	mov rax, qword [r9+24]
	mov r11, rdx
	mul qword [rsi+16]
	add r12, rax
	adc rdx, 0
	add rbx, r14
	adc r11, 0
	mov rax, qword [r9+24]
	mov r14, rdx
	mul qword [rsi+24]
	add r11, r12
	adc r14, 0
	add rbp, rax
	adc rdx, 0
	add rbp, r14
	adc rdx, 0
	add r10, rdx
	mov rax, qword [r8+24]
	mul qword [rcx]
	add r13, rax
	adc rdx, 0
	mov rax, qword [r8+24]
	mov rsi, rdx
	mul qword [rcx+8]
	add rbx, rax
	adc rdx, 0
	add rbx, rsi
	adc rdx, 0
	mov rax, qword [r8+24]
	mov rsi, rdx
	mul qword [rcx+16]
	add r11, rax
	adc rdx, 0
	add r11, rsi
	adc rdx, 0
	mov rax, qword [r8+24]
	mov rsi, rdx
	mul qword [rcx+24]
	add rbp, rax
	adc rdx, 0
	add rbp, rsi
	adc rdx, 0
	add r10, rdx
	mov rcx, qword [rel .constants]
	adc rcx, 0
	mov rax, r13
	mov rsi, qword [rel .constants+8]
	mul rsi
	mov rsi, r13
	sub rsi, rax
	sbb r13, rdx
	add rbx, rax
	adc rdx, r11
	adc rbp, rsi
	adc r13, r10
	adc rcx, 0
	mov rax, rbx
	sub rax, -1
	mov rsi, rdx
	sbb rsi, qword [rel .constants+16]
	mov r8, rbp
	sbb r8, 0
	mov r9, r13
	sbb r9, qword [rel .constants+24]
	mov r10, rcx
	sbb r10, 0
	cmovnc rdx, rsi
	cmovc r8, rbp
	cmovc r9, r13
	cmovc rax, rbx
	cmovc r10, rcx
	mov rcx, rax
	sub rcx, -1
	mov rbx, rdx
	sbb rbx, qword [rel .constants+16]
	mov rbp, r8
	sbb rbp, 0
	mov rsi, r9
	sbb rsi, qword [rel .constants+24]
	sbb r10, 0
	cmovc rcx, rax
	mov qword [rdi], rcx
	cmovc rbx, rdx
	mov qword [rdi+8], rbx
	cmovc rbp, r8
	mov qword [rdi+16], rbp
	cmovc rsi, r9
	mov qword [rdi+24], rsi
	pop r14
.frame5 equ $ - p256_mul_add_baseline_61561a65b7a3
	pop r13
.frame6 equ $ - p256_mul_add_baseline_61561a65b7a3
	pop r12
.frame7 equ $ - p256_mul_add_baseline_61561a65b7a3
	pop rbp
.frame8 equ $ - p256_mul_add_baseline_61561a65b7a3
	pop rbx
.frame9 equ $ - p256_mul_add_baseline_61561a65b7a3
	ret
.size equ $ - p256_mul_add_baseline_61561a65b7a3

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
	dq 0x0000000100000000
	dq 0x00000000ffffffff
	dq 0xffffffff00000001
section .pdata
	dd p256_mul_add_baseline_61561a65b7a3 wrt ..imagebase
	dd p256_mul_add_baseline_61561a65b7a3 + .size wrt ..imagebase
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
global p256_mul_small_adx_b3718aa30b26
	align 64, int3
p256_mul_small_adx_b3718aa30b26:
	endbr64
	sub rsp, 8
.frame0 equ $ - p256_mul_small_adx_b3718aa30b26
	mov eax, edx
	mov rdx, qword [rsi+8]
	mulx r8, rcx, rax
	mov rdx, qword [rsi]
	mulx rdx, r9, rax
	clc
	adcx rcx, rdx
	mov rdx, qword [rsi+16]
	mulx r11, r10, rax
	adcx r10, r8
	mov rdx, qword [rsi+24]
	mulx rdx, rax, rax
	adcx r11, rax
	adc rdx, 0
	mov rax, r11
	shrd rax, rdx, 34
	mov rsi, rdx
	mul qword [rel .constants]
	mulx r8, rax, qword [rel .constants+8]
	mov qword [rsp], rdi
	mov edi, 0xffffffff
	imul rdi, rdx
	sub r9, rax
	lea rdi, [rdi+r8*1]
	mulx rdx, rax, qword [rel .constants+16]
	sbb rcx, rdi
	sbb r10, 0
	sbb r11, rax
	sbb rsi, rdx
	mov rax, r9
	sub rax, -1
	mov rdx, rcx
	sbb rdx, qword [rel .constants+24]
	mov rdi, r10
	sbb rdi, 0
	mov r8, r11
	sbb r8, qword [rel .constants+16]
	sbb rsi, 0
	cmovc r8, r11
	mov rsi, qword [rsp]
	mov qword [rsi+24], r8
	cmovnc r9, rax
	cmovnc r10, rdi
	mov qword [rsi], r9
	cmovc rdx, rcx
	mov qword [rsi+16], r10
	mov qword [rsi+8], rdx
	add rsp, 8
.frame1 equ $ - p256_mul_small_adx_b3718aa30b26
	ret
.size equ $ - p256_mul_small_adx_b3718aa30b26

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000400000003
	dq 0xffffffffffffffff
	dq 0xffffffff00000001
	dq 0x00000000ffffffff
section .pdata
	dd p256_mul_small_adx_b3718aa30b26 wrt ..imagebase
	dd p256_mul_small_adx_b3718aa30b26 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame0, 1, 0
	db .frame0, 0x02
	align 4, db 0

section .text
global p256_mul_small_baseline_8dba79cd7775
	align 64, int3
p256_mul_small_baseline_8dba79cd7775:
	endbr64
	push rbx
.frame0 equ $ - p256_mul_small_baseline_8dba79cd7775
	sub rsp, 8
.frame1 equ $ - p256_mul_small_baseline_8dba79cd7775
	mov ecx, edx
	mov rax, qword [rsi+16]
	mul rcx
	mov r8, rax
	mov rax, qword [rsi]
	mov r9, rdx
	mul rcx
	mov r10, rax
	mov rax, qword [rsi+8]
	mov r11, rdx
	mul rcx
	add r11, rax
	adc rdx, 0
	add r8, rdx
	adc r9, 0
	mov rax, qword [rsi+24]
	mul rcx
	add r9, rax
	adc rdx, 0
	mov rax, r9
	shr rax, 34
	mov rcx, rdx
	shl rcx, 30
	add rax, rcx
	mov rcx, rdx
	mul qword [rel .constants]
	mov rax, rdx
	mov rsi, rdx
	mul qword [rel .constants+8]
	mov rbx, qword [rel .constants+16]
	imul rbx, rsi
	add rbx, rdx
	mov qword [rsp], rdi
	mov rdi, rax
	mov rax, 0xffffffff00000001
	mul rsi
	sub r10, rdi
	sbb r11, rbx
	sbb r8, 0
	sbb r9, rax
	sbb rcx, rdx
	mov rax, r10
	sub rax, -1
	mov rdx, qword [rel .constants+16]
	mov rbx, r11
	sbb rbx, rdx
	mov rdx, r8
	sbb rdx, 0
	mov rsi, 0xffffffff00000001
	mov rdi, r9
	sbb rdi, rsi
	sbb rcx, 0
	cmovnc r10, rax
	cmovnc r8, rdx
	cmovc rbx, r11
	mov rax, qword [rsp]
	mov qword [rax+16], r8
	mov qword [rax], r10
	mov qword [rax+8], rbx
	cmovc rdi, r9
	mov qword [rax+24], rdi
	add rsp, 8
.frame2 equ $ - p256_mul_small_baseline_8dba79cd7775
	pop rbx
.frame3 equ $ - p256_mul_small_baseline_8dba79cd7775
	ret
.size equ $ - p256_mul_small_baseline_8dba79cd7775

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000400000003
	dq 0xffffffffffffffff
	dq 0x00000000ffffffff
section .pdata
	dd p256_mul_small_baseline_8dba79cd7775 wrt ..imagebase
	dd p256_mul_small_baseline_8dba79cd7775 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 0
	db .frame1, 0x02
	db .frame0, 0x30
	align 4, db 0

section .text
global p256_mul_small_adx_47f9c3d47a1b
	align 64, int3
p256_mul_small_adx_47f9c3d47a1b:
	endbr64
	push rbx
.frame0 equ $ - p256_mul_small_adx_47f9c3d47a1b
	mov edx, edx
	mov rax, qword [rsi]
	mulx rcx, rax, rax
	mulx r9, r8, qword [rsi+8]
	mulx r11, r10, qword [rsi+16]
	add r8, rcx
	mulx rdx, rcx, qword [rsi+24]
	adc r10, r9
	adcx rcx, r11
	adc rdx, 0
	mov rsi, rcx
	shr rsi, 34
	mov r9, rdx
	shl r9, 30
	add rsi, r9
	mov r9, rdx
	mov rdx, rsi
	mulx rsi, rsi, qword [rel .constants]
	mov r11d, 0xffffffff
	imul r11, rsi
	mov rdx, rsi
	mulx rbx, rsi, qword [rel .constants+8]
	add r11, rbx
	sub rax, rsi
	sbb r8, r11
	mulx rdx, rbx, qword [rel .constants+16]
	sbb r10, 0
	sbb rcx, rbx
	sbb r9, rdx
	mov rdx, rax
	sub rdx, -1
	mov rbx, r8
	sbb rbx, qword [rel .constants+24]
	mov rsi, r10
	sbb rsi, 0
	mov r11, rcx
	sbb r11, qword [rel .constants+16]
	sbb r9, 0
	cmovc rsi, r10
	mov qword [rdi+16], rsi
	cmovc rdx, rax
	mov qword [rdi], rdx
	cmovc r11, rcx
	cmovc rbx, r8
	mov qword [rdi+24], r11
	mov qword [rdi+8], rbx
	pop rbx
.frame1 equ $ - p256_mul_small_adx_47f9c3d47a1b
	ret
.size equ $ - p256_mul_small_adx_47f9c3d47a1b

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000400000003
	dq 0xffffffffffffffff
	dq 0xffffffff00000001
	dq 0x00000000ffffffff
section .pdata
	dd p256_mul_small_adx_47f9c3d47a1b wrt ..imagebase
	dd p256_mul_small_adx_47f9c3d47a1b + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame0, 1, 0
	db .frame0, 0x30
	align 4, db 0

section .text
global p256_mul_small_baseline_a7619b5650f7
	align 64, int3
p256_mul_small_baseline_a7619b5650f7:
	endbr64
	push rbx
.frame0 equ $ - p256_mul_small_baseline_a7619b5650f7
	push rbp
.frame1 equ $ - p256_mul_small_baseline_a7619b5650f7
	mov ecx, edx
	mov rax, qword [rsi]
	mul rcx
	mov r8, rax
	mov rax, qword [rsi+8]
	mov r9, rdx
	mul rcx
	add r9, rax
	adc rdx, 0
	mov rax, rcx
	mov r10, rdx
	mul qword [rsi+24]
	mov r11, rax
	mov rax, rcx
	mov rbx, rdx
	mul qword [rsi+16]
	add r10, rax
	adc rdx, 0
	add r11, rdx
	adc rbx, 0
	mov rax, r11
	shr rax, 34
	mov rcx, rbx
	shl rcx, 30
	add rax, rcx
	mul qword [rel .constants]
	mov ecx, 0xffffffff
	imul rcx, rdx
	mov rax, rdx
	mov rsi, rdx
	mul qword [rel .constants+8]
	lea rcx, [rcx+rdx*1]
	mov rbp, rax
	mov rax, rsi
	mul qword [rel .constants+16]
	sub r8, rbp
	sbb r9, rcx
	sbb r10, 0
	sbb r11, rax
	sbb rbx, rdx
	mov rax, r8
	sub rax, -1
	mov rcx, qword [rel .constants+24]
	mov rdx, r9
	sbb rdx, rcx
	mov rcx, r10
	sbb rcx, 0
	mov rbp, r11
	sbb rbp, qword [rel .constants+16]
	sbb rbx, 0
	cmovc rax, r8
	cmovnc r11, rbp
	cmovc rdx, r9
	cmovc rcx, r10
	mov qword [rdi], rax
	mov qword [rdi+16], rcx
	mov qword [rdi+24], r11
	mov qword [rdi+8], rdx
	pop rbp
.frame2 equ $ - p256_mul_small_baseline_a7619b5650f7
	pop rbx
.frame3 equ $ - p256_mul_small_baseline_a7619b5650f7
	ret
.size equ $ - p256_mul_small_baseline_a7619b5650f7

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000400000003
	dq 0xffffffffffffffff
	dq 0xffffffff00000001
	dq 0x00000000ffffffff
section .pdata
	dd p256_mul_small_baseline_a7619b5650f7 wrt ..imagebase
	dd p256_mul_small_baseline_a7619b5650f7 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 0
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global p256_add_adx_ebf312c6fcf2
	align 64, int3
p256_add_adx_ebf312c6fcf2:
	endbr64
	sub rsp, 8
.frame0 equ $ - p256_add_adx_ebf312c6fcf2
	xor eax, eax
	mov rcx, qword [rsi]
	mov r8, qword [rdx]
	adcx r8, rcx
	mov rcx, qword [rdx+8]
	mov r9, qword [rsi+8]
	adc r9, rcx
	mov rcx, qword [rsi+16]
	mov r10, qword [rdx+16]
	adc r10, rcx
	mov rcx, qword [rdx+24]
	mov r11, qword [rsi+24]
	adcx r11, rcx
	adc rax, 0
	mov rcx, r8
	sub rcx, -1
	mov rdx, r9
	sbb rdx, qword [rel .constants]
	mov rsi, r10
	sbb rsi, 0
	mov qword [rsp], rdx
	mov rdx, r11
	sbb rdx, qword [rel .constants+8]
	sbb rax, 0
	cmovnc r11, rdx
	cmovnc r8, rcx
	cmovnc r10, rsi
	mov qword [rdi+16], r10
	cmovnc r9, qword [rsp]
	mov qword [rdi+8], r9
	mov qword [rdi], r8
	mov qword [rdi+24], r11
	add rsp, 8
.frame1 equ $ - p256_add_adx_ebf312c6fcf2
	ret
.size equ $ - p256_add_adx_ebf312c6fcf2

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x00000000ffffffff
	dq 0xffffffff00000001
section .pdata
	dd p256_add_adx_ebf312c6fcf2 wrt ..imagebase
	dd p256_add_adx_ebf312c6fcf2 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame0, 1, 0
	db .frame0, 0x02
	align 4, db 0

section .text
global p256_add_baseline_1b523ecba295
	align 64, int3
p256_add_baseline_1b523ecba295:
	endbr64
	push rbx
.frame0 equ $ - p256_add_baseline_1b523ecba295
	mov rax, qword [rdx]
	mov rcx, qword [rsi]
	add rcx, rax
	mov rax, qword [rdx+8]
	mov r8, qword [rsi+8]
	adc r8, rax
	mov rax, qword [rdx+16]
	mov r9, qword [rsi+16]
	adc r9, rax
	mov rax, qword [rdx+24]
	mov r10, qword [rsi+24]
	adc r10, rax
	mov eax, 0
	setc al
	mov rdx, rcx
	sub rdx, -1
	mov rsi, r8
	sbb rsi, qword [rel .constants]
	mov r11, r9
	sbb r11, 0
	mov rbx, r10
	sbb rbx, qword [rel .constants+8]
	sbb rax, 0
	cmovnc rcx, rdx
	cmovnc r10, rbx
	mov qword [rdi], rcx
	cmovnc r8, rsi
	mov qword [rdi+8], r8
	cmovnc r9, r11
	mov qword [rdi+24], r10
	mov qword [rdi+16], r9
	pop rbx
.frame1 equ $ - p256_add_baseline_1b523ecba295
	ret
.size equ $ - p256_add_baseline_1b523ecba295

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x00000000ffffffff
	dq 0xffffffff00000001
section .pdata
	dd p256_add_baseline_1b523ecba295 wrt ..imagebase
	dd p256_add_baseline_1b523ecba295 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame0, 1, 0
	db .frame0, 0x30
	align 4, db 0

section .text
global p256_add_adx_bf4707257c49
	align 64, int3
p256_add_adx_bf4707257c49:
	endbr64
	push rbx
.frame0 equ $ - p256_add_adx_bf4707257c49
	xor eax, eax
	mov rcx, qword [rdx]
	adcx rcx, qword [rsi]
	mov r8, qword [rdx+8]
	mov r9, qword [rsi+8]
	adc r9, r8
	mov r8, qword [rdx+16]
	adc r8, qword [rsi+16]
	mov r10, qword [rsi+24]
	adcx r10, qword [rdx+24]
	adc rax, 0
	mov rdx, rcx
	sub rdx, -1
	mov rsi, r9
	sbb rsi, qword [rel .constants]
	mov r11, r8
	sbb r11, 0
	mov rbx, r10
	sbb rbx, qword [rel .constants+8]
	sbb rax, 0
	cmovnc rcx, rdx
	cmovc r11, r8
	mov qword [rdi+16], r11
	cmovnc r10, rbx
	mov qword [rdi+24], r10
	cmovc rsi, r9
	mov qword [rdi], rcx
	mov qword [rdi+8], rsi
	pop rbx
.frame1 equ $ - p256_add_adx_bf4707257c49
	ret
.size equ $ - p256_add_adx_bf4707257c49

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x00000000ffffffff
	dq 0xffffffff00000001
section .pdata
	dd p256_add_adx_bf4707257c49 wrt ..imagebase
	dd p256_add_adx_bf4707257c49 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame0, 1, 0
	db .frame0, 0x30
	align 4, db 0

section .text
global p256_add_baseline_b3b8895a7db7
	align 64, int3
p256_add_baseline_b3b8895a7db7:
	endbr64
	push rbx
.frame0 equ $ - p256_add_baseline_b3b8895a7db7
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
	sub rsi, -1
	mov r10, rcx
	sbb r10, qword [rel .constants]
	mov r11, r8
	sbb r11, 0
	mov rbx, r9
	sbb rbx, qword [rel .constants+8]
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
.frame1 equ $ - p256_add_baseline_b3b8895a7db7
	ret
.size equ $ - p256_add_baseline_b3b8895a7db7

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x00000000ffffffff
	dq 0xffffffff00000001
section .pdata
	dd p256_add_baseline_b3b8895a7db7 wrt ..imagebase
	dd p256_add_baseline_b3b8895a7db7 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame0, 1, 0
	db .frame0, 0x30
	align 4, db 0

section .text
global p256_sub_adx_5bee810caa1b
	align 64, int3
p256_sub_adx_5bee810caa1b:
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
	add rcx, rax
	mov eax, eax
	adcx r8, rax
	mov qword [rdi+8], r8
	adc r9, 0
	mov qword [rdi], rcx
	adcx r10, rdx
	mov qword [rdi+24], r10
	mov qword [rdi+16], r9
	ret
.size equ $ - p256_sub_adx_5bee810caa1b

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xffffffff00000001
section .pdata
	dd p256_sub_adx_5bee810caa1b wrt ..imagebase
	dd p256_sub_adx_5bee810caa1b + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_sub_baseline_83ee20269846
	align 64, int3
p256_sub_baseline_83ee20269846:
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
	mov edx, eax
	mov rsi, 0xffffffff00000001
	and rsi, rax
	add rcx, rax
	adc r8, rdx
	adc r9, 0
	adc r10, rsi
	mov qword [rdi+8], r8
	mov qword [rdi+24], r10
	mov qword [rdi+16], r9
	mov qword [rdi], rcx
	ret
.size equ $ - p256_sub_baseline_83ee20269846
section .pdata
	dd p256_sub_baseline_83ee20269846 wrt ..imagebase
	dd p256_sub_baseline_83ee20269846 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_neg_adx_23fcc5e7d730
	align 64, int3
p256_neg_adx_23fcc5e7d730:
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
	mov rsi, qword [rel .constants+8]
	and rsi, rcx
	mov r10d, ecx
	add rcx, rax
	adc rdx, r10
	adc r8, 0
	adcx rsi, r9
	mov qword [rdi+16], r8
	mov qword [rdi+24], rsi
	mov qword [rdi+8], rdx
	mov qword [rdi], rcx
	ret
.size equ $ - p256_neg_adx_23fcc5e7d730

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
	dq 0xffffffff00000001
section .pdata
	dd p256_neg_adx_23fcc5e7d730 wrt ..imagebase
	dd p256_neg_adx_23fcc5e7d730 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_neg_baseline_28bb3d2b65d4
	align 64, int3
p256_neg_baseline_28bb3d2b65d4:
	endbr64
	mov rax, qword [rsi+8]
	mov ecx, 0xffffffff
	sub rcx, rax
	mov rdx, qword [rsi+16]
	mov r8d, 0
	sbb r8, rdx
	mov r9, qword [rsi+24]
	mov r10, qword [rel .constants]
	sbb r10, r9
	mov r11, qword [rsi]
	or r11, rax
	or r11, rdx
	or r11, r9
	test r11, r11
	cmovnz r9, r10
	cmovz rcx, rax
	mov rax, qword [rsi]
	not rax
	mov qword [rdi+8], rcx
	mov rcx, qword [rsi]
	cmovz rax, rcx
	mov qword [rdi], rax
	cmovz r8, rdx
	mov qword [rdi+16], r8
	mov qword [rdi+24], r9
	ret
.size equ $ - p256_neg_baseline_28bb3d2b65d4

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xffffffff00000001
section .pdata
	dd p256_neg_baseline_28bb3d2b65d4 wrt ..imagebase
	dd p256_neg_baseline_28bb3d2b65d4 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_neg_adx_80a0fd3fb27f
	align 64, int3
p256_neg_adx_80a0fd3fb27f:
	endbr64
	mov rax, qword [rsi+8]
	mov rcx, qword [rsi]
	or rcx, rax
	mov edx, 0xffffffff
	sub rdx, rax
	mov r8d, 0
	sbb r8, qword [rsi+16]
	mov r9, qword [rsi]
	not r9
	mov r10, qword [rsi+24]
	mov r11, qword [rel .constants]
	sbb r11, r10
	or rcx, qword [rsi+16]
	or rcx, r10
	cmovnz rax, rdx
	cmovz r11, r10
	mov qword [rdi+8], rax
	cmovz r8, qword [rsi+16]
	cmovz r9, qword [rsi]
	mov qword [rdi+24], r11
	mov qword [rdi+16], r8
	mov qword [rdi], r9
	ret
.size equ $ - p256_neg_adx_80a0fd3fb27f

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xffffffff00000001
section .pdata
	dd p256_neg_adx_80a0fd3fb27f wrt ..imagebase
	dd p256_neg_adx_80a0fd3fb27f + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_neg_baseline_7234734d8c73
	align 64, int3
p256_neg_baseline_7234734d8c73:
	endbr64
	mov rax, qword [rsi+8]
	mov ecx, 0xffffffff
	sub rcx, rax
	mov rdx, qword [rsi+16]
	mov r8d, 0
	sbb r8, rdx
	mov r9, qword [rsi+24]
	mov r10, qword [rel .constants]
	sbb r10, r9
	mov r11, qword [rsi]
	or r11, rax
	or r11, rdx
	or r11, r9
	cmovnz r9, r10
	cmovz rcx, rax
	mov rax, qword [rsi]
	not rax
	mov qword [rdi+8], rcx
	mov rcx, qword [rsi]
	cmovz rax, rcx
	mov qword [rdi], rax
	cmovz r8, rdx
	mov qword [rdi+16], r8
	mov qword [rdi+24], r9
	ret
.size equ $ - p256_neg_baseline_7234734d8c73

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xffffffff00000001
section .pdata
	dd p256_neg_baseline_7234734d8c73 wrt ..imagebase
	dd p256_neg_baseline_7234734d8c73 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_reduce_adx_491418694a62
	align 64, int3
p256_reduce_adx_491418694a62:
	endbr64
	mov rax, qword [rsi]
	sub rax, -1
	mov rcx, qword [rsi+8]
	sbb rcx, qword [rel .constants]
	mov rdx, qword [rsi+16]
	sbb rdx, 0
	mov r8, qword [rsi+24]
	sbb r8, qword [rel .constants+8]
	cmovc rax, qword [rsi]
	mov qword [rdi], rax
	cmovc rcx, qword [rsi+8]
	mov qword [rdi+8], rcx
	cmovc rdx, qword [rsi+16]
	mov qword [rdi+16], rdx
	cmovc r8, qword [rsi+24]
	mov qword [rdi+24], r8
	ret
.size equ $ - p256_reduce_adx_491418694a62

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x00000000ffffffff
	dq 0xffffffff00000001
section .pdata
	dd p256_reduce_adx_491418694a62 wrt ..imagebase
	dd p256_reduce_adx_491418694a62 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_reduce_baseline_076eb72e6053
	align 64, int3
p256_reduce_baseline_076eb72e6053:
	endbr64
	mov rax, qword [rsi]
	sub rax, -1
	mov rcx, qword [rsi+8]
	sbb rcx, qword [rel .constants]
	mov rdx, qword [rsi+16]
	sbb rdx, 0
	mov r8, qword [rsi+24]
	sbb r8, qword [rel .constants+8]
	cmovc rax, qword [rsi]
	mov qword [rdi], rax
	cmovc rcx, qword [rsi+8]
	mov qword [rdi+8], rcx
	cmovc rdx, qword [rsi+16]
	mov qword [rdi+16], rdx
	cmovc r8, qword [rsi+24]
	mov qword [rdi+24], r8
	ret
.size equ $ - p256_reduce_baseline_076eb72e6053

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x00000000ffffffff
	dq 0xffffffff00000001
section .pdata
	dd p256_reduce_baseline_076eb72e6053 wrt ..imagebase
	dd p256_reduce_baseline_076eb72e6053 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_select_adx_c19d3028ef8e
	align 64, int3
p256_select_adx_c19d3028ef8e:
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
.size equ $ - p256_select_adx_c19d3028ef8e
section .pdata
	dd p256_select_adx_c19d3028ef8e wrt ..imagebase
	dd p256_select_adx_c19d3028ef8e + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_select_baseline_7534dea2add8
	align 64, int3
p256_select_baseline_7534dea2add8:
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
.size equ $ - p256_select_baseline_7534dea2add8
section .pdata
	dd p256_select_baseline_7534dea2add8 wrt ..imagebase
	dd p256_select_baseline_7534dea2add8 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_cswap_adx_47e21c75ab97
	align 64, int3
p256_cswap_adx_47e21c75ab97:
	endbr64
	movzx edi, dil
	test rdi, rdi
	mov rax, qword [rsi+16]
	mov rcx, qword [rdx+16]
	cmovnz rcx, rax
	mov r8, qword [rdx]
	mov r9, qword [rsi]
	cmovnz r9, r8
	mov r10, qword [rdx+16]
	mov qword [rdx+16], rcx
	cmovz r10, rax
	cmovnz r8, qword [rsi]
	mov rax, qword [rdx+8]
	mov rcx, qword [rsi+8]
	cmovnz rcx, rax
	cmovnz rax, qword [rsi+8]
	mov qword [rdx+8], rax
	mov qword [rsi+8], rcx
	mov rax, qword [rdx+24]
	mov rcx, qword [rsi+24]
	cmovnz rcx, rax
	mov qword [rdx], r8
	cmovnz rax, qword [rsi+24]
	mov qword [rsi+24], rcx
	mov qword [rsi], r9
	mov qword [rsi+16], r10
	mov qword [rdx+24], rax
	ret
.size equ $ - p256_cswap_adx_47e21c75ab97
section .pdata
	dd p256_cswap_adx_47e21c75ab97 wrt ..imagebase
	dd p256_cswap_adx_47e21c75ab97 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_cswap_baseline_a24b3063b8b3
	align 64, int3
p256_cswap_baseline_a24b3063b8b3:
	endbr64
	movzx edi, dil
	test rdi, rdi
	mov rax, qword [rdx]
	mov rcx, qword [rsi]
	cmovnz rcx, rax
	mov r8, qword [rdx+16]
	mov r9, qword [rsi+16]
	cmovnz r9, r8
	cmovnz rax, qword [rsi]
	mov qword [rdx], rax
	mov rax, qword [rsi+8]
	mov r10, qword [rdx+8]
	cmovz r10, rax
	mov qword [rsi], rcx
	cmovnz r8, qword [rsi+16]
	cmovz rax, qword [rdx+8]
	mov rcx, qword [rdx+24]
	mov r11, qword [rsi+24]
	cmovz r11, rcx
	mov qword [rsi+16], r9
	mov qword [rsi+8], r10
	mov r9, qword [rsi+24]
	mov qword [rdx+24], r11
	mov qword [rdx+16], r8
	mov qword [rdx+8], rax
	cmovz rcx, r9
	mov qword [rsi+24], rcx
	ret
.size equ $ - p256_cswap_baseline_a24b3063b8b3
section .pdata
	dd p256_cswap_baseline_a24b3063b8b3 wrt ..imagebase
	dd p256_cswap_baseline_a24b3063b8b3 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_is_zero_adx_ee0ac49bd704
	align 64, int3
p256_is_zero_adx_ee0ac49bd704:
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
.size equ $ - p256_is_zero_adx_ee0ac49bd704

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
section .pdata
	dd p256_is_zero_adx_ee0ac49bd704 wrt ..imagebase
	dd p256_is_zero_adx_ee0ac49bd704 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_is_zero_baseline_f6f79665aae3
	align 64, int3
p256_is_zero_baseline_f6f79665aae3:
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
.size equ $ - p256_is_zero_baseline_f6f79665aae3

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
section .pdata
	dd p256_is_zero_baseline_f6f79665aae3 wrt ..imagebase
	dd p256_is_zero_baseline_f6f79665aae3 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_is_zero_adx_b2d1ea428e31
	align 64, int3
p256_is_zero_adx_b2d1ea428e31:
	endbr64
	mov rax, qword [rsi+8]
	or rax, qword [rsi]
	or rax, qword [rsi+16]
	mov rcx, qword [rsi+24]
	or rax, rcx
	mov ecx, 0
	cmovz rcx, qword [rel .constants]
	mov qword [rdi], rcx
	ret
.size equ $ - p256_is_zero_adx_b2d1ea428e31

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000001
section .pdata
	dd p256_is_zero_adx_b2d1ea428e31 wrt ..imagebase
	dd p256_is_zero_adx_b2d1ea428e31 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_is_zero_baseline_152cec8c50db
	align 64, int3
p256_is_zero_baseline_152cec8c50db:
	endbr64
	mov rax, qword [rsi+8]
	mov rcx, qword [rsi]
	or rcx, rax
	or rcx, qword [rsi+16]
	or rcx, qword [rsi+24]
	mov eax, 0
	cmovz rax, qword [rel .constants]
	mov qword [rdi], rax
	ret
.size equ $ - p256_is_zero_baseline_152cec8c50db

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000001
section .pdata
	dd p256_is_zero_baseline_152cec8c50db wrt ..imagebase
	dd p256_is_zero_baseline_152cec8c50db + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_equal_adx_e6558c741103
	align 64, int3
p256_equal_adx_e6558c741103:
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
	or rcx, rax
	or r9, rcx
	or r9, r8
	test r9, r9
	mov rax, qword [rel .constants]
	cmovz rax, qword [rel .constants+8]
	mov qword [rdi], rax
	ret
.size equ $ - p256_equal_adx_e6558c741103

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
	dq 0x0000000000000001
section .pdata
	dd p256_equal_adx_e6558c741103 wrt ..imagebase
	dd p256_equal_adx_e6558c741103 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_equal_baseline_e9b2d866cd42
	align 64, int3
p256_equal_baseline_e9b2d866cd42:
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
.size equ $ - p256_equal_baseline_e9b2d866cd42

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000001
	dq 0x0000000000000000
section .pdata
	dd p256_equal_baseline_e9b2d866cd42 wrt ..imagebase
	dd p256_equal_baseline_e9b2d866cd42 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_equal_adx_ec29bfc7b2d7
	align 64, int3
p256_equal_adx_ec29bfc7b2d7:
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
	or rax, r8
	or rax, r9
	mov ecx, 1
	cmovnz rcx, qword [rel .constants]
	mov qword [rdi], rcx
	ret
.size equ $ - p256_equal_adx_ec29bfc7b2d7

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
section .pdata
	dd p256_equal_adx_ec29bfc7b2d7 wrt ..imagebase
	dd p256_equal_adx_ec29bfc7b2d7 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_equal_baseline_147ab857fde8
	align 64, int3
p256_equal_baseline_147ab857fde8:
	endbr64
	mov rax, qword [rsi]
	sub rax, qword [rdx]
	mov rcx, qword [rsi+8]
	sbb rcx, qword [rdx+8]
	mov r8, qword [rdx+16]
	mov r9, qword [rsi+16]
	sbb r9, r8
	mov r8, qword [rsi+24]
	sbb r8, qword [rdx+24]
	or rax, rcx
	or rax, r9
	or rax, r8
	mov ecx, 0
	mov edx, 1
	cmovnz rdx, rcx
	mov qword [rdi], rdx
	ret
.size equ $ - p256_equal_baseline_147ab857fde8
section .pdata
	dd p256_equal_baseline_147ab857fde8 wrt ..imagebase
	dd p256_equal_baseline_147ab857fde8 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_to_montgomery_adx_8114d2d2810f
	align 64, int3
p256_to_montgomery_adx_8114d2d2810f:
	endbr64
	push rbx
.frame0 equ $ - p256_to_montgomery_adx_8114d2d2810f
	push rbp
.frame1 equ $ - p256_to_montgomery_adx_8114d2d2810f
	sub rsp, 8
.frame2 equ $ - p256_to_montgomery_adx_8114d2d2810f
	mov rdx, qword [rsi]
	mulx rcx, rax, qword [rel .constants]
	mulx r9, r8, qword [rel .constants+8]
	xor r10d, r10d
	adcx rcx, r8
	mulx r11, r8, qword [rel .constants+16]
	adcx r9, r8
	mulx rdx, r8, qword [rel .constants+24]
	adcx r8, r11
	adcx rdx, r10
	mov r11d, 32
	shlx rbx, rax, r11
	shrx rbp, rax, r11
	mov r11, rax
	sub r11, rbx
	sbb rax, rbp
	clc
	adcx rcx, rbx
	adc rbp, r9
	adc r8, r11
	adcx rdx, rax
	setc r10b
	mov rax, qword [rsi+8]
	mov rbx, rdx
	mul qword [rel .constants]
	xor r9d, r9d
	adcx rcx, rax
	mov rax, rdx
	mov rdx, qword [rsi+8]
	mov qword [rsp], rdi
	mulx rdi, r11, qword [rel .constants+8]
	adcx rbp, r11
	mulx r9, r11, qword [rel .constants+16]
	adox rax, rbp
	adcx r11, r8
	adox r11, rdi
	mulx rdx, rbp, qword [rel .constants+24]
	adcx rbx, rbp
	adcx r10, qword [rel .constants+32]
	adox rbx, r9
	adox r10, rdx
	mov rbp, qword [rel .constants+40]
	shlx rdi, rcx, rbp
	shrx r8, rcx, rbp
	mov r9, rcx
	sub r9, rdi
	sbb rcx, r8
	add rdi, rax
	adc r8, r11
	adcx rbx, r9
	adc r10, rcx
	mov rax, qword [rel .constants+32]
	adcx rax, rax
	mov rdx, qword [rsi+16]
	mov rcx, qword [rel .constants]
	xor r11d, r11d
	mulx r11, r9, rcx
	adox rdi, r9
	mulx rbp, r9, qword [rel .constants+8]
	adox r8, r9
	mulx rcx, r9, qword [rel .constants+16]
	adox rbx, r9
	adcx r11, r8
	mulx rdx, r8, qword [rel .constants+24]
	adcx rbx, rbp
	adox r8, r10
	mov rbp, qword [rel .constants+32]
	adox rax, rbp
	adcx r8, rcx
	adc rax, rdx
	mov rdx, qword [rsi+24]
	mulx r9, rcx, qword [rel .constants]
	mov r10, qword [rel .constants+40]
	shlx rsi, rdi, r10
	shrx rbp, rdi, r10
	mov r10, rdi
	sub r10, rsi
	sbb rdi, rbp
	test r11, r11
	adcx r11, rsi
	adcx rbx, rbp
	adox r11, rcx
	adcx r8, r10
	mulx rbp, rcx, qword [rel .constants+8]
	adox rbx, rcx
	mov rcx, qword [rel .constants+16]
	mulx rsi, rcx, rcx
	adcx rdi, rax
	adox rcx, r8
	mov eax, 0
	setc al
	clc
	adcx r9, rbx
	adcx rcx, rbp
	mulx rdx, rbx, qword [rel .constants+24]
	adox rbx, rdi
	adcx rbx, rsi
	mov rbp, qword [rel .constants+40]
	shlx rsi, r11, rbp
	shrx rdi, r11, rbp
	mov rbp, qword [rel .constants+32]
	adox rax, rbp
	adc rax, rdx
	mov rdx, r11
	sub rdx, rsi
	sbb r11, rdi
	xor ebp, ebp
	adcx r9, rsi
	adcx rcx, rdi
	adcx rdx, rbx
	adcx r11, rax
	mov eax, 0
	setc al
	mov rbx, r9
	sub rbx, -1
	mov rsi, rcx
	sbb rsi, qword [rel .constants+48]
	mov rdi, rdx
	sbb rdi, 0
	mov r8, r11
	sbb r8, qword [rel .constants+56]
	sbb rax, 0
	cmovnc rcx, rsi
	cmovc rdi, rdx
	mov rax, qword [rsp]
	mov qword [rax+16], rdi
	cmovnc r9, rbx
	cmovnc r11, r8
	mov qword [rax+24], r11
	mov qword [rax+8], rcx
	mov qword [rax], r9
	add rsp, 8
.frame3 equ $ - p256_to_montgomery_adx_8114d2d2810f
	pop rbp
.frame4 equ $ - p256_to_montgomery_adx_8114d2d2810f
	pop rbx
.frame5 equ $ - p256_to_montgomery_adx_8114d2d2810f
	ret
.size equ $ - p256_to_montgomery_adx_8114d2d2810f

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000003
	dq 0xfffffffbffffffff
	dq 0xfffffffffffffffe
	dq 0x00000004fffffffd
	dq 0x0000000000000000
	dq 0x0000000000000020
	dq 0x00000000ffffffff
	dq 0xffffffff00000001
section .pdata
	dd p256_to_montgomery_adx_8114d2d2810f wrt ..imagebase
	dd p256_to_montgomery_adx_8114d2d2810f + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global p256_to_montgomery_baseline_090af8959a4e
	align 64, int3
p256_to_montgomery_baseline_090af8959a4e:
	endbr64
	push rbx
.frame0 equ $ - p256_to_montgomery_baseline_090af8959a4e
	push rbp
.frame1 equ $ - p256_to_montgomery_baseline_090af8959a4e
	sub rsp, 8
.frame2 equ $ - p256_to_montgomery_baseline_090af8959a4e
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
	mov rax, qword [rsi]
	mov r10, rdx
	mul qword [rel .constants+24]
	add r10, rax
	adc rdx, 0
	mov rax, qword [rsi+8]
	mov r11, rdx
	mov ebx, 3
	mul rbx
	mov rbp, r9
	shl rbp, 32
	mov rbx, r9
	shr rbx, 32
	mov qword [rsp], rdi
	mov rdi, r9
	sub rdi, rbp
	sbb r9, rbx
	add rcx, rbp
	adc r8, rbx
	adc r10, rdi
	adc r11, r9
	mov ebx, 0
	setc bl
	add rcx, rax
	adc rdx, 0
	mov rax, qword [rsi+8]
	mov rbp, rdx
	mul qword [rel .constants]
	add r8, rax
	adc rdx, 0
	add r8, rbp
	adc rdx, 0
	mov rax, qword [rsi+8]
	mov rbp, rdx
	mul qword [rel .constants+16]
	add r10, rax
	adc rdx, 0
	add r10, rbp
	adc rdx, 0
	mov rax, qword [rsi+8]
	mov rbp, rdx
	mul qword [rel .constants+24]
	add r11, rax
	adc rdx, 0
	add rbp, r11
	adc rdx, 0
	lea rbx, [rbx+rdx*1]
	mov rdi, rcx
	shl rdi, 32
	mov r9, rcx
	shr r9, 32
	mov r11, rcx
	sub r11, rdi
	sbb rcx, r9
	mov rax, qword [rsi+16]
	mul qword [rel .constants]
	add r8, rdi
	adc r9, r10
	adc rbp, r11
	adc rbx, rcx
	mov ecx, 0
	setc cl
	mov rdi, rax
	mov rax, qword [rsi+16]
	mov r10, rdx
	mul qword [rel .constants+8]
	add r8, rax
	adc rdx, 0
	mov rax, -2
	mov r11, rdx
	mul qword [rsi+16]
	add rdi, r9
	adc r10, 0
	add rdi, r11
	adc r10, 0
	add rbp, rax
	adc rdx, 0
	mov rax, qword [rsi+16]
	mov r9, rdx
	mul qword [rel .constants+24]
	add rbp, r10
	adc r9, 0
	mov r10, r8
	shl r10, 32
	mov r11, r8
	shr r11, 32
	add rbx, rax
	adc rdx, 0
	add r9, rbx
	adc rdx, 0
	add rcx, rdx
	mov rbx, r8
	sub rbx, r10
	sbb r8, r11
	add r10, rdi
	adc rbp, r11
	adc r9, rbx
	adc rcx, r8
	mov ebx, 0
	setc bl
	mov rax, qword [rsi+24]
	mul qword [rel .constants+8]
	add r10, rax
	adc rdx, 0
	mov rax, 0xfffffffbffffffff
	mov rdi, rdx
	mul qword [rsi+24]
	add rbp, rax
	adc rdx, 0
	add rbp, rdi
	adc rdx, 0
	mov rax, qword [rsi+24]
	mov rdi, rdx
	mul qword [rel .constants+16]
	add r9, rax
	adc rdx, 0
	mov rax, qword [rsi+24]
	mov r8, rdx
	mul qword [rel .constants+24]
	add r9, rdi
	adc r8, 0
	add rcx, rax
	adc rdx, 0
	add r8, rcx
	adc rdx, 0
	add rdx, rbx
	mov rax, r10
	shl rax, 32
	mov rcx, r10
	shr rcx, 32
	mov rbx, r10
	sub rbx, rax
	sbb r10, rcx
	add rbp, rax
	adc rcx, r9
	adc r8, rbx
	adc rdx, r10
	mov eax, 0
	setc al
	mov rbx, rbp
	sub rbx, -1
	mov rsi, rcx
	sbb rsi, qword [rel .constants+32]
	mov rdi, r8
	sbb rdi, 0
	mov r9, rdx
	sbb r9, qword [rel .constants+40]
	sbb rax, 0
	cmovnc rbp, rbx
	cmovc rsi, rcx
	mov rax, qword [rsp]
	mov qword [rax], rbp
	cmovc rdi, r8
	mov qword [rax+8], rsi
	cmovc r9, rdx
	mov qword [rax+24], r9
	mov qword [rax+16], rdi
	add rsp, 8
.frame3 equ $ - p256_to_montgomery_baseline_090af8959a4e
	pop rbp
.frame4 equ $ - p256_to_montgomery_baseline_090af8959a4e
	pop rbx
.frame5 equ $ - p256_to_montgomery_baseline_090af8959a4e
	ret
.size equ $ - p256_to_montgomery_baseline_090af8959a4e

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xfffffffbffffffff
	dq 0x0000000000000003
	dq 0xfffffffffffffffe
	dq 0x00000004fffffffd
	dq 0x00000000ffffffff
	dq 0xffffffff00000001
section .pdata
	dd p256_to_montgomery_baseline_090af8959a4e wrt ..imagebase
	dd p256_to_montgomery_baseline_090af8959a4e + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global p256_to_montgomery_adx_a2ee3399f18d
	align 64, int3
p256_to_montgomery_adx_a2ee3399f18d:
	endbr64
	push rbx
.frame0 equ $ - p256_to_montgomery_adx_a2ee3399f18d
	push rbp
.frame1 equ $ - p256_to_montgomery_adx_a2ee3399f18d
	push r12
.frame2 equ $ - p256_to_montgomery_adx_a2ee3399f18d
	push r13
.frame3 equ $ - p256_to_montgomery_adx_a2ee3399f18d
	push r14
.frame4 equ $ - p256_to_montgomery_adx_a2ee3399f18d
	mov rdx, qword [rel .constants]
	mov rax, qword [rsi]
	mulx r8, rcx, rax
	mov r9, qword [rel .constants+8]
	shlx r10, rcx, r9
	shrx r11, rcx, r9
	mov rbx, rcx
	sub rbx, r10
	mov rdx, rax
	mulx rbp, rax, qword [rel .constants+16]
	mulx r13, r12, qword [rel .constants+24]
	sbb rcx, r11
	xor r14d, r14d
	mulx rdx, r14, qword [rel .constants+32]
	adcx r14, r8
	adcx r12, rdx
	adox r14, r10
	adcx rax, r13
	mov rdx, qword [rsi+8]
	mulx r10, r8, qword [rel .constants]
	adox r12, r11
	adox rbx, rax
	mulx r11, rax, qword [rel .constants+32]
	adcx rbp, qword [rel .constants+40]
	clc
	adcx r14, r8
	mulx r13, r8, qword [rel .constants+24]
	adcx r12, rax
	mulx rdx, rax, qword [rel .constants+16]
	adox rcx, rbp
	adcx rbx, r8
	adcx rax, rcx
	mov rcx, qword [rel .constants+40]
	seto cl
	adc rcx, 0
	add r10, r12
	adcx r11, rbx
	shlx rbx, r14, r9
	shrx rbp, r14, r9
	adcx rax, r13
	adcx rcx, rdx
	mov r8, r14
	sub r8, rbx
	sbb r14, rbp
	xor r12d, r12d
	adcx rbx, r10
	adcx r11, rbp
	adcx r8, rax
	adcx rcx, r14
	mov rdx, qword [rsi+16]
	mulx rbp, rax, qword [rel .constants]
	adox rbx, rax
	mulx r10, rax, qword [rel .constants+32]
	mulx r14, r13, qword [rel .constants+24]
	adox r11, rax
	adox r8, r13
	setc r12b
	clc
	adcx r11, rbp
	mulx rdx, rax, qword [rel .constants+16]
	adox rcx, rax
	adox r12, qword [rel .constants+40]
	adc r8, r10
	adc r14, rcx
	adc r12, rdx
	shlx rax, rbx, r9
	shrx rcx, rbx, r9
	mov rbp, rbx
	sub rbp, rax
	sbb rbx, rcx
	xor r10d, r10d
	adcx rax, r11
	adcx r8, rcx
	mov rdx, qword [rsi+24]
	mulx r11, rcx, qword [rel .constants]
	adcx rbp, r14
	adcx rbx, r12
	mulx r13, r12, qword [rel .constants+32]
	mulx rsi, r14, qword [rel .constants+16]
	adox rax, rcx
	adox r8, r12
	mov rcx, r10
	adcx rcx, rcx
	mulx rdx, r12, qword [rel .constants+24]
	adox r12, rbp
	adox r14, rbx
	adox rcx, r10
	shlx rbx, rax, r9
	shrx rbp, rax, r9
	clc
	adcx r8, r11
	adc r13, r12
	adcx r14, rdx
	adcx rsi, rcx
	mov rcx, rax
	sub rcx, rbx
	sbb rax, rbp
	add rbx, r8
	adc rbp, r13
	adc r14, rcx
	adcx rax, rsi
	setc r10b
	mov rcx, rbx
	sub rcx, -1
	mov rdx, rbp
	sbb rdx, qword [rel .constants+48]
	mov rsi, r14
	sbb rsi, 0
	mov r8, rax
	sbb r8, qword [rel .constants+56]
	sbb r10, 0
	cmovc r8, rax
	mov qword [rdi+24], r8
	cmovnc rbx, rcx
	cmovnc r14, rsi
	cmovc rdx, rbp
	mov qword [rdi], rbx
	mov qword [rdi+8], rdx
	mov qword [rdi+16], r14
	pop r14
.frame5 equ $ - p256_to_montgomery_adx_a2ee3399f18d
	pop r13
.frame6 equ $ - p256_to_montgomery_adx_a2ee3399f18d
	pop r12
.frame7 equ $ - p256_to_montgomery_adx_a2ee3399f18d
	pop rbp
.frame8 equ $ - p256_to_montgomery_adx_a2ee3399f18d
	pop rbx
.frame9 equ $ - p256_to_montgomery_adx_a2ee3399f18d
	ret
.size equ $ - p256_to_montgomery_adx_a2ee3399f18d

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000003
	dq 0x0000000000000020
	dq 0x00000004fffffffd
	dq 0xfffffffffffffffe
	dq 0xfffffffbffffffff
	dq 0x0000000000000000
	dq 0x00000000ffffffff
	dq 0xffffffff00000001
section .pdata
	dd p256_to_montgomery_adx_a2ee3399f18d wrt ..imagebase
	dd p256_to_montgomery_adx_a2ee3399f18d + .size wrt ..imagebase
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
global p256_to_montgomery_baseline_ea270292528a
	align 64, int3
p256_to_montgomery_baseline_ea270292528a:
	endbr64
	push rbx
.frame0 equ $ - p256_to_montgomery_baseline_ea270292528a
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
	mov r11, rcx
	shl r11, 32
	mov rax, rcx
	shr rax, 32
	mov rbx, rcx
	sub rbx, r11
	sbb rcx, rax
	add r8, r11
	adc r9, rax
	adc r10, rbx
	adc rcx, rdx
	mov ebx, 0
	setc bl
	mov rax, qword [rsi+8]
	mul qword [rel .constants]
	add r8, rax
	adc rdx, 0
	mov rax, qword [rsi+8]
	mov r11, rdx
	mul qword [rel .constants+8]
	add r9, rax
	adc rdx, 0
	add r9, r11
	adc rdx, 0
	mov rax, qword [rsi+8]
	mov r11, rdx
	mul qword [rel .constants+16]
	add r10, rax
	adc rdx, 0
	add r11, r10
	adc rdx, 0
	mov rax, qword [rsi+8]
	mov r10, rdx
	mul qword [rel .constants+24]
	add rcx, rax
	adc rdx, 0
	add rcx, r10
	adc rdx, 0
	mov r10, r8
	shl r10, 32
	mov rax, r8
	shr rax, 32
	add rbx, rdx
	mov rdx, r8
	sub rdx, r10
	sbb r8, rax
	add r9, r10
	adc r11, rax
	adc rcx, rdx
	adc rbx, r8
	mov r8d, 0
	setc r8b
	mov rax, qword [rsi+16]
	mul qword [rel .constants]
	add r9, rax
	adc rdx, 0
	mov rax, qword [rsi+16]
	mov r10, rdx
	mul qword [rel .constants+8]
	add r11, rax
	adc rdx, 0
	add r10, r11
	adc rdx, 0
	mov rax, qword [rsi+16]
	mov r11, rdx
	mul qword [rel .constants+16]
	add rcx, rax
	adc rdx, 0
	add r11, rcx
	adc rdx, 0
	mov rax, qword [rel .constants+24]
	mov rcx, rdx
	mul qword [rsi+16]
	add rbx, rax
	adc rdx, 0
	add rbx, rcx
	adc rdx, 0
	mov rcx, r9
	shl rcx, 32
	mov rax, r9
	shr rax, 32
	add r8, rdx
	mov rdx, r9
	sub rdx, rcx
	sbb r9, rax
	add r10, rcx
	adc r11, rax
	adc rbx, rdx
	adc r9, r8
	mov ecx, 0
	setc cl
	mov rax, qword [rsi+24]
	mul qword [rel .constants]
	add r10, rax
	adc rdx, 0
	mov rax, qword [rsi+24]
	mov r8, rdx
	mul qword [rel .constants+8]
	add r11, rax
	adc rdx, 0
	add r11, r8
	adc rdx, 0
	mov rax, qword [rsi+24]
	mov r8, rdx
	mul qword [rel .constants+16]
	add rbx, rax
	adc rdx, 0
	add r8, rbx
	adc rdx, 0
	mov rax, qword [rsi+24]
	mov rbx, rdx
	mul qword [rel .constants+24]
	add rax, r9
	adc rdx, 0
	add rax, rbx
	adc rdx, 0
	mov rbx, r10
	shl rbx, 32
	mov rsi, r10
	shr rsi, 32
	mov r9, r10
	sub r9, rbx
	sbb r10, rsi
	add rcx, rdx
	add r11, rbx
	adc r8, rsi
	adc rax, r9
	adc r10, rcx
	mov ecx, 0
	setc cl
	mov rdx, r11
	sub rdx, -1
	mov rbx, r8
	sbb rbx, qword [rel .constants+32]
	mov rsi, rax
	sbb rsi, 0
	mov r9, r10
	sbb r9, qword [rel .constants+40]
	sbb rcx, 0
	cmovnc r11, rdx
	cmovc rbx, r8
	cmovnc rax, rsi
	mov qword [rdi], r11
	mov qword [rdi+8], rbx
	cmovnc r10, r9
	mov qword [rdi+16], rax
	mov qword [rdi+24], r10
	pop rbx
.frame1 equ $ - p256_to_montgomery_baseline_ea270292528a
	ret
.size equ $ - p256_to_montgomery_baseline_ea270292528a

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000003
	dq 0xfffffffbffffffff
	dq 0xfffffffffffffffe
	dq 0x00000004fffffffd
	dq 0x00000000ffffffff
	dq 0xffffffff00000001
section .pdata
	dd p256_to_montgomery_baseline_ea270292528a wrt ..imagebase
	dd p256_to_montgomery_baseline_ea270292528a + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame0, 1, 0
	db .frame0, 0x30
	align 4, db 0

section .text
global p256_from_montgomery_adx_ce3be35b2b5f
	align 64, int3
p256_from_montgomery_adx_ce3be35b2b5f:
	endbr64
	mov rax, qword [rel .constants]
	mov rdx, qword [rsi]
	shlx rcx, rdx, rax
	shrx r8, rdx, rax
	xor r9d, r9d
	mov r10, qword [rsi+8]
	adox rcx, r10
	mov r10, qword [rsi+16]
	adox r8, r10
	mulx rdx, r10, qword [rel .constants+8]
	shlx r11, rcx, rax
	shrx r9, rcx, rax
	adcx r11, r8
	mov r8, qword [rsi+24]
	adox r10, r8
	adcx r9, r10
	adox rdx, qword [rel .constants+16]
	mov rsi, rdx
	mov rdx, 0xffffffff00000001
	mulx r8, rcx, rcx
	adc rcx, rsi
	adc r8, 0
	shlx rsi, r11, rax
	shrx r10, r11, rax
	add r9, rsi
	adcx rcx, r10
	shlx rsi, r9, rax
	shrx r10, r9, rax
	mulx rax, r11, r11
	adc r8, r11
	adcx rax, qword [rel .constants+16]
	add rsi, rcx
	adcx r8, r10
	mulx rdx, r9, r9
	mov qword [rdi+8], r8
	adcx rax, r9
	mov qword [rdi+16], rax
	mov qword [rdi], rsi
	adc rdx, 0
	mov qword [rdi+24], rdx
	ret
.size equ $ - p256_from_montgomery_adx_ce3be35b2b5f

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000020
	dq 0xffffffff00000001
	dq 0x0000000000000000
section .pdata
	dd p256_from_montgomery_adx_ce3be35b2b5f wrt ..imagebase
	dd p256_from_montgomery_adx_ce3be35b2b5f + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_from_montgomery_baseline_29e169bb2c88
	align 64, int3
p256_from_montgomery_baseline_29e169bb2c88:
	endbr64
	push rbx
.frame0 equ $ - p256_from_montgomery_baseline_29e169bb2c88
	mov rcx, qword [rsi]
	shl rcx, 32
	mov r8, qword [rsi]
	shr r8, 32
	mov r9, qword [rsi+8]
	add rcx, r9
	adc r8, 0
	mov rax, qword [rsi]
	mov r9, 0xffffffff00000001
	mul r9
	mov r10, qword [rsi+16]
	add r8, r10
	mov r10d, 0
	setc r10b
	mov r11, qword [rsi+24]
	add rax, r11
	adc rdx, 0
	add r10, rax
	adc rdx, 0
	mov rsi, rcx
	shl rsi, 32
	mov r11, rcx
	shr r11, 32
	mov rax, rcx
	mov rbx, rdx
	mul r9
	add r8, rsi
	adc r11, 0
	add r11, r10
	mov ecx, 0
	setc cl
	add rbx, rax
	adc rdx, 0
	mov rax, r9
	mov rsi, rdx
	mul r8
	mov r10, r8
	shl r10, 32
	shr r8, 32
	add r11, r10
	adc r8, 0
	add rcx, rbx
	adc rsi, 0
	add rsi, rax
	adc rdx, 0
	add rcx, r8
	mov rbx, qword [rel .constants]
	adc rbx, 0
	mov rax, r9
	mov r8, rdx
	mul r11
	mov r9, r11
	shl r9, 32
	shr r11, 32
	add rbx, rsi
	adc r8, 0
	add rax, r8
	adc rdx, 0
	add r9, rcx
	adc r11, 0
	add rbx, r11
	mov qword [rdi+8], rbx
	mov ecx, 0
	setc cl
	mov qword [rdi], r9
	add rax, rcx
	adc rdx, 0
	mov qword [rdi+16], rax
	mov qword [rdi+24], rdx
	pop rbx
.frame1 equ $ - p256_from_montgomery_baseline_29e169bb2c88
	ret
.size equ $ - p256_from_montgomery_baseline_29e169bb2c88

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
section .pdata
	dd p256_from_montgomery_baseline_29e169bb2c88 wrt ..imagebase
	dd p256_from_montgomery_baseline_29e169bb2c88 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame0, 1, 0
	db .frame0, 0x30
	align 4, db 0

section .text
global p256_from_montgomery_adx_87625700a0ff
	align 64, int3
p256_from_montgomery_adx_87625700a0ff:
	endbr64
	mov rdx, qword [rel .constants]
	mov rax, qword [rsi]
	mulx r8, rcx, rax
	mov r9, qword [rel .constants+8]
	shlx r10, rax, r9
	shrx rax, rax, r9
	add r10, qword [rsi+8]
	adcx rax, qword [rsi+16]
	adcx rcx, qword [rsi+24]
	adc r8, 0
	shlx rsi, r10, r9
	shrx r11, r10, r9
	add rsi, rax
	adc r11, rcx
	mulx rax, r10, r10
	adcx r8, r10
	adc rax, 0
	shlx rcx, rsi, r9
	shrx r10, rsi, r9
	add rcx, r11
	adcx r10, r8
	mulx r8, rsi, rsi
	adc rax, rsi
	adc r8, 0
	shlx rsi, rcx, r9
	shrx r11, rcx, r9
	add rsi, r10
	adcx rax, r11
	mulx rdx, rcx, rcx
	adcx r8, rcx
	adc rdx, 0
	mov qword [rdi+24], rdx
	mov qword [rdi+16], r8
	mov qword [rdi+8], rax
	mov qword [rdi], rsi
	ret
.size equ $ - p256_from_montgomery_adx_87625700a0ff

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xffffffff00000001
	dq 0x0000000000000020
section .pdata
	dd p256_from_montgomery_adx_87625700a0ff wrt ..imagebase
	dd p256_from_montgomery_adx_87625700a0ff + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_from_montgomery_baseline_421bce359d1f
	align 64, int3
p256_from_montgomery_baseline_421bce359d1f:
	endbr64
	mov rax, qword [rsi]
	mul qword [rel .constants]
	mov rcx, qword [rsi]
	shl rcx, 32
	mov r8, qword [rsi]
	shr r8, 32
	add rax, qword [rsi+24]
	adc rdx, 0
	mov r9, qword [rsi+8]
	add rcx, r9
	adc r8, 0
	add r8, qword [rsi+16]
	mov rsi, qword [rel .constants+8]
	setc sil
	add rsi, rax
	adc rdx, 0
	mov rax, qword [rel .constants]
	mov r9, rdx
	mul rcx
	add r9, rax
	adc rdx, 0
	mov r10, rcx
	shl r10, 32
	shr rcx, 32
	add r10, r8
	adc rcx, 0
	add rcx, rsi
	mov rsi, qword [rel .constants+8]
	adc rsi, 0
	mov rax, r10
	mov r8, rdx
	mul qword [rel .constants]
	add r9, rsi
	adc r8, 0
	add r8, rax
	adc rdx, 0
	mov rsi, r10
	shl rsi, 32
	shr r10, 32
	add rcx, rsi
	adc r10, 0
	mov rax, qword [rel .constants]
	mov rsi, rdx
	mul rcx
	mov r11, rcx
	shl r11, 32
	shr rcx, 32
	add r10, r9
	mov r9, qword [rel .constants+8]
	setc r9b
	add r8, r9
	adc rsi, 0
	add r11, r10
	adc rcx, 0
	mov qword [rdi], r11
	add rcx, r8
	mov r8, qword [rel .constants+8]
	setc r8b
	add rax, rsi
	adc rdx, 0
	add rax, r8
	mov qword [rdi+8], rcx
	adc rdx, 0
	mov qword [rdi+16], rax
	mov qword [rdi+24], rdx
	ret
.size equ $ - p256_from_montgomery_baseline_421bce359d1f

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xffffffff00000001
	dq 0x0000000000000000
section .pdata
	dd p256_from_montgomery_baseline_421bce359d1f wrt ..imagebase
	dd p256_from_montgomery_baseline_421bce359d1f + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_from_bytes_adx_1f81f8749685
	align 64, int3
p256_from_bytes_adx_1f81f8749685:
	endbr64
	push rbx
.frame0 equ $ - p256_from_bytes_adx_1f81f8749685
	push rbp
.frame1 equ $ - p256_from_bytes_adx_1f81f8749685
	push r12
.frame2 equ $ - p256_from_bytes_adx_1f81f8749685
	push r13
.frame3 equ $ - p256_from_bytes_adx_1f81f8749685
	sub rsp, 8
.frame4 equ $ - p256_from_bytes_adx_1f81f8749685
	xor eax, eax
	mov rdx, qword [rsi]
	adcx rdx, rax
	mulx r8, rcx, qword [rel .constants]
	mulx r10, r9, qword [rel .constants+8]
	mulx rbx, r11, qword [rel .constants+16]
	add rcx, rbx
	adcx r9, r8
	mov ebx, 32
	shlx r8, r11, rbx
	shrx rbp, r11, rbx
	mulx rdx, r12, qword [rel .constants+24]
	adcx r10, r12
	adc rdx, 0
	mov r12, r11
	sub r12, r8
	sbb r11, rbp
	add r8, rcx
	adc rbp, r9
	adc r12, r10
	adcx r11, rdx
	setc al
	clc
	mov rdx, qword [rsi+8]
	adcx rdx, qword [rel .constants+32]
	mulx r9, rcx, qword [rel .constants+16]
	xor r10d, r10d
	adcx r8, rcx
	mulx r13, rcx, qword [rel .constants]
	adcx rbp, rcx
	mov qword [rsp], rdi
	mulx rdi, rcx, qword [rel .constants+8]
	adcx r12, rcx
	mulx rdx, rcx, qword [rel .constants+24]
	adcx r11, rcx
	adcx rax, r10
	clc
	adcx rbp, r9
	adcx r13, r12
	mov rcx, qword [rsi+16]
	adox rcx, r10
	adcx r11, rdi
	adcx rax, rdx
	shlx rdi, r8, rbx
	shrx r9, r8, rbx
	mov r12, r8
	sub r12, rdi
	sbb r8, r9
	xor r10d, r10d
	adcx rdi, rbp
	adcx r13, r9
	adcx r11, r12
	mov rdx, rcx
	mulx rbp, rcx, qword [rel .constants+16]
	adcx r8, rax
	mulx r9, rax, qword [rel .constants]
	adox rcx, rdi
	adox r13, rax
	mov rax, qword [rel .constants+8]
	mulx r12, rdi, rax
	adox rdi, r11
	setc r10b
	mulx rdx, r11, qword [rel .constants+24]
	adox r8, r11
	adox r10, qword [rel .constants+32]
	add r13, rbp
	adc r9, rdi
	adc r12, r8
	shlx rbp, rcx, rbx
	shrx rdi, rcx, rbx
	adcx r10, rdx
	mov r8, rcx
	sub r8, rbp
	sbb rcx, rdi
	xor r11d, r11d
	adcx rbp, r13
	mov r13, qword [rsi+24]
	lea rdx, [r13]
	mov rsi, qword [rel .constants+16]
	mulx r13, rsi, rsi
	mulx r11, rbx, qword [rel .constants]
	adox rbp, rsi
	adcx rdi, r9
	adcx r8, r12
	adox rbx, rdi
	adcx rcx, r10
	mulx rsi, rax, rax
	mov rdi, qword [rel .constants+32]
	setc dil
	clc
	adcx r13, rbx
	mulx rdx, rbx, qword [rel .constants+24]
	adox r8, rax
	adcx r8, r11
	adox rcx, rbx
	adcx rcx, rsi
	adox rdi, qword [rel .constants+32]
	adcx rdi, rdx
	mov rax, qword [rel .constants+40]
	shlx rdx, rbp, rax
	shrx rbx, rbp, rax
	mov rax, rbp
	sub rax, rdx
	sbb rbp, rbx
	xor esi, esi
	adcx rdx, r13
	adcx rbx, r8
	adcx rcx, rax
	adcx rbp, rdi
	mov eax, 0
	setc al
	mov rdi, rdx
	sub rdi, -1
	mov r8, rbx
	sbb r8, qword [rel .constants+48]
	mov r9, rcx
	sbb r9, 0
	mov r10, rbp
	sbb r10, qword [rel .constants+56]
	sbb rax, 0
	cmovnc rcx, r9
	cmovnc rdx, rdi
	cmovc r8, rbx
	mov rax, qword [rsp]
	mov qword [rax+8], r8
	cmovc r10, rbp
	mov qword [rax+16], rcx
	mov qword [rax+24], r10
	mov qword [rax], rdx
	add rsp, 8
.frame5 equ $ - p256_from_bytes_adx_1f81f8749685
	pop r13
.frame6 equ $ - p256_from_bytes_adx_1f81f8749685
	pop r12
.frame7 equ $ - p256_from_bytes_adx_1f81f8749685
	pop rbp
.frame8 equ $ - p256_from_bytes_adx_1f81f8749685
	pop rbx
.frame9 equ $ - p256_from_bytes_adx_1f81f8749685
	ret
.size equ $ - p256_from_bytes_adx_1f81f8749685

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xfffffffbffffffff
	dq 0xfffffffffffffffe
	dq 0x0000000000000003
	dq 0x00000004fffffffd
	dq 0x0000000000000000
	dq 0x0000000000000020
	dq 0x00000000ffffffff
	dq 0xffffffff00000001
section .pdata
	dd p256_from_bytes_adx_1f81f8749685 wrt ..imagebase
	dd p256_from_bytes_adx_1f81f8749685 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame4, 5, 0
	db .frame4, 0x02
	db .frame3, 0xd0
	db .frame2, 0xc0
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global p256_from_bytes_baseline_7d1ad496b680
	align 64, int3
p256_from_bytes_baseline_7d1ad496b680:
	endbr64
	push rbx
.frame0 equ $ - p256_from_bytes_baseline_7d1ad496b680
	push rbp
.frame1 equ $ - p256_from_bytes_baseline_7d1ad496b680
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
	add r11, rax
	adc rdx, 0
	add r8, rdx
	adc r9, 0
	mov rax, rcx
	mul qword [rel .constants+24]
	mov rcx, r10
	shl rcx, 32
	mov rbx, r10
	shr rbx, 32
	add r9, rax
	adc rdx, 0
	mov rax, r10
	sub rax, rcx
	sbb r10, rbx
	add rcx, r11
	adc rbx, r8
	adc r9, rax
	adc r10, rdx
	mov r8d, 0
	adc r8, 0
	mov rax, qword [rsi+8]
	add rax, 0
	mov r11, rax
	mul qword [rel .constants+8]
	add rcx, rax
	adc rdx, 0
	mov rax, r11
	mov rbp, rdx
	mul qword [rel .constants+16]
	add rbx, rax
	adc rdx, 0
	add rbx, rbp
	adc rdx, 0
	mov rax, r11
	mov rbp, rdx
	mul qword [rel .constants]
	add r9, rax
	adc rdx, 0
	add rbp, r9
	adc rdx, 0
	mov rax, qword [rel .constants+24]
	mov r9, rdx
	mul r11
	add r10, rax
	adc rdx, 0
	add r9, r10
	mov r10, qword [rsi+16]
	lea rax, [r10]
	adc rdx, 0
	mov r10, rcx
	shl r10, 32
	mov r11, rcx
	shr r11, 32
	lea r8, [r8+rdx*1]
	mov rdx, rcx
	sub rdx, r10
	sbb rcx, r11
	add r10, rbx
	adc rbp, r11
	adc r9, rdx
	adc rcx, r8
	mov ebx, 0
	adc rbx, 0
	mov r8, rax
	mul qword [rel .constants+8]
	add r10, rax
	adc rdx, 0
	mov rax, r8
	mov r11, rdx
	mul qword [rel .constants+16]
	add rbp, rax
	adc rdx, 0
	add rbp, r11
	adc rdx, 0
	mov rax, r8
	mov r11, rdx
	mul qword [rel .constants]
	add r9, rax
	adc rdx, 0
	add r11, r9
	adc rdx, 0
	mov rax, r8
	mov r9, rdx
	mul qword [rel .constants+24]
	add rcx, rax
	adc rdx, 0
	add r9, rcx
	adc rdx, 0
	mov rcx, r10
	shl rcx, 32
	mov r8, r10
	shr r8, 32
	add rbx, rdx
	mov rax, r10
	sub rax, rcx
	sbb r10, r8
	add rbp, rcx
	adc r8, r11
	adc r9, rax
	adc rbx, r10
	mov rcx, qword [rsi+24]
	lea rax, [rcx]
	mov ecx, 0
	setc cl
	mov rsi, rax
	mul qword [rel .constants+8]
	add rbp, rax
	adc rdx, 0
	mov rax, rsi
	mov r10, rdx
	mov r11, 0xfffffffbffffffff
	mul r11
	add r8, rax
	adc rdx, 0
	mov rax, rsi
	mov r11, rdx
	mul qword [rel .constants]
	add r10, r8
	adc r11, 0
	add r9, rax
	adc rdx, 0
	add r11, r9
	adc rdx, 0
	mov rax, rsi
	mov r8, rdx
	mul qword [rel .constants+24]
	add rbx, rax
	adc rdx, 0
	add rbx, r8
	adc rdx, 0
	mov rax, rbp
	shl rax, 32
	mov rsi, rbp
	shr rsi, 32
	mov r8, rbp
	sub r8, rax
	sbb rbp, rsi
	lea rdx, [rdx+rcx*1]
	add rax, r10
	adc rsi, r11
	adc r8, rbx
	adc rbp, rdx
	mov rcx, qword [rel .constants+32]
	setc cl
	mov rdx, rax
	sub rdx, -1
	mov rbx, rsi
	sbb rbx, qword [rel .constants+40]
	mov r9, r8
	sbb r9, 0
	mov r10, rbp
	sbb r10, qword [rel .constants+48]
	sbb rcx, 0
	cmovnc r8, r9
	cmovc rdx, rax
	cmovc rbx, rsi
	mov qword [rdi+8], rbx
	mov qword [rdi+16], r8
	mov qword [rdi], rdx
	cmovnc rbp, r10
	mov qword [rdi+24], rbp
	pop rbp
.frame2 equ $ - p256_from_bytes_baseline_7d1ad496b680
	pop rbx
.frame3 equ $ - p256_from_bytes_baseline_7d1ad496b680
	ret
.size equ $ - p256_from_bytes_baseline_7d1ad496b680

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xfffffffffffffffe
	dq 0x0000000000000003
	dq 0xfffffffbffffffff
	dq 0x00000004fffffffd
	dq 0x0000000000000000
	dq 0x00000000ffffffff
	dq 0xffffffff00000001
section .pdata
	dd p256_from_bytes_baseline_7d1ad496b680 wrt ..imagebase
	dd p256_from_bytes_baseline_7d1ad496b680 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 0
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global p256_from_bytes_adx_853002555cca
	align 64, int3
p256_from_bytes_adx_853002555cca:
	endbr64
	push rbx
.frame0 equ $ - p256_from_bytes_adx_853002555cca
	push rbp
.frame1 equ $ - p256_from_bytes_adx_853002555cca
	push r12
.frame2 equ $ - p256_from_bytes_adx_853002555cca
	push r13
.frame3 equ $ - p256_from_bytes_adx_853002555cca
	push r14
.frame4 equ $ - p256_from_bytes_adx_853002555cca
	push r15
.frame5 equ $ - p256_from_bytes_adx_853002555cca
	mov rdx, qword [rsi]
	add rdx, 0
	mulx rcx, rax, qword [rel .constants]
	mov r8, qword [rel .constants+8]
	mulx r10, r9, r8
	add rcx, r9
	mulx r11, r9, qword [rel .constants+16]
	mulx rdx, rbx, qword [rel .constants+24]
	adc r10, rbx
	adc r9, rdx
	adcx r11, qword [rel .constants+32]
	mov ebx, 32
	shlx rdx, rax, rbx
	shrx rbp, rax, rbx
	mov r12, rax
	sub r12, rdx
	sbb rax, rbp
	add rcx, rdx
	adc rbp, r10
	adcx r12, r9
	mov r9, qword [rsi+8]
	lea rdx, [r9]
	mulx r10, r9, r8
	adc r11, rax
	mov rax, qword [rel .constants+32]
	setc al
	xor r14d, r14d
	mulx r14, r13, qword [rel .constants]
	adcx rcx, r13
	adcx rbp, r9
	adox r14, rbp
	mulx r9, rbp, qword [rel .constants+16]
	mov r13, qword [rel .constants+24]
	mulx rdx, r15, r13
	adcx r12, r15
	adcx r11, rbp
	shlx rbp, rcx, rbx
	shrx r15, rcx, rbx
	adcx rax, qword [rel .constants+32]
	adox r10, r12
	adox r11, rdx
	adox r9, rax
	mov rax, rcx
	sub rax, rbp
	sbb rcx, r15
	add rbp, r14
	adcx r15, r10
	adcx r11, rax
	adc rcx, r9
	mov rax, qword [rsi+16]
	lea rdx, [rax]
	mov eax, 0
	adcx rax, rax
	mulx r10, r9, r8
	mulx r14, r12, qword [rel .constants]
	clc
	adcx r12, rbp
	mulx r8, rbp, r13
	adcx r15, r9
	mulx rdx, r9, qword [rel .constants+16]
	adcx rbp, r11
	adc r9, rcx
	adc rax, 0
	add r15, r14
	adc rbp, r10
	adc r8, r9
	adcx rax, rdx
	shlx rcx, r12, rbx
	shrx r9, r12, rbx
	mov r10, r12
	sub r10, rcx
	sbb r12, r9
	add r15, rcx
	mov rcx, qword [rsi+24]
	lea rdx, [rcx]
	adcx rbp, r9
	adc r10, r8
	mulx rsi, rcx, qword [rel .constants+8]
	mulx r9, r8, qword [rel .constants]
	adc r12, rax
	mulx rax, r13, r13
	mov r11, qword [rel .constants+32]
	setc r11b
	xor r14d, r14d
	adcx r8, r15
	adcx rbp, rcx
	adcx r13, r10
	mov rcx, 0x4fffffffd
	mulx rdx, rcx, rcx
	adox rbp, r9
	adox rsi, r13
	adcx rcx, r12
	adcx r11, r14
	adox rcx, rax
	adox rdx, r11
	shlx rax, r8, rbx
	shrx r9, r8, rbx
	mov rbx, r8
	sub rbx, rax
	sbb r8, r9
	add rax, rbp
	adc rsi, r9
	adcx rcx, rbx
	adcx rdx, r8
	mov rbx, r14
	setc bl
	mov rbp, rax
	sub rbp, -1
	mov r8, rsi
	sbb r8, qword [rel .constants+40]
	mov r9, rcx
	sbb r9, 0
	mov r10, rdx
	sbb r10, qword [rel .constants+48]
	sbb rbx, 0
	cmovnc rsi, r8
	cmovc r9, rcx
	mov qword [rdi+16], r9
	cmovnc rdx, r10
	mov qword [rdi+24], rdx
	mov qword [rdi+8], rsi
	cmovc rbp, rax
	mov qword [rdi], rbp
	pop r15
.frame6 equ $ - p256_from_bytes_adx_853002555cca
	pop r14
.frame7 equ $ - p256_from_bytes_adx_853002555cca
	pop r13
.frame8 equ $ - p256_from_bytes_adx_853002555cca
	pop r12
.frame9 equ $ - p256_from_bytes_adx_853002555cca
	pop rbp
.frame10 equ $ - p256_from_bytes_adx_853002555cca
	pop rbx
.frame11 equ $ - p256_from_bytes_adx_853002555cca
	ret
.size equ $ - p256_from_bytes_adx_853002555cca

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000003
	dq 0xfffffffbffffffff
	dq 0x00000004fffffffd
	dq 0xfffffffffffffffe
	dq 0x0000000000000000
	dq 0x00000000ffffffff
	dq 0xffffffff00000001
section .pdata
	dd p256_from_bytes_adx_853002555cca wrt ..imagebase
	dd p256_from_bytes_adx_853002555cca + .size wrt ..imagebase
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
global p256_from_bytes_baseline_0c473033a3dc
	align 64, int3
p256_from_bytes_baseline_0c473033a3dc:
	endbr64
	push rbx
.frame0 equ $ - p256_from_bytes_baseline_0c473033a3dc
	push rbp
.frame1 equ $ - p256_from_bytes_baseline_0c473033a3dc
	mov rcx, qword [rsi]
	add rcx, 0
	mov eax, 3
	mul rcx
	mov r8, rax
	mov rax, rcx
	mov r9, rdx
	mul qword [rel .constants]
	mov r10, rax
	mov rax, rcx
	mov r11, rdx
	mul qword [rel .constants+8]
	add r9, rax
	adc rdx, 0
	add r10, rdx
	adc r11, 0
	mov rax, rcx
	mul qword [rel .constants+16]
	add r11, rax
	adc rdx, 0
	mov rcx, r8
	shl rcx, 32
	mov rax, r8
	shr rax, 32
	mov rbx, r8
	sub rbx, rcx
	sbb r8, rax
	add r9, rcx
	adc r10, rax
	adc r11, rbx
	adc r8, rdx
	mov rcx, qword [rsi+8]
	lea rax, [rcx]
	mov ecx, 0
	setc cl
	mov rbx, rax
	mul qword [rel .constants+24]
	add r9, rax
	adc rdx, 0
	mov rax, rbx
	mov rbp, rdx
	mul qword [rel .constants+8]
	add r10, rax
	adc rdx, 0
	add r10, rbp
	adc rdx, 0
	mov rax, rbx
	mov rbp, rdx
	mul qword [rel .constants]
	add r11, rax
	adc rdx, 0
	add r11, rbp
	adc rdx, 0
	mov rax, qword [rel .constants+16]
	mov rbp, rdx
	mul rbx
	add r8, rax
	adc rdx, 0
	add r8, rbp
	adc rdx, 0
	mov rbx, r9
	shl rbx, 32
	mov rbp, r9
	shr rbp, 32
	mov rax, r9
	sub rax, rbx
	lea rcx, [rcx+rdx*1]
	sbb r9, rbp
	add r10, rbx
	adc rbp, r11
	adc r8, rax
	adc r9, rcx
	mov rcx, qword [rsi+16]
	lea rax, [rcx]
	mov ecx, 0
	setc cl
	mov rbx, rax
	mul qword [rel .constants+24]
	add r10, rax
	adc rdx, 0
	mov rax, rbx
	mov r11, rdx
	mul qword [rel .constants+8]
	add rbp, rax
	adc rdx, 0
	add r11, rbp
	adc rdx, 0
	mov rax, rbx
	mov rbp, rdx
	mul qword [rel .constants]
	add r8, rax
	adc rdx, 0
	add rbp, r8
	adc rdx, 0
	mov rax, rbx
	mov r8, rdx
	mul qword [rel .constants+16]
	add r9, rax
	adc rdx, 0
	add r8, r9
	adc rdx, 0
	mov rbx, r10
	shl rbx, 32
	mov r9, r10
	shr r9, 32
	mov rax, r10
	sub rax, rbx
	lea rcx, [rcx+rdx*1]
	sbb r10, r9
	add r11, rbx
	adc r9, rbp
	adc r8, rax
	mov rbx, qword [rsi+24]
	lea rax, [rbx]
	adc rcx, r10
	mov ebx, 0
	setc bl
	mov rbp, rax
	mul qword [rel .constants+24]
	add r11, rax
	adc rdx, 0
	mov rax, rbp
	mov rsi, rdx
	mov r10, 0xfffffffbffffffff
	mul r10
	add r9, rax
	adc rdx, 0
	mov rax, rbp
	mov r10, rdx
	mul qword [rel .constants]
	add r9, rsi
	adc r10, 0
	add r8, rax
	adc rdx, 0
	add r10, r8
	adc rdx, 0
	mov rax, rbp
	mov rsi, rdx
	mul qword [rel .constants+16]
	mov rbp, r11
	shl rbp, 32
	mov r8, r11
	shr r8, 32
	add rax, rcx
	adc rdx, 0
	add rax, rsi
	adc rdx, 0
	add rbx, rdx
	mov rcx, r11
	sub rcx, rbp
	sbb r11, r8
	add r9, rbp
	adc r10, r8
	adc rax, rcx
	adc r11, rbx
	mov rcx, qword [rel .constants+32]
	setc cl
	mov rdx, r9
	sub rdx, -1
	mov rbx, r10
	sbb rbx, qword [rel .constants+40]
	mov rbp, rax
	sbb rbp, 0
	mov rsi, r11
	sbb rsi, qword [rel .constants+48]
	sbb rcx, 0
	cmovnc r11, rsi
	mov qword [rdi+24], r11
	cmovc rbx, r10
	cmovc rbp, rax
	mov qword [rdi+16], rbp
	mov qword [rdi+8], rbx
	cmovc rdx, r9
	mov qword [rdi], rdx
	pop rbp
.frame2 equ $ - p256_from_bytes_baseline_0c473033a3dc
	pop rbx
.frame3 equ $ - p256_from_bytes_baseline_0c473033a3dc
	ret
.size equ $ - p256_from_bytes_baseline_0c473033a3dc

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xfffffffffffffffe
	dq 0xfffffffbffffffff
	dq 0x00000004fffffffd
	dq 0x0000000000000003
	dq 0x0000000000000000
	dq 0x00000000ffffffff
	dq 0xffffffff00000001
section .pdata
	dd p256_from_bytes_baseline_0c473033a3dc wrt ..imagebase
	dd p256_from_bytes_baseline_0c473033a3dc + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 0
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global p256_to_bytes_adx_00e88de417e2
	align 64, int3
p256_to_bytes_adx_00e88de417e2:
	endbr64
	mov rax, qword [rel .constants]
	mov rdx, qword [rsi]
	shlx rcx, rdx, rax
	shrx r8, rdx, rax
	xor r9d, r9d
	mov r10, qword [rsi+8]
	adcx rcx, r10
	shlx r10, rcx, rax
	shrx r11, rcx, rax
	mov rax, qword [rsi+16]
	adcx r8, rax
	adox r10, r8
	mulx r8, rax, qword [rel .constants+8]
	mov r9, qword [rsi+24]
	adcx rax, r9
	adox rax, r11
	mov rdx, qword [rel .constants+8]
	mulx rsi, rcx, rcx
	adcx r8, qword [rel .constants+16]
	adox r8, rcx
	adox rsi, qword [rel .constants+16]
	mov rcx, qword [rel .constants]
	shlx r9, r10, rcx
	shrx r11, r10, rcx
	add rax, r9
	adc r11, r8
	mulx r8, r10, r10
	adcx r10, rsi
	shlx rsi, rax, rcx
	shrx r9, rax, rcx
	adc r8, 0
	add r11, rsi
	adc r10, r9
	mulx rdx, rax, rax
	adcx rax, r8
	adc rdx, 0
	mov qword [rdi+24], rdx
	mov qword [rdi+8], r10
	mov qword [rdi], r11
	mov qword [rdi+16], rax
	ret
.size equ $ - p256_to_bytes_adx_00e88de417e2

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000020
	dq 0xffffffff00000001
	dq 0x0000000000000000
section .pdata
	dd p256_to_bytes_adx_00e88de417e2 wrt ..imagebase
	dd p256_to_bytes_adx_00e88de417e2 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_to_bytes_baseline_0e75fa1a59c3
	align 64, int3
p256_to_bytes_baseline_0e75fa1a59c3:
	endbr64
	mov rcx, qword [rsi]
	shl rcx, 32
	mov r8, qword [rsi]
	shr r8, 32
	add rcx, qword [rsi+8]
	adc r8, 0
	add r8, qword [rsi+16]
	mov r9d, 0
	adc r9, 0
	mov rax, qword [rsi]
	mul qword [rel .constants]
	add rax, qword [rsi+24]
	adc rdx, 0
	add r9, rax
	adc rdx, 0
	mov rsi, rcx
	shl rsi, 32
	mov r10, rcx
	shr r10, 32
	add rsi, r8
	adc r10, 0
	add r9, r10
	mov r8d, 0
	adc r8, 0
	mov rax, rcx
	mov r10, rdx
	mul qword [rel .constants]
	add r10, rax
	adc rdx, 0
	add r10, r8
	adc rdx, 0
	mov rcx, rsi
	shl rcx, 32
	mov r8, rsi
	shr r8, 32
	add rcx, r9
	adc r8, 0
	add r10, r8
	mov r8d, 0
	adc r8, 0
	mov rax, rsi
	mov r9, rdx
	mul qword [rel .constants]
	add r9, rax
	adc rdx, 0
	add r9, r8
	adc rdx, 0
	mov rsi, rcx
	shl rsi, 32
	mov r8, rcx
	shr r8, 32
	add rsi, r10
	mov qword [rdi], rsi
	adc r8, 0
	add r9, r8
	mov qword [rdi+8], r9
	mov esi, 0
	adc rsi, 0
	mov rax, rcx
	mov r8, rdx
	mul qword [rel .constants]
	add rax, r8
	adc rdx, 0
	add rax, rsi
	mov qword [rdi+16], rax
	adc rdx, 0
	mov qword [rdi+24], rdx
	ret
.size equ $ - p256_to_bytes_baseline_0e75fa1a59c3

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xffffffff00000001
section .pdata
	dd p256_to_bytes_baseline_0e75fa1a59c3 wrt ..imagebase
	dd p256_to_bytes_baseline_0e75fa1a59c3 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_to_bytes_baseline_7e0340f04af7
	align 64, int3
p256_to_bytes_baseline_7e0340f04af7:
	endbr64
	mov rcx, qword [rsi]
	shl rcx, 32
	mov r8, qword [rsi]
	shr r8, 32
	mov rax, qword [rsi]
	mul qword [rel .constants]
	add rcx, qword [rsi+8]
	adc r8, 0
	add r8, qword [rsi+16]
	mov r9, qword [rel .constants+8]
	adc r9, 0
	add rax, qword [rsi+24]
	adc rdx, 0
	add r9, rax
	adc rdx, 0
	mov rsi, rcx
	shl rsi, 32
	mov r10, rcx
	shr r10, 32
	add r8, rsi
	adc r10, 0
	add r9, r10
	mov esi, 0
	setc sil
	mov rax, rcx
	mov r10, rdx
	mul qword [rel .constants]
	add r10, rax
	adc rdx, 0
	mov rax, r8
	mov rcx, rdx
	mul qword [rel .constants]
	add r10, rsi
	adc rcx, 0
	mov rsi, r8
	shl rsi, 32
	shr r8, 32
	add rcx, rax
	adc rdx, 0
	add rsi, r9
	adc r8, 0
	add r10, r8
	mov r8d, 0
	adc r8, 0
	add rcx, r8
	adc rdx, 0
	mov r8, rsi
	shl r8, 32
	mov r9, rsi
	shr r9, 32
	add r8, r10
	adc r9, 0
	add r9, rcx
	mov rcx, qword [rel .constants+8]
	adc rcx, 0
	mov rax, rsi
	mov r10, rdx
	mul qword [rel .constants]
	add rax, r10
	adc rdx, 0
	add rax, rcx
	adc rdx, 0
	mov qword [rdi+24], rdx
	mov qword [rdi], r8
	mov qword [rdi+16], rax
	mov qword [rdi+8], r9
	ret
.size equ $ - p256_to_bytes_baseline_7e0340f04af7

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xffffffff00000001
	dq 0x0000000000000000
section .pdata
	dd p256_to_bytes_baseline_7e0340f04af7 wrt ..imagebase
	dd p256_to_bytes_baseline_7e0340f04af7 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_is_canonical_adx_f4f684217b57
	align 64, int3
p256_is_canonical_adx_f4f684217b57:
	endbr64
	mov rax, qword [rsi]
	add rax, 0
	mov rcx, qword [rsi+8]
	add rcx, 0
	mov rdx, qword [rsi+16]
	add rdx, 0
	mov r8, qword [rsi+24]
	add r8, 0
	cmp rax, -1
	sbb rcx, qword [rel .constants]
	sbb rdx, 0
	sbb r8, qword [rel .constants+8]
	mov eax, 0
	adc rax, 0
	mov qword [rdi], rax
	ret
.size equ $ - p256_is_canonical_adx_f4f684217b57

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x00000000ffffffff
	dq 0xffffffff00000001
section .pdata
	dd p256_is_canonical_adx_f4f684217b57 wrt ..imagebase
	dd p256_is_canonical_adx_f4f684217b57 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_is_canonical_baseline_ba1e4197d804
	align 64, int3
p256_is_canonical_baseline_ba1e4197d804:
	endbr64
	mov rax, qword [rsi]
	add rax, 0
	mov rcx, qword [rsi+8]
	add rcx, 0
	mov rdx, qword [rsi+16]
	add rdx, 0
	mov r8, qword [rsi+24]
	add r8, 0
	cmp rax, -1
	sbb rcx, qword [rel .constants]
	sbb rdx, 0
	sbb r8, qword [rel .constants+8]
	mov eax, 0
	adc rax, 0
	mov qword [rdi], rax
	ret
.size equ $ - p256_is_canonical_baseline_ba1e4197d804

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x00000000ffffffff
	dq 0xffffffff00000001
section .pdata
	dd p256_is_canonical_baseline_ba1e4197d804 wrt ..imagebase
	dd p256_is_canonical_baseline_ba1e4197d804 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_from_bytes_be_adx_39425788a5bc
	align 64, int3
p256_from_bytes_be_adx_39425788a5bc:
	endbr64
	push rbx
.frame0 equ $ - p256_from_bytes_be_adx_39425788a5bc
	push rbp
.frame1 equ $ - p256_from_bytes_be_adx_39425788a5bc
	sub rsp, 16
.frame2 equ $ - p256_from_bytes_be_adx_39425788a5bc
	mov rax, qword [rsi+24]
	bswap rax
	mov rcx, qword [rsi+8]
	bswap rcx
	xor r8d, r8d
	adcx rax, r8
	mov rdx, rax
	mulx r9, rax, qword [rel .constants]
	mov r10, qword [rsi]
	bswap r10
	mulx rbx, r11, qword [rel .constants+8]
	mov qword [rsp], rdi
	mulx rdi, rbp, qword [rel .constants+16]
	clc
	adcx r9, rbp
	adox r10, r8
	adc r11, rdi
	mov rbp, qword [rel .constants+24]
	shlx rdi, rax, rbp
	mov qword [rsp+8], r10
	shrx r10, rax, rbp
	mulx rdx, rbp, qword [rel .constants+32]
	adcx rbp, rbx
	adcx rdx, r8
	mov rbx, qword [rsi+16]
	bswap rbx
	lea rbx, [rbx]
	mov rsi, rax
	sub rsi, rdi
	sbb rax, r10
	xor r8d, r8d
	adcx rcx, r8
	xor r8d, r8d
	adox r9, rdi
	adox r10, r11
	adox rsi, rbp
	mov rbp, rdx
	mov rdx, rbx
	mov rbx, qword [rel .constants]
	mulx r11, rdi, rbx
	adox rbp, rax
	mulx rbx, rax, qword [rel .constants+16]
	adcx r9, rdi
	adcx rax, r10
	mov rdi, qword [rel .constants+8]
	mulx r8, r10, rdi
	adcx r10, rsi
	mov rsi, qword [rel .constants+32]
	mulx rdx, rdi, rsi
	adcx rdi, rbp
	mov rbp, qword [rel .constants+40]
	seto bpl
	adcx rbp, qword [rel .constants+40]
	clc
	adcx rax, r11
	adcx rbx, r10
	adcx r8, rdi
	adcx rbp, rdx
	mov rdi, qword [rel .constants+24]
	shlx r10, r9, rdi
	shrx r11, r9, rdi
	mov rdx, r9
	sub rdx, r10
	sbb r9, r11
	clc
	adcx r10, rax
	adcx r11, rbx
	adcx r8, rdx
	adcx r9, rbp
	mov rdx, rcx
	mulx rcx, rax, qword [rel .constants+16]
	mulx rbp, rbx, qword [rel .constants]
	mov edi, 0
	adcx rdi, rdi
	clc
	adcx rbx, r10
	mulx rsi, r10, qword [rel .constants+8]
	adc r11, rax
	mulx rdx, rax, qword [rel .constants+32]
	adc r8, r10
	adcx r9, rax
	adcx rdi, qword [rel .constants+40]
	clc
	adcx rbp, r11
	mov rax, qword [rel .constants+24]
	shlx r10, rbx, rax
	shrx r11, rbx, rax
	adc rcx, r8
	adc rsi, r9
	adcx rdi, rdx
	mov r8, rbx
	sub r8, r10
	sbb rbx, r11
	xor r9d, r9d
	adcx r10, rbp
	adcx rcx, r11
	adcx r8, rsi
	adcx rbx, rdi
	mov rdx, qword [rsp+8]
	mulx rsi, rbp, qword [rel .constants]
	mulx r11, rdi, qword [rel .constants+16]
	adox rbp, r10
	adox rcx, rdi
	shlx rdi, rbp, rax
	shrx r10, rbp, rax
	mulx r9, rax, qword [rel .constants+8]
	adox r8, rax
	mulx rdx, rax, qword [rel .constants+32]
	adox rax, rbx
	mov rbx, qword [rel .constants+40]
	setc bl
	clc
	adcx rcx, rsi
	adox rbx, qword [rel .constants+40]
	adc r8, r11
	adc rax, r9
	adc rbx, rdx
	mov rdx, rbp
	sub rdx, rdi
	sbb rbp, r10
	add rdi, rcx
	adc r8, r10
	adc rax, rdx
	adc rbx, rbp
	mov ecx, 0
	adc rcx, 0
	mov rdx, rdi
	sub rdx, -1
	mov rbp, r8
	sbb rbp, qword [rel .constants+48]
	mov rsi, rax
	sbb rsi, 0
	mov r9, qword [rel .constants+56]
	mov r10, rbx
	sbb r10, r9
	sbb rcx, 0
	cmovc rsi, rax
	cmovc r10, rbx
	mov rax, qword [rsp]
	mov qword [rax+16], rsi
	cmovnc r8, rbp
	cmovc rdx, rdi
	mov qword [rax+24], r10
	mov qword [rax], rdx
	mov qword [rax+8], r8
	add rsp, 16
.frame3 equ $ - p256_from_bytes_be_adx_39425788a5bc
	pop rbp
.frame4 equ $ - p256_from_bytes_be_adx_39425788a5bc
	pop rbx
.frame5 equ $ - p256_from_bytes_be_adx_39425788a5bc
	ret
.size equ $ - p256_from_bytes_be_adx_39425788a5bc

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000003
	dq 0xfffffffffffffffe
	dq 0xfffffffbffffffff
	dq 0x0000000000000020
	dq 0x00000004fffffffd
	dq 0x0000000000000000
	dq 0x00000000ffffffff
	dq 0xffffffff00000001
section .pdata
	dd p256_from_bytes_be_adx_39425788a5bc wrt ..imagebase
	dd p256_from_bytes_be_adx_39425788a5bc + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x12
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global p256_from_bytes_be_baseline_63e4483c902c
	align 64, int3
p256_from_bytes_be_baseline_63e4483c902c:
	endbr64
	push rbx
.frame0 equ $ - p256_from_bytes_be_baseline_63e4483c902c
	push rbp
.frame1 equ $ - p256_from_bytes_be_baseline_63e4483c902c
	push r12
.frame2 equ $ - p256_from_bytes_be_baseline_63e4483c902c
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
	mov r10, rax
	mov rax, rcx
	mul qword [rel .constants+16]
	mov r11, rax
	mov rax, rcx
	mov rbx, rdx
	mul qword [rel .constants+24]
	add r9, rax
	adc rdx, 0
	mov rcx, r10
	shl rcx, 32
	mov rax, r10
	shr rax, 32
	add r11, rdx
	adc rbx, 0
	mov rdx, r10
	sub rdx, rcx
	sbb r10, rax
	add rcx, r8
	adc r9, rax
	adc r11, rdx
	adc r10, rbx
	mov ebx, 0
	adc rbx, 0
	mov r8, qword [rsi+8]
	bswap r8
	lea r8, [r8]
	mov rax, qword [rsi+16]
	bswap rax
	lea rax, [rax]
	mov rbp, rax
	mul qword [rel .constants+8]
	add rcx, rax
	adc rdx, 0
	mov rax, rbp
	mov r12, rdx
	mul qword [rel .constants]
	add r9, rax
	adc rdx, 0
	add r12, r9
	adc rdx, 0
	mov rax, rbp
	mov r9, rdx
	mul qword [rel .constants+24]
	add r11, rax
	adc rdx, 0
	add r9, r11
	adc rdx, 0
	mov rax, rbp
	mov r11, rdx
	mul qword [rel .constants+16]
	add r10, rax
	adc rdx, 0
	add r11, r10
	adc rdx, 0
	mov rbp, rcx
	shl rbp, 32
	mov r10, rcx
	shr r10, 32
	add rbx, rdx
	mov rax, rcx
	sub rax, rbp
	sbb rcx, r10
	add r12, rbp
	adc r9, r10
	adc r11, rax
	adc rbx, rcx
	mov ecx, 0
	setc cl
	mov rax, qword [rel .constants]
	mul r8
	mov rbp, rax
	mov rax, r8
	mov r10, rdx
	mul qword [rel .constants+8]
	add r12, rax
	adc rdx, 0
	add r9, rbp
	adc r10, 0
	add r9, rdx
	adc r10, 0
	mov rax, r8
	mul qword [rel .constants+24]
	add r11, rax
	adc rdx, 0
	add r10, r11
	adc rdx, 0
	mov rbp, qword [rsi]
	bswap rbp
	add rbp, 0
	mov rax, r8
	mov rsi, rdx
	mul qword [rel .constants+16]
	add rbx, rax
	adc rdx, 0
	add rbx, rsi
	adc rdx, 0
	mov rsi, r12
	shl rsi, 32
	mov r8, r12
	shr r8, 32
	mov r11, r12
	sub r11, rsi
	sbb r12, r8
	lea rcx, [rcx+rdx*1]
	mov rax, rbp
	mul qword [rel .constants+8]
	add rsi, r9
	adc r10, r8
	adc r11, rbx
	adc rcx, r12
	mov ebx, 0
	setc bl
	add rsi, rax
	adc rdx, 0
	mov rax, rbp
	mov r8, rdx
	mul qword [rel .constants]
	add r10, rax
	adc rdx, 0
	add r8, r10
	adc rdx, 0
	mov rax, -2
	mov r9, rdx
	mul rbp
	add r11, rax
	adc rdx, 0
	add r11, r9
	adc rdx, 0
	mov rax, rbp
	mov r9, rdx
	mul qword [rel .constants+16]
	add rax, rcx
	adc rdx, 0
	mov rcx, rsi
	shl rcx, 32
	mov rbp, rsi
	shr rbp, 32
	add rax, r9
	adc rdx, 0
	add rbx, rdx
	mov rdx, rsi
	sub rdx, rcx
	sbb rsi, rbp
	add rcx, r8
	adc r11, rbp
	adc rax, rdx
	adc rbx, rsi
	mov edx, 0
	setc dl
	mov rbp, rcx
	sub rbp, -1
	mov rsi, r11
	sbb rsi, qword [rel .constants+32]
	mov r8, rax
	sbb r8, 0
	mov r9, rbx
	sbb r9, qword [rel .constants+40]
	sbb rdx, 0
	cmovnc rbx, r9
	cmovc rsi, r11
	mov qword [rdi+24], rbx
	cmovc r8, rax
	mov qword [rdi+16], r8
	mov qword [rdi+8], rsi
	cmovc rbp, rcx
	mov qword [rdi], rbp
	pop r12
.frame3 equ $ - p256_from_bytes_be_baseline_63e4483c902c
	pop rbp
.frame4 equ $ - p256_from_bytes_be_baseline_63e4483c902c
	pop rbx
.frame5 equ $ - p256_from_bytes_be_baseline_63e4483c902c
	ret
.size equ $ - p256_from_bytes_be_baseline_63e4483c902c

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xfffffffbffffffff
	dq 0x0000000000000003
	dq 0x00000004fffffffd
	dq 0xfffffffffffffffe
	dq 0x00000000ffffffff
	dq 0xffffffff00000001
section .pdata
	dd p256_from_bytes_be_baseline_63e4483c902c wrt ..imagebase
	dd p256_from_bytes_be_baseline_63e4483c902c + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0xc0
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global p256_from_bytes_be_adx_16fbf1376667
	align 64, int3
p256_from_bytes_be_adx_16fbf1376667:
	endbr64
	push rbx
.frame0 equ $ - p256_from_bytes_be_adx_16fbf1376667
	push rbp
.frame1 equ $ - p256_from_bytes_be_adx_16fbf1376667
	push r12
.frame2 equ $ - p256_from_bytes_be_adx_16fbf1376667
	push r13
.frame3 equ $ - p256_from_bytes_be_adx_16fbf1376667
	push r14
.frame4 equ $ - p256_from_bytes_be_adx_16fbf1376667
	mov rax, qword [rsi+24]
	bswap rax
	lea rdx, [rax]
	mulx rcx, rax, qword [rel .constants]
	mov r8, qword [rsi+16]
	bswap r8
	mov r9, qword [rel .constants+8]
	shlx r10, rax, r9
	shrx r11, rax, r9
	mov rbx, qword [rsi+8]
	bswap rbx
	mov rbp, rax
	sub rbp, r10
	sbb rax, r11
	xor r13d, r13d
	mulx r13, r12, qword [rel .constants+16]
	adcx r12, rcx
	adox r10, r12
	mulx r12, rcx, qword [rel .constants+24]
	adcx r13, rcx
	mulx r14, rcx, qword [rel .constants+32]
	adcx rcx, r12
	adox r11, r13
	adox rbp, rcx
	lea rdx, [r8]
	mulx r8, rcx, qword [rel .constants]
	adcx r14, qword [rel .constants+40]
	clc
	adcx rcx, r10
	adox rax, r14
	mulx r12, r10, qword [rel .constants+16]
	mulx r14, r13, qword [rel .constants+24]
	adcx r10, r11
	mulx rdx, r11, qword [rel .constants+32]
	adcx r13, rbp
	adcx r11, rax
	mov rax, qword [rel .constants+40]
	seto al
	adcx rax, qword [rel .constants+40]
	add r8, r10
	shlx rbp, rcx, r9
	shrx r10, rcx, r9
	adc r13, r12
	adc r14, r11
	adcx rax, rdx
	mov r11, rcx
	sub r11, rbp
	sbb rcx, r10
	xor r12d, r12d
	adox rbp, r8
	adox r13, r10
	adox r14, r11
	adox rcx, rax
	lea rdx, [rbx]
	mov rax, qword [rel .constants+16]
	mulx r8, rbx, rax
	mulx r11, r10, qword [rel .constants]
	adcx r10, rbp
	mulx rax, rbp, qword [rel .constants+24]
	adcx r13, rbx
	mov rbx, qword [rsi]
	bswap rbx
	mulx rdx, rsi, qword [rel .constants+32]
	seto r12b
	adcx r14, rbp
	adcx rcx, rsi
	adcx r12, qword [rel .constants+40]
	clc
	adcx r11, r13
	adcx r8, r14
	adcx rax, rcx
	adcx r12, rdx
	lea rdx, [rbx]
	shlx rcx, r10, r9
	shrx rbx, r10, r9
	mov rbp, r10
	sub rbp, rcx
	sbb r10, rbx
	mulx r13, rsi, qword [rel .constants]
	xor r9d, r9d
	mulx r9, r14, qword [rel .constants+32]
	adcx rcx, r11
	adox rcx, rsi
	adcx r8, rbx
	adcx rbp, rax
	mulx rbx, rax, qword [rel .constants+24]
	mulx rdx, rsi, qword [rel .constants+16]
	adox rsi, r8
	adcx r10, r12
	mov r8, qword [rel .constants+40]
	setc r8b
	adox rax, rbp
	mov rbp, qword [rel .constants+8]
	shlx r11, rcx, rbp
	shrx r12, rcx, rbp
	adox r14, r10
	adox r8, qword [rel .constants+40]
	add r13, rsi
	adc rdx, rax
	adc r14, rbx
	adc r9, r8
	mov rax, rcx
	sub rax, r11
	sbb rcx, r12
	add r11, r13
	adc rdx, r12
	adcx r14, rax
	adcx r9, rcx
	mov rax, qword [rel .constants+40]
	setc al
	mov rcx, r11
	sub rcx, -1
	mov rbx, qword [rel .constants+48]
	mov rbp, rdx
	sbb rbp, rbx
	mov rbx, r14
	sbb rbx, 0
	mov rsi, qword [rel .constants+56]
	mov r8, r9
	sbb r8, rsi
	sbb rax, 0
	cmovnc rdx, rbp
	cmovc rcx, r11
	cmovnc r9, r8
	cmovnc r14, rbx
	mov qword [rdi+8], rdx
	mov qword [rdi], rcx
	mov qword [rdi+24], r9
	mov qword [rdi+16], r14
	pop r14
.frame5 equ $ - p256_from_bytes_be_adx_16fbf1376667
	pop r13
.frame6 equ $ - p256_from_bytes_be_adx_16fbf1376667
	pop r12
.frame7 equ $ - p256_from_bytes_be_adx_16fbf1376667
	pop rbp
.frame8 equ $ - p256_from_bytes_be_adx_16fbf1376667
	pop rbx
.frame9 equ $ - p256_from_bytes_be_adx_16fbf1376667
	ret
.size equ $ - p256_from_bytes_be_adx_16fbf1376667

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000003
	dq 0x0000000000000020
	dq 0xfffffffbffffffff
	dq 0xfffffffffffffffe
	dq 0x00000004fffffffd
	dq 0x0000000000000000
	dq 0x00000000ffffffff
	dq 0xffffffff00000001
section .pdata
	dd p256_from_bytes_be_adx_16fbf1376667 wrt ..imagebase
	dd p256_from_bytes_be_adx_16fbf1376667 + .size wrt ..imagebase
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
global p256_from_bytes_be_baseline_31c2145b3085
	align 64, int3
p256_from_bytes_be_baseline_31c2145b3085:
	endbr64
	push rbx
.frame0 equ $ - p256_from_bytes_be_baseline_31c2145b3085
	push rbp
.frame1 equ $ - p256_from_bytes_be_baseline_31c2145b3085
	push r12
.frame2 equ $ - p256_from_bytes_be_baseline_31c2145b3085
	mov rcx, qword [rsi+24]
	bswap rcx
	lea rax, [rcx]
	mov rcx, rax
	mul qword [rel .constants]
	mov r8, rax
	mov rax, rcx
	mov r9, rdx
	mul qword [rel .constants+8]
	add r9, rax
	adc rdx, 0
	mov r10, r8
	shl r10, 32
	mov r11, r8
	shr r11, 32
	mov rax, rcx
	mov rbx, rdx
	mul qword [rel .constants+16]
	mov rbp, rax
	mov rax, rcx
	mov r12, rdx
	mul qword [rel .constants+24]
	add rbp, rbx
	adc r12, 0
	mov rcx, qword [rsi+16]
	bswap rcx
	lea rcx, [rcx]
	mov rbx, r8
	sub rbx, r10
	sbb r8, r11
	add r12, rax
	adc rdx, 0
	add r10, r9
	adc r11, rbp
	adc r12, rbx
	adc r8, rdx
	mov ebx, 0
	adc rbx, 0
	mov rax, rcx
	mul qword [rel .constants]
	mov rbp, rax
	mov rax, rcx
	mov r9, rdx
	mul qword [rel .constants+16]
	add r12, rax
	adc rdx, 0
	add rbp, r10
	adc r9, 0
	mov rax, 0xfffffffbffffffff
	mov r10, rdx
	mul rcx
	add r11, rax
	adc rdx, 0
	add r11, r9
	adc rdx, 0
	add r12, rdx
	adc r10, 0
	mov rax, rcx
	mul qword [rel .constants+24]
	mov rcx, qword [rsi+8]
	bswap rcx
	lea rcx, [rcx]
	add r8, rax
	adc rdx, 0
	add r8, r10
	adc rdx, 0
	mov r9, qword [rsi]
	bswap r9
	lea rbx, [rbx+rdx*1]
	mov rsi, rbp
	shl rsi, 32
	mov r10, rbp
	shr r10, 32
	mov rax, rbp
	sub rax, rsi
	sbb rbp, r10
	add r11, rsi
	adc r10, r12
	adc r8, rax
	adc rbp, rbx
	mov ebx, 0
	setc bl
	mov rax, rcx
	mul qword [rel .constants]
	add r11, rax
	adc rdx, 0
	mov rax, rcx
	mov rsi, rdx
	mul qword [rel .constants+24]
	add rbp, rax
	adc rdx, 0
	mov rax, rcx
	mov r12, rdx
	mul qword [rel .constants+8]
	add r10, rax
	adc rdx, 0
	add rsi, r10
	adc rdx, 0
	mov rax, rcx
	mov r10, rdx
	mul qword [rel .constants+16]
	add r8, rax
	adc rdx, 0
	mov rcx, r11
	shl rcx, 32
	mov rax, r11
	shr rax, 32
	add r8, r10
	adc rdx, 0
	add rbp, rdx
	adc r12, 0
	mov r10, r11
	sub r10, rcx
	sbb r11, rax
	lea rbx, [rbx+r12*1]
	add rcx, rsi
	adc r8, rax
	adc rbp, r10
	lea rax, [r9]
	adc r11, rbx
	mov ebx, 0
	adc rbx, 0
	mov rsi, rax
	mul qword [rel .constants]
	add rcx, rax
	adc rdx, 0
	mov rax, rsi
	mov r9, rdx
	mul qword [rel .constants+8]
	add r8, rax
	adc rdx, 0
	add r8, r9
	adc rdx, 0
	mov rax, rsi
	mov r9, rdx
	mul qword [rel .constants+16]
	add rbp, rax
	adc rdx, 0
	add rbp, r9
	adc rdx, 0
	mov r9, rcx
	shl r9, 32
	mov r10, rcx
	shr r10, 32
	mov rax, rsi
	mov r12, rdx
	mul qword [rel .constants+24]
	add rax, r11
	adc rdx, 0
	add r12, rax
	adc rdx, 0
	mov rax, rcx
	sub rax, r9
	lea rbx, [rbx+rdx*1]
	sbb rcx, r10
	add r8, r9
	adc r10, rbp
	adc r12, rax
	adc rbx, rcx
	mov eax, 0
	setc al
	mov rcx, r8
	sub rcx, -1
	mov rdx, r10
	sbb rdx, qword [rel .constants+32]
	mov rbp, r12
	sbb rbp, 0
	mov rsi, rbx
	sbb rsi, qword [rel .constants+40]
	sbb rax, 0
	cmovc rbp, r12
	mov qword [rdi+16], rbp
	cmovnc r10, rdx
	cmovnc r8, rcx
	mov qword [rdi], r8
	mov qword [rdi+8], r10
	cmovnc rbx, rsi
	mov qword [rdi+24], rbx
	pop r12
.frame3 equ $ - p256_from_bytes_be_baseline_31c2145b3085
	pop rbp
.frame4 equ $ - p256_from_bytes_be_baseline_31c2145b3085
	pop rbx
.frame5 equ $ - p256_from_bytes_be_baseline_31c2145b3085
	ret
.size equ $ - p256_from_bytes_be_baseline_31c2145b3085

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000003
	dq 0xfffffffbffffffff
	dq 0xfffffffffffffffe
	dq 0x00000004fffffffd
	dq 0x00000000ffffffff
	dq 0xffffffff00000001
section .pdata
	dd p256_from_bytes_be_baseline_31c2145b3085 wrt ..imagebase
	dd p256_from_bytes_be_baseline_31c2145b3085 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0xc0
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global p256_to_bytes_be_adx_2d4f018de4a0
	align 64, int3
p256_to_bytes_be_adx_2d4f018de4a0:
	endbr64
	mov eax, 32
	mov rcx, qword [rsi]
	shlx r8, rcx, rax
	shrx r9, rcx, rax
	mov rdx, qword [rel .constants]
	mulx r10, rcx, rcx
	mov r11, qword [rsi+8]
	add r8, r11
	mov r11, qword [rsi+16]
	adc r9, r11
	adc rcx, qword [rsi+24]
	shlx rsi, r8, rax
	shrx r11, r8, rax
	adc r10, 0
	add rsi, r9
	mulx r9, r8, r8
	adcx r11, rcx
	adc r10, r8
	adc r9, 0
	shlx rcx, rsi, rax
	shrx r8, rsi, rax
	add rcx, r11
	adcx r8, r10
	mulx r10, rsi, rsi
	adcx rsi, r9
	adc r10, 0
	shlx r9, rcx, rax
	shrx r11, rcx, rax
	add r9, r8
	bswap r9
	adc r11, rsi
	mulx rdx, rcx, rcx
	bswap r11
	mov qword [rdi+24], r9
	adc r10, rcx
	bswap r10
	adcx rdx, qword [rel .constants+8]
	bswap rdx
	mov qword [rdi], rdx
	mov qword [rdi+8], r10
	mov qword [rdi+16], r11
	ret
.size equ $ - p256_to_bytes_be_adx_2d4f018de4a0

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xffffffff00000001
	dq 0x0000000000000000
section .pdata
	dd p256_to_bytes_be_adx_2d4f018de4a0 wrt ..imagebase
	dd p256_to_bytes_be_adx_2d4f018de4a0 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_to_bytes_be_baseline_56bfcd78a4f7
	align 64, int3
p256_to_bytes_be_baseline_56bfcd78a4f7:
	endbr64
	mov rcx, qword [rsi]
	shl rcx, 32
	mov r8, qword [rsi]
	shr r8, 32
	mov rax, qword [rsi]
	mul qword [rel .constants]
	add rax, qword [rsi+24]
	adc rdx, 0
	add rcx, qword [rsi+8]
	adc r8, 0
	add r8, qword [rsi+16]
	mov esi, 0
	setc sil
	add rsi, rax
	adc rdx, 0
	mov r9, rcx
	shl r9, 32
	mov r10, rcx
	shr r10, 32
	add r9, r8
	adc r10, 0
	add rsi, r10
	mov r8, qword [rel .constants+8]
	setc r8b
	mov rax, rcx
	mov r10, rdx
	mov r11, 0xffffffff00000001
	mul r11
	add r10, rax
	adc rdx, 0
	add r10, r8
	adc rdx, 0
	mov rax, r9
	mov rcx, rdx
	mul r11
	add rcx, rax
	adc rdx, 0
	mov r8, r9
	shl r8, 32
	shr r9, 32
	add rsi, r8
	adc r9, 0
	add r9, r10
	mov r8d, 0
	adc r8, 0
	mov r10, rsi
	shl r10, 32
	mov rax, rsi
	shr rax, 32
	add rcx, r8
	adc rdx, 0
	add r10, r9
	adc rax, 0
	add rcx, rax
	mov r8d, 0
	adc r8, 0
	mov rax, rsi
	mov r9, rdx
	mul r11
	add rax, r9
	adc rdx, 0
	add rax, r8
	adc rdx, 0
	bswap rdx
	bswap rax
	mov qword [rdi+8], rax
	mov qword [rdi], rdx
	bswap rcx
	mov qword [rdi+16], rcx
	bswap r10
	mov qword [rdi+24], r10
	ret
.size equ $ - p256_to_bytes_be_baseline_56bfcd78a4f7

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xffffffff00000001
	dq 0x0000000000000000
section .pdata
	dd p256_to_bytes_be_baseline_56bfcd78a4f7 wrt ..imagebase
	dd p256_to_bytes_be_baseline_56bfcd78a4f7 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_to_bytes_be_baseline_a3e39890414c
	align 64, int3
p256_to_bytes_be_baseline_a3e39890414c:
	endbr64
	mov rcx, qword [rsi]
	shl rcx, 32
	mov r8, qword [rsi]
	shr r8, 32
	add rcx, qword [rsi+8]
	adc r8, 0
	add r8, qword [rsi+16]
	mov r9, qword [rel .constants]
	adc r9, 0
	mov rax, qword [rsi]
	mul qword [rel .constants+8]
	add rax, qword [rsi+24]
	adc rdx, 0
	add r9, rax
	adc rdx, 0
	mov rsi, rcx
	shl rsi, 32
	mov r10, rcx
	shr r10, 32
	add rsi, r8
	adc r10, 0
	add r9, r10
	mov r8, qword [rel .constants]
	adc r8, 0
	mov rax, rcx
	mov r10, rdx
	mul qword [rel .constants+8]
	add r10, rax
	adc rdx, 0
	add r10, r8
	adc rdx, 0
	mov rcx, rsi
	shl rcx, 32
	mov r8, rsi
	shr r8, 32
	add rcx, r9
	adc r8, 0
	add r10, r8
	mov r8, qword [rel .constants]
	adc r8, 0
	mov rax, rsi
	mov r9, rdx
	mul qword [rel .constants+8]
	add r9, rax
	adc rdx, 0
	add r9, r8
	adc rdx, 0
	mov rsi, rcx
	shl rsi, 32
	mov r8, rcx
	shr r8, 32
	add rsi, r10
	adc r8, 0
	add r9, r8
	mov r8, qword [rel .constants]
	adc r8, 0
	mov rax, rcx
	mov r10, rdx
	mul qword [rel .constants+8]
	add rax, r10
	adc rdx, 0
	add rax, r8
	adc rdx, 0
	bswap rdx
	mov qword [rdi], rdx
	bswap rax
	mov qword [rdi+8], rax
	bswap r9
	mov qword [rdi+16], r9
	bswap rsi
	mov qword [rdi+24], rsi
	ret
.size equ $ - p256_to_bytes_be_baseline_a3e39890414c

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
	dq 0xffffffff00000001
section .pdata
	dd p256_to_bytes_be_baseline_a3e39890414c wrt ..imagebase
	dd p256_to_bytes_be_baseline_a3e39890414c + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_is_canonical_be_adx_59b40d48b034
	align 64, int3
p256_is_canonical_be_adx_59b40d48b034:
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
	cmp rax, -1
	sbb rcx, qword [rel .constants]
	sbb rdx, 0
	sbb r8, qword [rel .constants+8]
	mov eax, 0
	adc rax, 0
	mov qword [rdi], rax
	ret
.size equ $ - p256_is_canonical_be_adx_59b40d48b034

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x00000000ffffffff
	dq 0xffffffff00000001
section .pdata
	dd p256_is_canonical_be_adx_59b40d48b034 wrt ..imagebase
	dd p256_is_canonical_be_adx_59b40d48b034 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_is_canonical_be_baseline_781df5d23aad
	align 64, int3
p256_is_canonical_be_baseline_781df5d23aad:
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
	cmp rax, -1
	sbb rcx, qword [rel .constants]
	sbb rdx, 0
	sbb r8, qword [rel .constants+8]
	mov eax, 0
	adc rax, 0
	mov qword [rdi], rax
	ret
.size equ $ - p256_is_canonical_be_baseline_781df5d23aad

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x00000000ffffffff
	dq 0xffffffff00000001
section .pdata
	dd p256_is_canonical_be_baseline_781df5d23aad wrt ..imagebase
	dd p256_is_canonical_be_baseline_781df5d23aad + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_reduce_wide_adx_b1995e9fcec1
	align 64, int3
p256_reduce_wide_adx_b1995e9fcec1:
	endbr64
	push rbx
.frame0 equ $ - p256_reduce_wide_adx_b1995e9fcec1
	push rbp
.frame1 equ $ - p256_reduce_wide_adx_b1995e9fcec1
	sub rsp, 16
.frame2 equ $ - p256_reduce_wide_adx_b1995e9fcec1
	mov rdx, qword [rsi]
	mulx rcx, rax, qword [rel .constants]
	mulx r9, r8, qword [rel .constants+8]
	mulx r11, r10, qword [rel .constants+16]
	xor ebp, ebp
	mulx rbp, rbx, qword [rel .constants+24]
	adcx r9, rax
	adcx rcx, r10
	adcx rbx, r11
	mov rdx, qword [rsi+32]
	mulx r10, rax, qword [rel .constants+32]
	adcx rbp, qword [rel .constants+40]
	xor r11d, r11d
	adox r8, rax
	mov qword [rsp], rdi
	mulx rdi, rax, qword [rel .constants+48]
	adox rax, r9
	mulx r11, r9, qword [rel .constants+56]
	adcx r10, rax
	adox r9, rcx
	adcx r9, rdi
	mov rax, 0x1800000001
	mulx rdx, rcx, rax
	adox rcx, rbx
	adcx r11, rcx
	adox rbp, qword [rel .constants+40]
	mov ecx, 32
	shlx rbx, r8, rcx
	shrx rdi, r8, rcx
	adc rbp, rdx
	mov rdx, r8
	sub rdx, rbx
	sbb r8, rdi
	clc
	adcx r10, rbx
	adc r9, rdi
	adcx r11, rdx
	adcx rbp, r8
	mov rdx, qword [rsi+8]
	mulx rdi, rbx, qword [rel .constants]
	mov r8, qword [rel .constants+40]
	adcx r8, r8
	xor eax, eax
	mulx rax, rcx, qword [rel .constants+8]
	adox r10, rcx
	adox r9, rbx
	adcx rax, r9
	mulx rbx, rcx, qword [rel .constants+16]
	adox r11, rcx
	adcx rdi, r11
	mulx r9, rcx, qword [rel .constants+24]
	adox rbp, rcx
	adcx rbx, rbp
	adox r8, qword [rel .constants+40]
	mov rdx, qword [rsi+40]
	mov rcx, qword [rel .constants+48]
	mulx r11, rbp, rcx
	adc r9, r8
	xor ecx, ecx
	mulx rcx, r8, qword [rel .constants+32]
	adcx r8, r10
	adcx rax, rbp
	mulx r10, rbp, qword [rel .constants+56]
	adox rcx, rax
	mulx rdx, rax, qword [rel .constants+64]
	adcx rbp, rdi
	adox r11, rbp
	adcx rax, rbx
	adox rax, r10
	adcx r9, qword [rel .constants+40]
	adox r9, rdx
	mov rbx, qword [rel .constants+72]
	shlx rbp, r8, rbx
	shrx rdi, r8, rbx
	mov r10, r8
	sub r10, rbp
	sbb r8, rdi
	add rbp, rcx
	mov rdx, qword [rsi+16]
	mulx rbx, rcx, qword [rel .constants]
	adc rdi, r11
	mov qword [rsp+8], rsi
	mulx rsi, r11, qword [rel .constants+8]
	adc rax, r10
	adc r9, r8
	mov r8, qword [rel .constants+40]
	adc r8, 0
	xor r10d, r10d
	adox r11, rbp
	adox rdi, rcx
	mulx rbp, rcx, qword [rel .constants+16]
	adcx rdi, rsi
	adox rax, rcx
	adcx rax, rbx
	mulx rbx, rcx, qword [rel .constants+24]
	adox rcx, r9
	adox r8, r10
	adc rbp, rcx
	mov rcx, qword [rsp+8]
	mov rdx, qword [rcx+48]
	mulx r9, rsi, qword [rel .constants+32]
	adc rbx, r8
	xor r10d, r10d
	mulx r10, r8, qword [rel .constants+48]
	adox rsi, r11
	adox rdi, r8
	mulx r11, r8, qword [rel .constants+56]
	adox r8, rax
	mulx rdx, rax, qword [rel .constants+64]
	adox rbp, rax
	adcx r9, rdi
	adcx r8, r10
	adcx rbp, r11
	adox rbx, qword [rel .constants+40]
	adc rbx, rdx
	mov rdx, rsi
	mulx rdi, rax, qword [rel .constants+80]
	mov r10, rsi
	sub r10, rax
	sbb rsi, rdi
	xor r11d, r11d
	adcx r9, rax
	adcx r8, rdi
	adcx rbp, r10
	adcx rbx, rsi
	mov rdx, qword [rcx+24]
	mulx rsi, rax, qword [rel .constants]
	mulx r10, rdi, qword [rel .constants+8]
	adox r9, rdi
	adcx r11, r11
	adox rax, r8
	mulx r8, rdi, qword [rel .constants+16]
	adox rbp, rdi
	mulx rdx, rdi, qword [rel .constants+24]
	adox rbx, rdi
	mov rdi, qword [rel .constants+40]
	adox r11, rdi
	xor edi, edi
	adcx r10, rax
	adcx rbp, rsi
	adc r8, rbx
	adc r11, rdx
	mov rdx, qword [rcx+56]
	mulx rbx, rax, qword [rel .constants+32]
	xor edi, edi
	adox r9, rax
	mulx rsi, rax, qword [rel .constants+48]
	mov rcx, qword [rel .constants+56]
	mulx rdi, rcx, rcx
	adox r10, rax
	adcx rbx, r10
	adox rcx, rbp
	adcx rsi, rcx
	mulx rdx, rax, qword [rel .constants+64]
	adox rax, r8
	adcx rax, rdi
	adox r11, qword [rel .constants+40]
	adc rdx, r11
	mov rcx, qword [rel .constants+72]
	shlx rbp, r9, rcx
	shrx rdi, r9, rcx
	mov rcx, r9
	sub rcx, rbp
	sbb r9, rdi
	xor r8d, r8d
	adcx rbx, rbp
	adcx rdi, rsi
	adcx rcx, rax
	adcx rdx, r9
	mov eax, 0
	setc al
	mov rbp, rbx
	sub rbp, -1
	mov rsi, rdi
	sbb rsi, qword [rel .constants+88]
	mov r9, rcx
	sbb r9, 0
	mov r10, rdx
	sbb r10, qword [rel .constants+96]
	sbb rax, 0
	cmovnc rdi, rsi
	mov rax, qword [rsp]
	mov qword [rax+8], rdi
	cmovc r9, rcx
	mov qword [rax+16], r9
	cmovnc rbx, rbp
	cmovc r10, rdx
	mov qword [rax+24], r10
	mov qword [rax], rbx
	add rsp, 16
.frame3 equ $ - p256_reduce_wide_adx_b1995e9fcec1
	pop rbp
.frame4 equ $ - p256_reduce_wide_adx_b1995e9fcec1
	pop rbx
.frame5 equ $ - p256_reduce_wide_adx_b1995e9fcec1
	ret
.size equ $ - p256_reduce_wide_adx_b1995e9fcec1

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xfffffffbffffffff
	dq 0x0000000000000003
	dq 0xfffffffffffffffe
	dq 0x00000004fffffffd
	dq 0xfffffffd0000000a
	dq 0x0000000000000000
	dq 0xffffffedfffffff7
	dq 0x00000005fffffffc
	dq 0x0000001800000001
	dq 0x0000000000000020
	dq 0x0000000100000000
	dq 0x00000000ffffffff
	dq 0xffffffff00000001
section .pdata
	dd p256_reduce_wide_adx_b1995e9fcec1 wrt ..imagebase
	dd p256_reduce_wide_adx_b1995e9fcec1 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x12
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global p256_reduce_wide_baseline_598d5a5320ca
	align 64, int3
p256_reduce_wide_baseline_598d5a5320ca:
	endbr64
	push rbx
.frame0 equ $ - p256_reduce_wide_baseline_598d5a5320ca
	push rbp
.frame1 equ $ - p256_reduce_wide_baseline_598d5a5320ca
	push r12
.frame2 equ $ - p256_reduce_wide_baseline_598d5a5320ca
	push r13
.frame3 equ $ - p256_reduce_wide_baseline_598d5a5320ca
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
	mov r10, rax
	mov rax, qword [rsi]
	mov r11, rdx
	mul qword [rel .constants+24]
	mov rbx, rax
	mov rax, qword [rsi+32]
	mov rbp, rdx
	mul qword [rel .constants+32]
	add rbx, r8
	adc rbp, 0
	add rbp, r10
	adc r11, 0
	mov r8, rax
	mov rax, 0xfffffffd0000000a
	mov r10, rdx
	mul qword [rsi+32]
	add r9, rax
	adc rdx, 0
	add r8, rcx
	adc r10, 0
	mov rax, qword [rsi+32]
	mov rcx, rdx
	mul qword [rel .constants+40]
	add r8, rcx
	adc r10, 0
	mov rcx, rax
	mov rax, qword [rsi+32]
	mov r12, rdx
	mul qword [rel .constants+48]
	add rbx, rax
	adc rdx, 0
	mov rax, qword [rsi+8]
	mov r13, rdx
	mul qword [rel .constants+16]
	add rbx, r10
	adc r13, 0
	add rcx, rbp
	adc r12, 0
	mov rbp, r9
	shl rbp, 32
	mov r10, r9
	shr r10, 32
	add rcx, r13
	adc r12, 0
	add r11, r12
	mov r12, r9
	sub r12, rbp
	sbb r9, r10
	add rbp, r8
	adc rbx, r10
	adc rcx, r12
	adc r9, r11
	mov r8d, 0
	setc r8b
	add r9, rax
	adc rdx, 0
	mov rax, qword [rsi+8]
	mov r10, rdx
	mul qword [rel .constants+8]
	add rbp, rax
	adc rdx, 0
	mov rax, qword [rsi+8]
	mov r11, rdx
	mul qword [rel .constants]
	add rbx, rax
	adc rdx, 0
	add rbx, r11
	adc rdx, 0
	mov rax, qword [rsi+8]
	mov r11, rdx
	mul qword [rel .constants+24]
	add rcx, rax
	adc rdx, 0
	add rcx, r11
	adc rdx, 0
	add r9, rdx
	adc r10, 0
	mov rax, qword [rsi+40]
	mul qword [rel .constants+56]
	add rbp, rax
	adc rdx, 0
	mov rax, 0xffffffedfffffff7
	mov r11, rdx
	mul qword [rsi+40]
	add rbx, rax
	adc rdx, 0
	add rbx, r11
	adc rdx, 0
	mov rax, qword [rsi+40]
	mov r11, rdx
	mul qword [rel .constants+48]
	add rcx, rax
	adc rdx, 0
	add rcx, r11
	adc rdx, 0
	mov rax, qword [rsi+40]
	mov r11, rdx
	mul qword [rel .constants+40]
	add r9, rax
	adc rdx, 0
	add r11, r9
	adc rdx, 0
	lea r8, [r8+rdx*1]
	mov r9, rbp
	shl r9, 32
	mov r12, rbp
	shr r12, 32
	lea r8, [r8+r10*1]
	mov r10, rbp
	sub r10, r9
	sbb rbp, r12
	add r9, rbx
	adc rcx, r12
	adc r11, r10
	adc rbp, r8
	mov ebx, 0
	setc bl
	mov rax, qword [rsi+16]
	mul qword [rel .constants+8]
	add r9, rax
	adc rdx, 0
	mov rax, qword [rsi+16]
	mov r8, rdx
	mul qword [rel .constants]
	add rcx, rax
	adc rdx, 0
	add r8, rcx
	adc rdx, 0
	mov rax, qword [rsi+16]
	mov rcx, rdx
	mul qword [rel .constants+24]
	add r11, rax
	adc rdx, 0
	add r11, rcx
	adc rdx, 0
	mov rax, qword [rsi+16]
	mov rcx, rdx
	mul qword [rel .constants+16]
	add rbp, rax
	adc rdx, 0
	add rbp, rcx
	adc rdx, 0
	mov rax, qword [rsi+48]
	mov rcx, rdx
	mul qword [rel .constants+56]
	add r9, rax
	adc rdx, 0
	mov rax, qword [rsi+48]
	mov r10, rdx
	mul qword [rel .constants+32]
	add r8, rax
	adc rdx, 0
	add r10, r8
	adc rdx, 0
	mov rax, qword [rsi+48]
	mov r8, rdx
	mul qword [rel .constants+48]
	add r11, rax
	adc rdx, 0
	add r11, r8
	adc rdx, 0
	mov rax, qword [rsi+48]
	mov r8, rdx
	mul qword [rel .constants+40]
	add rbp, rax
	adc rdx, 0
	add rbp, r8
	adc rdx, 0
	lea rbx, [rbx+rcx*1]
	lea rbx, [rbx+rdx*1]
	mov rcx, r9
	shl rcx, 32
	mov r8, r9
	shr r8, 32
	mov r12, r9
	sub r12, rcx
	sbb r9, r8
	mov eax, 3
	mul qword [rsi+24]
	add rcx, r10
	adc r8, r11
	adc rbp, r12
	adc rbx, r9
	mov r9d, 0
	adc r9, 0
	add rcx, rax
	adc rdx, 0
	mov rax, qword [rsi+24]
	mov r10, rdx
	mul qword [rel .constants]
	add r8, rax
	adc rdx, 0
	add r8, r10
	adc rdx, 0
	mov rax, qword [rsi+24]
	mov r10, rdx
	mul qword [rel .constants+16]
	add rbx, rax
	adc rdx, 0
	mov rax, qword [rel .constants+24]
	mov r11, rdx
	mul qword [rsi+24]
	add rbp, rax
	adc rdx, 0
	add r10, rbp
	adc rdx, 0
	add rbx, rdx
	adc r11, 0
	mov rax, qword [rsi+56]
	mov rbp, 0xffffffedfffffff7
	mul rbp
	add r8, rax
	adc rdx, 0
	mov rax, 0xfffffffd0000000a
	mov rbp, rdx
	mov r12, qword [rsi+56]
	mul r12
	add rcx, rax
	adc rdx, 0
	add r8, rdx
	adc rbp, 0
	mov rax, r12
	mul qword [rel .constants+48]
	add r10, rax
	adc rdx, 0
	add rbp, r10
	adc rdx, 0
	mov rax, r12
	mov r10, rdx
	mul qword [rel .constants+40]
	add rax, rbx
	adc rdx, 0
	add rax, r10
	adc rdx, 0
	add r11, r9
	add r11, rdx
	mov rdx, rcx
	shl rdx, 32
	mov rbx, rcx
	shr rbx, 32
	mov rsi, rcx
	sub rsi, rdx
	sbb rcx, rbx
	add r8, rdx
	adc rbx, rbp
	adc rax, rsi
	adc r11, rcx
	mov ecx, 0
	adc rcx, 0
	mov rdx, r8
	sub rdx, -1
	mov rbp, rbx
	sbb rbp, qword [rel .constants+64]
	mov rsi, rax
	sbb rsi, 0
	mov r9, r11
	sbb r9, qword [rel .constants+72]
	sbb rcx, 0
	cmovnc rbx, rbp
	cmovc rsi, rax
	mov qword [rdi+8], rbx
	cmovnc r8, rdx
	mov qword [rdi], r8
	mov qword [rdi+16], rsi
	cmovc r9, r11
	mov qword [rdi+24], r9
	pop r13
.frame4 equ $ - p256_reduce_wide_baseline_598d5a5320ca
	pop r12
.frame5 equ $ - p256_reduce_wide_baseline_598d5a5320ca
	pop rbp
.frame6 equ $ - p256_reduce_wide_baseline_598d5a5320ca
	pop rbx
.frame7 equ $ - p256_reduce_wide_baseline_598d5a5320ca
	ret
.size equ $ - p256_reduce_wide_baseline_598d5a5320ca

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xfffffffbffffffff
	dq 0x0000000000000003
	dq 0x00000004fffffffd
	dq 0xfffffffffffffffe
	dq 0xffffffedfffffff7
	dq 0x0000001800000001
	dq 0x00000005fffffffc
	dq 0xfffffffd0000000a
	dq 0x00000000ffffffff
	dq 0xffffffff00000001
section .pdata
	dd p256_reduce_wide_baseline_598d5a5320ca wrt ..imagebase
	dd p256_reduce_wide_baseline_598d5a5320ca + .size wrt ..imagebase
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
global p256_reduce_wide_adx_2065b7935362
	align 64, int3
p256_reduce_wide_adx_2065b7935362:
	endbr64
	push rbx
.frame0 equ $ - p256_reduce_wide_adx_2065b7935362
	push rbp
.frame1 equ $ - p256_reduce_wide_adx_2065b7935362
	push r12
.frame2 equ $ - p256_reduce_wide_adx_2065b7935362
	push r13
.frame3 equ $ - p256_reduce_wide_adx_2065b7935362
	mov rdx, qword [rsi]
	mulx rcx, rax, qword [rel .constants]
	mulx r9, r8, qword [rel .constants+8]
	xor r10d, r10d
	adcx rax, r9
	mulx r11, r9, qword [rel .constants+16]
	adcx r9, rcx
	mulx rdx, rcx, qword [rel .constants+24]
	adcx rcx, r11
	adcx rdx, r10
	mov r11, rdx
	mov rdx, qword [rsi+32]
	mulx rbp, rbx, qword [rel .constants+32]
	xor r10d, r10d
	adcx r8, rbx
	mulx r12, rbx, qword [rel .constants+40]
	adcx rax, rbx
	mulx r13, rbx, qword [rel .constants+48]
	adcx r9, rbx
	mulx rdx, rbx, qword [rel .constants+56]
	adcx rcx, rbx
	adcx r11, r10
	xor r10d, r10d
	adcx rax, rbp
	adcx r9, r12
	adcx rcx, r13
	adcx r11, rdx
	mov rbx, qword [rel .constants+64]
	shlx rbp, r8, rbx
	shrx r12, r8, rbx
	mov r13, r8
	sub r13, rbp
	sbb r8, r12
	xor r10d, r10d
	adcx rax, rbp
	adcx r9, r12
	adcx rcx, r13
	adcx r11, r8
	mov rbp, r10
	adcx rbp, rbp
	mov rdx, qword [rsi+8]
	mulx r12, r8, qword [rel .constants+8]
	xor r10d, r10d
	adcx rax, r8
	mulx r13, r8, qword [rel .constants]
	adcx r9, r8
	adox r9, r12
	mulx r12, r8, qword [rel .constants+16]
	adcx rcx, r8
	adox rcx, r13
	mulx rdx, r8, qword [rel .constants+24]
	adcx r11, r8
	adox r11, r12
	adcx rbp, r10
	adox rbp, rdx
	mov rdx, qword [rsi+40]
	mulx r12, r8, qword [rel .constants+32]
	xor r10d, r10d
	adcx rax, r8
	mulx r13, r8, qword [rel .constants+40]
	adcx r9, r8
	adox r9, r12
	mulx r12, r8, qword [rel .constants+48]
	adcx rcx, r8
	adox rcx, r13
	mulx rdx, r8, qword [rel .constants+56]
	adcx r11, r8
	adox r11, r12
	adcx rbp, r10
	adox rbp, rdx
	shlx r8, rax, rbx
	shrx r12, rax, rbx
	mov r13, rax
	sub r13, r8
	sbb rax, r12
	xor r10d, r10d
	adcx r9, r8
	adcx rcx, r12
	adcx r11, r13
	adcx rbp, rax
	mov rax, r10
	adcx rax, rax
	mov rdx, qword [rsi+16]
	mulx r12, r8, qword [rel .constants+8]
	xor r10d, r10d
	adcx r9, r8
	mulx r13, r8, qword [rel .constants]
	adcx rcx, r8
	adox rcx, r12
	mulx r12, r8, qword [rel .constants+16]
	adcx r11, r8
	adox r11, r13
	mulx rdx, r8, qword [rel .constants+24]
	adcx rbp, r8
	adox rbp, r12
	adcx rax, r10
	adox rax, rdx
	mov rdx, qword [rsi+48]
	mulx r12, r8, qword [rel .constants+32]
	xor r10d, r10d
	adcx r9, r8
	mulx r13, r8, qword [rel .constants+40]
	adcx rcx, r8
	adox rcx, r12
	mulx r12, r8, qword [rel .constants+48]
	adcx r11, r8
	adox r11, r13
	mulx rdx, r8, qword [rel .constants+56]
	adcx rbp, r8
	adox rbp, r12
	adcx rax, r10
	adox rax, rdx
	shlx r8, r9, rbx
	shrx r12, r9, rbx
	mov r13, r9
	sub r13, r8
	sbb r9, r12
	xor r10d, r10d
	adcx rcx, r8
	adcx r11, r12
	adcx rbp, r13
	adcx rax, r9
	mov r8, r10
	adcx r8, r8
	mov rdx, qword [rsi+24]
	mulx r12, r9, qword [rel .constants+8]
	xor r10d, r10d
	adcx rcx, r9
	mulx r13, r9, qword [rel .constants]
	adcx r11, r9
	adox r11, r12
	mulx r12, r9, qword [rel .constants+16]
	adcx rbp, r9
	adox rbp, r13
	mulx rdx, r9, qword [rel .constants+24]
	adcx rax, r9
	adox rax, r12
	adcx r8, r10
	adox r8, rdx
	mov rdx, qword [rsi+56]
	mulx r12, r9, qword [rel .constants+32]
	xor r10d, r10d
	adcx rcx, r9
	mulx r13, r9, qword [rel .constants+40]
	adcx r11, r9
	adox r11, r12
	mulx r12, r9, qword [rel .constants+48]
	adcx rbp, r9
	adox rbp, r13
	mulx rdx, r9, qword [rel .constants+56]
	adcx rax, r9
	adox rax, r12
	adcx r8, r10
	adox r8, rdx
	shlx rdx, rcx, rbx
	shrx rsi, rcx, rbx
	mov rbx, rcx
	sub rbx, rdx
	sbb rcx, rsi
	xor r10d, r10d
	adcx r11, rdx
	adcx rbp, rsi
	adcx rax, rbx
	adcx r8, rcx
	mov rcx, r10
	adcx rcx, rcx
	mov rdx, r11
	sub rdx, -1
	mov rbx, rbp
	sbb rbx, qword [rel .constants+72]
	mov rsi, rax
	sbb rsi, 0
	mov r9, r8
	sbb r9, qword [rel .constants+80]
	sbb rcx, 0
	cmovc rdx, r11
	mov qword [rdi], rdx
	cmovc rbx, rbp
	mov qword [rdi+8], rbx
	cmovc rsi, rax
	mov qword [rdi+16], rsi
	cmovc r9, r8
	mov qword [rdi+24], r9
	pop r13
.frame4 equ $ - p256_reduce_wide_adx_2065b7935362
	pop r12
.frame5 equ $ - p256_reduce_wide_adx_2065b7935362
	pop rbp
.frame6 equ $ - p256_reduce_wide_adx_2065b7935362
	pop rbx
.frame7 equ $ - p256_reduce_wide_adx_2065b7935362
	ret
.size equ $ - p256_reduce_wide_adx_2065b7935362

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xfffffffbffffffff
	dq 0x0000000000000003
	dq 0xfffffffffffffffe
	dq 0x00000004fffffffd
	dq 0xfffffffd0000000a
	dq 0xffffffedfffffff7
	dq 0x00000005fffffffc
	dq 0x0000001800000001
	dq 0x0000000000000020
	dq 0x00000000ffffffff
	dq 0xffffffff00000001
section .pdata
	dd p256_reduce_wide_adx_2065b7935362 wrt ..imagebase
	dd p256_reduce_wide_adx_2065b7935362 + .size wrt ..imagebase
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
global p256_reduce_wide_baseline_7092b05456c4
	align 64, int3
p256_reduce_wide_baseline_7092b05456c4:
	endbr64
	push rbx
.frame0 equ $ - p256_reduce_wide_baseline_7092b05456c4
	push rbp
.frame1 equ $ - p256_reduce_wide_baseline_7092b05456c4
	push r12
.frame2 equ $ - p256_reduce_wide_baseline_7092b05456c4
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
	mov rax, qword [rsi]
	mov r10, rdx
	mul qword [rel .constants+24]
	add r10, rax
	adc rdx, 0
	mov rax, qword [rsi+32]
	mov r11, rdx
	mul qword [rel .constants+32]
	add r9, rax
	adc rdx, 0
	mov rax, qword [rsi+32]
	mov rbx, rdx
	mul qword [rel .constants+40]
	add rcx, rax
	adc rdx, 0
	add rcx, rbx
	adc rdx, 0
	mov rax, qword [rsi+32]
	mov rbx, rdx
	mul qword [rel .constants+48]
	add r8, rax
	adc rdx, 0
	add r8, rbx
	adc rdx, 0
	mov rax, qword [rsi+32]
	mov rbx, rdx
	mul qword [rel .constants+56]
	add r10, rax
	adc rdx, 0
	mov rax, r9
	shl rax, 32
	mov rbp, r9
	shr rbp, 32
	mov r12, r9
	sub r12, rax
	sbb r9, rbp
	add r10, rbx
	adc rdx, 0
	add r11, rdx
	add rcx, rax
	adc rbp, r8
	adc r10, r12
	adc r11, r9
	mov ebx, 0
	adc rbx, 0
	mov rax, qword [rsi+8]
	mul qword [rel .constants+8]
	add rcx, rax
	adc rdx, 0
	mov rax, qword [rsi+8]
	mov r8, rdx
	mul qword [rel .constants]
	add rbp, rax
	adc rdx, 0
	add rbp, r8
	adc rdx, 0
	mov rax, qword [rsi+8]
	mov r8, rdx
	mul qword [rel .constants+16]
	add r10, rax
	adc rdx, 0
	add r10, r8
	adc rdx, 0
	mov rax, qword [rsi+8]
	mov r8, rdx
	mul qword [rel .constants+24]
	add r11, rax
	adc rdx, 0
	add r11, r8
	adc rdx, 0
	mov rax, qword [rsi+40]
	mov r8, rdx
	mul qword [rel .constants+32]
	add rcx, rax
	adc rdx, 0
	mov rax, qword [rsi+40]
	mov r9, rdx
	mul qword [rel .constants+40]
	add rbp, rax
	adc rdx, 0
	mov rax, qword [rsi+40]
	mov r12, rdx
	mul qword [rel .constants+56]
	add r11, rax
	adc rdx, 0
	add rbp, r9
	adc r12, 0
	mov rax, qword [rsi+40]
	mov r9, rdx
	mul qword [rel .constants+48]
	add r10, rax
	adc rdx, 0
	add r10, r12
	adc rdx, 0
	lea rbx, [rbx+r8*1]
	mov r8, rcx
	shl r8, 32
	mov r12, rcx
	shr r12, 32
	add r11, rdx
	adc r9, 0
	add rbx, r9
	mov rax, qword [rsi+16]
	mul qword [rel .constants]
	mov r9, rcx
	sub r9, r8
	sbb rcx, r12
	add rbp, r8
	adc r12, r10
	adc r11, r9
	adc rcx, rbx
	mov ebx, 0
	adc rbx, 0
	mov r8, rax
	mov rax, qword [rsi+16]
	mov r9, rdx
	mul qword [rel .constants+8]
	add rbp, rax
	adc rdx, 0
	add r12, r8
	adc r9, 0
	add r12, rdx
	adc r9, 0
	mov rax, qword [rsi+16]
	mul qword [rel .constants+16]
	add r11, rax
	adc rdx, 0
	mov rax, qword [rsi+48]
	mov r8, rdx
	mul qword [rel .constants+40]
	add r11, r9
	adc r8, 0
	mov r9, rax
	mov rax, qword [rsi+16]
	mov r10, rdx
	mul qword [rel .constants+24]
	add rcx, rax
	adc rdx, 0
	add rcx, r8
	adc rdx, 0
	mov rax, qword [rsi+48]
	mov r8, rdx
	mul qword [rel .constants+32]
	add r9, r12
	adc r10, 0
	add rbp, rax
	adc rdx, 0
	add r9, rdx
	adc r10, 0
	mov rax, qword [rsi+48]
	mul qword [rel .constants+48]
	add r11, rax
	adc rdx, 0
	add r11, r10
	adc rdx, 0
	mov rax, qword [rsi+48]
	mov r10, rdx
	mul qword [rel .constants+56]
	add rcx, rax
	adc rdx, 0
	add rcx, r10
	adc rdx, 0
	mov r10, rbp
	shl r10, 32
	mov r12, rbp
	shr r12, 32
	mov rax, rbp
	sub rax, r10
	sbb rbp, r12
	lea r8, [r8+rdx*1]
	add r8, rbx
	add r9, r10
	adc r11, r12
	adc rcx, rax
	adc rbp, r8
	mov ebx, 0
	setc bl
	mov rax, qword [rsi+24]
	mul qword [rel .constants+8]
	add r9, rax
	adc rdx, 0
	mov rax, qword [rsi+24]
	mov r8, rdx
	mul qword [rel .constants]
	add r11, rax
	adc rdx, 0
	add r11, r8
	adc rdx, 0
	mov rax, qword [rsi+24]
	mov r8, rdx
	mul qword [rel .constants+16]
	add rcx, rax
	adc rdx, 0
	add rcx, r8
	adc rdx, 0
	mov rax, qword [rsi+24]
	mov r8, rdx
	mul qword [rel .constants+24]
	add rbp, rax
	adc rdx, 0
	add rbp, r8
	adc rdx, 0
	mov rax, qword [rsi+56]
	mov r8, rdx
	mul qword [rel .constants+32]
	add r9, rax
	adc rdx, 0
	mov rax, qword [rsi+56]
	mov r10, rdx
	mul qword [rel .constants+40]
	add r11, rax
	adc rdx, 0
	add r11, r10
	adc rdx, 0
	mov rax, qword [rsi+56]
	mov r10, rdx
	mul qword [rel .constants+48]
	add rcx, rax
	adc rdx, 0
	add rcx, r10
	adc rdx, 0
	mov rax, qword [rsi+56]
	mov r10, rdx
	mul qword [rel .constants+56]
	add rax, rbp
	adc rdx, 0
	add rax, r10
	adc rdx, 0
	add rbx, r8
	add rbx, rdx
	mov rdx, r9
	shl rdx, 32
	mov rbp, r9
	shr rbp, 32
	mov rsi, r9
	sub rsi, rdx
	sbb r9, rbp
	add r11, rdx
	adc rcx, rbp
	adc rax, rsi
	adc rbx, r9
	mov edx, 0
	adc rdx, 0
	mov rbp, r11
	sub rbp, -1
	mov rsi, rcx
	sbb rsi, qword [rel .constants+64]
	mov r8, rax
	sbb r8, 0
	mov r9, rbx
	sbb r9, qword [rel .constants+72]
	sbb rdx, 0
	cmovc rbp, r11
	mov qword [rdi], rbp
	cmovc rsi, rcx
	mov qword [rdi+8], rsi
	cmovc r8, rax
	mov qword [rdi+16], r8
	cmovc r9, rbx
	mov qword [rdi+24], r9
	pop r12
.frame3 equ $ - p256_reduce_wide_baseline_7092b05456c4
	pop rbp
.frame4 equ $ - p256_reduce_wide_baseline_7092b05456c4
	pop rbx
.frame5 equ $ - p256_reduce_wide_baseline_7092b05456c4
	ret
.size equ $ - p256_reduce_wide_baseline_7092b05456c4

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xfffffffbffffffff
	dq 0x0000000000000003
	dq 0xfffffffffffffffe
	dq 0x00000004fffffffd
	dq 0xfffffffd0000000a
	dq 0xffffffedfffffff7
	dq 0x00000005fffffffc
	dq 0x0000001800000001
	dq 0x00000000ffffffff
	dq 0xffffffff00000001
section .pdata
	dd p256_reduce_wide_baseline_7092b05456c4 wrt ..imagebase
	dd p256_reduce_wide_baseline_7092b05456c4 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0xc0
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global p256_divsteps_adx_165aa35a4593
	align 64, int3
p256_divsteps_adx_165aa35a4593:
	endbr64
	push rbx
.frame0 equ $ - p256_divsteps_adx_165aa35a4593
	mov rax, qword [rsi+16]
	and rax, 0xfffff
	mov rcx, qword [rsi+8]
	and rcx, 0x7ffff
	adcx rax, qword [rel .constants]
	adox rcx, qword [rel .constants+8]
	mov rdx, qword [rel .constants+16]
	sub rdx, rcx
	mov r8, qword [rsi]
	shr r8, 63
	cmovz rdx, rcx
	mov r9, rax
	shr r9, 1
	cmovnc rdx, qword [rel .constants+24]
	adcx rdx, r9
	xor r10d, r10d
	mov r11, qword [rsi]
	adcx r11, qword [rel .constants+32]
	mov rbx, qword [rsi]
	neg rbx
	and rax, r8
	cmovnz rcx, r9
	cmovnz r11, rbx
	mov rax, qword [rel .constants+16]
	sub rax, rcx
	xor r10d, r10d
	mov rbx, r11
	adcx rbx, qword [rel .constants+32]
	mov r8, r11
	neg r8
	shr r11, 63
	cmovz rax, rcx
	mov r9, rdx
	shr r9, 1
	cmovnc rax, qword [rel .constants+24]
	adcx rax, r9
	and rdx, r11
	cmovnz rbx, r8
	cmovz r9, rcx
	mov rcx, qword [rel .constants+16]
	sub rcx, r9
	mov rdx, rbx
	shr rdx, 63
	cmovz rcx, r9
	mov r8, rax
	shr r8, 1
	cmovnc rcx, qword [rel .constants+24]
	adcx rcx, r8
	mov r11, rbx
	neg r11
	xor r10d, r10d
	adcx rbx, qword [rel .constants+32]
	and rdx, rax
	cmovnz r9, r8
	cmovnz rbx, r11
	mov rax, 0x800001ffffefffff
	sub rax, r9
	mov rdx, rbx
	shr rdx, 63
	cmovz rax, r9
	mov r8, rbx
	neg r8
	lea rbx, [rbx+1]
	mov r11, rcx
	shr r11, 1
	cmovnc rax, qword [rel .constants+24]
	adcx rax, r11
	and rcx, rdx
	cmovnz rbx, r8
	cmovnz r9, r11
	mov rcx, 0x800001ffffefffff
	sub rcx, r9
	mov rdx, rbx
	shr rdx, 63
	cmovz rcx, r9
	lea r8, [rbx+1]
	mov r11, rax
	shr r11, 1
	cmovnc rcx, qword [rel .constants+24]
	adc rcx, r11
	neg rbx
	and rax, rdx
	cmovnz r9, r11
	cmovnz r8, rbx
	mov rax, 0x800001ffffefffff
	sub rax, r9
	mov rdx, r8
	neg rdx
	mov rbx, r8
	shr rbx, 63
	lea r8, [r8+1]
	cmovz rax, r9
	mov r11, rcx
	shr r11, 1
	cmovnc rax, qword [rel .constants+24]
	adc rax, r11
	and rbx, rcx
	cmovnz r9, r11
	cmovnz r8, rdx
	mov rcx, 0x800001ffffefffff
	sub rcx, r9
	mov rdx, r8
	shr rdx, 63
	cmovz rcx, r9
	mov rbx, r8
	neg rbx
	mov r11, rax
	shr r11, 1
	cmovnc rcx, qword [rel .constants+24]
	adc rcx, r11
	clc
	adcx r8, qword [rel .constants+32]
	and rdx, rax
	cmovz rbx, r8
	cmovnz r9, r11
	mov rax, qword [rel .constants+16]
	sub rax, r9
	mov rdx, rbx
	shr rdx, 63
	cmovz rax, r9
	lea r8, [rbx+1]
	neg rbx
	mov r11, rcx
	shr r11, 1
	cmovnc rax, qword [rel .constants+24]
	adcx rax, r11
	and rdx, rcx
	cmovnz r8, rbx
	cmovz r11, r9
	mov rcx, qword [rel .constants+16]
	sub rcx, r11
	mov rdx, r8
	shr rdx, 63
	cmovz rcx, r11
	mov rbx, r8
	neg rbx
	xor r10d, r10d
	adcx r8, qword [rel .constants+32]
	mov r9, rax
	shr r9, 1
	cmovnc rcx, qword [rel .constants+24]
	adcx rcx, r9
	and rax, rdx
	cmovnz r8, rbx
	cmovnz r11, r9
	mov rax, qword [rel .constants+16]
	sub rax, r11
	mov rdx, r8
	shr rdx, 63
	cmovz rax, r11
	mov rbx, r8
	neg rbx
	mov r9, rcx
	shr r9, 1
	cmovnc rax, qword [rel .constants+24]
	adcx rax, r9
	xor r10d, r10d
	adcx r8, qword [rel .constants+32]
	and rcx, rdx
	cmovnz r8, rbx
	cmovz r9, r11
	mov rcx, qword [rel .constants+16]
	sub rcx, r9
	mov rdx, r8
	shr rdx, 63
	cmovz rcx, r9
	mov rbx, rax
	shr rbx, 1
	cmovnc rcx, qword [rel .constants+24]
	adc rcx, rbx
	xor r10d, r10d
	mov r11, r8
	adcx r11, qword [rel .constants+32]
	neg r8
	and rax, rdx
	cmovnz r11, r8
	cmovz rbx, r9
	mov rax, qword [rel .constants+16]
	sub rax, rbx
	mov rdx, r11
	shr rdx, 63
	cmovz rax, rbx
	mov r8, rcx
	shr r8, 1
	cmovnc rax, qword [rel .constants+24]
	adcx rax, r8
	mov r9, r11
	neg r9
	xor r10d, r10d
	adcx r11, qword [rel .constants+32]
	and rcx, rdx
	cmovz r8, rbx
	cmovnz r11, r9
	mov rcx, qword [rel .constants+16]
	sub rcx, r8
	mov rdx, r11
	shr rdx, 63
	cmovz rcx, r8
	mov rbx, r11
	neg rbx
	mov r9, rax
	shr r9, 1
	cmovnc rcx, qword [rel .constants+24]
	adc rcx, r9
	xor r10d, r10d
	adcx r11, qword [rel .constants+32]
	and rax, rdx
	cmovnz r8, r9
	cmovz rbx, r11
	mov rax, qword [rel .constants+16]
	sub rax, r8
	xor r10d, r10d
	mov rdx, rbx
	adcx rdx, qword [rel .constants+32]
	mov r9, rbx
	shr r9, 63
	cmovz rax, r8
	mov r11, rcx
	shr r11, 1
	cmovnc rax, qword [rel .constants+24]
	adcx rax, r11
	neg rbx
	and r9, rcx
	cmovnz rdx, rbx
	cmovz r11, r8
	mov rcx, qword [rel .constants+16]
	sub rcx, r11
	mov rbx, rdx
	shr rbx, 63
	cmovz rcx, r11
	mov r8, rdx
	neg r8
	xor r10d, r10d
	adcx rdx, qword [rel .constants+32]
	mov r9, rax
	shr r9, 1
	cmovnc rcx, qword [rel .constants+24]
	adcx rcx, r9
	and rbx, rax
	cmovz r8, rdx
	cmovz r9, r11
	mov rax, qword [rel .constants+16]
	sub rax, r9
	mov rdx, r8
	neg rdx
	mov rbx, r8
	shr rbx, 63
	cmovz rax, r9
	mov r11, rcx
	shr r11, 1
	cmovnc rax, qword [rel .constants+24]
	adc rax, r11
	and rcx, rbx
	lea r8, [r8+1]
	cmovnz r8, rdx
	cmovz r11, r9
	mov rcx, qword [rel .constants+16]
	sub rcx, r11
	mov rdx, r8
	shr rdx, 63
	cmovz rcx, r11
	mov rbx, rax
	shr rbx, 1
	cmovnc rcx, qword [rel .constants+24]
	adc rcx, rbx
	lea r9, [r8+1]
	neg r8
	and rdx, rax
	cmovnz r11, rbx
	cmovz r8, r9
	mov rax, qword [rel .constants+16]
	sub rax, r11
	mov rdx, r8
	shr rdx, 63
	cmovz rax, r11
	mov rbx, r8
	neg rbx
	mov r9, rcx
	shr r9, 1
	lea r8, [r8+1]
	cmovnc rax, qword [rel .constants+24]
	adc rax, r9
	and rcx, rdx
	cmovz rbx, r8
	cmovz r9, r11
	mov rcx, 0x800001ffffefffff
	sub rcx, r9
	mov rdx, rbx
	shr rdx, 63
	cmovz rcx, r9
	mov r8, rax
	shr r8, 1
	cmovnc rcx, qword [rel .constants+24]
	adc rcx, r8
	mov r11, rbx
	neg r11
	and rax, rdx
	cmovz r8, r9
	lea rbx, [rbx+1]
	cmovz r11, rbx
	mov rax, qword [rel .constants+16]
	sub rax, r8
	mov rdx, r11
	shr rdx, 63
	cmovz rax, r8
	mov rbx, rcx
	shr rbx, 1
	mov r9, qword [rel .constants+24]
	cmovnc rax, r9
	adcx rax, rbx
	mov r9, r11
	neg r9
	and rcx, rdx
	lea r11, [r11+1]
	cmovz rbx, r8
	mov rdx, rbx
	shr rdx, 20
	test rcx, rcx
	cmovnz r11, r9
	and rdx, 0x1fffff
	mov rcx, qword [rsi+8]
	lea rcx, [rcx+rcx*1]
	sub rdx, 0xfffff
	shr rbx, 41
	mov r8d, 42
	shrx r9, rax, r8
	shr rax, 21
	sub rbx, 0x200000
	and rax, 0x1fffff
	mov r8, qword [rsi+24]
	imul r8, rdx
	mov r10, qword [rsi+40]
	imul r10, rbx
	clc
	adcx r8, r10
	sub r9, 0x200000
	xor r10d, r10d
	adcx rcx, qword [rel .constants+32]
	mov qword [rdi], r11
	mov r10, qword [rsi+16]
	imul r10, rbx
	sub rax, 0xfffff
	mov r11, qword [rsi+32]
	imul r11, rdx
	imul rbx, qword [rsi+48]
	imul rdx, rcx
	imul rcx, rax
	clc
	adcx r11, rbx
	xor ebx, ebx
	adcx rdx, r10
	mov rbx, qword [rsi+40]
	imul rbx, r9
	mov r10, qword [rsi+48]
	imul r10, r9
	shr rdx, 21
	imul r9, qword [rsi+16]
	mov qword [rdi+8], rdx
	xor edx, edx
	adcx rcx, r9
	mov rdx, qword [rsi+32]
	imul rdx, rax
	shr rcx, 20
	xor r9d, r9d
	adcx rdx, r10
	mov qword [rdi+24], r8
	mov qword [rdi+16], rcx
	mov qword [rdi+48], rdx
	imul rax, qword [rsi+24]
	clc
	adcx rax, rbx
	mov qword [rdi+40], rax
	mov qword [rdi+32], r11
	pop rbx
.frame1 equ $ - p256_divsteps_adx_165aa35a4593
	ret
.size equ $ - p256_divsteps_adx_165aa35a4593

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xc00001fffff00000
	dq 0x400001fffff80000
	dq 0x800001ffffefffff
	dq 0x400000fffff80000
	dq 0x0000000000000001
section .pdata
	dd p256_divsteps_adx_165aa35a4593 wrt ..imagebase
	dd p256_divsteps_adx_165aa35a4593 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame0, 1, 0
	db .frame0, 0x30
	align 4, db 0

section .text
global p256_divsteps_baseline_7e27a63dc7bd
	align 64, int3
p256_divsteps_baseline_7e27a63dc7bd:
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
	cmovz r10, rax
	cmovnz rcx, r11
	mov rax, qword [rel .constants+16]
	sub rax, r10
	mov r8, rcx
	shr r8, 63
	cmovz rax, r10
	mov r9, rdx
	shr r9, 1
	cmovnc rax, qword [rel .constants+24]
	adc rax, r9
	mov r11, rcx
	neg r11
	add rcx, 1
	and r8, rdx
	cmovnz r10, r9
	cmovnz rcx, r11
	mov rdx, qword [rel .constants+16]
	sub rdx, r10
	mov r8, rcx
	shr r8, 63
	cmovz rdx, r10
	mov r9, rax
	shr r9, 1
	cmovnc rdx, qword [rel .constants+24]
	adc rdx, r9
	mov r11, rcx
	neg r11
	lea rcx, [rcx+1]
	and r8, rax
	cmovz r9, r10
	cmovz r11, rcx
	mov rax, qword [rel .constants+16]
	sub rax, r9
	mov rcx, r11
	shr rcx, 63
	cmovz rax, r9
	mov r8, rdx
	shr r8, 1
	cmovnc rax, qword [rel .constants+24]
	adc rax, r8
	mov r10, r11
	neg r10
	and rdx, rcx
	lea r11, [r11+1]
	cmovz r10, r11
	cmovnz r9, r8
	mov rcx, qword [rel .constants+16]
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
	cmovnz r9, r8
	cmovnz r10, r11
	mov rax, qword [rel .constants+16]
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
	lea r10, [r10+1]
	and rdx, rcx
	cmovnz r9, r8
	cmovz r11, r10
	mov rcx, qword [rel .constants+16]
	sub rcx, r9
	mov rdx, r11
	shr rdx, 63
	cmovz rcx, r9
	mov r8, rax
	shr r8, 1
	cmovnc rcx, qword [rel .constants+24]
	adc rcx, r8
	mov r10, r11
	neg r10
	add r11, 1
	and rdx, rax
	cmovnz r11, r10
	cmovnz r9, r8
	mov rax, qword [rel .constants+16]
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
	cmovnz r11, r10
	mov qword [rdi], r11
	cmovnz r9, r8
	mov rcx, r9
	shr rcx, 20
	and rcx, 0x1fffff
	shr r9, 41
	mov rdx, rax
	shr rdx, 21
	sub rcx, 0xfffff
	sub r9, 0x200000
	mov r8, qword [rsi+16]
	imul r8, r9
	shr rax, 42
	sub rax, 0x200000
	and rdx, 0x1fffff
	mov r10, qword [rsi+8]
	shl r10, 1
	sub rdx, 0xfffff
	lea r10, [r10+1]
	mov r11, r10
	imul r11, rcx
	add r8, r11
	imul r10, rdx
	mov r11, qword [rsi+16]
	imul r11, rax
	add r10, r11
	shr r10, 20
	mov qword [rdi+16], r10
	shr r8, 21
	mov r10, qword [rsi+24]
	imul r10, rcx
	mov qword [rdi+8], r8
	mov r8, qword [rsi+40]
	imul r8, r9
	add r10, r8
	mov qword [rdi+24], r10
	imul r9, qword [rsi+48]
	mov r8, qword [rsi+40]
	imul r8, rax
	imul rcx, qword [rsi+32]
	imul rax, qword [rsi+48]
	mov r10, qword [rsi+24]
	imul r10, rdx
	add r8, r10
	imul rdx, qword [rsi+32]
	lea rdx, [rdx+rax*1]
	mov qword [rdi+48], rdx
	mov qword [rdi+40], r8
	add rcx, r9
	mov qword [rdi+32], rcx
	ret
.size equ $ - p256_divsteps_baseline_7e27a63dc7bd

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x400001fffff80000
	dq 0xc00001fffff00000
	dq 0x800001ffffefffff
	dq 0x400000fffff80000
section .pdata
	dd p256_divsteps_baseline_7e27a63dc7bd wrt ..imagebase
	dd p256_divsteps_baseline_7e27a63dc7bd + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_divsteps_fg_adx_f05137e2fd10
	align 64, int3
p256_divsteps_fg_adx_f05137e2fd10:
	endbr64
	push rbx
.frame0 equ $ - p256_divsteps_fg_adx_f05137e2fd10
	push rbp
.frame1 equ $ - p256_divsteps_fg_adx_f05137e2fd10
	push r12
.frame2 equ $ - p256_divsteps_fg_adx_f05137e2fd10
	push r13
.frame3 equ $ - p256_divsteps_fg_adx_f05137e2fd10
	push r14
.frame4 equ $ - p256_divsteps_fg_adx_f05137e2fd10
	push r15
.frame5 equ $ - p256_divsteps_fg_adx_f05137e2fd10
	sub rsp, 32
.frame6 equ $ - p256_divsteps_fg_adx_f05137e2fd10
	mov rax, rdx
	mov rdx, qword [rsi]
	mulx r8, rcx, qword [rax+8]
	mulx r10, r9, qword [rax]
	mulx rbx, r11, qword [rax+16]
	add r10, rcx
	mulx rbp, rcx, qword [rax+32]
	adcx r11, r8
	mulx r12, r8, qword [rax+24]
	adcx r8, rbx
	adcx r12, rcx
	adc rbp, 0
	mov rdx, qword [rsi+8]
	mulx rbx, rcx, qword [rax+40]
	add r9, rcx
	mulx r13, rcx, qword [rax+48]
	adcx r10, rcx
	mov rcx, qword [rax+64]
	mulx r15, r14, rcx
	mov qword [rsp], rdi
	mulx rdi, rcx, qword [rax+56]
	adcx rcx, r11
	adcx r8, r14
	mulx r14, r11, qword [rax+72]
	adc r11, r12
	adcx r14, qword [rel .constants]
	add r10, rbx
	adc rcx, r13
	adc r8, rdi
	adc r15, r11
	adcx rbp, r14
	mov rbx, qword [rel .constants+8]
	sub rbx, qword [rsi]
	sub rbx, rdx
	mov rdi, qword [rax]
	add rdi, qword [rax+40]
	mov r11, qword [rax+48]
	adc r11, qword [rax+8]
	mov r12, qword [rax+56]
	adcx r12, qword [rax+16]
	mov r13, qword [rax+24]
	adc r13, qword [rax+64]
	mov r14, qword [rax+32]
	adcx r14, qword [rax+72]
	mov rdx, rbx
	mov rbx, qword [rel .constants+16]
	mov qword [rsp+8], r14
	mulx rdx, r14, rbx
	add r14, r15
	mov r15, qword [rel .constants+24]
	shrx rbx, rcx, r15
	mov qword [rsp+16], r13
	mov r13, qword [rel .constants+32]
	mov qword [rsp+24], r12
	shlx r12, r8, r13
	lea rbx, [rbx+r12*1]
	adc rbp, rdx
	mov r12, qword [rel .constants+8]
	sub r12, qword [rsi+16]
	shrx r9, r9, r15
	shlx rdx, r10, r13
	add r9, rdx
	shrx r10, r10, r15
	shlx rcx, rcx, r13
	add r10, rcx
	shr r8, 60
	mov rcx, r14
	shl rcx, 4
	add r8, rcx
	mov rdx, qword [rsi+16]
	mulx r13, rcx, qword [rax]
	shr r14, 60
	shl rbp, 4
	add r14, rbp
	sub r9, rdi
	sbb r10, r11
	sbb rbx, qword [rsp+24]
	sbb r8, qword [rsp+16]
	sbb r14, qword [rsp+8]
	mov rbp, qword [rsi+24]
	sub r12, rbp
	mov rsi, qword [rsp]
	mov qword [rsi+24], r8
	mov r8, qword [rax+32]
	mulx r15, r8, r8
	mov qword [rsi+16], rbx
	mov qword [rsi], r9
	mulx r9, rbx, qword [rax+8]
	add r13, rbx
	mov qword [rsi+8], r10
	mulx r10, rbx, qword [rax+24]
	mov rsi, qword [rax+16]
	mulx rdx, rsi, rsi
	adc r9, rsi
	adc rbx, rdx
	adcx r10, r8
	mov rdx, rbp
	mulx rsi, rbp, qword [rax+40]
	adc r15, 0
	xor r8d, r8d
	adcx rcx, rbp
	mulx r8, rbp, qword [rax+48]
	adcx r13, rbp
	adox r13, rsi
	mulx rsi, rbp, qword [rax+56]
	adcx r9, rbp
	adox r9, r8
	mov rbp, qword [rax+64]
	mulx r8, rbp, rbp
	adcx rbx, rbp
	mov rbp, qword [rsp]
	mov qword [rbp+32], r14
	mulx rdx, r14, qword [rax+72]
	adcx r10, r14
	adcx rdx, qword [rel .constants]
	adox rsi, rbx
	adox r8, r10
	mov rax, qword [rel .constants+40]
	shlx rbx, r12, rax
	mov r10, qword [rel .constants+48]
	shrx r12, r12, r10
	adox r15, rdx
	add rbx, r8
	mov rax, qword [rel .constants+24]
	shrx rcx, rcx, rax
	mov rdx, qword [rel .constants+32]
	shlx r8, r13, rdx
	lea rcx, [rcx+r8*1]
	shrx r13, r13, rax
	shlx r8, r9, rdx
	lea r13, [r8+r13*1]
	adc r15, r12
	sub rcx, rdi
	sbb r13, r11
	shrx rdi, rsi, rax
	shlx r8, rbx, rdx
	lea rdi, [rdi+r8*1]
	mov qword [rbp+40], rcx
	shrx rbx, rbx, rax
	shlx r15, r15, rdx
	lea rbx, [rbx+r15*1]
	shrx r9, r9, rax
	shlx rsi, rsi, rdx
	lea r9, [r9+rsi*1]
	sbb r9, qword [rsp+24]
	mov qword [rbp+48], r13
	sbb rdi, qword [rsp+16]
	mov qword [rbp+56], r9
	sbb rbx, qword [rsp+8]
	mov qword [rbp+64], rdi
	mov qword [rbp+72], rbx
	add rsp, 32
.frame7 equ $ - p256_divsteps_fg_adx_f05137e2fd10
	pop r15
.frame8 equ $ - p256_divsteps_fg_adx_f05137e2fd10
	pop r14
.frame9 equ $ - p256_divsteps_fg_adx_f05137e2fd10
	pop r13
.frame10 equ $ - p256_divsteps_fg_adx_f05137e2fd10
	pop r12
.frame11 equ $ - p256_divsteps_fg_adx_f05137e2fd10
	pop rbp
.frame12 equ $ - p256_divsteps_fg_adx_f05137e2fd10
	pop rbx
.frame13 equ $ - p256_divsteps_fg_adx_f05137e2fd10
	ret
.size equ $ - p256_divsteps_fg_adx_f05137e2fd10

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
	dq 0x5000000000000000
	dq 0x8000000000000000
	dq 0x000000000000003c
	dq 0x0000000000000004
	dq 0x000000000000003f
	dq 0x0000000000000001
section .pdata
	dd p256_divsteps_fg_adx_f05137e2fd10 wrt ..imagebase
	dd p256_divsteps_fg_adx_f05137e2fd10 + .size wrt ..imagebase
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
global p256_divsteps_fg_baseline_894720e65b04
	align 64, int3
p256_divsteps_fg_baseline_894720e65b04:
	endbr64
	push rbx
.frame0 equ $ - p256_divsteps_fg_baseline_894720e65b04
	push rbp
.frame1 equ $ - p256_divsteps_fg_baseline_894720e65b04
	push r12
.frame2 equ $ - p256_divsteps_fg_baseline_894720e65b04
	push r13
.frame3 equ $ - p256_divsteps_fg_baseline_894720e65b04
	push r14
.frame4 equ $ - p256_divsteps_fg_baseline_894720e65b04
	sub rsp, 24
.frame5 equ $ - p256_divsteps_fg_baseline_894720e65b04
	mov rax, qword [rdx+8]
	mov rcx, rdx
	mul qword [rsi]
	mov r8, rax
	mov rax, qword [rcx]
	mov r9, rdx
	mul qword [rsi]
	add r8, rdx
	adc r9, 0
	mov r10, rax
	mov rax, qword [rsi]
	mul qword [rcx+16]
	add r9, rax
	adc rdx, 0
	mov rax, qword [rcx+24]
	mov r11, rdx
	mul qword [rsi]
	add r11, rax
	adc rdx, 0
	mov rax, qword [rcx+40]
	mov rbx, rdx
	mul qword [rsi+8]
	add r10, rax
	adc rdx, 0
	mov rax, qword [rsi+8]
	mov rbp, rdx
	mul qword [rcx+48]
	add r8, rax
	adc rdx, 0
	add rbp, r8
	adc rdx, 0
	mov rax, qword [rcx+56]
	mov r8, rdx
	mul qword [rsi+8]
	add r9, rax
	adc rdx, 0
	add r9, r8
	adc rdx, 0
	mov rax, qword [rcx+32]
	mov r8, rdx
	mul qword [rsi]
	add rbx, rax
	adc rdx, 0
	mov r12, qword [rel .constants]
	sub r12, qword [rsi]
	mov rax, qword [rsi+8]
	mov r13, rdx
	mul qword [rcx+64]
	mov r14, rax
	mov rax, qword [rsi+8]
	mov qword [rsp], rdi
	mov rdi, rdx
	mul qword [rcx+72]
	add r14, r11
	adc rdi, 0
	add r14, r8
	adc rdi, 0
	add rbx, rax
	adc rdx, 0
	sub r12, qword [rsi+8]
	mov rax, r12
	mov r8, rdx
	mul qword [rel .constants+8]
	add rbx, rdi
	adc r8, 0
	add r8, r13
	add rbx, rax
	adc r8, rdx
	mov rdi, r9
	shr rdi, 60
	mov r11, r14
	shl r11, 4
	add rdi, r11
	shr r10, 60
	mov r11, rbp
	shl r11, 4
	add r10, r11
	shr rbp, 60
	shl r9, 4
	add rbp, r9
	mov r9, qword [rcx]
	add r9, qword [rcx+40]
	mov r11, qword [rcx+8]
	adc r11, qword [rcx+48]
	mov r12, qword [rcx+16]
	adc r12, qword [rcx+56]
	mov r13, qword [rcx+24]
	adc r13, qword [rcx+64]
	mov rax, qword [rcx+32]
	adc rax, qword [rcx+72]
	shr r14, 60
	mov rdx, rbx
	shl rdx, 4
	add r14, rdx
	shr rbx, 60
	shl r8, 4
	add rbx, r8
	sub r10, r9
	sbb rbp, r11
	sbb rdi, r12
	mov r8, qword [rsp]
	mov qword [r8+8], rbp
	sbb r14, r13
	mov qword [r8+24], r14
	sbb rbx, rax
	mov rbp, rax
	mov rax, qword [rsi+16]
	mul qword [rcx]
	mov qword [r8+16], rdi
	mov qword [r8], r10
	mov qword [r8+32], rbx
	mov rbx, rax
	mov rax, qword [rsi+16]
	mov rdi, rdx
	mul qword [rcx+8]
	add rdi, rax
	adc rdx, 0
	mov rax, qword [rsi+16]
	mov r10, rdx
	mul qword [rcx+16]
	add r10, rax
	adc rdx, 0
	mov rax, qword [rcx+24]
	mov r14, rdx
	mul qword [rsi+16]
	add r14, rax
	adc rdx, 0
	mov rax, qword [rsi+24]
	mov r8, rdx
	mul qword [rcx+48]
	mov qword [rsp+8], rbp
	mov rbp, rax
	mov rax, qword [rsi+16]
	mov qword [rsp+16], r13
	mov r13, rdx
	mul qword [rcx+32]
	add rbp, rdi
	adc r13, 0
	add r8, rax
	adc rdx, 0
	mov rax, qword [rcx+40]
	mov rdi, rdx
	mul qword [rsi+24]
	add rbx, rax
	adc rdx, 0
	add rbp, rdx
	adc r13, 0
	mov rax, qword [rsi+24]
	mul qword [rcx+56]
	add r10, rax
	adc rdx, 0
	add r10, r13
	adc rdx, 0
	mov rax, qword [rcx+64]
	mov r13, rdx
	mul qword [rsi+24]
	add r14, rax
	adc rdx, 0
	add r13, r14
	adc rdx, 0
	mov rax, qword [rcx+72]
	mov r14, rdx
	mul qword [rsi+24]
	add rax, r8
	adc rdx, 0
	mov rcx, qword [rel .constants]
	sub rcx, qword [rsi+16]
	sub rcx, qword [rsi+24]
	add rax, r14
	adc rdx, 0
	add rdx, rdi
	mov rsi, rcx
	shl rsi, 63
	shr rcx, 1
	add rax, rsi
	adc rdx, rcx
	mov rcx, rax
	shr rcx, 60
	shl rdx, 4
	add rcx, rdx
	mov rdx, r10
	shr rdx, 60
	mov rsi, r13
	shl rsi, 4
	add rdx, rsi
	mov rsi, rbp
	shr rsi, 60
	shl r10, 4
	add rsi, r10
	shr r13, 60
	shl rax, 4
	add r13, rax
	shr rbx, 60
	shl rbp, 4
	add rbx, rbp
	sub rbx, r9
	mov rax, qword [rsp]
	mov qword [rax+40], rbx
	sbb rsi, r11
	mov qword [rax+48], rsi
	sbb rdx, r12
	sbb r13, qword [rsp+16]
	mov qword [rax+64], r13
	mov qword [rax+56], rdx
	sbb rcx, qword [rsp+8]
	mov qword [rax+72], rcx
	add rsp, 24
.frame6 equ $ - p256_divsteps_fg_baseline_894720e65b04
	pop r14
.frame7 equ $ - p256_divsteps_fg_baseline_894720e65b04
	pop r13
.frame8 equ $ - p256_divsteps_fg_baseline_894720e65b04
	pop r12
.frame9 equ $ - p256_divsteps_fg_baseline_894720e65b04
	pop rbp
.frame10 equ $ - p256_divsteps_fg_baseline_894720e65b04
	pop rbx
.frame11 equ $ - p256_divsteps_fg_baseline_894720e65b04
	ret
.size equ $ - p256_divsteps_fg_baseline_894720e65b04

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x5000000000000000
	dq 0x8000000000000000
section .pdata
	dd p256_divsteps_fg_baseline_894720e65b04 wrt ..imagebase
	dd p256_divsteps_fg_baseline_894720e65b04 + .size wrt ..imagebase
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
global p256_divsteps_de_adx_eb03c7b68d17
	align 64, int3
p256_divsteps_de_adx_eb03c7b68d17:
	endbr64
	push rbx
.frame0 equ $ - p256_divsteps_de_adx_eb03c7b68d17
	push rbp
.frame1 equ $ - p256_divsteps_de_adx_eb03c7b68d17
	push r12
.frame2 equ $ - p256_divsteps_de_adx_eb03c7b68d17
	push r13
.frame3 equ $ - p256_divsteps_de_adx_eb03c7b68d17
	push r14
.frame4 equ $ - p256_divsteps_de_adx_eb03c7b68d17
	push r15
.frame5 equ $ - p256_divsteps_de_adx_eb03c7b68d17
	sub rsp, 32
.frame6 equ $ - p256_divsteps_de_adx_eb03c7b68d17
	mov rax, qword [rdx]
	add rax, qword [rdx+40]
	mov rcx, qword [rdx+8]
	adc rcx, qword [rdx+48]
	mov r8, qword [rdx+56]
	adc r8, qword [rdx+16]
	mov r9, rdx
	mov rdx, qword [rsi]
	mulx r11, r10, qword [r9]
	mov rbx, qword [r9+24]
	adc rbx, qword [r9+64]
	mov rbp, qword [r9+32]
	adc rbp, qword [r9+72]
	mov r12, -4
	sub r12, rax
	mov rax, qword [rel .constants]
	sbb rax, rcx
	mov rcx, qword [rel .constants+8]
	sbb rcx, r8
	mov r8, 0xfffffffc00000004
	sbb r8, rbx
	mov rbx, qword [rel .constants+16]
	sbb rbx, rbp
	mov rbp, r8
	shr rbp, 4
	shl rbx, 60
	clc
	adcx rbp, rbx
	mulx r13, rbx, qword [r9+8]
	mov r14, r12
	shl r14, 60
	mov r15, qword [r9+32]
	imul r15, rdx
	shr r12, 4
	mov qword [rsp], rdi
	mov rdi, rax
	shl rdi, 60
	add r12, rdi
	mov rdi, qword [rsi+8]
	imul rdi, qword [r9+72]
	shr rax, 4
	mov qword [rsp+8], rdi
	mov rdi, rcx
	shl rdi, 60
	add rax, rdi
	shr rcx, 4
	shl r8, 60
	add rcx, r8
	xor edi, edi
	adcx r10, r14
	adcx rbx, r12
	mulx rdi, r8, qword [r9+16]
	adox r11, rbx
	adcx r8, rax
	adox r13, r8
	mulx r8, rbx, qword [r9+24]
	adcx rbx, rcx
	adox rbx, rdi
	mov rdx, qword [rsi+8]
	mov qword [rsp+16], rcx
	mulx rcx, rdi, qword [r9+40]
	adcx r15, rbp
	clc
	adcx r10, rdi
	mov qword [rsp+24], rbp
	mulx rbp, rdi, qword [r9+48]
	adcx rdi, r11
	adox r15, r8
	mulx r11, r8, qword [r9+56]
	adcx r8, r13
	mulx rdx, r13, qword [r9+64]
	adc rbx, r13
	adc r15, qword [rsp+8]
	xor r13d, r13d
	adcx rdi, rcx
	adcx rbp, r8
	adcx r11, rbx
	adcx r15, rdx
	mov rdx, r10
	mulx rbx, rcx, qword [rel .constants+24]
	add rcx, rdi
	mulx rdx, rdi, qword [rel .constants+32]
	adc rbp, rbx
	adcx r11, rdi
	adcx r15, rdx
	mov rbx, r13
	adcx rbx, rbx
	mov rdi, qword [rsi+16]
	imul rdi, qword [r9+32]
	mov r8, qword [rsp]
	mov qword [r8+32], rbx
	mov qword [r8+8], rbp
	mov rdx, qword [r9+40]
	mulx rbp, rbx, qword [rsi+24]
	mov rdx, qword [rsi+16]
	mulx r13, r10, qword [r9]
	mov qword [r8+24], r15
	mov qword [r8+16], r11
	mulx r15, r11, qword [r9+8]
	mov qword [r8], rcx
	add r14, r10
	adc r12, r11
	mulx r10, rcx, qword [r9+16]
	adcx rax, rcx
	mulx r11, rcx, qword [r9+24]
	adc rcx, qword [rsp+16]
	adc rdi, qword [rsp+24]
	clc
	adcx r13, r12
	adcx rax, r15
	adc r10, rcx
	mov rdx, qword [r9+48]
	mulx r12, rcx, qword [rsi+24]
	adc r11, rdi
	mov rdi, qword [r9+72]
	imul rdi, qword [rsi+24]
	add rbx, r14
	adc r13, rcx
	mov rdx, qword [rsi+24]
	mulx r14, rcx, qword [r9+56]
	adc rcx, rax
	mulx r15, rax, qword [r9+64]
	adc r10, rax
	mov rdx, rbx
	mulx rbx, rax, qword [rel .constants+24]
	adc r11, rdi
	xor esi, esi
	adcx r13, rbp
	adcx rcx, r12
	adcx r10, r14
	adox rax, r13
	adox rbx, rcx
	adcx r11, r15
	mov rcx, qword [rel .constants+32]
	mulx rdx, rcx, rcx
	adox rcx, r10
	mov qword [r8+48], rbx
	mov qword [r8+40], rax
	adox rdx, r11
	mov qword [r8+56], rcx
	mov qword [r8+64], rdx
	seto sil
	mov qword [r8+72], rsi
	add rsp, 32
.frame7 equ $ - p256_divsteps_de_adx_eb03c7b68d17
	pop r15
.frame8 equ $ - p256_divsteps_de_adx_eb03c7b68d17
	pop r14
.frame9 equ $ - p256_divsteps_de_adx_eb03c7b68d17
	pop r13
.frame10 equ $ - p256_divsteps_de_adx_eb03c7b68d17
	pop r12
.frame11 equ $ - p256_divsteps_de_adx_eb03c7b68d17
	pop rbp
.frame12 equ $ - p256_divsteps_de_adx_eb03c7b68d17
	pop rbx
.frame13 equ $ - p256_divsteps_de_adx_eb03c7b68d17
	ret
.size equ $ - p256_divsteps_de_adx_eb03c7b68d17

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x00000003ffffffff
	dq 0x0000000000000000
	dq 0x0000000000000003
	dq 0x0000000100000000
	dq 0xffffffff00000001
section .pdata
	dd p256_divsteps_de_adx_eb03c7b68d17 wrt ..imagebase
	dd p256_divsteps_de_adx_eb03c7b68d17 + .size wrt ..imagebase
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
global p256_divsteps_de_baseline_a5f7f7b8943f
	align 64, int3
p256_divsteps_de_baseline_a5f7f7b8943f:
	endbr64
	push rbx
.frame0 equ $ - p256_divsteps_de_baseline_a5f7f7b8943f
	push rbp
.frame1 equ $ - p256_divsteps_de_baseline_a5f7f7b8943f
	push r12
.frame2 equ $ - p256_divsteps_de_baseline_a5f7f7b8943f
	push r13
.frame3 equ $ - p256_divsteps_de_baseline_a5f7f7b8943f
	sub rsp, 32
.frame4 equ $ - p256_divsteps_de_baseline_a5f7f7b8943f
	mov rcx, qword [rdx]
	add rcx, qword [rdx+40]
	mov r8, qword [rdx+8]
	adc r8, qword [rdx+48]
	mov r9, qword [rdx+16]
	adc r9, qword [rdx+56]
	mov r10, qword [rdx+24]
	adc r10, qword [rdx+64]
	mov r11, qword [rdx+72]
	adc r11, qword [rdx+32]
	mov rax, qword [rdx]
	mov rbx, rdx
	mul qword [rsi]
	mov rbp, -4
	sub rbp, rcx
	mov rcx, 0x3ffffffff
	sbb rcx, r8
	mov r8, qword [rel .constants]
	sbb r8, r9
	mov r9, 0xfffffffc00000004
	sbb r9, r10
	mov r10, qword [rel .constants+8]
	sbb r10, r11
	mov r11, rbp
	shl r11, 60
	mov r12, r9
	shr r12, 4
	shl r10, 60
	add r12, r10
	mov r10, r8
	shr r10, 4
	shl r9, 60
	add r10, r9
	shr rbp, 4
	mov r9, rcx
	shl r9, 60
	add rbp, r9
	add rax, r11
	adc rdx, 0
	mov r9, rax
	mov rax, qword [rbx+24]
	mov r13, rdx
	mul qword [rsi]
	shr rcx, 4
	shl r8, 60
	add rcx, r8
	add rax, r10
	adc rdx, 0
	mov r8, rax
	mov rax, qword [rbx+8]
	mov qword [rsp], r10
	mov r10, rdx
	mov qword [rsp+8], rdi
	mov rdi, qword [rsi]
	mul rdi
	add rax, rbp
	adc rdx, 0
	add r13, rax
	adc rdx, 0
	mov rax, qword [rbx+16]
	mov qword [rsp+16], rbp
	mov rbp, rdx
	mul rdi
	add rax, rcx
	adc rdx, 0
	add rbp, rax
	adc rdx, 0
	mov rax, qword [rbx+48]
	mov qword [rsp+24], rcx
	mov rcx, rdx
	mul qword [rsi+8]
	add r13, rax
	adc rdx, 0
	add rcx, r8
	adc r10, 0
	mov rax, qword [rsi+8]
	mov r8, rdx
	mul qword [rbx+40]
	add r9, rax
	adc rdx, 0
	add r13, rdx
	adc r8, 0
	mov rax, qword [rsi+8]
	mul qword [rbx+56]
	add rbp, rax
	adc rdx, 0
	add rbp, r8
	adc rdx, 0
	imul rdi, qword [rbx+32]
	mov r8, qword [rbx+72]
	imul r8, qword [rsi+8]
	add rdi, r8
	mov rax, qword [rsi+8]
	mov r8, rdx
	mul qword [rbx+64]
	add rcx, rax
	adc rdx, 0
	add r8, rcx
	adc rdx, 0
	mov rax, r9
	mov rcx, rdx
	mul qword [rel .constants+16]
	add rdi, r12
	add r10, rdi
	mov rdi, r9
	shl rdi, 32
	shr r9, 32
	add rcx, r10
	add rdi, r13
	adc r9, 0
	add r9, rbp
	mov ebp, 0
	adc rbp, 0
	add r8, rax
	adc rdx, 0
	mov rax, qword [rsi+16]
	mov r10, rdx
	mul qword [rbx]
	add rbp, r8
	adc r10, 0
	add r11, rax
	mov r8, qword [rsp+8]
	mov qword [r8+8], r9
	adc rdx, 0
	mov rax, qword [rbx+24]
	mov r9, rdx
	mul qword [rsi+16]
	mov qword [r8+16], rbp
	mov rbp, rax
	mov rax, qword [rsi+16]
	mov r13, rdx
	mul qword [rbx+16]
	add rcx, r10
	mov r10d, 0
	adc r10, 0
	mov qword [r8], rdi
	mov qword [r8+24], rcx
	mov rcx, rax
	mov rax, qword [rsi+16]
	mov rdi, rdx
	mul qword [rbx+8]
	add rax, qword [rsp+16]
	adc rdx, 0
	add r9, rax
	mov qword [r8+32], r10
	adc rdx, 0
	add rcx, qword [rsp+24]
	adc rdi, 0
	mov rax, qword [rsi+24]
	mov r10, rdx
	mul qword [rbx+56]
	add rcx, r10
	adc rdi, 0
	add rcx, rax
	adc rdx, 0
	add rbp, qword [rsp]
	adc r13, 0
	mov rax, qword [rbx+40]
	mov r10, rdx
	mul qword [rsi+24]
	add rbp, rdi
	adc r13, 0
	add r11, rax
	adc rdx, 0
	mov rax, qword [rsi+24]
	mov rdi, rdx
	mul qword [rbx+48]
	add r9, rax
	adc rdx, 0
	add r9, rdi
	adc rdx, 0
	mov rdi, qword [rbx+72]
	imul rdi, qword [rsi+24]
	add rcx, rdx
	adc r10, 0
	mov rax, qword [rsi+24]
	mul qword [rbx+64]
	add rbp, rax
	adc rdx, 0
	add r10, rbp
	adc rdx, 0
	add rdi, r12
	add rdi, rdx
	add r13, rdi
	mov rbp, qword [rsi+16]
	imul rbp, qword [rbx+32]
	mov rbx, r11
	shl rbx, 32
	mov rsi, r11
	shr rsi, 32
	add rbp, r13
	add r9, rbx
	adc rsi, 0
	add rsi, rcx
	mov qword [r8+40], r9
	mov qword [r8+48], rsi
	mov ecx, 0
	adc rcx, 0
	mov rax, r11
	mul qword [rel .constants+16]
	add r10, rax
	adc rdx, 0
	add r10, rcx
	adc rdx, 0
	add rdx, rbp
	mov qword [r8+56], r10
	mov eax, 0
	adc rax, 0
	mov qword [r8+64], rdx
	mov qword [r8+72], rax
	add rsp, 32
.frame5 equ $ - p256_divsteps_de_baseline_a5f7f7b8943f
	pop r13
.frame6 equ $ - p256_divsteps_de_baseline_a5f7f7b8943f
	pop r12
.frame7 equ $ - p256_divsteps_de_baseline_a5f7f7b8943f
	pop rbp
.frame8 equ $ - p256_divsteps_de_baseline_a5f7f7b8943f
	pop rbx
.frame9 equ $ - p256_divsteps_de_baseline_a5f7f7b8943f
	ret
.size equ $ - p256_divsteps_de_baseline_a5f7f7b8943f

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
	dq 0x0000000000000003
	dq 0xffffffff00000001
section .pdata
	dd p256_divsteps_de_baseline_a5f7f7b8943f wrt ..imagebase
	dd p256_divsteps_de_baseline_a5f7f7b8943f + .size wrt ..imagebase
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
global p256_divsteps_reduce_adx_fa305bea48ce
	align 64, int3
p256_divsteps_reduce_adx_fa305bea48ce:
	endbr64
	mov rax, qword [rsi]
	sub rax, -1
	mov rcx, qword [rsi+8]
	sbb rcx, qword [rel .constants]
	mov rdx, qword [rsi+16]
	sbb rdx, 0
	mov r8, qword [rsi+24]
	sbb r8, qword [rel .constants+8]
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
.size equ $ - p256_divsteps_reduce_adx_fa305bea48ce

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x00000000ffffffff
	dq 0xffffffff00000001
section .pdata
	dd p256_divsteps_reduce_adx_fa305bea48ce wrt ..imagebase
	dd p256_divsteps_reduce_adx_fa305bea48ce + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_divsteps_reduce_baseline_656246116a07
	align 64, int3
p256_divsteps_reduce_baseline_656246116a07:
	endbr64
	mov rax, qword [rsi]
	sub rax, -1
	mov rcx, qword [rsi+8]
	sbb rcx, qword [rel .constants]
	mov rdx, qword [rsi+16]
	sbb rdx, 0
	mov r8, qword [rsi+24]
	sbb r8, qword [rel .constants+8]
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
.size equ $ - p256_divsteps_reduce_baseline_656246116a07

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x00000000ffffffff
	dq 0xffffffff00000001
section .pdata
	dd p256_divsteps_reduce_baseline_656246116a07 wrt ..imagebase
	dd p256_divsteps_reduce_baseline_656246116a07 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global p256_set_zero_glue_baseline_b086a7004565
	align 64, int3
p256_set_zero_glue_baseline_b086a7004565:
	endbr64
	push rbp
.frame0 equ $ - p256_set_zero_glue_baseline_b086a7004565
	mov rbp, rsp
.frame1 equ $ - p256_set_zero_glue_baseline_b086a7004565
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
.size equ $ - p256_set_zero_glue_baseline_b086a7004565
section .pdata
	dd p256_set_zero_glue_baseline_b086a7004565 wrt ..imagebase
	dd p256_set_zero_glue_baseline_b086a7004565 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_set_one_glue_baseline_3d3e91b0b461
	align 64, int3
p256_set_one_glue_baseline_3d3e91b0b461:
	endbr64
	push rbp
.frame0 equ $ - p256_set_one_glue_baseline_3d3e91b0b461
	mov rbp, rsp
.frame1 equ $ - p256_set_one_glue_baseline_3d3e91b0b461
	sub rsp, 16
	mov qword [rsp], rdi
	mov rdx, qword [rsp]
	mov qword [rdx], 1
	mov rax, -0x100000000
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rdx, qword [rsp]
	mov qword [rdx+16], -1
	mov eax, -2
	mov rdx, qword [rsp]
	mov qword [rdx+24], rax
	leave
	ret
.size equ $ - p256_set_one_glue_baseline_3d3e91b0b461
section .pdata
	dd p256_set_one_glue_baseline_3d3e91b0b461 wrt ..imagebase
	dd p256_set_one_glue_baseline_3d3e91b0b461 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_copy_glue_baseline_336aa563f17f
	align 64, int3
p256_copy_glue_baseline_336aa563f17f:
	endbr64
	push rbp
.frame0 equ $ - p256_copy_glue_baseline_336aa563f17f
	mov rbp, rsp
.frame1 equ $ - p256_copy_glue_baseline_336aa563f17f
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
.size equ $ - p256_copy_glue_baseline_336aa563f17f
section .pdata
	dd p256_copy_glue_baseline_336aa563f17f wrt ..imagebase
	dd p256_copy_glue_baseline_336aa563f17f + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_select_glue_baseline_7ee55dfe3d31
	align 64, int3
p256_select_glue_baseline_7ee55dfe3d31:
	endbr64
	push rbp
.frame0 equ $ - p256_select_glue_baseline_7ee55dfe3d31
	mov rbp, rsp
.frame1 equ $ - p256_select_glue_baseline_7ee55dfe3d31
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
	call p256_select_baseline_7534dea2add8
	leave
	ret
.size equ $ - p256_select_glue_baseline_7ee55dfe3d31
section .pdata
	dd p256_select_glue_baseline_7ee55dfe3d31 wrt ..imagebase
	dd p256_select_glue_baseline_7ee55dfe3d31 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_cswap_glue_baseline_84cd47cc2d97
	align 64, int3
p256_cswap_glue_baseline_84cd47cc2d97:
	endbr64
	push rbp
.frame0 equ $ - p256_cswap_glue_baseline_84cd47cc2d97
	mov rbp, rsp
.frame1 equ $ - p256_cswap_glue_baseline_84cd47cc2d97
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
	call p256_cswap_baseline_a24b3063b8b3
	leave
	ret
.size equ $ - p256_cswap_glue_baseline_84cd47cc2d97
section .pdata
	dd p256_cswap_glue_baseline_84cd47cc2d97 wrt ..imagebase
	dd p256_cswap_glue_baseline_84cd47cc2d97 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_is_zero_glue_baseline_4e0f0bfcbe51
	align 64, int3
p256_is_zero_glue_baseline_4e0f0bfcbe51:
	endbr64
	push rbp
.frame0 equ $ - p256_is_zero_glue_baseline_4e0f0bfcbe51
	mov rbp, rsp
.frame1 equ $ - p256_is_zero_glue_baseline_4e0f0bfcbe51
	sub rsp, 16
	mov qword [rsp], rdi
	lea rdi, [rsp+8]
	mov rsi, qword [rsp]
	call p256_is_zero_baseline_f6f79665aae3
	mov rax, qword [rsp+8]
	leave
	ret
.size equ $ - p256_is_zero_glue_baseline_4e0f0bfcbe51
section .pdata
	dd p256_is_zero_glue_baseline_4e0f0bfcbe51 wrt ..imagebase
	dd p256_is_zero_glue_baseline_4e0f0bfcbe51 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_equal_glue_baseline_9324d5df138e
	align 64, int3
p256_equal_glue_baseline_9324d5df138e:
	endbr64
	push rbp
.frame0 equ $ - p256_equal_glue_baseline_9324d5df138e
	mov rbp, rsp
.frame1 equ $ - p256_equal_glue_baseline_9324d5df138e
	sub rsp, 32
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp+8]
	call p256_equal_baseline_e9b2d866cd42
	mov rax, qword [rsp+16]
	leave
	ret
.size equ $ - p256_equal_glue_baseline_9324d5df138e
section .pdata
	dd p256_equal_glue_baseline_9324d5df138e wrt ..imagebase
	dd p256_equal_glue_baseline_9324d5df138e + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_is_odd_glue_baseline_79d60d7903d2
	align 64, int3
p256_is_odd_glue_baseline_79d60d7903d2:
	endbr64
	push rbp
.frame0 equ $ - p256_is_odd_glue_baseline_79d60d7903d2
	mov rbp, rsp
.frame1 equ $ - p256_is_odd_glue_baseline_79d60d7903d2
	sub rsp, 48
	mov qword [rsp], rdi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp]
	call p256_to_bytes_baseline_0e75fa1a59c3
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
.size equ $ - p256_is_odd_glue_baseline_79d60d7903d2
section .pdata
	dd p256_is_odd_glue_baseline_79d60d7903d2 wrt ..imagebase
	dd p256_is_odd_glue_baseline_79d60d7903d2 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_square_times_glue_baseline_934f1b613b8f
	align 64, int3
p256_square_times_glue_baseline_934f1b613b8f:
	endbr64
	push rbp
.frame0 equ $ - p256_square_times_glue_baseline_934f1b613b8f
	mov rbp, rsp
.frame1 equ $ - p256_square_times_glue_baseline_934f1b613b8f
	sub rsp, 32
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+16]
	cmp rax, 0
	je p256_square_times_glue_baseline_934f1b613b8f + .head1
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call p256_square_baseline_94f55a5a4409
	mov rax, qword [rsp+16]
	add rax, -1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, 0
	je p256_square_times_glue_baseline_934f1b613b8f + .head3
.head4 equ $ - p256_square_times_glue_baseline_934f1b613b8f
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	call p256_square_baseline_94f55a5a4409
	mov rax, qword [rsp+24]
	add rax, -1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne p256_square_times_glue_baseline_934f1b613b8f + .head4
.head3 equ $ - p256_square_times_glue_baseline_934f1b613b8f
	jmp p256_square_times_glue_baseline_934f1b613b8f + .head2
.head1 equ $ - p256_square_times_glue_baseline_934f1b613b8f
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
.head2 equ $ - p256_square_times_glue_baseline_934f1b613b8f
	leave
	ret
.size equ $ - p256_square_times_glue_baseline_934f1b613b8f
section .pdata
	dd p256_square_times_glue_baseline_934f1b613b8f wrt ..imagebase
	dd p256_square_times_glue_baseline_934f1b613b8f + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_invert_words_glue_baseline_e718f22d37b5
	align 64, int3
p256_invert_words_glue_baseline_e718f22d37b5:
	endbr64
	push rbp
.frame0 equ $ - p256_invert_words_glue_baseline_e718f22d37b5
	mov rbp, rsp
.frame1 equ $ - p256_invert_words_glue_baseline_e718f22d37b5
	sub rsp, 0x2a0
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	mov qword [rsp+32], 0
	mov rax, -0x8000000000000000
	mov qword [rsp+48], rax
	mov rax, 0x7fffffffffffffff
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
	call p256_divsteps_baseline_7e27a63dc7bd
	mov qword [rsp+352], -1
	mov eax, -1
	mov qword [rsp+360], rax
	mov qword [rsp+368], 0
	mov rax, -0xffffffff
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
	call p256_divsteps_baseline_7e27a63dc7bd
	mov qword [rsp+512], 0
	mov qword [rsp+520], 0
	mov qword [rsp+528], 0
	mov qword [rsp+536], 0
	mov qword [rsp+544], 0
	mov rax, 0x30000000500
	mov qword [rsp+552], rax
	mov rax, -0x60000000000
	mov qword [rsp+560], rax
	mov rax, -0x10000000401
	mov qword [rsp+568], rax
	mov rax, 0x2fffffffaff
	mov qword [rsp+576], rax
	mov qword [rsp+584], 0
	lea rdi, [rsp+240]
	lea rsi, [rsp+176]
	call p256_divsteps_baseline_7e27a63dc7bd
	mov qword [rsp+32], 80
	mov qword [rsp+16], 1
	mov rax, qword [rsp+16]
	cmp rax, 10
	jae p256_invert_words_glue_baseline_e718f22d37b5 + .head1
.head2 equ $ - p256_invert_words_glue_baseline_e718f22d37b5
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
	call p256_divsteps_fg_baseline_894720e65b04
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
	call p256_divsteps_baseline_7e27a63dc7bd
	mov rdi, qword [rsp+32]
	lea rdi, [rsp+rdi*1+512]
	lea rsi, [rsp+304]
	mov rdx, qword [rsp+24]
	lea rdx, [rsp+rdx*1+512]
	call p256_divsteps_de_baseline_a5f7f7b8943f
	lea rdi, [rsp+176]
	lea rsi, [rsp+112]
	call p256_divsteps_baseline_7e27a63dc7bd
	lea rdi, [rsp+240]
	lea rsi, [rsp+176]
	call p256_divsteps_baseline_7e27a63dc7bd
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
	jb p256_invert_words_glue_baseline_e718f22d37b5 + .head2
.head1 equ $ - p256_invert_words_glue_baseline_e718f22d37b5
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
	call p256_divsteps_de_baseline_a5f7f7b8943f
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	lea rsi, [rsp+rsi*1+512]
	call p256_divsteps_reduce_baseline_656246116a07
	leave
	ret
.size equ $ - p256_invert_words_glue_baseline_e718f22d37b5
section .pdata
	dd p256_invert_words_glue_baseline_e718f22d37b5 wrt ..imagebase
	dd p256_invert_words_glue_baseline_e718f22d37b5 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_invert_glue_baseline_719d81a69435
	align 64, int3
p256_invert_glue_baseline_719d81a69435:
	endbr64
	push rbp
.frame0 equ $ - p256_invert_glue_baseline_719d81a69435
	mov rbp, rsp
.frame1 equ $ - p256_invert_glue_baseline_719d81a69435
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call p256_invert_words_glue_baseline_e718f22d37b5
	leave
	ret
.size equ $ - p256_invert_glue_baseline_719d81a69435
section .pdata
	dd p256_invert_glue_baseline_719d81a69435 wrt ..imagebase
	dd p256_invert_glue_baseline_719d81a69435 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_inv_glue_baseline_75604da5ea40
	align 64, int3
p256_inv_glue_baseline_75604da5ea40:
	endbr64
	push rbp
.frame0 equ $ - p256_inv_glue_baseline_75604da5ea40
	mov rbp, rsp
.frame1 equ $ - p256_inv_glue_baseline_75604da5ea40
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call p256_invert_glue_baseline_719d81a69435
	lea rsp, [rbp-808]
	xor edx, edx
	mov qword [rsp+800], rdx
	mov qword [rsp+792], rdx
	mov qword [rsp+784], rdx
	mov qword [rsp+776], rdx
	mov qword [rsp+768], rdx
	mov ecx, 0x300
.head0 equ $ - p256_inv_glue_baseline_75604da5ea40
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
	jne p256_inv_glue_baseline_75604da5ea40 + .head0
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
.size equ $ - p256_inv_glue_baseline_75604da5ea40
section .pdata
	dd p256_inv_glue_baseline_75604da5ea40 wrt ..imagebase
	dd p256_inv_glue_baseline_75604da5ea40 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_inverse_power_glue_baseline_3f20f59aea95
	align 64, int3
p256_inverse_power_glue_baseline_3f20f59aea95:
	endbr64
	push rbp
.frame0 equ $ - p256_inverse_power_glue_baseline_3f20f59aea95
	mov rbp, rsp
.frame1 equ $ - p256_inverse_power_glue_baseline_3f20f59aea95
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
	call p256_square_times_glue_baseline_934f1b613b8f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call p256_mul_baseline_f4b93edc720f
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov edx, 2
	call p256_square_times_glue_baseline_934f1b613b8f
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call p256_mul_baseline_f4b93edc720f
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 1
	call p256_square_times_glue_baseline_934f1b613b8f
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+16]
	call p256_mul_baseline_f4b93edc720f
	lea rdi, [rsp+112]
	lea rsi, [rsp+80]
	mov edx, 5
	call p256_square_times_glue_baseline_934f1b613b8f
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+80]
	call p256_mul_baseline_f4b93edc720f
	lea rdi, [rsp+80]
	lea rsi, [rsp+112]
	mov edx, 10
	call p256_square_times_glue_baseline_934f1b613b8f
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+112]
	call p256_mul_baseline_f4b93edc720f
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 10
	call p256_square_times_glue_baseline_934f1b613b8f
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+112]
	call p256_mul_baseline_f4b93edc720f
	lea rdi, [rsp+112]
	lea rsi, [rsp+80]
	mov edx, 2
	call p256_square_times_glue_baseline_934f1b613b8f
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+48]
	call p256_mul_baseline_f4b93edc720f
	lea rdi, [rsp+48]
	lea rsi, [rsp+112]
	mov edx, 32
	call p256_square_times_glue_baseline_934f1b613b8f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call p256_mul_baseline_f4b93edc720f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 126
	call p256_square_times_glue_baseline_934f1b613b8f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+80]
	call p256_mul_baseline_f4b93edc720f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 32
	call p256_square_times_glue_baseline_934f1b613b8f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+112]
	call p256_mul_baseline_f4b93edc720f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 32
	call p256_square_times_glue_baseline_934f1b613b8f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+112]
	call p256_mul_baseline_f4b93edc720f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 2
	call p256_square_times_glue_baseline_934f1b613b8f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call p256_mul_baseline_f4b93edc720f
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
.size equ $ - p256_inverse_power_glue_baseline_3f20f59aea95
section .pdata
	dd p256_inverse_power_glue_baseline_3f20f59aea95 wrt ..imagebase
	dd p256_inverse_power_glue_baseline_3f20f59aea95 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_inv_by_power_glue_baseline_fb4f7c1faeb0
	align 64, int3
p256_inv_by_power_glue_baseline_fb4f7c1faeb0:
	endbr64
	push rbp
.frame0 equ $ - p256_inv_by_power_glue_baseline_fb4f7c1faeb0
	mov rbp, rsp
.frame1 equ $ - p256_inv_by_power_glue_baseline_fb4f7c1faeb0
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call p256_inverse_power_glue_baseline_3f20f59aea95
	lea rsp, [rbp-264]
	xor edx, edx
	mov qword [rsp+256], rdx
	mov ecx, 0x100
.head0 equ $ - p256_inv_by_power_glue_baseline_fb4f7c1faeb0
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
	jne p256_inv_by_power_glue_baseline_fb4f7c1faeb0 + .head0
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
.size equ $ - p256_inv_by_power_glue_baseline_fb4f7c1faeb0
section .pdata
	dd p256_inv_by_power_glue_baseline_fb4f7c1faeb0 wrt ..imagebase
	dd p256_inv_by_power_glue_baseline_fb4f7c1faeb0 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_way_up_glue_baseline_7af2722d1835
	align 64, int3
p256_way_up_glue_baseline_7af2722d1835:
	endbr64
	push rbp
.frame0 equ $ - p256_way_up_glue_baseline_7af2722d1835
	mov rbp, rsp
.frame1 equ $ - p256_way_up_glue_baseline_7af2722d1835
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
	mov rax, -0x100000000
	mov qword [rsp+56], rax
	mov qword [rsp+64], -1
	mov eax, -2
	mov qword [rsp+72], rax
	mov rdx, qword [rsp+8]
	mov qword [rdx], 1
	mov rax, -0x100000000
	mov rdx, qword [rsp+8]
	mov qword [rdx+8], rax
	mov rdx, qword [rsp+8]
	mov qword [rdx+16], -1
	mov eax, -2
	mov rdx, qword [rsp+8]
	mov qword [rdx+24], rax
	mov qword [rsp+32], 0
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jae p256_way_up_glue_baseline_7af2722d1835 + .head1
.head2 equ $ - p256_way_up_glue_baseline_7af2722d1835
	lea rdi, [rsp+40]
	mov rsi, qword [rsp+32]
	shl rsi, 5
	add rsi, qword [rsp+16]
	call p256_is_zero_baseline_f6f79665aae3
	mov rdi, qword [rsp+32]
	shl rdi, 5
	add rdi, qword [rsp]
	mov rsi, qword [rsp+40]
	mov rdx, qword [rsp+8]
	lea rcx, [rsp+112]
	call p256_select_baseline_7534dea2add8
	lea rdi, [rsp+80]
	mov rsi, qword [rsp+40]
	mov rdx, qword [rsp+32]
	shl rdx, 5
	add rdx, qword [rsp+16]
	lea rcx, [rsp+48]
	call p256_select_baseline_7534dea2add8
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	lea rdx, [rsp+80]
	call p256_mul_baseline_f4b93edc720f
	mov rax, qword [rsp+32]
	add rax, 1
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jb p256_way_up_glue_baseline_7af2722d1835 + .head2
.head1 equ $ - p256_way_up_glue_baseline_7af2722d1835
	leave
	ret
.size equ $ - p256_way_up_glue_baseline_7af2722d1835
section .pdata
	dd p256_way_up_glue_baseline_7af2722d1835 wrt ..imagebase
	dd p256_way_up_glue_baseline_7af2722d1835 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_way_down_glue_baseline_39340a66544f
	align 64, int3
p256_way_down_glue_baseline_39340a66544f:
	endbr64
	push rbp
.frame0 equ $ - p256_way_down_glue_baseline_39340a66544f
	mov rbp, rsp
.frame1 equ $ - p256_way_down_glue_baseline_39340a66544f
	sub rsp, 160
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], 0
	mov qword [rsp+64], 1
	mov rax, -0x100000000
	mov qword [rsp+72], rax
	mov qword [rsp+80], -1
	mov eax, -2
	mov qword [rsp+88], rax
	lea rdi, [rsp+128]
	mov rsi, qword [rsp+16]
	call p256_invert_glue_baseline_719d81a69435
	mov rax, qword [rsp+32]
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	cmp rax, 0
	je p256_way_down_glue_baseline_39340a66544f + .head1
.head2 equ $ - p256_way_down_glue_baseline_39340a66544f
	mov rax, qword [rsp+40]
	add rax, -1
	mov qword [rsp+40], rax
	lea rdi, [rsp+48]
	mov rsi, qword [rsp+40]
	shl rsi, 5
	add rsi, qword [rsp+24]
	call p256_is_zero_baseline_f6f79665aae3
	lea rdi, [rsp+96]
	mov rsi, qword [rsp+48]
	mov rdx, qword [rsp+40]
	shl rdx, 5
	add rdx, qword [rsp+24]
	lea rcx, [rsp+64]
	call p256_select_baseline_7534dea2add8
	mov rdi, qword [rsp+40]
	shl rdi, 5
	add rdi, qword [rsp]
	lea rsi, [rsp+128]
	mov rdx, qword [rsp+40]
	shl rdx, 5
	add rdx, qword [rsp+8]
	call p256_mul_baseline_f4b93edc720f
	lea rdi, [rsp+128]
	lea rsi, [rsp+128]
	lea rdx, [rsp+96]
	call p256_mul_baseline_f4b93edc720f
	mov rax, qword [rsp+40]
	cmp rax, 0
	jne p256_way_down_glue_baseline_39340a66544f + .head2
.head1 equ $ - p256_way_down_glue_baseline_39340a66544f
	leave
	ret
.size equ $ - p256_way_down_glue_baseline_39340a66544f
section .pdata
	dd p256_way_down_glue_baseline_39340a66544f wrt ..imagebase
	dd p256_way_down_glue_baseline_39340a66544f + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_batch_inv_glue_baseline_f3a4c4fba815
	align 64, int3
p256_batch_inv_glue_baseline_f3a4c4fba815:
	endbr64
	push rbp
.frame0 equ $ - p256_batch_inv_glue_baseline_f3a4c4fba815
	mov rbp, rsp
.frame1 equ $ - p256_batch_inv_glue_baseline_f3a4c4fba815
	sub rsp, 0x850
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov qword [rsp+32], 0
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae p256_batch_inv_glue_baseline_f3a4c4fba815 + .head1
.head2 equ $ - p256_batch_inv_glue_baseline_f3a4c4fba815
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	mov qword [rsp+32], rax
	mov rax, qword [rsp]
	cmp rax, qword [rsp+8]
	sete al
	movzx eax, al
	cmp rax, 0
	je p256_batch_inv_glue_baseline_f3a4c4fba815 + .head3
	mov eax, 64
	cmp rax, qword [rsp+32]
	jae p256_batch_inv_glue_baseline_f3a4c4fba815 + .head5
	mov qword [rsp+32], 64
.head5 equ $ - p256_batch_inv_glue_baseline_f3a4c4fba815
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	shl rdx, 5
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+32]
	call p256_way_up_glue_baseline_7af2722d1835
	mov rdi, qword [rsp+24]
	shl rdi, 5
	add rdi, qword [rsp]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	mov r8, qword [rsp+32]
	mov rcx, qword [rsp+24]
	shl rcx, 5
	add rcx, qword [rsp+8]
	call p256_way_down_glue_baseline_39340a66544f
	jmp p256_batch_inv_glue_baseline_f3a4c4fba815 + .head4
.head3 equ $ - p256_batch_inv_glue_baseline_f3a4c4fba815
	mov rdi, qword [rsp+24]
	shl rdi, 5
	add rdi, qword [rsp]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	shl rdx, 5
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+32]
	call p256_way_up_glue_baseline_7af2722d1835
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
	call p256_way_down_glue_baseline_39340a66544f
.head4 equ $ - p256_batch_inv_glue_baseline_f3a4c4fba815
	mov rax, qword [rsp+24]
	add rax, qword [rsp+32]
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jb p256_batch_inv_glue_baseline_f3a4c4fba815 + .head2
.head1 equ $ - p256_batch_inv_glue_baseline_f3a4c4fba815
	lea rsp, [rbp-3096]
	xor edx, edx
	mov qword [rsp+3088], rdx
	mov qword [rsp+3080], rdx
	mov qword [rsp+3072], rdx
	mov ecx, 0xc00
.head0 equ $ - p256_batch_inv_glue_baseline_f3a4c4fba815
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
	jne p256_batch_inv_glue_baseline_f3a4c4fba815 + .head0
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
.size equ $ - p256_batch_inv_glue_baseline_f3a4c4fba815
section .pdata
	dd p256_batch_inv_glue_baseline_f3a4c4fba815 wrt ..imagebase
	dd p256_batch_inv_glue_baseline_f3a4c4fba815 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_root_chain_glue_baseline_3a28e46ba59c
	align 64, int3
p256_root_chain_glue_baseline_3a28e46ba59c:
	endbr64
	push rbp
.frame0 equ $ - p256_root_chain_glue_baseline_3a28e46ba59c
	mov rbp, rsp
.frame1 equ $ - p256_root_chain_glue_baseline_3a28e46ba59c
	sub rsp, 112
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
	call p256_square_times_glue_baseline_934f1b613b8f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call p256_mul_baseline_f4b93edc720f
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov edx, 2
	call p256_square_times_glue_baseline_934f1b613b8f
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call p256_mul_baseline_f4b93edc720f
	lea rdi, [rsp+48]
	lea rsi, [rsp+80]
	mov edx, 4
	call p256_square_times_glue_baseline_934f1b613b8f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+80]
	call p256_mul_baseline_f4b93edc720f
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov edx, 8
	call p256_square_times_glue_baseline_934f1b613b8f
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call p256_mul_baseline_f4b93edc720f
	lea rdi, [rsp+48]
	lea rsi, [rsp+80]
	mov edx, 16
	call p256_square_times_glue_baseline_934f1b613b8f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+80]
	call p256_mul_baseline_f4b93edc720f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 32
	call p256_square_times_glue_baseline_934f1b613b8f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call p256_mul_baseline_f4b93edc720f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 96
	call p256_square_times_glue_baseline_934f1b613b8f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call p256_mul_baseline_f4b93edc720f
	lea rdi, [rsp+16]
	lea rsi, [rsp+48]
	mov edx, 94
	call p256_square_times_glue_baseline_934f1b613b8f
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
.size equ $ - p256_root_chain_glue_baseline_3a28e46ba59c
section .pdata
	dd p256_root_chain_glue_baseline_3a28e46ba59c wrt ..imagebase
	dd p256_root_chain_glue_baseline_3a28e46ba59c + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_root_power_glue_baseline_af25d48b77ee
	align 64, int3
p256_root_power_glue_baseline_af25d48b77ee:
	endbr64
	push rbp
.frame0 equ $ - p256_root_power_glue_baseline_af25d48b77ee
	mov rbp, rsp
.frame1 equ $ - p256_root_power_glue_baseline_af25d48b77ee
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call p256_root_chain_glue_baseline_3a28e46ba59c
	leave
	ret
.size equ $ - p256_root_power_glue_baseline_af25d48b77ee
section .pdata
	dd p256_root_power_glue_baseline_af25d48b77ee wrt ..imagebase
	dd p256_root_power_glue_baseline_af25d48b77ee + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_sqrt_glue_baseline_d92d68ccb553
	align 64, int3
p256_sqrt_glue_baseline_d92d68ccb553:
	endbr64
	push rbp
.frame0 equ $ - p256_sqrt_glue_baseline_d92d68ccb553
	mov rbp, rsp
.frame1 equ $ - p256_sqrt_glue_baseline_d92d68ccb553
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+8]
	call p256_root_power_glue_baseline_af25d48b77ee
	lea rdi, [rsp+64]
	lea rsi, [rsp+32]
	call p256_square_baseline_94f55a5a4409
	lea rdi, [rsp+16]
	lea rsi, [rsp+64]
	mov rdx, qword [rsp+8]
	call p256_equal_baseline_e9b2d866cd42
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+64]
	lea rcx, [rsp+32]
	call p256_select_baseline_7534dea2add8
	mov rax, qword [rsp+16]
	lea rsp, [rbp-344]
	xor edx, edx
	mov qword [rsp+336], rdx
	mov qword [rsp+328], rdx
	mov qword [rsp+320], rdx
	mov ecx, 0x140
.head0 equ $ - p256_sqrt_glue_baseline_d92d68ccb553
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
	jne p256_sqrt_glue_baseline_d92d68ccb553 + .head0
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
.size equ $ - p256_sqrt_glue_baseline_d92d68ccb553
section .pdata
	dd p256_sqrt_glue_baseline_d92d68ccb553 wrt ..imagebase
	dd p256_sqrt_glue_baseline_d92d68ccb553 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_is_canonical_glue_baseline_369653d2f5fe
	align 64, int3
p256_is_canonical_glue_baseline_369653d2f5fe:
	endbr64
	push rbp
.frame0 equ $ - p256_is_canonical_glue_baseline_369653d2f5fe
	mov rbp, rsp
.frame1 equ $ - p256_is_canonical_glue_baseline_369653d2f5fe
	sub rsp, 16
	mov qword [rsp], rdi
	lea rdi, [rsp+8]
	mov rsi, qword [rsp]
	call p256_is_canonical_baseline_ba1e4197d804
	mov rax, qword [rsp+8]
	leave
	ret
.size equ $ - p256_is_canonical_glue_baseline_369653d2f5fe
section .pdata
	dd p256_is_canonical_glue_baseline_369653d2f5fe wrt ..imagebase
	dd p256_is_canonical_glue_baseline_369653d2f5fe + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_from_canonical_bytes_glue_baseline_188a0d4c951d
	align 64, int3
p256_from_canonical_bytes_glue_baseline_188a0d4c951d:
	endbr64
	push rbp
.frame0 equ $ - p256_from_canonical_bytes_glue_baseline_188a0d4c951d
	mov rbp, rsp
.frame1 equ $ - p256_from_canonical_bytes_glue_baseline_188a0d4c951d
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp+8]
	call p256_is_canonical_baseline_ba1e4197d804
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call p256_from_bytes_baseline_7d1ad496b680
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+32]
	mov rcx, qword [rsp]
	call p256_select_baseline_7534dea2add8
	mov rax, qword [rsp+16]
	lea rsp, [rbp-88]
	xor edx, edx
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
.size equ $ - p256_from_canonical_bytes_glue_baseline_188a0d4c951d
section .pdata
	dd p256_from_canonical_bytes_glue_baseline_188a0d4c951d wrt ..imagebase
	dd p256_from_canonical_bytes_glue_baseline_188a0d4c951d + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_reduce_block_glue_baseline_7312e8fed1ce
	align 64, int3
p256_reduce_block_glue_baseline_7312e8fed1ce:
	endbr64
	push rbp
.frame0 equ $ - p256_reduce_block_glue_baseline_7312e8fed1ce
	mov rbp, rsp
.frame1 equ $ - p256_reduce_block_glue_baseline_7312e8fed1ce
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
	jae p256_reduce_block_glue_baseline_7312e8fed1ce + .head1
.head2 equ $ - p256_reduce_block_glue_baseline_7312e8fed1ce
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
	jb p256_reduce_block_glue_baseline_7312e8fed1ce + .head2
.head1 equ $ - p256_reduce_block_glue_baseline_7312e8fed1ce
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae p256_reduce_block_glue_baseline_7312e8fed1ce + .head3
.head4 equ $ - p256_reduce_block_glue_baseline_7312e8fed1ce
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
	jb p256_reduce_block_glue_baseline_7312e8fed1ce + .head4
.head3 equ $ - p256_reduce_block_glue_baseline_7312e8fed1ce
	mov rdi, qword [rsp]
	lea rsi, [rsp+32]
	call p256_reduce_wide_baseline_598d5a5320ca
	leave
	ret
.size equ $ - p256_reduce_block_glue_baseline_7312e8fed1ce
section .pdata
	dd p256_reduce_block_glue_baseline_7312e8fed1ce wrt ..imagebase
	dd p256_reduce_block_glue_baseline_7312e8fed1ce + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_reduce_bytes_glue_baseline_851aba55ea6d
	align 64, int3
p256_reduce_bytes_glue_baseline_851aba55ea6d:
	endbr64
	push rbp
.frame0 equ $ - p256_reduce_bytes_glue_baseline_851aba55ea6d
	mov rbp, rsp
.frame1 equ $ - p256_reduce_bytes_glue_baseline_851aba55ea6d
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jae p256_reduce_bytes_glue_baseline_851aba55ea6d + .head1
.head2 equ $ - p256_reduce_bytes_glue_baseline_851aba55ea6d
	mov rax, qword [rsp+24]
	add rax, 64
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jb p256_reduce_bytes_glue_baseline_851aba55ea6d + .head2
.head1 equ $ - p256_reduce_bytes_glue_baseline_851aba55ea6d
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call p256_reduce_block_glue_baseline_7312e8fed1ce
	mov rax, qword [rsp+24]
	cmp rax, 0
	je p256_reduce_bytes_glue_baseline_851aba55ea6d + .head3
.head4 equ $ - p256_reduce_bytes_glue_baseline_851aba55ea6d
	mov rax, qword [rsp+24]
	add rax, -64
	mov qword [rsp+24], rax
	mov rax, -0x2fffffff6
	mov qword [rsp+64], rax
	mov rax, -0x1200000009
	mov qword [rsp+72], rax
	mov rax, 0x5fffffffc
	mov qword [rsp+80], rax
	mov rax, 0x1800000001
	mov qword [rsp+88], rax
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call p256_mul_baseline_f4b93edc720f
	lea rdi, [rsp+64]
	mov rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	mov edx, 64
	call p256_reduce_block_glue_baseline_7312e8fed1ce
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call p256_add_baseline_1b523ecba295
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne p256_reduce_bytes_glue_baseline_851aba55ea6d + .head4
.head3 equ $ - p256_reduce_bytes_glue_baseline_851aba55ea6d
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
.size equ $ - p256_reduce_bytes_glue_baseline_851aba55ea6d
section .pdata
	dd p256_reduce_bytes_glue_baseline_851aba55ea6d wrt ..imagebase
	dd p256_reduce_bytes_glue_baseline_851aba55ea6d + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_is_canonical_be_glue_baseline_d3bac75ae860
	align 64, int3
p256_is_canonical_be_glue_baseline_d3bac75ae860:
	endbr64
	push rbp
.frame0 equ $ - p256_is_canonical_be_glue_baseline_d3bac75ae860
	mov rbp, rsp
.frame1 equ $ - p256_is_canonical_be_glue_baseline_d3bac75ae860
	sub rsp, 16
	mov qword [rsp], rdi
	lea rdi, [rsp+8]
	mov rsi, qword [rsp]
	call p256_is_canonical_be_baseline_781df5d23aad
	mov rax, qword [rsp+8]
	leave
	ret
.size equ $ - p256_is_canonical_be_glue_baseline_d3bac75ae860
section .pdata
	dd p256_is_canonical_be_glue_baseline_d3bac75ae860 wrt ..imagebase
	dd p256_is_canonical_be_glue_baseline_d3bac75ae860 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_from_canonical_bytes_be_glue_baseline_107e747fecc2
	align 64, int3
p256_from_canonical_bytes_be_glue_baseline_107e747fecc2:
	endbr64
	push rbp
.frame0 equ $ - p256_from_canonical_bytes_be_glue_baseline_107e747fecc2
	mov rbp, rsp
.frame1 equ $ - p256_from_canonical_bytes_be_glue_baseline_107e747fecc2
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp+8]
	call p256_is_canonical_be_baseline_781df5d23aad
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call p256_from_bytes_be_baseline_63e4483c902c
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+32]
	mov rcx, qword [rsp]
	call p256_select_baseline_7534dea2add8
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
.size equ $ - p256_from_canonical_bytes_be_glue_baseline_107e747fecc2
section .pdata
	dd p256_from_canonical_bytes_be_glue_baseline_107e747fecc2 wrt ..imagebase
	dd p256_from_canonical_bytes_be_glue_baseline_107e747fecc2 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_reduce_block_be_glue_baseline_07f4bfcffbf9
	align 64, int3
p256_reduce_block_be_glue_baseline_07f4bfcffbf9:
	endbr64
	push rbp
.frame0 equ $ - p256_reduce_block_be_glue_baseline_07f4bfcffbf9
	mov rbp, rsp
.frame1 equ $ - p256_reduce_block_be_glue_baseline_07f4bfcffbf9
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
	jae p256_reduce_block_be_glue_baseline_07f4bfcffbf9 + .head1
.head2 equ $ - p256_reduce_block_be_glue_baseline_07f4bfcffbf9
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
	jb p256_reduce_block_be_glue_baseline_07f4bfcffbf9 + .head2
.head1 equ $ - p256_reduce_block_be_glue_baseline_07f4bfcffbf9
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae p256_reduce_block_be_glue_baseline_07f4bfcffbf9 + .head3
.head4 equ $ - p256_reduce_block_be_glue_baseline_07f4bfcffbf9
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
	jb p256_reduce_block_be_glue_baseline_07f4bfcffbf9 + .head4
.head3 equ $ - p256_reduce_block_be_glue_baseline_07f4bfcffbf9
	mov rdi, qword [rsp]
	lea rsi, [rsp+32]
	call p256_reduce_wide_baseline_598d5a5320ca
	leave
	ret
.size equ $ - p256_reduce_block_be_glue_baseline_07f4bfcffbf9
section .pdata
	dd p256_reduce_block_be_glue_baseline_07f4bfcffbf9 wrt ..imagebase
	dd p256_reduce_block_be_glue_baseline_07f4bfcffbf9 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_reduce_bytes_be_glue_baseline_249c18abcb07
	align 64, int3
p256_reduce_bytes_be_glue_baseline_249c18abcb07:
	endbr64
	push rbp
.frame0 equ $ - p256_reduce_bytes_be_glue_baseline_249c18abcb07
	mov rbp, rsp
.frame1 equ $ - p256_reduce_bytes_be_glue_baseline_249c18abcb07
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jae p256_reduce_bytes_be_glue_baseline_249c18abcb07 + .head1
.head2 equ $ - p256_reduce_bytes_be_glue_baseline_249c18abcb07
	mov rax, qword [rsp+24]
	add rax, 64
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jb p256_reduce_bytes_be_glue_baseline_249c18abcb07 + .head2
.head1 equ $ - p256_reduce_bytes_be_glue_baseline_249c18abcb07
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+16]
	sub rsi, qword [rsp+24]
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	sub rsi, rax
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call p256_reduce_block_be_glue_baseline_07f4bfcffbf9
	mov rax, qword [rsp+24]
	cmp rax, 0
	je p256_reduce_bytes_be_glue_baseline_249c18abcb07 + .head3
.head4 equ $ - p256_reduce_bytes_be_glue_baseline_249c18abcb07
	mov rax, qword [rsp+24]
	add rax, -64
	mov qword [rsp+24], rax
	mov rax, -0x2fffffff6
	mov qword [rsp+64], rax
	mov rax, -0x1200000009
	mov qword [rsp+72], rax
	mov rax, 0x5fffffffc
	mov qword [rsp+80], rax
	mov rax, 0x1800000001
	mov qword [rsp+88], rax
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call p256_mul_baseline_f4b93edc720f
	lea rdi, [rsp+64]
	mov rsi, qword [rsp+16]
	sub rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	lea rsi, [rsi-64]
	mov edx, 64
	call p256_reduce_block_be_glue_baseline_07f4bfcffbf9
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call p256_add_baseline_1b523ecba295
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne p256_reduce_bytes_be_glue_baseline_249c18abcb07 + .head4
.head3 equ $ - p256_reduce_bytes_be_glue_baseline_249c18abcb07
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
.size equ $ - p256_reduce_bytes_be_glue_baseline_249c18abcb07
section .pdata
	dd p256_reduce_bytes_be_glue_baseline_249c18abcb07 wrt ..imagebase
	dd p256_reduce_bytes_be_glue_baseline_249c18abcb07 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_relax_glue_baseline_94f3d305c5f3
	align 64, int3
p256_relax_glue_baseline_94f3d305c5f3:
	endbr64
	push rbp
.frame0 equ $ - p256_relax_glue_baseline_94f3d305c5f3
	mov rbp, rsp
.frame1 equ $ - p256_relax_glue_baseline_94f3d305c5f3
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
.size equ $ - p256_relax_glue_baseline_94f3d305c5f3
section .pdata
	dd p256_relax_glue_baseline_94f3d305c5f3 wrt ..imagebase
	dd p256_relax_glue_baseline_94f3d305c5f3 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_carry_glue_baseline_9f757ae94cd0
	align 64, int3
p256_carry_glue_baseline_9f757ae94cd0:
	endbr64
	push rbp
.frame0 equ $ - p256_carry_glue_baseline_9f757ae94cd0
	mov rbp, rsp
.frame1 equ $ - p256_carry_glue_baseline_9f757ae94cd0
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
.size equ $ - p256_carry_glue_baseline_9f757ae94cd0
section .pdata
	dd p256_carry_glue_baseline_9f757ae94cd0 wrt ..imagebase
	dd p256_carry_glue_baseline_9f757ae94cd0 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_is_zero_glue_baseline_295445b12cb2
	align 64, int3
p256_is_zero_glue_baseline_295445b12cb2:
	endbr64
	push rbp
.frame0 equ $ - p256_is_zero_glue_baseline_295445b12cb2
	mov rbp, rsp
.frame1 equ $ - p256_is_zero_glue_baseline_295445b12cb2
	sub rsp, 16
	mov qword [rsp], rdi
	lea rdi, [rsp+8]
	mov rsi, qword [rsp]
	call p256_is_zero_baseline_152cec8c50db
	mov rax, qword [rsp+8]
	leave
	ret
.size equ $ - p256_is_zero_glue_baseline_295445b12cb2
section .pdata
	dd p256_is_zero_glue_baseline_295445b12cb2 wrt ..imagebase
	dd p256_is_zero_glue_baseline_295445b12cb2 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_equal_glue_baseline_50af1d204a77
	align 64, int3
p256_equal_glue_baseline_50af1d204a77:
	endbr64
	push rbp
.frame0 equ $ - p256_equal_glue_baseline_50af1d204a77
	mov rbp, rsp
.frame1 equ $ - p256_equal_glue_baseline_50af1d204a77
	sub rsp, 32
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp+8]
	call p256_equal_baseline_147ab857fde8
	mov rax, qword [rsp+16]
	leave
	ret
.size equ $ - p256_equal_glue_baseline_50af1d204a77
section .pdata
	dd p256_equal_glue_baseline_50af1d204a77 wrt ..imagebase
	dd p256_equal_glue_baseline_50af1d204a77 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_is_odd_glue_baseline_72e50041bd7a
	align 64, int3
p256_is_odd_glue_baseline_72e50041bd7a:
	endbr64
	push rbp
.frame0 equ $ - p256_is_odd_glue_baseline_72e50041bd7a
	mov rbp, rsp
.frame1 equ $ - p256_is_odd_glue_baseline_72e50041bd7a
	sub rsp, 48
	mov qword [rsp], rdi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp]
	call p256_to_bytes_baseline_7e0340f04af7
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
.size equ $ - p256_is_odd_glue_baseline_72e50041bd7a
section .pdata
	dd p256_is_odd_glue_baseline_72e50041bd7a wrt ..imagebase
	dd p256_is_odd_glue_baseline_72e50041bd7a + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_square_times_glue_baseline_4aa2ec6f5ef0
	align 64, int3
p256_square_times_glue_baseline_4aa2ec6f5ef0:
	endbr64
	push rbp
.frame0 equ $ - p256_square_times_glue_baseline_4aa2ec6f5ef0
	mov rbp, rsp
.frame1 equ $ - p256_square_times_glue_baseline_4aa2ec6f5ef0
	sub rsp, 32
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+16]
	cmp rax, 0
	je p256_square_times_glue_baseline_4aa2ec6f5ef0 + .head1
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call p256_square_baseline_cc6939fc4a0a
	mov rax, qword [rsp+16]
	add rax, -1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, 0
	je p256_square_times_glue_baseline_4aa2ec6f5ef0 + .head3
.head4 equ $ - p256_square_times_glue_baseline_4aa2ec6f5ef0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	call p256_square_baseline_cc6939fc4a0a
	mov rax, qword [rsp+24]
	add rax, -1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne p256_square_times_glue_baseline_4aa2ec6f5ef0 + .head4
.head3 equ $ - p256_square_times_glue_baseline_4aa2ec6f5ef0
	jmp p256_square_times_glue_baseline_4aa2ec6f5ef0 + .head2
.head1 equ $ - p256_square_times_glue_baseline_4aa2ec6f5ef0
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
.head2 equ $ - p256_square_times_glue_baseline_4aa2ec6f5ef0
	leave
	ret
.size equ $ - p256_square_times_glue_baseline_4aa2ec6f5ef0
section .pdata
	dd p256_square_times_glue_baseline_4aa2ec6f5ef0 wrt ..imagebase
	dd p256_square_times_glue_baseline_4aa2ec6f5ef0 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_inverse_power_glue_baseline_c2412a14a66b
	align 64, int3
p256_inverse_power_glue_baseline_c2412a14a66b:
	endbr64
	push rbp
.frame0 equ $ - p256_inverse_power_glue_baseline_c2412a14a66b
	mov rbp, rsp
.frame1 equ $ - p256_inverse_power_glue_baseline_c2412a14a66b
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
	call p256_square_times_glue_baseline_4aa2ec6f5ef0
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call p256_mul_baseline_ba193a5857d5
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov edx, 2
	call p256_square_times_glue_baseline_4aa2ec6f5ef0
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call p256_mul_baseline_ba193a5857d5
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 1
	call p256_square_times_glue_baseline_4aa2ec6f5ef0
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+16]
	call p256_mul_baseline_ba193a5857d5
	lea rdi, [rsp+112]
	lea rsi, [rsp+80]
	mov edx, 5
	call p256_square_times_glue_baseline_4aa2ec6f5ef0
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+80]
	call p256_mul_baseline_ba193a5857d5
	lea rdi, [rsp+80]
	lea rsi, [rsp+112]
	mov edx, 10
	call p256_square_times_glue_baseline_4aa2ec6f5ef0
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+112]
	call p256_mul_baseline_ba193a5857d5
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 10
	call p256_square_times_glue_baseline_4aa2ec6f5ef0
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+112]
	call p256_mul_baseline_ba193a5857d5
	lea rdi, [rsp+112]
	lea rsi, [rsp+80]
	mov edx, 2
	call p256_square_times_glue_baseline_4aa2ec6f5ef0
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+48]
	call p256_mul_baseline_ba193a5857d5
	lea rdi, [rsp+48]
	lea rsi, [rsp+112]
	mov edx, 32
	call p256_square_times_glue_baseline_4aa2ec6f5ef0
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call p256_mul_baseline_ba193a5857d5
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 126
	call p256_square_times_glue_baseline_4aa2ec6f5ef0
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+80]
	call p256_mul_baseline_ba193a5857d5
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 32
	call p256_square_times_glue_baseline_4aa2ec6f5ef0
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+112]
	call p256_mul_baseline_ba193a5857d5
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 32
	call p256_square_times_glue_baseline_4aa2ec6f5ef0
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+112]
	call p256_mul_baseline_ba193a5857d5
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 2
	call p256_square_times_glue_baseline_4aa2ec6f5ef0
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call p256_mul_baseline_ba193a5857d5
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
.size equ $ - p256_inverse_power_glue_baseline_c2412a14a66b
section .pdata
	dd p256_inverse_power_glue_baseline_c2412a14a66b wrt ..imagebase
	dd p256_inverse_power_glue_baseline_c2412a14a66b + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_inv_by_power_glue_baseline_8ca7106d5cf5
	align 64, int3
p256_inv_by_power_glue_baseline_8ca7106d5cf5:
	endbr64
	push rbp
.frame0 equ $ - p256_inv_by_power_glue_baseline_8ca7106d5cf5
	mov rbp, rsp
.frame1 equ $ - p256_inv_by_power_glue_baseline_8ca7106d5cf5
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call p256_inverse_power_glue_baseline_c2412a14a66b
	lea rsp, [rbp-272]
	xor edx, edx
	mov qword [rsp+264], rdx
	mov qword [rsp+256], rdx
	mov ecx, 0x100
.head0 equ $ - p256_inv_by_power_glue_baseline_8ca7106d5cf5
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
	jne p256_inv_by_power_glue_baseline_8ca7106d5cf5 + .head0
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
.size equ $ - p256_inv_by_power_glue_baseline_8ca7106d5cf5
section .pdata
	dd p256_inv_by_power_glue_baseline_8ca7106d5cf5 wrt ..imagebase
	dd p256_inv_by_power_glue_baseline_8ca7106d5cf5 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_way_up_glue_baseline_f503cca9a702
	align 64, int3
p256_way_up_glue_baseline_f503cca9a702:
	endbr64
	push rbp
.frame0 equ $ - p256_way_up_glue_baseline_f503cca9a702
	mov rbp, rsp
.frame1 equ $ - p256_way_up_glue_baseline_f503cca9a702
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
	mov rax, -0x100000000
	mov qword [rsp+56], rax
	mov qword [rsp+64], -1
	mov eax, -2
	mov qword [rsp+72], rax
	mov rdx, qword [rsp+8]
	mov qword [rdx], 1
	mov rax, -0x100000000
	mov rdx, qword [rsp+8]
	mov qword [rdx+8], rax
	mov rdx, qword [rsp+8]
	mov qword [rdx+16], -1
	mov eax, -2
	mov rdx, qword [rsp+8]
	mov qword [rdx+24], rax
	mov qword [rsp+32], 0
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jae p256_way_up_glue_baseline_f503cca9a702 + .head1
.head2 equ $ - p256_way_up_glue_baseline_f503cca9a702
	lea rdi, [rsp+40]
	mov rsi, qword [rsp+32]
	shl rsi, 5
	add rsi, qword [rsp+16]
	call p256_is_zero_baseline_152cec8c50db
	mov rdi, qword [rsp+32]
	shl rdi, 5
	add rdi, qword [rsp]
	mov rsi, qword [rsp+40]
	mov rdx, qword [rsp+8]
	lea rcx, [rsp+112]
	call p256_select_baseline_7534dea2add8
	lea rdi, [rsp+80]
	mov rsi, qword [rsp+40]
	mov rdx, qword [rsp+32]
	shl rdx, 5
	add rdx, qword [rsp+16]
	lea rcx, [rsp+48]
	call p256_select_baseline_7534dea2add8
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	lea rdx, [rsp+80]
	call p256_mul_baseline_ba193a5857d5
	mov rax, qword [rsp+32]
	add rax, 1
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jb p256_way_up_glue_baseline_f503cca9a702 + .head2
.head1 equ $ - p256_way_up_glue_baseline_f503cca9a702
	leave
	ret
.size equ $ - p256_way_up_glue_baseline_f503cca9a702
section .pdata
	dd p256_way_up_glue_baseline_f503cca9a702 wrt ..imagebase
	dd p256_way_up_glue_baseline_f503cca9a702 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_way_down_glue_baseline_2c5f547b3dfb
	align 64, int3
p256_way_down_glue_baseline_2c5f547b3dfb:
	endbr64
	push rbp
.frame0 equ $ - p256_way_down_glue_baseline_2c5f547b3dfb
	mov rbp, rsp
.frame1 equ $ - p256_way_down_glue_baseline_2c5f547b3dfb
	sub rsp, 160
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], 0
	mov qword [rsp+64], 1
	mov rax, -0x100000000
	mov qword [rsp+72], rax
	mov qword [rsp+80], -1
	mov eax, -2
	mov qword [rsp+88], rax
	lea rdi, [rsp+128]
	mov rsi, qword [rsp+16]
	call p256_invert_glue_baseline_719d81a69435
	mov rax, qword [rsp+32]
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	cmp rax, 0
	je p256_way_down_glue_baseline_2c5f547b3dfb + .head1
.head2 equ $ - p256_way_down_glue_baseline_2c5f547b3dfb
	mov rax, qword [rsp+40]
	add rax, -1
	mov qword [rsp+40], rax
	lea rdi, [rsp+48]
	mov rsi, qword [rsp+40]
	shl rsi, 5
	add rsi, qword [rsp+24]
	call p256_is_zero_baseline_152cec8c50db
	lea rdi, [rsp+96]
	mov rsi, qword [rsp+48]
	mov rdx, qword [rsp+40]
	shl rdx, 5
	add rdx, qword [rsp+24]
	lea rcx, [rsp+64]
	call p256_select_baseline_7534dea2add8
	mov rdi, qword [rsp+40]
	shl rdi, 5
	add rdi, qword [rsp]
	lea rsi, [rsp+128]
	mov rdx, qword [rsp+40]
	shl rdx, 5
	add rdx, qword [rsp+8]
	call p256_mul_baseline_ba193a5857d5
	lea rdi, [rsp+128]
	lea rsi, [rsp+128]
	lea rdx, [rsp+96]
	call p256_mul_baseline_ba193a5857d5
	mov rax, qword [rsp+40]
	cmp rax, 0
	jne p256_way_down_glue_baseline_2c5f547b3dfb + .head2
.head1 equ $ - p256_way_down_glue_baseline_2c5f547b3dfb
	leave
	ret
.size equ $ - p256_way_down_glue_baseline_2c5f547b3dfb
section .pdata
	dd p256_way_down_glue_baseline_2c5f547b3dfb wrt ..imagebase
	dd p256_way_down_glue_baseline_2c5f547b3dfb + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_batch_inv_glue_baseline_064cf5e459ae
	align 64, int3
p256_batch_inv_glue_baseline_064cf5e459ae:
	endbr64
	push rbp
.frame0 equ $ - p256_batch_inv_glue_baseline_064cf5e459ae
	mov rbp, rsp
.frame1 equ $ - p256_batch_inv_glue_baseline_064cf5e459ae
	sub rsp, 0x850
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov qword [rsp+32], 0
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae p256_batch_inv_glue_baseline_064cf5e459ae + .head1
.head2 equ $ - p256_batch_inv_glue_baseline_064cf5e459ae
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	mov qword [rsp+32], rax
	mov rax, qword [rsp]
	cmp rax, qword [rsp+8]
	sete al
	movzx eax, al
	cmp rax, 0
	je p256_batch_inv_glue_baseline_064cf5e459ae + .head3
	mov eax, 64
	cmp rax, qword [rsp+32]
	jae p256_batch_inv_glue_baseline_064cf5e459ae + .head5
	mov qword [rsp+32], 64
.head5 equ $ - p256_batch_inv_glue_baseline_064cf5e459ae
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	shl rdx, 5
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+32]
	call p256_way_up_glue_baseline_f503cca9a702
	mov rdi, qword [rsp+24]
	shl rdi, 5
	add rdi, qword [rsp]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	mov r8, qword [rsp+32]
	mov rcx, qword [rsp+24]
	shl rcx, 5
	add rcx, qword [rsp+8]
	call p256_way_down_glue_baseline_2c5f547b3dfb
	jmp p256_batch_inv_glue_baseline_064cf5e459ae + .head4
.head3 equ $ - p256_batch_inv_glue_baseline_064cf5e459ae
	mov rdi, qword [rsp+24]
	shl rdi, 5
	add rdi, qword [rsp]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	shl rdx, 5
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+32]
	call p256_way_up_glue_baseline_f503cca9a702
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
	call p256_way_down_glue_baseline_2c5f547b3dfb
.head4 equ $ - p256_batch_inv_glue_baseline_064cf5e459ae
	mov rax, qword [rsp+24]
	add rax, qword [rsp+32]
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jb p256_batch_inv_glue_baseline_064cf5e459ae + .head2
.head1 equ $ - p256_batch_inv_glue_baseline_064cf5e459ae
	lea rsp, [rbp-3096]
	xor edx, edx
	mov qword [rsp+3088], rdx
	mov qword [rsp+3080], rdx
	mov qword [rsp+3072], rdx
	mov ecx, 0xc00
.head0 equ $ - p256_batch_inv_glue_baseline_064cf5e459ae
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
	jne p256_batch_inv_glue_baseline_064cf5e459ae + .head0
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
.size equ $ - p256_batch_inv_glue_baseline_064cf5e459ae
section .pdata
	dd p256_batch_inv_glue_baseline_064cf5e459ae wrt ..imagebase
	dd p256_batch_inv_glue_baseline_064cf5e459ae + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_root_chain_glue_baseline_41126d405d9d
	align 64, int3
p256_root_chain_glue_baseline_41126d405d9d:
	endbr64
	push rbp
.frame0 equ $ - p256_root_chain_glue_baseline_41126d405d9d
	mov rbp, rsp
.frame1 equ $ - p256_root_chain_glue_baseline_41126d405d9d
	sub rsp, 112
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
	call p256_square_times_glue_baseline_4aa2ec6f5ef0
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call p256_mul_baseline_ba193a5857d5
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov edx, 2
	call p256_square_times_glue_baseline_4aa2ec6f5ef0
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call p256_mul_baseline_ba193a5857d5
	lea rdi, [rsp+48]
	lea rsi, [rsp+80]
	mov edx, 4
	call p256_square_times_glue_baseline_4aa2ec6f5ef0
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+80]
	call p256_mul_baseline_ba193a5857d5
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov edx, 8
	call p256_square_times_glue_baseline_4aa2ec6f5ef0
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call p256_mul_baseline_ba193a5857d5
	lea rdi, [rsp+48]
	lea rsi, [rsp+80]
	mov edx, 16
	call p256_square_times_glue_baseline_4aa2ec6f5ef0
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+80]
	call p256_mul_baseline_ba193a5857d5
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 32
	call p256_square_times_glue_baseline_4aa2ec6f5ef0
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call p256_mul_baseline_ba193a5857d5
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 96
	call p256_square_times_glue_baseline_4aa2ec6f5ef0
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call p256_mul_baseline_ba193a5857d5
	lea rdi, [rsp+16]
	lea rsi, [rsp+48]
	mov edx, 94
	call p256_square_times_glue_baseline_4aa2ec6f5ef0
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
.size equ $ - p256_root_chain_glue_baseline_41126d405d9d
section .pdata
	dd p256_root_chain_glue_baseline_41126d405d9d wrt ..imagebase
	dd p256_root_chain_glue_baseline_41126d405d9d + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_root_power_glue_baseline_26abc8502082
	align 64, int3
p256_root_power_glue_baseline_26abc8502082:
	endbr64
	push rbp
.frame0 equ $ - p256_root_power_glue_baseline_26abc8502082
	mov rbp, rsp
.frame1 equ $ - p256_root_power_glue_baseline_26abc8502082
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call p256_root_chain_glue_baseline_41126d405d9d
	leave
	ret
.size equ $ - p256_root_power_glue_baseline_26abc8502082
section .pdata
	dd p256_root_power_glue_baseline_26abc8502082 wrt ..imagebase
	dd p256_root_power_glue_baseline_26abc8502082 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_sqrt_glue_baseline_29114d7f67cd
	align 64, int3
p256_sqrt_glue_baseline_29114d7f67cd:
	endbr64
	push rbp
.frame0 equ $ - p256_sqrt_glue_baseline_29114d7f67cd
	mov rbp, rsp
.frame1 equ $ - p256_sqrt_glue_baseline_29114d7f67cd
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+8]
	call p256_root_power_glue_baseline_26abc8502082
	lea rdi, [rsp+64]
	lea rsi, [rsp+32]
	call p256_square_baseline_cc6939fc4a0a
	lea rdi, [rsp+16]
	lea rsi, [rsp+64]
	mov rdx, qword [rsp+8]
	call p256_equal_baseline_147ab857fde8
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+64]
	lea rcx, [rsp+32]
	call p256_select_baseline_7534dea2add8
	mov rax, qword [rsp+16]
	lea rsp, [rbp-352]
	xor edx, edx
	mov qword [rsp+344], rdx
	mov qword [rsp+336], rdx
	mov qword [rsp+328], rdx
	mov qword [rsp+320], rdx
	mov ecx, 0x140
.head0 equ $ - p256_sqrt_glue_baseline_29114d7f67cd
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
	jne p256_sqrt_glue_baseline_29114d7f67cd + .head0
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
.size equ $ - p256_sqrt_glue_baseline_29114d7f67cd
section .pdata
	dd p256_sqrt_glue_baseline_29114d7f67cd wrt ..imagebase
	dd p256_sqrt_glue_baseline_29114d7f67cd + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_from_canonical_bytes_glue_baseline_b0ed6c2cae78
	align 64, int3
p256_from_canonical_bytes_glue_baseline_b0ed6c2cae78:
	endbr64
	push rbp
.frame0 equ $ - p256_from_canonical_bytes_glue_baseline_b0ed6c2cae78
	mov rbp, rsp
.frame1 equ $ - p256_from_canonical_bytes_glue_baseline_b0ed6c2cae78
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp+8]
	call p256_is_canonical_baseline_ba1e4197d804
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call p256_from_bytes_baseline_0c473033a3dc
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+32]
	mov rcx, qword [rsp]
	call p256_select_baseline_7534dea2add8
	mov rax, qword [rsp+16]
	lea rsp, [rbp-88]
	xor edx, edx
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
.size equ $ - p256_from_canonical_bytes_glue_baseline_b0ed6c2cae78
section .pdata
	dd p256_from_canonical_bytes_glue_baseline_b0ed6c2cae78 wrt ..imagebase
	dd p256_from_canonical_bytes_glue_baseline_b0ed6c2cae78 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_reduce_block_glue_baseline_77e694ec98fa
	align 64, int3
p256_reduce_block_glue_baseline_77e694ec98fa:
	endbr64
	push rbp
.frame0 equ $ - p256_reduce_block_glue_baseline_77e694ec98fa
	mov rbp, rsp
.frame1 equ $ - p256_reduce_block_glue_baseline_77e694ec98fa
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
	jae p256_reduce_block_glue_baseline_77e694ec98fa + .head1
.head2 equ $ - p256_reduce_block_glue_baseline_77e694ec98fa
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
	jb p256_reduce_block_glue_baseline_77e694ec98fa + .head2
.head1 equ $ - p256_reduce_block_glue_baseline_77e694ec98fa
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae p256_reduce_block_glue_baseline_77e694ec98fa + .head3
.head4 equ $ - p256_reduce_block_glue_baseline_77e694ec98fa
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
	jb p256_reduce_block_glue_baseline_77e694ec98fa + .head4
.head3 equ $ - p256_reduce_block_glue_baseline_77e694ec98fa
	mov rdi, qword [rsp]
	lea rsi, [rsp+32]
	call p256_reduce_wide_baseline_7092b05456c4
	leave
	ret
.size equ $ - p256_reduce_block_glue_baseline_77e694ec98fa
section .pdata
	dd p256_reduce_block_glue_baseline_77e694ec98fa wrt ..imagebase
	dd p256_reduce_block_glue_baseline_77e694ec98fa + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_reduce_bytes_glue_baseline_bc71f38cdd09
	align 64, int3
p256_reduce_bytes_glue_baseline_bc71f38cdd09:
	endbr64
	push rbp
.frame0 equ $ - p256_reduce_bytes_glue_baseline_bc71f38cdd09
	mov rbp, rsp
.frame1 equ $ - p256_reduce_bytes_glue_baseline_bc71f38cdd09
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jae p256_reduce_bytes_glue_baseline_bc71f38cdd09 + .head1
.head2 equ $ - p256_reduce_bytes_glue_baseline_bc71f38cdd09
	mov rax, qword [rsp+24]
	add rax, 64
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jb p256_reduce_bytes_glue_baseline_bc71f38cdd09 + .head2
.head1 equ $ - p256_reduce_bytes_glue_baseline_bc71f38cdd09
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call p256_reduce_block_glue_baseline_77e694ec98fa
	mov rax, qword [rsp+24]
	cmp rax, 0
	je p256_reduce_bytes_glue_baseline_bc71f38cdd09 + .head3
.head4 equ $ - p256_reduce_bytes_glue_baseline_bc71f38cdd09
	mov rax, qword [rsp+24]
	add rax, -64
	mov qword [rsp+24], rax
	mov rax, -0x2fffffff6
	mov qword [rsp+64], rax
	mov rax, -0x1200000009
	mov qword [rsp+72], rax
	mov rax, 0x5fffffffc
	mov qword [rsp+80], rax
	mov rax, 0x1800000001
	mov qword [rsp+88], rax
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call p256_mul_baseline_ba193a5857d5
	lea rdi, [rsp+64]
	mov rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	mov edx, 64
	call p256_reduce_block_glue_baseline_77e694ec98fa
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call p256_add_baseline_b3b8895a7db7
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne p256_reduce_bytes_glue_baseline_bc71f38cdd09 + .head4
.head3 equ $ - p256_reduce_bytes_glue_baseline_bc71f38cdd09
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
	lea rsp, [rbp-240]
	xor edx, edx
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
.size equ $ - p256_reduce_bytes_glue_baseline_bc71f38cdd09
section .pdata
	dd p256_reduce_bytes_glue_baseline_bc71f38cdd09 wrt ..imagebase
	dd p256_reduce_bytes_glue_baseline_bc71f38cdd09 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_from_canonical_bytes_be_glue_baseline_0725cf8feeed
	align 64, int3
p256_from_canonical_bytes_be_glue_baseline_0725cf8feeed:
	endbr64
	push rbp
.frame0 equ $ - p256_from_canonical_bytes_be_glue_baseline_0725cf8feeed
	mov rbp, rsp
.frame1 equ $ - p256_from_canonical_bytes_be_glue_baseline_0725cf8feeed
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp+8]
	call p256_is_canonical_be_baseline_781df5d23aad
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call p256_from_bytes_be_baseline_31c2145b3085
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+32]
	mov rcx, qword [rsp]
	call p256_select_baseline_7534dea2add8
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
.size equ $ - p256_from_canonical_bytes_be_glue_baseline_0725cf8feeed
section .pdata
	dd p256_from_canonical_bytes_be_glue_baseline_0725cf8feeed wrt ..imagebase
	dd p256_from_canonical_bytes_be_glue_baseline_0725cf8feeed + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_reduce_block_be_glue_baseline_57c4d652fba3
	align 64, int3
p256_reduce_block_be_glue_baseline_57c4d652fba3:
	endbr64
	push rbp
.frame0 equ $ - p256_reduce_block_be_glue_baseline_57c4d652fba3
	mov rbp, rsp
.frame1 equ $ - p256_reduce_block_be_glue_baseline_57c4d652fba3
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
	jae p256_reduce_block_be_glue_baseline_57c4d652fba3 + .head1
.head2 equ $ - p256_reduce_block_be_glue_baseline_57c4d652fba3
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
	jb p256_reduce_block_be_glue_baseline_57c4d652fba3 + .head2
.head1 equ $ - p256_reduce_block_be_glue_baseline_57c4d652fba3
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae p256_reduce_block_be_glue_baseline_57c4d652fba3 + .head3
.head4 equ $ - p256_reduce_block_be_glue_baseline_57c4d652fba3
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
	jb p256_reduce_block_be_glue_baseline_57c4d652fba3 + .head4
.head3 equ $ - p256_reduce_block_be_glue_baseline_57c4d652fba3
	mov rdi, qword [rsp]
	lea rsi, [rsp+32]
	call p256_reduce_wide_baseline_7092b05456c4
	leave
	ret
.size equ $ - p256_reduce_block_be_glue_baseline_57c4d652fba3
section .pdata
	dd p256_reduce_block_be_glue_baseline_57c4d652fba3 wrt ..imagebase
	dd p256_reduce_block_be_glue_baseline_57c4d652fba3 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_reduce_bytes_be_glue_baseline_21ae500a4e36
	align 64, int3
p256_reduce_bytes_be_glue_baseline_21ae500a4e36:
	endbr64
	push rbp
.frame0 equ $ - p256_reduce_bytes_be_glue_baseline_21ae500a4e36
	mov rbp, rsp
.frame1 equ $ - p256_reduce_bytes_be_glue_baseline_21ae500a4e36
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jae p256_reduce_bytes_be_glue_baseline_21ae500a4e36 + .head1
.head2 equ $ - p256_reduce_bytes_be_glue_baseline_21ae500a4e36
	mov rax, qword [rsp+24]
	add rax, 64
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jb p256_reduce_bytes_be_glue_baseline_21ae500a4e36 + .head2
.head1 equ $ - p256_reduce_bytes_be_glue_baseline_21ae500a4e36
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+16]
	sub rsi, qword [rsp+24]
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	sub rsi, rax
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call p256_reduce_block_be_glue_baseline_57c4d652fba3
	mov rax, qword [rsp+24]
	cmp rax, 0
	je p256_reduce_bytes_be_glue_baseline_21ae500a4e36 + .head3
.head4 equ $ - p256_reduce_bytes_be_glue_baseline_21ae500a4e36
	mov rax, qword [rsp+24]
	add rax, -64
	mov qword [rsp+24], rax
	mov rax, -0x2fffffff6
	mov qword [rsp+64], rax
	mov rax, -0x1200000009
	mov qword [rsp+72], rax
	mov rax, 0x5fffffffc
	mov qword [rsp+80], rax
	mov rax, 0x1800000001
	mov qword [rsp+88], rax
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call p256_mul_baseline_ba193a5857d5
	lea rdi, [rsp+64]
	mov rsi, qword [rsp+16]
	sub rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	lea rsi, [rsi-64]
	mov edx, 64
	call p256_reduce_block_be_glue_baseline_57c4d652fba3
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call p256_add_baseline_b3b8895a7db7
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne p256_reduce_bytes_be_glue_baseline_21ae500a4e36 + .head4
.head3 equ $ - p256_reduce_bytes_be_glue_baseline_21ae500a4e36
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
	lea rsp, [rbp-240]
	xor edx, edx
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
.size equ $ - p256_reduce_bytes_be_glue_baseline_21ae500a4e36
section .pdata
	dd p256_reduce_bytes_be_glue_baseline_21ae500a4e36 wrt ..imagebase
	dd p256_reduce_bytes_be_glue_baseline_21ae500a4e36 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_select_glue_adx_6e5a97ea15d6
	align 64, int3
p256_select_glue_adx_6e5a97ea15d6:
	endbr64
	push rbp
.frame0 equ $ - p256_select_glue_adx_6e5a97ea15d6
	mov rbp, rsp
.frame1 equ $ - p256_select_glue_adx_6e5a97ea15d6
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
	call p256_select_adx_c19d3028ef8e
	leave
	ret
.size equ $ - p256_select_glue_adx_6e5a97ea15d6
section .pdata
	dd p256_select_glue_adx_6e5a97ea15d6 wrt ..imagebase
	dd p256_select_glue_adx_6e5a97ea15d6 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_cswap_glue_adx_e44e3389cbf2
	align 64, int3
p256_cswap_glue_adx_e44e3389cbf2:
	endbr64
	push rbp
.frame0 equ $ - p256_cswap_glue_adx_e44e3389cbf2
	mov rbp, rsp
.frame1 equ $ - p256_cswap_glue_adx_e44e3389cbf2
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
	call p256_cswap_adx_47e21c75ab97
	leave
	ret
.size equ $ - p256_cswap_glue_adx_e44e3389cbf2
section .pdata
	dd p256_cswap_glue_adx_e44e3389cbf2 wrt ..imagebase
	dd p256_cswap_glue_adx_e44e3389cbf2 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_is_zero_glue_adx_c1122131d3d9
	align 64, int3
p256_is_zero_glue_adx_c1122131d3d9:
	endbr64
	push rbp
.frame0 equ $ - p256_is_zero_glue_adx_c1122131d3d9
	mov rbp, rsp
.frame1 equ $ - p256_is_zero_glue_adx_c1122131d3d9
	sub rsp, 16
	mov qword [rsp], rdi
	lea rdi, [rsp+8]
	mov rsi, qword [rsp]
	call p256_is_zero_adx_ee0ac49bd704
	mov rax, qword [rsp+8]
	leave
	ret
.size equ $ - p256_is_zero_glue_adx_c1122131d3d9
section .pdata
	dd p256_is_zero_glue_adx_c1122131d3d9 wrt ..imagebase
	dd p256_is_zero_glue_adx_c1122131d3d9 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_equal_glue_adx_b2799b837494
	align 64, int3
p256_equal_glue_adx_b2799b837494:
	endbr64
	push rbp
.frame0 equ $ - p256_equal_glue_adx_b2799b837494
	mov rbp, rsp
.frame1 equ $ - p256_equal_glue_adx_b2799b837494
	sub rsp, 32
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp+8]
	call p256_equal_adx_e6558c741103
	mov rax, qword [rsp+16]
	leave
	ret
.size equ $ - p256_equal_glue_adx_b2799b837494
section .pdata
	dd p256_equal_glue_adx_b2799b837494 wrt ..imagebase
	dd p256_equal_glue_adx_b2799b837494 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_is_odd_glue_adx_0378995de04a
	align 64, int3
p256_is_odd_glue_adx_0378995de04a:
	endbr64
	push rbp
.frame0 equ $ - p256_is_odd_glue_adx_0378995de04a
	mov rbp, rsp
.frame1 equ $ - p256_is_odd_glue_adx_0378995de04a
	sub rsp, 48
	mov qword [rsp], rdi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp]
	call p256_to_bytes_adx_00e88de417e2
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
.size equ $ - p256_is_odd_glue_adx_0378995de04a
section .pdata
	dd p256_is_odd_glue_adx_0378995de04a wrt ..imagebase
	dd p256_is_odd_glue_adx_0378995de04a + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_square_times_glue_adx_14f402ac3b22
	align 64, int3
p256_square_times_glue_adx_14f402ac3b22:
	endbr64
	push rbp
.frame0 equ $ - p256_square_times_glue_adx_14f402ac3b22
	mov rbp, rsp
.frame1 equ $ - p256_square_times_glue_adx_14f402ac3b22
	sub rsp, 32
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+16]
	cmp rax, 0
	je p256_square_times_glue_adx_14f402ac3b22 + .head1
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call p256_square_adx_3d1097a76c8e
	mov rax, qword [rsp+16]
	add rax, -1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, 0
	je p256_square_times_glue_adx_14f402ac3b22 + .head3
.head4 equ $ - p256_square_times_glue_adx_14f402ac3b22
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	call p256_square_adx_3d1097a76c8e
	mov rax, qword [rsp+24]
	add rax, -1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne p256_square_times_glue_adx_14f402ac3b22 + .head4
.head3 equ $ - p256_square_times_glue_adx_14f402ac3b22
	jmp p256_square_times_glue_adx_14f402ac3b22 + .head2
.head1 equ $ - p256_square_times_glue_adx_14f402ac3b22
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
.head2 equ $ - p256_square_times_glue_adx_14f402ac3b22
	leave
	ret
.size equ $ - p256_square_times_glue_adx_14f402ac3b22
section .pdata
	dd p256_square_times_glue_adx_14f402ac3b22 wrt ..imagebase
	dd p256_square_times_glue_adx_14f402ac3b22 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_invert_words_glue_adx_79ce352db93a
	align 64, int3
p256_invert_words_glue_adx_79ce352db93a:
	endbr64
	push rbp
.frame0 equ $ - p256_invert_words_glue_adx_79ce352db93a
	mov rbp, rsp
.frame1 equ $ - p256_invert_words_glue_adx_79ce352db93a
	sub rsp, 0x2a0
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	mov qword [rsp+32], 0
	mov rax, -0x8000000000000000
	mov qword [rsp+48], rax
	mov rax, 0x7fffffffffffffff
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
	call p256_divsteps_adx_165aa35a4593
	mov qword [rsp+352], -1
	mov eax, -1
	mov qword [rsp+360], rax
	mov qword [rsp+368], 0
	mov rax, -0xffffffff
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
	call p256_divsteps_adx_165aa35a4593
	mov qword [rsp+512], 0
	mov qword [rsp+520], 0
	mov qword [rsp+528], 0
	mov qword [rsp+536], 0
	mov qword [rsp+544], 0
	mov rax, 0x30000000500
	mov qword [rsp+552], rax
	mov rax, -0x60000000000
	mov qword [rsp+560], rax
	mov rax, -0x10000000401
	mov qword [rsp+568], rax
	mov rax, 0x2fffffffaff
	mov qword [rsp+576], rax
	mov qword [rsp+584], 0
	lea rdi, [rsp+240]
	lea rsi, [rsp+176]
	call p256_divsteps_adx_165aa35a4593
	mov qword [rsp+32], 80
	mov qword [rsp+16], 1
	mov rax, qword [rsp+16]
	cmp rax, 10
	jae p256_invert_words_glue_adx_79ce352db93a + .head1
.head2 equ $ - p256_invert_words_glue_adx_79ce352db93a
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
	call p256_divsteps_fg_adx_f05137e2fd10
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
	call p256_divsteps_adx_165aa35a4593
	mov rdi, qword [rsp+32]
	lea rdi, [rsp+rdi*1+512]
	lea rsi, [rsp+304]
	mov rdx, qword [rsp+24]
	lea rdx, [rsp+rdx*1+512]
	call p256_divsteps_de_adx_eb03c7b68d17
	lea rdi, [rsp+176]
	lea rsi, [rsp+112]
	call p256_divsteps_adx_165aa35a4593
	lea rdi, [rsp+240]
	lea rsi, [rsp+176]
	call p256_divsteps_adx_165aa35a4593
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
	jb p256_invert_words_glue_adx_79ce352db93a + .head2
.head1 equ $ - p256_invert_words_glue_adx_79ce352db93a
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
	call p256_divsteps_de_adx_eb03c7b68d17
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	lea rsi, [rsp+rsi*1+512]
	call p256_divsteps_reduce_adx_fa305bea48ce
	leave
	ret
.size equ $ - p256_invert_words_glue_adx_79ce352db93a
section .pdata
	dd p256_invert_words_glue_adx_79ce352db93a wrt ..imagebase
	dd p256_invert_words_glue_adx_79ce352db93a + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_invert_glue_adx_913e7af19c70
	align 64, int3
p256_invert_glue_adx_913e7af19c70:
	endbr64
	push rbp
.frame0 equ $ - p256_invert_glue_adx_913e7af19c70
	mov rbp, rsp
.frame1 equ $ - p256_invert_glue_adx_913e7af19c70
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call p256_invert_words_glue_adx_79ce352db93a
	leave
	ret
.size equ $ - p256_invert_glue_adx_913e7af19c70
section .pdata
	dd p256_invert_glue_adx_913e7af19c70 wrt ..imagebase
	dd p256_invert_glue_adx_913e7af19c70 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_inv_glue_adx_892e3dcd3ec5
	align 64, int3
p256_inv_glue_adx_892e3dcd3ec5:
	endbr64
	push rbp
.frame0 equ $ - p256_inv_glue_adx_892e3dcd3ec5
	mov rbp, rsp
.frame1 equ $ - p256_inv_glue_adx_892e3dcd3ec5
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call p256_invert_glue_adx_913e7af19c70
	lea rsp, [rbp-824]
	xor edx, edx
	mov qword [rsp+816], rdx
	mov qword [rsp+808], rdx
	mov qword [rsp+800], rdx
	mov qword [rsp+792], rdx
	mov qword [rsp+784], rdx
	mov qword [rsp+776], rdx
	mov qword [rsp+768], rdx
	mov ecx, 0x300
.head0 equ $ - p256_inv_glue_adx_892e3dcd3ec5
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
	jne p256_inv_glue_adx_892e3dcd3ec5 + .head0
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
.size equ $ - p256_inv_glue_adx_892e3dcd3ec5
section .pdata
	dd p256_inv_glue_adx_892e3dcd3ec5 wrt ..imagebase
	dd p256_inv_glue_adx_892e3dcd3ec5 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_inverse_power_glue_adx_57614e6a8d9b
	align 64, int3
p256_inverse_power_glue_adx_57614e6a8d9b:
	endbr64
	push rbp
.frame0 equ $ - p256_inverse_power_glue_adx_57614e6a8d9b
	mov rbp, rsp
.frame1 equ $ - p256_inverse_power_glue_adx_57614e6a8d9b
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
	call p256_square_times_glue_adx_14f402ac3b22
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call p256_mul_adx_0f51e65b14a7
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov edx, 2
	call p256_square_times_glue_adx_14f402ac3b22
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call p256_mul_adx_0f51e65b14a7
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 1
	call p256_square_times_glue_adx_14f402ac3b22
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+16]
	call p256_mul_adx_0f51e65b14a7
	lea rdi, [rsp+112]
	lea rsi, [rsp+80]
	mov edx, 5
	call p256_square_times_glue_adx_14f402ac3b22
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+80]
	call p256_mul_adx_0f51e65b14a7
	lea rdi, [rsp+80]
	lea rsi, [rsp+112]
	mov edx, 10
	call p256_square_times_glue_adx_14f402ac3b22
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+112]
	call p256_mul_adx_0f51e65b14a7
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 10
	call p256_square_times_glue_adx_14f402ac3b22
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+112]
	call p256_mul_adx_0f51e65b14a7
	lea rdi, [rsp+112]
	lea rsi, [rsp+80]
	mov edx, 2
	call p256_square_times_glue_adx_14f402ac3b22
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+48]
	call p256_mul_adx_0f51e65b14a7
	lea rdi, [rsp+48]
	lea rsi, [rsp+112]
	mov edx, 32
	call p256_square_times_glue_adx_14f402ac3b22
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call p256_mul_adx_0f51e65b14a7
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 126
	call p256_square_times_glue_adx_14f402ac3b22
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+80]
	call p256_mul_adx_0f51e65b14a7
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 32
	call p256_square_times_glue_adx_14f402ac3b22
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+112]
	call p256_mul_adx_0f51e65b14a7
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 32
	call p256_square_times_glue_adx_14f402ac3b22
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+112]
	call p256_mul_adx_0f51e65b14a7
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 2
	call p256_square_times_glue_adx_14f402ac3b22
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call p256_mul_adx_0f51e65b14a7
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
.size equ $ - p256_inverse_power_glue_adx_57614e6a8d9b
section .pdata
	dd p256_inverse_power_glue_adx_57614e6a8d9b wrt ..imagebase
	dd p256_inverse_power_glue_adx_57614e6a8d9b + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_inv_by_power_glue_adx_8da77030bf5c
	align 64, int3
p256_inv_by_power_glue_adx_8da77030bf5c:
	endbr64
	push rbp
.frame0 equ $ - p256_inv_by_power_glue_adx_8da77030bf5c
	mov rbp, rsp
.frame1 equ $ - p256_inv_by_power_glue_adx_8da77030bf5c
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call p256_inverse_power_glue_adx_57614e6a8d9b
	lea rsp, [rbp-272]
	xor edx, edx
	mov qword [rsp+264], rdx
	mov qword [rsp+256], rdx
	mov ecx, 0x100
.head0 equ $ - p256_inv_by_power_glue_adx_8da77030bf5c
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
	jne p256_inv_by_power_glue_adx_8da77030bf5c + .head0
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
.size equ $ - p256_inv_by_power_glue_adx_8da77030bf5c
section .pdata
	dd p256_inv_by_power_glue_adx_8da77030bf5c wrt ..imagebase
	dd p256_inv_by_power_glue_adx_8da77030bf5c + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_way_up_glue_adx_b49733ab3589
	align 64, int3
p256_way_up_glue_adx_b49733ab3589:
	endbr64
	push rbp
.frame0 equ $ - p256_way_up_glue_adx_b49733ab3589
	mov rbp, rsp
.frame1 equ $ - p256_way_up_glue_adx_b49733ab3589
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
	mov rax, -0x100000000
	mov qword [rsp+56], rax
	mov qword [rsp+64], -1
	mov eax, -2
	mov qword [rsp+72], rax
	mov rdx, qword [rsp+8]
	mov qword [rdx], 1
	mov rax, -0x100000000
	mov rdx, qword [rsp+8]
	mov qword [rdx+8], rax
	mov rdx, qword [rsp+8]
	mov qword [rdx+16], -1
	mov eax, -2
	mov rdx, qword [rsp+8]
	mov qword [rdx+24], rax
	mov qword [rsp+32], 0
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jae p256_way_up_glue_adx_b49733ab3589 + .head1
.head2 equ $ - p256_way_up_glue_adx_b49733ab3589
	lea rdi, [rsp+40]
	mov rsi, qword [rsp+32]
	shl rsi, 5
	add rsi, qword [rsp+16]
	call p256_is_zero_adx_ee0ac49bd704
	mov rdi, qword [rsp+32]
	shl rdi, 5
	add rdi, qword [rsp]
	mov rsi, qword [rsp+40]
	mov rdx, qword [rsp+8]
	lea rcx, [rsp+112]
	call p256_select_adx_c19d3028ef8e
	lea rdi, [rsp+80]
	mov rsi, qword [rsp+40]
	mov rdx, qword [rsp+32]
	shl rdx, 5
	add rdx, qword [rsp+16]
	lea rcx, [rsp+48]
	call p256_select_adx_c19d3028ef8e
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	lea rdx, [rsp+80]
	call p256_mul_adx_0f51e65b14a7
	mov rax, qword [rsp+32]
	add rax, 1
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jb p256_way_up_glue_adx_b49733ab3589 + .head2
.head1 equ $ - p256_way_up_glue_adx_b49733ab3589
	leave
	ret
.size equ $ - p256_way_up_glue_adx_b49733ab3589
section .pdata
	dd p256_way_up_glue_adx_b49733ab3589 wrt ..imagebase
	dd p256_way_up_glue_adx_b49733ab3589 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_way_down_glue_adx_88fd00a45bd9
	align 64, int3
p256_way_down_glue_adx_88fd00a45bd9:
	endbr64
	push rbp
.frame0 equ $ - p256_way_down_glue_adx_88fd00a45bd9
	mov rbp, rsp
.frame1 equ $ - p256_way_down_glue_adx_88fd00a45bd9
	sub rsp, 160
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], 0
	mov qword [rsp+64], 1
	mov rax, -0x100000000
	mov qword [rsp+72], rax
	mov qword [rsp+80], -1
	mov eax, -2
	mov qword [rsp+88], rax
	lea rdi, [rsp+128]
	mov rsi, qword [rsp+16]
	call p256_invert_glue_adx_913e7af19c70
	mov rax, qword [rsp+32]
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	cmp rax, 0
	je p256_way_down_glue_adx_88fd00a45bd9 + .head1
.head2 equ $ - p256_way_down_glue_adx_88fd00a45bd9
	mov rax, qword [rsp+40]
	add rax, -1
	mov qword [rsp+40], rax
	lea rdi, [rsp+48]
	mov rsi, qword [rsp+40]
	shl rsi, 5
	add rsi, qword [rsp+24]
	call p256_is_zero_adx_ee0ac49bd704
	lea rdi, [rsp+96]
	mov rsi, qword [rsp+48]
	mov rdx, qword [rsp+40]
	shl rdx, 5
	add rdx, qword [rsp+24]
	lea rcx, [rsp+64]
	call p256_select_adx_c19d3028ef8e
	mov rdi, qword [rsp+40]
	shl rdi, 5
	add rdi, qword [rsp]
	lea rsi, [rsp+128]
	mov rdx, qword [rsp+40]
	shl rdx, 5
	add rdx, qword [rsp+8]
	call p256_mul_adx_0f51e65b14a7
	lea rdi, [rsp+128]
	lea rsi, [rsp+128]
	lea rdx, [rsp+96]
	call p256_mul_adx_0f51e65b14a7
	mov rax, qword [rsp+40]
	cmp rax, 0
	jne p256_way_down_glue_adx_88fd00a45bd9 + .head2
.head1 equ $ - p256_way_down_glue_adx_88fd00a45bd9
	leave
	ret
.size equ $ - p256_way_down_glue_adx_88fd00a45bd9
section .pdata
	dd p256_way_down_glue_adx_88fd00a45bd9 wrt ..imagebase
	dd p256_way_down_glue_adx_88fd00a45bd9 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_batch_inv_glue_adx_bea9f43f3205
	align 64, int3
p256_batch_inv_glue_adx_bea9f43f3205:
	endbr64
	push rbp
.frame0 equ $ - p256_batch_inv_glue_adx_bea9f43f3205
	mov rbp, rsp
.frame1 equ $ - p256_batch_inv_glue_adx_bea9f43f3205
	sub rsp, 0x850
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov qword [rsp+32], 0
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae p256_batch_inv_glue_adx_bea9f43f3205 + .head1
.head2 equ $ - p256_batch_inv_glue_adx_bea9f43f3205
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	mov qword [rsp+32], rax
	mov rax, qword [rsp]
	cmp rax, qword [rsp+8]
	sete al
	movzx eax, al
	cmp rax, 0
	je p256_batch_inv_glue_adx_bea9f43f3205 + .head3
	mov eax, 64
	cmp rax, qword [rsp+32]
	jae p256_batch_inv_glue_adx_bea9f43f3205 + .head5
	mov qword [rsp+32], 64
.head5 equ $ - p256_batch_inv_glue_adx_bea9f43f3205
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	shl rdx, 5
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+32]
	call p256_way_up_glue_adx_b49733ab3589
	mov rdi, qword [rsp+24]
	shl rdi, 5
	add rdi, qword [rsp]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	mov r8, qword [rsp+32]
	mov rcx, qword [rsp+24]
	shl rcx, 5
	add rcx, qword [rsp+8]
	call p256_way_down_glue_adx_88fd00a45bd9
	jmp p256_batch_inv_glue_adx_bea9f43f3205 + .head4
.head3 equ $ - p256_batch_inv_glue_adx_bea9f43f3205
	mov rdi, qword [rsp+24]
	shl rdi, 5
	add rdi, qword [rsp]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	shl rdx, 5
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+32]
	call p256_way_up_glue_adx_b49733ab3589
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
	call p256_way_down_glue_adx_88fd00a45bd9
.head4 equ $ - p256_batch_inv_glue_adx_bea9f43f3205
	mov rax, qword [rsp+24]
	add rax, qword [rsp+32]
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jb p256_batch_inv_glue_adx_bea9f43f3205 + .head2
.head1 equ $ - p256_batch_inv_glue_adx_bea9f43f3205
	lea rsp, [rbp-3112]
	xor edx, edx
	mov qword [rsp+3104], rdx
	mov qword [rsp+3096], rdx
	mov qword [rsp+3088], rdx
	mov qword [rsp+3080], rdx
	mov qword [rsp+3072], rdx
	mov ecx, 0xc00
.head0 equ $ - p256_batch_inv_glue_adx_bea9f43f3205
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
	jne p256_batch_inv_glue_adx_bea9f43f3205 + .head0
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
.size equ $ - p256_batch_inv_glue_adx_bea9f43f3205
section .pdata
	dd p256_batch_inv_glue_adx_bea9f43f3205 wrt ..imagebase
	dd p256_batch_inv_glue_adx_bea9f43f3205 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_root_chain_glue_adx_4a4eccd37913
	align 64, int3
p256_root_chain_glue_adx_4a4eccd37913:
	endbr64
	push rbp
.frame0 equ $ - p256_root_chain_glue_adx_4a4eccd37913
	mov rbp, rsp
.frame1 equ $ - p256_root_chain_glue_adx_4a4eccd37913
	sub rsp, 112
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
	call p256_square_times_glue_adx_14f402ac3b22
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call p256_mul_adx_0f51e65b14a7
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov edx, 2
	call p256_square_times_glue_adx_14f402ac3b22
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call p256_mul_adx_0f51e65b14a7
	lea rdi, [rsp+48]
	lea rsi, [rsp+80]
	mov edx, 4
	call p256_square_times_glue_adx_14f402ac3b22
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+80]
	call p256_mul_adx_0f51e65b14a7
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov edx, 8
	call p256_square_times_glue_adx_14f402ac3b22
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call p256_mul_adx_0f51e65b14a7
	lea rdi, [rsp+48]
	lea rsi, [rsp+80]
	mov edx, 16
	call p256_square_times_glue_adx_14f402ac3b22
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+80]
	call p256_mul_adx_0f51e65b14a7
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 32
	call p256_square_times_glue_adx_14f402ac3b22
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call p256_mul_adx_0f51e65b14a7
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 96
	call p256_square_times_glue_adx_14f402ac3b22
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call p256_mul_adx_0f51e65b14a7
	lea rdi, [rsp+16]
	lea rsi, [rsp+48]
	mov edx, 94
	call p256_square_times_glue_adx_14f402ac3b22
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
.size equ $ - p256_root_chain_glue_adx_4a4eccd37913
section .pdata
	dd p256_root_chain_glue_adx_4a4eccd37913 wrt ..imagebase
	dd p256_root_chain_glue_adx_4a4eccd37913 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_root_power_glue_adx_0449ef49c62a
	align 64, int3
p256_root_power_glue_adx_0449ef49c62a:
	endbr64
	push rbp
.frame0 equ $ - p256_root_power_glue_adx_0449ef49c62a
	mov rbp, rsp
.frame1 equ $ - p256_root_power_glue_adx_0449ef49c62a
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call p256_root_chain_glue_adx_4a4eccd37913
	leave
	ret
.size equ $ - p256_root_power_glue_adx_0449ef49c62a
section .pdata
	dd p256_root_power_glue_adx_0449ef49c62a wrt ..imagebase
	dd p256_root_power_glue_adx_0449ef49c62a + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_sqrt_glue_adx_17d8584ce782
	align 64, int3
p256_sqrt_glue_adx_17d8584ce782:
	endbr64
	push rbp
.frame0 equ $ - p256_sqrt_glue_adx_17d8584ce782
	mov rbp, rsp
.frame1 equ $ - p256_sqrt_glue_adx_17d8584ce782
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+8]
	call p256_root_power_glue_adx_0449ef49c62a
	lea rdi, [rsp+64]
	lea rsi, [rsp+32]
	call p256_square_adx_3d1097a76c8e
	lea rdi, [rsp+16]
	lea rsi, [rsp+64]
	mov rdx, qword [rsp+8]
	call p256_equal_adx_e6558c741103
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+64]
	lea rcx, [rsp+32]
	call p256_select_adx_c19d3028ef8e
	mov rax, qword [rsp+16]
	lea rsp, [rbp-352]
	xor edx, edx
	mov qword [rsp+344], rdx
	mov qword [rsp+336], rdx
	mov qword [rsp+328], rdx
	mov qword [rsp+320], rdx
	mov ecx, 0x140
.head0 equ $ - p256_sqrt_glue_adx_17d8584ce782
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
	jne p256_sqrt_glue_adx_17d8584ce782 + .head0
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
.size equ $ - p256_sqrt_glue_adx_17d8584ce782
section .pdata
	dd p256_sqrt_glue_adx_17d8584ce782 wrt ..imagebase
	dd p256_sqrt_glue_adx_17d8584ce782 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_is_canonical_glue_adx_c7cf7491847d
	align 64, int3
p256_is_canonical_glue_adx_c7cf7491847d:
	endbr64
	push rbp
.frame0 equ $ - p256_is_canonical_glue_adx_c7cf7491847d
	mov rbp, rsp
.frame1 equ $ - p256_is_canonical_glue_adx_c7cf7491847d
	sub rsp, 16
	mov qword [rsp], rdi
	lea rdi, [rsp+8]
	mov rsi, qword [rsp]
	call p256_is_canonical_adx_f4f684217b57
	mov rax, qword [rsp+8]
	leave
	ret
.size equ $ - p256_is_canonical_glue_adx_c7cf7491847d
section .pdata
	dd p256_is_canonical_glue_adx_c7cf7491847d wrt ..imagebase
	dd p256_is_canonical_glue_adx_c7cf7491847d + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_from_canonical_bytes_glue_adx_8c2ebdd10a26
	align 64, int3
p256_from_canonical_bytes_glue_adx_8c2ebdd10a26:
	endbr64
	push rbp
.frame0 equ $ - p256_from_canonical_bytes_glue_adx_8c2ebdd10a26
	mov rbp, rsp
.frame1 equ $ - p256_from_canonical_bytes_glue_adx_8c2ebdd10a26
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp+8]
	call p256_is_canonical_adx_f4f684217b57
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call p256_from_bytes_adx_1f81f8749685
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+32]
	mov rcx, qword [rsp]
	call p256_select_adx_c19d3028ef8e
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
.size equ $ - p256_from_canonical_bytes_glue_adx_8c2ebdd10a26
section .pdata
	dd p256_from_canonical_bytes_glue_adx_8c2ebdd10a26 wrt ..imagebase
	dd p256_from_canonical_bytes_glue_adx_8c2ebdd10a26 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_reduce_block_glue_adx_bbf53bdca175
	align 64, int3
p256_reduce_block_glue_adx_bbf53bdca175:
	endbr64
	push rbp
.frame0 equ $ - p256_reduce_block_glue_adx_bbf53bdca175
	mov rbp, rsp
.frame1 equ $ - p256_reduce_block_glue_adx_bbf53bdca175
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
	jae p256_reduce_block_glue_adx_bbf53bdca175 + .head1
.head2 equ $ - p256_reduce_block_glue_adx_bbf53bdca175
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
	jb p256_reduce_block_glue_adx_bbf53bdca175 + .head2
.head1 equ $ - p256_reduce_block_glue_adx_bbf53bdca175
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae p256_reduce_block_glue_adx_bbf53bdca175 + .head3
.head4 equ $ - p256_reduce_block_glue_adx_bbf53bdca175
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
	jb p256_reduce_block_glue_adx_bbf53bdca175 + .head4
.head3 equ $ - p256_reduce_block_glue_adx_bbf53bdca175
	mov rdi, qword [rsp]
	lea rsi, [rsp+32]
	call p256_reduce_wide_adx_b1995e9fcec1
	leave
	ret
.size equ $ - p256_reduce_block_glue_adx_bbf53bdca175
section .pdata
	dd p256_reduce_block_glue_adx_bbf53bdca175 wrt ..imagebase
	dd p256_reduce_block_glue_adx_bbf53bdca175 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_reduce_bytes_glue_adx_8808b295921f
	align 64, int3
p256_reduce_bytes_glue_adx_8808b295921f:
	endbr64
	push rbp
.frame0 equ $ - p256_reduce_bytes_glue_adx_8808b295921f
	mov rbp, rsp
.frame1 equ $ - p256_reduce_bytes_glue_adx_8808b295921f
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jae p256_reduce_bytes_glue_adx_8808b295921f + .head1
.head2 equ $ - p256_reduce_bytes_glue_adx_8808b295921f
	mov rax, qword [rsp+24]
	add rax, 64
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jb p256_reduce_bytes_glue_adx_8808b295921f + .head2
.head1 equ $ - p256_reduce_bytes_glue_adx_8808b295921f
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call p256_reduce_block_glue_adx_bbf53bdca175
	mov rax, qword [rsp+24]
	cmp rax, 0
	je p256_reduce_bytes_glue_adx_8808b295921f + .head3
.head4 equ $ - p256_reduce_bytes_glue_adx_8808b295921f
	mov rax, qword [rsp+24]
	add rax, -64
	mov qword [rsp+24], rax
	mov rax, -0x2fffffff6
	mov qword [rsp+64], rax
	mov rax, -0x1200000009
	mov qword [rsp+72], rax
	mov rax, 0x5fffffffc
	mov qword [rsp+80], rax
	mov rax, 0x1800000001
	mov qword [rsp+88], rax
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call p256_mul_adx_0f51e65b14a7
	lea rdi, [rsp+64]
	mov rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	mov edx, 64
	call p256_reduce_block_glue_adx_bbf53bdca175
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call p256_add_adx_ebf312c6fcf2
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne p256_reduce_bytes_glue_adx_8808b295921f + .head4
.head3 equ $ - p256_reduce_bytes_glue_adx_8808b295921f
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
.size equ $ - p256_reduce_bytes_glue_adx_8808b295921f
section .pdata
	dd p256_reduce_bytes_glue_adx_8808b295921f wrt ..imagebase
	dd p256_reduce_bytes_glue_adx_8808b295921f + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_is_canonical_be_glue_adx_1aee1880eebd
	align 64, int3
p256_is_canonical_be_glue_adx_1aee1880eebd:
	endbr64
	push rbp
.frame0 equ $ - p256_is_canonical_be_glue_adx_1aee1880eebd
	mov rbp, rsp
.frame1 equ $ - p256_is_canonical_be_glue_adx_1aee1880eebd
	sub rsp, 16
	mov qword [rsp], rdi
	lea rdi, [rsp+8]
	mov rsi, qword [rsp]
	call p256_is_canonical_be_adx_59b40d48b034
	mov rax, qword [rsp+8]
	leave
	ret
.size equ $ - p256_is_canonical_be_glue_adx_1aee1880eebd
section .pdata
	dd p256_is_canonical_be_glue_adx_1aee1880eebd wrt ..imagebase
	dd p256_is_canonical_be_glue_adx_1aee1880eebd + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_from_canonical_bytes_be_glue_adx_0caeec2d00f9
	align 64, int3
p256_from_canonical_bytes_be_glue_adx_0caeec2d00f9:
	endbr64
	push rbp
.frame0 equ $ - p256_from_canonical_bytes_be_glue_adx_0caeec2d00f9
	mov rbp, rsp
.frame1 equ $ - p256_from_canonical_bytes_be_glue_adx_0caeec2d00f9
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp+8]
	call p256_is_canonical_be_adx_59b40d48b034
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call p256_from_bytes_be_adx_39425788a5bc
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+32]
	mov rcx, qword [rsp]
	call p256_select_adx_c19d3028ef8e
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
.size equ $ - p256_from_canonical_bytes_be_glue_adx_0caeec2d00f9
section .pdata
	dd p256_from_canonical_bytes_be_glue_adx_0caeec2d00f9 wrt ..imagebase
	dd p256_from_canonical_bytes_be_glue_adx_0caeec2d00f9 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_reduce_block_be_glue_adx_ee8f98bdcabc
	align 64, int3
p256_reduce_block_be_glue_adx_ee8f98bdcabc:
	endbr64
	push rbp
.frame0 equ $ - p256_reduce_block_be_glue_adx_ee8f98bdcabc
	mov rbp, rsp
.frame1 equ $ - p256_reduce_block_be_glue_adx_ee8f98bdcabc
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
	jae p256_reduce_block_be_glue_adx_ee8f98bdcabc + .head1
.head2 equ $ - p256_reduce_block_be_glue_adx_ee8f98bdcabc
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
	jb p256_reduce_block_be_glue_adx_ee8f98bdcabc + .head2
.head1 equ $ - p256_reduce_block_be_glue_adx_ee8f98bdcabc
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae p256_reduce_block_be_glue_adx_ee8f98bdcabc + .head3
.head4 equ $ - p256_reduce_block_be_glue_adx_ee8f98bdcabc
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
	jb p256_reduce_block_be_glue_adx_ee8f98bdcabc + .head4
.head3 equ $ - p256_reduce_block_be_glue_adx_ee8f98bdcabc
	mov rdi, qword [rsp]
	lea rsi, [rsp+32]
	call p256_reduce_wide_adx_b1995e9fcec1
	leave
	ret
.size equ $ - p256_reduce_block_be_glue_adx_ee8f98bdcabc
section .pdata
	dd p256_reduce_block_be_glue_adx_ee8f98bdcabc wrt ..imagebase
	dd p256_reduce_block_be_glue_adx_ee8f98bdcabc + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_reduce_bytes_be_glue_adx_5b141f695f84
	align 64, int3
p256_reduce_bytes_be_glue_adx_5b141f695f84:
	endbr64
	push rbp
.frame0 equ $ - p256_reduce_bytes_be_glue_adx_5b141f695f84
	mov rbp, rsp
.frame1 equ $ - p256_reduce_bytes_be_glue_adx_5b141f695f84
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jae p256_reduce_bytes_be_glue_adx_5b141f695f84 + .head1
.head2 equ $ - p256_reduce_bytes_be_glue_adx_5b141f695f84
	mov rax, qword [rsp+24]
	add rax, 64
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jb p256_reduce_bytes_be_glue_adx_5b141f695f84 + .head2
.head1 equ $ - p256_reduce_bytes_be_glue_adx_5b141f695f84
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+16]
	sub rsi, qword [rsp+24]
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	sub rsi, rax
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call p256_reduce_block_be_glue_adx_ee8f98bdcabc
	mov rax, qword [rsp+24]
	cmp rax, 0
	je p256_reduce_bytes_be_glue_adx_5b141f695f84 + .head3
.head4 equ $ - p256_reduce_bytes_be_glue_adx_5b141f695f84
	mov rax, qword [rsp+24]
	add rax, -64
	mov qword [rsp+24], rax
	mov rax, -0x2fffffff6
	mov qword [rsp+64], rax
	mov rax, -0x1200000009
	mov qword [rsp+72], rax
	mov rax, 0x5fffffffc
	mov qword [rsp+80], rax
	mov rax, 0x1800000001
	mov qword [rsp+88], rax
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call p256_mul_adx_0f51e65b14a7
	lea rdi, [rsp+64]
	mov rsi, qword [rsp+16]
	sub rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	lea rsi, [rsi-64]
	mov edx, 64
	call p256_reduce_block_be_glue_adx_ee8f98bdcabc
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call p256_add_adx_ebf312c6fcf2
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne p256_reduce_bytes_be_glue_adx_5b141f695f84 + .head4
.head3 equ $ - p256_reduce_bytes_be_glue_adx_5b141f695f84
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
.size equ $ - p256_reduce_bytes_be_glue_adx_5b141f695f84
section .pdata
	dd p256_reduce_bytes_be_glue_adx_5b141f695f84 wrt ..imagebase
	dd p256_reduce_bytes_be_glue_adx_5b141f695f84 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_square_times_glue_adx_264d01f9dcba
	align 64, int3
p256_square_times_glue_adx_264d01f9dcba:
	endbr64
	push rbp
.frame0 equ $ - p256_square_times_glue_adx_264d01f9dcba
	mov rbp, rsp
.frame1 equ $ - p256_square_times_glue_adx_264d01f9dcba
	sub rsp, 32
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+16]
	cmp rax, 0
	je p256_square_times_glue_adx_264d01f9dcba + .head1
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call p256_square_adx_36e41b763b90
	mov rax, qword [rsp+16]
	add rax, -1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, 0
	je p256_square_times_glue_adx_264d01f9dcba + .head3
.head4 equ $ - p256_square_times_glue_adx_264d01f9dcba
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	call p256_square_adx_36e41b763b90
	mov rax, qword [rsp+24]
	add rax, -1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne p256_square_times_glue_adx_264d01f9dcba + .head4
.head3 equ $ - p256_square_times_glue_adx_264d01f9dcba
	jmp p256_square_times_glue_adx_264d01f9dcba + .head2
.head1 equ $ - p256_square_times_glue_adx_264d01f9dcba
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
.head2 equ $ - p256_square_times_glue_adx_264d01f9dcba
	leave
	ret
.size equ $ - p256_square_times_glue_adx_264d01f9dcba
section .pdata
	dd p256_square_times_glue_adx_264d01f9dcba wrt ..imagebase
	dd p256_square_times_glue_adx_264d01f9dcba + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_inverse_power_glue_adx_856bfd5efa05
	align 64, int3
p256_inverse_power_glue_adx_856bfd5efa05:
	endbr64
	push rbp
.frame0 equ $ - p256_inverse_power_glue_adx_856bfd5efa05
	mov rbp, rsp
.frame1 equ $ - p256_inverse_power_glue_adx_856bfd5efa05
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
	call p256_square_times_glue_adx_264d01f9dcba
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call p256_mul_adx_450dbc791653
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov edx, 2
	call p256_square_times_glue_adx_264d01f9dcba
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call p256_mul_adx_450dbc791653
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 1
	call p256_square_times_glue_adx_264d01f9dcba
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+16]
	call p256_mul_adx_450dbc791653
	lea rdi, [rsp+112]
	lea rsi, [rsp+80]
	mov edx, 5
	call p256_square_times_glue_adx_264d01f9dcba
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+80]
	call p256_mul_adx_450dbc791653
	lea rdi, [rsp+80]
	lea rsi, [rsp+112]
	mov edx, 10
	call p256_square_times_glue_adx_264d01f9dcba
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+112]
	call p256_mul_adx_450dbc791653
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 10
	call p256_square_times_glue_adx_264d01f9dcba
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+112]
	call p256_mul_adx_450dbc791653
	lea rdi, [rsp+112]
	lea rsi, [rsp+80]
	mov edx, 2
	call p256_square_times_glue_adx_264d01f9dcba
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+48]
	call p256_mul_adx_450dbc791653
	lea rdi, [rsp+48]
	lea rsi, [rsp+112]
	mov edx, 32
	call p256_square_times_glue_adx_264d01f9dcba
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call p256_mul_adx_450dbc791653
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 126
	call p256_square_times_glue_adx_264d01f9dcba
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+80]
	call p256_mul_adx_450dbc791653
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 32
	call p256_square_times_glue_adx_264d01f9dcba
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+112]
	call p256_mul_adx_450dbc791653
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 32
	call p256_square_times_glue_adx_264d01f9dcba
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+112]
	call p256_mul_adx_450dbc791653
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 2
	call p256_square_times_glue_adx_264d01f9dcba
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call p256_mul_adx_450dbc791653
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
.size equ $ - p256_inverse_power_glue_adx_856bfd5efa05
section .pdata
	dd p256_inverse_power_glue_adx_856bfd5efa05 wrt ..imagebase
	dd p256_inverse_power_glue_adx_856bfd5efa05 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_inv_by_power_glue_adx_b0083788b18e
	align 64, int3
p256_inv_by_power_glue_adx_b0083788b18e:
	endbr64
	push rbp
.frame0 equ $ - p256_inv_by_power_glue_adx_b0083788b18e
	mov rbp, rsp
.frame1 equ $ - p256_inv_by_power_glue_adx_b0083788b18e
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call p256_inverse_power_glue_adx_856bfd5efa05
	lea rsp, [rbp-264]
	xor edx, edx
	mov qword [rsp+256], rdx
	mov ecx, 0x100
.head0 equ $ - p256_inv_by_power_glue_adx_b0083788b18e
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
	jne p256_inv_by_power_glue_adx_b0083788b18e + .head0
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
.size equ $ - p256_inv_by_power_glue_adx_b0083788b18e
section .pdata
	dd p256_inv_by_power_glue_adx_b0083788b18e wrt ..imagebase
	dd p256_inv_by_power_glue_adx_b0083788b18e + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_way_up_glue_adx_6d9188f4f82e
	align 64, int3
p256_way_up_glue_adx_6d9188f4f82e:
	endbr64
	push rbp
.frame0 equ $ - p256_way_up_glue_adx_6d9188f4f82e
	mov rbp, rsp
.frame1 equ $ - p256_way_up_glue_adx_6d9188f4f82e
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
	mov rax, -0x100000000
	mov qword [rsp+56], rax
	mov qword [rsp+64], -1
	mov eax, -2
	mov qword [rsp+72], rax
	mov rdx, qword [rsp+8]
	mov qword [rdx], 1
	mov rax, -0x100000000
	mov rdx, qword [rsp+8]
	mov qword [rdx+8], rax
	mov rdx, qword [rsp+8]
	mov qword [rdx+16], -1
	mov eax, -2
	mov rdx, qword [rsp+8]
	mov qword [rdx+24], rax
	mov qword [rsp+32], 0
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jae p256_way_up_glue_adx_6d9188f4f82e + .head1
.head2 equ $ - p256_way_up_glue_adx_6d9188f4f82e
	lea rdi, [rsp+40]
	mov rsi, qword [rsp+32]
	shl rsi, 5
	add rsi, qword [rsp+16]
	call p256_is_zero_adx_ee0ac49bd704
	mov rdi, qword [rsp+32]
	shl rdi, 5
	add rdi, qword [rsp]
	mov rsi, qword [rsp+40]
	mov rdx, qword [rsp+8]
	lea rcx, [rsp+112]
	call p256_select_adx_c19d3028ef8e
	lea rdi, [rsp+80]
	mov rsi, qword [rsp+40]
	mov rdx, qword [rsp+32]
	shl rdx, 5
	add rdx, qword [rsp+16]
	lea rcx, [rsp+48]
	call p256_select_adx_c19d3028ef8e
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	lea rdx, [rsp+80]
	call p256_mul_adx_450dbc791653
	mov rax, qword [rsp+32]
	add rax, 1
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jb p256_way_up_glue_adx_6d9188f4f82e + .head2
.head1 equ $ - p256_way_up_glue_adx_6d9188f4f82e
	leave
	ret
.size equ $ - p256_way_up_glue_adx_6d9188f4f82e
section .pdata
	dd p256_way_up_glue_adx_6d9188f4f82e wrt ..imagebase
	dd p256_way_up_glue_adx_6d9188f4f82e + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_way_down_glue_adx_3ad9fdd28547
	align 64, int3
p256_way_down_glue_adx_3ad9fdd28547:
	endbr64
	push rbp
.frame0 equ $ - p256_way_down_glue_adx_3ad9fdd28547
	mov rbp, rsp
.frame1 equ $ - p256_way_down_glue_adx_3ad9fdd28547
	sub rsp, 160
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], 0
	mov qword [rsp+64], 1
	mov rax, -0x100000000
	mov qword [rsp+72], rax
	mov qword [rsp+80], -1
	mov eax, -2
	mov qword [rsp+88], rax
	lea rdi, [rsp+128]
	mov rsi, qword [rsp+16]
	call p256_invert_glue_adx_913e7af19c70
	mov rax, qword [rsp+32]
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	cmp rax, 0
	je p256_way_down_glue_adx_3ad9fdd28547 + .head1
.head2 equ $ - p256_way_down_glue_adx_3ad9fdd28547
	mov rax, qword [rsp+40]
	add rax, -1
	mov qword [rsp+40], rax
	lea rdi, [rsp+48]
	mov rsi, qword [rsp+40]
	shl rsi, 5
	add rsi, qword [rsp+24]
	call p256_is_zero_adx_ee0ac49bd704
	lea rdi, [rsp+96]
	mov rsi, qword [rsp+48]
	mov rdx, qword [rsp+40]
	shl rdx, 5
	add rdx, qword [rsp+24]
	lea rcx, [rsp+64]
	call p256_select_adx_c19d3028ef8e
	mov rdi, qword [rsp+40]
	shl rdi, 5
	add rdi, qword [rsp]
	lea rsi, [rsp+128]
	mov rdx, qword [rsp+40]
	shl rdx, 5
	add rdx, qword [rsp+8]
	call p256_mul_adx_450dbc791653
	lea rdi, [rsp+128]
	lea rsi, [rsp+128]
	lea rdx, [rsp+96]
	call p256_mul_adx_450dbc791653
	mov rax, qword [rsp+40]
	cmp rax, 0
	jne p256_way_down_glue_adx_3ad9fdd28547 + .head2
.head1 equ $ - p256_way_down_glue_adx_3ad9fdd28547
	leave
	ret
.size equ $ - p256_way_down_glue_adx_3ad9fdd28547
section .pdata
	dd p256_way_down_glue_adx_3ad9fdd28547 wrt ..imagebase
	dd p256_way_down_glue_adx_3ad9fdd28547 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_batch_inv_glue_adx_1ae9e695efd1
	align 64, int3
p256_batch_inv_glue_adx_1ae9e695efd1:
	endbr64
	push rbp
.frame0 equ $ - p256_batch_inv_glue_adx_1ae9e695efd1
	mov rbp, rsp
.frame1 equ $ - p256_batch_inv_glue_adx_1ae9e695efd1
	sub rsp, 0x850
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov qword [rsp+32], 0
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae p256_batch_inv_glue_adx_1ae9e695efd1 + .head1
.head2 equ $ - p256_batch_inv_glue_adx_1ae9e695efd1
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	mov qword [rsp+32], rax
	mov rax, qword [rsp]
	cmp rax, qword [rsp+8]
	sete al
	movzx eax, al
	cmp rax, 0
	je p256_batch_inv_glue_adx_1ae9e695efd1 + .head3
	mov eax, 64
	cmp rax, qword [rsp+32]
	jae p256_batch_inv_glue_adx_1ae9e695efd1 + .head5
	mov qword [rsp+32], 64
.head5 equ $ - p256_batch_inv_glue_adx_1ae9e695efd1
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	shl rdx, 5
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+32]
	call p256_way_up_glue_adx_6d9188f4f82e
	mov rdi, qword [rsp+24]
	shl rdi, 5
	add rdi, qword [rsp]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	mov r8, qword [rsp+32]
	mov rcx, qword [rsp+24]
	shl rcx, 5
	add rcx, qword [rsp+8]
	call p256_way_down_glue_adx_3ad9fdd28547
	jmp p256_batch_inv_glue_adx_1ae9e695efd1 + .head4
.head3 equ $ - p256_batch_inv_glue_adx_1ae9e695efd1
	mov rdi, qword [rsp+24]
	shl rdi, 5
	add rdi, qword [rsp]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	shl rdx, 5
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+32]
	call p256_way_up_glue_adx_6d9188f4f82e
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
	call p256_way_down_glue_adx_3ad9fdd28547
.head4 equ $ - p256_batch_inv_glue_adx_1ae9e695efd1
	mov rax, qword [rsp+24]
	add rax, qword [rsp+32]
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jb p256_batch_inv_glue_adx_1ae9e695efd1 + .head2
.head1 equ $ - p256_batch_inv_glue_adx_1ae9e695efd1
	lea rsp, [rbp-3112]
	xor edx, edx
	mov qword [rsp+3104], rdx
	mov qword [rsp+3096], rdx
	mov qword [rsp+3088], rdx
	mov qword [rsp+3080], rdx
	mov qword [rsp+3072], rdx
	mov ecx, 0xc00
.head0 equ $ - p256_batch_inv_glue_adx_1ae9e695efd1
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
	jne p256_batch_inv_glue_adx_1ae9e695efd1 + .head0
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
.size equ $ - p256_batch_inv_glue_adx_1ae9e695efd1
section .pdata
	dd p256_batch_inv_glue_adx_1ae9e695efd1 wrt ..imagebase
	dd p256_batch_inv_glue_adx_1ae9e695efd1 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_root_chain_glue_adx_9334228f9c51
	align 64, int3
p256_root_chain_glue_adx_9334228f9c51:
	endbr64
	push rbp
.frame0 equ $ - p256_root_chain_glue_adx_9334228f9c51
	mov rbp, rsp
.frame1 equ $ - p256_root_chain_glue_adx_9334228f9c51
	sub rsp, 112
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
	call p256_square_times_glue_adx_264d01f9dcba
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call p256_mul_adx_450dbc791653
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov edx, 2
	call p256_square_times_glue_adx_264d01f9dcba
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call p256_mul_adx_450dbc791653
	lea rdi, [rsp+48]
	lea rsi, [rsp+80]
	mov edx, 4
	call p256_square_times_glue_adx_264d01f9dcba
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+80]
	call p256_mul_adx_450dbc791653
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov edx, 8
	call p256_square_times_glue_adx_264d01f9dcba
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call p256_mul_adx_450dbc791653
	lea rdi, [rsp+48]
	lea rsi, [rsp+80]
	mov edx, 16
	call p256_square_times_glue_adx_264d01f9dcba
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+80]
	call p256_mul_adx_450dbc791653
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 32
	call p256_square_times_glue_adx_264d01f9dcba
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call p256_mul_adx_450dbc791653
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 96
	call p256_square_times_glue_adx_264d01f9dcba
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call p256_mul_adx_450dbc791653
	lea rdi, [rsp+16]
	lea rsi, [rsp+48]
	mov edx, 94
	call p256_square_times_glue_adx_264d01f9dcba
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
.size equ $ - p256_root_chain_glue_adx_9334228f9c51
section .pdata
	dd p256_root_chain_glue_adx_9334228f9c51 wrt ..imagebase
	dd p256_root_chain_glue_adx_9334228f9c51 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_root_power_glue_adx_604c946db6fe
	align 64, int3
p256_root_power_glue_adx_604c946db6fe:
	endbr64
	push rbp
.frame0 equ $ - p256_root_power_glue_adx_604c946db6fe
	mov rbp, rsp
.frame1 equ $ - p256_root_power_glue_adx_604c946db6fe
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call p256_root_chain_glue_adx_9334228f9c51
	leave
	ret
.size equ $ - p256_root_power_glue_adx_604c946db6fe
section .pdata
	dd p256_root_power_glue_adx_604c946db6fe wrt ..imagebase
	dd p256_root_power_glue_adx_604c946db6fe + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_sqrt_glue_adx_0a1084a67cf0
	align 64, int3
p256_sqrt_glue_adx_0a1084a67cf0:
	endbr64
	push rbp
.frame0 equ $ - p256_sqrt_glue_adx_0a1084a67cf0
	mov rbp, rsp
.frame1 equ $ - p256_sqrt_glue_adx_0a1084a67cf0
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+8]
	call p256_root_power_glue_adx_604c946db6fe
	lea rdi, [rsp+64]
	lea rsi, [rsp+32]
	call p256_square_adx_36e41b763b90
	lea rdi, [rsp+16]
	lea rsi, [rsp+64]
	mov rdx, qword [rsp+8]
	call p256_equal_adx_e6558c741103
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+64]
	lea rcx, [rsp+32]
	call p256_select_adx_c19d3028ef8e
	mov rax, qword [rsp+16]
	lea rsp, [rbp-344]
	xor edx, edx
	mov qword [rsp+336], rdx
	mov qword [rsp+328], rdx
	mov qword [rsp+320], rdx
	mov ecx, 0x140
.head0 equ $ - p256_sqrt_glue_adx_0a1084a67cf0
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
	jne p256_sqrt_glue_adx_0a1084a67cf0 + .head0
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
.size equ $ - p256_sqrt_glue_adx_0a1084a67cf0
section .pdata
	dd p256_sqrt_glue_adx_0a1084a67cf0 wrt ..imagebase
	dd p256_sqrt_glue_adx_0a1084a67cf0 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_reduce_bytes_glue_adx_e1e6429f26c5
	align 64, int3
p256_reduce_bytes_glue_adx_e1e6429f26c5:
	endbr64
	push rbp
.frame0 equ $ - p256_reduce_bytes_glue_adx_e1e6429f26c5
	mov rbp, rsp
.frame1 equ $ - p256_reduce_bytes_glue_adx_e1e6429f26c5
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jae p256_reduce_bytes_glue_adx_e1e6429f26c5 + .head1
.head2 equ $ - p256_reduce_bytes_glue_adx_e1e6429f26c5
	mov rax, qword [rsp+24]
	add rax, 64
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jb p256_reduce_bytes_glue_adx_e1e6429f26c5 + .head2
.head1 equ $ - p256_reduce_bytes_glue_adx_e1e6429f26c5
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call p256_reduce_block_glue_adx_bbf53bdca175
	mov rax, qword [rsp+24]
	cmp rax, 0
	je p256_reduce_bytes_glue_adx_e1e6429f26c5 + .head3
.head4 equ $ - p256_reduce_bytes_glue_adx_e1e6429f26c5
	mov rax, qword [rsp+24]
	add rax, -64
	mov qword [rsp+24], rax
	mov rax, -0x2fffffff6
	mov qword [rsp+64], rax
	mov rax, -0x1200000009
	mov qword [rsp+72], rax
	mov rax, 0x5fffffffc
	mov qword [rsp+80], rax
	mov rax, 0x1800000001
	mov qword [rsp+88], rax
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call p256_mul_adx_450dbc791653
	lea rdi, [rsp+64]
	mov rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	mov edx, 64
	call p256_reduce_block_glue_adx_bbf53bdca175
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call p256_add_adx_ebf312c6fcf2
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne p256_reduce_bytes_glue_adx_e1e6429f26c5 + .head4
.head3 equ $ - p256_reduce_bytes_glue_adx_e1e6429f26c5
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
.size equ $ - p256_reduce_bytes_glue_adx_e1e6429f26c5
section .pdata
	dd p256_reduce_bytes_glue_adx_e1e6429f26c5 wrt ..imagebase
	dd p256_reduce_bytes_glue_adx_e1e6429f26c5 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_reduce_bytes_be_glue_adx_c6f0f7912b6c
	align 64, int3
p256_reduce_bytes_be_glue_adx_c6f0f7912b6c:
	endbr64
	push rbp
.frame0 equ $ - p256_reduce_bytes_be_glue_adx_c6f0f7912b6c
	mov rbp, rsp
.frame1 equ $ - p256_reduce_bytes_be_glue_adx_c6f0f7912b6c
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jae p256_reduce_bytes_be_glue_adx_c6f0f7912b6c + .head1
.head2 equ $ - p256_reduce_bytes_be_glue_adx_c6f0f7912b6c
	mov rax, qword [rsp+24]
	add rax, 64
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jb p256_reduce_bytes_be_glue_adx_c6f0f7912b6c + .head2
.head1 equ $ - p256_reduce_bytes_be_glue_adx_c6f0f7912b6c
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+16]
	sub rsi, qword [rsp+24]
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	sub rsi, rax
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call p256_reduce_block_be_glue_adx_ee8f98bdcabc
	mov rax, qword [rsp+24]
	cmp rax, 0
	je p256_reduce_bytes_be_glue_adx_c6f0f7912b6c + .head3
.head4 equ $ - p256_reduce_bytes_be_glue_adx_c6f0f7912b6c
	mov rax, qword [rsp+24]
	add rax, -64
	mov qword [rsp+24], rax
	mov rax, -0x2fffffff6
	mov qword [rsp+64], rax
	mov rax, -0x1200000009
	mov qword [rsp+72], rax
	mov rax, 0x5fffffffc
	mov qword [rsp+80], rax
	mov rax, 0x1800000001
	mov qword [rsp+88], rax
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call p256_mul_adx_450dbc791653
	lea rdi, [rsp+64]
	mov rsi, qword [rsp+16]
	sub rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	lea rsi, [rsi-64]
	mov edx, 64
	call p256_reduce_block_be_glue_adx_ee8f98bdcabc
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call p256_add_adx_ebf312c6fcf2
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne p256_reduce_bytes_be_glue_adx_c6f0f7912b6c + .head4
.head3 equ $ - p256_reduce_bytes_be_glue_adx_c6f0f7912b6c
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
.size equ $ - p256_reduce_bytes_be_glue_adx_c6f0f7912b6c
section .pdata
	dd p256_reduce_bytes_be_glue_adx_c6f0f7912b6c wrt ..imagebase
	dd p256_reduce_bytes_be_glue_adx_c6f0f7912b6c + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_is_zero_glue_adx_c94b3dd967d9
	align 64, int3
p256_is_zero_glue_adx_c94b3dd967d9:
	endbr64
	push rbp
.frame0 equ $ - p256_is_zero_glue_adx_c94b3dd967d9
	mov rbp, rsp
.frame1 equ $ - p256_is_zero_glue_adx_c94b3dd967d9
	sub rsp, 16
	mov qword [rsp], rdi
	lea rdi, [rsp+8]
	mov rsi, qword [rsp]
	call p256_is_zero_adx_b2d1ea428e31
	mov rax, qword [rsp+8]
	leave
	ret
.size equ $ - p256_is_zero_glue_adx_c94b3dd967d9
section .pdata
	dd p256_is_zero_glue_adx_c94b3dd967d9 wrt ..imagebase
	dd p256_is_zero_glue_adx_c94b3dd967d9 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_equal_glue_adx_f408642ac6a5
	align 64, int3
p256_equal_glue_adx_f408642ac6a5:
	endbr64
	push rbp
.frame0 equ $ - p256_equal_glue_adx_f408642ac6a5
	mov rbp, rsp
.frame1 equ $ - p256_equal_glue_adx_f408642ac6a5
	sub rsp, 32
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp+8]
	call p256_equal_adx_ec29bfc7b2d7
	mov rax, qword [rsp+16]
	leave
	ret
.size equ $ - p256_equal_glue_adx_f408642ac6a5
section .pdata
	dd p256_equal_glue_adx_f408642ac6a5 wrt ..imagebase
	dd p256_equal_glue_adx_f408642ac6a5 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_square_times_glue_adx_5d9290bf0f22
	align 64, int3
p256_square_times_glue_adx_5d9290bf0f22:
	endbr64
	push rbp
.frame0 equ $ - p256_square_times_glue_adx_5d9290bf0f22
	mov rbp, rsp
.frame1 equ $ - p256_square_times_glue_adx_5d9290bf0f22
	sub rsp, 32
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+16]
	cmp rax, 0
	je p256_square_times_glue_adx_5d9290bf0f22 + .head1
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call p256_square_adx_a0419e73ee65
	mov rax, qword [rsp+16]
	add rax, -1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, 0
	je p256_square_times_glue_adx_5d9290bf0f22 + .head3
.head4 equ $ - p256_square_times_glue_adx_5d9290bf0f22
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	call p256_square_adx_a0419e73ee65
	mov rax, qword [rsp+24]
	add rax, -1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne p256_square_times_glue_adx_5d9290bf0f22 + .head4
.head3 equ $ - p256_square_times_glue_adx_5d9290bf0f22
	jmp p256_square_times_glue_adx_5d9290bf0f22 + .head2
.head1 equ $ - p256_square_times_glue_adx_5d9290bf0f22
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
.head2 equ $ - p256_square_times_glue_adx_5d9290bf0f22
	leave
	ret
.size equ $ - p256_square_times_glue_adx_5d9290bf0f22
section .pdata
	dd p256_square_times_glue_adx_5d9290bf0f22 wrt ..imagebase
	dd p256_square_times_glue_adx_5d9290bf0f22 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_inverse_power_glue_adx_45561eae3a5a
	align 64, int3
p256_inverse_power_glue_adx_45561eae3a5a:
	endbr64
	push rbp
.frame0 equ $ - p256_inverse_power_glue_adx_45561eae3a5a
	mov rbp, rsp
.frame1 equ $ - p256_inverse_power_glue_adx_45561eae3a5a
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
	call p256_square_times_glue_adx_5d9290bf0f22
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call p256_mul_adx_434e7b97e4b3
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov edx, 2
	call p256_square_times_glue_adx_5d9290bf0f22
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call p256_mul_adx_434e7b97e4b3
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 1
	call p256_square_times_glue_adx_5d9290bf0f22
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+16]
	call p256_mul_adx_434e7b97e4b3
	lea rdi, [rsp+112]
	lea rsi, [rsp+80]
	mov edx, 5
	call p256_square_times_glue_adx_5d9290bf0f22
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+80]
	call p256_mul_adx_434e7b97e4b3
	lea rdi, [rsp+80]
	lea rsi, [rsp+112]
	mov edx, 10
	call p256_square_times_glue_adx_5d9290bf0f22
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+112]
	call p256_mul_adx_434e7b97e4b3
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov edx, 10
	call p256_square_times_glue_adx_5d9290bf0f22
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+112]
	call p256_mul_adx_434e7b97e4b3
	lea rdi, [rsp+112]
	lea rsi, [rsp+80]
	mov edx, 2
	call p256_square_times_glue_adx_5d9290bf0f22
	lea rdi, [rsp+112]
	lea rsi, [rsp+112]
	lea rdx, [rsp+48]
	call p256_mul_adx_434e7b97e4b3
	lea rdi, [rsp+48]
	lea rsi, [rsp+112]
	mov edx, 32
	call p256_square_times_glue_adx_5d9290bf0f22
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call p256_mul_adx_434e7b97e4b3
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 126
	call p256_square_times_glue_adx_5d9290bf0f22
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+80]
	call p256_mul_adx_434e7b97e4b3
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 32
	call p256_square_times_glue_adx_5d9290bf0f22
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+112]
	call p256_mul_adx_434e7b97e4b3
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 32
	call p256_square_times_glue_adx_5d9290bf0f22
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+112]
	call p256_mul_adx_434e7b97e4b3
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 2
	call p256_square_times_glue_adx_5d9290bf0f22
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call p256_mul_adx_434e7b97e4b3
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
.size equ $ - p256_inverse_power_glue_adx_45561eae3a5a
section .pdata
	dd p256_inverse_power_glue_adx_45561eae3a5a wrt ..imagebase
	dd p256_inverse_power_glue_adx_45561eae3a5a + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_inv_by_power_glue_adx_ee4e1804be26
	align 64, int3
p256_inv_by_power_glue_adx_ee4e1804be26:
	endbr64
	push rbp
.frame0 equ $ - p256_inv_by_power_glue_adx_ee4e1804be26
	mov rbp, rsp
.frame1 equ $ - p256_inv_by_power_glue_adx_ee4e1804be26
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call p256_inverse_power_glue_adx_45561eae3a5a
	lea rsp, [rbp-272]
	xor edx, edx
	mov qword [rsp+264], rdx
	mov qword [rsp+256], rdx
	mov ecx, 0x100
.head0 equ $ - p256_inv_by_power_glue_adx_ee4e1804be26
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
	jne p256_inv_by_power_glue_adx_ee4e1804be26 + .head0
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
.size equ $ - p256_inv_by_power_glue_adx_ee4e1804be26
section .pdata
	dd p256_inv_by_power_glue_adx_ee4e1804be26 wrt ..imagebase
	dd p256_inv_by_power_glue_adx_ee4e1804be26 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_way_up_glue_adx_057d854746f2
	align 64, int3
p256_way_up_glue_adx_057d854746f2:
	endbr64
	push rbp
.frame0 equ $ - p256_way_up_glue_adx_057d854746f2
	mov rbp, rsp
.frame1 equ $ - p256_way_up_glue_adx_057d854746f2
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
	mov rax, -0x100000000
	mov qword [rsp+56], rax
	mov qword [rsp+64], -1
	mov eax, -2
	mov qword [rsp+72], rax
	mov rdx, qword [rsp+8]
	mov qword [rdx], 1
	mov rax, -0x100000000
	mov rdx, qword [rsp+8]
	mov qword [rdx+8], rax
	mov rdx, qword [rsp+8]
	mov qword [rdx+16], -1
	mov eax, -2
	mov rdx, qword [rsp+8]
	mov qword [rdx+24], rax
	mov qword [rsp+32], 0
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jae p256_way_up_glue_adx_057d854746f2 + .head1
.head2 equ $ - p256_way_up_glue_adx_057d854746f2
	lea rdi, [rsp+40]
	mov rsi, qword [rsp+32]
	shl rsi, 5
	add rsi, qword [rsp+16]
	call p256_is_zero_adx_b2d1ea428e31
	mov rdi, qword [rsp+32]
	shl rdi, 5
	add rdi, qword [rsp]
	mov rsi, qword [rsp+40]
	mov rdx, qword [rsp+8]
	lea rcx, [rsp+112]
	call p256_select_adx_c19d3028ef8e
	lea rdi, [rsp+80]
	mov rsi, qword [rsp+40]
	mov rdx, qword [rsp+32]
	shl rdx, 5
	add rdx, qword [rsp+16]
	lea rcx, [rsp+48]
	call p256_select_adx_c19d3028ef8e
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	lea rdx, [rsp+80]
	call p256_mul_adx_434e7b97e4b3
	mov rax, qword [rsp+32]
	add rax, 1
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jb p256_way_up_glue_adx_057d854746f2 + .head2
.head1 equ $ - p256_way_up_glue_adx_057d854746f2
	leave
	ret
.size equ $ - p256_way_up_glue_adx_057d854746f2
section .pdata
	dd p256_way_up_glue_adx_057d854746f2 wrt ..imagebase
	dd p256_way_up_glue_adx_057d854746f2 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_way_down_glue_adx_bccd120572b9
	align 64, int3
p256_way_down_glue_adx_bccd120572b9:
	endbr64
	push rbp
.frame0 equ $ - p256_way_down_glue_adx_bccd120572b9
	mov rbp, rsp
.frame1 equ $ - p256_way_down_glue_adx_bccd120572b9
	sub rsp, 160
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], 0
	mov qword [rsp+64], 1
	mov rax, -0x100000000
	mov qword [rsp+72], rax
	mov qword [rsp+80], -1
	mov eax, -2
	mov qword [rsp+88], rax
	lea rdi, [rsp+128]
	mov rsi, qword [rsp+16]
	call p256_invert_glue_adx_913e7af19c70
	mov rax, qword [rsp+32]
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	cmp rax, 0
	je p256_way_down_glue_adx_bccd120572b9 + .head1
.head2 equ $ - p256_way_down_glue_adx_bccd120572b9
	mov rax, qword [rsp+40]
	add rax, -1
	mov qword [rsp+40], rax
	lea rdi, [rsp+48]
	mov rsi, qword [rsp+40]
	shl rsi, 5
	add rsi, qword [rsp+24]
	call p256_is_zero_adx_b2d1ea428e31
	lea rdi, [rsp+96]
	mov rsi, qword [rsp+48]
	mov rdx, qword [rsp+40]
	shl rdx, 5
	add rdx, qword [rsp+24]
	lea rcx, [rsp+64]
	call p256_select_adx_c19d3028ef8e
	mov rdi, qword [rsp+40]
	shl rdi, 5
	add rdi, qword [rsp]
	lea rsi, [rsp+128]
	mov rdx, qword [rsp+40]
	shl rdx, 5
	add rdx, qword [rsp+8]
	call p256_mul_adx_434e7b97e4b3
	lea rdi, [rsp+128]
	lea rsi, [rsp+128]
	lea rdx, [rsp+96]
	call p256_mul_adx_434e7b97e4b3
	mov rax, qword [rsp+40]
	cmp rax, 0
	jne p256_way_down_glue_adx_bccd120572b9 + .head2
.head1 equ $ - p256_way_down_glue_adx_bccd120572b9
	leave
	ret
.size equ $ - p256_way_down_glue_adx_bccd120572b9
section .pdata
	dd p256_way_down_glue_adx_bccd120572b9 wrt ..imagebase
	dd p256_way_down_glue_adx_bccd120572b9 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_batch_inv_glue_adx_fa5fbd1bd4b6
	align 64, int3
p256_batch_inv_glue_adx_fa5fbd1bd4b6:
	endbr64
	push rbp
.frame0 equ $ - p256_batch_inv_glue_adx_fa5fbd1bd4b6
	mov rbp, rsp
.frame1 equ $ - p256_batch_inv_glue_adx_fa5fbd1bd4b6
	sub rsp, 0x850
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov qword [rsp+32], 0
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae p256_batch_inv_glue_adx_fa5fbd1bd4b6 + .head1
.head2 equ $ - p256_batch_inv_glue_adx_fa5fbd1bd4b6
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	mov qword [rsp+32], rax
	mov rax, qword [rsp]
	cmp rax, qword [rsp+8]
	sete al
	movzx eax, al
	cmp rax, 0
	je p256_batch_inv_glue_adx_fa5fbd1bd4b6 + .head3
	mov eax, 64
	cmp rax, qword [rsp+32]
	jae p256_batch_inv_glue_adx_fa5fbd1bd4b6 + .head5
	mov qword [rsp+32], 64
.head5 equ $ - p256_batch_inv_glue_adx_fa5fbd1bd4b6
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	shl rdx, 5
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+32]
	call p256_way_up_glue_adx_057d854746f2
	mov rdi, qword [rsp+24]
	shl rdi, 5
	add rdi, qword [rsp]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	mov r8, qword [rsp+32]
	mov rcx, qword [rsp+24]
	shl rcx, 5
	add rcx, qword [rsp+8]
	call p256_way_down_glue_adx_bccd120572b9
	jmp p256_batch_inv_glue_adx_fa5fbd1bd4b6 + .head4
.head3 equ $ - p256_batch_inv_glue_adx_fa5fbd1bd4b6
	mov rdi, qword [rsp+24]
	shl rdi, 5
	add rdi, qword [rsp]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	shl rdx, 5
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+32]
	call p256_way_up_glue_adx_057d854746f2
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
	call p256_way_down_glue_adx_bccd120572b9
.head4 equ $ - p256_batch_inv_glue_adx_fa5fbd1bd4b6
	mov rax, qword [rsp+24]
	add rax, qword [rsp+32]
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jb p256_batch_inv_glue_adx_fa5fbd1bd4b6 + .head2
.head1 equ $ - p256_batch_inv_glue_adx_fa5fbd1bd4b6
	lea rsp, [rbp-3112]
	xor edx, edx
	mov qword [rsp+3104], rdx
	mov qword [rsp+3096], rdx
	mov qword [rsp+3088], rdx
	mov qword [rsp+3080], rdx
	mov qword [rsp+3072], rdx
	mov ecx, 0xc00
.head0 equ $ - p256_batch_inv_glue_adx_fa5fbd1bd4b6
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
	jne p256_batch_inv_glue_adx_fa5fbd1bd4b6 + .head0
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
.size equ $ - p256_batch_inv_glue_adx_fa5fbd1bd4b6
section .pdata
	dd p256_batch_inv_glue_adx_fa5fbd1bd4b6 wrt ..imagebase
	dd p256_batch_inv_glue_adx_fa5fbd1bd4b6 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_root_chain_glue_adx_e08f31f5d8a7
	align 64, int3
p256_root_chain_glue_adx_e08f31f5d8a7:
	endbr64
	push rbp
.frame0 equ $ - p256_root_chain_glue_adx_e08f31f5d8a7
	mov rbp, rsp
.frame1 equ $ - p256_root_chain_glue_adx_e08f31f5d8a7
	sub rsp, 112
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
	call p256_square_times_glue_adx_5d9290bf0f22
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call p256_mul_adx_434e7b97e4b3
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov edx, 2
	call p256_square_times_glue_adx_5d9290bf0f22
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call p256_mul_adx_434e7b97e4b3
	lea rdi, [rsp+48]
	lea rsi, [rsp+80]
	mov edx, 4
	call p256_square_times_glue_adx_5d9290bf0f22
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+80]
	call p256_mul_adx_434e7b97e4b3
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov edx, 8
	call p256_square_times_glue_adx_5d9290bf0f22
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	call p256_mul_adx_434e7b97e4b3
	lea rdi, [rsp+48]
	lea rsi, [rsp+80]
	mov edx, 16
	call p256_square_times_glue_adx_5d9290bf0f22
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+80]
	call p256_mul_adx_434e7b97e4b3
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 32
	call p256_square_times_glue_adx_5d9290bf0f22
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call p256_mul_adx_434e7b97e4b3
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	mov edx, 96
	call p256_square_times_glue_adx_5d9290bf0f22
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+16]
	call p256_mul_adx_434e7b97e4b3
	lea rdi, [rsp+16]
	lea rsi, [rsp+48]
	mov edx, 94
	call p256_square_times_glue_adx_5d9290bf0f22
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
.size equ $ - p256_root_chain_glue_adx_e08f31f5d8a7
section .pdata
	dd p256_root_chain_glue_adx_e08f31f5d8a7 wrt ..imagebase
	dd p256_root_chain_glue_adx_e08f31f5d8a7 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_root_power_glue_adx_006944a57670
	align 64, int3
p256_root_power_glue_adx_006944a57670:
	endbr64
	push rbp
.frame0 equ $ - p256_root_power_glue_adx_006944a57670
	mov rbp, rsp
.frame1 equ $ - p256_root_power_glue_adx_006944a57670
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call p256_root_chain_glue_adx_e08f31f5d8a7
	leave
	ret
.size equ $ - p256_root_power_glue_adx_006944a57670
section .pdata
	dd p256_root_power_glue_adx_006944a57670 wrt ..imagebase
	dd p256_root_power_glue_adx_006944a57670 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_sqrt_glue_adx_3b8107d58097
	align 64, int3
p256_sqrt_glue_adx_3b8107d58097:
	endbr64
	push rbp
.frame0 equ $ - p256_sqrt_glue_adx_3b8107d58097
	mov rbp, rsp
.frame1 equ $ - p256_sqrt_glue_adx_3b8107d58097
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+8]
	call p256_root_power_glue_adx_006944a57670
	lea rdi, [rsp+64]
	lea rsi, [rsp+32]
	call p256_square_adx_a0419e73ee65
	lea rdi, [rsp+16]
	lea rsi, [rsp+64]
	mov rdx, qword [rsp+8]
	call p256_equal_adx_ec29bfc7b2d7
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+64]
	lea rcx, [rsp+32]
	call p256_select_adx_c19d3028ef8e
	mov rax, qword [rsp+16]
	lea rsp, [rbp-352]
	xor edx, edx
	mov qword [rsp+344], rdx
	mov qword [rsp+336], rdx
	mov qword [rsp+328], rdx
	mov qword [rsp+320], rdx
	mov ecx, 0x140
.head0 equ $ - p256_sqrt_glue_adx_3b8107d58097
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
	jne p256_sqrt_glue_adx_3b8107d58097 + .head0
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
.size equ $ - p256_sqrt_glue_adx_3b8107d58097
section .pdata
	dd p256_sqrt_glue_adx_3b8107d58097 wrt ..imagebase
	dd p256_sqrt_glue_adx_3b8107d58097 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_from_canonical_bytes_glue_adx_724d60e52320
	align 64, int3
p256_from_canonical_bytes_glue_adx_724d60e52320:
	endbr64
	push rbp
.frame0 equ $ - p256_from_canonical_bytes_glue_adx_724d60e52320
	mov rbp, rsp
.frame1 equ $ - p256_from_canonical_bytes_glue_adx_724d60e52320
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp+8]
	call p256_is_canonical_adx_f4f684217b57
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call p256_from_bytes_adx_853002555cca
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+32]
	mov rcx, qword [rsp]
	call p256_select_adx_c19d3028ef8e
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
.size equ $ - p256_from_canonical_bytes_glue_adx_724d60e52320
section .pdata
	dd p256_from_canonical_bytes_glue_adx_724d60e52320 wrt ..imagebase
	dd p256_from_canonical_bytes_glue_adx_724d60e52320 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_reduce_block_glue_adx_df86ff98f8d4
	align 64, int3
p256_reduce_block_glue_adx_df86ff98f8d4:
	endbr64
	push rbp
.frame0 equ $ - p256_reduce_block_glue_adx_df86ff98f8d4
	mov rbp, rsp
.frame1 equ $ - p256_reduce_block_glue_adx_df86ff98f8d4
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
	jae p256_reduce_block_glue_adx_df86ff98f8d4 + .head1
.head2 equ $ - p256_reduce_block_glue_adx_df86ff98f8d4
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
	jb p256_reduce_block_glue_adx_df86ff98f8d4 + .head2
.head1 equ $ - p256_reduce_block_glue_adx_df86ff98f8d4
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae p256_reduce_block_glue_adx_df86ff98f8d4 + .head3
.head4 equ $ - p256_reduce_block_glue_adx_df86ff98f8d4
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
	jb p256_reduce_block_glue_adx_df86ff98f8d4 + .head4
.head3 equ $ - p256_reduce_block_glue_adx_df86ff98f8d4
	mov rdi, qword [rsp]
	lea rsi, [rsp+32]
	call p256_reduce_wide_adx_2065b7935362
	leave
	ret
.size equ $ - p256_reduce_block_glue_adx_df86ff98f8d4
section .pdata
	dd p256_reduce_block_glue_adx_df86ff98f8d4 wrt ..imagebase
	dd p256_reduce_block_glue_adx_df86ff98f8d4 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_reduce_bytes_glue_adx_987fc81a0788
	align 64, int3
p256_reduce_bytes_glue_adx_987fc81a0788:
	endbr64
	push rbp
.frame0 equ $ - p256_reduce_bytes_glue_adx_987fc81a0788
	mov rbp, rsp
.frame1 equ $ - p256_reduce_bytes_glue_adx_987fc81a0788
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jae p256_reduce_bytes_glue_adx_987fc81a0788 + .head1
.head2 equ $ - p256_reduce_bytes_glue_adx_987fc81a0788
	mov rax, qword [rsp+24]
	add rax, 64
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jb p256_reduce_bytes_glue_adx_987fc81a0788 + .head2
.head1 equ $ - p256_reduce_bytes_glue_adx_987fc81a0788
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call p256_reduce_block_glue_adx_df86ff98f8d4
	mov rax, qword [rsp+24]
	cmp rax, 0
	je p256_reduce_bytes_glue_adx_987fc81a0788 + .head3
.head4 equ $ - p256_reduce_bytes_glue_adx_987fc81a0788
	mov rax, qword [rsp+24]
	add rax, -64
	mov qword [rsp+24], rax
	mov rax, -0x2fffffff6
	mov qword [rsp+64], rax
	mov rax, -0x1200000009
	mov qword [rsp+72], rax
	mov rax, 0x5fffffffc
	mov qword [rsp+80], rax
	mov rax, 0x1800000001
	mov qword [rsp+88], rax
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call p256_mul_adx_434e7b97e4b3
	lea rdi, [rsp+64]
	mov rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	mov edx, 64
	call p256_reduce_block_glue_adx_df86ff98f8d4
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call p256_add_adx_bf4707257c49
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne p256_reduce_bytes_glue_adx_987fc81a0788 + .head4
.head3 equ $ - p256_reduce_bytes_glue_adx_987fc81a0788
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
.size equ $ - p256_reduce_bytes_glue_adx_987fc81a0788
section .pdata
	dd p256_reduce_bytes_glue_adx_987fc81a0788 wrt ..imagebase
	dd p256_reduce_bytes_glue_adx_987fc81a0788 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_from_canonical_bytes_be_glue_adx_516100cab10c
	align 64, int3
p256_from_canonical_bytes_be_glue_adx_516100cab10c:
	endbr64
	push rbp
.frame0 equ $ - p256_from_canonical_bytes_be_glue_adx_516100cab10c
	mov rbp, rsp
.frame1 equ $ - p256_from_canonical_bytes_be_glue_adx_516100cab10c
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp+8]
	call p256_is_canonical_be_adx_59b40d48b034
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call p256_from_bytes_be_adx_16fbf1376667
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+32]
	mov rcx, qword [rsp]
	call p256_select_adx_c19d3028ef8e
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
.size equ $ - p256_from_canonical_bytes_be_glue_adx_516100cab10c
section .pdata
	dd p256_from_canonical_bytes_be_glue_adx_516100cab10c wrt ..imagebase
	dd p256_from_canonical_bytes_be_glue_adx_516100cab10c + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_reduce_block_be_glue_adx_46149152d4fc
	align 64, int3
p256_reduce_block_be_glue_adx_46149152d4fc:
	endbr64
	push rbp
.frame0 equ $ - p256_reduce_block_be_glue_adx_46149152d4fc
	mov rbp, rsp
.frame1 equ $ - p256_reduce_block_be_glue_adx_46149152d4fc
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
	jae p256_reduce_block_be_glue_adx_46149152d4fc + .head1
.head2 equ $ - p256_reduce_block_be_glue_adx_46149152d4fc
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
	jb p256_reduce_block_be_glue_adx_46149152d4fc + .head2
.head1 equ $ - p256_reduce_block_be_glue_adx_46149152d4fc
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae p256_reduce_block_be_glue_adx_46149152d4fc + .head3
.head4 equ $ - p256_reduce_block_be_glue_adx_46149152d4fc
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
	jb p256_reduce_block_be_glue_adx_46149152d4fc + .head4
.head3 equ $ - p256_reduce_block_be_glue_adx_46149152d4fc
	mov rdi, qword [rsp]
	lea rsi, [rsp+32]
	call p256_reduce_wide_adx_2065b7935362
	leave
	ret
.size equ $ - p256_reduce_block_be_glue_adx_46149152d4fc
section .pdata
	dd p256_reduce_block_be_glue_adx_46149152d4fc wrt ..imagebase
	dd p256_reduce_block_be_glue_adx_46149152d4fc + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_reduce_bytes_be_glue_adx_84f60878102c
	align 64, int3
p256_reduce_bytes_be_glue_adx_84f60878102c:
	endbr64
	push rbp
.frame0 equ $ - p256_reduce_bytes_be_glue_adx_84f60878102c
	mov rbp, rsp
.frame1 equ $ - p256_reduce_bytes_be_glue_adx_84f60878102c
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jae p256_reduce_bytes_be_glue_adx_84f60878102c + .head1
.head2 equ $ - p256_reduce_bytes_be_glue_adx_84f60878102c
	mov rax, qword [rsp+24]
	add rax, 64
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	add rax, 64
	cmp rax, qword [rsp+16]
	jb p256_reduce_bytes_be_glue_adx_84f60878102c + .head2
.head1 equ $ - p256_reduce_bytes_be_glue_adx_84f60878102c
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+16]
	sub rsi, qword [rsp+24]
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	sub rsi, rax
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call p256_reduce_block_be_glue_adx_46149152d4fc
	mov rax, qword [rsp+24]
	cmp rax, 0
	je p256_reduce_bytes_be_glue_adx_84f60878102c + .head3
.head4 equ $ - p256_reduce_bytes_be_glue_adx_84f60878102c
	mov rax, qword [rsp+24]
	add rax, -64
	mov qword [rsp+24], rax
	mov rax, -0x2fffffff6
	mov qword [rsp+64], rax
	mov rax, -0x1200000009
	mov qword [rsp+72], rax
	mov rax, 0x5fffffffc
	mov qword [rsp+80], rax
	mov rax, 0x1800000001
	mov qword [rsp+88], rax
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call p256_mul_adx_434e7b97e4b3
	lea rdi, [rsp+64]
	mov rsi, qword [rsp+16]
	sub rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	lea rsi, [rsi-64]
	mov edx, 64
	call p256_reduce_block_be_glue_adx_46149152d4fc
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call p256_add_adx_bf4707257c49
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne p256_reduce_bytes_be_glue_adx_84f60878102c + .head4
.head3 equ $ - p256_reduce_bytes_be_glue_adx_84f60878102c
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
.size equ $ - p256_reduce_bytes_be_glue_adx_84f60878102c
section .pdata
	dd p256_reduce_bytes_be_glue_adx_84f60878102c wrt ..imagebase
	dd p256_reduce_bytes_be_glue_adx_84f60878102c + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global p256_mul_adx_450dbc791653_win64
	align 32, int3
p256_mul_adx_450dbc791653_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_mul_adx_450dbc791653_win64
	push rsi
.frame1 equ $ - p256_mul_adx_450dbc791653_win64
	sub rsp, 8
.frame2 equ $ - p256_mul_adx_450dbc791653_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_mul_adx_450dbc791653
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_mul_adx_450dbc791653_win64
section .pdata
	dd p256_mul_adx_450dbc791653_win64 wrt ..imagebase
	dd p256_mul_adx_450dbc791653_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_mul_adx_434e7b97e4b3_win64
	align 32, int3
p256_mul_adx_434e7b97e4b3_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_mul_adx_434e7b97e4b3_win64
	push rsi
.frame1 equ $ - p256_mul_adx_434e7b97e4b3_win64
	sub rsp, 8
.frame2 equ $ - p256_mul_adx_434e7b97e4b3_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_mul_adx_434e7b97e4b3
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_mul_adx_434e7b97e4b3_win64
section .pdata
	dd p256_mul_adx_434e7b97e4b3_win64 wrt ..imagebase
	dd p256_mul_adx_434e7b97e4b3_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_mul_adx_0f51e65b14a7_win64
	align 32, int3
p256_mul_adx_0f51e65b14a7_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_mul_adx_0f51e65b14a7_win64
	push rsi
.frame1 equ $ - p256_mul_adx_0f51e65b14a7_win64
	sub rsp, 8
.frame2 equ $ - p256_mul_adx_0f51e65b14a7_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_mul_adx_0f51e65b14a7
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_mul_adx_0f51e65b14a7_win64
section .pdata
	dd p256_mul_adx_0f51e65b14a7_win64 wrt ..imagebase
	dd p256_mul_adx_0f51e65b14a7_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_mul_baseline_ba193a5857d5_win64
	align 32, int3
p256_mul_baseline_ba193a5857d5_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_mul_baseline_ba193a5857d5_win64
	push rsi
.frame1 equ $ - p256_mul_baseline_ba193a5857d5_win64
	sub rsp, 8
.frame2 equ $ - p256_mul_baseline_ba193a5857d5_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_mul_baseline_ba193a5857d5
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_mul_baseline_ba193a5857d5_win64
section .pdata
	dd p256_mul_baseline_ba193a5857d5_win64 wrt ..imagebase
	dd p256_mul_baseline_ba193a5857d5_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_mul_baseline_f4b93edc720f_win64
	align 32, int3
p256_mul_baseline_f4b93edc720f_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_mul_baseline_f4b93edc720f_win64
	push rsi
.frame1 equ $ - p256_mul_baseline_f4b93edc720f_win64
	sub rsp, 8
.frame2 equ $ - p256_mul_baseline_f4b93edc720f_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_mul_baseline_f4b93edc720f
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_mul_baseline_f4b93edc720f_win64
section .pdata
	dd p256_mul_baseline_f4b93edc720f_win64 wrt ..imagebase
	dd p256_mul_baseline_f4b93edc720f_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_square_adx_36e41b763b90_win64
	align 32, int3
p256_square_adx_36e41b763b90_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_square_adx_36e41b763b90_win64
	push rsi
.frame1 equ $ - p256_square_adx_36e41b763b90_win64
	sub rsp, 8
.frame2 equ $ - p256_square_adx_36e41b763b90_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_square_adx_36e41b763b90
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_square_adx_36e41b763b90_win64
section .pdata
	dd p256_square_adx_36e41b763b90_win64 wrt ..imagebase
	dd p256_square_adx_36e41b763b90_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_square_adx_a0419e73ee65_win64
	align 32, int3
p256_square_adx_a0419e73ee65_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_square_adx_a0419e73ee65_win64
	push rsi
.frame1 equ $ - p256_square_adx_a0419e73ee65_win64
	sub rsp, 8
.frame2 equ $ - p256_square_adx_a0419e73ee65_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_square_adx_a0419e73ee65
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_square_adx_a0419e73ee65_win64
section .pdata
	dd p256_square_adx_a0419e73ee65_win64 wrt ..imagebase
	dd p256_square_adx_a0419e73ee65_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_square_adx_3d1097a76c8e_win64
	align 32, int3
p256_square_adx_3d1097a76c8e_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_square_adx_3d1097a76c8e_win64
	push rsi
.frame1 equ $ - p256_square_adx_3d1097a76c8e_win64
	sub rsp, 8
.frame2 equ $ - p256_square_adx_3d1097a76c8e_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_square_adx_3d1097a76c8e
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_square_adx_3d1097a76c8e_win64
section .pdata
	dd p256_square_adx_3d1097a76c8e_win64 wrt ..imagebase
	dd p256_square_adx_3d1097a76c8e_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_square_baseline_cc6939fc4a0a_win64
	align 32, int3
p256_square_baseline_cc6939fc4a0a_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_square_baseline_cc6939fc4a0a_win64
	push rsi
.frame1 equ $ - p256_square_baseline_cc6939fc4a0a_win64
	sub rsp, 8
.frame2 equ $ - p256_square_baseline_cc6939fc4a0a_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_square_baseline_cc6939fc4a0a
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_square_baseline_cc6939fc4a0a_win64
section .pdata
	dd p256_square_baseline_cc6939fc4a0a_win64 wrt ..imagebase
	dd p256_square_baseline_cc6939fc4a0a_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_square_baseline_94f55a5a4409_win64
	align 32, int3
p256_square_baseline_94f55a5a4409_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_square_baseline_94f55a5a4409_win64
	push rsi
.frame1 equ $ - p256_square_baseline_94f55a5a4409_win64
	sub rsp, 8
.frame2 equ $ - p256_square_baseline_94f55a5a4409_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_square_baseline_94f55a5a4409
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_square_baseline_94f55a5a4409_win64
section .pdata
	dd p256_square_baseline_94f55a5a4409_win64 wrt ..imagebase
	dd p256_square_baseline_94f55a5a4409_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_mul_add_adx_ac072dc0968d_win64
	align 32, int3
p256_mul_add_adx_ac072dc0968d_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_mul_add_adx_ac072dc0968d_win64
	push rsi
.frame1 equ $ - p256_mul_add_adx_ac072dc0968d_win64
	sub rsp, 8
.frame2 equ $ - p256_mul_add_adx_ac072dc0968d_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	mov r8, qword [rsp+64]
	call p256_mul_add_adx_ac072dc0968d
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_mul_add_adx_ac072dc0968d_win64
section .pdata
	dd p256_mul_add_adx_ac072dc0968d_win64 wrt ..imagebase
	dd p256_mul_add_adx_ac072dc0968d_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_mul_add_adx_4db4353dd60d_win64
	align 32, int3
p256_mul_add_adx_4db4353dd60d_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_mul_add_adx_4db4353dd60d_win64
	push rsi
.frame1 equ $ - p256_mul_add_adx_4db4353dd60d_win64
	sub rsp, 8
.frame2 equ $ - p256_mul_add_adx_4db4353dd60d_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	mov r8, qword [rsp+64]
	call p256_mul_add_adx_4db4353dd60d
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_mul_add_adx_4db4353dd60d_win64
section .pdata
	dd p256_mul_add_adx_4db4353dd60d_win64 wrt ..imagebase
	dd p256_mul_add_adx_4db4353dd60d_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_mul_add_baseline_61561a65b7a3_win64
	align 32, int3
p256_mul_add_baseline_61561a65b7a3_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_mul_add_baseline_61561a65b7a3_win64
	push rsi
.frame1 equ $ - p256_mul_add_baseline_61561a65b7a3_win64
	sub rsp, 8
.frame2 equ $ - p256_mul_add_baseline_61561a65b7a3_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	mov r8, qword [rsp+64]
	call p256_mul_add_baseline_61561a65b7a3
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_mul_add_baseline_61561a65b7a3_win64
section .pdata
	dd p256_mul_add_baseline_61561a65b7a3_win64 wrt ..imagebase
	dd p256_mul_add_baseline_61561a65b7a3_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_mul_add_baseline_40ad7e7b3f67_win64
	align 32, int3
p256_mul_add_baseline_40ad7e7b3f67_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_mul_add_baseline_40ad7e7b3f67_win64
	push rsi
.frame1 equ $ - p256_mul_add_baseline_40ad7e7b3f67_win64
	sub rsp, 8
.frame2 equ $ - p256_mul_add_baseline_40ad7e7b3f67_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	mov r8, qword [rsp+64]
	call p256_mul_add_baseline_40ad7e7b3f67
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_mul_add_baseline_40ad7e7b3f67_win64
section .pdata
	dd p256_mul_add_baseline_40ad7e7b3f67_win64 wrt ..imagebase
	dd p256_mul_add_baseline_40ad7e7b3f67_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_mul_small_adx_47f9c3d47a1b_win64
	align 32, int3
p256_mul_small_adx_47f9c3d47a1b_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_mul_small_adx_47f9c3d47a1b_win64
	push rsi
.frame1 equ $ - p256_mul_small_adx_47f9c3d47a1b_win64
	sub rsp, 8
.frame2 equ $ - p256_mul_small_adx_47f9c3d47a1b_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_mul_small_adx_47f9c3d47a1b
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_mul_small_adx_47f9c3d47a1b_win64
section .pdata
	dd p256_mul_small_adx_47f9c3d47a1b_win64 wrt ..imagebase
	dd p256_mul_small_adx_47f9c3d47a1b_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_mul_small_adx_b3718aa30b26_win64
	align 32, int3
p256_mul_small_adx_b3718aa30b26_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_mul_small_adx_b3718aa30b26_win64
	push rsi
.frame1 equ $ - p256_mul_small_adx_b3718aa30b26_win64
	sub rsp, 8
.frame2 equ $ - p256_mul_small_adx_b3718aa30b26_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_mul_small_adx_b3718aa30b26
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_mul_small_adx_b3718aa30b26_win64
section .pdata
	dd p256_mul_small_adx_b3718aa30b26_win64 wrt ..imagebase
	dd p256_mul_small_adx_b3718aa30b26_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_mul_small_baseline_a7619b5650f7_win64
	align 32, int3
p256_mul_small_baseline_a7619b5650f7_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_mul_small_baseline_a7619b5650f7_win64
	push rsi
.frame1 equ $ - p256_mul_small_baseline_a7619b5650f7_win64
	sub rsp, 8
.frame2 equ $ - p256_mul_small_baseline_a7619b5650f7_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_mul_small_baseline_a7619b5650f7
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_mul_small_baseline_a7619b5650f7_win64
section .pdata
	dd p256_mul_small_baseline_a7619b5650f7_win64 wrt ..imagebase
	dd p256_mul_small_baseline_a7619b5650f7_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_mul_small_baseline_8dba79cd7775_win64
	align 32, int3
p256_mul_small_baseline_8dba79cd7775_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_mul_small_baseline_8dba79cd7775_win64
	push rsi
.frame1 equ $ - p256_mul_small_baseline_8dba79cd7775_win64
	sub rsp, 8
.frame2 equ $ - p256_mul_small_baseline_8dba79cd7775_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_mul_small_baseline_8dba79cd7775
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_mul_small_baseline_8dba79cd7775_win64
section .pdata
	dd p256_mul_small_baseline_8dba79cd7775_win64 wrt ..imagebase
	dd p256_mul_small_baseline_8dba79cd7775_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_add_adx_bf4707257c49_win64
	align 32, int3
p256_add_adx_bf4707257c49_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_add_adx_bf4707257c49_win64
	push rsi
.frame1 equ $ - p256_add_adx_bf4707257c49_win64
	sub rsp, 8
.frame2 equ $ - p256_add_adx_bf4707257c49_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_add_adx_bf4707257c49
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_add_adx_bf4707257c49_win64
section .pdata
	dd p256_add_adx_bf4707257c49_win64 wrt ..imagebase
	dd p256_add_adx_bf4707257c49_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_add_adx_ebf312c6fcf2_win64
	align 32, int3
p256_add_adx_ebf312c6fcf2_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_add_adx_ebf312c6fcf2_win64
	push rsi
.frame1 equ $ - p256_add_adx_ebf312c6fcf2_win64
	sub rsp, 8
.frame2 equ $ - p256_add_adx_ebf312c6fcf2_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_add_adx_ebf312c6fcf2
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_add_adx_ebf312c6fcf2_win64
section .pdata
	dd p256_add_adx_ebf312c6fcf2_win64 wrt ..imagebase
	dd p256_add_adx_ebf312c6fcf2_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_add_baseline_b3b8895a7db7_win64
	align 32, int3
p256_add_baseline_b3b8895a7db7_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_add_baseline_b3b8895a7db7_win64
	push rsi
.frame1 equ $ - p256_add_baseline_b3b8895a7db7_win64
	sub rsp, 8
.frame2 equ $ - p256_add_baseline_b3b8895a7db7_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_add_baseline_b3b8895a7db7
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_add_baseline_b3b8895a7db7_win64
section .pdata
	dd p256_add_baseline_b3b8895a7db7_win64 wrt ..imagebase
	dd p256_add_baseline_b3b8895a7db7_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_add_baseline_1b523ecba295_win64
	align 32, int3
p256_add_baseline_1b523ecba295_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_add_baseline_1b523ecba295_win64
	push rsi
.frame1 equ $ - p256_add_baseline_1b523ecba295_win64
	sub rsp, 8
.frame2 equ $ - p256_add_baseline_1b523ecba295_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_add_baseline_1b523ecba295
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_add_baseline_1b523ecba295_win64
section .pdata
	dd p256_add_baseline_1b523ecba295_win64 wrt ..imagebase
	dd p256_add_baseline_1b523ecba295_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_sub_adx_5bee810caa1b_win64
	align 32, int3
p256_sub_adx_5bee810caa1b_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_sub_adx_5bee810caa1b_win64
	push rsi
.frame1 equ $ - p256_sub_adx_5bee810caa1b_win64
	sub rsp, 8
.frame2 equ $ - p256_sub_adx_5bee810caa1b_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_sub_adx_5bee810caa1b
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_sub_adx_5bee810caa1b_win64
section .pdata
	dd p256_sub_adx_5bee810caa1b_win64 wrt ..imagebase
	dd p256_sub_adx_5bee810caa1b_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_sub_baseline_83ee20269846_win64
	align 32, int3
p256_sub_baseline_83ee20269846_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_sub_baseline_83ee20269846_win64
	push rsi
.frame1 equ $ - p256_sub_baseline_83ee20269846_win64
	sub rsp, 8
.frame2 equ $ - p256_sub_baseline_83ee20269846_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_sub_baseline_83ee20269846
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_sub_baseline_83ee20269846_win64
section .pdata
	dd p256_sub_baseline_83ee20269846_win64 wrt ..imagebase
	dd p256_sub_baseline_83ee20269846_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_neg_adx_80a0fd3fb27f_win64
	align 32, int3
p256_neg_adx_80a0fd3fb27f_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_neg_adx_80a0fd3fb27f_win64
	push rsi
.frame1 equ $ - p256_neg_adx_80a0fd3fb27f_win64
	sub rsp, 8
.frame2 equ $ - p256_neg_adx_80a0fd3fb27f_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_neg_adx_80a0fd3fb27f
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_neg_adx_80a0fd3fb27f_win64
section .pdata
	dd p256_neg_adx_80a0fd3fb27f_win64 wrt ..imagebase
	dd p256_neg_adx_80a0fd3fb27f_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_neg_adx_23fcc5e7d730_win64
	align 32, int3
p256_neg_adx_23fcc5e7d730_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_neg_adx_23fcc5e7d730_win64
	push rsi
.frame1 equ $ - p256_neg_adx_23fcc5e7d730_win64
	sub rsp, 8
.frame2 equ $ - p256_neg_adx_23fcc5e7d730_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_neg_adx_23fcc5e7d730
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_neg_adx_23fcc5e7d730_win64
section .pdata
	dd p256_neg_adx_23fcc5e7d730_win64 wrt ..imagebase
	dd p256_neg_adx_23fcc5e7d730_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_neg_baseline_7234734d8c73_win64
	align 32, int3
p256_neg_baseline_7234734d8c73_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_neg_baseline_7234734d8c73_win64
	push rsi
.frame1 equ $ - p256_neg_baseline_7234734d8c73_win64
	sub rsp, 8
.frame2 equ $ - p256_neg_baseline_7234734d8c73_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_neg_baseline_7234734d8c73
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_neg_baseline_7234734d8c73_win64
section .pdata
	dd p256_neg_baseline_7234734d8c73_win64 wrt ..imagebase
	dd p256_neg_baseline_7234734d8c73_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_neg_baseline_28bb3d2b65d4_win64
	align 32, int3
p256_neg_baseline_28bb3d2b65d4_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_neg_baseline_28bb3d2b65d4_win64
	push rsi
.frame1 equ $ - p256_neg_baseline_28bb3d2b65d4_win64
	sub rsp, 8
.frame2 equ $ - p256_neg_baseline_28bb3d2b65d4_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_neg_baseline_28bb3d2b65d4
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_neg_baseline_28bb3d2b65d4_win64
section .pdata
	dd p256_neg_baseline_28bb3d2b65d4_win64 wrt ..imagebase
	dd p256_neg_baseline_28bb3d2b65d4_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_reduce_adx_491418694a62_win64
	align 32, int3
p256_reduce_adx_491418694a62_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_reduce_adx_491418694a62_win64
	push rsi
.frame1 equ $ - p256_reduce_adx_491418694a62_win64
	sub rsp, 8
.frame2 equ $ - p256_reduce_adx_491418694a62_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_reduce_adx_491418694a62
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_reduce_adx_491418694a62_win64
section .pdata
	dd p256_reduce_adx_491418694a62_win64 wrt ..imagebase
	dd p256_reduce_adx_491418694a62_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_reduce_baseline_076eb72e6053_win64
	align 32, int3
p256_reduce_baseline_076eb72e6053_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_reduce_baseline_076eb72e6053_win64
	push rsi
.frame1 equ $ - p256_reduce_baseline_076eb72e6053_win64
	sub rsp, 8
.frame2 equ $ - p256_reduce_baseline_076eb72e6053_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_reduce_baseline_076eb72e6053
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_reduce_baseline_076eb72e6053_win64
section .pdata
	dd p256_reduce_baseline_076eb72e6053_win64 wrt ..imagebase
	dd p256_reduce_baseline_076eb72e6053_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_to_montgomery_adx_a2ee3399f18d_win64
	align 32, int3
p256_to_montgomery_adx_a2ee3399f18d_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_to_montgomery_adx_a2ee3399f18d_win64
	push rsi
.frame1 equ $ - p256_to_montgomery_adx_a2ee3399f18d_win64
	sub rsp, 8
.frame2 equ $ - p256_to_montgomery_adx_a2ee3399f18d_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_to_montgomery_adx_a2ee3399f18d
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_to_montgomery_adx_a2ee3399f18d_win64
section .pdata
	dd p256_to_montgomery_adx_a2ee3399f18d_win64 wrt ..imagebase
	dd p256_to_montgomery_adx_a2ee3399f18d_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_to_montgomery_adx_8114d2d2810f_win64
	align 32, int3
p256_to_montgomery_adx_8114d2d2810f_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_to_montgomery_adx_8114d2d2810f_win64
	push rsi
.frame1 equ $ - p256_to_montgomery_adx_8114d2d2810f_win64
	sub rsp, 8
.frame2 equ $ - p256_to_montgomery_adx_8114d2d2810f_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_to_montgomery_adx_8114d2d2810f
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_to_montgomery_adx_8114d2d2810f_win64
section .pdata
	dd p256_to_montgomery_adx_8114d2d2810f_win64 wrt ..imagebase
	dd p256_to_montgomery_adx_8114d2d2810f_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_to_montgomery_baseline_ea270292528a_win64
	align 32, int3
p256_to_montgomery_baseline_ea270292528a_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_to_montgomery_baseline_ea270292528a_win64
	push rsi
.frame1 equ $ - p256_to_montgomery_baseline_ea270292528a_win64
	sub rsp, 8
.frame2 equ $ - p256_to_montgomery_baseline_ea270292528a_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_to_montgomery_baseline_ea270292528a
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_to_montgomery_baseline_ea270292528a_win64
section .pdata
	dd p256_to_montgomery_baseline_ea270292528a_win64 wrt ..imagebase
	dd p256_to_montgomery_baseline_ea270292528a_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_to_montgomery_baseline_090af8959a4e_win64
	align 32, int3
p256_to_montgomery_baseline_090af8959a4e_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_to_montgomery_baseline_090af8959a4e_win64
	push rsi
.frame1 equ $ - p256_to_montgomery_baseline_090af8959a4e_win64
	sub rsp, 8
.frame2 equ $ - p256_to_montgomery_baseline_090af8959a4e_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_to_montgomery_baseline_090af8959a4e
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_to_montgomery_baseline_090af8959a4e_win64
section .pdata
	dd p256_to_montgomery_baseline_090af8959a4e_win64 wrt ..imagebase
	dd p256_to_montgomery_baseline_090af8959a4e_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_from_montgomery_adx_87625700a0ff_win64
	align 32, int3
p256_from_montgomery_adx_87625700a0ff_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_from_montgomery_adx_87625700a0ff_win64
	push rsi
.frame1 equ $ - p256_from_montgomery_adx_87625700a0ff_win64
	sub rsp, 8
.frame2 equ $ - p256_from_montgomery_adx_87625700a0ff_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_from_montgomery_adx_87625700a0ff
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_from_montgomery_adx_87625700a0ff_win64
section .pdata
	dd p256_from_montgomery_adx_87625700a0ff_win64 wrt ..imagebase
	dd p256_from_montgomery_adx_87625700a0ff_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_from_montgomery_adx_ce3be35b2b5f_win64
	align 32, int3
p256_from_montgomery_adx_ce3be35b2b5f_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_from_montgomery_adx_ce3be35b2b5f_win64
	push rsi
.frame1 equ $ - p256_from_montgomery_adx_ce3be35b2b5f_win64
	sub rsp, 8
.frame2 equ $ - p256_from_montgomery_adx_ce3be35b2b5f_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_from_montgomery_adx_ce3be35b2b5f
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_from_montgomery_adx_ce3be35b2b5f_win64
section .pdata
	dd p256_from_montgomery_adx_ce3be35b2b5f_win64 wrt ..imagebase
	dd p256_from_montgomery_adx_ce3be35b2b5f_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_from_montgomery_baseline_421bce359d1f_win64
	align 32, int3
p256_from_montgomery_baseline_421bce359d1f_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_from_montgomery_baseline_421bce359d1f_win64
	push rsi
.frame1 equ $ - p256_from_montgomery_baseline_421bce359d1f_win64
	sub rsp, 8
.frame2 equ $ - p256_from_montgomery_baseline_421bce359d1f_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_from_montgomery_baseline_421bce359d1f
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_from_montgomery_baseline_421bce359d1f_win64
section .pdata
	dd p256_from_montgomery_baseline_421bce359d1f_win64 wrt ..imagebase
	dd p256_from_montgomery_baseline_421bce359d1f_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_from_montgomery_baseline_29e169bb2c88_win64
	align 32, int3
p256_from_montgomery_baseline_29e169bb2c88_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_from_montgomery_baseline_29e169bb2c88_win64
	push rsi
.frame1 equ $ - p256_from_montgomery_baseline_29e169bb2c88_win64
	sub rsp, 8
.frame2 equ $ - p256_from_montgomery_baseline_29e169bb2c88_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_from_montgomery_baseline_29e169bb2c88
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_from_montgomery_baseline_29e169bb2c88_win64
section .pdata
	dd p256_from_montgomery_baseline_29e169bb2c88_win64 wrt ..imagebase
	dd p256_from_montgomery_baseline_29e169bb2c88_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_from_bytes_adx_853002555cca_win64
	align 32, int3
p256_from_bytes_adx_853002555cca_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_from_bytes_adx_853002555cca_win64
	push rsi
.frame1 equ $ - p256_from_bytes_adx_853002555cca_win64
	sub rsp, 8
.frame2 equ $ - p256_from_bytes_adx_853002555cca_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_from_bytes_adx_853002555cca
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_from_bytes_adx_853002555cca_win64
section .pdata
	dd p256_from_bytes_adx_853002555cca_win64 wrt ..imagebase
	dd p256_from_bytes_adx_853002555cca_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_from_bytes_adx_1f81f8749685_win64
	align 32, int3
p256_from_bytes_adx_1f81f8749685_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_from_bytes_adx_1f81f8749685_win64
	push rsi
.frame1 equ $ - p256_from_bytes_adx_1f81f8749685_win64
	sub rsp, 8
.frame2 equ $ - p256_from_bytes_adx_1f81f8749685_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_from_bytes_adx_1f81f8749685
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_from_bytes_adx_1f81f8749685_win64
section .pdata
	dd p256_from_bytes_adx_1f81f8749685_win64 wrt ..imagebase
	dd p256_from_bytes_adx_1f81f8749685_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_from_bytes_baseline_0c473033a3dc_win64
	align 32, int3
p256_from_bytes_baseline_0c473033a3dc_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_from_bytes_baseline_0c473033a3dc_win64
	push rsi
.frame1 equ $ - p256_from_bytes_baseline_0c473033a3dc_win64
	sub rsp, 8
.frame2 equ $ - p256_from_bytes_baseline_0c473033a3dc_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_from_bytes_baseline_0c473033a3dc
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_from_bytes_baseline_0c473033a3dc_win64
section .pdata
	dd p256_from_bytes_baseline_0c473033a3dc_win64 wrt ..imagebase
	dd p256_from_bytes_baseline_0c473033a3dc_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_from_bytes_baseline_7d1ad496b680_win64
	align 32, int3
p256_from_bytes_baseline_7d1ad496b680_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_from_bytes_baseline_7d1ad496b680_win64
	push rsi
.frame1 equ $ - p256_from_bytes_baseline_7d1ad496b680_win64
	sub rsp, 8
.frame2 equ $ - p256_from_bytes_baseline_7d1ad496b680_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_from_bytes_baseline_7d1ad496b680
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_from_bytes_baseline_7d1ad496b680_win64
section .pdata
	dd p256_from_bytes_baseline_7d1ad496b680_win64 wrt ..imagebase
	dd p256_from_bytes_baseline_7d1ad496b680_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_to_bytes_adx_00e88de417e2_win64
	align 32, int3
p256_to_bytes_adx_00e88de417e2_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_to_bytes_adx_00e88de417e2_win64
	push rsi
.frame1 equ $ - p256_to_bytes_adx_00e88de417e2_win64
	sub rsp, 8
.frame2 equ $ - p256_to_bytes_adx_00e88de417e2_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_to_bytes_adx_00e88de417e2
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_to_bytes_adx_00e88de417e2_win64
section .pdata
	dd p256_to_bytes_adx_00e88de417e2_win64 wrt ..imagebase
	dd p256_to_bytes_adx_00e88de417e2_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_to_bytes_baseline_7e0340f04af7_win64
	align 32, int3
p256_to_bytes_baseline_7e0340f04af7_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_to_bytes_baseline_7e0340f04af7_win64
	push rsi
.frame1 equ $ - p256_to_bytes_baseline_7e0340f04af7_win64
	sub rsp, 8
.frame2 equ $ - p256_to_bytes_baseline_7e0340f04af7_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_to_bytes_baseline_7e0340f04af7
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_to_bytes_baseline_7e0340f04af7_win64
section .pdata
	dd p256_to_bytes_baseline_7e0340f04af7_win64 wrt ..imagebase
	dd p256_to_bytes_baseline_7e0340f04af7_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_to_bytes_baseline_0e75fa1a59c3_win64
	align 32, int3
p256_to_bytes_baseline_0e75fa1a59c3_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_to_bytes_baseline_0e75fa1a59c3_win64
	push rsi
.frame1 equ $ - p256_to_bytes_baseline_0e75fa1a59c3_win64
	sub rsp, 8
.frame2 equ $ - p256_to_bytes_baseline_0e75fa1a59c3_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_to_bytes_baseline_0e75fa1a59c3
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_to_bytes_baseline_0e75fa1a59c3_win64
section .pdata
	dd p256_to_bytes_baseline_0e75fa1a59c3_win64 wrt ..imagebase
	dd p256_to_bytes_baseline_0e75fa1a59c3_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_from_bytes_be_adx_16fbf1376667_win64
	align 32, int3
p256_from_bytes_be_adx_16fbf1376667_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_from_bytes_be_adx_16fbf1376667_win64
	push rsi
.frame1 equ $ - p256_from_bytes_be_adx_16fbf1376667_win64
	sub rsp, 8
.frame2 equ $ - p256_from_bytes_be_adx_16fbf1376667_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_from_bytes_be_adx_16fbf1376667
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_from_bytes_be_adx_16fbf1376667_win64
section .pdata
	dd p256_from_bytes_be_adx_16fbf1376667_win64 wrt ..imagebase
	dd p256_from_bytes_be_adx_16fbf1376667_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_from_bytes_be_adx_39425788a5bc_win64
	align 32, int3
p256_from_bytes_be_adx_39425788a5bc_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_from_bytes_be_adx_39425788a5bc_win64
	push rsi
.frame1 equ $ - p256_from_bytes_be_adx_39425788a5bc_win64
	sub rsp, 8
.frame2 equ $ - p256_from_bytes_be_adx_39425788a5bc_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_from_bytes_be_adx_39425788a5bc
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_from_bytes_be_adx_39425788a5bc_win64
section .pdata
	dd p256_from_bytes_be_adx_39425788a5bc_win64 wrt ..imagebase
	dd p256_from_bytes_be_adx_39425788a5bc_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_from_bytes_be_baseline_31c2145b3085_win64
	align 32, int3
p256_from_bytes_be_baseline_31c2145b3085_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_from_bytes_be_baseline_31c2145b3085_win64
	push rsi
.frame1 equ $ - p256_from_bytes_be_baseline_31c2145b3085_win64
	sub rsp, 8
.frame2 equ $ - p256_from_bytes_be_baseline_31c2145b3085_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_from_bytes_be_baseline_31c2145b3085
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_from_bytes_be_baseline_31c2145b3085_win64
section .pdata
	dd p256_from_bytes_be_baseline_31c2145b3085_win64 wrt ..imagebase
	dd p256_from_bytes_be_baseline_31c2145b3085_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_from_bytes_be_baseline_63e4483c902c_win64
	align 32, int3
p256_from_bytes_be_baseline_63e4483c902c_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_from_bytes_be_baseline_63e4483c902c_win64
	push rsi
.frame1 equ $ - p256_from_bytes_be_baseline_63e4483c902c_win64
	sub rsp, 8
.frame2 equ $ - p256_from_bytes_be_baseline_63e4483c902c_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_from_bytes_be_baseline_63e4483c902c
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_from_bytes_be_baseline_63e4483c902c_win64
section .pdata
	dd p256_from_bytes_be_baseline_63e4483c902c_win64 wrt ..imagebase
	dd p256_from_bytes_be_baseline_63e4483c902c_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_to_bytes_be_adx_2d4f018de4a0_win64
	align 32, int3
p256_to_bytes_be_adx_2d4f018de4a0_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_to_bytes_be_adx_2d4f018de4a0_win64
	push rsi
.frame1 equ $ - p256_to_bytes_be_adx_2d4f018de4a0_win64
	sub rsp, 8
.frame2 equ $ - p256_to_bytes_be_adx_2d4f018de4a0_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_to_bytes_be_adx_2d4f018de4a0
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_to_bytes_be_adx_2d4f018de4a0_win64
section .pdata
	dd p256_to_bytes_be_adx_2d4f018de4a0_win64 wrt ..imagebase
	dd p256_to_bytes_be_adx_2d4f018de4a0_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_to_bytes_be_baseline_a3e39890414c_win64
	align 32, int3
p256_to_bytes_be_baseline_a3e39890414c_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_to_bytes_be_baseline_a3e39890414c_win64
	push rsi
.frame1 equ $ - p256_to_bytes_be_baseline_a3e39890414c_win64
	sub rsp, 8
.frame2 equ $ - p256_to_bytes_be_baseline_a3e39890414c_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_to_bytes_be_baseline_a3e39890414c
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_to_bytes_be_baseline_a3e39890414c_win64
section .pdata
	dd p256_to_bytes_be_baseline_a3e39890414c_win64 wrt ..imagebase
	dd p256_to_bytes_be_baseline_a3e39890414c_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_to_bytes_be_baseline_56bfcd78a4f7_win64
	align 32, int3
p256_to_bytes_be_baseline_56bfcd78a4f7_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_to_bytes_be_baseline_56bfcd78a4f7_win64
	push rsi
.frame1 equ $ - p256_to_bytes_be_baseline_56bfcd78a4f7_win64
	sub rsp, 8
.frame2 equ $ - p256_to_bytes_be_baseline_56bfcd78a4f7_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_to_bytes_be_baseline_56bfcd78a4f7
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_to_bytes_be_baseline_56bfcd78a4f7_win64
section .pdata
	dd p256_to_bytes_be_baseline_56bfcd78a4f7_win64 wrt ..imagebase
	dd p256_to_bytes_be_baseline_56bfcd78a4f7_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_reduce_wide_adx_2065b7935362_win64
	align 32, int3
p256_reduce_wide_adx_2065b7935362_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_reduce_wide_adx_2065b7935362_win64
	push rsi
.frame1 equ $ - p256_reduce_wide_adx_2065b7935362_win64
	sub rsp, 8
.frame2 equ $ - p256_reduce_wide_adx_2065b7935362_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_reduce_wide_adx_2065b7935362
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_reduce_wide_adx_2065b7935362_win64
section .pdata
	dd p256_reduce_wide_adx_2065b7935362_win64 wrt ..imagebase
	dd p256_reduce_wide_adx_2065b7935362_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_reduce_wide_adx_b1995e9fcec1_win64
	align 32, int3
p256_reduce_wide_adx_b1995e9fcec1_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_reduce_wide_adx_b1995e9fcec1_win64
	push rsi
.frame1 equ $ - p256_reduce_wide_adx_b1995e9fcec1_win64
	sub rsp, 8
.frame2 equ $ - p256_reduce_wide_adx_b1995e9fcec1_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_reduce_wide_adx_b1995e9fcec1
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_reduce_wide_adx_b1995e9fcec1_win64
section .pdata
	dd p256_reduce_wide_adx_b1995e9fcec1_win64 wrt ..imagebase
	dd p256_reduce_wide_adx_b1995e9fcec1_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_reduce_wide_baseline_7092b05456c4_win64
	align 32, int3
p256_reduce_wide_baseline_7092b05456c4_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_reduce_wide_baseline_7092b05456c4_win64
	push rsi
.frame1 equ $ - p256_reduce_wide_baseline_7092b05456c4_win64
	sub rsp, 8
.frame2 equ $ - p256_reduce_wide_baseline_7092b05456c4_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_reduce_wide_baseline_7092b05456c4
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_reduce_wide_baseline_7092b05456c4_win64
section .pdata
	dd p256_reduce_wide_baseline_7092b05456c4_win64 wrt ..imagebase
	dd p256_reduce_wide_baseline_7092b05456c4_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_reduce_wide_baseline_598d5a5320ca_win64
	align 32, int3
p256_reduce_wide_baseline_598d5a5320ca_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_reduce_wide_baseline_598d5a5320ca_win64
	push rsi
.frame1 equ $ - p256_reduce_wide_baseline_598d5a5320ca_win64
	sub rsp, 8
.frame2 equ $ - p256_reduce_wide_baseline_598d5a5320ca_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_reduce_wide_baseline_598d5a5320ca
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_reduce_wide_baseline_598d5a5320ca_win64
section .pdata
	dd p256_reduce_wide_baseline_598d5a5320ca_win64 wrt ..imagebase
	dd p256_reduce_wide_baseline_598d5a5320ca_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_set_zero_glue_baseline_b086a7004565_win64
	align 32, int3
p256_set_zero_glue_baseline_b086a7004565_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_set_zero_glue_baseline_b086a7004565_win64
	push rsi
.frame1 equ $ - p256_set_zero_glue_baseline_b086a7004565_win64
	sub rsp, 8
.frame2 equ $ - p256_set_zero_glue_baseline_b086a7004565_win64
	mov rdi, rcx
	call p256_set_zero_glue_baseline_b086a7004565
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_set_zero_glue_baseline_b086a7004565_win64
section .pdata
	dd p256_set_zero_glue_baseline_b086a7004565_win64 wrt ..imagebase
	dd p256_set_zero_glue_baseline_b086a7004565_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_set_one_glue_baseline_3d3e91b0b461_win64
	align 32, int3
p256_set_one_glue_baseline_3d3e91b0b461_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_set_one_glue_baseline_3d3e91b0b461_win64
	push rsi
.frame1 equ $ - p256_set_one_glue_baseline_3d3e91b0b461_win64
	sub rsp, 8
.frame2 equ $ - p256_set_one_glue_baseline_3d3e91b0b461_win64
	mov rdi, rcx
	call p256_set_one_glue_baseline_3d3e91b0b461
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_set_one_glue_baseline_3d3e91b0b461_win64
section .pdata
	dd p256_set_one_glue_baseline_3d3e91b0b461_win64 wrt ..imagebase
	dd p256_set_one_glue_baseline_3d3e91b0b461_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_copy_glue_baseline_336aa563f17f_win64
	align 32, int3
p256_copy_glue_baseline_336aa563f17f_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_copy_glue_baseline_336aa563f17f_win64
	push rsi
.frame1 equ $ - p256_copy_glue_baseline_336aa563f17f_win64
	sub rsp, 8
.frame2 equ $ - p256_copy_glue_baseline_336aa563f17f_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_copy_glue_baseline_336aa563f17f
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_copy_glue_baseline_336aa563f17f_win64
section .pdata
	dd p256_copy_glue_baseline_336aa563f17f_win64 wrt ..imagebase
	dd p256_copy_glue_baseline_336aa563f17f_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_select_glue_baseline_7ee55dfe3d31_win64
	align 32, int3
p256_select_glue_baseline_7ee55dfe3d31_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_select_glue_baseline_7ee55dfe3d31_win64
	push rsi
.frame1 equ $ - p256_select_glue_baseline_7ee55dfe3d31_win64
	sub rsp, 8
.frame2 equ $ - p256_select_glue_baseline_7ee55dfe3d31_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call p256_select_glue_baseline_7ee55dfe3d31
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_select_glue_baseline_7ee55dfe3d31_win64
section .pdata
	dd p256_select_glue_baseline_7ee55dfe3d31_win64 wrt ..imagebase
	dd p256_select_glue_baseline_7ee55dfe3d31_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_cswap_glue_baseline_84cd47cc2d97_win64
	align 32, int3
p256_cswap_glue_baseline_84cd47cc2d97_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_cswap_glue_baseline_84cd47cc2d97_win64
	push rsi
.frame1 equ $ - p256_cswap_glue_baseline_84cd47cc2d97_win64
	sub rsp, 8
.frame2 equ $ - p256_cswap_glue_baseline_84cd47cc2d97_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_cswap_glue_baseline_84cd47cc2d97
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_cswap_glue_baseline_84cd47cc2d97_win64
section .pdata
	dd p256_cswap_glue_baseline_84cd47cc2d97_win64 wrt ..imagebase
	dd p256_cswap_glue_baseline_84cd47cc2d97_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_is_zero_glue_baseline_4e0f0bfcbe51_win64
	align 32, int3
p256_is_zero_glue_baseline_4e0f0bfcbe51_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_is_zero_glue_baseline_4e0f0bfcbe51_win64
	push rsi
.frame1 equ $ - p256_is_zero_glue_baseline_4e0f0bfcbe51_win64
	sub rsp, 8
.frame2 equ $ - p256_is_zero_glue_baseline_4e0f0bfcbe51_win64
	mov rdi, rcx
	call p256_is_zero_glue_baseline_4e0f0bfcbe51
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_is_zero_glue_baseline_4e0f0bfcbe51_win64
section .pdata
	dd p256_is_zero_glue_baseline_4e0f0bfcbe51_win64 wrt ..imagebase
	dd p256_is_zero_glue_baseline_4e0f0bfcbe51_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_equal_glue_baseline_9324d5df138e_win64
	align 32, int3
p256_equal_glue_baseline_9324d5df138e_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_equal_glue_baseline_9324d5df138e_win64
	push rsi
.frame1 equ $ - p256_equal_glue_baseline_9324d5df138e_win64
	sub rsp, 8
.frame2 equ $ - p256_equal_glue_baseline_9324d5df138e_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_equal_glue_baseline_9324d5df138e
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_equal_glue_baseline_9324d5df138e_win64
section .pdata
	dd p256_equal_glue_baseline_9324d5df138e_win64 wrt ..imagebase
	dd p256_equal_glue_baseline_9324d5df138e_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_is_odd_glue_baseline_79d60d7903d2_win64
	align 32, int3
p256_is_odd_glue_baseline_79d60d7903d2_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_is_odd_glue_baseline_79d60d7903d2_win64
	mov rbp, rsp
.frame1 equ $ - p256_is_odd_glue_baseline_79d60d7903d2_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_is_odd_glue_baseline_79d60d7903d2_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_is_odd_glue_baseline_79d60d7903d2_win64
	mov rdi, rcx
	call p256_is_odd_glue_baseline_79d60d7903d2
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_is_odd_glue_baseline_79d60d7903d2_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_is_odd_glue_baseline_79d60d7903d2_win64
section .pdata
	dd p256_is_odd_glue_baseline_79d60d7903d2_win64 wrt ..imagebase
	dd p256_is_odd_glue_baseline_79d60d7903d2_win64 + .rest wrt ..imagebase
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
	dd p256_is_odd_glue_baseline_79d60d7903d2_win64 + .rest wrt ..imagebase
	dd p256_is_odd_glue_baseline_79d60d7903d2_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_square_times_glue_baseline_934f1b613b8f_win64
	align 32, int3
p256_square_times_glue_baseline_934f1b613b8f_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_square_times_glue_baseline_934f1b613b8f_win64
	push rsi
.frame1 equ $ - p256_square_times_glue_baseline_934f1b613b8f_win64
	sub rsp, 8
.frame2 equ $ - p256_square_times_glue_baseline_934f1b613b8f_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_square_times_glue_baseline_934f1b613b8f
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_square_times_glue_baseline_934f1b613b8f_win64
section .pdata
	dd p256_square_times_glue_baseline_934f1b613b8f_win64 wrt ..imagebase
	dd p256_square_times_glue_baseline_934f1b613b8f_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_inv_glue_baseline_75604da5ea40_win64
	align 32, int3
p256_inv_glue_baseline_75604da5ea40_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_inv_glue_baseline_75604da5ea40_win64
	mov rbp, rsp
.frame1 equ $ - p256_inv_glue_baseline_75604da5ea40_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_inv_glue_baseline_75604da5ea40_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_inv_glue_baseline_75604da5ea40_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_inv_glue_baseline_75604da5ea40
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_inv_glue_baseline_75604da5ea40_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_inv_glue_baseline_75604da5ea40_win64
section .pdata
	dd p256_inv_glue_baseline_75604da5ea40_win64 wrt ..imagebase
	dd p256_inv_glue_baseline_75604da5ea40_win64 + .rest wrt ..imagebase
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
	dd p256_inv_glue_baseline_75604da5ea40_win64 + .rest wrt ..imagebase
	dd p256_inv_glue_baseline_75604da5ea40_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_inv_by_power_glue_baseline_fb4f7c1faeb0_win64
	align 32, int3
p256_inv_by_power_glue_baseline_fb4f7c1faeb0_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_inv_by_power_glue_baseline_fb4f7c1faeb0_win64
	mov rbp, rsp
.frame1 equ $ - p256_inv_by_power_glue_baseline_fb4f7c1faeb0_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_inv_by_power_glue_baseline_fb4f7c1faeb0_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_inv_by_power_glue_baseline_fb4f7c1faeb0_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_inv_by_power_glue_baseline_fb4f7c1faeb0
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_inv_by_power_glue_baseline_fb4f7c1faeb0_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_inv_by_power_glue_baseline_fb4f7c1faeb0_win64
section .pdata
	dd p256_inv_by_power_glue_baseline_fb4f7c1faeb0_win64 wrt ..imagebase
	dd p256_inv_by_power_glue_baseline_fb4f7c1faeb0_win64 + .rest wrt ..imagebase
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
	dd p256_inv_by_power_glue_baseline_fb4f7c1faeb0_win64 + .rest wrt ..imagebase
	dd p256_inv_by_power_glue_baseline_fb4f7c1faeb0_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_batch_inv_glue_baseline_f3a4c4fba815_win64
	align 32, int3
p256_batch_inv_glue_baseline_f3a4c4fba815_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_batch_inv_glue_baseline_f3a4c4fba815_win64
	mov rbp, rsp
.frame1 equ $ - p256_batch_inv_glue_baseline_f3a4c4fba815_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_batch_inv_glue_baseline_f3a4c4fba815_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_batch_inv_glue_baseline_f3a4c4fba815_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_batch_inv_glue_baseline_f3a4c4fba815
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_batch_inv_glue_baseline_f3a4c4fba815_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_batch_inv_glue_baseline_f3a4c4fba815_win64
section .pdata
	dd p256_batch_inv_glue_baseline_f3a4c4fba815_win64 wrt ..imagebase
	dd p256_batch_inv_glue_baseline_f3a4c4fba815_win64 + .rest wrt ..imagebase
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
	dd p256_batch_inv_glue_baseline_f3a4c4fba815_win64 + .rest wrt ..imagebase
	dd p256_batch_inv_glue_baseline_f3a4c4fba815_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_sqrt_glue_baseline_d92d68ccb553_win64
	align 32, int3
p256_sqrt_glue_baseline_d92d68ccb553_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_sqrt_glue_baseline_d92d68ccb553_win64
	mov rbp, rsp
.frame1 equ $ - p256_sqrt_glue_baseline_d92d68ccb553_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_sqrt_glue_baseline_d92d68ccb553_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_sqrt_glue_baseline_d92d68ccb553_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_sqrt_glue_baseline_d92d68ccb553
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_sqrt_glue_baseline_d92d68ccb553_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_sqrt_glue_baseline_d92d68ccb553_win64
section .pdata
	dd p256_sqrt_glue_baseline_d92d68ccb553_win64 wrt ..imagebase
	dd p256_sqrt_glue_baseline_d92d68ccb553_win64 + .rest wrt ..imagebase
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
	dd p256_sqrt_glue_baseline_d92d68ccb553_win64 + .rest wrt ..imagebase
	dd p256_sqrt_glue_baseline_d92d68ccb553_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_is_canonical_glue_baseline_369653d2f5fe_win64
	align 32, int3
p256_is_canonical_glue_baseline_369653d2f5fe_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_is_canonical_glue_baseline_369653d2f5fe_win64
	push rsi
.frame1 equ $ - p256_is_canonical_glue_baseline_369653d2f5fe_win64
	sub rsp, 8
.frame2 equ $ - p256_is_canonical_glue_baseline_369653d2f5fe_win64
	mov rdi, rcx
	call p256_is_canonical_glue_baseline_369653d2f5fe
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_is_canonical_glue_baseline_369653d2f5fe_win64
section .pdata
	dd p256_is_canonical_glue_baseline_369653d2f5fe_win64 wrt ..imagebase
	dd p256_is_canonical_glue_baseline_369653d2f5fe_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_from_canonical_bytes_glue_baseline_188a0d4c951d_win64
	align 32, int3
p256_from_canonical_bytes_glue_baseline_188a0d4c951d_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_from_canonical_bytes_glue_baseline_188a0d4c951d_win64
	mov rbp, rsp
.frame1 equ $ - p256_from_canonical_bytes_glue_baseline_188a0d4c951d_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_from_canonical_bytes_glue_baseline_188a0d4c951d_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_from_canonical_bytes_glue_baseline_188a0d4c951d_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_from_canonical_bytes_glue_baseline_188a0d4c951d
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_from_canonical_bytes_glue_baseline_188a0d4c951d_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_from_canonical_bytes_glue_baseline_188a0d4c951d_win64
section .pdata
	dd p256_from_canonical_bytes_glue_baseline_188a0d4c951d_win64 wrt ..imagebase
	dd p256_from_canonical_bytes_glue_baseline_188a0d4c951d_win64 + .rest wrt ..imagebase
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
	dd p256_from_canonical_bytes_glue_baseline_188a0d4c951d_win64 + .rest wrt ..imagebase
	dd p256_from_canonical_bytes_glue_baseline_188a0d4c951d_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_reduce_bytes_glue_baseline_851aba55ea6d_win64
	align 32, int3
p256_reduce_bytes_glue_baseline_851aba55ea6d_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_reduce_bytes_glue_baseline_851aba55ea6d_win64
	mov rbp, rsp
.frame1 equ $ - p256_reduce_bytes_glue_baseline_851aba55ea6d_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_reduce_bytes_glue_baseline_851aba55ea6d_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_reduce_bytes_glue_baseline_851aba55ea6d_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_reduce_bytes_glue_baseline_851aba55ea6d
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_reduce_bytes_glue_baseline_851aba55ea6d_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_reduce_bytes_glue_baseline_851aba55ea6d_win64
section .pdata
	dd p256_reduce_bytes_glue_baseline_851aba55ea6d_win64 wrt ..imagebase
	dd p256_reduce_bytes_glue_baseline_851aba55ea6d_win64 + .rest wrt ..imagebase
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
	dd p256_reduce_bytes_glue_baseline_851aba55ea6d_win64 + .rest wrt ..imagebase
	dd p256_reduce_bytes_glue_baseline_851aba55ea6d_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_is_canonical_be_glue_baseline_d3bac75ae860_win64
	align 32, int3
p256_is_canonical_be_glue_baseline_d3bac75ae860_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_is_canonical_be_glue_baseline_d3bac75ae860_win64
	push rsi
.frame1 equ $ - p256_is_canonical_be_glue_baseline_d3bac75ae860_win64
	sub rsp, 8
.frame2 equ $ - p256_is_canonical_be_glue_baseline_d3bac75ae860_win64
	mov rdi, rcx
	call p256_is_canonical_be_glue_baseline_d3bac75ae860
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_is_canonical_be_glue_baseline_d3bac75ae860_win64
section .pdata
	dd p256_is_canonical_be_glue_baseline_d3bac75ae860_win64 wrt ..imagebase
	dd p256_is_canonical_be_glue_baseline_d3bac75ae860_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_from_canonical_bytes_be_glue_baseline_107e747fecc2_win64
	align 32, int3
p256_from_canonical_bytes_be_glue_baseline_107e747fecc2_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_from_canonical_bytes_be_glue_baseline_107e747fecc2_win64
	mov rbp, rsp
.frame1 equ $ - p256_from_canonical_bytes_be_glue_baseline_107e747fecc2_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_from_canonical_bytes_be_glue_baseline_107e747fecc2_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_from_canonical_bytes_be_glue_baseline_107e747fecc2_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_from_canonical_bytes_be_glue_baseline_107e747fecc2
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_from_canonical_bytes_be_glue_baseline_107e747fecc2_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_from_canonical_bytes_be_glue_baseline_107e747fecc2_win64
section .pdata
	dd p256_from_canonical_bytes_be_glue_baseline_107e747fecc2_win64 wrt ..imagebase
	dd p256_from_canonical_bytes_be_glue_baseline_107e747fecc2_win64 + .rest wrt ..imagebase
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
	dd p256_from_canonical_bytes_be_glue_baseline_107e747fecc2_win64 + .rest wrt ..imagebase
	dd p256_from_canonical_bytes_be_glue_baseline_107e747fecc2_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_reduce_bytes_be_glue_baseline_249c18abcb07_win64
	align 32, int3
p256_reduce_bytes_be_glue_baseline_249c18abcb07_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_reduce_bytes_be_glue_baseline_249c18abcb07_win64
	mov rbp, rsp
.frame1 equ $ - p256_reduce_bytes_be_glue_baseline_249c18abcb07_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_reduce_bytes_be_glue_baseline_249c18abcb07_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_reduce_bytes_be_glue_baseline_249c18abcb07_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_reduce_bytes_be_glue_baseline_249c18abcb07
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_reduce_bytes_be_glue_baseline_249c18abcb07_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_reduce_bytes_be_glue_baseline_249c18abcb07_win64
section .pdata
	dd p256_reduce_bytes_be_glue_baseline_249c18abcb07_win64 wrt ..imagebase
	dd p256_reduce_bytes_be_glue_baseline_249c18abcb07_win64 + .rest wrt ..imagebase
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
	dd p256_reduce_bytes_be_glue_baseline_249c18abcb07_win64 + .rest wrt ..imagebase
	dd p256_reduce_bytes_be_glue_baseline_249c18abcb07_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_relax_glue_baseline_94f3d305c5f3_win64
	align 32, int3
p256_relax_glue_baseline_94f3d305c5f3_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_relax_glue_baseline_94f3d305c5f3_win64
	push rsi
.frame1 equ $ - p256_relax_glue_baseline_94f3d305c5f3_win64
	sub rsp, 8
.frame2 equ $ - p256_relax_glue_baseline_94f3d305c5f3_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_relax_glue_baseline_94f3d305c5f3
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_relax_glue_baseline_94f3d305c5f3_win64
section .pdata
	dd p256_relax_glue_baseline_94f3d305c5f3_win64 wrt ..imagebase
	dd p256_relax_glue_baseline_94f3d305c5f3_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_carry_glue_baseline_9f757ae94cd0_win64
	align 32, int3
p256_carry_glue_baseline_9f757ae94cd0_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_carry_glue_baseline_9f757ae94cd0_win64
	push rsi
.frame1 equ $ - p256_carry_glue_baseline_9f757ae94cd0_win64
	sub rsp, 8
.frame2 equ $ - p256_carry_glue_baseline_9f757ae94cd0_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_carry_glue_baseline_9f757ae94cd0
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_carry_glue_baseline_9f757ae94cd0_win64
section .pdata
	dd p256_carry_glue_baseline_9f757ae94cd0_win64 wrt ..imagebase
	dd p256_carry_glue_baseline_9f757ae94cd0_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_is_zero_glue_baseline_295445b12cb2_win64
	align 32, int3
p256_is_zero_glue_baseline_295445b12cb2_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_is_zero_glue_baseline_295445b12cb2_win64
	push rsi
.frame1 equ $ - p256_is_zero_glue_baseline_295445b12cb2_win64
	sub rsp, 8
.frame2 equ $ - p256_is_zero_glue_baseline_295445b12cb2_win64
	mov rdi, rcx
	call p256_is_zero_glue_baseline_295445b12cb2
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_is_zero_glue_baseline_295445b12cb2_win64
section .pdata
	dd p256_is_zero_glue_baseline_295445b12cb2_win64 wrt ..imagebase
	dd p256_is_zero_glue_baseline_295445b12cb2_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_equal_glue_baseline_50af1d204a77_win64
	align 32, int3
p256_equal_glue_baseline_50af1d204a77_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_equal_glue_baseline_50af1d204a77_win64
	push rsi
.frame1 equ $ - p256_equal_glue_baseline_50af1d204a77_win64
	sub rsp, 8
.frame2 equ $ - p256_equal_glue_baseline_50af1d204a77_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_equal_glue_baseline_50af1d204a77
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_equal_glue_baseline_50af1d204a77_win64
section .pdata
	dd p256_equal_glue_baseline_50af1d204a77_win64 wrt ..imagebase
	dd p256_equal_glue_baseline_50af1d204a77_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_is_odd_glue_baseline_72e50041bd7a_win64
	align 32, int3
p256_is_odd_glue_baseline_72e50041bd7a_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_is_odd_glue_baseline_72e50041bd7a_win64
	mov rbp, rsp
.frame1 equ $ - p256_is_odd_glue_baseline_72e50041bd7a_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_is_odd_glue_baseline_72e50041bd7a_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_is_odd_glue_baseline_72e50041bd7a_win64
	mov rdi, rcx
	call p256_is_odd_glue_baseline_72e50041bd7a
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_is_odd_glue_baseline_72e50041bd7a_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_is_odd_glue_baseline_72e50041bd7a_win64
section .pdata
	dd p256_is_odd_glue_baseline_72e50041bd7a_win64 wrt ..imagebase
	dd p256_is_odd_glue_baseline_72e50041bd7a_win64 + .rest wrt ..imagebase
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
	dd p256_is_odd_glue_baseline_72e50041bd7a_win64 + .rest wrt ..imagebase
	dd p256_is_odd_glue_baseline_72e50041bd7a_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_square_times_glue_baseline_4aa2ec6f5ef0_win64
	align 32, int3
p256_square_times_glue_baseline_4aa2ec6f5ef0_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_square_times_glue_baseline_4aa2ec6f5ef0_win64
	push rsi
.frame1 equ $ - p256_square_times_glue_baseline_4aa2ec6f5ef0_win64
	sub rsp, 8
.frame2 equ $ - p256_square_times_glue_baseline_4aa2ec6f5ef0_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_square_times_glue_baseline_4aa2ec6f5ef0
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_square_times_glue_baseline_4aa2ec6f5ef0_win64
section .pdata
	dd p256_square_times_glue_baseline_4aa2ec6f5ef0_win64 wrt ..imagebase
	dd p256_square_times_glue_baseline_4aa2ec6f5ef0_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_inv_by_power_glue_baseline_8ca7106d5cf5_win64
	align 32, int3
p256_inv_by_power_glue_baseline_8ca7106d5cf5_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_inv_by_power_glue_baseline_8ca7106d5cf5_win64
	mov rbp, rsp
.frame1 equ $ - p256_inv_by_power_glue_baseline_8ca7106d5cf5_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_inv_by_power_glue_baseline_8ca7106d5cf5_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_inv_by_power_glue_baseline_8ca7106d5cf5_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_inv_by_power_glue_baseline_8ca7106d5cf5
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_inv_by_power_glue_baseline_8ca7106d5cf5_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_inv_by_power_glue_baseline_8ca7106d5cf5_win64
section .pdata
	dd p256_inv_by_power_glue_baseline_8ca7106d5cf5_win64 wrt ..imagebase
	dd p256_inv_by_power_glue_baseline_8ca7106d5cf5_win64 + .rest wrt ..imagebase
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
	dd p256_inv_by_power_glue_baseline_8ca7106d5cf5_win64 + .rest wrt ..imagebase
	dd p256_inv_by_power_glue_baseline_8ca7106d5cf5_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_batch_inv_glue_baseline_064cf5e459ae_win64
	align 32, int3
p256_batch_inv_glue_baseline_064cf5e459ae_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_batch_inv_glue_baseline_064cf5e459ae_win64
	mov rbp, rsp
.frame1 equ $ - p256_batch_inv_glue_baseline_064cf5e459ae_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_batch_inv_glue_baseline_064cf5e459ae_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_batch_inv_glue_baseline_064cf5e459ae_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_batch_inv_glue_baseline_064cf5e459ae
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_batch_inv_glue_baseline_064cf5e459ae_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_batch_inv_glue_baseline_064cf5e459ae_win64
section .pdata
	dd p256_batch_inv_glue_baseline_064cf5e459ae_win64 wrt ..imagebase
	dd p256_batch_inv_glue_baseline_064cf5e459ae_win64 + .rest wrt ..imagebase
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
	dd p256_batch_inv_glue_baseline_064cf5e459ae_win64 + .rest wrt ..imagebase
	dd p256_batch_inv_glue_baseline_064cf5e459ae_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_sqrt_glue_baseline_29114d7f67cd_win64
	align 32, int3
p256_sqrt_glue_baseline_29114d7f67cd_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_sqrt_glue_baseline_29114d7f67cd_win64
	mov rbp, rsp
.frame1 equ $ - p256_sqrt_glue_baseline_29114d7f67cd_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_sqrt_glue_baseline_29114d7f67cd_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_sqrt_glue_baseline_29114d7f67cd_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_sqrt_glue_baseline_29114d7f67cd
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_sqrt_glue_baseline_29114d7f67cd_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_sqrt_glue_baseline_29114d7f67cd_win64
section .pdata
	dd p256_sqrt_glue_baseline_29114d7f67cd_win64 wrt ..imagebase
	dd p256_sqrt_glue_baseline_29114d7f67cd_win64 + .rest wrt ..imagebase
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
	dd p256_sqrt_glue_baseline_29114d7f67cd_win64 + .rest wrt ..imagebase
	dd p256_sqrt_glue_baseline_29114d7f67cd_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_from_canonical_bytes_glue_baseline_b0ed6c2cae78_win64
	align 32, int3
p256_from_canonical_bytes_glue_baseline_b0ed6c2cae78_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_from_canonical_bytes_glue_baseline_b0ed6c2cae78_win64
	mov rbp, rsp
.frame1 equ $ - p256_from_canonical_bytes_glue_baseline_b0ed6c2cae78_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_from_canonical_bytes_glue_baseline_b0ed6c2cae78_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_from_canonical_bytes_glue_baseline_b0ed6c2cae78_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_from_canonical_bytes_glue_baseline_b0ed6c2cae78
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_from_canonical_bytes_glue_baseline_b0ed6c2cae78_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_from_canonical_bytes_glue_baseline_b0ed6c2cae78_win64
section .pdata
	dd p256_from_canonical_bytes_glue_baseline_b0ed6c2cae78_win64 wrt ..imagebase
	dd p256_from_canonical_bytes_glue_baseline_b0ed6c2cae78_win64 + .rest wrt ..imagebase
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
	dd p256_from_canonical_bytes_glue_baseline_b0ed6c2cae78_win64 + .rest wrt ..imagebase
	dd p256_from_canonical_bytes_glue_baseline_b0ed6c2cae78_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_reduce_bytes_glue_baseline_bc71f38cdd09_win64
	align 32, int3
p256_reduce_bytes_glue_baseline_bc71f38cdd09_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_reduce_bytes_glue_baseline_bc71f38cdd09_win64
	mov rbp, rsp
.frame1 equ $ - p256_reduce_bytes_glue_baseline_bc71f38cdd09_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_reduce_bytes_glue_baseline_bc71f38cdd09_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_reduce_bytes_glue_baseline_bc71f38cdd09_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_reduce_bytes_glue_baseline_bc71f38cdd09
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_reduce_bytes_glue_baseline_bc71f38cdd09_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_reduce_bytes_glue_baseline_bc71f38cdd09_win64
section .pdata
	dd p256_reduce_bytes_glue_baseline_bc71f38cdd09_win64 wrt ..imagebase
	dd p256_reduce_bytes_glue_baseline_bc71f38cdd09_win64 + .rest wrt ..imagebase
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
	dd p256_reduce_bytes_glue_baseline_bc71f38cdd09_win64 + .rest wrt ..imagebase
	dd p256_reduce_bytes_glue_baseline_bc71f38cdd09_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_from_canonical_bytes_be_glue_baseline_0725cf8feeed_win64
	align 32, int3
p256_from_canonical_bytes_be_glue_baseline_0725cf8feeed_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_from_canonical_bytes_be_glue_baseline_0725cf8feeed_win64
	mov rbp, rsp
.frame1 equ $ - p256_from_canonical_bytes_be_glue_baseline_0725cf8feeed_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_from_canonical_bytes_be_glue_baseline_0725cf8feeed_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_from_canonical_bytes_be_glue_baseline_0725cf8feeed_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_from_canonical_bytes_be_glue_baseline_0725cf8feeed
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_from_canonical_bytes_be_glue_baseline_0725cf8feeed_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_from_canonical_bytes_be_glue_baseline_0725cf8feeed_win64
section .pdata
	dd p256_from_canonical_bytes_be_glue_baseline_0725cf8feeed_win64 wrt ..imagebase
	dd p256_from_canonical_bytes_be_glue_baseline_0725cf8feeed_win64 + .rest wrt ..imagebase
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
	dd p256_from_canonical_bytes_be_glue_baseline_0725cf8feeed_win64 + .rest wrt ..imagebase
	dd p256_from_canonical_bytes_be_glue_baseline_0725cf8feeed_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_reduce_bytes_be_glue_baseline_21ae500a4e36_win64
	align 32, int3
p256_reduce_bytes_be_glue_baseline_21ae500a4e36_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_reduce_bytes_be_glue_baseline_21ae500a4e36_win64
	mov rbp, rsp
.frame1 equ $ - p256_reduce_bytes_be_glue_baseline_21ae500a4e36_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_reduce_bytes_be_glue_baseline_21ae500a4e36_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_reduce_bytes_be_glue_baseline_21ae500a4e36_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_reduce_bytes_be_glue_baseline_21ae500a4e36
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_reduce_bytes_be_glue_baseline_21ae500a4e36_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_reduce_bytes_be_glue_baseline_21ae500a4e36_win64
section .pdata
	dd p256_reduce_bytes_be_glue_baseline_21ae500a4e36_win64 wrt ..imagebase
	dd p256_reduce_bytes_be_glue_baseline_21ae500a4e36_win64 + .rest wrt ..imagebase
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
	dd p256_reduce_bytes_be_glue_baseline_21ae500a4e36_win64 + .rest wrt ..imagebase
	dd p256_reduce_bytes_be_glue_baseline_21ae500a4e36_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_select_glue_adx_6e5a97ea15d6_win64
	align 32, int3
p256_select_glue_adx_6e5a97ea15d6_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_select_glue_adx_6e5a97ea15d6_win64
	push rsi
.frame1 equ $ - p256_select_glue_adx_6e5a97ea15d6_win64
	sub rsp, 8
.frame2 equ $ - p256_select_glue_adx_6e5a97ea15d6_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call p256_select_glue_adx_6e5a97ea15d6
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_select_glue_adx_6e5a97ea15d6_win64
section .pdata
	dd p256_select_glue_adx_6e5a97ea15d6_win64 wrt ..imagebase
	dd p256_select_glue_adx_6e5a97ea15d6_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_cswap_glue_adx_e44e3389cbf2_win64
	align 32, int3
p256_cswap_glue_adx_e44e3389cbf2_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_cswap_glue_adx_e44e3389cbf2_win64
	push rsi
.frame1 equ $ - p256_cswap_glue_adx_e44e3389cbf2_win64
	sub rsp, 8
.frame2 equ $ - p256_cswap_glue_adx_e44e3389cbf2_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_cswap_glue_adx_e44e3389cbf2
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_cswap_glue_adx_e44e3389cbf2_win64
section .pdata
	dd p256_cswap_glue_adx_e44e3389cbf2_win64 wrt ..imagebase
	dd p256_cswap_glue_adx_e44e3389cbf2_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_is_zero_glue_adx_c1122131d3d9_win64
	align 32, int3
p256_is_zero_glue_adx_c1122131d3d9_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_is_zero_glue_adx_c1122131d3d9_win64
	push rsi
.frame1 equ $ - p256_is_zero_glue_adx_c1122131d3d9_win64
	sub rsp, 8
.frame2 equ $ - p256_is_zero_glue_adx_c1122131d3d9_win64
	mov rdi, rcx
	call p256_is_zero_glue_adx_c1122131d3d9
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_is_zero_glue_adx_c1122131d3d9_win64
section .pdata
	dd p256_is_zero_glue_adx_c1122131d3d9_win64 wrt ..imagebase
	dd p256_is_zero_glue_adx_c1122131d3d9_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_equal_glue_adx_b2799b837494_win64
	align 32, int3
p256_equal_glue_adx_b2799b837494_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_equal_glue_adx_b2799b837494_win64
	push rsi
.frame1 equ $ - p256_equal_glue_adx_b2799b837494_win64
	sub rsp, 8
.frame2 equ $ - p256_equal_glue_adx_b2799b837494_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_equal_glue_adx_b2799b837494
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_equal_glue_adx_b2799b837494_win64
section .pdata
	dd p256_equal_glue_adx_b2799b837494_win64 wrt ..imagebase
	dd p256_equal_glue_adx_b2799b837494_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_is_odd_glue_adx_0378995de04a_win64
	align 32, int3
p256_is_odd_glue_adx_0378995de04a_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_is_odd_glue_adx_0378995de04a_win64
	mov rbp, rsp
.frame1 equ $ - p256_is_odd_glue_adx_0378995de04a_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_is_odd_glue_adx_0378995de04a_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_is_odd_glue_adx_0378995de04a_win64
	mov rdi, rcx
	call p256_is_odd_glue_adx_0378995de04a
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_is_odd_glue_adx_0378995de04a_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_is_odd_glue_adx_0378995de04a_win64
section .pdata
	dd p256_is_odd_glue_adx_0378995de04a_win64 wrt ..imagebase
	dd p256_is_odd_glue_adx_0378995de04a_win64 + .rest wrt ..imagebase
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
	dd p256_is_odd_glue_adx_0378995de04a_win64 + .rest wrt ..imagebase
	dd p256_is_odd_glue_adx_0378995de04a_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_square_times_glue_adx_14f402ac3b22_win64
	align 32, int3
p256_square_times_glue_adx_14f402ac3b22_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_square_times_glue_adx_14f402ac3b22_win64
	push rsi
.frame1 equ $ - p256_square_times_glue_adx_14f402ac3b22_win64
	sub rsp, 8
.frame2 equ $ - p256_square_times_glue_adx_14f402ac3b22_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_square_times_glue_adx_14f402ac3b22
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_square_times_glue_adx_14f402ac3b22_win64
section .pdata
	dd p256_square_times_glue_adx_14f402ac3b22_win64 wrt ..imagebase
	dd p256_square_times_glue_adx_14f402ac3b22_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_inv_glue_adx_892e3dcd3ec5_win64
	align 32, int3
p256_inv_glue_adx_892e3dcd3ec5_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_inv_glue_adx_892e3dcd3ec5_win64
	mov rbp, rsp
.frame1 equ $ - p256_inv_glue_adx_892e3dcd3ec5_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_inv_glue_adx_892e3dcd3ec5_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_inv_glue_adx_892e3dcd3ec5_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_inv_glue_adx_892e3dcd3ec5
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_inv_glue_adx_892e3dcd3ec5_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_inv_glue_adx_892e3dcd3ec5_win64
section .pdata
	dd p256_inv_glue_adx_892e3dcd3ec5_win64 wrt ..imagebase
	dd p256_inv_glue_adx_892e3dcd3ec5_win64 + .rest wrt ..imagebase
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
	dd p256_inv_glue_adx_892e3dcd3ec5_win64 + .rest wrt ..imagebase
	dd p256_inv_glue_adx_892e3dcd3ec5_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_inv_by_power_glue_adx_8da77030bf5c_win64
	align 32, int3
p256_inv_by_power_glue_adx_8da77030bf5c_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_inv_by_power_glue_adx_8da77030bf5c_win64
	mov rbp, rsp
.frame1 equ $ - p256_inv_by_power_glue_adx_8da77030bf5c_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_inv_by_power_glue_adx_8da77030bf5c_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_inv_by_power_glue_adx_8da77030bf5c_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_inv_by_power_glue_adx_8da77030bf5c
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_inv_by_power_glue_adx_8da77030bf5c_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_inv_by_power_glue_adx_8da77030bf5c_win64
section .pdata
	dd p256_inv_by_power_glue_adx_8da77030bf5c_win64 wrt ..imagebase
	dd p256_inv_by_power_glue_adx_8da77030bf5c_win64 + .rest wrt ..imagebase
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
	dd p256_inv_by_power_glue_adx_8da77030bf5c_win64 + .rest wrt ..imagebase
	dd p256_inv_by_power_glue_adx_8da77030bf5c_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_batch_inv_glue_adx_bea9f43f3205_win64
	align 32, int3
p256_batch_inv_glue_adx_bea9f43f3205_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_batch_inv_glue_adx_bea9f43f3205_win64
	mov rbp, rsp
.frame1 equ $ - p256_batch_inv_glue_adx_bea9f43f3205_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_batch_inv_glue_adx_bea9f43f3205_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_batch_inv_glue_adx_bea9f43f3205_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_batch_inv_glue_adx_bea9f43f3205
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_batch_inv_glue_adx_bea9f43f3205_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_batch_inv_glue_adx_bea9f43f3205_win64
section .pdata
	dd p256_batch_inv_glue_adx_bea9f43f3205_win64 wrt ..imagebase
	dd p256_batch_inv_glue_adx_bea9f43f3205_win64 + .rest wrt ..imagebase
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
	dd p256_batch_inv_glue_adx_bea9f43f3205_win64 + .rest wrt ..imagebase
	dd p256_batch_inv_glue_adx_bea9f43f3205_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_sqrt_glue_adx_17d8584ce782_win64
	align 32, int3
p256_sqrt_glue_adx_17d8584ce782_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_sqrt_glue_adx_17d8584ce782_win64
	mov rbp, rsp
.frame1 equ $ - p256_sqrt_glue_adx_17d8584ce782_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_sqrt_glue_adx_17d8584ce782_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_sqrt_glue_adx_17d8584ce782_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_sqrt_glue_adx_17d8584ce782
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_sqrt_glue_adx_17d8584ce782_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_sqrt_glue_adx_17d8584ce782_win64
section .pdata
	dd p256_sqrt_glue_adx_17d8584ce782_win64 wrt ..imagebase
	dd p256_sqrt_glue_adx_17d8584ce782_win64 + .rest wrt ..imagebase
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
	dd p256_sqrt_glue_adx_17d8584ce782_win64 + .rest wrt ..imagebase
	dd p256_sqrt_glue_adx_17d8584ce782_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_is_canonical_glue_adx_c7cf7491847d_win64
	align 32, int3
p256_is_canonical_glue_adx_c7cf7491847d_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_is_canonical_glue_adx_c7cf7491847d_win64
	push rsi
.frame1 equ $ - p256_is_canonical_glue_adx_c7cf7491847d_win64
	sub rsp, 8
.frame2 equ $ - p256_is_canonical_glue_adx_c7cf7491847d_win64
	mov rdi, rcx
	call p256_is_canonical_glue_adx_c7cf7491847d
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_is_canonical_glue_adx_c7cf7491847d_win64
section .pdata
	dd p256_is_canonical_glue_adx_c7cf7491847d_win64 wrt ..imagebase
	dd p256_is_canonical_glue_adx_c7cf7491847d_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_from_canonical_bytes_glue_adx_8c2ebdd10a26_win64
	align 32, int3
p256_from_canonical_bytes_glue_adx_8c2ebdd10a26_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_from_canonical_bytes_glue_adx_8c2ebdd10a26_win64
	mov rbp, rsp
.frame1 equ $ - p256_from_canonical_bytes_glue_adx_8c2ebdd10a26_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_from_canonical_bytes_glue_adx_8c2ebdd10a26_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_from_canonical_bytes_glue_adx_8c2ebdd10a26_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_from_canonical_bytes_glue_adx_8c2ebdd10a26
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_from_canonical_bytes_glue_adx_8c2ebdd10a26_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_from_canonical_bytes_glue_adx_8c2ebdd10a26_win64
section .pdata
	dd p256_from_canonical_bytes_glue_adx_8c2ebdd10a26_win64 wrt ..imagebase
	dd p256_from_canonical_bytes_glue_adx_8c2ebdd10a26_win64 + .rest wrt ..imagebase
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
	dd p256_from_canonical_bytes_glue_adx_8c2ebdd10a26_win64 + .rest wrt ..imagebase
	dd p256_from_canonical_bytes_glue_adx_8c2ebdd10a26_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_reduce_bytes_glue_adx_8808b295921f_win64
	align 32, int3
p256_reduce_bytes_glue_adx_8808b295921f_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_reduce_bytes_glue_adx_8808b295921f_win64
	mov rbp, rsp
.frame1 equ $ - p256_reduce_bytes_glue_adx_8808b295921f_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_reduce_bytes_glue_adx_8808b295921f_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_reduce_bytes_glue_adx_8808b295921f_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_reduce_bytes_glue_adx_8808b295921f
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_reduce_bytes_glue_adx_8808b295921f_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_reduce_bytes_glue_adx_8808b295921f_win64
section .pdata
	dd p256_reduce_bytes_glue_adx_8808b295921f_win64 wrt ..imagebase
	dd p256_reduce_bytes_glue_adx_8808b295921f_win64 + .rest wrt ..imagebase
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
	dd p256_reduce_bytes_glue_adx_8808b295921f_win64 + .rest wrt ..imagebase
	dd p256_reduce_bytes_glue_adx_8808b295921f_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_is_canonical_be_glue_adx_1aee1880eebd_win64
	align 32, int3
p256_is_canonical_be_glue_adx_1aee1880eebd_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_is_canonical_be_glue_adx_1aee1880eebd_win64
	push rsi
.frame1 equ $ - p256_is_canonical_be_glue_adx_1aee1880eebd_win64
	sub rsp, 8
.frame2 equ $ - p256_is_canonical_be_glue_adx_1aee1880eebd_win64
	mov rdi, rcx
	call p256_is_canonical_be_glue_adx_1aee1880eebd
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_is_canonical_be_glue_adx_1aee1880eebd_win64
section .pdata
	dd p256_is_canonical_be_glue_adx_1aee1880eebd_win64 wrt ..imagebase
	dd p256_is_canonical_be_glue_adx_1aee1880eebd_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_from_canonical_bytes_be_glue_adx_0caeec2d00f9_win64
	align 32, int3
p256_from_canonical_bytes_be_glue_adx_0caeec2d00f9_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_from_canonical_bytes_be_glue_adx_0caeec2d00f9_win64
	mov rbp, rsp
.frame1 equ $ - p256_from_canonical_bytes_be_glue_adx_0caeec2d00f9_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_from_canonical_bytes_be_glue_adx_0caeec2d00f9_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_from_canonical_bytes_be_glue_adx_0caeec2d00f9_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_from_canonical_bytes_be_glue_adx_0caeec2d00f9
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_from_canonical_bytes_be_glue_adx_0caeec2d00f9_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_from_canonical_bytes_be_glue_adx_0caeec2d00f9_win64
section .pdata
	dd p256_from_canonical_bytes_be_glue_adx_0caeec2d00f9_win64 wrt ..imagebase
	dd p256_from_canonical_bytes_be_glue_adx_0caeec2d00f9_win64 + .rest wrt ..imagebase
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
	dd p256_from_canonical_bytes_be_glue_adx_0caeec2d00f9_win64 + .rest wrt ..imagebase
	dd p256_from_canonical_bytes_be_glue_adx_0caeec2d00f9_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_reduce_bytes_be_glue_adx_5b141f695f84_win64
	align 32, int3
p256_reduce_bytes_be_glue_adx_5b141f695f84_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_reduce_bytes_be_glue_adx_5b141f695f84_win64
	mov rbp, rsp
.frame1 equ $ - p256_reduce_bytes_be_glue_adx_5b141f695f84_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_reduce_bytes_be_glue_adx_5b141f695f84_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_reduce_bytes_be_glue_adx_5b141f695f84_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_reduce_bytes_be_glue_adx_5b141f695f84
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_reduce_bytes_be_glue_adx_5b141f695f84_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_reduce_bytes_be_glue_adx_5b141f695f84_win64
section .pdata
	dd p256_reduce_bytes_be_glue_adx_5b141f695f84_win64 wrt ..imagebase
	dd p256_reduce_bytes_be_glue_adx_5b141f695f84_win64 + .rest wrt ..imagebase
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
	dd p256_reduce_bytes_be_glue_adx_5b141f695f84_win64 + .rest wrt ..imagebase
	dd p256_reduce_bytes_be_glue_adx_5b141f695f84_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_square_times_glue_adx_264d01f9dcba_win64
	align 32, int3
p256_square_times_glue_adx_264d01f9dcba_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_square_times_glue_adx_264d01f9dcba_win64
	push rsi
.frame1 equ $ - p256_square_times_glue_adx_264d01f9dcba_win64
	sub rsp, 8
.frame2 equ $ - p256_square_times_glue_adx_264d01f9dcba_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_square_times_glue_adx_264d01f9dcba
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_square_times_glue_adx_264d01f9dcba_win64
section .pdata
	dd p256_square_times_glue_adx_264d01f9dcba_win64 wrt ..imagebase
	dd p256_square_times_glue_adx_264d01f9dcba_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_inv_by_power_glue_adx_b0083788b18e_win64
	align 32, int3
p256_inv_by_power_glue_adx_b0083788b18e_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_inv_by_power_glue_adx_b0083788b18e_win64
	mov rbp, rsp
.frame1 equ $ - p256_inv_by_power_glue_adx_b0083788b18e_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_inv_by_power_glue_adx_b0083788b18e_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_inv_by_power_glue_adx_b0083788b18e_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_inv_by_power_glue_adx_b0083788b18e
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_inv_by_power_glue_adx_b0083788b18e_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_inv_by_power_glue_adx_b0083788b18e_win64
section .pdata
	dd p256_inv_by_power_glue_adx_b0083788b18e_win64 wrt ..imagebase
	dd p256_inv_by_power_glue_adx_b0083788b18e_win64 + .rest wrt ..imagebase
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
	dd p256_inv_by_power_glue_adx_b0083788b18e_win64 + .rest wrt ..imagebase
	dd p256_inv_by_power_glue_adx_b0083788b18e_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_batch_inv_glue_adx_1ae9e695efd1_win64
	align 32, int3
p256_batch_inv_glue_adx_1ae9e695efd1_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_batch_inv_glue_adx_1ae9e695efd1_win64
	mov rbp, rsp
.frame1 equ $ - p256_batch_inv_glue_adx_1ae9e695efd1_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_batch_inv_glue_adx_1ae9e695efd1_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_batch_inv_glue_adx_1ae9e695efd1_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_batch_inv_glue_adx_1ae9e695efd1
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_batch_inv_glue_adx_1ae9e695efd1_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_batch_inv_glue_adx_1ae9e695efd1_win64
section .pdata
	dd p256_batch_inv_glue_adx_1ae9e695efd1_win64 wrt ..imagebase
	dd p256_batch_inv_glue_adx_1ae9e695efd1_win64 + .rest wrt ..imagebase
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
	dd p256_batch_inv_glue_adx_1ae9e695efd1_win64 + .rest wrt ..imagebase
	dd p256_batch_inv_glue_adx_1ae9e695efd1_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_sqrt_glue_adx_0a1084a67cf0_win64
	align 32, int3
p256_sqrt_glue_adx_0a1084a67cf0_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_sqrt_glue_adx_0a1084a67cf0_win64
	mov rbp, rsp
.frame1 equ $ - p256_sqrt_glue_adx_0a1084a67cf0_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_sqrt_glue_adx_0a1084a67cf0_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_sqrt_glue_adx_0a1084a67cf0_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_sqrt_glue_adx_0a1084a67cf0
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_sqrt_glue_adx_0a1084a67cf0_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_sqrt_glue_adx_0a1084a67cf0_win64
section .pdata
	dd p256_sqrt_glue_adx_0a1084a67cf0_win64 wrt ..imagebase
	dd p256_sqrt_glue_adx_0a1084a67cf0_win64 + .rest wrt ..imagebase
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
	dd p256_sqrt_glue_adx_0a1084a67cf0_win64 + .rest wrt ..imagebase
	dd p256_sqrt_glue_adx_0a1084a67cf0_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_reduce_bytes_glue_adx_e1e6429f26c5_win64
	align 32, int3
p256_reduce_bytes_glue_adx_e1e6429f26c5_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_reduce_bytes_glue_adx_e1e6429f26c5_win64
	mov rbp, rsp
.frame1 equ $ - p256_reduce_bytes_glue_adx_e1e6429f26c5_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_reduce_bytes_glue_adx_e1e6429f26c5_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_reduce_bytes_glue_adx_e1e6429f26c5_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_reduce_bytes_glue_adx_e1e6429f26c5
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_reduce_bytes_glue_adx_e1e6429f26c5_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_reduce_bytes_glue_adx_e1e6429f26c5_win64
section .pdata
	dd p256_reduce_bytes_glue_adx_e1e6429f26c5_win64 wrt ..imagebase
	dd p256_reduce_bytes_glue_adx_e1e6429f26c5_win64 + .rest wrt ..imagebase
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
	dd p256_reduce_bytes_glue_adx_e1e6429f26c5_win64 + .rest wrt ..imagebase
	dd p256_reduce_bytes_glue_adx_e1e6429f26c5_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_reduce_bytes_be_glue_adx_c6f0f7912b6c_win64
	align 32, int3
p256_reduce_bytes_be_glue_adx_c6f0f7912b6c_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_reduce_bytes_be_glue_adx_c6f0f7912b6c_win64
	mov rbp, rsp
.frame1 equ $ - p256_reduce_bytes_be_glue_adx_c6f0f7912b6c_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_reduce_bytes_be_glue_adx_c6f0f7912b6c_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_reduce_bytes_be_glue_adx_c6f0f7912b6c_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_reduce_bytes_be_glue_adx_c6f0f7912b6c
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_reduce_bytes_be_glue_adx_c6f0f7912b6c_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_reduce_bytes_be_glue_adx_c6f0f7912b6c_win64
section .pdata
	dd p256_reduce_bytes_be_glue_adx_c6f0f7912b6c_win64 wrt ..imagebase
	dd p256_reduce_bytes_be_glue_adx_c6f0f7912b6c_win64 + .rest wrt ..imagebase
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
	dd p256_reduce_bytes_be_glue_adx_c6f0f7912b6c_win64 + .rest wrt ..imagebase
	dd p256_reduce_bytes_be_glue_adx_c6f0f7912b6c_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_is_zero_glue_adx_c94b3dd967d9_win64
	align 32, int3
p256_is_zero_glue_adx_c94b3dd967d9_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_is_zero_glue_adx_c94b3dd967d9_win64
	push rsi
.frame1 equ $ - p256_is_zero_glue_adx_c94b3dd967d9_win64
	sub rsp, 8
.frame2 equ $ - p256_is_zero_glue_adx_c94b3dd967d9_win64
	mov rdi, rcx
	call p256_is_zero_glue_adx_c94b3dd967d9
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_is_zero_glue_adx_c94b3dd967d9_win64
section .pdata
	dd p256_is_zero_glue_adx_c94b3dd967d9_win64 wrt ..imagebase
	dd p256_is_zero_glue_adx_c94b3dd967d9_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_equal_glue_adx_f408642ac6a5_win64
	align 32, int3
p256_equal_glue_adx_f408642ac6a5_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_equal_glue_adx_f408642ac6a5_win64
	push rsi
.frame1 equ $ - p256_equal_glue_adx_f408642ac6a5_win64
	sub rsp, 8
.frame2 equ $ - p256_equal_glue_adx_f408642ac6a5_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_equal_glue_adx_f408642ac6a5
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_equal_glue_adx_f408642ac6a5_win64
section .pdata
	dd p256_equal_glue_adx_f408642ac6a5_win64 wrt ..imagebase
	dd p256_equal_glue_adx_f408642ac6a5_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_square_times_glue_adx_5d9290bf0f22_win64
	align 32, int3
p256_square_times_glue_adx_5d9290bf0f22_win64:
	endbr64
	push rdi
.frame0 equ $ - p256_square_times_glue_adx_5d9290bf0f22_win64
	push rsi
.frame1 equ $ - p256_square_times_glue_adx_5d9290bf0f22_win64
	sub rsp, 8
.frame2 equ $ - p256_square_times_glue_adx_5d9290bf0f22_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_square_times_glue_adx_5d9290bf0f22
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - p256_square_times_glue_adx_5d9290bf0f22_win64
section .pdata
	dd p256_square_times_glue_adx_5d9290bf0f22_win64 wrt ..imagebase
	dd p256_square_times_glue_adx_5d9290bf0f22_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global p256_inv_by_power_glue_adx_ee4e1804be26_win64
	align 32, int3
p256_inv_by_power_glue_adx_ee4e1804be26_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_inv_by_power_glue_adx_ee4e1804be26_win64
	mov rbp, rsp
.frame1 equ $ - p256_inv_by_power_glue_adx_ee4e1804be26_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_inv_by_power_glue_adx_ee4e1804be26_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_inv_by_power_glue_adx_ee4e1804be26_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_inv_by_power_glue_adx_ee4e1804be26
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_inv_by_power_glue_adx_ee4e1804be26_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_inv_by_power_glue_adx_ee4e1804be26_win64
section .pdata
	dd p256_inv_by_power_glue_adx_ee4e1804be26_win64 wrt ..imagebase
	dd p256_inv_by_power_glue_adx_ee4e1804be26_win64 + .rest wrt ..imagebase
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
	dd p256_inv_by_power_glue_adx_ee4e1804be26_win64 + .rest wrt ..imagebase
	dd p256_inv_by_power_glue_adx_ee4e1804be26_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_batch_inv_glue_adx_fa5fbd1bd4b6_win64
	align 32, int3
p256_batch_inv_glue_adx_fa5fbd1bd4b6_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_batch_inv_glue_adx_fa5fbd1bd4b6_win64
	mov rbp, rsp
.frame1 equ $ - p256_batch_inv_glue_adx_fa5fbd1bd4b6_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_batch_inv_glue_adx_fa5fbd1bd4b6_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_batch_inv_glue_adx_fa5fbd1bd4b6_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_batch_inv_glue_adx_fa5fbd1bd4b6
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_batch_inv_glue_adx_fa5fbd1bd4b6_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_batch_inv_glue_adx_fa5fbd1bd4b6_win64
section .pdata
	dd p256_batch_inv_glue_adx_fa5fbd1bd4b6_win64 wrt ..imagebase
	dd p256_batch_inv_glue_adx_fa5fbd1bd4b6_win64 + .rest wrt ..imagebase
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
	dd p256_batch_inv_glue_adx_fa5fbd1bd4b6_win64 + .rest wrt ..imagebase
	dd p256_batch_inv_glue_adx_fa5fbd1bd4b6_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_sqrt_glue_adx_3b8107d58097_win64
	align 32, int3
p256_sqrt_glue_adx_3b8107d58097_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_sqrt_glue_adx_3b8107d58097_win64
	mov rbp, rsp
.frame1 equ $ - p256_sqrt_glue_adx_3b8107d58097_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_sqrt_glue_adx_3b8107d58097_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_sqrt_glue_adx_3b8107d58097_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_sqrt_glue_adx_3b8107d58097
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_sqrt_glue_adx_3b8107d58097_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_sqrt_glue_adx_3b8107d58097_win64
section .pdata
	dd p256_sqrt_glue_adx_3b8107d58097_win64 wrt ..imagebase
	dd p256_sqrt_glue_adx_3b8107d58097_win64 + .rest wrt ..imagebase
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
	dd p256_sqrt_glue_adx_3b8107d58097_win64 + .rest wrt ..imagebase
	dd p256_sqrt_glue_adx_3b8107d58097_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_from_canonical_bytes_glue_adx_724d60e52320_win64
	align 32, int3
p256_from_canonical_bytes_glue_adx_724d60e52320_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_from_canonical_bytes_glue_adx_724d60e52320_win64
	mov rbp, rsp
.frame1 equ $ - p256_from_canonical_bytes_glue_adx_724d60e52320_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_from_canonical_bytes_glue_adx_724d60e52320_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_from_canonical_bytes_glue_adx_724d60e52320_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_from_canonical_bytes_glue_adx_724d60e52320
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_from_canonical_bytes_glue_adx_724d60e52320_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_from_canonical_bytes_glue_adx_724d60e52320_win64
section .pdata
	dd p256_from_canonical_bytes_glue_adx_724d60e52320_win64 wrt ..imagebase
	dd p256_from_canonical_bytes_glue_adx_724d60e52320_win64 + .rest wrt ..imagebase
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
	dd p256_from_canonical_bytes_glue_adx_724d60e52320_win64 + .rest wrt ..imagebase
	dd p256_from_canonical_bytes_glue_adx_724d60e52320_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_reduce_bytes_glue_adx_987fc81a0788_win64
	align 32, int3
p256_reduce_bytes_glue_adx_987fc81a0788_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_reduce_bytes_glue_adx_987fc81a0788_win64
	mov rbp, rsp
.frame1 equ $ - p256_reduce_bytes_glue_adx_987fc81a0788_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_reduce_bytes_glue_adx_987fc81a0788_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_reduce_bytes_glue_adx_987fc81a0788_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_reduce_bytes_glue_adx_987fc81a0788
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_reduce_bytes_glue_adx_987fc81a0788_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_reduce_bytes_glue_adx_987fc81a0788_win64
section .pdata
	dd p256_reduce_bytes_glue_adx_987fc81a0788_win64 wrt ..imagebase
	dd p256_reduce_bytes_glue_adx_987fc81a0788_win64 + .rest wrt ..imagebase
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
	dd p256_reduce_bytes_glue_adx_987fc81a0788_win64 + .rest wrt ..imagebase
	dd p256_reduce_bytes_glue_adx_987fc81a0788_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_from_canonical_bytes_be_glue_adx_516100cab10c_win64
	align 32, int3
p256_from_canonical_bytes_be_glue_adx_516100cab10c_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_from_canonical_bytes_be_glue_adx_516100cab10c_win64
	mov rbp, rsp
.frame1 equ $ - p256_from_canonical_bytes_be_glue_adx_516100cab10c_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_from_canonical_bytes_be_glue_adx_516100cab10c_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_from_canonical_bytes_be_glue_adx_516100cab10c_win64
	mov rdi, rcx
	mov rsi, rdx
	call p256_from_canonical_bytes_be_glue_adx_516100cab10c
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_from_canonical_bytes_be_glue_adx_516100cab10c_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_from_canonical_bytes_be_glue_adx_516100cab10c_win64
section .pdata
	dd p256_from_canonical_bytes_be_glue_adx_516100cab10c_win64 wrt ..imagebase
	dd p256_from_canonical_bytes_be_glue_adx_516100cab10c_win64 + .rest wrt ..imagebase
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
	dd p256_from_canonical_bytes_be_glue_adx_516100cab10c_win64 + .rest wrt ..imagebase
	dd p256_from_canonical_bytes_be_glue_adx_516100cab10c_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global p256_reduce_bytes_be_glue_adx_84f60878102c_win64
	align 32, int3
p256_reduce_bytes_be_glue_adx_84f60878102c_win64:
	endbr64
	push rbp
.frame0 equ $ - p256_reduce_bytes_be_glue_adx_84f60878102c_win64
	mov rbp, rsp
.frame1 equ $ - p256_reduce_bytes_be_glue_adx_84f60878102c_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - p256_reduce_bytes_be_glue_adx_84f60878102c_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - p256_reduce_bytes_be_glue_adx_84f60878102c_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call p256_reduce_bytes_be_glue_adx_84f60878102c
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - p256_reduce_bytes_be_glue_adx_84f60878102c_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - p256_reduce_bytes_be_glue_adx_84f60878102c_win64
section .pdata
	dd p256_reduce_bytes_be_glue_adx_84f60878102c_win64 wrt ..imagebase
	dd p256_reduce_bytes_be_glue_adx_84f60878102c_win64 + .rest wrt ..imagebase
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
	dd p256_reduce_bytes_be_glue_adx_84f60878102c_win64 + .rest wrt ..imagebase
	dd p256_reduce_bytes_be_glue_adx_84f60878102c_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0
