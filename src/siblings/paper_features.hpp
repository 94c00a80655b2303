#pragma once

#include "siblings/recipe.hpp"
#include "siblings/web_list.hpp"

namespace listreader::siblings {

/// As the paper defines it, before any scaling. The list has items.
double paper_feature(const WebList& list, PaperFeature feature);

}  // namespace listreader::siblings
