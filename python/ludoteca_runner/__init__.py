"""The student's side of a check. It makes calls, and sends back what it saw.

It holds no right answer and gives no verdict, so a student's code gains nothing by looking into it
or by changing it. It uses only the standard library. `runner.py` tells what it does.
"""
