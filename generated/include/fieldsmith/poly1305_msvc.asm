; The assembly of poly1305.h, for MSVC. That header has the contracts, and other compilers find the code in it.
; Assemble this with `nasm -f win64`, link the object, and compile the C with /DFIELDSMITH_EXTERNAL_ASSEMBLY.
;
; Written by Fieldsmith 0.6.0 from primitives/poly1305. Do not edit: `fieldsmith retune` makes it.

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
global fs_poly1305_poly_loop_avx2_b35bdaab6dab
	align 64, int3
fs_poly1305_poly_loop_avx2_b35bdaab6dab:
	endbr64
	sub rsp, 88
.frame0 equ $ - fs_poly1305_poly_loop_avx2_b35bdaab6dab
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
.head20 equ $ - fs_poly1305_poly_loop_avx2_b35bdaab6dab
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
	jnz fs_poly1305_poly_loop_avx2_b35bdaab6dab + .head20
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
.frame1 equ $ - fs_poly1305_poly_loop_avx2_b35bdaab6dab
	ret
.size equ $ - fs_poly1305_poly_loop_avx2_b35bdaab6dab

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
	dd fs_poly1305_poly_loop_avx2_b35bdaab6dab wrt ..imagebase
	dd fs_poly1305_poly_loop_avx2_b35bdaab6dab + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame0, 1, 0
	db .frame0, 0xa2
	align 4, db 0

section .text
global fs_poly1305_poly_loop_avx2_12148845498e
	align 64, int3
fs_poly1305_poly_loop_avx2_12148845498e:
	endbr64
	sub rsp, 56
.frame0 equ $ - fs_poly1305_poly_loop_avx2_12148845498e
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
.head21 equ $ - fs_poly1305_poly_loop_avx2_12148845498e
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
	jnz fs_poly1305_poly_loop_avx2_12148845498e + .head21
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
.frame1 equ $ - fs_poly1305_poly_loop_avx2_12148845498e
	ret
.size equ $ - fs_poly1305_poly_loop_avx2_12148845498e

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
	dd fs_poly1305_poly_loop_avx2_12148845498e wrt ..imagebase
	dd fs_poly1305_poly_loop_avx2_12148845498e + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame0, 1, 0
	db .frame0, 0x62
	align 4, db 0

section .text
global fs_poly1305_poly1305_glue_baseline_222061ece211
	align 64, int3
fs_poly1305_poly1305_glue_baseline_222061ece211:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_glue_baseline_222061ece211
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_glue_baseline_222061ece211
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
	jae fs_poly1305_poly1305_glue_baseline_222061ece211 + .head1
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
	jmp fs_poly1305_poly1305_glue_baseline_222061ece211 + .head2
.head1 equ $ - fs_poly1305_poly1305_glue_baseline_222061ece211
	mov rax, qword [rsp+16]
	cmp rax, 0
	je fs_poly1305_poly1305_glue_baseline_222061ece211 + .head3
	mov eax, 7
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_glue_baseline_222061ece211 + .head5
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
	jmp fs_poly1305_poly1305_glue_baseline_222061ece211 + .head6
.head5 equ $ - fs_poly1305_poly1305_glue_baseline_222061ece211
	mov eax, 3
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_glue_baseline_222061ece211 + .head7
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
	jmp fs_poly1305_poly1305_glue_baseline_222061ece211 + .head8
.head7 equ $ - fs_poly1305_poly1305_glue_baseline_222061ece211
	mov eax, 1
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_glue_baseline_222061ece211 + .head9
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
	jmp fs_poly1305_poly1305_glue_baseline_222061ece211 + .head10
.head9 equ $ - fs_poly1305_poly1305_glue_baseline_222061ece211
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
.head10 equ $ - fs_poly1305_poly1305_glue_baseline_222061ece211
.head8 equ $ - fs_poly1305_poly1305_glue_baseline_222061ece211
.head6 equ $ - fs_poly1305_poly1305_glue_baseline_222061ece211
	mov qword [rsp+64], 0
	mov qword [rsp+32], 0
	jmp fs_poly1305_poly1305_glue_baseline_222061ece211 + .head4
.head3 equ $ - fs_poly1305_poly1305_glue_baseline_222061ece211
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov rax, qword [rsp+16]
	mov qword [rsp+32], rax
.head4 equ $ - fs_poly1305_poly1305_glue_baseline_222061ece211
.head2 equ $ - fs_poly1305_poly1305_glue_baseline_222061ece211
	mov eax, 63
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_baseline_222061ece211 + .head11
.head12 equ $ - fs_poly1305_poly1305_glue_baseline_222061ece211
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
	jb fs_poly1305_poly1305_glue_baseline_222061ece211 + .head12
.head11 equ $ - fs_poly1305_poly1305_glue_baseline_222061ece211
	mov rax, qword [rsp+32]
	cmp rax, 48
	jne fs_poly1305_poly1305_glue_baseline_222061ece211 + .head13
	lea rdi, [rsp+48]
	lea rsi, [rsp+72]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_four_baseline_ecdac386080c
	jmp fs_poly1305_poly1305_glue_baseline_222061ece211 + .head14
.head13 equ $ - fs_poly1305_poly1305_glue_baseline_222061ece211
	mov eax, 15
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_baseline_222061ece211 + .head15
.head16 equ $ - fs_poly1305_poly1305_glue_baseline_222061ece211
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
	jb fs_poly1305_poly1305_glue_baseline_222061ece211 + .head16
.head15 equ $ - fs_poly1305_poly1305_glue_baseline_222061ece211
	mov rax, qword [rsp+32]
	cmp rax, 0
	je fs_poly1305_poly1305_glue_baseline_222061ece211 + .head17
	mov eax, 7
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_baseline_222061ece211 + .head19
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
	jmp fs_poly1305_poly1305_glue_baseline_222061ece211 + .head20
.head19 equ $ - fs_poly1305_poly1305_glue_baseline_222061ece211
	mov eax, 3
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_baseline_222061ece211 + .head21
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
	jmp fs_poly1305_poly1305_glue_baseline_222061ece211 + .head22
.head21 equ $ - fs_poly1305_poly1305_glue_baseline_222061ece211
	mov eax, 1
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_baseline_222061ece211 + .head23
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
	jmp fs_poly1305_poly1305_glue_baseline_222061ece211 + .head24
.head23 equ $ - fs_poly1305_poly1305_glue_baseline_222061ece211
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
.head24 equ $ - fs_poly1305_poly1305_glue_baseline_222061ece211
.head22 equ $ - fs_poly1305_poly1305_glue_baseline_222061ece211
.head20 equ $ - fs_poly1305_poly1305_glue_baseline_222061ece211
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8, qword [rsp+104]
	mov r9d, 0
	mov rcx, qword [rsp+96]
	call fs_poly1305_poly_block_baseline_00af8d7eb4d0
.head17 equ $ - fs_poly1305_poly1305_glue_baseline_222061ece211
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_block_baseline_00af8d7eb4d0
.head14 equ $ - fs_poly1305_poly1305_glue_baseline_222061ece211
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
.size equ $ - fs_poly1305_poly1305_glue_baseline_222061ece211
section .pdata
	dd fs_poly1305_poly1305_glue_baseline_222061ece211 wrt ..imagebase
	dd fs_poly1305_poly1305_glue_baseline_222061ece211 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_verify_glue_baseline_33293b73f647
	align 64, int3
fs_poly1305_poly1305_verify_glue_baseline_33293b73f647:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_verify_glue_baseline_33293b73f647
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_verify_glue_baseline_33293b73f647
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
	jae fs_poly1305_poly1305_verify_glue_baseline_33293b73f647 + .head1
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
	jmp fs_poly1305_poly1305_verify_glue_baseline_33293b73f647 + .head2
.head1 equ $ - fs_poly1305_poly1305_verify_glue_baseline_33293b73f647
	mov rax, qword [rsp+16]
	cmp rax, 0
	je fs_poly1305_poly1305_verify_glue_baseline_33293b73f647 + .head3
	mov eax, 7
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_verify_glue_baseline_33293b73f647 + .head5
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
	jmp fs_poly1305_poly1305_verify_glue_baseline_33293b73f647 + .head6
.head5 equ $ - fs_poly1305_poly1305_verify_glue_baseline_33293b73f647
	mov eax, 3
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_verify_glue_baseline_33293b73f647 + .head7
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
	jmp fs_poly1305_poly1305_verify_glue_baseline_33293b73f647 + .head8
.head7 equ $ - fs_poly1305_poly1305_verify_glue_baseline_33293b73f647
	mov eax, 1
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_verify_glue_baseline_33293b73f647 + .head9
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
	jmp fs_poly1305_poly1305_verify_glue_baseline_33293b73f647 + .head10
.head9 equ $ - fs_poly1305_poly1305_verify_glue_baseline_33293b73f647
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
.head10 equ $ - fs_poly1305_poly1305_verify_glue_baseline_33293b73f647
.head8 equ $ - fs_poly1305_poly1305_verify_glue_baseline_33293b73f647
.head6 equ $ - fs_poly1305_poly1305_verify_glue_baseline_33293b73f647
	mov qword [rsp+64], 0
	mov qword [rsp+32], 0
	jmp fs_poly1305_poly1305_verify_glue_baseline_33293b73f647 + .head4
.head3 equ $ - fs_poly1305_poly1305_verify_glue_baseline_33293b73f647
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov rax, qword [rsp+16]
	mov qword [rsp+32], rax
.head4 equ $ - fs_poly1305_poly1305_verify_glue_baseline_33293b73f647
.head2 equ $ - fs_poly1305_poly1305_verify_glue_baseline_33293b73f647
	mov eax, 63
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_baseline_33293b73f647 + .head11
.head12 equ $ - fs_poly1305_poly1305_verify_glue_baseline_33293b73f647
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
	jb fs_poly1305_poly1305_verify_glue_baseline_33293b73f647 + .head12
.head11 equ $ - fs_poly1305_poly1305_verify_glue_baseline_33293b73f647
	mov rax, qword [rsp+32]
	cmp rax, 48
	jne fs_poly1305_poly1305_verify_glue_baseline_33293b73f647 + .head13
	lea rdi, [rsp+48]
	lea rsi, [rsp+72]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_four_baseline_ecdac386080c
	jmp fs_poly1305_poly1305_verify_glue_baseline_33293b73f647 + .head14
.head13 equ $ - fs_poly1305_poly1305_verify_glue_baseline_33293b73f647
	mov eax, 15
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_baseline_33293b73f647 + .head15
.head16 equ $ - fs_poly1305_poly1305_verify_glue_baseline_33293b73f647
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
	jb fs_poly1305_poly1305_verify_glue_baseline_33293b73f647 + .head16
.head15 equ $ - fs_poly1305_poly1305_verify_glue_baseline_33293b73f647
	mov rax, qword [rsp+32]
	cmp rax, 0
	je fs_poly1305_poly1305_verify_glue_baseline_33293b73f647 + .head17
	mov eax, 7
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_baseline_33293b73f647 + .head19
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
	jmp fs_poly1305_poly1305_verify_glue_baseline_33293b73f647 + .head20
.head19 equ $ - fs_poly1305_poly1305_verify_glue_baseline_33293b73f647
	mov eax, 3
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_baseline_33293b73f647 + .head21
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
	jmp fs_poly1305_poly1305_verify_glue_baseline_33293b73f647 + .head22
.head21 equ $ - fs_poly1305_poly1305_verify_glue_baseline_33293b73f647
	mov eax, 1
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_baseline_33293b73f647 + .head23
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
	jmp fs_poly1305_poly1305_verify_glue_baseline_33293b73f647 + .head24
.head23 equ $ - fs_poly1305_poly1305_verify_glue_baseline_33293b73f647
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
.head24 equ $ - fs_poly1305_poly1305_verify_glue_baseline_33293b73f647
.head22 equ $ - fs_poly1305_poly1305_verify_glue_baseline_33293b73f647
.head20 equ $ - fs_poly1305_poly1305_verify_glue_baseline_33293b73f647
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8, qword [rsp+104]
	mov r9d, 0
	mov rcx, qword [rsp+96]
	call fs_poly1305_poly_block_baseline_00af8d7eb4d0
.head17 equ $ - fs_poly1305_poly1305_verify_glue_baseline_33293b73f647
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_block_baseline_00af8d7eb4d0
.head14 equ $ - fs_poly1305_poly1305_verify_glue_baseline_33293b73f647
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
.size equ $ - fs_poly1305_poly1305_verify_glue_baseline_33293b73f647
section .pdata
	dd fs_poly1305_poly1305_verify_glue_baseline_33293b73f647 wrt ..imagebase
	dd fs_poly1305_poly1305_verify_glue_baseline_33293b73f647 + .size wrt ..imagebase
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
global fs_poly1305_poly1305_update_glue_baseline_3d141226977b
	align 64, int3
fs_poly1305_poly1305_update_glue_baseline_3d141226977b:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_update_glue_baseline_3d141226977b
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_update_glue_baseline_3d141226977b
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
	jne fs_poly1305_poly1305_update_glue_baseline_3d141226977b + .head1
	mov rax, qword [rsp+32]
	and rax, 15
	mov qword [rsp+32], rax
	jmp fs_poly1305_poly1305_update_glue_baseline_3d141226977b + .head2
.head1 equ $ - fs_poly1305_poly1305_update_glue_baseline_3d141226977b
	ud2
.head2 equ $ - fs_poly1305_poly1305_update_glue_baseline_3d141226977b
	mov rax, qword [rsp+16]
	cmp rax, 0
	je fs_poly1305_poly1305_update_glue_baseline_3d141226977b + .head3
	mov rax, qword [rsp+32]
	cmp rax, 0
	je fs_poly1305_poly1305_update_glue_baseline_3d141226977b + .head5
	mov eax, 16
	sub rax, qword [rsp+32]
	mov qword [rsp+40], rax
	mov rax, qword [rsp+16]
	cmp rax, qword [rsp+40]
	jae fs_poly1305_poly1305_update_glue_baseline_3d141226977b + .head7
	mov rax, qword [rsp+16]
	mov qword [rsp+40], rax
.head7 equ $ - fs_poly1305_poly1305_update_glue_baseline_3d141226977b
	mov eax, 7
	cmp rax, qword [rsp+40]
	jae fs_poly1305_poly1305_update_glue_baseline_3d141226977b + .head9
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
	jmp fs_poly1305_poly1305_update_glue_baseline_3d141226977b + .head10
.head9 equ $ - fs_poly1305_poly1305_update_glue_baseline_3d141226977b
	mov eax, 3
	cmp rax, qword [rsp+40]
	jae fs_poly1305_poly1305_update_glue_baseline_3d141226977b + .head11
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
	jmp fs_poly1305_poly1305_update_glue_baseline_3d141226977b + .head12
.head11 equ $ - fs_poly1305_poly1305_update_glue_baseline_3d141226977b
	mov eax, 1
	cmp rax, qword [rsp+40]
	jae fs_poly1305_poly1305_update_glue_baseline_3d141226977b + .head13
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
	jmp fs_poly1305_poly1305_update_glue_baseline_3d141226977b + .head14
.head13 equ $ - fs_poly1305_poly1305_update_glue_baseline_3d141226977b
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
.head14 equ $ - fs_poly1305_poly1305_update_glue_baseline_3d141226977b
.head12 equ $ - fs_poly1305_poly1305_update_glue_baseline_3d141226977b
.head10 equ $ - fs_poly1305_poly1305_update_glue_baseline_3d141226977b
	mov eax, 7
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_update_glue_baseline_3d141226977b + .head15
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
	jmp fs_poly1305_poly1305_update_glue_baseline_3d141226977b + .head16
.head15 equ $ - fs_poly1305_poly1305_update_glue_baseline_3d141226977b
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
.head16 equ $ - fs_poly1305_poly1305_update_glue_baseline_3d141226977b
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+40]
	mov qword [rsp+24], rax
	mov rax, qword [rsp+32]
	add rax, qword [rsp+40]
	and rax, 15
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	cmp rax, 0
	jne fs_poly1305_poly1305_update_glue_baseline_3d141226977b + .head17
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
.head17 equ $ - fs_poly1305_poly1305_update_glue_baseline_3d141226977b
	jmp fs_poly1305_poly1305_update_glue_baseline_3d141226977b + .head6
.head5 equ $ - fs_poly1305_poly1305_update_glue_baseline_3d141226977b
	mov rax, qword [rsp+16]
	mov qword [rsp+24], rax
.head6 equ $ - fs_poly1305_poly1305_update_glue_baseline_3d141226977b
	mov rax, qword [rsp+24]
	cmp rax, 0
	je fs_poly1305_poly1305_update_glue_baseline_3d141226977b + .head19
	mov eax, 63
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_baseline_3d141226977b + .head21
.head22 equ $ - fs_poly1305_poly1305_update_glue_baseline_3d141226977b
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
	jb fs_poly1305_poly1305_update_glue_baseline_3d141226977b + .head22
.head21 equ $ - fs_poly1305_poly1305_update_glue_baseline_3d141226977b
	mov eax, 15
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_baseline_3d141226977b + .head23
.head24 equ $ - fs_poly1305_poly1305_update_glue_baseline_3d141226977b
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
	jb fs_poly1305_poly1305_update_glue_baseline_3d141226977b + .head24
.head23 equ $ - fs_poly1305_poly1305_update_glue_baseline_3d141226977b
	mov rax, qword [rsp+24]
	mov qword [rsp+32], rax
	mov rax, qword [rsp+24]
	cmp rax, 0
	je fs_poly1305_poly1305_update_glue_baseline_3d141226977b + .head25
	mov eax, 7
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_baseline_3d141226977b + .head27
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
	jmp fs_poly1305_poly1305_update_glue_baseline_3d141226977b + .head28
.head27 equ $ - fs_poly1305_poly1305_update_glue_baseline_3d141226977b
	mov eax, 3
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_baseline_3d141226977b + .head29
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
	jmp fs_poly1305_poly1305_update_glue_baseline_3d141226977b + .head30
.head29 equ $ - fs_poly1305_poly1305_update_glue_baseline_3d141226977b
	mov eax, 1
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_baseline_3d141226977b + .head31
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
	jmp fs_poly1305_poly1305_update_glue_baseline_3d141226977b + .head32
.head31 equ $ - fs_poly1305_poly1305_update_glue_baseline_3d141226977b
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
.head32 equ $ - fs_poly1305_poly1305_update_glue_baseline_3d141226977b
.head30 equ $ - fs_poly1305_poly1305_update_glue_baseline_3d141226977b
.head28 equ $ - fs_poly1305_poly1305_update_glue_baseline_3d141226977b
.head25 equ $ - fs_poly1305_poly1305_update_glue_baseline_3d141226977b
.head19 equ $ - fs_poly1305_poly1305_update_glue_baseline_3d141226977b
	mov rax, qword [rsp+32]
	mov rdx, 0x6c1f9e3500000000
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+72], rax
.head3 equ $ - fs_poly1305_poly1305_update_glue_baseline_3d141226977b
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
.size equ $ - fs_poly1305_poly1305_update_glue_baseline_3d141226977b
section .pdata
	dd fs_poly1305_poly1305_update_glue_baseline_3d141226977b wrt ..imagebase
	dd fs_poly1305_poly1305_update_glue_baseline_3d141226977b + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_final_glue_baseline_f3451b7001d4
	align 64, int3
fs_poly1305_poly1305_final_glue_baseline_f3451b7001d4:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_final_glue_baseline_f3451b7001d4
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_final_glue_baseline_f3451b7001d4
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
	jne fs_poly1305_poly1305_final_glue_baseline_f3451b7001d4 + .head1
	mov rax, qword [rsp+16]
	and rax, 15
	mov qword [rsp+16], rax
	jmp fs_poly1305_poly1305_final_glue_baseline_f3451b7001d4 + .head2
.head1 equ $ - fs_poly1305_poly1305_final_glue_baseline_f3451b7001d4
	ud2
.head2 equ $ - fs_poly1305_poly1305_final_glue_baseline_f3451b7001d4
	mov rax, qword [rsp+16]
	cmp rax, 0
	je fs_poly1305_poly1305_final_glue_baseline_f3451b7001d4 + .head3
	mov eax, 7
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_final_glue_baseline_f3451b7001d4 + .head5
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
	jmp fs_poly1305_poly1305_final_glue_baseline_f3451b7001d4 + .head6
.head5 equ $ - fs_poly1305_poly1305_final_glue_baseline_f3451b7001d4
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
.head6 equ $ - fs_poly1305_poly1305_final_glue_baseline_f3451b7001d4
.head3 equ $ - fs_poly1305_poly1305_final_glue_baseline_f3451b7001d4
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
.size equ $ - fs_poly1305_poly1305_final_glue_baseline_f3451b7001d4
section .pdata
	dd fs_poly1305_poly1305_final_glue_baseline_f3451b7001d4 wrt ..imagebase
	dd fs_poly1305_poly1305_final_glue_baseline_f3451b7001d4 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f
	align 64, int3
fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f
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
	jae fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f + .head1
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
	jmp fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f + .head2
.head1 equ $ - fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f
	mov rax, qword [rsp+16]
	cmp rax, 0
	je fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f + .head3
	mov eax, 7
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f + .head5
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
	jmp fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f + .head6
.head5 equ $ - fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f
	mov eax, 3
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f + .head7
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
	jmp fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f + .head8
.head7 equ $ - fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f
	mov eax, 1
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f + .head9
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
	jmp fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f + .head10
.head9 equ $ - fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f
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
.head10 equ $ - fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f
.head8 equ $ - fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f
.head6 equ $ - fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f
	mov qword [rsp+64], 0
	mov qword [rsp+32], 0
	jmp fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f + .head4
.head3 equ $ - fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov rax, qword [rsp+16]
	mov qword [rsp+32], rax
.head4 equ $ - fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f
.head2 equ $ - fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f
	mov eax, 63
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f + .head11
.head12 equ $ - fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f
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
	jb fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f + .head12
.head11 equ $ - fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f
	mov rax, qword [rsp+32]
	cmp rax, 48
	jne fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f + .head13
	lea rdi, [rsp+48]
	lea rsi, [rsp+72]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_four_baseline_ecdac386080c
	jmp fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f + .head14
.head13 equ $ - fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f
	mov eax, 15
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f + .head15
.head16 equ $ - fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f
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
	jb fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f + .head16
.head15 equ $ - fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f
	mov rax, qword [rsp+32]
	cmp rax, 0
	je fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f + .head17
	mov eax, 7
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f + .head19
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
	jmp fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f + .head20
.head19 equ $ - fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f
	mov eax, 3
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f + .head21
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
	jmp fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f + .head22
.head21 equ $ - fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f
	mov eax, 1
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f + .head23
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
	jmp fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f + .head24
.head23 equ $ - fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f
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
.head24 equ $ - fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f
.head22 equ $ - fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f
.head20 equ $ - fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8, qword [rsp+104]
	mov r9d, 0
	mov rcx, qword [rsp+96]
	call fs_poly1305_poly_block_baseline_4974d52bbea7
.head17 equ $ - fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_block_baseline_4974d52bbea7
.head14 equ $ - fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f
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
.size equ $ - fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f
section .pdata
	dd fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f wrt ..imagebase
	dd fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78
	align 64, int3
fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78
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
	jae fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78 + .head1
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
	jmp fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78 + .head2
.head1 equ $ - fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78
	mov rax, qword [rsp+16]
	cmp rax, 0
	je fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78 + .head3
	mov eax, 7
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78 + .head5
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
	jmp fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78 + .head6
.head5 equ $ - fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78
	mov eax, 3
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78 + .head7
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
	jmp fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78 + .head8
.head7 equ $ - fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78
	mov eax, 1
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78 + .head9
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
	jmp fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78 + .head10
.head9 equ $ - fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78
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
.head10 equ $ - fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78
.head8 equ $ - fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78
.head6 equ $ - fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78
	mov qword [rsp+64], 0
	mov qword [rsp+32], 0
	jmp fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78 + .head4
.head3 equ $ - fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov rax, qword [rsp+16]
	mov qword [rsp+32], rax
.head4 equ $ - fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78
.head2 equ $ - fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78
	mov eax, 63
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78 + .head11
.head12 equ $ - fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78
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
	jb fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78 + .head12
.head11 equ $ - fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78
	mov rax, qword [rsp+32]
	cmp rax, 48
	jne fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78 + .head13
	lea rdi, [rsp+48]
	lea rsi, [rsp+72]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_four_baseline_ecdac386080c
	jmp fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78 + .head14
.head13 equ $ - fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78
	mov eax, 15
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78 + .head15
.head16 equ $ - fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78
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
	jb fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78 + .head16
.head15 equ $ - fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78
	mov rax, qword [rsp+32]
	cmp rax, 0
	je fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78 + .head17
	mov eax, 7
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78 + .head19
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
	jmp fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78 + .head20
.head19 equ $ - fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78
	mov eax, 3
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78 + .head21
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
	jmp fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78 + .head22
.head21 equ $ - fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78
	mov eax, 1
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78 + .head23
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
	jmp fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78 + .head24
.head23 equ $ - fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78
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
.head24 equ $ - fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78
.head22 equ $ - fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78
.head20 equ $ - fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8, qword [rsp+104]
	mov r9d, 0
	mov rcx, qword [rsp+96]
	call fs_poly1305_poly_block_baseline_4974d52bbea7
.head17 equ $ - fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_block_baseline_4974d52bbea7
.head14 equ $ - fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78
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
.size equ $ - fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78
section .pdata
	dd fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78 wrt ..imagebase
	dd fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_update_glue_baseline_eac3655525b9
	align 64, int3
fs_poly1305_poly1305_update_glue_baseline_eac3655525b9:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_update_glue_baseline_eac3655525b9
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_update_glue_baseline_eac3655525b9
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
	jne fs_poly1305_poly1305_update_glue_baseline_eac3655525b9 + .head1
	mov rax, qword [rsp+32]
	and rax, 15
	mov qword [rsp+32], rax
	jmp fs_poly1305_poly1305_update_glue_baseline_eac3655525b9 + .head2
.head1 equ $ - fs_poly1305_poly1305_update_glue_baseline_eac3655525b9
	ud2
.head2 equ $ - fs_poly1305_poly1305_update_glue_baseline_eac3655525b9
	mov rax, qword [rsp+16]
	cmp rax, 0
	je fs_poly1305_poly1305_update_glue_baseline_eac3655525b9 + .head3
	mov rax, qword [rsp+32]
	cmp rax, 0
	je fs_poly1305_poly1305_update_glue_baseline_eac3655525b9 + .head5
	mov eax, 16
	sub rax, qword [rsp+32]
	mov qword [rsp+40], rax
	mov rax, qword [rsp+16]
	cmp rax, qword [rsp+40]
	jae fs_poly1305_poly1305_update_glue_baseline_eac3655525b9 + .head7
	mov rax, qword [rsp+16]
	mov qword [rsp+40], rax
.head7 equ $ - fs_poly1305_poly1305_update_glue_baseline_eac3655525b9
	mov eax, 7
	cmp rax, qword [rsp+40]
	jae fs_poly1305_poly1305_update_glue_baseline_eac3655525b9 + .head9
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
	jmp fs_poly1305_poly1305_update_glue_baseline_eac3655525b9 + .head10
.head9 equ $ - fs_poly1305_poly1305_update_glue_baseline_eac3655525b9
	mov eax, 3
	cmp rax, qword [rsp+40]
	jae fs_poly1305_poly1305_update_glue_baseline_eac3655525b9 + .head11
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
	jmp fs_poly1305_poly1305_update_glue_baseline_eac3655525b9 + .head12
.head11 equ $ - fs_poly1305_poly1305_update_glue_baseline_eac3655525b9
	mov eax, 1
	cmp rax, qword [rsp+40]
	jae fs_poly1305_poly1305_update_glue_baseline_eac3655525b9 + .head13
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
	jmp fs_poly1305_poly1305_update_glue_baseline_eac3655525b9 + .head14
.head13 equ $ - fs_poly1305_poly1305_update_glue_baseline_eac3655525b9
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
.head14 equ $ - fs_poly1305_poly1305_update_glue_baseline_eac3655525b9
.head12 equ $ - fs_poly1305_poly1305_update_glue_baseline_eac3655525b9
.head10 equ $ - fs_poly1305_poly1305_update_glue_baseline_eac3655525b9
	mov eax, 7
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_update_glue_baseline_eac3655525b9 + .head15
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
	jmp fs_poly1305_poly1305_update_glue_baseline_eac3655525b9 + .head16
.head15 equ $ - fs_poly1305_poly1305_update_glue_baseline_eac3655525b9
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
.head16 equ $ - fs_poly1305_poly1305_update_glue_baseline_eac3655525b9
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+40]
	mov qword [rsp+24], rax
	mov rax, qword [rsp+32]
	add rax, qword [rsp+40]
	and rax, 15
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	cmp rax, 0
	jne fs_poly1305_poly1305_update_glue_baseline_eac3655525b9 + .head17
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
.head17 equ $ - fs_poly1305_poly1305_update_glue_baseline_eac3655525b9
	jmp fs_poly1305_poly1305_update_glue_baseline_eac3655525b9 + .head6
.head5 equ $ - fs_poly1305_poly1305_update_glue_baseline_eac3655525b9
	mov rax, qword [rsp+16]
	mov qword [rsp+24], rax
.head6 equ $ - fs_poly1305_poly1305_update_glue_baseline_eac3655525b9
	mov rax, qword [rsp+24]
	cmp rax, 0
	je fs_poly1305_poly1305_update_glue_baseline_eac3655525b9 + .head19
	mov eax, 63
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_baseline_eac3655525b9 + .head21
.head22 equ $ - fs_poly1305_poly1305_update_glue_baseline_eac3655525b9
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
	jb fs_poly1305_poly1305_update_glue_baseline_eac3655525b9 + .head22
.head21 equ $ - fs_poly1305_poly1305_update_glue_baseline_eac3655525b9
	mov eax, 15
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_baseline_eac3655525b9 + .head23
.head24 equ $ - fs_poly1305_poly1305_update_glue_baseline_eac3655525b9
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
	jb fs_poly1305_poly1305_update_glue_baseline_eac3655525b9 + .head24
.head23 equ $ - fs_poly1305_poly1305_update_glue_baseline_eac3655525b9
	mov rax, qword [rsp+24]
	mov qword [rsp+32], rax
	mov rax, qword [rsp+24]
	cmp rax, 0
	je fs_poly1305_poly1305_update_glue_baseline_eac3655525b9 + .head25
	mov eax, 7
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_baseline_eac3655525b9 + .head27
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
	jmp fs_poly1305_poly1305_update_glue_baseline_eac3655525b9 + .head28
.head27 equ $ - fs_poly1305_poly1305_update_glue_baseline_eac3655525b9
	mov eax, 3
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_baseline_eac3655525b9 + .head29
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
	jmp fs_poly1305_poly1305_update_glue_baseline_eac3655525b9 + .head30
.head29 equ $ - fs_poly1305_poly1305_update_glue_baseline_eac3655525b9
	mov eax, 1
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_baseline_eac3655525b9 + .head31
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
	jmp fs_poly1305_poly1305_update_glue_baseline_eac3655525b9 + .head32
.head31 equ $ - fs_poly1305_poly1305_update_glue_baseline_eac3655525b9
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
.head32 equ $ - fs_poly1305_poly1305_update_glue_baseline_eac3655525b9
.head30 equ $ - fs_poly1305_poly1305_update_glue_baseline_eac3655525b9
.head28 equ $ - fs_poly1305_poly1305_update_glue_baseline_eac3655525b9
.head25 equ $ - fs_poly1305_poly1305_update_glue_baseline_eac3655525b9
.head19 equ $ - fs_poly1305_poly1305_update_glue_baseline_eac3655525b9
	mov rax, qword [rsp+32]
	mov rdx, 0x6c1f9e3500000000
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+72], rax
.head3 equ $ - fs_poly1305_poly1305_update_glue_baseline_eac3655525b9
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
.size equ $ - fs_poly1305_poly1305_update_glue_baseline_eac3655525b9
section .pdata
	dd fs_poly1305_poly1305_update_glue_baseline_eac3655525b9 wrt ..imagebase
	dd fs_poly1305_poly1305_update_glue_baseline_eac3655525b9 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_final_glue_baseline_22664ca3b33c
	align 64, int3
fs_poly1305_poly1305_final_glue_baseline_22664ca3b33c:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_final_glue_baseline_22664ca3b33c
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_final_glue_baseline_22664ca3b33c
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
	jne fs_poly1305_poly1305_final_glue_baseline_22664ca3b33c + .head1
	mov rax, qword [rsp+16]
	and rax, 15
	mov qword [rsp+16], rax
	jmp fs_poly1305_poly1305_final_glue_baseline_22664ca3b33c + .head2
.head1 equ $ - fs_poly1305_poly1305_final_glue_baseline_22664ca3b33c
	ud2
.head2 equ $ - fs_poly1305_poly1305_final_glue_baseline_22664ca3b33c
	mov rax, qword [rsp+16]
	cmp rax, 0
	je fs_poly1305_poly1305_final_glue_baseline_22664ca3b33c + .head3
	mov eax, 7
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_final_glue_baseline_22664ca3b33c + .head5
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
	jmp fs_poly1305_poly1305_final_glue_baseline_22664ca3b33c + .head6
.head5 equ $ - fs_poly1305_poly1305_final_glue_baseline_22664ca3b33c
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
.head6 equ $ - fs_poly1305_poly1305_final_glue_baseline_22664ca3b33c
.head3 equ $ - fs_poly1305_poly1305_final_glue_baseline_22664ca3b33c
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
.size equ $ - fs_poly1305_poly1305_final_glue_baseline_22664ca3b33c
section .pdata
	dd fs_poly1305_poly1305_final_glue_baseline_22664ca3b33c wrt ..imagebase
	dd fs_poly1305_poly1305_final_glue_baseline_22664ca3b33c + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_glue_adx_74796dea82bb
	align 64, int3
fs_poly1305_poly1305_glue_adx_74796dea82bb:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_glue_adx_74796dea82bb
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_glue_adx_74796dea82bb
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
	jae fs_poly1305_poly1305_glue_adx_74796dea82bb + .head1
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
	jmp fs_poly1305_poly1305_glue_adx_74796dea82bb + .head2
.head1 equ $ - fs_poly1305_poly1305_glue_adx_74796dea82bb
	mov rax, qword [rsp+16]
	cmp rax, 0
	je fs_poly1305_poly1305_glue_adx_74796dea82bb + .head3
	mov eax, 7
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_glue_adx_74796dea82bb + .head5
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
	jmp fs_poly1305_poly1305_glue_adx_74796dea82bb + .head6
.head5 equ $ - fs_poly1305_poly1305_glue_adx_74796dea82bb
	mov eax, 3
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_glue_adx_74796dea82bb + .head7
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
	jmp fs_poly1305_poly1305_glue_adx_74796dea82bb + .head8
.head7 equ $ - fs_poly1305_poly1305_glue_adx_74796dea82bb
	mov eax, 1
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_glue_adx_74796dea82bb + .head9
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
	jmp fs_poly1305_poly1305_glue_adx_74796dea82bb + .head10
.head9 equ $ - fs_poly1305_poly1305_glue_adx_74796dea82bb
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
.head10 equ $ - fs_poly1305_poly1305_glue_adx_74796dea82bb
.head8 equ $ - fs_poly1305_poly1305_glue_adx_74796dea82bb
.head6 equ $ - fs_poly1305_poly1305_glue_adx_74796dea82bb
	mov qword [rsp+64], 0
	mov qword [rsp+32], 0
	jmp fs_poly1305_poly1305_glue_adx_74796dea82bb + .head4
.head3 equ $ - fs_poly1305_poly1305_glue_adx_74796dea82bb
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov rax, qword [rsp+16]
	mov qword [rsp+32], rax
.head4 equ $ - fs_poly1305_poly1305_glue_adx_74796dea82bb
.head2 equ $ - fs_poly1305_poly1305_glue_adx_74796dea82bb
	mov eax, 63
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_adx_74796dea82bb + .head11
.head12 equ $ - fs_poly1305_poly1305_glue_adx_74796dea82bb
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
	jb fs_poly1305_poly1305_glue_adx_74796dea82bb + .head12
.head11 equ $ - fs_poly1305_poly1305_glue_adx_74796dea82bb
	mov rax, qword [rsp+32]
	cmp rax, 48
	jne fs_poly1305_poly1305_glue_adx_74796dea82bb + .head13
	lea rdi, [rsp+48]
	lea rsi, [rsp+72]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_four_adx_73fa98a426df
	jmp fs_poly1305_poly1305_glue_adx_74796dea82bb + .head14
.head13 equ $ - fs_poly1305_poly1305_glue_adx_74796dea82bb
	mov eax, 15
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_adx_74796dea82bb + .head15
.head16 equ $ - fs_poly1305_poly1305_glue_adx_74796dea82bb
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
	jb fs_poly1305_poly1305_glue_adx_74796dea82bb + .head16
.head15 equ $ - fs_poly1305_poly1305_glue_adx_74796dea82bb
	mov rax, qword [rsp+32]
	cmp rax, 0
	je fs_poly1305_poly1305_glue_adx_74796dea82bb + .head17
	mov eax, 7
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_adx_74796dea82bb + .head19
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
	jmp fs_poly1305_poly1305_glue_adx_74796dea82bb + .head20
.head19 equ $ - fs_poly1305_poly1305_glue_adx_74796dea82bb
	mov eax, 3
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_adx_74796dea82bb + .head21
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
	jmp fs_poly1305_poly1305_glue_adx_74796dea82bb + .head22
.head21 equ $ - fs_poly1305_poly1305_glue_adx_74796dea82bb
	mov eax, 1
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_adx_74796dea82bb + .head23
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
	jmp fs_poly1305_poly1305_glue_adx_74796dea82bb + .head24
.head23 equ $ - fs_poly1305_poly1305_glue_adx_74796dea82bb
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
.head24 equ $ - fs_poly1305_poly1305_glue_adx_74796dea82bb
.head22 equ $ - fs_poly1305_poly1305_glue_adx_74796dea82bb
.head20 equ $ - fs_poly1305_poly1305_glue_adx_74796dea82bb
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8, qword [rsp+104]
	mov r9d, 0
	mov rcx, qword [rsp+96]
	call fs_poly1305_poly_block_adx_accc755066dc
.head17 equ $ - fs_poly1305_poly1305_glue_adx_74796dea82bb
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_block_adx_accc755066dc
.head14 equ $ - fs_poly1305_poly1305_glue_adx_74796dea82bb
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
.size equ $ - fs_poly1305_poly1305_glue_adx_74796dea82bb
section .pdata
	dd fs_poly1305_poly1305_glue_adx_74796dea82bb wrt ..imagebase
	dd fs_poly1305_poly1305_glue_adx_74796dea82bb + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e
	align 64, int3
fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e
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
	jae fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e + .head1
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
	jmp fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e + .head2
.head1 equ $ - fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e
	mov rax, qword [rsp+16]
	cmp rax, 0
	je fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e + .head3
	mov eax, 7
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e + .head5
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
	jmp fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e + .head6
.head5 equ $ - fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e
	mov eax, 3
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e + .head7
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
	jmp fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e + .head8
.head7 equ $ - fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e
	mov eax, 1
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e + .head9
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
	jmp fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e + .head10
.head9 equ $ - fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e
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
.head10 equ $ - fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e
.head8 equ $ - fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e
.head6 equ $ - fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e
	mov qword [rsp+64], 0
	mov qword [rsp+32], 0
	jmp fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e + .head4
.head3 equ $ - fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov rax, qword [rsp+16]
	mov qword [rsp+32], rax
.head4 equ $ - fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e
.head2 equ $ - fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e
	mov eax, 63
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e + .head11
.head12 equ $ - fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e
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
	jb fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e + .head12
.head11 equ $ - fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e
	mov rax, qword [rsp+32]
	cmp rax, 48
	jne fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e + .head13
	lea rdi, [rsp+48]
	lea rsi, [rsp+72]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_four_adx_73fa98a426df
	jmp fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e + .head14
.head13 equ $ - fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e
	mov eax, 15
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e + .head15
.head16 equ $ - fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e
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
	jb fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e + .head16
.head15 equ $ - fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e
	mov rax, qword [rsp+32]
	cmp rax, 0
	je fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e + .head17
	mov eax, 7
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e + .head19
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
	jmp fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e + .head20
.head19 equ $ - fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e
	mov eax, 3
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e + .head21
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
	jmp fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e + .head22
.head21 equ $ - fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e
	mov eax, 1
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e + .head23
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
	jmp fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e + .head24
.head23 equ $ - fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e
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
.head24 equ $ - fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e
.head22 equ $ - fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e
.head20 equ $ - fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8, qword [rsp+104]
	mov r9d, 0
	mov rcx, qword [rsp+96]
	call fs_poly1305_poly_block_adx_accc755066dc
.head17 equ $ - fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_block_adx_accc755066dc
.head14 equ $ - fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e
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
.size equ $ - fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e
section .pdata
	dd fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e wrt ..imagebase
	dd fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_update_glue_adx_34c24a4c466b
	align 64, int3
fs_poly1305_poly1305_update_glue_adx_34c24a4c466b:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_update_glue_adx_34c24a4c466b
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_update_glue_adx_34c24a4c466b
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
	jne fs_poly1305_poly1305_update_glue_adx_34c24a4c466b + .head1
	mov rax, qword [rsp+32]
	and rax, 15
	mov qword [rsp+32], rax
	jmp fs_poly1305_poly1305_update_glue_adx_34c24a4c466b + .head2
.head1 equ $ - fs_poly1305_poly1305_update_glue_adx_34c24a4c466b
	ud2
.head2 equ $ - fs_poly1305_poly1305_update_glue_adx_34c24a4c466b
	mov rax, qword [rsp+16]
	cmp rax, 0
	je fs_poly1305_poly1305_update_glue_adx_34c24a4c466b + .head3
	mov rax, qword [rsp+32]
	cmp rax, 0
	je fs_poly1305_poly1305_update_glue_adx_34c24a4c466b + .head5
	mov eax, 16
	sub rax, qword [rsp+32]
	mov qword [rsp+40], rax
	mov rax, qword [rsp+16]
	cmp rax, qword [rsp+40]
	jae fs_poly1305_poly1305_update_glue_adx_34c24a4c466b + .head7
	mov rax, qword [rsp+16]
	mov qword [rsp+40], rax
.head7 equ $ - fs_poly1305_poly1305_update_glue_adx_34c24a4c466b
	mov eax, 7
	cmp rax, qword [rsp+40]
	jae fs_poly1305_poly1305_update_glue_adx_34c24a4c466b + .head9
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
	jmp fs_poly1305_poly1305_update_glue_adx_34c24a4c466b + .head10
.head9 equ $ - fs_poly1305_poly1305_update_glue_adx_34c24a4c466b
	mov eax, 3
	cmp rax, qword [rsp+40]
	jae fs_poly1305_poly1305_update_glue_adx_34c24a4c466b + .head11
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
	jmp fs_poly1305_poly1305_update_glue_adx_34c24a4c466b + .head12
.head11 equ $ - fs_poly1305_poly1305_update_glue_adx_34c24a4c466b
	mov eax, 1
	cmp rax, qword [rsp+40]
	jae fs_poly1305_poly1305_update_glue_adx_34c24a4c466b + .head13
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
	jmp fs_poly1305_poly1305_update_glue_adx_34c24a4c466b + .head14
.head13 equ $ - fs_poly1305_poly1305_update_glue_adx_34c24a4c466b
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
.head14 equ $ - fs_poly1305_poly1305_update_glue_adx_34c24a4c466b
.head12 equ $ - fs_poly1305_poly1305_update_glue_adx_34c24a4c466b
.head10 equ $ - fs_poly1305_poly1305_update_glue_adx_34c24a4c466b
	mov eax, 7
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_update_glue_adx_34c24a4c466b + .head15
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp+32]
	shl rdx, 3
	shlx rax, rax, rdx
	mov rdx, qword [rsp]
	add rax, qword [rdx+64]
	mov rdx, qword [rsp]
	mov qword [rdx+64], rax
	jmp fs_poly1305_poly1305_update_glue_adx_34c24a4c466b + .head16
.head15 equ $ - fs_poly1305_poly1305_update_glue_adx_34c24a4c466b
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
.head16 equ $ - fs_poly1305_poly1305_update_glue_adx_34c24a4c466b
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+40]
	mov qword [rsp+24], rax
	mov rax, qword [rsp+32]
	add rax, qword [rsp+40]
	and rax, 15
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	cmp rax, 0
	jne fs_poly1305_poly1305_update_glue_adx_34c24a4c466b + .head17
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
.head17 equ $ - fs_poly1305_poly1305_update_glue_adx_34c24a4c466b
	jmp fs_poly1305_poly1305_update_glue_adx_34c24a4c466b + .head6
.head5 equ $ - fs_poly1305_poly1305_update_glue_adx_34c24a4c466b
	mov rax, qword [rsp+16]
	mov qword [rsp+24], rax
.head6 equ $ - fs_poly1305_poly1305_update_glue_adx_34c24a4c466b
	mov rax, qword [rsp+24]
	cmp rax, 0
	je fs_poly1305_poly1305_update_glue_adx_34c24a4c466b + .head19
	mov eax, 63
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_adx_34c24a4c466b + .head21
.head22 equ $ - fs_poly1305_poly1305_update_glue_adx_34c24a4c466b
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
	jb fs_poly1305_poly1305_update_glue_adx_34c24a4c466b + .head22
.head21 equ $ - fs_poly1305_poly1305_update_glue_adx_34c24a4c466b
	mov eax, 15
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_adx_34c24a4c466b + .head23
.head24 equ $ - fs_poly1305_poly1305_update_glue_adx_34c24a4c466b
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
	jb fs_poly1305_poly1305_update_glue_adx_34c24a4c466b + .head24
.head23 equ $ - fs_poly1305_poly1305_update_glue_adx_34c24a4c466b
	mov rax, qword [rsp+24]
	mov qword [rsp+32], rax
	mov rax, qword [rsp+24]
	cmp rax, 0
	je fs_poly1305_poly1305_update_glue_adx_34c24a4c466b + .head25
	mov eax, 7
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_adx_34c24a4c466b + .head27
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
	jmp fs_poly1305_poly1305_update_glue_adx_34c24a4c466b + .head28
.head27 equ $ - fs_poly1305_poly1305_update_glue_adx_34c24a4c466b
	mov eax, 3
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_adx_34c24a4c466b + .head29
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
	jmp fs_poly1305_poly1305_update_glue_adx_34c24a4c466b + .head30
.head29 equ $ - fs_poly1305_poly1305_update_glue_adx_34c24a4c466b
	mov eax, 1
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_adx_34c24a4c466b + .head31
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
	jmp fs_poly1305_poly1305_update_glue_adx_34c24a4c466b + .head32
.head31 equ $ - fs_poly1305_poly1305_update_glue_adx_34c24a4c466b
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
.head32 equ $ - fs_poly1305_poly1305_update_glue_adx_34c24a4c466b
.head30 equ $ - fs_poly1305_poly1305_update_glue_adx_34c24a4c466b
.head28 equ $ - fs_poly1305_poly1305_update_glue_adx_34c24a4c466b
.head25 equ $ - fs_poly1305_poly1305_update_glue_adx_34c24a4c466b
.head19 equ $ - fs_poly1305_poly1305_update_glue_adx_34c24a4c466b
	mov rax, qword [rsp+32]
	mov rdx, 0x6c1f9e3500000000
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+72], rax
.head3 equ $ - fs_poly1305_poly1305_update_glue_adx_34c24a4c466b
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
.size equ $ - fs_poly1305_poly1305_update_glue_adx_34c24a4c466b
section .pdata
	dd fs_poly1305_poly1305_update_glue_adx_34c24a4c466b wrt ..imagebase
	dd fs_poly1305_poly1305_update_glue_adx_34c24a4c466b + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_final_glue_adx_d211b1ae1ad8
	align 64, int3
fs_poly1305_poly1305_final_glue_adx_d211b1ae1ad8:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_final_glue_adx_d211b1ae1ad8
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_final_glue_adx_d211b1ae1ad8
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
	jne fs_poly1305_poly1305_final_glue_adx_d211b1ae1ad8 + .head1
	mov rax, qword [rsp+16]
	and rax, 15
	mov qword [rsp+16], rax
	jmp fs_poly1305_poly1305_final_glue_adx_d211b1ae1ad8 + .head2
.head1 equ $ - fs_poly1305_poly1305_final_glue_adx_d211b1ae1ad8
	ud2
.head2 equ $ - fs_poly1305_poly1305_final_glue_adx_d211b1ae1ad8
	mov rax, qword [rsp+16]
	cmp rax, 0
	je fs_poly1305_poly1305_final_glue_adx_d211b1ae1ad8 + .head3
	mov eax, 7
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_final_glue_adx_d211b1ae1ad8 + .head5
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
	jmp fs_poly1305_poly1305_final_glue_adx_d211b1ae1ad8 + .head6
.head5 equ $ - fs_poly1305_poly1305_final_glue_adx_d211b1ae1ad8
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
.head6 equ $ - fs_poly1305_poly1305_final_glue_adx_d211b1ae1ad8
.head3 equ $ - fs_poly1305_poly1305_final_glue_adx_d211b1ae1ad8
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
.size equ $ - fs_poly1305_poly1305_final_glue_adx_d211b1ae1ad8
section .pdata
	dd fs_poly1305_poly1305_final_glue_adx_d211b1ae1ad8 wrt ..imagebase
	dd fs_poly1305_poly1305_final_glue_adx_d211b1ae1ad8 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_glue_adx_c8fd99855c0f
	align 64, int3
fs_poly1305_poly1305_glue_adx_c8fd99855c0f:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_glue_adx_c8fd99855c0f
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_glue_adx_c8fd99855c0f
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
	jae fs_poly1305_poly1305_glue_adx_c8fd99855c0f + .head1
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
	jmp fs_poly1305_poly1305_glue_adx_c8fd99855c0f + .head2
.head1 equ $ - fs_poly1305_poly1305_glue_adx_c8fd99855c0f
	mov rax, qword [rsp+16]
	cmp rax, 0
	je fs_poly1305_poly1305_glue_adx_c8fd99855c0f + .head3
	mov eax, 7
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_glue_adx_c8fd99855c0f + .head5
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
	jmp fs_poly1305_poly1305_glue_adx_c8fd99855c0f + .head6
.head5 equ $ - fs_poly1305_poly1305_glue_adx_c8fd99855c0f
	mov eax, 3
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_glue_adx_c8fd99855c0f + .head7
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
	jmp fs_poly1305_poly1305_glue_adx_c8fd99855c0f + .head8
.head7 equ $ - fs_poly1305_poly1305_glue_adx_c8fd99855c0f
	mov eax, 1
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_glue_adx_c8fd99855c0f + .head9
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
	jmp fs_poly1305_poly1305_glue_adx_c8fd99855c0f + .head10
.head9 equ $ - fs_poly1305_poly1305_glue_adx_c8fd99855c0f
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
.head10 equ $ - fs_poly1305_poly1305_glue_adx_c8fd99855c0f
.head8 equ $ - fs_poly1305_poly1305_glue_adx_c8fd99855c0f
.head6 equ $ - fs_poly1305_poly1305_glue_adx_c8fd99855c0f
	mov qword [rsp+64], 0
	mov qword [rsp+32], 0
	jmp fs_poly1305_poly1305_glue_adx_c8fd99855c0f + .head4
.head3 equ $ - fs_poly1305_poly1305_glue_adx_c8fd99855c0f
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov rax, qword [rsp+16]
	mov qword [rsp+32], rax
.head4 equ $ - fs_poly1305_poly1305_glue_adx_c8fd99855c0f
.head2 equ $ - fs_poly1305_poly1305_glue_adx_c8fd99855c0f
	mov eax, 63
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_adx_c8fd99855c0f + .head11
.head12 equ $ - fs_poly1305_poly1305_glue_adx_c8fd99855c0f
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
	jb fs_poly1305_poly1305_glue_adx_c8fd99855c0f + .head12
.head11 equ $ - fs_poly1305_poly1305_glue_adx_c8fd99855c0f
	mov rax, qword [rsp+32]
	cmp rax, 48
	jne fs_poly1305_poly1305_glue_adx_c8fd99855c0f + .head13
	lea rdi, [rsp+48]
	lea rsi, [rsp+72]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_four_adx_73fa98a426df
	jmp fs_poly1305_poly1305_glue_adx_c8fd99855c0f + .head14
.head13 equ $ - fs_poly1305_poly1305_glue_adx_c8fd99855c0f
	mov eax, 15
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_adx_c8fd99855c0f + .head15
.head16 equ $ - fs_poly1305_poly1305_glue_adx_c8fd99855c0f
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
	jb fs_poly1305_poly1305_glue_adx_c8fd99855c0f + .head16
.head15 equ $ - fs_poly1305_poly1305_glue_adx_c8fd99855c0f
	mov rax, qword [rsp+32]
	cmp rax, 0
	je fs_poly1305_poly1305_glue_adx_c8fd99855c0f + .head17
	mov eax, 7
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_adx_c8fd99855c0f + .head19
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
	jmp fs_poly1305_poly1305_glue_adx_c8fd99855c0f + .head20
.head19 equ $ - fs_poly1305_poly1305_glue_adx_c8fd99855c0f
	mov eax, 3
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_adx_c8fd99855c0f + .head21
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
	jmp fs_poly1305_poly1305_glue_adx_c8fd99855c0f + .head22
.head21 equ $ - fs_poly1305_poly1305_glue_adx_c8fd99855c0f
	mov eax, 1
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_adx_c8fd99855c0f + .head23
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
	jmp fs_poly1305_poly1305_glue_adx_c8fd99855c0f + .head24
.head23 equ $ - fs_poly1305_poly1305_glue_adx_c8fd99855c0f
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
.head24 equ $ - fs_poly1305_poly1305_glue_adx_c8fd99855c0f
.head22 equ $ - fs_poly1305_poly1305_glue_adx_c8fd99855c0f
.head20 equ $ - fs_poly1305_poly1305_glue_adx_c8fd99855c0f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8, qword [rsp+104]
	mov r9d, 0
	mov rcx, qword [rsp+96]
	call fs_poly1305_poly_block_adx_8c9289dca8c4
.head17 equ $ - fs_poly1305_poly1305_glue_adx_c8fd99855c0f
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_block_adx_8c9289dca8c4
.head14 equ $ - fs_poly1305_poly1305_glue_adx_c8fd99855c0f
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
.size equ $ - fs_poly1305_poly1305_glue_adx_c8fd99855c0f
section .pdata
	dd fs_poly1305_poly1305_glue_adx_c8fd99855c0f wrt ..imagebase
	dd fs_poly1305_poly1305_glue_adx_c8fd99855c0f + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28
	align 64, int3
fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28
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
	jae fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28 + .head1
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
	jmp fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28 + .head2
.head1 equ $ - fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28
	mov rax, qword [rsp+16]
	cmp rax, 0
	je fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28 + .head3
	mov eax, 7
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28 + .head5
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
	jmp fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28 + .head6
.head5 equ $ - fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28
	mov eax, 3
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28 + .head7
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
	jmp fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28 + .head8
.head7 equ $ - fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28
	mov eax, 1
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28 + .head9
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
	jmp fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28 + .head10
.head9 equ $ - fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28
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
.head10 equ $ - fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28
.head8 equ $ - fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28
.head6 equ $ - fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28
	mov qword [rsp+64], 0
	mov qword [rsp+32], 0
	jmp fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28 + .head4
.head3 equ $ - fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov rax, qword [rsp+16]
	mov qword [rsp+32], rax
.head4 equ $ - fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28
.head2 equ $ - fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28
	mov eax, 63
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28 + .head11
.head12 equ $ - fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28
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
	jb fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28 + .head12
.head11 equ $ - fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28
	mov rax, qword [rsp+32]
	cmp rax, 48
	jne fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28 + .head13
	lea rdi, [rsp+48]
	lea rsi, [rsp+72]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_four_adx_73fa98a426df
	jmp fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28 + .head14
.head13 equ $ - fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28
	mov eax, 15
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28 + .head15
.head16 equ $ - fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28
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
	jb fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28 + .head16
.head15 equ $ - fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28
	mov rax, qword [rsp+32]
	cmp rax, 0
	je fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28 + .head17
	mov eax, 7
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28 + .head19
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
	jmp fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28 + .head20
.head19 equ $ - fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28
	mov eax, 3
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28 + .head21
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
	jmp fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28 + .head22
.head21 equ $ - fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28
	mov eax, 1
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28 + .head23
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
	jmp fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28 + .head24
.head23 equ $ - fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28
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
.head24 equ $ - fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28
.head22 equ $ - fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28
.head20 equ $ - fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8, qword [rsp+104]
	mov r9d, 0
	mov rcx, qword [rsp+96]
	call fs_poly1305_poly_block_adx_8c9289dca8c4
.head17 equ $ - fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_block_adx_8c9289dca8c4
.head14 equ $ - fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28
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
.size equ $ - fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28
section .pdata
	dd fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28 wrt ..imagebase
	dd fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536
	align 64, int3
fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536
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
	jne fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536 + .head1
	mov rax, qword [rsp+32]
	and rax, 15
	mov qword [rsp+32], rax
	jmp fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536 + .head2
.head1 equ $ - fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536
	ud2
.head2 equ $ - fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536
	mov rax, qword [rsp+16]
	cmp rax, 0
	je fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536 + .head3
	mov rax, qword [rsp+32]
	cmp rax, 0
	je fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536 + .head5
	mov eax, 16
	sub rax, qword [rsp+32]
	mov qword [rsp+40], rax
	mov rax, qword [rsp+16]
	cmp rax, qword [rsp+40]
	jae fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536 + .head7
	mov rax, qword [rsp+16]
	mov qword [rsp+40], rax
.head7 equ $ - fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536
	mov eax, 7
	cmp rax, qword [rsp+40]
	jae fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536 + .head9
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
	jmp fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536 + .head10
.head9 equ $ - fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536
	mov eax, 3
	cmp rax, qword [rsp+40]
	jae fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536 + .head11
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
	jmp fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536 + .head12
.head11 equ $ - fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536
	mov eax, 1
	cmp rax, qword [rsp+40]
	jae fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536 + .head13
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
	jmp fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536 + .head14
.head13 equ $ - fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536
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
.head14 equ $ - fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536
.head12 equ $ - fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536
.head10 equ $ - fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536
	mov eax, 7
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536 + .head15
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp+32]
	shl rdx, 3
	shlx rax, rax, rdx
	mov rdx, qword [rsp]
	add rax, qword [rdx+64]
	mov rdx, qword [rsp]
	mov qword [rdx+64], rax
	jmp fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536 + .head16
.head15 equ $ - fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536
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
.head16 equ $ - fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+40]
	mov qword [rsp+24], rax
	mov rax, qword [rsp+32]
	add rax, qword [rsp+40]
	and rax, 15
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	cmp rax, 0
	jne fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536 + .head17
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
.head17 equ $ - fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536
	jmp fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536 + .head6
.head5 equ $ - fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536
	mov rax, qword [rsp+16]
	mov qword [rsp+24], rax
.head6 equ $ - fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536
	mov rax, qword [rsp+24]
	cmp rax, 0
	je fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536 + .head19
	mov eax, 63
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536 + .head21
.head22 equ $ - fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536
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
	jb fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536 + .head22
.head21 equ $ - fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536
	mov eax, 15
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536 + .head23
.head24 equ $ - fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536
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
	jb fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536 + .head24
.head23 equ $ - fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536
	mov rax, qword [rsp+24]
	mov qword [rsp+32], rax
	mov rax, qword [rsp+24]
	cmp rax, 0
	je fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536 + .head25
	mov eax, 7
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536 + .head27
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
	jmp fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536 + .head28
.head27 equ $ - fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536
	mov eax, 3
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536 + .head29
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
	jmp fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536 + .head30
.head29 equ $ - fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536
	mov eax, 1
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536 + .head31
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
	jmp fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536 + .head32
.head31 equ $ - fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536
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
.head32 equ $ - fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536
.head30 equ $ - fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536
.head28 equ $ - fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536
.head25 equ $ - fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536
.head19 equ $ - fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536
	mov rax, qword [rsp+32]
	mov rdx, 0x6c1f9e3500000000
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+72], rax
.head3 equ $ - fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536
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
.size equ $ - fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536
section .pdata
	dd fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536 wrt ..imagebase
	dd fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_final_glue_adx_2954808b070b
	align 64, int3
fs_poly1305_poly1305_final_glue_adx_2954808b070b:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_final_glue_adx_2954808b070b
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_final_glue_adx_2954808b070b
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
	jne fs_poly1305_poly1305_final_glue_adx_2954808b070b + .head1
	mov rax, qword [rsp+16]
	and rax, 15
	mov qword [rsp+16], rax
	jmp fs_poly1305_poly1305_final_glue_adx_2954808b070b + .head2
.head1 equ $ - fs_poly1305_poly1305_final_glue_adx_2954808b070b
	ud2
.head2 equ $ - fs_poly1305_poly1305_final_glue_adx_2954808b070b
	mov rax, qword [rsp+16]
	cmp rax, 0
	je fs_poly1305_poly1305_final_glue_adx_2954808b070b + .head3
	mov eax, 7
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_final_glue_adx_2954808b070b + .head5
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
	jmp fs_poly1305_poly1305_final_glue_adx_2954808b070b + .head6
.head5 equ $ - fs_poly1305_poly1305_final_glue_adx_2954808b070b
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
.head6 equ $ - fs_poly1305_poly1305_final_glue_adx_2954808b070b
.head3 equ $ - fs_poly1305_poly1305_final_glue_adx_2954808b070b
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
.size equ $ - fs_poly1305_poly1305_final_glue_adx_2954808b070b
section .pdata
	dd fs_poly1305_poly1305_final_glue_adx_2954808b070b wrt ..imagebase
	dd fs_poly1305_poly1305_final_glue_adx_2954808b070b + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly_turns_glue_avx2_165036097728
	align 64, int3
fs_poly1305_poly_turns_glue_avx2_165036097728:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly_turns_glue_avx2_165036097728
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly_turns_glue_avx2_165036097728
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
	call fs_poly1305_poly_loop_avx2_b35bdaab6dab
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
.head0 equ $ - fs_poly1305_poly_turns_glue_avx2_165036097728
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
	jne fs_poly1305_poly_turns_glue_avx2_165036097728 + .head0
	leave
	ret
.size equ $ - fs_poly1305_poly_turns_glue_avx2_165036097728
section .pdata
	dd fs_poly1305_poly_turns_glue_avx2_165036097728 wrt ..imagebase
	dd fs_poly1305_poly_turns_glue_avx2_165036097728 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_glue_avx2_8b5922d968f1
	align 64, int3
fs_poly1305_poly1305_glue_avx2_8b5922d968f1:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_glue_avx2_8b5922d968f1
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_glue_avx2_8b5922d968f1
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
	jae fs_poly1305_poly1305_glue_avx2_8b5922d968f1 + .head1
	mov eax, 0x1ff
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_glue_avx2_8b5922d968f1 + .head3
	mov rax, qword [rsp+16]
	and rax, 112
	cmp rax, 0
	je fs_poly1305_poly1305_glue_avx2_8b5922d968f1 + .head5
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
	jmp fs_poly1305_poly1305_glue_avx2_8b5922d968f1 + .head6
.head5 equ $ - fs_poly1305_poly1305_glue_avx2_8b5922d968f1
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov rax, qword [rsp+16]
	mov qword [rsp+32], rax
.head6 equ $ - fs_poly1305_poly1305_glue_avx2_8b5922d968f1
	jmp fs_poly1305_poly1305_glue_avx2_8b5922d968f1 + .head4
.head3 equ $ - fs_poly1305_poly1305_glue_avx2_8b5922d968f1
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
.head4 equ $ - fs_poly1305_poly1305_glue_avx2_8b5922d968f1
	jmp fs_poly1305_poly1305_glue_avx2_8b5922d968f1 + .head2
.head1 equ $ - fs_poly1305_poly1305_glue_avx2_8b5922d968f1
	mov rax, qword [rsp+16]
	cmp rax, 0
	je fs_poly1305_poly1305_glue_avx2_8b5922d968f1 + .head7
	mov eax, 7
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_glue_avx2_8b5922d968f1 + .head9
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
	jmp fs_poly1305_poly1305_glue_avx2_8b5922d968f1 + .head10
.head9 equ $ - fs_poly1305_poly1305_glue_avx2_8b5922d968f1
	mov eax, 3
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_glue_avx2_8b5922d968f1 + .head11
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
	jmp fs_poly1305_poly1305_glue_avx2_8b5922d968f1 + .head12
.head11 equ $ - fs_poly1305_poly1305_glue_avx2_8b5922d968f1
	mov eax, 1
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_glue_avx2_8b5922d968f1 + .head13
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
	jmp fs_poly1305_poly1305_glue_avx2_8b5922d968f1 + .head14
.head13 equ $ - fs_poly1305_poly1305_glue_avx2_8b5922d968f1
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
.head14 equ $ - fs_poly1305_poly1305_glue_avx2_8b5922d968f1
.head12 equ $ - fs_poly1305_poly1305_glue_avx2_8b5922d968f1
.head10 equ $ - fs_poly1305_poly1305_glue_avx2_8b5922d968f1
	mov qword [rsp+64], 0
	mov qword [rsp+32], 0
	jmp fs_poly1305_poly1305_glue_avx2_8b5922d968f1 + .head8
.head7 equ $ - fs_poly1305_poly1305_glue_avx2_8b5922d968f1
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov rax, qword [rsp+16]
	mov qword [rsp+32], rax
.head8 equ $ - fs_poly1305_poly1305_glue_avx2_8b5922d968f1
.head2 equ $ - fs_poly1305_poly1305_glue_avx2_8b5922d968f1
	mov eax, 0x1ff
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_avx2_8b5922d968f1 + .head15
	lea rdi, [rsp+48]
	lea rsi, [rsp+72]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+32]
	shr rcx, 7
	call fs_poly1305_poly_turns_glue_avx2_165036097728
	mov rax, qword [rsp+32]
	and rax, 127
	mov qword [rsp+32], rax
.head15 equ $ - fs_poly1305_poly1305_glue_avx2_8b5922d968f1
	mov eax, 63
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_avx2_8b5922d968f1 + .head17
.head18 equ $ - fs_poly1305_poly1305_glue_avx2_8b5922d968f1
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
	jb fs_poly1305_poly1305_glue_avx2_8b5922d968f1 + .head18
.head17 equ $ - fs_poly1305_poly1305_glue_avx2_8b5922d968f1
	mov rax, qword [rsp+32]
	cmp rax, 48
	jne fs_poly1305_poly1305_glue_avx2_8b5922d968f1 + .head19
	lea rdi, [rsp+48]
	lea rsi, [rsp+72]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_four_adx_73fa98a426df
	jmp fs_poly1305_poly1305_glue_avx2_8b5922d968f1 + .head20
.head19 equ $ - fs_poly1305_poly1305_glue_avx2_8b5922d968f1
	mov eax, 15
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_avx2_8b5922d968f1 + .head21
.head22 equ $ - fs_poly1305_poly1305_glue_avx2_8b5922d968f1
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
	jb fs_poly1305_poly1305_glue_avx2_8b5922d968f1 + .head22
.head21 equ $ - fs_poly1305_poly1305_glue_avx2_8b5922d968f1
	mov rax, qword [rsp+32]
	cmp rax, 0
	je fs_poly1305_poly1305_glue_avx2_8b5922d968f1 + .head23
	mov eax, 7
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_avx2_8b5922d968f1 + .head25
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
	jmp fs_poly1305_poly1305_glue_avx2_8b5922d968f1 + .head26
.head25 equ $ - fs_poly1305_poly1305_glue_avx2_8b5922d968f1
	mov eax, 3
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_avx2_8b5922d968f1 + .head27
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
	jmp fs_poly1305_poly1305_glue_avx2_8b5922d968f1 + .head28
.head27 equ $ - fs_poly1305_poly1305_glue_avx2_8b5922d968f1
	mov eax, 1
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_avx2_8b5922d968f1 + .head29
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
	jmp fs_poly1305_poly1305_glue_avx2_8b5922d968f1 + .head30
.head29 equ $ - fs_poly1305_poly1305_glue_avx2_8b5922d968f1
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
.head30 equ $ - fs_poly1305_poly1305_glue_avx2_8b5922d968f1
.head28 equ $ - fs_poly1305_poly1305_glue_avx2_8b5922d968f1
.head26 equ $ - fs_poly1305_poly1305_glue_avx2_8b5922d968f1
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8, qword [rsp+104]
	mov r9d, 0
	mov rcx, qword [rsp+96]
	call fs_poly1305_poly_block_adx_accc755066dc
.head23 equ $ - fs_poly1305_poly1305_glue_avx2_8b5922d968f1
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_block_adx_accc755066dc
.head20 equ $ - fs_poly1305_poly1305_glue_avx2_8b5922d968f1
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
.size equ $ - fs_poly1305_poly1305_glue_avx2_8b5922d968f1
section .pdata
	dd fs_poly1305_poly1305_glue_avx2_8b5922d968f1 wrt ..imagebase
	dd fs_poly1305_poly1305_glue_avx2_8b5922d968f1 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_verify_glue_avx2_523057377e49
	align 64, int3
fs_poly1305_poly1305_verify_glue_avx2_523057377e49:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_verify_glue_avx2_523057377e49
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_verify_glue_avx2_523057377e49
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
	jae fs_poly1305_poly1305_verify_glue_avx2_523057377e49 + .head1
	mov eax, 0x1ff
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_verify_glue_avx2_523057377e49 + .head3
	mov rax, qword [rsp+16]
	and rax, 112
	cmp rax, 0
	je fs_poly1305_poly1305_verify_glue_avx2_523057377e49 + .head5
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
	jmp fs_poly1305_poly1305_verify_glue_avx2_523057377e49 + .head6
.head5 equ $ - fs_poly1305_poly1305_verify_glue_avx2_523057377e49
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov rax, qword [rsp+16]
	mov qword [rsp+32], rax
.head6 equ $ - fs_poly1305_poly1305_verify_glue_avx2_523057377e49
	jmp fs_poly1305_poly1305_verify_glue_avx2_523057377e49 + .head4
.head3 equ $ - fs_poly1305_poly1305_verify_glue_avx2_523057377e49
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
.head4 equ $ - fs_poly1305_poly1305_verify_glue_avx2_523057377e49
	jmp fs_poly1305_poly1305_verify_glue_avx2_523057377e49 + .head2
.head1 equ $ - fs_poly1305_poly1305_verify_glue_avx2_523057377e49
	mov rax, qword [rsp+16]
	cmp rax, 0
	je fs_poly1305_poly1305_verify_glue_avx2_523057377e49 + .head7
	mov eax, 7
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_verify_glue_avx2_523057377e49 + .head9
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
	jmp fs_poly1305_poly1305_verify_glue_avx2_523057377e49 + .head10
.head9 equ $ - fs_poly1305_poly1305_verify_glue_avx2_523057377e49
	mov eax, 3
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_verify_glue_avx2_523057377e49 + .head11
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
	jmp fs_poly1305_poly1305_verify_glue_avx2_523057377e49 + .head12
.head11 equ $ - fs_poly1305_poly1305_verify_glue_avx2_523057377e49
	mov eax, 1
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_verify_glue_avx2_523057377e49 + .head13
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
	jmp fs_poly1305_poly1305_verify_glue_avx2_523057377e49 + .head14
.head13 equ $ - fs_poly1305_poly1305_verify_glue_avx2_523057377e49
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
.head14 equ $ - fs_poly1305_poly1305_verify_glue_avx2_523057377e49
.head12 equ $ - fs_poly1305_poly1305_verify_glue_avx2_523057377e49
.head10 equ $ - fs_poly1305_poly1305_verify_glue_avx2_523057377e49
	mov qword [rsp+64], 0
	mov qword [rsp+32], 0
	jmp fs_poly1305_poly1305_verify_glue_avx2_523057377e49 + .head8
.head7 equ $ - fs_poly1305_poly1305_verify_glue_avx2_523057377e49
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov rax, qword [rsp+16]
	mov qword [rsp+32], rax
.head8 equ $ - fs_poly1305_poly1305_verify_glue_avx2_523057377e49
.head2 equ $ - fs_poly1305_poly1305_verify_glue_avx2_523057377e49
	mov eax, 0x1ff
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_avx2_523057377e49 + .head15
	lea rdi, [rsp+48]
	lea rsi, [rsp+72]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+32]
	shr rcx, 7
	call fs_poly1305_poly_turns_glue_avx2_165036097728
	mov rax, qword [rsp+32]
	and rax, 127
	mov qword [rsp+32], rax
.head15 equ $ - fs_poly1305_poly1305_verify_glue_avx2_523057377e49
	mov eax, 63
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_avx2_523057377e49 + .head17
.head18 equ $ - fs_poly1305_poly1305_verify_glue_avx2_523057377e49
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
	jb fs_poly1305_poly1305_verify_glue_avx2_523057377e49 + .head18
.head17 equ $ - fs_poly1305_poly1305_verify_glue_avx2_523057377e49
	mov rax, qword [rsp+32]
	cmp rax, 48
	jne fs_poly1305_poly1305_verify_glue_avx2_523057377e49 + .head19
	lea rdi, [rsp+48]
	lea rsi, [rsp+72]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_four_adx_73fa98a426df
	jmp fs_poly1305_poly1305_verify_glue_avx2_523057377e49 + .head20
.head19 equ $ - fs_poly1305_poly1305_verify_glue_avx2_523057377e49
	mov eax, 15
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_avx2_523057377e49 + .head21
.head22 equ $ - fs_poly1305_poly1305_verify_glue_avx2_523057377e49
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
	jb fs_poly1305_poly1305_verify_glue_avx2_523057377e49 + .head22
.head21 equ $ - fs_poly1305_poly1305_verify_glue_avx2_523057377e49
	mov rax, qword [rsp+32]
	cmp rax, 0
	je fs_poly1305_poly1305_verify_glue_avx2_523057377e49 + .head23
	mov eax, 7
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_avx2_523057377e49 + .head25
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
	jmp fs_poly1305_poly1305_verify_glue_avx2_523057377e49 + .head26
.head25 equ $ - fs_poly1305_poly1305_verify_glue_avx2_523057377e49
	mov eax, 3
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_avx2_523057377e49 + .head27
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
	jmp fs_poly1305_poly1305_verify_glue_avx2_523057377e49 + .head28
.head27 equ $ - fs_poly1305_poly1305_verify_glue_avx2_523057377e49
	mov eax, 1
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_avx2_523057377e49 + .head29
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
	jmp fs_poly1305_poly1305_verify_glue_avx2_523057377e49 + .head30
.head29 equ $ - fs_poly1305_poly1305_verify_glue_avx2_523057377e49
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
.head30 equ $ - fs_poly1305_poly1305_verify_glue_avx2_523057377e49
.head28 equ $ - fs_poly1305_poly1305_verify_glue_avx2_523057377e49
.head26 equ $ - fs_poly1305_poly1305_verify_glue_avx2_523057377e49
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8, qword [rsp+104]
	mov r9d, 0
	mov rcx, qword [rsp+96]
	call fs_poly1305_poly_block_adx_accc755066dc
.head23 equ $ - fs_poly1305_poly1305_verify_glue_avx2_523057377e49
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_block_adx_accc755066dc
.head20 equ $ - fs_poly1305_poly1305_verify_glue_avx2_523057377e49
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
.size equ $ - fs_poly1305_poly1305_verify_glue_avx2_523057377e49
section .pdata
	dd fs_poly1305_poly1305_verify_glue_avx2_523057377e49 wrt ..imagebase
	dd fs_poly1305_poly1305_verify_glue_avx2_523057377e49 + .size wrt ..imagebase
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
global fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b
	align 64, int3
fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b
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
	jne fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b + .head1
	mov rax, qword [rsp+32]
	and rax, 15
	mov qword [rsp+32], rax
	jmp fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b + .head2
.head1 equ $ - fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b
	ud2
.head2 equ $ - fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b
	mov rax, qword [rsp+16]
	cmp rax, 0
	je fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b + .head3
	mov rax, qword [rsp+32]
	cmp rax, 0
	je fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b + .head5
	mov eax, 16
	sub rax, qword [rsp+32]
	mov qword [rsp+40], rax
	mov rax, qword [rsp+16]
	cmp rax, qword [rsp+40]
	jae fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b + .head7
	mov rax, qword [rsp+16]
	mov qword [rsp+40], rax
.head7 equ $ - fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b
	mov eax, 7
	cmp rax, qword [rsp+40]
	jae fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b + .head9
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
	jmp fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b + .head10
.head9 equ $ - fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b
	mov eax, 3
	cmp rax, qword [rsp+40]
	jae fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b + .head11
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
	jmp fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b + .head12
.head11 equ $ - fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b
	mov eax, 1
	cmp rax, qword [rsp+40]
	jae fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b + .head13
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
	jmp fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b + .head14
.head13 equ $ - fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b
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
.head14 equ $ - fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b
.head12 equ $ - fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b
.head10 equ $ - fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b
	mov eax, 7
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b + .head15
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp+32]
	shl rdx, 3
	shlx rax, rax, rdx
	mov rdx, qword [rsp]
	add rax, qword [rdx+64]
	mov rdx, qword [rsp]
	mov qword [rdx+64], rax
	jmp fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b + .head16
.head15 equ $ - fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b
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
.head16 equ $ - fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+40]
	mov qword [rsp+24], rax
	mov rax, qword [rsp+32]
	add rax, qword [rsp+40]
	and rax, 15
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	cmp rax, 0
	jne fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b + .head17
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
.head17 equ $ - fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b
	jmp fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b + .head6
.head5 equ $ - fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b
	mov rax, qword [rsp+16]
	mov qword [rsp+24], rax
.head6 equ $ - fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b
	mov rax, qword [rsp+24]
	cmp rax, 0
	je fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b + .head19
	mov eax, 0x1ff
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b + .head21
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	lea rsi, [rsi+24]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+24]
	shr rcx, 7
	call fs_poly1305_poly_turns_glue_avx2_165036097728
	mov rax, qword [rsp+24]
	and rax, 127
	mov qword [rsp+24], rax
.head21 equ $ - fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b
	mov eax, 63
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b + .head23
.head24 equ $ - fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b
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
	jb fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b + .head24
.head23 equ $ - fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b
	mov eax, 15
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b + .head25
.head26 equ $ - fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b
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
	jb fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b + .head26
.head25 equ $ - fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b
	mov rax, qword [rsp+24]
	mov qword [rsp+32], rax
	mov rax, qword [rsp+24]
	cmp rax, 0
	je fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b + .head27
	mov eax, 7
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b + .head29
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
	jmp fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b + .head30
.head29 equ $ - fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b
	mov eax, 3
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b + .head31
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
	jmp fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b + .head32
.head31 equ $ - fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b
	mov eax, 1
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b + .head33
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
	jmp fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b + .head34
.head33 equ $ - fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b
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
.head34 equ $ - fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b
.head32 equ $ - fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b
.head30 equ $ - fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b
.head27 equ $ - fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b
.head19 equ $ - fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b
	mov rax, qword [rsp+32]
	mov rdx, 0x6c1f9e3500000000
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+72], rax
.head3 equ $ - fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b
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
.size equ $ - fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b
section .pdata
	dd fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b wrt ..imagebase
	dd fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_final_glue_avx2_88cfb5af1e34
	align 64, int3
fs_poly1305_poly1305_final_glue_avx2_88cfb5af1e34:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_final_glue_avx2_88cfb5af1e34
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_final_glue_avx2_88cfb5af1e34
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
	jne fs_poly1305_poly1305_final_glue_avx2_88cfb5af1e34 + .head1
	mov rax, qword [rsp+16]
	and rax, 15
	mov qword [rsp+16], rax
	jmp fs_poly1305_poly1305_final_glue_avx2_88cfb5af1e34 + .head2
.head1 equ $ - fs_poly1305_poly1305_final_glue_avx2_88cfb5af1e34
	ud2
.head2 equ $ - fs_poly1305_poly1305_final_glue_avx2_88cfb5af1e34
	mov rax, qword [rsp+16]
	cmp rax, 0
	je fs_poly1305_poly1305_final_glue_avx2_88cfb5af1e34 + .head3
	mov eax, 7
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_final_glue_avx2_88cfb5af1e34 + .head5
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
	jmp fs_poly1305_poly1305_final_glue_avx2_88cfb5af1e34 + .head6
.head5 equ $ - fs_poly1305_poly1305_final_glue_avx2_88cfb5af1e34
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
.head6 equ $ - fs_poly1305_poly1305_final_glue_avx2_88cfb5af1e34
.head3 equ $ - fs_poly1305_poly1305_final_glue_avx2_88cfb5af1e34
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
.size equ $ - fs_poly1305_poly1305_final_glue_avx2_88cfb5af1e34
section .pdata
	dd fs_poly1305_poly1305_final_glue_avx2_88cfb5af1e34 wrt ..imagebase
	dd fs_poly1305_poly1305_final_glue_avx2_88cfb5af1e34 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly_turns_glue_avx2_c141481b9361
	align 64, int3
fs_poly1305_poly_turns_glue_avx2_c141481b9361:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly_turns_glue_avx2_c141481b9361
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly_turns_glue_avx2_c141481b9361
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
	call fs_poly1305_poly_loop_avx2_12148845498e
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
.head0 equ $ - fs_poly1305_poly_turns_glue_avx2_c141481b9361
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
	jne fs_poly1305_poly_turns_glue_avx2_c141481b9361 + .head0
	leave
	ret
.size equ $ - fs_poly1305_poly_turns_glue_avx2_c141481b9361
section .pdata
	dd fs_poly1305_poly_turns_glue_avx2_c141481b9361 wrt ..imagebase
	dd fs_poly1305_poly_turns_glue_avx2_c141481b9361 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_glue_avx2_81f7f5223233
	align 64, int3
fs_poly1305_poly1305_glue_avx2_81f7f5223233:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_glue_avx2_81f7f5223233
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_glue_avx2_81f7f5223233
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
	jae fs_poly1305_poly1305_glue_avx2_81f7f5223233 + .head1
	mov eax, 0x1ff
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_glue_avx2_81f7f5223233 + .head3
	mov rax, qword [rsp+16]
	and rax, 112
	cmp rax, 0
	je fs_poly1305_poly1305_glue_avx2_81f7f5223233 + .head5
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
	jmp fs_poly1305_poly1305_glue_avx2_81f7f5223233 + .head6
.head5 equ $ - fs_poly1305_poly1305_glue_avx2_81f7f5223233
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov rax, qword [rsp+16]
	mov qword [rsp+32], rax
.head6 equ $ - fs_poly1305_poly1305_glue_avx2_81f7f5223233
	jmp fs_poly1305_poly1305_glue_avx2_81f7f5223233 + .head4
.head3 equ $ - fs_poly1305_poly1305_glue_avx2_81f7f5223233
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
.head4 equ $ - fs_poly1305_poly1305_glue_avx2_81f7f5223233
	jmp fs_poly1305_poly1305_glue_avx2_81f7f5223233 + .head2
.head1 equ $ - fs_poly1305_poly1305_glue_avx2_81f7f5223233
	mov rax, qword [rsp+16]
	cmp rax, 0
	je fs_poly1305_poly1305_glue_avx2_81f7f5223233 + .head7
	mov eax, 7
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_glue_avx2_81f7f5223233 + .head9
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
	jmp fs_poly1305_poly1305_glue_avx2_81f7f5223233 + .head10
.head9 equ $ - fs_poly1305_poly1305_glue_avx2_81f7f5223233
	mov eax, 3
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_glue_avx2_81f7f5223233 + .head11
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
	jmp fs_poly1305_poly1305_glue_avx2_81f7f5223233 + .head12
.head11 equ $ - fs_poly1305_poly1305_glue_avx2_81f7f5223233
	mov eax, 1
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_glue_avx2_81f7f5223233 + .head13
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
	jmp fs_poly1305_poly1305_glue_avx2_81f7f5223233 + .head14
.head13 equ $ - fs_poly1305_poly1305_glue_avx2_81f7f5223233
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
.head14 equ $ - fs_poly1305_poly1305_glue_avx2_81f7f5223233
.head12 equ $ - fs_poly1305_poly1305_glue_avx2_81f7f5223233
.head10 equ $ - fs_poly1305_poly1305_glue_avx2_81f7f5223233
	mov qword [rsp+64], 0
	mov qword [rsp+32], 0
	jmp fs_poly1305_poly1305_glue_avx2_81f7f5223233 + .head8
.head7 equ $ - fs_poly1305_poly1305_glue_avx2_81f7f5223233
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov rax, qword [rsp+16]
	mov qword [rsp+32], rax
.head8 equ $ - fs_poly1305_poly1305_glue_avx2_81f7f5223233
.head2 equ $ - fs_poly1305_poly1305_glue_avx2_81f7f5223233
	mov eax, 0x1ff
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_avx2_81f7f5223233 + .head15
	lea rdi, [rsp+48]
	lea rsi, [rsp+72]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+32]
	shr rcx, 7
	call fs_poly1305_poly_turns_glue_avx2_c141481b9361
	mov rax, qword [rsp+32]
	and rax, 127
	mov qword [rsp+32], rax
.head15 equ $ - fs_poly1305_poly1305_glue_avx2_81f7f5223233
	mov eax, 63
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_avx2_81f7f5223233 + .head17
.head18 equ $ - fs_poly1305_poly1305_glue_avx2_81f7f5223233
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
	jb fs_poly1305_poly1305_glue_avx2_81f7f5223233 + .head18
.head17 equ $ - fs_poly1305_poly1305_glue_avx2_81f7f5223233
	mov rax, qword [rsp+32]
	cmp rax, 48
	jne fs_poly1305_poly1305_glue_avx2_81f7f5223233 + .head19
	lea rdi, [rsp+48]
	lea rsi, [rsp+72]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_four_adx_73fa98a426df
	jmp fs_poly1305_poly1305_glue_avx2_81f7f5223233 + .head20
.head19 equ $ - fs_poly1305_poly1305_glue_avx2_81f7f5223233
	mov eax, 15
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_avx2_81f7f5223233 + .head21
.head22 equ $ - fs_poly1305_poly1305_glue_avx2_81f7f5223233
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
	jb fs_poly1305_poly1305_glue_avx2_81f7f5223233 + .head22
.head21 equ $ - fs_poly1305_poly1305_glue_avx2_81f7f5223233
	mov rax, qword [rsp+32]
	cmp rax, 0
	je fs_poly1305_poly1305_glue_avx2_81f7f5223233 + .head23
	mov eax, 7
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_avx2_81f7f5223233 + .head25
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
	jmp fs_poly1305_poly1305_glue_avx2_81f7f5223233 + .head26
.head25 equ $ - fs_poly1305_poly1305_glue_avx2_81f7f5223233
	mov eax, 3
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_avx2_81f7f5223233 + .head27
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
	jmp fs_poly1305_poly1305_glue_avx2_81f7f5223233 + .head28
.head27 equ $ - fs_poly1305_poly1305_glue_avx2_81f7f5223233
	mov eax, 1
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_glue_avx2_81f7f5223233 + .head29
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
	jmp fs_poly1305_poly1305_glue_avx2_81f7f5223233 + .head30
.head29 equ $ - fs_poly1305_poly1305_glue_avx2_81f7f5223233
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
.head30 equ $ - fs_poly1305_poly1305_glue_avx2_81f7f5223233
.head28 equ $ - fs_poly1305_poly1305_glue_avx2_81f7f5223233
.head26 equ $ - fs_poly1305_poly1305_glue_avx2_81f7f5223233
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8, qword [rsp+104]
	mov r9d, 0
	mov rcx, qword [rsp+96]
	call fs_poly1305_poly_block_adx_8c9289dca8c4
.head23 equ $ - fs_poly1305_poly1305_glue_avx2_81f7f5223233
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_block_adx_8c9289dca8c4
.head20 equ $ - fs_poly1305_poly1305_glue_avx2_81f7f5223233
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
.size equ $ - fs_poly1305_poly1305_glue_avx2_81f7f5223233
section .pdata
	dd fs_poly1305_poly1305_glue_avx2_81f7f5223233 wrt ..imagebase
	dd fs_poly1305_poly1305_glue_avx2_81f7f5223233 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2
	align 64, int3
fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2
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
	jae fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2 + .head1
	mov eax, 0x1ff
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2 + .head3
	mov rax, qword [rsp+16]
	and rax, 112
	cmp rax, 0
	je fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2 + .head5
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
	jmp fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2 + .head6
.head5 equ $ - fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov rax, qword [rsp+16]
	mov qword [rsp+32], rax
.head6 equ $ - fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2
	jmp fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2 + .head4
.head3 equ $ - fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2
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
.head4 equ $ - fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2
	jmp fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2 + .head2
.head1 equ $ - fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2
	mov rax, qword [rsp+16]
	cmp rax, 0
	je fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2 + .head7
	mov eax, 7
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2 + .head9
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
	jmp fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2 + .head10
.head9 equ $ - fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2
	mov eax, 3
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2 + .head11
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
	jmp fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2 + .head12
.head11 equ $ - fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2
	mov eax, 1
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2 + .head13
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
	jmp fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2 + .head14
.head13 equ $ - fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2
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
.head14 equ $ - fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2
.head12 equ $ - fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2
.head10 equ $ - fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2
	mov qword [rsp+64], 0
	mov qword [rsp+32], 0
	jmp fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2 + .head8
.head7 equ $ - fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2
	mov qword [rsp+48], 0
	mov qword [rsp+56], 0
	mov qword [rsp+64], 0
	mov rax, qword [rsp+16]
	mov qword [rsp+32], rax
.head8 equ $ - fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2
.head2 equ $ - fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2
	mov eax, 0x1ff
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2 + .head15
	lea rdi, [rsp+48]
	lea rsi, [rsp+72]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+32]
	shr rcx, 7
	call fs_poly1305_poly_turns_glue_avx2_c141481b9361
	mov rax, qword [rsp+32]
	and rax, 127
	mov qword [rsp+32], rax
.head15 equ $ - fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2
	mov eax, 63
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2 + .head17
.head18 equ $ - fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2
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
	jb fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2 + .head18
.head17 equ $ - fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2
	mov rax, qword [rsp+32]
	cmp rax, 48
	jne fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2 + .head19
	lea rdi, [rsp+48]
	lea rsi, [rsp+72]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+32]
	add rdx, qword [rsp+8]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_four_adx_73fa98a426df
	jmp fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2 + .head20
.head19 equ $ - fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2
	mov eax, 15
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2 + .head21
.head22 equ $ - fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2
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
	jb fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2 + .head22
.head21 equ $ - fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2
	mov rax, qword [rsp+32]
	cmp rax, 0
	je fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2 + .head23
	mov eax, 7
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2 + .head25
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
	jmp fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2 + .head26
.head25 equ $ - fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2
	mov eax, 3
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2 + .head27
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
	jmp fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2 + .head28
.head27 equ $ - fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2
	mov eax, 1
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2 + .head29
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
	jmp fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2 + .head30
.head29 equ $ - fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2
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
.head30 equ $ - fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2
.head28 equ $ - fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2
.head26 equ $ - fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8, qword [rsp+104]
	mov r9d, 0
	mov rcx, qword [rsp+96]
	call fs_poly1305_poly_block_adx_8c9289dca8c4
.head23 equ $ - fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2
	lea rdi, [rsp+48]
	lea rsi, [rsp+48]
	lea rdx, [rsp+72]
	mov r8d, 0
	mov r9d, 0
	mov ecx, 0
	call fs_poly1305_poly_block_adx_8c9289dca8c4
.head20 equ $ - fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2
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
.size equ $ - fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2
section .pdata
	dd fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2 wrt ..imagebase
	dd fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2 + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a
	align 64, int3
fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a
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
	jne fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a + .head1
	mov rax, qword [rsp+32]
	and rax, 15
	mov qword [rsp+32], rax
	jmp fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a + .head2
.head1 equ $ - fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a
	ud2
.head2 equ $ - fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a
	mov rax, qword [rsp+16]
	cmp rax, 0
	je fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a + .head3
	mov rax, qword [rsp+32]
	cmp rax, 0
	je fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a + .head5
	mov eax, 16
	sub rax, qword [rsp+32]
	mov qword [rsp+40], rax
	mov rax, qword [rsp+16]
	cmp rax, qword [rsp+40]
	jae fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a + .head7
	mov rax, qword [rsp+16]
	mov qword [rsp+40], rax
.head7 equ $ - fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a
	mov eax, 7
	cmp rax, qword [rsp+40]
	jae fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a + .head9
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
	jmp fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a + .head10
.head9 equ $ - fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a
	mov eax, 3
	cmp rax, qword [rsp+40]
	jae fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a + .head11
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
	jmp fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a + .head12
.head11 equ $ - fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a
	mov eax, 1
	cmp rax, qword [rsp+40]
	jae fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a + .head13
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
	jmp fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a + .head14
.head13 equ $ - fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a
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
.head14 equ $ - fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a
.head12 equ $ - fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a
.head10 equ $ - fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a
	mov eax, 7
	cmp rax, qword [rsp+32]
	jae fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a + .head15
	mov rax, qword [rsp+48]
	mov rdx, qword [rsp+32]
	shl rdx, 3
	shlx rax, rax, rdx
	mov rdx, qword [rsp]
	add rax, qword [rdx+64]
	mov rdx, qword [rsp]
	mov qword [rdx+64], rax
	jmp fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a + .head16
.head15 equ $ - fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a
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
.head16 equ $ - fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a
	mov rax, qword [rsp+16]
	sub rax, qword [rsp+40]
	mov qword [rsp+24], rax
	mov rax, qword [rsp+32]
	add rax, qword [rsp+40]
	and rax, 15
	mov qword [rsp+32], rax
	mov rax, qword [rsp+32]
	cmp rax, 0
	jne fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a + .head17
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
.head17 equ $ - fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a
	jmp fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a + .head6
.head5 equ $ - fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a
	mov rax, qword [rsp+16]
	mov qword [rsp+24], rax
.head6 equ $ - fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a
	mov rax, qword [rsp+24]
	cmp rax, 0
	je fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a + .head19
	mov eax, 0x1ff
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a + .head21
	mov rdi, qword [rsp]
	mov rsi, qword [rsp]
	lea rsi, [rsi+24]
	mov rdx, qword [rsp+16]
	sub rdx, qword [rsp+24]
	add rdx, qword [rsp+8]
	mov rcx, qword [rsp+24]
	shr rcx, 7
	call fs_poly1305_poly_turns_glue_avx2_c141481b9361
	mov rax, qword [rsp+24]
	and rax, 127
	mov qword [rsp+24], rax
.head21 equ $ - fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a
	mov eax, 63
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a + .head23
.head24 equ $ - fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a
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
	jb fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a + .head24
.head23 equ $ - fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a
	mov eax, 15
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a + .head25
.head26 equ $ - fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a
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
	jb fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a + .head26
.head25 equ $ - fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a
	mov rax, qword [rsp+24]
	mov qword [rsp+32], rax
	mov rax, qword [rsp+24]
	cmp rax, 0
	je fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a + .head27
	mov eax, 7
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a + .head29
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
	jmp fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a + .head30
.head29 equ $ - fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a
	mov eax, 3
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a + .head31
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
	jmp fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a + .head32
.head31 equ $ - fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a
	mov eax, 1
	cmp rax, qword [rsp+24]
	jae fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a + .head33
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
	jmp fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a + .head34
.head33 equ $ - fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a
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
.head34 equ $ - fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a
.head32 equ $ - fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a
.head30 equ $ - fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a
.head27 equ $ - fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a
.head19 equ $ - fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a
	mov rax, qword [rsp+32]
	mov rdx, 0x6c1f9e3500000000
	add rax, rdx
	mov rdx, qword [rsp]
	mov qword [rdx+72], rax
.head3 equ $ - fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a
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
.size equ $ - fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a
section .pdata
	dd fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a wrt ..imagebase
	dd fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_final_glue_avx2_6ce6827db3af
	align 64, int3
fs_poly1305_poly1305_final_glue_avx2_6ce6827db3af:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_final_glue_avx2_6ce6827db3af
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_final_glue_avx2_6ce6827db3af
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
	jne fs_poly1305_poly1305_final_glue_avx2_6ce6827db3af + .head1
	mov rax, qword [rsp+16]
	and rax, 15
	mov qword [rsp+16], rax
	jmp fs_poly1305_poly1305_final_glue_avx2_6ce6827db3af + .head2
.head1 equ $ - fs_poly1305_poly1305_final_glue_avx2_6ce6827db3af
	ud2
.head2 equ $ - fs_poly1305_poly1305_final_glue_avx2_6ce6827db3af
	mov rax, qword [rsp+16]
	cmp rax, 0
	je fs_poly1305_poly1305_final_glue_avx2_6ce6827db3af + .head3
	mov eax, 7
	cmp rax, qword [rsp+16]
	jae fs_poly1305_poly1305_final_glue_avx2_6ce6827db3af + .head5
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
	jmp fs_poly1305_poly1305_final_glue_avx2_6ce6827db3af + .head6
.head5 equ $ - fs_poly1305_poly1305_final_glue_avx2_6ce6827db3af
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
.head6 equ $ - fs_poly1305_poly1305_final_glue_avx2_6ce6827db3af
.head3 equ $ - fs_poly1305_poly1305_final_glue_avx2_6ce6827db3af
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
.size equ $ - fs_poly1305_poly1305_final_glue_avx2_6ce6827db3af
section .pdata
	dd fs_poly1305_poly1305_final_glue_avx2_6ce6827db3af wrt ..imagebase
	dd fs_poly1305_poly1305_final_glue_avx2_6ce6827db3af + .size wrt ..imagebase
	dd .unwind wrt ..imagebase
section .xdata
.unwind:
	db 1, .frame1, 2, 5
	db .frame1, 0x03
	db .frame0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_glue_baseline_222061ece211_win64
	align 32, int3
fs_poly1305_poly1305_glue_baseline_222061ece211_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_glue_baseline_222061ece211_win64
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_glue_baseline_222061ece211_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - fs_poly1305_poly1305_glue_baseline_222061ece211_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - fs_poly1305_poly1305_glue_baseline_222061ece211_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call fs_poly1305_poly1305_glue_baseline_222061ece211
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - fs_poly1305_poly1305_glue_baseline_222061ece211_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - fs_poly1305_poly1305_glue_baseline_222061ece211_win64
section .pdata
	dd fs_poly1305_poly1305_glue_baseline_222061ece211_win64 wrt ..imagebase
	dd fs_poly1305_poly1305_glue_baseline_222061ece211_win64 + .rest wrt ..imagebase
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
	dd fs_poly1305_poly1305_glue_baseline_222061ece211_win64 + .rest wrt ..imagebase
	dd fs_poly1305_poly1305_glue_baseline_222061ece211_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_verify_glue_baseline_33293b73f647_win64
	align 32, int3
fs_poly1305_poly1305_verify_glue_baseline_33293b73f647_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_verify_glue_baseline_33293b73f647_win64
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_verify_glue_baseline_33293b73f647_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - fs_poly1305_poly1305_verify_glue_baseline_33293b73f647_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - fs_poly1305_poly1305_verify_glue_baseline_33293b73f647_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call fs_poly1305_poly1305_verify_glue_baseline_33293b73f647
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - fs_poly1305_poly1305_verify_glue_baseline_33293b73f647_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - fs_poly1305_poly1305_verify_glue_baseline_33293b73f647_win64
section .pdata
	dd fs_poly1305_poly1305_verify_glue_baseline_33293b73f647_win64 wrt ..imagebase
	dd fs_poly1305_poly1305_verify_glue_baseline_33293b73f647_win64 + .rest wrt ..imagebase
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
	dd fs_poly1305_poly1305_verify_glue_baseline_33293b73f647_win64 + .rest wrt ..imagebase
	dd fs_poly1305_poly1305_verify_glue_baseline_33293b73f647_win64 + .size wrt ..imagebase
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
global fs_poly1305_poly1305_update_glue_baseline_3d141226977b_win64
	align 32, int3
fs_poly1305_poly1305_update_glue_baseline_3d141226977b_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_update_glue_baseline_3d141226977b_win64
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_update_glue_baseline_3d141226977b_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - fs_poly1305_poly1305_update_glue_baseline_3d141226977b_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - fs_poly1305_poly1305_update_glue_baseline_3d141226977b_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call fs_poly1305_poly1305_update_glue_baseline_3d141226977b
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - fs_poly1305_poly1305_update_glue_baseline_3d141226977b_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - fs_poly1305_poly1305_update_glue_baseline_3d141226977b_win64
section .pdata
	dd fs_poly1305_poly1305_update_glue_baseline_3d141226977b_win64 wrt ..imagebase
	dd fs_poly1305_poly1305_update_glue_baseline_3d141226977b_win64 + .rest wrt ..imagebase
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
	dd fs_poly1305_poly1305_update_glue_baseline_3d141226977b_win64 + .rest wrt ..imagebase
	dd fs_poly1305_poly1305_update_glue_baseline_3d141226977b_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_final_glue_baseline_f3451b7001d4_win64
	align 32, int3
fs_poly1305_poly1305_final_glue_baseline_f3451b7001d4_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_final_glue_baseline_f3451b7001d4_win64
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_final_glue_baseline_f3451b7001d4_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - fs_poly1305_poly1305_final_glue_baseline_f3451b7001d4_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - fs_poly1305_poly1305_final_glue_baseline_f3451b7001d4_win64
	mov rdi, rcx
	mov rsi, rdx
	call fs_poly1305_poly1305_final_glue_baseline_f3451b7001d4
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - fs_poly1305_poly1305_final_glue_baseline_f3451b7001d4_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - fs_poly1305_poly1305_final_glue_baseline_f3451b7001d4_win64
section .pdata
	dd fs_poly1305_poly1305_final_glue_baseline_f3451b7001d4_win64 wrt ..imagebase
	dd fs_poly1305_poly1305_final_glue_baseline_f3451b7001d4_win64 + .rest wrt ..imagebase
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
	dd fs_poly1305_poly1305_final_glue_baseline_f3451b7001d4_win64 + .rest wrt ..imagebase
	dd fs_poly1305_poly1305_final_glue_baseline_f3451b7001d4_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f_win64
	align 32, int3
fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f_win64
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f_win64
section .pdata
	dd fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f_win64 wrt ..imagebase
	dd fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f_win64 + .rest wrt ..imagebase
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
	dd fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f_win64 + .rest wrt ..imagebase
	dd fs_poly1305_poly1305_glue_baseline_3f66b31ecb7f_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78_win64
	align 32, int3
fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78_win64
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78_win64
section .pdata
	dd fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78_win64 wrt ..imagebase
	dd fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78_win64 + .rest wrt ..imagebase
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
	dd fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78_win64 + .rest wrt ..imagebase
	dd fs_poly1305_poly1305_verify_glue_baseline_cd13e7eaae78_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_update_glue_baseline_eac3655525b9_win64
	align 32, int3
fs_poly1305_poly1305_update_glue_baseline_eac3655525b9_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_update_glue_baseline_eac3655525b9_win64
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_update_glue_baseline_eac3655525b9_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - fs_poly1305_poly1305_update_glue_baseline_eac3655525b9_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - fs_poly1305_poly1305_update_glue_baseline_eac3655525b9_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call fs_poly1305_poly1305_update_glue_baseline_eac3655525b9
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - fs_poly1305_poly1305_update_glue_baseline_eac3655525b9_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - fs_poly1305_poly1305_update_glue_baseline_eac3655525b9_win64
section .pdata
	dd fs_poly1305_poly1305_update_glue_baseline_eac3655525b9_win64 wrt ..imagebase
	dd fs_poly1305_poly1305_update_glue_baseline_eac3655525b9_win64 + .rest wrt ..imagebase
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
	dd fs_poly1305_poly1305_update_glue_baseline_eac3655525b9_win64 + .rest wrt ..imagebase
	dd fs_poly1305_poly1305_update_glue_baseline_eac3655525b9_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_final_glue_baseline_22664ca3b33c_win64
	align 32, int3
fs_poly1305_poly1305_final_glue_baseline_22664ca3b33c_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_final_glue_baseline_22664ca3b33c_win64
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_final_glue_baseline_22664ca3b33c_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - fs_poly1305_poly1305_final_glue_baseline_22664ca3b33c_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - fs_poly1305_poly1305_final_glue_baseline_22664ca3b33c_win64
	mov rdi, rcx
	mov rsi, rdx
	call fs_poly1305_poly1305_final_glue_baseline_22664ca3b33c
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - fs_poly1305_poly1305_final_glue_baseline_22664ca3b33c_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - fs_poly1305_poly1305_final_glue_baseline_22664ca3b33c_win64
section .pdata
	dd fs_poly1305_poly1305_final_glue_baseline_22664ca3b33c_win64 wrt ..imagebase
	dd fs_poly1305_poly1305_final_glue_baseline_22664ca3b33c_win64 + .rest wrt ..imagebase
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
	dd fs_poly1305_poly1305_final_glue_baseline_22664ca3b33c_win64 + .rest wrt ..imagebase
	dd fs_poly1305_poly1305_final_glue_baseline_22664ca3b33c_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_glue_adx_74796dea82bb_win64
	align 32, int3
fs_poly1305_poly1305_glue_adx_74796dea82bb_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_glue_adx_74796dea82bb_win64
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_glue_adx_74796dea82bb_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - fs_poly1305_poly1305_glue_adx_74796dea82bb_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - fs_poly1305_poly1305_glue_adx_74796dea82bb_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call fs_poly1305_poly1305_glue_adx_74796dea82bb
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - fs_poly1305_poly1305_glue_adx_74796dea82bb_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - fs_poly1305_poly1305_glue_adx_74796dea82bb_win64
section .pdata
	dd fs_poly1305_poly1305_glue_adx_74796dea82bb_win64 wrt ..imagebase
	dd fs_poly1305_poly1305_glue_adx_74796dea82bb_win64 + .rest wrt ..imagebase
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
	dd fs_poly1305_poly1305_glue_adx_74796dea82bb_win64 + .rest wrt ..imagebase
	dd fs_poly1305_poly1305_glue_adx_74796dea82bb_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e_win64
	align 32, int3
fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e_win64
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e_win64
section .pdata
	dd fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e_win64 wrt ..imagebase
	dd fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e_win64 + .rest wrt ..imagebase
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
	dd fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e_win64 + .rest wrt ..imagebase
	dd fs_poly1305_poly1305_verify_glue_adx_43b29c2c530e_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_update_glue_adx_34c24a4c466b_win64
	align 32, int3
fs_poly1305_poly1305_update_glue_adx_34c24a4c466b_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_update_glue_adx_34c24a4c466b_win64
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_update_glue_adx_34c24a4c466b_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - fs_poly1305_poly1305_update_glue_adx_34c24a4c466b_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - fs_poly1305_poly1305_update_glue_adx_34c24a4c466b_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call fs_poly1305_poly1305_update_glue_adx_34c24a4c466b
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - fs_poly1305_poly1305_update_glue_adx_34c24a4c466b_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - fs_poly1305_poly1305_update_glue_adx_34c24a4c466b_win64
section .pdata
	dd fs_poly1305_poly1305_update_glue_adx_34c24a4c466b_win64 wrt ..imagebase
	dd fs_poly1305_poly1305_update_glue_adx_34c24a4c466b_win64 + .rest wrt ..imagebase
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
	dd fs_poly1305_poly1305_update_glue_adx_34c24a4c466b_win64 + .rest wrt ..imagebase
	dd fs_poly1305_poly1305_update_glue_adx_34c24a4c466b_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_final_glue_adx_d211b1ae1ad8_win64
	align 32, int3
fs_poly1305_poly1305_final_glue_adx_d211b1ae1ad8_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_final_glue_adx_d211b1ae1ad8_win64
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_final_glue_adx_d211b1ae1ad8_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - fs_poly1305_poly1305_final_glue_adx_d211b1ae1ad8_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - fs_poly1305_poly1305_final_glue_adx_d211b1ae1ad8_win64
	mov rdi, rcx
	mov rsi, rdx
	call fs_poly1305_poly1305_final_glue_adx_d211b1ae1ad8
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - fs_poly1305_poly1305_final_glue_adx_d211b1ae1ad8_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - fs_poly1305_poly1305_final_glue_adx_d211b1ae1ad8_win64
section .pdata
	dd fs_poly1305_poly1305_final_glue_adx_d211b1ae1ad8_win64 wrt ..imagebase
	dd fs_poly1305_poly1305_final_glue_adx_d211b1ae1ad8_win64 + .rest wrt ..imagebase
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
	dd fs_poly1305_poly1305_final_glue_adx_d211b1ae1ad8_win64 + .rest wrt ..imagebase
	dd fs_poly1305_poly1305_final_glue_adx_d211b1ae1ad8_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_glue_adx_c8fd99855c0f_win64
	align 32, int3
fs_poly1305_poly1305_glue_adx_c8fd99855c0f_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_glue_adx_c8fd99855c0f_win64
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_glue_adx_c8fd99855c0f_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - fs_poly1305_poly1305_glue_adx_c8fd99855c0f_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - fs_poly1305_poly1305_glue_adx_c8fd99855c0f_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call fs_poly1305_poly1305_glue_adx_c8fd99855c0f
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - fs_poly1305_poly1305_glue_adx_c8fd99855c0f_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - fs_poly1305_poly1305_glue_adx_c8fd99855c0f_win64
section .pdata
	dd fs_poly1305_poly1305_glue_adx_c8fd99855c0f_win64 wrt ..imagebase
	dd fs_poly1305_poly1305_glue_adx_c8fd99855c0f_win64 + .rest wrt ..imagebase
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
	dd fs_poly1305_poly1305_glue_adx_c8fd99855c0f_win64 + .rest wrt ..imagebase
	dd fs_poly1305_poly1305_glue_adx_c8fd99855c0f_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28_win64
	align 32, int3
fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28_win64
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28_win64
section .pdata
	dd fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28_win64 wrt ..imagebase
	dd fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28_win64 + .rest wrt ..imagebase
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
	dd fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28_win64 + .rest wrt ..imagebase
	dd fs_poly1305_poly1305_verify_glue_adx_c653e9bbaf28_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536_win64
	align 32, int3
fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536_win64
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536_win64
section .pdata
	dd fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536_win64 wrt ..imagebase
	dd fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536_win64 + .rest wrt ..imagebase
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
	dd fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536_win64 + .rest wrt ..imagebase
	dd fs_poly1305_poly1305_update_glue_adx_dd63e1e7a536_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_final_glue_adx_2954808b070b_win64
	align 32, int3
fs_poly1305_poly1305_final_glue_adx_2954808b070b_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_final_glue_adx_2954808b070b_win64
	mov rbp, rsp
.frame1 equ $ - fs_poly1305_poly1305_final_glue_adx_2954808b070b_win64
	mov qword [rsp+16], rdi
.frame2 equ $ - fs_poly1305_poly1305_final_glue_adx_2954808b070b_win64
	mov qword [rsp+24], rsi
.frame3 equ $ - fs_poly1305_poly1305_final_glue_adx_2954808b070b_win64
	mov rdi, rcx
	mov rsi, rdx
	call fs_poly1305_poly1305_final_glue_adx_2954808b070b
	mov rdi, qword [rsp+16]
	mov rsi, qword [rsp+24]
.rest equ $ - fs_poly1305_poly1305_final_glue_adx_2954808b070b_win64
	mov qword [rsp-8], 0
	mov qword [rsp-16], 0
	mov qword [rsp+16], 0
	mov qword [rsp+24], 0
	lea rsp, [rbp]
	pop rbp
	ret
.size equ $ - fs_poly1305_poly1305_final_glue_adx_2954808b070b_win64
section .pdata
	dd fs_poly1305_poly1305_final_glue_adx_2954808b070b_win64 wrt ..imagebase
	dd fs_poly1305_poly1305_final_glue_adx_2954808b070b_win64 + .rest wrt ..imagebase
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
	dd fs_poly1305_poly1305_final_glue_adx_2954808b070b_win64 + .rest wrt ..imagebase
	dd fs_poly1305_poly1305_final_glue_adx_2954808b070b_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 2, 5
	db 0, 0x03
	db 0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_glue_avx2_8b5922d968f1_win64
	align 32, int3
fs_poly1305_poly1305_glue_avx2_8b5922d968f1_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_glue_avx2_8b5922d968f1_win64
	sub rsp, 160
.frame1 equ $ - fs_poly1305_poly1305_glue_avx2_8b5922d968f1_win64
	mov rbp, rsp
.frame2 equ $ - fs_poly1305_poly1305_glue_avx2_8b5922d968f1_win64
	mov qword [rsp+176], rdi
.frame3 equ $ - fs_poly1305_poly1305_glue_avx2_8b5922d968f1_win64
	mov qword [rsp+184], rsi
.frame4 equ $ - fs_poly1305_poly1305_glue_avx2_8b5922d968f1_win64
	vmovdqu oword [rsp], xmm6
.frame5 equ $ - fs_poly1305_poly1305_glue_avx2_8b5922d968f1_win64
	vmovdqu oword [rsp+16], xmm7
.frame6 equ $ - fs_poly1305_poly1305_glue_avx2_8b5922d968f1_win64
	vmovdqu oword [rsp+32], xmm8
.frame7 equ $ - fs_poly1305_poly1305_glue_avx2_8b5922d968f1_win64
	vmovdqu oword [rsp+48], xmm9
.frame8 equ $ - fs_poly1305_poly1305_glue_avx2_8b5922d968f1_win64
	vmovdqu oword [rsp+64], xmm10
.frame9 equ $ - fs_poly1305_poly1305_glue_avx2_8b5922d968f1_win64
	vmovdqu oword [rsp+80], xmm11
.frame10 equ $ - fs_poly1305_poly1305_glue_avx2_8b5922d968f1_win64
	vmovdqu oword [rsp+96], xmm12
.frame11 equ $ - fs_poly1305_poly1305_glue_avx2_8b5922d968f1_win64
	vmovdqu oword [rsp+112], xmm13
.frame12 equ $ - fs_poly1305_poly1305_glue_avx2_8b5922d968f1_win64
	vmovdqu oword [rsp+128], xmm14
.frame13 equ $ - fs_poly1305_poly1305_glue_avx2_8b5922d968f1_win64
	vmovdqu oword [rsp+144], xmm15
.frame14 equ $ - fs_poly1305_poly1305_glue_avx2_8b5922d968f1_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call fs_poly1305_poly1305_glue_avx2_8b5922d968f1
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
.rest equ $ - fs_poly1305_poly1305_glue_avx2_8b5922d968f1_win64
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
.size equ $ - fs_poly1305_poly1305_glue_avx2_8b5922d968f1_win64
section .pdata
	dd fs_poly1305_poly1305_glue_avx2_8b5922d968f1_win64 wrt ..imagebase
	dd fs_poly1305_poly1305_glue_avx2_8b5922d968f1_win64 + .rest wrt ..imagebase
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
	dd fs_poly1305_poly1305_glue_avx2_8b5922d968f1_win64 + .rest wrt ..imagebase
	dd fs_poly1305_poly1305_glue_avx2_8b5922d968f1_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 4, 5
	db 0, 0x03
	db 0, 0x01, 0x14, 0x00
	db 0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_verify_glue_avx2_523057377e49_win64
	align 32, int3
fs_poly1305_poly1305_verify_glue_avx2_523057377e49_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_verify_glue_avx2_523057377e49_win64
	sub rsp, 160
.frame1 equ $ - fs_poly1305_poly1305_verify_glue_avx2_523057377e49_win64
	mov rbp, rsp
.frame2 equ $ - fs_poly1305_poly1305_verify_glue_avx2_523057377e49_win64
	mov qword [rsp+176], rdi
.frame3 equ $ - fs_poly1305_poly1305_verify_glue_avx2_523057377e49_win64
	mov qword [rsp+184], rsi
.frame4 equ $ - fs_poly1305_poly1305_verify_glue_avx2_523057377e49_win64
	vmovdqu oword [rsp], xmm6
.frame5 equ $ - fs_poly1305_poly1305_verify_glue_avx2_523057377e49_win64
	vmovdqu oword [rsp+16], xmm7
.frame6 equ $ - fs_poly1305_poly1305_verify_glue_avx2_523057377e49_win64
	vmovdqu oword [rsp+32], xmm8
.frame7 equ $ - fs_poly1305_poly1305_verify_glue_avx2_523057377e49_win64
	vmovdqu oword [rsp+48], xmm9
.frame8 equ $ - fs_poly1305_poly1305_verify_glue_avx2_523057377e49_win64
	vmovdqu oword [rsp+64], xmm10
.frame9 equ $ - fs_poly1305_poly1305_verify_glue_avx2_523057377e49_win64
	vmovdqu oword [rsp+80], xmm11
.frame10 equ $ - fs_poly1305_poly1305_verify_glue_avx2_523057377e49_win64
	vmovdqu oword [rsp+96], xmm12
.frame11 equ $ - fs_poly1305_poly1305_verify_glue_avx2_523057377e49_win64
	vmovdqu oword [rsp+112], xmm13
.frame12 equ $ - fs_poly1305_poly1305_verify_glue_avx2_523057377e49_win64
	vmovdqu oword [rsp+128], xmm14
.frame13 equ $ - fs_poly1305_poly1305_verify_glue_avx2_523057377e49_win64
	vmovdqu oword [rsp+144], xmm15
.frame14 equ $ - fs_poly1305_poly1305_verify_glue_avx2_523057377e49_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call fs_poly1305_poly1305_verify_glue_avx2_523057377e49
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
.rest equ $ - fs_poly1305_poly1305_verify_glue_avx2_523057377e49_win64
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
.size equ $ - fs_poly1305_poly1305_verify_glue_avx2_523057377e49_win64
section .pdata
	dd fs_poly1305_poly1305_verify_glue_avx2_523057377e49_win64 wrt ..imagebase
	dd fs_poly1305_poly1305_verify_glue_avx2_523057377e49_win64 + .rest wrt ..imagebase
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
	dd fs_poly1305_poly1305_verify_glue_avx2_523057377e49_win64 + .rest wrt ..imagebase
	dd fs_poly1305_poly1305_verify_glue_avx2_523057377e49_win64 + .size wrt ..imagebase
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
global fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b_win64
	align 32, int3
fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b_win64
	sub rsp, 160
.frame1 equ $ - fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b_win64
	mov rbp, rsp
.frame2 equ $ - fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b_win64
	mov qword [rsp+176], rdi
.frame3 equ $ - fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b_win64
	mov qword [rsp+184], rsi
.frame4 equ $ - fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b_win64
	vmovdqu oword [rsp], xmm6
.frame5 equ $ - fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b_win64
	vmovdqu oword [rsp+16], xmm7
.frame6 equ $ - fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b_win64
	vmovdqu oword [rsp+32], xmm8
.frame7 equ $ - fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b_win64
	vmovdqu oword [rsp+48], xmm9
.frame8 equ $ - fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b_win64
	vmovdqu oword [rsp+64], xmm10
.frame9 equ $ - fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b_win64
	vmovdqu oword [rsp+80], xmm11
.frame10 equ $ - fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b_win64
	vmovdqu oword [rsp+96], xmm12
.frame11 equ $ - fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b_win64
	vmovdqu oword [rsp+112], xmm13
.frame12 equ $ - fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b_win64
	vmovdqu oword [rsp+128], xmm14
.frame13 equ $ - fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b_win64
	vmovdqu oword [rsp+144], xmm15
.frame14 equ $ - fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b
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
.rest equ $ - fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b_win64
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
.size equ $ - fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b_win64
section .pdata
	dd fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b_win64 wrt ..imagebase
	dd fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b_win64 + .rest wrt ..imagebase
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
	dd fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b_win64 + .rest wrt ..imagebase
	dd fs_poly1305_poly1305_update_glue_avx2_03f3400a6b3b_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 4, 5
	db 0, 0x03
	db 0, 0x01, 0x14, 0x00
	db 0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_final_glue_avx2_88cfb5af1e34_win64
	align 32, int3
fs_poly1305_poly1305_final_glue_avx2_88cfb5af1e34_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_final_glue_avx2_88cfb5af1e34_win64
	sub rsp, 160
.frame1 equ $ - fs_poly1305_poly1305_final_glue_avx2_88cfb5af1e34_win64
	mov rbp, rsp
.frame2 equ $ - fs_poly1305_poly1305_final_glue_avx2_88cfb5af1e34_win64
	mov qword [rsp+176], rdi
.frame3 equ $ - fs_poly1305_poly1305_final_glue_avx2_88cfb5af1e34_win64
	mov qword [rsp+184], rsi
.frame4 equ $ - fs_poly1305_poly1305_final_glue_avx2_88cfb5af1e34_win64
	vmovdqu oword [rsp], xmm6
.frame5 equ $ - fs_poly1305_poly1305_final_glue_avx2_88cfb5af1e34_win64
	vmovdqu oword [rsp+16], xmm7
.frame6 equ $ - fs_poly1305_poly1305_final_glue_avx2_88cfb5af1e34_win64
	vmovdqu oword [rsp+32], xmm8
.frame7 equ $ - fs_poly1305_poly1305_final_glue_avx2_88cfb5af1e34_win64
	vmovdqu oword [rsp+48], xmm9
.frame8 equ $ - fs_poly1305_poly1305_final_glue_avx2_88cfb5af1e34_win64
	vmovdqu oword [rsp+64], xmm10
.frame9 equ $ - fs_poly1305_poly1305_final_glue_avx2_88cfb5af1e34_win64
	vmovdqu oword [rsp+80], xmm11
.frame10 equ $ - fs_poly1305_poly1305_final_glue_avx2_88cfb5af1e34_win64
	vmovdqu oword [rsp+96], xmm12
.frame11 equ $ - fs_poly1305_poly1305_final_glue_avx2_88cfb5af1e34_win64
	vmovdqu oword [rsp+112], xmm13
.frame12 equ $ - fs_poly1305_poly1305_final_glue_avx2_88cfb5af1e34_win64
	vmovdqu oword [rsp+128], xmm14
.frame13 equ $ - fs_poly1305_poly1305_final_glue_avx2_88cfb5af1e34_win64
	vmovdqu oword [rsp+144], xmm15
.frame14 equ $ - fs_poly1305_poly1305_final_glue_avx2_88cfb5af1e34_win64
	mov rdi, rcx
	mov rsi, rdx
	call fs_poly1305_poly1305_final_glue_avx2_88cfb5af1e34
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
.rest equ $ - fs_poly1305_poly1305_final_glue_avx2_88cfb5af1e34_win64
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
.size equ $ - fs_poly1305_poly1305_final_glue_avx2_88cfb5af1e34_win64
section .pdata
	dd fs_poly1305_poly1305_final_glue_avx2_88cfb5af1e34_win64 wrt ..imagebase
	dd fs_poly1305_poly1305_final_glue_avx2_88cfb5af1e34_win64 + .rest wrt ..imagebase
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
	dd fs_poly1305_poly1305_final_glue_avx2_88cfb5af1e34_win64 + .rest wrt ..imagebase
	dd fs_poly1305_poly1305_final_glue_avx2_88cfb5af1e34_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 4, 5
	db 0, 0x03
	db 0, 0x01, 0x14, 0x00
	db 0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_glue_avx2_81f7f5223233_win64
	align 32, int3
fs_poly1305_poly1305_glue_avx2_81f7f5223233_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_glue_avx2_81f7f5223233_win64
	sub rsp, 160
.frame1 equ $ - fs_poly1305_poly1305_glue_avx2_81f7f5223233_win64
	mov rbp, rsp
.frame2 equ $ - fs_poly1305_poly1305_glue_avx2_81f7f5223233_win64
	mov qword [rsp+176], rdi
.frame3 equ $ - fs_poly1305_poly1305_glue_avx2_81f7f5223233_win64
	mov qword [rsp+184], rsi
.frame4 equ $ - fs_poly1305_poly1305_glue_avx2_81f7f5223233_win64
	vmovdqu oword [rsp], xmm6
.frame5 equ $ - fs_poly1305_poly1305_glue_avx2_81f7f5223233_win64
	vmovdqu oword [rsp+16], xmm7
.frame6 equ $ - fs_poly1305_poly1305_glue_avx2_81f7f5223233_win64
	vmovdqu oword [rsp+32], xmm8
.frame7 equ $ - fs_poly1305_poly1305_glue_avx2_81f7f5223233_win64
	vmovdqu oword [rsp+48], xmm9
.frame8 equ $ - fs_poly1305_poly1305_glue_avx2_81f7f5223233_win64
	vmovdqu oword [rsp+64], xmm10
.frame9 equ $ - fs_poly1305_poly1305_glue_avx2_81f7f5223233_win64
	vmovdqu oword [rsp+80], xmm11
.frame10 equ $ - fs_poly1305_poly1305_glue_avx2_81f7f5223233_win64
	vmovdqu oword [rsp+96], xmm12
.frame11 equ $ - fs_poly1305_poly1305_glue_avx2_81f7f5223233_win64
	vmovdqu oword [rsp+112], xmm13
.frame12 equ $ - fs_poly1305_poly1305_glue_avx2_81f7f5223233_win64
	vmovdqu oword [rsp+128], xmm14
.frame13 equ $ - fs_poly1305_poly1305_glue_avx2_81f7f5223233_win64
	vmovdqu oword [rsp+144], xmm15
.frame14 equ $ - fs_poly1305_poly1305_glue_avx2_81f7f5223233_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call fs_poly1305_poly1305_glue_avx2_81f7f5223233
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
.rest equ $ - fs_poly1305_poly1305_glue_avx2_81f7f5223233_win64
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
.size equ $ - fs_poly1305_poly1305_glue_avx2_81f7f5223233_win64
section .pdata
	dd fs_poly1305_poly1305_glue_avx2_81f7f5223233_win64 wrt ..imagebase
	dd fs_poly1305_poly1305_glue_avx2_81f7f5223233_win64 + .rest wrt ..imagebase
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
	dd fs_poly1305_poly1305_glue_avx2_81f7f5223233_win64 + .rest wrt ..imagebase
	dd fs_poly1305_poly1305_glue_avx2_81f7f5223233_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 4, 5
	db 0, 0x03
	db 0, 0x01, 0x14, 0x00
	db 0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2_win64
	align 32, int3
fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2_win64
	sub rsp, 160
.frame1 equ $ - fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2_win64
	mov rbp, rsp
.frame2 equ $ - fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2_win64
	mov qword [rsp+176], rdi
.frame3 equ $ - fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2_win64
	mov qword [rsp+184], rsi
.frame4 equ $ - fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2_win64
	vmovdqu oword [rsp], xmm6
.frame5 equ $ - fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2_win64
	vmovdqu oword [rsp+16], xmm7
.frame6 equ $ - fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2_win64
	vmovdqu oword [rsp+32], xmm8
.frame7 equ $ - fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2_win64
	vmovdqu oword [rsp+48], xmm9
.frame8 equ $ - fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2_win64
	vmovdqu oword [rsp+64], xmm10
.frame9 equ $ - fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2_win64
	vmovdqu oword [rsp+80], xmm11
.frame10 equ $ - fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2_win64
	vmovdqu oword [rsp+96], xmm12
.frame11 equ $ - fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2_win64
	vmovdqu oword [rsp+112], xmm13
.frame12 equ $ - fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2_win64
	vmovdqu oword [rsp+128], xmm14
.frame13 equ $ - fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2_win64
	vmovdqu oword [rsp+144], xmm15
.frame14 equ $ - fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	mov rcx, r9
	call fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2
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
.rest equ $ - fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2_win64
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
.size equ $ - fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2_win64
section .pdata
	dd fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2_win64 wrt ..imagebase
	dd fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2_win64 + .rest wrt ..imagebase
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
	dd fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2_win64 + .rest wrt ..imagebase
	dd fs_poly1305_poly1305_verify_glue_avx2_0a003ead7cf2_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 4, 5
	db 0, 0x03
	db 0, 0x01, 0x14, 0x00
	db 0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a_win64
	align 32, int3
fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a_win64
	sub rsp, 160
.frame1 equ $ - fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a_win64
	mov rbp, rsp
.frame2 equ $ - fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a_win64
	mov qword [rsp+176], rdi
.frame3 equ $ - fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a_win64
	mov qword [rsp+184], rsi
.frame4 equ $ - fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a_win64
	vmovdqu oword [rsp], xmm6
.frame5 equ $ - fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a_win64
	vmovdqu oword [rsp+16], xmm7
.frame6 equ $ - fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a_win64
	vmovdqu oword [rsp+32], xmm8
.frame7 equ $ - fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a_win64
	vmovdqu oword [rsp+48], xmm9
.frame8 equ $ - fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a_win64
	vmovdqu oword [rsp+64], xmm10
.frame9 equ $ - fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a_win64
	vmovdqu oword [rsp+80], xmm11
.frame10 equ $ - fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a_win64
	vmovdqu oword [rsp+96], xmm12
.frame11 equ $ - fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a_win64
	vmovdqu oword [rsp+112], xmm13
.frame12 equ $ - fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a_win64
	vmovdqu oword [rsp+128], xmm14
.frame13 equ $ - fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a_win64
	vmovdqu oword [rsp+144], xmm15
.frame14 equ $ - fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a_win64
	mov rdi, rcx
	mov rsi, rdx
	mov rdx, r8
	call fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a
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
.rest equ $ - fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a_win64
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
.size equ $ - fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a_win64
section .pdata
	dd fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a_win64 wrt ..imagebase
	dd fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a_win64 + .rest wrt ..imagebase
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
	dd fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a_win64 + .rest wrt ..imagebase
	dd fs_poly1305_poly1305_update_glue_avx2_3c3ee487711a_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 4, 5
	db 0, 0x03
	db 0, 0x01, 0x14, 0x00
	db 0, 0x50
	align 4, db 0

section .text
global fs_poly1305_poly1305_final_glue_avx2_6ce6827db3af_win64
	align 32, int3
fs_poly1305_poly1305_final_glue_avx2_6ce6827db3af_win64:
	endbr64
	push rbp
.frame0 equ $ - fs_poly1305_poly1305_final_glue_avx2_6ce6827db3af_win64
	sub rsp, 160
.frame1 equ $ - fs_poly1305_poly1305_final_glue_avx2_6ce6827db3af_win64
	mov rbp, rsp
.frame2 equ $ - fs_poly1305_poly1305_final_glue_avx2_6ce6827db3af_win64
	mov qword [rsp+176], rdi
.frame3 equ $ - fs_poly1305_poly1305_final_glue_avx2_6ce6827db3af_win64
	mov qword [rsp+184], rsi
.frame4 equ $ - fs_poly1305_poly1305_final_glue_avx2_6ce6827db3af_win64
	vmovdqu oword [rsp], xmm6
.frame5 equ $ - fs_poly1305_poly1305_final_glue_avx2_6ce6827db3af_win64
	vmovdqu oword [rsp+16], xmm7
.frame6 equ $ - fs_poly1305_poly1305_final_glue_avx2_6ce6827db3af_win64
	vmovdqu oword [rsp+32], xmm8
.frame7 equ $ - fs_poly1305_poly1305_final_glue_avx2_6ce6827db3af_win64
	vmovdqu oword [rsp+48], xmm9
.frame8 equ $ - fs_poly1305_poly1305_final_glue_avx2_6ce6827db3af_win64
	vmovdqu oword [rsp+64], xmm10
.frame9 equ $ - fs_poly1305_poly1305_final_glue_avx2_6ce6827db3af_win64
	vmovdqu oword [rsp+80], xmm11
.frame10 equ $ - fs_poly1305_poly1305_final_glue_avx2_6ce6827db3af_win64
	vmovdqu oword [rsp+96], xmm12
.frame11 equ $ - fs_poly1305_poly1305_final_glue_avx2_6ce6827db3af_win64
	vmovdqu oword [rsp+112], xmm13
.frame12 equ $ - fs_poly1305_poly1305_final_glue_avx2_6ce6827db3af_win64
	vmovdqu oword [rsp+128], xmm14
.frame13 equ $ - fs_poly1305_poly1305_final_glue_avx2_6ce6827db3af_win64
	vmovdqu oword [rsp+144], xmm15
.frame14 equ $ - fs_poly1305_poly1305_final_glue_avx2_6ce6827db3af_win64
	mov rdi, rcx
	mov rsi, rdx
	call fs_poly1305_poly1305_final_glue_avx2_6ce6827db3af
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
.rest equ $ - fs_poly1305_poly1305_final_glue_avx2_6ce6827db3af_win64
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
.size equ $ - fs_poly1305_poly1305_final_glue_avx2_6ce6827db3af_win64
section .pdata
	dd fs_poly1305_poly1305_final_glue_avx2_6ce6827db3af_win64 wrt ..imagebase
	dd fs_poly1305_poly1305_final_glue_avx2_6ce6827db3af_win64 + .rest wrt ..imagebase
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
	dd fs_poly1305_poly1305_final_glue_avx2_6ce6827db3af_win64 + .rest wrt ..imagebase
	dd fs_poly1305_poly1305_final_glue_avx2_6ce6827db3af_win64 + .size wrt ..imagebase
	dd .unwind_rest wrt ..imagebase
section .xdata
.unwind_rest:
	db 1, 0, 4, 5
	db 0, 0x03
	db 0, 0x01, 0x14, 0x00
	db 0, 0x50
	align 4, db 0
