<ServerManagerConfiguration>
  <ProxyGroup name="sources">
    <SourceProxy name="DrillholeReader" label="Drillhole Reader" class="vtkLithoDrillholeReader">
      <Documentation short_help="Reads drillholes and wells as polylines.">
        Reads collar and survey tables, Petrel and ResInsight .dev files, RMS wells and XYZ tables.
        Each hole is a polyline from its collar down, in map coordinates with z up, with the cell
        array HoleId and the point array MeasuredDepth. Use it as the Paths of Drill Campaign
        Entropy.
      </Documentation>
      <LithoPatternProperty name="FileName" label="File Name" command="AddFileName"
                            clean_command="RemoveAllFileNames" repeat_command="1"
                            number_of_elements="0" animateable="0" panel_visibility="default"
                            si_class="vtkSIStringVectorProperty">
        <FileListDomain name="files"/>
        <Documentation>
          A survey table, or well files or traces: one, several, or a pattern with *. A collar table
          with a dip, an azimuth and a length for each hole gives straight holes.
        </Documentation>
      </LithoPatternProperty>
      <StringVectorProperty name="CollarFile" label="Collar File" command="SetCollarFile"
                            number_of_elements="1" default_values="">
        <FileListDomain name="files"/>
        <Documentation>
          The table of hole, x, y, z and optionally length that goes with a survey table.
        </Documentation>
      </StringVectorProperty>
      <StringVectorProperty name="LogFile" label="Log File" command="AddLogFile"
                            clean_command="ClearLogFiles" repeat_command="1" number_of_elements="0">
        <FileListDomain name="files"/>
        <Documentation>
          One or more tables of hole, from and to, with columns of units or assays. Each column
          becomes a point array. RMS wells bring their own logs.
        </Documentation>
      </StringVectorProperty>
      <StringVectorProperty name="Conventions" command="GetConventions" information_only="1"
                            number_of_elements="1" panel_visibility="default">
        <SimpleStringInformationHelper/>
        <Hints>
          <Widget type="one_liner_wrapped"/>
        </Hints>
        <Documentation>
          The conventions that were taken, each with the setting that overrides it, or what the
          files lack.
        </Documentation>
      </StringVectorProperty>
      <StringVectorProperty name="Holes" command="SetHoles" number_of_elements="1"
                            default_values="">
        <Documentation>
          The holes to read, with commas between them; * stands for any text, as in WP01*. Leave it
          empty for all.
        </Documentation>
      </StringVectorProperty>
      <IntVectorProperty name="DipConvention" label="Dip Convention" command="SetDipConvention"
                         number_of_elements="1" default_values="0">
        <EnumerationDomain name="enum">
          <Entry value="0" text="Automatic"/>
          <Entry value="1" text="Positive Down"/>
          <Entry value="2" text="Negative Down"/>
          <Entry value="3" text="From Vertical"/>
        </EnumerationDomain>
        <Documentation>
          How the tables give the angle of a hole. Automatic takes dips of one sign as down, and
          inclinations that start near 0 as from vertical. Otherwise it asks.
        </Documentation>
      </IntVectorProperty>
      <IntVectorProperty name="VerticalAxis" label="Vertical Axis" command="SetVerticalAxis"
                         number_of_elements="1" default_values="0">
        <EnumerationDomain name="enum">
          <Entry value="0" text="Automatic"/>
          <Entry value="1" text="Elevation"/>
          <Entry value="2" text="Depth"/>
        </EnumerationDomain>
        <Documentation>
          Whether z in the files is elevation or depth. Automatic follows the format or the column's
          name, and otherwise takes a z that falls along the holes as elevation.
        </Documentation>
      </IntVectorProperty>
      <IntVectorProperty name="UseCollarPosition" label="Use Collar Position"
                         command="SetUseCollarPosition" number_of_elements="1" default_values="0">
        <BooleanDomain name="bool"/>
        <Documentation>
          Start the survey of a single hole at Collar Position, for want of a collar table.
        </Documentation>
      </IntVectorProperty>
      <DoubleVectorProperty name="CollarPosition" label="Collar Position"
                            command="SetCollarPosition" number_of_elements="3"
                            default_values="0 0 0">
        <Hints>
          <PropertyWidgetDecorator type="GenericDecorator" mode="visibility"
                                   property="UseCollarPosition" value="1"/>
        </Hints>
        <Documentation>The x, y and elevation at which measured depth is 0.</Documentation>
      </DoubleVectorProperty>
      <DoubleVectorProperty name="AzimuthCorrection" label="Azimuth Correction"
                            command="SetAzimuthCorrection" number_of_elements="1" default_values="0"
                            panel_visibility="advanced">
        <Documentation>
          Degrees to add to azimuths from true or magnetic north: the grid azimuth of that north.
          Azimuths that the file calls the grid's are left alone.
        </Documentation>
      </DoubleVectorProperty>
      <IntVectorProperty name="DepthUnit" label="Depth Unit" command="SetDepthUnit"
                         number_of_elements="1" default_values="0" panel_visibility="advanced">
        <EnumerationDomain name="enum">
          <Entry value="0" text="Automatic"/>
          <Entry value="1" text="Metres"/>
          <Entry value="2" text="Feet"/>
        </EnumerationDomain>
        <Documentation>
          The unit of depths in the files. Automatic takes it from the column's name, as in MD (ft),
          or else takes it to be the map's.
        </Documentation>
      </IntVectorProperty>
      <IntVectorProperty name="MapUnit" label="Map Unit" command="SetMapUnit"
                         number_of_elements="1" default_values="0" panel_visibility="advanced">
        <EnumerationDomain name="enum">
          <Entry value="0" text="Automatic"/>
          <Entry value="1" text="Metres"/>
          <Entry value="2" text="Feet"/>
        </EnumerationDomain>
        <Documentation>
          The unit of x and y, to which depths are converted. Automatic takes it from the name of
          the x column. Setting it also says that small coordinates are not degrees.
        </Documentation>
      </IntVectorProperty>
      <StringVectorProperty name="ColumnNames" label="Column Names" command="SetColumnNames"
                            number_of_elements="1" default_values="" panel_visibility="advanced">
        <Documentation>
          Columns with unusual names, as in hole=Bohrung, depth=Teufe. The roles are hole, x, y, z,
          depth, azimuth, dip, inclination, length, target, extension, datum, lift, drift, path,
          unit, north, ignored and valid, and in logs from and to.
          A role without a name, as in lift=, has no column.
        </Documentation>
      </StringVectorProperty>
      <DoubleVectorProperty name="DefaultLength" label="Default Length" command="SetDefaultLength"
                            number_of_elements="1" default_values="0" panel_visibility="advanced">
        <Documentation>
          The length, in map units, of a hole for which neither table gives one. With 0, such a hole
          is an error.
        </Documentation>
      </DoubleVectorProperty>
      <DoubleVectorProperty name="ArcTolerance" label="Arc Tolerance" command="SetArcTolerance"
                            number_of_elements="1" default_values="0.001"
                            panel_visibility="advanced">
        <Documentation>
          How far a polyline may stray from the minimum-curvature arc, in map units.
        </Documentation>
      </DoubleVectorProperty>
      <Property name="Reload" command="Modified" panel_visibility="never">
        <Documentation>Reads the files again, as File &gt; Reload Files does.</Documentation>
      </Property>
      <Hints>
        <ReaderFactory file_description="Wells"
                       extensions="dev DEV w W rmswell RMSWELL wel wellpath"/>
        <ReaderFactory file_description="Drillhole Tables"
                       extensions="csv CSV tsv txt TXT dat DAT xyz"/>
        <DefaultFileNameProperty name="FileName"/>
        <ReloadFiles property="Reload"/>
        <ColorByActiveScalars/>
        <Lines port="0" width="8"/>
      </Hints>
    </SourceProxy>
  </ProxyGroup>
</ServerManagerConfiguration>
