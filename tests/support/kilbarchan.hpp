#pragma once

#include <string_view>

namespace listreader::test {

/// The twelve records of the paper's Figure 6 (Kilbarchan Parish Register, 1912), on two pages.
inline constexpr std::string_view kFigure6 =
    "Steel, John, in Peockland, par. of Paisley, and Betbiah\n"
    "Sempill, John, in Burneight, par. of Lochwinnoch, and Janet Cochrane\n"
    "Sempile, John, par. of Killellane, and Isobel Morisone, par.\nm. 15 Nov. 1653\n"
    "Sempill, John, par. of Paisley, and Jonat Allasoune, par. m. 27 Oct. 1659\n\f"
    "Agnes, 25 Sept. 1653.\nJonet, 17 Sept. 1654.\nMargaret, 18 Dec. 1657.\n"
    "William, 6 June 1690.\nAndrew, 6 May 1692.\nMarie, 4 May 1660.\n"
    "Cordoner, William\nRose, Robert\n";

}  // namespace listreader::test
