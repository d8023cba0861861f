; The assembly of poly1305.h, for MSVC. That header has the contracts, and other compilers find the code in it.
; Assemble this with `nasm -f win64`, link the object, and compile the C with /DFIELDSMITH_EXTERNAL_ASSEMBLY.
;
; Written by Fieldsmith 0.8.0 from primitives/poly1305. Do not edit: `fieldsmith retune` makes it.

%ifnidn __?OUTPUT_FORMAT?__, win64
%fatal assemble this file with -f win64
%endif
%define FIELDSMITH_READ_ONLY .rdata
section .rdata rdata align=64
section .pdata rdata align=4
section .xdata rdata align=4

section .text
global fs_poly1305_poly_block_adx_accc755066dc
	align 64, int3
fs_poly1305_poly_block_adx_accc755066dc:
	endbr64
	push rbx
.frame0 equ $ - fs_poly1305_poly_block_adx_accc755066dc
	sub rsp, 24
.frame1 equ $ - fs_poly1305_poly_block_adx_accc755066dc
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
.frame2 equ $ - fs_poly1305_poly_block_adx_accc755066dc
	pop rbx
.frame3 equ $ - fs_poly1305_poly_block_adx_accc755066dc
	ret
.size equ $ - fs_poly1305_poly_block_adx_accc755066dc

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000002
	dq 0x0000000000000000
section .pdata
	dd fs_poly1305_poly_block_adx_accc755066dc wrt ..imagebase
	dd fs_poly1305_poly_block_adx_accc755066dc + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 0
	db .frame1, 0x22
	db .frame0, 0x30
	align 4, db 0

section .text
global fs_poly1305_poly_block_baseline_00af8d7eb4d0
	align 64, int3
fs_poly1305_poly_block_baseline_00af8d7eb4d0:
	endbr64
	push rbx
.frame0 equ $ - fs_poly1305_poly_block_baseline_00af8d7eb4d0
	push rbp
.frame1 equ $ - fs_poly1305_poly_block_baseline_00af8d7eb4d0
	push r12
.frame2 equ $ - fs_poly1305_poly_block_baseline_00af8d7eb4d0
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
.frame3 equ $ - fs_poly1305_poly_block_baseline_00af8d7eb4d0
	pop rbp
.frame4 equ $ - fs_poly1305_poly_block_baseline_00af8d7eb4d0
	pop rbx
.frame5 equ $ - fs_poly1305_poly_block_baseline_00af8d7eb4d0
	ret
.size equ $ - fs_poly1305_poly_block_baseline_00af8d7eb4d0
section .pdata
	dd fs_poly1305_poly_block_baseline_00af8d7eb4d0 wrt ..imagebase
	dd fs_poly1305_poly_block_baseline_00af8d7eb4d0 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0xc0
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global fs_poly1305_poly_block_adx_8c9289dca8c4
	align 64, int3
fs_poly1305_poly_block_adx_8c9289dca8c4:
	endbr64
	push rbx
.frame0 equ $ - fs_poly1305_poly_block_adx_8c9289dca8c4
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
.frame1 equ $ - fs_poly1305_poly_block_adx_8c9289dca8c4
	ret
.size equ $ - fs_poly1305_poly_block_adx_8c9289dca8c4
section .pdata
	dd fs_poly1305_poly_block_adx_8c9289dca8c4 wrt ..imagebase
	dd fs_poly1305_poly_block_adx_8c9289dca8c4 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame0, 1, 0
	db .frame0, 0x30
	align 4, db 0

section .text
global fs_poly1305_poly_block_baseline_4974d52bbea7
	align 64, int3
fs_poly1305_poly_block_baseline_4974d52bbea7:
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
.size equ $ - fs_poly1305_poly_block_baseline_4974d52bbea7
section .pdata
	dd fs_poly1305_poly_block_baseline_4974d52bbea7 wrt ..imagebase
	dd fs_poly1305_poly_block_baseline_4974d52bbea7 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global fs_poly1305_poly_four_adx_73fa98a426df
	align 64, int3
fs_poly1305_poly_four_adx_73fa98a426df:
	endbr64
	push rbx
.frame0 equ $ - fs_poly1305_poly_four_adx_73fa98a426df
	sub rsp, 56
.frame1 equ $ - fs_poly1305_poly_four_adx_73fa98a426df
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
.frame2 equ $ - fs_poly1305_poly_four_adx_73fa98a426df
	pop rbx
.frame3 equ $ - fs_poly1305_poly_four_adx_73fa98a426df
	ret
.size equ $ - fs_poly1305_poly_four_adx_73fa98a426df

section FIELDSMITH_READ_ONLY
.constants:
	dq 0x0000000000000001
	dq 0x0000000000000002
	dq 0x0000000000000000
section .pdata
	dd fs_poly1305_poly_four_adx_73fa98a426df wrt ..imagebase
	dd fs_poly1305_poly_four_adx_73fa98a426df + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 0
	db .frame1, 0x62
	db .frame0, 0x30
	align 4, db 0

section .text
global fs_poly1305_poly_four_baseline_ecdac386080c
	align 64, int3
fs_poly1305_poly_four_baseline_ecdac386080c:
	endbr64
	push rbx
.frame0 equ $ - fs_poly1305_poly_four_baseline_ecdac386080c
	push rbp
.frame1 equ $ - fs_poly1305_poly_four_baseline_ecdac386080c
	sub rsp, 40
.frame2 equ $ - fs_poly1305_poly_four_baseline_ecdac386080c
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
.frame3 equ $ - fs_poly1305_poly_four_baseline_ecdac386080c
	pop rbp
.frame4 equ $ - fs_poly1305_poly_four_baseline_ecdac386080c
	pop rbx
.frame5 equ $ - fs_poly1305_poly_four_baseline_ecdac386080c
	ret
.size equ $ - fs_poly1305_poly_four_baseline_ecdac386080c
section .pdata
	dd fs_poly1305_poly_four_baseline_ecdac386080c wrt ..imagebase
	dd fs_poly1305_poly_four_baseline_ecdac386080c + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame2, 3, 0
	db .frame2, 0x42
	db .frame1, 0x50
	db .frame0, 0x30
	align 4, db 0

section .text
global fs_poly1305_poly_tag_adx_98dfcce1857f
	align 64, int3
fs_poly1305_poly_tag_adx_98dfcce1857f:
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
.size equ $ - fs_poly1305_poly_tag_adx_98dfcce1857f
section .pdata
	dd fs_poly1305_poly_tag_adx_98dfcce1857f wrt ..imagebase
	dd fs_poly1305_poly_tag_adx_98dfcce1857f + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global fs_poly1305_poly_tag_baseline_ba028460a261
	align 64, int3
fs_poly1305_poly_tag_baseline_ba028460a261:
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
.size equ $ - fs_poly1305_poly_tag_baseline_ba028460a261
section .pdata
	dd fs_poly1305_poly_tag_baseline_ba028460a261 wrt ..imagebase
	dd fs_poly1305_poly_tag_baseline_ba028460a261 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global fs_poly1305_poly_table_avx2_03162a7b2668
	align 64, int3
fs_poly1305_poly_table_avx2_03162a7b2668:
	endbr64
	sub rsp, 88
.frame0 equ $ - fs_poly1305_poly_table_avx2_03162a7b2668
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
.frame1 equ $ - fs_poly1305_poly_table_avx2_03162a7b2668
	ret
.size equ $ - fs_poly1305_poly_table_avx2_03162a7b2668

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
	dd fs_poly1305_poly_table_avx2_03162a7b2668 wrt ..imagebase
	dd fs_poly1305_poly_table_avx2_03162a7b2668 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame0, 1, 0
	db .frame0, 0xa2
	align 4, db 0

section .text
global fs_poly1305_poly_table_avx2_877dd494e83c
	align 64, int3
fs_poly1305_poly_table_avx2_877dd494e83c:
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
.size equ $ - fs_poly1305_poly_table_avx2_877dd494e83c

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
	dd fs_poly1305_poly_table_avx2_877dd494e83c wrt ..imagebase
	dd fs_poly1305_poly_table_avx2_877dd494e83c + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global fs_poly1305_poly_loop_avx2_98681aa98679
	align 64, int3
fs_poly1305_poly_loop_avx2_98681aa98679:
	endbr64
	sub rsp, 88
.frame0 equ $ - fs_poly1305_poly_loop_avx2_98681aa98679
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
.head20 equ $ - fs_poly1305_poly_loop_avx2_98681aa98679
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
	jnz fs_poly1305_poly_loop_avx2_98681aa98679 + .head20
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
.frame1 equ $ - fs_poly1305_poly_loop_avx2_98681aa98679
	ret
.size equ $ - fs_poly1305_poly_loop_avx2_98681aa98679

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
	dd fs_poly1305_poly_loop_avx2_98681aa98679 wrt ..imagebase
	dd fs_poly1305_poly_loop_avx2_98681aa98679 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame0, 1, 0
	db .frame0, 0xa2
	align 4, db 0

section .text
global fs_poly1305_poly_loop_avx2_0944fa529e8a
	align 64, int3
fs_poly1305_poly_loop_avx2_0944fa529e8a:
	endbr64
	sub rsp, 56
.frame0 equ $ - fs_poly1305_poly_loop_avx2_0944fa529e8a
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
.head21 equ $ - fs_poly1305_poly_loop_avx2_0944fa529e8a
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
	jnz fs_poly1305_poly_loop_avx2_0944fa529e8a + .head21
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
.frame1 equ $ - fs_poly1305_poly_loop_avx2_0944fa529e8a
	ret
.size equ $ - fs_poly1305_poly_loop_avx2_0944fa529e8a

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
	dd fs_poly1305_poly_loop_avx2_0944fa529e8a wrt ..imagebase
	dd fs_poly1305_poly_loop_avx2_0944fa529e8a + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame0, 1, 0
	db .frame0, 0x62
	align 4, db 0

section .text
global fs_poly1305_poly_wide_loop_avx512_f26e2f5f62ae
	align 64, int3
fs_poly1305_poly_wide_loop_avx512_f26e2f5f62ae:
	endbr64
	vpbroadcastq zmm0, qword [rsi+104]
	vpsrlq zmm1, zmm0, 24
	vpbroadcastq zmm2, qword [rsi+112]
	vpsllq zmm2, zmm2, 40
	vpbroadcastq zmm3, qword [rsi+96]
	vpshrdq zmm0, zmm3, zmm0, 44
	vpaddq zmm1, zmm2, zmm1
	vpbroadcastq zmm2, qword [rel .constants+512]
	vpxorq zmm4, zmm4, zmm4
	vpmadd52luq zmm4, zmm2, zmm1
	vpbroadcastq zmm5, qword [rel .constants+520]
	vpandq zmm0, zmm5, zmm0
	vpandq zmm3, zmm5, zmm3
	vpxorq zmm6, zmm6, zmm6
	vpmadd52huq zmm6, zmm3, zmm0
	vmovdqu64 zmm7, zword [rel .constants]
	vmovdqu64 zmm8, zword [rsi+56]
	vmovdqu64 zmm9, zword [rsi]
	vpermt2q zmm9, zmm7, zmm8
	vpmadd52huq zmm6, zmm4, zmm1
	vpxorq zmm7, zmm7, zmm7
	vpmadd52luq zmm7, zmm2, zmm0
	vpmadd52huq zmm6, zmm3, zmm0
	vpxorq zmm10, zmm10, zmm10
	vpmadd52luq zmm10, zmm4, zmm0
	vmovdqu64 zmm11, zword [rel .constants+64]
	vmovdqu64 zmm12, zword [rsi]
	vpermt2q zmm12, zmm11, zmm8
	vmovdqu64 zmm11, zword [rel .constants+128]
	vmovdqu64 zmm13, zword [rsi]
	vpermt2q zmm13, zmm11, zmm8
	vpxorq zmm11, zmm11, zmm11
	vpmadd52huq zmm11, zmm4, zmm0
	vmovdqu64 zmm14, zword [rel .constants+192]
	vmovdqu64 zmm15, zword [rsi]
	vpermt2q zmm15, zmm14, zmm8
	vpsrlq zmm14, zmm15, 24
	vmovdqu64 zmm16, zword [rel .constants+256]
	vmovdqu64 zmm17, zword [rsi]
	vpermt2q zmm17, zmm16, zmm8
	vpsllq zmm16, zmm17, 40
	vpmadd52huq zmm11, zmm7, zmm1
	vpxorq zmm17, zmm17, zmm17
	vpmadd52huq zmm17, zmm0, zmm0
	vpmadd52huq zmm17, zmm3, zmm1
	vpxorq zmm18, zmm18, zmm18
	vpmadd52luq zmm18, zmm3, zmm0
	vmovdqu64 zmm19, zword [rel .constants+320]
	vmovdqu64 zmm20, zword [rsi]
	vpermt2q zmm20, zmm19, zmm8
	vpsllq zmm6, zmm6, 8
	vpxorq zmm8, zmm8, zmm8
	vpmadd52luq zmm8, zmm0, zmm0
	vpmadd52luq zmm8, zmm3, zmm1
	vpmadd52luq zmm8, zmm3, zmm1
	vpaddq zmm6, zmm8, zmm6
	vpsrlq zmm8, zmm13, 24
	vpaddq zmm8, zmm16, zmm8
	vpmadd52luq zmm18, zmm4, zmm1
	vpsrlq zmm4, zmm6, 44
	vmovdqu64 zmm16, zword [rel .constants+384]
	vpbroadcastq zmm19, qword [rdi+8]
	vpxorq zmm21, zmm21, zmm21
	vpermt2q zmm21, zmm16, zmm19
	vpbroadcastq zmm19, qword [rdi]
	vpxorq zmm22, zmm22, zmm22
	vpermt2q zmm22, zmm16, zmm19
	vpmadd52huq zmm11, zmm3, zmm3
	vpsllq zmm11, zmm11, 8
	vpsrlq zmm19, zmm21, 24
	vpmadd52luq zmm10, zmm7, zmm1
	vpshrdq zmm13, zmm12, zmm13, 44
	vpsllq zmm7, zmm20, 40
	vpandq zmm13, zmm13, zmm5
	vpshrdq zmm15, zmm9, zmm15, 44
	vpaddq zmm7, zmm14, zmm7
	vpxorq zmm14, zmm14, zmm14
	vpmadd52luq zmm14, zmm7, zmm2
	vpmadd52huq zmm17, zmm3, zmm1
	vpshrdq zmm21, zmm22, zmm21, 44
	vpmadd52luq zmm10, zmm3, zmm3
	vpandq zmm1, zmm6, zmm5
	vpandq zmm6, zmm15, zmm5
	vpbroadcastq zmm15, qword [rel .constants+528]
	vpmadd52luq zmm10, zmm17, zmm15
	vpxorq zmm17, zmm17, zmm17
	vpmadd52huq zmm17, zmm13, zmm6
	vpxorq zmm20, zmm20, zmm20
	vpmadd52luq zmm20, zmm6, zmm2
	vpxorq zmm23, zmm23, zmm23
	vpmadd52huq zmm23, zmm14, zmm13
	vpandq zmm24, zmm10, zmm5
	vpmadd52luq zmm24, zmm4, zmm2
	vpandq zmm4, zmm21, zmm5
	vpmadd52huq zmm23, zmm20, zmm8
	vpbroadcastq zmm21, qword [rdi+16]
	vpxorq zmm25, zmm25, zmm25
	vpermt2q zmm25, zmm16, zmm21
	vpandq zmm9, zmm9, zmm5
	vpxorq zmm16, zmm16, zmm16
	vpmadd52luq zmm16, zmm13, zmm9
	vpandq zmm12, zmm12, zmm5
	vpxorq zmm21, zmm21, zmm21
	vpmadd52luq zmm21, zmm13, zmm6
	vpandq zmm22, zmm22, zmm5
	vpmadd52luq zmm21, zmm9, zmm8
	vpsrlq zmm10, zmm10, 44
	vpmadd52luq zmm16, zmm14, zmm8
	vpxorq zmm26, zmm26, zmm26
	vpmadd52luq zmm26, zmm14, zmm13
	vpmadd52luq zmm18, zmm3, zmm0
	vpaddq zmm0, zmm18, zmm11
	vpmadd52huq zmm17, zmm9, zmm8
	vpsrlq zmm3, zmm0, 44
	vpaddq zmm1, zmm3, zmm1
	vpandq zmm0, zmm5, zmm0
	vpmadd52huq zmm23, zmm12, zmm9
	vpmadd52luq zmm21, zmm12, zmm7
	vpmadd52luq zmm16, zmm12, zmm6
	vpxorq zmm3, zmm3, zmm3
	vpmadd52huq zmm3, zmm13, zmm9
	vpmadd52huq zmm3, zmm14, zmm8
	vpsllq zmm11, zmm23, 8
	vpaddq zmm11, zmm16, zmm11
	vpmadd52huq zmm3, zmm12, zmm6
	vpsllq zmm3, zmm3, 8
	vpaddq zmm3, zmm21, zmm3
	vpandq zmm6, zmm5, zmm3
	vpsrlq zmm13, zmm11, 44
	vpaddq zmm6, zmm13, zmm6
	vpandq zmm11, zmm11, zmm5
	vpmadd52luq zmm26, zmm20, zmm8
	vpaddq zmm0, zmm10, zmm0
	vpmadd52huq zmm17, zmm12, zmm7
	vpmadd52luq zmm26, zmm12, zmm9
	vpsllq zmm7, zmm25, 40
	vpaddq zmm7, zmm19, zmm7
	vpmadd52luq zmm26, zmm17, zmm15
	vpsrlq zmm3, zmm3, 44
	vpandq zmm8, zmm26, zmm5
	vpmadd52luq zmm8, zmm3, zmm2
	vpsrlq zmm3, zmm26, 44
	vpaddq zmm3, zmm11, zmm3
	vpbroadcastq zmm2, qword [rel .constants+536]
.head144 equ $ - fs_poly1305_poly_wide_loop_avx512_f26e2f5f62ae
	vmovdqu64 zmm9, zword [rdx]
	vpunpcklqdq zmm10, zmm9, zword [rdx+64]
	vpbroadcastq zmm11, qword [rel .constants+512]
	vpxorq zmm12, zmm12, zmm12
	vpmadd52luq zmm12, zmm11, zmm0
	vpandq zmm13, zmm10, zmm5
	vpxorq zmm14, zmm14, zmm14
	vpmadd52luq zmm14, zmm11, zmm1
	vpxorq zmm16, zmm16, zmm16
	vpmadd52huq zmm16, zmm14, zmm4
	vmovdqu64 zmm17, zword [rdx+64]
	vpunpckhqdq zmm9, zmm9, zmm17
	vpxorq zmm17, zmm17, zmm17
	vpmadd52huq zmm17, zmm4, zmm0
	vpmadd52luq zmm13, zmm14, zmm4
	vpshrdq zmm10, zmm10, zmm9, 44
	vpandq zmm10, zmm10, zmm5
	vpmadd52huq zmm16, zmm12, zmm7
	vpmadd52luq zmm13, zmm12, zmm7
	vpmadd52huq zmm16, zmm24, zmm22
	vpmadd52huq zmm17, zmm24, zmm7
	vpmadd52luq zmm13, zmm24, zmm22
	vpsllq zmm12, zmm16, 8
	vpmadd52huq zmm17, zmm22, zmm1
	vpmadd52luq zmm10, zmm24, zmm4
	vpxorq zmm16, zmm16, zmm16
	vpmadd52huq zmm16, zmm24, zmm4
	vpmadd52luq zmm10, zmm14, zmm7
	vpsrlq zmm9, zmm9, 24
	vpmadd52luq zmm10, zmm22, zmm0
	vpaddq zmm9, zmm9, zmm2
	vpaddq zmm10, zmm12, zmm10
	vpmadd52huq zmm16, zmm14, zmm7
	vpmadd52luq zmm13, zmm17, zmm15
	vpandq zmm12, zmm10, zmm5
	vpsrlq zmm14, zmm13, 44
	vpandq zmm13, zmm13, zmm5
	vpaddq zmm12, zmm14, zmm12
	vpmadd52luq zmm9, zmm4, zmm0
	vpmadd52luq zmm9, zmm24, zmm7
	vpmadd52luq zmm9, zmm22, zmm1
	vpmadd52huq zmm16, zmm22, zmm0
	vpsllq zmm22, zmm16, 8
	vpaddq zmm22, zmm22, zmm9
	vpsrlq zmm7, zmm10, 44
	vpandq zmm4, zmm22, zmm5
	vpsrlq zmm22, zmm22, 44
	vpmadd52luq zmm13, zmm22, zmm11
	vpaddq zmm7, zmm7, zmm4
	vmovdqa64 zmm22, zmm13
	vmovdqa64 zmm4, zmm12
	add rdx, 128
	dec rcx
	jnz fs_poly1305_poly_wide_loop_avx512_f26e2f5f62ae + .head144
	vpbroadcastq zmm0, qword [rel .constants+512]
	vpxorq zmm1, zmm1, zmm1
	vpmadd52luq zmm1, zmm6, zmm0
	vpxorq zmm2, zmm2, zmm2
	vpmadd52huq zmm2, zmm8, zmm4
	vpxorq zmm9, zmm9, zmm9
	vpmadd52huq zmm9, zmm4, zmm3
	vpmadd52huq zmm2, zmm7, zmm1
	vpmadd52huq zmm9, zmm8, zmm7
	vpxorq zmm10, zmm10, zmm10
	vpmadd52luq zmm10, zmm4, zmm3
	vpmadd52huq zmm9, zmm22, zmm6
	vpmadd52huq zmm2, zmm22, zmm3
	vpmadd52luq zmm10, zmm8, zmm7
	vpmadd52luq zmm10, zmm22, zmm6
	vpsllq zmm2, zmm2, 8
	vpxorq zmm6, zmm6, zmm6
	vpmadd52luq zmm6, zmm4, zmm1
	vpxorq zmm11, zmm11, zmm11
	vpmadd52luq zmm11, zmm3, zmm0
	vpmadd52luq zmm6, zmm11, zmm7
	vpmadd52luq zmm6, zmm22, zmm8
	vpmadd52luq zmm6, zmm15, zmm9
	vshufi64x2 zmm0, zmm6, zmm6, 78
	vpaddq zmm0, zmm6, zmm0
	vpaddq zmm2, zmm10, zmm2
	vshufi64x2 zmm6, zmm2, zmm2, 78
	vpaddq zmm2, zmm6, zmm2
	vshufi64x2 zmm6, zmm0, zmm0, 177
	vshufi64x2 zmm9, zmm2, zmm2, 177
	vpaddq zmm2, zmm9, zmm2
	vmovdqu64 zmm9, zword [rel .constants+448]
	vpermq zmm10, zmm9, zmm2
	vpaddq zmm2, zmm10, zmm2
	vpaddq zmm0, zmm6, zmm0
	vpermq zmm6, zmm9, zmm0
	vpxorq zmm10, zmm10, zmm10
	vpmadd52huq zmm10, zmm4, zmm1
	vpmadd52huq zmm10, zmm11, zmm7
	vpmadd52huq zmm10, zmm22, zmm8
	vpsllq zmm10, zmm10, 8
	vpxorq zmm11, zmm11, zmm11
	vpmadd52luq zmm11, zmm8, zmm4
	vpmadd52luq zmm11, zmm7, zmm1
	vpmadd52luq zmm11, zmm22, zmm3
	vpaddq zmm0, zmm6, zmm0
	vpsrlq zmm1, zmm2, 42
	vpbroadcastq zmm3, qword [rel .constants+288]
	vpmadd52luq zmm0, zmm3, zmm1
	vpsrlq zmm1, zmm0, 44
	vpbroadcastq zmm3, qword [rel .constants+544]
	vpandq zmm2, zmm3, zmm2
	vpandq zmm0, zmm5, zmm0
	vpaddq zmm3, zmm11, zmm10
	vshufi64x2 zmm4, zmm3, zmm3, 78
	vpaddq zmm3, zmm4, zmm3
	vshufi64x2 zmm4, zmm3, zmm3, 177
	vpaddq zmm3, zmm4, zmm3
	vpermq zmm4, zmm9, zmm3
	vpaddq zmm3, zmm4, zmm3
	vpaddq zmm1, zmm3, zmm1
	vpsrlq zmm3, zmm1, 44
	vpaddq zmm2, zmm3, zmm2
	vpandq zmm1, zmm5, zmm1
	vpbroadcastq zmm3, qword [rel .constants+552]
	vpandq zmm3, zmm3, zmm1
	vpbroadcastq zmm4, qword [rel .constants+560]
	vpandq zmm4, zmm4, zmm2
	vpsrlq zmm2, zmm2, 40
	vpsllq zmm3, zmm3, 44
	vpaddq zmm0, zmm3, zmm0
	vpsllq zmm3, zmm4, 24
	vmovq qword [rdi], xmm0
	vpsrlq zmm0, zmm1, 20
	vpaddq zmm0, zmm3, zmm0
	vmovq qword [rdi+8], xmm0
	vmovq qword [rdi+16], xmm2
	vzeroupper
	ret
.size equ $ - fs_poly1305_poly_wide_loop_avx512_f26e2f5f62ae

section FIELDSMITH_READ_ONLY
	align 64, db 0
.constants:
	dq 0x000000000000000d
	dq 0x0000000000000000
	dq 0x000000000000000d
	dq 0x0000000000000000
	dq 0x000000000000000d
	dq 0x0000000000000000
	dq 0x000000000000000d
	dq 0x0000000000000000
	dq 0x000000000000000a
	dq 0x000000000000000a
	dq 0x0000000000000006
	dq 0x0000000000000006
	dq 0x0000000000000003
	dq 0x0000000000000003
	dq 0x0000000000000000
	dq 0x0000000000000000
	dq 0x000000000000000b
	dq 0x000000000000000b
	dq 0x0000000000000007
	dq 0x0000000000000007
	dq 0x0000000000000004
	dq 0x0000000000000004
	dq 0x0000000000000001
	dq 0x0000000000000001
	dq 0x000000000000000e
	dq 0x0000000000000001
	dq 0x000000000000000e
	dq 0x0000000000000001
	dq 0x000000000000000e
	dq 0x0000000000000001
	dq 0x000000000000000e
	dq 0x0000000000000001
	dq 0x000000000000000c
	dq 0x000000000000000c
	dq 0x0000000000000009
	dq 0x0000000000000009
	dq 0x0000000000000005
	dq 0x0000000000000005
	dq 0x0000000000000002
	dq 0x0000000000000002
	dq 0x000000000000000f
	dq 0x0000000000000002
	dq 0x000000000000000f
	dq 0x0000000000000002
	dq 0x000000000000000f
	dq 0x0000000000000002
	dq 0x000000000000000f
	dq 0x0000000000000002
	dq 0x0000000000000000
	dq 0x0000000000000001
	dq 0x0000000000000002
	dq 0x0000000000000003
	dq 0x0000000000000004
	dq 0x0000000000000005
	dq 0x0000000000000006
	dq 0x000000000000000f
	dq 0x0000000000000001
	dq 0x0000000000000000
	dq 0x0000000000000003
	dq 0x0000000000000002
	dq 0x0000000000000005
	dq 0x0000000000000004
	dq 0x0000000000000007
	dq 0x0000000000000006
	dq 0x0000000000000014
	dq 0x00000fffffffffff
	dq 0x0000000000001400
	dq 0x0000010000000000
	dq 0x000003ffffffffff
	dq 0x00000000000fffff
	dq 0x000000ffffffffff
section .pdata
	dd fs_poly1305_poly_wide_loop_avx512_f26e2f5f62ae wrt ..imagebase
	dd fs_poly1305_poly_wide_loop_avx512_f26e2f5f62ae + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, 0, 0, 0
	align 4, db 0

section .text
global fs_poly1305_poly1305_glue_baseline_0102eaea89a6
	align 64, int3
fs_poly1305_poly1305_glue_baseline_0102eaea89a6:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_glue_baseline_0102eaea89a6
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_glue_baseline_0102eaea89a6
	sub rsp, 112
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov rax, qword [rsp+24]
	mov rax, qword [rax]
	mov rdx, 0xffffffc0fffffff
	and rax, rdx
	mov qword [rsp+72], rax
	mov rax, qword [rsp+24]
	mov rax, qword [rax+8]
	mov rdx, 0xffffffc0ffffffc
	and rax, rdx
	shr rax, 2
	mov qword [rsp+80], rax
	mov eax, 15
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_glue_baseline_0102eaea89a6 + .head1
	mov rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+8]
	mov qword [rsp+56], rax
	mov qword [rsp+64], 1
	mov rax, qword [rsp+16]
	add rax, -16
	mov qword [rsp+32], rax
	jmp fs_poly1305_poly1305_glue_baseline_0102eaea89a6 + .head2
.head1 equ $ - fs_poly1305_poly1305_glue_baseline_0102eaea89a6
	mov rax, qword [rsp+16]
	cmp rax, 0
	je fs_poly1305_poly1305_glue_baseline_0102eaea89a6 + .head3
	mov eax, 7
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_glue_baseline_0102eaea89a6 + .head5
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov rax, qword [rax-8]
	shr rax, 8
	mov rdx, 0x100000000000000
	add rax, rdx
	mov edx, 120
	mov rsi, qword [rsp+16]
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
	jmp fs_poly1305_poly1305_glue_baseline_0102eaea89a6 + .head6
.head5 equ $ - fs_poly1305_poly1305_glue_baseline_0102eaea89a6
	mov eax, 3
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_glue_baseline_0102eaea89a6 + .head7
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov eax, dword [rax-4]
	mov rdx, 0x100000000
	add rax, rdx
	mov edx, 64
	mov rsi, qword [rsp+16]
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
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+16]
	add rdx, qword [rsp+8]
	mov edx, dword [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_poly1305_poly1305_glue_baseline_0102eaea89a6 + .head8
.head7 equ $ - fs_poly1305_poly1305_glue_baseline_0102eaea89a6
	mov eax, 1
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_glue_baseline_0102eaea89a6 + .head9
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, word [rax-2]
	add rax, 0x10000
	mov edx, 32
	mov rsi, qword [rsp+16]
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
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+16]
	add rdx, qword [rsp+8]
	movzx edx, word [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_poly1305_poly1305_glue_baseline_0102eaea89a6 + .head10
.head9 equ $ - fs_poly1305_poly1305_glue_baseline_0102eaea89a6
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, byte [rax-1]
	add rax, 0x100
	mov edx, 16
	mov rsi, qword [rsp+16]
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
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+16]
	add rdx, qword [rsp+8]
	movzx edx, byte [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
.head10 equ $ - fs_poly1305_poly1305_glue_baseline_0102eaea89a6
.head8 equ $ - fs_poly1305_poly1305_glue_baseline_0102eaea89a6
.head6 equ $ - fs_poly1305_poly1305_glue_baseline_0102eaea89a6
	mov qword [rsp+64], 0
	mov qword [rsp+32], 0
	jmp fs_poly1305_poly1305_glue_baseline_0102eaea89a6 + .head4
.head3 equ $ - fs_poly1305_poly1305_glue_baseline_0102eaea89a6
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov rax, qword [rsp+16]
	mov qword [rsp+32], rax
.head4 equ $ - fs_poly1305_poly1305_glue_baseline_0102eaea89a6
.head2 equ $ - fs_poly1305_poly1305_glue_baseline_0102eaea89a6
	mov eax, 63
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_baseline_0102eaea89a6 + .head11
.head12 equ $ - fs_poly1305_poly1305_glue_baseline_0102eaea89a6
	lea rdi, [rsp+48]
	lea rsi, [rsp+72]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov r8, qword [rsp+16]
	sub r8, qword [rsp+32]
	add r8, qword [rsp+8]
	mov r8, qword [r8+56]
	mov r9d, 1
	mov rcx, qword [rsp+16]
	sub rcx, qword [rsp+32]
	add rcx, qword [rsp+8]
	mov rcx, qword [rcx+48]
	call fs_poly1305_poly_four_baseline_ecdac386080c
	mov rax, qword [rsp+32]
	add rax, -64
	mov qword [rsp+32], rax
	mov eax, 63
	cmp rax, qword [rsp+32]
	jb fs_poly1305_poly1305_glue_baseline_0102eaea89a6 + .head12
.head11 equ $ - fs_poly1305_poly1305_glue_baseline_0102eaea89a6
	mov rax, qword [rsp+32]
	cmp rax, 48
	jne fs_poly1305_poly1305_glue_baseline_0102eaea89a6 + .head13
	lea rdi, [rsp+48]
	lea rsi, [rsp+72]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_four_baseline_ecdac386080c
	jmp fs_poly1305_poly1305_glue_baseline_0102eaea89a6 + .head14
.head13 equ $ - fs_poly1305_poly1305_glue_baseline_0102eaea89a6
	mov eax, 15
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_baseline_0102eaea89a6 + .head15
.head16 equ $ - fs_poly1305_poly1305_glue_baseline_0102eaea89a6
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8, qword [rsp+16]
	sub r8, qword [rsp+32]
	add r8, qword [rsp+8]
	mov r8, qword [r8+8]
	mov r9d, 1
	mov rcx, qword [rsp+16]
	sub rcx, qword [rsp+32]
	add rcx, qword [rsp+8]
	mov rcx, qword [rcx]
	call fs_poly1305_poly_block_baseline_00af8d7eb4d0
	mov rax, qword [rsp+32]
	add rax, -16
	mov qword [rsp+32], rax
	mov eax, 15
	cmp rax, qword [rsp+32]
	jb fs_poly1305_poly1305_glue_baseline_0102eaea89a6 + .head16
.head15 equ $ - fs_poly1305_poly1305_glue_baseline_0102eaea89a6
	mov rax, qword [rsp+32]
	cmp rax, 0
	je fs_poly1305_poly1305_glue_baseline_0102eaea89a6 + .head17
	mov eax, 7
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_baseline_0102eaea89a6 + .head19
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+32]
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+96], rax
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov rax, qword [rax-8]
	shr rax, 8
	mov rdx, 0x100000000000000
	add rax, rdx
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
	mov qword [rsp+104], rax
	jmp fs_poly1305_poly1305_glue_baseline_0102eaea89a6 + .head20
.head19 equ $ - fs_poly1305_poly1305_glue_baseline_0102eaea89a6
	mov eax, 3
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_baseline_0102eaea89a6 + .head21
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov eax, dword [rax-4]
	mov rdx, 0x100000000
	add rax, rdx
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
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov edx, dword [rdx]
	add rax, rdx
	mov qword [rsp+96], rax
	mov qword [rsp+104], 0
	jmp fs_poly1305_poly1305_glue_baseline_0102eaea89a6 + .head22
.head21 equ $ - fs_poly1305_poly1305_glue_baseline_0102eaea89a6
	mov eax, 1
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_baseline_0102eaea89a6 + .head23
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, word [rax-2]
	add rax, 0x10000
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
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	movzx edx, word [rdx]
	add rax, rdx
	mov qword [rsp+96], rax
	mov qword [rsp+104], 0
	jmp fs_poly1305_poly1305_glue_baseline_0102eaea89a6 + .head24
.head23 equ $ - fs_poly1305_poly1305_glue_baseline_0102eaea89a6
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, byte [rax-1]
	add rax, 0x100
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
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	movzx edx, byte [rdx]
	add rax, rdx
	mov qword [rsp+96], rax
	mov qword [rsp+104], 0
.head24 equ $ - fs_poly1305_poly1305_glue_baseline_0102eaea89a6
.head22 equ $ - fs_poly1305_poly1305_glue_baseline_0102eaea89a6
.head20 equ $ - fs_poly1305_poly1305_glue_baseline_0102eaea89a6
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8, qword [rsp+104]
	mov r9d, 0
	mov rcx, qword [rsp+96]
	call fs_poly1305_poly_block_baseline_00af8d7eb4d0
.head17 equ $ - fs_poly1305_poly1305_glue_baseline_0102eaea89a6
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_block_baseline_00af8d7eb4d0
.head14 equ $ - fs_poly1305_poly1305_glue_baseline_0102eaea89a6
	mov rdi, qword [rsp]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	lea rdx, [rdx+16]
	call fs_poly1305_poly_tag_baseline_ba028460a261
	lea rsp, [rbp-176]
	xor edx, edx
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
.size equ $ - fs_poly1305_poly1305_glue_baseline_0102eaea89a6
section .pdata
	dd fs_poly1305_poly1305_glue_baseline_0102eaea89a6 wrt ..imagebase
	dd fs_poly1305_poly1305_glue_baseline_0102eaea89a6 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8
	align 64, int3
fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8
	sub rsp, 112
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov rax, qword [rsp+24]
	mov rax, qword [rax]
	mov rdx, 0xffffffc0fffffff
	and rax, rdx
	mov qword [rsp+72], rax
	mov rax, qword [rsp+24]
	mov rax, qword [rax+8]
	mov rdx, 0xffffffc0ffffffc
	and rax, rdx
	shr rax, 2
	mov qword [rsp+80], rax
	mov eax, 15
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8 + .head1
	mov rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+8]
	mov qword [rsp+56], rax
	mov qword [rsp+64], 1
	mov rax, qword [rsp+16]
	add rax, -16
	mov qword [rsp+32], rax
	jmp fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8 + .head2
.head1 equ $ - fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8
	mov rax, qword [rsp+16]
	cmp rax, 0
	je fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8 + .head3
	mov eax, 7
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8 + .head5
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov rax, qword [rax-8]
	shr rax, 8
	mov rdx, 0x100000000000000
	add rax, rdx
	mov edx, 120
	mov rsi, qword [rsp+16]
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
	jmp fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8 + .head6
.head5 equ $ - fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8
	mov eax, 3
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8 + .head7
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov eax, dword [rax-4]
	mov rdx, 0x100000000
	add rax, rdx
	mov edx, 64
	mov rsi, qword [rsp+16]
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
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+16]
	add rdx, qword [rsp+8]
	mov edx, dword [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8 + .head8
.head7 equ $ - fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8
	mov eax, 1
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8 + .head9
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, word [rax-2]
	add rax, 0x10000
	mov edx, 32
	mov rsi, qword [rsp+16]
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
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+16]
	add rdx, qword [rsp+8]
	movzx edx, word [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8 + .head10
.head9 equ $ - fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, byte [rax-1]
	add rax, 0x100
	mov edx, 16
	mov rsi, qword [rsp+16]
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
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+16]
	add rdx, qword [rsp+8]
	movzx edx, byte [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
.head10 equ $ - fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8
.head8 equ $ - fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8
.head6 equ $ - fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8
	mov qword [rsp+64], 0
	mov qword [rsp+32], 0
	jmp fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8 + .head4
.head3 equ $ - fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov rax, qword [rsp+16]
	mov qword [rsp+32], rax
.head4 equ $ - fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8
.head2 equ $ - fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8
	mov eax, 63
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8 + .head11
.head12 equ $ - fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8
	lea rdi, [rsp+48]
	lea rsi, [rsp+72]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov r8, qword [rsp+16]
	sub r8, qword [rsp+32]
	add r8, qword [rsp+8]
	mov r8, qword [r8+56]
	mov r9d, 1
	mov rcx, qword [rsp+16]
	sub rcx, qword [rsp+32]
	add rcx, qword [rsp+8]
	mov rcx, qword [rcx+48]
	call fs_poly1305_poly_four_baseline_ecdac386080c
	mov rax, qword [rsp+32]
	add rax, -64
	mov qword [rsp+32], rax
	mov eax, 63
	cmp rax, qword [rsp+32]
	jb fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8 + .head12
.head11 equ $ - fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8
	mov rax, qword [rsp+32]
	cmp rax, 48
	jne fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8 + .head13
	lea rdi, [rsp+48]
	lea rsi, [rsp+72]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_four_baseline_ecdac386080c
	jmp fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8 + .head14
.head13 equ $ - fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8
	mov eax, 15
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8 + .head15
.head16 equ $ - fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8, qword [rsp+16]
	sub r8, qword [rsp+32]
	add r8, qword [rsp+8]
	mov r8, qword [r8+8]
	mov r9d, 1
	mov rcx, qword [rsp+16]
	sub rcx, qword [rsp+32]
	add rcx, qword [rsp+8]
	mov rcx, qword [rcx]
	call fs_poly1305_poly_block_baseline_00af8d7eb4d0
	mov rax, qword [rsp+32]
	add rax, -16
	mov qword [rsp+32], rax
	mov eax, 15
	cmp rax, qword [rsp+32]
	jb fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8 + .head16
.head15 equ $ - fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8
	mov rax, qword [rsp+32]
	cmp rax, 0
	je fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8 + .head17
	mov eax, 7
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8 + .head19
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+32]
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+96], rax
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov rax, qword [rax-8]
	shr rax, 8
	mov rdx, 0x100000000000000
	add rax, rdx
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
	mov qword [rsp+104], rax
	jmp fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8 + .head20
.head19 equ $ - fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8
	mov eax, 3
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8 + .head21
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov eax, dword [rax-4]
	mov rdx, 0x100000000
	add rax, rdx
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
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov edx, dword [rdx]
	add rax, rdx
	mov qword [rsp+96], rax
	mov qword [rsp+104], 0
	jmp fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8 + .head22
.head21 equ $ - fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8
	mov eax, 1
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8 + .head23
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, word [rax-2]
	add rax, 0x10000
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
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	movzx edx, word [rdx]
	add rax, rdx
	mov qword [rsp+96], rax
	mov qword [rsp+104], 0
	jmp fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8 + .head24
.head23 equ $ - fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, byte [rax-1]
	add rax, 0x100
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
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	movzx edx, byte [rdx]
	add rax, rdx
	mov qword [rsp+96], rax
	mov qword [rsp+104], 0
.head24 equ $ - fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8
.head22 equ $ - fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8
.head20 equ $ - fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8, qword [rsp+104]
	mov r9d, 0
	mov rcx, qword [rsp+96]
	call fs_poly1305_poly_block_baseline_00af8d7eb4d0
.head17 equ $ - fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_block_baseline_00af8d7eb4d0
.head14 equ $ - fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8
	lea rdi, [rsp+96]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	lea rdx, [rdx+16]
	call fs_poly1305_poly_tag_baseline_ba028460a261
	mov rax, qword [rsp+96]
	mov rdx, qword [rsp]
	xor rax, qword [rdx]
	mov rdx, qword [rsp+104]
	mov rsi, qword [rsp]
	xor rdx, qword [rsi+8]
	or rax, rdx
	cmp rax, 0
	sete al
	movzx eax, al
	lea rsp, [rbp-176]
	xor edx, edx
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
.size equ $ - fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8
section .pdata
	dd fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8 wrt ..imagebase
	dd fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_init_glue_baseline_0d27d70a0625
	align 64, int3
fs_poly1305_poly1305_init_glue_baseline_0d27d70a0625:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_init_glue_baseline_0d27d70a0625
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_init_glue_baseline_0d27d70a0625
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdx, qword [rsp]
	mov qword [rdx], 0
	mov rdx, qword [rsp]
	mov qword [rdx+8], 0
	mov rdx, qword [rsp]
	mov qword [rdx+16], 0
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
	mov rax, 0x6c1f9e3500000000
	mov rdx, qword [rsp]
	mov qword [rdx+72], rax
	lea rsp, [rbp-16]
	xor edx, edx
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
.size equ $ - fs_poly1305_poly1305_init_glue_baseline_0d27d70a0625
section .pdata
	dd fs_poly1305_poly1305_init_glue_baseline_0d27d70a0625 wrt ..imagebase
	dd fs_poly1305_poly1305_init_glue_baseline_0d27d70a0625 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19
	align 64, int3
fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov rax, qword [rsp]
	mov rax, qword [rax+72]
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	shr rax, 32
	cmp rax, 0x6c1f9e35
	jne fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19 + .head1
	mov rax, qword [rsp+32]
	and rax, 15
	mov qword [rsp+32], rax
	jmp fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19 + .head2
.head1 equ $ - fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19
	ud2
.head2 equ $ - fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19
	mov rax, qword [rsp+16]
	cmp rax, 0
	je fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19 + .head3
	mov rax, qword [rsp+32]
	cmp rax, 0
	je fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19 + .head5
	mov eax, 16
	sub rax, qword [rsp+32]
	mov qword [rsp+40], rax
	mov rax, qword [rsp+16]
	cmp rax, qword [rsp+40]
	jae fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19 + .head7
	mov rax, qword [rsp+16]
	mov qword [rsp+40], rax
.head7 equ $ - fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19
	mov eax, 7
	cmp rax, qword [rsp+40]
	jae fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19 + .head9
	mov rax, qword [rsp+40]
	sub rax, qword [rsp+40]
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+40]
	add rax, qword [rsp+8]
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
	jmp fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19 + .head10
.head9 equ $ - fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19
	mov eax, 3
	cmp rax, qword [rsp+40]
	jae fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19 + .head11
	mov rax, qword [rsp+40]
	add rax, qword [rsp+8]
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
	mov rdx, qword [rsp+40]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+8]
	mov edx, dword [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19 + .head12
.head11 equ $ - fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19
	mov eax, 1
	cmp rax, qword [rsp+40]
	jae fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19 + .head13
	mov rax, qword [rsp+40]
	add rax, qword [rsp+8]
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
	mov rdx, qword [rsp+40]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+8]
	movzx edx, word [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19 + .head14
.head13 equ $ - fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19
	mov rax, qword [rsp+40]
	add rax, qword [rsp+8]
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
	mov rdx, qword [rsp+40]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+8]
	movzx edx, byte [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
.head14 equ $ - fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19
.head12 equ $ - fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19
.head10 equ $ - fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19
	mov eax, 7
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19 + .head15
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp+32]
	shl rdx, 3
	and rdx, 63
	mov rsi, rax
	mov ecx, 1
	cmp rdx, 0
	cmovne rcx, rdx
	shl rsi, cl
	cmp rdx, 0
	cmovne rax, rsi
	mov rdx, qword [rsp]
	add rax, qword [rdx+64]
	mov rdx, qword [rsp]
	mov qword [rdx+64], rax
	jmp fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19 + .head16
.head15 equ $ - fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp+32]
	shl rdx, 3
	and rdx, 63
	mov rsi, rax
	mov ecx, 1
	cmp rdx, 0
	cmovne rcx, rdx
	shl rsi, cl
	cmp rdx, 0
	cmovne rax, rsi
	mov rdx, qword [rsp]
	add rax, qword [rdx+56]
	mov rdx, qword [rsp]
	mov qword [rdx+56], rax
	mov rax, qword [rsp+48]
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
	mov rdx, qword [rsp+56]
	mov rsi, qword [rsp+32]
	shl rsi, 3
	and rsi, 63
	mov rdi, rdx
	mov ecx, 1
	cmp rsi, 0
	cmovne rcx, rsi
	shl rdi, cl
	cmp rsi, 0
	cmovne rdx, rdi
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+64], rax
.head16 equ $ - fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+40]
	mov qword [rsp+24], rax
	mov rax, qword [rsp+32]
	add rax, qword [rsp+40]
	and rax, 15
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	cmp rax, 0
	jne fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19 + .head17
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp]
	lea rdx, [rdx+24]
	mov r8, qword [rsp]
	mov r8, qword [r8+64]
	mov r9d, 1
	mov rcx, qword [rsp]
	mov rcx, qword [rcx+56]
	call fs_poly1305_poly_block_baseline_00af8d7eb4d0
.head17 equ $ - fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19
	jmp fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19 + .head6
.head5 equ $ - fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19
	mov rax, qword [rsp+16]
	mov qword [rsp+24], rax
.head6 equ $ - fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19
	mov rax, qword [rsp+24]
	cmp rax, 0
	je fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19 + .head19
	mov eax, 63
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19 + .head21
.head22 equ $ - fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	lea rsi, [rsi+24]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	add rdx, qword [rsp+8]
	mov r8, qword [rsp+16]
	sub r8, qword [rsp+24]
	add r8, qword [rsp+8]
	mov r8, qword [r8+56]
	mov r9d, 1
	mov rcx, qword [rsp+16]
	sub rcx, qword [rsp+24]
	add rcx, qword [rsp+8]
	mov rcx, qword [rcx+48]
	call fs_poly1305_poly_four_baseline_ecdac386080c
	mov rax, qword [rsp+24]
	add rax, -64
	mov qword [rsp+24], rax
	mov eax, 63
	cmp rax, qword [rsp+24]
	jb fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19 + .head22
.head21 equ $ - fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19
	mov eax, 15
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19 + .head23
.head24 equ $ - fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp]
	lea rdx, [rdx+24]
	mov r8, qword [rsp+16]
	sub r8, qword [rsp+24]
	add r8, qword [rsp+8]
	mov r8, qword [r8+8]
	mov r9d, 1
	mov rcx, qword [rsp+16]
	sub rcx, qword [rsp+24]
	add rcx, qword [rsp+8]
	mov rcx, qword [rcx]
	call fs_poly1305_poly_block_baseline_00af8d7eb4d0
	mov rax, qword [rsp+24]
	add rax, -16
	mov qword [rsp+24], rax
	mov eax, 15
	cmp rax, qword [rsp+24]
	jb fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19 + .head24
.head23 equ $ - fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19
	mov rax, qword [rsp+24]
	mov qword [rsp+32], rax
	mov rax, qword [rsp+24]
	cmp rax, 0
	je fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19 + .head25
	mov eax, 7
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19 + .head27
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov rdx, qword [rsp]
	mov qword [rdx+56], rax
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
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
	mov qword [rdx+64], rax
	jmp fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19 + .head28
.head27 equ $ - fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19
	mov eax, 3
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19 + .head29
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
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
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	add rdx, qword [rsp+8]
	mov edx, dword [rdx]
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+56], rax
	mov rdx, qword [rsp]
	mov qword [rdx+64], 0
	jmp fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19 + .head30
.head29 equ $ - fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19
	mov eax, 1
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19 + .head31
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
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
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	add rdx, qword [rsp+8]
	movzx edx, word [rdx]
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+56], rax
	mov rdx, qword [rsp]
	mov qword [rdx+64], 0
	jmp fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19 + .head32
.head31 equ $ - fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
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
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	add rdx, qword [rsp+8]
	movzx edx, byte [rdx]
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+56], rax
	mov rdx, qword [rsp]
	mov qword [rdx+64], 0
.head32 equ $ - fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19
.head30 equ $ - fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19
.head28 equ $ - fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19
.head25 equ $ - fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19
.head19 equ $ - fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19
	mov rax, qword [rsp+32]
	mov rdx, 0x6c1f9e3500000000
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+72], rax
.head3 equ $ - fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19
	lea rsp, [rbp-128]
	xor edx, edx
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
.size equ $ - fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19
section .pdata
	dd fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19 wrt ..imagebase
	dd fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_final_glue_baseline_b6bfd1fb46c9
	align 64, int3
fs_poly1305_poly1305_final_glue_baseline_b6bfd1fb46c9:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_final_glue_baseline_b6bfd1fb46c9
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_final_glue_baseline_b6bfd1fb46c9
	sub rsp, 32
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], 0
	mov rax, qword [rsp]
	mov rax, qword [rax+72]
	mov qword [rsp+16], rax
	mov rax, qword [rsp+16]
	shr rax, 32
	cmp rax, 0x6c1f9e35
	jne fs_poly1305_poly1305_final_glue_baseline_b6bfd1fb46c9 + .head1
	mov rax, qword [rsp+16]
	and rax, 15
	mov qword [rsp+16], rax
	jmp fs_poly1305_poly1305_final_glue_baseline_b6bfd1fb46c9 + .head2
.head1 equ $ - fs_poly1305_poly1305_final_glue_baseline_b6bfd1fb46c9
	ud2
.head2 equ $ - fs_poly1305_poly1305_final_glue_baseline_b6bfd1fb46c9
	mov rax, qword [rsp+16]
	cmp rax, 0
	je fs_poly1305_poly1305_final_glue_baseline_b6bfd1fb46c9 + .head3
	mov eax, 7
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_final_glue_baseline_b6bfd1fb46c9 + .head5
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp]
	lea rdx, [rdx+24]
	mov r8d, 1
	mov rax, qword [rsp+16]
	shl rax, 3
	and rax, 63
	mov r10, r8
	mov ecx, 1
	cmp rax, 0
	cmovne rcx, rax
	shl r10, cl
	cmp rax, 0
	cmovne r8, r10
	mov rax, qword [rsp]
	add r8, qword [rax+64]
	mov r9d, 0
	mov rcx, qword [rsp]
	mov rcx, qword [rcx+56]
	call fs_poly1305_poly_block_baseline_00af8d7eb4d0
	jmp fs_poly1305_poly1305_final_glue_baseline_b6bfd1fb46c9 + .head6
.head5 equ $ - fs_poly1305_poly1305_final_glue_baseline_b6bfd1fb46c9
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp]
	lea rdx, [rdx+24]
	mov r8d, 0
	mov r9d, 0
	mov eax, 1
	mov r10, qword [rsp+16]
	shl r10, 3
	and r10, 63
	mov r11, rax
	mov ecx, 1
	cmp r10, 0
	cmovne rcx, r10
	shl r11, cl
	cmp r10, 0
	cmovne rax, r11
	mov r10, qword [rsp]
	add rax, qword [r10+56]
	mov rcx, rax
	call fs_poly1305_poly_block_baseline_00af8d7eb4d0
.head6 equ $ - fs_poly1305_poly1305_final_glue_baseline_b6bfd1fb46c9
.head3 equ $ - fs_poly1305_poly1305_final_glue_baseline_b6bfd1fb46c9
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp]
	lea rdx, [rdx+24]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_block_baseline_00af8d7eb4d0
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp]
	lea rdx, [rdx+40]
	call fs_poly1305_poly_tag_baseline_ba028460a261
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
	lea rsp, [rbp-64]
	xor edx, edx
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
.size equ $ - fs_poly1305_poly1305_final_glue_baseline_b6bfd1fb46c9
section .pdata
	dd fs_poly1305_poly1305_final_glue_baseline_b6bfd1fb46c9 wrt ..imagebase
	dd fs_poly1305_poly1305_final_glue_baseline_b6bfd1fb46c9 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_glue_baseline_16cbb5aa065a
	align 64, int3
fs_poly1305_poly1305_glue_baseline_16cbb5aa065a:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_glue_baseline_16cbb5aa065a
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_glue_baseline_16cbb5aa065a
	sub rsp, 112
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov rax, qword [rsp+24]
	mov rax, qword [rax]
	mov rdx, 0xffffffc0fffffff
	and rax, rdx
	mov qword [rsp+72], rax
	mov rax, qword [rsp+24]
	mov rax, qword [rax+8]
	mov rdx, 0xffffffc0ffffffc
	and rax, rdx
	shr rax, 2
	mov qword [rsp+80], rax
	mov eax, 15
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_glue_baseline_16cbb5aa065a + .head1
	mov rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+8]
	mov qword [rsp+56], rax
	mov qword [rsp+64], 1
	mov rax, qword [rsp+16]
	add rax, -16
	mov qword [rsp+32], rax
	jmp fs_poly1305_poly1305_glue_baseline_16cbb5aa065a + .head2
.head1 equ $ - fs_poly1305_poly1305_glue_baseline_16cbb5aa065a
	mov rax, qword [rsp+16]
	cmp rax, 0
	je fs_poly1305_poly1305_glue_baseline_16cbb5aa065a + .head3
	mov eax, 7
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_glue_baseline_16cbb5aa065a + .head5
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov rax, qword [rax-8]
	shr rax, 8
	mov rdx, 0x100000000000000
	add rax, rdx
	mov edx, 120
	mov rsi, qword [rsp+16]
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
	jmp fs_poly1305_poly1305_glue_baseline_16cbb5aa065a + .head6
.head5 equ $ - fs_poly1305_poly1305_glue_baseline_16cbb5aa065a
	mov eax, 3
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_glue_baseline_16cbb5aa065a + .head7
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov eax, dword [rax-4]
	mov rdx, 0x100000000
	add rax, rdx
	mov edx, 64
	mov rsi, qword [rsp+16]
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
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+16]
	add rdx, qword [rsp+8]
	mov edx, dword [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_poly1305_poly1305_glue_baseline_16cbb5aa065a + .head8
.head7 equ $ - fs_poly1305_poly1305_glue_baseline_16cbb5aa065a
	mov eax, 1
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_glue_baseline_16cbb5aa065a + .head9
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, word [rax-2]
	add rax, 0x10000
	mov edx, 32
	mov rsi, qword [rsp+16]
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
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+16]
	add rdx, qword [rsp+8]
	movzx edx, word [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_poly1305_poly1305_glue_baseline_16cbb5aa065a + .head10
.head9 equ $ - fs_poly1305_poly1305_glue_baseline_16cbb5aa065a
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, byte [rax-1]
	add rax, 0x100
	mov edx, 16
	mov rsi, qword [rsp+16]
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
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+16]
	add rdx, qword [rsp+8]
	movzx edx, byte [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
.head10 equ $ - fs_poly1305_poly1305_glue_baseline_16cbb5aa065a
.head8 equ $ - fs_poly1305_poly1305_glue_baseline_16cbb5aa065a
.head6 equ $ - fs_poly1305_poly1305_glue_baseline_16cbb5aa065a
	mov qword [rsp+64], 0
	mov qword [rsp+32], 0
	jmp fs_poly1305_poly1305_glue_baseline_16cbb5aa065a + .head4
.head3 equ $ - fs_poly1305_poly1305_glue_baseline_16cbb5aa065a
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov rax, qword [rsp+16]
	mov qword [rsp+32], rax
.head4 equ $ - fs_poly1305_poly1305_glue_baseline_16cbb5aa065a
.head2 equ $ - fs_poly1305_poly1305_glue_baseline_16cbb5aa065a
	mov eax, 63
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_baseline_16cbb5aa065a + .head11
.head12 equ $ - fs_poly1305_poly1305_glue_baseline_16cbb5aa065a
	lea rdi, [rsp+48]
	lea rsi, [rsp+72]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov r8, qword [rsp+16]
	sub r8, qword [rsp+32]
	add r8, qword [rsp+8]
	mov r8, qword [r8+56]
	mov r9d, 1
	mov rcx, qword [rsp+16]
	sub rcx, qword [rsp+32]
	add rcx, qword [rsp+8]
	mov rcx, qword [rcx+48]
	call fs_poly1305_poly_four_baseline_ecdac386080c
	mov rax, qword [rsp+32]
	add rax, -64
	mov qword [rsp+32], rax
	mov eax, 63
	cmp rax, qword [rsp+32]
	jb fs_poly1305_poly1305_glue_baseline_16cbb5aa065a + .head12
.head11 equ $ - fs_poly1305_poly1305_glue_baseline_16cbb5aa065a
	mov rax, qword [rsp+32]
	cmp rax, 48
	jne fs_poly1305_poly1305_glue_baseline_16cbb5aa065a + .head13
	lea rdi, [rsp+48]
	lea rsi, [rsp+72]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_four_baseline_ecdac386080c
	jmp fs_poly1305_poly1305_glue_baseline_16cbb5aa065a + .head14
.head13 equ $ - fs_poly1305_poly1305_glue_baseline_16cbb5aa065a
	mov eax, 15
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_baseline_16cbb5aa065a + .head15
.head16 equ $ - fs_poly1305_poly1305_glue_baseline_16cbb5aa065a
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8, qword [rsp+16]
	sub r8, qword [rsp+32]
	add r8, qword [rsp+8]
	mov r8, qword [r8+8]
	mov r9d, 1
	mov rcx, qword [rsp+16]
	sub rcx, qword [rsp+32]
	add rcx, qword [rsp+8]
	mov rcx, qword [rcx]
	call fs_poly1305_poly_block_baseline_4974d52bbea7
	mov rax, qword [rsp+32]
	add rax, -16
	mov qword [rsp+32], rax
	mov eax, 15
	cmp rax, qword [rsp+32]
	jb fs_poly1305_poly1305_glue_baseline_16cbb5aa065a + .head16
.head15 equ $ - fs_poly1305_poly1305_glue_baseline_16cbb5aa065a
	mov rax, qword [rsp+32]
	cmp rax, 0
	je fs_poly1305_poly1305_glue_baseline_16cbb5aa065a + .head17
	mov eax, 7
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_baseline_16cbb5aa065a + .head19
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+32]
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+96], rax
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov rax, qword [rax-8]
	shr rax, 8
	mov rdx, 0x100000000000000
	add rax, rdx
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
	mov qword [rsp+104], rax
	jmp fs_poly1305_poly1305_glue_baseline_16cbb5aa065a + .head20
.head19 equ $ - fs_poly1305_poly1305_glue_baseline_16cbb5aa065a
	mov eax, 3
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_baseline_16cbb5aa065a + .head21
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov eax, dword [rax-4]
	mov rdx, 0x100000000
	add rax, rdx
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
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov edx, dword [rdx]
	add rax, rdx
	mov qword [rsp+96], rax
	mov qword [rsp+104], 0
	jmp fs_poly1305_poly1305_glue_baseline_16cbb5aa065a + .head22
.head21 equ $ - fs_poly1305_poly1305_glue_baseline_16cbb5aa065a
	mov eax, 1
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_baseline_16cbb5aa065a + .head23
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, word [rax-2]
	add rax, 0x10000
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
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	movzx edx, word [rdx]
	add rax, rdx
	mov qword [rsp+96], rax
	mov qword [rsp+104], 0
	jmp fs_poly1305_poly1305_glue_baseline_16cbb5aa065a + .head24
.head23 equ $ - fs_poly1305_poly1305_glue_baseline_16cbb5aa065a
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, byte [rax-1]
	add rax, 0x100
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
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	movzx edx, byte [rdx]
	add rax, rdx
	mov qword [rsp+96], rax
	mov qword [rsp+104], 0
.head24 equ $ - fs_poly1305_poly1305_glue_baseline_16cbb5aa065a
.head22 equ $ - fs_poly1305_poly1305_glue_baseline_16cbb5aa065a
.head20 equ $ - fs_poly1305_poly1305_glue_baseline_16cbb5aa065a
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8, qword [rsp+104]
	mov r9d, 0
	mov rcx, qword [rsp+96]
	call fs_poly1305_poly_block_baseline_4974d52bbea7
.head17 equ $ - fs_poly1305_poly1305_glue_baseline_16cbb5aa065a
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_block_baseline_4974d52bbea7
.head14 equ $ - fs_poly1305_poly1305_glue_baseline_16cbb5aa065a
	mov rdi, qword [rsp]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	lea rdx, [rdx+16]
	call fs_poly1305_poly_tag_baseline_ba028460a261
	lea rsp, [rbp-176]
	xor edx, edx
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
.size equ $ - fs_poly1305_poly1305_glue_baseline_16cbb5aa065a
section .pdata
	dd fs_poly1305_poly1305_glue_baseline_16cbb5aa065a wrt ..imagebase
	dd fs_poly1305_poly1305_glue_baseline_16cbb5aa065a + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c
	align 64, int3
fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c
	sub rsp, 112
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov rax, qword [rsp+24]
	mov rax, qword [rax]
	mov rdx, 0xffffffc0fffffff
	and rax, rdx
	mov qword [rsp+72], rax
	mov rax, qword [rsp+24]
	mov rax, qword [rax+8]
	mov rdx, 0xffffffc0ffffffc
	and rax, rdx
	shr rax, 2
	mov qword [rsp+80], rax
	mov eax, 15
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c + .head1
	mov rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+8]
	mov qword [rsp+56], rax
	mov qword [rsp+64], 1
	mov rax, qword [rsp+16]
	add rax, -16
	mov qword [rsp+32], rax
	jmp fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c + .head2
.head1 equ $ - fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c
	mov rax, qword [rsp+16]
	cmp rax, 0
	je fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c + .head3
	mov eax, 7
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c + .head5
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov rax, qword [rax-8]
	shr rax, 8
	mov rdx, 0x100000000000000
	add rax, rdx
	mov edx, 120
	mov rsi, qword [rsp+16]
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
	jmp fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c + .head6
.head5 equ $ - fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c
	mov eax, 3
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c + .head7
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov eax, dword [rax-4]
	mov rdx, 0x100000000
	add rax, rdx
	mov edx, 64
	mov rsi, qword [rsp+16]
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
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+16]
	add rdx, qword [rsp+8]
	mov edx, dword [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c + .head8
.head7 equ $ - fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c
	mov eax, 1
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c + .head9
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, word [rax-2]
	add rax, 0x10000
	mov edx, 32
	mov rsi, qword [rsp+16]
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
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+16]
	add rdx, qword [rsp+8]
	movzx edx, word [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c + .head10
.head9 equ $ - fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, byte [rax-1]
	add rax, 0x100
	mov edx, 16
	mov rsi, qword [rsp+16]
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
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+16]
	add rdx, qword [rsp+8]
	movzx edx, byte [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
.head10 equ $ - fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c
.head8 equ $ - fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c
.head6 equ $ - fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c
	mov qword [rsp+64], 0
	mov qword [rsp+32], 0
	jmp fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c + .head4
.head3 equ $ - fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov rax, qword [rsp+16]
	mov qword [rsp+32], rax
.head4 equ $ - fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c
.head2 equ $ - fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c
	mov eax, 63
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c + .head11
.head12 equ $ - fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c
	lea rdi, [rsp+48]
	lea rsi, [rsp+72]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov r8, qword [rsp+16]
	sub r8, qword [rsp+32]
	add r8, qword [rsp+8]
	mov r8, qword [r8+56]
	mov r9d, 1
	mov rcx, qword [rsp+16]
	sub rcx, qword [rsp+32]
	add rcx, qword [rsp+8]
	mov rcx, qword [rcx+48]
	call fs_poly1305_poly_four_baseline_ecdac386080c
	mov rax, qword [rsp+32]
	add rax, -64
	mov qword [rsp+32], rax
	mov eax, 63
	cmp rax, qword [rsp+32]
	jb fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c + .head12
.head11 equ $ - fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c
	mov rax, qword [rsp+32]
	cmp rax, 48
	jne fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c + .head13
	lea rdi, [rsp+48]
	lea rsi, [rsp+72]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_four_baseline_ecdac386080c
	jmp fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c + .head14
.head13 equ $ - fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c
	mov eax, 15
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c + .head15
.head16 equ $ - fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8, qword [rsp+16]
	sub r8, qword [rsp+32]
	add r8, qword [rsp+8]
	mov r8, qword [r8+8]
	mov r9d, 1
	mov rcx, qword [rsp+16]
	sub rcx, qword [rsp+32]
	add rcx, qword [rsp+8]
	mov rcx, qword [rcx]
	call fs_poly1305_poly_block_baseline_4974d52bbea7
	mov rax, qword [rsp+32]
	add rax, -16
	mov qword [rsp+32], rax
	mov eax, 15
	cmp rax, qword [rsp+32]
	jb fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c + .head16
.head15 equ $ - fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c
	mov rax, qword [rsp+32]
	cmp rax, 0
	je fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c + .head17
	mov eax, 7
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c + .head19
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+32]
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+96], rax
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov rax, qword [rax-8]
	shr rax, 8
	mov rdx, 0x100000000000000
	add rax, rdx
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
	mov qword [rsp+104], rax
	jmp fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c + .head20
.head19 equ $ - fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c
	mov eax, 3
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c + .head21
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov eax, dword [rax-4]
	mov rdx, 0x100000000
	add rax, rdx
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
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov edx, dword [rdx]
	add rax, rdx
	mov qword [rsp+96], rax
	mov qword [rsp+104], 0
	jmp fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c + .head22
.head21 equ $ - fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c
	mov eax, 1
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c + .head23
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, word [rax-2]
	add rax, 0x10000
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
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	movzx edx, word [rdx]
	add rax, rdx
	mov qword [rsp+96], rax
	mov qword [rsp+104], 0
	jmp fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c + .head24
.head23 equ $ - fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, byte [rax-1]
	add rax, 0x100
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
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	movzx edx, byte [rdx]
	add rax, rdx
	mov qword [rsp+96], rax
	mov qword [rsp+104], 0
.head24 equ $ - fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c
.head22 equ $ - fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c
.head20 equ $ - fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8, qword [rsp+104]
	mov r9d, 0
	mov rcx, qword [rsp+96]
	call fs_poly1305_poly_block_baseline_4974d52bbea7
.head17 equ $ - fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_block_baseline_4974d52bbea7
.head14 equ $ - fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c
	lea rdi, [rsp+96]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	lea rdx, [rdx+16]
	call fs_poly1305_poly_tag_baseline_ba028460a261
	mov rax, qword [rsp+96]
	mov rdx, qword [rsp]
	xor rax, qword [rdx]
	mov rdx, qword [rsp+104]
	mov rsi, qword [rsp]
	xor rdx, qword [rsi+8]
	or rax, rdx
	cmp rax, 0
	sete al
	movzx eax, al
	lea rsp, [rbp-176]
	xor edx, edx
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
.size equ $ - fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c
section .pdata
	dd fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c wrt ..imagebase
	dd fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_update_glue_baseline_28449cd1f284
	align 64, int3
fs_poly1305_poly1305_update_glue_baseline_28449cd1f284:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_update_glue_baseline_28449cd1f284
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_update_glue_baseline_28449cd1f284
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov rax, qword [rsp]
	mov rax, qword [rax+72]
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	shr rax, 32
	cmp rax, 0x6c1f9e35
	jne fs_poly1305_poly1305_update_glue_baseline_28449cd1f284 + .head1
	mov rax, qword [rsp+32]
	and rax, 15
	mov qword [rsp+32], rax
	jmp fs_poly1305_poly1305_update_glue_baseline_28449cd1f284 + .head2
.head1 equ $ - fs_poly1305_poly1305_update_glue_baseline_28449cd1f284
	ud2
.head2 equ $ - fs_poly1305_poly1305_update_glue_baseline_28449cd1f284
	mov rax, qword [rsp+16]
	cmp rax, 0
	je fs_poly1305_poly1305_update_glue_baseline_28449cd1f284 + .head3
	mov rax, qword [rsp+32]
	cmp rax, 0
	je fs_poly1305_poly1305_update_glue_baseline_28449cd1f284 + .head5
	mov eax, 16
	sub rax, qword [rsp+32]
	mov qword [rsp+40], rax
	mov rax, qword [rsp+16]
	cmp rax, qword [rsp+40]
	jae fs_poly1305_poly1305_update_glue_baseline_28449cd1f284 + .head7
	mov rax, qword [rsp+16]
	mov qword [rsp+40], rax
.head7 equ $ - fs_poly1305_poly1305_update_glue_baseline_28449cd1f284
	mov eax, 7
	cmp rax, qword [rsp+40]
	jae fs_poly1305_poly1305_update_glue_baseline_28449cd1f284 + .head9
	mov rax, qword [rsp+40]
	sub rax, qword [rsp+40]
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+40]
	add rax, qword [rsp+8]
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
	jmp fs_poly1305_poly1305_update_glue_baseline_28449cd1f284 + .head10
.head9 equ $ - fs_poly1305_poly1305_update_glue_baseline_28449cd1f284
	mov eax, 3
	cmp rax, qword [rsp+40]
	jae fs_poly1305_poly1305_update_glue_baseline_28449cd1f284 + .head11
	mov rax, qword [rsp+40]
	add rax, qword [rsp+8]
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
	mov rdx, qword [rsp+40]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+8]
	mov edx, dword [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_poly1305_poly1305_update_glue_baseline_28449cd1f284 + .head12
.head11 equ $ - fs_poly1305_poly1305_update_glue_baseline_28449cd1f284
	mov eax, 1
	cmp rax, qword [rsp+40]
	jae fs_poly1305_poly1305_update_glue_baseline_28449cd1f284 + .head13
	mov rax, qword [rsp+40]
	add rax, qword [rsp+8]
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
	mov rdx, qword [rsp+40]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+8]
	movzx edx, word [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_poly1305_poly1305_update_glue_baseline_28449cd1f284 + .head14
.head13 equ $ - fs_poly1305_poly1305_update_glue_baseline_28449cd1f284
	mov rax, qword [rsp+40]
	add rax, qword [rsp+8]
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
	mov rdx, qword [rsp+40]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+8]
	movzx edx, byte [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
.head14 equ $ - fs_poly1305_poly1305_update_glue_baseline_28449cd1f284
.head12 equ $ - fs_poly1305_poly1305_update_glue_baseline_28449cd1f284
.head10 equ $ - fs_poly1305_poly1305_update_glue_baseline_28449cd1f284
	mov eax, 7
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_update_glue_baseline_28449cd1f284 + .head15
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp+32]
	shl rdx, 3
	and rdx, 63
	mov rsi, rax
	mov ecx, 1
	cmp rdx, 0
	cmovne rcx, rdx
	shl rsi, cl
	cmp rdx, 0
	cmovne rax, rsi
	mov rdx, qword [rsp]
	add rax, qword [rdx+64]
	mov rdx, qword [rsp]
	mov qword [rdx+64], rax
	jmp fs_poly1305_poly1305_update_glue_baseline_28449cd1f284 + .head16
.head15 equ $ - fs_poly1305_poly1305_update_glue_baseline_28449cd1f284
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp+32]
	shl rdx, 3
	and rdx, 63
	mov rsi, rax
	mov ecx, 1
	cmp rdx, 0
	cmovne rcx, rdx
	shl rsi, cl
	cmp rdx, 0
	cmovne rax, rsi
	mov rdx, qword [rsp]
	add rax, qword [rdx+56]
	mov rdx, qword [rsp]
	mov qword [rdx+56], rax
	mov rax, qword [rsp+48]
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
	mov rdx, qword [rsp+56]
	mov rsi, qword [rsp+32]
	shl rsi, 3
	and rsi, 63
	mov rdi, rdx
	mov ecx, 1
	cmp rsi, 0
	cmovne rcx, rsi
	shl rdi, cl
	cmp rsi, 0
	cmovne rdx, rdi
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+64], rax
.head16 equ $ - fs_poly1305_poly1305_update_glue_baseline_28449cd1f284
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+40]
	mov qword [rsp+24], rax
	mov rax, qword [rsp+32]
	add rax, qword [rsp+40]
	and rax, 15
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	cmp rax, 0
	jne fs_poly1305_poly1305_update_glue_baseline_28449cd1f284 + .head17
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp]
	lea rdx, [rdx+24]
	mov r8, qword [rsp]
	mov r8, qword [r8+64]
	mov r9d, 1
	mov rcx, qword [rsp]
	mov rcx, qword [rcx+56]
	call fs_poly1305_poly_block_baseline_4974d52bbea7
.head17 equ $ - fs_poly1305_poly1305_update_glue_baseline_28449cd1f284
	jmp fs_poly1305_poly1305_update_glue_baseline_28449cd1f284 + .head6
.head5 equ $ - fs_poly1305_poly1305_update_glue_baseline_28449cd1f284
	mov rax, qword [rsp+16]
	mov qword [rsp+24], rax
.head6 equ $ - fs_poly1305_poly1305_update_glue_baseline_28449cd1f284
	mov rax, qword [rsp+24]
	cmp rax, 0
	je fs_poly1305_poly1305_update_glue_baseline_28449cd1f284 + .head19
	mov eax, 63
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_baseline_28449cd1f284 + .head21
.head22 equ $ - fs_poly1305_poly1305_update_glue_baseline_28449cd1f284
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	lea rsi, [rsi+24]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	add rdx, qword [rsp+8]
	mov r8, qword [rsp+16]
	sub r8, qword [rsp+24]
	add r8, qword [rsp+8]
	mov r8, qword [r8+56]
	mov r9d, 1
	mov rcx, qword [rsp+16]
	sub rcx, qword [rsp+24]
	add rcx, qword [rsp+8]
	mov rcx, qword [rcx+48]
	call fs_poly1305_poly_four_baseline_ecdac386080c
	mov rax, qword [rsp+24]
	add rax, -64
	mov qword [rsp+24], rax
	mov eax, 63
	cmp rax, qword [rsp+24]
	jb fs_poly1305_poly1305_update_glue_baseline_28449cd1f284 + .head22
.head21 equ $ - fs_poly1305_poly1305_update_glue_baseline_28449cd1f284
	mov eax, 15
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_baseline_28449cd1f284 + .head23
.head24 equ $ - fs_poly1305_poly1305_update_glue_baseline_28449cd1f284
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp]
	lea rdx, [rdx+24]
	mov r8, qword [rsp+16]
	sub r8, qword [rsp+24]
	add r8, qword [rsp+8]
	mov r8, qword [r8+8]
	mov r9d, 1
	mov rcx, qword [rsp+16]
	sub rcx, qword [rsp+24]
	add rcx, qword [rsp+8]
	mov rcx, qword [rcx]
	call fs_poly1305_poly_block_baseline_4974d52bbea7
	mov rax, qword [rsp+24]
	add rax, -16
	mov qword [rsp+24], rax
	mov eax, 15
	cmp rax, qword [rsp+24]
	jb fs_poly1305_poly1305_update_glue_baseline_28449cd1f284 + .head24
.head23 equ $ - fs_poly1305_poly1305_update_glue_baseline_28449cd1f284
	mov rax, qword [rsp+24]
	mov qword [rsp+32], rax
	mov rax, qword [rsp+24]
	cmp rax, 0
	je fs_poly1305_poly1305_update_glue_baseline_28449cd1f284 + .head25
	mov eax, 7
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_baseline_28449cd1f284 + .head27
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov rdx, qword [rsp]
	mov qword [rdx+56], rax
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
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
	mov qword [rdx+64], rax
	jmp fs_poly1305_poly1305_update_glue_baseline_28449cd1f284 + .head28
.head27 equ $ - fs_poly1305_poly1305_update_glue_baseline_28449cd1f284
	mov eax, 3
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_baseline_28449cd1f284 + .head29
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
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
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	add rdx, qword [rsp+8]
	mov edx, dword [rdx]
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+56], rax
	mov rdx, qword [rsp]
	mov qword [rdx+64], 0
	jmp fs_poly1305_poly1305_update_glue_baseline_28449cd1f284 + .head30
.head29 equ $ - fs_poly1305_poly1305_update_glue_baseline_28449cd1f284
	mov eax, 1
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_baseline_28449cd1f284 + .head31
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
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
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	add rdx, qword [rsp+8]
	movzx edx, word [rdx]
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+56], rax
	mov rdx, qword [rsp]
	mov qword [rdx+64], 0
	jmp fs_poly1305_poly1305_update_glue_baseline_28449cd1f284 + .head32
.head31 equ $ - fs_poly1305_poly1305_update_glue_baseline_28449cd1f284
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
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
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	add rdx, qword [rsp+8]
	movzx edx, byte [rdx]
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+56], rax
	mov rdx, qword [rsp]
	mov qword [rdx+64], 0
.head32 equ $ - fs_poly1305_poly1305_update_glue_baseline_28449cd1f284
.head30 equ $ - fs_poly1305_poly1305_update_glue_baseline_28449cd1f284
.head28 equ $ - fs_poly1305_poly1305_update_glue_baseline_28449cd1f284
.head25 equ $ - fs_poly1305_poly1305_update_glue_baseline_28449cd1f284
.head19 equ $ - fs_poly1305_poly1305_update_glue_baseline_28449cd1f284
	mov rax, qword [rsp+32]
	mov rdx, 0x6c1f9e3500000000
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+72], rax
.head3 equ $ - fs_poly1305_poly1305_update_glue_baseline_28449cd1f284
	lea rsp, [rbp-128]
	xor edx, edx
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
.size equ $ - fs_poly1305_poly1305_update_glue_baseline_28449cd1f284
section .pdata
	dd fs_poly1305_poly1305_update_glue_baseline_28449cd1f284 wrt ..imagebase
	dd fs_poly1305_poly1305_update_glue_baseline_28449cd1f284 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_final_glue_baseline_e57c79210eb8
	align 64, int3
fs_poly1305_poly1305_final_glue_baseline_e57c79210eb8:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_final_glue_baseline_e57c79210eb8
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_final_glue_baseline_e57c79210eb8
	sub rsp, 32
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], 0
	mov rax, qword [rsp]
	mov rax, qword [rax+72]
	mov qword [rsp+16], rax
	mov rax, qword [rsp+16]
	shr rax, 32
	cmp rax, 0x6c1f9e35
	jne fs_poly1305_poly1305_final_glue_baseline_e57c79210eb8 + .head1
	mov rax, qword [rsp+16]
	and rax, 15
	mov qword [rsp+16], rax
	jmp fs_poly1305_poly1305_final_glue_baseline_e57c79210eb8 + .head2
.head1 equ $ - fs_poly1305_poly1305_final_glue_baseline_e57c79210eb8
	ud2
.head2 equ $ - fs_poly1305_poly1305_final_glue_baseline_e57c79210eb8
	mov rax, qword [rsp+16]
	cmp rax, 0
	je fs_poly1305_poly1305_final_glue_baseline_e57c79210eb8 + .head3
	mov eax, 7
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_final_glue_baseline_e57c79210eb8 + .head5
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp]
	lea rdx, [rdx+24]
	mov r8d, 1
	mov rax, qword [rsp+16]
	shl rax, 3
	and rax, 63
	mov r10, r8
	mov ecx, 1
	cmp rax, 0
	cmovne rcx, rax
	shl r10, cl
	cmp rax, 0
	cmovne r8, r10
	mov rax, qword [rsp]
	add r8, qword [rax+64]
	mov r9d, 0
	mov rcx, qword [rsp]
	mov rcx, qword [rcx+56]
	call fs_poly1305_poly_block_baseline_4974d52bbea7
	jmp fs_poly1305_poly1305_final_glue_baseline_e57c79210eb8 + .head6
.head5 equ $ - fs_poly1305_poly1305_final_glue_baseline_e57c79210eb8
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp]
	lea rdx, [rdx+24]
	mov r8d, 0
	mov r9d, 0
	mov eax, 1
	mov r10, qword [rsp+16]
	shl r10, 3
	and r10, 63
	mov r11, rax
	mov ecx, 1
	cmp r10, 0
	cmovne rcx, r10
	shl r11, cl
	cmp r10, 0
	cmovne rax, r11
	mov r10, qword [rsp]
	add rax, qword [r10+56]
	mov rcx, rax
	call fs_poly1305_poly_block_baseline_4974d52bbea7
.head6 equ $ - fs_poly1305_poly1305_final_glue_baseline_e57c79210eb8
.head3 equ $ - fs_poly1305_poly1305_final_glue_baseline_e57c79210eb8
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp]
	lea rdx, [rdx+24]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_block_baseline_4974d52bbea7
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp]
	lea rdx, [rdx+40]
	call fs_poly1305_poly_tag_baseline_ba028460a261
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
	lea rsp, [rbp-40]
	xor edx, edx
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
.size equ $ - fs_poly1305_poly1305_final_glue_baseline_e57c79210eb8
section .pdata
	dd fs_poly1305_poly1305_final_glue_baseline_e57c79210eb8 wrt ..imagebase
	dd fs_poly1305_poly1305_final_glue_baseline_e57c79210eb8 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_glue_adx_5dbdde8d9488
	align 64, int3
fs_poly1305_poly1305_glue_adx_5dbdde8d9488:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_glue_adx_5dbdde8d9488
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_glue_adx_5dbdde8d9488
	sub rsp, 112
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov rax, qword [rsp+24]
	mov rax, qword [rax]
	mov rdx, 0xffffffc0fffffff
	and rax, rdx
	mov qword [rsp+72], rax
	mov rax, qword [rsp+24]
	mov rax, qword [rax+8]
	mov rdx, 0xffffffc0ffffffc
	and rax, rdx
	shr rax, 2
	mov qword [rsp+80], rax
	mov eax, 15
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_glue_adx_5dbdde8d9488 + .head1
	mov rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+8]
	mov qword [rsp+56], rax
	mov qword [rsp+64], 1
	mov rax, qword [rsp+16]
	add rax, -16
	mov qword [rsp+32], rax
	jmp fs_poly1305_poly1305_glue_adx_5dbdde8d9488 + .head2
.head1 equ $ - fs_poly1305_poly1305_glue_adx_5dbdde8d9488
	mov rax, qword [rsp+16]
	cmp rax, 0
	je fs_poly1305_poly1305_glue_adx_5dbdde8d9488 + .head3
	mov eax, 7
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_glue_adx_5dbdde8d9488 + .head5
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov rax, qword [rax-8]
	shr rax, 8
	mov rdx, 0x100000000000000
	add rax, rdx
	mov edx, 120
	mov rsi, qword [rsp+16]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	mov qword [rsp+56], rax
	jmp fs_poly1305_poly1305_glue_adx_5dbdde8d9488 + .head6
.head5 equ $ - fs_poly1305_poly1305_glue_adx_5dbdde8d9488
	mov eax, 3
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_glue_adx_5dbdde8d9488 + .head7
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov eax, dword [rax-4]
	mov rdx, 0x100000000
	add rax, rdx
	mov edx, 64
	mov rsi, qword [rsp+16]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 32
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+16]
	add rdx, qword [rsp+8]
	mov edx, dword [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_poly1305_poly1305_glue_adx_5dbdde8d9488 + .head8
.head7 equ $ - fs_poly1305_poly1305_glue_adx_5dbdde8d9488
	mov eax, 1
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_glue_adx_5dbdde8d9488 + .head9
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, word [rax-2]
	add rax, 0x10000
	mov edx, 32
	mov rsi, qword [rsp+16]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 16
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+16]
	add rdx, qword [rsp+8]
	movzx edx, word [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_poly1305_poly1305_glue_adx_5dbdde8d9488 + .head10
.head9 equ $ - fs_poly1305_poly1305_glue_adx_5dbdde8d9488
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, byte [rax-1]
	add rax, 0x100
	mov edx, 16
	mov rsi, qword [rsp+16]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 8
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+16]
	add rdx, qword [rsp+8]
	movzx edx, byte [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
.head10 equ $ - fs_poly1305_poly1305_glue_adx_5dbdde8d9488
.head8 equ $ - fs_poly1305_poly1305_glue_adx_5dbdde8d9488
.head6 equ $ - fs_poly1305_poly1305_glue_adx_5dbdde8d9488
	mov qword [rsp+64], 0
	mov qword [rsp+32], 0
	jmp fs_poly1305_poly1305_glue_adx_5dbdde8d9488 + .head4
.head3 equ $ - fs_poly1305_poly1305_glue_adx_5dbdde8d9488
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov rax, qword [rsp+16]
	mov qword [rsp+32], rax
.head4 equ $ - fs_poly1305_poly1305_glue_adx_5dbdde8d9488
.head2 equ $ - fs_poly1305_poly1305_glue_adx_5dbdde8d9488
	mov eax, 63
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_adx_5dbdde8d9488 + .head11
.head12 equ $ - fs_poly1305_poly1305_glue_adx_5dbdde8d9488
	lea rdi, [rsp+48]
	lea rsi, [rsp+72]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov r8, qword [rsp+16]
	sub r8, qword [rsp+32]
	add r8, qword [rsp+8]
	mov r8, qword [r8+56]
	mov r9d, 1
	mov rcx, qword [rsp+16]
	sub rcx, qword [rsp+32]
	add rcx, qword [rsp+8]
	mov rcx, qword [rcx+48]
	call fs_poly1305_poly_four_adx_73fa98a426df
	mov rax, qword [rsp+32]
	add rax, -64
	mov qword [rsp+32], rax
	mov eax, 63
	cmp rax, qword [rsp+32]
	jb fs_poly1305_poly1305_glue_adx_5dbdde8d9488 + .head12
.head11 equ $ - fs_poly1305_poly1305_glue_adx_5dbdde8d9488
	mov rax, qword [rsp+32]
	cmp rax, 48
	jne fs_poly1305_poly1305_glue_adx_5dbdde8d9488 + .head13
	lea rdi, [rsp+48]
	lea rsi, [rsp+72]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_four_adx_73fa98a426df
	jmp fs_poly1305_poly1305_glue_adx_5dbdde8d9488 + .head14
.head13 equ $ - fs_poly1305_poly1305_glue_adx_5dbdde8d9488
	mov eax, 15
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_adx_5dbdde8d9488 + .head15
.head16 equ $ - fs_poly1305_poly1305_glue_adx_5dbdde8d9488
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8, qword [rsp+16]
	sub r8, qword [rsp+32]
	add r8, qword [rsp+8]
	mov r8, qword [r8+8]
	mov r9d, 1
	mov rcx, qword [rsp+16]
	sub rcx, qword [rsp+32]
	add rcx, qword [rsp+8]
	mov rcx, qword [rcx]
	call fs_poly1305_poly_block_adx_accc755066dc
	mov rax, qword [rsp+32]
	add rax, -16
	mov qword [rsp+32], rax
	mov eax, 15
	cmp rax, qword [rsp+32]
	jb fs_poly1305_poly1305_glue_adx_5dbdde8d9488 + .head16
.head15 equ $ - fs_poly1305_poly1305_glue_adx_5dbdde8d9488
	mov rax, qword [rsp+32]
	cmp rax, 0
	je fs_poly1305_poly1305_glue_adx_5dbdde8d9488 + .head17
	mov eax, 7
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_adx_5dbdde8d9488 + .head19
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+32]
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+96], rax
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov rax, qword [rax-8]
	shr rax, 8
	mov rdx, 0x100000000000000
	add rax, rdx
	mov edx, 120
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	mov qword [rsp+104], rax
	jmp fs_poly1305_poly1305_glue_adx_5dbdde8d9488 + .head20
.head19 equ $ - fs_poly1305_poly1305_glue_adx_5dbdde8d9488
	mov eax, 3
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_adx_5dbdde8d9488 + .head21
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov eax, dword [rax-4]
	mov rdx, 0x100000000
	add rax, rdx
	mov edx, 64
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 32
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov edx, dword [rdx]
	add rax, rdx
	mov qword [rsp+96], rax
	mov qword [rsp+104], 0
	jmp fs_poly1305_poly1305_glue_adx_5dbdde8d9488 + .head22
.head21 equ $ - fs_poly1305_poly1305_glue_adx_5dbdde8d9488
	mov eax, 1
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_adx_5dbdde8d9488 + .head23
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, word [rax-2]
	add rax, 0x10000
	mov edx, 32
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 16
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	movzx edx, word [rdx]
	add rax, rdx
	mov qword [rsp+96], rax
	mov qword [rsp+104], 0
	jmp fs_poly1305_poly1305_glue_adx_5dbdde8d9488 + .head24
.head23 equ $ - fs_poly1305_poly1305_glue_adx_5dbdde8d9488
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, byte [rax-1]
	add rax, 0x100
	mov edx, 16
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 8
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	movzx edx, byte [rdx]
	add rax, rdx
	mov qword [rsp+96], rax
	mov qword [rsp+104], 0
.head24 equ $ - fs_poly1305_poly1305_glue_adx_5dbdde8d9488
.head22 equ $ - fs_poly1305_poly1305_glue_adx_5dbdde8d9488
.head20 equ $ - fs_poly1305_poly1305_glue_adx_5dbdde8d9488
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8, qword [rsp+104]
	mov r9d, 0
	mov rcx, qword [rsp+96]
	call fs_poly1305_poly_block_adx_accc755066dc
.head17 equ $ - fs_poly1305_poly1305_glue_adx_5dbdde8d9488
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_block_adx_accc755066dc
.head14 equ $ - fs_poly1305_poly1305_glue_adx_5dbdde8d9488
	mov rdi, qword [rsp]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	lea rdx, [rdx+16]
	call fs_poly1305_poly_tag_adx_98dfcce1857f
	lea rsp, [rbp-184]
	xor edx, edx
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
.size equ $ - fs_poly1305_poly1305_glue_adx_5dbdde8d9488
section .pdata
	dd fs_poly1305_poly1305_glue_adx_5dbdde8d9488 wrt ..imagebase
	dd fs_poly1305_poly1305_glue_adx_5dbdde8d9488 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5
	align 64, int3
fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5
	sub rsp, 112
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov rax, qword [rsp+24]
	mov rax, qword [rax]
	mov rdx, 0xffffffc0fffffff
	and rax, rdx
	mov qword [rsp+72], rax
	mov rax, qword [rsp+24]
	mov rax, qword [rax+8]
	mov rdx, 0xffffffc0ffffffc
	and rax, rdx
	shr rax, 2
	mov qword [rsp+80], rax
	mov eax, 15
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5 + .head1
	mov rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+8]
	mov qword [rsp+56], rax
	mov qword [rsp+64], 1
	mov rax, qword [rsp+16]
	add rax, -16
	mov qword [rsp+32], rax
	jmp fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5 + .head2
.head1 equ $ - fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5
	mov rax, qword [rsp+16]
	cmp rax, 0
	je fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5 + .head3
	mov eax, 7
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5 + .head5
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov rax, qword [rax-8]
	shr rax, 8
	mov rdx, 0x100000000000000
	add rax, rdx
	mov edx, 120
	mov rsi, qword [rsp+16]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	mov qword [rsp+56], rax
	jmp fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5 + .head6
.head5 equ $ - fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5
	mov eax, 3
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5 + .head7
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov eax, dword [rax-4]
	mov rdx, 0x100000000
	add rax, rdx
	mov edx, 64
	mov rsi, qword [rsp+16]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 32
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+16]
	add rdx, qword [rsp+8]
	mov edx, dword [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5 + .head8
.head7 equ $ - fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5
	mov eax, 1
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5 + .head9
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, word [rax-2]
	add rax, 0x10000
	mov edx, 32
	mov rsi, qword [rsp+16]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 16
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+16]
	add rdx, qword [rsp+8]
	movzx edx, word [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5 + .head10
.head9 equ $ - fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, byte [rax-1]
	add rax, 0x100
	mov edx, 16
	mov rsi, qword [rsp+16]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 8
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+16]
	add rdx, qword [rsp+8]
	movzx edx, byte [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
.head10 equ $ - fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5
.head8 equ $ - fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5
.head6 equ $ - fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5
	mov qword [rsp+64], 0
	mov qword [rsp+32], 0
	jmp fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5 + .head4
.head3 equ $ - fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov rax, qword [rsp+16]
	mov qword [rsp+32], rax
.head4 equ $ - fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5
.head2 equ $ - fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5
	mov eax, 63
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5 + .head11
.head12 equ $ - fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5
	lea rdi, [rsp+48]
	lea rsi, [rsp+72]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov r8, qword [rsp+16]
	sub r8, qword [rsp+32]
	add r8, qword [rsp+8]
	mov r8, qword [r8+56]
	mov r9d, 1
	mov rcx, qword [rsp+16]
	sub rcx, qword [rsp+32]
	add rcx, qword [rsp+8]
	mov rcx, qword [rcx+48]
	call fs_poly1305_poly_four_adx_73fa98a426df
	mov rax, qword [rsp+32]
	add rax, -64
	mov qword [rsp+32], rax
	mov eax, 63
	cmp rax, qword [rsp+32]
	jb fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5 + .head12
.head11 equ $ - fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5
	mov rax, qword [rsp+32]
	cmp rax, 48
	jne fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5 + .head13
	lea rdi, [rsp+48]
	lea rsi, [rsp+72]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_four_adx_73fa98a426df
	jmp fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5 + .head14
.head13 equ $ - fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5
	mov eax, 15
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5 + .head15
.head16 equ $ - fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8, qword [rsp+16]
	sub r8, qword [rsp+32]
	add r8, qword [rsp+8]
	mov r8, qword [r8+8]
	mov r9d, 1
	mov rcx, qword [rsp+16]
	sub rcx, qword [rsp+32]
	add rcx, qword [rsp+8]
	mov rcx, qword [rcx]
	call fs_poly1305_poly_block_adx_accc755066dc
	mov rax, qword [rsp+32]
	add rax, -16
	mov qword [rsp+32], rax
	mov eax, 15
	cmp rax, qword [rsp+32]
	jb fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5 + .head16
.head15 equ $ - fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5
	mov rax, qword [rsp+32]
	cmp rax, 0
	je fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5 + .head17
	mov eax, 7
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5 + .head19
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+32]
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+96], rax
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov rax, qword [rax-8]
	shr rax, 8
	mov rdx, 0x100000000000000
	add rax, rdx
	mov edx, 120
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	mov qword [rsp+104], rax
	jmp fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5 + .head20
.head19 equ $ - fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5
	mov eax, 3
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5 + .head21
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov eax, dword [rax-4]
	mov rdx, 0x100000000
	add rax, rdx
	mov edx, 64
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 32
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov edx, dword [rdx]
	add rax, rdx
	mov qword [rsp+96], rax
	mov qword [rsp+104], 0
	jmp fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5 + .head22
.head21 equ $ - fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5
	mov eax, 1
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5 + .head23
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, word [rax-2]
	add rax, 0x10000
	mov edx, 32
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 16
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	movzx edx, word [rdx]
	add rax, rdx
	mov qword [rsp+96], rax
	mov qword [rsp+104], 0
	jmp fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5 + .head24
.head23 equ $ - fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, byte [rax-1]
	add rax, 0x100
	mov edx, 16
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 8
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	movzx edx, byte [rdx]
	add rax, rdx
	mov qword [rsp+96], rax
	mov qword [rsp+104], 0
.head24 equ $ - fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5
.head22 equ $ - fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5
.head20 equ $ - fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8, qword [rsp+104]
	mov r9d, 0
	mov rcx, qword [rsp+96]
	call fs_poly1305_poly_block_adx_accc755066dc
.head17 equ $ - fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_block_adx_accc755066dc
.head14 equ $ - fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5
	lea rdi, [rsp+96]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	lea rdx, [rdx+16]
	call fs_poly1305_poly_tag_adx_98dfcce1857f
	mov rax, qword [rsp+96]
	mov rdx, qword [rsp]
	xor rax, qword [rdx]
	mov rdx, qword [rsp+104]
	mov rsi, qword [rsp]
	xor rdx, qword [rsi+8]
	or rax, rdx
	cmp rax, 0
	sete al
	movzx eax, al
	lea rsp, [rbp-184]
	xor edx, edx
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
.size equ $ - fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5
section .pdata
	dd fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5 wrt ..imagebase
	dd fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79
	align 64, int3
fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov rax, qword [rsp]
	mov rax, qword [rax+72]
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	shr rax, 32
	cmp rax, 0x6c1f9e35
	jne fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79 + .head1
	mov rax, qword [rsp+32]
	and rax, 15
	mov qword [rsp+32], rax
	jmp fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79 + .head2
.head1 equ $ - fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79
	ud2
.head2 equ $ - fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79
	mov rax, qword [rsp+16]
	cmp rax, 0
	je fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79 + .head3
	mov rax, qword [rsp+32]
	cmp rax, 0
	je fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79 + .head5
	mov eax, 16
	sub rax, qword [rsp+32]
	mov qword [rsp+40], rax
	mov rax, qword [rsp+16]
	cmp rax, qword [rsp+40]
	jae fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79 + .head7
	mov rax, qword [rsp+16]
	mov qword [rsp+40], rax
.head7 equ $ - fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79
	mov eax, 7
	cmp rax, qword [rsp+40]
	jae fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79 + .head9
	mov rax, qword [rsp+40]
	sub rax, qword [rsp+40]
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+40]
	add rax, qword [rsp+8]
	mov rax, qword [rax-8]
	shr rax, 8
	add rax, 0
	mov edx, 120
	mov rsi, qword [rsp+40]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	mov qword [rsp+56], rax
	jmp fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79 + .head10
.head9 equ $ - fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79
	mov eax, 3
	cmp rax, qword [rsp+40]
	jae fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79 + .head11
	mov rax, qword [rsp+40]
	add rax, qword [rsp+8]
	mov eax, dword [rax-4]
	add rax, 0
	mov edx, 64
	mov rsi, qword [rsp+40]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 32
	mov rdx, qword [rsp+40]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+8]
	mov edx, dword [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79 + .head12
.head11 equ $ - fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79
	mov eax, 1
	cmp rax, qword [rsp+40]
	jae fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79 + .head13
	mov rax, qword [rsp+40]
	add rax, qword [rsp+8]
	movzx eax, word [rax-2]
	add rax, 0
	mov edx, 32
	mov rsi, qword [rsp+40]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 16
	mov rdx, qword [rsp+40]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+8]
	movzx edx, word [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79 + .head14
.head13 equ $ - fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79
	mov rax, qword [rsp+40]
	add rax, qword [rsp+8]
	movzx eax, byte [rax-1]
	add rax, 0
	mov edx, 16
	mov rsi, qword [rsp+40]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 8
	mov rdx, qword [rsp+40]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+8]
	movzx edx, byte [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
.head14 equ $ - fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79
.head12 equ $ - fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79
.head10 equ $ - fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79
	mov eax, 7
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79 + .head15
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp+32]
	shl rdx, 3
	shlx rax, rax, rdx
	mov rdx, qword [rsp]
	add rax, qword [rdx+64]
	mov rdx, qword [rsp]
	mov qword [rdx+64], rax
	jmp fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79 + .head16
.head15 equ $ - fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp+32]
	shl rdx, 3
	shlx rax, rax, rdx
	mov rdx, qword [rsp]
	add rax, qword [rdx+56]
	mov rdx, qword [rsp]
	mov qword [rdx+56], rax
	mov rax, qword [rsp+48]
	mov edx, 64
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	mov rdx, qword [rsp+56]
	mov rsi, qword [rsp+32]
	shl rsi, 3
	shlx rdx, rdx, rsi
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+64], rax
.head16 equ $ - fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+40]
	mov qword [rsp+24], rax
	mov rax, qword [rsp+32]
	add rax, qword [rsp+40]
	and rax, 15
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	cmp rax, 0
	jne fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79 + .head17
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp]
	lea rdx, [rdx+24]
	mov r8, qword [rsp]
	mov r8, qword [r8+64]
	mov r9d, 1
	mov rcx, qword [rsp]
	mov rcx, qword [rcx+56]
	call fs_poly1305_poly_block_adx_accc755066dc
.head17 equ $ - fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79
	jmp fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79 + .head6
.head5 equ $ - fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79
	mov rax, qword [rsp+16]
	mov qword [rsp+24], rax
.head6 equ $ - fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79
	mov rax, qword [rsp+24]
	cmp rax, 0
	je fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79 + .head19
	mov eax, 63
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79 + .head21
.head22 equ $ - fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	lea rsi, [rsi+24]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	add rdx, qword [rsp+8]
	mov r8, qword [rsp+16]
	sub r8, qword [rsp+24]
	add r8, qword [rsp+8]
	mov r8, qword [r8+56]
	mov r9d, 1
	mov rcx, qword [rsp+16]
	sub rcx, qword [rsp+24]
	add rcx, qword [rsp+8]
	mov rcx, qword [rcx+48]
	call fs_poly1305_poly_four_adx_73fa98a426df
	mov rax, qword [rsp+24]
	add rax, -64
	mov qword [rsp+24], rax
	mov eax, 63
	cmp rax, qword [rsp+24]
	jb fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79 + .head22
.head21 equ $ - fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79
	mov eax, 15
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79 + .head23
.head24 equ $ - fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp]
	lea rdx, [rdx+24]
	mov r8, qword [rsp+16]
	sub r8, qword [rsp+24]
	add r8, qword [rsp+8]
	mov r8, qword [r8+8]
	mov r9d, 1
	mov rcx, qword [rsp+16]
	sub rcx, qword [rsp+24]
	add rcx, qword [rsp+8]
	mov rcx, qword [rcx]
	call fs_poly1305_poly_block_adx_accc755066dc
	mov rax, qword [rsp+24]
	add rax, -16
	mov qword [rsp+24], rax
	mov eax, 15
	cmp rax, qword [rsp+24]
	jb fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79 + .head24
.head23 equ $ - fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79
	mov rax, qword [rsp+24]
	mov qword [rsp+32], rax
	mov rax, qword [rsp+24]
	cmp rax, 0
	je fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79 + .head25
	mov eax, 7
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79 + .head27
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov rdx, qword [rsp]
	mov qword [rdx+56], rax
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov rax, qword [rax-8]
	shr rax, 8
	add rax, 0
	mov edx, 120
	mov rsi, qword [rsp+24]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+64], rax
	jmp fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79 + .head28
.head27 equ $ - fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79
	mov eax, 3
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79 + .head29
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov eax, dword [rax-4]
	add rax, 0
	mov edx, 64
	mov rsi, qword [rsp+24]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 32
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	add rdx, qword [rsp+8]
	mov edx, dword [rdx]
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+56], rax
	mov rdx, qword [rsp]
	mov qword [rdx+64], 0
	jmp fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79 + .head30
.head29 equ $ - fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79
	mov eax, 1
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79 + .head31
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, word [rax-2]
	add rax, 0
	mov edx, 32
	mov rsi, qword [rsp+24]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 16
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	add rdx, qword [rsp+8]
	movzx edx, word [rdx]
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+56], rax
	mov rdx, qword [rsp]
	mov qword [rdx+64], 0
	jmp fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79 + .head32
.head31 equ $ - fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, byte [rax-1]
	add rax, 0
	mov edx, 16
	mov rsi, qword [rsp+24]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 8
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	add rdx, qword [rsp+8]
	movzx edx, byte [rdx]
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+56], rax
	mov rdx, qword [rsp]
	mov qword [rdx+64], 0
.head32 equ $ - fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79
.head30 equ $ - fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79
.head28 equ $ - fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79
.head25 equ $ - fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79
.head19 equ $ - fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79
	mov rax, qword [rsp+32]
	mov rdx, 0x6c1f9e3500000000
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+72], rax
.head3 equ $ - fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79
	lea rsp, [rbp-136]
	xor edx, edx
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
.size equ $ - fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79
section .pdata
	dd fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79 wrt ..imagebase
	dd fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_final_glue_adx_34ae29336bbc
	align 64, int3
fs_poly1305_poly1305_final_glue_adx_34ae29336bbc:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_final_glue_adx_34ae29336bbc
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_final_glue_adx_34ae29336bbc
	sub rsp, 32
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], 0
	mov rax, qword [rsp]
	mov rax, qword [rax+72]
	mov qword [rsp+16], rax
	mov rax, qword [rsp+16]
	shr rax, 32
	cmp rax, 0x6c1f9e35
	jne fs_poly1305_poly1305_final_glue_adx_34ae29336bbc + .head1
	mov rax, qword [rsp+16]
	and rax, 15
	mov qword [rsp+16], rax
	jmp fs_poly1305_poly1305_final_glue_adx_34ae29336bbc + .head2
.head1 equ $ - fs_poly1305_poly1305_final_glue_adx_34ae29336bbc
	ud2
.head2 equ $ - fs_poly1305_poly1305_final_glue_adx_34ae29336bbc
	mov rax, qword [rsp+16]
	cmp rax, 0
	je fs_poly1305_poly1305_final_glue_adx_34ae29336bbc + .head3
	mov eax, 7
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_final_glue_adx_34ae29336bbc + .head5
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp]
	lea rdx, [rdx+24]
	mov r8d, 1
	mov rax, qword [rsp+16]
	shl rax, 3
	shlx r8, r8, rax
	mov rax, qword [rsp]
	add r8, qword [rax+64]
	mov r9d, 0
	mov rcx, qword [rsp]
	mov rcx, qword [rcx+56]
	call fs_poly1305_poly_block_adx_accc755066dc
	jmp fs_poly1305_poly1305_final_glue_adx_34ae29336bbc + .head6
.head5 equ $ - fs_poly1305_poly1305_final_glue_adx_34ae29336bbc
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp]
	lea rdx, [rdx+24]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 1
	mov rax, qword [rsp+16]
	shl rax, 3
	shlx rcx, rcx, rax
	mov rax, qword [rsp]
	add rcx, qword [rax+56]
	call fs_poly1305_poly_block_adx_accc755066dc
.head6 equ $ - fs_poly1305_poly1305_final_glue_adx_34ae29336bbc
.head3 equ $ - fs_poly1305_poly1305_final_glue_adx_34ae29336bbc
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp]
	lea rdx, [rdx+24]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_block_adx_accc755066dc
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp]
	lea rdx, [rdx+40]
	call fs_poly1305_poly_tag_adx_98dfcce1857f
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
.size equ $ - fs_poly1305_poly1305_final_glue_adx_34ae29336bbc
section .pdata
	dd fs_poly1305_poly1305_final_glue_adx_34ae29336bbc wrt ..imagebase
	dd fs_poly1305_poly1305_final_glue_adx_34ae29336bbc + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_glue_adx_626addde7f77
	align 64, int3
fs_poly1305_poly1305_glue_adx_626addde7f77:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_glue_adx_626addde7f77
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_glue_adx_626addde7f77
	sub rsp, 112
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov rax, qword [rsp+24]
	mov rax, qword [rax]
	mov rdx, 0xffffffc0fffffff
	and rax, rdx
	mov qword [rsp+72], rax
	mov rax, qword [rsp+24]
	mov rax, qword [rax+8]
	mov rdx, 0xffffffc0ffffffc
	and rax, rdx
	shr rax, 2
	mov qword [rsp+80], rax
	mov eax, 15
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_glue_adx_626addde7f77 + .head1
	mov rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+8]
	mov qword [rsp+56], rax
	mov qword [rsp+64], 1
	mov rax, qword [rsp+16]
	add rax, -16
	mov qword [rsp+32], rax
	jmp fs_poly1305_poly1305_glue_adx_626addde7f77 + .head2
.head1 equ $ - fs_poly1305_poly1305_glue_adx_626addde7f77
	mov rax, qword [rsp+16]
	cmp rax, 0
	je fs_poly1305_poly1305_glue_adx_626addde7f77 + .head3
	mov eax, 7
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_glue_adx_626addde7f77 + .head5
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov rax, qword [rax-8]
	shr rax, 8
	mov rdx, 0x100000000000000
	add rax, rdx
	mov edx, 120
	mov rsi, qword [rsp+16]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	mov qword [rsp+56], rax
	jmp fs_poly1305_poly1305_glue_adx_626addde7f77 + .head6
.head5 equ $ - fs_poly1305_poly1305_glue_adx_626addde7f77
	mov eax, 3
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_glue_adx_626addde7f77 + .head7
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov eax, dword [rax-4]
	mov rdx, 0x100000000
	add rax, rdx
	mov edx, 64
	mov rsi, qword [rsp+16]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 32
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+16]
	add rdx, qword [rsp+8]
	mov edx, dword [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_poly1305_poly1305_glue_adx_626addde7f77 + .head8
.head7 equ $ - fs_poly1305_poly1305_glue_adx_626addde7f77
	mov eax, 1
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_glue_adx_626addde7f77 + .head9
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, word [rax-2]
	add rax, 0x10000
	mov edx, 32
	mov rsi, qword [rsp+16]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 16
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+16]
	add rdx, qword [rsp+8]
	movzx edx, word [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_poly1305_poly1305_glue_adx_626addde7f77 + .head10
.head9 equ $ - fs_poly1305_poly1305_glue_adx_626addde7f77
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, byte [rax-1]
	add rax, 0x100
	mov edx, 16
	mov rsi, qword [rsp+16]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 8
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+16]
	add rdx, qword [rsp+8]
	movzx edx, byte [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
.head10 equ $ - fs_poly1305_poly1305_glue_adx_626addde7f77
.head8 equ $ - fs_poly1305_poly1305_glue_adx_626addde7f77
.head6 equ $ - fs_poly1305_poly1305_glue_adx_626addde7f77
	mov qword [rsp+64], 0
	mov qword [rsp+32], 0
	jmp fs_poly1305_poly1305_glue_adx_626addde7f77 + .head4
.head3 equ $ - fs_poly1305_poly1305_glue_adx_626addde7f77
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov rax, qword [rsp+16]
	mov qword [rsp+32], rax
.head4 equ $ - fs_poly1305_poly1305_glue_adx_626addde7f77
.head2 equ $ - fs_poly1305_poly1305_glue_adx_626addde7f77
	mov eax, 63
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_adx_626addde7f77 + .head11
.head12 equ $ - fs_poly1305_poly1305_glue_adx_626addde7f77
	lea rdi, [rsp+48]
	lea rsi, [rsp+72]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov r8, qword [rsp+16]
	sub r8, qword [rsp+32]
	add r8, qword [rsp+8]
	mov r8, qword [r8+56]
	mov r9d, 1
	mov rcx, qword [rsp+16]
	sub rcx, qword [rsp+32]
	add rcx, qword [rsp+8]
	mov rcx, qword [rcx+48]
	call fs_poly1305_poly_four_adx_73fa98a426df
	mov rax, qword [rsp+32]
	add rax, -64
	mov qword [rsp+32], rax
	mov eax, 63
	cmp rax, qword [rsp+32]
	jb fs_poly1305_poly1305_glue_adx_626addde7f77 + .head12
.head11 equ $ - fs_poly1305_poly1305_glue_adx_626addde7f77
	mov rax, qword [rsp+32]
	cmp rax, 48
	jne fs_poly1305_poly1305_glue_adx_626addde7f77 + .head13
	lea rdi, [rsp+48]
	lea rsi, [rsp+72]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_four_adx_73fa98a426df
	jmp fs_poly1305_poly1305_glue_adx_626addde7f77 + .head14
.head13 equ $ - fs_poly1305_poly1305_glue_adx_626addde7f77
	mov eax, 15
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_adx_626addde7f77 + .head15
.head16 equ $ - fs_poly1305_poly1305_glue_adx_626addde7f77
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8, qword [rsp+16]
	sub r8, qword [rsp+32]
	add r8, qword [rsp+8]
	mov r8, qword [r8+8]
	mov r9d, 1
	mov rcx, qword [rsp+16]
	sub rcx, qword [rsp+32]
	add rcx, qword [rsp+8]
	mov rcx, qword [rcx]
	call fs_poly1305_poly_block_adx_8c9289dca8c4
	mov rax, qword [rsp+32]
	add rax, -16
	mov qword [rsp+32], rax
	mov eax, 15
	cmp rax, qword [rsp+32]
	jb fs_poly1305_poly1305_glue_adx_626addde7f77 + .head16
.head15 equ $ - fs_poly1305_poly1305_glue_adx_626addde7f77
	mov rax, qword [rsp+32]
	cmp rax, 0
	je fs_poly1305_poly1305_glue_adx_626addde7f77 + .head17
	mov eax, 7
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_adx_626addde7f77 + .head19
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+32]
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+96], rax
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov rax, qword [rax-8]
	shr rax, 8
	mov rdx, 0x100000000000000
	add rax, rdx
	mov edx, 120
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	mov qword [rsp+104], rax
	jmp fs_poly1305_poly1305_glue_adx_626addde7f77 + .head20
.head19 equ $ - fs_poly1305_poly1305_glue_adx_626addde7f77
	mov eax, 3
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_adx_626addde7f77 + .head21
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov eax, dword [rax-4]
	mov rdx, 0x100000000
	add rax, rdx
	mov edx, 64
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 32
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov edx, dword [rdx]
	add rax, rdx
	mov qword [rsp+96], rax
	mov qword [rsp+104], 0
	jmp fs_poly1305_poly1305_glue_adx_626addde7f77 + .head22
.head21 equ $ - fs_poly1305_poly1305_glue_adx_626addde7f77
	mov eax, 1
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_adx_626addde7f77 + .head23
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, word [rax-2]
	add rax, 0x10000
	mov edx, 32
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 16
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	movzx edx, word [rdx]
	add rax, rdx
	mov qword [rsp+96], rax
	mov qword [rsp+104], 0
	jmp fs_poly1305_poly1305_glue_adx_626addde7f77 + .head24
.head23 equ $ - fs_poly1305_poly1305_glue_adx_626addde7f77
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, byte [rax-1]
	add rax, 0x100
	mov edx, 16
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 8
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	movzx edx, byte [rdx]
	add rax, rdx
	mov qword [rsp+96], rax
	mov qword [rsp+104], 0
.head24 equ $ - fs_poly1305_poly1305_glue_adx_626addde7f77
.head22 equ $ - fs_poly1305_poly1305_glue_adx_626addde7f77
.head20 equ $ - fs_poly1305_poly1305_glue_adx_626addde7f77
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8, qword [rsp+104]
	mov r9d, 0
	mov rcx, qword [rsp+96]
	call fs_poly1305_poly_block_adx_8c9289dca8c4
.head17 equ $ - fs_poly1305_poly1305_glue_adx_626addde7f77
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_block_adx_8c9289dca8c4
.head14 equ $ - fs_poly1305_poly1305_glue_adx_626addde7f77
	mov rdi, qword [rsp]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	lea rdx, [rdx+16]
	call fs_poly1305_poly_tag_adx_98dfcce1857f
	lea rsp, [rbp-184]
	xor edx, edx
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
.size equ $ - fs_poly1305_poly1305_glue_adx_626addde7f77
section .pdata
	dd fs_poly1305_poly1305_glue_adx_626addde7f77 wrt ..imagebase
	dd fs_poly1305_poly1305_glue_adx_626addde7f77 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_verify_glue_adx_99661a547328
	align 64, int3
fs_poly1305_poly1305_verify_glue_adx_99661a547328:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_verify_glue_adx_99661a547328
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_verify_glue_adx_99661a547328
	sub rsp, 112
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov rax, qword [rsp+24]
	mov rax, qword [rax]
	mov rdx, 0xffffffc0fffffff
	and rax, rdx
	mov qword [rsp+72], rax
	mov rax, qword [rsp+24]
	mov rax, qword [rax+8]
	mov rdx, 0xffffffc0ffffffc
	and rax, rdx
	shr rax, 2
	mov qword [rsp+80], rax
	mov eax, 15
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_verify_glue_adx_99661a547328 + .head1
	mov rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+8]
	mov qword [rsp+56], rax
	mov qword [rsp+64], 1
	mov rax, qword [rsp+16]
	add rax, -16
	mov qword [rsp+32], rax
	jmp fs_poly1305_poly1305_verify_glue_adx_99661a547328 + .head2
.head1 equ $ - fs_poly1305_poly1305_verify_glue_adx_99661a547328
	mov rax, qword [rsp+16]
	cmp rax, 0
	je fs_poly1305_poly1305_verify_glue_adx_99661a547328 + .head3
	mov eax, 7
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_verify_glue_adx_99661a547328 + .head5
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov rax, qword [rax-8]
	shr rax, 8
	mov rdx, 0x100000000000000
	add rax, rdx
	mov edx, 120
	mov rsi, qword [rsp+16]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	mov qword [rsp+56], rax
	jmp fs_poly1305_poly1305_verify_glue_adx_99661a547328 + .head6
.head5 equ $ - fs_poly1305_poly1305_verify_glue_adx_99661a547328
	mov eax, 3
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_verify_glue_adx_99661a547328 + .head7
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov eax, dword [rax-4]
	mov rdx, 0x100000000
	add rax, rdx
	mov edx, 64
	mov rsi, qword [rsp+16]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 32
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+16]
	add rdx, qword [rsp+8]
	mov edx, dword [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_poly1305_poly1305_verify_glue_adx_99661a547328 + .head8
.head7 equ $ - fs_poly1305_poly1305_verify_glue_adx_99661a547328
	mov eax, 1
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_verify_glue_adx_99661a547328 + .head9
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, word [rax-2]
	add rax, 0x10000
	mov edx, 32
	mov rsi, qword [rsp+16]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 16
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+16]
	add rdx, qword [rsp+8]
	movzx edx, word [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_poly1305_poly1305_verify_glue_adx_99661a547328 + .head10
.head9 equ $ - fs_poly1305_poly1305_verify_glue_adx_99661a547328
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, byte [rax-1]
	add rax, 0x100
	mov edx, 16
	mov rsi, qword [rsp+16]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 8
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+16]
	add rdx, qword [rsp+8]
	movzx edx, byte [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
.head10 equ $ - fs_poly1305_poly1305_verify_glue_adx_99661a547328
.head8 equ $ - fs_poly1305_poly1305_verify_glue_adx_99661a547328
.head6 equ $ - fs_poly1305_poly1305_verify_glue_adx_99661a547328
	mov qword [rsp+64], 0
	mov qword [rsp+32], 0
	jmp fs_poly1305_poly1305_verify_glue_adx_99661a547328 + .head4
.head3 equ $ - fs_poly1305_poly1305_verify_glue_adx_99661a547328
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov rax, qword [rsp+16]
	mov qword [rsp+32], rax
.head4 equ $ - fs_poly1305_poly1305_verify_glue_adx_99661a547328
.head2 equ $ - fs_poly1305_poly1305_verify_glue_adx_99661a547328
	mov eax, 63
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_adx_99661a547328 + .head11
.head12 equ $ - fs_poly1305_poly1305_verify_glue_adx_99661a547328
	lea rdi, [rsp+48]
	lea rsi, [rsp+72]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov r8, qword [rsp+16]
	sub r8, qword [rsp+32]
	add r8, qword [rsp+8]
	mov r8, qword [r8+56]
	mov r9d, 1
	mov rcx, qword [rsp+16]
	sub rcx, qword [rsp+32]
	add rcx, qword [rsp+8]
	mov rcx, qword [rcx+48]
	call fs_poly1305_poly_four_adx_73fa98a426df
	mov rax, qword [rsp+32]
	add rax, -64
	mov qword [rsp+32], rax
	mov eax, 63
	cmp rax, qword [rsp+32]
	jb fs_poly1305_poly1305_verify_glue_adx_99661a547328 + .head12
.head11 equ $ - fs_poly1305_poly1305_verify_glue_adx_99661a547328
	mov rax, qword [rsp+32]
	cmp rax, 48
	jne fs_poly1305_poly1305_verify_glue_adx_99661a547328 + .head13
	lea rdi, [rsp+48]
	lea rsi, [rsp+72]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_four_adx_73fa98a426df
	jmp fs_poly1305_poly1305_verify_glue_adx_99661a547328 + .head14
.head13 equ $ - fs_poly1305_poly1305_verify_glue_adx_99661a547328
	mov eax, 15
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_adx_99661a547328 + .head15
.head16 equ $ - fs_poly1305_poly1305_verify_glue_adx_99661a547328
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8, qword [rsp+16]
	sub r8, qword [rsp+32]
	add r8, qword [rsp+8]
	mov r8, qword [r8+8]
	mov r9d, 1
	mov rcx, qword [rsp+16]
	sub rcx, qword [rsp+32]
	add rcx, qword [rsp+8]
	mov rcx, qword [rcx]
	call fs_poly1305_poly_block_adx_8c9289dca8c4
	mov rax, qword [rsp+32]
	add rax, -16
	mov qword [rsp+32], rax
	mov eax, 15
	cmp rax, qword [rsp+32]
	jb fs_poly1305_poly1305_verify_glue_adx_99661a547328 + .head16
.head15 equ $ - fs_poly1305_poly1305_verify_glue_adx_99661a547328
	mov rax, qword [rsp+32]
	cmp rax, 0
	je fs_poly1305_poly1305_verify_glue_adx_99661a547328 + .head17
	mov eax, 7
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_adx_99661a547328 + .head19
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+32]
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+96], rax
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov rax, qword [rax-8]
	shr rax, 8
	mov rdx, 0x100000000000000
	add rax, rdx
	mov edx, 120
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	mov qword [rsp+104], rax
	jmp fs_poly1305_poly1305_verify_glue_adx_99661a547328 + .head20
.head19 equ $ - fs_poly1305_poly1305_verify_glue_adx_99661a547328
	mov eax, 3
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_adx_99661a547328 + .head21
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov eax, dword [rax-4]
	mov rdx, 0x100000000
	add rax, rdx
	mov edx, 64
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 32
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov edx, dword [rdx]
	add rax, rdx
	mov qword [rsp+96], rax
	mov qword [rsp+104], 0
	jmp fs_poly1305_poly1305_verify_glue_adx_99661a547328 + .head22
.head21 equ $ - fs_poly1305_poly1305_verify_glue_adx_99661a547328
	mov eax, 1
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_adx_99661a547328 + .head23
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, word [rax-2]
	add rax, 0x10000
	mov edx, 32
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 16
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	movzx edx, word [rdx]
	add rax, rdx
	mov qword [rsp+96], rax
	mov qword [rsp+104], 0
	jmp fs_poly1305_poly1305_verify_glue_adx_99661a547328 + .head24
.head23 equ $ - fs_poly1305_poly1305_verify_glue_adx_99661a547328
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, byte [rax-1]
	add rax, 0x100
	mov edx, 16
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 8
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	movzx edx, byte [rdx]
	add rax, rdx
	mov qword [rsp+96], rax
	mov qword [rsp+104], 0
.head24 equ $ - fs_poly1305_poly1305_verify_glue_adx_99661a547328
.head22 equ $ - fs_poly1305_poly1305_verify_glue_adx_99661a547328
.head20 equ $ - fs_poly1305_poly1305_verify_glue_adx_99661a547328
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8, qword [rsp+104]
	mov r9d, 0
	mov rcx, qword [rsp+96]
	call fs_poly1305_poly_block_adx_8c9289dca8c4
.head17 equ $ - fs_poly1305_poly1305_verify_glue_adx_99661a547328
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_block_adx_8c9289dca8c4
.head14 equ $ - fs_poly1305_poly1305_verify_glue_adx_99661a547328
	lea rdi, [rsp+96]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	lea rdx, [rdx+16]
	call fs_poly1305_poly_tag_adx_98dfcce1857f
	mov rax, qword [rsp+96]
	mov rdx, qword [rsp]
	xor rax, qword [rdx]
	mov rdx, qword [rsp+104]
	mov rsi, qword [rsp]
	xor rdx, qword [rsi+8]
	or rax, rdx
	cmp rax, 0
	sete al
	movzx eax, al
	lea rsp, [rbp-184]
	xor edx, edx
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
.size equ $ - fs_poly1305_poly1305_verify_glue_adx_99661a547328
section .pdata
	dd fs_poly1305_poly1305_verify_glue_adx_99661a547328 wrt ..imagebase
	dd fs_poly1305_poly1305_verify_glue_adx_99661a547328 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_update_glue_adx_426a0b05edd6
	align 64, int3
fs_poly1305_poly1305_update_glue_adx_426a0b05edd6:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_update_glue_adx_426a0b05edd6
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_update_glue_adx_426a0b05edd6
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov rax, qword [rsp]
	mov rax, qword [rax+72]
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	shr rax, 32
	cmp rax, 0x6c1f9e35
	jne fs_poly1305_poly1305_update_glue_adx_426a0b05edd6 + .head1
	mov rax, qword [rsp+32]
	and rax, 15
	mov qword [rsp+32], rax
	jmp fs_poly1305_poly1305_update_glue_adx_426a0b05edd6 + .head2
.head1 equ $ - fs_poly1305_poly1305_update_glue_adx_426a0b05edd6
	ud2
.head2 equ $ - fs_poly1305_poly1305_update_glue_adx_426a0b05edd6
	mov rax, qword [rsp+16]
	cmp rax, 0
	je fs_poly1305_poly1305_update_glue_adx_426a0b05edd6 + .head3
	mov rax, qword [rsp+32]
	cmp rax, 0
	je fs_poly1305_poly1305_update_glue_adx_426a0b05edd6 + .head5
	mov eax, 16
	sub rax, qword [rsp+32]
	mov qword [rsp+40], rax
	mov rax, qword [rsp+16]
	cmp rax, qword [rsp+40]
	jae fs_poly1305_poly1305_update_glue_adx_426a0b05edd6 + .head7
	mov rax, qword [rsp+16]
	mov qword [rsp+40], rax
.head7 equ $ - fs_poly1305_poly1305_update_glue_adx_426a0b05edd6
	mov eax, 7
	cmp rax, qword [rsp+40]
	jae fs_poly1305_poly1305_update_glue_adx_426a0b05edd6 + .head9
	mov rax, qword [rsp+40]
	sub rax, qword [rsp+40]
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+40]
	add rax, qword [rsp+8]
	mov rax, qword [rax-8]
	shr rax, 8
	add rax, 0
	mov edx, 120
	mov rsi, qword [rsp+40]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	mov qword [rsp+56], rax
	jmp fs_poly1305_poly1305_update_glue_adx_426a0b05edd6 + .head10
.head9 equ $ - fs_poly1305_poly1305_update_glue_adx_426a0b05edd6
	mov eax, 3
	cmp rax, qword [rsp+40]
	jae fs_poly1305_poly1305_update_glue_adx_426a0b05edd6 + .head11
	mov rax, qword [rsp+40]
	add rax, qword [rsp+8]
	mov eax, dword [rax-4]
	add rax, 0
	mov edx, 64
	mov rsi, qword [rsp+40]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 32
	mov rdx, qword [rsp+40]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+8]
	mov edx, dword [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_poly1305_poly1305_update_glue_adx_426a0b05edd6 + .head12
.head11 equ $ - fs_poly1305_poly1305_update_glue_adx_426a0b05edd6
	mov eax, 1
	cmp rax, qword [rsp+40]
	jae fs_poly1305_poly1305_update_glue_adx_426a0b05edd6 + .head13
	mov rax, qword [rsp+40]
	add rax, qword [rsp+8]
	movzx eax, word [rax-2]
	add rax, 0
	mov edx, 32
	mov rsi, qword [rsp+40]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 16
	mov rdx, qword [rsp+40]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+8]
	movzx edx, word [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_poly1305_poly1305_update_glue_adx_426a0b05edd6 + .head14
.head13 equ $ - fs_poly1305_poly1305_update_glue_adx_426a0b05edd6
	mov rax, qword [rsp+40]
	add rax, qword [rsp+8]
	movzx eax, byte [rax-1]
	add rax, 0
	mov edx, 16
	mov rsi, qword [rsp+40]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 8
	mov rdx, qword [rsp+40]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+8]
	movzx edx, byte [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
.head14 equ $ - fs_poly1305_poly1305_update_glue_adx_426a0b05edd6
.head12 equ $ - fs_poly1305_poly1305_update_glue_adx_426a0b05edd6
.head10 equ $ - fs_poly1305_poly1305_update_glue_adx_426a0b05edd6
	mov eax, 7
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_update_glue_adx_426a0b05edd6 + .head15
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp+32]
	shl rdx, 3
	shlx rax, rax, rdx
	mov rdx, qword [rsp]
	add rax, qword [rdx+64]
	mov rdx, qword [rsp]
	mov qword [rdx+64], rax
	jmp fs_poly1305_poly1305_update_glue_adx_426a0b05edd6 + .head16
.head15 equ $ - fs_poly1305_poly1305_update_glue_adx_426a0b05edd6
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp+32]
	shl rdx, 3
	shlx rax, rax, rdx
	mov rdx, qword [rsp]
	add rax, qword [rdx+56]
	mov rdx, qword [rsp]
	mov qword [rdx+56], rax
	mov rax, qword [rsp+48]
	mov edx, 64
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	mov rdx, qword [rsp+56]
	mov rsi, qword [rsp+32]
	shl rsi, 3
	shlx rdx, rdx, rsi
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+64], rax
.head16 equ $ - fs_poly1305_poly1305_update_glue_adx_426a0b05edd6
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+40]
	mov qword [rsp+24], rax
	mov rax, qword [rsp+32]
	add rax, qword [rsp+40]
	and rax, 15
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	cmp rax, 0
	jne fs_poly1305_poly1305_update_glue_adx_426a0b05edd6 + .head17
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp]
	lea rdx, [rdx+24]
	mov r8, qword [rsp]
	mov r8, qword [r8+64]
	mov r9d, 1
	mov rcx, qword [rsp]
	mov rcx, qword [rcx+56]
	call fs_poly1305_poly_block_adx_8c9289dca8c4
.head17 equ $ - fs_poly1305_poly1305_update_glue_adx_426a0b05edd6
	jmp fs_poly1305_poly1305_update_glue_adx_426a0b05edd6 + .head6
.head5 equ $ - fs_poly1305_poly1305_update_glue_adx_426a0b05edd6
	mov rax, qword [rsp+16]
	mov qword [rsp+24], rax
.head6 equ $ - fs_poly1305_poly1305_update_glue_adx_426a0b05edd6
	mov rax, qword [rsp+24]
	cmp rax, 0
	je fs_poly1305_poly1305_update_glue_adx_426a0b05edd6 + .head19
	mov eax, 63
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_adx_426a0b05edd6 + .head21
.head22 equ $ - fs_poly1305_poly1305_update_glue_adx_426a0b05edd6
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	lea rsi, [rsi+24]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	add rdx, qword [rsp+8]
	mov r8, qword [rsp+16]
	sub r8, qword [rsp+24]
	add r8, qword [rsp+8]
	mov r8, qword [r8+56]
	mov r9d, 1
	mov rcx, qword [rsp+16]
	sub rcx, qword [rsp+24]
	add rcx, qword [rsp+8]
	mov rcx, qword [rcx+48]
	call fs_poly1305_poly_four_adx_73fa98a426df
	mov rax, qword [rsp+24]
	add rax, -64
	mov qword [rsp+24], rax
	mov eax, 63
	cmp rax, qword [rsp+24]
	jb fs_poly1305_poly1305_update_glue_adx_426a0b05edd6 + .head22
.head21 equ $ - fs_poly1305_poly1305_update_glue_adx_426a0b05edd6
	mov eax, 15
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_adx_426a0b05edd6 + .head23
.head24 equ $ - fs_poly1305_poly1305_update_glue_adx_426a0b05edd6
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp]
	lea rdx, [rdx+24]
	mov r8, qword [rsp+16]
	sub r8, qword [rsp+24]
	add r8, qword [rsp+8]
	mov r8, qword [r8+8]
	mov r9d, 1
	mov rcx, qword [rsp+16]
	sub rcx, qword [rsp+24]
	add rcx, qword [rsp+8]
	mov rcx, qword [rcx]
	call fs_poly1305_poly_block_adx_8c9289dca8c4
	mov rax, qword [rsp+24]
	add rax, -16
	mov qword [rsp+24], rax
	mov eax, 15
	cmp rax, qword [rsp+24]
	jb fs_poly1305_poly1305_update_glue_adx_426a0b05edd6 + .head24
.head23 equ $ - fs_poly1305_poly1305_update_glue_adx_426a0b05edd6
	mov rax, qword [rsp+24]
	mov qword [rsp+32], rax
	mov rax, qword [rsp+24]
	cmp rax, 0
	je fs_poly1305_poly1305_update_glue_adx_426a0b05edd6 + .head25
	mov eax, 7
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_adx_426a0b05edd6 + .head27
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov rdx, qword [rsp]
	mov qword [rdx+56], rax
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov rax, qword [rax-8]
	shr rax, 8
	add rax, 0
	mov edx, 120
	mov rsi, qword [rsp+24]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+64], rax
	jmp fs_poly1305_poly1305_update_glue_adx_426a0b05edd6 + .head28
.head27 equ $ - fs_poly1305_poly1305_update_glue_adx_426a0b05edd6
	mov eax, 3
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_adx_426a0b05edd6 + .head29
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov eax, dword [rax-4]
	add rax, 0
	mov edx, 64
	mov rsi, qword [rsp+24]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 32
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	add rdx, qword [rsp+8]
	mov edx, dword [rdx]
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+56], rax
	mov rdx, qword [rsp]
	mov qword [rdx+64], 0
	jmp fs_poly1305_poly1305_update_glue_adx_426a0b05edd6 + .head30
.head29 equ $ - fs_poly1305_poly1305_update_glue_adx_426a0b05edd6
	mov eax, 1
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_adx_426a0b05edd6 + .head31
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, word [rax-2]
	add rax, 0
	mov edx, 32
	mov rsi, qword [rsp+24]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 16
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	add rdx, qword [rsp+8]
	movzx edx, word [rdx]
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+56], rax
	mov rdx, qword [rsp]
	mov qword [rdx+64], 0
	jmp fs_poly1305_poly1305_update_glue_adx_426a0b05edd6 + .head32
.head31 equ $ - fs_poly1305_poly1305_update_glue_adx_426a0b05edd6
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, byte [rax-1]
	add rax, 0
	mov edx, 16
	mov rsi, qword [rsp+24]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 8
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	add rdx, qword [rsp+8]
	movzx edx, byte [rdx]
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+56], rax
	mov rdx, qword [rsp]
	mov qword [rdx+64], 0
.head32 equ $ - fs_poly1305_poly1305_update_glue_adx_426a0b05edd6
.head30 equ $ - fs_poly1305_poly1305_update_glue_adx_426a0b05edd6
.head28 equ $ - fs_poly1305_poly1305_update_glue_adx_426a0b05edd6
.head25 equ $ - fs_poly1305_poly1305_update_glue_adx_426a0b05edd6
.head19 equ $ - fs_poly1305_poly1305_update_glue_adx_426a0b05edd6
	mov rax, qword [rsp+32]
	mov rdx, 0x6c1f9e3500000000
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+72], rax
.head3 equ $ - fs_poly1305_poly1305_update_glue_adx_426a0b05edd6
	lea rsp, [rbp-136]
	xor edx, edx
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
.size equ $ - fs_poly1305_poly1305_update_glue_adx_426a0b05edd6
section .pdata
	dd fs_poly1305_poly1305_update_glue_adx_426a0b05edd6 wrt ..imagebase
	dd fs_poly1305_poly1305_update_glue_adx_426a0b05edd6 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_final_glue_adx_c68d9f1e8cb1
	align 64, int3
fs_poly1305_poly1305_final_glue_adx_c68d9f1e8cb1:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_final_glue_adx_c68d9f1e8cb1
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_final_glue_adx_c68d9f1e8cb1
	sub rsp, 32
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], 0
	mov rax, qword [rsp]
	mov rax, qword [rax+72]
	mov qword [rsp+16], rax
	mov rax, qword [rsp+16]
	shr rax, 32
	cmp rax, 0x6c1f9e35
	jne fs_poly1305_poly1305_final_glue_adx_c68d9f1e8cb1 + .head1
	mov rax, qword [rsp+16]
	and rax, 15
	mov qword [rsp+16], rax
	jmp fs_poly1305_poly1305_final_glue_adx_c68d9f1e8cb1 + .head2
.head1 equ $ - fs_poly1305_poly1305_final_glue_adx_c68d9f1e8cb1
	ud2
.head2 equ $ - fs_poly1305_poly1305_final_glue_adx_c68d9f1e8cb1
	mov rax, qword [rsp+16]
	cmp rax, 0
	je fs_poly1305_poly1305_final_glue_adx_c68d9f1e8cb1 + .head3
	mov eax, 7
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_final_glue_adx_c68d9f1e8cb1 + .head5
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp]
	lea rdx, [rdx+24]
	mov r8d, 1
	mov rax, qword [rsp+16]
	shl rax, 3
	shlx r8, r8, rax
	mov rax, qword [rsp]
	add r8, qword [rax+64]
	mov r9d, 0
	mov rcx, qword [rsp]
	mov rcx, qword [rcx+56]
	call fs_poly1305_poly_block_adx_8c9289dca8c4
	jmp fs_poly1305_poly1305_final_glue_adx_c68d9f1e8cb1 + .head6
.head5 equ $ - fs_poly1305_poly1305_final_glue_adx_c68d9f1e8cb1
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp]
	lea rdx, [rdx+24]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 1
	mov rax, qword [rsp+16]
	shl rax, 3
	shlx rcx, rcx, rax
	mov rax, qword [rsp]
	add rcx, qword [rax+56]
	call fs_poly1305_poly_block_adx_8c9289dca8c4
.head6 equ $ - fs_poly1305_poly1305_final_glue_adx_c68d9f1e8cb1
.head3 equ $ - fs_poly1305_poly1305_final_glue_adx_c68d9f1e8cb1
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp]
	lea rdx, [rdx+24]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_block_adx_8c9289dca8c4
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp]
	lea rdx, [rdx+40]
	call fs_poly1305_poly_tag_adx_98dfcce1857f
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
	lea rsp, [rbp-48]
	xor edx, edx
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
.size equ $ - fs_poly1305_poly1305_final_glue_adx_c68d9f1e8cb1
section .pdata
	dd fs_poly1305_poly1305_final_glue_adx_c68d9f1e8cb1 wrt ..imagebase
	dd fs_poly1305_poly1305_final_glue_adx_c68d9f1e8cb1 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly_turns_glue_avx2_1e92b36ed12e
	align 64, int3
fs_poly1305_poly_turns_glue_avx2_1e92b36ed12e:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly_turns_glue_avx2_1e92b36ed12e
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly_turns_glue_avx2_1e92b36ed12e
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
	call fs_poly1305_poly_block_adx_accc755066dc
	lea rdi, [rsp+1032]
	lea rsi, [rsp+1008]
	mov rdx, qword [rsp+8]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_block_adx_accc755066dc
	lea rdi, [rsp+1056]
	lea rsi, [rsp+1032]
	mov rdx, qword [rsp+8]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_block_adx_accc755066dc
	lea rdi, [rsp+64]
	lea rsi, [rsp+960]
	call fs_poly1305_poly_table_avx2_03162a7b2668
	mov rdi, qword [rsp]
	lea rsi, [rsp+64]
	mov rdx, qword [rsp+16]
	mov rcx, qword [rsp+24]
	call fs_poly1305_poly_loop_avx2_98681aa98679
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
.head0 equ $ - fs_poly1305_poly_turns_glue_avx2_1e92b36ed12e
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
	jne fs_poly1305_poly_turns_glue_avx2_1e92b36ed12e + .head0
	leave
	ret
.size equ $ - fs_poly1305_poly_turns_glue_avx2_1e92b36ed12e
section .pdata
	dd fs_poly1305_poly_turns_glue_avx2_1e92b36ed12e wrt ..imagebase
	dd fs_poly1305_poly_turns_glue_avx2_1e92b36ed12e + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_glue_avx2_7080358aa8dc
	align 64, int3
fs_poly1305_poly1305_glue_avx2_7080358aa8dc:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_glue_avx2_7080358aa8dc
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_glue_avx2_7080358aa8dc
	sub rsp, 112
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov rax, qword [rsp+24]
	mov rax, qword [rax]
	mov rdx, 0xffffffc0fffffff
	and rax, rdx
	mov qword [rsp+72], rax
	mov rax, qword [rsp+24]
	mov rax, qword [rax+8]
	mov rdx, 0xffffffc0ffffffc
	and rax, rdx
	shr rax, 2
	mov qword [rsp+80], rax
	mov eax, 15
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_glue_avx2_7080358aa8dc + .head1
	mov eax, 0x1ff
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_glue_avx2_7080358aa8dc + .head3
	mov rax, qword [rsp+16]
	and rax, 112
	cmp rax, 0
	je fs_poly1305_poly1305_glue_avx2_7080358aa8dc + .head5
	mov rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+8]
	mov qword [rsp+56], rax
	mov qword [rsp+64], 1
	mov rax, qword [rsp+16]
	add rax, -16
	mov qword [rsp+32], rax
	jmp fs_poly1305_poly1305_glue_avx2_7080358aa8dc + .head6
.head5 equ $ - fs_poly1305_poly1305_glue_avx2_7080358aa8dc
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov rax, qword [rsp+16]
	mov qword [rsp+32], rax
.head6 equ $ - fs_poly1305_poly1305_glue_avx2_7080358aa8dc
	jmp fs_poly1305_poly1305_glue_avx2_7080358aa8dc + .head4
.head3 equ $ - fs_poly1305_poly1305_glue_avx2_7080358aa8dc
	mov rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+8]
	mov qword [rsp+56], rax
	mov qword [rsp+64], 1
	mov rax, qword [rsp+16]
	add rax, -16
	mov qword [rsp+32], rax
.head4 equ $ - fs_poly1305_poly1305_glue_avx2_7080358aa8dc
	jmp fs_poly1305_poly1305_glue_avx2_7080358aa8dc + .head2
.head1 equ $ - fs_poly1305_poly1305_glue_avx2_7080358aa8dc
	mov rax, qword [rsp+16]
	cmp rax, 0
	je fs_poly1305_poly1305_glue_avx2_7080358aa8dc + .head7
	mov eax, 7
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_glue_avx2_7080358aa8dc + .head9
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov rax, qword [rax-8]
	shr rax, 8
	mov rdx, 0x100000000000000
	add rax, rdx
	mov edx, 120
	mov rsi, qword [rsp+16]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	mov qword [rsp+56], rax
	jmp fs_poly1305_poly1305_glue_avx2_7080358aa8dc + .head10
.head9 equ $ - fs_poly1305_poly1305_glue_avx2_7080358aa8dc
	mov eax, 3
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_glue_avx2_7080358aa8dc + .head11
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov eax, dword [rax-4]
	mov rdx, 0x100000000
	add rax, rdx
	mov edx, 64
	mov rsi, qword [rsp+16]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 32
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+16]
	add rdx, qword [rsp+8]
	mov edx, dword [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_poly1305_poly1305_glue_avx2_7080358aa8dc + .head12
.head11 equ $ - fs_poly1305_poly1305_glue_avx2_7080358aa8dc
	mov eax, 1
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_glue_avx2_7080358aa8dc + .head13
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, word [rax-2]
	add rax, 0x10000
	mov edx, 32
	mov rsi, qword [rsp+16]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 16
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+16]
	add rdx, qword [rsp+8]
	movzx edx, word [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_poly1305_poly1305_glue_avx2_7080358aa8dc + .head14
.head13 equ $ - fs_poly1305_poly1305_glue_avx2_7080358aa8dc
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, byte [rax-1]
	add rax, 0x100
	mov edx, 16
	mov rsi, qword [rsp+16]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 8
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+16]
	add rdx, qword [rsp+8]
	movzx edx, byte [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
.head14 equ $ - fs_poly1305_poly1305_glue_avx2_7080358aa8dc
.head12 equ $ - fs_poly1305_poly1305_glue_avx2_7080358aa8dc
.head10 equ $ - fs_poly1305_poly1305_glue_avx2_7080358aa8dc
	mov qword [rsp+64], 0
	mov qword [rsp+32], 0
	jmp fs_poly1305_poly1305_glue_avx2_7080358aa8dc + .head8
.head7 equ $ - fs_poly1305_poly1305_glue_avx2_7080358aa8dc
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov rax, qword [rsp+16]
	mov qword [rsp+32], rax
.head8 equ $ - fs_poly1305_poly1305_glue_avx2_7080358aa8dc
.head2 equ $ - fs_poly1305_poly1305_glue_avx2_7080358aa8dc
	mov eax, 0x1ff
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_avx2_7080358aa8dc + .head15
	lea rdi, [rsp+48]
	lea rsi, [rsp+72]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+32]
	shr rcx, 7
	call fs_poly1305_poly_turns_glue_avx2_1e92b36ed12e
	mov rax, qword [rsp+32]
	and rax, 127
	mov qword [rsp+32], rax
.head15 equ $ - fs_poly1305_poly1305_glue_avx2_7080358aa8dc
	mov eax, 63
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_avx2_7080358aa8dc + .head17
.head18 equ $ - fs_poly1305_poly1305_glue_avx2_7080358aa8dc
	lea rdi, [rsp+48]
	lea rsi, [rsp+72]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov r8, qword [rsp+16]
	sub r8, qword [rsp+32]
	add r8, qword [rsp+8]
	mov r8, qword [r8+56]
	mov r9d, 1
	mov rcx, qword [rsp+16]
	sub rcx, qword [rsp+32]
	add rcx, qword [rsp+8]
	mov rcx, qword [rcx+48]
	call fs_poly1305_poly_four_adx_73fa98a426df
	mov rax, qword [rsp+32]
	add rax, -64
	mov qword [rsp+32], rax
	mov eax, 63
	cmp rax, qword [rsp+32]
	jb fs_poly1305_poly1305_glue_avx2_7080358aa8dc + .head18
.head17 equ $ - fs_poly1305_poly1305_glue_avx2_7080358aa8dc
	mov rax, qword [rsp+32]
	cmp rax, 48
	jne fs_poly1305_poly1305_glue_avx2_7080358aa8dc + .head19
	lea rdi, [rsp+48]
	lea rsi, [rsp+72]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_four_adx_73fa98a426df
	jmp fs_poly1305_poly1305_glue_avx2_7080358aa8dc + .head20
.head19 equ $ - fs_poly1305_poly1305_glue_avx2_7080358aa8dc
	mov eax, 15
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_avx2_7080358aa8dc + .head21
.head22 equ $ - fs_poly1305_poly1305_glue_avx2_7080358aa8dc
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8, qword [rsp+16]
	sub r8, qword [rsp+32]
	add r8, qword [rsp+8]
	mov r8, qword [r8+8]
	mov r9d, 1
	mov rcx, qword [rsp+16]
	sub rcx, qword [rsp+32]
	add rcx, qword [rsp+8]
	mov rcx, qword [rcx]
	call fs_poly1305_poly_block_adx_accc755066dc
	mov rax, qword [rsp+32]
	add rax, -16
	mov qword [rsp+32], rax
	mov eax, 15
	cmp rax, qword [rsp+32]
	jb fs_poly1305_poly1305_glue_avx2_7080358aa8dc + .head22
.head21 equ $ - fs_poly1305_poly1305_glue_avx2_7080358aa8dc
	mov rax, qword [rsp+32]
	cmp rax, 0
	je fs_poly1305_poly1305_glue_avx2_7080358aa8dc + .head23
	mov eax, 7
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_avx2_7080358aa8dc + .head25
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+32]
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+96], rax
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov rax, qword [rax-8]
	shr rax, 8
	mov rdx, 0x100000000000000
	add rax, rdx
	mov edx, 120
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	mov qword [rsp+104], rax
	jmp fs_poly1305_poly1305_glue_avx2_7080358aa8dc + .head26
.head25 equ $ - fs_poly1305_poly1305_glue_avx2_7080358aa8dc
	mov eax, 3
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_avx2_7080358aa8dc + .head27
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov eax, dword [rax-4]
	mov rdx, 0x100000000
	add rax, rdx
	mov edx, 64
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 32
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov edx, dword [rdx]
	add rax, rdx
	mov qword [rsp+96], rax
	mov qword [rsp+104], 0
	jmp fs_poly1305_poly1305_glue_avx2_7080358aa8dc + .head28
.head27 equ $ - fs_poly1305_poly1305_glue_avx2_7080358aa8dc
	mov eax, 1
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_avx2_7080358aa8dc + .head29
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, word [rax-2]
	add rax, 0x10000
	mov edx, 32
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 16
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	movzx edx, word [rdx]
	add rax, rdx
	mov qword [rsp+96], rax
	mov qword [rsp+104], 0
	jmp fs_poly1305_poly1305_glue_avx2_7080358aa8dc + .head30
.head29 equ $ - fs_poly1305_poly1305_glue_avx2_7080358aa8dc
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, byte [rax-1]
	add rax, 0x100
	mov edx, 16
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 8
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	movzx edx, byte [rdx]
	add rax, rdx
	mov qword [rsp+96], rax
	mov qword [rsp+104], 0
.head30 equ $ - fs_poly1305_poly1305_glue_avx2_7080358aa8dc
.head28 equ $ - fs_poly1305_poly1305_glue_avx2_7080358aa8dc
.head26 equ $ - fs_poly1305_poly1305_glue_avx2_7080358aa8dc
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8, qword [rsp+104]
	mov r9d, 0
	mov rcx, qword [rsp+96]
	call fs_poly1305_poly_block_adx_accc755066dc
.head23 equ $ - fs_poly1305_poly1305_glue_avx2_7080358aa8dc
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_block_adx_accc755066dc
.head20 equ $ - fs_poly1305_poly1305_glue_avx2_7080358aa8dc
	mov rdi, qword [rsp]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	lea rdx, [rdx+16]
	call fs_poly1305_poly_tag_adx_98dfcce1857f
	lea rsp, [rbp-192]
	and rsp, -32
	vpxor xmm0, xmm0, xmm0
	vmovdqu oword [rbp-16], xmm0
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
.size equ $ - fs_poly1305_poly1305_glue_avx2_7080358aa8dc
section .pdata
	dd fs_poly1305_poly1305_glue_avx2_7080358aa8dc wrt ..imagebase
	dd fs_poly1305_poly1305_glue_avx2_7080358aa8dc + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe
	align 64, int3
fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe
	sub rsp, 112
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov rax, qword [rsp+24]
	mov rax, qword [rax]
	mov rdx, 0xffffffc0fffffff
	and rax, rdx
	mov qword [rsp+72], rax
	mov rax, qword [rsp+24]
	mov rax, qword [rax+8]
	mov rdx, 0xffffffc0ffffffc
	and rax, rdx
	shr rax, 2
	mov qword [rsp+80], rax
	mov eax, 15
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe + .head1
	mov eax, 0x1ff
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe + .head3
	mov rax, qword [rsp+16]
	and rax, 112
	cmp rax, 0
	je fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe + .head5
	mov rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+8]
	mov qword [rsp+56], rax
	mov qword [rsp+64], 1
	mov rax, qword [rsp+16]
	add rax, -16
	mov qword [rsp+32], rax
	jmp fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe + .head6
.head5 equ $ - fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov rax, qword [rsp+16]
	mov qword [rsp+32], rax
.head6 equ $ - fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe
	jmp fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe + .head4
.head3 equ $ - fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe
	mov rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+8]
	mov qword [rsp+56], rax
	mov qword [rsp+64], 1
	mov rax, qword [rsp+16]
	add rax, -16
	mov qword [rsp+32], rax
.head4 equ $ - fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe
	jmp fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe + .head2
.head1 equ $ - fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe
	mov rax, qword [rsp+16]
	cmp rax, 0
	je fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe + .head7
	mov eax, 7
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe + .head9
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov rax, qword [rax-8]
	shr rax, 8
	mov rdx, 0x100000000000000
	add rax, rdx
	mov edx, 120
	mov rsi, qword [rsp+16]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	mov qword [rsp+56], rax
	jmp fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe + .head10
.head9 equ $ - fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe
	mov eax, 3
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe + .head11
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov eax, dword [rax-4]
	mov rdx, 0x100000000
	add rax, rdx
	mov edx, 64
	mov rsi, qword [rsp+16]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 32
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+16]
	add rdx, qword [rsp+8]
	mov edx, dword [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe + .head12
.head11 equ $ - fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe
	mov eax, 1
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe + .head13
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, word [rax-2]
	add rax, 0x10000
	mov edx, 32
	mov rsi, qword [rsp+16]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 16
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+16]
	add rdx, qword [rsp+8]
	movzx edx, word [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe + .head14
.head13 equ $ - fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, byte [rax-1]
	add rax, 0x100
	mov edx, 16
	mov rsi, qword [rsp+16]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 8
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+16]
	add rdx, qword [rsp+8]
	movzx edx, byte [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
.head14 equ $ - fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe
.head12 equ $ - fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe
.head10 equ $ - fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe
	mov qword [rsp+64], 0
	mov qword [rsp+32], 0
	jmp fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe + .head8
.head7 equ $ - fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov rax, qword [rsp+16]
	mov qword [rsp+32], rax
.head8 equ $ - fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe
.head2 equ $ - fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe
	mov eax, 0x1ff
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe + .head15
	lea rdi, [rsp+48]
	lea rsi, [rsp+72]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+32]
	shr rcx, 7
	call fs_poly1305_poly_turns_glue_avx2_1e92b36ed12e
	mov rax, qword [rsp+32]
	and rax, 127
	mov qword [rsp+32], rax
.head15 equ $ - fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe
	mov eax, 63
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe + .head17
.head18 equ $ - fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe
	lea rdi, [rsp+48]
	lea rsi, [rsp+72]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov r8, qword [rsp+16]
	sub r8, qword [rsp+32]
	add r8, qword [rsp+8]
	mov r8, qword [r8+56]
	mov r9d, 1
	mov rcx, qword [rsp+16]
	sub rcx, qword [rsp+32]
	add rcx, qword [rsp+8]
	mov rcx, qword [rcx+48]
	call fs_poly1305_poly_four_adx_73fa98a426df
	mov rax, qword [rsp+32]
	add rax, -64
	mov qword [rsp+32], rax
	mov eax, 63
	cmp rax, qword [rsp+32]
	jb fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe + .head18
.head17 equ $ - fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe
	mov rax, qword [rsp+32]
	cmp rax, 48
	jne fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe + .head19
	lea rdi, [rsp+48]
	lea rsi, [rsp+72]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_four_adx_73fa98a426df
	jmp fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe + .head20
.head19 equ $ - fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe
	mov eax, 15
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe + .head21
.head22 equ $ - fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8, qword [rsp+16]
	sub r8, qword [rsp+32]
	add r8, qword [rsp+8]
	mov r8, qword [r8+8]
	mov r9d, 1
	mov rcx, qword [rsp+16]
	sub rcx, qword [rsp+32]
	add rcx, qword [rsp+8]
	mov rcx, qword [rcx]
	call fs_poly1305_poly_block_adx_accc755066dc
	mov rax, qword [rsp+32]
	add rax, -16
	mov qword [rsp+32], rax
	mov eax, 15
	cmp rax, qword [rsp+32]
	jb fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe + .head22
.head21 equ $ - fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe
	mov rax, qword [rsp+32]
	cmp rax, 0
	je fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe + .head23
	mov eax, 7
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe + .head25
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+32]
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+96], rax
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov rax, qword [rax-8]
	shr rax, 8
	mov rdx, 0x100000000000000
	add rax, rdx
	mov edx, 120
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	mov qword [rsp+104], rax
	jmp fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe + .head26
.head25 equ $ - fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe
	mov eax, 3
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe + .head27
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov eax, dword [rax-4]
	mov rdx, 0x100000000
	add rax, rdx
	mov edx, 64
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 32
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov edx, dword [rdx]
	add rax, rdx
	mov qword [rsp+96], rax
	mov qword [rsp+104], 0
	jmp fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe + .head28
.head27 equ $ - fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe
	mov eax, 1
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe + .head29
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, word [rax-2]
	add rax, 0x10000
	mov edx, 32
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 16
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	movzx edx, word [rdx]
	add rax, rdx
	mov qword [rsp+96], rax
	mov qword [rsp+104], 0
	jmp fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe + .head30
.head29 equ $ - fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, byte [rax-1]
	add rax, 0x100
	mov edx, 16
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 8
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	movzx edx, byte [rdx]
	add rax, rdx
	mov qword [rsp+96], rax
	mov qword [rsp+104], 0
.head30 equ $ - fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe
.head28 equ $ - fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe
.head26 equ $ - fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8, qword [rsp+104]
	mov r9d, 0
	mov rcx, qword [rsp+96]
	call fs_poly1305_poly_block_adx_accc755066dc
.head23 equ $ - fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_block_adx_accc755066dc
.head20 equ $ - fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe
	lea rdi, [rsp+96]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	lea rdx, [rdx+16]
	call fs_poly1305_poly_tag_adx_98dfcce1857f
	mov rax, qword [rsp+96]
	mov rdx, qword [rsp]
	xor rax, qword [rdx]
	mov rdx, qword [rsp+104]
	mov rsi, qword [rsp]
	xor rdx, qword [rsi+8]
	or rax, rdx
	cmp rax, 0
	sete al
	movzx eax, al
	lea rsp, [rbp-192]
	and rsp, -32
	vpxor xmm0, xmm0, xmm0
	vmovdqu oword [rbp-16], xmm0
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
.size equ $ - fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe
section .pdata
	dd fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe wrt ..imagebase
	dd fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_init_glue_avx2_cf6d080d91fc
	align 64, int3
fs_poly1305_poly1305_init_glue_avx2_cf6d080d91fc:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_init_glue_avx2_cf6d080d91fc
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_init_glue_avx2_cf6d080d91fc
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdx, qword [rsp]
	mov qword [rdx], 0
	mov rdx, qword [rsp]
	mov qword [rdx+8], 0
	mov rdx, qword [rsp]
	mov qword [rdx+16], 0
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
	mov rax, 0x6c1f9e3500000000
	mov rdx, qword [rsp]
	mov qword [rdx+72], rax
	lea rsp, [rbp-32]
	and rsp, -32
	vpxor xmm0, xmm0, xmm0
	vmovdqu oword [rbp-16], xmm0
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
.size equ $ - fs_poly1305_poly1305_init_glue_avx2_cf6d080d91fc
section .pdata
	dd fs_poly1305_poly1305_init_glue_avx2_cf6d080d91fc wrt ..imagebase
	dd fs_poly1305_poly1305_init_glue_avx2_cf6d080d91fc + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_update_glue_avx2_188620e74517
	align 64, int3
fs_poly1305_poly1305_update_glue_avx2_188620e74517:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_update_glue_avx2_188620e74517
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_update_glue_avx2_188620e74517
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov rax, qword [rsp]
	mov rax, qword [rax+72]
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	shr rax, 32
	cmp rax, 0x6c1f9e35
	jne fs_poly1305_poly1305_update_glue_avx2_188620e74517 + .head1
	mov rax, qword [rsp+32]
	and rax, 15
	mov qword [rsp+32], rax
	jmp fs_poly1305_poly1305_update_glue_avx2_188620e74517 + .head2
.head1 equ $ - fs_poly1305_poly1305_update_glue_avx2_188620e74517
	ud2
.head2 equ $ - fs_poly1305_poly1305_update_glue_avx2_188620e74517
	mov rax, qword [rsp+16]
	cmp rax, 0
	je fs_poly1305_poly1305_update_glue_avx2_188620e74517 + .head3
	mov rax, qword [rsp+32]
	cmp rax, 0
	je fs_poly1305_poly1305_update_glue_avx2_188620e74517 + .head5
	mov eax, 16
	sub rax, qword [rsp+32]
	mov qword [rsp+40], rax
	mov rax, qword [rsp+16]
	cmp rax, qword [rsp+40]
	jae fs_poly1305_poly1305_update_glue_avx2_188620e74517 + .head7
	mov rax, qword [rsp+16]
	mov qword [rsp+40], rax
.head7 equ $ - fs_poly1305_poly1305_update_glue_avx2_188620e74517
	mov eax, 7
	cmp rax, qword [rsp+40]
	jae fs_poly1305_poly1305_update_glue_avx2_188620e74517 + .head9
	mov rax, qword [rsp+40]
	sub rax, qword [rsp+40]
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+40]
	add rax, qword [rsp+8]
	mov rax, qword [rax-8]
	shr rax, 8
	add rax, 0
	mov edx, 120
	mov rsi, qword [rsp+40]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	mov qword [rsp+56], rax
	jmp fs_poly1305_poly1305_update_glue_avx2_188620e74517 + .head10
.head9 equ $ - fs_poly1305_poly1305_update_glue_avx2_188620e74517
	mov eax, 3
	cmp rax, qword [rsp+40]
	jae fs_poly1305_poly1305_update_glue_avx2_188620e74517 + .head11
	mov rax, qword [rsp+40]
	add rax, qword [rsp+8]
	mov eax, dword [rax-4]
	add rax, 0
	mov edx, 64
	mov rsi, qword [rsp+40]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 32
	mov rdx, qword [rsp+40]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+8]
	mov edx, dword [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_poly1305_poly1305_update_glue_avx2_188620e74517 + .head12
.head11 equ $ - fs_poly1305_poly1305_update_glue_avx2_188620e74517
	mov eax, 1
	cmp rax, qword [rsp+40]
	jae fs_poly1305_poly1305_update_glue_avx2_188620e74517 + .head13
	mov rax, qword [rsp+40]
	add rax, qword [rsp+8]
	movzx eax, word [rax-2]
	add rax, 0
	mov edx, 32
	mov rsi, qword [rsp+40]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 16
	mov rdx, qword [rsp+40]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+8]
	movzx edx, word [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_poly1305_poly1305_update_glue_avx2_188620e74517 + .head14
.head13 equ $ - fs_poly1305_poly1305_update_glue_avx2_188620e74517
	mov rax, qword [rsp+40]
	add rax, qword [rsp+8]
	movzx eax, byte [rax-1]
	add rax, 0
	mov edx, 16
	mov rsi, qword [rsp+40]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 8
	mov rdx, qword [rsp+40]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+8]
	movzx edx, byte [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
.head14 equ $ - fs_poly1305_poly1305_update_glue_avx2_188620e74517
.head12 equ $ - fs_poly1305_poly1305_update_glue_avx2_188620e74517
.head10 equ $ - fs_poly1305_poly1305_update_glue_avx2_188620e74517
	mov eax, 7
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_update_glue_avx2_188620e74517 + .head15
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp+32]
	shl rdx, 3
	shlx rax, rax, rdx
	mov rdx, qword [rsp]
	add rax, qword [rdx+64]
	mov rdx, qword [rsp]
	mov qword [rdx+64], rax
	jmp fs_poly1305_poly1305_update_glue_avx2_188620e74517 + .head16
.head15 equ $ - fs_poly1305_poly1305_update_glue_avx2_188620e74517
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp+32]
	shl rdx, 3
	shlx rax, rax, rdx
	mov rdx, qword [rsp]
	add rax, qword [rdx+56]
	mov rdx, qword [rsp]
	mov qword [rdx+56], rax
	mov rax, qword [rsp+48]
	mov edx, 64
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	mov rdx, qword [rsp+56]
	mov rsi, qword [rsp+32]
	shl rsi, 3
	shlx rdx, rdx, rsi
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+64], rax
.head16 equ $ - fs_poly1305_poly1305_update_glue_avx2_188620e74517
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+40]
	mov qword [rsp+24], rax
	mov rax, qword [rsp+32]
	add rax, qword [rsp+40]
	and rax, 15
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	cmp rax, 0
	jne fs_poly1305_poly1305_update_glue_avx2_188620e74517 + .head17
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp]
	lea rdx, [rdx+24]
	mov r8, qword [rsp]
	mov r8, qword [r8+64]
	mov r9d, 1
	mov rcx, qword [rsp]
	mov rcx, qword [rcx+56]
	call fs_poly1305_poly_block_adx_accc755066dc
.head17 equ $ - fs_poly1305_poly1305_update_glue_avx2_188620e74517
	jmp fs_poly1305_poly1305_update_glue_avx2_188620e74517 + .head6
.head5 equ $ - fs_poly1305_poly1305_update_glue_avx2_188620e74517
	mov rax, qword [rsp+16]
	mov qword [rsp+24], rax
.head6 equ $ - fs_poly1305_poly1305_update_glue_avx2_188620e74517
	mov rax, qword [rsp+24]
	cmp rax, 0
	je fs_poly1305_poly1305_update_glue_avx2_188620e74517 + .head19
	mov eax, 0x1ff
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_avx2_188620e74517 + .head21
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	lea rsi, [rsi+24]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+24]
	shr rcx, 7
	call fs_poly1305_poly_turns_glue_avx2_1e92b36ed12e
	mov rax, qword [rsp+24]
	and rax, 127
	mov qword [rsp+24], rax
.head21 equ $ - fs_poly1305_poly1305_update_glue_avx2_188620e74517
	mov eax, 63
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_avx2_188620e74517 + .head23
.head24 equ $ - fs_poly1305_poly1305_update_glue_avx2_188620e74517
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	lea rsi, [rsi+24]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	add rdx, qword [rsp+8]
	mov r8, qword [rsp+16]
	sub r8, qword [rsp+24]
	add r8, qword [rsp+8]
	mov r8, qword [r8+56]
	mov r9d, 1
	mov rcx, qword [rsp+16]
	sub rcx, qword [rsp+24]
	add rcx, qword [rsp+8]
	mov rcx, qword [rcx+48]
	call fs_poly1305_poly_four_adx_73fa98a426df
	mov rax, qword [rsp+24]
	add rax, -64
	mov qword [rsp+24], rax
	mov eax, 63
	cmp rax, qword [rsp+24]
	jb fs_poly1305_poly1305_update_glue_avx2_188620e74517 + .head24
.head23 equ $ - fs_poly1305_poly1305_update_glue_avx2_188620e74517
	mov eax, 15
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_avx2_188620e74517 + .head25
.head26 equ $ - fs_poly1305_poly1305_update_glue_avx2_188620e74517
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp]
	lea rdx, [rdx+24]
	mov r8, qword [rsp+16]
	sub r8, qword [rsp+24]
	add r8, qword [rsp+8]
	mov r8, qword [r8+8]
	mov r9d, 1
	mov rcx, qword [rsp+16]
	sub rcx, qword [rsp+24]
	add rcx, qword [rsp+8]
	mov rcx, qword [rcx]
	call fs_poly1305_poly_block_adx_accc755066dc
	mov rax, qword [rsp+24]
	add rax, -16
	mov qword [rsp+24], rax
	mov eax, 15
	cmp rax, qword [rsp+24]
	jb fs_poly1305_poly1305_update_glue_avx2_188620e74517 + .head26
.head25 equ $ - fs_poly1305_poly1305_update_glue_avx2_188620e74517
	mov rax, qword [rsp+24]
	mov qword [rsp+32], rax
	mov rax, qword [rsp+24]
	cmp rax, 0
	je fs_poly1305_poly1305_update_glue_avx2_188620e74517 + .head27
	mov eax, 7
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_avx2_188620e74517 + .head29
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov rdx, qword [rsp]
	mov qword [rdx+56], rax
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov rax, qword [rax-8]
	shr rax, 8
	add rax, 0
	mov edx, 120
	mov rsi, qword [rsp+24]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+64], rax
	jmp fs_poly1305_poly1305_update_glue_avx2_188620e74517 + .head30
.head29 equ $ - fs_poly1305_poly1305_update_glue_avx2_188620e74517
	mov eax, 3
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_avx2_188620e74517 + .head31
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov eax, dword [rax-4]
	add rax, 0
	mov edx, 64
	mov rsi, qword [rsp+24]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 32
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	add rdx, qword [rsp+8]
	mov edx, dword [rdx]
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+56], rax
	mov rdx, qword [rsp]
	mov qword [rdx+64], 0
	jmp fs_poly1305_poly1305_update_glue_avx2_188620e74517 + .head32
.head31 equ $ - fs_poly1305_poly1305_update_glue_avx2_188620e74517
	mov eax, 1
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_avx2_188620e74517 + .head33
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, word [rax-2]
	add rax, 0
	mov edx, 32
	mov rsi, qword [rsp+24]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 16
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	add rdx, qword [rsp+8]
	movzx edx, word [rdx]
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+56], rax
	mov rdx, qword [rsp]
	mov qword [rdx+64], 0
	jmp fs_poly1305_poly1305_update_glue_avx2_188620e74517 + .head34
.head33 equ $ - fs_poly1305_poly1305_update_glue_avx2_188620e74517
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, byte [rax-1]
	add rax, 0
	mov edx, 16
	mov rsi, qword [rsp+24]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 8
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	add rdx, qword [rsp+8]
	movzx edx, byte [rdx]
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+56], rax
	mov rdx, qword [rsp]
	mov qword [rdx+64], 0
.head34 equ $ - fs_poly1305_poly1305_update_glue_avx2_188620e74517
.head32 equ $ - fs_poly1305_poly1305_update_glue_avx2_188620e74517
.head30 equ $ - fs_poly1305_poly1305_update_glue_avx2_188620e74517
.head27 equ $ - fs_poly1305_poly1305_update_glue_avx2_188620e74517
.head19 equ $ - fs_poly1305_poly1305_update_glue_avx2_188620e74517
	mov rax, qword [rsp+32]
	mov rdx, 0x6c1f9e3500000000
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+72], rax
.head3 equ $ - fs_poly1305_poly1305_update_glue_avx2_188620e74517
	lea rsp, [rbp-160]
	and rsp, -32
	vpxor xmm0, xmm0, xmm0
	vmovdqu oword [rbp-16], xmm0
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
.size equ $ - fs_poly1305_poly1305_update_glue_avx2_188620e74517
section .pdata
	dd fs_poly1305_poly1305_update_glue_avx2_188620e74517 wrt ..imagebase
	dd fs_poly1305_poly1305_update_glue_avx2_188620e74517 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_final_glue_avx2_f2f99d44235c
	align 64, int3
fs_poly1305_poly1305_final_glue_avx2_f2f99d44235c:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_final_glue_avx2_f2f99d44235c
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_final_glue_avx2_f2f99d44235c
	sub rsp, 32
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], 0
	mov rax, qword [rsp]
	mov rax, qword [rax+72]
	mov qword [rsp+16], rax
	mov rax, qword [rsp+16]
	shr rax, 32
	cmp rax, 0x6c1f9e35
	jne fs_poly1305_poly1305_final_glue_avx2_f2f99d44235c + .head1
	mov rax, qword [rsp+16]
	and rax, 15
	mov qword [rsp+16], rax
	jmp fs_poly1305_poly1305_final_glue_avx2_f2f99d44235c + .head2
.head1 equ $ - fs_poly1305_poly1305_final_glue_avx2_f2f99d44235c
	ud2
.head2 equ $ - fs_poly1305_poly1305_final_glue_avx2_f2f99d44235c
	mov rax, qword [rsp+16]
	cmp rax, 0
	je fs_poly1305_poly1305_final_glue_avx2_f2f99d44235c + .head3
	mov eax, 7
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_final_glue_avx2_f2f99d44235c + .head5
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp]
	lea rdx, [rdx+24]
	mov r8d, 1
	mov rax, qword [rsp+16]
	shl rax, 3
	shlx r8, r8, rax
	mov rax, qword [rsp]
	add r8, qword [rax+64]
	mov r9d, 0
	mov rcx, qword [rsp]
	mov rcx, qword [rcx+56]
	call fs_poly1305_poly_block_adx_accc755066dc
	jmp fs_poly1305_poly1305_final_glue_avx2_f2f99d44235c + .head6
.head5 equ $ - fs_poly1305_poly1305_final_glue_avx2_f2f99d44235c
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp]
	lea rdx, [rdx+24]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 1
	mov rax, qword [rsp+16]
	shl rax, 3
	shlx rcx, rcx, rax
	mov rax, qword [rsp]
	add rcx, qword [rax+56]
	call fs_poly1305_poly_block_adx_accc755066dc
.head6 equ $ - fs_poly1305_poly1305_final_glue_avx2_f2f99d44235c
.head3 equ $ - fs_poly1305_poly1305_final_glue_avx2_f2f99d44235c
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp]
	lea rdx, [rdx+24]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_block_adx_accc755066dc
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp]
	lea rdx, [rdx+40]
	call fs_poly1305_poly_tag_adx_98dfcce1857f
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
.size equ $ - fs_poly1305_poly1305_final_glue_avx2_f2f99d44235c
section .pdata
	dd fs_poly1305_poly1305_final_glue_avx2_f2f99d44235c wrt ..imagebase
	dd fs_poly1305_poly1305_final_glue_avx2_f2f99d44235c + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly_turns_glue_avx2_6a2bef46b80b
	align 64, int3
fs_poly1305_poly_turns_glue_avx2_6a2bef46b80b:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly_turns_glue_avx2_6a2bef46b80b
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly_turns_glue_avx2_6a2bef46b80b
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
	call fs_poly1305_poly_block_adx_8c9289dca8c4
	lea rdi, [rsp+1032]
	lea rsi, [rsp+1008]
	mov rdx, qword [rsp+8]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_block_adx_8c9289dca8c4
	lea rdi, [rsp+1056]
	lea rsi, [rsp+1032]
	mov rdx, qword [rsp+8]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_block_adx_8c9289dca8c4
	lea rdi, [rsp+64]
	lea rsi, [rsp+960]
	call fs_poly1305_poly_table_avx2_877dd494e83c
	mov rdi, qword [rsp]
	lea rsi, [rsp+64]
	mov rdx, qword [rsp+16]
	mov rcx, qword [rsp+24]
	call fs_poly1305_poly_loop_avx2_0944fa529e8a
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
.head0 equ $ - fs_poly1305_poly_turns_glue_avx2_6a2bef46b80b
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
	jne fs_poly1305_poly_turns_glue_avx2_6a2bef46b80b + .head0
	leave
	ret
.size equ $ - fs_poly1305_poly_turns_glue_avx2_6a2bef46b80b
section .pdata
	dd fs_poly1305_poly_turns_glue_avx2_6a2bef46b80b wrt ..imagebase
	dd fs_poly1305_poly_turns_glue_avx2_6a2bef46b80b + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a
	align 64, int3
fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a
	sub rsp, 112
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov rax, qword [rsp+24]
	mov rax, qword [rax]
	mov rdx, 0xffffffc0fffffff
	and rax, rdx
	mov qword [rsp+72], rax
	mov rax, qword [rsp+24]
	mov rax, qword [rax+8]
	mov rdx, 0xffffffc0ffffffc
	and rax, rdx
	shr rax, 2
	mov qword [rsp+80], rax
	mov eax, 15
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a + .head1
	mov eax, 0x17f
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a + .head3
	mov rax, qword [rsp+16]
	and rax, 112
	cmp rax, 0
	je fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a + .head5
	mov rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+8]
	mov qword [rsp+56], rax
	mov qword [rsp+64], 1
	mov rax, qword [rsp+16]
	add rax, -16
	mov qword [rsp+32], rax
	jmp fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a + .head6
.head5 equ $ - fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov rax, qword [rsp+16]
	mov qword [rsp+32], rax
.head6 equ $ - fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a
	jmp fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a + .head4
.head3 equ $ - fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a
	mov rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+8]
	mov qword [rsp+56], rax
	mov qword [rsp+64], 1
	mov rax, qword [rsp+16]
	add rax, -16
	mov qword [rsp+32], rax
.head4 equ $ - fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a
	jmp fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a + .head2
.head1 equ $ - fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a
	mov rax, qword [rsp+16]
	cmp rax, 0
	je fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a + .head7
	mov eax, 7
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a + .head9
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov rax, qword [rax-8]
	shr rax, 8
	mov rdx, 0x100000000000000
	add rax, rdx
	mov edx, 120
	mov rsi, qword [rsp+16]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	mov qword [rsp+56], rax
	jmp fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a + .head10
.head9 equ $ - fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a
	mov eax, 3
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a + .head11
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov eax, dword [rax-4]
	mov rdx, 0x100000000
	add rax, rdx
	mov edx, 64
	mov rsi, qword [rsp+16]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 32
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+16]
	add rdx, qword [rsp+8]
	mov edx, dword [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a + .head12
.head11 equ $ - fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a
	mov eax, 1
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a + .head13
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, word [rax-2]
	add rax, 0x10000
	mov edx, 32
	mov rsi, qword [rsp+16]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 16
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+16]
	add rdx, qword [rsp+8]
	movzx edx, word [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a + .head14
.head13 equ $ - fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, byte [rax-1]
	add rax, 0x100
	mov edx, 16
	mov rsi, qword [rsp+16]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 8
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+16]
	add rdx, qword [rsp+8]
	movzx edx, byte [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
.head14 equ $ - fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a
.head12 equ $ - fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a
.head10 equ $ - fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a
	mov qword [rsp+64], 0
	mov qword [rsp+32], 0
	jmp fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a + .head8
.head7 equ $ - fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov rax, qword [rsp+16]
	mov qword [rsp+32], rax
.head8 equ $ - fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a
.head2 equ $ - fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a
	mov eax, 0x17f
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a + .head15
	lea rdi, [rsp+48]
	lea rsi, [rsp+72]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+32]
	shr rcx, 7
	call fs_poly1305_poly_turns_glue_avx2_6a2bef46b80b
	mov rax, qword [rsp+32]
	and rax, 127
	mov qword [rsp+32], rax
.head15 equ $ - fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a
	mov eax, 63
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a + .head17
.head18 equ $ - fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a
	lea rdi, [rsp+48]
	lea rsi, [rsp+72]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov r8, qword [rsp+16]
	sub r8, qword [rsp+32]
	add r8, qword [rsp+8]
	mov r8, qword [r8+56]
	mov r9d, 1
	mov rcx, qword [rsp+16]
	sub rcx, qword [rsp+32]
	add rcx, qword [rsp+8]
	mov rcx, qword [rcx+48]
	call fs_poly1305_poly_four_adx_73fa98a426df
	mov rax, qword [rsp+32]
	add rax, -64
	mov qword [rsp+32], rax
	mov eax, 63
	cmp rax, qword [rsp+32]
	jb fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a + .head18
.head17 equ $ - fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a
	mov rax, qword [rsp+32]
	cmp rax, 48
	jne fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a + .head19
	lea rdi, [rsp+48]
	lea rsi, [rsp+72]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_four_adx_73fa98a426df
	jmp fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a + .head20
.head19 equ $ - fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a
	mov eax, 15
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a + .head21
.head22 equ $ - fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8, qword [rsp+16]
	sub r8, qword [rsp+32]
	add r8, qword [rsp+8]
	mov r8, qword [r8+8]
	mov r9d, 1
	mov rcx, qword [rsp+16]
	sub rcx, qword [rsp+32]
	add rcx, qword [rsp+8]
	mov rcx, qword [rcx]
	call fs_poly1305_poly_block_adx_8c9289dca8c4
	mov rax, qword [rsp+32]
	add rax, -16
	mov qword [rsp+32], rax
	mov eax, 15
	cmp rax, qword [rsp+32]
	jb fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a + .head22
.head21 equ $ - fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a
	mov rax, qword [rsp+32]
	cmp rax, 0
	je fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a + .head23
	mov eax, 7
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a + .head25
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+32]
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+96], rax
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov rax, qword [rax-8]
	shr rax, 8
	mov rdx, 0x100000000000000
	add rax, rdx
	mov edx, 120
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	mov qword [rsp+104], rax
	jmp fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a + .head26
.head25 equ $ - fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a
	mov eax, 3
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a + .head27
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov eax, dword [rax-4]
	mov rdx, 0x100000000
	add rax, rdx
	mov edx, 64
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 32
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov edx, dword [rdx]
	add rax, rdx
	mov qword [rsp+96], rax
	mov qword [rsp+104], 0
	jmp fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a + .head28
.head27 equ $ - fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a
	mov eax, 1
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a + .head29
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, word [rax-2]
	add rax, 0x10000
	mov edx, 32
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 16
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	movzx edx, word [rdx]
	add rax, rdx
	mov qword [rsp+96], rax
	mov qword [rsp+104], 0
	jmp fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a + .head30
.head29 equ $ - fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, byte [rax-1]
	add rax, 0x100
	mov edx, 16
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 8
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	movzx edx, byte [rdx]
	add rax, rdx
	mov qword [rsp+96], rax
	mov qword [rsp+104], 0
.head30 equ $ - fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a
.head28 equ $ - fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a
.head26 equ $ - fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8, qword [rsp+104]
	mov r9d, 0
	mov rcx, qword [rsp+96]
	call fs_poly1305_poly_block_adx_8c9289dca8c4
.head23 equ $ - fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_block_adx_8c9289dca8c4
.head20 equ $ - fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a
	mov rdi, qword [rsp]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	lea rdx, [rdx+16]
	call fs_poly1305_poly_tag_adx_98dfcce1857f
	lea rsp, [rbp-192]
	and rsp, -32
	vpxor xmm0, xmm0, xmm0
	vmovdqu oword [rbp-16], xmm0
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
.size equ $ - fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a
section .pdata
	dd fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a wrt ..imagebase
	dd fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_verify_glue_avx2_3e437272d765
	align 64, int3
fs_poly1305_poly1305_verify_glue_avx2_3e437272d765:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_verify_glue_avx2_3e437272d765
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_verify_glue_avx2_3e437272d765
	sub rsp, 112
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov rax, qword [rsp+24]
	mov rax, qword [rax]
	mov rdx, 0xffffffc0fffffff
	and rax, rdx
	mov qword [rsp+72], rax
	mov rax, qword [rsp+24]
	mov rax, qword [rax+8]
	mov rdx, 0xffffffc0ffffffc
	and rax, rdx
	shr rax, 2
	mov qword [rsp+80], rax
	mov eax, 15
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_verify_glue_avx2_3e437272d765 + .head1
	mov eax, 0x17f
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_verify_glue_avx2_3e437272d765 + .head3
	mov rax, qword [rsp+16]
	and rax, 112
	cmp rax, 0
	je fs_poly1305_poly1305_verify_glue_avx2_3e437272d765 + .head5
	mov rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+8]
	mov qword [rsp+56], rax
	mov qword [rsp+64], 1
	mov rax, qword [rsp+16]
	add rax, -16
	mov qword [rsp+32], rax
	jmp fs_poly1305_poly1305_verify_glue_avx2_3e437272d765 + .head6
.head5 equ $ - fs_poly1305_poly1305_verify_glue_avx2_3e437272d765
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov rax, qword [rsp+16]
	mov qword [rsp+32], rax
.head6 equ $ - fs_poly1305_poly1305_verify_glue_avx2_3e437272d765
	jmp fs_poly1305_poly1305_verify_glue_avx2_3e437272d765 + .head4
.head3 equ $ - fs_poly1305_poly1305_verify_glue_avx2_3e437272d765
	mov rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+8]
	mov qword [rsp+56], rax
	mov qword [rsp+64], 1
	mov rax, qword [rsp+16]
	add rax, -16
	mov qword [rsp+32], rax
.head4 equ $ - fs_poly1305_poly1305_verify_glue_avx2_3e437272d765
	jmp fs_poly1305_poly1305_verify_glue_avx2_3e437272d765 + .head2
.head1 equ $ - fs_poly1305_poly1305_verify_glue_avx2_3e437272d765
	mov rax, qword [rsp+16]
	cmp rax, 0
	je fs_poly1305_poly1305_verify_glue_avx2_3e437272d765 + .head7
	mov eax, 7
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_verify_glue_avx2_3e437272d765 + .head9
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov rax, qword [rax-8]
	shr rax, 8
	mov rdx, 0x100000000000000
	add rax, rdx
	mov edx, 120
	mov rsi, qword [rsp+16]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	mov qword [rsp+56], rax
	jmp fs_poly1305_poly1305_verify_glue_avx2_3e437272d765 + .head10
.head9 equ $ - fs_poly1305_poly1305_verify_glue_avx2_3e437272d765
	mov eax, 3
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_verify_glue_avx2_3e437272d765 + .head11
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov eax, dword [rax-4]
	mov rdx, 0x100000000
	add rax, rdx
	mov edx, 64
	mov rsi, qword [rsp+16]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 32
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+16]
	add rdx, qword [rsp+8]
	mov edx, dword [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_poly1305_poly1305_verify_glue_avx2_3e437272d765 + .head12
.head11 equ $ - fs_poly1305_poly1305_verify_glue_avx2_3e437272d765
	mov eax, 1
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_verify_glue_avx2_3e437272d765 + .head13
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, word [rax-2]
	add rax, 0x10000
	mov edx, 32
	mov rsi, qword [rsp+16]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 16
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+16]
	add rdx, qword [rsp+8]
	movzx edx, word [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_poly1305_poly1305_verify_glue_avx2_3e437272d765 + .head14
.head13 equ $ - fs_poly1305_poly1305_verify_glue_avx2_3e437272d765
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, byte [rax-1]
	add rax, 0x100
	mov edx, 16
	mov rsi, qword [rsp+16]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 8
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+16]
	add rdx, qword [rsp+8]
	movzx edx, byte [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
.head14 equ $ - fs_poly1305_poly1305_verify_glue_avx2_3e437272d765
.head12 equ $ - fs_poly1305_poly1305_verify_glue_avx2_3e437272d765
.head10 equ $ - fs_poly1305_poly1305_verify_glue_avx2_3e437272d765
	mov qword [rsp+64], 0
	mov qword [rsp+32], 0
	jmp fs_poly1305_poly1305_verify_glue_avx2_3e437272d765 + .head8
.head7 equ $ - fs_poly1305_poly1305_verify_glue_avx2_3e437272d765
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov rax, qword [rsp+16]
	mov qword [rsp+32], rax
.head8 equ $ - fs_poly1305_poly1305_verify_glue_avx2_3e437272d765
.head2 equ $ - fs_poly1305_poly1305_verify_glue_avx2_3e437272d765
	mov eax, 0x17f
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_avx2_3e437272d765 + .head15
	lea rdi, [rsp+48]
	lea rsi, [rsp+72]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+32]
	shr rcx, 7
	call fs_poly1305_poly_turns_glue_avx2_6a2bef46b80b
	mov rax, qword [rsp+32]
	and rax, 127
	mov qword [rsp+32], rax
.head15 equ $ - fs_poly1305_poly1305_verify_glue_avx2_3e437272d765
	mov eax, 63
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_avx2_3e437272d765 + .head17
.head18 equ $ - fs_poly1305_poly1305_verify_glue_avx2_3e437272d765
	lea rdi, [rsp+48]
	lea rsi, [rsp+72]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov r8, qword [rsp+16]
	sub r8, qword [rsp+32]
	add r8, qword [rsp+8]
	mov r8, qword [r8+56]
	mov r9d, 1
	mov rcx, qword [rsp+16]
	sub rcx, qword [rsp+32]
	add rcx, qword [rsp+8]
	mov rcx, qword [rcx+48]
	call fs_poly1305_poly_four_adx_73fa98a426df
	mov rax, qword [rsp+32]
	add rax, -64
	mov qword [rsp+32], rax
	mov eax, 63
	cmp rax, qword [rsp+32]
	jb fs_poly1305_poly1305_verify_glue_avx2_3e437272d765 + .head18
.head17 equ $ - fs_poly1305_poly1305_verify_glue_avx2_3e437272d765
	mov rax, qword [rsp+32]
	cmp rax, 48
	jne fs_poly1305_poly1305_verify_glue_avx2_3e437272d765 + .head19
	lea rdi, [rsp+48]
	lea rsi, [rsp+72]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_four_adx_73fa98a426df
	jmp fs_poly1305_poly1305_verify_glue_avx2_3e437272d765 + .head20
.head19 equ $ - fs_poly1305_poly1305_verify_glue_avx2_3e437272d765
	mov eax, 15
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_avx2_3e437272d765 + .head21
.head22 equ $ - fs_poly1305_poly1305_verify_glue_avx2_3e437272d765
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8, qword [rsp+16]
	sub r8, qword [rsp+32]
	add r8, qword [rsp+8]
	mov r8, qword [r8+8]
	mov r9d, 1
	mov rcx, qword [rsp+16]
	sub rcx, qword [rsp+32]
	add rcx, qword [rsp+8]
	mov rcx, qword [rcx]
	call fs_poly1305_poly_block_adx_8c9289dca8c4
	mov rax, qword [rsp+32]
	add rax, -16
	mov qword [rsp+32], rax
	mov eax, 15
	cmp rax, qword [rsp+32]
	jb fs_poly1305_poly1305_verify_glue_avx2_3e437272d765 + .head22
.head21 equ $ - fs_poly1305_poly1305_verify_glue_avx2_3e437272d765
	mov rax, qword [rsp+32]
	cmp rax, 0
	je fs_poly1305_poly1305_verify_glue_avx2_3e437272d765 + .head23
	mov eax, 7
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_avx2_3e437272d765 + .head25
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+32]
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+96], rax
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov rax, qword [rax-8]
	shr rax, 8
	mov rdx, 0x100000000000000
	add rax, rdx
	mov edx, 120
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	mov qword [rsp+104], rax
	jmp fs_poly1305_poly1305_verify_glue_avx2_3e437272d765 + .head26
.head25 equ $ - fs_poly1305_poly1305_verify_glue_avx2_3e437272d765
	mov eax, 3
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_avx2_3e437272d765 + .head27
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov eax, dword [rax-4]
	mov rdx, 0x100000000
	add rax, rdx
	mov edx, 64
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 32
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov edx, dword [rdx]
	add rax, rdx
	mov qword [rsp+96], rax
	mov qword [rsp+104], 0
	jmp fs_poly1305_poly1305_verify_glue_avx2_3e437272d765 + .head28
.head27 equ $ - fs_poly1305_poly1305_verify_glue_avx2_3e437272d765
	mov eax, 1
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_avx2_3e437272d765 + .head29
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, word [rax-2]
	add rax, 0x10000
	mov edx, 32
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 16
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	movzx edx, word [rdx]
	add rax, rdx
	mov qword [rsp+96], rax
	mov qword [rsp+104], 0
	jmp fs_poly1305_poly1305_verify_glue_avx2_3e437272d765 + .head30
.head29 equ $ - fs_poly1305_poly1305_verify_glue_avx2_3e437272d765
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, byte [rax-1]
	add rax, 0x100
	mov edx, 16
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 8
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	movzx edx, byte [rdx]
	add rax, rdx
	mov qword [rsp+96], rax
	mov qword [rsp+104], 0
.head30 equ $ - fs_poly1305_poly1305_verify_glue_avx2_3e437272d765
.head28 equ $ - fs_poly1305_poly1305_verify_glue_avx2_3e437272d765
.head26 equ $ - fs_poly1305_poly1305_verify_glue_avx2_3e437272d765
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8, qword [rsp+104]
	mov r9d, 0
	mov rcx, qword [rsp+96]
	call fs_poly1305_poly_block_adx_8c9289dca8c4
.head23 equ $ - fs_poly1305_poly1305_verify_glue_avx2_3e437272d765
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_block_adx_8c9289dca8c4
.head20 equ $ - fs_poly1305_poly1305_verify_glue_avx2_3e437272d765
	lea rdi, [rsp+96]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	lea rdx, [rdx+16]
	call fs_poly1305_poly_tag_adx_98dfcce1857f
	mov rax, qword [rsp+96]
	mov rdx, qword [rsp]
	xor rax, qword [rdx]
	mov rdx, qword [rsp+104]
	mov rsi, qword [rsp]
	xor rdx, qword [rsi+8]
	or rax, rdx
	cmp rax, 0
	sete al
	movzx eax, al
	lea rsp, [rbp-192]
	and rsp, -32
	vpxor xmm0, xmm0, xmm0
	vmovdqu oword [rbp-16], xmm0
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
.size equ $ - fs_poly1305_poly1305_verify_glue_avx2_3e437272d765
section .pdata
	dd fs_poly1305_poly1305_verify_glue_avx2_3e437272d765 wrt ..imagebase
	dd fs_poly1305_poly1305_verify_glue_avx2_3e437272d765 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef
	align 64, int3
fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov rax, qword [rsp]
	mov rax, qword [rax+72]
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	shr rax, 32
	cmp rax, 0x6c1f9e35
	jne fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef + .head1
	mov rax, qword [rsp+32]
	and rax, 15
	mov qword [rsp+32], rax
	jmp fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef + .head2
.head1 equ $ - fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef
	ud2
.head2 equ $ - fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef
	mov rax, qword [rsp+16]
	cmp rax, 0
	je fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef + .head3
	mov rax, qword [rsp+32]
	cmp rax, 0
	je fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef + .head5
	mov eax, 16
	sub rax, qword [rsp+32]
	mov qword [rsp+40], rax
	mov rax, qword [rsp+16]
	cmp rax, qword [rsp+40]
	jae fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef + .head7
	mov rax, qword [rsp+16]
	mov qword [rsp+40], rax
.head7 equ $ - fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef
	mov eax, 7
	cmp rax, qword [rsp+40]
	jae fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef + .head9
	mov rax, qword [rsp+40]
	sub rax, qword [rsp+40]
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+40]
	add rax, qword [rsp+8]
	mov rax, qword [rax-8]
	shr rax, 8
	add rax, 0
	mov edx, 120
	mov rsi, qword [rsp+40]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	mov qword [rsp+56], rax
	jmp fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef + .head10
.head9 equ $ - fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef
	mov eax, 3
	cmp rax, qword [rsp+40]
	jae fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef + .head11
	mov rax, qword [rsp+40]
	add rax, qword [rsp+8]
	mov eax, dword [rax-4]
	add rax, 0
	mov edx, 64
	mov rsi, qword [rsp+40]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 32
	mov rdx, qword [rsp+40]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+8]
	mov edx, dword [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef + .head12
.head11 equ $ - fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef
	mov eax, 1
	cmp rax, qword [rsp+40]
	jae fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef + .head13
	mov rax, qword [rsp+40]
	add rax, qword [rsp+8]
	movzx eax, word [rax-2]
	add rax, 0
	mov edx, 32
	mov rsi, qword [rsp+40]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 16
	mov rdx, qword [rsp+40]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+8]
	movzx edx, word [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef + .head14
.head13 equ $ - fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef
	mov rax, qword [rsp+40]
	add rax, qword [rsp+8]
	movzx eax, byte [rax-1]
	add rax, 0
	mov edx, 16
	mov rsi, qword [rsp+40]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 8
	mov rdx, qword [rsp+40]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+8]
	movzx edx, byte [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
.head14 equ $ - fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef
.head12 equ $ - fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef
.head10 equ $ - fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef
	mov eax, 7
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef + .head15
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp+32]
	shl rdx, 3
	shlx rax, rax, rdx
	mov rdx, qword [rsp]
	add rax, qword [rdx+64]
	mov rdx, qword [rsp]
	mov qword [rdx+64], rax
	jmp fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef + .head16
.head15 equ $ - fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp+32]
	shl rdx, 3
	shlx rax, rax, rdx
	mov rdx, qword [rsp]
	add rax, qword [rdx+56]
	mov rdx, qword [rsp]
	mov qword [rdx+56], rax
	mov rax, qword [rsp+48]
	mov edx, 64
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	mov rdx, qword [rsp+56]
	mov rsi, qword [rsp+32]
	shl rsi, 3
	shlx rdx, rdx, rsi
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+64], rax
.head16 equ $ - fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+40]
	mov qword [rsp+24], rax
	mov rax, qword [rsp+32]
	add rax, qword [rsp+40]
	and rax, 15
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	cmp rax, 0
	jne fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef + .head17
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp]
	lea rdx, [rdx+24]
	mov r8, qword [rsp]
	mov r8, qword [r8+64]
	mov r9d, 1
	mov rcx, qword [rsp]
	mov rcx, qword [rcx+56]
	call fs_poly1305_poly_block_adx_8c9289dca8c4
.head17 equ $ - fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef
	jmp fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef + .head6
.head5 equ $ - fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef
	mov rax, qword [rsp+16]
	mov qword [rsp+24], rax
.head6 equ $ - fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef
	mov rax, qword [rsp+24]
	cmp rax, 0
	je fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef + .head19
	mov eax, 0x17f
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef + .head21
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	lea rsi, [rsi+24]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+24]
	shr rcx, 7
	call fs_poly1305_poly_turns_glue_avx2_6a2bef46b80b
	mov rax, qword [rsp+24]
	and rax, 127
	mov qword [rsp+24], rax
.head21 equ $ - fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef
	mov eax, 63
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef + .head23
.head24 equ $ - fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	lea rsi, [rsi+24]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	add rdx, qword [rsp+8]
	mov r8, qword [rsp+16]
	sub r8, qword [rsp+24]
	add r8, qword [rsp+8]
	mov r8, qword [r8+56]
	mov r9d, 1
	mov rcx, qword [rsp+16]
	sub rcx, qword [rsp+24]
	add rcx, qword [rsp+8]
	mov rcx, qword [rcx+48]
	call fs_poly1305_poly_four_adx_73fa98a426df
	mov rax, qword [rsp+24]
	add rax, -64
	mov qword [rsp+24], rax
	mov eax, 63
	cmp rax, qword [rsp+24]
	jb fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef + .head24
.head23 equ $ - fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef
	mov eax, 15
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef + .head25
.head26 equ $ - fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp]
	lea rdx, [rdx+24]
	mov r8, qword [rsp+16]
	sub r8, qword [rsp+24]
	add r8, qword [rsp+8]
	mov r8, qword [r8+8]
	mov r9d, 1
	mov rcx, qword [rsp+16]
	sub rcx, qword [rsp+24]
	add rcx, qword [rsp+8]
	mov rcx, qword [rcx]
	call fs_poly1305_poly_block_adx_8c9289dca8c4
	mov rax, qword [rsp+24]
	add rax, -16
	mov qword [rsp+24], rax
	mov eax, 15
	cmp rax, qword [rsp+24]
	jb fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef + .head26
.head25 equ $ - fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef
	mov rax, qword [rsp+24]
	mov qword [rsp+32], rax
	mov rax, qword [rsp+24]
	cmp rax, 0
	je fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef + .head27
	mov eax, 7
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef + .head29
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov rdx, qword [rsp]
	mov qword [rdx+56], rax
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov rax, qword [rax-8]
	shr rax, 8
	add rax, 0
	mov edx, 120
	mov rsi, qword [rsp+24]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+64], rax
	jmp fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef + .head30
.head29 equ $ - fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef
	mov eax, 3
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef + .head31
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov eax, dword [rax-4]
	add rax, 0
	mov edx, 64
	mov rsi, qword [rsp+24]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 32
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	add rdx, qword [rsp+8]
	mov edx, dword [rdx]
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+56], rax
	mov rdx, qword [rsp]
	mov qword [rdx+64], 0
	jmp fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef + .head32
.head31 equ $ - fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef
	mov eax, 1
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef + .head33
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, word [rax-2]
	add rax, 0
	mov edx, 32
	mov rsi, qword [rsp+24]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 16
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	add rdx, qword [rsp+8]
	movzx edx, word [rdx]
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+56], rax
	mov rdx, qword [rsp]
	mov qword [rdx+64], 0
	jmp fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef + .head34
.head33 equ $ - fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, byte [rax-1]
	add rax, 0
	mov edx, 16
	mov rsi, qword [rsp+24]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 8
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	add rdx, qword [rsp+8]
	movzx edx, byte [rdx]
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+56], rax
	mov rdx, qword [rsp]
	mov qword [rdx+64], 0
.head34 equ $ - fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef
.head32 equ $ - fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef
.head30 equ $ - fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef
.head27 equ $ - fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef
.head19 equ $ - fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef
	mov rax, qword [rsp+32]
	mov rdx, 0x6c1f9e3500000000
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+72], rax
.head3 equ $ - fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef
	lea rsp, [rbp-160]
	and rsp, -32
	vpxor xmm0, xmm0, xmm0
	vmovdqu oword [rbp-16], xmm0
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
.size equ $ - fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef
section .pdata
	dd fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef wrt ..imagebase
	dd fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_final_glue_avx2_8ecaf22d129d
	align 64, int3
fs_poly1305_poly1305_final_glue_avx2_8ecaf22d129d:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_final_glue_avx2_8ecaf22d129d
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_final_glue_avx2_8ecaf22d129d
	sub rsp, 32
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], 0
	mov rax, qword [rsp]
	mov rax, qword [rax+72]
	mov qword [rsp+16], rax
	mov rax, qword [rsp+16]
	shr rax, 32
	cmp rax, 0x6c1f9e35
	jne fs_poly1305_poly1305_final_glue_avx2_8ecaf22d129d + .head1
	mov rax, qword [rsp+16]
	and rax, 15
	mov qword [rsp+16], rax
	jmp fs_poly1305_poly1305_final_glue_avx2_8ecaf22d129d + .head2
.head1 equ $ - fs_poly1305_poly1305_final_glue_avx2_8ecaf22d129d
	ud2
.head2 equ $ - fs_poly1305_poly1305_final_glue_avx2_8ecaf22d129d
	mov rax, qword [rsp+16]
	cmp rax, 0
	je fs_poly1305_poly1305_final_glue_avx2_8ecaf22d129d + .head3
	mov eax, 7
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_final_glue_avx2_8ecaf22d129d + .head5
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp]
	lea rdx, [rdx+24]
	mov r8d, 1
	mov rax, qword [rsp+16]
	shl rax, 3
	shlx r8, r8, rax
	mov rax, qword [rsp]
	add r8, qword [rax+64]
	mov r9d, 0
	mov rcx, qword [rsp]
	mov rcx, qword [rcx+56]
	call fs_poly1305_poly_block_adx_8c9289dca8c4
	jmp fs_poly1305_poly1305_final_glue_avx2_8ecaf22d129d + .head6
.head5 equ $ - fs_poly1305_poly1305_final_glue_avx2_8ecaf22d129d
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp]
	lea rdx, [rdx+24]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 1
	mov rax, qword [rsp+16]
	shl rax, 3
	shlx rcx, rcx, rax
	mov rax, qword [rsp]
	add rcx, qword [rax+56]
	call fs_poly1305_poly_block_adx_8c9289dca8c4
.head6 equ $ - fs_poly1305_poly1305_final_glue_avx2_8ecaf22d129d
.head3 equ $ - fs_poly1305_poly1305_final_glue_avx2_8ecaf22d129d
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp]
	lea rdx, [rdx+24]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_block_adx_8c9289dca8c4
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp]
	lea rdx, [rdx+40]
	call fs_poly1305_poly_tag_adx_98dfcce1857f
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
.size equ $ - fs_poly1305_poly1305_final_glue_avx2_8ecaf22d129d
section .pdata
	dd fs_poly1305_poly1305_final_glue_avx2_8ecaf22d129d wrt ..imagebase
	dd fs_poly1305_poly1305_final_glue_avx2_8ecaf22d129d + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly_turns_glue_avx512_83933dfdde9e
	align 64, int3
fs_poly1305_poly_turns_glue_avx512_83933dfdde9e:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly_turns_glue_avx512_83933dfdde9e
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly_turns_glue_avx512_83933dfdde9e
	sub rsp, 192
	and rsp, -64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+88], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+8]
	shl rax, 2
	mov qword [rsp+96], rax
	mov qword [rsp+104], 0
	mov qword [rsp+64], 1
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	lea rdi, [rsp+112]
	lea rsi, [rsp+88]
	mov rdx, qword [rsp+8]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_block_adx_accc755066dc
	lea rdi, [rsp+136]
	lea rsi, [rsp+112]
	mov rdx, qword [rsp+8]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_block_adx_accc755066dc
	lea rdi, [rsp+160]
	lea rsi, [rsp+136]
	mov rdx, qword [rsp+8]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_block_adx_accc755066dc
	mov rdi, qword [rsp]
	lea rsi, [rsp+64]
	mov rdx, qword [rsp+16]
	mov rcx, qword [rsp+24]
	call fs_poly1305_poly_wide_loop_avx512_f26e2f5f62ae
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
	leave
	ret
.size equ $ - fs_poly1305_poly_turns_glue_avx512_83933dfdde9e
section .pdata
	dd fs_poly1305_poly_turns_glue_avx512_83933dfdde9e wrt ..imagebase
	dd fs_poly1305_poly_turns_glue_avx512_83933dfdde9e + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_glue_avx512_b18adef948b2
	align 64, int3
fs_poly1305_poly1305_glue_avx512_b18adef948b2:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_glue_avx512_b18adef948b2
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_glue_avx512_b18adef948b2
	sub rsp, 112
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov rax, qword [rsp+24]
	mov rax, qword [rax]
	mov rdx, 0xffffffc0fffffff
	and rax, rdx
	mov qword [rsp+72], rax
	mov rax, qword [rsp+24]
	mov rax, qword [rax+8]
	mov rdx, 0xffffffc0ffffffc
	and rax, rdx
	shr rax, 2
	mov qword [rsp+80], rax
	mov eax, 15
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_glue_avx512_b18adef948b2 + .head1
	mov eax, 0x1ff
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_glue_avx512_b18adef948b2 + .head3
	mov rax, qword [rsp+16]
	and rax, 112
	cmp rax, 0
	je fs_poly1305_poly1305_glue_avx512_b18adef948b2 + .head5
	mov rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+8]
	mov qword [rsp+56], rax
	mov qword [rsp+64], 1
	mov rax, qword [rsp+16]
	add rax, -16
	mov qword [rsp+32], rax
	jmp fs_poly1305_poly1305_glue_avx512_b18adef948b2 + .head6
.head5 equ $ - fs_poly1305_poly1305_glue_avx512_b18adef948b2
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov rax, qword [rsp+16]
	mov qword [rsp+32], rax
.head6 equ $ - fs_poly1305_poly1305_glue_avx512_b18adef948b2
	jmp fs_poly1305_poly1305_glue_avx512_b18adef948b2 + .head4
.head3 equ $ - fs_poly1305_poly1305_glue_avx512_b18adef948b2
	mov rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+8]
	mov qword [rsp+56], rax
	mov qword [rsp+64], 1
	mov rax, qword [rsp+16]
	add rax, -16
	mov qword [rsp+32], rax
.head4 equ $ - fs_poly1305_poly1305_glue_avx512_b18adef948b2
	jmp fs_poly1305_poly1305_glue_avx512_b18adef948b2 + .head2
.head1 equ $ - fs_poly1305_poly1305_glue_avx512_b18adef948b2
	mov rax, qword [rsp+16]
	cmp rax, 0
	je fs_poly1305_poly1305_glue_avx512_b18adef948b2 + .head7
	mov eax, 7
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_glue_avx512_b18adef948b2 + .head9
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov rax, qword [rax-8]
	shr rax, 8
	mov rdx, 0x100000000000000
	add rax, rdx
	mov edx, 120
	mov rsi, qword [rsp+16]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	mov qword [rsp+56], rax
	jmp fs_poly1305_poly1305_glue_avx512_b18adef948b2 + .head10
.head9 equ $ - fs_poly1305_poly1305_glue_avx512_b18adef948b2
	mov eax, 3
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_glue_avx512_b18adef948b2 + .head11
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov eax, dword [rax-4]
	mov rdx, 0x100000000
	add rax, rdx
	mov edx, 64
	mov rsi, qword [rsp+16]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 32
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+16]
	add rdx, qword [rsp+8]
	mov edx, dword [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_poly1305_poly1305_glue_avx512_b18adef948b2 + .head12
.head11 equ $ - fs_poly1305_poly1305_glue_avx512_b18adef948b2
	mov eax, 1
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_glue_avx512_b18adef948b2 + .head13
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, word [rax-2]
	add rax, 0x10000
	mov edx, 32
	mov rsi, qword [rsp+16]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 16
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+16]
	add rdx, qword [rsp+8]
	movzx edx, word [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_poly1305_poly1305_glue_avx512_b18adef948b2 + .head14
.head13 equ $ - fs_poly1305_poly1305_glue_avx512_b18adef948b2
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, byte [rax-1]
	add rax, 0x100
	mov edx, 16
	mov rsi, qword [rsp+16]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 8
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+16]
	add rdx, qword [rsp+8]
	movzx edx, byte [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
.head14 equ $ - fs_poly1305_poly1305_glue_avx512_b18adef948b2
.head12 equ $ - fs_poly1305_poly1305_glue_avx512_b18adef948b2
.head10 equ $ - fs_poly1305_poly1305_glue_avx512_b18adef948b2
	mov qword [rsp+64], 0
	mov qword [rsp+32], 0
	jmp fs_poly1305_poly1305_glue_avx512_b18adef948b2 + .head8
.head7 equ $ - fs_poly1305_poly1305_glue_avx512_b18adef948b2
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov rax, qword [rsp+16]
	mov qword [rsp+32], rax
.head8 equ $ - fs_poly1305_poly1305_glue_avx512_b18adef948b2
.head2 equ $ - fs_poly1305_poly1305_glue_avx512_b18adef948b2
	mov eax, 0x1ff
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_avx512_b18adef948b2 + .head15
	lea rdi, [rsp+48]
	lea rsi, [rsp+72]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+32]
	shr rcx, 7
	call fs_poly1305_poly_turns_glue_avx512_83933dfdde9e
	mov rax, qword [rsp+32]
	and rax, 127
	mov qword [rsp+32], rax
.head15 equ $ - fs_poly1305_poly1305_glue_avx512_b18adef948b2
	mov eax, 63
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_avx512_b18adef948b2 + .head17
.head18 equ $ - fs_poly1305_poly1305_glue_avx512_b18adef948b2
	lea rdi, [rsp+48]
	lea rsi, [rsp+72]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov r8, qword [rsp+16]
	sub r8, qword [rsp+32]
	add r8, qword [rsp+8]
	mov r8, qword [r8+56]
	mov r9d, 1
	mov rcx, qword [rsp+16]
	sub rcx, qword [rsp+32]
	add rcx, qword [rsp+8]
	mov rcx, qword [rcx+48]
	call fs_poly1305_poly_four_adx_73fa98a426df
	mov rax, qword [rsp+32]
	add rax, -64
	mov qword [rsp+32], rax
	mov eax, 63
	cmp rax, qword [rsp+32]
	jb fs_poly1305_poly1305_glue_avx512_b18adef948b2 + .head18
.head17 equ $ - fs_poly1305_poly1305_glue_avx512_b18adef948b2
	mov rax, qword [rsp+32]
	cmp rax, 48
	jne fs_poly1305_poly1305_glue_avx512_b18adef948b2 + .head19
	lea rdi, [rsp+48]
	lea rsi, [rsp+72]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_four_adx_73fa98a426df
	jmp fs_poly1305_poly1305_glue_avx512_b18adef948b2 + .head20
.head19 equ $ - fs_poly1305_poly1305_glue_avx512_b18adef948b2
	mov eax, 15
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_avx512_b18adef948b2 + .head21
.head22 equ $ - fs_poly1305_poly1305_glue_avx512_b18adef948b2
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8, qword [rsp+16]
	sub r8, qword [rsp+32]
	add r8, qword [rsp+8]
	mov r8, qword [r8+8]
	mov r9d, 1
	mov rcx, qword [rsp+16]
	sub rcx, qword [rsp+32]
	add rcx, qword [rsp+8]
	mov rcx, qword [rcx]
	call fs_poly1305_poly_block_adx_accc755066dc
	mov rax, qword [rsp+32]
	add rax, -16
	mov qword [rsp+32], rax
	mov eax, 15
	cmp rax, qword [rsp+32]
	jb fs_poly1305_poly1305_glue_avx512_b18adef948b2 + .head22
.head21 equ $ - fs_poly1305_poly1305_glue_avx512_b18adef948b2
	mov rax, qword [rsp+32]
	cmp rax, 0
	je fs_poly1305_poly1305_glue_avx512_b18adef948b2 + .head23
	mov eax, 7
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_avx512_b18adef948b2 + .head25
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+32]
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+96], rax
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov rax, qword [rax-8]
	shr rax, 8
	mov rdx, 0x100000000000000
	add rax, rdx
	mov edx, 120
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	mov qword [rsp+104], rax
	jmp fs_poly1305_poly1305_glue_avx512_b18adef948b2 + .head26
.head25 equ $ - fs_poly1305_poly1305_glue_avx512_b18adef948b2
	mov eax, 3
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_avx512_b18adef948b2 + .head27
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov eax, dword [rax-4]
	mov rdx, 0x100000000
	add rax, rdx
	mov edx, 64
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 32
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov edx, dword [rdx]
	add rax, rdx
	mov qword [rsp+96], rax
	mov qword [rsp+104], 0
	jmp fs_poly1305_poly1305_glue_avx512_b18adef948b2 + .head28
.head27 equ $ - fs_poly1305_poly1305_glue_avx512_b18adef948b2
	mov eax, 1
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_avx512_b18adef948b2 + .head29
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, word [rax-2]
	add rax, 0x10000
	mov edx, 32
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 16
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	movzx edx, word [rdx]
	add rax, rdx
	mov qword [rsp+96], rax
	mov qword [rsp+104], 0
	jmp fs_poly1305_poly1305_glue_avx512_b18adef948b2 + .head30
.head29 equ $ - fs_poly1305_poly1305_glue_avx512_b18adef948b2
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, byte [rax-1]
	add rax, 0x100
	mov edx, 16
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 8
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	movzx edx, byte [rdx]
	add rax, rdx
	mov qword [rsp+96], rax
	mov qword [rsp+104], 0
.head30 equ $ - fs_poly1305_poly1305_glue_avx512_b18adef948b2
.head28 equ $ - fs_poly1305_poly1305_glue_avx512_b18adef948b2
.head26 equ $ - fs_poly1305_poly1305_glue_avx512_b18adef948b2
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8, qword [rsp+104]
	mov r9d, 0
	mov rcx, qword [rsp+96]
	call fs_poly1305_poly_block_adx_accc755066dc
.head23 equ $ - fs_poly1305_poly1305_glue_avx512_b18adef948b2
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_block_adx_accc755066dc
.head20 equ $ - fs_poly1305_poly1305_glue_avx512_b18adef948b2
	mov rdi, qword [rsp]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	lea rdx, [rdx+16]
	call fs_poly1305_poly_tag_adx_98dfcce1857f
	lea rsp, [rbp-192]
	and rsp, -32
	vpxor xmm0, xmm0, xmm0
	vmovdqu oword [rbp-16], xmm0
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
	vpxorq xmm16, xmm16, xmm16
	vpxorq xmm17, xmm17, xmm17
	vpxorq xmm18, xmm18, xmm18
	vpxorq xmm19, xmm19, xmm19
	vpxorq xmm20, xmm20, xmm20
	vpxorq xmm21, xmm21, xmm21
	vpxorq xmm22, xmm22, xmm22
	vpxorq xmm23, xmm23, xmm23
	vpxorq xmm24, xmm24, xmm24
	vpxorq xmm25, xmm25, xmm25
	vpxorq xmm26, xmm26, xmm26
	vpxorq xmm27, xmm27, xmm27
	vpxorq xmm28, xmm28, xmm28
	vpxorq xmm29, xmm29, xmm29
	vpxorq xmm30, xmm30, xmm30
	vpxorq xmm31, xmm31, xmm31
	kxorw k0, k0, k0
	kxorw k1, k1, k1
	kxorw k2, k2, k2
	kxorw k3, k3, k3
	kxorw k4, k4, k4
	kxorw k5, k5, k5
	kxorw k6, k6, k6
	kxorw k7, k7, k7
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
.size equ $ - fs_poly1305_poly1305_glue_avx512_b18adef948b2
section .pdata
	dd fs_poly1305_poly1305_glue_avx512_b18adef948b2 wrt ..imagebase
	dd fs_poly1305_poly1305_glue_avx512_b18adef948b2 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a
	align 64, int3
fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a
	sub rsp, 112
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov rax, qword [rsp+24]
	mov rax, qword [rax]
	mov rdx, 0xffffffc0fffffff
	and rax, rdx
	mov qword [rsp+72], rax
	mov rax, qword [rsp+24]
	mov rax, qword [rax+8]
	mov rdx, 0xffffffc0ffffffc
	and rax, rdx
	shr rax, 2
	mov qword [rsp+80], rax
	mov eax, 15
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a + .head1
	mov eax, 0x1ff
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a + .head3
	mov rax, qword [rsp+16]
	and rax, 112
	cmp rax, 0
	je fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a + .head5
	mov rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+8]
	mov qword [rsp+56], rax
	mov qword [rsp+64], 1
	mov rax, qword [rsp+16]
	add rax, -16
	mov qword [rsp+32], rax
	jmp fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a + .head6
.head5 equ $ - fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov rax, qword [rsp+16]
	mov qword [rsp+32], rax
.head6 equ $ - fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a
	jmp fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a + .head4
.head3 equ $ - fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a
	mov rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+8]
	mov qword [rsp+56], rax
	mov qword [rsp+64], 1
	mov rax, qword [rsp+16]
	add rax, -16
	mov qword [rsp+32], rax
.head4 equ $ - fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a
	jmp fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a + .head2
.head1 equ $ - fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a
	mov rax, qword [rsp+16]
	cmp rax, 0
	je fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a + .head7
	mov eax, 7
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a + .head9
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov rax, qword [rax-8]
	shr rax, 8
	mov rdx, 0x100000000000000
	add rax, rdx
	mov edx, 120
	mov rsi, qword [rsp+16]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	mov qword [rsp+56], rax
	jmp fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a + .head10
.head9 equ $ - fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a
	mov eax, 3
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a + .head11
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov eax, dword [rax-4]
	mov rdx, 0x100000000
	add rax, rdx
	mov edx, 64
	mov rsi, qword [rsp+16]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 32
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+16]
	add rdx, qword [rsp+8]
	mov edx, dword [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a + .head12
.head11 equ $ - fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a
	mov eax, 1
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a + .head13
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, word [rax-2]
	add rax, 0x10000
	mov edx, 32
	mov rsi, qword [rsp+16]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 16
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+16]
	add rdx, qword [rsp+8]
	movzx edx, word [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a + .head14
.head13 equ $ - fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, byte [rax-1]
	add rax, 0x100
	mov edx, 16
	mov rsi, qword [rsp+16]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 8
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+16]
	add rdx, qword [rsp+8]
	movzx edx, byte [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
.head14 equ $ - fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a
.head12 equ $ - fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a
.head10 equ $ - fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a
	mov qword [rsp+64], 0
	mov qword [rsp+32], 0
	jmp fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a + .head8
.head7 equ $ - fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov rax, qword [rsp+16]
	mov qword [rsp+32], rax
.head8 equ $ - fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a
.head2 equ $ - fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a
	mov eax, 0x1ff
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a + .head15
	lea rdi, [rsp+48]
	lea rsi, [rsp+72]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+32]
	shr rcx, 7
	call fs_poly1305_poly_turns_glue_avx512_83933dfdde9e
	mov rax, qword [rsp+32]
	and rax, 127
	mov qword [rsp+32], rax
.head15 equ $ - fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a
	mov eax, 63
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a + .head17
.head18 equ $ - fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a
	lea rdi, [rsp+48]
	lea rsi, [rsp+72]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov r8, qword [rsp+16]
	sub r8, qword [rsp+32]
	add r8, qword [rsp+8]
	mov r8, qword [r8+56]
	mov r9d, 1
	mov rcx, qword [rsp+16]
	sub rcx, qword [rsp+32]
	add rcx, qword [rsp+8]
	mov rcx, qword [rcx+48]
	call fs_poly1305_poly_four_adx_73fa98a426df
	mov rax, qword [rsp+32]
	add rax, -64
	mov qword [rsp+32], rax
	mov eax, 63
	cmp rax, qword [rsp+32]
	jb fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a + .head18
.head17 equ $ - fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a
	mov rax, qword [rsp+32]
	cmp rax, 48
	jne fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a + .head19
	lea rdi, [rsp+48]
	lea rsi, [rsp+72]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_four_adx_73fa98a426df
	jmp fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a + .head20
.head19 equ $ - fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a
	mov eax, 15
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a + .head21
.head22 equ $ - fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8, qword [rsp+16]
	sub r8, qword [rsp+32]
	add r8, qword [rsp+8]
	mov r8, qword [r8+8]
	mov r9d, 1
	mov rcx, qword [rsp+16]
	sub rcx, qword [rsp+32]
	add rcx, qword [rsp+8]
	mov rcx, qword [rcx]
	call fs_poly1305_poly_block_adx_accc755066dc
	mov rax, qword [rsp+32]
	add rax, -16
	mov qword [rsp+32], rax
	mov eax, 15
	cmp rax, qword [rsp+32]
	jb fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a + .head22
.head21 equ $ - fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a
	mov rax, qword [rsp+32]
	cmp rax, 0
	je fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a + .head23
	mov eax, 7
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a + .head25
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+32]
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+96], rax
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov rax, qword [rax-8]
	shr rax, 8
	mov rdx, 0x100000000000000
	add rax, rdx
	mov edx, 120
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	mov qword [rsp+104], rax
	jmp fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a + .head26
.head25 equ $ - fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a
	mov eax, 3
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a + .head27
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov eax, dword [rax-4]
	mov rdx, 0x100000000
	add rax, rdx
	mov edx, 64
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 32
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov edx, dword [rdx]
	add rax, rdx
	mov qword [rsp+96], rax
	mov qword [rsp+104], 0
	jmp fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a + .head28
.head27 equ $ - fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a
	mov eax, 1
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a + .head29
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, word [rax-2]
	add rax, 0x10000
	mov edx, 32
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 16
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	movzx edx, word [rdx]
	add rax, rdx
	mov qword [rsp+96], rax
	mov qword [rsp+104], 0
	jmp fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a + .head30
.head29 equ $ - fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, byte [rax-1]
	add rax, 0x100
	mov edx, 16
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 8
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	movzx edx, byte [rdx]
	add rax, rdx
	mov qword [rsp+96], rax
	mov qword [rsp+104], 0
.head30 equ $ - fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a
.head28 equ $ - fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a
.head26 equ $ - fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8, qword [rsp+104]
	mov r9d, 0
	mov rcx, qword [rsp+96]
	call fs_poly1305_poly_block_adx_accc755066dc
.head23 equ $ - fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_block_adx_accc755066dc
.head20 equ $ - fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a
	lea rdi, [rsp+96]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	lea rdx, [rdx+16]
	call fs_poly1305_poly_tag_adx_98dfcce1857f
	mov rax, qword [rsp+96]
	mov rdx, qword [rsp]
	xor rax, qword [rdx]
	mov rdx, qword [rsp+104]
	mov rsi, qword [rsp]
	xor rdx, qword [rsi+8]
	or rax, rdx
	cmp rax, 0
	sete al
	movzx eax, al
	lea rsp, [rbp-192]
	and rsp, -32
	vpxor xmm0, xmm0, xmm0
	vmovdqu oword [rbp-16], xmm0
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
	vpxorq xmm16, xmm16, xmm16
	vpxorq xmm17, xmm17, xmm17
	vpxorq xmm18, xmm18, xmm18
	vpxorq xmm19, xmm19, xmm19
	vpxorq xmm20, xmm20, xmm20
	vpxorq xmm21, xmm21, xmm21
	vpxorq xmm22, xmm22, xmm22
	vpxorq xmm23, xmm23, xmm23
	vpxorq xmm24, xmm24, xmm24
	vpxorq xmm25, xmm25, xmm25
	vpxorq xmm26, xmm26, xmm26
	vpxorq xmm27, xmm27, xmm27
	vpxorq xmm28, xmm28, xmm28
	vpxorq xmm29, xmm29, xmm29
	vpxorq xmm30, xmm30, xmm30
	vpxorq xmm31, xmm31, xmm31
	kxorw k0, k0, k0
	kxorw k1, k1, k1
	kxorw k2, k2, k2
	kxorw k3, k3, k3
	kxorw k4, k4, k4
	kxorw k5, k5, k5
	kxorw k6, k6, k6
	kxorw k7, k7, k7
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
.size equ $ - fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a
section .pdata
	dd fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a wrt ..imagebase
	dd fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_init_glue_avx512_876c483443cf
	align 64, int3
fs_poly1305_poly1305_init_glue_avx512_876c483443cf:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_init_glue_avx512_876c483443cf
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_init_glue_avx512_876c483443cf
	sub rsp, 16
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov rdx, qword [rsp]
	mov qword [rdx], 0
	mov rdx, qword [rsp]
	mov qword [rdx+8], 0
	mov rdx, qword [rsp]
	mov qword [rdx+16], 0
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
	mov rax, 0x6c1f9e3500000000
	mov rdx, qword [rsp]
	mov qword [rdx+72], rax
	lea rsp, [rbp-32]
	and rsp, -32
	vpxor xmm0, xmm0, xmm0
	vmovdqu oword [rbp-16], xmm0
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
	vpxorq xmm16, xmm16, xmm16
	vpxorq xmm17, xmm17, xmm17
	vpxorq xmm18, xmm18, xmm18
	vpxorq xmm19, xmm19, xmm19
	vpxorq xmm20, xmm20, xmm20
	vpxorq xmm21, xmm21, xmm21
	vpxorq xmm22, xmm22, xmm22
	vpxorq xmm23, xmm23, xmm23
	vpxorq xmm24, xmm24, xmm24
	vpxorq xmm25, xmm25, xmm25
	vpxorq xmm26, xmm26, xmm26
	vpxorq xmm27, xmm27, xmm27
	vpxorq xmm28, xmm28, xmm28
	vpxorq xmm29, xmm29, xmm29
	vpxorq xmm30, xmm30, xmm30
	vpxorq xmm31, xmm31, xmm31
	kxorw k0, k0, k0
	kxorw k1, k1, k1
	kxorw k2, k2, k2
	kxorw k3, k3, k3
	kxorw k4, k4, k4
	kxorw k5, k5, k5
	kxorw k6, k6, k6
	kxorw k7, k7, k7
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
.size equ $ - fs_poly1305_poly1305_init_glue_avx512_876c483443cf
section .pdata
	dd fs_poly1305_poly1305_init_glue_avx512_876c483443cf wrt ..imagebase
	dd fs_poly1305_poly1305_init_glue_avx512_876c483443cf + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_update_glue_avx512_55600aba3489
	align 64, int3
fs_poly1305_poly1305_update_glue_avx512_55600aba3489:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_update_glue_avx512_55600aba3489
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_update_glue_avx512_55600aba3489
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov rax, qword [rsp]
	mov rax, qword [rax+72]
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	shr rax, 32
	cmp rax, 0x6c1f9e35
	jne fs_poly1305_poly1305_update_glue_avx512_55600aba3489 + .head1
	mov rax, qword [rsp+32]
	and rax, 15
	mov qword [rsp+32], rax
	jmp fs_poly1305_poly1305_update_glue_avx512_55600aba3489 + .head2
.head1 equ $ - fs_poly1305_poly1305_update_glue_avx512_55600aba3489
	ud2
.head2 equ $ - fs_poly1305_poly1305_update_glue_avx512_55600aba3489
	mov rax, qword [rsp+16]
	cmp rax, 0
	je fs_poly1305_poly1305_update_glue_avx512_55600aba3489 + .head3
	mov rax, qword [rsp+32]
	cmp rax, 0
	je fs_poly1305_poly1305_update_glue_avx512_55600aba3489 + .head5
	mov eax, 16
	sub rax, qword [rsp+32]
	mov qword [rsp+40], rax
	mov rax, qword [rsp+16]
	cmp rax, qword [rsp+40]
	jae fs_poly1305_poly1305_update_glue_avx512_55600aba3489 + .head7
	mov rax, qword [rsp+16]
	mov qword [rsp+40], rax
.head7 equ $ - fs_poly1305_poly1305_update_glue_avx512_55600aba3489
	mov eax, 7
	cmp rax, qword [rsp+40]
	jae fs_poly1305_poly1305_update_glue_avx512_55600aba3489 + .head9
	mov rax, qword [rsp+40]
	sub rax, qword [rsp+40]
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+40]
	add rax, qword [rsp+8]
	mov rax, qword [rax-8]
	shr rax, 8
	add rax, 0
	mov edx, 120
	mov rsi, qword [rsp+40]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	mov qword [rsp+56], rax
	jmp fs_poly1305_poly1305_update_glue_avx512_55600aba3489 + .head10
.head9 equ $ - fs_poly1305_poly1305_update_glue_avx512_55600aba3489
	mov eax, 3
	cmp rax, qword [rsp+40]
	jae fs_poly1305_poly1305_update_glue_avx512_55600aba3489 + .head11
	mov rax, qword [rsp+40]
	add rax, qword [rsp+8]
	mov eax, dword [rax-4]
	add rax, 0
	mov edx, 64
	mov rsi, qword [rsp+40]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 32
	mov rdx, qword [rsp+40]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+8]
	mov edx, dword [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_poly1305_poly1305_update_glue_avx512_55600aba3489 + .head12
.head11 equ $ - fs_poly1305_poly1305_update_glue_avx512_55600aba3489
	mov eax, 1
	cmp rax, qword [rsp+40]
	jae fs_poly1305_poly1305_update_glue_avx512_55600aba3489 + .head13
	mov rax, qword [rsp+40]
	add rax, qword [rsp+8]
	movzx eax, word [rax-2]
	add rax, 0
	mov edx, 32
	mov rsi, qword [rsp+40]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 16
	mov rdx, qword [rsp+40]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+8]
	movzx edx, word [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_poly1305_poly1305_update_glue_avx512_55600aba3489 + .head14
.head13 equ $ - fs_poly1305_poly1305_update_glue_avx512_55600aba3489
	mov rax, qword [rsp+40]
	add rax, qword [rsp+8]
	movzx eax, byte [rax-1]
	add rax, 0
	mov edx, 16
	mov rsi, qword [rsp+40]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 8
	mov rdx, qword [rsp+40]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+8]
	movzx edx, byte [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
.head14 equ $ - fs_poly1305_poly1305_update_glue_avx512_55600aba3489
.head12 equ $ - fs_poly1305_poly1305_update_glue_avx512_55600aba3489
.head10 equ $ - fs_poly1305_poly1305_update_glue_avx512_55600aba3489
	mov eax, 7
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_update_glue_avx512_55600aba3489 + .head15
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp+32]
	shl rdx, 3
	shlx rax, rax, rdx
	mov rdx, qword [rsp]
	add rax, qword [rdx+64]
	mov rdx, qword [rsp]
	mov qword [rdx+64], rax
	jmp fs_poly1305_poly1305_update_glue_avx512_55600aba3489 + .head16
.head15 equ $ - fs_poly1305_poly1305_update_glue_avx512_55600aba3489
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp+32]
	shl rdx, 3
	shlx rax, rax, rdx
	mov rdx, qword [rsp]
	add rax, qword [rdx+56]
	mov rdx, qword [rsp]
	mov qword [rdx+56], rax
	mov rax, qword [rsp+48]
	mov edx, 64
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	mov rdx, qword [rsp+56]
	mov rsi, qword [rsp+32]
	shl rsi, 3
	shlx rdx, rdx, rsi
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+64], rax
.head16 equ $ - fs_poly1305_poly1305_update_glue_avx512_55600aba3489
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+40]
	mov qword [rsp+24], rax
	mov rax, qword [rsp+32]
	add rax, qword [rsp+40]
	and rax, 15
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	cmp rax, 0
	jne fs_poly1305_poly1305_update_glue_avx512_55600aba3489 + .head17
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp]
	lea rdx, [rdx+24]
	mov r8, qword [rsp]
	mov r8, qword [r8+64]
	mov r9d, 1
	mov rcx, qword [rsp]
	mov rcx, qword [rcx+56]
	call fs_poly1305_poly_block_adx_accc755066dc
.head17 equ $ - fs_poly1305_poly1305_update_glue_avx512_55600aba3489
	jmp fs_poly1305_poly1305_update_glue_avx512_55600aba3489 + .head6
.head5 equ $ - fs_poly1305_poly1305_update_glue_avx512_55600aba3489
	mov rax, qword [rsp+16]
	mov qword [rsp+24], rax
.head6 equ $ - fs_poly1305_poly1305_update_glue_avx512_55600aba3489
	mov rax, qword [rsp+24]
	cmp rax, 0
	je fs_poly1305_poly1305_update_glue_avx512_55600aba3489 + .head19
	mov eax, 0x1ff
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_avx512_55600aba3489 + .head21
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	lea rsi, [rsi+24]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+24]
	shr rcx, 7
	call fs_poly1305_poly_turns_glue_avx512_83933dfdde9e
	mov rax, qword [rsp+24]
	and rax, 127
	mov qword [rsp+24], rax
.head21 equ $ - fs_poly1305_poly1305_update_glue_avx512_55600aba3489
	mov eax, 63
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_avx512_55600aba3489 + .head23
.head24 equ $ - fs_poly1305_poly1305_update_glue_avx512_55600aba3489
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	lea rsi, [rsi+24]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	add rdx, qword [rsp+8]
	mov r8, qword [rsp+16]
	sub r8, qword [rsp+24]
	add r8, qword [rsp+8]
	mov r8, qword [r8+56]
	mov r9d, 1
	mov rcx, qword [rsp+16]
	sub rcx, qword [rsp+24]
	add rcx, qword [rsp+8]
	mov rcx, qword [rcx+48]
	call fs_poly1305_poly_four_adx_73fa98a426df
	mov rax, qword [rsp+24]
	add rax, -64
	mov qword [rsp+24], rax
	mov eax, 63
	cmp rax, qword [rsp+24]
	jb fs_poly1305_poly1305_update_glue_avx512_55600aba3489 + .head24
.head23 equ $ - fs_poly1305_poly1305_update_glue_avx512_55600aba3489
	mov eax, 15
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_avx512_55600aba3489 + .head25
.head26 equ $ - fs_poly1305_poly1305_update_glue_avx512_55600aba3489
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp]
	lea rdx, [rdx+24]
	mov r8, qword [rsp+16]
	sub r8, qword [rsp+24]
	add r8, qword [rsp+8]
	mov r8, qword [r8+8]
	mov r9d, 1
	mov rcx, qword [rsp+16]
	sub rcx, qword [rsp+24]
	add rcx, qword [rsp+8]
	mov rcx, qword [rcx]
	call fs_poly1305_poly_block_adx_accc755066dc
	mov rax, qword [rsp+24]
	add rax, -16
	mov qword [rsp+24], rax
	mov eax, 15
	cmp rax, qword [rsp+24]
	jb fs_poly1305_poly1305_update_glue_avx512_55600aba3489 + .head26
.head25 equ $ - fs_poly1305_poly1305_update_glue_avx512_55600aba3489
	mov rax, qword [rsp+24]
	mov qword [rsp+32], rax
	mov rax, qword [rsp+24]
	cmp rax, 0
	je fs_poly1305_poly1305_update_glue_avx512_55600aba3489 + .head27
	mov eax, 7
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_avx512_55600aba3489 + .head29
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov rdx, qword [rsp]
	mov qword [rdx+56], rax
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov rax, qword [rax-8]
	shr rax, 8
	add rax, 0
	mov edx, 120
	mov rsi, qword [rsp+24]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+64], rax
	jmp fs_poly1305_poly1305_update_glue_avx512_55600aba3489 + .head30
.head29 equ $ - fs_poly1305_poly1305_update_glue_avx512_55600aba3489
	mov eax, 3
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_avx512_55600aba3489 + .head31
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov eax, dword [rax-4]
	add rax, 0
	mov edx, 64
	mov rsi, qword [rsp+24]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 32
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	add rdx, qword [rsp+8]
	mov edx, dword [rdx]
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+56], rax
	mov rdx, qword [rsp]
	mov qword [rdx+64], 0
	jmp fs_poly1305_poly1305_update_glue_avx512_55600aba3489 + .head32
.head31 equ $ - fs_poly1305_poly1305_update_glue_avx512_55600aba3489
	mov eax, 1
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_avx512_55600aba3489 + .head33
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, word [rax-2]
	add rax, 0
	mov edx, 32
	mov rsi, qword [rsp+24]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 16
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	add rdx, qword [rsp+8]
	movzx edx, word [rdx]
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+56], rax
	mov rdx, qword [rsp]
	mov qword [rdx+64], 0
	jmp fs_poly1305_poly1305_update_glue_avx512_55600aba3489 + .head34
.head33 equ $ - fs_poly1305_poly1305_update_glue_avx512_55600aba3489
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, byte [rax-1]
	add rax, 0
	mov edx, 16
	mov rsi, qword [rsp+24]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 8
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	add rdx, qword [rsp+8]
	movzx edx, byte [rdx]
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+56], rax
	mov rdx, qword [rsp]
	mov qword [rdx+64], 0
.head34 equ $ - fs_poly1305_poly1305_update_glue_avx512_55600aba3489
.head32 equ $ - fs_poly1305_poly1305_update_glue_avx512_55600aba3489
.head30 equ $ - fs_poly1305_poly1305_update_glue_avx512_55600aba3489
.head27 equ $ - fs_poly1305_poly1305_update_glue_avx512_55600aba3489
.head19 equ $ - fs_poly1305_poly1305_update_glue_avx512_55600aba3489
	mov rax, qword [rsp+32]
	mov rdx, 0x6c1f9e3500000000
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+72], rax
.head3 equ $ - fs_poly1305_poly1305_update_glue_avx512_55600aba3489
	lea rsp, [rbp-160]
	and rsp, -32
	vpxor xmm0, xmm0, xmm0
	vmovdqu oword [rbp-16], xmm0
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
	vpxorq xmm16, xmm16, xmm16
	vpxorq xmm17, xmm17, xmm17
	vpxorq xmm18, xmm18, xmm18
	vpxorq xmm19, xmm19, xmm19
	vpxorq xmm20, xmm20, xmm20
	vpxorq xmm21, xmm21, xmm21
	vpxorq xmm22, xmm22, xmm22
	vpxorq xmm23, xmm23, xmm23
	vpxorq xmm24, xmm24, xmm24
	vpxorq xmm25, xmm25, xmm25
	vpxorq xmm26, xmm26, xmm26
	vpxorq xmm27, xmm27, xmm27
	vpxorq xmm28, xmm28, xmm28
	vpxorq xmm29, xmm29, xmm29
	vpxorq xmm30, xmm30, xmm30
	vpxorq xmm31, xmm31, xmm31
	kxorw k0, k0, k0
	kxorw k1, k1, k1
	kxorw k2, k2, k2
	kxorw k3, k3, k3
	kxorw k4, k4, k4
	kxorw k5, k5, k5
	kxorw k6, k6, k6
	kxorw k7, k7, k7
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
.size equ $ - fs_poly1305_poly1305_update_glue_avx512_55600aba3489
section .pdata
	dd fs_poly1305_poly1305_update_glue_avx512_55600aba3489 wrt ..imagebase
	dd fs_poly1305_poly1305_update_glue_avx512_55600aba3489 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_final_glue_avx512_a5646b1855b0
	align 64, int3
fs_poly1305_poly1305_final_glue_avx512_a5646b1855b0:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_final_glue_avx512_a5646b1855b0
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_final_glue_avx512_a5646b1855b0
	sub rsp, 32
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], 0
	mov rax, qword [rsp]
	mov rax, qword [rax+72]
	mov qword [rsp+16], rax
	mov rax, qword [rsp+16]
	shr rax, 32
	cmp rax, 0x6c1f9e35
	jne fs_poly1305_poly1305_final_glue_avx512_a5646b1855b0 + .head1
	mov rax, qword [rsp+16]
	and rax, 15
	mov qword [rsp+16], rax
	jmp fs_poly1305_poly1305_final_glue_avx512_a5646b1855b0 + .head2
.head1 equ $ - fs_poly1305_poly1305_final_glue_avx512_a5646b1855b0
	ud2
.head2 equ $ - fs_poly1305_poly1305_final_glue_avx512_a5646b1855b0
	mov rax, qword [rsp+16]
	cmp rax, 0
	je fs_poly1305_poly1305_final_glue_avx512_a5646b1855b0 + .head3
	mov eax, 7
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_final_glue_avx512_a5646b1855b0 + .head5
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp]
	lea rdx, [rdx+24]
	mov r8d, 1
	mov rax, qword [rsp+16]
	shl rax, 3
	shlx r8, r8, rax
	mov rax, qword [rsp]
	add r8, qword [rax+64]
	mov r9d, 0
	mov rcx, qword [rsp]
	mov rcx, qword [rcx+56]
	call fs_poly1305_poly_block_adx_accc755066dc
	jmp fs_poly1305_poly1305_final_glue_avx512_a5646b1855b0 + .head6
.head5 equ $ - fs_poly1305_poly1305_final_glue_avx512_a5646b1855b0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp]
	lea rdx, [rdx+24]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 1
	mov rax, qword [rsp+16]
	shl rax, 3
	shlx rcx, rcx, rax
	mov rax, qword [rsp]
	add rcx, qword [rax+56]
	call fs_poly1305_poly_block_adx_accc755066dc
.head6 equ $ - fs_poly1305_poly1305_final_glue_avx512_a5646b1855b0
.head3 equ $ - fs_poly1305_poly1305_final_glue_avx512_a5646b1855b0
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp]
	lea rdx, [rdx+24]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_block_adx_accc755066dc
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp]
	lea rdx, [rdx+40]
	call fs_poly1305_poly_tag_adx_98dfcce1857f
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
	vpxorq xmm16, xmm16, xmm16
	vpxorq xmm17, xmm17, xmm17
	vpxorq xmm18, xmm18, xmm18
	vpxorq xmm19, xmm19, xmm19
	vpxorq xmm20, xmm20, xmm20
	vpxorq xmm21, xmm21, xmm21
	vpxorq xmm22, xmm22, xmm22
	vpxorq xmm23, xmm23, xmm23
	vpxorq xmm24, xmm24, xmm24
	vpxorq xmm25, xmm25, xmm25
	vpxorq xmm26, xmm26, xmm26
	vpxorq xmm27, xmm27, xmm27
	vpxorq xmm28, xmm28, xmm28
	vpxorq xmm29, xmm29, xmm29
	vpxorq xmm30, xmm30, xmm30
	vpxorq xmm31, xmm31, xmm31
	kxorw k0, k0, k0
	kxorw k1, k1, k1
	kxorw k2, k2, k2
	kxorw k3, k3, k3
	kxorw k4, k4, k4
	kxorw k5, k5, k5
	kxorw k6, k6, k6
	kxorw k7, k7, k7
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
.size equ $ - fs_poly1305_poly1305_final_glue_avx512_a5646b1855b0
section .pdata
	dd fs_poly1305_poly1305_final_glue_avx512_a5646b1855b0 wrt ..imagebase
	dd fs_poly1305_poly1305_final_glue_avx512_a5646b1855b0 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly_turns_glue_avx512_036542b4aa40
	align 64, int3
fs_poly1305_poly_turns_glue_avx512_036542b4aa40:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly_turns_glue_avx512_036542b4aa40
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly_turns_glue_avx512_036542b4aa40
	sub rsp, 192
	and rsp, -64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+88], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+8]
	shl rax, 2
	mov qword [rsp+96], rax
	mov qword [rsp+104], 0
	mov qword [rsp+64], 1
	mov qword [rsp+72], 0
	mov qword [rsp+80], 0
	lea rdi, [rsp+112]
	lea rsi, [rsp+88]
	mov rdx, qword [rsp+8]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_block_adx_8c9289dca8c4
	lea rdi, [rsp+136]
	lea rsi, [rsp+112]
	mov rdx, qword [rsp+8]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_block_adx_8c9289dca8c4
	lea rdi, [rsp+160]
	lea rsi, [rsp+136]
	mov rdx, qword [rsp+8]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_block_adx_8c9289dca8c4
	mov rdi, qword [rsp]
	lea rsi, [rsp+64]
	mov rdx, qword [rsp+16]
	mov rcx, qword [rsp+24]
	call fs_poly1305_poly_wide_loop_avx512_f26e2f5f62ae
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
	leave
	ret
.size equ $ - fs_poly1305_poly_turns_glue_avx512_036542b4aa40
section .pdata
	dd fs_poly1305_poly_turns_glue_avx512_036542b4aa40 wrt ..imagebase
	dd fs_poly1305_poly_turns_glue_avx512_036542b4aa40 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb
	align 64, int3
fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb
	sub rsp, 112
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov rax, qword [rsp+24]
	mov rax, qword [rax]
	mov rdx, 0xffffffc0fffffff
	and rax, rdx
	mov qword [rsp+72], rax
	mov rax, qword [rsp+24]
	mov rax, qword [rax+8]
	mov rdx, 0xffffffc0ffffffc
	and rax, rdx
	shr rax, 2
	mov qword [rsp+80], rax
	mov eax, 15
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb + .head1
	mov eax, 0x17f
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb + .head3
	mov rax, qword [rsp+16]
	and rax, 112
	cmp rax, 0
	je fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb + .head5
	mov rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+8]
	mov qword [rsp+56], rax
	mov qword [rsp+64], 1
	mov rax, qword [rsp+16]
	add rax, -16
	mov qword [rsp+32], rax
	jmp fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb + .head6
.head5 equ $ - fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov rax, qword [rsp+16]
	mov qword [rsp+32], rax
.head6 equ $ - fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb
	jmp fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb + .head4
.head3 equ $ - fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb
	mov rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+8]
	mov qword [rsp+56], rax
	mov qword [rsp+64], 1
	mov rax, qword [rsp+16]
	add rax, -16
	mov qword [rsp+32], rax
.head4 equ $ - fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb
	jmp fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb + .head2
.head1 equ $ - fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb
	mov rax, qword [rsp+16]
	cmp rax, 0
	je fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb + .head7
	mov eax, 7
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb + .head9
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov rax, qword [rax-8]
	shr rax, 8
	mov rdx, 0x100000000000000
	add rax, rdx
	mov edx, 120
	mov rsi, qword [rsp+16]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	mov qword [rsp+56], rax
	jmp fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb + .head10
.head9 equ $ - fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb
	mov eax, 3
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb + .head11
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov eax, dword [rax-4]
	mov rdx, 0x100000000
	add rax, rdx
	mov edx, 64
	mov rsi, qword [rsp+16]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 32
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+16]
	add rdx, qword [rsp+8]
	mov edx, dword [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb + .head12
.head11 equ $ - fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb
	mov eax, 1
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb + .head13
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, word [rax-2]
	add rax, 0x10000
	mov edx, 32
	mov rsi, qword [rsp+16]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 16
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+16]
	add rdx, qword [rsp+8]
	movzx edx, word [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb + .head14
.head13 equ $ - fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, byte [rax-1]
	add rax, 0x100
	mov edx, 16
	mov rsi, qword [rsp+16]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 8
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+16]
	add rdx, qword [rsp+8]
	movzx edx, byte [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
.head14 equ $ - fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb
.head12 equ $ - fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb
.head10 equ $ - fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb
	mov qword [rsp+64], 0
	mov qword [rsp+32], 0
	jmp fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb + .head8
.head7 equ $ - fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov rax, qword [rsp+16]
	mov qword [rsp+32], rax
.head8 equ $ - fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb
.head2 equ $ - fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb
	mov eax, 0x17f
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb + .head15
	lea rdi, [rsp+48]
	lea rsi, [rsp+72]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+32]
	shr rcx, 7
	call fs_poly1305_poly_turns_glue_avx512_036542b4aa40
	mov rax, qword [rsp+32]
	and rax, 127
	mov qword [rsp+32], rax
.head15 equ $ - fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb
	mov eax, 63
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb + .head17
.head18 equ $ - fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb
	lea rdi, [rsp+48]
	lea rsi, [rsp+72]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov r8, qword [rsp+16]
	sub r8, qword [rsp+32]
	add r8, qword [rsp+8]
	mov r8, qword [r8+56]
	mov r9d, 1
	mov rcx, qword [rsp+16]
	sub rcx, qword [rsp+32]
	add rcx, qword [rsp+8]
	mov rcx, qword [rcx+48]
	call fs_poly1305_poly_four_adx_73fa98a426df
	mov rax, qword [rsp+32]
	add rax, -64
	mov qword [rsp+32], rax
	mov eax, 63
	cmp rax, qword [rsp+32]
	jb fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb + .head18
.head17 equ $ - fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb
	mov rax, qword [rsp+32]
	cmp rax, 48
	jne fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb + .head19
	lea rdi, [rsp+48]
	lea rsi, [rsp+72]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_four_adx_73fa98a426df
	jmp fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb + .head20
.head19 equ $ - fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb
	mov eax, 15
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb + .head21
.head22 equ $ - fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8, qword [rsp+16]
	sub r8, qword [rsp+32]
	add r8, qword [rsp+8]
	mov r8, qword [r8+8]
	mov r9d, 1
	mov rcx, qword [rsp+16]
	sub rcx, qword [rsp+32]
	add rcx, qword [rsp+8]
	mov rcx, qword [rcx]
	call fs_poly1305_poly_block_adx_8c9289dca8c4
	mov rax, qword [rsp+32]
	add rax, -16
	mov qword [rsp+32], rax
	mov eax, 15
	cmp rax, qword [rsp+32]
	jb fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb + .head22
.head21 equ $ - fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb
	mov rax, qword [rsp+32]
	cmp rax, 0
	je fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb + .head23
	mov eax, 7
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb + .head25
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+32]
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+96], rax
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov rax, qword [rax-8]
	shr rax, 8
	mov rdx, 0x100000000000000
	add rax, rdx
	mov edx, 120
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	mov qword [rsp+104], rax
	jmp fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb + .head26
.head25 equ $ - fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb
	mov eax, 3
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb + .head27
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov eax, dword [rax-4]
	mov rdx, 0x100000000
	add rax, rdx
	mov edx, 64
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 32
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov edx, dword [rdx]
	add rax, rdx
	mov qword [rsp+96], rax
	mov qword [rsp+104], 0
	jmp fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb + .head28
.head27 equ $ - fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb
	mov eax, 1
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb + .head29
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, word [rax-2]
	add rax, 0x10000
	mov edx, 32
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 16
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	movzx edx, word [rdx]
	add rax, rdx
	mov qword [rsp+96], rax
	mov qword [rsp+104], 0
	jmp fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb + .head30
.head29 equ $ - fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, byte [rax-1]
	add rax, 0x100
	mov edx, 16
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 8
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	movzx edx, byte [rdx]
	add rax, rdx
	mov qword [rsp+96], rax
	mov qword [rsp+104], 0
.head30 equ $ - fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb
.head28 equ $ - fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb
.head26 equ $ - fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8, qword [rsp+104]
	mov r9d, 0
	mov rcx, qword [rsp+96]
	call fs_poly1305_poly_block_adx_8c9289dca8c4
.head23 equ $ - fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_block_adx_8c9289dca8c4
.head20 equ $ - fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb
	mov rdi, qword [rsp]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	lea rdx, [rdx+16]
	call fs_poly1305_poly_tag_adx_98dfcce1857f
	lea rsp, [rbp-192]
	and rsp, -32
	vpxor xmm0, xmm0, xmm0
	vmovdqu oword [rbp-16], xmm0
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
	vpxorq xmm16, xmm16, xmm16
	vpxorq xmm17, xmm17, xmm17
	vpxorq xmm18, xmm18, xmm18
	vpxorq xmm19, xmm19, xmm19
	vpxorq xmm20, xmm20, xmm20
	vpxorq xmm21, xmm21, xmm21
	vpxorq xmm22, xmm22, xmm22
	vpxorq xmm23, xmm23, xmm23
	vpxorq xmm24, xmm24, xmm24
	vpxorq xmm25, xmm25, xmm25
	vpxorq xmm26, xmm26, xmm26
	vpxorq xmm27, xmm27, xmm27
	vpxorq xmm28, xmm28, xmm28
	vpxorq xmm29, xmm29, xmm29
	vpxorq xmm30, xmm30, xmm30
	vpxorq xmm31, xmm31, xmm31
	kxorw k0, k0, k0
	kxorw k1, k1, k1
	kxorw k2, k2, k2
	kxorw k3, k3, k3
	kxorw k4, k4, k4
	kxorw k5, k5, k5
	kxorw k6, k6, k6
	kxorw k7, k7, k7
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
.size equ $ - fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb
section .pdata
	dd fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb wrt ..imagebase
	dd fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644
	align 64, int3
fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644
	sub rsp, 112
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], rcx
	mov qword [rsp+32], 0
	mov rax, qword [rsp+24]
	mov rax, qword [rax]
	mov rdx, 0xffffffc0fffffff
	and rax, rdx
	mov qword [rsp+72], rax
	mov rax, qword [rsp+24]
	mov rax, qword [rax+8]
	mov rdx, 0xffffffc0ffffffc
	and rax, rdx
	shr rax, 2
	mov qword [rsp+80], rax
	mov eax, 15
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644 + .head1
	mov eax, 0x17f
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644 + .head3
	mov rax, qword [rsp+16]
	and rax, 112
	cmp rax, 0
	je fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644 + .head5
	mov rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+8]
	mov qword [rsp+56], rax
	mov qword [rsp+64], 1
	mov rax, qword [rsp+16]
	add rax, -16
	mov qword [rsp+32], rax
	jmp fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644 + .head6
.head5 equ $ - fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov rax, qword [rsp+16]
	mov qword [rsp+32], rax
.head6 equ $ - fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644
	jmp fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644 + .head4
.head3 equ $ - fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644
	mov rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+8]
	mov rax, qword [rax+8]
	mov qword [rsp+56], rax
	mov qword [rsp+64], 1
	mov rax, qword [rsp+16]
	add rax, -16
	mov qword [rsp+32], rax
.head4 equ $ - fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644
	jmp fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644 + .head2
.head1 equ $ - fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644
	mov rax, qword [rsp+16]
	cmp rax, 0
	je fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644 + .head7
	mov eax, 7
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644 + .head9
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov rax, qword [rax-8]
	shr rax, 8
	mov rdx, 0x100000000000000
	add rax, rdx
	mov edx, 120
	mov rsi, qword [rsp+16]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	mov qword [rsp+56], rax
	jmp fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644 + .head10
.head9 equ $ - fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644
	mov eax, 3
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644 + .head11
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov eax, dword [rax-4]
	mov rdx, 0x100000000
	add rax, rdx
	mov edx, 64
	mov rsi, qword [rsp+16]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 32
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+16]
	add rdx, qword [rsp+8]
	mov edx, dword [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644 + .head12
.head11 equ $ - fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644
	mov eax, 1
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644 + .head13
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, word [rax-2]
	add rax, 0x10000
	mov edx, 32
	mov rsi, qword [rsp+16]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 16
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+16]
	add rdx, qword [rsp+8]
	movzx edx, word [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644 + .head14
.head13 equ $ - fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, byte [rax-1]
	add rax, 0x100
	mov edx, 16
	mov rsi, qword [rsp+16]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 8
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+16]
	add rdx, qword [rsp+8]
	movzx edx, byte [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
.head14 equ $ - fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644
.head12 equ $ - fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644
.head10 equ $ - fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644
	mov qword [rsp+64], 0
	mov qword [rsp+32], 0
	jmp fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644 + .head8
.head7 equ $ - fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov rax, qword [rsp+16]
	mov qword [rsp+32], rax
.head8 equ $ - fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644
.head2 equ $ - fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644
	mov eax, 0x17f
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644 + .head15
	lea rdi, [rsp+48]
	lea rsi, [rsp+72]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+32]
	shr rcx, 7
	call fs_poly1305_poly_turns_glue_avx512_036542b4aa40
	mov rax, qword [rsp+32]
	and rax, 127
	mov qword [rsp+32], rax
.head15 equ $ - fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644
	mov eax, 63
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644 + .head17
.head18 equ $ - fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644
	lea rdi, [rsp+48]
	lea rsi, [rsp+72]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov r8, qword [rsp+16]
	sub r8, qword [rsp+32]
	add r8, qword [rsp+8]
	mov r8, qword [r8+56]
	mov r9d, 1
	mov rcx, qword [rsp+16]
	sub rcx, qword [rsp+32]
	add rcx, qword [rsp+8]
	mov rcx, qword [rcx+48]
	call fs_poly1305_poly_four_adx_73fa98a426df
	mov rax, qword [rsp+32]
	add rax, -64
	mov qword [rsp+32], rax
	mov eax, 63
	cmp rax, qword [rsp+32]
	jb fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644 + .head18
.head17 equ $ - fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644
	mov rax, qword [rsp+32]
	cmp rax, 48
	jne fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644 + .head19
	lea rdi, [rsp+48]
	lea rsi, [rsp+72]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_four_adx_73fa98a426df
	jmp fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644 + .head20
.head19 equ $ - fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644
	mov eax, 15
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644 + .head21
.head22 equ $ - fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8, qword [rsp+16]
	sub r8, qword [rsp+32]
	add r8, qword [rsp+8]
	mov r8, qword [r8+8]
	mov r9d, 1
	mov rcx, qword [rsp+16]
	sub rcx, qword [rsp+32]
	add rcx, qword [rsp+8]
	mov rcx, qword [rcx]
	call fs_poly1305_poly_block_adx_8c9289dca8c4
	mov rax, qword [rsp+32]
	add rax, -16
	mov qword [rsp+32], rax
	mov eax, 15
	cmp rax, qword [rsp+32]
	jb fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644 + .head22
.head21 equ $ - fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644
	mov rax, qword [rsp+32]
	cmp rax, 0
	je fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644 + .head23
	mov eax, 7
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644 + .head25
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+32]
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+96], rax
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov rax, qword [rax-8]
	shr rax, 8
	mov rdx, 0x100000000000000
	add rax, rdx
	mov edx, 120
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	mov qword [rsp+104], rax
	jmp fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644 + .head26
.head25 equ $ - fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644
	mov eax, 3
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644 + .head27
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov eax, dword [rax-4]
	mov rdx, 0x100000000
	add rax, rdx
	mov edx, 64
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 32
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov edx, dword [rdx]
	add rax, rdx
	mov qword [rsp+96], rax
	mov qword [rsp+104], 0
	jmp fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644 + .head28
.head27 equ $ - fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644
	mov eax, 1
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644 + .head29
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, word [rax-2]
	add rax, 0x10000
	mov edx, 32
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 16
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	movzx edx, word [rdx]
	add rax, rdx
	mov qword [rsp+96], rax
	mov qword [rsp+104], 0
	jmp fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644 + .head30
.head29 equ $ - fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, byte [rax-1]
	add rax, 0x100
	mov edx, 16
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 8
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	movzx edx, byte [rdx]
	add rax, rdx
	mov qword [rsp+96], rax
	mov qword [rsp+104], 0
.head30 equ $ - fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644
.head28 equ $ - fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644
.head26 equ $ - fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8, qword [rsp+104]
	mov r9d, 0
	mov rcx, qword [rsp+96]
	call fs_poly1305_poly_block_adx_8c9289dca8c4
.head23 equ $ - fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_block_adx_8c9289dca8c4
.head20 equ $ - fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644
	lea rdi, [rsp+96]
	lea rsi, [rsp+48]
	mov rdx, qword [rsp+24]
	lea rdx, [rdx+16]
	call fs_poly1305_poly_tag_adx_98dfcce1857f
	mov rax, qword [rsp+96]
	mov rdx, qword [rsp]
	xor rax, qword [rdx]
	mov rdx, qword [rsp+104]
	mov rsi, qword [rsp]
	xor rdx, qword [rsi+8]
	or rax, rdx
	cmp rax, 0
	sete al
	movzx eax, al
	lea rsp, [rbp-192]
	and rsp, -32
	vpxor xmm0, xmm0, xmm0
	vmovdqu oword [rbp-16], xmm0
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
	vpxorq xmm16, xmm16, xmm16
	vpxorq xmm17, xmm17, xmm17
	vpxorq xmm18, xmm18, xmm18
	vpxorq xmm19, xmm19, xmm19
	vpxorq xmm20, xmm20, xmm20
	vpxorq xmm21, xmm21, xmm21
	vpxorq xmm22, xmm22, xmm22
	vpxorq xmm23, xmm23, xmm23
	vpxorq xmm24, xmm24, xmm24
	vpxorq xmm25, xmm25, xmm25
	vpxorq xmm26, xmm26, xmm26
	vpxorq xmm27, xmm27, xmm27
	vpxorq xmm28, xmm28, xmm28
	vpxorq xmm29, xmm29, xmm29
	vpxorq xmm30, xmm30, xmm30
	vpxorq xmm31, xmm31, xmm31
	kxorw k0, k0, k0
	kxorw k1, k1, k1
	kxorw k2, k2, k2
	kxorw k3, k3, k3
	kxorw k4, k4, k4
	kxorw k5, k5, k5
	kxorw k6, k6, k6
	kxorw k7, k7, k7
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
.size equ $ - fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644
section .pdata
	dd fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644 wrt ..imagebase
	dd fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_update_glue_avx512_35998ceae625
	align 64, int3
fs_poly1305_poly1305_update_glue_avx512_35998ceae625:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_update_glue_avx512_35998ceae625
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_update_glue_avx512_35998ceae625
	sub rsp, 64
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], rdx
	mov qword [rsp+24], 0
	mov qword [rsp+32], 0
	mov qword [rsp+40], 0
	mov rax, qword [rsp]
	mov rax, qword [rax+72]
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	shr rax, 32
	cmp rax, 0x6c1f9e35
	jne fs_poly1305_poly1305_update_glue_avx512_35998ceae625 + .head1
	mov rax, qword [rsp+32]
	and rax, 15
	mov qword [rsp+32], rax
	jmp fs_poly1305_poly1305_update_glue_avx512_35998ceae625 + .head2
.head1 equ $ - fs_poly1305_poly1305_update_glue_avx512_35998ceae625
	ud2
.head2 equ $ - fs_poly1305_poly1305_update_glue_avx512_35998ceae625
	mov rax, qword [rsp+16]
	cmp rax, 0
	je fs_poly1305_poly1305_update_glue_avx512_35998ceae625 + .head3
	mov rax, qword [rsp+32]
	cmp rax, 0
	je fs_poly1305_poly1305_update_glue_avx512_35998ceae625 + .head5
	mov eax, 16
	sub rax, qword [rsp+32]
	mov qword [rsp+40], rax
	mov rax, qword [rsp+16]
	cmp rax, qword [rsp+40]
	jae fs_poly1305_poly1305_update_glue_avx512_35998ceae625 + .head7
	mov rax, qword [rsp+16]
	mov qword [rsp+40], rax
.head7 equ $ - fs_poly1305_poly1305_update_glue_avx512_35998ceae625
	mov eax, 7
	cmp rax, qword [rsp+40]
	jae fs_poly1305_poly1305_update_glue_avx512_35998ceae625 + .head9
	mov rax, qword [rsp+40]
	sub rax, qword [rsp+40]
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov qword [rsp+48], rax
	mov rax, qword [rsp+40]
	add rax, qword [rsp+8]
	mov rax, qword [rax-8]
	shr rax, 8
	add rax, 0
	mov edx, 120
	mov rsi, qword [rsp+40]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	mov qword [rsp+56], rax
	jmp fs_poly1305_poly1305_update_glue_avx512_35998ceae625 + .head10
.head9 equ $ - fs_poly1305_poly1305_update_glue_avx512_35998ceae625
	mov eax, 3
	cmp rax, qword [rsp+40]
	jae fs_poly1305_poly1305_update_glue_avx512_35998ceae625 + .head11
	mov rax, qword [rsp+40]
	add rax, qword [rsp+8]
	mov eax, dword [rax-4]
	add rax, 0
	mov edx, 64
	mov rsi, qword [rsp+40]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 32
	mov rdx, qword [rsp+40]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+8]
	mov edx, dword [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_poly1305_poly1305_update_glue_avx512_35998ceae625 + .head12
.head11 equ $ - fs_poly1305_poly1305_update_glue_avx512_35998ceae625
	mov eax, 1
	cmp rax, qword [rsp+40]
	jae fs_poly1305_poly1305_update_glue_avx512_35998ceae625 + .head13
	mov rax, qword [rsp+40]
	add rax, qword [rsp+8]
	movzx eax, word [rax-2]
	add rax, 0
	mov edx, 32
	mov rsi, qword [rsp+40]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 16
	mov rdx, qword [rsp+40]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+8]
	movzx edx, word [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
	jmp fs_poly1305_poly1305_update_glue_avx512_35998ceae625 + .head14
.head13 equ $ - fs_poly1305_poly1305_update_glue_avx512_35998ceae625
	mov rax, qword [rsp+40]
	add rax, qword [rsp+8]
	movzx eax, byte [rax-1]
	add rax, 0
	mov edx, 16
	mov rsi, qword [rsp+40]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 8
	mov rdx, qword [rsp+40]
	sub rdx, qword [rsp+40]
	add rdx, qword [rsp+8]
	movzx edx, byte [rdx]
	add rax, rdx
	mov qword [rsp+48], rax
	mov qword [rsp+56], 0
.head14 equ $ - fs_poly1305_poly1305_update_glue_avx512_35998ceae625
.head12 equ $ - fs_poly1305_poly1305_update_glue_avx512_35998ceae625
.head10 equ $ - fs_poly1305_poly1305_update_glue_avx512_35998ceae625
	mov eax, 7
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_update_glue_avx512_35998ceae625 + .head15
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp+32]
	shl rdx, 3
	shlx rax, rax, rdx
	mov rdx, qword [rsp]
	add rax, qword [rdx+64]
	mov rdx, qword [rsp]
	mov qword [rdx+64], rax
	jmp fs_poly1305_poly1305_update_glue_avx512_35998ceae625 + .head16
.head15 equ $ - fs_poly1305_poly1305_update_glue_avx512_35998ceae625
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp+32]
	shl rdx, 3
	shlx rax, rax, rdx
	mov rdx, qword [rsp]
	add rax, qword [rdx+56]
	mov rdx, qword [rsp]
	mov qword [rdx+56], rax
	mov rax, qword [rsp+48]
	mov edx, 64
	mov rsi, qword [rsp+32]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	mov rdx, qword [rsp+56]
	mov rsi, qword [rsp+32]
	shl rsi, 3
	shlx rdx, rdx, rsi
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+64], rax
.head16 equ $ - fs_poly1305_poly1305_update_glue_avx512_35998ceae625
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+40]
	mov qword [rsp+24], rax
	mov rax, qword [rsp+32]
	add rax, qword [rsp+40]
	and rax, 15
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	cmp rax, 0
	jne fs_poly1305_poly1305_update_glue_avx512_35998ceae625 + .head17
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp]
	lea rdx, [rdx+24]
	mov r8, qword [rsp]
	mov r8, qword [r8+64]
	mov r9d, 1
	mov rcx, qword [rsp]
	mov rcx, qword [rcx+56]
	call fs_poly1305_poly_block_adx_8c9289dca8c4
.head17 equ $ - fs_poly1305_poly1305_update_glue_avx512_35998ceae625
	jmp fs_poly1305_poly1305_update_glue_avx512_35998ceae625 + .head6
.head5 equ $ - fs_poly1305_poly1305_update_glue_avx512_35998ceae625
	mov rax, qword [rsp+16]
	mov qword [rsp+24], rax
.head6 equ $ - fs_poly1305_poly1305_update_glue_avx512_35998ceae625
	mov rax, qword [rsp+24]
	cmp rax, 0
	je fs_poly1305_poly1305_update_glue_avx512_35998ceae625 + .head19
	mov eax, 0x17f
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_avx512_35998ceae625 + .head21
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	lea rsi, [rsi+24]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+24]
	shr rcx, 7
	call fs_poly1305_poly_turns_glue_avx512_036542b4aa40
	mov rax, qword [rsp+24]
	and rax, 127
	mov qword [rsp+24], rax
.head21 equ $ - fs_poly1305_poly1305_update_glue_avx512_35998ceae625
	mov eax, 63
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_avx512_35998ceae625 + .head23
.head24 equ $ - fs_poly1305_poly1305_update_glue_avx512_35998ceae625
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	lea rsi, [rsi+24]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	add rdx, qword [rsp+8]
	mov r8, qword [rsp+16]
	sub r8, qword [rsp+24]
	add r8, qword [rsp+8]
	mov r8, qword [r8+56]
	mov r9d, 1
	mov rcx, qword [rsp+16]
	sub rcx, qword [rsp+24]
	add rcx, qword [rsp+8]
	mov rcx, qword [rcx+48]
	call fs_poly1305_poly_four_adx_73fa98a426df
	mov rax, qword [rsp+24]
	add rax, -64
	mov qword [rsp+24], rax
	mov eax, 63
	cmp rax, qword [rsp+24]
	jb fs_poly1305_poly1305_update_glue_avx512_35998ceae625 + .head24
.head23 equ $ - fs_poly1305_poly1305_update_glue_avx512_35998ceae625
	mov eax, 15
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_avx512_35998ceae625 + .head25
.head26 equ $ - fs_poly1305_poly1305_update_glue_avx512_35998ceae625
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp]
	lea rdx, [rdx+24]
	mov r8, qword [rsp+16]
	sub r8, qword [rsp+24]
	add r8, qword [rsp+8]
	mov r8, qword [r8+8]
	mov r9d, 1
	mov rcx, qword [rsp+16]
	sub rcx, qword [rsp+24]
	add rcx, qword [rsp+8]
	mov rcx, qword [rcx]
	call fs_poly1305_poly_block_adx_8c9289dca8c4
	mov rax, qword [rsp+24]
	add rax, -16
	mov qword [rsp+24], rax
	mov eax, 15
	cmp rax, qword [rsp+24]
	jb fs_poly1305_poly1305_update_glue_avx512_35998ceae625 + .head26
.head25 equ $ - fs_poly1305_poly1305_update_glue_avx512_35998ceae625
	mov rax, qword [rsp+24]
	mov qword [rsp+32], rax
	mov rax, qword [rsp+24]
	cmp rax, 0
	je fs_poly1305_poly1305_update_glue_avx512_35998ceae625 + .head27
	mov eax, 7
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_avx512_35998ceae625 + .head29
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+24]
	add rax, qword [rsp+8]
	mov rax, qword [rax]
	mov rdx, qword [rsp]
	mov qword [rdx+56], rax
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov rax, qword [rax-8]
	shr rax, 8
	add rax, 0
	mov edx, 120
	mov rsi, qword [rsp+24]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+64], rax
	jmp fs_poly1305_poly1305_update_glue_avx512_35998ceae625 + .head30
.head29 equ $ - fs_poly1305_poly1305_update_glue_avx512_35998ceae625
	mov eax, 3
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_avx512_35998ceae625 + .head31
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	mov eax, dword [rax-4]
	add rax, 0
	mov edx, 64
	mov rsi, qword [rsp+24]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 32
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	add rdx, qword [rsp+8]
	mov edx, dword [rdx]
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+56], rax
	mov rdx, qword [rsp]
	mov qword [rdx+64], 0
	jmp fs_poly1305_poly1305_update_glue_avx512_35998ceae625 + .head32
.head31 equ $ - fs_poly1305_poly1305_update_glue_avx512_35998ceae625
	mov eax, 1
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_avx512_35998ceae625 + .head33
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, word [rax-2]
	add rax, 0
	mov edx, 32
	mov rsi, qword [rsp+24]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 16
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	add rdx, qword [rsp+8]
	movzx edx, word [rdx]
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+56], rax
	mov rdx, qword [rsp]
	mov qword [rdx+64], 0
	jmp fs_poly1305_poly1305_update_glue_avx512_35998ceae625 + .head34
.head33 equ $ - fs_poly1305_poly1305_update_glue_avx512_35998ceae625
	mov rax, qword [rsp+16]
	add rax, qword [rsp+8]
	movzx eax, byte [rax-1]
	add rax, 0
	mov edx, 16
	mov rsi, qword [rsp+24]
	shl rsi, 3
	sub rdx, rsi
	shrx rax, rax, rdx
	shl rax, 8
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	add rdx, qword [rsp+8]
	movzx edx, byte [rdx]
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+56], rax
	mov rdx, qword [rsp]
	mov qword [rdx+64], 0
.head34 equ $ - fs_poly1305_poly1305_update_glue_avx512_35998ceae625
.head32 equ $ - fs_poly1305_poly1305_update_glue_avx512_35998ceae625
.head30 equ $ - fs_poly1305_poly1305_update_glue_avx512_35998ceae625
.head27 equ $ - fs_poly1305_poly1305_update_glue_avx512_35998ceae625
.head19 equ $ - fs_poly1305_poly1305_update_glue_avx512_35998ceae625
	mov rax, qword [rsp+32]
	mov rdx, 0x6c1f9e3500000000
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+72], rax
.head3 equ $ - fs_poly1305_poly1305_update_glue_avx512_35998ceae625
	lea rsp, [rbp-160]
	and rsp, -32
	vpxor xmm0, xmm0, xmm0
	vmovdqu oword [rbp-16], xmm0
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
	vpxorq xmm16, xmm16, xmm16
	vpxorq xmm17, xmm17, xmm17
	vpxorq xmm18, xmm18, xmm18
	vpxorq xmm19, xmm19, xmm19
	vpxorq xmm20, xmm20, xmm20
	vpxorq xmm21, xmm21, xmm21
	vpxorq xmm22, xmm22, xmm22
	vpxorq xmm23, xmm23, xmm23
	vpxorq xmm24, xmm24, xmm24
	vpxorq xmm25, xmm25, xmm25
	vpxorq xmm26, xmm26, xmm26
	vpxorq xmm27, xmm27, xmm27
	vpxorq xmm28, xmm28, xmm28
	vpxorq xmm29, xmm29, xmm29
	vpxorq xmm30, xmm30, xmm30
	vpxorq xmm31, xmm31, xmm31
	kxorw k0, k0, k0
	kxorw k1, k1, k1
	kxorw k2, k2, k2
	kxorw k3, k3, k3
	kxorw k4, k4, k4
	kxorw k5, k5, k5
	kxorw k6, k6, k6
	kxorw k7, k7, k7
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
.size equ $ - fs_poly1305_poly1305_update_glue_avx512_35998ceae625
section .pdata
	dd fs_poly1305_poly1305_update_glue_avx512_35998ceae625 wrt ..imagebase
	dd fs_poly1305_poly1305_update_glue_avx512_35998ceae625 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_final_glue_avx512_b328dcf06346
	align 64, int3
fs_poly1305_poly1305_final_glue_avx512_b328dcf06346:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_final_glue_avx512_b328dcf06346
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_final_glue_avx512_b328dcf06346
	sub rsp, 32
	mov qword [rsp], rdi
	mov qword [rsp+8], rsi
	mov qword [rsp+16], 0
	mov rax, qword [rsp]
	mov rax, qword [rax+72]
	mov qword [rsp+16], rax
	mov rax, qword [rsp+16]
	shr rax, 32
	cmp rax, 0x6c1f9e35
	jne fs_poly1305_poly1305_final_glue_avx512_b328dcf06346 + .head1
	mov rax, qword [rsp+16]
	and rax, 15
	mov qword [rsp+16], rax
	jmp fs_poly1305_poly1305_final_glue_avx512_b328dcf06346 + .head2
.head1 equ $ - fs_poly1305_poly1305_final_glue_avx512_b328dcf06346
	ud2
.head2 equ $ - fs_poly1305_poly1305_final_glue_avx512_b328dcf06346
	mov rax, qword [rsp+16]
	cmp rax, 0
	je fs_poly1305_poly1305_final_glue_avx512_b328dcf06346 + .head3
	mov eax, 7
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_final_glue_avx512_b328dcf06346 + .head5
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp]
	lea rdx, [rdx+24]
	mov r8d, 1
	mov rax, qword [rsp+16]
	shl rax, 3
	shlx r8, r8, rax
	mov rax, qword [rsp]
	add r8, qword [rax+64]
	mov r9d, 0
	mov rcx, qword [rsp]
	mov rcx, qword [rcx+56]
	call fs_poly1305_poly_block_adx_8c9289dca8c4
	jmp fs_poly1305_poly1305_final_glue_avx512_b328dcf06346 + .head6
.head5 equ $ - fs_poly1305_poly1305_final_glue_avx512_b328dcf06346
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp]
	lea rdx, [rdx+24]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 1
	mov rax, qword [rsp+16]
	shl rax, 3
	shlx rcx, rcx, rax
	mov rax, qword [rsp]
	add rcx, qword [rax+56]
	call fs_poly1305_poly_block_adx_8c9289dca8c4
.head6 equ $ - fs_poly1305_poly1305_final_glue_avx512_b328dcf06346
.head3 equ $ - fs_poly1305_poly1305_final_glue_avx512_b328dcf06346
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp]
	lea rdx, [rdx+24]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_block_adx_8c9289dca8c4
	mov rdi, qword [rsp+8]
	mov rsi, qword [rsp]
	mov rdx, qword [rsp]
	lea rdx, [rdx+40]
	call fs_poly1305_poly_tag_adx_98dfcce1857f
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
	vpxorq xmm16, xmm16, xmm16
	vpxorq xmm17, xmm17, xmm17
	vpxorq xmm18, xmm18, xmm18
	vpxorq xmm19, xmm19, xmm19
	vpxorq xmm20, xmm20, xmm20
	vpxorq xmm21, xmm21, xmm21
	vpxorq xmm22, xmm22, xmm22
	vpxorq xmm23, xmm23, xmm23
	vpxorq xmm24, xmm24, xmm24
	vpxorq xmm25, xmm25, xmm25
	vpxorq xmm26, xmm26, xmm26
	vpxorq xmm27, xmm27, xmm27
	vpxorq xmm28, xmm28, xmm28
	vpxorq xmm29, xmm29, xmm29
	vpxorq xmm30, xmm30, xmm30
	vpxorq xmm31, xmm31, xmm31
	kxorw k0, k0, k0
	kxorw k1, k1, k1
	kxorw k2, k2, k2
	kxorw k3, k3, k3
	kxorw k4, k4, k4
	kxorw k5, k5, k5
	kxorw k6, k6, k6
	kxorw k7, k7, k7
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
.size equ $ - fs_poly1305_poly1305_final_glue_avx512_b328dcf06346
section .pdata
	dd fs_poly1305_poly1305_final_glue_avx512_b328dcf06346 wrt ..imagebase
	dd fs_poly1305_poly1305_final_glue_avx512_b328dcf06346 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_glue_baseline_0102eaea89a6_win64
	align 32, int3
fs_poly1305_poly1305_glue_baseline_0102eaea89a6_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_glue_baseline_0102eaea89a6_win64
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_glue_baseline_0102eaea89a6_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - fs_poly1305_poly1305_glue_baseline_0102eaea89a6_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - fs_poly1305_poly1305_glue_baseline_0102eaea89a6_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call fs_poly1305_poly1305_glue_baseline_0102eaea89a6
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - fs_poly1305_poly1305_glue_baseline_0102eaea89a6_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - fs_poly1305_poly1305_glue_baseline_0102eaea89a6_win64
section .pdata
	dd fs_poly1305_poly1305_glue_baseline_0102eaea89a6_win64 wrt ..imagebase
	dd fs_poly1305_poly1305_glue_baseline_0102eaea89a6_win64 + .rest wrt ..imagebase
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
	dd fs_poly1305_poly1305_glue_baseline_0102eaea89a6_win64 + .rest wrt ..imagebase
	dd fs_poly1305_poly1305_glue_baseline_0102eaea89a6_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8_win64
	align 32, int3
fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8_win64
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8_win64
section .pdata
	dd fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8_win64 wrt ..imagebase
	dd fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8_win64 + .rest wrt ..imagebase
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
	dd fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8_win64 + .rest wrt ..imagebase
	dd fs_poly1305_poly1305_verify_glue_baseline_d2f77626aeb8_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_init_glue_baseline_0d27d70a0625_win64
	align 32, int3
fs_poly1305_poly1305_init_glue_baseline_0d27d70a0625_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_init_glue_baseline_0d27d70a0625_win64
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_init_glue_baseline_0d27d70a0625_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - fs_poly1305_poly1305_init_glue_baseline_0d27d70a0625_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - fs_poly1305_poly1305_init_glue_baseline_0d27d70a0625_win64
	mov rdi, rcx
	mov rsi, rdx
	call fs_poly1305_poly1305_init_glue_baseline_0d27d70a0625
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - fs_poly1305_poly1305_init_glue_baseline_0d27d70a0625_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - fs_poly1305_poly1305_init_glue_baseline_0d27d70a0625_win64
section .pdata
	dd fs_poly1305_poly1305_init_glue_baseline_0d27d70a0625_win64 wrt ..imagebase
	dd fs_poly1305_poly1305_init_glue_baseline_0d27d70a0625_win64 + .rest wrt ..imagebase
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
	dd fs_poly1305_poly1305_init_glue_baseline_0d27d70a0625_win64 + .rest wrt ..imagebase
	dd fs_poly1305_poly1305_init_glue_baseline_0d27d70a0625_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19_win64
	align 32, int3
fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19_win64
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19_win64
section .pdata
	dd fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19_win64 wrt ..imagebase
	dd fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19_win64 + .rest wrt ..imagebase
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
	dd fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19_win64 + .rest wrt ..imagebase
	dd fs_poly1305_poly1305_update_glue_baseline_57d4d82fba19_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_final_glue_baseline_b6bfd1fb46c9_win64
	align 32, int3
fs_poly1305_poly1305_final_glue_baseline_b6bfd1fb46c9_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_final_glue_baseline_b6bfd1fb46c9_win64
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_final_glue_baseline_b6bfd1fb46c9_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - fs_poly1305_poly1305_final_glue_baseline_b6bfd1fb46c9_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - fs_poly1305_poly1305_final_glue_baseline_b6bfd1fb46c9_win64
	mov rdi, rcx
	mov rsi, rdx
	call fs_poly1305_poly1305_final_glue_baseline_b6bfd1fb46c9
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - fs_poly1305_poly1305_final_glue_baseline_b6bfd1fb46c9_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - fs_poly1305_poly1305_final_glue_baseline_b6bfd1fb46c9_win64
section .pdata
	dd fs_poly1305_poly1305_final_glue_baseline_b6bfd1fb46c9_win64 wrt ..imagebase
	dd fs_poly1305_poly1305_final_glue_baseline_b6bfd1fb46c9_win64 + .rest wrt ..imagebase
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
	dd fs_poly1305_poly1305_final_glue_baseline_b6bfd1fb46c9_win64 + .rest wrt ..imagebase
	dd fs_poly1305_poly1305_final_glue_baseline_b6bfd1fb46c9_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_glue_baseline_16cbb5aa065a_win64
	align 32, int3
fs_poly1305_poly1305_glue_baseline_16cbb5aa065a_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_glue_baseline_16cbb5aa065a_win64
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_glue_baseline_16cbb5aa065a_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - fs_poly1305_poly1305_glue_baseline_16cbb5aa065a_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - fs_poly1305_poly1305_glue_baseline_16cbb5aa065a_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call fs_poly1305_poly1305_glue_baseline_16cbb5aa065a
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - fs_poly1305_poly1305_glue_baseline_16cbb5aa065a_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - fs_poly1305_poly1305_glue_baseline_16cbb5aa065a_win64
section .pdata
	dd fs_poly1305_poly1305_glue_baseline_16cbb5aa065a_win64 wrt ..imagebase
	dd fs_poly1305_poly1305_glue_baseline_16cbb5aa065a_win64 + .rest wrt ..imagebase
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
	dd fs_poly1305_poly1305_glue_baseline_16cbb5aa065a_win64 + .rest wrt ..imagebase
	dd fs_poly1305_poly1305_glue_baseline_16cbb5aa065a_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c_win64
	align 32, int3
fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c_win64
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c_win64
section .pdata
	dd fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c_win64 wrt ..imagebase
	dd fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c_win64 + .rest wrt ..imagebase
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
	dd fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c_win64 + .rest wrt ..imagebase
	dd fs_poly1305_poly1305_verify_glue_baseline_1c2c32dfa28c_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_update_glue_baseline_28449cd1f284_win64
	align 32, int3
fs_poly1305_poly1305_update_glue_baseline_28449cd1f284_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_update_glue_baseline_28449cd1f284_win64
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_update_glue_baseline_28449cd1f284_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - fs_poly1305_poly1305_update_glue_baseline_28449cd1f284_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - fs_poly1305_poly1305_update_glue_baseline_28449cd1f284_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call fs_poly1305_poly1305_update_glue_baseline_28449cd1f284
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - fs_poly1305_poly1305_update_glue_baseline_28449cd1f284_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - fs_poly1305_poly1305_update_glue_baseline_28449cd1f284_win64
section .pdata
	dd fs_poly1305_poly1305_update_glue_baseline_28449cd1f284_win64 wrt ..imagebase
	dd fs_poly1305_poly1305_update_glue_baseline_28449cd1f284_win64 + .rest wrt ..imagebase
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
	dd fs_poly1305_poly1305_update_glue_baseline_28449cd1f284_win64 + .rest wrt ..imagebase
	dd fs_poly1305_poly1305_update_glue_baseline_28449cd1f284_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_final_glue_baseline_e57c79210eb8_win64
	align 32, int3
fs_poly1305_poly1305_final_glue_baseline_e57c79210eb8_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_final_glue_baseline_e57c79210eb8_win64
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_final_glue_baseline_e57c79210eb8_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - fs_poly1305_poly1305_final_glue_baseline_e57c79210eb8_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - fs_poly1305_poly1305_final_glue_baseline_e57c79210eb8_win64
	mov rdi, rcx
	mov rsi, rdx
	call fs_poly1305_poly1305_final_glue_baseline_e57c79210eb8
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - fs_poly1305_poly1305_final_glue_baseline_e57c79210eb8_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - fs_poly1305_poly1305_final_glue_baseline_e57c79210eb8_win64
section .pdata
	dd fs_poly1305_poly1305_final_glue_baseline_e57c79210eb8_win64 wrt ..imagebase
	dd fs_poly1305_poly1305_final_glue_baseline_e57c79210eb8_win64 + .rest wrt ..imagebase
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
	dd fs_poly1305_poly1305_final_glue_baseline_e57c79210eb8_win64 + .rest wrt ..imagebase
	dd fs_poly1305_poly1305_final_glue_baseline_e57c79210eb8_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_glue_adx_5dbdde8d9488_win64
	align 32, int3
fs_poly1305_poly1305_glue_adx_5dbdde8d9488_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_glue_adx_5dbdde8d9488_win64
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_glue_adx_5dbdde8d9488_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - fs_poly1305_poly1305_glue_adx_5dbdde8d9488_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - fs_poly1305_poly1305_glue_adx_5dbdde8d9488_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call fs_poly1305_poly1305_glue_adx_5dbdde8d9488
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - fs_poly1305_poly1305_glue_adx_5dbdde8d9488_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - fs_poly1305_poly1305_glue_adx_5dbdde8d9488_win64
section .pdata
	dd fs_poly1305_poly1305_glue_adx_5dbdde8d9488_win64 wrt ..imagebase
	dd fs_poly1305_poly1305_glue_adx_5dbdde8d9488_win64 + .rest wrt ..imagebase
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
	dd fs_poly1305_poly1305_glue_adx_5dbdde8d9488_win64 + .rest wrt ..imagebase
	dd fs_poly1305_poly1305_glue_adx_5dbdde8d9488_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5_win64
	align 32, int3
fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5_win64
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5_win64
section .pdata
	dd fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5_win64 wrt ..imagebase
	dd fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5_win64 + .rest wrt ..imagebase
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
	dd fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5_win64 + .rest wrt ..imagebase
	dd fs_poly1305_poly1305_verify_glue_adx_c2f64dbbfab5_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79_win64
	align 32, int3
fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79_win64
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79_win64
section .pdata
	dd fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79_win64 wrt ..imagebase
	dd fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79_win64 + .rest wrt ..imagebase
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
	dd fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79_win64 + .rest wrt ..imagebase
	dd fs_poly1305_poly1305_update_glue_adx_c1bdb564ea79_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_final_glue_adx_34ae29336bbc_win64
	align 32, int3
fs_poly1305_poly1305_final_glue_adx_34ae29336bbc_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_final_glue_adx_34ae29336bbc_win64
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_final_glue_adx_34ae29336bbc_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - fs_poly1305_poly1305_final_glue_adx_34ae29336bbc_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - fs_poly1305_poly1305_final_glue_adx_34ae29336bbc_win64
	mov rdi, rcx
	mov rsi, rdx
	call fs_poly1305_poly1305_final_glue_adx_34ae29336bbc
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - fs_poly1305_poly1305_final_glue_adx_34ae29336bbc_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - fs_poly1305_poly1305_final_glue_adx_34ae29336bbc_win64
section .pdata
	dd fs_poly1305_poly1305_final_glue_adx_34ae29336bbc_win64 wrt ..imagebase
	dd fs_poly1305_poly1305_final_glue_adx_34ae29336bbc_win64 + .rest wrt ..imagebase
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
	dd fs_poly1305_poly1305_final_glue_adx_34ae29336bbc_win64 + .rest wrt ..imagebase
	dd fs_poly1305_poly1305_final_glue_adx_34ae29336bbc_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_glue_adx_626addde7f77_win64
	align 32, int3
fs_poly1305_poly1305_glue_adx_626addde7f77_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_glue_adx_626addde7f77_win64
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_glue_adx_626addde7f77_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - fs_poly1305_poly1305_glue_adx_626addde7f77_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - fs_poly1305_poly1305_glue_adx_626addde7f77_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call fs_poly1305_poly1305_glue_adx_626addde7f77
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - fs_poly1305_poly1305_glue_adx_626addde7f77_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - fs_poly1305_poly1305_glue_adx_626addde7f77_win64
section .pdata
	dd fs_poly1305_poly1305_glue_adx_626addde7f77_win64 wrt ..imagebase
	dd fs_poly1305_poly1305_glue_adx_626addde7f77_win64 + .rest wrt ..imagebase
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
	dd fs_poly1305_poly1305_glue_adx_626addde7f77_win64 + .rest wrt ..imagebase
	dd fs_poly1305_poly1305_glue_adx_626addde7f77_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_verify_glue_adx_99661a547328_win64
	align 32, int3
fs_poly1305_poly1305_verify_glue_adx_99661a547328_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_verify_glue_adx_99661a547328_win64
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_verify_glue_adx_99661a547328_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - fs_poly1305_poly1305_verify_glue_adx_99661a547328_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - fs_poly1305_poly1305_verify_glue_adx_99661a547328_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call fs_poly1305_poly1305_verify_glue_adx_99661a547328
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - fs_poly1305_poly1305_verify_glue_adx_99661a547328_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - fs_poly1305_poly1305_verify_glue_adx_99661a547328_win64
section .pdata
	dd fs_poly1305_poly1305_verify_glue_adx_99661a547328_win64 wrt ..imagebase
	dd fs_poly1305_poly1305_verify_glue_adx_99661a547328_win64 + .rest wrt ..imagebase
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
	dd fs_poly1305_poly1305_verify_glue_adx_99661a547328_win64 + .rest wrt ..imagebase
	dd fs_poly1305_poly1305_verify_glue_adx_99661a547328_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_update_glue_adx_426a0b05edd6_win64
	align 32, int3
fs_poly1305_poly1305_update_glue_adx_426a0b05edd6_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_update_glue_adx_426a0b05edd6_win64
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_update_glue_adx_426a0b05edd6_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - fs_poly1305_poly1305_update_glue_adx_426a0b05edd6_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - fs_poly1305_poly1305_update_glue_adx_426a0b05edd6_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call fs_poly1305_poly1305_update_glue_adx_426a0b05edd6
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - fs_poly1305_poly1305_update_glue_adx_426a0b05edd6_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - fs_poly1305_poly1305_update_glue_adx_426a0b05edd6_win64
section .pdata
	dd fs_poly1305_poly1305_update_glue_adx_426a0b05edd6_win64 wrt ..imagebase
	dd fs_poly1305_poly1305_update_glue_adx_426a0b05edd6_win64 + .rest wrt ..imagebase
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
	dd fs_poly1305_poly1305_update_glue_adx_426a0b05edd6_win64 + .rest wrt ..imagebase
	dd fs_poly1305_poly1305_update_glue_adx_426a0b05edd6_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_final_glue_adx_c68d9f1e8cb1_win64
	align 32, int3
fs_poly1305_poly1305_final_glue_adx_c68d9f1e8cb1_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_final_glue_adx_c68d9f1e8cb1_win64
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_final_glue_adx_c68d9f1e8cb1_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - fs_poly1305_poly1305_final_glue_adx_c68d9f1e8cb1_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - fs_poly1305_poly1305_final_glue_adx_c68d9f1e8cb1_win64
	mov rdi, rcx
	mov rsi, rdx
	call fs_poly1305_poly1305_final_glue_adx_c68d9f1e8cb1
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - fs_poly1305_poly1305_final_glue_adx_c68d9f1e8cb1_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - fs_poly1305_poly1305_final_glue_adx_c68d9f1e8cb1_win64
section .pdata
	dd fs_poly1305_poly1305_final_glue_adx_c68d9f1e8cb1_win64 wrt ..imagebase
	dd fs_poly1305_poly1305_final_glue_adx_c68d9f1e8cb1_win64 + .rest wrt ..imagebase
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
	dd fs_poly1305_poly1305_final_glue_adx_c68d9f1e8cb1_win64 + .rest wrt ..imagebase
	dd fs_poly1305_poly1305_final_glue_adx_c68d9f1e8cb1_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_glue_avx2_7080358aa8dc_win64
	align 32, int3
fs_poly1305_poly1305_glue_avx2_7080358aa8dc_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_glue_avx2_7080358aa8dc_win64
	sub rsp, 160
.frame1 equ $ - fs_poly1305_poly1305_glue_avx2_7080358aa8dc_win64
	mov rbp, rsp
.frame2 equ $ - fs_poly1305_poly1305_glue_avx2_7080358aa8dc_win64
	mov qword [rsp+176], rdi
.frame3 equ $ - fs_poly1305_poly1305_glue_avx2_7080358aa8dc_win64
	mov qword [rsp+184], rsi
.frame4 equ $ - fs_poly1305_poly1305_glue_avx2_7080358aa8dc_win64
	vmovdqu oword [rsp], xmm6
.frame5 equ $ - fs_poly1305_poly1305_glue_avx2_7080358aa8dc_win64
	vmovdqu oword [rsp+16], xmm7
.frame6 equ $ - fs_poly1305_poly1305_glue_avx2_7080358aa8dc_win64
	vmovdqu oword [rsp+32], xmm8
.frame7 equ $ - fs_poly1305_poly1305_glue_avx2_7080358aa8dc_win64
	vmovdqu oword [rsp+48], xmm9
.frame8 equ $ - fs_poly1305_poly1305_glue_avx2_7080358aa8dc_win64
	vmovdqu oword [rsp+64], xmm10
.frame9 equ $ - fs_poly1305_poly1305_glue_avx2_7080358aa8dc_win64
	vmovdqu oword [rsp+80], xmm11
.frame10 equ $ - fs_poly1305_poly1305_glue_avx2_7080358aa8dc_win64
	vmovdqu oword [rsp+96], xmm12
.frame11 equ $ - fs_poly1305_poly1305_glue_avx2_7080358aa8dc_win64
	vmovdqu oword [rsp+112], xmm13
.frame12 equ $ - fs_poly1305_poly1305_glue_avx2_7080358aa8dc_win64
	vmovdqu oword [rsp+128], xmm14
.frame13 equ $ - fs_poly1305_poly1305_glue_avx2_7080358aa8dc_win64
	vmovdqu oword [rsp+144], xmm15
.frame14 equ $ - fs_poly1305_poly1305_glue_avx2_7080358aa8dc_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call fs_poly1305_poly1305_glue_avx2_7080358aa8dc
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
.rest equ $ - fs_poly1305_poly1305_glue_avx2_7080358aa8dc_win64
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
.size equ $ - fs_poly1305_poly1305_glue_avx2_7080358aa8dc_win64
section .pdata
	dd fs_poly1305_poly1305_glue_avx2_7080358aa8dc_win64 wrt ..imagebase
	dd fs_poly1305_poly1305_glue_avx2_7080358aa8dc_win64 + .rest wrt ..imagebase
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
	dd fs_poly1305_poly1305_glue_avx2_7080358aa8dc_win64 + .rest wrt ..imagebase
	dd fs_poly1305_poly1305_glue_avx2_7080358aa8dc_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 4, 5
	db 0, 0x03
	db 0, 0x01, 0x14, 0x00
	db 0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe_win64
	align 32, int3
fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe_win64
	sub rsp, 160
.frame1 equ $ - fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe_win64
	mov rbp, rsp
.frame2 equ $ - fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe_win64
	mov qword [rsp+176], rdi
.frame3 equ $ - fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe_win64
	mov qword [rsp+184], rsi
.frame4 equ $ - fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe_win64
	vmovdqu oword [rsp], xmm6
.frame5 equ $ - fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe_win64
	vmovdqu oword [rsp+16], xmm7
.frame6 equ $ - fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe_win64
	vmovdqu oword [rsp+32], xmm8
.frame7 equ $ - fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe_win64
	vmovdqu oword [rsp+48], xmm9
.frame8 equ $ - fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe_win64
	vmovdqu oword [rsp+64], xmm10
.frame9 equ $ - fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe_win64
	vmovdqu oword [rsp+80], xmm11
.frame10 equ $ - fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe_win64
	vmovdqu oword [rsp+96], xmm12
.frame11 equ $ - fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe_win64
	vmovdqu oword [rsp+112], xmm13
.frame12 equ $ - fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe_win64
	vmovdqu oword [rsp+128], xmm14
.frame13 equ $ - fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe_win64
	vmovdqu oword [rsp+144], xmm15
.frame14 equ $ - fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe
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
.rest equ $ - fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe_win64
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
.size equ $ - fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe_win64
section .pdata
	dd fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe_win64 wrt ..imagebase
	dd fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe_win64 + .rest wrt ..imagebase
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
	dd fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe_win64 + .rest wrt ..imagebase
	dd fs_poly1305_poly1305_verify_glue_avx2_24b7f37078fe_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 4, 5
	db 0, 0x03
	db 0, 0x01, 0x14, 0x00
	db 0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_init_glue_avx2_cf6d080d91fc_win64
	align 32, int3
fs_poly1305_poly1305_init_glue_avx2_cf6d080d91fc_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_init_glue_avx2_cf6d080d91fc_win64
	sub rsp, 160
.frame1 equ $ - fs_poly1305_poly1305_init_glue_avx2_cf6d080d91fc_win64
	mov rbp, rsp
.frame2 equ $ - fs_poly1305_poly1305_init_glue_avx2_cf6d080d91fc_win64
	mov qword [rsp+176], rdi
.frame3 equ $ - fs_poly1305_poly1305_init_glue_avx2_cf6d080d91fc_win64
	mov qword [rsp+184], rsi
.frame4 equ $ - fs_poly1305_poly1305_init_glue_avx2_cf6d080d91fc_win64
	vmovdqu oword [rsp], xmm6
.frame5 equ $ - fs_poly1305_poly1305_init_glue_avx2_cf6d080d91fc_win64
	vmovdqu oword [rsp+16], xmm7
.frame6 equ $ - fs_poly1305_poly1305_init_glue_avx2_cf6d080d91fc_win64
	vmovdqu oword [rsp+32], xmm8
.frame7 equ $ - fs_poly1305_poly1305_init_glue_avx2_cf6d080d91fc_win64
	vmovdqu oword [rsp+48], xmm9
.frame8 equ $ - fs_poly1305_poly1305_init_glue_avx2_cf6d080d91fc_win64
	vmovdqu oword [rsp+64], xmm10
.frame9 equ $ - fs_poly1305_poly1305_init_glue_avx2_cf6d080d91fc_win64
	vmovdqu oword [rsp+80], xmm11
.frame10 equ $ - fs_poly1305_poly1305_init_glue_avx2_cf6d080d91fc_win64
	vmovdqu oword [rsp+96], xmm12
.frame11 equ $ - fs_poly1305_poly1305_init_glue_avx2_cf6d080d91fc_win64
	vmovdqu oword [rsp+112], xmm13
.frame12 equ $ - fs_poly1305_poly1305_init_glue_avx2_cf6d080d91fc_win64
	vmovdqu oword [rsp+128], xmm14
.frame13 equ $ - fs_poly1305_poly1305_init_glue_avx2_cf6d080d91fc_win64
	vmovdqu oword [rsp+144], xmm15
.frame14 equ $ - fs_poly1305_poly1305_init_glue_avx2_cf6d080d91fc_win64
	mov rdi, rcx
	mov rsi, rdx
	call fs_poly1305_poly1305_init_glue_avx2_cf6d080d91fc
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
.rest equ $ - fs_poly1305_poly1305_init_glue_avx2_cf6d080d91fc_win64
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
.size equ $ - fs_poly1305_poly1305_init_glue_avx2_cf6d080d91fc_win64
section .pdata
	dd fs_poly1305_poly1305_init_glue_avx2_cf6d080d91fc_win64 wrt ..imagebase
	dd fs_poly1305_poly1305_init_glue_avx2_cf6d080d91fc_win64 + .rest wrt ..imagebase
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
	dd fs_poly1305_poly1305_init_glue_avx2_cf6d080d91fc_win64 + .rest wrt ..imagebase
	dd fs_poly1305_poly1305_init_glue_avx2_cf6d080d91fc_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 4, 5
	db 0, 0x03
	db 0, 0x01, 0x14, 0x00
	db 0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_update_glue_avx2_188620e74517_win64
	align 32, int3
fs_poly1305_poly1305_update_glue_avx2_188620e74517_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_update_glue_avx2_188620e74517_win64
	sub rsp, 160
.frame1 equ $ - fs_poly1305_poly1305_update_glue_avx2_188620e74517_win64
	mov rbp, rsp
.frame2 equ $ - fs_poly1305_poly1305_update_glue_avx2_188620e74517_win64
	mov qword [rsp+176], rdi
.frame3 equ $ - fs_poly1305_poly1305_update_glue_avx2_188620e74517_win64
	mov qword [rsp+184], rsi
.frame4 equ $ - fs_poly1305_poly1305_update_glue_avx2_188620e74517_win64
	vmovdqu oword [rsp], xmm6
.frame5 equ $ - fs_poly1305_poly1305_update_glue_avx2_188620e74517_win64
	vmovdqu oword [rsp+16], xmm7
.frame6 equ $ - fs_poly1305_poly1305_update_glue_avx2_188620e74517_win64
	vmovdqu oword [rsp+32], xmm8
.frame7 equ $ - fs_poly1305_poly1305_update_glue_avx2_188620e74517_win64
	vmovdqu oword [rsp+48], xmm9
.frame8 equ $ - fs_poly1305_poly1305_update_glue_avx2_188620e74517_win64
	vmovdqu oword [rsp+64], xmm10
.frame9 equ $ - fs_poly1305_poly1305_update_glue_avx2_188620e74517_win64
	vmovdqu oword [rsp+80], xmm11
.frame10 equ $ - fs_poly1305_poly1305_update_glue_avx2_188620e74517_win64
	vmovdqu oword [rsp+96], xmm12
.frame11 equ $ - fs_poly1305_poly1305_update_glue_avx2_188620e74517_win64
	vmovdqu oword [rsp+112], xmm13
.frame12 equ $ - fs_poly1305_poly1305_update_glue_avx2_188620e74517_win64
	vmovdqu oword [rsp+128], xmm14
.frame13 equ $ - fs_poly1305_poly1305_update_glue_avx2_188620e74517_win64
	vmovdqu oword [rsp+144], xmm15
.frame14 equ $ - fs_poly1305_poly1305_update_glue_avx2_188620e74517_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call fs_poly1305_poly1305_update_glue_avx2_188620e74517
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
.rest equ $ - fs_poly1305_poly1305_update_glue_avx2_188620e74517_win64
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
.size equ $ - fs_poly1305_poly1305_update_glue_avx2_188620e74517_win64
section .pdata
	dd fs_poly1305_poly1305_update_glue_avx2_188620e74517_win64 wrt ..imagebase
	dd fs_poly1305_poly1305_update_glue_avx2_188620e74517_win64 + .rest wrt ..imagebase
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
	dd fs_poly1305_poly1305_update_glue_avx2_188620e74517_win64 + .rest wrt ..imagebase
	dd fs_poly1305_poly1305_update_glue_avx2_188620e74517_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 4, 5
	db 0, 0x03
	db 0, 0x01, 0x14, 0x00
	db 0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_final_glue_avx2_f2f99d44235c_win64
	align 32, int3
fs_poly1305_poly1305_final_glue_avx2_f2f99d44235c_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_final_glue_avx2_f2f99d44235c_win64
	sub rsp, 160
.frame1 equ $ - fs_poly1305_poly1305_final_glue_avx2_f2f99d44235c_win64
	mov rbp, rsp
.frame2 equ $ - fs_poly1305_poly1305_final_glue_avx2_f2f99d44235c_win64
	mov qword [rsp+176], rdi
.frame3 equ $ - fs_poly1305_poly1305_final_glue_avx2_f2f99d44235c_win64
	mov qword [rsp+184], rsi
.frame4 equ $ - fs_poly1305_poly1305_final_glue_avx2_f2f99d44235c_win64
	vmovdqu oword [rsp], xmm6
.frame5 equ $ - fs_poly1305_poly1305_final_glue_avx2_f2f99d44235c_win64
	vmovdqu oword [rsp+16], xmm7
.frame6 equ $ - fs_poly1305_poly1305_final_glue_avx2_f2f99d44235c_win64
	vmovdqu oword [rsp+32], xmm8
.frame7 equ $ - fs_poly1305_poly1305_final_glue_avx2_f2f99d44235c_win64
	vmovdqu oword [rsp+48], xmm9
.frame8 equ $ - fs_poly1305_poly1305_final_glue_avx2_f2f99d44235c_win64
	vmovdqu oword [rsp+64], xmm10
.frame9 equ $ - fs_poly1305_poly1305_final_glue_avx2_f2f99d44235c_win64
	vmovdqu oword [rsp+80], xmm11
.frame10 equ $ - fs_poly1305_poly1305_final_glue_avx2_f2f99d44235c_win64
	vmovdqu oword [rsp+96], xmm12
.frame11 equ $ - fs_poly1305_poly1305_final_glue_avx2_f2f99d44235c_win64
	vmovdqu oword [rsp+112], xmm13
.frame12 equ $ - fs_poly1305_poly1305_final_glue_avx2_f2f99d44235c_win64
	vmovdqu oword [rsp+128], xmm14
.frame13 equ $ - fs_poly1305_poly1305_final_glue_avx2_f2f99d44235c_win64
	vmovdqu oword [rsp+144], xmm15
.frame14 equ $ - fs_poly1305_poly1305_final_glue_avx2_f2f99d44235c_win64
	mov rdi, rcx
	mov rsi, rdx
	call fs_poly1305_poly1305_final_glue_avx2_f2f99d44235c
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
.rest equ $ - fs_poly1305_poly1305_final_glue_avx2_f2f99d44235c_win64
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
.size equ $ - fs_poly1305_poly1305_final_glue_avx2_f2f99d44235c_win64
section .pdata
	dd fs_poly1305_poly1305_final_glue_avx2_f2f99d44235c_win64 wrt ..imagebase
	dd fs_poly1305_poly1305_final_glue_avx2_f2f99d44235c_win64 + .rest wrt ..imagebase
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
	dd fs_poly1305_poly1305_final_glue_avx2_f2f99d44235c_win64 + .rest wrt ..imagebase
	dd fs_poly1305_poly1305_final_glue_avx2_f2f99d44235c_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 4, 5
	db 0, 0x03
	db 0, 0x01, 0x14, 0x00
	db 0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a_win64
	align 32, int3
fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a_win64
	sub rsp, 160
.frame1 equ $ - fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a_win64
	mov rbp, rsp
.frame2 equ $ - fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a_win64
	mov qword [rsp+176], rdi
.frame3 equ $ - fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a_win64
	mov qword [rsp+184], rsi
.frame4 equ $ - fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a_win64
	vmovdqu oword [rsp], xmm6
.frame5 equ $ - fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a_win64
	vmovdqu oword [rsp+16], xmm7
.frame6 equ $ - fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a_win64
	vmovdqu oword [rsp+32], xmm8
.frame7 equ $ - fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a_win64
	vmovdqu oword [rsp+48], xmm9
.frame8 equ $ - fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a_win64
	vmovdqu oword [rsp+64], xmm10
.frame9 equ $ - fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a_win64
	vmovdqu oword [rsp+80], xmm11
.frame10 equ $ - fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a_win64
	vmovdqu oword [rsp+96], xmm12
.frame11 equ $ - fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a_win64
	vmovdqu oword [rsp+112], xmm13
.frame12 equ $ - fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a_win64
	vmovdqu oword [rsp+128], xmm14
.frame13 equ $ - fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a_win64
	vmovdqu oword [rsp+144], xmm15
.frame14 equ $ - fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a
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
.rest equ $ - fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a_win64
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
.size equ $ - fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a_win64
section .pdata
	dd fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a_win64 wrt ..imagebase
	dd fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a_win64 + .rest wrt ..imagebase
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
	dd fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a_win64 + .rest wrt ..imagebase
	dd fs_poly1305_poly1305_glue_avx2_63bf97dd5c4a_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 4, 5
	db 0, 0x03
	db 0, 0x01, 0x14, 0x00
	db 0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_verify_glue_avx2_3e437272d765_win64
	align 32, int3
fs_poly1305_poly1305_verify_glue_avx2_3e437272d765_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_verify_glue_avx2_3e437272d765_win64
	sub rsp, 160
.frame1 equ $ - fs_poly1305_poly1305_verify_glue_avx2_3e437272d765_win64
	mov rbp, rsp
.frame2 equ $ - fs_poly1305_poly1305_verify_glue_avx2_3e437272d765_win64
	mov qword [rsp+176], rdi
.frame3 equ $ - fs_poly1305_poly1305_verify_glue_avx2_3e437272d765_win64
	mov qword [rsp+184], rsi
.frame4 equ $ - fs_poly1305_poly1305_verify_glue_avx2_3e437272d765_win64
	vmovdqu oword [rsp], xmm6
.frame5 equ $ - fs_poly1305_poly1305_verify_glue_avx2_3e437272d765_win64
	vmovdqu oword [rsp+16], xmm7
.frame6 equ $ - fs_poly1305_poly1305_verify_glue_avx2_3e437272d765_win64
	vmovdqu oword [rsp+32], xmm8
.frame7 equ $ - fs_poly1305_poly1305_verify_glue_avx2_3e437272d765_win64
	vmovdqu oword [rsp+48], xmm9
.frame8 equ $ - fs_poly1305_poly1305_verify_glue_avx2_3e437272d765_win64
	vmovdqu oword [rsp+64], xmm10
.frame9 equ $ - fs_poly1305_poly1305_verify_glue_avx2_3e437272d765_win64
	vmovdqu oword [rsp+80], xmm11
.frame10 equ $ - fs_poly1305_poly1305_verify_glue_avx2_3e437272d765_win64
	vmovdqu oword [rsp+96], xmm12
.frame11 equ $ - fs_poly1305_poly1305_verify_glue_avx2_3e437272d765_win64
	vmovdqu oword [rsp+112], xmm13
.frame12 equ $ - fs_poly1305_poly1305_verify_glue_avx2_3e437272d765_win64
	vmovdqu oword [rsp+128], xmm14
.frame13 equ $ - fs_poly1305_poly1305_verify_glue_avx2_3e437272d765_win64
	vmovdqu oword [rsp+144], xmm15
.frame14 equ $ - fs_poly1305_poly1305_verify_glue_avx2_3e437272d765_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call fs_poly1305_poly1305_verify_glue_avx2_3e437272d765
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
.rest equ $ - fs_poly1305_poly1305_verify_glue_avx2_3e437272d765_win64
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
.size equ $ - fs_poly1305_poly1305_verify_glue_avx2_3e437272d765_win64
section .pdata
	dd fs_poly1305_poly1305_verify_glue_avx2_3e437272d765_win64 wrt ..imagebase
	dd fs_poly1305_poly1305_verify_glue_avx2_3e437272d765_win64 + .rest wrt ..imagebase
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
	dd fs_poly1305_poly1305_verify_glue_avx2_3e437272d765_win64 + .rest wrt ..imagebase
	dd fs_poly1305_poly1305_verify_glue_avx2_3e437272d765_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 4, 5
	db 0, 0x03
	db 0, 0x01, 0x14, 0x00
	db 0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef_win64
	align 32, int3
fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef_win64
	sub rsp, 160
.frame1 equ $ - fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef_win64
	mov rbp, rsp
.frame2 equ $ - fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef_win64
	mov qword [rsp+176], rdi
.frame3 equ $ - fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef_win64
	mov qword [rsp+184], rsi
.frame4 equ $ - fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef_win64
	vmovdqu oword [rsp], xmm6
.frame5 equ $ - fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef_win64
	vmovdqu oword [rsp+16], xmm7
.frame6 equ $ - fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef_win64
	vmovdqu oword [rsp+32], xmm8
.frame7 equ $ - fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef_win64
	vmovdqu oword [rsp+48], xmm9
.frame8 equ $ - fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef_win64
	vmovdqu oword [rsp+64], xmm10
.frame9 equ $ - fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef_win64
	vmovdqu oword [rsp+80], xmm11
.frame10 equ $ - fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef_win64
	vmovdqu oword [rsp+96], xmm12
.frame11 equ $ - fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef_win64
	vmovdqu oword [rsp+112], xmm13
.frame12 equ $ - fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef_win64
	vmovdqu oword [rsp+128], xmm14
.frame13 equ $ - fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef_win64
	vmovdqu oword [rsp+144], xmm15
.frame14 equ $ - fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef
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
.rest equ $ - fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef_win64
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
.size equ $ - fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef_win64
section .pdata
	dd fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef_win64 wrt ..imagebase
	dd fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef_win64 + .rest wrt ..imagebase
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
	dd fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef_win64 + .rest wrt ..imagebase
	dd fs_poly1305_poly1305_update_glue_avx2_a22c0698f1ef_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 4, 5
	db 0, 0x03
	db 0, 0x01, 0x14, 0x00
	db 0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_final_glue_avx2_8ecaf22d129d_win64
	align 32, int3
fs_poly1305_poly1305_final_glue_avx2_8ecaf22d129d_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_final_glue_avx2_8ecaf22d129d_win64
	sub rsp, 160
.frame1 equ $ - fs_poly1305_poly1305_final_glue_avx2_8ecaf22d129d_win64
	mov rbp, rsp
.frame2 equ $ - fs_poly1305_poly1305_final_glue_avx2_8ecaf22d129d_win64
	mov qword [rsp+176], rdi
.frame3 equ $ - fs_poly1305_poly1305_final_glue_avx2_8ecaf22d129d_win64
	mov qword [rsp+184], rsi
.frame4 equ $ - fs_poly1305_poly1305_final_glue_avx2_8ecaf22d129d_win64
	vmovdqu oword [rsp], xmm6
.frame5 equ $ - fs_poly1305_poly1305_final_glue_avx2_8ecaf22d129d_win64
	vmovdqu oword [rsp+16], xmm7
.frame6 equ $ - fs_poly1305_poly1305_final_glue_avx2_8ecaf22d129d_win64
	vmovdqu oword [rsp+32], xmm8
.frame7 equ $ - fs_poly1305_poly1305_final_glue_avx2_8ecaf22d129d_win64
	vmovdqu oword [rsp+48], xmm9
.frame8 equ $ - fs_poly1305_poly1305_final_glue_avx2_8ecaf22d129d_win64
	vmovdqu oword [rsp+64], xmm10
.frame9 equ $ - fs_poly1305_poly1305_final_glue_avx2_8ecaf22d129d_win64
	vmovdqu oword [rsp+80], xmm11
.frame10 equ $ - fs_poly1305_poly1305_final_glue_avx2_8ecaf22d129d_win64
	vmovdqu oword [rsp+96], xmm12
.frame11 equ $ - fs_poly1305_poly1305_final_glue_avx2_8ecaf22d129d_win64
	vmovdqu oword [rsp+112], xmm13
.frame12 equ $ - fs_poly1305_poly1305_final_glue_avx2_8ecaf22d129d_win64
	vmovdqu oword [rsp+128], xmm14
.frame13 equ $ - fs_poly1305_poly1305_final_glue_avx2_8ecaf22d129d_win64
	vmovdqu oword [rsp+144], xmm15
.frame14 equ $ - fs_poly1305_poly1305_final_glue_avx2_8ecaf22d129d_win64
	mov rdi, rcx
	mov rsi, rdx
	call fs_poly1305_poly1305_final_glue_avx2_8ecaf22d129d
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
.rest equ $ - fs_poly1305_poly1305_final_glue_avx2_8ecaf22d129d_win64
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
.size equ $ - fs_poly1305_poly1305_final_glue_avx2_8ecaf22d129d_win64
section .pdata
	dd fs_poly1305_poly1305_final_glue_avx2_8ecaf22d129d_win64 wrt ..imagebase
	dd fs_poly1305_poly1305_final_glue_avx2_8ecaf22d129d_win64 + .rest wrt ..imagebase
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
	dd fs_poly1305_poly1305_final_glue_avx2_8ecaf22d129d_win64 + .rest wrt ..imagebase
	dd fs_poly1305_poly1305_final_glue_avx2_8ecaf22d129d_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 4, 5
	db 0, 0x03
	db 0, 0x01, 0x14, 0x00
	db 0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_glue_avx512_b18adef948b2_win64
	align 32, int3
fs_poly1305_poly1305_glue_avx512_b18adef948b2_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_glue_avx512_b18adef948b2_win64
	sub rsp, 160
.frame1 equ $ - fs_poly1305_poly1305_glue_avx512_b18adef948b2_win64
	mov rbp, rsp
.frame2 equ $ - fs_poly1305_poly1305_glue_avx512_b18adef948b2_win64
	mov qword [rsp+176], rdi
.frame3 equ $ - fs_poly1305_poly1305_glue_avx512_b18adef948b2_win64
	mov qword [rsp+184], rsi
.frame4 equ $ - fs_poly1305_poly1305_glue_avx512_b18adef948b2_win64
	vmovdqu oword [rsp], xmm6
.frame5 equ $ - fs_poly1305_poly1305_glue_avx512_b18adef948b2_win64
	vmovdqu oword [rsp+16], xmm7
.frame6 equ $ - fs_poly1305_poly1305_glue_avx512_b18adef948b2_win64
	vmovdqu oword [rsp+32], xmm8
.frame7 equ $ - fs_poly1305_poly1305_glue_avx512_b18adef948b2_win64
	vmovdqu oword [rsp+48], xmm9
.frame8 equ $ - fs_poly1305_poly1305_glue_avx512_b18adef948b2_win64
	vmovdqu oword [rsp+64], xmm10
.frame9 equ $ - fs_poly1305_poly1305_glue_avx512_b18adef948b2_win64
	vmovdqu oword [rsp+80], xmm11
.frame10 equ $ - fs_poly1305_poly1305_glue_avx512_b18adef948b2_win64
	vmovdqu oword [rsp+96], xmm12
.frame11 equ $ - fs_poly1305_poly1305_glue_avx512_b18adef948b2_win64
	vmovdqu oword [rsp+112], xmm13
.frame12 equ $ - fs_poly1305_poly1305_glue_avx512_b18adef948b2_win64
	vmovdqu oword [rsp+128], xmm14
.frame13 equ $ - fs_poly1305_poly1305_glue_avx512_b18adef948b2_win64
	vmovdqu oword [rsp+144], xmm15
.frame14 equ $ - fs_poly1305_poly1305_glue_avx512_b18adef948b2_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call fs_poly1305_poly1305_glue_avx512_b18adef948b2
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
.rest equ $ - fs_poly1305_poly1305_glue_avx512_b18adef948b2_win64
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
.size equ $ - fs_poly1305_poly1305_glue_avx512_b18adef948b2_win64
section .pdata
	dd fs_poly1305_poly1305_glue_avx512_b18adef948b2_win64 wrt ..imagebase
	dd fs_poly1305_poly1305_glue_avx512_b18adef948b2_win64 + .rest wrt ..imagebase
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
	dd fs_poly1305_poly1305_glue_avx512_b18adef948b2_win64 + .rest wrt ..imagebase
	dd fs_poly1305_poly1305_glue_avx512_b18adef948b2_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 4, 5
	db 0, 0x03
	db 0, 0x01, 0x14, 0x00
	db 0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a_win64
	align 32, int3
fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a_win64
	sub rsp, 160
.frame1 equ $ - fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a_win64
	mov rbp, rsp
.frame2 equ $ - fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a_win64
	mov qword [rsp+176], rdi
.frame3 equ $ - fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a_win64
	mov qword [rsp+184], rsi
.frame4 equ $ - fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a_win64
	vmovdqu oword [rsp], xmm6
.frame5 equ $ - fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a_win64
	vmovdqu oword [rsp+16], xmm7
.frame6 equ $ - fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a_win64
	vmovdqu oword [rsp+32], xmm8
.frame7 equ $ - fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a_win64
	vmovdqu oword [rsp+48], xmm9
.frame8 equ $ - fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a_win64
	vmovdqu oword [rsp+64], xmm10
.frame9 equ $ - fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a_win64
	vmovdqu oword [rsp+80], xmm11
.frame10 equ $ - fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a_win64
	vmovdqu oword [rsp+96], xmm12
.frame11 equ $ - fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a_win64
	vmovdqu oword [rsp+112], xmm13
.frame12 equ $ - fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a_win64
	vmovdqu oword [rsp+128], xmm14
.frame13 equ $ - fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a_win64
	vmovdqu oword [rsp+144], xmm15
.frame14 equ $ - fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a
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
.rest equ $ - fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a_win64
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
.size equ $ - fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a_win64
section .pdata
	dd fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a_win64 wrt ..imagebase
	dd fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a_win64 + .rest wrt ..imagebase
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
	dd fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a_win64 + .rest wrt ..imagebase
	dd fs_poly1305_poly1305_verify_glue_avx512_2b4f1837906a_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 4, 5
	db 0, 0x03
	db 0, 0x01, 0x14, 0x00
	db 0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_init_glue_avx512_876c483443cf_win64
	align 32, int3
fs_poly1305_poly1305_init_glue_avx512_876c483443cf_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_init_glue_avx512_876c483443cf_win64
	sub rsp, 160
.frame1 equ $ - fs_poly1305_poly1305_init_glue_avx512_876c483443cf_win64
	mov rbp, rsp
.frame2 equ $ - fs_poly1305_poly1305_init_glue_avx512_876c483443cf_win64
	mov qword [rsp+176], rdi
.frame3 equ $ - fs_poly1305_poly1305_init_glue_avx512_876c483443cf_win64
	mov qword [rsp+184], rsi
.frame4 equ $ - fs_poly1305_poly1305_init_glue_avx512_876c483443cf_win64
	vmovdqu oword [rsp], xmm6
.frame5 equ $ - fs_poly1305_poly1305_init_glue_avx512_876c483443cf_win64
	vmovdqu oword [rsp+16], xmm7
.frame6 equ $ - fs_poly1305_poly1305_init_glue_avx512_876c483443cf_win64
	vmovdqu oword [rsp+32], xmm8
.frame7 equ $ - fs_poly1305_poly1305_init_glue_avx512_876c483443cf_win64
	vmovdqu oword [rsp+48], xmm9
.frame8 equ $ - fs_poly1305_poly1305_init_glue_avx512_876c483443cf_win64
	vmovdqu oword [rsp+64], xmm10
.frame9 equ $ - fs_poly1305_poly1305_init_glue_avx512_876c483443cf_win64
	vmovdqu oword [rsp+80], xmm11
.frame10 equ $ - fs_poly1305_poly1305_init_glue_avx512_876c483443cf_win64
	vmovdqu oword [rsp+96], xmm12
.frame11 equ $ - fs_poly1305_poly1305_init_glue_avx512_876c483443cf_win64
	vmovdqu oword [rsp+112], xmm13
.frame12 equ $ - fs_poly1305_poly1305_init_glue_avx512_876c483443cf_win64
	vmovdqu oword [rsp+128], xmm14
.frame13 equ $ - fs_poly1305_poly1305_init_glue_avx512_876c483443cf_win64
	vmovdqu oword [rsp+144], xmm15
.frame14 equ $ - fs_poly1305_poly1305_init_glue_avx512_876c483443cf_win64
	mov rdi, rcx
	mov rsi, rdx
	call fs_poly1305_poly1305_init_glue_avx512_876c483443cf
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
.rest equ $ - fs_poly1305_poly1305_init_glue_avx512_876c483443cf_win64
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
.size equ $ - fs_poly1305_poly1305_init_glue_avx512_876c483443cf_win64
section .pdata
	dd fs_poly1305_poly1305_init_glue_avx512_876c483443cf_win64 wrt ..imagebase
	dd fs_poly1305_poly1305_init_glue_avx512_876c483443cf_win64 + .rest wrt ..imagebase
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
	dd fs_poly1305_poly1305_init_glue_avx512_876c483443cf_win64 + .rest wrt ..imagebase
	dd fs_poly1305_poly1305_init_glue_avx512_876c483443cf_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 4, 5
	db 0, 0x03
	db 0, 0x01, 0x14, 0x00
	db 0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_update_glue_avx512_55600aba3489_win64
	align 32, int3
fs_poly1305_poly1305_update_glue_avx512_55600aba3489_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_update_glue_avx512_55600aba3489_win64
	sub rsp, 160
.frame1 equ $ - fs_poly1305_poly1305_update_glue_avx512_55600aba3489_win64
	mov rbp, rsp
.frame2 equ $ - fs_poly1305_poly1305_update_glue_avx512_55600aba3489_win64
	mov qword [rsp+176], rdi
.frame3 equ $ - fs_poly1305_poly1305_update_glue_avx512_55600aba3489_win64
	mov qword [rsp+184], rsi
.frame4 equ $ - fs_poly1305_poly1305_update_glue_avx512_55600aba3489_win64
	vmovdqu oword [rsp], xmm6
.frame5 equ $ - fs_poly1305_poly1305_update_glue_avx512_55600aba3489_win64
	vmovdqu oword [rsp+16], xmm7
.frame6 equ $ - fs_poly1305_poly1305_update_glue_avx512_55600aba3489_win64
	vmovdqu oword [rsp+32], xmm8
.frame7 equ $ - fs_poly1305_poly1305_update_glue_avx512_55600aba3489_win64
	vmovdqu oword [rsp+48], xmm9
.frame8 equ $ - fs_poly1305_poly1305_update_glue_avx512_55600aba3489_win64
	vmovdqu oword [rsp+64], xmm10
.frame9 equ $ - fs_poly1305_poly1305_update_glue_avx512_55600aba3489_win64
	vmovdqu oword [rsp+80], xmm11
.frame10 equ $ - fs_poly1305_poly1305_update_glue_avx512_55600aba3489_win64
	vmovdqu oword [rsp+96], xmm12
.frame11 equ $ - fs_poly1305_poly1305_update_glue_avx512_55600aba3489_win64
	vmovdqu oword [rsp+112], xmm13
.frame12 equ $ - fs_poly1305_poly1305_update_glue_avx512_55600aba3489_win64
	vmovdqu oword [rsp+128], xmm14
.frame13 equ $ - fs_poly1305_poly1305_update_glue_avx512_55600aba3489_win64
	vmovdqu oword [rsp+144], xmm15
.frame14 equ $ - fs_poly1305_poly1305_update_glue_avx512_55600aba3489_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call fs_poly1305_poly1305_update_glue_avx512_55600aba3489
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
.rest equ $ - fs_poly1305_poly1305_update_glue_avx512_55600aba3489_win64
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
.size equ $ - fs_poly1305_poly1305_update_glue_avx512_55600aba3489_win64
section .pdata
	dd fs_poly1305_poly1305_update_glue_avx512_55600aba3489_win64 wrt ..imagebase
	dd fs_poly1305_poly1305_update_glue_avx512_55600aba3489_win64 + .rest wrt ..imagebase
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
	dd fs_poly1305_poly1305_update_glue_avx512_55600aba3489_win64 + .rest wrt ..imagebase
	dd fs_poly1305_poly1305_update_glue_avx512_55600aba3489_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 4, 5
	db 0, 0x03
	db 0, 0x01, 0x14, 0x00
	db 0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_final_glue_avx512_a5646b1855b0_win64
	align 32, int3
fs_poly1305_poly1305_final_glue_avx512_a5646b1855b0_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_final_glue_avx512_a5646b1855b0_win64
	sub rsp, 160
.frame1 equ $ - fs_poly1305_poly1305_final_glue_avx512_a5646b1855b0_win64
	mov rbp, rsp
.frame2 equ $ - fs_poly1305_poly1305_final_glue_avx512_a5646b1855b0_win64
	mov qword [rsp+176], rdi
.frame3 equ $ - fs_poly1305_poly1305_final_glue_avx512_a5646b1855b0_win64
	mov qword [rsp+184], rsi
.frame4 equ $ - fs_poly1305_poly1305_final_glue_avx512_a5646b1855b0_win64
	vmovdqu oword [rsp], xmm6
.frame5 equ $ - fs_poly1305_poly1305_final_glue_avx512_a5646b1855b0_win64
	vmovdqu oword [rsp+16], xmm7
.frame6 equ $ - fs_poly1305_poly1305_final_glue_avx512_a5646b1855b0_win64
	vmovdqu oword [rsp+32], xmm8
.frame7 equ $ - fs_poly1305_poly1305_final_glue_avx512_a5646b1855b0_win64
	vmovdqu oword [rsp+48], xmm9
.frame8 equ $ - fs_poly1305_poly1305_final_glue_avx512_a5646b1855b0_win64
	vmovdqu oword [rsp+64], xmm10
.frame9 equ $ - fs_poly1305_poly1305_final_glue_avx512_a5646b1855b0_win64
	vmovdqu oword [rsp+80], xmm11
.frame10 equ $ - fs_poly1305_poly1305_final_glue_avx512_a5646b1855b0_win64
	vmovdqu oword [rsp+96], xmm12
.frame11 equ $ - fs_poly1305_poly1305_final_glue_avx512_a5646b1855b0_win64
	vmovdqu oword [rsp+112], xmm13
.frame12 equ $ - fs_poly1305_poly1305_final_glue_avx512_a5646b1855b0_win64
	vmovdqu oword [rsp+128], xmm14
.frame13 equ $ - fs_poly1305_poly1305_final_glue_avx512_a5646b1855b0_win64
	vmovdqu oword [rsp+144], xmm15
.frame14 equ $ - fs_poly1305_poly1305_final_glue_avx512_a5646b1855b0_win64
	mov rdi, rcx
	mov rsi, rdx
	call fs_poly1305_poly1305_final_glue_avx512_a5646b1855b0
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
.rest equ $ - fs_poly1305_poly1305_final_glue_avx512_a5646b1855b0_win64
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
.size equ $ - fs_poly1305_poly1305_final_glue_avx512_a5646b1855b0_win64
section .pdata
	dd fs_poly1305_poly1305_final_glue_avx512_a5646b1855b0_win64 wrt ..imagebase
	dd fs_poly1305_poly1305_final_glue_avx512_a5646b1855b0_win64 + .rest wrt ..imagebase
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
	dd fs_poly1305_poly1305_final_glue_avx512_a5646b1855b0_win64 + .rest wrt ..imagebase
	dd fs_poly1305_poly1305_final_glue_avx512_a5646b1855b0_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 4, 5
	db 0, 0x03
	db 0, 0x01, 0x14, 0x00
	db 0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb_win64
	align 32, int3
fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb_win64
	sub rsp, 160
.frame1 equ $ - fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb_win64
	mov rbp, rsp
.frame2 equ $ - fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb_win64
	mov qword [rsp+176], rdi
.frame3 equ $ - fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb_win64
	mov qword [rsp+184], rsi
.frame4 equ $ - fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb_win64
	vmovdqu oword [rsp], xmm6
.frame5 equ $ - fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb_win64
	vmovdqu oword [rsp+16], xmm7
.frame6 equ $ - fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb_win64
	vmovdqu oword [rsp+32], xmm8
.frame7 equ $ - fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb_win64
	vmovdqu oword [rsp+48], xmm9
.frame8 equ $ - fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb_win64
	vmovdqu oword [rsp+64], xmm10
.frame9 equ $ - fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb_win64
	vmovdqu oword [rsp+80], xmm11
.frame10 equ $ - fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb_win64
	vmovdqu oword [rsp+96], xmm12
.frame11 equ $ - fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb_win64
	vmovdqu oword [rsp+112], xmm13
.frame12 equ $ - fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb_win64
	vmovdqu oword [rsp+128], xmm14
.frame13 equ $ - fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb_win64
	vmovdqu oword [rsp+144], xmm15
.frame14 equ $ - fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb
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
.rest equ $ - fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb_win64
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
.size equ $ - fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb_win64
section .pdata
	dd fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb_win64 wrt ..imagebase
	dd fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb_win64 + .rest wrt ..imagebase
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
	dd fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb_win64 + .rest wrt ..imagebase
	dd fs_poly1305_poly1305_glue_avx512_8bd3943b9cdb_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 4, 5
	db 0, 0x03
	db 0, 0x01, 0x14, 0x00
	db 0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644_win64
	align 32, int3
fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644_win64
	sub rsp, 160
.frame1 equ $ - fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644_win64
	mov rbp, rsp
.frame2 equ $ - fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644_win64
	mov qword [rsp+176], rdi
.frame3 equ $ - fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644_win64
	mov qword [rsp+184], rsi
.frame4 equ $ - fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644_win64
	vmovdqu oword [rsp], xmm6
.frame5 equ $ - fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644_win64
	vmovdqu oword [rsp+16], xmm7
.frame6 equ $ - fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644_win64
	vmovdqu oword [rsp+32], xmm8
.frame7 equ $ - fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644_win64
	vmovdqu oword [rsp+48], xmm9
.frame8 equ $ - fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644_win64
	vmovdqu oword [rsp+64], xmm10
.frame9 equ $ - fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644_win64
	vmovdqu oword [rsp+80], xmm11
.frame10 equ $ - fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644_win64
	vmovdqu oword [rsp+96], xmm12
.frame11 equ $ - fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644_win64
	vmovdqu oword [rsp+112], xmm13
.frame12 equ $ - fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644_win64
	vmovdqu oword [rsp+128], xmm14
.frame13 equ $ - fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644_win64
	vmovdqu oword [rsp+144], xmm15
.frame14 equ $ - fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644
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
.rest equ $ - fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644_win64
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
.size equ $ - fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644_win64
section .pdata
	dd fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644_win64 wrt ..imagebase
	dd fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644_win64 + .rest wrt ..imagebase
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
	dd fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644_win64 + .rest wrt ..imagebase
	dd fs_poly1305_poly1305_verify_glue_avx512_cdeb5c22e644_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 4, 5
	db 0, 0x03
	db 0, 0x01, 0x14, 0x00
	db 0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_update_glue_avx512_35998ceae625_win64
	align 32, int3
fs_poly1305_poly1305_update_glue_avx512_35998ceae625_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_update_glue_avx512_35998ceae625_win64
	sub rsp, 160
.frame1 equ $ - fs_poly1305_poly1305_update_glue_avx512_35998ceae625_win64
	mov rbp, rsp
.frame2 equ $ - fs_poly1305_poly1305_update_glue_avx512_35998ceae625_win64
	mov qword [rsp+176], rdi
.frame3 equ $ - fs_poly1305_poly1305_update_glue_avx512_35998ceae625_win64
	mov qword [rsp+184], rsi
.frame4 equ $ - fs_poly1305_poly1305_update_glue_avx512_35998ceae625_win64
	vmovdqu oword [rsp], xmm6
.frame5 equ $ - fs_poly1305_poly1305_update_glue_avx512_35998ceae625_win64
	vmovdqu oword [rsp+16], xmm7
.frame6 equ $ - fs_poly1305_poly1305_update_glue_avx512_35998ceae625_win64
	vmovdqu oword [rsp+32], xmm8
.frame7 equ $ - fs_poly1305_poly1305_update_glue_avx512_35998ceae625_win64
	vmovdqu oword [rsp+48], xmm9
.frame8 equ $ - fs_poly1305_poly1305_update_glue_avx512_35998ceae625_win64
	vmovdqu oword [rsp+64], xmm10
.frame9 equ $ - fs_poly1305_poly1305_update_glue_avx512_35998ceae625_win64
	vmovdqu oword [rsp+80], xmm11
.frame10 equ $ - fs_poly1305_poly1305_update_glue_avx512_35998ceae625_win64
	vmovdqu oword [rsp+96], xmm12
.frame11 equ $ - fs_poly1305_poly1305_update_glue_avx512_35998ceae625_win64
	vmovdqu oword [rsp+112], xmm13
.frame12 equ $ - fs_poly1305_poly1305_update_glue_avx512_35998ceae625_win64
	vmovdqu oword [rsp+128], xmm14
.frame13 equ $ - fs_poly1305_poly1305_update_glue_avx512_35998ceae625_win64
	vmovdqu oword [rsp+144], xmm15
.frame14 equ $ - fs_poly1305_poly1305_update_glue_avx512_35998ceae625_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call fs_poly1305_poly1305_update_glue_avx512_35998ceae625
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
.rest equ $ - fs_poly1305_poly1305_update_glue_avx512_35998ceae625_win64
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
.size equ $ - fs_poly1305_poly1305_update_glue_avx512_35998ceae625_win64
section .pdata
	dd fs_poly1305_poly1305_update_glue_avx512_35998ceae625_win64 wrt ..imagebase
	dd fs_poly1305_poly1305_update_glue_avx512_35998ceae625_win64 + .rest wrt ..imagebase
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
	dd fs_poly1305_poly1305_update_glue_avx512_35998ceae625_win64 + .rest wrt ..imagebase
	dd fs_poly1305_poly1305_update_glue_avx512_35998ceae625_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 4, 5
	db 0, 0x03
	db 0, 0x01, 0x14, 0x00
	db 0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_final_glue_avx512_b328dcf06346_win64
	align 32, int3
fs_poly1305_poly1305_final_glue_avx512_b328dcf06346_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_final_glue_avx512_b328dcf06346_win64
	sub rsp, 160
.frame1 equ $ - fs_poly1305_poly1305_final_glue_avx512_b328dcf06346_win64
	mov rbp, rsp
.frame2 equ $ - fs_poly1305_poly1305_final_glue_avx512_b328dcf06346_win64
	mov qword [rsp+176], rdi
.frame3 equ $ - fs_poly1305_poly1305_final_glue_avx512_b328dcf06346_win64
	mov qword [rsp+184], rsi
.frame4 equ $ - fs_poly1305_poly1305_final_glue_avx512_b328dcf06346_win64
	vmovdqu oword [rsp], xmm6
.frame5 equ $ - fs_poly1305_poly1305_final_glue_avx512_b328dcf06346_win64
	vmovdqu oword [rsp+16], xmm7
.frame6 equ $ - fs_poly1305_poly1305_final_glue_avx512_b328dcf06346_win64
	vmovdqu oword [rsp+32], xmm8
.frame7 equ $ - fs_poly1305_poly1305_final_glue_avx512_b328dcf06346_win64
	vmovdqu oword [rsp+48], xmm9
.frame8 equ $ - fs_poly1305_poly1305_final_glue_avx512_b328dcf06346_win64
	vmovdqu oword [rsp+64], xmm10
.frame9 equ $ - fs_poly1305_poly1305_final_glue_avx512_b328dcf06346_win64
	vmovdqu oword [rsp+80], xmm11
.frame10 equ $ - fs_poly1305_poly1305_final_glue_avx512_b328dcf06346_win64
	vmovdqu oword [rsp+96], xmm12
.frame11 equ $ - fs_poly1305_poly1305_final_glue_avx512_b328dcf06346_win64
	vmovdqu oword [rsp+112], xmm13
.frame12 equ $ - fs_poly1305_poly1305_final_glue_avx512_b328dcf06346_win64
	vmovdqu oword [rsp+128], xmm14
.frame13 equ $ - fs_poly1305_poly1305_final_glue_avx512_b328dcf06346_win64
	vmovdqu oword [rsp+144], xmm15
.frame14 equ $ - fs_poly1305_poly1305_final_glue_avx512_b328dcf06346_win64
	mov rdi, rcx
	mov rsi, rdx
	call fs_poly1305_poly1305_final_glue_avx512_b328dcf06346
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
.rest equ $ - fs_poly1305_poly1305_final_glue_avx512_b328dcf06346_win64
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
.size equ $ - fs_poly1305_poly1305_final_glue_avx512_b328dcf06346_win64
section .pdata
	dd fs_poly1305_poly1305_final_glue_avx512_b328dcf06346_win64 wrt ..imagebase
	dd fs_poly1305_poly1305_final_glue_avx512_b328dcf06346_win64 + .rest wrt ..imagebase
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
	dd fs_poly1305_poly1305_final_glue_avx512_b328dcf06346_win64 + .rest wrt ..imagebase
	dd fs_poly1305_poly1305_final_glue_avx512_b328dcf06346_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 4, 5
	db 0, 0x03
	db 0, 0x01, 0x14, 0x00
	db 0, 0x50
	align 4, db 0
