// Gives C the functions that mcl's Fp::mul and Fp::sqr call through a pointer. It writes them at run time.

#include <mcl/fp.hpp>
#include <stdlib.h>

namespace {

// A process has one modulus, so each generator runs once.
template <bool withAdx> const mcl::fp::Op &operations(const char *modulus) {
  typedef mcl::FpT<100 + withAdx, MCL_FP_BIT> Field;
  static bool ready = false;
  if (!ready) {
    setenv("MCL_ADX", withAdx ? "1" : "0", 1);
    Field::init(&ready, modulus);
  }
  if (!ready) abort();
  return Field::getOp();
}

}

extern "C" void *mcl_product(const char *modulus, int square, int with_adx) {
  const mcl::fp::Op &op = with_adx ? operations<true>(modulus) : operations<false>(modulus);
  return square ? reinterpret_cast<void *>(op.fp_sqrA_) : reinterpret_cast<void *>(op.fp_mulA_);
}
