#pragma once

#include "support/pipeline.h"

#include <vtkCompositeDataPipeline.h>
#include <vtkObjectFactory.h>

namespace litho
{

/// VTK skips a filter whose input fails, and leaves its old result. This empties it.
class EmptyingPipeline : public vtkCompositeDataPipeline
{
public:
  static EmptyingPipeline* New() { VTK_STANDARD_NEW_BODY(EmptyingPipeline); }
  vtkTypeMacro(EmptyingPipeline, vtkCompositeDataPipeline);

protected:
  using Superclass::ForwardUpstream;

  int ForwardUpstream(vtkInformation* request) override
  {
    const int succeeded = this->Superclass::ForwardUpstream(request);
    if (succeeded == 0)
      empty_outputs(this->GetOutputInformation());
    return succeeded;
  }
};

} // namespace litho
