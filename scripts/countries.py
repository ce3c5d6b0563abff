#!/usr/bin/python3
"""Prints schema/countries.csv.

The codes and names come from Debian's iso-codes package (LGPL 2.1 or later, by its maintainers and
translators). The tables below give everyday names in place of formal ones, and other spellings.
"""

import csv
import gettext
import json
import sys

SOURCE = "/usr/share/iso-codes/json/iso_3166-1.json"

EVERYDAY = {
    "AX": ("Åland Islands", "Îles Åland"),
    "BN": ("Brunei", "Brunei"),
    "BQ": ("Caribbean Netherlands", "Pays-Bas caribéens"),
    "CC": ("Cocos Islands", "Îles Cocos"),
    "CD": ("DR Congo", "RD Congo"),
    "CG": ("Congo", "Congo"),
    "CV": ("Cape Verde", "Cap-Vert"),
    "CX": ("Christmas Island", "Île Christmas"),
    "FK": ("Falkland Islands", "Îles Malouines"),
    "FM": ("Micronesia", "Micronésie"),
    "MF": ("Saint Martin", "Saint-Martin"),
    "PS": ("Palestine", "Palestine"),
    "RE": ("Réunion", "La Réunion"),
    "RU": ("Russia", "Russie"),
    "SB": ("Solomon Islands", "Îles Salomon"),
    "SH": ("Saint Helena", "Sainte-Hélène"),
    "SX": ("Sint Maarten", "Sint Maarten"),
    "TR": ("Türkiye", "Turquie"),
    "VA": ("Vatican City", "Vatican"),
    "VG": ("British Virgin Islands", "Îles Vierges britanniques"),
    "VI": ("US Virgin Islands", "Îles Vierges américaines"),
}

# Names at home, former names, and the sporting codes that cannot be taken for another country's.
ALIASES = {
    "AE": "UAE",
    "AT": "Österreich",
    "BE": "België",
    "BG": "BUL",
    "BR": "Brasil",
    "BY": "Biélorussie",
    "CH": "SUI|Schweiz|Svizzera",
    "CI": "Ivory Coast",
    "CZ": "Česko|République tchèque",
    "DE": "GER|Deutschland",
    "DK": "DEN|Danmark",
    "ES": "España",
    "FI": "Suomi",
    "GB": "UK|Great Britain|Britain|Grande-Bretagne|England|Angleterre|ENG|Scotland|Écosse|SCO|"
    "Wales|Pays de Galles|WAL|Northern Ireland|Irlande du Nord|NIR",
    "GR": "GRE",
    "HR": "CRO|Hrvatska",
    "HU": "Magyarország",
    "IE": "Éire|Republic of Ireland",
    "IT": "Italia",
    "MM": "Burma|Myanmar|Birmanie",
    "NL": "NED|The Netherlands|Holland|Hollande|Nederland",
    "NO": "Norge",
    "PL": "Polska",
    "PT": "POR",
    "SE": "Sverige",
    "SZ": "Swaziland",
    "TR": "Turkey",
    "US": "États-Unis d'Amérique",
    "ZA": "RSA",
}


def main() -> None:
    french = gettext.translation("iso_3166-1", languages=["fr"]).gettext
    with open(SOURCE, encoding="utf-8") as source:
        countries = json.load(source)["3166-1"]
    countries.append({"alpha_2": "XK", "alpha_3": "XKX", "name": "Kosovo"})
    out = csv.writer(sys.stdout, lineterminator="\n")
    out.writerow(["code", "alpha3", "en", "fr", "aliases"])
    for country in sorted(countries, key=lambda each: str(each["alpha_2"])):
        code = country["alpha_2"]
        common = country.get("common_name", country["name"])
        en, fr = EVERYDAY.get(code, (common, french(common)))
        fr = fr[0].upper() + fr[1:]
        formal = [country["name"], country.get("official_name", en)]
        others = ALIASES.get(code, en).split("|") + formal + [french(name) for name in formal]
        known = {en.casefold(), fr.casefold()}
        aliases = [name for name in dict.fromkeys(others) if name.casefold() not in known]
        out.writerow([code, country["alpha_3"], en, fr, "|".join(aliases)])


if __name__ == "__main__":
    main()
