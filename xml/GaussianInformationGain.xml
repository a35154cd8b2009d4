<ServerManagerConfiguration>
  <ProxyGroup name="filters">
    <SourceProxy name="GaussianInformationGain" label="Gaussian Information Gain"
                 class="vtkLithoGaussianInformationGain" base_proxygroup="litho_shared"
                 base_proxyname="Reading">
      <Documentation short_help="What would noisy measurements teach about a continuous property?">
        Takes the realizations of a continuous property, not a stack, as Gaussian. In bits for each
        cell: its DifferentialEntropy now, the InformationGain from the measurements (1 bit halves
        its standard deviation), and the NextSampleGain of one more sample there. The table has the
        total information, and its part in each independent direction. Cell gains do not add up to
        the total: related cells count the same information again, and some is only about sums of
        cells.
      </Documentation>
      <OutputPort index="0" name="Grid"/>
      <OutputPort index="1" name="Totals"/>
      <InputProperty name="Locations" command="SetLocationsConnection" null_on_empty="1"
                     panel_widget="input_selector">
        <ProxyGroupDomain name="groups">
          <Group name="sources"/>
        </ProxyGroupDomain>
        <DataTypeDomain name="input_type">
          <DataType value="vtkPointSet"/>
        </DataTypeDomain>
        <Documentation>
          Points or polylines to sample, in place of Path Points.
        </Documentation>
        <Hints>
          <Optional/>
        </Hints>
      </InputProperty>
      <IntVectorProperty name="TakeLogarithms" label="Take Logarithms" command="SetTakeLogarithms"
                         number_of_elements="1" default_values="0">
        <BooleanDomain name="bool"/>
        <Documentation>
          Works on natural logarithms, as suits a skewed property such as permeability or grade. The
          noise and the sensitivities then refer to those: a noise of 0.1 is about 10%.
        </Documentation>
      </IntVectorProperty>
      <DoubleVectorProperty name="NoiseDeviation" label="Noise Deviation"
                            command="SetNoiseDeviation" number_of_elements="1" default_values="-1"
                            animateable="1">
        <Documentation>
          The standard deviation of each measurement's error. -1 takes a tenth of the property's
          typical deviation, which the table gives.
        </Documentation>
      </DoubleVectorProperty>
      <IntVectorProperty name="Samples" command="SetSamples" number_of_elements="1"
                         default_values="0">
        <EnumerationDomain name="enum">
          <Entry value="0" text="Automatic"/>
          <Entry value="1" text="Along Paths"/>
          <Entry value="2" text="At Points"/>
          <Entry value="3" text="None"/>
        </EnumerationDomain>
        <Documentation>
          Along Paths samples each cell that a path runs through, and At Points only those at its
          points. Automatic follows the Locations input if there is one; otherwise it samples along
          Path Points, unless Sensitivity Arrays are chosen.
        </Documentation>
      </IntVectorProperty>
      <DoubleVectorProperty name="PathPoints" label="Path Points" command="AddPathCoordinate"
                            clean_command="ClearPath" repeat_command="1"
                            number_of_elements_per_command="1">
        <Documentation>
          x, y and z of each point. They start as a vertical hole through the most uncertain cell.
        </Documentation>
      </DoubleVectorProperty>
      <Property name="Suggest" command="Suggest" panel_visibility="never" is_internal="1"/>
      <DoubleVectorProperty name="Suggestion" command="GetSuggestedPath" information_only="1"
                            number_of_elements="6" default_values="0 0 0 0 0 0"/>
      <PropertyGroup label="Path" panel_widget="InteractivePolyLine">
        <Property function="HandlePositions" name="PathPoints"/>
      </PropertyGroup>

      <StringVectorProperty name="SensitivityArrays" label="Sensitivity Arrays"
                            command="AddSensitivityArray" clean_command="ClearSensitivityArrays"
                            repeat_command="1" number_of_elements_per_command="1">
        <LithoArrayListDomain name="array_list" input_domain_name="input_array">
          <RequiredProperties>
            <Property name="Input" function="Input"/>
          </RequiredProperties>
        </LithoArrayListDomain>
        <Documentation>
          Each array, or each of its components, is a linear measurement such as gravity or GPS: it
          reads the sum over cells of the array times the property.
        </Documentation>
        <Hints>
          <NoDefault/>
          <WidgetHeight number_of_rows="4"/>
        </Hints>
      </StringVectorProperty>
      <DoubleVectorProperty name="SensitivityNoise" label="Sensitivity Noise"
                            command="AddSensitivityNoise" clean_command="ClearSensitivityNoise"
                            repeat_command="1" number_of_elements_per_command="1"
                            panel_visibility="advanced">
        <Documentation>
          The noise of the linear measurements in their own units: one deviation for all, or one for
          each. Noise Deviation is then that of samples alone, and of NextSampleGain.
        </Documentation>
        <Hints>
          <WidgetHeight number_of_rows="2"/>
        </Hints>
      </DoubleVectorProperty>
      <PropertyGroup label="Linear Measurements">
        <Property name="SensitivityArrays"/>
      </PropertyGroup>
      <PropertyGroup label="Sensitivity Noise">
        <Property name="SensitivityNoise"/>
      </PropertyGroup>

      <IntVectorProperty name="Estimator" command="SetEstimator" number_of_elements="1"
                         default_values="0" panel_visibility="advanced">
        <EnumerationDomain name="enum">
          <Entry value="0" text="Corrected"/>
          <Entry value="1" text="Plug-in"/>
        </EnumerationDomain>
        <Documentation>
          Corrected credits a cell only with what the ensemble gives evidence for. Plug-in takes the
          ensemble's covariance as exact, and finds gain everywhere once the measurements are nearly
          as many as the realizations.
        </Documentation>
      </IntVectorProperty>
      <Hints>
        <ShowInMenu category="Ensemble Information"/>
        <RepresentationType view="RenderView" type="Surface" port="0"/>
        <ColorByActiveScalars/>
        <InitializationHelper class="vtkLithoSuggestionHelper" property="PathPoints"/>
      </Hints>
    </SourceProxy>
  </ProxyGroup>
</ServerManagerConfiguration>
