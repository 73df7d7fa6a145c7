cmake_minimum_required(VERSION 3.16)
project(my_game C CXX)

find_package(nard REQUIRED)  # or: add_subdirectory(path/to/nard nard)

add_executable(against_the_bot against_the_bot.cpp)
target_link_libraries(against_the_bot PRIVATE nard::nard)

add_executable(whole_game whole_game.c)
target_link_libraries(whole_game PRIVATE nard::static)
