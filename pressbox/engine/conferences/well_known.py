"""Today's names of Ohio's well-known conferences. The table is model-labelled."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from pressbox.engine.league import Team
from pressbox.engine.names.words import alias_key

# Each entry is `key: name = other names`, and under it some long-standing members.
# Servers store the keys, so a key is never changed.
_TABLE = """
akron-city: Akron City Series = Akron City League
    Buchtel, Firestone, Ellet, Garfield
bvc: Blanchard Valley Conference = BVC
    Liberty-Benton, McComb, Leipsic, Arlington, Van Buren
cbc-kenton: Central Buckeye Conference Kenton Trail = CBC Kenton Trail
    Bellefontaine, Jonathan Alder, London, Tecumseh
cbc-mad: Central Buckeye Conference Mad River = CBC Mad River
    Benjamin Logan, Graham Local, Indian Lake, North Union
ccl: Central Catholic League = CCL
    Bishop Hartley, Bishop Watterson, St Charles, St Francis DeSales
chl: Cincinnati Hills League = CHL
    Wyoming, Indian Hill, Madeira, Mariemont, Reading
cmac: Cincinnati Metro Athletic Conference = CMAC
    Taft, Withrow, Aiken, Western Hills, Hughes
columbus-n: Columbus City League North
    Beechcroft, Northland, Whetstone, Centennial, Mifflin
columbus-s: Columbus City League South
    Eastmoor Academy, Marion-Franklin, Walnut Ridge, Briggs
dayton-city: Dayton City League
    Dunbar, Belmont, Meadowdale, Thurgood Marshall
ebc: Eastern Buckeye Conference = EBC
    Alliance, Marlington, Salem, West Branch, Minerva
ecc: Eastern Cincinnati Conference = ECC
    Anderson, Kings, Turpin, Milford, Loveland
eoac: Eastern Ohio Athletic Conference = EOAC
    Columbiana, East Palestine, Leetonia, United, Wellsville
fac: Frontier Athletic Conference = FAC
    Jackson, Chillicothe, Miami Trace, Hillsboro, McClain
federal: Federal League
    Canton McKinley, GlenOak, Hoover, Jackson, Perry
firelands: Firelands Conference
    St Paul, Monroeville, Plymouth, Mapleton, New London
gcc: Greater Cleveland Conference = GCC
    Mentor, Medina, Brunswick, Strongsville, Euclid
gcl-coed: Greater Catholic League Co-ed = GCL Co-ed = GCL Coed = GCLC
    Archbishop Alter, Badin, Chaminade Julienne, Bishop Fenwick, Archbishop McNicholas
gcl-south: Greater Catholic League South = GCL South = GCLS
    Elder, La Salle, Archbishop Moeller, St Xavier
greater-miami: Greater Miami Conference = GMC
    Colerain, Lakota West, Lakota East, Princeton, Mason
green-meadows: Green Meadows Conference = GMC
    Tinora, Ayersville, Edgerton, Hicksville, Wayne Trace
gwoc: Greater Western Ohio Conference = GWOC
    Centerville, Wayne, Kettering Fairmont, Northmont, Springboro
ivc-north: Inter-Valley Conference North = IVC North
    Malvern, East Canton, Strasburg-Franklin, Newcomerstown
ivc-south: Inter-Valley Conference South = IVC South
    Garaway, Indian Valley, Ridgewood, Sandy Valley, Claymont
kmac: Knox Morrow Athletic Conference = KMAC
    Danville, Centerburg, East Knox, Northmor, Fredericktown
lc8: Lorain County 8 = LC8 = Lorain County League
    Columbia, Keystone, Firelands, Wellington, Clearview
lcl-buckeye: Licking County League Buckeye = LCL Buckeye
    Granville, Licking Valley, Licking Heights, Watkins Memorial, Zanesville
lcl-cardinal: Licking County League Cardinal = LCL Cardinal
    Heath, Newark Catholic, Johnstown, Utica
mac: Midwest Athletic Conference = MAC
    Marion Local, Coldwater, St Henry, Minster, Versailles
metro: Metro Athletic Conference
    Streetsboro, Norton, Woodridge, Ravenna, Field
miami-valley: Miami Valley League = MVL
    Troy, Piqua, Tippecanoe, Sidney, Xenia
moac: Mid Ohio Athletic Conference = MOAC
    Shelby, Ontario, Galion, Clear Fork, Pleasant
msl-buckeye: Mid-State League Buckeye = MSL Buckeye
    Bloom-Carroll, Amanda-Clearcreek, Logan Elm, Circleville, Fairfield Union
msl-cardinal: Mid-State League Cardinal = MSL Cardinal
    Berne Union, Fisher Catholic, Millersport, Fairfield Christian Academy
mvac-grey: Mahoning Valley Athletic Conference Grey = MVAC Grey = MVAC Gray
    Brookfield, LaBrae, Champion, Liberty, Newton Falls
mvac-scarlet: Mahoning Valley Athletic Conference Scarlet = MVAC Scarlet
    McDonald, Lowellville, Jackson-Milton, Mineral Ridge, Western Reserve
mvl-big: Muskingum Valley League Big School = MVL Big School
    Sheridan, Tri-Valley, John Glenn, Philo
mvl-small: Muskingum Valley League Small School = MVL Small School
    West Muskingum, New Lexington, Crooksville, Coshocton
n10: Northern 10 = N10 = Northern Ten = Northern 10 Athletic Conference
    Carey, Colonel Crawford, Wynford, Mohawk, Seneca East
nbc: Northern Buckeye Conference = NBC
    Eastwood, Genoa Area, Otsego, Rossford, Fostoria
ne8: Northeast 8 = NE8 = Northeast Eight = Northeast 8 Conference
    Poland Seminary, South Range, Struthers, Girard, Hubbard
nll-buckeye: Northern Lakes League Buckeye = NLL Buckeye
    Anthony Wayne, Perrysburg, Whitmer, Findlay
nll-cardinal: Northern Lakes League Cardinal = NLL Cardinal
    Napoleon, Bowling Green, Sylvania Southview, Fremont Ross
nwc: Northwest Conference = NWC
    Columbus Grove, Bluffton, Allen East, Spencerville
nwcc: Northwest Central Conference = NWCC
    Waynesfield-Goshen, Upper Scioto Valley, Hardin Northern, Ridgemont
nwoal: Northwest Ohio Athletic League = NWOAL
    Liberty Center, Archbold, Patrick Henry, Wauseon, Bryan
occ-buckeye: Ohio Capital Conference Buckeye = OCC Buckeye
    Pickerington Central, Lancaster, Newark, Groveport Madison, Reynoldsburg
occ-capital: Ohio Capital Conference Capital = OCC Capital
    Big Walnut, Delaware Hayes, Dublin Scioto, Westerville North, Westerville South
occ-cardinal: Ohio Capital Conference Cardinal = OCC Cardinal
    Olentangy, Olentangy Berlin, Dublin Jerome, Marysville, Hilliard Darby
occ-central: Ohio Capital Conference Central = OCC Central
    Dublin Coffman, Upper Arlington, Hilliard Davidson, Olentangy Liberty, Hilliard Bradley
occ-ohio: Ohio Capital Conference Ohio = OCC Ohio
    Gahanna Lincoln, New Albany, Pickerington North, Grove City, Westerville Central
ohc-north: Ohio Heritage Conference North = OHC North
    Mechanicsburg, West Liberty-Salem, West Jefferson, Fairbanks, Triad
ohc-south: Ohio Heritage Conference South = OHC South
    Cedarville, Greeneview, Greenon, Madison-Plains
ohio-cardinal: Ohio Cardinal Conference = OCC
    Ashland, Wooster, West Holmes, Mansfield Senior, Lexington
ovc: Ohio Valley Conference = OVC
    Fairland, Gallia Academy, Portsmouth, Rock Hill, Chesapeake
pac7: Principals Athletic Conference = PAC-7 = PAC
    Northwest, Fairless, Triway, Tuslaw, Manchester
sbc-bay: Sandusky Bay Conference Bay = SBC Bay
    Edison, Huron, Port Clinton, Vermilion
sbc-lake: Sandusky Bay Conference Lake = SBC Lake
    Sandusky, Perkins, Clyde, Tiffin Columbian, Norwalk
sbc-river: Sandusky Bay Conference River = SBC River
    Calvert, Hopewell-Loudon, Gibsonburg, Woodmore, Lakota
suburban-a: Suburban League American
    Aurora, Highland, Barberton, Copley, Revere
suburban-n: Suburban League National
    Hudson, Wadsworth, Nordonia, Stow-Munroe Falls, Twinsburg
svc: Scioto Valley Conference = SVC
    Unioto, Zane Trace, Paint Valley, Adena, Piketon
swc: Southwestern Conference = SWC
    Avon, Avon Lake, Olmsted Falls, Amherst Steele, Berea-Midpark
swoc: Southwest Ohio Conference = SWOC
    Harrison, Mount Healthy, Northwest, Talawanda
toledo-city: Toledo City League = TCL
    Start, Bowsher, Rogers, Scott, Waite
trc: Three Rivers Conference = TRC
    Miami East, Milton-Union, Covington, Bethel, Lehman Catholic
tvc-hocking: Tri-Valley Conference Hocking = TVC Hocking
    Trimble, Waterford, Belpre, Eastern, Southern
tvc-ohio: Tri-Valley Conference Ohio = TVC Ohio
    Nelsonville-York, Athens, Vinton County, Wellston, Meigs
wbl: Western Buckeye League = WBL
    Wapakoneta, St Marys Memorial, Kenton, Van Wert, Celina
wcal: Wayne County Athletic League = WCAL
    Norwayne, Dalton, Smithville, Waynedale, Hillsdale
woac: Western Ohio Athletic Conference = WOAC
    Ansonia, Arcanum, Tri-Village, Preble Shawnee, National Trail
wrc: Western Reserve Conference = WRC
    Chardon, Kenston, Mayfield, Riverside
"""


@dataclass(frozen=True)
class KnownConference:
    key: str
    name: str
    other_names: tuple[str, ...]
    anchors: frozenset[str]  # long-standing members' names, as `alias_key` writes them


@cache
def known_conferences() -> tuple[KnownConference, ...]:
    """Read the table."""
    lines = _TABLE.strip().splitlines()
    known = []
    for heading, members in zip(lines[::2], lines[1::2], strict=True):
        key, names = heading.split(": ")
        name, *other_names = names.split(" = ")
        anchors = frozenset(map(alias_key, members.split(",")))
        known.append(KnownConference(key, name, tuple(other_names), anchors))
    return tuple(known)


def known_as(members: Iterable[Team]) -> KnownConference | None:
    """Return the conference that has most of its anchors among these schools, if just one has."""
    names = {alias_key(team.name) for team in members}
    found = [
        each for each in known_conferences() if 2 * len(each.anchors & names) > len(each.anchors)
    ]
    return found[0] if len(found) == 1 else None
