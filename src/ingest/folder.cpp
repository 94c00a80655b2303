#include "ingest/folder.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "ingest/images.hpp"
#include "ingest/names.hpp"
#include "io/strings.hpp"

namespace listreader::ingest {
namespace {

// A file that cannot be opened is taken for text, so that reading it says what is wrong.
Format guess_format(const Place& file, const Options& options) {
  try {
    return format_of(file.input(options));
  } catch (const io::Error&) {
    return Format::plain_text;
  }
}

bool is_page_image(const Item& item) {
  return item.format == Format::image && leaf_count(item.place) <= 1;
}

bool holds_only_images(const Place& folder) {
  return std::ranges::all_of(folder.entries(),
                             [](const Place& entry) { return has_image_extension(entry.path); });
}

template <typename Predicate>
void set_aside(Contents& contents, Predicate is_other) {
  std::vector<Item> kept;
  for (const Item& item : contents.documents) {
    if (is_other(item)) {
      contents.others.push_back(item.place);
    } else {
      kept.push_back(item);
    }
  }
  contents.documents = std::move(kept);
}

// A damaged file in a series of good ones stays, to fail its book: a page must not go missing.
void set_aside_unknown(Contents& contents) {
  std::set<std::string> patterns;
  for (const Item& item : contents.documents) {
    if (item.format != Format::unknown) patterns.insert(name_pattern(item.place.path));
  }
  if (patterns.empty()) return;
  set_aside(contents, [&](const Item& item) {
    return item.format == Format::unknown && !patterns.contains(name_pattern(item.place.path));
  });
}

void set_aside_copies(Contents& contents) {
  // A damaged transcription is to be reported, not replaced by what Tesseract makes of its scan.
  const auto rank = [](const Item& item) {
    return item.format == Format::unknown ? Format::pdf : item.format;
  };
  std::map<std::string, Item> best;
  for (const Item& item : contents.documents) {
    Item& holder = best.emplace(family_of(item.place.path), item).first->second;
    if (rank(item) < rank(holder)) holder = item;
  }
  set_aside(contents, [&](const Item& item) {
    return best[family_of(item.place.path)].place.path != item.place.path;
  });
  std::erase_if(contents.folders, [&](const Place& folder) {
    return best.contains(family_of(folder.path)) && holds_only_images(folder);
  });
}

bool is_plain_text_within(const Item& item, const Options& options, std::size_t bytes) {
  if (item.format != Format::plain_text) return false;
  try {
    const std::string start = item.place.input(options).start();
    return start.size() < bytes && io::trim(start).find('\f') == std::string_view::npos;
  } catch (const io::Error&) {
    return false;  // reading it will say what is wrong
  }
}

// A short text without a number in its name, among numbered pages.
void set_aside_notes(Contents& contents, const Options& options) {
  constexpr std::size_t kLongestNote = 8000;
  const auto is_numbered = [](const Item& item) { return has_page_number(item.place.path); };
  if (std::ranges::all_of(contents.documents, is_numbered)) return;
  std::map<std::string, std::size_t> series;
  for (const Item& item : contents.documents) {
    if (!is_numbered(item) || item.format == Format::pdf || item.format >= Format::archive) {
      continue;
    }
    if (item.format != Format::plain_text ||
        is_plain_text_within(item, options, kLongestPlainPage)) {
      ++series[name_pattern(item.place.path)];
    }
  }
  if (std::ranges::none_of(series, [](const auto& each) { return each.second >= 2; })) return;
  set_aside(contents, [&](const Item& item) {
    return !is_numbered(item) && is_plain_text_within(item, options, kLongestNote);
  });
}

// Beside any text, the images of single pages are its scans.
void set_aside_scans(Contents& contents) {
  const auto is_text = [](const Item& item) { return item.format <= Format::pdf; };
  if (std::ranges::any_of(contents.documents, is_text)) set_aside(contents, is_page_image);
}

Contents own_contents(const Place& folder, const Options& options) {
  Contents contents{folder};
  for (const Place& entry : folder.entries()) {
    std::error_code ignored;
    if (entry.is_folder()) {
      contents.folders.push_back(entry);
    } else if (entry.is_file() || !std::filesystem::exists(entry.path, ignored)) {
      const Format format = guess_format(entry, options);
      (format == Format::mets ? contents.mets : contents.documents).push_back({entry, format});
    }
  }
  set_aside_unknown(contents);
  set_aside_copies(contents);
  set_aside_notes(contents, options);
  set_aside_scans(contents);
  return contents;
}

Format best_format(const Contents& contents) {
  Format best = Format::unknown;
  for (const Item& item : contents.documents) best = std::min(best, item.format);
  return best;
}

}  // namespace

// An export keeps each format in a folder of its own. The best one is the book.
Contents survey(const Place& folder, const Options& options) {
  Contents contents = own_contents(folder, options);
  for (const Place& part : std::exchange(contents.folders, {})) {
    const bool is_named_so = is_text_folder(part.path) || is_scan_folder(part.path);
    Contents inner = is_named_so ? own_contents(part, options) : Contents{};
    if (!is_named_so || !inner.folders.empty() || !inner.mets.empty()) {
      contents.folders.push_back(part);
      continue;
    }
    if (best_format(inner) < best_format(contents)) {
      std::swap(contents.documents, inner.documents);
      contents.text_folder = part;
    }
    for (const Item& item : inner.documents) contents.others.push_back(item.place);
    std::ranges::move(inner.others, std::back_inserter(contents.others));
  }
  return contents;
}

bool accompanies_sibling(const Place& entry) {
  const bool is_folder = entry.is_folder();
  if (is_folder && !holds_only_images(entry)) return false;
  const Format format = is_folder ? Format::image : guess_format(entry, {});
  if (format == Format::unknown) return false;
  const std::string family = family_of(entry.path);
  const auto may_own_it = [&](const std::filesystem::directory_entry& each) {
    return format == Format::image ? !has_image_extension(each.path())
                                   : family_of(each.path()) == family;
  };
  return std::ranges::any_of(entry.parent().entries(may_own_it), [&](const Place& sibling) {
    if (!sibling.is_file()) return false;
    const Format other = guess_format(sibling, {});
    if (family_of(sibling.path) == family) return other < format;
    if (!is_transcription(other)) return false;
    // Page images are numbered after their transcription, or named in it.
    return is_scan_folder(entry.path) || family.starts_with(family_of(sibling.path) + '_') ||
           (other != Format::plain_text &&
            sibling.input().start().find(entry.path.stem().native() + '.') != std::string::npos);
  });
}

}  // namespace listreader::ingest
