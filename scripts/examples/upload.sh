#!/bin/sh
# Publishes, then copies the site to shared hosting. Deleting is part of the job: the page of a
# player who asked to be hidden must leave the host too. So give the site a remote folder of its own.
set -eu

palmares run /srv/federation -o /srv/palmares --skip-invalid

# Over SSH. Files that did not change keep their time, so only the news is sent.
rsync --recursive --times --delete --delay-updates \
    /srv/palmares/current/site/ user@host.example.org:www/ratings/

# Or over FTP with TLS, with the password in ~/.netrc:
# lftp -c 'set cmd:fail-exit yes; set ftp:ssl-force yes; open ftp.example.org
#     mirror --reverse --delete /srv/palmares/current/site www/ratings'
