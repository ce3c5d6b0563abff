# Every text here is full of markup, and every player is invented.
name: '</title><x-bad>"Fed" & {{ name }}'
