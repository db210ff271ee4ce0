from raysys.cli import main

main(prog_name="raysys")
