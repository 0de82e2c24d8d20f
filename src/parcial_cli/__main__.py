from parcial_cli.cli.main import main

main()
