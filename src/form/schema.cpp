#include "form/schema.hpp"

#include <algorithm>

#include "form/guess.hpp"
#include "form/label.hpp"

namespace listreader::form {

Schema::Schema(Form form, std::span<const std::string> labels) : form_(std::move(form)) {
  if (!form_.declared) {
    for (const std::string& label : labels) grow(form_, label);
  }
  for_each_node(form_.records, [&](const Node& node, const std::string& path) {
    Slot& slot = slots_.emplace_back(Slot{.id = slots_.size(), .path = path, .node = &node});
    by_path_.emplace(path, &slot);
    const Slot* holder = find(std::string(holder_of(path)));
    if (holder != nullptr) slot.lineage = holder->lineage;
    slot.lineage.push_back(&slot);
    if (holder == nullptr) return;
    const bool is_date = node.type == ValueType::date || is_date_part(node.type) ||
                         (!node.fields.empty() && has_only_date_parts(node));
    slot.may_repeat = node.many || (!form_.declared && !is_date);
    slot.carry = is_date_part(node.type) ? std::max(node.carry, holder->carry) : node.carry;
  });
  for (Slot& slot : slots_) {
    for (const std::string& label : slot.node->fills) {
      if (const Slot* filled = find(label)) slot.fills.push_back(filled);
    }
  }
}

const Slot* Schema::find(const std::string& label) const {
  const auto found = label.find('[') == std::string::npos
                         ? by_path_.find(label)
                         : by_path_.find(without_subscripts(label));
  return found == by_path_.end() ? nullptr : found->second;
}

bool Schema::allows(const std::string& label) const {
  const Slot* slot = find(label);
  return slot != nullptr && slot->node->holds_text() &&
         std::ranges::equal(parse_label(label), slot->lineage,
                            [](const Step& step, const Slot* each) {
                              return step.subscript == 1 || each->may_repeat;
                            });
}

}  // namespace listreader::form
