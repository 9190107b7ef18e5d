"""The tab that each game has in the shared dialogs. A game can do without any of them."""

from felek.gui.duel.chooser_tab import DuelChooserTab
from felek.gui.duel.rules_tab import DuelRulesTab
from felek.gui.duel.statistics_tab import DuelStatisticsTab
from felek.gui.game.tabs import ChooserTab, RulesTab, StatisticsTab
from felek.gui.wheel.chooser_tab import WheelChooserTab
from felek.gui.wheel.rules_tab import WheelRulesTab
from felek.gui.wheel.statistics_tab import WheelStatisticsTab

CHOOSER_TABS: dict[str, type[ChooserTab]] = {"wheel": WheelChooserTab, "duel": DuelChooserTab}
RULES_TABS: dict[str, type[RulesTab]] = {"wheel": WheelRulesTab, "duel": DuelRulesTab}
STATISTICS_TABS: dict[str, type[StatisticsTab]] = {
    "wheel": WheelStatisticsTab,
    "duel": DuelStatisticsTab,
}
