// nard for C++17: value types, RAII and exceptions over nard.h. Link with libnard. MIT OR Apache-2.0.
//
// A refused call throws a nard::Error and changes nothing. Copies are independent, bar those of a Cancel. An
// object that was moved from throws if it is used. Threads may share an object while none of them changes it.
#ifndef NARD_HPP
#define NARD_HPP

#include "nard/bot.hpp"
#include "nard/game.hpp"
#include "nard/match.hpp"
#include "nard/record.hpp"
#include "nard/session.hpp"
#include "nard/situation.hpp"
#include "nard/table.hpp"
#include "nard/words.hpp"

#endif
