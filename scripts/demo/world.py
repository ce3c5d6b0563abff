"""The invented places, clubs, names and armies from which the demonstration is drawn."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Country:
    code: str
    players: int
    clubs: dict[str, str]  # each club's town
    first_names: str
    stems: str  # a surname is a stem and an ending
    endings: str
    event_names: tuple[str, ...]


COUNTRIES = (
    Country(
        "FR", 56,
        {"Les Hoplites du Rhône": "Lyon", "La Garde de Lutèce": "Paris",
         "Les Vélites d’Armor": "Rennes", "L’Ost Toulousain": "Toulouse",
         "Les Piquiers des Flandres": "Lille", "La Légion d’Argentorate": "Strasbourg"},
        "Hervé Anaïs Benoît Clémence Éric François Gaëlle Hugues Inès Jérôme Loïc Maëlle Noël "
        "Olivier Pascal Rémi Solène Thierry Valérie Yann Aurélien Mathilde Cédric Stéphane",
        "Val Mont Roche Belle Cœur Ville Font Champ Pré Bois",
        "dorne guérac sandre vanel trémy aubel quérin lézan",
        ("Trophée de {}", "Open de {}", "Joutes de {}")),
    Country(
        "GB", 30,
        {"Wessex Shieldwall": "Winchester", "Northern Levy": "York",
         "Fenland Wargamers": "Ely", "Caledonian Spears": "Stirling"},
        "Alan Bridget Colin Duncan Eleanor Gareth Harriet Ian Keith Morag Nigel Owen Siân Tim",
        "Thrap Ash Wether Black Hollin Cald Marl Quen",
        "wick combe thorpe shawe leigh bourne",
        ("{} Challenge", "{} Open", "Clash at {}")),
    Country(
        "ES", 22,
        {"Tercio del Ebro": "Zaragoza", "Almogávares de Levante": "Valencia",
         "Mesnada de Castilla": "Burgos"},
        "Álvaro Begoña Íñigo Javier Lucía Nuria Óscar Ramón Rubén Sergio Tomás Ximena",
        "Peñal Villar Torre Monte Campo Ribe",
        "bor zuelo dañez cerro mayón",
        ("Torneo de {}", "Copa de {}", "Abierto de {}")),
    Country(
        "IT", 16,
        {"Compagnia del Grifo": "Perugia", "Legio Padana": "Parma",
         "I Condottieri della Laguna": "Venezia"},
        "Andrea Chiara Dario Fabrizio Giulia Lorenzo Massimo Niccolò Paola Stefano",
        "Castel Monte Borgo Valle Rocca", "vetti landi sarini doro brandi",
        ("Torneo di {}", "Disfida di {}", "Coppa di {}")),
    Country(
        "DE", 14,
        {"Rheinische Landsknechte": "Mainz", "Hanse-Kohorte": "Lübeck"},
        "Björn Dörte Günther Heike Jürgen Katrin Matthias Ralf Sönke Uwe",
        "Brünn Falken Rößl Eichen Tannen", "halt ried horst weger",
        ("Turnier zu {}", "{} Open", "Schlacht um {}")),
    Country(
        "PL", 12,
        {"Chorągiew Wawelska": "Kraków", "Drużyna Pomorska": "Gdańsk"},
        "Łukasz Michał Paweł Piotr Rafał Wojciech Jędrzej Tomasz",
        "Żarn Dębor Wilczar Głusz Ośnic", "owiak ecki ewicz",
        ("Turniej {}", "{} Open", "Puchar {}")),
)

ARMIES = {
    "Antiquité": (
        "Romain républicain", "Carthaginois", "Séleucide", "Macédonien", "Gaulois", "Parthe",
        "Hoplite grec", "Perse achéménide", "Romain impérial", "Hun", "Indien classique", "Han"),
    "Moyen Âge": (
        "Byzantin", "Viking", "Normand", "Mongol", "Ottoman", "Français des Ordonnances",
        "Anglais de Cent Ans", "Suisse", "Teutonique", "Mamelouk", "Samouraï", "Hongrois"),
}
