<ServerManagerConfiguration>
  <ProxyGroup name="filters">
    <SourceProxy name="RealizationStack" label="Realization Stack" class="vtkLithoRealizationStack"
                 base_proxygroup="litho_shared" base_proxyname="Reading">
      <Documentation short_help="Reads an ensemble once and packs it for the measures.">
        Reads the realizations one at a time and packs them, so that the measures respond at once.
        Use it to choose an array, to say what is missing, to bin a continuous property or to merge
        units; otherwise a measure can be applied straight to the realizations. NaN and hidden cells
        are always missing. The grid shows the first realization as it was stacked, and the table
        says what was read and decided.
      </Documentation>
      <OutputPort index="0" name="Stack"/>
      <OutputPort index="1" name="Summary"/>

      <IntVectorProperty name="ValueType" label="Value Type" command="SetValueType"
                         number_of_elements="1" default_values="0">
        <EnumerationDomain name="enum">
          <Entry value="0" text="Automatic"/>
          <Entry value="1" text="Categorical"/>
          <Entry value="2" text="Continuous"/>
        </EnumerationDomain>
        <Documentation>
          Categorical values are unit codes, rounded to whole numbers, or text labels. Continuous
          ones are put in bins. Automatic takes integers, text and nearly whole numbers as units.
        </Documentation>
      </IntVectorProperty>
      <StringVectorProperty name="MergeUnits" label="Merge Units" command="AddMerge"
                            clean_command="ClearMerges" repeat_command="1"
                            number_of_elements_per_command="2" element_types="2 2">
        <Documentation>
          Each row is a unit, by code or name, and the name to count it as. A * stands for all other
          units: the rows (3, ore), (4, ore) and (*, waste) leave two units.
        </Documentation>
        <Hints>
          <WidgetHeight number_of_rows="3"/>
          <ShowComponentLabels>
            <ComponentLabel component="0" label="Unit"/>
            <ComponentLabel component="1" label="Count as"/>
          </ShowComponentLabels>
          <PropertyWidgetDecorator type="GenericDecorator" mode="visibility" property="ValueType"
                                   value="2" inverse="1"/>
        </Hints>
      </StringVectorProperty>

      <PropertyGroup label="Merge Units (Unit, Count As)">
        <Property name="MergeUnits"/>
      </PropertyGroup>

      <IntVectorProperty name="Binning" command="SetBinning" number_of_elements="1"
                         default_values="0">
        <EnumerationDomain name="enum">
          <Entry value="0" text="Quantile"/>
          <Entry value="1" text="Equal Width"/>
          <Entry value="2" text="Logarithmic"/>
        </EnumerationDomain>
        <Documentation>
          How the bin edges of a continuous property are placed, from its values in all cells and
          realizations. Every cell has the same edges.
        </Documentation>
      </IntVectorProperty>
      <IntVectorProperty name="NumberOfBins" label="Number Of Bins" command="SetNumberOfBins"
                         number_of_elements="1" default_values="8">
        <IntRangeDomain name="range" min="2"/>
        <Documentation>From 2 to 250. Entropy is at most log2 of this number.</Documentation>
      </IntVectorProperty>
      <DoubleVectorProperty name="CutOffs" label="Cut Offs" command="AddCutOff"
                            clean_command="ClearCutOffs" repeat_command="1"
                            number_of_elements_per_command="1">
        <Documentation>
          Your own bin edges, such as a cut-off grade. If there are any, they take the place of
          Binning and Number Of Bins. A value on an edge is in the bin above it.
        </Documentation>
        <Hints>
          <WidgetHeight number_of_rows="2"/>
        </Hints>
      </DoubleVectorProperty>
      <PropertyGroup label="Bins of a Continuous Property">
        <Property name="Binning"/>
        <Property name="NumberOfBins"/>
        <Hints>
          <PropertyWidgetDecorator type="GenericDecorator" mode="visibility" property="ValueType"
                                   value="1" inverse="1"/>
        </Hints>
      </PropertyGroup>
      <PropertyGroup label="Cut Offs">
        <Property name="CutOffs"/>
        <Hints>
          <PropertyWidgetDecorator type="GenericDecorator" mode="visibility" property="ValueType"
                                   value="1" inverse="1"/>
        </Hints>
      </PropertyGroup>

      <StringVectorProperty name="NoDataLabels" label="No Data Labels" command="AddNoDataLabel"
                            clean_command="ClearNoDataLabels" repeat_command="1"
                            number_of_elements_per_command="1" panel_visibility="advanced">
        <Documentation>Text labels that mark missing data, besides blank ones and NaN.</Documentation>
        <Hints>
          <WidgetHeight number_of_rows="2"/>
        </Hints>
      </StringVectorProperty>
      <PropertyGroup label="No Data Labels">
        <Property name="NoDataLabels"/>
      </PropertyGroup>
      <IntVectorProperty name="MatchLabelCase" label="Match Label Case" command="SetMatchLabelCase"
                         number_of_elements="1" default_values="0" panel_visibility="advanced">
        <BooleanDomain name="bool"/>
        <Documentation>Takes labels such as Tb and TB for different units.</Documentation>
      </IntVectorProperty>
      <!-- Each measure has its own. -->
      <IntVectorProperty name="AssumeIndependent" override="1" number_of_elements="1"
                         default_values="0" is_internal="1" panel_visibility="never"/>
      <Hints>
        <ShowInMenu category="Ensemble Information"/>
        <RepresentationType view="RenderView" type="Surface" port="0"/>
        <ColorByActiveScalars/>
        <View type="None" port="1"/>
      </Hints>
    </SourceProxy>
  </ProxyGroup>
</ServerManagerConfiguration>
