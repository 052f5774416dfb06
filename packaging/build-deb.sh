#!/bin/sh
# build-deb.sh TARBALL FOLDER: builds Debian's source and binary packages from the tarball alone,
# leaves them in FOLDER, and fails if lintian finds an error. Run it through `make deb`.
set -eu

tarball=${1:?which tarball?}
folder=${2:?into which folder?}
name=$(basename "$tarball" .tar.gz)
version=${name#tidemill-}

# The package's build owes nothing to the make that runs this.
unset MAKEFLAGS MAKELEVEL MFLAGS

mkdir -p "$folder"
cp "$tarball" "$folder/tidemill_$version.orig.tar.gz"
cd "$folder"
rm -rf "$name"
tar -xzf "tidemill_$version.orig.tar.gz"
cp -R "$name/packaging/debian" "$name/debian"

packaged=$(dpkg-parsechangelog -l "$name/debian/changelog" -S Version)
if [ "${packaged%-*}" != "$version" ]; then
    echo "packaging/debian/changelog is at $packaged: add an entry for $version" >&2
    exit 1
fi

(cd "$name" && dpkg-buildpackage --no-sign)
rm -rf "$name"
lintian --fail-on error "tidemill_${packaged}_$(dpkg --print-architecture).changes"
