# Static libraries for a port, from the folder SOURCES. These are the ones whose own build is too slow
# or does not cross-compile. scripts/ports.sh builds the others.
cmake_minimum_required(VERSION 3.18)
project(flowstate-libraries C)

add_compile_options(-w $<$<BOOL:${EMSCRIPTEN}>:-sSUPPORT_LONGJMP=wasm>)
include_directories(${SOURCES}/zlib ${CMAKE_BINARY_DIR}/include ${SOURCES}/freetype/include)

# library(NAME VERSION REQUIRES FOLDER FILE...) also installs the headers among the files, and NAME.pc.
function(library name version requires folder)
    list(TRANSFORM ARGN PREPEND ${SOURCES}/${folder}/ OUTPUT_VARIABLE patterns)
    file(GLOB files ${patterns})
    add_library(${name} STATIC ${files})
    list(FILTER files INCLUDE REGEX "\\.h$")
    file(WRITE ${CMAKE_BINARY_DIR}/${name}.pc
        "Name: ${name}\nDescription: -\nVersion: ${version}\nRequires: ${requires}\n"
        "Cflags: -I${CMAKE_INSTALL_PREFIX}/include\nLibs: -L${CMAKE_INSTALL_PREFIX}/lib -l${name}\n")
    install(TARGETS ${name})
    install(FILES ${files} TYPE INCLUDE)
    install(FILES ${CMAKE_BINARY_DIR}/${name}.pc DESTINATION lib/pkgconfig)
endfunction()

if(EMSCRIPTEN)
    # The page does its own input and output, so this is only what SDL2_ttf and the names of keys need.
    library(sdl2 2.26 "" libsdl2 include/*.h src/*.c src/atomic/*.c src/cpuinfo/*.c src/events/*.c
        src/file/*.c src/stdlib/*.c src/thread/*.c src/thread/generic/*.c src/video/*.c)
    include_directories(${SOURCES}/libsdl2/include)
    target_include_directories(sdl2 PRIVATE ${SOURCES}/libsdl2/include)
    target_compile_options(sdl2 PRIVATE -Os)
else()
    include_directories(${CMAKE_INSTALL_PREFIX}/include/SDL2)
    library(csv 3 "" libcsv csv.h libcsv.c)
endif()

library(zlib 1.2 "" zlib zlib.h zconf.h adler32.c compress.c crc32.c deflate.c inf*.c trees.c zutil.c)

configure_file(${SOURCES}/libpng1.6/scripts/pnglibconf.h.prebuilt include/pnglibconf.h COPYONLY)
install(FILES ${CMAKE_BINARY_DIR}/include/pnglibconf.h TYPE INCLUDE)
library(libpng 1.6 zlib libpng1.6 png.h pngconf.h png.c pngerror.c pngget.c pngmem.c pngpread.c
    pngr*.c pngset.c pngtrans.c pngw*.c)

# TrueType fonts only. The copy of zlib inside FreeType would clash with ours.
file(STRINGS ${SOURCES}/freetype/include/freetype/config/ftmodule.h modules
    REGEX "^FT_USE_MODULE.*(autofit_module|tt_driver|psnames_module|sfnt_module|smooth_renderer)")
list(JOIN modules "\n" modules)
file(WRITE ${CMAKE_BINARY_DIR}/include/freetype/config/ftmodule.h "${modules}\n")
library(freetype2 24 zlib freetype/src base/ftbase.c base/ftbitmap.c base/ftdebug.c base/ftglyph.c
    base/ftinit.c base/ftmm.c base/ftstroke.c base/ftsystem.c autofit/autofit.c gzip/ftgzip.c
    psnames/psnames.c sfnt/sfnt.c smooth/smooth.c truetype/truetype.c)
target_compile_definitions(freetype2 PRIVATE FT2_BUILD_LIBRARY FT_CONFIG_OPTION_SYSTEM_ZLIB)

library(SDL2_ttf 2.20 "sdl2 freetype2" libsdl2-ttf SDL_ttf.h SDL_ttf.c)

# Debian's own build gives the handler a fifth argument, which WebAssembly would trap on.
library(inih 59 "" libinih ini.h ini.c)

# Without the libraries for files, the system, modules and debugging, which no script may have.
library(lua5.4 5.4 "" lua5.4/src lua.h luaconf.h lualib.h lauxlib.h lapi.c lauxlib.c lbaselib.c
    lco*.c lctype.c ldebug.c ldo.c ldump.c lfunc.c lgc.c llex.c lmathlib.c lmem.c lobject.c lopcodes.c
    lparser.c lstate.c lstr*.c ltab*.c ltm.c lundump.c lutf8lib.c lvm.c lzio.c)
file(WRITE ${CMAKE_BINARY_DIR}/include/lua5.4-deb-multiarch.h "") # which Debian's luaconf.h includes
install(FILES ${CMAKE_BINARY_DIR}/include/lua5.4-deb-multiarch.h TYPE INCLUDE)
if(EMSCRIPTEN)
    target_compile_options(lua5.4 PRIVATE -Os)
endif()

library(sqlite3 3.40 "" sqlite3 sqlite3.h sqlite3.c)
target_compile_definitions(sqlite3 PRIVATE SQLITE_OMIT_LOAD_EXTENSION SQLITE_DEFAULT_MEMSTATUS=0)
if(EMSCRIPTEN)
    target_compile_definitions(sqlite3 PRIVATE SQLITE_THREADSAFE=0 SQLITE_TEMP_STORE=3)
    target_compile_options(sqlite3 PRIVATE -Os)
endif()
