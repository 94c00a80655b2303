#include "active/refined_lessons.hpp"

#include <algorithm>
#include <functional>
#include <set>

#include "form/label.hpp"

namespace listreader::active {
namespace {

using tagger::Corpus;
using tagger::Key;
using tagger::Label;
using tagger::Labels;
using tagger::Lessons;
using tagger::TaggedRecord;

Labels labels_of(std::span<const AnsweredSource> sources) {
  std::set<std::string> names;
  for (const AnsweredSource& source : sources) {
    for (const text::Answer& answer : *source.answers) {
      for (const text::Field& field : answer.record.fields) {
        names.insert(form::without_subscripts(field.label));
      }
    }
  }
  return Labels(names);
}

/// A token that two fields share goes to the first, and a field of punctuation alone is left out.
void add_lesson(const Corpus& corpus, std::size_t source, const text::Document& document,
                const text::Answer& answer, Lessons& lessons) {
  TaggedRecord record{corpus.tokens_in(source, answer.record.range)};
  for (const text::Field& field : whole_fields(document, answer.record)) {
    tagger::Run tokens = corpus.tokens_in(source, field.range);
    if (!record.fields.empty())
      tokens.begin = std::max(tokens.begin, record.fields.back().tokens.end);
    if (tokens.begin >= tokens.end) continue;
    record.fields.push_back({tokens, lessons.labels.find(form::without_subscripts(field.label))});
  }
  if (record.tokens.empty() || record.fields.empty() != answer.record.fields.empty()) return;
  lessons.records.push_back(std::move(record));
  std::vector<Label>& unasked = lessons.unasked.emplace_back();
  for (const std::string& name : answer.unasked_labels) {
    const Label label = lessons.labels.find(name);
    if (label != tagger::kRecord) unasked.push_back(label);
  }
}

/// The groups that a section's answers use, such as Person.BirthDate, or a lone field.
struct Usage {
  std::set<Key> groups;
  std::set<Key> unannounced;  // those that no word of the text introduces
};

Key group_of(const tagger::Path& path) {
  return path.depth > 2 ? path.parent : tagger::mix(path.parent, path.leaf);
}

/// Also counts the zone's answers.
Usage survey(tagger::Zone& zone, const Lessons& lessons) {
  Usage usage;
  for (const TaggedRecord& record : lessons.records) {
    if (!zone.tokens.contains(record.tokens.begin)) continue;
    ++(record.fields.empty() ? zone.refusals : zone.answered_records);
    std::set<Key> met;
    tagger::Index last_end = record.tokens.begin;
    for (const tagger::TaggedField& field : record.fields) {
      const Key group = group_of(lessons.labels[field.label]);
      usage.groups.insert(group);
      if (met.insert(group).second && field.tokens.begin == last_end)
        usage.unannounced.insert(group);
      last_end = field.tokens.end;
    }
  }
  return usage;
}

/// Pairs of groups that only the section tells apart, as a register's BirthDate and DeathDate:
/// they have a field of the same name, no word announces them, and no section has both so.
std::set<std::pair<Key, Key>> find_rivals(const Labels& labels, const std::vector<Usage>& usages,
                                          const Usage& anywhere) {
  std::set<std::pair<Key, Key>> rivals;
  for (Label one = 1; one < labels.size(); ++one) {
    for (Label other = 1; other < labels.size(); ++other) {
      if (one == other || labels[one].leaf != labels[other].leaf) continue;
      const Key first = group_of(labels[one]);
      const Key second = group_of(labels[other]);
      const auto has_both = [&](const Usage& usage) {
        return usage.unannounced.contains(first) && usage.unannounced.contains(second);
      };

      if (anywhere.unannounced.contains(second) && std::ranges::none_of(usages, has_both)) {
        rivals.emplace(first, second);
      }
    }
  }
  return rivals;
}

std::vector<tagger::Zone> make_zones(const Corpus& corpus, std::span<const text::Section> sections,
                                     const Lessons& lessons) {
  const Labels& labels = lessons.labels;
  std::vector<tagger::Zone> zones;
  std::vector<Usage> usages;
  for (const text::Section& section : sections) {
    zones.push_back({corpus.tokens_in(0, section.range), {tagger::kRecord}});
    usages.push_back(survey(zones.back(), lessons));
  }
  tagger::Zone everywhere{{0, static_cast<tagger::Index>(corpus.tokens.size())}};
  const auto rivals = find_rivals(labels, usages, survey(everywhere, lessons));
  for (std::size_t at = 0; at < sections.size(); ++at) {
    if (sections[at].excluded) continue;

    std::vector<Label> allowed;
    for (Label label = 1; label < labels.size(); ++label) {
      const Key group = group_of(labels[label]);
      const bool is_displaced = !usages[at].groups.contains(group) &&
                                std::ranges::any_of(usages[at].unannounced, [&](Key used) {
                                  return rivals.contains({used, group});
                                });
      if (!is_displaced) allowed.push_back(label);
    }
    const auto is_of_type = [&](Label label) {
      return form::record_type_of(labels[label].name) == sections[at].record_type;
    };
    if (std::ranges::any_of(allowed, is_of_type)) std::erase_if(allowed, std::not_fn(is_of_type));
    zones[at].labels.insert(zones[at].labels.end(), allowed.begin(), allowed.end());
  }
  return zones;
}

}  // namespace

std::vector<text::Field> whole_fields(const text::Document& document, const text::Record& record) {
  std::vector<text::Field> fields;
  for (const text::Field& field : record.fields) {
    const bool continues = !fields.empty() && fields.back().label == field.label &&
                           document.position(fields.back().range.begin).page !=
                               document.position(field.range.begin).page;
    if (continues) {
      fields.back().range.end = field.range.end;
    } else {
      fields.push_back(field);
    }
  }
  return fields;
}

Lessons make_lessons(const Corpus& corpus, std::span<const AnsweredSource> sources,
                     const Background& background) {
  Lessons lessons{labels_of(sources)};
  for (std::size_t source = 0; source < sources.size(); ++source) {
    for (const text::Answer& answer : *sources[source].answers) {
      add_lesson(corpus, source, *sources[source].document, answer, lessons);
    }
  }
  lessons.zones = make_zones(corpus, background.sections, lessons);
  lessons.borrows = sources.size() > 1;
  for (const Lexicon& lexicon : background.lexicons)
    lessons.lexicons.push_back(lessons.labels.find(lexicon.label));
  return lessons;
}

bool is_covered(const tagger::Zone& zone, const Lessons& lessons) {
  return zone.answered_records > 0 || lessons.borrows;
}

}  // namespace listreader::active
