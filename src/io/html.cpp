// Gumbo has no limits of its own: its time is quadratic in depth and in a tag's attributes, and it
// frees its tree by recursion. So it allocates from an arena, which is freed at once and which
// stops the parse as soon as a limit is passed. The cost is then linear in the page.
#include "io/html.hpp"

#include <gumbo.h>
#include <strings.h>

#include <algorithm>
#include <csetjmp>
#include <cstdint>
#include <cstring>

#include "io/error.hpp"

namespace listreader::io {
namespace {

constexpr std::string_view kHtmlSpace = " \t\n\f\r";

const GumboElement* as_element(const GumboNode* node) {
  const bool is_element = node->type == GUMBO_NODE_ELEMENT || node->type == GUMBO_NODE_TEMPLATE;
  return is_element ? &node->v.element : nullptr;
}

std::optional<HtmlNode> child_at(const GumboNode* parent, std::size_t index) {
  const GumboElement* element = as_element(parent);
  if (element == nullptr || index >= element->children.length) return std::nullopt;
  return HtmlNode(static_cast<const GumboNode*>(element->children.data[index]));
}

}  // namespace

class HtmlDocument::Arena {
 public:
  // Only the part that is used becomes resident.
  explicit Arena(std::size_t source_bytes)
      : capacity_(std::min(kMaxBytes, kBaseBytes + kBytesPerSourceByte * source_bytes)),
        bytes_(new char[capacity_]) {}

  const GumboNode* parse(std::string_view source, std::string_view name) {
    GumboOptions options = kGumboDefaultOptions;
    options.max_errors = 0;
    options.userdata = this;
    options.allocator = [](void* arena, std::size_t size) {
      return static_cast<Arena*>(arena)->allocate(size);
    };
    options.deallocator = [](void*, void*) {};
    switch (setjmp(escape_)) {
      case 0:
        return gumbo_parse_with_options(&options, source.data(), source.size())->root;
      case kTooDeep:
        throw Error("{}: elements are nested more than {} deep; close them or flatten the page",
                    name, kMaxHtmlDepth);
      default:
        throw Error("{}: the markup is too dense or tangled to parse; simplify or split the page",
                    name);
    }
  }

 private:
  enum Refusal { kTooDeep = 1, kTooDense };
  static constexpr std::size_t kBaseBytes = std::size_t{1} << 20;
  static constexpr std::size_t kBytesPerSourceByte = 128;
  static constexpr std::size_t kMaxBytes = std::size_t{2} << 30;
  static constexpr std::size_t kMaxBlocksPerNode = 50'000;  // some 7,000 attributes
  static constexpr std::size_t kAlignment = alignof(GumboNode);

  void* allocate(std::size_t size) {
    if (size + kAlignment > capacity_ - used_ || ++blocks_since_node_ > kMaxBlocksPerNode) {
      std::longjmp(escape_, kTooDense);
    }
    char* block = bytes_.get() + used_;
    used_ += (size + kAlignment - 1) / kAlignment * kAlignment;
    if (size == sizeof(GumboNode)) {
      if (depth_of(last_node_) > kMaxHtmlDepth) std::longjmp(escape_, kTooDeep);
      std::memset(block, 0, size);
      last_node_ = reinterpret_cast<std::uintptr_t>(block) - address();
      blocks_since_node_ = 0;
    }
    return block;
  }

  // A block of a node's size may be something else, so a link is followed only within the arena.
  std::size_t depth_of(std::uintptr_t offset) const {
    std::size_t depth = 0;
    for (; offset < used_ && used_ - offset >= sizeof(GumboNode) && depth <= kMaxHtmlDepth;
         ++depth) {
      std::memcpy(&offset, bytes_.get() + offset + offsetof(GumboNode, parent), sizeof offset);
      offset -= address();
    }
    return depth;
  }

  std::uintptr_t address() const { return reinterpret_cast<std::uintptr_t>(bytes_.get()); }

  std::size_t capacity_;
  std::unique_ptr<char[]> bytes_;
  std::size_t used_ = 0;
  std::uintptr_t last_node_ = UINTPTR_MAX;  // an offset
  std::size_t blocks_since_node_ = 0;
  std::jmp_buf escape_;
};

HtmlDocument::HtmlDocument(std::string utf8, std::string_view name) : source_(std::move(utf8)) {
  if (source_.size() > kMaxHtmlBytes) {
    throw Error("{}: over {} MB of HTML; split it into smaller files", name, kMaxHtmlBytes >> 20);
  }
  arena_ = std::make_unique<Arena>(source_.size());
  root_ = arena_->parse(source_, name);
}

HtmlDocument::~HtmlDocument() = default;

std::string_view HtmlNode::tag() const {
  const GumboElement* element = as_element(node_);
  return element == nullptr ? "" : gumbo_normalized_tagname(element->tag);
}

std::string_view HtmlNode::attribute(std::string_view name) const {
  const GumboElement* element = as_element(node_);
  for (unsigned i = 0; element != nullptr && i < element->attributes.length; ++i) {
    const auto* attribute = static_cast<const GumboAttribute*>(element->attributes.data[i]);
    if (name == attribute->name) return attribute->value;
  }
  return {};
}

bool HtmlNode::has_class(std::string_view name) const {
  const std::string_view classes = attribute("class");
  for (std::size_t start = 0; start < classes.size();) {
    const std::size_t end = std::min(classes.find_first_of(kHtmlSpace, start), classes.size());
    if (classes.substr(start, end - start) == name) return true;
    start = end + 1;
  }
  return false;
}

bool HtmlNode::has_end_tag() const {
  const std::string_view name = tag();
  if (name.empty()) return false;
  // Gumbo records whichever end tag closed the element, such as its parent's.
  const GumboStringPiece end = node_->v.element.original_end_tag;
  return end.length >= name.size() + 3 &&
         strncasecmp(end.data + 2, name.data(), name.size()) == 0 &&
         std::strchr("> \t\n\f\r/", end.data[name.size() + 2]) != nullptr;
}

std::string_view HtmlNode::text() const {
  const bool is_text = node_->type == GUMBO_NODE_TEXT || node_->type == GUMBO_NODE_WHITESPACE ||
                       node_->type == GUMBO_NODE_CDATA;
  return is_text ? node_->v.text.text : "";
}

std::string HtmlNode::inner_text() const {
  std::string joined;
  walk([&](HtmlNode node) {
    joined += node.text();
    return true;
  });
  return joined;
}

std::optional<HtmlNode> HtmlNode::first_child() const { return child_at(node_, 0); }

std::optional<HtmlNode> HtmlNode::next_sibling() const {
  return child_at(node_->parent, node_->index_within_parent + 1);
}

HtmlNode HtmlNode::parent() const { return HtmlNode(node_->parent); }

}  // namespace listreader::io
