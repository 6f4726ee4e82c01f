// A vector in standard C++, for a compiler without vector extensions.
#pragma once

#include <cstddef>

namespace cluewise::CLUEWISE_ISA {

template <class Cell, std::size_t kLanes>
struct PlainVector {
  Cell lanes[kLanes];

  template <class Operation>
  [[nodiscard]] PlainVector with(const PlainVector& other, Operation operation) const {
    PlainVector result;
    for (std::size_t i = 0; i < kLanes; ++i) {
      result.lanes[i] = static_cast<Cell>(operation(lanes[i], other.lanes[i]));
    }
    return result;
  }

  PlainVector operator~() const {
    return with(*this, [](Cell a, Cell) { return ~a; });
  }

#define CLUEWISE_OPERATOR(sign, assigning)                       \
  PlainVector operator sign(const PlainVector& other) const {    \
    return with(other, [](Cell a, Cell b) { return a sign b; }); \
  }                                                              \
  void operator assigning(const PlainVector& other) { *this = *this sign other; }
  CLUEWISE_OPERATOR(+, +=)
  CLUEWISE_OPERATOR(-, -=)
  CLUEWISE_OPERATOR(&, &=)
  CLUEWISE_OPERATOR(|, |=)
  CLUEWISE_OPERATOR(^, ^=)
#undef CLUEWISE_OPERATOR
};

}  // namespace cluewise::CLUEWISE_ISA
