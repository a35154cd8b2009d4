<ServerManagerConfiguration>
  <!-- Properties that several filters inherit. -->
  <ProxyGroup name="litho_shared">
    <SourceProxy name="EnsembleFilter" class="not-used">
      <InputProperty name="Input" command="SetInputConnection" port_index="0">
        <ProxyGroupDomain name="groups">
          <Group name="sources"/>
          <Group name="filters"/>
        </ProxyGroupDomain>
        <DataTypeDomain name="input_type">
          <DataType value="vtkDataSet"/>
        </DataTypeDomain>
        <InputArrayDomain name="input_array" attribute_type="any-except-field" optional="1"/>
        <Documentation>
          The realizations, as time steps, blocks, arrays or components. A measure also takes the
          output of Realization Stack, or of another measure.
        </Documentation>
      </InputProperty>
    </SourceProxy>

    <SourceProxy name="Measure" class="not-used" base_proxygroup="litho_shared"
                 base_proxyname="EnsembleFilter">
      <IntVectorProperty name="AssumeIndependent" label="Assume Independent"
                         command="SetAssumeIndependent" number_of_elements="1" default_values="0"
                         panel_visibility="advanced">
        <BooleanDomain name="bool"/>
        <Documentation>
          Errors and gains allow for realizations that are copies of others, or steps of a chain.
          Turn this on if the table finds such dependence where you know that there is none, as in
          a few scenarios that are each repeated. Weights still count.
        </Documentation>
      </IntVectorProperty>
    </SourceProxy>

    <SourceProxy name="OnProperty" class="not-used" base_proxygroup="litho_shared"
                 base_proxyname="Measure">
      <StringVectorProperty name="Array" command="SetProperty" number_of_elements="1"
                            default_values="Automatic">
        <LithoPropertyListDomain name="properties">
          <RequiredProperties>
            <Property name="Input" function="Input"/>
          </RequiredProperties>
        </LithoPropertyListDomain>
        <Documentation>
          The property in question. Automatic is the only one, or the first of a stack.
        </Documentation>
      </StringVectorProperty>
    </SourceProxy>

    <SourceProxy name="Logging" class="not-used" base_proxygroup="litho_shared"
                 base_proxyname="OnProperty">
      <StringVectorProperty name="LoggedArrays" label="Logged Arrays" command="AddLoggedArray"
                            clean_command="ClearLoggedArrays" repeat_command="1"
                            number_of_elements_per_command="1">
        <LithoArrayListDomain name="properties" properties="1">
          <RequiredProperties>
            <Property name="Input" function="Input"/>
          </RequiredProperties>
        </LithoArrayListDomain>
        <Documentation>
          The properties that holes see. If none is chosen, they see the one in question.
        </Documentation>
        <Hints>
          <NoDefault/>
          <WidgetHeight number_of_rows="3"/>
        </Hints>
      </StringVectorProperty>
      <StringVectorProperty name="TargetArray" label="Target Array" command="SetTargetArray"
                            number_of_elements="5" element_types="0 0 0 0 2"
                            default_values="0;0;0;0;None" default_values_delimiter=";">
        <LithoArrayListDomain name="array_list" input_domain_name="input_array" none_string="None">
          <RequiredProperties>
            <Property name="Input" function="Input"/>
          </RequiredProperties>
        </LithoArrayListDomain>
        <Documentation>
          A mask or weights that say which cells matter; NaN counts as 0. With none, the whole model
          does. To aim at one unit, merge the others in Realization Stack.
        </Documentation>
        <Hints>
          <NoDefault/>
        </Hints>
      </StringVectorProperty>
      <IntVectorProperty name="HolesSee" label="Holes See" command="SetHolesSee"
                         number_of_elements="1" default_values="0" panel_visibility="advanced">
        <EnumerationDomain name="enum">
          <Entry value="0" text="Values"/>
          <Entry value="1" text="Classes"/>
        </EnumerationDomain>
        <Documentation>
          Whether a hole sees a continuous property's values, as an assay does, or only the classes
          that they are in. The Plug-in estimator always takes classes.
        </Documentation>
      </IntVectorProperty>
    </SourceProxy>

    <SourceProxy name="Drilling" class="not-used" base_proxygroup="litho_shared"
                 base_proxyname="Logging">
      <IntVectorProperty name="Estimator" command="SetEstimator" number_of_elements="1"
                         default_values="0" panel_visibility="advanced">
        <EnumerationDomain name="enum">
          <Entry value="0" text="Forecast"/>
          <Entry value="1" text="Plug-in"/>
        </EnumerationDomain>
        <Documentation>
          Forecast credits a hole with what it foretells in realizations held out. Plug-in is the
          textbook formula: it groups realizations by their exact log, and claims that a hole
          resolves everything once most logs are unique, as they are in real ensembles.
        </Documentation>
      </IntVectorProperty>
      <DoubleVectorProperty name="DrilledLength" label="Drilled Length" command="SetDrilledLength"
                            number_of_elements="1" default_values="-1" animateable="1">
        <Documentation>
          How far to drill along each path from its first point. A negative length drills all of
          it. Animate this to watch the uncertainty fall.
        </Documentation>
      </DoubleVectorProperty>
    </SourceProxy>

    <SourceProxy name="OnePath" class="not-used" base_proxygroup="litho_shared"
                 base_proxyname="Drilling">
      <DoubleVectorProperty name="PathPoints" label="Path Points" command="AddPathCoordinate"
                            clean_command="ClearPath" repeat_command="1"
                            number_of_elements_per_command="1">
        <Documentation>
          x, y and z of each point of the path, from the collar down. It starts as a vertical hole
          through the most uncertain cell.
        </Documentation>
      </DoubleVectorProperty>
      <Property name="Suggest" command="Suggest" panel_visibility="never" is_internal="1"/>
      <DoubleVectorProperty name="Suggestion" command="GetSuggestedPath" information_only="1"
                            number_of_elements="6" default_values="0 0 0 0 0 0"/>
      <PropertyGroup label="Path" panel_widget="InteractivePolyLine">
        <Property function="HandlePositions" name="PathPoints"/>
      </PropertyGroup>
    </SourceProxy>
  </ProxyGroup>
</ServerManagerConfiguration>
