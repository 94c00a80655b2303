#include "formats/series_decisions.hpp"

#include "formats/json_members.hpp"

namespace listreader::formats {
namespace {

Json place_to_json(const MentionPlace& place) {
  return {{"book", place.book},           {"key", place.key},
          {"object", place.object},       {"name", place.name},
          {"quote", place.anchor.quote},  {"prefix", place.anchor.prefix},
          {"suffix", place.anchor.suffix}};
}

MentionPlace place_in(const Json& object) {
  return {object.at("book"),
          object.at("key"),
          object.at("object"),
          object.at("name"),
          {object.at("quote"), object.at("prefix"), object.at("suffix")}};
}

standards::Kind kind_in(const Json& object) {
  return standards::kind_named(object.at("kind").get<std::string>());
}

const Json::array_t& array_at(const Json& object, const char* key) {
  return object.at(key).get_ref<const Json::array_t&>();
}

}  // namespace

std::string to_json(const SeriesDecisions& decisions) {
  Json::array_t spellings;
  for (const standards::Decision& each : decisions.spellings) {
    spellings.push_back({{"kind", name_of(each.kind)},
                         {"spellings", each.spellings},
                         {"standard", each.standard},
                         {"iri", each.drops_iri ? Json() : Json(each.iri)},
                         {"whole", each.is_of_whole}});
  }
  Json::array_t authorities;
  for (const auto& [kind, names] : decisions.authorities) {
    Json::array_t listed;
    for (const auto& [name, iri, other_names] : names) {
      listed.push_back({{"name", name}, {"iri", iri}, {"other_names", other_names}});
    }
    authorities.push_back({{"kind", name_of(kind)}, {"names", std::move(listed)}});
  }
  Json::array_t links;
  for (const auto& [one, other, are_same] : decisions.links) {
    links.push_back(
        {{"one", place_to_json(one)}, {"other", place_to_json(other)}, {"same", are_same}});
  }
  return Json{{"spellings", spellings}, {"authorities", authorities}, {"links", links}}.dump();
}

void add_decisions(SeriesDecisions& decisions, const Json& object) {
  try {
    for (const Json& each : array_at(object, "spellings")) {
      decisions.spellings.push_back({kind_in(each), each.at("spellings"), each.at("standard"),
                                     text_at(each, "iri"), each.at("whole"),
                                     each.at("iri").is_null()});
    }
    for (const Json& each : array_at(object, "authorities")) {
      standards::Authority& list = decisions.authorities.emplace_back();
      list.kind = kind_in(each);
      for (const Json& name : array_at(each, "names")) {
        list.names.push_back({name.at("name"), name.at("iri"), name.at("other_names")});
      }
    }
    for (const Json& each : array_at(object, "links")) {
      decisions.links.push_back(
          {place_in(each.at("one")), place_in(each.at("other")), each.at("same")});
    }
  } catch (const Json::exception&) {
    throw io::Error(
        "a decision on values or people has a part that is missing or of the wrong type");
  }
}

void add_decisions(SeriesDecisions& decisions, const std::string& json) {
  add_decisions(decisions, Json::parse(json));
}

}  // namespace listreader::formats
