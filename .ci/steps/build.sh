# The README's test command. Here the browser test may not be skipped.
CI=true mvn verify --batch-mode --no-transfer-progress -Ddomino.requireBrowser
