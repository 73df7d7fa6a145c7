#!/usr/bin/env bash
# Builds the web site into target/site: the game at the root, and the manual with the reference in manual/.
# A generator's warning, such as one about a public item that has no documentation, is a failure.
source "$(dirname "$0")/../.ci/lib.sh"
need_node
command -v doxygen >/dev/null || need_apt doxygen
scripts/install-python.sh serve
need_pip 'zensical~=0.1.6' mdx-truly-sane-lists 'pdoc~=16.0' gymnasium pettingzoo
web/build.sh
site=$ROOT/target/site reference=$ROOT/target/site/manual/reference
rm -rf "$site" target/manual
cp -r web/site/dist "$site"

python scripts/site/gather.py target/manual/pages
cp scripts/site/mkdocs.yml target/manual
zensical build --strict --config-file target/manual/mkdocs.yml
mv target/manual/site "$site/manual"
# Its links assume that the manual is at the root.
rm "$site/manual/404.html"

mkdir "$reference"
RUSTDOCFLAGS='-D warnings' cargo doc --quiet --no-deps -p nard -p nard-bot -p nard-rl
cp -r "${CARGO_TARGET_DIR:-target}/doc" "$reference/rust"
echo '<meta http-equiv="refresh" content="0; url=nard/index.html">' >"$reference/rust/index.html"
python scripts/site/python_reference.py "$reference/python"
web/node_modules/.bin/typedoc --options scripts/site/typedoc.json --out "$reference/javascript"
export reference
name=C folder=c input=include/nard.h doxygen scripts/site/Doxyfile
name=C++ folder=cpp input='include/nard.hpp include/nard' doxygen scripts/site/Doxyfile
name=C# folder=csharp input=engines/unity/Runtime doxygen scripts/site/Doxyfile
echo "The site is in $site. To see it, run: python3 -m http.server --bind 127.0.0.1 -d target/site"
