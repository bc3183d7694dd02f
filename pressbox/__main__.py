from pressbox.bot.cli.main import main

main()
