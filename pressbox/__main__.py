from pressbox.cli.main import main

main()
