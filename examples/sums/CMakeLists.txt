cmake_minimum_required(VERSION 3.18)
project(sums LANGUAGES C)

find_package(flowstate-difficulty 0.1 REQUIRED)
add_executable(sums sums.c)
target_link_libraries(sums PRIVATE flowstate::difficulty)
