#pragma once

#include "litho/drill/evidence_tables.h"
#include "litho/drill/markers.h"
#include "litho/drill/questions.h"
#include "litho/measures/census.h"

namespace litho::kernels
{

/// shares[i] = the share, from 0 to 1, of the entropy of cells[i] that its evidence tree removes.
/// Each of the cells must hold two units or more. docs/measures.md describes the tree.
void grow_evidence_trees(const Census& census, const EvidenceTables& tables,
  const Questions& questions, const Markers& markers, std::span<const std::size_t> cells,
  double* shares);

} // namespace litho::kernels
