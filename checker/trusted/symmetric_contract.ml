let stream blocks = lazy (ChaCha20Contracts.stream_contract (Json.nat_of_int blocks))
let xor words = lazy (ChaCha20Contracts.xor_contract (Json.nat_of_int words))

let straight =
  [ ("poly1305_block", lazy Poly1305Contracts.block_contract);
    ("poly1305_four", lazy Poly1305Contracts.four_contract);
    ("poly1305_tag", lazy Poly1305Contracts.tag_contract);
    ("poly1305_table", lazy Poly1305Contracts.table_contract);
    ("chacha20_stream1", stream 1);
    ("chacha20_stream2", stream 2);
    ("chacha20_stream4", stream 4);
    ("chacha20_xor16", xor 2);
    ("chacha20_xor32", xor 4);
    ("chacha20_xor64", xor 8);
    ("chacha20_xor128", xor 16);
    ("chacha20_xor256", xor 32);
    ("chacha20_copy32", lazy (ChaCha20Contracts.copy_contract (Json.nat_of_int 4)));
    ("sha512_load", lazy (Sha512Contracts.load_contract ()));
    ("sha512_rounds", lazy (Sha512Contracts.rounds_contract ()));
    ("sha512_last", lazy (Sha512Contracts.last_contract ())) ]

let loops =
  let chacha20 blocks = lazy (ChaCha20Contracts.chacha20_loop (Json.nat_of_int blocks)) in
  [ ("poly1305_loop", lazy Poly1305Contracts.poly1305_loop);
    ("poly1305_wide_loop", lazy Poly1305WideContracts.wide_loop);
    ("poly1305_wide_loop", lazy Poly1305WideContracts.wide_loop);
    ("chacha20_loop8", chacha20 8);
    ("chacha20_loop16", chacha20 16);
    ("chacha20_loop32", chacha20 32) ]

let read json =
  let tagged tag = List.map (fun (name, contract) -> (name, lazy (tag (Lazy.force contract)))) in
  Lazy.force Json.(field "kernel" (to_choice (tagged Either.left straight @ tagged Either.right loops)) json)
