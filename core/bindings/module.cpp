#include "bindings/arguments.hpp"

cluewise::nb::object cluewise::new_array(const char* type_code, const void* data,
                                         std::size_t bytes) {
  // This reference is never released, since the module is never unloaded.
  static nb::handle array_type;
  if (!array_type) array_type = nb::object(nb::module_::import_("array").attr("array")).release();
  return array_type(type_code, nb::bytes(data, bytes));
}

NB_MODULE(_core, module) {
  using namespace cluewise;
  nb::set_leak_warnings(false);  // A program may well hold a game until it exits.
  module.attr("IMPOSSIBLE") = kImpossible;
  module.attr("MAX_WEIGHT") = kMaxWeight;
  module.attr("MAX_DEPTH") = kMaxDepth;
  module.attr("INSTRUCTION_SET") = instruction_set();
  bind_game(module);
  bind_search(module);
  bind_variants(module);
}
