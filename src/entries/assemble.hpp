// An entry is a record as it is stored and exported: with its text, its cleaned values, its boxes,
// and what its list leaves unsaid. A method says where the fields are; this module makes rows of
// them, each with the chance that all of it is right.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "entries/entry.hpp"
#include "form/form.hpp"
#include "methods/extractor.hpp"
#include "text/document.hpp"
#include "text/record.hpp"

namespace listreader::entries {

/// The key of a record that is first found at `start`.
std::string default_key(text::Position start);

/// Settles all that a book's entries say, and then makes each one when it is asked for. So a caller
/// that stores them need never hold them all.
class Assembler {
 public:
  /// There is an entry for each record that lies in no excluded section. Sections are in the order
  /// of the text; answers are in any. The document and the sections must outlive the assembler.
  Assembler(const text::Document& document, const form::Form& form,
            std::span<const text::Section> sections, std::span<const text::Answer> answers,
            methods::Extraction extraction);
  Assembler(Assembler&&) noexcept;
  ~Assembler();

  std::size_t size() const;
  /// Of all the entries, without the carried ones.
  std::size_t count_fields() const;
  /// Of all fields, carried ones too, in the order of their first use.
  std::vector<std::string> labels() const;
  /// The expected F1 of the entries' facts, carried ones too, from 0 to 1, if the method can tell.
  std::optional<double> estimated_accuracy() const;

  /// Asks for the key of each entry in turn, in place of its default one.
  void set_keys(const std::function<std::string(text::Span)>& key_at);

  /// What is known of an entry without spelling it out.
  struct Brief {
    const text::Record* record = nullptr;  // as the method found it
    bool heading = false;
    bool answered = false;
    bool unchecked_section = false;
  };

  // Entries count from 0. Threads may call these together.
  Brief brief(std::size_t at) const;
  Entry entry(std::size_t at) const;
  /// Those from `first` up to `end`, which is quicker than asking for each.
  void for_each(std::size_t first, std::size_t end,
                const std::function<void(const Entry&)>& take) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

struct Assembly {
  std::vector<Entry> entries;
  std::optional<double> estimated_accuracy;
};

/// All the entries at once.
Assembly assemble_entries(const text::Document& document, const form::Form& form,
                          std::span<const text::Section> sections,
                          std::span<const text::Answer> answers, methods::Extraction extraction);

}  // namespace listreader::entries
