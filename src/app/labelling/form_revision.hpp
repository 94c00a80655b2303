// Changing a form in the middle of labelling.
#pragma once

#include "app/forms.hpp"
#include "store/books.hpp"
#include "store/history.hpp"

namespace listreader::app {

// In both of these the book and its shared work are locked.

/// Stores a form whose fields may have been renamed, nested or added, and moves the labels of the
/// answers and sections with them.
void store_revision(store::Transaction& transaction, const store::Book& book,
                    const form::Form& form, const Moves& moves);

/// Takes back a step's change of the form, or makes it again. Returns false, and leaves the form,
/// if another volume has changed it since, has answers that need it, or did not share it then.
bool reverse_form_change(store::Transaction& transaction, const store::Book& book,
                         store::FormChange change, bool takes_back);

}  // namespace listreader::app
