#include "stacking/ensemble_form.h"

#include "arrays/array_names.h"
#include "execution/pipeline.h"
#include "litho/base/error.h"
#include "litho/formats/file_pattern.h"
#include "litho/spelling/letters.h"
#include "litho/stack/names.h"
#include "stacking/stack_description.h"

#include <vtkAbstractArray.h>
#include <vtkDataSet.h>
#include <vtkDataSetAttributes.h>

#include <algorithm>
#include <map>

namespace litho
{
namespace
{

using From = RealizationsFrom;
using Forms = std::vector<EnsembleForm>;

constexpr std::string_view appended = "_input_";
constexpr const char* digits = "0123456789";
/// So few components or numbered arrays may as well be a vector, or different properties.
constexpr std::size_t too_few_to_tell = 3;

bool is_bookkeeping(std::string_view name)
{
  return name.empty() || name.starts_with("vtk") || name == "ConnectivityFlags" ||
         name == "BLOCK_I" || name == "BLOCK_J" || name == "BLOCK_K";
}

/// Each of the user's arrays, read as one realization a component.
Forms arrays_of(vtkDataSet* grid)
{
  Forms found;
  for (const int association : {vtkDataObject::CELL, vtkDataObject::POINT})
  {
    vtkDataSetAttributes* attributes = grid->GetAttributes(association);
    for (int index = 0; index < attributes->GetNumberOfArrays(); ++index)
    {
      vtkAbstractArray* array = attributes->GetAbstractArray(index);
      const std::string name = array->GetName() ? array->GetName() : "";
      if (!is_bookkeeping(name))
        found.push_back({From::Components, association, {name}, name,
          static_cast<std::size_t>(array->GetNumberOfComponents())});
    }
  }
  return found;
}

/// A name with `*` for its last number.
std::string pattern_of(const std::string& name)
{
  const std::size_t last = name.find_last_of(digits);
  if (last == std::string::npos)
    return name;
  const std::size_t first = name.find_last_not_of(digits, last) + 1;
  return text(name.substr(0, first), '*', name.substr(last + 1));
}

/// Groups the one-component arrays whose names differ only in a number, in that number's order.
Forms families_of(const Forms& arrays)
{
  // Append Attributes makes lith, lith_input_1, ...; other numbers then belong to the name.
  const bool were_appended = std::any_of(arrays.begin(), arrays.end(),
    [](const EnsembleForm& array) { return array.label.find(appended) != std::string::npos; });
  Forms families;
  std::map<std::pair<int, std::string>, std::size_t> places;
  for (const EnsembleForm& array : arrays)
  {
    if (array.realizations != 1)
      continue;
    const std::string pattern = were_appended
                                  ? array.label.substr(0, array.label.find(appended)) + "*"
                                  : pattern_of(array.label);
    const auto [place, is_new] =
      places.try_emplace({array.association, folded(pattern)}, families.size());
    if (is_new)
      families.push_back({From::Arrays, array.association, {}, pattern, 0});
    families[place->second].arrays.push_back(array.label);
    ++families[place->second].realizations;
  }
  for (EnsembleForm& family : families)
    std::ranges::sort(family.arrays, formats::in_numeric_order);
  return families;
}

std::string list(const Forms& forms)
{
  std::vector<std::string> choices;
  for (const EnsembleForm& form : forms)
    choices.push_back(form.realizations == 1
                        ? text("'", form.arrays[0], "'")
                        : text("'", form.label, "' (", form.realizations,
                            form.from == From::Arrays ? " arrays)" : " components)"));
  return listed(choices);
}

Forms keep(Forms forms, const auto& wanted)
{
  std::erase_if(forms, [&](const EnsembleForm& form) { return !wanted(form); });
  return forms;
}

/// Those that the user's name stands for: by an array's exact name, or else by their start.
Forms named(const Forms& forms, const FormChoice& choice)
{
  Forms found = keep(forms, [&](const EnsembleForm& form) {
    return std::count(form.arrays.begin(), form.arrays.end(), choice.array) > 0;
  });
  // The reader spells out what an array's name cannot hold.
  if (const std::string spelt = array_name(choice.array); found.empty())
    found = keep(forms, [&](const EnsembleForm& form) { return form.label == spelt; });
  if (found.empty())
    found = keep(forms, [&](const EnsembleForm& form) {
      return folded(property_name(form.label)) == folded(choice.array);
    });
  if (found.empty())
    found = keep(forms, [&](const EnsembleForm& form) {
      return form.from == From::Arrays && form.realizations > 1 &&
             form.label.starts_with(choice.array);
    });
  if (found.empty())
    throw Error("The input has no array '", choice.array, "'. It has ", list(forms), ".");
  const Forms preferred =
    keep(found, [&](const EnsembleForm& form) { return form.association == choice.association; });
  return preferred.empty() ? found : preferred;
}

EnsembleForm only(const Forms& forms)
{
  if (forms.size() > 1)
    throw Error("The input has several properties: ", list(forms), ". Choose one as Array.");
  return forms.front();
}

EnsembleForm arrays_matching(const Forms& arrays, const std::string& pattern)
{
  EnsembleForm form{From::Arrays, 0, {}, pattern, 0};
  for (const EnsembleForm& array : arrays)
    if (array.realizations == 1 && matches_pattern(pattern, array.label))
    {
      if (!form.arrays.empty() && form.association != array.association)
        throw Error(
          "Both cell and point arrays match '", pattern, "'. Keep one kind with Pass Arrays.");
      form.association = array.association;
      form.arrays.push_back(array.label);
      ++form.realizations;
    }
  if (form.arrays.empty())
    throw Error("No array matches '", pattern, "'. The input has ", list(arrays), ".");
  return form;
}

EnsembleForm within_one_data_set(const Forms& arrays, const FormChoice& choice)
{
  if (choice.array.find('*') != std::string::npos)
    return arrays_matching(arrays, choice.array);
  Forms forms = families_of(arrays);
  for (const EnsembleForm& array : arrays)
    if (array.realizations > 1)
      forms.push_back(array);
  if (!choice.array.empty())
    forms = named(forms, choice);

  const Forms ensembles = keep(forms, [&](const EnsembleForm& form) {
    return form.realizations > 1 && (choice.from == From::Automatic || choice.from == form.from);
  });
  if (ensembles.empty() && choice.from == From::Arrays && choice.array.empty())
    return arrays_matching(arrays, "*");
  if (ensembles.empty())
    throw Error("The input holds a single realization of ", list(forms),
      ", and at least 2 are needed. In the reader, tick All Folders or put * for the number in "
      "File Name; or open the files as a series, or group the data sets. If each array is a "
      "realization, set Realizations From to Arrays",
      choice.panel, ".");
  if (choice.from == From::Automatic && ensembles[0].realizations <= too_few_to_tell)
    return only(forms);
  return only(ensembles);
}

void check_paired(const EnsembleForm& form, const EnsembleForm& first)
{
  if (form.association != first.association)
    throw Error("One of '", form.label, "' and '", first.label,
      "' is on cells, and the other on points. All properties of a stack must be on the same.");
  if (form.realizations != first.realizations)
    throw Error("There are ", form.realizations, " realizations of '", form.label, "', but ",
      first.realizations, " of '", first.label, "'.");
  const auto shift = [&](std::size_t place) {
    return last_number(form.arrays[place]).value_or(0) -
           last_number(first.arrays[place]).value_or(0);
  };
  for (std::size_t place = 1; place < std::min(form.arrays.size(), first.arrays.size()); ++place)
    if (shift(place) != shift(0))
      throw Error("The arrays '", form.arrays[place], "' and '", first.arrays[place],
        "' would be taken for one realization. Each property needs the same realizations.");
}

} // namespace

Forms find_forms(vtkDataSet* first, std::size_t time_steps, std::size_t blocks,
  const FormChoice& choice, const std::vector<std::string>& more)
{
  const auto form_of = [&](const std::string& name, int association) {
    FormChoice next = choice;
    next.array = name;
    next.association = association;
    return find_form(first, time_steps, blocks, next);
  };
  FormChoice rest = choice;
  if (choice.array.empty() && choice.more_are_others)
  {
    for (const std::string& name : more)
      std::ranges::copy(form_of(name, choice.association).arrays, std::back_inserter(rest.others));
    const auto is_unsettled = [&](const FormChoice& tried) {
      return fault_of([&] { std::ignore = find_form(first, time_steps, blocks, tried); });
    };
    if (!more.empty() && is_unsettled(rest))
      rest = choice;
    if (more.size() > 1 && is_unsettled(rest))
      rest.array = more[0];
  }
  Forms forms{find_form(first, time_steps, blocks, rest)};
  forms[0].asked_as = {choice.array};
  for (const std::string& name : more)
  {
    const EnsembleForm form = form_of(name, forms[0].association);
    check_paired(form, forms[0]);
    const auto known = std::ranges::find(forms, form.arrays, &EnsembleForm::arrays);
    (known != forms.end() ? *known : forms.emplace_back(form)).asked_as.push_back(name);
  }
  return forms;
}

EnsembleForm find_form(
  vtkDataSet* first, std::size_t time_steps, std::size_t blocks, const FormChoice& choice)
{
  const Forms arrays = keep(arrays_of(first), [&](const EnsembleForm& array) {
    return array.label == choice.array || std::ranges::count(choice.others, array.label) == 0;
  });
  if (arrays.empty())
    throw Error("The input has no cell or point array to read realizations from.");

  From from = choice.from;
  if (from == From::Automatic && time_steps > 1 && blocks > 1)
    throw Error("The input has both ", time_steps, " time steps and ", blocks,
      " blocks. If the blocks are the realizations, set Realizations From to Blocks", choice.panel,
      ". If the time steps are, choose one block with Extract Block.");
  if (from == From::Automatic && (time_steps > 1 || blocks > 1))
    from = time_steps > 1 ? From::TimeSteps : From::Blocks;
  if (from != From::Blocks && blocks > 1)
    throw Error("The input has ", blocks,
      " blocks on the same grid. Apply Extract Block first, or set Realizations From to Blocks.");
  if (from != From::TimeSteps && from != From::Blocks)
    return within_one_data_set(arrays, choice);

  EnsembleForm form = only(choice.array.empty() ? arrays : named(arrays, choice));
  if (form.realizations > 1)
    throw Error("Array '", form.label, "' has ", form.realizations, " components in each ",
      from == From::Blocks ? "block" : "time step",
      ". Apply Extract Component first, or set Realizations From to Components", choice.panel, ".");
  form.from = from;
  form.realizations = from == From::Blocks ? blocks : time_steps;
  return form;
}

std::vector<std::string> numbered_like(vtkDataSet* grid, int association, const std::string& name)
{
  std::vector<std::string> names;
  for (const EnsembleForm& array : arrays_of(grid))
    if (array.association == association && pattern_of(array.label) == pattern_of(name))
      names.push_back(array.label);
  return names;
}

} // namespace litho
