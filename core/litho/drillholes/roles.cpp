#include "litho/drillholes/roles.h"

#include "litho/formats/text/words.h"

namespace litho::drillholes
{
namespace
{

using namespace formats;

struct RoleNames
{
  std::string_view role;
  /// In order of preference.
  std::string_view keys;
};

constexpr RoleNames role_names[] = {
  {"hole", "bhid holeid dhid holename hole holeno holenumber drillhole drillholeid drillholename "
           "borehole boreholeid boreholename collarid wellname well wellid wellbore wellborename "
           "uwi siteid name id"},
  {"x",
    "xcollar collarx x easting east xcoord xutm utmx utme mgaeast mgae surfacex eastings ew xutme"},
  {"y", "ycollar collary y northing north ycoord yutm utmy utmn mganorth mgan surfacey northings "
        "ns yutmn"},
  {"z", "zcollar collarz z elevation elev rl collarrl zcoord altitude tvdss ztvdss tvdmsl tvd"},
  {"depth", "at md measureddepth mdepth mdrkb mdmsl depth surveydepth downholedepth distance dist "
            "depthfrom from"},
  {"azimuth", "azimgn azimuthgrid gridazimuth azigrid gridazi azimgrid azgrid azimuth azim azi az "
              "azm brg bearing"},
  {"dip", "dip plunge dipangle"}, {"inclination", "inclination incl inc deviation devi zenith"},
  {"length", "maxdepth totaldepth enddepth finaldepth holedepth eoh eohdepth endofhole td tdmd "
             "totdepth depthtotal depthmax drilleddepth actualdepth length holelength totallength "
             "finallength drilledlength depthto to"},
  {"target", "targetdepth planneddepth proposeddepth designdepth targetlength plannedlength "
             "proposedlength designlength"},
  {"extension", "extension overdrill"},
  {"datum", "kb rkb kbelevation kbelev kellybushing datumelevation welldatumvalue"},
  {"lift", "liftrate lift buildrate"}, {"drift", "driftrate drift turnrate"}, {"path", "holepath"},
  {"unit", "depthunit depthunits lengthunit lengthunits depthuom unit units uom"},
  {"north", "northreference northref azimuthreference azimuthref aziref azimuthtype azitype"},
  {"ignored", "ignored ignore excluded exclude rejected reject"}, {"valid", "valid accepted"},
  {"from", "from depthfrom fromdepth mfrom sampfrom geolfrom intervalfrom topmd mdtop topdepth "
           "depthtop top startdepth start"},
  {"to", "to depthto todepth mto sampto geolto intervalto basemd mdbase bottommd basedepth "
         "bottomdepth depthbase depthbottom base bottom enddepth end"}};

constexpr std::string_view off_grid_azimuths =
  "azimtn azimuthtrue trueazimuth azitrue trueazi azimuthmagnetic magneticazimuth azimuthmag "
  "magazimuth azimag magazi";

/// The one column that has a role's name but for a word such as those in Collar_Dip and NAT_East.
std::optional<std::size_t> find_qualified(const Table& table, std::string_view keys)
{
  std::vector<std::size_t> found;
  for (std::size_t column = 0; column < table.headings.size(); ++column)
    for (const std::string_view word :
      {"collar", "surface", "survey", "planned", "location", "loc", "utm", "mga", "nat", "orig"})
      if (const std::string_view key = table.headings[column].key;
          (key.starts_with(word) && is_listed(key.substr(word.size()), keys)) ||
          (key.ends_with(word) && is_listed(key.substr(0, key.size() - word.size()), keys)))
        found.push_back(column);
  return found.size() == 1 ? std::optional(found[0]) : std::nullopt;
}

/// The names that ColumnNames gives to roles; an empty one means no column.
std::map<Role, std::string> chosen_names(const Settings& settings)
{
  std::map<Role, std::string> names;
  for (const std::string& entry : comma_list(settings.column_names))
  {
    const std::size_t equals = entry.find('=');
    const auto* role =
      std::ranges::find(role_names, lower(trim(entry.substr(0, equals))), &RoleNames::role);
    if (equals == std::string::npos || role == std::end(role_names))
    {
      std::vector<std::string_view> roles;
      std::ranges::transform(role_names, std::back_inserter(roles), &RoleNames::role);
      throw Error("ColumnNames has ", shown(entry), ". Write role=name, where the role is one of ",
        listed(roles, roles.size()), ".");
    }
    names[static_cast<Role>(role - role_names)] = folded(entry.substr(equals + 1));
  }
  return names;
}

RoleColumns named_roles(const Table& table, const Settings& settings, bool (*applies)(Role))
{
  RoleColumns found;
  for (const auto& [role, name] : chosen_names(settings))
  {
    for (std::size_t column = 0; column < table.headings.size() && !name.empty() && applies(role);
         ++column)
      if (folded(table.headings[column].name) == name || table.headings[column].key == name)
        found.columns.emplace(role, column);
    if (name.empty() || found.columns.contains(role))
      found.named.insert(role);
  }
  return found;
}

/// Of "Azimuth (mag)" and "Azimuth (grid)", the latter.
std::optional<std::size_t> find_grid_azimuth(const Table& table)
{
  for (std::size_t column = 0; column < table.headings.size(); ++column)
    if (const Heading& heading = table.headings[column];
        is_listed(heading.key, role_names[static_cast<int>(Role::Azimuth)].keys) &&
        north_named(heading.name) == North::Grid)
      return column;
  return std::nullopt;
}

} // namespace

bool RoleColumns::uses(std::size_t column) const
{
  return std::ranges::any_of(columns, [&](const auto& entry) { return entry.second == column; });
}

void RoleColumns::offer(Role role, std::optional<std::size_t> column)
{
  if (column && !named.contains(role) && !uses(*column))
    columns.emplace(role, *column);
}

RoleColumns find_log_roles(const Table& table, const Settings& settings)
{
  RoleColumns found = named_roles(table, settings,
    [](Role role) { return role == Role::Hole || role == Role::Unit || role >= Role::From; });
  for (const Role role : {Role::Hole, Role::From, Role::To})
    found.offer(role, table.find(role_names[static_cast<int>(role)].keys));
  // A column that is just called Unit holds the rock's.
  found.offer(Role::Unit, table.find("depthunit depthunits depthuom"));
  return found;
}

RoleColumns find_roles(const Table& table, const Settings& settings)
{
  RoleColumns found = named_roles(table, settings, [](Role role) { return role < Role::From; });
  auto& columns = found.columns;
  const auto offer = std::bind_front(&RoleColumns::offer, &found);
  offer(Role::Azimuth, find_grid_azimuth(table));
  for (const bool exact : {true, false})
  {
    // An inclination that was named, or found more surely, must not lose to a dip.
    const bool has_inclination = columns.contains(Role::Inclination);
    for (const RoleNames& names : role_names)
      if (const auto role = static_cast<Role>(&names - role_names);
          role < Role::From && (role != Role::Dip || !has_inclination))
        offer(role, exact ? table.find(names.keys) : find_qualified(table, names.keys));
  }
  offer(Role::Azimuth, table.find(off_grid_azimuths));

  const auto has = [&](Role role) { return columns.contains(role); };
  if (!has(Role::X) && !has(Role::Depth) && has(Role::Target))
    columns[Role::Depth] = columns.extract(Role::Target).mapped();
  if (!has(Role::Z) && has(Role::Datum))
    columns[Role::Z] = columns.extract(Role::Datum).mapped();
  // In "x y depth", with nothing else for z, the depth is vertical.
  if (has(Role::X) && !has(Role::Z) && has(Role::Depth) && !has(Role::Dip) &&
      !has(Role::Inclination) && table.headings[columns[Role::Depth]].key == "depth")
    columns[Role::Z] = columns.extract(Role::Depth).mapped();
  return found;
}

std::string_view name_of(Role role)
{
  return role_names[static_cast<int>(role)].role;
}

North north_named(std::string_view words)
{
  const Heading heading = heading_of(words);
  const auto says = [&](std::string_view word, std::string_view initials) {
    return (heading.key + heading.unit).find(word) != std::string::npos ||
           heading.key.ends_with(initials) || heading.unit.ends_with(initials);
  };
  return says("grid", "gn")   ? North::Grid
         : says("true", "tn") ? North::True
         : says("mag", "mn")  ? North::Magnetic
                              : North::Unstated;
}

} // namespace litho::drillholes
