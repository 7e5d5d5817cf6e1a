# Sourced by .ci/run. Installs what the service's tests need from Debian's packages, and starts a PostgreSQL
# server of its own in $scratch. On exit the server is stopped and the folder removed.

as_root() { if ((EUID == 0)); then "$@"; else sudo "$@"; fi; }

# PostgreSQL refuses to run as root.
as_database_user() (
  cd "$scratch"
  if ((EUID == 0)); then runuser -u postgres -- "$@"; else "$@"; fi
)

install_packages() {
  as_root apt-get update -qq
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
}

postgres_bin() { compgen -G '/usr/lib/postgresql/*/bin/initdb' | sort -V | tail -n 1 | xargs -r dirname; }

clean_up() {
  if [[ -f $scratch/postgres/postmaster.pid ]]; then
    as_database_user "$(postgres_bin)/pg_ctl" stop --silent -D postgres -m fast
  fi
  rm -rf "$scratch"
}

command -v chromium >/dev/null || install_packages chromium fonts-liberation
if [[ -z $(postgres_bin) ]]; then
  install_packages postgresql
  # The package starts a server, which the tests do not use.
  as_root service postgresql stop
fi

scratch=$(mktemp -d)
trap clean_up EXIT
if ((EUID == 0)); then chown postgres "$scratch"; fi

port=$(node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => { console.log(`${s.address().port}`); s.close(); })')
as_database_user "$(postgres_bin)/initdb" -D postgres -U postgres -A trust -E UTF8 --no-locale --no-sync >/dev/null
as_database_user "$(postgres_bin)/pg_ctl" start --silent -D postgres -l postgres.log -o "-h 127.0.0.1 -p $port -k ''"

export TEST_DATABASE_URL="postgres://postgres@127.0.0.1:$port/postgres"
# A test that lacks the server or the browser now fails instead of skipping.
export TEST_REQUIRE_ALL=1
