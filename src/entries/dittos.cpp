// Which field each ditto mark stands for. One pass counts which labels follow which, and a second
// gives each mark to the missing label that usually stands there. Linear in the fields.
#include "entries/dittos.hpp"

#include <algorithm>
#include <optional>

#include "text/characters.hpp"

namespace listreader::entries {
namespace {

/// A field usually stands in a place if this share of its occurrences do.
constexpr double kUsualShare = 0.25;
/// Within a record, rarer dashes than this are blanks: "John and ——".
constexpr double kDashShare = 0.1;
/// A longer record is no line of a list, and looking for its dittos would not be linear.
constexpr std::size_t kMostFields = 1000;

/// Which labels follow which, with a mark between them and without.
class Order {
 public:
  struct Follower {
    LabelId label = 0;
    int plain = 0;
    int marked = 0;
  };

  explicit Order(std::size_t labels) : followers_(labels + 1), totals_(labels + 1) {}

  /// Stands before a record's first field and after its last.
  LabelId edge() const { return followers_.size() - 1; }

  void count(LabelId label, LabelId next, bool marked) {
    std::vector<Follower>& followers = followers_[label];
    auto follower = std::ranges::find(followers, next, &Follower::label);
    if (follower == followers.end()) follower = followers.insert(follower, {next});
    ++(marked ? follower->marked : follower->plain);
    ++totals_[next];
  }

  const std::vector<Follower>& followers(LabelId label) const { return followers_[label]; }
  int total(LabelId label) const { return totals_[label]; }

  Follower pair(LabelId label, LabelId next) const {
    const auto follower = std::ranges::find(followers_[label], next, &Follower::label);
    return follower == followers_[label].end() ? Follower{next} : *follower;
  }

 private:
  std::vector<std::vector<Follower>> followers_;
  std::vector<int> totals_;
};

struct MarkedGap {
  std::uint32_t item = 0;
  LabelId before = 0;
  LabelId after = 0;
  Marks marks;
  std::uint32_t field = 0;  // how many come before it
};

class DittoFinder {
 public:
  explicit DittoFinder(const Listing& listing)
      : listing_(listing), book_(listing.document.characters()), order_(listing.labels.size()) {}

  std::vector<Ditto> find() {
    for (std::uint32_t i = 0; i < listing_.items.size(); ++i) {
      const Item& item = listing_.items[i];
      if (!item.entry->heading && item.labels.size() <= kMostFields) survey(i);
    }
    for (const MarkedGap& gap : gaps_) interpret(gap);
    std::ranges::stable_sort(dittos_, {}, &Ditto::item);
    return credible_dittos();
  }

 private:
  /// An extractor may start a record after the mark that opens its line.
  text::Range lead_of(std::uint32_t index) const {
    constexpr text::Offset kLongestLead = 16;
    const text::Record& record = *listing_.items[index].record;
    const text::Offset floor = index == 0 ? 0 : listing_.items[index - 1].record->range.end;
    text::Offset begin = record.range.begin;
    const auto opens_line = [&] { return begin == 0 || text::is_line_end(book_[begin - 1]); };
    while (!opens_line() && begin > floor && record.range.begin - begin < kLongestLead) --begin;
    return {opens_line() ? begin : record.range.begin, record.fields.front().range.begin};
  }

  void survey(std::uint32_t index) {
    const Item& item = listing_.items[index];
    const std::vector<text::Field>& fields = item.record->fields;
    note_gap({index, order_.edge(), item.labels[0], marks_in_lead(book_, lead_of(index))});
    for (std::uint32_t i = 0; i < fields.size(); ++i) {
      const bool is_last = i + 1 == fields.size();
      const text::Offset next = is_last ? item.record->range.end : fields[i + 1].range.begin;
      note_gap({index, item.labels[i], is_last ? order_.edge() : item.labels[i + 1],
                marks_in_gap(book_, {fields[i].range.end, std::max(next, fields[i].range.end)}),
                i + 1});
      if (!fields[i].reading.empty() || !may_carry(item.labels[i]) ||
          is_name(item.labels[i], fields[i].range))
        continue;
      const Marks marks = marks_in_field(book_, fields[i].range);
      if (marks.count > 0) {
        dittos_.push_back({index, item.labels[i], Ditto::Extent::field, marks.kind, i == 0, i});
      } else if (has_ditto_word(book_, fields[i].range)) {
        dittos_.push_back(
            {index, item.labels[i], Ditto::Extent::part, Marks::Kind::word, false, i});
      }
    }
  }

  /// Das and Same are names too.
  bool is_name(LabelId label, text::Range field) const {
    const form::Role role = listing_.labels[label].role;
    const std::u32string_view words = book_.substr(field.begin, field.size() + 1);
    const bool is_of_name = role >= form::Role::surname && role <= form::Role::firm;
    return is_of_name && !field.empty() && text::is_upper(words[0]) &&
           words.find(U'.') == std::u32string_view::npos;
  }

  void note_gap(const MarkedGap& gap) {
    order_.count(gap.before, gap.after, gap.marks.count > 0);
    if (gap.marks.count > 0) gaps_.push_back(gap);
  }

  bool may_carry(LabelId label) const {
    return label != order_.edge() && (!listing_.schema.form().declared ||
                                      listing_.labels[label].slot->carry != form::Carry::never);
  }

  /// The missing label that most often follows `before`, if that is its usual place. One that the
  /// book has before `after` too comes first: in "— Anna", the dash is a surname and not a title.
  std::optional<LabelId> missing_after(const Item& item, LabelId before, LabelId after,
                                       bool is_last) const {
    const Order::Follower* best = nullptr;
    const auto merit = [&](const Order::Follower& each) {
      return std::pair(is_last && order_.pair(each.label, after).plain >= kUsualShare * each.plain,
                       each.plain);
    };
    for (const Order::Follower& next : order_.followers(before)) {
      if (next.plain == 0 || !may_carry(next.label) ||
          (best != nullptr && merit(*best) >= merit(next))) {
        continue;
      }
      const double usual = kUsualShare * order_.total(next.label);
      const bool stands_there =
          next.plain >= usual || (before != order_.edge() && after != order_.edge() &&
                                  order_.pair(next.label, after).plain >= usual);
      if (stands_there && listing_.labels[next.label].type == listing_.type_of(item) &&
          !listing_.prints(item, next.label)) {
        best = &next;
      }
    }
    return best == nullptr ? std::nullopt : std::optional(best->label);
  }

  /// The surname that a record prints, if it is the one that usually opens records.
  std::optional<LabelId> own_surname(const Item& item) const {
    for (const LabelId label : item.labels) {
      const int opens = order_.pair(order_.edge(), label).plain;
      if (opens >= kUsualShare * order_.total(label) && may_carry(label) &&
          listing_.labels[label].role == form::Role::surname) {
        return label;
      }
    }
    return std::nullopt;
  }

  void interpret(const MarkedGap& gap) {
    const Item& item = listing_.items[gap.item];
    const bool leads = gap.before == order_.edge();
    if (const auto surname = leads ? own_surname(item) : std::nullopt) {
      dittos_.push_back({gap.item, *surname, Ditto::Extent::prefix, gap.marks.kind, true});
      return;
    }
    LabelId before = gap.before;
    for (int left = gap.marks.count; left > 0; --left) {
      const std::optional<LabelId> label = missing_after(item, before, gap.after, left == 1);
      if (!label) return;
      const Order::Follower closing = order_.pair(*label, gap.after);
      const bool separates = gap.marks.kind < Marks::Kind::sign && closing.marked > closing.plain;
      if (left == 1 && separates) return;
      dittos_.push_back({gap.item, *label, Ditto::Extent::gap, gap.marks.kind, leads, gap.field});
      before = *label;
    }
  }

  struct Tally {
    int records = 0;  // of a record type
    int prefixes = 0;
    int wholes = 0;  // the other dittos
    int gaps = 0;    // those of them that are no field
  };

  bool is_just_above(const Ditto& ditto, const Ditto* last_of_label) const {
    if (ditto.item == 0) return false;
    const Item& above = listing_.items[ditto.item - 1];
    return above.entry->heading || listing_.prints(above, ditto.label) ||
           (last_of_label != nullptr && last_of_label->item + 1 == ditto.item);
  }

  /// A dash is also printed for an unknown name or date, and any mark may be a speck.
  bool is_credible(const Ditto& ditto, const std::vector<Tally>& tallies, bool has_source) const {
    const LabelTable::Info& info = listing_.labels[ditto.label];
    const Tally& tally = tallies[ditto.label];
    if (ditto.extent == Ditto::Extent::prefix) return tally.prefixes <= tally.wholes;
    const int occurrences = order_.total(ditto.label) + tally.gaps;
    const bool is_column = 2 * occurrences >= tallies[info.type].records;
    if (ditto.extent != Ditto::Extent::gap && ditto.kind >= Marks::Kind::word) return true;
    if (ditto.kind >= Marks::Kind::sign)
      return is_column || has_source || ditto.kind == Marks::Kind::word;
    if (info.date_part || info.role == form::Role::given_name) {
      return ditto.kind == Marks::Kind::dash && is_column && 3 * tally.wholes >= occurrences;
    }
    if (ditto.leads) return is_column || has_source;
    return is_column && tally.wholes >= kDashShare * occurrences &&
           (listing_.schema.form().declared || ditto.kind == Marks::Kind::dash);
  }

  std::vector<Ditto> credible_dittos() const {
    std::vector<Tally> tallies(listing_.labels.size());
    for (const Item& item : listing_.items) {
      tallies[listing_.type_of(item)].records += item.entry->heading ? 0 : 1;
    }
    for (const Ditto& ditto : dittos_) {
      Tally& tally = tallies[ditto.label];
      ++(ditto.extent == Ditto::Extent::prefix ? tally.prefixes : tally.wholes);
      tally.gaps += ditto.extent == Ditto::Extent::gap ? 1 : 0;
    }
    std::vector<Ditto> credible;
    std::vector<const Ditto*> last(tallies.size());
    for (const Ditto& ditto : dittos_) {
      if (!is_credible(ditto, tallies, is_just_above(ditto, last[ditto.label]))) continue;
      credible.push_back(ditto);
      last[ditto.label] = &ditto;
    }
    return credible;
  }

  const Listing& listing_;
  std::u32string_view book_;
  Order order_;
  std::vector<MarkedGap> gaps_;
  std::vector<Ditto> dittos_;
};

}  // namespace

std::vector<Ditto> find_dittos(const Listing& listing) { return DittoFinder(listing).find(); }

}  // namespace listreader::entries
