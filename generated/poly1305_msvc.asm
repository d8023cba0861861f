; The assembly of poly1305.h, for MSVC. That header has the contracts, and other compilers find the code in it.
; Assemble this with `nasm -f win64`, link the object, and compile the C with /DFIELDSMITH_EXTERNAL_ASSEMBLY.
;
; Written by Fieldsmith 0.7.0. Do not edit: `fieldsmith verify` certifies it again with its manifest.

%ifnidn __?OUTPUT_FORMAT?__, win64
%fatal assemble this file with -f win64
%endif
%define FIELDSMITH_READ_ONLY .rdata
section .rdata rdata align=64
section .pdata rdata align=4
section .xdata rdata align=4

section FIELDSMITH_READ_ONLY
	align 64, db 0
poly1305_roots_glue_table_c0ba3c0ce313:
	dq 0x1, 0x0, 0x0, 0xffffffffffa
	dq 0x7ffffffffff, 0x7ffffffffff

section FIELDSMITH_READ_ONLY
	align 64, db 0
poly1305_halves_glue_table_20e1c6dfa068:
	dq 0x1, 0x0, 0x0, 0xffffffffffe
	dq 0x7ffffffffff, 0x3ffffffffff

section .text
global poly1305_mul_adx_67991285ede4
	align 64, int3
poly1305_mul_adx_67991285ede4:
	endbr64
	push rbx
.frame0 equ $ - poly1305_mul_adx_67991285ede4
	push rbp
.frame1 equ $ - poly1305_mul_adx_67991285ede4
	push r12
.frame2 equ $ - poly1305_mul_adx_67991285ede4
	mov rax, qword [rsi]
	shl rax, 10
	imul rcx, qword [rdx+16], 0x2800
	mov r8, qword [rdx]
	shl r8, 10
	imul r9, qword [rdx+8], 0x2800
	mov r10, rdx
	mov rdx, rax
	mulx r11, r8, r8
	mov rbx, qword [rsi+8]
	shl rbx, 10
	mov rbp, qword [rsi+16]
	shl rbp, 10
	mov rdx, rcx
	xor r12d, r12d
	mulx r12, rsi, rbx
	adcx r8, rsi
	adcx r11, r12
	mov rdx, rbp
	mulx rsi, r9, r9
	adox r9, r8
	adox rsi, r11
	mov r8, qword [r10+8]
	shl r8, 11
	mulx r11, rcx, rcx
	mov rdx, rax
	mulx r12, r8, r8
	mov rdx, qword [r10]
	shl rdx, 11
	clc
	adcx r8, rcx
	adcx r12, r11
	mulx r11, rcx, rbx
	add rcx, r8
	adc r11, r12
	mov r8, qword [r10+8]
	shl r8, 12
	mulx r12, rbp, rbp
	mov rdx, rbx
	mulx rbx, r8, r8
	shr rcx, 21
	lea rcx, [rcx+rsi*1]
	mov rsi, qword [rel .constants]
	and rsi, rcx
	shr rcx, 43
	mov rdx, qword [r10+16]
	shl rdx, 11
	mulx rdx, rax, rax
	add r11, rcx
	shr r9, 20
	add r8, rbp
	adc rbx, r12
	add r8, rax
	adc rbx, rdx
	shr r8, 21
	lea r8, [r8+r11*1]
	mov rax, qword [rel .constants]
	and rax, r8
	shr r8, 43
	lea r8, [r8+rbx*1]
	lea r8, [r8+r8*4]
	add r9, r8
	mov rcx, 0xfffffffffff
	and rcx, r9
	shr r9, 44
	xor edx, edx
	adcx r9, rsi
	mov rdx, qword [rel .constants]
	and rdx, r9
	mov qword [rdi+8], rdx
	shr r9, 43
	clc
	adcx r9, rax
	mov qword [rdi], rcx
	mov qword [rdi+16], r9
	pop r12
.frame3 equ $ - poly1305_mul_adx_67991285ede4
	pop rbp
.frame4 equ $ - poly1305_mul_adx_67991285ede4
	pop rbx
.frame5 equ $ - poly1305_mul_adx_67991285ede4
	ret
.size equ $ - poly1305_mul_adx_67991285ede4

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x000007ffffffffff
section .pdata
	dd poly1305_mul_adx_67991285ede4 wrt ..imagebase
	dd poly1305_mul_adx_67991285ede4 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0xc0
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global poly1305_mul_baseline_c08699957581
	align 64, int3
poly1305_mul_baseline_c08699957581:
	endbr64
	push rbx
.frame0 equ $ - poly1305_mul_baseline_c08699957581
	push rbp
.frame1 equ $ - poly1305_mul_baseline_c08699957581
	sub rsp, 32
.frame2 equ $ - poly1305_mul_baseline_c08699957581
	mov rcx, qword [rdx+16]
	imul r8, rcx, 0x2800
	mov r9, qword [rsi]
	shl r9, 10
	mov rax, qword [rdx+8]
	shl rax, 11
	mov r10, rdx
	mul r9
	mov r11, qword [rsi+16]
	shl r11, 10
	mov rbx, rax
	mov rax, r11
	mov rbp, rdx
	mul r8
	shl rcx, 11
	add rbx, rax
	adc rbp, rdx
	mov qword [rsp], rdi
	mov rdi, qword [r10+8]
	shl rdi, 12
	mov rax, qword [r10]
	shl rax, 10
	mul r9
	mov qword [rsp+8], r8
	mov r8, qword [r10]
	shl r8, 11
	mov qword [rsp+16], r11
	imul r11, qword [r10+8], 0x2800
	mov r10, rax
	mov rax, r9
	mov qword [rsp+24], r11
	mov r11, rdx
	mul rcx
	mov rcx, qword [rsi+8]
	shl rcx, 10
	mov rsi, rax
	mov rax, r8
	mov r9, rdx
	mul rcx
	add rbx, rax
	adc rbp, rdx
	mov rax, rcx
	mul rdi
	add rsi, rax
	adc r9, rdx
	mov rax, qword [rsp+16]
	mul r8
	add rsi, rax
	adc r9, rdx
	mov rax, qword [rsp+8]
	mul rcx
	lea r9, [r9+r9*4]
	add r10, rax
	adc r11, rdx
	mov rax, qword [rsp+24]
	mul qword [rsp+16]
	add rax, r10
	adc rdx, r11
	shr rbx, 21
	add rdx, rbx
	shr rsi, 21
	add rbp, rsi
	shr rax, 20
	add rax, r9
	mov rcx, rax
	shr rcx, 44
	add rdx, rcx
	mov rcx, rdx
	shr rcx, 43
	add rcx, rbp
	and rax, qword [rel .constants]
	mov rbx, qword [rel .constants+8]
	and rbx, rcx
	shr rcx, 43
	mov rbp, qword [rsp]
	mov qword [rbp+16], rbx
	lea rcx, [rcx+rcx*4]
	and rdx, qword [rel .constants+8]
	add rax, rcx
	mov rcx, 0xfffffffffff
	and rcx, rax
	shr rax, 44
	add rdx, rax
	mov qword [rbp+8], rdx
	mov qword [rbp], rcx
	add rsp, 32
.frame3 equ $ - poly1305_mul_baseline_c08699957581
	pop rbp
.frame4 equ $ - poly1305_mul_baseline_c08699957581
	pop rbx
.frame5 equ $ - poly1305_mul_baseline_c08699957581
	ret
.size equ $ - poly1305_mul_baseline_c08699957581

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x00000fffffffffff
	dq 0x000007ffffffffff
section .pdata
	dd poly1305_mul_baseline_c08699957581 wrt ..imagebase
	dd poly1305_mul_baseline_c08699957581 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x32
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global poly1305_mul_adx_0a1585a57f5f
	align 64, int3
poly1305_mul_adx_0a1585a57f5f:
	endbr64
	push rbx
.frame0 equ $ - poly1305_mul_adx_0a1585a57f5f
	push rbp
.frame1 equ $ - poly1305_mul_adx_0a1585a57f5f
	push r12
.frame2 equ $ - poly1305_mul_adx_0a1585a57f5f
	sub rsp, 24
.frame3 equ $ - poly1305_mul_adx_0a1585a57f5f
	mov rax, qword [rdx]
	shl rax, 10
	mov rcx, qword [rsi]
	shl rcx, 10
	mov r8, rdx
	mov rdx, rcx
	mulx r9, rax, rax
	mov r10, qword [r8]
	shl r10, 11
	mov r11, qword [r8+8]
	imul rdx, r11, 0x2800
	mov rbx, qword [rsi+8]
	shl rbx, 10
	mov rbp, qword [r8+16]
	imul r12, rbp, 0x2800
	mov r8, qword [rsi+16]
	shl r8, 10
	xor esi, esi
	mulx rdx, rsi, r8
	adcx rax, rsi
	adcx r9, rdx
	mov rsi, r11
	shl rsi, 11
	mov rdx, r10
	mov qword [rsp], rdi
	mov qword [rsp+8], r11
	mulx r11, rdi, rbx
	mov r10, rax
	mov rax, rsi
	mov qword [rsp+16], rdx
	mul rcx
	xor esi, esi
	adcx rdi, rax
	adcx r11, rdx
	mov rax, r8
	mul r12
	clc
	adcx rdi, rax
	adcx r11, rdx
	shl rbp, 11
	shr rdi, 21
	mov rax, rbx
	mul r12
	xor esi, esi
	adcx r10, rax
	adcx r9, rdx
	mov rdx, qword [rsp+16]
	mulx rax, r8, r8
	adox rdi, r9
	mov rsi, rdi
	shr rsi, 43
	mov r9, qword [rel .constants]
	and rdi, r9
	mov rdx, rcx
	mulx rdx, rbp, rbp
	add r8, rbp
	adc rax, rdx
	mov rdx, qword [rsp+8]
	shl rdx, 12
	mulx rdx, rbx, rbx
	mov rcx, qword [rel .constants+8]
	shrx r10, r10, rcx
	add rbx, r8
	adc rdx, rax
	shr rbx, 21
	lea r11, [r11+rsi*1]
	lea rbx, [rbx+r11*1]
	mov eax, 43
	shrx rcx, rbx, rax
	lea rcx, [rcx+rdx*1]
	lea rcx, [rcx+rcx*4]
	lea rcx, [rcx+r10*1]
	mov rdx, qword [rel .constants+16]
	shrx rbp, rcx, rdx
	lea rbp, [rdi+rbp*1]
	and rcx, qword [rel .constants+24]
	and rbx, r9
	mov rdx, qword [rsp]
	mov qword [rdx], rcx
	shrx rcx, rbp, rax
	and rbp, r9
	mov qword [rdx+8], rbp
	lea rbx, [rbx+rcx*1]
	mov qword [rdx+16], rbx
	add rsp, 24
.frame4 equ $ - poly1305_mul_adx_0a1585a57f5f
	pop r12
.frame5 equ $ - poly1305_mul_adx_0a1585a57f5f
	pop rbp
.frame6 equ $ - poly1305_mul_adx_0a1585a57f5f
	pop rbx
.frame7 equ $ - poly1305_mul_adx_0a1585a57f5f
	ret
.size equ $ - poly1305_mul_adx_0a1585a57f5f

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x000007ffffffffff
	dq 0x0000000000000014
	dq 0x000000000000002c
	dq 0x00000fffffffffff
section .pdata
	dd poly1305_mul_adx_0a1585a57f5f wrt ..imagebase
	dd poly1305_mul_adx_0a1585a57f5f + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame3, 4, 0
	db .frame3, 0x22
	db .frame2, 0xc0
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global poly1305_mul_adx_8bd728132429
	align 64, int3
poly1305_mul_adx_8bd728132429:
	endbr64
	push rbx
.frame0 equ $ - poly1305_mul_adx_8bd728132429
	push rbp
.frame1 equ $ - poly1305_mul_adx_8bd728132429
	push r12
.frame2 equ $ - poly1305_mul_adx_8bd728132429
	imul rax, qword [rdx+16], 0x2800
	mov rcx, qword [rel .constants]
	shlx r8, qword [rsi+16], rcx
	mov r9, rdx
	mov rdx, r8
	mulx r11, r10, rax
	shlx rdx, qword [r9], rcx
	shlx rbx, qword [rsi+8], rcx
	shlx rbp, qword [rsi], rcx
	mulx rsi, rcx, rbp
	mul rbx
	add rcx, rax
	adc rsi, rdx
	imul rax, qword [r9+8], 0x2800
	mul r8
	add rcx, rax
	adc rsi, rdx
	mov rdx, qword [r9+8]
	shl rdx, 11
	mulx rdx, rax, rbp
	add rax, r10
	adc r11, rdx
	mov rdx, qword [r9]
	shl rdx, 11
	mulx r10, r8, r8
	mulx rdx, r12, rbx
	add r12, rax
	adc r11, rdx
	mov rax, qword [r9+16]
	shl rax, 11
	mov rdx, qword [r9+8]
	shl rdx, 12
	mulx r9, rbx, rbx
	mul rbp
	shr r12, 21
	lea rsi, [rsi+r12*1]
	add rbx, rax
	adc r9, rdx
	add rbx, r8
	adc r9, r10
	shr rbx, 21
	mov rax, qword [rel .constants+8]
	shrx rdx, rsi, rax
	add r11, rbx
	lea rdx, [rdx+r11*1]
	shrx rbx, rdx, rax
	shr rcx, 20
	add rbx, r9
	lea rbx, [rbx+rbx*4]
	add rbx, rcx
	and rdx, qword [rel .constants+16]
	bzhi rsi, rsi, rax
	mov rcx, rbx
	shr rcx, 44
	lea rcx, [rcx+rsi*1]
	shrx rbp, rcx, rax
	add rdx, rbp
	mov qword [rdi+16], rdx
	bzhi rcx, rcx, rax
	and rbx, qword [rel .constants+24]
	mov qword [rdi], rbx
	mov qword [rdi+8], rcx
	pop r12
.frame3 equ $ - poly1305_mul_adx_8bd728132429
	pop rbp
.frame4 equ $ - poly1305_mul_adx_8bd728132429
	pop rbx
.frame5 equ $ - poly1305_mul_adx_8bd728132429
	ret
.size equ $ - poly1305_mul_adx_8bd728132429

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x000000000000000a
	dq 0x000000000000002b
	dq 0x000007ffffffffff
	dq 0x00000fffffffffff
section .pdata
	dd poly1305_mul_adx_8bd728132429 wrt ..imagebase
	dd poly1305_mul_adx_8bd728132429 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0xc0
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global poly1305_mul_baseline_61b492424764
	align 64, int3
poly1305_mul_baseline_61b492424764:
	endbr64
	push rbx
.frame0 equ $ - poly1305_mul_baseline_61b492424764
	push rbp
.frame1 equ $ - poly1305_mul_baseline_61b492424764
	push r12
.frame2 equ $ - poly1305_mul_baseline_61b492424764
	push r13
.frame3 equ $ - poly1305_mul_baseline_61b492424764
	mov rcx, qword [rdx]
	shl rcx, 11
	mov rax, qword [rdx+8]
	shl rax, 12
	mov r8, qword [rdx]
	shl r8, 10
	mov r9, qword [rsi+8]
	shl r9, 10
	mov r10, rdx
	mul r9
	mov r11, qword [rsi+16]
	shl r11, 10
	imul rbx, qword [r10+8], 0x2800
	mov rbp, rax
	mov rax, rbx
	mov r12, rdx
	mul r11
	mov rbx, qword [rsi]
	shl rbx, 10
	mov rsi, rax
	mov rax, rbx
	mov r13, rdx
	mul r8
	imul r8, qword [r10+16], 0x2800
	add rsi, rax
	adc r13, rdx
	mov rax, r11
	mul rcx
	add rbp, rax
	adc r12, rdx
	mov rax, qword [r10+16]
	shl rax, 11
	mul rbx
	add rbp, rax
	adc r12, rdx
	mov rax, qword [r10+8]
	shl rax, 11
	mul rbx
	mov rbx, rax
	mov rax, r9
	mov r10, rdx
	mul r8
	add rsi, rax
	adc r13, rdx
	lea r12, [r12+r12*4]
	mov rax, r11
	mul r8
	shr rsi, 20
	add rbx, rax
	adc r10, rdx
	lea r12, [r12+rsi*1]
	mov rsi, r12
	shr rsi, 44
	mov rax, rcx
	mul r9
	add rax, rbx
	adc rdx, r10
	shr rax, 21
	add r13, rax
	shr rbp, 21
	lea r13, [rsi+r13*1]
	lea rdx, [rdx+rbp*1]
	mov rax, r13
	shr rax, 43
	lea rax, [rax+rdx*1]
	mov rcx, 0xfffffffffff
	and r12, rcx
	mov rdx, rax
	shr rdx, 43
	lea rdx, [rdx+rdx*4]
	lea r12, [r12+rdx*1]
	and rcx, r12
	and r13, qword [rel .constants]
	mov rdx, qword [rel .constants]
	and rax, rdx
	shr r12, 44
	add r12, r13
	mov qword [rdi+8], r12
	mov qword [rdi], rcx
	mov qword [rdi+16], rax
	pop r13
.frame4 equ $ - poly1305_mul_baseline_61b492424764
	pop r12
.frame5 equ $ - poly1305_mul_baseline_61b492424764
	pop rbp
.frame6 equ $ - poly1305_mul_baseline_61b492424764
	pop rbx
.frame7 equ $ - poly1305_mul_baseline_61b492424764
	ret
.size equ $ - poly1305_mul_baseline_61b492424764

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x000007ffffffffff
section .pdata
	dd poly1305_mul_baseline_61b492424764 wrt ..imagebase
	dd poly1305_mul_baseline_61b492424764 + .size wrt ..imagebase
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
global poly1305_square_adx_0dc5e50738d5
	align 64, int3
poly1305_square_adx_0dc5e50738d5:
	endbr64
	push rbx
.frame0 equ $ - poly1305_square_adx_0dc5e50738d5
	mov eax, 11
	mov rcx, qword [rsi+16]
	shlx r8, rcx, rax
	shlx rdx, qword [rsi], rax
	mulx r9, r8, r8
	shlx r10, qword [rsi+8], rax
	mov rax, qword [rsi+8]
	shl rax, 10
	mulx rbx, r11, r10
	mov rdx, qword [rsi+8]
	shl rdx, 12
	mulx rdx, rax, rax
	clc
	adcx rax, r8
	adcx r9, rdx
	imul rdx, rcx, 0x2800
	shl rcx, 10
	mulx r8, rcx, rcx
	add r11, rcx
	adc rbx, r8
	lea r9, [r9+r9*4]
	shr r11, 21
	mulx rcx, r10, r10
	mov rdx, qword [rsi]
	shl rdx, 10
	mulx rsi, rdx, rdx
	add rdx, r10
	adc rsi, rcx
	shr rdx, 20
	lea rdx, [rdx+r9*1]
	mov ecx, 44
	shrx r8, rdx, rcx
	bzhi rdx, rdx, rcx
	shr rax, 21
	add r11, rsi
	add r11, r8
	mov rsi, qword [rel .constants]
	shrx r8, r11, rsi
	add rax, rbx
	lea rax, [rax+r8*1]
	shrx rbx, rax, rsi
	bzhi r11, r11, rsi
	lea rbx, [rbx+rbx*4]
	add rdx, rbx
	bzhi rbx, rdx, rcx
	shr rdx, 44
	add rdx, r11
	mov qword [rdi], rbx
	mov qword [rdi+8], rdx
	bzhi rax, rax, rsi
	mov qword [rdi+16], rax
	pop rbx
.frame1 equ $ - poly1305_square_adx_0dc5e50738d5
	ret
.size equ $ - poly1305_square_adx_0dc5e50738d5

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x000000000000002b
section .pdata
	dd poly1305_square_adx_0dc5e50738d5 wrt ..imagebase
	dd poly1305_square_adx_0dc5e50738d5 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame0, 1, 0
	db .frame0, 0x30
	align 4, db 0

section .text
global poly1305_square_baseline_47fd8f5c6e8e
	align 64, int3
poly1305_square_baseline_47fd8f5c6e8e:
	endbr64
	push rbx
.frame0 equ $ - poly1305_square_baseline_47fd8f5c6e8e
	sub rsp, 16
.frame1 equ $ - poly1305_square_baseline_47fd8f5c6e8e
	mov rcx, qword [rsi+8]
	shl rcx, 10
	mov rax, qword [rsi+8]
	shl rax, 12
	mov r8, qword [rsi+16]
	imul r9, r8, 0x2800
	mov r10, qword [rsi]
	shl r10, 11
	mul rcx
	shl r8, 11
	mov rcx, rax
	mov rax, r10
	mov r11, rdx
	mul r8
	add rcx, rax
	adc r11, rdx
	lea r11, [r11+r11*4]
	mov r8, qword [rsi+8]
	shl r8, 11
	mov rax, r9
	mul r8
	shr rcx, 21
	mov rbx, qword [rsi+16]
	shl rbx, 10
	mov qword [rsp], rdi
	mov rdi, rax
	mov rax, rbx
	mov qword [rsp+8], rcx
	mov rcx, rdx
	mul r9
	mov rbx, qword [rsi]
	shl rbx, 10
	mov rsi, rax
	mov rax, rbx
	mov r9, rdx
	mul rax
	add rdi, rax
	adc rcx, rdx
	shr rdi, 20
	mov rax, r10
	mul r8
	add rsi, rax
	adc r9, rdx
	shr rsi, 21
	add r11, rdi
	mov rax, r11
	shr rax, 44
	add rsi, rcx
	add rax, rsi
	and r11, qword [rel .constants]
	add r9, qword [rsp+8]
	mov rcx, rax
	shr rcx, 43
	add r9, rcx
	mov rcx, r9
	shr rcx, 43
	lea rcx, [rcx+rcx*4]
	add r11, rcx
	mov rcx, qword [rel .constants]
	and rcx, r11
	mov rdx, qword [rsp]
	mov qword [rdx], rcx
	and r9, qword [rel .constants+8]
	and rax, qword [rel .constants+8]
	shr r11, 44
	lea rax, [rax+r11*1]
	mov qword [rdx+16], r9
	mov qword [rdx+8], rax
	add rsp, 16
.frame2 equ $ - poly1305_square_baseline_47fd8f5c6e8e
	pop rbx
.frame3 equ $ - poly1305_square_baseline_47fd8f5c6e8e
	ret
.size equ $ - poly1305_square_baseline_47fd8f5c6e8e

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x00000fffffffffff
	dq 0x000007ffffffffff
section .pdata
	dd poly1305_square_baseline_47fd8f5c6e8e wrt ..imagebase
	dd poly1305_square_baseline_47fd8f5c6e8e + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 0
	db .frame1, 0x12
	db .frame0, 0x30
	align 4, db 0

section .text
global poly1305_square_adx_62833e847f7f
	align 64, int3
poly1305_square_adx_62833e847f7f:
	endbr64
	imul rax, qword [rsi+16], 0x2800
	mov rdx, qword [rsi+16]
	shl rdx, 10
	mulx r8, rcx, rax
	mov rdx, qword [rsi+8]
	shl rdx, 11
	mov r9, qword [rsi]
	shl r9, 11
	mulx r10, rax, rax
	mulx rdx, r11, r9
	add r11, rcx
	adc r8, rdx
	mov rdx, qword [rsi]
	shl rdx, 10
	mulx rcx, rdx, rdx
	add rax, rdx
	adc rcx, r10
	mov rdx, qword [rsi+16]
	shl rdx, 11
	shr r11, 21
	lea rcx, [rcx+r11*1]
	mulx r10, r9, r9
	mov rdx, qword [rsi+8]
	shl rdx, 12
	mov r11, qword [rsi+8]
	shl r11, 10
	mulx rdx, r11, r11
	add r9, r11
	adc r10, rdx
	lea r10, [r10+r10*4]
	shr rax, 20
	add rax, r10
	mov rdx, qword [rel .constants]
	shrx rsi, rax, rdx
	lea rsi, [rsi+rcx*1]
	shr r9, 21
	add r9, r8
	mov rcx, qword [rel .constants+8]
	shrx r8, rsi, rcx
	add r9, r8
	shrx r8, r9, rcx
	and rax, qword [rel .constants+16]
	lea r8, [r8+r8*4]
	adcx r8, rax
	shrx rax, r8, rdx
	and r9, qword [rel .constants+24]
	and rsi, qword [rel .constants+24]
	and r8, qword [rel .constants+16]
	adcx rsi, rax
	mov qword [rdi+8], rsi
	mov qword [rdi+16], r9
	mov qword [rdi], r8
	ret
.size equ $ - poly1305_square_adx_62833e847f7f

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x000000000000002c
	dq 0x000000000000002b
	dq 0x00000fffffffffff
	dq 0x000007ffffffffff
section .pdata
	dd poly1305_square_adx_62833e847f7f wrt ..imagebase
	dd poly1305_square_adx_62833e847f7f + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_square_baseline_3fd4443f3197
	align 64, int3
poly1305_square_baseline_3fd4443f3197:
	endbr64
	push rbx
.frame0 equ $ - poly1305_square_baseline_3fd4443f3197
	mov rax, qword [rsi]
	shl rax, 10
	mov rcx, qword [rsi+8]
	shl rcx, 11
	mul rax
	imul r8, qword [rsi+16], 0x2800
	mov r9, rax
	mov rax, rcx
	mov r10, rdx
	mul r8
	add r9, rax
	adc r10, rdx
	mov rax, qword [rsi+16]
	shl rax, 10
	mul r8
	mov r8, qword [rsi]
	shl r8, 11
	mov r11, rax
	mov rax, r8
	mov rbx, rdx
	mul rcx
	add r11, rax
	adc rbx, rdx
	mov rax, qword [rsi+16]
	shl rax, 11
	mul r8
	mov rcx, qword [rsi+8]
	shl rcx, 10
	mov r8, qword [rsi+8]
	shl r8, 12
	shr r11, 21
	lea r11, [r11+r10*1]
	mov rsi, rax
	mov rax, rcx
	mov r10, rdx
	mul r8
	add rax, rsi
	adc rdx, r10
	shr r9, 20
	lea rdx, [rdx+rdx*4]
	add rdx, r9
	mov rcx, rdx
	shr rcx, 44
	add rcx, r11
	mov rsi, rcx
	shr rsi, 43
	shr rax, 21
	lea rax, [rax+rbx*1]
	add rax, rsi
	mov rbx, rax
	shr rbx, 43
	lea rbx, [rbx+rbx*4]
	and rdx, qword [rel .constants]
	lea rbx, [rbx+rdx*1]
	and rax, qword [rel .constants+8]
	mov qword [rdi+16], rax
	mov rax, rbx
	shr rax, 44
	and rcx, qword [rel .constants+8]
	lea rcx, [rcx+rax*1]
	and rbx, qword [rel .constants]
	mov qword [rdi], rbx
	mov qword [rdi+8], rcx
	pop rbx
.frame1 equ $ - poly1305_square_baseline_3fd4443f3197
	ret
.size equ $ - poly1305_square_baseline_3fd4443f3197

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x00000fffffffffff
	dq 0x000007ffffffffff
section .pdata
	dd poly1305_square_baseline_3fd4443f3197 wrt ..imagebase
	dd poly1305_square_baseline_3fd4443f3197 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame0, 1, 0
	db .frame0, 0x30
	align 4, db 0

section .text
global poly1305_mul_add_adx_7eb772d7dd87
	align 64, int3
poly1305_mul_add_adx_7eb772d7dd87:
	endbr64
	push rbx
.frame0 equ $ - poly1305_mul_add_adx_7eb772d7dd87
	push rbp
.frame1 equ $ - poly1305_mul_add_adx_7eb772d7dd87
	push r12
.frame2 equ $ - poly1305_mul_add_adx_7eb772d7dd87
	mov r9, rdx
	mov rdx, qword [rsi]
	mulx r11, r10, qword [r9]
	mov rax, qword [r9+8]
	mul rdx
	imul rbx, qword [r9+16], 10
	mov rbp, rdx
	mov rdx, qword [rsi+8]
	xor r12d, r12d
	mulx r12, rbx, rbx
	adcx rbx, r10
	adcx r12, r11
	mulx r11, r10, qword [r9]
	adox rax, r10
	adox rbp, r11
	mov rdx, qword [r9+8]
	mulx r11, r10, qword [rel .constants]
	mov rdx, qword [rsi+16]
	mulx r11, r10, r10
	clc
	adcx rbx, r10
	adcx r12, r11
	mov r10, qword [r9+16]
	lea r11, [r10+r10*4]
	xor r10d, r10d
	mulx r10, r11, r11
	adcx r11, rax
	adcx r10, rbp
	mov rdx, qword [rcx]
	mulx rbp, rax, qword [r8+8]
	adox r11, rax
	adox r10, rbp
	mulx rbp, rax, qword [r8]
	add rax, rbx
	adc rbp, r12
	imul rbx, qword [r8+16], 10
	mov rdx, qword [rcx+8]
	xor r12d, r12d
	mulx r12, rbx, rbx
	adcx rbx, rax
	adcx r12, rbp
	mulx rbp, rax, qword [r8]
	adox r11, rax
	adox r10, rbp
	imul rax, qword [r8+8], 10
	mov rdx, qword [rcx+16]
	mulx rbp, rax, rax
	add rbx, rax
	adc r12, rbp
	mov rax, qword [r8+16]
	lea rbp, [rax+rax*4]
	mulx rax, rbp, rbp
	mov rdx, rbx
	shr rdx, 44
	shl r12, 20
	clc
	adcx rdx, r12
	clc
	adcx rbp, r11
	adcx rax, r10
	and rbx, qword [rel .constants+8]
	adcx rbp, rdx
	adcx rax, qword [rel .constants+16]
	mov r10, rbp
	shr r10, 43
	shl rax, 21
	add r10, rax
	mov rdx, qword [rsi]
	mulx r12, r11, qword [r9+16]
	and rbp, qword [rel .constants+24]
	mov rax, qword [r9+8]
	shl rax, 1
	mul qword [rsi+8]
	add rax, r11
	adc r12, rdx
	mov rdx, qword [rsi+16]
	mulx rdx, r11, qword [r9]
	clc
	adcx rax, r11
	adcx r12, rdx
	mov rdx, qword [r8+16]
	mulx rdx, rsi, qword [rcx]
	xor r9d, r9d
	adcx rax, rsi
	adcx r12, rdx
	adox r10, rax
	adox r9, r12
	mov rdx, qword [r8+8]
	shl rdx, 1
	mulx r11, rsi, qword [rcx+8]
	mov rax, qword [rcx+16]
	mul qword [r8]
	xor ecx, ecx
	adcx r10, rsi
	adcx r9, r11
	adox r10, rax
	adox r9, rdx
	mov rax, r10
	shr rax, 43
	shl r9, 21
	xor ecx, ecx
	adcx rax, r9
	lea rax, [rax+rax*4]
	lea rax, [rax+rbx*1]
	mov rcx, 0xfffffffffff
	and rcx, rax
	mov rdx, qword [rel .constants+32]
	shrx rax, rax, rdx
	mov qword [rdi], rcx
	adcx rax, rbp
	mov ecx, 43
	shrx rdx, rax, rcx
	and r10, qword [rel .constants+24]
	adcx r10, rdx
	mov rdx, 0x7ffffffffff
	and rax, rdx
	mov qword [rdi+8], rax
	mov qword [rdi+16], r10
	pop r12
.frame3 equ $ - poly1305_mul_add_adx_7eb772d7dd87
	pop rbp
.frame4 equ $ - poly1305_mul_add_adx_7eb772d7dd87
	pop rbx
.frame5 equ $ - poly1305_mul_add_adx_7eb772d7dd87
	ret
.size equ $ - poly1305_mul_add_adx_7eb772d7dd87

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x000000000000000a
	dq 0x00000fffffffffff
	dq 0x0000000000000000
	dq 0x000007ffffffffff
	dq 0x000000000000002c
section .pdata
	dd poly1305_mul_add_adx_7eb772d7dd87 wrt ..imagebase
	dd poly1305_mul_add_adx_7eb772d7dd87 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0xc0
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global poly1305_mul_add_baseline_dd4f9e76273b
	align 64, int3
poly1305_mul_add_baseline_dd4f9e76273b:
	endbr64
	push rbx
.frame0 equ $ - poly1305_mul_add_baseline_dd4f9e76273b
	sub rsp, 80
.frame1 equ $ - poly1305_mul_add_baseline_dd4f9e76273b
	mov rax, qword [rdx+16]
	shl rax, 11
	mov r9, qword [rsi]
	shl r9, 10
	mov r10, rdx
	mul r9
	mov r11, qword [rsi+8]
	shl r11, 10
	mov rbx, qword [r10+8]
	shl rbx, 12
	mov qword [rsp], rdi
	mov rdi, rax
	mov rax, r11
	mov qword [rsp+8], r9
	mov r9, rdx
	mul rbx
	add rdi, rax
	adc r9, rdx
	mov rax, qword [r8+16]
	shl rax, 11
	mov rbx, qword [rcx]
	shl rbx, 10
	mul rbx
	mov qword [rsp+16], rbx
	mov rbx, qword [rcx+8]
	shl rbx, 10
	add rdi, rax
	adc r9, rdx
	mov rax, qword [rsi+16]
	shl rax, 10
	mov rsi, qword [r10]
	shl rsi, 11
	mov qword [rsp+24], r11
	mov r11, qword [rcx+16]
	shl r11, 10
	mov rcx, rax
	mul rsi
	mov qword [rsp+32], rsi
	mov rsi, qword [r8]
	shl rsi, 11
	add rdi, rax
	adc r9, rdx
	mov rax, qword [r8+8]
	shl rax, 12
	mul rbx
	add rdi, rax
	adc r9, rdx
	mov rax, rsi
	mul r11
	add rdi, rax
	adc r9, rdx
	mov qword [rsp+40], r11
	mov r11, qword [r10]
	shl r11, 10
	shr rdi, 21
	mov rax, qword [rsp+8]
	mul r11
	imul r11, qword [r10+16], 0x2800
	mov qword [rsp+48], rdi
	mov rdi, rax
	mov rax, r11
	mov qword [rsp+56], rbx
	mov rbx, rdx
	mul qword [rsp+24]
	add rdi, rax
	adc rbx, rdx
	mov qword [rsp+64], rbx
	mov rbx, qword [r10+8]
	shl rbx, 11
	imul rax, qword [r10+8], 0x2800
	mul rcx
	mov r10, rax
	mov rax, rbx
	mov qword [rsp+72], rdx
	mul qword [rsp+8]
	mov rbx, rax
	mov rax, qword [rsp+24]
	mov qword [rsp+8], rdi
	mov rdi, rdx
	mul qword [rsp+32]
	add rbx, rax
	adc rdi, rdx
	lea r9, [r9+r9*4]
	mov rax, rcx
	mul r11
	add rbx, rax
	adc rdi, rdx
	mov rax, qword [r8+8]
	shl rax, 11
	mul qword [rsp+16]
	add rbx, rax
	adc rdi, rdx
	mov rax, rsi
	mul qword [rsp+56]
	add rbx, rax
	adc rdi, rdx
	mov rcx, qword [r8]
	shl rcx, 10
	imul rsi, qword [r8+16], 0x2800
	mov rax, qword [rsp+16]
	mul rcx
	add r10, qword [rsp+8]
	mov rcx, qword [rsp+64]
	adc rcx, qword [rsp+72]
	add r10, rax
	adc rcx, rdx
	mov rax, qword [rsp+56]
	mul rsi
	mov r11, qword [r8+8]
	imul r11, r11, 0x2800
	add r10, rax
	adc rcx, rdx
	mov rax, r11
	mul qword [rsp+40]
	add r10, rax
	adc rcx, rdx
	shr r10, 20
	mov rax, qword [rsp+40]
	mul rsi
	lea r9, [r9+r10*1]
	add rax, rbx
	adc rdx, rdi
	mov rbx, r9
	shr rbx, 44
	shr rax, 21
	lea rcx, [rcx+rax*1]
	lea rcx, [rcx+rbx*1]
	mov rax, rcx
	shr rax, 43
	add rdx, qword [rsp+48]
	add rax, rdx
	mov rdx, rax
	shr rdx, 43
	lea rdx, [rdx+rdx*4]
	and r9, qword [rel .constants]
	lea rdx, [rdx+r9*1]
	and rcx, qword [rel .constants+8]
	mov rbx, rdx
	shr rbx, 44
	lea rcx, [rcx+rbx*1]
	and rdx, qword [rel .constants]
	mov rbx, qword [rsp]
	mov qword [rbx], rdx
	mov qword [rbx+8], rcx
	and rax, qword [rel .constants+8]
	mov qword [rbx+16], rax
	add rsp, 80
.frame2 equ $ - poly1305_mul_add_baseline_dd4f9e76273b
	pop rbx
.frame3 equ $ - poly1305_mul_add_baseline_dd4f9e76273b
	ret
.size equ $ - poly1305_mul_add_baseline_dd4f9e76273b

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x00000fffffffffff
	dq 0x000007ffffffffff
section .pdata
	dd poly1305_mul_add_baseline_dd4f9e76273b wrt ..imagebase
	dd poly1305_mul_add_baseline_dd4f9e76273b + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 0
	db .frame1, 0x92
	db .frame0, 0x30
	align 4, db 0

section .text
global poly1305_mul_add_adx_e6a4b5e78815
	align 64, int3
poly1305_mul_add_adx_e6a4b5e78815:
	endbr64
	push rbx
.frame0 equ $ - poly1305_mul_add_adx_e6a4b5e78815
	push rbp
.frame1 equ $ - poly1305_mul_add_adx_e6a4b5e78815
	push r12
.frame2 equ $ - poly1305_mul_add_adx_e6a4b5e78815
	push r13
.frame3 equ $ - poly1305_mul_add_adx_e6a4b5e78815
	mov rax, qword [rdx+16]
	lea r9, [rax+rax*4]
	mov r10, rdx
	mov rdx, qword [rsi]
	mulx rbx, r11, qword [r10]
	mulx r12, rbp, qword [r10+8]
	mov rdx, r9
	mulx r13, r9, qword [rsi+16]
	imul rdx, rax, 10
	mov rax, rdx
	mul qword [rsi+8]
	add r11, rax
	adc rbx, rdx
	imul rax, qword [r8+16], 10
	imul rdx, qword [r8+8], 10
	add rbp, r9
	adc r12, r13
	mulx rdx, r9, qword [rcx+16]
	add r11, r9
	adc rbx, rdx
	mov rdx, qword [rcx]
	mulx r13, r9, qword [r8]
	add r9, r11
	adc r13, rbx
	mov rdx, rax
	mulx rdx, rax, qword [rcx+8]
	add rax, r9
	adc r13, rdx
	imul rbx, qword [r10+8], 10
	mov rdx, qword [rsi+16]
	mulx r9, rbx, rbx
	add rbx, rax
	adc r9, r13
	mov rdx, qword [r8+8]
	mulx r13, r11, qword [rcx]
	add rbp, r11
	adc r12, r13
	mov rax, qword [rcx+8]
	mul qword [r8]
	add rbp, rax
	adc r12, rdx
	mov rax, rbx
	shr rax, 44
	shl r9, 20
	add rax, r9
	mov r9, qword [r8+16]
	lea r11, [r9+r9*4]
	mov rdx, qword [rcx+16]
	mulx r13, r11, r11
	add r11, rbp
	adc r13, r12
	mov rdx, qword [r10]
	mulx r12, rbp, qword [rsi+8]
	add r11, rbp
	adc r13, r12
	add r11, rax
	adc r13, 0
	mov rax, qword [r10+8]
	lea rdx, [rax+rax*1]
	mulx r12, rbp, qword [rsi+8]
	mov rax, qword [rsi]
	mul qword [r10+16]
	add rbp, rax
	adc r12, rdx
	mov rdx, qword [rsi+16]
	mulx rdx, rax, qword [r10]
	mov rsi, rdx
	mov rdx, qword [rcx+16]
	mulx rdx, r10, qword [r8]
	add rax, rbp
	adc rsi, r12
	add rax, r10
	adc rsi, rdx
	mov rdx, qword [r8+8]
	shl rdx, 1
	mulx rdx, rbp, qword [rcx+8]
	add rax, rbp
	adc rsi, rdx
	mov rbp, r11
	shr rbp, 43
	shl r13, 21
	add rbp, r13
	mov rdx, qword [rcx]
	mulx rdx, r9, r9
	add rax, r9
	adc rsi, rdx
	add rax, rbp
	adc rsi, 0
	mov rcx, rax
	shr rcx, 43
	shl rsi, 21
	add rcx, rsi
	lea rcx, [rcx+rcx*4]
	mov rdx, qword [rel .constants]
	and rbx, rdx
	lea rcx, [rcx+rbx*1]
	and rdx, rcx
	mov qword [rdi], rdx
	shr rcx, 44
	mov rdx, qword [rel .constants+8]
	bzhi r11, r11, rdx
	add rcx, r11
	bzhi rbx, rcx, rdx
	mov qword [rdi+8], rbx
	shr rcx, 43
	and rax, qword [rel .constants+16]
	adcx rcx, rax
	mov qword [rdi+16], rcx
	pop r13
.frame4 equ $ - poly1305_mul_add_adx_e6a4b5e78815
	pop r12
.frame5 equ $ - poly1305_mul_add_adx_e6a4b5e78815
	pop rbp
.frame6 equ $ - poly1305_mul_add_adx_e6a4b5e78815
	pop rbx
.frame7 equ $ - poly1305_mul_add_adx_e6a4b5e78815
	ret
.size equ $ - poly1305_mul_add_adx_e6a4b5e78815

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x00000fffffffffff
	dq 0x000000000000002b
	dq 0x000007ffffffffff
section .pdata
	dd poly1305_mul_add_adx_e6a4b5e78815 wrt ..imagebase
	dd poly1305_mul_add_adx_e6a4b5e78815 + .size wrt ..imagebase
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
global poly1305_mul_add_baseline_a925834621e6
	align 64, int3
poly1305_mul_add_baseline_a925834621e6:
	endbr64
	push rbx
.frame0 equ $ - poly1305_mul_add_baseline_a925834621e6
	push rbp
.frame1 equ $ - poly1305_mul_add_baseline_a925834621e6
	push r12
.frame2 equ $ - poly1305_mul_add_baseline_a925834621e6
	push r13
.frame3 equ $ - poly1305_mul_add_baseline_a925834621e6
	push r14
.frame4 equ $ - poly1305_mul_add_baseline_a925834621e6
	push r15
.frame5 equ $ - poly1305_mul_add_baseline_a925834621e6
	imul r9, qword [r8+8], 10
	mov r10, qword [rdx+16]
	lea rax, [r10+r10*4]
	mov r11, rdx
	mul qword [rsi+16]
	mov rbx, rax
	mov rax, qword [rsi]
	mov rbp, rdx
	mul qword [r11]
	mov r12, qword [r8+16]
	lea r13, [r12+r12*4]
	mov r14, rax
	mov rax, r9
	mov r15, rdx
	mul qword [rcx+16]
	mov r9, qword [r8+8]
	shl r9, 1
	add r14, rax
	adc r15, rdx
	imul rax, r10, 10
	mov r10, qword [rsi+8]
	mul r10
	add r14, rax
	adc r15, rdx
	mov rax, qword [rcx+16]
	mul r13
	add rbx, rax
	adc rbp, rdx
	imul rax, qword [r11+8], 10
	mul qword [rsi+16]
	add r14, rax
	adc r15, rdx
	mov rax, qword [r8]
	mul qword [rcx]
	add r14, rax
	adc r15, rdx
	mov rax, qword [rsi]
	mul qword [r11+8]
	add rbx, rax
	adc rbp, rdx
	imul rax, r12, 10
	mul qword [rcx+8]
	add r14, rax
	adc r15, rdx
	mov rax, qword [rcx]
	mul qword [r8+8]
	add rbx, rax
	adc rbp, rdx
	mov r13, qword [r11+8]
	shl r13, 1
	mov r12, r14
	shr r12, 44
	shl r15, 20
	add r12, r15
	mov rax, qword [r8]
	mul qword [rcx+8]
	add rbx, rax
	adc rbp, rdx
	mov rax, r10
	mul r13
	mov r13, rax
	mov rax, r10
	mov r15, rdx
	mul qword [r11]
	add rbx, rax
	adc rbp, rdx
	add rbx, r12
	adc rbp, 0
	mov rax, qword [rsi]
	mul qword [r11+16]
	mov r10, 0x7ffffffffff
	and r10, rbx
	add r13, rax
	adc r15, rdx
	mov rax, r9
	mov r12, qword [rcx+8]
	mul r12
	shr rbx, 43
	shl rbp, 21
	add rbx, rbp
	add r13, rax
	adc r15, rdx
	mov rax, qword [r8+16]
	mul qword [rcx]
	mov rbp, rax
	mov rax, qword [r11]
	mov r9, rdx
	mul qword [rsi+16]
	add r13, rax
	adc r15, rdx
	add r13, rbp
	adc r15, r9
	mov rax, qword [rcx+16]
	mul qword [r8]
	add r13, rax
	adc r15, rdx
	add r13, rbx
	adc r15, 0
	mov rax, r13
	shr rax, 43
	shl r15, 21
	add rax, r15
	and r14, qword [rel .constants]
	lea rax, [rax+rax*4]
	and r13, qword [rel .constants+8]
	lea rax, [rax+r14*1]
	mov rcx, rax
	shr rcx, 44
	lea r10, [r10+rcx*1]
	and rax, qword [rel .constants]
	mov rcx, r10
	shr rcx, 43
	and r10, qword [rel .constants+8]
	mov qword [rdi], rax
	add rcx, r13
	mov qword [rdi+16], rcx
	mov qword [rdi+8], r10
	pop r15
.frame6 equ $ - poly1305_mul_add_baseline_a925834621e6
	pop r14
.frame7 equ $ - poly1305_mul_add_baseline_a925834621e6
	pop r13
.frame8 equ $ - poly1305_mul_add_baseline_a925834621e6
	pop r12
.frame9 equ $ - poly1305_mul_add_baseline_a925834621e6
	pop rbp
.frame10 equ $ - poly1305_mul_add_baseline_a925834621e6
	pop rbx
.frame11 equ $ - poly1305_mul_add_baseline_a925834621e6
	ret
.size equ $ - poly1305_mul_add_baseline_a925834621e6

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x00000fffffffffff
	dq 0x000007ffffffffff
section .pdata
	dd poly1305_mul_add_baseline_a925834621e6 wrt ..imagebase
	dd poly1305_mul_add_baseline_a925834621e6 + .size wrt ..imagebase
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
global poly1305_mul_small_adx_0b163e712d0c
	align 64, int3
poly1305_mul_small_adx_0b163e712d0c:
	endbr64
	mov eax, edx
	mov rdx, qword [rsi+16]
	mulx rdx, rcx, rax
	mov r8, rcx
	shr r8, 43
	shl rdx, 21
	add r8, rdx
	mov r9, rax
	mov r10, qword [rsi]
	mul r10
	mov r10, qword [rel .constants]
	bzhi rcx, rcx, r10
	lea r8, [r8+r8*4]
	add r8, rax
	adc rdx, 0
	mov rax, r8
	shr rax, 44
	shl rdx, 20
	add rax, rdx
	mov r11d, 44
	bzhi r8, r8, r11
	mov rdx, r9
	mov r9, qword [rsi+8]
	mulx rdx, r9, r9
	add r9, rax
	adc rdx, 0
	mov rax, r9
	shr rax, 43
	shl rdx, 21
	add rax, rdx
	lea rax, [rax+rcx*1]
	shrx rcx, rax, r10
	bzhi r9, r9, r10
	lea rcx, [rcx+rcx*4]
	lea r8, [r8+rcx*1]
	shrx rcx, r8, r11
	and rax, qword [rel .constants+8]
	mov rdx, qword [rel .constants+16]
	and r8, rdx
	mov qword [rdi], r8
	adcx rcx, r9
	mov qword [rdi+16], rax
	mov qword [rdi+8], rcx
	ret
.size equ $ - poly1305_mul_small_adx_0b163e712d0c

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x000000000000002b
	dq 0x000007ffffffffff
	dq 0x00000fffffffffff
section .pdata
	dd poly1305_mul_small_adx_0b163e712d0c wrt ..imagebase
	dd poly1305_mul_small_adx_0b163e712d0c + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_mul_small_baseline_33d17dc2972c
	align 64, int3
poly1305_mul_small_baseline_33d17dc2972c:
	endbr64
	mov ecx, edx
	mov rax, qword [rsi+16]
	mul rcx
	mov r8, rax
	mov rax, qword [rsi]
	mov r9, rdx
	mul rcx
	mov r10, r8
	shr r10, 43
	shl r9, 21
	add r10, r9
	lea r10, [r10+r10*4]
	add r10, rax
	adc rdx, 0
	mov r9, r10
	shr r9, 44
	shl rdx, 20
	add r9, rdx
	mov rax, qword [rsi+8]
	mul rcx
	mov rcx, qword [rel .constants]
	and r10, rcx
	add rax, r9
	adc rdx, 0
	and r8, qword [rel .constants+8]
	mov rsi, rax
	shr rsi, 43
	shl rdx, 21
	add rsi, rdx
	lea r8, [r8+rsi*1]
	and rax, qword [rel .constants+8]
	mov rdx, r8
	shr rdx, 43
	lea rdx, [rdx+rdx*4]
	lea r10, [r10+rdx*1]
	and r8, qword [rel .constants+8]
	and rcx, r10
	shr r10, 44
	mov qword [rdi+16], r8
	mov qword [rdi], rcx
	add rax, r10
	mov qword [rdi+8], rax
	ret
.size equ $ - poly1305_mul_small_baseline_33d17dc2972c

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x00000fffffffffff
	dq 0x000007ffffffffff
section .pdata
	dd poly1305_mul_small_baseline_33d17dc2972c wrt ..imagebase
	dd poly1305_mul_small_baseline_33d17dc2972c + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_mul_small_adx_155ce4fc1469
	align 64, int3
poly1305_mul_small_adx_155ce4fc1469:
	endbr64
	mov edx, edx
	mulx rcx, rax, qword [rsi+16]
	mov r8, rax
	shr r8, 43
	shl rcx, 21
	add r8, rcx
	and rax, qword [rel .constants]
	lea r8, [r8+r8*4]
	mulx r9, rcx, qword [rsi]
	mulx rdx, r10, qword [rsi+8]
	add rcx, r8
	adc r9, 0
	mov rsi, rcx
	shr rsi, 44
	shl r9, 20
	add rsi, r9
	add r10, rsi
	adc rdx, 0
	mov rsi, r10
	shr rsi, 43
	shl rdx, 21
	xor r8d, r8d
	adcx rsi, rdx
	adox rsi, rax
	mov rax, rsi
	shr rax, 43
	and rcx, qword [rel .constants+8]
	lea rax, [rax+rax*4]
	add rcx, rax
	and r10, qword [rel .constants]
	mov rax, qword [rel .constants+8]
	and rax, rcx
	shr rcx, 44
	and rsi, qword [rel .constants]
	mov qword [rdi+16], rsi
	mov qword [rdi], rax
	add r10, rcx
	mov qword [rdi+8], r10
	ret
.size equ $ - poly1305_mul_small_adx_155ce4fc1469

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x000007ffffffffff
	dq 0x00000fffffffffff
section .pdata
	dd poly1305_mul_small_adx_155ce4fc1469 wrt ..imagebase
	dd poly1305_mul_small_adx_155ce4fc1469 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_add_adx_7bacd483572e
	align 64, int3
poly1305_add_adx_7bacd483572e:
	endbr64
	mov rax, qword [rsi+8]
	mov rcx, qword [rdx+8]
	add rcx, rax
	mov rax, qword [rel .constants]
	shrx r8, rcx, rax
	mov r9, qword [rdx+16]
	mov r10, qword [rsi+16]
	add r10, r9
	add r8, r10
	shrx r9, r8, rax
	lea r9, [r9+r9*4]
	mov r10, qword [rsi]
	add r10, qword [rdx]
	lea r10, [r10+r9*1]
	bzhi rcx, rcx, rax
	mov rdx, r10
	shr rdx, 44
	bzhi r8, r8, rax
	and r10, qword [rel .constants+8]
	lea rcx, [rcx+rdx*1]
	shrx rdx, rcx, rax
	mov qword [rdi], r10
	and rcx, qword [rel .constants+16]
	mov qword [rdi+8], rcx
	lea r8, [r8+rdx*1]
	mov qword [rdi+16], r8
	ret
.size equ $ - poly1305_add_adx_7bacd483572e

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x000000000000002b
	dq 0x00000fffffffffff
	dq 0x000007ffffffffff
section .pdata
	dd poly1305_add_adx_7bacd483572e wrt ..imagebase
	dd poly1305_add_adx_7bacd483572e + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_add_baseline_845d2cb51164
	align 64, int3
poly1305_add_baseline_845d2cb51164:
	endbr64
	mov rax, qword [rdx+8]
	mov rcx, qword [rsi+8]
	add rcx, rax
	mov rax, rcx
	shr rax, 43
	mov r8, qword [rdx+16]
	mov r9, qword [rsi+16]
	add r9, r8
	add rax, r9
	and rcx, qword [rel .constants]
	mov r8, rax
	shr r8, 43
	and rax, qword [rel .constants]
	lea r8, [r8+r8*4]
	mov r9, qword [rdx]
	add r9, qword [rsi]
	add r8, r9
	mov rdx, r8
	shr rdx, 44
	add rcx, rdx
	mov rdx, rcx
	shr rdx, 43
	and r8, qword [rel .constants+8]
	mov qword [rdi], r8
	and rcx, qword [rel .constants]
	add rax, rdx
	mov qword [rdi+8], rcx
	mov qword [rdi+16], rax
	ret
.size equ $ - poly1305_add_baseline_845d2cb51164

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x000007ffffffffff
	dq 0x00000fffffffffff
section .pdata
	dd poly1305_add_baseline_845d2cb51164 wrt ..imagebase
	dd poly1305_add_baseline_845d2cb51164 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_add_adx_f1d99f0474ee
	align 64, int3
poly1305_add_adx_f1d99f0474ee:
	endbr64
	mov rax, qword [rsi+8]
	add rax, qword [rdx+8]
	mov rcx, qword [rdx+16]
	add rcx, qword [rsi+16]
	mov r8, qword [rel .constants]
	shrx r9, rax, r8
	add rcx, r9
	mov r9, qword [rsi]
	add r9, qword [rdx]
	shrx rdx, rcx, r8
	bzhi rcx, rcx, r8
	lea rdx, [rdx+rdx*4]
	lea r9, [r9+rdx*1]
	mov rdx, qword [rel .constants+8]
	shrx rsi, r9, rdx
	bzhi r9, r9, rdx
	and rax, qword [rel .constants+16]
	add rax, rsi
	bzhi rdx, rax, r8
	shrx rax, rax, r8
	add rcx, rax
	mov qword [rdi+16], rcx
	mov qword [rdi], r9
	mov qword [rdi+8], rdx
	ret
.size equ $ - poly1305_add_adx_f1d99f0474ee

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x000000000000002b
	dq 0x000000000000002c
	dq 0x000007ffffffffff
section .pdata
	dd poly1305_add_adx_f1d99f0474ee wrt ..imagebase
	dd poly1305_add_adx_f1d99f0474ee + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_sub_adx_c3f4db07cf29
	align 64, int3
poly1305_sub_adx_c3f4db07cf29:
	endbr64
	mov rax, qword [rsi+16]
	add rax, qword [rel .constants]
	mov rcx, qword [rsi]
	add rcx, qword [rel .constants+8]
	mov r8, qword [rsi+8]
	add r8, qword [rel .constants]
	mov rsi, qword [rdx+8]
	sub r8, rsi
	mov rsi, qword [rdx]
	sub rcx, rsi
	mov esi, 43
	bzhi r9, r8, rsi
	shrx r8, r8, rsi
	mov r10, qword [rdx+16]
	sub rax, r10
	xor edx, edx
	adcx r8, rax
	shrx rax, r8, rsi
	lea rax, [rax+rax*4]
	adox rax, rcx
	mov rcx, qword [rel .constants+16]
	shrx rdx, rax, rcx
	bzhi r8, r8, rsi
	add rdx, r9
	and rax, qword [rel .constants+24]
	bzhi rcx, rdx, rsi
	shr rdx, 43
	add r8, rdx
	mov qword [rdi+16], r8
	mov qword [rdi+8], rcx
	mov qword [rdi], rax
	ret
.size equ $ - poly1305_sub_adx_c3f4db07cf29

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x00000ffffffffffe
	dq 0x00001ffffffffff6
	dq 0x000000000000002c
	dq 0x00000fffffffffff
section .pdata
	dd poly1305_sub_adx_c3f4db07cf29 wrt ..imagebase
	dd poly1305_sub_adx_c3f4db07cf29 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_sub_baseline_fe643cd328c2
	align 64, int3
poly1305_sub_baseline_fe643cd328c2:
	endbr64
	mov rax, qword [rsi+8]
	add rax, qword [rel .constants]
	mov rcx, qword [rdx+8]
	sub rax, rcx
	mov rcx, rax
	shr rcx, 43
	mov r8, 0x1ffffffffff6
	mov r9, qword [rsi]
	add r9, r8
	mov r8, 0xffffffffffe
	mov r10, qword [rsi+16]
	add r10, r8
	mov rsi, qword [rdx+16]
	sub r10, rsi
	lea rcx, [rcx+r10*1]
	mov rsi, qword [rel .constants+8]
	and rax, rsi
	mov r8, rcx
	and r8, rsi
	shr rcx, 43
	lea rcx, [rcx+rcx*4]
	sub r9, qword [rdx]
	lea r9, [r9+rcx*1]
	mov rcx, qword [rel .constants+16]
	and rcx, r9
	shr r9, 44
	lea r9, [r9+rax*1]
	and rsi, r9
	mov qword [rdi], rcx
	shr r9, 43
	mov qword [rdi+8], rsi
	add r9, r8
	mov qword [rdi+16], r9
	ret
.size equ $ - poly1305_sub_baseline_fe643cd328c2

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x00000ffffffffffe
	dq 0x000007ffffffffff
	dq 0x00000fffffffffff
section .pdata
	dd poly1305_sub_baseline_fe643cd328c2 wrt ..imagebase
	dd poly1305_sub_baseline_fe643cd328c2 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_sub_adx_4f449c59f57a
	align 64, int3
poly1305_sub_adx_4f449c59f57a:
	endbr64
	mov rax, qword [rsi+8]
	add rax, qword [rel .constants]
	mov rcx, qword [rsi+16]
	add rcx, qword [rel .constants]
	sub rax, qword [rdx+8]
	mov r8, rax
	shr r8, 43
	sub rcx, qword [rdx+16]
	add r8, rcx
	mov rcx, 0x7ffffffffff
	and rcx, r8
	shr r8, 43
	mov r9, qword [rsi]
	add r9, qword [rel .constants+8]
	lea r8, [r8+r8*4]
	sub r9, qword [rdx]
	and rax, qword [rel .constants+16]
	adcx r8, r9
	mov rdx, r8
	shr rdx, 44
	and r8, qword [rel .constants+24]
	lea rax, [rax+rdx*1]
	mov rdx, rax
	shr rdx, 43
	add rcx, rdx
	and rax, qword [rel .constants+16]
	mov qword [rdi+8], rax
	mov qword [rdi+16], rcx
	mov qword [rdi], r8
	ret
.size equ $ - poly1305_sub_adx_4f449c59f57a

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x00000ffffffffffe
	dq 0x00001ffffffffff6
	dq 0x000007ffffffffff
	dq 0x00000fffffffffff
section .pdata
	dd poly1305_sub_adx_4f449c59f57a wrt ..imagebase
	dd poly1305_sub_adx_4f449c59f57a + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_neg_adx_5abebefc24a4
	align 64, int3
poly1305_neg_adx_5abebefc24a4:
	endbr64
	mov rax, qword [rsi+16]
	mov rcx, qword [rel .constants]
	sub rcx, rax
	mov rax, qword [rsi]
	mov rdx, 0x1ffffffffff6
	sub rdx, rax
	mov rax, qword [rel .constants+8]
	shrx r8, rcx, rax
	lea r8, [r8+r8*4]
	lea rdx, [rdx+r8*1]
	mov r8, qword [rsi+8]
	mov r9, qword [rel .constants]
	sub r9, r8
	mov rsi, qword [rel .constants+16]
	shrx r8, rdx, rsi
	and rdx, qword [rel .constants+24]
	add r8, r9
	bzhi rsi, r8, rax
	mov qword [rdi], rdx
	mov qword [rdi+8], rsi
	shr r8, 43
	bzhi rcx, rcx, rax
	add rcx, r8
	mov qword [rdi+16], rcx
	ret
.size equ $ - poly1305_neg_adx_5abebefc24a4

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x00000ffffffffffe
	dq 0x000000000000002b
	dq 0x000000000000002c
	dq 0x00000fffffffffff
section .pdata
	dd poly1305_neg_adx_5abebefc24a4 wrt ..imagebase
	dd poly1305_neg_adx_5abebefc24a4 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_neg_baseline_cc55d6a31267
	align 64, int3
poly1305_neg_baseline_cc55d6a31267:
	endbr64
	mov rax, qword [rsi]
	mov rcx, qword [rel .constants]
	sub rcx, rax
	mov rax, qword [rsi+16]
	mov rdx, 0xffffffffffe
	sub rdx, rax
	mov rax, rdx
	shr rax, 43
	lea rax, [rax+rax*4]
	mov r8, qword [rsi+8]
	mov r9, qword [rel .constants+8]
	sub r9, r8
	and rdx, qword [rel .constants+16]
	lea rcx, [rcx+rax*1]
	mov rax, qword [rel .constants+24]
	and rax, rcx
	shr rcx, 44
	add rcx, r9
	mov qword [rdi], rax
	mov rax, rcx
	shr rax, 43
	add rdx, rax
	and rcx, qword [rel .constants+16]
	mov qword [rdi+8], rcx
	mov qword [rdi+16], rdx
	ret
.size equ $ - poly1305_neg_baseline_cc55d6a31267

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x00001ffffffffff6
	dq 0x00000ffffffffffe
	dq 0x000007ffffffffff
	dq 0x00000fffffffffff
section .pdata
	dd poly1305_neg_baseline_cc55d6a31267 wrt ..imagebase
	dd poly1305_neg_baseline_cc55d6a31267 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_neg_adx_4fc29609c49b
	align 64, int3
poly1305_neg_adx_4fc29609c49b:
	endbr64
	mov rax, qword [rel .constants]
	sub rax, qword [rsi+8]
	mov rcx, qword [rel .constants+8]
	sub rcx, qword [rsi]
	mov rdx, qword [rel .constants]
	sub rdx, qword [rsi+16]
	mov rsi, rdx
	shr rsi, 43
	lea rsi, [rsi+rsi*4]
	and rdx, qword [rel .constants+16]
	adcx rsi, rcx
	mov rcx, rsi
	shr rcx, 44
	add rax, rcx
	and rsi, qword [rel .constants+24]
	mov qword [rdi], rsi
	mov rcx, rax
	shr rcx, 43
	and rax, qword [rel .constants+16]
	mov qword [rdi+8], rax
	adcx rdx, rcx
	mov qword [rdi+16], rdx
	ret
.size equ $ - poly1305_neg_adx_4fc29609c49b

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x00000ffffffffffe
	dq 0x00001ffffffffff6
	dq 0x000007ffffffffff
	dq 0x00000fffffffffff
section .pdata
	dd poly1305_neg_adx_4fc29609c49b wrt ..imagebase
	dd poly1305_neg_adx_4fc29609c49b + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_neg_baseline_9cbc1f8f9c8d
	align 64, int3
poly1305_neg_baseline_9cbc1f8f9c8d:
	endbr64
	mov rax, qword [rel .constants]
	sub rax, qword [rsi+16]
	mov rcx, rax
	shr rcx, 43
	mov rdx, qword [rel .constants]
	sub rdx, qword [rsi+8]
	lea rcx, [rcx+rcx*4]
	mov r8, qword [rsi]
	mov r9, 0x1ffffffffff6
	sub r9, r8
	lea rcx, [rcx+r9*1]
	mov rsi, qword [rel .constants+8]
	and rax, rsi
	mov r8, qword [rel .constants+16]
	and r8, rcx
	shr rcx, 44
	add rcx, rdx
	and rsi, rcx
	mov qword [rdi], r8
	mov qword [rdi+8], rsi
	shr rcx, 43
	add rcx, rax
	mov qword [rdi+16], rcx
	ret
.size equ $ - poly1305_neg_baseline_9cbc1f8f9c8d

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x00000ffffffffffe
	dq 0x000007ffffffffff
	dq 0x00000fffffffffff
section .pdata
	dd poly1305_neg_baseline_9cbc1f8f9c8d wrt ..imagebase
	dd poly1305_neg_baseline_9cbc1f8f9c8d + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_reduce_adx_726d461789e4
	align 64, int3
poly1305_reduce_adx_726d461789e4:
	endbr64
	mov rax, qword [rel .constants]
	shrx rcx, qword [rsi+16], rax
	lea rcx, [rcx+rcx*4]
	mov rdx, qword [rsi]
	add rcx, rdx
	mov rdx, rcx
	shr rdx, 44
	and rcx, qword [rel .constants+8]
	lea r8, [rcx+5]
	mov r9, qword [rsi+8]
	add rdx, r9
	mov r9, r8
	shr r9, 44
	bzhi r10, rdx, rax
	bzhi r11, qword [rsi+16], rax
	and r8, qword [rel .constants+8]
	lea r9, [r9+r10*1]
	shrx rdx, rdx, rax
	lea rdx, [rdx+r11*1]
	shrx rsi, r9, rax
	bzhi r9, r9, rax
	lea rsi, [rsi+rdx*1]
	shrx r11, rsi, rax
	bzhi rsi, rsi, rax
	test r11, r11
	cmovz rsi, rdx
	cmovz r9, r10
	mov qword [rdi+16], rsi
	mov qword [rdi+8], r9
	cmovnz rcx, r8
	mov qword [rdi], rcx
	ret
.size equ $ - poly1305_reduce_adx_726d461789e4

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x000000000000002b
	dq 0x00000fffffffffff
section .pdata
	dd poly1305_reduce_adx_726d461789e4 wrt ..imagebase
	dd poly1305_reduce_adx_726d461789e4 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_reduce_baseline_d70a16424bb9
	align 64, int3
poly1305_reduce_baseline_d70a16424bb9:
	endbr64
	mov rax, qword [rsi+16]
	shr rax, 43
	mov rcx, qword [rsi+16]
	and rcx, qword [rel .constants]
	lea rax, [rax+rax*4]
	mov rdx, qword [rsi]
	add rax, rdx
	mov rdx, qword [rel .constants+8]
	and rdx, rax
	lea r8, [rdx+5]
	shr rax, 44
	mov r9, r8
	shr r9, 44
	mov r10, qword [rsi+8]
	add rax, r10
	mov rsi, qword [rel .constants]
	and rsi, rax
	shr rax, 43
	add r9, rsi
	add rcx, rax
	mov rax, r9
	shr rax, 43
	add rax, rcx
	mov r10, rax
	shr r10, 43
	and rax, qword [rel .constants]
	and r8, qword [rel .constants+8]
	and r9, qword [rel .constants]
	test r10, r10
	cmovnz rcx, rax
	mov qword [rdi+16], rcx
	cmovz r9, rsi
	mov qword [rdi+8], r9
	cmovnz rdx, r8
	mov qword [rdi], rdx
	ret
.size equ $ - poly1305_reduce_baseline_d70a16424bb9

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x000007ffffffffff
	dq 0x00000fffffffffff
section .pdata
	dd poly1305_reduce_baseline_d70a16424bb9 wrt ..imagebase
	dd poly1305_reduce_baseline_d70a16424bb9 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_reduce_adx_6801b5fcc77d
	align 64, int3
poly1305_reduce_adx_6801b5fcc77d:
	endbr64
	mov rax, qword [rel .constants]
	shrx rcx, qword [rsi+16], rax
	bzhi rdx, qword [rsi+16], rax
	lea rcx, [rcx+rcx*4]
	add rcx, qword [rsi]
	mov r8, qword [rel .constants+8]
	and r8, rcx
	mov r9, qword [rel .constants+16]
	shrx rcx, rcx, r9
	lea r10, [r8+5]
	shrx r11, r10, r9
	adcx rcx, qword [rsi+8]
	shrx rsi, rcx, rax
	add rsi, rdx
	and rcx, qword [rel .constants+24]
	lea r11, [r11+rcx*1]
	and r10, qword [rel .constants+8]
	shrx rdx, r11, rax
	and r11, qword [rel .constants+24]
	lea rdx, [rdx+rsi*1]
	bzhi r9, rdx, rax
	shr rdx, 43
	cmovnz rsi, r9
	mov qword [rdi+16], rsi
	cmovz r11, rcx
	mov qword [rdi+8], r11
	cmovnz r8, r10
	mov qword [rdi], r8
	ret
.size equ $ - poly1305_reduce_adx_6801b5fcc77d

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x000000000000002b
	dq 0x00000fffffffffff
	dq 0x000000000000002c
	dq 0x000007ffffffffff
section .pdata
	dd poly1305_reduce_adx_6801b5fcc77d wrt ..imagebase
	dd poly1305_reduce_adx_6801b5fcc77d + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_reduce_baseline_6730539058fe
	align 64, int3
poly1305_reduce_baseline_6730539058fe:
	endbr64
	mov rax, qword [rsi+16]
	shr rax, 43
	lea rax, [rax+rax*4]
	mov rcx, qword [rsi+16]
	and rcx, qword [rel .constants]
	add rax, qword [rsi]
	mov rdx, rax
	shr rdx, 44
	add rdx, qword [rsi+8]
	mov rsi, qword [rel .constants]
	and rsi, rdx
	and rax, qword [rel .constants+8]
	lea r8, [rax+5]
	mov r9, r8
	shr r9, 44
	add r9, rsi
	mov r10, r9
	shr r10, 43
	shr rdx, 43
	add rcx, rdx
	add r10, rcx
	mov rdx, 0x7ffffffffff
	and rdx, r10
	and r8, qword [rel .constants+8]
	and r9, qword [rel .constants]
	shr r10, 43
	cmovz rdx, rcx
	cmovnz rsi, r9
	mov qword [rdi+16], rdx
	mov qword [rdi+8], rsi
	cmovz r8, rax
	mov qword [rdi], r8
	ret
.size equ $ - poly1305_reduce_baseline_6730539058fe

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x000007ffffffffff
	dq 0x00000fffffffffff
section .pdata
	dd poly1305_reduce_baseline_6730539058fe wrt ..imagebase
	dd poly1305_reduce_baseline_6730539058fe + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_select_adx_f43e7740b17d
	align 64, int3
poly1305_select_adx_f43e7740b17d:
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
	ret
.size equ $ - poly1305_select_adx_f43e7740b17d
section .pdata
	dd poly1305_select_adx_f43e7740b17d wrt ..imagebase
	dd poly1305_select_adx_f43e7740b17d + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_select_baseline_30f794450be4
	align 64, int3
poly1305_select_baseline_30f794450be4:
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
	ret
.size equ $ - poly1305_select_baseline_30f794450be4
section .pdata
	dd poly1305_select_baseline_30f794450be4 wrt ..imagebase
	dd poly1305_select_baseline_30f794450be4 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_cswap_adx_deb98fa5fe44
	align 64, int3
poly1305_cswap_adx_deb98fa5fe44:
	endbr64
	movzx edi, dil
	test rdi, rdi
	mov rax, qword [rsi+8]
	mov rcx, qword [rdx+8]
	cmovnz rcx, rax
	mov r8, qword [rdx+8]
	cmovnz rax, r8
	mov r8, qword [rdx+16]
	mov r9, qword [rsi+16]
	cmovnz r9, r8
	mov r10, qword [rsi]
	mov r11, qword [rdx]
	cmovz r11, r10
	cmovnz r8, qword [rsi+16]
	mov qword [rsi+16], r9
	cmovz r10, qword [rdx]
	mov qword [rdx+16], r8
	mov qword [rdx+8], rcx
	mov qword [rsi+8], rax
	mov qword [rdx], r10
	mov qword [rsi], r11
	ret
.size equ $ - poly1305_cswap_adx_deb98fa5fe44
section .pdata
	dd poly1305_cswap_adx_deb98fa5fe44 wrt ..imagebase
	dd poly1305_cswap_adx_deb98fa5fe44 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_cswap_baseline_09f60dd5700e
	align 64, int3
poly1305_cswap_baseline_09f60dd5700e:
	endbr64
	movzx edi, dil
	test rdi, rdi
	mov rax, qword [rsi]
	mov rcx, qword [rdx]
	cmovnz rcx, rax
	cmovnz rax, qword [rdx]
	mov r8, qword [rdx+16]
	mov r9, qword [rsi+16]
	cmovz r9, r8
	cmovz r8, qword [rsi+16]
	mov qword [rdx+16], r9
	mov r9, qword [rsi+8]
	mov r10, qword [rdx+8]
	cmovz r10, r9
	cmovz r9, qword [rdx+8]
	mov qword [rsi], rax
	mov qword [rsi+16], r8
	mov qword [rdx+8], r9
	mov qword [rsi+8], r10
	mov qword [rdx], rcx
	ret
.size equ $ - poly1305_cswap_baseline_09f60dd5700e
section .pdata
	dd poly1305_cswap_baseline_09f60dd5700e wrt ..imagebase
	dd poly1305_cswap_baseline_09f60dd5700e + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_is_zero_adx_d7422c43f58c
	align 64, int3
poly1305_is_zero_adx_d7422c43f58c:
	endbr64
	mov rax, qword [rel .constants]
	bzhi rcx, qword [rsi+16], rax
	mov rdx, qword [rsi+16]
	shr rdx, 43
	lea rdx, [rdx+rdx*4]
	xor r8d, r8d
	mov r9, qword [rsi]
	adcx rdx, r9
	mov r9, qword [rel .constants+8]
	shrx r10, rdx, r9
	adox r10, qword [rsi+8]
	bzhi rsi, r10, rax
	shrx r10, r10, rax
	clc
	adcx rcx, r10
	mov rax, rcx
	shr rax, 41
	mov r10, rsi
	shr r10, 20
	shl rsi, 44
	and rdx, qword [rel .constants+16]
	shl rcx, 23
	add rsi, rdx
	lea r10, [r10+rcx*1]
	mov rcx, rsi
	sub rcx, -5
	mov rdx, r10
	sbb rdx, -1
	mov r9, rax
	sbb r9, 3
	cmovc rdx, r10
	cmovnc rsi, rcx
	cmovc r9, rax
	or rdx, rsi
	or r9, rdx
	test r9, r9
	cmovz r8, qword [rel .constants+24]
	mov qword [rdi], r8
	ret
.size equ $ - poly1305_is_zero_adx_d7422c43f58c

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x000000000000002b
	dq 0x000000000000002c
	dq 0x00000fffffffffff
	dq 0x0000000000000001
section .pdata
	dd poly1305_is_zero_adx_d7422c43f58c wrt ..imagebase
	dd poly1305_is_zero_adx_d7422c43f58c + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_is_zero_baseline_dd8dacb77c0d
	align 64, int3
poly1305_is_zero_baseline_dd8dacb77c0d:
	endbr64
	mov rax, qword [rsi+16]
	shr rax, 43
	mov rcx, qword [rsi+16]
	and rcx, qword [rel .constants]
	lea rax, [rax+rax*4]
	mov rdx, qword [rsi]
	add rax, rdx
	mov rdx, rax
	shr rdx, 44
	add rdx, qword [rsi+8]
	mov rsi, qword [rel .constants]
	and rsi, rdx
	mov r8, rsi
	shl r8, 44
	and rax, qword [rel .constants+8]
	shr rdx, 43
	shr rsi, 20
	lea r8, [r8+rax*1]
	lea rcx, [rcx+rdx*1]
	mov rax, rcx
	shl rax, 23
	shr rcx, 41
	lea rsi, [rsi+rax*1]
	mov rax, r8
	sub rax, -5
	mov rdx, rsi
	sbb rdx, -1
	mov r9, rcx
	sbb r9, 3
	cmovc rax, r8
	cmovnc rsi, rdx
	cmovc r9, rcx
	or rsi, rax
	or r9, rsi
	test r9, r9
	mov eax, 1
	cmovnz rax, qword [rel .constants+16]
	mov qword [rdi], rax
	ret
.size equ $ - poly1305_is_zero_baseline_dd8dacb77c0d

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x000007ffffffffff
	dq 0x00000fffffffffff
	dq 0x0000000000000000
section .pdata
	dd poly1305_is_zero_baseline_dd8dacb77c0d wrt ..imagebase
	dd poly1305_is_zero_baseline_dd8dacb77c0d + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_is_zero_adx_ad59857cc8d0
	align 64, int3
poly1305_is_zero_adx_ad59857cc8d0:
	endbr64
	mov rax, qword [rel .constants]
	shrx rcx, qword [rsi+16], rax
	bzhi rdx, qword [rsi+16], rax
	lea rcx, [rcx+rcx*4]
	clc
	adcx rcx, qword [rsi]
	mov r8, qword [rel .constants+8]
	shrx r9, rcx, r8
	add r9, qword [rsi+8]
	bzhi rsi, r9, rax
	and rcx, qword [rel .constants+16]
	shlx r10, rsi, r8
	lea r10, [r10+rcx*1]
	shrx r9, r9, rax
	add rdx, r9
	shr rsi, 20
	mov rax, rdx
	shl rax, 23
	shr rdx, 41
	lea rax, [rax+rsi*1]
	mov rcx, r10
	sub rcx, -5
	mov rsi, rax
	sbb rsi, -1
	mov r8, rdx
	sbb r8, 3
	cmovc rsi, rax
	cmovnc r10, rcx
	cmovc r8, rdx
	or r10, rsi
	or r8, r10
	mov rax, qword [rel .constants+24]
	cmovz rax, qword [rel .constants+32]
	mov qword [rdi], rax
	ret
.size equ $ - poly1305_is_zero_adx_ad59857cc8d0

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x000000000000002b
	dq 0x000000000000002c
	dq 0x00000fffffffffff
	dq 0x0000000000000000
	dq 0x0000000000000001
section .pdata
	dd poly1305_is_zero_adx_ad59857cc8d0 wrt ..imagebase
	dd poly1305_is_zero_adx_ad59857cc8d0 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_is_zero_baseline_f8285987a220
	align 64, int3
poly1305_is_zero_baseline_f8285987a220:
	endbr64
	mov rax, qword [rsi+16]
	shr rax, 43
	lea rax, [rax+rax*4]
	add rax, qword [rsi]
	mov rcx, rax
	shr rcx, 44
	and rax, qword [rel .constants]
	add rcx, qword [rsi+8]
	mov rdx, rcx
	shr rdx, 43
	and rcx, qword [rel .constants+8]
	mov r8, qword [rsi+16]
	and r8, qword [rel .constants+8]
	add r8, rdx
	mov rdx, rcx
	shl rdx, 44
	shr rcx, 20
	add rax, rdx
	mov rdx, r8
	shl rdx, 23
	shr r8, 41
	add rcx, rdx
	mov rdx, rax
	sub rdx, -5
	mov rsi, rcx
	sbb rsi, -1
	mov r9, r8
	sbb r9, 3
	cmovc rdx, rax
	cmovc rsi, rcx
	cmovc r9, r8
	or rdx, rsi
	or rdx, r9
	mov rax, qword [rel .constants+16]
	cmovnz rax, qword [rel .constants+24]
	mov qword [rdi], rax
	ret
.size equ $ - poly1305_is_zero_baseline_f8285987a220

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x00000fffffffffff
	dq 0x000007ffffffffff
	dq 0x0000000000000001
	dq 0x0000000000000000
section .pdata
	dd poly1305_is_zero_baseline_f8285987a220 wrt ..imagebase
	dd poly1305_is_zero_baseline_f8285987a220 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_equal_adx_f8d9763e2ead
	align 64, int3
poly1305_equal_adx_f8d9763e2ead:
	endbr64
	mov rax, qword [rsi]
	add rax, qword [rel .constants]
	xor ecx, ecx
	mov r8, 0xffffffffffe
	mov r9, qword [rsi+16]
	adcx r9, r8
	add r8, qword [rsi+8]
	sub r9, qword [rdx+16]
	mov rsi, qword [rel .constants+8]
	bzhi r10, r9, rsi
	sub r8, qword [rdx+8]
	shrx r9, r9, rsi
	lea r9, [r9+r9*4]
	mov r11, qword [rdx]
	sub rax, r11
	add rax, r9
	mov edx, 44
	shrx r9, rax, rdx
	add r8, r9
	shrx r9, r8, rsi
	add r9, r10
	bzhi rax, rax, rdx
	mov r10, qword [rel .constants+16]
	shlx r11, r9, r10
	and r8, qword [rel .constants+24]
	shlx rsi, r8, rdx
	add rax, rsi
	shr r8, 20
	add r8, r11
	mov rdx, rax
	sub rdx, -5
	mov rsi, r8
	sbb rsi, -1
	mov r10, qword [rel .constants+32]
	shrx r9, r9, r10
	mov r10, r9
	sbb r10, 3
	cmovc rsi, r8
	cmovc rdx, rax
	cmovc r10, r9
	or rsi, rdx
	or rsi, r10
	test rsi, rsi
	cmovz rcx, qword [rel .constants+40]
	mov qword [rdi], rcx
	ret
.size equ $ - poly1305_equal_adx_f8d9763e2ead

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x00001ffffffffff6
	dq 0x000000000000002b
	dq 0x0000000000000017
	dq 0x000007ffffffffff
	dq 0x0000000000000029
	dq 0x0000000000000001
section .pdata
	dd poly1305_equal_adx_f8d9763e2ead wrt ..imagebase
	dd poly1305_equal_adx_f8d9763e2ead + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_equal_baseline_742f921485d5
	align 64, int3
poly1305_equal_baseline_742f921485d5:
	endbr64
	mov rax, qword [rel .constants]
	mov rcx, qword [rsi+16]
	add rcx, rax
	mov r8, qword [rdx+16]
	sub rcx, r8
	mov r8, rcx
	shr r8, 43
	lea r8, [r8+r8*4]
	mov r9, qword [rsi]
	add r9, qword [rel .constants+8]
	mov r10, qword [rdx]
	sub r9, r10
	add r8, r9
	mov r9, r8
	shr r9, 44
	mov r10, qword [rsi+8]
	add rax, r10
	sub rax, qword [rdx+8]
	and rcx, qword [rel .constants+16]
	add r9, rax
	mov rax, r9
	shr rax, 43
	lea rax, [rax+rcx*1]
	mov rcx, rax
	shl rcx, 23
	mov rdx, qword [rel .constants+16]
	and r9, rdx
	mov rdx, r9
	shr rdx, 20
	add rcx, rdx
	shl r9, 44
	and r8, qword [rel .constants+24]
	add r8, r9
	shr rax, 41
	mov rdx, r8
	sub rdx, -5
	mov rsi, rcx
	sbb rsi, -1
	mov r9, rax
	sbb r9, 3
	cmovc rsi, rcx
	cmovc r9, rax
	cmovc rdx, r8
	or rsi, rdx
	or rsi, r9
	test rsi, rsi
	mov rax, qword [rel .constants+32]
	cmovnz rax, qword [rel .constants+40]
	mov qword [rdi], rax
	ret
.size equ $ - poly1305_equal_baseline_742f921485d5

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x00000ffffffffffe
	dq 0x00001ffffffffff6
	dq 0x000007ffffffffff
	dq 0x00000fffffffffff
	dq 0x0000000000000001
	dq 0x0000000000000000
section .pdata
	dd poly1305_equal_baseline_742f921485d5 wrt ..imagebase
	dd poly1305_equal_baseline_742f921485d5 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_equal_adx_fde64b75130b
	align 64, int3
poly1305_equal_adx_fde64b75130b:
	endbr64
	xor eax, eax
	mov rcx, qword [rel .constants]
	mov r8, qword [rsi+8]
	adcx r8, rcx
	mov r9, qword [rdx+8]
	sub r8, r9
	add rcx, qword [rsi+16]
	xor eax, eax
	mov r9, qword [rsi]
	adcx r9, qword [rel .constants+8]
	sub rcx, qword [rdx+16]
	mov rsi, rcx
	shr rsi, 43
	sub r9, qword [rdx]
	lea rsi, [rsi+rsi*4]
	add r9, rsi
	and rcx, qword [rel .constants+16]
	mov rdx, qword [rel .constants+24]
	bzhi rsi, r9, rdx
	shr r9, 44
	lea r8, [r8+r9*1]
	mov r9, r8
	shr r9, 43
	and r8, qword [rel .constants+16]
	mov r10, r8
	shl r10, 44
	add rsi, r10
	lea r9, [r9+rcx*1]
	mov rcx, r9
	shl rcx, 23
	shr r9, 41
	shr r8, 20
	add r8, rcx
	mov rcx, rsi
	sub rcx, -5
	mov rdx, r8
	sbb rdx, -1
	mov r10, r9
	sbb r10, 3
	cmovc rcx, rsi
	cmovnc r8, rdx
	cmovnc r9, r10
	or r8, rcx
	or r9, r8
	cmovz rax, qword [rel .constants+32]
	mov qword [rdi], rax
	ret
.size equ $ - poly1305_equal_adx_fde64b75130b

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x00000ffffffffffe
	dq 0x00001ffffffffff6
	dq 0x000007ffffffffff
	dq 0x000000000000002c
	dq 0x0000000000000001
section .pdata
	dd poly1305_equal_adx_fde64b75130b wrt ..imagebase
	dd poly1305_equal_adx_fde64b75130b + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_equal_baseline_315f6d9e64bc
	align 64, int3
poly1305_equal_baseline_315f6d9e64bc:
	endbr64
	mov rax, qword [rel .constants]
	mov rcx, qword [rsi+16]
	add rcx, rax
	sub rcx, qword [rdx+16]
	mov r8, qword [rsi]
	mov r9, qword [rel .constants+8]
	add r9, r8
	sub r9, qword [rdx]
	mov r8, rcx
	shr r8, 43
	add rax, qword [rsi+8]
	lea r8, [r8+r8*4]
	sub rax, qword [rdx+8]
	and rcx, qword [rel .constants+16]
	lea r8, [r8+r9*1]
	mov rdx, r8
	shr rdx, 44
	lea rax, [rax+rdx*1]
	mov rdx, rax
	shr rdx, 43
	add rcx, rdx
	mov rdx, rcx
	shl rdx, 23
	and rax, qword [rel .constants+16]
	mov rsi, rax
	shl rsi, 44
	shr rax, 20
	shr rcx, 41
	add rax, rdx
	mov rdx, qword [rel .constants+24]
	and r8, rdx
	lea r8, [r8+rsi*1]
	mov rdx, r8
	sub rdx, -5
	mov rsi, rax
	sbb rsi, -1
	mov r9, rcx
	sbb r9, 3
	cmovnc rax, rsi
	cmovnc r8, rdx
	cmovnc rcx, r9
	or rax, r8
	or rcx, rax
	mov rax, qword [rel .constants+32]
	cmovnz rax, qword [rel .constants+40]
	mov qword [rdi], rax
	ret
.size equ $ - poly1305_equal_baseline_315f6d9e64bc

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x00000ffffffffffe
	dq 0x00001ffffffffff6
	dq 0x000007ffffffffff
	dq 0x00000fffffffffff
	dq 0x0000000000000001
	dq 0x0000000000000000
section .pdata
	dd poly1305_equal_baseline_315f6d9e64bc wrt ..imagebase
	dd poly1305_equal_baseline_315f6d9e64bc + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_add_lazy_adx_cafcd183d0e6
	align 64, int3
poly1305_add_lazy_adx_cafcd183d0e6:
	endbr64
	mov rax, qword [rdx+8]
	mov rcx, qword [rsi+8]
	add rcx, rax
	mov rax, qword [rdx]
	mov r8, qword [rsi]
	add r8, rax
	mov qword [rdi], r8
	mov rax, qword [rsi+16]
	mov r8, qword [rdx+16]
	add r8, rax
	mov qword [rdi+16], r8
	mov qword [rdi+8], rcx
	ret
.size equ $ - poly1305_add_lazy_adx_cafcd183d0e6
section .pdata
	dd poly1305_add_lazy_adx_cafcd183d0e6 wrt ..imagebase
	dd poly1305_add_lazy_adx_cafcd183d0e6 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_add_lazy_baseline_6de31c64be27
	align 64, int3
poly1305_add_lazy_baseline_6de31c64be27:
	endbr64
	mov rax, qword [rdx]
	mov rcx, qword [rsi]
	add rcx, rax
	mov rax, qword [rdx+16]
	mov r8, qword [rsi+16]
	add r8, rax
	mov rax, qword [rdx+8]
	mov r9, qword [rsi+8]
	add r9, rax
	mov qword [rdi+8], r9
	mov qword [rdi+16], r8
	mov qword [rdi], rcx
	ret
.size equ $ - poly1305_add_lazy_baseline_6de31c64be27
section .pdata
	dd poly1305_add_lazy_baseline_6de31c64be27 wrt ..imagebase
	dd poly1305_add_lazy_baseline_6de31c64be27 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_add_lazy_adx_5a3be92829f9
	align 64, int3
poly1305_add_lazy_adx_5a3be92829f9:
	endbr64
	mov rax, qword [rsi]
	add rax, qword [rdx]
	mov qword [rdi], rax
	mov rax, qword [rsi+8]
	add rax, qword [rdx+8]
	mov qword [rdi+8], rax
	mov rax, qword [rsi+16]
	add rax, qword [rdx+16]
	mov qword [rdi+16], rax
	ret
.size equ $ - poly1305_add_lazy_adx_5a3be92829f9
section .pdata
	dd poly1305_add_lazy_adx_5a3be92829f9 wrt ..imagebase
	dd poly1305_add_lazy_adx_5a3be92829f9 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_add_lazy_baseline_b2b5c7aa4ccf
	align 64, int3
poly1305_add_lazy_baseline_b2b5c7aa4ccf:
	endbr64
	mov rax, qword [rsi]
	add rax, qword [rdx]
	mov rcx, qword [rsi+8]
	add rcx, qword [rdx+8]
	mov qword [rdi+8], rcx
	mov rcx, qword [rdx+16]
	add rcx, qword [rsi+16]
	mov qword [rdi], rax
	mov qword [rdi+16], rcx
	ret
.size equ $ - poly1305_add_lazy_baseline_b2b5c7aa4ccf
section .pdata
	dd poly1305_add_lazy_baseline_b2b5c7aa4ccf wrt ..imagebase
	dd poly1305_add_lazy_baseline_b2b5c7aa4ccf + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_sub_lazy_adx_12a99f0c7bd4
	align 64, int3
poly1305_sub_lazy_adx_12a99f0c7bd4:
	endbr64
	mov rax, qword [rsi+16]
	add rax, qword [rel .constants]
	mov rcx, qword [rsi]
	add rcx, qword [rel .constants+8]
	mov r8, qword [rsi+8]
	mov r9, 0xffffffffffe
	add r9, r8
	mov rsi, qword [rdx+8]
	sub r9, rsi
	mov qword [rdi+8], r9
	mov rsi, qword [rdx+16]
	sub rax, rsi
	mov rsi, qword [rdx]
	sub rcx, rsi
	mov qword [rdi+16], rax
	mov qword [rdi], rcx
	ret
.size equ $ - poly1305_sub_lazy_adx_12a99f0c7bd4

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x00000ffffffffffe
	dq 0x00001ffffffffff6
section .pdata
	dd poly1305_sub_lazy_adx_12a99f0c7bd4 wrt ..imagebase
	dd poly1305_sub_lazy_adx_12a99f0c7bd4 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_sub_lazy_baseline_9d5b0a27cf5a
	align 64, int3
poly1305_sub_lazy_baseline_9d5b0a27cf5a:
	endbr64
	mov rax, qword [rel .constants]
	mov rcx, qword [rsi+8]
	add rcx, rax
	mov r8, qword [rdx+8]
	sub rcx, r8
	mov r8, qword [rsi+16]
	add rax, r8
	sub rax, qword [rdx+16]
	mov r8, qword [rsi]
	add r8, qword [rel .constants+8]
	sub r8, qword [rdx]
	mov qword [rdi], r8
	mov qword [rdi+16], rax
	mov qword [rdi+8], rcx
	ret
.size equ $ - poly1305_sub_lazy_baseline_9d5b0a27cf5a

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x00000ffffffffffe
	dq 0x00001ffffffffff6
section .pdata
	dd poly1305_sub_lazy_baseline_9d5b0a27cf5a wrt ..imagebase
	dd poly1305_sub_lazy_baseline_9d5b0a27cf5a + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_sub_lazy_adx_835be52ec62d
	align 64, int3
poly1305_sub_lazy_adx_835be52ec62d:
	endbr64
	xor eax, eax
	mov rcx, 0xffffffffffe
	adcx rcx, qword [rsi+8]
	mov rax, 0xffffffffffe
	adox rax, qword [rsi+16]
	mov r8, qword [rdx+16]
	sub rax, r8
	mov r8, 0x1ffffffffff6
	mov r9, qword [rsi]
	add r9, r8
	sub r9, qword [rdx]
	sub rcx, qword [rdx+8]
	mov qword [rdi+16], rax
	mov qword [rdi+8], rcx
	mov qword [rdi], r9
	ret
.size equ $ - poly1305_sub_lazy_adx_835be52ec62d
section .pdata
	dd poly1305_sub_lazy_adx_835be52ec62d wrt ..imagebase
	dd poly1305_sub_lazy_adx_835be52ec62d + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_neg_lazy_adx_0cf29e7d8131
	align 64, int3
poly1305_neg_lazy_adx_0cf29e7d8131:
	endbr64
	mov rax, qword [rsi]
	mov rcx, 0x1ffffffffff6
	sub rcx, rax
	mov rax, qword [rsi+16]
	mov rdx, qword [rel .constants]
	sub rdx, rax
	mov qword [rdi+16], rdx
	mov rax, qword [rsi+8]
	mov rdx, 0xffffffffffe
	sub rdx, rax
	mov qword [rdi], rcx
	mov qword [rdi+8], rdx
	ret
.size equ $ - poly1305_neg_lazy_adx_0cf29e7d8131

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x00000ffffffffffe
section .pdata
	dd poly1305_neg_lazy_adx_0cf29e7d8131 wrt ..imagebase
	dd poly1305_neg_lazy_adx_0cf29e7d8131 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_neg_lazy_baseline_05fba4be498a
	align 64, int3
poly1305_neg_lazy_baseline_05fba4be498a:
	endbr64
	mov rax, qword [rsi]
	mov rcx, 0x1ffffffffff6
	sub rcx, rax
	mov rax, qword [rsi+16]
	mov rdx, qword [rel .constants]
	sub rdx, rax
	mov qword [rdi], rcx
	mov rax, qword [rsi+8]
	mov rcx, qword [rel .constants]
	sub rcx, rax
	mov qword [rdi+8], rcx
	mov qword [rdi+16], rdx
	ret
.size equ $ - poly1305_neg_lazy_baseline_05fba4be498a

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x00000ffffffffffe
section .pdata
	dd poly1305_neg_lazy_baseline_05fba4be498a wrt ..imagebase
	dd poly1305_neg_lazy_baseline_05fba4be498a + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_neg_lazy_adx_62c7cf896cec
	align 64, int3
poly1305_neg_lazy_adx_62c7cf896cec:
	endbr64
	mov rax, 0xffffffffffe
	sub rax, qword [rsi+16]
	mov rcx, qword [rel .constants]
	sub rcx, qword [rsi]
	mov qword [rdi], rcx
	mov rcx, qword [rsi+8]
	mov rdx, 0xffffffffffe
	sub rdx, rcx
	mov qword [rdi+8], rdx
	mov qword [rdi+16], rax
	ret
.size equ $ - poly1305_neg_lazy_adx_62c7cf896cec

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x00001ffffffffff6
section .pdata
	dd poly1305_neg_lazy_adx_62c7cf896cec wrt ..imagebase
	dd poly1305_neg_lazy_adx_62c7cf896cec + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_neg_lazy_baseline_aae4438eaaa0
	align 64, int3
poly1305_neg_lazy_baseline_aae4438eaaa0:
	endbr64
	mov rax, 0xffffffffffe
	sub rax, qword [rsi+8]
	mov qword [rdi+8], rax
	mov rax, 0x1ffffffffff6
	sub rax, qword [rsi]
	mov rcx, qword [rsi+16]
	mov rdx, qword [rel .constants]
	sub rdx, rcx
	mov qword [rdi+16], rdx
	mov qword [rdi], rax
	ret
.size equ $ - poly1305_neg_lazy_baseline_aae4438eaaa0

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x00000ffffffffffe
section .pdata
	dd poly1305_neg_lazy_baseline_aae4438eaaa0 wrt ..imagebase
	dd poly1305_neg_lazy_baseline_aae4438eaaa0 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_carry_adx_e6dd5ab930b9
	align 64, int3
poly1305_carry_adx_e6dd5ab930b9:
	endbr64
	mov eax, 43
	mov rcx, qword [rsi+8]
	shrx rdx, rcx, rax
	bzhi rcx, rcx, rax
	mov r8, qword [rsi+16]
	add rdx, r8
	mov r8, qword [rel .constants]
	and r8, rdx
	shrx rdx, rdx, rax
	lea rdx, [rdx+rdx*4]
	adcx rdx, qword [rsi]
	mov rsi, qword [rel .constants+8]
	bzhi r9, rdx, rsi
	shrx rdx, rdx, rsi
	lea rdx, [rdx+rcx*1]
	bzhi rcx, rdx, rax
	mov qword [rdi], r9
	shr rdx, 43
	mov qword [rdi+8], rcx
	lea r8, [r8+rdx*1]
	mov qword [rdi+16], r8
	ret
.size equ $ - poly1305_carry_adx_e6dd5ab930b9

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x000007ffffffffff
	dq 0x000000000000002c
section .pdata
	dd poly1305_carry_adx_e6dd5ab930b9 wrt ..imagebase
	dd poly1305_carry_adx_e6dd5ab930b9 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_carry_baseline_1a6514b51d43
	align 64, int3
poly1305_carry_baseline_1a6514b51d43:
	endbr64
	mov rax, qword [rsi+8]
	shr rax, 43
	mov rcx, qword [rsi+16]
	add rax, rcx
	mov rcx, qword [rel .constants]
	and rcx, rax
	shr rax, 43
	lea rax, [rax+rax*4]
	mov rdx, qword [rsi]
	add rax, rdx
	mov rdx, qword [rsi+8]
	and rdx, qword [rel .constants]
	mov rsi, rax
	shr rsi, 44
	and rax, qword [rel .constants+8]
	mov qword [rdi], rax
	lea rsi, [rsi+rdx*1]
	mov rax, rsi
	shr rax, 43
	lea rax, [rax+rcx*1]
	and rsi, qword [rel .constants]
	mov qword [rdi+16], rax
	mov qword [rdi+8], rsi
	ret
.size equ $ - poly1305_carry_baseline_1a6514b51d43

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x000007ffffffffff
	dq 0x00000fffffffffff
section .pdata
	dd poly1305_carry_baseline_1a6514b51d43 wrt ..imagebase
	dd poly1305_carry_baseline_1a6514b51d43 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_carry_adx_35d250b58bac
	align 64, int3
poly1305_carry_adx_35d250b58bac:
	endbr64
	mov rax, qword [rel .constants]
	mov rcx, qword [rsi+8]
	shrx rdx, rcx, rax
	add rdx, qword [rsi+16]
	mov r8, rdx
	shr r8, 43
	lea r8, [r8+r8*4]
	and rcx, qword [rel .constants+8]
	adcx r8, qword [rsi]
	mov esi, 44
	shrx r9, r8, rsi
	adox rcx, r9
	and rdx, qword [rel .constants+8]
	shrx r9, rcx, rax
	adcx rdx, r9
	bzhi rcx, rcx, rax
	and r8, qword [rel .constants+16]
	mov qword [rdi+8], rcx
	mov qword [rdi+16], rdx
	mov qword [rdi], r8
	ret
.size equ $ - poly1305_carry_adx_35d250b58bac

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x000000000000002b
	dq 0x000007ffffffffff
	dq 0x00000fffffffffff
section .pdata
	dd poly1305_carry_adx_35d250b58bac wrt ..imagebase
	dd poly1305_carry_adx_35d250b58bac + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_from_bytes_adx_a3e1d98c9838
	align 64, int3
poly1305_from_bytes_adx_a3e1d98c9838:
	endbr64
	mov rax, qword [rsi+8]
	add rax, 0
	mov rcx, qword [rel .constants]
	shrx rdx, rax, rcx
	movzx r8d, byte [rsi+16]
	shl r8, 41
	add r8, rdx
	mov rdx, qword [rsi]
	add rdx, 0
	mov rsi, qword [rel .constants+8]
	shrx r9, rdx, rsi
	and rdx, qword [rel .constants+16]
	mov r10d, 43
	shrx r11, r8, r10
	lea r11, [r11+r11*4]
	adcx rdx, r11
	mov r11, qword [rel .constants+16]
	and r11, rdx
	mov qword [rdi], r11
	bzhi rax, rax, rcx
	shrx rdx, rdx, rsi
	shl rax, 20
	lea r9, [r9+rax*1]
	and r8, qword [rel .constants+24]
	add rdx, r9
	shrx rax, rdx, r10
	lea r8, [r8+rax*1]
	mov qword [rdi+16], r8
	and rdx, qword [rel .constants+24]
	mov qword [rdi+8], rdx
	ret
.size equ $ - poly1305_from_bytes_adx_a3e1d98c9838

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000017
	dq 0x000000000000002c
	dq 0x00000fffffffffff
	dq 0x000007ffffffffff
section .pdata
	dd poly1305_from_bytes_adx_a3e1d98c9838 wrt ..imagebase
	dd poly1305_from_bytes_adx_a3e1d98c9838 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_from_bytes_baseline_b424081e9dfe
	align 64, int3
poly1305_from_bytes_baseline_b424081e9dfe:
	endbr64
	movzx eax, byte [rsi+16]
	shl rax, 41
	mov rcx, qword [rsi+8]
	add rcx, 0
	mov rdx, rcx
	and rdx, 0x7fffff
	shl rdx, 20
	mov r8, qword [rsi]
	add r8, 0
	mov rsi, 0xfffffffffff
	and rsi, r8
	shr rcx, 23
	shr r8, 44
	add r8, rdx
	add rcx, rax
	mov rax, rcx
	shr rax, 43
	lea rax, [rax+rax*4]
	add rax, rsi
	mov rdx, rax
	shr rdx, 44
	add rdx, r8
	and rax, qword [rel .constants]
	mov rsi, qword [rel .constants+8]
	and rsi, rdx
	mov qword [rdi], rax
	mov qword [rdi+8], rsi
	and rcx, qword [rel .constants+8]
	shr rdx, 43
	add rdx, rcx
	mov qword [rdi+16], rdx
	ret
.size equ $ - poly1305_from_bytes_baseline_b424081e9dfe

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x00000fffffffffff
	dq 0x000007ffffffffff
section .pdata
	dd poly1305_from_bytes_baseline_b424081e9dfe wrt ..imagebase
	dd poly1305_from_bytes_baseline_b424081e9dfe + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_from_bytes_adx_5e184cf89430
	align 64, int3
poly1305_from_bytes_adx_5e184cf89430:
	endbr64
	movzx eax, byte [rsi+16]
	shl rax, 41
	mov rcx, qword [rsi+8]
	add rcx, 0
	xor edx, edx
	adcx rdx, qword [rsi]
	mov rsi, qword [rel .constants]
	shrx r8, rcx, rsi
	adox r8, rax
	mov rax, qword [rel .constants+8]
	and rax, rdx
	mov r9, qword [rel .constants+16]
	shrx r10, r8, r9
	lea r10, [r10+r10*4]
	adcx rax, r10
	and rcx, 0x7fffff
	mov rsi, qword [rel .constants+24]
	shrx rdx, rdx, rsi
	shrx r10, rax, rsi
	and rax, qword [rel .constants+8]
	shl rcx, 20
	and r8, qword [rel .constants+32]
	add rdx, rcx
	add r10, rdx
	bzhi rcx, r10, r9
	mov qword [rdi], rax
	shrx r10, r10, r9
	add r8, r10
	mov qword [rdi+16], r8
	mov qword [rdi+8], rcx
	ret
.size equ $ - poly1305_from_bytes_adx_5e184cf89430

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000017
	dq 0x00000fffffffffff
	dq 0x000000000000002b
	dq 0x000000000000002c
	dq 0x000007ffffffffff
section .pdata
	dd poly1305_from_bytes_adx_5e184cf89430 wrt ..imagebase
	dd poly1305_from_bytes_adx_5e184cf89430 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_to_bytes_adx_99da0a56b320
	align 64, int3
poly1305_to_bytes_adx_99da0a56b320:
	endbr64
	mov rax, qword [rsi+16]
	shr rax, 43
	lea rax, [rax+rax*4]
	add rax, qword [rsi]
	mov rcx, rax
	shr rcx, 44
	and rax, qword [rel .constants]
	add rcx, qword [rsi+8]
	mov rdx, rcx
	shr rdx, 43
	and rcx, qword [rel .constants+8]
	mov r8, qword [rsi+16]
	and r8, qword [rel .constants+8]
	add r8, rdx
	mov rdx, rcx
	shl rdx, 44
	shr rcx, 20
	add rax, rdx
	mov rdx, r8
	shl rdx, 23
	shr r8, 41
	add rcx, rdx
	mov rdx, rax
	sub rdx, -5
	mov rsi, rcx
	sbb rsi, -1
	mov r9, r8
	sbb r9, 3
	cmovc rdx, rax
	mov qword [rdi], rdx
	cmovc rsi, rcx
	mov qword [rdi+8], rsi
	cmovc r9, r8
	mov byte [rdi+16], r9b
	ret
.size equ $ - poly1305_to_bytes_adx_99da0a56b320

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x00000fffffffffff
	dq 0x000007ffffffffff
section .pdata
	dd poly1305_to_bytes_adx_99da0a56b320 wrt ..imagebase
	dd poly1305_to_bytes_adx_99da0a56b320 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_to_bytes_baseline_a778eb161e96
	align 64, int3
poly1305_to_bytes_baseline_a778eb161e96:
	endbr64
	mov rax, qword [rsi+16]
	shr rax, 43
	lea rax, [rax+rax*4]
	add rax, qword [rsi]
	mov rcx, rax
	shr rcx, 44
	and rax, qword [rel .constants]
	add rcx, qword [rsi+8]
	mov rdx, rcx
	shr rdx, 43
	and rcx, qword [rel .constants+8]
	mov r8, qword [rsi+16]
	and r8, qword [rel .constants+8]
	add r8, rdx
	mov rdx, rcx
	shl rdx, 44
	shr rcx, 20
	add rax, rdx
	mov rdx, r8
	shl rdx, 23
	shr r8, 41
	add rcx, rdx
	mov rdx, rax
	sub rdx, -5
	mov rsi, rcx
	sbb rsi, -1
	mov r9, r8
	sbb r9, 3
	cmovc rdx, rax
	mov qword [rdi], rdx
	cmovc rsi, rcx
	mov qword [rdi+8], rsi
	cmovc r9, r8
	mov byte [rdi+16], r9b
	ret
.size equ $ - poly1305_to_bytes_baseline_a778eb161e96

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x00000fffffffffff
	dq 0x000007ffffffffff
section .pdata
	dd poly1305_to_bytes_baseline_a778eb161e96 wrt ..imagebase
	dd poly1305_to_bytes_baseline_a778eb161e96 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_to_bytes_adx_df5b2097e0d2
	align 64, int3
poly1305_to_bytes_adx_df5b2097e0d2:
	endbr64
	mov rax, qword [rel .constants]
	mov rcx, qword [rsi+16]
	shrx rdx, rcx, rax
	lea rdx, [rdx+rdx*4]
	add rdx, qword [rsi]
	and rcx, qword [rel .constants+8]
	mov r8, qword [rel .constants+16]
	shrx r9, rdx, r8
	adcx r9, qword [rsi+8]
	shrx rsi, r9, rax
	and r9, qword [rel .constants+8]
	adcx rcx, rsi
	mov rax, r9
	shr rax, 20
	mov rsi, rcx
	shl rsi, 23
	shr rcx, 41
	and rdx, qword [rel .constants+24]
	shlx r9, r9, r8
	add rdx, r9
	add rax, rsi
	mov rsi, rdx
	sub rsi, -5
	mov r8, rax
	sbb r8, -1
	mov r9, rcx
	sbb r9, 3
	cmovc rsi, rdx
	cmovnc rcx, r9
	cmovc r8, rax
	mov byte [rdi+16], cl
	mov qword [rdi], rsi
	mov qword [rdi+8], r8
	ret
.size equ $ - poly1305_to_bytes_adx_df5b2097e0d2

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x000000000000002b
	dq 0x000007ffffffffff
	dq 0x000000000000002c
	dq 0x00000fffffffffff
section .pdata
	dd poly1305_to_bytes_adx_df5b2097e0d2 wrt ..imagebase
	dd poly1305_to_bytes_adx_df5b2097e0d2 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_to_bytes_baseline_69d1d1fa8b84
	align 64, int3
poly1305_to_bytes_baseline_69d1d1fa8b84:
	endbr64
	mov rax, qword [rsi+16]
	shr rax, 43
	lea rax, [rax+rax*4]
	mov rcx, qword [rsi+16]
	and rcx, qword [rel .constants]
	mov rdx, qword [rsi]
	add rax, rdx
	mov rdx, rax
	shr rdx, 44
	add rdx, qword [rsi+8]
	mov rsi, rdx
	shr rsi, 43
	lea rsi, [rsi+rcx*1]
	and rdx, qword [rel .constants]
	mov rcx, rsi
	shl rcx, 23
	mov r8, rdx
	shr r8, 20
	lea rcx, [rcx+r8*1]
	and rax, qword [rel .constants+8]
	shl rdx, 44
	lea rax, [rax+rdx*1]
	shr rsi, 41
	mov rdx, rax
	sub rdx, -5
	mov r8, rcx
	sbb r8, -1
	mov r9, rsi
	sbb r9, 3
	cmovc rdx, rax
	cmovnc rcx, r8
	cmovc r9, rsi
	mov byte [rdi+16], r9b
	mov qword [rdi], rdx
	mov qword [rdi+8], rcx
	ret
.size equ $ - poly1305_to_bytes_baseline_69d1d1fa8b84

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x000007ffffffffff
	dq 0x00000fffffffffff
section .pdata
	dd poly1305_to_bytes_baseline_69d1d1fa8b84 wrt ..imagebase
	dd poly1305_to_bytes_baseline_69d1d1fa8b84 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_is_canonical_adx_f2479047a940
	align 64, int3
poly1305_is_canonical_adx_f2479047a940:
	endbr64
	mov rax, qword [rsi]
	add rax, 0
	mov rcx, qword [rsi+8]
	add rcx, 0
	cmp rax, -5
	sbb rcx, -1
	movzx eax, byte [rsi+16]
	sbb rax, 3
	mov eax, 0
	adc rax, 0
	mov qword [rdi], rax
	ret
.size equ $ - poly1305_is_canonical_adx_f2479047a940
section .pdata
	dd poly1305_is_canonical_adx_f2479047a940 wrt ..imagebase
	dd poly1305_is_canonical_adx_f2479047a940 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_is_canonical_baseline_ae2478515b25
	align 64, int3
poly1305_is_canonical_baseline_ae2478515b25:
	endbr64
	mov rax, qword [rsi]
	add rax, 0
	mov rcx, qword [rsi+8]
	add rcx, 0
	cmp rax, -5
	sbb rcx, -1
	movzx eax, byte [rsi+16]
	sbb rax, 3
	mov eax, 0
	adc rax, 0
	mov qword [rdi], rax
	ret
.size equ $ - poly1305_is_canonical_baseline_ae2478515b25
section .pdata
	dd poly1305_is_canonical_baseline_ae2478515b25 wrt ..imagebase
	dd poly1305_is_canonical_baseline_ae2478515b25 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_from_bytes_be_adx_5c81717f7302
	align 64, int3
poly1305_from_bytes_be_adx_5c81717f7302:
	endbr64
	mov rax, qword [rsi+9]
	bswap rax
	add rax, 0
	mov rcx, qword [rsi+1]
	bswap rcx
	add rcx, 0
	mov rdx, 0xfffffffffff
	and rdx, rax
	shr rax, 44
	mov r8, rcx
	and r8, 0x7fffff
	shl r8, 20
	shr rcx, 23
	movzx r9d, byte [rsi]
	shl r9, 41
	add rcx, r9
	mov rsi, rcx
	shr rsi, 43
	and rcx, qword [rel .constants]
	lea rsi, [rsi+rsi*4]
	add rdx, rsi
	mov rsi, rdx
	shr rsi, 44
	and rdx, qword [rel .constants+8]
	mov qword [rdi], rdx
	add rax, r8
	add rax, rsi
	mov rdx, rax
	shr rdx, 43
	and rax, qword [rel .constants]
	mov qword [rdi+8], rax
	add rcx, rdx
	mov qword [rdi+16], rcx
	ret
.size equ $ - poly1305_from_bytes_be_adx_5c81717f7302

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x000007ffffffffff
	dq 0x00000fffffffffff
section .pdata
	dd poly1305_from_bytes_be_adx_5c81717f7302 wrt ..imagebase
	dd poly1305_from_bytes_be_adx_5c81717f7302 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_from_bytes_be_baseline_5035e6fe1aaf
	align 64, int3
poly1305_from_bytes_be_baseline_5035e6fe1aaf:
	endbr64
	movzx eax, byte [rsi]
	shl rax, 41
	mov rcx, qword [rsi+9]
	bswap rcx
	mov rdx, qword [rsi+1]
	bswap rdx
	add rcx, 0
	lea rdx, [rdx]
	mov rsi, rdx
	shr rsi, 23
	add rax, rsi
	and rdx, 0x7fffff
	mov rsi, rax
	shr rsi, 43
	shl rdx, 20
	lea rsi, [rsi+rsi*4]
	mov r8, rcx
	shr r8, 44
	and rcx, qword [rel .constants]
	lea rcx, [rcx+rsi*1]
	mov rsi, rcx
	shr rsi, 44
	and rax, qword [rel .constants+8]
	and rcx, qword [rel .constants]
	mov qword [rdi], rcx
	add r8, rdx
	add rsi, r8
	mov rcx, 0x7ffffffffff
	and rcx, rsi
	shr rsi, 43
	mov qword [rdi+8], rcx
	lea rsi, [rsi+rax*1]
	mov qword [rdi+16], rsi
	ret
.size equ $ - poly1305_from_bytes_be_baseline_5035e6fe1aaf

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x00000fffffffffff
	dq 0x000007ffffffffff
section .pdata
	dd poly1305_from_bytes_be_baseline_5035e6fe1aaf wrt ..imagebase
	dd poly1305_from_bytes_be_baseline_5035e6fe1aaf + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_from_bytes_be_adx_1ba3c79c9a46
	align 64, int3
poly1305_from_bytes_be_adx_1ba3c79c9a46:
	endbr64
	mov rax, qword [rel .constants]
	movzx ecx, byte [rsi]
	shlx rcx, rcx, rax
	mov rax, qword [rsi+9]
	bswap rax
	mov rdx, qword [rsi+1]
	bswap rdx
	lea rax, [rax]
	mov rsi, qword [rel .constants+8]
	and rsi, rax
	lea rdx, [rdx]
	mov r8, rdx
	shr r8, 23
	add r8, rcx
	and rdx, 0x7fffff
	shl rdx, 20
	mov rcx, r8
	shr rcx, 43
	shr rax, 44
	add rdx, rax
	lea rcx, [rcx+rcx*4]
	lea rsi, [rsi+rcx*1]
	mov rax, rsi
	shr rax, 44
	add rax, rdx
	mov rcx, qword [rel .constants+16]
	bzhi rdx, rax, rcx
	and r8, qword [rel .constants+24]
	and rsi, qword [rel .constants+8]
	shr rax, 43
	mov qword [rdi+8], rdx
	add r8, rax
	mov qword [rdi], rsi
	mov qword [rdi+16], r8
	ret
.size equ $ - poly1305_from_bytes_be_adx_1ba3c79c9a46

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000029
	dq 0x00000fffffffffff
	dq 0x000000000000002b
	dq 0x000007ffffffffff
section .pdata
	dd poly1305_from_bytes_be_adx_1ba3c79c9a46 wrt ..imagebase
	dd poly1305_from_bytes_be_adx_1ba3c79c9a46 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_from_bytes_be_baseline_e2856bd82816
	align 64, int3
poly1305_from_bytes_be_baseline_e2856bd82816:
	endbr64
	mov rax, qword [rsi+1]
	bswap rax
	lea rax, [rax]
	movzx ecx, byte [rsi]
	shl rcx, 41
	mov rdx, qword [rsi+9]
	bswap rdx
	lea rdx, [rdx]
	mov rsi, qword [rel .constants]
	and rsi, rdx
	mov r8, rax
	shr r8, 23
	add r8, rcx
	mov rcx, r8
	shr rcx, 43
	lea rcx, [rcx+rcx*4]
	lea rcx, [rcx+rsi*1]
	shr rdx, 44
	mov rsi, rcx
	shr rsi, 44
	and rax, 0x7fffff
	shl rax, 20
	lea rax, [rax+rdx*1]
	lea rax, [rax+rsi*1]
	and r8, qword [rel .constants+8]
	mov rdx, rax
	shr rdx, 43
	and rax, qword [rel .constants+8]
	and rcx, qword [rel .constants]
	mov qword [rdi+8], rax
	add rdx, r8
	mov qword [rdi], rcx
	mov qword [rdi+16], rdx
	ret
.size equ $ - poly1305_from_bytes_be_baseline_e2856bd82816

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x00000fffffffffff
	dq 0x000007ffffffffff
section .pdata
	dd poly1305_from_bytes_be_baseline_e2856bd82816 wrt ..imagebase
	dd poly1305_from_bytes_be_baseline_e2856bd82816 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_to_bytes_be_adx_ad265eacd235
	align 64, int3
poly1305_to_bytes_be_adx_ad265eacd235:
	endbr64
	mov rax, qword [rsi+16]
	shr rax, 43
	lea rax, [rax+rax*4]
	add rax, qword [rsi]
	mov rcx, rax
	shr rcx, 44
	and rax, qword [rel .constants]
	add rcx, qword [rsi+8]
	mov rdx, rcx
	shr rdx, 43
	and rcx, qword [rel .constants+8]
	mov r8, qword [rsi+16]
	and r8, qword [rel .constants+8]
	add r8, rdx
	mov rdx, rcx
	shl rdx, 44
	shr rcx, 20
	add rax, rdx
	mov rdx, r8
	shl rdx, 23
	shr r8, 41
	add rcx, rdx
	mov rdx, rax
	sub rdx, -5
	mov rsi, rcx
	sbb rsi, -1
	mov r9, r8
	sbb r9, 3
	cmovc rdx, rax
	cmovc rsi, rcx
	cmovc r9, r8
	mov byte [rdi], r9b
	bswap rsi
	mov qword [rdi+1], rsi
	bswap rdx
	mov qword [rdi+9], rdx
	ret
.size equ $ - poly1305_to_bytes_be_adx_ad265eacd235

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x00000fffffffffff
	dq 0x000007ffffffffff
section .pdata
	dd poly1305_to_bytes_be_adx_ad265eacd235 wrt ..imagebase
	dd poly1305_to_bytes_be_adx_ad265eacd235 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_to_bytes_be_baseline_20bd05e79d7c
	align 64, int3
poly1305_to_bytes_be_baseline_20bd05e79d7c:
	endbr64
	mov rax, qword [rsi+16]
	shr rax, 43
	lea rax, [rax+rax*4]
	add rax, qword [rsi]
	mov rcx, rax
	shr rcx, 44
	and rax, qword [rel .constants]
	add rcx, qword [rsi+8]
	mov rdx, rcx
	shr rdx, 43
	and rcx, qword [rel .constants+8]
	mov r8, qword [rsi+16]
	and r8, qword [rel .constants+8]
	add r8, rdx
	mov rdx, rcx
	shl rdx, 44
	shr rcx, 20
	add rax, rdx
	mov rdx, r8
	shl rdx, 23
	shr r8, 41
	add rcx, rdx
	mov rdx, rax
	sub rdx, -5
	mov rsi, rcx
	sbb rsi, -1
	mov r9, r8
	sbb r9, 3
	cmovc rdx, rax
	cmovc rsi, rcx
	cmovc r9, r8
	mov byte [rdi], r9b
	bswap rsi
	mov qword [rdi+1], rsi
	bswap rdx
	mov qword [rdi+9], rdx
	ret
.size equ $ - poly1305_to_bytes_be_baseline_20bd05e79d7c

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x00000fffffffffff
	dq 0x000007ffffffffff
section .pdata
	dd poly1305_to_bytes_be_baseline_20bd05e79d7c wrt ..imagebase
	dd poly1305_to_bytes_be_baseline_20bd05e79d7c + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_is_canonical_be_adx_d80a6f0fd8e0
	align 64, int3
poly1305_is_canonical_be_adx_d80a6f0fd8e0:
	endbr64
	mov rax, qword [rsi+9]
	bswap rax
	mov rcx, qword [rsi+1]
	bswap rcx
	xor edx, edx
	adcx rax, rdx
	cmp rax, -5
	lea rcx, [rcx]
	sbb rcx, -1
	movzx eax, byte [rsi]
	sbb rax, 3
	adc rdx, 0
	mov qword [rdi], rdx
	ret
.size equ $ - poly1305_is_canonical_be_adx_d80a6f0fd8e0
section .pdata
	dd poly1305_is_canonical_be_adx_d80a6f0fd8e0 wrt ..imagebase
	dd poly1305_is_canonical_be_adx_d80a6f0fd8e0 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_is_canonical_be_baseline_72343e451bf3
	align 64, int3
poly1305_is_canonical_be_baseline_72343e451bf3:
	endbr64
	mov rax, qword [rsi+1]
	bswap rax
	mov rcx, qword [rsi+9]
	bswap rcx
	lea rcx, [rcx]
	cmp rcx, -5
	lea rax, [rax]
	sbb rax, -1
	movzx eax, byte [rsi]
	sbb rax, 3
	mov rax, qword [rel .constants]
	adc rax, 0
	mov qword [rdi], rax
	ret
.size equ $ - poly1305_is_canonical_be_baseline_72343e451bf3

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
section .pdata
	dd poly1305_is_canonical_be_baseline_72343e451bf3 wrt ..imagebase
	dd poly1305_is_canonical_be_baseline_72343e451bf3 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_is_canonical_be_adx_008d19696573
	align 64, int3
poly1305_is_canonical_be_adx_008d19696573:
	endbr64
	mov rax, qword [rsi+9]
	bswap rax
	lea rax, [rax]
	mov rcx, qword [rsi+1]
	bswap rcx
	lea rcx, [rcx]
	cmp rax, -5
	sbb rcx, -1
	movzx eax, byte [rsi]
	sbb rax, 3
	mov rax, qword [rel .constants]
	setc al
	mov qword [rdi], rax
	ret
.size equ $ - poly1305_is_canonical_be_adx_008d19696573

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
section .pdata
	dd poly1305_is_canonical_be_adx_008d19696573 wrt ..imagebase
	dd poly1305_is_canonical_be_adx_008d19696573 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_reduce_wide_adx_ea6718cc6d20
	align 64, int3
poly1305_reduce_wide_adx_ea6718cc6d20:
	endbr64
	push rbx
.frame0 equ $ - poly1305_reduce_wide_adx_ea6718cc6d20
	mov rax, qword [rsi+32]
	shr rax, 4
	mov rcx, qword [rel .constants]
	shrx rdx, qword [rsi+40], rcx
	and rax, qword [rel .constants+8]
	lea rax, [rax+rax*4]
	lea rdx, [rdx+rdx*4]
	mov rcx, qword [rsi+24]
	shr rcx, 25
	mov r8, qword [rsi+32]
	shl r8, 39
	add rcx, r8
	and rcx, qword [rel .constants+16]
	mov r8, qword [rel .constants+24]
	shrx r9, qword [rsi+16], r8
	mov r8, qword [rsi+32]
	shr r8, 48
	mov r10, qword [rsi+40]
	shl r10, 16
	add r8, r10
	mov r10d, 43
	bzhi r8, r8, r10
	lea rcx, [rcx+rdx*1]
	mov rdx, rcx
	shr rdx, 43
	lea rdx, [rdx+rdx*4]
	mov r11d, 44
	bzhi r9, r9, r11
	lea rax, [rax+r9*1]
	lea rdx, [rdx+rax*1]
	mov rax, qword [rsi+16]
	shr rax, 46
	mov r9, qword [rsi+24]
	shl r9, 18
	add rax, r9
	lea r8, [r8+r8*4]
	bzhi rax, rax, r10
	bzhi rcx, rcx, r10
	lea r8, [r8+rax*1]
	shrx rax, rdx, r11
	and rdx, qword [rel .constants+8]
	adcx rax, r8
	shrx r8, rax, r10
	lea rcx, [rcx+r8*1]
	shrx r8, rcx, r10
	lea r8, [r8+r8*4]
	bzhi rcx, rcx, r10
	lea rdx, [rdx+r8*1]
	mov r8, qword [rsi+8]
	shr r8, 23
	mov r9, qword [rsi+16]
	shl r9, 41
	add r8, r9
	bzhi r9, qword [rsi], r11
	lea rcx, [rcx+rcx*4]
	bzhi r8, r8, r10
	bzhi rbx, rdx, r11
	lea rbx, [rbx+rbx*4]
	lea rcx, [rcx+r8*1]
	shrx r8, rcx, r10
	lea r9, [r9+rbx*1]
	lea r8, [r8+r8*4]
	lea r9, [r9+r8*1]
	shrx rdx, rdx, r11
	and rax, qword [rel .constants+16]
	lea rax, [rax+rdx*1]
	lea rax, [rax+rax*4]
	mov rdx, qword [rsi]
	shr rdx, 44
	mov rbx, qword [rsi+8]
	shl rbx, 20
	add rdx, rbx
	bzhi rdx, rdx, r10
	lea rax, [rax+rdx*1]
	mov rdx, r9
	shr rdx, 44
	lea rdx, [rdx+rax*1]
	shrx rax, rdx, r10
	bzhi rcx, rcx, r10
	lea rax, [rax+rcx*1]
	and r9, qword [rel .constants+8]
	bzhi rcx, rax, r10
	and rdx, qword [rel .constants+16]
	shrx rax, rax, r10
	mov qword [rdi+16], rcx
	lea rax, [rax+rax*4]
	lea r9, [r9+rax*1]
	shrx rax, r9, r11
	lea rdx, [rdx+rax*1]
	mov qword [rdi+8], rdx
	bzhi r9, r9, r11
	mov qword [rdi], r9
	pop rbx
.frame1 equ $ - poly1305_reduce_wide_adx_ea6718cc6d20
	ret
.size equ $ - poly1305_reduce_wide_adx_ea6718cc6d20

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x000000000000001b
	dq 0x00000fffffffffff
	dq 0x000007ffffffffff
	dq 0x0000000000000002
section .pdata
	dd poly1305_reduce_wide_adx_ea6718cc6d20 wrt ..imagebase
	dd poly1305_reduce_wide_adx_ea6718cc6d20 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame0, 1, 0
	db .frame0, 0x30
	align 4, db 0

section .text
global poly1305_reduce_wide_baseline_a71b5a18b803
	align 64, int3
poly1305_reduce_wide_baseline_a71b5a18b803:
	endbr64
	mov rax, qword [rsi+32]
	shr rax, 4
	and rax, qword [rel .constants]
	mov rcx, qword [rsi+24]
	shr rcx, 25
	mov rdx, qword [rsi+32]
	shl rdx, 39
	add rcx, rdx
	mov rdx, qword [rsi+16]
	shr rdx, 2
	mov r8, qword [rsi+40]
	shr r8, 27
	mov r9, qword [rsi+32]
	shr r9, 48
	mov r10, qword [rsi+40]
	shl r10, 16
	add r9, r10
	and rcx, qword [rel .constants+8]
	and r9, qword [rel .constants+8]
	and rdx, qword [rel .constants]
	lea r8, [r8+r8*4]
	mov r10, qword [rsi+16]
	shr r10, 46
	mov r11, qword [rsi+24]
	shl r11, 18
	add r10, r11
	lea r8, [r8+rcx*1]
	and r10, qword [rel .constants+8]
	lea r9, [r9+r9*4]
	lea r10, [r10+r9*1]
	mov rcx, r8
	shr rcx, 43
	lea rcx, [rcx+rcx*4]
	lea rcx, [rcx+rdx*1]
	and r8, qword [rel .constants+8]
	lea rax, [rax+rax*4]
	lea rax, [rax+rcx*1]
	mov rcx, rax
	shr rcx, 44
	lea rcx, [rcx+r10*1]
	mov rdx, rcx
	shr rdx, 43
	lea r8, [r8+rdx*1]
	mov rdx, 0x7ffffffffff
	and rdx, r8
	mov r9, qword [rsi+8]
	shr r9, 23
	mov r10, qword [rsi+16]
	shl r10, 41
	add r9, r10
	lea rdx, [rdx+rdx*4]
	and r9, qword [rel .constants+8]
	lea rdx, [rdx+r9*1]
	mov r9, rdx
	shr r9, 43
	lea r9, [r9+r9*4]
	mov r10, qword [rsi]
	and r10, qword [rel .constants]
	lea r10, [r10+r9*1]
	shr r8, 43
	and rcx, qword [rel .constants+8]
	lea r8, [r8+r8*4]
	and rax, qword [rel .constants]
	lea rax, [rax+r8*1]
	mov r8, 0xfffffffffff
	and r8, rax
	lea r8, [r8+r8*4]
	lea r10, [r10+r8*1]
	mov r8, qword [rsi]
	shr r8, 44
	mov r9, qword [rsi+8]
	shl r9, 20
	add r8, r9
	shr rax, 44
	lea rcx, [rcx+rax*1]
	mov rax, r10
	shr rax, 44
	lea rcx, [rcx+rcx*4]
	and rdx, qword [rel .constants+8]
	and r10, qword [rel .constants]
	and r8, qword [rel .constants+8]
	lea r8, [r8+rcx*1]
	lea rax, [rax+r8*1]
	mov rcx, rax
	shr rcx, 43
	lea rdx, [rdx+rcx*1]
	mov rcx, rdx
	shr rcx, 43
	lea rcx, [rcx+rcx*4]
	and rdx, qword [rel .constants+8]
	lea r10, [r10+rcx*1]
	mov qword [rdi+16], rdx
	mov rcx, r10
	shr rcx, 44
	and r10, qword [rel .constants]
	and rax, qword [rel .constants+8]
	mov qword [rdi], r10
	lea rcx, [rcx+rax*1]
	mov qword [rdi+8], rcx
	ret
.size equ $ - poly1305_reduce_wide_baseline_a71b5a18b803

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x00000fffffffffff
	dq 0x000007ffffffffff
section .pdata
	dd poly1305_reduce_wide_baseline_a71b5a18b803 wrt ..imagebase
	dd poly1305_reduce_wide_baseline_a71b5a18b803 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_reduce_wide_adx_288587582534
	align 64, int3
poly1305_reduce_wide_adx_288587582534:
	endbr64
	mov rax, qword [rsi+40]
	shr rax, 27
	mov rcx, qword [rsi+24]
	shr rcx, 25
	mov rdx, qword [rsi+32]
	shl rdx, 39
	add rcx, rdx
	lea rax, [rax+rax*4]
	and rcx, qword [rel .constants]
	add rcx, rax
	mov eax, 4
	shrx rdx, qword [rsi+32], rax
	mov eax, 2
	shrx r8, qword [rsi+16], rax
	and rdx, qword [rel .constants+8]
	mov rax, qword [rsi+16]
	shr rax, 46
	mov r9, qword [rsi+24]
	shl r9, 18
	add rax, r9
	mov r9, qword [rsi+32]
	shr r9, 48
	mov r10, qword [rsi+40]
	shl r10, 16
	add r9, r10
	mov r10, qword [rel .constants+16]
	shrx r11, rcx, r10
	lea rdx, [rdx+rdx*4]
	lea r11, [r11+r11*4]
	and rax, qword [rel .constants]
	and rcx, qword [rel .constants]
	adcx rdx, r11
	and r8, qword [rel .constants+8]
	and r9, qword [rel .constants]
	adcx r8, rdx
	mov rdx, r8
	shr rdx, 44
	lea r9, [r9+r9*4]
	lea rax, [rax+r9*1]
	lea rax, [rax+rdx*1]
	shrx rdx, rax, r10
	lea rcx, [rcx+rdx*1]
	mov rdx, qword [rel .constants]
	and rdx, rcx
	lea rdx, [rdx+rdx*4]
	and r8, qword [rel .constants+8]
	shrx rcx, rcx, r10
	lea rcx, [rcx+rcx*4]
	lea rcx, [rcx+r8*1]
	mov r8, qword [rel .constants+8]
	and r8, rcx
	lea r8, [r8+r8*4]
	and rax, qword [rel .constants]
	shr rcx, 44
	add rcx, rax
	lea rcx, [rcx+rcx*4]
	mov rax, qword [rsi]
	shr rax, 44
	mov r9, qword [rsi+8]
	shl r9, 20
	add rax, r9
	bzhi rax, rax, r10
	lea rax, [rax+rcx*1]
	mov rcx, qword [rsi+8]
	shr rcx, 23
	mov r9, qword [rsi+16]
	shl r9, 41
	xor r11d, r11d
	adcx rcx, r9
	mov r9, qword [rsi]
	and r9, qword [rel .constants+8]
	bzhi rcx, rcx, r10
	lea r8, [r8+r9*1]
	lea rcx, [rcx+rdx*1]
	shrx rdx, rcx, r10
	lea rdx, [rdx+rdx*4]
	add r8, rdx
	mov edx, 44
	shrx rsi, r8, rdx
	add rax, rsi
	shrx rsi, rax, r10
	and rcx, qword [rel .constants]
	adcx rcx, rsi
	and r8, qword [rel .constants+8]
	shrx rsi, rcx, r10
	lea rsi, [rsi+rsi*4]
	lea rsi, [rsi+r8*1]
	shrx r8, rsi, rdx
	and rsi, qword [rel .constants+8]
	bzhi rcx, rcx, r10
	mov rdx, qword [rel .constants]
	and rax, rdx
	mov qword [rdi], rsi
	adcx r8, rax
	mov qword [rdi+8], r8
	mov qword [rdi+16], rcx
	ret
.size equ $ - poly1305_reduce_wide_adx_288587582534

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x000007ffffffffff
	dq 0x00000fffffffffff
	dq 0x000000000000002b
section .pdata
	dd poly1305_reduce_wide_adx_288587582534 wrt ..imagebase
	dd poly1305_reduce_wide_adx_288587582534 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_reduce_wide_baseline_db192918acfb
	align 64, int3
poly1305_reduce_wide_baseline_db192918acfb:
	endbr64
	mov rax, qword [rsi+24]
	shr rax, 25
	mov rcx, qword [rsi+32]
	shl rcx, 39
	add rax, rcx
	mov rcx, qword [rsi+16]
	shr rcx, 2
	and rax, qword [rel .constants]
	mov rdx, qword [rsi+32]
	shr rdx, 4
	mov r8, qword [rsi+40]
	shr r8, 27
	lea r8, [r8+r8*4]
	mov r9, qword [rsi+32]
	shr r9, 48
	mov r10, qword [rsi+40]
	shl r10, 16
	add r9, r10
	lea r8, [r8+rax*1]
	and rdx, qword [rel .constants+8]
	and rcx, qword [rel .constants+8]
	lea rdx, [rdx+rdx*4]
	mov rax, qword [rsi+16]
	shr rax, 46
	mov r10, qword [rsi+24]
	shl r10, 18
	add rax, r10
	lea rdx, [rdx+rcx*1]
	mov rcx, r8
	shr rcx, 43
	and rax, qword [rel .constants]
	lea rcx, [rcx+rcx*4]
	add rdx, rcx
	mov rcx, rdx
	shr rcx, 44
	and r8, qword [rel .constants]
	and r9, qword [rel .constants]
	lea r9, [r9+r9*4]
	add rax, r9
	lea rcx, [rcx+rax*1]
	mov rax, rcx
	shr rax, 43
	add rax, r8
	mov r8, rax
	shr r8, 43
	lea r8, [r8+r8*4]
	mov r9, qword [rsi+8]
	shr r9, 23
	mov r10, qword [rsi+16]
	shl r10, 41
	add r9, r10
	and r9, qword [rel .constants]
	and rax, qword [rel .constants]
	lea rax, [rax+rax*4]
	lea rax, [rax+r9*1]
	mov r9, rax
	shr r9, 43
	lea r9, [r9+r9*4]
	and rdx, qword [rel .constants+8]
	lea rdx, [rdx+r8*1]
	mov r8, 0xfffffffffff
	and r8, rdx
	mov r10, qword [rsi]
	and r10, qword [rel .constants+8]
	lea r8, [r8+r8*4]
	add r9, r10
	and rcx, qword [rel .constants]
	shr rdx, 44
	add rcx, rdx
	mov rdx, qword [rsi]
	shr rdx, 44
	mov r10, qword [rsi+8]
	shl r10, 20
	add rdx, r10
	lea rcx, [rcx+rcx*4]
	and rdx, qword [rel .constants]
	add r9, r8
	mov rsi, r9
	shr rsi, 44
	add rdx, rcx
	add rdx, rsi
	and r9, qword [rel .constants+8]
	and rax, qword [rel .constants]
	mov rcx, rdx
	shr rcx, 43
	and rdx, qword [rel .constants]
	add rcx, rax
	mov rax, rcx
	shr rax, 43
	lea rax, [rax+rax*4]
	add r9, rax
	mov rax, r9
	shr rax, 44
	add rdx, rax
	mov qword [rdi+8], rdx
	and rcx, qword [rel .constants]
	mov qword [rdi+16], rcx
	and r9, qword [rel .constants+8]
	mov qword [rdi], r9
	ret
.size equ $ - poly1305_reduce_wide_baseline_db192918acfb

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x000007ffffffffff
	dq 0x00000fffffffffff
section .pdata
	dd poly1305_reduce_wide_baseline_db192918acfb wrt ..imagebase
	dd poly1305_reduce_wide_baseline_db192918acfb + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_divsteps_adx_637c9ab00c95
	align 64, int3
poly1305_divsteps_adx_637c9ab00c95:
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
.size equ $ - poly1305_divsteps_adx_637c9ab00c95

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x400001fffff80000
	dq 0xc00001fffff00000
	dq 0x800001ffffefffff
	dq 0x400000fffff80000
	dq 0x0000000000000001
section .pdata
	dd poly1305_divsteps_adx_637c9ab00c95 wrt ..imagebase
	dd poly1305_divsteps_adx_637c9ab00c95 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_divsteps_baseline_9905a08a5811
	align 64, int3
poly1305_divsteps_baseline_9905a08a5811:
	endbr64
	mov rax, qword [rsi+8]
	and rax, 0x7ffff
	add rax, qword [rel .constants]
	mov rcx, qword [rsi+16]
	and rcx, 0xfffff
	add rcx, qword [rel .constants+8]
	mov rdx, qword [rsi]
	add rdx, 1
	mov r8, qword [rsi]
	neg r8
	mov r9, qword [rel .constants+16]
	sub r9, rax
	mov r10, qword [rsi]
	shr r10, 63
	cmovz r9, rax
	mov r11, rcx
	shr r11, 1
	cmovnc r9, qword [rel .constants+24]
	adc r9, r11
	and r10, rcx
	cmovnz rax, r11
	cmovnz rdx, r8
	mov rcx, qword [rel .constants+16]
	sub rcx, rax
	mov r8, rdx
	shr r8, 63
	cmovz rcx, rax
	mov r10, r9
	shr r10, 1
	cmovnc rcx, qword [rel .constants+24]
	adc rcx, r10
	mov r11, rdx
	neg r11
	lea rdx, [rdx+1]
	and r9, r8
	cmovnz rdx, r11
	cmovnz rax, r10
	mov r8, qword [rel .constants+16]
	sub r8, rax
	mov r9, rdx
	shr r9, 63
	cmovz r8, rax
	mov r10, rcx
	shr r10, 1
	cmovnc r8, qword [rel .constants+24]
	adc r8, r10
	mov r11, rdx
	neg r11
	add rdx, 1
	and r9, rcx
	cmovnz rax, r10
	cmovz r11, rdx
	mov rcx, qword [rel .constants+16]
	sub rcx, rax
	mov rdx, r11
	shr rdx, 63
	cmovz rcx, rax
	mov r9, r11
	neg r9
	mov r10, r8
	shr r10, 1
	cmovnc rcx, qword [rel .constants+24]
	adc rcx, r10
	and rdx, r8
	cmovz r10, rax
	lea r11, [r11+1]
	cmovnz r11, r9
	mov rax, qword [rel .constants+16]
	sub rax, r10
	mov rdx, r11
	shr rdx, 63
	cmovz rax, r10
	mov r8, r11
	neg r8
	lea r11, [r11+1]
	mov r9, rcx
	shr r9, 1
	cmovnc rax, qword [rel .constants+24]
	adc rax, r9
	and rcx, rdx
	cmovz r9, r10
	cmovnz r11, r8
	mov rcx, qword [rel .constants+16]
	sub rcx, r9
	mov rdx, r11
	shr rdx, 63
	cmovz rcx, r9
	mov r8, r11
	neg r8
	mov r10, rax
	shr r10, 1
	cmovnc rcx, qword [rel .constants+24]
	adc rcx, r10
	and rax, rdx
	cmovnz r9, r10
	lea r11, [r11+1]
	cmovnz r11, r8
	mov rax, qword [rel .constants+16]
	sub rax, r9
	mov rdx, r11
	shr rdx, 63
	cmovz rax, r9
	mov r8, r11
	neg r8
	mov r10, rcx
	shr r10, 1
	cmovnc rax, qword [rel .constants+24]
	lea r11, [r11+1]
	adc rax, r10
	and rdx, rcx
	cmovnz r11, r8
	cmovnz r9, r10
	mov rcx, qword [rel .constants+16]
	sub rcx, r9
	mov rdx, r11
	shr rdx, 63
	cmovz rcx, r9
	mov r8, rax
	shr r8, 1
	cmovnc rcx, qword [rel .constants+24]
	adc rcx, r8
	lea r10, [r11+1]
	neg r11
	and rdx, rax
	cmovz r11, r10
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
	and rcx, rdx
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
	lea r11, [r10+1]
	neg r10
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
	and rdx, rcx
	lea r11, [r11+1]
	cmovnz r11, r10
	cmovnz r9, r8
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
	cmovz r8, r9
	mov rax, qword [rel .constants+16]
	sub rax, r8
	mov rdx, r11
	shr rdx, 63
	cmovz rax, r8
	mov r9, rcx
	shr r9, 1
	cmovnc rax, qword [rel .constants+24]
	adc rax, r9
	lea r10, [r11+1]
	neg r11
	and rdx, rcx
	cmovnz r10, r11
	cmovnz r8, r9
	mov rcx, 0x800001ffffefffff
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
	cmovnz r8, r9
	cmovnz r10, r11
	mov rax, qword [rel .constants+16]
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
	lea r10, [r10+1]
	and rdx, rcx
	cmovz r9, r8
	cmovnz r10, r11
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
	and rax, rdx
	lea r10, [r10+1]
	cmovnz r9, r8
	cmovz r11, r10
	mov rax, qword [rel .constants+16]
	sub rax, r9
	mov rdx, r11
	shr rdx, 63
	cmovz rax, r9
	mov r8, r11
	neg r8
	lea r11, [r11+1]
	mov r10, rcx
	shr r10, 1
	cmovnc rax, qword [rel .constants+24]
	adc rax, r10
	and rdx, rcx
	cmovz r8, r11
	cmovnz r9, r10
	mov rcx, qword [rel .constants+16]
	sub rcx, r9
	mov rdx, r8
	shr rdx, 63
	cmovz rcx, r9
	mov r10, rax
	shr r10, 1
	cmovnc rcx, qword [rel .constants+24]
	adc rcx, r10
	mov r11, r8
	neg r11
	lea r8, [r8+1]
	and rax, rdx
	cmovz r10, r9
	cmovnz r8, r11
	mov rax, qword [rel .constants+16]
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
	add r8, 1
	and rcx, rdx
	cmovz r11, r8
	cmovnz r10, r9
	mov rcx, qword [rel .constants+16]
	sub rcx, r10
	mov rdx, r11
	shr rdx, 63
	cmovz rcx, r10
	mov r8, rax
	shr r8, 1
	cmovnc rcx, qword [rel .constants+24]
	adc rcx, r8
	mov r9, r11
	neg r9
	lea r11, [r11+1]
	and rdx, rax
	cmovz r9, r11
	mov qword [rdi], r9
	cmovnz r10, r8
	mov rax, r10
	shr rax, 20
	and rax, 0x1fffff
	shr r10, 41
	sub r10, 0x200000
	mov rdx, rcx
	shr rdx, 21
	sub rax, 0xfffff
	shr rcx, 42
	and rdx, 0x1fffff
	sub rdx, 0xfffff
	mov r8, qword [rsi+8]
	lea r8, [r8+r8*1]
	add r8, 1
	mov r9, rax
	imul r9, r8
	mov r11, qword [rsi+16]
	imul r11, r10
	sub rcx, 0x200000
	add r11, r9
	shr r11, 21
	mov qword [rdi+8], r11
	mov r9, qword [rsi+16]
	imul r9, rcx
	imul r8, rdx
	add r9, r8
	shr r9, 20
	mov qword [rdi+16], r9
	mov r8, qword [rsi+24]
	imul r8, rax
	mov r9, qword [rsi+40]
	imul r9, r10
	add r8, r9
	mov qword [rdi+24], r8
	imul r10, qword [rsi+48]
	mov r8, qword [rsi+32]
	imul r8, rdx
	mov r9, qword [rsi+48]
	imul r9, rcx
	add r8, r9
	mov qword [rdi+48], r8
	imul rax, qword [rsi+32]
	imul rcx, qword [rsi+40]
	imul rdx, qword [rsi+24]
	add rcx, rdx
	mov qword [rdi+40], rcx
	add rax, r10
	mov qword [rdi+32], rax
	ret
.size equ $ - poly1305_divsteps_baseline_9905a08a5811

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x400001fffff80000
	dq 0xc00001fffff00000
	dq 0x800001ffffefffff
	dq 0x400000fffff80000
section .pdata
	dd poly1305_divsteps_baseline_9905a08a5811 wrt ..imagebase
	dd poly1305_divsteps_baseline_9905a08a5811 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_divsteps_fg_adx_db12b0ff2947
	align 64, int3
poly1305_divsteps_fg_adx_db12b0ff2947:
	endbr64
	push rbx
.frame0 equ $ - poly1305_divsteps_fg_adx_db12b0ff2947
	push rbp
.frame1 equ $ - poly1305_divsteps_fg_adx_db12b0ff2947
	push r12
.frame2 equ $ - poly1305_divsteps_fg_adx_db12b0ff2947
	push r13
.frame3 equ $ - poly1305_divsteps_fg_adx_db12b0ff2947
	push r14
.frame4 equ $ - poly1305_divsteps_fg_adx_db12b0ff2947
	push r15
.frame5 equ $ - poly1305_divsteps_fg_adx_db12b0ff2947
	mov rax, rdx
	mov rdx, qword [rsi]
	mov rcx, qword [rax]
	mulx r9, r8, rcx
	mulx r11, r10, qword [rax+8]
	xor ebp, ebp
	mulx rbp, rbx, qword [rax+16]
	adcx r10, r9
	mov rdx, qword [rsi+8]
	mulx r12, r9, qword [rax+24]
	mulx r14, r13, qword [rax+32]
	adox r8, r9
	adox r10, r13
	adcx r11, rbx
	adcx rbp, qword [rel .constants]
	mulx r9, rbx, qword [rax+40]
	adox rbx, r11
	adox r9, qword [rel .constants]
	mov r11, qword [rel .constants+8]
	sub r11, qword [rsi]
	sub r11, rdx
	add r10, r12
	adcx r14, rbx
	adc r9, rbp
	mov rdx, r11
	mulx rdx, rbx, qword [rel .constants+16]
	clc
	adcx rbx, r14
	adc r9, rdx
	mov rbp, qword [rel .constants+8]
	sub rbp, qword [rsi+16]
	mov r11, r10
	shr r11, 60
	mov r12, rbx
	shl r12, 4
	add r11, r12
	mov r12, qword [rax+24]
	add r12, rcx
	mov r13, qword [rax+32]
	adc r13, qword [rax+8]
	mov r14, qword [rax+16]
	adc r14, qword [rax+40]
	shr r8, 60
	shl r10, 4
	add r8, r10
	sub rbp, qword [rsi+24]
	shr rbx, 60
	shl r9, 4
	add rbx, r9
	mov rdx, qword [rax+8]
	mulx r10, r9, qword [rsi+16]
	sub r8, r12
	sbb r11, r13
	mov qword [rdi], r8
	mov qword [rdi+8], r11
	mov rdx, qword [rax+16]
	mulx r11, r8, qword [rsi+16]
	sbb rbx, r14
	mov rdx, rcx
	mulx rdx, rcx, qword [rsi+16]
	add r9, rdx
	adc r10, r8
	mov rdx, qword [rsi+24]
	mulx r15, r8, qword [rax+24]
	mov qword [rdi+16], rbx
	mulx rsi, rbx, qword [rax+32]
	adc r11, 0
	add r8, rcx
	adc rbx, r9
	mulx r9, rcx, qword [rax+40]
	mov rdx, qword [rel .constants+16]
	mulx rdx, rbp, rbp
	adc rcx, r10
	adc r9, 0
	xor eax, eax
	adcx rbx, r15
	adcx rsi, rcx
	adox rsi, rbp
	adcx r9, r11
	adox rdx, r9
	mov rax, qword [rel .constants+24]
	shrx r8, r8, rax
	mov rcx, qword [rel .constants+32]
	shlx rbp, rbx, rcx
	add r8, rbp
	shrx rbp, rsi, rax
	shlx rdx, rdx, rcx
	add rbp, rdx
	sub r8, r12
	shrx rbx, rbx, rax
	shlx rsi, rsi, rcx
	lea rbx, [rbx+rsi*1]
	sbb rbx, r13
	sbb rbp, r14
	mov qword [rdi+24], r8
	mov qword [rdi+32], rbx
	mov qword [rdi+40], rbp
	pop r15
.frame6 equ $ - poly1305_divsteps_fg_adx_db12b0ff2947
	pop r14
.frame7 equ $ - poly1305_divsteps_fg_adx_db12b0ff2947
	pop r13
.frame8 equ $ - poly1305_divsteps_fg_adx_db12b0ff2947
	pop r12
.frame9 equ $ - poly1305_divsteps_fg_adx_db12b0ff2947
	pop rbp
.frame10 equ $ - poly1305_divsteps_fg_adx_db12b0ff2947
	pop rbx
.frame11 equ $ - poly1305_divsteps_fg_adx_db12b0ff2947
	ret
.size equ $ - poly1305_divsteps_fg_adx_db12b0ff2947

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000000
	dq 0x5000000000000000
	dq 0x8000000000000000
	dq 0x000000000000003c
	dq 0x0000000000000004
section .pdata
	dd poly1305_divsteps_fg_adx_db12b0ff2947 wrt ..imagebase
	dd poly1305_divsteps_fg_adx_db12b0ff2947 + .size wrt ..imagebase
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
global poly1305_divsteps_fg_baseline_cddac68d1785
	align 64, int3
poly1305_divsteps_fg_baseline_cddac68d1785:
	endbr64
	push rbx
.frame0 equ $ - poly1305_divsteps_fg_baseline_cddac68d1785
	push rbp
.frame1 equ $ - poly1305_divsteps_fg_baseline_cddac68d1785
	push r12
.frame2 equ $ - poly1305_divsteps_fg_baseline_cddac68d1785
	push r13
.frame3 equ $ - poly1305_divsteps_fg_baseline_cddac68d1785
	push r14
.frame4 equ $ - poly1305_divsteps_fg_baseline_cddac68d1785
	push r15
.frame5 equ $ - poly1305_divsteps_fg_baseline_cddac68d1785
	mov rax, qword [rsi]
	mov rcx, rdx
	mul qword [rcx+8]
	mov r8, rax
	mov rax, qword [rcx]
	mov r9, rdx
	mul qword [rsi]
	add r8, rdx
	adc r9, 0
	mov r10, qword [rel .constants]
	sub r10, qword [rsi]
	mov r11, rax
	mov rax, qword [rsi+8]
	mul qword [rcx+32]
	add r8, rax
	adc rdx, 0
	mov rax, qword [rcx+24]
	mov rbx, rdx
	mul qword [rsi+8]
	add r11, rax
	adc rdx, 0
	mov rax, qword [rsi]
	mov rbp, rdx
	mul qword [rcx+16]
	add r9, rax
	adc rdx, 0
	mov rax, qword [rcx+40]
	mov r12, rdx
	mul qword [rsi+8]
	add rbp, r8
	adc rbx, 0
	add r9, rax
	adc rdx, 0
	add r9, rbx
	adc rdx, 0
	sub r10, qword [rsi+8]
	add r12, rdx
	mov rbx, r10
	shl rbx, 63
	shr r10, 1
	shr r11, 60
	mov r8, rbp
	shl r8, 4
	add r11, r8
	add rbx, r9
	adc r12, r10
	mov rax, qword [rsi+16]
	mul qword [rcx+8]
	mov r8, rax
	mov rax, qword [rcx]
	mov r9, rdx
	mul qword [rsi+16]
	add r8, rdx
	adc r9, 0
	mov r10, qword [rcx]
	add r10, qword [rcx+24]
	mov r13, qword [rcx+8]
	adc r13, qword [rcx+32]
	mov r14, qword [rcx+16]
	adc r14, qword [rcx+40]
	shr rbp, 60
	mov rdx, rbx
	shl rdx, 4
	add rbp, rdx
	mov r15, rax
	mov rax, qword [rsi+16]
	mul qword [rcx+16]
	shr rbx, 60
	shl r12, 4
	add rbx, r12
	add r9, rax
	adc rdx, 0
	mov rax, qword [rsi+24]
	mov r12, rdx
	mul qword [rcx+24]
	sub r11, r10
	sbb rbp, r13
	sbb rbx, r14
	add r15, rax
	adc rdx, 0
	mov qword [rdi+8], rbp
	mov rax, qword [rcx+40]
	mov rbp, rdx
	mul qword [rsi+24]
	add r9, rax
	adc rdx, 0
	mov qword [rdi], r11
	mov rax, qword [rsi+24]
	mov r11, rdx
	mul qword [rcx+32]
	add r8, rax
	adc rdx, 0
	add rbp, r8
	adc rdx, 0
	add r9, rdx
	adc r11, 0
	shr r15, 60
	mov rcx, rbp
	shl rcx, 4
	add r15, rcx
	mov rcx, qword [rel .constants]
	sub rcx, qword [rsi+16]
	mov r8, qword [rsi+24]
	sub rcx, r8
	add r11, r12
	mov rax, rcx
	mul qword [rel .constants+8]
	add rax, r9
	adc r11, rdx
	mov rcx, rax
	shr rcx, 60
	shl r11, 4
	add rcx, r11
	shr rbp, 60
	shl rax, 4
	add rbp, rax
	sub r15, r10
	sbb rbp, r13
	sbb rcx, r14
	mov qword [rdi+16], rbx
	mov qword [rdi+40], rcx
	mov qword [rdi+24], r15
	mov qword [rdi+32], rbp
	pop r15
.frame6 equ $ - poly1305_divsteps_fg_baseline_cddac68d1785
	pop r14
.frame7 equ $ - poly1305_divsteps_fg_baseline_cddac68d1785
	pop r13
.frame8 equ $ - poly1305_divsteps_fg_baseline_cddac68d1785
	pop r12
.frame9 equ $ - poly1305_divsteps_fg_baseline_cddac68d1785
	pop rbp
.frame10 equ $ - poly1305_divsteps_fg_baseline_cddac68d1785
	pop rbx
.frame11 equ $ - poly1305_divsteps_fg_baseline_cddac68d1785
	ret
.size equ $ - poly1305_divsteps_fg_baseline_cddac68d1785

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x5000000000000000
	dq 0x8000000000000000
section .pdata
	dd poly1305_divsteps_fg_baseline_cddac68d1785 wrt ..imagebase
	dd poly1305_divsteps_fg_baseline_cddac68d1785 + .size wrt ..imagebase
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
global poly1305_divsteps_de_adx_99b2766afa6b
	align 64, int3
poly1305_divsteps_de_adx_99b2766afa6b:
	endbr64
	push rbx
.frame0 equ $ - poly1305_divsteps_de_adx_99b2766afa6b
	push rbp
.frame1 equ $ - poly1305_divsteps_de_adx_99b2766afa6b
	push r12
.frame2 equ $ - poly1305_divsteps_de_adx_99b2766afa6b
	push r13
.frame3 equ $ - poly1305_divsteps_de_adx_99b2766afa6b
	push r14
.frame4 equ $ - poly1305_divsteps_de_adx_99b2766afa6b
	push r15
.frame5 equ $ - poly1305_divsteps_de_adx_99b2766afa6b
	mov rax, qword [rdx+24]
	add rax, qword [rdx]
	mov rcx, qword [rdx+32]
	adc rcx, qword [rdx+8]
	mov r8, qword [rdx+16]
	adc r8, qword [rdx+40]
	mov r9, qword [rel .constants]
	sub r9, rax
	mov rax, rdx
	mov rdx, qword [rsi+16]
	mulx r11, r10, qword [rax+8]
	mov rbx, qword [rel .constants+8]
	sbb rbx, rcx
	mov rcx, qword [rel .constants+16]
	sbb rcx, r8
	mov r8, qword [rax+16]
	imul r8, rdx
	mov rbp, r9
	shr rbp, 4
	mov r12, rbx
	shl r12, 60
	add rbp, r12
	mulx r13, r12, qword [rax]
	shr rbx, 4
	shl rcx, 60
	add rbx, rcx
	shl r9, 60
	xor ecx, ecx
	adox r12, r9
	adox r10, rbp
	adox r8, rbx
	mov rdx, qword [rsi+24]
	mulx r15, r14, qword [rax+24]
	adcx r13, r10
	adcx r8, r11
	adox rcx, rcx
	adcx rcx, qword [rel .constants+24]
	mov r10, qword [rax+40]
	imul r10, rdx
	xor r11d, r11d
	adcx r14, r12
	mulx rdx, r12, qword [rax+32]
	adcx r13, r12
	adcx r8, r10
	adcx rcx, r11
	imul r14, qword [rel .constants+32]
	add r15, r13
	adc r8, rdx
	mov rdx, qword [rsi]
	mulx r12, r10, qword [rax]
	adc rcx, 0
	mov r13, qword [rax+16]
	imul r13, rdx
	xor r11d, r11d
	adcx r10, r9
	mov r9, qword [rax+8]
	mulx rdx, r9, r9
	adc r9, rbp
	adcx rbx, r13
	adcx r11, r11
	add r9, r12
	adcx rbx, rdx
	adc r11, 0
	mov rdx, qword [rsi+8]
	mulx r12, rbp, qword [rax+32]
	mov r13, qword [rax+40]
	imul r13, rdx
	mulx rdx, rsi, qword [rax+24]
	add rsi, r10
	adc rbp, r9
	adc r13, rbx
	adc r11, 0
	add rbp, rdx
	adc r13, r12
	adcx r11, qword [rel .constants+24]
	imul rsi, qword [rel .constants+32]
	lea rcx, [rcx+r14*1]
	mov rdx, r14
	mulx rax, rax, qword [rel .constants+40]
	sub r15, rax
	mulx rbx, rax, qword [rel .constants+48]
	sbb r8, rax
	mov qword [rdi+32], r8
	mov rdx, rsi
	mulx r8, rax, qword [rel .constants+48]
	sbb rcx, rbx
	mov qword [rdi+40], rcx
	mulx rcx, rcx, qword [rel .constants+40]
	add rsi, r11
	sub rbp, rcx
	sbb r13, rax
	mov qword [rdi+24], r15
	sbb rsi, r8
	mov qword [rdi], rbp
	mov qword [rdi+16], rsi
	mov qword [rdi+8], r13
	pop r15
.frame6 equ $ - poly1305_divsteps_de_adx_99b2766afa6b
	pop r14
.frame7 equ $ - poly1305_divsteps_de_adx_99b2766afa6b
	pop r13
.frame8 equ $ - poly1305_divsteps_de_adx_99b2766afa6b
	pop r12
.frame9 equ $ - poly1305_divsteps_de_adx_99b2766afa6b
	pop rbp
.frame10 equ $ - poly1305_divsteps_de_adx_99b2766afa6b
	pop rbx
.frame11 equ $ - poly1305_divsteps_de_adx_99b2766afa6b
	ret
.size equ $ - poly1305_divsteps_de_adx_99b2766afa6b

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xffffffffffffffec
	dq 0xffffffffffffffff
	dq 0x000000000000000f
	dq 0x0000000000000000
	dq 0xcccccccccccccccd
	dq 0x0000000000000005
	dq 0xfffffffffffffffc
section .pdata
	dd poly1305_divsteps_de_adx_99b2766afa6b wrt ..imagebase
	dd poly1305_divsteps_de_adx_99b2766afa6b + .size wrt ..imagebase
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
global poly1305_divsteps_de_baseline_072fb47c0b1d
	align 64, int3
poly1305_divsteps_de_baseline_072fb47c0b1d:
	endbr64
	push rbx
.frame0 equ $ - poly1305_divsteps_de_baseline_072fb47c0b1d
	push rbp
.frame1 equ $ - poly1305_divsteps_de_baseline_072fb47c0b1d
	push r12
.frame2 equ $ - poly1305_divsteps_de_baseline_072fb47c0b1d
	push r13
.frame3 equ $ - poly1305_divsteps_de_baseline_072fb47c0b1d
	push r14
.frame4 equ $ - poly1305_divsteps_de_baseline_072fb47c0b1d
	push r15
.frame5 equ $ - poly1305_divsteps_de_baseline_072fb47c0b1d
	mov rcx, qword [rdx+24]
	add rcx, qword [rdx]
	mov r8, qword [rdx+8]
	adc r8, qword [rdx+32]
	mov r9, qword [rdx+40]
	adc r9, qword [rdx+16]
	mov r10, qword [rel .constants]
	sub r10, rcx
	mov rcx, qword [rel .constants+8]
	sbb rcx, r8
	mov r8, qword [rel .constants+16]
	sbb r8, r9
	mov rax, qword [rsi+8]
	mov r9, rdx
	mov r11, qword [r9+24]
	mul r11
	mov rbx, rax
	mov rax, qword [rsi]
	mov rbp, rdx
	mul qword [r9+8]
	mov r12, rax
	mov rax, qword [rsi]
	mov r13, rdx
	mul qword [r9]
	mov r14, rcx
	shr r14, 4
	shl r8, 60
	add r14, r8
	mov r8, qword [rsi+16]
	imul r8, qword [r9+16]
	mov r15, r10
	shr r15, 4
	shl rcx, 60
	add r15, rcx
	mov rcx, qword [r9+16]
	imul rcx, qword [rsi]
	shl r10, 60
	add rcx, r14
	mov r11, qword [rel .constants+24]
	setc r11b
	add r12, r15
	adc r13, 0
	add rax, r10
	adc rdx, 0
	add r12, rdx
	adc r13, 0
	add rbx, rax
	adc rbp, 0
	add r13, rcx
	adc r11, 0
	mov rcx, qword [rsi+8]
	imul rcx, qword [r9+40]
	mov rax, qword [rsi+8]
	mul qword [r9+32]
	add rcx, r13
	mov r13d, 0
	setc r13b
	add r12, rax
	adc rdx, 0
	add r12, rbp
	adc rdx, 0
	add rcx, rdx
	adc r13, 0
	mov rax, qword [rsi+16]
	mul qword [r9]
	add r10, rax
	adc rdx, 0
	add r8, r14
	mov rbp, qword [rel .constants+24]
	setc bpl
	mov rax, qword [r9+24]
	mov r14, rdx
	mul qword [rsi+24]
	add r10, rax
	adc rdx, 0
	imul rbx, qword [rel .constants+32]
	lea r11, [r11+rbx*1]
	add r11, r13
	mov rax, qword [r9+8]
	mov r13, rdx
	mul qword [rsi+16]
	add r15, rax
	adc rdx, 0
	add r14, r15
	adc rdx, 0
	add r8, rdx
	adc rbp, 0
	mov rax, qword [rel .constants+40]
	mul rbx
	mov rax, qword [rel .constants+48]
	mov r15, rdx
	mul rbx
	sub r12, r15
	sbb rcx, rax
	sbb r11, rdx
	mov rbx, qword [rsi+24]
	imul rbx, qword [r9+40]
	mov qword [rdi+16], r11
	add r8, rbx
	mov ebx, 0
	setc bl
	imul r10, qword [rel .constants+32]
	mov qword [rdi+8], rcx
	mov rax, r10
	mul qword [rel .constants+40]
	mov rax, r10
	mov rcx, rdx
	mul qword [rel .constants+48]
	mov r11, rax
	mov rax, qword [r9+32]
	mov r15, rdx
	mul qword [rsi+24]
	add r14, rax
	adc rdx, 0
	mov qword [rdi], r12
	add r14, r13
	adc rdx, 0
	add r8, rdx
	adc rbx, 0
	add r10, rbp
	sub r14, rcx
	sbb r8, r11
	lea r10, [r10+rbx*1]
	sbb r10, r15
	mov qword [rdi+40], r10
	mov qword [rdi+24], r14
	mov qword [rdi+32], r8
	pop r15
.frame6 equ $ - poly1305_divsteps_de_baseline_072fb47c0b1d
	pop r14
.frame7 equ $ - poly1305_divsteps_de_baseline_072fb47c0b1d
	pop r13
.frame8 equ $ - poly1305_divsteps_de_baseline_072fb47c0b1d
	pop r12
.frame9 equ $ - poly1305_divsteps_de_baseline_072fb47c0b1d
	pop rbp
.frame10 equ $ - poly1305_divsteps_de_baseline_072fb47c0b1d
	pop rbx
.frame11 equ $ - poly1305_divsteps_de_baseline_072fb47c0b1d
	ret
.size equ $ - poly1305_divsteps_de_baseline_072fb47c0b1d

section FIELDSMITH_READ_ONLY
.constants:
	dq 0xffffffffffffffec
	dq 0xffffffffffffffff
	dq 0x000000000000000f
	dq 0x0000000000000000
	dq 0xcccccccccccccccd
	dq 0x0000000000000005
	dq 0xfffffffffffffffc
section .pdata
	dd poly1305_divsteps_de_baseline_072fb47c0b1d wrt ..imagebase
	dd poly1305_divsteps_de_baseline_072fb47c0b1d + .size wrt ..imagebase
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
global poly1305_divsteps_reduce_adx_b52f00a521cb
	align 64, int3
poly1305_divsteps_reduce_adx_b52f00a521cb:
	endbr64
	mov rax, qword [rsi]
	sub rax, -5
	mov rcx, qword [rsi+8]
	sbb rcx, -1
	mov rdx, qword [rsi+16]
	sbb rdx, 3
	cmovc rax, qword [rsi]
	mov qword [rdi], rax
	cmovc rcx, qword [rsi+8]
	mov qword [rdi+8], rcx
	cmovc rdx, qword [rsi+16]
	mov qword [rdi+16], rdx
	ret
.size equ $ - poly1305_divsteps_reduce_adx_b52f00a521cb
section .pdata
	dd poly1305_divsteps_reduce_adx_b52f00a521cb wrt ..imagebase
	dd poly1305_divsteps_reduce_adx_b52f00a521cb + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_divsteps_reduce_baseline_936dc2b2fc72
	align 64, int3
poly1305_divsteps_reduce_baseline_936dc2b2fc72:
	endbr64
	mov rax, qword [rsi]
	sub rax, -5
	mov rcx, qword [rsi+8]
	sbb rcx, -1
	mov rdx, qword [rsi+16]
	sbb rdx, 3
	cmovc rax, qword [rsi]
	mov qword [rdi], rax
	cmovc rcx, qword [rsi+8]
	mov qword [rdi+8], rcx
	cmovc rdx, qword [rsi+16]
	mov qword [rdi+16], rdx
	ret
.size equ $ - poly1305_divsteps_reduce_baseline_936dc2b2fc72
section .pdata
	dd poly1305_divsteps_reduce_baseline_936dc2b2fc72 wrt ..imagebase
	dd poly1305_divsteps_reduce_baseline_936dc2b2fc72 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_add_x8_avx2_01db3f04b72a
	align 64, int3
poly1305_add_x8_avx2_01db3f04b72a:
	endbr64
	mov rax, qword [rsi+8]
	add rax, qword [rdx+8]
	mov ecx, 43
	shrx r8, rax, rcx
	and rax, qword [rel .constants]
	mov r9, qword [rsi+16]
	add r9, qword [rdx+16]
	add r9, r8
	shrx r8, r9, rcx
	and r9, qword [rel .constants]
	lea r8, [r8+r8*4]
	mov r10, qword [rsi]
	add r10, qword [rdx]
	add r10, r8
	mov r8d, 44
	shrx r11, r10, r8
	and r10, qword [rel .constants+8]
	mov qword [rdi], r10
	add rax, r11
	shrx r10, rax, rcx
	and rax, qword [rel .constants]
	mov qword [rdi+8], rax
	add r9, r10
	mov qword [rdi+16], r9
	mov rax, qword [rsi+32]
	add rax, qword [rdx+32]
	shrx r9, rax, rcx
	and rax, qword [rel .constants]
	mov r10, qword [rsi+40]
	add r10, qword [rdx+40]
	add r10, r9
	shrx r9, r10, rcx
	and r10, qword [rel .constants]
	lea r9, [r9+r9*4]
	mov r11, qword [rsi+24]
	add r11, qword [rdx+24]
	add r11, r9
	shrx r9, r11, r8
	and r11, qword [rel .constants+8]
	mov qword [rdi+24], r11
	add rax, r9
	shrx r9, rax, rcx
	and rax, qword [rel .constants]
	mov qword [rdi+32], rax
	add r10, r9
	mov qword [rdi+40], r10
	mov rax, qword [rsi+56]
	add rax, qword [rdx+56]
	shrx r9, rax, rcx
	and rax, qword [rel .constants]
	mov r10, qword [rsi+64]
	add r10, qword [rdx+64]
	add r10, r9
	shrx r9, r10, rcx
	and r10, qword [rel .constants]
	lea r9, [r9+r9*4]
	mov r11, qword [rsi+48]
	add r11, qword [rdx+48]
	add r11, r9
	shrx r9, r11, r8
	and r11, qword [rel .constants+8]
	mov qword [rdi+48], r11
	add rax, r9
	shrx r9, rax, rcx
	and rax, qword [rel .constants]
	mov qword [rdi+56], rax
	add r10, r9
	mov qword [rdi+64], r10
	mov rax, qword [rsi+80]
	add rax, qword [rdx+80]
	shrx r9, rax, rcx
	and rax, qword [rel .constants]
	mov r10, qword [rsi+88]
	add r10, qword [rdx+88]
	add r10, r9
	shrx r9, r10, rcx
	and r10, qword [rel .constants]
	lea r9, [r9+r9*4]
	mov r11, qword [rsi+72]
	add r11, qword [rdx+72]
	add r11, r9
	shrx r9, r11, r8
	and r11, qword [rel .constants+8]
	mov qword [rdi+72], r11
	add rax, r9
	shrx r9, rax, rcx
	and rax, qword [rel .constants]
	mov qword [rdi+80], rax
	add r10, r9
	mov qword [rdi+88], r10
	mov rax, qword [rsi+104]
	add rax, qword [rdx+104]
	shrx r9, rax, rcx
	and rax, qword [rel .constants]
	mov r10, qword [rsi+112]
	add r10, qword [rdx+112]
	add r10, r9
	shrx r9, r10, rcx
	and r10, qword [rel .constants]
	lea r9, [r9+r9*4]
	mov r11, qword [rsi+96]
	add r11, qword [rdx+96]
	add r11, r9
	shrx r9, r11, r8
	and r11, qword [rel .constants+8]
	mov qword [rdi+96], r11
	add rax, r9
	shrx r9, rax, rcx
	and rax, qword [rel .constants]
	mov qword [rdi+104], rax
	add r10, r9
	mov qword [rdi+112], r10
	mov rax, qword [rsi+128]
	add rax, qword [rdx+128]
	shrx r9, rax, rcx
	and rax, qword [rel .constants]
	mov r10, qword [rsi+136]
	add r10, qword [rdx+136]
	add r10, r9
	shrx r9, r10, rcx
	and r10, qword [rel .constants]
	lea r9, [r9+r9*4]
	mov r11, qword [rsi+120]
	add r11, qword [rdx+120]
	add r11, r9
	shrx r9, r11, r8
	and r11, qword [rel .constants+8]
	mov qword [rdi+120], r11
	add rax, r9
	shrx r9, rax, rcx
	and rax, qword [rel .constants]
	mov qword [rdi+128], rax
	add r10, r9
	mov qword [rdi+136], r10
	mov rax, qword [rsi+152]
	add rax, qword [rdx+152]
	shrx r9, rax, rcx
	and rax, qword [rel .constants]
	mov r10, qword [rsi+160]
	add r10, qword [rdx+160]
	add r10, r9
	shrx r9, r10, rcx
	and r10, qword [rel .constants]
	lea r9, [r9+r9*4]
	mov r11, qword [rsi+144]
	add r11, qword [rdx+144]
	add r11, r9
	shrx r9, r11, r8
	and r11, qword [rel .constants+8]
	mov qword [rdi+144], r11
	add rax, r9
	shrx r9, rax, rcx
	and rax, qword [rel .constants]
	mov qword [rdi+152], rax
	add r10, r9
	mov qword [rdi+160], r10
	mov rax, qword [rsi+176]
	add rax, qword [rdx+176]
	shrx r9, rax, rcx
	and rax, qword [rel .constants]
	mov r10, qword [rsi+184]
	add r10, qword [rdx+184]
	add r10, r9
	shrx r9, r10, rcx
	and r10, qword [rel .constants]
	lea r9, [r9+r9*4]
	mov r11, qword [rsi+168]
	add r11, qword [rdx+168]
	add r11, r9
	shrx rdx, r11, r8
	and r11, qword [rel .constants+8]
	mov qword [rdi+168], r11
	add rax, rdx
	shrx rdx, rax, rcx
	and rax, qword [rel .constants]
	mov qword [rdi+176], rax
	add r10, rdx
	mov qword [rdi+184], r10
	ret
.size equ $ - poly1305_add_x8_avx2_01db3f04b72a

section FIELDSMITH_READ_ONLY
	align 32, db 0
.constants:
	dq 0x000007ffffffffff
	dq 0x00000fffffffffff
section .pdata
	dd poly1305_add_x8_avx2_01db3f04b72a wrt ..imagebase
	dd poly1305_add_x8_avx2_01db3f04b72a + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_sub_x8_avx2_1cda128560ec
	align 64, int3
poly1305_sub_x8_avx2_1cda128560ec:
	endbr64
	mov rax, qword [rsi]
	add rax, qword [rel .constants]
	sub rax, qword [rdx]
	mov rcx, qword [rsi+8]
	add rcx, qword [rel .constants+8]
	sub rcx, qword [rdx+8]
	mov r8, qword [rsi+16]
	add r8, qword [rel .constants+8]
	sub r8, qword [rdx+16]
	mov r9d, 43
	shrx r10, rcx, r9
	and rcx, qword [rel .constants+16]
	add r8, r10
	shrx r10, r8, r9
	and r8, qword [rel .constants+16]
	lea r10, [r10+r10*4]
	add rax, r10
	mov r10d, 44
	shrx r11, rax, r10
	and rax, qword [rel .constants+24]
	mov qword [rdi], rax
	add rcx, r11
	shrx rax, rcx, r9
	and rcx, qword [rel .constants+16]
	mov qword [rdi+8], rcx
	add r8, rax
	mov qword [rdi+16], r8
	mov rax, qword [rsi+24]
	add rax, qword [rel .constants]
	sub rax, qword [rdx+24]
	mov rcx, qword [rsi+32]
	add rcx, qword [rel .constants+8]
	sub rcx, qword [rdx+32]
	mov r8, qword [rsi+40]
	add r8, qword [rel .constants+8]
	sub r8, qword [rdx+40]
	shrx r11, rcx, r9
	and rcx, qword [rel .constants+16]
	add r8, r11
	shrx r11, r8, r9
	and r8, qword [rel .constants+16]
	lea r11, [r11+r11*4]
	add rax, r11
	shrx r11, rax, r10
	and rax, qword [rel .constants+24]
	mov qword [rdi+24], rax
	add rcx, r11
	shrx rax, rcx, r9
	and rcx, qword [rel .constants+16]
	mov qword [rdi+32], rcx
	add r8, rax
	mov qword [rdi+40], r8
	mov rax, qword [rsi+48]
	add rax, qword [rel .constants]
	sub rax, qword [rdx+48]
	mov rcx, qword [rsi+56]
	add rcx, qword [rel .constants+8]
	sub rcx, qword [rdx+56]
	mov r8, qword [rsi+64]
	add r8, qword [rel .constants+8]
	sub r8, qword [rdx+64]
	shrx r11, rcx, r9
	and rcx, qword [rel .constants+16]
	add r8, r11
	shrx r11, r8, r9
	and r8, qword [rel .constants+16]
	lea r11, [r11+r11*4]
	add rax, r11
	shrx r11, rax, r10
	and rax, qword [rel .constants+24]
	mov qword [rdi+48], rax
	add rcx, r11
	shrx rax, rcx, r9
	and rcx, qword [rel .constants+16]
	mov qword [rdi+56], rcx
	add r8, rax
	mov qword [rdi+64], r8
	mov rax, qword [rsi+72]
	add rax, qword [rel .constants]
	sub rax, qword [rdx+72]
	mov rcx, qword [rsi+80]
	add rcx, qword [rel .constants+8]
	sub rcx, qword [rdx+80]
	mov r8, qword [rsi+88]
	add r8, qword [rel .constants+8]
	sub r8, qword [rdx+88]
	shrx r11, rcx, r9
	and rcx, qword [rel .constants+16]
	add r8, r11
	shrx r11, r8, r9
	and r8, qword [rel .constants+16]
	lea r11, [r11+r11*4]
	add rax, r11
	shrx r11, rax, r10
	and rax, qword [rel .constants+24]
	mov qword [rdi+72], rax
	add rcx, r11
	shrx rax, rcx, r9
	and rcx, qword [rel .constants+16]
	mov qword [rdi+80], rcx
	add r8, rax
	mov qword [rdi+88], r8
	mov rax, qword [rsi+96]
	add rax, qword [rel .constants]
	sub rax, qword [rdx+96]
	mov rcx, qword [rsi+104]
	add rcx, qword [rel .constants+8]
	sub rcx, qword [rdx+104]
	mov r8, qword [rsi+112]
	add r8, qword [rel .constants+8]
	sub r8, qword [rdx+112]
	shrx r11, rcx, r9
	and rcx, qword [rel .constants+16]
	add r8, r11
	shrx r11, r8, r9
	and r8, qword [rel .constants+16]
	lea r11, [r11+r11*4]
	add rax, r11
	shrx r11, rax, r10
	and rax, qword [rel .constants+24]
	mov qword [rdi+96], rax
	add rcx, r11
	shrx rax, rcx, r9
	and rcx, qword [rel .constants+16]
	mov qword [rdi+104], rcx
	add r8, rax
	mov qword [rdi+112], r8
	mov rax, qword [rsi+120]
	add rax, qword [rel .constants]
	sub rax, qword [rdx+120]
	mov rcx, qword [rsi+128]
	add rcx, qword [rel .constants+8]
	sub rcx, qword [rdx+128]
	mov r8, qword [rsi+136]
	add r8, qword [rel .constants+8]
	sub r8, qword [rdx+136]
	shrx r11, rcx, r9
	and rcx, qword [rel .constants+16]
	add r8, r11
	shrx r11, r8, r9
	and r8, qword [rel .constants+16]
	lea r11, [r11+r11*4]
	add rax, r11
	shrx r11, rax, r10
	and rax, qword [rel .constants+24]
	mov qword [rdi+120], rax
	add rcx, r11
	shrx rax, rcx, r9
	and rcx, qword [rel .constants+16]
	mov qword [rdi+128], rcx
	add r8, rax
	mov qword [rdi+136], r8
	mov rax, qword [rsi+144]
	add rax, qword [rel .constants]
	sub rax, qword [rdx+144]
	mov rcx, qword [rsi+152]
	add rcx, qword [rel .constants+8]
	sub rcx, qword [rdx+152]
	mov r8, qword [rsi+160]
	add r8, qword [rel .constants+8]
	sub r8, qword [rdx+160]
	shrx r11, rcx, r9
	and rcx, qword [rel .constants+16]
	add r8, r11
	shrx r11, r8, r9
	and r8, qword [rel .constants+16]
	lea r11, [r11+r11*4]
	add rax, r11
	shrx r11, rax, r10
	and rax, qword [rel .constants+24]
	mov qword [rdi+144], rax
	add rcx, r11
	shrx rax, rcx, r9
	and rcx, qword [rel .constants+16]
	mov qword [rdi+152], rcx
	add r8, rax
	mov qword [rdi+160], r8
	mov rax, qword [rsi+168]
	add rax, qword [rel .constants]
	sub rax, qword [rdx+168]
	mov rcx, qword [rsi+176]
	add rcx, qword [rel .constants+8]
	sub rcx, qword [rdx+176]
	mov r8, qword [rsi+184]
	add r8, qword [rel .constants+8]
	sub r8, qword [rdx+184]
	shrx rdx, rcx, r9
	and rcx, qword [rel .constants+16]
	add r8, rdx
	shrx rdx, r8, r9
	and r8, qword [rel .constants+16]
	lea rdx, [rdx+rdx*4]
	add rax, rdx
	shrx rdx, rax, r10
	and rax, qword [rel .constants+24]
	mov qword [rdi+168], rax
	add rcx, rdx
	shrx rax, rcx, r9
	and rcx, qword [rel .constants+16]
	mov qword [rdi+176], rcx
	add r8, rax
	mov qword [rdi+184], r8
	ret
.size equ $ - poly1305_sub_x8_avx2_1cda128560ec

section FIELDSMITH_READ_ONLY
	align 32, db 0
.constants:
	dq 0x00001ffffffffff6
	dq 0x00000ffffffffffe
	dq 0x000007ffffffffff
	dq 0x00000fffffffffff
section .pdata
	dd poly1305_sub_x8_avx2_1cda128560ec wrt ..imagebase
	dd poly1305_sub_x8_avx2_1cda128560ec + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global poly1305_mul_x8_avx2_33dfd74ce06a
	align 64, int3
poly1305_mul_x8_avx2_33dfd74ce06a:
	endbr64
	push rbx
.frame0 equ $ - poly1305_mul_x8_avx2_33dfd74ce06a
	push rbp
.frame1 equ $ - poly1305_mul_x8_avx2_33dfd74ce06a
	push r12
.frame2 equ $ - poly1305_mul_x8_avx2_33dfd74ce06a
	push r13
.frame3 equ $ - poly1305_mul_x8_avx2_33dfd74ce06a
	push r14
.frame4 equ $ - poly1305_mul_x8_avx2_33dfd74ce06a
	push r15
.frame5 equ $ - poly1305_mul_x8_avx2_33dfd74ce06a
	mov rax, qword [rel .constants]
	shlx rcx, qword [rsi], rax
	shlx r8, qword [rdx], rax
	mov r9, rdx
	mov rdx, rcx
	mulx rcx, r8, r8
	mov r10, qword [rel .constants+8]
	shlx r11, qword [r9+8], r10
	mulx rbx, r11, r11
	shlx rbp, qword [r9+16], r10
	mulx r12, rbp, rbp
	shlx rdx, qword [rsi+8], rax
	imul r13, qword [r9+16], 0x2800
	xor r15d, r15d
	mulx r15, r14, r13
	adcx r8, r14
	adcx rcx, r15
	shlx r14, qword [r9], r10
	mulx r10, r15, r14
	adox r11, r15
	adox rbx, r10
	mov r10, qword [rel .constants+16]
	shlx r15, qword [r9+8], r10
	mulx rdx, r15, r15
	clc
	adcx rbp, r15
	adcx r12, rdx
	shlx rdx, qword [rsi+16], rax
	imul r15, qword [r9+8], 0x2800
	xor r10d, r10d
	mulx r10, r15, r15
	adcx r8, r15
	adcx rcx, r10
	mulx r10, r13, r13
	adox r11, r13
	adox rbx, r10
	mulx rdx, r14, r14
	xor r10d, r10d
	adcx rbp, r14
	adcx r12, rdx
	shr r8, 20
	shr r11, 21
	xor r10d, r10d
	adcx rcx, r11
	mov r10, rcx
	shr r10, 43
	and rcx, qword [rel .constants+24]
	shr rbp, 21
	xor r11d, r11d
	adcx rbx, r10
	adox rbx, rbp
	mov rbp, rbx
	shr rbp, 43
	and rbx, qword [rel .constants+24]
	adcx r12, rbp
	lea r12, [r12+r12*4]
	adox r8, r12
	mov rbp, r8
	shr rbp, 44
	and r8, qword [rel .constants+32]
	mov qword [rdi], r8
	adcx rcx, rbp
	mov rbp, rcx
	shr rbp, 43
	and rcx, qword [rel .constants+24]
	mov qword [rdi+8], rcx
	adcx rbx, rbp
	mov qword [rdi+16], rbx
	shlx rdx, qword [rsi+24], rax
	shlx rcx, qword [r9+24], rax
	mulx rbx, rcx, rcx
	mov rbp, qword [rel .constants+8]
	shlx r8, qword [r9+32], rbp
	mulx r10, r8, r8
	shlx r11, qword [r9+40], rbp
	mulx r12, r11, r11
	shlx rdx, qword [rsi+32], rax
	imul r13, qword [r9+40], 0x2800
	xor r15d, r15d
	mulx r15, r14, r13
	adcx rcx, r14
	adcx rbx, r15
	shlx r14, qword [r9+24], rbp
	mulx rbp, r15, r14
	adox r8, r15
	adox r10, rbp
	mov rbp, qword [rel .constants+16]
	shlx r15, qword [r9+32], rbp
	mulx rdx, r15, r15
	clc
	adcx r11, r15
	adcx r12, rdx
	shlx rdx, qword [rsi+40], rax
	imul r15, qword [r9+32], 0x2800
	xor ebp, ebp
	mulx rbp, r15, r15
	adcx rcx, r15
	adcx rbx, rbp
	mulx rbp, r13, r13
	adox r8, r13
	adox r10, rbp
	mulx rdx, r14, r14
	xor ebp, ebp
	adcx r11, r14
	adcx r12, rdx
	shr rcx, 20
	shr r8, 21
	xor ebp, ebp
	adcx rbx, r8
	mov rbp, rbx
	shr rbp, 43
	and rbx, qword [rel .constants+24]
	shr r11, 21
	xor r8d, r8d
	adcx r10, rbp
	adox r10, r11
	mov rbp, r10
	shr rbp, 43
	and r10, qword [rel .constants+24]
	adcx r12, rbp
	lea r12, [r12+r12*4]
	adox rcx, r12
	mov rbp, rcx
	shr rbp, 44
	and rcx, qword [rel .constants+32]
	mov qword [rdi+24], rcx
	adcx rbx, rbp
	mov rcx, rbx
	shr rcx, 43
	and rbx, qword [rel .constants+24]
	mov qword [rdi+32], rbx
	adcx r10, rcx
	mov qword [rdi+40], r10
	shlx rdx, qword [rsi+48], rax
	shlx rcx, qword [r9+48], rax
	mulx rbx, rcx, rcx
	mov rbp, qword [rel .constants+8]
	shlx r8, qword [r9+56], rbp
	mulx r10, r8, r8
	shlx r11, qword [r9+64], rbp
	mulx r12, r11, r11
	shlx rdx, qword [rsi+56], rax
	imul r13, qword [r9+64], 0x2800
	xor r15d, r15d
	mulx r15, r14, r13
	adcx rcx, r14
	adcx rbx, r15
	shlx r14, qword [r9+48], rbp
	mulx rbp, r15, r14
	adox r8, r15
	adox r10, rbp
	mov rbp, qword [rel .constants+16]
	shlx r15, qword [r9+56], rbp
	mulx rdx, r15, r15
	clc
	adcx r11, r15
	adcx r12, rdx
	shlx rdx, qword [rsi+64], rax
	imul r15, qword [r9+56], 0x2800
	xor ebp, ebp
	mulx rbp, r15, r15
	adcx rcx, r15
	adcx rbx, rbp
	mulx rbp, r13, r13
	adox r8, r13
	adox r10, rbp
	mulx rdx, r14, r14
	xor ebp, ebp
	adcx r11, r14
	adcx r12, rdx
	shr rcx, 20
	shr r8, 21
	xor ebp, ebp
	adcx rbx, r8
	mov rbp, rbx
	shr rbp, 43
	and rbx, qword [rel .constants+24]
	shr r11, 21
	xor r8d, r8d
	adcx r10, rbp
	adox r10, r11
	mov rbp, r10
	shr rbp, 43
	and r10, qword [rel .constants+24]
	adcx r12, rbp
	lea r12, [r12+r12*4]
	adox rcx, r12
	mov rbp, rcx
	shr rbp, 44
	and rcx, qword [rel .constants+32]
	mov qword [rdi+48], rcx
	adcx rbx, rbp
	mov rcx, rbx
	shr rcx, 43
	and rbx, qword [rel .constants+24]
	mov qword [rdi+56], rbx
	adcx r10, rcx
	mov qword [rdi+64], r10
	shlx rdx, qword [rsi+72], rax
	shlx rcx, qword [r9+72], rax
	mulx rbx, rcx, rcx
	mov rbp, qword [rel .constants+8]
	shlx r8, qword [r9+80], rbp
	mulx r10, r8, r8
	shlx r11, qword [r9+88], rbp
	mulx r12, r11, r11
	shlx rdx, qword [rsi+80], rax
	imul r13, qword [r9+88], 0x2800
	xor r15d, r15d
	mulx r15, r14, r13
	adcx rcx, r14
	adcx rbx, r15
	shlx r14, qword [r9+72], rbp
	mulx rbp, r15, r14
	adox r8, r15
	adox r10, rbp
	mov rbp, qword [rel .constants+16]
	shlx r15, qword [r9+80], rbp
	mulx rdx, r15, r15
	clc
	adcx r11, r15
	adcx r12, rdx
	shlx rdx, qword [rsi+88], rax
	imul r15, qword [r9+80], 0x2800
	xor ebp, ebp
	mulx rbp, r15, r15
	adcx rcx, r15
	adcx rbx, rbp
	mulx rbp, r13, r13
	adox r8, r13
	adox r10, rbp
	mulx rdx, r14, r14
	xor ebp, ebp
	adcx r11, r14
	adcx r12, rdx
	shr rcx, 20
	shr r8, 21
	xor ebp, ebp
	adcx rbx, r8
	mov rbp, rbx
	shr rbp, 43
	and rbx, qword [rel .constants+24]
	shr r11, 21
	xor r8d, r8d
	adcx r10, rbp
	adox r10, r11
	mov rbp, r10
	shr rbp, 43
	and r10, qword [rel .constants+24]
	adcx r12, rbp
	lea r12, [r12+r12*4]
	adox rcx, r12
	mov rbp, rcx
	shr rbp, 44
	and rcx, qword [rel .constants+32]
	mov qword [rdi+72], rcx
	adcx rbx, rbp
	mov rcx, rbx
	shr rcx, 43
	and rbx, qword [rel .constants+24]
	mov qword [rdi+80], rbx
	adcx r10, rcx
	mov qword [rdi+88], r10
	shlx rdx, qword [rsi+96], rax
	shlx rcx, qword [r9+96], rax
	mulx rbx, rcx, rcx
	mov rbp, qword [rel .constants+8]
	shlx r8, qword [r9+104], rbp
	mulx r10, r8, r8
	shlx r11, qword [r9+112], rbp
	mulx r12, r11, r11
	shlx rdx, qword [rsi+104], rax
	imul r13, qword [r9+112], 0x2800
	xor r15d, r15d
	mulx r15, r14, r13
	adcx rcx, r14
	adcx rbx, r15
	shlx r14, qword [r9+96], rbp
	mulx rbp, r15, r14
	adox r8, r15
	adox r10, rbp
	mov rbp, qword [rel .constants+16]
	shlx r15, qword [r9+104], rbp
	mulx rdx, r15, r15
	clc
	adcx r11, r15
	adcx r12, rdx
	shlx rdx, qword [rsi+112], rax
	imul r15, qword [r9+104], 0x2800
	xor ebp, ebp
	mulx rbp, r15, r15
	adcx rcx, r15
	adcx rbx, rbp
	mulx rbp, r13, r13
	adox r8, r13
	adox r10, rbp
	mulx rdx, r14, r14
	xor ebp, ebp
	adcx r11, r14
	adcx r12, rdx
	shr rcx, 20
	shr r8, 21
	xor ebp, ebp
	adcx rbx, r8
	mov rbp, rbx
	shr rbp, 43
	and rbx, qword [rel .constants+24]
	shr r11, 21
	xor r8d, r8d
	adcx r10, rbp
	adox r10, r11
	mov rbp, r10
	shr rbp, 43
	and r10, qword [rel .constants+24]
	adcx r12, rbp
	lea r12, [r12+r12*4]
	adox rcx, r12
	mov rbp, rcx
	shr rbp, 44
	and rcx, qword [rel .constants+32]
	mov qword [rdi+96], rcx
	adcx rbx, rbp
	mov rcx, rbx
	shr rcx, 43
	and rbx, qword [rel .constants+24]
	mov qword [rdi+104], rbx
	adcx r10, rcx
	mov qword [rdi+112], r10
	shlx rdx, qword [rsi+120], rax
	shlx rcx, qword [r9+120], rax
	mulx rbx, rcx, rcx
	mov rbp, qword [rel .constants+8]
	shlx r8, qword [r9+128], rbp
	mulx r10, r8, r8
	shlx r11, qword [r9+136], rbp
	mulx r12, r11, r11
	shlx rdx, qword [rsi+128], rax
	imul r13, qword [r9+136], 0x2800
	xor r15d, r15d
	mulx r15, r14, r13
	adcx rcx, r14
	adcx rbx, r15
	shlx r14, qword [r9+120], rbp
	mulx rbp, r15, r14
	adox r8, r15
	adox r10, rbp
	mov rbp, qword [rel .constants+16]
	shlx r15, qword [r9+128], rbp
	mulx rdx, r15, r15
	clc
	adcx r11, r15
	adcx r12, rdx
	shlx rdx, qword [rsi+136], rax
	imul r15, qword [r9+128], 0x2800
	xor ebp, ebp
	mulx rbp, r15, r15
	adcx rcx, r15
	adcx rbx, rbp
	mulx rbp, r13, r13
	adox r8, r13
	adox r10, rbp
	mulx rdx, r14, r14
	xor ebp, ebp
	adcx r11, r14
	adcx r12, rdx
	shr rcx, 20
	shr r8, 21
	xor ebp, ebp
	adcx rbx, r8
	mov rbp, rbx
	shr rbp, 43
	and rbx, qword [rel .constants+24]
	shr r11, 21
	xor r8d, r8d
	adcx r10, rbp
	adox r10, r11
	mov rbp, r10
	shr rbp, 43
	and r10, qword [rel .constants+24]
	adcx r12, rbp
	lea r12, [r12+r12*4]
	adox rcx, r12
	mov rbp, rcx
	shr rbp, 44
	and rcx, qword [rel .constants+32]
	mov qword [rdi+120], rcx
	adcx rbx, rbp
	mov rcx, rbx
	shr rcx, 43
	and rbx, qword [rel .constants+24]
	mov qword [rdi+128], rbx
	adcx r10, rcx
	mov qword [rdi+136], r10
	shlx rdx, qword [rsi+144], rax
	shlx rcx, qword [r9+144], rax
	mulx rbx, rcx, rcx
	mov rbp, qword [rel .constants+8]
	shlx r8, qword [r9+152], rbp
	mulx r10, r8, r8
	shlx r11, qword [r9+160], rbp
	mulx r12, r11, r11
	shlx rdx, qword [rsi+152], rax
	imul r13, qword [r9+160], 0x2800
	xor r15d, r15d
	mulx r15, r14, r13
	adcx rcx, r14
	adcx rbx, r15
	shlx r14, qword [r9+144], rbp
	mulx rbp, r15, r14
	adox r8, r15
	adox r10, rbp
	mov rbp, qword [rel .constants+16]
	shlx r15, qword [r9+152], rbp
	mulx rdx, r15, r15
	clc
	adcx r11, r15
	adcx r12, rdx
	shlx rdx, qword [rsi+160], rax
	imul r15, qword [r9+152], 0x2800
	xor ebp, ebp
	mulx rbp, r15, r15
	adcx rcx, r15
	adcx rbx, rbp
	mulx rbp, r13, r13
	adox r8, r13
	adox r10, rbp
	mulx rdx, r14, r14
	xor ebp, ebp
	adcx r11, r14
	adcx r12, rdx
	shr rcx, 20
	shr r8, 21
	xor ebp, ebp
	adcx rbx, r8
	mov rbp, rbx
	shr rbp, 43
	and rbx, qword [rel .constants+24]
	shr r11, 21
	xor r8d, r8d
	adcx r10, rbp
	adox r10, r11
	mov rbp, r10
	shr rbp, 43
	and r10, qword [rel .constants+24]
	adcx r12, rbp
	lea r12, [r12+r12*4]
	adox rcx, r12
	mov rbp, rcx
	shr rbp, 44
	and rcx, qword [rel .constants+32]
	mov qword [rdi+144], rcx
	adcx rbx, rbp
	mov rcx, rbx
	shr rcx, 43
	and rbx, qword [rel .constants+24]
	mov qword [rdi+152], rbx
	adcx r10, rcx
	mov qword [rdi+160], r10
	shlx rdx, qword [rsi+168], rax
	shlx rcx, qword [r9+168], rax
	mulx rbx, rcx, rcx
	mov rbp, qword [rel .constants+8]
	shlx r8, qword [r9+176], rbp
	mulx r10, r8, r8
	shlx r11, qword [r9+184], rbp
	mulx r12, r11, r11
	shlx rdx, qword [rsi+176], rax
	imul r13, qword [r9+184], 0x2800
	xor r15d, r15d
	mulx r15, r14, r13
	adcx rcx, r14
	adcx rbx, r15
	shlx r14, qword [r9+168], rbp
	mulx r15, rbp, r14
	adox r8, rbp
	adox r10, r15
	mov rbp, qword [rel .constants+16]
	shlx r15, qword [r9+176], rbp
	mulx rdx, r15, r15
	xor ebp, ebp
	adcx r11, r15
	adcx r12, rdx
	shlx rdx, qword [rsi+184], rax
	imul rax, qword [r9+176], 0x2800
	mulx rbp, rax, rax
	xor esi, esi
	adcx rcx, rax
	adcx rbx, rbp
	mulx rax, r13, r13
	adox r8, r13
	adox r10, rax
	mulx rdx, r14, r14
	xor eax, eax
	adcx r11, r14
	adcx r12, rdx
	shr rcx, 20
	shr r8, 21
	xor eax, eax
	adcx rbx, r8
	mov rax, rbx
	shr rax, 43
	and rbx, qword [rel .constants+24]
	shr r11, 21
	xor edx, edx
	adcx r10, rax
	adox r10, r11
	mov rax, r10
	shr rax, 43
	and r10, qword [rel .constants+24]
	adcx r12, rax
	lea r12, [r12+r12*4]
	adox rcx, r12
	mov rax, rcx
	shr rax, 44
	and rcx, qword [rel .constants+32]
	mov qword [rdi+168], rcx
	adcx rbx, rax
	mov rax, rbx
	shr rax, 43
	and rbx, qword [rel .constants+24]
	mov qword [rdi+176], rbx
	adcx r10, rax
	mov qword [rdi+184], r10
	pop r15
.frame6 equ $ - poly1305_mul_x8_avx2_33dfd74ce06a
	pop r14
.frame7 equ $ - poly1305_mul_x8_avx2_33dfd74ce06a
	pop r13
.frame8 equ $ - poly1305_mul_x8_avx2_33dfd74ce06a
	pop r12
.frame9 equ $ - poly1305_mul_x8_avx2_33dfd74ce06a
	pop rbp
.frame10 equ $ - poly1305_mul_x8_avx2_33dfd74ce06a
	pop rbx
.frame11 equ $ - poly1305_mul_x8_avx2_33dfd74ce06a
	ret
.size equ $ - poly1305_mul_x8_avx2_33dfd74ce06a

section FIELDSMITH_READ_ONLY
	align 32, db 0
.constants:
	dq 0x000000000000000a
	dq 0x000000000000000b
	dq 0x000000000000000c
	dq 0x000007ffffffffff
	dq 0x00000fffffffffff
section .pdata
	dd poly1305_mul_x8_avx2_33dfd74ce06a wrt ..imagebase
	dd poly1305_mul_x8_avx2_33dfd74ce06a + .size wrt ..imagebase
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
global poly1305_scale_x8_avx2_214e3dab2b72
	align 64, int3
poly1305_scale_x8_avx2_214e3dab2b72:
	endbr64
	push rbx
.frame0 equ $ - poly1305_scale_x8_avx2_214e3dab2b72
	push rbp
.frame1 equ $ - poly1305_scale_x8_avx2_214e3dab2b72
	push r12
.frame2 equ $ - poly1305_scale_x8_avx2_214e3dab2b72
	push r13
.frame3 equ $ - poly1305_scale_x8_avx2_214e3dab2b72
	push r14
.frame4 equ $ - poly1305_scale_x8_avx2_214e3dab2b72
	push r15
.frame5 equ $ - poly1305_scale_x8_avx2_214e3dab2b72
	sub rsp, 24
.frame6 equ $ - poly1305_scale_x8_avx2_214e3dab2b72
	mov rax, qword [rel .constants]
	shlx rcx, qword [rsi], rax
	shlx r8, qword [rdx], rax
	mov r9, rdx
	mov rdx, rcx
	mulx r10, rcx, r8
	mov r11, qword [rel .constants+8]
	shlx rbx, qword [r9+8], r11
	mulx r12, rbp, rbx
	shlx r13, qword [r9+16], r11
	mulx r15, r14, r13
	shlx rdx, qword [rsi+8], rax
	imul rax, qword [r9+16], 0x2800
	mov qword [rsp], r13
	mov qword [rsp+8], rbx
	xor ebx, ebx
	mulx rbx, r13, rax
	adcx rcx, r13
	adcx r10, rbx
	shlx rbx, qword [r9], r11
	mulx r13, r11, rbx
	adox rbp, r11
	adox r12, r13
	mov r11, qword [rel .constants+16]
	shlx r13, qword [r9+8], r11
	xor r11d, r11d
	mulx rdx, r11, r13
	adcx r14, r11
	adcx r15, rdx
	mov r11, qword [rel .constants]
	shlx rdx, qword [rsi+16], r11
	imul r11, qword [r9+8], 0x2800
	mov qword [rsp+16], r13
	xor r13d, r13d
	mulx r13, r9, r11
	adcx rcx, r9
	adcx r10, r13
	mulx r13, r9, rax
	adox rbp, r9
	adox r12, r13
	mulx rdx, r9, rbx
	xor r13d, r13d
	adcx r14, r9
	adcx r15, rdx
	shr rcx, 20
	shr rbp, 21
	xor r9d, r9d
	adcx r10, rbp
	mov rbp, r10
	shr rbp, 43
	and r10, qword [rel .constants+24]
	shr r14, 21
	xor r9d, r9d
	adcx r12, rbp
	adox r12, r14
	mov rbp, r12
	shr rbp, 43
	and r12, qword [rel .constants+24]
	adcx r15, rbp
	lea r15, [r15+r15*4]
	adox rcx, r15
	mov rbp, rcx
	shr rbp, 44
	and rcx, qword [rel .constants+32]
	mov qword [rdi], rcx
	adcx r10, rbp
	mov rcx, r10
	shr rcx, 43
	and r10, qword [rel .constants+24]
	mov qword [rdi+8], r10
	adcx r12, rcx
	mov qword [rdi+16], r12
	mov rcx, qword [rel .constants]
	shlx rdx, qword [rsi+24], rcx
	mulx r9, rbp, r8
	mulx r12, r10, qword [rsp+8]
	mulx r14, r13, qword [rsp]
	shlx rdx, qword [rsi+32], rcx
	mulx rcx, r15, rax
	adox rbp, r15
	adox r9, rcx
	xor r15d, r15d
	mulx r15, rcx, rbx
	adcx r10, rcx
	adcx r12, r15
	mulx rdx, rcx, qword [rsp+16]
	adox r13, rcx
	adox r14, rdx
	mov rcx, qword [rel .constants]
	shlx rdx, qword [rsi+40], rcx
	xor ecx, ecx
	mulx rcx, r15, r11
	adcx rbp, r15
	adcx r9, rcx
	mulx r15, rcx, rax
	adox r10, rcx
	adox r12, r15
	mulx rdx, rcx, rbx
	xor r15d, r15d
	adcx r13, rcx
	adcx r14, rdx
	shr rbp, 20
	shr r10, 21
	xor ecx, ecx
	adcx r9, r10
	mov rcx, r9
	shr rcx, 43
	and r9, qword [rel .constants+24]
	shr r13, 21
	xor r10d, r10d
	adcx r12, rcx
	adox r12, r13
	mov rcx, r12
	shr rcx, 43
	and r12, qword [rel .constants+24]
	adcx r14, rcx
	lea r14, [r14+r14*4]
	adox rbp, r14
	mov rcx, rbp
	shr rcx, 44
	and rbp, qword [rel .constants+32]
	mov qword [rdi+24], rbp
	adcx r9, rcx
	mov rcx, r9
	shr rcx, 43
	and r9, qword [rel .constants+24]
	mov qword [rdi+32], r9
	adcx r12, rcx
	mov qword [rdi+40], r12
	mov rcx, qword [rel .constants]
	shlx rdx, qword [rsi+48], rcx
	mulx r9, rbp, r8
	mulx r12, r10, qword [rsp+8]
	mulx r14, r13, qword [rsp]
	shlx rdx, qword [rsi+56], rcx
	mulx rcx, r15, rax
	adox rbp, r15
	adox r9, rcx
	xor r15d, r15d
	mulx r15, rcx, rbx
	adcx r10, rcx
	adcx r12, r15
	mulx rdx, rcx, qword [rsp+16]
	adox r13, rcx
	adox r14, rdx
	mov rcx, qword [rel .constants]
	shlx rdx, qword [rsi+64], rcx
	xor ecx, ecx
	mulx rcx, r15, r11
	adcx rbp, r15
	adcx r9, rcx
	mulx r15, rcx, rax
	adox r10, rcx
	adox r12, r15
	mulx rdx, rcx, rbx
	xor r15d, r15d
	adcx r13, rcx
	adcx r14, rdx
	shr rbp, 20
	shr r10, 21
	xor ecx, ecx
	adcx r9, r10
	mov rcx, r9
	shr rcx, 43
	and r9, qword [rel .constants+24]
	shr r13, 21
	xor r10d, r10d
	adcx r12, rcx
	adox r12, r13
	mov rcx, r12
	shr rcx, 43
	and r12, qword [rel .constants+24]
	adcx r14, rcx
	lea r14, [r14+r14*4]
	adox rbp, r14
	mov rcx, rbp
	shr rcx, 44
	and rbp, qword [rel .constants+32]
	mov qword [rdi+48], rbp
	adcx r9, rcx
	mov rcx, r9
	shr rcx, 43
	and r9, qword [rel .constants+24]
	mov qword [rdi+56], r9
	adcx r12, rcx
	mov qword [rdi+64], r12
	mov rcx, qword [rel .constants]
	shlx rdx, qword [rsi+72], rcx
	mulx r9, rbp, r8
	mulx r12, r10, qword [rsp+8]
	mulx r14, r13, qword [rsp]
	shlx rdx, qword [rsi+80], rcx
	mulx rcx, r15, rax
	adox rbp, r15
	adox r9, rcx
	xor r15d, r15d
	mulx r15, rcx, rbx
	adcx r10, rcx
	adcx r12, r15
	mulx rdx, rcx, qword [rsp+16]
	adox r13, rcx
	adox r14, rdx
	mov rcx, qword [rel .constants]
	shlx rdx, qword [rsi+88], rcx
	xor ecx, ecx
	mulx rcx, r15, r11
	adcx rbp, r15
	adcx r9, rcx
	mulx r15, rcx, rax
	adox r10, rcx
	adox r12, r15
	mulx rdx, rcx, rbx
	xor r15d, r15d
	adcx r13, rcx
	adcx r14, rdx
	shr rbp, 20
	shr r10, 21
	xor ecx, ecx
	adcx r9, r10
	mov rcx, r9
	shr rcx, 43
	and r9, qword [rel .constants+24]
	shr r13, 21
	xor r10d, r10d
	adcx r12, rcx
	adox r12, r13
	mov rcx, r12
	shr rcx, 43
	and r12, qword [rel .constants+24]
	adcx r14, rcx
	lea r14, [r14+r14*4]
	adox rbp, r14
	mov rcx, rbp
	shr rcx, 44
	and rbp, qword [rel .constants+32]
	mov qword [rdi+72], rbp
	adcx r9, rcx
	mov rcx, r9
	shr rcx, 43
	and r9, qword [rel .constants+24]
	mov qword [rdi+80], r9
	adcx r12, rcx
	mov qword [rdi+88], r12
	mov rcx, qword [rel .constants]
	shlx rdx, qword [rsi+96], rcx
	mulx r9, rbp, r8
	mulx r12, r10, qword [rsp+8]
	mulx r14, r13, qword [rsp]
	shlx rdx, qword [rsi+104], rcx
	mulx rcx, r15, rax
	adox rbp, r15
	adox r9, rcx
	xor r15d, r15d
	mulx r15, rcx, rbx
	adcx r10, rcx
	adcx r12, r15
	mulx rdx, rcx, qword [rsp+16]
	adox r13, rcx
	adox r14, rdx
	mov rcx, qword [rel .constants]
	shlx rdx, qword [rsi+112], rcx
	xor ecx, ecx
	mulx rcx, r15, r11
	adcx rbp, r15
	adcx r9, rcx
	mulx r15, rcx, rax
	adox r10, rcx
	adox r12, r15
	mulx rdx, rcx, rbx
	xor r15d, r15d
	adcx r13, rcx
	adcx r14, rdx
	shr rbp, 20
	shr r10, 21
	xor ecx, ecx
	adcx r9, r10
	mov rcx, r9
	shr rcx, 43
	and r9, qword [rel .constants+24]
	shr r13, 21
	xor r10d, r10d
	adcx r12, rcx
	adox r12, r13
	mov rcx, r12
	shr rcx, 43
	and r12, qword [rel .constants+24]
	adcx r14, rcx
	lea r14, [r14+r14*4]
	adox rbp, r14
	mov rcx, rbp
	shr rcx, 44
	and rbp, qword [rel .constants+32]
	mov qword [rdi+96], rbp
	adcx r9, rcx
	mov rcx, r9
	shr rcx, 43
	and r9, qword [rel .constants+24]
	mov qword [rdi+104], r9
	adcx r12, rcx
	mov qword [rdi+112], r12
	mov rcx, qword [rel .constants]
	shlx rdx, qword [rsi+120], rcx
	mulx r9, rbp, r8
	mulx r12, r10, qword [rsp+8]
	mulx r14, r13, qword [rsp]
	shlx rdx, qword [rsi+128], rcx
	mulx rcx, r15, rax
	adox rbp, r15
	adox r9, rcx
	xor r15d, r15d
	mulx r15, rcx, rbx
	adcx r10, rcx
	adcx r12, r15
	mulx rdx, rcx, qword [rsp+16]
	adox r13, rcx
	adox r14, rdx
	mov rcx, qword [rel .constants]
	shlx rdx, qword [rsi+136], rcx
	xor ecx, ecx
	mulx rcx, r15, r11
	adcx rbp, r15
	adcx r9, rcx
	mulx r15, rcx, rax
	adox r10, rcx
	adox r12, r15
	mulx rdx, rcx, rbx
	xor r15d, r15d
	adcx r13, rcx
	adcx r14, rdx
	shr rbp, 20
	shr r10, 21
	xor ecx, ecx
	adcx r9, r10
	mov rcx, r9
	shr rcx, 43
	and r9, qword [rel .constants+24]
	shr r13, 21
	xor r10d, r10d
	adcx r12, rcx
	adox r12, r13
	mov rcx, r12
	shr rcx, 43
	and r12, qword [rel .constants+24]
	adcx r14, rcx
	lea r14, [r14+r14*4]
	adox rbp, r14
	mov rcx, rbp
	shr rcx, 44
	and rbp, qword [rel .constants+32]
	mov qword [rdi+120], rbp
	adcx r9, rcx
	mov rcx, r9
	shr rcx, 43
	and r9, qword [rel .constants+24]
	mov qword [rdi+128], r9
	adcx r12, rcx
	mov qword [rdi+136], r12
	mov rcx, qword [rel .constants]
	shlx rdx, qword [rsi+144], rcx
	mulx r9, rbp, r8
	mulx r12, r10, qword [rsp+8]
	mulx r14, r13, qword [rsp]
	shlx rdx, qword [rsi+152], rcx
	mulx rcx, r15, rax
	adox rbp, r15
	adox r9, rcx
	xor r15d, r15d
	mulx r15, rcx, rbx
	adcx r10, rcx
	adcx r12, r15
	mulx rdx, rcx, qword [rsp+16]
	adox r13, rcx
	adox r14, rdx
	mov rcx, qword [rel .constants]
	shlx rdx, qword [rsi+160], rcx
	xor ecx, ecx
	mulx rcx, r15, r11
	adcx rbp, r15
	adcx r9, rcx
	mulx r15, rcx, rax
	adox r10, rcx
	adox r12, r15
	mulx rdx, rcx, rbx
	xor r15d, r15d
	adcx r13, rcx
	adcx r14, rdx
	shr rbp, 20
	shr r10, 21
	xor ecx, ecx
	adcx r9, r10
	mov rcx, r9
	shr rcx, 43
	and r9, qword [rel .constants+24]
	shr r13, 21
	xor r10d, r10d
	adcx r12, rcx
	adox r12, r13
	mov rcx, r12
	shr rcx, 43
	and r12, qword [rel .constants+24]
	adcx r14, rcx
	lea r14, [r14+r14*4]
	adox rbp, r14
	mov rcx, rbp
	shr rcx, 44
	and rbp, qword [rel .constants+32]
	mov qword [rdi+144], rbp
	adcx r9, rcx
	mov rcx, r9
	shr rcx, 43
	and r9, qword [rel .constants+24]
	mov qword [rdi+152], r9
	adcx r12, rcx
	mov qword [rdi+160], r12
	mov rcx, qword [rel .constants]
	shlx rdx, qword [rsi+168], rcx
	mulx rbp, r8, r8
	mulx r10, r9, qword [rsp+8]
	mulx r13, r12, qword [rsp]
	shlx rdx, qword [rsi+176], rcx
	mulx r15, r14, rax
	adox r8, r14
	adox rbp, r15
	xor r15d, r15d
	mulx r15, r14, rbx
	adcx r9, r14
	adcx r10, r15
	mulx rdx, r14, qword [rsp+16]
	adox r12, r14
	adox r13, rdx
	shlx rdx, qword [rsi+184], rcx
	mulx rcx, r11, r11
	xor esi, esi
	adcx r8, r11
	adcx rbp, rcx
	mulx rcx, rax, rax
	adox r9, rax
	adox r10, rcx
	mulx rdx, rbx, rbx
	xor eax, eax
	adcx r12, rbx
	adcx r13, rdx
	shr r8, 20
	shr r9, 21
	xor eax, eax
	adcx rbp, r9
	mov rax, rbp
	shr rax, 43
	and rbp, qword [rel .constants+24]
	shr r12, 21
	xor ecx, ecx
	adcx r10, rax
	adox r10, r12
	mov rax, r10
	shr rax, 43
	and r10, qword [rel .constants+24]
	adcx r13, rax
	lea r13, [r13+r13*4]
	adox r8, r13
	mov rax, r8
	shr rax, 44
	and r8, qword [rel .constants+32]
	mov qword [rdi+168], r8
	adcx rbp, rax
	mov rax, rbp
	shr rax, 43
	and rbp, qword [rel .constants+24]
	mov qword [rdi+176], rbp
	adcx r10, rax
	mov qword [rdi+184], r10
	add rsp, 24
.frame7 equ $ - poly1305_scale_x8_avx2_214e3dab2b72
	pop r15
.frame8 equ $ - poly1305_scale_x8_avx2_214e3dab2b72
	pop r14
.frame9 equ $ - poly1305_scale_x8_avx2_214e3dab2b72
	pop r13
.frame10 equ $ - poly1305_scale_x8_avx2_214e3dab2b72
	pop r12
.frame11 equ $ - poly1305_scale_x8_avx2_214e3dab2b72
	pop rbp
.frame12 equ $ - poly1305_scale_x8_avx2_214e3dab2b72
	pop rbx
.frame13 equ $ - poly1305_scale_x8_avx2_214e3dab2b72
	ret
.size equ $ - poly1305_scale_x8_avx2_214e3dab2b72

section FIELDSMITH_READ_ONLY
	align 32, db 0
.constants:
	dq 0x000000000000000a
	dq 0x000000000000000b
	dq 0x000000000000000c
	dq 0x000007ffffffffff
	dq 0x00000fffffffffff
section .pdata
	dd poly1305_scale_x8_avx2_214e3dab2b72 wrt ..imagebase
	dd poly1305_scale_x8_avx2_214e3dab2b72 + .size wrt ..imagebase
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
global poly1305_dot_x4_adx_2b6eb31c57f6
	align 64, int3
poly1305_dot_x4_adx_2b6eb31c57f6:
	endbr64
	push rbx
.frame0 equ $ - poly1305_dot_x4_adx_2b6eb31c57f6
	push rbp
.frame1 equ $ - poly1305_dot_x4_adx_2b6eb31c57f6
	push r12
.frame2 equ $ - poly1305_dot_x4_adx_2b6eb31c57f6
	push r13
.frame3 equ $ - poly1305_dot_x4_adx_2b6eb31c57f6
	push r14
.frame4 equ $ - poly1305_dot_x4_adx_2b6eb31c57f6
	push r15
.frame5 equ $ - poly1305_dot_x4_adx_2b6eb31c57f6
	sub rsp, 56
.frame6 equ $ - poly1305_dot_x4_adx_2b6eb31c57f6
	mov rax, qword [rel .constants]
	shlx rcx, qword [rsi], rax
	shlx r8, qword [rdx], rax
	mov r9, rdx
	mov rdx, rcx
	mulx rcx, r8, r8
	mov r10, qword [rel .constants+8]
	shlx r11, qword [r9+8], r10
	mulx rbx, r11, r11
	shlx rbp, qword [r9+16], r10
	mulx r12, rbp, rbp
	shlx rdx, qword [rsi+8], rax
	imul r13, qword [r9+16], 0x2800
	xor r15d, r15d
	mulx r15, r14, r13
	adcx r8, r14
	adcx rcx, r15
	shlx r14, qword [r9], r10
	mov qword [rsp], rdi
	mulx rdi, r15, r14
	adox r11, r15
	adox rbx, rdi
	mov rdi, qword [rel .constants+16]
	shlx r15, qword [r9+8], rdi
	mulx rdx, r15, r15
	clc
	adcx rbp, r15
	adcx r12, rdx
	shlx rdx, qword [rsi+16], rax
	imul r15, qword [r9+8], 0x2800
	xor edi, edi
	mulx rdi, r15, r15
	adcx r8, r15
	adcx rcx, rdi
	mulx rdi, r13, r13
	adox r11, r13
	adox rbx, rdi
	mulx rdx, r14, r14
	xor edi, edi
	adcx rbp, r14
	adcx r12, rdx
	shlx rdx, qword [rsi+24], rax
	shlx rdi, qword [r9+24], rax
	mulx r13, rdi, rdi
	adox r8, rdi
	adox rcx, r13
	shlx rdi, qword [r9+32], r10
	mulx r13, rdi, rdi
	xor r14d, r14d
	adcx r11, rdi
	adcx rbx, r13
	shlx rdi, qword [r9+40], r10
	mulx rdx, rdi, rdi
	adox rbp, rdi
	adox r12, rdx
	shlx rdx, qword [rsi+32], rax
	imul rdi, qword [r9+40], 0x2800
	mulx r14, r13, rdi
	xor r15d, r15d
	adcx r8, r13
	adcx rcx, r14
	shlx r13, qword [r9+24], r10
	mulx r15, r14, r13
	adox r11, r14
	adox rbx, r15
	mov r14, qword [rel .constants+16]
	shlx r15, qword [r9+32], r14
	mulx rdx, r15, r15
	clc
	adcx rbp, r15
	adcx r12, rdx
	shlx rdx, qword [rsi+40], rax
	imul r15, qword [r9+32], 0x2800
	xor r14d, r14d
	mulx r14, r15, r15
	adcx r8, r15
	adcx rcx, r14
	mulx r14, rdi, rdi
	adox r11, rdi
	adox rbx, r14
	mulx rdx, r13, r13
	xor edi, edi
	adcx rbp, r13
	adcx r12, rdx
	shr r8, 20
	shr r11, 21
	xor edi, edi
	adcx rcx, r11
	mov rdi, rcx
	shr rdi, 43
	and rcx, qword [rel .constants+24]
	shr rbp, 21
	xor r11d, r11d
	adcx rbx, rdi
	adox rbx, rbp
	mov rbp, rbx
	shr rbp, 43
	and rbx, qword [rel .constants+24]
	adcx r12, rbp
	lea r12, [r12+r12*4]
	adox r8, r12
	mov rbp, r8
	shr rbp, 44
	and r8, qword [rel .constants+32]
	adcx rcx, rbp
	mov rbp, rcx
	shr rbp, 43
	and rcx, qword [rel .constants+24]
	shlx rdx, qword [rsi+48], rax
	shlx rdi, qword [r9+48], rax
	mulx r11, rdi, rdi
	shlx r12, qword [r9+56], r10
	mulx r13, r12, r12
	shlx r14, qword [r9+64], r10
	mulx r15, r14, r14
	shlx rdx, qword [rsi+56], rax
	mov qword [rsp+8], r8
	imul r8, qword [r9+64], 0x2800
	mov qword [rsp+16], rbp
	mov qword [rsp+24], rbx
	xor ebx, ebx
	mulx rbx, rbp, r8
	adcx rdi, rbp
	adcx r11, rbx
	shlx rbx, qword [r9+48], r10
	mulx r10, rbp, rbx
	adox r12, rbp
	adox r13, r10
	mov rbp, qword [rel .constants+16]
	shlx r10, qword [r9+56], rbp
	mulx rdx, r10, r10
	clc
	adcx r14, r10
	adcx r15, rdx
	shlx rdx, qword [rsi+64], rax
	imul r10, qword [r9+56], 0x2800
	xor ebp, ebp
	mulx rbp, r10, r10
	adcx rdi, r10
	adcx r11, rbp
	mulx rbp, r8, r8
	adox r12, r8
	adox r13, rbp
	mulx rdx, rbx, rbx
	xor ebp, ebp
	adcx r14, rbx
	adcx r15, rdx
	shr rdi, 20
	shr r12, 21
	xor ebx, ebx
	adcx r11, r12
	mov rbx, r11
	shr rbx, 43
	and r11, qword [rel .constants+24]
	shr r14, 21
	xor ebp, ebp
	adcx r13, rbx
	adox r13, r14
	mov rbx, r13
	shr rbx, 43
	and r13, qword [rel .constants+24]
	adcx r15, rbx
	lea r15, [r15+r15*4]
	adox rdi, r15
	mov rbx, rdi
	shr rbx, 44
	and rdi, qword [rel .constants+32]
	adcx r11, rbx
	mov rbx, r11
	shr rbx, 43
	and r11, qword [rel .constants+24]
	shlx rdx, qword [rsi+72], rax
	shlx rbp, qword [r9+72], rax
	mulx r8, rbp, rbp
	mov r10, qword [rel .constants+8]
	shlx r12, qword [r9+80], r10
	mulx r14, r12, r12
	shlx r15, qword [r9+88], r10
	mulx rdx, r15, r15
	mov qword [rsp+32], rdi
	shlx rdi, qword [rsi+80], rax
	imul rax, qword [r9+88], 0x2800
	mov qword [rsp+40], rbx
	mov rbx, rdx
	mov rdx, rdi
	mov qword [rsp+48], r13
	xor r13d, r13d
	mulx r13, rdi, rax
	adcx rbp, rdi
	adcx r8, r13
	shlx rdi, qword [r9+72], r10
	mulx r13, r10, rdi
	adox r12, r10
	adox r14, r13
	mov r10, qword [rel .constants+16]
	shlx r13, qword [r9+80], r10
	mulx rdx, r13, r13
	xor r10d, r10d
	adcx r15, r13
	adcx rbx, rdx
	mov r10, qword [rel .constants]
	shlx rdx, qword [rsi+88], r10
	imul rsi, qword [r9+80], 0x2800
	mulx r9, rsi, rsi
	xor r10d, r10d
	adcx rbp, rsi
	adcx r8, r9
	mulx rsi, rax, rax
	adox r12, rax
	adox r14, rsi
	mulx rdx, rdi, rdi
	xor eax, eax
	adcx r15, rdi
	adcx rbx, rdx
	shr rbp, 20
	shr r12, 21
	xor eax, eax
	adcx r8, r12
	mov rax, r8
	shr rax, 43
	and r8, qword [rel .constants+24]
	shr r15, 21
	xor edx, edx
	adcx r14, rax
	adox r14, r15
	mov rax, r14
	shr rax, 43
	and r14, qword [rel .constants+24]
	adcx rbx, rax
	lea rbx, [rbx+rbx*4]
	adox rbp, rbx
	mov rax, rbp
	shr rax, 44
	and rbp, qword [rel .constants+32]
	adcx r8, rax
	mov rax, r8
	shr rax, 43
	and r8, qword [rel .constants+24]
	mov rdx, qword [rsp]
	adcx rcx, qword [rdx+8]
	adox rcx, r11
	xor ebx, ebx
	adcx rcx, r8
	mov rbx, rcx
	shr rbx, 43
	and rcx, qword [rel .constants+24]
	mov rsi, qword [rdx+16]
	adcx rsi, qword [rsp+24]
	adox rsi, qword [rsp+16]
	xor edi, edi
	adcx rsi, qword [rsp+48]
	adox rsi, qword [rsp+40]
	xor edi, edi
	adcx rsi, r14
	adox rsi, rax
	xor eax, eax
	adcx rsi, rbx
	mov rax, rsi
	shr rax, 43
	and rsi, qword [rel .constants+24]
	lea rax, [rax+rax*4]
	mov rbx, qword [rdx]
	adcx rbx, qword [rsp+8]
	adox rbx, qword [rsp+32]
	xor edi, edi
	adcx rbx, rbp
	adox rbx, rax
	mov rax, rbx
	shr rax, 44
	and rbx, qword [rel .constants+32]
	mov qword [rdx], rbx
	adcx rcx, rax
	mov rax, rcx
	shr rax, 43
	and rcx, qword [rel .constants+24]
	mov qword [rdx+8], rcx
	adcx rsi, rax
	mov qword [rdx+16], rsi
	add rsp, 56
.frame7 equ $ - poly1305_dot_x4_adx_2b6eb31c57f6
	pop r15
.frame8 equ $ - poly1305_dot_x4_adx_2b6eb31c57f6
	pop r14
.frame9 equ $ - poly1305_dot_x4_adx_2b6eb31c57f6
	pop r13
.frame10 equ $ - poly1305_dot_x4_adx_2b6eb31c57f6
	pop r12
.frame11 equ $ - poly1305_dot_x4_adx_2b6eb31c57f6
	pop rbp
.frame12 equ $ - poly1305_dot_x4_adx_2b6eb31c57f6
	pop rbx
.frame13 equ $ - poly1305_dot_x4_adx_2b6eb31c57f6
	ret
.size equ $ - poly1305_dot_x4_adx_2b6eb31c57f6

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x000000000000000a
	dq 0x000000000000000b
	dq 0x000000000000000c
	dq 0x000007ffffffffff
	dq 0x00000fffffffffff
section .pdata
	dd poly1305_dot_x4_adx_2b6eb31c57f6 wrt ..imagebase
	dd poly1305_dot_x4_adx_2b6eb31c57f6 + .size wrt ..imagebase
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
global poly1305_dot_x4_baseline_d44d234cfb29
	align 64, int3
poly1305_dot_x4_baseline_d44d234cfb29:
	endbr64
	push rbx
.frame0 equ $ - poly1305_dot_x4_baseline_d44d234cfb29
	push rbp
.frame1 equ $ - poly1305_dot_x4_baseline_d44d234cfb29
	push r12
.frame2 equ $ - poly1305_dot_x4_baseline_d44d234cfb29
	push r13
.frame3 equ $ - poly1305_dot_x4_baseline_d44d234cfb29
	push r14
.frame4 equ $ - poly1305_dot_x4_baseline_d44d234cfb29
	push r15
.frame5 equ $ - poly1305_dot_x4_baseline_d44d234cfb29
	sub rsp, 32
.frame6 equ $ - poly1305_dot_x4_baseline_d44d234cfb29
	mov rax, qword [rsi]
	mov rcx, rdx
	mul qword [rcx]
	imul r8, qword [rcx+16], 10
	mov r9, rax
	mov rax, r8
	mov r10, rdx
	mul qword [rsi+8]
	add r9, rax
	adc r10, rdx
	imul rax, qword [rcx+8], 10
	mul qword [rsi+16]
	add r9, rax
	adc r10, rdx
	mov rax, qword [rsi+24]
	mul qword [rcx+24]
	add r9, rax
	adc r10, rdx
	imul rax, qword [rcx+40], 10
	mul qword [rsi+32]
	add r9, rax
	adc r10, rdx
	imul rax, qword [rcx+32], 10
	mul qword [rsi+40]
	add r9, rax
	adc r10, rdx
	mov r8, r9
	shr r8, 44
	shl r10, 20
	add r8, r10
	and r9, qword [rel .constants]
	mov rax, qword [rsi]
	mul qword [rcx+8]
	mov r10, rax
	mov rax, qword [rsi+8]
	mov r11, rdx
	mul qword [rcx]
	add r10, rax
	adc r11, rdx
	mov rbx, qword [rcx+16]
	lea rax, [rbx+rbx*4]
	mul qword [rsi+16]
	add r10, rax
	adc r11, rdx
	mov rax, qword [rsi+24]
	mul qword [rcx+32]
	add r10, rax
	adc r11, rdx
	mov rax, qword [rsi+32]
	mul qword [rcx+24]
	add r10, rax
	adc r11, rdx
	mov rbp, qword [rcx+40]
	lea rax, [rbp+rbp*4]
	mul qword [rsi+40]
	add r10, rax
	adc r11, rdx
	add r10, r8
	adc r11, 0
	mov r8, r10
	shr r8, 43
	shl r11, 21
	add r8, r11
	and r10, qword [rel .constants+8]
	mov rax, qword [rsi]
	mul rbx
	mov rbx, qword [rcx+8]
	shl rbx, 1
	mov r11, rax
	mov rax, rbx
	mov r12, rdx
	mul qword [rsi+8]
	add r11, rax
	adc r12, rdx
	mov rax, qword [rsi+16]
	mul qword [rcx]
	add r11, rax
	adc r12, rdx
	mov rax, qword [rsi+24]
	mul rbp
	add r11, rax
	adc r12, rdx
	mov rax, qword [rcx+32]
	shl rax, 1
	mul qword [rsi+32]
	add r11, rax
	adc r12, rdx
	mov rax, qword [rsi+40]
	mul qword [rcx+24]
	add r11, rax
	adc r12, rdx
	add r11, r8
	adc r12, 0
	mov rbx, r11
	shr rbx, 43
	shl r12, 21
	add rbx, r12
	and r11, qword [rel .constants+8]
	lea rbx, [rbx+rbx*4]
	add r9, rbx
	mov rbx, r9
	shr rbx, 44
	and r9, qword [rel .constants]
	add r10, rbx
	mov rbx, r10
	shr rbx, 43
	and r10, qword [rel .constants+8]
	mov rax, qword [rsi+48]
	mul qword [rcx+48]
	imul rbp, qword [rcx+64], 10
	mov r8, rax
	mov rax, rbp
	mov r12, rdx
	mul qword [rsi+56]
	add r8, rax
	adc r12, rdx
	imul rax, qword [rcx+56], 10
	mul qword [rsi+64]
	add r8, rax
	adc r12, rdx
	mov rbp, r8
	shr rbp, 44
	shl r12, 20
	add rbp, r12
	and r8, qword [rel .constants]
	mov rax, qword [rsi+48]
	mul qword [rcx+56]
	mov r12, rax
	mov rax, qword [rsi+56]
	mov r13, rdx
	mul qword [rcx+48]
	add r12, rax
	adc r13, rdx
	mov r14, qword [rcx+64]
	lea rax, [r14+r14*4]
	mul qword [rsi+64]
	add r12, rax
	adc r13, rdx
	add r12, rbp
	adc r13, 0
	mov rbp, r12
	shr rbp, 43
	shl r13, 21
	add rbp, r13
	and r12, qword [rel .constants+8]
	mov rax, qword [rsi+48]
	mul r14
	mov r13, qword [rcx+56]
	shl r13, 1
	mov r14, rax
	mov rax, r13
	mov r15, rdx
	mul qword [rsi+56]
	add r14, rax
	adc r15, rdx
	mov rax, qword [rsi+64]
	mul qword [rcx+48]
	add r14, rax
	adc r15, rdx
	add r14, rbp
	adc r15, 0
	mov rbp, r14
	shr rbp, 43
	shl r15, 21
	add rbp, r15
	and r14, qword [rel .constants+8]
	lea rbp, [rbp+rbp*4]
	add r8, rbp
	mov rbp, r8
	shr rbp, 44
	and r8, qword [rel .constants]
	add r12, rbp
	mov rbp, r12
	shr rbp, 43
	and r12, qword [rel .constants+8]
	mov rax, qword [rsi+72]
	mul qword [rcx+72]
	imul r13, qword [rcx+88], 10
	mov r15, rax
	mov rax, r13
	mov qword [rsp], r8
	mov r8, rdx
	mul qword [rsi+80]
	add r15, rax
	adc r8, rdx
	imul rax, qword [rcx+80], 10
	mul qword [rsi+88]
	add r15, rax
	adc r8, rdx
	mov r13, r15
	shr r13, 44
	shl r8, 20
	add r13, r8
	and r15, qword [rel .constants]
	mov rax, qword [rsi+72]
	mul qword [rcx+80]
	mov r8, rax
	mov rax, qword [rsi+80]
	mov qword [rsp+8], r9
	mov r9, rdx
	mul qword [rcx+72]
	add r8, rax
	adc r9, rdx
	mov qword [rsp+16], rbp
	mov rbp, qword [rcx+88]
	lea rax, [rbp+rbp*4]
	mul qword [rsi+88]
	add r8, rax
	adc r9, rdx
	add r8, r13
	adc r9, 0
	mov r13, r8
	shr r13, 43
	shl r9, 21
	add r13, r9
	and r8, qword [rel .constants+8]
	mov rax, qword [rsi+72]
	mul rbp
	mov rbp, qword [rcx+80]
	shl rbp, 1
	mov r9, rax
	mov rax, rbp
	mov qword [rsp+24], r14
	mov r14, rdx
	mul qword [rsi+80]
	add r9, rax
	adc r14, rdx
	mov rax, qword [rsi+88]
	mul qword [rcx+72]
	add r9, rax
	adc r14, rdx
	add r9, r13
	adc r14, 0
	mov rax, r9
	shr rax, 43
	shl r14, 21
	add rax, r14
	and r9, qword [rel .constants+8]
	lea rax, [rax+rax*4]
	add r15, rax
	mov rax, r15
	shr rax, 44
	and r15, qword [rel .constants]
	add r8, rax
	mov rax, r8
	shr rax, 43
	and r8, qword [rel .constants+8]
	add r10, qword [rdi+8]
	add r10, r12
	add r10, r8
	mov rcx, r10
	shr rcx, 43
	and r10, qword [rel .constants+8]
	add r11, qword [rdi+16]
	add r11, rbx
	add r11, qword [rsp+24]
	add r11, qword [rsp+16]
	add r11, r9
	add r11, rax
	add r11, rcx
	mov rax, r11
	shr rax, 43
	and r11, qword [rel .constants+8]
	lea rax, [rax+rax*4]
	mov rcx, qword [rdi]
	add rcx, qword [rsp+8]
	add rcx, qword [rsp]
	add rcx, r15
	add rcx, rax
	mov rax, rcx
	shr rax, 44
	and rcx, qword [rel .constants]
	mov qword [rdi], rcx
	add r10, rax
	mov rax, r10
	shr rax, 43
	and r10, qword [rel .constants+8]
	mov qword [rdi+8], r10
	add r11, rax
	mov qword [rdi+16], r11
	add rsp, 32
.frame7 equ $ - poly1305_dot_x4_baseline_d44d234cfb29
	pop r15
.frame8 equ $ - poly1305_dot_x4_baseline_d44d234cfb29
	pop r14
.frame9 equ $ - poly1305_dot_x4_baseline_d44d234cfb29
	pop r13
.frame10 equ $ - poly1305_dot_x4_baseline_d44d234cfb29
	pop r12
.frame11 equ $ - poly1305_dot_x4_baseline_d44d234cfb29
	pop rbp
.frame12 equ $ - poly1305_dot_x4_baseline_d44d234cfb29
	pop rbx
.frame13 equ $ - poly1305_dot_x4_baseline_d44d234cfb29
	ret
.size equ $ - poly1305_dot_x4_baseline_d44d234cfb29

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x00000fffffffffff
	dq 0x000007ffffffffff
section .pdata
	dd poly1305_dot_x4_baseline_d44d234cfb29 wrt ..imagebase
	dd poly1305_dot_x4_baseline_d44d234cfb29 + .size wrt ..imagebase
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
global poly1305_set_zero_glue_baseline_e68cd73ba90f
	align 64, int3
poly1305_set_zero_glue_baseline_e68cd73ba90f:
	endbr64
	push rbp
.frame0 equ $ - poly1305_set_zero_glue_baseline_e68cd73ba90f
	mov rbp, rsp
.frame1 equ $ - poly1305_set_zero_glue_baseline_e68cd73ba90f
	sub rsp, 16
	mov qword [rsp], rdi
	mov rdx, qword [rsp]
	mov qword [rdx], 0
	mov rdx, qword [rsp]
	mov qword [rdx+8], 0
	mov rdx, qword [rsp]
	mov qword [rdx+16], 0
	leave
	ret
.size equ $ - poly1305_set_zero_glue_baseline_e68cd73ba90f
section .pdata
	dd poly1305_set_zero_glue_baseline_e68cd73ba90f wrt ..imagebase
	dd poly1305_set_zero_glue_baseline_e68cd73ba90f + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_set_one_glue_baseline_90593589b796
	align 64, int3
poly1305_set_one_glue_baseline_90593589b796:
	endbr64
	push rbp
.frame0 equ $ - poly1305_set_one_glue_baseline_90593589b796
	mov rbp, rsp
.frame1 equ $ - poly1305_set_one_glue_baseline_90593589b796
	sub rsp, 16
	mov qword [rsp], rdi
	mov rdx, qword [rsp]
	mov qword [rdx], 1
	mov rdx, qword [rsp]
	mov qword [rdx+8], 0
	mov rdx, qword [rsp]
	mov qword [rdx+16], 0
	leave
	ret
.size equ $ - poly1305_set_one_glue_baseline_90593589b796
section .pdata
	dd poly1305_set_one_glue_baseline_90593589b796 wrt ..imagebase
	dd poly1305_set_one_glue_baseline_90593589b796 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_copy_glue_baseline_5581dd59c435
	align 64, int3
poly1305_copy_glue_baseline_5581dd59c435:
	endbr64
	push rbp
.frame0 equ $ - poly1305_copy_glue_baseline_5581dd59c435
	mov rbp, rsp
.frame1 equ $ - poly1305_copy_glue_baseline_5581dd59c435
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
	leave
	ret
.size equ $ - poly1305_copy_glue_baseline_5581dd59c435
section .pdata
	dd poly1305_copy_glue_baseline_5581dd59c435 wrt ..imagebase
	dd poly1305_copy_glue_baseline_5581dd59c435 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_select_glue_baseline_4bfaa94759ee
	align 64, int3
poly1305_select_glue_baseline_4bfaa94759ee:
	endbr64
	push rbp
.frame0 equ $ - poly1305_select_glue_baseline_4bfaa94759ee
	mov rbp, rsp
.frame1 equ $ - poly1305_select_glue_baseline_4bfaa94759ee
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
	call poly1305_select_baseline_30f794450be4
	leave
	ret
.size equ $ - poly1305_select_glue_baseline_4bfaa94759ee
section .pdata
	dd poly1305_select_glue_baseline_4bfaa94759ee wrt ..imagebase
	dd poly1305_select_glue_baseline_4bfaa94759ee + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_cswap_glue_baseline_54ee92d594df
	align 64, int3
poly1305_cswap_glue_baseline_54ee92d594df:
	endbr64
	push rbp
.frame0 equ $ - poly1305_cswap_glue_baseline_54ee92d594df
	mov rbp, rsp
.frame1 equ $ - poly1305_cswap_glue_baseline_54ee92d594df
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
	call poly1305_cswap_baseline_09f60dd5700e
	leave
	ret
.size equ $ - poly1305_cswap_glue_baseline_54ee92d594df
section .pdata
	dd poly1305_cswap_glue_baseline_54ee92d594df wrt ..imagebase
	dd poly1305_cswap_glue_baseline_54ee92d594df + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_is_zero_glue_baseline_3ffce6fd7e41
	align 64, int3
poly1305_is_zero_glue_baseline_3ffce6fd7e41:
	endbr64
	push rbp
.frame0 equ $ - poly1305_is_zero_glue_baseline_3ffce6fd7e41
	mov rbp, rsp
.frame1 equ $ - poly1305_is_zero_glue_baseline_3ffce6fd7e41
	sub rsp, 16
	mov qword [rsp], rdi
	lea rdi, [rsp+8]
	mov rsi, qword [rsp]
	call poly1305_is_zero_baseline_dd8dacb77c0d
	mov rax, qword [rsp+8]
	leave
	ret
.size equ $ - poly1305_is_zero_glue_baseline_3ffce6fd7e41
section .pdata
	dd poly1305_is_zero_glue_baseline_3ffce6fd7e41 wrt ..imagebase
	dd poly1305_is_zero_glue_baseline_3ffce6fd7e41 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_equal_glue_baseline_fc0139d6e6d8
	align 64, int3
poly1305_equal_glue_baseline_fc0139d6e6d8:
	endbr64
	push rbp
.frame0 equ $ - poly1305_equal_glue_baseline_fc0139d6e6d8
	mov rbp, rsp
.frame1 equ $ - poly1305_equal_glue_baseline_fc0139d6e6d8
	sub rsp, 32
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp+8]
	call poly1305_equal_baseline_742f921485d5
	mov rax, qword [rsp+16]
	leave
	ret
.size equ $ - poly1305_equal_glue_baseline_fc0139d6e6d8
section .pdata
	dd poly1305_equal_glue_baseline_fc0139d6e6d8 wrt ..imagebase
	dd poly1305_equal_glue_baseline_fc0139d6e6d8 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_is_odd_glue_baseline_c3a2138cc6ba
	align 64, int3
poly1305_is_odd_glue_baseline_c3a2138cc6ba:
	endbr64
	push rbp
.frame0 equ $ - poly1305_is_odd_glue_baseline_c3a2138cc6ba
	mov rbp, rsp
.frame1 equ $ - poly1305_is_odd_glue_baseline_c3a2138cc6ba
	sub rsp, 48
	mov qword [rsp], rdi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp]
	call poly1305_to_bytes_baseline_a778eb161e96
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
.size equ $ - poly1305_is_odd_glue_baseline_c3a2138cc6ba
section .pdata
	dd poly1305_is_odd_glue_baseline_c3a2138cc6ba wrt ..imagebase
	dd poly1305_is_odd_glue_baseline_c3a2138cc6ba + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_square_times_glue_baseline_2dcf0a5d5063
	align 64, int3
poly1305_square_times_glue_baseline_2dcf0a5d5063:
	endbr64
	push rbp
.frame0 equ $ - poly1305_square_times_glue_baseline_2dcf0a5d5063
	mov rbp, rsp
.frame1 equ $ - poly1305_square_times_glue_baseline_2dcf0a5d5063
	sub rsp, 32
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+16]
	cmp rax, 0
	je poly1305_square_times_glue_baseline_2dcf0a5d5063 + .head1
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call poly1305_square_baseline_47fd8f5c6e8e
	mov rax, qword [rsp+16]
	add rax, -1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, 0
	je poly1305_square_times_glue_baseline_2dcf0a5d5063 + .head3
.head4 equ $ - poly1305_square_times_glue_baseline_2dcf0a5d5063
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	call poly1305_square_baseline_47fd8f5c6e8e
	mov rax, qword [rsp+24]
	add rax, -1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne poly1305_square_times_glue_baseline_2dcf0a5d5063 + .head4
.head3 equ $ - poly1305_square_times_glue_baseline_2dcf0a5d5063
	jmp poly1305_square_times_glue_baseline_2dcf0a5d5063 + .head2
.head1 equ $ - poly1305_square_times_glue_baseline_2dcf0a5d5063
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
.head2 equ $ - poly1305_square_times_glue_baseline_2dcf0a5d5063
	leave
	ret
.size equ $ - poly1305_square_times_glue_baseline_2dcf0a5d5063
section .pdata
	dd poly1305_square_times_glue_baseline_2dcf0a5d5063 wrt ..imagebase
	dd poly1305_square_times_glue_baseline_2dcf0a5d5063 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_invert_words_glue_baseline_0b8d31583cac
	align 64, int3
poly1305_invert_words_glue_baseline_0b8d31583cac:
	endbr64
	push rbp
.frame0 equ $ - poly1305_invert_words_glue_baseline_0b8d31583cac
	mov rbp, rsp
.frame1 equ $ - poly1305_invert_words_glue_baseline_0b8d31583cac
	sub rsp, 0x220
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	mov qword [rsp+32], 0
	mov rax, -0x8000000000000000
	mov qword [rsp+48], rax
	mov rax, 0x7ffffffffffffffd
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
	call poly1305_divsteps_baseline_9905a08a5811
	mov qword [rsp+352], -5
	mov qword [rsp+360], -1
	mov rax, -0x7ffffffffffffffd
	mov qword [rsp+368], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+376], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+8]
	mov qword [rsp+384], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+16]
	mov rdx, -0x8000000000000000
	add rax, rdx
	mov qword [rsp+392], rax
	lea rdi, [rsp+176]
	lea rsi, [rsp+112]
	call poly1305_divsteps_baseline_9905a08a5811
	mov qword [rsp+448], 0
	mov qword [rsp+456], 0
	mov qword [rsp+464], 0
	mov qword [rsp+472], 0x100000
	mov qword [rsp+480], 0
	mov qword [rsp+488], 0
	lea rdi, [rsp+240]
	lea rsi, [rsp+176]
	call poly1305_divsteps_baseline_9905a08a5811
	mov qword [rsp+32], 48
	mov qword [rsp+16], 1
	mov rax, qword [rsp+16]
	cmp rax, 5
	jae poly1305_invert_words_glue_baseline_0b8d31583cac + .head1
.head2 equ $ - poly1305_invert_words_glue_baseline_0b8d31583cac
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
	call poly1305_divsteps_fg_baseline_cddac68d1785
	mov rax, qword [rsp+240]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+32]
	mov rax, qword [rsp+rax*1+352]
	shr rax, 1
	mov qword [rsp+56], rax
	mov rax, qword [rsp+32]
	mov rax, qword [rsp+rax*1+376]
	mov qword [rsp+64], rax
	lea rdi, [rsp+112]
	lea rsi, [rsp+48]
	call poly1305_divsteps_baseline_9905a08a5811
	mov rdi, qword [rsp+32]
	lea rdi, [rsp+rdi*1+448]
	lea rsi, [rsp+304]
	mov rdx, qword [rsp+24]
	lea rdx, [rsp+rdx*1+448]
	call poly1305_divsteps_de_baseline_072fb47c0b1d
	lea rdi, [rsp+176]
	lea rsi, [rsp+112]
	call poly1305_divsteps_baseline_9905a08a5811
	lea rdi, [rsp+240]
	lea rsi, [rsp+176]
	call poly1305_divsteps_baseline_9905a08a5811
	mov rax, qword [rsp+32]
	mov qword [rsp+24], rax
	mov eax, 48
	sub rax, qword [rsp+24]
	mov qword [rsp+32], rax
	mov rax, qword [rsp+16]
	add rax, 1
	mov qword [rsp+16], rax
	mov rax, qword [rsp+16]
	cmp rax, 5
	jb poly1305_invert_words_glue_baseline_0b8d31583cac + .head2
.head1 equ $ - poly1305_invert_words_glue_baseline_0b8d31583cac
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
	lea rdi, [rsp+rdi*1+448]
	lea rsi, [rsp+304]
	mov rdx, qword [rsp+24]
	lea rdx, [rsp+rdx*1+448]
	call poly1305_divsteps_de_baseline_072fb47c0b1d
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	lea rsi, [rsp+rsi*1+448]
	call poly1305_divsteps_reduce_baseline_936dc2b2fc72
	leave
	ret
.size equ $ - poly1305_invert_words_glue_baseline_0b8d31583cac
section .pdata
	dd poly1305_invert_words_glue_baseline_0b8d31583cac wrt ..imagebase
	dd poly1305_invert_words_glue_baseline_0b8d31583cac + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_invert_glue_baseline_dfa3af5021e3
	align 64, int3
poly1305_invert_glue_baseline_dfa3af5021e3:
	endbr64
	push rbp
.frame0 equ $ - poly1305_invert_glue_baseline_dfa3af5021e3
	mov rbp, rsp
.frame1 equ $ - poly1305_invert_glue_baseline_dfa3af5021e3
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+32], 0
	lea rdi, [rsp+16]
	mov rsi, qword [rsp+8]
	call poly1305_to_bytes_baseline_a778eb161e96
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	call poly1305_invert_words_glue_baseline_0b8d31583cac
	mov rdi, qword [rsp]
	lea rsi, [rsp+16]
	call poly1305_from_bytes_baseline_b424081e9dfe
	leave
	ret
.size equ $ - poly1305_invert_glue_baseline_dfa3af5021e3
section .pdata
	dd poly1305_invert_glue_baseline_dfa3af5021e3 wrt ..imagebase
	dd poly1305_invert_glue_baseline_dfa3af5021e3 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_inv_glue_baseline_fc5d6d869b11
	align 64, int3
poly1305_inv_glue_baseline_fc5d6d869b11:
	endbr64
	push rbp
.frame0 equ $ - poly1305_inv_glue_baseline_fc5d6d869b11
	mov rbp, rsp
.frame1 equ $ - poly1305_inv_glue_baseline_fc5d6d869b11
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call poly1305_invert_glue_baseline_dfa3af5021e3
	lea rsp, [rbp-696]
	xor edx, edx
	mov qword [rsp+688], rdx
	mov qword [rsp+680], rdx
	mov qword [rsp+672], rdx
	mov qword [rsp+664], rdx
	mov qword [rsp+656], rdx
	mov qword [rsp+648], rdx
	mov qword [rsp+640], rdx
	mov ecx, 0x280
.head0 equ $ - poly1305_inv_glue_baseline_fc5d6d869b11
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
	jne poly1305_inv_glue_baseline_fc5d6d869b11 + .head0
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
.size equ $ - poly1305_inv_glue_baseline_fc5d6d869b11
section .pdata
	dd poly1305_inv_glue_baseline_fc5d6d869b11 wrt ..imagebase
	dd poly1305_inv_glue_baseline_fc5d6d869b11 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_inverse_power_glue_baseline_e0d143c37f69
	align 64, int3
poly1305_inverse_power_glue_baseline_e0d143c37f69:
	endbr64
	push rbp
.frame0 equ $ - poly1305_inverse_power_glue_baseline_e0d143c37f69
	mov rbp, rsp
.frame1 equ $ - poly1305_inverse_power_glue_baseline_e0d143c37f69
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
	lea rdi, [rsp+40]
	lea rsi, [rsp+16]
	mov edx, 1
	call poly1305_square_times_glue_baseline_2dcf0a5d5063
	lea rdi, [rsp+64]
	lea rsi, [rsp+40]
	mov edx, 1
	call poly1305_square_times_glue_baseline_2dcf0a5d5063
	lea rdi, [rsp+64]
	lea rsi, [rsp+64]
	mov edx, 1
	call poly1305_square_times_glue_baseline_2dcf0a5d5063
	lea rdi, [rsp+64]
	lea rsi, [rsp+64]
	lea rdx, [rsp+16]
	call poly1305_mul_baseline_c08699957581
	lea rdi, [rsp+40]
	lea rsi, [rsp+64]
	lea rdx, [rsp+40]
	call poly1305_mul_baseline_c08699957581
	lea rdi, [rsp+40]
	lea rsi, [rsp+40]
	mov edx, 1
	call poly1305_square_times_glue_baseline_2dcf0a5d5063
	lea rdi, [rsp+40]
	lea rsi, [rsp+40]
	lea rdx, [rsp+64]
	call poly1305_mul_baseline_c08699957581
	lea rdi, [rsp+88]
	lea rsi, [rsp+40]
	mov edx, 5
	call poly1305_square_times_glue_baseline_2dcf0a5d5063
	lea rdi, [rsp+88]
	lea rsi, [rsp+88]
	lea rdx, [rsp+40]
	call poly1305_mul_baseline_c08699957581
	lea rdi, [rsp+40]
	lea rsi, [rsp+88]
	mov edx, 10
	call poly1305_square_times_glue_baseline_2dcf0a5d5063
	lea rdi, [rsp+40]
	lea rsi, [rsp+40]
	lea rdx, [rsp+88]
	call poly1305_mul_baseline_c08699957581
	lea rdi, [rsp+40]
	lea rsi, [rsp+40]
	mov edx, 1
	call poly1305_square_times_glue_baseline_2dcf0a5d5063
	lea rdi, [rsp+40]
	lea rsi, [rsp+40]
	lea rdx, [rsp+16]
	call poly1305_mul_baseline_c08699957581
	lea rdi, [rsp+16]
	lea rsi, [rsp+40]
	mov edx, 21
	call poly1305_square_times_glue_baseline_2dcf0a5d5063
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+40]
	call poly1305_mul_baseline_c08699957581
	lea rdi, [rsp+40]
	lea rsi, [rsp+16]
	mov edx, 42
	call poly1305_square_times_glue_baseline_2dcf0a5d5063
	lea rdi, [rsp+40]
	lea rsi, [rsp+40]
	lea rdx, [rsp+16]
	call poly1305_mul_baseline_c08699957581
	lea rdi, [rsp+40]
	lea rsi, [rsp+40]
	mov edx, 42
	call poly1305_square_times_glue_baseline_2dcf0a5d5063
	lea rdi, [rsp+40]
	lea rsi, [rsp+40]
	lea rdx, [rsp+16]
	call poly1305_mul_baseline_c08699957581
	lea rdi, [rsp+16]
	lea rsi, [rsp+40]
	mov edx, 4
	call poly1305_square_times_glue_baseline_2dcf0a5d5063
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+64]
	call poly1305_mul_baseline_c08699957581
	mov rax, qword [rsp+16]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+24]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rax, qword [rsp+32]
	mov rdx, qword [rsp]
	mov qword [rdx+16], rax
	leave
	ret
.size equ $ - poly1305_inverse_power_glue_baseline_e0d143c37f69
section .pdata
	dd poly1305_inverse_power_glue_baseline_e0d143c37f69 wrt ..imagebase
	dd poly1305_inverse_power_glue_baseline_e0d143c37f69 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_inv_by_power_glue_baseline_639d4cf670a7
	align 64, int3
poly1305_inv_by_power_glue_baseline_639d4cf670a7:
	endbr64
	push rbp
.frame0 equ $ - poly1305_inv_by_power_glue_baseline_639d4cf670a7
	mov rbp, rsp
.frame1 equ $ - poly1305_inv_by_power_glue_baseline_639d4cf670a7
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call poly1305_inverse_power_glue_baseline_e0d143c37f69
	lea rsp, [rbp-224]
	xor edx, edx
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
.size equ $ - poly1305_inv_by_power_glue_baseline_639d4cf670a7
section .pdata
	dd poly1305_inv_by_power_glue_baseline_639d4cf670a7 wrt ..imagebase
	dd poly1305_inv_by_power_glue_baseline_639d4cf670a7 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_way_up_glue_baseline_96bb45a8e367
	align 64, int3
poly1305_way_up_glue_baseline_96bb45a8e367:
	endbr64
	push rbp
.frame0 equ $ - poly1305_way_up_glue_baseline_96bb45a8e367
	mov rbp, rsp
.frame1 equ $ - poly1305_way_up_glue_baseline_96bb45a8e367
	sub rsp, 144
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov qword [rsp+112], 0
	mov qword [rsp+120], 0
	mov qword [rsp+128], 0
	mov qword [rsp+48], 1
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov rdx, qword [rsp+8]
	mov qword [rdx], 1
	mov rdx, qword [rsp+8]
	mov qword [rdx+8], 0
	mov rdx, qword [rsp+8]
	mov qword [rdx+16], 0
	mov qword [rsp+32], 0
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jae poly1305_way_up_glue_baseline_96bb45a8e367 + .head1
.head2 equ $ - poly1305_way_up_glue_baseline_96bb45a8e367
	lea rdi, [rsp+40]
	mov rsi, qword [rsp+32]
	imul rsi, rsi, 24
	add rsi, qword [rsp+16]
	call poly1305_is_zero_baseline_dd8dacb77c0d
	mov rdi, qword [rsp+32]
	imul rdi, rdi, 24
	add rdi, qword [rsp]
	mov rsi, qword [rsp+40]
	mov rdx, qword [rsp+8]
	lea rcx, [rsp+112]
	call poly1305_select_baseline_30f794450be4
	lea rdi, [rsp+80]
	mov rsi, qword [rsp+40]
	mov rdx, qword [rsp+32]
	imul rdx, rdx, 24
	add rdx, qword [rsp+16]
	lea rcx, [rsp+48]
	call poly1305_select_baseline_30f794450be4
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	lea rdx, [rsp+80]
	call poly1305_mul_baseline_c08699957581
	mov rax, qword [rsp+32]
	add rax, 1
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jb poly1305_way_up_glue_baseline_96bb45a8e367 + .head2
.head1 equ $ - poly1305_way_up_glue_baseline_96bb45a8e367
	leave
	ret
.size equ $ - poly1305_way_up_glue_baseline_96bb45a8e367
section .pdata
	dd poly1305_way_up_glue_baseline_96bb45a8e367 wrt ..imagebase
	dd poly1305_way_up_glue_baseline_96bb45a8e367 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_way_down_glue_baseline_41f7c4cf386e
	align 64, int3
poly1305_way_down_glue_baseline_41f7c4cf386e:
	endbr64
	push rbp
.frame0 equ $ - poly1305_way_down_glue_baseline_41f7c4cf386e
	mov rbp, rsp
.frame1 equ $ - poly1305_way_down_glue_baseline_41f7c4cf386e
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
	lea rdi, [rsp+128]
	mov rsi, qword [rsp+16]
	call poly1305_invert_glue_baseline_dfa3af5021e3
	mov rax, qword [rsp+32]
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	cmp rax, 0
	je poly1305_way_down_glue_baseline_41f7c4cf386e + .head1
.head2 equ $ - poly1305_way_down_glue_baseline_41f7c4cf386e
	mov rax, qword [rsp+40]
	add rax, -1
	mov qword [rsp+40], rax
	lea rdi, [rsp+48]
	mov rsi, qword [rsp+40]
	imul rsi, rsi, 24
	add rsi, qword [rsp+24]
	call poly1305_is_zero_baseline_dd8dacb77c0d
	lea rdi, [rsp+96]
	mov rsi, qword [rsp+48]
	mov rdx, qword [rsp+40]
	imul rdx, rdx, 24
	add rdx, qword [rsp+24]
	lea rcx, [rsp+64]
	call poly1305_select_baseline_30f794450be4
	mov rdi, qword [rsp+40]
	imul rdi, rdi, 24
	add rdi, qword [rsp]
	lea rsi, [rsp+128]
	mov rdx, qword [rsp+40]
	imul rdx, rdx, 24
	add rdx, qword [rsp+8]
	call poly1305_mul_baseline_c08699957581
	lea rdi, [rsp+128]
	lea rsi, [rsp+128]
	lea rdx, [rsp+96]
	call poly1305_mul_baseline_c08699957581
	mov rax, qword [rsp+40]
	cmp rax, 0
	jne poly1305_way_down_glue_baseline_41f7c4cf386e + .head2
.head1 equ $ - poly1305_way_down_glue_baseline_41f7c4cf386e
	leave
	ret
.size equ $ - poly1305_way_down_glue_baseline_41f7c4cf386e
section .pdata
	dd poly1305_way_down_glue_baseline_41f7c4cf386e wrt ..imagebase
	dd poly1305_way_down_glue_baseline_41f7c4cf386e + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_batch_inv_glue_baseline_91f7eeded73c
	align 64, int3
poly1305_batch_inv_glue_baseline_91f7eeded73c:
	endbr64
	push rbp
.frame0 equ $ - poly1305_batch_inv_glue_baseline_91f7eeded73c
	mov rbp, rsp
.frame1 equ $ - poly1305_batch_inv_glue_baseline_91f7eeded73c
	sub rsp, 0x650
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov qword [rsp+32], 0
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae poly1305_batch_inv_glue_baseline_91f7eeded73c + .head1
.head2 equ $ - poly1305_batch_inv_glue_baseline_91f7eeded73c
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	mov qword [rsp+32], rax
	mov rax, qword [rsp]
	cmp rax, qword [rsp+8]
	sete al
	movzx eax, al
	cmp rax, 0
	je poly1305_batch_inv_glue_baseline_91f7eeded73c + .head3
	mov eax, 64
	cmp rax, qword [rsp+32]
	jae poly1305_batch_inv_glue_baseline_91f7eeded73c + .head5
	mov qword [rsp+32], 64
.head5 equ $ - poly1305_batch_inv_glue_baseline_91f7eeded73c
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+32]
	call poly1305_way_up_glue_baseline_96bb45a8e367
	mov rdi, qword [rsp+24]
	imul rdi, rdi, 24
	add rdi, qword [rsp]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	mov r8, qword [rsp+32]
	mov rcx, qword [rsp+24]
	imul rcx, rcx, 24
	add rcx, qword [rsp+8]
	call poly1305_way_down_glue_baseline_41f7c4cf386e
	jmp poly1305_batch_inv_glue_baseline_91f7eeded73c + .head4
.head3 equ $ - poly1305_batch_inv_glue_baseline_91f7eeded73c
	mov rdi, qword [rsp+24]
	imul rdi, rdi, 24
	add rdi, qword [rsp]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+32]
	call poly1305_way_up_glue_baseline_96bb45a8e367
	mov rdi, qword [rsp+24]
	imul rdi, rdi, 24
	add rdi, qword [rsp]
	mov rsi, qword [rsp+24]
	imul rsi, rsi, 24
	add rsi, qword [rsp]
	lea rdx, [rsp+48]
	mov r8, qword [rsp+32]
	mov rcx, qword [rsp+24]
	imul rcx, rcx, 24
	add rcx, qword [rsp+8]
	call poly1305_way_down_glue_baseline_41f7c4cf386e
.head4 equ $ - poly1305_batch_inv_glue_baseline_91f7eeded73c
	mov rax, qword [rsp+24]
	add rax, qword [rsp+32]
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jb poly1305_batch_inv_glue_baseline_91f7eeded73c + .head2
.head1 equ $ - poly1305_batch_inv_glue_baseline_91f7eeded73c
	lea rsp, [rbp-2472]
	xor edx, edx
	mov qword [rsp+2464], rdx
	mov qword [rsp+2456], rdx
	mov qword [rsp+2448], rdx
	mov qword [rsp+2440], rdx
	mov qword [rsp+2432], rdx
	mov ecx, 0x980
.head0 equ $ - poly1305_batch_inv_glue_baseline_91f7eeded73c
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
	jne poly1305_batch_inv_glue_baseline_91f7eeded73c + .head0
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
.size equ $ - poly1305_batch_inv_glue_baseline_91f7eeded73c
section .pdata
	dd poly1305_batch_inv_glue_baseline_91f7eeded73c wrt ..imagebase
	dd poly1305_batch_inv_glue_baseline_91f7eeded73c + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_root_chain_glue_baseline_d3d3fc29dedc
	align 64, int3
poly1305_root_chain_glue_baseline_d3d3fc29dedc:
	endbr64
	push rbp
.frame0 equ $ - poly1305_root_chain_glue_baseline_d3d3fc29dedc
	mov rbp, rsp
.frame1 equ $ - poly1305_root_chain_glue_baseline_d3d3fc29dedc
	sub rsp, 64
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
	lea rdi, [rsp+40]
	lea rsi, [rsp+16]
	mov edx, 1
	call poly1305_square_times_glue_baseline_2dcf0a5d5063
	lea rdi, [rsp+40]
	lea rsi, [rsp+40]
	lea rdx, [rsp+16]
	call poly1305_mul_baseline_c08699957581
	lea rdi, [rsp+16]
	lea rsi, [rsp+40]
	mov edx, 2
	call poly1305_square_times_glue_baseline_2dcf0a5d5063
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+40]
	call poly1305_mul_baseline_c08699957581
	lea rdi, [rsp+40]
	lea rsi, [rsp+16]
	mov edx, 4
	call poly1305_square_times_glue_baseline_2dcf0a5d5063
	lea rdi, [rsp+40]
	lea rsi, [rsp+40]
	lea rdx, [rsp+16]
	call poly1305_mul_baseline_c08699957581
	lea rdi, [rsp+16]
	lea rsi, [rsp+40]
	mov edx, 8
	call poly1305_square_times_glue_baseline_2dcf0a5d5063
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+40]
	call poly1305_mul_baseline_c08699957581
	lea rdi, [rsp+40]
	lea rsi, [rsp+16]
	mov edx, 16
	call poly1305_square_times_glue_baseline_2dcf0a5d5063
	lea rdi, [rsp+40]
	lea rsi, [rsp+40]
	lea rdx, [rsp+16]
	call poly1305_mul_baseline_c08699957581
	lea rdi, [rsp+16]
	lea rsi, [rsp+40]
	mov edx, 32
	call poly1305_square_times_glue_baseline_2dcf0a5d5063
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+40]
	call poly1305_mul_baseline_c08699957581
	lea rdi, [rsp+40]
	lea rsi, [rsp+16]
	mov edx, 64
	call poly1305_square_times_glue_baseline_2dcf0a5d5063
	lea rdi, [rsp+40]
	lea rsi, [rsp+40]
	lea rdx, [rsp+16]
	call poly1305_mul_baseline_c08699957581
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rax, qword [rsp+56]
	mov rdx, qword [rsp]
	mov qword [rdx+16], rax
	leave
	ret
.size equ $ - poly1305_root_chain_glue_baseline_d3d3fc29dedc
section .pdata
	dd poly1305_root_chain_glue_baseline_d3d3fc29dedc wrt ..imagebase
	dd poly1305_root_chain_glue_baseline_d3d3fc29dedc + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_root_power_glue_baseline_a6bed4b0de35
	align 64, int3
poly1305_root_power_glue_baseline_a6bed4b0de35:
	endbr64
	push rbp
.frame0 equ $ - poly1305_root_power_glue_baseline_a6bed4b0de35
	mov rbp, rsp
.frame1 equ $ - poly1305_root_power_glue_baseline_a6bed4b0de35
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call poly1305_root_chain_glue_baseline_d3d3fc29dedc
	leave
	ret
.size equ $ - poly1305_root_power_glue_baseline_a6bed4b0de35
section .pdata
	dd poly1305_root_power_glue_baseline_a6bed4b0de35 wrt ..imagebase
	dd poly1305_root_power_glue_baseline_a6bed4b0de35 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_sqrt_glue_baseline_e922ffbefa16
	align 64, int3
poly1305_sqrt_glue_baseline_e922ffbefa16:
	endbr64
	push rbp
.frame0 equ $ - poly1305_sqrt_glue_baseline_e922ffbefa16
	mov rbp, rsp
.frame1 equ $ - poly1305_sqrt_glue_baseline_e922ffbefa16
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+8]
	call poly1305_root_power_glue_baseline_a6bed4b0de35
	lea rdi, [rsp+64]
	lea rsi, [rsp+32]
	call poly1305_square_baseline_47fd8f5c6e8e
	lea rdi, [rsp+16]
	lea rsi, [rsp+64]
	mov rdx, qword [rsp+8]
	call poly1305_equal_baseline_742f921485d5
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+64]
	lea rcx, [rsp+32]
	call poly1305_select_baseline_30f794450be4
	mov rax, qword [rsp+16]
	lea rsp, [rbp-288]
	xor edx, edx
	mov qword [rsp+280], rdx
	mov qword [rsp+272], rdx
	mov qword [rsp+264], rdx
	mov qword [rsp+256], rdx
	mov ecx, 0x100
.head0 equ $ - poly1305_sqrt_glue_baseline_e922ffbefa16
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
	jne poly1305_sqrt_glue_baseline_e922ffbefa16 + .head0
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
.size equ $ - poly1305_sqrt_glue_baseline_e922ffbefa16
section .pdata
	dd poly1305_sqrt_glue_baseline_e922ffbefa16 wrt ..imagebase
	dd poly1305_sqrt_glue_baseline_e922ffbefa16 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_is_canonical_glue_baseline_f0990fd2369e
	align 64, int3
poly1305_is_canonical_glue_baseline_f0990fd2369e:
	endbr64
	push rbp
.frame0 equ $ - poly1305_is_canonical_glue_baseline_f0990fd2369e
	mov rbp, rsp
.frame1 equ $ - poly1305_is_canonical_glue_baseline_f0990fd2369e
	sub rsp, 16
	mov qword [rsp], rdi
	lea rdi, [rsp+8]
	mov rsi, qword [rsp]
	call poly1305_is_canonical_baseline_ae2478515b25
	mov rax, qword [rsp+8]
	leave
	ret
.size equ $ - poly1305_is_canonical_glue_baseline_f0990fd2369e
section .pdata
	dd poly1305_is_canonical_glue_baseline_f0990fd2369e wrt ..imagebase
	dd poly1305_is_canonical_glue_baseline_f0990fd2369e + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_from_canonical_bytes_glue_baseline_31bccb5c65ff
	align 64, int3
poly1305_from_canonical_bytes_glue_baseline_31bccb5c65ff:
	endbr64
	push rbp
.frame0 equ $ - poly1305_from_canonical_bytes_glue_baseline_31bccb5c65ff
	mov rbp, rsp
.frame1 equ $ - poly1305_from_canonical_bytes_glue_baseline_31bccb5c65ff
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp+8]
	call poly1305_is_canonical_baseline_ae2478515b25
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call poly1305_from_bytes_baseline_b424081e9dfe
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+32]
	mov rcx, qword [rsp]
	call poly1305_select_baseline_30f794450be4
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
.size equ $ - poly1305_from_canonical_bytes_glue_baseline_31bccb5c65ff
section .pdata
	dd poly1305_from_canonical_bytes_glue_baseline_31bccb5c65ff wrt ..imagebase
	dd poly1305_from_canonical_bytes_glue_baseline_31bccb5c65ff + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_reduce_block_glue_baseline_e10faf52acb2
	align 64, int3
poly1305_reduce_block_glue_baseline_e10faf52acb2:
	endbr64
	push rbp
.frame0 equ $ - poly1305_reduce_block_glue_baseline_e10faf52acb2
	mov rbp, rsp
.frame1 equ $ - poly1305_reduce_block_glue_baseline_e10faf52acb2
	sub rsp, 80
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
	mov rax, qword [rsp+24]
	add rax, 7
	cmp rax, qword [rsp+16]
	jae poly1305_reduce_block_glue_baseline_e10faf52acb2 + .head1
.head2 equ $ - poly1305_reduce_block_glue_baseline_e10faf52acb2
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
	jb poly1305_reduce_block_glue_baseline_e10faf52acb2 + .head2
.head1 equ $ - poly1305_reduce_block_glue_baseline_e10faf52acb2
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae poly1305_reduce_block_glue_baseline_e10faf52acb2 + .head3
.head4 equ $ - poly1305_reduce_block_glue_baseline_e10faf52acb2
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
	jb poly1305_reduce_block_glue_baseline_e10faf52acb2 + .head4
.head3 equ $ - poly1305_reduce_block_glue_baseline_e10faf52acb2
	mov rdi, qword [rsp]
	lea rsi, [rsp+32]
	call poly1305_reduce_wide_baseline_a71b5a18b803
	leave
	ret
.size equ $ - poly1305_reduce_block_glue_baseline_e10faf52acb2
section .pdata
	dd poly1305_reduce_block_glue_baseline_e10faf52acb2 wrt ..imagebase
	dd poly1305_reduce_block_glue_baseline_e10faf52acb2 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_reduce_bytes_glue_baseline_91fab7385f50
	align 64, int3
poly1305_reduce_bytes_glue_baseline_91fab7385f50:
	endbr64
	push rbp
.frame0 equ $ - poly1305_reduce_bytes_glue_baseline_91fab7385f50
	mov rbp, rsp
.frame1 equ $ - poly1305_reduce_bytes_glue_baseline_91fab7385f50
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+24]
	add rax, 48
	cmp rax, qword [rsp+16]
	jae poly1305_reduce_bytes_glue_baseline_91fab7385f50 + .head1
.head2 equ $ - poly1305_reduce_bytes_glue_baseline_91fab7385f50
	mov rax, qword [rsp+24]
	add rax, 48
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	add rax, 48
	cmp rax, qword [rsp+16]
	jb poly1305_reduce_bytes_glue_baseline_91fab7385f50 + .head2
.head1 equ $ - poly1305_reduce_bytes_glue_baseline_91fab7385f50
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call poly1305_reduce_block_glue_baseline_e10faf52acb2
	mov rax, qword [rsp+24]
	cmp rax, 0
	je poly1305_reduce_bytes_glue_baseline_91fab7385f50 + .head3
.head4 equ $ - poly1305_reduce_bytes_glue_baseline_91fab7385f50
	mov rax, qword [rsp+24]
	add rax, -48
	mov qword [rsp+24], rax
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov rax, 0x32000000000
	mov qword [rsp+80], rax
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call poly1305_mul_baseline_c08699957581
	lea rdi, [rsp+64]
	mov rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	mov edx, 48
	call poly1305_reduce_block_glue_baseline_e10faf52acb2
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call poly1305_add_baseline_845d2cb51164
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne poly1305_reduce_bytes_glue_baseline_91fab7385f50 + .head4
.head3 equ $ - poly1305_reduce_bytes_glue_baseline_91fab7385f50
	mov rax, qword [rsp+32]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp]
	mov qword [rdx+16], rax
	lea rsp, [rbp-200]
	xor edx, edx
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
.size equ $ - poly1305_reduce_bytes_glue_baseline_91fab7385f50
section .pdata
	dd poly1305_reduce_bytes_glue_baseline_91fab7385f50 wrt ..imagebase
	dd poly1305_reduce_bytes_glue_baseline_91fab7385f50 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_is_canonical_be_glue_baseline_11cab1a7bb0b
	align 64, int3
poly1305_is_canonical_be_glue_baseline_11cab1a7bb0b:
	endbr64
	push rbp
.frame0 equ $ - poly1305_is_canonical_be_glue_baseline_11cab1a7bb0b
	mov rbp, rsp
.frame1 equ $ - poly1305_is_canonical_be_glue_baseline_11cab1a7bb0b
	sub rsp, 16
	mov qword [rsp], rdi
	lea rdi, [rsp+8]
	mov rsi, qword [rsp]
	call poly1305_is_canonical_be_baseline_72343e451bf3
	mov rax, qword [rsp+8]
	leave
	ret
.size equ $ - poly1305_is_canonical_be_glue_baseline_11cab1a7bb0b
section .pdata
	dd poly1305_is_canonical_be_glue_baseline_11cab1a7bb0b wrt ..imagebase
	dd poly1305_is_canonical_be_glue_baseline_11cab1a7bb0b + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_from_canonical_bytes_be_glue_baseline_ef05f4b45110
	align 64, int3
poly1305_from_canonical_bytes_be_glue_baseline_ef05f4b45110:
	endbr64
	push rbp
.frame0 equ $ - poly1305_from_canonical_bytes_be_glue_baseline_ef05f4b45110
	mov rbp, rsp
.frame1 equ $ - poly1305_from_canonical_bytes_be_glue_baseline_ef05f4b45110
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp+8]
	call poly1305_is_canonical_be_baseline_72343e451bf3
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call poly1305_from_bytes_be_baseline_5035e6fe1aaf
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+32]
	mov rcx, qword [rsp]
	call poly1305_select_baseline_30f794450be4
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
.size equ $ - poly1305_from_canonical_bytes_be_glue_baseline_ef05f4b45110
section .pdata
	dd poly1305_from_canonical_bytes_be_glue_baseline_ef05f4b45110 wrt ..imagebase
	dd poly1305_from_canonical_bytes_be_glue_baseline_ef05f4b45110 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_reduce_block_be_glue_baseline_e88bb8818ff2
	align 64, int3
poly1305_reduce_block_be_glue_baseline_e88bb8818ff2:
	endbr64
	push rbp
.frame0 equ $ - poly1305_reduce_block_be_glue_baseline_e88bb8818ff2
	mov rbp, rsp
.frame1 equ $ - poly1305_reduce_block_be_glue_baseline_e88bb8818ff2
	sub rsp, 80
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
	mov rax, qword [rsp+24]
	add rax, 7
	cmp rax, qword [rsp+16]
	jae poly1305_reduce_block_be_glue_baseline_e88bb8818ff2 + .head1
.head2 equ $ - poly1305_reduce_block_be_glue_baseline_e88bb8818ff2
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
	jb poly1305_reduce_block_be_glue_baseline_e88bb8818ff2 + .head2
.head1 equ $ - poly1305_reduce_block_be_glue_baseline_e88bb8818ff2
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae poly1305_reduce_block_be_glue_baseline_e88bb8818ff2 + .head3
.head4 equ $ - poly1305_reduce_block_be_glue_baseline_e88bb8818ff2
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
	jb poly1305_reduce_block_be_glue_baseline_e88bb8818ff2 + .head4
.head3 equ $ - poly1305_reduce_block_be_glue_baseline_e88bb8818ff2
	mov rdi, qword [rsp]
	lea rsi, [rsp+32]
	call poly1305_reduce_wide_baseline_a71b5a18b803
	leave
	ret
.size equ $ - poly1305_reduce_block_be_glue_baseline_e88bb8818ff2
section .pdata
	dd poly1305_reduce_block_be_glue_baseline_e88bb8818ff2 wrt ..imagebase
	dd poly1305_reduce_block_be_glue_baseline_e88bb8818ff2 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_reduce_bytes_be_glue_baseline_2fff59c1d345
	align 64, int3
poly1305_reduce_bytes_be_glue_baseline_2fff59c1d345:
	endbr64
	push rbp
.frame0 equ $ - poly1305_reduce_bytes_be_glue_baseline_2fff59c1d345
	mov rbp, rsp
.frame1 equ $ - poly1305_reduce_bytes_be_glue_baseline_2fff59c1d345
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+24]
	add rax, 48
	cmp rax, qword [rsp+16]
	jae poly1305_reduce_bytes_be_glue_baseline_2fff59c1d345 + .head1
.head2 equ $ - poly1305_reduce_bytes_be_glue_baseline_2fff59c1d345
	mov rax, qword [rsp+24]
	add rax, 48
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	add rax, 48
	cmp rax, qword [rsp+16]
	jb poly1305_reduce_bytes_be_glue_baseline_2fff59c1d345 + .head2
.head1 equ $ - poly1305_reduce_bytes_be_glue_baseline_2fff59c1d345
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+16]
	sub rsi, qword [rsp+24]
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	sub rsi, rax
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call poly1305_reduce_block_be_glue_baseline_e88bb8818ff2
	mov rax, qword [rsp+24]
	cmp rax, 0
	je poly1305_reduce_bytes_be_glue_baseline_2fff59c1d345 + .head3
.head4 equ $ - poly1305_reduce_bytes_be_glue_baseline_2fff59c1d345
	mov rax, qword [rsp+24]
	add rax, -48
	mov qword [rsp+24], rax
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov rax, 0x32000000000
	mov qword [rsp+80], rax
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call poly1305_mul_baseline_c08699957581
	lea rdi, [rsp+64]
	mov rsi, qword [rsp+16]
	sub rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	lea rsi, [rsi-48]
	mov edx, 48
	call poly1305_reduce_block_be_glue_baseline_e88bb8818ff2
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call poly1305_add_baseline_845d2cb51164
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne poly1305_reduce_bytes_be_glue_baseline_2fff59c1d345 + .head4
.head3 equ $ - poly1305_reduce_bytes_be_glue_baseline_2fff59c1d345
	mov rax, qword [rsp+32]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp]
	mov qword [rdx+16], rax
	lea rsp, [rbp-200]
	xor edx, edx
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
.size equ $ - poly1305_reduce_bytes_be_glue_baseline_2fff59c1d345
section .pdata
	dd poly1305_reduce_bytes_be_glue_baseline_2fff59c1d345 wrt ..imagebase
	dd poly1305_reduce_bytes_be_glue_baseline_2fff59c1d345 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_to_montgomery_glue_baseline_5eaea9dbeadc
	align 64, int3
poly1305_to_montgomery_glue_baseline_5eaea9dbeadc:
	endbr64
	push rbp
.frame0 equ $ - poly1305_to_montgomery_glue_baseline_5eaea9dbeadc
	mov rbp, rsp
.frame1 equ $ - poly1305_to_montgomery_glue_baseline_5eaea9dbeadc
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
	leave
	ret
.size equ $ - poly1305_to_montgomery_glue_baseline_5eaea9dbeadc
section .pdata
	dd poly1305_to_montgomery_glue_baseline_5eaea9dbeadc wrt ..imagebase
	dd poly1305_to_montgomery_glue_baseline_5eaea9dbeadc + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_relax_glue_baseline_695363ad996c
	align 64, int3
poly1305_relax_glue_baseline_695363ad996c:
	endbr64
	push rbp
.frame0 equ $ - poly1305_relax_glue_baseline_695363ad996c
	mov rbp, rsp
.frame1 equ $ - poly1305_relax_glue_baseline_695363ad996c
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
	leave
	ret
.size equ $ - poly1305_relax_glue_baseline_695363ad996c
section .pdata
	dd poly1305_relax_glue_baseline_695363ad996c wrt ..imagebase
	dd poly1305_relax_glue_baseline_695363ad996c + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_add_slice_glue_baseline_f3a0825d2e95
	align 64, int3
poly1305_add_slice_glue_baseline_f3a0825d2e95:
	endbr64
	push rbp
.frame0 equ $ - poly1305_add_slice_glue_baseline_f3a0825d2e95
	mov rbp, rsp
.frame1 equ $ - poly1305_add_slice_glue_baseline_f3a0825d2e95
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jb poly1305_add_slice_glue_baseline_f3a0825d2e95 + .head1
.head2 equ $ - poly1305_add_slice_glue_baseline_f3a0825d2e95
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	call poly1305_add_baseline_845d2cb51164
	mov rax, qword [rsp+32]
	add rax, 24
	mov qword [rsp+32], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jae poly1305_add_slice_glue_baseline_f3a0825d2e95 + .head2
.head1 equ $ - poly1305_add_slice_glue_baseline_f3a0825d2e95
	leave
	ret
.size equ $ - poly1305_add_slice_glue_baseline_f3a0825d2e95
section .pdata
	dd poly1305_add_slice_glue_baseline_f3a0825d2e95 wrt ..imagebase
	dd poly1305_add_slice_glue_baseline_f3a0825d2e95 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_sub_slice_glue_baseline_e52f7ebb3b28
	align 64, int3
poly1305_sub_slice_glue_baseline_e52f7ebb3b28:
	endbr64
	push rbp
.frame0 equ $ - poly1305_sub_slice_glue_baseline_e52f7ebb3b28
	mov rbp, rsp
.frame1 equ $ - poly1305_sub_slice_glue_baseline_e52f7ebb3b28
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jb poly1305_sub_slice_glue_baseline_e52f7ebb3b28 + .head1
.head2 equ $ - poly1305_sub_slice_glue_baseline_e52f7ebb3b28
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	call poly1305_sub_baseline_fe643cd328c2
	mov rax, qword [rsp+32]
	add rax, 24
	mov qword [rsp+32], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jae poly1305_sub_slice_glue_baseline_e52f7ebb3b28 + .head2
.head1 equ $ - poly1305_sub_slice_glue_baseline_e52f7ebb3b28
	leave
	ret
.size equ $ - poly1305_sub_slice_glue_baseline_e52f7ebb3b28
section .pdata
	dd poly1305_sub_slice_glue_baseline_e52f7ebb3b28 wrt ..imagebase
	dd poly1305_sub_slice_glue_baseline_e52f7ebb3b28 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_mul_slice_glue_baseline_53d8d223aa5a
	align 64, int3
poly1305_mul_slice_glue_baseline_53d8d223aa5a:
	endbr64
	push rbp
.frame0 equ $ - poly1305_mul_slice_glue_baseline_53d8d223aa5a
	mov rbp, rsp
.frame1 equ $ - poly1305_mul_slice_glue_baseline_53d8d223aa5a
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jb poly1305_mul_slice_glue_baseline_53d8d223aa5a + .head1
.head2 equ $ - poly1305_mul_slice_glue_baseline_53d8d223aa5a
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	call poly1305_mul_baseline_c08699957581
	mov rax, qword [rsp+32]
	add rax, 24
	mov qword [rsp+32], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jae poly1305_mul_slice_glue_baseline_53d8d223aa5a + .head2
.head1 equ $ - poly1305_mul_slice_glue_baseline_53d8d223aa5a
	leave
	ret
.size equ $ - poly1305_mul_slice_glue_baseline_53d8d223aa5a
section .pdata
	dd poly1305_mul_slice_glue_baseline_53d8d223aa5a wrt ..imagebase
	dd poly1305_mul_slice_glue_baseline_53d8d223aa5a + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_scale_slice_glue_baseline_5931b91fd7f1
	align 64, int3
poly1305_scale_slice_glue_baseline_5931b91fd7f1:
	endbr64
	push rbp
.frame0 equ $ - poly1305_scale_slice_glue_baseline_5931b91fd7f1
	mov rbp, rsp
.frame1 equ $ - poly1305_scale_slice_glue_baseline_5931b91fd7f1
	sub rsp, 80
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov rax, qword [rsp+16]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+16]
	mov rax, qword [rax+8]
	mov qword [rsp+56], rax
	mov rax, qword [rsp+16]
	mov rax, qword [rax+16]
	mov qword [rsp+64], rax
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jb poly1305_scale_slice_glue_baseline_5931b91fd7f1 + .head1
.head2 equ $ - poly1305_scale_slice_glue_baseline_5931b91fd7f1
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	lea rdx, [rsp+48]
	call poly1305_mul_baseline_c08699957581
	mov rax, qword [rsp+32]
	add rax, 24
	mov qword [rsp+32], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jae poly1305_scale_slice_glue_baseline_5931b91fd7f1 + .head2
.head1 equ $ - poly1305_scale_slice_glue_baseline_5931b91fd7f1
	leave
	ret
.size equ $ - poly1305_scale_slice_glue_baseline_5931b91fd7f1
section .pdata
	dd poly1305_scale_slice_glue_baseline_5931b91fd7f1 wrt ..imagebase
	dd poly1305_scale_slice_glue_baseline_5931b91fd7f1 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_dot_x1_glue_baseline_b44ad08426fa
	align 64, int3
poly1305_dot_x1_glue_baseline_b44ad08426fa:
	endbr64
	push rbp
.frame0 equ $ - poly1305_dot_x1_glue_baseline_b44ad08426fa
	mov rbp, rsp
.frame1 equ $ - poly1305_dot_x1_glue_baseline_b44ad08426fa
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	call poly1305_mul_baseline_c08699957581
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	lea rdx, [rsp+32]
	call poly1305_add_baseline_845d2cb51164
	leave
	ret
.size equ $ - poly1305_dot_x1_glue_baseline_b44ad08426fa
section .pdata
	dd poly1305_dot_x1_glue_baseline_b44ad08426fa wrt ..imagebase
	dd poly1305_dot_x1_glue_baseline_b44ad08426fa + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_dot_glue_baseline_77c16967693f
	align 64, int3
poly1305_dot_glue_baseline_77c16967693f:
	endbr64
	push rbp
.frame0 equ $ - poly1305_dot_glue_baseline_77c16967693f
	mov rbp, rsp
.frame1 equ $ - poly1305_dot_glue_baseline_77c16967693f
	sub rsp, 80
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 96
	cmp rax, rdx
	jb poly1305_dot_glue_baseline_77c16967693f + .head1
.head2 equ $ - poly1305_dot_glue_baseline_77c16967693f
	lea rdi, [rsp+48]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	call poly1305_dot_x4_baseline_d44d234cfb29
	mov rax, qword [rsp+32]
	add rax, 96
	mov qword [rsp+32], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 96
	cmp rax, rdx
	jae poly1305_dot_glue_baseline_77c16967693f + .head2
.head1 equ $ - poly1305_dot_glue_baseline_77c16967693f
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jb poly1305_dot_glue_baseline_77c16967693f + .head3
.head4 equ $ - poly1305_dot_glue_baseline_77c16967693f
	lea rdi, [rsp+48]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	call poly1305_dot_x1_glue_baseline_b44ad08426fa
	mov rax, qword [rsp+32]
	add rax, 24
	mov qword [rsp+32], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jae poly1305_dot_glue_baseline_77c16967693f + .head4
.head3 equ $ - poly1305_dot_glue_baseline_77c16967693f
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+56]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rax, qword [rsp+64]
	mov rdx, qword [rsp]
	mov qword [rdx+16], rax
	leave
	ret
.size equ $ - poly1305_dot_glue_baseline_77c16967693f
section .pdata
	dd poly1305_dot_glue_baseline_77c16967693f wrt ..imagebase
	dd poly1305_dot_glue_baseline_77c16967693f + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_root_of_unity_glue_baseline_f56f5ee1a6bc
	align 64, int3
poly1305_root_of_unity_glue_baseline_f56f5ee1a6bc:
	endbr64
	push rbp
.frame0 equ $ - poly1305_root_of_unity_glue_baseline_f56f5ee1a6bc
	mov rbp, rsp
.frame1 equ $ - poly1305_root_of_unity_glue_baseline_f56f5ee1a6bc
	sub rsp, 32
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], 0
	lea rax, [rel poly1305_roots_glue_table_c0ba3c0ce313]
	mov qword [rsp+24], rax
	mov rax, qword [rsp+16]
	cmp rax, 1
	setb al
	movzx eax, al
	mov edx, 1
	mov rsi, qword [rsp+16]
	and rsi, 63
	mov rdi, rdx
	mov ecx, 1
	cmp rsi, 0
	cmovne rcx, rsi
	shl rdi, cl
	cmp rsi, 0
	cmovne rdx, rdi
	cmp rdx, qword [rsp+8]
	setb dl
	movzx edx, dl
	imul rax, rdx
	cmp rax, 0
	je poly1305_root_of_unity_glue_baseline_f56f5ee1a6bc + .head1
.head2 equ $ - poly1305_root_of_unity_glue_baseline_f56f5ee1a6bc
	mov rax, qword [rsp+16]
	add rax, 1
	mov qword [rsp+16], rax
	mov rax, qword [rsp+16]
	cmp rax, 1
	setb al
	movzx eax, al
	mov edx, 1
	mov rsi, qword [rsp+16]
	and rsi, 63
	mov rdi, rdx
	mov ecx, 1
	cmp rsi, 0
	cmovne rcx, rsi
	shl rdi, cl
	cmp rsi, 0
	cmovne rdx, rdi
	cmp rdx, qword [rsp+8]
	setb dl
	movzx edx, dl
	imul rax, rdx
	cmp rax, 0
	jne poly1305_root_of_unity_glue_baseline_f56f5ee1a6bc + .head2
.head1 equ $ - poly1305_root_of_unity_glue_baseline_f56f5ee1a6bc
	mov eax, 1
	mov rdx, qword [rsp+16]
	and rdx, 63
	mov rsi, rax
	mov ecx, 1
	cmp rdx, 0
	cmovne rcx, rdx
	shl rsi, cl
	cmp rdx, 0
	cmovne rax, rsi
	cmp rax, qword [rsp+8]
	jne poly1305_root_of_unity_glue_baseline_f56f5ee1a6bc + .head3
	mov rax, qword [rsp+16]
	imul rax, rax, 24
	add rax, qword [rsp+24]
	mov rax, qword [rax]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+16]
	imul rax, rax, 24
	add rax, qword [rsp+24]
	mov rax, qword [rax+8]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rax, qword [rsp+16]
	imul rax, rax, 24
	add rax, qword [rsp+24]
	mov rax, qword [rax+16]
	mov rdx, qword [rsp]
	mov qword [rdx+16], rax
.head3 equ $ - poly1305_root_of_unity_glue_baseline_f56f5ee1a6bc
	mov eax, 1
	mov rdx, qword [rsp+16]
	and rdx, 63
	mov rsi, rax
	mov ecx, 1
	cmp rdx, 0
	cmovne rcx, rdx
	shl rsi, cl
	cmp rdx, 0
	cmovne rax, rsi
	cmp rax, qword [rsp+8]
	sete al
	movzx eax, al
	leave
	ret
.size equ $ - poly1305_root_of_unity_glue_baseline_f56f5ee1a6bc
section .pdata
	dd poly1305_root_of_unity_glue_baseline_f56f5ee1a6bc wrt ..imagebase
	dd poly1305_root_of_unity_glue_baseline_f56f5ee1a6bc + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_copy_x1_glue_baseline_afd51d1c8366
	align 64, int3
poly1305_copy_x1_glue_baseline_afd51d1c8366:
	endbr64
	push rbp
.frame0 equ $ - poly1305_copy_x1_glue_baseline_afd51d1c8366
	mov rbp, rsp
.frame1 equ $ - poly1305_copy_x1_glue_baseline_afd51d1c8366
	sub rsp, 32
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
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
	leave
	ret
.size equ $ - poly1305_copy_x1_glue_baseline_afd51d1c8366
section .pdata
	dd poly1305_copy_x1_glue_baseline_afd51d1c8366 wrt ..imagebase
	dd poly1305_copy_x1_glue_baseline_afd51d1c8366 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_copy_slice_glue_baseline_e429990f420d
	align 64, int3
poly1305_copy_slice_glue_baseline_e429990f420d:
	endbr64
	push rbp
.frame0 equ $ - poly1305_copy_slice_glue_baseline_e429990f420d
	mov rbp, rsp
.frame1 equ $ - poly1305_copy_slice_glue_baseline_e429990f420d
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jb poly1305_copy_slice_glue_baseline_e429990f420d + .head1
.head2 equ $ - poly1305_copy_slice_glue_baseline_e429990f420d
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	call poly1305_copy_x1_glue_baseline_afd51d1c8366
	mov rax, qword [rsp+32]
	add rax, 24
	mov qword [rsp+32], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jae poly1305_copy_slice_glue_baseline_e429990f420d + .head2
.head1 equ $ - poly1305_copy_slice_glue_baseline_e429990f420d
	leave
	ret
.size equ $ - poly1305_copy_slice_glue_baseline_e429990f420d
section .pdata
	dd poly1305_copy_slice_glue_baseline_e429990f420d wrt ..imagebase
	dd poly1305_copy_slice_glue_baseline_e429990f420d + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_butterfly_by_x1_glue_baseline_24c7fb1b4fda
	align 64, int3
poly1305_butterfly_by_x1_glue_baseline_24c7fb1b4fda:
	endbr64
	push rbp
.frame0 equ $ - poly1305_butterfly_by_x1_glue_baseline_24c7fb1b4fda
	mov rbp, rsp
.frame1 equ $ - poly1305_butterfly_by_x1_glue_baseline_24c7fb1b4fda
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	call poly1305_mul_baseline_c08699957581
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp]
	lea rdx, [rsp+32]
	call poly1305_sub_baseline_fe643cd328c2
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	lea rdx, [rsp+32]
	call poly1305_add_baseline_845d2cb51164
	leave
	ret
.size equ $ - poly1305_butterfly_by_x1_glue_baseline_24c7fb1b4fda
section .pdata
	dd poly1305_butterfly_by_x1_glue_baseline_24c7fb1b4fda wrt ..imagebase
	dd poly1305_butterfly_by_x1_glue_baseline_24c7fb1b4fda + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_butterfly_by_x0_run_glue_baseline_1b579494e6cf
	align 64, int3
poly1305_butterfly_by_x0_run_glue_baseline_1b579494e6cf:
	endbr64
	push rbp
.frame0 equ $ - poly1305_butterfly_by_x0_run_glue_baseline_1b579494e6cf
	mov rbp, rsp
.frame1 equ $ - poly1305_butterfly_by_x0_run_glue_baseline_1b579494e6cf
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jb poly1305_butterfly_by_x0_run_glue_baseline_1b579494e6cf + .head1
.head2 equ $ - poly1305_butterfly_by_x0_run_glue_baseline_1b579494e6cf
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	call poly1305_butterfly_by_x1_glue_baseline_24c7fb1b4fda
	mov rax, qword [rsp+32]
	add rax, 24
	mov qword [rsp+32], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jae poly1305_butterfly_by_x0_run_glue_baseline_1b579494e6cf + .head2
.head1 equ $ - poly1305_butterfly_by_x0_run_glue_baseline_1b579494e6cf
	leave
	ret
.size equ $ - poly1305_butterfly_by_x0_run_glue_baseline_1b579494e6cf
section .pdata
	dd poly1305_butterfly_by_x0_run_glue_baseline_1b579494e6cf wrt ..imagebase
	dd poly1305_butterfly_by_x0_run_glue_baseline_1b579494e6cf + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_cross_x1_glue_baseline_f9e4ff4ca334
	align 64, int3
poly1305_cross_x1_glue_baseline_f9e4ff4ca334:
	endbr64
	push rbp
.frame0 equ $ - poly1305_cross_x1_glue_baseline_f9e4ff4ca334
	mov rbp, rsp
.frame1 equ $ - poly1305_cross_x1_glue_baseline_f9e4ff4ca334
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	call poly1305_mul_baseline_c08699957581
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp]
	lea rdx, [rsp+32]
	call poly1305_sub_baseline_fe643cd328c2
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	lea rdx, [rsp+32]
	call poly1305_add_baseline_845d2cb51164
	leave
	ret
.size equ $ - poly1305_cross_x1_glue_baseline_f9e4ff4ca334
section .pdata
	dd poly1305_cross_x1_glue_baseline_f9e4ff4ca334 wrt ..imagebase
	dd poly1305_cross_x1_glue_baseline_f9e4ff4ca334 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_cross_x0_run_glue_baseline_590d42e37705
	align 64, int3
poly1305_cross_x0_run_glue_baseline_590d42e37705:
	endbr64
	push rbp
.frame0 equ $ - poly1305_cross_x0_run_glue_baseline_590d42e37705
	mov rbp, rsp
.frame1 equ $ - poly1305_cross_x0_run_glue_baseline_590d42e37705
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jb poly1305_cross_x0_run_glue_baseline_590d42e37705 + .head1
.head2 equ $ - poly1305_cross_x0_run_glue_baseline_590d42e37705
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	call poly1305_cross_x1_glue_baseline_f9e4ff4ca334
	mov rax, qword [rsp+32]
	add rax, 24
	mov qword [rsp+32], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jae poly1305_cross_x0_run_glue_baseline_590d42e37705 + .head2
.head1 equ $ - poly1305_cross_x0_run_glue_baseline_590d42e37705
	leave
	ret
.size equ $ - poly1305_cross_x0_run_glue_baseline_590d42e37705
section .pdata
	dd poly1305_cross_x0_run_glue_baseline_590d42e37705 wrt ..imagebase
	dd poly1305_cross_x0_run_glue_baseline_590d42e37705 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_interleaved_layer_glue_baseline_040d54454f9e
	align 64, int3
poly1305_interleaved_layer_glue_baseline_040d54454f9e:
	endbr64
	push rbp
.frame0 equ $ - poly1305_interleaved_layer_glue_baseline_040d54454f9e
	mov rbp, rsp
.frame1 equ $ - poly1305_interleaved_layer_glue_baseline_040d54454f9e
	sub rsp, 112
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov qword [rsp+80], 1
	mov qword [rsp+88], 0
	mov qword [rsp+96], 0
	mov eax, 1
	mov rdx, qword [rsp+24]
	mov rsi, qword [rsp+32]
	add rsi, 1
	sub rdx, rsi
	and rdx, 63
	mov rsi, rax
	mov ecx, 1
	cmp rdx, 0
	cmovne rcx, rdx
	shl rsi, cl
	cmp rdx, 0
	cmovne rax, rsi
	mov qword [rsp+64], rax
	mov qword [rsp+40], 0
	mov rax, qword [rsp+40]
	mov edx, 1
	mov rsi, qword [rsp+32]
	and rsi, 63
	mov rdi, rdx
	mov ecx, 1
	cmp rsi, 0
	cmovne rcx, rsi
	shl rdi, cl
	cmp rsi, 0
	cmovne rdx, rdi
	cmp rax, rdx
	jae poly1305_interleaved_layer_glue_baseline_040d54454f9e + .head1
.head2 equ $ - poly1305_interleaved_layer_glue_baseline_040d54454f9e
	mov rax, -0x84c2a6e195d3b80
	mov rdx, qword [rsp+40]
	and rdx, 15
	shl rdx, 2
	and rdx, 63
	mov rsi, rax
	mov ecx, 1
	cmp rdx, 0
	cmovne rcx, rdx
	shr rsi, cl
	cmp rdx, 0
	cmovne rax, rsi
	and rax, 15
	add rax, 0
	shl rax, 4
	mov rdx, -0x84c2a6e195d3b80
	mov rsi, qword [rsp+40]
	shr rsi, 4
	and rsi, 15
	shl rsi, 2
	and rsi, 63
	mov rdi, rdx
	mov ecx, 1
	cmp rsi, 0
	cmovne rcx, rsi
	shr rdi, cl
	cmp rsi, 0
	cmovne rdx, rdi
	and rdx, 15
	add rax, rdx
	shl rax, 4
	mov rdx, -0x84c2a6e195d3b80
	mov rsi, qword [rsp+40]
	shr rsi, 8
	and rsi, 15
	shl rsi, 2
	and rsi, 63
	mov rdi, rdx
	mov ecx, 1
	cmp rsi, 0
	cmovne rcx, rsi
	shr rdi, cl
	cmp rsi, 0
	cmovne rdx, rdi
	and rdx, 15
	add rax, rdx
	mov edx, 12
	sub rdx, qword [rsp+32]
	and rdx, 63
	mov rsi, rax
	mov ecx, 1
	cmp rdx, 0
	cmovne rcx, rdx
	shr rsi, cl
	cmp rdx, 0
	cmovne rax, rsi
	mov qword [rsp+48], rax
	mov rax, qword [rsp+64]
	imul rax, qword [rsp+48]
	shl rax, 1
	imul rax, rax, 24
	mov qword [rsp+56], rax
	mov rax, qword [rsp+40]
	cmp rax, 0
	je poly1305_interleaved_layer_glue_baseline_040d54454f9e + .head3
	mov rdi, qword [rsp+56]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+64]
	imul rsi, rsi, 24
	add rsi, qword [rsp+56]
	add rsi, qword [rsp]
	lea rdx, [rsp+80]
	mov rcx, qword [rsp+64]
	call poly1305_butterfly_by_x0_run_glue_baseline_1b579494e6cf
	jmp poly1305_interleaved_layer_glue_baseline_040d54454f9e + .head4
.head3 equ $ - poly1305_interleaved_layer_glue_baseline_040d54454f9e
	mov rdi, qword [rsp+56]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+64]
	imul rsi, rsi, 24
	add rsi, qword [rsp+56]
	add rsi, qword [rsp]
	lea rdx, [rsp+80]
	mov rcx, qword [rsp+64]
	call poly1305_cross_x0_run_glue_baseline_590d42e37705
.head4 equ $ - poly1305_interleaved_layer_glue_baseline_040d54454f9e
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov rdx, qword [rsp+32]
	add rdx, 1
	imul rdx, rdx, 24
	add rdx, qword [rsp+8]
	call poly1305_mul_baseline_c08699957581
	mov rax, qword [rsp+40]
	add rax, 1
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	mov edx, 1
	mov rsi, qword [rsp+32]
	and rsi, 63
	mov rdi, rdx
	mov ecx, 1
	cmp rsi, 0
	cmovne rcx, rsi
	shl rdi, cl
	cmp rsi, 0
	cmovne rdx, rdi
	cmp rax, rdx
	jb poly1305_interleaved_layer_glue_baseline_040d54454f9e + .head2
.head1 equ $ - poly1305_interleaved_layer_glue_baseline_040d54454f9e
	leave
	ret
.size equ $ - poly1305_interleaved_layer_glue_baseline_040d54454f9e
section .pdata
	dd poly1305_interleaved_layer_glue_baseline_040d54454f9e wrt ..imagebase
	dd poly1305_interleaved_layer_glue_baseline_040d54454f9e + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_reorder_x1_glue_baseline_97f688b493d4
	align 64, int3
poly1305_reorder_x1_glue_baseline_97f688b493d4:
	endbr64
	push rbp
.frame0 equ $ - poly1305_reorder_x1_glue_baseline_97f688b493d4
	mov rbp, rsp
.frame1 equ $ - poly1305_reorder_x1_glue_baseline_97f688b493d4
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
	leave
	ret
.size equ $ - poly1305_reorder_x1_glue_baseline_97f688b493d4
section .pdata
	dd poly1305_reorder_x1_glue_baseline_97f688b493d4 wrt ..imagebase
	dd poly1305_reorder_x1_glue_baseline_97f688b493d4 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_take_tile_1_glue_baseline_b8239112e9b5
	align 64, int3
poly1305_take_tile_1_glue_baseline_b8239112e9b5:
	endbr64
	push rbp
.frame0 equ $ - poly1305_take_tile_1_glue_baseline_b8239112e9b5
	mov rbp, rsp
.frame1 equ $ - poly1305_take_tile_1_glue_baseline_b8239112e9b5
	sub rsp, 80
	and rsp, -64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], 0
	mov qword [rsp+40], 0
	mov rax, qword [rsp+40]
	cmp rax, 1
	jae poly1305_take_tile_1_glue_baseline_b8239112e9b5 + .head1
.head2 equ $ - poly1305_take_tile_1_glue_baseline_b8239112e9b5
	mov rdi, qword [rsp+40]
	imul rdi, rdi, 24
	lea rdi, [rsp+rdi*1+48]
	mov rsi, qword [rsp+24]
	imul rsi, qword [rsp+40]
	add rsi, qword [rsp+32]
	imul rsi, rsi, 24
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+8]
	call poly1305_copy_x1_glue_baseline_afd51d1c8366
	mov rax, qword [rsp+40]
	add rax, 1
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	cmp rax, 1
	jb poly1305_take_tile_1_glue_baseline_b8239112e9b5 + .head2
.head1 equ $ - poly1305_take_tile_1_glue_baseline_b8239112e9b5
	mov rdi, qword [rsp]
	lea rsi, [rsp+48]
	call poly1305_reorder_x1_glue_baseline_97f688b493d4
	leave
	ret
.size equ $ - poly1305_take_tile_1_glue_baseline_b8239112e9b5
section .pdata
	dd poly1305_take_tile_1_glue_baseline_b8239112e9b5 wrt ..imagebase
	dd poly1305_take_tile_1_glue_baseline_b8239112e9b5 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_put_tile_1_glue_baseline_c09cdbd20d7c
	align 64, int3
poly1305_put_tile_1_glue_baseline_c09cdbd20d7c:
	endbr64
	push rbp
.frame0 equ $ - poly1305_put_tile_1_glue_baseline_c09cdbd20d7c
	mov rbp, rsp
.frame1 equ $ - poly1305_put_tile_1_glue_baseline_c09cdbd20d7c
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], 0
	mov qword [rsp+40], 0
	mov rax, qword [rsp+40]
	cmp rax, 1
	jae poly1305_put_tile_1_glue_baseline_c09cdbd20d7c + .head1
.head2 equ $ - poly1305_put_tile_1_glue_baseline_c09cdbd20d7c
	mov rdi, qword [rsp+24]
	imul rdi, qword [rsp+40]
	add rdi, qword [rsp+32]
	imul rdi, rdi, 24
	add rdi, qword [rsp]
	mov rsi, qword [rsp+40]
	imul rsi, rsi, 24
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+8]
	call poly1305_copy_x1_glue_baseline_afd51d1c8366
	mov rax, qword [rsp+40]
	add rax, 1
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	cmp rax, 1
	jb poly1305_put_tile_1_glue_baseline_c09cdbd20d7c + .head2
.head1 equ $ - poly1305_put_tile_1_glue_baseline_c09cdbd20d7c
	leave
	ret
.size equ $ - poly1305_put_tile_1_glue_baseline_c09cdbd20d7c
section .pdata
	dd poly1305_put_tile_1_glue_baseline_c09cdbd20d7c wrt ..imagebase
	dd poly1305_put_tile_1_glue_baseline_c09cdbd20d7c + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_reorder_by_1_glue_baseline_e3452791d890
	align 64, int3
poly1305_reorder_by_1_glue_baseline_e3452791d890:
	endbr64
	push rbp
.frame0 equ $ - poly1305_reorder_by_1_glue_baseline_e3452791d890
	mov rbp, rsp
.frame1 equ $ - poly1305_reorder_by_1_glue_baseline_e3452791d890
	sub rsp, 112
	and rsp, -64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov eax, 1
	mov rdx, qword [rsp+16]
	add rdx, 0
	and rdx, 63
	mov rsi, rax
	mov ecx, 1
	cmp rdx, 0
	cmovne rcx, rdx
	shl rsi, cl
	cmp rdx, 0
	cmovne rax, rsi
	mov qword [rsp+24], rax
	mov qword [rsp+32], 0
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jae poly1305_reorder_by_1_glue_baseline_e3452791d890 + .head1
.head2 equ $ - poly1305_reorder_by_1_glue_baseline_e3452791d890
	mov rax, qword [rsp+16]
	add rax, 0
	cmp rax, 17
	jae poly1305_reorder_by_1_glue_baseline_e3452791d890 + .head3
	mov rax, -0x84c2a6e195d3b80
	mov rdx, qword [rsp+32]
	and rdx, 15
	shl rdx, 2
	and rdx, 63
	mov rsi, rax
	mov ecx, 1
	cmp rdx, 0
	cmovne rcx, rdx
	shr rsi, cl
	cmp rdx, 0
	cmovne rax, rsi
	and rax, 15
	add rax, 0
	shl rax, 4
	mov rdx, -0x84c2a6e195d3b80
	mov rsi, qword [rsp+32]
	shr rsi, 4
	and rsi, 15
	shl rsi, 2
	and rsi, 63
	mov rdi, rdx
	mov ecx, 1
	cmp rsi, 0
	cmovne rcx, rsi
	shr rdi, cl
	cmp rsi, 0
	cmovne rdx, rdi
	and rdx, 15
	add rax, rdx
	shl rax, 4
	mov rdx, -0x84c2a6e195d3b80
	mov rsi, qword [rsp+32]
	shr rsi, 8
	and rsi, 15
	shl rsi, 2
	and rsi, 63
	mov rdi, rdx
	mov ecx, 1
	cmp rsi, 0
	cmovne rcx, rsi
	shr rdi, cl
	cmp rsi, 0
	cmovne rdx, rdi
	and rdx, 15
	add rax, rdx
	shl rax, 4
	mov rdx, -0x84c2a6e195d3b80
	mov rsi, qword [rsp+32]
	shr rsi, 12
	and rsi, 15
	shl rsi, 2
	and rsi, 63
	mov rdi, rdx
	mov ecx, 1
	cmp rsi, 0
	cmovne rcx, rsi
	shr rdi, cl
	cmp rsi, 0
	cmovne rdx, rdi
	and rdx, 15
	add rax, rdx
	mov edx, 16
	mov rsi, qword [rsp+16]
	add rsi, 0
	sub rdx, rsi
	and rdx, 63
	mov rsi, rax
	mov ecx, 1
	cmp rdx, 0
	cmovne rcx, rdx
	shr rsi, cl
	cmp rdx, 0
	cmovne rax, rsi
	mov qword [rsp+40], rax
	jmp poly1305_reorder_by_1_glue_baseline_e3452791d890 + .head4
.head3 equ $ - poly1305_reorder_by_1_glue_baseline_e3452791d890
	mov rax, -0x84c2a6e195d3b80
	mov rdx, qword [rsp+32]
	and rdx, 15
	shl rdx, 2
	and rdx, 63
	mov rsi, rax
	mov ecx, 1
	cmp rdx, 0
	cmovne rcx, rdx
	shr rsi, cl
	cmp rdx, 0
	cmovne rax, rsi
	and rax, 15
	add rax, 0
	shl rax, 4
	mov rdx, -0x84c2a6e195d3b80
	mov rsi, qword [rsp+32]
	shr rsi, 4
	and rsi, 15
	shl rsi, 2
	and rsi, 63
	mov rdi, rdx
	mov ecx, 1
	cmp rsi, 0
	cmovne rcx, rsi
	shr rdi, cl
	cmp rsi, 0
	cmovne rdx, rdi
	and rdx, 15
	add rax, rdx
	shl rax, 4
	mov rdx, -0x84c2a6e195d3b80
	mov rsi, qword [rsp+32]
	shr rsi, 8
	and rsi, 15
	shl rsi, 2
	and rsi, 63
	mov rdi, rdx
	mov ecx, 1
	cmp rsi, 0
	cmovne rcx, rsi
	shr rdi, cl
	cmp rsi, 0
	cmovne rdx, rdi
	and rdx, 15
	add rax, rdx
	shl rax, 4
	mov rdx, -0x84c2a6e195d3b80
	mov rsi, qword [rsp+32]
	shr rsi, 12
	and rsi, 15
	shl rsi, 2
	and rsi, 63
	mov rdi, rdx
	mov ecx, 1
	cmp rsi, 0
	cmovne rcx, rsi
	shr rdi, cl
	cmp rsi, 0
	cmovne rdx, rdi
	and rdx, 15
	add rax, rdx
	shl rax, 4
	mov rdx, -0x84c2a6e195d3b80
	mov rsi, qword [rsp+32]
	shr rsi, 16
	and rsi, 15
	shl rsi, 2
	and rsi, 63
	mov rdi, rdx
	mov ecx, 1
	cmp rsi, 0
	cmovne rcx, rsi
	shr rdi, cl
	cmp rsi, 0
	cmovne rdx, rdi
	and rdx, 15
	add rax, rdx
	shl rax, 4
	mov rdx, -0x84c2a6e195d3b80
	mov rsi, qword [rsp+32]
	shr rsi, 20
	and rsi, 15
	shl rsi, 2
	and rsi, 63
	mov rdi, rdx
	mov ecx, 1
	cmp rsi, 0
	cmovne rcx, rsi
	shr rdi, cl
	cmp rsi, 0
	cmovne rdx, rdi
	and rdx, 15
	add rax, rdx
	shl rax, 4
	mov rdx, -0x84c2a6e195d3b80
	mov rsi, qword [rsp+32]
	shr rsi, 24
	and rsi, 15
	shl rsi, 2
	and rsi, 63
	mov rdi, rdx
	mov ecx, 1
	cmp rsi, 0
	cmovne rcx, rsi
	shr rdi, cl
	cmp rsi, 0
	cmovne rdx, rdi
	and rdx, 15
	add rax, rdx
	shl rax, 4
	mov rdx, -0x84c2a6e195d3b80
	mov rsi, qword [rsp+32]
	shr rsi, 28
	and rsi, 15
	shl rsi, 2
	and rsi, 63
	mov rdi, rdx
	mov ecx, 1
	cmp rsi, 0
	cmovne rcx, rsi
	shr rdi, cl
	cmp rsi, 0
	cmovne rdx, rdi
	and rdx, 15
	add rax, rdx
	shl rax, 4
	mov rdx, -0x84c2a6e195d3b80
	mov rsi, qword [rsp+32]
	shr rsi, 32
	and rsi, 15
	shl rsi, 2
	and rsi, 63
	mov rdi, rdx
	mov ecx, 1
	cmp rsi, 0
	cmovne rcx, rsi
	shr rdi, cl
	cmp rsi, 0
	cmovne rdx, rdi
	and rdx, 15
	add rax, rdx
	shl rax, 4
	mov rdx, -0x84c2a6e195d3b80
	mov rsi, qword [rsp+32]
	shr rsi, 36
	and rsi, 15
	shl rsi, 2
	and rsi, 63
	mov rdi, rdx
	mov ecx, 1
	cmp rsi, 0
	cmovne rcx, rsi
	shr rdi, cl
	cmp rsi, 0
	cmovne rdx, rdi
	and rdx, 15
	add rax, rdx
	shl rax, 4
	mov rdx, -0x84c2a6e195d3b80
	mov rsi, qword [rsp+32]
	shr rsi, 40
	and rsi, 15
	shl rsi, 2
	and rsi, 63
	mov rdi, rdx
	mov ecx, 1
	cmp rsi, 0
	cmovne rcx, rsi
	shr rdi, cl
	cmp rsi, 0
	cmovne rdx, rdi
	and rdx, 15
	add rax, rdx
	shl rax, 4
	mov rdx, -0x84c2a6e195d3b80
	mov rsi, qword [rsp+32]
	shr rsi, 44
	and rsi, 15
	shl rsi, 2
	and rsi, 63
	mov rdi, rdx
	mov ecx, 1
	cmp rsi, 0
	cmovne rcx, rsi
	shr rdi, cl
	cmp rsi, 0
	cmovne rdx, rdi
	and rdx, 15
	add rax, rdx
	shl rax, 4
	mov rdx, -0x84c2a6e195d3b80
	mov rsi, qword [rsp+32]
	shr rsi, 48
	and rsi, 15
	shl rsi, 2
	and rsi, 63
	mov rdi, rdx
	mov ecx, 1
	cmp rsi, 0
	cmovne rcx, rsi
	shr rdi, cl
	cmp rsi, 0
	cmovne rdx, rdi
	and rdx, 15
	add rax, rdx
	shl rax, 4
	mov rdx, -0x84c2a6e195d3b80
	mov rsi, qword [rsp+32]
	shr rsi, 52
	and rsi, 15
	shl rsi, 2
	and rsi, 63
	mov rdi, rdx
	mov ecx, 1
	cmp rsi, 0
	cmovne rcx, rsi
	shr rdi, cl
	cmp rsi, 0
	cmovne rdx, rdi
	and rdx, 15
	add rax, rdx
	shl rax, 4
	mov rdx, -0x84c2a6e195d3b80
	mov rsi, qword [rsp+32]
	shr rsi, 56
	and rsi, 15
	shl rsi, 2
	and rsi, 63
	mov rdi, rdx
	mov ecx, 1
	cmp rsi, 0
	cmovne rcx, rsi
	shr rdi, cl
	cmp rsi, 0
	cmovne rdx, rdi
	and rdx, 15
	add rax, rdx
	mov edx, 60
	mov rsi, qword [rsp+16]
	add rsi, 0
	sub rdx, rsi
	and rdx, 63
	mov rsi, rax
	mov ecx, 1
	cmp rdx, 0
	cmovne rcx, rdx
	shr rsi, cl
	cmp rdx, 0
	cmovne rax, rsi
	mov qword [rsp+40], rax
.head4 equ $ - poly1305_reorder_by_1_glue_baseline_e3452791d890
	mov rax, qword [rsp+40]
	cmp rax, qword [rsp+32]
	jb poly1305_reorder_by_1_glue_baseline_e3452791d890 + .head5
	lea rdi, [rsp+48]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp+8]
	mov r8, qword [rsp+32]
	mov rcx, qword [rsp+24]
	call poly1305_take_tile_1_glue_baseline_b8239112e9b5
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+40]
	jae poly1305_reorder_by_1_glue_baseline_e3452791d890 + .head7
	lea rdi, [rsp+80]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp+8]
	mov r8, qword [rsp+40]
	mov rcx, qword [rsp+24]
	call poly1305_take_tile_1_glue_baseline_b8239112e9b5
	mov rdi, qword [rsp]
	lea rsi, [rsp+80]
	mov rdx, qword [rsp+8]
	mov r8, qword [rsp+32]
	mov rcx, qword [rsp+24]
	call poly1305_put_tile_1_glue_baseline_c09cdbd20d7c
.head7 equ $ - poly1305_reorder_by_1_glue_baseline_e3452791d890
	mov rdi, qword [rsp]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+8]
	mov r8, qword [rsp+40]
	mov rcx, qword [rsp+24]
	call poly1305_put_tile_1_glue_baseline_c09cdbd20d7c
.head5 equ $ - poly1305_reorder_by_1_glue_baseline_e3452791d890
	mov rax, qword [rsp+32]
	add rax, 1
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jb poly1305_reorder_by_1_glue_baseline_e3452791d890 + .head2
.head1 equ $ - poly1305_reorder_by_1_glue_baseline_e3452791d890
	leave
	ret
.size equ $ - poly1305_reorder_by_1_glue_baseline_e3452791d890
section .pdata
	dd poly1305_reorder_by_1_glue_baseline_e3452791d890 wrt ..imagebase
	dd poly1305_reorder_by_1_glue_baseline_e3452791d890 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_powers_glue_baseline_c4d02fdd4a41
	align 64, int3
poly1305_powers_glue_baseline_c4d02fdd4a41:
	endbr64
	push rbp
.frame0 equ $ - poly1305_powers_glue_baseline_c4d02fdd4a41
	mov rbp, rsp
.frame1 equ $ - poly1305_powers_glue_baseline_c4d02fdd4a41
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], 0
	mov rdx, qword [rsp]
	mov qword [rdx], 1
	mov rdx, qword [rsp]
	mov qword [rdx+8], 0
	mov rdx, qword [rsp]
	mov qword [rdx+16], 0
	mov qword [rsp+40], 0
	mov rax, qword [rsp+40]
	cmp rax, qword [rsp+24]
	jae poly1305_powers_glue_baseline_c4d02fdd4a41 + .head1
.head2 equ $ - poly1305_powers_glue_baseline_c4d02fdd4a41
	mov edi, 1
	mov rax, qword [rsp+40]
	and rax, 63
	mov r10, rdi
	mov ecx, 1
	cmp rax, 0
	cmovne rcx, rax
	shl r10, cl
	cmp rax, 0
	cmovne rdi, r10
	imul rdi, rdi, 24
	add rdi, qword [rsp]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp+32]
	sub rdx, qword [rsp+40]
	imul rdx, rdx, 24
	add rdx, qword [rsp+8]
	mov eax, 1
	mov r10, qword [rsp+40]
	and r10, 63
	mov r11, rax
	mov ecx, 1
	cmp r10, 0
	cmovne rcx, r10
	shl r11, cl
	cmp r10, 0
	cmovne rax, r11
	mov rcx, rax
	call poly1305_scale_slice_glue_baseline_5931b91fd7f1
	mov rax, qword [rsp+40]
	add rax, 1
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	cmp rax, qword [rsp+24]
	jb poly1305_powers_glue_baseline_c4d02fdd4a41 + .head2
.head1 equ $ - poly1305_powers_glue_baseline_c4d02fdd4a41
	leave
	ret
.size equ $ - poly1305_powers_glue_baseline_c4d02fdd4a41
section .pdata
	dd poly1305_powers_glue_baseline_c4d02fdd4a41 wrt ..imagebase
	dd poly1305_powers_glue_baseline_c4d02fdd4a41 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_butterfly_x1_glue_baseline_48422517ce03
	align 64, int3
poly1305_butterfly_x1_glue_baseline_48422517ce03:
	endbr64
	push rbp
.frame0 equ $ - poly1305_butterfly_x1_glue_baseline_48422517ce03
	mov rbp, rsp
.frame1 equ $ - poly1305_butterfly_x1_glue_baseline_48422517ce03
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	call poly1305_mul_baseline_c08699957581
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp]
	lea rdx, [rsp+32]
	call poly1305_sub_baseline_fe643cd328c2
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	lea rdx, [rsp+32]
	call poly1305_add_baseline_845d2cb51164
	leave
	ret
.size equ $ - poly1305_butterfly_x1_glue_baseline_48422517ce03
section .pdata
	dd poly1305_butterfly_x1_glue_baseline_48422517ce03 wrt ..imagebase
	dd poly1305_butterfly_x1_glue_baseline_48422517ce03 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_butterfly_x0_run_glue_baseline_c88b0cbc79ad
	align 64, int3
poly1305_butterfly_x0_run_glue_baseline_c88b0cbc79ad:
	endbr64
	push rbp
.frame0 equ $ - poly1305_butterfly_x0_run_glue_baseline_c88b0cbc79ad
	mov rbp, rsp
.frame1 equ $ - poly1305_butterfly_x0_run_glue_baseline_c88b0cbc79ad
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jb poly1305_butterfly_x0_run_glue_baseline_c88b0cbc79ad + .head1
.head2 equ $ - poly1305_butterfly_x0_run_glue_baseline_c88b0cbc79ad
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	call poly1305_butterfly_x1_glue_baseline_48422517ce03
	mov rax, qword [rsp+32]
	add rax, 24
	mov qword [rsp+32], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jae poly1305_butterfly_x0_run_glue_baseline_c88b0cbc79ad + .head2
.head1 equ $ - poly1305_butterfly_x0_run_glue_baseline_c88b0cbc79ad
	leave
	ret
.size equ $ - poly1305_butterfly_x0_run_glue_baseline_c88b0cbc79ad
section .pdata
	dd poly1305_butterfly_x0_run_glue_baseline_c88b0cbc79ad wrt ..imagebase
	dd poly1305_butterfly_x0_run_glue_baseline_c88b0cbc79ad + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_column_of_blocks_glue_baseline_6119f735d108
	align 64, int3
poly1305_column_of_blocks_glue_baseline_6119f735d108:
	endbr64
	push rbp
.frame0 equ $ - poly1305_column_of_blocks_glue_baseline_6119f735d108
	mov rbp, rsp
.frame1 equ $ - poly1305_column_of_blocks_glue_baseline_6119f735d108
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], r9
	mov qword [rsp+48], 0
	mov rax, qword [rsp+40]
	imul rax, rax, 24
	mov qword [rsp+48], rax
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp+16]
	imul rdx, rdx, 24
	cmp rax, rdx
	jae poly1305_column_of_blocks_glue_baseline_6119f735d108 + .head1
.head2 equ $ - poly1305_column_of_blocks_glue_baseline_6119f735d108
	mov rdi, qword [rsp+48]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	imul rsi, rsi, 24
	add rsi, qword [rsp+48]
	add rsi, qword [rsp]
	mov rdx, qword [rsp+8]
	mov rcx, qword [rsp+24]
	call poly1305_butterfly_x0_run_glue_baseline_c88b0cbc79ad
	mov rax, qword [rsp+32]
	imul rax, rax, 24
	shl rax, 1
	add rax, qword [rsp+48]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp+16]
	imul rdx, rdx, 24
	cmp rax, rdx
	jb poly1305_column_of_blocks_glue_baseline_6119f735d108 + .head2
.head1 equ $ - poly1305_column_of_blocks_glue_baseline_6119f735d108
	leave
	ret
.size equ $ - poly1305_column_of_blocks_glue_baseline_6119f735d108
section .pdata
	dd poly1305_column_of_blocks_glue_baseline_6119f735d108 wrt ..imagebase
	dd poly1305_column_of_blocks_glue_baseline_6119f735d108 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_gathered_layer_glue_baseline_256c072b4705
	align 64, int3
poly1305_gathered_layer_glue_baseline_256c072b4705:
	endbr64
	push rbp
.frame0 equ $ - poly1305_gathered_layer_glue_baseline_256c072b4705
	mov rbp, rsp
.frame1 equ $ - poly1305_gathered_layer_glue_baseline_256c072b4705
	sub rsp, 0xc40
	and rsp, -64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov rax, qword [rsp+32]
	cmp rax, 7
	jae poly1305_gathered_layer_glue_baseline_256c072b4705 + .head1
	mov rax, qword [rsp+32]
	mov qword [rsp+40], rax
	jmp poly1305_gathered_layer_glue_baseline_256c072b4705 + .head2
.head1 equ $ - poly1305_gathered_layer_glue_baseline_256c072b4705
	mov qword [rsp+40], 7
.head2 equ $ - poly1305_gathered_layer_glue_baseline_256c072b4705
	lea rdi, [rsp+64]
	mov rsi, qword [rsp+8]
	mov edx, 1
	mov rax, qword [rsp+40]
	and rax, 63
	mov r10, rdx
	mov ecx, 1
	cmp rax, 0
	cmovne rcx, rax
	shl r10, cl
	cmp rax, 0
	cmovne rdx, r10
	mov r8, qword [rsp+32]
	add r8, 1
	mov rcx, qword [rsp+40]
	call poly1305_powers_glue_baseline_c4d02fdd4a41
	mov rax, qword [rsp+48]
	mov edx, 1
	mov rsi, qword [rsp+32]
	and rsi, 63
	mov rdi, rdx
	mov ecx, 1
	cmp rsi, 0
	cmovne rcx, rsi
	shl rdi, cl
	cmp rsi, 0
	cmovne rdx, rdi
	cmp rax, rdx
	jae poly1305_gathered_layer_glue_baseline_256c072b4705 + .head3
.head4 equ $ - poly1305_gathered_layer_glue_baseline_256c072b4705
	mov rdi, qword [rsp]
	lea rsi, [rsp+64]
	mov rdx, qword [rsp+16]
	mov r8d, 1
	mov rax, qword [rsp+32]
	and rax, 63
	mov r10, r8
	mov ecx, 1
	cmp rax, 0
	cmovne rcx, rax
	shl r10, cl
	cmp rax, 0
	cmovne r8, r10
	mov r9, qword [rsp+48]
	mov eax, 1
	mov r10, qword [rsp+40]
	and r10, 63
	mov r11, rax
	mov ecx, 1
	cmp r10, 0
	cmovne rcx, r10
	shl r11, cl
	cmp r10, 0
	cmovne rax, r11
	mov rcx, rax
	call poly1305_column_of_blocks_glue_baseline_6119f735d108
	mov eax, 1
	mov rdx, qword [rsp+40]
	and rdx, 63
	mov rsi, rax
	mov ecx, 1
	cmp rdx, 0
	cmovne rcx, rdx
	shl rsi, cl
	cmp rdx, 0
	cmovne rax, rsi
	add rax, qword [rsp+48]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+48]
	mov edx, 1
	mov rsi, qword [rsp+32]
	and rsi, 63
	mov rdi, rdx
	mov ecx, 1
	cmp rsi, 0
	cmovne rcx, rsi
	shl rdi, cl
	cmp rsi, 0
	cmovne rdx, rdi
	cmp rax, rdx
	jae poly1305_gathered_layer_glue_baseline_256c072b4705 + .head5
	lea rdi, [rsp+64]
	lea rsi, [rsp+64]
	mov rdx, qword [rsp+32]
	add rdx, 1
	sub rdx, qword [rsp+40]
	imul rdx, rdx, 24
	add rdx, qword [rsp+8]
	mov eax, 1
	mov r10, qword [rsp+40]
	and r10, 63
	mov r11, rax
	mov ecx, 1
	cmp r10, 0
	cmovne rcx, r10
	shl r11, cl
	cmp r10, 0
	cmovne rax, r11
	mov rcx, rax
	call poly1305_scale_slice_glue_baseline_5931b91fd7f1
.head5 equ $ - poly1305_gathered_layer_glue_baseline_256c072b4705
	mov rax, qword [rsp+48]
	mov edx, 1
	mov rsi, qword [rsp+32]
	and rsi, 63
	mov rdi, rdx
	mov ecx, 1
	cmp rsi, 0
	cmovne rcx, rsi
	shl rdi, cl
	cmp rsi, 0
	cmovne rdx, rdi
	cmp rax, rdx
	jb poly1305_gathered_layer_glue_baseline_256c072b4705 + .head4
.head3 equ $ - poly1305_gathered_layer_glue_baseline_256c072b4705
	leave
	ret
.size equ $ - poly1305_gathered_layer_glue_baseline_256c072b4705
section .pdata
	dd poly1305_gathered_layer_glue_baseline_256c072b4705 wrt ..imagebase
	dd poly1305_gathered_layer_glue_baseline_256c072b4705 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_transform_glue_baseline_e490f9394f61
	align 64, int3
poly1305_transform_glue_baseline_e490f9394f61:
	endbr64
	push rbp
.frame0 equ $ - poly1305_transform_glue_baseline_e490f9394f61
	mov rbp, rsp
.frame1 equ $ - poly1305_transform_glue_baseline_e490f9394f61
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov rax, qword [rsp+32]
	shl rax, 1
	add rax, 1
	cmp rax, qword [rsp+24]
	setb al
	movzx eax, al
	mov rdx, qword [rsp+32]
	cmp rdx, 12
	setb dl
	movzx edx, dl
	imul rax, rdx
	cmp rax, 0
	je poly1305_transform_glue_baseline_e490f9394f61 + .head1
.head2 equ $ - poly1305_transform_glue_baseline_e490f9394f61
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	mov r8, qword [rsp+32]
	mov rcx, qword [rsp+24]
	call poly1305_interleaved_layer_glue_baseline_040d54454f9e
	mov rax, qword [rsp+32]
	add rax, 1
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	shl rax, 1
	add rax, 1
	cmp rax, qword [rsp+24]
	setb al
	movzx eax, al
	mov rdx, qword [rsp+32]
	cmp rdx, 12
	setb dl
	movzx edx, dl
	imul rax, rdx
	cmp rax, 0
	jne poly1305_transform_glue_baseline_e490f9394f61 + .head2
.head1 equ $ - poly1305_transform_glue_baseline_e490f9394f61
	mov rax, qword [rsp+24]
	cmp rax, 0
	jae poly1305_transform_glue_baseline_e490f9394f61 + .head3
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	mov rdx, qword [rsp+24]
	call poly1305_reorder_by_1_glue_baseline_e3452791d890
	jmp poly1305_transform_glue_baseline_e490f9394f61 + .head4
.head3 equ $ - poly1305_transform_glue_baseline_e490f9394f61
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	mov rdx, qword [rsp+24]
	call poly1305_reorder_by_1_glue_baseline_e3452791d890
.head4 equ $ - poly1305_transform_glue_baseline_e490f9394f61
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jae poly1305_transform_glue_baseline_e490f9394f61 + .head5
.head6 equ $ - poly1305_transform_glue_baseline_e490f9394f61
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	mov r8, qword [rsp+32]
	mov rcx, qword [rsp+24]
	call poly1305_gathered_layer_glue_baseline_256c072b4705
	mov rax, qword [rsp+32]
	add rax, 1
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jb poly1305_transform_glue_baseline_e490f9394f61 + .head6
.head5 equ $ - poly1305_transform_glue_baseline_e490f9394f61
	leave
	ret
.size equ $ - poly1305_transform_glue_baseline_e490f9394f61
section .pdata
	dd poly1305_transform_glue_baseline_e490f9394f61 wrt ..imagebase
	dd poly1305_transform_glue_baseline_e490f9394f61 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_ntt_glue_baseline_fca15a7c476d
	align 64, int3
poly1305_ntt_glue_baseline_fca15a7c476d:
	endbr64
	push rbp
.frame0 equ $ - poly1305_ntt_glue_baseline_fca15a7c476d
	mov rbp, rsp
.frame1 equ $ - poly1305_ntt_glue_baseline_fca15a7c476d
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	lea rax, [rel poly1305_roots_glue_table_c0ba3c0ce313]
	mov qword [rsp+32], rax
	mov rax, qword [rsp+24]
	cmp rax, 1
	setb al
	movzx eax, al
	mov edx, 1
	mov rsi, qword [rsp+24]
	and rsi, 63
	mov rdi, rdx
	mov ecx, 1
	cmp rsi, 0
	cmovne rcx, rsi
	shl rdi, cl
	cmp rsi, 0
	cmovne rdx, rdi
	cmp rdx, qword [rsp+16]
	setb dl
	movzx edx, dl
	imul rax, rdx
	cmp rax, 0
	je poly1305_ntt_glue_baseline_fca15a7c476d + .head1
.head2 equ $ - poly1305_ntt_glue_baseline_fca15a7c476d
	mov rax, qword [rsp+24]
	add rax, 1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, 1
	setb al
	movzx eax, al
	mov edx, 1
	mov rsi, qword [rsp+24]
	and rsi, 63
	mov rdi, rdx
	mov ecx, 1
	cmp rsi, 0
	cmovne rcx, rsi
	shl rdi, cl
	cmp rsi, 0
	cmovne rdx, rdi
	cmp rdx, qword [rsp+16]
	setb dl
	movzx edx, dl
	imul rax, rdx
	cmp rax, 0
	jne poly1305_ntt_glue_baseline_fca15a7c476d + .head2
.head1 equ $ - poly1305_ntt_glue_baseline_fca15a7c476d
	mov eax, 1
	mov rdx, qword [rsp+24]
	and rdx, 63
	mov rsi, rax
	mov ecx, 1
	cmp rdx, 0
	cmovne rcx, rdx
	shl rsi, cl
	cmp rdx, 0
	cmovne rax, rsi
	cmp rax, qword [rsp+16]
	jne poly1305_ntt_glue_baseline_fca15a7c476d + .head3
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+8]
	mov rcx, qword [rsp+16]
	call poly1305_copy_slice_glue_baseline_e429990f420d
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	mov rdx, qword [rsp+16]
	mov rcx, qword [rsp+24]
	call poly1305_transform_glue_baseline_e490f9394f61
.head3 equ $ - poly1305_ntt_glue_baseline_fca15a7c476d
	mov eax, 1
	mov rdx, qword [rsp+24]
	and rdx, 63
	mov rsi, rax
	mov ecx, 1
	cmp rdx, 0
	cmovne rcx, rdx
	shl rsi, cl
	cmp rdx, 0
	cmovne rax, rsi
	cmp rax, qword [rsp+16]
	sete al
	movzx eax, al
	leave
	ret
.size equ $ - poly1305_ntt_glue_baseline_fca15a7c476d
section .pdata
	dd poly1305_ntt_glue_baseline_fca15a7c476d wrt ..imagebase
	dd poly1305_ntt_glue_baseline_fca15a7c476d + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_inverse_ntt_glue_baseline_4838f2c56942
	align 64, int3
poly1305_inverse_ntt_glue_baseline_4838f2c56942:
	endbr64
	push rbp
.frame0 equ $ - poly1305_inverse_ntt_glue_baseline_4838f2c56942
	mov rbp, rsp
.frame1 equ $ - poly1305_inverse_ntt_glue_baseline_4838f2c56942
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	lea rax, [rel poly1305_roots_glue_table_c0ba3c0ce313]
	mov qword [rsp+32], rax
	lea rax, [rel poly1305_halves_glue_table_20e1c6dfa068]
	mov qword [rsp+40], rax
	mov rax, qword [rsp+24]
	cmp rax, 1
	setb al
	movzx eax, al
	mov edx, 1
	mov rsi, qword [rsp+24]
	and rsi, 63
	mov rdi, rdx
	mov ecx, 1
	cmp rsi, 0
	cmovne rcx, rsi
	shl rdi, cl
	cmp rsi, 0
	cmovne rdx, rdi
	cmp rdx, qword [rsp+16]
	setb dl
	movzx edx, dl
	imul rax, rdx
	cmp rax, 0
	je poly1305_inverse_ntt_glue_baseline_4838f2c56942 + .head1
.head2 equ $ - poly1305_inverse_ntt_glue_baseline_4838f2c56942
	mov rax, qword [rsp+24]
	add rax, 1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, 1
	setb al
	movzx eax, al
	mov edx, 1
	mov rsi, qword [rsp+24]
	and rsi, 63
	mov rdi, rdx
	mov ecx, 1
	cmp rsi, 0
	cmovne rcx, rsi
	shl rdi, cl
	cmp rsi, 0
	cmovne rdx, rdi
	cmp rdx, qword [rsp+16]
	setb dl
	movzx edx, dl
	imul rax, rdx
	cmp rax, 0
	jne poly1305_inverse_ntt_glue_baseline_4838f2c56942 + .head2
.head1 equ $ - poly1305_inverse_ntt_glue_baseline_4838f2c56942
	mov eax, 1
	mov rdx, qword [rsp+24]
	and rdx, 63
	mov rsi, rax
	mov ecx, 1
	cmp rdx, 0
	cmovne rcx, rdx
	shl rsi, cl
	cmp rdx, 0
	cmovne rax, rsi
	cmp rax, qword [rsp+16]
	jne poly1305_inverse_ntt_glue_baseline_4838f2c56942 + .head3
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp+40]
	mov rcx, qword [rsp+16]
	call poly1305_scale_slice_glue_baseline_5931b91fd7f1
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	mov rdx, qword [rsp+16]
	mov rcx, qword [rsp+24]
	call poly1305_transform_glue_baseline_e490f9394f61
.head3 equ $ - poly1305_inverse_ntt_glue_baseline_4838f2c56942
	mov eax, 1
	mov rdx, qword [rsp+24]
	and rdx, 63
	mov rsi, rax
	mov ecx, 1
	cmp rdx, 0
	cmovne rcx, rdx
	shl rsi, cl
	cmp rdx, 0
	cmovne rax, rsi
	cmp rax, qword [rsp+16]
	sete al
	movzx eax, al
	leave
	ret
.size equ $ - poly1305_inverse_ntt_glue_baseline_4838f2c56942
section .pdata
	dd poly1305_inverse_ntt_glue_baseline_4838f2c56942 wrt ..imagebase
	dd poly1305_inverse_ntt_glue_baseline_4838f2c56942 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_is_zero_glue_baseline_4a9a3eab584c
	align 64, int3
poly1305_is_zero_glue_baseline_4a9a3eab584c:
	endbr64
	push rbp
.frame0 equ $ - poly1305_is_zero_glue_baseline_4a9a3eab584c
	mov rbp, rsp
.frame1 equ $ - poly1305_is_zero_glue_baseline_4a9a3eab584c
	sub rsp, 16
	mov qword [rsp], rdi
	lea rdi, [rsp+8]
	mov rsi, qword [rsp]
	call poly1305_is_zero_baseline_f8285987a220
	mov rax, qword [rsp+8]
	leave
	ret
.size equ $ - poly1305_is_zero_glue_baseline_4a9a3eab584c
section .pdata
	dd poly1305_is_zero_glue_baseline_4a9a3eab584c wrt ..imagebase
	dd poly1305_is_zero_glue_baseline_4a9a3eab584c + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_equal_glue_baseline_34b9bcf81a6c
	align 64, int3
poly1305_equal_glue_baseline_34b9bcf81a6c:
	endbr64
	push rbp
.frame0 equ $ - poly1305_equal_glue_baseline_34b9bcf81a6c
	mov rbp, rsp
.frame1 equ $ - poly1305_equal_glue_baseline_34b9bcf81a6c
	sub rsp, 32
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp+8]
	call poly1305_equal_baseline_315f6d9e64bc
	mov rax, qword [rsp+16]
	leave
	ret
.size equ $ - poly1305_equal_glue_baseline_34b9bcf81a6c
section .pdata
	dd poly1305_equal_glue_baseline_34b9bcf81a6c wrt ..imagebase
	dd poly1305_equal_glue_baseline_34b9bcf81a6c + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_is_odd_glue_baseline_2cfc7591fa61
	align 64, int3
poly1305_is_odd_glue_baseline_2cfc7591fa61:
	endbr64
	push rbp
.frame0 equ $ - poly1305_is_odd_glue_baseline_2cfc7591fa61
	mov rbp, rsp
.frame1 equ $ - poly1305_is_odd_glue_baseline_2cfc7591fa61
	sub rsp, 48
	mov qword [rsp], rdi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp]
	call poly1305_to_bytes_baseline_69d1d1fa8b84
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
.size equ $ - poly1305_is_odd_glue_baseline_2cfc7591fa61
section .pdata
	dd poly1305_is_odd_glue_baseline_2cfc7591fa61 wrt ..imagebase
	dd poly1305_is_odd_glue_baseline_2cfc7591fa61 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_square_times_glue_baseline_7d3a66ce393e
	align 64, int3
poly1305_square_times_glue_baseline_7d3a66ce393e:
	endbr64
	push rbp
.frame0 equ $ - poly1305_square_times_glue_baseline_7d3a66ce393e
	mov rbp, rsp
.frame1 equ $ - poly1305_square_times_glue_baseline_7d3a66ce393e
	sub rsp, 32
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+16]
	cmp rax, 0
	je poly1305_square_times_glue_baseline_7d3a66ce393e + .head1
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call poly1305_square_baseline_3fd4443f3197
	mov rax, qword [rsp+16]
	add rax, -1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, 0
	je poly1305_square_times_glue_baseline_7d3a66ce393e + .head3
.head4 equ $ - poly1305_square_times_glue_baseline_7d3a66ce393e
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	call poly1305_square_baseline_3fd4443f3197
	mov rax, qword [rsp+24]
	add rax, -1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne poly1305_square_times_glue_baseline_7d3a66ce393e + .head4
.head3 equ $ - poly1305_square_times_glue_baseline_7d3a66ce393e
	jmp poly1305_square_times_glue_baseline_7d3a66ce393e + .head2
.head1 equ $ - poly1305_square_times_glue_baseline_7d3a66ce393e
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
.head2 equ $ - poly1305_square_times_glue_baseline_7d3a66ce393e
	leave
	ret
.size equ $ - poly1305_square_times_glue_baseline_7d3a66ce393e
section .pdata
	dd poly1305_square_times_glue_baseline_7d3a66ce393e wrt ..imagebase
	dd poly1305_square_times_glue_baseline_7d3a66ce393e + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_invert_glue_baseline_db663d9faef4
	align 64, int3
poly1305_invert_glue_baseline_db663d9faef4:
	endbr64
	push rbp
.frame0 equ $ - poly1305_invert_glue_baseline_db663d9faef4
	mov rbp, rsp
.frame1 equ $ - poly1305_invert_glue_baseline_db663d9faef4
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+32], 0
	lea rdi, [rsp+16]
	mov rsi, qword [rsp+8]
	call poly1305_to_bytes_baseline_69d1d1fa8b84
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	call poly1305_invert_words_glue_baseline_0b8d31583cac
	mov rdi, qword [rsp]
	lea rsi, [rsp+16]
	call poly1305_from_bytes_baseline_b424081e9dfe
	leave
	ret
.size equ $ - poly1305_invert_glue_baseline_db663d9faef4
section .pdata
	dd poly1305_invert_glue_baseline_db663d9faef4 wrt ..imagebase
	dd poly1305_invert_glue_baseline_db663d9faef4 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_inv_glue_baseline_0e8f6e105892
	align 64, int3
poly1305_inv_glue_baseline_0e8f6e105892:
	endbr64
	push rbp
.frame0 equ $ - poly1305_inv_glue_baseline_0e8f6e105892
	mov rbp, rsp
.frame1 equ $ - poly1305_inv_glue_baseline_0e8f6e105892
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call poly1305_invert_glue_baseline_db663d9faef4
	lea rsp, [rbp-696]
	xor edx, edx
	mov qword [rsp+688], rdx
	mov qword [rsp+680], rdx
	mov qword [rsp+672], rdx
	mov qword [rsp+664], rdx
	mov qword [rsp+656], rdx
	mov qword [rsp+648], rdx
	mov qword [rsp+640], rdx
	mov ecx, 0x280
.head0 equ $ - poly1305_inv_glue_baseline_0e8f6e105892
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
	jne poly1305_inv_glue_baseline_0e8f6e105892 + .head0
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
.size equ $ - poly1305_inv_glue_baseline_0e8f6e105892
section .pdata
	dd poly1305_inv_glue_baseline_0e8f6e105892 wrt ..imagebase
	dd poly1305_inv_glue_baseline_0e8f6e105892 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_inverse_power_glue_baseline_cf75e2471ad3
	align 64, int3
poly1305_inverse_power_glue_baseline_cf75e2471ad3:
	endbr64
	push rbp
.frame0 equ $ - poly1305_inverse_power_glue_baseline_cf75e2471ad3
	mov rbp, rsp
.frame1 equ $ - poly1305_inverse_power_glue_baseline_cf75e2471ad3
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
	lea rdi, [rsp+40]
	lea rsi, [rsp+16]
	mov edx, 1
	call poly1305_square_times_glue_baseline_7d3a66ce393e
	lea rdi, [rsp+64]
	lea rsi, [rsp+40]
	mov edx, 1
	call poly1305_square_times_glue_baseline_7d3a66ce393e
	lea rdi, [rsp+64]
	lea rsi, [rsp+64]
	mov edx, 1
	call poly1305_square_times_glue_baseline_7d3a66ce393e
	lea rdi, [rsp+64]
	lea rsi, [rsp+64]
	lea rdx, [rsp+16]
	call poly1305_mul_baseline_61b492424764
	lea rdi, [rsp+40]
	lea rsi, [rsp+64]
	lea rdx, [rsp+40]
	call poly1305_mul_baseline_61b492424764
	lea rdi, [rsp+40]
	lea rsi, [rsp+40]
	mov edx, 1
	call poly1305_square_times_glue_baseline_7d3a66ce393e
	lea rdi, [rsp+40]
	lea rsi, [rsp+40]
	lea rdx, [rsp+64]
	call poly1305_mul_baseline_61b492424764
	lea rdi, [rsp+88]
	lea rsi, [rsp+40]
	mov edx, 5
	call poly1305_square_times_glue_baseline_7d3a66ce393e
	lea rdi, [rsp+88]
	lea rsi, [rsp+88]
	lea rdx, [rsp+40]
	call poly1305_mul_baseline_61b492424764
	lea rdi, [rsp+40]
	lea rsi, [rsp+88]
	mov edx, 10
	call poly1305_square_times_glue_baseline_7d3a66ce393e
	lea rdi, [rsp+40]
	lea rsi, [rsp+40]
	lea rdx, [rsp+88]
	call poly1305_mul_baseline_61b492424764
	lea rdi, [rsp+40]
	lea rsi, [rsp+40]
	mov edx, 1
	call poly1305_square_times_glue_baseline_7d3a66ce393e
	lea rdi, [rsp+40]
	lea rsi, [rsp+40]
	lea rdx, [rsp+16]
	call poly1305_mul_baseline_61b492424764
	lea rdi, [rsp+16]
	lea rsi, [rsp+40]
	mov edx, 21
	call poly1305_square_times_glue_baseline_7d3a66ce393e
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+40]
	call poly1305_mul_baseline_61b492424764
	lea rdi, [rsp+40]
	lea rsi, [rsp+16]
	mov edx, 42
	call poly1305_square_times_glue_baseline_7d3a66ce393e
	lea rdi, [rsp+40]
	lea rsi, [rsp+40]
	lea rdx, [rsp+16]
	call poly1305_mul_baseline_61b492424764
	lea rdi, [rsp+40]
	lea rsi, [rsp+40]
	mov edx, 42
	call poly1305_square_times_glue_baseline_7d3a66ce393e
	lea rdi, [rsp+40]
	lea rsi, [rsp+40]
	lea rdx, [rsp+16]
	call poly1305_mul_baseline_61b492424764
	lea rdi, [rsp+16]
	lea rsi, [rsp+40]
	mov edx, 4
	call poly1305_square_times_glue_baseline_7d3a66ce393e
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+64]
	call poly1305_mul_baseline_61b492424764
	mov rax, qword [rsp+16]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+24]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rax, qword [rsp+32]
	mov rdx, qword [rsp]
	mov qword [rdx+16], rax
	leave
	ret
.size equ $ - poly1305_inverse_power_glue_baseline_cf75e2471ad3
section .pdata
	dd poly1305_inverse_power_glue_baseline_cf75e2471ad3 wrt ..imagebase
	dd poly1305_inverse_power_glue_baseline_cf75e2471ad3 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_inv_by_power_glue_baseline_72df3947b344
	align 64, int3
poly1305_inv_by_power_glue_baseline_72df3947b344:
	endbr64
	push rbp
.frame0 equ $ - poly1305_inv_by_power_glue_baseline_72df3947b344
	mov rbp, rsp
.frame1 equ $ - poly1305_inv_by_power_glue_baseline_72df3947b344
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call poly1305_inverse_power_glue_baseline_cf75e2471ad3
	lea rsp, [rbp-208]
	xor edx, edx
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
.size equ $ - poly1305_inv_by_power_glue_baseline_72df3947b344
section .pdata
	dd poly1305_inv_by_power_glue_baseline_72df3947b344 wrt ..imagebase
	dd poly1305_inv_by_power_glue_baseline_72df3947b344 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_way_up_glue_baseline_767aa1da4228
	align 64, int3
poly1305_way_up_glue_baseline_767aa1da4228:
	endbr64
	push rbp
.frame0 equ $ - poly1305_way_up_glue_baseline_767aa1da4228
	mov rbp, rsp
.frame1 equ $ - poly1305_way_up_glue_baseline_767aa1da4228
	sub rsp, 144
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov qword [rsp+112], 0
	mov qword [rsp+120], 0
	mov qword [rsp+128], 0
	mov qword [rsp+48], 1
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov rdx, qword [rsp+8]
	mov qword [rdx], 1
	mov rdx, qword [rsp+8]
	mov qword [rdx+8], 0
	mov rdx, qword [rsp+8]
	mov qword [rdx+16], 0
	mov qword [rsp+32], 0
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jae poly1305_way_up_glue_baseline_767aa1da4228 + .head1
.head2 equ $ - poly1305_way_up_glue_baseline_767aa1da4228
	lea rdi, [rsp+40]
	mov rsi, qword [rsp+32]
	imul rsi, rsi, 24
	add rsi, qword [rsp+16]
	call poly1305_is_zero_baseline_f8285987a220
	mov rdi, qword [rsp+32]
	imul rdi, rdi, 24
	add rdi, qword [rsp]
	mov rsi, qword [rsp+40]
	mov rdx, qword [rsp+8]
	lea rcx, [rsp+112]
	call poly1305_select_baseline_30f794450be4
	lea rdi, [rsp+80]
	mov rsi, qword [rsp+40]
	mov rdx, qword [rsp+32]
	imul rdx, rdx, 24
	add rdx, qword [rsp+16]
	lea rcx, [rsp+48]
	call poly1305_select_baseline_30f794450be4
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	lea rdx, [rsp+80]
	call poly1305_mul_baseline_61b492424764
	mov rax, qword [rsp+32]
	add rax, 1
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jb poly1305_way_up_glue_baseline_767aa1da4228 + .head2
.head1 equ $ - poly1305_way_up_glue_baseline_767aa1da4228
	leave
	ret
.size equ $ - poly1305_way_up_glue_baseline_767aa1da4228
section .pdata
	dd poly1305_way_up_glue_baseline_767aa1da4228 wrt ..imagebase
	dd poly1305_way_up_glue_baseline_767aa1da4228 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_way_down_glue_baseline_f5ae74afe163
	align 64, int3
poly1305_way_down_glue_baseline_f5ae74afe163:
	endbr64
	push rbp
.frame0 equ $ - poly1305_way_down_glue_baseline_f5ae74afe163
	mov rbp, rsp
.frame1 equ $ - poly1305_way_down_glue_baseline_f5ae74afe163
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
	lea rdi, [rsp+128]
	mov rsi, qword [rsp+16]
	call poly1305_invert_glue_baseline_db663d9faef4
	mov rax, qword [rsp+32]
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	cmp rax, 0
	je poly1305_way_down_glue_baseline_f5ae74afe163 + .head1
.head2 equ $ - poly1305_way_down_glue_baseline_f5ae74afe163
	mov rax, qword [rsp+40]
	add rax, -1
	mov qword [rsp+40], rax
	lea rdi, [rsp+48]
	mov rsi, qword [rsp+40]
	imul rsi, rsi, 24
	add rsi, qword [rsp+24]
	call poly1305_is_zero_baseline_f8285987a220
	lea rdi, [rsp+96]
	mov rsi, qword [rsp+48]
	mov rdx, qword [rsp+40]
	imul rdx, rdx, 24
	add rdx, qword [rsp+24]
	lea rcx, [rsp+64]
	call poly1305_select_baseline_30f794450be4
	mov rdi, qword [rsp+40]
	imul rdi, rdi, 24
	add rdi, qword [rsp]
	lea rsi, [rsp+128]
	mov rdx, qword [rsp+40]
	imul rdx, rdx, 24
	add rdx, qword [rsp+8]
	call poly1305_mul_baseline_61b492424764
	lea rdi, [rsp+128]
	lea rsi, [rsp+128]
	lea rdx, [rsp+96]
	call poly1305_mul_baseline_61b492424764
	mov rax, qword [rsp+40]
	cmp rax, 0
	jne poly1305_way_down_glue_baseline_f5ae74afe163 + .head2
.head1 equ $ - poly1305_way_down_glue_baseline_f5ae74afe163
	leave
	ret
.size equ $ - poly1305_way_down_glue_baseline_f5ae74afe163
section .pdata
	dd poly1305_way_down_glue_baseline_f5ae74afe163 wrt ..imagebase
	dd poly1305_way_down_glue_baseline_f5ae74afe163 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_batch_inv_glue_baseline_3b00cf9f5660
	align 64, int3
poly1305_batch_inv_glue_baseline_3b00cf9f5660:
	endbr64
	push rbp
.frame0 equ $ - poly1305_batch_inv_glue_baseline_3b00cf9f5660
	mov rbp, rsp
.frame1 equ $ - poly1305_batch_inv_glue_baseline_3b00cf9f5660
	sub rsp, 0x650
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov qword [rsp+32], 0
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae poly1305_batch_inv_glue_baseline_3b00cf9f5660 + .head1
.head2 equ $ - poly1305_batch_inv_glue_baseline_3b00cf9f5660
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	mov qword [rsp+32], rax
	mov rax, qword [rsp]
	cmp rax, qword [rsp+8]
	sete al
	movzx eax, al
	cmp rax, 0
	je poly1305_batch_inv_glue_baseline_3b00cf9f5660 + .head3
	mov eax, 64
	cmp rax, qword [rsp+32]
	jae poly1305_batch_inv_glue_baseline_3b00cf9f5660 + .head5
	mov qword [rsp+32], 64
.head5 equ $ - poly1305_batch_inv_glue_baseline_3b00cf9f5660
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+32]
	call poly1305_way_up_glue_baseline_767aa1da4228
	mov rdi, qword [rsp+24]
	imul rdi, rdi, 24
	add rdi, qword [rsp]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	mov r8, qword [rsp+32]
	mov rcx, qword [rsp+24]
	imul rcx, rcx, 24
	add rcx, qword [rsp+8]
	call poly1305_way_down_glue_baseline_f5ae74afe163
	jmp poly1305_batch_inv_glue_baseline_3b00cf9f5660 + .head4
.head3 equ $ - poly1305_batch_inv_glue_baseline_3b00cf9f5660
	mov rdi, qword [rsp+24]
	imul rdi, rdi, 24
	add rdi, qword [rsp]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+32]
	call poly1305_way_up_glue_baseline_767aa1da4228
	mov rdi, qword [rsp+24]
	imul rdi, rdi, 24
	add rdi, qword [rsp]
	mov rsi, qword [rsp+24]
	imul rsi, rsi, 24
	add rsi, qword [rsp]
	lea rdx, [rsp+48]
	mov r8, qword [rsp+32]
	mov rcx, qword [rsp+24]
	imul rcx, rcx, 24
	add rcx, qword [rsp+8]
	call poly1305_way_down_glue_baseline_f5ae74afe163
.head4 equ $ - poly1305_batch_inv_glue_baseline_3b00cf9f5660
	mov rax, qword [rsp+24]
	add rax, qword [rsp+32]
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jb poly1305_batch_inv_glue_baseline_3b00cf9f5660 + .head2
.head1 equ $ - poly1305_batch_inv_glue_baseline_3b00cf9f5660
	lea rsp, [rbp-2472]
	xor edx, edx
	mov qword [rsp+2464], rdx
	mov qword [rsp+2456], rdx
	mov qword [rsp+2448], rdx
	mov qword [rsp+2440], rdx
	mov qword [rsp+2432], rdx
	mov ecx, 0x980
.head0 equ $ - poly1305_batch_inv_glue_baseline_3b00cf9f5660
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
	jne poly1305_batch_inv_glue_baseline_3b00cf9f5660 + .head0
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
.size equ $ - poly1305_batch_inv_glue_baseline_3b00cf9f5660
section .pdata
	dd poly1305_batch_inv_glue_baseline_3b00cf9f5660 wrt ..imagebase
	dd poly1305_batch_inv_glue_baseline_3b00cf9f5660 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_root_chain_glue_baseline_0b8755ee5b2f
	align 64, int3
poly1305_root_chain_glue_baseline_0b8755ee5b2f:
	endbr64
	push rbp
.frame0 equ $ - poly1305_root_chain_glue_baseline_0b8755ee5b2f
	mov rbp, rsp
.frame1 equ $ - poly1305_root_chain_glue_baseline_0b8755ee5b2f
	sub rsp, 64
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
	lea rdi, [rsp+40]
	lea rsi, [rsp+16]
	mov edx, 1
	call poly1305_square_times_glue_baseline_7d3a66ce393e
	lea rdi, [rsp+40]
	lea rsi, [rsp+40]
	lea rdx, [rsp+16]
	call poly1305_mul_baseline_61b492424764
	lea rdi, [rsp+16]
	lea rsi, [rsp+40]
	mov edx, 2
	call poly1305_square_times_glue_baseline_7d3a66ce393e
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+40]
	call poly1305_mul_baseline_61b492424764
	lea rdi, [rsp+40]
	lea rsi, [rsp+16]
	mov edx, 4
	call poly1305_square_times_glue_baseline_7d3a66ce393e
	lea rdi, [rsp+40]
	lea rsi, [rsp+40]
	lea rdx, [rsp+16]
	call poly1305_mul_baseline_61b492424764
	lea rdi, [rsp+16]
	lea rsi, [rsp+40]
	mov edx, 8
	call poly1305_square_times_glue_baseline_7d3a66ce393e
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+40]
	call poly1305_mul_baseline_61b492424764
	lea rdi, [rsp+40]
	lea rsi, [rsp+16]
	mov edx, 16
	call poly1305_square_times_glue_baseline_7d3a66ce393e
	lea rdi, [rsp+40]
	lea rsi, [rsp+40]
	lea rdx, [rsp+16]
	call poly1305_mul_baseline_61b492424764
	lea rdi, [rsp+16]
	lea rsi, [rsp+40]
	mov edx, 32
	call poly1305_square_times_glue_baseline_7d3a66ce393e
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+40]
	call poly1305_mul_baseline_61b492424764
	lea rdi, [rsp+40]
	lea rsi, [rsp+16]
	mov edx, 64
	call poly1305_square_times_glue_baseline_7d3a66ce393e
	lea rdi, [rsp+40]
	lea rsi, [rsp+40]
	lea rdx, [rsp+16]
	call poly1305_mul_baseline_61b492424764
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rax, qword [rsp+56]
	mov rdx, qword [rsp]
	mov qword [rdx+16], rax
	leave
	ret
.size equ $ - poly1305_root_chain_glue_baseline_0b8755ee5b2f
section .pdata
	dd poly1305_root_chain_glue_baseline_0b8755ee5b2f wrt ..imagebase
	dd poly1305_root_chain_glue_baseline_0b8755ee5b2f + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_root_power_glue_baseline_6adf4efcb100
	align 64, int3
poly1305_root_power_glue_baseline_6adf4efcb100:
	endbr64
	push rbp
.frame0 equ $ - poly1305_root_power_glue_baseline_6adf4efcb100
	mov rbp, rsp
.frame1 equ $ - poly1305_root_power_glue_baseline_6adf4efcb100
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call poly1305_root_chain_glue_baseline_0b8755ee5b2f
	leave
	ret
.size equ $ - poly1305_root_power_glue_baseline_6adf4efcb100
section .pdata
	dd poly1305_root_power_glue_baseline_6adf4efcb100 wrt ..imagebase
	dd poly1305_root_power_glue_baseline_6adf4efcb100 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_sqrt_glue_baseline_457cef20a6ac
	align 64, int3
poly1305_sqrt_glue_baseline_457cef20a6ac:
	endbr64
	push rbp
.frame0 equ $ - poly1305_sqrt_glue_baseline_457cef20a6ac
	mov rbp, rsp
.frame1 equ $ - poly1305_sqrt_glue_baseline_457cef20a6ac
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+8]
	call poly1305_root_power_glue_baseline_6adf4efcb100
	lea rdi, [rsp+64]
	lea rsi, [rsp+32]
	call poly1305_square_baseline_3fd4443f3197
	lea rdi, [rsp+16]
	lea rsi, [rsp+64]
	mov rdx, qword [rsp+8]
	call poly1305_equal_baseline_315f6d9e64bc
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+64]
	lea rcx, [rsp+32]
	call poly1305_select_baseline_30f794450be4
	mov rax, qword [rsp+16]
	lea rsp, [rbp-272]
	xor edx, edx
	mov qword [rsp+264], rdx
	mov qword [rsp+256], rdx
	mov ecx, 0x100
.head0 equ $ - poly1305_sqrt_glue_baseline_457cef20a6ac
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
	jne poly1305_sqrt_glue_baseline_457cef20a6ac + .head0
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
.size equ $ - poly1305_sqrt_glue_baseline_457cef20a6ac
section .pdata
	dd poly1305_sqrt_glue_baseline_457cef20a6ac wrt ..imagebase
	dd poly1305_sqrt_glue_baseline_457cef20a6ac + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_reduce_block_glue_baseline_addee9e5bf19
	align 64, int3
poly1305_reduce_block_glue_baseline_addee9e5bf19:
	endbr64
	push rbp
.frame0 equ $ - poly1305_reduce_block_glue_baseline_addee9e5bf19
	mov rbp, rsp
.frame1 equ $ - poly1305_reduce_block_glue_baseline_addee9e5bf19
	sub rsp, 80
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
	mov rax, qword [rsp+24]
	add rax, 7
	cmp rax, qword [rsp+16]
	jae poly1305_reduce_block_glue_baseline_addee9e5bf19 + .head1
.head2 equ $ - poly1305_reduce_block_glue_baseline_addee9e5bf19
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
	jb poly1305_reduce_block_glue_baseline_addee9e5bf19 + .head2
.head1 equ $ - poly1305_reduce_block_glue_baseline_addee9e5bf19
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae poly1305_reduce_block_glue_baseline_addee9e5bf19 + .head3
.head4 equ $ - poly1305_reduce_block_glue_baseline_addee9e5bf19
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
	jb poly1305_reduce_block_glue_baseline_addee9e5bf19 + .head4
.head3 equ $ - poly1305_reduce_block_glue_baseline_addee9e5bf19
	mov rdi, qword [rsp]
	lea rsi, [rsp+32]
	call poly1305_reduce_wide_baseline_db192918acfb
	leave
	ret
.size equ $ - poly1305_reduce_block_glue_baseline_addee9e5bf19
section .pdata
	dd poly1305_reduce_block_glue_baseline_addee9e5bf19 wrt ..imagebase
	dd poly1305_reduce_block_glue_baseline_addee9e5bf19 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_reduce_bytes_glue_baseline_7061fb0b2725
	align 64, int3
poly1305_reduce_bytes_glue_baseline_7061fb0b2725:
	endbr64
	push rbp
.frame0 equ $ - poly1305_reduce_bytes_glue_baseline_7061fb0b2725
	mov rbp, rsp
.frame1 equ $ - poly1305_reduce_bytes_glue_baseline_7061fb0b2725
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+24]
	add rax, 48
	cmp rax, qword [rsp+16]
	jae poly1305_reduce_bytes_glue_baseline_7061fb0b2725 + .head1
.head2 equ $ - poly1305_reduce_bytes_glue_baseline_7061fb0b2725
	mov rax, qword [rsp+24]
	add rax, 48
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	add rax, 48
	cmp rax, qword [rsp+16]
	jb poly1305_reduce_bytes_glue_baseline_7061fb0b2725 + .head2
.head1 equ $ - poly1305_reduce_bytes_glue_baseline_7061fb0b2725
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call poly1305_reduce_block_glue_baseline_addee9e5bf19
	mov rax, qword [rsp+24]
	cmp rax, 0
	je poly1305_reduce_bytes_glue_baseline_7061fb0b2725 + .head3
.head4 equ $ - poly1305_reduce_bytes_glue_baseline_7061fb0b2725
	mov rax, qword [rsp+24]
	add rax, -48
	mov qword [rsp+24], rax
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov rax, 0x32000000000
	mov qword [rsp+80], rax
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call poly1305_mul_baseline_61b492424764
	lea rdi, [rsp+64]
	mov rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	mov edx, 48
	call poly1305_reduce_block_glue_baseline_addee9e5bf19
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call poly1305_add_baseline_845d2cb51164
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne poly1305_reduce_bytes_glue_baseline_7061fb0b2725 + .head4
.head3 equ $ - poly1305_reduce_bytes_glue_baseline_7061fb0b2725
	mov rax, qword [rsp+32]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp]
	mov qword [rdx+16], rax
	lea rsp, [rbp-200]
	xor edx, edx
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
.size equ $ - poly1305_reduce_bytes_glue_baseline_7061fb0b2725
section .pdata
	dd poly1305_reduce_bytes_glue_baseline_7061fb0b2725 wrt ..imagebase
	dd poly1305_reduce_bytes_glue_baseline_7061fb0b2725 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_from_canonical_bytes_be_glue_baseline_ae842b660463
	align 64, int3
poly1305_from_canonical_bytes_be_glue_baseline_ae842b660463:
	endbr64
	push rbp
.frame0 equ $ - poly1305_from_canonical_bytes_be_glue_baseline_ae842b660463
	mov rbp, rsp
.frame1 equ $ - poly1305_from_canonical_bytes_be_glue_baseline_ae842b660463
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp+8]
	call poly1305_is_canonical_be_baseline_72343e451bf3
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call poly1305_from_bytes_be_baseline_e2856bd82816
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+32]
	mov rcx, qword [rsp]
	call poly1305_select_baseline_30f794450be4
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
.size equ $ - poly1305_from_canonical_bytes_be_glue_baseline_ae842b660463
section .pdata
	dd poly1305_from_canonical_bytes_be_glue_baseline_ae842b660463 wrt ..imagebase
	dd poly1305_from_canonical_bytes_be_glue_baseline_ae842b660463 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_reduce_block_be_glue_baseline_6f660ef97bf4
	align 64, int3
poly1305_reduce_block_be_glue_baseline_6f660ef97bf4:
	endbr64
	push rbp
.frame0 equ $ - poly1305_reduce_block_be_glue_baseline_6f660ef97bf4
	mov rbp, rsp
.frame1 equ $ - poly1305_reduce_block_be_glue_baseline_6f660ef97bf4
	sub rsp, 80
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
	mov rax, qword [rsp+24]
	add rax, 7
	cmp rax, qword [rsp+16]
	jae poly1305_reduce_block_be_glue_baseline_6f660ef97bf4 + .head1
.head2 equ $ - poly1305_reduce_block_be_glue_baseline_6f660ef97bf4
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
	jb poly1305_reduce_block_be_glue_baseline_6f660ef97bf4 + .head2
.head1 equ $ - poly1305_reduce_block_be_glue_baseline_6f660ef97bf4
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae poly1305_reduce_block_be_glue_baseline_6f660ef97bf4 + .head3
.head4 equ $ - poly1305_reduce_block_be_glue_baseline_6f660ef97bf4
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
	jb poly1305_reduce_block_be_glue_baseline_6f660ef97bf4 + .head4
.head3 equ $ - poly1305_reduce_block_be_glue_baseline_6f660ef97bf4
	mov rdi, qword [rsp]
	lea rsi, [rsp+32]
	call poly1305_reduce_wide_baseline_db192918acfb
	leave
	ret
.size equ $ - poly1305_reduce_block_be_glue_baseline_6f660ef97bf4
section .pdata
	dd poly1305_reduce_block_be_glue_baseline_6f660ef97bf4 wrt ..imagebase
	dd poly1305_reduce_block_be_glue_baseline_6f660ef97bf4 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_reduce_bytes_be_glue_baseline_5d2112f1526b
	align 64, int3
poly1305_reduce_bytes_be_glue_baseline_5d2112f1526b:
	endbr64
	push rbp
.frame0 equ $ - poly1305_reduce_bytes_be_glue_baseline_5d2112f1526b
	mov rbp, rsp
.frame1 equ $ - poly1305_reduce_bytes_be_glue_baseline_5d2112f1526b
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+24]
	add rax, 48
	cmp rax, qword [rsp+16]
	jae poly1305_reduce_bytes_be_glue_baseline_5d2112f1526b + .head1
.head2 equ $ - poly1305_reduce_bytes_be_glue_baseline_5d2112f1526b
	mov rax, qword [rsp+24]
	add rax, 48
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	add rax, 48
	cmp rax, qword [rsp+16]
	jb poly1305_reduce_bytes_be_glue_baseline_5d2112f1526b + .head2
.head1 equ $ - poly1305_reduce_bytes_be_glue_baseline_5d2112f1526b
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+16]
	sub rsi, qword [rsp+24]
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	sub rsi, rax
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call poly1305_reduce_block_be_glue_baseline_6f660ef97bf4
	mov rax, qword [rsp+24]
	cmp rax, 0
	je poly1305_reduce_bytes_be_glue_baseline_5d2112f1526b + .head3
.head4 equ $ - poly1305_reduce_bytes_be_glue_baseline_5d2112f1526b
	mov rax, qword [rsp+24]
	add rax, -48
	mov qword [rsp+24], rax
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov rax, 0x32000000000
	mov qword [rsp+80], rax
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call poly1305_mul_baseline_61b492424764
	lea rdi, [rsp+64]
	mov rsi, qword [rsp+16]
	sub rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	lea rsi, [rsi-48]
	mov edx, 48
	call poly1305_reduce_block_be_glue_baseline_6f660ef97bf4
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call poly1305_add_baseline_845d2cb51164
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne poly1305_reduce_bytes_be_glue_baseline_5d2112f1526b + .head4
.head3 equ $ - poly1305_reduce_bytes_be_glue_baseline_5d2112f1526b
	mov rax, qword [rsp+32]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp]
	mov qword [rdx+16], rax
	lea rsp, [rbp-200]
	xor edx, edx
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
.size equ $ - poly1305_reduce_bytes_be_glue_baseline_5d2112f1526b
section .pdata
	dd poly1305_reduce_bytes_be_glue_baseline_5d2112f1526b wrt ..imagebase
	dd poly1305_reduce_bytes_be_glue_baseline_5d2112f1526b + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_mul_slice_glue_baseline_4086035f89f7
	align 64, int3
poly1305_mul_slice_glue_baseline_4086035f89f7:
	endbr64
	push rbp
.frame0 equ $ - poly1305_mul_slice_glue_baseline_4086035f89f7
	mov rbp, rsp
.frame1 equ $ - poly1305_mul_slice_glue_baseline_4086035f89f7
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jb poly1305_mul_slice_glue_baseline_4086035f89f7 + .head1
.head2 equ $ - poly1305_mul_slice_glue_baseline_4086035f89f7
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	call poly1305_mul_baseline_61b492424764
	mov rax, qword [rsp+32]
	add rax, 24
	mov qword [rsp+32], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jae poly1305_mul_slice_glue_baseline_4086035f89f7 + .head2
.head1 equ $ - poly1305_mul_slice_glue_baseline_4086035f89f7
	leave
	ret
.size equ $ - poly1305_mul_slice_glue_baseline_4086035f89f7
section .pdata
	dd poly1305_mul_slice_glue_baseline_4086035f89f7 wrt ..imagebase
	dd poly1305_mul_slice_glue_baseline_4086035f89f7 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_scale_slice_glue_baseline_a94be5e82edf
	align 64, int3
poly1305_scale_slice_glue_baseline_a94be5e82edf:
	endbr64
	push rbp
.frame0 equ $ - poly1305_scale_slice_glue_baseline_a94be5e82edf
	mov rbp, rsp
.frame1 equ $ - poly1305_scale_slice_glue_baseline_a94be5e82edf
	sub rsp, 80
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov rax, qword [rsp+16]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+16]
	mov rax, qword [rax+8]
	mov qword [rsp+56], rax
	mov rax, qword [rsp+16]
	mov rax, qword [rax+16]
	mov qword [rsp+64], rax
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jb poly1305_scale_slice_glue_baseline_a94be5e82edf + .head1
.head2 equ $ - poly1305_scale_slice_glue_baseline_a94be5e82edf
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	lea rdx, [rsp+48]
	call poly1305_mul_baseline_61b492424764
	mov rax, qword [rsp+32]
	add rax, 24
	mov qword [rsp+32], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jae poly1305_scale_slice_glue_baseline_a94be5e82edf + .head2
.head1 equ $ - poly1305_scale_slice_glue_baseline_a94be5e82edf
	leave
	ret
.size equ $ - poly1305_scale_slice_glue_baseline_a94be5e82edf
section .pdata
	dd poly1305_scale_slice_glue_baseline_a94be5e82edf wrt ..imagebase
	dd poly1305_scale_slice_glue_baseline_a94be5e82edf + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_dot_x1_glue_baseline_2bf29166d01f
	align 64, int3
poly1305_dot_x1_glue_baseline_2bf29166d01f:
	endbr64
	push rbp
.frame0 equ $ - poly1305_dot_x1_glue_baseline_2bf29166d01f
	mov rbp, rsp
.frame1 equ $ - poly1305_dot_x1_glue_baseline_2bf29166d01f
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	call poly1305_mul_baseline_61b492424764
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	lea rdx, [rsp+32]
	call poly1305_add_baseline_845d2cb51164
	leave
	ret
.size equ $ - poly1305_dot_x1_glue_baseline_2bf29166d01f
section .pdata
	dd poly1305_dot_x1_glue_baseline_2bf29166d01f wrt ..imagebase
	dd poly1305_dot_x1_glue_baseline_2bf29166d01f + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_dot_glue_baseline_3b8bb03f21cf
	align 64, int3
poly1305_dot_glue_baseline_3b8bb03f21cf:
	endbr64
	push rbp
.frame0 equ $ - poly1305_dot_glue_baseline_3b8bb03f21cf
	mov rbp, rsp
.frame1 equ $ - poly1305_dot_glue_baseline_3b8bb03f21cf
	sub rsp, 80
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 96
	cmp rax, rdx
	jb poly1305_dot_glue_baseline_3b8bb03f21cf + .head1
.head2 equ $ - poly1305_dot_glue_baseline_3b8bb03f21cf
	lea rdi, [rsp+48]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	call poly1305_dot_x4_baseline_d44d234cfb29
	mov rax, qword [rsp+32]
	add rax, 96
	mov qword [rsp+32], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 96
	cmp rax, rdx
	jae poly1305_dot_glue_baseline_3b8bb03f21cf + .head2
.head1 equ $ - poly1305_dot_glue_baseline_3b8bb03f21cf
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jb poly1305_dot_glue_baseline_3b8bb03f21cf + .head3
.head4 equ $ - poly1305_dot_glue_baseline_3b8bb03f21cf
	lea rdi, [rsp+48]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	call poly1305_dot_x1_glue_baseline_2bf29166d01f
	mov rax, qword [rsp+32]
	add rax, 24
	mov qword [rsp+32], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jae poly1305_dot_glue_baseline_3b8bb03f21cf + .head4
.head3 equ $ - poly1305_dot_glue_baseline_3b8bb03f21cf
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+56]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rax, qword [rsp+64]
	mov rdx, qword [rsp]
	mov qword [rdx+16], rax
	leave
	ret
.size equ $ - poly1305_dot_glue_baseline_3b8bb03f21cf
section .pdata
	dd poly1305_dot_glue_baseline_3b8bb03f21cf wrt ..imagebase
	dd poly1305_dot_glue_baseline_3b8bb03f21cf + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_butterfly_by_x1_glue_baseline_b0f2d786dda3
	align 64, int3
poly1305_butterfly_by_x1_glue_baseline_b0f2d786dda3:
	endbr64
	push rbp
.frame0 equ $ - poly1305_butterfly_by_x1_glue_baseline_b0f2d786dda3
	mov rbp, rsp
.frame1 equ $ - poly1305_butterfly_by_x1_glue_baseline_b0f2d786dda3
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	call poly1305_mul_baseline_61b492424764
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp]
	lea rdx, [rsp+32]
	call poly1305_sub_baseline_fe643cd328c2
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	lea rdx, [rsp+32]
	call poly1305_add_baseline_845d2cb51164
	leave
	ret
.size equ $ - poly1305_butterfly_by_x1_glue_baseline_b0f2d786dda3
section .pdata
	dd poly1305_butterfly_by_x1_glue_baseline_b0f2d786dda3 wrt ..imagebase
	dd poly1305_butterfly_by_x1_glue_baseline_b0f2d786dda3 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_butterfly_by_x0_run_glue_baseline_3f1ade487b58
	align 64, int3
poly1305_butterfly_by_x0_run_glue_baseline_3f1ade487b58:
	endbr64
	push rbp
.frame0 equ $ - poly1305_butterfly_by_x0_run_glue_baseline_3f1ade487b58
	mov rbp, rsp
.frame1 equ $ - poly1305_butterfly_by_x0_run_glue_baseline_3f1ade487b58
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jb poly1305_butterfly_by_x0_run_glue_baseline_3f1ade487b58 + .head1
.head2 equ $ - poly1305_butterfly_by_x0_run_glue_baseline_3f1ade487b58
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	call poly1305_butterfly_by_x1_glue_baseline_b0f2d786dda3
	mov rax, qword [rsp+32]
	add rax, 24
	mov qword [rsp+32], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jae poly1305_butterfly_by_x0_run_glue_baseline_3f1ade487b58 + .head2
.head1 equ $ - poly1305_butterfly_by_x0_run_glue_baseline_3f1ade487b58
	leave
	ret
.size equ $ - poly1305_butterfly_by_x0_run_glue_baseline_3f1ade487b58
section .pdata
	dd poly1305_butterfly_by_x0_run_glue_baseline_3f1ade487b58 wrt ..imagebase
	dd poly1305_butterfly_by_x0_run_glue_baseline_3f1ade487b58 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_cross_x1_glue_baseline_3e0877de3672
	align 64, int3
poly1305_cross_x1_glue_baseline_3e0877de3672:
	endbr64
	push rbp
.frame0 equ $ - poly1305_cross_x1_glue_baseline_3e0877de3672
	mov rbp, rsp
.frame1 equ $ - poly1305_cross_x1_glue_baseline_3e0877de3672
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	call poly1305_mul_baseline_61b492424764
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp]
	lea rdx, [rsp+32]
	call poly1305_sub_baseline_fe643cd328c2
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	lea rdx, [rsp+32]
	call poly1305_add_baseline_845d2cb51164
	leave
	ret
.size equ $ - poly1305_cross_x1_glue_baseline_3e0877de3672
section .pdata
	dd poly1305_cross_x1_glue_baseline_3e0877de3672 wrt ..imagebase
	dd poly1305_cross_x1_glue_baseline_3e0877de3672 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_cross_x0_run_glue_baseline_850278db2654
	align 64, int3
poly1305_cross_x0_run_glue_baseline_850278db2654:
	endbr64
	push rbp
.frame0 equ $ - poly1305_cross_x0_run_glue_baseline_850278db2654
	mov rbp, rsp
.frame1 equ $ - poly1305_cross_x0_run_glue_baseline_850278db2654
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jb poly1305_cross_x0_run_glue_baseline_850278db2654 + .head1
.head2 equ $ - poly1305_cross_x0_run_glue_baseline_850278db2654
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	call poly1305_cross_x1_glue_baseline_3e0877de3672
	mov rax, qword [rsp+32]
	add rax, 24
	mov qword [rsp+32], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jae poly1305_cross_x0_run_glue_baseline_850278db2654 + .head2
.head1 equ $ - poly1305_cross_x0_run_glue_baseline_850278db2654
	leave
	ret
.size equ $ - poly1305_cross_x0_run_glue_baseline_850278db2654
section .pdata
	dd poly1305_cross_x0_run_glue_baseline_850278db2654 wrt ..imagebase
	dd poly1305_cross_x0_run_glue_baseline_850278db2654 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_interleaved_layer_glue_baseline_1d6a6254da97
	align 64, int3
poly1305_interleaved_layer_glue_baseline_1d6a6254da97:
	endbr64
	push rbp
.frame0 equ $ - poly1305_interleaved_layer_glue_baseline_1d6a6254da97
	mov rbp, rsp
.frame1 equ $ - poly1305_interleaved_layer_glue_baseline_1d6a6254da97
	sub rsp, 112
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov qword [rsp+80], 1
	mov qword [rsp+88], 0
	mov qword [rsp+96], 0
	mov eax, 1
	mov rdx, qword [rsp+24]
	mov rsi, qword [rsp+32]
	add rsi, 1
	sub rdx, rsi
	and rdx, 63
	mov rsi, rax
	mov ecx, 1
	cmp rdx, 0
	cmovne rcx, rdx
	shl rsi, cl
	cmp rdx, 0
	cmovne rax, rsi
	mov qword [rsp+64], rax
	mov qword [rsp+40], 0
	mov rax, qword [rsp+40]
	mov edx, 1
	mov rsi, qword [rsp+32]
	and rsi, 63
	mov rdi, rdx
	mov ecx, 1
	cmp rsi, 0
	cmovne rcx, rsi
	shl rdi, cl
	cmp rsi, 0
	cmovne rdx, rdi
	cmp rax, rdx
	jae poly1305_interleaved_layer_glue_baseline_1d6a6254da97 + .head1
.head2 equ $ - poly1305_interleaved_layer_glue_baseline_1d6a6254da97
	mov rax, -0x84c2a6e195d3b80
	mov rdx, qword [rsp+40]
	and rdx, 15
	shl rdx, 2
	and rdx, 63
	mov rsi, rax
	mov ecx, 1
	cmp rdx, 0
	cmovne rcx, rdx
	shr rsi, cl
	cmp rdx, 0
	cmovne rax, rsi
	and rax, 15
	add rax, 0
	shl rax, 4
	mov rdx, -0x84c2a6e195d3b80
	mov rsi, qword [rsp+40]
	shr rsi, 4
	and rsi, 15
	shl rsi, 2
	and rsi, 63
	mov rdi, rdx
	mov ecx, 1
	cmp rsi, 0
	cmovne rcx, rsi
	shr rdi, cl
	cmp rsi, 0
	cmovne rdx, rdi
	and rdx, 15
	add rax, rdx
	shl rax, 4
	mov rdx, -0x84c2a6e195d3b80
	mov rsi, qword [rsp+40]
	shr rsi, 8
	and rsi, 15
	shl rsi, 2
	and rsi, 63
	mov rdi, rdx
	mov ecx, 1
	cmp rsi, 0
	cmovne rcx, rsi
	shr rdi, cl
	cmp rsi, 0
	cmovne rdx, rdi
	and rdx, 15
	add rax, rdx
	mov edx, 12
	sub rdx, qword [rsp+32]
	and rdx, 63
	mov rsi, rax
	mov ecx, 1
	cmp rdx, 0
	cmovne rcx, rdx
	shr rsi, cl
	cmp rdx, 0
	cmovne rax, rsi
	mov qword [rsp+48], rax
	mov rax, qword [rsp+64]
	imul rax, qword [rsp+48]
	shl rax, 1
	imul rax, rax, 24
	mov qword [rsp+56], rax
	mov rax, qword [rsp+40]
	cmp rax, 0
	je poly1305_interleaved_layer_glue_baseline_1d6a6254da97 + .head3
	mov rdi, qword [rsp+56]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+64]
	imul rsi, rsi, 24
	add rsi, qword [rsp+56]
	add rsi, qword [rsp]
	lea rdx, [rsp+80]
	mov rcx, qword [rsp+64]
	call poly1305_butterfly_by_x0_run_glue_baseline_3f1ade487b58
	jmp poly1305_interleaved_layer_glue_baseline_1d6a6254da97 + .head4
.head3 equ $ - poly1305_interleaved_layer_glue_baseline_1d6a6254da97
	mov rdi, qword [rsp+56]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+64]
	imul rsi, rsi, 24
	add rsi, qword [rsp+56]
	add rsi, qword [rsp]
	lea rdx, [rsp+80]
	mov rcx, qword [rsp+64]
	call poly1305_cross_x0_run_glue_baseline_850278db2654
.head4 equ $ - poly1305_interleaved_layer_glue_baseline_1d6a6254da97
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov rdx, qword [rsp+32]
	add rdx, 1
	imul rdx, rdx, 24
	add rdx, qword [rsp+8]
	call poly1305_mul_baseline_61b492424764
	mov rax, qword [rsp+40]
	add rax, 1
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	mov edx, 1
	mov rsi, qword [rsp+32]
	and rsi, 63
	mov rdi, rdx
	mov ecx, 1
	cmp rsi, 0
	cmovne rcx, rsi
	shl rdi, cl
	cmp rsi, 0
	cmovne rdx, rdi
	cmp rax, rdx
	jb poly1305_interleaved_layer_glue_baseline_1d6a6254da97 + .head2
.head1 equ $ - poly1305_interleaved_layer_glue_baseline_1d6a6254da97
	leave
	ret
.size equ $ - poly1305_interleaved_layer_glue_baseline_1d6a6254da97
section .pdata
	dd poly1305_interleaved_layer_glue_baseline_1d6a6254da97 wrt ..imagebase
	dd poly1305_interleaved_layer_glue_baseline_1d6a6254da97 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_powers_glue_baseline_ab374be4f493
	align 64, int3
poly1305_powers_glue_baseline_ab374be4f493:
	endbr64
	push rbp
.frame0 equ $ - poly1305_powers_glue_baseline_ab374be4f493
	mov rbp, rsp
.frame1 equ $ - poly1305_powers_glue_baseline_ab374be4f493
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], 0
	mov rdx, qword [rsp]
	mov qword [rdx], 1
	mov rdx, qword [rsp]
	mov qword [rdx+8], 0
	mov rdx, qword [rsp]
	mov qword [rdx+16], 0
	mov qword [rsp+40], 0
	mov rax, qword [rsp+40]
	cmp rax, qword [rsp+24]
	jae poly1305_powers_glue_baseline_ab374be4f493 + .head1
.head2 equ $ - poly1305_powers_glue_baseline_ab374be4f493
	mov edi, 1
	mov rax, qword [rsp+40]
	and rax, 63
	mov r10, rdi
	mov ecx, 1
	cmp rax, 0
	cmovne rcx, rax
	shl r10, cl
	cmp rax, 0
	cmovne rdi, r10
	imul rdi, rdi, 24
	add rdi, qword [rsp]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp+32]
	sub rdx, qword [rsp+40]
	imul rdx, rdx, 24
	add rdx, qword [rsp+8]
	mov eax, 1
	mov r10, qword [rsp+40]
	and r10, 63
	mov r11, rax
	mov ecx, 1
	cmp r10, 0
	cmovne rcx, r10
	shl r11, cl
	cmp r10, 0
	cmovne rax, r11
	mov rcx, rax
	call poly1305_scale_slice_glue_baseline_a94be5e82edf
	mov rax, qword [rsp+40]
	add rax, 1
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	cmp rax, qword [rsp+24]
	jb poly1305_powers_glue_baseline_ab374be4f493 + .head2
.head1 equ $ - poly1305_powers_glue_baseline_ab374be4f493
	leave
	ret
.size equ $ - poly1305_powers_glue_baseline_ab374be4f493
section .pdata
	dd poly1305_powers_glue_baseline_ab374be4f493 wrt ..imagebase
	dd poly1305_powers_glue_baseline_ab374be4f493 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_butterfly_x1_glue_baseline_7714c3c4daf0
	align 64, int3
poly1305_butterfly_x1_glue_baseline_7714c3c4daf0:
	endbr64
	push rbp
.frame0 equ $ - poly1305_butterfly_x1_glue_baseline_7714c3c4daf0
	mov rbp, rsp
.frame1 equ $ - poly1305_butterfly_x1_glue_baseline_7714c3c4daf0
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	call poly1305_mul_baseline_61b492424764
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp]
	lea rdx, [rsp+32]
	call poly1305_sub_baseline_fe643cd328c2
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	lea rdx, [rsp+32]
	call poly1305_add_baseline_845d2cb51164
	leave
	ret
.size equ $ - poly1305_butterfly_x1_glue_baseline_7714c3c4daf0
section .pdata
	dd poly1305_butterfly_x1_glue_baseline_7714c3c4daf0 wrt ..imagebase
	dd poly1305_butterfly_x1_glue_baseline_7714c3c4daf0 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_butterfly_x0_run_glue_baseline_cd139fb05389
	align 64, int3
poly1305_butterfly_x0_run_glue_baseline_cd139fb05389:
	endbr64
	push rbp
.frame0 equ $ - poly1305_butterfly_x0_run_glue_baseline_cd139fb05389
	mov rbp, rsp
.frame1 equ $ - poly1305_butterfly_x0_run_glue_baseline_cd139fb05389
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jb poly1305_butterfly_x0_run_glue_baseline_cd139fb05389 + .head1
.head2 equ $ - poly1305_butterfly_x0_run_glue_baseline_cd139fb05389
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	call poly1305_butterfly_x1_glue_baseline_7714c3c4daf0
	mov rax, qword [rsp+32]
	add rax, 24
	mov qword [rsp+32], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jae poly1305_butterfly_x0_run_glue_baseline_cd139fb05389 + .head2
.head1 equ $ - poly1305_butterfly_x0_run_glue_baseline_cd139fb05389
	leave
	ret
.size equ $ - poly1305_butterfly_x0_run_glue_baseline_cd139fb05389
section .pdata
	dd poly1305_butterfly_x0_run_glue_baseline_cd139fb05389 wrt ..imagebase
	dd poly1305_butterfly_x0_run_glue_baseline_cd139fb05389 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_column_of_blocks_glue_baseline_a28d0caa0875
	align 64, int3
poly1305_column_of_blocks_glue_baseline_a28d0caa0875:
	endbr64
	push rbp
.frame0 equ $ - poly1305_column_of_blocks_glue_baseline_a28d0caa0875
	mov rbp, rsp
.frame1 equ $ - poly1305_column_of_blocks_glue_baseline_a28d0caa0875
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], r9
	mov qword [rsp+48], 0
	mov rax, qword [rsp+40]
	imul rax, rax, 24
	mov qword [rsp+48], rax
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp+16]
	imul rdx, rdx, 24
	cmp rax, rdx
	jae poly1305_column_of_blocks_glue_baseline_a28d0caa0875 + .head1
.head2 equ $ - poly1305_column_of_blocks_glue_baseline_a28d0caa0875
	mov rdi, qword [rsp+48]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	imul rsi, rsi, 24
	add rsi, qword [rsp+48]
	add rsi, qword [rsp]
	mov rdx, qword [rsp+8]
	mov rcx, qword [rsp+24]
	call poly1305_butterfly_x0_run_glue_baseline_cd139fb05389
	mov rax, qword [rsp+32]
	imul rax, rax, 24
	shl rax, 1
	add rax, qword [rsp+48]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp+16]
	imul rdx, rdx, 24
	cmp rax, rdx
	jb poly1305_column_of_blocks_glue_baseline_a28d0caa0875 + .head2
.head1 equ $ - poly1305_column_of_blocks_glue_baseline_a28d0caa0875
	leave
	ret
.size equ $ - poly1305_column_of_blocks_glue_baseline_a28d0caa0875
section .pdata
	dd poly1305_column_of_blocks_glue_baseline_a28d0caa0875 wrt ..imagebase
	dd poly1305_column_of_blocks_glue_baseline_a28d0caa0875 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_gathered_layer_glue_baseline_0053fc08721e
	align 64, int3
poly1305_gathered_layer_glue_baseline_0053fc08721e:
	endbr64
	push rbp
.frame0 equ $ - poly1305_gathered_layer_glue_baseline_0053fc08721e
	mov rbp, rsp
.frame1 equ $ - poly1305_gathered_layer_glue_baseline_0053fc08721e
	sub rsp, 0xc40
	and rsp, -64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov rax, qword [rsp+32]
	cmp rax, 7
	jae poly1305_gathered_layer_glue_baseline_0053fc08721e + .head1
	mov rax, qword [rsp+32]
	mov qword [rsp+40], rax
	jmp poly1305_gathered_layer_glue_baseline_0053fc08721e + .head2
.head1 equ $ - poly1305_gathered_layer_glue_baseline_0053fc08721e
	mov qword [rsp+40], 7
.head2 equ $ - poly1305_gathered_layer_glue_baseline_0053fc08721e
	lea rdi, [rsp+64]
	mov rsi, qword [rsp+8]
	mov edx, 1
	mov rax, qword [rsp+40]
	and rax, 63
	mov r10, rdx
	mov ecx, 1
	cmp rax, 0
	cmovne rcx, rax
	shl r10, cl
	cmp rax, 0
	cmovne rdx, r10
	mov r8, qword [rsp+32]
	add r8, 1
	mov rcx, qword [rsp+40]
	call poly1305_powers_glue_baseline_ab374be4f493
	mov rax, qword [rsp+48]
	mov edx, 1
	mov rsi, qword [rsp+32]
	and rsi, 63
	mov rdi, rdx
	mov ecx, 1
	cmp rsi, 0
	cmovne rcx, rsi
	shl rdi, cl
	cmp rsi, 0
	cmovne rdx, rdi
	cmp rax, rdx
	jae poly1305_gathered_layer_glue_baseline_0053fc08721e + .head3
.head4 equ $ - poly1305_gathered_layer_glue_baseline_0053fc08721e
	mov rdi, qword [rsp]
	lea rsi, [rsp+64]
	mov rdx, qword [rsp+16]
	mov r8d, 1
	mov rax, qword [rsp+32]
	and rax, 63
	mov r10, r8
	mov ecx, 1
	cmp rax, 0
	cmovne rcx, rax
	shl r10, cl
	cmp rax, 0
	cmovne r8, r10
	mov r9, qword [rsp+48]
	mov eax, 1
	mov r10, qword [rsp+40]
	and r10, 63
	mov r11, rax
	mov ecx, 1
	cmp r10, 0
	cmovne rcx, r10
	shl r11, cl
	cmp r10, 0
	cmovne rax, r11
	mov rcx, rax
	call poly1305_column_of_blocks_glue_baseline_a28d0caa0875
	mov eax, 1
	mov rdx, qword [rsp+40]
	and rdx, 63
	mov rsi, rax
	mov ecx, 1
	cmp rdx, 0
	cmovne rcx, rdx
	shl rsi, cl
	cmp rdx, 0
	cmovne rax, rsi
	add rax, qword [rsp+48]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+48]
	mov edx, 1
	mov rsi, qword [rsp+32]
	and rsi, 63
	mov rdi, rdx
	mov ecx, 1
	cmp rsi, 0
	cmovne rcx, rsi
	shl rdi, cl
	cmp rsi, 0
	cmovne rdx, rdi
	cmp rax, rdx
	jae poly1305_gathered_layer_glue_baseline_0053fc08721e + .head5
	lea rdi, [rsp+64]
	lea rsi, [rsp+64]
	mov rdx, qword [rsp+32]
	add rdx, 1
	sub rdx, qword [rsp+40]
	imul rdx, rdx, 24
	add rdx, qword [rsp+8]
	mov eax, 1
	mov r10, qword [rsp+40]
	and r10, 63
	mov r11, rax
	mov ecx, 1
	cmp r10, 0
	cmovne rcx, r10
	shl r11, cl
	cmp r10, 0
	cmovne rax, r11
	mov rcx, rax
	call poly1305_scale_slice_glue_baseline_a94be5e82edf
.head5 equ $ - poly1305_gathered_layer_glue_baseline_0053fc08721e
	mov rax, qword [rsp+48]
	mov edx, 1
	mov rsi, qword [rsp+32]
	and rsi, 63
	mov rdi, rdx
	mov ecx, 1
	cmp rsi, 0
	cmovne rcx, rsi
	shl rdi, cl
	cmp rsi, 0
	cmovne rdx, rdi
	cmp rax, rdx
	jb poly1305_gathered_layer_glue_baseline_0053fc08721e + .head4
.head3 equ $ - poly1305_gathered_layer_glue_baseline_0053fc08721e
	leave
	ret
.size equ $ - poly1305_gathered_layer_glue_baseline_0053fc08721e
section .pdata
	dd poly1305_gathered_layer_glue_baseline_0053fc08721e wrt ..imagebase
	dd poly1305_gathered_layer_glue_baseline_0053fc08721e + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_transform_glue_baseline_a0d665c0c872
	align 64, int3
poly1305_transform_glue_baseline_a0d665c0c872:
	endbr64
	push rbp
.frame0 equ $ - poly1305_transform_glue_baseline_a0d665c0c872
	mov rbp, rsp
.frame1 equ $ - poly1305_transform_glue_baseline_a0d665c0c872
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov rax, qword [rsp+32]
	shl rax, 1
	add rax, 1
	cmp rax, qword [rsp+24]
	setb al
	movzx eax, al
	mov rdx, qword [rsp+32]
	cmp rdx, 12
	setb dl
	movzx edx, dl
	imul rax, rdx
	cmp rax, 0
	je poly1305_transform_glue_baseline_a0d665c0c872 + .head1
.head2 equ $ - poly1305_transform_glue_baseline_a0d665c0c872
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	mov r8, qword [rsp+32]
	mov rcx, qword [rsp+24]
	call poly1305_interleaved_layer_glue_baseline_1d6a6254da97
	mov rax, qword [rsp+32]
	add rax, 1
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	shl rax, 1
	add rax, 1
	cmp rax, qword [rsp+24]
	setb al
	movzx eax, al
	mov rdx, qword [rsp+32]
	cmp rdx, 12
	setb dl
	movzx edx, dl
	imul rax, rdx
	cmp rax, 0
	jne poly1305_transform_glue_baseline_a0d665c0c872 + .head2
.head1 equ $ - poly1305_transform_glue_baseline_a0d665c0c872
	mov rax, qword [rsp+24]
	cmp rax, 0
	jae poly1305_transform_glue_baseline_a0d665c0c872 + .head3
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	mov rdx, qword [rsp+24]
	call poly1305_reorder_by_1_glue_baseline_e3452791d890
	jmp poly1305_transform_glue_baseline_a0d665c0c872 + .head4
.head3 equ $ - poly1305_transform_glue_baseline_a0d665c0c872
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	mov rdx, qword [rsp+24]
	call poly1305_reorder_by_1_glue_baseline_e3452791d890
.head4 equ $ - poly1305_transform_glue_baseline_a0d665c0c872
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jae poly1305_transform_glue_baseline_a0d665c0c872 + .head5
.head6 equ $ - poly1305_transform_glue_baseline_a0d665c0c872
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	mov r8, qword [rsp+32]
	mov rcx, qword [rsp+24]
	call poly1305_gathered_layer_glue_baseline_0053fc08721e
	mov rax, qword [rsp+32]
	add rax, 1
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jb poly1305_transform_glue_baseline_a0d665c0c872 + .head6
.head5 equ $ - poly1305_transform_glue_baseline_a0d665c0c872
	leave
	ret
.size equ $ - poly1305_transform_glue_baseline_a0d665c0c872
section .pdata
	dd poly1305_transform_glue_baseline_a0d665c0c872 wrt ..imagebase
	dd poly1305_transform_glue_baseline_a0d665c0c872 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_ntt_glue_baseline_0b17235ddf94
	align 64, int3
poly1305_ntt_glue_baseline_0b17235ddf94:
	endbr64
	push rbp
.frame0 equ $ - poly1305_ntt_glue_baseline_0b17235ddf94
	mov rbp, rsp
.frame1 equ $ - poly1305_ntt_glue_baseline_0b17235ddf94
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	lea rax, [rel poly1305_roots_glue_table_c0ba3c0ce313]
	mov qword [rsp+32], rax
	mov rax, qword [rsp+24]
	cmp rax, 1
	setb al
	movzx eax, al
	mov edx, 1
	mov rsi, qword [rsp+24]
	and rsi, 63
	mov rdi, rdx
	mov ecx, 1
	cmp rsi, 0
	cmovne rcx, rsi
	shl rdi, cl
	cmp rsi, 0
	cmovne rdx, rdi
	cmp rdx, qword [rsp+16]
	setb dl
	movzx edx, dl
	imul rax, rdx
	cmp rax, 0
	je poly1305_ntt_glue_baseline_0b17235ddf94 + .head1
.head2 equ $ - poly1305_ntt_glue_baseline_0b17235ddf94
	mov rax, qword [rsp+24]
	add rax, 1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, 1
	setb al
	movzx eax, al
	mov edx, 1
	mov rsi, qword [rsp+24]
	and rsi, 63
	mov rdi, rdx
	mov ecx, 1
	cmp rsi, 0
	cmovne rcx, rsi
	shl rdi, cl
	cmp rsi, 0
	cmovne rdx, rdi
	cmp rdx, qword [rsp+16]
	setb dl
	movzx edx, dl
	imul rax, rdx
	cmp rax, 0
	jne poly1305_ntt_glue_baseline_0b17235ddf94 + .head2
.head1 equ $ - poly1305_ntt_glue_baseline_0b17235ddf94
	mov eax, 1
	mov rdx, qword [rsp+24]
	and rdx, 63
	mov rsi, rax
	mov ecx, 1
	cmp rdx, 0
	cmovne rcx, rdx
	shl rsi, cl
	cmp rdx, 0
	cmovne rax, rsi
	cmp rax, qword [rsp+16]
	jne poly1305_ntt_glue_baseline_0b17235ddf94 + .head3
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+8]
	mov rcx, qword [rsp+16]
	call poly1305_copy_slice_glue_baseline_e429990f420d
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	mov rdx, qword [rsp+16]
	mov rcx, qword [rsp+24]
	call poly1305_transform_glue_baseline_a0d665c0c872
.head3 equ $ - poly1305_ntt_glue_baseline_0b17235ddf94
	mov eax, 1
	mov rdx, qword [rsp+24]
	and rdx, 63
	mov rsi, rax
	mov ecx, 1
	cmp rdx, 0
	cmovne rcx, rdx
	shl rsi, cl
	cmp rdx, 0
	cmovne rax, rsi
	cmp rax, qword [rsp+16]
	sete al
	movzx eax, al
	leave
	ret
.size equ $ - poly1305_ntt_glue_baseline_0b17235ddf94
section .pdata
	dd poly1305_ntt_glue_baseline_0b17235ddf94 wrt ..imagebase
	dd poly1305_ntt_glue_baseline_0b17235ddf94 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_inverse_ntt_glue_baseline_cad2ef3f8f84
	align 64, int3
poly1305_inverse_ntt_glue_baseline_cad2ef3f8f84:
	endbr64
	push rbp
.frame0 equ $ - poly1305_inverse_ntt_glue_baseline_cad2ef3f8f84
	mov rbp, rsp
.frame1 equ $ - poly1305_inverse_ntt_glue_baseline_cad2ef3f8f84
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	lea rax, [rel poly1305_roots_glue_table_c0ba3c0ce313]
	mov qword [rsp+32], rax
	lea rax, [rel poly1305_halves_glue_table_20e1c6dfa068]
	mov qword [rsp+40], rax
	mov rax, qword [rsp+24]
	cmp rax, 1
	setb al
	movzx eax, al
	mov edx, 1
	mov rsi, qword [rsp+24]
	and rsi, 63
	mov rdi, rdx
	mov ecx, 1
	cmp rsi, 0
	cmovne rcx, rsi
	shl rdi, cl
	cmp rsi, 0
	cmovne rdx, rdi
	cmp rdx, qword [rsp+16]
	setb dl
	movzx edx, dl
	imul rax, rdx
	cmp rax, 0
	je poly1305_inverse_ntt_glue_baseline_cad2ef3f8f84 + .head1
.head2 equ $ - poly1305_inverse_ntt_glue_baseline_cad2ef3f8f84
	mov rax, qword [rsp+24]
	add rax, 1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, 1
	setb al
	movzx eax, al
	mov edx, 1
	mov rsi, qword [rsp+24]
	and rsi, 63
	mov rdi, rdx
	mov ecx, 1
	cmp rsi, 0
	cmovne rcx, rsi
	shl rdi, cl
	cmp rsi, 0
	cmovne rdx, rdi
	cmp rdx, qword [rsp+16]
	setb dl
	movzx edx, dl
	imul rax, rdx
	cmp rax, 0
	jne poly1305_inverse_ntt_glue_baseline_cad2ef3f8f84 + .head2
.head1 equ $ - poly1305_inverse_ntt_glue_baseline_cad2ef3f8f84
	mov eax, 1
	mov rdx, qword [rsp+24]
	and rdx, 63
	mov rsi, rax
	mov ecx, 1
	cmp rdx, 0
	cmovne rcx, rdx
	shl rsi, cl
	cmp rdx, 0
	cmovne rax, rsi
	cmp rax, qword [rsp+16]
	jne poly1305_inverse_ntt_glue_baseline_cad2ef3f8f84 + .head3
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp+40]
	mov rcx, qword [rsp+16]
	call poly1305_scale_slice_glue_baseline_a94be5e82edf
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	mov rdx, qword [rsp+16]
	mov rcx, qword [rsp+24]
	call poly1305_transform_glue_baseline_a0d665c0c872
.head3 equ $ - poly1305_inverse_ntt_glue_baseline_cad2ef3f8f84
	mov eax, 1
	mov rdx, qword [rsp+24]
	and rdx, 63
	mov rsi, rax
	mov ecx, 1
	cmp rdx, 0
	cmovne rcx, rdx
	shl rsi, cl
	cmp rdx, 0
	cmovne rax, rsi
	cmp rax, qword [rsp+16]
	sete al
	movzx eax, al
	leave
	ret
.size equ $ - poly1305_inverse_ntt_glue_baseline_cad2ef3f8f84
section .pdata
	dd poly1305_inverse_ntt_glue_baseline_cad2ef3f8f84 wrt ..imagebase
	dd poly1305_inverse_ntt_glue_baseline_cad2ef3f8f84 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_select_glue_adx_ced453c93e10
	align 64, int3
poly1305_select_glue_adx_ced453c93e10:
	endbr64
	push rbp
.frame0 equ $ - poly1305_select_glue_adx_ced453c93e10
	mov rbp, rsp
.frame1 equ $ - poly1305_select_glue_adx_ced453c93e10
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
	call poly1305_select_adx_f43e7740b17d
	leave
	ret
.size equ $ - poly1305_select_glue_adx_ced453c93e10
section .pdata
	dd poly1305_select_glue_adx_ced453c93e10 wrt ..imagebase
	dd poly1305_select_glue_adx_ced453c93e10 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_cswap_glue_adx_50387551623f
	align 64, int3
poly1305_cswap_glue_adx_50387551623f:
	endbr64
	push rbp
.frame0 equ $ - poly1305_cswap_glue_adx_50387551623f
	mov rbp, rsp
.frame1 equ $ - poly1305_cswap_glue_adx_50387551623f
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
	call poly1305_cswap_adx_deb98fa5fe44
	leave
	ret
.size equ $ - poly1305_cswap_glue_adx_50387551623f
section .pdata
	dd poly1305_cswap_glue_adx_50387551623f wrt ..imagebase
	dd poly1305_cswap_glue_adx_50387551623f + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_is_zero_glue_adx_ce3f086c425a
	align 64, int3
poly1305_is_zero_glue_adx_ce3f086c425a:
	endbr64
	push rbp
.frame0 equ $ - poly1305_is_zero_glue_adx_ce3f086c425a
	mov rbp, rsp
.frame1 equ $ - poly1305_is_zero_glue_adx_ce3f086c425a
	sub rsp, 16
	mov qword [rsp], rdi
	lea rdi, [rsp+8]
	mov rsi, qword [rsp]
	call poly1305_is_zero_adx_d7422c43f58c
	mov rax, qword [rsp+8]
	leave
	ret
.size equ $ - poly1305_is_zero_glue_adx_ce3f086c425a
section .pdata
	dd poly1305_is_zero_glue_adx_ce3f086c425a wrt ..imagebase
	dd poly1305_is_zero_glue_adx_ce3f086c425a + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_equal_glue_adx_e96abf08e00e
	align 64, int3
poly1305_equal_glue_adx_e96abf08e00e:
	endbr64
	push rbp
.frame0 equ $ - poly1305_equal_glue_adx_e96abf08e00e
	mov rbp, rsp
.frame1 equ $ - poly1305_equal_glue_adx_e96abf08e00e
	sub rsp, 32
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp+8]
	call poly1305_equal_adx_f8d9763e2ead
	mov rax, qword [rsp+16]
	leave
	ret
.size equ $ - poly1305_equal_glue_adx_e96abf08e00e
section .pdata
	dd poly1305_equal_glue_adx_e96abf08e00e wrt ..imagebase
	dd poly1305_equal_glue_adx_e96abf08e00e + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_is_odd_glue_adx_4854a86ded32
	align 64, int3
poly1305_is_odd_glue_adx_4854a86ded32:
	endbr64
	push rbp
.frame0 equ $ - poly1305_is_odd_glue_adx_4854a86ded32
	mov rbp, rsp
.frame1 equ $ - poly1305_is_odd_glue_adx_4854a86ded32
	sub rsp, 48
	mov qword [rsp], rdi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp]
	call poly1305_to_bytes_adx_99da0a56b320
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
.size equ $ - poly1305_is_odd_glue_adx_4854a86ded32
section .pdata
	dd poly1305_is_odd_glue_adx_4854a86ded32 wrt ..imagebase
	dd poly1305_is_odd_glue_adx_4854a86ded32 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_square_times_glue_adx_49534fb5af51
	align 64, int3
poly1305_square_times_glue_adx_49534fb5af51:
	endbr64
	push rbp
.frame0 equ $ - poly1305_square_times_glue_adx_49534fb5af51
	mov rbp, rsp
.frame1 equ $ - poly1305_square_times_glue_adx_49534fb5af51
	sub rsp, 32
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+16]
	cmp rax, 0
	je poly1305_square_times_glue_adx_49534fb5af51 + .head1
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call poly1305_square_adx_0dc5e50738d5
	mov rax, qword [rsp+16]
	add rax, -1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, 0
	je poly1305_square_times_glue_adx_49534fb5af51 + .head3
.head4 equ $ - poly1305_square_times_glue_adx_49534fb5af51
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	call poly1305_square_adx_0dc5e50738d5
	mov rax, qword [rsp+24]
	add rax, -1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne poly1305_square_times_glue_adx_49534fb5af51 + .head4
.head3 equ $ - poly1305_square_times_glue_adx_49534fb5af51
	jmp poly1305_square_times_glue_adx_49534fb5af51 + .head2
.head1 equ $ - poly1305_square_times_glue_adx_49534fb5af51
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
.head2 equ $ - poly1305_square_times_glue_adx_49534fb5af51
	leave
	ret
.size equ $ - poly1305_square_times_glue_adx_49534fb5af51
section .pdata
	dd poly1305_square_times_glue_adx_49534fb5af51 wrt ..imagebase
	dd poly1305_square_times_glue_adx_49534fb5af51 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_invert_words_glue_adx_29d320bb8ac6
	align 64, int3
poly1305_invert_words_glue_adx_29d320bb8ac6:
	endbr64
	push rbp
.frame0 equ $ - poly1305_invert_words_glue_adx_29d320bb8ac6
	mov rbp, rsp
.frame1 equ $ - poly1305_invert_words_glue_adx_29d320bb8ac6
	sub rsp, 0x220
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	mov qword [rsp+32], 0
	mov rax, -0x8000000000000000
	mov qword [rsp+48], rax
	mov rax, 0x7ffffffffffffffd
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
	call poly1305_divsteps_adx_637c9ab00c95
	mov qword [rsp+352], -5
	mov qword [rsp+360], -1
	mov rax, -0x7ffffffffffffffd
	mov qword [rsp+368], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+376], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+8]
	mov qword [rsp+384], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+16]
	mov rdx, -0x8000000000000000
	add rax, rdx
	mov qword [rsp+392], rax
	lea rdi, [rsp+176]
	lea rsi, [rsp+112]
	call poly1305_divsteps_adx_637c9ab00c95
	mov qword [rsp+448], 0
	mov qword [rsp+456], 0
	mov qword [rsp+464], 0
	mov qword [rsp+472], 0x100000
	mov qword [rsp+480], 0
	mov qword [rsp+488], 0
	lea rdi, [rsp+240]
	lea rsi, [rsp+176]
	call poly1305_divsteps_adx_637c9ab00c95
	mov qword [rsp+32], 48
	mov qword [rsp+16], 1
	mov rax, qword [rsp+16]
	cmp rax, 5
	jae poly1305_invert_words_glue_adx_29d320bb8ac6 + .head1
.head2 equ $ - poly1305_invert_words_glue_adx_29d320bb8ac6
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
	call poly1305_divsteps_fg_adx_db12b0ff2947
	mov rax, qword [rsp+240]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+32]
	mov rax, qword [rsp+rax*1+352]
	shr rax, 1
	mov qword [rsp+56], rax
	mov rax, qword [rsp+32]
	mov rax, qword [rsp+rax*1+376]
	mov qword [rsp+64], rax
	lea rdi, [rsp+112]
	lea rsi, [rsp+48]
	call poly1305_divsteps_adx_637c9ab00c95
	mov rdi, qword [rsp+32]
	lea rdi, [rsp+rdi*1+448]
	lea rsi, [rsp+304]
	mov rdx, qword [rsp+24]
	lea rdx, [rsp+rdx*1+448]
	call poly1305_divsteps_de_adx_99b2766afa6b
	lea rdi, [rsp+176]
	lea rsi, [rsp+112]
	call poly1305_divsteps_adx_637c9ab00c95
	lea rdi, [rsp+240]
	lea rsi, [rsp+176]
	call poly1305_divsteps_adx_637c9ab00c95
	mov rax, qword [rsp+32]
	mov qword [rsp+24], rax
	mov eax, 48
	sub rax, qword [rsp+24]
	mov qword [rsp+32], rax
	mov rax, qword [rsp+16]
	add rax, 1
	mov qword [rsp+16], rax
	mov rax, qword [rsp+16]
	cmp rax, 5
	jb poly1305_invert_words_glue_adx_29d320bb8ac6 + .head2
.head1 equ $ - poly1305_invert_words_glue_adx_29d320bb8ac6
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
	lea rdi, [rsp+rdi*1+448]
	lea rsi, [rsp+304]
	mov rdx, qword [rsp+24]
	lea rdx, [rsp+rdx*1+448]
	call poly1305_divsteps_de_adx_99b2766afa6b
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	lea rsi, [rsp+rsi*1+448]
	call poly1305_divsteps_reduce_adx_b52f00a521cb
	leave
	ret
.size equ $ - poly1305_invert_words_glue_adx_29d320bb8ac6
section .pdata
	dd poly1305_invert_words_glue_adx_29d320bb8ac6 wrt ..imagebase
	dd poly1305_invert_words_glue_adx_29d320bb8ac6 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_invert_glue_adx_95a5f3687e0c
	align 64, int3
poly1305_invert_glue_adx_95a5f3687e0c:
	endbr64
	push rbp
.frame0 equ $ - poly1305_invert_glue_adx_95a5f3687e0c
	mov rbp, rsp
.frame1 equ $ - poly1305_invert_glue_adx_95a5f3687e0c
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+32], 0
	lea rdi, [rsp+16]
	mov rsi, qword [rsp+8]
	call poly1305_to_bytes_adx_99da0a56b320
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	call poly1305_invert_words_glue_adx_29d320bb8ac6
	mov rdi, qword [rsp]
	lea rsi, [rsp+16]
	call poly1305_from_bytes_adx_a3e1d98c9838
	leave
	ret
.size equ $ - poly1305_invert_glue_adx_95a5f3687e0c
section .pdata
	dd poly1305_invert_glue_adx_95a5f3687e0c wrt ..imagebase
	dd poly1305_invert_glue_adx_95a5f3687e0c + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_inv_glue_adx_e3716a820a0b
	align 64, int3
poly1305_inv_glue_adx_e3716a820a0b:
	endbr64
	push rbp
.frame0 equ $ - poly1305_inv_glue_adx_e3716a820a0b
	mov rbp, rsp
.frame1 equ $ - poly1305_inv_glue_adx_e3716a820a0b
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call poly1305_invert_glue_adx_95a5f3687e0c
	lea rsp, [rbp-696]
	xor edx, edx
	mov qword [rsp+688], rdx
	mov qword [rsp+680], rdx
	mov qword [rsp+672], rdx
	mov qword [rsp+664], rdx
	mov qword [rsp+656], rdx
	mov qword [rsp+648], rdx
	mov qword [rsp+640], rdx
	mov ecx, 0x280
.head0 equ $ - poly1305_inv_glue_adx_e3716a820a0b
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
	jne poly1305_inv_glue_adx_e3716a820a0b + .head0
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
.size equ $ - poly1305_inv_glue_adx_e3716a820a0b
section .pdata
	dd poly1305_inv_glue_adx_e3716a820a0b wrt ..imagebase
	dd poly1305_inv_glue_adx_e3716a820a0b + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_inverse_power_glue_adx_ade8f7518735
	align 64, int3
poly1305_inverse_power_glue_adx_ade8f7518735:
	endbr64
	push rbp
.frame0 equ $ - poly1305_inverse_power_glue_adx_ade8f7518735
	mov rbp, rsp
.frame1 equ $ - poly1305_inverse_power_glue_adx_ade8f7518735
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
	lea rdi, [rsp+40]
	lea rsi, [rsp+16]
	mov edx, 1
	call poly1305_square_times_glue_adx_49534fb5af51
	lea rdi, [rsp+64]
	lea rsi, [rsp+40]
	mov edx, 1
	call poly1305_square_times_glue_adx_49534fb5af51
	lea rdi, [rsp+64]
	lea rsi, [rsp+64]
	mov edx, 1
	call poly1305_square_times_glue_adx_49534fb5af51
	lea rdi, [rsp+64]
	lea rsi, [rsp+64]
	lea rdx, [rsp+16]
	call poly1305_mul_adx_67991285ede4
	lea rdi, [rsp+40]
	lea rsi, [rsp+64]
	lea rdx, [rsp+40]
	call poly1305_mul_adx_67991285ede4
	lea rdi, [rsp+40]
	lea rsi, [rsp+40]
	mov edx, 1
	call poly1305_square_times_glue_adx_49534fb5af51
	lea rdi, [rsp+40]
	lea rsi, [rsp+40]
	lea rdx, [rsp+64]
	call poly1305_mul_adx_67991285ede4
	lea rdi, [rsp+88]
	lea rsi, [rsp+40]
	mov edx, 5
	call poly1305_square_times_glue_adx_49534fb5af51
	lea rdi, [rsp+88]
	lea rsi, [rsp+88]
	lea rdx, [rsp+40]
	call poly1305_mul_adx_67991285ede4
	lea rdi, [rsp+40]
	lea rsi, [rsp+88]
	mov edx, 10
	call poly1305_square_times_glue_adx_49534fb5af51
	lea rdi, [rsp+40]
	lea rsi, [rsp+40]
	lea rdx, [rsp+88]
	call poly1305_mul_adx_67991285ede4
	lea rdi, [rsp+40]
	lea rsi, [rsp+40]
	mov edx, 1
	call poly1305_square_times_glue_adx_49534fb5af51
	lea rdi, [rsp+40]
	lea rsi, [rsp+40]
	lea rdx, [rsp+16]
	call poly1305_mul_adx_67991285ede4
	lea rdi, [rsp+16]
	lea rsi, [rsp+40]
	mov edx, 21
	call poly1305_square_times_glue_adx_49534fb5af51
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+40]
	call poly1305_mul_adx_67991285ede4
	lea rdi, [rsp+40]
	lea rsi, [rsp+16]
	mov edx, 42
	call poly1305_square_times_glue_adx_49534fb5af51
	lea rdi, [rsp+40]
	lea rsi, [rsp+40]
	lea rdx, [rsp+16]
	call poly1305_mul_adx_67991285ede4
	lea rdi, [rsp+40]
	lea rsi, [rsp+40]
	mov edx, 42
	call poly1305_square_times_glue_adx_49534fb5af51
	lea rdi, [rsp+40]
	lea rsi, [rsp+40]
	lea rdx, [rsp+16]
	call poly1305_mul_adx_67991285ede4
	lea rdi, [rsp+16]
	lea rsi, [rsp+40]
	mov edx, 4
	call poly1305_square_times_glue_adx_49534fb5af51
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+64]
	call poly1305_mul_adx_67991285ede4
	mov rax, qword [rsp+16]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+24]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rax, qword [rsp+32]
	mov rdx, qword [rsp]
	mov qword [rdx+16], rax
	leave
	ret
.size equ $ - poly1305_inverse_power_glue_adx_ade8f7518735
section .pdata
	dd poly1305_inverse_power_glue_adx_ade8f7518735 wrt ..imagebase
	dd poly1305_inverse_power_glue_adx_ade8f7518735 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_inv_by_power_glue_adx_a9bae97e70d8
	align 64, int3
poly1305_inv_by_power_glue_adx_a9bae97e70d8:
	endbr64
	push rbp
.frame0 equ $ - poly1305_inv_by_power_glue_adx_a9bae97e70d8
	mov rbp, rsp
.frame1 equ $ - poly1305_inv_by_power_glue_adx_a9bae97e70d8
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call poly1305_inverse_power_glue_adx_ade8f7518735
	lea rsp, [rbp-208]
	xor edx, edx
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
.size equ $ - poly1305_inv_by_power_glue_adx_a9bae97e70d8
section .pdata
	dd poly1305_inv_by_power_glue_adx_a9bae97e70d8 wrt ..imagebase
	dd poly1305_inv_by_power_glue_adx_a9bae97e70d8 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_way_up_glue_adx_89c1513b7670
	align 64, int3
poly1305_way_up_glue_adx_89c1513b7670:
	endbr64
	push rbp
.frame0 equ $ - poly1305_way_up_glue_adx_89c1513b7670
	mov rbp, rsp
.frame1 equ $ - poly1305_way_up_glue_adx_89c1513b7670
	sub rsp, 144
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov qword [rsp+112], 0
	mov qword [rsp+120], 0
	mov qword [rsp+128], 0
	mov qword [rsp+48], 1
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov rdx, qword [rsp+8]
	mov qword [rdx], 1
	mov rdx, qword [rsp+8]
	mov qword [rdx+8], 0
	mov rdx, qword [rsp+8]
	mov qword [rdx+16], 0
	mov qword [rsp+32], 0
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jae poly1305_way_up_glue_adx_89c1513b7670 + .head1
.head2 equ $ - poly1305_way_up_glue_adx_89c1513b7670
	lea rdi, [rsp+40]
	mov rsi, qword [rsp+32]
	imul rsi, rsi, 24
	add rsi, qword [rsp+16]
	call poly1305_is_zero_adx_d7422c43f58c
	mov rdi, qword [rsp+32]
	imul rdi, rdi, 24
	add rdi, qword [rsp]
	mov rsi, qword [rsp+40]
	mov rdx, qword [rsp+8]
	lea rcx, [rsp+112]
	call poly1305_select_adx_f43e7740b17d
	lea rdi, [rsp+80]
	mov rsi, qword [rsp+40]
	mov rdx, qword [rsp+32]
	imul rdx, rdx, 24
	add rdx, qword [rsp+16]
	lea rcx, [rsp+48]
	call poly1305_select_adx_f43e7740b17d
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	lea rdx, [rsp+80]
	call poly1305_mul_adx_67991285ede4
	mov rax, qword [rsp+32]
	add rax, 1
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jb poly1305_way_up_glue_adx_89c1513b7670 + .head2
.head1 equ $ - poly1305_way_up_glue_adx_89c1513b7670
	leave
	ret
.size equ $ - poly1305_way_up_glue_adx_89c1513b7670
section .pdata
	dd poly1305_way_up_glue_adx_89c1513b7670 wrt ..imagebase
	dd poly1305_way_up_glue_adx_89c1513b7670 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_way_down_glue_adx_d0e1bc0fedf3
	align 64, int3
poly1305_way_down_glue_adx_d0e1bc0fedf3:
	endbr64
	push rbp
.frame0 equ $ - poly1305_way_down_glue_adx_d0e1bc0fedf3
	mov rbp, rsp
.frame1 equ $ - poly1305_way_down_glue_adx_d0e1bc0fedf3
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
	lea rdi, [rsp+128]
	mov rsi, qword [rsp+16]
	call poly1305_invert_glue_adx_95a5f3687e0c
	mov rax, qword [rsp+32]
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	cmp rax, 0
	je poly1305_way_down_glue_adx_d0e1bc0fedf3 + .head1
.head2 equ $ - poly1305_way_down_glue_adx_d0e1bc0fedf3
	mov rax, qword [rsp+40]
	add rax, -1
	mov qword [rsp+40], rax
	lea rdi, [rsp+48]
	mov rsi, qword [rsp+40]
	imul rsi, rsi, 24
	add rsi, qword [rsp+24]
	call poly1305_is_zero_adx_d7422c43f58c
	lea rdi, [rsp+96]
	mov rsi, qword [rsp+48]
	mov rdx, qword [rsp+40]
	imul rdx, rdx, 24
	add rdx, qword [rsp+24]
	lea rcx, [rsp+64]
	call poly1305_select_adx_f43e7740b17d
	mov rdi, qword [rsp+40]
	imul rdi, rdi, 24
	add rdi, qword [rsp]
	lea rsi, [rsp+128]
	mov rdx, qword [rsp+40]
	imul rdx, rdx, 24
	add rdx, qword [rsp+8]
	call poly1305_mul_adx_67991285ede4
	lea rdi, [rsp+128]
	lea rsi, [rsp+128]
	lea rdx, [rsp+96]
	call poly1305_mul_adx_67991285ede4
	mov rax, qword [rsp+40]
	cmp rax, 0
	jne poly1305_way_down_glue_adx_d0e1bc0fedf3 + .head2
.head1 equ $ - poly1305_way_down_glue_adx_d0e1bc0fedf3
	leave
	ret
.size equ $ - poly1305_way_down_glue_adx_d0e1bc0fedf3
section .pdata
	dd poly1305_way_down_glue_adx_d0e1bc0fedf3 wrt ..imagebase
	dd poly1305_way_down_glue_adx_d0e1bc0fedf3 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_batch_inv_glue_adx_73bde4af402f
	align 64, int3
poly1305_batch_inv_glue_adx_73bde4af402f:
	endbr64
	push rbp
.frame0 equ $ - poly1305_batch_inv_glue_adx_73bde4af402f
	mov rbp, rsp
.frame1 equ $ - poly1305_batch_inv_glue_adx_73bde4af402f
	sub rsp, 0x650
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov qword [rsp+32], 0
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae poly1305_batch_inv_glue_adx_73bde4af402f + .head1
.head2 equ $ - poly1305_batch_inv_glue_adx_73bde4af402f
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	mov qword [rsp+32], rax
	mov rax, qword [rsp]
	cmp rax, qword [rsp+8]
	sete al
	movzx eax, al
	cmp rax, 0
	je poly1305_batch_inv_glue_adx_73bde4af402f + .head3
	mov eax, 64
	cmp rax, qword [rsp+32]
	jae poly1305_batch_inv_glue_adx_73bde4af402f + .head5
	mov qword [rsp+32], 64
.head5 equ $ - poly1305_batch_inv_glue_adx_73bde4af402f
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+32]
	call poly1305_way_up_glue_adx_89c1513b7670
	mov rdi, qword [rsp+24]
	imul rdi, rdi, 24
	add rdi, qword [rsp]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	mov r8, qword [rsp+32]
	mov rcx, qword [rsp+24]
	imul rcx, rcx, 24
	add rcx, qword [rsp+8]
	call poly1305_way_down_glue_adx_d0e1bc0fedf3
	jmp poly1305_batch_inv_glue_adx_73bde4af402f + .head4
.head3 equ $ - poly1305_batch_inv_glue_adx_73bde4af402f
	mov rdi, qword [rsp+24]
	imul rdi, rdi, 24
	add rdi, qword [rsp]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+32]
	call poly1305_way_up_glue_adx_89c1513b7670
	mov rdi, qword [rsp+24]
	imul rdi, rdi, 24
	add rdi, qword [rsp]
	mov rsi, qword [rsp+24]
	imul rsi, rsi, 24
	add rsi, qword [rsp]
	lea rdx, [rsp+48]
	mov r8, qword [rsp+32]
	mov rcx, qword [rsp+24]
	imul rcx, rcx, 24
	add rcx, qword [rsp+8]
	call poly1305_way_down_glue_adx_d0e1bc0fedf3
.head4 equ $ - poly1305_batch_inv_glue_adx_73bde4af402f
	mov rax, qword [rsp+24]
	add rax, qword [rsp+32]
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jb poly1305_batch_inv_glue_adx_73bde4af402f + .head2
.head1 equ $ - poly1305_batch_inv_glue_adx_73bde4af402f
	lea rsp, [rbp-2472]
	xor edx, edx
	mov qword [rsp+2464], rdx
	mov qword [rsp+2456], rdx
	mov qword [rsp+2448], rdx
	mov qword [rsp+2440], rdx
	mov qword [rsp+2432], rdx
	mov ecx, 0x980
.head0 equ $ - poly1305_batch_inv_glue_adx_73bde4af402f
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
	jne poly1305_batch_inv_glue_adx_73bde4af402f + .head0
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
.size equ $ - poly1305_batch_inv_glue_adx_73bde4af402f
section .pdata
	dd poly1305_batch_inv_glue_adx_73bde4af402f wrt ..imagebase
	dd poly1305_batch_inv_glue_adx_73bde4af402f + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_root_chain_glue_adx_34dbae347b19
	align 64, int3
poly1305_root_chain_glue_adx_34dbae347b19:
	endbr64
	push rbp
.frame0 equ $ - poly1305_root_chain_glue_adx_34dbae347b19
	mov rbp, rsp
.frame1 equ $ - poly1305_root_chain_glue_adx_34dbae347b19
	sub rsp, 64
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
	lea rdi, [rsp+40]
	lea rsi, [rsp+16]
	mov edx, 1
	call poly1305_square_times_glue_adx_49534fb5af51
	lea rdi, [rsp+40]
	lea rsi, [rsp+40]
	lea rdx, [rsp+16]
	call poly1305_mul_adx_67991285ede4
	lea rdi, [rsp+16]
	lea rsi, [rsp+40]
	mov edx, 2
	call poly1305_square_times_glue_adx_49534fb5af51
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+40]
	call poly1305_mul_adx_67991285ede4
	lea rdi, [rsp+40]
	lea rsi, [rsp+16]
	mov edx, 4
	call poly1305_square_times_glue_adx_49534fb5af51
	lea rdi, [rsp+40]
	lea rsi, [rsp+40]
	lea rdx, [rsp+16]
	call poly1305_mul_adx_67991285ede4
	lea rdi, [rsp+16]
	lea rsi, [rsp+40]
	mov edx, 8
	call poly1305_square_times_glue_adx_49534fb5af51
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+40]
	call poly1305_mul_adx_67991285ede4
	lea rdi, [rsp+40]
	lea rsi, [rsp+16]
	mov edx, 16
	call poly1305_square_times_glue_adx_49534fb5af51
	lea rdi, [rsp+40]
	lea rsi, [rsp+40]
	lea rdx, [rsp+16]
	call poly1305_mul_adx_67991285ede4
	lea rdi, [rsp+16]
	lea rsi, [rsp+40]
	mov edx, 32
	call poly1305_square_times_glue_adx_49534fb5af51
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+40]
	call poly1305_mul_adx_67991285ede4
	lea rdi, [rsp+40]
	lea rsi, [rsp+16]
	mov edx, 64
	call poly1305_square_times_glue_adx_49534fb5af51
	lea rdi, [rsp+40]
	lea rsi, [rsp+40]
	lea rdx, [rsp+16]
	call poly1305_mul_adx_67991285ede4
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rax, qword [rsp+56]
	mov rdx, qword [rsp]
	mov qword [rdx+16], rax
	leave
	ret
.size equ $ - poly1305_root_chain_glue_adx_34dbae347b19
section .pdata
	dd poly1305_root_chain_glue_adx_34dbae347b19 wrt ..imagebase
	dd poly1305_root_chain_glue_adx_34dbae347b19 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_root_power_glue_adx_4e6d4a6af0a6
	align 64, int3
poly1305_root_power_glue_adx_4e6d4a6af0a6:
	endbr64
	push rbp
.frame0 equ $ - poly1305_root_power_glue_adx_4e6d4a6af0a6
	mov rbp, rsp
.frame1 equ $ - poly1305_root_power_glue_adx_4e6d4a6af0a6
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call poly1305_root_chain_glue_adx_34dbae347b19
	leave
	ret
.size equ $ - poly1305_root_power_glue_adx_4e6d4a6af0a6
section .pdata
	dd poly1305_root_power_glue_adx_4e6d4a6af0a6 wrt ..imagebase
	dd poly1305_root_power_glue_adx_4e6d4a6af0a6 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_sqrt_glue_adx_f093cc0b95c2
	align 64, int3
poly1305_sqrt_glue_adx_f093cc0b95c2:
	endbr64
	push rbp
.frame0 equ $ - poly1305_sqrt_glue_adx_f093cc0b95c2
	mov rbp, rsp
.frame1 equ $ - poly1305_sqrt_glue_adx_f093cc0b95c2
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+8]
	call poly1305_root_power_glue_adx_4e6d4a6af0a6
	lea rdi, [rsp+64]
	lea rsi, [rsp+32]
	call poly1305_square_adx_0dc5e50738d5
	lea rdi, [rsp+16]
	lea rsi, [rsp+64]
	mov rdx, qword [rsp+8]
	call poly1305_equal_adx_f8d9763e2ead
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+64]
	lea rcx, [rsp+32]
	call poly1305_select_adx_f43e7740b17d
	mov rax, qword [rsp+16]
	lea rsp, [rbp-272]
	xor edx, edx
	mov qword [rsp+264], rdx
	mov qword [rsp+256], rdx
	mov ecx, 0x100
.head0 equ $ - poly1305_sqrt_glue_adx_f093cc0b95c2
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
	jne poly1305_sqrt_glue_adx_f093cc0b95c2 + .head0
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
.size equ $ - poly1305_sqrt_glue_adx_f093cc0b95c2
section .pdata
	dd poly1305_sqrt_glue_adx_f093cc0b95c2 wrt ..imagebase
	dd poly1305_sqrt_glue_adx_f093cc0b95c2 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_is_canonical_glue_adx_0dd8eafe0a00
	align 64, int3
poly1305_is_canonical_glue_adx_0dd8eafe0a00:
	endbr64
	push rbp
.frame0 equ $ - poly1305_is_canonical_glue_adx_0dd8eafe0a00
	mov rbp, rsp
.frame1 equ $ - poly1305_is_canonical_glue_adx_0dd8eafe0a00
	sub rsp, 16
	mov qword [rsp], rdi
	lea rdi, [rsp+8]
	mov rsi, qword [rsp]
	call poly1305_is_canonical_adx_f2479047a940
	mov rax, qword [rsp+8]
	leave
	ret
.size equ $ - poly1305_is_canonical_glue_adx_0dd8eafe0a00
section .pdata
	dd poly1305_is_canonical_glue_adx_0dd8eafe0a00 wrt ..imagebase
	dd poly1305_is_canonical_glue_adx_0dd8eafe0a00 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_from_canonical_bytes_glue_adx_6246e81dcf80
	align 64, int3
poly1305_from_canonical_bytes_glue_adx_6246e81dcf80:
	endbr64
	push rbp
.frame0 equ $ - poly1305_from_canonical_bytes_glue_adx_6246e81dcf80
	mov rbp, rsp
.frame1 equ $ - poly1305_from_canonical_bytes_glue_adx_6246e81dcf80
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp+8]
	call poly1305_is_canonical_adx_f2479047a940
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call poly1305_from_bytes_adx_a3e1d98c9838
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+32]
	mov rcx, qword [rsp]
	call poly1305_select_adx_f43e7740b17d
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
.size equ $ - poly1305_from_canonical_bytes_glue_adx_6246e81dcf80
section .pdata
	dd poly1305_from_canonical_bytes_glue_adx_6246e81dcf80 wrt ..imagebase
	dd poly1305_from_canonical_bytes_glue_adx_6246e81dcf80 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_reduce_block_glue_adx_cc2cfe6b24d3
	align 64, int3
poly1305_reduce_block_glue_adx_cc2cfe6b24d3:
	endbr64
	push rbp
.frame0 equ $ - poly1305_reduce_block_glue_adx_cc2cfe6b24d3
	mov rbp, rsp
.frame1 equ $ - poly1305_reduce_block_glue_adx_cc2cfe6b24d3
	sub rsp, 80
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
	mov rax, qword [rsp+24]
	add rax, 7
	cmp rax, qword [rsp+16]
	jae poly1305_reduce_block_glue_adx_cc2cfe6b24d3 + .head1
.head2 equ $ - poly1305_reduce_block_glue_adx_cc2cfe6b24d3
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
	jb poly1305_reduce_block_glue_adx_cc2cfe6b24d3 + .head2
.head1 equ $ - poly1305_reduce_block_glue_adx_cc2cfe6b24d3
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae poly1305_reduce_block_glue_adx_cc2cfe6b24d3 + .head3
.head4 equ $ - poly1305_reduce_block_glue_adx_cc2cfe6b24d3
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
	jb poly1305_reduce_block_glue_adx_cc2cfe6b24d3 + .head4
.head3 equ $ - poly1305_reduce_block_glue_adx_cc2cfe6b24d3
	mov rdi, qword [rsp]
	lea rsi, [rsp+32]
	call poly1305_reduce_wide_adx_ea6718cc6d20
	leave
	ret
.size equ $ - poly1305_reduce_block_glue_adx_cc2cfe6b24d3
section .pdata
	dd poly1305_reduce_block_glue_adx_cc2cfe6b24d3 wrt ..imagebase
	dd poly1305_reduce_block_glue_adx_cc2cfe6b24d3 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_reduce_bytes_glue_adx_c70028d41098
	align 64, int3
poly1305_reduce_bytes_glue_adx_c70028d41098:
	endbr64
	push rbp
.frame0 equ $ - poly1305_reduce_bytes_glue_adx_c70028d41098
	mov rbp, rsp
.frame1 equ $ - poly1305_reduce_bytes_glue_adx_c70028d41098
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+24]
	add rax, 48
	cmp rax, qword [rsp+16]
	jae poly1305_reduce_bytes_glue_adx_c70028d41098 + .head1
.head2 equ $ - poly1305_reduce_bytes_glue_adx_c70028d41098
	mov rax, qword [rsp+24]
	add rax, 48
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	add rax, 48
	cmp rax, qword [rsp+16]
	jb poly1305_reduce_bytes_glue_adx_c70028d41098 + .head2
.head1 equ $ - poly1305_reduce_bytes_glue_adx_c70028d41098
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call poly1305_reduce_block_glue_adx_cc2cfe6b24d3
	mov rax, qword [rsp+24]
	cmp rax, 0
	je poly1305_reduce_bytes_glue_adx_c70028d41098 + .head3
.head4 equ $ - poly1305_reduce_bytes_glue_adx_c70028d41098
	mov rax, qword [rsp+24]
	add rax, -48
	mov qword [rsp+24], rax
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov rax, 0x32000000000
	mov qword [rsp+80], rax
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call poly1305_mul_adx_67991285ede4
	lea rdi, [rsp+64]
	mov rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	mov edx, 48
	call poly1305_reduce_block_glue_adx_cc2cfe6b24d3
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call poly1305_add_adx_7bacd483572e
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne poly1305_reduce_bytes_glue_adx_c70028d41098 + .head4
.head3 equ $ - poly1305_reduce_bytes_glue_adx_c70028d41098
	mov rax, qword [rsp+32]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp]
	mov qword [rdx+16], rax
	lea rsp, [rbp-208]
	xor edx, edx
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
.size equ $ - poly1305_reduce_bytes_glue_adx_c70028d41098
section .pdata
	dd poly1305_reduce_bytes_glue_adx_c70028d41098 wrt ..imagebase
	dd poly1305_reduce_bytes_glue_adx_c70028d41098 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_is_canonical_be_glue_adx_b71884a977e0
	align 64, int3
poly1305_is_canonical_be_glue_adx_b71884a977e0:
	endbr64
	push rbp
.frame0 equ $ - poly1305_is_canonical_be_glue_adx_b71884a977e0
	mov rbp, rsp
.frame1 equ $ - poly1305_is_canonical_be_glue_adx_b71884a977e0
	sub rsp, 16
	mov qword [rsp], rdi
	lea rdi, [rsp+8]
	mov rsi, qword [rsp]
	call poly1305_is_canonical_be_adx_d80a6f0fd8e0
	mov rax, qword [rsp+8]
	leave
	ret
.size equ $ - poly1305_is_canonical_be_glue_adx_b71884a977e0
section .pdata
	dd poly1305_is_canonical_be_glue_adx_b71884a977e0 wrt ..imagebase
	dd poly1305_is_canonical_be_glue_adx_b71884a977e0 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_from_canonical_bytes_be_glue_adx_250a7240ed64
	align 64, int3
poly1305_from_canonical_bytes_be_glue_adx_250a7240ed64:
	endbr64
	push rbp
.frame0 equ $ - poly1305_from_canonical_bytes_be_glue_adx_250a7240ed64
	mov rbp, rsp
.frame1 equ $ - poly1305_from_canonical_bytes_be_glue_adx_250a7240ed64
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp+8]
	call poly1305_is_canonical_be_adx_d80a6f0fd8e0
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call poly1305_from_bytes_be_adx_5c81717f7302
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+32]
	mov rcx, qword [rsp]
	call poly1305_select_adx_f43e7740b17d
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
.size equ $ - poly1305_from_canonical_bytes_be_glue_adx_250a7240ed64
section .pdata
	dd poly1305_from_canonical_bytes_be_glue_adx_250a7240ed64 wrt ..imagebase
	dd poly1305_from_canonical_bytes_be_glue_adx_250a7240ed64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_reduce_block_be_glue_adx_e047723665c5
	align 64, int3
poly1305_reduce_block_be_glue_adx_e047723665c5:
	endbr64
	push rbp
.frame0 equ $ - poly1305_reduce_block_be_glue_adx_e047723665c5
	mov rbp, rsp
.frame1 equ $ - poly1305_reduce_block_be_glue_adx_e047723665c5
	sub rsp, 80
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
	mov rax, qword [rsp+24]
	add rax, 7
	cmp rax, qword [rsp+16]
	jae poly1305_reduce_block_be_glue_adx_e047723665c5 + .head1
.head2 equ $ - poly1305_reduce_block_be_glue_adx_e047723665c5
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
	jb poly1305_reduce_block_be_glue_adx_e047723665c5 + .head2
.head1 equ $ - poly1305_reduce_block_be_glue_adx_e047723665c5
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae poly1305_reduce_block_be_glue_adx_e047723665c5 + .head3
.head4 equ $ - poly1305_reduce_block_be_glue_adx_e047723665c5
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
	jb poly1305_reduce_block_be_glue_adx_e047723665c5 + .head4
.head3 equ $ - poly1305_reduce_block_be_glue_adx_e047723665c5
	mov rdi, qword [rsp]
	lea rsi, [rsp+32]
	call poly1305_reduce_wide_adx_ea6718cc6d20
	leave
	ret
.size equ $ - poly1305_reduce_block_be_glue_adx_e047723665c5
section .pdata
	dd poly1305_reduce_block_be_glue_adx_e047723665c5 wrt ..imagebase
	dd poly1305_reduce_block_be_glue_adx_e047723665c5 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_reduce_bytes_be_glue_adx_c4ae1f5db104
	align 64, int3
poly1305_reduce_bytes_be_glue_adx_c4ae1f5db104:
	endbr64
	push rbp
.frame0 equ $ - poly1305_reduce_bytes_be_glue_adx_c4ae1f5db104
	mov rbp, rsp
.frame1 equ $ - poly1305_reduce_bytes_be_glue_adx_c4ae1f5db104
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+24]
	add rax, 48
	cmp rax, qword [rsp+16]
	jae poly1305_reduce_bytes_be_glue_adx_c4ae1f5db104 + .head1
.head2 equ $ - poly1305_reduce_bytes_be_glue_adx_c4ae1f5db104
	mov rax, qword [rsp+24]
	add rax, 48
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	add rax, 48
	cmp rax, qword [rsp+16]
	jb poly1305_reduce_bytes_be_glue_adx_c4ae1f5db104 + .head2
.head1 equ $ - poly1305_reduce_bytes_be_glue_adx_c4ae1f5db104
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+16]
	sub rsi, qword [rsp+24]
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	sub rsi, rax
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call poly1305_reduce_block_be_glue_adx_e047723665c5
	mov rax, qword [rsp+24]
	cmp rax, 0
	je poly1305_reduce_bytes_be_glue_adx_c4ae1f5db104 + .head3
.head4 equ $ - poly1305_reduce_bytes_be_glue_adx_c4ae1f5db104
	mov rax, qword [rsp+24]
	add rax, -48
	mov qword [rsp+24], rax
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov rax, 0x32000000000
	mov qword [rsp+80], rax
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call poly1305_mul_adx_67991285ede4
	lea rdi, [rsp+64]
	mov rsi, qword [rsp+16]
	sub rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	lea rsi, [rsi-48]
	mov edx, 48
	call poly1305_reduce_block_be_glue_adx_e047723665c5
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call poly1305_add_adx_7bacd483572e
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne poly1305_reduce_bytes_be_glue_adx_c4ae1f5db104 + .head4
.head3 equ $ - poly1305_reduce_bytes_be_glue_adx_c4ae1f5db104
	mov rax, qword [rsp+32]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp]
	mov qword [rdx+16], rax
	lea rsp, [rbp-208]
	xor edx, edx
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
.size equ $ - poly1305_reduce_bytes_be_glue_adx_c4ae1f5db104
section .pdata
	dd poly1305_reduce_bytes_be_glue_adx_c4ae1f5db104 wrt ..imagebase
	dd poly1305_reduce_bytes_be_glue_adx_c4ae1f5db104 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_add_slice_glue_adx_f4561c96444e
	align 64, int3
poly1305_add_slice_glue_adx_f4561c96444e:
	endbr64
	push rbp
.frame0 equ $ - poly1305_add_slice_glue_adx_f4561c96444e
	mov rbp, rsp
.frame1 equ $ - poly1305_add_slice_glue_adx_f4561c96444e
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jb poly1305_add_slice_glue_adx_f4561c96444e + .head1
.head2 equ $ - poly1305_add_slice_glue_adx_f4561c96444e
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	call poly1305_add_adx_7bacd483572e
	mov rax, qword [rsp+32]
	add rax, 24
	mov qword [rsp+32], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jae poly1305_add_slice_glue_adx_f4561c96444e + .head2
.head1 equ $ - poly1305_add_slice_glue_adx_f4561c96444e
	leave
	ret
.size equ $ - poly1305_add_slice_glue_adx_f4561c96444e
section .pdata
	dd poly1305_add_slice_glue_adx_f4561c96444e wrt ..imagebase
	dd poly1305_add_slice_glue_adx_f4561c96444e + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_sub_slice_glue_adx_884579a798e6
	align 64, int3
poly1305_sub_slice_glue_adx_884579a798e6:
	endbr64
	push rbp
.frame0 equ $ - poly1305_sub_slice_glue_adx_884579a798e6
	mov rbp, rsp
.frame1 equ $ - poly1305_sub_slice_glue_adx_884579a798e6
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jb poly1305_sub_slice_glue_adx_884579a798e6 + .head1
.head2 equ $ - poly1305_sub_slice_glue_adx_884579a798e6
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	call poly1305_sub_adx_c3f4db07cf29
	mov rax, qword [rsp+32]
	add rax, 24
	mov qword [rsp+32], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jae poly1305_sub_slice_glue_adx_884579a798e6 + .head2
.head1 equ $ - poly1305_sub_slice_glue_adx_884579a798e6
	leave
	ret
.size equ $ - poly1305_sub_slice_glue_adx_884579a798e6
section .pdata
	dd poly1305_sub_slice_glue_adx_884579a798e6 wrt ..imagebase
	dd poly1305_sub_slice_glue_adx_884579a798e6 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_mul_slice_glue_adx_93bf12ebaf37
	align 64, int3
poly1305_mul_slice_glue_adx_93bf12ebaf37:
	endbr64
	push rbp
.frame0 equ $ - poly1305_mul_slice_glue_adx_93bf12ebaf37
	mov rbp, rsp
.frame1 equ $ - poly1305_mul_slice_glue_adx_93bf12ebaf37
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jb poly1305_mul_slice_glue_adx_93bf12ebaf37 + .head1
.head2 equ $ - poly1305_mul_slice_glue_adx_93bf12ebaf37
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	call poly1305_mul_adx_67991285ede4
	mov rax, qword [rsp+32]
	add rax, 24
	mov qword [rsp+32], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jae poly1305_mul_slice_glue_adx_93bf12ebaf37 + .head2
.head1 equ $ - poly1305_mul_slice_glue_adx_93bf12ebaf37
	leave
	ret
.size equ $ - poly1305_mul_slice_glue_adx_93bf12ebaf37
section .pdata
	dd poly1305_mul_slice_glue_adx_93bf12ebaf37 wrt ..imagebase
	dd poly1305_mul_slice_glue_adx_93bf12ebaf37 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_scale_slice_glue_adx_ddd5c51bbdfe
	align 64, int3
poly1305_scale_slice_glue_adx_ddd5c51bbdfe:
	endbr64
	push rbp
.frame0 equ $ - poly1305_scale_slice_glue_adx_ddd5c51bbdfe
	mov rbp, rsp
.frame1 equ $ - poly1305_scale_slice_glue_adx_ddd5c51bbdfe
	sub rsp, 80
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov rax, qword [rsp+16]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+16]
	mov rax, qword [rax+8]
	mov qword [rsp+56], rax
	mov rax, qword [rsp+16]
	mov rax, qword [rax+16]
	mov qword [rsp+64], rax
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jb poly1305_scale_slice_glue_adx_ddd5c51bbdfe + .head1
.head2 equ $ - poly1305_scale_slice_glue_adx_ddd5c51bbdfe
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	lea rdx, [rsp+48]
	call poly1305_mul_adx_67991285ede4
	mov rax, qword [rsp+32]
	add rax, 24
	mov qword [rsp+32], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jae poly1305_scale_slice_glue_adx_ddd5c51bbdfe + .head2
.head1 equ $ - poly1305_scale_slice_glue_adx_ddd5c51bbdfe
	leave
	ret
.size equ $ - poly1305_scale_slice_glue_adx_ddd5c51bbdfe
section .pdata
	dd poly1305_scale_slice_glue_adx_ddd5c51bbdfe wrt ..imagebase
	dd poly1305_scale_slice_glue_adx_ddd5c51bbdfe + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_dot_x1_glue_adx_3fd9a40ce288
	align 64, int3
poly1305_dot_x1_glue_adx_3fd9a40ce288:
	endbr64
	push rbp
.frame0 equ $ - poly1305_dot_x1_glue_adx_3fd9a40ce288
	mov rbp, rsp
.frame1 equ $ - poly1305_dot_x1_glue_adx_3fd9a40ce288
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	call poly1305_mul_adx_67991285ede4
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	lea rdx, [rsp+32]
	call poly1305_add_adx_7bacd483572e
	leave
	ret
.size equ $ - poly1305_dot_x1_glue_adx_3fd9a40ce288
section .pdata
	dd poly1305_dot_x1_glue_adx_3fd9a40ce288 wrt ..imagebase
	dd poly1305_dot_x1_glue_adx_3fd9a40ce288 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_dot_glue_adx_2437f6579b28
	align 64, int3
poly1305_dot_glue_adx_2437f6579b28:
	endbr64
	push rbp
.frame0 equ $ - poly1305_dot_glue_adx_2437f6579b28
	mov rbp, rsp
.frame1 equ $ - poly1305_dot_glue_adx_2437f6579b28
	sub rsp, 80
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 96
	cmp rax, rdx
	jb poly1305_dot_glue_adx_2437f6579b28 + .head1
.head2 equ $ - poly1305_dot_glue_adx_2437f6579b28
	lea rdi, [rsp+48]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	call poly1305_dot_x4_adx_2b6eb31c57f6
	mov rax, qword [rsp+32]
	add rax, 96
	mov qword [rsp+32], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 96
	cmp rax, rdx
	jae poly1305_dot_glue_adx_2437f6579b28 + .head2
.head1 equ $ - poly1305_dot_glue_adx_2437f6579b28
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jb poly1305_dot_glue_adx_2437f6579b28 + .head3
.head4 equ $ - poly1305_dot_glue_adx_2437f6579b28
	lea rdi, [rsp+48]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	call poly1305_dot_x1_glue_adx_3fd9a40ce288
	mov rax, qword [rsp+32]
	add rax, 24
	mov qword [rsp+32], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jae poly1305_dot_glue_adx_2437f6579b28 + .head4
.head3 equ $ - poly1305_dot_glue_adx_2437f6579b28
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+56]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rax, qword [rsp+64]
	mov rdx, qword [rsp]
	mov qword [rdx+16], rax
	leave
	ret
.size equ $ - poly1305_dot_glue_adx_2437f6579b28
section .pdata
	dd poly1305_dot_glue_adx_2437f6579b28 wrt ..imagebase
	dd poly1305_dot_glue_adx_2437f6579b28 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_root_of_unity_glue_adx_1fe49d8116c3
	align 64, int3
poly1305_root_of_unity_glue_adx_1fe49d8116c3:
	endbr64
	push rbp
.frame0 equ $ - poly1305_root_of_unity_glue_adx_1fe49d8116c3
	mov rbp, rsp
.frame1 equ $ - poly1305_root_of_unity_glue_adx_1fe49d8116c3
	sub rsp, 32
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], 0
	lea rax, [rel poly1305_roots_glue_table_c0ba3c0ce313]
	mov qword [rsp+24], rax
	mov rax, qword [rsp+16]
	cmp rax, 1
	setb al
	movzx eax, al
	mov edx, 1
	mov rsi, qword [rsp+16]
	shlx rdx, rdx, rsi
	cmp rdx, qword [rsp+8]
	setb dl
	movzx edx, dl
	imul rax, rdx
	cmp rax, 0
	je poly1305_root_of_unity_glue_adx_1fe49d8116c3 + .head1
.head2 equ $ - poly1305_root_of_unity_glue_adx_1fe49d8116c3
	mov rax, qword [rsp+16]
	add rax, 1
	mov qword [rsp+16], rax
	mov rax, qword [rsp+16]
	cmp rax, 1
	setb al
	movzx eax, al
	mov edx, 1
	mov rsi, qword [rsp+16]
	shlx rdx, rdx, rsi
	cmp rdx, qword [rsp+8]
	setb dl
	movzx edx, dl
	imul rax, rdx
	cmp rax, 0
	jne poly1305_root_of_unity_glue_adx_1fe49d8116c3 + .head2
.head1 equ $ - poly1305_root_of_unity_glue_adx_1fe49d8116c3
	mov eax, 1
	mov rdx, qword [rsp+16]
	shlx rax, rax, rdx
	cmp rax, qword [rsp+8]
	jne poly1305_root_of_unity_glue_adx_1fe49d8116c3 + .head3
	mov rax, qword [rsp+16]
	imul rax, rax, 24
	add rax, qword [rsp+24]
	mov rax, qword [rax]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+16]
	imul rax, rax, 24
	add rax, qword [rsp+24]
	mov rax, qword [rax+8]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rax, qword [rsp+16]
	imul rax, rax, 24
	add rax, qword [rsp+24]
	mov rax, qword [rax+16]
	mov rdx, qword [rsp]
	mov qword [rdx+16], rax
.head3 equ $ - poly1305_root_of_unity_glue_adx_1fe49d8116c3
	mov eax, 1
	mov rdx, qword [rsp+16]
	shlx rax, rax, rdx
	cmp rax, qword [rsp+8]
	sete al
	movzx eax, al
	leave
	ret
.size equ $ - poly1305_root_of_unity_glue_adx_1fe49d8116c3
section .pdata
	dd poly1305_root_of_unity_glue_adx_1fe49d8116c3 wrt ..imagebase
	dd poly1305_root_of_unity_glue_adx_1fe49d8116c3 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_butterfly_by_x1_glue_adx_9468e2f39c71
	align 64, int3
poly1305_butterfly_by_x1_glue_adx_9468e2f39c71:
	endbr64
	push rbp
.frame0 equ $ - poly1305_butterfly_by_x1_glue_adx_9468e2f39c71
	mov rbp, rsp
.frame1 equ $ - poly1305_butterfly_by_x1_glue_adx_9468e2f39c71
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	call poly1305_mul_adx_67991285ede4
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp]
	lea rdx, [rsp+32]
	call poly1305_sub_adx_c3f4db07cf29
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	lea rdx, [rsp+32]
	call poly1305_add_adx_7bacd483572e
	leave
	ret
.size equ $ - poly1305_butterfly_by_x1_glue_adx_9468e2f39c71
section .pdata
	dd poly1305_butterfly_by_x1_glue_adx_9468e2f39c71 wrt ..imagebase
	dd poly1305_butterfly_by_x1_glue_adx_9468e2f39c71 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_butterfly_by_x0_run_glue_adx_8f7ab92d82d4
	align 64, int3
poly1305_butterfly_by_x0_run_glue_adx_8f7ab92d82d4:
	endbr64
	push rbp
.frame0 equ $ - poly1305_butterfly_by_x0_run_glue_adx_8f7ab92d82d4
	mov rbp, rsp
.frame1 equ $ - poly1305_butterfly_by_x0_run_glue_adx_8f7ab92d82d4
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jb poly1305_butterfly_by_x0_run_glue_adx_8f7ab92d82d4 + .head1
.head2 equ $ - poly1305_butterfly_by_x0_run_glue_adx_8f7ab92d82d4
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	call poly1305_butterfly_by_x1_glue_adx_9468e2f39c71
	mov rax, qword [rsp+32]
	add rax, 24
	mov qword [rsp+32], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jae poly1305_butterfly_by_x0_run_glue_adx_8f7ab92d82d4 + .head2
.head1 equ $ - poly1305_butterfly_by_x0_run_glue_adx_8f7ab92d82d4
	leave
	ret
.size equ $ - poly1305_butterfly_by_x0_run_glue_adx_8f7ab92d82d4
section .pdata
	dd poly1305_butterfly_by_x0_run_glue_adx_8f7ab92d82d4 wrt ..imagebase
	dd poly1305_butterfly_by_x0_run_glue_adx_8f7ab92d82d4 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_cross_x1_glue_adx_ce467a6e29b0
	align 64, int3
poly1305_cross_x1_glue_adx_ce467a6e29b0:
	endbr64
	push rbp
.frame0 equ $ - poly1305_cross_x1_glue_adx_ce467a6e29b0
	mov rbp, rsp
.frame1 equ $ - poly1305_cross_x1_glue_adx_ce467a6e29b0
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	call poly1305_mul_adx_67991285ede4
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp]
	lea rdx, [rsp+32]
	call poly1305_sub_adx_c3f4db07cf29
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	lea rdx, [rsp+32]
	call poly1305_add_adx_7bacd483572e
	leave
	ret
.size equ $ - poly1305_cross_x1_glue_adx_ce467a6e29b0
section .pdata
	dd poly1305_cross_x1_glue_adx_ce467a6e29b0 wrt ..imagebase
	dd poly1305_cross_x1_glue_adx_ce467a6e29b0 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_cross_x0_run_glue_adx_045ee57a5074
	align 64, int3
poly1305_cross_x0_run_glue_adx_045ee57a5074:
	endbr64
	push rbp
.frame0 equ $ - poly1305_cross_x0_run_glue_adx_045ee57a5074
	mov rbp, rsp
.frame1 equ $ - poly1305_cross_x0_run_glue_adx_045ee57a5074
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jb poly1305_cross_x0_run_glue_adx_045ee57a5074 + .head1
.head2 equ $ - poly1305_cross_x0_run_glue_adx_045ee57a5074
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	call poly1305_cross_x1_glue_adx_ce467a6e29b0
	mov rax, qword [rsp+32]
	add rax, 24
	mov qword [rsp+32], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jae poly1305_cross_x0_run_glue_adx_045ee57a5074 + .head2
.head1 equ $ - poly1305_cross_x0_run_glue_adx_045ee57a5074
	leave
	ret
.size equ $ - poly1305_cross_x0_run_glue_adx_045ee57a5074
section .pdata
	dd poly1305_cross_x0_run_glue_adx_045ee57a5074 wrt ..imagebase
	dd poly1305_cross_x0_run_glue_adx_045ee57a5074 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_interleaved_layer_glue_adx_22e393b8c51d
	align 64, int3
poly1305_interleaved_layer_glue_adx_22e393b8c51d:
	endbr64
	push rbp
.frame0 equ $ - poly1305_interleaved_layer_glue_adx_22e393b8c51d
	mov rbp, rsp
.frame1 equ $ - poly1305_interleaved_layer_glue_adx_22e393b8c51d
	sub rsp, 112
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov qword [rsp+80], 1
	mov qword [rsp+88], 0
	mov qword [rsp+96], 0
	mov eax, 1
	mov rdx, qword [rsp+24]
	mov rsi, qword [rsp+32]
	add rsi, 1
	sub rdx, rsi
	shlx rax, rax, rdx
	mov qword [rsp+64], rax
	mov qword [rsp+40], 0
	mov rax, qword [rsp+40]
	mov edx, 1
	mov rsi, qword [rsp+32]
	shlx rdx, rdx, rsi
	cmp rax, rdx
	jae poly1305_interleaved_layer_glue_adx_22e393b8c51d + .head1
.head2 equ $ - poly1305_interleaved_layer_glue_adx_22e393b8c51d
	mov rax, -0x84c2a6e195d3b80
	mov rdx, qword [rsp+40]
	and rdx, 15
	shl rdx, 2
	shrx rax, rax, rdx
	and rax, 15
	add rax, 0
	shl rax, 4
	mov rdx, -0x84c2a6e195d3b80
	mov rsi, qword [rsp+40]
	shr rsi, 4
	and rsi, 15
	shl rsi, 2
	shrx rdx, rdx, rsi
	and rdx, 15
	add rax, rdx
	shl rax, 4
	mov rdx, -0x84c2a6e195d3b80
	mov rsi, qword [rsp+40]
	shr rsi, 8
	and rsi, 15
	shl rsi, 2
	shrx rdx, rdx, rsi
	and rdx, 15
	add rax, rdx
	mov edx, 12
	sub rdx, qword [rsp+32]
	shrx rax, rax, rdx
	mov qword [rsp+48], rax
	mov rax, qword [rsp+64]
	imul rax, qword [rsp+48]
	shl rax, 1
	imul rax, rax, 24
	mov qword [rsp+56], rax
	mov rax, qword [rsp+40]
	cmp rax, 0
	je poly1305_interleaved_layer_glue_adx_22e393b8c51d + .head3
	mov rdi, qword [rsp+56]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+64]
	imul rsi, rsi, 24
	add rsi, qword [rsp+56]
	add rsi, qword [rsp]
	lea rdx, [rsp+80]
	mov rcx, qword [rsp+64]
	call poly1305_butterfly_by_x0_run_glue_adx_8f7ab92d82d4
	jmp poly1305_interleaved_layer_glue_adx_22e393b8c51d + .head4
.head3 equ $ - poly1305_interleaved_layer_glue_adx_22e393b8c51d
	mov rdi, qword [rsp+56]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+64]
	imul rsi, rsi, 24
	add rsi, qword [rsp+56]
	add rsi, qword [rsp]
	lea rdx, [rsp+80]
	mov rcx, qword [rsp+64]
	call poly1305_cross_x0_run_glue_adx_045ee57a5074
.head4 equ $ - poly1305_interleaved_layer_glue_adx_22e393b8c51d
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov rdx, qword [rsp+32]
	add rdx, 1
	imul rdx, rdx, 24
	add rdx, qword [rsp+8]
	call poly1305_mul_adx_67991285ede4
	mov rax, qword [rsp+40]
	add rax, 1
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	mov edx, 1
	mov rsi, qword [rsp+32]
	shlx rdx, rdx, rsi
	cmp rax, rdx
	jb poly1305_interleaved_layer_glue_adx_22e393b8c51d + .head2
.head1 equ $ - poly1305_interleaved_layer_glue_adx_22e393b8c51d
	leave
	ret
.size equ $ - poly1305_interleaved_layer_glue_adx_22e393b8c51d
section .pdata
	dd poly1305_interleaved_layer_glue_adx_22e393b8c51d wrt ..imagebase
	dd poly1305_interleaved_layer_glue_adx_22e393b8c51d + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_reorder_by_1_glue_adx_bd7f7611a453
	align 64, int3
poly1305_reorder_by_1_glue_adx_bd7f7611a453:
	endbr64
	push rbp
.frame0 equ $ - poly1305_reorder_by_1_glue_adx_bd7f7611a453
	mov rbp, rsp
.frame1 equ $ - poly1305_reorder_by_1_glue_adx_bd7f7611a453
	sub rsp, 112
	and rsp, -64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov eax, 1
	mov rdx, qword [rsp+16]
	add rdx, 0
	shlx rax, rax, rdx
	mov qword [rsp+24], rax
	mov qword [rsp+32], 0
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jae poly1305_reorder_by_1_glue_adx_bd7f7611a453 + .head1
.head2 equ $ - poly1305_reorder_by_1_glue_adx_bd7f7611a453
	mov rax, qword [rsp+16]
	add rax, 0
	cmp rax, 17
	jae poly1305_reorder_by_1_glue_adx_bd7f7611a453 + .head3
	mov rax, -0x84c2a6e195d3b80
	mov rdx, qword [rsp+32]
	and rdx, 15
	shl rdx, 2
	shrx rax, rax, rdx
	and rax, 15
	add rax, 0
	shl rax, 4
	mov rdx, -0x84c2a6e195d3b80
	mov rsi, qword [rsp+32]
	shr rsi, 4
	and rsi, 15
	shl rsi, 2
	shrx rdx, rdx, rsi
	and rdx, 15
	add rax, rdx
	shl rax, 4
	mov rdx, -0x84c2a6e195d3b80
	mov rsi, qword [rsp+32]
	shr rsi, 8
	and rsi, 15
	shl rsi, 2
	shrx rdx, rdx, rsi
	and rdx, 15
	add rax, rdx
	shl rax, 4
	mov rdx, -0x84c2a6e195d3b80
	mov rsi, qword [rsp+32]
	shr rsi, 12
	and rsi, 15
	shl rsi, 2
	shrx rdx, rdx, rsi
	and rdx, 15
	add rax, rdx
	mov edx, 16
	mov rsi, qword [rsp+16]
	add rsi, 0
	sub rdx, rsi
	shrx rax, rax, rdx
	mov qword [rsp+40], rax
	jmp poly1305_reorder_by_1_glue_adx_bd7f7611a453 + .head4
.head3 equ $ - poly1305_reorder_by_1_glue_adx_bd7f7611a453
	mov rax, -0x84c2a6e195d3b80
	mov rdx, qword [rsp+32]
	and rdx, 15
	shl rdx, 2
	shrx rax, rax, rdx
	and rax, 15
	add rax, 0
	shl rax, 4
	mov rdx, -0x84c2a6e195d3b80
	mov rsi, qword [rsp+32]
	shr rsi, 4
	and rsi, 15
	shl rsi, 2
	shrx rdx, rdx, rsi
	and rdx, 15
	add rax, rdx
	shl rax, 4
	mov rdx, -0x84c2a6e195d3b80
	mov rsi, qword [rsp+32]
	shr rsi, 8
	and rsi, 15
	shl rsi, 2
	shrx rdx, rdx, rsi
	and rdx, 15
	add rax, rdx
	shl rax, 4
	mov rdx, -0x84c2a6e195d3b80
	mov rsi, qword [rsp+32]
	shr rsi, 12
	and rsi, 15
	shl rsi, 2
	shrx rdx, rdx, rsi
	and rdx, 15
	add rax, rdx
	shl rax, 4
	mov rdx, -0x84c2a6e195d3b80
	mov rsi, qword [rsp+32]
	shr rsi, 16
	and rsi, 15
	shl rsi, 2
	shrx rdx, rdx, rsi
	and rdx, 15
	add rax, rdx
	shl rax, 4
	mov rdx, -0x84c2a6e195d3b80
	mov rsi, qword [rsp+32]
	shr rsi, 20
	and rsi, 15
	shl rsi, 2
	shrx rdx, rdx, rsi
	and rdx, 15
	add rax, rdx
	shl rax, 4
	mov rdx, -0x84c2a6e195d3b80
	mov rsi, qword [rsp+32]
	shr rsi, 24
	and rsi, 15
	shl rsi, 2
	shrx rdx, rdx, rsi
	and rdx, 15
	add rax, rdx
	shl rax, 4
	mov rdx, -0x84c2a6e195d3b80
	mov rsi, qword [rsp+32]
	shr rsi, 28
	and rsi, 15
	shl rsi, 2
	shrx rdx, rdx, rsi
	and rdx, 15
	add rax, rdx
	shl rax, 4
	mov rdx, -0x84c2a6e195d3b80
	mov rsi, qword [rsp+32]
	shr rsi, 32
	and rsi, 15
	shl rsi, 2
	shrx rdx, rdx, rsi
	and rdx, 15
	add rax, rdx
	shl rax, 4
	mov rdx, -0x84c2a6e195d3b80
	mov rsi, qword [rsp+32]
	shr rsi, 36
	and rsi, 15
	shl rsi, 2
	shrx rdx, rdx, rsi
	and rdx, 15
	add rax, rdx
	shl rax, 4
	mov rdx, -0x84c2a6e195d3b80
	mov rsi, qword [rsp+32]
	shr rsi, 40
	and rsi, 15
	shl rsi, 2
	shrx rdx, rdx, rsi
	and rdx, 15
	add rax, rdx
	shl rax, 4
	mov rdx, -0x84c2a6e195d3b80
	mov rsi, qword [rsp+32]
	shr rsi, 44
	and rsi, 15
	shl rsi, 2
	shrx rdx, rdx, rsi
	and rdx, 15
	add rax, rdx
	shl rax, 4
	mov rdx, -0x84c2a6e195d3b80
	mov rsi, qword [rsp+32]
	shr rsi, 48
	and rsi, 15
	shl rsi, 2
	shrx rdx, rdx, rsi
	and rdx, 15
	add rax, rdx
	shl rax, 4
	mov rdx, -0x84c2a6e195d3b80
	mov rsi, qword [rsp+32]
	shr rsi, 52
	and rsi, 15
	shl rsi, 2
	shrx rdx, rdx, rsi
	and rdx, 15
	add rax, rdx
	shl rax, 4
	mov rdx, -0x84c2a6e195d3b80
	mov rsi, qword [rsp+32]
	shr rsi, 56
	and rsi, 15
	shl rsi, 2
	shrx rdx, rdx, rsi
	and rdx, 15
	add rax, rdx
	mov edx, 60
	mov rsi, qword [rsp+16]
	add rsi, 0
	sub rdx, rsi
	shrx rax, rax, rdx
	mov qword [rsp+40], rax
.head4 equ $ - poly1305_reorder_by_1_glue_adx_bd7f7611a453
	mov rax, qword [rsp+40]
	cmp rax, qword [rsp+32]
	jb poly1305_reorder_by_1_glue_adx_bd7f7611a453 + .head5
	lea rdi, [rsp+48]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp+8]
	mov r8, qword [rsp+32]
	mov rcx, qword [rsp+24]
	call poly1305_take_tile_1_glue_baseline_b8239112e9b5
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+40]
	jae poly1305_reorder_by_1_glue_adx_bd7f7611a453 + .head7
	lea rdi, [rsp+80]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp+8]
	mov r8, qword [rsp+40]
	mov rcx, qword [rsp+24]
	call poly1305_take_tile_1_glue_baseline_b8239112e9b5
	mov rdi, qword [rsp]
	lea rsi, [rsp+80]
	mov rdx, qword [rsp+8]
	mov r8, qword [rsp+32]
	mov rcx, qword [rsp+24]
	call poly1305_put_tile_1_glue_baseline_c09cdbd20d7c
.head7 equ $ - poly1305_reorder_by_1_glue_adx_bd7f7611a453
	mov rdi, qword [rsp]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+8]
	mov r8, qword [rsp+40]
	mov rcx, qword [rsp+24]
	call poly1305_put_tile_1_glue_baseline_c09cdbd20d7c
.head5 equ $ - poly1305_reorder_by_1_glue_adx_bd7f7611a453
	mov rax, qword [rsp+32]
	add rax, 1
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jb poly1305_reorder_by_1_glue_adx_bd7f7611a453 + .head2
.head1 equ $ - poly1305_reorder_by_1_glue_adx_bd7f7611a453
	leave
	ret
.size equ $ - poly1305_reorder_by_1_glue_adx_bd7f7611a453
section .pdata
	dd poly1305_reorder_by_1_glue_adx_bd7f7611a453 wrt ..imagebase
	dd poly1305_reorder_by_1_glue_adx_bd7f7611a453 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_powers_glue_adx_643d3b74b9d3
	align 64, int3
poly1305_powers_glue_adx_643d3b74b9d3:
	endbr64
	push rbp
.frame0 equ $ - poly1305_powers_glue_adx_643d3b74b9d3
	mov rbp, rsp
.frame1 equ $ - poly1305_powers_glue_adx_643d3b74b9d3
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], 0
	mov rdx, qword [rsp]
	mov qword [rdx], 1
	mov rdx, qword [rsp]
	mov qword [rdx+8], 0
	mov rdx, qword [rsp]
	mov qword [rdx+16], 0
	mov qword [rsp+40], 0
	mov rax, qword [rsp+40]
	cmp rax, qword [rsp+24]
	jae poly1305_powers_glue_adx_643d3b74b9d3 + .head1
.head2 equ $ - poly1305_powers_glue_adx_643d3b74b9d3
	mov edi, 1
	mov rax, qword [rsp+40]
	shlx rdi, rdi, rax
	imul rdi, rdi, 24
	add rdi, qword [rsp]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp+32]
	sub rdx, qword [rsp+40]
	imul rdx, rdx, 24
	add rdx, qword [rsp+8]
	mov ecx, 1
	mov rax, qword [rsp+40]
	shlx rcx, rcx, rax
	call poly1305_scale_slice_glue_adx_ddd5c51bbdfe
	mov rax, qword [rsp+40]
	add rax, 1
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	cmp rax, qword [rsp+24]
	jb poly1305_powers_glue_adx_643d3b74b9d3 + .head2
.head1 equ $ - poly1305_powers_glue_adx_643d3b74b9d3
	leave
	ret
.size equ $ - poly1305_powers_glue_adx_643d3b74b9d3
section .pdata
	dd poly1305_powers_glue_adx_643d3b74b9d3 wrt ..imagebase
	dd poly1305_powers_glue_adx_643d3b74b9d3 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_butterfly_x1_glue_adx_d2e75d835008
	align 64, int3
poly1305_butterfly_x1_glue_adx_d2e75d835008:
	endbr64
	push rbp
.frame0 equ $ - poly1305_butterfly_x1_glue_adx_d2e75d835008
	mov rbp, rsp
.frame1 equ $ - poly1305_butterfly_x1_glue_adx_d2e75d835008
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	call poly1305_mul_adx_67991285ede4
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp]
	lea rdx, [rsp+32]
	call poly1305_sub_adx_c3f4db07cf29
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	lea rdx, [rsp+32]
	call poly1305_add_adx_7bacd483572e
	leave
	ret
.size equ $ - poly1305_butterfly_x1_glue_adx_d2e75d835008
section .pdata
	dd poly1305_butterfly_x1_glue_adx_d2e75d835008 wrt ..imagebase
	dd poly1305_butterfly_x1_glue_adx_d2e75d835008 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_butterfly_x0_run_glue_adx_0f536a7ad7b1
	align 64, int3
poly1305_butterfly_x0_run_glue_adx_0f536a7ad7b1:
	endbr64
	push rbp
.frame0 equ $ - poly1305_butterfly_x0_run_glue_adx_0f536a7ad7b1
	mov rbp, rsp
.frame1 equ $ - poly1305_butterfly_x0_run_glue_adx_0f536a7ad7b1
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jb poly1305_butterfly_x0_run_glue_adx_0f536a7ad7b1 + .head1
.head2 equ $ - poly1305_butterfly_x0_run_glue_adx_0f536a7ad7b1
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	call poly1305_butterfly_x1_glue_adx_d2e75d835008
	mov rax, qword [rsp+32]
	add rax, 24
	mov qword [rsp+32], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jae poly1305_butterfly_x0_run_glue_adx_0f536a7ad7b1 + .head2
.head1 equ $ - poly1305_butterfly_x0_run_glue_adx_0f536a7ad7b1
	leave
	ret
.size equ $ - poly1305_butterfly_x0_run_glue_adx_0f536a7ad7b1
section .pdata
	dd poly1305_butterfly_x0_run_glue_adx_0f536a7ad7b1 wrt ..imagebase
	dd poly1305_butterfly_x0_run_glue_adx_0f536a7ad7b1 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_column_of_blocks_glue_adx_ba647cb03363
	align 64, int3
poly1305_column_of_blocks_glue_adx_ba647cb03363:
	endbr64
	push rbp
.frame0 equ $ - poly1305_column_of_blocks_glue_adx_ba647cb03363
	mov rbp, rsp
.frame1 equ $ - poly1305_column_of_blocks_glue_adx_ba647cb03363
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], r9
	mov qword [rsp+48], 0
	mov rax, qword [rsp+40]
	imul rax, rax, 24
	mov qword [rsp+48], rax
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp+16]
	imul rdx, rdx, 24
	cmp rax, rdx
	jae poly1305_column_of_blocks_glue_adx_ba647cb03363 + .head1
.head2 equ $ - poly1305_column_of_blocks_glue_adx_ba647cb03363
	mov rdi, qword [rsp+48]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	imul rsi, rsi, 24
	add rsi, qword [rsp+48]
	add rsi, qword [rsp]
	mov rdx, qword [rsp+8]
	mov rcx, qword [rsp+24]
	call poly1305_butterfly_x0_run_glue_adx_0f536a7ad7b1
	mov rax, qword [rsp+32]
	imul rax, rax, 24
	shl rax, 1
	add rax, qword [rsp+48]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp+16]
	imul rdx, rdx, 24
	cmp rax, rdx
	jb poly1305_column_of_blocks_glue_adx_ba647cb03363 + .head2
.head1 equ $ - poly1305_column_of_blocks_glue_adx_ba647cb03363
	leave
	ret
.size equ $ - poly1305_column_of_blocks_glue_adx_ba647cb03363
section .pdata
	dd poly1305_column_of_blocks_glue_adx_ba647cb03363 wrt ..imagebase
	dd poly1305_column_of_blocks_glue_adx_ba647cb03363 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_gathered_layer_glue_adx_ca4b52ac55b1
	align 64, int3
poly1305_gathered_layer_glue_adx_ca4b52ac55b1:
	endbr64
	push rbp
.frame0 equ $ - poly1305_gathered_layer_glue_adx_ca4b52ac55b1
	mov rbp, rsp
.frame1 equ $ - poly1305_gathered_layer_glue_adx_ca4b52ac55b1
	sub rsp, 0xc40
	and rsp, -64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov rax, qword [rsp+32]
	cmp rax, 7
	jae poly1305_gathered_layer_glue_adx_ca4b52ac55b1 + .head1
	mov rax, qword [rsp+32]
	mov qword [rsp+40], rax
	jmp poly1305_gathered_layer_glue_adx_ca4b52ac55b1 + .head2
.head1 equ $ - poly1305_gathered_layer_glue_adx_ca4b52ac55b1
	mov qword [rsp+40], 7
.head2 equ $ - poly1305_gathered_layer_glue_adx_ca4b52ac55b1
	lea rdi, [rsp+64]
	mov rsi, qword [rsp+8]
	mov edx, 1
	mov rax, qword [rsp+40]
	shlx rdx, rdx, rax
	mov r8, qword [rsp+32]
	add r8, 1
	mov rcx, qword [rsp+40]
	call poly1305_powers_glue_adx_643d3b74b9d3
	mov rax, qword [rsp+48]
	mov edx, 1
	mov rsi, qword [rsp+32]
	shlx rdx, rdx, rsi
	cmp rax, rdx
	jae poly1305_gathered_layer_glue_adx_ca4b52ac55b1 + .head3
.head4 equ $ - poly1305_gathered_layer_glue_adx_ca4b52ac55b1
	mov rdi, qword [rsp]
	lea rsi, [rsp+64]
	mov rdx, qword [rsp+16]
	mov r8d, 1
	mov rax, qword [rsp+32]
	shlx r8, r8, rax
	mov r9, qword [rsp+48]
	mov ecx, 1
	mov rax, qword [rsp+40]
	shlx rcx, rcx, rax
	call poly1305_column_of_blocks_glue_adx_ba647cb03363
	mov eax, 1
	mov rdx, qword [rsp+40]
	shlx rax, rax, rdx
	add rax, qword [rsp+48]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+48]
	mov edx, 1
	mov rsi, qword [rsp+32]
	shlx rdx, rdx, rsi
	cmp rax, rdx
	jae poly1305_gathered_layer_glue_adx_ca4b52ac55b1 + .head5
	lea rdi, [rsp+64]
	lea rsi, [rsp+64]
	mov rdx, qword [rsp+32]
	add rdx, 1
	sub rdx, qword [rsp+40]
	imul rdx, rdx, 24
	add rdx, qword [rsp+8]
	mov ecx, 1
	mov rax, qword [rsp+40]
	shlx rcx, rcx, rax
	call poly1305_scale_slice_glue_adx_ddd5c51bbdfe
.head5 equ $ - poly1305_gathered_layer_glue_adx_ca4b52ac55b1
	mov rax, qword [rsp+48]
	mov edx, 1
	mov rsi, qword [rsp+32]
	shlx rdx, rdx, rsi
	cmp rax, rdx
	jb poly1305_gathered_layer_glue_adx_ca4b52ac55b1 + .head4
.head3 equ $ - poly1305_gathered_layer_glue_adx_ca4b52ac55b1
	leave
	ret
.size equ $ - poly1305_gathered_layer_glue_adx_ca4b52ac55b1
section .pdata
	dd poly1305_gathered_layer_glue_adx_ca4b52ac55b1 wrt ..imagebase
	dd poly1305_gathered_layer_glue_adx_ca4b52ac55b1 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_transform_glue_adx_657580073948
	align 64, int3
poly1305_transform_glue_adx_657580073948:
	endbr64
	push rbp
.frame0 equ $ - poly1305_transform_glue_adx_657580073948
	mov rbp, rsp
.frame1 equ $ - poly1305_transform_glue_adx_657580073948
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov rax, qword [rsp+32]
	shl rax, 1
	add rax, 1
	cmp rax, qword [rsp+24]
	setb al
	movzx eax, al
	mov rdx, qword [rsp+32]
	cmp rdx, 12
	setb dl
	movzx edx, dl
	imul rax, rdx
	cmp rax, 0
	je poly1305_transform_glue_adx_657580073948 + .head1
.head2 equ $ - poly1305_transform_glue_adx_657580073948
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	mov r8, qword [rsp+32]
	mov rcx, qword [rsp+24]
	call poly1305_interleaved_layer_glue_adx_22e393b8c51d
	mov rax, qword [rsp+32]
	add rax, 1
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	shl rax, 1
	add rax, 1
	cmp rax, qword [rsp+24]
	setb al
	movzx eax, al
	mov rdx, qword [rsp+32]
	cmp rdx, 12
	setb dl
	movzx edx, dl
	imul rax, rdx
	cmp rax, 0
	jne poly1305_transform_glue_adx_657580073948 + .head2
.head1 equ $ - poly1305_transform_glue_adx_657580073948
	mov rax, qword [rsp+24]
	cmp rax, 0
	jae poly1305_transform_glue_adx_657580073948 + .head3
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	mov rdx, qword [rsp+24]
	call poly1305_reorder_by_1_glue_adx_bd7f7611a453
	jmp poly1305_transform_glue_adx_657580073948 + .head4
.head3 equ $ - poly1305_transform_glue_adx_657580073948
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	mov rdx, qword [rsp+24]
	call poly1305_reorder_by_1_glue_adx_bd7f7611a453
.head4 equ $ - poly1305_transform_glue_adx_657580073948
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jae poly1305_transform_glue_adx_657580073948 + .head5
.head6 equ $ - poly1305_transform_glue_adx_657580073948
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	mov r8, qword [rsp+32]
	mov rcx, qword [rsp+24]
	call poly1305_gathered_layer_glue_adx_ca4b52ac55b1
	mov rax, qword [rsp+32]
	add rax, 1
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jb poly1305_transform_glue_adx_657580073948 + .head6
.head5 equ $ - poly1305_transform_glue_adx_657580073948
	leave
	ret
.size equ $ - poly1305_transform_glue_adx_657580073948
section .pdata
	dd poly1305_transform_glue_adx_657580073948 wrt ..imagebase
	dd poly1305_transform_glue_adx_657580073948 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_ntt_glue_adx_84d836d306b5
	align 64, int3
poly1305_ntt_glue_adx_84d836d306b5:
	endbr64
	push rbp
.frame0 equ $ - poly1305_ntt_glue_adx_84d836d306b5
	mov rbp, rsp
.frame1 equ $ - poly1305_ntt_glue_adx_84d836d306b5
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	lea rax, [rel poly1305_roots_glue_table_c0ba3c0ce313]
	mov qword [rsp+32], rax
	mov rax, qword [rsp+24]
	cmp rax, 1
	setb al
	movzx eax, al
	mov edx, 1
	mov rsi, qword [rsp+24]
	shlx rdx, rdx, rsi
	cmp rdx, qword [rsp+16]
	setb dl
	movzx edx, dl
	imul rax, rdx
	cmp rax, 0
	je poly1305_ntt_glue_adx_84d836d306b5 + .head1
.head2 equ $ - poly1305_ntt_glue_adx_84d836d306b5
	mov rax, qword [rsp+24]
	add rax, 1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, 1
	setb al
	movzx eax, al
	mov edx, 1
	mov rsi, qword [rsp+24]
	shlx rdx, rdx, rsi
	cmp rdx, qword [rsp+16]
	setb dl
	movzx edx, dl
	imul rax, rdx
	cmp rax, 0
	jne poly1305_ntt_glue_adx_84d836d306b5 + .head2
.head1 equ $ - poly1305_ntt_glue_adx_84d836d306b5
	mov eax, 1
	mov rdx, qword [rsp+24]
	shlx rax, rax, rdx
	cmp rax, qword [rsp+16]
	jne poly1305_ntt_glue_adx_84d836d306b5 + .head3
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+8]
	mov rcx, qword [rsp+16]
	call poly1305_copy_slice_glue_baseline_e429990f420d
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	mov rdx, qword [rsp+16]
	mov rcx, qword [rsp+24]
	call poly1305_transform_glue_adx_657580073948
.head3 equ $ - poly1305_ntt_glue_adx_84d836d306b5
	mov eax, 1
	mov rdx, qword [rsp+24]
	shlx rax, rax, rdx
	cmp rax, qword [rsp+16]
	sete al
	movzx eax, al
	leave
	ret
.size equ $ - poly1305_ntt_glue_adx_84d836d306b5
section .pdata
	dd poly1305_ntt_glue_adx_84d836d306b5 wrt ..imagebase
	dd poly1305_ntt_glue_adx_84d836d306b5 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_inverse_ntt_glue_adx_eca7a96bd04b
	align 64, int3
poly1305_inverse_ntt_glue_adx_eca7a96bd04b:
	endbr64
	push rbp
.frame0 equ $ - poly1305_inverse_ntt_glue_adx_eca7a96bd04b
	mov rbp, rsp
.frame1 equ $ - poly1305_inverse_ntt_glue_adx_eca7a96bd04b
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	lea rax, [rel poly1305_roots_glue_table_c0ba3c0ce313]
	mov qword [rsp+32], rax
	lea rax, [rel poly1305_halves_glue_table_20e1c6dfa068]
	mov qword [rsp+40], rax
	mov rax, qword [rsp+24]
	cmp rax, 1
	setb al
	movzx eax, al
	mov edx, 1
	mov rsi, qword [rsp+24]
	shlx rdx, rdx, rsi
	cmp rdx, qword [rsp+16]
	setb dl
	movzx edx, dl
	imul rax, rdx
	cmp rax, 0
	je poly1305_inverse_ntt_glue_adx_eca7a96bd04b + .head1
.head2 equ $ - poly1305_inverse_ntt_glue_adx_eca7a96bd04b
	mov rax, qword [rsp+24]
	add rax, 1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, 1
	setb al
	movzx eax, al
	mov edx, 1
	mov rsi, qword [rsp+24]
	shlx rdx, rdx, rsi
	cmp rdx, qword [rsp+16]
	setb dl
	movzx edx, dl
	imul rax, rdx
	cmp rax, 0
	jne poly1305_inverse_ntt_glue_adx_eca7a96bd04b + .head2
.head1 equ $ - poly1305_inverse_ntt_glue_adx_eca7a96bd04b
	mov eax, 1
	mov rdx, qword [rsp+24]
	shlx rax, rax, rdx
	cmp rax, qword [rsp+16]
	jne poly1305_inverse_ntt_glue_adx_eca7a96bd04b + .head3
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp+40]
	mov rcx, qword [rsp+16]
	call poly1305_scale_slice_glue_adx_ddd5c51bbdfe
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	mov rdx, qword [rsp+16]
	mov rcx, qword [rsp+24]
	call poly1305_transform_glue_adx_657580073948
.head3 equ $ - poly1305_inverse_ntt_glue_adx_eca7a96bd04b
	mov eax, 1
	mov rdx, qword [rsp+24]
	shlx rax, rax, rdx
	cmp rax, qword [rsp+16]
	sete al
	movzx eax, al
	leave
	ret
.size equ $ - poly1305_inverse_ntt_glue_adx_eca7a96bd04b
section .pdata
	dd poly1305_inverse_ntt_glue_adx_eca7a96bd04b wrt ..imagebase
	dd poly1305_inverse_ntt_glue_adx_eca7a96bd04b + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_inverse_power_glue_adx_d2a7167c974d
	align 64, int3
poly1305_inverse_power_glue_adx_d2a7167c974d:
	endbr64
	push rbp
.frame0 equ $ - poly1305_inverse_power_glue_adx_d2a7167c974d
	mov rbp, rsp
.frame1 equ $ - poly1305_inverse_power_glue_adx_d2a7167c974d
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
	lea rdi, [rsp+40]
	lea rsi, [rsp+16]
	mov edx, 1
	call poly1305_square_times_glue_adx_49534fb5af51
	lea rdi, [rsp+64]
	lea rsi, [rsp+40]
	mov edx, 1
	call poly1305_square_times_glue_adx_49534fb5af51
	lea rdi, [rsp+64]
	lea rsi, [rsp+64]
	mov edx, 1
	call poly1305_square_times_glue_adx_49534fb5af51
	lea rdi, [rsp+64]
	lea rsi, [rsp+64]
	lea rdx, [rsp+16]
	call poly1305_mul_adx_0a1585a57f5f
	lea rdi, [rsp+40]
	lea rsi, [rsp+64]
	lea rdx, [rsp+40]
	call poly1305_mul_adx_0a1585a57f5f
	lea rdi, [rsp+40]
	lea rsi, [rsp+40]
	mov edx, 1
	call poly1305_square_times_glue_adx_49534fb5af51
	lea rdi, [rsp+40]
	lea rsi, [rsp+40]
	lea rdx, [rsp+64]
	call poly1305_mul_adx_0a1585a57f5f
	lea rdi, [rsp+88]
	lea rsi, [rsp+40]
	mov edx, 5
	call poly1305_square_times_glue_adx_49534fb5af51
	lea rdi, [rsp+88]
	lea rsi, [rsp+88]
	lea rdx, [rsp+40]
	call poly1305_mul_adx_0a1585a57f5f
	lea rdi, [rsp+40]
	lea rsi, [rsp+88]
	mov edx, 10
	call poly1305_square_times_glue_adx_49534fb5af51
	lea rdi, [rsp+40]
	lea rsi, [rsp+40]
	lea rdx, [rsp+88]
	call poly1305_mul_adx_0a1585a57f5f
	lea rdi, [rsp+40]
	lea rsi, [rsp+40]
	mov edx, 1
	call poly1305_square_times_glue_adx_49534fb5af51
	lea rdi, [rsp+40]
	lea rsi, [rsp+40]
	lea rdx, [rsp+16]
	call poly1305_mul_adx_0a1585a57f5f
	lea rdi, [rsp+16]
	lea rsi, [rsp+40]
	mov edx, 21
	call poly1305_square_times_glue_adx_49534fb5af51
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+40]
	call poly1305_mul_adx_0a1585a57f5f
	lea rdi, [rsp+40]
	lea rsi, [rsp+16]
	mov edx, 42
	call poly1305_square_times_glue_adx_49534fb5af51
	lea rdi, [rsp+40]
	lea rsi, [rsp+40]
	lea rdx, [rsp+16]
	call poly1305_mul_adx_0a1585a57f5f
	lea rdi, [rsp+40]
	lea rsi, [rsp+40]
	mov edx, 42
	call poly1305_square_times_glue_adx_49534fb5af51
	lea rdi, [rsp+40]
	lea rsi, [rsp+40]
	lea rdx, [rsp+16]
	call poly1305_mul_adx_0a1585a57f5f
	lea rdi, [rsp+16]
	lea rsi, [rsp+40]
	mov edx, 4
	call poly1305_square_times_glue_adx_49534fb5af51
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+64]
	call poly1305_mul_adx_0a1585a57f5f
	mov rax, qword [rsp+16]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+24]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rax, qword [rsp+32]
	mov rdx, qword [rsp]
	mov qword [rdx+16], rax
	leave
	ret
.size equ $ - poly1305_inverse_power_glue_adx_d2a7167c974d
section .pdata
	dd poly1305_inverse_power_glue_adx_d2a7167c974d wrt ..imagebase
	dd poly1305_inverse_power_glue_adx_d2a7167c974d + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_inv_by_power_glue_adx_60502e53f55a
	align 64, int3
poly1305_inv_by_power_glue_adx_60502e53f55a:
	endbr64
	push rbp
.frame0 equ $ - poly1305_inv_by_power_glue_adx_60502e53f55a
	mov rbp, rsp
.frame1 equ $ - poly1305_inv_by_power_glue_adx_60502e53f55a
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call poly1305_inverse_power_glue_adx_d2a7167c974d
	lea rsp, [rbp-208]
	xor edx, edx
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
.size equ $ - poly1305_inv_by_power_glue_adx_60502e53f55a
section .pdata
	dd poly1305_inv_by_power_glue_adx_60502e53f55a wrt ..imagebase
	dd poly1305_inv_by_power_glue_adx_60502e53f55a + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_way_up_glue_adx_4dbc75d1e104
	align 64, int3
poly1305_way_up_glue_adx_4dbc75d1e104:
	endbr64
	push rbp
.frame0 equ $ - poly1305_way_up_glue_adx_4dbc75d1e104
	mov rbp, rsp
.frame1 equ $ - poly1305_way_up_glue_adx_4dbc75d1e104
	sub rsp, 144
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov qword [rsp+112], 0
	mov qword [rsp+120], 0
	mov qword [rsp+128], 0
	mov qword [rsp+48], 1
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov rdx, qword [rsp+8]
	mov qword [rdx], 1
	mov rdx, qword [rsp+8]
	mov qword [rdx+8], 0
	mov rdx, qword [rsp+8]
	mov qword [rdx+16], 0
	mov qword [rsp+32], 0
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jae poly1305_way_up_glue_adx_4dbc75d1e104 + .head1
.head2 equ $ - poly1305_way_up_glue_adx_4dbc75d1e104
	lea rdi, [rsp+40]
	mov rsi, qword [rsp+32]
	imul rsi, rsi, 24
	add rsi, qword [rsp+16]
	call poly1305_is_zero_adx_d7422c43f58c
	mov rdi, qword [rsp+32]
	imul rdi, rdi, 24
	add rdi, qword [rsp]
	mov rsi, qword [rsp+40]
	mov rdx, qword [rsp+8]
	lea rcx, [rsp+112]
	call poly1305_select_adx_f43e7740b17d
	lea rdi, [rsp+80]
	mov rsi, qword [rsp+40]
	mov rdx, qword [rsp+32]
	imul rdx, rdx, 24
	add rdx, qword [rsp+16]
	lea rcx, [rsp+48]
	call poly1305_select_adx_f43e7740b17d
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	lea rdx, [rsp+80]
	call poly1305_mul_adx_0a1585a57f5f
	mov rax, qword [rsp+32]
	add rax, 1
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jb poly1305_way_up_glue_adx_4dbc75d1e104 + .head2
.head1 equ $ - poly1305_way_up_glue_adx_4dbc75d1e104
	leave
	ret
.size equ $ - poly1305_way_up_glue_adx_4dbc75d1e104
section .pdata
	dd poly1305_way_up_glue_adx_4dbc75d1e104 wrt ..imagebase
	dd poly1305_way_up_glue_adx_4dbc75d1e104 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_way_down_glue_adx_d29563b5c997
	align 64, int3
poly1305_way_down_glue_adx_d29563b5c997:
	endbr64
	push rbp
.frame0 equ $ - poly1305_way_down_glue_adx_d29563b5c997
	mov rbp, rsp
.frame1 equ $ - poly1305_way_down_glue_adx_d29563b5c997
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
	lea rdi, [rsp+128]
	mov rsi, qword [rsp+16]
	call poly1305_invert_glue_adx_95a5f3687e0c
	mov rax, qword [rsp+32]
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	cmp rax, 0
	je poly1305_way_down_glue_adx_d29563b5c997 + .head1
.head2 equ $ - poly1305_way_down_glue_adx_d29563b5c997
	mov rax, qword [rsp+40]
	add rax, -1
	mov qword [rsp+40], rax
	lea rdi, [rsp+48]
	mov rsi, qword [rsp+40]
	imul rsi, rsi, 24
	add rsi, qword [rsp+24]
	call poly1305_is_zero_adx_d7422c43f58c
	lea rdi, [rsp+96]
	mov rsi, qword [rsp+48]
	mov rdx, qword [rsp+40]
	imul rdx, rdx, 24
	add rdx, qword [rsp+24]
	lea rcx, [rsp+64]
	call poly1305_select_adx_f43e7740b17d
	mov rdi, qword [rsp+40]
	imul rdi, rdi, 24
	add rdi, qword [rsp]
	lea rsi, [rsp+128]
	mov rdx, qword [rsp+40]
	imul rdx, rdx, 24
	add rdx, qword [rsp+8]
	call poly1305_mul_adx_0a1585a57f5f
	lea rdi, [rsp+128]
	lea rsi, [rsp+128]
	lea rdx, [rsp+96]
	call poly1305_mul_adx_0a1585a57f5f
	mov rax, qword [rsp+40]
	cmp rax, 0
	jne poly1305_way_down_glue_adx_d29563b5c997 + .head2
.head1 equ $ - poly1305_way_down_glue_adx_d29563b5c997
	leave
	ret
.size equ $ - poly1305_way_down_glue_adx_d29563b5c997
section .pdata
	dd poly1305_way_down_glue_adx_d29563b5c997 wrt ..imagebase
	dd poly1305_way_down_glue_adx_d29563b5c997 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_batch_inv_glue_adx_e341c82ca21f
	align 64, int3
poly1305_batch_inv_glue_adx_e341c82ca21f:
	endbr64
	push rbp
.frame0 equ $ - poly1305_batch_inv_glue_adx_e341c82ca21f
	mov rbp, rsp
.frame1 equ $ - poly1305_batch_inv_glue_adx_e341c82ca21f
	sub rsp, 0x650
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov qword [rsp+32], 0
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae poly1305_batch_inv_glue_adx_e341c82ca21f + .head1
.head2 equ $ - poly1305_batch_inv_glue_adx_e341c82ca21f
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	mov qword [rsp+32], rax
	mov rax, qword [rsp]
	cmp rax, qword [rsp+8]
	sete al
	movzx eax, al
	cmp rax, 0
	je poly1305_batch_inv_glue_adx_e341c82ca21f + .head3
	mov eax, 64
	cmp rax, qword [rsp+32]
	jae poly1305_batch_inv_glue_adx_e341c82ca21f + .head5
	mov qword [rsp+32], 64
.head5 equ $ - poly1305_batch_inv_glue_adx_e341c82ca21f
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+32]
	call poly1305_way_up_glue_adx_4dbc75d1e104
	mov rdi, qword [rsp+24]
	imul rdi, rdi, 24
	add rdi, qword [rsp]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	mov r8, qword [rsp+32]
	mov rcx, qword [rsp+24]
	imul rcx, rcx, 24
	add rcx, qword [rsp+8]
	call poly1305_way_down_glue_adx_d29563b5c997
	jmp poly1305_batch_inv_glue_adx_e341c82ca21f + .head4
.head3 equ $ - poly1305_batch_inv_glue_adx_e341c82ca21f
	mov rdi, qword [rsp+24]
	imul rdi, rdi, 24
	add rdi, qword [rsp]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+32]
	call poly1305_way_up_glue_adx_4dbc75d1e104
	mov rdi, qword [rsp+24]
	imul rdi, rdi, 24
	add rdi, qword [rsp]
	mov rsi, qword [rsp+24]
	imul rsi, rsi, 24
	add rsi, qword [rsp]
	lea rdx, [rsp+48]
	mov r8, qword [rsp+32]
	mov rcx, qword [rsp+24]
	imul rcx, rcx, 24
	add rcx, qword [rsp+8]
	call poly1305_way_down_glue_adx_d29563b5c997
.head4 equ $ - poly1305_batch_inv_glue_adx_e341c82ca21f
	mov rax, qword [rsp+24]
	add rax, qword [rsp+32]
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jb poly1305_batch_inv_glue_adx_e341c82ca21f + .head2
.head1 equ $ - poly1305_batch_inv_glue_adx_e341c82ca21f
	lea rsp, [rbp-2472]
	xor edx, edx
	mov qword [rsp+2464], rdx
	mov qword [rsp+2456], rdx
	mov qword [rsp+2448], rdx
	mov qword [rsp+2440], rdx
	mov qword [rsp+2432], rdx
	mov ecx, 0x980
.head0 equ $ - poly1305_batch_inv_glue_adx_e341c82ca21f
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
	jne poly1305_batch_inv_glue_adx_e341c82ca21f + .head0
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
.size equ $ - poly1305_batch_inv_glue_adx_e341c82ca21f
section .pdata
	dd poly1305_batch_inv_glue_adx_e341c82ca21f wrt ..imagebase
	dd poly1305_batch_inv_glue_adx_e341c82ca21f + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_root_chain_glue_adx_dfb46eb75a1e
	align 64, int3
poly1305_root_chain_glue_adx_dfb46eb75a1e:
	endbr64
	push rbp
.frame0 equ $ - poly1305_root_chain_glue_adx_dfb46eb75a1e
	mov rbp, rsp
.frame1 equ $ - poly1305_root_chain_glue_adx_dfb46eb75a1e
	sub rsp, 64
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
	lea rdi, [rsp+40]
	lea rsi, [rsp+16]
	mov edx, 1
	call poly1305_square_times_glue_adx_49534fb5af51
	lea rdi, [rsp+40]
	lea rsi, [rsp+40]
	lea rdx, [rsp+16]
	call poly1305_mul_adx_0a1585a57f5f
	lea rdi, [rsp+16]
	lea rsi, [rsp+40]
	mov edx, 2
	call poly1305_square_times_glue_adx_49534fb5af51
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+40]
	call poly1305_mul_adx_0a1585a57f5f
	lea rdi, [rsp+40]
	lea rsi, [rsp+16]
	mov edx, 4
	call poly1305_square_times_glue_adx_49534fb5af51
	lea rdi, [rsp+40]
	lea rsi, [rsp+40]
	lea rdx, [rsp+16]
	call poly1305_mul_adx_0a1585a57f5f
	lea rdi, [rsp+16]
	lea rsi, [rsp+40]
	mov edx, 8
	call poly1305_square_times_glue_adx_49534fb5af51
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+40]
	call poly1305_mul_adx_0a1585a57f5f
	lea rdi, [rsp+40]
	lea rsi, [rsp+16]
	mov edx, 16
	call poly1305_square_times_glue_adx_49534fb5af51
	lea rdi, [rsp+40]
	lea rsi, [rsp+40]
	lea rdx, [rsp+16]
	call poly1305_mul_adx_0a1585a57f5f
	lea rdi, [rsp+16]
	lea rsi, [rsp+40]
	mov edx, 32
	call poly1305_square_times_glue_adx_49534fb5af51
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+40]
	call poly1305_mul_adx_0a1585a57f5f
	lea rdi, [rsp+40]
	lea rsi, [rsp+16]
	mov edx, 64
	call poly1305_square_times_glue_adx_49534fb5af51
	lea rdi, [rsp+40]
	lea rsi, [rsp+40]
	lea rdx, [rsp+16]
	call poly1305_mul_adx_0a1585a57f5f
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rax, qword [rsp+56]
	mov rdx, qword [rsp]
	mov qword [rdx+16], rax
	leave
	ret
.size equ $ - poly1305_root_chain_glue_adx_dfb46eb75a1e
section .pdata
	dd poly1305_root_chain_glue_adx_dfb46eb75a1e wrt ..imagebase
	dd poly1305_root_chain_glue_adx_dfb46eb75a1e + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_root_power_glue_adx_67cc76d7fa3e
	align 64, int3
poly1305_root_power_glue_adx_67cc76d7fa3e:
	endbr64
	push rbp
.frame0 equ $ - poly1305_root_power_glue_adx_67cc76d7fa3e
	mov rbp, rsp
.frame1 equ $ - poly1305_root_power_glue_adx_67cc76d7fa3e
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call poly1305_root_chain_glue_adx_dfb46eb75a1e
	leave
	ret
.size equ $ - poly1305_root_power_glue_adx_67cc76d7fa3e
section .pdata
	dd poly1305_root_power_glue_adx_67cc76d7fa3e wrt ..imagebase
	dd poly1305_root_power_glue_adx_67cc76d7fa3e + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_sqrt_glue_adx_d6b910474282
	align 64, int3
poly1305_sqrt_glue_adx_d6b910474282:
	endbr64
	push rbp
.frame0 equ $ - poly1305_sqrt_glue_adx_d6b910474282
	mov rbp, rsp
.frame1 equ $ - poly1305_sqrt_glue_adx_d6b910474282
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+8]
	call poly1305_root_power_glue_adx_67cc76d7fa3e
	lea rdi, [rsp+64]
	lea rsi, [rsp+32]
	call poly1305_square_adx_0dc5e50738d5
	lea rdi, [rsp+16]
	lea rsi, [rsp+64]
	mov rdx, qword [rsp+8]
	call poly1305_equal_adx_f8d9763e2ead
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+64]
	lea rcx, [rsp+32]
	call poly1305_select_adx_f43e7740b17d
	mov rax, qword [rsp+16]
	lea rsp, [rbp-272]
	xor edx, edx
	mov qword [rsp+264], rdx
	mov qword [rsp+256], rdx
	mov ecx, 0x100
.head0 equ $ - poly1305_sqrt_glue_adx_d6b910474282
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
	jne poly1305_sqrt_glue_adx_d6b910474282 + .head0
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
.size equ $ - poly1305_sqrt_glue_adx_d6b910474282
section .pdata
	dd poly1305_sqrt_glue_adx_d6b910474282 wrt ..imagebase
	dd poly1305_sqrt_glue_adx_d6b910474282 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_reduce_bytes_glue_adx_d12fc520332e
	align 64, int3
poly1305_reduce_bytes_glue_adx_d12fc520332e:
	endbr64
	push rbp
.frame0 equ $ - poly1305_reduce_bytes_glue_adx_d12fc520332e
	mov rbp, rsp
.frame1 equ $ - poly1305_reduce_bytes_glue_adx_d12fc520332e
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+24]
	add rax, 48
	cmp rax, qword [rsp+16]
	jae poly1305_reduce_bytes_glue_adx_d12fc520332e + .head1
.head2 equ $ - poly1305_reduce_bytes_glue_adx_d12fc520332e
	mov rax, qword [rsp+24]
	add rax, 48
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	add rax, 48
	cmp rax, qword [rsp+16]
	jb poly1305_reduce_bytes_glue_adx_d12fc520332e + .head2
.head1 equ $ - poly1305_reduce_bytes_glue_adx_d12fc520332e
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call poly1305_reduce_block_glue_adx_cc2cfe6b24d3
	mov rax, qword [rsp+24]
	cmp rax, 0
	je poly1305_reduce_bytes_glue_adx_d12fc520332e + .head3
.head4 equ $ - poly1305_reduce_bytes_glue_adx_d12fc520332e
	mov rax, qword [rsp+24]
	add rax, -48
	mov qword [rsp+24], rax
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov rax, 0x32000000000
	mov qword [rsp+80], rax
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call poly1305_mul_adx_0a1585a57f5f
	lea rdi, [rsp+64]
	mov rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	mov edx, 48
	call poly1305_reduce_block_glue_adx_cc2cfe6b24d3
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call poly1305_add_adx_7bacd483572e
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne poly1305_reduce_bytes_glue_adx_d12fc520332e + .head4
.head3 equ $ - poly1305_reduce_bytes_glue_adx_d12fc520332e
	mov rax, qword [rsp+32]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp]
	mov qword [rdx+16], rax
	lea rsp, [rbp-208]
	xor edx, edx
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
.size equ $ - poly1305_reduce_bytes_glue_adx_d12fc520332e
section .pdata
	dd poly1305_reduce_bytes_glue_adx_d12fc520332e wrt ..imagebase
	dd poly1305_reduce_bytes_glue_adx_d12fc520332e + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_reduce_bytes_be_glue_adx_85b36d59447a
	align 64, int3
poly1305_reduce_bytes_be_glue_adx_85b36d59447a:
	endbr64
	push rbp
.frame0 equ $ - poly1305_reduce_bytes_be_glue_adx_85b36d59447a
	mov rbp, rsp
.frame1 equ $ - poly1305_reduce_bytes_be_glue_adx_85b36d59447a
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+24]
	add rax, 48
	cmp rax, qword [rsp+16]
	jae poly1305_reduce_bytes_be_glue_adx_85b36d59447a + .head1
.head2 equ $ - poly1305_reduce_bytes_be_glue_adx_85b36d59447a
	mov rax, qword [rsp+24]
	add rax, 48
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	add rax, 48
	cmp rax, qword [rsp+16]
	jb poly1305_reduce_bytes_be_glue_adx_85b36d59447a + .head2
.head1 equ $ - poly1305_reduce_bytes_be_glue_adx_85b36d59447a
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+16]
	sub rsi, qword [rsp+24]
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	sub rsi, rax
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call poly1305_reduce_block_be_glue_adx_e047723665c5
	mov rax, qword [rsp+24]
	cmp rax, 0
	je poly1305_reduce_bytes_be_glue_adx_85b36d59447a + .head3
.head4 equ $ - poly1305_reduce_bytes_be_glue_adx_85b36d59447a
	mov rax, qword [rsp+24]
	add rax, -48
	mov qword [rsp+24], rax
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov rax, 0x32000000000
	mov qword [rsp+80], rax
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call poly1305_mul_adx_0a1585a57f5f
	lea rdi, [rsp+64]
	mov rsi, qword [rsp+16]
	sub rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	lea rsi, [rsi-48]
	mov edx, 48
	call poly1305_reduce_block_be_glue_adx_e047723665c5
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call poly1305_add_adx_7bacd483572e
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne poly1305_reduce_bytes_be_glue_adx_85b36d59447a + .head4
.head3 equ $ - poly1305_reduce_bytes_be_glue_adx_85b36d59447a
	mov rax, qword [rsp+32]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp]
	mov qword [rdx+16], rax
	lea rsp, [rbp-208]
	xor edx, edx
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
.size equ $ - poly1305_reduce_bytes_be_glue_adx_85b36d59447a
section .pdata
	dd poly1305_reduce_bytes_be_glue_adx_85b36d59447a wrt ..imagebase
	dd poly1305_reduce_bytes_be_glue_adx_85b36d59447a + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_mul_slice_glue_adx_af4e265b2b36
	align 64, int3
poly1305_mul_slice_glue_adx_af4e265b2b36:
	endbr64
	push rbp
.frame0 equ $ - poly1305_mul_slice_glue_adx_af4e265b2b36
	mov rbp, rsp
.frame1 equ $ - poly1305_mul_slice_glue_adx_af4e265b2b36
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jb poly1305_mul_slice_glue_adx_af4e265b2b36 + .head1
.head2 equ $ - poly1305_mul_slice_glue_adx_af4e265b2b36
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	call poly1305_mul_adx_0a1585a57f5f
	mov rax, qword [rsp+32]
	add rax, 24
	mov qword [rsp+32], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jae poly1305_mul_slice_glue_adx_af4e265b2b36 + .head2
.head1 equ $ - poly1305_mul_slice_glue_adx_af4e265b2b36
	leave
	ret
.size equ $ - poly1305_mul_slice_glue_adx_af4e265b2b36
section .pdata
	dd poly1305_mul_slice_glue_adx_af4e265b2b36 wrt ..imagebase
	dd poly1305_mul_slice_glue_adx_af4e265b2b36 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_scale_slice_glue_adx_37fff9c9ed66
	align 64, int3
poly1305_scale_slice_glue_adx_37fff9c9ed66:
	endbr64
	push rbp
.frame0 equ $ - poly1305_scale_slice_glue_adx_37fff9c9ed66
	mov rbp, rsp
.frame1 equ $ - poly1305_scale_slice_glue_adx_37fff9c9ed66
	sub rsp, 80
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov rax, qword [rsp+16]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+16]
	mov rax, qword [rax+8]
	mov qword [rsp+56], rax
	mov rax, qword [rsp+16]
	mov rax, qword [rax+16]
	mov qword [rsp+64], rax
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jb poly1305_scale_slice_glue_adx_37fff9c9ed66 + .head1
.head2 equ $ - poly1305_scale_slice_glue_adx_37fff9c9ed66
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	lea rdx, [rsp+48]
	call poly1305_mul_adx_0a1585a57f5f
	mov rax, qword [rsp+32]
	add rax, 24
	mov qword [rsp+32], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jae poly1305_scale_slice_glue_adx_37fff9c9ed66 + .head2
.head1 equ $ - poly1305_scale_slice_glue_adx_37fff9c9ed66
	leave
	ret
.size equ $ - poly1305_scale_slice_glue_adx_37fff9c9ed66
section .pdata
	dd poly1305_scale_slice_glue_adx_37fff9c9ed66 wrt ..imagebase
	dd poly1305_scale_slice_glue_adx_37fff9c9ed66 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_dot_x1_glue_adx_21aa7cd3147a
	align 64, int3
poly1305_dot_x1_glue_adx_21aa7cd3147a:
	endbr64
	push rbp
.frame0 equ $ - poly1305_dot_x1_glue_adx_21aa7cd3147a
	mov rbp, rsp
.frame1 equ $ - poly1305_dot_x1_glue_adx_21aa7cd3147a
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	call poly1305_mul_adx_0a1585a57f5f
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	lea rdx, [rsp+32]
	call poly1305_add_adx_7bacd483572e
	leave
	ret
.size equ $ - poly1305_dot_x1_glue_adx_21aa7cd3147a
section .pdata
	dd poly1305_dot_x1_glue_adx_21aa7cd3147a wrt ..imagebase
	dd poly1305_dot_x1_glue_adx_21aa7cd3147a + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_dot_glue_adx_6f38c0a58ff4
	align 64, int3
poly1305_dot_glue_adx_6f38c0a58ff4:
	endbr64
	push rbp
.frame0 equ $ - poly1305_dot_glue_adx_6f38c0a58ff4
	mov rbp, rsp
.frame1 equ $ - poly1305_dot_glue_adx_6f38c0a58ff4
	sub rsp, 80
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 96
	cmp rax, rdx
	jb poly1305_dot_glue_adx_6f38c0a58ff4 + .head1
.head2 equ $ - poly1305_dot_glue_adx_6f38c0a58ff4
	lea rdi, [rsp+48]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	call poly1305_dot_x4_adx_2b6eb31c57f6
	mov rax, qword [rsp+32]
	add rax, 96
	mov qword [rsp+32], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 96
	cmp rax, rdx
	jae poly1305_dot_glue_adx_6f38c0a58ff4 + .head2
.head1 equ $ - poly1305_dot_glue_adx_6f38c0a58ff4
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jb poly1305_dot_glue_adx_6f38c0a58ff4 + .head3
.head4 equ $ - poly1305_dot_glue_adx_6f38c0a58ff4
	lea rdi, [rsp+48]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	call poly1305_dot_x1_glue_adx_21aa7cd3147a
	mov rax, qword [rsp+32]
	add rax, 24
	mov qword [rsp+32], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jae poly1305_dot_glue_adx_6f38c0a58ff4 + .head4
.head3 equ $ - poly1305_dot_glue_adx_6f38c0a58ff4
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+56]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rax, qword [rsp+64]
	mov rdx, qword [rsp]
	mov qword [rdx+16], rax
	leave
	ret
.size equ $ - poly1305_dot_glue_adx_6f38c0a58ff4
section .pdata
	dd poly1305_dot_glue_adx_6f38c0a58ff4 wrt ..imagebase
	dd poly1305_dot_glue_adx_6f38c0a58ff4 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_butterfly_by_x1_glue_adx_9830c82b7fcd
	align 64, int3
poly1305_butterfly_by_x1_glue_adx_9830c82b7fcd:
	endbr64
	push rbp
.frame0 equ $ - poly1305_butterfly_by_x1_glue_adx_9830c82b7fcd
	mov rbp, rsp
.frame1 equ $ - poly1305_butterfly_by_x1_glue_adx_9830c82b7fcd
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	call poly1305_mul_adx_0a1585a57f5f
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp]
	lea rdx, [rsp+32]
	call poly1305_sub_adx_c3f4db07cf29
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	lea rdx, [rsp+32]
	call poly1305_add_adx_7bacd483572e
	leave
	ret
.size equ $ - poly1305_butterfly_by_x1_glue_adx_9830c82b7fcd
section .pdata
	dd poly1305_butterfly_by_x1_glue_adx_9830c82b7fcd wrt ..imagebase
	dd poly1305_butterfly_by_x1_glue_adx_9830c82b7fcd + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_butterfly_by_x0_run_glue_adx_7e0ee1f5a075
	align 64, int3
poly1305_butterfly_by_x0_run_glue_adx_7e0ee1f5a075:
	endbr64
	push rbp
.frame0 equ $ - poly1305_butterfly_by_x0_run_glue_adx_7e0ee1f5a075
	mov rbp, rsp
.frame1 equ $ - poly1305_butterfly_by_x0_run_glue_adx_7e0ee1f5a075
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jb poly1305_butterfly_by_x0_run_glue_adx_7e0ee1f5a075 + .head1
.head2 equ $ - poly1305_butterfly_by_x0_run_glue_adx_7e0ee1f5a075
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	call poly1305_butterfly_by_x1_glue_adx_9830c82b7fcd
	mov rax, qword [rsp+32]
	add rax, 24
	mov qword [rsp+32], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jae poly1305_butterfly_by_x0_run_glue_adx_7e0ee1f5a075 + .head2
.head1 equ $ - poly1305_butterfly_by_x0_run_glue_adx_7e0ee1f5a075
	leave
	ret
.size equ $ - poly1305_butterfly_by_x0_run_glue_adx_7e0ee1f5a075
section .pdata
	dd poly1305_butterfly_by_x0_run_glue_adx_7e0ee1f5a075 wrt ..imagebase
	dd poly1305_butterfly_by_x0_run_glue_adx_7e0ee1f5a075 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_cross_x1_glue_adx_5c180a62e484
	align 64, int3
poly1305_cross_x1_glue_adx_5c180a62e484:
	endbr64
	push rbp
.frame0 equ $ - poly1305_cross_x1_glue_adx_5c180a62e484
	mov rbp, rsp
.frame1 equ $ - poly1305_cross_x1_glue_adx_5c180a62e484
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	call poly1305_mul_adx_0a1585a57f5f
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp]
	lea rdx, [rsp+32]
	call poly1305_sub_adx_c3f4db07cf29
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	lea rdx, [rsp+32]
	call poly1305_add_adx_7bacd483572e
	leave
	ret
.size equ $ - poly1305_cross_x1_glue_adx_5c180a62e484
section .pdata
	dd poly1305_cross_x1_glue_adx_5c180a62e484 wrt ..imagebase
	dd poly1305_cross_x1_glue_adx_5c180a62e484 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_cross_x0_run_glue_adx_719f1ae52bfa
	align 64, int3
poly1305_cross_x0_run_glue_adx_719f1ae52bfa:
	endbr64
	push rbp
.frame0 equ $ - poly1305_cross_x0_run_glue_adx_719f1ae52bfa
	mov rbp, rsp
.frame1 equ $ - poly1305_cross_x0_run_glue_adx_719f1ae52bfa
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jb poly1305_cross_x0_run_glue_adx_719f1ae52bfa + .head1
.head2 equ $ - poly1305_cross_x0_run_glue_adx_719f1ae52bfa
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	call poly1305_cross_x1_glue_adx_5c180a62e484
	mov rax, qword [rsp+32]
	add rax, 24
	mov qword [rsp+32], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jae poly1305_cross_x0_run_glue_adx_719f1ae52bfa + .head2
.head1 equ $ - poly1305_cross_x0_run_glue_adx_719f1ae52bfa
	leave
	ret
.size equ $ - poly1305_cross_x0_run_glue_adx_719f1ae52bfa
section .pdata
	dd poly1305_cross_x0_run_glue_adx_719f1ae52bfa wrt ..imagebase
	dd poly1305_cross_x0_run_glue_adx_719f1ae52bfa + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_interleaved_layer_glue_adx_60d9d6c304e6
	align 64, int3
poly1305_interleaved_layer_glue_adx_60d9d6c304e6:
	endbr64
	push rbp
.frame0 equ $ - poly1305_interleaved_layer_glue_adx_60d9d6c304e6
	mov rbp, rsp
.frame1 equ $ - poly1305_interleaved_layer_glue_adx_60d9d6c304e6
	sub rsp, 112
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov qword [rsp+80], 1
	mov qword [rsp+88], 0
	mov qword [rsp+96], 0
	mov eax, 1
	mov rdx, qword [rsp+24]
	mov rsi, qword [rsp+32]
	add rsi, 1
	sub rdx, rsi
	shlx rax, rax, rdx
	mov qword [rsp+64], rax
	mov qword [rsp+40], 0
	mov rax, qword [rsp+40]
	mov edx, 1
	mov rsi, qword [rsp+32]
	shlx rdx, rdx, rsi
	cmp rax, rdx
	jae poly1305_interleaved_layer_glue_adx_60d9d6c304e6 + .head1
.head2 equ $ - poly1305_interleaved_layer_glue_adx_60d9d6c304e6
	mov rax, -0x84c2a6e195d3b80
	mov rdx, qword [rsp+40]
	and rdx, 15
	shl rdx, 2
	shrx rax, rax, rdx
	and rax, 15
	add rax, 0
	shl rax, 4
	mov rdx, -0x84c2a6e195d3b80
	mov rsi, qword [rsp+40]
	shr rsi, 4
	and rsi, 15
	shl rsi, 2
	shrx rdx, rdx, rsi
	and rdx, 15
	add rax, rdx
	shl rax, 4
	mov rdx, -0x84c2a6e195d3b80
	mov rsi, qword [rsp+40]
	shr rsi, 8
	and rsi, 15
	shl rsi, 2
	shrx rdx, rdx, rsi
	and rdx, 15
	add rax, rdx
	mov edx, 12
	sub rdx, qword [rsp+32]
	shrx rax, rax, rdx
	mov qword [rsp+48], rax
	mov rax, qword [rsp+64]
	imul rax, qword [rsp+48]
	shl rax, 1
	imul rax, rax, 24
	mov qword [rsp+56], rax
	mov rax, qword [rsp+40]
	cmp rax, 0
	je poly1305_interleaved_layer_glue_adx_60d9d6c304e6 + .head3
	mov rdi, qword [rsp+56]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+64]
	imul rsi, rsi, 24
	add rsi, qword [rsp+56]
	add rsi, qword [rsp]
	lea rdx, [rsp+80]
	mov rcx, qword [rsp+64]
	call poly1305_butterfly_by_x0_run_glue_adx_7e0ee1f5a075
	jmp poly1305_interleaved_layer_glue_adx_60d9d6c304e6 + .head4
.head3 equ $ - poly1305_interleaved_layer_glue_adx_60d9d6c304e6
	mov rdi, qword [rsp+56]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+64]
	imul rsi, rsi, 24
	add rsi, qword [rsp+56]
	add rsi, qword [rsp]
	lea rdx, [rsp+80]
	mov rcx, qword [rsp+64]
	call poly1305_cross_x0_run_glue_adx_719f1ae52bfa
.head4 equ $ - poly1305_interleaved_layer_glue_adx_60d9d6c304e6
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov rdx, qword [rsp+32]
	add rdx, 1
	imul rdx, rdx, 24
	add rdx, qword [rsp+8]
	call poly1305_mul_adx_0a1585a57f5f
	mov rax, qword [rsp+40]
	add rax, 1
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	mov edx, 1
	mov rsi, qword [rsp+32]
	shlx rdx, rdx, rsi
	cmp rax, rdx
	jb poly1305_interleaved_layer_glue_adx_60d9d6c304e6 + .head2
.head1 equ $ - poly1305_interleaved_layer_glue_adx_60d9d6c304e6
	leave
	ret
.size equ $ - poly1305_interleaved_layer_glue_adx_60d9d6c304e6
section .pdata
	dd poly1305_interleaved_layer_glue_adx_60d9d6c304e6 wrt ..imagebase
	dd poly1305_interleaved_layer_glue_adx_60d9d6c304e6 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_powers_glue_adx_90d610830173
	align 64, int3
poly1305_powers_glue_adx_90d610830173:
	endbr64
	push rbp
.frame0 equ $ - poly1305_powers_glue_adx_90d610830173
	mov rbp, rsp
.frame1 equ $ - poly1305_powers_glue_adx_90d610830173
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], 0
	mov rdx, qword [rsp]
	mov qword [rdx], 1
	mov rdx, qword [rsp]
	mov qword [rdx+8], 0
	mov rdx, qword [rsp]
	mov qword [rdx+16], 0
	mov qword [rsp+40], 0
	mov rax, qword [rsp+40]
	cmp rax, qword [rsp+24]
	jae poly1305_powers_glue_adx_90d610830173 + .head1
.head2 equ $ - poly1305_powers_glue_adx_90d610830173
	mov edi, 1
	mov rax, qword [rsp+40]
	shlx rdi, rdi, rax
	imul rdi, rdi, 24
	add rdi, qword [rsp]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp+32]
	sub rdx, qword [rsp+40]
	imul rdx, rdx, 24
	add rdx, qword [rsp+8]
	mov ecx, 1
	mov rax, qword [rsp+40]
	shlx rcx, rcx, rax
	call poly1305_scale_slice_glue_adx_37fff9c9ed66
	mov rax, qword [rsp+40]
	add rax, 1
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	cmp rax, qword [rsp+24]
	jb poly1305_powers_glue_adx_90d610830173 + .head2
.head1 equ $ - poly1305_powers_glue_adx_90d610830173
	leave
	ret
.size equ $ - poly1305_powers_glue_adx_90d610830173
section .pdata
	dd poly1305_powers_glue_adx_90d610830173 wrt ..imagebase
	dd poly1305_powers_glue_adx_90d610830173 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_butterfly_x1_glue_adx_485668396eed
	align 64, int3
poly1305_butterfly_x1_glue_adx_485668396eed:
	endbr64
	push rbp
.frame0 equ $ - poly1305_butterfly_x1_glue_adx_485668396eed
	mov rbp, rsp
.frame1 equ $ - poly1305_butterfly_x1_glue_adx_485668396eed
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	call poly1305_mul_adx_0a1585a57f5f
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp]
	lea rdx, [rsp+32]
	call poly1305_sub_adx_c3f4db07cf29
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	lea rdx, [rsp+32]
	call poly1305_add_adx_7bacd483572e
	leave
	ret
.size equ $ - poly1305_butterfly_x1_glue_adx_485668396eed
section .pdata
	dd poly1305_butterfly_x1_glue_adx_485668396eed wrt ..imagebase
	dd poly1305_butterfly_x1_glue_adx_485668396eed + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_butterfly_x0_run_glue_adx_5ac8828f69b0
	align 64, int3
poly1305_butterfly_x0_run_glue_adx_5ac8828f69b0:
	endbr64
	push rbp
.frame0 equ $ - poly1305_butterfly_x0_run_glue_adx_5ac8828f69b0
	mov rbp, rsp
.frame1 equ $ - poly1305_butterfly_x0_run_glue_adx_5ac8828f69b0
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jb poly1305_butterfly_x0_run_glue_adx_5ac8828f69b0 + .head1
.head2 equ $ - poly1305_butterfly_x0_run_glue_adx_5ac8828f69b0
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	call poly1305_butterfly_x1_glue_adx_485668396eed
	mov rax, qword [rsp+32]
	add rax, 24
	mov qword [rsp+32], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jae poly1305_butterfly_x0_run_glue_adx_5ac8828f69b0 + .head2
.head1 equ $ - poly1305_butterfly_x0_run_glue_adx_5ac8828f69b0
	leave
	ret
.size equ $ - poly1305_butterfly_x0_run_glue_adx_5ac8828f69b0
section .pdata
	dd poly1305_butterfly_x0_run_glue_adx_5ac8828f69b0 wrt ..imagebase
	dd poly1305_butterfly_x0_run_glue_adx_5ac8828f69b0 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_column_of_blocks_glue_adx_7d3946aa249a
	align 64, int3
poly1305_column_of_blocks_glue_adx_7d3946aa249a:
	endbr64
	push rbp
.frame0 equ $ - poly1305_column_of_blocks_glue_adx_7d3946aa249a
	mov rbp, rsp
.frame1 equ $ - poly1305_column_of_blocks_glue_adx_7d3946aa249a
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], r9
	mov qword [rsp+48], 0
	mov rax, qword [rsp+40]
	imul rax, rax, 24
	mov qword [rsp+48], rax
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp+16]
	imul rdx, rdx, 24
	cmp rax, rdx
	jae poly1305_column_of_blocks_glue_adx_7d3946aa249a + .head1
.head2 equ $ - poly1305_column_of_blocks_glue_adx_7d3946aa249a
	mov rdi, qword [rsp+48]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	imul rsi, rsi, 24
	add rsi, qword [rsp+48]
	add rsi, qword [rsp]
	mov rdx, qword [rsp+8]
	mov rcx, qword [rsp+24]
	call poly1305_butterfly_x0_run_glue_adx_5ac8828f69b0
	mov rax, qword [rsp+32]
	imul rax, rax, 24
	shl rax, 1
	add rax, qword [rsp+48]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp+16]
	imul rdx, rdx, 24
	cmp rax, rdx
	jb poly1305_column_of_blocks_glue_adx_7d3946aa249a + .head2
.head1 equ $ - poly1305_column_of_blocks_glue_adx_7d3946aa249a
	leave
	ret
.size equ $ - poly1305_column_of_blocks_glue_adx_7d3946aa249a
section .pdata
	dd poly1305_column_of_blocks_glue_adx_7d3946aa249a wrt ..imagebase
	dd poly1305_column_of_blocks_glue_adx_7d3946aa249a + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_gathered_layer_glue_adx_4606a8fc492c
	align 64, int3
poly1305_gathered_layer_glue_adx_4606a8fc492c:
	endbr64
	push rbp
.frame0 equ $ - poly1305_gathered_layer_glue_adx_4606a8fc492c
	mov rbp, rsp
.frame1 equ $ - poly1305_gathered_layer_glue_adx_4606a8fc492c
	sub rsp, 0xc40
	and rsp, -64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov rax, qword [rsp+32]
	cmp rax, 7
	jae poly1305_gathered_layer_glue_adx_4606a8fc492c + .head1
	mov rax, qword [rsp+32]
	mov qword [rsp+40], rax
	jmp poly1305_gathered_layer_glue_adx_4606a8fc492c + .head2
.head1 equ $ - poly1305_gathered_layer_glue_adx_4606a8fc492c
	mov qword [rsp+40], 7
.head2 equ $ - poly1305_gathered_layer_glue_adx_4606a8fc492c
	lea rdi, [rsp+64]
	mov rsi, qword [rsp+8]
	mov edx, 1
	mov rax, qword [rsp+40]
	shlx rdx, rdx, rax
	mov r8, qword [rsp+32]
	add r8, 1
	mov rcx, qword [rsp+40]
	call poly1305_powers_glue_adx_90d610830173
	mov rax, qword [rsp+48]
	mov edx, 1
	mov rsi, qword [rsp+32]
	shlx rdx, rdx, rsi
	cmp rax, rdx
	jae poly1305_gathered_layer_glue_adx_4606a8fc492c + .head3
.head4 equ $ - poly1305_gathered_layer_glue_adx_4606a8fc492c
	mov rdi, qword [rsp]
	lea rsi, [rsp+64]
	mov rdx, qword [rsp+16]
	mov r8d, 1
	mov rax, qword [rsp+32]
	shlx r8, r8, rax
	mov r9, qword [rsp+48]
	mov ecx, 1
	mov rax, qword [rsp+40]
	shlx rcx, rcx, rax
	call poly1305_column_of_blocks_glue_adx_7d3946aa249a
	mov eax, 1
	mov rdx, qword [rsp+40]
	shlx rax, rax, rdx
	add rax, qword [rsp+48]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+48]
	mov edx, 1
	mov rsi, qword [rsp+32]
	shlx rdx, rdx, rsi
	cmp rax, rdx
	jae poly1305_gathered_layer_glue_adx_4606a8fc492c + .head5
	lea rdi, [rsp+64]
	lea rsi, [rsp+64]
	mov rdx, qword [rsp+32]
	add rdx, 1
	sub rdx, qword [rsp+40]
	imul rdx, rdx, 24
	add rdx, qword [rsp+8]
	mov ecx, 1
	mov rax, qword [rsp+40]
	shlx rcx, rcx, rax
	call poly1305_scale_slice_glue_adx_37fff9c9ed66
.head5 equ $ - poly1305_gathered_layer_glue_adx_4606a8fc492c
	mov rax, qword [rsp+48]
	mov edx, 1
	mov rsi, qword [rsp+32]
	shlx rdx, rdx, rsi
	cmp rax, rdx
	jb poly1305_gathered_layer_glue_adx_4606a8fc492c + .head4
.head3 equ $ - poly1305_gathered_layer_glue_adx_4606a8fc492c
	leave
	ret
.size equ $ - poly1305_gathered_layer_glue_adx_4606a8fc492c
section .pdata
	dd poly1305_gathered_layer_glue_adx_4606a8fc492c wrt ..imagebase
	dd poly1305_gathered_layer_glue_adx_4606a8fc492c + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_transform_glue_adx_21bd4429a043
	align 64, int3
poly1305_transform_glue_adx_21bd4429a043:
	endbr64
	push rbp
.frame0 equ $ - poly1305_transform_glue_adx_21bd4429a043
	mov rbp, rsp
.frame1 equ $ - poly1305_transform_glue_adx_21bd4429a043
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov rax, qword [rsp+32]
	shl rax, 1
	add rax, 1
	cmp rax, qword [rsp+24]
	setb al
	movzx eax, al
	mov rdx, qword [rsp+32]
	cmp rdx, 12
	setb dl
	movzx edx, dl
	imul rax, rdx
	cmp rax, 0
	je poly1305_transform_glue_adx_21bd4429a043 + .head1
.head2 equ $ - poly1305_transform_glue_adx_21bd4429a043
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	mov r8, qword [rsp+32]
	mov rcx, qword [rsp+24]
	call poly1305_interleaved_layer_glue_adx_60d9d6c304e6
	mov rax, qword [rsp+32]
	add rax, 1
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	shl rax, 1
	add rax, 1
	cmp rax, qword [rsp+24]
	setb al
	movzx eax, al
	mov rdx, qword [rsp+32]
	cmp rdx, 12
	setb dl
	movzx edx, dl
	imul rax, rdx
	cmp rax, 0
	jne poly1305_transform_glue_adx_21bd4429a043 + .head2
.head1 equ $ - poly1305_transform_glue_adx_21bd4429a043
	mov rax, qword [rsp+24]
	cmp rax, 0
	jae poly1305_transform_glue_adx_21bd4429a043 + .head3
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	mov rdx, qword [rsp+24]
	call poly1305_reorder_by_1_glue_adx_bd7f7611a453
	jmp poly1305_transform_glue_adx_21bd4429a043 + .head4
.head3 equ $ - poly1305_transform_glue_adx_21bd4429a043
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	mov rdx, qword [rsp+24]
	call poly1305_reorder_by_1_glue_adx_bd7f7611a453
.head4 equ $ - poly1305_transform_glue_adx_21bd4429a043
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jae poly1305_transform_glue_adx_21bd4429a043 + .head5
.head6 equ $ - poly1305_transform_glue_adx_21bd4429a043
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	mov r8, qword [rsp+32]
	mov rcx, qword [rsp+24]
	call poly1305_gathered_layer_glue_adx_4606a8fc492c
	mov rax, qword [rsp+32]
	add rax, 1
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jb poly1305_transform_glue_adx_21bd4429a043 + .head6
.head5 equ $ - poly1305_transform_glue_adx_21bd4429a043
	leave
	ret
.size equ $ - poly1305_transform_glue_adx_21bd4429a043
section .pdata
	dd poly1305_transform_glue_adx_21bd4429a043 wrt ..imagebase
	dd poly1305_transform_glue_adx_21bd4429a043 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_ntt_glue_adx_ae60256d340b
	align 64, int3
poly1305_ntt_glue_adx_ae60256d340b:
	endbr64
	push rbp
.frame0 equ $ - poly1305_ntt_glue_adx_ae60256d340b
	mov rbp, rsp
.frame1 equ $ - poly1305_ntt_glue_adx_ae60256d340b
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	lea rax, [rel poly1305_roots_glue_table_c0ba3c0ce313]
	mov qword [rsp+32], rax
	mov rax, qword [rsp+24]
	cmp rax, 1
	setb al
	movzx eax, al
	mov edx, 1
	mov rsi, qword [rsp+24]
	shlx rdx, rdx, rsi
	cmp rdx, qword [rsp+16]
	setb dl
	movzx edx, dl
	imul rax, rdx
	cmp rax, 0
	je poly1305_ntt_glue_adx_ae60256d340b + .head1
.head2 equ $ - poly1305_ntt_glue_adx_ae60256d340b
	mov rax, qword [rsp+24]
	add rax, 1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, 1
	setb al
	movzx eax, al
	mov edx, 1
	mov rsi, qword [rsp+24]
	shlx rdx, rdx, rsi
	cmp rdx, qword [rsp+16]
	setb dl
	movzx edx, dl
	imul rax, rdx
	cmp rax, 0
	jne poly1305_ntt_glue_adx_ae60256d340b + .head2
.head1 equ $ - poly1305_ntt_glue_adx_ae60256d340b
	mov eax, 1
	mov rdx, qword [rsp+24]
	shlx rax, rax, rdx
	cmp rax, qword [rsp+16]
	jne poly1305_ntt_glue_adx_ae60256d340b + .head3
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+8]
	mov rcx, qword [rsp+16]
	call poly1305_copy_slice_glue_baseline_e429990f420d
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	mov rdx, qword [rsp+16]
	mov rcx, qword [rsp+24]
	call poly1305_transform_glue_adx_21bd4429a043
.head3 equ $ - poly1305_ntt_glue_adx_ae60256d340b
	mov eax, 1
	mov rdx, qword [rsp+24]
	shlx rax, rax, rdx
	cmp rax, qword [rsp+16]
	sete al
	movzx eax, al
	leave
	ret
.size equ $ - poly1305_ntt_glue_adx_ae60256d340b
section .pdata
	dd poly1305_ntt_glue_adx_ae60256d340b wrt ..imagebase
	dd poly1305_ntt_glue_adx_ae60256d340b + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_inverse_ntt_glue_adx_49cc6610dea7
	align 64, int3
poly1305_inverse_ntt_glue_adx_49cc6610dea7:
	endbr64
	push rbp
.frame0 equ $ - poly1305_inverse_ntt_glue_adx_49cc6610dea7
	mov rbp, rsp
.frame1 equ $ - poly1305_inverse_ntt_glue_adx_49cc6610dea7
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	lea rax, [rel poly1305_roots_glue_table_c0ba3c0ce313]
	mov qword [rsp+32], rax
	lea rax, [rel poly1305_halves_glue_table_20e1c6dfa068]
	mov qword [rsp+40], rax
	mov rax, qword [rsp+24]
	cmp rax, 1
	setb al
	movzx eax, al
	mov edx, 1
	mov rsi, qword [rsp+24]
	shlx rdx, rdx, rsi
	cmp rdx, qword [rsp+16]
	setb dl
	movzx edx, dl
	imul rax, rdx
	cmp rax, 0
	je poly1305_inverse_ntt_glue_adx_49cc6610dea7 + .head1
.head2 equ $ - poly1305_inverse_ntt_glue_adx_49cc6610dea7
	mov rax, qword [rsp+24]
	add rax, 1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, 1
	setb al
	movzx eax, al
	mov edx, 1
	mov rsi, qword [rsp+24]
	shlx rdx, rdx, rsi
	cmp rdx, qword [rsp+16]
	setb dl
	movzx edx, dl
	imul rax, rdx
	cmp rax, 0
	jne poly1305_inverse_ntt_glue_adx_49cc6610dea7 + .head2
.head1 equ $ - poly1305_inverse_ntt_glue_adx_49cc6610dea7
	mov eax, 1
	mov rdx, qword [rsp+24]
	shlx rax, rax, rdx
	cmp rax, qword [rsp+16]
	jne poly1305_inverse_ntt_glue_adx_49cc6610dea7 + .head3
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp+40]
	mov rcx, qword [rsp+16]
	call poly1305_scale_slice_glue_adx_37fff9c9ed66
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	mov rdx, qword [rsp+16]
	mov rcx, qword [rsp+24]
	call poly1305_transform_glue_adx_21bd4429a043
.head3 equ $ - poly1305_inverse_ntt_glue_adx_49cc6610dea7
	mov eax, 1
	mov rdx, qword [rsp+24]
	shlx rax, rax, rdx
	cmp rax, qword [rsp+16]
	sete al
	movzx eax, al
	leave
	ret
.size equ $ - poly1305_inverse_ntt_glue_adx_49cc6610dea7
section .pdata
	dd poly1305_inverse_ntt_glue_adx_49cc6610dea7 wrt ..imagebase
	dd poly1305_inverse_ntt_glue_adx_49cc6610dea7 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_is_zero_glue_adx_1a76fc5522fe
	align 64, int3
poly1305_is_zero_glue_adx_1a76fc5522fe:
	endbr64
	push rbp
.frame0 equ $ - poly1305_is_zero_glue_adx_1a76fc5522fe
	mov rbp, rsp
.frame1 equ $ - poly1305_is_zero_glue_adx_1a76fc5522fe
	sub rsp, 16
	mov qword [rsp], rdi
	lea rdi, [rsp+8]
	mov rsi, qword [rsp]
	call poly1305_is_zero_adx_ad59857cc8d0
	mov rax, qword [rsp+8]
	leave
	ret
.size equ $ - poly1305_is_zero_glue_adx_1a76fc5522fe
section .pdata
	dd poly1305_is_zero_glue_adx_1a76fc5522fe wrt ..imagebase
	dd poly1305_is_zero_glue_adx_1a76fc5522fe + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_equal_glue_adx_b3a9af3f5771
	align 64, int3
poly1305_equal_glue_adx_b3a9af3f5771:
	endbr64
	push rbp
.frame0 equ $ - poly1305_equal_glue_adx_b3a9af3f5771
	mov rbp, rsp
.frame1 equ $ - poly1305_equal_glue_adx_b3a9af3f5771
	sub rsp, 32
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp+8]
	call poly1305_equal_adx_fde64b75130b
	mov rax, qword [rsp+16]
	leave
	ret
.size equ $ - poly1305_equal_glue_adx_b3a9af3f5771
section .pdata
	dd poly1305_equal_glue_adx_b3a9af3f5771 wrt ..imagebase
	dd poly1305_equal_glue_adx_b3a9af3f5771 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_is_odd_glue_adx_fd3f3bd97bf9
	align 64, int3
poly1305_is_odd_glue_adx_fd3f3bd97bf9:
	endbr64
	push rbp
.frame0 equ $ - poly1305_is_odd_glue_adx_fd3f3bd97bf9
	mov rbp, rsp
.frame1 equ $ - poly1305_is_odd_glue_adx_fd3f3bd97bf9
	sub rsp, 48
	mov qword [rsp], rdi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp]
	call poly1305_to_bytes_adx_df5b2097e0d2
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
.size equ $ - poly1305_is_odd_glue_adx_fd3f3bd97bf9
section .pdata
	dd poly1305_is_odd_glue_adx_fd3f3bd97bf9 wrt ..imagebase
	dd poly1305_is_odd_glue_adx_fd3f3bd97bf9 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_square_times_glue_adx_2fc8a7750e1b
	align 64, int3
poly1305_square_times_glue_adx_2fc8a7750e1b:
	endbr64
	push rbp
.frame0 equ $ - poly1305_square_times_glue_adx_2fc8a7750e1b
	mov rbp, rsp
.frame1 equ $ - poly1305_square_times_glue_adx_2fc8a7750e1b
	sub rsp, 32
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+16]
	cmp rax, 0
	je poly1305_square_times_glue_adx_2fc8a7750e1b + .head1
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call poly1305_square_adx_62833e847f7f
	mov rax, qword [rsp+16]
	add rax, -1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, 0
	je poly1305_square_times_glue_adx_2fc8a7750e1b + .head3
.head4 equ $ - poly1305_square_times_glue_adx_2fc8a7750e1b
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	call poly1305_square_adx_62833e847f7f
	mov rax, qword [rsp+24]
	add rax, -1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne poly1305_square_times_glue_adx_2fc8a7750e1b + .head4
.head3 equ $ - poly1305_square_times_glue_adx_2fc8a7750e1b
	jmp poly1305_square_times_glue_adx_2fc8a7750e1b + .head2
.head1 equ $ - poly1305_square_times_glue_adx_2fc8a7750e1b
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
.head2 equ $ - poly1305_square_times_glue_adx_2fc8a7750e1b
	leave
	ret
.size equ $ - poly1305_square_times_glue_adx_2fc8a7750e1b
section .pdata
	dd poly1305_square_times_glue_adx_2fc8a7750e1b wrt ..imagebase
	dd poly1305_square_times_glue_adx_2fc8a7750e1b + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_invert_glue_adx_02200be77a38
	align 64, int3
poly1305_invert_glue_adx_02200be77a38:
	endbr64
	push rbp
.frame0 equ $ - poly1305_invert_glue_adx_02200be77a38
	mov rbp, rsp
.frame1 equ $ - poly1305_invert_glue_adx_02200be77a38
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+32], 0
	lea rdi, [rsp+16]
	mov rsi, qword [rsp+8]
	call poly1305_to_bytes_adx_df5b2097e0d2
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	call poly1305_invert_words_glue_adx_29d320bb8ac6
	mov rdi, qword [rsp]
	lea rsi, [rsp+16]
	call poly1305_from_bytes_adx_5e184cf89430
	leave
	ret
.size equ $ - poly1305_invert_glue_adx_02200be77a38
section .pdata
	dd poly1305_invert_glue_adx_02200be77a38 wrt ..imagebase
	dd poly1305_invert_glue_adx_02200be77a38 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_inv_glue_adx_8fd4aaf2f9b0
	align 64, int3
poly1305_inv_glue_adx_8fd4aaf2f9b0:
	endbr64
	push rbp
.frame0 equ $ - poly1305_inv_glue_adx_8fd4aaf2f9b0
	mov rbp, rsp
.frame1 equ $ - poly1305_inv_glue_adx_8fd4aaf2f9b0
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call poly1305_invert_glue_adx_02200be77a38
	lea rsp, [rbp-696]
	xor edx, edx
	mov qword [rsp+688], rdx
	mov qword [rsp+680], rdx
	mov qword [rsp+672], rdx
	mov qword [rsp+664], rdx
	mov qword [rsp+656], rdx
	mov qword [rsp+648], rdx
	mov qword [rsp+640], rdx
	mov ecx, 0x280
.head0 equ $ - poly1305_inv_glue_adx_8fd4aaf2f9b0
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
	jne poly1305_inv_glue_adx_8fd4aaf2f9b0 + .head0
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
.size equ $ - poly1305_inv_glue_adx_8fd4aaf2f9b0
section .pdata
	dd poly1305_inv_glue_adx_8fd4aaf2f9b0 wrt ..imagebase
	dd poly1305_inv_glue_adx_8fd4aaf2f9b0 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_inverse_power_glue_adx_bc78ba5fa620
	align 64, int3
poly1305_inverse_power_glue_adx_bc78ba5fa620:
	endbr64
	push rbp
.frame0 equ $ - poly1305_inverse_power_glue_adx_bc78ba5fa620
	mov rbp, rsp
.frame1 equ $ - poly1305_inverse_power_glue_adx_bc78ba5fa620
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
	lea rdi, [rsp+40]
	lea rsi, [rsp+16]
	mov edx, 1
	call poly1305_square_times_glue_adx_2fc8a7750e1b
	lea rdi, [rsp+64]
	lea rsi, [rsp+40]
	mov edx, 1
	call poly1305_square_times_glue_adx_2fc8a7750e1b
	lea rdi, [rsp+64]
	lea rsi, [rsp+64]
	mov edx, 1
	call poly1305_square_times_glue_adx_2fc8a7750e1b
	lea rdi, [rsp+64]
	lea rsi, [rsp+64]
	lea rdx, [rsp+16]
	call poly1305_mul_adx_8bd728132429
	lea rdi, [rsp+40]
	lea rsi, [rsp+64]
	lea rdx, [rsp+40]
	call poly1305_mul_adx_8bd728132429
	lea rdi, [rsp+40]
	lea rsi, [rsp+40]
	mov edx, 1
	call poly1305_square_times_glue_adx_2fc8a7750e1b
	lea rdi, [rsp+40]
	lea rsi, [rsp+40]
	lea rdx, [rsp+64]
	call poly1305_mul_adx_8bd728132429
	lea rdi, [rsp+88]
	lea rsi, [rsp+40]
	mov edx, 5
	call poly1305_square_times_glue_adx_2fc8a7750e1b
	lea rdi, [rsp+88]
	lea rsi, [rsp+88]
	lea rdx, [rsp+40]
	call poly1305_mul_adx_8bd728132429
	lea rdi, [rsp+40]
	lea rsi, [rsp+88]
	mov edx, 10
	call poly1305_square_times_glue_adx_2fc8a7750e1b
	lea rdi, [rsp+40]
	lea rsi, [rsp+40]
	lea rdx, [rsp+88]
	call poly1305_mul_adx_8bd728132429
	lea rdi, [rsp+40]
	lea rsi, [rsp+40]
	mov edx, 1
	call poly1305_square_times_glue_adx_2fc8a7750e1b
	lea rdi, [rsp+40]
	lea rsi, [rsp+40]
	lea rdx, [rsp+16]
	call poly1305_mul_adx_8bd728132429
	lea rdi, [rsp+16]
	lea rsi, [rsp+40]
	mov edx, 21
	call poly1305_square_times_glue_adx_2fc8a7750e1b
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+40]
	call poly1305_mul_adx_8bd728132429
	lea rdi, [rsp+40]
	lea rsi, [rsp+16]
	mov edx, 42
	call poly1305_square_times_glue_adx_2fc8a7750e1b
	lea rdi, [rsp+40]
	lea rsi, [rsp+40]
	lea rdx, [rsp+16]
	call poly1305_mul_adx_8bd728132429
	lea rdi, [rsp+40]
	lea rsi, [rsp+40]
	mov edx, 42
	call poly1305_square_times_glue_adx_2fc8a7750e1b
	lea rdi, [rsp+40]
	lea rsi, [rsp+40]
	lea rdx, [rsp+16]
	call poly1305_mul_adx_8bd728132429
	lea rdi, [rsp+16]
	lea rsi, [rsp+40]
	mov edx, 4
	call poly1305_square_times_glue_adx_2fc8a7750e1b
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+64]
	call poly1305_mul_adx_8bd728132429
	mov rax, qword [rsp+16]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+24]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rax, qword [rsp+32]
	mov rdx, qword [rsp]
	mov qword [rdx+16], rax
	leave
	ret
.size equ $ - poly1305_inverse_power_glue_adx_bc78ba5fa620
section .pdata
	dd poly1305_inverse_power_glue_adx_bc78ba5fa620 wrt ..imagebase
	dd poly1305_inverse_power_glue_adx_bc78ba5fa620 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_inv_by_power_glue_adx_9dfe5226dd73
	align 64, int3
poly1305_inv_by_power_glue_adx_9dfe5226dd73:
	endbr64
	push rbp
.frame0 equ $ - poly1305_inv_by_power_glue_adx_9dfe5226dd73
	mov rbp, rsp
.frame1 equ $ - poly1305_inv_by_power_glue_adx_9dfe5226dd73
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call poly1305_inverse_power_glue_adx_bc78ba5fa620
	lea rsp, [rbp-200]
	xor edx, edx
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
.size equ $ - poly1305_inv_by_power_glue_adx_9dfe5226dd73
section .pdata
	dd poly1305_inv_by_power_glue_adx_9dfe5226dd73 wrt ..imagebase
	dd poly1305_inv_by_power_glue_adx_9dfe5226dd73 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_way_up_glue_adx_1f286e49b141
	align 64, int3
poly1305_way_up_glue_adx_1f286e49b141:
	endbr64
	push rbp
.frame0 equ $ - poly1305_way_up_glue_adx_1f286e49b141
	mov rbp, rsp
.frame1 equ $ - poly1305_way_up_glue_adx_1f286e49b141
	sub rsp, 144
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov qword [rsp+112], 0
	mov qword [rsp+120], 0
	mov qword [rsp+128], 0
	mov qword [rsp+48], 1
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov rdx, qword [rsp+8]
	mov qword [rdx], 1
	mov rdx, qword [rsp+8]
	mov qword [rdx+8], 0
	mov rdx, qword [rsp+8]
	mov qword [rdx+16], 0
	mov qword [rsp+32], 0
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jae poly1305_way_up_glue_adx_1f286e49b141 + .head1
.head2 equ $ - poly1305_way_up_glue_adx_1f286e49b141
	lea rdi, [rsp+40]
	mov rsi, qword [rsp+32]
	imul rsi, rsi, 24
	add rsi, qword [rsp+16]
	call poly1305_is_zero_adx_ad59857cc8d0
	mov rdi, qword [rsp+32]
	imul rdi, rdi, 24
	add rdi, qword [rsp]
	mov rsi, qword [rsp+40]
	mov rdx, qword [rsp+8]
	lea rcx, [rsp+112]
	call poly1305_select_adx_f43e7740b17d
	lea rdi, [rsp+80]
	mov rsi, qword [rsp+40]
	mov rdx, qword [rsp+32]
	imul rdx, rdx, 24
	add rdx, qword [rsp+16]
	lea rcx, [rsp+48]
	call poly1305_select_adx_f43e7740b17d
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp+8]
	lea rdx, [rsp+80]
	call poly1305_mul_adx_8bd728132429
	mov rax, qword [rsp+32]
	add rax, 1
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jb poly1305_way_up_glue_adx_1f286e49b141 + .head2
.head1 equ $ - poly1305_way_up_glue_adx_1f286e49b141
	leave
	ret
.size equ $ - poly1305_way_up_glue_adx_1f286e49b141
section .pdata
	dd poly1305_way_up_glue_adx_1f286e49b141 wrt ..imagebase
	dd poly1305_way_up_glue_adx_1f286e49b141 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_way_down_glue_adx_7292b493fd4f
	align 64, int3
poly1305_way_down_glue_adx_7292b493fd4f:
	endbr64
	push rbp
.frame0 equ $ - poly1305_way_down_glue_adx_7292b493fd4f
	mov rbp, rsp
.frame1 equ $ - poly1305_way_down_glue_adx_7292b493fd4f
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
	lea rdi, [rsp+128]
	mov rsi, qword [rsp+16]
	call poly1305_invert_glue_adx_02200be77a38
	mov rax, qword [rsp+32]
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	cmp rax, 0
	je poly1305_way_down_glue_adx_7292b493fd4f + .head1
.head2 equ $ - poly1305_way_down_glue_adx_7292b493fd4f
	mov rax, qword [rsp+40]
	add rax, -1
	mov qword [rsp+40], rax
	lea rdi, [rsp+48]
	mov rsi, qword [rsp+40]
	imul rsi, rsi, 24
	add rsi, qword [rsp+24]
	call poly1305_is_zero_adx_ad59857cc8d0
	lea rdi, [rsp+96]
	mov rsi, qword [rsp+48]
	mov rdx, qword [rsp+40]
	imul rdx, rdx, 24
	add rdx, qword [rsp+24]
	lea rcx, [rsp+64]
	call poly1305_select_adx_f43e7740b17d
	mov rdi, qword [rsp+40]
	imul rdi, rdi, 24
	add rdi, qword [rsp]
	lea rsi, [rsp+128]
	mov rdx, qword [rsp+40]
	imul rdx, rdx, 24
	add rdx, qword [rsp+8]
	call poly1305_mul_adx_8bd728132429
	lea rdi, [rsp+128]
	lea rsi, [rsp+128]
	lea rdx, [rsp+96]
	call poly1305_mul_adx_8bd728132429
	mov rax, qword [rsp+40]
	cmp rax, 0
	jne poly1305_way_down_glue_adx_7292b493fd4f + .head2
.head1 equ $ - poly1305_way_down_glue_adx_7292b493fd4f
	leave
	ret
.size equ $ - poly1305_way_down_glue_adx_7292b493fd4f
section .pdata
	dd poly1305_way_down_glue_adx_7292b493fd4f wrt ..imagebase
	dd poly1305_way_down_glue_adx_7292b493fd4f + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_batch_inv_glue_adx_6b8bd1cafff1
	align 64, int3
poly1305_batch_inv_glue_adx_6b8bd1cafff1:
	endbr64
	push rbp
.frame0 equ $ - poly1305_batch_inv_glue_adx_6b8bd1cafff1
	mov rbp, rsp
.frame1 equ $ - poly1305_batch_inv_glue_adx_6b8bd1cafff1
	sub rsp, 0x650
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov qword [rsp+32], 0
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae poly1305_batch_inv_glue_adx_6b8bd1cafff1 + .head1
.head2 equ $ - poly1305_batch_inv_glue_adx_6b8bd1cafff1
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	mov qword [rsp+32], rax
	mov rax, qword [rsp]
	cmp rax, qword [rsp+8]
	sete al
	movzx eax, al
	cmp rax, 0
	je poly1305_batch_inv_glue_adx_6b8bd1cafff1 + .head3
	mov eax, 64
	cmp rax, qword [rsp+32]
	jae poly1305_batch_inv_glue_adx_6b8bd1cafff1 + .head5
	mov qword [rsp+32], 64
.head5 equ $ - poly1305_batch_inv_glue_adx_6b8bd1cafff1
	lea rdi, [rsp+80]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+32]
	call poly1305_way_up_glue_adx_1f286e49b141
	mov rdi, qword [rsp+24]
	imul rdi, rdi, 24
	add rdi, qword [rsp]
	lea rsi, [rsp+80]
	lea rdx, [rsp+48]
	mov r8, qword [rsp+32]
	mov rcx, qword [rsp+24]
	imul rcx, rcx, 24
	add rcx, qword [rsp+8]
	call poly1305_way_down_glue_adx_7292b493fd4f
	jmp poly1305_batch_inv_glue_adx_6b8bd1cafff1 + .head4
.head3 equ $ - poly1305_batch_inv_glue_adx_6b8bd1cafff1
	mov rdi, qword [rsp+24]
	imul rdi, rdi, 24
	add rdi, qword [rsp]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+32]
	call poly1305_way_up_glue_adx_1f286e49b141
	mov rdi, qword [rsp+24]
	imul rdi, rdi, 24
	add rdi, qword [rsp]
	mov rsi, qword [rsp+24]
	imul rsi, rsi, 24
	add rsi, qword [rsp]
	lea rdx, [rsp+48]
	mov r8, qword [rsp+32]
	mov rcx, qword [rsp+24]
	imul rcx, rcx, 24
	add rcx, qword [rsp+8]
	call poly1305_way_down_glue_adx_7292b493fd4f
.head4 equ $ - poly1305_batch_inv_glue_adx_6b8bd1cafff1
	mov rax, qword [rsp+24]
	add rax, qword [rsp+32]
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jb poly1305_batch_inv_glue_adx_6b8bd1cafff1 + .head2
.head1 equ $ - poly1305_batch_inv_glue_adx_6b8bd1cafff1
	lea rsp, [rbp-2472]
	xor edx, edx
	mov qword [rsp+2464], rdx
	mov qword [rsp+2456], rdx
	mov qword [rsp+2448], rdx
	mov qword [rsp+2440], rdx
	mov qword [rsp+2432], rdx
	mov ecx, 0x980
.head0 equ $ - poly1305_batch_inv_glue_adx_6b8bd1cafff1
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
	jne poly1305_batch_inv_glue_adx_6b8bd1cafff1 + .head0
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
.size equ $ - poly1305_batch_inv_glue_adx_6b8bd1cafff1
section .pdata
	dd poly1305_batch_inv_glue_adx_6b8bd1cafff1 wrt ..imagebase
	dd poly1305_batch_inv_glue_adx_6b8bd1cafff1 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_root_chain_glue_adx_93b5617df213
	align 64, int3
poly1305_root_chain_glue_adx_93b5617df213:
	endbr64
	push rbp
.frame0 equ $ - poly1305_root_chain_glue_adx_93b5617df213
	mov rbp, rsp
.frame1 equ $ - poly1305_root_chain_glue_adx_93b5617df213
	sub rsp, 64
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
	lea rdi, [rsp+40]
	lea rsi, [rsp+16]
	mov edx, 1
	call poly1305_square_times_glue_adx_2fc8a7750e1b
	lea rdi, [rsp+40]
	lea rsi, [rsp+40]
	lea rdx, [rsp+16]
	call poly1305_mul_adx_8bd728132429
	lea rdi, [rsp+16]
	lea rsi, [rsp+40]
	mov edx, 2
	call poly1305_square_times_glue_adx_2fc8a7750e1b
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+40]
	call poly1305_mul_adx_8bd728132429
	lea rdi, [rsp+40]
	lea rsi, [rsp+16]
	mov edx, 4
	call poly1305_square_times_glue_adx_2fc8a7750e1b
	lea rdi, [rsp+40]
	lea rsi, [rsp+40]
	lea rdx, [rsp+16]
	call poly1305_mul_adx_8bd728132429
	lea rdi, [rsp+16]
	lea rsi, [rsp+40]
	mov edx, 8
	call poly1305_square_times_glue_adx_2fc8a7750e1b
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+40]
	call poly1305_mul_adx_8bd728132429
	lea rdi, [rsp+40]
	lea rsi, [rsp+16]
	mov edx, 16
	call poly1305_square_times_glue_adx_2fc8a7750e1b
	lea rdi, [rsp+40]
	lea rsi, [rsp+40]
	lea rdx, [rsp+16]
	call poly1305_mul_adx_8bd728132429
	lea rdi, [rsp+16]
	lea rsi, [rsp+40]
	mov edx, 32
	call poly1305_square_times_glue_adx_2fc8a7750e1b
	lea rdi, [rsp+16]
	lea rsi, [rsp+16]
	lea rdx, [rsp+40]
	call poly1305_mul_adx_8bd728132429
	lea rdi, [rsp+40]
	lea rsi, [rsp+16]
	mov edx, 64
	call poly1305_square_times_glue_adx_2fc8a7750e1b
	lea rdi, [rsp+40]
	lea rsi, [rsp+40]
	lea rdx, [rsp+16]
	call poly1305_mul_adx_8bd728132429
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rax, qword [rsp+56]
	mov rdx, qword [rsp]
	mov qword [rdx+16], rax
	leave
	ret
.size equ $ - poly1305_root_chain_glue_adx_93b5617df213
section .pdata
	dd poly1305_root_chain_glue_adx_93b5617df213 wrt ..imagebase
	dd poly1305_root_chain_glue_adx_93b5617df213 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_root_power_glue_adx_575156e0d316
	align 64, int3
poly1305_root_power_glue_adx_575156e0d316:
	endbr64
	push rbp
.frame0 equ $ - poly1305_root_power_glue_adx_575156e0d316
	mov rbp, rsp
.frame1 equ $ - poly1305_root_power_glue_adx_575156e0d316
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call poly1305_root_chain_glue_adx_93b5617df213
	leave
	ret
.size equ $ - poly1305_root_power_glue_adx_575156e0d316
section .pdata
	dd poly1305_root_power_glue_adx_575156e0d316 wrt ..imagebase
	dd poly1305_root_power_glue_adx_575156e0d316 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_sqrt_glue_adx_d2dae455a379
	align 64, int3
poly1305_sqrt_glue_adx_d2dae455a379:
	endbr64
	push rbp
.frame0 equ $ - poly1305_sqrt_glue_adx_d2dae455a379
	mov rbp, rsp
.frame1 equ $ - poly1305_sqrt_glue_adx_d2dae455a379
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+8]
	call poly1305_root_power_glue_adx_575156e0d316
	lea rdi, [rsp+64]
	lea rsi, [rsp+32]
	call poly1305_square_adx_62833e847f7f
	lea rdi, [rsp+16]
	lea rsi, [rsp+64]
	mov rdx, qword [rsp+8]
	call poly1305_equal_adx_fde64b75130b
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+64]
	lea rcx, [rsp+32]
	call poly1305_select_adx_f43e7740b17d
	mov rax, qword [rsp+16]
	lea rsp, [rbp-264]
	xor edx, edx
	mov qword [rsp+256], rdx
	mov ecx, 0x100
.head0 equ $ - poly1305_sqrt_glue_adx_d2dae455a379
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
	jne poly1305_sqrt_glue_adx_d2dae455a379 + .head0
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
.size equ $ - poly1305_sqrt_glue_adx_d2dae455a379
section .pdata
	dd poly1305_sqrt_glue_adx_d2dae455a379 wrt ..imagebase
	dd poly1305_sqrt_glue_adx_d2dae455a379 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_from_canonical_bytes_glue_adx_b44712e67a59
	align 64, int3
poly1305_from_canonical_bytes_glue_adx_b44712e67a59:
	endbr64
	push rbp
.frame0 equ $ - poly1305_from_canonical_bytes_glue_adx_b44712e67a59
	mov rbp, rsp
.frame1 equ $ - poly1305_from_canonical_bytes_glue_adx_b44712e67a59
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp+8]
	call poly1305_is_canonical_adx_f2479047a940
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call poly1305_from_bytes_adx_5e184cf89430
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+32]
	mov rcx, qword [rsp]
	call poly1305_select_adx_f43e7740b17d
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
.size equ $ - poly1305_from_canonical_bytes_glue_adx_b44712e67a59
section .pdata
	dd poly1305_from_canonical_bytes_glue_adx_b44712e67a59 wrt ..imagebase
	dd poly1305_from_canonical_bytes_glue_adx_b44712e67a59 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_reduce_block_glue_adx_a3a9c535f56b
	align 64, int3
poly1305_reduce_block_glue_adx_a3a9c535f56b:
	endbr64
	push rbp
.frame0 equ $ - poly1305_reduce_block_glue_adx_a3a9c535f56b
	mov rbp, rsp
.frame1 equ $ - poly1305_reduce_block_glue_adx_a3a9c535f56b
	sub rsp, 80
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
	mov rax, qword [rsp+24]
	add rax, 7
	cmp rax, qword [rsp+16]
	jae poly1305_reduce_block_glue_adx_a3a9c535f56b + .head1
.head2 equ $ - poly1305_reduce_block_glue_adx_a3a9c535f56b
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
	jb poly1305_reduce_block_glue_adx_a3a9c535f56b + .head2
.head1 equ $ - poly1305_reduce_block_glue_adx_a3a9c535f56b
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae poly1305_reduce_block_glue_adx_a3a9c535f56b + .head3
.head4 equ $ - poly1305_reduce_block_glue_adx_a3a9c535f56b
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
	jb poly1305_reduce_block_glue_adx_a3a9c535f56b + .head4
.head3 equ $ - poly1305_reduce_block_glue_adx_a3a9c535f56b
	mov rdi, qword [rsp]
	lea rsi, [rsp+32]
	call poly1305_reduce_wide_adx_288587582534
	leave
	ret
.size equ $ - poly1305_reduce_block_glue_adx_a3a9c535f56b
section .pdata
	dd poly1305_reduce_block_glue_adx_a3a9c535f56b wrt ..imagebase
	dd poly1305_reduce_block_glue_adx_a3a9c535f56b + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_reduce_bytes_glue_adx_50b72d3b4582
	align 64, int3
poly1305_reduce_bytes_glue_adx_50b72d3b4582:
	endbr64
	push rbp
.frame0 equ $ - poly1305_reduce_bytes_glue_adx_50b72d3b4582
	mov rbp, rsp
.frame1 equ $ - poly1305_reduce_bytes_glue_adx_50b72d3b4582
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+24]
	add rax, 48
	cmp rax, qword [rsp+16]
	jae poly1305_reduce_bytes_glue_adx_50b72d3b4582 + .head1
.head2 equ $ - poly1305_reduce_bytes_glue_adx_50b72d3b4582
	mov rax, qword [rsp+24]
	add rax, 48
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	add rax, 48
	cmp rax, qword [rsp+16]
	jb poly1305_reduce_bytes_glue_adx_50b72d3b4582 + .head2
.head1 equ $ - poly1305_reduce_bytes_glue_adx_50b72d3b4582
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call poly1305_reduce_block_glue_adx_a3a9c535f56b
	mov rax, qword [rsp+24]
	cmp rax, 0
	je poly1305_reduce_bytes_glue_adx_50b72d3b4582 + .head3
.head4 equ $ - poly1305_reduce_bytes_glue_adx_50b72d3b4582
	mov rax, qword [rsp+24]
	add rax, -48
	mov qword [rsp+24], rax
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov rax, 0x32000000000
	mov qword [rsp+80], rax
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call poly1305_mul_adx_8bd728132429
	lea rdi, [rsp+64]
	mov rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	mov edx, 48
	call poly1305_reduce_block_glue_adx_a3a9c535f56b
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call poly1305_add_adx_f1d99f0474ee
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne poly1305_reduce_bytes_glue_adx_50b72d3b4582 + .head4
.head3 equ $ - poly1305_reduce_bytes_glue_adx_50b72d3b4582
	mov rax, qword [rsp+32]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp]
	mov qword [rdx+16], rax
	lea rsp, [rbp-200]
	xor edx, edx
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
.size equ $ - poly1305_reduce_bytes_glue_adx_50b72d3b4582
section .pdata
	dd poly1305_reduce_bytes_glue_adx_50b72d3b4582 wrt ..imagebase
	dd poly1305_reduce_bytes_glue_adx_50b72d3b4582 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_is_canonical_be_glue_adx_579330b722f4
	align 64, int3
poly1305_is_canonical_be_glue_adx_579330b722f4:
	endbr64
	push rbp
.frame0 equ $ - poly1305_is_canonical_be_glue_adx_579330b722f4
	mov rbp, rsp
.frame1 equ $ - poly1305_is_canonical_be_glue_adx_579330b722f4
	sub rsp, 16
	mov qword [rsp], rdi
	lea rdi, [rsp+8]
	mov rsi, qword [rsp]
	call poly1305_is_canonical_be_adx_008d19696573
	mov rax, qword [rsp+8]
	leave
	ret
.size equ $ - poly1305_is_canonical_be_glue_adx_579330b722f4
section .pdata
	dd poly1305_is_canonical_be_glue_adx_579330b722f4 wrt ..imagebase
	dd poly1305_is_canonical_be_glue_adx_579330b722f4 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_from_canonical_bytes_be_glue_adx_970135292ead
	align 64, int3
poly1305_from_canonical_bytes_be_glue_adx_970135292ead:
	endbr64
	push rbp
.frame0 equ $ - poly1305_from_canonical_bytes_be_glue_adx_970135292ead
	mov rbp, rsp
.frame1 equ $ - poly1305_from_canonical_bytes_be_glue_adx_970135292ead
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp+8]
	call poly1305_is_canonical_be_adx_008d19696573
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call poly1305_from_bytes_be_adx_1ba3c79c9a46
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+32]
	mov rcx, qword [rsp]
	call poly1305_select_adx_f43e7740b17d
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
.size equ $ - poly1305_from_canonical_bytes_be_glue_adx_970135292ead
section .pdata
	dd poly1305_from_canonical_bytes_be_glue_adx_970135292ead wrt ..imagebase
	dd poly1305_from_canonical_bytes_be_glue_adx_970135292ead + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_reduce_block_be_glue_adx_eb84544321fa
	align 64, int3
poly1305_reduce_block_be_glue_adx_eb84544321fa:
	endbr64
	push rbp
.frame0 equ $ - poly1305_reduce_block_be_glue_adx_eb84544321fa
	mov rbp, rsp
.frame1 equ $ - poly1305_reduce_block_be_glue_adx_eb84544321fa
	sub rsp, 80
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
	mov rax, qword [rsp+24]
	add rax, 7
	cmp rax, qword [rsp+16]
	jae poly1305_reduce_block_be_glue_adx_eb84544321fa + .head1
.head2 equ $ - poly1305_reduce_block_be_glue_adx_eb84544321fa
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
	jb poly1305_reduce_block_be_glue_adx_eb84544321fa + .head2
.head1 equ $ - poly1305_reduce_block_be_glue_adx_eb84544321fa
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae poly1305_reduce_block_be_glue_adx_eb84544321fa + .head3
.head4 equ $ - poly1305_reduce_block_be_glue_adx_eb84544321fa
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
	jb poly1305_reduce_block_be_glue_adx_eb84544321fa + .head4
.head3 equ $ - poly1305_reduce_block_be_glue_adx_eb84544321fa
	mov rdi, qword [rsp]
	lea rsi, [rsp+32]
	call poly1305_reduce_wide_adx_288587582534
	leave
	ret
.size equ $ - poly1305_reduce_block_be_glue_adx_eb84544321fa
section .pdata
	dd poly1305_reduce_block_be_glue_adx_eb84544321fa wrt ..imagebase
	dd poly1305_reduce_block_be_glue_adx_eb84544321fa + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_reduce_bytes_be_glue_adx_881e040112a6
	align 64, int3
poly1305_reduce_bytes_be_glue_adx_881e040112a6:
	endbr64
	push rbp
.frame0 equ $ - poly1305_reduce_bytes_be_glue_adx_881e040112a6
	mov rbp, rsp
.frame1 equ $ - poly1305_reduce_bytes_be_glue_adx_881e040112a6
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+24]
	add rax, 48
	cmp rax, qword [rsp+16]
	jae poly1305_reduce_bytes_be_glue_adx_881e040112a6 + .head1
.head2 equ $ - poly1305_reduce_bytes_be_glue_adx_881e040112a6
	mov rax, qword [rsp+24]
	add rax, 48
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	add rax, 48
	cmp rax, qword [rsp+16]
	jb poly1305_reduce_bytes_be_glue_adx_881e040112a6 + .head2
.head1 equ $ - poly1305_reduce_bytes_be_glue_adx_881e040112a6
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+16]
	sub rsi, qword [rsp+24]
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	sub rsi, rax
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call poly1305_reduce_block_be_glue_adx_eb84544321fa
	mov rax, qword [rsp+24]
	cmp rax, 0
	je poly1305_reduce_bytes_be_glue_adx_881e040112a6 + .head3
.head4 equ $ - poly1305_reduce_bytes_be_glue_adx_881e040112a6
	mov rax, qword [rsp+24]
	add rax, -48
	mov qword [rsp+24], rax
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov rax, 0x32000000000
	mov qword [rsp+80], rax
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call poly1305_mul_adx_8bd728132429
	lea rdi, [rsp+64]
	mov rsi, qword [rsp+16]
	sub rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	lea rsi, [rsi-48]
	mov edx, 48
	call poly1305_reduce_block_be_glue_adx_eb84544321fa
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call poly1305_add_adx_f1d99f0474ee
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne poly1305_reduce_bytes_be_glue_adx_881e040112a6 + .head4
.head3 equ $ - poly1305_reduce_bytes_be_glue_adx_881e040112a6
	mov rax, qword [rsp+32]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp]
	mov qword [rdx+16], rax
	lea rsp, [rbp-200]
	xor edx, edx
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
.size equ $ - poly1305_reduce_bytes_be_glue_adx_881e040112a6
section .pdata
	dd poly1305_reduce_bytes_be_glue_adx_881e040112a6 wrt ..imagebase
	dd poly1305_reduce_bytes_be_glue_adx_881e040112a6 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_add_slice_glue_adx_4badcf39d959
	align 64, int3
poly1305_add_slice_glue_adx_4badcf39d959:
	endbr64
	push rbp
.frame0 equ $ - poly1305_add_slice_glue_adx_4badcf39d959
	mov rbp, rsp
.frame1 equ $ - poly1305_add_slice_glue_adx_4badcf39d959
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jb poly1305_add_slice_glue_adx_4badcf39d959 + .head1
.head2 equ $ - poly1305_add_slice_glue_adx_4badcf39d959
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	call poly1305_add_adx_f1d99f0474ee
	mov rax, qword [rsp+32]
	add rax, 24
	mov qword [rsp+32], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jae poly1305_add_slice_glue_adx_4badcf39d959 + .head2
.head1 equ $ - poly1305_add_slice_glue_adx_4badcf39d959
	leave
	ret
.size equ $ - poly1305_add_slice_glue_adx_4badcf39d959
section .pdata
	dd poly1305_add_slice_glue_adx_4badcf39d959 wrt ..imagebase
	dd poly1305_add_slice_glue_adx_4badcf39d959 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_sub_slice_glue_adx_10003d655b53
	align 64, int3
poly1305_sub_slice_glue_adx_10003d655b53:
	endbr64
	push rbp
.frame0 equ $ - poly1305_sub_slice_glue_adx_10003d655b53
	mov rbp, rsp
.frame1 equ $ - poly1305_sub_slice_glue_adx_10003d655b53
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jb poly1305_sub_slice_glue_adx_10003d655b53 + .head1
.head2 equ $ - poly1305_sub_slice_glue_adx_10003d655b53
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	call poly1305_sub_adx_4f449c59f57a
	mov rax, qword [rsp+32]
	add rax, 24
	mov qword [rsp+32], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jae poly1305_sub_slice_glue_adx_10003d655b53 + .head2
.head1 equ $ - poly1305_sub_slice_glue_adx_10003d655b53
	leave
	ret
.size equ $ - poly1305_sub_slice_glue_adx_10003d655b53
section .pdata
	dd poly1305_sub_slice_glue_adx_10003d655b53 wrt ..imagebase
	dd poly1305_sub_slice_glue_adx_10003d655b53 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_mul_slice_glue_adx_0c8648a8ad90
	align 64, int3
poly1305_mul_slice_glue_adx_0c8648a8ad90:
	endbr64
	push rbp
.frame0 equ $ - poly1305_mul_slice_glue_adx_0c8648a8ad90
	mov rbp, rsp
.frame1 equ $ - poly1305_mul_slice_glue_adx_0c8648a8ad90
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jb poly1305_mul_slice_glue_adx_0c8648a8ad90 + .head1
.head2 equ $ - poly1305_mul_slice_glue_adx_0c8648a8ad90
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	call poly1305_mul_adx_8bd728132429
	mov rax, qword [rsp+32]
	add rax, 24
	mov qword [rsp+32], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jae poly1305_mul_slice_glue_adx_0c8648a8ad90 + .head2
.head1 equ $ - poly1305_mul_slice_glue_adx_0c8648a8ad90
	leave
	ret
.size equ $ - poly1305_mul_slice_glue_adx_0c8648a8ad90
section .pdata
	dd poly1305_mul_slice_glue_adx_0c8648a8ad90 wrt ..imagebase
	dd poly1305_mul_slice_glue_adx_0c8648a8ad90 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_scale_slice_glue_adx_e62d87e73dee
	align 64, int3
poly1305_scale_slice_glue_adx_e62d87e73dee:
	endbr64
	push rbp
.frame0 equ $ - poly1305_scale_slice_glue_adx_e62d87e73dee
	mov rbp, rsp
.frame1 equ $ - poly1305_scale_slice_glue_adx_e62d87e73dee
	sub rsp, 80
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov rax, qword [rsp+16]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+16]
	mov rax, qword [rax+8]
	mov qword [rsp+56], rax
	mov rax, qword [rsp+16]
	mov rax, qword [rax+16]
	mov qword [rsp+64], rax
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jb poly1305_scale_slice_glue_adx_e62d87e73dee + .head1
.head2 equ $ - poly1305_scale_slice_glue_adx_e62d87e73dee
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	lea rdx, [rsp+48]
	call poly1305_mul_adx_8bd728132429
	mov rax, qword [rsp+32]
	add rax, 24
	mov qword [rsp+32], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jae poly1305_scale_slice_glue_adx_e62d87e73dee + .head2
.head1 equ $ - poly1305_scale_slice_glue_adx_e62d87e73dee
	leave
	ret
.size equ $ - poly1305_scale_slice_glue_adx_e62d87e73dee
section .pdata
	dd poly1305_scale_slice_glue_adx_e62d87e73dee wrt ..imagebase
	dd poly1305_scale_slice_glue_adx_e62d87e73dee + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_dot_x1_glue_adx_66611bece87b
	align 64, int3
poly1305_dot_x1_glue_adx_66611bece87b:
	endbr64
	push rbp
.frame0 equ $ - poly1305_dot_x1_glue_adx_66611bece87b
	mov rbp, rsp
.frame1 equ $ - poly1305_dot_x1_glue_adx_66611bece87b
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	call poly1305_mul_adx_8bd728132429
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	lea rdx, [rsp+32]
	call poly1305_add_adx_f1d99f0474ee
	leave
	ret
.size equ $ - poly1305_dot_x1_glue_adx_66611bece87b
section .pdata
	dd poly1305_dot_x1_glue_adx_66611bece87b wrt ..imagebase
	dd poly1305_dot_x1_glue_adx_66611bece87b + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_dot_glue_adx_9e8dfbd9c78c
	align 64, int3
poly1305_dot_glue_adx_9e8dfbd9c78c:
	endbr64
	push rbp
.frame0 equ $ - poly1305_dot_glue_adx_9e8dfbd9c78c
	mov rbp, rsp
.frame1 equ $ - poly1305_dot_glue_adx_9e8dfbd9c78c
	sub rsp, 80
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 96
	cmp rax, rdx
	jb poly1305_dot_glue_adx_9e8dfbd9c78c + .head1
.head2 equ $ - poly1305_dot_glue_adx_9e8dfbd9c78c
	lea rdi, [rsp+48]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	call poly1305_dot_x4_adx_2b6eb31c57f6
	mov rax, qword [rsp+32]
	add rax, 96
	mov qword [rsp+32], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 96
	cmp rax, rdx
	jae poly1305_dot_glue_adx_9e8dfbd9c78c + .head2
.head1 equ $ - poly1305_dot_glue_adx_9e8dfbd9c78c
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jb poly1305_dot_glue_adx_9e8dfbd9c78c + .head3
.head4 equ $ - poly1305_dot_glue_adx_9e8dfbd9c78c
	lea rdi, [rsp+48]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	call poly1305_dot_x1_glue_adx_66611bece87b
	mov rax, qword [rsp+32]
	add rax, 24
	mov qword [rsp+32], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jae poly1305_dot_glue_adx_9e8dfbd9c78c + .head4
.head3 equ $ - poly1305_dot_glue_adx_9e8dfbd9c78c
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+56]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rax, qword [rsp+64]
	mov rdx, qword [rsp]
	mov qword [rdx+16], rax
	leave
	ret
.size equ $ - poly1305_dot_glue_adx_9e8dfbd9c78c
section .pdata
	dd poly1305_dot_glue_adx_9e8dfbd9c78c wrt ..imagebase
	dd poly1305_dot_glue_adx_9e8dfbd9c78c + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_butterfly_by_x1_glue_adx_44a79a110ab8
	align 64, int3
poly1305_butterfly_by_x1_glue_adx_44a79a110ab8:
	endbr64
	push rbp
.frame0 equ $ - poly1305_butterfly_by_x1_glue_adx_44a79a110ab8
	mov rbp, rsp
.frame1 equ $ - poly1305_butterfly_by_x1_glue_adx_44a79a110ab8
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	call poly1305_mul_adx_8bd728132429
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp]
	lea rdx, [rsp+32]
	call poly1305_sub_adx_4f449c59f57a
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	lea rdx, [rsp+32]
	call poly1305_add_adx_f1d99f0474ee
	leave
	ret
.size equ $ - poly1305_butterfly_by_x1_glue_adx_44a79a110ab8
section .pdata
	dd poly1305_butterfly_by_x1_glue_adx_44a79a110ab8 wrt ..imagebase
	dd poly1305_butterfly_by_x1_glue_adx_44a79a110ab8 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_butterfly_by_x0_run_glue_adx_e344f105ee56
	align 64, int3
poly1305_butterfly_by_x0_run_glue_adx_e344f105ee56:
	endbr64
	push rbp
.frame0 equ $ - poly1305_butterfly_by_x0_run_glue_adx_e344f105ee56
	mov rbp, rsp
.frame1 equ $ - poly1305_butterfly_by_x0_run_glue_adx_e344f105ee56
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jb poly1305_butterfly_by_x0_run_glue_adx_e344f105ee56 + .head1
.head2 equ $ - poly1305_butterfly_by_x0_run_glue_adx_e344f105ee56
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	call poly1305_butterfly_by_x1_glue_adx_44a79a110ab8
	mov rax, qword [rsp+32]
	add rax, 24
	mov qword [rsp+32], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jae poly1305_butterfly_by_x0_run_glue_adx_e344f105ee56 + .head2
.head1 equ $ - poly1305_butterfly_by_x0_run_glue_adx_e344f105ee56
	leave
	ret
.size equ $ - poly1305_butterfly_by_x0_run_glue_adx_e344f105ee56
section .pdata
	dd poly1305_butterfly_by_x0_run_glue_adx_e344f105ee56 wrt ..imagebase
	dd poly1305_butterfly_by_x0_run_glue_adx_e344f105ee56 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_cross_x1_glue_adx_d23cddeb61b6
	align 64, int3
poly1305_cross_x1_glue_adx_d23cddeb61b6:
	endbr64
	push rbp
.frame0 equ $ - poly1305_cross_x1_glue_adx_d23cddeb61b6
	mov rbp, rsp
.frame1 equ $ - poly1305_cross_x1_glue_adx_d23cddeb61b6
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	call poly1305_mul_adx_8bd728132429
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp]
	lea rdx, [rsp+32]
	call poly1305_sub_adx_4f449c59f57a
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	lea rdx, [rsp+32]
	call poly1305_add_adx_f1d99f0474ee
	leave
	ret
.size equ $ - poly1305_cross_x1_glue_adx_d23cddeb61b6
section .pdata
	dd poly1305_cross_x1_glue_adx_d23cddeb61b6 wrt ..imagebase
	dd poly1305_cross_x1_glue_adx_d23cddeb61b6 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_cross_x0_run_glue_adx_d56b25c470b8
	align 64, int3
poly1305_cross_x0_run_glue_adx_d56b25c470b8:
	endbr64
	push rbp
.frame0 equ $ - poly1305_cross_x0_run_glue_adx_d56b25c470b8
	mov rbp, rsp
.frame1 equ $ - poly1305_cross_x0_run_glue_adx_d56b25c470b8
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jb poly1305_cross_x0_run_glue_adx_d56b25c470b8 + .head1
.head2 equ $ - poly1305_cross_x0_run_glue_adx_d56b25c470b8
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	call poly1305_cross_x1_glue_adx_d23cddeb61b6
	mov rax, qword [rsp+32]
	add rax, 24
	mov qword [rsp+32], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jae poly1305_cross_x0_run_glue_adx_d56b25c470b8 + .head2
.head1 equ $ - poly1305_cross_x0_run_glue_adx_d56b25c470b8
	leave
	ret
.size equ $ - poly1305_cross_x0_run_glue_adx_d56b25c470b8
section .pdata
	dd poly1305_cross_x0_run_glue_adx_d56b25c470b8 wrt ..imagebase
	dd poly1305_cross_x0_run_glue_adx_d56b25c470b8 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_interleaved_layer_glue_adx_00019dcf9998
	align 64, int3
poly1305_interleaved_layer_glue_adx_00019dcf9998:
	endbr64
	push rbp
.frame0 equ $ - poly1305_interleaved_layer_glue_adx_00019dcf9998
	mov rbp, rsp
.frame1 equ $ - poly1305_interleaved_layer_glue_adx_00019dcf9998
	sub rsp, 112
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov qword [rsp+80], 1
	mov qword [rsp+88], 0
	mov qword [rsp+96], 0
	mov eax, 1
	mov rdx, qword [rsp+24]
	mov rsi, qword [rsp+32]
	add rsi, 1
	sub rdx, rsi
	shlx rax, rax, rdx
	mov qword [rsp+64], rax
	mov qword [rsp+40], 0
	mov rax, qword [rsp+40]
	mov edx, 1
	mov rsi, qword [rsp+32]
	shlx rdx, rdx, rsi
	cmp rax, rdx
	jae poly1305_interleaved_layer_glue_adx_00019dcf9998 + .head1
.head2 equ $ - poly1305_interleaved_layer_glue_adx_00019dcf9998
	mov rax, -0x84c2a6e195d3b80
	mov rdx, qword [rsp+40]
	and rdx, 15
	shl rdx, 2
	shrx rax, rax, rdx
	and rax, 15
	add rax, 0
	shl rax, 4
	mov rdx, -0x84c2a6e195d3b80
	mov rsi, qword [rsp+40]
	shr rsi, 4
	and rsi, 15
	shl rsi, 2
	shrx rdx, rdx, rsi
	and rdx, 15
	add rax, rdx
	shl rax, 4
	mov rdx, -0x84c2a6e195d3b80
	mov rsi, qword [rsp+40]
	shr rsi, 8
	and rsi, 15
	shl rsi, 2
	shrx rdx, rdx, rsi
	and rdx, 15
	add rax, rdx
	mov edx, 12
	sub rdx, qword [rsp+32]
	shrx rax, rax, rdx
	mov qword [rsp+48], rax
	mov rax, qword [rsp+64]
	imul rax, qword [rsp+48]
	shl rax, 1
	imul rax, rax, 24
	mov qword [rsp+56], rax
	mov rax, qword [rsp+40]
	cmp rax, 0
	je poly1305_interleaved_layer_glue_adx_00019dcf9998 + .head3
	mov rdi, qword [rsp+56]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+64]
	imul rsi, rsi, 24
	add rsi, qword [rsp+56]
	add rsi, qword [rsp]
	lea rdx, [rsp+80]
	mov rcx, qword [rsp+64]
	call poly1305_butterfly_by_x0_run_glue_adx_e344f105ee56
	jmp poly1305_interleaved_layer_glue_adx_00019dcf9998 + .head4
.head3 equ $ - poly1305_interleaved_layer_glue_adx_00019dcf9998
	mov rdi, qword [rsp+56]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+64]
	imul rsi, rsi, 24
	add rsi, qword [rsp+56]
	add rsi, qword [rsp]
	lea rdx, [rsp+80]
	mov rcx, qword [rsp+64]
	call poly1305_cross_x0_run_glue_adx_d56b25c470b8
.head4 equ $ - poly1305_interleaved_layer_glue_adx_00019dcf9998
	lea rdi, [rsp+80]
	lea rsi, [rsp+80]
	mov rdx, qword [rsp+32]
	add rdx, 1
	imul rdx, rdx, 24
	add rdx, qword [rsp+8]
	call poly1305_mul_adx_8bd728132429
	mov rax, qword [rsp+40]
	add rax, 1
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	mov edx, 1
	mov rsi, qword [rsp+32]
	shlx rdx, rdx, rsi
	cmp rax, rdx
	jb poly1305_interleaved_layer_glue_adx_00019dcf9998 + .head2
.head1 equ $ - poly1305_interleaved_layer_glue_adx_00019dcf9998
	leave
	ret
.size equ $ - poly1305_interleaved_layer_glue_adx_00019dcf9998
section .pdata
	dd poly1305_interleaved_layer_glue_adx_00019dcf9998 wrt ..imagebase
	dd poly1305_interleaved_layer_glue_adx_00019dcf9998 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_powers_glue_adx_9bb62d083a46
	align 64, int3
poly1305_powers_glue_adx_9bb62d083a46:
	endbr64
	push rbp
.frame0 equ $ - poly1305_powers_glue_adx_9bb62d083a46
	mov rbp, rsp
.frame1 equ $ - poly1305_powers_glue_adx_9bb62d083a46
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], 0
	mov rdx, qword [rsp]
	mov qword [rdx], 1
	mov rdx, qword [rsp]
	mov qword [rdx+8], 0
	mov rdx, qword [rsp]
	mov qword [rdx+16], 0
	mov qword [rsp+40], 0
	mov rax, qword [rsp+40]
	cmp rax, qword [rsp+24]
	jae poly1305_powers_glue_adx_9bb62d083a46 + .head1
.head2 equ $ - poly1305_powers_glue_adx_9bb62d083a46
	mov edi, 1
	mov rax, qword [rsp+40]
	shlx rdi, rdi, rax
	imul rdi, rdi, 24
	add rdi, qword [rsp]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp+32]
	sub rdx, qword [rsp+40]
	imul rdx, rdx, 24
	add rdx, qword [rsp+8]
	mov ecx, 1
	mov rax, qword [rsp+40]
	shlx rcx, rcx, rax
	call poly1305_scale_slice_glue_adx_e62d87e73dee
	mov rax, qword [rsp+40]
	add rax, 1
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	cmp rax, qword [rsp+24]
	jb poly1305_powers_glue_adx_9bb62d083a46 + .head2
.head1 equ $ - poly1305_powers_glue_adx_9bb62d083a46
	leave
	ret
.size equ $ - poly1305_powers_glue_adx_9bb62d083a46
section .pdata
	dd poly1305_powers_glue_adx_9bb62d083a46 wrt ..imagebase
	dd poly1305_powers_glue_adx_9bb62d083a46 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_butterfly_x1_glue_adx_b303c5da212b
	align 64, int3
poly1305_butterfly_x1_glue_adx_b303c5da212b:
	endbr64
	push rbp
.frame0 equ $ - poly1305_butterfly_x1_glue_adx_b303c5da212b
	mov rbp, rsp
.frame1 equ $ - poly1305_butterfly_x1_glue_adx_b303c5da212b
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	call poly1305_mul_adx_8bd728132429
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp]
	lea rdx, [rsp+32]
	call poly1305_sub_adx_4f449c59f57a
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	lea rdx, [rsp+32]
	call poly1305_add_adx_f1d99f0474ee
	leave
	ret
.size equ $ - poly1305_butterfly_x1_glue_adx_b303c5da212b
section .pdata
	dd poly1305_butterfly_x1_glue_adx_b303c5da212b wrt ..imagebase
	dd poly1305_butterfly_x1_glue_adx_b303c5da212b + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_butterfly_x0_run_glue_adx_6570718a5ba0
	align 64, int3
poly1305_butterfly_x0_run_glue_adx_6570718a5ba0:
	endbr64
	push rbp
.frame0 equ $ - poly1305_butterfly_x0_run_glue_adx_6570718a5ba0
	mov rbp, rsp
.frame1 equ $ - poly1305_butterfly_x0_run_glue_adx_6570718a5ba0
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jb poly1305_butterfly_x0_run_glue_adx_6570718a5ba0 + .head1
.head2 equ $ - poly1305_butterfly_x0_run_glue_adx_6570718a5ba0
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	call poly1305_butterfly_x1_glue_adx_b303c5da212b
	mov rax, qword [rsp+32]
	add rax, 24
	mov qword [rsp+32], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jae poly1305_butterfly_x0_run_glue_adx_6570718a5ba0 + .head2
.head1 equ $ - poly1305_butterfly_x0_run_glue_adx_6570718a5ba0
	leave
	ret
.size equ $ - poly1305_butterfly_x0_run_glue_adx_6570718a5ba0
section .pdata
	dd poly1305_butterfly_x0_run_glue_adx_6570718a5ba0 wrt ..imagebase
	dd poly1305_butterfly_x0_run_glue_adx_6570718a5ba0 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_column_of_blocks_glue_adx_67a6b14925c2
	align 64, int3
poly1305_column_of_blocks_glue_adx_67a6b14925c2:
	endbr64
	push rbp
.frame0 equ $ - poly1305_column_of_blocks_glue_adx_67a6b14925c2
	mov rbp, rsp
.frame1 equ $ - poly1305_column_of_blocks_glue_adx_67a6b14925c2
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], r9
	mov qword [rsp+48], 0
	mov rax, qword [rsp+40]
	imul rax, rax, 24
	mov qword [rsp+48], rax
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp+16]
	imul rdx, rdx, 24
	cmp rax, rdx
	jae poly1305_column_of_blocks_glue_adx_67a6b14925c2 + .head1
.head2 equ $ - poly1305_column_of_blocks_glue_adx_67a6b14925c2
	mov rdi, qword [rsp+48]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	imul rsi, rsi, 24
	add rsi, qword [rsp+48]
	add rsi, qword [rsp]
	mov rdx, qword [rsp+8]
	mov rcx, qword [rsp+24]
	call poly1305_butterfly_x0_run_glue_adx_6570718a5ba0
	mov rax, qword [rsp+32]
	imul rax, rax, 24
	shl rax, 1
	add rax, qword [rsp+48]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp+16]
	imul rdx, rdx, 24
	cmp rax, rdx
	jb poly1305_column_of_blocks_glue_adx_67a6b14925c2 + .head2
.head1 equ $ - poly1305_column_of_blocks_glue_adx_67a6b14925c2
	leave
	ret
.size equ $ - poly1305_column_of_blocks_glue_adx_67a6b14925c2
section .pdata
	dd poly1305_column_of_blocks_glue_adx_67a6b14925c2 wrt ..imagebase
	dd poly1305_column_of_blocks_glue_adx_67a6b14925c2 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_gathered_layer_glue_adx_9040edfdcaca
	align 64, int3
poly1305_gathered_layer_glue_adx_9040edfdcaca:
	endbr64
	push rbp
.frame0 equ $ - poly1305_gathered_layer_glue_adx_9040edfdcaca
	mov rbp, rsp
.frame1 equ $ - poly1305_gathered_layer_glue_adx_9040edfdcaca
	sub rsp, 0xc40
	and rsp, -64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov rax, qword [rsp+32]
	cmp rax, 7
	jae poly1305_gathered_layer_glue_adx_9040edfdcaca + .head1
	mov rax, qword [rsp+32]
	mov qword [rsp+40], rax
	jmp poly1305_gathered_layer_glue_adx_9040edfdcaca + .head2
.head1 equ $ - poly1305_gathered_layer_glue_adx_9040edfdcaca
	mov qword [rsp+40], 7
.head2 equ $ - poly1305_gathered_layer_glue_adx_9040edfdcaca
	lea rdi, [rsp+64]
	mov rsi, qword [rsp+8]
	mov edx, 1
	mov rax, qword [rsp+40]
	shlx rdx, rdx, rax
	mov r8, qword [rsp+32]
	add r8, 1
	mov rcx, qword [rsp+40]
	call poly1305_powers_glue_adx_9bb62d083a46
	mov rax, qword [rsp+48]
	mov edx, 1
	mov rsi, qword [rsp+32]
	shlx rdx, rdx, rsi
	cmp rax, rdx
	jae poly1305_gathered_layer_glue_adx_9040edfdcaca + .head3
.head4 equ $ - poly1305_gathered_layer_glue_adx_9040edfdcaca
	mov rdi, qword [rsp]
	lea rsi, [rsp+64]
	mov rdx, qword [rsp+16]
	mov r8d, 1
	mov rax, qword [rsp+32]
	shlx r8, r8, rax
	mov r9, qword [rsp+48]
	mov ecx, 1
	mov rax, qword [rsp+40]
	shlx rcx, rcx, rax
	call poly1305_column_of_blocks_glue_adx_67a6b14925c2
	mov eax, 1
	mov rdx, qword [rsp+40]
	shlx rax, rax, rdx
	add rax, qword [rsp+48]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+48]
	mov edx, 1
	mov rsi, qword [rsp+32]
	shlx rdx, rdx, rsi
	cmp rax, rdx
	jae poly1305_gathered_layer_glue_adx_9040edfdcaca + .head5
	lea rdi, [rsp+64]
	lea rsi, [rsp+64]
	mov rdx, qword [rsp+32]
	add rdx, 1
	sub rdx, qword [rsp+40]
	imul rdx, rdx, 24
	add rdx, qword [rsp+8]
	mov ecx, 1
	mov rax, qword [rsp+40]
	shlx rcx, rcx, rax
	call poly1305_scale_slice_glue_adx_e62d87e73dee
.head5 equ $ - poly1305_gathered_layer_glue_adx_9040edfdcaca
	mov rax, qword [rsp+48]
	mov edx, 1
	mov rsi, qword [rsp+32]
	shlx rdx, rdx, rsi
	cmp rax, rdx
	jb poly1305_gathered_layer_glue_adx_9040edfdcaca + .head4
.head3 equ $ - poly1305_gathered_layer_glue_adx_9040edfdcaca
	leave
	ret
.size equ $ - poly1305_gathered_layer_glue_adx_9040edfdcaca
section .pdata
	dd poly1305_gathered_layer_glue_adx_9040edfdcaca wrt ..imagebase
	dd poly1305_gathered_layer_glue_adx_9040edfdcaca + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_transform_glue_adx_f3dda76052f7
	align 64, int3
poly1305_transform_glue_adx_f3dda76052f7:
	endbr64
	push rbp
.frame0 equ $ - poly1305_transform_glue_adx_f3dda76052f7
	mov rbp, rsp
.frame1 equ $ - poly1305_transform_glue_adx_f3dda76052f7
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov rax, qword [rsp+32]
	shl rax, 1
	add rax, 1
	cmp rax, qword [rsp+24]
	setb al
	movzx eax, al
	mov rdx, qword [rsp+32]
	cmp rdx, 12
	setb dl
	movzx edx, dl
	imul rax, rdx
	cmp rax, 0
	je poly1305_transform_glue_adx_f3dda76052f7 + .head1
.head2 equ $ - poly1305_transform_glue_adx_f3dda76052f7
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	mov r8, qword [rsp+32]
	mov rcx, qword [rsp+24]
	call poly1305_interleaved_layer_glue_adx_00019dcf9998
	mov rax, qword [rsp+32]
	add rax, 1
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	shl rax, 1
	add rax, 1
	cmp rax, qword [rsp+24]
	setb al
	movzx eax, al
	mov rdx, qword [rsp+32]
	cmp rdx, 12
	setb dl
	movzx edx, dl
	imul rax, rdx
	cmp rax, 0
	jne poly1305_transform_glue_adx_f3dda76052f7 + .head2
.head1 equ $ - poly1305_transform_glue_adx_f3dda76052f7
	mov rax, qword [rsp+24]
	cmp rax, 0
	jae poly1305_transform_glue_adx_f3dda76052f7 + .head3
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	mov rdx, qword [rsp+24]
	call poly1305_reorder_by_1_glue_adx_bd7f7611a453
	jmp poly1305_transform_glue_adx_f3dda76052f7 + .head4
.head3 equ $ - poly1305_transform_glue_adx_f3dda76052f7
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	mov rdx, qword [rsp+24]
	call poly1305_reorder_by_1_glue_adx_bd7f7611a453
.head4 equ $ - poly1305_transform_glue_adx_f3dda76052f7
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jae poly1305_transform_glue_adx_f3dda76052f7 + .head5
.head6 equ $ - poly1305_transform_glue_adx_f3dda76052f7
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	mov r8, qword [rsp+32]
	mov rcx, qword [rsp+24]
	call poly1305_gathered_layer_glue_adx_9040edfdcaca
	mov rax, qword [rsp+32]
	add rax, 1
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jb poly1305_transform_glue_adx_f3dda76052f7 + .head6
.head5 equ $ - poly1305_transform_glue_adx_f3dda76052f7
	leave
	ret
.size equ $ - poly1305_transform_glue_adx_f3dda76052f7
section .pdata
	dd poly1305_transform_glue_adx_f3dda76052f7 wrt ..imagebase
	dd poly1305_transform_glue_adx_f3dda76052f7 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_ntt_glue_adx_bc00381ed103
	align 64, int3
poly1305_ntt_glue_adx_bc00381ed103:
	endbr64
	push rbp
.frame0 equ $ - poly1305_ntt_glue_adx_bc00381ed103
	mov rbp, rsp
.frame1 equ $ - poly1305_ntt_glue_adx_bc00381ed103
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	lea rax, [rel poly1305_roots_glue_table_c0ba3c0ce313]
	mov qword [rsp+32], rax
	mov rax, qword [rsp+24]
	cmp rax, 1
	setb al
	movzx eax, al
	mov edx, 1
	mov rsi, qword [rsp+24]
	shlx rdx, rdx, rsi
	cmp rdx, qword [rsp+16]
	setb dl
	movzx edx, dl
	imul rax, rdx
	cmp rax, 0
	je poly1305_ntt_glue_adx_bc00381ed103 + .head1
.head2 equ $ - poly1305_ntt_glue_adx_bc00381ed103
	mov rax, qword [rsp+24]
	add rax, 1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, 1
	setb al
	movzx eax, al
	mov edx, 1
	mov rsi, qword [rsp+24]
	shlx rdx, rdx, rsi
	cmp rdx, qword [rsp+16]
	setb dl
	movzx edx, dl
	imul rax, rdx
	cmp rax, 0
	jne poly1305_ntt_glue_adx_bc00381ed103 + .head2
.head1 equ $ - poly1305_ntt_glue_adx_bc00381ed103
	mov eax, 1
	mov rdx, qword [rsp+24]
	shlx rax, rax, rdx
	cmp rax, qword [rsp+16]
	jne poly1305_ntt_glue_adx_bc00381ed103 + .head3
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+8]
	mov rcx, qword [rsp+16]
	call poly1305_copy_slice_glue_baseline_e429990f420d
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	mov rdx, qword [rsp+16]
	mov rcx, qword [rsp+24]
	call poly1305_transform_glue_adx_f3dda76052f7
.head3 equ $ - poly1305_ntt_glue_adx_bc00381ed103
	mov eax, 1
	mov rdx, qword [rsp+24]
	shlx rax, rax, rdx
	cmp rax, qword [rsp+16]
	sete al
	movzx eax, al
	leave
	ret
.size equ $ - poly1305_ntt_glue_adx_bc00381ed103
section .pdata
	dd poly1305_ntt_glue_adx_bc00381ed103 wrt ..imagebase
	dd poly1305_ntt_glue_adx_bc00381ed103 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_inverse_ntt_glue_adx_9ad092e3b967
	align 64, int3
poly1305_inverse_ntt_glue_adx_9ad092e3b967:
	endbr64
	push rbp
.frame0 equ $ - poly1305_inverse_ntt_glue_adx_9ad092e3b967
	mov rbp, rsp
.frame1 equ $ - poly1305_inverse_ntt_glue_adx_9ad092e3b967
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	lea rax, [rel poly1305_roots_glue_table_c0ba3c0ce313]
	mov qword [rsp+32], rax
	lea rax, [rel poly1305_halves_glue_table_20e1c6dfa068]
	mov qword [rsp+40], rax
	mov rax, qword [rsp+24]
	cmp rax, 1
	setb al
	movzx eax, al
	mov edx, 1
	mov rsi, qword [rsp+24]
	shlx rdx, rdx, rsi
	cmp rdx, qword [rsp+16]
	setb dl
	movzx edx, dl
	imul rax, rdx
	cmp rax, 0
	je poly1305_inverse_ntt_glue_adx_9ad092e3b967 + .head1
.head2 equ $ - poly1305_inverse_ntt_glue_adx_9ad092e3b967
	mov rax, qword [rsp+24]
	add rax, 1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, 1
	setb al
	movzx eax, al
	mov edx, 1
	mov rsi, qword [rsp+24]
	shlx rdx, rdx, rsi
	cmp rdx, qword [rsp+16]
	setb dl
	movzx edx, dl
	imul rax, rdx
	cmp rax, 0
	jne poly1305_inverse_ntt_glue_adx_9ad092e3b967 + .head2
.head1 equ $ - poly1305_inverse_ntt_glue_adx_9ad092e3b967
	mov eax, 1
	mov rdx, qword [rsp+24]
	shlx rax, rax, rdx
	cmp rax, qword [rsp+16]
	jne poly1305_inverse_ntt_glue_adx_9ad092e3b967 + .head3
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp+40]
	mov rcx, qword [rsp+16]
	call poly1305_scale_slice_glue_adx_e62d87e73dee
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	mov rdx, qword [rsp+16]
	mov rcx, qword [rsp+24]
	call poly1305_transform_glue_adx_f3dda76052f7
.head3 equ $ - poly1305_inverse_ntt_glue_adx_9ad092e3b967
	mov eax, 1
	mov rdx, qword [rsp+24]
	shlx rax, rax, rdx
	cmp rax, qword [rsp+16]
	sete al
	movzx eax, al
	leave
	ret
.size equ $ - poly1305_inverse_ntt_glue_adx_9ad092e3b967
section .pdata
	dd poly1305_inverse_ntt_glue_adx_9ad092e3b967 wrt ..imagebase
	dd poly1305_inverse_ntt_glue_adx_9ad092e3b967 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_is_odd_glue_avx2_580bf1c4560e
	align 64, int3
poly1305_is_odd_glue_avx2_580bf1c4560e:
	endbr64
	push rbp
.frame0 equ $ - poly1305_is_odd_glue_avx2_580bf1c4560e
	mov rbp, rsp
.frame1 equ $ - poly1305_is_odd_glue_avx2_580bf1c4560e
	sub rsp, 48
	mov qword [rsp], rdi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp]
	call poly1305_to_bytes_adx_99da0a56b320
	movzx eax, byte [rsp+16]
	and rax, 1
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
.size equ $ - poly1305_is_odd_glue_avx2_580bf1c4560e
section .pdata
	dd poly1305_is_odd_glue_avx2_580bf1c4560e wrt ..imagebase
	dd poly1305_is_odd_glue_avx2_580bf1c4560e + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_inv_glue_avx2_2f81c0aeb73c
	align 64, int3
poly1305_inv_glue_avx2_2f81c0aeb73c:
	endbr64
	push rbp
.frame0 equ $ - poly1305_inv_glue_avx2_2f81c0aeb73c
	mov rbp, rsp
.frame1 equ $ - poly1305_inv_glue_avx2_2f81c0aeb73c
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call poly1305_invert_glue_adx_95a5f3687e0c
	lea rsp, [rbp-704]
	and rsp, -32
	vpxor xmm0, xmm0, xmm0
	vmovdqu oword [rbp-16], xmm0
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
.size equ $ - poly1305_inv_glue_avx2_2f81c0aeb73c
section .pdata
	dd poly1305_inv_glue_avx2_2f81c0aeb73c wrt ..imagebase
	dd poly1305_inv_glue_avx2_2f81c0aeb73c + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_inv_by_power_glue_avx2_9658c7abb94c
	align 64, int3
poly1305_inv_by_power_glue_avx2_9658c7abb94c:
	endbr64
	push rbp
.frame0 equ $ - poly1305_inv_by_power_glue_avx2_9658c7abb94c
	mov rbp, rsp
.frame1 equ $ - poly1305_inv_by_power_glue_avx2_9658c7abb94c
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call poly1305_inverse_power_glue_adx_ade8f7518735
	lea rsp, [rbp-224]
	and rsp, -32
	vpxor xmm0, xmm0, xmm0
	vmovdqu oword [rbp-16], xmm0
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
.size equ $ - poly1305_inv_by_power_glue_avx2_9658c7abb94c
section .pdata
	dd poly1305_inv_by_power_glue_avx2_9658c7abb94c wrt ..imagebase
	dd poly1305_inv_by_power_glue_avx2_9658c7abb94c + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_mul_slice_glue_avx2_203e5aaca443
	align 64, int3
poly1305_mul_slice_glue_avx2_203e5aaca443:
	endbr64
	push rbp
.frame0 equ $ - poly1305_mul_slice_glue_avx2_203e5aaca443
	mov rbp, rsp
.frame1 equ $ - poly1305_mul_slice_glue_avx2_203e5aaca443
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 192
	cmp rax, rdx
	jb poly1305_mul_slice_glue_avx2_203e5aaca443 + .head1
.head2 equ $ - poly1305_mul_slice_glue_avx2_203e5aaca443
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	call poly1305_mul_x8_avx2_33dfd74ce06a
	mov rax, qword [rsp+32]
	add rax, 192
	mov qword [rsp+32], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 192
	cmp rax, rdx
	jae poly1305_mul_slice_glue_avx2_203e5aaca443 + .head2
.head1 equ $ - poly1305_mul_slice_glue_avx2_203e5aaca443
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jb poly1305_mul_slice_glue_avx2_203e5aaca443 + .head3
.head4 equ $ - poly1305_mul_slice_glue_avx2_203e5aaca443
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	call poly1305_mul_adx_67991285ede4
	mov rax, qword [rsp+32]
	add rax, 24
	mov qword [rsp+32], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jae poly1305_mul_slice_glue_avx2_203e5aaca443 + .head4
.head3 equ $ - poly1305_mul_slice_glue_avx2_203e5aaca443
	leave
	ret
.size equ $ - poly1305_mul_slice_glue_avx2_203e5aaca443
section .pdata
	dd poly1305_mul_slice_glue_avx2_203e5aaca443 wrt ..imagebase
	dd poly1305_mul_slice_glue_avx2_203e5aaca443 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_invert_units_16_glue_avx2_9c94941d6146
	align 64, int3
poly1305_invert_units_16_glue_avx2_9c94941d6146:
	endbr64
	push rbp
.frame0 equ $ - poly1305_invert_units_16_glue_avx2_9c94941d6146
	mov rbp, rsp
.frame1 equ $ - poly1305_invert_units_16_glue_avx2_9c94941d6146
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov rdi, qword [rsp]
	lea rsi, [rsp+32]
	mov rdx, qword [rsp+8]
	mov rcx, qword [rsp+16]
	call poly1305_way_up_glue_adx_89c1513b7670
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	lea rdx, [rsp+32]
	mov r8, qword [rsp+16]
	mov rcx, qword [rsp+8]
	call poly1305_way_down_glue_adx_d0e1bc0fedf3
	leave
	ret
.size equ $ - poly1305_invert_units_16_glue_avx2_9c94941d6146
section .pdata
	dd poly1305_invert_units_16_glue_avx2_9c94941d6146 wrt ..imagebase
	dd poly1305_invert_units_16_glue_avx2_9c94941d6146 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_invert_units_32_glue_avx2_20b883eccb5e
	align 64, int3
poly1305_invert_units_32_glue_avx2_20b883eccb5e:
	endbr64
	push rbp
.frame0 equ $ - poly1305_invert_units_32_glue_avx2_20b883eccb5e
	mov rbp, rsp
.frame1 equ $ - poly1305_invert_units_32_glue_avx2_20b883eccb5e
	sub rsp, 0x320
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov eax, 16
	cmp rax, qword [rsp+16]
	jae poly1305_invert_units_32_glue_avx2_20b883eccb5e + .head1
	mov rax, qword [rsp+16]
	shr rax, 1
	mov qword [rsp+24], rax
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+24]
	call poly1305_mul_slice_glue_avx2_203e5aaca443
	mov rax, qword [rsp+24]
	shl rax, 1
	cmp rax, qword [rsp+16]
	jae poly1305_invert_units_32_glue_avx2_20b883eccb5e + .head3
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	mov qword [rsp+rdx*1+32], rax
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	add rax, qword [rsp+8]
	mov rax, qword [rax+8]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	mov qword [rsp+rdx*1+40], rax
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	add rax, qword [rsp+8]
	mov rax, qword [rax+16]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	mov qword [rsp+rdx*1+48], rax
.head3 equ $ - poly1305_invert_units_32_glue_avx2_20b883eccb5e
	lea rdi, [rsp+416]
	lea rsi, [rsp+32]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call poly1305_invert_units_16_glue_avx2_9c94941d6146
	mov rdi, qword [rsp]
	lea rsi, [rsp+416]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+24]
	call poly1305_mul_slice_glue_avx2_203e5aaca443
	mov rax, qword [rsp+24]
	shl rax, 1
	cmp rax, qword [rsp+16]
	jae poly1305_invert_units_32_glue_avx2_20b883eccb5e + .head5
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov rax, qword [rsp+rax*1+416]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov rax, qword [rsp+rax*1+424]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov rax, qword [rsp+rax*1+432]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp]
	mov qword [rdx+16], rax
.head5 equ $ - poly1305_invert_units_32_glue_avx2_20b883eccb5e
	mov rdi, qword [rsp+16]
	sub rdi, qword [rsp+24]
	imul rdi, rdi, 24
	add rdi, qword [rsp]
	lea rsi, [rsp+416]
	mov rdx, qword [rsp+8]
	mov rcx, qword [rsp+24]
	call poly1305_mul_slice_glue_avx2_203e5aaca443
	jmp poly1305_invert_units_32_glue_avx2_20b883eccb5e + .head2
.head1 equ $ - poly1305_invert_units_32_glue_avx2_20b883eccb5e
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	call poly1305_invert_units_16_glue_avx2_9c94941d6146
.head2 equ $ - poly1305_invert_units_32_glue_avx2_20b883eccb5e
	leave
	ret
.size equ $ - poly1305_invert_units_32_glue_avx2_20b883eccb5e
section .pdata
	dd poly1305_invert_units_32_glue_avx2_20b883eccb5e wrt ..imagebase
	dd poly1305_invert_units_32_glue_avx2_20b883eccb5e + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_invert_units_64_glue_avx2_ba7ad6072029
	align 64, int3
poly1305_invert_units_64_glue_avx2_ba7ad6072029:
	endbr64
	push rbp
.frame0 equ $ - poly1305_invert_units_64_glue_avx2_ba7ad6072029
	mov rbp, rsp
.frame1 equ $ - poly1305_invert_units_64_glue_avx2_ba7ad6072029
	sub rsp, 0x620
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov eax, 16
	cmp rax, qword [rsp+16]
	jae poly1305_invert_units_64_glue_avx2_ba7ad6072029 + .head1
	mov rax, qword [rsp+16]
	shr rax, 1
	mov qword [rsp+24], rax
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+24]
	call poly1305_mul_slice_glue_avx2_203e5aaca443
	mov rax, qword [rsp+24]
	shl rax, 1
	cmp rax, qword [rsp+16]
	jae poly1305_invert_units_64_glue_avx2_ba7ad6072029 + .head3
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	mov qword [rsp+rdx*1+32], rax
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	add rax, qword [rsp+8]
	mov rax, qword [rax+8]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	mov qword [rsp+rdx*1+40], rax
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	add rax, qword [rsp+8]
	mov rax, qword [rax+16]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	mov qword [rsp+rdx*1+48], rax
.head3 equ $ - poly1305_invert_units_64_glue_avx2_ba7ad6072029
	lea rdi, [rsp+800]
	lea rsi, [rsp+32]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call poly1305_invert_units_32_glue_avx2_20b883eccb5e
	mov rdi, qword [rsp]
	lea rsi, [rsp+800]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+24]
	call poly1305_mul_slice_glue_avx2_203e5aaca443
	mov rax, qword [rsp+24]
	shl rax, 1
	cmp rax, qword [rsp+16]
	jae poly1305_invert_units_64_glue_avx2_ba7ad6072029 + .head5
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov rax, qword [rsp+rax*1+800]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov rax, qword [rsp+rax*1+808]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov rax, qword [rsp+rax*1+816]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp]
	mov qword [rdx+16], rax
.head5 equ $ - poly1305_invert_units_64_glue_avx2_ba7ad6072029
	mov rdi, qword [rsp+16]
	sub rdi, qword [rsp+24]
	imul rdi, rdi, 24
	add rdi, qword [rsp]
	lea rsi, [rsp+800]
	mov rdx, qword [rsp+8]
	mov rcx, qword [rsp+24]
	call poly1305_mul_slice_glue_avx2_203e5aaca443
	jmp poly1305_invert_units_64_glue_avx2_ba7ad6072029 + .head2
.head1 equ $ - poly1305_invert_units_64_glue_avx2_ba7ad6072029
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	call poly1305_invert_units_32_glue_avx2_20b883eccb5e
.head2 equ $ - poly1305_invert_units_64_glue_avx2_ba7ad6072029
	leave
	ret
.size equ $ - poly1305_invert_units_64_glue_avx2_ba7ad6072029
section .pdata
	dd poly1305_invert_units_64_glue_avx2_ba7ad6072029 wrt ..imagebase
	dd poly1305_invert_units_64_glue_avx2_ba7ad6072029 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_invert_units_128_glue_avx2_d8de88d75584
	align 64, int3
poly1305_invert_units_128_glue_avx2_d8de88d75584:
	endbr64
	push rbp
.frame0 equ $ - poly1305_invert_units_128_glue_avx2_d8de88d75584
	mov rbp, rsp
.frame1 equ $ - poly1305_invert_units_128_glue_avx2_d8de88d75584
	sub rsp, 0xc20
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov eax, 16
	cmp rax, qword [rsp+16]
	jae poly1305_invert_units_128_glue_avx2_d8de88d75584 + .head1
	mov rax, qword [rsp+16]
	shr rax, 1
	mov qword [rsp+24], rax
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+24]
	call poly1305_mul_slice_glue_avx2_203e5aaca443
	mov rax, qword [rsp+24]
	shl rax, 1
	cmp rax, qword [rsp+16]
	jae poly1305_invert_units_128_glue_avx2_d8de88d75584 + .head3
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	mov qword [rsp+rdx*1+32], rax
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	add rax, qword [rsp+8]
	mov rax, qword [rax+8]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	mov qword [rsp+rdx*1+40], rax
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	add rax, qword [rsp+8]
	mov rax, qword [rax+16]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	mov qword [rsp+rdx*1+48], rax
.head3 equ $ - poly1305_invert_units_128_glue_avx2_d8de88d75584
	lea rdi, [rsp+1568]
	lea rsi, [rsp+32]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call poly1305_invert_units_64_glue_avx2_ba7ad6072029
	mov rdi, qword [rsp]
	lea rsi, [rsp+1568]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+24]
	call poly1305_mul_slice_glue_avx2_203e5aaca443
	mov rax, qword [rsp+24]
	shl rax, 1
	cmp rax, qword [rsp+16]
	jae poly1305_invert_units_128_glue_avx2_d8de88d75584 + .head5
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov rax, qword [rsp+rax*1+1568]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov rax, qword [rsp+rax*1+1576]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov rax, qword [rsp+rax*1+1584]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp]
	mov qword [rdx+16], rax
.head5 equ $ - poly1305_invert_units_128_glue_avx2_d8de88d75584
	mov rdi, qword [rsp+16]
	sub rdi, qword [rsp+24]
	imul rdi, rdi, 24
	add rdi, qword [rsp]
	lea rsi, [rsp+1568]
	mov rdx, qword [rsp+8]
	mov rcx, qword [rsp+24]
	call poly1305_mul_slice_glue_avx2_203e5aaca443
	jmp poly1305_invert_units_128_glue_avx2_d8de88d75584 + .head2
.head1 equ $ - poly1305_invert_units_128_glue_avx2_d8de88d75584
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	call poly1305_invert_units_64_glue_avx2_ba7ad6072029
.head2 equ $ - poly1305_invert_units_128_glue_avx2_d8de88d75584
	leave
	ret
.size equ $ - poly1305_invert_units_128_glue_avx2_d8de88d75584
section .pdata
	dd poly1305_invert_units_128_glue_avx2_d8de88d75584 wrt ..imagebase
	dd poly1305_invert_units_128_glue_avx2_d8de88d75584 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_invert_run_glue_avx2_90cc08a894d4
	align 64, int3
poly1305_invert_run_glue_avx2_90cc08a894d4:
	endbr64
	push rbp
.frame0 equ $ - poly1305_invert_run_glue_avx2_90cc08a894d4
	mov rbp, rsp
.frame1 equ $ - poly1305_invert_run_glue_avx2_90cc08a894d4
	sub rsp, 0x1870
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	mov qword [rsp+96], 0
	mov qword [rsp+48], 1
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov qword [rsp+24], 0
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae poly1305_invert_run_glue_avx2_90cc08a894d4 + .head1
.head2 equ $ - poly1305_invert_run_glue_avx2_90cc08a894d4
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+24]
	imul rsi, rsi, 24
	add rsi, qword [rsp+8]
	call poly1305_is_zero_adx_d7422c43f58c
	mov rdi, qword [rsp+24]
	imul rdi, rdi, 24
	lea rdi, [rsp+rdi*1+112]
	mov rsi, qword [rsp+32]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp+8]
	lea rcx, [rsp+48]
	call poly1305_select_adx_f43e7740b17d
	mov rax, qword [rsp+24]
	add rax, 1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jb poly1305_invert_run_glue_avx2_90cc08a894d4 + .head2
.head1 equ $ - poly1305_invert_run_glue_avx2_90cc08a894d4
	lea rdi, [rsp+3184]
	lea rsi, [rsp+112]
	mov rdx, qword [rsp+16]
	call poly1305_invert_units_128_glue_avx2_d8de88d75584
	mov qword [rsp+24], 0
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae poly1305_invert_run_glue_avx2_90cc08a894d4 + .head3
.head4 equ $ - poly1305_invert_run_glue_avx2_90cc08a894d4
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+24]
	imul rsi, rsi, 24
	add rsi, qword [rsp+8]
	call poly1305_is_zero_adx_d7422c43f58c
	mov rdi, qword [rsp+24]
	imul rdi, rdi, 24
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	lea rdx, [rsp+rdx*1+3184]
	lea rcx, [rsp+80]
	call poly1305_select_adx_f43e7740b17d
	mov rax, qword [rsp+24]
	add rax, 1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jb poly1305_invert_run_glue_avx2_90cc08a894d4 + .head4
.head3 equ $ - poly1305_invert_run_glue_avx2_90cc08a894d4
	leave
	ret
.size equ $ - poly1305_invert_run_glue_avx2_90cc08a894d4
section .pdata
	dd poly1305_invert_run_glue_avx2_90cc08a894d4 wrt ..imagebase
	dd poly1305_invert_run_glue_avx2_90cc08a894d4 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_batch_inv_glue_avx2_adb57d29977d
	align 64, int3
poly1305_batch_inv_glue_avx2_adb57d29977d:
	endbr64
	push rbp
.frame0 equ $ - poly1305_batch_inv_glue_avx2_adb57d29977d
	mov rbp, rsp
.frame1 equ $ - poly1305_batch_inv_glue_avx2_adb57d29977d
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov qword [rsp+32], 0
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae poly1305_batch_inv_glue_avx2_adb57d29977d + .head1
.head2 equ $ - poly1305_batch_inv_glue_avx2_adb57d29977d
	mov eax, 128
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	cmp rax, rdx
	jae poly1305_batch_inv_glue_avx2_adb57d29977d + .head3
	mov qword [rsp+32], 128
	jmp poly1305_batch_inv_glue_avx2_adb57d29977d + .head4
.head3 equ $ - poly1305_batch_inv_glue_avx2_adb57d29977d
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	mov qword [rsp+32], rax
.head4 equ $ - poly1305_batch_inv_glue_avx2_adb57d29977d
	mov rdi, qword [rsp+24]
	imul rdi, rdi, 24
	add rdi, qword [rsp]
	mov rsi, qword [rsp+24]
	imul rsi, rsi, 24
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	call poly1305_invert_run_glue_avx2_90cc08a894d4
	mov rax, qword [rsp+24]
	add rax, qword [rsp+32]
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jb poly1305_batch_inv_glue_avx2_adb57d29977d + .head2
.head1 equ $ - poly1305_batch_inv_glue_avx2_adb57d29977d
	lea rsp, [rbp-12800]
	and rsp, -32
	vpxor xmm0, xmm0, xmm0
	vmovdqu oword [rbp-16], xmm0
	mov ecx, 0x3200
.head0 equ $ - poly1305_batch_inv_glue_avx2_adb57d29977d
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
	jne poly1305_batch_inv_glue_avx2_adb57d29977d + .head0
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
.size equ $ - poly1305_batch_inv_glue_avx2_adb57d29977d
section .pdata
	dd poly1305_batch_inv_glue_avx2_adb57d29977d wrt ..imagebase
	dd poly1305_batch_inv_glue_avx2_adb57d29977d + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_sqrt_glue_avx2_bc371582e43e
	align 64, int3
poly1305_sqrt_glue_avx2_bc371582e43e:
	endbr64
	push rbp
.frame0 equ $ - poly1305_sqrt_glue_avx2_bc371582e43e
	mov rbp, rsp
.frame1 equ $ - poly1305_sqrt_glue_avx2_bc371582e43e
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+8]
	call poly1305_root_power_glue_adx_4e6d4a6af0a6
	lea rdi, [rsp+64]
	lea rsi, [rsp+32]
	call poly1305_square_adx_0dc5e50738d5
	lea rdi, [rsp+16]
	lea rsi, [rsp+64]
	mov rdx, qword [rsp+8]
	call poly1305_equal_adx_f8d9763e2ead
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+64]
	lea rcx, [rsp+32]
	call poly1305_select_adx_f43e7740b17d
	mov rax, qword [rsp+16]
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
.size equ $ - poly1305_sqrt_glue_avx2_bc371582e43e
section .pdata
	dd poly1305_sqrt_glue_avx2_bc371582e43e wrt ..imagebase
	dd poly1305_sqrt_glue_avx2_bc371582e43e + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_from_canonical_bytes_glue_avx2_685612268886
	align 64, int3
poly1305_from_canonical_bytes_glue_avx2_685612268886:
	endbr64
	push rbp
.frame0 equ $ - poly1305_from_canonical_bytes_glue_avx2_685612268886
	mov rbp, rsp
.frame1 equ $ - poly1305_from_canonical_bytes_glue_avx2_685612268886
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp+8]
	call poly1305_is_canonical_adx_f2479047a940
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call poly1305_from_bytes_adx_a3e1d98c9838
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+32]
	mov rcx, qword [rsp]
	call poly1305_select_adx_f43e7740b17d
	mov rax, qword [rsp+16]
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
.size equ $ - poly1305_from_canonical_bytes_glue_avx2_685612268886
section .pdata
	dd poly1305_from_canonical_bytes_glue_avx2_685612268886 wrt ..imagebase
	dd poly1305_from_canonical_bytes_glue_avx2_685612268886 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_reduce_bytes_glue_avx2_63313a24261e
	align 64, int3
poly1305_reduce_bytes_glue_avx2_63313a24261e:
	endbr64
	push rbp
.frame0 equ $ - poly1305_reduce_bytes_glue_avx2_63313a24261e
	mov rbp, rsp
.frame1 equ $ - poly1305_reduce_bytes_glue_avx2_63313a24261e
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+24]
	add rax, 48
	cmp rax, qword [rsp+16]
	jae poly1305_reduce_bytes_glue_avx2_63313a24261e + .head1
.head2 equ $ - poly1305_reduce_bytes_glue_avx2_63313a24261e
	mov rax, qword [rsp+24]
	add rax, 48
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	add rax, 48
	cmp rax, qword [rsp+16]
	jb poly1305_reduce_bytes_glue_avx2_63313a24261e + .head2
.head1 equ $ - poly1305_reduce_bytes_glue_avx2_63313a24261e
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call poly1305_reduce_block_glue_adx_cc2cfe6b24d3
	mov rax, qword [rsp+24]
	cmp rax, 0
	je poly1305_reduce_bytes_glue_avx2_63313a24261e + .head3
.head4 equ $ - poly1305_reduce_bytes_glue_avx2_63313a24261e
	mov rax, qword [rsp+24]
	add rax, -48
	mov qword [rsp+24], rax
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov rax, 0x32000000000
	mov qword [rsp+80], rax
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call poly1305_mul_adx_67991285ede4
	lea rdi, [rsp+64]
	mov rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	mov edx, 48
	call poly1305_reduce_block_glue_adx_cc2cfe6b24d3
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call poly1305_add_adx_7bacd483572e
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne poly1305_reduce_bytes_glue_avx2_63313a24261e + .head4
.head3 equ $ - poly1305_reduce_bytes_glue_avx2_63313a24261e
	mov rax, qword [rsp+32]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp]
	mov qword [rdx+16], rax
	lea rsp, [rbp-224]
	and rsp, -32
	vpxor xmm0, xmm0, xmm0
	vmovdqu oword [rbp-16], xmm0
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
.size equ $ - poly1305_reduce_bytes_glue_avx2_63313a24261e
section .pdata
	dd poly1305_reduce_bytes_glue_avx2_63313a24261e wrt ..imagebase
	dd poly1305_reduce_bytes_glue_avx2_63313a24261e + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_from_canonical_bytes_be_glue_avx2_6dc24771d69b
	align 64, int3
poly1305_from_canonical_bytes_be_glue_avx2_6dc24771d69b:
	endbr64
	push rbp
.frame0 equ $ - poly1305_from_canonical_bytes_be_glue_avx2_6dc24771d69b
	mov rbp, rsp
.frame1 equ $ - poly1305_from_canonical_bytes_be_glue_avx2_6dc24771d69b
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp+8]
	call poly1305_is_canonical_be_adx_d80a6f0fd8e0
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call poly1305_from_bytes_be_adx_5c81717f7302
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+32]
	mov rcx, qword [rsp]
	call poly1305_select_adx_f43e7740b17d
	mov rax, qword [rsp+16]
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
.size equ $ - poly1305_from_canonical_bytes_be_glue_avx2_6dc24771d69b
section .pdata
	dd poly1305_from_canonical_bytes_be_glue_avx2_6dc24771d69b wrt ..imagebase
	dd poly1305_from_canonical_bytes_be_glue_avx2_6dc24771d69b + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_reduce_bytes_be_glue_avx2_b1a5cca821eb
	align 64, int3
poly1305_reduce_bytes_be_glue_avx2_b1a5cca821eb:
	endbr64
	push rbp
.frame0 equ $ - poly1305_reduce_bytes_be_glue_avx2_b1a5cca821eb
	mov rbp, rsp
.frame1 equ $ - poly1305_reduce_bytes_be_glue_avx2_b1a5cca821eb
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+24]
	add rax, 48
	cmp rax, qword [rsp+16]
	jae poly1305_reduce_bytes_be_glue_avx2_b1a5cca821eb + .head1
.head2 equ $ - poly1305_reduce_bytes_be_glue_avx2_b1a5cca821eb
	mov rax, qword [rsp+24]
	add rax, 48
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	add rax, 48
	cmp rax, qword [rsp+16]
	jb poly1305_reduce_bytes_be_glue_avx2_b1a5cca821eb + .head2
.head1 equ $ - poly1305_reduce_bytes_be_glue_avx2_b1a5cca821eb
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+16]
	sub rsi, qword [rsp+24]
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	sub rsi, rax
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call poly1305_reduce_block_be_glue_adx_e047723665c5
	mov rax, qword [rsp+24]
	cmp rax, 0
	je poly1305_reduce_bytes_be_glue_avx2_b1a5cca821eb + .head3
.head4 equ $ - poly1305_reduce_bytes_be_glue_avx2_b1a5cca821eb
	mov rax, qword [rsp+24]
	add rax, -48
	mov qword [rsp+24], rax
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov rax, 0x32000000000
	mov qword [rsp+80], rax
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call poly1305_mul_adx_67991285ede4
	lea rdi, [rsp+64]
	mov rsi, qword [rsp+16]
	sub rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	lea rsi, [rsi-48]
	mov edx, 48
	call poly1305_reduce_block_be_glue_adx_e047723665c5
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call poly1305_add_adx_7bacd483572e
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne poly1305_reduce_bytes_be_glue_avx2_b1a5cca821eb + .head4
.head3 equ $ - poly1305_reduce_bytes_be_glue_avx2_b1a5cca821eb
	mov rax, qword [rsp+32]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp]
	mov qword [rdx+16], rax
	lea rsp, [rbp-224]
	and rsp, -32
	vpxor xmm0, xmm0, xmm0
	vmovdqu oword [rbp-16], xmm0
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
.size equ $ - poly1305_reduce_bytes_be_glue_avx2_b1a5cca821eb
section .pdata
	dd poly1305_reduce_bytes_be_glue_avx2_b1a5cca821eb wrt ..imagebase
	dd poly1305_reduce_bytes_be_glue_avx2_b1a5cca821eb + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_add_slice_glue_avx2_c6e19dd4d623
	align 64, int3
poly1305_add_slice_glue_avx2_c6e19dd4d623:
	endbr64
	push rbp
.frame0 equ $ - poly1305_add_slice_glue_avx2_c6e19dd4d623
	mov rbp, rsp
.frame1 equ $ - poly1305_add_slice_glue_avx2_c6e19dd4d623
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 192
	cmp rax, rdx
	jb poly1305_add_slice_glue_avx2_c6e19dd4d623 + .head1
.head2 equ $ - poly1305_add_slice_glue_avx2_c6e19dd4d623
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	call poly1305_add_x8_avx2_01db3f04b72a
	mov rax, qword [rsp+32]
	add rax, 192
	mov qword [rsp+32], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 192
	cmp rax, rdx
	jae poly1305_add_slice_glue_avx2_c6e19dd4d623 + .head2
.head1 equ $ - poly1305_add_slice_glue_avx2_c6e19dd4d623
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jb poly1305_add_slice_glue_avx2_c6e19dd4d623 + .head3
.head4 equ $ - poly1305_add_slice_glue_avx2_c6e19dd4d623
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	call poly1305_add_adx_7bacd483572e
	mov rax, qword [rsp+32]
	add rax, 24
	mov qword [rsp+32], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jae poly1305_add_slice_glue_avx2_c6e19dd4d623 + .head4
.head3 equ $ - poly1305_add_slice_glue_avx2_c6e19dd4d623
	leave
	ret
.size equ $ - poly1305_add_slice_glue_avx2_c6e19dd4d623
section .pdata
	dd poly1305_add_slice_glue_avx2_c6e19dd4d623 wrt ..imagebase
	dd poly1305_add_slice_glue_avx2_c6e19dd4d623 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_sub_slice_glue_avx2_97a1356c270e
	align 64, int3
poly1305_sub_slice_glue_avx2_97a1356c270e:
	endbr64
	push rbp
.frame0 equ $ - poly1305_sub_slice_glue_avx2_97a1356c270e
	mov rbp, rsp
.frame1 equ $ - poly1305_sub_slice_glue_avx2_97a1356c270e
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 192
	cmp rax, rdx
	jb poly1305_sub_slice_glue_avx2_97a1356c270e + .head1
.head2 equ $ - poly1305_sub_slice_glue_avx2_97a1356c270e
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	call poly1305_sub_x8_avx2_1cda128560ec
	mov rax, qword [rsp+32]
	add rax, 192
	mov qword [rsp+32], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 192
	cmp rax, rdx
	jae poly1305_sub_slice_glue_avx2_97a1356c270e + .head2
.head1 equ $ - poly1305_sub_slice_glue_avx2_97a1356c270e
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jb poly1305_sub_slice_glue_avx2_97a1356c270e + .head3
.head4 equ $ - poly1305_sub_slice_glue_avx2_97a1356c270e
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	call poly1305_sub_adx_c3f4db07cf29
	mov rax, qword [rsp+32]
	add rax, 24
	mov qword [rsp+32], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jae poly1305_sub_slice_glue_avx2_97a1356c270e + .head4
.head3 equ $ - poly1305_sub_slice_glue_avx2_97a1356c270e
	leave
	ret
.size equ $ - poly1305_sub_slice_glue_avx2_97a1356c270e
section .pdata
	dd poly1305_sub_slice_glue_avx2_97a1356c270e wrt ..imagebase
	dd poly1305_sub_slice_glue_avx2_97a1356c270e + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_scale_slice_glue_avx2_e20a82addad2
	align 64, int3
poly1305_scale_slice_glue_avx2_e20a82addad2:
	endbr64
	push rbp
.frame0 equ $ - poly1305_scale_slice_glue_avx2_e20a82addad2
	mov rbp, rsp
.frame1 equ $ - poly1305_scale_slice_glue_avx2_e20a82addad2
	sub rsp, 80
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov rax, qword [rsp+16]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+16]
	mov rax, qword [rax+8]
	mov qword [rsp+56], rax
	mov rax, qword [rsp+16]
	mov rax, qword [rax+16]
	mov qword [rsp+64], rax
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 192
	cmp rax, rdx
	jb poly1305_scale_slice_glue_avx2_e20a82addad2 + .head1
.head2 equ $ - poly1305_scale_slice_glue_avx2_e20a82addad2
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	lea rdx, [rsp+48]
	call poly1305_scale_x8_avx2_214e3dab2b72
	mov rax, qword [rsp+32]
	add rax, 192
	mov qword [rsp+32], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 192
	cmp rax, rdx
	jae poly1305_scale_slice_glue_avx2_e20a82addad2 + .head2
.head1 equ $ - poly1305_scale_slice_glue_avx2_e20a82addad2
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jb poly1305_scale_slice_glue_avx2_e20a82addad2 + .head3
.head4 equ $ - poly1305_scale_slice_glue_avx2_e20a82addad2
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	lea rdx, [rsp+48]
	call poly1305_mul_adx_67991285ede4
	mov rax, qword [rsp+32]
	add rax, 24
	mov qword [rsp+32], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jae poly1305_scale_slice_glue_avx2_e20a82addad2 + .head4
.head3 equ $ - poly1305_scale_slice_glue_avx2_e20a82addad2
	leave
	ret
.size equ $ - poly1305_scale_slice_glue_avx2_e20a82addad2
section .pdata
	dd poly1305_scale_slice_glue_avx2_e20a82addad2 wrt ..imagebase
	dd poly1305_scale_slice_glue_avx2_e20a82addad2 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_powers_glue_avx2_90ea55771f43
	align 64, int3
poly1305_powers_glue_avx2_90ea55771f43:
	endbr64
	push rbp
.frame0 equ $ - poly1305_powers_glue_avx2_90ea55771f43
	mov rbp, rsp
.frame1 equ $ - poly1305_powers_glue_avx2_90ea55771f43
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], 0
	mov rdx, qword [rsp]
	mov qword [rdx], 1
	mov rdx, qword [rsp]
	mov qword [rdx+8], 0
	mov rdx, qword [rsp]
	mov qword [rdx+16], 0
	mov qword [rsp+40], 0
	mov rax, qword [rsp+40]
	cmp rax, qword [rsp+24]
	jae poly1305_powers_glue_avx2_90ea55771f43 + .head1
.head2 equ $ - poly1305_powers_glue_avx2_90ea55771f43
	mov edi, 1
	mov rax, qword [rsp+40]
	shlx rdi, rdi, rax
	imul rdi, rdi, 24
	add rdi, qword [rsp]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp+32]
	sub rdx, qword [rsp+40]
	imul rdx, rdx, 24
	add rdx, qword [rsp+8]
	mov ecx, 1
	mov rax, qword [rsp+40]
	shlx rcx, rcx, rax
	call poly1305_scale_slice_glue_avx2_e20a82addad2
	mov rax, qword [rsp+40]
	add rax, 1
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	cmp rax, qword [rsp+24]
	jb poly1305_powers_glue_avx2_90ea55771f43 + .head2
.head1 equ $ - poly1305_powers_glue_avx2_90ea55771f43
	leave
	ret
.size equ $ - poly1305_powers_glue_avx2_90ea55771f43
section .pdata
	dd poly1305_powers_glue_avx2_90ea55771f43 wrt ..imagebase
	dd poly1305_powers_glue_avx2_90ea55771f43 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_gathered_layer_glue_avx2_b4622fecfc2b
	align 64, int3
poly1305_gathered_layer_glue_avx2_b4622fecfc2b:
	endbr64
	push rbp
.frame0 equ $ - poly1305_gathered_layer_glue_avx2_b4622fecfc2b
	mov rbp, rsp
.frame1 equ $ - poly1305_gathered_layer_glue_avx2_b4622fecfc2b
	sub rsp, 0xc40
	and rsp, -64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov rax, qword [rsp+32]
	cmp rax, 7
	jae poly1305_gathered_layer_glue_avx2_b4622fecfc2b + .head1
	mov rax, qword [rsp+32]
	mov qword [rsp+40], rax
	jmp poly1305_gathered_layer_glue_avx2_b4622fecfc2b + .head2
.head1 equ $ - poly1305_gathered_layer_glue_avx2_b4622fecfc2b
	mov qword [rsp+40], 7
.head2 equ $ - poly1305_gathered_layer_glue_avx2_b4622fecfc2b
	lea rdi, [rsp+64]
	mov rsi, qword [rsp+8]
	mov edx, 1
	mov rax, qword [rsp+40]
	shlx rdx, rdx, rax
	mov r8, qword [rsp+32]
	add r8, 1
	mov rcx, qword [rsp+40]
	call poly1305_powers_glue_avx2_90ea55771f43
	mov rax, qword [rsp+48]
	mov edx, 1
	mov rsi, qword [rsp+32]
	shlx rdx, rdx, rsi
	cmp rax, rdx
	jae poly1305_gathered_layer_glue_avx2_b4622fecfc2b + .head3
.head4 equ $ - poly1305_gathered_layer_glue_avx2_b4622fecfc2b
	mov rdi, qword [rsp]
	lea rsi, [rsp+64]
	mov rdx, qword [rsp+16]
	mov r8d, 1
	mov rax, qword [rsp+32]
	shlx r8, r8, rax
	mov r9, qword [rsp+48]
	mov ecx, 1
	mov rax, qword [rsp+40]
	shlx rcx, rcx, rax
	call poly1305_column_of_blocks_glue_adx_ba647cb03363
	mov eax, 1
	mov rdx, qword [rsp+40]
	shlx rax, rax, rdx
	add rax, qword [rsp+48]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+48]
	mov edx, 1
	mov rsi, qword [rsp+32]
	shlx rdx, rdx, rsi
	cmp rax, rdx
	jae poly1305_gathered_layer_glue_avx2_b4622fecfc2b + .head5
	lea rdi, [rsp+64]
	lea rsi, [rsp+64]
	mov rdx, qword [rsp+32]
	add rdx, 1
	sub rdx, qword [rsp+40]
	imul rdx, rdx, 24
	add rdx, qword [rsp+8]
	mov ecx, 1
	mov rax, qword [rsp+40]
	shlx rcx, rcx, rax
	call poly1305_scale_slice_glue_avx2_e20a82addad2
.head5 equ $ - poly1305_gathered_layer_glue_avx2_b4622fecfc2b
	mov rax, qword [rsp+48]
	mov edx, 1
	mov rsi, qword [rsp+32]
	shlx rdx, rdx, rsi
	cmp rax, rdx
	jb poly1305_gathered_layer_glue_avx2_b4622fecfc2b + .head4
.head3 equ $ - poly1305_gathered_layer_glue_avx2_b4622fecfc2b
	leave
	ret
.size equ $ - poly1305_gathered_layer_glue_avx2_b4622fecfc2b
section .pdata
	dd poly1305_gathered_layer_glue_avx2_b4622fecfc2b wrt ..imagebase
	dd poly1305_gathered_layer_glue_avx2_b4622fecfc2b + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_transform_glue_avx2_a09d19f3a924
	align 64, int3
poly1305_transform_glue_avx2_a09d19f3a924:
	endbr64
	push rbp
.frame0 equ $ - poly1305_transform_glue_avx2_a09d19f3a924
	mov rbp, rsp
.frame1 equ $ - poly1305_transform_glue_avx2_a09d19f3a924
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov rax, qword [rsp+32]
	shl rax, 1
	add rax, 1
	cmp rax, qword [rsp+24]
	setb al
	movzx eax, al
	mov rdx, qword [rsp+32]
	cmp rdx, 12
	setb dl
	movzx edx, dl
	imul rax, rdx
	cmp rax, 0
	je poly1305_transform_glue_avx2_a09d19f3a924 + .head1
.head2 equ $ - poly1305_transform_glue_avx2_a09d19f3a924
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	mov r8, qword [rsp+32]
	mov rcx, qword [rsp+24]
	call poly1305_interleaved_layer_glue_adx_22e393b8c51d
	mov rax, qword [rsp+32]
	add rax, 1
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	shl rax, 1
	add rax, 1
	cmp rax, qword [rsp+24]
	setb al
	movzx eax, al
	mov rdx, qword [rsp+32]
	cmp rdx, 12
	setb dl
	movzx edx, dl
	imul rax, rdx
	cmp rax, 0
	jne poly1305_transform_glue_avx2_a09d19f3a924 + .head2
.head1 equ $ - poly1305_transform_glue_avx2_a09d19f3a924
	mov rax, qword [rsp+24]
	cmp rax, 0
	jae poly1305_transform_glue_avx2_a09d19f3a924 + .head3
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	mov rdx, qword [rsp+24]
	call poly1305_reorder_by_1_glue_adx_bd7f7611a453
	jmp poly1305_transform_glue_avx2_a09d19f3a924 + .head4
.head3 equ $ - poly1305_transform_glue_avx2_a09d19f3a924
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	mov rdx, qword [rsp+24]
	call poly1305_reorder_by_1_glue_adx_bd7f7611a453
.head4 equ $ - poly1305_transform_glue_avx2_a09d19f3a924
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jae poly1305_transform_glue_avx2_a09d19f3a924 + .head5
.head6 equ $ - poly1305_transform_glue_avx2_a09d19f3a924
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	mov r8, qword [rsp+32]
	mov rcx, qword [rsp+24]
	call poly1305_gathered_layer_glue_avx2_b4622fecfc2b
	mov rax, qword [rsp+32]
	add rax, 1
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jb poly1305_transform_glue_avx2_a09d19f3a924 + .head6
.head5 equ $ - poly1305_transform_glue_avx2_a09d19f3a924
	leave
	ret
.size equ $ - poly1305_transform_glue_avx2_a09d19f3a924
section .pdata
	dd poly1305_transform_glue_avx2_a09d19f3a924 wrt ..imagebase
	dd poly1305_transform_glue_avx2_a09d19f3a924 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_ntt_glue_avx2_20fc419b75da
	align 64, int3
poly1305_ntt_glue_avx2_20fc419b75da:
	endbr64
	push rbp
.frame0 equ $ - poly1305_ntt_glue_avx2_20fc419b75da
	mov rbp, rsp
.frame1 equ $ - poly1305_ntt_glue_avx2_20fc419b75da
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	lea rax, [rel poly1305_roots_glue_table_c0ba3c0ce313]
	mov qword [rsp+32], rax
	mov rax, qword [rsp+24]
	cmp rax, 1
	setb al
	movzx eax, al
	mov edx, 1
	mov rsi, qword [rsp+24]
	shlx rdx, rdx, rsi
	cmp rdx, qword [rsp+16]
	setb dl
	movzx edx, dl
	imul rax, rdx
	cmp rax, 0
	je poly1305_ntt_glue_avx2_20fc419b75da + .head1
.head2 equ $ - poly1305_ntt_glue_avx2_20fc419b75da
	mov rax, qword [rsp+24]
	add rax, 1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, 1
	setb al
	movzx eax, al
	mov edx, 1
	mov rsi, qword [rsp+24]
	shlx rdx, rdx, rsi
	cmp rdx, qword [rsp+16]
	setb dl
	movzx edx, dl
	imul rax, rdx
	cmp rax, 0
	jne poly1305_ntt_glue_avx2_20fc419b75da + .head2
.head1 equ $ - poly1305_ntt_glue_avx2_20fc419b75da
	mov eax, 1
	mov rdx, qword [rsp+24]
	shlx rax, rax, rdx
	cmp rax, qword [rsp+16]
	jne poly1305_ntt_glue_avx2_20fc419b75da + .head3
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+8]
	mov rcx, qword [rsp+16]
	call poly1305_copy_slice_glue_baseline_e429990f420d
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	mov rdx, qword [rsp+16]
	mov rcx, qword [rsp+24]
	call poly1305_transform_glue_avx2_a09d19f3a924
.head3 equ $ - poly1305_ntt_glue_avx2_20fc419b75da
	mov eax, 1
	mov rdx, qword [rsp+24]
	shlx rax, rax, rdx
	cmp rax, qword [rsp+16]
	sete al
	movzx eax, al
	leave
	ret
.size equ $ - poly1305_ntt_glue_avx2_20fc419b75da
section .pdata
	dd poly1305_ntt_glue_avx2_20fc419b75da wrt ..imagebase
	dd poly1305_ntt_glue_avx2_20fc419b75da + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_inverse_ntt_glue_avx2_b1caf8eb8002
	align 64, int3
poly1305_inverse_ntt_glue_avx2_b1caf8eb8002:
	endbr64
	push rbp
.frame0 equ $ - poly1305_inverse_ntt_glue_avx2_b1caf8eb8002
	mov rbp, rsp
.frame1 equ $ - poly1305_inverse_ntt_glue_avx2_b1caf8eb8002
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	lea rax, [rel poly1305_roots_glue_table_c0ba3c0ce313]
	mov qword [rsp+32], rax
	lea rax, [rel poly1305_halves_glue_table_20e1c6dfa068]
	mov qword [rsp+40], rax
	mov rax, qword [rsp+24]
	cmp rax, 1
	setb al
	movzx eax, al
	mov edx, 1
	mov rsi, qword [rsp+24]
	shlx rdx, rdx, rsi
	cmp rdx, qword [rsp+16]
	setb dl
	movzx edx, dl
	imul rax, rdx
	cmp rax, 0
	je poly1305_inverse_ntt_glue_avx2_b1caf8eb8002 + .head1
.head2 equ $ - poly1305_inverse_ntt_glue_avx2_b1caf8eb8002
	mov rax, qword [rsp+24]
	add rax, 1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, 1
	setb al
	movzx eax, al
	mov edx, 1
	mov rsi, qword [rsp+24]
	shlx rdx, rdx, rsi
	cmp rdx, qword [rsp+16]
	setb dl
	movzx edx, dl
	imul rax, rdx
	cmp rax, 0
	jne poly1305_inverse_ntt_glue_avx2_b1caf8eb8002 + .head2
.head1 equ $ - poly1305_inverse_ntt_glue_avx2_b1caf8eb8002
	mov eax, 1
	mov rdx, qword [rsp+24]
	shlx rax, rax, rdx
	cmp rax, qword [rsp+16]
	jne poly1305_inverse_ntt_glue_avx2_b1caf8eb8002 + .head3
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp+40]
	mov rcx, qword [rsp+16]
	call poly1305_scale_slice_glue_avx2_e20a82addad2
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	mov rdx, qword [rsp+16]
	mov rcx, qword [rsp+24]
	call poly1305_transform_glue_avx2_a09d19f3a924
.head3 equ $ - poly1305_inverse_ntt_glue_avx2_b1caf8eb8002
	mov eax, 1
	mov rdx, qword [rsp+24]
	shlx rax, rax, rdx
	cmp rax, qword [rsp+16]
	sete al
	movzx eax, al
	leave
	ret
.size equ $ - poly1305_inverse_ntt_glue_avx2_b1caf8eb8002
section .pdata
	dd poly1305_inverse_ntt_glue_avx2_b1caf8eb8002 wrt ..imagebase
	dd poly1305_inverse_ntt_glue_avx2_b1caf8eb8002 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_inv_by_power_glue_avx2_3d4bea6aa478
	align 64, int3
poly1305_inv_by_power_glue_avx2_3d4bea6aa478:
	endbr64
	push rbp
.frame0 equ $ - poly1305_inv_by_power_glue_avx2_3d4bea6aa478
	mov rbp, rsp
.frame1 equ $ - poly1305_inv_by_power_glue_avx2_3d4bea6aa478
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call poly1305_inverse_power_glue_adx_d2a7167c974d
	lea rsp, [rbp-224]
	and rsp, -32
	vpxor xmm0, xmm0, xmm0
	vmovdqu oword [rbp-16], xmm0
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
.size equ $ - poly1305_inv_by_power_glue_avx2_3d4bea6aa478
section .pdata
	dd poly1305_inv_by_power_glue_avx2_3d4bea6aa478 wrt ..imagebase
	dd poly1305_inv_by_power_glue_avx2_3d4bea6aa478 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_mul_slice_glue_avx2_8b375b0d077f
	align 64, int3
poly1305_mul_slice_glue_avx2_8b375b0d077f:
	endbr64
	push rbp
.frame0 equ $ - poly1305_mul_slice_glue_avx2_8b375b0d077f
	mov rbp, rsp
.frame1 equ $ - poly1305_mul_slice_glue_avx2_8b375b0d077f
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 192
	cmp rax, rdx
	jb poly1305_mul_slice_glue_avx2_8b375b0d077f + .head1
.head2 equ $ - poly1305_mul_slice_glue_avx2_8b375b0d077f
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	call poly1305_mul_x8_avx2_33dfd74ce06a
	mov rax, qword [rsp+32]
	add rax, 192
	mov qword [rsp+32], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 192
	cmp rax, rdx
	jae poly1305_mul_slice_glue_avx2_8b375b0d077f + .head2
.head1 equ $ - poly1305_mul_slice_glue_avx2_8b375b0d077f
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jb poly1305_mul_slice_glue_avx2_8b375b0d077f + .head3
.head4 equ $ - poly1305_mul_slice_glue_avx2_8b375b0d077f
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	call poly1305_mul_adx_0a1585a57f5f
	mov rax, qword [rsp+32]
	add rax, 24
	mov qword [rsp+32], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jae poly1305_mul_slice_glue_avx2_8b375b0d077f + .head4
.head3 equ $ - poly1305_mul_slice_glue_avx2_8b375b0d077f
	leave
	ret
.size equ $ - poly1305_mul_slice_glue_avx2_8b375b0d077f
section .pdata
	dd poly1305_mul_slice_glue_avx2_8b375b0d077f wrt ..imagebase
	dd poly1305_mul_slice_glue_avx2_8b375b0d077f + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_invert_units_16_glue_avx2_c328ad5ffa0f
	align 64, int3
poly1305_invert_units_16_glue_avx2_c328ad5ffa0f:
	endbr64
	push rbp
.frame0 equ $ - poly1305_invert_units_16_glue_avx2_c328ad5ffa0f
	mov rbp, rsp
.frame1 equ $ - poly1305_invert_units_16_glue_avx2_c328ad5ffa0f
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov rdi, qword [rsp]
	lea rsi, [rsp+32]
	mov rdx, qword [rsp+8]
	mov rcx, qword [rsp+16]
	call poly1305_way_up_glue_adx_4dbc75d1e104
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	lea rdx, [rsp+32]
	mov r8, qword [rsp+16]
	mov rcx, qword [rsp+8]
	call poly1305_way_down_glue_adx_d29563b5c997
	leave
	ret
.size equ $ - poly1305_invert_units_16_glue_avx2_c328ad5ffa0f
section .pdata
	dd poly1305_invert_units_16_glue_avx2_c328ad5ffa0f wrt ..imagebase
	dd poly1305_invert_units_16_glue_avx2_c328ad5ffa0f + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_invert_units_32_glue_avx2_f42f18ff58ed
	align 64, int3
poly1305_invert_units_32_glue_avx2_f42f18ff58ed:
	endbr64
	push rbp
.frame0 equ $ - poly1305_invert_units_32_glue_avx2_f42f18ff58ed
	mov rbp, rsp
.frame1 equ $ - poly1305_invert_units_32_glue_avx2_f42f18ff58ed
	sub rsp, 0x320
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov eax, 16
	cmp rax, qword [rsp+16]
	jae poly1305_invert_units_32_glue_avx2_f42f18ff58ed + .head1
	mov rax, qword [rsp+16]
	shr rax, 1
	mov qword [rsp+24], rax
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+24]
	call poly1305_mul_slice_glue_avx2_8b375b0d077f
	mov rax, qword [rsp+24]
	shl rax, 1
	cmp rax, qword [rsp+16]
	jae poly1305_invert_units_32_glue_avx2_f42f18ff58ed + .head3
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	mov qword [rsp+rdx*1+32], rax
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	add rax, qword [rsp+8]
	mov rax, qword [rax+8]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	mov qword [rsp+rdx*1+40], rax
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	add rax, qword [rsp+8]
	mov rax, qword [rax+16]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	mov qword [rsp+rdx*1+48], rax
.head3 equ $ - poly1305_invert_units_32_glue_avx2_f42f18ff58ed
	lea rdi, [rsp+416]
	lea rsi, [rsp+32]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call poly1305_invert_units_16_glue_avx2_c328ad5ffa0f
	mov rdi, qword [rsp]
	lea rsi, [rsp+416]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+24]
	call poly1305_mul_slice_glue_avx2_8b375b0d077f
	mov rax, qword [rsp+24]
	shl rax, 1
	cmp rax, qword [rsp+16]
	jae poly1305_invert_units_32_glue_avx2_f42f18ff58ed + .head5
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov rax, qword [rsp+rax*1+416]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov rax, qword [rsp+rax*1+424]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov rax, qword [rsp+rax*1+432]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp]
	mov qword [rdx+16], rax
.head5 equ $ - poly1305_invert_units_32_glue_avx2_f42f18ff58ed
	mov rdi, qword [rsp+16]
	sub rdi, qword [rsp+24]
	imul rdi, rdi, 24
	add rdi, qword [rsp]
	lea rsi, [rsp+416]
	mov rdx, qword [rsp+8]
	mov rcx, qword [rsp+24]
	call poly1305_mul_slice_glue_avx2_8b375b0d077f
	jmp poly1305_invert_units_32_glue_avx2_f42f18ff58ed + .head2
.head1 equ $ - poly1305_invert_units_32_glue_avx2_f42f18ff58ed
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	call poly1305_invert_units_16_glue_avx2_c328ad5ffa0f
.head2 equ $ - poly1305_invert_units_32_glue_avx2_f42f18ff58ed
	leave
	ret
.size equ $ - poly1305_invert_units_32_glue_avx2_f42f18ff58ed
section .pdata
	dd poly1305_invert_units_32_glue_avx2_f42f18ff58ed wrt ..imagebase
	dd poly1305_invert_units_32_glue_avx2_f42f18ff58ed + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_invert_units_64_glue_avx2_e8dcfa51a357
	align 64, int3
poly1305_invert_units_64_glue_avx2_e8dcfa51a357:
	endbr64
	push rbp
.frame0 equ $ - poly1305_invert_units_64_glue_avx2_e8dcfa51a357
	mov rbp, rsp
.frame1 equ $ - poly1305_invert_units_64_glue_avx2_e8dcfa51a357
	sub rsp, 0x620
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov eax, 16
	cmp rax, qword [rsp+16]
	jae poly1305_invert_units_64_glue_avx2_e8dcfa51a357 + .head1
	mov rax, qword [rsp+16]
	shr rax, 1
	mov qword [rsp+24], rax
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+24]
	call poly1305_mul_slice_glue_avx2_8b375b0d077f
	mov rax, qword [rsp+24]
	shl rax, 1
	cmp rax, qword [rsp+16]
	jae poly1305_invert_units_64_glue_avx2_e8dcfa51a357 + .head3
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	mov qword [rsp+rdx*1+32], rax
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	add rax, qword [rsp+8]
	mov rax, qword [rax+8]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	mov qword [rsp+rdx*1+40], rax
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	add rax, qword [rsp+8]
	mov rax, qword [rax+16]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	mov qword [rsp+rdx*1+48], rax
.head3 equ $ - poly1305_invert_units_64_glue_avx2_e8dcfa51a357
	lea rdi, [rsp+800]
	lea rsi, [rsp+32]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call poly1305_invert_units_32_glue_avx2_f42f18ff58ed
	mov rdi, qword [rsp]
	lea rsi, [rsp+800]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+24]
	call poly1305_mul_slice_glue_avx2_8b375b0d077f
	mov rax, qword [rsp+24]
	shl rax, 1
	cmp rax, qword [rsp+16]
	jae poly1305_invert_units_64_glue_avx2_e8dcfa51a357 + .head5
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov rax, qword [rsp+rax*1+800]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov rax, qword [rsp+rax*1+808]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov rax, qword [rsp+rax*1+816]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp]
	mov qword [rdx+16], rax
.head5 equ $ - poly1305_invert_units_64_glue_avx2_e8dcfa51a357
	mov rdi, qword [rsp+16]
	sub rdi, qword [rsp+24]
	imul rdi, rdi, 24
	add rdi, qword [rsp]
	lea rsi, [rsp+800]
	mov rdx, qword [rsp+8]
	mov rcx, qword [rsp+24]
	call poly1305_mul_slice_glue_avx2_8b375b0d077f
	jmp poly1305_invert_units_64_glue_avx2_e8dcfa51a357 + .head2
.head1 equ $ - poly1305_invert_units_64_glue_avx2_e8dcfa51a357
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	call poly1305_invert_units_32_glue_avx2_f42f18ff58ed
.head2 equ $ - poly1305_invert_units_64_glue_avx2_e8dcfa51a357
	leave
	ret
.size equ $ - poly1305_invert_units_64_glue_avx2_e8dcfa51a357
section .pdata
	dd poly1305_invert_units_64_glue_avx2_e8dcfa51a357 wrt ..imagebase
	dd poly1305_invert_units_64_glue_avx2_e8dcfa51a357 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_invert_units_128_glue_avx2_7e652bb12b3f
	align 64, int3
poly1305_invert_units_128_glue_avx2_7e652bb12b3f:
	endbr64
	push rbp
.frame0 equ $ - poly1305_invert_units_128_glue_avx2_7e652bb12b3f
	mov rbp, rsp
.frame1 equ $ - poly1305_invert_units_128_glue_avx2_7e652bb12b3f
	sub rsp, 0xc20
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov eax, 16
	cmp rax, qword [rsp+16]
	jae poly1305_invert_units_128_glue_avx2_7e652bb12b3f + .head1
	mov rax, qword [rsp+16]
	shr rax, 1
	mov qword [rsp+24], rax
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+24]
	call poly1305_mul_slice_glue_avx2_8b375b0d077f
	mov rax, qword [rsp+24]
	shl rax, 1
	cmp rax, qword [rsp+16]
	jae poly1305_invert_units_128_glue_avx2_7e652bb12b3f + .head3
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	mov qword [rsp+rdx*1+32], rax
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	add rax, qword [rsp+8]
	mov rax, qword [rax+8]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	mov qword [rsp+rdx*1+40], rax
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	add rax, qword [rsp+8]
	mov rax, qword [rax+16]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	mov qword [rsp+rdx*1+48], rax
.head3 equ $ - poly1305_invert_units_128_glue_avx2_7e652bb12b3f
	lea rdi, [rsp+1568]
	lea rsi, [rsp+32]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call poly1305_invert_units_64_glue_avx2_e8dcfa51a357
	mov rdi, qword [rsp]
	lea rsi, [rsp+1568]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+24]
	call poly1305_mul_slice_glue_avx2_8b375b0d077f
	mov rax, qword [rsp+24]
	shl rax, 1
	cmp rax, qword [rsp+16]
	jae poly1305_invert_units_128_glue_avx2_7e652bb12b3f + .head5
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov rax, qword [rsp+rax*1+1568]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov rax, qword [rsp+rax*1+1576]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov rax, qword [rsp+rax*1+1584]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp]
	mov qword [rdx+16], rax
.head5 equ $ - poly1305_invert_units_128_glue_avx2_7e652bb12b3f
	mov rdi, qword [rsp+16]
	sub rdi, qword [rsp+24]
	imul rdi, rdi, 24
	add rdi, qword [rsp]
	lea rsi, [rsp+1568]
	mov rdx, qword [rsp+8]
	mov rcx, qword [rsp+24]
	call poly1305_mul_slice_glue_avx2_8b375b0d077f
	jmp poly1305_invert_units_128_glue_avx2_7e652bb12b3f + .head2
.head1 equ $ - poly1305_invert_units_128_glue_avx2_7e652bb12b3f
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	call poly1305_invert_units_64_glue_avx2_e8dcfa51a357
.head2 equ $ - poly1305_invert_units_128_glue_avx2_7e652bb12b3f
	leave
	ret
.size equ $ - poly1305_invert_units_128_glue_avx2_7e652bb12b3f
section .pdata
	dd poly1305_invert_units_128_glue_avx2_7e652bb12b3f wrt ..imagebase
	dd poly1305_invert_units_128_glue_avx2_7e652bb12b3f + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_invert_run_glue_avx2_3415e904799c
	align 64, int3
poly1305_invert_run_glue_avx2_3415e904799c:
	endbr64
	push rbp
.frame0 equ $ - poly1305_invert_run_glue_avx2_3415e904799c
	mov rbp, rsp
.frame1 equ $ - poly1305_invert_run_glue_avx2_3415e904799c
	sub rsp, 0x1870
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	mov qword [rsp+96], 0
	mov qword [rsp+48], 1
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov qword [rsp+24], 0
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae poly1305_invert_run_glue_avx2_3415e904799c + .head1
.head2 equ $ - poly1305_invert_run_glue_avx2_3415e904799c
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+24]
	imul rsi, rsi, 24
	add rsi, qword [rsp+8]
	call poly1305_is_zero_adx_d7422c43f58c
	mov rdi, qword [rsp+24]
	imul rdi, rdi, 24
	lea rdi, [rsp+rdi*1+112]
	mov rsi, qword [rsp+32]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp+8]
	lea rcx, [rsp+48]
	call poly1305_select_adx_f43e7740b17d
	mov rax, qword [rsp+24]
	add rax, 1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jb poly1305_invert_run_glue_avx2_3415e904799c + .head2
.head1 equ $ - poly1305_invert_run_glue_avx2_3415e904799c
	lea rdi, [rsp+3184]
	lea rsi, [rsp+112]
	mov rdx, qword [rsp+16]
	call poly1305_invert_units_128_glue_avx2_7e652bb12b3f
	mov qword [rsp+24], 0
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae poly1305_invert_run_glue_avx2_3415e904799c + .head3
.head4 equ $ - poly1305_invert_run_glue_avx2_3415e904799c
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+24]
	imul rsi, rsi, 24
	add rsi, qword [rsp+8]
	call poly1305_is_zero_adx_d7422c43f58c
	mov rdi, qword [rsp+24]
	imul rdi, rdi, 24
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	lea rdx, [rsp+rdx*1+3184]
	lea rcx, [rsp+80]
	call poly1305_select_adx_f43e7740b17d
	mov rax, qword [rsp+24]
	add rax, 1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jb poly1305_invert_run_glue_avx2_3415e904799c + .head4
.head3 equ $ - poly1305_invert_run_glue_avx2_3415e904799c
	leave
	ret
.size equ $ - poly1305_invert_run_glue_avx2_3415e904799c
section .pdata
	dd poly1305_invert_run_glue_avx2_3415e904799c wrt ..imagebase
	dd poly1305_invert_run_glue_avx2_3415e904799c + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_batch_inv_glue_avx2_3f3aeb4f3096
	align 64, int3
poly1305_batch_inv_glue_avx2_3f3aeb4f3096:
	endbr64
	push rbp
.frame0 equ $ - poly1305_batch_inv_glue_avx2_3f3aeb4f3096
	mov rbp, rsp
.frame1 equ $ - poly1305_batch_inv_glue_avx2_3f3aeb4f3096
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov qword [rsp+32], 0
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae poly1305_batch_inv_glue_avx2_3f3aeb4f3096 + .head1
.head2 equ $ - poly1305_batch_inv_glue_avx2_3f3aeb4f3096
	mov eax, 128
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	cmp rax, rdx
	jae poly1305_batch_inv_glue_avx2_3f3aeb4f3096 + .head3
	mov qword [rsp+32], 128
	jmp poly1305_batch_inv_glue_avx2_3f3aeb4f3096 + .head4
.head3 equ $ - poly1305_batch_inv_glue_avx2_3f3aeb4f3096
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	mov qword [rsp+32], rax
.head4 equ $ - poly1305_batch_inv_glue_avx2_3f3aeb4f3096
	mov rdi, qword [rsp+24]
	imul rdi, rdi, 24
	add rdi, qword [rsp]
	mov rsi, qword [rsp+24]
	imul rsi, rsi, 24
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	call poly1305_invert_run_glue_avx2_3415e904799c
	mov rax, qword [rsp+24]
	add rax, qword [rsp+32]
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jb poly1305_batch_inv_glue_avx2_3f3aeb4f3096 + .head2
.head1 equ $ - poly1305_batch_inv_glue_avx2_3f3aeb4f3096
	lea rsp, [rbp-12800]
	and rsp, -32
	vpxor xmm0, xmm0, xmm0
	vmovdqu oword [rbp-16], xmm0
	mov ecx, 0x3200
.head0 equ $ - poly1305_batch_inv_glue_avx2_3f3aeb4f3096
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
	jne poly1305_batch_inv_glue_avx2_3f3aeb4f3096 + .head0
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
.size equ $ - poly1305_batch_inv_glue_avx2_3f3aeb4f3096
section .pdata
	dd poly1305_batch_inv_glue_avx2_3f3aeb4f3096 wrt ..imagebase
	dd poly1305_batch_inv_glue_avx2_3f3aeb4f3096 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_sqrt_glue_avx2_9762b351a539
	align 64, int3
poly1305_sqrt_glue_avx2_9762b351a539:
	endbr64
	push rbp
.frame0 equ $ - poly1305_sqrt_glue_avx2_9762b351a539
	mov rbp, rsp
.frame1 equ $ - poly1305_sqrt_glue_avx2_9762b351a539
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+8]
	call poly1305_root_power_glue_adx_67cc76d7fa3e
	lea rdi, [rsp+64]
	lea rsi, [rsp+32]
	call poly1305_square_adx_0dc5e50738d5
	lea rdi, [rsp+16]
	lea rsi, [rsp+64]
	mov rdx, qword [rsp+8]
	call poly1305_equal_adx_f8d9763e2ead
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+64]
	lea rcx, [rsp+32]
	call poly1305_select_adx_f43e7740b17d
	mov rax, qword [rsp+16]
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
.size equ $ - poly1305_sqrt_glue_avx2_9762b351a539
section .pdata
	dd poly1305_sqrt_glue_avx2_9762b351a539 wrt ..imagebase
	dd poly1305_sqrt_glue_avx2_9762b351a539 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_reduce_bytes_glue_avx2_75957dd5bce0
	align 64, int3
poly1305_reduce_bytes_glue_avx2_75957dd5bce0:
	endbr64
	push rbp
.frame0 equ $ - poly1305_reduce_bytes_glue_avx2_75957dd5bce0
	mov rbp, rsp
.frame1 equ $ - poly1305_reduce_bytes_glue_avx2_75957dd5bce0
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+24]
	add rax, 48
	cmp rax, qword [rsp+16]
	jae poly1305_reduce_bytes_glue_avx2_75957dd5bce0 + .head1
.head2 equ $ - poly1305_reduce_bytes_glue_avx2_75957dd5bce0
	mov rax, qword [rsp+24]
	add rax, 48
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	add rax, 48
	cmp rax, qword [rsp+16]
	jb poly1305_reduce_bytes_glue_avx2_75957dd5bce0 + .head2
.head1 equ $ - poly1305_reduce_bytes_glue_avx2_75957dd5bce0
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call poly1305_reduce_block_glue_adx_cc2cfe6b24d3
	mov rax, qword [rsp+24]
	cmp rax, 0
	je poly1305_reduce_bytes_glue_avx2_75957dd5bce0 + .head3
.head4 equ $ - poly1305_reduce_bytes_glue_avx2_75957dd5bce0
	mov rax, qword [rsp+24]
	add rax, -48
	mov qword [rsp+24], rax
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov rax, 0x32000000000
	mov qword [rsp+80], rax
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call poly1305_mul_adx_0a1585a57f5f
	lea rdi, [rsp+64]
	mov rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	mov edx, 48
	call poly1305_reduce_block_glue_adx_cc2cfe6b24d3
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call poly1305_add_adx_7bacd483572e
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne poly1305_reduce_bytes_glue_avx2_75957dd5bce0 + .head4
.head3 equ $ - poly1305_reduce_bytes_glue_avx2_75957dd5bce0
	mov rax, qword [rsp+32]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp]
	mov qword [rdx+16], rax
	lea rsp, [rbp-224]
	and rsp, -32
	vpxor xmm0, xmm0, xmm0
	vmovdqu oword [rbp-16], xmm0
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
.size equ $ - poly1305_reduce_bytes_glue_avx2_75957dd5bce0
section .pdata
	dd poly1305_reduce_bytes_glue_avx2_75957dd5bce0 wrt ..imagebase
	dd poly1305_reduce_bytes_glue_avx2_75957dd5bce0 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_reduce_bytes_be_glue_avx2_84700586e843
	align 64, int3
poly1305_reduce_bytes_be_glue_avx2_84700586e843:
	endbr64
	push rbp
.frame0 equ $ - poly1305_reduce_bytes_be_glue_avx2_84700586e843
	mov rbp, rsp
.frame1 equ $ - poly1305_reduce_bytes_be_glue_avx2_84700586e843
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+24]
	add rax, 48
	cmp rax, qword [rsp+16]
	jae poly1305_reduce_bytes_be_glue_avx2_84700586e843 + .head1
.head2 equ $ - poly1305_reduce_bytes_be_glue_avx2_84700586e843
	mov rax, qword [rsp+24]
	add rax, 48
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	add rax, 48
	cmp rax, qword [rsp+16]
	jb poly1305_reduce_bytes_be_glue_avx2_84700586e843 + .head2
.head1 equ $ - poly1305_reduce_bytes_be_glue_avx2_84700586e843
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+16]
	sub rsi, qword [rsp+24]
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	sub rsi, rax
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call poly1305_reduce_block_be_glue_adx_e047723665c5
	mov rax, qword [rsp+24]
	cmp rax, 0
	je poly1305_reduce_bytes_be_glue_avx2_84700586e843 + .head3
.head4 equ $ - poly1305_reduce_bytes_be_glue_avx2_84700586e843
	mov rax, qword [rsp+24]
	add rax, -48
	mov qword [rsp+24], rax
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov rax, 0x32000000000
	mov qword [rsp+80], rax
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call poly1305_mul_adx_0a1585a57f5f
	lea rdi, [rsp+64]
	mov rsi, qword [rsp+16]
	sub rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	lea rsi, [rsi-48]
	mov edx, 48
	call poly1305_reduce_block_be_glue_adx_e047723665c5
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call poly1305_add_adx_7bacd483572e
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne poly1305_reduce_bytes_be_glue_avx2_84700586e843 + .head4
.head3 equ $ - poly1305_reduce_bytes_be_glue_avx2_84700586e843
	mov rax, qword [rsp+32]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp]
	mov qword [rdx+16], rax
	lea rsp, [rbp-224]
	and rsp, -32
	vpxor xmm0, xmm0, xmm0
	vmovdqu oword [rbp-16], xmm0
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
.size equ $ - poly1305_reduce_bytes_be_glue_avx2_84700586e843
section .pdata
	dd poly1305_reduce_bytes_be_glue_avx2_84700586e843 wrt ..imagebase
	dd poly1305_reduce_bytes_be_glue_avx2_84700586e843 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_scale_slice_glue_avx2_fbecbd3c5846
	align 64, int3
poly1305_scale_slice_glue_avx2_fbecbd3c5846:
	endbr64
	push rbp
.frame0 equ $ - poly1305_scale_slice_glue_avx2_fbecbd3c5846
	mov rbp, rsp
.frame1 equ $ - poly1305_scale_slice_glue_avx2_fbecbd3c5846
	sub rsp, 80
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov rax, qword [rsp+16]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+16]
	mov rax, qword [rax+8]
	mov qword [rsp+56], rax
	mov rax, qword [rsp+16]
	mov rax, qword [rax+16]
	mov qword [rsp+64], rax
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 192
	cmp rax, rdx
	jb poly1305_scale_slice_glue_avx2_fbecbd3c5846 + .head1
.head2 equ $ - poly1305_scale_slice_glue_avx2_fbecbd3c5846
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	lea rdx, [rsp+48]
	call poly1305_scale_x8_avx2_214e3dab2b72
	mov rax, qword [rsp+32]
	add rax, 192
	mov qword [rsp+32], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 192
	cmp rax, rdx
	jae poly1305_scale_slice_glue_avx2_fbecbd3c5846 + .head2
.head1 equ $ - poly1305_scale_slice_glue_avx2_fbecbd3c5846
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jb poly1305_scale_slice_glue_avx2_fbecbd3c5846 + .head3
.head4 equ $ - poly1305_scale_slice_glue_avx2_fbecbd3c5846
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	lea rdx, [rsp+48]
	call poly1305_mul_adx_0a1585a57f5f
	mov rax, qword [rsp+32]
	add rax, 24
	mov qword [rsp+32], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jae poly1305_scale_slice_glue_avx2_fbecbd3c5846 + .head4
.head3 equ $ - poly1305_scale_slice_glue_avx2_fbecbd3c5846
	leave
	ret
.size equ $ - poly1305_scale_slice_glue_avx2_fbecbd3c5846
section .pdata
	dd poly1305_scale_slice_glue_avx2_fbecbd3c5846 wrt ..imagebase
	dd poly1305_scale_slice_glue_avx2_fbecbd3c5846 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_powers_glue_avx2_c2bec74424c4
	align 64, int3
poly1305_powers_glue_avx2_c2bec74424c4:
	endbr64
	push rbp
.frame0 equ $ - poly1305_powers_glue_avx2_c2bec74424c4
	mov rbp, rsp
.frame1 equ $ - poly1305_powers_glue_avx2_c2bec74424c4
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], 0
	mov rdx, qword [rsp]
	mov qword [rdx], 1
	mov rdx, qword [rsp]
	mov qword [rdx+8], 0
	mov rdx, qword [rsp]
	mov qword [rdx+16], 0
	mov qword [rsp+40], 0
	mov rax, qword [rsp+40]
	cmp rax, qword [rsp+24]
	jae poly1305_powers_glue_avx2_c2bec74424c4 + .head1
.head2 equ $ - poly1305_powers_glue_avx2_c2bec74424c4
	mov edi, 1
	mov rax, qword [rsp+40]
	shlx rdi, rdi, rax
	imul rdi, rdi, 24
	add rdi, qword [rsp]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp+32]
	sub rdx, qword [rsp+40]
	imul rdx, rdx, 24
	add rdx, qword [rsp+8]
	mov ecx, 1
	mov rax, qword [rsp+40]
	shlx rcx, rcx, rax
	call poly1305_scale_slice_glue_avx2_fbecbd3c5846
	mov rax, qword [rsp+40]
	add rax, 1
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	cmp rax, qword [rsp+24]
	jb poly1305_powers_glue_avx2_c2bec74424c4 + .head2
.head1 equ $ - poly1305_powers_glue_avx2_c2bec74424c4
	leave
	ret
.size equ $ - poly1305_powers_glue_avx2_c2bec74424c4
section .pdata
	dd poly1305_powers_glue_avx2_c2bec74424c4 wrt ..imagebase
	dd poly1305_powers_glue_avx2_c2bec74424c4 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_gathered_layer_glue_avx2_8459d899ec4a
	align 64, int3
poly1305_gathered_layer_glue_avx2_8459d899ec4a:
	endbr64
	push rbp
.frame0 equ $ - poly1305_gathered_layer_glue_avx2_8459d899ec4a
	mov rbp, rsp
.frame1 equ $ - poly1305_gathered_layer_glue_avx2_8459d899ec4a
	sub rsp, 0xc40
	and rsp, -64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov rax, qword [rsp+32]
	cmp rax, 7
	jae poly1305_gathered_layer_glue_avx2_8459d899ec4a + .head1
	mov rax, qword [rsp+32]
	mov qword [rsp+40], rax
	jmp poly1305_gathered_layer_glue_avx2_8459d899ec4a + .head2
.head1 equ $ - poly1305_gathered_layer_glue_avx2_8459d899ec4a
	mov qword [rsp+40], 7
.head2 equ $ - poly1305_gathered_layer_glue_avx2_8459d899ec4a
	lea rdi, [rsp+64]
	mov rsi, qword [rsp+8]
	mov edx, 1
	mov rax, qword [rsp+40]
	shlx rdx, rdx, rax
	mov r8, qword [rsp+32]
	add r8, 1
	mov rcx, qword [rsp+40]
	call poly1305_powers_glue_avx2_c2bec74424c4
	mov rax, qword [rsp+48]
	mov edx, 1
	mov rsi, qword [rsp+32]
	shlx rdx, rdx, rsi
	cmp rax, rdx
	jae poly1305_gathered_layer_glue_avx2_8459d899ec4a + .head3
.head4 equ $ - poly1305_gathered_layer_glue_avx2_8459d899ec4a
	mov rdi, qword [rsp]
	lea rsi, [rsp+64]
	mov rdx, qword [rsp+16]
	mov r8d, 1
	mov rax, qword [rsp+32]
	shlx r8, r8, rax
	mov r9, qword [rsp+48]
	mov ecx, 1
	mov rax, qword [rsp+40]
	shlx rcx, rcx, rax
	call poly1305_column_of_blocks_glue_adx_7d3946aa249a
	mov eax, 1
	mov rdx, qword [rsp+40]
	shlx rax, rax, rdx
	add rax, qword [rsp+48]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+48]
	mov edx, 1
	mov rsi, qword [rsp+32]
	shlx rdx, rdx, rsi
	cmp rax, rdx
	jae poly1305_gathered_layer_glue_avx2_8459d899ec4a + .head5
	lea rdi, [rsp+64]
	lea rsi, [rsp+64]
	mov rdx, qword [rsp+32]
	add rdx, 1
	sub rdx, qword [rsp+40]
	imul rdx, rdx, 24
	add rdx, qword [rsp+8]
	mov ecx, 1
	mov rax, qword [rsp+40]
	shlx rcx, rcx, rax
	call poly1305_scale_slice_glue_avx2_fbecbd3c5846
.head5 equ $ - poly1305_gathered_layer_glue_avx2_8459d899ec4a
	mov rax, qword [rsp+48]
	mov edx, 1
	mov rsi, qword [rsp+32]
	shlx rdx, rdx, rsi
	cmp rax, rdx
	jb poly1305_gathered_layer_glue_avx2_8459d899ec4a + .head4
.head3 equ $ - poly1305_gathered_layer_glue_avx2_8459d899ec4a
	leave
	ret
.size equ $ - poly1305_gathered_layer_glue_avx2_8459d899ec4a
section .pdata
	dd poly1305_gathered_layer_glue_avx2_8459d899ec4a wrt ..imagebase
	dd poly1305_gathered_layer_glue_avx2_8459d899ec4a + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_transform_glue_avx2_054768a88939
	align 64, int3
poly1305_transform_glue_avx2_054768a88939:
	endbr64
	push rbp
.frame0 equ $ - poly1305_transform_glue_avx2_054768a88939
	mov rbp, rsp
.frame1 equ $ - poly1305_transform_glue_avx2_054768a88939
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov rax, qword [rsp+32]
	shl rax, 1
	add rax, 1
	cmp rax, qword [rsp+24]
	setb al
	movzx eax, al
	mov rdx, qword [rsp+32]
	cmp rdx, 12
	setb dl
	movzx edx, dl
	imul rax, rdx
	cmp rax, 0
	je poly1305_transform_glue_avx2_054768a88939 + .head1
.head2 equ $ - poly1305_transform_glue_avx2_054768a88939
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	mov r8, qword [rsp+32]
	mov rcx, qword [rsp+24]
	call poly1305_interleaved_layer_glue_adx_60d9d6c304e6
	mov rax, qword [rsp+32]
	add rax, 1
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	shl rax, 1
	add rax, 1
	cmp rax, qword [rsp+24]
	setb al
	movzx eax, al
	mov rdx, qword [rsp+32]
	cmp rdx, 12
	setb dl
	movzx edx, dl
	imul rax, rdx
	cmp rax, 0
	jne poly1305_transform_glue_avx2_054768a88939 + .head2
.head1 equ $ - poly1305_transform_glue_avx2_054768a88939
	mov rax, qword [rsp+24]
	cmp rax, 0
	jae poly1305_transform_glue_avx2_054768a88939 + .head3
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	mov rdx, qword [rsp+24]
	call poly1305_reorder_by_1_glue_adx_bd7f7611a453
	jmp poly1305_transform_glue_avx2_054768a88939 + .head4
.head3 equ $ - poly1305_transform_glue_avx2_054768a88939
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	mov rdx, qword [rsp+24]
	call poly1305_reorder_by_1_glue_adx_bd7f7611a453
.head4 equ $ - poly1305_transform_glue_avx2_054768a88939
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jae poly1305_transform_glue_avx2_054768a88939 + .head5
.head6 equ $ - poly1305_transform_glue_avx2_054768a88939
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	mov r8, qword [rsp+32]
	mov rcx, qword [rsp+24]
	call poly1305_gathered_layer_glue_avx2_8459d899ec4a
	mov rax, qword [rsp+32]
	add rax, 1
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jb poly1305_transform_glue_avx2_054768a88939 + .head6
.head5 equ $ - poly1305_transform_glue_avx2_054768a88939
	leave
	ret
.size equ $ - poly1305_transform_glue_avx2_054768a88939
section .pdata
	dd poly1305_transform_glue_avx2_054768a88939 wrt ..imagebase
	dd poly1305_transform_glue_avx2_054768a88939 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_ntt_glue_avx2_f33eed4dc737
	align 64, int3
poly1305_ntt_glue_avx2_f33eed4dc737:
	endbr64
	push rbp
.frame0 equ $ - poly1305_ntt_glue_avx2_f33eed4dc737
	mov rbp, rsp
.frame1 equ $ - poly1305_ntt_glue_avx2_f33eed4dc737
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	lea rax, [rel poly1305_roots_glue_table_c0ba3c0ce313]
	mov qword [rsp+32], rax
	mov rax, qword [rsp+24]
	cmp rax, 1
	setb al
	movzx eax, al
	mov edx, 1
	mov rsi, qword [rsp+24]
	shlx rdx, rdx, rsi
	cmp rdx, qword [rsp+16]
	setb dl
	movzx edx, dl
	imul rax, rdx
	cmp rax, 0
	je poly1305_ntt_glue_avx2_f33eed4dc737 + .head1
.head2 equ $ - poly1305_ntt_glue_avx2_f33eed4dc737
	mov rax, qword [rsp+24]
	add rax, 1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, 1
	setb al
	movzx eax, al
	mov edx, 1
	mov rsi, qword [rsp+24]
	shlx rdx, rdx, rsi
	cmp rdx, qword [rsp+16]
	setb dl
	movzx edx, dl
	imul rax, rdx
	cmp rax, 0
	jne poly1305_ntt_glue_avx2_f33eed4dc737 + .head2
.head1 equ $ - poly1305_ntt_glue_avx2_f33eed4dc737
	mov eax, 1
	mov rdx, qword [rsp+24]
	shlx rax, rax, rdx
	cmp rax, qword [rsp+16]
	jne poly1305_ntt_glue_avx2_f33eed4dc737 + .head3
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+8]
	mov rcx, qword [rsp+16]
	call poly1305_copy_slice_glue_baseline_e429990f420d
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	mov rdx, qword [rsp+16]
	mov rcx, qword [rsp+24]
	call poly1305_transform_glue_avx2_054768a88939
.head3 equ $ - poly1305_ntt_glue_avx2_f33eed4dc737
	mov eax, 1
	mov rdx, qword [rsp+24]
	shlx rax, rax, rdx
	cmp rax, qword [rsp+16]
	sete al
	movzx eax, al
	leave
	ret
.size equ $ - poly1305_ntt_glue_avx2_f33eed4dc737
section .pdata
	dd poly1305_ntt_glue_avx2_f33eed4dc737 wrt ..imagebase
	dd poly1305_ntt_glue_avx2_f33eed4dc737 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_inverse_ntt_glue_avx2_eb73a7f53d13
	align 64, int3
poly1305_inverse_ntt_glue_avx2_eb73a7f53d13:
	endbr64
	push rbp
.frame0 equ $ - poly1305_inverse_ntt_glue_avx2_eb73a7f53d13
	mov rbp, rsp
.frame1 equ $ - poly1305_inverse_ntt_glue_avx2_eb73a7f53d13
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	lea rax, [rel poly1305_roots_glue_table_c0ba3c0ce313]
	mov qword [rsp+32], rax
	lea rax, [rel poly1305_halves_glue_table_20e1c6dfa068]
	mov qword [rsp+40], rax
	mov rax, qword [rsp+24]
	cmp rax, 1
	setb al
	movzx eax, al
	mov edx, 1
	mov rsi, qword [rsp+24]
	shlx rdx, rdx, rsi
	cmp rdx, qword [rsp+16]
	setb dl
	movzx edx, dl
	imul rax, rdx
	cmp rax, 0
	je poly1305_inverse_ntt_glue_avx2_eb73a7f53d13 + .head1
.head2 equ $ - poly1305_inverse_ntt_glue_avx2_eb73a7f53d13
	mov rax, qword [rsp+24]
	add rax, 1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, 1
	setb al
	movzx eax, al
	mov edx, 1
	mov rsi, qword [rsp+24]
	shlx rdx, rdx, rsi
	cmp rdx, qword [rsp+16]
	setb dl
	movzx edx, dl
	imul rax, rdx
	cmp rax, 0
	jne poly1305_inverse_ntt_glue_avx2_eb73a7f53d13 + .head2
.head1 equ $ - poly1305_inverse_ntt_glue_avx2_eb73a7f53d13
	mov eax, 1
	mov rdx, qword [rsp+24]
	shlx rax, rax, rdx
	cmp rax, qword [rsp+16]
	jne poly1305_inverse_ntt_glue_avx2_eb73a7f53d13 + .head3
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp+40]
	mov rcx, qword [rsp+16]
	call poly1305_scale_slice_glue_avx2_fbecbd3c5846
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	mov rdx, qword [rsp+16]
	mov rcx, qword [rsp+24]
	call poly1305_transform_glue_avx2_054768a88939
.head3 equ $ - poly1305_inverse_ntt_glue_avx2_eb73a7f53d13
	mov eax, 1
	mov rdx, qword [rsp+24]
	shlx rax, rax, rdx
	cmp rax, qword [rsp+16]
	sete al
	movzx eax, al
	leave
	ret
.size equ $ - poly1305_inverse_ntt_glue_avx2_eb73a7f53d13
section .pdata
	dd poly1305_inverse_ntt_glue_avx2_eb73a7f53d13 wrt ..imagebase
	dd poly1305_inverse_ntt_glue_avx2_eb73a7f53d13 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_is_odd_glue_avx2_4816bd6ad68b
	align 64, int3
poly1305_is_odd_glue_avx2_4816bd6ad68b:
	endbr64
	push rbp
.frame0 equ $ - poly1305_is_odd_glue_avx2_4816bd6ad68b
	mov rbp, rsp
.frame1 equ $ - poly1305_is_odd_glue_avx2_4816bd6ad68b
	sub rsp, 48
	mov qword [rsp], rdi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp]
	call poly1305_to_bytes_adx_df5b2097e0d2
	movzx eax, byte [rsp+16]
	and rax, 1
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
.size equ $ - poly1305_is_odd_glue_avx2_4816bd6ad68b
section .pdata
	dd poly1305_is_odd_glue_avx2_4816bd6ad68b wrt ..imagebase
	dd poly1305_is_odd_glue_avx2_4816bd6ad68b + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_inv_glue_avx2_84c93d7f0b75
	align 64, int3
poly1305_inv_glue_avx2_84c93d7f0b75:
	endbr64
	push rbp
.frame0 equ $ - poly1305_inv_glue_avx2_84c93d7f0b75
	mov rbp, rsp
.frame1 equ $ - poly1305_inv_glue_avx2_84c93d7f0b75
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call poly1305_invert_glue_adx_02200be77a38
	lea rsp, [rbp-704]
	and rsp, -32
	vpxor xmm0, xmm0, xmm0
	vmovdqu oword [rbp-16], xmm0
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
.size equ $ - poly1305_inv_glue_avx2_84c93d7f0b75
section .pdata
	dd poly1305_inv_glue_avx2_84c93d7f0b75 wrt ..imagebase
	dd poly1305_inv_glue_avx2_84c93d7f0b75 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_inv_by_power_glue_avx2_dcbba3b6c846
	align 64, int3
poly1305_inv_by_power_glue_avx2_dcbba3b6c846:
	endbr64
	push rbp
.frame0 equ $ - poly1305_inv_by_power_glue_avx2_dcbba3b6c846
	mov rbp, rsp
.frame1 equ $ - poly1305_inv_by_power_glue_avx2_dcbba3b6c846
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call poly1305_inverse_power_glue_adx_bc78ba5fa620
	lea rsp, [rbp-224]
	and rsp, -32
	vpxor xmm0, xmm0, xmm0
	vmovdqu oword [rbp-16], xmm0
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
.size equ $ - poly1305_inv_by_power_glue_avx2_dcbba3b6c846
section .pdata
	dd poly1305_inv_by_power_glue_avx2_dcbba3b6c846 wrt ..imagebase
	dd poly1305_inv_by_power_glue_avx2_dcbba3b6c846 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_mul_slice_glue_avx2_91965ff5dbaa
	align 64, int3
poly1305_mul_slice_glue_avx2_91965ff5dbaa:
	endbr64
	push rbp
.frame0 equ $ - poly1305_mul_slice_glue_avx2_91965ff5dbaa
	mov rbp, rsp
.frame1 equ $ - poly1305_mul_slice_glue_avx2_91965ff5dbaa
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 192
	cmp rax, rdx
	jb poly1305_mul_slice_glue_avx2_91965ff5dbaa + .head1
.head2 equ $ - poly1305_mul_slice_glue_avx2_91965ff5dbaa
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	call poly1305_mul_x8_avx2_33dfd74ce06a
	mov rax, qword [rsp+32]
	add rax, 192
	mov qword [rsp+32], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 192
	cmp rax, rdx
	jae poly1305_mul_slice_glue_avx2_91965ff5dbaa + .head2
.head1 equ $ - poly1305_mul_slice_glue_avx2_91965ff5dbaa
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jb poly1305_mul_slice_glue_avx2_91965ff5dbaa + .head3
.head4 equ $ - poly1305_mul_slice_glue_avx2_91965ff5dbaa
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	call poly1305_mul_adx_8bd728132429
	mov rax, qword [rsp+32]
	add rax, 24
	mov qword [rsp+32], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jae poly1305_mul_slice_glue_avx2_91965ff5dbaa + .head4
.head3 equ $ - poly1305_mul_slice_glue_avx2_91965ff5dbaa
	leave
	ret
.size equ $ - poly1305_mul_slice_glue_avx2_91965ff5dbaa
section .pdata
	dd poly1305_mul_slice_glue_avx2_91965ff5dbaa wrt ..imagebase
	dd poly1305_mul_slice_glue_avx2_91965ff5dbaa + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_invert_units_16_glue_avx2_fc0e34cfa746
	align 64, int3
poly1305_invert_units_16_glue_avx2_fc0e34cfa746:
	endbr64
	push rbp
.frame0 equ $ - poly1305_invert_units_16_glue_avx2_fc0e34cfa746
	mov rbp, rsp
.frame1 equ $ - poly1305_invert_units_16_glue_avx2_fc0e34cfa746
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov rdi, qword [rsp]
	lea rsi, [rsp+32]
	mov rdx, qword [rsp+8]
	mov rcx, qword [rsp+16]
	call poly1305_way_up_glue_adx_1f286e49b141
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	lea rdx, [rsp+32]
	mov r8, qword [rsp+16]
	mov rcx, qword [rsp+8]
	call poly1305_way_down_glue_adx_7292b493fd4f
	leave
	ret
.size equ $ - poly1305_invert_units_16_glue_avx2_fc0e34cfa746
section .pdata
	dd poly1305_invert_units_16_glue_avx2_fc0e34cfa746 wrt ..imagebase
	dd poly1305_invert_units_16_glue_avx2_fc0e34cfa746 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_invert_units_32_glue_avx2_f643435d4b6e
	align 64, int3
poly1305_invert_units_32_glue_avx2_f643435d4b6e:
	endbr64
	push rbp
.frame0 equ $ - poly1305_invert_units_32_glue_avx2_f643435d4b6e
	mov rbp, rsp
.frame1 equ $ - poly1305_invert_units_32_glue_avx2_f643435d4b6e
	sub rsp, 0x320
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov eax, 16
	cmp rax, qword [rsp+16]
	jae poly1305_invert_units_32_glue_avx2_f643435d4b6e + .head1
	mov rax, qword [rsp+16]
	shr rax, 1
	mov qword [rsp+24], rax
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+24]
	call poly1305_mul_slice_glue_avx2_91965ff5dbaa
	mov rax, qword [rsp+24]
	shl rax, 1
	cmp rax, qword [rsp+16]
	jae poly1305_invert_units_32_glue_avx2_f643435d4b6e + .head3
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	mov qword [rsp+rdx*1+32], rax
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	add rax, qword [rsp+8]
	mov rax, qword [rax+8]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	mov qword [rsp+rdx*1+40], rax
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	add rax, qword [rsp+8]
	mov rax, qword [rax+16]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	mov qword [rsp+rdx*1+48], rax
.head3 equ $ - poly1305_invert_units_32_glue_avx2_f643435d4b6e
	lea rdi, [rsp+416]
	lea rsi, [rsp+32]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call poly1305_invert_units_16_glue_avx2_fc0e34cfa746
	mov rdi, qword [rsp]
	lea rsi, [rsp+416]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+24]
	call poly1305_mul_slice_glue_avx2_91965ff5dbaa
	mov rax, qword [rsp+24]
	shl rax, 1
	cmp rax, qword [rsp+16]
	jae poly1305_invert_units_32_glue_avx2_f643435d4b6e + .head5
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov rax, qword [rsp+rax*1+416]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov rax, qword [rsp+rax*1+424]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov rax, qword [rsp+rax*1+432]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp]
	mov qword [rdx+16], rax
.head5 equ $ - poly1305_invert_units_32_glue_avx2_f643435d4b6e
	mov rdi, qword [rsp+16]
	sub rdi, qword [rsp+24]
	imul rdi, rdi, 24
	add rdi, qword [rsp]
	lea rsi, [rsp+416]
	mov rdx, qword [rsp+8]
	mov rcx, qword [rsp+24]
	call poly1305_mul_slice_glue_avx2_91965ff5dbaa
	jmp poly1305_invert_units_32_glue_avx2_f643435d4b6e + .head2
.head1 equ $ - poly1305_invert_units_32_glue_avx2_f643435d4b6e
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	call poly1305_invert_units_16_glue_avx2_fc0e34cfa746
.head2 equ $ - poly1305_invert_units_32_glue_avx2_f643435d4b6e
	leave
	ret
.size equ $ - poly1305_invert_units_32_glue_avx2_f643435d4b6e
section .pdata
	dd poly1305_invert_units_32_glue_avx2_f643435d4b6e wrt ..imagebase
	dd poly1305_invert_units_32_glue_avx2_f643435d4b6e + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_invert_units_64_glue_avx2_1b598dff2a7e
	align 64, int3
poly1305_invert_units_64_glue_avx2_1b598dff2a7e:
	endbr64
	push rbp
.frame0 equ $ - poly1305_invert_units_64_glue_avx2_1b598dff2a7e
	mov rbp, rsp
.frame1 equ $ - poly1305_invert_units_64_glue_avx2_1b598dff2a7e
	sub rsp, 0x620
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov eax, 16
	cmp rax, qword [rsp+16]
	jae poly1305_invert_units_64_glue_avx2_1b598dff2a7e + .head1
	mov rax, qword [rsp+16]
	shr rax, 1
	mov qword [rsp+24], rax
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+24]
	call poly1305_mul_slice_glue_avx2_91965ff5dbaa
	mov rax, qword [rsp+24]
	shl rax, 1
	cmp rax, qword [rsp+16]
	jae poly1305_invert_units_64_glue_avx2_1b598dff2a7e + .head3
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	mov qword [rsp+rdx*1+32], rax
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	add rax, qword [rsp+8]
	mov rax, qword [rax+8]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	mov qword [rsp+rdx*1+40], rax
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	add rax, qword [rsp+8]
	mov rax, qword [rax+16]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	mov qword [rsp+rdx*1+48], rax
.head3 equ $ - poly1305_invert_units_64_glue_avx2_1b598dff2a7e
	lea rdi, [rsp+800]
	lea rsi, [rsp+32]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call poly1305_invert_units_32_glue_avx2_f643435d4b6e
	mov rdi, qword [rsp]
	lea rsi, [rsp+800]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+24]
	call poly1305_mul_slice_glue_avx2_91965ff5dbaa
	mov rax, qword [rsp+24]
	shl rax, 1
	cmp rax, qword [rsp+16]
	jae poly1305_invert_units_64_glue_avx2_1b598dff2a7e + .head5
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov rax, qword [rsp+rax*1+800]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov rax, qword [rsp+rax*1+808]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov rax, qword [rsp+rax*1+816]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp]
	mov qword [rdx+16], rax
.head5 equ $ - poly1305_invert_units_64_glue_avx2_1b598dff2a7e
	mov rdi, qword [rsp+16]
	sub rdi, qword [rsp+24]
	imul rdi, rdi, 24
	add rdi, qword [rsp]
	lea rsi, [rsp+800]
	mov rdx, qword [rsp+8]
	mov rcx, qword [rsp+24]
	call poly1305_mul_slice_glue_avx2_91965ff5dbaa
	jmp poly1305_invert_units_64_glue_avx2_1b598dff2a7e + .head2
.head1 equ $ - poly1305_invert_units_64_glue_avx2_1b598dff2a7e
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	call poly1305_invert_units_32_glue_avx2_f643435d4b6e
.head2 equ $ - poly1305_invert_units_64_glue_avx2_1b598dff2a7e
	leave
	ret
.size equ $ - poly1305_invert_units_64_glue_avx2_1b598dff2a7e
section .pdata
	dd poly1305_invert_units_64_glue_avx2_1b598dff2a7e wrt ..imagebase
	dd poly1305_invert_units_64_glue_avx2_1b598dff2a7e + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_invert_units_128_glue_avx2_7225f46049df
	align 64, int3
poly1305_invert_units_128_glue_avx2_7225f46049df:
	endbr64
	push rbp
.frame0 equ $ - poly1305_invert_units_128_glue_avx2_7225f46049df
	mov rbp, rsp
.frame1 equ $ - poly1305_invert_units_128_glue_avx2_7225f46049df
	sub rsp, 0xc20
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov eax, 16
	cmp rax, qword [rsp+16]
	jae poly1305_invert_units_128_glue_avx2_7225f46049df + .head1
	mov rax, qword [rsp+16]
	shr rax, 1
	mov qword [rsp+24], rax
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+24]
	call poly1305_mul_slice_glue_avx2_91965ff5dbaa
	mov rax, qword [rsp+24]
	shl rax, 1
	cmp rax, qword [rsp+16]
	jae poly1305_invert_units_128_glue_avx2_7225f46049df + .head3
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	mov qword [rsp+rdx*1+32], rax
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	add rax, qword [rsp+8]
	mov rax, qword [rax+8]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	mov qword [rsp+rdx*1+40], rax
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	add rax, qword [rsp+8]
	mov rax, qword [rax+16]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	mov qword [rsp+rdx*1+48], rax
.head3 equ $ - poly1305_invert_units_128_glue_avx2_7225f46049df
	lea rdi, [rsp+1568]
	lea rsi, [rsp+32]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call poly1305_invert_units_64_glue_avx2_1b598dff2a7e
	mov rdi, qword [rsp]
	lea rsi, [rsp+1568]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+24]
	call poly1305_mul_slice_glue_avx2_91965ff5dbaa
	mov rax, qword [rsp+24]
	shl rax, 1
	cmp rax, qword [rsp+16]
	jae poly1305_invert_units_128_glue_avx2_7225f46049df + .head5
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov rax, qword [rsp+rax*1+1568]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov rax, qword [rsp+rax*1+1576]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov rax, qword [rsp+rax*1+1584]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp]
	mov qword [rdx+16], rax
.head5 equ $ - poly1305_invert_units_128_glue_avx2_7225f46049df
	mov rdi, qword [rsp+16]
	sub rdi, qword [rsp+24]
	imul rdi, rdi, 24
	add rdi, qword [rsp]
	lea rsi, [rsp+1568]
	mov rdx, qword [rsp+8]
	mov rcx, qword [rsp+24]
	call poly1305_mul_slice_glue_avx2_91965ff5dbaa
	jmp poly1305_invert_units_128_glue_avx2_7225f46049df + .head2
.head1 equ $ - poly1305_invert_units_128_glue_avx2_7225f46049df
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	call poly1305_invert_units_64_glue_avx2_1b598dff2a7e
.head2 equ $ - poly1305_invert_units_128_glue_avx2_7225f46049df
	leave
	ret
.size equ $ - poly1305_invert_units_128_glue_avx2_7225f46049df
section .pdata
	dd poly1305_invert_units_128_glue_avx2_7225f46049df wrt ..imagebase
	dd poly1305_invert_units_128_glue_avx2_7225f46049df + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_invert_run_glue_avx2_d278f7f1ed84
	align 64, int3
poly1305_invert_run_glue_avx2_d278f7f1ed84:
	endbr64
	push rbp
.frame0 equ $ - poly1305_invert_run_glue_avx2_d278f7f1ed84
	mov rbp, rsp
.frame1 equ $ - poly1305_invert_run_glue_avx2_d278f7f1ed84
	sub rsp, 0x1870
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov qword [rsp+80], 0
	mov qword [rsp+88], 0
	mov qword [rsp+96], 0
	mov qword [rsp+48], 1
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov qword [rsp+24], 0
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae poly1305_invert_run_glue_avx2_d278f7f1ed84 + .head1
.head2 equ $ - poly1305_invert_run_glue_avx2_d278f7f1ed84
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+24]
	imul rsi, rsi, 24
	add rsi, qword [rsp+8]
	call poly1305_is_zero_adx_ad59857cc8d0
	mov rdi, qword [rsp+24]
	imul rdi, rdi, 24
	lea rdi, [rsp+rdi*1+112]
	mov rsi, qword [rsp+32]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp+8]
	lea rcx, [rsp+48]
	call poly1305_select_adx_f43e7740b17d
	mov rax, qword [rsp+24]
	add rax, 1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jb poly1305_invert_run_glue_avx2_d278f7f1ed84 + .head2
.head1 equ $ - poly1305_invert_run_glue_avx2_d278f7f1ed84
	lea rdi, [rsp+3184]
	lea rsi, [rsp+112]
	mov rdx, qword [rsp+16]
	call poly1305_invert_units_128_glue_avx2_7225f46049df
	mov qword [rsp+24], 0
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae poly1305_invert_run_glue_avx2_d278f7f1ed84 + .head3
.head4 equ $ - poly1305_invert_run_glue_avx2_d278f7f1ed84
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+24]
	imul rsi, rsi, 24
	add rsi, qword [rsp+8]
	call poly1305_is_zero_adx_ad59857cc8d0
	mov rdi, qword [rsp+24]
	imul rdi, rdi, 24
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	lea rdx, [rsp+rdx*1+3184]
	lea rcx, [rsp+80]
	call poly1305_select_adx_f43e7740b17d
	mov rax, qword [rsp+24]
	add rax, 1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jb poly1305_invert_run_glue_avx2_d278f7f1ed84 + .head4
.head3 equ $ - poly1305_invert_run_glue_avx2_d278f7f1ed84
	leave
	ret
.size equ $ - poly1305_invert_run_glue_avx2_d278f7f1ed84
section .pdata
	dd poly1305_invert_run_glue_avx2_d278f7f1ed84 wrt ..imagebase
	dd poly1305_invert_run_glue_avx2_d278f7f1ed84 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_batch_inv_glue_avx2_38c67596401d
	align 64, int3
poly1305_batch_inv_glue_avx2_38c67596401d:
	endbr64
	push rbp
.frame0 equ $ - poly1305_batch_inv_glue_avx2_38c67596401d
	mov rbp, rsp
.frame1 equ $ - poly1305_batch_inv_glue_avx2_38c67596401d
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov qword [rsp+32], 0
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jae poly1305_batch_inv_glue_avx2_38c67596401d + .head1
.head2 equ $ - poly1305_batch_inv_glue_avx2_38c67596401d
	mov eax, 128
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	cmp rax, rdx
	jae poly1305_batch_inv_glue_avx2_38c67596401d + .head3
	mov qword [rsp+32], 128
	jmp poly1305_batch_inv_glue_avx2_38c67596401d + .head4
.head3 equ $ - poly1305_batch_inv_glue_avx2_38c67596401d
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	mov qword [rsp+32], rax
.head4 equ $ - poly1305_batch_inv_glue_avx2_38c67596401d
	mov rdi, qword [rsp+24]
	imul rdi, rdi, 24
	add rdi, qword [rsp]
	mov rsi, qword [rsp+24]
	imul rsi, rsi, 24
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	call poly1305_invert_run_glue_avx2_d278f7f1ed84
	mov rax, qword [rsp+24]
	add rax, qword [rsp+32]
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, qword [rsp+16]
	jb poly1305_batch_inv_glue_avx2_38c67596401d + .head2
.head1 equ $ - poly1305_batch_inv_glue_avx2_38c67596401d
	lea rsp, [rbp-12800]
	and rsp, -32
	vpxor xmm0, xmm0, xmm0
	vmovdqu oword [rbp-16], xmm0
	mov ecx, 0x3200
.head0 equ $ - poly1305_batch_inv_glue_avx2_38c67596401d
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
	jne poly1305_batch_inv_glue_avx2_38c67596401d + .head0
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
.size equ $ - poly1305_batch_inv_glue_avx2_38c67596401d
section .pdata
	dd poly1305_batch_inv_glue_avx2_38c67596401d wrt ..imagebase
	dd poly1305_batch_inv_glue_avx2_38c67596401d + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_sqrt_glue_avx2_69a8cb0db35a
	align 64, int3
poly1305_sqrt_glue_avx2_69a8cb0db35a:
	endbr64
	push rbp
.frame0 equ $ - poly1305_sqrt_glue_avx2_69a8cb0db35a
	mov rbp, rsp
.frame1 equ $ - poly1305_sqrt_glue_avx2_69a8cb0db35a
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+8]
	call poly1305_root_power_glue_adx_575156e0d316
	lea rdi, [rsp+64]
	lea rsi, [rsp+32]
	call poly1305_square_adx_62833e847f7f
	lea rdi, [rsp+16]
	lea rsi, [rsp+64]
	mov rdx, qword [rsp+8]
	call poly1305_equal_adx_fde64b75130b
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+64]
	lea rcx, [rsp+32]
	call poly1305_select_adx_f43e7740b17d
	mov rax, qword [rsp+16]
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
.size equ $ - poly1305_sqrt_glue_avx2_69a8cb0db35a
section .pdata
	dd poly1305_sqrt_glue_avx2_69a8cb0db35a wrt ..imagebase
	dd poly1305_sqrt_glue_avx2_69a8cb0db35a + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_from_canonical_bytes_glue_avx2_3e8fc0d1925c
	align 64, int3
poly1305_from_canonical_bytes_glue_avx2_3e8fc0d1925c:
	endbr64
	push rbp
.frame0 equ $ - poly1305_from_canonical_bytes_glue_avx2_3e8fc0d1925c
	mov rbp, rsp
.frame1 equ $ - poly1305_from_canonical_bytes_glue_avx2_3e8fc0d1925c
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp+8]
	call poly1305_is_canonical_adx_f2479047a940
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call poly1305_from_bytes_adx_5e184cf89430
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+32]
	mov rcx, qword [rsp]
	call poly1305_select_adx_f43e7740b17d
	mov rax, qword [rsp+16]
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
.size equ $ - poly1305_from_canonical_bytes_glue_avx2_3e8fc0d1925c
section .pdata
	dd poly1305_from_canonical_bytes_glue_avx2_3e8fc0d1925c wrt ..imagebase
	dd poly1305_from_canonical_bytes_glue_avx2_3e8fc0d1925c + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_reduce_bytes_glue_avx2_f27d41de561a
	align 64, int3
poly1305_reduce_bytes_glue_avx2_f27d41de561a:
	endbr64
	push rbp
.frame0 equ $ - poly1305_reduce_bytes_glue_avx2_f27d41de561a
	mov rbp, rsp
.frame1 equ $ - poly1305_reduce_bytes_glue_avx2_f27d41de561a
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+24]
	add rax, 48
	cmp rax, qword [rsp+16]
	jae poly1305_reduce_bytes_glue_avx2_f27d41de561a + .head1
.head2 equ $ - poly1305_reduce_bytes_glue_avx2_f27d41de561a
	mov rax, qword [rsp+24]
	add rax, 48
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	add rax, 48
	cmp rax, qword [rsp+16]
	jb poly1305_reduce_bytes_glue_avx2_f27d41de561a + .head2
.head1 equ $ - poly1305_reduce_bytes_glue_avx2_f27d41de561a
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call poly1305_reduce_block_glue_adx_a3a9c535f56b
	mov rax, qword [rsp+24]
	cmp rax, 0
	je poly1305_reduce_bytes_glue_avx2_f27d41de561a + .head3
.head4 equ $ - poly1305_reduce_bytes_glue_avx2_f27d41de561a
	mov rax, qword [rsp+24]
	add rax, -48
	mov qword [rsp+24], rax
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov rax, 0x32000000000
	mov qword [rsp+80], rax
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call poly1305_mul_adx_8bd728132429
	lea rdi, [rsp+64]
	mov rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	mov edx, 48
	call poly1305_reduce_block_glue_adx_a3a9c535f56b
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call poly1305_add_adx_f1d99f0474ee
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne poly1305_reduce_bytes_glue_avx2_f27d41de561a + .head4
.head3 equ $ - poly1305_reduce_bytes_glue_avx2_f27d41de561a
	mov rax, qword [rsp+32]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp]
	mov qword [rdx+16], rax
	lea rsp, [rbp-224]
	and rsp, -32
	vpxor xmm0, xmm0, xmm0
	vmovdqu oword [rbp-16], xmm0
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
.size equ $ - poly1305_reduce_bytes_glue_avx2_f27d41de561a
section .pdata
	dd poly1305_reduce_bytes_glue_avx2_f27d41de561a wrt ..imagebase
	dd poly1305_reduce_bytes_glue_avx2_f27d41de561a + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_from_canonical_bytes_be_glue_avx2_ac854cadfb0f
	align 64, int3
poly1305_from_canonical_bytes_be_glue_avx2_ac854cadfb0f:
	endbr64
	push rbp
.frame0 equ $ - poly1305_from_canonical_bytes_be_glue_avx2_ac854cadfb0f
	mov rbp, rsp
.frame1 equ $ - poly1305_from_canonical_bytes_be_glue_avx2_ac854cadfb0f
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	lea rdi, [rsp+16]
	mov rsi, qword [rsp+8]
	call poly1305_is_canonical_be_adx_008d19696573
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	call poly1305_from_bytes_be_adx_1ba3c79c9a46
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	lea rdx, [rsp+32]
	mov rcx, qword [rsp]
	call poly1305_select_adx_f43e7740b17d
	mov rax, qword [rsp+16]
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
.size equ $ - poly1305_from_canonical_bytes_be_glue_avx2_ac854cadfb0f
section .pdata
	dd poly1305_from_canonical_bytes_be_glue_avx2_ac854cadfb0f wrt ..imagebase
	dd poly1305_from_canonical_bytes_be_glue_avx2_ac854cadfb0f + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_reduce_bytes_be_glue_avx2_da203c18d8af
	align 64, int3
poly1305_reduce_bytes_be_glue_avx2_da203c18d8af:
	endbr64
	push rbp
.frame0 equ $ - poly1305_reduce_bytes_be_glue_avx2_da203c18d8af
	mov rbp, rsp
.frame1 equ $ - poly1305_reduce_bytes_be_glue_avx2_da203c18d8af
	sub rsp, 96
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov rax, qword [rsp+24]
	add rax, 48
	cmp rax, qword [rsp+16]
	jae poly1305_reduce_bytes_be_glue_avx2_da203c18d8af + .head1
.head2 equ $ - poly1305_reduce_bytes_be_glue_avx2_da203c18d8af
	mov rax, qword [rsp+24]
	add rax, 48
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	add rax, 48
	cmp rax, qword [rsp+16]
	jb poly1305_reduce_bytes_be_glue_avx2_da203c18d8af + .head2
.head1 equ $ - poly1305_reduce_bytes_be_glue_avx2_da203c18d8af
	lea rdi, [rsp+32]
	mov rsi, qword [rsp+16]
	sub rsi, qword [rsp+24]
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	sub rsi, rax
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	call poly1305_reduce_block_be_glue_adx_eb84544321fa
	mov rax, qword [rsp+24]
	cmp rax, 0
	je poly1305_reduce_bytes_be_glue_avx2_da203c18d8af + .head3
.head4 equ $ - poly1305_reduce_bytes_be_glue_avx2_da203c18d8af
	mov rax, qword [rsp+24]
	add rax, -48
	mov qword [rsp+24], rax
	mov qword [rsp+64], 0
	mov qword [rsp+72], 0
	mov rax, 0x32000000000
	mov qword [rsp+80], rax
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call poly1305_mul_adx_8bd728132429
	lea rdi, [rsp+64]
	mov rsi, qword [rsp+16]
	sub rsi, qword [rsp+24]
	add rsi, qword [rsp+8]
	lea rsi, [rsi-48]
	mov edx, 48
	call poly1305_reduce_block_be_glue_adx_eb84544321fa
	lea rdi, [rsp+32]
	lea rsi, [rsp+32]
	lea rdx, [rsp+64]
	call poly1305_add_adx_f1d99f0474ee
	mov rax, qword [rsp+24]
	cmp rax, 0
	jne poly1305_reduce_bytes_be_glue_avx2_da203c18d8af + .head4
.head3 equ $ - poly1305_reduce_bytes_be_glue_avx2_da203c18d8af
	mov rax, qword [rsp+32]
	mov rdx, qword [rsp]
	mov qword [rdx], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp]
	mov qword [rdx+8], rax
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp]
	mov qword [rdx+16], rax
	lea rsp, [rbp-224]
	and rsp, -32
	vpxor xmm0, xmm0, xmm0
	vmovdqu oword [rbp-16], xmm0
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
.size equ $ - poly1305_reduce_bytes_be_glue_avx2_da203c18d8af
section .pdata
	dd poly1305_reduce_bytes_be_glue_avx2_da203c18d8af wrt ..imagebase
	dd poly1305_reduce_bytes_be_glue_avx2_da203c18d8af + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_add_slice_glue_avx2_eadad05eeb72
	align 64, int3
poly1305_add_slice_glue_avx2_eadad05eeb72:
	endbr64
	push rbp
.frame0 equ $ - poly1305_add_slice_glue_avx2_eadad05eeb72
	mov rbp, rsp
.frame1 equ $ - poly1305_add_slice_glue_avx2_eadad05eeb72
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 192
	cmp rax, rdx
	jb poly1305_add_slice_glue_avx2_eadad05eeb72 + .head1
.head2 equ $ - poly1305_add_slice_glue_avx2_eadad05eeb72
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	call poly1305_add_x8_avx2_01db3f04b72a
	mov rax, qword [rsp+32]
	add rax, 192
	mov qword [rsp+32], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 192
	cmp rax, rdx
	jae poly1305_add_slice_glue_avx2_eadad05eeb72 + .head2
.head1 equ $ - poly1305_add_slice_glue_avx2_eadad05eeb72
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jb poly1305_add_slice_glue_avx2_eadad05eeb72 + .head3
.head4 equ $ - poly1305_add_slice_glue_avx2_eadad05eeb72
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	call poly1305_add_adx_f1d99f0474ee
	mov rax, qword [rsp+32]
	add rax, 24
	mov qword [rsp+32], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jae poly1305_add_slice_glue_avx2_eadad05eeb72 + .head4
.head3 equ $ - poly1305_add_slice_glue_avx2_eadad05eeb72
	leave
	ret
.size equ $ - poly1305_add_slice_glue_avx2_eadad05eeb72
section .pdata
	dd poly1305_add_slice_glue_avx2_eadad05eeb72 wrt ..imagebase
	dd poly1305_add_slice_glue_avx2_eadad05eeb72 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_sub_slice_glue_avx2_5e087670077a
	align 64, int3
poly1305_sub_slice_glue_avx2_5e087670077a:
	endbr64
	push rbp
.frame0 equ $ - poly1305_sub_slice_glue_avx2_5e087670077a
	mov rbp, rsp
.frame1 equ $ - poly1305_sub_slice_glue_avx2_5e087670077a
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 192
	cmp rax, rdx
	jb poly1305_sub_slice_glue_avx2_5e087670077a + .head1
.head2 equ $ - poly1305_sub_slice_glue_avx2_5e087670077a
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	call poly1305_sub_x8_avx2_1cda128560ec
	mov rax, qword [rsp+32]
	add rax, 192
	mov qword [rsp+32], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 192
	cmp rax, rdx
	jae poly1305_sub_slice_glue_avx2_5e087670077a + .head2
.head1 equ $ - poly1305_sub_slice_glue_avx2_5e087670077a
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jb poly1305_sub_slice_glue_avx2_5e087670077a + .head3
.head4 equ $ - poly1305_sub_slice_glue_avx2_5e087670077a
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	mov rdx, qword [rsp+32]
	add rdx, qword [rsp+16]
	call poly1305_sub_adx_4f449c59f57a
	mov rax, qword [rsp+32]
	add rax, 24
	mov qword [rsp+32], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jae poly1305_sub_slice_glue_avx2_5e087670077a + .head4
.head3 equ $ - poly1305_sub_slice_glue_avx2_5e087670077a
	leave
	ret
.size equ $ - poly1305_sub_slice_glue_avx2_5e087670077a
section .pdata
	dd poly1305_sub_slice_glue_avx2_5e087670077a wrt ..imagebase
	dd poly1305_sub_slice_glue_avx2_5e087670077a + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_scale_slice_glue_avx2_2e3b24106b8d
	align 64, int3
poly1305_scale_slice_glue_avx2_2e3b24106b8d:
	endbr64
	push rbp
.frame0 equ $ - poly1305_scale_slice_glue_avx2_2e3b24106b8d
	mov rbp, rsp
.frame1 equ $ - poly1305_scale_slice_glue_avx2_2e3b24106b8d
	sub rsp, 80
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov rax, qword [rsp+16]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+16]
	mov rax, qword [rax+8]
	mov qword [rsp+56], rax
	mov rax, qword [rsp+16]
	mov rax, qword [rax+16]
	mov qword [rsp+64], rax
	mov rax, qword [rsp+24]
	imul rax, rax, 24
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 192
	cmp rax, rdx
	jb poly1305_scale_slice_glue_avx2_2e3b24106b8d + .head1
.head2 equ $ - poly1305_scale_slice_glue_avx2_2e3b24106b8d
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	lea rdx, [rsp+48]
	call poly1305_scale_x8_avx2_214e3dab2b72
	mov rax, qword [rsp+32]
	add rax, 192
	mov qword [rsp+32], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 192
	cmp rax, rdx
	jae poly1305_scale_slice_glue_avx2_2e3b24106b8d + .head2
.head1 equ $ - poly1305_scale_slice_glue_avx2_2e3b24106b8d
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jb poly1305_scale_slice_glue_avx2_2e3b24106b8d + .head3
.head4 equ $ - poly1305_scale_slice_glue_avx2_2e3b24106b8d
	mov rdi, qword [rsp+32]
	add rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	add rsi, qword [rsp+8]
	lea rdx, [rsp+48]
	call poly1305_mul_adx_8bd728132429
	mov rax, qword [rsp+32]
	add rax, 24
	mov qword [rsp+32], rax
	mov rax, qword [rsp+40]
	mov rdx, qword [rsp+32]
	add rdx, 24
	cmp rax, rdx
	jae poly1305_scale_slice_glue_avx2_2e3b24106b8d + .head4
.head3 equ $ - poly1305_scale_slice_glue_avx2_2e3b24106b8d
	leave
	ret
.size equ $ - poly1305_scale_slice_glue_avx2_2e3b24106b8d
section .pdata
	dd poly1305_scale_slice_glue_avx2_2e3b24106b8d wrt ..imagebase
	dd poly1305_scale_slice_glue_avx2_2e3b24106b8d + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_powers_glue_avx2_91a59ac53d17
	align 64, int3
poly1305_powers_glue_avx2_91a59ac53d17:
	endbr64
	push rbp
.frame0 equ $ - poly1305_powers_glue_avx2_91a59ac53d17
	mov rbp, rsp
.frame1 equ $ - poly1305_powers_glue_avx2_91a59ac53d17
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], 0
	mov rdx, qword [rsp]
	mov qword [rdx], 1
	mov rdx, qword [rsp]
	mov qword [rdx+8], 0
	mov rdx, qword [rsp]
	mov qword [rdx+16], 0
	mov qword [rsp+40], 0
	mov rax, qword [rsp+40]
	cmp rax, qword [rsp+24]
	jae poly1305_powers_glue_avx2_91a59ac53d17 + .head1
.head2 equ $ - poly1305_powers_glue_avx2_91a59ac53d17
	mov edi, 1
	mov rax, qword [rsp+40]
	shlx rdi, rdi, rax
	imul rdi, rdi, 24
	add rdi, qword [rsp]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp+32]
	sub rdx, qword [rsp+40]
	imul rdx, rdx, 24
	add rdx, qword [rsp+8]
	mov ecx, 1
	mov rax, qword [rsp+40]
	shlx rcx, rcx, rax
	call poly1305_scale_slice_glue_avx2_2e3b24106b8d
	mov rax, qword [rsp+40]
	add rax, 1
	mov qword [rsp+40], rax
	mov rax, qword [rsp+40]
	cmp rax, qword [rsp+24]
	jb poly1305_powers_glue_avx2_91a59ac53d17 + .head2
.head1 equ $ - poly1305_powers_glue_avx2_91a59ac53d17
	leave
	ret
.size equ $ - poly1305_powers_glue_avx2_91a59ac53d17
section .pdata
	dd poly1305_powers_glue_avx2_91a59ac53d17 wrt ..imagebase
	dd poly1305_powers_glue_avx2_91a59ac53d17 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_gathered_layer_glue_avx2_b3f2e7f404ec
	align 64, int3
poly1305_gathered_layer_glue_avx2_b3f2e7f404ec:
	endbr64
	push rbp
.frame0 equ $ - poly1305_gathered_layer_glue_avx2_b3f2e7f404ec
	mov rbp, rsp
.frame1 equ $ - poly1305_gathered_layer_glue_avx2_b3f2e7f404ec
	sub rsp, 0xc40
	and rsp, -64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], r8
	mov qword [rsp+40], 0
	mov qword [rsp+48], 0
	mov rax, qword [rsp+32]
	cmp rax, 7
	jae poly1305_gathered_layer_glue_avx2_b3f2e7f404ec + .head1
	mov rax, qword [rsp+32]
	mov qword [rsp+40], rax
	jmp poly1305_gathered_layer_glue_avx2_b3f2e7f404ec + .head2
.head1 equ $ - poly1305_gathered_layer_glue_avx2_b3f2e7f404ec
	mov qword [rsp+40], 7
.head2 equ $ - poly1305_gathered_layer_glue_avx2_b3f2e7f404ec
	lea rdi, [rsp+64]
	mov rsi, qword [rsp+8]
	mov edx, 1
	mov rax, qword [rsp+40]
	shlx rdx, rdx, rax
	mov r8, qword [rsp+32]
	add r8, 1
	mov rcx, qword [rsp+40]
	call poly1305_powers_glue_avx2_91a59ac53d17
	mov rax, qword [rsp+48]
	mov edx, 1
	mov rsi, qword [rsp+32]
	shlx rdx, rdx, rsi
	cmp rax, rdx
	jae poly1305_gathered_layer_glue_avx2_b3f2e7f404ec + .head3
.head4 equ $ - poly1305_gathered_layer_glue_avx2_b3f2e7f404ec
	mov rdi, qword [rsp]
	lea rsi, [rsp+64]
	mov rdx, qword [rsp+16]
	mov r8d, 1
	mov rax, qword [rsp+32]
	shlx r8, r8, rax
	mov r9, qword [rsp+48]
	mov ecx, 1
	mov rax, qword [rsp+40]
	shlx rcx, rcx, rax
	call poly1305_column_of_blocks_glue_adx_67a6b14925c2
	mov eax, 1
	mov rdx, qword [rsp+40]
	shlx rax, rax, rdx
	add rax, qword [rsp+48]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+48]
	mov edx, 1
	mov rsi, qword [rsp+32]
	shlx rdx, rdx, rsi
	cmp rax, rdx
	jae poly1305_gathered_layer_glue_avx2_b3f2e7f404ec + .head5
	lea rdi, [rsp+64]
	lea rsi, [rsp+64]
	mov rdx, qword [rsp+32]
	add rdx, 1
	sub rdx, qword [rsp+40]
	imul rdx, rdx, 24
	add rdx, qword [rsp+8]
	mov ecx, 1
	mov rax, qword [rsp+40]
	shlx rcx, rcx, rax
	call poly1305_scale_slice_glue_avx2_2e3b24106b8d
.head5 equ $ - poly1305_gathered_layer_glue_avx2_b3f2e7f404ec
	mov rax, qword [rsp+48]
	mov edx, 1
	mov rsi, qword [rsp+32]
	shlx rdx, rdx, rsi
	cmp rax, rdx
	jb poly1305_gathered_layer_glue_avx2_b3f2e7f404ec + .head4
.head3 equ $ - poly1305_gathered_layer_glue_avx2_b3f2e7f404ec
	leave
	ret
.size equ $ - poly1305_gathered_layer_glue_avx2_b3f2e7f404ec
section .pdata
	dd poly1305_gathered_layer_glue_avx2_b3f2e7f404ec wrt ..imagebase
	dd poly1305_gathered_layer_glue_avx2_b3f2e7f404ec + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_transform_glue_avx2_f84bc57d77ef
	align 64, int3
poly1305_transform_glue_avx2_f84bc57d77ef:
	endbr64
	push rbp
.frame0 equ $ - poly1305_transform_glue_avx2_f84bc57d77ef
	mov rbp, rsp
.frame1 equ $ - poly1305_transform_glue_avx2_f84bc57d77ef
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov rax, qword [rsp+32]
	shl rax, 1
	add rax, 1
	cmp rax, qword [rsp+24]
	setb al
	movzx eax, al
	mov rdx, qword [rsp+32]
	cmp rdx, 12
	setb dl
	movzx edx, dl
	imul rax, rdx
	cmp rax, 0
	je poly1305_transform_glue_avx2_f84bc57d77ef + .head1
.head2 equ $ - poly1305_transform_glue_avx2_f84bc57d77ef
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	mov r8, qword [rsp+32]
	mov rcx, qword [rsp+24]
	call poly1305_interleaved_layer_glue_adx_00019dcf9998
	mov rax, qword [rsp+32]
	add rax, 1
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	shl rax, 1
	add rax, 1
	cmp rax, qword [rsp+24]
	setb al
	movzx eax, al
	mov rdx, qword [rsp+32]
	cmp rdx, 12
	setb dl
	movzx edx, dl
	imul rax, rdx
	cmp rax, 0
	jne poly1305_transform_glue_avx2_f84bc57d77ef + .head2
.head1 equ $ - poly1305_transform_glue_avx2_f84bc57d77ef
	mov rax, qword [rsp+24]
	cmp rax, 0
	jae poly1305_transform_glue_avx2_f84bc57d77ef + .head3
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	mov rdx, qword [rsp+24]
	call poly1305_reorder_by_1_glue_adx_bd7f7611a453
	jmp poly1305_transform_glue_avx2_f84bc57d77ef + .head4
.head3 equ $ - poly1305_transform_glue_avx2_f84bc57d77ef
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+16]
	mov rdx, qword [rsp+24]
	call poly1305_reorder_by_1_glue_adx_bd7f7611a453
.head4 equ $ - poly1305_transform_glue_avx2_f84bc57d77ef
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jae poly1305_transform_glue_avx2_f84bc57d77ef + .head5
.head6 equ $ - poly1305_transform_glue_avx2_f84bc57d77ef
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+16]
	mov r8, qword [rsp+32]
	mov rcx, qword [rsp+24]
	call poly1305_gathered_layer_glue_avx2_b3f2e7f404ec
	mov rax, qword [rsp+32]
	add rax, 1
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	cmp rax, qword [rsp+24]
	jb poly1305_transform_glue_avx2_f84bc57d77ef + .head6
.head5 equ $ - poly1305_transform_glue_avx2_f84bc57d77ef
	leave
	ret
.size equ $ - poly1305_transform_glue_avx2_f84bc57d77ef
section .pdata
	dd poly1305_transform_glue_avx2_f84bc57d77ef wrt ..imagebase
	dd poly1305_transform_glue_avx2_f84bc57d77ef + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_ntt_glue_avx2_612b78b75d0f
	align 64, int3
poly1305_ntt_glue_avx2_612b78b75d0f:
	endbr64
	push rbp
.frame0 equ $ - poly1305_ntt_glue_avx2_612b78b75d0f
	mov rbp, rsp
.frame1 equ $ - poly1305_ntt_glue_avx2_612b78b75d0f
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	lea rax, [rel poly1305_roots_glue_table_c0ba3c0ce313]
	mov qword [rsp+32], rax
	mov rax, qword [rsp+24]
	cmp rax, 1
	setb al
	movzx eax, al
	mov edx, 1
	mov rsi, qword [rsp+24]
	shlx rdx, rdx, rsi
	cmp rdx, qword [rsp+16]
	setb dl
	movzx edx, dl
	imul rax, rdx
	cmp rax, 0
	je poly1305_ntt_glue_avx2_612b78b75d0f + .head1
.head2 equ $ - poly1305_ntt_glue_avx2_612b78b75d0f
	mov rax, qword [rsp+24]
	add rax, 1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, 1
	setb al
	movzx eax, al
	mov edx, 1
	mov rsi, qword [rsp+24]
	shlx rdx, rdx, rsi
	cmp rdx, qword [rsp+16]
	setb dl
	movzx edx, dl
	imul rax, rdx
	cmp rax, 0
	jne poly1305_ntt_glue_avx2_612b78b75d0f + .head2
.head1 equ $ - poly1305_ntt_glue_avx2_612b78b75d0f
	mov eax, 1
	mov rdx, qword [rsp+24]
	shlx rax, rax, rdx
	cmp rax, qword [rsp+16]
	jne poly1305_ntt_glue_avx2_612b78b75d0f + .head3
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+8]
	mov rcx, qword [rsp+16]
	call poly1305_copy_slice_glue_baseline_e429990f420d
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	mov rdx, qword [rsp+16]
	mov rcx, qword [rsp+24]
	call poly1305_transform_glue_avx2_f84bc57d77ef
.head3 equ $ - poly1305_ntt_glue_avx2_612b78b75d0f
	mov eax, 1
	mov rdx, qword [rsp+24]
	shlx rax, rax, rdx
	cmp rax, qword [rsp+16]
	sete al
	movzx eax, al
	leave
	ret
.size equ $ - poly1305_ntt_glue_avx2_612b78b75d0f
section .pdata
	dd poly1305_ntt_glue_avx2_612b78b75d0f wrt ..imagebase
	dd poly1305_ntt_glue_avx2_612b78b75d0f + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_inverse_ntt_glue_avx2_a138add6ea83
	align 64, int3
poly1305_inverse_ntt_glue_avx2_a138add6ea83:
	endbr64
	push rbp
.frame0 equ $ - poly1305_inverse_ntt_glue_avx2_a138add6ea83
	mov rbp, rsp
.frame1 equ $ - poly1305_inverse_ntt_glue_avx2_a138add6ea83
	sub rsp, 48
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	lea rax, [rel poly1305_roots_glue_table_c0ba3c0ce313]
	mov qword [rsp+32], rax
	lea rax, [rel poly1305_halves_glue_table_20e1c6dfa068]
	mov qword [rsp+40], rax
	mov rax, qword [rsp+24]
	cmp rax, 1
	setb al
	movzx eax, al
	mov edx, 1
	mov rsi, qword [rsp+24]
	shlx rdx, rdx, rsi
	cmp rdx, qword [rsp+16]
	setb dl
	movzx edx, dl
	imul rax, rdx
	cmp rax, 0
	je poly1305_inverse_ntt_glue_avx2_a138add6ea83 + .head1
.head2 equ $ - poly1305_inverse_ntt_glue_avx2_a138add6ea83
	mov rax, qword [rsp+24]
	add rax, 1
	mov qword [rsp+24], rax
	mov rax, qword [rsp+24]
	cmp rax, 1
	setb al
	movzx eax, al
	mov edx, 1
	mov rsi, qword [rsp+24]
	shlx rdx, rdx, rsi
	cmp rdx, qword [rsp+16]
	setb dl
	movzx edx, dl
	imul rax, rdx
	cmp rax, 0
	jne poly1305_inverse_ntt_glue_avx2_a138add6ea83 + .head2
.head1 equ $ - poly1305_inverse_ntt_glue_avx2_a138add6ea83
	mov eax, 1
	mov rdx, qword [rsp+24]
	shlx rax, rax, rdx
	cmp rax, qword [rsp+16]
	jne poly1305_inverse_ntt_glue_avx2_a138add6ea83 + .head3
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+8]
	mov rdx, qword [rsp+24]
	imul rdx, rdx, 24
	add rdx, qword [rsp+40]
	mov rcx, qword [rsp+16]
	call poly1305_scale_slice_glue_avx2_2e3b24106b8d
	mov rdi, qword [rsp]
	mov rsi, qword [rsp+32]
	mov rdx, qword [rsp+16]
	mov rcx, qword [rsp+24]
	call poly1305_transform_glue_avx2_f84bc57d77ef
.head3 equ $ - poly1305_inverse_ntt_glue_avx2_a138add6ea83
	mov eax, 1
	mov rdx, qword [rsp+24]
	shlx rax, rax, rdx
	cmp rax, qword [rsp+16]
	sete al
	movzx eax, al
	leave
	ret
.size equ $ - poly1305_inverse_ntt_glue_avx2_a138add6ea83
section .pdata
	dd poly1305_inverse_ntt_glue_avx2_a138add6ea83 wrt ..imagebase
	dd poly1305_inverse_ntt_glue_avx2_a138add6ea83 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global poly1305_mul_adx_0a1585a57f5f_win64
	align 32, int3
poly1305_mul_adx_0a1585a57f5f_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_mul_adx_0a1585a57f5f_win64
	push rsi
.frame1 equ $ - poly1305_mul_adx_0a1585a57f5f_win64
	sub rsp, 8
.frame2 equ $ - poly1305_mul_adx_0a1585a57f5f_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_mul_adx_0a1585a57f5f
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_mul_adx_0a1585a57f5f_win64
section .pdata
	dd poly1305_mul_adx_0a1585a57f5f_win64 wrt ..imagebase
	dd poly1305_mul_adx_0a1585a57f5f_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_mul_adx_8bd728132429_win64
	align 32, int3
poly1305_mul_adx_8bd728132429_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_mul_adx_8bd728132429_win64
	push rsi
.frame1 equ $ - poly1305_mul_adx_8bd728132429_win64
	sub rsp, 8
.frame2 equ $ - poly1305_mul_adx_8bd728132429_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_mul_adx_8bd728132429
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_mul_adx_8bd728132429_win64
section .pdata
	dd poly1305_mul_adx_8bd728132429_win64 wrt ..imagebase
	dd poly1305_mul_adx_8bd728132429_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_mul_adx_67991285ede4_win64
	align 32, int3
poly1305_mul_adx_67991285ede4_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_mul_adx_67991285ede4_win64
	push rsi
.frame1 equ $ - poly1305_mul_adx_67991285ede4_win64
	sub rsp, 8
.frame2 equ $ - poly1305_mul_adx_67991285ede4_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_mul_adx_67991285ede4
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_mul_adx_67991285ede4_win64
section .pdata
	dd poly1305_mul_adx_67991285ede4_win64 wrt ..imagebase
	dd poly1305_mul_adx_67991285ede4_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_mul_baseline_61b492424764_win64
	align 32, int3
poly1305_mul_baseline_61b492424764_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_mul_baseline_61b492424764_win64
	push rsi
.frame1 equ $ - poly1305_mul_baseline_61b492424764_win64
	sub rsp, 8
.frame2 equ $ - poly1305_mul_baseline_61b492424764_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_mul_baseline_61b492424764
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_mul_baseline_61b492424764_win64
section .pdata
	dd poly1305_mul_baseline_61b492424764_win64 wrt ..imagebase
	dd poly1305_mul_baseline_61b492424764_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_mul_baseline_c08699957581_win64
	align 32, int3
poly1305_mul_baseline_c08699957581_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_mul_baseline_c08699957581_win64
	push rsi
.frame1 equ $ - poly1305_mul_baseline_c08699957581_win64
	sub rsp, 8
.frame2 equ $ - poly1305_mul_baseline_c08699957581_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_mul_baseline_c08699957581
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_mul_baseline_c08699957581_win64
section .pdata
	dd poly1305_mul_baseline_c08699957581_win64 wrt ..imagebase
	dd poly1305_mul_baseline_c08699957581_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_square_adx_62833e847f7f_win64
	align 32, int3
poly1305_square_adx_62833e847f7f_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_square_adx_62833e847f7f_win64
	push rsi
.frame1 equ $ - poly1305_square_adx_62833e847f7f_win64
	sub rsp, 8
.frame2 equ $ - poly1305_square_adx_62833e847f7f_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_square_adx_62833e847f7f
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_square_adx_62833e847f7f_win64
section .pdata
	dd poly1305_square_adx_62833e847f7f_win64 wrt ..imagebase
	dd poly1305_square_adx_62833e847f7f_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_square_adx_0dc5e50738d5_win64
	align 32, int3
poly1305_square_adx_0dc5e50738d5_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_square_adx_0dc5e50738d5_win64
	push rsi
.frame1 equ $ - poly1305_square_adx_0dc5e50738d5_win64
	sub rsp, 8
.frame2 equ $ - poly1305_square_adx_0dc5e50738d5_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_square_adx_0dc5e50738d5
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_square_adx_0dc5e50738d5_win64
section .pdata
	dd poly1305_square_adx_0dc5e50738d5_win64 wrt ..imagebase
	dd poly1305_square_adx_0dc5e50738d5_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_square_baseline_3fd4443f3197_win64
	align 32, int3
poly1305_square_baseline_3fd4443f3197_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_square_baseline_3fd4443f3197_win64
	push rsi
.frame1 equ $ - poly1305_square_baseline_3fd4443f3197_win64
	sub rsp, 8
.frame2 equ $ - poly1305_square_baseline_3fd4443f3197_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_square_baseline_3fd4443f3197
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_square_baseline_3fd4443f3197_win64
section .pdata
	dd poly1305_square_baseline_3fd4443f3197_win64 wrt ..imagebase
	dd poly1305_square_baseline_3fd4443f3197_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_square_baseline_47fd8f5c6e8e_win64
	align 32, int3
poly1305_square_baseline_47fd8f5c6e8e_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_square_baseline_47fd8f5c6e8e_win64
	push rsi
.frame1 equ $ - poly1305_square_baseline_47fd8f5c6e8e_win64
	sub rsp, 8
.frame2 equ $ - poly1305_square_baseline_47fd8f5c6e8e_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_square_baseline_47fd8f5c6e8e
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_square_baseline_47fd8f5c6e8e_win64
section .pdata
	dd poly1305_square_baseline_47fd8f5c6e8e_win64 wrt ..imagebase
	dd poly1305_square_baseline_47fd8f5c6e8e_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_mul_add_adx_e6a4b5e78815_win64
	align 32, int3
poly1305_mul_add_adx_e6a4b5e78815_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_mul_add_adx_e6a4b5e78815_win64
	push rsi
.frame1 equ $ - poly1305_mul_add_adx_e6a4b5e78815_win64
	sub rsp, 8
.frame2 equ $ - poly1305_mul_add_adx_e6a4b5e78815_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	mov r8, qword [rsp+64]
	call poly1305_mul_add_adx_e6a4b5e78815
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_mul_add_adx_e6a4b5e78815_win64
section .pdata
	dd poly1305_mul_add_adx_e6a4b5e78815_win64 wrt ..imagebase
	dd poly1305_mul_add_adx_e6a4b5e78815_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_mul_add_adx_7eb772d7dd87_win64
	align 32, int3
poly1305_mul_add_adx_7eb772d7dd87_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_mul_add_adx_7eb772d7dd87_win64
	push rsi
.frame1 equ $ - poly1305_mul_add_adx_7eb772d7dd87_win64
	sub rsp, 8
.frame2 equ $ - poly1305_mul_add_adx_7eb772d7dd87_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	mov r8, qword [rsp+64]
	call poly1305_mul_add_adx_7eb772d7dd87
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_mul_add_adx_7eb772d7dd87_win64
section .pdata
	dd poly1305_mul_add_adx_7eb772d7dd87_win64 wrt ..imagebase
	dd poly1305_mul_add_adx_7eb772d7dd87_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_mul_add_baseline_a925834621e6_win64
	align 32, int3
poly1305_mul_add_baseline_a925834621e6_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_mul_add_baseline_a925834621e6_win64
	push rsi
.frame1 equ $ - poly1305_mul_add_baseline_a925834621e6_win64
	sub rsp, 8
.frame2 equ $ - poly1305_mul_add_baseline_a925834621e6_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	mov r8, qword [rsp+64]
	call poly1305_mul_add_baseline_a925834621e6
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_mul_add_baseline_a925834621e6_win64
section .pdata
	dd poly1305_mul_add_baseline_a925834621e6_win64 wrt ..imagebase
	dd poly1305_mul_add_baseline_a925834621e6_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_mul_add_baseline_dd4f9e76273b_win64
	align 32, int3
poly1305_mul_add_baseline_dd4f9e76273b_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_mul_add_baseline_dd4f9e76273b_win64
	push rsi
.frame1 equ $ - poly1305_mul_add_baseline_dd4f9e76273b_win64
	sub rsp, 8
.frame2 equ $ - poly1305_mul_add_baseline_dd4f9e76273b_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	mov r8, qword [rsp+64]
	call poly1305_mul_add_baseline_dd4f9e76273b
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_mul_add_baseline_dd4f9e76273b_win64
section .pdata
	dd poly1305_mul_add_baseline_dd4f9e76273b_win64 wrt ..imagebase
	dd poly1305_mul_add_baseline_dd4f9e76273b_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_mul_small_adx_155ce4fc1469_win64
	align 32, int3
poly1305_mul_small_adx_155ce4fc1469_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_mul_small_adx_155ce4fc1469_win64
	push rsi
.frame1 equ $ - poly1305_mul_small_adx_155ce4fc1469_win64
	sub rsp, 8
.frame2 equ $ - poly1305_mul_small_adx_155ce4fc1469_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_mul_small_adx_155ce4fc1469
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_mul_small_adx_155ce4fc1469_win64
section .pdata
	dd poly1305_mul_small_adx_155ce4fc1469_win64 wrt ..imagebase
	dd poly1305_mul_small_adx_155ce4fc1469_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_mul_small_adx_0b163e712d0c_win64
	align 32, int3
poly1305_mul_small_adx_0b163e712d0c_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_mul_small_adx_0b163e712d0c_win64
	push rsi
.frame1 equ $ - poly1305_mul_small_adx_0b163e712d0c_win64
	sub rsp, 8
.frame2 equ $ - poly1305_mul_small_adx_0b163e712d0c_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_mul_small_adx_0b163e712d0c
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_mul_small_adx_0b163e712d0c_win64
section .pdata
	dd poly1305_mul_small_adx_0b163e712d0c_win64 wrt ..imagebase
	dd poly1305_mul_small_adx_0b163e712d0c_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_mul_small_baseline_33d17dc2972c_win64
	align 32, int3
poly1305_mul_small_baseline_33d17dc2972c_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_mul_small_baseline_33d17dc2972c_win64
	push rsi
.frame1 equ $ - poly1305_mul_small_baseline_33d17dc2972c_win64
	sub rsp, 8
.frame2 equ $ - poly1305_mul_small_baseline_33d17dc2972c_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_mul_small_baseline_33d17dc2972c
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_mul_small_baseline_33d17dc2972c_win64
section .pdata
	dd poly1305_mul_small_baseline_33d17dc2972c_win64 wrt ..imagebase
	dd poly1305_mul_small_baseline_33d17dc2972c_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_add_adx_f1d99f0474ee_win64
	align 32, int3
poly1305_add_adx_f1d99f0474ee_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_add_adx_f1d99f0474ee_win64
	push rsi
.frame1 equ $ - poly1305_add_adx_f1d99f0474ee_win64
	sub rsp, 8
.frame2 equ $ - poly1305_add_adx_f1d99f0474ee_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_add_adx_f1d99f0474ee
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_add_adx_f1d99f0474ee_win64
section .pdata
	dd poly1305_add_adx_f1d99f0474ee_win64 wrt ..imagebase
	dd poly1305_add_adx_f1d99f0474ee_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_add_adx_7bacd483572e_win64
	align 32, int3
poly1305_add_adx_7bacd483572e_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_add_adx_7bacd483572e_win64
	push rsi
.frame1 equ $ - poly1305_add_adx_7bacd483572e_win64
	sub rsp, 8
.frame2 equ $ - poly1305_add_adx_7bacd483572e_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_add_adx_7bacd483572e
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_add_adx_7bacd483572e_win64
section .pdata
	dd poly1305_add_adx_7bacd483572e_win64 wrt ..imagebase
	dd poly1305_add_adx_7bacd483572e_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_add_baseline_845d2cb51164_win64
	align 32, int3
poly1305_add_baseline_845d2cb51164_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_add_baseline_845d2cb51164_win64
	push rsi
.frame1 equ $ - poly1305_add_baseline_845d2cb51164_win64
	sub rsp, 8
.frame2 equ $ - poly1305_add_baseline_845d2cb51164_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_add_baseline_845d2cb51164
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_add_baseline_845d2cb51164_win64
section .pdata
	dd poly1305_add_baseline_845d2cb51164_win64 wrt ..imagebase
	dd poly1305_add_baseline_845d2cb51164_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_sub_adx_4f449c59f57a_win64
	align 32, int3
poly1305_sub_adx_4f449c59f57a_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_sub_adx_4f449c59f57a_win64
	push rsi
.frame1 equ $ - poly1305_sub_adx_4f449c59f57a_win64
	sub rsp, 8
.frame2 equ $ - poly1305_sub_adx_4f449c59f57a_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_sub_adx_4f449c59f57a
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_sub_adx_4f449c59f57a_win64
section .pdata
	dd poly1305_sub_adx_4f449c59f57a_win64 wrt ..imagebase
	dd poly1305_sub_adx_4f449c59f57a_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_sub_adx_c3f4db07cf29_win64
	align 32, int3
poly1305_sub_adx_c3f4db07cf29_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_sub_adx_c3f4db07cf29_win64
	push rsi
.frame1 equ $ - poly1305_sub_adx_c3f4db07cf29_win64
	sub rsp, 8
.frame2 equ $ - poly1305_sub_adx_c3f4db07cf29_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_sub_adx_c3f4db07cf29
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_sub_adx_c3f4db07cf29_win64
section .pdata
	dd poly1305_sub_adx_c3f4db07cf29_win64 wrt ..imagebase
	dd poly1305_sub_adx_c3f4db07cf29_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_sub_baseline_fe643cd328c2_win64
	align 32, int3
poly1305_sub_baseline_fe643cd328c2_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_sub_baseline_fe643cd328c2_win64
	push rsi
.frame1 equ $ - poly1305_sub_baseline_fe643cd328c2_win64
	sub rsp, 8
.frame2 equ $ - poly1305_sub_baseline_fe643cd328c2_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_sub_baseline_fe643cd328c2
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_sub_baseline_fe643cd328c2_win64
section .pdata
	dd poly1305_sub_baseline_fe643cd328c2_win64 wrt ..imagebase
	dd poly1305_sub_baseline_fe643cd328c2_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_neg_adx_4fc29609c49b_win64
	align 32, int3
poly1305_neg_adx_4fc29609c49b_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_neg_adx_4fc29609c49b_win64
	push rsi
.frame1 equ $ - poly1305_neg_adx_4fc29609c49b_win64
	sub rsp, 8
.frame2 equ $ - poly1305_neg_adx_4fc29609c49b_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_neg_adx_4fc29609c49b
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_neg_adx_4fc29609c49b_win64
section .pdata
	dd poly1305_neg_adx_4fc29609c49b_win64 wrt ..imagebase
	dd poly1305_neg_adx_4fc29609c49b_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_neg_adx_5abebefc24a4_win64
	align 32, int3
poly1305_neg_adx_5abebefc24a4_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_neg_adx_5abebefc24a4_win64
	push rsi
.frame1 equ $ - poly1305_neg_adx_5abebefc24a4_win64
	sub rsp, 8
.frame2 equ $ - poly1305_neg_adx_5abebefc24a4_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_neg_adx_5abebefc24a4
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_neg_adx_5abebefc24a4_win64
section .pdata
	dd poly1305_neg_adx_5abebefc24a4_win64 wrt ..imagebase
	dd poly1305_neg_adx_5abebefc24a4_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_neg_baseline_9cbc1f8f9c8d_win64
	align 32, int3
poly1305_neg_baseline_9cbc1f8f9c8d_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_neg_baseline_9cbc1f8f9c8d_win64
	push rsi
.frame1 equ $ - poly1305_neg_baseline_9cbc1f8f9c8d_win64
	sub rsp, 8
.frame2 equ $ - poly1305_neg_baseline_9cbc1f8f9c8d_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_neg_baseline_9cbc1f8f9c8d
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_neg_baseline_9cbc1f8f9c8d_win64
section .pdata
	dd poly1305_neg_baseline_9cbc1f8f9c8d_win64 wrt ..imagebase
	dd poly1305_neg_baseline_9cbc1f8f9c8d_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_neg_baseline_cc55d6a31267_win64
	align 32, int3
poly1305_neg_baseline_cc55d6a31267_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_neg_baseline_cc55d6a31267_win64
	push rsi
.frame1 equ $ - poly1305_neg_baseline_cc55d6a31267_win64
	sub rsp, 8
.frame2 equ $ - poly1305_neg_baseline_cc55d6a31267_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_neg_baseline_cc55d6a31267
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_neg_baseline_cc55d6a31267_win64
section .pdata
	dd poly1305_neg_baseline_cc55d6a31267_win64 wrt ..imagebase
	dd poly1305_neg_baseline_cc55d6a31267_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_reduce_adx_6801b5fcc77d_win64
	align 32, int3
poly1305_reduce_adx_6801b5fcc77d_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_reduce_adx_6801b5fcc77d_win64
	push rsi
.frame1 equ $ - poly1305_reduce_adx_6801b5fcc77d_win64
	sub rsp, 8
.frame2 equ $ - poly1305_reduce_adx_6801b5fcc77d_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_reduce_adx_6801b5fcc77d
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_reduce_adx_6801b5fcc77d_win64
section .pdata
	dd poly1305_reduce_adx_6801b5fcc77d_win64 wrt ..imagebase
	dd poly1305_reduce_adx_6801b5fcc77d_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_reduce_adx_726d461789e4_win64
	align 32, int3
poly1305_reduce_adx_726d461789e4_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_reduce_adx_726d461789e4_win64
	push rsi
.frame1 equ $ - poly1305_reduce_adx_726d461789e4_win64
	sub rsp, 8
.frame2 equ $ - poly1305_reduce_adx_726d461789e4_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_reduce_adx_726d461789e4
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_reduce_adx_726d461789e4_win64
section .pdata
	dd poly1305_reduce_adx_726d461789e4_win64 wrt ..imagebase
	dd poly1305_reduce_adx_726d461789e4_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_reduce_baseline_6730539058fe_win64
	align 32, int3
poly1305_reduce_baseline_6730539058fe_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_reduce_baseline_6730539058fe_win64
	push rsi
.frame1 equ $ - poly1305_reduce_baseline_6730539058fe_win64
	sub rsp, 8
.frame2 equ $ - poly1305_reduce_baseline_6730539058fe_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_reduce_baseline_6730539058fe
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_reduce_baseline_6730539058fe_win64
section .pdata
	dd poly1305_reduce_baseline_6730539058fe_win64 wrt ..imagebase
	dd poly1305_reduce_baseline_6730539058fe_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_reduce_baseline_d70a16424bb9_win64
	align 32, int3
poly1305_reduce_baseline_d70a16424bb9_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_reduce_baseline_d70a16424bb9_win64
	push rsi
.frame1 equ $ - poly1305_reduce_baseline_d70a16424bb9_win64
	sub rsp, 8
.frame2 equ $ - poly1305_reduce_baseline_d70a16424bb9_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_reduce_baseline_d70a16424bb9
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_reduce_baseline_d70a16424bb9_win64
section .pdata
	dd poly1305_reduce_baseline_d70a16424bb9_win64 wrt ..imagebase
	dd poly1305_reduce_baseline_d70a16424bb9_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_add_lazy_adx_5a3be92829f9_win64
	align 32, int3
poly1305_add_lazy_adx_5a3be92829f9_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_add_lazy_adx_5a3be92829f9_win64
	push rsi
.frame1 equ $ - poly1305_add_lazy_adx_5a3be92829f9_win64
	sub rsp, 8
.frame2 equ $ - poly1305_add_lazy_adx_5a3be92829f9_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_add_lazy_adx_5a3be92829f9
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_add_lazy_adx_5a3be92829f9_win64
section .pdata
	dd poly1305_add_lazy_adx_5a3be92829f9_win64 wrt ..imagebase
	dd poly1305_add_lazy_adx_5a3be92829f9_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_add_lazy_adx_cafcd183d0e6_win64
	align 32, int3
poly1305_add_lazy_adx_cafcd183d0e6_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_add_lazy_adx_cafcd183d0e6_win64
	push rsi
.frame1 equ $ - poly1305_add_lazy_adx_cafcd183d0e6_win64
	sub rsp, 8
.frame2 equ $ - poly1305_add_lazy_adx_cafcd183d0e6_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_add_lazy_adx_cafcd183d0e6
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_add_lazy_adx_cafcd183d0e6_win64
section .pdata
	dd poly1305_add_lazy_adx_cafcd183d0e6_win64 wrt ..imagebase
	dd poly1305_add_lazy_adx_cafcd183d0e6_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_add_lazy_baseline_b2b5c7aa4ccf_win64
	align 32, int3
poly1305_add_lazy_baseline_b2b5c7aa4ccf_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_add_lazy_baseline_b2b5c7aa4ccf_win64
	push rsi
.frame1 equ $ - poly1305_add_lazy_baseline_b2b5c7aa4ccf_win64
	sub rsp, 8
.frame2 equ $ - poly1305_add_lazy_baseline_b2b5c7aa4ccf_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_add_lazy_baseline_b2b5c7aa4ccf
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_add_lazy_baseline_b2b5c7aa4ccf_win64
section .pdata
	dd poly1305_add_lazy_baseline_b2b5c7aa4ccf_win64 wrt ..imagebase
	dd poly1305_add_lazy_baseline_b2b5c7aa4ccf_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_add_lazy_baseline_6de31c64be27_win64
	align 32, int3
poly1305_add_lazy_baseline_6de31c64be27_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_add_lazy_baseline_6de31c64be27_win64
	push rsi
.frame1 equ $ - poly1305_add_lazy_baseline_6de31c64be27_win64
	sub rsp, 8
.frame2 equ $ - poly1305_add_lazy_baseline_6de31c64be27_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_add_lazy_baseline_6de31c64be27
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_add_lazy_baseline_6de31c64be27_win64
section .pdata
	dd poly1305_add_lazy_baseline_6de31c64be27_win64 wrt ..imagebase
	dd poly1305_add_lazy_baseline_6de31c64be27_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_sub_lazy_adx_835be52ec62d_win64
	align 32, int3
poly1305_sub_lazy_adx_835be52ec62d_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_sub_lazy_adx_835be52ec62d_win64
	push rsi
.frame1 equ $ - poly1305_sub_lazy_adx_835be52ec62d_win64
	sub rsp, 8
.frame2 equ $ - poly1305_sub_lazy_adx_835be52ec62d_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_sub_lazy_adx_835be52ec62d
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_sub_lazy_adx_835be52ec62d_win64
section .pdata
	dd poly1305_sub_lazy_adx_835be52ec62d_win64 wrt ..imagebase
	dd poly1305_sub_lazy_adx_835be52ec62d_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_sub_lazy_adx_12a99f0c7bd4_win64
	align 32, int3
poly1305_sub_lazy_adx_12a99f0c7bd4_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_sub_lazy_adx_12a99f0c7bd4_win64
	push rsi
.frame1 equ $ - poly1305_sub_lazy_adx_12a99f0c7bd4_win64
	sub rsp, 8
.frame2 equ $ - poly1305_sub_lazy_adx_12a99f0c7bd4_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_sub_lazy_adx_12a99f0c7bd4
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_sub_lazy_adx_12a99f0c7bd4_win64
section .pdata
	dd poly1305_sub_lazy_adx_12a99f0c7bd4_win64 wrt ..imagebase
	dd poly1305_sub_lazy_adx_12a99f0c7bd4_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_sub_lazy_baseline_9d5b0a27cf5a_win64
	align 32, int3
poly1305_sub_lazy_baseline_9d5b0a27cf5a_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_sub_lazy_baseline_9d5b0a27cf5a_win64
	push rsi
.frame1 equ $ - poly1305_sub_lazy_baseline_9d5b0a27cf5a_win64
	sub rsp, 8
.frame2 equ $ - poly1305_sub_lazy_baseline_9d5b0a27cf5a_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_sub_lazy_baseline_9d5b0a27cf5a
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_sub_lazy_baseline_9d5b0a27cf5a_win64
section .pdata
	dd poly1305_sub_lazy_baseline_9d5b0a27cf5a_win64 wrt ..imagebase
	dd poly1305_sub_lazy_baseline_9d5b0a27cf5a_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_neg_lazy_adx_62c7cf896cec_win64
	align 32, int3
poly1305_neg_lazy_adx_62c7cf896cec_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_neg_lazy_adx_62c7cf896cec_win64
	push rsi
.frame1 equ $ - poly1305_neg_lazy_adx_62c7cf896cec_win64
	sub rsp, 8
.frame2 equ $ - poly1305_neg_lazy_adx_62c7cf896cec_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_neg_lazy_adx_62c7cf896cec
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_neg_lazy_adx_62c7cf896cec_win64
section .pdata
	dd poly1305_neg_lazy_adx_62c7cf896cec_win64 wrt ..imagebase
	dd poly1305_neg_lazy_adx_62c7cf896cec_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_neg_lazy_adx_0cf29e7d8131_win64
	align 32, int3
poly1305_neg_lazy_adx_0cf29e7d8131_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_neg_lazy_adx_0cf29e7d8131_win64
	push rsi
.frame1 equ $ - poly1305_neg_lazy_adx_0cf29e7d8131_win64
	sub rsp, 8
.frame2 equ $ - poly1305_neg_lazy_adx_0cf29e7d8131_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_neg_lazy_adx_0cf29e7d8131
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_neg_lazy_adx_0cf29e7d8131_win64
section .pdata
	dd poly1305_neg_lazy_adx_0cf29e7d8131_win64 wrt ..imagebase
	dd poly1305_neg_lazy_adx_0cf29e7d8131_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_neg_lazy_baseline_aae4438eaaa0_win64
	align 32, int3
poly1305_neg_lazy_baseline_aae4438eaaa0_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_neg_lazy_baseline_aae4438eaaa0_win64
	push rsi
.frame1 equ $ - poly1305_neg_lazy_baseline_aae4438eaaa0_win64
	sub rsp, 8
.frame2 equ $ - poly1305_neg_lazy_baseline_aae4438eaaa0_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_neg_lazy_baseline_aae4438eaaa0
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_neg_lazy_baseline_aae4438eaaa0_win64
section .pdata
	dd poly1305_neg_lazy_baseline_aae4438eaaa0_win64 wrt ..imagebase
	dd poly1305_neg_lazy_baseline_aae4438eaaa0_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_neg_lazy_baseline_05fba4be498a_win64
	align 32, int3
poly1305_neg_lazy_baseline_05fba4be498a_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_neg_lazy_baseline_05fba4be498a_win64
	push rsi
.frame1 equ $ - poly1305_neg_lazy_baseline_05fba4be498a_win64
	sub rsp, 8
.frame2 equ $ - poly1305_neg_lazy_baseline_05fba4be498a_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_neg_lazy_baseline_05fba4be498a
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_neg_lazy_baseline_05fba4be498a_win64
section .pdata
	dd poly1305_neg_lazy_baseline_05fba4be498a_win64 wrt ..imagebase
	dd poly1305_neg_lazy_baseline_05fba4be498a_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_carry_adx_35d250b58bac_win64
	align 32, int3
poly1305_carry_adx_35d250b58bac_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_carry_adx_35d250b58bac_win64
	push rsi
.frame1 equ $ - poly1305_carry_adx_35d250b58bac_win64
	sub rsp, 8
.frame2 equ $ - poly1305_carry_adx_35d250b58bac_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_carry_adx_35d250b58bac
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_carry_adx_35d250b58bac_win64
section .pdata
	dd poly1305_carry_adx_35d250b58bac_win64 wrt ..imagebase
	dd poly1305_carry_adx_35d250b58bac_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_carry_adx_e6dd5ab930b9_win64
	align 32, int3
poly1305_carry_adx_e6dd5ab930b9_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_carry_adx_e6dd5ab930b9_win64
	push rsi
.frame1 equ $ - poly1305_carry_adx_e6dd5ab930b9_win64
	sub rsp, 8
.frame2 equ $ - poly1305_carry_adx_e6dd5ab930b9_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_carry_adx_e6dd5ab930b9
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_carry_adx_e6dd5ab930b9_win64
section .pdata
	dd poly1305_carry_adx_e6dd5ab930b9_win64 wrt ..imagebase
	dd poly1305_carry_adx_e6dd5ab930b9_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_carry_baseline_1a6514b51d43_win64
	align 32, int3
poly1305_carry_baseline_1a6514b51d43_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_carry_baseline_1a6514b51d43_win64
	push rsi
.frame1 equ $ - poly1305_carry_baseline_1a6514b51d43_win64
	sub rsp, 8
.frame2 equ $ - poly1305_carry_baseline_1a6514b51d43_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_carry_baseline_1a6514b51d43
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_carry_baseline_1a6514b51d43_win64
section .pdata
	dd poly1305_carry_baseline_1a6514b51d43_win64 wrt ..imagebase
	dd poly1305_carry_baseline_1a6514b51d43_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_from_bytes_adx_5e184cf89430_win64
	align 32, int3
poly1305_from_bytes_adx_5e184cf89430_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_from_bytes_adx_5e184cf89430_win64
	push rsi
.frame1 equ $ - poly1305_from_bytes_adx_5e184cf89430_win64
	sub rsp, 8
.frame2 equ $ - poly1305_from_bytes_adx_5e184cf89430_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_from_bytes_adx_5e184cf89430
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_from_bytes_adx_5e184cf89430_win64
section .pdata
	dd poly1305_from_bytes_adx_5e184cf89430_win64 wrt ..imagebase
	dd poly1305_from_bytes_adx_5e184cf89430_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_from_bytes_adx_a3e1d98c9838_win64
	align 32, int3
poly1305_from_bytes_adx_a3e1d98c9838_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_from_bytes_adx_a3e1d98c9838_win64
	push rsi
.frame1 equ $ - poly1305_from_bytes_adx_a3e1d98c9838_win64
	sub rsp, 8
.frame2 equ $ - poly1305_from_bytes_adx_a3e1d98c9838_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_from_bytes_adx_a3e1d98c9838
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_from_bytes_adx_a3e1d98c9838_win64
section .pdata
	dd poly1305_from_bytes_adx_a3e1d98c9838_win64 wrt ..imagebase
	dd poly1305_from_bytes_adx_a3e1d98c9838_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_from_bytes_baseline_b424081e9dfe_win64
	align 32, int3
poly1305_from_bytes_baseline_b424081e9dfe_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_from_bytes_baseline_b424081e9dfe_win64
	push rsi
.frame1 equ $ - poly1305_from_bytes_baseline_b424081e9dfe_win64
	sub rsp, 8
.frame2 equ $ - poly1305_from_bytes_baseline_b424081e9dfe_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_from_bytes_baseline_b424081e9dfe
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_from_bytes_baseline_b424081e9dfe_win64
section .pdata
	dd poly1305_from_bytes_baseline_b424081e9dfe_win64 wrt ..imagebase
	dd poly1305_from_bytes_baseline_b424081e9dfe_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_to_bytes_adx_df5b2097e0d2_win64
	align 32, int3
poly1305_to_bytes_adx_df5b2097e0d2_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_to_bytes_adx_df5b2097e0d2_win64
	push rsi
.frame1 equ $ - poly1305_to_bytes_adx_df5b2097e0d2_win64
	sub rsp, 8
.frame2 equ $ - poly1305_to_bytes_adx_df5b2097e0d2_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_to_bytes_adx_df5b2097e0d2
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_to_bytes_adx_df5b2097e0d2_win64
section .pdata
	dd poly1305_to_bytes_adx_df5b2097e0d2_win64 wrt ..imagebase
	dd poly1305_to_bytes_adx_df5b2097e0d2_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_to_bytes_adx_99da0a56b320_win64
	align 32, int3
poly1305_to_bytes_adx_99da0a56b320_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_to_bytes_adx_99da0a56b320_win64
	push rsi
.frame1 equ $ - poly1305_to_bytes_adx_99da0a56b320_win64
	sub rsp, 8
.frame2 equ $ - poly1305_to_bytes_adx_99da0a56b320_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_to_bytes_adx_99da0a56b320
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_to_bytes_adx_99da0a56b320_win64
section .pdata
	dd poly1305_to_bytes_adx_99da0a56b320_win64 wrt ..imagebase
	dd poly1305_to_bytes_adx_99da0a56b320_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_to_bytes_baseline_69d1d1fa8b84_win64
	align 32, int3
poly1305_to_bytes_baseline_69d1d1fa8b84_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_to_bytes_baseline_69d1d1fa8b84_win64
	push rsi
.frame1 equ $ - poly1305_to_bytes_baseline_69d1d1fa8b84_win64
	sub rsp, 8
.frame2 equ $ - poly1305_to_bytes_baseline_69d1d1fa8b84_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_to_bytes_baseline_69d1d1fa8b84
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_to_bytes_baseline_69d1d1fa8b84_win64
section .pdata
	dd poly1305_to_bytes_baseline_69d1d1fa8b84_win64 wrt ..imagebase
	dd poly1305_to_bytes_baseline_69d1d1fa8b84_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_to_bytes_baseline_a778eb161e96_win64
	align 32, int3
poly1305_to_bytes_baseline_a778eb161e96_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_to_bytes_baseline_a778eb161e96_win64
	push rsi
.frame1 equ $ - poly1305_to_bytes_baseline_a778eb161e96_win64
	sub rsp, 8
.frame2 equ $ - poly1305_to_bytes_baseline_a778eb161e96_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_to_bytes_baseline_a778eb161e96
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_to_bytes_baseline_a778eb161e96_win64
section .pdata
	dd poly1305_to_bytes_baseline_a778eb161e96_win64 wrt ..imagebase
	dd poly1305_to_bytes_baseline_a778eb161e96_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_from_bytes_be_adx_1ba3c79c9a46_win64
	align 32, int3
poly1305_from_bytes_be_adx_1ba3c79c9a46_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_from_bytes_be_adx_1ba3c79c9a46_win64
	push rsi
.frame1 equ $ - poly1305_from_bytes_be_adx_1ba3c79c9a46_win64
	sub rsp, 8
.frame2 equ $ - poly1305_from_bytes_be_adx_1ba3c79c9a46_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_from_bytes_be_adx_1ba3c79c9a46
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_from_bytes_be_adx_1ba3c79c9a46_win64
section .pdata
	dd poly1305_from_bytes_be_adx_1ba3c79c9a46_win64 wrt ..imagebase
	dd poly1305_from_bytes_be_adx_1ba3c79c9a46_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_from_bytes_be_adx_5c81717f7302_win64
	align 32, int3
poly1305_from_bytes_be_adx_5c81717f7302_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_from_bytes_be_adx_5c81717f7302_win64
	push rsi
.frame1 equ $ - poly1305_from_bytes_be_adx_5c81717f7302_win64
	sub rsp, 8
.frame2 equ $ - poly1305_from_bytes_be_adx_5c81717f7302_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_from_bytes_be_adx_5c81717f7302
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_from_bytes_be_adx_5c81717f7302_win64
section .pdata
	dd poly1305_from_bytes_be_adx_5c81717f7302_win64 wrt ..imagebase
	dd poly1305_from_bytes_be_adx_5c81717f7302_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_from_bytes_be_baseline_e2856bd82816_win64
	align 32, int3
poly1305_from_bytes_be_baseline_e2856bd82816_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_from_bytes_be_baseline_e2856bd82816_win64
	push rsi
.frame1 equ $ - poly1305_from_bytes_be_baseline_e2856bd82816_win64
	sub rsp, 8
.frame2 equ $ - poly1305_from_bytes_be_baseline_e2856bd82816_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_from_bytes_be_baseline_e2856bd82816
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_from_bytes_be_baseline_e2856bd82816_win64
section .pdata
	dd poly1305_from_bytes_be_baseline_e2856bd82816_win64 wrt ..imagebase
	dd poly1305_from_bytes_be_baseline_e2856bd82816_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_from_bytes_be_baseline_5035e6fe1aaf_win64
	align 32, int3
poly1305_from_bytes_be_baseline_5035e6fe1aaf_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_from_bytes_be_baseline_5035e6fe1aaf_win64
	push rsi
.frame1 equ $ - poly1305_from_bytes_be_baseline_5035e6fe1aaf_win64
	sub rsp, 8
.frame2 equ $ - poly1305_from_bytes_be_baseline_5035e6fe1aaf_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_from_bytes_be_baseline_5035e6fe1aaf
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_from_bytes_be_baseline_5035e6fe1aaf_win64
section .pdata
	dd poly1305_from_bytes_be_baseline_5035e6fe1aaf_win64 wrt ..imagebase
	dd poly1305_from_bytes_be_baseline_5035e6fe1aaf_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_to_bytes_be_adx_ad265eacd235_win64
	align 32, int3
poly1305_to_bytes_be_adx_ad265eacd235_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_to_bytes_be_adx_ad265eacd235_win64
	push rsi
.frame1 equ $ - poly1305_to_bytes_be_adx_ad265eacd235_win64
	sub rsp, 8
.frame2 equ $ - poly1305_to_bytes_be_adx_ad265eacd235_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_to_bytes_be_adx_ad265eacd235
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_to_bytes_be_adx_ad265eacd235_win64
section .pdata
	dd poly1305_to_bytes_be_adx_ad265eacd235_win64 wrt ..imagebase
	dd poly1305_to_bytes_be_adx_ad265eacd235_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_to_bytes_be_baseline_20bd05e79d7c_win64
	align 32, int3
poly1305_to_bytes_be_baseline_20bd05e79d7c_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_to_bytes_be_baseline_20bd05e79d7c_win64
	push rsi
.frame1 equ $ - poly1305_to_bytes_be_baseline_20bd05e79d7c_win64
	sub rsp, 8
.frame2 equ $ - poly1305_to_bytes_be_baseline_20bd05e79d7c_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_to_bytes_be_baseline_20bd05e79d7c
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_to_bytes_be_baseline_20bd05e79d7c_win64
section .pdata
	dd poly1305_to_bytes_be_baseline_20bd05e79d7c_win64 wrt ..imagebase
	dd poly1305_to_bytes_be_baseline_20bd05e79d7c_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_reduce_wide_adx_288587582534_win64
	align 32, int3
poly1305_reduce_wide_adx_288587582534_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_reduce_wide_adx_288587582534_win64
	push rsi
.frame1 equ $ - poly1305_reduce_wide_adx_288587582534_win64
	sub rsp, 8
.frame2 equ $ - poly1305_reduce_wide_adx_288587582534_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_reduce_wide_adx_288587582534
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_reduce_wide_adx_288587582534_win64
section .pdata
	dd poly1305_reduce_wide_adx_288587582534_win64 wrt ..imagebase
	dd poly1305_reduce_wide_adx_288587582534_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_reduce_wide_adx_ea6718cc6d20_win64
	align 32, int3
poly1305_reduce_wide_adx_ea6718cc6d20_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_reduce_wide_adx_ea6718cc6d20_win64
	push rsi
.frame1 equ $ - poly1305_reduce_wide_adx_ea6718cc6d20_win64
	sub rsp, 8
.frame2 equ $ - poly1305_reduce_wide_adx_ea6718cc6d20_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_reduce_wide_adx_ea6718cc6d20
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_reduce_wide_adx_ea6718cc6d20_win64
section .pdata
	dd poly1305_reduce_wide_adx_ea6718cc6d20_win64 wrt ..imagebase
	dd poly1305_reduce_wide_adx_ea6718cc6d20_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_reduce_wide_baseline_db192918acfb_win64
	align 32, int3
poly1305_reduce_wide_baseline_db192918acfb_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_reduce_wide_baseline_db192918acfb_win64
	push rsi
.frame1 equ $ - poly1305_reduce_wide_baseline_db192918acfb_win64
	sub rsp, 8
.frame2 equ $ - poly1305_reduce_wide_baseline_db192918acfb_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_reduce_wide_baseline_db192918acfb
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_reduce_wide_baseline_db192918acfb_win64
section .pdata
	dd poly1305_reduce_wide_baseline_db192918acfb_win64 wrt ..imagebase
	dd poly1305_reduce_wide_baseline_db192918acfb_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_reduce_wide_baseline_a71b5a18b803_win64
	align 32, int3
poly1305_reduce_wide_baseline_a71b5a18b803_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_reduce_wide_baseline_a71b5a18b803_win64
	push rsi
.frame1 equ $ - poly1305_reduce_wide_baseline_a71b5a18b803_win64
	sub rsp, 8
.frame2 equ $ - poly1305_reduce_wide_baseline_a71b5a18b803_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_reduce_wide_baseline_a71b5a18b803
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_reduce_wide_baseline_a71b5a18b803_win64
section .pdata
	dd poly1305_reduce_wide_baseline_a71b5a18b803_win64 wrt ..imagebase
	dd poly1305_reduce_wide_baseline_a71b5a18b803_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_set_zero_glue_baseline_e68cd73ba90f_win64
	align 32, int3
poly1305_set_zero_glue_baseline_e68cd73ba90f_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_set_zero_glue_baseline_e68cd73ba90f_win64
	push rsi
.frame1 equ $ - poly1305_set_zero_glue_baseline_e68cd73ba90f_win64
	sub rsp, 8
.frame2 equ $ - poly1305_set_zero_glue_baseline_e68cd73ba90f_win64
	mov rdi, rcx
	call poly1305_set_zero_glue_baseline_e68cd73ba90f
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_set_zero_glue_baseline_e68cd73ba90f_win64
section .pdata
	dd poly1305_set_zero_glue_baseline_e68cd73ba90f_win64 wrt ..imagebase
	dd poly1305_set_zero_glue_baseline_e68cd73ba90f_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_set_one_glue_baseline_90593589b796_win64
	align 32, int3
poly1305_set_one_glue_baseline_90593589b796_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_set_one_glue_baseline_90593589b796_win64
	push rsi
.frame1 equ $ - poly1305_set_one_glue_baseline_90593589b796_win64
	sub rsp, 8
.frame2 equ $ - poly1305_set_one_glue_baseline_90593589b796_win64
	mov rdi, rcx
	call poly1305_set_one_glue_baseline_90593589b796
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_set_one_glue_baseline_90593589b796_win64
section .pdata
	dd poly1305_set_one_glue_baseline_90593589b796_win64 wrt ..imagebase
	dd poly1305_set_one_glue_baseline_90593589b796_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_copy_glue_baseline_5581dd59c435_win64
	align 32, int3
poly1305_copy_glue_baseline_5581dd59c435_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_copy_glue_baseline_5581dd59c435_win64
	push rsi
.frame1 equ $ - poly1305_copy_glue_baseline_5581dd59c435_win64
	sub rsp, 8
.frame2 equ $ - poly1305_copy_glue_baseline_5581dd59c435_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_copy_glue_baseline_5581dd59c435
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_copy_glue_baseline_5581dd59c435_win64
section .pdata
	dd poly1305_copy_glue_baseline_5581dd59c435_win64 wrt ..imagebase
	dd poly1305_copy_glue_baseline_5581dd59c435_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_select_glue_baseline_4bfaa94759ee_win64
	align 32, int3
poly1305_select_glue_baseline_4bfaa94759ee_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_select_glue_baseline_4bfaa94759ee_win64
	push rsi
.frame1 equ $ - poly1305_select_glue_baseline_4bfaa94759ee_win64
	sub rsp, 8
.frame2 equ $ - poly1305_select_glue_baseline_4bfaa94759ee_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call poly1305_select_glue_baseline_4bfaa94759ee
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_select_glue_baseline_4bfaa94759ee_win64
section .pdata
	dd poly1305_select_glue_baseline_4bfaa94759ee_win64 wrt ..imagebase
	dd poly1305_select_glue_baseline_4bfaa94759ee_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_cswap_glue_baseline_54ee92d594df_win64
	align 32, int3
poly1305_cswap_glue_baseline_54ee92d594df_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_cswap_glue_baseline_54ee92d594df_win64
	push rsi
.frame1 equ $ - poly1305_cswap_glue_baseline_54ee92d594df_win64
	sub rsp, 8
.frame2 equ $ - poly1305_cswap_glue_baseline_54ee92d594df_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_cswap_glue_baseline_54ee92d594df
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_cswap_glue_baseline_54ee92d594df_win64
section .pdata
	dd poly1305_cswap_glue_baseline_54ee92d594df_win64 wrt ..imagebase
	dd poly1305_cswap_glue_baseline_54ee92d594df_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_is_zero_glue_baseline_3ffce6fd7e41_win64
	align 32, int3
poly1305_is_zero_glue_baseline_3ffce6fd7e41_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_is_zero_glue_baseline_3ffce6fd7e41_win64
	push rsi
.frame1 equ $ - poly1305_is_zero_glue_baseline_3ffce6fd7e41_win64
	sub rsp, 8
.frame2 equ $ - poly1305_is_zero_glue_baseline_3ffce6fd7e41_win64
	mov rdi, rcx
	call poly1305_is_zero_glue_baseline_3ffce6fd7e41
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_is_zero_glue_baseline_3ffce6fd7e41_win64
section .pdata
	dd poly1305_is_zero_glue_baseline_3ffce6fd7e41_win64 wrt ..imagebase
	dd poly1305_is_zero_glue_baseline_3ffce6fd7e41_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_equal_glue_baseline_fc0139d6e6d8_win64
	align 32, int3
poly1305_equal_glue_baseline_fc0139d6e6d8_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_equal_glue_baseline_fc0139d6e6d8_win64
	push rsi
.frame1 equ $ - poly1305_equal_glue_baseline_fc0139d6e6d8_win64
	sub rsp, 8
.frame2 equ $ - poly1305_equal_glue_baseline_fc0139d6e6d8_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_equal_glue_baseline_fc0139d6e6d8
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_equal_glue_baseline_fc0139d6e6d8_win64
section .pdata
	dd poly1305_equal_glue_baseline_fc0139d6e6d8_win64 wrt ..imagebase
	dd poly1305_equal_glue_baseline_fc0139d6e6d8_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_is_odd_glue_baseline_c3a2138cc6ba_win64
	align 32, int3
poly1305_is_odd_glue_baseline_c3a2138cc6ba_win64:
	endbr64
	push rbp
.frame0 equ $ - poly1305_is_odd_glue_baseline_c3a2138cc6ba_win64
	mov rbp, rsp
.frame1 equ $ - poly1305_is_odd_glue_baseline_c3a2138cc6ba_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - poly1305_is_odd_glue_baseline_c3a2138cc6ba_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - poly1305_is_odd_glue_baseline_c3a2138cc6ba_win64
	mov rdi, rcx
	call poly1305_is_odd_glue_baseline_c3a2138cc6ba
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - poly1305_is_odd_glue_baseline_c3a2138cc6ba_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - poly1305_is_odd_glue_baseline_c3a2138cc6ba_win64
section .pdata
	dd poly1305_is_odd_glue_baseline_c3a2138cc6ba_win64 wrt ..imagebase
	dd poly1305_is_odd_glue_baseline_c3a2138cc6ba_win64 + .rest wrt ..imagebase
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
	dd poly1305_is_odd_glue_baseline_c3a2138cc6ba_win64 + .rest wrt ..imagebase
	dd poly1305_is_odd_glue_baseline_c3a2138cc6ba_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global poly1305_square_times_glue_baseline_2dcf0a5d5063_win64
	align 32, int3
poly1305_square_times_glue_baseline_2dcf0a5d5063_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_square_times_glue_baseline_2dcf0a5d5063_win64
	push rsi
.frame1 equ $ - poly1305_square_times_glue_baseline_2dcf0a5d5063_win64
	sub rsp, 8
.frame2 equ $ - poly1305_square_times_glue_baseline_2dcf0a5d5063_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_square_times_glue_baseline_2dcf0a5d5063
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_square_times_glue_baseline_2dcf0a5d5063_win64
section .pdata
	dd poly1305_square_times_glue_baseline_2dcf0a5d5063_win64 wrt ..imagebase
	dd poly1305_square_times_glue_baseline_2dcf0a5d5063_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_inv_glue_baseline_fc5d6d869b11_win64
	align 32, int3
poly1305_inv_glue_baseline_fc5d6d869b11_win64:
	endbr64
	push rbp
.frame0 equ $ - poly1305_inv_glue_baseline_fc5d6d869b11_win64
	mov rbp, rsp
.frame1 equ $ - poly1305_inv_glue_baseline_fc5d6d869b11_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - poly1305_inv_glue_baseline_fc5d6d869b11_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - poly1305_inv_glue_baseline_fc5d6d869b11_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_inv_glue_baseline_fc5d6d869b11
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - poly1305_inv_glue_baseline_fc5d6d869b11_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - poly1305_inv_glue_baseline_fc5d6d869b11_win64
section .pdata
	dd poly1305_inv_glue_baseline_fc5d6d869b11_win64 wrt ..imagebase
	dd poly1305_inv_glue_baseline_fc5d6d869b11_win64 + .rest wrt ..imagebase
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
	dd poly1305_inv_glue_baseline_fc5d6d869b11_win64 + .rest wrt ..imagebase
	dd poly1305_inv_glue_baseline_fc5d6d869b11_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global poly1305_inv_by_power_glue_baseline_639d4cf670a7_win64
	align 32, int3
poly1305_inv_by_power_glue_baseline_639d4cf670a7_win64:
	endbr64
	push rbp
.frame0 equ $ - poly1305_inv_by_power_glue_baseline_639d4cf670a7_win64
	mov rbp, rsp
.frame1 equ $ - poly1305_inv_by_power_glue_baseline_639d4cf670a7_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - poly1305_inv_by_power_glue_baseline_639d4cf670a7_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - poly1305_inv_by_power_glue_baseline_639d4cf670a7_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_inv_by_power_glue_baseline_639d4cf670a7
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - poly1305_inv_by_power_glue_baseline_639d4cf670a7_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - poly1305_inv_by_power_glue_baseline_639d4cf670a7_win64
section .pdata
	dd poly1305_inv_by_power_glue_baseline_639d4cf670a7_win64 wrt ..imagebase
	dd poly1305_inv_by_power_glue_baseline_639d4cf670a7_win64 + .rest wrt ..imagebase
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
	dd poly1305_inv_by_power_glue_baseline_639d4cf670a7_win64 + .rest wrt ..imagebase
	dd poly1305_inv_by_power_glue_baseline_639d4cf670a7_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global poly1305_batch_inv_glue_baseline_91f7eeded73c_win64
	align 32, int3
poly1305_batch_inv_glue_baseline_91f7eeded73c_win64:
	endbr64
	push rbp
.frame0 equ $ - poly1305_batch_inv_glue_baseline_91f7eeded73c_win64
	mov rbp, rsp
.frame1 equ $ - poly1305_batch_inv_glue_baseline_91f7eeded73c_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - poly1305_batch_inv_glue_baseline_91f7eeded73c_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - poly1305_batch_inv_glue_baseline_91f7eeded73c_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_batch_inv_glue_baseline_91f7eeded73c
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - poly1305_batch_inv_glue_baseline_91f7eeded73c_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - poly1305_batch_inv_glue_baseline_91f7eeded73c_win64
section .pdata
	dd poly1305_batch_inv_glue_baseline_91f7eeded73c_win64 wrt ..imagebase
	dd poly1305_batch_inv_glue_baseline_91f7eeded73c_win64 + .rest wrt ..imagebase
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
	dd poly1305_batch_inv_glue_baseline_91f7eeded73c_win64 + .rest wrt ..imagebase
	dd poly1305_batch_inv_glue_baseline_91f7eeded73c_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global poly1305_sqrt_glue_baseline_e922ffbefa16_win64
	align 32, int3
poly1305_sqrt_glue_baseline_e922ffbefa16_win64:
	endbr64
	push rbp
.frame0 equ $ - poly1305_sqrt_glue_baseline_e922ffbefa16_win64
	mov rbp, rsp
.frame1 equ $ - poly1305_sqrt_glue_baseline_e922ffbefa16_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - poly1305_sqrt_glue_baseline_e922ffbefa16_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - poly1305_sqrt_glue_baseline_e922ffbefa16_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_sqrt_glue_baseline_e922ffbefa16
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - poly1305_sqrt_glue_baseline_e922ffbefa16_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - poly1305_sqrt_glue_baseline_e922ffbefa16_win64
section .pdata
	dd poly1305_sqrt_glue_baseline_e922ffbefa16_win64 wrt ..imagebase
	dd poly1305_sqrt_glue_baseline_e922ffbefa16_win64 + .rest wrt ..imagebase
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
	dd poly1305_sqrt_glue_baseline_e922ffbefa16_win64 + .rest wrt ..imagebase
	dd poly1305_sqrt_glue_baseline_e922ffbefa16_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global poly1305_is_canonical_glue_baseline_f0990fd2369e_win64
	align 32, int3
poly1305_is_canonical_glue_baseline_f0990fd2369e_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_is_canonical_glue_baseline_f0990fd2369e_win64
	push rsi
.frame1 equ $ - poly1305_is_canonical_glue_baseline_f0990fd2369e_win64
	sub rsp, 8
.frame2 equ $ - poly1305_is_canonical_glue_baseline_f0990fd2369e_win64
	mov rdi, rcx
	call poly1305_is_canonical_glue_baseline_f0990fd2369e
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_is_canonical_glue_baseline_f0990fd2369e_win64
section .pdata
	dd poly1305_is_canonical_glue_baseline_f0990fd2369e_win64 wrt ..imagebase
	dd poly1305_is_canonical_glue_baseline_f0990fd2369e_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_from_canonical_bytes_glue_baseline_31bccb5c65ff_win64
	align 32, int3
poly1305_from_canonical_bytes_glue_baseline_31bccb5c65ff_win64:
	endbr64
	push rbp
.frame0 equ $ - poly1305_from_canonical_bytes_glue_baseline_31bccb5c65ff_win64
	mov rbp, rsp
.frame1 equ $ - poly1305_from_canonical_bytes_glue_baseline_31bccb5c65ff_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - poly1305_from_canonical_bytes_glue_baseline_31bccb5c65ff_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - poly1305_from_canonical_bytes_glue_baseline_31bccb5c65ff_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_from_canonical_bytes_glue_baseline_31bccb5c65ff
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - poly1305_from_canonical_bytes_glue_baseline_31bccb5c65ff_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - poly1305_from_canonical_bytes_glue_baseline_31bccb5c65ff_win64
section .pdata
	dd poly1305_from_canonical_bytes_glue_baseline_31bccb5c65ff_win64 wrt ..imagebase
	dd poly1305_from_canonical_bytes_glue_baseline_31bccb5c65ff_win64 + .rest wrt ..imagebase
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
	dd poly1305_from_canonical_bytes_glue_baseline_31bccb5c65ff_win64 + .rest wrt ..imagebase
	dd poly1305_from_canonical_bytes_glue_baseline_31bccb5c65ff_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global poly1305_reduce_bytes_glue_baseline_91fab7385f50_win64
	align 32, int3
poly1305_reduce_bytes_glue_baseline_91fab7385f50_win64:
	endbr64
	push rbp
.frame0 equ $ - poly1305_reduce_bytes_glue_baseline_91fab7385f50_win64
	mov rbp, rsp
.frame1 equ $ - poly1305_reduce_bytes_glue_baseline_91fab7385f50_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - poly1305_reduce_bytes_glue_baseline_91fab7385f50_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - poly1305_reduce_bytes_glue_baseline_91fab7385f50_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_reduce_bytes_glue_baseline_91fab7385f50
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - poly1305_reduce_bytes_glue_baseline_91fab7385f50_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - poly1305_reduce_bytes_glue_baseline_91fab7385f50_win64
section .pdata
	dd poly1305_reduce_bytes_glue_baseline_91fab7385f50_win64 wrt ..imagebase
	dd poly1305_reduce_bytes_glue_baseline_91fab7385f50_win64 + .rest wrt ..imagebase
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
	dd poly1305_reduce_bytes_glue_baseline_91fab7385f50_win64 + .rest wrt ..imagebase
	dd poly1305_reduce_bytes_glue_baseline_91fab7385f50_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global poly1305_is_canonical_be_glue_baseline_11cab1a7bb0b_win64
	align 32, int3
poly1305_is_canonical_be_glue_baseline_11cab1a7bb0b_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_is_canonical_be_glue_baseline_11cab1a7bb0b_win64
	push rsi
.frame1 equ $ - poly1305_is_canonical_be_glue_baseline_11cab1a7bb0b_win64
	sub rsp, 8
.frame2 equ $ - poly1305_is_canonical_be_glue_baseline_11cab1a7bb0b_win64
	mov rdi, rcx
	call poly1305_is_canonical_be_glue_baseline_11cab1a7bb0b
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_is_canonical_be_glue_baseline_11cab1a7bb0b_win64
section .pdata
	dd poly1305_is_canonical_be_glue_baseline_11cab1a7bb0b_win64 wrt ..imagebase
	dd poly1305_is_canonical_be_glue_baseline_11cab1a7bb0b_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_from_canonical_bytes_be_glue_baseline_ef05f4b45110_win64
	align 32, int3
poly1305_from_canonical_bytes_be_glue_baseline_ef05f4b45110_win64:
	endbr64
	push rbp
.frame0 equ $ - poly1305_from_canonical_bytes_be_glue_baseline_ef05f4b45110_win64
	mov rbp, rsp
.frame1 equ $ - poly1305_from_canonical_bytes_be_glue_baseline_ef05f4b45110_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - poly1305_from_canonical_bytes_be_glue_baseline_ef05f4b45110_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - poly1305_from_canonical_bytes_be_glue_baseline_ef05f4b45110_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_from_canonical_bytes_be_glue_baseline_ef05f4b45110
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - poly1305_from_canonical_bytes_be_glue_baseline_ef05f4b45110_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - poly1305_from_canonical_bytes_be_glue_baseline_ef05f4b45110_win64
section .pdata
	dd poly1305_from_canonical_bytes_be_glue_baseline_ef05f4b45110_win64 wrt ..imagebase
	dd poly1305_from_canonical_bytes_be_glue_baseline_ef05f4b45110_win64 + .rest wrt ..imagebase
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
	dd poly1305_from_canonical_bytes_be_glue_baseline_ef05f4b45110_win64 + .rest wrt ..imagebase
	dd poly1305_from_canonical_bytes_be_glue_baseline_ef05f4b45110_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global poly1305_reduce_bytes_be_glue_baseline_2fff59c1d345_win64
	align 32, int3
poly1305_reduce_bytes_be_glue_baseline_2fff59c1d345_win64:
	endbr64
	push rbp
.frame0 equ $ - poly1305_reduce_bytes_be_glue_baseline_2fff59c1d345_win64
	mov rbp, rsp
.frame1 equ $ - poly1305_reduce_bytes_be_glue_baseline_2fff59c1d345_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - poly1305_reduce_bytes_be_glue_baseline_2fff59c1d345_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - poly1305_reduce_bytes_be_glue_baseline_2fff59c1d345_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_reduce_bytes_be_glue_baseline_2fff59c1d345
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - poly1305_reduce_bytes_be_glue_baseline_2fff59c1d345_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - poly1305_reduce_bytes_be_glue_baseline_2fff59c1d345_win64
section .pdata
	dd poly1305_reduce_bytes_be_glue_baseline_2fff59c1d345_win64 wrt ..imagebase
	dd poly1305_reduce_bytes_be_glue_baseline_2fff59c1d345_win64 + .rest wrt ..imagebase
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
	dd poly1305_reduce_bytes_be_glue_baseline_2fff59c1d345_win64 + .rest wrt ..imagebase
	dd poly1305_reduce_bytes_be_glue_baseline_2fff59c1d345_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global poly1305_to_montgomery_glue_baseline_5eaea9dbeadc_win64
	align 32, int3
poly1305_to_montgomery_glue_baseline_5eaea9dbeadc_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_to_montgomery_glue_baseline_5eaea9dbeadc_win64
	push rsi
.frame1 equ $ - poly1305_to_montgomery_glue_baseline_5eaea9dbeadc_win64
	sub rsp, 8
.frame2 equ $ - poly1305_to_montgomery_glue_baseline_5eaea9dbeadc_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_to_montgomery_glue_baseline_5eaea9dbeadc
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_to_montgomery_glue_baseline_5eaea9dbeadc_win64
section .pdata
	dd poly1305_to_montgomery_glue_baseline_5eaea9dbeadc_win64 wrt ..imagebase
	dd poly1305_to_montgomery_glue_baseline_5eaea9dbeadc_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_relax_glue_baseline_695363ad996c_win64
	align 32, int3
poly1305_relax_glue_baseline_695363ad996c_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_relax_glue_baseline_695363ad996c_win64
	push rsi
.frame1 equ $ - poly1305_relax_glue_baseline_695363ad996c_win64
	sub rsp, 8
.frame2 equ $ - poly1305_relax_glue_baseline_695363ad996c_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_relax_glue_baseline_695363ad996c
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_relax_glue_baseline_695363ad996c_win64
section .pdata
	dd poly1305_relax_glue_baseline_695363ad996c_win64 wrt ..imagebase
	dd poly1305_relax_glue_baseline_695363ad996c_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_add_slice_glue_baseline_f3a0825d2e95_win64
	align 32, int3
poly1305_add_slice_glue_baseline_f3a0825d2e95_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_add_slice_glue_baseline_f3a0825d2e95_win64
	push rsi
.frame1 equ $ - poly1305_add_slice_glue_baseline_f3a0825d2e95_win64
	sub rsp, 8
.frame2 equ $ - poly1305_add_slice_glue_baseline_f3a0825d2e95_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call poly1305_add_slice_glue_baseline_f3a0825d2e95
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_add_slice_glue_baseline_f3a0825d2e95_win64
section .pdata
	dd poly1305_add_slice_glue_baseline_f3a0825d2e95_win64 wrt ..imagebase
	dd poly1305_add_slice_glue_baseline_f3a0825d2e95_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_sub_slice_glue_baseline_e52f7ebb3b28_win64
	align 32, int3
poly1305_sub_slice_glue_baseline_e52f7ebb3b28_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_sub_slice_glue_baseline_e52f7ebb3b28_win64
	push rsi
.frame1 equ $ - poly1305_sub_slice_glue_baseline_e52f7ebb3b28_win64
	sub rsp, 8
.frame2 equ $ - poly1305_sub_slice_glue_baseline_e52f7ebb3b28_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call poly1305_sub_slice_glue_baseline_e52f7ebb3b28
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_sub_slice_glue_baseline_e52f7ebb3b28_win64
section .pdata
	dd poly1305_sub_slice_glue_baseline_e52f7ebb3b28_win64 wrt ..imagebase
	dd poly1305_sub_slice_glue_baseline_e52f7ebb3b28_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_mul_slice_glue_baseline_53d8d223aa5a_win64
	align 32, int3
poly1305_mul_slice_glue_baseline_53d8d223aa5a_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_mul_slice_glue_baseline_53d8d223aa5a_win64
	push rsi
.frame1 equ $ - poly1305_mul_slice_glue_baseline_53d8d223aa5a_win64
	sub rsp, 8
.frame2 equ $ - poly1305_mul_slice_glue_baseline_53d8d223aa5a_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call poly1305_mul_slice_glue_baseline_53d8d223aa5a
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_mul_slice_glue_baseline_53d8d223aa5a_win64
section .pdata
	dd poly1305_mul_slice_glue_baseline_53d8d223aa5a_win64 wrt ..imagebase
	dd poly1305_mul_slice_glue_baseline_53d8d223aa5a_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_scale_slice_glue_baseline_5931b91fd7f1_win64
	align 32, int3
poly1305_scale_slice_glue_baseline_5931b91fd7f1_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_scale_slice_glue_baseline_5931b91fd7f1_win64
	push rsi
.frame1 equ $ - poly1305_scale_slice_glue_baseline_5931b91fd7f1_win64
	sub rsp, 8
.frame2 equ $ - poly1305_scale_slice_glue_baseline_5931b91fd7f1_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call poly1305_scale_slice_glue_baseline_5931b91fd7f1
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_scale_slice_glue_baseline_5931b91fd7f1_win64
section .pdata
	dd poly1305_scale_slice_glue_baseline_5931b91fd7f1_win64 wrt ..imagebase
	dd poly1305_scale_slice_glue_baseline_5931b91fd7f1_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_dot_glue_baseline_77c16967693f_win64
	align 32, int3
poly1305_dot_glue_baseline_77c16967693f_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_dot_glue_baseline_77c16967693f_win64
	push rsi
.frame1 equ $ - poly1305_dot_glue_baseline_77c16967693f_win64
	sub rsp, 8
.frame2 equ $ - poly1305_dot_glue_baseline_77c16967693f_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call poly1305_dot_glue_baseline_77c16967693f
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_dot_glue_baseline_77c16967693f_win64
section .pdata
	dd poly1305_dot_glue_baseline_77c16967693f_win64 wrt ..imagebase
	dd poly1305_dot_glue_baseline_77c16967693f_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_root_of_unity_glue_baseline_f56f5ee1a6bc_win64
	align 32, int3
poly1305_root_of_unity_glue_baseline_f56f5ee1a6bc_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_root_of_unity_glue_baseline_f56f5ee1a6bc_win64
	push rsi
.frame1 equ $ - poly1305_root_of_unity_glue_baseline_f56f5ee1a6bc_win64
	sub rsp, 8
.frame2 equ $ - poly1305_root_of_unity_glue_baseline_f56f5ee1a6bc_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_root_of_unity_glue_baseline_f56f5ee1a6bc
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_root_of_unity_glue_baseline_f56f5ee1a6bc_win64
section .pdata
	dd poly1305_root_of_unity_glue_baseline_f56f5ee1a6bc_win64 wrt ..imagebase
	dd poly1305_root_of_unity_glue_baseline_f56f5ee1a6bc_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_ntt_glue_baseline_fca15a7c476d_win64
	align 32, int3
poly1305_ntt_glue_baseline_fca15a7c476d_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_ntt_glue_baseline_fca15a7c476d_win64
	push rsi
.frame1 equ $ - poly1305_ntt_glue_baseline_fca15a7c476d_win64
	sub rsp, 8
.frame2 equ $ - poly1305_ntt_glue_baseline_fca15a7c476d_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_ntt_glue_baseline_fca15a7c476d
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_ntt_glue_baseline_fca15a7c476d_win64
section .pdata
	dd poly1305_ntt_glue_baseline_fca15a7c476d_win64 wrt ..imagebase
	dd poly1305_ntt_glue_baseline_fca15a7c476d_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_inverse_ntt_glue_baseline_4838f2c56942_win64
	align 32, int3
poly1305_inverse_ntt_glue_baseline_4838f2c56942_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_inverse_ntt_glue_baseline_4838f2c56942_win64
	push rsi
.frame1 equ $ - poly1305_inverse_ntt_glue_baseline_4838f2c56942_win64
	sub rsp, 8
.frame2 equ $ - poly1305_inverse_ntt_glue_baseline_4838f2c56942_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_inverse_ntt_glue_baseline_4838f2c56942
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_inverse_ntt_glue_baseline_4838f2c56942_win64
section .pdata
	dd poly1305_inverse_ntt_glue_baseline_4838f2c56942_win64 wrt ..imagebase
	dd poly1305_inverse_ntt_glue_baseline_4838f2c56942_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_is_zero_glue_baseline_4a9a3eab584c_win64
	align 32, int3
poly1305_is_zero_glue_baseline_4a9a3eab584c_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_is_zero_glue_baseline_4a9a3eab584c_win64
	push rsi
.frame1 equ $ - poly1305_is_zero_glue_baseline_4a9a3eab584c_win64
	sub rsp, 8
.frame2 equ $ - poly1305_is_zero_glue_baseline_4a9a3eab584c_win64
	mov rdi, rcx
	call poly1305_is_zero_glue_baseline_4a9a3eab584c
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_is_zero_glue_baseline_4a9a3eab584c_win64
section .pdata
	dd poly1305_is_zero_glue_baseline_4a9a3eab584c_win64 wrt ..imagebase
	dd poly1305_is_zero_glue_baseline_4a9a3eab584c_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_equal_glue_baseline_34b9bcf81a6c_win64
	align 32, int3
poly1305_equal_glue_baseline_34b9bcf81a6c_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_equal_glue_baseline_34b9bcf81a6c_win64
	push rsi
.frame1 equ $ - poly1305_equal_glue_baseline_34b9bcf81a6c_win64
	sub rsp, 8
.frame2 equ $ - poly1305_equal_glue_baseline_34b9bcf81a6c_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_equal_glue_baseline_34b9bcf81a6c
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_equal_glue_baseline_34b9bcf81a6c_win64
section .pdata
	dd poly1305_equal_glue_baseline_34b9bcf81a6c_win64 wrt ..imagebase
	dd poly1305_equal_glue_baseline_34b9bcf81a6c_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_is_odd_glue_baseline_2cfc7591fa61_win64
	align 32, int3
poly1305_is_odd_glue_baseline_2cfc7591fa61_win64:
	endbr64
	push rbp
.frame0 equ $ - poly1305_is_odd_glue_baseline_2cfc7591fa61_win64
	mov rbp, rsp
.frame1 equ $ - poly1305_is_odd_glue_baseline_2cfc7591fa61_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - poly1305_is_odd_glue_baseline_2cfc7591fa61_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - poly1305_is_odd_glue_baseline_2cfc7591fa61_win64
	mov rdi, rcx
	call poly1305_is_odd_glue_baseline_2cfc7591fa61
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - poly1305_is_odd_glue_baseline_2cfc7591fa61_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - poly1305_is_odd_glue_baseline_2cfc7591fa61_win64
section .pdata
	dd poly1305_is_odd_glue_baseline_2cfc7591fa61_win64 wrt ..imagebase
	dd poly1305_is_odd_glue_baseline_2cfc7591fa61_win64 + .rest wrt ..imagebase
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
	dd poly1305_is_odd_glue_baseline_2cfc7591fa61_win64 + .rest wrt ..imagebase
	dd poly1305_is_odd_glue_baseline_2cfc7591fa61_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global poly1305_square_times_glue_baseline_7d3a66ce393e_win64
	align 32, int3
poly1305_square_times_glue_baseline_7d3a66ce393e_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_square_times_glue_baseline_7d3a66ce393e_win64
	push rsi
.frame1 equ $ - poly1305_square_times_glue_baseline_7d3a66ce393e_win64
	sub rsp, 8
.frame2 equ $ - poly1305_square_times_glue_baseline_7d3a66ce393e_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_square_times_glue_baseline_7d3a66ce393e
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_square_times_glue_baseline_7d3a66ce393e_win64
section .pdata
	dd poly1305_square_times_glue_baseline_7d3a66ce393e_win64 wrt ..imagebase
	dd poly1305_square_times_glue_baseline_7d3a66ce393e_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_inv_glue_baseline_0e8f6e105892_win64
	align 32, int3
poly1305_inv_glue_baseline_0e8f6e105892_win64:
	endbr64
	push rbp
.frame0 equ $ - poly1305_inv_glue_baseline_0e8f6e105892_win64
	mov rbp, rsp
.frame1 equ $ - poly1305_inv_glue_baseline_0e8f6e105892_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - poly1305_inv_glue_baseline_0e8f6e105892_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - poly1305_inv_glue_baseline_0e8f6e105892_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_inv_glue_baseline_0e8f6e105892
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - poly1305_inv_glue_baseline_0e8f6e105892_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - poly1305_inv_glue_baseline_0e8f6e105892_win64
section .pdata
	dd poly1305_inv_glue_baseline_0e8f6e105892_win64 wrt ..imagebase
	dd poly1305_inv_glue_baseline_0e8f6e105892_win64 + .rest wrt ..imagebase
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
	dd poly1305_inv_glue_baseline_0e8f6e105892_win64 + .rest wrt ..imagebase
	dd poly1305_inv_glue_baseline_0e8f6e105892_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global poly1305_inv_by_power_glue_baseline_72df3947b344_win64
	align 32, int3
poly1305_inv_by_power_glue_baseline_72df3947b344_win64:
	endbr64
	push rbp
.frame0 equ $ - poly1305_inv_by_power_glue_baseline_72df3947b344_win64
	mov rbp, rsp
.frame1 equ $ - poly1305_inv_by_power_glue_baseline_72df3947b344_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - poly1305_inv_by_power_glue_baseline_72df3947b344_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - poly1305_inv_by_power_glue_baseline_72df3947b344_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_inv_by_power_glue_baseline_72df3947b344
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - poly1305_inv_by_power_glue_baseline_72df3947b344_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - poly1305_inv_by_power_glue_baseline_72df3947b344_win64
section .pdata
	dd poly1305_inv_by_power_glue_baseline_72df3947b344_win64 wrt ..imagebase
	dd poly1305_inv_by_power_glue_baseline_72df3947b344_win64 + .rest wrt ..imagebase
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
	dd poly1305_inv_by_power_glue_baseline_72df3947b344_win64 + .rest wrt ..imagebase
	dd poly1305_inv_by_power_glue_baseline_72df3947b344_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global poly1305_batch_inv_glue_baseline_3b00cf9f5660_win64
	align 32, int3
poly1305_batch_inv_glue_baseline_3b00cf9f5660_win64:
	endbr64
	push rbp
.frame0 equ $ - poly1305_batch_inv_glue_baseline_3b00cf9f5660_win64
	mov rbp, rsp
.frame1 equ $ - poly1305_batch_inv_glue_baseline_3b00cf9f5660_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - poly1305_batch_inv_glue_baseline_3b00cf9f5660_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - poly1305_batch_inv_glue_baseline_3b00cf9f5660_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_batch_inv_glue_baseline_3b00cf9f5660
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - poly1305_batch_inv_glue_baseline_3b00cf9f5660_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - poly1305_batch_inv_glue_baseline_3b00cf9f5660_win64
section .pdata
	dd poly1305_batch_inv_glue_baseline_3b00cf9f5660_win64 wrt ..imagebase
	dd poly1305_batch_inv_glue_baseline_3b00cf9f5660_win64 + .rest wrt ..imagebase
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
	dd poly1305_batch_inv_glue_baseline_3b00cf9f5660_win64 + .rest wrt ..imagebase
	dd poly1305_batch_inv_glue_baseline_3b00cf9f5660_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global poly1305_sqrt_glue_baseline_457cef20a6ac_win64
	align 32, int3
poly1305_sqrt_glue_baseline_457cef20a6ac_win64:
	endbr64
	push rbp
.frame0 equ $ - poly1305_sqrt_glue_baseline_457cef20a6ac_win64
	mov rbp, rsp
.frame1 equ $ - poly1305_sqrt_glue_baseline_457cef20a6ac_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - poly1305_sqrt_glue_baseline_457cef20a6ac_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - poly1305_sqrt_glue_baseline_457cef20a6ac_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_sqrt_glue_baseline_457cef20a6ac
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - poly1305_sqrt_glue_baseline_457cef20a6ac_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - poly1305_sqrt_glue_baseline_457cef20a6ac_win64
section .pdata
	dd poly1305_sqrt_glue_baseline_457cef20a6ac_win64 wrt ..imagebase
	dd poly1305_sqrt_glue_baseline_457cef20a6ac_win64 + .rest wrt ..imagebase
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
	dd poly1305_sqrt_glue_baseline_457cef20a6ac_win64 + .rest wrt ..imagebase
	dd poly1305_sqrt_glue_baseline_457cef20a6ac_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global poly1305_reduce_bytes_glue_baseline_7061fb0b2725_win64
	align 32, int3
poly1305_reduce_bytes_glue_baseline_7061fb0b2725_win64:
	endbr64
	push rbp
.frame0 equ $ - poly1305_reduce_bytes_glue_baseline_7061fb0b2725_win64
	mov rbp, rsp
.frame1 equ $ - poly1305_reduce_bytes_glue_baseline_7061fb0b2725_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - poly1305_reduce_bytes_glue_baseline_7061fb0b2725_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - poly1305_reduce_bytes_glue_baseline_7061fb0b2725_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_reduce_bytes_glue_baseline_7061fb0b2725
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - poly1305_reduce_bytes_glue_baseline_7061fb0b2725_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - poly1305_reduce_bytes_glue_baseline_7061fb0b2725_win64
section .pdata
	dd poly1305_reduce_bytes_glue_baseline_7061fb0b2725_win64 wrt ..imagebase
	dd poly1305_reduce_bytes_glue_baseline_7061fb0b2725_win64 + .rest wrt ..imagebase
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
	dd poly1305_reduce_bytes_glue_baseline_7061fb0b2725_win64 + .rest wrt ..imagebase
	dd poly1305_reduce_bytes_glue_baseline_7061fb0b2725_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global poly1305_from_canonical_bytes_be_glue_baseline_ae842b660463_win64
	align 32, int3
poly1305_from_canonical_bytes_be_glue_baseline_ae842b660463_win64:
	endbr64
	push rbp
.frame0 equ $ - poly1305_from_canonical_bytes_be_glue_baseline_ae842b660463_win64
	mov rbp, rsp
.frame1 equ $ - poly1305_from_canonical_bytes_be_glue_baseline_ae842b660463_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - poly1305_from_canonical_bytes_be_glue_baseline_ae842b660463_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - poly1305_from_canonical_bytes_be_glue_baseline_ae842b660463_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_from_canonical_bytes_be_glue_baseline_ae842b660463
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - poly1305_from_canonical_bytes_be_glue_baseline_ae842b660463_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - poly1305_from_canonical_bytes_be_glue_baseline_ae842b660463_win64
section .pdata
	dd poly1305_from_canonical_bytes_be_glue_baseline_ae842b660463_win64 wrt ..imagebase
	dd poly1305_from_canonical_bytes_be_glue_baseline_ae842b660463_win64 + .rest wrt ..imagebase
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
	dd poly1305_from_canonical_bytes_be_glue_baseline_ae842b660463_win64 + .rest wrt ..imagebase
	dd poly1305_from_canonical_bytes_be_glue_baseline_ae842b660463_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global poly1305_reduce_bytes_be_glue_baseline_5d2112f1526b_win64
	align 32, int3
poly1305_reduce_bytes_be_glue_baseline_5d2112f1526b_win64:
	endbr64
	push rbp
.frame0 equ $ - poly1305_reduce_bytes_be_glue_baseline_5d2112f1526b_win64
	mov rbp, rsp
.frame1 equ $ - poly1305_reduce_bytes_be_glue_baseline_5d2112f1526b_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - poly1305_reduce_bytes_be_glue_baseline_5d2112f1526b_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - poly1305_reduce_bytes_be_glue_baseline_5d2112f1526b_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_reduce_bytes_be_glue_baseline_5d2112f1526b
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - poly1305_reduce_bytes_be_glue_baseline_5d2112f1526b_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - poly1305_reduce_bytes_be_glue_baseline_5d2112f1526b_win64
section .pdata
	dd poly1305_reduce_bytes_be_glue_baseline_5d2112f1526b_win64 wrt ..imagebase
	dd poly1305_reduce_bytes_be_glue_baseline_5d2112f1526b_win64 + .rest wrt ..imagebase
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
	dd poly1305_reduce_bytes_be_glue_baseline_5d2112f1526b_win64 + .rest wrt ..imagebase
	dd poly1305_reduce_bytes_be_glue_baseline_5d2112f1526b_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global poly1305_mul_slice_glue_baseline_4086035f89f7_win64
	align 32, int3
poly1305_mul_slice_glue_baseline_4086035f89f7_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_mul_slice_glue_baseline_4086035f89f7_win64
	push rsi
.frame1 equ $ - poly1305_mul_slice_glue_baseline_4086035f89f7_win64
	sub rsp, 8
.frame2 equ $ - poly1305_mul_slice_glue_baseline_4086035f89f7_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call poly1305_mul_slice_glue_baseline_4086035f89f7
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_mul_slice_glue_baseline_4086035f89f7_win64
section .pdata
	dd poly1305_mul_slice_glue_baseline_4086035f89f7_win64 wrt ..imagebase
	dd poly1305_mul_slice_glue_baseline_4086035f89f7_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_scale_slice_glue_baseline_a94be5e82edf_win64
	align 32, int3
poly1305_scale_slice_glue_baseline_a94be5e82edf_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_scale_slice_glue_baseline_a94be5e82edf_win64
	push rsi
.frame1 equ $ - poly1305_scale_slice_glue_baseline_a94be5e82edf_win64
	sub rsp, 8
.frame2 equ $ - poly1305_scale_slice_glue_baseline_a94be5e82edf_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call poly1305_scale_slice_glue_baseline_a94be5e82edf
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_scale_slice_glue_baseline_a94be5e82edf_win64
section .pdata
	dd poly1305_scale_slice_glue_baseline_a94be5e82edf_win64 wrt ..imagebase
	dd poly1305_scale_slice_glue_baseline_a94be5e82edf_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_dot_glue_baseline_3b8bb03f21cf_win64
	align 32, int3
poly1305_dot_glue_baseline_3b8bb03f21cf_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_dot_glue_baseline_3b8bb03f21cf_win64
	push rsi
.frame1 equ $ - poly1305_dot_glue_baseline_3b8bb03f21cf_win64
	sub rsp, 8
.frame2 equ $ - poly1305_dot_glue_baseline_3b8bb03f21cf_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call poly1305_dot_glue_baseline_3b8bb03f21cf
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_dot_glue_baseline_3b8bb03f21cf_win64
section .pdata
	dd poly1305_dot_glue_baseline_3b8bb03f21cf_win64 wrt ..imagebase
	dd poly1305_dot_glue_baseline_3b8bb03f21cf_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_ntt_glue_baseline_0b17235ddf94_win64
	align 32, int3
poly1305_ntt_glue_baseline_0b17235ddf94_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_ntt_glue_baseline_0b17235ddf94_win64
	push rsi
.frame1 equ $ - poly1305_ntt_glue_baseline_0b17235ddf94_win64
	sub rsp, 8
.frame2 equ $ - poly1305_ntt_glue_baseline_0b17235ddf94_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_ntt_glue_baseline_0b17235ddf94
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_ntt_glue_baseline_0b17235ddf94_win64
section .pdata
	dd poly1305_ntt_glue_baseline_0b17235ddf94_win64 wrt ..imagebase
	dd poly1305_ntt_glue_baseline_0b17235ddf94_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_inverse_ntt_glue_baseline_cad2ef3f8f84_win64
	align 32, int3
poly1305_inverse_ntt_glue_baseline_cad2ef3f8f84_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_inverse_ntt_glue_baseline_cad2ef3f8f84_win64
	push rsi
.frame1 equ $ - poly1305_inverse_ntt_glue_baseline_cad2ef3f8f84_win64
	sub rsp, 8
.frame2 equ $ - poly1305_inverse_ntt_glue_baseline_cad2ef3f8f84_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_inverse_ntt_glue_baseline_cad2ef3f8f84
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_inverse_ntt_glue_baseline_cad2ef3f8f84_win64
section .pdata
	dd poly1305_inverse_ntt_glue_baseline_cad2ef3f8f84_win64 wrt ..imagebase
	dd poly1305_inverse_ntt_glue_baseline_cad2ef3f8f84_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_select_glue_adx_ced453c93e10_win64
	align 32, int3
poly1305_select_glue_adx_ced453c93e10_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_select_glue_adx_ced453c93e10_win64
	push rsi
.frame1 equ $ - poly1305_select_glue_adx_ced453c93e10_win64
	sub rsp, 8
.frame2 equ $ - poly1305_select_glue_adx_ced453c93e10_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call poly1305_select_glue_adx_ced453c93e10
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_select_glue_adx_ced453c93e10_win64
section .pdata
	dd poly1305_select_glue_adx_ced453c93e10_win64 wrt ..imagebase
	dd poly1305_select_glue_adx_ced453c93e10_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_cswap_glue_adx_50387551623f_win64
	align 32, int3
poly1305_cswap_glue_adx_50387551623f_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_cswap_glue_adx_50387551623f_win64
	push rsi
.frame1 equ $ - poly1305_cswap_glue_adx_50387551623f_win64
	sub rsp, 8
.frame2 equ $ - poly1305_cswap_glue_adx_50387551623f_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_cswap_glue_adx_50387551623f
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_cswap_glue_adx_50387551623f_win64
section .pdata
	dd poly1305_cswap_glue_adx_50387551623f_win64 wrt ..imagebase
	dd poly1305_cswap_glue_adx_50387551623f_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_is_zero_glue_adx_ce3f086c425a_win64
	align 32, int3
poly1305_is_zero_glue_adx_ce3f086c425a_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_is_zero_glue_adx_ce3f086c425a_win64
	push rsi
.frame1 equ $ - poly1305_is_zero_glue_adx_ce3f086c425a_win64
	sub rsp, 8
.frame2 equ $ - poly1305_is_zero_glue_adx_ce3f086c425a_win64
	mov rdi, rcx
	call poly1305_is_zero_glue_adx_ce3f086c425a
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_is_zero_glue_adx_ce3f086c425a_win64
section .pdata
	dd poly1305_is_zero_glue_adx_ce3f086c425a_win64 wrt ..imagebase
	dd poly1305_is_zero_glue_adx_ce3f086c425a_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_equal_glue_adx_e96abf08e00e_win64
	align 32, int3
poly1305_equal_glue_adx_e96abf08e00e_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_equal_glue_adx_e96abf08e00e_win64
	push rsi
.frame1 equ $ - poly1305_equal_glue_adx_e96abf08e00e_win64
	sub rsp, 8
.frame2 equ $ - poly1305_equal_glue_adx_e96abf08e00e_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_equal_glue_adx_e96abf08e00e
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_equal_glue_adx_e96abf08e00e_win64
section .pdata
	dd poly1305_equal_glue_adx_e96abf08e00e_win64 wrt ..imagebase
	dd poly1305_equal_glue_adx_e96abf08e00e_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_is_odd_glue_adx_4854a86ded32_win64
	align 32, int3
poly1305_is_odd_glue_adx_4854a86ded32_win64:
	endbr64
	push rbp
.frame0 equ $ - poly1305_is_odd_glue_adx_4854a86ded32_win64
	mov rbp, rsp
.frame1 equ $ - poly1305_is_odd_glue_adx_4854a86ded32_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - poly1305_is_odd_glue_adx_4854a86ded32_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - poly1305_is_odd_glue_adx_4854a86ded32_win64
	mov rdi, rcx
	call poly1305_is_odd_glue_adx_4854a86ded32
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - poly1305_is_odd_glue_adx_4854a86ded32_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - poly1305_is_odd_glue_adx_4854a86ded32_win64
section .pdata
	dd poly1305_is_odd_glue_adx_4854a86ded32_win64 wrt ..imagebase
	dd poly1305_is_odd_glue_adx_4854a86ded32_win64 + .rest wrt ..imagebase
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
	dd poly1305_is_odd_glue_adx_4854a86ded32_win64 + .rest wrt ..imagebase
	dd poly1305_is_odd_glue_adx_4854a86ded32_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global poly1305_square_times_glue_adx_49534fb5af51_win64
	align 32, int3
poly1305_square_times_glue_adx_49534fb5af51_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_square_times_glue_adx_49534fb5af51_win64
	push rsi
.frame1 equ $ - poly1305_square_times_glue_adx_49534fb5af51_win64
	sub rsp, 8
.frame2 equ $ - poly1305_square_times_glue_adx_49534fb5af51_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_square_times_glue_adx_49534fb5af51
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_square_times_glue_adx_49534fb5af51_win64
section .pdata
	dd poly1305_square_times_glue_adx_49534fb5af51_win64 wrt ..imagebase
	dd poly1305_square_times_glue_adx_49534fb5af51_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_inv_glue_adx_e3716a820a0b_win64
	align 32, int3
poly1305_inv_glue_adx_e3716a820a0b_win64:
	endbr64
	push rbp
.frame0 equ $ - poly1305_inv_glue_adx_e3716a820a0b_win64
	mov rbp, rsp
.frame1 equ $ - poly1305_inv_glue_adx_e3716a820a0b_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - poly1305_inv_glue_adx_e3716a820a0b_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - poly1305_inv_glue_adx_e3716a820a0b_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_inv_glue_adx_e3716a820a0b
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - poly1305_inv_glue_adx_e3716a820a0b_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - poly1305_inv_glue_adx_e3716a820a0b_win64
section .pdata
	dd poly1305_inv_glue_adx_e3716a820a0b_win64 wrt ..imagebase
	dd poly1305_inv_glue_adx_e3716a820a0b_win64 + .rest wrt ..imagebase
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
	dd poly1305_inv_glue_adx_e3716a820a0b_win64 + .rest wrt ..imagebase
	dd poly1305_inv_glue_adx_e3716a820a0b_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global poly1305_inv_by_power_glue_adx_a9bae97e70d8_win64
	align 32, int3
poly1305_inv_by_power_glue_adx_a9bae97e70d8_win64:
	endbr64
	push rbp
.frame0 equ $ - poly1305_inv_by_power_glue_adx_a9bae97e70d8_win64
	mov rbp, rsp
.frame1 equ $ - poly1305_inv_by_power_glue_adx_a9bae97e70d8_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - poly1305_inv_by_power_glue_adx_a9bae97e70d8_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - poly1305_inv_by_power_glue_adx_a9bae97e70d8_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_inv_by_power_glue_adx_a9bae97e70d8
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - poly1305_inv_by_power_glue_adx_a9bae97e70d8_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - poly1305_inv_by_power_glue_adx_a9bae97e70d8_win64
section .pdata
	dd poly1305_inv_by_power_glue_adx_a9bae97e70d8_win64 wrt ..imagebase
	dd poly1305_inv_by_power_glue_adx_a9bae97e70d8_win64 + .rest wrt ..imagebase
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
	dd poly1305_inv_by_power_glue_adx_a9bae97e70d8_win64 + .rest wrt ..imagebase
	dd poly1305_inv_by_power_glue_adx_a9bae97e70d8_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global poly1305_batch_inv_glue_adx_73bde4af402f_win64
	align 32, int3
poly1305_batch_inv_glue_adx_73bde4af402f_win64:
	endbr64
	push rbp
.frame0 equ $ - poly1305_batch_inv_glue_adx_73bde4af402f_win64
	mov rbp, rsp
.frame1 equ $ - poly1305_batch_inv_glue_adx_73bde4af402f_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - poly1305_batch_inv_glue_adx_73bde4af402f_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - poly1305_batch_inv_glue_adx_73bde4af402f_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_batch_inv_glue_adx_73bde4af402f
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - poly1305_batch_inv_glue_adx_73bde4af402f_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - poly1305_batch_inv_glue_adx_73bde4af402f_win64
section .pdata
	dd poly1305_batch_inv_glue_adx_73bde4af402f_win64 wrt ..imagebase
	dd poly1305_batch_inv_glue_adx_73bde4af402f_win64 + .rest wrt ..imagebase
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
	dd poly1305_batch_inv_glue_adx_73bde4af402f_win64 + .rest wrt ..imagebase
	dd poly1305_batch_inv_glue_adx_73bde4af402f_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global poly1305_sqrt_glue_adx_f093cc0b95c2_win64
	align 32, int3
poly1305_sqrt_glue_adx_f093cc0b95c2_win64:
	endbr64
	push rbp
.frame0 equ $ - poly1305_sqrt_glue_adx_f093cc0b95c2_win64
	mov rbp, rsp
.frame1 equ $ - poly1305_sqrt_glue_adx_f093cc0b95c2_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - poly1305_sqrt_glue_adx_f093cc0b95c2_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - poly1305_sqrt_glue_adx_f093cc0b95c2_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_sqrt_glue_adx_f093cc0b95c2
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - poly1305_sqrt_glue_adx_f093cc0b95c2_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - poly1305_sqrt_glue_adx_f093cc0b95c2_win64
section .pdata
	dd poly1305_sqrt_glue_adx_f093cc0b95c2_win64 wrt ..imagebase
	dd poly1305_sqrt_glue_adx_f093cc0b95c2_win64 + .rest wrt ..imagebase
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
	dd poly1305_sqrt_glue_adx_f093cc0b95c2_win64 + .rest wrt ..imagebase
	dd poly1305_sqrt_glue_adx_f093cc0b95c2_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global poly1305_is_canonical_glue_adx_0dd8eafe0a00_win64
	align 32, int3
poly1305_is_canonical_glue_adx_0dd8eafe0a00_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_is_canonical_glue_adx_0dd8eafe0a00_win64
	push rsi
.frame1 equ $ - poly1305_is_canonical_glue_adx_0dd8eafe0a00_win64
	sub rsp, 8
.frame2 equ $ - poly1305_is_canonical_glue_adx_0dd8eafe0a00_win64
	mov rdi, rcx
	call poly1305_is_canonical_glue_adx_0dd8eafe0a00
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_is_canonical_glue_adx_0dd8eafe0a00_win64
section .pdata
	dd poly1305_is_canonical_glue_adx_0dd8eafe0a00_win64 wrt ..imagebase
	dd poly1305_is_canonical_glue_adx_0dd8eafe0a00_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_from_canonical_bytes_glue_adx_6246e81dcf80_win64
	align 32, int3
poly1305_from_canonical_bytes_glue_adx_6246e81dcf80_win64:
	endbr64
	push rbp
.frame0 equ $ - poly1305_from_canonical_bytes_glue_adx_6246e81dcf80_win64
	mov rbp, rsp
.frame1 equ $ - poly1305_from_canonical_bytes_glue_adx_6246e81dcf80_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - poly1305_from_canonical_bytes_glue_adx_6246e81dcf80_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - poly1305_from_canonical_bytes_glue_adx_6246e81dcf80_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_from_canonical_bytes_glue_adx_6246e81dcf80
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - poly1305_from_canonical_bytes_glue_adx_6246e81dcf80_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - poly1305_from_canonical_bytes_glue_adx_6246e81dcf80_win64
section .pdata
	dd poly1305_from_canonical_bytes_glue_adx_6246e81dcf80_win64 wrt ..imagebase
	dd poly1305_from_canonical_bytes_glue_adx_6246e81dcf80_win64 + .rest wrt ..imagebase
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
	dd poly1305_from_canonical_bytes_glue_adx_6246e81dcf80_win64 + .rest wrt ..imagebase
	dd poly1305_from_canonical_bytes_glue_adx_6246e81dcf80_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global poly1305_reduce_bytes_glue_adx_c70028d41098_win64
	align 32, int3
poly1305_reduce_bytes_glue_adx_c70028d41098_win64:
	endbr64
	push rbp
.frame0 equ $ - poly1305_reduce_bytes_glue_adx_c70028d41098_win64
	mov rbp, rsp
.frame1 equ $ - poly1305_reduce_bytes_glue_adx_c70028d41098_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - poly1305_reduce_bytes_glue_adx_c70028d41098_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - poly1305_reduce_bytes_glue_adx_c70028d41098_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_reduce_bytes_glue_adx_c70028d41098
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - poly1305_reduce_bytes_glue_adx_c70028d41098_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - poly1305_reduce_bytes_glue_adx_c70028d41098_win64
section .pdata
	dd poly1305_reduce_bytes_glue_adx_c70028d41098_win64 wrt ..imagebase
	dd poly1305_reduce_bytes_glue_adx_c70028d41098_win64 + .rest wrt ..imagebase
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
	dd poly1305_reduce_bytes_glue_adx_c70028d41098_win64 + .rest wrt ..imagebase
	dd poly1305_reduce_bytes_glue_adx_c70028d41098_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global poly1305_is_canonical_be_glue_adx_b71884a977e0_win64
	align 32, int3
poly1305_is_canonical_be_glue_adx_b71884a977e0_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_is_canonical_be_glue_adx_b71884a977e0_win64
	push rsi
.frame1 equ $ - poly1305_is_canonical_be_glue_adx_b71884a977e0_win64
	sub rsp, 8
.frame2 equ $ - poly1305_is_canonical_be_glue_adx_b71884a977e0_win64
	mov rdi, rcx
	call poly1305_is_canonical_be_glue_adx_b71884a977e0
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_is_canonical_be_glue_adx_b71884a977e0_win64
section .pdata
	dd poly1305_is_canonical_be_glue_adx_b71884a977e0_win64 wrt ..imagebase
	dd poly1305_is_canonical_be_glue_adx_b71884a977e0_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_from_canonical_bytes_be_glue_adx_250a7240ed64_win64
	align 32, int3
poly1305_from_canonical_bytes_be_glue_adx_250a7240ed64_win64:
	endbr64
	push rbp
.frame0 equ $ - poly1305_from_canonical_bytes_be_glue_adx_250a7240ed64_win64
	mov rbp, rsp
.frame1 equ $ - poly1305_from_canonical_bytes_be_glue_adx_250a7240ed64_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - poly1305_from_canonical_bytes_be_glue_adx_250a7240ed64_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - poly1305_from_canonical_bytes_be_glue_adx_250a7240ed64_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_from_canonical_bytes_be_glue_adx_250a7240ed64
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - poly1305_from_canonical_bytes_be_glue_adx_250a7240ed64_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - poly1305_from_canonical_bytes_be_glue_adx_250a7240ed64_win64
section .pdata
	dd poly1305_from_canonical_bytes_be_glue_adx_250a7240ed64_win64 wrt ..imagebase
	dd poly1305_from_canonical_bytes_be_glue_adx_250a7240ed64_win64 + .rest wrt ..imagebase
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
	dd poly1305_from_canonical_bytes_be_glue_adx_250a7240ed64_win64 + .rest wrt ..imagebase
	dd poly1305_from_canonical_bytes_be_glue_adx_250a7240ed64_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global poly1305_reduce_bytes_be_glue_adx_c4ae1f5db104_win64
	align 32, int3
poly1305_reduce_bytes_be_glue_adx_c4ae1f5db104_win64:
	endbr64
	push rbp
.frame0 equ $ - poly1305_reduce_bytes_be_glue_adx_c4ae1f5db104_win64
	mov rbp, rsp
.frame1 equ $ - poly1305_reduce_bytes_be_glue_adx_c4ae1f5db104_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - poly1305_reduce_bytes_be_glue_adx_c4ae1f5db104_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - poly1305_reduce_bytes_be_glue_adx_c4ae1f5db104_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_reduce_bytes_be_glue_adx_c4ae1f5db104
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - poly1305_reduce_bytes_be_glue_adx_c4ae1f5db104_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - poly1305_reduce_bytes_be_glue_adx_c4ae1f5db104_win64
section .pdata
	dd poly1305_reduce_bytes_be_glue_adx_c4ae1f5db104_win64 wrt ..imagebase
	dd poly1305_reduce_bytes_be_glue_adx_c4ae1f5db104_win64 + .rest wrt ..imagebase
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
	dd poly1305_reduce_bytes_be_glue_adx_c4ae1f5db104_win64 + .rest wrt ..imagebase
	dd poly1305_reduce_bytes_be_glue_adx_c4ae1f5db104_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global poly1305_add_slice_glue_adx_f4561c96444e_win64
	align 32, int3
poly1305_add_slice_glue_adx_f4561c96444e_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_add_slice_glue_adx_f4561c96444e_win64
	push rsi
.frame1 equ $ - poly1305_add_slice_glue_adx_f4561c96444e_win64
	sub rsp, 8
.frame2 equ $ - poly1305_add_slice_glue_adx_f4561c96444e_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call poly1305_add_slice_glue_adx_f4561c96444e
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_add_slice_glue_adx_f4561c96444e_win64
section .pdata
	dd poly1305_add_slice_glue_adx_f4561c96444e_win64 wrt ..imagebase
	dd poly1305_add_slice_glue_adx_f4561c96444e_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_sub_slice_glue_adx_884579a798e6_win64
	align 32, int3
poly1305_sub_slice_glue_adx_884579a798e6_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_sub_slice_glue_adx_884579a798e6_win64
	push rsi
.frame1 equ $ - poly1305_sub_slice_glue_adx_884579a798e6_win64
	sub rsp, 8
.frame2 equ $ - poly1305_sub_slice_glue_adx_884579a798e6_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call poly1305_sub_slice_glue_adx_884579a798e6
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_sub_slice_glue_adx_884579a798e6_win64
section .pdata
	dd poly1305_sub_slice_glue_adx_884579a798e6_win64 wrt ..imagebase
	dd poly1305_sub_slice_glue_adx_884579a798e6_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_mul_slice_glue_adx_93bf12ebaf37_win64
	align 32, int3
poly1305_mul_slice_glue_adx_93bf12ebaf37_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_mul_slice_glue_adx_93bf12ebaf37_win64
	push rsi
.frame1 equ $ - poly1305_mul_slice_glue_adx_93bf12ebaf37_win64
	sub rsp, 8
.frame2 equ $ - poly1305_mul_slice_glue_adx_93bf12ebaf37_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call poly1305_mul_slice_glue_adx_93bf12ebaf37
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_mul_slice_glue_adx_93bf12ebaf37_win64
section .pdata
	dd poly1305_mul_slice_glue_adx_93bf12ebaf37_win64 wrt ..imagebase
	dd poly1305_mul_slice_glue_adx_93bf12ebaf37_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_scale_slice_glue_adx_ddd5c51bbdfe_win64
	align 32, int3
poly1305_scale_slice_glue_adx_ddd5c51bbdfe_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_scale_slice_glue_adx_ddd5c51bbdfe_win64
	push rsi
.frame1 equ $ - poly1305_scale_slice_glue_adx_ddd5c51bbdfe_win64
	sub rsp, 8
.frame2 equ $ - poly1305_scale_slice_glue_adx_ddd5c51bbdfe_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call poly1305_scale_slice_glue_adx_ddd5c51bbdfe
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_scale_slice_glue_adx_ddd5c51bbdfe_win64
section .pdata
	dd poly1305_scale_slice_glue_adx_ddd5c51bbdfe_win64 wrt ..imagebase
	dd poly1305_scale_slice_glue_adx_ddd5c51bbdfe_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_dot_glue_adx_2437f6579b28_win64
	align 32, int3
poly1305_dot_glue_adx_2437f6579b28_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_dot_glue_adx_2437f6579b28_win64
	push rsi
.frame1 equ $ - poly1305_dot_glue_adx_2437f6579b28_win64
	sub rsp, 8
.frame2 equ $ - poly1305_dot_glue_adx_2437f6579b28_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call poly1305_dot_glue_adx_2437f6579b28
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_dot_glue_adx_2437f6579b28_win64
section .pdata
	dd poly1305_dot_glue_adx_2437f6579b28_win64 wrt ..imagebase
	dd poly1305_dot_glue_adx_2437f6579b28_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_root_of_unity_glue_adx_1fe49d8116c3_win64
	align 32, int3
poly1305_root_of_unity_glue_adx_1fe49d8116c3_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_root_of_unity_glue_adx_1fe49d8116c3_win64
	push rsi
.frame1 equ $ - poly1305_root_of_unity_glue_adx_1fe49d8116c3_win64
	sub rsp, 8
.frame2 equ $ - poly1305_root_of_unity_glue_adx_1fe49d8116c3_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_root_of_unity_glue_adx_1fe49d8116c3
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_root_of_unity_glue_adx_1fe49d8116c3_win64
section .pdata
	dd poly1305_root_of_unity_glue_adx_1fe49d8116c3_win64 wrt ..imagebase
	dd poly1305_root_of_unity_glue_adx_1fe49d8116c3_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_ntt_glue_adx_84d836d306b5_win64
	align 32, int3
poly1305_ntt_glue_adx_84d836d306b5_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_ntt_glue_adx_84d836d306b5_win64
	push rsi
.frame1 equ $ - poly1305_ntt_glue_adx_84d836d306b5_win64
	sub rsp, 8
.frame2 equ $ - poly1305_ntt_glue_adx_84d836d306b5_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_ntt_glue_adx_84d836d306b5
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_ntt_glue_adx_84d836d306b5_win64
section .pdata
	dd poly1305_ntt_glue_adx_84d836d306b5_win64 wrt ..imagebase
	dd poly1305_ntt_glue_adx_84d836d306b5_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_inverse_ntt_glue_adx_eca7a96bd04b_win64
	align 32, int3
poly1305_inverse_ntt_glue_adx_eca7a96bd04b_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_inverse_ntt_glue_adx_eca7a96bd04b_win64
	push rsi
.frame1 equ $ - poly1305_inverse_ntt_glue_adx_eca7a96bd04b_win64
	sub rsp, 8
.frame2 equ $ - poly1305_inverse_ntt_glue_adx_eca7a96bd04b_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_inverse_ntt_glue_adx_eca7a96bd04b
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_inverse_ntt_glue_adx_eca7a96bd04b_win64
section .pdata
	dd poly1305_inverse_ntt_glue_adx_eca7a96bd04b_win64 wrt ..imagebase
	dd poly1305_inverse_ntt_glue_adx_eca7a96bd04b_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_inv_by_power_glue_adx_60502e53f55a_win64
	align 32, int3
poly1305_inv_by_power_glue_adx_60502e53f55a_win64:
	endbr64
	push rbp
.frame0 equ $ - poly1305_inv_by_power_glue_adx_60502e53f55a_win64
	mov rbp, rsp
.frame1 equ $ - poly1305_inv_by_power_glue_adx_60502e53f55a_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - poly1305_inv_by_power_glue_adx_60502e53f55a_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - poly1305_inv_by_power_glue_adx_60502e53f55a_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_inv_by_power_glue_adx_60502e53f55a
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - poly1305_inv_by_power_glue_adx_60502e53f55a_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - poly1305_inv_by_power_glue_adx_60502e53f55a_win64
section .pdata
	dd poly1305_inv_by_power_glue_adx_60502e53f55a_win64 wrt ..imagebase
	dd poly1305_inv_by_power_glue_adx_60502e53f55a_win64 + .rest wrt ..imagebase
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
	dd poly1305_inv_by_power_glue_adx_60502e53f55a_win64 + .rest wrt ..imagebase
	dd poly1305_inv_by_power_glue_adx_60502e53f55a_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global poly1305_batch_inv_glue_adx_e341c82ca21f_win64
	align 32, int3
poly1305_batch_inv_glue_adx_e341c82ca21f_win64:
	endbr64
	push rbp
.frame0 equ $ - poly1305_batch_inv_glue_adx_e341c82ca21f_win64
	mov rbp, rsp
.frame1 equ $ - poly1305_batch_inv_glue_adx_e341c82ca21f_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - poly1305_batch_inv_glue_adx_e341c82ca21f_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - poly1305_batch_inv_glue_adx_e341c82ca21f_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_batch_inv_glue_adx_e341c82ca21f
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - poly1305_batch_inv_glue_adx_e341c82ca21f_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - poly1305_batch_inv_glue_adx_e341c82ca21f_win64
section .pdata
	dd poly1305_batch_inv_glue_adx_e341c82ca21f_win64 wrt ..imagebase
	dd poly1305_batch_inv_glue_adx_e341c82ca21f_win64 + .rest wrt ..imagebase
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
	dd poly1305_batch_inv_glue_adx_e341c82ca21f_win64 + .rest wrt ..imagebase
	dd poly1305_batch_inv_glue_adx_e341c82ca21f_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global poly1305_sqrt_glue_adx_d6b910474282_win64
	align 32, int3
poly1305_sqrt_glue_adx_d6b910474282_win64:
	endbr64
	push rbp
.frame0 equ $ - poly1305_sqrt_glue_adx_d6b910474282_win64
	mov rbp, rsp
.frame1 equ $ - poly1305_sqrt_glue_adx_d6b910474282_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - poly1305_sqrt_glue_adx_d6b910474282_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - poly1305_sqrt_glue_adx_d6b910474282_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_sqrt_glue_adx_d6b910474282
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - poly1305_sqrt_glue_adx_d6b910474282_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - poly1305_sqrt_glue_adx_d6b910474282_win64
section .pdata
	dd poly1305_sqrt_glue_adx_d6b910474282_win64 wrt ..imagebase
	dd poly1305_sqrt_glue_adx_d6b910474282_win64 + .rest wrt ..imagebase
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
	dd poly1305_sqrt_glue_adx_d6b910474282_win64 + .rest wrt ..imagebase
	dd poly1305_sqrt_glue_adx_d6b910474282_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global poly1305_reduce_bytes_glue_adx_d12fc520332e_win64
	align 32, int3
poly1305_reduce_bytes_glue_adx_d12fc520332e_win64:
	endbr64
	push rbp
.frame0 equ $ - poly1305_reduce_bytes_glue_adx_d12fc520332e_win64
	mov rbp, rsp
.frame1 equ $ - poly1305_reduce_bytes_glue_adx_d12fc520332e_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - poly1305_reduce_bytes_glue_adx_d12fc520332e_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - poly1305_reduce_bytes_glue_adx_d12fc520332e_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_reduce_bytes_glue_adx_d12fc520332e
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - poly1305_reduce_bytes_glue_adx_d12fc520332e_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - poly1305_reduce_bytes_glue_adx_d12fc520332e_win64
section .pdata
	dd poly1305_reduce_bytes_glue_adx_d12fc520332e_win64 wrt ..imagebase
	dd poly1305_reduce_bytes_glue_adx_d12fc520332e_win64 + .rest wrt ..imagebase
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
	dd poly1305_reduce_bytes_glue_adx_d12fc520332e_win64 + .rest wrt ..imagebase
	dd poly1305_reduce_bytes_glue_adx_d12fc520332e_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global poly1305_reduce_bytes_be_glue_adx_85b36d59447a_win64
	align 32, int3
poly1305_reduce_bytes_be_glue_adx_85b36d59447a_win64:
	endbr64
	push rbp
.frame0 equ $ - poly1305_reduce_bytes_be_glue_adx_85b36d59447a_win64
	mov rbp, rsp
.frame1 equ $ - poly1305_reduce_bytes_be_glue_adx_85b36d59447a_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - poly1305_reduce_bytes_be_glue_adx_85b36d59447a_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - poly1305_reduce_bytes_be_glue_adx_85b36d59447a_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_reduce_bytes_be_glue_adx_85b36d59447a
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - poly1305_reduce_bytes_be_glue_adx_85b36d59447a_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - poly1305_reduce_bytes_be_glue_adx_85b36d59447a_win64
section .pdata
	dd poly1305_reduce_bytes_be_glue_adx_85b36d59447a_win64 wrt ..imagebase
	dd poly1305_reduce_bytes_be_glue_adx_85b36d59447a_win64 + .rest wrt ..imagebase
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
	dd poly1305_reduce_bytes_be_glue_adx_85b36d59447a_win64 + .rest wrt ..imagebase
	dd poly1305_reduce_bytes_be_glue_adx_85b36d59447a_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global poly1305_mul_slice_glue_adx_af4e265b2b36_win64
	align 32, int3
poly1305_mul_slice_glue_adx_af4e265b2b36_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_mul_slice_glue_adx_af4e265b2b36_win64
	push rsi
.frame1 equ $ - poly1305_mul_slice_glue_adx_af4e265b2b36_win64
	sub rsp, 8
.frame2 equ $ - poly1305_mul_slice_glue_adx_af4e265b2b36_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call poly1305_mul_slice_glue_adx_af4e265b2b36
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_mul_slice_glue_adx_af4e265b2b36_win64
section .pdata
	dd poly1305_mul_slice_glue_adx_af4e265b2b36_win64 wrt ..imagebase
	dd poly1305_mul_slice_glue_adx_af4e265b2b36_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_scale_slice_glue_adx_37fff9c9ed66_win64
	align 32, int3
poly1305_scale_slice_glue_adx_37fff9c9ed66_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_scale_slice_glue_adx_37fff9c9ed66_win64
	push rsi
.frame1 equ $ - poly1305_scale_slice_glue_adx_37fff9c9ed66_win64
	sub rsp, 8
.frame2 equ $ - poly1305_scale_slice_glue_adx_37fff9c9ed66_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call poly1305_scale_slice_glue_adx_37fff9c9ed66
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_scale_slice_glue_adx_37fff9c9ed66_win64
section .pdata
	dd poly1305_scale_slice_glue_adx_37fff9c9ed66_win64 wrt ..imagebase
	dd poly1305_scale_slice_glue_adx_37fff9c9ed66_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_dot_glue_adx_6f38c0a58ff4_win64
	align 32, int3
poly1305_dot_glue_adx_6f38c0a58ff4_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_dot_glue_adx_6f38c0a58ff4_win64
	push rsi
.frame1 equ $ - poly1305_dot_glue_adx_6f38c0a58ff4_win64
	sub rsp, 8
.frame2 equ $ - poly1305_dot_glue_adx_6f38c0a58ff4_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call poly1305_dot_glue_adx_6f38c0a58ff4
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_dot_glue_adx_6f38c0a58ff4_win64
section .pdata
	dd poly1305_dot_glue_adx_6f38c0a58ff4_win64 wrt ..imagebase
	dd poly1305_dot_glue_adx_6f38c0a58ff4_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_ntt_glue_adx_ae60256d340b_win64
	align 32, int3
poly1305_ntt_glue_adx_ae60256d340b_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_ntt_glue_adx_ae60256d340b_win64
	push rsi
.frame1 equ $ - poly1305_ntt_glue_adx_ae60256d340b_win64
	sub rsp, 8
.frame2 equ $ - poly1305_ntt_glue_adx_ae60256d340b_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_ntt_glue_adx_ae60256d340b
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_ntt_glue_adx_ae60256d340b_win64
section .pdata
	dd poly1305_ntt_glue_adx_ae60256d340b_win64 wrt ..imagebase
	dd poly1305_ntt_glue_adx_ae60256d340b_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_inverse_ntt_glue_adx_49cc6610dea7_win64
	align 32, int3
poly1305_inverse_ntt_glue_adx_49cc6610dea7_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_inverse_ntt_glue_adx_49cc6610dea7_win64
	push rsi
.frame1 equ $ - poly1305_inverse_ntt_glue_adx_49cc6610dea7_win64
	sub rsp, 8
.frame2 equ $ - poly1305_inverse_ntt_glue_adx_49cc6610dea7_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_inverse_ntt_glue_adx_49cc6610dea7
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_inverse_ntt_glue_adx_49cc6610dea7_win64
section .pdata
	dd poly1305_inverse_ntt_glue_adx_49cc6610dea7_win64 wrt ..imagebase
	dd poly1305_inverse_ntt_glue_adx_49cc6610dea7_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_is_zero_glue_adx_1a76fc5522fe_win64
	align 32, int3
poly1305_is_zero_glue_adx_1a76fc5522fe_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_is_zero_glue_adx_1a76fc5522fe_win64
	push rsi
.frame1 equ $ - poly1305_is_zero_glue_adx_1a76fc5522fe_win64
	sub rsp, 8
.frame2 equ $ - poly1305_is_zero_glue_adx_1a76fc5522fe_win64
	mov rdi, rcx
	call poly1305_is_zero_glue_adx_1a76fc5522fe
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_is_zero_glue_adx_1a76fc5522fe_win64
section .pdata
	dd poly1305_is_zero_glue_adx_1a76fc5522fe_win64 wrt ..imagebase
	dd poly1305_is_zero_glue_adx_1a76fc5522fe_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_equal_glue_adx_b3a9af3f5771_win64
	align 32, int3
poly1305_equal_glue_adx_b3a9af3f5771_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_equal_glue_adx_b3a9af3f5771_win64
	push rsi
.frame1 equ $ - poly1305_equal_glue_adx_b3a9af3f5771_win64
	sub rsp, 8
.frame2 equ $ - poly1305_equal_glue_adx_b3a9af3f5771_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_equal_glue_adx_b3a9af3f5771
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_equal_glue_adx_b3a9af3f5771_win64
section .pdata
	dd poly1305_equal_glue_adx_b3a9af3f5771_win64 wrt ..imagebase
	dd poly1305_equal_glue_adx_b3a9af3f5771_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_is_odd_glue_adx_fd3f3bd97bf9_win64
	align 32, int3
poly1305_is_odd_glue_adx_fd3f3bd97bf9_win64:
	endbr64
	push rbp
.frame0 equ $ - poly1305_is_odd_glue_adx_fd3f3bd97bf9_win64
	mov rbp, rsp
.frame1 equ $ - poly1305_is_odd_glue_adx_fd3f3bd97bf9_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - poly1305_is_odd_glue_adx_fd3f3bd97bf9_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - poly1305_is_odd_glue_adx_fd3f3bd97bf9_win64
	mov rdi, rcx
	call poly1305_is_odd_glue_adx_fd3f3bd97bf9
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - poly1305_is_odd_glue_adx_fd3f3bd97bf9_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - poly1305_is_odd_glue_adx_fd3f3bd97bf9_win64
section .pdata
	dd poly1305_is_odd_glue_adx_fd3f3bd97bf9_win64 wrt ..imagebase
	dd poly1305_is_odd_glue_adx_fd3f3bd97bf9_win64 + .rest wrt ..imagebase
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
	dd poly1305_is_odd_glue_adx_fd3f3bd97bf9_win64 + .rest wrt ..imagebase
	dd poly1305_is_odd_glue_adx_fd3f3bd97bf9_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global poly1305_square_times_glue_adx_2fc8a7750e1b_win64
	align 32, int3
poly1305_square_times_glue_adx_2fc8a7750e1b_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_square_times_glue_adx_2fc8a7750e1b_win64
	push rsi
.frame1 equ $ - poly1305_square_times_glue_adx_2fc8a7750e1b_win64
	sub rsp, 8
.frame2 equ $ - poly1305_square_times_glue_adx_2fc8a7750e1b_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_square_times_glue_adx_2fc8a7750e1b
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_square_times_glue_adx_2fc8a7750e1b_win64
section .pdata
	dd poly1305_square_times_glue_adx_2fc8a7750e1b_win64 wrt ..imagebase
	dd poly1305_square_times_glue_adx_2fc8a7750e1b_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_inv_glue_adx_8fd4aaf2f9b0_win64
	align 32, int3
poly1305_inv_glue_adx_8fd4aaf2f9b0_win64:
	endbr64
	push rbp
.frame0 equ $ - poly1305_inv_glue_adx_8fd4aaf2f9b0_win64
	mov rbp, rsp
.frame1 equ $ - poly1305_inv_glue_adx_8fd4aaf2f9b0_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - poly1305_inv_glue_adx_8fd4aaf2f9b0_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - poly1305_inv_glue_adx_8fd4aaf2f9b0_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_inv_glue_adx_8fd4aaf2f9b0
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - poly1305_inv_glue_adx_8fd4aaf2f9b0_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - poly1305_inv_glue_adx_8fd4aaf2f9b0_win64
section .pdata
	dd poly1305_inv_glue_adx_8fd4aaf2f9b0_win64 wrt ..imagebase
	dd poly1305_inv_glue_adx_8fd4aaf2f9b0_win64 + .rest wrt ..imagebase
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
	dd poly1305_inv_glue_adx_8fd4aaf2f9b0_win64 + .rest wrt ..imagebase
	dd poly1305_inv_glue_adx_8fd4aaf2f9b0_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global poly1305_inv_by_power_glue_adx_9dfe5226dd73_win64
	align 32, int3
poly1305_inv_by_power_glue_adx_9dfe5226dd73_win64:
	endbr64
	push rbp
.frame0 equ $ - poly1305_inv_by_power_glue_adx_9dfe5226dd73_win64
	mov rbp, rsp
.frame1 equ $ - poly1305_inv_by_power_glue_adx_9dfe5226dd73_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - poly1305_inv_by_power_glue_adx_9dfe5226dd73_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - poly1305_inv_by_power_glue_adx_9dfe5226dd73_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_inv_by_power_glue_adx_9dfe5226dd73
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - poly1305_inv_by_power_glue_adx_9dfe5226dd73_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - poly1305_inv_by_power_glue_adx_9dfe5226dd73_win64
section .pdata
	dd poly1305_inv_by_power_glue_adx_9dfe5226dd73_win64 wrt ..imagebase
	dd poly1305_inv_by_power_glue_adx_9dfe5226dd73_win64 + .rest wrt ..imagebase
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
	dd poly1305_inv_by_power_glue_adx_9dfe5226dd73_win64 + .rest wrt ..imagebase
	dd poly1305_inv_by_power_glue_adx_9dfe5226dd73_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global poly1305_batch_inv_glue_adx_6b8bd1cafff1_win64
	align 32, int3
poly1305_batch_inv_glue_adx_6b8bd1cafff1_win64:
	endbr64
	push rbp
.frame0 equ $ - poly1305_batch_inv_glue_adx_6b8bd1cafff1_win64
	mov rbp, rsp
.frame1 equ $ - poly1305_batch_inv_glue_adx_6b8bd1cafff1_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - poly1305_batch_inv_glue_adx_6b8bd1cafff1_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - poly1305_batch_inv_glue_adx_6b8bd1cafff1_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_batch_inv_glue_adx_6b8bd1cafff1
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - poly1305_batch_inv_glue_adx_6b8bd1cafff1_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - poly1305_batch_inv_glue_adx_6b8bd1cafff1_win64
section .pdata
	dd poly1305_batch_inv_glue_adx_6b8bd1cafff1_win64 wrt ..imagebase
	dd poly1305_batch_inv_glue_adx_6b8bd1cafff1_win64 + .rest wrt ..imagebase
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
	dd poly1305_batch_inv_glue_adx_6b8bd1cafff1_win64 + .rest wrt ..imagebase
	dd poly1305_batch_inv_glue_adx_6b8bd1cafff1_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global poly1305_sqrt_glue_adx_d2dae455a379_win64
	align 32, int3
poly1305_sqrt_glue_adx_d2dae455a379_win64:
	endbr64
	push rbp
.frame0 equ $ - poly1305_sqrt_glue_adx_d2dae455a379_win64
	mov rbp, rsp
.frame1 equ $ - poly1305_sqrt_glue_adx_d2dae455a379_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - poly1305_sqrt_glue_adx_d2dae455a379_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - poly1305_sqrt_glue_adx_d2dae455a379_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_sqrt_glue_adx_d2dae455a379
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - poly1305_sqrt_glue_adx_d2dae455a379_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - poly1305_sqrt_glue_adx_d2dae455a379_win64
section .pdata
	dd poly1305_sqrt_glue_adx_d2dae455a379_win64 wrt ..imagebase
	dd poly1305_sqrt_glue_adx_d2dae455a379_win64 + .rest wrt ..imagebase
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
	dd poly1305_sqrt_glue_adx_d2dae455a379_win64 + .rest wrt ..imagebase
	dd poly1305_sqrt_glue_adx_d2dae455a379_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global poly1305_from_canonical_bytes_glue_adx_b44712e67a59_win64
	align 32, int3
poly1305_from_canonical_bytes_glue_adx_b44712e67a59_win64:
	endbr64
	push rbp
.frame0 equ $ - poly1305_from_canonical_bytes_glue_adx_b44712e67a59_win64
	mov rbp, rsp
.frame1 equ $ - poly1305_from_canonical_bytes_glue_adx_b44712e67a59_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - poly1305_from_canonical_bytes_glue_adx_b44712e67a59_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - poly1305_from_canonical_bytes_glue_adx_b44712e67a59_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_from_canonical_bytes_glue_adx_b44712e67a59
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - poly1305_from_canonical_bytes_glue_adx_b44712e67a59_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - poly1305_from_canonical_bytes_glue_adx_b44712e67a59_win64
section .pdata
	dd poly1305_from_canonical_bytes_glue_adx_b44712e67a59_win64 wrt ..imagebase
	dd poly1305_from_canonical_bytes_glue_adx_b44712e67a59_win64 + .rest wrt ..imagebase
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
	dd poly1305_from_canonical_bytes_glue_adx_b44712e67a59_win64 + .rest wrt ..imagebase
	dd poly1305_from_canonical_bytes_glue_adx_b44712e67a59_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global poly1305_reduce_bytes_glue_adx_50b72d3b4582_win64
	align 32, int3
poly1305_reduce_bytes_glue_adx_50b72d3b4582_win64:
	endbr64
	push rbp
.frame0 equ $ - poly1305_reduce_bytes_glue_adx_50b72d3b4582_win64
	mov rbp, rsp
.frame1 equ $ - poly1305_reduce_bytes_glue_adx_50b72d3b4582_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - poly1305_reduce_bytes_glue_adx_50b72d3b4582_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - poly1305_reduce_bytes_glue_adx_50b72d3b4582_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_reduce_bytes_glue_adx_50b72d3b4582
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - poly1305_reduce_bytes_glue_adx_50b72d3b4582_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - poly1305_reduce_bytes_glue_adx_50b72d3b4582_win64
section .pdata
	dd poly1305_reduce_bytes_glue_adx_50b72d3b4582_win64 wrt ..imagebase
	dd poly1305_reduce_bytes_glue_adx_50b72d3b4582_win64 + .rest wrt ..imagebase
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
	dd poly1305_reduce_bytes_glue_adx_50b72d3b4582_win64 + .rest wrt ..imagebase
	dd poly1305_reduce_bytes_glue_adx_50b72d3b4582_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global poly1305_is_canonical_be_glue_adx_579330b722f4_win64
	align 32, int3
poly1305_is_canonical_be_glue_adx_579330b722f4_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_is_canonical_be_glue_adx_579330b722f4_win64
	push rsi
.frame1 equ $ - poly1305_is_canonical_be_glue_adx_579330b722f4_win64
	sub rsp, 8
.frame2 equ $ - poly1305_is_canonical_be_glue_adx_579330b722f4_win64
	mov rdi, rcx
	call poly1305_is_canonical_be_glue_adx_579330b722f4
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_is_canonical_be_glue_adx_579330b722f4_win64
section .pdata
	dd poly1305_is_canonical_be_glue_adx_579330b722f4_win64 wrt ..imagebase
	dd poly1305_is_canonical_be_glue_adx_579330b722f4_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_from_canonical_bytes_be_glue_adx_970135292ead_win64
	align 32, int3
poly1305_from_canonical_bytes_be_glue_adx_970135292ead_win64:
	endbr64
	push rbp
.frame0 equ $ - poly1305_from_canonical_bytes_be_glue_adx_970135292ead_win64
	mov rbp, rsp
.frame1 equ $ - poly1305_from_canonical_bytes_be_glue_adx_970135292ead_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - poly1305_from_canonical_bytes_be_glue_adx_970135292ead_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - poly1305_from_canonical_bytes_be_glue_adx_970135292ead_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_from_canonical_bytes_be_glue_adx_970135292ead
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - poly1305_from_canonical_bytes_be_glue_adx_970135292ead_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - poly1305_from_canonical_bytes_be_glue_adx_970135292ead_win64
section .pdata
	dd poly1305_from_canonical_bytes_be_glue_adx_970135292ead_win64 wrt ..imagebase
	dd poly1305_from_canonical_bytes_be_glue_adx_970135292ead_win64 + .rest wrt ..imagebase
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
	dd poly1305_from_canonical_bytes_be_glue_adx_970135292ead_win64 + .rest wrt ..imagebase
	dd poly1305_from_canonical_bytes_be_glue_adx_970135292ead_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global poly1305_reduce_bytes_be_glue_adx_881e040112a6_win64
	align 32, int3
poly1305_reduce_bytes_be_glue_adx_881e040112a6_win64:
	endbr64
	push rbp
.frame0 equ $ - poly1305_reduce_bytes_be_glue_adx_881e040112a6_win64
	mov rbp, rsp
.frame1 equ $ - poly1305_reduce_bytes_be_glue_adx_881e040112a6_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - poly1305_reduce_bytes_be_glue_adx_881e040112a6_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - poly1305_reduce_bytes_be_glue_adx_881e040112a6_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_reduce_bytes_be_glue_adx_881e040112a6
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - poly1305_reduce_bytes_be_glue_adx_881e040112a6_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - poly1305_reduce_bytes_be_glue_adx_881e040112a6_win64
section .pdata
	dd poly1305_reduce_bytes_be_glue_adx_881e040112a6_win64 wrt ..imagebase
	dd poly1305_reduce_bytes_be_glue_adx_881e040112a6_win64 + .rest wrt ..imagebase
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
	dd poly1305_reduce_bytes_be_glue_adx_881e040112a6_win64 + .rest wrt ..imagebase
	dd poly1305_reduce_bytes_be_glue_adx_881e040112a6_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global poly1305_add_slice_glue_adx_4badcf39d959_win64
	align 32, int3
poly1305_add_slice_glue_adx_4badcf39d959_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_add_slice_glue_adx_4badcf39d959_win64
	push rsi
.frame1 equ $ - poly1305_add_slice_glue_adx_4badcf39d959_win64
	sub rsp, 8
.frame2 equ $ - poly1305_add_slice_glue_adx_4badcf39d959_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call poly1305_add_slice_glue_adx_4badcf39d959
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_add_slice_glue_adx_4badcf39d959_win64
section .pdata
	dd poly1305_add_slice_glue_adx_4badcf39d959_win64 wrt ..imagebase
	dd poly1305_add_slice_glue_adx_4badcf39d959_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_sub_slice_glue_adx_10003d655b53_win64
	align 32, int3
poly1305_sub_slice_glue_adx_10003d655b53_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_sub_slice_glue_adx_10003d655b53_win64
	push rsi
.frame1 equ $ - poly1305_sub_slice_glue_adx_10003d655b53_win64
	sub rsp, 8
.frame2 equ $ - poly1305_sub_slice_glue_adx_10003d655b53_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call poly1305_sub_slice_glue_adx_10003d655b53
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_sub_slice_glue_adx_10003d655b53_win64
section .pdata
	dd poly1305_sub_slice_glue_adx_10003d655b53_win64 wrt ..imagebase
	dd poly1305_sub_slice_glue_adx_10003d655b53_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_mul_slice_glue_adx_0c8648a8ad90_win64
	align 32, int3
poly1305_mul_slice_glue_adx_0c8648a8ad90_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_mul_slice_glue_adx_0c8648a8ad90_win64
	push rsi
.frame1 equ $ - poly1305_mul_slice_glue_adx_0c8648a8ad90_win64
	sub rsp, 8
.frame2 equ $ - poly1305_mul_slice_glue_adx_0c8648a8ad90_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call poly1305_mul_slice_glue_adx_0c8648a8ad90
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_mul_slice_glue_adx_0c8648a8ad90_win64
section .pdata
	dd poly1305_mul_slice_glue_adx_0c8648a8ad90_win64 wrt ..imagebase
	dd poly1305_mul_slice_glue_adx_0c8648a8ad90_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_scale_slice_glue_adx_e62d87e73dee_win64
	align 32, int3
poly1305_scale_slice_glue_adx_e62d87e73dee_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_scale_slice_glue_adx_e62d87e73dee_win64
	push rsi
.frame1 equ $ - poly1305_scale_slice_glue_adx_e62d87e73dee_win64
	sub rsp, 8
.frame2 equ $ - poly1305_scale_slice_glue_adx_e62d87e73dee_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call poly1305_scale_slice_glue_adx_e62d87e73dee
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_scale_slice_glue_adx_e62d87e73dee_win64
section .pdata
	dd poly1305_scale_slice_glue_adx_e62d87e73dee_win64 wrt ..imagebase
	dd poly1305_scale_slice_glue_adx_e62d87e73dee_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_dot_glue_adx_9e8dfbd9c78c_win64
	align 32, int3
poly1305_dot_glue_adx_9e8dfbd9c78c_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_dot_glue_adx_9e8dfbd9c78c_win64
	push rsi
.frame1 equ $ - poly1305_dot_glue_adx_9e8dfbd9c78c_win64
	sub rsp, 8
.frame2 equ $ - poly1305_dot_glue_adx_9e8dfbd9c78c_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call poly1305_dot_glue_adx_9e8dfbd9c78c
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_dot_glue_adx_9e8dfbd9c78c_win64
section .pdata
	dd poly1305_dot_glue_adx_9e8dfbd9c78c_win64 wrt ..imagebase
	dd poly1305_dot_glue_adx_9e8dfbd9c78c_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_ntt_glue_adx_bc00381ed103_win64
	align 32, int3
poly1305_ntt_glue_adx_bc00381ed103_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_ntt_glue_adx_bc00381ed103_win64
	push rsi
.frame1 equ $ - poly1305_ntt_glue_adx_bc00381ed103_win64
	sub rsp, 8
.frame2 equ $ - poly1305_ntt_glue_adx_bc00381ed103_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_ntt_glue_adx_bc00381ed103
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_ntt_glue_adx_bc00381ed103_win64
section .pdata
	dd poly1305_ntt_glue_adx_bc00381ed103_win64 wrt ..imagebase
	dd poly1305_ntt_glue_adx_bc00381ed103_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_inverse_ntt_glue_adx_9ad092e3b967_win64
	align 32, int3
poly1305_inverse_ntt_glue_adx_9ad092e3b967_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_inverse_ntt_glue_adx_9ad092e3b967_win64
	push rsi
.frame1 equ $ - poly1305_inverse_ntt_glue_adx_9ad092e3b967_win64
	sub rsp, 8
.frame2 equ $ - poly1305_inverse_ntt_glue_adx_9ad092e3b967_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_inverse_ntt_glue_adx_9ad092e3b967
	add rsp, 8
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_inverse_ntt_glue_adx_9ad092e3b967_win64
section .pdata
	dd poly1305_inverse_ntt_glue_adx_9ad092e3b967_win64 wrt ..imagebase
	dd poly1305_inverse_ntt_glue_adx_9ad092e3b967_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x02
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_is_odd_glue_avx2_580bf1c4560e_win64
	align 32, int3
poly1305_is_odd_glue_avx2_580bf1c4560e_win64:
	endbr64
	push rbp
.frame0 equ $ - poly1305_is_odd_glue_avx2_580bf1c4560e_win64
	sub rsp, 160
.frame1 equ $ - poly1305_is_odd_glue_avx2_580bf1c4560e_win64
	mov rbp, rsp
.frame2 equ $ - poly1305_is_odd_glue_avx2_580bf1c4560e_win64
	mov qword [rsp+176], rdi
.frame3 equ $ - poly1305_is_odd_glue_avx2_580bf1c4560e_win64
	mov qword [rsp+184], rsi
.frame4 equ $ - poly1305_is_odd_glue_avx2_580bf1c4560e_win64
	vmovdqu oword [rsp], xmm6
.frame5 equ $ - poly1305_is_odd_glue_avx2_580bf1c4560e_win64
	vmovdqu oword [rsp+16], xmm7
.frame6 equ $ - poly1305_is_odd_glue_avx2_580bf1c4560e_win64
	vmovdqu oword [rsp+32], xmm8
.frame7 equ $ - poly1305_is_odd_glue_avx2_580bf1c4560e_win64
	vmovdqu oword [rsp+48], xmm9
.frame8 equ $ - poly1305_is_odd_glue_avx2_580bf1c4560e_win64
	vmovdqu oword [rsp+64], xmm10
.frame9 equ $ - poly1305_is_odd_glue_avx2_580bf1c4560e_win64
	vmovdqu oword [rsp+80], xmm11
.frame10 equ $ - poly1305_is_odd_glue_avx2_580bf1c4560e_win64
	vmovdqu oword [rsp+96], xmm12
.frame11 equ $ - poly1305_is_odd_glue_avx2_580bf1c4560e_win64
	vmovdqu oword [rsp+112], xmm13
.frame12 equ $ - poly1305_is_odd_glue_avx2_580bf1c4560e_win64
	vmovdqu oword [rsp+128], xmm14
.frame13 equ $ - poly1305_is_odd_glue_avx2_580bf1c4560e_win64
	vmovdqu oword [rsp+144], xmm15
.frame14 equ $ - poly1305_is_odd_glue_avx2_580bf1c4560e_win64
	mov rdi, rcx
	call poly1305_is_odd_glue_avx2_580bf1c4560e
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
.rest equ $ - poly1305_is_odd_glue_avx2_580bf1c4560e_win64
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
.size equ $ - poly1305_is_odd_glue_avx2_580bf1c4560e_win64
section .pdata
	dd poly1305_is_odd_glue_avx2_580bf1c4560e_win64 wrt ..imagebase
	dd poly1305_is_odd_glue_avx2_580bf1c4560e_win64 + .rest wrt ..imagebase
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
	dd poly1305_is_odd_glue_avx2_580bf1c4560e_win64 + .rest wrt ..imagebase
	dd poly1305_is_odd_glue_avx2_580bf1c4560e_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 4, 5
	db 0, 0x03
	db 0, 0x01, 0x14, 0x00
	db 0, 0x50
	align 4, db 0

section .text
global poly1305_inv_glue_avx2_2f81c0aeb73c_win64
	align 32, int3
poly1305_inv_glue_avx2_2f81c0aeb73c_win64:
	endbr64
	push rbp
.frame0 equ $ - poly1305_inv_glue_avx2_2f81c0aeb73c_win64
	sub rsp, 160
.frame1 equ $ - poly1305_inv_glue_avx2_2f81c0aeb73c_win64
	mov rbp, rsp
.frame2 equ $ - poly1305_inv_glue_avx2_2f81c0aeb73c_win64
	mov qword [rsp+176], rdi
.frame3 equ $ - poly1305_inv_glue_avx2_2f81c0aeb73c_win64
	mov qword [rsp+184], rsi
.frame4 equ $ - poly1305_inv_glue_avx2_2f81c0aeb73c_win64
	vmovdqu oword [rsp], xmm6
.frame5 equ $ - poly1305_inv_glue_avx2_2f81c0aeb73c_win64
	vmovdqu oword [rsp+16], xmm7
.frame6 equ $ - poly1305_inv_glue_avx2_2f81c0aeb73c_win64
	vmovdqu oword [rsp+32], xmm8
.frame7 equ $ - poly1305_inv_glue_avx2_2f81c0aeb73c_win64
	vmovdqu oword [rsp+48], xmm9
.frame8 equ $ - poly1305_inv_glue_avx2_2f81c0aeb73c_win64
	vmovdqu oword [rsp+64], xmm10
.frame9 equ $ - poly1305_inv_glue_avx2_2f81c0aeb73c_win64
	vmovdqu oword [rsp+80], xmm11
.frame10 equ $ - poly1305_inv_glue_avx2_2f81c0aeb73c_win64
	vmovdqu oword [rsp+96], xmm12
.frame11 equ $ - poly1305_inv_glue_avx2_2f81c0aeb73c_win64
	vmovdqu oword [rsp+112], xmm13
.frame12 equ $ - poly1305_inv_glue_avx2_2f81c0aeb73c_win64
	vmovdqu oword [rsp+128], xmm14
.frame13 equ $ - poly1305_inv_glue_avx2_2f81c0aeb73c_win64
	vmovdqu oword [rsp+144], xmm15
.frame14 equ $ - poly1305_inv_glue_avx2_2f81c0aeb73c_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_inv_glue_avx2_2f81c0aeb73c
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
.rest equ $ - poly1305_inv_glue_avx2_2f81c0aeb73c_win64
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
.size equ $ - poly1305_inv_glue_avx2_2f81c0aeb73c_win64
section .pdata
	dd poly1305_inv_glue_avx2_2f81c0aeb73c_win64 wrt ..imagebase
	dd poly1305_inv_glue_avx2_2f81c0aeb73c_win64 + .rest wrt ..imagebase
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
	dd poly1305_inv_glue_avx2_2f81c0aeb73c_win64 + .rest wrt ..imagebase
	dd poly1305_inv_glue_avx2_2f81c0aeb73c_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 4, 5
	db 0, 0x03
	db 0, 0x01, 0x14, 0x00
	db 0, 0x50
	align 4, db 0

section .text
global poly1305_inv_by_power_glue_avx2_9658c7abb94c_win64
	align 32, int3
poly1305_inv_by_power_glue_avx2_9658c7abb94c_win64:
	endbr64
	push rbp
.frame0 equ $ - poly1305_inv_by_power_glue_avx2_9658c7abb94c_win64
	sub rsp, 160
.frame1 equ $ - poly1305_inv_by_power_glue_avx2_9658c7abb94c_win64
	mov rbp, rsp
.frame2 equ $ - poly1305_inv_by_power_glue_avx2_9658c7abb94c_win64
	mov qword [rsp+176], rdi
.frame3 equ $ - poly1305_inv_by_power_glue_avx2_9658c7abb94c_win64
	mov qword [rsp+184], rsi
.frame4 equ $ - poly1305_inv_by_power_glue_avx2_9658c7abb94c_win64
	vmovdqu oword [rsp], xmm6
.frame5 equ $ - poly1305_inv_by_power_glue_avx2_9658c7abb94c_win64
	vmovdqu oword [rsp+16], xmm7
.frame6 equ $ - poly1305_inv_by_power_glue_avx2_9658c7abb94c_win64
	vmovdqu oword [rsp+32], xmm8
.frame7 equ $ - poly1305_inv_by_power_glue_avx2_9658c7abb94c_win64
	vmovdqu oword [rsp+48], xmm9
.frame8 equ $ - poly1305_inv_by_power_glue_avx2_9658c7abb94c_win64
	vmovdqu oword [rsp+64], xmm10
.frame9 equ $ - poly1305_inv_by_power_glue_avx2_9658c7abb94c_win64
	vmovdqu oword [rsp+80], xmm11
.frame10 equ $ - poly1305_inv_by_power_glue_avx2_9658c7abb94c_win64
	vmovdqu oword [rsp+96], xmm12
.frame11 equ $ - poly1305_inv_by_power_glue_avx2_9658c7abb94c_win64
	vmovdqu oword [rsp+112], xmm13
.frame12 equ $ - poly1305_inv_by_power_glue_avx2_9658c7abb94c_win64
	vmovdqu oword [rsp+128], xmm14
.frame13 equ $ - poly1305_inv_by_power_glue_avx2_9658c7abb94c_win64
	vmovdqu oword [rsp+144], xmm15
.frame14 equ $ - poly1305_inv_by_power_glue_avx2_9658c7abb94c_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_inv_by_power_glue_avx2_9658c7abb94c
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
.rest equ $ - poly1305_inv_by_power_glue_avx2_9658c7abb94c_win64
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
.size equ $ - poly1305_inv_by_power_glue_avx2_9658c7abb94c_win64
section .pdata
	dd poly1305_inv_by_power_glue_avx2_9658c7abb94c_win64 wrt ..imagebase
	dd poly1305_inv_by_power_glue_avx2_9658c7abb94c_win64 + .rest wrt ..imagebase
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
	dd poly1305_inv_by_power_glue_avx2_9658c7abb94c_win64 + .rest wrt ..imagebase
	dd poly1305_inv_by_power_glue_avx2_9658c7abb94c_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 4, 5
	db 0, 0x03
	db 0, 0x01, 0x14, 0x00
	db 0, 0x50
	align 4, db 0

section .text
global poly1305_mul_slice_glue_avx2_203e5aaca443_win64
	align 32, int3
poly1305_mul_slice_glue_avx2_203e5aaca443_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_mul_slice_glue_avx2_203e5aaca443_win64
	push rsi
.frame1 equ $ - poly1305_mul_slice_glue_avx2_203e5aaca443_win64
	sub rsp, 168
.frame2 equ $ - poly1305_mul_slice_glue_avx2_203e5aaca443_win64
	vmovdqu oword [rsp], xmm6
.frame3 equ $ - poly1305_mul_slice_glue_avx2_203e5aaca443_win64
	vmovdqu oword [rsp+16], xmm7
.frame4 equ $ - poly1305_mul_slice_glue_avx2_203e5aaca443_win64
	vmovdqu oword [rsp+32], xmm8
.frame5 equ $ - poly1305_mul_slice_glue_avx2_203e5aaca443_win64
	vmovdqu oword [rsp+48], xmm9
.frame6 equ $ - poly1305_mul_slice_glue_avx2_203e5aaca443_win64
	vmovdqu oword [rsp+64], xmm10
.frame7 equ $ - poly1305_mul_slice_glue_avx2_203e5aaca443_win64
	vmovdqu oword [rsp+80], xmm11
.frame8 equ $ - poly1305_mul_slice_glue_avx2_203e5aaca443_win64
	vmovdqu oword [rsp+96], xmm12
.frame9 equ $ - poly1305_mul_slice_glue_avx2_203e5aaca443_win64
	vmovdqu oword [rsp+112], xmm13
.frame10 equ $ - poly1305_mul_slice_glue_avx2_203e5aaca443_win64
	vmovdqu oword [rsp+128], xmm14
.frame11 equ $ - poly1305_mul_slice_glue_avx2_203e5aaca443_win64
	vmovdqu oword [rsp+144], xmm15
.frame12 equ $ - poly1305_mul_slice_glue_avx2_203e5aaca443_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call poly1305_mul_slice_glue_avx2_203e5aaca443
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
	add rsp, 168
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_mul_slice_glue_avx2_203e5aaca443_win64
section .pdata
	dd poly1305_mul_slice_glue_avx2_203e5aaca443_win64 wrt ..imagebase
	dd poly1305_mul_slice_glue_avx2_203e5aaca443_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame12, 24, 0
	db .frame12, 0xf8, 0x09, 0x00
	db .frame11, 0xe8, 0x08, 0x00
	db .frame10, 0xd8, 0x07, 0x00
	db .frame9, 0xc8, 0x06, 0x00
	db .frame8, 0xb8, 0x05, 0x00
	db .frame7, 0xa8, 0x04, 0x00
	db .frame6, 0x98, 0x03, 0x00
	db .frame5, 0x88, 0x02, 0x00
	db .frame4, 0x78, 0x01, 0x00
	db .frame3, 0x68, 0x00, 0x00
	db .frame2, 0x01, 0x15, 0x00
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_batch_inv_glue_avx2_adb57d29977d_win64
	align 32, int3
poly1305_batch_inv_glue_avx2_adb57d29977d_win64:
	endbr64
	push rbp
.frame0 equ $ - poly1305_batch_inv_glue_avx2_adb57d29977d_win64
	sub rsp, 160
.frame1 equ $ - poly1305_batch_inv_glue_avx2_adb57d29977d_win64
	mov rbp, rsp
.frame2 equ $ - poly1305_batch_inv_glue_avx2_adb57d29977d_win64
	mov qword [rsp+176], rdi
.frame3 equ $ - poly1305_batch_inv_glue_avx2_adb57d29977d_win64
	mov qword [rsp+184], rsi
.frame4 equ $ - poly1305_batch_inv_glue_avx2_adb57d29977d_win64
	vmovdqu oword [rsp], xmm6
.frame5 equ $ - poly1305_batch_inv_glue_avx2_adb57d29977d_win64
	vmovdqu oword [rsp+16], xmm7
.frame6 equ $ - poly1305_batch_inv_glue_avx2_adb57d29977d_win64
	vmovdqu oword [rsp+32], xmm8
.frame7 equ $ - poly1305_batch_inv_glue_avx2_adb57d29977d_win64
	vmovdqu oword [rsp+48], xmm9
.frame8 equ $ - poly1305_batch_inv_glue_avx2_adb57d29977d_win64
	vmovdqu oword [rsp+64], xmm10
.frame9 equ $ - poly1305_batch_inv_glue_avx2_adb57d29977d_win64
	vmovdqu oword [rsp+80], xmm11
.frame10 equ $ - poly1305_batch_inv_glue_avx2_adb57d29977d_win64
	vmovdqu oword [rsp+96], xmm12
.frame11 equ $ - poly1305_batch_inv_glue_avx2_adb57d29977d_win64
	vmovdqu oword [rsp+112], xmm13
.frame12 equ $ - poly1305_batch_inv_glue_avx2_adb57d29977d_win64
	vmovdqu oword [rsp+128], xmm14
.frame13 equ $ - poly1305_batch_inv_glue_avx2_adb57d29977d_win64
	vmovdqu oword [rsp+144], xmm15
.frame14 equ $ - poly1305_batch_inv_glue_avx2_adb57d29977d_win64
	mov qword [rsp-8], 0
	mov qword [rsp-4104], 0
	mov qword [rsp-8200], 0
	mov qword [rsp-12296], 0
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_batch_inv_glue_avx2_adb57d29977d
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
.rest equ $ - poly1305_batch_inv_glue_avx2_adb57d29977d_win64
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
.size equ $ - poly1305_batch_inv_glue_avx2_adb57d29977d_win64
section .pdata
	dd poly1305_batch_inv_glue_avx2_adb57d29977d_win64 wrt ..imagebase
	dd poly1305_batch_inv_glue_avx2_adb57d29977d_win64 + .rest wrt ..imagebase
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
	dd poly1305_batch_inv_glue_avx2_adb57d29977d_win64 + .rest wrt ..imagebase
	dd poly1305_batch_inv_glue_avx2_adb57d29977d_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 4, 5
	db 0, 0x03
	db 0, 0x01, 0x14, 0x00
	db 0, 0x50
	align 4, db 0

section .text
global poly1305_sqrt_glue_avx2_bc371582e43e_win64
	align 32, int3
poly1305_sqrt_glue_avx2_bc371582e43e_win64:
	endbr64
	push rbp
.frame0 equ $ - poly1305_sqrt_glue_avx2_bc371582e43e_win64
	sub rsp, 160
.frame1 equ $ - poly1305_sqrt_glue_avx2_bc371582e43e_win64
	mov rbp, rsp
.frame2 equ $ - poly1305_sqrt_glue_avx2_bc371582e43e_win64
	mov qword [rsp+176], rdi
.frame3 equ $ - poly1305_sqrt_glue_avx2_bc371582e43e_win64
	mov qword [rsp+184], rsi
.frame4 equ $ - poly1305_sqrt_glue_avx2_bc371582e43e_win64
	vmovdqu oword [rsp], xmm6
.frame5 equ $ - poly1305_sqrt_glue_avx2_bc371582e43e_win64
	vmovdqu oword [rsp+16], xmm7
.frame6 equ $ - poly1305_sqrt_glue_avx2_bc371582e43e_win64
	vmovdqu oword [rsp+32], xmm8
.frame7 equ $ - poly1305_sqrt_glue_avx2_bc371582e43e_win64
	vmovdqu oword [rsp+48], xmm9
.frame8 equ $ - poly1305_sqrt_glue_avx2_bc371582e43e_win64
	vmovdqu oword [rsp+64], xmm10
.frame9 equ $ - poly1305_sqrt_glue_avx2_bc371582e43e_win64
	vmovdqu oword [rsp+80], xmm11
.frame10 equ $ - poly1305_sqrt_glue_avx2_bc371582e43e_win64
	vmovdqu oword [rsp+96], xmm12
.frame11 equ $ - poly1305_sqrt_glue_avx2_bc371582e43e_win64
	vmovdqu oword [rsp+112], xmm13
.frame12 equ $ - poly1305_sqrt_glue_avx2_bc371582e43e_win64
	vmovdqu oword [rsp+128], xmm14
.frame13 equ $ - poly1305_sqrt_glue_avx2_bc371582e43e_win64
	vmovdqu oword [rsp+144], xmm15
.frame14 equ $ - poly1305_sqrt_glue_avx2_bc371582e43e_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_sqrt_glue_avx2_bc371582e43e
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
.rest equ $ - poly1305_sqrt_glue_avx2_bc371582e43e_win64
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
.size equ $ - poly1305_sqrt_glue_avx2_bc371582e43e_win64
section .pdata
	dd poly1305_sqrt_glue_avx2_bc371582e43e_win64 wrt ..imagebase
	dd poly1305_sqrt_glue_avx2_bc371582e43e_win64 + .rest wrt ..imagebase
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
	dd poly1305_sqrt_glue_avx2_bc371582e43e_win64 + .rest wrt ..imagebase
	dd poly1305_sqrt_glue_avx2_bc371582e43e_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 4, 5
	db 0, 0x03
	db 0, 0x01, 0x14, 0x00
	db 0, 0x50
	align 4, db 0

section .text
global poly1305_from_canonical_bytes_glue_avx2_685612268886_win64
	align 32, int3
poly1305_from_canonical_bytes_glue_avx2_685612268886_win64:
	endbr64
	push rbp
.frame0 equ $ - poly1305_from_canonical_bytes_glue_avx2_685612268886_win64
	sub rsp, 160
.frame1 equ $ - poly1305_from_canonical_bytes_glue_avx2_685612268886_win64
	mov rbp, rsp
.frame2 equ $ - poly1305_from_canonical_bytes_glue_avx2_685612268886_win64
	mov qword [rsp+176], rdi
.frame3 equ $ - poly1305_from_canonical_bytes_glue_avx2_685612268886_win64
	mov qword [rsp+184], rsi
.frame4 equ $ - poly1305_from_canonical_bytes_glue_avx2_685612268886_win64
	vmovdqu oword [rsp], xmm6
.frame5 equ $ - poly1305_from_canonical_bytes_glue_avx2_685612268886_win64
	vmovdqu oword [rsp+16], xmm7
.frame6 equ $ - poly1305_from_canonical_bytes_glue_avx2_685612268886_win64
	vmovdqu oword [rsp+32], xmm8
.frame7 equ $ - poly1305_from_canonical_bytes_glue_avx2_685612268886_win64
	vmovdqu oword [rsp+48], xmm9
.frame8 equ $ - poly1305_from_canonical_bytes_glue_avx2_685612268886_win64
	vmovdqu oword [rsp+64], xmm10
.frame9 equ $ - poly1305_from_canonical_bytes_glue_avx2_685612268886_win64
	vmovdqu oword [rsp+80], xmm11
.frame10 equ $ - poly1305_from_canonical_bytes_glue_avx2_685612268886_win64
	vmovdqu oword [rsp+96], xmm12
.frame11 equ $ - poly1305_from_canonical_bytes_glue_avx2_685612268886_win64
	vmovdqu oword [rsp+112], xmm13
.frame12 equ $ - poly1305_from_canonical_bytes_glue_avx2_685612268886_win64
	vmovdqu oword [rsp+128], xmm14
.frame13 equ $ - poly1305_from_canonical_bytes_glue_avx2_685612268886_win64
	vmovdqu oword [rsp+144], xmm15
.frame14 equ $ - poly1305_from_canonical_bytes_glue_avx2_685612268886_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_from_canonical_bytes_glue_avx2_685612268886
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
.rest equ $ - poly1305_from_canonical_bytes_glue_avx2_685612268886_win64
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
.size equ $ - poly1305_from_canonical_bytes_glue_avx2_685612268886_win64
section .pdata
	dd poly1305_from_canonical_bytes_glue_avx2_685612268886_win64 wrt ..imagebase
	dd poly1305_from_canonical_bytes_glue_avx2_685612268886_win64 + .rest wrt ..imagebase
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
	dd poly1305_from_canonical_bytes_glue_avx2_685612268886_win64 + .rest wrt ..imagebase
	dd poly1305_from_canonical_bytes_glue_avx2_685612268886_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 4, 5
	db 0, 0x03
	db 0, 0x01, 0x14, 0x00
	db 0, 0x50
	align 4, db 0

section .text
global poly1305_reduce_bytes_glue_avx2_63313a24261e_win64
	align 32, int3
poly1305_reduce_bytes_glue_avx2_63313a24261e_win64:
	endbr64
	push rbp
.frame0 equ $ - poly1305_reduce_bytes_glue_avx2_63313a24261e_win64
	sub rsp, 160
.frame1 equ $ - poly1305_reduce_bytes_glue_avx2_63313a24261e_win64
	mov rbp, rsp
.frame2 equ $ - poly1305_reduce_bytes_glue_avx2_63313a24261e_win64
	mov qword [rsp+176], rdi
.frame3 equ $ - poly1305_reduce_bytes_glue_avx2_63313a24261e_win64
	mov qword [rsp+184], rsi
.frame4 equ $ - poly1305_reduce_bytes_glue_avx2_63313a24261e_win64
	vmovdqu oword [rsp], xmm6
.frame5 equ $ - poly1305_reduce_bytes_glue_avx2_63313a24261e_win64
	vmovdqu oword [rsp+16], xmm7
.frame6 equ $ - poly1305_reduce_bytes_glue_avx2_63313a24261e_win64
	vmovdqu oword [rsp+32], xmm8
.frame7 equ $ - poly1305_reduce_bytes_glue_avx2_63313a24261e_win64
	vmovdqu oword [rsp+48], xmm9
.frame8 equ $ - poly1305_reduce_bytes_glue_avx2_63313a24261e_win64
	vmovdqu oword [rsp+64], xmm10
.frame9 equ $ - poly1305_reduce_bytes_glue_avx2_63313a24261e_win64
	vmovdqu oword [rsp+80], xmm11
.frame10 equ $ - poly1305_reduce_bytes_glue_avx2_63313a24261e_win64
	vmovdqu oword [rsp+96], xmm12
.frame11 equ $ - poly1305_reduce_bytes_glue_avx2_63313a24261e_win64
	vmovdqu oword [rsp+112], xmm13
.frame12 equ $ - poly1305_reduce_bytes_glue_avx2_63313a24261e_win64
	vmovdqu oword [rsp+128], xmm14
.frame13 equ $ - poly1305_reduce_bytes_glue_avx2_63313a24261e_win64
	vmovdqu oword [rsp+144], xmm15
.frame14 equ $ - poly1305_reduce_bytes_glue_avx2_63313a24261e_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_reduce_bytes_glue_avx2_63313a24261e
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
.rest equ $ - poly1305_reduce_bytes_glue_avx2_63313a24261e_win64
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
.size equ $ - poly1305_reduce_bytes_glue_avx2_63313a24261e_win64
section .pdata
	dd poly1305_reduce_bytes_glue_avx2_63313a24261e_win64 wrt ..imagebase
	dd poly1305_reduce_bytes_glue_avx2_63313a24261e_win64 + .rest wrt ..imagebase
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
	dd poly1305_reduce_bytes_glue_avx2_63313a24261e_win64 + .rest wrt ..imagebase
	dd poly1305_reduce_bytes_glue_avx2_63313a24261e_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 4, 5
	db 0, 0x03
	db 0, 0x01, 0x14, 0x00
	db 0, 0x50
	align 4, db 0

section .text
global poly1305_from_canonical_bytes_be_glue_avx2_6dc24771d69b_win64
	align 32, int3
poly1305_from_canonical_bytes_be_glue_avx2_6dc24771d69b_win64:
	endbr64
	push rbp
.frame0 equ $ - poly1305_from_canonical_bytes_be_glue_avx2_6dc24771d69b_win64
	sub rsp, 160
.frame1 equ $ - poly1305_from_canonical_bytes_be_glue_avx2_6dc24771d69b_win64
	mov rbp, rsp
.frame2 equ $ - poly1305_from_canonical_bytes_be_glue_avx2_6dc24771d69b_win64
	mov qword [rsp+176], rdi
.frame3 equ $ - poly1305_from_canonical_bytes_be_glue_avx2_6dc24771d69b_win64
	mov qword [rsp+184], rsi
.frame4 equ $ - poly1305_from_canonical_bytes_be_glue_avx2_6dc24771d69b_win64
	vmovdqu oword [rsp], xmm6
.frame5 equ $ - poly1305_from_canonical_bytes_be_glue_avx2_6dc24771d69b_win64
	vmovdqu oword [rsp+16], xmm7
.frame6 equ $ - poly1305_from_canonical_bytes_be_glue_avx2_6dc24771d69b_win64
	vmovdqu oword [rsp+32], xmm8
.frame7 equ $ - poly1305_from_canonical_bytes_be_glue_avx2_6dc24771d69b_win64
	vmovdqu oword [rsp+48], xmm9
.frame8 equ $ - poly1305_from_canonical_bytes_be_glue_avx2_6dc24771d69b_win64
	vmovdqu oword [rsp+64], xmm10
.frame9 equ $ - poly1305_from_canonical_bytes_be_glue_avx2_6dc24771d69b_win64
	vmovdqu oword [rsp+80], xmm11
.frame10 equ $ - poly1305_from_canonical_bytes_be_glue_avx2_6dc24771d69b_win64
	vmovdqu oword [rsp+96], xmm12
.frame11 equ $ - poly1305_from_canonical_bytes_be_glue_avx2_6dc24771d69b_win64
	vmovdqu oword [rsp+112], xmm13
.frame12 equ $ - poly1305_from_canonical_bytes_be_glue_avx2_6dc24771d69b_win64
	vmovdqu oword [rsp+128], xmm14
.frame13 equ $ - poly1305_from_canonical_bytes_be_glue_avx2_6dc24771d69b_win64
	vmovdqu oword [rsp+144], xmm15
.frame14 equ $ - poly1305_from_canonical_bytes_be_glue_avx2_6dc24771d69b_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_from_canonical_bytes_be_glue_avx2_6dc24771d69b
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
.rest equ $ - poly1305_from_canonical_bytes_be_glue_avx2_6dc24771d69b_win64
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
.size equ $ - poly1305_from_canonical_bytes_be_glue_avx2_6dc24771d69b_win64
section .pdata
	dd poly1305_from_canonical_bytes_be_glue_avx2_6dc24771d69b_win64 wrt ..imagebase
	dd poly1305_from_canonical_bytes_be_glue_avx2_6dc24771d69b_win64 + .rest wrt ..imagebase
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
	dd poly1305_from_canonical_bytes_be_glue_avx2_6dc24771d69b_win64 + .rest wrt ..imagebase
	dd poly1305_from_canonical_bytes_be_glue_avx2_6dc24771d69b_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 4, 5
	db 0, 0x03
	db 0, 0x01, 0x14, 0x00
	db 0, 0x50
	align 4, db 0

section .text
global poly1305_reduce_bytes_be_glue_avx2_b1a5cca821eb_win64
	align 32, int3
poly1305_reduce_bytes_be_glue_avx2_b1a5cca821eb_win64:
	endbr64
	push rbp
.frame0 equ $ - poly1305_reduce_bytes_be_glue_avx2_b1a5cca821eb_win64
	sub rsp, 160
.frame1 equ $ - poly1305_reduce_bytes_be_glue_avx2_b1a5cca821eb_win64
	mov rbp, rsp
.frame2 equ $ - poly1305_reduce_bytes_be_glue_avx2_b1a5cca821eb_win64
	mov qword [rsp+176], rdi
.frame3 equ $ - poly1305_reduce_bytes_be_glue_avx2_b1a5cca821eb_win64
	mov qword [rsp+184], rsi
.frame4 equ $ - poly1305_reduce_bytes_be_glue_avx2_b1a5cca821eb_win64
	vmovdqu oword [rsp], xmm6
.frame5 equ $ - poly1305_reduce_bytes_be_glue_avx2_b1a5cca821eb_win64
	vmovdqu oword [rsp+16], xmm7
.frame6 equ $ - poly1305_reduce_bytes_be_glue_avx2_b1a5cca821eb_win64
	vmovdqu oword [rsp+32], xmm8
.frame7 equ $ - poly1305_reduce_bytes_be_glue_avx2_b1a5cca821eb_win64
	vmovdqu oword [rsp+48], xmm9
.frame8 equ $ - poly1305_reduce_bytes_be_glue_avx2_b1a5cca821eb_win64
	vmovdqu oword [rsp+64], xmm10
.frame9 equ $ - poly1305_reduce_bytes_be_glue_avx2_b1a5cca821eb_win64
	vmovdqu oword [rsp+80], xmm11
.frame10 equ $ - poly1305_reduce_bytes_be_glue_avx2_b1a5cca821eb_win64
	vmovdqu oword [rsp+96], xmm12
.frame11 equ $ - poly1305_reduce_bytes_be_glue_avx2_b1a5cca821eb_win64
	vmovdqu oword [rsp+112], xmm13
.frame12 equ $ - poly1305_reduce_bytes_be_glue_avx2_b1a5cca821eb_win64
	vmovdqu oword [rsp+128], xmm14
.frame13 equ $ - poly1305_reduce_bytes_be_glue_avx2_b1a5cca821eb_win64
	vmovdqu oword [rsp+144], xmm15
.frame14 equ $ - poly1305_reduce_bytes_be_glue_avx2_b1a5cca821eb_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_reduce_bytes_be_glue_avx2_b1a5cca821eb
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
.rest equ $ - poly1305_reduce_bytes_be_glue_avx2_b1a5cca821eb_win64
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
.size equ $ - poly1305_reduce_bytes_be_glue_avx2_b1a5cca821eb_win64
section .pdata
	dd poly1305_reduce_bytes_be_glue_avx2_b1a5cca821eb_win64 wrt ..imagebase
	dd poly1305_reduce_bytes_be_glue_avx2_b1a5cca821eb_win64 + .rest wrt ..imagebase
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
	dd poly1305_reduce_bytes_be_glue_avx2_b1a5cca821eb_win64 + .rest wrt ..imagebase
	dd poly1305_reduce_bytes_be_glue_avx2_b1a5cca821eb_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 4, 5
	db 0, 0x03
	db 0, 0x01, 0x14, 0x00
	db 0, 0x50
	align 4, db 0

section .text
global poly1305_add_slice_glue_avx2_c6e19dd4d623_win64
	align 32, int3
poly1305_add_slice_glue_avx2_c6e19dd4d623_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_add_slice_glue_avx2_c6e19dd4d623_win64
	push rsi
.frame1 equ $ - poly1305_add_slice_glue_avx2_c6e19dd4d623_win64
	sub rsp, 168
.frame2 equ $ - poly1305_add_slice_glue_avx2_c6e19dd4d623_win64
	vmovdqu oword [rsp], xmm6
.frame3 equ $ - poly1305_add_slice_glue_avx2_c6e19dd4d623_win64
	vmovdqu oword [rsp+16], xmm7
.frame4 equ $ - poly1305_add_slice_glue_avx2_c6e19dd4d623_win64
	vmovdqu oword [rsp+32], xmm8
.frame5 equ $ - poly1305_add_slice_glue_avx2_c6e19dd4d623_win64
	vmovdqu oword [rsp+48], xmm9
.frame6 equ $ - poly1305_add_slice_glue_avx2_c6e19dd4d623_win64
	vmovdqu oword [rsp+64], xmm10
.frame7 equ $ - poly1305_add_slice_glue_avx2_c6e19dd4d623_win64
	vmovdqu oword [rsp+80], xmm11
.frame8 equ $ - poly1305_add_slice_glue_avx2_c6e19dd4d623_win64
	vmovdqu oword [rsp+96], xmm12
.frame9 equ $ - poly1305_add_slice_glue_avx2_c6e19dd4d623_win64
	vmovdqu oword [rsp+112], xmm13
.frame10 equ $ - poly1305_add_slice_glue_avx2_c6e19dd4d623_win64
	vmovdqu oword [rsp+128], xmm14
.frame11 equ $ - poly1305_add_slice_glue_avx2_c6e19dd4d623_win64
	vmovdqu oword [rsp+144], xmm15
.frame12 equ $ - poly1305_add_slice_glue_avx2_c6e19dd4d623_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call poly1305_add_slice_glue_avx2_c6e19dd4d623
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
	add rsp, 168
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_add_slice_glue_avx2_c6e19dd4d623_win64
section .pdata
	dd poly1305_add_slice_glue_avx2_c6e19dd4d623_win64 wrt ..imagebase
	dd poly1305_add_slice_glue_avx2_c6e19dd4d623_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame12, 24, 0
	db .frame12, 0xf8, 0x09, 0x00
	db .frame11, 0xe8, 0x08, 0x00
	db .frame10, 0xd8, 0x07, 0x00
	db .frame9, 0xc8, 0x06, 0x00
	db .frame8, 0xb8, 0x05, 0x00
	db .frame7, 0xa8, 0x04, 0x00
	db .frame6, 0x98, 0x03, 0x00
	db .frame5, 0x88, 0x02, 0x00
	db .frame4, 0x78, 0x01, 0x00
	db .frame3, 0x68, 0x00, 0x00
	db .frame2, 0x01, 0x15, 0x00
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_sub_slice_glue_avx2_97a1356c270e_win64
	align 32, int3
poly1305_sub_slice_glue_avx2_97a1356c270e_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_sub_slice_glue_avx2_97a1356c270e_win64
	push rsi
.frame1 equ $ - poly1305_sub_slice_glue_avx2_97a1356c270e_win64
	sub rsp, 168
.frame2 equ $ - poly1305_sub_slice_glue_avx2_97a1356c270e_win64
	vmovdqu oword [rsp], xmm6
.frame3 equ $ - poly1305_sub_slice_glue_avx2_97a1356c270e_win64
	vmovdqu oword [rsp+16], xmm7
.frame4 equ $ - poly1305_sub_slice_glue_avx2_97a1356c270e_win64
	vmovdqu oword [rsp+32], xmm8
.frame5 equ $ - poly1305_sub_slice_glue_avx2_97a1356c270e_win64
	vmovdqu oword [rsp+48], xmm9
.frame6 equ $ - poly1305_sub_slice_glue_avx2_97a1356c270e_win64
	vmovdqu oword [rsp+64], xmm10
.frame7 equ $ - poly1305_sub_slice_glue_avx2_97a1356c270e_win64
	vmovdqu oword [rsp+80], xmm11
.frame8 equ $ - poly1305_sub_slice_glue_avx2_97a1356c270e_win64
	vmovdqu oword [rsp+96], xmm12
.frame9 equ $ - poly1305_sub_slice_glue_avx2_97a1356c270e_win64
	vmovdqu oword [rsp+112], xmm13
.frame10 equ $ - poly1305_sub_slice_glue_avx2_97a1356c270e_win64
	vmovdqu oword [rsp+128], xmm14
.frame11 equ $ - poly1305_sub_slice_glue_avx2_97a1356c270e_win64
	vmovdqu oword [rsp+144], xmm15
.frame12 equ $ - poly1305_sub_slice_glue_avx2_97a1356c270e_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call poly1305_sub_slice_glue_avx2_97a1356c270e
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
	add rsp, 168
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_sub_slice_glue_avx2_97a1356c270e_win64
section .pdata
	dd poly1305_sub_slice_glue_avx2_97a1356c270e_win64 wrt ..imagebase
	dd poly1305_sub_slice_glue_avx2_97a1356c270e_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame12, 24, 0
	db .frame12, 0xf8, 0x09, 0x00
	db .frame11, 0xe8, 0x08, 0x00
	db .frame10, 0xd8, 0x07, 0x00
	db .frame9, 0xc8, 0x06, 0x00
	db .frame8, 0xb8, 0x05, 0x00
	db .frame7, 0xa8, 0x04, 0x00
	db .frame6, 0x98, 0x03, 0x00
	db .frame5, 0x88, 0x02, 0x00
	db .frame4, 0x78, 0x01, 0x00
	db .frame3, 0x68, 0x00, 0x00
	db .frame2, 0x01, 0x15, 0x00
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_scale_slice_glue_avx2_e20a82addad2_win64
	align 32, int3
poly1305_scale_slice_glue_avx2_e20a82addad2_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_scale_slice_glue_avx2_e20a82addad2_win64
	push rsi
.frame1 equ $ - poly1305_scale_slice_glue_avx2_e20a82addad2_win64
	sub rsp, 168
.frame2 equ $ - poly1305_scale_slice_glue_avx2_e20a82addad2_win64
	vmovdqu oword [rsp], xmm6
.frame3 equ $ - poly1305_scale_slice_glue_avx2_e20a82addad2_win64
	vmovdqu oword [rsp+16], xmm7
.frame4 equ $ - poly1305_scale_slice_glue_avx2_e20a82addad2_win64
	vmovdqu oword [rsp+32], xmm8
.frame5 equ $ - poly1305_scale_slice_glue_avx2_e20a82addad2_win64
	vmovdqu oword [rsp+48], xmm9
.frame6 equ $ - poly1305_scale_slice_glue_avx2_e20a82addad2_win64
	vmovdqu oword [rsp+64], xmm10
.frame7 equ $ - poly1305_scale_slice_glue_avx2_e20a82addad2_win64
	vmovdqu oword [rsp+80], xmm11
.frame8 equ $ - poly1305_scale_slice_glue_avx2_e20a82addad2_win64
	vmovdqu oword [rsp+96], xmm12
.frame9 equ $ - poly1305_scale_slice_glue_avx2_e20a82addad2_win64
	vmovdqu oword [rsp+112], xmm13
.frame10 equ $ - poly1305_scale_slice_glue_avx2_e20a82addad2_win64
	vmovdqu oword [rsp+128], xmm14
.frame11 equ $ - poly1305_scale_slice_glue_avx2_e20a82addad2_win64
	vmovdqu oword [rsp+144], xmm15
.frame12 equ $ - poly1305_scale_slice_glue_avx2_e20a82addad2_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call poly1305_scale_slice_glue_avx2_e20a82addad2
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
	add rsp, 168
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_scale_slice_glue_avx2_e20a82addad2_win64
section .pdata
	dd poly1305_scale_slice_glue_avx2_e20a82addad2_win64 wrt ..imagebase
	dd poly1305_scale_slice_glue_avx2_e20a82addad2_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame12, 24, 0
	db .frame12, 0xf8, 0x09, 0x00
	db .frame11, 0xe8, 0x08, 0x00
	db .frame10, 0xd8, 0x07, 0x00
	db .frame9, 0xc8, 0x06, 0x00
	db .frame8, 0xb8, 0x05, 0x00
	db .frame7, 0xa8, 0x04, 0x00
	db .frame6, 0x98, 0x03, 0x00
	db .frame5, 0x88, 0x02, 0x00
	db .frame4, 0x78, 0x01, 0x00
	db .frame3, 0x68, 0x00, 0x00
	db .frame2, 0x01, 0x15, 0x00
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_ntt_glue_avx2_20fc419b75da_win64
	align 32, int3
poly1305_ntt_glue_avx2_20fc419b75da_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_ntt_glue_avx2_20fc419b75da_win64
	push rsi
.frame1 equ $ - poly1305_ntt_glue_avx2_20fc419b75da_win64
	sub rsp, 168
.frame2 equ $ - poly1305_ntt_glue_avx2_20fc419b75da_win64
	vmovdqu oword [rsp], xmm6
.frame3 equ $ - poly1305_ntt_glue_avx2_20fc419b75da_win64
	vmovdqu oword [rsp+16], xmm7
.frame4 equ $ - poly1305_ntt_glue_avx2_20fc419b75da_win64
	vmovdqu oword [rsp+32], xmm8
.frame5 equ $ - poly1305_ntt_glue_avx2_20fc419b75da_win64
	vmovdqu oword [rsp+48], xmm9
.frame6 equ $ - poly1305_ntt_glue_avx2_20fc419b75da_win64
	vmovdqu oword [rsp+64], xmm10
.frame7 equ $ - poly1305_ntt_glue_avx2_20fc419b75da_win64
	vmovdqu oword [rsp+80], xmm11
.frame8 equ $ - poly1305_ntt_glue_avx2_20fc419b75da_win64
	vmovdqu oword [rsp+96], xmm12
.frame9 equ $ - poly1305_ntt_glue_avx2_20fc419b75da_win64
	vmovdqu oword [rsp+112], xmm13
.frame10 equ $ - poly1305_ntt_glue_avx2_20fc419b75da_win64
	vmovdqu oword [rsp+128], xmm14
.frame11 equ $ - poly1305_ntt_glue_avx2_20fc419b75da_win64
	vmovdqu oword [rsp+144], xmm15
.frame12 equ $ - poly1305_ntt_glue_avx2_20fc419b75da_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_ntt_glue_avx2_20fc419b75da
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
	add rsp, 168
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_ntt_glue_avx2_20fc419b75da_win64
section .pdata
	dd poly1305_ntt_glue_avx2_20fc419b75da_win64 wrt ..imagebase
	dd poly1305_ntt_glue_avx2_20fc419b75da_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame12, 24, 0
	db .frame12, 0xf8, 0x09, 0x00
	db .frame11, 0xe8, 0x08, 0x00
	db .frame10, 0xd8, 0x07, 0x00
	db .frame9, 0xc8, 0x06, 0x00
	db .frame8, 0xb8, 0x05, 0x00
	db .frame7, 0xa8, 0x04, 0x00
	db .frame6, 0x98, 0x03, 0x00
	db .frame5, 0x88, 0x02, 0x00
	db .frame4, 0x78, 0x01, 0x00
	db .frame3, 0x68, 0x00, 0x00
	db .frame2, 0x01, 0x15, 0x00
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_inverse_ntt_glue_avx2_b1caf8eb8002_win64
	align 32, int3
poly1305_inverse_ntt_glue_avx2_b1caf8eb8002_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_inverse_ntt_glue_avx2_b1caf8eb8002_win64
	push rsi
.frame1 equ $ - poly1305_inverse_ntt_glue_avx2_b1caf8eb8002_win64
	sub rsp, 168
.frame2 equ $ - poly1305_inverse_ntt_glue_avx2_b1caf8eb8002_win64
	vmovdqu oword [rsp], xmm6
.frame3 equ $ - poly1305_inverse_ntt_glue_avx2_b1caf8eb8002_win64
	vmovdqu oword [rsp+16], xmm7
.frame4 equ $ - poly1305_inverse_ntt_glue_avx2_b1caf8eb8002_win64
	vmovdqu oword [rsp+32], xmm8
.frame5 equ $ - poly1305_inverse_ntt_glue_avx2_b1caf8eb8002_win64
	vmovdqu oword [rsp+48], xmm9
.frame6 equ $ - poly1305_inverse_ntt_glue_avx2_b1caf8eb8002_win64
	vmovdqu oword [rsp+64], xmm10
.frame7 equ $ - poly1305_inverse_ntt_glue_avx2_b1caf8eb8002_win64
	vmovdqu oword [rsp+80], xmm11
.frame8 equ $ - poly1305_inverse_ntt_glue_avx2_b1caf8eb8002_win64
	vmovdqu oword [rsp+96], xmm12
.frame9 equ $ - poly1305_inverse_ntt_glue_avx2_b1caf8eb8002_win64
	vmovdqu oword [rsp+112], xmm13
.frame10 equ $ - poly1305_inverse_ntt_glue_avx2_b1caf8eb8002_win64
	vmovdqu oword [rsp+128], xmm14
.frame11 equ $ - poly1305_inverse_ntt_glue_avx2_b1caf8eb8002_win64
	vmovdqu oword [rsp+144], xmm15
.frame12 equ $ - poly1305_inverse_ntt_glue_avx2_b1caf8eb8002_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_inverse_ntt_glue_avx2_b1caf8eb8002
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
	add rsp, 168
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_inverse_ntt_glue_avx2_b1caf8eb8002_win64
section .pdata
	dd poly1305_inverse_ntt_glue_avx2_b1caf8eb8002_win64 wrt ..imagebase
	dd poly1305_inverse_ntt_glue_avx2_b1caf8eb8002_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame12, 24, 0
	db .frame12, 0xf8, 0x09, 0x00
	db .frame11, 0xe8, 0x08, 0x00
	db .frame10, 0xd8, 0x07, 0x00
	db .frame9, 0xc8, 0x06, 0x00
	db .frame8, 0xb8, 0x05, 0x00
	db .frame7, 0xa8, 0x04, 0x00
	db .frame6, 0x98, 0x03, 0x00
	db .frame5, 0x88, 0x02, 0x00
	db .frame4, 0x78, 0x01, 0x00
	db .frame3, 0x68, 0x00, 0x00
	db .frame2, 0x01, 0x15, 0x00
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_inv_by_power_glue_avx2_3d4bea6aa478_win64
	align 32, int3
poly1305_inv_by_power_glue_avx2_3d4bea6aa478_win64:
	endbr64
	push rbp
.frame0 equ $ - poly1305_inv_by_power_glue_avx2_3d4bea6aa478_win64
	sub rsp, 160
.frame1 equ $ - poly1305_inv_by_power_glue_avx2_3d4bea6aa478_win64
	mov rbp, rsp
.frame2 equ $ - poly1305_inv_by_power_glue_avx2_3d4bea6aa478_win64
	mov qword [rsp+176], rdi
.frame3 equ $ - poly1305_inv_by_power_glue_avx2_3d4bea6aa478_win64
	mov qword [rsp+184], rsi
.frame4 equ $ - poly1305_inv_by_power_glue_avx2_3d4bea6aa478_win64
	vmovdqu oword [rsp], xmm6
.frame5 equ $ - poly1305_inv_by_power_glue_avx2_3d4bea6aa478_win64
	vmovdqu oword [rsp+16], xmm7
.frame6 equ $ - poly1305_inv_by_power_glue_avx2_3d4bea6aa478_win64
	vmovdqu oword [rsp+32], xmm8
.frame7 equ $ - poly1305_inv_by_power_glue_avx2_3d4bea6aa478_win64
	vmovdqu oword [rsp+48], xmm9
.frame8 equ $ - poly1305_inv_by_power_glue_avx2_3d4bea6aa478_win64
	vmovdqu oword [rsp+64], xmm10
.frame9 equ $ - poly1305_inv_by_power_glue_avx2_3d4bea6aa478_win64
	vmovdqu oword [rsp+80], xmm11
.frame10 equ $ - poly1305_inv_by_power_glue_avx2_3d4bea6aa478_win64
	vmovdqu oword [rsp+96], xmm12
.frame11 equ $ - poly1305_inv_by_power_glue_avx2_3d4bea6aa478_win64
	vmovdqu oword [rsp+112], xmm13
.frame12 equ $ - poly1305_inv_by_power_glue_avx2_3d4bea6aa478_win64
	vmovdqu oword [rsp+128], xmm14
.frame13 equ $ - poly1305_inv_by_power_glue_avx2_3d4bea6aa478_win64
	vmovdqu oword [rsp+144], xmm15
.frame14 equ $ - poly1305_inv_by_power_glue_avx2_3d4bea6aa478_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_inv_by_power_glue_avx2_3d4bea6aa478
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
.rest equ $ - poly1305_inv_by_power_glue_avx2_3d4bea6aa478_win64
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
.size equ $ - poly1305_inv_by_power_glue_avx2_3d4bea6aa478_win64
section .pdata
	dd poly1305_inv_by_power_glue_avx2_3d4bea6aa478_win64 wrt ..imagebase
	dd poly1305_inv_by_power_glue_avx2_3d4bea6aa478_win64 + .rest wrt ..imagebase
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
	dd poly1305_inv_by_power_glue_avx2_3d4bea6aa478_win64 + .rest wrt ..imagebase
	dd poly1305_inv_by_power_glue_avx2_3d4bea6aa478_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 4, 5
	db 0, 0x03
	db 0, 0x01, 0x14, 0x00
	db 0, 0x50
	align 4, db 0

section .text
global poly1305_mul_slice_glue_avx2_8b375b0d077f_win64
	align 32, int3
poly1305_mul_slice_glue_avx2_8b375b0d077f_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_mul_slice_glue_avx2_8b375b0d077f_win64
	push rsi
.frame1 equ $ - poly1305_mul_slice_glue_avx2_8b375b0d077f_win64
	sub rsp, 168
.frame2 equ $ - poly1305_mul_slice_glue_avx2_8b375b0d077f_win64
	vmovdqu oword [rsp], xmm6
.frame3 equ $ - poly1305_mul_slice_glue_avx2_8b375b0d077f_win64
	vmovdqu oword [rsp+16], xmm7
.frame4 equ $ - poly1305_mul_slice_glue_avx2_8b375b0d077f_win64
	vmovdqu oword [rsp+32], xmm8
.frame5 equ $ - poly1305_mul_slice_glue_avx2_8b375b0d077f_win64
	vmovdqu oword [rsp+48], xmm9
.frame6 equ $ - poly1305_mul_slice_glue_avx2_8b375b0d077f_win64
	vmovdqu oword [rsp+64], xmm10
.frame7 equ $ - poly1305_mul_slice_glue_avx2_8b375b0d077f_win64
	vmovdqu oword [rsp+80], xmm11
.frame8 equ $ - poly1305_mul_slice_glue_avx2_8b375b0d077f_win64
	vmovdqu oword [rsp+96], xmm12
.frame9 equ $ - poly1305_mul_slice_glue_avx2_8b375b0d077f_win64
	vmovdqu oword [rsp+112], xmm13
.frame10 equ $ - poly1305_mul_slice_glue_avx2_8b375b0d077f_win64
	vmovdqu oword [rsp+128], xmm14
.frame11 equ $ - poly1305_mul_slice_glue_avx2_8b375b0d077f_win64
	vmovdqu oword [rsp+144], xmm15
.frame12 equ $ - poly1305_mul_slice_glue_avx2_8b375b0d077f_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call poly1305_mul_slice_glue_avx2_8b375b0d077f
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
	add rsp, 168
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_mul_slice_glue_avx2_8b375b0d077f_win64
section .pdata
	dd poly1305_mul_slice_glue_avx2_8b375b0d077f_win64 wrt ..imagebase
	dd poly1305_mul_slice_glue_avx2_8b375b0d077f_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame12, 24, 0
	db .frame12, 0xf8, 0x09, 0x00
	db .frame11, 0xe8, 0x08, 0x00
	db .frame10, 0xd8, 0x07, 0x00
	db .frame9, 0xc8, 0x06, 0x00
	db .frame8, 0xb8, 0x05, 0x00
	db .frame7, 0xa8, 0x04, 0x00
	db .frame6, 0x98, 0x03, 0x00
	db .frame5, 0x88, 0x02, 0x00
	db .frame4, 0x78, 0x01, 0x00
	db .frame3, 0x68, 0x00, 0x00
	db .frame2, 0x01, 0x15, 0x00
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_batch_inv_glue_avx2_3f3aeb4f3096_win64
	align 32, int3
poly1305_batch_inv_glue_avx2_3f3aeb4f3096_win64:
	endbr64
	push rbp
.frame0 equ $ - poly1305_batch_inv_glue_avx2_3f3aeb4f3096_win64
	sub rsp, 160
.frame1 equ $ - poly1305_batch_inv_glue_avx2_3f3aeb4f3096_win64
	mov rbp, rsp
.frame2 equ $ - poly1305_batch_inv_glue_avx2_3f3aeb4f3096_win64
	mov qword [rsp+176], rdi
.frame3 equ $ - poly1305_batch_inv_glue_avx2_3f3aeb4f3096_win64
	mov qword [rsp+184], rsi
.frame4 equ $ - poly1305_batch_inv_glue_avx2_3f3aeb4f3096_win64
	vmovdqu oword [rsp], xmm6
.frame5 equ $ - poly1305_batch_inv_glue_avx2_3f3aeb4f3096_win64
	vmovdqu oword [rsp+16], xmm7
.frame6 equ $ - poly1305_batch_inv_glue_avx2_3f3aeb4f3096_win64
	vmovdqu oword [rsp+32], xmm8
.frame7 equ $ - poly1305_batch_inv_glue_avx2_3f3aeb4f3096_win64
	vmovdqu oword [rsp+48], xmm9
.frame8 equ $ - poly1305_batch_inv_glue_avx2_3f3aeb4f3096_win64
	vmovdqu oword [rsp+64], xmm10
.frame9 equ $ - poly1305_batch_inv_glue_avx2_3f3aeb4f3096_win64
	vmovdqu oword [rsp+80], xmm11
.frame10 equ $ - poly1305_batch_inv_glue_avx2_3f3aeb4f3096_win64
	vmovdqu oword [rsp+96], xmm12
.frame11 equ $ - poly1305_batch_inv_glue_avx2_3f3aeb4f3096_win64
	vmovdqu oword [rsp+112], xmm13
.frame12 equ $ - poly1305_batch_inv_glue_avx2_3f3aeb4f3096_win64
	vmovdqu oword [rsp+128], xmm14
.frame13 equ $ - poly1305_batch_inv_glue_avx2_3f3aeb4f3096_win64
	vmovdqu oword [rsp+144], xmm15
.frame14 equ $ - poly1305_batch_inv_glue_avx2_3f3aeb4f3096_win64
	mov qword [rsp-8], 0
	mov qword [rsp-4104], 0
	mov qword [rsp-8200], 0
	mov qword [rsp-12296], 0
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_batch_inv_glue_avx2_3f3aeb4f3096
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
.rest equ $ - poly1305_batch_inv_glue_avx2_3f3aeb4f3096_win64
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
.size equ $ - poly1305_batch_inv_glue_avx2_3f3aeb4f3096_win64
section .pdata
	dd poly1305_batch_inv_glue_avx2_3f3aeb4f3096_win64 wrt ..imagebase
	dd poly1305_batch_inv_glue_avx2_3f3aeb4f3096_win64 + .rest wrt ..imagebase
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
	dd poly1305_batch_inv_glue_avx2_3f3aeb4f3096_win64 + .rest wrt ..imagebase
	dd poly1305_batch_inv_glue_avx2_3f3aeb4f3096_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 4, 5
	db 0, 0x03
	db 0, 0x01, 0x14, 0x00
	db 0, 0x50
	align 4, db 0

section .text
global poly1305_sqrt_glue_avx2_9762b351a539_win64
	align 32, int3
poly1305_sqrt_glue_avx2_9762b351a539_win64:
	endbr64
	push rbp
.frame0 equ $ - poly1305_sqrt_glue_avx2_9762b351a539_win64
	sub rsp, 160
.frame1 equ $ - poly1305_sqrt_glue_avx2_9762b351a539_win64
	mov rbp, rsp
.frame2 equ $ - poly1305_sqrt_glue_avx2_9762b351a539_win64
	mov qword [rsp+176], rdi
.frame3 equ $ - poly1305_sqrt_glue_avx2_9762b351a539_win64
	mov qword [rsp+184], rsi
.frame4 equ $ - poly1305_sqrt_glue_avx2_9762b351a539_win64
	vmovdqu oword [rsp], xmm6
.frame5 equ $ - poly1305_sqrt_glue_avx2_9762b351a539_win64
	vmovdqu oword [rsp+16], xmm7
.frame6 equ $ - poly1305_sqrt_glue_avx2_9762b351a539_win64
	vmovdqu oword [rsp+32], xmm8
.frame7 equ $ - poly1305_sqrt_glue_avx2_9762b351a539_win64
	vmovdqu oword [rsp+48], xmm9
.frame8 equ $ - poly1305_sqrt_glue_avx2_9762b351a539_win64
	vmovdqu oword [rsp+64], xmm10
.frame9 equ $ - poly1305_sqrt_glue_avx2_9762b351a539_win64
	vmovdqu oword [rsp+80], xmm11
.frame10 equ $ - poly1305_sqrt_glue_avx2_9762b351a539_win64
	vmovdqu oword [rsp+96], xmm12
.frame11 equ $ - poly1305_sqrt_glue_avx2_9762b351a539_win64
	vmovdqu oword [rsp+112], xmm13
.frame12 equ $ - poly1305_sqrt_glue_avx2_9762b351a539_win64
	vmovdqu oword [rsp+128], xmm14
.frame13 equ $ - poly1305_sqrt_glue_avx2_9762b351a539_win64
	vmovdqu oword [rsp+144], xmm15
.frame14 equ $ - poly1305_sqrt_glue_avx2_9762b351a539_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_sqrt_glue_avx2_9762b351a539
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
.rest equ $ - poly1305_sqrt_glue_avx2_9762b351a539_win64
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
.size equ $ - poly1305_sqrt_glue_avx2_9762b351a539_win64
section .pdata
	dd poly1305_sqrt_glue_avx2_9762b351a539_win64 wrt ..imagebase
	dd poly1305_sqrt_glue_avx2_9762b351a539_win64 + .rest wrt ..imagebase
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
	dd poly1305_sqrt_glue_avx2_9762b351a539_win64 + .rest wrt ..imagebase
	dd poly1305_sqrt_glue_avx2_9762b351a539_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 4, 5
	db 0, 0x03
	db 0, 0x01, 0x14, 0x00
	db 0, 0x50
	align 4, db 0

section .text
global poly1305_reduce_bytes_glue_avx2_75957dd5bce0_win64
	align 32, int3
poly1305_reduce_bytes_glue_avx2_75957dd5bce0_win64:
	endbr64
	push rbp
.frame0 equ $ - poly1305_reduce_bytes_glue_avx2_75957dd5bce0_win64
	sub rsp, 160
.frame1 equ $ - poly1305_reduce_bytes_glue_avx2_75957dd5bce0_win64
	mov rbp, rsp
.frame2 equ $ - poly1305_reduce_bytes_glue_avx2_75957dd5bce0_win64
	mov qword [rsp+176], rdi
.frame3 equ $ - poly1305_reduce_bytes_glue_avx2_75957dd5bce0_win64
	mov qword [rsp+184], rsi
.frame4 equ $ - poly1305_reduce_bytes_glue_avx2_75957dd5bce0_win64
	vmovdqu oword [rsp], xmm6
.frame5 equ $ - poly1305_reduce_bytes_glue_avx2_75957dd5bce0_win64
	vmovdqu oword [rsp+16], xmm7
.frame6 equ $ - poly1305_reduce_bytes_glue_avx2_75957dd5bce0_win64
	vmovdqu oword [rsp+32], xmm8
.frame7 equ $ - poly1305_reduce_bytes_glue_avx2_75957dd5bce0_win64
	vmovdqu oword [rsp+48], xmm9
.frame8 equ $ - poly1305_reduce_bytes_glue_avx2_75957dd5bce0_win64
	vmovdqu oword [rsp+64], xmm10
.frame9 equ $ - poly1305_reduce_bytes_glue_avx2_75957dd5bce0_win64
	vmovdqu oword [rsp+80], xmm11
.frame10 equ $ - poly1305_reduce_bytes_glue_avx2_75957dd5bce0_win64
	vmovdqu oword [rsp+96], xmm12
.frame11 equ $ - poly1305_reduce_bytes_glue_avx2_75957dd5bce0_win64
	vmovdqu oword [rsp+112], xmm13
.frame12 equ $ - poly1305_reduce_bytes_glue_avx2_75957dd5bce0_win64
	vmovdqu oword [rsp+128], xmm14
.frame13 equ $ - poly1305_reduce_bytes_glue_avx2_75957dd5bce0_win64
	vmovdqu oword [rsp+144], xmm15
.frame14 equ $ - poly1305_reduce_bytes_glue_avx2_75957dd5bce0_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_reduce_bytes_glue_avx2_75957dd5bce0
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
.rest equ $ - poly1305_reduce_bytes_glue_avx2_75957dd5bce0_win64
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
.size equ $ - poly1305_reduce_bytes_glue_avx2_75957dd5bce0_win64
section .pdata
	dd poly1305_reduce_bytes_glue_avx2_75957dd5bce0_win64 wrt ..imagebase
	dd poly1305_reduce_bytes_glue_avx2_75957dd5bce0_win64 + .rest wrt ..imagebase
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
	dd poly1305_reduce_bytes_glue_avx2_75957dd5bce0_win64 + .rest wrt ..imagebase
	dd poly1305_reduce_bytes_glue_avx2_75957dd5bce0_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 4, 5
	db 0, 0x03
	db 0, 0x01, 0x14, 0x00
	db 0, 0x50
	align 4, db 0

section .text
global poly1305_reduce_bytes_be_glue_avx2_84700586e843_win64
	align 32, int3
poly1305_reduce_bytes_be_glue_avx2_84700586e843_win64:
	endbr64
	push rbp
.frame0 equ $ - poly1305_reduce_bytes_be_glue_avx2_84700586e843_win64
	sub rsp, 160
.frame1 equ $ - poly1305_reduce_bytes_be_glue_avx2_84700586e843_win64
	mov rbp, rsp
.frame2 equ $ - poly1305_reduce_bytes_be_glue_avx2_84700586e843_win64
	mov qword [rsp+176], rdi
.frame3 equ $ - poly1305_reduce_bytes_be_glue_avx2_84700586e843_win64
	mov qword [rsp+184], rsi
.frame4 equ $ - poly1305_reduce_bytes_be_glue_avx2_84700586e843_win64
	vmovdqu oword [rsp], xmm6
.frame5 equ $ - poly1305_reduce_bytes_be_glue_avx2_84700586e843_win64
	vmovdqu oword [rsp+16], xmm7
.frame6 equ $ - poly1305_reduce_bytes_be_glue_avx2_84700586e843_win64
	vmovdqu oword [rsp+32], xmm8
.frame7 equ $ - poly1305_reduce_bytes_be_glue_avx2_84700586e843_win64
	vmovdqu oword [rsp+48], xmm9
.frame8 equ $ - poly1305_reduce_bytes_be_glue_avx2_84700586e843_win64
	vmovdqu oword [rsp+64], xmm10
.frame9 equ $ - poly1305_reduce_bytes_be_glue_avx2_84700586e843_win64
	vmovdqu oword [rsp+80], xmm11
.frame10 equ $ - poly1305_reduce_bytes_be_glue_avx2_84700586e843_win64
	vmovdqu oword [rsp+96], xmm12
.frame11 equ $ - poly1305_reduce_bytes_be_glue_avx2_84700586e843_win64
	vmovdqu oword [rsp+112], xmm13
.frame12 equ $ - poly1305_reduce_bytes_be_glue_avx2_84700586e843_win64
	vmovdqu oword [rsp+128], xmm14
.frame13 equ $ - poly1305_reduce_bytes_be_glue_avx2_84700586e843_win64
	vmovdqu oword [rsp+144], xmm15
.frame14 equ $ - poly1305_reduce_bytes_be_glue_avx2_84700586e843_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_reduce_bytes_be_glue_avx2_84700586e843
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
.rest equ $ - poly1305_reduce_bytes_be_glue_avx2_84700586e843_win64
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
.size equ $ - poly1305_reduce_bytes_be_glue_avx2_84700586e843_win64
section .pdata
	dd poly1305_reduce_bytes_be_glue_avx2_84700586e843_win64 wrt ..imagebase
	dd poly1305_reduce_bytes_be_glue_avx2_84700586e843_win64 + .rest wrt ..imagebase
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
	dd poly1305_reduce_bytes_be_glue_avx2_84700586e843_win64 + .rest wrt ..imagebase
	dd poly1305_reduce_bytes_be_glue_avx2_84700586e843_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 4, 5
	db 0, 0x03
	db 0, 0x01, 0x14, 0x00
	db 0, 0x50
	align 4, db 0

section .text
global poly1305_scale_slice_glue_avx2_fbecbd3c5846_win64
	align 32, int3
poly1305_scale_slice_glue_avx2_fbecbd3c5846_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_scale_slice_glue_avx2_fbecbd3c5846_win64
	push rsi
.frame1 equ $ - poly1305_scale_slice_glue_avx2_fbecbd3c5846_win64
	sub rsp, 168
.frame2 equ $ - poly1305_scale_slice_glue_avx2_fbecbd3c5846_win64
	vmovdqu oword [rsp], xmm6
.frame3 equ $ - poly1305_scale_slice_glue_avx2_fbecbd3c5846_win64
	vmovdqu oword [rsp+16], xmm7
.frame4 equ $ - poly1305_scale_slice_glue_avx2_fbecbd3c5846_win64
	vmovdqu oword [rsp+32], xmm8
.frame5 equ $ - poly1305_scale_slice_glue_avx2_fbecbd3c5846_win64
	vmovdqu oword [rsp+48], xmm9
.frame6 equ $ - poly1305_scale_slice_glue_avx2_fbecbd3c5846_win64
	vmovdqu oword [rsp+64], xmm10
.frame7 equ $ - poly1305_scale_slice_glue_avx2_fbecbd3c5846_win64
	vmovdqu oword [rsp+80], xmm11
.frame8 equ $ - poly1305_scale_slice_glue_avx2_fbecbd3c5846_win64
	vmovdqu oword [rsp+96], xmm12
.frame9 equ $ - poly1305_scale_slice_glue_avx2_fbecbd3c5846_win64
	vmovdqu oword [rsp+112], xmm13
.frame10 equ $ - poly1305_scale_slice_glue_avx2_fbecbd3c5846_win64
	vmovdqu oword [rsp+128], xmm14
.frame11 equ $ - poly1305_scale_slice_glue_avx2_fbecbd3c5846_win64
	vmovdqu oword [rsp+144], xmm15
.frame12 equ $ - poly1305_scale_slice_glue_avx2_fbecbd3c5846_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call poly1305_scale_slice_glue_avx2_fbecbd3c5846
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
	add rsp, 168
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_scale_slice_glue_avx2_fbecbd3c5846_win64
section .pdata
	dd poly1305_scale_slice_glue_avx2_fbecbd3c5846_win64 wrt ..imagebase
	dd poly1305_scale_slice_glue_avx2_fbecbd3c5846_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame12, 24, 0
	db .frame12, 0xf8, 0x09, 0x00
	db .frame11, 0xe8, 0x08, 0x00
	db .frame10, 0xd8, 0x07, 0x00
	db .frame9, 0xc8, 0x06, 0x00
	db .frame8, 0xb8, 0x05, 0x00
	db .frame7, 0xa8, 0x04, 0x00
	db .frame6, 0x98, 0x03, 0x00
	db .frame5, 0x88, 0x02, 0x00
	db .frame4, 0x78, 0x01, 0x00
	db .frame3, 0x68, 0x00, 0x00
	db .frame2, 0x01, 0x15, 0x00
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_ntt_glue_avx2_f33eed4dc737_win64
	align 32, int3
poly1305_ntt_glue_avx2_f33eed4dc737_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_ntt_glue_avx2_f33eed4dc737_win64
	push rsi
.frame1 equ $ - poly1305_ntt_glue_avx2_f33eed4dc737_win64
	sub rsp, 168
.frame2 equ $ - poly1305_ntt_glue_avx2_f33eed4dc737_win64
	vmovdqu oword [rsp], xmm6
.frame3 equ $ - poly1305_ntt_glue_avx2_f33eed4dc737_win64
	vmovdqu oword [rsp+16], xmm7
.frame4 equ $ - poly1305_ntt_glue_avx2_f33eed4dc737_win64
	vmovdqu oword [rsp+32], xmm8
.frame5 equ $ - poly1305_ntt_glue_avx2_f33eed4dc737_win64
	vmovdqu oword [rsp+48], xmm9
.frame6 equ $ - poly1305_ntt_glue_avx2_f33eed4dc737_win64
	vmovdqu oword [rsp+64], xmm10
.frame7 equ $ - poly1305_ntt_glue_avx2_f33eed4dc737_win64
	vmovdqu oword [rsp+80], xmm11
.frame8 equ $ - poly1305_ntt_glue_avx2_f33eed4dc737_win64
	vmovdqu oword [rsp+96], xmm12
.frame9 equ $ - poly1305_ntt_glue_avx2_f33eed4dc737_win64
	vmovdqu oword [rsp+112], xmm13
.frame10 equ $ - poly1305_ntt_glue_avx2_f33eed4dc737_win64
	vmovdqu oword [rsp+128], xmm14
.frame11 equ $ - poly1305_ntt_glue_avx2_f33eed4dc737_win64
	vmovdqu oword [rsp+144], xmm15
.frame12 equ $ - poly1305_ntt_glue_avx2_f33eed4dc737_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_ntt_glue_avx2_f33eed4dc737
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
	add rsp, 168
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_ntt_glue_avx2_f33eed4dc737_win64
section .pdata
	dd poly1305_ntt_glue_avx2_f33eed4dc737_win64 wrt ..imagebase
	dd poly1305_ntt_glue_avx2_f33eed4dc737_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame12, 24, 0
	db .frame12, 0xf8, 0x09, 0x00
	db .frame11, 0xe8, 0x08, 0x00
	db .frame10, 0xd8, 0x07, 0x00
	db .frame9, 0xc8, 0x06, 0x00
	db .frame8, 0xb8, 0x05, 0x00
	db .frame7, 0xa8, 0x04, 0x00
	db .frame6, 0x98, 0x03, 0x00
	db .frame5, 0x88, 0x02, 0x00
	db .frame4, 0x78, 0x01, 0x00
	db .frame3, 0x68, 0x00, 0x00
	db .frame2, 0x01, 0x15, 0x00
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_inverse_ntt_glue_avx2_eb73a7f53d13_win64
	align 32, int3
poly1305_inverse_ntt_glue_avx2_eb73a7f53d13_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_inverse_ntt_glue_avx2_eb73a7f53d13_win64
	push rsi
.frame1 equ $ - poly1305_inverse_ntt_glue_avx2_eb73a7f53d13_win64
	sub rsp, 168
.frame2 equ $ - poly1305_inverse_ntt_glue_avx2_eb73a7f53d13_win64
	vmovdqu oword [rsp], xmm6
.frame3 equ $ - poly1305_inverse_ntt_glue_avx2_eb73a7f53d13_win64
	vmovdqu oword [rsp+16], xmm7
.frame4 equ $ - poly1305_inverse_ntt_glue_avx2_eb73a7f53d13_win64
	vmovdqu oword [rsp+32], xmm8
.frame5 equ $ - poly1305_inverse_ntt_glue_avx2_eb73a7f53d13_win64
	vmovdqu oword [rsp+48], xmm9
.frame6 equ $ - poly1305_inverse_ntt_glue_avx2_eb73a7f53d13_win64
	vmovdqu oword [rsp+64], xmm10
.frame7 equ $ - poly1305_inverse_ntt_glue_avx2_eb73a7f53d13_win64
	vmovdqu oword [rsp+80], xmm11
.frame8 equ $ - poly1305_inverse_ntt_glue_avx2_eb73a7f53d13_win64
	vmovdqu oword [rsp+96], xmm12
.frame9 equ $ - poly1305_inverse_ntt_glue_avx2_eb73a7f53d13_win64
	vmovdqu oword [rsp+112], xmm13
.frame10 equ $ - poly1305_inverse_ntt_glue_avx2_eb73a7f53d13_win64
	vmovdqu oword [rsp+128], xmm14
.frame11 equ $ - poly1305_inverse_ntt_glue_avx2_eb73a7f53d13_win64
	vmovdqu oword [rsp+144], xmm15
.frame12 equ $ - poly1305_inverse_ntt_glue_avx2_eb73a7f53d13_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_inverse_ntt_glue_avx2_eb73a7f53d13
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
	add rsp, 168
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_inverse_ntt_glue_avx2_eb73a7f53d13_win64
section .pdata
	dd poly1305_inverse_ntt_glue_avx2_eb73a7f53d13_win64 wrt ..imagebase
	dd poly1305_inverse_ntt_glue_avx2_eb73a7f53d13_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame12, 24, 0
	db .frame12, 0xf8, 0x09, 0x00
	db .frame11, 0xe8, 0x08, 0x00
	db .frame10, 0xd8, 0x07, 0x00
	db .frame9, 0xc8, 0x06, 0x00
	db .frame8, 0xb8, 0x05, 0x00
	db .frame7, 0xa8, 0x04, 0x00
	db .frame6, 0x98, 0x03, 0x00
	db .frame5, 0x88, 0x02, 0x00
	db .frame4, 0x78, 0x01, 0x00
	db .frame3, 0x68, 0x00, 0x00
	db .frame2, 0x01, 0x15, 0x00
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_is_odd_glue_avx2_4816bd6ad68b_win64
	align 32, int3
poly1305_is_odd_glue_avx2_4816bd6ad68b_win64:
	endbr64
	push rbp
.frame0 equ $ - poly1305_is_odd_glue_avx2_4816bd6ad68b_win64
	sub rsp, 160
.frame1 equ $ - poly1305_is_odd_glue_avx2_4816bd6ad68b_win64
	mov rbp, rsp
.frame2 equ $ - poly1305_is_odd_glue_avx2_4816bd6ad68b_win64
	mov qword [rsp+176], rdi
.frame3 equ $ - poly1305_is_odd_glue_avx2_4816bd6ad68b_win64
	mov qword [rsp+184], rsi
.frame4 equ $ - poly1305_is_odd_glue_avx2_4816bd6ad68b_win64
	vmovdqu oword [rsp], xmm6
.frame5 equ $ - poly1305_is_odd_glue_avx2_4816bd6ad68b_win64
	vmovdqu oword [rsp+16], xmm7
.frame6 equ $ - poly1305_is_odd_glue_avx2_4816bd6ad68b_win64
	vmovdqu oword [rsp+32], xmm8
.frame7 equ $ - poly1305_is_odd_glue_avx2_4816bd6ad68b_win64
	vmovdqu oword [rsp+48], xmm9
.frame8 equ $ - poly1305_is_odd_glue_avx2_4816bd6ad68b_win64
	vmovdqu oword [rsp+64], xmm10
.frame9 equ $ - poly1305_is_odd_glue_avx2_4816bd6ad68b_win64
	vmovdqu oword [rsp+80], xmm11
.frame10 equ $ - poly1305_is_odd_glue_avx2_4816bd6ad68b_win64
	vmovdqu oword [rsp+96], xmm12
.frame11 equ $ - poly1305_is_odd_glue_avx2_4816bd6ad68b_win64
	vmovdqu oword [rsp+112], xmm13
.frame12 equ $ - poly1305_is_odd_glue_avx2_4816bd6ad68b_win64
	vmovdqu oword [rsp+128], xmm14
.frame13 equ $ - poly1305_is_odd_glue_avx2_4816bd6ad68b_win64
	vmovdqu oword [rsp+144], xmm15
.frame14 equ $ - poly1305_is_odd_glue_avx2_4816bd6ad68b_win64
	mov rdi, rcx
	call poly1305_is_odd_glue_avx2_4816bd6ad68b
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
.rest equ $ - poly1305_is_odd_glue_avx2_4816bd6ad68b_win64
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
.size equ $ - poly1305_is_odd_glue_avx2_4816bd6ad68b_win64
section .pdata
	dd poly1305_is_odd_glue_avx2_4816bd6ad68b_win64 wrt ..imagebase
	dd poly1305_is_odd_glue_avx2_4816bd6ad68b_win64 + .rest wrt ..imagebase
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
	dd poly1305_is_odd_glue_avx2_4816bd6ad68b_win64 + .rest wrt ..imagebase
	dd poly1305_is_odd_glue_avx2_4816bd6ad68b_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 4, 5
	db 0, 0x03
	db 0, 0x01, 0x14, 0x00
	db 0, 0x50
	align 4, db 0

section .text
global poly1305_inv_glue_avx2_84c93d7f0b75_win64
	align 32, int3
poly1305_inv_glue_avx2_84c93d7f0b75_win64:
	endbr64
	push rbp
.frame0 equ $ - poly1305_inv_glue_avx2_84c93d7f0b75_win64
	sub rsp, 160
.frame1 equ $ - poly1305_inv_glue_avx2_84c93d7f0b75_win64
	mov rbp, rsp
.frame2 equ $ - poly1305_inv_glue_avx2_84c93d7f0b75_win64
	mov qword [rsp+176], rdi
.frame3 equ $ - poly1305_inv_glue_avx2_84c93d7f0b75_win64
	mov qword [rsp+184], rsi
.frame4 equ $ - poly1305_inv_glue_avx2_84c93d7f0b75_win64
	vmovdqu oword [rsp], xmm6
.frame5 equ $ - poly1305_inv_glue_avx2_84c93d7f0b75_win64
	vmovdqu oword [rsp+16], xmm7
.frame6 equ $ - poly1305_inv_glue_avx2_84c93d7f0b75_win64
	vmovdqu oword [rsp+32], xmm8
.frame7 equ $ - poly1305_inv_glue_avx2_84c93d7f0b75_win64
	vmovdqu oword [rsp+48], xmm9
.frame8 equ $ - poly1305_inv_glue_avx2_84c93d7f0b75_win64
	vmovdqu oword [rsp+64], xmm10
.frame9 equ $ - poly1305_inv_glue_avx2_84c93d7f0b75_win64
	vmovdqu oword [rsp+80], xmm11
.frame10 equ $ - poly1305_inv_glue_avx2_84c93d7f0b75_win64
	vmovdqu oword [rsp+96], xmm12
.frame11 equ $ - poly1305_inv_glue_avx2_84c93d7f0b75_win64
	vmovdqu oword [rsp+112], xmm13
.frame12 equ $ - poly1305_inv_glue_avx2_84c93d7f0b75_win64
	vmovdqu oword [rsp+128], xmm14
.frame13 equ $ - poly1305_inv_glue_avx2_84c93d7f0b75_win64
	vmovdqu oword [rsp+144], xmm15
.frame14 equ $ - poly1305_inv_glue_avx2_84c93d7f0b75_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_inv_glue_avx2_84c93d7f0b75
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
.rest equ $ - poly1305_inv_glue_avx2_84c93d7f0b75_win64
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
.size equ $ - poly1305_inv_glue_avx2_84c93d7f0b75_win64
section .pdata
	dd poly1305_inv_glue_avx2_84c93d7f0b75_win64 wrt ..imagebase
	dd poly1305_inv_glue_avx2_84c93d7f0b75_win64 + .rest wrt ..imagebase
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
	dd poly1305_inv_glue_avx2_84c93d7f0b75_win64 + .rest wrt ..imagebase
	dd poly1305_inv_glue_avx2_84c93d7f0b75_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 4, 5
	db 0, 0x03
	db 0, 0x01, 0x14, 0x00
	db 0, 0x50
	align 4, db 0

section .text
global poly1305_inv_by_power_glue_avx2_dcbba3b6c846_win64
	align 32, int3
poly1305_inv_by_power_glue_avx2_dcbba3b6c846_win64:
	endbr64
	push rbp
.frame0 equ $ - poly1305_inv_by_power_glue_avx2_dcbba3b6c846_win64
	sub rsp, 160
.frame1 equ $ - poly1305_inv_by_power_glue_avx2_dcbba3b6c846_win64
	mov rbp, rsp
.frame2 equ $ - poly1305_inv_by_power_glue_avx2_dcbba3b6c846_win64
	mov qword [rsp+176], rdi
.frame3 equ $ - poly1305_inv_by_power_glue_avx2_dcbba3b6c846_win64
	mov qword [rsp+184], rsi
.frame4 equ $ - poly1305_inv_by_power_glue_avx2_dcbba3b6c846_win64
	vmovdqu oword [rsp], xmm6
.frame5 equ $ - poly1305_inv_by_power_glue_avx2_dcbba3b6c846_win64
	vmovdqu oword [rsp+16], xmm7
.frame6 equ $ - poly1305_inv_by_power_glue_avx2_dcbba3b6c846_win64
	vmovdqu oword [rsp+32], xmm8
.frame7 equ $ - poly1305_inv_by_power_glue_avx2_dcbba3b6c846_win64
	vmovdqu oword [rsp+48], xmm9
.frame8 equ $ - poly1305_inv_by_power_glue_avx2_dcbba3b6c846_win64
	vmovdqu oword [rsp+64], xmm10
.frame9 equ $ - poly1305_inv_by_power_glue_avx2_dcbba3b6c846_win64
	vmovdqu oword [rsp+80], xmm11
.frame10 equ $ - poly1305_inv_by_power_glue_avx2_dcbba3b6c846_win64
	vmovdqu oword [rsp+96], xmm12
.frame11 equ $ - poly1305_inv_by_power_glue_avx2_dcbba3b6c846_win64
	vmovdqu oword [rsp+112], xmm13
.frame12 equ $ - poly1305_inv_by_power_glue_avx2_dcbba3b6c846_win64
	vmovdqu oword [rsp+128], xmm14
.frame13 equ $ - poly1305_inv_by_power_glue_avx2_dcbba3b6c846_win64
	vmovdqu oword [rsp+144], xmm15
.frame14 equ $ - poly1305_inv_by_power_glue_avx2_dcbba3b6c846_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_inv_by_power_glue_avx2_dcbba3b6c846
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
.rest equ $ - poly1305_inv_by_power_glue_avx2_dcbba3b6c846_win64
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
.size equ $ - poly1305_inv_by_power_glue_avx2_dcbba3b6c846_win64
section .pdata
	dd poly1305_inv_by_power_glue_avx2_dcbba3b6c846_win64 wrt ..imagebase
	dd poly1305_inv_by_power_glue_avx2_dcbba3b6c846_win64 + .rest wrt ..imagebase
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
	dd poly1305_inv_by_power_glue_avx2_dcbba3b6c846_win64 + .rest wrt ..imagebase
	dd poly1305_inv_by_power_glue_avx2_dcbba3b6c846_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 4, 5
	db 0, 0x03
	db 0, 0x01, 0x14, 0x00
	db 0, 0x50
	align 4, db 0

section .text
global poly1305_mul_slice_glue_avx2_91965ff5dbaa_win64
	align 32, int3
poly1305_mul_slice_glue_avx2_91965ff5dbaa_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_mul_slice_glue_avx2_91965ff5dbaa_win64
	push rsi
.frame1 equ $ - poly1305_mul_slice_glue_avx2_91965ff5dbaa_win64
	sub rsp, 168
.frame2 equ $ - poly1305_mul_slice_glue_avx2_91965ff5dbaa_win64
	vmovdqu oword [rsp], xmm6
.frame3 equ $ - poly1305_mul_slice_glue_avx2_91965ff5dbaa_win64
	vmovdqu oword [rsp+16], xmm7
.frame4 equ $ - poly1305_mul_slice_glue_avx2_91965ff5dbaa_win64
	vmovdqu oword [rsp+32], xmm8
.frame5 equ $ - poly1305_mul_slice_glue_avx2_91965ff5dbaa_win64
	vmovdqu oword [rsp+48], xmm9
.frame6 equ $ - poly1305_mul_slice_glue_avx2_91965ff5dbaa_win64
	vmovdqu oword [rsp+64], xmm10
.frame7 equ $ - poly1305_mul_slice_glue_avx2_91965ff5dbaa_win64
	vmovdqu oword [rsp+80], xmm11
.frame8 equ $ - poly1305_mul_slice_glue_avx2_91965ff5dbaa_win64
	vmovdqu oword [rsp+96], xmm12
.frame9 equ $ - poly1305_mul_slice_glue_avx2_91965ff5dbaa_win64
	vmovdqu oword [rsp+112], xmm13
.frame10 equ $ - poly1305_mul_slice_glue_avx2_91965ff5dbaa_win64
	vmovdqu oword [rsp+128], xmm14
.frame11 equ $ - poly1305_mul_slice_glue_avx2_91965ff5dbaa_win64
	vmovdqu oword [rsp+144], xmm15
.frame12 equ $ - poly1305_mul_slice_glue_avx2_91965ff5dbaa_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call poly1305_mul_slice_glue_avx2_91965ff5dbaa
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
	add rsp, 168
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_mul_slice_glue_avx2_91965ff5dbaa_win64
section .pdata
	dd poly1305_mul_slice_glue_avx2_91965ff5dbaa_win64 wrt ..imagebase
	dd poly1305_mul_slice_glue_avx2_91965ff5dbaa_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame12, 24, 0
	db .frame12, 0xf8, 0x09, 0x00
	db .frame11, 0xe8, 0x08, 0x00
	db .frame10, 0xd8, 0x07, 0x00
	db .frame9, 0xc8, 0x06, 0x00
	db .frame8, 0xb8, 0x05, 0x00
	db .frame7, 0xa8, 0x04, 0x00
	db .frame6, 0x98, 0x03, 0x00
	db .frame5, 0x88, 0x02, 0x00
	db .frame4, 0x78, 0x01, 0x00
	db .frame3, 0x68, 0x00, 0x00
	db .frame2, 0x01, 0x15, 0x00
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_batch_inv_glue_avx2_38c67596401d_win64
	align 32, int3
poly1305_batch_inv_glue_avx2_38c67596401d_win64:
	endbr64
	push rbp
.frame0 equ $ - poly1305_batch_inv_glue_avx2_38c67596401d_win64
	sub rsp, 160
.frame1 equ $ - poly1305_batch_inv_glue_avx2_38c67596401d_win64
	mov rbp, rsp
.frame2 equ $ - poly1305_batch_inv_glue_avx2_38c67596401d_win64
	mov qword [rsp+176], rdi
.frame3 equ $ - poly1305_batch_inv_glue_avx2_38c67596401d_win64
	mov qword [rsp+184], rsi
.frame4 equ $ - poly1305_batch_inv_glue_avx2_38c67596401d_win64
	vmovdqu oword [rsp], xmm6
.frame5 equ $ - poly1305_batch_inv_glue_avx2_38c67596401d_win64
	vmovdqu oword [rsp+16], xmm7
.frame6 equ $ - poly1305_batch_inv_glue_avx2_38c67596401d_win64
	vmovdqu oword [rsp+32], xmm8
.frame7 equ $ - poly1305_batch_inv_glue_avx2_38c67596401d_win64
	vmovdqu oword [rsp+48], xmm9
.frame8 equ $ - poly1305_batch_inv_glue_avx2_38c67596401d_win64
	vmovdqu oword [rsp+64], xmm10
.frame9 equ $ - poly1305_batch_inv_glue_avx2_38c67596401d_win64
	vmovdqu oword [rsp+80], xmm11
.frame10 equ $ - poly1305_batch_inv_glue_avx2_38c67596401d_win64
	vmovdqu oword [rsp+96], xmm12
.frame11 equ $ - poly1305_batch_inv_glue_avx2_38c67596401d_win64
	vmovdqu oword [rsp+112], xmm13
.frame12 equ $ - poly1305_batch_inv_glue_avx2_38c67596401d_win64
	vmovdqu oword [rsp+128], xmm14
.frame13 equ $ - poly1305_batch_inv_glue_avx2_38c67596401d_win64
	vmovdqu oword [rsp+144], xmm15
.frame14 equ $ - poly1305_batch_inv_glue_avx2_38c67596401d_win64
	mov qword [rsp-8], 0
	mov qword [rsp-4104], 0
	mov qword [rsp-8200], 0
	mov qword [rsp-12296], 0
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_batch_inv_glue_avx2_38c67596401d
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
.rest equ $ - poly1305_batch_inv_glue_avx2_38c67596401d_win64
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
.size equ $ - poly1305_batch_inv_glue_avx2_38c67596401d_win64
section .pdata
	dd poly1305_batch_inv_glue_avx2_38c67596401d_win64 wrt ..imagebase
	dd poly1305_batch_inv_glue_avx2_38c67596401d_win64 + .rest wrt ..imagebase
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
	dd poly1305_batch_inv_glue_avx2_38c67596401d_win64 + .rest wrt ..imagebase
	dd poly1305_batch_inv_glue_avx2_38c67596401d_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 4, 5
	db 0, 0x03
	db 0, 0x01, 0x14, 0x00
	db 0, 0x50
	align 4, db 0

section .text
global poly1305_sqrt_glue_avx2_69a8cb0db35a_win64
	align 32, int3
poly1305_sqrt_glue_avx2_69a8cb0db35a_win64:
	endbr64
	push rbp
.frame0 equ $ - poly1305_sqrt_glue_avx2_69a8cb0db35a_win64
	sub rsp, 160
.frame1 equ $ - poly1305_sqrt_glue_avx2_69a8cb0db35a_win64
	mov rbp, rsp
.frame2 equ $ - poly1305_sqrt_glue_avx2_69a8cb0db35a_win64
	mov qword [rsp+176], rdi
.frame3 equ $ - poly1305_sqrt_glue_avx2_69a8cb0db35a_win64
	mov qword [rsp+184], rsi
.frame4 equ $ - poly1305_sqrt_glue_avx2_69a8cb0db35a_win64
	vmovdqu oword [rsp], xmm6
.frame5 equ $ - poly1305_sqrt_glue_avx2_69a8cb0db35a_win64
	vmovdqu oword [rsp+16], xmm7
.frame6 equ $ - poly1305_sqrt_glue_avx2_69a8cb0db35a_win64
	vmovdqu oword [rsp+32], xmm8
.frame7 equ $ - poly1305_sqrt_glue_avx2_69a8cb0db35a_win64
	vmovdqu oword [rsp+48], xmm9
.frame8 equ $ - poly1305_sqrt_glue_avx2_69a8cb0db35a_win64
	vmovdqu oword [rsp+64], xmm10
.frame9 equ $ - poly1305_sqrt_glue_avx2_69a8cb0db35a_win64
	vmovdqu oword [rsp+80], xmm11
.frame10 equ $ - poly1305_sqrt_glue_avx2_69a8cb0db35a_win64
	vmovdqu oword [rsp+96], xmm12
.frame11 equ $ - poly1305_sqrt_glue_avx2_69a8cb0db35a_win64
	vmovdqu oword [rsp+112], xmm13
.frame12 equ $ - poly1305_sqrt_glue_avx2_69a8cb0db35a_win64
	vmovdqu oword [rsp+128], xmm14
.frame13 equ $ - poly1305_sqrt_glue_avx2_69a8cb0db35a_win64
	vmovdqu oword [rsp+144], xmm15
.frame14 equ $ - poly1305_sqrt_glue_avx2_69a8cb0db35a_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_sqrt_glue_avx2_69a8cb0db35a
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
.rest equ $ - poly1305_sqrt_glue_avx2_69a8cb0db35a_win64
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
.size equ $ - poly1305_sqrt_glue_avx2_69a8cb0db35a_win64
section .pdata
	dd poly1305_sqrt_glue_avx2_69a8cb0db35a_win64 wrt ..imagebase
	dd poly1305_sqrt_glue_avx2_69a8cb0db35a_win64 + .rest wrt ..imagebase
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
	dd poly1305_sqrt_glue_avx2_69a8cb0db35a_win64 + .rest wrt ..imagebase
	dd poly1305_sqrt_glue_avx2_69a8cb0db35a_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 4, 5
	db 0, 0x03
	db 0, 0x01, 0x14, 0x00
	db 0, 0x50
	align 4, db 0

section .text
global poly1305_from_canonical_bytes_glue_avx2_3e8fc0d1925c_win64
	align 32, int3
poly1305_from_canonical_bytes_glue_avx2_3e8fc0d1925c_win64:
	endbr64
	push rbp
.frame0 equ $ - poly1305_from_canonical_bytes_glue_avx2_3e8fc0d1925c_win64
	sub rsp, 160
.frame1 equ $ - poly1305_from_canonical_bytes_glue_avx2_3e8fc0d1925c_win64
	mov rbp, rsp
.frame2 equ $ - poly1305_from_canonical_bytes_glue_avx2_3e8fc0d1925c_win64
	mov qword [rsp+176], rdi
.frame3 equ $ - poly1305_from_canonical_bytes_glue_avx2_3e8fc0d1925c_win64
	mov qword [rsp+184], rsi
.frame4 equ $ - poly1305_from_canonical_bytes_glue_avx2_3e8fc0d1925c_win64
	vmovdqu oword [rsp], xmm6
.frame5 equ $ - poly1305_from_canonical_bytes_glue_avx2_3e8fc0d1925c_win64
	vmovdqu oword [rsp+16], xmm7
.frame6 equ $ - poly1305_from_canonical_bytes_glue_avx2_3e8fc0d1925c_win64
	vmovdqu oword [rsp+32], xmm8
.frame7 equ $ - poly1305_from_canonical_bytes_glue_avx2_3e8fc0d1925c_win64
	vmovdqu oword [rsp+48], xmm9
.frame8 equ $ - poly1305_from_canonical_bytes_glue_avx2_3e8fc0d1925c_win64
	vmovdqu oword [rsp+64], xmm10
.frame9 equ $ - poly1305_from_canonical_bytes_glue_avx2_3e8fc0d1925c_win64
	vmovdqu oword [rsp+80], xmm11
.frame10 equ $ - poly1305_from_canonical_bytes_glue_avx2_3e8fc0d1925c_win64
	vmovdqu oword [rsp+96], xmm12
.frame11 equ $ - poly1305_from_canonical_bytes_glue_avx2_3e8fc0d1925c_win64
	vmovdqu oword [rsp+112], xmm13
.frame12 equ $ - poly1305_from_canonical_bytes_glue_avx2_3e8fc0d1925c_win64
	vmovdqu oword [rsp+128], xmm14
.frame13 equ $ - poly1305_from_canonical_bytes_glue_avx2_3e8fc0d1925c_win64
	vmovdqu oword [rsp+144], xmm15
.frame14 equ $ - poly1305_from_canonical_bytes_glue_avx2_3e8fc0d1925c_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_from_canonical_bytes_glue_avx2_3e8fc0d1925c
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
.rest equ $ - poly1305_from_canonical_bytes_glue_avx2_3e8fc0d1925c_win64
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
.size equ $ - poly1305_from_canonical_bytes_glue_avx2_3e8fc0d1925c_win64
section .pdata
	dd poly1305_from_canonical_bytes_glue_avx2_3e8fc0d1925c_win64 wrt ..imagebase
	dd poly1305_from_canonical_bytes_glue_avx2_3e8fc0d1925c_win64 + .rest wrt ..imagebase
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
	dd poly1305_from_canonical_bytes_glue_avx2_3e8fc0d1925c_win64 + .rest wrt ..imagebase
	dd poly1305_from_canonical_bytes_glue_avx2_3e8fc0d1925c_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 4, 5
	db 0, 0x03
	db 0, 0x01, 0x14, 0x00
	db 0, 0x50
	align 4, db 0

section .text
global poly1305_reduce_bytes_glue_avx2_f27d41de561a_win64
	align 32, int3
poly1305_reduce_bytes_glue_avx2_f27d41de561a_win64:
	endbr64
	push rbp
.frame0 equ $ - poly1305_reduce_bytes_glue_avx2_f27d41de561a_win64
	sub rsp, 160
.frame1 equ $ - poly1305_reduce_bytes_glue_avx2_f27d41de561a_win64
	mov rbp, rsp
.frame2 equ $ - poly1305_reduce_bytes_glue_avx2_f27d41de561a_win64
	mov qword [rsp+176], rdi
.frame3 equ $ - poly1305_reduce_bytes_glue_avx2_f27d41de561a_win64
	mov qword [rsp+184], rsi
.frame4 equ $ - poly1305_reduce_bytes_glue_avx2_f27d41de561a_win64
	vmovdqu oword [rsp], xmm6
.frame5 equ $ - poly1305_reduce_bytes_glue_avx2_f27d41de561a_win64
	vmovdqu oword [rsp+16], xmm7
.frame6 equ $ - poly1305_reduce_bytes_glue_avx2_f27d41de561a_win64
	vmovdqu oword [rsp+32], xmm8
.frame7 equ $ - poly1305_reduce_bytes_glue_avx2_f27d41de561a_win64
	vmovdqu oword [rsp+48], xmm9
.frame8 equ $ - poly1305_reduce_bytes_glue_avx2_f27d41de561a_win64
	vmovdqu oword [rsp+64], xmm10
.frame9 equ $ - poly1305_reduce_bytes_glue_avx2_f27d41de561a_win64
	vmovdqu oword [rsp+80], xmm11
.frame10 equ $ - poly1305_reduce_bytes_glue_avx2_f27d41de561a_win64
	vmovdqu oword [rsp+96], xmm12
.frame11 equ $ - poly1305_reduce_bytes_glue_avx2_f27d41de561a_win64
	vmovdqu oword [rsp+112], xmm13
.frame12 equ $ - poly1305_reduce_bytes_glue_avx2_f27d41de561a_win64
	vmovdqu oword [rsp+128], xmm14
.frame13 equ $ - poly1305_reduce_bytes_glue_avx2_f27d41de561a_win64
	vmovdqu oword [rsp+144], xmm15
.frame14 equ $ - poly1305_reduce_bytes_glue_avx2_f27d41de561a_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_reduce_bytes_glue_avx2_f27d41de561a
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
.rest equ $ - poly1305_reduce_bytes_glue_avx2_f27d41de561a_win64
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
.size equ $ - poly1305_reduce_bytes_glue_avx2_f27d41de561a_win64
section .pdata
	dd poly1305_reduce_bytes_glue_avx2_f27d41de561a_win64 wrt ..imagebase
	dd poly1305_reduce_bytes_glue_avx2_f27d41de561a_win64 + .rest wrt ..imagebase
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
	dd poly1305_reduce_bytes_glue_avx2_f27d41de561a_win64 + .rest wrt ..imagebase
	dd poly1305_reduce_bytes_glue_avx2_f27d41de561a_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 4, 5
	db 0, 0x03
	db 0, 0x01, 0x14, 0x00
	db 0, 0x50
	align 4, db 0

section .text
global poly1305_from_canonical_bytes_be_glue_avx2_ac854cadfb0f_win64
	align 32, int3
poly1305_from_canonical_bytes_be_glue_avx2_ac854cadfb0f_win64:
	endbr64
	push rbp
.frame0 equ $ - poly1305_from_canonical_bytes_be_glue_avx2_ac854cadfb0f_win64
	sub rsp, 160
.frame1 equ $ - poly1305_from_canonical_bytes_be_glue_avx2_ac854cadfb0f_win64
	mov rbp, rsp
.frame2 equ $ - poly1305_from_canonical_bytes_be_glue_avx2_ac854cadfb0f_win64
	mov qword [rsp+176], rdi
.frame3 equ $ - poly1305_from_canonical_bytes_be_glue_avx2_ac854cadfb0f_win64
	mov qword [rsp+184], rsi
.frame4 equ $ - poly1305_from_canonical_bytes_be_glue_avx2_ac854cadfb0f_win64
	vmovdqu oword [rsp], xmm6
.frame5 equ $ - poly1305_from_canonical_bytes_be_glue_avx2_ac854cadfb0f_win64
	vmovdqu oword [rsp+16], xmm7
.frame6 equ $ - poly1305_from_canonical_bytes_be_glue_avx2_ac854cadfb0f_win64
	vmovdqu oword [rsp+32], xmm8
.frame7 equ $ - poly1305_from_canonical_bytes_be_glue_avx2_ac854cadfb0f_win64
	vmovdqu oword [rsp+48], xmm9
.frame8 equ $ - poly1305_from_canonical_bytes_be_glue_avx2_ac854cadfb0f_win64
	vmovdqu oword [rsp+64], xmm10
.frame9 equ $ - poly1305_from_canonical_bytes_be_glue_avx2_ac854cadfb0f_win64
	vmovdqu oword [rsp+80], xmm11
.frame10 equ $ - poly1305_from_canonical_bytes_be_glue_avx2_ac854cadfb0f_win64
	vmovdqu oword [rsp+96], xmm12
.frame11 equ $ - poly1305_from_canonical_bytes_be_glue_avx2_ac854cadfb0f_win64
	vmovdqu oword [rsp+112], xmm13
.frame12 equ $ - poly1305_from_canonical_bytes_be_glue_avx2_ac854cadfb0f_win64
	vmovdqu oword [rsp+128], xmm14
.frame13 equ $ - poly1305_from_canonical_bytes_be_glue_avx2_ac854cadfb0f_win64
	vmovdqu oword [rsp+144], xmm15
.frame14 equ $ - poly1305_from_canonical_bytes_be_glue_avx2_ac854cadfb0f_win64
	mov rdi, rcx
	mov rsi, rdx
	call poly1305_from_canonical_bytes_be_glue_avx2_ac854cadfb0f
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
.rest equ $ - poly1305_from_canonical_bytes_be_glue_avx2_ac854cadfb0f_win64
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
.size equ $ - poly1305_from_canonical_bytes_be_glue_avx2_ac854cadfb0f_win64
section .pdata
	dd poly1305_from_canonical_bytes_be_glue_avx2_ac854cadfb0f_win64 wrt ..imagebase
	dd poly1305_from_canonical_bytes_be_glue_avx2_ac854cadfb0f_win64 + .rest wrt ..imagebase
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
	dd poly1305_from_canonical_bytes_be_glue_avx2_ac854cadfb0f_win64 + .rest wrt ..imagebase
	dd poly1305_from_canonical_bytes_be_glue_avx2_ac854cadfb0f_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 4, 5
	db 0, 0x03
	db 0, 0x01, 0x14, 0x00
	db 0, 0x50
	align 4, db 0

section .text
global poly1305_reduce_bytes_be_glue_avx2_da203c18d8af_win64
	align 32, int3
poly1305_reduce_bytes_be_glue_avx2_da203c18d8af_win64:
	endbr64
	push rbp
.frame0 equ $ - poly1305_reduce_bytes_be_glue_avx2_da203c18d8af_win64
	sub rsp, 160
.frame1 equ $ - poly1305_reduce_bytes_be_glue_avx2_da203c18d8af_win64
	mov rbp, rsp
.frame2 equ $ - poly1305_reduce_bytes_be_glue_avx2_da203c18d8af_win64
	mov qword [rsp+176], rdi
.frame3 equ $ - poly1305_reduce_bytes_be_glue_avx2_da203c18d8af_win64
	mov qword [rsp+184], rsi
.frame4 equ $ - poly1305_reduce_bytes_be_glue_avx2_da203c18d8af_win64
	vmovdqu oword [rsp], xmm6
.frame5 equ $ - poly1305_reduce_bytes_be_glue_avx2_da203c18d8af_win64
	vmovdqu oword [rsp+16], xmm7
.frame6 equ $ - poly1305_reduce_bytes_be_glue_avx2_da203c18d8af_win64
	vmovdqu oword [rsp+32], xmm8
.frame7 equ $ - poly1305_reduce_bytes_be_glue_avx2_da203c18d8af_win64
	vmovdqu oword [rsp+48], xmm9
.frame8 equ $ - poly1305_reduce_bytes_be_glue_avx2_da203c18d8af_win64
	vmovdqu oword [rsp+64], xmm10
.frame9 equ $ - poly1305_reduce_bytes_be_glue_avx2_da203c18d8af_win64
	vmovdqu oword [rsp+80], xmm11
.frame10 equ $ - poly1305_reduce_bytes_be_glue_avx2_da203c18d8af_win64
	vmovdqu oword [rsp+96], xmm12
.frame11 equ $ - poly1305_reduce_bytes_be_glue_avx2_da203c18d8af_win64
	vmovdqu oword [rsp+112], xmm13
.frame12 equ $ - poly1305_reduce_bytes_be_glue_avx2_da203c18d8af_win64
	vmovdqu oword [rsp+128], xmm14
.frame13 equ $ - poly1305_reduce_bytes_be_glue_avx2_da203c18d8af_win64
	vmovdqu oword [rsp+144], xmm15
.frame14 equ $ - poly1305_reduce_bytes_be_glue_avx2_da203c18d8af_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_reduce_bytes_be_glue_avx2_da203c18d8af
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
.rest equ $ - poly1305_reduce_bytes_be_glue_avx2_da203c18d8af_win64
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
.size equ $ - poly1305_reduce_bytes_be_glue_avx2_da203c18d8af_win64
section .pdata
	dd poly1305_reduce_bytes_be_glue_avx2_da203c18d8af_win64 wrt ..imagebase
	dd poly1305_reduce_bytes_be_glue_avx2_da203c18d8af_win64 + .rest wrt ..imagebase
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
	dd poly1305_reduce_bytes_be_glue_avx2_da203c18d8af_win64 + .rest wrt ..imagebase
	dd poly1305_reduce_bytes_be_glue_avx2_da203c18d8af_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 4, 5
	db 0, 0x03
	db 0, 0x01, 0x14, 0x00
	db 0, 0x50
	align 4, db 0

section .text
global poly1305_add_slice_glue_avx2_eadad05eeb72_win64
	align 32, int3
poly1305_add_slice_glue_avx2_eadad05eeb72_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_add_slice_glue_avx2_eadad05eeb72_win64
	push rsi
.frame1 equ $ - poly1305_add_slice_glue_avx2_eadad05eeb72_win64
	sub rsp, 168
.frame2 equ $ - poly1305_add_slice_glue_avx2_eadad05eeb72_win64
	vmovdqu oword [rsp], xmm6
.frame3 equ $ - poly1305_add_slice_glue_avx2_eadad05eeb72_win64
	vmovdqu oword [rsp+16], xmm7
.frame4 equ $ - poly1305_add_slice_glue_avx2_eadad05eeb72_win64
	vmovdqu oword [rsp+32], xmm8
.frame5 equ $ - poly1305_add_slice_glue_avx2_eadad05eeb72_win64
	vmovdqu oword [rsp+48], xmm9
.frame6 equ $ - poly1305_add_slice_glue_avx2_eadad05eeb72_win64
	vmovdqu oword [rsp+64], xmm10
.frame7 equ $ - poly1305_add_slice_glue_avx2_eadad05eeb72_win64
	vmovdqu oword [rsp+80], xmm11
.frame8 equ $ - poly1305_add_slice_glue_avx2_eadad05eeb72_win64
	vmovdqu oword [rsp+96], xmm12
.frame9 equ $ - poly1305_add_slice_glue_avx2_eadad05eeb72_win64
	vmovdqu oword [rsp+112], xmm13
.frame10 equ $ - poly1305_add_slice_glue_avx2_eadad05eeb72_win64
	vmovdqu oword [rsp+128], xmm14
.frame11 equ $ - poly1305_add_slice_glue_avx2_eadad05eeb72_win64
	vmovdqu oword [rsp+144], xmm15
.frame12 equ $ - poly1305_add_slice_glue_avx2_eadad05eeb72_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call poly1305_add_slice_glue_avx2_eadad05eeb72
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
	add rsp, 168
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_add_slice_glue_avx2_eadad05eeb72_win64
section .pdata
	dd poly1305_add_slice_glue_avx2_eadad05eeb72_win64 wrt ..imagebase
	dd poly1305_add_slice_glue_avx2_eadad05eeb72_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame12, 24, 0
	db .frame12, 0xf8, 0x09, 0x00
	db .frame11, 0xe8, 0x08, 0x00
	db .frame10, 0xd8, 0x07, 0x00
	db .frame9, 0xc8, 0x06, 0x00
	db .frame8, 0xb8, 0x05, 0x00
	db .frame7, 0xa8, 0x04, 0x00
	db .frame6, 0x98, 0x03, 0x00
	db .frame5, 0x88, 0x02, 0x00
	db .frame4, 0x78, 0x01, 0x00
	db .frame3, 0x68, 0x00, 0x00
	db .frame2, 0x01, 0x15, 0x00
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_sub_slice_glue_avx2_5e087670077a_win64
	align 32, int3
poly1305_sub_slice_glue_avx2_5e087670077a_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_sub_slice_glue_avx2_5e087670077a_win64
	push rsi
.frame1 equ $ - poly1305_sub_slice_glue_avx2_5e087670077a_win64
	sub rsp, 168
.frame2 equ $ - poly1305_sub_slice_glue_avx2_5e087670077a_win64
	vmovdqu oword [rsp], xmm6
.frame3 equ $ - poly1305_sub_slice_glue_avx2_5e087670077a_win64
	vmovdqu oword [rsp+16], xmm7
.frame4 equ $ - poly1305_sub_slice_glue_avx2_5e087670077a_win64
	vmovdqu oword [rsp+32], xmm8
.frame5 equ $ - poly1305_sub_slice_glue_avx2_5e087670077a_win64
	vmovdqu oword [rsp+48], xmm9
.frame6 equ $ - poly1305_sub_slice_glue_avx2_5e087670077a_win64
	vmovdqu oword [rsp+64], xmm10
.frame7 equ $ - poly1305_sub_slice_glue_avx2_5e087670077a_win64
	vmovdqu oword [rsp+80], xmm11
.frame8 equ $ - poly1305_sub_slice_glue_avx2_5e087670077a_win64
	vmovdqu oword [rsp+96], xmm12
.frame9 equ $ - poly1305_sub_slice_glue_avx2_5e087670077a_win64
	vmovdqu oword [rsp+112], xmm13
.frame10 equ $ - poly1305_sub_slice_glue_avx2_5e087670077a_win64
	vmovdqu oword [rsp+128], xmm14
.frame11 equ $ - poly1305_sub_slice_glue_avx2_5e087670077a_win64
	vmovdqu oword [rsp+144], xmm15
.frame12 equ $ - poly1305_sub_slice_glue_avx2_5e087670077a_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call poly1305_sub_slice_glue_avx2_5e087670077a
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
	add rsp, 168
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_sub_slice_glue_avx2_5e087670077a_win64
section .pdata
	dd poly1305_sub_slice_glue_avx2_5e087670077a_win64 wrt ..imagebase
	dd poly1305_sub_slice_glue_avx2_5e087670077a_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame12, 24, 0
	db .frame12, 0xf8, 0x09, 0x00
	db .frame11, 0xe8, 0x08, 0x00
	db .frame10, 0xd8, 0x07, 0x00
	db .frame9, 0xc8, 0x06, 0x00
	db .frame8, 0xb8, 0x05, 0x00
	db .frame7, 0xa8, 0x04, 0x00
	db .frame6, 0x98, 0x03, 0x00
	db .frame5, 0x88, 0x02, 0x00
	db .frame4, 0x78, 0x01, 0x00
	db .frame3, 0x68, 0x00, 0x00
	db .frame2, 0x01, 0x15, 0x00
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_scale_slice_glue_avx2_2e3b24106b8d_win64
	align 32, int3
poly1305_scale_slice_glue_avx2_2e3b24106b8d_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_scale_slice_glue_avx2_2e3b24106b8d_win64
	push rsi
.frame1 equ $ - poly1305_scale_slice_glue_avx2_2e3b24106b8d_win64
	sub rsp, 168
.frame2 equ $ - poly1305_scale_slice_glue_avx2_2e3b24106b8d_win64
	vmovdqu oword [rsp], xmm6
.frame3 equ $ - poly1305_scale_slice_glue_avx2_2e3b24106b8d_win64
	vmovdqu oword [rsp+16], xmm7
.frame4 equ $ - poly1305_scale_slice_glue_avx2_2e3b24106b8d_win64
	vmovdqu oword [rsp+32], xmm8
.frame5 equ $ - poly1305_scale_slice_glue_avx2_2e3b24106b8d_win64
	vmovdqu oword [rsp+48], xmm9
.frame6 equ $ - poly1305_scale_slice_glue_avx2_2e3b24106b8d_win64
	vmovdqu oword [rsp+64], xmm10
.frame7 equ $ - poly1305_scale_slice_glue_avx2_2e3b24106b8d_win64
	vmovdqu oword [rsp+80], xmm11
.frame8 equ $ - poly1305_scale_slice_glue_avx2_2e3b24106b8d_win64
	vmovdqu oword [rsp+96], xmm12
.frame9 equ $ - poly1305_scale_slice_glue_avx2_2e3b24106b8d_win64
	vmovdqu oword [rsp+112], xmm13
.frame10 equ $ - poly1305_scale_slice_glue_avx2_2e3b24106b8d_win64
	vmovdqu oword [rsp+128], xmm14
.frame11 equ $ - poly1305_scale_slice_glue_avx2_2e3b24106b8d_win64
	vmovdqu oword [rsp+144], xmm15
.frame12 equ $ - poly1305_scale_slice_glue_avx2_2e3b24106b8d_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call poly1305_scale_slice_glue_avx2_2e3b24106b8d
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
	add rsp, 168
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_scale_slice_glue_avx2_2e3b24106b8d_win64
section .pdata
	dd poly1305_scale_slice_glue_avx2_2e3b24106b8d_win64 wrt ..imagebase
	dd poly1305_scale_slice_glue_avx2_2e3b24106b8d_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame12, 24, 0
	db .frame12, 0xf8, 0x09, 0x00
	db .frame11, 0xe8, 0x08, 0x00
	db .frame10, 0xd8, 0x07, 0x00
	db .frame9, 0xc8, 0x06, 0x00
	db .frame8, 0xb8, 0x05, 0x00
	db .frame7, 0xa8, 0x04, 0x00
	db .frame6, 0x98, 0x03, 0x00
	db .frame5, 0x88, 0x02, 0x00
	db .frame4, 0x78, 0x01, 0x00
	db .frame3, 0x68, 0x00, 0x00
	db .frame2, 0x01, 0x15, 0x00
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_ntt_glue_avx2_612b78b75d0f_win64
	align 32, int3
poly1305_ntt_glue_avx2_612b78b75d0f_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_ntt_glue_avx2_612b78b75d0f_win64
	push rsi
.frame1 equ $ - poly1305_ntt_glue_avx2_612b78b75d0f_win64
	sub rsp, 168
.frame2 equ $ - poly1305_ntt_glue_avx2_612b78b75d0f_win64
	vmovdqu oword [rsp], xmm6
.frame3 equ $ - poly1305_ntt_glue_avx2_612b78b75d0f_win64
	vmovdqu oword [rsp+16], xmm7
.frame4 equ $ - poly1305_ntt_glue_avx2_612b78b75d0f_win64
	vmovdqu oword [rsp+32], xmm8
.frame5 equ $ - poly1305_ntt_glue_avx2_612b78b75d0f_win64
	vmovdqu oword [rsp+48], xmm9
.frame6 equ $ - poly1305_ntt_glue_avx2_612b78b75d0f_win64
	vmovdqu oword [rsp+64], xmm10
.frame7 equ $ - poly1305_ntt_glue_avx2_612b78b75d0f_win64
	vmovdqu oword [rsp+80], xmm11
.frame8 equ $ - poly1305_ntt_glue_avx2_612b78b75d0f_win64
	vmovdqu oword [rsp+96], xmm12
.frame9 equ $ - poly1305_ntt_glue_avx2_612b78b75d0f_win64
	vmovdqu oword [rsp+112], xmm13
.frame10 equ $ - poly1305_ntt_glue_avx2_612b78b75d0f_win64
	vmovdqu oword [rsp+128], xmm14
.frame11 equ $ - poly1305_ntt_glue_avx2_612b78b75d0f_win64
	vmovdqu oword [rsp+144], xmm15
.frame12 equ $ - poly1305_ntt_glue_avx2_612b78b75d0f_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_ntt_glue_avx2_612b78b75d0f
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
	add rsp, 168
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_ntt_glue_avx2_612b78b75d0f_win64
section .pdata
	dd poly1305_ntt_glue_avx2_612b78b75d0f_win64 wrt ..imagebase
	dd poly1305_ntt_glue_avx2_612b78b75d0f_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame12, 24, 0
	db .frame12, 0xf8, 0x09, 0x00
	db .frame11, 0xe8, 0x08, 0x00
	db .frame10, 0xd8, 0x07, 0x00
	db .frame9, 0xc8, 0x06, 0x00
	db .frame8, 0xb8, 0x05, 0x00
	db .frame7, 0xa8, 0x04, 0x00
	db .frame6, 0x98, 0x03, 0x00
	db .frame5, 0x88, 0x02, 0x00
	db .frame4, 0x78, 0x01, 0x00
	db .frame3, 0x68, 0x00, 0x00
	db .frame2, 0x01, 0x15, 0x00
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0

section .text
global poly1305_inverse_ntt_glue_avx2_a138add6ea83_win64
	align 32, int3
poly1305_inverse_ntt_glue_avx2_a138add6ea83_win64:
	endbr64
	push rdi
.frame0 equ $ - poly1305_inverse_ntt_glue_avx2_a138add6ea83_win64
	push rsi
.frame1 equ $ - poly1305_inverse_ntt_glue_avx2_a138add6ea83_win64
	sub rsp, 168
.frame2 equ $ - poly1305_inverse_ntt_glue_avx2_a138add6ea83_win64
	vmovdqu oword [rsp], xmm6
.frame3 equ $ - poly1305_inverse_ntt_glue_avx2_a138add6ea83_win64
	vmovdqu oword [rsp+16], xmm7
.frame4 equ $ - poly1305_inverse_ntt_glue_avx2_a138add6ea83_win64
	vmovdqu oword [rsp+32], xmm8
.frame5 equ $ - poly1305_inverse_ntt_glue_avx2_a138add6ea83_win64
	vmovdqu oword [rsp+48], xmm9
.frame6 equ $ - poly1305_inverse_ntt_glue_avx2_a138add6ea83_win64
	vmovdqu oword [rsp+64], xmm10
.frame7 equ $ - poly1305_inverse_ntt_glue_avx2_a138add6ea83_win64
	vmovdqu oword [rsp+80], xmm11
.frame8 equ $ - poly1305_inverse_ntt_glue_avx2_a138add6ea83_win64
	vmovdqu oword [rsp+96], xmm12
.frame9 equ $ - poly1305_inverse_ntt_glue_avx2_a138add6ea83_win64
	vmovdqu oword [rsp+112], xmm13
.frame10 equ $ - poly1305_inverse_ntt_glue_avx2_a138add6ea83_win64
	vmovdqu oword [rsp+128], xmm14
.frame11 equ $ - poly1305_inverse_ntt_glue_avx2_a138add6ea83_win64
	vmovdqu oword [rsp+144], xmm15
.frame12 equ $ - poly1305_inverse_ntt_glue_avx2_a138add6ea83_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call poly1305_inverse_ntt_glue_avx2_a138add6ea83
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
	add rsp, 168
	pop rsi
	pop rdi
	ret
.size equ $ - poly1305_inverse_ntt_glue_avx2_a138add6ea83_win64
section .pdata
	dd poly1305_inverse_ntt_glue_avx2_a138add6ea83_win64 wrt ..imagebase
	dd poly1305_inverse_ntt_glue_avx2_a138add6ea83_win64 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame12, 24, 0
	db .frame12, 0xf8, 0x09, 0x00
	db .frame11, 0xe8, 0x08, 0x00
	db .frame10, 0xd8, 0x07, 0x00
	db .frame9, 0xc8, 0x06, 0x00
	db .frame8, 0xb8, 0x05, 0x00
	db .frame7, 0xa8, 0x04, 0x00
	db .frame6, 0x98, 0x03, 0x00
	db .frame5, 0x88, 0x02, 0x00
	db .frame4, 0x78, 0x01, 0x00
	db .frame3, 0x68, 0x00, 0x00
	db .frame2, 0x01, 0x15, 0x00
	db .frame1, 0x60
	db .frame0, 0x70
	align 4, db 0
