#include "rdf/triple_writer.hpp"

#include <fmt/format.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <cmath>

#include "io/error.hpp"
#include "io/strings.hpp"
#include "rdf/serd_text.hpp"
#include "rdf/vocabulary.hpp"

namespace listreader::rdf {
namespace {

constexpr std::size_t kWriterBufferBytes = std::size_t{64} << 10;

// Turtle writes these bare, so only canonical values may be passed with them.
const Iri kBareInteger = kXsd / "integer";
const Iri kBareDecimal = kXsd / "decimal";
const Iri kBareBoolean = kXsd / "boolean";
const Iri kNil = kRdf / "nil";

/// Stores answer queries in XML 1.0, which has no way to write the other characters.
bool is_xml_character(UChar32 character) {
  if (character < ' ') return character == '\t' || character == '\n' || character == '\r';
  return character != 0xFFFE && character != 0xFFFF;
}

/// `text` itself if XML can hold it, or else a mended copy in `scratch`. One character stands for
/// one, so that offsets hold.
std::string_view mended(std::string_view text, std::string& scratch) {
  scratch.clear();
  std::size_t copied = 0;
  for (std::size_t next = 0; next < text.size();) {
    const std::size_t start = next;
    UChar32 character = 0;
    U8_NEXT(as_bytes(text.data()), next, text.size(), character);
    if (is_xml_character(character)) continue;
    const bool ends_line = character == '\f' || character == '\v';
    scratch.append(text, copied, start - copied).append(ends_line ? "\n" : "\uFFFD");
    copied = next;
  }
  return copied == 0 ? text : scratch.append(text, copied);
}

/// Whether every parser reads `name` after a prefix without escapes.
bool is_plain_local_name(std::string_view name) {
  const auto is_word = [](char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
           (byte >= '0' && byte <= '9') || byte == '_';
  };
  return !name.empty() && is_word(name.front()) && is_word(name.back()) &&
         std::all_of(name.begin(), name.end(),
                     [&](char byte) { return is_word(byte) || byte == '-' || byte == '.'; });
}

/// Serd writes it as (), which only a subject or an object may be.
void refuse_nil(const Iri& iri) {
  if (iri == kNil) throw io::Error("rdf:nil cannot be a property, a datatype or a graph");
}

/// A language's code, perhaps with a script and a region.
bool is_language_tag(std::string_view tag) {
  if (tag.empty() || tag.ends_with('-')) return false;
  for (std::size_t longest = 3; !tag.empty(); longest = 4) {
    const std::string part = io::ascii_lower(io::take_until(tag, '-'));
    if (part.size() < 2 || part.size() > longest ||
        part.find_first_not_of("abcdefghijklmnopqrstuvwxyz") != std::string::npos) {
      return false;
    }
  }
  return true;
}

SerdSyntax serd_syntax(Syntax syntax) {
  constexpr SerdSyntax kSyntaxes[] = {SERD_TURTLE, SERD_NTRIPLES, SERD_NQUADS, SERD_TRIG};
  return kSyntaxes[static_cast<int>(syntax)];
}

}  // namespace

std::optional<Syntax> syntax_named(std::string_view name) {
  if (name == "turtle") return Syntax::turtle;
  if (name == "ntriples") return Syntax::ntriples;
  if (name == "nquads") return Syntax::nquads;
  if (name == "trig") return Syntax::trig;
  return std::nullopt;
}

class TripleWriter::Serializer {
 public:
  Serializer(io::Sink& sink, Syntax syntax, const Iri& graph, std::vector<Prefix> prefixes)
      : sink_(sink),
        graph_(syntax == Syntax::nquads || syntax == Syntax::trig ? graph.text() : ""),
        environment_(serd_env_new(nullptr), serd_env_free),
        writer_(serd_writer_new(serd_syntax(syntax), SERD_STYLE_ABBREVIATED, environment_.get(),
                                nullptr, collect, &buffer_),
                serd_writer_free) {
    refuse_nil(graph);
    if (syntax != Syntax::turtle && syntax != Syntax::trig) return;
    for (Prefix& prefix : prefixes) declare(std::move(prefix));
  }

  void write(const Iri& subject, const Iri& predicate, const SerdNode& object,
             const SerdNode* datatype = nullptr, const SerdNode* language = nullptr) {
    refuse_nil(predicate);
    const SerdNode graph = serd_node(SERD_URI, graph_);
    const SerdNode short_subject = shortened(subject, subject_scratch_);
    const SerdNode short_predicate = predicate == kType ? serd_node(SERD_URI, kType.text())
                                                        : shortened(predicate, predicate_scratch_);
    const std::size_t start = buffer_.size();
    check(serd_writer_write_statement(writer_.get(), 0, graph_.empty() ? nullptr : &graph,
                                      &short_subject, &short_predicate, &object, datatype,
                                      language));
    if (object.type == SERD_LITERAL && text_of(object).find('<') != std::string_view::npos) {
      hide_tags(start);
    }
    ++count_;
    if (buffer_.size() >= kWriterBufferBytes) flush();
  }

  void write_bare(const Iri& subject, const Iri& predicate, std::string_view canonical,
                  const Iri& datatype) {
    const SerdNode type = serd_node(SERD_URI, datatype.text());
    write(subject, predicate, serd_node(SERD_LITERAL, canonical), &type);
  }

  SerdNode object(const Iri& iri) { return shortened(iri, object_scratch_); }
  SerdNode literal(std::string_view text) {
    return serd_node(SERD_LITERAL, mended(text, literal_scratch_));
  }

  void finish() {
    check(serd_writer_finish(writer_.get()));
    flush();
  }

  std::size_t count() const { return count_; }

 private:
  /// The sink is written outside Serd, which an exception must not cross.
  static std::size_t collect(const void* bytes, std::size_t size, void* buffer) {
    static_cast<std::string*>(buffer)->append(static_cast<const char*>(bytes), size);
    return size;
  }

  static void check(SerdStatus status) {
    if (status == SERD_SUCCESS) return;
    throw io::Error("writing RDF: {}", reinterpret_cast<const char*>(serd_strerror(status)));
  }

  void declare(Prefix prefix) {
    const bool taken = std::any_of(prefixes_.begin(), prefixes_.end(),
                                   [&](const Prefix& other) { return other.name == prefix.name; });
    // Some parsers take a keyword before a colon for the keyword.
    if (taken || prefix.name.find_first_not_of("abcdefghijklmnopqrstuvwxyz") != std::string::npos ||
        prefix.name == "a" || prefix.name == "true" || prefix.name == "false" ||
        prefix.name == "base" || prefix.name == "prefix" || prefix.name == "graph") {
      return;
    }
    const SerdNode name = serd_node(SERD_LITERAL, prefix.name);
    const SerdNode start = serd_node(SERD_URI, prefix.start.text());
    check(serd_writer_set_prefix(writer_.get(), &name, &start));
    prefixes_.push_back(std::move(prefix));
  }

  /// Serd itself shortens only names of letters and digits, which would leave out every record.
  SerdNode shortened(const Iri& iri, std::string& scratch) const {
    const std::string_view text = iri.text();
    for (const Prefix& prefix : prefixes_) {
      const std::string& start = prefix.start.text();
      if (text.size() <= start.size() || text[start.size() - 1] != start.back()) continue;
      if (text.starts_with(start) && is_plain_local_name(text.substr(start.size()))) {
        scratch.assign(prefix.name).append(1, ':').append(text.substr(start.size()));
        return serd_node(SERD_CURIE, scratch);
      }
    }
    return serd_node(SERD_URI, text);
  }

  /// Virtuoso guesses the syntax from the content, and takes a literal with <html> for a web page.
  void hide_tags(std::size_t statement) {
    const std::size_t open = buffer_.find('"', statement);
    const std::size_t size = buffer_.rfind('"') - open;
    std::string literal;
    for (const char byte : std::string_view(buffer_).substr(open, size)) {
      literal += byte == '<' ? std::string_view("\\u003C") : std::string_view(&byte, 1);
    }
    buffer_.replace(open, size, literal);
  }

  void flush() {
    sink_.write(buffer_);
    buffer_.clear();
  }

  io::Sink& sink_;
  std::string graph_;  // empty in a syntax without graphs
  std::vector<Prefix> prefixes_;
  std::string buffer_;
  std::string subject_scratch_, predicate_scratch_, object_scratch_, literal_scratch_;
  std::size_t count_ = 0;
  std::unique_ptr<SerdEnv, void (*)(SerdEnv*)> environment_;
  std::unique_ptr<SerdWriter, void (*)(SerdWriter*)> writer_;
};

TripleWriter::TripleWriter(io::Sink& sink, Syntax syntax, const Iri& graph,
                           std::vector<Prefix> prefixes)
    : serializer_(std::make_unique<Serializer>(sink, syntax, graph, std::move(prefixes))) {}

TripleWriter::~TripleWriter() = default;

void TripleWriter::add(const Iri& subject, const Iri& predicate, const Iri& object) {
  serializer_->write(subject, predicate, serializer_->object(object));
}

void TripleWriter::add_text(const Iri& subject, const Iri& predicate, std::string_view text) {
  serializer_->write(subject, predicate, serializer_->literal(text));
}

void TripleWriter::add_text(const Iri& subject, const Iri& predicate, std::string_view text,
                            std::string_view language) {
  const std::string tag = is_language_tag(language) ? io::ascii_lower(language) : "und";
  const SerdNode node = serd_node(SERD_LITERAL, tag);
  serializer_->write(subject, predicate, serializer_->literal(text), nullptr, &node);
}

void TripleWriter::add_typed(const Iri& subject, const Iri& predicate, std::string_view lexical,
                             const Iri& datatype) {
  if (datatype == kBareInteger || datatype == kBareDecimal || datatype == kBareBoolean) {
    throw io::Error("{}: Serd would write this type unquoted; add it as a value", datatype.text());
  }
  refuse_nil(datatype);
  const SerdNode type = serializer_->object(datatype);
  serializer_->write(subject, predicate, serializer_->literal(lexical), &type);
}

void TripleWriter::add_integer(const Iri& subject, const Iri& predicate, std::int64_t value) {
  serializer_->write_bare(subject, predicate, fmt::format_int(value).c_str(), kBareInteger);
}

void TripleWriter::add_decimal(const Iri& subject, const Iri& predicate, double value) {
  if (!std::isfinite(value)) throw io::Error("{}: {} is not a decimal", subject.text(), value);
  std::string digits = fmt::format("{:.3f}", value);
  digits.resize(std::max(digits.find_last_not_of('0'), digits.find('.') + 1) + 1);
  serializer_->write_bare(subject, predicate, digits, kBareDecimal);
}

void TripleWriter::add_boolean(const Iri& subject, const Iri& predicate, bool value) {
  serializer_->write_bare(subject, predicate, value ? "true" : "false", kBareBoolean);
}

void TripleWriter::finish() { serializer_->finish(); }

std::size_t TripleWriter::triple_count() const { return serializer_->count(); }

}  // namespace listreader::rdf
