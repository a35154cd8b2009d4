<ServerManagerConfiguration>
  <ProxyGroup name="filters">
    <SourceProxy name="EnsembleDivergence" label="Ensemble Divergence"
                 class="vtkLithoEnsembleDivergence" base_proxygroup="litho_shared"
                 base_proxyname="Reading">
      <Documentation short_help="What did new data change?">
        Compares the Input, such as the ensemble after history matching, with a Reference on the
        same grid, such as the one before. In bits for each cell: KLDivergence is the information
        gained, JensenShannon runs from 0 (alike) to 1 (no overlap), and EntropyChange is negative
        where the Input is more certain. Both divergences are 0 where chance could explain the
        difference. A unit that the Reference never has in a cell counts as 0.56 of a realization
        there. The table has the totals.
      </Documentation>
      <OutputPort index="0" name="Grid"/>
      <OutputPort index="1" name="Totals"/>
      <InputProperty name="Reference" command="SetInputConnection" port_index="1">
        <ProxyGroupDomain name="groups">
          <Group name="sources"/>
          <Group name="filters"/>
        </ProxyGroupDomain>
        <DataTypeDomain name="input_type">
          <DataType value="vtkDataSet"/>
        </DataTypeDomain>
        <Documentation>
          The ensemble to compare with, in any form. It may differ in size and in its units.
        </Documentation>
      </InputProperty>
      <IntVectorProperty name="Method" command="SetMethod" number_of_elements="1"
                         default_values="0">
        <EnumerationDomain name="enum">
          <Entry value="0" text="Units or Bins"/>
          <Entry value="1" text="Gaussian Fit"/>
        </EnumerationDomain>
        <Documentation>
          Units or Bins compares how often each unit occurs, with a continuous property put in bins
          that both ensembles share. Gaussian Fit compares the mean and variance of a continuous
          property; it needs the realizations themselves, not stacks.
        </Documentation>
      </IntVectorProperty>
      <IntVectorProperty name="TakeLogarithms" label="Take Logarithms" command="SetTakeLogarithms"
                         number_of_elements="1" default_values="0">
        <BooleanDomain name="bool"/>
        <Documentation>
          Fits the logarithms, as suits a skewed property such as permeability or grade.
        </Documentation>
        <Hints>
          <PropertyWidgetDecorator type="GenericDecorator" mode="visibility" property="Method"
                                   value="1"/>
        </Hints>
      </IntVectorProperty>
      <IntVectorProperty name="Estimator" command="SetEstimator" number_of_elements="1"
                         default_values="0" panel_visibility="advanced">
        <EnumerationDomain name="enum">
          <Entry value="0" text="Corrected"/>
          <Entry value="1" text="Plug-in"/>
        </EnumerationDomain>
        <Documentation>
          Corrected takes off what ensembles of these sizes differ by chance. Plug-in is the
          textbook formula, which finds a divergence between any two samples.
        </Documentation>
      </IntVectorProperty>
      <StringVectorProperty name="ReferenceArray" label="Reference Array"
                            command="SetReferenceArray" number_of_elements="1" default_values=""
                            panel_visibility="advanced">
        <Documentation>The property's name in the Reference, if it is not that of Array.</Documentation>
      </StringVectorProperty>
      <IntVectorProperty name="ValueType" label="Value Type" command="SetValueType"
                         number_of_elements="1" default_values="0" panel_visibility="advanced">
        <EnumerationDomain name="enum">
          <Entry value="0" text="Automatic"/>
          <Entry value="1" text="Categorical"/>
          <Entry value="2" text="Continuous"/>
        </EnumerationDomain>
        <Documentation>
          Whether the values are units, or go in bins. Automatic takes integers, text and nearly
          whole numbers as units. A stack stays as it is.
        </Documentation>
        <Hints>
          <PropertyWidgetDecorator type="GenericDecorator" mode="visibility" property="Method"
                                   value="0"/>
        </Hints>
      </IntVectorProperty>
      <IntVectorProperty name="NumberOfBins" label="Number Of Bins" command="SetNumberOfBins"
                         number_of_elements="1" default_values="8" panel_visibility="advanced">
        <IntRangeDomain name="range" min="2"/>
        <Documentation>
          For a continuous property: from 2 to 250 bins, which the Reference's values fill equally.
          If either input is a stack, its bins are used.
        </Documentation>
        <Hints>
          <PropertyWidgetDecorator type="GenericDecorator" mode="visibility" property="Method"
                                   value="0"/>
        </Hints>
      </IntVectorProperty>
      <DoubleVectorProperty name="CutOffs" label="Cut Offs" command="AddCutOff"
                            clean_command="ClearCutOffs" repeat_command="1"
                            number_of_elements_per_command="1" panel_visibility="advanced">
        <Documentation>Your own bin edges, in place of Number Of Bins.</Documentation>
        <Hints>
          <WidgetHeight number_of_rows="2"/>
          <PropertyWidgetDecorator type="GenericDecorator" mode="visibility" property="Method"
                                   value="0"/>
        </Hints>
      </DoubleVectorProperty>
      <PropertyGroup label="Cut Offs">
        <Property name="CutOffs"/>
      </PropertyGroup>
      <Hints>
        <ShowInMenu category="Ensemble Information"/>
        <RepresentationType view="RenderView" type="Surface" port="0"/>
        <ColorByActiveScalars/>
      </Hints>
    </SourceProxy>
  </ProxyGroup>
</ServerManagerConfiguration>
