#include "language/lists.hpp"

namespace listreader::language {

const WordList& ditto_words() {
  static const WordList list{"ditto"};
  return list;
}

const WordList& same_words() {
  static const WordList list{"same"};
  return list;
}

const WordList& continuation_words() {
  static const WordList list{"continuation"};
  return list;
}

const WordList& name_particles() {
  static const WordList list{"particle"};
  return list;
}

const WordList& firm_joints() {
  static const WordList list{"firm joint"};
  return list;
}

const WordList& firm_endings() {
  static const WordList list{"firm ending"};
  return list;
}

const WordList& cross_reference_words() {
  static const WordList list{"cross reference"};
  return list;
}

const WordList& register_subjects() {
  static const WordList list{"births",  "baptisms",     "marriages",     "banns", "deaths",
                             "burials", "inscriptions", "confirmations", "index"};
  return list;
}

}  // namespace listreader::language
