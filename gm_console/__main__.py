from gm_console.cli import main

main(prog_name="gm-console")
