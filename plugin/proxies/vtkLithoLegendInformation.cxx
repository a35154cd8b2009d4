#include "vtkLithoLegendInformation.h"

#include <vtkAlgorithm.h>
#include <vtkClientServerStream.h>
#include <vtkDataObject.h>
#include <vtkFieldData.h>
#include <vtkMultiProcessStream.h>
#include <vtkObjectFactory.h>
#include <vtkStringArray.h>

vtkStandardNewMacro(vtkLithoLegendInformation);

void vtkLithoLegendInformation::CopyFromObject(vtkObject* object)
{
  this->Entries.clear();
  auto* algorithm = vtkAlgorithm::SafeDownCast(object);
  vtkDataObject* data = algorithm ? algorithm->GetOutputDataObject(this->PortNumber) : nullptr;
  auto* strings = vtkStringArray::SafeDownCast(
    data ? data->GetFieldData()->GetAbstractArray(this->ArrayName.c_str()) : nullptr);
  for (vtkIdType i = 0; strings && i < strings->GetNumberOfValues(); ++i)
    this->Entries.push_back(strings->GetValue(i));
}

void vtkLithoLegendInformation::AddInformation(vtkPVInformation* other)
{
  if (auto* legend = SafeDownCast(other); legend && this->Entries.empty())
    this->Entries = legend->Entries;
}

void vtkLithoLegendInformation::CopyToStream(vtkClientServerStream* stream)
{
  stream->Reset();
  *stream << vtkClientServerStream::Reply;
  for (const std::string& entry : this->Entries)
    *stream << entry;
  *stream << vtkClientServerStream::End;
}

void vtkLithoLegendInformation::CopyFromStream(const vtkClientServerStream* stream)
{
  this->Entries.clear();
  for (int i = 0; i < stream->GetNumberOfArguments(0); ++i)
    stream->GetArgument(0, i, &this->Entries.emplace_back());
}

void vtkLithoLegendInformation::CopyParametersToStream(vtkMultiProcessStream& stream)
{
  stream << this->PortNumber << this->ArrayName;
}

void vtkLithoLegendInformation::CopyParametersFromStream(vtkMultiProcessStream& stream)
{
  stream >> this->PortNumber >> this->ArrayName;
}
